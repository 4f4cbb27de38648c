format: 1
code: EG
name: Egypt
written_by: model
reviewed_by: []
demonyms: [Egyptian, Cairene, مصري, مصرية]
aliases: [مصر, Misr]
places: [Cairo, Giza, Alexandria, Luxor, Aswan, Port Said, Suez, Ismailia, Mansoura, Tanta, Asyut, Minya, Sohag, Qena, Fayoum, Siwa, Sinai, Hurghada, Sharm el-Sheikh, Dahab, القاهرة, الجيزة, الإسكندرية, الأقصر, أسوان, سيناء, Zamalek, Shubra, Imbaba, Maadi, Nasr City, Sayyida Zeinab, Tahrir Square, Damietta, Zagazig, Beni Suef, Damanhur, Marsa Matrouh, Marsa Alam, Nuweiba, Edfu, Esna, Kom Ombo, Nile Delta, Upper Egypt, بورسعيد, السويس, الإسماعيلية, المنصورة, طنطا, أسيوط, المنيا, سوهاج, الفيوم, سيوة, الغردقة, شرم الشيخ, دمياط, الصعيد, اسكندرية, Assiut, Helwan, Banha, Sharqia, Qurna, Bab Zuweila, Matariya, Mahalla, Kafr el-Sheikh, Menoufia, Dakahlia, Mohandessin, Dokki, الزقازيق, دمنهور, حلوان, بني سويف]
flags:
  - id: pharaoh-costume
    kind: caricature
    shows: people in striped pharaoh headdresses and gold collars
    unless: [ancient, pharaoh, pharaonic, Cleopatra, museum, statue, costume, parade, temple, tomb]
  - id: pyramids-everywhere
    kind: caricature
    shows: pyramids looming behind an everyday scene
    unless: [pyramid, pyramids, Giza, Sphinx, Saqqara, ancient]
    topics: [greetings, dining, weddings, funerals, markets, family, religion, homes]
  - id: camels-in-town
    kind: caricature
    shows: people riding camels along a city street
    unless: [camel, Giza, pyramids, Bedouin, desert, Nubian]
    topics: [greetings, dining, weddings, markets, everyday]
  - id: gulf-headdress
    kind: intrusion
    shows: a white or red checked headcloth held by a black cord
    unless: [Bedouin, Sinai, Saudi, Gulf, hajj, desert]
  - id: tagine
    kind: intrusion
    shows: conical clay tagine pots
    unless: [Moroccan, Morocco]
    topics: [dining, food, markets]
customs:
  - id: greeting
    topic: greetings
    about: Friends of the same sex clasp hands and kiss on both cheeks. Between the sexes people often do not touch.
    cues:
      - two men greet each other
      - old friends meet in the street
      - women greet each other at a visit
      - a host welcomes a guest
      - relatives meet again
      - neighbours say hello
      - two cousins run into each other after years apart
      - صديقان يسلمان على بعضهما في الشارع
    when: [greeting, hello, salam, handshake, shake hands, cheek, reunite, reunion, run into, bump into, goodbye, يسلم, يسلمان, تحية, يصافح, يرحب, يلتقي, سلام]
    unless: [phone, video call, business, interview]
    scene: {who: Two old friends, does: greet each other, where: in the street}
    behavior:
      - aspect: greeting
        expect:
          - two men clasping hands and kissing on the cheeks
          - two women kissing on both cheeks
          - a person with one hand on their chest
        instead: [a person pressing their palms together, a person bowing deeply from the waist]
    sources:
      - http://www.youregypt.com/issue7/topic.htm
  - id: family-meal
    topic: dining
    about: Round baladi bread comes with every meal and serves as the spoon. Lunch is rice, stews and stuffed vegetables.
    names: [aish baladi, عيش بلدي]
    cues:
      - a family has lunch at home
      - relatives eat dinner together
      - a mother serves a home-cooked meal
      - a guest joins the family for a meal
      - farmers share a meal around a low table
      - عائلة تتناول الغداء في البيت
      - a family eats in the courtyard, in the yard or on the roof of its apartment
    when: [eating, home-cooked, tabliya, low table, food, غداء, عشاء, يأكل, تأكل, تتناول, طبلية, سفرة]
    unless: [pizza, burger, iftar, Ramadan, breakfast, koshari]
    scene: {who: A family, does: has lunch, where: at home}
    context:
      - aspect: food
        expect: ["puffed round flatbreads with rice, stews and stuffed vegetables", round flatbreads beside small shared dishes on a low table or tray]
        instead: [sushi rolls, couscous in a conical clay pot]
        weight: 2
    behavior:
      - use: [scooping-with-flatbread, spoon]
        when: [eating, scoop, dip, bread, غداء, عشاء, يأكل, تأكل, تتناول]
    sources:
      - http://www.sbs.com.au/food/article/2008/12/09/about-egyptian-food
      - https://sharmvoyagetravel.com/?p=78
  - id: ful-and-taameya
    topic: food
    about: Breakfast is ful, stewed fava beans, and taameya, fava bean fritters, with bread, at home or at a street cart.
    names: [ful medames, foul medames, فول مدمس, taameya, tameya, falafel, طعمية, ful, فول, الفول, الطعمية, ful cart, ta'ameya, ta'amiya, fuul, 富尔豆]
    cues:
      - workers have breakfast at a street cart
      - a family eats breakfast
      - a vendor ladles beans from a big pot
      - bean fritters are fried
      - a traditional morning meal
      - a man mashes fava beans with oil and lemon
      - عمال يفطرون على عربية في الشارع
    when: [breakfast, bean, fava, fritter, morning meal, ladle, فطار, يفطر, فطور, عربية فول, قدرة]
    unless: [hotel, cereal, croissant, traffic jam, قفص]
    scene: {who: Workers, does: have breakfast, where: at a street cart}
    context:
      - aspect: food
        names: [ful medames, foul medames, فول مدمس]
        expect:
          - small dishes of stewed brown beans with flatbread (ful medames)
          - flat fried bean patties with sesame and flatbread
          - a big narrow-necked metal bean pot on a painted cart
        instead: [bacon and eggs, pancakes with syrup]
        weight: 2
    behavior:
      - use: [scooping-with-flatbread]
        when: [eating, scoop, dip, worker, customer, يفطر, يأكل, فطار]
    sources:
      - https://sharmvoyagetravel.com/?p=78
      - http://www.sbs.com.au/food/article/2008/12/09/about-egyptian-food
  - id: koshari
    topic: food
    about: Koshari is rice, macaroni, lentils and chickpeas under tomato sauce and fried onions.
    names: [koshari, koshary, kushari, كشري, الكشري, koshery, kosheri, 库莎丽, コシャリ, 코샤리, кошари, кушари]
    cues:
      - a cook layers rice, lentils and pasta
      - friends eat the national dish
      - a busy street food restaurant
      - a bowl topped with fried onions
      - students eat a cheap filling lunch
      - طبق أرز وعدس ومكرونة بالصلصة والتقلية
      - a cook puts together a bowl for a customer
    when: [lentil, macaroni, pasta, chickpea, fried onion, crispy onion, national dish, street food, عدس, مكرونة, تقلية, دقة]
    scene: {who: A cook, does: serves koshari, where: in a busy restaurant}
    context:
      - aspect: food
        names: [koshari, koshary, kushari, كشري, koshery, kosheri, 库莎丽, コシャリ, 코샤리, кошари, кушари]
        expect: ["macaroni, rice and lentils under tomato sauce and fried onions (koshari)"]
        instead: [spaghetti with meatballs, yellow rice with chicken]
        weight: 2
    behavior:
      - aspect: action
        expect: [a cook scooping rice and pasta into a bowl, a person pouring red sauce over a full bowl]
        when: [cook, serve, fill, pour, layer, ladle, scoop, vendor, chef, assemble, يغرف, يقدم, put together, make, prepare, build, يحضر, يجهز]
    sources:
      - https://tourismtodayeg.blogspot.com/2016/04/egyptian-food-koshari.html
  - id: molokhia
    topic: food
    about: Molokhia is a thick green soup of chopped mallow leaves and garlic, eaten with rice or bread and chicken.
    names: [molokhia, mulukhiyah, molokheya, ملوخية, الملوخية, molokheyya, mloukhia, モロヘイヤ, молохея]
    cues:
      - a mother cooks a green soup
      - chopping leaves with a curved blade
      - garlic is stirred into mallow soup
      - a waiter pours green soup into a bowl
      - green soup with rice and chicken
      - a woman gasps as she tips fried garlic into the pot
    when: [green soup, green stew, mallow, jute, curved blade, garlic, gasp, leaves, مخرطة, طشة, شهقة]
    scene: {who: A mother, does: serves molokhia, where: for lunch}
    context:
      - aspect: food
        names: [molokhia, mulukhiyah, molokheya, ملوخية, molokheyya, mloukhia, モロヘイヤ, молохея]
        expect: [a bowl of thick glossy dark green soup (molokhia), a pot of thick dark green soup, green leaves being minced with a curved two-handled blade]
        instead: [a red tomato soup, a lettuce salad]
        weight: 2
    sources:
      - http://www.sbs.com.au/food/article/2008/12/09/about-egyptian-food
  - id: mahshi
    topic: food
    about: Vine leaves, cabbage, courgettes and peppers are stuffed with spiced rice.
    names: [mahshi, محشي, mahshy, المحشي, махши]
    cues:
      - women roll vine leaves
      - a grandmother stuffs vegetables
      - cabbage rolls are packed in a pot
      - a platter of stuffed courgettes and peppers
      - sisters prepare a family dish together
      - أم تلف ورق العنب في المطبخ
    when: [stuff, vine leaves, grape leaves, cabbage, courgette, zucchini, roll, hollow, ورق عنب, كرنب, كوسة, تلف]
    scene: {who: A grandmother and her daughter, does: make mahshi, where: in the kitchen}
    context:
      - aspect: food
        names: [mahshi, محشي, mahshy, المحشي, махши]
        expect: [finger-thin leaf rolls and rice-stuffed courgettes and peppers (mahshi), vine or cabbage leaves being rolled around spiced rice]
        instead: [fried spring rolls, sushi rolls]
        weight: 2
    sources:
      - https://tourismtodayeg.blogspot.com/2016/04/egyptian-food-koshari.html
  - id: coffeehouse
    topic: everyday
    about: At the ahwa, open to the street, men sit for hours over glasses of tea, water pipes, dominoes and backgammon.
    names: [ahwa, قهوة بلدي, shisha, tawla, قهوة شعبية, القهوة البلدي, شيشة, لعب الطاولة, يلعبون الطاولة, قهوجي, القهوجي, مقهى شعبي, مقهى بلدي]
    cues:
      - men relax at a traditional coffeehouse
      - old men play backgammon
      - friends drink tea at a street cafe
      - men play dominoes in the evening
      - a waiter brings tea and a water pipe
      - retired men spend the evening at their usual pavement cafe
      - رجال يجلسون على القهوة ويشربون الشاي
    when: [coffeehouse, coffee house, coffee shop, cafe, teahouse, backgammon, domino, dice, water pipe, hookah, tea, board game, مقهى, قهوة, طاولة, شاي, قهوجي]
    unless: [latte, laptop, espresso, Bedouin, Sinai, desert]
    scene: {who: Old friends, does: spend the evening, where: at a neighbourhood coffeehouse}
    context:
      - aspect: object
        expect:
          - small glasses of dark tea on little metal or wooden tables
          - tall water pipes beside wooden chairs on a pavement
        instead: [paper cups of latte, pints of beer]
    behavior:
      - aspect: action
        expect:
          - men playing backgammon or dominoes at small street tables
          - men smoking tall water pipes on wooden chairs
        instead: [people working on laptops]
        when: [board game, dice, طاولة, دومينو, شيشة, backgammon, domino, tawla, shisha, smoke, pipe, game, play, hookah, puff, يلعب, الطاولة, pass the evening, pass the time, pass the afternoon]
    sources:
      - http://travel.nationalgeographic.com/travel/egypt/coffeehouses/
      - http://www.igougo.com/story-s1217509-Cairo-Coffee_Culture_-_The_Egyptian_Way.html
  - id: wedding
    topic: weddings
    about: The couple, she in white, are led in by the zaffa, a procession of drummers and dancers, to seats on a raised stage.
    names: [zaffa, zaffah, zeffa, زفة, الزفة, فرح شعبي]
    cues:
      - a couple gets married
      - a bride and groom enter their wedding
      - a wedding procession in the street
      - guests dance around the newlyweds
      - a wedding party in a hall
      - drummers lead the newlyweds into the hall
      - دخول العريس والعروسة إلى قاعة الفرح
    when: [wedding, marry, bride, groom, newlywed, nuptial, فرح, زفاف, عروسة, عريس, عرس, عروسين]
    unless: [church, Coptic, henna, ancient, Nubian, Bedouin, contract, anniversary, engagement, furniture, trousseau, candelabra, handkerchief]
    scene: {who: A bride and groom, does: make their entrance, where: at their wedding}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        names: [zaffa, zaffah, zeffa, زفة]
        expect:
          - drummers with big tambourines surrounding a bride and groom (zaffa)
          - a wedding party among men with big tambourines and pipes
        instead: [a couple circling a sacred fire, a bride carried on a platform]
        weight: 2
        when: [procession, enter, entrance, drum, drummer, arrive, zaffa, lead, escort, tambourine, band, musician, trumpet, زفة, دخول, دفوف]
      - aspect: action
        expect: [a woman ululating with a hand cupped above her mouth]
        instead: [a woman throwing a bouquet]
        when: [ululate, ululation, trill, zaghrouta, zaghareet, زغروطة, زغاريد, تزغرد, ululating, zaghrouda]
    sources:
      - https://issuu.com/533543/docs/culme-weonct_final_study_all_chapte/260
      - http://www.olaleone.org/2018/04/wedding-customs-of-egypt.html
      - https://lingualism.com/egyptian-arabic/egyptian-arabic-articles/attending-a-katb-ketab
  - id: henna-night
    topic: weddings
    about: The night before the wedding, the bride's women friends sing, dance and have henna drawn, and a tray of henna with candles is carried round.
    names: [laylat al-henna, ليلة الحنة, henna night, henna party, leilet el-henna, ليلة الحناء]
    cues:
      - a henna party for the bride
      - women celebrate the night before a wedding
      - friends sing for a bride
      - an artist decorates a bride's hands
      - a women-only pre-wedding party
      - صديقات العروسة يرسمن الحنة قبل الفرح
    when: [henna, night before, eve, pre-wedding, women-only, decorate, paint, حنة, حناء, نقش]
    scene: {who: Friends, does: celebrate with a bride, where: on her henna night}
    identity:
      - use: [henna-hands]
        when: [hand, palm, pattern, design, draw, paint, apply, artist, نقش, رسم, يد]
    behavior:
      - aspect: action
        expect:
          - a person drawing henna patterns on a woman's hands
          - women dancing around a tray of lit candles
          - women clapping and dancing around a seated bride
        instead: [women drinking cocktails in a bar]
    sources:
      - http://www.olaleone.org/2018/04/wedding-customs-of-egypt.html
  - id: sebou
    topic: family
    about: On its seventh day a baby is rocked in a decorated sieve while a brass mortar is rung and children carry candles.
    names: [sebou, sobou, سبوع, السبوع, subu, sebou', el-sebou, sebou party]
    cues:
      - a family welcomes a newborn
      - a party a week after the birth
      - a grandmother rings a mortar beside the baby
      - children carry candles for a new baby
      - a baby's seventh-day celebration
      - a family celebrates a baby on its seventh day
      - a mother steps seven times over her baby in a sieve
      - احتفال بالمولود في يومه السابع
    when: [newborn, baby, infant, seventh day, seven days, week old, sieve, mortar, pestle, naming, مولود, غربال, هون, رضيع]
    unless: [baptism, hospital]
    scene: {who: A family, does: holds a sebou, where: for their newborn}
    context:
      - aspect: object
        names: [sebou, sobou, سبوع]
        expect:
          - a baby lying in a big decorated round sieve (sebou)
          - a swaddled baby among candles, sweets and a brass mortar
        instead: [a baby at a baptismal font, a cake with one candle]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a woman striking a brass mortar beside a baby
          - children circling a baby with lit candles
        instead: [a priest pouring water over a baby]
        when: [mortar, candle, grandmother, pestle, bang, clang, ring, noise, circle, child, هون, شموع]
      - aspect: action
        expect:
          - a woman stepping over a baby lying in a sieve
          - a woman gently shaking a baby in a round sieve
        instead: [a priest dipping a baby in a font]
        when: [step, shake, rock, تخطي, تهز, تغربل]
    sources:
      - https://stepfeed.com/amp/here-s-how-egyptians-have-been-welcoming-newborns-for-centuries-1005
  - id: funeral
    topic: funerals
    about: Muslims are shrouded, prayed over at the mosque by standing rows, and buried within a day.
    names: [janaza, جنازة]
    communities: [Muslim]
    cues:
      - a funeral in a village
      - mourners bury a relative
      - men carry the dead from the mosque
      - a funeral prayer
      - a family mourns a grandfather
      - رجال يحملون النعش من المسجد إلى المقابر
    when: [funeral, bury, burial, bier, coffin, shroud, body, dead, deceased, نعش, دفن, تشييع, كفن, ميت]
    unless: [Coptic, Christian, church, ancient, pharaoh, mummy, condolence, condolences, respects, console, عزاء, azza, fortieth, forty days, tent, visit]
    scene: {who: Neighbours, does: hold a funeral, where: for an old man}
    behavior:
      - use: [funeral-prayer-and-bier]
        weight: 2
    sources:
      - https://isb.org/ufaqs/what-exactly-is-a-janaza-and-what-should-i-expect-if-i-attend-one/
  - id: friday-prayer
    topic: religion
    about: About nine in ten people are Muslim, and mosques fill on Fridays and on Ramadan nights.
    names: [taraweeh, صلاة الجمعة, tarawih, صلاة التراويح]
    communities: [Muslim]
    cues:
      - men pray at a mosque
      - Friday prayers
      - worshippers gather at Al-Azhar
      - an imam leads the prayer
      - a father takes his son to pray
      - المصلون يملؤون الشارع أمام الجامع
    when: [praying, mosque, imam, Friday, sermon, Al-Azhar, صلاة, يصلي, مسجد, جامع, مصلين, خطبة]
    unless: [Coptic, church, temple, ancient, Eid, funeral, at home]
    scene: {who: Worshippers, does: attend Friday prayers, where: in Cairo}
    context:
      - use: [mosque]
        when: [mosque, Al-Azhar, minaret, مسجد, جامع]
    behavior:
      - use: [prayer-in-rows]
        weight: 2
    sources:
      - http://www.t2egypt.com/festivals.aspx
      - https://see.news/ramadan-traditions-in-egypt
  - id: coptic-liturgy
    topic: religion
    about: Coptic priests and deacons serve in long white tunics, with incense and icons. Christmas is kept at midnight before 7 January.
    names: [Coptic Christmas, Coptic mass, Coptic Easter, قداس, Coptic liturgy, عيد الميلاد المجيد, عيد القيامة]
    communities: [Coptic, Copt, Christian]
    cues:
      - Christians attend a church service
      - a Coptic priest leads the liturgy
      - a Christmas Eve mass in January
      - deacons chant with cymbals
      - a family prays in church
      - الأقباط يصلون في الكنيسة ليلة العيد
    when: [church, priest, deacon, liturgy, mass, Coptic, Copt, Christian, Christmas, Easter, cathedral, January 7, January 6, كنيسة, قبطي, أقباط, كاهن, شمامسة]
    unless: [mosque, wedding, baptism, baptise, baptize, Palm Sunday, frond, tattoo, funeral, taro, Easter Monday, after Easter, after Coptic Easter, Sham el-Nessim, picnic, eat, dinner, lunch, meal, kahk, مولد, الدورة, moulid, pilgrimage]
    scene: {who: A priest, does: celebrates the liturgy, where: in a Coptic church}
    identity:
      - aspect: role
        expect:
          - a priest in white robes and a tall cap
          - deacons in white tunics with crossed red stoles
        instead: [a pastor in a business suit, a choir in purple gowns]
        weight: 2
        when: [clergy, deacon, liturgy, altar, كاهن, شمامسة, attend, during mass, at mass, celebrate mass, church service, يحضر, تحضر, يحضرون]
    context:
      - aspect: setting
        expect: [a carved wooden screen of icons before an altar, a church nave with icons and a curtained sanctuary, a domed church with crosses on twin bell towers, a crowd at a church gate topped with a cross]
        instead: [a stage with a rock band, a carpeted hall with a prayer niche]
    behavior:
      - aspect: action
        expect:
          - a priest swinging a smoking censer
          - deacons chanting with small cymbals and a triangle
        instead: [people kneeling in rows with foreheads to the floor]
        when: [clergy, deacon, chant, incense, liturgy, censer, cymbal, hymn, بخور, شمامسة, during mass, celebrate mass]
    sources:
      - https://english.ahram.org.eg/NewsContent/50/1208/507071/AlAhram-Weekly/Features/Celebrating-in-sacred-attire.aspx
      - http://www.t2egypt.com/festivals.aspx
  - id: ramadan-lanterns
    topic: festivals
    about: For Ramadan, streets and homes are hung with paper streamers and the fanous, a lantern of tin and coloured glass.
    names: [fanous, fanoos, fawanees, فانوس, فوانيس, الفانوس, Ramadan lantern, 斋月灯笼, фанус, زينة رمضان]
    communities: [Muslim]
    cues:
      - streets are decorated for Ramadan
      - a father buys his daughter a lantern
      - children carry lanterns at night
      - a stall sells Ramadan lanterns
      - neighbours hang decorations for the holy month
      - أطفال يعلقون زينة رمضان في الحارة
    when: [lantern, lamp, decorate, decoration, streamer, bunting, tinsmith, زينة, فوانيس, يعلقون]
    scene: {who: A father and daughter, does: choose a fanous, where: before Ramadan}
    context:
      - aspect: object
        names: [fanous, fanoos, fawanees, فانوس, 斋月灯笼, фанус]
        expect: [angular tin lanterns with coloured glass panes (fanous), a lane strung with paper streamers and a big hanging lantern]
        instead: [round red paper lanterns, a decorated Christmas tree]
        weight: 2
    sources:
      - https://dailynewsegypt.com/2015/06/22/in-pictures-egypts-colourful-ramadan-streets
  - id: iftar
    topic: dining
    about: The fast is broken with dates and juices, then a large meal, at home or at free tables set out in the street.
    names: [iftar, إفطار رمضان, مائدة الرحمن, موائد الرحمن, سفرة رمضان, mawaed al-rahman, 开斋饭, ифтар]
    communities: [Muslim]
    cues:
      - a family breaks the fast at sunset
      - an evening meal in Ramadan
      - strangers share a long charity table
      - neighbours wait for the cannon
      - a street meal in the holy month
      - أهل الحارة يفطرون معا على مائدة طويلة في رمضان
    when: [break the fast, break their fast, breaking fast, fast, Ramadan, holy month, charity table, sunset call, إفطار, رمضان, صائمين, أذان المغرب]
    unless: [suhoor, sohour, driver, motorist, مدفع, bake, biscuit, cookie, kahk, shopping, lantern stall, كحك, بسكويت, حلويات العيد, كعك, السحور, سحور, التراويح, ملابس العيد, لبس العيد]
    scene: {who: Neighbours, does: break the fast together, where: during Ramadan}
    context:
      - aspect: food
        expect:
          - dates and dark juices beside rice, meat and flatbreads
          - long street tables of shared dishes at dusk
        instead: [a roast turkey with glasses of wine, burgers and fries]
      - aspect: object
        expect: ["lanterns, streamers and red patterned cloth around a table"]
        instead: [red paper lanterns, a decorated Christmas tree]
        when: [street, alley, charity, lane, long table, stranger, neighbourhood, موائد الرحمن, مائدة الرحمن, شارع, حارة]
    sources:
      - https://see.news/ramadan-traditions-in-egypt
      - https://dailynewsegypt.com/2015/06/22/in-pictures-egypts-colourful-ramadan-streets
  - id: mesaharaty
    topic: festivals
    about: Before dawn in Ramadan, a drummer in a galabeya walks the lanes to wake people for their meal.
    names: [mesaharaty, mesaharati, musaharati, مسحراتي, المسحراتي]
    communities: [Muslim]
    cues:
      - a drummer wakes people before dawn
      - a man calls the neighbourhood to suhoor
      - the Ramadan night caller
      - children follow the dawn drummer
      - a wake-up call for the pre-dawn meal
      - رجل بطبلة يوقظ الناس للسحور
    when: [drum, drummer, wake, before dawn, pre-dawn, suhoor, sohour, sahur, سحور, طبلة, يوقظ, يصحي]
    scene: {who: The mesaharaty, does: makes his round, where: in an old quarter of Cairo}
    behavior:
      - aspect: action
        names: [mesaharaty, mesaharati, musaharati, مسحراتي]
        expect: [a man beating a small drum along a dark lane (mesaharaty)]
        instead: [a marching band in daylight]
        weight: 2
    sources:
      - https://see.news/ramadan-traditions-in-egypt
  - id: eid-al-fitr
    topic: festivals
    about: Ramadan ends with a prayer in the open, new clothes, feasting and gifts of money for children.
    names: [Eid al-Fitr, Eid Mubarak, عيد الفطر, eidiya, Eid el-Fitr, عيدية, صلاة العيد, 开斋节, Ураза-байрам]
    communities: [Muslim]
    cues:
      - people celebrate Eid
      - crowds gather for the Eid prayer
      - a family on Eid morning
      - children get money from their elders
      - the feast at the end of Ramadan
      - balloons drop on the crowd after the Eid prayer
      - الأطفال يأخذون العيدية صباح العيد
    when: [Eid, end of Ramadan, after Ramadan, new clothes, eidiya, banknote, balloon, عيد, عيدية, صلاة العيد]
    unless: [Adha, sheep, sacrifice, bake, dough, cookie, biscuit, kahk, cemetery, grave]
    scene: {who: Families, does: gather, where: on the morning of Eid al-Fitr}
    context:
      - aspect: food
        expect: [plates of round biscuits dusted with white sugar beside tea]
        instead: [a roast turkey with wine]
        when: [guest, visit, tea, sweet, breakfast, home, ضيوف]
      - aspect: setting
        expect:
          - a crowd in new clothes with balloons outside a mosque
          - a family in new clothes around sugar-dusted round biscuits
          - children in new clothes holding banknotes or balloons
          - crowds praying in rows in an open square
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect:
          - crowds praying in rows in an open square
          - a crowd outside a mosque reaching for falling balloons
        instead: [people clinking glasses of wine]
        when: [pray, worshipper, congregation, prostrate, imam, square, balloon, for Eid prayer, at Eid prayer, during Eid prayer, attend, for the Eid prayer, perform, يصلون, مصلين, يؤدون]
      - aspect: action
        expect: [an elder handing banknotes to children in new clothes]
        instead: [a person handing over a red envelope]
        when: [money, banknote, cash, eidiya, gift, grandchild, عيدية, فلوس]
    sources:
      - http://www.cp-pc.ca/english/egypt/holidays.html
      - http://www.t2egypt.com/festivals.aspx
  - id: eid-al-adha
    topic: festivals
    about: At the feast of sacrifice, a sheep, goat or calf is slaughtered and shared with the poor.
    names: [Eid al-Adha, عيد الأضحى, Eid el-Adha, Eid el-Kebir, العيد الكبير, 宰牲节, 古尔邦节, Курбан-байрам]
    communities: [Muslim]
    cues:
      - the feast of sacrifice
      - a family buys a sheep for Eid
      - a livestock market before Eid
      - children feed the feast sheep
      - a butcher shares out sacrificial meat
      - أسرة تشتري خروف العيد
    when: [sacrifice, sacrificial, sheep, ram, calf, livestock, butcher, slaughter, meat, أضحية, خروف, جزار, ذبح]
    unless: [fattah]
    scene: {who: A father and son, does: get ready, where: for Eid al-Adha}
    context:
      - use: [sacrificial-animals]
        weight: 2
        when: [sacrifice, sheep, ram, goat, cow, cattle, calf, meat, butcher, slaughter, أضحية, خروف, لحم]
    sources:
      - http://www.cp-pc.ca/english/egypt/holidays.html
  - id: sham-el-nessim
    topic: festivals
    about: On the Monday after Coptic Easter everyone picnics outdoors on salted fish, spring onions and coloured eggs.
    names: [feseekh, fesikh, فسيخ, Sham el-Nessim, Sham Ennessim, شم النسيم, Sham el-Nasim, Sham al-Nassim, 闻风节, لشم النسيم, بشم النسيم]
    cues:
      - a spring picnic by the Nile
      - families celebrate the start of spring
      - people eat salted fish in a park
      - children colour eggs for the spring holiday
      - the day of smelling the breeze
      - families picnic in a park on the Monday after Easter
      - عائلات تأكل الرنجة والبصل في الحديقة
      - families picnic on the grass on the Monday after Coptic Easter
      - people eat outdoors on the spring holiday after Easter
    when: [spring, picnic, salted fish, fermented fish, herring, coloured egg, colored egg, painted egg, spring onion, breeze, Easter Monday, رنجة, بيض ملون, الربيع, after Easter, after Coptic Easter, spring holiday]
    scene: {who: A family, does: celebrates Sham el-Nessim, where: in a park}
    context:
      - aspect: food
        names: [feseekh, fesikh, فسيخ]
        expect: ["salted fish with spring onions, lemons and coloured eggs (feseekh)", painted eggs and spring onions on a picnic cloth, families on mats in a park with salted fish and flatbread]
        instead: [chocolate bunnies, sandwiches and wine]
        weight: 2
        when: [eating, picnic, fish, feseekh, fesikh, egg, onion, herring, فسيخ, رنجة, بيض, family, outing, park, celebrate, عيلة, عيله, عائلة, أسرة, حديقة, جنينة, نزهة]
    sources:
      - https://see.news/a-look-at-sham-el-nessims-roots-in-ancient-egypt
  - id: tanoura
    topic: dance
    about: The tanoura dancer, heir to the Sufi dervishes, spins without stopping in layered skirts of many colours.
    names: [tanoura, tannoura, رقصة التنورة, رقص التنورة, راقص التنورة, танура, タンヌーラ]
    cues:
      - a dancer whirls in a colourful skirt
      - a Sufi spinning show
      - a whirling dervish performs
      - a folk dancer spins on a Nile boat
      - a performance at Wekalet el-Ghouri
      - راقص يدور بتنورة ملونة
    when: [whirl, spin, twirl, dervish, skirt, Ghouri, راقص, يدور, درويش, تنورة]
    scene: {who: A dancer, does: performs the tanoura, where: in Cairo}
    identity:
      - aspect: dress
        names: [tanoura, tannoura, رقصة التنورة, танура, タンヌーラ]
        expect: [a man in a huge multicoloured circular skirt (tanoura), a huge circular skirt of bright appliqué panels]
        instead: [a dancer in a plain white skirt and tall felt hat]
        weight: 2
    behavior:
      - aspect: action
        expect: [a man spinning with a skirt flared out or overhead]
        instead: [dancers in a line holding hands]
        when: [dancing, performance, يدور, يرقص, رقصة, عرض, يلف]
    sources:
      - https://institute.aljazeera.net/en/story/tanoura-cairo
  - id: tahtib
    topic: dance
    about: In Upper Egypt, men in galabeyas duel and dance with long sticks, to drum and mizmar.
    names: [tahtib, tahteeb, تحطيب, Saidi dance, raqs assaya, التحطيب]
    communities: [Saidi]
    cues:
      - two men dance with sticks
      - a stick duel at a village wedding
      - an ancient martial art in Luxor
      - a Saidi folk dance
      - men twirl canes to a pipe and drum
      - رجلان يتبارزان بالعصا في الصعيد
    when: [stick, cane, staff, duel, martial art, spar, عصا, عصي, نبوت, مبارزة]
    scene: {who: Two men, does: play tahtib, where: at a village celebration}
    identity:
      - aspect: dress
        expect: [men in wide-sleeved long robes and white turbans]
        instead: [men in pharaoh costumes, men in white martial arts jackets]
    behavior:
      - aspect: action
        names: [tahtib, tahteeb, تحطيب]
        expect: [two robed men circling and crossing long sticks (tahtib), a robed dancer twirling a long cane, men in long robes and turbans holding long sticks]
        instead: [a row of men raising swords, fencers in masks]
        weight: 2
    sources:
      - https://egyptianstreets.com/2021/10/06/5-iconic-dances-that-capture-egypts-passion-for-folk/
      - https://www.tnnegypt.com/magnificent-performance-of-folkloric-dancing-at-cairo-opera-house-al-tahrir-news-network/
  - id: raqs-sharqi
    topic: dance
    about: Raqs sharqi, belly dance, grew from folk dance in the theatres and films of Cairo.
    names: [raqs sharqi, raqs baladi, رقص شرقي, belly dance, belly dancer, 肚皮舞, ベリーダンス, 벨리댄스, танец живота, danza del vientre]
    cues:
      - an oriental dancer performs
      - a dancer entertains on a dinner cruise
      - a solo dance with hip movements
      - a cabaret dancer with finger cymbals
      - a dancer performs with a tabla player
      - راقصة شرقية ترقص على الطبلة
    when: [oriental, belly, hip, shimmy, cabaret, finger cymbal, cruise, nightclub, tabla, راقصة, صاجات]
    unless: [candelabra, shamadan]
    scene: {who: A dancer, does: performs raqs sharqi, where: on a dinner cruise}
    identity:
      - aspect: dress
        expect: [a dancer in a beaded costume with a hip scarf]
        instead: [a dancer in a grass skirt, a dancer in a silk sari]
        when: [performance]
    behavior:
      - aspect: action
        names: [raqs sharqi, raqs baladi, رقص شرقي]
        expect: [a solo dancer shimmying her hips with arms curved (raqs sharqi)]
        instead: [a dancer on pointe, a dancer stamping in a ruffled dress]
        weight: 2
    sources:
      - http://www.alessandradance.com/Blog.html?entry=folkloric-dance-regions-of-egypt
  - id: nubian-dance
    topic: dance
    about: Nubians dance in swaying rows to large frame drums, the men in white galabeyas and coloured vests.
    names: [Nubian dance, aragid, رقص نوبي]
    communities: [Nubian]
    cues:
      - Nubian villagers dance
      - a Nubian wedding celebration
      - drummers play in a village near Aswan
      - a Nubian folk troupe performs
      - men sing and sway by the Nile
      - نوبيون يرقصون على الدفوف في أسوان
    when: [dancing, drum, drummer, sway, sing, clap, wedding, رقص, يرقصون, دفوف, أراجيد]
    unless: [house, paint]
    scene: {who: Nubian villagers, does: dance, where: at a celebration near Aswan}
    identity:
      - aspect: dress
        expect: [men in long white robes with caps or turbans]
        instead: [dancers in grass skirts, dancers in pharaoh costumes]
        when: [man, troupe]
    behavior:
      - aspect: action
        expect: [a row of dancers stepping together to large frame drums]
        instead: [a solo dancer shimmying her hips, men leaping with spears]
        weight: 2
    sources:
      - http://mohamedshahin.net/egy_dan.html
      - https://viewer.joomag.com/e-guide/0577167001592859807/p57
  - id: saidi-band
    topic: music
    about: Upper Egypt's music is played on the mizmar shawm, the rababa fiddle and drums.
    names: [rababa, rebaba, ربابة, mizmar baladi, Saidi mizmar, مزمار بلدي, المزمار البلدي, مزمار صعيدي]
    communities: [Saidi]
    cues:
      - folk musicians play in a village
      - an old man plays a spike fiddle
      - pipers and a drummer welcome guests
      - a traditional band in Luxor
      - a storyteller sings an epic
      - عازف ربابة يغني السيرة في قرية
    when: [fiddle, piper, shawm, oboe, musician, band, epic, folk music, storyteller, عازف, فرقة, السيرة الهلالية]
    unless: [lyre, simsimiya, horse]
    scene: {who: Folk musicians, does: play, where: in a village near Luxor}
    identity:
      - aspect: dress
        expect: [musicians in wide-sleeved long robes and white turbans]
        instead: [musicians in tailcoats]
    behavior:
      - aspect: action
        names: [rababa, rebaba, ربابة]
        expect:
          - a thin upright spike fiddle with a coconut body (rababa)
          - men blowing flared wooden pipes beside a big drum
        instead: [a man playing bagpipes, a man playing a guitar]
        weight: 2
    sources:
      - http://mohamedshahin.net/egy_dan.html
  - id: galabeya
    topic: dress
    about: The galabeya, a loose, wide-sleeved robe, is the traditional dress of the countryside, worn by men with a turban or scarf.
    names: [galabeya, galabiya, gallabiya, jellabiya, جلابية, gallabeya, galabia, الجلابية, галабея, ガラベーヤ]
    cues:
      - a man in traditional dress
      - a village elder in his best robe
      - a farmer in traditional clothes
      - men of Upper Egypt in their robes
      - a woman in a traditional village dress
    when: [robe, traditional dress, traditional clothes, traditional clothing, attire, turban, gown, جلباب, عمة, زي تقليدي]
    unless: [ancient, pharaoh]
    scene: {who: A village elder in traditional dress, does: walks, where: beside his fields}
    identity:
      - aspect: dress
        names: [galabeya, galabiya, gallabiya, jellabiya, جلابية, gallabeya, galabia, الجلابية, галабея, ガラベーヤ]
        expect: [a loose wide-sleeved ankle-length robe without a collar (galabeya)]
        instead: [a hooded robe with pointed slippers, a pharaoh costume]
        weight: 2
    sources:
      - http://mohamedshahin.net/egy_dan.html
      - https://www.tnnegypt.com/magnificent-performance-of-folkloric-dancing-at-cairo-opera-house-al-tahrir-news-network/
  - id: nubian-village
    topic: homes
    about: Nubian houses near Aswan have domes and vaults, and are painted in bright blues and yellows with geometric patterns.
    names: [Gharb Soheil, غرب سهيل, Nubian village, Nubian house]
    communities: [Nubian]
    cues:
      - a Nubian family outside their home
      - colourful houses on the Nile
      - a woman paints her house wall
      - visitors walk through a village near Aswan
      - a Nubian guesthouse
      - Nubian women welcome guests to their painted house
      - بيوت نوبية ملونة على النيل
    when: [guesthouse, painted, dome, نوبية, Nubian, Nubia, Aswan, نوبي, النوبة, أسوان]
    unless: [dance, drum, Siwa, Siwi, oasis, Sinai, Delta, سيوة, سيوية, واحة, الواحات, سيناء, الدلتا]
    scene: {who: A Nubian family, does: sits, where: outside their home}
    context:
      - aspect: setting
        names: [Nubian house, Gharb Soheil]
        expect: [domed mud houses painted blue and yellow with triangles (Nubian house), a brightly painted vaulted room or courtyard with woven plates]
        instead: [round thatched huts, grey concrete apartment blocks]
        weight: 2
    sources:
      - https://romantictravell.com/article/419/Nubian-Village.html
  - id: khan-el-khalili
    topic: markets
    about: Cairo's old souk is a maze of stone arches and lanes selling lamps, brass, spices and gold.
    names: [Khan el-Khalili, Khan al-Khalili, خان الخليلي, 哈利利市场, 汗哈利利, ハンハリーリ, Хан эль-Халили, Jan el-Jalili]
    cues:
      - shoppers wander through an old bazaar
      - a merchant sells brass lamps
      - tourists haggle in a souk
      - a spice seller at his stall
      - a busy market lane in the old city
    when: [bazaar, souk, souq, market, brass, spice, haggle, bargain, merchant, souvenir, سوق, بازار, عطار]
    unless: [supermarket, mall, fish, vegetables, camel, ful, فول, bread, fruit, flower, livestock, sheep, bird, flea, clothes, village, خضار, سمك, فاكهة, جمال, مواشي, قرية]
    scene: {who: Shoppers, does: wander, where: through Khan el-Khalili}
    context:
      - aspect: setting
        names: [Khan el-Khalili, Khan al-Khalili, خان الخليلي, 哈利利市场, 汗哈利利, ハンハリーリ, Хан эль-Халили, Jan el-Jalili]
        expect:
          - stone-arched lanes crowded with brass lamps and wares (Khan el-Khalili)
          - open sacks of spices in a narrow bazaar lane
        instead: [a modern shopping mall, wooden Christmas market huts]
        weight: 2
    sources:
      - https://www.triplisher.com/stories/46664/the-perfect-trip-egypt/
  - id: felucca
    topic: everyday
    about: Feluccas, wooden boats with one tall slanted sail, still carry people on the Nile.
    names: [felucca, feluccas, فلوكة, faluca, фелюга, フェルッカ, ファルーカ, 펠루카, الفلوكة]
    cues:
      - a sailing boat on the Nile
      - a boatman raises his sail
      - tourists sail at sunset in Aswan
      - a traditional river boat
      - friends take a boat ride on the river
      - مركب شراعي في النيل وقت الغروب
    when: [sail, sailboat, boat, boatman, mast, مركب, شراع, مراكبي]
    unless: [cruise ship, motorboat, rowing, ancient]
    scene: {who: A boatman, does: takes passengers sailing, where: on the Nile}
    context:
      - aspect: object
        names: [felucca, feluccas, فلوكة, faluca, фелюга, フェルッカ, ファルーカ, 펠루카, الفلوكة]
        expect: [a river boat with one tall slanted white sail (felucca)]
        instead: [a junk with ribbed red sails, a motor yacht]
        weight: 2
    sources:
      - https://www.ricksteves.com/watch-read-listen/video/tv-show/egypt
  - id: pyramids
    topic: landmarks
    about: Three smooth-sided pyramids and the Sphinx stand on the desert edge of Cairo.
    names: [Pyramids of Giza, Giza pyramids, Great Sphinx, أهرامات الجيزة, أبو الهول, pyramids, pyramid, Sphinx, الأهرامات, 吉萨金字塔, 狮身人面像, ギザのピラミッド, 기자 피라미드, пирамиды Гизы, pirámides de Guiza]
    cues:
      - tourists visit the pyramids
      - a camel ride past the ancient tombs
      - sunrise over the Giza plateau
      - a guide shows the Sphinx
      - an aerial view of the last ancient wonder
    when: [pyramid, Sphinx, Giza plateau, ancient wonder, Khufu, Cheops, أهرامات, هرم]
    unless: [Saqqara, step pyramid, Djoser]
    scene: {who: Tourists, does: visit the pyramids, where: at Giza}
    context:
      - aspect: setting
        names: [Pyramids of Giza, Giza pyramids, Great Sphinx, أهرامات الجيزة, أبو الهول, 吉萨金字塔, 狮身人面像, ギザのピラミッド, 기자 피라미드, пирамиды Гизы, pirámides de Guiza]
        expect:
          - huge pointed limestone pyramids on desert sand (Pyramids of Giza)
          - a giant stone lion with a human head (Great Sphinx)
        instead: [a stepped pyramid with a staircase in jungle, a glass pyramid]
        weight: 2
    sources:
      - https://www.tntmagazine.com/travel/big-trip/visit-egypt-is-it-safe-for-tourists-to-return/page/2
      - https://www.ricksteves.com/watch-read-listen/video/tv-show/egypt
  - id: karnak
    topic: landmarks
    about: Karnak, in ancient Thebes, is a vast temple of carved columns, gateways and obelisks.
    names: [Karnak, Luxor Temple, الكرنك, معبد الأقصر, 卡纳克神庙, カルナック神殿, 카르나크 신전, Карнак]
    cues:
      - tourists walk through an ancient temple
      - a hall of giant columns
      - a guide explains hieroglyphs
      - an avenue of sphinxes
      - the temples of Thebes
    when: [temple, column, hieroglyph, obelisk, Thebes, sphinxes, معبد, أعمدة]
    unless: [Abu Simbel, Hatshepsut, Philae]
    scene: {who: Tourists, does: walk through Karnak, where: in Luxor}
    context:
      - aspect: setting
        names: [Karnak, Luxor Temple, الكرنك, معبد الأقصر, 卡纳克神庙, カルナック神殿, 카르나크 신전, Карнак]
        expect:
          - massive sandstone columns carved with hieroglyphs (Karnak)
          - a sloping temple gateway with an obelisk and statues
        instead: [fluted white marble columns, jungle-covered stone towers]
        weight: 2
    sources:
      - https://nomadicniko.com/tag/unesco/page/36
  - id: abu-simbel
    topic: landmarks
    about: Four colossal seated figures of Ramses II front the temple cut into the rock at Abu Simbel.
    names: [Abu Simbel, أبو سمبل, 阿布辛贝, アブ・シンベル, 아부심벨, Абу-Симбел]
    cues:
      - the rock temple of Ramses
      - giant statues by Lake Nasser
      - visitors gather for the sun festival
      - a temple carved into a cliff
      - sunrise on four colossi
    when: [Ramses, Ramesses, colossi, colossal, Lake Nasser, sun festival, cliff, rock temple, رمسيس, تعامد الشمس]
    scene: {who: Visitors, does: arrive at Abu Simbel, where: at sunrise}
    context:
      - aspect: setting
        names: [Abu Simbel, أبو سمبل, 阿布辛贝, アブ・シンベル, 아부심벨, Абу-Симбел]
        expect: [four colossal seated pharaohs carved in a cliff (Abu Simbel)]
        instead: [a columned facade in a rose-red canyon, a giant seated Buddha]
        weight: 2
    sources:
      - http://tedchang.free.fr/NortheastAfrica/Egypt/
  - id: coptic-wedding
    topic: weddings
    about: At a Coptic wedding the priest robes the couple in capes and crowns them as the rulers of their home.
    names: [Coptic wedding, صلاة الإكليل, إكليل الزواج]
    communities: [Coptic, Copt, Christian]
    cues:
      - a couple marries in a Coptic church
      - a priest crowns a bride and groom
      - a Christian wedding ceremony
      - newlyweds kneel before the altar
      - a church wedding with deacons chanting
      - كاهن يضع التاج على رأس العروسين في الكنيسة
    when: [church, Coptic, Copt, Christian, priest, crown, altar, deacon, cape, كنيسة, كاهن, قبطي]
    scene: {who: A priest, does: marries a couple, where: in a Coptic church}
    identity:
      - aspect: dress
        expect: [a bride and groom in golden crowns and embroidered capes, a bride in a white gown before a robed priest and icons]
        instead: [a couple in flower garlands, a bride in a red sari]
        weight: 2
    behavior:
      - aspect: action
        expect: [a priest holding a crown above a bride or groom, a bride and groom wearing crowns]
        when: [crown, clergy, bless, kneel, تاج, كاهن]
    sources:
      - https://www.thebleustudio.com/everything-you-need-to-know-at-egyptian-orthodox-christian-weddings/
  - id: moulid
    topic: religion
    about: At a saint's moulid, Sufis stand in rings and swing their bodies as they chant the name of God.
    names: [zikr, dhikr, حلقة ذكر, moulid, mulid, hadra, mouled]
    communities: [Sufi, Muslim]
    cues:
      - Sufis chant at a saint's festival
      - a night of devotion in Tanta
      - men sway in a trance to a religious singer
      - pilgrims gather at a shrine's yearly feast
      - a Sufi gathering in a tent
      - رجال يتمايلون في حلقة مع المنشد
    when: [Sufi, saint, shrine, trance, sway, chant, Badawi, Hussein, Sayyida Zeinab, Tanta, صوفي, ذكر, منشد, مولد, حضرة]
    unless: [sugar, sweets, doll, tanoura, sugar doll, عروسة, Coptic, Copt, Virgin, deacon, church, monastery, أقباط, قبطي, العذراء, العدرا, دير, كنيسة, شمامسة, الشمامسة, مارجرجس, حلاوة, tahtib, stick, duel, horse, swing boat, swingboat, fairground ride, puppet, shooting gallery, chickpea, تحطيب, عصا, عصي, نبوت, حصان, خيل, مراجيح, أراجوز, حمص]
    scene: {who: Sufis, does: gather for zikr, where: at a moulid in Tanta}
    context:
      - aspect: setting
        expect:
          - a mosque and cloth tents strung with coloured lights at night
          - a packed tent of bright patterned cloth with banners
        instead: [a church nave with pews]
        when: [night, light, tent, fair, crowd, street, خيمة, ليلة]
    behavior:
      - aspect: action
        names: [zikr, dhikr, حلقة ذكر]
        expect: [rows of standing men swinging their upper bodies together (zikr), a dense crowd around a shrine strung with coloured lights]
        instead: [dancers in tall felt hats and white skirts]
        weight: 2
    sources:
      - https://exibartstreet.com/photo/three-woman-photograph-a-video-for-the-people-who-dance-on-the-anniversary-of-the-birth-of-elsayed-albadwi
  - id: fellahi
    topic: dance
    about: Fellahi, the farmers' dance, mimes fetching water and gathering the harvest, in loose dresses.
    names: [fellahi dance, fallahi dance, fellahi dancer, رقص فلاحي]
    cues:
      - a folk dance of the Delta farmers
      - women dance with water jugs
      - a troupe performs a peasant dance
      - a harvest dance on stage
      - a village dance with baskets
    when: [jug, jar, peasant, farmer, harvest, basket, Delta, فلاحي, بلاص, فلاحات]
    scene: {who: A folk troupe, does: dances the fellahi, where: on stage}
    identity:
      - aspect: dress
        expect: [dancers in loose bright ruffled dresses and headscarves]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance]
    behavior:
      - aspect: action
        names: [fellahi dance, fallahi dance, رقص فلاحي]
        expect: [women dancing with clay water jugs or baskets (fellahi)]
        instead: [dancers whirling in huge skirts, dancers with swords]
        weight: 2
    sources:
      - https://www.sahlaladancers.com/egyptian-folkloric
  - id: bread-carrier
    topic: everyday
    about: Cyclists deliver flatbread through Cairo's traffic on wide racks that they balance on their heads.
    names: [agalati, bread carrier, bread delivery, قفص عيش, قفص العيش, قفص خبز, قفص الخبز]
    cues:
      - a boy cycles through traffic with a rack of bread on his head
      - a man delivers fresh bread by bicycle
      - loaves are carried from the bakery in the morning
      - شاب على دراجة يحمل قفص العيش فوق رأسه
    when: [bicycle, bike, cycle, cyclist, rack, balance, deliver, head, عجلة, دراجة, قفص]
    behavior:
      - aspect: action
        expect: [a person balancing a wide lattice rack of flatbreads on the head]
        instead: [a person carrying baguettes under one arm]
    sources:
      - https://tabdeelblog.wordpress.com/2017/12/12/gallery-the-bread-cyclists-of-cairo/
  - id: bakery
    topic: food
    about: Neighbourhood bakeries turn out thousands of round bran-dusted loaves a day.
    names: [فرن بلدي, baladi bread]
    cues:
      - a baker pulls flatbread from the oven
      - loaves puff up in a neighbourhood bakery
      - a village woman bakes bread in a clay oven
      - people queue for fresh bread
      - a woman bakes flatbread in a clay oven in the yard of her house
    when: [baker, bakery, oven, bake, loaf, loaves, bread, queue, فرن, مخبز, خباز, عيش, تخبز]
    unless: [bicycle, cycle, head, cookie, biscuit, Eid, Bedouin, layered, sun bread, shamsi]
    context:
      - aspect: food
        expect: [puffed round flatbreads dusted with bran]
        instead: [sliced sandwich loaves]
    sources:
      - https://www.vice.com/en/article/xy73eq/delivering-bread-in-cairo-is-a-balance-of-life-and-death
  - id: mawlid-doll
    topic: festivals
    about: For the Prophet's birthday stalls sell sugar brides with paper fans, sugar horsemen and nut sweets.
    names: [arouset el-moulid, arouset al-mawlid, Moulid el-Nabi, Mawlid al-Nabi, Mawlid, sugar doll, عروسة المولد, حلاوة المولد, المولد النبوي, 圣纪节]
    cues:
      - a girl picks a doll at a sweet stall for the Prophet's birthday
      - a craftsman decorates sugar brides
      - a father buys festival sweets and a candy horse
    when: [doll, Prophet's birthday, sugar, candy, sweet stall, horseman, sesame, عروسة, حلاوة, حصان حلاوة]
    unless: [Sufi, zikr, chant]
    context:
      - aspect: object
        expect:
          - dolls in wide frilled skirts with paper fans behind their heads
          - stalls piled with slabs of nut and sesame sweets
        instead: [chocolate eggs]
    sources:
      - https://english.ahram.org.eg/News/429024.aspx
  - id: khayamiya
    topic: everyday
    about: In Cairo's Street of the Tentmakers men sit cross-legged and stitch bright appliqué hangings by hand.
    names: [khayamiya, khayameya, tentmaker, الخيامية, خيامية]
    cues:
      - a craftsman sews coloured cloth in the tentmakers' street
      - a man stitches an appliqué hanging near Bab Zuweila
    when: [appliqué, applique, stitch, sew, needle, tentmakers, Bab Zuweila, hanging, quilt, يخيط, خيام]
    context:
      - aspect: object
        expect: [cloth hangings of bright geometric and lotus appliqué]
        instead: [a knotted carpet on a loom]
    behavior:
      - aspect: action
        expect: [a man sitting cross-legged hand-stitching a bright cloth panel]
        instead: [a person at a sewing machine]
        when: [stitch, sew, needle, craftsman, artisan, يخيط]
    sources:
      - https://see.news/el-khayameya-street-art-of-fatimid-renaissance/
  - id: konafa
    topic: food
    about: "In Ramadan, stalls pour batter on a round hot plate: in threads for konafa, and in small rounds for qatayef."
    names: [konafa, kunafa, kunafah, knafeh, qatayef, atayef, كنافة, قطايف, الكنافة, القطايف, кунафа, 库纳法]
    cues:
      - a sweet maker drizzles threads of batter on a round griddle in Ramadan
      - كنفاني يرش العجين على الفرن في رمضان
    when: [batter, thread, strand, griddle, hot plate, pancake, vermicelli, shredded pastry, كنفاني, عجين]
    context:
      - aspect: food
        expect:
          - fine golden threads of pastry
          - small folded pancakes
          - thin threads of batter on a round hot plate
        instead: [an iced sponge cake]
    sources:
      - https://www.blackandwhite-mag.com/business/231/its-only-when-ramadan-comes
  - id: bedouin-tea
    topic: dining
    about: In Sinai, tea is boiled with herbs on the embers, and drunk sweet from small glasses.
    names: [Bedouin tea]
    cues:
      - a Bedouin man brews tea on a fire in the desert
      - guests drink tea at a Bedouin camp in Sinai
      - بدوي يعد الشاي على الجمر في سيناء
      - a Bedouin host makes tea for guests in the mountains
      - tea at a Bedouin camp or tent in a desert valley, an oasis or the dunes
      - بدوي يعد الشاي على النار
    when: [tea, kettle, teapot, brew, herb, habak, شاي, براد]
    unless: [bread, coffee]
    communities: [Bedouin]
    identity:
      - aspect: dress
        expect: [a man in a long robe and a headcloth]
        instead: [a man in a blue turban and veil]
        when: [man, men, host, guide, elder]
    context:
      - aspect: object
        expect:
          - a blackened kettle on embers
          - small glasses of dark tea
        instead: [china cups and saucers]
    sources:
      - https://christinebedenis.co/2017/09/12/bedouin-tea-egypt
      - https://dahab101.pages.dev/stories/bedouin-tea-canyon
  - id: bedouin-bread
    topic: food
    about: Bedouins toss dough thin and bake it on a metal sheet over the fire, or bury a loaf in the embers.
    names: [Bedouin bread, farasheeh]
    cues:
      - a Bedouin woman bakes flatbread over a fire in Sinai
      - bread is baked under the sand and ashes in the desert
    communities: [Bedouin]
    when: [bread, flatbread, dough, bake, loaf, ashes, خبز, فراشيح, صاج, تخبز]
    context:
      - aspect: food
        expect:
          - a large thin round of bread on a metal sheet over a fire
          - a flat loaf in ashes
        instead: [loaves in a kitchen oven]
    sources:
      - https://dailynewsegypt.com/2008/12/21/bedouins-and-bread-baking
      - https://atasteoftheworld.wordpress.com/2010/04/02/breaking-bread-and-making-it-with-the-bedouin/
  - id: condolences
    topic: funerals
    about: After the burial the family receives condolences in a cloth tent or a hall, where men sit quietly on chairs while a sheikh recites the Quran.
    names: [the azza, an azza, azza tent, عزاء, سرادق, صوان عزاء, ذكرى الأربعين]
    cues:
      - men come to offer condolences in the evening
      - neighbours pay their respects to a family whose father has died
      - a bereaved family receives visitors after the burial
      - mourners sit in a street tent and listen to a reciter
      - رجال يقدمون واجب العزاء
    when: [condolence, respects, bereaved, console, mourning tent, tent, reciter, recite, sympathy, fortieth, mourner, عزاء, صوان, مقرئ, معزين, forty days, 40th day, الأربعين]
    unless: [church, ancient, women, grave, cemetery, Coptic]
    scene: {who: Men, does: offer condolences to a bereaved family, where: in Cairo}
    context:
      - aspect: setting
        expect:
          - men on rows of chairs in a brightly lit cloth tent or hall
          - women in black seated together in a room
          - a line of men at the entrance of a patterned cloth tent
        instead: [an open coffin among wreaths, a buffet with wine glasses]
    behavior:
      - aspect: greeting
        expect: [men filing past a line of relatives and shaking their hands]
        instead: [people laying wreaths on a coffin]
        when: [shake, line, arrive, entrance, receive, offer, يصافح, يستقبل]
    sources:
      - http://bellylorna.blogspot.com/2006/10/egyptian-funerals.html
      - https://mayarelshahhat.blogspot.com/2014/09/reasons-why-you-shouldnt-hold.html
  - id: kahk
    topic: food
    about: In the last days of Ramadan families shape and pattern round butter biscuits, bake them on big trays and dust them with sugar for Eid.
    names: [kahk, kahk el-Eid, kaak el-Eid, كحك, الكحك, كعك العيد, حلويات العيد, بسكويت العيد]
    cues:
      - women bake cookies for Eid
      - a grandmother and children pinch patterns into biscuits
      - trays of feast biscuits go to the oven at the end of Ramadan
      - powdered sugar is sifted over Eid cookies
      - الأم وبناتها ينقشن بسكويت العيد
    when: [cookie, biscuit, powdered sugar, icing sugar, bake, dough, tray, pinch, بسكويت, منقاش, صاجات, سكر بودرة]
    unless: [bread, loaf]
    scene: {who: A grandmother and her family, does: make kahk, where: at the end of Ramadan}
    context:
      - aspect: food
        names: [kahk, كحك]
        expect:
          - round patterned biscuits dusted with white sugar (kahk)
          - rows of round crimped dough biscuits on big baking trays
        instead: [iced gingerbread men, chocolate chip cookies]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people pinching or pressing patterns into small rounds of dough
          - a person sifting white sugar over round biscuits
        instead: [a person piping icing on a cake]
        when: [make, shape, pinch, press, decorate, dust, sift, prepare, ينقشن, تنقش, تعمل]
    sources:
      - https://see.news/ramadan-ends-time-for-kahk
  - id: katb-el-kitab
    topic: weddings
    about: At the marriage contract the groom and the bride's father clasp hands under a white cloth and repeat the registrar's words.
    names: [katb el-kitab, katb el-ketab, katb ketab, katb kitab, maazoun, كتب الكتاب, كتب كتاب, عقد القران, مأذون]
    communities: [Muslim]
    cues:
      - a couple signs the marriage contract
      - the groom and the bride's father join hands under a handkerchief
      - a registrar marries a couple at the mosque
      - witnesses watch the groom repeat his vows
      - العريس يضع يده في يد والد العروسة تحت المنديل
    when: [contract, handkerchief, white cloth, registrar, officiant, sign, witness, thumbprint, vow, bride's father, منديل, عقد, قسيمة]
    unless: [church, Coptic]
    scene: {who: A groom and the bride's father, does: conclude the marriage contract, where: at a mosque}
    behavior:
      - aspect: action
        expect:
          - two seated men clasping hands under a white handkerchief
          - a bride or groom signing a large register beside an officiant
        instead: [a couple exchanging rings at an altar, a couple circling a sacred fire]
        weight: 2
    sources:
      - http://weddings.traditionscustoms.com/egyptian_wedding
      - https://lingualism.com/egyptian-arabic/egyptian-arabic-articles/attending-a-katb-ketab
  - id: shabka
    topic: weddings
    about: At the engagement party the couple sit on decorated seats, and he puts on her the shabka, a set of gold jewellery.
    names: [shabka, khotoba, khutuba, حفلة خطوبة, الخطوبة, تلبيس الشبكة]
    cues:
      - a couple celebrates their engagement with family
      - a man puts gold jewellery on his fiancée
      - the groom's mother brings the gold on a tray
      - relatives cheer as rings are exchanged at home
      - العريس يلبس خطيبته الذهب
    when: [engagement, engaged, fiancée, fiancé, betrothal, gold, jewellery, jewelry, necklace, bracelet, خطوبة, خطيبته, دبلة, ذهب]
    unless: [shop, jeweller, jeweler]
    scene: {who: A young couple, does: celebrates their engagement, where: at her family's home}
    behavior:
      - aspect: action
        expect:
          - a man fastening gold jewellery on a seated woman among relatives
          - a couple on decorated seats exchanging rings among clapping relatives
        instead: [a man kneeling with a ring box in a restaurant]
        weight: 2
      - aspect: action
        expect: [a woman ululating with a hand cupped above her mouth]
        when: [ululate, ululation, trill, zaghrouta, zaghareet, زغروطة, زغاريد, تزغرد]
    sources:
      - https://amirazz.com/category/social/page/5
      - http://yearincairo.blogspot.com/2010/12/mohab-and-dalia.html
  - id: furniture-parade
    topic: weddings
    about: Before a village wedding the couple's new furniture and household goods go to their flat on open trucks, with clapping and drums.
    names: [gehaz, جهاز العروسة, نقل العفش, زفة العفش]
    cues:
      - a bride's furniture is paraded through the village
      - pickup trucks carry a trousseau to the new home
      - neighbours sing as wedding goods are loaded
      - young men drum on a truck of new furniture
      - عربيات تنقل عفش العروسة إلى بيتها
    when: [furniture, trousseau, dowry, truck, pickup, appliance, mattress, household goods, belongings, عفش, جهاز]
    scene: {who: Villagers, does: take a bride's trousseau, where: to her new home}
    context:
      - aspect: object
        expect:
          - open trucks or carts piled high with new furniture and bedding
          - new furniture, bedding and kitchenware laid out on show
        instead: [a closed removal van, a white limousine]
        weight: 2
    behavior:
      - aspect: action
        expect: [people clapping and drumming on or beside a loaded truck]
        instead: [movers in overalls carrying boxes]
        when: [music, clap, cheer, celebrate, parade, dancing, يغنون, طبل]
    sources:
      - https://www.kalima-sawaa.nile-river-connections.com/2015/11/24/2-shiny-rings-and-a-truck-load-of-brand-new-furniture/
  - id: shamadan
    topic: dance
    about: A dancer with a lit candelabrum on her head leads the wedding procession, or performs on stage.
    names: [shamadan, raqs el-shamadan, candelabra dance, رقصة الشمعدان]
    cues:
      - a dancer balances lit candles on her head
      - a dancer with a candelabrum leads the newlyweds
      - a tiered candle headdress glows at a wedding
      - راقصة تحمل الشمعدان على رأسها
    when: [candelabra, candelabrum, chandelier, candle, candlestick, شمعدان, شموع]
    unless: [baby, church, henna]
    scene: {who: A dancer, does: performs the shamadan, where: at a wedding}
    behavior:
      - aspect: action
        names: [raqs el-shamadan, shamadan dance, رقصة الشمعدان]
        expect: [a dancer balancing a tiered lit candelabrum on her head (shamadan)]
        instead: [a dancer spinning fire on chains]
        weight: 2
    sources:
      - https://egyptianstreets.com/2022/06/24/in-photos-discovering-the-dazzling-art-of-shamadan-belly-dancing-in-egypt/
  - id: dancing-horse
    topic: dance
    about: At village weddings and feasts, trained horses step and prance in time to the mizmar.
    names: [dancing horse, horse dancing, horse dance, رقص الخيل, رقص الخيول]
    cues:
      - a horse prances to pipes and drums
      - a rider makes his stallion dance at a village wedding
      - a decorated horse steps in time to a band
      - حصان يرقص على المزمار
    when: [horse, stallion, mare, horseman, rider, prance, حصان, خيل, خيول, فرس]
    unless: [carriage, cart, race, sugar, candy, pyramid]
    scene: {who: A horseman, does: makes his horse dance, where: at a village wedding}
    behavior:
      - aspect: action
        expect: [a horse in a decorated saddle prancing before pipers and a crowd, a horse with a tasselled saddle beside a man in a long robe]
        instead: [a horse jumping fences, a line of riders firing muskets]
        weight: 2
        names: [Egyptian dancing horse, رقص الخيل, رقص الخيول]
    sources:
      - https://de.euronews.com/2018/06/28/15-jahrige-prasentiert-pferdeshow-in-agypten
      - http://www.annettevonwangenheim.de/e_film13.htm
  - id: zar
    topic: music
    about: Zar is a healing rite of drumming and swaying, led mostly by women, and now also given as a concert.
    names: [zar ritual, zar ceremony, zar music, Mazaher, حفلة زار, الزار]
    cues:
      - women drum to calm the spirits
      - a healing ritual with frame drums
      - a woman sways into a trance among drummers
      - an old singer leads a trance circle
      - نساء يضربن الدفوف لطرد الأرواح
    when: [healing, spirit, possessed, exorcism, trance, hoof belt, كودية, أرواح, زار]
    unless: [Sufi, saint, moulid]
    scene: {who: Women, does: hold a zar ceremony, where: in Cairo}
    behavior:
      - aspect: action
        expect:
          - women in long gowns beating large frame drums
          - a veiled woman swinging her head and body among drummers
        instead: [a dancer in a sequinned two-piece costume]
        weight: 2
    sources:
      - https://findwords.info/term/mazaher
      - https://reginagbeach.com/blog/2019/7/25/traditional-egyptian-music?format=amp
  - id: simsimiya
    topic: music
    about: In the Suez Canal towns, singers gather round the simsimiya, a small wire-strung lyre, with drums and clapping.
    names: [simsimiya, semsemia, simsimiyya, آلة سمسمية, simsimeya, semsemeya, آلة السمسمية, عازف السمسمية, يعزف السمسمية, على السمسمية, فرقة السمسمية]
    cues:
      - musicians play a lyre in Port Said
      - fishermen sing to a small harp by the canal
      - a street band of Ismailia claps and sings
      - فرقة تغني على آلة وترية في بورسعيد
    when: [lyre, harp, Port Said, Ismailia, Suez, canal, بورسعيد, الإسماعيلية, السويس]
    unless: [ship, tanker, sesame, sweets, candy, حلاوة, حلوى, الحمصية, حمصية, الفولية, عروسة المولد]
    scene: {who: Musicians, does: play the simsimiya, where: in Port Said}
    behavior:
      - aspect: action
        names: [simsimiya lyre, semsemia lyre, آلة سمسمية, آلة السمسمية]
        expect: [a small triangular wooden lyre with wire strings (simsimiya)]
        instead: [a man playing a guitar, a woman at a concert harp]
        weight: 2
    sources:
      - https://www.newstatesman.com/music/2009/06/tanbura-music-ibrahim-spirits
  - id: balcony-basket
    topic: everyday
    about: People in flats lower a basket on a rope with money in it, and haul up what the street seller puts in.
    names: [sabat basket, سبت البلكونة]
    cues:
      - a woman lowers a basket from her balcony
      - groceries are hauled up on a rope
      - a vendor fills a basket dangling from a window
      - a grandmother buys vegetables without going downstairs
      - سيدة تنزل السبت من البلكونة للبائع
    when: [basket, rope, lower, haul, hoist, pull up, downstairs, balcony, بلكونة, حبل, سلة]
    unless: [laundry, washing]
    scene: {who: A woman on an upper floor, does: buys vegetables from a passing seller, where: in Cairo}
    behavior:
      - aspect: action
        expect: [a basket hanging on a rope from a balcony to the street]
        instead: [a person pushing a shopping trolley]
        weight: 2
    sources:
      - https://nomad4now.com/2015/05/11/cairo-colors/
      - https://www.wordpress.nile-river-connections.com/2016/01/20/where-shopping-basket-takes-on-a-whole-new-meaning/
  - id: microbus
    topic: everyday
    about: Shared vans are hailed with hand signs for each destination, and fares are passed forward from row to row.
    names: [microbus, ميكروباص, الميكروباص]
    cues:
      - passengers pass their fares forward to the driver
      - a commuter signals his destination to a minibus
      - a driver's helper shouts the route from a van door
      - people squeeze into a shared van
      - الركاب يجمعون الأجرة للسائق
    when: [minibus, van, fare, shared taxi, hand signal, commuter, passenger, أجرة, ركاب, موقف]
    unless: [metro, train, plane, boat, ferry, tuk-tuk]
    scene: {who: Passengers, does: pay their fares, where: on a microbus in Cairo}
    context:
      - aspect: object
        expect:
          - a crowded white passenger van with a sliding door
          - passengers packed on bench seats inside a small van
        instead: [a red double-decker bus, a yellow cab]
    behavior:
      - aspect: action
        expect: [passengers passing money forward over each other's shoulders]
        instead: [a person tapping a card on a reader]
        when: [fare, pay, money, change, coin, أجرة, فلوس]
      - aspect: action
        expect: [a person at the roadside making a hand sign at a van]
        instead: [people queueing at a bus shelter]
        when: [hail, signal, flag down, gesture, يشاور]
    sources:
      - https://dodifa.blogspot.com/2013/08/cairos-minibuses.html
      - https://theculturetrip.com/africa/egypt/articles/you-cant-ride-cairos-microbuses-unless-you-master-these-hand-signals
  - id: liquorice-seller
    topic: markets
    about: The liquorice seller carries a big urn on a strap, clinks brass cymbals and pours the dark drink with a flourish.
    names: [erk sous, erq sous, arasouz, عرقسوس, العرقسوس, عرق سوس]
    cues:
      - a drink seller clinks cymbals in the street
      - a vendor pours liquorice juice from an urn on his hip
      - a man sells a cold dark drink from a jar he carries
      - بائع مشروبات يضرب الصاجات في الشارع
    when: [liquorice, licorice, urn, cymbal, tamarind, drink seller, drink vendor, صاجات, تمر هندي, إبريق]
    unless: [church, deacon, dancer]
    scene: {who: A liquorice juice seller, does: serves a customer, where: in a Cairo street}
    identity:
      - aspect: role
        expect: [a street seller with a big spouted urn strapped to his body]
        instead: [a barista behind a counter]
        weight: 2
    behavior:
      - aspect: action
        expect: [a man tilting a strapped urn to pour into a glass]
        instead: [a person opening a can]
        when: [pour, serve, fill, customer, glass, يصب]
    sources:
      - https://aidaawad.wordpress.com/2016/05/24/my-beloved-egypt/
      - https://cairogizadailyphoto.blogspot.com/2007/07/wetting-your-whistle.html
  - id: sweet-potato-cart
    topic: food
    about: In winter, sellers roast sweet potatoes in a wood-fired oven on a handcart.
    names: [batata cart, عربية البطاطا, بطاطا مشوية]
    cues:
      - a vendor roasts sweet potatoes on a cart
      - a couple buys a hot snack from a smoking cart in winter
      - a seller splits a baked sweet potato on the corniche
      - بائع بطاطا على الكورنيش
    when: [sweet potato, yam, batata, chimney, بطاطا]
    scene: {who: A street seller, does: roasts sweet potatoes, where: on a winter evening in Cairo}
    context:
      - aspect: object
        expect: [a handcart with a smoking metal oven and sweet potatoes]
        instead: [a hot dog stand, a food truck]
        weight: 2
    sources:
      - https://aidaawad.wordpress.com/2016/05/24/my-beloved-egypt/
  - id: sugarcane-juice
    topic: food
    about: Juice shops feed whole canes into a steel press and serve the frothy green juice at the counter.
    names: [aseer asab, asab juice, عصير قصب, عصير القصب]
    cues:
      - a juice seller presses sugar cane
      - friends drink fresh cane juice at a counter
      - stalks are fed into a juice machine
      - شاب يشرب عصيرا في معصرة القصب
    when: [sugarcane, sugar cane, cane juice, juice shop, juice bar, stalk, قصب, معصرة]
    unless: [harvest, field]
    scene: {who: A juice seller, does: makes sugarcane juice, where: at his shop}
    context:
      - aspect: food
        expect:
          - glasses of frothy pale green juice
          - long sugar canes stacked beside a steel press
        instead: [bottled fizzy drinks, cocktails with umbrellas]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person feeding long canes into a steel press]
        instead: [a person using a kitchen blender]
        when: [press, feed, make, crush, machine, squeeze, يعصر]
    sources:
      - https://www.connectthecultures.com/sugarcane-juice-egypt/
  - id: feteer
    topic: food
    about: Feteer is dough stretched very thin, folded in layers with ghee and baked, then eaten with honey, molasses or cheese.
    names: [feteer, feteer meshaltet, fiteer, فطير مشلتت, الفطير]
    cues:
      - a baker stretches and folds paper-thin dough with ghee
      - a flaky layered pie is dipped in honey
      - a village host serves layered pastry with cheese and molasses
      - فلاحة تفرد العجين بالسمن
    when: [layered, flaky, ghee, paper-thin, molasses, toss, stretch, pie, فطير, سمن, مشلتت]
    unless: [pizza]
    scene: {who: A baker, does: makes feteer, where: in his shop}
    context:
      - aspect: food
        names: [feteer, feteer meshaltet, فطير مشلتت]
        expect:
          - a large round golden flaky layered pastry (feteer)
          - a huge paper-thin sheet of dough on a counter
        instead: [a pepperoni pizza, croissants]
        weight: 2
    behavior:
      - aspect: action
        expect: [a baker swinging or folding a paper-thin sheet of dough]
        instead: [a baker plaiting a loaf]
        when: [make, toss, stretch, fold, spin, flip, يفرد, تفرد]
    sources:
      - https://app.defzone.net/wiki/Feteer_meshaltet
  - id: fattah
    topic: food
    about: The dish of Eid al-Adha and of Coptic feasts is toasted bread under rice and boiled meat, with garlic, vinegar and tomato sauce.
    names: [fattah, fatta, فتة, الفتة]
    cues:
      - a family eats the feast dish of bread, rice and lamb
      - a mother pours garlic and vinegar sauce over rice and meat
      - lunch on the day of the sacrifice
      - غداء عيد الأضحى بالأرز واللحم والخبز
    when: [toasted bread, crispy bread, vinegar, lamb, mutton, rice and meat, خل, لحمة, ضاني]
    unless: [Abdel Fattah, Abdul Fattah, Abd el-Fattah]
    scene: {who: A family, does: eats fattah, where: on a feast day}
    context:
      - aspect: food
        names: [Egyptian fattah, فتة مصرية, فتة اللحمة]
        expect: [a platter of white rice with meat chunks and red sauce (fattah)]
        instead: [couscous in a conical clay pot, a roast turkey]
        weight: 2
    sources:
      - https://world.food/recipes/egypt/fattah
      - https://cheznermine.com/tag/dakka/
  - id: stuffed-pigeon
    topic: food
    about: Pigeons are stuffed with rice or green wheat and roasted whole.
    names: [hamam mahshi, stuffed pigeon, حمام محشي]
    cues:
      - a waiter serves small roast birds stuffed with rice
      - guests eat pigeon with their hands
      - a mother stuffs squabs with green wheat
    when: [squab, roast pigeon, grilled pigeon, eat pigeon, small bird, freekeh, فريك]
    scene: {who: Friends, does: eat hamam mahshi, where: in a Cairo restaurant}
    context:
      - aspect: food
        names: [hamam mahshi, حمام محشي]
        expect: [small whole browned birds stuffed with rice (hamam mahshi)]
        instead: [a large roast turkey, fried chicken wings]
        weight: 2
    sources:
      - http://www.thestar.com.my/news/world/2017/03/17/egypts-pigeons-soar-above-wooden-towers-away-from-the-dinner-plate
  - id: pigeon-lofts
    topic: games
    about: Fanciers keep pigeons in wooden towers on Cairo's roofs, and fly them at sunset with whistles and flags.
    names: [gheya, غية حمام, غية الحمام]
    cues:
      - a man flies his pigeons from a rooftop at sunset
      - a pigeon keeper waves a flag to call his flock
      - birds circle a wooden tower above the city
      - شاب يطير الحمام من فوق السطح
    when: [pigeon, flock, loft, coop, fancier, dovecote, bird, حمام, غية]
    unless: [stuffed, roast, eat, restaurant, village, محشي, مشوي, bathroom]
    scene: {who: A pigeon fancier, does: calls his flock home, where: in Cairo}
    context:
      - aspect: setting
        expect: [a tall wooden pigeon loft on stilts on a flat roof]
        instead: [pigeons in a paved square with a fountain]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person waving a flag at a circling flock]
        instead: [a person holding a hooded falcon]
        when: [flag, wave, call, signal, whistle, يلوح, راية]
    sources:
      - http://janusengel.com/birdman/
      - https://substack.com/@samanthachildress/note/c-43480145
  - id: hajj-murals
    topic: homes
    about: A pilgrim's house is painted with the Kaaba, the plane or ship of the journey and blessings, ready for the homecoming.
    names: [hajj painting, hajj mural, رسومات الحج, جداريات الحج]
    communities: [Muslim]
    cues:
      - an artist paints a pilgrim's house
      - a village welcomes a man home from Mecca
      - a wall shows the Kaaba and an aeroplane
      - a family decorates the house for a returning pilgrim
      - رسام يرسم الكعبة على بيت الحاج
    when: [hajj, Mecca, Kaaba, pilgrimage, returning pilgrim, mural, الحج, الكعبة, الحاج]
    unless: [airport]
    scene: {who: A painter, does: decorates the house of a returning pilgrim, where: in a village near Luxor}
    context:
      - aspect: setting
        expect: ['a house wall painted with a black cube, aeroplane and script']
        instead: [a wall of spray-painted graffiti tags, a wall of carved hieroglyphs]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person painting a picture on a house front with a brush]
        instead: [a person at an easel]
        when: [painter, artist, brush, is painting, are painting, draw, يرسم, رسام, فرشاة]
    sources:
      - https://arabnews.com/node/2535506/amp
      - https://www.iheritage.eu/featured_item/haj-graffiti-murals/
  - id: palm-sunday
    topic: religion
    about: For Palm Sunday, Copts plait fresh fronds into crosses, crowns and rings, and carry them to church.
    names: [Palm Sunday, أحد السعف, أحد الشعانين]
    communities: [Coptic, Copt, Christian]
    cues:
      - Copts weave palm leaves into crosses
      - children carry plaited fronds to church
      - vendors sell palm fronds outside a church a week before Easter
      - أطفال يحملون السعف في الكنيسة
    when: [frond, palm leaf, palm leaves, palm branch, plait, weave, braid, سعف, خوص]
    unless: [basket, grave, cemetery]
    scene: {who: Coptic families, does: keep Palm Sunday, where: in Cairo}
    context:
      - aspect: object
        expect: [pale palm fronds plaited into crosses and crowns]
        instead: [bunches of pussy willow, chocolate eggs]
        weight: 2
    behavior:
      - aspect: action
        expect: [people plaiting strips of palm leaf by hand]
        instead: [people painting eggs]
        when: [weave, plait, braid, fold, make, يجدل, يضفر]
    sources:
      - https://publicorthodoxy.org/2023/04/07/coptic-palm-sunday-practices/
  - id: coptic-baptism
    topic: religion
    about: A Coptic baby is baptised by being dipped three times in the font, a boy at forty days and a girl at eighty.
    names: [Coptic baptism, معمودية, المعمودية]
    communities: [Coptic, Copt, Christian]
    cues:
      - a priest baptises a baby
      - an infant is dipped three times in the font
      - a Christian family christens their child
      - كاهن يعمد طفلا في الكنيسة
    when: [baptism, baptise, baptize, christen, christening, font, immerse, dip, godmother, تعميد, يعمد]
    scene: {who: A priest, does: baptises a baby, where: in a Coptic church}
    identity:
      - aspect: role
        expect: [a priest in long robes and a tall cap or turban]
        instead: [a pastor in a business suit]
    behavior:
      - aspect: action
        expect:
          - a priest lowering a baby bodily into a deep font
          - a priest lifting a wet baby above a deep font
        instead: [a priest trickling water from a shell on a forehead]
        weight: 2
    sources:
      - https://egypttoday.com/Article/4/3022/In-Pictures-A-Coptic-Baptism
  - id: cross-tattoo
    topic: religion
    about: Many Copts have a small cross tattooed on the inside of the wrist.
    names: [Coptic tattoo, دق الصليب, وشم الصليب]
    communities: [Coptic, Copt, Christian]
    cues:
      - a child gets a cross tattooed on the wrist
      - a tattooist works at a church festival
      - a woman shows the small cross on her wrist
      - طفل يدق صليبا على معصمه
    when: [tattoo, tattooist, wrist, ink, وشم, معصم]
    scene: {who: A young Copt, does: gets a tattoo, where: at a church festival}
    context:
      - aspect: object
        expect: [a small dark cross tattooed on the inner wrist]
        instead: [an arm covered in coloured tattoos, hands painted with henna]
        weight: 2
    sources:
      - https://thetablet.org/tag/tattoos/?gated=true
  - id: grave-visit
    topic: funerals
    about: On feast days and Fridays families go to the tombs with palm leaves and flowers, recite the Fatiha and give bread and fruit to the poor.
    names: [زيارة المقابر, زيارة القبور]
    communities: [Muslim]
    cues:
      - a family visits a grave on Eid morning
      - a widow brings palm leaves to her husband's tomb
      - women hand out bread and fruit in a cemetery
      - a son recites the Fatiha at his father's grave
      - أسرة تقرأ الفاتحة عند القبر
    when: [grave, tomb, cemetery, graveyard, مقابر, قبر, قرافة, ترب]
    unless: [bury, burial, bier, funeral, pharaoh, ancient, tourist, Coptic, archaeologist]
    scene: {who: A family, does: visits a relative's grave, where: on the morning of Eid}
    context:
      - aspect: setting
        expect: [raised stone or plastered tombs on bare sandy ground]
        instead: [a green lawn with crosses]
    behavior:
      - aspect: action
        expect:
          - people with open palms raised beside a tomb
          - a person laying palm leaves or flowers on a raised tomb
          - women handing out bread and fruit among tombs
        instead: [people lighting candles in glass lanterns]
    sources:
      - https://www.masress.com/en/egyptiangazette/27936
      - https://gooyadaily.com/entertainment/funeral-in-1980.html/15
  - id: ramadan-cannon
    topic: festivals
    about: A cannon is fired at sunset in Ramadan to end the fast, most famously at Cairo's Citadel.
    names: [Ramadan cannon, iftar cannon, midfa al-iftar, مدفع الإفطار, مدفع رمضان]
    cues:
      - a cannon is fired at sunset to end the fast
      - a gun booms from the Citadel in Ramadan
      - soldiers signal the time to eat
    when: [cannon, gun, artillery, boom, مدفع]
    unless: [table, family, television, radio]
    scene: {who: A gun crew, does: signals the end of the fast, where: at the Cairo Citadel}
    context:
      - aspect: object
        expect: [an old wheeled cannon firing a puff of smoke at dusk]
        instead: [fireworks over a stadium, a tank]
        weight: 2
    sources:
      - https://mobile.ghanaweb.com/GhanaHomePage/africa/Egypt-s-centuries-old-Ramadan-Cannon-fired-after-30-years-of-silence-1232737
  - id: roadside-iftar
    topic: etiquette
    about: Just before sunset in Ramadan, volunteers wave down traffic and hand dates and drinks to those still on the road.
    names: [إفطار صائم, إفطار المسافرين]
    communities: [Muslim]
    cues:
      - young men hand dates to drivers at sunset
      - volunteers stop cars so that travellers can break the fast
      - juice is passed through a bus window in Ramadan
      - شباب يوزعون التمر والعصير على السيارات
    when: [driver, motorist, car, traffic, road, roadside, highway, سيارات, سائقين, الطريق]
    scene: {who: Volunteers, does: help drivers break the fast, where: on a road near Cairo}
    behavior:
      - aspect: action
        expect: [people handing dates and drinks through car windows at dusk]
        instead: [a waiter serving a restaurant table]
        weight: 2
    sources:
      - https://nur-ar-ramadan.tripod.com/articles/id37.html
  - id: water-jars
    topic: everyday
    about: Households and shops set out clay jars of cool water for any passer-by.
    names: [qulla, olla jar, قلل, قلة قناوي, زير مياه]
    cues:
      - a passer-by drinks from a clay jar in the street
      - a shopkeeper fills water jugs for strangers
      - earthen jars keep water cool by the road
      - رجل يشرب من القلة في الشارع
    when: [clay jar, clay jug, clay pot, earthenware, earthen, water jar, water jug, thirsty, zir, قلة, زير]
    unless: [dance, potter, wheel]
    scene: {who: A thirsty passer-by, does: drinks the water left out for strangers, where: in a village street}
    context:
      - aspect: object
        expect: [unglazed clay water jars on a stand by a street]
        instead: [a steel drinking fountain, a vending machine]
        weight: 2
    sources:
      - http://cairogizadailyphoto.blogspot.com/2010/01/water-cooler.html?m=1
  - id: aragoz
    topic: games
    about: Aragoz, a squeaky glove puppet with a wooden head, red cone hat and red cloak, plays comic sketches above a booth.
    names: [Aragoz, Aragouz, أراجوز, الأراجوز]
    cues:
      - children laugh at a glove puppet show
      - a puppeteer performs from a booth at a fair
      - a squeaky puppet outwits a bully
      - أطفال يشاهدون عرض العرائس في المولد
    when: [puppet, puppeteer, booth, عرائس, دمية]
    unless: [shadow, marionette]
    scene: {who: Children, does: watch an Aragoz show, where: in old Cairo}
    context:
      - aspect: object
        names: [Aragoz, Aragouz, أراجوز]
        expect: [a wooden glove puppet in a red cone hat (Aragoz)]
        instead: [flat shadow puppets on a lit screen, furry hand puppets]
        weight: 2
    sources:
      - https://thestar.com.my/lifestyle/culture/2020/01/02/folk-puppets-keeping-heritage-of-egyptian-satire-alive
  - id: morning-assembly
    topic: everyday
    about: The school day opens with pupils in lines in the yard, saluting the flag and hearing readings and news.
    names: [طابور الصباح, تحية العلم]
    cues:
      - pupils line up in the schoolyard in the morning
      - schoolchildren salute the flag
      - a school sings the anthem before lessons
      - التلاميذ يقفون في الطابور بالمدرسة
    when: [assembly, schoolyard, line up, salute, anthem, flag, طابور, نشيد, فناء]
    unless: [soldier, army, football, stadium]
    scene: {who: Pupils, does: attend morning assembly, where: at a state school}
    context:
      - aspect: object
        expect: ['a red, white and black flag with a golden eagle']
        instead: [a green flag with a sword]
        when: [flag, salute, anthem, علم, نشيد]
    behavior:
      - aspect: action
        expect: [uniformed pupils standing in straight lines in a school courtyard]
        instead: [pupils sitting in an auditorium]
        weight: 2
    sources:
      - http://thecairopost.youm7.com/news/8366/inside_egypt/excerpts-from-the-bible-recited-on-first-day-of-school
  - id: sun-bread
    topic: food
    about: In Upper Egypt women leave thick discs of sourdough to rise in the sun on mud platters, and bake them in a clay oven at home.
    names: [eish shamsi, aish shamsi, shamsi bread, sun bread, عيش شمسي, العيش الشمسي]
    cues:
      - a woman bakes sun bread in her yard
      - dough is left to rise in the sun
      - village women in Upper Egypt bake the week's loaves
      - thick round loaves come out of a mud oven
      - امرأة تخبز العيش الشمسي في الصعيد
    when: [rise in the sun, sourdough, mud oven, clay oven, mud disc, thick loaves, round loaves, تخبز]
    scene: {who: A village woman, does: makes sun bread, where: in her yard}
    context:
      - aspect: food
        names: [eish shamsi, aish shamsi, shamsi bread, sun bread, عيش شمسي]
        expect:
          - thick round loaves with notched edges (eish shamsi)
          - rounds of dough rising on mud discs in the sun
        instead: [baguettes on a rack, sliced sandwich bread]
    sources:
      - https://www.iheritage.eu/featured_item/shamsy-bread-sun-bread
      - http://thebanmappingproject.com/articles/article_15.4.html
