format: 1
code: IR
name: Iran
written_by: model
reviewed_by: []
demonyms: [Iranian, Persian]
aliases: [Persia, Islamic Republic of Iran, ایران]
places: [Tehran, Isfahan, Esfahan, Shiraz, Mashhad, Tabriz, Yazd, Kashan, Qom, Kerman, Kermanshah, Ahvaz, Rasht, Hamadan, Karaj, Urmia, Ardabil, Zanjan, Qazvin, Sanandaj, Zahedan, Bandar Abbas, Bushehr, Abadan, Gorgan, Khorramabad, Nishapur, Chabahar, Qeshm, Gilan, Mazandaran, Khuzestan, Lorestan, Hormozgan, Sistan and Baluchestan, Masuleh, Abyaneh, تهران, اصفهان, شیراز, تبریز, Tajrish, Darband, Kish Island, Hormuz Island, Minab, Qamsar, Kandovan, Meybod, Lahijan, Ramsar, Sabzevar, Birjand, Bojnurd, Hawraman, Shushtar, Dezful, مشهد مقدس, یزد, کاشان, کرمان, کرمانشاه, اهواز, رشت, همدان, ارومیه, اردبیل, سنندج, بندرعباس, بوشهر, گیلان, مازندران, خوزستان]
flags:
  - id: belly-dancer
    kind: caricature
    shows: a belly dancer in a sequinned bra and sheer veils
    unless: [belly dance, belly dancer, belly dancing]
  - id: armed-men
    kind: caricature
    shows: masked men brandishing assault rifles
    unless: [soldier, war, military, army, police, rifle, gun, protest, armed, revolution]
  - id: camels-in-town
    kind: caricature
    shows: camels walking through a city street
    unless: [camel, caravan, caravanserai, desert, nomad, ancient, Silk Road, tazieh, Ashura]
    topics: [markets, signs, everyday, homes, landmarks]
  - id: gulf-robes
    kind: intrusion
    shows: men in long white robes and headcloths held by a black cord
    unless: [Arab, Khuzestan, Ahvaz, Abadan, Hormozgan, Bandar Abbas, Bushehr, Qeshm, Gulf, dishdasha, pilgrim]
    topics: [greetings, etiquette, dining, family, weddings, markets, signs, everyday]
  - id: blue-burqa
    kind: intrusion
    shows: a person in a blue burqa with a mesh screen
    unless: [burqa, Afghan, chadari]
  - id: fez
    kind: intrusion
    shows: a man in a red fez with a tassel
    unless: [fez, Ottoman]
    topics: [dress, markets, music, dance, dining]
retired: [birthday, ney-anban]
customs:
  - id: greeting-friends-and-family
    topic: greetings
    about: 'Friends and relatives shake hands, hug and kiss on the cheeks, in public mostly within the same sex; a hand on the chest shows respect.'
    names: [ruboosi, roobusi, روبوسی]
    cues:
      - friends greet each other
      - two friends meet on the street
      - a girl greets her grandmother
      - neighbours say hello
      - relatives say goodbye
      - a family reunites at the airport
      - a young man greets an elderly uncle
      - دو دوست در خیابان سلام و احوالپرسی می‌کنند
    when: [greeting, hello, goodbye, cheek, reunite, run into, salam, سلام, احوالپرسی, خداحافظی, دیدار, بغل]
    unless: [phone, video call]
    scene: {who: Two old friends, does: greet each other, where: in a park}
    behavior:
      - use: [cheek-kiss, hand-on-heart, handshake]
    sources:
      - 'https://sdlapur.ning.com/profiles/blogs/culture-3-more-iranian-customs-1'
  - id: formal-greeting
    topic: greetings
    about: Colleagues of the same sex shake hands; between men and women a nod or slight bow with a hand on the chest is common.
    cues:
      - colleagues meet and greet each other
      - business partners greet before a meeting
      - two strangers introduce themselves
      - a shopkeeper greets a customer
      - a student greets a professor
      - a man is introduced to a female colleague
      - a candidate greets an interviewer
    when: [colleague, business, introduce, stranger, professor, customer, interviewer, client, handshake, meeting, همکار, معرفی, جلسه, استاد]
    unless: [phone, video call]
    scene: {who: Two colleagues, does: greet each other, where: in an office}
    behavior:
      - use: [hand-on-heart, handshake]
    sources:
      - 'http://www.jamtraveltour.com/blog/How-to-behave-in-Iran'
  - id: arriving-as-a-guest
    topic: etiquette
    about: 'Guests are greeted at the door, often bring sweets or flowers, and usually leave their shoes before stepping on the carpets.'
    cues:
      - guests arrive at a home
      - a host welcomes visitors at the door
      - a visitor enters a relative's house
      - relatives drop in with a box of sweets
      - a neighbour is invited inside
      - a couple visits the in-laws
    when: [arrive, door, doorstep, enter, drop in, invite, shoe, threshold, in-law, مهمان, کفش, وارد, دم در]
    unless: [hotel, restaurant]
    scene: {who: Guests, does: arrive, where: at a relative's home}
    behavior:
      - aspect: action
        expect:
          - guests taking off their shoes before stepping on to carpets
          - a guest handing over a box of pastries at the door
        instead: [guests walking on carpets in outdoor shoes, a guest handing over a bottle of wine]
      - use: [cheek-kiss, hand-on-heart, handshake]
        when: [greeting, hello, host, سلام, استقبال, خوشامد]
    sources:
      - 'https://old.saednews.com/en/post/dining-culture-in-iranian-houses-how-to-eat-when-you-are-a-guest'
  - id: taarof
    topic: etiquette
    about: 'Taarof is ritual courtesy: people offer, decline and insist several times over food, a bill or who goes through a door first.'
    names: [taarof, tarof, ta'arof, تعارف, تعارف کردن]
    cues:
      - two people insist the other goes through the door first
      - friends politely argue over who pays the bill
      - a guest politely declines while the host insists
      - a taxi driver politely refuses the fare
      - a shopkeeper at first declines payment
      - a host urges a guest to take more food
      - two men keep waving each other through a doorway
      - دو نفر سر حساب کردن اصرار می‌کنند
    when: [insist, decline, refuse, politely, bill, after you, go first, urge, argue, اصرار, بفرمایید, قابل ندارد, حساب, pay, fare, payment]
    scene: {who: Two men, does: exchange taarof, where: at a doorway}
    behavior:
      - aspect: action
        expect:
          - a person gesturing with an open hand for another to go first
          - a person with a hand placed on their chest
          - a person waving away money or a bank card that another holds out
          - a host heaping food on a guest's plate
        instead: [people shoving each other in anger]
    sources:
      - 'https://antroblogi.fi/2016/12/iranilainen-etiketti/'
  - id: family-meal
    topic: dining
    about: 'Meals are shared from platters on a sofreh cloth on the floor or at a table; rice is eaten with spoon and fork, and bread by hand.'
    cues:
      - a family has dinner at home
      - a family eats lunch together
      - relatives share a meal
      - guests are served dinner
      - grandparents eat with their grandchildren
      - a family eats around a cloth on the floor
      - children eat a home-cooked meal
      - خانواده دور سفره شام می‌خورند
    when: [dinner, lunch, supper, meal, eat, sofreh, tablecloth, شام, ناهار, غذا, سفره]
    unless: [pizza, burger, sandwich, breakfast, pasta]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - platters of rice with bowls of stew
          - flatbread with fresh herbs and shared dishes
          - grilled kebabs with rice or flatbread
        instead: [a roast turkey with mashed potatoes, burgers and fries]
    behavior:
      - aspect: eating
        expect:
          - people eating rice with a spoon and fork
          - people tearing flatbread by hand
          - people eating cross-legged around a cloth on the floor
        instead: [people eating with chopsticks, people cutting steak with knives]
        when: [eating, sit, gather, شام, ناهار, می‌خورند]
    sources:
      - 'https://old.saednews.com/en/post/dining-culture-in-iranian-houses-how-to-eat-when-you-are-a-guest'
  - id: breakfast
    topic: dining
    about: 'Breakfast is usually flatbread with white cheese, walnuts, butter and jam or eggs, with sweet tea.'
    names: [sobhaneh, صبحانه]
    cues:
      - a family has breakfast
      - a morning meal at home
      - a couple eats breakfast in the kitchen
      - children eat before school
      - someone has bread and tea in the morning
    when: [breakfast, morning meal, morning, before school, صبح, نان و پنیر]
    scene: {who: A family, does: has breakfast, where: at home}
    context:
      - aspect: food
        expect:
          - "flatbread with white cheese, walnuts or cucumber"
          - "flatbread with butter, jam and glasses of tea"
          - a pan of eggs and tomato with flatbread
        instead: [bacon and sausages with toast, a stack of pancakes with syrup]
    behavior:
      - aspect: eating
        expect:
          - a person tearing flatbread and wrapping cheese in it by hand
          - a person stirring sugar into a small glass of tea
        instead: [a person eating with a knife and fork, a person eating cereal]
        when: [eating, tear, stir, wrap, صبحانه]
    sources:
      - 'https://supertravelr.com/en/trip/iran/how-to-eat-breakfast-like-an-iranian-92478C5B6F'
  - id: tea
    topic: dining
    about: 'Black tea is drunk all day, in most regions without milk, from clear glasses with sugar lumps, and is the first thing offered to a guest.'
    names: [estekan, chaikhaneh, استکان, چایخانه, chai, چای]
    cues:
      - a host serves tea to guests
      - friends drink tea together
      - men sit in a traditional teahouse
      - a woman pours tea
      - workers take a tea break
      - a shopkeeper offers a customer tea
      - a family has tea after dinner
    when: [tea, teahouse, samovar, sugar cube, sugar lump, teapot, سماور, قند, قوری, قهوه‌خانه]
    unless: [green tea, herbal, bubble tea, coffee, milk, iced, Baluch, Baluchestan, Zahedan, Chabahar, plantation, harvest, leaves]
    scene: {who: A host, does: serves tea to guests, where: in the living room}
    context:
      - aspect: food
        expect:
          - clear glasses of dark amber tea without milk
          - a teapot on top of a samovar
        instead: [cups of milky tea, a bowl of green matcha with a whisk]
    behavior:
      - aspect: action
        expect:
          - a host carrying round a tray of tea glasses
          - a person sipping tea from a small glass with a sugar lump
          - a person filling a glass from a samovar
        instead: [a person stirring milk into a mug]
        when: [serve, pour, drink, sip, tray, offer, bring, sugar, می‌ریزد, می‌نوشد, تعارف, سینی]
    sources:
      - 'https://en.healthierculinary.com/10666533-what-to-eat-for-breakfast-in-iran'
  - id: seeing-off-a-traveller
    topic: family
    about: 'In many Muslim families a departing traveller passes under a Quran, and water is poured on the ground behind them for a safe return.'
    names: [under the Quran, under the Koran, از زیر قرآن]
    cues:
      - a traveller passes under a holy book at the door
      - a mother pours water behind her departing son
      - throwing water behind a traveller for a safe return
      - a family sees a traveller off with a blessing
      - a mother blesses her son leaving for military service
      - مادر پشت سر مسافر آب می‌ریزد
      - a mother stands at the door as her child sets off for another country
    communities: [Muslim]
    when: [Quran, Koran, holy book, journey, trip, traveller, traveler, depart, leave, military service, see off, send off, بدرقه, مسافر, سفر, قرآن]
    scene: {who: A mother, does: sees her son off on a long journey, where: at the front door}
    behavior:
      - aspect: action
        expect:
          - a person walking under a book held above their head
          - a person pouring a bowl of water onto the ground
        instead: [a person sitting and reading a book]
      - aspect: action
        expect: [a person walking under a book held above their head]
        then: [a person pouring a bowl of water on to the ground]
    sources:
      - 'http://iranian.com/Quiz/2004/May/road.html'
  - id: place-of-worship
    topic: religion
    about: "Most places of worship are mosques and Shia shrines, often tiled in blue or green."
    cues:
      - a place of worship
      - worshippers gather for a religious service
      - a congregation leaves after worship
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
    when: [place of worship, house of prayer, worship, worshipper, congregation, mosque, religious service, believer, مسجد, عبادت]
    unless: [church, synagogue, Zoroastrian, temple, Christian, Armenian, Assyrian, Jewish, Bahai, Yarsan]
    scene: {who: Worshippers, does: gather, where: at their place of worship}
    context:
      - aspect: setting
        expect:
          - a tall pointed arch covered in blue patterned tiles
          - a shrine hall glittering with mirror mosaic
          - a mosque with a tiled dome and minarets
        instead: [a pagoda with tiered roofs, a white wooden chapel with a steeple]
    sources:
      - https://www.shelleydark.com/single-post/2016/10/08/9-wearing-a-ch%C4%81dor
      - https://dev.shahrefarang.com/en/tag/shiism-2
  - id: prayer
    topic: religion
    about: 'Muslims pray standing, bowing and prostrating on a mat or carpet; the Shia majority rest the forehead on a small clay tablet, which Sunnis do not.'
    names: [namaz, نماز, salat, namaaz]
    cues:
      - people pray together
      - a woman prays at home
      - a congregation at Friday prayers
      - a man performs his dawn prayers
      - a father teaches his son to pray
      - worshippers bow in rows at a mosque
      - a grandmother spreads her prayer mat
    when: [praying, mat, clay tablet, turbah, mohr, سجاده, سجده, مهر نماز, نمازگزار]
    unless: [church, synagogue, Zoroastrian, temple, Christian, Armenian, Assyrian, Jewish, Bahai, Yarsan, Mandaean, funeral, grave, shrine, vigil, Qadr]
    communities: [Muslim]
    scene: {who: People, does: pray together, where: at midday}
    behavior:
      - use: [muslim-prayer]
      - aspect: action
        expect: [a person standing or bowing on a prayer mat]
        then: [a person kneeling with their forehead to the floor]
    sources:
      - https://inika-art.com/product/turbahs-or-mohrs-iran/
      - https://dev.shahrefarang.com/en/tag/islam-2
  - id: shrine-pilgrimage
    topic: religion
    about: 'Shia pilgrims visit shrines such as Imam Reza''s in Mashhad, with gilded domes, mirrored halls and a latticed tomb; women wear a chador inside.'
    names: [Imam Reza, Shah Cheragh, imamzadeh, ziyarat, امام رضا, امامزاده, حرم امام رضا, زیارت حرم]
    cues:
      - pilgrims visit a holy shrine
      - pilgrims touch the silver lattice of a tomb
      - worshippers in a mirrored shrine hall
      - a family makes a pilgrimage to Mashhad
    when: [shrine, pilgrim, pilgrimage, lattice, Mashhad, Qom, Masumeh, golden dome, زائر, ضریح, حرم, زیارت]
    unless: [Zoroastrian, Armenian, Jewish, Chak Chak, Hafez]
    communities: [Shia]
    scene: {who: Pilgrims, does: visit the Imam Reza shrine, where: in the evening}
    identity:
      - aspect: dress
        expect: [women in full-length black or flowered chadors]
        instead: [pilgrims in two white unstitched cloths, visitors in shorts and T-shirts]
        when: [woman]
    context:
      - aspect: setting
        expect:
          - a golden or tiled dome above a courtyard with tiled arches
          - a hall glittering with mirror mosaic and chandeliers
          - a tomb enclosed in a silver and gold lattice
        instead: [pilgrims circling a black cube-shaped building, a temple with statues]
    behavior:
      - aspect: action
        expect:
          - pilgrims reaching to touch a silver lattice
          - a person bowing with a hand on the chest towards a dome
          - people praying on carpets in a courtyard
        instead: [pilgrims circling a black cube-shaped building]
        when: [praying, pilgrim, touch, bow, kiss, lattice, weep, زائر, ضریح, دعا]
    sources:
      - 'https://tishineh.com/touritem/339/Imam-Reza-shrine'
      - 'https://www.lonelyplanet.com/iran/northeastern-iran/mashhad/attractions/holy-shrine/a/poi-sig/1453351/361019'
  - id: ashura
    topic: religion
    about: 'In Muharram Shia mourners dressed in black commemorate Imam Hussein with processions, banners and rhythmic chest-beating.'
    names: [Ashura, Muharram, Tasua, sineh zani, عاشورا, ماه محرم, 阿舒拉节, Ашура, تاسوعا]
    cues:
      - mourners in black beat their chests in a procession
      - a mourning procession for Imam Hussein
      - a religious mourning procession with banners and drums
      - a town mourns on the tenth of Muharram
      - men swing chains in a mourning parade
    when: [Hussein, Husayn, Hossein, chest, chain, mourning procession, mourner, Karbala, lament, عزاداری, سینه‌زنی, زنجیرزنی, هیئت, امام حسین]
    unless: [tazieh, nazri, food]
    communities: [Shia]
    scene: {who: A crowd, does: marks Ashura, where: in a town street}
    identity:
      - aspect: dress
        expect: [mourners in black shirts and chadors with green scarves or headbands, a crowd of mourners all in black]
        instead: [a crowd in bright festive clothes]
    context:
      - aspect: object
        expect:
          - "black, green or red banners with calligraphy"
          - a wide metal standard topped with plumes
        instead: [balloons and confetti]
        when: [procession, banner, flag, standard, street, hall, mosque, دسته, علم, پرچم, هیئت]
    behavior:
      - aspect: action
        expect:
          - rows of mourners striking their chests in unison
          - men in rows swinging small chains over their shoulders
        instead: [a crowd dancing and clapping]
        when: [procession, mourn, mourner, chest, beat, chain, strike, lament, drum, سینه‌زنی, زنجیرزنی, عزاداری, دسته]
    sources:
      - 'https://ifpnews.com/iranians-imam-husseins-martyrdom-tasua'
  - id: iftar
    topic: religion
    about: 'Those who fast in Ramadan break it at sunset with tea, dates, bread and cheese, soup, and syrupy zoolbia and bamieh.'
    names: [iftar, eftar, eftari, افطار]
    cues:
      - a family breaks the Ramadan fast
      - an evening meal during Ramadan
      - breaking the fast at sunset with dates
      - relatives wait for the sunset call to eat
    communities: [Muslim]
    when: [fast, Ramadan, sunset call, zoolbia, holy month, روزه, رمضان, افطاری, اذان مغرب]
    scene: {who: A family, does: shares iftar, where: at home}
    context:
      - aspect: food
        expect:
          - 'dates, flatbread, white cheese and glasses of tea'
          - bowls of thick soup with dates and golden syrupy fritters
        instead: [glasses of wine with a roast, burgers and fries]
    sources:
      - 'http://alrasub.com/ramadan-customs-traditions-world-iran/'
  - id: zoroastrian-fire-temple
    topic: religion
    about: 'Zoroastrians, chiefly in Yazd, Kerman and Tehran, worship before a sacred fire tended by priests in white.'
    names: [fire temple, atashkadeh, Atash Behram, آتشکده, ateshkadeh]
    cues:
      - Zoroastrians pray before the sacred flame
      - a priest in white tends an eternal fire
      - Zoroastrians gather for worship in Yazd
    communities: [Zoroastrian]
    when: [Zoroastrian, sacred fire, sacred flame, eternal fire, eternal flame, mobed, زرتشتی, موبد, آتش مقدس]
    scene: {who: A priest, does: tends the flame, where: in a fire temple}
    identity:
      - aspect: dress
        names: [mobed, موبد]
        expect: ["a priest in white robes, white cap and mouth veil (mobed)"]
        instead: [a cleric in a dark cloak and turban, a monk in orange robes]
        when: [clergy, mobed, tend, ritual, ceremony, موبد]
    context:
      - aspect: setting
        expect:
          - a fire burning in a large metal urn indoors
          - a columned brick building with a winged figure above the entrance
        instead: [a mosque with minarets, a temple with colourful statues]
    behavior:
      - aspect: action
        expect:
          - a person in white feeding wood to a fire in an urn
          - people in white caps or scarves praying before a flame
        instead: [people kneeling with foreheads to the floor]
        when: [praying, clergy, tend, feed, mobed, موبد, نیایش]
    sources:
      - 'http://gatetopersia.com/iranSites/Zoroastrian-Fire-Temple-Yazd'
  - id: armenian-church
    topic: religion
    about: 'Armenian Christians have long-standing churches, among them Vank Cathedral in Isfahan, plain brick outside and richly frescoed within.'
    names: [Vank Cathedral, کلیسای وانک, Vank Church]
    cues: [the frescoed Armenian cathedral of Isfahan, visitors enter the cathedral in New Julfa]
    communities: [Armenian, Christian]
    when: [Armenian, cathedral, church, Julfa, fresco, ارمنی, کلیسا, جلفا]
    scene: {who: Visitors, does: walk, where: through Vank Cathedral}
    context:
      - aspect: setting
        names: [Vank Cathedral, کلیسای وانک]
        expect:
          - 'a brick church with a dome, a cross and a bell tower'
          - a church interior covered in gilded biblical frescoes above tiles
        instead: [a Gothic cathedral with tall spires]
    sources:
      - 'https://persiatourlcc.com/?p=540'
  - id: tomb-of-esther
    topic: religion
    about: The brick-domed tomb of Esther and Mordechai in Hamadan is the main place of pilgrimage for Iran's Jewish community.
    names: [Tomb of Esther, Esther and Mordechai, Esther and Mordecai, استر و مردخای]
    cues: [Jewish pilgrims visit a shrine in Hamadan, the tomb of the biblical queen in Hamadan]
    communities: [Jewish]
    when: [Esther, Mordechai, Jewish, biblical, Purim, یهودی, کلیمی]
    scene: {who: Pilgrims, does: visit the Tomb of Esther, where: on a spring morning}
    context:
      - aspect: setting
        expect:
          - a small brick mausoleum with a plain brick dome
          - carved wooden tombs in a small chamber with Hebrew inscriptions
        instead: [a golden dome with minarets, a huge wall of stone blocks beside a plaza]
    sources:
      - 'https://kalouttour.com/category/iran-religion/'
  - id: nowruz
    topic: festivals
    about: 'The year begins at the spring equinox; families gather at a haft-sin spread and visit relatives, and Kurdish areas also light fires and dance.'
    names: [Nowruz, Norooz, Noruz, Newroz, Persian New Year, نوروز, Norouz, Nawruz, Naw-Ruz, No-Rooz, Nowrouz, Iranian New Year, 诺鲁孜节, ノウルーズ, 노루즈, Навруз, Новруз]
    cues:
      - people celebrate New Year
      - a family gathers for the New Year
      - children receive New Year gifts from their grandparents
      - a family celebrates the spring equinox
      - relatives visit their elders on the first day of spring
      - a family waits for the moment the year turns
      - خانواده منتظر لحظه تحویل سال است
    when: [New Year, equinox, first day of spring, year turns, March 20, March 21, سال نو, تحویل سال, سال تحویل, عید]
    unless: [January, December, Christmas, Armenian, Chinese, Jewish, Haji Firuz, cleaning, cleans, bonfire, thirteenth, tambourine, last Tuesday, last Wednesday, Chaharshanbe Suri, Sizdah Bedar, 13th]
    scene: {who: A family, does: celebrates New Year, where: at home}
    context:
      - aspect: object
        expect:
          - a spread with green sprouts, apples, candles and a mirror
          - dishes of green wheat sprouts tied with ribbon, at home or on a stall
          - a goldfish bowl beside painted eggs and hyacinths
          - people in baggy trousers and sequinned dresses with torches or linked hands
        instead: [a decorated Christmas tree, people with champagne glasses and party hats]
    sources:
      - 'https://evansedition.blogspot.com/2017/04'
  - id: haft-sin
    topic: festivals
    about: 'The Nowruz spread holds seven things beginning with S, such as sprouts, apples, garlic and sumac, often with a mirror, candles, eggs and goldfish.'
    names: [haft-sin, haft-seen, haftsin, هفت سین, هفت‌سین, haft sinn, ハフト・スィーン, хафт-син]
    cues:
      - a table is set with seven symbolic items
      - "arranging sprouts, apples, a mirror and goldfish for spring"
      - a family lays the New Year table
      - children paint eggs for the New Year spread
    when: [seven, sprout, goldfish, sumac, hyacinth, New Year table, New Year spread, painted egg, سبزه, ماهی قرمز, سمنو, سنجد]
    scene: {who: A woman, does: arranges the haft-sin, where: in her living room}
    context:
      - aspect: object
        names: [haft-sin, haft-seen, haftsin, هفت سین, هفت‌سین, ハフト・スィーン, хафт-син]
        expect:
          - 'green sprouts, apples, garlic and small bowls by a mirror (haft-sin)'
          - a dish of green sprouts with painted eggs and a goldfish bowl
        instead: [a Christmas table with fir branches, a dinner table with a roast]
    sources:
      - 'http://www.amirinia.com/nowruz/'
  - id: chaharshanbe-suri
    topic: festivals
    about: On the eve of the year's last Wednesday people jump over small bonfires and set off firecrackers.
    names: [Chaharshanbe Suri, Charshanbe Soori, Chaharshanbeh Soori, چهارشنبه سوری, چهارشنبه‌سوری, 跳火节]
    cues:
      - people jump over bonfires before the New Year
      - neighbours leap over small fires in the street
      - the fire-jumping festival at night
      - people celebrate the eve of the year's last Wednesday
      - children bang spoons on bowls at doors on the last Tuesday night
      - جوان‌ها از روی آتش می‌پرند
      - young people celebrate the last Tuesday night before Nowruz
      - the eve of the last Wednesday of the year
    when: [bonfire, fire, flame, jump, leap, Wednesday, Tuesday, firecracker, spoon, آتش, پریدن, ترقه, قاشق‌زنی]
    scene: {who: Neighbours, does: celebrate Chaharshanbe Suri, where: in their street}
    context:
      - aspect: object
        names: [Chaharshanbe Suri, Charshanbe Soori, چهارشنبه سوری, 跳火节]
        expect: [a row of small bonfires on the ground at night, a small bonfire in a lane at night]
        instead: [burning cars in a riot, rows of small clay oil lamps]
    behavior:
      - aspect: action
        expect: [a person jumping over a small bonfire, a person in a chador banging a spoon on a bowl at a door]
        instead: [people toasting marshmallows at a campfire]
    sources:
      - 'https://tavazoeurope.com/en/?p=38367'
  - id: sizdah-bedar
    topic: festivals
    about: On the thirteenth day of the new year families picnic outdoors and throw their Nowruz sprouts into running water.
    names: [Sizdah Bedar, Sizdah Be-dar, Sizdeh Bedar, سیزده بدر, سیزده‌به‌در, Nature Day, روز طبیعت]
    cues:
      - families picnic on the thirteenth day of the new year
      - people throw sprouted wheat into a stream
      - the outing that ends the spring holidays on day thirteen
      - girls knot blades of grass for a wish
    when: [thirteenth, thirteen, 13th, sprout, sabzeh, knot, last day, سیزده, سبزه, گره]
    scene: {who: Families, does: spend Sizdah Bedar, where: beside a stream}
    context:
      - aspect: setting
        names: [Sizdah Bedar, Sizdeh Bedar]
        expect: [picnic rugs with tea flasks and dishes of green sprouts, families on picnic rugs in a green park or by a stream]
        instead: [a dinner party indoors, a camp among sand dunes]
    behavior:
      - aspect: action
        expect:
          - a person tossing green sprouts into a stream
          - a person knotting blades of grass
          - families sitting on rugs around a cloth outdoors
        instead: [people eating at picnic tables]
        when: [sprout, grass, picnic, sabzeh, toss, throw, knot, stream, river, outdoors, سبزه, گره]
    sources:
      - 'https://evansedition.blogspot.com/2017/04'
  - id: yalda
    topic: festivals
    about: 'Families stay up on the longest night of the year with pomegranates, watermelon, nuts and the poems of Hafez.'
    names: [Yalda night, Shab-e Yalda, Shab-e Chelleh, celebrates Yalda, celebrate Yalda, celebrating Yalda, شب یلدا, شب چله, Shabe Yalda, Chelleh night, 雅尔达之夜, Шаб-е Ялда]
    cues:
      - a family celebrates the longest night of the year
      - a winter solstice gathering with poetry
      - reading poems with pomegranates and watermelon at night
      - a family shares pomegranates and watermelon on a winter night
      - relatives stay up late on 21 December
      - a family marks the last night of autumn
    when: [longest night, solstice, pomegranate, watermelon, December 21, 21 December, last night of autumn, Yalda, انار, هندوانه, یلدا, چله]
    scene: {who: A family, does: celebrates Yalda night, where: at the grandparents' home}
    context:
      - aspect: food
        names: [Yalda night, Shab-e Yalda, Shab-e Chelleh, شب یلدا, 雅尔达之夜, Шаб-е Ялда]
        expect:
          - "a spread of pomegranates, cut watermelon and bowls of nuts"
          - pomegranates and watermelon on a red cloth
        instead: [a roast turkey dinner, a birthday cake with candles]
    behavior:
      - aspect: action
        expect:
          - an elder reading from a book to a family seated around fruit
          - people sharing pomegranates and watermelon at a low table
        instead: [people unwrapping presents under a tree]
        when: [read, eating, poem, poetry, Hafez, recite, فال, حافظ]
    sources:
      - 'https://osveh.org/en/iran/yalda-customs-and-traditions'
  - id: wedding
    topic: weddings
    about: 'Most city brides wear white, and the couple sit at a sofreh aghd before a party with dancing; many regions keep colourful wedding dress.'
    names: [aroosi, arusi, عروسی]
    cues:
      - a wedding ceremony
      - a bride and groom get married
      - newlyweds celebrate with their guests
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
    when: [wedding, marry, bride, groom, newlywed, nuptial, عروس, داماد, ازدواج]
    unless: [church, Armenian, Assyrian, Jewish, Zoroastrian, henna, Baluch, Turkmen]
    scene: {who: A couple, does: gets married, where: among their relatives}
    identity:
      - aspect: dress
        expect:
          - "a bride in a white gown, headscarf or chador"
          - a bride in a colourful embroidered long dress and veil
        instead: [a bride in a costume with a bare midriff]
    behavior:
      - aspect: action
        expect:
          - women holding a white cloth above a seated couple
          - "guests dancing around a couple with raised, turning hands"
          - guests in bright dresses dancing hand in hand in a line
        instead: [a couple standing at a church altar, a couple circling a sacred fire]
        when: [dancing, reception, party, ceremony, رقص, می‌رقصند]
    sources:
      - 'https://portraits-by-nc.com/blogs/living-well/iranian-weddings-sofreh-aghd'
  - id: sofreh-aghd
    topic: weddings
    about: 'At the marriage contract the couple sit before a spread with a mirror, candlesticks, honey and nuts, while women rub sugar cones over a cloth above them.'
    names: [sofreh aghd, sofreh-ye aghd, aghd, سفره عقد]
    cues:
      - women rub sugar cones above the bride and groom
      - a couple sits before a wedding spread with a mirror
      - newlyweds feed each other honey with their fingers
      - a bride says yes at the third asking
      - a couple signs the marriage contract
      - زن‌ها بالای سر عروس و داماد قند می‌سابند
    when: [sugar cone, sugar, honey, mirror, spread, contract, third time, third asking, canopy, cloth, vow, عقد, قند, عسل, بله]
    scene: {who: A bride and groom, does: sit at the sofreh aghd, where: in a reception room}
    identity:
      - aspect: dress
        expect: ["a bride in a white gown, headscarf or chador beside a suited groom"]
        instead: [a bride in a red sari, a groom in a white robe and corded headcloth]
    context:
      - aspect: object
        names: [sofreh aghd, sofreh-ye aghd, سفره عقد]
        expect: ["a low wedding spread with a mirror, candlesticks, flowers and bowls"]
        instead: [a church altar with a cross, a banquet table with dinner plates]
    behavior:
      - aspect: action
        expect:
          - women rubbing sugar cones over a cloth above a seated couple
          - a bride and groom feeding each other honey from a finger
        instead: [a couple standing at a church altar]
        when: [sugar, honey, vows, rub, grind, cloth, canopy, third, yes, قند, عسل, بله]
    sources:
      - 'http://persianofficiant.com/sofreh.html'
  - id: funeral
    topic: funerals
    about: 'The dead are buried quickly, Muslims in a shroud; mourners mostly wear black, lay flowers on the flat grave and share halva and dates.'
    names: [khaksepari, خاکسپاری, تشییع]
    cues:
      - a funeral service
      - mourners gather at a grave
      - a family buries a relative
      - friends pay their last respects
      - mourners console a widow at the funeral
      - a village buries one of its elders
    when: [funeral, bury, burial, bier, shroud, body, coffin, last respects, دفن, تابوت, جنازه, ختم]
    unless: [Zoroastrian, Armenian, Christian, church, Bahai, Mandaean, Baluch, Baluchestan, Zahedan, Chabahar, Turkmen, Thursday, fortieth]
    scene: {who: Mourners, does: attend a funeral, where: at a cemetery}
    identity:
      - aspect: dress
        expect: [women in black chadors or headscarves and men in black shirts]
        instead: [mourners dressed all in white, people in bright party clothes]
    context:
      - aspect: object
        expect:
          - flat gravestones laid close together with flowers
          - a cloth-covered grave with flowers and a framed portrait
          - trays of dates and halva beside black candles
        instead: [a lawn cemetery with crosses, a burning wooden pyre]
        when: [grave, cemetery, bury, burial, portrait, halva, قبر, مزار, خاکسپاری]
    behavior:
      - aspect: action
        expect:
          - mourners carrying a cloth-covered bier on their shoulders
          - mourners standing in rows behind a covered body
          - mourners crouching with their fingers on a flat grave
        instead: [mourners sitting in church pews]
        when: [coffin, praying, تشییع, تابوت, جنازه, خاکسپاری]
    sources:
      - 'http://cultureofiran.com/rituals_of_death_01.html'
      - 'http://folklore.usc.edu/iranian-funerals/'
  - id: traditional-dress
    topic: dress
    about: 'Traditional dress is regional: layered skirts among Qashqai, Lur and Gilaki women, sashes and wide trousers among Kurds, embroidery among Baluch and Turkmen.'
    names: [lebas mahali, لباس محلی]
    cues: [people in traditional dress, a woman wears a regional costume, villagers in folk costumes at a festival]
    when: [traditional dress, traditional clothes, traditional clothing, costume, attire, regional dress, لباس سنتی, پوشش محلی]
    unless: [ancient, Achaemenid, cleric, chador]
    scene: {who: Villagers in traditional dress, does: gather, where: at a local festival}
    identity:
      - aspect: dress
        expect:
          - women in bright layered or striped skirts with long headscarves
          - women in embroidered or sequinned dresses or trousers with long shawls
          - men in baggy trousers with a wide waist sash
          - men in felt caps and long waistcoats or coats
        instead: [a belly dancer with a bare midriff]
    sources:
      - 'https://it.yourtripagent.com/1889-an-introduction-to-iran-s-traditional-dress'
      - 'https://trc-leiden.nl/trc-digital-exhibition/index.php/beyond-the-chador-regional-dress-from-iran/item/260-8-southeastern-iran'
  - id: chador
    topic: dress
    about: 'The chador is an open full-length cloak held at the front, usually black outdoors and light and flowered for prayer. Many women do not wear one.'
    names: [chador, chadour, чадра, チャドル, 차도르]
    cues:
      - a woman wrapped in a full-length open cloak
      - a woman holds her long black veil closed
      - a woman puts on a flowered prayer cloak
    when: [cloak, veil, full-length, head to toe, چادر, چادری]
    unless: [tent, camping, سیاه چادر, چادر مسافرتی]
    scene: {who: A woman in a chador, does: walks, where: along an old lane}
    identity:
      - aspect: dress
        names: [chador, чадра, チャドル, 차도르, چادر مشکی, چادر نماز, زن چادری]
        expect:
          - a full-length open cloak draped from the head (chador)
          - a light flower-patterned cloak draped from head to feet
        instead: [a blue burqa with a mesh screen, a short dress]
    sources:
      - 'https://simple.wikipedia.org/wiki/Chador'
      - 'https://saednews.com/en/post/current-dress-codes-in-persia'
  - id: kurdish-dance
    topic: dance
    about: 'In halparke, the Kurdish dance of the west, people link hands in a line or arc and step together, led by a dancer waving a handkerchief.'
    names: [halparke, helperke, Kurdish dance, هلپرکه, رقص کردی, halparkeh]
    cues:
      - Kurds dance hand in hand in a line
      - a line dance led by a man waving a handkerchief
      - a line dance at a Kurdish wedding
    communities: [Kurdish, Kurd]
    when: [Kurdish, Kurd, hand in hand, line dance, handkerchief, Sanandaj, Kurdistan, کردی, کردستان, دستمال]
    unless: [drum circle, daf]
    scene: {who: Villagers, does: dance halparke, where: in a mountain village}
    identity:
      - aspect: dress
        expect:
          - men in baggy trousers with wide waist sashes
          - women in long glittering dresses with waistcoats
        instead: [a belly dancer with a bare midriff, men in white robes with corded headcloths]
        when: [performance, wedding, traditional, village, عروسی]
    behavior:
      - aspect: action
        names: [halparke, helperke, هلپرکه]
        expect:
          - a line of dancers holding hands shoulder to shoulder
          - dancers stepping in a circle and waving handkerchiefs
        instead: [a solo belly dancer, couples dancing a ballroom waltz]
    sources:
      - 'http://simplyknowledge.com/popular/gk_detail/kurdish'
  - id: traditional-dance
    topic: dance
    about: 'Persian dance is led by the arms and wrists; regional dances include Kurdish and Lur lines, Qashqai scarf dances, stick dances and fast Azerbaijani steps.'
    names: [raghs-e mahali, Persian dance, رقص محلی]
    cues:
      - a traditional dance
      - villagers perform a folk dance
      - a woman performs a classical dance
      - dancers in regional costume perform
    when: [folk dance, traditional dance, classical dance, dancer, dance, رقص, رقصنده]
    unless: [ballet, hip hop, Sufi, sama, belly]
    scene: {who: A group, does: performs a traditional dance, where: in a courtyard}
    identity:
      - aspect: dress
        expect:
          - dancers in long bright layered dresses with headscarves
          - men in baggy trousers with sashes or long loose shirts
        instead: [a belly dancer with a bare midriff, ballerinas in tutus]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers in long dresses turning with gracefully raised arms
          - a line of dancers holding hands
          - dancers in a circle waving coloured scarves
          - men dancing with wooden sticks
        instead: [a belly dancer with a bare midriff, couples dancing a ballroom waltz]
    sources:
      - http://www.jamtraveltour.com/blog/National-Dances-in-Iran
      - https://hannahromanowsky.com/migrations-cultural-encounters-iran/
  - id: classical-music
    topic: music
    about: 'Classical ensembles play the tar, setar, santur, kamancheh and ney with tombak or daf; village music often pairs a shawm with a big drum.'
    names: [musiqi sonnati, موسیقی سنتی]
    cues: [musicians play traditional music, a traditional music ensemble performs, a man plays a traditional instrument]
    when: [musician, ensemble, instrument, tar, setar, kamancheh, tombak, ney, traditional music, نوازنده, سه‌تار, کمانچه, تنبک]
    unless: [piano, guitar, violin, orchestra, bagpipe, ney anban]
    scene: {who: An ensemble, does: plays traditional music, where: in an old house}
    context:
      - aspect: object
        expect:
          - a slender long-necked wooden lute
          - a trapezoid zither struck with thin mallets
          - a small round fiddle held upright and bowed
          - a goblet drum or large round frame drum
        instead: [electric guitars and a drum kit]
    sources:
      - 'http://nasehpour.tripod.com/peyman/id47.html'
  - id: ashiq
    topic: music
    about: 'In the Azerbaijani north-west, ashiq bards sing tales at weddings and teahouses, usually standing with a long-necked saz held at the chest.'
    names: [ashiq music, ashiq bard, ashik music, ashiqlar, عاشیق]
    cues:
      - an Azeri bard sings with a long-necked lute
      - an Azeri minstrel sings epic tales
    communities: [Azeri, Azerbaijani]
    when: [bard, minstrel, saz, lute, Azeri, Azerbaijani, epic, قوپوز, آذری]
    scene: {who: An ashiq bard, does: performs, where: in a teahouse}
    context:
      - aspect: object
        expect:
          - a long-necked pear-shaped lute held against the chest
        instead: [an acoustic guitar, a violin under the chin]
    behavior:
      - aspect: action
        expect: [a standing singer strumming a long lute held high on the chest]
        instead: [a seated person strumming a guitar]
    sources:
      - https://financialtribune.com/articles/art-and-culture/58113/tabriz-to-host-ashiklar-festival-in-march
      - http://urmudailyphoto.blogspot.com/2012_10_13_archive.html
  - id: santur
    topic: music
    about: The santur is a trapezoid box zither struck with two light wooden mallets.
    names: [santur, santour, سنتور, santoor, сантур, サントゥール]
    cues: [a musician strikes a trapezoid zither with mallets, a woman plays a hammered dulcimer]
    when: [zither, dulcimer, mallet, trapezoid, hammer, مضراب]
    scene: {who: A woman, does: plays the santur, where: in her living room}
    context:
      - aspect: object
        names: [santur, santour, سنتور, сантур, サントゥール]
        expect:
          - a flat trapezoid box with many strings (santur)
          - a flat trapezoid stringed box struck with thin mallets (santur)
        instead: [an upright harp, a guitar held on the lap]
    behavior:
      - aspect: action
        expect: [a seated person striking flat strings with two thin mallets]
        instead: [a person plucking a harp, a person playing a keyboard]
        when: [play, strike, perform, musician, practise, mallet, می‌نوازد, نوازنده]
    sources:
      - 'http://navaensemble.com/navaPages/Instruments.html'
  - id: daf
    topic: music
    about: 'The daf is a large frame drum with metal rings inside, central to Kurdish and Sufi music.'
    names: [daf, دف]
    cues:
      - Sufis play large frame drums
      - Kurdish musicians shake ringed frame drums
    when: [frame drum, drum, tambourine, Sufi, dervish, دف‌نوازی, درویش]
    unless: [truck, lorry, wrestler, club, red]
    scene: {who: A group, does: plays the daf, where: in a mountain village}
    context:
      - aspect: object
        names: [daf drum]
        expect:
          - a large thin round frame drum (daf)
          - a large thin round frame drum held upright in the hands (daf)
        instead: [a drum kit with sticks, a pair of small bongo drums]
    behavior:
      - aspect: action
        expect: [people shaking and beating large frame drums held upright]
        instead: [a person playing a drum kit with sticks]
        when: [play, beat, shake, music, performance, دف‌نوازی, می‌نوازد, می‌نوازند]
    sources:
      - 'http://navaensemble.com/navaPages/Instruments.html'
  - id: chelow-kabab
    topic: food
    about: 'Chelow kabab is grilled meat, often minced koobideh, with saffron-topped rice and grilled tomato.'
    names: [chelow kabab, chelo kabab, chelo kebab, koobideh, kubideh, چلوکباب, chelow kebab, kabab barg, челоу-кебаб, チェロウ・ケバブ, کباب کوبیده]
    cues: [grilled meat skewers with saffron rice and tomato, minced meat grills on flat skewers]
    when: [kebab, kabab, skewer, grill, minced, saffron rice, کباب, سیخ, منقل, کوبیده]
    scene: {who: A waiter, does: serves chelow kabab, where: in a restaurant}
    context:
      - aspect: food
        names: [chelow kabab, chelo kabab, koobideh, kubideh, چلوکباب, челоу-кебаб, チェロウ・ケバブ, کباب کوبیده]
        expect:
          - long flat grilled kebabs
          - long grilled kebabs beside white and saffron rice with grilled tomato
          - long minced meat kebabs on flat skewers or flatbread
        instead: [a vertical spit of döner meat, a hamburger with fries]
    sources:
      - 'https://iransggroup.com/city/11/6'
  - id: ghormeh-sabzi
    topic: food
    about: 'Ghormeh sabzi is a dark green stew of herbs, meat, beans and dried lime, eaten with rice.'
    names: [ghormeh sabzi, qormeh sabzi, قورمه سبزی, قرمه سبزی, gormeh sabzi, горме сабзи, ゴルメサブジ]
    cues: [a green herb stew with beans and dried lime, a cook simmers fried herbs with lamb]
    when: [herb stew, green stew, dried lime, kidney bean, herb, خورش, لیمو عمانی, سبزی]
    scene: {who: A father, does: serves ghormeh sabzi, where: at home}
    context:
      - aspect: food
        names: [ghormeh sabzi, qormeh sabzi, قورمه سبزی, горме сабзи, ゴルメサブジ]
        expect:
          - 'a dark green herb stew with beans and meat (ghormeh sabzi)'
        instead: [a creamy orange curry, a fresh green salad]
    sources:
      - 'https://eatsip365.com/what-is-in-a-classic-persian-dinner-recipe'
  - id: tahdig
    topic: food
    about: 'Tahdig is the golden crust of rice, bread or potato from the bottom of the rice pot.'
    names: [tahdig, tah-dig, tadig, ته دیگ, ته‌دیگ, tahdeeg, тахдиг]
    cues: [a pot of rice is flipped to show its crust, children share the crispy golden rice]
    when: [crust, crispy, crunchy, flip, golden rice, bottom of the pot, قابلمه, برنج]
    scene: {who: A cook, does: serves tahdig, where: in a home kitchen}
    context:
      - aspect: food
        names: [tahdig, tah-dig, ته دیگ, тахдиг]
        expect:
          - 'rice with a crisp golden crust (tahdig)'
          - crisp golden potato slices or flatbread on top of rice
        instead: [fried rice with vegetables in a wok, a frosted cake]
    sources:
      - 'http://traveliranapa.com/food/'
  - id: dizi
    topic: food
    about: 'Dizi, or abgoosht, is lamb and chickpea stew in its own small pot; the broth is eaten with torn bread and the rest is mashed.'
    names: [dizi, abgoosht, abgusht, دیزی, آبگوشت]
    cues: [a man mashes lamb and chickpeas with a pestle, lamb broth is poured from a stone crock over bread]
    when: [mash, pestle, crock, stone pot, broth, chickpea, گوشت‌کوب, تلیت, نخود]
    unless: [TV, series, flute]
    scene: {who: A man, does: eats dizi, where: in an old restaurant}
    context:
      - aspect: food
        names: [abgoosht, abgusht, آبگوشت]
        expect:
          - a small stone or clay pot of stew beside flatbread
          - a bowl of red broth with torn bread and a pestle
        instead: [a tagine with a conical lid, a bowl of noodles with chopsticks]
    behavior:
      - aspect: eating
        expect:
          - a person mashing stew in a pot with a metal pestle
          - a person tearing flatbread into a bowl of broth
        instead: [a person eating with a knife and fork]
        when: [eating, mash, pound, pestle, tear, گوشت‌کوب, می‌کوبد]
    sources:
      - 'https://persiatoptours.com/top-delicious-persian-food/'
  - id: bakery
    topic: food
    about: 'Neighbourhood bakeries usually make one kind of flatbread, such as pebble-baked sangak or ridged barbari, bought hot every day.'
    names: [sangak, barbari, nanvai, سنگک, نانوایی]
    cues:
      - buying bread at a bakery
      - a baker pulls fresh bread from the oven
      - people queue for fresh bread
      - a man carries hot flatbread home
    when: [bakery, baker, bread, flatbread, oven, pebble, نان, نانوا, تنور, بربری]
    unless: [cake, pastry, baguette, croissant]
    scene: {who: A customer, does: buys bread, where: at a neighbourhood bakery}
    context:
      - aspect: food
        names: [sangak, سنگک]
        expect:
          - very long dimpled or ridged flatbreads
          - large thin sheets of flatbread
          - round flatbreads stacked or laid on a rack
        instead: [shelves of baguettes and croissants, sliced loaves in plastic bags]
    behavior:
      - aspect: action
        expect:
          - a baker drawing a long flatbread from an oven on a pole
          - a person picking pebbles off a long hot flatbread
        instead: [a baker slicing a sandwich loaf]
        when: [baker, oven, pebble, pull, نانوا, تنور]
    sources:
      - 'https://supertravelr.com/en/trip/iran/how-to-eat-breakfast-like-an-iranian-92478C5B6F'
  - id: zurkhaneh
    topic: games
    about: 'In the zurkhaneh athletes swing heavy wooden clubs, do push-ups and whirl in a sunken pit, led by a drummer.'
    names: [zurkhaneh, zoorkhaneh, varzesh-e bastani, زورخانه, зурхане, ズールハーネ]
    cues: [athletes swing wooden clubs in a sunken pit, men train in a traditional house of strength, a ritual workout with heavy clubs and a drummer]
    when: [house of strength, pahlevan, morshed, strongman, ritual workout, ancient sport, میل, گود, مرشد, پهلوان, باستانی, wooden club, sunken pit]
    scene: {who: Athletes, does: train, where: in a zurkhaneh}
    identity:
      - aspect: dress
        expect: [athletes in embroidered knee breeches or patterned waist cloths]
        instead: [athletes in gym shorts and trainers, wrestlers in singlets]
    context:
      - aspect: setting
        names: [zurkhaneh, zoorkhaneh, زورخانه, зурхане, ズールハーネ]
        expect:
          - a sunken octagonal pit inside a hall
          - athletes in a sunken octagonal pit inside a hall
        instead: [a modern gym with weight machines, a boxing ring with ropes]
    behavior:
      - aspect: action
        expect:
          - men swinging large wooden clubs over their shoulders
          - men doing push-ups on wooden boards in a circle
          - a man whirling with outstretched arms
        instead: [men lifting barbells]
        when: [club, exercise, train, swing, whirl, spin, push-up, lift, workout, perform, athlete, میل, ورزش]
    sources:
      - 'https://www.angelfire.com/rnb/bashiri/zurkhaneh/zurkhaneh.html'
      - 'https://www.visitouriran.com/blog/saheb-al-zaman-zurkhaneh-in-yazd/'
  - id: backgammon
    topic: games
    about: 'Backgammon, takhteh nard, is played at home and in parks, often on an inlaid wooden board.'
    names: [backgammon, takhteh nard, takhte nard, تخته نرد]
    cues: [old men roll dice on an inlaid wooden board, two friends play a board game with dice and counters]
    when: [dice, board game, counter, checker, تاس, نرد]
    scene: {who: Two old friends, does: play takhteh nard, where: in a park}
    context:
      - aspect: object
        names: [takhteh nard, takhte nard, تخته نرد]
        expect: ["an inlaid wooden board with long triangles, counters and dice (backgammon)"]
        instead: [a chessboard with chess pieces, playing cards and poker chips]
    sources:
      - https://craftihouse.com/blog/persian-backgammon-/
  - id: bazaar
    topic: markets
    about: 'City bazaars are vaulted brick lanes of shops grouped by trade; open-air produce markets are common too, especially by the Caspian.'
    names: [bazaar, bazar, بازار]
    cues:
      - people shop at a market
      - a vendor sells spices and nuts
      - a busy traditional market
      - a customer haggles with a stallholder
      - traders set out their goods
      - a grandmother buys food at the market
    when: [market, stall, stallholder, vendor, spice, haggle, merchant, trader, حجره, ادویه, دستفروش]
    unless: [stock, supermarket, mall, fish, flower, livestock, bird, flea, mobile phone, بازار گل, بازار ماهی]
    scene: {who: People, does: shop, where: at a market}
    context:
      - aspect: setting
        expect:
          - a covered lane of shops under brick vaults
          - shops piled with spices, nuts, copperware or carpets
          - stalls piled with fruit and bunches of fresh herbs
          - small shop windows packed with gold or bolts of cloth under arches
        instead: [tents among sand dunes, boats piled with fruit]
    sources:
      - 'https://tizgasht.com/en/tabriz-bazaar'
  - id: carpet-weaving
    topic: everyday
    about: 'Carpets are knotted by hand on upright looms in towns and villages, and on ground looms among nomads.'
    names: [carpet weaving, ghali bafi, قالیبافی]
    cues:
      - a woman weaves a carpet
      - weavers knot a rug by hand
      - an artisan works at a carpet loom
      - a girl ties coloured knots following a pattern chart
    when: [weave, weaver, loom, knot, دار قالی, بافنده, می‌بافد, گره]
    unless: [factory, machine]
    scene: {who: A weaver, does: makes a carpet, where: in a village workshop}
    context:
      - aspect: object
        expect:
          - a half-finished patterned carpet on an upright loom
          - a patterned rug on a loom lying on the ground
          - balls of dyed wool hanging above a loom
        instead: [a sewing machine, an electric tufting gun]
    behavior:
      - aspect: action
        expect:
          - a seated weaver tying knots by hand on a loom
          - a weaver beating down rows of knots with a heavy comb
        instead: [a person using an electric tufting gun]
        when: [weave, knot, weaver, loom, tie, make, می‌بافد, بافنده, قالیبافی]
    sources:
      - 'https://rugmaster.blogspot.com/2011/10/rugs-carpets-and-qashqai-men.html'
  - id: living-room
    topic: homes
    about: 'Living rooms, whether furnished with sofas or with cushions along the walls, nearly always have patterned carpets.'
    cues: [a family relaxes in the living room, guests sit in a family's sitting room, the inside of a family home]
    when: [living room, sitting room, lounge, family home, sofa, پذیرایی, نشیمن, هال]
    unless: [kitchen, bathroom, minimalist, bedroom, office, dormitory]
    scene: {who: A family, does: relaxes, where: in their living room}
    context:
      - aspect: setting
        expect:
          - a room covered with large red or cream medallion carpets
          - a carpeted room with cushions along the walls
        instead: [a room with tatami mats, a tent with hanging silk drapes]
    sources:
      - https://friendlyiran.com/?p=60131
      - https://escapefromtehran.com/iran-travel-tour/the-anatomy-of-a-conservative-persian-home-visit/
  - id: traditional-house
    topic: homes
    about: 'Plateau houses turn inward to a courtyard with a pool; Caspian houses have verandas and pitched roofs, and mountain villages climb in terraces.'
    cues: [a traditional house, the courtyard of an old house, a village street with old houses]
    when: [house, courtyard, mansion, village street, mud-brick, خانه قدیمی, خانه سنتی, حیاط, حوض]
    unless: [modern, apartment, tent, palace, Kandovan, kitchen, bedroom, bathroom, living room, آشپزخانه, اتاق خواب]
    scene: {where: A traditional house in an old town}
    context:
      - aspect: setting
        expect:
          - "a courtyard with a pool, arches and coloured glass windows"
          - mud-brick houses with domed roofs or wind towers
          - a wooden house with a veranda and a pitched roof
          - flat-roofed houses stepped up a mountainside
        instead: [a clapboard suburban house with a lawn, a house with a curved pagoda roof]
    sources:
      - 'https://www.saadatrent.com/english/article/traditional-iranian-pond'
  - id: nomad-camp
    topic: homes
    about: 'Qashqai and Bakhtiari herders move between seasonal pastures in the Zagros, many camping in black goat-hair tents.'
    names: [siah chador, سیاه چادر, Qashqai camp, Bakhtiari camp]
    cues:
      - a nomad family at their camp
      - nomads rest beside their tent
      - herders camp on a summer pasture
      - Qashqai herders pitch their tents in the Zagros
    when: [nomad, nomadic, tent, herder, pasture, camp, migration, عشایر, کوچ, ییلاق, Qashqai, Bakhtiari, goat-hair, قشقایی, بختیاری]
    unless: [digital, Turkmen, Shahsavan, yurt, camping, dance, رقص]
    communities: [Qashqai, Bakhtiari]
    scene: {who: A nomad family, does: rests at their camp, where: on a summer pasture}
    identity:
      - aspect: dress
        expect:
          - women in bright layered skirts with long headscarves
          - men in felt caps and wide trousers
        instead: [people in white robes with corded headcloths, hikers in fleece jackets]
        when: [woman, man, family, nomad]
    context:
      - aspect: setting
        names: [siah chador, سیاه چادر]
        expect:
          - a low black goat-hair tent (siah chador)
          - a low black woven tent on a mountain pasture (siah chador)
        instead: [a luxury camp among sand dunes, a cone-shaped tipi]
        when: [tent, camp, pitch, چادر, اتراق]
      - aspect: object
        expect:
          - a low black woven tent or its dark woven roof
          - flocks and pack animals loaded with woven rugs on a mountain track
          - herders in felt caps or bright layered skirts among sheep and goats
        instead: [a luxury camp among sand dunes, a cone-shaped tipi]
    sources:
      - 'https://rugmaster.blogspot.com/2011/10/rugs-carpets-and-qashqai-men.html'
  - id: persepolis
    topic: landmarks
    about: 'Persepolis, near Shiraz, is the ruined Achaemenid capital, a stone terrace with tall columns, gateways and carved processions.'
    names: [Persepolis, Takht-e Jamshid, تخت جمشید, 波斯波利斯, ペルセポリス, 페르세폴리스, Персеполь]
    cues: [the ruined Achaemenid capital near Shiraz, ancient stone columns and winged bull gates]
    when: [Achaemenid, Darius, Xerxes, ruin, winged bull, Apadana, هخامنشی]
    unless: [football, soccer, fans, stadium, FC, derby, Esteghlal]
    scene: {where: The ruins of Persepolis at sunset}
    context:
      - aspect: setting
        names: [Takht-e Jamshid, ruins of Persepolis, Persepolis ruins, تخت جمشید, 波斯波利斯, ペルセポリス, 페르세폴리스, Персеполь]
        expect:
          - 'ruins with tall slender stone columns on a terrace (Persepolis)'
          - a stone gateway guarded by huge winged bulls
          - stone stairways carved with rows of robed figures
        instead: [pyramids and a sphinx]
    sources:
      - 'http://iranitinerary.com/gallery/panorama.html'
  - id: naqsh-e-jahan
    topic: landmarks
    about: 'Isfahan''s Naqsh-e Jahan Square is a vast rectangle of two-storey arcades with a pool, lawns and tiled mosques.'
    names: [Naqsh-e Jahan, Naghsh-e Jahan, نقش جهان, Imam Square, 伊玛目广场, イマーム広場, площадь Имама]
    cues: [the great arcaded square of Isfahan, horse carriages circle a square with tiled mosques]
    when: [square, arcade, carriage, Ali Qapu, میدان, درشکه]
    scene: {where: Naqsh-e Jahan Square in the evening}
    context:
      - aspect: setting
        names: [Naqsh-e Jahan, Naghsh-e Jahan, نقش جهان, 伊玛目广场, イマーム広場, площадь Имама]
        expect:
          - a vast arcaded square with a pool and a tiled mosque dome
        instead: [a white marble mausoleum, a grey mosque with cascading domes and pencil minarets]
    sources:
      - 'http://iranitinerary.com/gallery/panorama.html'
  - id: azadi-tower
    topic: landmarks
    about: Tehran's Azadi Tower is a white stone monument whose splayed legs meet over a tall pointed arch.
    names: [Azadi Tower, Borj-e Azadi, برج آزادی, Shahyad Tower, 阿扎迪塔, アーザーディー・タワー, башня Азади]
    cues: [the white arched monument of Tehran, traffic circles the freedom monument]
    when: [monument, tower, freedom, Azadi, آزادی, برج]
    unless: [Milad, wind]
    scene: {where: The Azadi Tower on a clear morning}
    context:
      - aspect: setting
        names: [Azadi Tower, Borj-e Azadi, برج آزادی, 阿扎迪塔, アーザーディー・タワー, башня Азади]
        expect:
          - 'a white monument with flared legs and a tall arch (Azadi Tower)'
        instead: [an iron lattice tower, a glass skyscraper]
    sources:
      - 'https://www.odysseytraveller.com/articles/questions-about-iran-for-seniors/amp/'
  - id: shopping-street
    topic: signs
    about: 'Shop signs are in Persian script, often with some Latin lettering; city streets are busy with cars and motorbikes and often lined with trees.'
    cues: [a city street with shops, people walk along a shopping street, shop signs in a town centre, traffic on a busy city street]
    when: [sign, storefront, shopfront, city street, shopping street, traffic, downtown, خیابان, تابلو, مغازه]
    unless: [inside, interior]
    scene: {who: People, does: walk, where: along a city street with shops}
    context:
      - aspect: script
        expect: [signs written in Persian or Arabic script]
        instead: [signs in Chinese characters, signs in Devanagari script]
    sources:
      - https://farsimonde.com/sign-notices-farsi/
      - https://landcruisingadventure.com/signboards-in-iran/
  - id: school-day
    topic: everyday
    about: 'Schools are single-sex except in some small villages; girls wear a uniform tunic and hooded headscarf, and boys a shirt or smock with trousers.'
    names: [dabestan, دبستان]
    cues: [children at school, pupils in a classroom, children line up in the schoolyard, children walk to school]
    when: [school, pupil, classroom, schoolyard, schoolgirl, schoolboy, مدرسه, کلاس, دانش‌آموز]
    unless: [kindergarten, university, nomad, village, preschool, Baluch, Baluchestan]
    scene: {who: Children, does: have a lesson, where: at a primary school}
    identity:
      - aspect: dress
        expect:
          - schoolgirls in matching tunics and hooded headscarves
          - schoolboys in matching smocks or jackets with long trousers
        instead: [schoolgirls in short pleated skirts]
    sources:
      - 'https://saednews.com/en/post/current-dress-codes-in-persia'
  - id: nazri
    topic: religion
    about: "To fulfil a vow, people cook in huge pots and give the food away, above all in Muharram."
    names: [nazri, نذری]
    cues:
      - neighbours hand out free votive food
      - volunteers cook charity food in huge pots for mourners
      - a family gives out food to fulfil a vow
      - a roadside stall serves free tea in Muharram
    when: [votive, vow, free food, charity, hand out, give out, huge pot, cauldron, free tea, نذر, دیگ, ایستگاه صلواتی, موکب]
    unless: [Shaban, birthday]
    communities: [Shia]
    scene: {who: Neighbours, does: hand out nazri, where: in their street}
    identity:
      - aspect: dress
        expect: [volunteers in black shirts or chadors]
        instead: [cooks in tall white hats]
        when: [volunteer, Muharram, Ashura]
    context:
      - aspect: food
        expect:
          - "huge metal pots of rice, stew or soup"
          - stacks of white food boxes at a black-draped stall
        instead: [a food truck selling burgers]
    behavior:
      - aspect: action
        expect:
          - people in black handing out food boxes or bowls from trays
          - people stirring huge pots with long paddles
        instead: [a customer paying at a food truck]
        when: [cook, stir, hand, serve, give, distribute, ladle, offer, پخش, هم می‌زنند]
    sources: ["http://www.tehrantimes.com/highlights/104305-nazri-food-ritual-and-alms-for-the-poor"]
  - id: sholeh-zard
    topic: food
    about: Sholeh zard is saffron rice pudding decorated with cinnamon and nuts.
    names: [sholeh zard, shole zard, شله زرد]
    cues: [saffron rice pudding is decorated with cinnamon, bowls of yellow rosewater pudding]
    when: [pudding, cinnamon, saffron rice pudding, دارچین]
    scene: {who: A woman, does: decorates sholeh zard, where: in her kitchen}
    context:
      - aspect: food
        names: [sholeh zard, shole zard, شله زرد]
        expect: [bowls of yellow pudding with cinnamon patterns and nuts]
        instead: [a frosted layer cake]
    sources: ["https://en.irancultura.it/suit-and-society/customs-and-costumes/rite-of-the-giving-the-food-for-charity/"]
  - id: ash-reshteh
    topic: food
    about: "Ash reshteh is a thick herb, bean and noodle soup topped with whey and fried onion."
    names: [ash reshteh, ash-e reshteh, آش رشته]
    cues: [thick herb and noodle soup topped with whey, a family cooks noodle soup after a traveller leaves]
    when: [noodle, soup, whey, kashk, کشک, رشته, آش]
    scene: {who: A cook, does: serves ash reshteh, where: at home}
    context:
      - aspect: food
        names: [ash reshteh, ash-e reshteh, آش رشته]
        expect:
          - a thick green soup with noodles and beans
          - a bowl of soup topped with white whey and fried onion
        instead: [clear ramen broth with chopsticks]
    sources: ["https://worldinthekitchen.com/recipes-by-country/iran/ash-e-reshteh-persian-noodle-soup"]
  - id: fesenjan
    topic: food
    about: Fesenjan is poultry or meatballs stewed in ground walnut and pomegranate.
    names: [fesenjan, fesenjoon, فسنجان]
    cues: [chicken in walnut and pomegranate sauce, a dark walnut stew served with rice]
    when: [walnut, pomegranate sauce, pomegranate molasses, گردو, رب انار]
    scene: {who: A host, does: serves fesenjan, where: at dinner}
    context:
      - aspect: food
        names: [fesenjan, fesenjoon, فسنجان]
        expect: [a thick dark brown walnut stew with pomegranate seeds (fesenjan)]
        instead: [a bright orange curry]
    sources: ["https://mycaldron.com/tag/pomegranate-molasses/"]
  - id: eid-e-fetr
    topic: festivals
    about: "Ramadan ends with a morning prayer in congregation, visits and sweets."
    names: [Eid al-Fitr, Eid-e Fetr, عید فطر]
    cues:
      - Muslims celebrate the end of Ramadan
      - crowds pray on the morning after the fasting month
      - a family celebrates the first day after the fast
      - people look for the new moon ending Ramadan
    communities: [Muslim]
    when: [end of Ramadan, after Ramadan, Eid, new moon, after the fast, fasting month, فطر, نماز عید, هلال]
    scene: {who: Neighbours, does: celebrate Eid al-Fitr, where: in the morning}
    behavior:
      - aspect: action
        expect:
          - people praying in long rows on rugs in a street or courtyard
          - rows of worshippers holding up open palms
          - a host offering tea glasses and sweets to relatives
          - people on a rooftop at dusk looking for a thin crescent moon
        instead: [people clinking wine glasses]
    sources:
      - https://en.irna.ir/news/84323331/Official-Eid-al-Fitr-prayer-to-be-held-nationwide
  - id: qadr-night
    topic: religion
    about: "On the Nights of Qadr in Ramadan, Shia worshippers keep vigil and hold the Quran on their heads."
    names: [Shab-e Qadr, Laylat al-Qadr, Night of Qadr, شب قدر]
    cues:
      - worshippers hold the Quran on their heads at night
      - an all-night Ramadan vigil at a mosque
      - people pray until dawn on Ramadan's holiest night
    communities: [Shia]
    when: [Qadr, vigil, all-night, holiest night, on their heads, until dawn, احیا, قرآن به سر, قدر]
    scene: {who: Worshippers, does: keep Shab-e Qadr, where: in a mosque}
    identity:
      - aspect: dress
        expect: [worshippers in black shirts or chadors]
        instead: [people in bright party clothes]
    behavior:
      - aspect: action
        expect:
          - seated people holding books on top of their heads
          - a crowd reading prayer books on carpets at night
        instead: [people dancing at a party]
    sources:
      - https://ifpnews.com/millions-iranians-laylat-al-qadr-night-vigils/
  - id: nimeh-shaban
    topic: festivals
    about: "For the birthday of the twelfth Imam, streets are strung with lights and people hand out sweets and sherbet."
    names: [Nimeh Shaban, Mid-Shaban, نیمه شعبان]
    cues:
      - streets are lit for the birthday of Imam Mahdi
      - stalls hand out sherbet for an Imam's birthday
      - neighbours celebrate the twelfth Imam's birthday
    communities: [Shia]
    when: [Mahdi, twelfth Imam, Imam's birthday, Shaban, Jamkaran, امام زمان, چراغانی, شعبان]
    scene: {who: Neighbours, does: celebrate Nimeh Shaban, where: in their street}
    context:
      - aspect: setting
        expect:
          - a street roofed with strings of green and coloured lights
          - a mosque outlined in green lights and bunting
          - a stall hung with green lights handing out drinks and sweets
        instead: [a birthday cake with candles]
    sources:
      - https://viewfromiran.blogspot.com/2004/10/lights-we-were-coming-back-from.html
  - id: sadeh
    topic: festivals
    about: "Zoroastrians light a great bonfire at Sadeh, fifty days before Nowruz."
    names: [Sadeh festival, Jashn-e Sadeh, جشن سده]
    cues:
      - Zoroastrians light a huge midwinter bonfire
      - priests in white carry torches to a woodpile
      - people celebrate the discovery of fire in January
    communities: [Zoroastrian]
    when: [Sadeh, midwinter, woodpile, Zoroastrian, discovery of fire, January, سده, زرتشتی, هیزم]
    scene: {who: Villagers, does: celebrate Jashn-e Sadeh, where: near Yazd}
    identity:
      - aspect: dress
        expect: [priests in white robes and white caps]
        instead: [clerics in dark cloaks and turbans, people in Viking helmets]
        when: [clergy, mobed, torch, موبد]
    context:
      - aspect: object
        expect: [a huge bonfire watched by a crowd]
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect:
          - people in white carrying torches to a huge woodpile
          - people in white standing hand in hand around a bonfire
        instead: [people jumping over small fires]
        when: [torch, clergy]
    sources: ["http://www.iran-daily.com/News/176585.html"]
  - id: hafez-reading
    topic: family
    about: People make a wish and open the poems of Hafez at random for guidance.
    names: [fal-e Hafez, faal-e Hafez, فال حافظ]
    cues:
      - a grandfather tells fortunes from a book of poems
      - a woman makes a wish and opens a poetry book
      - a family consults Hafez for an omen
      - a street seller's bird picks a poem card
    when: [Hafez, Hafiz, poem, poetry, omen, fortune, divan, فال, دیوان, حافظ]
    unless: [tomb, coffee]
    scene: {who: A grandfather, does: reads fal-e Hafez, where: to his family}
    context:
      - aspect: object
        expect:
          - an ornate book of poems in Persian script
          - a small bird picking a folded card from a box
        instead: [a crystal ball, tarot cards on a table]
    sources: ["https://bingmag.com/life/why-do-we-take-hafiz-fortune-yalda-night-and-read-shahnameh-2"]
  - id: esfand
    topic: everyday
    about: Wild rue seeds are burned and the smoke is circled round people to ward off ill luck.
    names: [espand, burning esfand, burns esfand, اسپند, اسفند دود]
    cues:
      - a mother burns wild rue against bad luck
      - smoking seeds are circled over a child's head
      - a grandmother wards off envy with smoke
      - someone waves a smoking pan round newlyweds
      - مادر برای دفع چشم زخم دود می‌کند
    when: [rue, esfand, smoke, evil eye, seed, envy, bad luck, اسفند, دود, چشم زخم]
    scene: {who: A grandmother, does: burns esfand, where: for her grandchild}
    behavior:
      - aspect: action
        expect: [a person circling a small smoking pan over someone's head]
        instead: [a person waving a bundle of sage with a feather]
    sources: ["https://www.plant-lore.com/syrian-rue/"]
  - id: hana-bandan
    topic: weddings
    about: In many regions henna is put on the couple's hands on the eve of the wedding.
    names: [hana bandan, hanabandan, henna night, حنابندان]
    cues:
      - henna is put on the bride's palms
      - women carry trays of henna before a wedding
      - women celebrate with henna on the wedding eve
      - a guest puts money on the bride's hennaed palm
    when: [henna, hennaed, night before, eve, حنا]
    scene: {who: Relatives, does: hold a hana bandan, where: at home}
    context:
      - aspect: object
        expect:
          - a decorated tray of henna paste with candles
          - hands decorated with henna
        instead: [a tiered white cake]
    behavior:
      - aspect: action
        expect:
          - women dancing around a bride with candlelit trays
          - a person putting henna on a seated bride's palm
        instead: [a couple cutting a tiered cake]
        when: [dancing, apply, put, palm, tray, candle, place, حنا, رقص]
    sources:
      - https://turmericsaffron.blogspot.com/2013/01/hana-bandan-iranian-henna-bridal-party.html
  - id: khastegari
    topic: weddings
    about: "A suitor and his parents call on the woman's family with flowers and sweets, and she traditionally serves the tea."
    names: [khastegari, khastgari, خواستگاری]
    cues:
      - a suitor's family pays a formal marriage proposal visit
      - two families meet at home to agree on a marriage
      - a man and his parents ask for a woman's hand
      - a young woman serves tea to her suitor's family
    when: [suitor, proposal, propose, ask for, her hand, daughter's hand, two families, prospective, خواستگار, بله برون]
    scene: {who: A suitor, does: comes for khastegari, where: with his parents}
    behavior:
      - aspect: action
        names: [khastegari, خواستگاری]
        expect:
          - "a man arriving with his parents, flowers and a pastry box"
          - a young woman offering tea glasses on a tray to seated families
          - two formally dressed families facing each other over flowers and tea
        instead: [a man kneeling with a ring box]
        weight: 2
    sources:
      - https://eli5.gg/Persian%20marriage
  - id: knife-dance
    topic: weddings
    about: "Before the wedding cake is cut, guests dance with the knife and tease the couple, who must pay for it."
    names: [raghs-e chaghoo, knife dance, رقص چاقو]
    cues:
      - a wedding guest dances with the cake knife
      - a groom pays a dancer for the cake knife
      - friends withhold the knife before the cake is cut
    when: [knife, cake, چاقو, کیک]
    scene: {who: A guest, does: does the knife dance, where: at a wedding}
    behavior:
      - aspect: action
        expect:
          - a smartly dressed person dancing with a cake knife
          - a groom handing banknotes to a dancing guest
        instead: [a couple cutting a cake with nobody dancing]
        weight: 2
    sources:
      - https://erinkrespan.com/what-is-the-knife-dance/
  - id: windcatchers
    topic: homes
    about: Desert houses are cooled by tall slotted towers that catch the wind.
    names: [badgir, windcatcher, wind catcher, wind tower, بادگیر]
    cues: [slotted cooling towers of a desert town, towers catch the breeze over the roofs of Yazd]
    when: [wind, breeze, cooling, slotted, tower, rooftop, پشت بام]
    scene: {where: Badgirs rise above an old desert town}
    context:
      - aspect: object
        names: [badgir, windcatcher, بادگیر]
        expect: [tall earthen towers with narrow vertical slots (badgir)]
        instead: [windmills with turning sails]
        weight: 2
    sources:
      - https://shirazography.com/product-listings/yazd-rooftops
  - id: korsi
    topic: family
    about: In winter families sit with their legs under a quilt spread over a low heated table.
    names: [korsi, دور کرسی, زیر کرسی]
    cues: [a family keeps warm under a quilted low table, grandparents sit with their legs under a heated quilt]
    when: [quilt, blanket, heated, low table, keep warm, brazier, کرسی, لحاف]
    scene: {who: A family, does: sits at the korsi, where: on a winter night}
    context:
      - aspect: object
        names: [korsi]
        expect: [a low table covered with a thick patterned quilt (korsi)]
        weight: 2
    behavior:
      - aspect: action
        expect: [people sitting on the floor with their legs under one quilt]
        instead: [people in armchairs by a fireplace]
    sources:
      - https://friendlywiki.com/article/index.php?title=korsi
  - id: tazieh
    topic: religion
    about: "Passion plays re-enact Karbala in Muharram, with the Imam's side in green and his enemies in red."
    names: [tazieh, ta'zieh, taziyeh, تعزیه]
    cues: [actors re-enact the battle of Karbala, villagers watch a passion play about Imam Hussein]
    communities: [Shia]
    when: [passion play, re-enact, reenact, actor, Karbala, Shemr, شبیه‌خوانی, کربلا, شمر]
    scene: {who: Actors, does: perform tazieh, where: in a village square}
    identity:
      - aspect: dress
        names: [tazieh, تعزیه]
        expect: [performers in green or red robes and plumed helmets]
        instead: [actors in togas, knights in plate armour]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - robed actors declaiming or fencing in a ring of spectators
          - costumed riders circling on horses before a crowd in black
        instead: [actors on a curtained theatre stage]
    sources:
      - https://www.tehrantimes.com/news/515085/Fasa-to-host-giant-Tazieh-performance
  - id: nakhl-gardani
    topic: religion
    about: "In Yazd province, men carry a huge leaf-shaped wooden frame as Imam Hussein's symbolic bier."
    names: [nakhl gardani, نخل گردانی, نخل‌گردانی]
    cues:
      - hundreds of mourners shoulder a giant wooden frame
      - mourners carry the Imam's symbolic coffin
    communities: [Shia]
    when: [wooden frame, wooden structure, nakhl, symbolic coffin, leaf-shaped, cypress, نخل]
    scene: {who: Mourners, does: perform nakhl gardani, where: in a square}
    identity:
      - aspect: dress
        expect: [a crowd of men in black shirts]
        instead: [people in pointed hoods, people in bright festive clothes]
    context:
      - aspect: object
        names: [nakhl gardani, نخل گردانی]
        expect: [a huge leaf-shaped frame draped in black above a crowd]
        weight: 2
    behavior:
      - aspect: action
        expect: [a crowd shouldering a huge wooden frame on long beams]
        instead: [people carrying a statue on a float]
    sources: ["https://en.irancultura.it/suit-and-society/customs-and-costumes/Nakhl-Gardani/"]
  - id: grave-visit
    topic: funerals
    about: "Families visit graves on Thursdays and the fortieth day, washing the stone and leaving flowers."
    names: [ziyarat-e ahl-e ghobur, زیارت اهل قبور]
    cues:
      - relatives visit a grave on a Thursday afternoon
      - a family marks the fortieth day at the cemetery
      - a woman visits her father's grave
      - someone washes a gravestone with rosewater
      - a family visits the cemetery before the New Year
    when: [grave, gravestone, tombstone, cemetery, Thursday, fortieth, Behesht-e Zahra, قبر, مزار, بهشت زهرا, چهلم]
    unless: [Hafez, Saadi, Cyrus, Armenian, Christian, Zoroastrian, Jewish, bury, burial]
    scene: {who: A family, does: visits a grave, where: on a Thursday}
    behavior:
      - aspect: action
        expect:
          - a person pouring water over a flat gravestone
          - people crouching by a flat gravestone with flowers
          - a person offering dates or halva in a cemetery
        instead: [a person making the sign of the cross]
        weight: 2
    sources:
      - https://sheydaresearch07.blogspot.com/2007_07_26_archive.html
      - https://babakfakhamzadeh.com/one-year-on/
  - id: golabgiri
    topic: festivals
    about: "Around Kashan, roses are picked in May and distilled in copper pots."
    names: [golabgiri, golab giri, گلاب‌گیری, گلابگیری]
    cues:
      - villagers distil rosewater in spring
      - workers pick roses at dawn near Kashan
      - rose petals are tipped into copper pots
    when: [rose, rosewater, petal, distil, distill, Qamsar, گلاب, گل محمدی, قمصر, roses]
    unless: [grave, gravestone]
    scene: {who: Villagers, does: work at golabgiri, where: in May}
    context:
      - aspect: object
        expect:
          - heaps of pink rose petals
          - large copper stills with pipes
          - bushes of small pink roses being picked
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Golabgiri"]
  - id: khaneh-tekani
    topic: homes
    about: Before Nowruz the whole house is cleaned and the carpets washed.
    names: [khaneh tekani, khooneh tekooni, خانه تکانی, خانه‌تکانی]
    cues:
      - a family spring-cleans the house in March
      - a family cleans the house before the New Year
      - neighbours wash their carpets at winter's end
      - everyone scrubs the home before the spring holidays
    when: [clean, spring-clean, scrub, wash, dust, beat, shake, نظافت, تمیز, قالیشویی]
    scene: {who: A family, does: does khaneh tekani, where: at home}
    behavior:
      - aspect: action
        expect:
          - people scrubbing or beating a large patterned carpet
          - people hanging washed carpets over a wall or balcony
          - people wiping windows in a room with rolled-up patterned carpets
        weight: 2
    sources: ["https://www.tehrantimes.com/news/411681/Spring-cleaning-a-fresh-welcome-to-Noruz"]
  - id: eydi
    topic: family
    about: "At Nowruz younger relatives call on their elders first and are given new banknotes, often kept between the pages of a Quran."
    names: [eydi, eidi, عیدی, eid didani, عید دیدنی]
    cues:
      - a grandfather gives children New Year money
      - a family pays New Year visits to relatives
      - an elder takes new banknotes from a book
      - guests call on grandparents in the spring holidays
    when: [money, banknote, cash, gift, New Year visit, crisp, اسکناس, پول, دید و بازدید]
    scene: {who: A grandfather, does: gives eydi to the children, where: in the living room}
    context:
      - aspect: food
        expect: ['dishes of nuts, pastries and fruit near a dish of green sprouts']
        instead: [a decorated Christmas tree]
        when: [visit, guest, call on, eid didani, دیدنی, مهمان]
    behavior:
      - aspect: action
        expect:
          - an elder taking new banknotes from a book for a child
          - an elder handing banknotes to children beside green sprouts
          - relatives greeting elders beside green sprouts and dishes of nuts
        instead: [children unwrapping presents under a Christmas tree]
    sources: ["https://old.saednews.com/en/post/nowruz-the-zoroastrian-and-the-islamic-meet"]
  - id: hosting-guests
    topic: etiquette
    about: "Seated guests are brought tea first, then pastries, nuts and a large bowl of fruit, with a small plate and knife each."
    names: [mehmooni, mehmani, مهمونی, پذیرایی از مهمان]
    cues:
      - a host offers guests refreshments
      - visitors are served fruit and sweets
      - a family entertains guests before dinner
      - a host peels fruit for a visitor
    when: [guest, visitor, host, refreshment, fruit, entertain, مهمان, پذیرایی, میوه, شیرینی]
    unless: [restaurant, hotel, office, wedding, dance, dancing]
    scene: {who: A host, does: offers her guests refreshments, where: in the living room}
    context:
      - aspect: food
        expect:
          - a large bowl of fruit with small plates
          - glasses of amber tea on a tray
          - dishes of pastries and nuts on a low table
        instead: [a cheese board with glasses of wine]
    behavior:
      - aspect: action
        expect:
          - a host holding out a tray of tea glasses to each guest
          - a guest peeling fruit on a small plate with a knife
        instead: [a host pouring glasses of wine]
        when: [offer, serve, peel]
    sources:
      - https://escapefromtehran.com/iran-travel-tour/the-anatomy-of-a-conservative-persian-home-visit/
      - http://saragiovanni.com/the-art-of-hospitality/
  - id: picnic
    topic: dining
    about: "Families picnic in parks and by roadsides, often after dark, on a rug with a flask of tea and kebabs over coals."
    names: [پیک نیک, پیک‌نیک]
    cues:
      - a family has a picnic in the park
      - friends grill kebabs by a river
      - relatives eat outdoors on a Friday
      - travellers stop for lunch by the roadside
    when: [picnic, park, outdoors, roadside, riverside, river, پارک, زیرانداز, گردش]
    unless: [restaurant, cafe]
    scene: {who: A family, does: has a picnic, where: in a park}
    context:
      - aspect: setting
        expect:
          - a patterned rug outdoors with a tea flask and glasses
          - skewers grilling over a small charcoal tray
        instead: [a wicker hamper with bottles of wine]
    behavior:
      - aspect: action
        expect: [people sitting shoeless on a rug around a cloth]
        instead: [people eating at a wooden table with benches]
        when: [eating, sit, picnic, relax, rug, پیک نیک, نشسته]
    sources:
      - https://www.leben-pur.ch/en/iran-picnic-as-part-of-the-countrys-identity/
  - id: hafez-tomb
    topic: landmarks
    about: "The tomb of Hafez in Shiraz lies in a garden under an open eight-columned pavilion, where visitors touch the stone and read his poems."
    names: [Hafezieh, Tomb of Hafez, Hafez's tomb, حافظیه, 哈菲兹墓, ハーフェズ廟]
    cues: [visitors read poems at the poet's tomb in Shiraz, people touch a marble tomb under a garden pavilion]
    when: [tomb, mausoleum, pavilion, poet, آرامگاه, مقبره]
    unless: [Saadi, Ferdowsi, Cyrus, Khayyam]
    scene: {who: Visitors, does: read poems, where: at the Tomb of Hafez}
    context:
      - aspect: setting
        names: [Hafezieh, Tomb of Hafez, حافظیه, 哈菲兹墓, ハーフェズ廟]
        expect:
          - an open domed pavilion on slender columns in a garden
          - a marble tomb with calligraphy among stone columns
        instead: [a huge white mausoleum with four minarets]
    sources: ["https://www.tappersia.com/hafez-tomb/"]
  - id: pink-mosque
    topic: landmarks
    about: Morning sun through the stained glass of the Nasir al-Mulk Mosque in Shiraz throws colours over its carpets and twisted columns.
    names: [Nasir al-Mulk, Nasir ol-Molk, Pink Mosque, نصیرالملک, 粉红清真寺, ピンクモスク, 핑크 모스크, Розовая мечеть, Mezquita Rosa]
    cues: [stained glass casts colours over a mosque's carpets, morning light fills the rose-tiled mosque of Shiraz]
    when: [stained glass, coloured light, colored light, rainbow, kaleidoscope, pink, شیشه رنگی, مسجد صورتی]
    scene: {where: The Nasir al-Mulk Mosque in the morning}
    context:
      - aspect: setting
        names: [Nasir al-Mulk, Nasir ol-Molk, نصیرالملک, 粉红清真寺, ピンクモスク, 핑크 모스크, Розовая мечеть, Mezquita Rosa]
        expect:
          - coloured light from stained glass on carpets under tiled arches
          - a courtyard with a pool and pink floral tiled arches
        instead: [a Gothic cathedral with pews]
    sources: ["https://travelwithjan.com/content/i-love-shiraz"]
  - id: taklif
    topic: family
    about: "Schools hold a celebration for girls of about nine, who wear white or flowered prayer chadors to mark the start of religious duties."
    names: [jashn-e taklif, jashne taklif, جشن تکلیف]
    cues:
      - nine-year-old girls celebrate starting their daily prayers
      - schoolgirls attend their religious coming-of-age ceremony
    communities: [Muslim]
    when: [nine, nine-year-old, coming-of-age, coming of age, religious duties, first prayer, تکلیف, نه ساله]
    scene: {who: Schoolgirls, does: attend their jashn-e taklif, where: in a school hall}
    identity:
      - aspect: dress
        expect: [girls in white or pastel head-to-toe prayer cloaks]
        instead: [girls in ball gowns and tiaras]
    behavior:
      - aspect: action
        expect: [girls in white praying in rows on prayer mats]
        instead: [girls kneeling at a church altar]
        when: [praying, mat, نماز]
    sources:
      - http://www.farzanehkhademian.com/albums/24
  - id: qashqai-dance
    topic: dance
    about: "At Qashqai weddings women in wide bright skirts step in a ring to the shawm and drum, waving a scarf in each hand."
    names: [raqs-e dastmal, dastmal bazi, Qashqai dance, دستمال بازی]
    cues:
      - Qashqai women dance with scarves
      - nomads dance in a circle at a wedding
      - women in layered skirts wave coloured kerchiefs
      - a tribal scarf dance in the Zagros
      - Qashqai girls dance to the shawm and drum
    communities: [Qashqai]
    when: [scarves, kerchief, دستمال, Qashqai wedding, Qashqai dancer, Qashqai women dance, wave scarves, رقص قشقایی]
    unless: [tent, loom, weave, camp, herd, flock, migration, walk, سیاه چادر, گله, کوچ]
    scene: {who: Qashqai women, does: dance, where: at a wedding in the mountains}
    identity:
      - aspect: dress
        expect: ["women in very wide layered skirts, tunics and sheer headscarves"]
        instead: [women in black chadors, a belly dancer with a bare midriff]
        when: [performance, wedding, woman, عروسی]
    behavior:
      - aspect: action
        names: [dastmal bazi, raqs-e dastmal]
        expect:
          - women stepping in a ring, waving a scarf in each hand
          - women in wide layered skirts holding bright scarves
        instead: [couples dancing a ballroom waltz]
    sources:
      - http://www.jamtraveltour.com/blog/National-Dances-in-Iran
  - id: stick-dance
    topic: dance
    about: "In the stick dance of Khorasan, Baluchestan and other regions, men turn to the drum and strike each other's sticks."
    names: [chub bazi, choob bazi, raghs-e chubi, چوب بازی]
    cues:
      - men dance with wooden sticks
      - two dancers strike sticks to a drum
      - a stick dance at a village wedding
      - Baluch men whirl and clash sticks
      - a warrior dance from Khorasan
    when: [stick, staff, clash, warrior dance, چوب, ترکه]
    scene: {who: Men, does: perform chub bazi, where: at a village wedding}
    identity:
      - aspect: dress
        expect: [men in long loose shirts with waistcoats and turbans or felt caps]
        instead: [men in white suits with bells and ribbons]
        when: [performance]
    behavior:
      - aspect: action
        names: [chub bazi, choob bazi, چوب بازی]
        expect:
          - dancers turning and striking each other's wooden sticks
          - men in felt caps or turbans facing each other with sticks
        instead: [fencers duelling with swords]
    sources:
      - https://gooyadaily.com/entertainment/strange-tourist-rules.html/10
  - id: cleric
    topic: dress
    about: "Shia clerics wear a long coat under an open cloak, with a white turban, or a black one if they descend from the Prophet."
    names: [akhund, ayatollah, mullah, آخوند]
    cues:
      - a cleric walks to the seminary
      - a Shia scholar teaches his students
      - a religious teacher gives a sermon
      - seminary students debate in a courtyard
      - a clergyman advises a young couple
    when: [cleric, clergyman, seminary, seminarian, turban, sermon, scholar, طلبه, حوزه, عمامه, منبر, روحانی]
    unless: [Sunni, Christian, Armenian, Zoroastrian, Jewish, priest]
    communities: [Shia]
    scene: {who: A cleric, does: teaches his students, where: in a seminary courtyard}
    identity:
      - aspect: dress
        expect: [a man in a round black or white turban and open cloak]
        instead: [a man in a red checked headcloth with a black cord, a priest in a clerical collar]
        names: [akhund, ayatollah, آخوند]
    sources:
      - https://en.rasanews.ir/en/news/865/new-clerics-given-their-turbans-in-special-ceremonies-held-in-qom
  - id: bandari-dress
    topic: dress
    about: "Many Bandari women of the Gulf coast wear a light patterned wrap and trousers embroidered at the ankle, and some a stiff mask, red in Minab."
    names: [boregheh, Bandari dress, Bandari mask, لباس بندری]
    cues:
      - Bandari women in their traditional clothes
      - masked women sell goods at a Gulf coast market
      - a woman embroiders a red mask
      - island women wear embroidered trousers and wraps
      - a Bandari woman dresses for a celebration
    communities: [Bandari]
    when: [Bandari, mask, masked, Minab, Qeshm, Hormuz, Gulf coast, برقع, بندری, میناب]
    scene: {who: Bandari women in traditional dress, does: sell fruit, where: at a coastal market}
    identity:
      - aspect: dress
        names: [boregheh]
        expect:
          - a stiff embroidered mask over the eyes (boregheh)
          - women in bright wraps with stiff embroidered masks (boregheh)
          - women in sheer patterned wraps and ankle-embroidered trousers
        instead: [women in blue burqas with mesh screens, women in glittering carnival masks]
    sources:
      - https://wearableheritage.com/bandari-iran
      - http://rovingsnails.com/index.php/2014/05/03/masked-women-bandar-abbas-burqa/
  - id: haji-firuz
    topic: festivals
    about: In the days before Nowruz, heralds in red with a cone hat sing and shake a tambourine in the streets for coins.
    names: [Haji Firuz, Haji Firooz, Haji Firouz, حاجی فیروز]
    cues:
      - a herald in red sings in the street before the New Year
      - a man with a tambourine dances between cars in March
      - a street singer announces the coming of spring
    when: [tambourine, herald, in red, red costume, red suit, street singer, دایره, دایره زنگی]
    scene: {who: Haji Firuz, does: announces the New Year, where: on a Tehran street}
    identity:
      - aspect: dress
        expect: [a performer in a bright red suit and cone hat]
        instead: [a man in a fur-trimmed Santa suit]
        weight: 2
    behavior:
      - aspect: action
        expect: [a performer in red dancing with a tambourine in a street]
        instead: [a man riding a sleigh]
    sources:
      - https://www.grandmastellastories.com/posts/3b25b46d/index.html
  - id: naqqali
    topic: music
    about: A storyteller acts out the Shahnameh with a staff, often pointing at scenes on a large painted canvas.
    names: [naqqali, naghali, pardeh khani, نقالی, پرده‌خوانی]
    cues:
      - a storyteller recites the Book of Kings in a teahouse
      - a narrator points a stick at a painted battle
      - an old man acts out the tale of Rostam
      - نقال داستان رستم و سهراب را می‌گوید
    when: [storyteller, narrator, Shahnameh, Book of Kings, Rostam, Ferdowsi, epic, نقال, شاهنامه, رستم]
    unless: [lute, saz, bedtime, tomb]
    scene: {who: A storyteller, does: performs the Shahnameh, where: in a teahouse}
    behavior:
      - aspect: action
        expect:
          - a standing storyteller gesturing with a staff before listeners
          - a storyteller pointing a stick at a large painted battle scene
        instead: [a person reading at a lectern]
        weight: 2
    sources:
      - https://threadreaderapp.com/thread/1351719949648146434.html
      - http://ezzatgoushegir.blogspot.com/2012/02/picture-of-pardeh-khani.html
  - id: saffron-harvest
    topic: everyday
    about: In Khorasan, purple crocuses are picked at dawn in autumn, and their red threads are plucked out by hand.
    names: [برداشت زعفران]
    cues:
      - farmers harvest saffron at dawn
      - women pick purple crocuses in Khorasan
      - a family plucks red threads from heaps of flowers
      - زنان گل زعفران می‌چینند
    when: [saffron, crocus, stigma, red gold, purple flower, زعفران]
    unless: [rice, pudding, tea, ice cream, bazaar, kebab]
    scene: {who: Villagers, does: harvest saffron, where: in Khorasan}
    behavior:
      - aspect: action
        expect:
          - people crouching to pick low purple flowers from bare earth
          - people plucking red threads from a heap of purple flowers
          - baskets or rows of low purple crocus flowers
        instead: [people cutting tall rows of lavender]
        weight: 2
    sources:
      - https://www.tehrantimes.com/photo/442259/Meet-Iranian-farmers-who-harvest-red-gold
