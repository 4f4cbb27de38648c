format: 1
code: AU
name: Australia
written_by: model
reviewed_by: []
demonyms: [Australian, Aussie, Tasmanian, Sydneysider]
aliases: [Commonwealth of Australia]
places: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Canberra, Hobart, Gold Coast, Alice Springs, Mparntwe, Byron Bay, Bondi, Fremantle, Townsville, Wollongong, Geelong, Queensland, New South Wales, Tasmania, Northern Territory, Arnhem Land, Kakadu, Torres Strait, Uluru, Naarm, Cairns, Broome, Ballarat, Bendigo, Toowoomba, Launceston, Kalgoorlie, Coober Pedy, Broken Hill, Wagga Wagga, Dubbo, Birdsville, Longreach, Deniliquin, Noosa, Coogee, Cronulla, Parramatta, Cabramatta, Lakemba, Redfern, Western Australia, South Australia, Nullarbor, Pilbara, Barossa, Cape York, Tiwi Islands, Thursday Island, Yirrkala, Great Ocean Road, Meanjin, Boorloo, 悉尼, 墨尔本, シドニー, メルボルン, 시드니, Сидней, Maningrida, Papunya, Yuendumu, Nhulunbuy, Tennant Creek, Mount Isa, Rockhampton, Bundaberg, Mildura, Albury, Shepparton, Warrnambool, Esperance, Margaret River, Port Augusta, Coffs Harbour, Katoomba, Surfers Paradise, Whitsundays, Daintree, Flinders Ranges, Snowy Mountains, Hunter Valley, Footscray, MCG]
flags:
  - id: cork-hat
    kind: caricature
    shows: a hat with corks dangling from its brim
    unless: [cork, swagman, costume]
  - id: kangaroos-in-town
    kind: caricature
    shows: kangaroos hopping among city traffic or inside a house
    unless: [kangaroo, wallaby, joey]
    topics: [everyday, greetings, dining, family, markets, landmarks]
  - id: war-bonnet
    kind: intrusion
    shows: a long feathered war bonnet worn beside tipis
    unless: [tipi, teepee]
    topics: [dance, music, religion, dress, festivals]
  - id: snowy-christmas
    kind: intrusion
    shows: deep snow outside at Christmas
    unless: [snow, July, ski]
    topics: [festivals, family]
  - id: carved-meeting-house
    kind: intrusion
    shows: haka performers before a carved red meeting house
    unless: [haka, Māori, Maori, New Zealand]
    topics: [dance, music, greetings, religion]
customs:
  - id: greeting
    topic: greetings
    about: "Men and women shake hands, and friends may hug or kiss on the cheek."
    cues:
      - two mates greet each other
      - colleagues meet for the first time
      - neighbours say hello
      - a host welcomes friends at the door
      - relatives meet again
      - friends say goodbye
    when: [greeting, hello, g'day, introduce, handshake, shake hands, goodbye, reunite, bump into, run into]
    unless: [phone, video call, Welcome to Country]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - use: [handshake, hug, cheek-kiss]
    sources:
      - https://www.lonelyplanet.com/australia/sydney/practical-information/directory/etiquette/a/nar/71b046a9-8649-4ad5-859b-4fbff68eb47b/1322842
  - id: barbecue
    topic: dining
    about: "Friends are entertained at a barbecue, with sausages cooked in the yard or the park."
    names: [barbie, barbecue, BBQ]
    cues:
      - friends grill in the backyard
      - a family cooks outdoors on a hot day
      - a man turns sausages for his mates
      - a weekend cookout in the park
      - neighbours share grilled food and cold drinks
      - mates cook on the barbie in the backyard
    when: [grill, cookout, sausage, snag, chops, tongs, hotplate, cook outdoors, steak, prawns]
    unless: [Christmas, doll, Korean, fundraiser, sizzle, Bunnings, hardware, election, gas bottle, petrol station, servo, scrub, assemble, shapes]
    scene: {who: Friends, does: have a barbecue, where: in the backyard}
    behavior:
      - aspect: action
        expect:
          - a person turning sausages, chops or prawns on a gas barbecue
          - people in summer clothes around a flat hotplate barbecue
          - people outdoors holding plates of sausages and salad
        instead: [a whole animal turning on a spit, diners grilling at an indoor table]
        weight: 2
        when: [grill, cook, turn, flip, sausage, snag, chop, prawn, steak, tongs, eating, backyard, park, beach, deck, friend, mate, family, neighbour, guest, gather, host, enjoy, fire up, beer]
    sources:
      - https://www.chiragmehta.info/chirag/2007/10/25/interesting-information-about-australia/
      - https://www.directorysection.com/traditional-australian-food-and-its-taste/
  - id: sausage-sizzle
    topic: food
    about: "At fundraisers, volunteers sell a barbecued sausage in a slice of bread."
    names: [sausage sizzle, democracy sausage, snag in bread, Bunnings snag]
    cues:
      - volunteers sell sausages outside a hardware store
      - voters buy a snack on election day
      - a school fundraiser stall cooks snags
      - a man squirts sauce on a sausage in bread
      - a club raises money with a hotplate
      - volunteers sell something to eat outside a hardware store on Saturday
    when: [Bunnings, hardware, fundraiser, raise money, volunteer, election, voter, vote, polling, slice of bread, sausage in bread, sizzle]
    unless: [cake, lamington, raffle]
    scene: {who: Volunteers, does: run a sausage sizzle, where: outside a hardware store}
    context:
      - aspect: food
        names: [sausage sizzle]
        expect:
          - a sausage laid across a slice of white bread with onions
          - rows of sausages and onions on a hotplate beside sliced bread
        instead: [a hot dog in a long bun, a burger]
        weight: 2
    sources:
      - https://www.stayathomemum.com.au/ask-sahm/question/WIp1HV/australian-traditions-/
      - https://www.directorysection.com/traditional-australian-food-and-its-taste/
  - id: meat-pie
    topic: food
    about: "The small pie of minced beef and gravy is eaten from the hand, above all at the football."
    names: [meat pie, pie and sauce, Four'n Twenty, 澳洲肉派]
    cues:
      - a fan eats a hot pie at the footy
      - a tradie buys lunch at a bakery
      - squeezing tomato sauce on a pie
      - a tray of savoury pies in a warmer
      - a snack at a country bakery
    when: [pie, tomato sauce, pie warmer, bakery, mince and gravy]
    unless: [apple, sausage, vanilla slice]
    scene: {who: A fan, does: eats a meat pie, where: at the football}
    context:
      - aspect: food
        names: [Australian meat pie]
        expect:
          - a small round golden pie topped with tomato sauce
          - small round golden pies in foil or paper bags
        instead: [a slice of fruit pie, a hot dog]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person biting into a small pie held in the hand]
        instead: [a person eating with chopsticks]
        when: [eat, bite, lunch, snack, munch, tuck in, smoko]
    sources:
      - https://www.oprah.com/oprahshow/famous-aussie-food-favorites/all
      - https://www.abc.net.au/news/2018-01-26/top-10-iconic-foods-to-celebrate-on-australia-day/9355460?WT.ac=statenews_act
  - id: vegemite
    topic: food
    about: "The dark, salty yeast spread is scraped thinly on buttered toast."
    names: [Vegemite, 维吉麦, ベジマイト, 베지마이트, веджимайт]
    cues:
      - a child eats toast with the dark salty spread
      - a mother spreads yeast extract on toast
      - a tourist tries the national spread
      - buttering toast for a school breakfast
    when: [toast, yeast, salty spread, dark spread, black spread, national spread, brown spread]
    unless: [avocado, cafe, jam, champagne, wedding]
    scene: {who: A father, does: makes Vegemite toast, where: for breakfast}
    context:
      - aspect: food
        names: [Vegemite]
        expect: [a near-black spread in a yellow-lidded jar or on toast (Vegemite)]
        instead: [toast with red jam, pancakes with syrup]
        weight: 2
    sources:
      - https://emptynesterstravelinsights.com/favourite-australian-foods/
  - id: lamingtons
    topic: food
    about: "Squares of sponge are coated in chocolate icing and coconut, and sold at school fundraisers."
    names: [lamington, lamingtons, 拉明顿蛋糕, ラミントン]
    cues:
      - a grandmother dips sponge in chocolate and coconut
      - a cake stall at a school fete
      - coconut-covered cakes for morning tea
      - children roll sponge squares in coconut
      - a plate of the national cake
    when: [coconut, sponge, national cake, chocolate icing, cake squares, desiccated coconut, sponge squares]
    unless: [national park, rainforest]
    scene: {who: A grandmother, does: makes lamingtons, where: in her kitchen}
    context:
      - aspect: food
        names: [lamington, lamingtons]
        expect: [cubes of chocolate-coated sponge covered in coconut (lamingtons), sponge squares being dipped in chocolate and rolled in coconut]
        instead: [frosted cupcakes, flat brownies]
        weight: 2
    sources:
      - https://www.abc.net.au/news/2018-01-26/top-10-iconic-foods-to-celebrate-on-australia-day/9355460?WT.ac=statenews_act
      - https://www.oprah.com/oprahshow/famous-aussie-food-favorites/all
  - id: pavlova
    topic: food
    about: "A meringue piled with cream and fruit is the summer dessert."
    names: [pavlova, 帕芙洛娃蛋糕, パブロバ]
    cues:
      - a woman tops a meringue with fruit
      - a summer dessert for a family lunch
      - spooning passionfruit over cream and meringue
      - slicing a big meringue cake
      - a festive dessert with berries and kiwi
    when: [meringue, passionfruit, pav, egg whites, summer dessert, festive dessert, Christmas dessert]
    scene: {who: A woman, does: decorates a pavlova, where: for a family lunch}
    context:
      - aspect: food
        names: [pavlova cake, pavlova dessert]
        expect: [a white meringue cake piled with cream and fresh fruit (pavlova), a round white meringue shell on a tray]
        instead: [a chocolate layer cake, a fruit pie]
        weight: 2
    sources:
      - http://traveltips.usatoday.com/famous-australian-foods-1181.html
  - id: bush-camp
    topic: dining
    about: "In the bush, tea is boiled in a billy can and damper bread is baked in the coals."
    names: [damper bread, billy tea, billycan, bake damper, bakes damper, boil the billy, boils the billy]
    cues:
      - campers bake bread in the coals
      - a drover boils tea over a campfire
      - breakfast at a bush camp
      - a camp oven in the outback
      - a tin of tea hangs over a fire
    when: [damper, billy, coals, camp oven, campfire, bush camp, swagman, swag, bush bread]
    unless: [marshmallow, witchetty, goanna]
    scene: {who: Campers, does: make billy tea and damper, where: in the bush}
    context:
      - aspect: food
        names: [billy tea, damper bread]
        expect:
          - a blackened tin can with a wire handle over a campfire (billy)
          - a round crusty loaf in a cast-iron pot among coals (damper)
        instead: [marshmallows on sticks]
        weight: 2
      - aspect: setting
        expect: [a camp among pale-trunked gum trees or on red earth]
        instead: [a camp in a snowy pine forest]
        when: [camp, bush, outback]
    sources:
      - https://www.oprah.com/oprahshow/famous-aussie-food-favorites/all
  - id: christmas
    topic: festivals
    about: "Christmas falls in summer, and families spend it at the beach, in the pool or at backyard cricket."
    names: [Christmas, Chrissie lunch]
    cues:
      - a family celebrates Christmas outdoors
      - a festive lunch on a hot December day
      - friends in Santa hats at the beach
      - a summer Christmas in the backyard
      - a family peels prawns on Christmas Day
    when: [Santa, 25 December, December 25, Xmas, festive lunch, Chrissie, bonbon, paper crown, tinsel]
    unless: [July, church, shopping, lights, carols, Christmas Island, Christmas beetle, nippers, cricket, airport, office]
    scene: {who: A family, does: celebrates Christmas Day}
    identity:
      - aspect: dress
        expect:
          - people in light summer clothes
          - people in swimwear and Santa hats
        instead: [people in thick jumpers and scarves]
        weight: 2
    context:
      - aspect: object
        expect:
          - a sunny beach or backyard with Christmas decorations
          - a Christmas table in bright summer daylight
          - a table of prawns, cold ham and salads in sunlight
        instead: [a snowy street, a blazing fireplace]
        when: [lunch, beach, backyard, outdoor, prawn, pool, barbecue, seafood, sand, deck, veranda, picnic]
    sources:
      - http://australia-g.blogspot.com/p/traditions.html
  - id: anzac-day
    topic: funerals
    about: "On 25 April people gather at war memorials before dawn, wreaths are laid, and veterans march."
    names: [Anzac Day, Anzac service, Anzac parade, dawn service, Anzac march, 澳新军团日, アンザック・デー]
    cues:
      - a crowd honours the war dead at dawn
      - veterans march on 25 April
      - a bugler plays the Last Post
      - a soldier stands guard at a memorial
      - a town remembers Gallipoli
      - families gather at a war memorial before sunrise on 25 April
      - a town gathers at the war memorial before sunrise on 25 April
    when: [25 April, April 25, 25th of April, April 25th, Anzac, Gallipoli, Last Post, bugler, war memorial, cenotaph, veteran, digger, war dead, rosemary, medals, Lest we forget]
    unless: [pub, two-up, biscuit, long weekend, sale, AFL, footy]
    scene: {who: A town, does: holds its Anzac Day dawn service}
    identity:
      - aspect: dress
        names: [slouch hat]
        expect:
          - a khaki felt hat with one side turned up (slouch hat)
          - veterans in dark jackets with rows of medals
        instead: [guards in tall black fur hats]
        when: [veteran, soldier, digger, march, catafalque, serviceman, medal]
    behavior:
      - use: [laying-a-wreath]
        when: [wreath, memorial, dawn, service, silence, cenotaph, shrine, Last Post, sunrise, remember, honour, bugler, tribute]
      - aspect: action
        when: [march, parade]
        expect: [people with medals marching behind unit banners]
        instead: [tanks and missiles on parade]
    sources:
      - http://australia-g.blogspot.com/p/traditions.html
      - http://hozir.org/australian-holidays-australia-day/hozir.org/australian-holidays-australia-day.html
  - id: two-up
    topic: games
    about: "On Anzac Day afternoon, pubs hold a ring in which a spinner tosses pennies from a wooden paddle and the crowd bets on them."
    names: [game of two-up, play two-up, plays two-up, playing two-up, come in spinner, two-up ring, two-up game]
    cues:
      - a pub crowd bets on tossed coins
      - a man flips pennies from a paddle
      - punters shout heads or tails
      - the diggers' coin game at a club
      - a ring of drinkers watches coins fall
    when: [coin, penny, pennies, heads or tails, spinner, kip, bet, gamble, punter]
    unless: [horse, pokies]
    scene: {who: A pub crowd, does: plays two-up, where: in the afternoon}
    behavior:
      - aspect: action
        expect: [a person tossing coins from a paddle inside a ring of onlookers, a ring of people holding up banknotes around a person with a paddle]
        instead: [people at a roulette table, people playing cards]
        weight: 2
    sources:
      - https://www.anzacday.net.au/come-in-spinner/
  - id: australia-day
    topic: festivals
    about: "Many mark 26 January with flags, barbecues and fireworks. The date is disputed, as it recalls the start of colonisation."
    names: [Australia Day]
    cues:
      - families celebrate the national day on 26 January
      - people wave flags at a summer picnic
      - a national holiday by the harbour
      - new citizens receive their certificates
      - friends dress in flags for the holiday
    when: [26 January, January 26, 26th of January, January 26th, national day, national holiday, citizen, citizenship, flags]
    unless: [protest, Invasion Day, Survival Day, rally, Aboriginal flag, lifesaver, swim between]
    scene: {who: Families, does: celebrate Australia Day, where: in a park}
    context:
      - aspect: object
        expect: [blue flags with a Union Jack and white stars]
        instead: [flags with red and white stripes]
        weight: 2
    sources:
      - http://www.realaustraliatravel.com/australian-traditions.html
  - id: smoking-ceremony
    topic: religion
    about: "Elders welcome visitors to their Country and cleanse people and place with the smoke of green leaves."
    names: [smoking ceremony]
    cues:
      - guests walk through cleansing smoke
      - an elder burns gum leaves at an opening
      - an Indigenous cleansing ritual
      - an elder cleanses a new building with smoke
      - visitors are purified with smouldering leaves
    when: [smoke, smoulder, gum leaves, eucalyptus leaves, cleanse, coolamon, smoking, burn leaves, burning leaves, purify, leaves]
    communities: [Aboriginal]
    scene: {who: An Aboriginal elder, does: holds a smoking ceremony, where: for visitors}
    context:
      - aspect: object
        names: [coolamon]
        expect:
          - green gum leaves smoking in a shallow wooden dish
          - thick white smoke from a small heap of green leaves
          - a shallow oval wooden carrying dish (coolamon)
        instead: [incense sticks in an urn, a long feathered pipe]
        weight: 2
    behavior:
      - aspect: action
        expect: [people wafting leaf smoke over themselves, a person carrying a dish of smoking leaves past a crowd]
        instead: [people pressing noses in greeting]
        when: [smoke, smoking, waft, cleanse, leaves, walk through, coolamon]
    sources:
      - https://deadlystory.com/page/culture/Life_Lore/Ceremony
      - https://www.thelumemelbourne.com/connection/welcome-ceremony
  - id: corroboree
    topic: dance
    about: "Painted dancers act out animals and Dreaming stories to song and clapsticks. Styles differ from nation to nation."
    names: [corroboree, Aboriginal dance, Aboriginal dancers, bunggul, Yolngu dancers, Garma]
    cues:
      - Indigenous dancers perform on sand
      - dancers imitate a kangaroo and an emu
      - a First Nations dance at a festival
      - painted dancers stamp up dust
      - a traditional dance to clapsticks
      - Yolngu men dance in ochre at a festival in Arnhem Land
    when: [dancing, ochre, stamp, emu, brolga, Dreaming, Dreamtime, body paint, songman]
    unless: [Torres Strait, ballet, bush dance, barn dance, woolshed, lion, funeral]
    communities: [Aboriginal]
    scene: {who: Aboriginal dancers, does: perform, where: at a festival}
    identity:
      - aspect: dress
        expect: ["dancers painted with white ochre, in headbands and cloth wraps"]
        instead: [dancers in feathered war bonnets, dancers in flax skirts]
        weight: 2
    behavior:
      - aspect: action
        names: [corroboree]
        expect:
          - "barefoot dancers stamping low with bent knees, raising dust"
          - crouching dancers miming animals with leafy branches
          - people painted in white ochre with clapsticks on bare ground
        instead: [rows of dancers slapping their chests with tongues out]
    sources:
      - https://upfromaustralia.com/songanddances.html
      - https://kids.britannica.com/students/article/Australian-Aboriginal-peoples/272686/338239-toc
  - id: didgeridoo
    topic: music
    about: "The didgeridoo, a long hollow trunk from the north, drones under song and clapsticks."
    names: [didgeridoo, didjeridu, yidaki, yiḏaki, didjeridoo, 迪吉里杜管, ディジュリドゥ, 디저리두, диджериду]
    cues:
      - a man plays a long wooden drone pipe
      - an Aboriginal musician performs
      - a busker plays a hollow log instrument
      - traditional Indigenous music
      - a player drones beside a singer with sticks
    communities: [Aboriginal, Yolngu]
    when: [drone, hollow, didge, wooden instrument, wind instrument, traditional instrument, circular breathing, Indigenous music, Aboriginal music, Aboriginal musician, long wooden]
    scene: {who: A musician, does: plays the didgeridoo, where: at a festival}
    behavior:
      - aspect: action
        names: [didgeridoo, didjeridu, yidaki]
        expect:
          - a long hollow wooden tube instrument (didgeridoo)
          - a person blowing a long wooden tube resting on the ground
        instead: [a person playing a small flute, a person blowing a curved alphorn]
        weight: 2
    sources:
      - https://kids.britannica.com/students/article/Australian-Aboriginal-peoples/272686/338239-toc
      - https://www.thelumemelbourne.com/connection/welcome-ceremony
  - id: dot-painting
    topic: everyday
    about: "Desert artists paint their Country and its stories in fields of dots, often with the canvas flat on the ground."
    names: [dot painting, dot art]
    cues:
      - an Aboriginal artist paints a canvas
      - a woman paints with a stick at an art centre
      - an Indigenous painter works in the desert
      - an artist fills a canvas with dots
      - an elder paints her Dreaming story
    when: [dot, canvas, art centre, painter, paint, acrylic, Western Desert, Yuendumu, Dreaming story, Papunya]
    unless: [bark, rock, mural, body, face, dancer, cave]
    communities: [Aboriginal]
    scene: {who: An Aboriginal artist, does: paints, where: at a desert art centre}
    context:
      - aspect: object
        names: [Aboriginal dot painting]
        expect: [a canvas of dense dots forming circles and wavy tracks]
        instead: [a realistic landscape in oils]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated person dabbing dots on a canvas lying flat]
        instead: [a person standing at an easel]
        when: [paint, painter, artist, dab]
    sources:
      - https://www.artforum.com.sg/aboriginalartists
      - https://docslib.org/doc/5907481/australian-icons
  - id: torres-strait-dance
    topic: dance
    about: "Torres Strait Islander men dance in the feathered dhari, and troupes move in unison with clappers and hand-held dance machines."
    names: [dhari, dhoeri, Torres Strait dance, Torres Strait Islander dance]
    cues:
      - Islander dancers perform in feather headdresses
      - a dance on Thursday Island
      - a troupe dances to drums in the far north
      - Islanders celebrate the Coming of the Light
      - men perform a shark dance
    communities: [Torres Strait Islander]
    when: [Torres Strait, Islander, Thursday Island, Coming of the Light, headdress, Mer, Saibai, Zenadth Kes, shark dance]
    unless: [tombstone]
    scene: {who: Torres Strait Islanders, does: dance, where: at a festival}
    identity:
      - aspect: dress
        names: [dhari, dhoeri]
        expect:
          - dancers in fan-shaped white feather headdresses and grass skirts (dhari)
          - dancers in bright floral dresses with flower headbands
        instead: [dancers in long feathered war bonnets, dancers in flower leis]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - rows of crouching dancers stamping in unison with rattles
          - rows of barefoot dancers stepping in unison to a long drum
        instead: [dancers swaying their hips in a hula]
        when: [rattle, stamp, clapper, drum, unison, dancing]
    sources:
      - https://collections.qm.qld.gov.au/objects/CH64391/dance-headdress-dhari
      - https://awakening.qm.qld.gov.au/The+Exhibition/Purpose/Dance+machines+and+headdresses
  - id: aussie-rules
    topic: games
    about: "Australian football is played on an oval with four posts at each end. Players kick, punch and leap to catch the ball."
    names: [AFL, Aussie rules, Australian rules, Australian football, footy oval, specky, 澳式足球, 澳式橄榄球, オージーフットボール]
    cues:
      - a player leaps to take a mark
      - a footy match on an oval
      - a forward kicks for goal between tall posts
      - a local footy club plays on Saturday
      - the grand final at the MCG
      - a team bursts through its paper banner
      - the winners sing the club song in the rooms
    when: [footy, football, take a mark, takes a mark, oval, MCG, Sherrin, ruck, handball, goal umpire, grand final, Auskick, goal posts, banner, club song, screamer, speccy, hanger, torp, behind, Magpies, Collingwood, centre bounce]
    unless: [rugby, NRL, soccer, pie, fans, Origin, league]
    scene: {who: Two teams, does: play Aussie rules, where: on a Saturday}
    identity:
      - aspect: dress
        expect: [players in sleeveless jerseys and short shorts]
        instead: [players in helmets and shoulder pads]
        when: [player, team, match]
    context:
      - aspect: setting
        expect: [a grass oval with four tall upright posts]
        instead: [a pitch with a netted goal]
        when: [oval, ground, stadium, goal, MCG, posts]
    behavior:
      - aspect: action
        names: [Australian rules football, Aussie rules]
        expect:
          - players leaping high to catch an oval ball
          - a player dropping an oval ball onto the foot to kick
          - players in sleeveless jerseys on a grass oval
          - people in club scarves or sleeveless jerseys with an oval ball
        instead: [players packed in a scrum]
        weight: 2
      - aspect: action
        when: [banner, run through, run out, run onto, crepe, cheer squad]
        expect: [players bursting through a huge paper banner on a field]
        instead: [cheerleaders shaking pom-poms]
      - aspect: action
        when: [song, sing]
        expect: [players in sleeveless jerseys singing arm in arm in a circle]
        instead: [players performing a haka]
    sources:
      - https://www.thespec.com/sports-story/8769798-a-look-at-the-rules-of-aussie-rules/
      - http://alanwood.id.au/aussie-rules
      - https://en.wikipedia.org/wiki/Banner_(Australian_rules_football)
      - https://thepublicapology.net/2014/05/14/afl-obscurities-part-three-the-club-song/
  - id: cricket
    topic: games
    about: "Cricket is the summer game, from the backyard to the Boxing Day Test."
    names: [cricket, Boxing Day Test, Ashes Test, Ashes series]
    cues:
      - a family plays a bat and ball game in the backyard
      - children bowl at a wheelie bin
      - a batter hits a six on the beach
      - a bowler runs in at a Test match
      - a summer game with stumps
      - kids play in the backyard on Boxing Day with a bat and a bin
    when: [bat, batter, batsman, bowler, wicket, stumps, wheelie bin, Test match, hits a six, howzat, taped tennis ball]
    unless: [insect, fruit bat, baseball, scatter, campfire, damper, coals, urn, bushfire, fans, spectators, television, radio, pub, changing room, dressing room, steals the ball, steals the tennis ball, lost ball, rain delay, tea break, afternoon tea, scoreboard, TV]
    scene: {who: A family, does: plays cricket, where: in the backyard}
    behavior:
      - use: [cricket-strokes]
      - aspect: action
        expect: [a person bowling overarm]
        then: [a person swinging a flat bat]
    sources:
      - https://emptynesterstravelinsights.com/australian-traditions/
      - http://australia-g.blogspot.com/p/traditions.html
  - id: lifesavers
    topic: everyday
    about: "Volunteer lifesavers in red and yellow watch the swimmers between two red and yellow flags."
    names: [surf lifesaver, surf lifesavers, lifesaver, lifesavers, surf life saving, lifeguard]
    cues:
      - volunteers patrol a surf beach
      - a beach patrol watches the swimmers
      - a rescuer runs into the waves with a board
      - swimmers stay between the flags
      - a patrol sets up on the sand
      - lifeguards put up the flags at Bondi
    when: [patrol, rescue, rescuer, between the flags, red and yellow, rip, watch the swimmers, surf club]
    unless: [pool, nippers, carnival]
    scene: {who: Surf lifesavers, does: patrol a beach, where: on a summer weekend}
    identity:
      - aspect: dress
        names: [surf lifesaver]
        expect:
          - people in yellow shirts, red shorts and red-and-yellow caps
          - beach patrollers in long-sleeved yellow or blue tops
        instead: [lifeguards in plain red swimsuits]
        weight: 2
        when: [lifesaver, life saver, lifeguard, volunteer, patrol, rescuer, rescue]
    context:
      - aspect: object
        expect: [red-over-yellow flags planted on a sandy beach]
        instead: [a pastel wooden lifeguard hut]
        when: [flag, patrol, swimmer]
    sources:
      - https://wcws.com.au/tag/flags/
  - id: surf-carnival
    topic: games
    about: "Lifesaving clubs and their children, the nippers, race at beach carnivals in little caps tied under the chin."
    names: [nippers, surf carnival, surfboat, surf boat, surf lifesaving carnival]
    cues:
      - children train with a surf club
      - lifesaving clubs race on the beach
      - a crew rows through breaking waves
      - juniors run into the sea with boards
      - a Sunday morning beach race
    when: [surf club, lifesaving club, junior, beach race, beach flags, beach sprint, ironman, ironwoman, row, crew, oars]
    scene: {who: Nippers, does: race at a surf carnival}
    identity:
      - aspect: dress
        expect:
          - competitors in swimsuits and cloth caps tied under the chin
          - children in bright pink vests and tied cloth caps
          - a crew in swimsuits rowing an open boat through surf
        instead: [surfers in black hooded wetsuits]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a line of competitors sprinting over sand or into surf
          - a crew rowing a long boat through breaking waves
          - children in cloth caps diving for sticks in the sand
        instead: [people sunbathing on towels]
        when: [race, run, sprint, compete, dash, crew, carnival, rowing, oars, dive, flags]
    sources:
      - https://alisonanddon.com/2024/02/20/nippers-at-the-beach-surf-lifesaving-in-australia
  - id: surfing
    topic: games
    about: "Surfers and surf schools share the beaches, outside the flagged swimming area."
    cues:
      - a surfer catches a wave
      - a surf lesson on the beach
      - friends paddle out at dawn
      - a girl rides a board to shore
      - surfers walk down to the sea
    when: [surfer, surf, surfboard, catch a wave, ride a wave, board, wetsuit, barrel, swell]
    unless: [lifesaver, lifesavers, nippers, internet, sunbathe, Christmas, walk, jog, memorial, ashes, tribute]
    behavior:
      - aspect: action
        expect:
          - a person standing on a surfboard on a breaking wave
          - people carrying surfboards over the sand
          - surfers sitting or paddling on boards in the sea
        instead: [people paddling an outrigger canoe]
        cultural: false
    sources:
      - https://surfing-waves.com/forum/viewtopic.php?p=201769
  - id: school-hats
    topic: everyday
    about: "Primary pupils wear a uniform with a brimmed hat, and may not play outside without it."
    names: [no hat no play]
    cues:
      - children play at school at lunchtime
      - primary pupils line up outside
      - a class walks across the schoolyard
      - kids arrive at primary school
      - schoolchildren on an excursion
    when: [school, pupil, schoolchildren, schoolyard, playground, recess, excursion, little lunch, tuckshop]
    unless: [classroom, university, high school, indoors, Easter, swimming, carnival, Book Week, School of the Air, election, voter, vote, polling, ballot, referendum, democracy sausage, fete, working bee, parents' evening, evacuation, weekend, Saturday, school holidays]
    scene: {who: Primary pupils, does: play in the schoolyard, where: at lunchtime}
    identity:
      - aspect: dress
        expect: [children in matching polo shirts and wide-brimmed sun hats]
        instead: [children in jeans and baseball caps, children in sailor uniforms]
        weight: 2
    sources:
      - http://bringinghimback.blogspot.com/2009/12/school-hat-policies.html
  - id: muster
    topic: everyday
    about: "Station hands gather cattle over huge distances on horses and motorbikes, with a helicopter above."
    names: [stockman, stockmen, jackaroo, jillaroo, drover, cattle muster, mustering cattle, mustering sheep, cattle station, Akubra]
    cues:
      - riders round up cattle in the outback
      - a farmer herds stock across red dirt
      - a helicopter drives a mob of cattle
      - a station hand works on horseback
      - a grazier checks his herd
    when: [cattle, muster, herd, mob, station hand, grazier, round up, ringer, horseback, stockwhip]
    unless: [shear, dairy, camp, ute, courage, pub]
    scene: {who: Stockmen, does: muster cattle, where: on an outback station}
    identity:
      - aspect: dress
        names: [Akubra]
        expect: [a broad-brimmed felt hat (Akubra)]
        instead: [a rider in a beret and baggy trousers, a rider in a huge sombrero]
        when: [stockman, stockmen, stockwoman, rider, drover, jackaroo, jillaroo, farmer, grazier, horse, horseback, Akubra, ringer]
    context:
      - aspect: setting
        expect: [dusty red plains with scrub and gum trees]
        instead: [a desert with tall cacti, green alpine pasture]
        when: [outback, plain, station]
    behavior:
      - aspect: action
        expect:
          - riders on horses or motorbikes pushing a mob of cattle
          - a small helicopter low over running cattle
        instead: [a cowboy lassoing a calf in an arena]
        when: [muster, herd, round, drive]
    sources:
      - https://www.centralstation.net.au/a-kiwi-on-an-aussie-outback-adventure/
      - http://auicon.com/
  - id: shearing
    topic: everyday
    about: "At shearing time, sheep are shorn in the station's shed, and each fleece is thrown on a table and pressed into bales."
    names: [sheep shearer, sheep shearing, shearing shed, woolshed]
    cues:
      - a worker shears a sheep
      - a team clips wool in a shed
      - a fleece is thrown on a table
      - wool harvest on a sheep station
      - a man drags a merino from the pen
    when: [shear, shearer, fleece, wool, merino, clippers, rouseabout, handpiece]
    unless: [dance, wedding, party, concert]
    scene: {who: A shearer, does: works, where: on a sheep station}
    identity:
      - aspect: dress
        expect: [a worker in a dark singlet and work trousers]
        instead: [a shepherd in a sheepskin cloak]
        when: [singlet]
    context:
      - aspect: setting
        expect: [a timber and corrugated-iron shed with wool on the floor]
        instead: [an open alpine meadow]
        when: [shed, woolshed, station, shearer, fleece, floor, board]
    behavior:
      - aspect: action
        expect: ["a person bent over a sheep, clipping off its fleece", a person flinging a whole fleece over a table, sheep in timber pens beside piles of fleece]
        instead: [a person milking a cow]
        weight: 2
        cultural: false
    sources:
      - http://boy-on-a-bike.blogspot.com/2008/06/child-labour.html
      - https://www.australiangeographic.com.au/topics/history-culture/2010/11/australian-geographics-100-aussie-icons/
  - id: woodchop
    topic: games
    about: "Axemen race to cut through logs at the agricultural shows."
    names: [woodchop, woodchopping, wood chopping contest, wood chopping competition, axeman, axemen]
    cues:
      - competitors race to chop logs
      - an axe contest at a country show
      - a man stands on a log and chops
      - a timber sports final
      - a crowd cheers at the show arena's log race
    when: [axe, chop, log, timber sports, springboard, underhand, standing block]
    unless: [firewood]
    scene: {who: Axemen, does: compete, where: at a country show}
    identity:
      - aspect: dress
        expect: [competitors in white trousers and singlets]
        instead: [lumberjacks in plaid shirts]
        when: [competitor, show, contest, compete, championship]
    behavior:
      - aspect: action
        names: [competitive woodchopping]
        expect:
          - a row of people chopping the logs that they stand on
          - people swinging axes at upright blocks in a row
          - a competitor swinging an axe at a log in an arena
          - competitors in white trousers with axes beside short logs
        instead: [a person using a chainsaw]
        weight: 2
    sources:
      - https://www.dayboroshowsociety.com/uncategorized/rooftop-express/
  - id: melbourne-cup
    topic: festivals
    about: "On the first Tuesday of November racegoers dress up, hats above all, for the country's biggest horse race."
    names: [Melbourne Cup, Flemington Racecourse, Fashions on the Field]
    cues:
      - racegoers cheer at the big horse race
      - women dress up for the spring races
      - the race that stops the nation
      - friends toast at the racecourse
      - a crowd watches the finish in November
      - women dress up for the races on the first Tuesday of November
    when: [racegoer, the races, horse race, racecourse, first Tuesday, stops the nation, stops a nation, Cup Day, spring racing, fascinator, sweep]
    unless: [camel, Birdsville, market]
    scene: {who: Racegoers, does: enjoy Melbourne Cup day}
    identity:
      - aspect: dress
        expect: ["racegoers in bright dresses, fascinators and suits"]
        instead: [spectators in cowboy hats and jeans]
        weight: 2
        when: [racegoer, woman, crowd, dress, friend, guest]
    context:
      - aspect: setting
        expect: [a turf racetrack with white rails and a grandstand]
        instead: [a dirt rodeo arena]
        when: [horse, jockey, track, finish]
    sources:
      - https://bluefruit.design/blog/2012/11/06/2012-11-06-hats-hats-hats-all-the-colour-of-the-melbourne-cup
      - http://hozir.org/australian-holidays-australia-day/hozir.org/australian-holidays-australia-day.html
  - id: queenslander
    topic: homes
    about: "Queensland's old houses are of timber, raised on stumps, with wide verandas and iron roofs."
    names: [Queenslander house, Queenslander home, old Queenslander]
    cues:
      - a couple sits on the veranda of an old timber house
      - a traditional house in Brisbane
      - a raised wooden home in the tropics
      - rain drums on a tin roof
      - a family home on stilts
    when: [veranda, verandah, stilts, stumps, timber house, wooden home, tin roof, traditional house, weatherboard]
    unless: [apartment, terrace, Sydney, Melbourne, Perth, Adelaide, Hobart, pub]
    scene: {who: A couple, does: relaxes outside their old Queenslander}
    context:
      - aspect: setting
        names: [Queenslander house]
        expect: [a raised timber house with a wide veranda and iron roof]
        instead: [a brick terrace with chimneys, a thatched cottage]
        weight: 2
    sources:
      - https://www.chatterton.com.au/the-traditional-queenslander/
  - id: hills-hoist
    topic: homes
    about: "The rotary clothes hoist is the emblem of the suburban backyard."
    names: [Hills Hoist, rotary clothesline]
    cues:
      - a man hangs out the washing in the backyard
      - children swing on the clothesline
      - laundry dries in a suburban yard
      - a woman pegs sheets in the sun
      - bringing in the washing before a storm
    when: [washing, laundry, clothesline, clothes line, peg, hoist, sheets]
    unless: [balcony, apartment, dryer]
    scene: {who: A man, does: hangs out the washing, where: in a suburban backyard}
    context:
      - aspect: object
        names: [Hills Hoist]
        expect: [a square rotary clothesline on a steel pole]
        instead: [washing strung between buildings over a lane]
        weight: 2
    sources:
      - https://docslib.org/doc/5907481/australian-icons
      - https://www.australiangeographic.com.au/topics/history-culture/2010/11/australian-geographics-100-aussie-icons/
  - id: tram
    topic: everyday
    about: "Melbourne has the world's largest urban tram network."
    names: [Melbourne tram, Flinders Street]
    cues:
      - commuters board a tram in Melbourne
      - a tram rattles through the city centre
      - rush hour in central Melbourne
      - a tram passes the old station
      - passengers wait at a tram stop
    when: [tram, streetcar, tram stop, Swanston Street, Bourke Street, myki]
    unless: [Sydney, Adelaide, Gold Coast, Canberra]
    scene: {who: Commuters, does: board a tram, where: in Melbourne}
    context:
      - aspect: object
        names: [Melbourne tram]
        expect:
          - a green and white or green and gold city tram
          - a tram interior with green seats and yellow poles
          - a tram stop with rails and overhead wires in a city street
        instead: [a red double-decker bus, a cable car on a steep hill]
        weight: 2
        when: [tram, streetcar]
    sources:
      - https://www.tamjewellery.com.au/blogs/news/australian-themed-charms
  - id: opera-house
    topic: landmarks
    about: "The Opera House, with its sail-like roofs, stands on a point in Sydney Harbour."
    names: [Opera House, Sydney Opera House, 悉尼歌剧院, シドニー・オペラハウス, 시드니 오페라 하우스, Сиднейский оперный театр, Ópera de Sídney]
    cues:
      - a ferry passes the famous white sails
      - tourists photograph Sydney's concert hall
      - sunset at Circular Quay
      - an aerial view of the harbour's landmark
      - people climb the steps below shell roofs
    when: [white sails, shell roofs, Circular Quay, Bennelong, concert hall]
    scene: {who: A ferry, does: passes the Sydney Opera House}
    context:
      - aspect: setting
        names: [Sydney Opera House]
        expect: [a building of white sail-shaped shells beside a harbour]
        instead: [a columned theatre with a dome, a lotus-shaped temple in gardens]
        weight: 2
    sources:
      - https://www.travelguidellc.com/oc/40736.html
  - id: harbour-bridge
    topic: landmarks
    about: "A steel arch of 1932 spans Sydney Harbour."
    names: [Harbour Bridge, Sydney Harbour Bridge, Harbor Bridge, 悉尼海港大桥, ハーバーブリッジ, 하버 브리지, Харбор-Бридж]
    cues:
      - climbers walk over a steel arch
      - fireworks burst from the bridge at New Year
      - a train crosses Sydney's harbour
      - yachts sail under the great arch
      - the coathanger at dawn
    when: [bridge, arch, coathanger, BridgeClimb]
    scene: {who: Yachts, does: sail under the Sydney Harbour Bridge}
    context:
      - aspect: setting
        names: [Sydney Harbour Bridge]
        expect: [a huge grey steel arch bridge with stone pylons]
        instead: [a red suspension bridge, a bridge with two Gothic towers]
        weight: 2
    sources:
      - https://www.travelguidellc.com/oc/40736.html
  - id: uluru
    topic: landmarks
    about: "Uluru is a vast sandstone rock in the central desert, sacred to its Aboriginal owners."
    names: [Uluru, Uluṟu, Ayers Rock, 乌鲁鲁, 艾尔斯岩, ウルル, エアーズロック, 울루루, Улуру]
    cues:
      - a giant red rock glows at sunset
      - visitors walk around a sacred monolith
      - sunrise in the Red Centre
      - a huge rock rises from the desert
      - tourists watch the rock change colour
    when: [monolith, red rock, giant rock, huge rock, sacred rock, Red Centre]
    scene: {who: Visitors, does: watch the sunset, where: at Uluru}
    context:
      - aspect: setting
        names: [Uluru, Ayers Rock]
        expect: [one huge rounded red rock on a flat scrub plain]
        instead: [tall narrow buttes in a desert, a deep layered canyon]
        weight: 2
    sources:
      - https://www.travelguidellc.com/oc/40736.html
  - id: reef
    topic: landmarks
    about: "The world's largest coral reef system lies off Queensland."
    names: [Great Barrier Reef, 大堡礁, グレートバリアリーフ, 그레이트 배리어 리프, Большой Барьерный риф, Gran Barrera de Coral]
    cues:
      - a diver swims over coral
      - snorkellers watch tropical fish
      - a turtle glides over a reef
      - an aerial view of reefs in turquoise sea
      - a boat trip to the outer reef
    when: [reef, coral, snorkel, snorkeller, scuba, tropical fish]
    unless: [aquarium]
    scene: {who: Snorkellers, does: explore the Great Barrier Reef}
    context:
      - aspect: setting
        names: [Great Barrier Reef]
        expect:
          - colourful coral and tropical fish in clear shallow water
          - turquoise reef patches in deep blue sea from above
        instead: [a dark kelp forest]
        weight: 2
    sources:
      - https://www.travelguidellc.com/oc/40736.html
  - id: wedding
    topic: weddings
    about: Most couples are married by a civil celebrant, often in a garden, a park or by a beach, with a bridal party beside them.
    cues:
      - a couple gets married
      - a bride and groom exchange vows before a celebrant
      - a wedding ceremony by the beach
      - a bride walks down the aisle at a garden wedding
      - newlyweds sign the marriage register
    when: [wedding, bride, groom, marry, newlywed, celebrant, aisle, vow, bridesmaid, tie the knot]
    unless: [Hindu, Sikh, Muslim, Chinese, Vietnamese, Aboriginal, grooms, reception, anniversary]
    scene: {who: A couple, does: gets married, where: in a garden by the sea}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a couple holding hands before a celebrant, flanked by matching attendants
          - a bride walking down an aisle between seated guests
          - newlyweds signing a register at a small table
        instead: [a couple circling a sacred fire, a couple kneeling to serve tea to elders]
        when: [vows, aisle, sign]
    sources:
      - http://www.lizhayescelebrant.com.au/weddings/trad-ceremonies/
      - https://www.celebrants.org.au/information/everyone/types-of-ceremonies/marriage-ceremonies/wedding-ceremonies
  - id: funeral
    topic: funerals
    about: A celebrant or minister leads a service with a eulogy, the coffin at the front, before burial or cremation. Black is no longer required.
    cues:
      - mourners attend a funeral
      - a daughter gives the eulogy for her father
      - a family farewells their grandmother at a chapel
      - pallbearers carry a coffin to the hearse
      - a celebration of life for a friend who has died
    when: [funeral, mourner, eulogy, pallbearer, hearse, casket, burial, graveside, celebration of life, crematorium, last respects, chapel]
    unless: [Hindu, Sikh, Muslim, Buddhist, Aboriginal, Sorry Business, Anzac, surfer, Tiwi, Torres Strait]
    scene: {who: Mourners, does: attend a funeral, where: in a country town}
    behavior:
      - aspect: action
        expect:
          - a person at a lectern beside a closed coffin with flowers
          - pallbearers carrying a polished coffin by its handles
          - mourners seated in rows before a closed coffin
        instead: [people standing around a burning pyre, men carrying a cloth-draped bier on their shoulders]
        when: [coffin, eulogy, service]
    sources:
      - https://mccartneyfunerals.com.au/what-are-the-different-types-of-funerals-in-australia/
      - https://www.funeraldirector.com.au/options
  - id: fairy-bread
    topic: food
    about: Children's parties have triangles of buttered white bread covered in hundreds and thousands.
    names: [fairy bread]
    cues:
      - a mother makes a treat for a children's birthday party
      - sprinkles are shaken over buttered bread
      - kids eat party food with hundreds and thousands
    when: [sprinkles, hundreds and thousands, 100s and 1000s, buttered bread, party food, party treat, triangles, food table, party table, party snack, party plate]
    unless: [cake, candles, games, pinata, presents, adult]
    context:
      - aspect: food
        expect: [triangles of white bread covered in rainbow sprinkles (fairy bread)]
        instead: [iced cupcakes]
    sources:
      - https://www.afoodieworld.com/keshia/5890-15-foods-only-australians-will-appreciate
  - id: anzac-biscuits
    topic: food
    about: Biscuits of oats, coconut and golden syrup are baked in memory of those sent to soldiers.
    names: [Anzac biscuits, Anzac bikkies, Anzac cookies]
    cues:
      - a grandmother bakes oat biscuits for Anzac Day
      - golden syrup is stirred into oats and coconut
      - a tray of biscuits for 25 April
    when: [oat, golden syrup, biscuit, bikkie, cookie]
    unless: [chocolate]
    context:
      - aspect: food
        expect:
          - flat round golden oat biscuits (Anzac biscuits)
          - a bowl of sticky golden oat mixture
        instead: [chocolate chip cookies]
    sources:
      - https://www.oprah.com/oprahshow/famous-aussie-food-favorites/all
  - id: tim-tam
    topic: food
    about: The ends are bitten off a chocolate biscuit, and a hot drink is sucked through it.
    names: [Tim Tam, Tim Tam slam, ティムタム]
    cues:
      - a teenager sucks tea through a chocolate biscuit
      - friends share a packet of chocolate biscuits with coffee
    when: [chocolate biscuit, chocolate-coated biscuit, slam, as a straw, suck, bites both ends]
    context:
      - aspect: food
        expect: [a rectangular chocolate-coated biscuit (Tim Tam)]
        instead: [a round cookie]
    behavior:
      - aspect: eating
        when: [slam, suck, straw, through]
        expect: [a person sucking a drink from a mug through a chocolate biscuit]
        instead: [a person drinking through a plastic straw]
    sources:
      - https://www.goodfood.com.au/eat-out/best-of/top-10-iconic-australian-foods-20160125-gm8zqj
  - id: parma
    topic: food
    about: The staple of pub menus is a chicken schnitzel under tomato sauce and cheese.
    names: [chicken parma, chicken parmi, parmy, chicken parmigiana]
    cues:
      - mates have a counter meal at the pub
      - a waitress brings a schnitzel with chips
      - a pub dinner on a weeknight
    when: [schnitzel, schnitty, parma, parmi, counter meal, pub meal, pub dinner, pub lunch, pub classic, crumbed]
    unless: [steak, pie, coins, Anzac, raffle]
    context:
      - aspect: food
        expect:
          - a crumbed cutlet under tomato sauce and melted cheese, with chips
          - a crumbed cutlet under tomato sauce and cheese, with pasta
        instead: [a bowl of noodles]
    sources:
      - https://calendar-australia.com/faq/what-food-is-only-found-in-australia
  - id: bark-painting
    topic: everyday
    about: Artists of Arnhem Land paint sheets of stringybark in ochres, with fine crosshatching.
    names: [bark painting, rarrk]
    cues:
      - a Yolngu artist paints on bark
      - an Aboriginal painter crosshatches with ochre
      - an artist at Yirrkala works with a fine hair brush
      - a fish is painted in x-ray style
    when: [bark, stringybark, crosshatch, cross-hatching, x-ray, Yirrkala, Maningrida, hair brush]
    unless: [dot, dots, canvas, rock, cave]
    context:
      - aspect: object
        expect: ["a sheet of bark with fine crosshatching in red, yellow and white"]
        instead: [an oil painting on an easel]
    sources:
      - https://nga.gov.au/Collections/ATSI/GALLERY.cfm?DISPLAYGAL=19A
  - id: pandanus-weaving
    topic: everyday
    about: Women of Arnhem Land weave baskets and mats from split, dyed pandanus leaves.
    names: [pandanus weaving, pandanus basket, pandanus mat, weave pandanus, dilly bag, dillybag]
    cues:
      - Aboriginal women weave baskets
      - a Yolngu elder teaches a girl to weave
      - a woman coils dyed fibres into a mat
    when: [weave, weaver, basket, fibre, coil, mat, pandanus]
    context:
      - aspect: object
        expect: ["baskets or round mats of fibre in earthy yellow, orange and brown"]
        instead: [a wooden floor loom]
    sources:
      - https://qr.sam.org.au/category/bulabula-arts/page/125
  - id: mardi-gras
    topic: festivals
    about: Sydney's gay and lesbian parade fills Oxford Street with floats, sequins and rainbow flags.
    names: [Mardi Gras]
    cues:
      - a pride parade on Oxford Street in Sydney
    when: [pride, gay, lesbian, queer, LGBT, LGBTQ, drag, rainbow, Oxford Street]
    identity:
      - aspect: dress
        expect: ["people in glitter, sequins and rainbow colours"]
        instead: ["people in purple, green and gold masks with strings of beads"]
    sources:
      - https://amp.abc.net.au/article/104993556
  - id: carols-by-candlelight
    topic: festivals
    about: Before Christmas families sit on rugs in a park on a summer night and sing carols, holding candles.
    names: [Carols by Candlelight, Carols in the Domain, carols in the park]
    cues:
      - families sing carols in a park on a warm night
      - a crowd holds candles at an outdoor Christmas concert
      - children wave glow sticks to Christmas songs
      - a picnic and carols on the town oval
      - Christmas Eve at the Music Bowl
    when: [carol, Christmas songs, Christmas concert, candlelight, Music Bowl, Silent Night]
    unless: [church, cathedral]
    scene: {who: Families, does: attend Carols by Candlelight}
    identity:
      - aspect: dress
        expect:
          - people in summer clothes and Santa hats
          - people in light summer clothes holding candles
        instead: [singers in thick coats and scarves]
    behavior:
      - aspect: action
        expect:
          - a crowd on picnic rugs holding up candles at dusk
          - a choir singing on an outdoor stage at dusk
        instead: [carol singers at a snowy door]
        weight: 2
    sources:
      - http://www.theintrepidreader.com/2005/12/aussie-christmas-traditions.html
  - id: new-year-harbour
    topic: festivals
    about: Crowds wait all day on Sydney's shores for midnight fireworks from the Harbour Bridge.
    names: [Sydney New Year's Eve, New Year's Eve in Sydney, Sydney NYE]
    cues:
      - crowds see in the new year by Sydney Harbour
      - fireworks light the harbour at midnight
      - families picnic on the foreshore on 31 December
      - boats gather for the midnight fireworks
      - friends count down beside the harbour
    when: [New Year, 31 December, December 31, midnight, countdown, NYE]
    unless: [lunar, Chinese, Melbourne, Brisbane, Perth, Adelaide, Hobart, Canberra, Darwin, backyard]
    scene: {who: Crowds, does: see in the new year at midnight, where: in Sydney}
    identity:
      - aspect: dress
        when: [crowd, family, friend, picnic]
        expect: [spectators in shorts and summer dresses]
        instead: [crowds in winter coats in falling snow]
    context:
      - aspect: setting
        expect:
          - fireworks over a steel arch bridge and a harbour
          - a crowd on a harbour shore facing a steel arch bridge
        instead: [a glowing ball above a square of billboards]
        weight: 2
    sources:
      - https://jspanddsc.blogspot.com/2011/01/sydney-new-years-eve-nye.html
  - id: easter-bilby
    topic: festivals
    about: As rabbits are a pest, some give a chocolate bilby at Easter, a native animal with long ears and a pointed snout.
    names: [Easter bilby, chocolate bilby, chocolate bilbies]
    cues:
      - a child unwraps a chocolate marsupial at Easter
      - a native animal takes the Easter bunny's place
      - a girl finds a long-nosed chocolate animal in the garden
    when: [bilby, bilbies, marsupial, native animal, instead of a bunny]
    scene: {who: A child, does: unwraps an Easter bilby, where: in the garden}
    context:
      - aspect: object
        expect: [a chocolate animal with long ears and a pointed snout]
        instead: [a basket of red-dyed eggs]
        weight: 2
    sources:
      - https://thegoldenox.com.au/easter-in-australia/
  - id: easter-hat-parade
    topic: festivals
    about: Primary pupils end the first term by parading in hats that they have decorated for Easter.
    names: [Easter hat parade, Easter bonnet parade]
    cues:
      - pupils show off home-made hats before Easter
      - a kindergarten class parades in bunny ears
      - parents watch a school's Easter parade
      - children wear hats covered in chicks and eggs
      - the last day of first term at a primary school
    when: [Easter hat, bonnet, Easter parade, decorated hats, home-made hats, homemade hats, bunny ears, chicks]
    scene: {who: Pupils, does: hold their Easter hat parade, where: in the schoolyard}
    identity:
      - aspect: dress
        expect: ['children in home-made hats with eggs, chicks and paper ears']
        instead: [hooded penitents]
        weight: 2
    behavior:
      - aspect: action
        expect: [children in decorated hats filing past watching parents]
        instead: [children searching a lawn with baskets]
    sources:
      - https://www.beaudeserttimes.com.au/story/5995029/tamrookum-turns-out-for-easter-parade/
  - id: royal-show
    topic: festivals
    about: Agricultural shows join livestock judging to a funfair, and children go home with showbags.
    names: [Royal Easter Show, Easter Show, Ekka, showbag, Royal Melbourne Show, Royal Adelaide Show, dagwood dog]
    cues:
      - children choose bags of treats at the show
      - a family walks down sideshow alley
      - farmers parade prize cattle at the showground
      - a girl feeds balls to the laughing clowns
      - a day at the agricultural show
    when: [show bag, sideshow, showground, agricultural show, country show, laughing clowns, prize cattle, grand parade, fairy floss]
    unless: [axe, woodchop, chop]
    scene: {who: A family, does: visits the Royal Easter Show, where: in Sydney}
    context:
      - aspect: setting
        expect:
          - fairground stalls with rows of open-mouthed clown heads
          - stalls hung with bright printed bags of toys and sweets
          - livestock led around a show ring
          - a battered sausage on a stick at a funfair
        instead: [a beer tent with long benches]
    sources:
      - https://www.australiablog.com/history/archive/festivals-events/the-ekka.html
      - https://beyondtheflow.wordpress.com/2016/03/31/royal-sydney-easter-show-now-then/
  - id: naidoc
    topic: festivals
    about: The Aboriginal flag is raised in NAIDOC Week, and carried at the Invasion Day marches of 26 January.
    names: [NAIDOC, Invasion Day, Survival Day]
    communities: [Aboriginal]
    cues:
      - Indigenous people march for their rights
      - a rally protests against 26 January
      - a school raises the Aboriginal flag in July
      - a community celebrates First Nations week
      - a crowd walks for reconciliation
    when: [protest, rally, Aboriginal flag, land rights, reconciliation, treaty, sovereignty, Always was, First Nations week, Tent Embassy]
    unless: [climate, union]
    scene: {who: A crowd, does: marches in NAIDOC Week, where: in Melbourne}
    context:
      - aspect: object
        names: [Aboriginal flag]
        expect: [black and red flags or shirts with a yellow disc]
        instead: [flags with stars and stripes]
        weight: 2
    behavior:
      - aspect: action
        when: [march, protest, rally, walk]
        expect: ['a crowd marching under black, red and yellow flags']
        instead: [soldiers marching in ranks]
    sources:
      - https://theqldr.com.au/unrest-conflicts-and-war/2022/01/26/day_protest/
      - https://www.3knd.org.au/post/naidoc-flag-rasing-2022
  - id: pukumani
    topic: funerals
    about: Months after a death, Tiwi families dance in ochre and set carved, painted poles around the grave.
    names: [Pukumani, Pukamani, tutini]
    communities: [Tiwi]
    cues:
      - a Tiwi family holds the last ceremony for a relative
      - painted poles are raised around a grave
      - mourners dance on Melville Island
      - carvers paint burial poles in ochre
    when: [Tiwi, Melville Island, Bathurst Island, burial pole, grave post, painted poles, ironwood]
    scene: {who: A Tiwi family, does: holds a Pukumani ceremony}
    identity:
      - aspect: dress
        when: [ceremony, dancing, mourner]
        expect: ['people painted with white, yellow and red ochre patterns']
        instead: [mourners in black suits]
    context:
      - aspect: object
        names: [Pukumani poles, tutini]
        expect: [tall carved posts painted in geometric ochre bands]
        instead: [a totem pole with an eagle, marble headstones]
        weight: 2
    sources:
      - http://artserve.anu.edu.au/raid1/student_projects/garden/poles/poles.html
      - https://gdeichmann.photoshelter.com/image/I0000Ruknb2D0L3o
  - id: tombstone-opening
    topic: funerals
    about: Torres Strait Islanders end their mourning by unveiling a tombstone, and then feast and dance.
    names: [tombstone opening, tombstone unveiling]
    communities: [Torres Strait Islander]
    cues:
      - an Islander family unveils a headstone
      - relatives unwrap a gravestone on Thursday Island
      - a Torres Strait community ends its mourning
      - cloths are lifted from a new tombstone
    when: [tombstone, headstone, gravestone, unveil, end of mourning]
    scene: {who: A family, does: holds a tombstone opening, where: on Thursday Island}
    behavior:
      - aspect: action
        expect:
          - people unwrapping bright cloths from a decorated headstone
          - people in floral clothes around a headstone decked with flowers
        instead: [people lowering a coffin]
        weight: 2
    sources:
      - https://online.flippingbook.com/view/658028816/84
  - id: paddle-out
    topic: funerals
    about: Surfers mourn one of their own in a ring beyond the breakers, with flowers and splashing.
    names: [paddle-out ceremony, memorial paddle, paddle-out memorial]
    cues:
      - surfers farewell a friend who has died
      - boardriders form a circle at sea in tribute
      - a surfer's ashes are scattered beyond the break
      - flowers are thrown into a ring of surfboards
      - a beach town remembers a lost surfer
    when: [surfer, surfboard, boards, paddle, boardriders, surf club, beyond the break, line-up]
    unless: [Anzac, war, coffin, chapel]
    scene: {who: Surfers, does: farewell a friend who has died, where: at Bondi}
    behavior:
      - aspect: action
        expect: [surfers sitting on their boards in a ring at sea, surfers carrying boards and flowers into the sea]
        instead: [mourners around a grave]
        weight: 2
    sources:
      - http://mobile.abc.net.au/news/2013-11-26/surfers-to-hold-memorial-for-shark-attack-victim/5116862?pfm=sm
  - id: bush-tucker
    topic: food
    about: Desert women dig honey ants and witchetty grubs from the ground and from acacia roots.
    names: [witchetty grub, witchetty, honey ant, tjala]
    communities: [Aboriginal]
    cues:
      - Aboriginal women dig for food in the desert
      - an elder shows children how to find grubs in roots
      - women gather bush tucker near Uluru
      - a grandmother digs under a mulga tree
      - Anangu women go out with digging sticks
    when: [dig, digging stick, grub, mulga, bush tucker, bush food, forage, crowbar]
    unless: [chef, restaurant, opal, rainforest, coast]
    scene: {who: Anangu women, does: gather honey ants, where: in the desert}
    context:
      - aspect: food
        when: [grub, witchetty, taste, eat, show, find]
        expect:
          - fat white grubs in a hand or wooden dish
          - ants with swollen amber bellies on red earth
        instead: [a basket of mushrooms]
    behavior:
      - aspect: action
        when: [dig, gather, forage, search, collect, hunt, harvest]
        expect: [people seated on red earth digging with sticks or bars]
        instead: [farmers hoeing rows of crops]
        weight: 2
    sources:
      - http://kiamistilis.com/photography/photo-essays/native-bush-foods-uluru
  - id: boomerang
    topic: games
    about: Aboriginal peoples carve curved throwing sticks for hunting, play and music. The light kind returns to the thrower.
    names: [boomerang, 回旋镖, ブーメラン, 부메랑, бумеранг, bumerán]
    cues:
      - an elder teaches a boy to throw a curved stick
      - a throwing stick circles back to its thrower
      - a carver shapes a returning stick
      - a guide shows visitors a traditional hunting throw
    when: [curved stick, throwing stick, returning, comes back, circles back, curved wooden]
    scene: {who: An Aboriginal guide, does: shows visitors how to throw a boomerang}
    context:
      - aspect: object
        names: [boomerang]
        expect: [a flat curved wooden throwing stick (boomerang)]
        instead: [a plastic flying disc]
        weight: 2
    behavior:
      - aspect: action
        when: [throw, hurl, launch, fling]
        expect: [a person throwing a curved stick overarm on open ground]
        instead: [a person shooting a bow]
    sources:
      - https://byindigenous.org.au/blogs/the-boomerang-blog/what-is-a-boomerang
  - id: rock-art
    topic: landmarks
    about: Rock shelters in Kakadu and elsewhere hold ochre paintings of animals, spirits and stencilled hands.
    names: [rock art, Ubirr, Nourlangie, Burrungkuy]
    cues:
      - a ranger shows ancient paintings under an overhang
      - visitors study ochre fish on a rock wall
      - an elder explains hand stencils in a cave
      - old Aboriginal paintings in Kakadu
    when: [rock painting, cave painting, rock wall, rock shelter, overhang, hand stencil, ancient paintings, cave]
    scene: {who: A ranger, does: shows visitors the rock art, where: in Kakadu}
    context:
      - aspect: object
        expect:
          - ochre fish and thin figures painted on a rock wall
          - stencilled hands on a sandstone overhang
        instead: [carved hieroglyphs, spray-painted graffiti]
        weight: 2
    sources:
      - https://www.eturbonews.com/10897/australia-northern-territory-tops-adventure-culture
  - id: meat-raffle
    topic: dining
    about: Pubs and clubs raise money by raffling trays of raw steak, chops and sausages.
    names: [meat raffle, meat tray, chook raffle]
    cues:
      - a man wins the Friday raffle at the pub
      - a club draws tickets for a butcher's prize
      - a woman carries her raffle prize through the RSL
      - regulars check their raffle tickets at the bowlo
    when: [raffle, winning ticket, tray of meat, prize draw]
    unless: [Easter, school]
    scene: {who: A regular, does: wins the meat raffle, where: at the local club}
    context:
      - aspect: food
        expect: ['a plastic-wrapped tray of raw steaks, chops and sausages']
        instead: [a gold trophy, a cooked roast dinner]
        weight: 2
    sources:
      - http://www.scmp.com/article/987090/how-earn-your-chops-down-under
  - id: shoey
    topic: etiquette
    about: Winners and performers sometimes celebrate by drinking from a shoe.
    names: [shoey]
    cues:
      - a driver drinks champagne from his boot on the podium
      - a crowd urges a singer to drink from a shoe
      - a man pours beer into his sneaker
      - mates celebrate a win by drinking out of a shoe
    when: [shoe, boot, sneaker, trainer, footwear]
    unless: [take off, remove, shop]
    scene: {who: A racing driver, does: does a shoey, where: on the podium}
    behavior:
      - aspect: action
        expect:
          - a person gulping beer from an upturned shoe
          - a person pouring beer or champagne into a shoe
        instead: [people clinking wine glasses]
        weight: 2
    sources:
      - https://www.tastingtable.com/1469298/australia-drinking-tradition-shoe/
  - id: cafe-brunch
    topic: dining
    about: Cafe breakfasts are known for smashed avocado on toast and the flat white.
    names: [smashed avo, avo on toast, smashed avocado]
    cues:
      - friends have brunch in a laneway cafe
      - a barista pours a coffee in Melbourne
      - a couple orders brekkie at a beach cafe
      - avocado is mashed on sourdough
      - a weekend cafe breakfast
    when: [brunch, brekkie, avocado, avo, barista, laneway, sourdough, latte, flat white]
    unless: [takeaway, Vegemite]
    scene: {who: Friends, does: have brunch, where: at a Melbourne cafe}
    context:
      - aspect: food
        expect:
          - thick toast heaped with mashed avocado and poached egg
          - a small cup of milky coffee with a leaf pattern
          - toast topped with mashed green avocado
        instead: [a glass jug of filter coffee beside pancakes]
    sources:
      - https://www.pressreader.com/australia/qantas/20190101/281513637241664
  - id: passata-day
    topic: family
    about: Italian Australian families bottle a year's tomato sauce in the garage or yard in late summer.
    names: [passata day, making passata, make passata, giorno della salsa]
    communities: [Italian]
    cues:
      - an Italian family bottles tomatoes in the garage
      - a nonna directs the yearly sauce making
      - relatives crush crates of tomatoes in the backyard
      - children put basil in bottles for sauce
      - la famiglia fa la salsa di pomodoro in garage
    when: [passata, tomatoes, nonna, nonno, sauce day, sugo, pomodoro]
    unless: [pie, sausage, pizza]
    scene: {who: An Italian family, does: holds its passata day, where: in a Melbourne suburb}
    context:
      - aspect: food
        expect: [crates of tomatoes and rows of bottles in a garage or yard]
        instead: [a factory bottling line]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people feeding tomatoes through a mill into a tub
          - people funnelling red sauce into bottles
          - people cutting heaps of tomatoes at a trestle table
        instead: [a crowd throwing tomatoes]
    sources:
      - https://www.sbs.com.au/food/article/2013/03/01/celebrate-passata-day
      - https://homemakeit.com.au/blogs/news/passata-day-its-childs-play
  - id: lunar-new-year
    topic: festivals
    about: Chinese and Vietnamese communities open the lunar year with lion dances, firecrackers and red envelopes.
    names: [Lunar New Year, Chinese New Year, Tết, 春节, 农历新年]
    communities: [Chinese, Vietnamese]
    cues:
      - lion dancers visit shops in Cabramatta
      - children receive red envelopes
      - Chinatown welcomes the new zodiac year
      - firecrackers go off for the Spring Festival
      - 唐人街舞狮过年
    when: [lion, dragon, red envelope, red packet, lunar, zodiac, firecracker, Spring Festival, lì xì, 舞狮, 红包, 过年]
    scene: {who: Crowds, does: celebrate Lunar New Year, where: in Cabramatta}
    context:
      - aspect: object
        expect:
          - red lanterns and red and gold decorations
          - small red envelopes with gold decoration
          - a furry lion costume with a huge head
        instead: [champagne and paper party hats]
        weight: 2
    behavior:
      - use: [lion-dancing]
        when: [lion, 舞狮, múa lân]
    sources:
      - https://www.openaustralia.org.au/debates/?id=2023-02-08.144.2
  - id: swimming-carnival
    topic: games
    about: Each summer schools race at the pool, and pupils cheer in the colours of their houses.
    names: [swimming carnival, swim carnival]
    cues:
      - pupils cheer their house at the pool
      - a school holds its yearly swimming races
      - students in house colours chant war cries
      - children race laps for house points
    when: [house colours, house points, their house, war cry, school swimming, swimming race, relay, freestyle]
    unless: [Olympic, surf, athletics]
    scene: {who: Students, does: cheer at their school swimming carnival}
    identity:
      - aspect: dress
        when: [cheer, chant, house, stand, costume, colour]
        expect: [groups of pupils each dressed all in one bright colour]
        instead: [pupils in blazers and ties]
    context:
      - aspect: setting
        expect: [a pool with lane ropes beside cheering schoolchildren]
        instead: [a parade of carnival floats]
        weight: 2
    sources:
      - https://gigijoergensen.wordpress.com/2017/02/17/svimming-carnival/
  - id: ocean-pool
    topic: everyday
    about: Many beaches of New South Wales have a seawater pool cut into the rocks.
    names: [ocean pool, ocean baths, Bondi Icebergs, Bronte Baths, Wylie's Baths]
    cues:
      - swimmers do laps in a pool beside the surf
      - waves break over a seaside pool at dawn
      - retirees take their morning swim in the sea baths
      - a winter swimming club meets at Bondi
    when: [laps, sea baths, seaside pool, tidal pool, saltwater pool, Icebergs, winter swimming]
    unless: [school, indoor, backyard]
    scene: {who: Swimmers, does: do morning laps in an ocean pool, where: in Sydney}
    context:
      - aspect: setting
        expect: [a swimming pool set in rocks with surf breaking beside it]
        instead: [an indoor pool, a hotel pool with loungers]
        weight: 2
    sources:
      - https://supercolossal.ch/2007/10/03/sydneys-ocean-pools/
  - id: barefoot-bowls
    topic: games
    about: Lawn bowls is played by club members in white, and by casual groups barefoot, drink in hand.
    names: [barefoot bowls, lawn bowls]
    cues:
      - friends roll bowls on the green with a beer
      - retirees play at the bowling club
      - workmates kick off their shoes at the bowlo
      - a bowl curves towards the jack
    when: [bowlo, bowls, bowling club, bowling green, the jack]
    unless: [cricket, tenpin, raffle, wicket]
    scene: {who: Friends, does: play barefoot bowls, where: on a Sunday afternoon}
    behavior:
      - aspect: action
        expect: [a person crouching to roll a bowl along flat mown grass, people holding bowls on a flat mown green]
        instead: [a person bowling at pins indoors, a person tossing steel balls on gravel]
        weight: 2
    sources:
      - http://meetmeinmontauktravel.blogspot.com/2012/04/barefoot-bowling-and-beer.html
  - id: state-of-origin
    topic: games
    about: Queensland's Maroons and the Blues of New South Wales meet in three rugby league matches each year.
    names: [State of Origin]
    cues:
      - Queensland plays New South Wales at rugby league
      - Maroons fans cheer at the stadium
      - friends watch the interstate league decider
      - the Blues run out for game one
    when: [Maroons, the Blues, Origin, interstate, cane toads, Queensland and New South Wales, Lang Park, Suncorp]
    scene: {who: Fans, does: cheer at a State of Origin match, where: in Brisbane}
    identity:
      - aspect: dress
        expect: [people in maroon or sky-blue rugby jerseys]
        instead: [players in helmets and shoulder pads]
        weight: 2
    behavior:
      - aspect: action
        when: [player, tackle, try, score]
        expect: [players without helmets tackling a runner with an oval ball]
        instead: [players kicking a round ball]
    sources:
      - https://nswrugbyleague.com.au/nsw-state-of-origin
      - https://saintsandheathens.wordpress.com/rugby-jerseys/origin-of-state-colours/
  - id: bush-dance
    topic: dance
    about: At a bush dance couples do the heel-and-toe polka and other set dances to fiddle, accordion and lagerphone.
    names: [bush dance, bush dancing, bushdance, heel and toe polka, woolshed dance]
    cues:
      - a country town dances in a hall to a bush band
      - pupils learn a settlers' folk dance
      - couples swing their partners in a shed
      - a caller leads a barn dance
    when: [bush band, barn dance, caller, polka, lagerphone, fiddle, swing their partners, Strip the Willow, country dance]
    scene: {who: Townspeople, does: join a bush dance, where: in a country hall}
    behavior:
      - aspect: action
        expect: [couples skipping sideways and swinging by the elbow in a shed or hall, a band with a fiddle and a bottle-top pole in a shed]
        instead: [people dancing alone under strobe lights]
        weight: 2
    sources:
      - https://www.bordermail.com.au/story/8318256/step-lively-gather-a-posse-for-some-ol-fashioned-fun-at-bush-dance/
  - id: swooping-season
    topic: everyday
    about: In spring nesting magpies swoop on cyclists, who fix cable ties to their helmets.
    names: [swooping season, magpie season]
    cues:
      - a magpie dives at a cyclist
      - a rider spikes her helmet against birds
      - a boy pedals through a magpie's territory in spring
      - a postie ducks a swooping bird
    when: [magpie, swoop, cable ties, zip ties, dive-bomb]
    unless: [Collingwood, feed]
    scene: {who: A cyclist, does: rides to work prepared for swooping season}
    identity:
      - aspect: dress
        when: [helmet, cable tie, zip tie, spike, prepared, protect]
        expect: [a cyclist in a helmet bristling with cable ties]
        instead: [a rider in a full motorcycle helmet]
        weight: 2
    context:
      - aspect: object
        when: [magpie, bird, dive, attack]
        expect: [a black and white bird diving at a person's head]
        instead: [a flock of pigeons]
    sources:
      - https://au.roocommunity.com/brace-yourself-swooping-season-has-arrived/
  - id: road-train
    topic: everyday
    about: Outback freight goes by trucks that pull three or more trailers.
    names: [road train, roadtrain]
    cues:
      - a huge truck thunders along an outback highway
      - a truckie hauls cattle across the Territory
      - a caravan pulls over for a long lorry
      - a freight truck crosses the Nullarbor
    when: [truck, truckie, lorry, trailers, freight, haul]
    unless: [city, food truck, fire, Sydney, Melbourne]
    scene: {who: A truck driver, does: hauls freight, where: along the Stuart Highway}
    context:
      - aspect: object
        expect: [a truck pulling three or more long trailers through flat scrub]
        instead: [a locomotive on rails]
        weight: 2
    sources:
      - https://www.stephenhudson.net/AU06/077RoadTrain.html
  - id: outback-wave
    topic: greetings
    about: Drivers who pass on a remote road greet each other by lifting a finger or two from the wheel.
    names: [outback wave, outback salute]
    cues:
      - two drivers acknowledge each other on an outback road
      - a farmer greets an oncoming ute
      - a driver lifts a finger from the steering wheel
      - travellers pass on a lonely highway
    when: [steering wheel, oncoming, passing driver, passing car, passing ute, drivers, lifts a finger, raises a finger]
    unless: [city, traffic, race]
    scene: {who: A farmer, does: greets an oncoming driver, where: on an outback road}
    behavior:
      - aspect: greeting
        expect: [a driver raising fingers from the top of the steering wheel]
        instead: [two people shaking hands]
        weight: 2
    sources:
      - http://heardaboutaustralia.blogspot.com/2006/07/introduction-to-outback-travel-wave.html
  - id: henley-on-todd
    topic: games
    about: Alice Springs holds its regatta on a dry riverbed, where crews run with bottomless boats.
    names: [Henley-on-Todd, Henley on Todd]
    cues:
      - teams race boats on a dry river
      - a regatta without water in Alice Springs
      - crews run through sand carrying their yacht
    when: [dry river, riverbed, Todd River, bottomless, waterless, without water]
    scene: {who: Teams, does: race at the Henley-on-Todd Regatta}
    behavior:
      - aspect: action
        expect: [people running over sand inside boat frames held at the waist]
        instead: [crews rowing on water]
        weight: 2
    sources:
      - https://australiantraveller.com/australia/australias-strangest-festivals-and-races
  - id: camel-races
    topic: games
    about: Outback towns race camels on dirt tracks in winter.
    names: [Camel Cup, camel race, camel racing]
    cues:
      - jockeys ride camels around an outback track
      - a crowd cheers galloping camels in Alice Springs
      - handlers lead camels to the starting line
    when: [camel, Boulia, Bedourie, Marree]
    unless: [Cable Beach, Broome, trek, tour, sunset]
    scene: {who: Riders, does: compete in the Camel Cup, where: in the outback}
    behavior:
      - aspect: action
        expect: [helmeted riders racing camels on a red dirt track, saddled camels with numbered cloths beside a dirt track]
        instead: [camels with small robot jockeys, horses racing on turf]
        weight: 2
    sources:
      - https://www.weekendnotes.com/crazy-australian-events/
  - id: twelve-apostles
    topic: landmarks
    about: Limestone stacks stand in the surf beside Victoria's Great Ocean Road.
    names: [Twelve Apostles, 12 Apostles, 十二门徒岩, 十二使徒岩]
    cues:
      - rock stacks rise from the sea by the Great Ocean Road
      - tourists watch the sunset at Port Campbell
      - waves pound tall limestone pillars
    when: [stacks, limestone, pillars, Port Campbell, Great Ocean Road]
    scene: {who: Visitors, does: look out at the Twelve Apostles}
    context:
      - aspect: setting
        expect: [tall golden rock stacks in surf beside sheer cliffs]
        instead: [statues of robed men, jungle-covered islets]
        weight: 2
        names: [Twelve Apostles sea stacks, Twelve Apostles rocks, 十二门徒岩, 十二使徒岩]
    sources:
      - https://travaa.com/place/twelve-apostles
  - id: welcome-to-country
    topic: greetings
    about: An Elder of the traditional owners opens a gathering by welcoming visitors to their Country, in a speech and often with smoke.
    names: [Welcome to Country]
    cues:
      - an Aboriginal elder welcomes visitors
      - traditional owners open an event
      - elders welcome a crowd to Country before a match
      - an elder welcomes delegates to her land before a conference
    when: [traditional owner, to Country, her Country, his Country, their Country, custodian, elder, Wominjeka]
    communities: [Aboriginal]
    scene: {who: An Aboriginal elder, does: gives a Welcome to Country, where: at a festival}
    behavior:
      - aspect: action
        expect:
          - an elder in a fur cloak or ochre paint addressing a gathering
          - an elder holding gum leaves or a smoking dish before guests
          - an elder speaking at a microphone before a quiet audience
        instead: [people pressing noses in greeting, a chief in a feathered war bonnet]
        weight: 2
    sources:
      - http://www.theage.com.au/entertainment/art-and-design/the-skins-of-the-father-uncle-aunt-and-sew-on-20121220-2bpax.html
  - id: pub-shout
    topic: etiquette
    about: At the pub each of a group takes a turn to shout, fetching a round of beers for the rest.
    names: [shout a round, shouts a round, my shout, your shout, his shout, her shout, whose shout, round of schooners]
    cues:
      - a man buys a round for his mates at the pub
      - it is her shout at the bar
      - a bloke brings the beers back to the table
      - mates take turns buying schooners
    when: [his shout, her shout, my shout, your shout, shout, a round, the round, schooner, middy, schooners, pots, pints]
    unless: [coffee, two-up, raffle, golf, cafe, ice cream, lunch]
    scene: {who: A man, does: shouts his mates a round, where: at the pub}
    behavior:
      - aspect: action
        expect:
          - a person carrying several glasses of pale beer at once
          - friends at a bar with tall handleless glasses of pale beer
        instead: [people raising litre steins, people drinking from red plastic cups]
        weight: 2
    sources:
      - https://allianceabroad.com.au/news/shouting-at-the-pub/
  - id: tradies
    topic: everyday
    about: Tradies work in fluorescent shirts and boots, and stop mid-morning for smoko.
    names: [tradie]
    cues:
      - builders stop for smoko on a building site
      - a sparky loads his ute
      - a road crew takes its morning break
      - workers eat lunch on a construction site
    when: [smoko, building site, construction site, worksite, sparky, brickie, road crew, hi-vis]
    unless: [shearer, stockman, office, wedding, beach]
    scene: {who: Tradies, does: stop for smoko, where: on a building site}
    identity:
      - aspect: dress
        expect:
          - workers in fluorescent orange or yellow shirts
          - workers in shorts and work boots
        instead: [men in hats with dangling corks]
        weight: 2
    sources:
      - https://www.workwearhub.com.au/blogs/news/what-is-hi-vis-clothing
      - https://kurungabaa.wordpress.com/2009/09/14/surfers-who-work-episode-7/
  - id: possum-skin-cloak
    topic: dress
    about: Peoples of the south-east sew cloaks from possum pelts and mark the skin side with the wearer's story.
    names: [possum skin cloak, possum-skin cloak, possum cloak]
    cues:
      - a Koorie elder wears a fur cloak
      - women burn designs into stitched pelts
      - a baby is wrapped in a cloak of pelts
      - an elder in a ceremonial cloak stands on a cliff
    when: [cloak, pelt, possum skin, possum fur]
    communities: [Aboriginal]
    scene: {who: An Aboriginal elder, does: wears a possum skin cloak, where: at a ceremony}
    context:
      - aspect: object
        names: [possum skin cloak]
        expect:
          - a cloak of stitched grey-brown fur pelts
          - stitched hide panels with burnt and ochre line designs
        instead: [a woven feather cloak, a fringed buckskin jacket]
        weight: 2
    sources:
      - https://museumsvictoria.com.au/article/the-timeless-and-living-art-of-possum-skin-cloaks
  - id: cultural-burning
    topic: everyday
    about: Traditional owners care for Country with small, cool fires that creep through the grass and spare the trees.
    names: [cultural burn, cool burn, fire-stick farming, firestick farming]
    cues:
      - Indigenous rangers light the grass early in the dry season
      - an elder teaches young people to burn Country
      - traditional owners walk beside a slow grass fire
      - Aboriginal rangers care for the land with fire
    when: [burn the grass, burn Country, fire stick, firestick, undergrowth, dry season, grass fire, with fire, drip torch, burn-off]
    unless: [bushfire, firefighter, campfire]
    communities: [Aboriginal]
    scene: {who: Aboriginal rangers, does: carry out a cultural burn, where: in the bush}
    context:
      - aspect: object
        expect: [low flames creeping through grass under unburnt gum trees]
        instead: [a wall of fire in the treetops]
        weight: 2
    sources:
      - https://www.creativespirits.info/aboriginalculture/land/aboriginal-fire-management
  - id: spear-fishing
    topic: everyday
    about: On the northern coast people wade the shallows and mangroves with a pronged spear for fish and mud crabs.
    cues:
      - a Yolngu man spears fish in the shallows
      - an elder teaches a boy to spear mud crabs
      - Aboriginal men hunt stingrays among the mangroves
      - a hunter wades along the shore with a spear
    when: [spear, woomera]
    unless: [speargun, diver, underwater, kangaroo, dance, desert, carve]
    communities: [Aboriginal, Yolngu]
    scene: {who: A Yolngu man, does: hunts mud crabs with a spear, where: in Arnhem Land}
    behavior:
      - aspect: action
        expect: [a person wading in shallows with a long thin spear]
        instead: [a diver in a wetsuit with a speargun]
        weight: 2
    sources:
      - http://www.pressreader.com/australia/the-weekend-australian-travel/20071201/281517926777150
  - id: book-week
    topic: festivals
    about: In August pupils and teachers come to school as characters from books and parade for the parents.
    names: [Book Week]
    cues:
      - children come to school dressed as book characters
      - pupils parade as their favourite storybook heroes
      - a school holds its costume parade in August
      - a teacher dresses up as a character from a picture book
    when: [book character, storybook, favourite character, favourite book, costume parade]
    scene: {who: Pupils, does: take part in the Book Week parade, where: at a primary school}
    identity:
      - aspect: dress
        expect: ['children dressed as wizards, pirates and storybook animals']
        instead: [children in blazers and ties]
        weight: 2
    sources:
      - https://www.thecourier.com.au/story/7873997/costumed-characters-celebrate-book-week-at-lucas-primary/
