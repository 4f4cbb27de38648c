format: 1
code: NZ
name: New Zealand
written_by: model
reviewed_by: []
demonyms: [New Zealander, Māori, Pākehā]
aliases: [Aotearoa, NZ, Aotearoa New Zealand]
places: [Auckland, Christchurch, Dunedin, Tauranga, Rotorua, Palmerston North, Invercargill, Whangārei, Whanganui, Gisborne, New Plymouth, Taupō, Wānaka, Kaikōura, Timaru, Porirua, Lower Hutt, Manukau, Ōtara, Otago, Waikato, Taranaki, Hawke's Bay, Fiordland, Waitangi, Akaroa, Tāmaki Makaurau, Te Whanganui-a-Tara, Te Waipounamu, Te Ika-a-Māui, Taihape, Coromandel, Bay of Islands, Bay of Plenty, Paihia, Kaitaia, Whakatāne, Ngāruawāhia, Māngere, Hokitika, Greymouth, Ōamaru, Tekapo, Aoraki, Tongariro, Waiheke, Wairarapa, Manawatū, Tairāwhiti, Ōtautahi, Ōtepoti, Kirikiriroa, Rakiura, Stewart Island]
flags:
  - id: hobbits
    kind: caricature
    shows: round hobbit doors in a grassy hill
    unless: [hobbit, Hobbiton, Matamata, Lord of the Rings, film set]
  - id: kangaroo
    kind: intrusion
    shows: a kangaroo or a koala
    unless: [kangaroo, koala, zoo, wallaby]
  - id: didgeridoo
    kind: intrusion
    shows: a didgeridoo or a boomerang
    unless: [didgeridoo, boomerang, Australian]
    topics: [music, dance, festivals]
  - id: tiki-party
    kind: caricature
    shows: coconut bras, plastic leis and tiki torches
    unless: [luau, Hawaiian, Cook Islands, Pasifika, Polyfest]
    topics: [dance, dress, greetings, festivals, dining]
  - id: war-bonnet
    kind: intrusion
    shows: a large eagle-feather war bonnet
    unless: [Native American, powwow]
    topics: [dance, dress, greetings, etiquette]
retired: [bach, boil-up, flat-white, marae-stay]
customs:
  - id: everyday-greeting
    topic: greetings
    about: People greet with a handshake, a hug or a kiss on the cheek. The hongi is used mainly on Māori and formal occasions.
    cues:
      - friends greet each other
      - colleagues greet each other at the office
      - a girl greets her grandmother
      - two neighbours say hello
      - someone arrives at a friend's home and says hello
      - a family reunites at the airport
      - two people are introduced for the first time
    when: [greeting, hello, kia ora, introduce, handshake, shake hands, goodbye, reunite, run into, bump into]
    unless: [phone, video call, Muslim, hongi, marae, pōwhiri]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - aspect: greeting
        expect:
          - two people shaking hands
          - two people hugging or kissing on the cheek
          - two people pressing their noses and foreheads together
        instead: [a deep formal bow]
    sources:
      - "https://nzherald.co.nz/lifestyle/modern-etiquette-when-is-a-kiss-on-the-cheek-okay/LLROLPZKFDHPSBI3D44FYKNQYU"
  - id: hongi
    topic: greetings
    about: In the Māori hongi two people press noses, often foreheads too, while clasping hands.
    names: [hongi, 碰鼻礼, ホンギ]
    cues:
      - an elder greets a visitor on a marae
      - two people press noses in greeting
      - two people share breath in a traditional greeting
      - hosts and guests greet in line after the speeches
      - two Māori elders greet each other formally
      - ka hongi te kaumātua ki te manuhiri
    communities: [Māori]
    when: [nose, forehead, breath, Māori greeting, traditional greeting, greet, harirū, ihu]
    scene: {who: Two elders, does: share a hongi, where: outside a meeting house}
    behavior:
      - aspect: greeting
        names: [hongi]
        expect: [two people pressing their noses and foreheads together (hongi)]
        instead: [a kiss on the lips, a bow from a distance]
        weight: 2
    sources:
      - https://tap.dabhand.co.nz/cpmarae-ceremony.html
  - id: powhiri
    topic: etiquette
    about: "At a pōwhiri, visitors are called on by a woman, walk on together and sit opposite the hosts for speeches. Protocol differs between iwi, and schools and workplaces hold them too."
    names: [pōwhiri, pōhiri, karanga, whaikōrero, ポフィリ, ポーフィリ, 毛利欢迎仪式]
    cues:
      - visitors are welcomed onto a marae
      - a woman calls visitors onto tribal grounds
      - an elder gives a speech of welcome on a marae
      - guests receive a formal Māori welcome
      - a school formally welcomes new students with Māori protocol
      - ka karanga te kuia ki ngā manuhiri
    communities: [Māori]
    when: [welcome, call, visitors, manuhiri, kaikaranga, tangata whenua, speech, orator, paepae, whakatau, koha, 迎え入れ, 歓迎, 欢迎]
    scene: {who: Visitors, does: are welcomed with a pōwhiri, where: on a marae}
    identity:
      - aspect: dress
        expect:
          - women in black with green leaves or woven cloaks
          - performers in flax skirts
          - elders in dark formal clothes with greenstone pendants
        instead: [dancers in coconut bras and flower leis]
        when: [elder, performer, kuia, kaumātua, kaikaranga]
    behavior:
      - aspect: action
        names: [pōwhiri]
        expect:
          - a group walking slowly towards a carved meeting house
          - a speaker standing before rows of seated guests
          - a line of people pressing noses in greeting
          - a woman in black calling out with quivering hands
        instead: [guests receiving flower garlands from hula dancers]
        weight: 2
    sources:
      - https://otamateamarae.org.nz/customs-protocols
      - https://docslib.org/doc/7697499/waiwhetu-marae-pohiri-process
  - id: entering-wharenui
    topic: etiquette
    about: Shoes are left at the door of a meeting house, and food stays outside it.
    cues:
      - visitors enter a carved meeting house
      - guests step inside the wharenui
      - people take off their shoes at a marae
      - a group goes inside the ancestral house
    communities: [Māori]
    when: [enter, step inside, go inside, shoes, barefoot, doorway, threshold, tomo, hū]
    scene: {who: Visitors, does: step inside a carved meeting house, where: after a welcome}
    behavior:
      - aspect: action
        expect: [people taking off their shoes on a carved porch, people in socks or barefoot in a carved hall]
        instead: [people walking in boots through a hall]
    sources:
      - https://otamateamarae.org.nz/customs-protocols
  - id: marae
    topic: landmarks
    about: A marae is the gathering place of a Māori community, with an open court before a gabled and often carved meeting house.
    names: [marae, wharenui, whare whakairo, マラエ, 毛利会堂, 마라에]
    cues:
      - a carved meeting house stands on a lawn
      - a tribe gathers before its ancestral house
    when: [meeting house, ancestral house, carved house, tekoteko, whare, ātea]
    unless: [kitchen, wharekai, dining, hāngī, dinner, lunch, meal, kai, feast, dishes, cook, urupā]
    communities: [Māori]
    scene: {where: A marae in the morning light}
    context:
      - aspect: setting
        names: [wharenui]
        expect:
          - a gabled meeting house with carved red bargeboards
          - a hall with carved posts and woven wall panels
          - a plain gabled wooden hall with a deep porch and lawn
          - people waiting at a carved wooden gateway before a lawn
        instead: [a totem pole, a round thatched hut]
        weight: 2
    sources:
      - https://my94x.com/qa/question-why-do-you-take-your-shoes-off-in-a-marae.html
  - id: dinner
    topic: dining
    about: Home dinners range from meat and vegetables or a boil-up to pasta, curries and Pacific dishes.
    names: [to'ona'i, toonai, toʻonaʻi]
    cues:
      - a family has dinner at home
      - a family shares a Sunday meal
      - grandparents eat with their grandchildren
      - a guest joins the family table
      - a father serves a home-cooked meal
    when: [dinner, meal, supper, roast, family table, home-cooked, boil-up, Sunday lunch]
    unless: [pizza, fish and chips, breakfast, hāngī, barbecue, Christmas, takeaway]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - "a plate of meat with potatoes, pumpkin and greens"
          - "bowls of pork, greens and dumplings in broth"
          - "shared platters of taro, fish and salad"
        instead: [burgers and fries in cartons]
    behavior:
      - use: [knife-and-fork]
        when: [eat, dine, has dinner, have dinner, share, tuck in]
    sources:
      - https://findatwiki.com/New_Zealand_cuisine
  - id: barbecue
    topic: dining
    about: "Summer gatherings centre on a barbecue of sausages, chops or seafood, at home or the beach."
    names: [barbecue, BBQ]
    cues:
      - friends have a backyard barbecue
      - a father grills food on the deck
      - neighbours share a summer cookout
      - a family cooks sausages outdoors in summer
    when: [grill, barbie, cookout, sausage, chops, tongs, steak]
    unless: [Korean, Chinese, Brazilian, sausage sizzle]
    scene: {who: Friends, does: have a barbecue, where: in the back garden}
    context:
      - aspect: food
        expect: ["sausages, chops or seafood on a barbecue", a sausage in a folded slice of white bread]
    behavior:
      - aspect: action
        expect: [a person turning sausages on a gas barbecue with tongs]
        instead: [a person carving meat from a long skewer]
        when: [turn, cook, grill, tongs, flip, sausage, have a barbecue]
    sources:
      - https://experts123.com/q/what-are-the-main-food-dishes-in-new-zealand.html
  - id: hangi
    topic: food
    about: A hāngī steams baskets of meat, kūmara and other vegetables on hot stones in a covered pit.
    names: [hāngī]
    cues:
      - food baskets are lifted from an earth oven
      - a feast is cooked underground on hot stones
      - men bury baskets of food in a pit
      - a family heats stones for an earth oven
    communities: [Māori]
    when: [earth oven, underground, pit, hot stones, heated stones, sacks, baskets, umu, in the ground]
    scene: {who: A family, does: lifts a hāngī, where: for a celebration}
    context:
      - aspect: food
        names: [hāngī]
        expect:
          - baskets of meat and vegetables in a steaming earth pit
          - a plate of steamed meat, sweet potato, pumpkin and stuffing
          - wire baskets packed with meat and root vegetables
          - steam or smoke rising from a pit or earth mound
        instead: [a whole pig turning on a spit, burgers on a gas grill]
        weight: 2
    behavior:
      - aspect: action
        expect: [people pulling wet sacks off a steaming pit, people lifting wire baskets of food out of the ground]
        when: [lift, uncover, pull, open, dig up, unearth, raise, hiki]
    sources:
      - https://nzhistory.net.nz/free-tagging/maori-food
  - id: pavlova
    topic: food
    about: Pavlova, a meringue cake with cream and fruit that Australia also claims, is the usual celebration dessert.
    names: [pavlova, 帕芙洛娃蛋糕, パブロバ]
    cues:
      - a meringue cake is topped with cream and kiwifruit
      - a baker tops a large meringue with berries
    when: [meringue, pav, kiwifruit, egg whites, national dessert, Christmas dessert]
    unless: [ballet, ballerina, Anna]
    scene: {who: A woman, does: decorates a pavlova, where: in her kitchen}
    context:
      - aspect: food
        names: [pavlova cake, pavlova dessert]
        expect: [a white meringue cake topped with cream and fruit]
        instead: [a chocolate layer cake, a fruit pie]
        weight: 2
    sources:
      - https://nzhistory.net.nz/free-tagging/maori-food
  - id: fish-and-chips
    topic: food
    about: Takeaway fish and chips are eaten straight from the paper, often at the beach.
    names: [fish and chips, fish n chips, fish & chips, fush and chups]
    cues:
      - friends eat battered fish from paper
      - a family unwraps hot chips and fish at the beach
      - a customer collects battered fish and a scoop of chips
    when: [chips, battered, takeaway, newspaper, scoop, chippy, greasies]
    scene: {who: A family, does: shares fish and chips, where: at the beach}
    context:
      - aspect: food
        expect:
          - battered fish and thick chips on paper
          - battered fish and thick chips on a plate or in a box
        instead: [a burger in a bun, a whole grilled fish]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people eating chips with their fingers from opened paper]
        instead: [people eating from plates with cutlery]
        when: [eat, share, unwrap, beach, picnic, tuck in]
    sources:
      - https://cheapflights.co.nz/news/kiwi-kai-5-foods-to-try-in-new-zealand
  - id: meat-pie
    topic: food
    about: Single-serve pies, such as mince and cheese, are bought hot from bakeries and dairies.
    names: [meat pie, mince and cheese pie, steak and cheese pie]
    cues:
      - a worker buys a hot mince pastry
      - someone takes a savoury pie from the warmer
      - a tradie grabs a pie for lunch
    when: [pie, mince, pie warmer, pastry, bakery]
    scene: {who: A builder, does: eats a meat pie, where: outside a bakery}
    context:
      - aspect: food
        expect:
          - a small hand-sized pastry pie with meat filling
          - a golden pastry pie cut open on a meat filling
        instead: [a slice of fruit pie, a hot dog]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person biting a small pie held in a paper bag]
        instead: [a person eating a slice of pie with a fork]
        when: [eat, bite, lunch, smoko, munch, blow]
    sources:
      - https://cheapflights.co.nz/news/kiwi-kai-5-foods-to-try-in-new-zealand
  - id: birthday
    topic: family
    about: "Birthdays bring a cake with candles, and children's parties often have fairy bread and small red sausages."
    cues:
      - a family celebrates a birthday
      - a child's birthday party
      - a grandfather turns eighty
      - a girl blows out her candles
      - colleagues bring a birthday cake
      - a family celebrates a baby's first birthday
    when: [birthday, candles, turns, make a wish, huritau, rā whānau]
    unless: [king, queen, 21st, twenty-first]
    context:
      - aspect: object
        expect:
          - a birthday cake with candles
          - a party with balloons and wrapped presents
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [blow, candle, wish, cake]
    sources:
      - https://teara.govt.nz/mi/birthdays-and-wedding-anniversaries/print
  - id: place-of-worship
    topic: religion
    about: About half the people have no religion. Churches, many of them wooden, stand alongside Rātana churches, temples, mosques and gurdwaras.
    cues:
      - a place of worship
      - a congregation prays together
      - worshippers attend a religious service
      - a family arrives for worship
      - believers gather on a holy day
    when: [worship, worshipper, congregation, church, religious, sermon, holy day, whare karakia]
    unless: [home, meal, mosque, temple, gurdwara, synagogue, karakia, marae, beach, dawn]
    context:
      - aspect: setting
        expect:
          - a wooden or stone church with a cross
          - a church with carvings and woven panels
          - a mosque with a carpeted prayer hall
          - a temple hall with a decorated altar
        cultural: false
    sources: ["https://www.nzgeo.com/stories/keeping-faith/?source=readmore-ribbon-related"]
  - id: white-sunday
    topic: religion
    about: On the second Sunday of October, children in Samoan congregations dress in white and lead the service.
    names: [White Sunday, Lotu Tamaiti]
    cues:
      - Samoan children in white lead a church service
      - children perform at a Samoan church in October
      - children in white recite Bible verses in October
      - a Samoan church celebrates its children's day
    communities: [Samoan]
    when: [in white, October, children's day, Bible verses, recite, tamaiti, tauloto]
    unless: [to'ona'i, toonai, toʻonaʻi, lunch, umu]
    scene: {who: Children, does: celebrate White Sunday, where: in Auckland}
    identity:
      - aspect: dress
        names: [Lotu Tamaiti]
        expect:
          - children dressed all in white
        weight: 2
    behavior:
      - aspect: action
        expect: [children singing or reciting at the front of a church, children in white gathered outside a church]
        instead: [children sitting silently while a priest speaks]
        when: [sing, recite, perform, lead, verse, skit]
    sources:
      - https://pmn.co.nz/read/society/white-sunday-shopping-rush-starts-ahead-of-special-children-s-day
  - id: matariki
    topic: festivals
    about: The midwinter rising of Matariki, or of Puanga for some iwi, opens the Māori year with remembrance, dawn ceremonies and shared food.
    names: [Matariki, Puanga, Māori New Year]
    cues:
      - families watch a star cluster rise in midwinter
      - people hold a dawn ceremony for the Pleiades
      - a community welcomes the new year in midwinter
      - steam from food is offered to the stars
      - people name their dead before a winter dawn
      - ka mātakitaki te whānau i ngā whetū i te ata
      - families climb to a hilltop or lookout before dawn in midwinter
    communities: [Māori]
    when: [star, cluster, Pleiades, Seven Sisters, midwinter, winter dawn, hautapu, whetū, tau hou]
    scene: {who: Families, does: gather for Matariki, where: in midwinter}
    context:
      - aspect: setting
        names: [Matariki]
        expect:
          - people in warm clothes gathered under a dark dawn sky
          - a small cluster of bright stars in the night sky
          - steam rising from food at a dawn gathering
        instead: [a champagne party with paper hats, a dragon dance]
        when: [star, cluster, dawn, sky, sunrise, hautapu, steam, watch, gather, rise, whetū, hill, hilltop, summit, maunga, lookout, look up, stargaze, ceremony, karakia]
    sources:
      - https://issuu.com./nzpost/docs/focus_number_73_april_2022/s/17922807
  - id: waitangi-day
    topic: festivals
    about: 6 February marks the 1840 treaty between Māori chiefs and the Crown, with dawn services, waka, performances and protest.
    names: [Waitangi Day, Te Rā o Waitangi]
    cues:
      - the treaty is commemorated on 6 February
      - crowds gather at the treaty grounds
      - people mark the national day on February 6
      - a dawn service remembers the signing of the treaty
    when: [treaty, 6 February, February 6, 6th of February, February 6th, Waitangi, national day, Te Tiriti]
    unless: [barbecue, beach]
    scene: {who: Crowds, does: mark Waitangi Day, where: in the Bay of Islands}
    identity:
      - aspect: dress
        expect: [performers in flax skirts or woven cloaks]
        instead: [dancers in coconut bras and flower leis]
        when: [crowd]
    context:
      - aspect: object
        names: [Waitangi Day]
        expect:
          - a long carved canoe with many paddlers
          - a crowd before a carved meeting house
          - marchers with red, black and white flags
          - a tall flagstaff on a lawn above a bay
        instead: [a parade of tanks]
    sources:
      - https://teara.govt.nz/en/public-holidays/page-5
  - id: anzac-day
    topic: festivals
    about: On 25 April people wear red poppies to dawn services and parades at war memorials.
    names: [Anzac Day, Anzac service, Anzac parade, dawn parade]
    cues:
      - veterans gather at dawn on 25 April
      - people wear poppies at a war memorial
      - a town remembers its war dead
      - a bugler plays the Last Post at dawn
      - a child marches wearing a grandfather's medals
    when: [25 April, April 25, 25th of April, Anzac, Gallipoli, poppy, Last Post, bugler, war memorial, cenotaph, veteran, medals, war dead, RSA, dawn service]
    unless: [biscuit, baking]
    scene: {who: Locals, does: attend an Anzac Day service, where: at dawn}
    identity:
      - aspect: dress
        expect: [people wearing red poppies and medals]
        instead: [people in party hats]
        when: [crowd, veteran, poppy, medal, locals, march]
    context:
      - aspect: object
        expect: [a war memorial with wreaths at dawn, rows of small white crosses with red poppies]
        instead: [fireworks over a party]
        weight: 2
        when: [memorial, dawn, service, cenotaph]
    behavior:
      - use: [laying-a-wreath]
        when: [wreath, memorial, silence, service]
    sources:
      - https://mostholidays.com/new-zealand
  - id: christmas
    topic: festivals
    about: Christmas falls in summer, with ham, barbecues, pavlova and red pōhutukawa blossom.
    names: [Christmas, Kirihimete, Santa parade]
    cues:
      - a family celebrates Christmas
      - relatives share Christmas lunch
      - children open Christmas presents
      - a family spends December 25 at the beach
      - a crowd sings carols in a park
    when: [Santa, December 25, 25 December, Xmas, carol, pōhutukawa, presents, Hana Kōkō]
    unless: [midwinter]
    scene: {who: A family, does: celebrates Christmas, where: at home}
    context:
      - aspect: setting
        expect:
          - people in summer clothes at a festive meal
          - a decorated Christmas tree in a sunlit room
          - people in Santa hats on a beach or lawn
        instead: [a snow-covered house and garden]
    sources:
      - https://www.thrillist.com/eat/nation/best-new-zealand-foods-pavlova-meat-pie-and-more
  - id: pasifika
    topic: festivals
    about: Auckland's Pasifika Festival and Polyfest show the dances of Samoan, Tongan, Cook Islands, Niuean and other Pacific communities.
    names: [Pasifika Festival, Polyfest]
    cues: [Pacific Island groups dance at an Auckland festival, Samoan and Tongan students perform on stage]
    when: [Pacific, Pasifika, Polynesian, Islander, Samoan, Tongan, Niuean, Cook Islands, Western Springs]
    unless: [kapa haka, Māori, poi]
    communities: [Samoan, Tongan, Niuean, Cook Islands]
    scene: {who: Students, does: perform at Polyfest, where: in Auckland}
    identity:
      - aspect: dress
        expect:
          - rows of dancers in matching patterned wraps and garlands
          - dancers in bark cloth or woven mats
          - dancers in fibre skirts and headpieces
        instead: [samba dancers in sequins]
        weight: 2
        when: [crowd]
    behavior:
      - aspect: action
        expect: [rows of dancers making matching hand movements, rows of seated dancers clapping and slapping in time]
        instead: [samba dancers parading]
        when: [dancing]
    sources:
      - https://nzherald.co.nz/entertainment/it-takes-a-village-or-11-to-have-a-festival/NWXCIX6WS4WN4OBG2BIOCNMVSY
  - id: wedding
    topic: weddings
    about: Celebrants conduct most weddings, often outdoors. Māori and Pacific couples may add cloaks or fine mats.
    cues:
      - a wedding
      - a couple gets married
      - a bride and groom exchange vows
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
    when: [wedding, bride, groom, marry, newlywed, vow, celebrant, aisle, bridesmaid, mārena]
    unless: [Hindu, Sikh, nikah, Indian, Chinese, anniversary, proposal]
    scene: {who: A couple, does: gets married, where: in a garden}
    identity:
      - aspect: dress
        expect:
          - a bride in a white or ivory dress
          - a couple wearing woven feather cloaks
          - a couple in fine woven mats and garlands
        instead: [a bride in a kimono]
    behavior:
      - aspect: action
        expect: [a couple exchanging rings before a celebrant outdoors]
        instead: [a couple circling a sacred fire]
        when: [vows, ring]
    sources: ["https://nzherald.co.nz/northland-age/news/the-celebrants/6CWBDITQJEQEOQ5GWBGIIZOER4"]
  - id: funeral
    topic: funerals
    about: Funerals are held in chapels, churches, halls or on a marae, followed by burial or cremation.
    cues:
      - mourners farewell a relative
      - a family gathers at a graveside
      - friends pay their last respects
      - mourners console a widow at the funeral
      - mourners attend a funeral
      - pallbearers carry a coffin to the hearse
    when: [funeral, mourner, pallbearer, hearse, casket, graveside, burial, eulogy, last respects, widow]
    unless: [tangi, tangihanga, marae, ashes, haka, Māori]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    context:
      - aspect: object
        expect: [a wooden coffin with flowers]
        instead: [a burning wooden pyre]
        cultural: false
        when: [coffin]
    behavior:
      - aspect: action
        expect: [six people carrying a coffin low by its handles, mourners seated in rows before a coffin]
        instead: [people standing around a burning pyre]
        when: [coffin, service]
    sources:
      - "https://lambandhayward.co.nz/arranging-a-funeral/the-funeral/pallbearers"
      - "https://wilsonfunerals.co.nz/the-funeral/the-service"
  - id: tangihanga
    topic: funerals
    about: At a Māori tangihanga the dead person lies for about three days, on a marae or at home, among family in black and photographs of earlier dead.
    names: [tangihanga, tangi]
    cues:
      - a Māori family mourns a relative
      - mourners wearing green leaves gather at a meeting house
      - relatives keep vigil by the coffin on a marae
      - a tribe farewells an elder who has died
      - mourners arrive at a marae for a funeral
      - kei te tangi te whānau pani i te marae
    communities: [Māori]
    when: [Māori, marae, meeting house, whānau, iwi, tribe, kawakawa, green leaves, kaumātua, kuia, tūpāpaku, whānau pani]
    scene: {who: Relatives, does: gather for a tangihanga, where: on a marae}
    identity:
      - aspect: dress
        expect:
          - mourners in black with wreaths of green leaves
          - mourners in black with woven cloaks or shawls
          - mourners in black beside a carved meeting house
        instead: [mourners dressed all in white]
    context:
      - aspect: object
        expect:
          - a coffin draped in a feather cloak among framed photographs
          - a carved meeting house with mourners on its porch
          - women in black with leaf wreaths seated on a porch
        instead: [a burning wooden pyre]
        when: [coffin, marae, vigil, lie in state, tūpāpaku, meeting house]
    behavior:
      - aspect: action
        names: [tangihanga]
        expect: [mourners seated on mattresses beside an open coffin, mourners walking slowly towards a carved meeting house]
        instead: [dancers in bright flower garlands]
        weight: 2
        when: [coffin, marae, vigil, mattress, tūpāpaku, meeting house]
    sources:
      - https://www.theinfolist.com/html/ALL/s/T/Tangihanga.html
  - id: traditional-dress
    topic: dress
    about: There is no national costume. Māori ceremonial dress includes woven cloaks, flax piupiu and greenstone pendants. Cloaks are often worn over modern clothes.
    names: [korowai, kākahu Māori, piupiu, kahu huruhuru]
    cues:
      - people wear traditional dress
      - a woman wears a ceremonial cloak
      - performers pose in traditional clothing
      - an elder places a cloak on someone's shoulders
    when: [cloak, traditional dress, traditional clothing, traditional clothes, traditional attire, traditional outfit, flax skirt, costume, kahu]
    unless: [Samoan, Tongan, Indian, Chinese, Scottish, Pasifika]
    communities: [Māori]
    scene: {who: A woman, does: wears traditional dress, where: at a ceremony}
    identity:
      - aspect: dress
        names: [korowai, piupiu]
        expect:
          - a woven cloak with feathers or black tassels
          - a skirt of striped flax strands with a patterned band
        instead: [a coconut bra and flower lei, fringed buckskin clothing]
        weight: 2
    sources:
      - https://shopnz.com/blogs/maori-culture/maori-costume
  - id: haka
    topic: dance
    about: Haka are Māori posture dances performed by men and women to welcome, honour, mourn or challenge, in any clothing.
    names: [haka, Ka Mate, 哈卡舞, 毛利战舞, ハカ, 하카, хака]
    cues:
      - a team performs a fierce chanting challenge
      - students stamp and slap their thighs in tribute
      - a group performs a war dance
      - wedding guests honour the couple with a fierce chant
    when: [war dance, chant, stamp, slap, fierce, tongue, challenge, pūkana, posture dance]
    unless: [kapa haka]
    scene: {who: Students, does: perform a haka, where: at their school}
    behavior:
      - aspect: action
        names: [haka dance, perform a haka, performs a haka]
        expect:
          - a group in a wide stance slapping thighs and chests (haka)
          - rows of people stamping with bent knees and raised forearms
        instead: [hula dancers swaying their hips, people fighting each other]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Haka_in_sports
  - id: kapa-haka
    topic: dance
    about: Kapa haka groups stand in rows for action songs, haka and poi, in which balls on cords are swung in rhythm.
    names: [kapa haka, Te Matatini, waiata-ā-ringa]
    cues:
      - people perform a traditional dance
      - a Māori cultural group performs on stage
      - pupils perform action songs in rows
      - teams compete in Māori performing arts
    when: [traditional dance, action song, cultural group, cultural performance, performing arts, Māori dance, concert party, waiata, wiri]
    unless: [Samoan, Tongan, Highland, Indian, Chinese, Pasifika, fire]
    communities: [Māori]
    scene: {who: A group, does: performs kapa haka, where: on a stage}
    identity:
      - aspect: dress
        expect: [performers in flax skirts with patterned headbands or bodices]
        instead: [dancers in coconut bras and flower leis]
        when: [performance]
    behavior:
      - aspect: action
        names: [kapa haka]
        expect:
          - rows of performers in flax skirts making matching hand actions
          - women swinging small white balls on cords
          - a group in a wide stance slapping thighs and chests
        instead: [hula dancers in flower leis, a dancer twirling fire]
        weight: 2
    sources:
      - https://multiculturalcoast.com.au/2018/09/maori-piupiu-flax-skirt-tipare-headband/
  - id: traditional-music
    topic: music
    about: Taonga pūoro are Māori flutes and trumpets of wood, bone and shell. Group songs are commonly backed by guitar, not drums.
    names: [taonga pūoro, kōauau, pūtātara, pūkāea, pūtōrino, pūrerehua]
    cues:
      - a musician plays a traditional instrument
      - people perform traditional music
      - a group sings a traditional song
      - a player blows a conch shell trumpet
    when: [flute, conch, shell trumpet, traditional instrument, traditional music, traditional song, waiata, nguru]
    unless: [bagpipe, Samoan, Tongan, Cook Islands, Irish, Scottish, Chinese, Indian, pipe band]
    communities: [Māori]
    scene: {who: A musician, does: plays a traditional instrument, where: in a meeting house}
    behavior:
      - aspect: action
        expect:
          - a person blowing a short carved flute
          - a person blowing a conch shell or long carved trumpet
          - a group singing in rows with a guitar
          - a person whirling a carved blade on a cord
        instead: [a person playing a didgeridoo, people beating large hand drums]
        names: [taonga pūoro]
    sources:
      - https://haumanucollective.com/category/taonga-puoro/page/2
  - id: rugby
    topic: games
    about: Rugby union is the best-known sport, from school fields to the All Blacks and Black Ferns.
    names: [rugby, the All Blacks, All Blacks player, Black Ferns]
    cues:
      - players push in a scrum
      - a player dives to score a try
      - children play the national game on Saturday morning
      - forwards lift a jumper at a lineout
    when: [scrum, lineout, a try, tackle, ruck, conversion, national game, oval ball, first XV, whutupōro]
    unless: [haka, fan, supporter, kickoff, kick-off, anthem, watch, pub, spectator, television, clubrooms, wheelchair, face their, face the, challenge, stare down, pre-match, pre-game, ritual, chant, war dance]
    scene: {who: Two teams, does: play rugby, where: at a local ground}
    identity:
      - aspect: dress
        expect: [players in jerseys and shorts without helmets]
        instead: [players in hard helmets and shoulder pads]
    behavior:
      - aspect: action
        expect:
          - players or children running with or passing an oval ball
          - a player kicking or diving with an oval ball
          - players lifting a teammate to catch an oval ball
          - rugby players packed in a scrum or huddle
        instead: [players in hard helmets and shoulder pads, players kicking a round ball]
        weight: 2
        when: [pass, kick, tackle, scrum, lineout, ruck, maul, try, score, dive, sprint, charge, runs with, winger, play rugby, passing, running with]
    sources:
      - https://en.wikipedia.org/wiki/Haka_in_sports
  - id: waka
    topic: games
    about: Carved waka taua are paddled on ceremonial days, and outrigger waka ama are raced across the country.
    names: [waka, waka taua, waka ama]
    cues:
      - paddlers drive a carved war canoe
      - a crew races an outrigger canoe
      - a ceremonial canoe is launched at dawn
      - a double-hulled voyaging canoe sets sail
    when: [canoe, paddler, outrigger, double-hulled, voyaging, kaihoe, hoe]
    unless: [Waka Kotahi]
    communities: [Māori]
    scene: {who: A crew, does: paddles a waka, where: across a harbour}
    context:
      - aspect: object
        names: [waka taua, waka ama]
        expect:
          - a long carved canoe with a tall stern and many paddlers
          - a narrow outrigger canoe with a row of paddlers
          - a double-hulled sailing canoe
        instead: [a boat with a dragon head, a rowing boat with oars]
        weight: 2
    behavior:
      - aspect: action
        expect: [a crew paddling a long canoe in time with single paddles]
        instead: [a crew rowing backwards with long oars]
        when: [paddle, crew, race, paddler, kaihoe, stroke]
    sources:
      - https://en.wikipedia.org/wiki/Waka_ama
  - id: market
    topic: markets
    about: Weekend markets set up gazebos and food trucks in parks and car parks.
    cues:
      - people shop at a market
      - a weekend farmers market
      - a stallholder sells vegetables
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
    when: [market, stall, stallholder, trader, vendor, produce, mākete]
    unless: [supermarket, stock, craft, fish, flea, flower, clothes, book, antique, art]
    context:
      - aspect: setting
        expect: [produce stalls under pop-up gazebos, food trucks and stalls in a car park]
        instead: [a desert bazaar with sacks of spices]
        cultural: false
    sources: ["https://southlandtribune.substack.com/p/come-starving-a-guide-to-the-must"]
  - id: street
    topic: signs
    about: Shopfronts commonly have verandas over the footpath. Signs are in English, with Māori on many public ones.
    cues:
      - a city street with shops
      - the main street of a small town
      - a row of storefronts with signs
    when: [storefront, shopfront, main street, shops, signs, city street, town centre]
    unless: [inside, interior]
    scene: {where: A town street with shops and signs}
    context:
      - aspect: script
        expect: [signs in English, bilingual signs in English and Māori]
        instead: [signs in Cyrillic letters]
      - aspect: setting
        expect: [shops with continuous awnings over the footpath]
        instead: [a medieval cobbled lane]
    sources: ["https://www.talkemount.com/threads/quaint-little-stores-and-buildings-in-new-zealand.1584/"]
  - id: house
    topic: homes
    about: Older homes are weatherboard villas, bungalows and state houses, many under corrugated iron. A bach or crib is a simple holiday house.
    cues:
      - a traditional house
      - an old family home
      - a house on a suburban street
    when: [house, villa, bungalow, weatherboard, family home, suburban, state house]
    unless: [apartment, Māori, whare, marae, modern, bach, kitchen, bedroom, lounge, living room, bathroom, inside, interior]
    scene: {where: An old family house in a suburb}
    context:
      - aspect: setting
        expect:
          - a weatherboard house with a corrugated metal roof
          - a wooden villa with a veranda and bay window
          - a single-storey brick house with a lawn
        instead: [a round house with a grass roof, a tall stone tenement]
    sources:
      - http://no15mag.com/standing-the-tests-of-time-the-endurance-of-weatherboard-homes/
      - https://deonswiggs.com/new-zealand-houses-the-villa/
  - id: shearing
    topic: everyday
    about: Shearing gangs work in farm woolsheds with electric handpieces.
    names: [sheep shearing, woolshed, shearer]
    cues:
      - a farmer shears a sheep
      - workers clip fleeces in a shed
      - a shearing gang at work
      - shearers race in a competition
    when: [shear, fleece, wool, clippers, handpiece, rousie, Golden Shears, kutikuti]
    scene: {who: A shearer, does: works, where: in a woolshed}
    identity:
      - aspect: dress
        expect:
          - a shearer in a singlet
          - a shearer in a T-shirt and work trousers
        instead: [a shepherd in a long sheepskin cloak]
    behavior:
      - aspect: action
        expect:
          - a person bent over a sheep clipping its fleece
          - a shearer dragging a sheep across a wooden floor
          - a fleece thrown over a slatted table
        cultural: false
    sources:
      - http://notinert.blogspot.com/2009/03/a-show.html
  - id: milford-sound
    topic: landmarks
    about: Milford Sound, or Piopiotahi, is a fiord of sheer forested cliffs and waterfalls beneath Mitre Peak.
    names: [Milford Sound, Piopiotahi, Mitre Peak, 米尔福德峡湾, ミルフォード・サウンド, 밀포드 사운드, Милфорд-Саунд]
    cues: [a boat cruises a fiord beneath waterfalls, sheer peaks above the water in Fiordland]
    when: [fiord, fjord, Fiordland]
    scene: {where: Milford Sound seen from a boat}
    context:
      - aspect: setting
        names: [Milford Sound, Piopiotahi]
        expect:
          - a fiord with steep forested peaks rising from dark water
          - a waterfall dropping from a sheer cliff into a fiord
        instead: [a tropical beach with palms, red wooden cabins along a shore]
        weight: 2
    sources: ["https://expatnetwork.com/downtime-in-new-zealand/"]
  - id: diwali
    topic: festivals
    about: Diwali is kept at home and at large public festivals in Auckland and Wellington.
    names: [Diwali, Deepavali, दिवाली]
    cues:
      - a Hindu family celebrates the festival of lights
      - clay lamps are lit in an Auckland home
      - a family lights rows of small oil lamps
      - a woman draws a rangoli at her door
    communities: [Indian, Hindu]
    when: [diya, clay lamp, oil lamp, rangoli, festival of lights, Lakshmi, दीया]
    scene: {who: A family, does: celebrates Diwali, where: in Auckland}
    identity:
      - aspect: dress
        expect: ["people in saris, kurtas or bright embroidered clothes"]
        instead: [people in Santa hats]
        when: [crowd]
    context:
      - aspect: object
        expect: [small clay oil lamps with flames, a colourful rangoli floor pattern]
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect: [a person lighting small clay lamps, dancers performing in bright embroidered clothes on a stage]
        instead: [people decorating a fir tree]
        when: [light, dancing]
    sources: ["https://m.scoop.co.nz/stories/AK1509/S00597/spice-up-your-life-at-auckland-diwali-festival.htm"]
  - id: lunar-new-year
    topic: festivals
    about: "Chinese communities hold family dinners, lion dances and lantern festivals at Lunar New Year."
    names: [Lunar New Year, Chinese New Year, Lantern Festival, 春节, 农历新年, 元宵节]
    cues:
      - lion dancers perform in a street
      - children receive red envelopes
      - a family holds its Spring Festival reunion dinner
      - a family makes dumplings for the new lunar year
    communities: [Chinese]
    when: [lion, dragon, red envelope, lunar, zodiac, Spring Festival, reunion dinner, lantern, 红包, 舞狮, 过年]
    scene: {who: A family, does: celebrates Lunar New Year, where: in Auckland}
    context:
      - aspect: object
        expect: [red lanterns or red envelopes, large glowing lantern figures in a park, a lion or dragon costume]
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect:
          - dancers moving under a lion or dragon costume
          - a person handing over a red envelope
          - a family eating dumplings with chopsticks
        instead: [people clinking champagne glasses]
        when: [dancing, envelope, eating]
    sources: ["https://www.nzherald.co.nz/nz/news/article.cfm?c_id=1&objectid=10838470"]
  - id: flax-weaving
    topic: everyday
    about: Māori weavers plait harakeke leaves into baskets and mats.
    names: [raranga, flax weaving, harakeke weaving, kete]
    cues:
      - a woman weaves a basket from flax leaves
      - a Māori elder teaches children to weave
      - a weaver cuts flax leaves for a basket
      - a weaver twines feathers into a cloak
    communities: [Māori]
    when: [flax, harakeke, weave, weaver, plait, basket, muka, whatu, kairaranga]
    scene: {who: A weaver, does: practises raranga, where: at home}
    context:
      - aspect: object
        names: [kete, raranga]
        expect:
          - a basket plaited from flat leaf strips (kete)
          - long sword-shaped green flax leaves
          - a half-made cloak of pale fibre and feathers on a frame
        instead: [a sewing machine]
    behavior:
      - aspect: action
        expect: [a person plaiting long flat leaf strips by hand]
        instead: [a person working a sewing machine]
        when: [plait, basket, kete, mat, raranga, strips]
    sources:
      - https://www.newzealand.com/in/feature/maori-arts/
  - id: pounamu
    topic: etiquette
    about: Carved greenstone pendants are given to mark important occasions.
    names: [pounamu, greenstone, hei tiki]
    cues:
      - an elder gives a jade pendant
      - a carved green stone is hung round a graduate's neck
      - a carver polishes a jade pendant
      - a departing colleague is given a jade necklace
    when: [jade, pendant, green stone, necklace, nephrite, hei matau, toki, taonga]
    unless: [Greenstone Track, Greenstone Valley]
    communities: [Māori]
    scene: {who: An elder, does: gives a pounamu pendant, where: to her grandson}
    context:
      - aspect: object
        names: [pounamu, hei tiki]
        expect: [a polished green stone pendant or carving]
        instead: [a diamond necklace]
    behavior:
      - aspect: action
        expect:
          - a person placing a green stone pendant around someone's neck
          - a carver grinding a piece of green stone
        instead: [a person placing a flower garland on someone]
        when: [give, place, carve, grind, gift]
    sources: ["https://www.mokopounamu.co.nz/cultural-significance---heritage"]
  - id: leaving-urupa
    topic: funerals
    about: "Māori wash their hands and sprinkle themselves on leaving a burial ground, to lift tapu."
    names: [leaving the urupā, leave the urupā, whakanoa]
    cues:
      - people lift tapu with water at the graveyard gate
      - whānau come out of the burial ground
      - a Māori family leaves a cemetery
      - mourners wash their hands after a burial
    communities: [Māori]
    when: [wash, rinse, sprinkle, water, tapu, leave, cemetery gate, come out, urupā, horoi]
    scene: {who: Relatives, does: leave the urupā, where: in the afternoon}
    identity:
      - use: [dark-mourning-clothes]
        when: [mourner, funeral, burial, tangi, tangihanga]
    behavior:
      - aspect: action
        expect: [people rinsing their hands at a cemetery gate]
        then: [people flicking water over their heads]
        weight: 2
    sources:
      - https://wikisum.wiki/wiki/Tangihanga
  - id: funeral-haka
    topic: funerals
    about: "Schools, teams and regiments honour their dead with a haka as the coffin arrives or leaves."
    names: [funeral haka, farewell haka]
    cues:
      - students chant a fierce tribute to a passing coffin
      - teammates lay down a challenge as the coffin leaves
      - soldiers stamp and chant for a fallen comrade
      - a school honours its teacher as the hearse arrives
    when: [haka, chant, stamp, challenge, fierce, slap, farewell]
    scene: {who: Students, does: perform a farewell haka, where: beside a hearse}
    behavior:
      - aspect: action
        expect:
          - rows of people stamping with bent knees and raised forearms
          - a group in a wide stance slapping thighs and chests
        weight: 2
    sources:
      - https://www.themusicman.uk/captain-sir-john-graham/
  - id: pre-match-haka
    topic: games
    about: National and school rugby teams perform a haka towards the other side before kickoff.
    names: [Kapa o Pango, pre-match haka]
    cues:
      - the national rugby team challenges its opponents before kickoff
      - rugby players lay down their pre-game challenge
      - the All Blacks perform their pre-match ritual
      - a school rugby team chants at its rivals
      - the All Blacks face their opponents on the field
    when: [kickoff, kick-off, pre-match, pre-game, before the match, before the game, before a test, opponent, rival, halfway line, face their, face the, stare down, ritual, All Blacks, Black Ferns]
    unless: [fan, supporter, tackle, score, scrum, autograph]
    scene: {who: The national rugby team, does: lays down its challenge, where: before a test match}
    identity:
      - aspect: dress
        expect: [players in rugby jerseys and shorts]
        instead: [players in helmets and shoulder pads]
    behavior:
      - aspect: action
        expect:
          - players in rugby jerseys crouching in formation and slapping thighs
          - rows of players stamping with bent knees and raised forearms
        instead: [players in helmets and shoulder pads]
        weight: 2
    sources:
      - https://www.themusicman.uk/captain-sir-john-graham/
  - id: unveiling
    topic: funerals
    about: "About a year after a death, Māori families gather to unveil the headstone."
    names: [hura kōhatu, hura kōwhatu, headstone unveiling]
    cues:
      - a family unveils a headstone a year after a death
      - relatives lift a cloak from a new gravestone
      - a family gathers to bless a new headstone
      - whānau return to the grave for the unveiling
    communities: [Māori]
    when: [headstone, gravestone, tombstone, unveil, a year after, kōhatu]
    scene: {who: A family, does: holds a hura kōhatu, where: at a cemetery}
    context:
      - aspect: object
        expect:
          - a headstone draped in a cloak or cloth
          - a family gathered around a new polished headstone
        weight: 2
    behavior:
      - aspect: action
        expect: [relatives lifting a cloak off a new headstone]
        instead: [people lowering a coffin]
        when: [unveil, lift, remove, uncover, reveal, hura]
    sources:
      - https://penneylaneonline.com/2008/11/17/high-on-a-hill
  - id: whakairo
    topic: everyday
    about: Māori carvers cut spirals and ancestor figures in wood.
    names: [whakairo, Māori carving, Māori carver]
    cues:
      - a carver chisels an ancestor figure
      - an apprentice carves a panel for a meeting house
      - a craftsman makes a traditional wood carving
    when: [carve, carver, chisel, mallet, adze, tōtara, poupou, kaiwhakairo]
    unless: [bone, pounamu, greenstone, jade]
    communities: [Māori]
    scene: {who: A carver, does: works on whakairo, where: in a workshop}
    context:
      - aspect: object
        names: [whakairo]
        expect: [wood carved with spirals and stylised figures]
        instead: [a painted totem pole with an eagle]
        weight: 2
    behavior:
      - aspect: action
        expect: [a carver tapping a chisel into wood with a mallet]
        instead: [a person carving with a chainsaw]
        when: [carve, carver, chisel, mallet, work]
    sources:
      - https://www.newzealand.com/in/feature/maori-arts/
  - id: ti-rakau
    topic: games
    about: Seated players toss and tap short sticks in time to a song.
    names: [tī rākau, tītī tōrea, Māori stick game]
    cues:
      - children toss sticks in time to a song
      - seated pairs tap and throw short sticks
    communities: [Māori]
    when: [sticks, stick game, E Papā, rākau]
    scene: {who: Children, does: play tī rākau, where: in a hall}
    behavior:
      - aspect: action
        names: [tī rākau, tītī tōrea]
        expect: [seated people tapping and tossing pairs of short sticks]
        weight: 2
    sources: ["https://teara.govt.nz/en/traditional-maori-games-nga-takaro/print"]
  - id: mau-rakau
    topic: games
    about: "Māori weapon schools train with the taiaha, a long carved staff."
    names: [mau rākau, taiaha]
    cues:
      - students drill with long carved staffs
      - a teacher demonstrates a traditional fighting staff
    communities: [Māori]
    when: [staff, weapon, martial, spar, spear, fighting stick, patu]
    scene: {who: Students, does: practise mau rākau, where: on a lawn}
    behavior:
      - aspect: action
        names: [mau rākau, taiaha]
        expect:
          - a long carved wooden staff with a pointed tongue (taiaha)
          - people in a low stance wielding long wooden staffs
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Mau_r%C4%81kau?oldid=622140981"]
  - id: netball
    topic: games
    about: "Netball is played in lettered bibs, with hoops that have no backboard."
    names: [netball, Silver Ferns player, Silver Ferns match]
    cues:
      - girls in lettered bibs shoot at a hoop
      - a goal shooter aims at a hoop without a backboard
    when: [bib, goal shooter, goal attack, wing attack, backboard, hoop, poitarawhiti]
    unless: [fan, supporter, watch]
    scene: {who: Girls, does: play netball, where: on a Saturday}
    identity:
      - aspect: dress
        expect: [players in lettered bibs]
        instead: [players in baggy basketball vests]
    context:
      - aspect: object
        expect: [a hoop on a pole without a backboard]
        weight: 2
        when: [shoot, shooter, goal, hoop, score, play]
    behavior:
      - aspect: action
        expect:
          - a player standing still to shoot at a hoop with no backboard
          - players passing a ball without dribbling
          - players in lettered bibs gathered on a court
        instead: [a player dunking a basketball]
    sources: ["https://theshakingisles.blogspot.com/2011/11"]
  - id: kava
    topic: etiquette
    about: "Pacific communities share kava from a wide bowl, commonly seated on mats."
    names: [kava, faikava, ava ceremony]
    cues:
      - Tongan men share a drink from a wooden bowl
      - men sit in a circle drinking from coconut cups
    communities: [Tongan, Samoan, Fijian]
    when: [wooden bowl, coconut cup, coconut shell, tanoa, kumete, yaqona, root drink, muddy drink]
    scene: {who: Friends, does: share kava, where: in a hall}
    context:
      - aspect: object
        names: [kava, faikava]
        expect: [a wide bowl of muddy brown drink with coconut cups]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people seated in a circle drinking from coconut cups]
        instead: [people clinking beer bottles]
        when: [drink, share]
    sources: ["https://www.renews.co.nz/grey-lynns-last-kava-club-still-here-s2-episode-4/"]
  - id: wero
    topic: etiquette
    about: "Important visitors may be challenged by a man with a taiaha, who lays down a token for them to pick up in peace."
    names: [wero, Māori challenge]
    cues:
      - a warrior lays a challenge before guests
      - a visiting leader picks up a leaf offered in peace
      - a challenger advances on a dignitary with a staff
      - a token is laid at a visitor's feet
    communities: [Māori]
    when: [challenge, challenger, warrior, token, dart, sprig, leaf, frond, dignitary, rautapu, taki]
    scene: {who: A challenger, does: performs the wero, where: before a visiting leader}
    identity:
      - aspect: dress
        expect: [a challenger in a short flax skirt or loincloth with a carved staff]
        instead: [a warrior in a feather war bonnet]
    behavior:
      - aspect: action
        expect: [a challenger advancing with a twirling wooden staff]
        then: [a visitor bending to pick up a sprig from the ground]
        weight: 2
      - aspect: action
        expect:
          - a crouching challenger with a wooden staff facing visitors
          - a person laying a sprig on the ground before visitors
        instead: [two people fighting with swords]
    sources:
      - https://hail.to/mapuaschool/article/ZOLT9F2/accessibility
  - id: karakia
    topic: religion
    about: "A karakia, said with heads bowed, opens meetings, meals and journeys and blesses new buildings."
    names: [karakia]
    cues:
      - an elder blesses the food before a meal
      - a meeting opens with a Māori prayer
      - an elder blesses a new building at dawn
      - a class begins the day with a blessing
    communities: [Māori]
    when: [bless, blessing, prayer, pray, grace, incantation, īnoi]
    behavior:
      - aspect: action
        expect:
          - a person reciting before a group with bowed heads
          - a minister or elder praying with a raised hand
        instead: [dancers circling a bonfire]
        weight: 2
        cultural: false
    sources:
      - http://spotidoc.com/doc/99015/karakia--prayers--karakia-timatanga--e-te-atua
  - id: marae-meal
    topic: dining
    about: "Guests at a marae eat at long tables in a separate dining hall, and everyone helps with the dishes."
    names: [wharekai, hākari]
    cues:
      - guests share a meal at a marae
      - hosts feed visitors after the welcome
      - aunties cook for a crowd in the marae kitchen
      - volunteers wash dishes at the marae
    when: [meal, feast, dining hall, kitchen, dishes, feed, cook, lunch, dinner, kai, ringawera]
    unless: [hāngī]
    communities: [Māori]
    context:
      - aspect: setting
        expect:
          - long shared tables of food in a dining hall
          - people working at huge pots or sinks in a hall kitchen
        weight: 2
        cultural: false
    sources:
      - https://rm4las.blogspot.com/2012/12/camp-murihiku-marae.html
  - id: whenua
    topic: family
    about: "Many Māori families, and others, bury a newborn's placenta in a clay or woven vessel on land that matters to them, often under a tree."
    names: [ipu whenua, whenua ki te whenua, placenta burial]
    cues:
      - a family buries a newborn's placenta
      - parents return the afterbirth to ancestral land
      - a family plants a tree for a new baby
      - grandparents bury a baby's umbilical cord
    communities: [Māori]
    when: [placenta, afterbirth, umbilical, newborn, new baby, pito]
    scene: {who: A family, does: buries a newborn's placenta, where: on family land}
    behavior:
      - aspect: action
        expect:
          - people placing a small pot or basket in the ground
          - a family planting a young tree
        instead: [mourners carrying a coffin]
        weight: 2
    sources:
      - https://homebirth.org.nz/whenua-to-whenua/
      - https://nrait.co.nz/our-owners/te-whanake/whenua-to-whenua
  - id: twenty-first
    topic: family
    about: "A twenty-first birthday is a big party with speeches, often a large ceremonial key and sometimes a yard glass of beer."
    names: [21st birthday, twenty-first birthday, 21st key, yard glass]
    cues:
      - relatives hold a twenty-first party
      - a young woman turns twenty-one
      - parents give their son a ceremonial key
      - friends give speeches at a 21st
    when: [21st, twenty-first, twenty-one, turns 21, key, yardie, coming of age]
    scene: {who: A family, does: celebrates a twenty-first birthday, where: in a hall}
    context:
      - aspect: object
        expect: [a large decorative key being presented, a very long thin glass of beer]
        weight: 2
        when: [key, yard glass, yardie, present, gift, celebrate]
    behavior:
      - aspect: action
        expect:
          - a person presenting a large decorative key
          - a person drinking from a very long thin glass
          - a person giving a speech beside a birthday cake
        instead: [a girl waltzing in a ball gown and tiara]
        when: [key, speech, drink]
    sources:
      - https://losenotachance.wordpress.com/2014/10/28/21st-birthdays-in-new-zealand-an-explanation/
      - https://teara.govt.nz/mi/birthdays-and-wedding-anniversaries/print
  - id: graduation
    topic: family
    about: "Graduates parade through town in gowns, and many add a family cloak, a woven mat or garlands."
    names: [graduation, capping ceremony]
    cues:
      - a student receives her degree
      - graduates parade through the city
      - a family celebrates a university graduate
      - a graduate crosses the stage
    when: [graduate, degree, diploma, capping, mortarboard, gown, trencher, whakapōtae]
    unless: [police, army, military, school, kindergarten]
    scene: {who: Students, does: attend their graduation, where: at a university}
    identity:
      - aspect: dress
        expect:
          - graduates in black gowns with coloured hoods
          - a graduate in a woven feather cloak
          - a graduate wearing garlands of flowers or sweets
        weight: 2
    sources:
      - http://elmtree-nz.blogspot.com/2015/03/graduation-ceremony-with-new-zealand.html
      - https://www.gradgear.co.nz/faq/dressing/
  - id: hair-cutting
    topic: family
    about: "Niuean and Cook Islands families mark a boy's growing up with his first haircut, each guest snipping a ribboned lock."
    names: [hair-cutting ceremony, haircutting ceremony, hifi ulu, pakotianga rauru]
    cues:
      - guests each cut a lock of a boy's hair
      - a Niuean boy has his first haircut
      - a Cook Islands boy's ribboned locks are cut
      - relatives give money at a boy's first haircut
    communities: [Niuean, Cook Islands]
    when: [haircut, hair, lock, braid, snip, scissors, plaits]
    scene: {who: A family, does: holds a hair-cutting ceremony, where: in a hall}
    identity:
      - aspect: dress
        expect: [a boy with many ribbons tied in his long hair]
        instead: [a boy in a barber's cape]
    behavior:
      - aspect: action
        expect: [guests each snipping a lock from a seated boy]
        instead: [a barber's shop with mirrors]
        weight: 2
    sources:
      - https://colleen.nz/archive/hifi-ulu-niuean-hair-cutting-ceremony
      - https://dynamic-rsnz.natlib.govt.nz/periodicals/TUTANG19850201.2.17
  - id: school
    topic: everyday
    about: "Most secondary pupils wear a uniform. At primary school many do not, sun hats are required in summer, and some children go barefoot."
    cues:
      - children arrive at school
      - pupils sit in a classroom
      - a five-year-old starts school
      - pupils eat lunch outside at school
      - students attend a school assembly
    when: [school, pupil, classroom, assembly, playground, schoolchildren, kura, tamariki]
    unless: [university, haka, graduation, teacher alone, empty, staffroom]
    scene: {who: Children, does: arrive, where: at their primary school}
    identity:
      - aspect: dress
        expect: ["pupils in matching polo shirts, jumpers or blazers", children in wide sun hats]
        instead: [pupils in sailor-collar uniforms]
    sources: ["http://histclo.com/schun/country/nz/reg/nzs-reg.html"]
  - id: shared-meal
    topic: etiquette
    about: "Guests asked to bring a plate bring food to share, and workplaces gather over a shared morning tea."
    names: [bring a plate, shared lunch, shared kai, potluck, morning tea]
    cues:
      - each guest brings a dish to share
      - colleagues share baking at a mid-morning break
      - a guest arrives at a party with food
      - neighbours hold a shared supper in the hall
    when: [a plate, bring a dish, dish to share, shared, smoko, baking, covered dish, ladies a plate]
    context:
      - aspect: food
        expect: [a table of assorted home-made dishes, "scones, slices or sausage rolls with mugs of tea"]
        instead: [a guest holding an empty plate at the door]
        weight: 2
        cultural: false
        when: [table, share, lunch, tea, supper, potluck, spread]
    behavior:
      - aspect: action
        expect: [guests arriving with covered dishes of food]
        instead: [a guest holding an empty plate at the door]
        cultural: false
        when: [arrive, bring, guest, door, carry]
    sources: ["https://www.expatinfodesk.com/destinations/auckland/traditions/local-customs/"]
  - id: sausage-sizzle
    topic: food
    about: Clubs raise money outside shops by selling barbecued sausages in a slice of white bread with onions and sauce.
    names: [sausage sizzle]
    cues:
      - volunteers sell sausages outside a hardware store
      - a club raises money with a barbecue
      - someone wraps a sausage in sliced bread
      - parents sell sausages at the school gala
    when: [fundraiser, raise money, volunteer, hardware, Bunnings, Mitre 10, gala, sliced bread, slice of bread, gold coin]
    scene: {who: Volunteers, does: run a sausage sizzle, where: outside a shop}
    context:
      - aspect: food
        names: [sausage sizzle]
        expect: [a sausage in a folded slice of white bread, sausages and onions on a flat barbecue plate]
        instead: [hot dogs in long buns with mustard]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person laying a sausage across a slice of bread]
        instead: [a person filling a long hot dog bun]
        when: [serve, sell, wrap, hand, lay, run, volunteer]
    sources: ["https://kiwikidsabroad.com/articles/top-10-kiwi-kids-kai"]
  - id: kaimoana
    topic: everyday
    about: "Families gather pipi, mussels, pāua and kina from the shore at low tide or by free diving."
    names: [gather kaimoana, gathering kaimoana, collecting kaimoana, pipi gathering, pāua diving]
    cues:
      - a family gathers shellfish at low tide
      - children dig for pipi with their feet
      - a diver prises abalone off the rocks
      - a man cracks sea urchins on the shore
    when: [shellfish, pipi, tuatua, cockle, mussel, pāua, abalone, kina, sea urchin, low tide, kaimoana]
    behavior:
      - aspect: action
        expect:
          - people wading in shallows with buckets or bags
          - a diver in a wetsuit holding shellfish
          - a person opening shellfish on the rocks
        instead: [a trawler hauling a large net]
        weight: 2
        cultural: false
    sources:
      - https://teara.govt.nz/en/mataitai-shellfish-gathering/page-4
  - id: whitebait
    topic: food
    about: "In spring tiny fish are netted at river mouths and fried in egg, often served on buttered white bread."
    names: [whitebait, whitebaiting, whitebaiter]
    cues:
      - a cook fries tiny fish in an egg fritter
      - a man nets tiny fish at a river mouth
    when: [tiny fish, fritter, pattie, river mouth, scoop net, īnanga]
    scene: {who: A stallholder, does: cooks whitebait fritters, where: on the West Coast}
    context:
      - aspect: food
        names: [whitebait fritter]
        expect: [a flat egg fritter with tiny fish in it, a person with a large fine net at a river's edge]
        instead: [a large battered fish fillet]
        weight: 2
    sources:
      - https://www.rnz.co.nz/news/national/383254/te-matatini-kai-whitebait-and-paua-feed-throngs-of-kapa-haka-fans
  - id: dairy
    topic: markets
    about: "A dairy is a corner shop, its walls painted with advertisements, that sells milk, lollies, pies and scooped ice cream."
    names: [corner dairy, local dairy]
    cues:
      - children buy lollies at the corner shop
      - someone pops to the corner shop for milk
      - a shopkeeper scoops ice cream at the dairy
      - kids stop at the dairy after school
    when: [dairy, corner shop, corner store, lolly, lollies, convenience store]
    unless: [cow, farm, farmer, factory, milking, dairy farm, dairy farmer]
    scene: {who: Children, does: buy lollies, where: at the corner dairy}
    context:
      - aspect: setting
        expect:
          - a small corner shop covered in bright advertisements
          - a small shop counter with sweets and drink fridges
        instead: [cows in a milking shed]
        weight: 2
    sources:
      - https://makeyourbreakaway.com/2001/01/15/ice-cream-you-scream
  - id: hokey-pokey
    topic: food
    about: Hokey pokey is vanilla ice cream with lumps of honeycomb toffee.
    names: [hokey pokey ice cream, hokey pokey cone, scoop of hokey pokey, hokey pokey scoop]
    cues:
      - a child licks honeycomb toffee ice cream
    when: [honeycomb, toffee, hokey pokey]
    scene: {who: A child, does: eats hokey pokey ice cream, where: at the beach}
    context:
      - aspect: food
        names: [hokey pokey ice cream]
        expect:
          - pale ice cream with golden toffee lumps
        instead: [people dancing in a circle]
        weight: 2
    sources:
      - http://friedkiwis.blogspot.com/2012/10/do-barefoot-hokey-pokey.html
  - id: new-year
    topic: festivals
    about: "New Year falls in the summer holidays, and is seen in at beaches, campgrounds, music festivals and city fireworks."
    names: [New Year's Eve]
    cues:
      - friends celebrate New Year
      - people count down to midnight
      - a crowd parties on December 31
      - campers see in the new year
    when: [New Year, midnight, countdown, count down, December 31, 31 December]
    unless: [Māori, Matariki, lunar, Chinese, midwinter]
    context:
      - aspect: setting
        expect: ["fireworks over a harbour, beach or tower", people in summer clothes at a night party]
        instead: [crowds in winter coats in falling snow]
        weight: 2
        cultural: false
    sources:
      - "https://nzherald.co.nz/nz/new-years-eve-city-centres-and-holiday-hotspots-around-nz-set-to-welcome-in-2023/3SI4GWTX7VAMPK6W254DWL7XT4"
  - id: guy-fawkes
    topic: festivals
    about: "Around 5 November, in spring, families light fireworks in back gardens and on beaches."
    names: [Guy Fawkes, Bonfire Night]
    cues:
      - a family celebrates on the night of November 5
      - children wave sparklers on 5 November
      - neighbours let off fireworks in the back garden
      - friends light a beach bonfire on November 5
    when: [November 5, 5 November, fifth of November, 5th of November, firework, sparkler, bonfire]
    unless: [mask, New Year, Matariki, Diwali]
    context:
      - aspect: object
        expect: [fireworks or sparklers in a garden at night, a bonfire on a beach or in a field]
        weight: 2
        cultural: false
    sources:
      - https://www.nzgeo.com/stories/where-town-meets-country/?source=readmore-ribbon-related
  - id: country-show
    topic: festivals
    about: "Agricultural and pastoral shows bring livestock parades, wood chopping, shearing, riding and sideshows to town."
    names: [A&P show, agricultural show, calf club, woodchopping]
    cues:
      - farmers parade prize cattle at the show
      - axemen race to chop through logs
      - children show their pet lambs on school ag day
      - a judge pins a ribbon on a sheep
    when: [showground, prize, ribbon, axemen, axeman, ag day, pet lamb, pet day, livestock, judge, grand parade]
    scene: {who: Farming families, does: attend an A&P show, where: in Canterbury}
    behavior:
      - aspect: action
        expect:
          - people leading cattle or sheep round a grass ring
          - competitors racing to chop logs with axes
          - shearers clipping sheep on a stage
          - a judge inspecting penned animals with prize ribbons
        instead: [cowboys roping calves]
    sources:
      - https://teara.govt.nz/en/shows-and-field-days
  - id: mustering
    topic: everyday
    about: "Sheep are moved with barking huntaways and silent heading dogs, worked on foot, horseback or a quad bike."
    names: [sheep muster, mustering sheep, sheepdog trial, sheep dog trial, huntaway]
    cues:
      - a farmer musters sheep with dogs
      - a shepherd whistles to his working dogs
      - a mob of sheep is driven along a road
      - a dog steers sheep into a pen
    when: [muster, sheepdog, working dog, shepherd, mob, flock, herd, whistle, quad bike, high country]
    behavior:
      - aspect: action
        expect:
          - a dog herding sheep on grassy hills
          - a farmer on a quad bike or horse behind sheep
          - a flock of sheep filling a country road
        instead: [a red desert with cattle]
        weight: 2
        cultural: false
    sources:
      - https://doublewhirler.wordpress.com/2015/06/14/having-a-field-day-the-new-zealand-a-p-show/
  - id: gumboot-throwing
    topic: games
    about: "Rubber boots are thrown for distance at country galas, most famously in Taihape."
    names: [gumboot throwing, gumboot throw, gumboot toss, Gumboot Day]
    cues:
      - contestants hurl a rubber boot across a field
    when: [gumboot, rubber boot, wellington boot, welly, boot, Taihape]
    unless: [rugby, coach, milking, puddle]
    scene: {who: Locals, does: compete at gumboot throwing, where: in Taihape}
    behavior:
      - aspect: action
        expect:
          - a person throwing a rubber boot on a field
        weight: 2
    sources:
      - https://www.newzealand.com/us/article/kiwianna-fun-stuff-you-need-to-know/
  - id: manu
    topic: games
    about: "In summer people leap from wharves and bridges, folding into a V to make the tallest splash."
    names: [manu bomb, pop a manu, popping manus, manu competition, doing manus, doin manus, do a manu, manus off]
    cues:
      - teenagers jump off a wharf
      - kids compete to make the biggest splash
      - a boy does a bomb into the river
      - friends leap from a bridge into a swimming hole
    when: [wharf, bomb, splash, jetty, swimming hole, cannonball, manus]
    unless: [bungy, bungee, plane, aircraft, bird, gannet]
    scene: {who: Teenagers, does: do manu bombs, where: off a wharf}
    behavior:
      - aspect: action
        expect: [a person leaping off a wharf folded into a V, a tall splash beside a wharf or rocks]
        instead: [a diver entering the water head first]
        weight: 2
        names: [manu bomb, popping manus, doing manus, doin manus]
    sources:
      - https://thespinoff.co.nz/partner/20-04-2019/the-art-of-the-manu
  - id: rugby-fans
    topic: games
    about: Supporters of the national teams wear black and wave silver fern flags.
    names: [All Blacks fans, All Blacks supporters, Black Ferns fans]
    cues:
      - fans cheer the national rugby team
      - friends watch a rugby test at the pub
      - supporters walk to the stadium for a rugby test
      - a family watches the All Blacks on television
    when: [fan, supporter, cheer, watch, spectator, Eden Park, silver fern]
    scene: {who: Fans, does: cheer the national rugby team, where: at a stadium}
    identity:
      - aspect: dress
        expect: [supporters in black jerseys or scarves]
        instead: [players in hard helmets and shoulder pads]
        weight: 2
    context:
      - aspect: object
        expect: [black flags with a white fern leaf]
        instead: [green and gold flags]
        when: [flag, wave, banner, stadium]
    sources: ["http://nsis.co.nz/ebook_immigration_sports.php"]
  - id: cricket
    topic: games
    about: "Cricket is the summer game, on club grounds and in back yards and on beaches."
    names: [backyard cricket, beach cricket, cricket match, play cricket, playing cricket, kilikiti]
    cues:
      - a bowler runs in towards the wickets
      - a family bats and bowls on the beach
      - children use a bin as wickets
    when: [cricket, wicket, stumps, bowler, batter, batsman, bat, Black Caps, kirikiti]
    unless: [fan, watch, spectator]
    scene: {who: A family, does: plays backyard cricket, where: on a summer evening}
    behavior:
      - aspect: action
        expect:
          - a person with a wooden bat in front of wickets
          - a person bowling a ball overarm on grass or sand
          - players with cricket bats and pads on grass
        instead: [players in caps and mitts on a dirt diamond]
        weight: 2
    sources: ["https://pekapeka.com/the-most-popular-sports-in-new-zealand/"]
  - id: poi
    topic: dance
    about: "Poi are soft balls on cords, swung and tapped in time to a song, usually by women."
    names: [poi dance, poi dancer, poi performance, swing poi, swinging poi, with poi, poi song, twirl poi, poi routine]
    cues:
      - women swing white balls on cords
      - a girl learns to twirl balls on strings
    when: [poi, balls on, white balls, cords, strings, twirl]
    unless: [fire, LED]
    communities: [Māori]
    scene: {who: Women, does: perform a poi dance, where: on a stage}
    identity:
      - aspect: dress
        expect: [women in flax skirts and patterned bodices, women in long matching dresses with greenstone pendants]
        instead: [dancers in coconut bras and flower leis]
        when: [performance]
    behavior:
      - aspect: action
        names: [poi dance]
        expect: [performers swinging small balls on cords (poi)]
        instead: [hula dancers in flower leis, a dancer twirling fire]
        weight: 2
    sources:
      - http://katieriutta.blogspot.com/2014/06/maori-taonga.html
  - id: siva-samoa
    topic: dance
    about: "Samoan gatherings feature the graceful siva, the seated sāsā, the men's slap dance and a closing solo in a tall headdress."
    names: [siva Samoa, taualuga, fa'ataupati, Samoan dance, sāsā]
    cues:
      - a Samoan woman dances solo in a tall headdress
      - Samoan men perform a slap dance
    when: [Samoan, siva, tuiga, slap dance, headdress, taupou]
    unless: [fire, afi]
    communities: [Samoan]
    scene: {who: Dancers, does: perform a siva Samoa, where: in Auckland}
    identity:
      - aspect: dress
        names: [siva Samoa, taualuga]
        expect:
          - a dancer in a fine woven mat and tall headdress
          - dancers in matching patterned wraps or long two-piece dresses
        instead: [coconut bras and plastic leis]
        weight: 2
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - a dancer with bent knees making slow graceful hand movements
          - men slapping their chests and thighs in time
          - rows of seated dancers clapping and slapping in time
        instead: [a dancer shaking her hips very fast]
    sources: ["http://www.teoro.org.nz/dance/siva-samoa-group-how-to-siva-samoa"]
  - id: ta-moko
    topic: everyday
    about: "Tā moko is Māori tattooing, whose spirals and lines record descent. Relatives often sit close and sing while it is received."
    names: [receives tā moko, receiving tā moko, tā moko artist, tā moko session]
    cues:
      - an artist gives a traditional Māori tattoo
      - relatives sing while a woman receives her moko
    communities: [Māori]
    when: [tattoo, tattooist, moko, kauae, ink, uhi, mataora]
    scene: {who: An artist, does: works at a tā moko session, where: with the family present}
    behavior:
      - aspect: action
        names: [tā moko]
        expect:
          - a tattooist drawing dark spirals and curved lines
          - a tattoo of dark spirals and curved lines
        weight: 2
    sources:
      - https://thebeacon.co.nz/2020/01/taa-moko-a-reviving-art-form/
  - id: geothermal
    topic: landmarks
    about: "Rotorua has geysers, mud pools and hot springs, where villagers at Whakarewarewa still cook and bathe."
    names: [Whakarewarewa, Pōhutu Geyser, Wai-O-Tapu, Te Puia]
    cues:
      - a geyser erupts near Rotorua
      - villagers cook corn in a hot spring
      - mud pools bubble in a thermal valley
    when: [geyser, mud pool, hot spring, thermal, geothermal, steam vent, ngāwhā]
    unless: [haka, carving, weaving, kiwi, beach]
    scene: {where: The thermal valley of Whakarewarewa in the morning}
    context:
      - aspect: setting
        names: [Whakarewarewa, Pōhutu Geyser]
        expect: [steam rising from hot pools or a geyser, bubbling grey mud pools]
        instead: [a flow of glowing lava]
        weight: 2
    sources: ["https://expatnetwork.com/downtime-in-new-zealand/"]
  - id: sky-tower
    topic: landmarks
    about: "The Sky Tower, a concrete needle with a round pod, rises over Auckland's harbour."
    names: [Sky Tower, 奥克兰天空塔]
    cues:
      - a needle-shaped tower rises over Auckland's skyline
    when: [tower, skyline, needle]
    scene: {where: The Sky Tower seen across the harbour}
    context:
      - aspect: setting
        names: [Auckland Sky Tower, Sky Tower in Auckland]
        expect: [a slim concrete tower with a round pod and spire]
        instead: [an opera house with white sail-shaped roofs]
        weight: 2
    sources: ["http://fisheggtree.blogspot.com/2012/06/photo-of-day-sky-tower-auckland-new.html"]
  - id: tauolunga
    topic: dance
    about: At Tongan celebrations a young woman dances solo with oiled arms, and guests stick banknotes on her.
    names: [tau'olunga, tauʻolunga, tauolunga, Tongan dance]
    communities: [Tongan]
    cues:
      - a Tongan girl dances solo at a family celebration
      - relatives stick money on a dancer
      - a Tongan bride dances for her guests
      - a dancer shining with coconut oil moves her hands
    when: [Tongan, banknote, money, oiled, coconut oil, fakapale, tapa]
    unless: [kava, rugby, church, funeral]
    scene: {who: A young woman, does: dances the tau'olunga, where: at a family celebration in Auckland}
    identity:
      - aspect: dress
        expect: [a dancer in a strapless bark-cloth or woven dress with a head feather]
        instead: [a dancer in a coconut bra]
    behavior:
      - aspect: action
        expect: ['a dancer with knees together and bent, turning her hands', a row of dancers in bark cloth moving their hands]
        instead: [a dancer shaking her hips very fast]
        weight: 2
      - aspect: action
        when: [money, banknote, cash, notes, fakapale]
        expect: [guests pressing banknotes onto a dancer's arms and shoulders]
        instead: [guests throwing confetti]
    sources:
      - http://tonganchronicles.blogspot.com/2010/12/tales-of-tauolunga-dancer.html
      - https://www.mangereotahuhuarts.org.nz/whats-on-2
  - id: hot-water-beach
    topic: landmarks
    about: At low tide visitors to a Coromandel beach dig their own pools over a hot spring.
    names: [Hot Water Beach, 热水海滩]
    cues:
      - visitors dig a hot pool in the sand
      - a family soaks in a steaming hole on a Coromandel beach
      - tourists hire spades at low tide
    when: [spade, shovel, hot pool, own spa, own pool, steaming, Coromandel]
    unless: [pipi, shellfish, hāngī]
    scene: {who: Visitors, does: spend low tide at Hot Water Beach}
    behavior:
      - aspect: action
        expect:
          - people digging shallow pools in beach sand with spades
          - people lying in steaming hollows on a beach
        instead: [people in a tiled spa pool]
        weight: 2
    sources:
      - https://holmesworldtrip.blogspot.com/2009/02/hot-water-beach.html
  - id: cheese-rolls
    topic: food
    about: In Southland and Otago sliced bread is rolled around a cheese and onion filling and toasted.
    names: [cheese roll, Southland sushi]
    cues:
      - a Southland cafe toasts rolled bread with cheese
      - volunteers roll bread and cheese for a fundraiser
      - a southern snack is buttered hot
    when: [cheese, onion soup, rolled bread, Southland, Invercargill]
    unless: [pie, oyster, hill, chase]
    scene: {who: A cafe cook, does: serves cheese rolls, where: in Invercargill}
    context:
      - aspect: food
        names: [Southland cheese roll]
        expect: [toasted rolled-up slices of bread oozing melted cheese]
        instead: [rice rolls in seaweed, a round bun]
        weight: 2
    sources:
      - https://nzherald.co.nz/the-country/news/ben-mack-an-immigrants-guide-to-kiwi-food/DBEKV4TYPESKLEFJGZZ5N5GMAU
  - id: lolly-cake
    topic: food
    about: A tearoom staple is a log of malt biscuit and soft sweets, rolled in coconut and sliced.
    names: [lolly cake, lolly log]
    cues:
      - children mix crushed biscuits with coloured sweets
      - a biscuit log is rolled in coconut
      - a bakery slice dotted with marshmallow lollies
    when: [malt biscuit, crushed biscuits, biscuit log, fruit puffs, marshmallow]
    scene: {who: A grandmother, does: slices lolly cake, where: in her kitchen}
    context:
      - aspect: food
        names: [lolly cake]
        expect: [brown slices dotted with pastel sweets and edged in coconut]
        instead: [a frosted layer cake with lollipops]
        weight: 2
    sources:
      - https://twtext.com/article/1294463240148197377
