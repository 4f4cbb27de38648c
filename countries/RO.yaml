format: 1
code: RO
name: Romania
written_by: model
reviewed_by: []
demonyms: [Romanian]
aliases: [România, Rumania, Roumania]
places: [Bucharest, București, Cluj, Cluj-Napoca, Timișoara, Iași, Brașov, Craiova, Sibiu, Oradea, Galați, Ploiești, Pitești, Bacău, Suceava, Sighișoara, Târgu Mureș, Baia Mare, Alba Iulia, Tulcea, Sinaia, Miercurea Ciuc, Transylvania, Wallachia, Maramureș, Oltenia, Muntenia, Dobrogea, Harghita, Székely Land, Constanța, Arad, Târgu Jiu, Târgoviște, Piatra Neamț, Botoșani, Buzău, Brăila, Satu Mare, Bistrița, Hunedoara, Sfântu Gheorghe, Sighetu Marmației, Săpânța, Breb, Viscri, Biertan, Horezu, Comănești, Ciocănești, Gura Humorului, Mamaia, Vama Veche, Lipscani, Transilvania, Ardeal, Bucovina, Apuseni, Covasna, Țara Oașului]
flags:
  - id: vampire
    kind: caricature
    shows: a vampire in a black cape
    unless: [vampire, Dracula, Vlad, Halloween, costume, strigoi]
  - id: fortune-teller
    kind: caricature
    shows: a fortune teller with a crystal ball or painted caravan
    unless: [fortune, caravan, crystal, tarot]
  - id: kokoshnik
    kind: intrusion
    shows: a tall fan-shaped jewelled kokoshnik headdress
    unless: [kokoshnik, Russian, Lipovan]
    topics: [dress, dance, weddings, festivals]
  - id: cyrillic-signs
    kind: intrusion
    shows: shop signs in Cyrillic letters
    unless: [Cyrillic, Russian, Serbian, Ukrainian, Lipovan]
    topics: [markets, everyday]
  - id: cart-in-the-city
    kind: caricature
    shows: a horse-drawn cart
    unless: [horse, cart, village, rural, countryside, farm]
    topics: [signs, greetings]
retired: [backgammon, luminatia, national-team-fans, prize-day]
customs:
  - id: greeting-friends
    topic: greetings
    about: Friends and relatives kiss on both cheeks or hug, and men shake hands. Some older men kiss a woman's hand.
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - two neighbours say hello
      - relatives meet after a long time
      - a family reunites at the station
      - friends say goodbye after a visit
      - two friends run into each other
      - două prietene se salută în parc
    when: [greeting, hello, goodbye, reunite, run into, bump into, cheek, se salută, se întâlnesc, se pupă, îmbrățișează]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: in a park}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - https://culturalatlas.sbs.com.au/romanian-culture/romanian-culture-greetings
  - id: introduction
    topic: greetings
    about: Introductions and business meetings open with a handshake.
    cues:
      - colleagues meet at the office
      - two people meet for the first time
      - a manager welcomes a client
      - a new employee meets the team
      - executives close a deal
      - business partners greet each other
    when: [colleague, business, client, manager, employee, executive, office, deal, first time, introduce, colegi, birou]
    unless: [phone, video call]
    scene: {who: Two colleagues, does: meet for the first time, where: in an office}
    behavior:
      - use: [handshake]
    sources:
      - https://culturalatlas.sbs.com.au/romanian-culture/romanian-culture-greetings
  - id: bread-and-salt
    topic: etiquette
    about: Honoured guests are met by hosts in folk dress with bread and salt.
    names: [bread and salt, pâine și sare]
    cues:
      - a village gives a dignitary a traditional welcome
      - hosts in folk costume welcome honoured guests
      - a ceremonial welcome for an official visitor
      - a president is greeted with a round loaf
      - a guest dips bread in salt on arrival
      - sătenii întâmpină oaspeții de seamă la poartă
    when: [loaf, salt, honoured guest, guest of honour, dignitary, delegation, official, president, traditional welcome, oaspeți, delegația]
    scene: {who: Villagers, does: give an honoured guest a traditional welcome, where: at the gate}
    context:
      - aspect: object
        expect:
          - a round loaf with salt held on a cloth or tray
        instead: [a flower garland placed around a neck]
        weight: 2
    behavior:
      - aspect: greeting
        expect: [a host holding out a round loaf on a cloth]
        then: [a guest breaking off bread and dipping it in salt]
      - aspect: greeting
        expect: [a host in an embroidered blouse holding out a round loaf]
        instead: [a person bowing with palms together]
        when: [welcome, greet, offer, receive, întâmpină]
    sources: ["https://www.hotelambient.ro/de/junii-brasovului/"]
  - id: visiting
    topic: etiquette
    about: Guests bring flowers, sweets or wine, and many take off their shoes at the door.
    cues:
      - guests arrive at a home
      - visitors come to a friend's flat
      - a host welcomes dinner guests at the door
      - someone arrives at a friend's home and says hello
      - a guest brings the hostess flowers
      - musafirii ajung la ușă cu flori
    when: [guest, visitor, host, hostess, slippers, hallway, invited, musafiri, în vizită, gazda]
    scene: {who: Guests, does: arrive for dinner, where: at a friend's flat}
    behavior:
      - aspect: action
        expect:
          - "a guest handing over flowers, sweets or a bottle"
          - people kissing on both cheeks at a door
          - people taking off their shoes in a hallway
          - a host handing a guest a pair of slippers
        instead: [people bowing to each other]
        when: [arrive, come, enter, door, hallway, step, slippers, shoes, bring, welcome, visit, ajung, ușă, intră]
    sources:
      - https://www.lonelyplanet.com/romania/targu-mures/practical-information/directory/etiquette/a/nar/facc3ad8-162d-448d-bb1e-4c328d50a4fe/360411
  - id: family-meal
    topic: dining
    about: A main meal often opens with sour soup and bread, followed by meat, stew or cabbage rolls with polenta or potatoes and pickles.
    cues:
      - a family has dinner at home
      - a family shares Sunday lunch
      - grandparents eat with their grandchildren
      - a guest joins the family table
      - a mother serves a home-cooked meal
      - relatives sit down to a long lunch
      - familia ia prânzul de duminică
    when: [dinner, lunch, supper, meal, eat, table, home-cooked, prânz, cina, la masă, mănâncă]
    unless: [pizza, breakfast, pasta, burger, Easter, Christmas, barbecue, cook, prepare]
    scene: {who: A family, does: has Sunday lunch, where: at home}
    context:
      - aspect: food
        expect:
          - bowls of soup with bread and sour cream
          - cabbage rolls or stew with yellow polenta
          - plates of meat with potatoes and pickles
        instead: [burgers and fries in cartons]
    behavior:
      - use: [knife-and-fork, spoon]
        when: [eating, mănâncă, prânz, cina]
    sources:
      - https://unbelievable-bucharest.com/top-romanian-foods/
  - id: tuica
    topic: dining
    about: Plum or other fruit brandy, țuică or the stronger pălincă, is offered in small glasses before a meal.
    names: [țuică, pălincă, horincă, tzuica, palinka, țuica, pălinca, 罗马尼亚李子酒, ツイカ, цуйка]
    cues:
      - a host pours homemade plum brandy
      - guests are welcomed with shots of fruit brandy
      - a grandfather offers his homemade spirit
      - men toast with plum brandy before a meal
      - bunicul toarnă rachiu de prune musafirilor
    when: [brandy, plum, spirit, shot, moonshine, toast, rachiu, noroc, păhărele]
    unless: [distil, distils, still, making, makes, cazan, distilling, distillery]
    scene: {who: A host, does: pours țuică for his guests, where: before a meal}
    context:
      - aspect: object
        names: [țuică]
        expect:
          - small glasses of clear or golden spirit beside a bottle
          - small clay cups beside a jug
        instead: [large mugs of beer, cocktails with straws]
        weight: 2
    behavior:
      - aspect: action
        expect: [people clinking tiny glasses of clear spirit]
        instead: [people clinking beer mugs]
        when: [toast, clink, cheers, health, drink, ciocnesc, noroc]
    sources:
      - https://issuu.com/adinaciurea/docs/booklet_final/8
  - id: sarmale
    topic: food
    about: Sarmale, meat and rice rolled in pickled cabbage or vine leaves, are served at every feast. A meatless kind is made for fasts.
    names: [sarmale, sărmăluțe, sarma, sarmalele, 罗马尼亚白菜卷, サルマーレ, 사르말레, сармале]
    cues: [cabbage rolls with sour cream, a grandmother rolls mince in pickled cabbage, bunica împachetează carne în foi de varză]
    when: [cabbage roll, stuffed cabbage, cabbage leaves, pickled cabbage, vine leaves, varză, foi de viță]
    scene: {who: A grandmother, does: serves sarmale, where: in her kitchen}
    context:
      - aspect: food
        names: [sarmale]
        expect: [small cooked cabbage rolls on a plate or in a pot (sarmale), small rolls of stuffed vine leaves, mince and rice being rolled in cabbage leaves]
        instead: [crisp fried spring rolls, a burrito]
        weight: 2
    sources:
      - https://welcome.festivalenescu.ro/?p=41
  - id: mamaliga
    topic: food
    about: Mămăligă is thick maize porridge, eaten with sheep's cheese and sour cream or beside stews.
    names: [mămăligă, mămăliguță, ママリガ, 머멀리거, мамалыга]
    cues: [maize porridge with sheep's cheese, polenta is turned onto a wooden board, țăranca răstoarnă ceaunul pe fund de lemn]
    when: [polenta, maize, cornmeal, corn porridge, mălai, ceaun]
    scene: {who: A woman, does: serves mămăligă, where: in a farmhouse}
    context:
      - aspect: food
        names: [mămăligă]
        expect:
          - a mound of yellow polenta on a board or plate
          - thick yellow porridge stirred in a pot
        instead: [white rice, corn on the cob]
        weight: 2
    sources:
      - https://viewer.joomag.com/scope-score-romania-handbook/0435978001448123908/p12
  - id: mici
    topic: food
    about: Mici are short uncased rolls of garlicky mince, grilled and eaten with mustard and bread.
    names: [mititei, ミティテイ, мититеи, mici la grătar, mici cu muștar, grill mici, eat mici, plate of mici, mici with mustard]
    cues:
      - short rolls of mince on a grill
      - grilled garlic meat rolls with mustard
      - friends barbecue on 1 May
      - a market stall serves grilled mince rolls
      - prietenii fac grătar de 1 Mai
    when: [grill, barbecue, mustard, mince, skinless sausage, May 1, 1 May, grătar, muștar, mici]
    unless: [copii, copiii, copiilor, mari]
    scene: {who: A man, does: grills mici, where: at a picnic}
    context:
      - aspect: food
        names: [mititei]
        expect:
          - short grilled rolls of minced meat (mici)
        instead: [round burger patties, hot dogs in buns]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person turning short rolls of mince on a smoky grill
          - a person dipping a grilled meat roll in mustard
        instead: [a person flipping burger patties]
        when: [grill, barbecue, turn, cook, dip, mustard, grătar, frige]
    sources:
      - https://welcome.festivalenescu.ro/?p=41
  - id: papanasi
    topic: food
    about: Papanași are cheese doughnuts, usually fried, topped with a small ball, sour cream and jam.
    names: [papanași, パパナシ, 파파나시, папанаши]
    cues: [cheese doughnuts with sour cream and jam, a fried dessert topped with a small ball]
    when: [doughnut, donut, dessert, gogoși, dulceață]
    scene: {who: A waiter, does: serves papanași, where: in a restaurant}
    context:
      - aspect: food
        names: [papanași]
        expect:
          - fried doughnuts covered with sour cream and dark berry jam
        instead: [doughnuts with pink icing and sprinkles, a stack of pancakes]
        weight: 2
    sources:
      - https://welcome.festivalenescu.ro/?p=41
  - id: baptism
    topic: family
    about: Orthodox babies are baptised by immersion, with godparents holding a large decorated candle.
    names: [botez, baptism, christening, botezul]
    cues:
      - a baby is christened
      - godparents bring a baby to church
      - a priest baptises an infant
      - a priest dips a baby in the font
      - preotul scufundă pruncul în cristelniță
    when: [baptise, baptize, christen, font, godparent, immerse, cristelniță, botează, nașii]
    unless: [Hungarian, Székely, Catholic, Reformed, Baptist, Pentecostal, adult, river, party, first birthday, turns one]
    communities: [Orthodox]
    scene: {who: A family, does: attends a baby's baptism, where: in a church}
    identity:
      - aspect: role
        expect: [a priest in gold-embroidered vestments]
        instead: [a preacher in a business suit]
    context:
      - aspect: object
        expect: [a large metal font with tall decorated candles]
        instead: [an adult being dipped in a pool]
        weight: 2
        when: [font, candle, cristelniță]
    behavior:
      - aspect: action
        expect: [a priest lowering a baby into a large metal font]
        instead: [an adult being dipped in a pool]
        when: [clergy, font, dip, water, immerse, baptise, baptize, cristelniță, botează, preotul]
    sources:
      - http://timnancyadventures.blogspot.com/2007/01/botez.html
  - id: place-of-worship
    topic: religion
    about: Most people are Orthodox. Transylvania also has Catholic, Reformed, Unitarian and Lutheran churches, and Dobrogea has mosques.
    cues:
      - a place of worship
      - worshippers at a religious service
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
      - people pray together at a service
      - credincioșii stau la slujba de duminică
    when: [worship, worshipper, religious service, house of prayer, believer, pray, church, liturgy, biserică, slujbă, credincioși]
    unless: [home, meal, mosque, synagogue, grave]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a church with frescoes and a gilded screen of icons
          - a church with small towers and crosses
          - a wooden church with a tall shingled spire
          - a whitewashed church with a pulpit and pews
        instead: [a church with candy-striped onion domes]
    sources:
      - https://lufuweddings.co.uk/blog/capturing-timeless-moments-baptism-traditions-in-romania-from-blessings-to-memories-baptism-traditions-in-romania
  - id: easter
    topic: festivals
    about: Orthodox Easter begins with candles lit at midnight. Families knock red eggs and eat lamb and cozonac, and Bukovina is known for patterned eggs.
    names: [Easter, de Paști, ouă roșii, masa de Paște, ziua de Paște, dimineața de Paște]
    cues:
      - a family celebrates Easter
      - a family shares lamb after the Lenten fast
      - villagers bring baskets of food to be blessed
      - a mother dyes eggs on Holy Thursday
      - mama vopsește ouăle în Joia Mare
    when: [lamb, Lenten fast, basket, Holy Thursday, dye, miel, drob, pască, vopsește, de Paște, Paștele]
    unless: [sprinkling, locsolás, bunny, Hungarian, Székely, Monday, Sunday before, week before, midnight, miezul nopții, knock, crack, tap, ciocnesc, get dressed, gets dressed, getting dressed, dresses for, se îmbracă, se gătește, traffic, airport, aeroport]
    scene: {who: A family, does: celebrates Easter, where: in their village}
    context:
      - aspect: object
        expect:
          - red-dyed or finely patterned eggs
          - a night crowd holding lit candles outside a church
          - baskets of bread and eggs set out for blessing
        instead: [plastic eggs scattered on a lawn]
        weight: 2
    sources:
      - http://erasmusinromania.blogspot.com/2009/05/romanian-holidays-and-traditions.html
  - id: martisor
    topic: festivals
    about: On 1 March people give small charms on a twisted red and white cord, mostly to women but in parts of Moldavia to men.
    names: [mărțișor, mărțișoare, mărțișorul, 三月节, マルツィショール, мэрцишор]
    cues:
      - a charm on red and white string is given
      - a boy gives his teacher a token on 1 March
      - a man gives colleagues gifts on 1 March
      - stalls sell spring charms in late February
      - a girl ties a red and white thread to a tree
      - băiatul îi prinde mamei un șnur alb și roșu în piept
      - people exchange the customary gifts of the first of March
    when: [March 1, 1 March, first of March, red and white, charm, trinket, string, 1 Martie, șnur, March first, March 1st, 1st of March, întâi martie]
    scene: {who: A boy, does: gives his mother a mărțișor, where: on the first of March}
    context:
      - aspect: object
        names: [mărțișor]
        expect:
          - a small charm on a twisted red and white cord
          - a red and white string with tassels
        instead: [a heart-shaped box of chocolates]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pinning or handing over a tiny red and white charm, a person tying a red and white cord on a wrist or branch]
        instead: [a person handing over a heart-shaped box]
        when: [give, pin, hand, offer, present, tie, dăruiește, oferă, prinde]
    sources:
      - http://erasmusinromania.blogspot.com/2009/05/romanian-holidays-and-traditions.html
  - id: christmas
    topic: festivals
    about: At Christmas carollers go from door to door, some with a star, and families share sarmale and cozonac by the tree.
    names: [Christmas, Crăciun]
    cues:
      - a family celebrates Christmas
      - relatives gather on Christmas Eve
      - a family has dinner on 25 December
      - children decorate the tree on 24 December
    when: [December 25, 25 December, December 24, 24 December, tree, bradul, Ajun]
    unless: [pig, Ignat, house to house, door to door, bear, bearskin, bear dance]
    context:
      - aspect: object
        expect:
          - children carrying a decorated star on a pole
          - a decorated Christmas tree
          - a table with cabbage rolls and swirled sweet bread
        cultural: false
    sources:
      - http://artline.ro/Christmas-traditions-in-Romania-22405-2-n.html
  - id: bear-dance
    topic: festivals
    about: Around New Year, troupes in Moldavia, notably at Comănești, dance in bear pelts with red tassels.
    names: [bear dance, jocul ursului, dansul ursului, 熊舞, 熊踊り]
    cues: [dancers in bear hides parade to drums, a winter troupe dressed as bears, cete îmbrăcate în piei de urs joacă pe uliță]
    when: [bear, bearskin, pelt, Comănești, urs, urși]
    unless: [forest, wild, sanctuary, cub]
    scene: {who: A troupe, does: performs the bear dance, where: in Bacău county}
    identity:
      - aspect: dress
        names: [jocul ursului, dansul ursului]
        expect:
          - dancers wearing whole bear pelts with big red tassels
        instead: [a live bear on a chain, a cartoon mascot costume]
        weight: 2
    behavior:
      - aspect: action
        expect: [people in bear pelts stamping and swaying to drums]
        instead: [a lion dance with two dancers under one cloth]
        when: [dancing, procession, drum, stamp, perform, joacă, dansează]
    sources:
      - https://cherishyourpastetwinning.blogspot.com/2021/12/new-years-eve-championships-plowman.html
  - id: wedding
    topic: weddings
    about: A civil ceremony is usually followed by a church one, where Orthodox couples are crowned, and a long party with ring dances.
    names: [nuntă, nunta]
    cues:
      - a wedding
      - a couple gets married
      - a bride and groom celebrate with guests
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
      - mirii sunt felicitați de nuntași
    when: [wedding, marry, bride, groom, newlywed, mireasa, mirele, mirii]
    unless: [Muslim, Tatar, anniversary, proposal, Roma, shave, shaving]
    scene: {who: A couple, does: gets married, where: with their families around them}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown and a groom in a suit
          - a couple in embroidered white folk costume
          - a bride and groom wearing metal crowns
        instead: [a bride in a red sari]
    sources: ["https://it-eok.blogspot.com/2012/11/obiceiuri-si-traditii-de-respectat-la_3494.html"]
  - id: orthodox-crowning
    topic: weddings
    about: In the Orthodox rite the priest crowns the couple, who circle the table with their godparents.
    names: [Orthodox wedding, cununia religioasă]
    cues:
      - a priest crowns the bride and groom
      - a crowned couple circles the church table
      - a couple marries in an Orthodox church
      - godparents hold tall candles beside the couple
      - preotul pune cununiile pe capul mirilor
    communities: [Orthodox]
    when: [crown, church, priest, Orthodox, altar, Isaiah, cununii, cununie, pirostrii, biserică]
    scene: {who: A couple, does: has an Orthodox wedding, where: in Iași}
    identity:
      - aspect: dress
        names: [cununia religioasă]
        expect: [a bride and groom wearing ornate metal crowns]
        weight: 2
        when: [crown, clergy, ceremony, altar, marry, circle, Orthodox wedding, cununii, cununia, pirostrii]
    context:
      - aspect: setting
        expect:
          - a church with icons and a priest in vestments
        instead: [a flower arch on a beach]
    behavior:
      - aspect: action
        expect: [a priest placing crowns on a bride and groom, a crowned couple walking hand in hand around a table]
        when: [crown, clergy, circle, table, Isaiah, cununiile, preotul]
    sources:
      - https://eatsip365.com/key-customs-of-the-romanian-orthodox-church
  - id: funeral
    topic: funerals
    about: Nearly everyone is buried. Orthodox mourners hold candles and share colivă, a sweet wheat dish, in memory of the dead.
    names: [înmormântare, priveghi]
    cues:
      - a funeral
      - mourners walk to the cemetery
      - a family buries a relative
      - friends pay their last respects
      - mourners console a widow at the funeral
      - a village buries one of its elders
      - relatives keep vigil beside a coffin
      - satul merge în urma sicriului
    when: [funeral, coffin, mourner, respects, widow, vigil, wake, sicriu, cortegiu, mort]
    unless: [Muslim, Jewish, Tatar]
    scene: {who: Mourners, does: attend a funeral, where: in a village}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: object
        expect:
          - an open coffin with candles and a priest
          - "a procession with a cross, banners and wreaths"
          - "a grave marked by a cross, with lit candles"
        instead: [a burning wooden pyre]
        when: [coffin, clergy, wake, vigil, sicriu, cimitir]
    behavior:
      - aspect: action
        expect:
          - mourners holding thin lit candles around a coffin
          - mourners walking slowly behind a priest and a coffin
        instead: [people standing around a burning pyre]
        when: [coffin, wake, vigil, sicriu, priveghi]
    sources:
      - https://basicfunerals.ca/cultural-funerals/orthodox-funerals/romanian-orthodox-funerals/
  - id: folk-dress
    topic: dress
    about: Folk dress centres on an embroidered white shirt with woven aprons or white trousers. Hungarian and Saxon communities have costumes of their own.
    names: [port popular, costum popular, costume populare]
    cues:
      - people in traditional dress
      - a couple poses in folk costume
      - villagers wear their festive costumes
      - a family dresses in village costume for church
      - children wear folk costume for a celebration
    when: [traditional dress, folk costume, festive costume, village costume, national costume, traditional clothes, costume, straie, dressed for church]
    unless: [Roma, Tatar, Lipovan, Saxon]
    scene: {who: A couple, does: poses in traditional dress, where: in a village}
    identity:
      - aspect: dress
        names: [port popular]
        expect:
          - a white embroidered blouse with a woven apron or wrap skirt
          - a belted white shirt with white trousers and a waistcoat
          - a red and black striped skirt with a bodice
          - an embroidered sheepskin waistcoat
        instead: [lederhosen and a feathered hat, a ruffled flamenco frock]
        weight: 2
    sources:
      - http://www.eliznik.org.uk/RomaniaPortul/parade/mara1.htm
  - id: ie
    topic: dress
    about: The ie is a light white blouse with embroidered shoulders and sleeves, now also worn with jeans.
    names: [altiță, traditional blouse, embroidered blouse, ie românească, ia românească, Romanian blouse]
    cues: [a white blouse with stitched shoulders, a woman embroiders the sleeves of a folk shirt, o femeie coase mânecile unei cămăși cu altiță]
    when: [blouse, folk shirt, sleeve, embroider, ie, iie, cămașă]
    scene: {who: A woman, does: wears a traditional blouse, where: in a park}
    identity:
      - aspect: dress
        names: [ie românească, altiță]
        expect: [a loose white blouse with geometric embroidery on the sleeves]
        instead: [a plain office shirt, a laced corset]
        weight: 2
        when: [wear, dressed, pose, walk, woman in, girl in, poartă, îmbrăcată]
    context:
      - aspect: object
        expect: [fine white cloth with dense bands of geometric stitching]
        instead: [a sewing machine stitching denim]
    sources: ["https://docslib.org/doc/4973208/national-inventory-of-active-intangible-cultural-heritage-elements"]
  - id: folk-dance
    topic: dance
    about: The hora and sârba are danced in a ring or line. Transylvania favours turning couple dances and men's boot-slapping ones.
    names: [hora, sârba, învârtita, horă, 霍拉舞, хора]
    cues:
      - a traditional dance
      - villagers dance at a festival
      - a folk ensemble performs
      - people join hands and dance in a ring
      - dancers circle with arms on shoulders
      - sătenii se prind în joc duminica
    when: [dancing, ring, circle, join hands, ensemble, joc, joacă, dansează, ansamblu]
    unless: [căluș, Roma]
    scene: {who: Villagers, does: perform a traditional dance, where: on a green}
    identity:
      - aspect: dress
        expect: [dancers in white embroidered blouses and woven aprons, dancers in belted white shirts and waistcoats]
        instead: [dancers in ruffled flamenco frockes, dancers in lederhosen]
        when: [performance, ansamblu, scenă]
    behavior:
      - aspect: action
        names: [sârba, hora dance, dance the hora, dancing the hora]
        expect:
          - people dancing hand in hand in a ring
          - a line of dancers in woven aprons with arms on shoulders
          - men in folk costume leaping and slapping their boots
        instead: [a flamenco dancer, a belly dancer]
        weight: 2
    sources:
      - https://viewer.joomag.com/erasmus-project/0651560001480009013/p7
      - http://somesul-napoca.romanianfolkart.ro/repertoriuen.htm
  - id: calus
    topic: dance
    about: The căluș is a Whitsun dance of the south, by men in white with sticks, bells and ribboned hats.
    names: [căluș, călușari, călușul, călușarii]
    cues: [men with sticks and bells leap at Whitsun, a ritual stick dance from Oltenia, flăcăii joacă cu bâte de Rusalii]
    when: [stick, Whitsun, Pentecost, Oltenia, ritual dance, bells, Rusalii, bâte]
    scene: {who: A troupe, does: dances the căluș, where: in Oltenia}
    identity:
      - aspect: dress
        names: [călușari, călușul]
        expect:
          - dancers in white with crossed sashes, ribboned hats and sticks
        instead: [dancers in black coats with daggers]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - men in white leaping and stamping with raised sticks
          - feet in leather sandals with bells and spurs stamping
        instead: [men squatting and kicking with folded arms]
        when: [dancing, leap, stamp, jump, perform, joacă, sar, dansează]
    sources:
      - http://unescoinromania.ro/traditions/37-romanian-objectives-of-unescos-intangible-heritage.html
  - id: folk-music
    topic: music
    about: A taraf, often of Roma musicians, is led by violin with accordion, cimbalom and bass. Panpipes and brass bands are also widespread.
    names: [taraf, lăutari, lăutarii, țambal]
    cues:
      - musicians play traditional music
      - a folk band plays at a feast
      - a musician plays a traditional instrument
      - fiddlers play for guests at a table
      - muzicanții cântă la masă cu vioara și acordeonul
    when: [musician, band, fiddler, violin, cimbalom, panpipe, pan flute, folk music, traditional music, vioară, nai]
    scene: {who: A band, does: plays traditional music, where: in a courtyard}
    identity:
      - aspect: dress
        expect: [musicians in white embroidered shirts or dark waistcoats]
        instead: [musicians in sombreros, musicians in kilts]
        when: [performance, ansamblu, scenă]
    behavior:
      - aspect: action
        names: [taraf, lăutari]
        expect:
          - musicians playing violins with an accordion and a double bass
          - a musician striking a table of strings with hammers
          - a musician blowing a curved row of panpipes
          - a fiddler in a waistcoat playing beside a table of guests
        instead: [a triangular balalaika, electric guitars]
    sources:
      - https://delirivmcordia.wordpress.com/tag/geamparale/
  - id: market
    topic: markets
    about: Growers sell vegetables, white cheese and pickles from rows of counters in the piață.
    cues:
      - people shop at a market
      - a farmer sells vegetables at a stall
      - a busy food market
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
      - bunica cumpără legume din piață
    when: [market, stall, stallholder, vendor, trader, piață, tarabă, precupeață]
    unless: [supermarket, stock, Christmas, flea, flower, clothes, antique, livestock, flori, haine, vechituri]
    context:
      - aspect: setting
        expect:
          - counters heaped with tomatoes, peppers and cabbages
          - a covered hall with rows of produce stalls
          - a counter with blocks of white cheese
        instead: [a desert bazaar with sacks of spices]
        cultural: false
    sources: ["http://greenvogueandglam.blogspot.com/2015/06/day-4-thegreatromanianadventure.html"]
  - id: street
    topic: signs
    about: Signs use Latin letters with ă, â, î, ș and ț, and are also in Hungarian in parts of Transylvania.
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a row of storefronts
      - people walk past shopfronts in town
    when: [shop, storefront, shopfront, sign, high street, magazine, firme]
    scene: {where: A city street with shops and signs}
    context:
      - aspect: script
        expect: [shop signs in Romanian in Latin letters]
        instead: [signs in Cyrillic letters, signs in Arabic script]
        weight: 2
    sources: ["https://adventureshereandthere.blogspot.com/2012/05/morning-adventure.html"]
  - id: village-house
    topic: homes
    about: Village houses range from porched cottages and Maramureș timber homes with carved gates to Saxon rows and reed-roofed delta houses.
    cues:
      - a traditional house
      - an old farmhouse in a village
      - a room in a traditional home
      - grandparents live in an old village home
      - o casă bătrânească cu prispă
    when: [farmhouse, cottage, traditional house, village house, village home, traditional home, porch, carved gate, prispă, casă țărănească]
    unless: [apartment]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        expect:
          - a whitewashed cottage with a wooden porch
          - a timber house with a steep shingled roof
          - a tall carved wooden gate
          - pastel houses with tiled roofs and arched gateways
        instead: [a dark Gothic mansion]
        when: [traditional, old, outside, gate, porch, yard, farmhouse, cottage, prispă, poartă]
      - aspect: setting
        expect: [a room hung with woven rugs and towels draped over painted plates]
        instead: [a dark Gothic hall]
        when: [guest room, best room, traditional room, rug, odaie, camera bună, interior]
    sources: ["http://sarahshuckburgh.com/Europe/romania.html"]
  - id: haymaking
    topic: everyday
    about: In hill villages hay is still cut and stacked by hand around a pole.
    names: [haymaking]
    cues:
      - villagers make hay
      - a farmer mows a meadow with a scythe
      - a family rakes hay on a hillside
      - farmers build a stack of dried grass
      - țăranii cosesc și strâng fânul
    when: [hay, scythe, mow, rake, pitchfork, meadow, fân, coasă, căpiță, haystack]
    unless: [tractor, baler]
    scene: {who: A family, does: makes hay, where: in Maramureș}
    context:
      - aspect: object
        expect: [tall rounded haystacks built around poles, a wooden horse cart piled with loose hay, wooden rakes or scythes in a mown hill meadow]
        instead: [a combine harvester]
    behavior:
      - aspect: action
        expect: [people mowing with scythes or forking hay onto a tall stack, people turning cut grass with wooden rakes]
        instead: [a person driving a baler]
        when: [mow, scythe, fork, pitchfork, turn, raking, make hay, cut, build, cosesc, cosește, strâng, întorc]
    sources: ["http://www.hayinart.com/003026.html"]
  - id: bran-castle
    topic: landmarks
    about: Bran is a medieval castle on a rock near Brașov, with pale walls and red roofs. Its link to Dracula is a later tourist one.
    names: [Bran Castle, Castelul Bran, 布朗城堡, ブラン城, 브란성, замок Бран, castillo de Bran]
    cues: [Dracula's castle on its rock, a medieval castle near Brașov]
    when: [Dracula, Bran, castle, castel]
    scene: {where: Bran Castle on an autumn day}
    context:
      - aspect: setting
        names: [Bran Castle, Castelul Bran, 布朗城堡, ブラン城, 브란성]
        expect:
          - a pale castle with red-tiled towers on a wooded rock
          - a whitewashed castle courtyard with timber galleries
        instead: [a black Gothic castle with spikes and bats]
        weight: 2
    sources:
      - https://myedmondsnews.com/2024/11/travel-notes-romanias-castles-and-painted-monasteries/
  - id: palace-of-parliament
    topic: landmarks
    about: The Palace of the Parliament in Bucharest is a huge stepped block of pale stone begun under Ceaușescu.
    names: [Palace of the Parliament, Palace of Parliament, Casa Poporului, Palatul Parlamentului, 罗马尼亚议会宫, 国民の館, 인민궁전, Дворец Парламента]
    cues: [the huge communist-era palace of Bucharest, Ceaușescu's giant government building]
    when: [parliament, Ceaușescu, palace, government building]
    scene: {where: The Palace of the Parliament seen from the boulevard}
    context:
      - aspect: setting
        names: [Casa Poporului, Palatul Parlamentului]
        expect:
          - a huge stepped pale stone palace with a flat roof
          - a vast marble hall with columns and chandeliers
        instead: [a domed Gothic parliament beside a river]
        weight: 2
    sources:
      - https://myedmondsnews.com/2024/11/travel-notes-romanias-castles-and-painted-monasteries/
  - id: painted-monasteries
    topic: religion
    about: Monastery churches in Bukovina, such as Voroneț and Sucevița, are frescoed outside as well as inside.
    names: [Voroneț, Sucevița, Moldovița, painted monastery, painted monasteries, 沃罗内茨修道院, Воронец]
    cues: [a Bukovina church frescoed on the outside, nuns walk past blue exterior frescoes]
    communities: [Orthodox]
    when: [fresco, frescoed, Bukovina, Bucovina, painted church, fresce]
    scene: {where: Voroneț monastery in summer}
    context:
      - aspect: setting
        names: [Voroneț, Sucevița]
        expect:
          - a church with frescoed outer walls under a wide roof
          - a church interior covered in frescoes
        instead: [a white church with golden onion domes]
        weight: 2
    sources:
      - https://tripcook.com/articles/travelarticles--romania-travel-stories-and-advice_157
  - id: national-day
    topic: festivals
    about: "1 December marks the 1918 union with parades and tricolour flags."
    names: [Great Union Day, National Day, Ziua Națională]
    cues:
      - a military parade on 1 December
      - crowds celebrate the union in Alba Iulia
      - a town celebrates on 1 December
      - children wave flags on the national holiday
      - parada de 1 Decembrie pe sub Arcul de Triumf
    when: [December 1, 1 December, national holiday, Alba Iulia, tricolour, flag, 1 Decembrie, tricolor, paradă]
    scene: {who: A crowd, does: celebrates Great Union Day, where: in a square}
    context:
      - aspect: object
        expect: ["blue, yellow and red flags or ribbons"]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect:
          - soldiers marching in ranks past a crowd with tricolour flags
          - "people waving blue, yellow and red flags"
        instead: [dancers on carnival floats]
        when: [procession, flag, soldier, celebrate, paradă, defilează]
    sources: ["https://acearchive.org/public-holidays-in-romania"]
  - id: boboteaza
    topic: religion
    about: "On 6 January Orthodox priests bless water, and swimmers race for a cross thrown into it."
    names: [Bobotează, Epiphany]
    cues:
      - men dive into icy water for a cross
      - a priest blesses water on 6 January
      - people queue for holy water in January
      - a priest blesses a home with basil in January
      - tinerii sar în apa rece după cruce
    communities: [Orthodox]
    when: [January 6, 6 January, holy water, icy, dive, cross, basil, agheasmă, cruce, 6 ianuarie]
    scene: {who: Villagers, does: mark Bobotează, where: by a river}
    identity:
      - aspect: role
        expect: [a priest in gold-embroidered vestments]
        instead: [a monk in orange robes]
        when: [clergy, bless, preot, preotul]
    behavior:
      - aspect: action
        expect:
          - a priest sprinkling water with a bunch of basil
          - men swimming after a wooden cross in icy water
          - people queuing with bottles for holy water
        instead: [children parading in paper crowns]
    sources:
      - https://www.dordecasa.co.uk/how-the-epiphany-is-celebrated-in-romania/
  - id: coliva
    topic: funerals
    about: "The dead are remembered with colivă, sweet boiled wheat, and loaves blessed and given away."
    names: [colivă, parastas, pomană, coliva, pomenire]
    cues:
      - a memorial service with sweet boiled wheat
      - women give out food in memory of the dead
      - a family marks forty days after a death
      - a widow decorates boiled wheat with a cross
      - femeile împart colaci pentru sufletul morților
    when: [memorial, forty, fortieth, wheat, alms, in memory, souls, give out, patruzeci de zile, grâu, colaci]
    unless: [porcului, pig]
    communities: [Orthodox]
    scene: {who: A family, does: holds a parastas, where: at church}
    context:
      - aspect: food
        names: [colivă]
        expect:
          - a flat wheat cake decorated with a cross
          - braided loaves with thin lit candles
          - small cups of sweet boiled wheat
        instead: [painted sugar skulls]
    behavior:
      - aspect: action
        expect: [people lifting and swaying a tray of food with candles, people handing out food with thin lit candles]
        instead: [people burning paper money]
        when: [lift, hand, service, share, give, alms, sway, împart, ridică]
    sources:
      - "https://iipix.com/romania/funeral/files/final_commemoration.html"
      - "https://en.wikisource.org/wiki/Page:Folklore1919.djvu/111"
  - id: cozonac
    topic: food
    about: "Cozonac is a sweet feast-day loaf swirled with walnut, cocoa or poppy seed."
    names: [cozonac, cozonaci, cozonacul, コゾナック, козонак]
    cues:
      - a sweet loaf swirled with walnut
      - a grandmother bakes braided holiday bread
      - a woman kneads sweet dough before the holidays
      - bunica frământă aluatul dulce de sărbători
    when: [sweet bread, sweet loaf, walnut, sweet dough, braided, holiday bread, knead, nucă, frământă]
    scene: {who: A grandmother, does: slices cozonac, where: in her kitchen}
    context:
      - aspect: food
        names: [cozonac, cozonaci]
        expect: [a golden loaf with a dark swirl inside, braided loaves in baking tins, soft yellow dough being kneaded or rolled with walnut filling]
        instead: [a frosted layer cake]
    sources:
      - https://dmcbulgaria.bg/2024/09/26/romanian-local-food/
  - id: egg-tapping
    topic: festivals
    about: At Easter two people knock red eggs together with the Paschal greeting.
    names: [ciocnitul ouălor, ciocnesc ouă, egg tapping]
    cues:
      - relatives knock red eggs together at the Easter meal
      - two children see whose egg cracks first
      - a man taps his dyed egg against another
      - relatives exchange the Easter greeting over eggs
      - a family cracks eggs at Easter breakfast
    when: [knock, tap, crack, whose egg, clink, Christ is risen, ciocnesc, Hristos a înviat]
    scene: {who: Relatives, does: start their Easter breakfast with the eggs}
    behavior:
      - aspect: action
        expect: [two people knocking red eggs together]
        instead: [children unwrapping chocolate eggs]
        weight: 2
    sources:
      - https://bringtheworldhistruth.wordpress.com/2014/04/23/easter-romanian-style/
  - id: carolling
    topic: festivals
    about: "Groups sing carols at each door on 24 December and are given ring breads, nuts or money."
    names: [colindat, colindă, cu colindul, cu steaua, colinde, colindători, colindătorii, go carolling, sing carols, carol singer, caroller, caroler]
    cues:
      - carollers visit the neighbours on 24 December
      - young singers are given nuts and ring breads at the gate
      - children go from house to house on Christmas Eve
      - young men sing carols at a neighbour's gate
      - copiii cântă la poartă în Ajunul Crăciunului
      - children go from house to house at Christmas
      - singers go door to door on Christmas Eve
    when: [carol, caroller, caroler, house to house, door to door, sing, star, Ajun, steaua]
    unless: [concert, choir, church, stage]
    scene: {who: Children, does: go carolling, where: in a village}
    identity:
      - aspect: dress
        expect: ["carollers in fur hats, sheepskins or winter coats"]
        instead: [carollers in top hats and bonnets]
    behavior:
      - aspect: action
        expect: [a group in winter clothes singing at a door or gate, children carrying a decorated star on a pole]
        weight: 2
    sources:
      - http://unescoinromania.ro/traditions/37-romanian-objectives-of-unescos-intangible-heritage.html
  - id: capra
    topic: festivals
    about: At New Year a dancer in a ribboned goat costume clacks its wooden jaw.
    names: [jocul caprei, goat dance, dansul caprei]
    cues:
      - a ribboned goat mask dances at New Year
      - a dancer clacks a wooden goat's jaw
      - a troupe brings a costumed goat to each yard
      - flăcăii umblă cu capra de Anul Nou
    when: [goat, wooden jaw, capra, capră]
    unless: [herd, milk, cheese, pasture]
    scene: {who: Villagers, does: perform the goat dance, where: in a yard}
    identity:
      - aspect: dress
        names: [jocul caprei, dansul caprei]
        expect: [a ribbon-covered costume with a horned wooden goat head (capra)]
        instead: [a lion dance costume]
        weight: 2
    behavior:
      - aspect: action
        expect: [a dancer in a goat costume hopping among musicians]
        instead: [people herding live goats]
        when: [dancing, perform, clack, hop, joacă]
    sources:
      - https://cherishyourpastetwinning.blogspot.com/2021/12/new-years-eve-championships-plowman.html
  - id: sorcova
    topic: festivals
    about: On 1 January children tap adults with a flowered stick and wish them health.
    names: [sorcova, sorcovă, sorcovesc]
    cues:
      - children tap elders with a paper-flower wand
      - children wish their grandparents health on 1 January
      - a child visits neighbours on New Year's morning
      - a girl recites wishes with a flowered stick
      - copiii le urează bunicilor în dimineața de Anul Nou
    when: [wand, stick, paper flower, January 1, 1 January, New Year's morning, New Year's Day, 1 ianuarie]
    scene: {who: A child, does: visits with the sorcova, where: on 1 January}
    context:
      - aspect: object
        names: [sorcova]
        expect: [a stick covered in bright paper flowers (sorcova)]
        weight: 2
    behavior:
      - aspect: action
        expect: [a child tapping an adult with a flowered stick]
        instead: [a child bowing for a red envelope]
        when: [tap, wish, recite, visit, sing, touch, urează, sorcovesc, sorcovește]
    sources:
      - https://pdfcoke.com/documents/de-stejar-irina-wqzmre41wq30
  - id: taierea-motului
    topic: family
    about: "Godparents cut a lock of the one-year-old's hair, and the child picks objects from a tray."
    names: [tăierea moțului, ruperea turtei]
    cues:
      - godparents cut a baby's first lock of hair
      - a baby picks objects from a tray
      - godparents hold the rite for a first birthday
      - a baby turns one and the godparents come
      - a toddler chooses items that foretell her future
      - copilul alege de pe tavă la un an
    when: [lock of hair, first haircut, tray, first birthday, turns one, one-year-old, moț, tavă, un an]
    scene: {who: Godparents, does: hold the tăierea moțului, where: at home}
    behavior:
      - aspect: action
        expect:
          - an adult snipping a lock of a toddler's hair
          - a toddler before a tray of keys, money and small objects
          - a round loaf being broken over a toddler's head
        weight: 2
    sources:
      - http://thefairysapprentice.blogspot.com/2011/07/marias-choice.html
  - id: gatitul-miresei
    topic: weddings
    about: The godmother fixes the bride's veil and breaks a sweet loaf over her head.
    names: [gătitul miresei, turta miresei]
    cues:
      - the godmother veils the bride and breaks bread above her
      - a bride is readied at home by her godmother
      - a sweet loaf is broken over the bride
      - women pin on the bride's veil
      - nașa îi pune voalul miresei acasă
    when: [godmother, veil, loaf, sweet bread, ready, readied, nașa, voal, turta]
    unless: [headscarf, scarf, kerchief]
    scene: {who: A godmother, does: prepares the bride, where: at home}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [a woman fixing a veil on a seated bride, a woman breaking a round loaf over a bride's head]
        instead: [a woman painting a bride's hands with henna]
        weight: 2
    sources:
      - https://youthfolklore.com/romanian-contemporary-wedding-traditions/
  - id: sanziene
    topic: festivals
    about: On 24 June girls weave wreaths of yellow bedstraw and dance.
    names: [Sânziene, Drăgaica]
    cues:
      - girls weave yellow wreaths at midsummer
      - girls celebrate the night before 24 June
      - young women throw flower wreaths onto a roof
      - girls in white dance at midsummer
      - fetele împletesc coronițe din flori galbene
    when: [midsummer, June 24, 24 June, June 23, yellow, bedstraw, wreath, solstice, coronițe, cununi]
    scene: {who: Girls, does: celebrate Sânziene, where: in a meadow}
    identity:
      - aspect: dress
        expect: [women in white wearing wreaths of yellow wildflowers (Sânziene)]
        instead: [women in tropical flower garlands]
        when: [girl, woman, maiden, fete, fetele]
    context:
      - aspect: object
        expect: [wreaths of tiny yellow wildflowers]
        instead: [tropical flower garlands]
    behavior:
      - aspect: action
        expect: [women dancing hand in hand in a ring in a meadow, women weaving wreaths of yellow wildflowers]
        instead: [people dancing around a maypole]
        when: [dancing, weave, braid, circle, împletesc, joacă]
    sources:
      - https://chiqueromania.com/do-you-know-what-happens-in-s%C8%83nziene-night/
  - id: merry-cemetery
    topic: landmarks
    about: Săpânța's graves have blue crosses painted with scenes of each life.
    names: [Merry Cemetery, Cimitirul Vesel, 快乐墓园, 陽気な墓, Весёлое кладбище]
    cues:
      - a graveyard of bright blue painted crosses
      - a carver paints comic scenes on grave crosses
    when: [Săpânța, blue crosses, painted crosses, comic, cheerful, colourful cemetery, cruci albastre]
    scene: {where: The Merry Cemetery in summer}
    context:
      - aspect: setting
        names: [Merry Cemetery, Cimitirul Vesel]
        expect: [rows of blue wooden crosses with painted scenes]
        weight: 2
    sources:
      - http://rfd-carpatia.com/en/romania?page=2
  - id: junii
    topic: festivals
    about: "On the Sunday after Easter, companies of horsemen ride through Brașov."
    names: [Junii Brașovului, Junii parade]
    cues:
      - costumed horsemen ride through Brașov after Easter
      - călăreții coboară din Șchei după Paște
    when: [horsemen, rider, horseback, Șchei, călăreți, juni]
    scene: {who: Riders, does: join the Junii parade, where: in spring}
    identity:
      - aspect: dress
        expect: [riders in embroidered white shirts and fur caps or ribboned hats]
        instead: [cowboys in wide hats, knights in armour]
    behavior:
      - aspect: action
        names: [Junii Brașovului]
        expect: [a procession of riders in folk costume with flags]
        weight: 2
    sources: ["https://www.videoguide.ro/en/junii-brasovului-parade.html"]
  - id: hand-kiss
    topic: greetings
    about: "Some men, mostly older ones, kiss a woman's hand in greeting, and the faithful kiss a priest's. The spoken sărut mâna is far more common than the kiss."
    names: [hand kiss, sărutul mâinii]
    cues:
      - an old-fashioned gentleman gallantly greets a lady
      - an elderly man kisses a woman's hand
      - a parishioner asks the priest for a blessing
      - un domn în vârstă îi sărută mâna unei doamne
    when: [gallant, gallantly, gentleman, old-fashioned, kisses her hand, hand, sărut mâna, sărută mâna]
    scene: {who: An elderly gentleman, does: gallantly greets a lady, where: in a park}
    behavior:
      - aspect: greeting
        expect: [a person bending to kiss someone's hand]
        instead: [two people bumping fists]
    sources: ["https://culturalatlas.sbs.com.au/romanian-culture/romanian-culture-greetings"]
  - id: birthday
    topic: family
    about: "Birthdays and saints' name days are both marked with flowers, cake and a sung La mulți ani."
    names: [zi de naștere, onomastică, name day]
    cues:
      - a family celebrates a birthday
      - a grandmother blows out her candles
      - friends sing happy birthday
      - relatives congratulate a woman on her saint's day
    when: [birthday, candles, saint's day, La mulți ani, tort, sărbătorit]
    unless: [first birthday]
    context:
      - aspect: object
        expect: [a cream cake with candles]
        instead: [a hanging piñata]
        cultural: false
        when: [birthday, cake, candle, blow, zi de naștere, tort, lumânări]
    behavior:
      - aspect: action
        expect: [a person blowing out the candles on a cake, guests handing over flowers and kissing cheeks]
        instead: [children hitting a piñata]
        cultural: false
    sources: ["http://evslobozia.blogspot.com/2013/01/romanian-facts-i.html"]
  - id: first-bath
    topic: family
    about: "The day after baptism the godmother bathes the baby in water with petals, basil, coins and other tokens of luck."
    names: [băița de după botez, băița de a doua zi, scăldătoarea]
    cues:
      - a godmother bathes the baby after the christening
      - women put petals and coins in a baby's bath
      - a family gathers for a baby's ritual bath
      - relatives add basil and honey to the bathwater
      - nașa pune petale și bani în cădiță
    when: [bath, bathe, bathwater, tub, băiță, cădiță, scaldă]
    scene: {who: A godmother, does: gives a baby the ritual bath, where: the day after the christening}
    context:
      - aspect: object
        expect: [a baby in a small tub with flower petals]
        weight: 2
    behavior:
      - aspect: action
        expect: [women bathing a baby and dropping petals and coins in the water]
        instead: [a priest dipping a baby in a font]
        when: [petal, coin, basil, honey, drop, add, godmother, ritual, nașa, petale]
    sources:
      - https://youthfolklore.com/baptism-traditions
  - id: first-school-day
    topic: everyday
    about: "The school year opens with a gathering in the yard, where smartly dressed pupils bring flowers for their teachers."
    names: [prima zi de școală, first day of school]
    cues:
      - children start the new school year
      - pupils bring their teacher flowers in September
      - parents take a child to begin first grade
      - a school holds its opening ceremony
      - elevii îi aduc flori învățătoarei în septembrie
    when: [school year, first grade, September, opening ceremony, schoolyard, an școlar, careu, învățătoare]
    scene: {who: Children, does: arrive for the first day of school, where: in September}
    identity:
      - aspect: dress
        expect: [pupils in white shirts and smart clothes]
        instead: [pupils in lace aprons with big white bows]
    behavior:
      - aspect: action
        expect: [schoolchildren carrying bouquets across a schoolyard, a smartly dressed child with a bouquet and a schoolbag]
        instead: [children climbing off a yellow school bus]
    sources:
      - https://lifewithruthandgord.com/2016/09/back-to-school-in-romania/
  - id: groom-shaving
    topic: weddings
    about: "On the wedding morning the godfather or a friend shaves the groom, often in jest, as musicians play."
    names: [bărbieritul mirelui, bărbieritul ginerelui]
    cues:
      - friends shave the groom before the wedding
      - a godfather lathers the groom's chin
      - a groom gets a mock shave with an axe
      - musicians play while the groom is shaved
      - nașul îl bărbierește pe mire
    when: [shave, lather, razor, axe, bărbierit, bărbierește]
    scene: {who: Friends, does: shave the groom, where: on his wedding morning}
    behavior:
      - aspect: action
        expect:
          - a seated man being shaved among smartly dressed friends
        weight: 2
    sources:
      - https://youthfolklore.com/romanian-contemporary-wedding-traditions/
  - id: stealing-the-bride
    topic: weddings
    about: "During the party friends carry off the bride for fun, and the groom pays a ransom in drink or a dare."
    names: [furatul miresei, stealing the bride, bride stealing]
    cues:
      - friends whisk the bride away from the party
      - a groom pays a ransom for his bride
      - wedding guests playfully kidnap the bride
      - a stolen bride poses with friends in town
      - prietenii fură mireasa de la petrecere
    when: [steal, stolen, kidnap, ransom, whisk, missing, carry off, fură, furată, răscumpărare]
    scene: {who: Friends, does: steal the bride, where: during the wedding party}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [a laughing bride led or carried away by guests, a groom handing over bottles among wedding guests, a bride dancing with friends by a city monument at night]
        weight: 2
        when: [steal, stolen, kidnap, ransom, whisk, carry, lead, pay, bargain, dancing, fură, furat]
    sources:
      - https://youthfolklore.com/romanian-contemporary-wedding-traditions/
  - id: unveiling-the-bride
    topic: weddings
    about: Late in the party the godmother takes off the bride's veil and ties on a headscarf. The veil goes to an unmarried girl.
    names: [dezgătitul miresei, scoaterea voalului, îmbrobodirea miresei]
    cues:
      - the godmother swaps the bride's veil for a scarf
      - a bride gives up her veil late at night
      - a headscarf is tied on the new wife
      - the veil passes to an unmarried girl
      - nașa îi scoate voalul și îi pune basmaua
    when: [headscarf, scarf, kerchief, takes off, remove, gives up, married woman, basma, batic, voalul]
    scene: {who: A godmother, does: takes off the bride's veil, where: late in the party}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [a woman lifting the veil from a seated bride]
        then: [a woman tying a headscarf on a seated bride]
        weight: 2
      - aspect: action
        expect: [a seated bride having her veil swapped for a headscarf]
        instead: [a bride throwing a bouquet]
        weight: 2
    sources:
      - https://youthfolklore.com/romanian-contemporary-wedding-traditions/
  - id: wedding-hora
    topic: weddings
    about: "Guests in party clothes join hands in a ring, in the yard before the ceremony and all night at the reception."
    names: [hora miresei, hora nunții, hora mare]
    cues:
      - wedding guests dance together in a circle
      - the bride leads a ring dance
      - neighbours dance in the yard at a wedding
      - guests join hands at the wedding party
      - nuntașii se prind în horă în curte
    when: [dancing, circle, join hands, horă, joacă, nuntașii]
    unless: [waltz, first dance]
    scene: {who: Guests, does: dance together, where: at a wedding party}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - people in party clothes dancing hand in hand in a ring
          - a line of dancers with arms on each other's shoulders
        instead: [rows of line dancers in cowboy hats]
        weight: 2
    sources: ["https://glamourmag.ro/obiceiuri-de-nunta-in-moldova-ardeal-si-muntenia/"]
  - id: resurrection-night
    topic: religion
    about: "At midnight before Easter the priest brings out a flame, which passes from candle to candle and is carried home."
    names: [Învierea, noaptea de Înviere, slujba de Înviere, Easter vigil, Easter midnight, Easter night, Veniți de luați lumină, luați lumină, Lumina Sfântă, 复活节守夜]
    cues:
      - people hold candles at the midnight resurrection service
      - a priest shares the holy light at midnight
      - a family carries lit candles home from church
      - worshippers pass a flame outside church at night
      - credincioșii iau lumină la miezul nopții
      - a crowd waits outside the church at midnight on Easter
    communities: [Orthodox]
    when: [midnight, resurrection, holy light, flame, candle, Înviere, lumină, miezul nopții]
    unless: [New Year, birthday, grave]
    scene: {who: Worshippers, does: attend the Easter vigil, where: outside their church}
    identity:
      - aspect: role
        expect: [a priest in white and gold vestments]
        instead: [a person in a bunny costume]
    context:
      - aspect: object
        expect: [a night crowd holding lit candles outside a church, people carrying lit candles home along a dark street]
        instead: [plastic eggs scattered on a lawn]
        weight: 2
    behavior:
      - aspect: action
        expect: [people passing a flame from candle to candle at night]
        instead: [people hunting for eggs on a lawn]
        when: [pass, share, receive, take the light, flame, priest, lumină]
    sources:
      - https://loveromania.wordpress.com/2012/04/15/easter-the-ceremony/
  - id: egg-decorating
    topic: festivals
    about: "In Bukovina eggs are drawn on with hot wax and dyed in stages, in fine geometric patterns."
    names: [ouă încondeiate, încondeierea ouălor, încondeiere, paint Easter eggs, decorate Easter eggs]
    cues:
      - a woman draws on an egg with wax
      - an artisan decorates eggs with fine patterns
      - a grandmother teaches a child to pattern eggs
      - an egg is dipped in dye between wax layers
      - o bătrână din Bucovina scrie ouăle cu ceară
      - a woman prepares patterned Easter eggs in her kitchen
    when: [wax, pattern, decorate, paint, stylus, ceară, încondeiază, chișiță]
    scene: {who: A woman, does: decorates eggs with wax, where: in Bukovina}
    context:
      - aspect: object
        names: [ouă încondeiate, pysanka]
        expect: [eggs covered in fine geometric patterns, an egg being drawn on with a thin wax tool]
        instead: [chocolate eggs in foil]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person drawing lines on an egg with a thin wax tool]
        instead: [a child sticking stickers on an egg]
        when: [paint, decorate, draw, wax, stylus, teach, încondeiază, ceară]
    sources:
      - https://myvacationhub.com/the-art-of-easter-egg-painting-in-romania/
  - id: easter-sprinkling
    topic: festivals
    about: "On Easter Monday in Transylvania, notably among Hungarians, boys recite a verse and sprinkle girls with water or perfume for red eggs."
    names: [locsolás, locsolkodás, stropitul fetelor, Easter sprinkling]
    cues:
      - boys sprinkle girls on Easter Monday
      - young men splash women with buckets after Easter
      - a boy recites a verse and sprays perfume
      - girls reward sprinklers with red eggs
      - băieții merg la udat a doua zi de Paște
    communities: [Székely, Hungarian]
    when: [Easter Monday, sprinkle, splash, perfume, bucket, douse, stropesc, udat, parfum]
    scene: {who: Young men, does: sprinkle the girls on Easter Monday, where: in a Székely village}
    behavior:
      - aspect: action
        names: [locsolás, locsolkodás]
        expect: [men in folk costume throwing water from a bucket, a boy spraying perfume on a girl's hair]
        weight: 2
    sources:
      - https://rural-transylvania.eu/2023/05/09/the-sprinkling-of-women-in-transylvania
  - id: palm-sunday
    topic: religion
    about: "On Florii, the Sunday before Easter, willow branches are blessed and hung at home by icons and doors."
    names: [Palm Sunday, Duminica Floriilor, de Florii]
    cues:
      - people carry willow branches from church
      - a priest blesses branches a week before Easter
      - a grandmother hangs blessed willow by an icon
      - worshippers gather on the Sunday before Easter
      - oamenii duc acasă ramuri de salcie sfințite
    communities: [Orthodox]
    when: [willow, Sunday before Easter, week before Easter, branch, salcie, Florii]
    scene: {who: Villagers, does: leave church on Palm Sunday, where: in spring}
    context:
      - aspect: object
        expect: [thin green willow branches]
        instead: [large tropical palm fronds]
        weight: 2
    behavior:
      - aspect: action
        expect: [people carrying willow branches out of a church]
        instead: [people waving large palm fronds]
        when: [carry, leave, walk, procession, duc]
    sources:
      - https://freetourinbucharest.com/palm-sunday-in-romania/
  - id: icons-and-candles
    topic: religion
    about: "Orthodox visitors cross themselves, kiss the icons, and light thin candles for the living and the dead, often in metal booths outside."
    names: [aprinde o lumânare]
    cues:
      - a woman lights a candle at church
      - a worshipper kisses an icon
      - a man crosses himself before an icon
      - a visitor lights tapers for the living and dead
      - o femeie se închină la icoane
    when: [candle, taper, icon, cross himself, cross herself, lumânare, lumânări, icoană, se închină]
    unless: [Catholic, Reformed, Hungarian, birthday]
    communities: [Orthodox]
    scene: {who: A woman, does: lights a candle, where: at a monastery}
    context:
      - aspect: object
        expect: [thin yellow candles standing in a metal tray]
        instead: [incense sticks in a bronze urn]
        weight: 2
        when: [candle, taper, lumânare, lumânări]
    behavior:
      - aspect: action
        expect:
          - a person bowing to kiss a painted icon
          - a person making the sign of the cross before icons
          - a person lighting a thin yellow candle
        instead: [a person holding incense sticks before a statue]
    sources: ["http://www.bucharestdailyphoto.com/2009/11/candle-lighting.html"]
  - id: relic-pilgrimage
    topic: religion
    about: In October pilgrims queue for hours to touch the relics of Saint Parascheva in Iași and Saint Dimitrie in Bucharest.
    names: [Sfânta Parascheva, Saint Parascheva, St Parascheva, Cuvioasa Parascheva, Saint Paraskeva]
    cues:
      - pilgrims queue for hours to touch relics
      - priests carry a saint's silver casket
      - believers wait overnight outside the cathedral in Iași
      - a pilgrim touches basil to a reliquary
      - pelerinii stau la rând la moaște
    communities: [Orthodox]
    when: [relic, reliquary, pilgrim, pilgrimage, casket, moaște, raclă, pelerini]
    scene: {who: Pilgrims, does: queue for Saint Parascheva, where: in Iași}
    identity:
      - aspect: dress
        expect: [women in headscarves and coats, priests in gold-embroidered vestments]
        instead: [pilgrims wrapped in white cloth]
        when: [woman, clergy]
    context:
      - aspect: setting
        expect: [a silver casket under a canopy of flowers]
        weight: 2
        when: [casket, reliquary, canopy, raclă, racla, baldachin]
    behavior:
      - aspect: action
        expect: [pilgrims waiting in a long queue outside a cathedral, pilgrims bending to touch a silver casket, people in headscarves queuing along barriers with basil and candles]
        instead: [pilgrims bathing in a river]
    sources: ["https://romania-insider.com/200000-pilgrims-visit-iasi-romania-to-worship-st-parascheva"]
  - id: mos-nicolae
    topic: festivals
    about: "On the night of 5 December children leave out cleaned boots, and find sweets, fruit and sometimes a twig in them."
    names: [Moș Nicolae, Saint Nicholas Day, St Nicholas Day, Saint Nicholas Eve]
    cues:
      - children polish their boots on 5 December
      - a child finds sweets in her boots
      - parents fill little boots at night
      - children wake to gifts on 6 December
      - copiii își lustruiesc ghetuțele seara
    when: [boots, December 5, 5 December, December 6, 6 December, Nicholas, ghetuțe, cizme, nuielușă]
    scene: {who: Children, does: wait for Moș Nicolae, where: at home}
    context:
      - aspect: object
        expect: [children's boots filled with sweets and oranges]
        instead: [stockings hanging on a fireplace]
        weight: 2
        when: [find, fill, morning, wake, sweets, gift, găsesc, dimineața]
    behavior:
      - aspect: action
        expect: [a child polishing boots or setting them by a door, a child pulling sweets out of a boot, small boots lined up by a door with sweets or twigs]
        instead: [a child hanging a stocking on a fireplace]
    sources:
      - https://kuwtc.com/2016/12/19/romanian-traditions-mos-nicolae/
  - id: ignat
    topic: festivals
    about: "Around 20 December many village households kill a pig, singe it in the yard and make sausages for Christmas."
    names: [ziua de Ignat, de Ignat, Ignat day, tăierea porcului, pomana porcului]
    cues:
      - a family butchers the pig before Christmas
      - men singe a pig in a winter yard
      - villagers make sausages on 20 December
      - helpers share fresh pork after the slaughter
      - gospodarii pârlesc porcul în curte
    when: [pig, pork, sausage, slaughter, singe, December 20, 20 December, porc, porcul, șorici]
    scene: {who: A family, does: prepares the pig on Ignat day, where: in a village yard}
    context:
      - aspect: object
        expect: [people around a pig carcass in a winter yard, people cutting pork or filling sausages at a table]
        instead: [a pig roasting on a spit]
        weight: 2
    behavior:
      - aspect: action
        expect: [men singeing a pig with straw or a torch, people filling sausages at an outdoor table]
        instead: [people turning a pig on a spit]
        when: [singe, sausage, straw, torch, scorch, pârlesc, cârnați]
    sources:
      - https://world3962.rssing.com/chan-14920192/article553.html
  - id: plugusor
    topic: festivals
    about: "On 31 December groups recite wishes for the harvest at each house, with bells, whips and sometimes a decorated plough."
    names: [plugușor, plugușorul, cu uratul, buhaiul]
    cues:
      - boys crack whips and ring bells at New Year
      - children recite wishes at doors on 31 December
      - villagers pull a decorated plough from house to house
      - children go door to door on New Year's Eve
      - băieții pocnesc din bice în ajunul Anului Nou
    when: [whip, plough, plow, bells, recite, door to door, house to house, bice, buhai, urătură]
    unless: [Christmas Eve, carol, field]
    scene: {who: Boys, does: go round with the plugușor, where: on 31 December}
    identity:
      - aspect: dress
        expect: [people in tall fur hats and sheepskins or winter coats]
        instead: [people in cowboy hats]
    behavior:
      - aspect: action
        names: [plugușor, plugușorul]
        expect:
          - a group in winter clothes ringing bells at a door
          - people in fur hats cracking long whips
          - a decorated plough pulled along a village lane
        weight: 2
    sources:
      - http://www.uncover-romania.com/attractions/culture/traditions/new-years-eve.html
  - id: new-year
    topic: festivals
    about: "Revelion is a night-long meal or party, with sparkling wine and fireworks at midnight."
    names: [Revelion, Revelionul]
    cues:
      - a family celebrates New Year
      - friends count down to midnight
      - people party on the night of 31 December
      - a crowd welcomes the new year
    when: [New Year, countdown, count down, December 31, 31 December, midnight, Anul Nou, artificii]
    unless: [Chinese, lunar, bear, goat, mask, whip]
    scene: {who: Friends, does: celebrate New Year's Eve, where: in Bucharest}
    context:
      - aspect: object
        expect: [fireworks or sparklers at night, a festive table with cold platters and decorated salad]
        instead: [a dragon dance]
        cultural: false
    behavior:
      - use: [midnight-toast]
        when: [toast, midnight, champagne, șampanie]
    sources: ["https://myromaniaguide.com/useful-info/important-days/"]
  - id: ciorba
    topic: food
    about: "Ciorbă is soup soured with fermented bran or vinegar, served with sour cream, bread and a hot pepper."
    names: [ciorbă, ciorbe, borș, ciorba, チョルバ, чорба]
    cues:
      - a cook sours soup and adds lovage
      - a man eats tripe soup with a hot pepper
      - bean soup is served in a hollow loaf
    when: [soup, tripe, lovage, broth, supă, leuștean, burtă]
    scene: {who: A man, does: eats ciorbă, where: at lunch}
    context:
      - aspect: food
        names: [ciorbă]
        expect:
          - "a bowl or pot of soup with vegetables, meat and herbs"
          - creamy yellow soup beside a green chilli
          - soup served in a hollowed loaf
        instead: [noodle soup with chopsticks]
        weight: 2
    behavior:
      - use: [spoon]
        when: [eating, spoon, mănâncă]
    sources:
      - https://dmcbulgaria.bg/2024/09/26/romanian-local-food/
  - id: winter-preserves
    topic: family
    about: In autumn households roast aubergines and peppers for zacuscă and fill jars and barrels with pickles.
    names: [zacuscă, murături, zacusca]
    cues:
      - a family makes preserves for the winter
      - women roast aubergines and peppers in the yard
      - a grandmother fills jars with pickles
      - a man puts cabbages in a barrel of brine
      - femeile coc vinete și ardei în curte
    when: [preserve, pickle, jar, aubergine, eggplant, brine, barrel, borcane, vinete, gogoșari]
    unless: [jam, fruit]
    scene: {who: A family, does: makes zacuscă, where: in September}
    context:
      - aspect: food
        names: [zacuscă]
        expect:
          - aubergines and red peppers charring on a hot plate
          - a large pot of thick red vegetable spread
          - glass jars of pickles or red spread
        weight: 2
    behavior:
      - aspect: action
        expect: [people roasting aubergines and peppers outdoors, people spooning red spread into glass jars]
        instead: [people packing cabbage with chilli paste]
        when: [roast, char, makes, making, cook, stir, spoon, coc, coace, fierbe, amestecă]
    sources: ["https://daromenia.com/tag/bucareste/"]
  - id: covrigi
    topic: food
    about: "Street windows sell warm ring pretzels with salt, poppy seed or sesame, a usual snack on the way to work."
    names: [covrig, covrigi, covrigărie]
    cues:
      - a commuter buys a pretzel at a street window
      - students queue for warm seeded bread rings
    when: [pretzel, bread ring, bagel, simigerie]
    scene: {who: A student, does: buys covrigi, where: on the way to class}
    context:
      - aspect: food
        names: [covrigi]
        expect:
          - thin golden bread rings or twists with seeds (covrigi)
        instead: [iced ring doughnuts]
        weight: 2
    sources:
      - https://opa-muurikka.ru/en/chto-poprobovat-v-rumynii-znakomimsya-s-rumynskoi-kuhnei-rumynskie-blyuda.html
  - id: sheepfold
    topic: everyday
    about: "Shepherds summer their flocks in the Carpathians with big dogs, and make cheese at a wooden fold."
    names: [stână, cioban, ciobani]
    cues:
      - a shepherd leads his flock in the mountains
      - shepherds milk ewes at a summer fold
      - a shepherd makes cheese in a hut
      - flocks come down from the mountains in autumn
      - baciul mulge oile la munte
    when: [shepherd, sheep, flock, ewe, sheepfold, oi, oile, turma, caș]
    context:
      - aspect: setting
        expect:
          - a flock of sheep with a herder on a grassy slope
          - sheep in a wooden pen beside a hut
          - white cheese draining in cloth in a wooden hut
        instead: [cowboys on horseback]
        weight: 2
        cultural: false
    sources:
      - "https://peasantartcraft.com/romanian-village-life/shepherd-life-carpathians/"
      - "https://beyonddracula.com/bark-cheese"
  - id: horezu-pottery
    topic: everyday
    about: "Horezu's potters trail and comb coloured slip into spirals, roosters and stars on plates."
    names: [Horezu pottery, Horezu ceramics, Horezu plate, ceramică de Horezu]
    cues:
      - a potter decorates a plate with a cow horn
      - olarul împodobește o farfurie cu cornul
    when: [Horezu, potter, pottery, ceramic, clay, olar, ceramică]
    unless: [black, Marginea]
    scene: {who: A potter, does: decorates Horezu pottery, where: in her workshop}
    context:
      - aspect: object
        names: [Horezu pottery]
        expect: [clay plates with feathered spirals or a rooster, a potter's wheel among shelves of patterned earthenware]
        instead: [fine white porcelain with gold rims]
        weight: 2
    behavior:
      - aspect: action
        expect: [a potter trailing coloured slip onto a spinning plate]
        instead: [a person painting white porcelain with gold]
        when: [decorate, paint, horn, slip, pattern, cornul]
    sources:
      - http://unescoinromania.ro/traditions/37-romanian-objectives-of-unescos-intangible-heritage.html
  - id: wooden-churches
    topic: landmarks
    about: "Maramureș has timber churches with steep shingled roofs, slim spires and painted interiors."
    names: [wooden church, biserică de lemn, Bârsana]
    cues:
      - a timber church spire rises over a Maramureș village
    when: [timber, wooden, spire, shingle, lemn]
    scene: {where: A wooden church in Maramureș}
    context:
      - aspect: setting
        names: [biserică de lemn, Bârsana]
        expect:
          - a dark timber church with a shingled roof and spire
          - a small timber interior with painted walls and icons
        instead: [a white church with golden onion domes]
        weight: 2
    sources:
      - https://yamarella.wordpress.com/2022/10/06/exploring-romania/
  - id: peles-castle
    topic: landmarks
    about: "Peleș at Sinaia is a former royal summer palace with timbered gables, slim towers and carved wooden halls."
    names: [Peleș Castle, Peleș Palace, Castelul Peleș, 佩莱什城堡, ペレシュ城, 펠레슈 성, замок Пелеш]
    cues:
      - visitors tour the royal palace at Sinaia
    when: [Sinaia, royal palace, Peleș]
    scene: {where: Peleș Castle in autumn}
    context:
      - aspect: setting
        names: [Peleș Castle, Castelul Peleș]
        expect:
          - an ornate half-timbered palace with slim spires by a forest
          - a hall of richly carved dark wood
        instead: [a ruined stone fortress]
        weight: 2
    sources:
      - https://www.teachenglishinromania.com/38-sinaia
  - id: transfagarasan
    topic: landmarks
    about: The Transfăgărășan climbs over the Făgăraș Mountains in a long series of bends.
    names: [Transfăgărășan, Transfăgărășanul, Трансфэгэраш]
    cues:
      - a road winds in hairpins up to Bâlea Lake
    when: [hairpin, switchback, Bâlea, Făgăraș, mountain road, serpentine]
    scene: {where: The Transfăgărășan in summer}
    context:
      - aspect: setting
        names: [Transfăgărășan]
        expect: [a road looping in hairpin bends up a green mountain valley]
        instead: [a straight desert highway]
        weight: 2
    sources:
      - https://sszecret.wordpress.com/2010/08/30/travelling-through-romania-transfagarasan-peles-pelisor/
  - id: danube-delta
    topic: landmarks
    about: "The Danube Delta is a maze of reed channels with pelicans and fishing villages, many of them Lipovan."
    names: [Danube Delta, Delta Dunării, 多瑙河三角洲, ドナウ・デルタ, дельта Дуная, delta del Danubio]
    cues:
      - a fisherman rows through reeds past pelicans
    when: [delta, reed, pelican, Tulcea, stuf, pelicani]
    scene: {where: The Danube Delta at dawn}
    context:
      - aspect: setting
        names: [Danube Delta]
        expect:
          - calm channels between reeds and willows
          - white pelicans on open water
          - a narrow wooden boat among water lilies
        instead: [a mangrove swamp with palm trees]
        weight: 2
    sources:
      - http://rfd-carpatia.com/en/romania?page=2
  - id: fortified-churches
    topic: landmarks
    about: "Transylvania's Saxon villages, such as Viscri, Biertan and Prejmer, ringed their churches with walls and towers."
    names: [fortified church, biserică fortificată, Kirchenburg]
    cues:
      - a walled church stands over a Saxon village
    communities: [Saxon]
    when: [Saxon, walled, fortified, Viscri, Biertan, Prejmer, săsesc]
    scene: {where: A fortified church in a Transylvanian village}
    context:
      - aspect: setting
        names: [Kirchenburg, biserică fortificată]
        expect: [a church ringed by thick walls and tile-roofed towers, a walled courtyard lined with wooden galleries]
        instead: [a white church with golden onion domes]
        weight: 2
    sources: ["https://transylvaniantours.com/the-saxon-transylvania/"]
  - id: apartment-blocks
    topic: homes
    about: "Most city dwellers live in communist-era blocks, many now insulated and repainted, with balconies glazed by their owners."
    names: [bloc de locuințe, communist-era block, communist-era apartment]
    cues:
      - neighbours chat outside their block of flats
      - children play between apartment blocks
      - a woman looks out from a tower block balcony
      - residents walk through a city housing estate
      - vecinii stau de vorbă în fața blocului
    when: [block of flats, apartment block, tower block, housing estate, balcony, bloc, blocuri, cartier]
    unless: [luxury, new, modern, interwar]
    scene: {who: Neighbours, does: chat outside their block of flats, where: in Bucharest}
    context:
      - aspect: setting
        expect:
          - concrete apartment blocks with glazed-in balconies
          - pastel apartment blocks among trees and parked cars
          - a concrete stairwell with half-painted walls and metal railings
          - a small flat with a glazed balcony and wall-length cabinet
        instead: [brick tenements with iron fire escapes]
        weight: 2
    sources: ["https://rywill.blogspot.com/2011/01/walkin-dude.html"]
  - id: tuica-still
    topic: everyday
    about: In autumn households take their fermented plums to the village still, a copper cauldron over a wood fire.
    names: [cazan de țuică, fiertul țuicii]
    cues:
      - villagers distil plum brandy in autumn
      - an old man tends a copper still
      - the first spirit drips into a bucket
      - sătenii fierb borhotul la cazan
    when: [distil, distill, distillery, copper still, cauldron, mash, cazan, borhot, alambic]
    scene: {who: An old man, does: distils plum brandy, where: in Maramureș}
    context:
      - aspect: object
        expect:
          - a wood-fired copper still piped into a barrel of water
          - clear spirit trickling from a copper pipe into a pail
        instead: [steel tanks in a factory]
        weight: 2
    sources:
      - http://provisiontransylvania.com/blog/cheers.html
  - id: toaca
    topic: religion
    about: A monk or nun calls the monastery to prayer by drumming on a wooden board with mallets.
    names: [semantron, bate toaca, bat toaca]
    communities: [Orthodox]
    cues:
      - a nun calls the sisters to prayer
      - a monk beats a wooden board before vespers
      - a nun circles the church with a plank
      - măicuța cheamă la slujbă
    when: [plank, board, mallet, call to prayer, calls, summon, vespers, toacă, vecernie]
    unless: [mosque, bell]
    scene: {who: A nun, does: calls the monastery to prayer, where: in Bukovina}
    identity:
      - aspect: role
        expect: [a nun or monk in black robes and a round black cap]
        instead: [monks in orange robes]
        when: [nun, monk, monastery, măicuța, călugăr]
    behavior:
      - aspect: action
        names: [semantron]
        expect: [a person drumming on a long wooden plank with mallets (toaca), a long wooden plank with mallets at a monastery]
        instead: [a monk striking a bronze gong]
        weight: 2
    sources:
      - https://www.virtourist.com/europe/romania/maramures/06.htm
  - id: wedding-fir
    topic: weddings
    about: Young people trim a small fir the day before a village wedding, and it goes with the party to the groom's house.
    names: [bradul de nuntă, bradul miresei, bradul mirelui]
    cues:
      - friends decorate a fir tree for a village wedding
      - a young man carries the wedding tree
      - flăcăii împodobesc bradul înainte de nuntă
    when: [fir, tree, evergreen, brad, bradul]
    unless: [Christmas]
    scene: {who: Young villagers, does: carry the wedding fir, where: to the groom's house}
    context:
      - aspect: object
        expect: [a small fir hung with ribbons and paper flowers among wedding guests]
        instead: [a flower arch on a beach]
        weight: 2
    sources:
      - https://imperialtransilvania.com/read-more/argomenti/traditions/articolo/everything-you-didnt-know-about-the-romanian-fir.html
  - id: chimney-cake
    topic: food
    about: The Székelys' festive cake, now sold at every fair, is a strip of dough wound on a spit, sugared and turned over charcoal.
    names: [kürtőskalács, chimney cake, colac secuiesc, cozonac secuiesc]
    communities: [Székely]
    cues:
      - a vendor turns sweet dough over coals at a fair
      - a hollow spiral pastry steams at a market
      - aluat dulce rumenit pe sul deasupra jarului
    when: [spit, spiral, hollow, cylinder, caramelised, kurtos, sul]
    scene: {who: A vendor, does: bakes kürtőskalács, where: at a fair in Harghita}
    context:
      - aspect: food
        names: [kürtőskalács, chimney cake]
        expect:
          - tall hollow golden spirals of sugared dough (kürtőskalács)
          - dough wound on wooden rollers over charcoal
          - a torn spiral strip of sugared golden pastry
        instead: [ring doughnuts]
        weight: 2
    sources:
      - https://tasteatlas.com/kurtoskalacs
