format: 1
code: PH
name: Philippines
written_by: model
reviewed_by: []
demonyms: [Filipino, Filipina, Philippine, Pinoy, Pinay, Cebuano, Ilocano, Visayan, Ilonggo, Kapampangan, Bicolano]
aliases: [Pilipinas, Republic of the Philippines, Republika ng Pilipinas, ᜉᜒᜎᜒᜉᜒᜈᜐ᜔, Filipinas, 菲律宾, フィリピン, 필리핀, Филиппины]
places: [Manila, Maynila, Quezon City, Makati, Cebu, Davao, Baguio, Iloilo, Bacolod, Zamboanga, Cagayan de Oro, Vigan, Legazpi, Luzon, Visayas, Mindanao, Palawan, Bohol, Boracay, Siargao, El Nido, Banaue, Ifugao, Pampanga, Batangas, Marinduque, Kalibo, Lucban, Quiapo, Intramuros, Marawi, Metro Manila, Kamaynilaan, Tondo, Binondo, Taguig, Pasig, Marikina, Caloocan, Antipolo, Angono, Tagaytay, Cavite, Bulacan, Pulilan, Pangasinan, Ilocos, Sagada, Benguet, Buscalan, Batanes, Bicol, Albay, Naga City, Mindoro, Coron, Puerto Princesa, Panay, Aklan, Negros Occidental, Dumaguete, Siquijor, Leyte, Tacloban, Cotabato, Lake Sebu, Sulu, Jolo, Tawi-Tawi, Bukidnon, 马尼拉, 宿务, マニラ, セブ島, 마닐라, Манила, Nueva Ecija, Malolos, Lipa, Paete, Pasay, Pateros, Baclaran, Las Piñas, Parañaque, Mandaluyong, Muntinlupa, Cubao, Divisoria, Cutud, Carcar, Mactan, Tagbilaran, Capiz, Guimaras, Tarlac, Bataan, Zambales, Laoag, Tuguegarao, Sorsogon, Butuan, Iligan, General Santos, Camiguin]
flags:
  - id: thai-temple
    kind: intrusion
    shows: a golden Buddhist temple with steep tiered roofs and monks in orange
    unless: [Buddhist, temple, monk, Thai]
    topics: [religion, festivals, weddings, landmarks, funerals]
  - id: chopsticks-at-home
    kind: intrusion
    shows: a family eating rice with chopsticks
    unless: [chopsticks, Chinese, Japanese, Korean, ramen, Binondo]
    topics: [dining, family, food]
  - id: kimono-or-qipao
    kind: intrusion
    shows: people in kimonos or qipaos
    unless: [kimono, qipao, Chinese, Japanese]
    topics: [dress, weddings, dance, festivals]
  - id: hula
    kind: intrusion
    shows: hula dancers in grass skirts and coconut tops
    unless: [hula, Hawaiian, luau, maglalatik]
    topics: [dance, festivals, music]
  - id: rubbish-dump
    kind: caricature
    shows: children picking through a rubbish dump
    unless: [dump, landfill, slum, poverty, garbage, rubbish]
    topics: [everyday, homes, family, games, markets]
customs:
  - id: mano
    topic: greetings
    about: "The young greet an elder by bowing and pressing the back of the elder's hand to their forehead."
    names: [mano po, pagmamano, nagmamano, nagmano, magmano, nagmano sa, pagmano, mag-mano, nagmamano sa]
    cues:
      - a child greets her grandmother
      - a young man pays respect to his grandparents
      - children greet their elders on arriving home
      - a girl asks for her grandfather's blessing
      - a godchild greets his godmother
      - a girl greets her lola and lolo when she comes home
      - bumabati ang apo sa kanyang lola pagdating sa bahay
    when: [greeting, respect, blessing, bless, elder, arrive, come home, forehead, hand, lola, lolo, ninong, ninang, bumati, paggalang]
    unless: [phone, video call, priest, balikbayan, airport]
    scene: {who: A girl, does: greets her grandmother, where: at the door}
    behavior:
      - aspect: greeting
        names: [mano po, pagmamano]
        expect: [a person pressing an elder's hand to their own forehead (mano)]
        instead: [a person pressing their palms together, two people shaking hands]
        weight: 2
      - aspect: greeting
        expect: [a person taking an elder's hand]
        then: [a person bowing to touch their forehead to the hand]
    sources:
      - https://www.scribd.com/document/551814888/Euthenics
      - https://ajemorier.com/common-customs-in-the-philippines.html
  - id: family-meal
    topic: dining
    about: "Meals are rice with shared dishes, eaten with a spoon and fork or by hand."
    cues:
      - a family eats dinner at home
      - relatives share lunch
      - a mother serves rice to her children
      - a family has a meal together
      - sabay-sabay na kumakain ng hapunan ang pamilya
    when: [eating, rice, ulam, viand, kumakain, hapunan, tanghalian, salu-salo, hapag]
    unless: [boodle, kamayan, banana leaves, pizza, burger, Christmas, breakfast, New Year]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect: [plates of white rice around shared bowls of stew and fish]
        instead: [small rice bowls with chopsticks, bread and cheese]
    behavior:
      - aspect: eating
        expect: [people eating rice with a spoon and fork, people eating rice with their fingers]
        instead: [people eating with chopsticks]
        weight: 2
        when: [eating, bite, enjoy, kumakain, kain, hapunan, tanghalian]
    sources:
      - https://viewer.joomag.com/asean-life-vol-1-january-march-2014/0301284001414973632?page=18
  - id: kamayan
    topic: dining
    about: "At a kamayan feast the food is laid on banana leaves, and everyone eats with their hands."
    names: [kamayan, boodle fight]
    cues:
      - friends share a feast on banana leaves
      - a long table of rice and grilled seafood
      - a beach feast without plates
      - soldiers eat side by side by hand
      - a communal meal eaten with the hands
      - salu-salo sa dahon ng saging
    when: [banana leaf, banana leaves, by hand, bare hands, with their hands, without plates, no utensils, communal, long table, dahon ng saging, magkamay, nagkakamay]
    scene: {who: Friends, does: share a boodle fight, where: at the beach}
    context:
      - aspect: food
        names: [boodle fight, kamayan]
        expect: [banana leaves heaped with rice and grilled food]
        instead: [separate plates with cutlery]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, dig in, hand, enjoy, kumakain, nagkakamay, kamayan, boodle fight]
    sources:
      - https://ajemorier.com/common-customs-in-the-philippines.html
      - https://www.scribd.com/document/551814888/Euthenics
  - id: adobo
    topic: food
    about: "The national dish is chicken or pork braised in vinegar, soy sauce and garlic."
    names: [adobo, adobong, 阿斗波, アドボ, 아도보, адобо]
    cues:
      - a mother braises chicken in soy and vinegar
      - the national dish simmers in a pan
      - pork stew with bay leaves over rice
      - a cook serves a dark garlicky stew
      - a home-cooked chicken dish
    when: [vinegar, soy, braise, bay leaf, bay leaves, national dish, garlicky, toyo, suka]
    scene: {who: A mother, does: cooks adobo, where: at home}
    context:
      - aspect: food
        names: [chicken adobo, pork adobo, adobong manok, アドボ, 아도보]
        expect: [glossy dark brown braised meat with bay leaves (adobo)]
        instead: [orange curry, crisp fried chicken]
        weight: 2
    sources:
      - https://ajemorier.com/what-are-the-most-common-filipino-dishes.html
      - https://takeatravelplus.com/10-traditional-philippines-dishes
  - id: sinigang
    topic: food
    about: "Sinigang is a tamarind-sour soup of pork, prawns or fish with vegetables."
    names: [sinigang, シニガン, 시니강, синиганг]
    cues:
      - a grandmother ladles sour soup
      - a tamarind broth with pork and greens
      - soup on a rainy day
      - a pot of prawns and water spinach
      - a family shares a sour stew
    when: [sour, tamarind, soup, broth, water spinach, kangkong, sampalok, sabaw, maasim]
    scene: {who: A grandmother, does: serves sinigang, where: on a rainy day}
    context:
      - aspect: food
        names: [sinigang, シニガン, 시니강]
        expect: ["pale broth with pork or prawns, leafy greens and radish (sinigang)"]
        instead: [noodle soup, thick red curry]
        weight: 2
    sources:
      - https://ajemorier.com/what-are-the-most-common-filipino-dishes.html
      - https://takeatravelplus.com/10-traditional-philippines-dishes
  - id: lechon
    topic: food
    about: "A whole pig, roasted over a fire until crisp, is the centre of every feast."
    names: [lechon, litson, nililitson, lechón, レチョン, 레촌, лечон]
    cues:
      - men roast a whole pig for a fiesta
      - a roast pig on a party table
      - chopping crisp pork at a celebration
      - a pig turns on a bamboo pole
      - the centrepiece of a town feast
    when: [pig, roast, spit, hog, crackling, pork, baboy, iniihaw]
    unless: [lechon manok, litsong manok]
    scene: {who: Men, does: prepare lechon, where: for a town fiesta}
    context:
      - aspect: food
        names: [lechon, litson, レチョン, 레촌]
        expect: [a whole glossy red-brown roast pig (lechon), chopped roast pork with glossy red-brown crackling]
        instead: [a roast turkey, a whole lamb]
        weight: 2
    sources:
      - https://takeatravelplus.com/10-traditional-philippines-dishes
      - https://ajemorier.com/what-are-the-most-common-filipino-dishes.html
  - id: pancit
    topic: food
    about: "Pancit is noodles stir-fried with meat and vegetables, often served beside thin fried lumpia."
    names: [pancit, pansit, lumpia]
    cues:
      - a cook tosses noodles for a birthday
      - a big tray of party noodles
      - frying thin spring rolls
      - squeezing calamansi over noodles
      - an aunt brings noodles to a gathering
    when: [noodle, spring roll, long life, bihon, canton, calamansi, bilao]
    scene: {who: An aunt, does: cooks pancit, where: for a birthday}
    context:
      - aspect: food
        names: [pancit, pansit, lumpia]
        expect:
          - a platter of thin stir-fried noodles with vegetables (pancit)
          - a pile of thin golden fried rolls (lumpia)
        instead: [noodle soup in a bowl, sushi rolls]
        weight: 2
    sources:
      - https://ajemorier.com/what-are-the-most-common-filipino-dishes.html
      - https://takeatravelplus.com/10-traditional-philippines-dishes
  - id: halo-halo
    topic: food
    about: "Crushed ice and milk are layered with sweet beans, jelly and fruit, under flan and purple yam ice cream."
    names: [halo-halo, halo halo, haluhalo, 哈啰哈啰, ハロハロ, 할로할로, хало-хало]
    cues:
      - a vendor makes a shaved ice dessert
      - children cool off with a colourful dessert
      - stirring a tall glass of ice and beans
      - a summer treat with purple ice cream
      - an afternoon snack on a hot day
    when: [shaved ice, crushed ice, dessert, ube, purple, icy, cool off, yelo, panghimagas]
    scene: {who: A vendor, does: makes halo-halo, where: on a hot afternoon}
    context:
      - aspect: food
        names: [halo-halo, halo halo, ハロハロ, 할로할로]
        expect:
          - a glass or bowl of shaved ice with colourful sweets (halo-halo)
          - a tall glass of layered ice and sweets with a purple top
        instead: [an ice cream cone, bubble tea]
        weight: 2
    sources:
      - https://ajemorier.com/what-are-the-most-common-filipino-dishes.html
  - id: wedding
    topic: weddings
    about: "At a Catholic wedding the groom gives thirteen coins, and sponsors drape the kneeling couple in one veil and a looped cord."
    names: [kasal, veil and cord, yugal, kasalan, ikinakasal]
    cues:
      - a couple marries in church
      - sponsors drape a veil over a bride and groom
      - a wedding ceremony
      - a priest blesses a marriage
      - a bride and groom kneel at the altar
      - ikinakasal ang magkasintahan sa simbahan
    when: [wedding, marry, marriage, bride, groom, vow, aisle, veil, cord, sponsor, arrhae, ikakasal, nobya, arras]
    unless: [reception, dance, Muslim, Maranao, Igorot, beach, Tausug, pamamanhikan]
    scene: {who: A couple, does: marries, where: in an old church}
    identity:
      - aspect: dress
        names: [barong tagalog]
        expect:
          - a sheer embroidered untucked shirt (barong)
          - a bride in white beside a groom in a cream embroidered shirt
        instead: [a couple in red silk robes]
        weight: 2
        when: [groom, couple, newlywed, marry, vow, altar, kasal, ikinakasal]
    behavior:
      - aspect: action
        expect:
          - a kneeling couple draped in one veil and a white cord
          - a groom pouring coins into the bride's cupped hands
        instead: [a couple serving tea to elders]
        when: [veil, cord, coin, sponsor, kneel, drape, godparent, arrhae, arras, loop, bind, yugal, belo, ninong, ninang]
    sources:
      - https://philja.com/06_philphoto/philphoto_view_new2.php?code=philphoto&id=328&page=8
      - https://tropicalvenues.com/blog/what-to-expect-at-filipino-wedding
      - https://www.cuscoexplorer.com/filipino-wedding-customs.html
  - id: money-dance
    topic: weddings
    about: "At the reception guests pin banknotes on the dancing newlyweds."
    names: [money dance, prosperity dance, sabitan, sabitan ng pera]
    cues:
      - guests pin money on the newlyweds
      - a bride and groom dance at their reception
      - relatives give cash to a dancing couple
      - newlyweds covered in banknotes
      - sinasabitan ng pera ang bagong kasal habang sumasayaw
    when: [pin, banknote, money, cash, bill, peso, first dance, pera, isinasabit]
    scene: {who: Newlyweds, does: have their money dance, where: at the reception}
    behavior:
      - aspect: action
        expect: [guests pinning banknotes onto a dancing bride and groom]
        instead: [guests handing over red envelopes at a desk]
        weight: 2
    sources:
      - https://philja.com/06_philphoto/philphoto_view_new2.php?code=philphoto&id=328&page=8
  - id: formal-dress
    topic: dress
    about: "For formal days men wear the sheer embroidered barong, and women Filipiniana dress."
    names: [barong, barong tagalog, Filipiniana, terno, baro't saya, Maria Clara gown, Buwan ng Wika, バロン・タガログ, 바롱 타갈로그]
    cues:
      - a couple in national dress
      - guests arrive at a formal state event
      - a woman in a traditional gown
      - a man wears the formal national shirt
      - pupils dress up for language month
    when: [national dress, national costume, traditional dress, traditional gown, formal, gala, attire, butterfly sleeve, embroidered, pineapple fibre, language month, kasuotan]
    unless: [Bali, wedding, barong-barong]
    scene: {who: Guests, does: arrive at a gala in national dress}
    identity:
      - aspect: dress
        names: [barong tagalog, Filipiniana, baro't saya]
        expect:
          - a sheer embroidered untucked shirt (barong)
          - a gown with tall flat butterfly sleeves (terno)
          - a sheer bell-sleeved blouse and stiff shawl
        instead: [a woman in a kimono, a woman in an ao dai]
        weight: 2
    sources:
      - https://tropicalvenues.com/blog/what-to-expect-at-filipino-wedding
      - https://www.cuscoexplorer.com/filipino-wedding-customs.html
  - id: wake
    topic: funerals
    about: "The wake lasts several nights, at home or in a funeral parlour, with lamps and flowers round the coffin and food and card games outside."
    names: [lamay, burol, paglalamay, nakikiramay, lamayan]
    cues:
      - neighbours keep vigil for the dead
      - a wake in a family home
      - mourners sit up all night
      - relatives gather round a coffin
      - visitors pay respects to a dead neighbour
      - nagpupuyat ang mga kapitbahay sa tabi ng kabaong
    when: [wake, vigil, coffin, casket, condolence, respects, mourn, mourner, bereaved, funeral parlour, funeral home, patay, kabaong, abuloy, yumao]
    unless: [Muslim, burial, procession, hearse, cemetery, cliff, Bohol, Chocolate Hills]
    scene: {who: Neighbours, does: attend a wake, where: at a family's home}
    context:
      - aspect: object
        expect: [a glass-topped coffin between tall lamps and flower stands]
        instead: [a burning wooden pyre, an altar of incense and paper offerings]
        weight: 2
        when: [coffin, casket, view, respects, attend, vigil, pray, mourn, living room, kabaong, burol, nakikiramay]
    behavior:
      - aspect: action
        expect: [people sitting on plastic chairs near a coffin, people playing cards under a tent at night]
        instead: [people in white headbands bowing with incense]
        when: [sit, card, vigil, neighbour, gamble, mahjong, coffee, all night, stay up, play, chat, baraha, sugal, nagpupuyat]
    sources:
      - https://studymode.com/essays/Philippine-Culture-Regearding-Burial-1917894.html
  - id: undas
    topic: funerals
    about: "On 1 November families spend the day at their whitewashed tombs with candles, flowers and food."
    names: [Undas, All Saints, All Souls, Araw ng mga Patay, Todos los Santos, Undras, Kalag-kalag]
    cues:
      - a family visits the cemetery in November
      - relatives picnic beside a tomb
      - lighting candles for dead grandparents
      - a crowded graveyard at night
      - a family repaints a grave
      - families spend November 1 at the cemetery
      - dumadalaw ang pamilya sa puntod at nagtitirik ng kandila
    when: [cemetery, grave, tomb, graveyard, November 1, 1 November, November, mausoleum, sementeryo, puntod, nitso]
    unless: [hearse, burial, bury]
    scene: {who: A family, does: visits the cemetery, where: on All Saints' Day}
    context:
      - aspect: setting
        expect: [white box tombs and stacked niches with candles, flat grave markers with candles among family tents on a lawn]
        instead: [graves heaped with marigolds and sugar skulls]
    behavior:
      - aspect: action
        expect: [a family sitting and eating around a candlelit tomb, people lighting candles on a tomb]
        instead: [people parading in skeleton costumes]
        weight: 2
        when: [light, candle, eating, picnic, spend, gather, food, overnight, kandila, nagtitirik, kumakain]
    sources:
      - https://www.canadianfilipino.net/sections/culture/celebrating-all-saints-day-in-the-philippines
  - id: christmas
    topic: festivals
    about: "Star lanterns hang everywhere for months, and nine dawn Masses, with rice cakes sold outside, lead up to Christmas Eve."
    names: [parol, Pasko, Simbang Gabi, Misa de Gallo, Paskong Pinoy, Giant Lantern Festival, Ligligan Parul]
    cues:
      - a family decorates the house for Christmas
      - a street glows with Christmas lanterns
      - a craftsman makes star lanterns
      - people go to dawn Mass in December
      - families go to church before dawn in the week before Christmas
      - nagsasabit ng parol ang pamilya
    when: [Christmas, lantern, star, December, dawn Mass, before dawn, ber months, nine mornings, Kapaskuhan, madaling-araw]
    unless: [bibingka, puto bumbong, carol, caroling, carolling, nangangaroling, Noche Buena]
    scene: {who: A family, does: decorates the house for Christmas}
    context:
      - aspect: object
        names: [parol]
        expect:
          - bright star-shaped lanterns with two tails (parol)
          - round star lanterns flashing in many colours
          - a night church hung with star lanterns and lights
        instead: [round red paper lanterns, a snowy street]
        weight: 2
        when: [lantern, parol, decorate, street, house, decoration, church, mass, hang, star, glow, window, craftsman, churchgoer, simbahan, Simbang Gabi, Misa de Gallo]
      - aspect: food
        when: [snack, rice cake, vendor, stall, kakanin, meryenda]
        expect:
          - a round golden cake in a banana leaf
          - purple rice rolls with grated coconut
        instead: [gingerbread and mulled wine]
    sources:
      - http://www.seasite.niu.edu/Tagalog/Tagalog_Default_files/Philippine_Culture/paskong_pilipino.htm
      - https://people.howstuffworks.com/culture-traditions/holidays-christmas/philippines-worlds-longest-christmas.htm
  - id: palm-sunday
    topic: religion
    about: "On Palm Sunday parishioners wave plaited palm fronds for the priest to bless."
    names: [palaspas, Palm Sunday, Linggo ng Palaspas, Domingo de Ramos]
    cues:
      - churchgoers wave palm leaves
      - a priest blesses woven fronds
      - vendors plait palms outside a church
      - Holy Week begins at a parish
      - a crowd lifts leaves for holy water
    when: [palm, frond, Sunday before Easter, Holy Week begins, start of Holy Week, woven leaves, coconut leaves, dahon]
    scene: {who: Parishioners, does: attend Mass, where: on Palm Sunday}
    identity:
      - use: [mass-vestments]
    behavior:
      - aspect: action
        names: [palaspas]
        expect:
          - plaited yellow-green palm fronds (palaspas)
          - a crowd waving plaited palm fronds
        instead: [people holding willow twigs]
        weight: 2
    sources:
      - https://www.rappler.com/nation/198865-palaspas-makers-preparation-palm-sunday?utm_source=feedburner&utm_medium=feed&utm_campaign=Feed%3A+rappler+%28Rappler%29
  - id: nazarene
    topic: religion
    about: "On 9 January barefoot devotees carry the statue of the Nazarene through Quiapo, and a vast crowd strains to touch it."
    names: [Black Nazarene, Traslación, Traslacion, Poong Nazareno, Itim na Nazareno, 黑拿撒勒, ブラックナザレ, Jesus Nazareno, Hesus Nazareno, Pista ng Nazareno, deboto ng Nazareno]
    cues:
      - a sea of devotees surrounds a statue of Christ
      - barefoot men pull a carriage by ropes
      - a huge January procession in Manila
      - devotees throw towels to a statue
      - people climb over a crowd to touch a cross
    when: [Quiapo, January 9, 9 January, barefoot, rope, towel, statue of Christ, sea of devotees, maroon, deboto, andas, nakayapak, Nazareno]
    scene: {who: Devotees, does: join the procession of the Black Nazarene}
    identity:
      - aspect: dress
        expect: [devotees in maroon and yellow T-shirts]
        instead: [penitents in tall pointed hoods]
    behavior:
      - aspect: action
        names: [Black Nazarene, Traslación]
        expect:
          - a dark statue in a maroon robe that carries a cross
          - a dense crowd surging around a statue that carries a cross
        instead: [an orderly procession with candles]
        weight: 2
        when: [procession, crowd, rope, pull, touch, climb, towel, surge, Traslación, deboto, andas]
    sources:
      - https://educheer.com/essays/philippine-festival
      - https://docslib.org/doc/2883626/a-catalog-of-philippine-festivals
  - id: sinulog
    topic: festivals
    about: "Cebu honours the Santo Niño in January with a prayer danced through the streets to drums."
    names: [Sinulog, Santo Niño, Pit Señor, シヌログ, 시눌룩]
    cues:
      - a festival queen dances with the Holy Child
      - street dancers parade in Cebu
      - a January festival for the child Jesus
      - costumed troupes dance to drums in Cebu in January
      - sumasayaw ang reyna hawak ang imahen ng Batang Hesus
      - crowds join the January festival in Cebu
    when: [Cebu, Cebuano, Holy Child, child Jesus, infant Jesus, festival queen, Sugbo, basilica]
    unless: [Kalibo, Iloilo, Bacolod, Aklan, Ati-Atihan, Dinagyang, Binondo, lion dance, lion dancer, Lunar New Year, Chinese New Year, Tondo, lucky cat, dashboard, shop counter]
    scene: {who: Troupes, does: dance at the Sinulog festival}
    identity:
      - aspect: dress
        expect: [dancers in matching bright gowns with golden headpieces]
        instead: [dancers in feathered bikinis]
        when: [dancing, queen, procession]
    context:
      - aspect: object
        expect: [a small crowned statue of a child in a red and gold cape]
        instead: [a seated golden Buddha]
        when: [Santo Niño, Holy Child, statue, image, queen, devotee, basilica, mass, fluvial, imahen, reyna]
    behavior:
      - aspect: action
        names: [Sinulog]
        expect:
          - a dancer holding up a small crowned statue of a child
          - a street crowd carrying small crowned statues of a child
        instead: [dancers in a lion costume]
        weight: 2
        when: [queen, carry, hold, lift, raise, image, statue, reyna, hawak]
    sources:
      - http://philippineinfos.blogspot.com/p/philippine-festival.html
      - https://educheer.com/essays/philippine-festival
  - id: ati-atihan
    topic: festivals
    about: "At Kalibo, troupes in dark body paint and towering costumes dance to drums for the Santo Niño. Iloilo's Dinagyang follows a week later."
    names: [Ati-Atihan, Ati Atihan, Dinagyang]
    cues:
      - painted dancers parade to drums
      - a wild January street festival on Panay
      - tribes of dancers with shields and spears
      - drummers lead soot-painted revellers
      - a festival in Kalibo
      - dancers covered in soot stamp through Kalibo in January
      - revellers fill the streets at the January festival in Kalibo
      - a crowd joins the Santo Niño festival in Aklan
    when: [Kalibo, Aklan, Iloilo, Panay, soot, body paint, painted, blackened, Hala Bira, uling]
    scene: {who: Troupes, does: parade at the Ati-Atihan festival}
    identity:
      - aspect: dress
        names: [Ati-Atihan, Dinagyang]
        expect: [dancers in dark body paint with huge bright headdresses]
        instead: [dancers in flower leis, dancers in ball gowns]
        weight: 2
    behavior:
      - aspect: action
        expect: [ranks of dancers stamping with shields and spears beside drummers]
        instead: [dancers posing on floats]
        when: [dancing, procession]
    sources:
      - https://docslib.org/doc/2883626/a-catalog-of-philippine-festivals
      - http://philippineinfos.blogspot.com/p/philippine-festival.html
  - id: masskara
    topic: festivals
    about: "Bacolod's October street dancers wear smiling masks."
    names: [MassKara, Maskara festival]
    cues:
      - dancers in smiling masks parade
      - an October festival in Bacolod
      - the city of smiles celebrates
      - masked street dancers compete
      - a parade of grinning masks
      - crowds join the October festival in Bacolod
    when: [Bacolod, mask, masked, smiling, city of smiles, Negros, maskara, nakamaskara]
    unless: [Roman, centurion, Marinduque]
    scene: {who: Troupes, does: dance at the MassKara festival}
    identity:
      - aspect: dress
        names: [MassKara]
        expect: [dancers in smiling painted masks with huge bright headdresses, smiling painted masks with feathers and beads]
        instead: [people in white Venetian masks and dark cloaks]
        weight: 2
    sources:
      - https://www.wowparadisephilippines.com/masskara-festival-bacolod-city.html
  - id: pahiyas
    topic: festivals
    about: "On 15 May, Lucban thanks San Isidro for the harvest by covering its houses with produce and coloured rice wafers."
    names: [Pahiyas, kiping]
    cues:
      - houses are decorated with vegetables and rice
      - a harvest festival in Lucban
      - visitors stroll past fruit-covered homes
      - a town thanks the farmers' saint
      - hanging bright leaf-shaped wafers
      - visitors enjoy the May festival in Lucban
    when: [Lucban, wafer, harvest, San Isidro, May 15, 15 May, vegetables, produce, facade, ani, gulay]
    unless: [carabao]
    scene: {who: Visitors, does: stroll through the Pahiyas festival}
    context:
      - aspect: setting
        names: [Pahiyas]
        expect: [house fronts covered in bright leaf-shaped wafers and vegetables, bright leaf-shaped rice wafers strung in bunches]
        instead: [streets hung with red lanterns]
        weight: 2
    sources:
      - https://gizmo.ai/community/deck/4159952
  - id: moriones
    topic: festivals
    about: "In Holy Week, Marinduque's penitents go about masked as Roman soldiers and act out the story of Longinus."
    names: [Moriones, Moryonan]
    cues:
      - masked centurions roam a town in Holy Week
      - an island's Lenten play
      - men dress as Roman soldiers
      - a street play about Longinus
      - penitents in carved masks and helmets
    when: [Marinduque, Boac, Roman, centurion, Longinus, helmet, legionary, morion, senturyon]
    scene: {who: Locals, does: take part in the Moriones festival}
    identity:
      - aspect: dress
        names: [Moriones]
        expect: ["people in carved bearded masks, crested helmets and Roman armour", carved bearded wooden masks with crested helmets]
        instead: [penitents in tall pointed hoods]
        weight: 2
    sources:
      - http://rosalinaskitchen.blogspot.com/p/philippine-fiesta-and-festivals.html
      - https://gizmo.ai/community/deck/4159952
  - id: santacruzan
    topic: festivals
    about: "May's flower devotion ends in a pageant for Queen Helena and the finding of the Cross."
    names: [Santacruzan, Flores de Mayo, Reyna Elena, sagala]
    cues:
      - young women parade in gowns in May
      - a pageant queen walks under a flower arch
      - a procession for Queen Helena
      - a May evening parade in a village
      - girls bring flowers to the Virgin
    when: [May, arch, Helena, queen, pageant, gown, Virgin, Constantine, reyna, arko, Mayo]
    unless: [Easter, Cebu, eighteenth]
    scene: {who: A town, does: holds its Santacruzan}
    identity:
      - aspect: dress
        expect: [young women in ball gowns and crowns]
        instead: [dancers in feathered bikinis]
        when: [crowd, queen, pageant, Santacruzan, sagala, reyna]
    behavior:
      - aspect: action
        names: [Santacruzan]
        expect: [a gowned woman walking under a hand-carried arch of flowers]
        instead: [a queen waving from a motor float]
        weight: 2
        when: [procession, walk, arch, queen, escort, pageant, Santacruzan, sagala, Reyna Elena, prusisyon]
      - aspect: action
        when: [offer, bring flowers, lay, altar, Virgin, alay, nag-aalay]
        expect: [children in white laying flowers before a statue of Mary]
        instead: [children laying marigolds before a golden Buddha]
    sources:
      - http://rosalinaskitchen.blogspot.com/p/philippine-fiesta-and-festivals.html
  - id: tinikling
    topic: dance
    about: "Dancers hop in and out of two bamboo poles that are clapped together on the ground."
    names: [tinikling, bamboo dance, nagtitinikling, ティニクリン, 티니클링, тиниклинг]
    cues:
      - dancers step between bamboo poles
      - pupils perform the national folk dance
      - a couple hops over clapping poles
      - a traditional dance at a school programme
      - a barefoot dance that imitates a bird
    when: [pole, clap, hop, national dance, folk dance, traditional dance, kawayan, katutubong sayaw, bamboo poles]
    unless: [singkil, princess, T'boli, Tboli, Lake Sebu, Igorot, Ifugao, Tausug, pangalay, itik-itik, pandanggo, maglalatik, bamboo platform, bamboo raft]
    scene: {who: Pupils, does: dance the tinikling, where: at a school programme}
    identity:
      - aspect: dress
        expect: [barefoot dancers in puff-sleeved dresses or rolled-up trousers, dancers in sheer embroidered shirts and butterfly-sleeved dresses]
        instead: [dancers in grass skirts, dancers in kimonos]
        when: [performance]
    behavior:
      - aspect: action
        names: [tinikling]
        expect: [dancers hopping between two bamboo poles clapped on the ground (tinikling), barefoot dancers beside two long bamboo poles on the ground]
        instead: [people doing the limbo, children skipping rope]
        weight: 2
    sources:
      - https://www.scribd.com/document/219823875/Philippine-Folk-Dance
  - id: singkil
    topic: dance
    about: "In the Maranao singkil a princess with fans steps through crossed bamboo poles, followed by a prince with sword and shield."
    names: [singkil]
    cues:
      - a princess dances with fans between poles
      - a royal dance from Mindanao
      - a Maranao court dance
      - a dancer steps under a parasol through bamboo
      - a prince dances with a sword and shield
    communities: [Maranao]
    when: [princess, prince, royal, Maranao, court dance, fan, parasol, crossed poles, Lanao, prinsesa]
    scene: {who: A troupe, does: performs the singkil, where: on stage}
    identity:
      - aspect: dress
        expect: [a dancer in long-sleeved gold-embroidered silk and a tall headdress]
        instead: [a dancer in a grass skirt]
    behavior:
      - aspect: action
        names: [singkil]
        expect: [a dancer twirling two fans among crisscrossed bamboo poles (singkil), a dancer in gold-embroidered silk with two fans under a parasol]
        instead: [a belly dancer]
        weight: 2
    sources:
      - https://www.cpo.gov.hk/?p=20362
  - id: pandanggo
    topic: dance
    about: "The dancer balances three oil lamps, on her head and on the backs of her hands."
    names: [pandanggo, pandanggo sa ilaw, binasuan]
    cues:
      - a woman dances balancing lamps
      - a dance of lights
      - dancers carry candles in glasses
      - a folk dancer balances glasses on her head
      - a candle dance from Mindoro
    when: [lamp, candle, glasses, balance, lights, Mindoro, ilaw, baso, kandila]
    unless: [pot, bench]
    scene: {who: A dancer, does: performs the pandanggo sa ilaw, where: at a fiesta}
    identity:
      - aspect: dress
        expect: [a dancer in a puff-sleeved blouse and long checked skirt]
        instead: [a dancer in a pointed golden crown]
        when: [performance]
    behavior:
      - aspect: action
        names: [pandanggo sa ilaw, binasuan]
        expect: [a dancer balancing small glasses or lamps on head and hands, a dancer in a long checked skirt holding small lit glasses]
        instead: [a person spinning fire on chains]
        weight: 2
    sources:
      - https://www.scribd.com/doc/83148238/The-Sayaw-Sa-Bangko
  - id: maglalatik
    topic: dance
    about: "Men wearing coconut shells strike them in rhythm in a mock battle."
    names: [maglalatik]
    cues:
      - boys dance with coconut shells
      - men clack shells strapped to their chests
      - a mock war dance from Laguna
      - a coconut dance at a fiesta
      - dancers drum on their own bodies
    when: [coconut, shell, Biñan, mock battle, mock war, clack, bao, niyog]
    scene: {who: Boys, does: dance the maglalatik, where: at a fiesta}
    identity:
      - aspect: dress
        expect: ["dancers with coconut halves strapped to chest, back and thighs"]
        instead: [dancers in grass skirts and leis]
    behavior:
      - aspect: action
        names: [maglalatik]
        expect: [dancers striking coconut shells worn on their bodies, people with coconut halves strapped to their bodies]
        instead: [dancers swaying in a hula]
        weight: 2
    sources:
      - https://www.scribd.com/doc/83148238/The-Sayaw-Sa-Bangko
  - id: cordillera-dance
    topic: dance
    about: "At highland feasts in the Cordillera, people dance to flat hand-held gongs."
    names: [gangsa, cañao, canao, Igorot dance]
    cues:
      - highlanders dance to gongs
      - a mountain village holds a harvest feast
      - an indigenous dance in northern Luzon
      - men beat gongs in a circle
      - elders dance with arms spread like birds
    communities: [Igorot, Ifugao, Kalinga, Bontoc]
    when: [gong, Igorot, Ifugao, Kalinga, Bontoc, Cordillera, highland, highlander, mountain village, Benguet, Sagada, tadek]
    unless: [kulintang, tattoo, Mindanao]
    scene: {who: Igorot villagers, does: dance, where: at a harvest feast}
    identity:
      - aspect: dress
        expect: [dancers in red and black striped woven skirts or loincloths]
        instead: [dancers in feathered war bonnets, dancers in grass skirts]
        weight: 2
        when: [performance, feast, dance, ritual, sayaw, cañao]
    behavior:
      - use: [gong-circle]
    sources:
      - https://gizmo.ai/community/deck/6454230
  - id: harana
    topic: music
    about: "A suitor, backed by friends with a guitar, sings beneath a woman's window."
    names: [harana, hinaharana, nanghaharana]
    cues:
      - a young man serenades a woman
      - a suitor sings under a window
      - friends help a man court with a guitar
      - an old-fashioned courtship at night
      - a woman listens to a love song from her window
    when: [serenade, suitor, window, guitar, court, woo, love song, manliligaw, bintana, gitara, ligaw]
    scene: {who: A young man, does: serenades his sweetheart, where: in a village}
    behavior:
      - aspect: action
        names: [harana]
        expect: [a man singing with a guitar below an open window, young men with a guitar outside a wooden house at night]
        instead: [a mariachi band with trumpets]
        weight: 2
    sources:
      - https://cj0731.blogspot.com/2016/04/family-traditions.html
  - id: bayanihan
    topic: homes
    about: "Neighbours help a family move by carrying its whole house to the new place."
    names: [bayanihan, nagbabayanihan]
    cues:
      - villagers carry a house
      - neighbours help a family move their hut
      - men lift a home on bamboo poles
      - a community moves a house together
      - a hut travels down a country road
    when: [hut, house, relocate, whole house, bamboo poles, nipa, kubo, buhat, binubuhat, lipat-bahay]
    unless: [truck, boxes, flood, relief, volunteer, donate, clean-up, typhoon, pantry, dance]
    scene: {who: Neighbours, does: move a family's house, where: in a village}
    context:
      - aspect: setting
        names: [bahay kubo, nipa hut]
        expect: [a small bamboo hut with a thatched palm roof (bahay kubo)]
        instead: [a brick house]
    behavior:
      - aspect: action
        names: [bayanihan house moving]
        expect: [many people shouldering a whole hut on bamboo poles]
        instead: [people loading boxes into a van]
        weight: 2
    sources:
      - https://ajemorier.com/common-customs-in-the-philippines.html
  - id: sari-sari
    topic: markets
    about: "Every street has a tiny shop in the front of a house, selling goods in single sachets through a grille."
    names: [sari-sari, sari sari, Sari-Sari-Laden, tienda sari-sari, サリサリストア]
    cues:
      - a child buys snacks at a corner shop
      - a woman minds a tiny home store
      - neighbours chat at a village shop
      - a shopkeeper passes change through a window
      - a small neighbourhood store
    when: [store, shop, sachet, shopkeeper, kiosk, grille, corner shop, tindera, bumibili, pabili, tingi, tindahan]
    unless: [supermarket, mall]
    scene: {who: A child, does: buys a snack, where: at a neighbourhood store}
    context:
      - aspect: setting
        names: [sari-sari store, Sari-Sari-Laden, tienda sari-sari, サリサリストア]
        expect: [a tiny shop window with a grille and hanging strips of sachets, a cramped shop lined with hanging sachets and jars of sweets]
        instead: [supermarket aisles]
        weight: 2
    sources:
      - https://tmfds.com/blog/2019/01/sari-sari-store
  - id: jeepney
    topic: everyday
    about: "The jeepney, a long, brightly decorated jeep with benches, is the common way to get about, beside the motorcycle with a sidecar."
    names: [jeepney, jeepneys, dyip, jeep, dyipni, 吉普尼, ジープニー, 지프니, джипни]
    cues:
      - commuters ride public transport in Manila
      - a colourful minibus in traffic
      - passengers pass their fare to the driver
      - rush hour on a city street
      - students hop on a shared ride
      - iniaabot ng pasahero ang bayad sa tsuper
    when: [commuter, commute, public transport, minibus, fare, passenger, rush hour, shared ride, bayad po, para po, pasahero, pamasahe, tsuper]
    unless: [train, taxi, MRT, LRT, tricycle, boat, ferry, kalesa, bus, 4x4, off-road, army, military, Pinatubo, dune, lahar]
    scene: {who: Commuters, does: ride to work, where: in Manila}
    context:
      - aspect: object
        names: [jeepney, 吉普尼, ジープニー, 지프니, джипни]
        expect:
          - a long jeep-fronted minibus with an open back (jeepney)
          - passengers knee to knee on two long benches under a low roof
        instead: [a three-wheeled tuk-tuk, a red double-decker bus]
        weight: 2
    behavior:
      - aspect: action
        when: [fare, coin, pay, money, hand to hand, bayad, pamasahe, sukli, iniaabot, loose change, her change, his change, their change, for change, nagbabayad, nag-aabot]
        expect: [seated passengers passing coins hand to hand towards a driver]
        instead: [a passenger tapping a card on a reader]
        weight: 2
    sources:
      - https://www.mathieujacobs.fr/manila
      - https://strange-taste-horsebeans.blogspot.com/2014
      - https://www.writing.com/main/view_item/item_id/1661722-Jeep-Ethics
  - id: rice-terraces
    topic: landmarks
    about: "The Ifugao carved rice terraces into the mountains around Banaue."
    names: [Banaue Rice Terraces, Batad, rice terraces, Hagdan-hagdang Palayan, 巴拿威梯田, バナウェ]
    cues:
      - farmers plant rice on mountain steps
      - an aerial view of ancient terraces
      - mist over stepped paddies
      - a hiker walks along terrace walls
      - green stairways up a mountainside
    when: [terrace, terraced, stepped, Banaue, Ifugao, mountainside, payyo]
    scene: {who: Farmers, does: work on the Banaue rice terraces}
    context:
      - use: [wet-rice-terraces]
    sources:
      - http://everythingaboutphilippine.blogspot.com/2012/09/philippine-landmarks.html
  - id: chocolate-hills
    topic: landmarks
    about: "More than a thousand grassy mounds on Bohol turn brown in the dry season."
    names: [Chocolate Hills, 巧克力山, チョコレートヒルズ, 초콜릿 힐, Шоколадные холмы, Colinas de Chocolate]
    cues:
      - an aerial view of hundreds of round hills
      - tourists look over Bohol's mounds
      - sunrise over cone-shaped hills
      - brown domes rise from the forest
      - a viewpoint above identical hills
    when: [hill, mound, Bohol, dome, tsokolate]
    scene: {who: Tourists, does: look out over the Chocolate Hills}
    context:
      - aspect: setting
        names: [Chocolate Hills, 巧克力山, チョコレートヒルズ]
        expect: ["many smooth, equal, rounded grassy hills rising from forest"]
        instead: [jagged limestone peaks, sand dunes]
        weight: 2
    sources:
      - http://everythingaboutphilippine.blogspot.com/2012/09/philippine-landmarks.html
      - https://ncca.gov.ph/childrens-corner/our-country/travel
  - id: mayon
    topic: landmarks
    about: "Mayon is an almost perfect cone, with the half-buried church of Cagsawa nearby."
    names: [Mayon, Cagsawa, Bulkang Mayon, 马荣火山, マヨン山, 마욘 화산, Майон]
    cues:
      - a perfect volcano above rice fields
      - a ruined bell tower before a volcano
      - a farmer ploughs below a smoking cone
      - sunrise on the volcano in Albay
      - clouds circle a symmetrical peak
    when: [volcano, cone, Albay, Legazpi, symmetrical, bulkan]
    unless: [Taal, Pinatubo]
    scene: {who: A farmer, does: works below Mayon Volcano}
    context:
      - aspect: setting
        names: [Mayon Volcano, Mayon]
        expect: ["a steep, perfectly symmetrical volcano above palms and fields"]
        instead: [a snow-capped volcano, a crater lake]
        weight: 2
    sources:
      - https://ncca.gov.ph/childrens-corner/our-country/travel
  - id: taho
    topic: food
    about: Each morning a vendor walks the streets with two buckets of warm tofu, syrup and sago on a pole.
    names: [taho, magtataho]
    cues:
      - a vendor calls out in the street in the morning with sweet tofu
      - a child runs out with a cup for soft tofu and syrup
      - a man carries two metal buckets on a pole
    when: [tofu, bean curd, syrup, sago, tapioca, bucket, pearl, arnibal]
    context:
      - aspect: food
        expect:
          - a cup of white tofu with brown syrup and pearls (taho)
          - two aluminium buckets hung from a shoulder pole
        instead: [an ice cream van]
    sources:
      - http://spiceyandsavory.com/guide--eating-your-way-through-manila-s-mobile-street-food-vendo.html
  - id: street-skewers
    topic: food
    about: Carts sell fish balls and orange-battered eggs to spear and dip, and grills sell skewers of chicken intestine.
    names: [isaw, fishball, fishballs, kwek-kwek, kwek kwek, tusok-tusok]
    cues:
      - students buy street food after school
      - a vendor grills skewers on a corner
      - friends dip fish balls in sauce at a cart
    when: [skewer, fish ball, street food, intestine, quail egg, dip, barbecue, grill, stick, ihaw, ihawan, sawsawan]
    context:
      - aspect: food
        expect: [small balls or coiled skewers beside jars of dipping sauce, rows of small skewers on a narrow charcoal grill]
        instead: [hot dogs in buns]
    sources:
      - https://www.sosarapnyc.com/vendors
  - id: balut
    topic: food
    about: Evening vendors sell boiled fertilised duck eggs, eaten from the shell with salt and vinegar.
    names: [balut, magbabalut, バロット, 발룻, балют]
    cues:
      - a vendor sells warm duck eggs at night
      - a tourist tries a fertilised egg
    when: [duck egg, fertilised, fertilized, embryo, egg, itlog, penoy]
    context:
      - aspect: food
        expect:
          - an egg opened at one end, dark inside (balut)
          - a cloth-lined basket of eggs
        instead: [a fried egg]
    sources:
      - https://reviewscebu.blogspot.com/2010/05/cheap-satisfying-yummy-street-food-i.html
  - id: rice-cakes
    topic: food
    about: Stalls by the church sell rice cakes baked in banana leaf, and purple ones steamed in bamboo tubes.
    names: [bibingka, puto bumbong, puto-bumbong]
    cues:
      - a vendor sells rice cakes outside the church in December
      - a woman steams purple rice in bamboo tubes
      - churchgoers buy a warm snack after the dawn Mass
    when: [rice cake, purple rice, bamboo tube, sticky rice, clay oven, after Mass, snack, kakanin]
    context:
      - aspect: food
        expect:
          - a round golden cake in a banana leaf (bibingka)
          - purple rice rolls with grated coconut (puto bumbong)
        instead: [mince pies]
    sources:
      - http://senorenrique.blogspot.com/2008/01/scenes-from-fiesta-street-foods.html?m=0
  - id: debut
    topic: family
    about: A girl's eighteenth birthday is her debut. She wears a gown, and dances with eighteen men who each bring a rose.
    names: [debutante, 18 roses, eighteen roses, her debut, debut party, 18 candles, eighteen candles]
    cues:
      - a girl celebrates her eighteenth birthday in a ballroom
      - a father dances with his daughter at her 18th birthday party
      - young men line up with roses
      - isinasayaw ng ama ang anak sa ika-labingwalong kaarawan nito
    when: [eighteenth, 18th, eighteen, '18', rose, cotillion, coming of age, coming-of-age, debut, labingwalong, dalaga]
    unless: [makes her debut, debut album, debut film, debut concert]
    identity:
      - aspect: dress
        expect: [a young woman in a full formal ball gown]
        instead: [a girl in jeans and a party hat]
    behavior:
      - aspect: action
        expect:
          - a man handing a single rose to a woman in a gown
          - a woman in a gown waltzing with a rose in her hand
        instead: [a child hitting a piñata]
        when: [dancing, rose, waltz, take turns, takes her turn, line up, partner, father, escort, one by one, men, sayaw, rosas]
    sources:
      - http://emilygracedebutantes.com/a-filipino-18th-birthday-tradition/
  - id: videoke
    topic: music
    about: No birthday or fiesta is without videoke, sung at home or in the street.
    names: [videoke, karaoke, nagvi-videoke]
    cues:
      - uncles sing at a birthday party in the street
      - a family takes turns at the microphone
      - neighbours sing along to a machine at night
    when: [sing, microphone, mic, song, belt, sing-along, kumakanta, kantahan, mikropono]
    unless: [carol, choir, concert, serenade, anthem]
    behavior:
      - aspect: action
        expect:
          - a person singing into a microphone among relatives on plastic chairs
          - a person singing at a tall coin-operated karaoke cabinet
          - a person singing into a microphone before a screen of lyrics
        instead: [a singer on a concert stage]
    sources:
      - http://www.thenaturaltravelista.com/peace-corps/2015/04/25/peace-corps-philippines-the-debut
  - id: batok
    topic: everyday
    about: Kalinga tattoos are tapped in by hand, with a thorn on a stick and soot.
    names: [batok tattoo, batok artist, pambabatok, mambabatok, Whang-od, Whang Od]
    cues:
      - an old Kalinga woman tattoos a visitor in Buscalan
      - a traditional hand-tapped tattoo in the mountains
    when: [tattoo, tattooist, ink, thorn, Buscalan, hand-tapped, tato, batok]
    behavior:
      - aspect: action
        expect: [a person tattooing by tapping one stick against another, a thorn-tipped stick and soot ink beside black geometric tattoos]
        instead: [a tattooist with an electric machine]
    sources:
      - https://transitpinas.com/buscalan-tattoo
  - id: street-basketball
    topic: games
    about: Every village has a hoop, often home-made, where players wear flip-flops or go barefoot.
    cues:
      - boys play basketball on a street in flip-flops
      - a pickup basketball game in a barangay
    when: [basketball, hoop, dribble, layup, pickup game, basketbol, liga]
    unless: [arena, stadium, professional, PBA, gym]
    context:
      - aspect: setting
        expect:
          - a basketball hoop in a narrow street or village yard
          - a roofed open-sided basketball court
        instead: [an indoor arena with tiers of seats]
    behavior:
      - aspect: action
        expect: [players in vests and shorts playing basketball outdoors]
        instead: [players kicking a football]
        when: [play, dribble, shoot, layup, game, dunk, naglalaro, nagbabasketbol]
    sources:
      - https://medium.com/reccheck-app/barefoot-ballers-b308f411e8c
      - https://photocontest.fiba.basketball/en/an-island-pride
  - id: panagbenga
    topic: festivals
    about: In February Baguio parades floats made of flowers, and dancers dressed as blooms.
    names: [Panagbenga, Baguio Flower Festival]
    cues:
      - floats covered in flowers parade through Baguio
      - children dressed as sunflowers dance down Session Road
      - crowds watch the February festival in Baguio
    when: [Baguio, Session Road, flower festival, float, sunflower, bloom, bulaklak]
    context:
      - aspect: object
        expect:
          - a float covered in fresh flowers
          - dancers' costumes shaped like large flowers
        instead: [dancers in feathered bikinis]
    behavior:
      - aspect: action
        expect: [rows of costumed dancers moving in step along a street]
        instead: [couples in a ballroom]
        when: [dancing]
    sources:
      - https://www.philstar.com/lifestyle/travel-and-tourism/2023/02/26/2247669/baguios-panagbenga-flower-festival-full-bloom-weekend
  - id: pabitin
    topic: games
    about: At birthdays and fiestas, children jump for toys and sweets that hang from a bamboo lattice, which is raised and lowered.
    names: [pabitin]
    cues:
      - children jump for hanging prizes at a birthday party
      - kids grab treats from a bamboo frame at a fiesta
    when: [hanging prizes, hanging toys, lattice, frame, grid, grab, jump, treats, party game, nakasabit, premyo]
    unless: [pot, palayok, blindfold, pole]
    scene: {who: Children, does: play pabitin, where: at a birthday party}
    behavior:
      - aspect: action
        expect: [children jumping at small bags that hang from a lattice overhead]
        instead: [a child hitting a piñata]
    sources:
      - https://en.wikipilipinas.org/view/Pabitin
      - http://mamagirl.com/wordless-wednesday-9-pabitin/
  - id: noche-buena
    topic: festivals
    about: Families eat at midnight on Christmas Eve, round a glazed ham and a red ball of cheese, with sweet dishes such as flan.
    names: [Noche Buena, Nochebuena, queso de bola]
    cues:
      - a family feasts at midnight on Christmas Eve
      - relatives share Christmas dinner after Mass
      - a mother lays out ham and cheese on 24 December
      - the table is set for Christmas Eve
      - salu-salo ng pamilya sa bisperas ng Pasko
    when: [Christmas Eve, Christmas dinner, Christmas feast, Christmas meal, December 24, 24 December, ham, bisperas, hamon]
    unless: [New Year, carol]
    scene: {who: A family, does: shares Noche Buena, where: at home}
    context:
      - aspect: food
        expect:
          - a glazed ham beside a red ball of cheese
          - a table of noodles, spaghetti, spring rolls and flan
          - a whole roast pig among party dishes
        instead: [a roast turkey with Brussels sprouts]
        weight: 2
    sources:
      - http://www.wheninmanila.com/4-all-pinoy-christmas-traditions/
  - id: carolling
    topic: music
    about: In December children sing from gate to gate for coins, with tins for drums and tambourines of bottle caps.
    names: [nangangaroling, karoling, pangangaroling, namamasko, Christmas carolling, Christmas caroling, go carolling, go caroling, house to house carolling, house to house caroling, nangaroling, mangangaroling, nagkakaroling]
    cues:
      - children sing carols at a gate
      - kids go from house to house singing in December
      - carollers shake home-made instruments for coins
      - a neighbour gives coins to young singers at Christmas
      - kumakanta ang mga bata sa tapat ng bahay tuwing Pasko
      - children go carolling round the neighbourhood
      - kids are caroling from door to door in December
    when: [carol, caroling, carolling, caroler, caroller, house to house, door to door, bottle cap, Christmas song, tansan]
    unless: [choir, concert]
    scene: {who: Children, does: go carolling, where: in their neighbourhood}
    behavior:
      - aspect: action
        expect:
          - children in T-shirts and slippers singing outside a gate at night
          - children shaking bottle-cap tambourines and beating tin cans
        instead: [singers in winter coats in the snow]
        weight: 2
    sources:
      - http://philippinereporter.com/2010/12/10/christmas-caroling-in-the-philippines/
  - id: new-years-eve
    topic: festivals
    about: The new year is met with twelve round fruits, polka dots and all possible noise. Children jump at midnight to grow taller.
    names: [Media Noche, Bagong Taon, New Year's Eve, torotot]
    cues:
      - a family welcomes the new year at midnight
      - children jump as the clock strikes twelve
      - a mother sets out twelve fruits on 31 December
      - neighbours bang pots to scare off bad luck
      - sinasalubong ng pamilya ang bagong taon
    when: [New Year, December 31, 31 December, countdown, round fruit, twelve fruits, polka, clock strikes, paputok, putukan]
    unless: [Chinese, Lunar, Binondo]
    scene: {who: A family, does: shares Media Noche and welcomes the new year, where: at home}
    context:
      - aspect: food
        when: [table, fruit, eating, prepare, arrange, Media Noche, prutas, handa]
        expect: [a basket of many kinds of round fruit among party dishes]
        instead: [a tower of champagne glasses]
    behavior:
      - aspect: action
        when: [midnight, noise, jump, leap, bang, horn, welcome, countdown, celebrate, torotot, tumatalon, sinasalubong]
        expect:
          - people in summer clothes blowing toy horns or banging pots
          - children in polka dots jumping with raised arms
        instead: [a crowd in winter coats]
        weight: 2
    sources:
      - http://wanderingbakya.com/new-years-eve-in-the-philippines
      - https://www.theactivetimes.com/file/countdown-manilajpg-2
  - id: pabasa
    topic: religion
    about: In Holy Week neighbours take turns to chant the whole story of the Passion from a book, day and night, before an altar.
    names: [Pabasa, Pasyon, Pabasa ng Pasyon]
    cues:
      - old women chant the Passion through the night
      - neighbours sing from a book at a Holy Week altar
      - a marathon reading of Christ's life in Lent
      - devotees take turns chanting in a chapel
      - umaawit ang matatanda sa harap ng altar tuwing Mahal na Araw
    when: [chant, read, recite, verse, book, marathon, nonstop, epic, umaawit, nagbabasa]
    unless: [school, wake]
    scene: {who: Neighbours, does: hold a Pabasa, where: in Holy Week}
    behavior:
      - aspect: action
        expect: [seated people singing from books before a small candlelit altar]
        instead: [a robed choir in cathedral stalls]
        weight: 2
    sources:
      - https://gospelherald.com/news/how-filipinos-christians-celebrate-holy-week-2016-good-friday-and-easter-traditions-in-the-philippines
      - https://theescolarian.org/news_1/holy-week-traditions
  - id: good-friday
    topic: religion
    about: On Good Friday towns act out the Passion, barefoot penitents carry crosses, and images are drawn through the streets.
    names: [Senakulo, Cenaculo, Sinakulo, penitensya, penitensiya, Biyernes Santo, Good Friday, Maleldo, Santo Entierro]
    cues:
      - a town acts out the Passion in the street
      - barefoot penitents carry wooden crosses in Pampanga
      - a Holy Week procession follows the dead Christ
      - men keep a Lenten vow under the noon sun
      - nagpapasan ng krus ang mga deboto
    when: [Passion play, penitent, penance, cross, crucifixion, flagellant, Holy Week, Lent, Lenten, Calvary, krus, Semana Santa, Mahal na Araw]
    unless: [Moriones, Marinduque, Pabasa, Salubong, Palm Sunday, Visita Iglesia]
    scene: {who: Townspeople, does: stage the Senakulo, where: on Good Friday}
    behavior:
      - aspect: action
        expect:
          - a barefoot man dragging a wooden cross along a sunny street
          - barefoot penitents with covered heads and leaf crowns walking in file
          - a crowd walking beside a lit carriage of holy statues
        instead: [penitents in tall pointed hoods]
        weight: 2
        when: [penitent, penance, cross, procession, walk, street, road, flagellant, crucifixion, Passion play, Senakulo, Cenaculo, Sinakulo, penitensya, penitensiya, Maleldo, Santo Entierro, krus, prusisyon, nagpapasan]
    sources:
      - https://gospelherald.com/news/how-filipinos-christians-celebrate-holy-week-2016-good-friday-and-easter-traditions-in-the-philippines
      - https://wikisum.wiki/wiki/Holy_Week_in_the_Philippines
  - id: salubong
    topic: religion
    about: Before dawn on Easter Sunday, statues of Christ and Mary meet outside the church, and a child dressed as an angel lifts her black veil.
    names: [Easter Salubong, Pasko ng Pagkabuhay, Linggo ng Pagkabuhay]
    cues:
      - two processions meet before dawn on Easter Sunday
      - a little angel lifts Mary's mourning veil
      - the risen Christ meets his mother outside a church
      - a parish holds its Salubong
      - inaalis ng anghel ang belo ng Birhen
    when: [Easter, angel, risen, resurrection, mourning veil, black veil, salubong, anghel, lambong]
    unless: [egg, bunny]
    scene: {who: A parish, does: holds the Easter Salubong, where: before dawn}
    identity:
      - aspect: dress
        when: [angel, child, girl, anghel, Salubong]
        expect: [children in white gowns with angel wings]
        instead: [a person in a rabbit costume]
    context:
      - aspect: object
        expect: [robed statues of Mary and Christ above a crowd at night]
        instead: [baskets of painted eggs]
        weight: 2
    behavior:
      - aspect: action
        when: [veil, lift, lower, unveil, belo, lambong]
        expect: [a child angel lifting a black veil from a statue]
        instead: [children hunting for eggs]
    sources:
      - http://www.canadianinquirer.net/2013/04/02/angels-in-the-early-morning/
      - http://cbcpnews.net/cbcpnews/salubong-marks-easter-sunday/
  - id: town-fiesta
    topic: festivals
    about: Each village honours its patron saint under strings of little flags, with a band, a procession and open houses.
    names: [barrio fiesta, barangay fiesta, pistang bayan, pista ng bayan, banderitas]
    cues:
      - a village celebrates its patron saint
      - a brass band marches through a town on its feast day
      - neighbours string bunting over the street
      - townspeople follow their saint's statue
      - may pista sa baryo
    when: [fiesta, patron saint, feast day, bunting, brass band, marching band, majorette, pista, piyesta, prusisyon]
    unless: [lechon, pig, Cebu, Quiapo, Lucban, Kalibo, Naga, dance, game]
    scene: {who: A village, does: celebrates its barrio fiesta}
    context:
      - aspect: setting
        when: [street, celebrate, procession, band, bunting, hang, town, plaza, banderitas, kalye]
        expect: [a narrow street roofed with strings of tiny bright flags]
        instead: [streets hung with red lanterns]
    behavior:
      - aspect: action
        when: [procession, statue, band, majorette, prusisyon, banda]
        expect:
          - people walking with a saint's statue on a flowered carriage
          - a brass band with majorettes marching under bunting
        instead: [samba dancers on a float]
    sources:
      - http://www.i-embrace-life.com/2011/05/feast-day/
      - https://penfires.com/fiesta-in-the-philippines-this-is-how-we-celebrate/3
  - id: penafrancia
    topic: religion
    about: In September, Naga's image of the Virgin goes home by river on a barge, towed by paddlers.
    names: [Peñafrancia, Penafrancia, voyadores]
    cues:
      - a statue of the Virgin travels down a river in Naga
      - boats tow a holy barge in September
      - a fluvial procession in Bicol
      - crowds wave from the banks as their patroness passes
      - prusisyon ng Birhen sa ilog
    when: [Naga, Bicol, fluvial, river, barge, Viva la Virgen, ilog, pagoda]
    scene: {who: Devotees, does: join the Peñafrancia river procession, where: in Naga}
    context:
      - aspect: object
        expect:
          - a small crowned statue in a cone-shaped cape above a crowd
          - a crowded decorated barge carrying a shrine
        instead: [a golden Buddha on a raft]
    behavior:
      - aspect: action
        when: [river, boat, barge, fluvial, paddle, tow, ilog]
        expect: [paddlers in matching shirts towing a barge with narrow boats]
        instead: [dragon boats racing]
    sources:
      - https://pinasretirement.blogspot.com/2010_12_01_archive.html
      - https://cbanga360.net/2010/09/20/penafrancia-fluvial-pagoda/
  - id: higantes
    topic: festivals
    about: In November Angono parades papier-mâché giants, their hands on their hips.
    names: [Higantes, Higantes Festival]
    cues:
      - papier-mache giants walk through a town
      - a November parade in Angono
      - towering puppets mock old landlords
      - a man climbs inside a giant figure
      - parada ng malalaking papet
    when: [Angono, giant, papier-mache, papier-mâché, puppet, towering, higante]
    unless: [lantern]
    scene: {who: A town, does: holds the Higantes Festival}
    context:
      - aspect: object
        names: [Higantes]
        expect: [giant big-headed puppets with hands on hips (Higantes)]
        instead: [a long dragon puppet, giant balloons]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Higantes_Festival
  - id: carabao-festival
    topic: festivals
    about: In mid-May farmers of Pulilan parade their decorated water buffaloes, which kneel before the church.
    names: [Carabao Festival, kneeling carabao]
    cues:
      - water buffaloes kneel in front of a church
      - farmers parade their carabaos for San Isidro
      - a priest blesses decorated buffaloes
      - a May parade in Pulilan
      - lumuluhod ang mga kalabaw sa simbahan
    when: [Pulilan, kneel, carabao parade, decorated, bless, San Isidro, lumuluhod]
    unless: [plough, plow, Lucban]
    scene: {who: Farmers, does: take part in the Carabao Festival, where: in Pulilan}
    behavior:
      - aspect: action
        expect:
          - farmers leading decorated water buffaloes along a street
          - a water buffalo kneeling on its forelegs in a street
        instead: [people running from bulls]
        weight: 2
    sources:
      - https://newsinfo.inquirer.net/896499/this-weeks-festivals-14/amp
  - id: basaan
    topic: festivals
    about: On 24 June, the feast of John the Baptist, people drench each other and every passer-by.
    names: [Wattah Wattah, Basaan festival]
    cues:
      - residents drench passers-by on Saint John's day
      - a street water fight on 24 June
      - a fire hose soaks a crowd in San Juan
      - children throw water at jeepneys for the Baptist's feast
      - nagbabasaan sa kalye sa pista ni San Juan
    when: [drench, douse, soak, water fight, splash, John the Baptist, June 24, 24 June, nagbabasaan]
    unless: [mud, flood, typhoon]
    scene: {who: Residents, does: celebrate Wattah Wattah, where: in Metro Manila}
    behavior:
      - aspect: action
        expect: [people drenching each other with dippers and hoses under bunting]
        instead: [people throwing coloured powder]
        weight: 2
    sources:
      - http://www.travelsmart.net/article/10000671/
  - id: funeral-procession
    topic: funerals
    about: Mourners in white or black walk slowly behind the hearse, to the church and then the cemetery.
    names: [libing, paglilibing, nakikipaglibing]
    cues:
      - a funeral procession passes through a town
      - relatives walk behind a hearse
      - a family buries a grandfather
      - a coffin is carried to the cemetery
      - inihahatid ang yumao sa huling hantungan
    when: [funeral, hearse, burial, bury, cortege, pallbearer, laid to rest, last journey, huling hantungan, inililibing, karo]
    unless: [Muslim, wake, cliff, Sagada, hanging]
    scene: {who: Mourners, does: follow a funeral procession, where: through a small town}
    identity:
      - aspect: dress
        expect: [mourners in white or black T-shirts and light shirts]
        instead: [mourners in dark overcoats and hats, mourners in hemp hoods]
    behavior:
      - aspect: action
        expect:
          - a crowd with umbrellas walking behind a slow hearse
          - men sliding a coffin into a white concrete tomb
          - men in light shirts carrying a white coffin
        instead: [people standing around a burning pyre]
        weight: 2
    sources:
      - https://kwentongpinas.wordpress.com/2008/09/29/funerals/
      - https://www.scribd.com/doc/247835687/Death-and-Burial-Traditions-of-Early-Filipinos
  - id: baptism
    topic: family
    about: Babies are christened in church, often several at once, among their godparents.
    names: [binyag, binyagan, binibinyagan, pabinyag]
    cues:
      - a baby is christened in a parish church
      - godparents crowd round a font
      - a priest baptises an infant
      - a family brings its newborn to church
      - binabasbasan ng pari ang sanggol
    when: [baptism, baptise, baptize, christen, christening, font, godparent, sanggol]
    unless: [river, adult, reception]
    scene: {who: A family, does: has its baby christened, where: in a parish church}
    behavior:
      - use: [pouring-at-the-font]
    sources:
      - https://asiancustoms.eu/being-a-binyag
  - id: house-blessing
    topic: homes
    about: A priest goes through a new house with holy water, and the owners then throw coins for luck.
    names: [house blessing, pabasbas ng bahay]
    cues:
      - a priest blesses a family's new home
      - guests follow a priest from room to room with candles
      - owners toss coins at a housewarming
      - a new shop is sprinkled with holy water
      - binabasbasan ng pari ang bagong bahay
    when: [new house, new home, housewarming, holy water, room to room, move in, new shop, bagong bahay, basbas]
    unless: [carry, baby]
    scene: {who: A family, does: holds a house blessing, where: at its new home}
    behavior:
      - aspect: action
        expect:
          - a priest sprinkling water in a house among people with candles
          - people scrambling for thrown coins in a living room
        instead: [monks in orange chanting in a house]
        weight: 2
    sources:
      - https://thedailyroar.com/asia/philippines/welcoming-good-luck-in-a-new-house/
      - https://dotproperty.com.ph/blog/how-to-have-your-new-home-blessed/amp
  - id: balikbayan-box
    topic: family
    about: Relatives who work abroad send home big cardboard boxes of gifts, which the family opens together.
    names: [balikbayan box, balikbayan boxes]
    cues:
      - a family opens a big box from a relative abroad
      - an overseas worker packs gifts to send home
      - children unpack chocolates and tins from their mother in Dubai
      - a nurse tapes up a huge parcel for her family
      - binubuksan ng pamilya ang padala mula sa abroad
    when: [box, parcel, package, unpack, unbox, care package, kahon, padala]
    scene: {who: A family, does: opens a balikbayan box, where: in the living room}
    context:
      - aspect: object
        expect: ['a huge taped cardboard box of tins, chocolates and clothes']
        instead: [small presents in wrapping paper]
        weight: 2
    sources:
      - https://www.picknroll.com.au/balikbayanbox
  - id: tagay
    topic: etiquette
    about: Drinkers sit in a ring with snacks and share a single glass, which one of them fills and hands to each in turn.
    names: [tagay, tagayan, tanggero, inuman, nag-iinuman]
    cues:
      - friends pass one glass around
      - men drink together outside a house
      - an uncle pours shots of gin for each in turn
      - a drinking session with coconut liquor
      - nag-iinom ang magkakaibigan at may pulutan
    when: [drinking session, one glass, single glass, shot, gin, beer, liquor, lambanog, pulutan, alak, nag-iinom]
    unless: [bar, club, cocktail, wine]
    scene: {who: Friends, does: have a tagay, where: outside a house}
    behavior:
      - aspect: action
        expect: [seated friends passing one glass round a small table of snacks]
        instead: [people raising cocktails at a bar]
        weight: 2
    sources:
      - https://www.gideonlasco.com/2015/01/tagay-why-theres-no-tagalog-word-for.html?m=0
      - http://www.infantalambanog.com/ritual
  - id: breakfast
    topic: food
    about: Breakfast is garlic rice with a fried egg and cured meat or dried fish, or warm rolls with coffee.
    names: [silog, tapsilog, longsilog, tocilog, pandesal, pan de sal]
    cues:
      - a family has breakfast
      - a plate of garlic rice and egg in the morning
      - a grandfather dips a roll in his coffee
      - a boy brings warm rolls from the bakery
      - nag-aalmusal ang pamilya ng sinangag
    when: [breakfast, garlic rice, bread roll, bakery, dunk, morning meal, sinangag, agahan, nag-aalmusal, longganisa, tocino, almusal]
    unless: [cereal, pancake, hotel, champorado, porridge]
    scene: {who: A family, does: has breakfast, where: at home}
    context:
      - aspect: food
        expect:
          - garlic rice with a fried egg and cured meat or fish
          - small crumb-dusted bread rolls in a paper bag or basket
        instead: [a stack of pancakes, a bowl of cereal]
        weight: 2
    behavior:
      - aspect: eating
        when: [dip, dunk, sawsaw, isinasawsaw]
        expect: [a person dipping a small bread roll into a mug of coffee]
        instead: [a person buttering toast]
    sources:
      - https://visualfoodie.com/what-filipinos-order-for-a-breakfast-meal
      - https://ohmybuhay.com/?p=48576
  - id: carinderia
    topic: dining
    about: At a roadside eatery the day's dishes stand in a row of pots, and customers point at what they want.
    names: [carinderia, karinderya, karinderia, turo-turo, turo turo]
    cues:
      - workers eat at a roadside canteen
      - a customer lifts pot lids to choose lunch
      - a driver points at dishes at a small eatery
      - a woman ladles stew for customers
      - pumipili ng ulam sa kainan sa kanto
    when: [eatery, canteen, roadside, lid, point at, food stall, counter, kainan]
    unless: [grill, skewer, school]
    scene: {who: Workers, does: choose lunch, where: at a carinderia}
    context:
      - aspect: setting
        expect: [a row of steel pots or trays on an open-fronted counter]
        instead: [a restaurant with white tablecloths]
        weight: 2
    behavior:
      - aspect: action
        when: [choose, point, lid, order, pick, pumipili]
        expect: [a customer lifting a pot lid or pointing at a dish]
        instead: [a diner reading a menu]
    sources:
      - http://watersnake101.steemblogs.club/2018/07/24/breakfast-at-the-market/
  - id: sorbetes
    topic: food
    about: Mango, cheese and purple yam ice cream is scooped from a brightly painted pushcart.
    names: [sorbetero, dirty ice cream]
    cues:
      - children buy ice cream from a street vendor
      - a man rings a bell beside his painted cart
      - a vendor scoops ice cream into a bun
      - an ice cream cart in a park
      - bumibili ng sorbetes ang mga bata
    when: [ice cream, scoop, cone, sorbetes]
    unless: [halo-halo, parlour, shaved ice]
    scene: {who: Children, does: buy ice cream from a street vendor, where: in Manila}
    context:
      - aspect: object
        expect: [a brightly painted wooden pushcart with steel-lidded tubs]
        instead: [an ice cream van]
        weight: 2
    sources:
      - https://lamonera.wordpress.com/
  - id: tricycle
    topic: everyday
    about: Short trips are made in a motorcycle with a roofed sidecar, often with more riding behind the driver.
    names: [traysikel, trisikel]
    cues:
      - a family rides a tricycle to market
      - children squeeze into a sidecar after school
      - tricycle drivers wait at a corner
      - a motorcycle with a cab putters down a village road
      - sumasakay ng traysikel papuntang palengke
    when: [tricycle, trike, sidecar, three-wheeler, three-wheeled, TODA]
    unless: [toddler, toy]
    scene: {who: A mother and child, does: take a tricycle, where: to the market}
    context:
      - aspect: object
        expect: [a motorcycle with a roofed metal passenger sidecar]
        instead: [a three-wheeled tuk-tuk, a child's pedal trike]
        weight: 2
    sources:
      - https://everything2.com/user/Langdon/writeups/tricycle
  - id: kalesa
    topic: everyday
    about: Two-wheeled horse carriages of Spanish times still carry visitors round the old towns.
    names: [kalesa, karitela, kutsero]
    cues:
      - a horse carriage rolls through Vigan
      - tourists ride behind a horse in Intramuros
      - a coachman waits on a cobbled street
      - hooves clatter past old Spanish houses
      - namamasyal sakay ng karwahe
    when: [carriage, horse-drawn, horse, coachman, calesa, karwahe, kabayo]
    scene: {who: Visitors, does: ride a kalesa, where: in Vigan}
    context:
      - aspect: object
        names: [kalesa]
        expect: [a roofed carriage on two tall wheels behind one horse (kalesa)]
        instead: [a four-wheeled coach behind a team of horses]
        weight: 2
    sources:
      - https://stepbystep.com/Exotic-Forms-of-Philippine-Transport-132759
      - https://scribd.com/document/612065244/Jeepneys
  - id: outrigger
    topic: everyday
    about: Fishermen and island-hoppers go out in narrow boats steadied by a bamboo float on each side.
    names: [bangka boat, banca boat, pump boat, paraw, vinta]
    cues:
      - fishermen push their boat out at dawn
      - tourists go island hopping in El Nido
      - a small boat crosses between islands
      - villagers meet the boats with the morning catch
      - pumapalaot ang mangingisda sakay ng bangka
    when: [boat, outrigger, fisherman, fishermen, island hopping, island-hopping, sail, bangka, banca, mangingisda]
    unless: [ferry, yacht, kayak, ship, procession, dragon boat]
    scene: {who: Fishermen, does: set out in their boat, where: at dawn}
    context:
      - aspect: object
        expect: [a narrow boat with curved bamboo outriggers on both sides]
        instead: [a long-tail boat with ribbons on its prow, a white motor yacht]
        weight: 2
    sources:
      - https://samaloutrigger.wordpress.com/philippineoutriggers/
      - https://travelherethereeverywhere.wordpress.com/2013/11/09/bangka-of-the-philippines/
  - id: flag-ceremony
    topic: everyday
    about: On Mondays, and on Independence Day on 12 June, people face the rising flag and sing with the right hand on the chest.
    names: [Lupang Hinirang, Panatang Makabayan, Araw ng Kalayaan, Independence Day]
    cues:
      - pupils sing the anthem at morning assembly
      - a Monday flag ceremony at a school
      - a town raises the flag on 12 June
      - students recite the pledge in the yard
      - umaawit ng pambansang awit ang mga mag-aaral
    when: [flag, anthem, assembly, pledge, flagpole, June 12, 12 June, independence, watawat, pambansang awit]
    scene: {who: Pupils, does: sing the anthem, where: at their Monday flag ceremony}
    context:
      - aspect: object
        expect: [a blue and red flag with a sun in a white triangle]
        instead: [a flag of stars and stripes]
    behavior:
      - aspect: action
        when: [anthem, sing, assembly, ceremony, raise, pledge, Lupang Hinirang, umaawit]
        expect:
          - rows of people with the right hand on the chest
          - rows of pupils raising an open right palm
        instead: [pupils bowing from the waist]
        weight: 2
    sources:
      - https://helplineph.com/deped/flag-ceremony-in-school
      - http://www.eskwelahan.net/news/?p=4899
  - id: tumbang-preso
    topic: games
    about: Children throw their slippers to knock over a tin that one of them guards.
    names: [tumbang preso, tumbang-preso, tumba lata]
    cues:
      - children throw slippers at a tin can
      - a street game with a can and flip-flops
      - a boy guards a tin in a chalk circle
      - kids run to fetch their sandals after a hit
      - binabato ng tsinelas ang lata
    when: [tin can, tin, slipper, flip-flop, sandal, knock over, knock down, tsinelas, lata]
    unless: [basketball]
    scene: {who: Children, does: play tumbang preso, where: in their street}
    behavior:
      - aspect: action
        expect: [children throwing flip-flops at a tin can on the ground]
        instead: [children rolling a ball at skittles]
        weight: 2
    sources:
      - https://www.scribd.com/document/419605585/kkkk
  - id: patintero
    topic: games
    about: Runners try to cross a grid drawn on the street, past guards who may move only along its lines.
    names: [patintero, harangang taga]
    cues:
      - children dodge guards on lines drawn on the road
      - a team game of tag on a chalk grid
      - kids block runners with outstretched arms
      - a moonlit street game on water lines
      - naghaharangan ang mga bata sa kalye
    when: [tag, grid, chalk, block, dodge, outstretched, lines, naghaharangan, taya]
    unless: [hopscotch, basketball]
    scene: {who: Children, does: play patintero, where: in their street}
    behavior:
      - aspect: action
        expect: [children with outspread arms blocking runners on a chalk grid]
        instead: [children kicking a football]
        weight: 2
    sources:
      - https://cupidfirepc.blogspot.com/p/sports-recreations.html
  - id: palo-sebo
    topic: games
    about: At a fiesta boys climb a greased bamboo for the prize or flag at its top.
    names: [palo sebo, palosebo, palo-sebo]
    cues:
      - boys climb a greased bamboo at a fiesta
      - a climber slides down a slippery pole
      - a race to a flag on top of a pole
      - a crowd cheers a boy up a pole
      - umaakyat sa madulas na kawayan
    when: [greased, greasy, slippery, climb, oiled, madulas, umaakyat]
    unless: [coconut, tree]
    scene: {who: Boys, does: play palo sebo, where: at a fiesta}
    behavior:
      - aspect: action
        expect: [a barefoot boy shinning up a tall bamboo with a flag]
        instead: [people dancing round a maypole]
        weight: 2
    sources:
      - http://www.seasite.niu.edu/Tagalog/Filipino_Games/palo_sebo.htm
  - id: hampas-palayok
    topic: games
    about: At parties a blindfolded child swings a stick at a hanging clay pot of sweets.
    names: [hampas palayok, basag palayok, pukpok palayok, paluang palayok]
    cues:
      - a blindfolded child swings at a clay pot
      - children scramble for sweets from a broken pot
      - a pot-hitting game at a birthday
      - friends shout directions to a boy with a stick
      - hinahampas ng batang nakapiring ang palayok
    when: [blindfold, clay pot, pot, smash, swing, palayok, nakapiring]
    unless: [cook, dance]
    scene: {who: Children, does: play hampas palayok, where: at a birthday party}
    behavior:
      - aspect: action
        expect: [a blindfolded child swinging a stick at a hanging clay pot]
        instead: [a child hitting a paper donkey]
        weight: 2
    sources:
      - https://jeopardylabs.com/play/larong-pinoy-edition
  - id: arnis
    topic: games
    about: The national martial art is fought with one or two rattan sticks.
    names: [arnis, eskrima, escrima, arnisador, sinawali]
    cues:
      - two fighters spar with rattan sticks
      - students drill the national martial art
      - a master teaches stick fighting
      - sticks clack in a school gym
      - nagsasanay gamit ang yantok
    when: [stick fighting, rattan, martial, spar, sticks, kali, baston, yantok]
    unless: [boxing, karate, taekwondo]
    scene: {who: Two students, does: practise arnis, where: in a school yard}
    behavior:
      - aspect: action
        names: [arnis, eskrima]
        expect: [two people striking with short rattan sticks (arnis), people standing on guard or saluting with short rattan sticks]
        instead: [fencers in white with thin swords, boxers punching in a ring]
        weight: 2
    sources:
      - http://jeodelrico.blogspot.com/2012/07/traditional-martial-arts-of-filipino.html
  - id: carinosa
    topic: dance
    about: In this courtship dance a couple play hide-and-seek behind a fan and a handkerchief.
    names: [cariñosa dance, sayaw na cariñosa, karinyosa]
    cues:
      - a couple dances the cariñosa
      - a courtship dance with a fan and a handkerchief
      - a woman peeks at her partner from behind a fan
      - a flirtatious folk dance of Spanish times
      - sayaw ng panliligaw na may pamaypay at panyo
    when: [cariñosa, handkerchief, courtship dance, flirt, flirtatious, peek, coy, panyo, pamaypay]
    unless: [bamboo, princess]
    scene: {who: A couple, does: dances the cariñosa, where: on a school stage}
    identity:
      - aspect: dress
        when: [performance]
        expect: [dancers in a bell-sleeved blouse with shawl and a sheer shirt]
        instead: [flamenco dancers in ruffled dresses]
    behavior:
      - aspect: action
        expect:
          - a dancing couple peeking round a handkerchief held between them
          - a dancer hiding behind a fan as her partner circles
        instead: [couples in a ballroom hold]
        weight: 2
    sources:
      - https://www.artsentertainment.cc/Dance/Dancing-Basics/92772.html
      - https://www.scribd.com/document/433222424/a-Philippine-da-WPS-Office-doc
  - id: bench-dance
    topic: dance
    about: A couple from Pangasinan dance and swing each other round on a narrow bench.
    names: [sayaw sa bangko, sayaw ed tapew na bangko]
    cues:
      - a couple dances on a narrow bench
      - dancers hop onto stacked benches
      - a balancing folk dance from Pangasinan
      - partners swap places on a plank
      - sumasayaw sa ibabaw ng bangko
    when: [bench, plank, Pangasinan, Lingayen, bangko]
    scene: {who: A couple, does: performs the sayaw sa bangko, where: at a fiesta}
    behavior:
      - aspect: action
        names: [sayaw sa bangko]
        expect: [a barefoot couple dancing on top of a narrow wooden bench]
        instead: [a gymnast on a balance beam]
        weight: 2
    sources:
      - https://www.scribd.com/doc/83148238/The-Sayaw-Sa-Bangko
  - id: pangalay
    topic: dance
    about: At weddings in Sulu, Tausug and Sama dancers move slowly to gongs, often with long metal fingernails.
    names: [pangalay, janggay]
    communities: [Tausug, Sama, Badjao]
    cues:
      - a Tausug woman dances at a wedding
      - the fingernail dance of Sulu
      - a slow dance of the wrists to gongs
      - a Sama dancer performs on a boat in Tawi-Tawi
      - sayaw ng mga Tausug
    when: [Tausug, Sulu, Jolo, Tawi-Tawi, Badjao, fingernail, nail, wrist, igal]
    scene: {who: A Tausug woman, does: dances the pangalay, where: at a wedding}
    identity:
      - aspect: dress
        when: [performance, wedding]
        expect: [a dancer in a shiny fitted blouse and wide silk trousers]
        instead: [a dancer in a tall pointed spire crown, a dancer in a grass skirt]
    behavior:
      - aspect: action
        names: [pangalay]
        expect:
          - a dancer curling back fingers tipped with long metal nails (pangalay)
          - a dancer with bent knees slowly rolling her wrists
        instead: [a belly dancer]
        weight: 2
    sources:
      - https://philja.com/06_philmovie/philmovie_view_new2.php?code=philmovie&id=146&page=6
  - id: kulintang
    topic: music
    about: In Mindanao the tune is played with two sticks on a row of small bossed gongs, over hanging gongs and a drum.
    names: [kulintang, kolintang, kulintangan]
    communities: [Maguindanao, Maranao, Tausug]
    cues:
      - a woman plays a row of gongs in Mindanao
      - a Maguindanao ensemble performs at a feast
      - a girl learns the brass gongs from her grandmother
      - gong music at a Maranao celebration
      - tumutugtog ng mga gong sa Mindanao
    when: [gong, brass, ensemble, Maguindanao, agung, agong, tumutugtog]
    unless: [Igorot, Cordillera, Kalinga, Ifugao]
    scene: {who: A musician, does: plays the kulintang, where: in Cotabato}
    behavior:
      - aspect: action
        names: [kulintang]
        expect: [one row of knobbed gongs on a wooden rack (kulintang)]
        instead: [a person at a drum kit]
        weight: 2
    sources:
      - https://dokumen.tips/documents/history-development-and-influence-of-kulintang-music-to-the-maguindanaon.html
  - id: tnalak
    topic: everyday
    about: T'boli women weave abaca cloth in black, red and cream, to patterns that they see in dreams.
    names: [t'nalak, tnalak, tinalak]
    communities: [T'boli, Tboli]
    cues:
      - a T'boli woman weaves at Lake Sebu
      - a dream weaver works abaca fibre
      - an elder weaves a pattern that she dreamed
      - sacred cloth is made in South Cotabato
      - naghahabi ng abaka ang isang babae
    when: [T'boli, Tboli, Lake Sebu, dream weaver, dreamweaver, abaca, South Cotabato, abaka]
    unless: [zipline, dance]
    scene: {who: A T'boli woman, does: weaves t'nalak, where: at Lake Sebu}
    context:
      - aspect: object
        names: [t'nalak]
        expect: ["glossy black, red and cream cloth in fine geometric patterns (t'nalak)"]
        instead: [tartan cloth]
        weight: 2
    behavior:
      - aspect: action
        when: [weaves cloth, weaves t'nalak, is weaving, loom, backstrap, shuttle, thread, warp, abaca, works, naghahabi]
        expect: [a weaver seated on the floor leaning into a backstrap loom]
        instead: [a person at a sewing machine]
    sources:
      - http://malasimbofestival.com/tboli-tribe/
      - https://gizmo.ai/community/deck/3511979
  - id: pamamanhikan
    topic: weddings
    about: Before a wedding, the man and his parents call on the woman's family to ask for her hand, and bring the food that both families then share.
    names: [pamamanhikan, pamanhikan, namamanhikan, mamamanhikan, namanhikan]
    cues:
      - a man brings his parents to ask for his girlfriend's hand
      - two families meet over a meal to plan a wedding
      - a suitor's family arrives with food at the fiancée's house
      - hinihingi ng pamilya ng lalaki ang kamay ng nobya
    when: [her hand, hand in marriage, daughter's hand, girlfriend's hand, two families, both families, permission to marry, suitor's family, hinihingi]
    unless: [church, aisle, reception, one knee]
    scene: {who: Two families, does: share a meal at a pamamanhikan, where: in the fiancée's home}
    context:
      - aspect: food
        when: [eating, food, dish, bring, table, pagkain, handa, dala]
        expect:
          - a round woven tray of noodles among shared party dishes
          - sticky rice cakes on banana leaves
          - a roast pig among party dishes
        instead: [plated courses with wine glasses]
    behavior:
      - aspect: action
        expect:
          - a young man seated facing a woman's parents in their home
          - two families seated together round brought dishes
          - visitors carrying covered trays of food into a house
        instead: [a man on one knee with a ring box]
    sources:
      - http://magicalworldofbea.blogspot.com/2011/06/pinoy-tradition-pamamanhikan.html
  - id: hanging-coffins
    topic: funerals
    about: In Sagada, some Igorot elders are laid to rest in wooden coffins fixed high on limestone cliffs.
    names: [hanging coffins]
    communities: [Igorot]
    cues:
      - coffins hang on a cliff in Sagada
      - an Igorot elder is laid to rest on a rock face
      - visitors walk to the burial cliffs of Echo Valley
      - mga kabaong na nakasabit sa bangin
    when: [cliff, rock face, Sagada, Echo Valley, suspended, bangin]
    unless: [wake, church, candle]
    scene: {who: Visitors, does: look at the burial site, where: in Sagada's Echo Valley}
    context:
      - aspect: object
        expect: [weathered wooden coffins fixed high on a limestone cliff]
        instead: [headstones on a lawn]
        weight: 2
    sources:
      - https://thefilipinoamericanpost.com/the-hanging-coffins-of-sagada
  - id: kadayawan
    topic: festivals
    about: Each August, Davao gives thanks for the harvest with floral floats and street dances in the dress of its indigenous and Moro peoples.
    names: [Kadayawan, Indak-Indak]
    cues:
      - street dancers parade at the August festival in Davao
      - Davao's tribes give thanks for the harvest
      - floats of fruit and flowers roll through Davao
      - sumasayaw sa kalye ang mga tribo sa Davao
    when: [Davao, Dabaw, Lumad, Bagobo]
    scene: {who: Street dancers, does: perform at Kadayawan, where: in Davao}
    identity:
      - aspect: dress
        when: [dancing, performance, tribe, sumasayaw, mananayaw]
        expect:
          - dancers in beaded woven costumes of red, black and yellow
          - dancers in bright silk tunics and tube skirts
        instead: [samba dancers in feathered bikinis]
    context:
      - aspect: object
        when: [float, fruit, flower, karosa]
        expect: [a float heaped with tropical fruit and orchids]
        instead: [giant cartoon balloons]
    sources:
      - https://davaotoday.com/arts-culture/images-of-indak-indak-at-kadayawan-2013
