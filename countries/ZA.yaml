format: 1
code: ZA
name: South Africa
written_by: model
reviewed_by: []
demonyms: [South African]
aliases: [Mzansi, Suid-Afrika, iNingizimu Afrika, uMzantsi Afrika, Afrika Borwa]
places: [Johannesburg, Joburg, Jozi, Soweto, Pretoria, Tshwane, Cape Town, Durban, eThekwini, Gqeberha, Port Elizabeth, Bloemfontein, Polokwane, Mbombela, Nelspruit, Pietermaritzburg, Stellenbosch, Franschhoek, Paarl, Knysna, Oudtshoorn, Mthatha, Makhanda, Mahikeng, Rustenburg, Upington, Thohoyandou, Khayelitsha, Gugulethu, Umlazi, Mamelodi, Tembisa, Sandton, Gauteng, KwaZulu-Natal, Western Cape, Eastern Cape, Northern Cape, Limpopo, Mpumalanga, Karoo, Zululand, Namaqualand, Kaapstad, iKapa, eGoli, Mitchells Plain, Cape Flats, Athlone, Muizenberg, Hillbrow, Braamfontein, Maboneng, Katlehong, Soshanguve, KwaMashu, Inanda, Nongoma, Ulundi, Eshowe, Mdantsane, Qunu, Transkei, Giyani, Tzaneen, Kuruman, Potchefstroom, Drakensberg, Garden Route, Cederberg, Wes-Kaap, Oos-Kaap, Vrystaat]
flags:
  - id: wildlife-in-town
    kind: caricature
    shows: lions, giraffes or elephants among houses or streets
    unless: [lion, giraffe, elephant, safari, wildlife, zoo, Kruger, game reserve, game drive]
  - id: maasai-dress
    kind: intrusion
    shows: people in red checked shuka cloths holding spears
    unless: [Maasai, Masai, shuka, sangoma, umemulo]
  - id: spears-in-daily-life
    kind: caricature
    shows: people in loincloths and body paint carrying spears
    unless: [spear, warrior, traditional, Zulu, San, heritage, ceremony, umemulo]
    topics: [greetings, etiquette, dining, markets, signs, everyday]
  - id: kente-cloth
    kind: intrusion
    shows: robes of kente cloth woven in gold and green blocks
    unless: [kente, Ghanaian]
    topics: [dress, weddings, dance, festivals]
  - id: huts-on-savanna
    kind: caricature
    shows: grass huts on an empty savanna
    unless: [hut, village, rural, rondavel, traditional, homestead, kraal, safari, lodge]
    topics: [dining, family, markets, signs, everyday]
  - id: kilimanjaro
    kind: intrusion
    shows: a lone snow-capped volcano above a savanna
    unless: [Kilimanjaro, volcano]
    topics: [landmarks, homes]
retired: [birthday, business-greeting, mandela-day, matric-dance, receiving-guests, sokkie]
customs:
  - id: everyday-greeting
    topic: greetings
    about: People greet with a handshake, often one that shifts to a thumb clasp and back. Friends hug, wave or bump fists, and some families kiss.
    cues:
      - friends greet each other
      - two neighbours say hello
      - people meet and greet on the street
      - two people are introduced
      - old classmates run into each other
      - a shopkeeper greets a customer
      - friends say goodbye at a station
      - abangane ababili bayabingelelana
      - twee vriende groet mekaar
    when: [greeting, hello, handshake, shake hands, run into, bump into, introduce, goodbye, howzit, sawubona, sanibonani, molo, dumela, groet, bayabingelelana]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: on a street corner}
    behavior:
      - use: [handshake, hug, fist-bump]
    sources: ["https://culturalatlas.sbs.com.au/south-african-culture/south-african-culture-greetings"]
  - id: greeting-an-elder
    topic: greetings
    about: In many families the young greet an elder with a handshake, supporting the right forearm with the left hand and dipping slightly. Close relatives hug or kiss.
    cues:
      - a young person greets an elder
      - a girl greets her grandmother
      - paying respect to grandparents on arrival
      - a boy greets an old neighbour
      - a visitor greets the head of the family
      - a student shows respect to an old teacher
      - umfana ubingelela ugogo wakhe ngenhlonipho
    when: [elder, elderly, grandmother, grandfather, grandparent, grandma, old man, old woman, older, respect, teacher, in-law, aunt, uncle, gogo, ugogo, mkhulu, umkhulu, ouma, oupa, head of the family]
    unless: [phone, video call, Venda, Hindu, gift, story, pray]
    scene: {who: A young man, does: greets his grandmother, where: at her gate}
    behavior:
      - aspect: greeting
        expect:
          - "a person dipping in a handshake, left hand on right forearm"
          - a young person stooping to embrace an elder
          - a young person with lowered head offering both hands to an elder
        instead: [a person greeting with palms pressed together, two people giving a high five]
    sources: ["https://www.lonelyplanet.com/southern-africa/practical-information/directory/etiquette/a/nar/1b0e41c4-a1ed-47a9-8fa4-e0afd1d6d968/1328694"]
  - id: receiving-a-gift
    topic: etiquette
    about: In Zulu, Xhosa, Sotho and other communities a gift is taken with both hands, or with the right while the left supports the arm. In other families it is met with a hug.
    cues:
      - a child receives a gift from an elder
      - a young person hands something to an elder
      - a guest presents a gift to the host
      - someone accepts a present from a grandparent
    when: [gift, present, receive, accept, hand over, hands something, both hands, give, isipho, geskenk]
    unless: [unwraps, opens, blanket, bride, wedding, key]
    scene: {who: A girl, does: receives a gift from her grandfather, where: at home}
    behavior:
      - aspect: action
        expect:
          - a person giving or receiving something with both hands
          - a person taking something with one hand supporting the other forearm
        instead: [a person tossing a parcel to someone]
    sources: ["https://www.afrikaans.us/afrikaans/culture/oor-suid-afrika/nonverbal-comm/"]
  - id: meal-at-home
    topic: dining
    about: Supper is commonly pap, rice, samp or potatoes with meat and vegetables. Pap is often eaten by hand and other dishes with a spoon or knife and fork.
    cues:
      - a family has dinner at home
      - a family eats lunch together
      - people share a home-cooked meal
      - grandparents eat with their grandchildren
      - a Sunday lunch after church
      - a guest joins the family table
      - children eat the supper their mother cooked
      - umndeni udla isidlo sakusihlwa ekhaya
      - die gesin eet saam aandete
    when: [eating, Sunday lunch, seven colours, home-cooked, family table, aandete, middagete, isidlo, badla, ukudla]
    unless: [pizza, burger, noodles, pasta, cake, sandwich, sushi]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - stiff white maize porridge with stew or greens
          - "a plate of meat, rice, beetroot, pumpkin and salads"
          - a coiled sausage and chops with salads
          - curry with rice or flatbread
        instead: [a large shared injera flatbread with stews, a conical clay tagine]
    behavior:
      - use: [eating-by-hand, knife-and-fork, spoon]
        cultural: false
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, eet, badla, udla]
    sources: ["http://yourtripideas.com/south-african-cuisine/"]
  - id: braai
    topic: dining
    about: A braai is meat, such as coiled boerewors, chops and chicken, grilled over wood or charcoal among friends. A shisa nyama sells it grilled to order.
    names: [braai, braaivleis, braaiing, shisa nyama, shisanyama, chisa nyama, chesa nyama, braaivleisvuur, 南非烧烤, ブラーイ, 브라이, браай, cookout]
    cues:
      - friends have a barbecue in the garden
      - a man grills meat over a fire
      - a family barbecue on the weekend
      - friends cook meat outdoors before the rugby
      - customers pick meat for a township butcher to grill
      - die manne braai vleis oor die kole
    when: [barbecue, barbeque, BBQ, grill, coals, tongs, chops, sausage, meat, wors, vleis, inyama, ukosa, boerewors]
    unless: [dried]
    scene: {who: Friends, does: have a braai, where: in a back garden}
    context:
      - aspect: food
        names: [braai, boerewors]
        expect:
          - meat or coiled sausage on a grill over coals (braai)
          - a long coiled sausage on a grill (boerewors)
          - chops and sausage in a hinged grid over wood coals
          - grilled chops and sausage heaped on a board or tray
        instead: [burger patties on a gas grill]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person turning coiled sausage and chops over wood coals
          - meat sizzling on a smoky open grill
        instead: [a person flipping burgers on a gas grill]
        when: [grill, turn, cook, tongs, flip, tend, barbecue, braais, braaiing]
    sources: ["https://www.bushmanskloof.co.za/blog/bobotie-bunny-chow-guide-south-african-food"]
  - id: umemulo
    topic: family
    about: At umemulo, a Zulu woman's coming of age, she dances in beadwork with a spear among her peers, and guests pin banknotes to her headwear.
    names: [umemulo, memulo]
    cues:
      - a Zulu woman's coming-of-age ceremony
      - guests pin banknotes on a young woman holding a spear
      - a Zulu family honours a daughter turning twenty-one
      - a Zulu father celebrates his daughter's womanhood
    communities: [Zulu]
    when: [coming of age, coming-of-age, womanhood, spear, twenty-one, '21', banknotes, pin, caul, umhlwehlwe, umkhonto, intombi]
    unless: [key, boy, initiate, reed]
    scene: {who: A young woman, does: celebrates her umemulo, where: at her family's home}
    identity:
      - aspect: dress
        expect:
          - young women in colourful beadwork and short pleated skirts
          - a woman in beadwork with banknotes pinned to her headwear
        instead: [a young woman in a ball gown and tiara]
    context:
      - aspect: object
        names: [umemulo]
        expect:
          - a young woman holding a ceremonial spear
          - banknotes pinned to a hat or umbrella
        instead: [a tiered cake in a ballroom]
        when: [spear, money, banknote, cash, pin, umkhonto]
    behavior:
      - aspect: action
        expect:
          - a line of young women in beadwork kicking and singing
          - guests pinning banknotes to a young woman's headwear
        instead: [a young woman waltzing with her father]
        when: [dancing, sing, money, banknote, pin, cash, ukusina]
    sources: ["https://en.wikipedia.org/wiki/Umemulo"]
  - id: prayer
    topic: religion
    about: Most people are Christian and worship with song in churches, tents or the open air. Others honour ancestors or are Muslim, Hindu or Jewish.
    cues:
      - people pray together
      - a woman says her prayers
      - a family prays at home
      - worshippers at prayer
      - a grandmother teaches a child to pray
      - a family says grace
      - a prayer meeting on a hillside
    when: [pray, prayer, grace, kneel, worshipper, bid, gebed, thandaza, bayathandaza, umthandazo]
    scene: {who: Worshippers, does: pray, where: in the morning}
    behavior:
      - aspect: action
        expect:
          - a congregation on its feet singing, swaying and clapping
          - people kneeling or standing in prayer with bowed heads
          - a person kneeling beside smouldering herbs and candles
          - people kneeling and bowing low on prayer mats
        instead: [monks chanting before a Buddha statue]
    sources: ["https://www.travelafricablog.com/travel-destinations/south-africa/religion/"]
  - id: place-of-worship
    topic: religion
    about: "Worship is held in churches, tents and on open ground, and in mosques such as those of Cape Town."
    cues:
      - a place of worship
      - people visit a holy place
      - a congregation gathers for a service
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
    when: [place of worship, holy place, congregation, service, worship, house of prayer, believer, holy day, kerk, isonto, esontweni]
    unless: [Buddhist, Nan Hua]
    context:
      - aspect: setting
        expect:
          - a plain church or tent with a cross
          - robed worshippers gathered on open ground
          - a small painted mosque with a minaret
        instead: [a tiered pagoda, a mud-brick mosque with wooden beams sticking out]
        cultural: false
    sources:
      - https://humanities.uct.ac.za/apc/majestic-mbokodo-ebuhleni
      - http://ashrafhendricks.com/ramadan-bokaap.php
  - id: zion-church
    topic: religion
    about: Zionist and apostolic churches worship in uniforms or robes. Members of the Zion Christian Church wear a star or dove badge and gather at Moria at Easter.
    names: [Zion Christian Church, ZCC, mokhukhu, amaZioni, Moria pilgrimage]
    cues:
      - uniformed pilgrims gather at Moria at Easter
      - churchmen in khaki uniforms leap and stamp
      - a congregation in robes circles and drums outdoors
    communities: [Zionist, Christian]
    when: [Moria, Zion, Zionist, apostolic, khaki, star badge, Lekganyane, robes, stamp, uniformed pilgrims, amazayoni]
    unless: [Shembe, Nazareth]
    scene: {who: Members of the Zion Christian Church, does: gather, where: at Easter}
    identity:
      - aspect: dress
        expect:
          - men in khaki uniforms and peaked caps
          - women in matching green and yellow or blue uniforms
          - "worshippers in white, blue or green robes"
        instead: [priests in gold vestments and mitres, people in loincloths with spears]
        weight: 2
    behavior:
      - aspect: action
        names: [mokhukhu]
        expect:
          - men in uniform leaping and stamping in unison
          - robed worshippers circling around a drummer
        instead: [a congregation sitting still in pews]
        when: [dancing, leap, jump, stamp, circle, drum, mokhukhu, spin]
    sources: ["https://www.thedailyvox.co.za/moria-the-largest-christian-gathering-in-sa-over-easter-shaazia-ebrahim/", "https://www.johannesburg-guesthouses.co.za/blog/news/the-church-of-moria/"]
  - id: sangoma
    topic: religion
    about: A sangoma is a diviner and healer who wears beads and printed cloths, burns impepho and often reads bones and shells cast on a mat. Xhosa amagqirha wear white.
    names: [sangoma, isangoma, izangoma, igqirha, サンゴマ, 桑戈马, сангома]
    cues:
      - a traditional healer sees a client
      - a diviner throws the bones
      - a healer consults the ancestors
      - someone asks a diviner about a misfortune
      - isangoma siphonsa amathambo
    when: [healer, diviner, bones, divination, throw the bones, consult, shaman, initiate healer, inyanga, amathambo, ithwasa, ngaka]
    unless: [herbalist]
    scene: {who: A sangoma, does: sees a client, where: in a consulting room}
    identity:
      - aspect: dress
        names: [sangoma]
        expect:
          - "a person in strings of beads and red, white and black cloths"
          - a person in a beaded headdress and printed wrap
          - a person in white cloth and white beads
        instead: [a person in a skull mask]
    context:
      - aspect: object
        expect:
          - small bones and shells scattered on a mat
          - jars of herbs and roots with candles
          - a bowl of smouldering dried herbs
        instead: [a crystal ball, a doll stuck with pins]
        when: [bone, herb, consult, client, throw, amathambo]
    behavior:
      - aspect: action
        expect:
          - a seated healer casting bones and shells onto a mat
          - a kneeling healer wafting smoke from burning herbs
        instead: [a fortune teller laying out cards]
        when: [bone, herb, consult, divine, client, throw, cast, amathambo]
    sources: ["http://davecumeshealer.blogspot.com/2015/03/a-divination-bones-consultation-with.html"]
  - id: eid
    topic: religion
    about: Cape Muslims call Eid Labarang. Across the country it brings mosque prayers, new clothes and visits over biryani and sweets.
    names: [Eid, Labarang, Eid al-Fitr, Eid ul-Fitr, Eid al-Adha]
    cues:
      - Muslims celebrate the end of Ramadan
      - Cape Muslim families visit after the festival prayer
      - a family celebrates after the month of fasting
    communities: [Muslim, Cape Malay]
    when: [end of Ramadan, after Ramadan, month of fasting, new moon, moon sighting, maankykers, festival prayer, Slamat, feast of sacrifice]
    scene: {who: A family, does: celebrates Eid, where: in Cape Town}
    identity:
      - aspect: dress
        expect:
          - men in long robes with prayer caps or fezzes
          - women in headscarves and long dresses
        instead: [men in red checked headcloths with black cords]
    context:
      - aspect: setting
        expect:
          - a table of biryani, pies and sweet biscuits
          - a crowd on a seafront watching for the new moon
        instead: [desert dunes with camels, a decorated Christmas tree]
        when: [eating, table, biscuit, moon, maankykers, seafront]
    behavior:
      - use: [prayer-in-rows]
        when: [pray, prayer, imam]
    sources: ["https://smilefm.co.za/?p=119059", "https://www.capetown.travel/eid-in-lockdown-heres-how-cape-town-muslims-are-celebrating/"]
  - id: diwali
    topic: festivals
    about: Hindu families, most numerous in and around Durban, mark Diwali with clay lamps, fireworks and parcels of sweetmeats.
    names: [Diwali, Deepavali, Divali]
    cues:
      - a Hindu family celebrates the festival of lights
      - clay lamps are lit outside a Durban home
      - Hindu neighbours exchange sweetmeats by lamplight
    communities: [Hindu, Indian]
    when: [festival of lights, clay lamps, diya, oil lamps, sweetmeats, rangoli, Lakshmi, lamplight, Hindu]
    unless: [wedding, Murugan, funeral]
    scene: {who: A family, does: celebrates Diwali, where: in Durban}
    identity:
      - aspect: dress
        expect: [women in saris and men in long embroidered tunics]
        instead: [people in Santa hats]
        when: [crowd, family, woman, temple]
    context:
      - aspect: object
        names: [Diwali, Deepavali]
        expect:
          - small clay oil lamps with flames (diyas)
          - a colourful rangoli floor pattern with small lamps
          - trays of colourful sweetmeats
        instead: [a decorated Christmas tree, a crowd throwing coloured powder]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person lighting a row of small clay lamps]
        instead: [a person blowing out birthday candles]
        when: [light, lamp]
    sources: ["https://www.ulwaziprogramme.org/diwali-in-durban/"]
  - id: christmas
    topic: festivals
    about: Christmas falls in the summer holidays and is spent at church and over a big lunch or braai, often outdoors.
    names: [Christmas, Xmas, Kersfees, uKhisimusi, Keresemose, Kersdag, Oukersaand]
    cues:
      - a family has lunch on 25 December
      - relatives exchange presents by a decorated tree
      - a family gathers on Christmas Eve
    when: [25 December, December 25, Christmas Eve, decorated tree, festive season, Santa, carol, crackers, Kersdag, Khisimusi]
    scene: {who: A family, does: celebrates Christmas, where: at home}
    identity:
      - aspect: dress
        expect: [people in light summer clothes]
        instead: [people in winter coats and woolly scarves]
    context:
      - aspect: setting
        expect:
          - a festive lunch outdoors in summer sunshine
          - a decorated Christmas tree in a sunny room
          - people grilling meat in a summer garden
        instead: [snow-covered houses and trees, stockings above a burning fireplace]
        when: [lunch, outdoors, garden, braai, pool, family, celebrate, day, tree, middagete]
    sources: ["https://www.citizen.co.za/middelburg-observer/news/2020/12/14/how-to-host-christmas-lunch-the-south-african-way/"]
  - id: new-year
    topic: festivals
    about: New Year falls in midsummer, with parties and fireworks at night and crowded beaches on the first of January.
    cues:
      - people celebrate the New Year
      - a New Year's Eve party
      - a crowd counts down to midnight
      - families spend the first of January at the beach
    when: [New Year, New Year's Eve, midnight, countdown, count down, first of January, 1 January, January 1, 31 December, Oujaarsaand, Nuwejaar, unyaka omusha]
    unless: [Chinese, Jewish, minstrel, second, satin, troupe]
    context:
      - aspect: setting
        expect:
          - fireworks over a crowd in summer clothes
          - a crowded beach in summer
        instead: [a crowd in winter coats in the snow]
        cultural: false
    sources:
      - https://www.timeslive.co.za/news/2022-01-01-durban-beaches-filled-to-the-brim-on-new-years-day/
      - http://www.tabloidmedia.co.za/bumper-new-year-in-durbz/
  - id: kaapse-klopse
    topic: festivals
    about: At Tweede Nuwe Jaar, troupes parade through Cape Town in bright satin suits with small umbrellas, brass, banjos and ghoema drums.
    names: [Kaapse Klopse, Klopse, Tweede Nuwe Jaar, Cape Minstrels, Minstrel Carnival, Cape Minstrel Carnival, 开普敦游吟诗人狂欢节]
    cues:
      - troupes in satin parade on 2 January
      - minstrels march with parasols and banjos
      - Cape Town celebrates the second new year
    when: [minstrel, satin, parasol, banjo, ghoema, 2 January, January 2, second new year, second of January, troupe, carnival]
    scene: {who: Troupes, does: parade, where: at the Kaapse Klopse carnival}
    identity:
      - aspect: dress
        names: [Kaapse Klopse, Tweede Nuwe Jaar]
        expect:
          - a troupe in matching bright satin suits and hats
        instead: [samba dancers in feathers and bikinis, soldiers in dress uniform]
        weight: 2
    context:
      - aspect: object
        expect: [rows of small matching satin parasols]
        instead: [giant motorised floats]
        when: [procession]
    behavior:
      - aspect: action
        expect:
          - a troupe dancing down a street twirling small umbrellas
          - "a troupe marching with banjos, brass and barrel drums"
        instead: [soldiers marching in ranks]
        when: [procession, dancing]
    sources: ["https://www.vocfm.co.za/glitter-music-and-swooning-grannies-marks-tweede-nuwe-jaar/"]
  - id: heritage-day
    topic: festivals
    about: On Heritage Day, 24 September, people wear the dress of their own community to school, work and gatherings, and many hold a braai.
    names: [Heritage Day, Erfenisdag, Usuku Lwamagugu]
    cues:
      - people wear their cultural dress on 24 September
      - colleagues celebrate their cultures at work
      - pupils come to school in traditional outfits
      - friends celebrate on 24 September
    when: [24 September, September 24, 24th of September, heritage, cultural dress, their cultures, traditional outfits, erfenis, amagugu]
    unless: [braai, barbecue, cookout, grill, backyard]
    scene: {who: Colleagues, does: celebrate Heritage Day, where: outside their office}
    identity:
      - aspect: dress
        expect:
          - people in colourful beadwork and traditional outfits
          - women in printed dresses and headwraps
          - people in saris and embroidered tunics
        instead: [people in Halloween costumes, a row of people in dark business suits]
        when: [dress, wear, outfit, attire, clothes, celebrate, celebration, colleague, pupil, school, office, pose, parade, dancing, culture, traditional, mark]
    sources: ["http://mongimatyholo.blogspot.com/2016/09/heritagemonth.html"]
  - id: wedding
    topic: weddings
    about: Many couples hold both a white wedding and a traditional celebration, often in a marquee at the family home. Muslim and Hindu weddings have their own dress.
    names: [umshado, umtshato, lenyalo]
    cues:
      - a couple gets married
      - a wedding ceremony with guests
      - a bride and groom at their wedding
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, bridesmaid, reception, umakoti, umkhwenyana, monyadi]
    unless: [court, Home Affairs, Hindu, Muslim, Jewish, Afrikaner, Afrikaans, vineyard, wine farm, wine estate, lobola]
    scene: {who: A bride and groom, does: get married, where: in front of their families}
    identity:
      - aspect: dress
        expect:
          - a bride in a printed dress with a matching headwrap
          - a bride in beadwork and a wide flared hat
          - a bride with a blanket around her shoulders
          - a white-gowned bride among guests in beadwork or printed headwraps
        instead: [a couple in gold and green kente robes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a wedding party doing a step dance in two lines
          - women singing and ululating around a bridal couple
          - relatives draping a blanket over a bride
        instead: [a couple circling a ritual fire]
        when: [dancing, sing, blanket, step, ululate, bridal party]
    sources: ["https://www.ulwaziprogramme.org/tag/zulu-wedding/"]
  - id: zulu-wedding
    topic: weddings
    about: At the umabo the bride, in a leather skirt, beads and an isicholo hat, brings blankets and grass mats to the groom's family, and both sides dance.
    names: [Zulu wedding, umabo, udwendwe, umshado wesiZulu]
    cues:
      - a Zulu bride gives blankets to the groom's family
      - a Zulu couple marries at the homestead
      - a bride presents grass mats to her in-laws
      - a Zulu couple holds a traditional wedding
    when: [Zulu, KwaZulu-Natal, Zululand, grass mats, isicholo, isidwaba, kist, wesiZulu, amacansi]
    unless: [white wedding, church, lobola, negotiate]
    communities: [Zulu]
    scene: {who: A couple, does: celebrates their umabo, where: at the groom's family home}
    identity:
      - aspect: dress
        names: [umabo]
        expect:
          - a bride in beadwork and a wide flared hat
          - a bride in a pleated leather skirt and beaded veil
          - a groom in a fur headband with a cowhide shield
        instead: [a bride in a white gown, people in red checked shuka cloths]
        weight: 2
    context:
      - aspect: setting
        expect: [piles of blankets and rolled grass mats]
        instead: [a church aisle with pews]
        when: [blanket, gift, mat, amacansi, izingubo]
    behavior:
      - aspect: action
        expect:
          - dancers kicking high and stamping before a bridal party
          - women draping blankets over relatives lying on grass mats
        instead: [a couple slow dancing alone]
        when: [dancing, blanket, stamp, kick, drape, ukusina]
    sources: ["https://face2faceafrica.com/article/if-meghan-markle-was-african-this-is-how-the-royal-wedding-will-be-like/2", "https://haikudeck.com/zulu-project-education-presentation-957654dc88"]
  - id: lobola
    topic: weddings
    about: Before a marriage, delegations of relatives meet at the bride's home to agree lobola, reckoned in cattle and often paid in money. Men wear jackets and women cover their heads and shoulders.
    names: [lobola, lobolo, ilobolo, magadi, mahadi, bogadi, amalobolo, roora]
    cues:
      - two families negotiate the bride price
      - uncles discuss cattle for a marriage
      - a groom's uncles call at the bride's gate
      - elders meet to agree on a marriage payment
      - abakhongi bamemeza esangweni
    when: [bride price, bridewealth, dowry, negotiate, negotiation, uncles, cattle, cows, delegation, marriage payment, abakhongi, izinkomo]
    scene: {who: Two families, does: negotiate lobola, where: at the bride's home}
    identity:
      - aspect: dress
        expect:
          - older men in jackets and hats
          - women in headwraps and shawls
        instead: [a bride in a white gown, people in loincloths with spears]
    behavior:
      - aspect: action
        expect:
          - two family groups seated opposite each other in a room
          - a group of men in jackets waiting at a gate
          - men looking over cattle in a pen
          - elders laying banknotes and a bottle on a mat or table
        instead: [a man kneeling with a ring box]
    sources: ["https://sabisabi.com/discover/topics/lobola", "https://clipkulture.com/10-things-that-happen-during-lobola-negotiations/"]
  - id: funeral
    topic: funerals
    about: Funerals are commonly large weekend gatherings, with a service in a church or a tent at the home, hymns at the grave and a meal. Muslim and Hindu rites differ.
    names: [umngcwabo, begrafnis, umngcwabo wesintu, lepato]
    cues:
      - a funeral with mourners
      - a family mourns a relative
      - people pay their last respects
      - mourners at a graveside
      - mourners console a widow at the funeral
      - a village buries one of its elders
    when: [funeral, mourn, mourner, burial, bury, bereaved, deceased, grieve, last respects, coffin, graveside, cemetery, widow, casket, isifo, emngcwabeni, phitlho, roubeklaers]
    unless: [Muslim, Hindu, janazah, cremation, after tears, vigil, night before, unveil, headstone, tombstone]
    scene: {who: Mourners, does: attend a funeral, where: on a Saturday morning}
    identity:
      - aspect: dress
        expect:
          - women in headscarves with shawls or blankets
          - women in matching church uniforms and hats
        instead: [people in masks and grass skirts]
        when: [woman]
    context:
      - aspect: setting
        expect:
          - mourners seated in rows under a tent
          - a crowd around a grave beside a mound of earth
        instead: [a coffin shaped like a fish or a car, a burning wooden pyre]
        when: [tent, marquee, grave, graveside, cemetery, bury, burial]
    behavior:
      - aspect: action
        expect:
          - mourners standing to sing and sway around a coffin
          - men taking turns to shovel earth into a grave
        instead: [pallbearers dancing with a coffin]
        when: [coffin, sing, hymn, shovel]
    sources: ["http://albanytoafrica.blogspot.com/2011/09/death-of-tswana.html", "http://pcsa.michaelwsherman.com/2010/11/funerals/"]
  - id: traditional-dress
    topic: dress
    about: Each community has its own dress, such as Zulu beadwork, Xhosa umbhaco, shweshwe, Basotho and Ndebele blankets, Venda stripes and the Tsonga xibelani, as well as saris, Cape Muslim robes and Afrikaner folk dress.
    cues: [people in traditional dress, a woman wears traditional clothes, a man in traditional attire]
    when: [traditional dress, traditional clothes, traditional attire, traditional outfit, cultural attire, national dress, ceremonial dress, tradisionele drag, ezendabuko]
    scene: {who: A family, does: poses in traditional dress, where: outside their home}
    identity:
      - aspect: dress
        expect:
          - "people in colourful beadwork, fur headbands or hide aprons"
          - women in finely printed dresses with headwraps
          - people in cream or orange cloth with black braid stripes
          - people wearing patterned blankets as cloaks
        instead: [people in red checked shuka cloths, people in carved wooden masks]
    sources: ["https://www.iol.co.za/lifestyle/style-beauty/fashion/heritage-month-south-african-cultures-and-their-fashion-9b3db86d-c5cd-4365-b3a6-e7d253c30ffb"]
  - id: zulu-dress
    topic: dress
    about: Zulu ceremonial dress includes beadwork, the flared isicholo hat of married women, and the fur headband and hide apron of men.
    names: [isicholo, Zulu attire, Zulu dress, Zulu traditional dress, ibheshu, umqhele, imvunulo, 祖鲁服饰]
    cues: [a married woman in a flared red hat and beads, a Zulu man in ceremonial hides and a headband]
    communities: [Zulu]
    when: [Zulu, flared hat, beadwork, beads, hides, leopard, headband, regalia, ubuhlalu, isidwaba]
    unless: [dance, kick, wedding, reed, office]
    scene: {who: A couple, does: wears Zulu attire, where: at a family celebration}
    identity:
      - aspect: dress
        names: [isicholo]
        expect:
          - a wide flared flat-topped hat (isicholo)
          - a woman in a wide flared hat and beaded collar
          - a man in a fur headband and hide apron
          - a young woman in beadwork and a short pleated skirt
        instead: [people in red checked shuka cloths, a feathered war bonnet]
        weight: 2
    sources: ["https://moyoafrika.com/tag/visitsouthafrica/"]
  - id: umbhaco
    topic: dress
    about: Xhosa umbhaco is heavy cream, white or ochre cloth banded with black braid, worn with beadwork and, by women, a large headwrap.
    names: [umbhaco, umbaco, Xhosa attire, Xhosa dress, Xhosa traditional dress]
    cues: [a Xhosa woman in cream cloth with black braid, a Xhosa couple in ceremonial clothes]
    communities: [Xhosa]
    when: [Xhosa, black braid, ochre, cream cloth, Eastern Cape, isiXhosa, iqhiya, amaXhosa]
    unless: [initiate, makoti, stick]
    scene: {who: A woman, does: wears umbhaco, where: at a family ceremony}
    identity:
      - aspect: dress
        names: [umbhaco]
        expect:
          - a long cream or orange skirt banded with black stripes
          - a large headwrap with a beaded collar and striped shawl
          - a man in a white wrap with black stripes and beads
        instead: [gold and green kente robes, a plain evening gown]
        weight: 2
    sources: ["https://moyoafrika.com/tag/visitsouthafrica/"]
  - id: shweshwe
    topic: dress
    about: Shweshwe is cotton printed with tiny geometric patterns, classically indigo, brown or red, and made into dresses, aprons and headwraps.
    names: [shweshwe, seshoeshoe, seshweshwe, isishweshwe, leteisi, シュエシュエ]
    cues: [a dress of indigo cotton with tiny geometric prints, a new wife wears a blue printed dress and headscarf]
    when: [indigo, geometric print, printed cotton, blue print, printed dress, German print, Three Cats, seamstress, ujamani, sejeremane]
    scene: {who: A woman, does: wears a shweshwe dress, where: at a celebration}
    identity:
      - aspect: dress
        names: [shweshwe, seshoeshoe]
        expect:
          - "cotton cloth printed with tiny repeating geometric patterns (shweshwe)"
        instead: [gold and green kente cloth, a plain satin gown]
        weight: 2
    sources: ["https://wikisum.wiki/wiki/Shweshwe"]
  - id: basotho-blanket
    topic: dress
    about: Basotho in the Free State, as in Lesotho, wear a thick patterned blanket pinned as a cloak, often with a conical mokorotlo straw hat.
    names: [Basotho blanket, Sotho blanket, seanamarena, mokorotlo, Sotho attire]
    cues: [a horseman in a patterned blanket and conical hat, Basotho men dressed for a ceremony]
    communities: [Basotho, Sotho]
    when: [blanket, conical hat, straw hat, Basotho, Sotho, Mosotho, horseman, QwaQwa, kobo]
    unless: [bed, picnic, Xhosa, Zulu, Ndebele, initiate, in-law]
    scene: {who: A man, does: wears a Basotho blanket, where: in the mountains}
    identity:
      - aspect: dress
        names: [Basotho blanket, seanamarena]
        expect:
          - a thick wool blanket with bold patterns
          - a thick patterned wool blanket worn as a cloak
          - a conical straw hat with a looped topknot
        instead: [a padded ski jacket]
        weight: 2
    sources: ["https://tribalnow.co.uk/2017/09/11/blankets-art-of-the-basotho/"]
  - id: pap
    topic: food
    about: Pap is maize-meal porridge, usually stiff or crumbly, eaten with meat, greens, tomato relish or chakalaka.
    names: [pap, mieliepap, phuthu, uphuthu, putu pap, mielie pap, bogobe, vuswa, stywe pap, umphokoqo]
    cues: [stiff maize porridge with tomato relish, a woman stirs maize meal in a pot]
    when: [maize meal, maize porridge, mielie meal, mealie meal, stiff porridge, cornmeal, porridge, chakalaka, morogo, relish, iphalishi, krummelpap]
    unless: [smear]
    scene: {who: A man, does: eats pap and stew, where: at a lunch stall}
    context:
      - aspect: food
        names: [mieliepap, pap and wors]
        expect:
          - "a mound of white maize porridge with meat or relish (pap)"
          - a pot or bowl of thick white maize porridge
        instead: [spaghetti with sauce, a large injera flatbread]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person scooping stiff white porridge and relish by hand]
        instead: [a person eating with chopsticks]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, eet, udla]
    sources: ["https://aroundtheworldin80cuisinesblog.wordpress.com/category/25-southern-africa/"]
  - id: bunny-chow
    topic: food
    about: Durban's bunny chow is a hollowed piece of white loaf filled with curry and eaten by hand.
    names: [bunny chow, bunnychow, quarter bunny, 兔子餐, バニーチャウ, 버니 차우, банни чау]
    cues: [curry in a hollowed loaf of bread, a Durban takeaway of curry in bread]
    when: [hollowed, hollowed-out, curry in bread, loaf, curry, bread bowl, Durban takeaway, quarter loaf, hollow out, bread lid]
    unless: [chips, polony, rice]
    scene: {who: A student, does: eats a bunny chow, where: at a takeaway}
    context:
      - aspect: food
        names: [bunny chow]
        expect:
          - a hollowed block of white bread filled with curry (bunny chow)
          - a hollowed block of white bread on a counter
        instead: [a live rabbit, a hamburger]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person tearing bread from a curry-filled loaf by hand]
        instead: [a person eating with a knife and fork]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, tear]
    sources: ["https://zululandnews.co.za/project/popular-south-african-bread-based-food-zululand"]
  - id: kota
    topic: food
    about: The kota or sphatlo of Gauteng's townships is a quarter loaf stuffed with chips, polony, sausage, cheese and atchar.
    names: [kota, sphatlo, spatlo, sphatlho, ikota, skhambane]
    cues: [a quarter loaf stuffed with chips and polony, a township sandwich with chips and atchar]
    when: [quarter loaf, polony, atchar, achar, township sandwich, russian, hollowed, township burger, ikota]
    unless: [bunny chow, curry]
    scene: {who: Two teenagers, does: eat a kota, where: outside a takeaway}
    context:
      - aspect: food
        names: [sphatlo]
        expect:
          - "a thick quarter loaf of bread stuffed with chips, sausage and cheese"
        instead: [a burger in a round bun, tacos]
        weight: 2
    sources: ["https://www.braambybike.africa/post/the-difference-between-kota-and-bunny-chow"]
  - id: bobotie
    topic: food
    about: Bobotie, from Cape Malay cooking, is curried mince baked under egg custard and served with yellow rice.
    names: [bobotie, ボボティー, 보보티, боботи, 咖喱肉末派]
    cues: [curried mince baked under egg custard, a Cape Malay bake with yellow rice]
    when: [curried mince, egg custard, egg topping, yellow rice, bay leaves, Cape Malay, baked mince, maalvleis, geelrys]
    scene: {who: A woman, does: serves bobotie, where: at a family table}
    context:
      - aspect: food
        names: [bobotie]
        expect:
          - "baked mince with a golden egg topping and bay leaves (bobotie)"
        instead: [a bowl of soup, a pizza]
        weight: 2
    sources: ["http://bicheli.com/cuisine/world/south-african-food-210"]
  - id: potjiekos
    topic: food
    about: Potjiekos is a layered stew simmered outdoors in a round, three-legged cast-iron pot.
    names: [potjiekos, potjie, ポイキ]
    cues: [a stew simmers in a three-legged iron pot, friends tend a cast-iron pot over coals]
    when: [three-legged, cast-iron, cast iron, iron pot, black pot, stew, simmer, driepoot, ysterpot]
    scene: {who: A man, does: cooks potjiekos, where: at a campsite}
    context:
      - aspect: object
        names: [potjiekos, potjie]
        expect:
          - a round black three-legged iron pot
          - a round black three-legged iron pot over coals
          - a meat and vegetable stew in a round black iron pot
        instead: [a steel saucepan on a kitchen stove, a conical clay tagine]
        weight: 2
    sources: ["http://bicheli.com/cuisine/world/south-african-food-210"]
  - id: biltong
    topic: food
    about: Biltong is spiced meat, air-dried in thick strips and sliced as a snack.
    names: [biltong, droëwors, 比尔通, ビルトング, 빌통, билтонг]
    cues: [strips of air-dried spiced meat, a butcher slices dried beef as a snack]
    when: [dried meat, air-dried, dried beef, jerky, cured meat, dried sausage, strips, umqwayiba]
    scene: {who: A butcher, does: slices biltong, where: in his shop}
    context:
      - aspect: food
        names: [biltong, 比尔通, ビルトング, 빌통, билтонг]
        expect:
          - "dark strips or slices of dried meat (biltong)"
          - thin dark sticks of dried sausage
        instead: [fried bacon rashers, a steak on a grill]
        weight: 2
    sources: ["https://www.bushmanskloof.co.za/blog/bobotie-bunny-chow-guide-south-african-food"]
  - id: umqombothi
    topic: food
    about: Umqombothi is a thick sorghum and maize beer, brewed for ceremonies and passed around in a clay pot or tin.
    names: [umqombothi, ukhamba, sorghum beer, traditional beer]
    cues: [elders pass round a clay pot of home-brewed beer, women brew sorghum for a ceremony]
    when: [sorghum, home-brewed, homebrew, brew, clay pot, beer pot, calabash, maize beer, bojwala, joala, utshwala]
    unless: [craft beer, brewery, coffee, tea]
    scene: {who: Elders, does: share umqombothi, where: at a family ceremony}
    context:
      - aspect: food
        names: [umqombothi]
        expect:
          - cloudy beige beer in a shared pot
          - a round clay pot of thick pale foamy beer
          - a shared calabash, tin or bucket of cloudy beige drink
        instead: [glasses of clear golden lager, glasses of wine]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people passing one large pot and drinking from it in turn
          - a crouching person drinking from a pot held in both hands
        instead: [people clinking beer bottles]
        when: [drink, pass, share, sip, taste, baphuza]
    sources: ["https://nationalmuseumpublications.co.za/umqombothi-our-african-beer/", "https://ontapmagazine.com/magazine/autumn2022/24"]
  - id: traditional-music
    topic: music
    about: Traditional music includes group song with cowhide drums, musical bows, marimbas, and the guitar and concertina of maskandi and boeremusiek.
    names: [maskandi, maskanda, boeremusiek, umaskandi]
    cues: [musicians play traditional music, a traditional music performance, folk musicians perform in a village]
    when: [traditional music, folk musician, marimba, concertina, musical bow, cowhide drum, drummer, uhadi, konsertina, umculo wesintu]
    scene: {who: Musicians, does: play traditional music, where: at a village gathering}
    context:
      - aspect: object
        expect:
          - large cowhide drums beaten with sticks or hands
          - wooden marimbas played with mallets
          - musicians with a guitar or concertina
          - a musical bow with a gourd
        instead: [a harp with a large gourd body (kora), a symphony orchestra]
    behavior:
      - aspect: action
        expect:
          - a group singing and clapping around cowhide drums
          - players striking a row of wooden marimbas
          - a musician playing a concertina or picking a guitar
          - a musician tapping a bow with a gourd
        instead: [a conductor leading an orchestra]
    sources: ["https://www.sowetanlive.co.za/news/2008-05-26-traditional-music-concerts-a-hit/", "http://concertina.org/2009/12/05/the-black-concertina-tradition-of-south-africa"]
  - id: amapiano
    topic: music
    about: Amapiano is house music from Gauteng's townships. Like the older kwaito and Durban's gqom, it is played by DJs at parties and danced with quick footwork in street clothes.
    names: [amapiano, kwaito, gqom, アマピアノ, 아마피아노, амапиано]
    cues: [young people dance to township house music, a DJ plays log drum beats at a party]
    when: [log drum, house music, DJ, township party, dance challenge, groove, yanos, piano beats]
    unless: [amapiano playing, amapiano plays, radio, taxi, car wash, in the background]
    scene: {who: Young people, does: dance to amapiano, where: at a party}
    behavior:
      - aspect: action
        names: [amapiano]
        expect:
          - dancers in streetwear doing quick low footwork in a circle
          - young people in streetwear dancing around a DJ
          - a DJ at the decks before a crowd in streetwear
        instead: [a person playing a grand piano]
        when: [dancing, moves, footwork, challenge, groove, party]
    sources: ["https://culturecustodian.com/everybody-loves-amapiano-4-other-south-african-dance-music-genres-that-deserve-some-love-as-well/"]
  - id: traditional-dance
    topic: dance
    about: Dances differ by community, from Zulu high kicks and Xhosa shoulder shaking to Tswana steps with ankle rattles, the Tsonga xibelani and the Karoo's riel.
    cues: [a traditional dance performance, dancers perform a folk dance, villagers dance at a celebration]
    when: [traditional dance, folk dance, cultural dance, tribal dance, dancer, villagers dance, Tswana, Xhosa, Pedi, umxhentso, setapa, umdanso]
    unless: [ballet, hip hop, volkspele, sokkie, Hindu]
    scene: {who: Dancers, does: perform a traditional dance, where: at a festival}
    identity:
      - aspect: dress
        expect:
          - "dancers in beadwork, furs or hide aprons"
          - dancers in full gathered skirts or striped wraps
          - dancers in rubber boots and overalls
        instead: [people in red checked shuka cloths]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers in beadwork or furs kicking high and stamping
          - a line of dancers stamping with rattles on their ankles
          - women shaking full gathered skirts or their shoulders
          - dancers slapping their rubber boots
        instead: [people in red shuka cloths jumping straight up, masked dancers on stilts]
    sources: ["https://tonziradio.com/south-african-diverse-culture/", "https://en.wikipedia.org/wiki/Rieldans"]
  - id: indlamu
    topic: dance
    about: In the Zulu indlamu, dancers in hides and furs lift one leg high and stamp it down to drums, often carrying sticks and shields.
    names: [indlamu, Zulu dance, Zulu dancing, Zulu dancer, 祖鲁舞, ズールーダンス, 줄루 춤, зулусский танец, danza zulú]
    cues: [Zulu men kick high and stamp to drums, a warrior dance with shields]
    when: [Zulu, kick, high kick, warrior, shield, war dance, stamp, stomp, ukusina, bayasina, ukugida, ingoma]
    unless: [reed, boots, wedding, church]
    communities: [Zulu]
    scene: {who: A troupe, does: dances the indlamu, where: at a competition}
    identity:
      - aspect: dress
        expect:
          - dancers in hide aprons with fur bands on their legs
          - dancers in beadwork and short skirts
        instead: [people in red checked shuka cloths, dancers in carved wooden masks]
        when: [performance]
    behavior:
      - aspect: action
        names: [indlamu]
        expect: [dancers kicking one leg high above the head]
        then: [dancers stamping that foot down hard]
        when: [kick, stamp, stomp]
      - aspect: action
        expect:
          - dancers kicking and stamping in a line before drummers
          - a lone dancer kicking high and stamping
        instead: [people jumping straight up with stiff legs]
    sources: ["https://tonziradio.com/south-african-diverse-culture/"]
  - id: gumboot-dance
    topic: dance
    about: Gumboot dance began among gold miners. Dancers bend forward to slap and stamp their rubber boots in unison.
    names: [gumboot dance, gumboot dancing, gumboot dancer, isicathulo, 胶靴舞, ガンブーツダンス, 검부츠 댄스]
    cues: [dancers slap their rubber boots, a miners' stamping dance in overalls]
    when: [rubber boots, boots, wellington, wellies, miner, overalls, slap, hard hat, amabhuthi, gumboot]
    unless: [puddle, underground, drill]
    scene: {who: A group, does: performs a gumboot dance, where: in a square}
    identity:
      - aspect: dress
        expect:
          - dancers in rubber boots and work clothes
        instead: [barefoot dancers in grass skirts]
    behavior:
      - aspect: action
        names: [gumboot dance, isicathulo]
        expect:
          - dancers bending forward and slapping their rubber boots
          - a line of dancers in rubber boots and overalls
        instead: [people splashing in puddles, dancers in tap shoes]
        weight: 2
    sources: ["https://www.ibtimes.co.uk/my-south-african-adventure-colourful-tribal-initiation-ceremonies-have-dark-side-1464678"]
  - id: xibelani
    topic: dance
    about: Tsonga women dance the xibelani in a thickly gathered skirt that swings as they shake their hips.
    names: [xibelani, shibelani, tinguvu, Tsonga dance, シベラニ]
    cues: [Tsonga women shake their gathered skirts, a hip-shaking skirt dance from Limpopo, women dance at a celebration]
    communities: [Tsonga, Shangaan]
    when: [Tsonga, Shangaan, Xitsonga, gathered skirt, layered skirt, pleated skirt, hips, hip-shaking, Giyani, Vatsonga]
    scene: {who: Women, does: dance the xibelani, where: at a celebration}
    identity:
      - aspect: dress
        names: [xibelani]
        expect:
          - a very full, thickly gathered colourful skirt (xibelani)
          - women in very full, thickly gathered colourful knee-length skirts
        instead: [hula dancers in grass skirts and leis, ballerinas in tutus]
        weight: 2
    behavior:
      - aspect: action
        expect: [women shaking their hips so that thick skirts flare out]
        instead: [couples dancing in a ballroom hold]
        when: [dancing, performance, shake, hips]
    sources: ["https://www.deccanherald.com/content/520847/gather-around-groovy-show.html"]
  - id: rugby
    topic: games
    about: Rugby union is a major sport, and the national Springboks and their supporters wear green and gold.
    names: [rugby, Bokke, Springbok fans, 橄榄球, ラグビー, 럭비, регби]
    cues:
      - players push in a scrum
      - fans in green and gold cheer a try
      - friends watch the national team win a scrum
      - supporters wear green jerseys on match day
    when: [scrum, Springbok, Boks, green and gold, lineout, oval ball, tackle, green jerseys, skrum]
    unless: [braai, braaivleis, braaivleisvuur, antelope, safari]
    scene: {who: Two teams, does: play rugby, where: on a school field}
    context:
      - aspect: object
        expect:
          - players without helmets carrying an oval ball
          - players locked in a scrum
          - supporters in dark green jerseys with gold collars
          - players in rugby jerseys in a huddle or changing room
        instead: [players in helmets and shoulder pads, players kicking a round ball]
    sources: ["https://www.ecr.co.za/news/sport/wear-your-green-and-gold-mbalula/"]
  - id: soccer-fans
    topic: games
    about: Football supporters blow vuvuzelas, and some wear the makarapa, a hard hat cut and painted in club colours.
    names: [vuvuzela, makarapa, Soweto derby, soccer fans, football fans, 呜呜祖拉, ブブゼラ, 부부젤라, вувузела]
    cues:
      - supporters blow long plastic horns
      - fans in painted hard hats at a stadium
      - a crowd cheers Chiefs against Pirates
      - fans sing on their way to a football match
    when: [football, soccer, plastic horn, horn, hard hat, Chiefs, Pirates, Sundowns, Bafana, diski, ibhola, sokker]
    unless: [rugby, cricket, street football]
    scene: {who: Soccer fans, does: cheer their team, where: in a stadium}
    behavior:
      - aspect: action
        names: [vuvuzela]
        expect:
          - a long straight plastic horn (vuvuzela)
          - fans blowing long plastic horns (vuvuzelas)
          - singing fans in cut and painted hard hats with giant glasses
        instead: [fans waving foam fingers]
        when: [vuvuzela, horn, blow, makarapa, hard hat, stadium, stands, derby, noise]
    sources: ["https://www.brandsouthafrica.com/people-culture/people/footballfans"]
  - id: market
    topic: markets
    about: Traders sell fruit in small piles, cooked food and clothing on pavements and at taxi ranks, and craft and food markets draw weekend crowds.
    cues:
      - a busy market
      - people shop at a street market
      - a vendor sells fruit and vegetables
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
    when: [market, marketplace, stall, stallholder, vendor, trader, hawker, produce, mark, emakethe, imakethe]
    unless: [supermarket, mall, stock, flower, fish, flea, antique, book, clothes, food market, farmers' market]
    scene: {who: A woman, does: shops, where: at a busy market}
    context:
      - aspect: setting
        expect:
          - pavement stalls with fruit in small piles or bags
          - stalls of beadwork, wire crafts and carvings
          - rows of stalls beside white minibus taxis
          - indoor stalls with heaped bowls of labelled curry powders
        instead: [a desert souk with camels, boats selling goods on a canal]
    sources:
      - https://witsvuvuzela.com/2014/11/12/trading-in-spaces/
      - https://www.saiakzn.org.za/building/warwick-traders-tables/
  - id: spaza-shop
    topic: markets
    about: A spaza is a small neighbourhood shop in a house, garage or shipping container, often serving through a barred hatch.
    names: [spaza, spaza shop]
    cues:
      - a child buys bread through a barred hatch
      - a township shop in a shipping container
      - someone buys airtime at a township corner shop
    when: [corner shop, tuck shop, tuckshop, township shop, hatch, container, airtime, kiosk, convenience store, isitolo, esitolo]
    scene: {who: A boy, does: buys bread, where: at a spaza shop}
    context:
      - aspect: setting
        names: [spaza]
        expect:
          - a small shop with a barred serving hatch
          - a shop in a shipping container with painted signs
          - a cramped little shop with shelves of bread and snacks behind a grille
        instead: [supermarket aisles with trolleys, a grass hut]
        weight: 2
    sources: ["https://issuu.com./glen.t/docs/spotong_29_online/s/12314132"]
  - id: traditional-house
    topic: homes
    about: Older house forms include the thatched rondavel, the Zulu beehive house, painted Ndebele homesteads, gabled Cape Dutch houses and Karoo cottages.
    names: [rondavel]
    cues: [a traditional house, an old family home in the countryside, a rural homestead in a village]
    when: [traditional house, homestead, hut, rondavel, thatch, thatched, farmhouse, Cape Dutch, gable, old family home, umuzi, plaashuis]
    unless: [kitchen, bedroom, living room, inside, interior, kombuis]
    scene: {where: A traditional house in the countryside}
    context:
      - aspect: setting
        names: [rondavel]
        expect:
          - a round house with a conical thatched or metal roof
          - a dome-shaped house of woven grass
          - a house painted with bold geometric patterns
          - a whitewashed house with a curved gable
        instead: [a tall mud-brick building with beams sticking out, a clapboard house with a picket fence]
    sources: ["https://www.tolerance.ca/ArticleExt.aspx?ID=570950&L=en"]
  - id: ndebele-house
    topic: homes
    about: Ndebele women in Mpumalanga and Gauteng paint house walls with bright geometric shapes outlined in black on white.
    names: [Ndebele house, Ndebele home, Ndebele homestead, Ndebele village, Ndebele mural, Ndebele wall, Ndebele painting, 恩德贝勒彩绘, ンデベレ壁画]
    cues: [a woman paints geometric patterns on her house, a homestead with bold black-outlined murals]
    communities: [Ndebele]
    when: [geometric, mural, paint, Ndebele, black outline, chicken feather, Mahlangu, ukugwala]
    unless: [graffiti, Bo-Kaap]
    scene: {where: A painted Ndebele house in a village}
    context:
      - aspect: setting
        names: [Ndebele house, Ndebele mural]
        expect:
          - walls painted with bright geometric shapes outlined in black
        instead: [plain brown mud walls, walls covered in graffiti lettering]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman painting straight black lines on a wall by hand]
        instead: [a person spraying graffiti]
        when: [woman paints, women paint, artist, brush, feather, decorate]
    sources: ["https://lifestyleofme.wordpress.com/2012/01/25/keeping-up-with-the-khumalos-naidoos-and-coetzees/"]
  - id: table-mountain
    topic: landmarks
    about: Table Mountain's long, level summit rises behind Cape Town, often under a sheet of cloud.
    names: [Table Mountain, Tafelberg, Hoerikwaggo, 桌山, テーブルマウンテン, 테이블 마운틴, Столовая гора, Montaña de la Mesa]
    cues: [the flat-topped mountain above Cape Town, a cable car climbs to a flat summit]
    when: [flat-topped, flat summit, cable car, cableway, tablecloth, mountain above, kabelkar]
    scene: {where: Table Mountain seen from across the bay}
    context:
      - aspect: setting
        names: [Table Mountain, Hoerikwaggo, 桌山, テーブルマウンテン, 테이블 마운틴, Столовая гора]
        expect:
          - "a wide flat-topped mountain above a coastal city (Table Mountain)"
          - a rocky summit or cable car high above a coastal city
        instead: [a snow-capped volcano, a red mesa in a desert]
        weight: 2
    sources: ["https://summitjunkie.co.uk/table-mountain/"]
  - id: bo-kaap
    topic: landmarks
    about: The Bo-Kaap, Cape Town's historic Muslim quarter, has steep streets of flat-roofed houses in vivid colours.
    names: [Bo-Kaap, Bokaap, 波卡普, ボカープ, 보캅, Бо-Каап]
    cues: [brightly painted houses in the Cape Malay quarter, a cobbled Cape Town street of colourful houses]
    when: [colourful houses, colorful houses, painted houses, Malay quarter, cobbled, pastel, candy-coloured]
    scene: {where: A street in the Bo-Kaap}
    context:
      - aspect: setting
        names: [Bo-Kaap]
        expect:
          - a row of flat-roofed houses painted in vivid colours
        instead: [a row of brown brick houses, thatched huts]
        weight: 2
    sources: ["https://thingstodo.capetown/the-colour-of-the-bo-kaap/"]
  - id: street-signs
    topic: signs
    about: Shop and road signs use Latin letters, mostly in English, with Afrikaans, isiZulu, isiXhosa and other languages by region.
    cues: [a city street with shops, shop signs along a busy road, people walk past storefronts]
    when: [sign, signboard, storefront, shops, city street, high street, billboard, downtown, straat, winkels]
    unless: [inside, interior, highway, farm]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect: [shop signs in English or other Latin letters]
        instead: [signs in Arabic script, signs in Chinese characters]
        cultural: false
      - aspect: setting
        expect:
          - a busy pavement with street traders and white minibuses
          - shops under pavement verandas with cars driving on the left
        instead: [a dirt track between grass huts]
    sources:
      - https://studylib.net/doc/11916229/language-ideologies-in-the-linguistic-landscape-of-one-un...
  - id: minibus-taxi
    topic: everyday
    about: Most public transport trips are by minibus taxi, usually a white van that is hailed with hand signs or boarded at a rank.
    names: [minibus taxi, taxi rank]
    cues:
      - commuters queue for a shared taxi
      - people take a crowded taxi to work
      - passengers board a minibus
      - passengers pass their fares forward to the driver
      - a commuter signals for a taxi with one finger
      - abagibeli badlulisela imali kumshayeli wetekisi
    when: [taxi, minibus, commuter, fare, rank, kombi, hand sign, passenger, itekisi, amatekisi, short left]
    unless: [Uber, metered, cab, airport]
    scene: {who: Commuters, does: queue, where: at a taxi rank}
    context:
      - aspect: object
        expect:
          - white minibus vans carrying passengers
          - a row of parked minibuses with people queuing
          - passengers packed in rows inside a minibus
          - a driver at the wheel of a minibus
        instead: [yellow saloon taxis, a bus covered in graffiti art]
        weight: 2
    behavior:
      - aspect: action
        expect: [passengers handing coins forward over the seats of a minibus]
        instead: [a passenger tapping a card on a reader]
        when: [fare, coins, change, money, pay, imali]
      - aspect: action
        expect: [a person at the roadside pointing a finger up or down at a minibus, people at a taxi rank making hand signs to minibus drivers]
        instead: [a person using a phone to book a car]
        when: [signal, hail, flag down, hand sign, finger, gesture]
    sources: ["https://brandsouthafrica.com/4388/tourism-south-africa/joburg-by-taxi-3/", "http://taximap.co.za/taxi_industry"]
  - id: school
    topic: everyday
    about: Pupils at nearly all schools wear uniform, typically a shirt with grey trousers, a skirt or a tunic, and a jersey or blazer.
    cues: [children at school, pupils in a classroom, children walk to school, a teacher teaches a class of children]
    when: [school, pupil, learner, classroom, schoolchildren, schoolgirl, schoolboy, teacher, uniform, skool, isikole, esikoleni, abafundi]
    unless: [university, college, preschool, creche, online, Heritage Day, traditional, matric dance, rugby]
    scene: {who: Children, does: attend a lesson, where: at school}
    identity:
      - aspect: dress
        expect: ["pupils in matching uniforms with grey trousers, tunics or jerseys"]
        instead: [children in assorted hoodies and jeans]
    sources: ["https://vuka.news/topic/youth-child/reforming-sa-school-uniforms-tackling-cost-gender-inclusion"]
  - id: youth-day
    topic: festivals
    about: "On 16 June marches, rallies and memorial visits honour the Soweto pupils of 1976."
    names: [Youth Day, Soweto Day, Jeugdag]
    cues:
      - people commemorate the Soweto uprising
      - young people march on 16 June
      - adults wear school uniform on 16 June
      - people lay wreaths at the Hector Pieterson Memorial
    when: [16 June, June 16, 16th of June, '1976', uprising, Hector Pieterson, Sarafina, Jeugdag]
    scene: {who: Young people, does: mark Youth Day, where: in Soweto}
    identity:
      - aspect: dress
        expect: [adults and teenagers in black and white school uniforms]
        instead: [carnival dancers in feathers]
        when: [uniform, dress, wear, march, parade, crowd]
    behavior:
      - aspect: action
        expect:
          - a crowd marching with raised fists and placards
          - people laying wreaths at a stone memorial
          - people in school uniforms singing with raised fists
        instead: [dancers riding a carnival float]
        when: [march, marcher, protest, wreath, memorial, fist, placard, sing, commemorate, rally]
    sources: ["https://www.bdsol.co.za/youth-day-16-june/"]
  - id: freedom-day
    topic: festivals
    about: "27 April marks the first democratic election, in 1994, with rallies and flags."
    names: [Freedom Day, Vryheidsdag]
    cues:
      - crowds celebrate democracy on 27 April
      - the anniversary of the first free election
      - people celebrate the vote of 1994
    when: [27 April, April 27, '1994', democracy, democratic, free election, freedom, inkululeko, vryheid]
    scene: {who: A crowd, does: celebrates Freedom Day, where: in a stadium}
    context:
      - aspect: object
        expect: [a multicoloured flag with a green sideways Y]
        instead: [flags with stars and stripes]
    sources:
      - https://www.sanews.gov.za/south-africa/masses-brave-cold-celebrate-freedom
  - id: reed-dance
    topic: festivals
    about: Each September young Zulu women carry tall reeds to the king at Nongoma.
    names: [reed dance, Umkhosi woMhlanga, 芦苇节, リードダンス]
    cues: [a procession carries tall reeds to the Zulu king, a crowd presents reeds at the royal palace]
    communities: [Zulu]
    when: [reeds, maidens, Zulu king, Nongoma, Enyokeni, royal palace, umhlanga, izintombi]
    unless: [boat, pipe]
    scene: {who: A procession, does: arrives for the reed dance, where: at the royal palace}
    identity:
      - aspect: dress
        expect: [a crowd in colourful beadwork and pleated skirts]
        instead: [people in red checked shuka cloths]
    behavior:
      - aspect: action
        names: [Umkhosi woMhlanga]
        expect: [a large procession carrying very tall reeds upright]
        instead: [a marching brass band]
    sources: ["http://nongoma.org.za/about-us/"]
  - id: ancestor-offering
    topic: religion
    about: "Many families address their ancestors kneeling by burning impepho, with candles, snuff or beer."
    names: [impepho, ukuphahla, phahla, umsamo, imphepho]
    cues:
      - an elder burns herbs and speaks to the ancestors
      - a family makes an offering to its ancestors at home
      - someone asks the ancestors for guidance
      - a grandmother sprinkles snuff and calls the clan names
    when: [ancestor, ancestral, herbs, snuff, clan names, sage, smoulder, amadlozi, badimo, izinyanya, voorouers]
    unless: [bones, client]
    scene: {who: An elder, does: burns impepho, where: at home}
    context:
      - aspect: object
        names: [impepho]
        expect: [a dish of smouldering dried grey herbs (impepho)]
        instead: [a crystal ball, a skull mask]
    behavior:
      - aspect: action
        expect: [a person kneeling on a mat beside smoking herbs and candles]
        instead: [a person holding up incense sticks at an altar]
    sources: ["https://afrosavvy.com/2019/04/16/ukuphahla-communicating-with-ancestors/"]
  - id: tombstone-unveiling
    topic: funerals
    about: "Months or years after a burial, relatives gather to uncover and bless the new tombstone."
    names: [tombstone unveiling]
    cues:
      - a family unveils a new headstone
      - relatives pull a cloth off a gravestone
      - relatives bless a gravestone a year after the burial
      - a pastor prays over a new tombstone
    when: [unveil, unveiling, headstone, gravestone, tombstone, uncover, grafsteen, itshe, ukwembula]
    scene: {who: A family, does: holds a tombstone unveiling, where: at a cemetery}
    context:
      - aspect: object
        expect: [a polished granite headstone under or beside a cloth]
        instead: [a coffin being lowered]
    behavior:
      - aspect: action
        expect: [people standing around a headstone covered with a cloth]
        then: [people pulling the cloth off a headstone]
        when: [unveil, uncover, pull, remove, reveal]
    sources:
      - http://davidandsallyinsouthafrica.blogspot.com/2009/09/we-go-to-tombstone-unveiling.html
  - id: initiate-homecoming
    topic: family
    about: "Xhosa men return from initiation wrapped in blankets, then wear smart jackets and caps."
    names: [umgidi, amakrwala, ikrwala, abakhwetha, ulwaluko]
    cues:
      - a Xhosa family welcomes its son home from initiation
      - new men return from the mountain
      - a village celebrates a young man's return from initiation
      - new initiates walk home in jackets and caps
    communities: [Xhosa]
    when: [initiation, initiate, new men, manhood, from the mountain, from the bush, circumcision, ulwaluko, abakhwetha, umkhwetha, white clay, 成人儀礼, 成人礼]
    scene: {who: A family, does: holds an umgidi, where: for their son}
    identity:
      - aspect: dress
        names: [amakrwala]
        expect: [young men wrapped in blankets carrying sticks, young men in buttoned jackets and caps, young men in white clay wrapped in red-striped blankets]
        instead: [people in red checked shuka cloths]
    behavior:
      - aspect: action
        expect:
          - men with raised sticks singing around a blanketed figure
          - women in headwraps singing and dancing at a homestead
        instead: [graduates throwing their caps]
        when: [sing, dancing, welcome]
    sources:
      - https://www.timeslive.co.za/sunday-times/news/2019-11-10-joy-and-celebration-boys-return-as-men/
      - https://linsampsonwriter.co.za/clothes-maketh-man/
  - id: kavady
    topic: religion
    about: "Tamil Hindus, mainly in KwaZulu-Natal, carry decorated arches to the temple for Murugan."
    names: [Kavady, Kavadi, Thaipusam]
    cues:
      - devotees carry flower-covered arches on their shoulders
      - a Tamil procession for Murugan
      - worshippers carry milk pots to a Murugan temple
    communities: [Tamil, Hindu]
    when: [Murugan, Muruga, Tamil, arch, pierce, piercing, milk pots, hooks, vel, penance]
    scene: {who: Devotees, does: carry kavady, where: in Durban}
    identity:
      - aspect: dress
        expect: [barefoot devotees in yellow or orange with garlands]
        instead: [people in dark suits]
    behavior:
      - aspect: action
        names: [kavadi, kavady]
        expect: [devotees carrying flower-decorated arches on their shoulders (kavadi), devotees carrying brass pots on their heads in a procession]
        instead: [people carrying a dragon puppet on poles]
    sources:
      - http://www.ulwazi.org/index.php5?title=The_Kavady_Festival_in_Durban
  - id: shabbat
    topic: religion
    about: "Jewish families begin the Sabbath on Friday evening with candles, wine and plaited bread."
    names: [Shabbat, Shabbos]
    cues:
      - a Jewish family has Friday night dinner
      - a mother lights the Sabbath candles
      - a father blesses wine and bread on Friday evening
    when: [Jewish, Sabbath, Friday night, Friday evening, challah, kitke, kiddush, plaited bread]
    unless: [synagogue, shul]
    communities: [Jewish]
    scene: {who: A family, does: welcomes Shabbat, where: at home}
    identity:
      - aspect: dress
        expect: [men in small skullcaps]
        instead: [men in Santa hats]
    context:
      - aspect: object
        names: [challah, kitke]
        expect:
          - a glossy golden plaited loaf
          - lit candles and plaited loaves on a table (challah)
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect:
          - a woman covering her eyes before two lit candles
          - a man raising a wine cup over plaited loaves
        instead: [a child blowing out birthday candles]
        when: [candle, light, bless, wine, kiddush, bread, welcome]
    sources:
      - https://www.jpost.com/opinion/op-ed-contributors/a-resting-development-in-south-africa-329993
  - id: koeksisters
    topic: food
    about: Afrikaner koeksisters are plaits of fried dough soaked in syrup. Cape Malay koesisters are spiced ovals rolled in coconut.
    names: [koeksister, koesister, koeksusters, koe'sister, クックシスター]
    cues:
      - plaited fried dough is dipped in syrup
      - sticky braided pastries with coffee
      - spiced doughnuts are rolled in coconut on Sunday morning
    when: [plait, plaited, braided, twisted, syrup, sticky, coconut, doughnut, stroop]
    unless: [hair, Sabbath]
    scene: {who: A baker, does: makes koeksisters, where: in her kitchen}
    context:
      - aspect: food
        names: [koeksisters, koesisters]
        expect: [glossy golden plaits of fried dough, oval brown doughnuts coated in coconut]
        instead: [iced ring doughnuts]
    sources: ["http://loca.lizeme.com/koesister-vs-koeksister/"]
  - id: vetkoek
    topic: food
    about: "Vetkoek or amagwinya are fried dough balls, sold plain or filled with mince."
    names: [vetkoek, amagwinya, magwinya, fat cake, igwinya, フェットクック]
    cues: [a vendor fries balls of dough at a taxi rank, fried bread filled with curried mince]
    when: [fried dough, dough balls, balls of dough, fried bread, deep-fried, mince, fry dough, igwinya]
    unless: [syrup, custard]
    scene: {who: A vendor, does: sells amagwinya, where: at a stall}
    context:
      - aspect: food
        names: [vetkoek, amagwinya]
        expect: [round golden balls of fried dough, a split fried bun filled with mince]
        instead: [iced ring doughnuts]
    sources: ["https://www.ecr.co.za/lifestyle/food/KZN-votes-its-favourite-vetkoek-pairing/"]
  - id: night-vigil
    topic: funerals
    about: "On the eve of a funeral, people sing and preach through the night at the family's house or a tent in its yard."
    names: [umlindelo, moletelo, night vigil]
    cues:
      - mourners sing hymns at the family home on the funeral's eve
      - an all-night wake at the house of the dead
      - neighbours gather the night before a burial
      - a widow receives mourners on a mattress
    when: [vigil, wake, night before, all night, all-night, eve, mattress, through the night, nagwaak]
    unless: [protest, candlelight]
    scene: {who: Mourners, does: keep a night vigil, where: at a family home}
    behavior:
      - aspect: action
        expect:
          - people singing and swaying in a lit tent at night
          - women in headscarves and blankets seated on a mattress
        instead: [people holding candles at a protest]
        weight: 2
    sources:
      - http://m.news24.com/news24/MyNews24/The-Sacred-Night-Vigil-20141126
  - id: after-tears
    topic: funerals
    about: Township funerals are often followed by a party with drinks.
    names: [after tears]
    cues:
      - friends hold a party following a township burial
      - mourners drink and dance after the funeral
      - friends toast the dead after leaving the cemetery
      - a township funeral ends in a street party
    when: [party, after the funeral, after the burial, after leaving, drink, toast, cooler box, whisky, dance]
    scene: {who: Friends, does: gather for after tears, where: in a street}
    behavior:
      - aspect: action
        expect:
          - people in funeral clothes drinking on camping chairs by cooler boxes
          - people in funeral clothes dancing in a street among cars
        instead: [mourners sitting silently in a parlour]
        weight: 2
    sources:
      - https://www.iol.co.za/the-star/when-mourning-turns-festive-1636441
  - id: pantsula
    topic: dance
    about: Pantsula is a township street dance of rapid footwork in canvas shoes.
    names: [pantsula, isipantsula, mapantsula, パンツーラ]
    cues: [a township crew does fast footwork in canvas shoes, street dancers in bucket hats step in unison]
    when: [footwork, bucket hat, canvas shoes, Converse, All Stars, crew, street dancer, township dance, spottie]
    scene: {who: A crew, does: dances pantsula, where: on a corner}
    identity:
      - aspect: dress
        expect: ["dancers in matching shirts, bucket hats and canvas shoes"]
        instead: [dancers in grass skirts with spears]
        when: [performance]
    behavior:
      - aspect: action
        names: [pantsula]
        expect: [dancers doing very quick low footwork in unison]
        instead: [a breakdancer spinning on his head]
        weight: 2
    sources: ["https://www.redbull.com/za-en/sa-dance-styles"]
  - id: morabaraba
    topic: games
    about: Two players move tokens called cows on three nested squares.
    names: [morabaraba, umlabalaba]
    cues: [a herders' board game played with bottle caps, two men move stones on three nested squares]
    when: [bottle caps, board game, nested squares, stones, tokens, cows, counters, mill, mmela]
    unless: [chess, cattle, toss]
    scene: {who: Two friends, does: play morabaraba, where: outside a shop}
    context:
      - aspect: object
        names: [morabaraba]
        expect:
          - stones or bottle caps on a board of nested squares
        instead: [a chessboard with chess pieces]
        weight: 2
    sources:
      - "https://citizen.co.za/northern-natal-news/international-news/2020/04/25/indigenous-sports-are-not-to-foreign/amp"
  - id: boeka
    topic: religion
    about: "Cape Muslims break the Ramadan fast with dates, soup and fritters, and send plates to neighbours."
    names: [boeka, iftar]
    cues:
      - a Muslim household breaks the Ramadan fast
      - neighbours swap plates of treats in Ramadan
      - children take cakes to neighbours before sunset in Ramadan
      - a street shares a meal after the day's fast
    communities: [Muslim, Cape Malay]
    when: [Ramadan, break the fast, break their fast, day's fast, dates, daltjies, pwasa, before sunset, boeber]
    unless: [Eid, Labarang, end of Ramadan]
    scene: {who: A family, does: gathers for boeka, where: at home}
    identity:
      - aspect: dress
        expect:
          - women in headscarves and long dresses
          - men or boys in prayer caps or fezzes
        instead: [men in red checked headcloths with black cords]
    context:
      - aspect: food
        expect: ["plates of dates, samoosas and fritters with soup", plates of fritters and small cakes under a cloth or wrap]
        instead: [glasses of wine and beer]
        weight: 2
    sources:
      - http://ashrafhendricks.com/ramadan-bokaap.php
      - https://hungryforhalaal.co.za/2019/06/bo-kaap-street-boeka-reclaiming-the-streets/
  - id: stick-fighting
    topic: games
    about: Zulu and Xhosa men spar with one stick to strike and another to parry.
    names: [umgangela, nguni stick fighting, stick fighting]
    cues: [young men spar with two sticks each, herd boys duel with sticks in a field]
    communities: [Zulu, Xhosa]
    when: [sticks, spar, duel, parry, stick fight, herd boys, martial, izinduku, ukungcweka, iintonga, intonga]
    unless: [hockey, drum, initiate]
    scene: {who: Two men, does: practise stick fighting, where: in a field}
    behavior:
      - aspect: action
        names: [umgangela]
        expect:
          - two people sparring with a stick in each hand
          - two people sparring with sticks and small hide shields
          - young men holding two long sticks each on open grass
        instead: [fencers in masks with foils]
        weight: 2
    sources:
      - "https://citizen.co.za/northern-natal-news/international-news/2020/04/25/indigenous-sports-are-not-to-foreign/amp"
  - id: rieldans
    topic: dance
    about: "The riel is a fast Karoo dance of Khoisan origin, stepped on bare earth."
    names: [rieldans, riel dance, riel dancers, rieldansers]
    cues: [Karoo dancers kick up dust in a ring, couples do a fast Khoisan folk dance on sand]
    communities: [Khoisan, Nama]
    when: [riel, dust, Karoo, Khoisan, Nama, Cederberg, Namaqualand, velskoen, stof]
    unless: [car, sheep, storm]
    scene: {who: Dancers, does: perform the rieldans, where: on a farm}
    identity:
      - aspect: dress
        expect: ["women in bonnets and long skirts, men in feathered hats"]
        instead: [dancers in hide aprons with shields]
        when: [performance]
    behavior:
      - aspect: action
        names: [rieldans]
        expect: [dancers kicking up dust with quick footwork in a ring]
        instead: [couples waltzing in a ballroom]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Rieldans
      - http://www.southafrica.net/za/en/articles/entry/article-southafrica.net-the-nama-riel-dance
  - id: toyi-toyi
    topic: dance
    about: Protesters sing while jogging on the spot with high knees.
    names: [toyi-toyi, toyitoyi, toi-toi, toyi toyi]
    cues:
      - marchers sing and stamp at a protest
      - striking workers dance and chant in the street
      - students chant and jog at a demonstration
    when: [protest, protester, strike, striker, demonstration, marcher, union, picket, struggle song, amandla, betoging]
    unless: [silent]
    scene: {who: Workers, does: toyi-toyi, where: outside a factory}
    behavior:
      - aspect: action
        names: [toyi-toyi]
        expect: [a crowd jogging with high knees and raised fists (toyi-toyi)]
        instead: [a crowd standing silently with candles]
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Toyi-toyi"]
  - id: twenty-first-key
    topic: family
    about: "At a twenty-first birthday, parents in many communities hand over a large ornamental key as a sign of adulthood."
    names: [21st key, twenty-first key]
    cues:
      - parents hand their daughter a key at twenty-one
      - a young man gets a symbolic key to adulthood
      - a twenty-first birthday party
    when: [twenty-first, 21st, twenty-one, '21', key, adulthood, mondigwording, sleutel]
    unless: [car, umemulo]
    scene: {who: Parents, does: present the 21st key, where: at a birthday party}
    behavior:
      - aspect: action
        expect: [parents handing a large ornamental key to a young adult, a young adult holding up a large ornamental key]
        instead: [a child hitting a piñata]
    sources:
      - http://elderdbh.blogspot.com/2012/04/surprise-21st-key-tradition-in-south.html
      - https://stuvia.com/en-za/doc/609086/afl1501-assignment-6-a-ceremony
  - id: umembeso
    topic: weddings
    about: "After lobola is agreed, a Zulu groom's family brings blankets, headscarves and food to the bride's relatives, who put the gifts on."
    names: [umembeso, izibizo]
    cues:
      - the groom's family brings gifts to the bride's parents
      - in-laws are wrapped in new blankets before a wedding
      - relatives arrive singing with blankets and groceries
    when: [blankets, gift, groceries, headscarves, in-law, pinafore, groom's family, izingubo, izipho]
    unless: [Hindu, Muslim]
    communities: [Zulu]
    scene: {who: Two families, does: hold an umembeso, where: at the bride's home}
    identity:
      - aspect: dress
        expect: ["women in headwraps, beadwork and shoulder shawls"]
        instead: [guests in tuxedos and cocktail dresses]
    behavior:
      - aspect: action
        expect:
          - people draping blankets over seated relatives
          - a singing group carrying blankets and gifts
        instead: [a couple cutting a tiered white cake]
        when: [gift, blanket, drape, wrap, bring, arrive, present, hold, izingubo]
    sources: ["https://africantraditionalwear.co.za/pages/umembeso-the-gift-giving-ceremony"]
  - id: game-drive
    topic: landmarks
    about: Visitors to Kruger and other reserves watch wildlife in bushveld from open vehicles or their own cars.
    names: [game drive, Kruger National Park, Kruger Park, 克鲁格国家公园, クルーガー国立公園, 크루거 국립공원, парк Крюгера, Parque Kruger]
    cues:
      - tourists watch elephants from an open vehicle
      - a ranger takes guests on safari
      - a family spots lions from their car
    when: [safari, ranger, tracker, Kruger, big five, lion, elephant, rhino, leopard, game reserve, bushveld, wildtuin]
    unless: [zoo, carving, dance, Zulu]
    scene: {who: Visitors, does: go on a game drive, where: at dawn}
    context:
      - aspect: setting
        expect: [an open safari vehicle on a dirt track in bush, wild animals among thorn trees and dry grass]
        instead: [a tiger in a rainforest, a snow-capped volcano above a plain]
    sources:
      - https://thewildebeest.co.za/kruger-park-game-drive.php
  - id: milk-tart
    topic: food
    about: Melktert is a pastry crust filled with milk custard and dusted with cinnamon.
    names: [melktert, milk tart, ミルクタルト, 牛奶挞]
    cues: [a baker dusts cinnamon over a milk custard pie]
    when: [custard, cinnamon, tart, pie, milk pie, kaneel, tert]
    unless: [mince]
    scene: {who: A grandmother, does: serves melktert, where: at teatime}
    context:
      - aspect: food
        names: [melktert]
        expect: [a pale custard tart dusted with cinnamon (melktert)]
        instead: [a frosted layer cake, a lattice fruit pie]
    sources:
      - https://www.glorious-food-glossary.com/cms/glossary/46-glossary-m/9254-mlktert.html
  - id: manyano
    topic: religion
    about: "Women's prayer unions, the manyano, meet to pray and preach in the uniform of their church."
    names: [manyano, Mothers' Union, umanyano]
    cues:
      - church women meet in uniform
      - a women's prayer union sings hymns
      - Methodist women gather on Thursday
      - churchwomen lead the singing
      - mothers of the church pray together
    when: [church women, churchwomen, Methodist, prayer union, mothers of the church, Thursday, red blouse, church uniform, women's guild, oomama, omama]
    unless: [funeral, Zion, wedding]
    communities: [Christian, Methodist, Anglican]
    scene: {who: A manyano, does: meets to pray, where: in a township church}
    identity:
      - aspect: role
        names: [manyano]
        expect: ["women in matching church blouses, wide collars and hats"]
        instead: [nuns in long habits and veils]
    behavior:
      - aspect: action
        expect: ["women on their feet singing, swaying and beating time"]
        instead: [a congregation sitting still in pews]
        when: [sing, praying]
    sources:
      - https://core-prod.cambridgecore.org/core/journals/journal-of-anglican-studies/article/church-uniforms-as-an-indigenous-form-of-anglicanism-a-south-african-case-study/3770619787DE0D239D7C67D8C4F4EB21
  - id: losha
    topic: greetings
    about: "Venda women greet a respected person by lowering themselves and lying on one side on the ground."
    names: [u losha, losha]
    cues:
      - Venda women greet a chief
      - a Venda woman greets an elder
      - a Venda bride greets her in-laws
      - women in Venda welcome an honoured guest
      - a Venda girl shows respect
    communities: [Venda]
    when: [Venda, Vhavenda, Tshivenda, Muvenda, Thohoyandou, lie on their side, lie down, vhafumakadzi]
    unless: [pipe, dance]
    scene: {who: Venda women, does: greet a chief, where: at his homestead}
    identity:
      - aspect: dress
        names: [minwenda]
        expect:
          - a brightly striped wrap tied at one shoulder (minwenda)
          - women in brightly striped wraps tied at one shoulder (minwenda)
        instead: [people in red checked shuka cloths]
        when: [chief, king, bride, ceremony, traditional, honoured guest, dress, royal, losha]
    behavior:
      - aspect: greeting
        names: [u losha]
        expect: ["women lying on their sides on the ground, palms together"]
        instead: [people shaking hands while standing]
        when: [greet, respect, welcome, lie, honour, bow, losha]
    sources:
      - https://citizen.co.za/news/south-africa/1851891/why-these-women-lie-down-on-the-floor-in-front-of-cyril-while-he-laughs/
  - id: tshikona
    topic: dance
    about: "In the tshikona, Venda men circle the drums, each blowing a pipe of one note."
    names: [tshikona]
    cues:
      - Venda men dance in a circle with pipes
      - Venda dancers honour a chief
      - a Venda troupe performs
      - men blow reed pipes as they dance
      - a traditional Venda dance
    communities: [Venda]
    when: [pipe, reed pipe, flute, Venda men, Venda dance, Venda dancers, Venda troupe, Vhavenda, nanga]
    unless: [python, domba, girls]
    scene: {who: Venda men, does: perform the tshikona, where: for a chief}
    behavior:
      - aspect: action
        names: [tshikona]
        expect: [men blowing reed pipes while circling large drums (tshikona)]
        instead: [dancers kicking high with shields]
    sources:
      - https://locke-movie.com/2022/09/30/what-is-tshikona-dance
      - https://www.limpopomirror.co.za/articles/news/50120/2019-05-31/tshikona-dancers-were-appropriate-during-inauguration-say-experts
  - id: makoti
    topic: weddings
    about: A Xhosa bride's in-laws dress her as a new wife, in a low black headscarf, a shawl and a long print skirt, and give her a new name.
    names: [utsiki, ukuyala, ukukotiza, Xhosa makoti]
    communities: [Xhosa]
    cues:
      - a new wife is dressed by her sisters-in-law
      - a Xhosa bride is given a new name
      - elders advise a bride seated on a mat
      - a young wife serves tea to her husband's family
      - umakoti unxityiswa emzini
      - a new wife serves her in-laws
    when: [makoti, umakoti, new wife, young wife, daughter-in-law, sister-in-law, new name, Xhosa bride, husband's family, emzini, Xhosa wife, new Xhosa, newly married, serve tea]
    unless: [Zulu, church, Hindu, white wedding]
    scene: {who: A Xhosa bride, does: is welcomed by her husband's family, where: at their home}
    identity:
      - aspect: dress
        expect: ['a woman in a low black headscarf, checked shawl and long print skirt']
        instead: [a bride in a white gown and veil]
        weight: 2
    behavior:
      - aspect: action
        expect: [older women tying a scarf and shawl on a young woman]
        instead: [bridesmaids lacing a ball gown]
        when: [dressed, tie, wrap, clothe, unxityiswa]
    sources:
      - https://www.heraldlive.co.za/lifestyle/leisure/2014-06-11-new-brides-lend-beauty-to-dignified-xhosa-rite/
      - https://jewellersbride.blogspot.com/2019/09/ukuyala.html
  - id: shembe
    topic: religion
    about: Each January the Nazareth Baptist Church walks barefoot, in white robes, to pray and dance on a holy mountain.
    names: [Shembe, Nazareth Baptist Church, amaNazaretha, Nhlangakazi]
    communities: [Zulu, Christian]
    cues:
      - barefoot pilgrims in white climb a holy mountain
      - Zulu worshippers kneel on grass mats under trees
      - a church dances slowly to long horns and drums
      - thousands walk in white robes in January
    when: [barefoot, holy mountain, sacred mountain, white robes, white-robed, Nazareth, Ebuhleni, Inanda, white stones]
    unless: [Moria, Zion, Hindu, Muslim, sea]
    scene: {who: Shembe pilgrims, does: make their yearly journey, where: in KwaZulu-Natal}
    identity:
      - aspect: dress
        expect:
          - barefoot worshippers in long white gowns
          - rows of dancers in fur headbands and spotted capes with shields
        instead: [priests in gold vestments and mitres]
        weight: 2
    behavior:
      - aspect: action
        expect: [a long column of people in white walking up a green hill]
        instead: [hikers with backpacks and poles]
        when: [walk, climb, pilgrimage, journey, procession, trek]
    sources:
      - https://www.efe.com/efe/english/eventos/shembe-worshipers-partake-in-annual-pilgrimage-to-sacred-site-south-africa/50000272-3483171
      - https://humanities.uct.ac.za/apc/majestic-mbokodo-ebuhleni
  - id: car-spinning
    topic: games
    about: In spinning, a township motorsport, drivers whirl old BMWs in circles and climb out of the moving car.
    names: [car spinning, gusheshe]
    cues:
      - a driver spins a BMW before a township crowd
      - a stuntman hangs out of a circling car
      - tyres smoke at a Soweto motor show
      - a spinner climbs onto the roof of a moving car
    when: [BMW, 325i, spinner, doughnuts, donuts, burnout, tyre smoke, tire smoke, drift, spins a car, stunt driver]
    unless: [bakery, fry, snow]
    scene: {who: A driver, does: shows off at a car spinning event, where: in Soweto}
    behavior:
      - aspect: action
        expect:
          - a boxy old saloon car circling in thick tyre smoke
          - a person hanging out of a circling car in smoke
          - a boxy old saloon car on a tyre-marked lot before a crowd
        instead: [racing cars on a circuit]
        weight: 2
    sources:
      - https://www.vice.com/en/article/nnqpp7/spinning-in-soweto-903
  - id: gatsby
    topic: food
    about: Cape Town's gatsby is a very long roll of chips, meat and sauce, cut in four to share.
    names: [gatsby sandwich, Cape Town gatsby, masala steak gatsby]
    cues:
      - friends share a huge chip sandwich in Cape Town
      - a takeaway cuts a long roll into four
      - a foot-long roll is stuffed with chips and steak
    when: [gatsby, foot-long, long roll, giant sandwich, huge sandwich, chip sandwich, slap chips, masala steak, submarine]
    unless: [party, 1920s, quarter loaf]
    scene: {who: Friends, does: share a gatsby sandwich, where: in Cape Town}
    context:
      - aspect: food
        names: [gatsby sandwich]
        expect: ['a very long bread roll stuffed with chips and meat, on paper (gatsby sandwich)']
        instead: [a burger in a round bun]
        weight: 2
    sources:
      - http://bushman-diaries.blogspot.com/2015/08/the-cape-town-gatsby.html
  - id: diketo
    topic: games
    about: In diketo a player throws up one stone, and scoops others out of a hole before catching it.
    names: [diketo, magave, upuca, amagenda]
    cues:
      - girls toss and catch stones
      - children play a game with pebbles and a hole
      - a girl scoops stones from a circle before catching one
    when: [toss, catch, pebbles, small stones, jacks, hole, scoop, amatshe]
    unless: [board, ball, fish, river]
    scene: {who: Two girls, does: play diketo, where: in a yard}
    behavior:
      - aspect: action
        names: [diketo]
        expect: ['children seated on the ground, tossing a stone above a pile of pebbles (diketo)']
        instead: [children playing on swings]
        weight: 2
    sources:
      - https://www.westerncape.gov.za/your_gov/109/services/1118/17740
      - https://paperzz.com/doc/7357460/indigenous-games---a-chance-to-play
  - id: jukskei
    topic: games
    about: In jukskei, an Afrikaner game, players throw a pin shaped like a yoke's to knock over an upright peg.
    names: [play jukskei, jukskei game, jukskei match, speel jukskei]
    communities: [Afrikaner]
    cues:
      - farmers throw wooden pins at a peg in the sand
      - an Afrikaner throwing game
      - players toss a skei at a stake
    when: [jukskei, skei, wooden pin, peg, sandpit, yoke, throwing game]
    unless: [river, tent, laundry]
    scene: {who: Two teams, does: play jukskei, where: at a country club}
    behavior:
      - aspect: action
        names: [jukskei game]
        expect: [a player lobbing a bottle-shaped pin at a peg in a sandpit (jukskei game)]
        instead: [a person rolling a bowling ball]
        weight: 2
    sources:
      - https://imaginemag.co.za/?p=3588
