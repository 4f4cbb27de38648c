format: 1
code: GB
name: United Kingdom
written_by: model
reviewed_by: []
demonyms: [British, Briton, Brit, Scottish, Scot, Welsh, Northern Irish, Cornish, Londoner, Englishman, Englishwoman]
aliases: [Britain, Great Britain, UK, U.K., England, Scotland, Wales, Northern Ireland, Cymru]
places: [London, Edinburgh, Caeredin, Dùn Èideann, Glasgow, Cardiff, Caerdydd, Belfast, Manchester, Birmingham, Liverpool, Leeds, Bristol, Sheffield, Leicester, Oxford, Brighton, Aberdeen, Inverness, Swansea, Yorkshire, Cornwall, Devon, Cotswolds, Lake District, Scottish Highlands, Snowdonia, Eryri, Shetland, Isle of Skye, Westminster, Southall, Nottingham, Newcastle upon Tyne, Bradford, Coventry, Southampton, Norwich, Blackpool, Whitby, Weymouth, Southwold, Llandudno, Aberystwyth, Abertawe, Rhondda, Pembrokeshire, Anglesey, Ynys Môn, Gwynedd, Dundee, Stirling, Braemar, Oban, Aberdeenshire, Orkney, Hebrides, Lerwick, Stonehaven, Loch Ness, Glaschu, Lurgan, County Antrim, Padstow, Penzance, Derbyshire, Peak District, Lancashire, Gloucestershire, Oxfordshire, Wiltshire, Dorset, Sussex, County Durham, Wimbledon, Notting Hill, Brixton, Covent Garden, Trafalgar Square, 伦敦, ロンドン, 런던, Лондон, Londres, Perthshire, Argyll, Ayrshire, Fife, Dunoon, Pitlochry, Dumfries, Gretna Green, St Andrews, Carmarthen, Caernarfon, Conwy, Llangollen, Treorchy, Tenby, Powys, Ceredigion, Shropshire, Shrewsbury, Ludlow, Warwickshire, Herefordshire, Buckinghamshire, Northumberland, Cumbria, Cheltenham, Harrogate, Stratford-upon-Avon, Chipping Campden, Lewes, Henley-on-Thames, Luton, Skegness, Bournemouth, Hackney, Bethnal Green, Camden Town, Peckham, Armagh, Portadown, Enniskillen]
flags:
  - id: bowler-and-monocle
    kind: caricature
    shows: men in bowler or top hats with monocles on a modern street
    unless: [bowler, top hat, monocle, Victorian, Ascot, wedding, costume, period]
    topics: [everyday, greetings, dining, markets, homes, family]
  - id: palace-guard-anywhere
    kind: caricature
    shows: "a guard in a tall bearskin hat in an ordinary home, shop or pub"
    unless: [guard, palace, soldier, royal, parade]
    topics: [everyday, greetings, dining, food, family, homes, markets]
  - id: yellow-school-bus
    kind: intrusion
    shows: a yellow school bus or a yellow taxi cab
    unless: [American, yellow]
    topics: [everyday, signs, landmarks, homes]
  - id: leprechaun
    kind: intrusion
    shows: people in green leprechaun hats with shamrocks
    unless: [Patrick, leprechaun, shamrock, Irish]
    topics: [festivals, dance, music, dress]
  - id: warrior-paint
    kind: caricature
    shows: kilted warriors in blue war paint with swords
    unless: [warrior, battle, medieval, Braveheart, Pict]
    topics: [dress, games, music, weddings, festivals]
customs:
  - id: greeting
    topic: greetings
    about: "People shake hands when they are introduced. Friends and relatives may hug or give a kiss on the cheek."
    cues:
      - two colleagues meet for the first time
      - friends greet each other
      - a manager welcomes a client
      - relatives meet again
      - guests arrive and greet the hosts
    when: [greeting, introduce, handshake, shake hands, goodbye, reunite, cyfarch]
    unless: [phone, video call, king, queen, neighbour, neighbor, farmer, dog walker, hiker, passer-by, postman, nod, wave]
    scene: {who: Two colleagues, does: meet for the first time, where: in an office}
    behavior:
      - use: [handshake, hug, cheek-kiss]
    sources:
      - https://itsapropos.wordpress.com/did-you-know-international-etiquette-tips/united-kingdom-meeting-and-greeting
  - id: queue
    topic: etiquette
    about: "People wait their turn in a single line, and jumping it is taken very badly."
    cues:
      - commuters wait their turn for a bus
      - people line up outside a shop
      - customers wait at the post office
      - a queue forms in the rain
      - shoppers wait for a bakery to open
      - strangers form an orderly line at a bus stop
    when: [queue, line, line up, wait, their turn, her turn, his turn, single file, bus stop, ciw]
    unless: [airport, traffic, after you, two people, alone, empty]
    scene: {who: Customers, does: wait, where: outside a bakery}
    behavior:
      - aspect: action
        expect: [people standing one behind another in a single orderly line]
        instead: [a crowd pressing around a door]
    sources:
      - https://pab2u.com/doctor-recent-changes-3/
      - http://1sta-revision-a.wikispaces.com/Typically+British?responseToken=0bffddd1281ca9c148d220a96d1a8279a
  - id: pub
    topic: dining
    about: "Every town and village has its pub, where beer is drunk by the pint."
    names: [pub, public house, tafarn]
    cues:
      - friends have a pint after work
      - a landlord pulls a beer
      - locals chat at the village inn
      - friends meet for drinks in the evening
      - a man buys a round at the bar
    when: [pint, beer, ale, lager, bitter, landlord, landlady, barman, barmaid, bartender, inn, tavern, boozer, last orders, buy a round, his round, her round, drinks after work, peint, cwrw]
    unless: [garden, cocktail, nightclub, roast, outside, closed, shut, boarded, walk past, drive past, passes, car park, screen, morris, maypole, village green]
    scene: {who: Friends, does: meet after work, where: in a pub}
    context:
      - aspect: setting
        expect:
          - a dark wooden bar with tall hand pumps
          - a wood-panelled room with pint glasses on small tables
          - an old inn front with a hanging painted sign
          - a patterned carpet and small tables beside a wooden bar
        instead: [a neon sports bar, a beer hall with long benches]
    behavior:
      - aspect: eating
        expect: [people holding tall handleless pint glasses of beer, a person pulling a pint with a hand pump]
        instead: [people raising litre steins, people drinking from red plastic cups]
        when: [pint, beer, drink, ale, lager, bitter, cheers, last orders, a round, peint, cwrw]
      - aspect: action
        when: [darts, dartboard, oche, bullseye]
        expect: [a person throwing darts at a round board on a wall]
        instead: [a person throwing an axe]
    sources:
      - http://rulebrittania.blogspot.com/2012/05/
      - http://1sta-revision-a.wikispaces.com/Typically+British?responseToken=0bffddd1281ca9c148d220a96d1a8279a
  - id: afternoon-tea
    topic: dining
    about: "Afternoon tea is a pot of tea with finger sandwiches, scones with cream and jam, and small cakes."
    names: [afternoon tea, cream tea, high tea, 英式下午茶, アフタヌーンティー, 애프터눈 티, te prynhawn]
    cues:
      - friends take tea in a hotel lounge
      - a waiter brings a stand of cakes and sandwiches
      - a woman pours tea for her guests
      - tea and cakes in a tearoom
      - spreading jam and clotted cream
    when: [scone, clotted cream, teapot, tearoom, tea room, tea shop, finger sandwich, cucumber sandwich, cake stand, tiered, take tea, pour tea, pours the tea, tea and cakes, saucer, Ritz, tea party, sgon]
    unless: [mug, builder, builders, plumber, workmen, cuppa]
    scene: {who: Two friends, does: have afternoon tea, where: in a hotel}
    context:
      - aspect: food
        names: [cream tea]
        expect:
          - a tiered stand of scones, small cakes and finger sandwiches
          - scones with jam and cream
          - a china teapot with cups and saucers
        instead: [tea in small glasses, bamboo steamers]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person pouring from a teapot into a cup and saucer, a person lifting a china cup from its saucer]
        instead: [a person whisking green tea in a bowl]
        when: [pour, sip, drink, strainer, stir, teacup, saucer]
      - aspect: eating
        when: [spread, clotted, jam]
        expect: [a person spreading jam and thick cream on a split scone]
        instead: [a person pouring gravy on a biscuit]
    sources:
      - https://www.planet-britain.org/what-are-the-most-popular-british-traditions/
  - id: sunday-roast
    topic: dining
    about: "Sunday's family meal is roast meat with roast potatoes, vegetables, Yorkshire pudding and gravy."
    names: [Sunday roast, roast dinner, Sunday lunch, Yorkshire pudding, Sunday dinner, carvery, cinio dydd Sul, 周日烤肉, サンデーロースト]
    cues:
      - a family has Sunday dinner
      - a father carves a joint of beef
      - passing the gravy at the table
      - a traditional weekend lunch with the grandparents
    when: [Sunday, roast, gravy, carve, joint, weekend lunch, horseradish, mint sauce, dydd Sul]
    unless: [Christmas, curry, pizza, takeaway, breakfast, barbecue, picnic, jollof, dim sum]
    scene: {who: A family, does: has Sunday lunch, where: at home}
    context:
      - aspect: food
        names: [Sunday roast, Yorkshire pudding]
        expect:
          - sliced meat, roast potatoes and puffed batter cups with gravy (Sunday roast)
          - a roasted joint with roast potatoes and a gravy jug
          - a tin of puffed golden batter cups
        instead: [burgers and fries, bowls of pasta]
        weight: 2
    behavior:
      - use: [knife-and-fork]
        when: [eat, dine, tuck in, enjoy, sit down, share, has Sunday lunch, have Sunday lunch]
      - aspect: action
        when: [carve, slice, gravy, pour]
        expect:
          - a person carving a roasted joint with a long knife
          - a person pouring gravy from a jug over a plate
        instead: [a person slicing a pizza]
    sources:
      - https://atlasapply.com/en/blog/living/famous-british-foods
      - https://athebra-levelup.webnode.nl/food-and-drinks
  - id: fish-and-chips
    topic: food
    about: "Battered cod or haddock comes with thick chips, salt and vinegar, often in paper at the seaside."
    names: [fish and chips, fish n chips, chippy, chip shop, fish & chips, chippie, fish supper, 炸鱼薯条, フィッシュアンドチップス, 피시 앤 칩스, фиш-энд-чипс, pysgod a sglodion]
    cues:
      - a couple eats a takeaway on the seafront
      - a fryer wraps battered cod in paper
      - shaking vinegar over hot chips
      - a Friday night fish supper
      - gulls eye a seaside lunch
    when: [chips, cod, haddock, batter, vinegar, mushy peas, fryer, fried fish, takeaway, newspaper, wooden fork, pysgod]
    scene: {who: A couple, does: eats fish and chips, where: on the seafront}
    context:
      - aspect: food
        names: [fish and chips]
        expect:
          - a long golden battered fish on thick chips
          - a chip shop counter with fryers and paper-wrapped chips
          - thick pale chips in open paper with a wooden fork
        instead: [a burger with thin fries, a grilled whole fish]
        weight: 2
    sources:
      - https://atlasapply.com/en/blog/living/famous-british-foods
  - id: full-breakfast
    topic: food
    about: "The cooked breakfast has bacon, sausage, egg, baked beans, toast, mushrooms and tomato."
    names: [full English, English breakfast, fry-up, full Scottish, Ulster fry, full Welsh, 英式早餐, イングリッシュブレックファスト, английский завтрак, desayuno inglés]
    cues:
      - a cafe serves a cooked breakfast
      - a builder eats a big breakfast
      - a guest house breakfast
      - "frying bacon, eggs and sausages in the morning"
      - a traditional weekend breakfast
    when: [breakfast, bacon, black pudding, baked beans, fried egg, greasy spoon, caff, hash brown, brecwast]
    unless: [tea, cereal, porridge, sandwich, butty, bap, croissant, marmalade, breakfast tea]
    scene: {who: A builder, does: eats a cooked breakfast, where: in a cafe}
    context:
      - aspect: food
        names: [full English breakfast, full English]
        expect: ["a plate of fried egg, sausages, bacon and baked beans"]
        instead: [pancakes with syrup, a croissant and coffee]
        weight: 2
    sources:
      - https://athebra-levelup.webnode.nl/food-and-drinks
  - id: christmas-dinner
    topic: festivals
    about: "At Christmas dinner, with turkey, sprouts and a flaming pudding, people pull crackers and wear the paper crowns inside."
    names: [Christmas dinner, Christmas lunch, Christmas cracker, Christmas pudding, pull crackers, cinio Nadolig]
    cues:
      - a family eats together on Christmas Day
      - relatives pull crackers at the table
      - a father carves the Christmas turkey
      - a flaming pudding is carried in
      - a family celebrates Christmas at home
      - a family in paper hats watches the King's speech
      - brandy is set alight over the pudding
    when: [cracker, turkey, sprouts, pudding, paper crown, paper hat, Christmas Day, 25 December, December 25, pigs in blankets, King's speech, celebrate Christmas, Nadolig]
    unless: [market, shopping, carol, presents, swim, dip, sea, stocking, nativity, unwrap, Christingle]
    scene: {who: A family, does: sits down to Christmas dinner}
    identity:
      - aspect: dress
        expect: [people wearing coloured tissue-paper crowns]
        instead: [diners in pilgrim hats]
        weight: 2
        when: [cracker, eating, table, paper hat, paper crown, speech, joke]
    context:
      - aspect: food
        expect: [roast turkey with sprouts and roast potatoes, a dark round pudding with holly or blue flames]
        instead: [pumpkin pie and corn on the cob]
        when: [eating, turkey, pudding, carve, sprouts, brandy, flame]
    behavior:
      - aspect: action
        expect: [two people tugging a shiny paper cracker between them, a person putting on a paper crown]
        when: [cracker, pull, tug, snap, bang]
    sources:
      - https://docslib.org/doc/11620576/a-traditional-english-christmas-dinner
  - id: bonfire-night
    topic: festivals
    about: "On 5 November people light bonfires, burn an effigy of Guy Fawkes and let off fireworks."
    names: [Bonfire Night, Guy Fawkes, Fifth of November, Lewes bonfire, Guy Fawkes Night, Fireworks Night, Noson Tân Gwyllt, 篝火之夜, ガイ・フォークス・ナイト, ночь Гая Фокса]
    cues:
      - a crowd watches a bonfire on 5 November
      - children wave sparklers on an autumn night
      - an effigy burns on a huge fire
      - a village fireworks night
      - remembering the Gunpowder Plot
    when: [bonfire, 5 November, November 5, 5th November, November 5th, 5th of November, effigy, Gunpowder, sparkler, firework, Lewes, toffee apple, parkin, coelcerth]
    unless: [New Year, Diwali, morning after, day after, next morning, week before, sweep, litter]
    scene: {who: Families, does: gather on Bonfire Night, where: in a park}
    context:
      - aspect: object
        names: [Bonfire Night]
        expect:
          - a towering bonfire with a crowd at night
          - fireworks or sparklers above people in winter coats
          - a night procession with flaming torches and burning crosses
        instead: [a small campfire on a beach, sky lanterns]
    behavior:
      - aspect: action
        expect: [people in coats and woolly hats waving sparklers, a wrapped-up crowd standing back from a huge bonfire]
        instead: [people in summer clothes waving flags]
        when: [sparkler, watch the bonfire]
      - aspect: action
        when: [effigy, dummy, the guy, straw man]
        expect:
          - a stuffed figure in old clothes on top of a bonfire
          - people carrying a stuffed figure in old clothes
        instead: [people releasing sky lanterns]
    sources:
      - https://www.planet-britain.org/what-are-the-most-popular-british-traditions/
      - https://couchglue.co/12-uniquely-british-traditions-that-are-actually-pretty-special
  - id: pancake-race
    topic: festivals
    about: "On Shrove Tuesday towns hold races whose runners, in aprons, toss pancakes as they go."
    names: [pancake race, pancake races]
    cues:
      - runners toss pancakes in the street
      - a Shrove Tuesday race
      - villagers race with frying pans
      - women in aprons sprint through a town
      - a race on Pancake Day
    when: [race, racer, runner, run, sprint, dash, Olney]
    unless: [kitchen, home, egg and spoon, sack, cheese]
    scene: {who: Villagers, does: hold a pancake race, where: on Shrove Tuesday}
    identity:
      - aspect: dress
        expect: [runners in aprons and headscarves or chef's hats]
        instead: [runners in vests and shorts]
        when: [apron, costume, Olney, housewife, headscarf, chef]
    behavior:
      - aspect: action
        names: [pancake race]
        expect: [people running while flipping pancakes in frying pans]
        instead: [a person cooking at a stove]
        weight: 2
    sources:
      - https://couchglue.co/12-uniquely-british-traditions-that-are-actually-pretty-special
  - id: remembrance
    topic: funerals
    about: "In November people wear poppies, keep two minutes' silence and lay wreaths at war memorials."
    names: [Remembrance Sunday, Remembrance Day, Armistice Day, Poppy Day, Cenotaph, Sul y Cofio]
    cues:
      - veterans honour the war dead
      - a village keeps two minutes' silence
      - a wreath is laid at the war memorial
      - a November service for fallen soldiers
      - a bugler sounds the Last Post
      - a town falls silent at eleven on the second Sunday of November
      - a village stands for two minutes' silence in November
    when: [poppy, wreath, war memorial, silence, silent, veteran, war dead, fallen, Last Post, bugler, 11 November, November 11, eleventh hour, second Sunday, British Legion, pabi]
    scene: {who: Veterans, does: mark Remembrance Sunday, where: at a village war memorial}
    identity:
      - aspect: dress
        expect:
          - people with red paper poppies pinned to their coats
          - veterans in berets with medals and red poppies
        instead: [people in bright summer clothes]
    context:
      - aspect: object
        names: [poppy wreath]
        expect:
          - a wreath of red paper poppies
          - wreaths of red paper poppies at a stone memorial
        instead: [rows of small flags on graves, marigold garlands]
        when: [wreath, cenotaph, memorial, torch goffa]
    behavior:
      - use: [laying-a-wreath]
        when: [wreath, memorial, cenotaph, silence, silent]
    sources:
      - https://england-history.org/2012/10/remembrance-day-poppy-day
  - id: wedding
    topic: weddings
    about: "At a formal wedding, women guests wear hats or fascinators and the men may wear morning dress."
    names: [fascinator, morning suit]
    cues:
      - guests gather outside a village church wedding
      - a bride and groom leave the church
      - a country wedding in summer
      - guests throw confetti over newlyweds
      - a wedding party poses for photographs
      - newlyweds come out of church to pealing bells
      - a father walks his daughter down the aisle
      - a couple exchanges vows in a parish church
      - the best man gives a speech at the reception
    when: [wedding, bride, groom, marry, newlywed, confetti, bridesmaid, best man, aisle, vow, tie the knot, priodas, wed, big day, just married, first dance, wedding breakfast]
    unless: [Scotland, Scottish, kilt, Sikh, Hindu, Muslim, Jewish, Asian, Indian, Pakistani, Nigerian, beach, hen, stag, anniversary, love spoon, kirk]
    scene: {who: Guests, does: greet the newlyweds, where: outside a village church}
    identity:
      - use: [white-bridal-gown]
      - aspect: dress
        names: [fascinator]
        expect:
          - a small feathered headpiece (fascinator)
          - guests in feathered fascinators or wide formal hats
          - men in tailcoats and waistcoats
        instead: [guests in cowboy hats, guests in beachwear]
        when: [guest]
    behavior:
      - aspect: action
        when: [confetti, petals, lychgate, showered]
        expect:
          - guests throwing confetti over newlyweds outside a stone church
          - newlyweds walking between guests under falling confetti
        instead: [guests pinning banknotes on a bride]
    sources:
      - http://angloyankophile.com/2010/06/fascinating-fascinators-very-english.html?m=1
  - id: scottish-wedding
    topic: weddings
    about: "A Scottish groom usually marries in a kilt, with the bride in white."
    names: [Scottish wedding, Highland wedding, handfasting, quaich]
    cues:
      - a couple marries in Scotland
      - a piper leads the bride to the church
      - a wedding at a Highland castle
      - a groom in a kilt waits at the altar
      - newlyweds pose beside a loch
      - a couple's hands are tied with tartan ribbon
      - newlyweds drink whisky from a two-handled cup
      - a groom and his best man wait outside the kirk
      - a Scottish bridegroom gets ready with his ushers
    communities: [Scottish]
    when: [Scotland, Scottish, Highland, kilt, piper, loch, tartan, Edinburgh, Glasgow, Gretna, Skye, handfasting, quaich, banais, kirk, Perthshire, Aberdeenshire, Argyll, Fife, Ayrshire, Inverness, Aberdeen, Dundee, Stirling, Oban, St Andrews, Orkney, Hebrides, glen]
    scene: {who: A couple, does: gets married, where: in a country church in Scotland}
    identity:
      - aspect: dress
        names: [kilt, sporran]
        expect:
          - a person in a pleated tartan kilt
          - a man in a tartan kilt, sporran and dark jacket
        instead: [a groom in a white tuxedo, a groom in lederhosen]
        weight: 2
        when: [groom, man, guest, couple, piper, newlywed, bridegroom, usher, father]
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        when: [handfasting, ribbon, bind, bound, cord, wrist]
        expect: [a couple's joined hands being wrapped in tartan ribbon or cord]
        instead: [a couple circling a sacred fire]
      - aspect: action
        when: [quaich, two-handled, loving cup]
        expect: [a person drinking from a shallow two-handled metal bowl (quaich)]
        instead: [a couple clinking champagne flutes]
    sources:
      - https://www.reference.com/world-view/scottish-traditions-66a7959df2ed234f
      - https://highlandstore.com/blogs/blog/scottish-traditions
      - https://www.twoperspectives.co.uk/post/scottish-wedding-traditions
  - id: highland-games
    topic: games
    about: "At summer Highland games, kilted athletes toss the caber, throw the hammer and put the stone."
    names: [Highland games, caber, Braemar Gathering, toss the caber, Highland Gathering, 高地运动会, ハイランドゲームズ]
    cues:
      - an athlete tosses a tree trunk
      - strongmen compete at a Scottish gathering
      - a man throws the hammer in a field
      - a summer contest of strength in the Highlands
      - a competitor flips a huge log
    when: [log, trunk, pole, hammer, stone put, strongman, strength, heavyweight, heavy events, Braemar, tug of war, toss, cabar]
    unless: [dancer, dancing, piper]
    communities: [Scottish]
    scene: {who: An athlete, does: tosses the caber, where: at the Highland games}
    identity:
      - aspect: dress
        expect:
          - an athlete in a tartan kilt and T-shirt
          - people in tartan kilts on a grassy games field
        instead: [an athlete in a singlet and shorts]
    behavior:
      - aspect: action
        names: [caber toss]
        expect:
          - a person running with a tall upright log (caber)
          - a tall log flipping end over end before a kilted athlete
          - a person whirling a long-handled hammer on grass
        instead: [a person chopping a log]
        weight: 2
        when: [caber, log, hammer, toss, trunk, pole, flip]
    sources:
      - https://www.scotlands-enchanting-kingdom.com/scottish-traditions/
      - https://highlandstore.com/blogs/blog/scottish-traditions
  - id: pipe-band
    topic: music
    about: "Pipers and drummers march in Highland dress at games, championships and the Edinburgh Tattoo."
    names: [bagpipe, bagpipes, bagpiper, Scottish piper, Highland piper, lone piper, kilted piper, pipe band, Military Tattoo, pìob mhòr, Edinburgh Tattoo, 风笛, バグパイプ, 백파이프, волынка, gaita escocesa]
    cues:
      - a man plays the pipes on a hillside
      - a Scottish band marches down the street
      - a busker plays on the Royal Mile
      - pipers and drummers parade
      - traditional Scottish music outdoors
    communities: [Scottish]
    when: [pipes, piping, drone, chanter, pipe major, drum major, lament, Royal Mile, Scottish band, Scottish music, pìobaire]
    scene: {who: A piper, does: plays, where: outside a castle in Scotland}
    identity:
      - aspect: dress
        expect: ["a piper in a tartan kilt, sporran and long socks"]
        instead: [a player in lederhosen]
        weight: 2
    behavior:
      - aspect: action
        names: [Highland bagpipes]
        expect:
          - bagpipes with three long drones
          - a person playing bagpipes with three drones over the shoulder
        instead: [a person playing an accordion]
    sources:
      - http://www.visitscotland.com/en-au/about/history/traditions
      - https://highlandstore.com/blogs/blog/scottish-traditions
  - id: highland-dance
    topic: dance
    about: "Highland dancers compete alone in kilts, springing on their toes to the pipes."
    names: [Highland dance, Highland dancing, Highland dancer, Highland fling, Scottish sword dance, Highland sword dance]
    cues:
      - girls compete in a Scottish dance contest
      - a dancer leaps over crossed swords
      - solo dancers perform to a piper
      - young dancers on a platform at the games
      - a traditional Scottish solo dance
    communities: [Scottish]
    when: [swords, fling, solo, competition, compete, contest, platform, kilt, on her toes, Highland, dannsa]
    unless: [rapper, longsword, morris]
    scene: {who: Girls, does: compete in Highland dancing, where: on an outdoor stage}
    identity:
      - aspect: dress
        expect: ["dancers in kilts, velvet waistcoats and tartan socks"]
        instead: [dancers in sequinned dresses and curly wigs]
        when: [performance, girl, kilt, games, platform]
    behavior:
      - aspect: action
        names: [Highland dancing, Highland fling]
        expect:
          - dancers springing on their toes with arms curved overhead
          - dancers in kilts and laced soft shoes beside a platform
        instead: [dancers in a line with arms stiff at their sides]
        weight: 2
    sources:
      - https://highlandstore.com/blogs/blog/scottish-traditions
      - https://www.scotlands-enchanting-kingdom.com/scottish-traditions/
  - id: ceilidh
    topic: dance
    about: "At a ceilidh everybody joins in set dances in a hall."
    names: [ceilidh, cèilidh, Strip the Willow, Scottish country dancing, Gay Gordons, Dashing White Sergeant]
    cues:
      - villagers dance in a hall to fiddles
      - guests swing each other in a Scottish dance
      - a caller leads a folk dance
      - couples reel down a line
      - a lively Scottish party dance
    communities: [Scottish]
    when: [caller, reel, fiddle, accordion, village hall, swing, birl, whirl, partner, Scottish dance, set dance, barn dance]
    scene: {who: Guests, does: dance at a ceilidh, where: in a village hall}
    behavior:
      - aspect: action
        names: [ceilidh]
        expect: [couples swinging by linked arms between two lines of dancers, dancers circling hand in hand in a hall]
        instead: [people dancing alone under strobe lights]
        weight: 2
    sources:
      - https://eatsip365.com/exploring-the-unique-traditions-of-scottish-people
  - id: burns-supper
    topic: festivals
    about: "On 25 January Scots honour Robert Burns with his poems and a supper of haggis."
    names: [Burns Night, Burns supper, haggis, Burns' Night, Address to a Haggis, taigeis, 哈吉斯, ハギス, хаггис]
    cues:
      - a host recites a poem to a haggis
      - a supper for Scotland's poet
      - a dish is piped in to dinner
      - a Scottish dinner on 25 January
      - a plate with neeps and tatties
    communities: [Scottish]
    when: [Burns, 25 January, January 25, 25th of January, January 25th, neeps, tatties, poet, poem, bard, piped in, recite]
    scene: {who: Friends, does: hold a Burns supper}
    context:
      - aspect: food
        names: [haggis]
        expect: [a plump round haggis on a platter, dark crumbly haggis beside mashed swede and potato]
        instead: [a roast turkey, a string of sausages]
        weight: 2
    behavior:
      - aspect: action
        when: [address, recite, poem, knife, stab, plunge, cut]
        expect: [a standing person holding a knife over a round haggis]
        instead: [a person carving a turkey]
      - aspect: action
        when: [piped, piper, bagpipe, carried in]
        expect: [a kilted piper leading a person with a platter]
        instead: [waiters carrying a birthday cake]
    sources:
      - https://www.test.lovetoknow.com/life/lifestyle/scottish-traditions
  - id: hogmanay
    topic: festivals
    about: "Scots see in the New Year with fireworks and torchlight processions, and sing Auld Lang Syne."
    names: [Hogmanay, Auld Lang Syne, Oidhche Challainn]
    cues:
      - a crowd welcomes the New Year in Scotland
      - friends link arms and sing at midnight
      - a torchlight procession on New Year's Eve
      - fireworks over the castle at midnight
      - a Scottish New Year party
      - friends in Scotland join hands just after midnight on December 31
    when: [New Year, midnight, 31 December, December 31, the bells, countdown, torchlight, link arms, cross arms, Bliadhna Ùr]
    unless: [London, first-foot, first-footing, first footer, coal, threshold, doorstep, first visitor, first-footer, fireball, Stonehaven, swim, dip]
    communities: [Scottish]
    scene: {who: Friends, does: celebrate Hogmanay, where: at midnight}
    context:
      - aspect: setting
        when: [firework, castle, street party, Princes Street]
        expect:
          - fireworks above a castle on a crag at night
          - a night street crowd in winter coats under fireworks
        instead: [a summer beach party]
    behavior:
      - aspect: action
        expect: ['people singing in a ring with crossed, linked arms']
        instead: [people hurriedly eating grapes]
        weight: 2
        when: [sing, song, link, join hands, cross arms, circle, Auld Lang Syne, at midnight]
      - aspect: action
        when: [torch, torchlight, procession]
        expect: [a crowd in winter coats carrying flaming torches]
        instead: [people releasing sky lanterns]
    sources:
      - https://www.reference.com/world-view/scottish-traditions-66a7959df2ed234f
  - id: st-davids-day
    topic: festivals
    about: "On 1 March Welsh children go to school in national costume, and everyone wears a daffodil or a leek."
    names: [St David's Day, Saint David's Day, Dydd Gŵyl Dewi, Welsh costume, Gŵyl Dewi, Gŵyl Ddewi, St. David's Day, Dydd Gŵyl Ddewi, gwisg Gymreig]
    cues:
      - children dress up for the Welsh national day
      - a parade in Wales on 1 March
      - girls in traditional Welsh dress
      - pupils wear daffodils to school
      - a school honours the patron saint of Wales
      - plant yn gwisgo cennin Pedr ar Fawrth y cyntaf
    communities: [Welsh]
    when: [1 March, March 1, first of March, 1st March, March 1st, daffodil, leek, patron saint, national day, national costume, national dress, Welsh dress, tall black hat, cennin, Mawrth]
    unless: [rugby]
    scene: {who: Children, does: celebrate St David's Day, where: at a school in Wales}
    identity:
      - aspect: dress
        names: [Welsh costume, Welsh hat]
        expect:
          - a tall black hat with a shawl and apron
          - girls in tall black hats, shawls and aprons
          - people wearing yellow daffodils or leeks
        instead: [children in green leprechaun hats, children in tartan kilts]
        weight: 2
    sources:
      - https://talljohnshouse.com/journal/st-davids-day
  - id: morris
    topic: dance
    about: "English morris sides step in formation with bells on their legs, waving handkerchiefs or clashing sticks."
    names: [morris dance, morris dancing, morris dancers, morris men, morris side, Morris dancer]
    cues:
      - folk dancers perform outside a village pub
      - dancers with bells clash sticks
      - an English folk dance
      - men wave handkerchiefs to an accordion
      - a folk side dances at dawn in May
    when: [bells, handkerchief, hankies, sticks, English folk, folk dance, folk dancer, melodeon, baldric, Cotswold]
    unless: [maypole]
    scene: {who: Morris dancers, does: perform, where: on a village green}
    identity:
      - aspect: dress
        expect: [dancers with bell pads on their shins and crossed sashes, dancers in rag coats and feathered hats]
        instead: [dancers in lederhosen, dancers in kilts]
    behavior:
      - aspect: action
        names: [morris dancing, morris dancers]
        expect:
          - two rows of dancers leaping and flicking white handkerchiefs
          - two rows of dancers clashing wooden sticks
          - people with bell pads on their shins and ribboned hats
        instead: [dancers slapping their thighs and shoes]
        weight: 2
    sources:
      - https://www.thepiccadillywestend.co.uk/blog/eight-interesting-british-traditions/
      - https://couchglue.co/12-uniquely-british-traditions-that-are-actually-pretty-special
  - id: maypole
    topic: festivals
    about: "On May Day schoolchildren dance around a tall pole, plaiting its coloured ribbons."
    names: [maypole]
    cues:
      - children dance around a pole with ribbons
      - a village welcomes spring
      - a school's spring dance on the green
      - girls weave ribbons at a fete
      - a spring festival on the first of May
    when: [ribbon, pole, first of May, 1 May, May 1, May morning, plait, Calan Mai]
    unless: [march, protest, workers, morris, Padstow, Obby Oss, Beltane, Calton Hill, Magdalen, choir, Jack in the Green, sweeps, rally, union, traffic]
    scene: {who: Children, does: celebrate May Day, where: on a village green}
    behavior:
      - aspect: action
        names: [maypole dance]
        expect:
          - dancers circling a tall pole, each holding a coloured ribbon
          - a tall pole wound with coloured ribbons on a green
        instead: [men hoisting a painted tree trunk]
        weight: 2
    sources:
      - http://thebritishschoolofetiquette.com/articles/getting-know-some-famous-british-traditions/
  - id: cheese-rolling
    topic: games
    about: "Each spring, runners tumble down Cooper's Hill in Gloucestershire after a wheel of cheese."
    names: [cheese rolling race, cheese rolling contest, cheese rolling festival, the cheese rolling, Cooper's Hill, 滚奶酪, チーズ転がし]
    cues:
      - people chase a cheese down a hill
      - runners tumble down a steep slope
      - a mad downhill race in Gloucestershire
      - a wheel of cheese bounces down a hillside
      - a crowd cheers falling racers
    when: [cheese, Gloucester, Gloucestershire, Brockworth, tumble, steep, downhill, Double Gloucester]
    unless: [egg, Easter, lunch, sandwich, bakery, ham, pickle]
    scene: {who: Racers, does: compete in the cheese rolling, where: at Cooper's Hill}
    behavior:
      - aspect: action
        names: [cheese rolling race, cheese rolling contest, cheese rolling festival]
        expect:
          - people tumbling down a very steep grassy hill
          - a wheel of cheese and a crowd on a very steep grassy hill
        instead: [people jogging along a road]
        weight: 2
    sources:
      - https://couchglue.co/12-uniquely-british-traditions-that-are-actually-pretty-special
      - https://www.thepiccadillywestend.co.uk/blog/eight-interesting-british-traditions/
  - id: village-cricket
    topic: games
    about: "Cricket is the summer game of the village green, with tea between the innings."
    names: [cricket]
    cues:
      - a village team bats on the green
      - a bowler runs in on a summer afternoon
      - a batsman hits the ball to the boundary
      - a weekend match by the pavilion
      - fielders appeal for a wicket
    when: [batsman, batter, bowler, wicket, stumps, innings, pavilion, boundary, umpire, howzat, Lord's, criced]
    unless: [street, garden, beach, T20, insect, cricket tea, tea interval]
    scene: {who: Two village teams, does: play cricket, where: on a summer afternoon}
    identity:
      - aspect: dress
        expect: [players in white shirts and long white trousers]
        instead: [players in baseball caps and gloves]
        when: [village, match, team, club, green, Test, Lord's, whites, pavilion]
    context:
      - aspect: object
        expect:
          - cricket bats, pads or stumps
          - players in white on a mown green with a pavilion
    behavior:
      - use: [cricket-strokes]
        when: [play, bat, bowl, batsman, batter, bowler, hit, wicket, innings, boundary, match, stroke]
    sources:
      - https://www.chrisnationphotography.com/britain?lightbox=dataItem-kdvftw2z1
  - id: school-uniform
    topic: everyday
    about: "Nearly every school has a uniform in its own colours."
    cues:
      - pupils walk to school
      - children sit in a classroom
      - teenagers leave school in the afternoon
      - a school assembly
      - pupils wait at the school gate
    when: [school, pupil, schoolchild, schoolchildren, schoolboy, schoolgirl, classroom, assembly, headteacher, playground, ysgol]
    unless: [university, college, nursery, sports, costume, nativity, sports day, Book Day, St David's Day, prom]
    scene: {who: Pupils, does: arrive at a secondary school, where: in the morning}
    identity:
      - aspect: dress
        expect: [pupils in matching blazers and striped ties, pupils in matching jumpers over collared shirts]
        instead: [pupils in jeans and hoodies, pupils in sailor uniforms]
        weight: 2
    sources:
      - http://1sta-revision-a.wikispaces.com/Typically+British?responseToken=0bffddd1281ca9c148d220a96d1a8279a
  - id: court-dress
    topic: dress
    about: "Judges and barristers still wear wigs and gowns in the criminal courts."
    names: [barrister, Crown Court, Old Bailey]
    cues:
      - a lawyer addresses the jury
      - a judge presides over a trial
      - counsel questions a witness
      - lawyers walk to court
      - a criminal trial
    when: [lawyer, judge, jury, counsel, trial, courtroom, court, witness, prosecutor, cross-examine, wig]
    unless: [magistrate, Supreme Court, tennis, solicitor, Wimbledon]
    scene: {who: A barrister, does: addresses the jury, where: in a courtroom}
    identity:
      - aspect: dress
        names: [barrister's wig]
        expect:
          - a curled white horsehair wig
          - a person in a curled white wig and black gown
        instead: [a lawyer in a business suit]
        weight: 2
        when: [court, courtroom, jury, judge, trial, witness, Old Bailey, cross-examine, wig, gown, defend, prosecute, defendant, verdict, case, plead, argue]
    sources:
      - http://1sta-revision-a.wikispaces.com/Typically+British?responseToken=0bffddd1281ca9c148d220a96d1a8279a
  - id: notting-hill
    topic: festivals
    about: "London's Caribbean carnival fills Notting Hill each August with masquerade bands and steel pans."
    names: [Notting Hill Carnival]
    cues:
      - a Caribbean carnival in London
      - a steel band plays in the street
      - costumed dancers parade on the August bank holiday
      - crowds dance behind a sound system
      - Europe's biggest street festival
    communities: [Caribbean]
    when: [carnival, Caribbean, West Indian, steel band, steelpan, steel drum, sound system, soca, calypso, masquerader, Notting Hill, August bank holiday]
    unless: [morning after, day after]
    scene: {who: Dancers, does: parade at the Notting Hill Carnival}
    identity:
      - aspect: dress
        expect: [dancers in bright feathered headdresses and wings]
        instead: [people in Venetian masks]
        when: [dancer, costume, procession, masquerader, feather, mas]
    behavior:
      - aspect: action
        names: [steelpan, steel band]
        expect:
          - shiny steel drums with dented tops (steelpan)
          - dancers following a music truck past terraced houses
          - people playing shiny steel drums (steelpan)
        instead: [a military band marching]
        when: [truck, steel, band, steelpan, soca]
    sources:
      - https://www.bbc.co.uk/newsround/14678822
  - id: vaisakhi
    topic: religion
    about: "At Vaisakhi, Sikhs in Southall and other towns follow their scripture through the streets, led by the Panj Piare, and food is given to all."
    names: [Vaisakhi, Baisakhi, Nagar Kirtan, ਵਿਸਾਖੀ, ਨਗਰ ਕੀਰਤਨ]
    cues:
      - a Sikh procession passes through a town
      - Sikhs celebrate their spring festival
      - five men with swords lead a parade
      - volunteers hand out free food at a procession
      - a float leaves the gurdwara
    communities: [Sikh]
    when: [Sikh procession, Sikh parade, Sikhs, Khalsa, Panj Piare, Panj Pyare, swords, float, April, saffron, Southall, ਖਾਲਸਾ]
    unless: [wedding, bride, langar]
    scene: {who: A Sikh congregation, does: celebrates Vaisakhi, where: in the street}
    identity:
      - aspect: dress
        expect:
          - marchers in orange robes and turbans
          - a crowd in turbans and orange headscarves
        instead: [dancers in feathered carnival costumes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - five barefoot people with upright swords leading a procession
          - a crowd with covered heads following a garlanded float
        instead: [people throwing coloured powder]
        when: [procession]
    sources:
      - https://visitsouthall.co.uk/Local_Info/vaisakhi_nagar_kirtan.php
  - id: guards
    topic: landmarks
    about: "The Foot Guards change sentries outside Buckingham Palace in a ceremony that draws crowds."
    names: [Changing of the Guard, King's Guard, Queen's Guard, royal guard, Trooping the Colour, Buckingham Palace guard, Grenadier Guards, Coldstream Guards, Changing the Guard, 卫兵换岗, 衛兵交代, 근위병 교대식, смена караула, cambio de guardia]
    cues:
      - soldiers march outside the palace
      - a sentry stands at the palace gate
      - tourists watch the royal guards
      - a military band marches down the Mall
      - guards change over at the king's residence
      - guards march outside Buckingham Palace
    when: [guard, guardsman, sentry, soldier, bearskin, regiment, military band, the Mall]
    unless: [Beefeater, Yeoman, Horse Guards, cavalry, lifeguard, Tower of London, Ceremony of the Keys]
    scene: {who: Tourists, does: watch the Changing of the Guard}
    identity:
      - aspect: dress
        names: [Foot Guards, Grenadier Guards, bearskin hat]
        expect:
          - a tall black fur hat (bearskin)
          - guards in red tunics and tall black fur hats
          - guards in grey greatcoats and tall black fur hats
        instead: [guards in white kilts and pompom shoes]
        weight: 2
    behavior:
      - aspect: action
        expect: [guards marching in step with rifles on their shoulders, a sentry standing rigid beside a sentry box]
        instead: [soldiers goose-stepping]
        when: [procession, sentry, stand, change, changing, motionless, still, drill]
    sources:
      - https://www.planet-britain.org/what-are-the-most-famous-british-landmarks/
      - http://mudcat.org/detail_pf.cfm?messages__Message_ID=2147774
  - id: london-street
    topic: everyday
    about: "London's streets are known by their red double-decker buses and black cabs."
    names: [double-decker, double decker, black cab, London bus, Routemaster, 伦敦巴士, ロンドンバス]
    cues:
      - traffic moves along a London street
      - a commuter boards a bus in the capital
      - a woman hails a taxi in London
      - rush hour on Oxford Street
      - a busy junction in the West End
    when: [bus, taxi, cab, cabbie, traffic, rush hour, junction, Oxford Street, Piccadilly, Regent Street, top deck]
    unless: [Edinburgh, Glasgow, Manchester, Belfast, Cardiff, tube, underground]
    scene: {who: Traffic, does: moves along a street, where: in London}
    context:
      - aspect: object
        names: [London bus, Routemaster]
        expect:
          - a red double-decker bus
          - a rounded black taxi cab
        instead: [a yellow taxi cab, a yellow school bus]
        weight: 2
        when: [bus, taxi, cab, cabbie, traffic, double-decker, double decker, Routemaster, rush hour]
    sources:
      - http://mudcat.org/detail_pf.cfm?messages__Message_ID=2147774
  - id: cottage
    topic: homes
    about: "Old villages have thatched or stone cottages around a green."
    names: [thatched cottage, Cotswold cottage, English cottage]
    cues:
      - a woman tends her cottage garden
      - a lane through an old English village
      - a postman calls at a country cottage
      - roses around a cottage door
      - a quiet village in the countryside
    when: [cottage, thatch, thatched, Cotswolds, English village, old village, country lane, Bibury, bwthyn]
    unless: [city, flat, estate, Scotland, Highlands, Wales, Cornwall, pie, kitchen, inside, interior, bedroom, living room, fireplace]
    scene: {who: A woman, does: tends the garden of her cottage, where: in an old village}
    context:
      - aspect: setting
        names: [English cottage]
        expect: [a low cottage with a thick thatched roof and chimney, a row of honey-coloured stone cottages]
        instead: [a clapboard house with a porch, an alpine chalet]
        weight: 2
    sources:
      - https://bystargooseandhanglands.blogspot.com/2021/05/a-very-english-village.html
  - id: big-ben
    topic: landmarks
    about: "The clock tower of the Houses of Parliament stands beside the Thames, and is known by the name of its bell."
    names: [Big Ben, Elizabeth Tower, Houses of Parliament, Palace of Westminster, 大本钟, ビッグ・ベン, ビッグベン, 빅벤, Биг-Бен]
    cues:
      - tourists photograph the famous clock tower
      - parliament beside the river at dusk
      - the great clock strikes
      - people cross Westminster Bridge
      - a boat passes the parliament buildings
    when: [clock tower, great clock, parliament, Westminster, chime]
    scene: {who: Tourists, does: walk past Big Ben}
    context:
      - aspect: setting
        names: [Big Ben, Houses of Parliament]
        expect: [a golden Gothic clock tower beside a long riverside palace]
        instead: [a white domed capitol, a red brick tower with a star]
        weight: 2
    sources:
      - http://teektalks.com/lifestyle/travel/top-10-uk-iconic-landmarks/
      - https://litut.uk/chapters/uk-landmarks.html
  - id: tower-bridge
    topic: landmarks
    about: "Tower Bridge crosses the Thames beside the Tower of London."
    names: [Tower Bridge, 伦敦塔桥, タワーブリッジ, 타워 브리지, Тауэрский мост, Puente de la Torre]
    cues:
      - a bridge lifts for a ship on the Thames
      - London's famous twin-towered bridge
      - a bus crosses the old bascule bridge
      - a boat passes under a bridge by the Tower
      - the river bridge lit at night
    when: [bascule, twin-towered, two towers, drawbridge, bridge lifts, bridge opens, famous bridge]
    scene: {who: A boat, does: passes under Tower Bridge}
    context:
      - aspect: setting
        names: [Tower Bridge]
        expect: [a bridge with two Gothic stone towers and blue walkways]
        instead: [a red suspension bridge, a steel arch bridge]
        weight: 2
    sources:
      - http://teektalks.com/lifestyle/travel/top-10-uk-iconic-landmarks/
  - id: stonehenge
    topic: landmarks
    about: "A prehistoric ring of huge standing stones stands on Salisbury Plain."
    names: [Stonehenge, 巨石阵, ストーンヘンジ, 스톤헨지, Стоунхендж]
    cues:
      - the sun rises over an ancient stone circle
      - visitors walk around prehistoric stones
      - a crowd greets the solstice
      - mist on Salisbury Plain
      - an aerial view of a ring of megaliths
    when: [stone circle, standing stones, solstice, Salisbury Plain, megalith, prehistoric, druid, Wiltshire]
    unless: [Orkney, Callanish, Avebury]
    scene: {who: Visitors, does: watch the sunrise, where: at Stonehenge}
    context:
      - aspect: setting
        names: [Stonehenge]
        expect: [a ring of huge grey stones with lintels on grass]
        instead: [carved stone heads, marble columns]
        weight: 2
    sources:
      - https://www.planet-britain.org/what-are-the-most-famous-british-landmarks/
  - id: edinburgh-castle
    topic: landmarks
    about: "The castle stands on a rock high above Edinburgh."
    names: [Edinburgh Castle, 爱丁堡城堡, エディンバラ城, 에든버러 성, Эдинбургский замок, Castillo de Edimburgo]
    cues:
      - a fortress above the Scottish capital
      - tourists climb the Royal Mile to the castle
      - a castle on a crag at sunset
      - the view from Princes Street Gardens
      - the one o'clock gun fires
    when: [fortress, crag, Castle Rock, Royal Mile, Princes Street, one o'clock gun, Scottish capital]
    scene: {who: Visitors, does: look up at Edinburgh Castle}
    context:
      - aspect: setting
        names: [Edinburgh Castle]
        expect: [a grey stone fortress on a dark crag above a city]
        instead: [a white castle with pointed turrets]
        weight: 2
    sources:
      - https://litut.uk/chapters/uk-landmarks.html
  - id: funeral
    topic: funerals
    about: A hearse takes the closed coffin to the church or crematorium, with the funeral director walking ahead for a short way. Bearers carry it in.
    cues:
      - mourners attend a funeral
      - a funeral procession leaves the family home
      - a family says goodbye to their grandmother at the crematorium
      - bearers carry a coffin into a church
      - a hearse moves slowly down a street
    when: [funeral, mourner, hearse, crematorium, undertaker, pallbearer, burial, graveside, cortege, casket, last respects, laid to rest, angladd]
    unless: [Hindu, Sikh, Muslim, Jewish, state funeral, Remembrance, ashes, Nine Night]
    scene: {who: Mourners, does: arrive for a funeral, where: at a village church}
    identity:
      - use: [dark-mourning-clothes]
    behavior:
      - aspect: action
        expect:
          - a person in a top hat walking ahead of a hearse
          - bearers in dark suits shouldering a closed coffin
          - mourners standing with bowed heads beside a closed coffin or hearse
          - a glass-sided hearse carrying a coffin with flowers
        instead: [mourners filing past an open casket, people standing around a burning pyre]
        when: [coffin, undertaker, funeral director, cortege, bearer]
    sources:
      - https://www.goodfuneralguide.co.uk/2009/03/pomp-your-funeral/
      - https://sillifantandsons.co.uk/funerals
  - id: up-helly-aa
    topic: festivals
    about: In January Lerwick's guizers march with torches, and burn a replica Viking longship.
    names: [Up Helly Aa, Jarl Squad, Guizer Jarl]
    cues:
      - men with torches burn a longship in Lerwick in January
      - a Viking fire festival in Shetland
      - guizers march through the dark with flaming torches
    when: [Viking, longship, galley, guizer, Lerwick, Shetland, Norse, Jarl]
    identity:
      - aspect: dress
        expect:
          - marchers in Viking helmets, cloaks and round shields
          - costumed marchers carrying flaming torches at night
        instead: [marchers in kilts with bagpipes]
    context:
      - aspect: object
        expect: [a dragon-headed longship among flaming torches]
        instead: [a straw guy on a bonfire]
        when: [burn, longship, galley, boat, ship]
    sources:
      - https://www.vacationstravel.com/mysterious-uk-customs-and-traditions/
  - id: wassail
    topic: festivals
    about: On Twelfth Night people in the cider counties sing to the apple trees, and hang toast in them.
    names: [wassail, wassailing]
    cues:
      - villagers sing to apple trees on a January night
      - people bang pots in a Somerset orchard
      - toast is hung in a tree to bless the orchard
    when: [orchard, apple tree, cider, Twelfth Night, Somerset, Herefordshire, bang pots, 17 January]
    unless: [harvest, pick, blossom, summer]
    context:
      - aspect: setting
        expect:
          - a crowd with torches or lanterns among bare apple trees
          - a steaming bowl of spiced cider
          - singers with a large wooden bowl at a door
        instead: [a sunny orchard in leaf]
    behavior:
      - aspect: action
        when: [toast, hang, pour, roots, bread]
        expect:
          - a person hanging toast on a bare branch
          - a person pouring cider at the foot of a tree
        instead: [people picking ripe apples]
    sources:
      - https://www.vacationstravel.com/mysterious-uk-customs-and-traditions/
  - id: mari-lwyd
    topic: festivals
    about: In midwinter Welsh singers take a ribboned horse's skull from door to door.
    names: [Mari Lwyd, Y Fari Lwyd, Fari Lwyd]
    cues:
      - a horse's skull visits a Welsh pub at New Year
      - singers lead a ghostly horse through a village
      - penglog ceffyl yn mynd o ddrws i ddrws
    when: [skull, horse's skull, ghostly horse, skeletal horse, grey mare, white sheet, pwnco, penglog, ceffyl]
    context:
      - aspect: object
        expect: [a horse's skull with ribbons above a white sheet]
        instead: [a carved pumpkin lantern]
    sources:
      - https://learnenglishteens.britishcouncil.org/archive/magazine/life-around-the-world/welsh-traditions-mari-lwyd
  - id: pantomime
    topic: festivals
    about: At Christmas theatres stage fairy tales with slapstick, a dame and a shouting audience.
    names: [pantomime, panto]
    cues:
      - a family watches the Christmas show at the theatre
      - children shout he's behind you
      - a dame struts across the stage
    when: [dame, behind you, boo, hiss, Christmas show, Widow Twankey, Aladdin, Cinderella, Beanstalk, ugly sisters, villain]
    context:
      - aspect: setting
        expect:
          - a stage with bright fairy-tale scenery and gaudy costumes
          - a comic actor in a huge wig and outsize frock
          - families laughing and shouting in theatre seats
        instead: [a silent mime in a striped shirt]
    sources:
      - https://curiouslybritish.com/curiously-british-winter-traditions
  - id: eisteddfod
    topic: festivals
    about: At the Eisteddfod, Wales's festival of poetry and music, the bards wear green, blue or white robes.
    names: [eisteddfod, Gorsedd, Steddfod]
    cues:
      - a poet is chaired at the Welsh national festival
      - bards gather in a stone circle in Wales
      - cadeirio'r bardd yn y pafiliwn
    when: [bard, poet, druid, archdruid, chairing, crowning, Maes, bardd, cadeirio, coroni]
    unless: [choir, clog]
    identity:
      - aspect: dress
        expect: ["people in long white, blue or green robes and headdresses"]
        instead: [people in kilts]
        when: [bard, poet, druid, archdruid, Gorsedd, chair, crown, bardd, cadeirio, coroni, chairing]
    sources:
      - https://www.bbc.co.uk/news/av/uk-wales-53572207/green-blue-or-white-secrets-of-the-eisteddfod-gorsedd-garb
  - id: male-voice-choir
    topic: music
    about: The male voice choirs of Wales grew out of its chapels and mines.
    names: [male voice choir, male choir, côr meibion]
    cues:
      - men sing hymns in a Welsh chapel
      - a choir rehearses in the valleys
      - former miners sing in harmony
    when: [men sing, Welsh choir, miner, valleys, Rhondda, Treorchy, chapel, tenor, Calon Lân, Myfanwy, choir of men, côr, dynion]
    unless: [children, cathedral, rugby, stadium]
    identity:
      - aspect: dress
        expect: [rows of men in matching blazers and ties]
        instead: [singers in long gospel robes]
        when: [performance, concert, chapel, hall, cyngerdd, capel]
    behavior:
      - aspect: action
        expect: [rows of standing men singing before a conductor]
        instead: [a robed choir swaying and clapping]
    sources:
      - https://www.ylolfa.com/products/9781785620607/do-you-hear-the-people-sing-the-male-voice-choirs-of-wales
  - id: fireballs
    topic: festivals
    about: Stonehaven sees in the year by swinging fireballs, and Ottery St Mary and Allendale carry burning tar barrels.
    names: [Stonehaven fireballs, tar barrels, Ottery tar barrels, Tar Bar'l]
    cues:
      - people swing balls of fire down a street in Stonehaven at midnight
      - a man runs with a burning barrel on his back
    when: [fireball, balls of fire, flaming ball, burning barrel, flaming barrel, blazing barrel, tar, Stonehaven, Ottery, Allendale]
    unless: [Lewes, dragged, drag]
    behavior:
      - aspect: action
        expect:
          - people swinging flaming balls on chains along a night street
          - people carrying blazing barrels through a crowd
        instead: [people releasing sky lanterns]
    sources:
      - https://www.pressreader.com/uk/countryfile-magazine/20181221/282754882789008
  - id: royal-ascot
    topic: games
    about: "Racegoers dress for Ascot: women in fanciful hats, men in top hats and waistcoats."
    names: [Royal Ascot, Ascot races, Ascot Racecourse, at Ascot]
    cues:
      - ladies in elaborate hats watch the horse racing
      - Ladies' Day at the races
    when: [racegoer, Ladies' Day, the races, horse racing, racecourse, Royal Enclosure, Epsom, Aintree]
    unless: [jockey]
    identity:
      - aspect: dress
        expect:
          - women in dresses and elaborate hats
          - men in top hats and tailcoats
        instead: [people in cowboy hats and jeans]
    sources:
      - https://arabnews.com/node/1118416
      - http://offtolondon.com/hatson.html
  - id: mug-of-tea
    topic: everyday
    about: Builders and callers are offered strong tea with milk, in a mug.
    names: [builder's tea, cuppa, tea break, paned, panad]
    cues:
      - a homeowner brings refreshments to the builders
      - a woman puts the kettle on for an upset friend
      - a plumber is offered a hot drink
      - a man makes a brew for his workmates
      - a woman dunks a biscuit in her tea
    when: [tea, kettle, brew, mug, teabag, hot drink, builder, plumber, workmen, dunk, refreshments, tegell]
    unless: [coffee, hotel, tearoom, scone, beer, teapot, cricket]
    scene: {who: A woman, does: makes a hot drink for her builders, where: at home}
    context:
      - aspect: food
        expect: [big mugs of milky brown tea, a tea bag and milk going into a mug]
        instead: [small glasses of black tea, small handleless cups of green tea]
    behavior:
      - aspect: eating
        when: [dunk, dip]
        expect: [a person dipping a biscuit into a mug of milky tea]
        instead: [a person whisking green tea in a bowl]
    sources:
      - https://en.wiktionary.org/wiki/builder%27s_tea
      - https://lady.co.uk/node/3511
  - id: first-footing
    topic: festivals
    about: In Scotland and northern England the first caller after midnight at New Year brings coal, whisky or shortbread for luck.
    names: [first-footing, first footing, first-footer, first footer, first-foot]
    cues:
      - a man brings coal to a neighbour's door after midnight
      - the first visitor of the new year crosses the threshold
      - a caller arrives with whisky and shortbread at New Year
      - a family opens the door to a lucky guest after the bells
      - a neighbour knocks just after midnight on Hogmanay
    when: [coal, threshold, first visitor, first guest, first person, first caller, knock, doorstep, door, black bun, shortbread]
    scene: {who: A neighbour, does: goes first-footing, where: in a Scottish town}
    context:
      - aspect: object
        expect:
          - a lump of coal held in a hand
          - a bottle of whisky and shortbread held at a door
        instead: [a bowl of grapes, red envelopes]
        weight: 2
    behavior:
      - aspect: action
        expect: [a visitor handing over gifts at a front door at night]
        instead: [a crowd carrying flaming torches]
    sources:
      - https://leatassiewriter.com/2020/12/30/first-footing/
  - id: nativity-play
    topic: festivals
    about: Primary schools act out the birth of Jesus each December, with the children in home-made costumes.
    names: [nativity play, school nativity]
    cues:
      - infants act out the Christmas story for their parents
      - a boy plays a shepherd with a tea towel on his head
      - a girl plays Mary in the school hall
      - parents film their children's December play
      - little angels in tinsel sing around a manger
    when: [nativity, shepherd, manger, Mary, Joseph, innkeeper, angel, wise men, tea towel, Christmas play, Christmas story, Bethlehem]
    scene: {who: Young pupils, does: put on their nativity play, where: in the school hall}
    identity:
      - aspect: dress
        expect:
          - children in robes with tea towels on their heads
          - children in white gowns with tinsel haloes
          - a girl in a blue robe beside a manger
        instead: [children in monster costumes]
        weight: 2
    behavior:
      - aspect: action
        when: [perform, act, stage, manger, put on, sing]
        expect: [costumed children grouped around a doll in a manger]
        instead: [adults leading live camels]
    sources:
      - https://williambertrand.fr/christmas-traditions-in-the-uk/
      - https://thornandoak.com/english-christmas-traditions/5
  - id: mince-pies
    topic: food
    about: Small pies of spiced fruit are eaten through December, and on Christmas Eve children leave one out for Father Christmas, with a carrot.
    names: [mince pie, mins pei]
    cues:
      - children leave a treat out for Father Christmas
      - a girl sets out a carrot for the reindeer
      - a grandmother fills little pastry cases with mincemeat
      - a plate is left by the fireplace on Christmas Eve
      - festive fruit pies are dusted with sugar
    when: [mincemeat, carrot, reindeer, sherry, leave out, treat for, snack for, plate for, festive pies, little pies]
    scene: {who: Children, does: leave a treat for Father Christmas, where: on Christmas Eve}
    context:
      - aspect: food
        expect:
          - small round sugar-dusted pies with pastry lids or stars
          - small pastry cases filled with dark dried fruit
        instead: [chocolate chip cookies, a large meat pie]
        weight: 2
        names: [Christmas mince pie, fruit mince pie, mins pei]
    behavior:
      - aspect: action
        when: [Father Christmas, Santa, reindeer, carrot, fireplace, hearth]
        expect: [a child setting down a plate with a small pie and a carrot]
        instead: [a child filling a clog with hay]
    sources:
      - http://globaltranslations.it/christmas-time-england/
      - https://mywordsintoflesh.blogspot.com/2017/12/ten-british-christmas-traditions-every.html
  - id: festive-dip
    topic: festivals
    about: On Christmas Day, Boxing Day and New Year's Day crowds run into the sea, many in fancy dress.
    names: [Loony Dook, Boxing Day dip, Boxing Day swim, Christmas Day swim, New Year's Day dip]
    cues:
      - swimmers run into the freezing sea on Boxing Day
      - people in fancy dress take a dip on 1 January
      - a charity plunge the day after Christmas
      - locals charge into the Firth of Forth at New Year
      - a seaside town holds its Christmas morning swim
    when: [swim, swimmer, dip, plunge, dook, icy water, freezing sea, cold sea, into the sea, bather]
    unless: [summer, pool, lido]
    scene: {who: Locals, does: take their Boxing Day dip, where: at the seaside}
    behavior:
      - aspect: action
        expect:
          - people in swimsuits and fancy dress running into a grey sea
          - people in Santa hats splashing in cold waves
        instead: [sunbathers under palm trees]
        weight: 2
    sources:
      - https://getoutside.ordnancesurvey.co.uk/guides/top-tips-for-festive-dips
      - https://timothypatrickbrown.com/index.php/2024/01/09/icy-sand-and-frigid-water-hartlepool-boxing-day-dip
  - id: pancake-day
    topic: festivals
    about: On the Tuesday before Lent households fry thin pancakes and toss them in the pan.
    names: [Pancake Day, Shrove Tuesday, Pancake Tuesday, Dydd Mawrth Crempog]
    cues:
      - a father flips a pancake in the kitchen before Lent
      - children squeeze lemon and sugar on pancakes
      - a family uses up its eggs the day before Ash Wednesday
      - a student tosses a pancake too high
      - a family makes pancakes on a Tuesday in February
    when: [pancake, Lent, Ash Wednesday, lemon and sugar, frying pan, flip, crempog]
    unless: [race, runner, run, sprint, ball]
    scene: {who: A family, does: celebrates Pancake Day, where: in the kitchen}
    context:
      - aspect: food
        expect:
          - a thin wide pancake in a frying pan
          - thin rolled pancakes with lemon wedges and sugar
        instead: [a stack of thick pancakes with bacon]
        weight: 2
    behavior:
      - aspect: action
        when: [toss, flip, catch, ceiling]
        expect: [a person tossing a thin pancake from a frying pan]
        instead: [a person pouring batter into a waffle iron]
    sources:
      - https://www.slideshare.net/martatorreblog/easter-project-7532516
  - id: hot-cross-buns
    topic: food
    about: Spiced fruit buns marked with a cross are eaten on Good Friday.
    names: [hot cross bun]
    cues:
      - a baker pipes crosses on buns for Easter
      - a family toasts spiced buns on Good Friday
      - buttering a fruit bun at Easter
      - a tray of Easter buns comes out of the oven
      - a Good Friday breakfast
    when: [bun, Good Friday, Easter baking, Easter breakfast, currant, pipe crosses]
    unless: [procession, church]
    scene: {who: A baker, does: makes buns for Good Friday}
    context:
      - aspect: food
        names: [hot cross bun]
        expect: [glossy brown fruit buns marked with pale crosses]
        instead: [a plaited loaf with red eggs, iced cupcakes]
        weight: 2
    sources:
      - https://www.bbcamerica.com/blogs/10-quintessentially-british-ways-to-celebrate-easter-that-may-be-new-to-you--18133
  - id: egg-rolling
    topic: festivals
    about: At Easter children in Scotland and northern England race painted eggs down a grassy slope.
    names: [Easter egg rolling, egg rolling race, egg rolling contest, pace egg]
    cues:
      - children roll painted eggs down a hill
      - families race boiled eggs on Easter Monday
      - an Easter contest on a slope in Preston
      - a girl sends her decorated egg down a bank
      - Scottish children take their eggs to a hill on Easter Sunday
    when: [roll eggs, painted egg, boiled egg, decorated egg, dyed egg, Easter Monday, Avenham, their eggs]
    unless: [hunt, spoon, cheese, bacon, sausage, breakfast, takeaway, sandwich]
    scene: {who: Children, does: go egg rolling, where: on Easter Monday}
    behavior:
      - aspect: action
        expect: [children rolling coloured eggs down a grassy slope]
        instead: [children hitting a piñata]
        weight: 2
    sources:
      - http://inglesefirenze.blogspot.com/2013/03
      - https://asw-venus.asmallworld.net/explorer/articles/easter-traditions-to-travel-for-this-spring
  - id: village-fete
    topic: festivals
    about: A summer fete raises money with cake stalls, a tombola and games such as the coconut shy.
    names: [village fete, summer fete, church fete, school fete, coconut shy]
    cues:
      - villagers run stalls on the green in summer
      - a boy throws balls at coconuts
      - the vicar judges cakes in a marquee
      - a woman tries her luck at the tombola
      - a summer fundraiser in the vicarage garden
    when: [fete, tombola, coconut, marquee, cake stall, vicarage, bric-a-brac, hoopla, village fair, village show, marrow]
    scene: {who: Villagers, does: enjoy the summer fete, where: on the green}
    context:
      - aspect: setting
        expect:
          - stalls and white marquees strung with bunting on grass
          - sponge cakes and jam jars on a trestle table under bunting
        instead: [a neon funfair at night]
    behavior:
      - aspect: action
        when: [coconut]
        expect: [a person throwing a ball at coconuts on posts]
        instead: [a person climbing a palm tree]
    sources:
      - https://rugdesigner.co.uk/summer-fetes/
      - https://mrsssewandsow.blogspot.com/2011/06/our-village-fete.html
  - id: street-party
    topic: festivals
    about: For a jubilee or a coronation neighbours close their street and eat together at a line of tables.
    names: [jubilee party, jubilee street party, coronation street party, coronation party, VE Day party]
    cues:
      - neighbours celebrate the jubilee in their road
      - residents share lunch outdoors for the coronation
      - a street is closed for a royal celebration
      - tables are set out down the middle of a terrace
      - neighbours mark VE Day together
    when: [jubilee, coronation, street party, VE Day, trestle, bunting, Big Lunch, royal wedding]
    unless: [Hogmanay, carnival, Abbey, carriage]
    scene: {who: Neighbours, does: celebrate a royal jubilee, where: in their street}
    context:
      - aspect: object
        expect: [Union Jack bunting strung across a street of houses]
        instead: [stars and stripes bunting]
        weight: 2
    behavior:
      - aspect: action
        expect: [people at one long table down the middle of a street]
        instead: [soldiers parading past a stand]
        when: [eating, table, trestle, street party, tea, sandwich, cake, toast, celebrate]
    sources:
      - https://dancingwithdinos.blogspot.com/2012/06/jubilee.html
  - id: seaside
    topic: everyday
    about: A day at the seaside means the pier, beach huts, deckchairs and donkey rides.
    names: [beach hut, British seaside, English seaside]
    cues:
      - a family spends a bank holiday at the seaside
      - pensioners doze in deckchairs on the front
      - children ride donkeys on the sands
      - a couple strolls along the pier
      - a father puts up a windbreak
    when: [seaside, deckchair, pier, promenade, windbreak, donkey, bucket and spade, Blackpool, Skegness, Margate, glan y môr]
    unless: [Boxing Day, New Year, chips, surf, puppet]
    scene: {who: A family, does: spends a day at the seaside, where: in August}
    context:
      - aspect: setting
        expect:
          - a row of small painted wooden beach huts
          - a long iron pleasure pier beside a promenade
          - striped deckchairs and windbreaks on sand or shingle
          - a seafront promenade with arcades and iron railings
        instead: [palm trees and thatched parasols]
    behavior:
      - aspect: action
        when: [donkey]
        expect: [children riding a string of donkeys along the sand]
        instead: [tourists riding camels]
    sources:
      - http://www.pressreader.com/uk/bbccountryfile-magazine/20200528/283463553492988
      - http://www.beach.co.uk/seaside-traditions/
  - id: punch-and-judy
    topic: games
    about: One puppeteer in a narrow booth plays Mr Punch, Judy, the constable and a crocodile, most often at the seaside.
    names: [Punch and Judy, Punch & Judy, Mr Punch]
    cues:
      - children watch a puppet show on the beach
      - a puppet crocodile steals the sausages
      - a seaside puppeteer performs
      - children shout at a hook-nosed puppet
      - a puppet booth on the promenade
    when: [puppet, puppeteer, crocodile, booth, glove puppet, swazzle]
    scene: {who: Children, does: watch a puppet show, where: on Weymouth beach}
    context:
      - aspect: object
        names: [Punch and Judy]
        expect: [glove puppets in a tall red and white striped booth]
        instead: [shadow puppets on a lit screen, marionettes on strings]
        weight: 2
    sources:
      - https://eccentricenglishman.com/understanding-british-seaside-towns/
  - id: conkers
    topic: games
    about: In autumn two players take turns to swing a horse chestnut on a string at the other's, until one breaks.
    names: [play conkers, game of conkers, conker fight, conker match, Conker Championships]
    cues:
      - two boys duel with horse chestnuts
      - children swing chestnuts on strings in the playground
      - an autumn playground game with nuts on shoelaces
      - a girl smashes her friend's conker
      - a grandfather teaches a chestnut game
    when: [conker, horse chestnut, chestnut, on a string, on strings, shoelace]
    unless: [roast, collect]
    scene: {who: Two children, does: play conkers, where: in the playground}
    behavior:
      - aspect: action
        expect: [two people swinging brown nuts on strings at each other]
        instead: [children flicking marbles]
        weight: 2
    sources:
      - https://rees-english.com/conkers/
  - id: sports-day
    topic: games
    about: Primary schools end the summer term with egg-and-spoon, sack and three-legged races on the field.
    names: [egg and spoon race, egg-and-spoon race]
    cues:
      - a primary school holds its sports day
      - children hop to the finish in sacks
      - a girl balances an egg on a spoon
      - parents cheer the three-legged race
      - infants race on the school field in July
    when: [sports day, spoon, sack, three-legged, beanbag, parents' race, mabolgampau]
    unless: [secondary, javelin]
    scene: {who: Young pupils, does: compete at their school sports day}
    behavior:
      - aspect: action
        expect:
          - children hurrying over grass with eggs on spoons
          - children hopping in sacks along white lanes on grass
          - pairs running on grass with their legs tied together
        instead: [athletes sprinting in a stadium]
        weight: 2
    sources:
      - https://everything2.com/title/Sports+day
      - http://www.trophiesawardsandgifts.com/blog/organising-a-school-sports-day/
  - id: lollipop-patrol
    topic: everyday
    about: A patrol in yellow stops the traffic for schoolchildren with a round sign on a pole.
    names: [lollipop lady, lollipop man, lollipop woman, school crossing patrol]
    cues:
      - a woman stops the traffic for schoolchildren
      - a crossing guard sees pupils over the road
      - children are helped across the road outside school
      - a patrol steps into the road at home time
      - a man holds up cars by the school gate
    when: [lollipop, crossing, cross the road, across the road, stop the traffic, stops traffic, patrol, warden]
    unless: [Abbey Road, police]
    scene: {who: A crossing patrol, does: sees pupils over the road, where: outside a primary school}
    identity:
      - aspect: role
        expect: [a person in a long fluorescent yellow coat]
        instead: [a police officer in a dark uniform]
    behavior:
      - aspect: action
        expect: [a person in the road holding a round sign on a tall pole]
        instead: [a person holding a small red octagonal sign]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Crossing_guard
      - https://h2g2.com/entry/A392889
  - id: tube
    topic: everyday
    about: On the London Underground people stand on the right of the escalator and walk on the left.
    names: [London Underground, Tube station, Tube train, Tube platform, Tube escalator, 伦敦地铁, ロンドン地下鉄]
    cues:
      - commuters ride the Tube at rush hour
      - passengers take a long escalator under London
      - a train pulls into an Underground platform
      - travellers mind the gap
      - Londoners take the subway to work
    when: [Tube, Underground, subway, metro, mind the gap, Oyster card, Northern line, Central line, Piccadilly line]
    unless: [Glasgow, Newcastle, shopping centre]
    scene: {who: Commuters, does: take the escalator, where: at a Tube station}
    context:
      - aspect: setting
        expect:
          - a red ring sign crossed by a blue bar
          - a round-roofed train with red doors at a curved platform
          - long escalators in a sloping round tunnel
          - a narrow curved carriage with patterned seats along its sides
        instead: [a boxy steel train beside iron pillars]
    behavior:
      - aspect: action
        when: [escalator]
        expect: [people standing in single file on one side of an escalator]
        instead: [a crowd filling a staircase]
    sources:
      - http://golondon.about.com/od/londontransport/qt/standonright.htm
  - id: red-boxes
    topic: signs
    about: Red iron telephone kiosks and post boxes still stand in streets across the country.
    names: [phone box, telephone box, pillar box, postbox, post box]
    cues:
      - a woman posts a letter
      - a man makes a call from a public telephone
      - a postman empties the box on the corner
      - a child posts a card to her grandmother
      - a tourist poses in a telephone booth
    when: [post a letter, posts a card, mail a letter, mailbox, payphone, public telephone, phone booth, telephone booth, kiosk]
    scene: {who: A woman, does: posts a letter, where: on a village street}
    context:
      - aspect: object
        expect:
          - a red iron post box with a slot
          - a red telephone kiosk with small window panes
        instead: [a blue steel mailbox on legs, a yellow post box]
        weight: 2
    sources:
      - https://carboncraftgroup.com/think-london-think-big-ben-and-much-more
  - id: london-eye
    topic: landmarks
    about: A huge observation wheel turns slowly on the bank of the Thames.
    names: [London Eye, Millennium Wheel, 伦敦眼, ロンドン・アイ, 런던 아이, Лондонский глаз]
    cues:
      - a giant wheel turns beside the Thames
      - tourists ride a glass capsule above London
      - the big wheel on the South Bank at night
    when: [Ferris wheel, giant wheel, big wheel, observation wheel, capsule]
    scene: {who: Tourists, does: walk past the London Eye}
    context:
      - aspect: setting
        names: [London Eye]
        expect: [a huge white wheel with oval glass capsules beside a river]
        instead: [a small fairground wheel with open seats]
        weight: 2
    sources:
      - https://knowinsiders.com/top-9-iconic-symbols-of-the-uk-26347.html
  - id: punting
    topic: everyday
    about: In Cambridge and Oxford flat boats are pushed along the river with a long pole.
    names: [go punting, goes punting, punting on, punting down, punting along]
    cues:
      - students pole a boat past the colleges
      - a summer afternoon on the River Cam
      - a guide steers tourists along the Backs
      - friends drift down the Cherwell with a picnic
      - a student's pole sticks in the riverbed
    when: [punt, pole, River Cam, the Cam, Cherwell, the Backs, flat-bottomed, Magdalen Bridge]
    unless: [rowing, rugby, maypole]
    scene: {who: Students, does: go punting, where: in Cambridge}
    behavior:
      - aspect: action
        expect:
          - a person standing on a flat square-ended boat with a long pole
          - flat square-ended wooden boats on a river
        instead: [a gondolier rowing a black boat with a high prow, a crew rowing with oars]
        weight: 2
    sources:
      - https://thecambridgeplacebook.com/2019/04
  - id: sub-fusc
    topic: dress
    about: Oxford students matriculate and sit examinations in a black gown over dark clothes and a white shirt, and gowns are worn to formal college dinners.
    names: [sub fusc, subfusc]
    cues:
      - Oxford students walk to their exams
      - freshers matriculate at Oxford
      - students dine formally in a Cambridge college
      - undergraduates leave their last Oxford final
      - grace is read in a college dining hall
    when: [matriculate, matriculation, exam, examination, finals, college dinner, formal dinner, high table, dining hall, gown, formal hall]
    unless: [school, GCSE, pupil]
    scene: {who: Students, does: walk to their exams, where: in Oxford}
    identity:
      - aspect: dress
        expect:
          - students in black gowns with white shirts and bow ties or ribbons
          - diners in black gowns at long wooden tables
        instead: [students in hoodies and jeans]
        weight: 2
    sources:
      - https://luxurylondon.co.uk/culture/art/oxbridge-university-university-traditions/
      - https://dow.cam.ac.uk/current-students/catering/formal-hall-dress-and-conduct
  - id: narrowboat
    topic: homes
    about: People live and take holidays on long narrow canal boats, and work the locks by hand.
    names: [narrowboat, narrow boat, canal boat]
    cues:
      - a couple cruises along a canal
      - a man winds open a lock
      - a family takes a canal holiday
      - a woman lives on a boat by the towpath
      - a boat chugs under a brick canal bridge
    when: [canal, towpath, lock gate, windlass, tiller, barge, houseboat, camlas]
    scene: {who: A couple, does: takes their boat through a canal lock}
    context:
      - aspect: object
        names: [narrowboat]
        expect: ['a very long, narrow painted boat with a low cabin (narrowboat)']
        instead: [a gondola, a white motor yacht]
        weight: 2
    behavior:
      - aspect: action
        when: [lock, gate, windlass]
        expect:
          - a person pushing the long beam of a lock gate
          - a person winding a handle beside a lock gate
        instead: [a cargo ship in a concrete lock]
    sources:
      - https://abaway.blogspot.com/2010/09/narrow-boating.html
  - id: wimbledon
    topic: games
    about: Wimbledon's tennis is played on grass, and its spectators eat strawberries and cream.
    names: [Wimbledon Championships, Wimbledon final, Centre Court, 温布尔登网球, ウィンブルドン選手権]
    cues:
      - a tennis match at Wimbledon
      - spectators eat the usual treat at the tennis
      - a player serves at the summer championships
      - fans picnic on the hill at Wimbledon
      - strawberries and cream between sets
    when: [Wimbledon, tennis, strawberries and cream, Henman Hill, ball boy, ball girl, SW19]
    unless: [table tennis, Common, football]
    scene: {who: Two players, does: contest a tennis match, where: at Wimbledon}
    identity:
      - aspect: dress
        when: [player, serve, rally, champion]
        expect: [tennis players dressed all in white]
        instead: [tennis players in neon colours]
    context:
      - aspect: setting
        when: [player, serve, rally, court]
        expect: [a striped grass tennis court with dark green surrounds]
        instead: [a red clay court, a blue hard court]
      - aspect: food
        when: [strawberry, eat, treat, snack, dessert]
        expect: [a small bowl of strawberries with cream]
        instead: [hot dogs and popcorn]
    sources:
      - https://www.flyingflowers.co.uk/page/summer-traditions-blog/
      - https://www.avis.co.uk/inspires/culture/food/best-show/
  - id: football-fans
    topic: games
    about: Football crowds sing their club's songs together, in its shirts and scarves.
    names: [You'll Never Walk Alone]
    cues:
      - football supporters sing before kick-off
      - fans walk to the ground on match day
      - the Kop sings its anthem at Anfield
      - a father takes his son to the football
      - fans cheer a goal from the stands
    when: [football fan, football supporter, soccer fan, the football, football match, Anfield, Kop, Old Trafford, Wembley, Premier League, match day, matchday, terraces]
    unless: [rugby, cricket, tennis, player, park, changing room, dressing room, manager, referee, empty]
    scene: {who: Supporters, does: sing before kick-off, where: at Anfield}
    identity:
      - aspect: dress
        expect: [supporters in football shirts and striped club scarves]
        instead: [fans with foam fingers and baseball caps]
    behavior:
      - aspect: action
        when: [anthem, Never Walk Alone, Kop, scarves, before kick-off]
        expect: [a crowd singing with scarves stretched above their heads]
        instead: [cheerleaders shaking pom-poms]
    sources:
      - https://boards.straightdope.com/t/song-sung-by-fans-near-end-of-english-football-matches/843489
  - id: cornish-pasty
    topic: food
    about: Cornwall's pasty is a D-shaped pastry of beef, potato and swede, crimped along one side.
    names: [Cornish pasty, Cornish pasties]
    cues:
      - a baker in Cornwall crimps pastries
      - a walker eats a hot pastry by a Cornish harbour
      - a tin miner's lunch
      - beef and swede are folded into pastry
      - a gull steals a pasty in St Ives
    when: [pasty, pasties, crimp, pastry, tin miner, oggy, Cornish lunch]
    scene: {who: A walker, does: eats a pasty, where: by a harbour in Cornwall}
    context:
      - aspect: food
        names: [Cornish pasty]
        expect: [a large golden D-shaped pastry with a thick crimped edge]
        instead: [a round pie in a dish, a croissant]
        weight: 2
    sources:
      - https://www.aol.co.uk/2012/05/05/great-british-food-ten-regional-delicacies/
  - id: welsh-cakes
    topic: food
    about: Small flat cakes with dried fruit are cooked on a bakestone and sprinkled with sugar.
    names: [Welsh cake, Welshcake, picau ar y maen, pice ar y maen, cacen gri, cacennau cri]
    cues:
      - a Welsh grandmother cooks little cakes on a griddle
      - a stall in Cardiff market turns cakes on a hot stone
      - a Welsh teatime treat is dusted with sugar
      - currant dough is cut in rounds for the bakestone
      - mam-gu yn coginio ar y maen
    when: [bakestone, griddle, currant, sultana, Welsh tea, Welsh teatime, mam-gu, nain, maen, gradell]
    scene: {who: A grandmother, does: makes Welsh cakes, where: in her kitchen}
    context:
      - aspect: food
        names: [Welsh cakes, picau ar y maen]
        expect: [small flat round griddle cakes with currants and sugar]
        instead: [a stack of pancakes with syrup, iced cupcakes]
        weight: 2
    behavior:
      - aspect: action
        when: [griddle, bakestone, turn, flip, cook, maen]
        expect: [a person turning small round cakes on a black iron griddle]
        instead: [a person lowering dough into hot oil]
    sources:
      - https://confectioneryandtraining.co.uk/st-davids-day
  - id: love-spoon
    topic: etiquette
    about: A Welsh token of love is a spoon carved from one piece of wood with hearts, knots and links.
    names: [love spoon, lovespoon, llwy garu, llwyau caru]
    cues:
      - a Welshman carves a token for his sweetheart
      - a craftsman cuts hearts into a spoon handle
      - a couple in Wales receives a carved wedding gift
      - a wooden gift for St Dwynwen's Day
      - dyn yn cerfio llwy i'w gariad
    when: [spoon, carve, whittle, token, Dwynwen, sweetheart, llwy, cerfio]
    unless: [egg, pumpkin, roast, turkey]
    scene: {who: A craftsman, does: carves a love spoon, where: in Wales}
    context:
      - aspect: object
        names: [Welsh love spoon, lovespoon, llwy garu]
        expect: [a wooden spoon with hearts and knots carved in its handle]
        instead: [a silver teaspoon]
        weight: 2
    sources:
      - http://www.old.holyhead.com/welshtrad/
  - id: hen-do
    topic: weddings
    about: Before a wedding the bride's friends take her out in sashes, a toy veil and a learner driver's plate.
    names: [hen do, hen party, hen night, hen weekend]
    cues:
      - a bride-to-be has a night out with her friends
      - women celebrate a last night of freedom
      - bridesmaids take the bride out on the town
      - a bachelorette party walks between bars
      - friends pin an L-plate on the bride
    when: [bride-to-be, bachelorette, L-plate, L plates, last night of freedom, night out, sash, hens]
    unless: [mehndi, henna, stag]
    scene: {who: Friends, does: go out on a hen do, where: in Liverpool}
    identity:
      - aspect: dress
        expect:
          - women in party clothes with matching satin sashes
          - a woman in a short veil with a red L sign
        instead: [a bride in a long gown at an altar]
        weight: 2
    sources:
      - https://www.gohen.com/blog/why-do-hens-wear-l-plates/
  - id: blackening
    topic: weddings
    about: In north-east Scotland friends cover a bride or groom in treacle, flour and feathers, and parade them noisily.
    names: [wedding blackening, Scottish blackening, blackening of the bride]
    communities: [Scottish]
    cues:
      - friends cover a groom in treacle and feathers
      - a bride-to-be is pelted with muck before her wedding
      - a messy couple is paraded on a truck
      - a pre-wedding prank in Aberdeenshire
      - an engaged couple is doused in flour and eggs
    when: [blackening, treacle, molasses, feathers, soot, muck, gunge, flour, prank, douse]
    scene: {who: Friends, does: give a groom his wedding blackening, where: in Aberdeenshire}
    behavior:
      - aspect: action
        expect:
          - people tipping buckets of dark slop and flour over someone
          - people covered in treacle and feathers on a trailer
        instead: [guests throwing confetti at a church]
        weight: 2
    sources:
      - https://forbetterforworse.co.uk/blog/p/the-full-scottish-weddings-north-of-the-border/
  - id: bell-ringing
    topic: religion
    about: English church bells are rung by a band who stand in a circle, each with one rope.
    names: [change ringing, bell ringers, bellringers, bellringing]
    cues:
      - ringers pull the ropes in a church tower
      - a village band rings a peal
      - the church bells are rung for Sunday service
      - a learner catches the sally on practice night
      - people ring changes in a belfry
      - ringers practise in the belfry on a weekday evening
    when: [ringer, bell rope, peal, belfry, sally, bell tower, ring the bells, ring the church bells, ringing chamber, campanologist, campanology, ringing practice, pull the ropes, pull ropes]
    unless: [handbell, morris, Big Ben, come out, leave, confetti, doorbell, school, bicycle, walk past, in the distance]
    scene: {who: Villagers, does: ring the church bells, where: on a Sunday morning}
    behavior:
      - aspect: action
        names: [change ringing]
        expect: [people in a circle pulling ropes with striped woollen grips]
        instead: [a monk swinging a log at a bell]
        weight: 2
    sources:
      - https://harrogatebellringers.wordpress.com/bell-ringing/
  - id: evensong
    topic: religion
    about: Cathedral and college choirs sing evensong, and carols at Christmas, from facing wooden stalls.
    names: [evensong, Nine Lessons and Carols, Carols from King's]
    cues:
      - choristers sing in a cathedral
      - a college choir sings on Christmas Eve
      - a choirboy sings a solo by candlelight
      - a robed choir files into its stalls
      - the evening service at a minster
    when: [chorister, choirboy, cathedral choir, college choir, choir stalls, minster, King's College, surplice, treble]
    unless: [gospel, male voice]
    scene: {who: Choristers, does: sing evensong, where: in a cathedral}
    identity:
      - aspect: dress
        expect: [singers in white surplices over long red or blue cassocks]
        instead: [singers in suits and blazers]
        weight: 2
    behavior:
      - aspect: action
        when: [sing, singer, anthem, psalm, carol, stalls]
        expect: [a choir singing from carved wooden stalls with small lamps]
        instead: [a choir swaying and clapping]
    sources:
      - https://latimes.com/archives/la-xpm-1989-10-15-tr-38-story.html
  - id: brass-band
    topic: music
    about: Mining towns keep their brass bands, which lead painted lodge banners through Durham at the Miners' Gala.
    names: [colliery band, Miners' Gala, Miners Gala, Whit Friday]
    cues:
      - a brass band marches through a northern town
      - former miners parade behind their banner
      - a village band plays on the bandstand
      - cornets and tubas play in a Yorkshire street
      - the Big Meeting in Durham
    when: [brass band, silver band, colliery, cornet, euphonium, tuba, bandstand, pit village, miners' banner, Big Meeting]
    unless: [guard, palace, Salvation Army]
    scene: {who: A colliery band, does: marches at the Miners' Gala, where: in Durham}
    context:
      - aspect: object
        when: [banner, Gala, Durham, Big Meeting]
        expect: [a huge painted silk banner carried on two poles]
        instead: [giant character balloons]
    behavior:
      - aspect: action
        expect:
          - players in braided jackets blowing cornets and tubas
          - a crowd marching behind large painted union banners
        instead: [pipers in kilts, an orchestra with violins]
        weight: 2
    sources:
      - https://docslib.org/doc/4811342/colliery-bands-and-the-durham-miners-gala-or-big-meeting
  - id: the-twelfth
    topic: festivals
    about: On 12 July Protestant Orange lodges march in Northern Ireland with bands and banners. The parades are disputed.
    names: [Twelfth of July, Orange Order, Orangemen, an Orange march, an Orange walk, Orange lodge, Orange parade]
    cues:
      - lodges march through Belfast on 12 July
      - a flute band leads men in sashes
      - a parade recalls the Battle of the Boyne
      - a drummer beats a Lambeg in July
      - the marching season in Ulster
    when: [12 July, July 12, 12th of July, the Twelfth, lodge, Lambeg, flute band, Boyne, loyalist, unionist, marching season, collarette]
    unless: [bonfire, Twelfth Night]
    scene: {who: Lodges, does: parade on the Twelfth of July, where: in Belfast}
    identity:
      - aspect: dress
        expect:
          - marchers in dark suits with orange V-shaped collars
          - bandsmen in bright uniforms with flutes and drums
        instead: [people in green leprechaun hats]
        weight: 2
    behavior:
      - aspect: action
        when: [procession, banner]
        expect: [people marching behind painted banners and a flute band]
        instead: [dancers following a music truck]
    sources:
      - http://rede-de-tradutores.blogspot.com/2012/07/july-12-orangemens-day.html
  - id: well-dressing
    topic: festivals
    about: Derbyshire villages deck their wells each summer with pictures of petals pressed into clay.
    names: [Tissington well dressing, well-dressing festival, well dressing festival, Derbyshire well dressing, well-dressing board]
    cues:
      - villagers press petals into clay to make a picture
      - a Derbyshire village decorates its spring
      - a vicar blesses a flower panel at a well
      - a floral mosaic stands in Tissington
      - a Peak District village gives thanks for its water
      - visitors admire a well dressing in a village
    when: [petals, clay, Tissington, village well, floral mosaic, flower picture, dress the well, decorate the well, decorated well, the well dressing, well dressing in, bless the wells, Eyam well, Buxton well]
    scene: {who: Villagers, does: make a well dressing, where: in Derbyshire}
    context:
      - aspect: object
        expect: [a large framed picture made of petals and seeds]
        instead: [a carpet of coloured sawdust on a street]
        weight: 2
    behavior:
      - aspect: action
        when: [press, make, clay, prepare]
        expect: [people pressing petals into a board of wet clay]
        instead: [people threading flower garlands]
    sources:
      - https://www.oocities.org/traditions_uk/local.html
  - id: obby-oss
    topic: festivals
    about: On May Day two masked hobby horses dance through Padstow, led by teasers, accordions and drums.
    names: [Obby Oss, "'Obby 'Oss"]
    cues:
      - a hobby horse whirls through Padstow on May Day
      - a Cornish harbour town welcomes summer
      - a teaser leads a masked beast through a crowd
      - accordions and drums follow a black hooped horse
    when: [Padstow, hobby horse, teaser, Mayers, Oss]
    scene: {who: Townspeople, does: celebrate May Day, where: in Padstow}
    identity:
      - aspect: dress
        expect:
          - a masked dancer inside a wide round black frame and skirt
          - a crowd in white with red or blue neckerchiefs
        instead: [dancers in a furry lion costume]
        weight: 2
    sources:
      - https://wikisum.wiki/wiki/%27Obby_%27Oss_festival
  - id: diwali
    topic: festivals
    about: Hindus, Sikhs and Jains light lamps at Diwali, and Leicester lights up its Golden Mile.
    names: [Diwali, Deepavali, दिवाली, દિવાળી]
    communities: [Hindu, Sikh, Jain]
    cues:
      - a Hindu family lights clay lamps in autumn
      - crowds fill the Golden Mile for the festival of lights
      - a girl draws a rangoli at the door
      - the lights are switched on along Belgrave Road
      - relatives share sweets for the festival of lights
    when: [diya, clay lamp, oil lamp, rangoli, festival of lights, Golden Mile, Belgrave Road, Lakshmi, दीया]
    unless: [Hanukkah, Jewish]
    scene: {who: A family, does: celebrates Diwali, where: in Leicester}
    context:
      - aspect: object
        expect:
          - small clay oil lamps in rows
          - a colourful floor pattern of powder (rangoli)
          - a night street hung with lamp-shaped lights
        instead: [a decorated Christmas tree]
        weight: 2
    behavior:
      - aspect: action
        when: [diya, lamp, rangoli]
        expect:
          - a person lighting small clay oil lamps
          - a person pouring coloured powder into a floor pattern
        instead: [a person decorating a fir tree]
    sources:
      - https://feeds.bbci.co.uk/news/uk-england-leicestershire-29712209
  - id: christmas-morning
    topic: festivals
    about: Children hang stockings on Christmas Eve, and on Christmas Day the family opens the presents under the tree.
    names: [Christmas stocking, hosan Nadolig]
    cues:
      - children open their presents on Christmas morning
      - a girl hangs her stocking on Christmas Eve
      - a family decorates the Christmas tree
      - children wake early to see if Father Christmas has been
      - a family swaps gifts in the living room on 25 December
    when: [Christmas morning, Christmas Eve, Christmas tree, stocking, presents, gift, unwrap, bauble, tinsel, Father Christmas, anrhegion]
    unless: [birthday, wedding, market, shopping, swim, church, carol, carrot, dinner, lunch, Eid, Diwali, Hanukkah, New Year]
    scene: {who: Children, does: open their presents on Christmas morning, where: at home}
    context:
      - aspect: object
        expect:
          - a decorated Christmas tree
          - stockings hung on a fireplace or bed
          - presents in red and green Christmas paper
        instead: [red envelopes with gold characters]
        weight: 2
    sources:
      - https://blogs.sch.gr/vipavlidou/2022/12/03/christmas-day-in-england
  - id: carol-singing
    topic: music
    about: Before Christmas, groups sing carols from house to house.
    names: [carol singers, carol singer, carollers, go carolling]
    cues:
      - neighbours sing carols from door to door
      - children sing Christmas songs on a doorstep
      - villagers sing carols around the tree in the square
      - a group sings in the street on a December evening
    when: [carol, carolling, Christmas songs, Silent Night, Good King Wenceslas, carolau]
    unless: [church, cathedral, chapel, chorister, school, hall, care home, pub]
    scene: {who: Neighbours, does: sing carols from house to house, where: in a village}
    behavior:
      - aspect: action
        expect:
          - people in coats and scarves singing from song sheets
          - singers with lanterns grouped at a front door
        instead: [a crowd in summer clothes on picnic rugs]
        weight: 2
    sources:
      - https://thefunniestclass.blogspot.com/2007/12/christmas-time.html
  - id: christingle
    topic: religion
    about: Around Christmas, children at a church or school service hold oranges that carry a candle, a red band and sweets.
    names: [Christingle, Cristingl]
    cues:
      - children hold oranges with candles in church
      - pupils push sweets and a candle into an orange
      - a candlelit children's service in Advent
      - a vicar lights the candles in the children's oranges
    when: [oranges with, candle in an orange, candles in oranges, into an orange, decorated orange, decorate oranges, hold oranges, carry oranges, Children's Society, cocktail stick]
    scene: {who: Children, does: attend a Christingle service, where: in a parish church}
    context:
      - aspect: object
        names: [Christingle]
        expect: [an orange with a candle on top and a red band]
        instead: [carved pumpkin lanterns, small clay oil lamps]
        weight: 2
    sources:
      - https://www.nanpean.cornwall.sch.uk/website/december_2019/438093
  - id: beefeaters
    topic: dress
    about: The Yeoman Warders guard the Tower of London, guide its visitors and lock its gates each night in the Ceremony of the Keys.
    names: [Beefeater, Yeoman Warder, Yeomen Warders, Ceremony of the Keys, Ravenmaster]
    cues:
      - a warder shows tourists round the Tower of London
      - a guard locks the gates of the Tower at night
      - a keeper feeds the ravens at the Tower of London
      - a ceremonial guard poses at the Tower of London
    when: [warder, yeoman, raven, Tower of London, Crown Jewels]
    unless: [gin, restaurant, steakhouse, aerial, drone]
    scene: {who: A Yeoman Warder, does: guides visitors, where: at the Tower of London}
    identity:
      - aspect: dress
        names: [Beefeater uniform, Yeoman Warder]
        when: [Beefeater, warder, yeoman, yeomen, guard, guide, keeper, keys, Ravenmaster]
        expect:
          - a warder in a dark blue and red tunic and brimmed hat
          - a warder in a scarlet and gold tunic with a white ruff
        instead: [a guard in striped orange and blue with a helmet]
        weight: 2
    sources:
      - https://www.royal.uk/yeomen-warders
  - id: pearlies
    topic: dress
    about: London's Pearly Kings and Queens collect for charity in dark suits sewn with thousands of pearl buttons.
    names: [Pearly King, Pearly Queen, Pearlies]
    cues:
      - Cockney royalty collects for charity
      - costermongers parade at their harvest festival
      - East Enders in button-covered suits sing old songs
      - a Cockney couple wears traditional dress
    when: [Cockney, costermonger, pearl buttons, pearly, Bow Bells]
    scene: {who: A Pearly King and Queen, does: collect for charity, where: in London}
    identity:
      - aspect: dress
        names: [Pearly King, Pearly Queen]
        expect: [people in black suits patterned with white pearl buttons]
        instead: [a monarch in a crown and ermine robe]
        weight: 2
    sources:
      - https://www.theguardian.com/culture/gallery/2012/sep/30/pearly-kings-queens-harvest-festival
  - id: henley
    topic: games
    about: At Henley Royal Regatta crews race in pairs on the Thames, watched by people in club blazers and summer dresses.
    names: [Henley Regatta, Henley Royal Regatta]
    cues:
      - spectators watch the rowing at Henley
      - old oarsmen picnic on the bank at the regatta
      - two crews race past the enclosures at Henley
      - guests drink Pimm's beside the rowing course
    when: [Henley, Stewards' Enclosure, Leander, royal regatta]
    scene: {who: Spectators, does: watch the racing, where: at Henley Royal Regatta}
    identity:
      - aspect: dress
        when: [spectator, crowd, guest, watch, picnic, cheer, enclosure, friend, couple]
        expect:
          - men in bright striped or piped blazers
          - women in long summer dresses and hats
        instead: [fans in football shirts]
    behavior:
      - aspect: action
        when: [row, rower, crew, race, oar, cox]
        expect: [crews rowing long narrow racing boats on a river]
        instead: [paddlers in a dragon-headed boat]
    sources:
      - https://www.thefield.co.uk/country-house/kit-reviews/henley-blazers-24570
  - id: beltane
    topic: festivals
    about: On the night of 30 April painted performers, drummers and torchbearers follow the May Queen round Calton Hill in Edinburgh.
    names: [Beltane, Bealltainn]
    cues:
      - painted performers welcome summer with fire on Calton Hill
      - a torchlit procession follows the Green Man on 30 April
      - drummers lead a Celtic fire festival on the eve of May
      - red dancers whirl round a bonfire in Edinburgh
    when: [Calton Hill, 30 April, Green Man, eve of May, May Eve, last night of April]
    scene: {who: Performers, does: celebrate Beltane, where: on Calton Hill in Edinburgh}
    context:
      - aspect: object
        expect:
          - body-painted performers among flaming torches at night
          - costumed people around a bonfire on a hill at night
        instead: [a champagne party with paper hats]
        weight: 2
    sources:
      - https://theedinburghreporter.co.uk/2010/05/beltane-fire-festival
  - id: clog-dance
    topic: dance
    about: Welsh clog dancers beat out quick steps in wooden-soled shoes, with squats, leaps and tricks.
    names: [clog dance, clog dancer, clocsio, dawns y glocsen, Welsh stepdance]
    cues:
      - a Welsh dancer taps out rhythms in wooden shoes
      - a boy leaps over a broom in a step dance
      - a dancer snuffs out a candle with his feet
      - a solo step dancer competes at the eisteddfod
    when: [clog, wooden shoes, wooden soles, step dance, step dancer, Welsh dance, Welsh folk dance, clocsiau]
    scene: {who: A dancer, does: performs a clog dance, where: on a stage in Wales}
    behavior:
      - aspect: action
        names: [Welsh clog dance, clocsio]
        expect:
          - a dancer stepping quickly in black wooden-soled shoes
          - a dancer in breeches squatting or leaping over a broom
        instead: [dancers in pointed yellow wooden shoes, a ballet dancer on pointe]
        weight: 2
    sources:
      - https://www.bbc.co.uk/wales/music/sites/folk-traditional/pages/traditional_clog_dancing.shtml
