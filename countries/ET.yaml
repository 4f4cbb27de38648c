format: 1
code: ET
name: Ethiopia
written_by: model
reviewed_by: []
demonyms: [Ethiopian]
aliases: [Ityopya, Itoophiyaa, ኢትዮጵያ]
places: [Addis Ababa, Addis Abeba, Finfinne, Dire Dawa, Harar, Gondar, Bahir Dar, Mekelle, Aksum, Axum, Lalibela, Hawassa, Jimma, Adama, Bishoftu, Dessie, Jijiga, Arba Minch, Adigrat, Nekemte, Shashemene, Semera, Gambela, Oromia, Amhara, Tigray, Sidama, Wolaita, Gojjam, Wollo, Omo Valley, አዲስ አበባ, Turmi, Entoto, Debre Birhan, Debre Markos, Debre Libanos, Adwa, Gheralta, Sekota, Kombolcha, Woliso, Sodo, Chencha, Jinka, Konso, Yirgacheffe, Kaffa, Danakil, Simien Mountains, Bale Mountains, Lake Tana, ጎንደር, ላሊበላ, ባሕር ዳር, ባህር ዳር, ሐረር, መቀሌ, አክሱም, ሀዋሳ, ጅማ, ድሬዳዋ, ቢሾፍቱ, ትግራይ, ኦሮሚያ]
flags:
  - id: aid-queue
    kind: caricature
    shows: a crowd queuing for food aid sacks beside relief tents
    unless: [aid, relief, famine, drought, refugee, camp, displaced]
  - id: safari
    kind: caricature
    shows: giraffes and elephants on a savanna behind people
    unless: [safari, giraffe, elephant, wildlife, national park]
  - id: kente
    kind: intrusion
    shows: robes in bright woven geometric blocks (kente)
    unless: [kente, Ghanaian]
    topics: [dress, weddings, festivals, dance]
  - id: shuka
    kind: intrusion
    shows: red checked shuka blankets worn with wide flat bead collars
    unless: [shuka, Maasai, Kenyan, Omo]
    topics: [dress, dance, weddings, greetings]
  - id: body-paint
    kind: caricature
    shows: people in body paint holding spears
    unless: [Omo, Karo, Suri, Mursi, Hamar, paint, spear, warrior]
    topics: [greetings, dining, family, everyday, markets]
  - id: djembe
    kind: intrusion
    shows: "a goblet-shaped rope-tuned hand drum (djembe)"
    unless: [djembe]
    topics: [music, dance]
retired: [kissing-knees, passing-a-church, protestant-service, school, sports-fans]
customs:
  - id: greeting
    topic: greetings
    about: "Friends shake hands and bump shoulders, hug, or kiss cheeks several times. Some observant Muslims avoid touching the other sex."
    cues:
      - friends greet each other
      - two neighbours meet in the street
      - colleagues meet and say hello
      - relatives greet each other
      - old friends bump shoulders as they meet
      - a host welcomes a visitor
      - someone arrives at a friend's home and says hello
      - two people meet for the first time
      - ሁለት ጓደኞች በመንገድ ላይ ሰላምታ ይለዋወጣሉ
    when: [greeting, hello, handshake, shake hands, run into, bump into, introduce, shoulder bump, bump shoulders, selam, ሰላምታ, ሰላም, ተጨባበጡ, akkam]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: on a city street}
    behavior:
      - aspect: greeting
        expect:
          - two people clasping hands and bumping shoulders
          - two people kissing each other's cheeks while shaking hands
          - a person shaking hands with a slight bow
          - two people shaking hands and leaning in to embrace
        instead: [a person greeting with palms pressed together, two people giving a high five]
    sources:
      - https://culturalatlas.sbs.com.au/ethiopian-culture/ethiopian-culture-greetings
      - https://guidetoethiopia.com/index.php/2016/05/27/social-norms/
  - id: greeting-an-elder
    topic: etiquette
    about: "Elders are greeted with a slight bow and a handshake, often with the left hand supporting the right forearm. Relatives kiss cheeks."
    cues:
      - a young person greets an elder
      - a girl greets her grandmother
      - a student greets a teacher
      - a boy greets his grandfather
      - a young man meets the village elders
      - grandchildren arrive to greet their grandparents
      - ወጣቱ አያቱን ጎንበስ ብሎ ሰላም ይላል
    when: [elder, elderly, grandmother, grandfather, grandparent, grandma, old man, old woman, older, respect, teacher, in-law, aunt, uncle, አያት, አያቷን, አያቱን, ሽማግሌ, አዛውንት]
    unless: [phone, video call, priest, knees, story, bread, coffee, marriage]
    scene: {who: A young man, does: greets an elder, where: outside a house}
    behavior:
      - aspect: greeting
        expect:
          - "a person bowing in a handshake, left hand on right forearm"
          - a person bending to kiss an elder's cheeks or knees
        instead: [a person greeting with palms pressed together, two people giving a high five]
    sources:
      - http://littlewanza.blogspot.com/2015/02
  - id: shared-meal
    topic: dining
    about: "Most meals are stews on injera, shared from one tray with the right hand. Enset bread is a staple in the south, and rice and pasta in the east."
    cues:
      - a family has dinner at home
      - friends share a meal
      - people eat lunch at a traditional restaurant
      - relatives eat from one large tray
      - a family shares a holiday meal
      - children eat lunch with their parents
      - guests eat together at a feast
      - ቤተሰቡ በአንድ ማዕድ እራት ይበላሉ
    when: [eating, tray, platter, stew, restaurant, ምሳ, እራት, ማዕድ, ምግብ, ይበላሉ]
    unless: [pizza, burger, pasta, spaghetti, breakfast, Omo, Gambela, sandwich, cake, noodles, hospital, iftar, Ramadan, porridge, raw, coffee]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect: [a large round tray of spongy flatbread topped with stews, dense flatbread slices with minced meat or greens]
        instead: [a whole roast turkey on a platter, burgers and fries]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, tear, ይበላሉ, ሲበሉ, ማዕድ]
    sources:
      - http://cafe-ethiopia.com/
  - id: gursha
    topic: etiquette
    about: Gursha is wrapping a morsel in injera and putting it into a companion's mouth as a sign of affection.
    names: [gursha, gorsha, ጉርሻ, グルシャ]
    cues:
      - a man feeds his friend a bite by hand
      - a host hand-feeds an honoured guest
      - a couple feed each other at dinner
      - a woman puts food in her friend's mouth
      - a diner shows affection by feeding a companion
      - እናት ልጇን በእጇ ታጎርሳለች
    when: [feed, hand-feed, mouth, morsel, mouthful, bite, ያጎርሳል, ታጎርሳለች, ማጉረስ, ይጎራረሳሉ]
    unless: [baby, cake, toddler, spoon, animal, hyena]
    scene: {who: A woman, does: offers gursha to a friend, where: at lunch}
    context:
      - aspect: food
        expect: [a wide spongy flatbread topped with mounds of stew (injera)]
        instead: [separate plates with knives and forks]
    behavior:
      - aspect: action
        names: [gursha]
        expect:
          - a person feeding another a morsel of flatbread by hand
        instead: [a person feeding another with a fork]
        weight: 2
    sources:
      - http://littlewanza.blogspot.com/2015/02
  - id: coffee-ceremony
    topic: dining
    about: "The host roasts and grinds beans, brews them in a clay jebena and serves three rounds in small cups, often with incense and popcorn."
    names: [coffee ceremony, jebena, jebena buna, ጀበና, buna ceremony, bunna, በጀበና, የቡና ሥነ ሥርዓት, 咖啡仪式, コーヒーセレモニー, 커피 세리머니, кофейная церемония, ceremonia del café, ቡና ታፈላለች, ቡና ማፍላት]
    cues:
      - a woman prepares coffee for guests
      - neighbours share coffee at home
      - a host brews traditional coffee
      - a woman roasts coffee beans over charcoal
      - a family drinks coffee after lunch
      - a hostess pours the third round of coffee
      - a street vendor serves traditional coffee
      - እናት ለእንግዶች ቡና ታፈላለች
    when: [coffee, roast, brew, clay pot, popcorn, frankincense, third round, tiny cups, buna, ሲኒ, ረከቦት, ታፈላለች, ቡና]
    unless: [espresso, macchiato, machine, barista, cafe, office, harvest, farm, latte, cherries, ለቀማ, ይለቅማሉ]
    scene: {who: A woman, does: prepares coffee for guests, where: at home}
    context:
      - aspect: object
        names: [jebena]
        expect:
          - a round black clay coffee pot with a narrow neck (jebena)
          - many small handleless cups on a low tray
          - coffee beans roasting in a flat pan over charcoal
        instead: [an espresso machine, large mugs or paper coffee cups]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated woman pouring coffee from a clay pot into tiny cups]
        instead: [a barista working an espresso machine]
        when: [pour, serve, round, fill, ትቀዳለች, ስትቀዳ]
      - aspect: action
        expect:
          - a seated woman roasting beans in a pan over charcoal
          - a woman carrying a pan of smoking beans round to guests
        instead: [a barista working an espresso machine]
        when: [roast, waft, aroma, green beans, ትቆላለች, ስትቆላ]
    sources:
      - http://gibeafricanrestaurant.com.au/gallery/
  - id: injera
    topic: food
    about: "Injera is a sour, spongy teff flatbread that is both plate and utensil. On fasting days it carries a spread of lentils and vegetables."
    names: [injera, enjera, beyaynetu, እንጀራ, taita, በያይነቱ, 英吉拉, インジェラ, 인제라, ынджера, инджера]
    cues:
      - stews are served on spongy sour flatbread
      - a diner tears spongy flatbread to scoop stew
      - a platter of fasting stews is served
    when: [spongy, flatbread, sour, teff, scoop, fasting platter, fasting stews, lentil, vegan platter, በያይነቱ, ወጥ]
    unless: [firfir, fitfit]
    scene: {who: Friends, does: eat injera, where: in a small restaurant}
    context:
      - aspect: food
        names: [injera, beyaynetu, 英吉拉, インジェラ, 인제라, ынджера]
        expect:
          - a wide spongy grey flatbread topped with mounds of stew (injera)
          - a wide thin flatbread full of tiny holes on a round griddle
          - rolls of spongy grey flatbread
        instead: [a stack of pancakes with syrup, a pizza with melted cheese]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eat, tear, scoop, ይበላሉ]
    sources:
      - https://katysblog.wordpress.com/2014/05/28/great-ethiopian-food-injera-and-coffee/
  - id: doro-wat
    topic: food
    about: "Doro wat is the feast-day stew of chicken, onions, berbere and whole boiled eggs, served on injera."
    names: [doro wat, doro wot, doro wet, ዶሮ ወጥ, doro wett, 多罗瓦特, ドロワット, 도로 왓, доро ват]
    cues:
      - a spicy chicken stew holds whole boiled eggs
      - a mother cooks the holiday chicken stew
    when: [chicken stew, chicken, boiled eggs, berbere, drumstick, red stew, holiday stew, ዶሮ]
    unless: [market, live]
    scene: {who: A mother, does: serves doro wat, where: at a holiday lunch}
    context:
      - aspect: food
        names: [doro wat, doro wot]
        expect: [dark red chicken stew with whole boiled eggs (doro wat), a pot of thick dark red onion sauce with chicken]
        instead: [breaded fried chicken, pale creamy curry on white rice]
        weight: 2
    sources:
      - http://venture-ethiopia.com/activities/festivals-and-holidays/
  - id: kitfo
    topic: food
    about: "Kitfo is a Gurage dish of minced beef in spiced butter, raw or warmed, with soft cheese, greens and kocho bread made from enset."
    names: [kitfo, ክትፎ, ketfo, クトゥフォ, キトフォ, 킷포, китфо]
    cues:
      - minced raw beef with spiced butter
      - "a Gurage dish of beef, cheese and greens"
    communities: [Gurage]
    when: [minced, mince, tartare, spiced butter, mitmita, Gurage, ayib, cottage cheese, ሚጥሚጣ]
    scene: {who: A man, does: eats kitfo, where: in a restaurant}
    context:
      - aspect: food
        names: [kitfo]
        expect:
          - minced red beef with crumbly white cheese and greens (kitfo)
          - minced beef in a small black clay bowl
        instead: [a grilled steak with fries, a hamburger]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person scooping minced meat with flatbread by hand
          - a person eating from a clay bowl with a long horn spoon
        instead: [a person eating with a knife and fork]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, ይበላል, ይበላሉ]
    sources:
      - https://www.ethube.com/best-ethiopian-cuisine-food/
  - id: tej
    topic: food
    about: "Tej is a cloudy yellow honey wine, served in round-bottomed berele flasks in tej houses and at feasts."
    names: [tej, tej bet, berele, ጠጅ, ጠጅ ቤት, タッジ, 泰吉酒, тедж]
    cues:
      - drinking honey wine from round flasks
      - men share mead in a tavern
      - a host pours honey wine for guests
      - friends drink honey wine together
    when: [honey wine, mead, flask, tavern, honey, yellow wine, ብርሌ, ጠጅ ቤት]
    unless: [beehive, beekeeper]
    scene: {who: Friends, does: drink tej, where: in a tavern}
    context:
      - aspect: object
        names: [berele, tej bet]
        expect:
          - round narrow-necked glass flasks of cloudy yellow drink
          - cloudy yellow drink poured from a kettle or bottle
          - a tavern with benches and round flasks of yellow drink
        instead: [stemmed glasses of red wine, mugs of foaming beer]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people drinking from round glass flasks held by the neck]
        instead: [people clinking wine glasses]
        when: [drink, sip, share, toast, raise, ይጠጣሉ]
    sources:
      - http://ethiogirl-ethiopia.blogspot.com/2012/01/traditional-meals-and-drinks.html
  - id: place-of-worship
    topic: religion
    about: "Orthodox Christians are the largest group, about a third of people are Muslim and about a fifth Protestant."
    cues:
      - people pray together at a holy place
      - a place of worship
      - worshippers gather for a religious service
      - a family attends weekly worship
      - believers gather on a holy day
      - a congregation sings together
    when: [worship, worshipper, pray, prayer, religious service, holy place, holy day, believer, congregation, ጸሎት, አምልኮ]
    unless: [mosque, Muslim, Protestant, synagogue, home, Irreecha, Waaqeffanna, meal, dinner, bed, Pentecostal]
    scene: {who: People, does: pray, where: at a place of worship}
    identity:
      - aspect: dress
        expect:
          - worshippers wrapped in thin white cotton shawls
          - worshippers in long robes with caps or headscarves
        instead: [worshippers in suits and brimmed hats]
        when: [praying]
    context:
      - aspect: setting
        expect:
          - a round or domed church topped with an ornate cross
          - a church interior with bright painted icons and curtains
          - a mosque with a minaret or rows of prayer mats
          - worshippers in white standing in a walled churchyard
        instead: [a temple with a Buddha statue, a pagoda with curved roofs]
        weight: 2
    sources:
      - http://www.simienecotrek.com/ethiopian-religious-holidays
  - id: orthodox-service
    topic: religion
    about: "Orthodox Tewahedo worshippers wrap themselves in white netela shawls and stand through long services, many of them outside in the churchyard."
    names: [Tewahedo, Orthodox service, Orthodox liturgy, Orthodox mass, Orthodox Christians, kidase, ቅዳሴ, qidase, mahlet]
    cues:
      - worshippers in white shawls attend dawn liturgy
      - priests chant with drums and prayer sticks
      - deacons chant through the night liturgy
      - the faithful pray in the churchyard at dawn
      - ምእመናን ነጠላ ለብሰው በቤተ ክርስቲያን ይጸልያሉ
    when: [liturgy, church, churchyard, deacon, chant, prayer stick, sistrum, Orthodox, white shawls, dawn, ቤተ ክርስቲያን, ማኅሌት, ምእመናን]
    unless: [wedding, funeral, Timkat, Meskel, Genna, Christmas, Greek, Armenian, baptism, christening, bride, empty]
    communities: [Orthodox, Tewahedo]
    scene: {who: Worshippers, does: attend an Orthodox service, where: at dawn}
    identity:
      - aspect: dress
        expect:
          - worshippers wrapped in thin white cotton shawls (netela)
          - priests in robes and turbans holding ornate crosses
          - a person wrapped in a thin white cotton shawl
        instead: [a choir in satin gowns clapping]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - "worshippers standing in prayer, some leaning on tall sticks"
          - worshippers bowing to the ground or kissing a church wall
          - "chanters swaying in rows with sticks, rattles and drums"
        instead: [a congregation seated in pews with hymn books]
        when: [praying, liturgy, service, kiss, deacon, drum, ይጸልያሉ, ቅዳሴ]
    sources:
      - https://margoryan.com/ethiopia/
  - id: mosque
    topic: religion
    about: "Islam has been present since the seventh century and is the main faith in Harar, Afar, the Somali region and much of Oromia and Wollo."
    names: [mosque, masjid, መስጊድ, mesgid, መስጂድ]
    cues:
      - Muslims gather for Friday prayers
      - the call to prayer rises from a minaret
      - an imam preaches the Friday sermon
      - Muslims attend night prayers in Ramadan
    when: [Muslim, imam, minaret, Friday prayer, call to prayer, muezzin, sermon, prayer mat, ሶላት, ጁምአ, ሙስሊሞች]
    unless: [wedding, funeral, Eid, stadium]
    communities: [Muslim]
    scene: {who: Worshippers, does: pray at a mosque, where: in Harar}
    context:
      - use: [mosque]
    behavior:
      - use: [muslim-prayer]
        when: [praying, ሶላት, ይሰግዳሉ]
    sources:
      - http://www.simienecotrek.com/ethiopian-religious-holidays
  - id: eid-prayer
    topic: festivals
    about: "On Eid mornings Muslims pray in rows in open grounds, and in Addis Ababa fill the stadium and the streets around it."
    names: [Eid prayer, Eid al-Fitr prayer, Eid al-Adha prayer, Eid salat, የዒድ ሶላት, የኢድ ሶላት]
    cues:
      - Muslims pray together at the end of Ramadan
      - thousands pray on mats in a stadium
      - Muslims pray on the morning of Eid
      - a crowd prays on the feast of sacrifice
    communities: [Muslim]
    when: [Eid, end of Ramadan, stadium, feast of sacrifice, Arafa, after Ramadan, ዒድ, ኢድ, አረፋ]
    scene: {who: A crowd, does: gathers for Eid prayers, where: in Addis Ababa}
    identity:
      - aspect: dress
        expect:
          - men in long robes and caps
          - women in long headscarves
        instead: [people in shorts and vests]
    behavior:
      - use: [muslim-prayer]
        when: [praying, ሶላት, ይሰግዳሉ]
    sources:
      - https://guidetoethiopia.com/index.php/2016/05/27/eid-al-fetir/
      - https://allafrica.com/stories/202107210512.html
  - id: timkat
    topic: festivals
    about: "At Timkat, the Orthodox Epiphany in January, priests carry covered tabots to water under embroidered umbrellas and the crowd is sprinkled."
    names: [Timkat, Timket, Timqat, Epiphany, ጥምቀት, Ketera, ከተራ, የጥምቀት በዓል, 主显节, ティムカット, 팀카트, Тимкат]
    cues:
      - priests carry the ark under umbrellas in January
      - crowds are sprinkled with holy water at a pool
      - a town celebrates the baptism of Christ
      - a religious procession passes on 19 January
      - priests escort the tabots to the water
      - ካህናት ታቦቱን ተሸክመው ወደ ባሕረ ጥምቀቱ ይሄዳሉ
    communities: [Orthodox, Tewahedo]
    when: [tabot, ark, holy water, sprinkle, baptism of Christ, 19 January, January 19, 18 January, pool, Fasilides, Jan Meda, January, ታቦት, ከተራ]
    scene: {who: Crowds, does: celebrate Timkat, where: in Gondar}
    identity:
      - aspect: dress
        expect:
          - a crowd wrapped in white cotton shawls (netela)
          - priests in brocade robes and crowns
          - a person wrapped in a thin white cotton shawl
        instead: [sequinned carnival costumes with feathers]
    context:
      - aspect: object
        names: [Timkat, Timket]
        expect:
          - priests under colourful fringed velvet umbrellas
          - a crowd in white around a stone pool
          - a procession in white shawls with green, yellow and red bunting
        instead: [carnival floats with feathered dancers]
        weight: 2
        when: [clergy, procession, pool, umbrella, tabot, ark, bath, ታቦት, ካህናት]
    behavior:
      - aspect: action
        expect:
          - priests in procession with cloth-wrapped tablets on their heads
          - robed choirs swaying and beating large drums
        instead: [a marching brass band]
        when: [procession, tabot, ark, escort, choir, drum, ታቦት, ታቦቱን]
      - aspect: action
        expect:
          - priests sprinkling or hosing water over a crowd
          - young men leaping into a stone pool ringed by a crowd
        instead: [people throwing coloured powder]
        when: [sprinkle, spray, splash, holy water, plunge, jump, leap, dive, ጠበል, ይረጫሉ]
    sources:
      - http://ghiontravel.com/ethiopian/
  - id: meskel
    topic: festivals
    about: "On the eve of Meskel in late September a tall demera bonfire, decked with yellow daisies, is burned to recall the finding of the True Cross."
    names: [Meskel, Demera, Meskel festival, ደመራ, Finding of the True Cross, Masqal, መስቀል በዓል, የመስቀል በዓል, 马斯卡尔节, マスカル祭, 메스켈, Мескель]
    cues:
      - a giant bonfire is lit in late September
      - crowds celebrate the finding of the cross
      - neighbours build a bonfire topped with a cross
      - people gather on the evening of 26 September
      - ሕዝቡ በመስቀል ዋዜማ ችቦ ይለኩሳል
    when: [bonfire, pyre, True Cross, finding of the cross, 26 September, September 26, 27 September, September 27, late September, daisies, ችቦ]
    unless: [kitfo, meal, Gurage, flower, 11 September, new year]
    communities: [Orthodox, Tewahedo]
    scene: {who: A crowd, does: celebrates Meskel, where: at dusk}
    identity:
      - aspect: dress
        expect:
          - a crowd in white cotton shawls
          - priests and choirs in bright robes with crosses
        instead: [people in winter coats and woolly hats]
        when: [crowd, worshipper, faithful, clergy, choir, deacon, thousands, square, ሕዝቡ, ምእመናን]
    context:
      - aspect: object
        names: [Meskel festival, Demera]
        expect:
          - a tall cone-shaped bonfire surrounded by a crowd
          - a cone of branches with yellow daisies and a cross
        instead: [a burning effigy of a man]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a crowd holding up thin lit tapers
          - robed choirs circling a bonfire with drums
        instead: [people toasting marshmallows]
        when: [candle, taper, choir]
    sources:
      - https://fikirethiopiatours.com/festivals-traditional-events/
  - id: new-year
    topic: festivals
    about: "Enkutatash falls on 11 or 12 September as the rains end. Girls sing with yellow daisies, torches are lit on the eve and families feast."
    names: [Enkutatash, New Year, እንቁጣጣሽ, አዲስ ዓመት, Enqutatash, 恩库塔塔什, エンクタタシュ]
    cues:
      - a family celebrates New Year
      - children sing to welcome the new year
      - New Year's Day at home
      - a family celebrates on 11 September
      - girls go door to door with yellow flowers
      - boys give neighbours paintings for the new year
      - ልጃገረዶች አደይ አበባ ይዘው አበባየሆሽ ይዘፍናሉ
    when: [new year, 11 September, September 11, 12 September, daisies, yellow flowers, adey abeba, abebayehosh, አዲስ ዓመት, አደይ አበባ, አበባየሆሽ]
    unless: [January, December, Fichee, Sidama, Chinese, concert, market, fireworks]
    scene: {who: A family, does: celebrates New Year, where: at home}
    identity:
      - aspect: dress
        expect: [women and girls in white cotton dresses with woven borders]
        instead: [people in party hats and evening wear]
        when: [crowd, girl, sing, ልጃገረዶች]
    context:
      - aspect: object
        names: [Enkutatash]
        expect:
          - bunches of small yellow daisies
          - a clay coffee pot and cups on a grass-strewn floor
          - burning bundles of twigs held as torches
          - children holding out bright paintings of flowers
        instead: [champagne glasses and party hats, a snowy street]
        weight: 2
    behavior:
      - aspect: action
        expect: [girls in white singing and clapping at a doorway with a small drum]
        instead: [carol singers in winter coats]
        when: [sing, song, door to door, abebayehosh, አበባየሆሽ, ይዘፍናሉ]
    sources:
      - http://venture-ethiopia.com/activities/festivals-and-holidays/
  - id: irreecha
    topic: festivals
    about: "Irreecha is the Oromo thanksgiving after the rains, when crowds dip fresh grass and flowers in lakes at Bishoftu and Addis Ababa."
    names: [Irreecha, Irreechaa, Irrecha, ኢሬቻ, Irreessa, Irreechaa Birraa, 伊雷查节]
    cues:
      - Oromo crowds dip green grass in a lake
      - people give thanks at a lake after the rains
      - Oromo elders lead a thanksgiving to the water
      - a crowd carries fresh grass to a lakeshore
      - ummanni marga qabatee gara haroo deema
    communities: [Oromo]
    when: [Oromo, thanksgiving, give thanks, lake, fresh grass, green grass, Bishoftu, Hora, Waaqa, malkaa, marga, galata]
    scene: {who: Crowds, does: celebrate Irreecha, where: in Bishoftu}
    identity:
      - aspect: dress
        expect:
          - white woven clothes with coloured trim
          - "clothes striped in black, red and white"
          - beaded headbands and necklaces with festive dresses
        instead: [sequinned carnival costumes with feathers]
    behavior:
      - aspect: action
        names: [Irreecha, Irreechaa]
        expect:
          - people dipping bunches of green grass into a lake
          - a crowd walking with bunches of fresh grass held high
        instead: [people throwing coloured powder]
    sources:
      - https://testourandcarrent.com/irreecha-festival/
  - id: genna
    topic: festivals
    about: "Orthodox Christmas is on 7 January, with a night service in white shawls, a feast that ends the fast and a hockey-like game."
    names: [Genna, Ganna, Christmas, Lidet, የገና በዓል, Ledet, የገና ዋዜማ, ገናን]
    cues:
      - pilgrims keep a candlelit vigil on 7 January
      - a night service marks the birth of Christ
      - a family celebrates on 7 January
      - worshippers gather on the night of 6 January
    when: [7 January, January 7, 6 January, January 6, birth of Christ, nativity, Beza Kulu, ልደት, የገና, ገና]
    unless: [hockey, game, chewata, market, mall, Santa, shopping, play, hockey, sticks]
    communities: [Orthodox, Tewahedo]
    scene: {who: Worshippers, does: celebrate Genna, where: in Lalibela}
    identity:
      - aspect: dress
        expect:
          - people wrapped in white cotton shawls
          - priests in white robes and turbans
        instead: [people in Santa hats and knitted jumpers]
        when: [praying, crowd, church, pilgrim, vigil, clergy, candle, ምእመናን]
    context:
      - aspect: setting
        expect:
          - a crowd in white holding candles around a church
          - a large tray of spongy flatbread and stews
          - priests chanting in rows on a rock ledge
          - a family in white cotton round a clay coffee pot
        instead: [a snowy street with a sleigh, a roast turkey dinner]
        weight: 2
    sources:
      - http://venture-ethiopia.com/activities/festivals-and-holidays/
  - id: ashenda
    topic: festivals
    about: "In August girls in Tigray and northern Amhara sing and drum from house to house for Ashenda, also called Shadey or Ashendye, with long grass tied at the waist."
    names: [Ashenda, Shadey, Ashendye, አሸንዳ, ሻደይ, አሸንድዬ, Solel, 阿申达节]
    cues:
      - girls with grass skirts sing and drum in August
      - girls in Tigray celebrate after the August fast
      - girls go door to door singing in August
      - young women dress up for the girls' festival
    communities: [Tigrayan, Amhara, Agew]
    when: [August, girls' festival, grass skirt, long grass, Tigray, Mekelle, Sekota, girls sing, Filseta, ልጃገረዶች, ነሐሴ]
    unless: [whip]
    scene: {who: Girls, does: celebrate Ashenda, where: in Mekelle}
    identity:
      - aspect: dress
        names: [Ashenda, Ashendye]
        expect:
          - girls in embroidered cotton dresses and heavy necklaces
          - girls with long green grass tied over their dresses
        instead: [sequinned carnival costumes with feathers]
        weight: 2
    behavior:
      - aspect: action
        expect: [girls singing and clapping in a ring around a drummer]
        instead: [girls dancing ballet on a stage]
        when: [music, dancing]
    sources:
      - https://easygoethiopia.com/ashenda/
      - https://tigpost.co/world/tigray-celebrates-a-festival-amid-its-post-war-happiness
  - id: wedding
    topic: weddings
    about: "Couples often wear a gown and suit, then embroidered capes and woven dress for the melse. Orthodox church weddings add crowns, and Muslim couples hold a nikah."
    names: [ሰርግ, ሠርግ]
    cues:
      - a wedding
      - a bride and groom celebrate with guests
      - a traditional marriage ceremony
      - newlyweds arrive at their reception
      - guests dance around the bridal couple
      - a couple gets married
      - ሙሽሮቹ ከእንግዶች ጋር ይጨፍራሉ
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, reception, bridesmaid, ሙሽራ, ሙሽሮች, ሙሽሪት, ጋብቻ, cidha]
    unless: [Hamar, Omo, anniversary, invitation]
    scene: {who: A couple, does: celebrates a wedding, where: with both families}
    identity:
      - aspect: dress
        expect:
          - a couple in gold-embroidered velvet capes (kaba)
          - a couple in white woven clothes with coloured borders
          - a bride in a white gown among guests in white shawls
          - a bride in a long bright dress and headscarf
        instead: [a bride in a red sari, a couple in kente cloth robes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - guests clapping and dancing with shaking shoulders around a couple
          - a robed priest holding a cross over a crowned couple
          - "singing, clapping guests escorting a bridal couple"
        instead: [a couple slow dancing alone]
        when: [dancing, sing, clergy, escort, clap, ululate, ይጨፍራሉ]
    sources:
      - https://en.wikipedia.org/wiki/Wedding_customs_in_Ethiopia
  - id: funeral
    topic: funerals
    about: "Burial is quick, and the iddir, a neighbourhood burial society, puts up a tent where mourners sit with the family for about three days."
    names: [የቀብር ሥነ ሥርዓት]
    cues:
      - a funeral
      - a funeral procession
      - a coffin is carried to the churchyard
      - relatives weep at a burial
      - a family buries a relative
      - mourners pay their last respects
      - ሐዘንተኞች አስከሬኑን ተከትለው ወደ ቀብር ይሄዳሉ
    when: [funeral, mourn, mourner, burial, bury, bereaved, deceased, grieve, last respects, coffin, wail, casket, grave, ቀብር, አስከሬን, ሬሳ, awwaalcha]
    scene: {who: Mourners, does: gather for a funeral, where: in their neighbourhood}
    identity:
      - aspect: dress
        expect: [mourners with white or black shawls drawn over their heads]
        instead: [mourners in black suits and brimmed hats]
    context:
      - aspect: setting
        expect:
          - mourners on benches under a large tent
          - a coffin or bier draped in bright cloth in a crowd
        instead: [a burning wooden pyre, dancing pallbearers in suits]
        when: [coffin, casket, bier, tent, procession, አስከሬን]
    behavior:
      - aspect: action
        expect:
          - mourners wailing with raised arms or beating their chests
          - a dense crowd in shawls walking behind a coffin
        instead: [dancing pallbearers in suits]
        when: [coffin, wail, weep, cry, lament, አስከሬኑን, ያለቅሳሉ]
    sources:
      - https://www.laymission-comboni.org/post-2/
  - id: traditional-dress
    topic: dress
    about: "White handwoven cotton with coloured borders is the best-known dress. Oromo, Somali, Afar, Harari and southern communities have their own."
    cues:
      - people in traditional dress
      - a woman wears traditional clothes
      - children wear cultural costumes
      - an elder in regional clothing
      - a couple poses in ceremonial dress
      - a family puts on cultural clothes for a holiday
    when: [traditional dress, traditional clothes, traditional attire, cultural clothes, cultural costume, regional clothing, ceremonial dress, national dress, የባህል ልብስ, ባህላዊ ልብስ]
    unless: [Omo, Hamar, Mursi, Suri, Gambela]
    scene: {who: People, does: wear traditional dress, where: on a holiday}
    identity:
      - aspect: dress
        expect:
          - a white cotton dress or tunic with colourful woven borders
          - "white, red and black clothes with beaded headbands"
          - "woven clothes striped in red, yellow and black"
          - a long bright loose dress with a headscarf
        instead: [robes in bright woven geometric blocks (kente), a red checked blanket with a wide bead collar]
        weight: 2
    sources:
      - https://sheganews.com/wedding-dresses-in-ethiopia/
  - id: habesha-kemis
    topic: dress
    about: "The habesha kemis is a long handwoven cotton dress with tibeb borders, usually white and worn with a netela shawl."
    names: [habesha kemis, habesha dress, netela, የሀበሻ ቀሚስ, hager libs, የሐበሻ ቀሚስ, የሀገር ልብስ, ハベシャ・ケミス]
    cues: [a white handwoven dress with embroidered borders, a woman drapes a gauzy white cotton shawl]
    when: [white dress, cotton dress, handwoven dress, embroidered border, woven border, shawl, gauzy, tibeb, ቀሚስ, ነጠላ, ጥበብ]
    unless: [loom, weaver]
    scene: {who: A woman, does: wears a habesha kemis, where: at a family celebration}
    identity:
      - aspect: dress
        names: [habesha kemis, habesha dress, netela]
        expect:
          - a long white cotton dress with colourful embroidered borders
          - a gauzy white shawl with a woven border
        instead: [a silk sari, a bright wax-print dress]
        weight: 2
    sources:
      - https://sheganews.com/wedding-dresses-in-ethiopia/
  - id: traditional-dance
    topic: dance
    about: "Dances differ by region, from the shoulders in Amhara and circles in Tigray to Oromo neck movements, Gurage footwork and Wolaita hips."
    cues:
      - a traditional dance
      - folk dancers perform on stage
      - villagers dance at a celebration
      - children perform a folk dance
      - a troupe dances in regional costume
      - guests dance at a cultural restaurant
      - ተወዛዋዦች ባህላዊ ውዝዋዜ ያቀርባሉ
    when: [traditional dance, folk dance, cultural dance, dancer, troupe, villagers dance, cultural restaurant, Gurage, Wolaita, ውዝዋዜ, ጭፈራ]
    unless: [Omo, Hamar, Mursi, Gambela]
    scene: {who: Dancers, does: perform a traditional dance, where: at a celebration}
    identity:
      - aspect: dress
        expect:
          - dancers in white cotton with colourful woven borders
          - "dancers in clothes striped red, yellow and black"
          - dancers in beaded leather or fur headdresses
        instead: [dancers in grass skirts and carved masks]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers shaking their shoulders with hands on hips
          - dancers shuffling in a circle around a drummer
          - dancers whipping their heads from side to side
          - dancers kicking quickly with hands held together in front
        instead: [couples waltzing in a ballroom, dancers in carved wooden masks]
        weight: 2
    sources:
      - http://www.iaej.co.il/en/?page_id=6901
  - id: eskista
    topic: dance
    about: "Eskista, rooted in the Amhara region, is danced with rapid movements of the shoulders, chest and neck."
    names: [eskista, eskesta, እስክስታ, iskista, 抖肩舞, エスケスタ, 에스키스타, эскиста]
    cues: [dancers shake their shoulders rapidly, two dancers compete in a shoulder dance]
    when: [shoulder, shoulder dance, shimmy, Amhara, Gojjam, Gondar, Wollo, chest, ትከሻ, ይወርዳሉ]
    unless: [bump, carry]
    scene: {who: Two dancers, does: perform eskista, where: at a celebration}
    identity:
      - aspect: dress
        expect:
          - dancers in white cotton clothes with colourful woven borders
          - dancers in green tunics sewn with white buttons
        instead: [dancers in grass skirts]
        when: [performance]
    behavior:
      - aspect: action
        names: [eskista, eskesta]
        expect:
          - dancers shaking their shoulders with hands on hips
          - a dancer jerking the shoulders and chest with necklaces bouncing
        instead: [a belly dancer in a sequinned costume, couples waltzing in a ballroom]
        weight: 2
    sources:
      - https://fetanzena.com/abiyot-kassanesh-vs-melaku-belay/
  - id: traditional-music
    topic: music
    about: "The main instruments are the one-stringed masinko of azmari singers, the krar and begena lyres, the washint flute and the kebero drum."
    names: [azmari, masinko, masenqo, krar, begena, washint, አዝማሪ, ማሲንቆ, ክራር, mesenko, መሰንቆ, በገና, ዋሽንት, マシンコ, kebero player, kebero drummer, play the kebero]
    cues:
      - a musician plays a traditional instrument
      - folk musicians perform
      - a minstrel sings in a tavern
      - an old man plays a lyre
      - a musician bows a one-stringed fiddle
    when: [fiddle, lyre, harp, one-stringed, minstrel, traditional instrument, traditional music, folk musician, flute, በገና, ዋሽንት, ከበሮ]
    unless: [jazz, piano, guitar, eskista]
    scene: {who: Musicians, does: play traditional music, where: in a small club}
    context:
      - aspect: object
        names: [masinko, masenqo, krar]
        expect:
          - a one-stringed bowed fiddle with a diamond-shaped body (masinko)
          - a lyre with two arms and a crossbar (krar)
          - a tall wooden lyre with a box body
          - a bamboo flute or a big two-headed drum being played
        instead: [an acoustic guitar, a wooden xylophone with gourds]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a musician bowing a one-stringed fiddle held upright
          - a musician plucking a lyre held against the body
        instead: [a musician strumming a guitar]
        when: [fiddle, lyre, harp, string, bow, pluck, minstrel, azmari, masinko, masenqo, krar, begena, musicians, ማሲንቆ, ክራር]
    sources:
      - https://greenutopiatour.com/?p=4742
  - id: gebeta
    topic: games
    about: "Gebeta is a sowing game of the mancala family, played with seeds or pebbles in rows of hollows."
    names: [gebeta, gabata, gebeta game, የገበጣ ጨዋታ, ገበጣ, saddeeqa]
    cues:
      - players move seeds around a board of hollows
      - old men play a pebble sowing game
      - two friends play mancala
    when: [seeds, pebbles, hollows, pits, mancala, board game, sowing game, holes, ጠጠር]
    unless: [food, meal, restaurant]
    scene: {who: Two old men, does: play gebeta, where: under a tree}
    context:
      - aspect: object
        names: [gebeta, gabata]
        expect: [two or three rows of hollows holding seeds or pebbles (gebeta)]
        instead: [chess pieces on a chequered board, playing cards on a table]
        weight: 2
    behavior:
      - aspect: action
        expect: [players dropping seeds one by one into rows of hollows]
        instead: [players moving chess pieces]
        when: [play, player, move, drop, sow, teach, ይጫወታሉ]
    sources:
      - https://press.et/herald/?p=24545
  - id: market
    topic: markets
    about: "Open markets sell grain, spices, coffee, baskets and cloth from stalls or the ground. Merkato in Addis Ababa is the largest."
    names: [Merkato, Mercato, መርካቶ]
    cues:
      - people shop at a market
      - a vendor sells spices
      - a busy market day in a town
      - a woman buys vegetables from a stallholder
      - farmers sell grain in the open air
      - a customer haggles at a stall
      - ነጋዴዎች በገበያ ቅመማ ቅመም ይሸጣሉ
    when: [market, marketplace, stall, stallholder, vendor, trader, haggle, bargain, spices, ገበያ, ጉሊት, gabaa]
    unless: [supermarket, stock, livestock, sheep, goat, cattle, camel, fish, mall, flower, phone, electronics, khat, scrap, recycling]
    scene: {who: Shoppers, does: buy food, where: at a market}
    context:
      - aspect: setting
        expect:
          - open sacks of grain and red spices
          - vendors under umbrellas with produce on ground sheets
          - stalls of woven baskets and white cloth
          - packed lanes of tin-roofed stalls with porters carrying huge loads
        instead: [vendors selling from boats, supermarket aisles with trolleys]
        weight: 2
    sources:
      - https://addisfortune.news/weyeyet-carriage
  - id: street-signs
    topic: signs
    about: "Signs are in Ge'ez script, often with English. Afaan Oromo, Somali and several other languages use Latin letters."
    cues:
      - a city street with shops
      - shop signs on a busy road
      - a row of storefronts
      - pedestrians pass stores downtown
      - a kiosk with its sign
      - a small town's main street
    when: [sign, signboard, storefront, shops, street, kiosk, billboard, downtown, ሱቅ, ሱቆች, ማስታወቂያ]
    unless: [Oromia, Oromo, Somali, Jijiga, Afar, Sidama, Adama, Jimma, Bishoftu, Nekemte, Shashemene, Hawassa, Semera, Gambela]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - shop signs in looped Ethiopic letters (Ge'ez script)
          - shop signs in both Ethiopic and Latin letters
        instead: [signs in Chinese characters, signs in Devanagari script]
        weight: 2
    sources:
      - https://avagupress.com/tag/ethiopia/
  - id: traditional-house
    topic: homes
    about: "Rural homes include round thatched gojo, stone houses in Tigray, woven bamboo houses in the south and portable domes in the lowlands. Many now have metal roofs."
    names: [tukul, gojo bet, ጎጆ ቤት]
    cues:
      - a traditional house
      - a family home in a village
      - a farmhouse in the countryside
      - huts in a rural compound
      - an old home in the highlands
      - a family outside their village house
    when: [hut, traditional house, village house, farmhouse, thatch, thatched, compound, homestead, family home, old home, ጎጆ, መንደር]
    unless: [kitchen, bedroom, living room, indoors, interior, inside]
    scene: {where: A traditional house in the countryside}
    context:
      - aspect: setting
        names: [tukul, gojo bet]
        expect:
          - a round house with a conical thatched roof (tukul)
          - a stone farmhouse with a flat roof
          - a tall beehive-shaped house of woven bamboo
          - a mud-plastered house with a corrugated metal roof
        instead: [a suburban house with a lawn and garage]
        weight: 2
    sources:
      - https://www.exploring-africa.com/en/ethiopia/dorze-people/dorze-villages
  - id: city-transport
    topic: everyday
    about: "Townspeople ride shared minibuses, blue and white in Addis Ababa, three-wheeled bajaj, buses and the capital's light rail."
    names: [bajaj, minibus taxi, ባጃጅ]
    cues:
      - people commute to work
      - passengers board public transport
      - rush hour traffic in the city
      - commuters queue for a shared taxi
      - a conductor calls out to passengers
    when: [commute, commuter, minibus, taxi, public transport, rush hour, conductor, weyala, light rail, tuk-tuk, passenger, ታክሲ, ወያላ]
    unless: [airport, plane, bicycle, walk, horse, boat, motorbike, platform, railway, ticket office, hyena, hiena, ጅብ, 鬣狗, headlights of a bajaj, faros de un bajaj]
    scene: {who: Commuters, does: travel to work, where: in Addis Ababa}
    context:
      - aspect: object
        expect:
          - blue and white minibus taxis
          - small blue three-wheeled taxis
          - a green and white light rail train
          - passengers packed inside a minibus with a young conductor at the door
        instead: [an underground metro platform, a street full of yellow cabs]
    sources:
      - https://www.europeandestinations.com/Cms/12550
  - id: genfo
    topic: family
    about: "Relatives visit a new mother with gifts and eat genfo, a stiff porridge with a well of spiced butter, called marqaa in Oromo and ga'at in Tigrinya."
    names: [genfo, marqaa, ገንፎ, ga'at, marqa, ጋዓት]
    cues:
      - stiff porridge is served with a well of spiced butter
      - women make porridge for a new mother
      - relatives eat porridge to celebrate a birth
      - women share porridge before a baby is due
    when: [porridge, new mother, well of butter, barley, postpartum, birth, baby is due, አራስ, ቅቤ]
    scene: {who: Relatives, does: share genfo with a new mother, where: at home}
    context:
      - aspect: food
        names: [genfo, marqaa]
        expect: [a mound of stiff porridge with a well of red butter]
        instead: [a frosted cake, a bowl of cereal with milk]
        weight: 2
    sources:
      - https://www.ethube.com/best-ethiopian-cuisine-food/
  - id: lalibela
    topic: landmarks
    about: Lalibela's eleven medieval churches were cut down into the rock. Bete Giyorgis is shaped like a cross.
    names: [Lalibela church, Lalibela churches, churches of Lalibela, Bete Giyorgis, Bet Giyorgis, ቤተ ጊዮርጊስ, Church of Saint George Lalibela, የላሊበላ ውቅር አብያተ ክርስቲያናት, 拉利贝拉岩石教堂, ラリベラの岩窟教会群, 랄리벨라 암굴 교회, церкви Лалибэлы, iglesias de Lalibela]
    cues:
      - a cross-shaped church is carved into the ground
      - pilgrims visit rock-hewn churches
    when: [rock-hewn, rock church, cross-shaped, monolithic, carved into the ground, Lalibela, Saint George, ውቅር]
    unless: [Tigray, Gheralta]
    scene: {where: The churches of Lalibela in the morning}
    context:
      - aspect: setting
        names: [Bete Giyorgis, churches of Lalibela]
        expect:
          - a cross-shaped church carved down into a rock pit
          - a church cut from solid reddish rock
        instead: [a Gothic cathedral with spires, a white wooden chapel]
        weight: 2
    sources:
      - https://mom.girlstalkinsmack.com/travel/ethiopia---eat,-pray,-love-(part-2).aspx
  - id: fasika
    topic: festivals
    about: "Orthodox Easter follows a long fast, with a night vigil and then a feast of chicken or mutton stew."
    names: [Fasika, Easter, ፋሲካ, Tinsae, ትንሣኤ, Fasika Easter]
    cues:
      - a family breaks the long Lenten fast
      - a midnight vigil for the resurrection
      - a family feasts after 55 days of fasting
      - worshippers keep vigil on the night before Easter
    when: [resurrection, Lent, Lenten, 55 days, fifty-five, break the fast, long fast, vigil, ትንሣኤ, ትንሳኤ, ሁዳዴ]
    unless: [market, Good Friday, Palm Sunday, before Easter Sunday, Sunday before Easter, Ramadan, Muslim]
    communities: [Orthodox, Tewahedo]
    scene: {who: A family, does: celebrates Fasika, where: in Addis Ababa}
    identity:
      - aspect: dress
        expect: [people in white cotton dresses and shawls with woven borders]
        instead: [children in bunny ears]
        when: [praying, crowd, church, vigil, candle, midnight]
    context:
      - aspect: object
        expect:
          - worshippers in white shawls holding candles
          - a shared tray of spongy flatbread and stews
          - a pot of dark red chicken stew with eggs
        instead: [chocolate eggs and bunnies]
    sources:
      - https://www.getatoursethiopia.com/holidays/other-main-holidays
  - id: adwa-day
    topic: festivals
    about: "On 2 March crowds, veterans and horsemen mark the 1896 victory at Adwa."
    names: [Adwa Victory Day, Adwa Day, Victory of Adwa, Adwa celebration, የአድዋ ድል, የዓድዋ ድል, 阿杜瓦胜利日]
    cues:
      - crowds mark the 1896 victory on 2 March
      - patriots parade with shields at Menelik's statue
      - people celebrate the victory over Italy
      - horsemen parade on 2 March
    when: [Adwa, '1896', 2 March, March 2, Menelik, patriot, victory over Italy, veteran, አድዋ, ዓድዋ, አርበኞች]
    scene: {who: Crowds, does: mark Adwa Victory Day, where: in a square}
    identity:
      - aspect: dress
        expect:
          - people in warrior capes with round shields and spears
          - old veterans in uniforms with medals and mane headdresses
        instead: [soldiers in tall bearskin hats]
        when: [crowd, patriot, veteran, warrior, አርበኞች]
    context:
      - aspect: object
        expect: ["green, yellow and red flags or sashes"]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect:
          - men brandishing spears and shields while chanting
          - riders parading on horses decked with tassels
        instead: [tanks rolling past a stand]
        when: [procession, warrior, rider, horseman, chant, boast, spear, ፉከራ]
    sources:
      - https://press.et/herald/?p=30956
  - id: handwashing
    topic: etiquette
    about: Before a meal water is brought in a jug and poured over each diner's hands into a basin.
    cues:
      - a child pours water over guests' hands before dinner
      - washing hands with a jug and basin before eating
      - a host brings water for guests' hands
      - a waiter helps diners wash before eating
    when: [wash hands, wash their hands, wash before, handwashing, rinse, jug, pitcher, basin, pour water, ማስታጠቢያ, ያስታጥባል, ታስታጥባለች]
    unless: [sink, tap, bathroom, hospital]
    scene: {who: A girl, does: helps guests wash their hands, where: before a meal}
    behavior:
      - aspect: action
        expect: [water poured from a jug over hands into a basin]
        instead: [a person washing at a kitchen tap]
    sources:
      - https://www.sbs.com.au/food/article/2013/05/08/utensils-ethiopian
  - id: priests-blessing
    topic: religion
    about: "An Orthodox priest blesses people with a hand cross, which they touch with the forehead and kiss."
    cues:
      - a priest blesses a passer-by with his cross
      - a woman kisses a priest's hand cross
      - a believer greets a priest
      - a child asks a priest for a blessing
    when: [bless, blessing, kiss, hand cross, forehead, benediction, ይባርካሉ, መሳለም, ትሳለማለች, ቡራኬ]
    unless: [Catholic, pastor, wedding, bread, holy water, baby]
    communities: [Orthodox, Tewahedo]
    scene: {who: A woman, does: asks a priest's blessing, where: outside a church}
    identity:
      - aspect: role
        expect: [a priest in a turban or round cap with a cloak]
        instead: [a priest in a black suit and white collar]
    behavior:
      - aspect: action
        expect: [a person bowing to kiss a cross in a priest's hand, a priest touching a hand cross to a bowed forehead]
        instead: [a priest in a business suit shaking hands]
    sources:
      - https://www.dw.com/pt-002/oito-migrantes-et%C3%ADopes-mortos-e-12-desaparecidos-ao-largo-do-djibuti/a-55159265
      - https://issuu.com/eskio/docs/religious_costumes
  - id: shiro
    topic: food
    about: "Shiro is a smooth spiced chickpea stew, eaten daily and on fasting days."
    names: [shiro, shiro wat, ሽሮ, ሽሮ ወጥ, シュロ]
    cues:
      - chickpea stew bubbling in a clay pot
      - ladling smooth chickpea stew onto flatbread
    when: [chickpea, bubbling, pea flour, smooth stew, clay pot, fasting stew, tegabino, ተጋቢኖ]
    unless: [coffee, Shiro Meda, Shiromeda, ሽሮ ሜዳ]
    scene: {who: A woman, does: serves shiro, where: at home}
    context:
      - aspect: food
        names: [shiro wat, shiro stew, shiro wot, tegabino]
        expect: [smooth orange stew in a clay pot or on spongy flatbread (shiro)]
        instead: [a bowl of noodles]
    sources:
      - https://www.ethube.com/best-ethiopian-cuisine-food/
  - id: condolence-visit
    topic: funerals
    about: "For about three days after a burial, neighbours sit with the bereaved at home or in a tent put up by the iddir, their burial society."
    names: [lekso bet, ለቅሶ ቤት, lekso, leqso, ለቅሶ]
    cues:
      - visitors sit with the bereaved
      - a neighbour pays a condolence call
      - mourners comfort a grieving family
      - neighbours sit in a mourning tent
      - women bring food to a house in mourning
      - ጎረቤቶች በድንኳን ውስጥ ሐዘንተኞችን ያጽናናሉ
      - neighbours gather at the house for three days after a death
    when: [condolence, bereaved, comfort, console, tent, iddir, idir, house in mourning, sit with, grieving, third day, ድንኳን, እድር, ሐዘን, die, death, three days, support]
    scene: {who: Neighbours, does: offer condolences, where: at a home}
    identity:
      - aspect: dress
        expect: [women with white or black shawls over their heads]
        instead: [mourners in black suits and brimmed hats]
        when: [woman]
      - aspect: dress
        expect: [mourners in black or wrapped in white cotton shawls]
        instead: [mourners in brimmed hats and veils]
    behavior:
      - aspect: action
        expect:
          - mourners sitting silently in rows on benches or mats
          - mourners wailing and embracing at a tent
        instead: [guests standing with drinks at a buffet]
        when: [sit, condolence, comfort, console, tent, visit, wail, weep, ድንኳን]
    sources:
      - https://www.laymission-comboni.org/post-2/
      - https://thefuneralmarket.com/funerals-customs-around-the-world/ethiopia
  - id: bull-jumping
    topic: family
    about: "A Hamar youth of the Omo Valley comes of age by running over a row of cattle, while his women relatives dance with bells and horns."
    names: [bull jumping, ukuli bula, bull leaping, ukuli, 跳牛, 牛跳び]
    cues:
      - a Hamar youth comes of age
      - a young man runs across the backs of cattle
      - a youth leaps over bulls to become a man
      - Hamar relatives celebrate a boy's initiation
    communities: [Hamar, Hamer]
    when: [bull, cattle, backs of, Hamar, Hamer, Turmi, initiation, coming of age, comes of age, ሐመር, ከብት ዝላይ]
    unless: [plough, market]
    scene: {who: A young man, does: takes part in bull jumping, where: near Turmi}
    identity:
      - aspect: dress
        expect: [women in beaded goat hides with metal neck rings and bells]
        instead: [a red checked blanket with a wide bead collar]
        when: [woman, sister]
    behavior:
      - aspect: action
        names: [ukuli bula]
        expect:
          - a person running over the backs of lined-up cattle
          - women with leg bells and horns dancing near cattle
        instead: [a matador with a cape]
    sources:
      - https://alexgirma.com/hammer-village
  - id: buhe
    topic: festivals
    about: "Around 19 August, for the Transfiguration, boys go from house to house singing Hoya Hoye for bread. Whips are cracked and twig torches lit."
    names: [Buhe, ቡሄ, Hoya Hoye, ሆያ ሆዬ]
    cues:
      - boys sing door to door in August
      - boys sing to neighbours for bread
      - shepherd boys crack whips on 19 August
      - boys beat sticks on the ground and chant
    communities: [Orthodox, Tewahedo]
    when: [whip, 19 August, August 19, August, boys sing, Transfiguration, Debre Tabor, mulmul, sticks, ጅራፍ, ሙልሙል, ደብረ ታቦር]
    unless: [girls]
    scene: {who: Boys, does: mark Buhe, where: in a lane}
    behavior:
      - aspect: action
        expect:
          - boys chanting at a door and beating long sticks on the ground
          - boys cracking long plaited whips
          - people holding burning bundles of twigs
        instead: [children in Halloween costumes]
    sources:
      - http://www.awazetours.com/Visit-Ethiopia/Ethiopian-Festivals/Other_Events.html
  - id: hosanna
    topic: religion
    about: On Palm Sunday worshippers wear plaited palm.
    names: [Palm Sunday, Hosaena, ሆሳዕና, Hosaina, ሆሣዕና]
    cues:
      - worshippers gather on the Sunday before Easter
      - children plait palm leaves into rings
      - churchgoers wear palm headbands
      - a priest hands out palm fronds
    when: [palm, frond, Sunday before Easter, plait, headband, Hosanna, ዘንባባ]
    unless: [town, Hadiya]
    communities: [Orthodox, Tewahedo]
    scene: {who: Children, does: mark Palm Sunday, where: at church}
    identity:
      - aspect: dress
        expect: [people in white shawls with palm-leaf headbands]
        instead: [children in bunny ears]
        when: [wear, headband, head, worshipper, churchgoer, children, crowd]
    context:
      - aspect: object
        expect: [palm leaves plaited into crosses and rings]
        instead: [bunches of pussy willow]
    sources:
      - https://www.getatoursethiopia.com/holidays/other-main-holidays
  - id: melse
    topic: weddings
    about: "A day or more after the wedding the bride's parents host a second feast, at which the couple commonly wear woven dress and embroidered capes."
    names: [melse, melsi, የመልስ ግብዣ]
    cues:
      - the bride's family hosts the newlyweds days later
      - newlyweds return to the bride's parents for a feast
      - a couple attends their second wedding celebration
      - newlyweds wear embroidered capes
    when: [second wedding, second feast, second celebration, days later, day after, return, cape, kaba, bride's parents host, መልስ, ካባ]
    scene: {who: Newlyweds, does: attend their melse, where: in a hall}
    identity:
      - aspect: dress
        names: [kaba cape, kaba cloak, የሙሽራ ካባ]
        expect:
          - a person in a gold-embroidered velvet cape (kaba)
          - a couple in gold-embroidered velvet capes
          - a couple in white woven clothes with coloured borders
        instead: [a bride in a red sari, a couple in kente cloth robes]
    behavior:
      - aspect: action
        expect:
          - guests dancing with shaking shoulders around a couple
          - guests clapping and shuffling in a circle around a drummer
        instead: [a couple slow dancing alone]
        when: [dancing]
    sources:
      - https://addisblog.typepad.com/luoma_addis_blog/2007/10/getting-married.html?cid=87589218
  - id: fichee
    topic: festivals
    about: "The Sidama new year, on a date set by their astronomers, brings a shared enset dish, children's house visits and mass singing in the open."
    names: [Fichee, Chambalaalla, Fichee-Chambalaalla, ፍቼ ጫምባላላ, ጨምበላላ]
    cues:
      - the Sidama welcome their new year
      - Sidama elders lead the new year chant
      - Sidama children visit neighbours at new year
      - a Sidama family shares the new year dish
    communities: [Sidama]
    when: [Sidama, Sidaama, Hawassa, gudumale, qeexaala, ሲዳማ]
    unless: [coffee, fish]
    scene: {who: Elders, does: mark Fichee, where: in Hawassa}
    identity:
      - aspect: dress
        expect: ['people in striped or white woven wraps, some holding staffs']
        instead: [people in party hats and evening wear]
    behavior:
      - aspect: action
        names: [Fichee-Chambalaalla]
        expect:
          - rows of men chanting and dancing with raised staffs or spears
          - people sharing food by hand from a wide clay bowl
        instead: [champagne glasses and party hats]
        when: [dancing, sing, chant, eating]
    sources:
      - https://en.wikipedia.org/wiki/Fichee-Chambalaalla
  - id: baking-injera
    topic: food
    about: "Injera batter is poured in a spiral on a wide clay or electric griddle, then covered with a lid and baked on one side."
    names: [mitad, ምጣድ, baking injera, making injera, bake injera, እንጀራ ትጋግራለች, mogogo, በምጣድ, ከምጣድ, እንጀራ ስትጋግር, እንጀራ እየጋገረች, እንጀራ መጋገር, እንጀራ ሲጋገር]
    cues:
      - a cook pours teff batter on a griddle
      - a woman bakes spongy flatbread on a clay griddle
    when: [batter, griddle, spiral, bake, teff, lid, clay plate, ሊጥ, ትጋግራለች, መጋገር]
    scene: {who: A woman, does: bakes on a mitad, where: at home}
    context:
      - aspect: object
        names: [mitad]
        expect:
          - a wide round flat griddle with a conical lid (mitad)
          - a wide thin flatbread full of tiny holes on a griddle
        instead: [a loaf in an oven]
    behavior:
      - aspect: action
        expect: [a cook pouring batter in a spiral onto a wide griddle, a cook covering the griddle with a large lid, a cook lifting a wide flatbread off a griddle on a straw mat]
        when: [pour, bake, make, cook, lift, cover, batter, ትጋግራለች, ስትጋግር, እየጋገረች, መጋገር, ሊጥ]
    sources:
      - https://www.sbs.com.au/food/article/2013/05/08/utensils-ethiopian
  - id: tere-siga
    topic: food
    about: Raw beef is cut at table on feast days.
    names: [tere siga, tire siga, ጥሬ ሥጋ, ቁርጥ ሥጋ, ጥሬ ስጋ, kurt siga]
    cues:
      - friends share raw beef at a butcher's
      - guests cut strips of raw beef at a feast
    when: [raw beef, raw meat, butcher, slab, strips, awaze, ሥጋ ቤት, ስጋ ቤት, ቁርጥ]
    unless: [minced, hyena]
    scene: {who: Friends, does: eat tere siga, where: at a butcher's}
    context:
      - aspect: food
        names: [tere siga, tire siga]
        expect: [chunks of raw red meat with chilli dip (tere siga)]
        instead: [a grilled steak]
    behavior:
      - aspect: eating
        expect: [diners cutting bites of raw meat held in the hand]
        instead: [a person grilling steaks]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, cut, slice, ይበላሉ]
    sources:
      - https://assets.atlasobscura.com/foods/tere-siga
  - id: shimgilina
    topic: weddings
    about: "A suitor sends respected elders, the shimagile, to ask the woman's parents for their consent."
    names: [shimgilina, ሽምግልና]
    cues:
      - elders ask a family for their daughter's hand
      - a suitor sends elders to the bride's parents
      - a family receives a formal marriage request
      - elders negotiate a marriage between two families
    when: [elders, daughter's hand, ask for her hand, suitor, consent, marriage request, proposal, emissary, negotiate, ሽማግሌዎች, ሽማግሌ, shimagile, shimagle]
    unless: [dispute, conflict, ring, restaurant]
    scene: {who: Elders, does: ask a family for their daughter's hand, where: at her parents' home}
    identity:
      - aspect: dress
        expect:
          - older men with white cotton shawls over their suits
          - older men in formal suits or white cotton clothes
        instead: [young men in tuxedos]
    behavior:
      - aspect: action
        expect:
          - a row of elders standing before a seated family
          - elders seated in two facing rows in a living room
        instead: [a man kneeling with a ring box]
        weight: 2
    sources:
      - https://mg.co.za/article/2008-06-20-atachi-gets-her-man/
  - id: tilosh
    topic: weddings
    about: "Shortly before the wedding the groom's party presents clothes and jewellery, which the bride's family belittles in jest."
    names: [tilosh, telosh, ጥሎሽ]
    cues:
      - the groom's family brings gifts for the bride
      - groomsmen present clothes and jewellery before the wedding
      - the bride's relatives inspect the groom's gifts
      - best men praise the bridal gifts
    when: [gift, jewellery, jewelry, clothes, suitcase, dowry, present, belittle, trousseau, ስጦታ, ሚዜዎች]
    scene: {who: Groomsmen, does: present the tilosh, where: at the bride's home}
    behavior:
      - aspect: action
        expect: [men holding up dresses and jewellery before seated relatives]
        instead: [a man kneeling with a ring box]
    sources:
      - https://addisblog.typepad.com/luoma_addis_blog/2007/10/getting-married.html?cid=87589218
  - id: fetching-the-bride
    topic: weddings
    about: "The groom and his best men come to the bride's home with singing and clapping, and bring her out through the crowd."
    names: [አናስገባም ሰርገኛ]
    cues:
      - a groom fetches his bride from her home
      - the bride's relatives block the groom at the door
      - groomsmen sing outside the bride's house
      - a groom arrives at the bride's family home
    when: [fetch, block, door, doorway, gate, bride's house, bride's home, collect, pick up, force their way, perfume, አናስገባም, ሚዜዎች]
    scene: {who: A groom, does: fetches his bride, where: from her parents' house}
    behavior:
      - aspect: action
        expect:
          - men in suits singing and clapping at a crowded doorway
          - a bridal couple leaving a house among clapping relatives
        instead: [a bride walking down a church aisle]
        weight: 2
    sources:
      - http://ruth-thesilvergapyears.blogspot.com/2008/06/weddings.html
  - id: teklil
    topic: weddings
    about: In the Orthodox marriage sacrament the couple are robed and crowned before the priest.
    names: [teklil, ተክሊል, Orthodox wedding, ሥርዓተ ተክሊል, orthodoxe Hochzeit, mariage orthodoxe, boda ortodoxa, 东正教婚礼]
    cues:
      - a priest crowns a bride and groom
      - a couple marries in an Orthodox church
      - newlyweds take communion in crowns
      - a church choir escorts the crowned couple
    communities: [Orthodox, Tewahedo]
    when: [crown, Orthodox, church, priest, communion, sacrament, deacon, ቁርባን, አክሊል, ቤተ ክርስቲያን]
    scene: {who: A couple, does: marries in a teklil ceremony, where: at church}
    identity:
      - aspect: dress
        names: [teklil]
        expect: [a couple in embroidered capes and tall crowns (teklil)]
        instead: [a bride in a strapless gown]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a priest setting crowns on a bride and groom
          - a robed choir drumming and clapping around a crowned couple
        instead: [a couple kissing at an altar]
        when: [crown, choir, clergy]
    sources:
      - https://en.wikipedia.org/wiki/Wedding_customs_in_Ethiopia
  - id: christening
    topic: family
    about: "Orthodox families have boys baptised on the fortieth day and girls on the eightieth, then hold a feast."
    names: [kristina ceremony, ክርስትና ማንሳት]
    cues:
      - a family has their baby christened
      - a priest baptises a baby
      - a baby is brought to church at forty days
      - a godmother holds a baby at the baptism
    when: [christen, baptise, baptize, baptism, fortieth day, forty days, eightieth day, eighty days, godmother, godfather, font, ክርስትና]
    unless: [Protestant, Pentecostal, Catholic, adult, Timkat]
    communities: [Orthodox, Tewahedo]
    scene: {who: A family, does: has their baby baptised, where: at church}
    identity:
      - aspect: dress
        expect: [women wrapped in thin white cotton shawls]
        instead: [guests in suits and brimmed hats]
        when: [mother, woman]
    behavior:
      - aspect: action
        expect:
          - a priest holding a hand cross over a baby
          - a priest dipping a baby in a basin
        instead: [an adult being immersed in a river]
        weight: 2
    sources:
      - https://mhteotc.org/baptism
  - id: holiday-bread
    topic: dining
    about: "A very large round loaf, difo dabo, is baked in leaves for holidays and birthdays and cut by the eldest or a priest after a blessing."
    names: [difo dabo, defo dabo, ድፎ ዳቦ, himbasha, ambasha, ambasha bread, ሕምባሻ, አምባሻ]
    cues:
      - the father blesses and cuts the holiday bread
      - an elder cuts a large round loaf
      - a woman bakes festive bread in leaves
      - a priest blesses the family's feast loaf
    when: [loaf, bread, round bread, banana leaves, enset leaves, cut the bread, ዳቦ, ይቆርሳሉ]
    unless: [flatbread, spongy, boys, sandwich]
    scene: {who: A grandfather, does: cuts the holiday bread, where: at home}
    context:
      - aspect: food
        names: [difo dabo, defo dabo]
        expect:
          - a very large round loaf on a tray or basket
          - dough wrapped in big green leaves
        instead: [sliced sandwich bread, a long baguette]
        weight: 2
    behavior:
      - aspect: action
        expect: [an elder cutting a huge round loaf into wedges]
        instead: [a child blowing out candles]
        when: [cut, slice, break, bless, ይቆርሳሉ]
    sources:
      - https://travelagents10.com/ET/Addis-Ababa/444054439396167/Harla-Expeditions
  - id: iftar
    topic: festivals
    about: "Muslims break the Ramadan fast with dates, soup and sambusa, at home or at mass street iftars."
    names: [iftar, ኢፍጣር, አፍጥር]
    cues:
      - a Muslim family breaks the Ramadan fast
      - neighbours share the sunset meal in Ramadan
      - thousands break their fast on a city street
      - Muslims eat dates at sunset after fasting
    when: [Ramadan, break their fast, break the fast, dates, sambusa, sunset meal, ረመዳን, ያፈጥራሉ, ቴምር]
    unless: [Easter, Lent, Fasika, Orthodox]
    communities: [Muslim]
    scene: {who: A family, does: gathers for iftar, where: in Dire Dawa}
    context:
      - aspect: food
        expect: [dates with triangular fried pastries and bowls of soup]
        instead: [glasses of wine and beer]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people seated on mats eating from shared dishes by hand]
        instead: [people eating with knives and forks]
        when: [eating, break]
    sources:
      - https://guidetoethiopia.com/index.php/2016/05/27/eid-al-fetir/
  - id: good-friday
    topic: religion
    about: "On Siklet, Good Friday, Orthodox worshippers fast and spend the day at church in repeated prostrations."
    names: [Siklet, Good Friday, ስቅለት, sigdet]
    cues:
      - worshippers prostrate all day in Holy Week
      - the faithful mark the crucifixion
      - churchgoers bow to the ground before Easter
      - a priest taps penitents with leafy twigs
    when: [prostrate, prostration, crucifixion, Holy Week, bow to the ground, penitent, twigs, ስግደት, ሕማማት, ይሰግዳሉ]
    unless: [Catholic, Protestant, Muslim, mosque]
    communities: [Orthodox, Tewahedo]
    scene: {who: Worshippers, does: mark Siklet, where: in a churchyard}
    identity:
      - aspect: dress
        expect: [worshippers wrapped in thin white cotton shawls]
        instead: [penitents in tall pointed hoods]
    behavior:
      - aspect: action
        expect:
          - worshippers in white standing in a churchyard
          - worshippers in white kneeling with foreheads on the ground
    sources:
      - https://borkena.com/2021/05/01/siklet-orthodox-good-friday-celebrated-in-ethiopia/
      - http://www.mppcmission.org/trips/ethiopia/2007apr/day2.htm
  - id: saints-day
    topic: religion
    about: "On a church's annual feast its tabot is carried round under umbrellas. Kulubi Gabriel, Gishen and Hidar Tsion at Aksum draw great pilgrimages."
    names: [Kulubi, Hidar Tsion, Gishen Mariam, ንግሥ, ቁልቢ, ኅዳር ጽዮን, ግሸን]
    cues:
      - pilgrims gather for a saint's feast day
      - priests carry the tabot around a church
      - pilgrims bring umbrellas to fulfil a vow
      - a parish celebrates its patron saint
    when: [saint, patron, feast day, Gabriel, Mariam, Saint Mary, Saint Michael, vow, tabot, pilgrimage, annual feast, ታቦት, ስለት, ገብርኤል]
    unless: [Timkat, Muslim, Sheikh]
    communities: [Orthodox, Tewahedo]
    scene: {who: Pilgrims, does: keep Saint Gabriel's feast, where: at Kulubi}
    identity:
      - aspect: dress
        expect:
          - a crowd in white cotton shawls
          - priests in brocade robes among people in white shawls
        instead: [penitents in tall pointed hoods]
    context:
      - aspect: object
        expect: [colourful fringed velvet umbrellas above a crowd at a church]
        instead: [a statue carried on a float]
        weight: 2
        when: [procession, clergy, umbrella, tabot, vow, ታቦት]
    behavior:
      - aspect: action
        expect: [priests in procession with cloth-wrapped tablets on their heads]
        instead: [men carrying a statue on their shoulders]
        when: [tabot, ark, procession, circle the church, ታቦት]
    sources:
      - http://www.awazetours.com/Visit-Ethiopia/Ethiopian-Festivals/Other_Events.html
  - id: gadaa
    topic: etiquette
    about: "Oromo Gadaa councils meet under a sycamore to make laws, settle disputes and hand on power every eight years."
    names: [Gadaa, Abba Gadaa, Abba Gada, Gada system, Gumi Gayo, Abbaa Gadaa, sirna Gadaa, አባ ገዳ]
    cues:
      - Oromo elders hold an assembly under a tree
      - Borana leaders hand over power after eight years
      - Oromo elders settle a dispute
      - Oromo elders bless a gathering
    communities: [Oromo, Borana]
    when: [Oromo elders, Borana, Guji, assembly, council, sycamore, odaa, eight years, hand over power, dispute, jaarsa, ገዳ]
    scene: {who: Elders, does: hold a Gadaa assembly, where: in Borana}
    identity:
      - aspect: dress
        expect:
          - elders in turbans and white woven wraps holding staffs
          - "elders in black, red and white cloth"
        instead: [a red checked blanket with a wide bead collar]
        weight: 2
    behavior:
      - aspect: action
        expect: [elders seated in a circle under a huge spreading tree]
        instead: [delegates at a conference table]
        when: [assembly, council, tree, sycamore, meet, dispute, gather, debate, odaa]
    sources:
      - https://participedia.net/method/the-gadaa-system-of-the-oromo-people
  - id: genna-hockey
    topic: games
    about: "At Christmas, highland teams play a field game with curved sticks and a wooden ball."
    names: [yegenna chewata, genna chewata, genna game, genna hockey, የገና ጨዋታ]
    cues:
      - villagers play hockey at Christmas
      - shepherds hit a wooden ball with curved sticks
      - young men play the traditional Christmas game
    when: [hockey, curved sticks, wooden ball, Christmas game, stick and ball, ball, ሩር, ጨዋታ]
    unless: [football, soccer, basketball, volleyball]
    scene: {who: Young men, does: play yegenna chewata, where: in a highland field}
    behavior:
      - aspect: action
        names: [yegenna chewata]
        expect: [players chasing a ball with rough curved sticks in a field, youths in cotton wraps holding rough curved sticks in a field]
        instead: [ice hockey players in helmets]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Gena
  - id: horse-games
    topic: games
    about: "On holidays riders on tasselled horses race and play gugs, throwing sticks at an opponent with a shield."
    names: [yeferas guks, feres gugs, gugs, ጉግስ, የፈረስ ጉግስ, gugsi]
    cues:
      - horsemen throw sticks at shields in a festival game
      - riders race decorated horses on a holiday
    when: [horseman, horseback, horse, rider, javelin, throw sticks, gallop, joust, ፈረስ, ፈረሰኞች]
    unless: [cart, Adwa]
    scene: {who: Riders, does: play feres gugs, where: on a holiday}
    context:
      - aspect: object
        expect: [horses decked with bright tassels and woven saddle cloths]
        instead: [jockeys in racing helmets, cowboys at a rodeo]
        weight: 2
    behavior:
      - aspect: action
        names: [feres gugs, yeferas guks]
        expect: [galloping riders throwing sticks at riders with round shields]
        instead: [jockeys racing on a track]
        when: [throw, spear, javelin, shield, chase, game, play, gugs, guks, joust, ጉግስ]
    sources:
      - http://allafrica.com/stories/201701100577.html
  - id: great-run
    topic: games
    about: Each November tens of thousands run and dance ten kilometres through Addis Ababa in the year's matching T-shirt.
    names: [Great Ethiopian Run, ታላቁ ሩጫ]
    cues:
      - thousands join the capital's mass road race
      - a huge crowd runs a city fun run
    when: [road race, fun run, mass run, 10k, 10 km, ten kilometres, thousands of runners, runners, matching T-shirts, ሩጫ]
    unless: [train, track, forest, Entoto]
    scene: {who: Runners, does: join the annual mass road race, where: in Addis Ababa}
    identity:
      - aspect: dress
        expect: ["a dense crowd of runners in matching green, yellow or red shirts", 'runners in matching green, yellow and red race shirts']
        instead: [a few runners in assorted sports kit]
    sources:
      - https://2nacheki.tv/more-than-25000-africans-gather-in-addis-ababa-for-the-21st-great-ethiopian-run/
  - id: ploughing
    topic: everyday
    about: Highland farmers till with a pair of oxen and a wooden maresha plough.
    names: [maresha, ማረሻ]
    cues:
      - a farmer ploughs his field
      - a highland farmer prepares land for teff
      - a farmer drives oxen across a field
      - a boy learns to plough
      - ገበሬው በጥንድ በሬ መሬቱን ያርሳል
    when: [plough, plow, oxen, ox, till, furrow, በሬ, ገበሬ, ያርሳል, እርሻ]
    unless: [tractor, machine, thresh, harvest]
    scene: {who: A farmer, does: ploughs his field, where: in the highlands}
    behavior:
      - aspect: action
        names: [maresha]
        expect: [a farmer behind two oxen and a wooden plough (maresha), a wooden plough and yoke carried beside two oxen]
        instead: [a water buffalo in a flooded paddy, a combine harvester]
        weight: 2
    sources:
      - https://digi.ub.uni-heidelberg.de/diglit/tools_tillage1988_1991/0138
      - https://www.botany.one/2012/05/bullock-ploughing-plowing-in-ethiopia/
  - id: coffee-harvest
    topic: everyday
    about: Smallholders pick ripe coffee cherries by hand under shade trees and dry them on raised beds.
    cues:
      - farmers harvest coffee
      - a woman picks coffee cherries
      - workers dry coffee in the sun
      - women sort coffee on a farm
    when: [coffee cherries, cherries, harvest, pick, drying beds, coffee farm, plantation, sort, Yirgacheffe, Kaffa, ለቀማ, ይለቅማሉ]
    unless: [teff, wheat, tea, flower]
    scene: {who: Farmers, does: harvest coffee, where: near Jimma}
    context:
      - aspect: object
        expect:
          - coffee drying on long raised beds
          - woven baskets of red coffee cherries under shade trees
          - hands picking red cherries from a coffee branch
        instead: [a mechanical harvester]
        weight: 2
    sources:
      - https://www.flavourtaster.hu/en/spd/OE75KG/Oromon-1000g
  - id: weaving
    topic: everyday
    about: Cotton is spun on a drop spindle and woven on narrow looms into shawls with coloured borders. Dorze weavers are the best known.
    names: [shemane, ሸማኔ, shemma, shamma cloth, Dorze weaver, ሸማ ሥራ]
    cues:
      - a weaver makes traditional cloth
      - a woman spins cotton by hand
      - a craftsman weaves a shawl on a loom
      - a weaver adds a coloured border
    when: [loom, weaver, weave, spin cotton, spindle, shuttle, cotton, thread, ሽመና, እንዝርት, ጥጥ]
    unless: [basket, factory, weave bamboo, split bamboo, bamboo strips, bamboo fence]
    communities: [Dorze]
    scene: {who: A weaver, does: makes traditional cloth, where: in a Dorze village}
    context:
      - aspect: object
        expect: [white cotton cloth with a colourful border on a narrow loom, thin white handwoven cotton with a colourful border]
        instead: [rows of factory machines]
        weight: 2
        when: [loom, weaver, weave, shuttle, border, ሽመና, ሸማኔ]
        names: [shemma]
    behavior:
      - aspect: action
        expect:
          - a weaver seated low at a narrow wooden loom
          - a woman spinning cotton on a drop spindle
        instead: [a worker at a sewing machine]
    sources:
      - https://myethiopiatours.com/es/pueblo-dorze
  - id: mesob
    topic: dining
    about: "The mesob is a lidded basket table of coiled, dyed grass that holds the injera tray."
    names: [mesob, messob, መሶብ, メソブ]
    cues:
      - diners sit around a woven basket table
      - a woman coils dyed grass into a basket
      - a waiter lifts the lid of a basket table
      - an artisan weaves a colourful bread basket
    when: [basket, basket table, woven table, coil, dyed grass, conical lid, straw table, ስፌት, ሰፌድ]
    unless: [coffee, market]
    scene: {who: Guests, does: sit around a mesob, where: in a restaurant}
    context:
      - aspect: object
        names: [mesob]
        expect: [a colourful woven basket table with a conical lid (mesob), a half-made coil of brightly dyed grass]
        weight: 2
    sources:
      - https://www.ethiopianrestauranttampa.com/ethiopian-cuisine/how-its-eaten/
  - id: tibs
    topic: food
    about: "Tibs is meat fried with onion and green chilli, often brought sizzling on a clay burner."
    names: [tibs, shekla tibs, ጥብስ, ሸክላ ጥብስ, トゥブス, ティブス]
    cues:
      - fried beef cubes sizzle on a clay burner
    when: [sizzle, fried beef, fried meat, sautéed, cubes, clay burner, lamb, rosemary, ሸክላ]
    scene: {who: A waiter, does: serves tibs, where: in a restaurant}
    context:
      - aspect: food
        names: [shekla tibs]
        expect:
          - fried meat pieces with onion and green chillies
          - meat sizzling in a clay dish over charcoal
        instead: [a grilled steak with fries, a hamburger]
        weight: 2
    sources:
      - https://www.latimes.com/archives/la-xpm-1997-04-09-fo-46716-story.html
  - id: firfir
    topic: food
    about: Torn injera in spiced sauce (firfir) and torn flatbread in spiced butter (chechebsa) are usual breakfasts.
    names: [firfir, fitfit, chechebsa, ፍርፍር, ጨጨብሳ, kita firfir, ፍትፍት]
    cues:
      - torn flatbread is soaked in spicy red sauce
    when: [torn, shredded, soaked, breakfast, leftover, pieces of flatbread, ቁርስ]
    scene: {who: A student, does: eats firfir, where: in a small eatery}
    context:
      - aspect: food
        names: [firfir, chechebsa]
        expect:
          - torn pieces of flatbread coated in red sauce or butter
        instead: [a stack of pancakes with syrup, a bowl of cereal]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, ይበላል]
    sources:
      - https://www.latimes.com/archives/la-xpm-1997-04-09-fo-46716-story.html
  - id: kocho
    topic: food
    about: "In the south, enset stems are scraped to a pulp, fermented in a pit and baked in leaves as kocho."
    names: [kocho, qocho, ቆጮ]
    cues:
      - women scrape false banana stems for bread
    communities: [Gurage, Sidama]
    when: [enset, ensete, false banana, scrape, pulp, ferment, Gurage, Dorze, እንሰት, ይፍቃሉ]
    scene: {who: Women, does: prepare kocho, where: in a Gurage village}
    context:
      - aspect: food
        names: [kocho, qocho]
        expect:
          - dense greyish flatbread on big green leaves (kocho)
          - pale pulp heaped on big green leaves
        instead: [a bunch of yellow bananas]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a seated woman scraping a thick plant stalk on a board
          - a woman pressing dough flat between big leaves
        instead: [a person peeling bananas]
        when: [scrape, prepare, make, press, knead, bake, harvest, ይፍቃሉ]
    sources:
      - https://experienceethiopia2016.blogspot.com/2016/03/omo-valley-dorze-people.html
  - id: salt-caravan
    topic: everyday
    about: "In the Danakil, workers cut the salt crust into slabs that camels, and now lorries, take to the highlands."
    names: [salt caravan, amole, አሞሌ]
    cues:
      - camels carry salt across the flats
      - Afar miners cut slabs of salt
      - workers load salt blocks onto camels
      - a caravan crosses the salt plain
    communities: [Afar]
    when: [salt, camel, caravan, Danakil, Afar, slab, Dallol, miner, ጨው, ግመል, ግመሎች]
    unless: [market, volcano, lava]
    scene: {who: A salt caravan, does: crosses the Danakil, where: at dawn}
    context:
      - aspect: setting
        expect:
          - a line of camels on a flat white salt plain
          - camels loaded with slabs of salt
          - men prying and shaping slabs on a flat white salt plain
        instead: [tall orange sand dunes]
        weight: 2
    sources:
      - https://salamboinaddis.com/2013/02/01/a-trip-to-the-danakil-part-iv-the-antiquated-salt-extraction-techniques/
  - id: hyena-feeding
    topic: everyday
    about: Each night outside Harar's walls a few men feed wild hyenas from a stick or by hand.
    names: [hyena man, hyena men]
    cues:
      - a man feeds wild hyenas at night
      - a visitor offers meat to a hyena
      - hyenas take meat from a stick
      - hyenas gather to be fed outside the walls
    when: [hyena, hyaena, scraps, meat on a stick, ጅብ, ጅቦች, ጅቦችን, waraabessa, hiena, hyène, 鬣狗, ハイエナ]
    scene: {who: A man, does: feeds hyenas, where: outside Harar}
    behavior:
      - aspect: action
        expect:
          - a person holding out meat to spotted hyenas at night
          - a seated person with a basket among spotted hyenas
        instead: [animals behind zoo bars]
        weight: 2
    sources:
      - https://globespots.com/country/ethiopia
  - id: aksum-stelae
    topic: landmarks
    about: "Aksum's royal grave markers are granite monoliths, the tallest carved with false doors and windows."
    names: [Aksum obelisk, Axum obelisk, obelisk of Axum, obelisk of Aksum, Aksum stelae, Axum stelae, የአክሱም ሐውልት, 阿克苏姆方尖碑, アクスムのオベリスク, Аксумский обелиск, obelisco de Axum]
    cues:
      - ancient granite obelisks stand in a field
    when: [obelisk, stele, stelae, stela, monolith, Aksum, Axum, ሐውልት]
    scene: {where: The stelae of Aksum in the morning}
    context:
      - aspect: setting
        names: [obelisk of Axum, Axum obelisk]
        expect:
          - a tall grey stone pillar carved with windows and a rounded top
        instead: [a pointed obelisk covered in hieroglyphs, pyramids in a desert]
        weight: 2
    sources:
      - http://zagolethiopia.com/index.php/2018/02/01/ethiopia-a-tourist-paradise/
  - id: fasil-ghebbi
    topic: landmarks
    about: Gondar's walled royal enclosure holds stone castles of the 17th and 18th centuries.
    names: [Fasil Ghebbi, Fasilides Castle, Gondar castle, castles of Gondar, ፋሲል ግቢ, 法西尔盖比, ファジル・ゲビ, 파실 게비, Фасил-Гебби]
    cues:
      - emperors' stone castles stand in a royal enclosure
    when: [castle, royal enclosure, battlements, emperor, palace, Camelot, ቤተ መንግሥት, ግንብ]
    scene: {where: Fasil Ghebbi in the afternoon}
    context:
      - aspect: setting
        names: [Fasil Ghebbi]
        expect:
          - a stone castle with battlements and round domed corner towers
        instead: [a fairy-tale castle with pointed spires, a mud-brick fort in a desert]
        weight: 2
    sources:
      - https://globespots.com/country/ethiopia
  - id: meskel-square
    topic: landmarks
    about: "Addis Ababa's main square, edged with curved terraces, hosts festivals, rallies and morning runners."
    names: [Meskel Square, መስቀል አደባባይ]
    scene: {where: Meskel Square in the morning}
    context:
      - aspect: setting
        names: [Meskel Square]
        expect: [a huge paved city square edged with curved terraces]
        instead: [a small square with a fountain and cafes]
        weight: 2
    sources:
      - https://spendingasummerinaddis.blogspot.com/2012/07
      - https://www.jowhar.com/addis-ababa-hosts-great-ethiopian-run-attracting-thousands/
  - id: orthodox-priest
    topic: religion
    about: "Orthodox priests wear a long gown, a cap or turban and a cloak, and carry a hand cross, fly whisk or prayer stick."
    cues:
      - an Orthodox priest stands at his church
      - a priest shows an old cross
      - a monk reads a holy book
      - a priest walks through a village
      - a priest guards a rock church
    when: [priest, monk, hermit, holy book, manuscript, cross, fly whisk, ቄስ, ካህን, መነኩሴ, ብራና]
    unless: [Catholic, Greek, Russian, wedding, baptism, Timkat, Meskel, blesses, blessing]
    communities: [Orthodox, Tewahedo]
    scene: {who: An Orthodox priest, does: stands at his church door, where: in Lalibela}
    identity:
      - aspect: role
        expect: [a priest in a white turban or round cap and cloak]
        instead: [a priest in a black suit and white collar]
    context:
      - aspect: object
        expect: [an ornate lattice cross of metal or wood, an open parchment book with bright painted saints]
        instead: [a plain crucifix on a wall]
        when: [cross, book, manuscript, show, hold, read, Bible, መስቀል, ብራና]
    sources:
      - https://issuu.com/eskio/docs/religious_costumes
  - id: oromo-dance
    topic: dance
    about: "Oromo dances vary by district. Women whip their heads in fast figures, in leather sewn with shells, and men wear mane headdresses and carry sticks."
    names: [Oromo dance, shagoyee, ኦሮምኛ ጭፈራ]
    cues:
      - Oromo dancers perform
      - Oromo women dance with fast neck movements
      - an Oromo troupe dances on stage
      - Oromo men dance with sticks
      - villagers in Oromia dance at a feast
      - dancers perform a traditional dance
    when: [Oromo, Oromia, Oromoo, Arsi, neck, whip their hair, shagoyee, ragada, sirba, shubbisa, ኦሮሞ]
    unless: [Irreecha, wedding, elder, lake, coffee]
    communities: [Oromo]
    scene: {who: Oromo dancers, does: perform, where: at a cultural show}
    identity:
      - aspect: dress
        expect:
          - dancers in leather sewn with shells and beads
          - men in shaggy mane headdresses
          - "dancers in black, red and white with beaded headbands"
        instead: [dancers in grass skirts and carved masks]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - women whipping their heads round in fast circles
          - men leaping and stamping with long sticks
          - dancers in a line bobbing and shaking their shoulders
        instead: [couples waltzing in a ballroom]
    sources:
      - https://www.majortests.com/essay/Azmera-Kahsay-605591.html
      - http://www.mppcmission.org/trips/ethiopia/2007apr/day2.htm
  - id: tigray-dance
    topic: dance
    about: "In Tigray, dancers step round in a circle to a two-beat drum, with small movements of the neck and shoulders."
    names: [Tigrigna dance, Tigrinya dance, guayla, ጓይላ]
    cues:
      - Tigrayan dancers perform
      - guests dance in a circle in Tigray
      - a Tigrayan family dances to a drum
      - Tigrayan women dance at a feast
      - a troupe from Tigray dances on stage
    when: [Tigray, Tigrayan, Tigrinya, Tigrigna, Mekelle, guayla, kuda, ትግርኛ, ጓይላ, ትግራይ]
    unless: [Ashenda, church, cliff, priest, birthday, nightclub, disco]
    communities: [Tigrayan]
    scene: {who: Tigrayan guests, does: dance, where: at a feast}
    identity:
      - aspect: dress
        names: [tilfi]
        expect: [a white cotton dress embroidered down the front (tilfi)]
        instead: [dancers in grass skirts and carved masks]
        when: [performance]
    behavior:
      - aspect: action
        expect: [dancers shuffling in a circle around a drummer, dancers in white embroidered dresses with finely braided hair]
        instead: [couples waltzing in a ballroom]
    sources:
      - https://www.majortests.com/essay/Azmera-Kahsay-605591.html
      - https://thelatestbreakingnews.com/in-pictures-ethiopians-drum-for-unity/
  - id: tsebel
    topic: religion
    about: Orthodox pilgrims go to holy springs to be doused for healing, and take the water home in bottles.
    names: [tsebel, tebel, ፀበል, ጸበል, ጠበል]
    communities: [Orthodox, Tewahedo]
    cues:
      - pilgrims queue for holy water
      - a priest pours healing water over the sick
      - believers fill jerrycans at a sacred spring
      - ምእመናን ለፈውስ ይጠመቃሉ
    when: [holy water, holy spring, sacred spring, healing water, blessed water, heal, cure, ፈውስ, ይጠመቃሉ]
    unless: [Timkat, Epiphany, January, baby, pool, ጥምቀት]
    scene: {who: Pilgrims, does: come for tsebel, where: at a monastery}
    identity:
      - aspect: dress
        expect: [pilgrims wrapped in thin white cotton shawls]
        instead: [people in swimsuits]
    behavior:
      - aspect: action
        expect:
          - a priest with a cross pouring water over a crouching person
          - people filling bottles and jerrycans at a spring
        instead: [people soaking in a spa pool]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Holy_water_in_the_Ethiopian_Orthodox_Tewahedo_Church
      - https://tidelights.com/2020/11/22/thousands-of-ethiopian-pilgrims-flocking-to-religious-sites-the-irish-times/
  - id: tankwa
    topic: everyday
    about: Fishermen of Lake Tana paddle small boats of bundled papyrus.
    names: [tankwa, tanqua, ታንኳ]
    cues:
      - a fisherman paddles across Lake Tana at dawn
      - a man builds a boat of reeds
      - firewood is ferried on a papyrus canoe
      - ዓሣ አጥማጁ በጣና ሐይቅ ላይ ይቀዝፋል
    when: [papyrus, reed boat, reeds, Lake Tana, Tana, Bahir Dar, canoe, paddle, ጣና, ደንገል]
    unless: [motor, ferry, monastery, resort, Omo]
    scene: {who: A fisherman, does: sets out, where: on Lake Tana}
    context:
      - aspect: object
        names: [tankwa]
        expect: [a low narrow boat of bundled papyrus reeds (tankwa)]
        instead: [a motor yacht, a reed boat with a carved animal head]
        weight: 2
    sources:
      - https://www.selamtamagazine.com/stories/papyrus-and-lake-tana
  - id: cliff-churches
    topic: landmarks
    about: "Tigray's cliff churches are reached by climbing: Abuna Yemata by bare rock and a ledge, Debre Damo by a leather rope."
    names: [Abuna Yemata, Debre Damo, አቡነ የማታ, ደብረ ዳሞ]
    cues:
      - a priest climbs a cliff to his church
      - a monk is hauled up a rope to a monastery
      - pilgrims edge along a ledge in Gheralta
      - a cave church high in the sandstone
    when: [cliff, ledge, rope, Gheralta, sheer, cave church, climb, pinnacle, ገደል]
    unless: [Lalibela, baboon, Simien]
    scene: {who: A pilgrim, does: makes his way to Abuna Yemata, where: in Tigray}
    context:
      - aspect: setting
        expect:
          - a small doorway or narrow ledge high on a sandstone cliff
          - a cave ceiling painted with rows of saints
        instead: [a Gothic cathedral with spires]
        weight: 2
    behavior:
      - aspect: action
        expect: [a barefoot person climbing bare rock or a leather rope]
        instead: [a climber in a helmet and harness]
        when: [climb, rope, haul, scale, ascend]
    sources:
      - https://kamema.blogspot.com/2011/05/day-90-3-months-on-road.html
  - id: harar-jugol
    topic: landmarks
    about: Harar's walled old town is a maze of alleys, repainted in bright colours before Ramadan.
    names: [Harar Jugol, Jugol, Jegol, ጀጎል, 哈勒尔古城]
    cues:
      - women walk through the painted alleys of Harar
      - a walled Muslim city in the east
      - a visitor passes an old gate in Harar
      - children run down a narrow, colourful lane
    when: [alley, walled city, old town, old city, city gate, narrow lane, maze, Harari]
    unless: [hyena, coffee, mosque]
    scene: {who: Women, does: walk through Jugol, where: in Harar}
    context:
      - aspect: setting
        names: [Harar Jugol]
        expect:
          - narrow alleys between rough walls painted in bright colours (Harar Jugol)
          - an arched gate in an old stone town wall
          - a room with raised carpeted seats and baskets covering the walls
        instead: [a street of glass towers, round thatched huts]
        weight: 2
    sources:
      - https://kichuu.com/walled-city-harar/
      - https://ai.stanford.edu/~latombe/mountain/photo/ethiopia-2012/harar/harar-2.htm
  - id: donga
    topic: games
    about: After the harvest, young Suri and Mursi men duel with long poles.
    names: [donga, saginay, ዶንጋ]
    communities: [Suri, Surma, Mursi]
    cues:
      - Suri men fight with sticks
      - young Mursi men duel after the harvest
      - a stick-fighting contest in the Omo Valley
    when: [stick fight, stick-fighting, duel, long poles, fight with sticks, contest, spar]
    unless: [horse, hockey, ball]
    scene: {who: Suri men, does: compete in a donga, where: after the harvest}
    behavior:
      - aspect: action
        names: [donga stick fight, donga fight, saginay]
        expect: [two men swinging very long poles inside a ring of onlookers (donga), men with clay-painted bodies holding very long poles]
        instead: [fencers in masks with foils, boxers in a roped ring]
        weight: 2
    sources:
      - https://addistour.com/attractionssites/The-People-and-Cultures-of-Ethiopian.html
  - id: karo-painting
    topic: dress
    about: Before dances and ceremonies, the Karo of the Omo paint themselves with white chalk and ochre.
    names: [Karo body painting]
    communities: [Karo, Kara]
    cues:
      - Karo men paint each other with white chalk
      - people prepare for a dance above the Omo River
      - a Karo villager is dotted like a guinea fowl
    when: [Karo, chalk, body paint, paint each other, paint their bodies, white clay, guinea fowl]
    unless: [school, classroom, Hamar, flower]
    scene: {who: Karo men, does: get ready for a dance, where: by the Omo River}
    identity:
      - aspect: dress
        expect: ['people painted with white chalk dots and stripes, wearing beads']
        instead: [a red checked blanket with a wide bead collar, white cotton robes with woven borders]
        weight: 2
    sources:
      - https://greatethiopianhomecoming.com/culture-ethiopia/
