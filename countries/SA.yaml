format: 1
code: SA
name: Saudi Arabia
written_by: model
reviewed_by: []
demonyms: [Saudi, Saudi Arabian, Najdi, Hejazi, Hijazi, سعودي, سعودية]
aliases: [KSA, Kingdom of Saudi Arabia, السعودية, المملكة العربية السعودية]
places: [Riyadh, Jeddah, Mecca, Makkah, Madinah, Dammam, Khobar, Dhahran, Taif, Abha, Tabuk, Buraidah, Qassim, Al-Ahsa, Hofuf, Qatif, Jazan, Najran, Asir, Najd, Hejaz, AlUla, Diriyah, Yanbu, الرياض, جدة, مكة, المدينة المنورة, الدمام, الطائف, أبها, العلا, عسير, Al-Baha, Unaizah, Jubail, Khamis Mushait, Rijal Almaa, Al-Jouf, Sakaka, Arar, Jizan, Farasan, Al-Ula, Hijaz, Muzdalifah, الظهران, تبوك, بريدة, القصيم, الأحساء, القطيف, جازان, نجران, الحجاز, الدرعية, ينبع, عنيزة, مكة المكرمة, Thumamah, Hafar Al-Batin, Al-Kharj, Al-Baqi, Jamarat, Empty Quarter, حائل, حفر الباطن, خميس مشيط]
flags:
  - id: dubai-towers
    kind: intrusion
    shows: a needle-shaped supertall skyscraper or a sail-shaped hotel
    unless: [Dubai, Emirates, Burj, Jeddah Tower]
  - id: pyramids
    kind: intrusion
    shows: stone pyramids in the desert
    unless: [Egypt, pyramid, pyramids]
  - id: belly-dancer
    kind: caricature
    shows: a belly dancer in a sequinned two-piece costume
    unless: [belly dance, belly dancer]
  - id: alcohol
    kind: intrusion
    shows: people drinking wine or beer
    unless: [wine, beer, alcohol]
  - id: camels-in-town
    kind: caricature
    shows: people riding camels along a city street
    unless: [camel, camels, parade, festival, Founding Day]
    topics: [greetings, dining, weddings, markets, everyday, family]
  - id: fez
    kind: intrusion
    shows: men in red fez hats with tassels
    unless: [fez, Ottoman, Turkish, Moroccan]
customs:
  - id: greeting
    topic: greetings
    about: Men clasp hands and, if they know each other, touch cheeks several times. Women greet women in the same way.
    cues:
      - two men greet each other
      - old friends meet and say salam
      - a host welcomes a guest
      - relatives meet again
      - women greet each other at a visit
      - two tribesmen touch noses
      - رجلان يتصافحان ويتبادلان السلام
    when: [greeting, hello, salam, handshake, shake hands, cheek, nose, reunite, run into, يسلم, سلام, يصافح, تحية, خشم, يرحب]
    unless: [phone, video call, Eid, grandfather, grandmother, condolence]
    scene: {who: Two men, does: greet each other, where: in Riyadh}
    behavior:
      - aspect: greeting
        expect:
          - two people clasping hands and touching cheeks or noses
          - a person kissing an elder's forehead
          - a person with one hand on their chest
        instead: [a person pressing their palms together, a person bowing deeply from the waist]
      - aspect: greeting
        expect: [two robed men touching the tips of their noses together]
        instead: [a person bowing deeply from the waist]
        when: [nose, خشم, خشوم]
    sources:
      - https://www.staff.ncl.ac.uk/scott.windeatt/assignments/h.f.albadry/Saudi_traditions.html
      - https://destinationksa.com/saudi-hospitality/
  - id: serving-coffee
    topic: etiquette
    about: The host pours pale cardamom coffee from a dallah in the left hand, and offers the small cup with the right, with dates.
    names: [dallah, gahwa, qahwa, دلة, قهوة عربية, Saudi coffee, Arabic coffee, القهوة العربية, القهوة السعودية, الدلة, يصب القهوة, فنجال, صب القهوة, يقدم القهوة, 阿拉伯咖啡, アラビックコーヒー, арабский кофе, café árabe]
    cues:
      - a host serves coffee to a guest
      - coffee and dates are offered
      - a son pours coffee for his elders
      - a traditional welcome with coffee
      - women share coffee at a visit
      - a host serves coffee to his guests in the majlis
      - a guest wiggles his cup to say he has had enough
      - شاب يصب القهوة للضيوف
    when: [coffee, cardamom, finjan, tiny cup, small cup, cup, pour, قهوة, فنجان, يصب, يقهوي]
    unless: [latte, espresso, barista, laptop, harvest, roast, mortar, daghla, daghlah, دقلة]
    scene: {who: A host, does: serves coffee, where: to his guests}
    context:
      - aspect: object
        names: [dallah, gahwa, دلة, قهوة عربية]
        expect:
          - a long-beaked metal coffee pot (dallah)
          - tiny handleless cups of pale coffee
        instead: [a mug of latte, a porcelain teapot with saucers]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring from a beaked pot into a tiny cup]
        then: [a person handing a tiny cup to a seated guest]
      - aspect: action
        expect: [a person pouring with the left hand into a tiny cup held in the right, a person offering a tiny handleless cup with the right hand]
        instead: [a person pouring into a mug on a table]
        when: [pour, serve, offer, host, refill, يصب, يقدم, صب]
      - aspect: action
        expect: [a seated guest wiggling a tiny empty cup]
        instead: [a person stirring a mug]
        when: [shake, wiggle, tilt, enough, finished, يهز]
    sources:
      - https://www.goodykitchen.com/en/blog/articles/saudi-traditions-in-hospitality/
      - https://destinationksa.com/saudi-hospitality/
  - id: majlis
    topic: homes
    about: Guests are received in the majlis, a carpeted room with cushions or sofas all along its walls.
    names: [majlis, مجلس]
    cues:
      - men gather in the reception room
      - a family receives guests at home
      - elders talk in a sitting room
      - an evening gathering of relatives
      - a traditional living room
    when: [reception room, sitting room, living room, guest room, gather, gathering, cushion, receive guests, diwaniya, ضيوف, جلسة, ديوانية, يجتمع]
    unless: [office, parliament, desert, tent, condolence]
    scene: {who: Men, does: gather, where: in a family's majlis}
    context:
      - aspect: setting
        names: [Arabian majlis, مجلس عربي]
        expect:
          - a carpeted room lined with low patterned cushions (majlis)
          - a long carpeted hall with sofas along every wall
        instead: [a room with tatami mats, a pub with bar stools]
        weight: 2
    behavior:
      - aspect: action
        expect: [robed men seated side by side along the walls of a room]
        instead: [people around a high dining table]
        when: [sit, seated, gather, talk, chat, يجلس, يجتمع, رجال]
    sources:
      - https://en.wikitrps.com/wiki/Patrimoine_culturel_immat%C3%A9riel_en_Arabie_saoudite
      - https://sirhafood.com/en/saudi-etiquette-lessons-hospitality
  - id: incense
    topic: etiquette
    about: A burner of oud wood is passed to guests, who waft its smoke into their clothes and hair.
    names: [mabkhara, mubkhara, bakhoor, bukhoor, مبخرة, بخور, البخور, المبخرة, bakhour, бахур]
    cues:
      - a host offers incense to guests
      - a man perfumes his headcloth with smoke
      - a woman scents the house before visitors come
      - fragrant wood is burned at a gathering
      - guests pass a censer
      - صاحب البيت يبخر ضيوفه بالعود
    when: [incense, censer, burner, smoke, fragrant, agarwood, oud wood, waft, perfume, scent, يبخر, تبخر, دخون, طيب]
    scene: {who: A host, does: offers bakhoor, where: to a guest}
    context:
      - aspect: object
        names: [mabkhara, mubkhara, bakhoor, bukhoor, مبخرة, بخور, bakhour, бахур]
        expect: [a smoking square-topped incense burner on a foot (mabkhara), wood chips smoking on charcoal in a small burner]
        instead: [thin incense sticks in a bowl, a censer swinging on chains]
    behavior:
      - aspect: action
        expect:
          - a person wafting smoke from a small incense burner
          - a person holding out a smoking burner to someone
        instead: [a person bowing with incense sticks]
        weight: 2
        when: [waft, pass, perfume, offer, fan, guest, scent, headcloth, shemagh, hair, clothes, يبخر, ضيوف, يتطيب]
    sources:
      - https://destinationksa.com/saudi-hospitality/
      - https://www.goodykitchen.com/en/blog/articles/saudi-traditions-in-hospitality/
  - id: family-meal
    topic: dining
    about: A traditional meal is one great platter of rice and meat, set on a mat on the floor and eaten with the right hand.
    cues:
      - a family has a traditional lunch
      - men share a meal
      - relatives eat dinner together
      - guests are served a feast
      - a family eats at home
      - رجال يأكلون من صحن واحد على الأرض
      - guests share a platter in the majlis, a tent or a courtyard
    when: [lunch, dinner, supper, meal, feast, eat, platter, banquet, غداء, عشاء, وليمة, يأكلون, سفرة]
    unless: [pizza, burger, breakfast, iftar, Ramadan, restaurant, cafe]
    scene: {who: A family, does: shares a traditional lunch, where: at home}
    context:
      - aspect: food
        expect: [a big shared platter of rice topped with meat]
        instead: [individual plates of steak, bowls of noodles]
    behavior:
      - aspect: eating
        expect:
          - people sitting on the floor around one big platter
          - a person eating rice with their fingers
        instead: [a person eating with chopsticks]
        weight: 2
        when: [eating, sit, gather, floor, hand, يأكلون, غداء, عشاء, وليمة]
    sources:
      - https://sirhafood.com/en/saudi-etiquette-lessons-hospitality
      - https://foodhous.com/signature-dishes-popular-among-saudi-food-lovers
  - id: kabsa
    topic: food
    about: Kabsa and mandi are spiced long-grain rice under chicken or lamb, with nuts and raisins.
    names: [kabsa, kabsah, كبسة, mandi, مندي, الكبسة, المندي, 卡布萨, カブサ, 캅사, кабса, mufattah, مفطح, haneeth, حنيذ]
    cues:
      - a cook serves the national dish
      - spiced rice with lamb
      - a mother cooks chicken and rice
      - a whole lamb on rice is carried in
      - meat is lifted from an underground oven
      - صحن رز باللحم يقدم للضيوف
    when: [rice, lamb, chicken, national dish, underground oven, pit, رز, أرز, ذبيحة, لحم]
    unless: [creamy, milk]
    scene: {who: A mother, does: serves kabsa, where: for lunch}
    context:
      - aspect: food
        names: [kabsa, kabsah, كبسة, 卡布萨, カブサ, 캅사, кабса]
        expect: [a wide platter of spiced rice under roast chicken or lamb (kabsa), roast lamb being lifted from a pit oven over rice, long-grain spiced rice with meat in a large pot]
        instead: [paella with mussels, couscous with vegetables]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people eating rice from one platter with their right hands
          - people eating rice from one platter with spoons
        instead: [a person eating with chopsticks]
        when: [eat, share, dig in, يأكلون, يتناولون]
    sources:
      - https://foodhous.com/signature-dishes-popular-among-saudi-food-lovers
  - id: jareesh
    topic: food
    about: Jareesh is crushed wheat, slowly cooked to a porridge and topped with onions.
    names: [jareesh, jarish, جريش, الجريش]
    cues:
      - a cracked wheat porridge
      - a grandmother stirs a Najdi dish
      - a creamy wheat dish with onions
      - a traditional dish from Najd
      - a bowl of savoury wheat and yoghurt
    when: [wheat, porridge, cracked, crushed, Najdi dish, قمح, لبن, كشنة]
    scene: {who: A grandmother, does: serves jareesh, where: to her family}
    context:
      - aspect: food
        names: [jareesh, jarish, جريش, الجريش]
        expect: [thick white wheat porridge topped with browned onions (jareesh)]
        instead: [oatmeal with berries, a clear noodle soup]
        weight: 2
    sources:
      - https://diginarrative.com/food/top-10-traditional-recipes-in-saudi-arabia/
  - id: mutabbaq
    topic: food
    about: Mutabbaq is thin dough folded around mince, egg and leek, and fried on a griddle.
    names: [mutabbaq, mutabbak, مطبق, muttabaq, المطبق]
    cues:
      - a vendor folds a stuffed pancake
      - street food in Jeddah
      - a cook stretches dough on a griddle
      - a fried pastry with egg and meat
      - a late-night snack cut into squares
    when: [pancake, fold, griddle, stuffed, pastry, street food, dough, صاج, عجينة]
    scene: {who: A cook, does: makes mutabbaq, where: at a street stall}
    context:
      - aspect: food
        names: [mutabbaq, mutabbak, مطبق, muttabaq, المطبق]
        expect: [a flat folded griddled pastry cut into squares (mutabbaq)]
        instead: [a round pizza, a stack of pancakes]
        weight: 2
    behavior:
      - aspect: action
        expect: [a cook folding thin dough around a filling, a square pastry frying on a griddle]
        when: [make a mutabbaq, making, cook, fold, fry, stretch, griddle, يحضر, يطبخ, صاج]
    sources:
      - https://diginarrative.com/food/top-10-traditional-recipes-in-saudi-arabia/
  - id: dates
    topic: markets
    about: Hundreds of kinds of dates are grown. Qassim's harvest is sold at a great yearly market.
    names: [Sukkari dates, Ajwa, تمور, date market, date festival, التمر, التمور]
    cues:
      - farmers sell dates
      - a date auction in Buraidah
      - a man harvests a date palm
      - a shopper tastes dates at a stall
      - crates of fresh dates at dawn
      - مزارعون يبيعون الرطب في المزاد
    when: [date palm, dates, auction, crate, palm, harvest, oasis, تمر, رطب, نخل, نخلة, مزاد]
    unless: [coffee, rose, frond, iftar, Ramadan, baby, roses]
    scene: {who: Farmers, does: sell their harvest, where: at the date market in Buraidah}
    context:
      - aspect: food
        expect:
          - crates heaped with glossy brown dates
          - heavy clusters of dates on a palm
          - a plate or bowl of glossy brown dates
        instead: [crates of apples, bunches of bananas]
        weight: 2
    behavior:
      - aspect: action
        expect: [a man climbing a palm trunk with a rope harness]
        instead: [a person on a ladder in an apple tree]
        when: [climb, climber, يتسلق, يصعد]
    sources:
      - https://welovesaudi.info/index.php/2025/05/22/how-the-traditions-of-dates-coffee-and-warm-welcomes-shape-saudi-arabian-hospitality
  - id: iftar
    topic: dining
    about: The fast is broken with dates, coffee and laban, then soup and sambousa.
    names: [iftar, إفطار رمضان, سفرة الإفطار, سفرة رمضان, فطور رمضان, مائدة الإفطار, 开斋饭, ифтар]
    communities: [Muslim]
    cues:
      - a family breaks the fast at sunset
      - an evening meal in Ramadan
      - worshippers break their fast at the mosque
      - friends wait for the call to end the fast
      - volunteers lay out food in Ramadan
      - عائلة تفطر على التمر عند أذان المغرب
    when: [fast, break the fast, Ramadan, holy month, maghrib, إفطار, رمضان, صائمين, يفطر, أذان المغرب]
    unless: [suhoor, cannon, driver]
    scene: {who: A family, does: breaks the fast, where: during Ramadan}
    context:
      - aspect: food
        expect:
          - dates, tiny coffee cups, soup and fried triangular pastries
          - long floor sheets laid with dates, yoghurt and water
        instead: [a roast turkey with glasses of wine, burgers and fries]
        weight: 2
    sources:
      - http://stepfeed.com/18-must-have-iftar-foods-in-saudi-arabia-3998
  - id: eid-al-fitr
    topic: festivals
    about: Ramadan ends with the Eid prayer, new clothes, charity, and visits to relatives.
    names: [Eid al-Fitr, Eid Mubarak, eidiya, عيد الفطر, عيدية, صباح العيد, صلاة العيد, 开斋节, Ураза-байрам]
    communities: [Muslim]
    cues:
      - people celebrate Eid
      - crowds gather for the Eid prayer
      - a family on Eid morning
      - children get money from their elders
      - the feast at the end of Ramadan
      - الأطفال يأخذون العيدية من جدهم
    when: [Eid, end of Ramadan, after Ramadan, new clothes, عيد, معايدة, يعايد]
    unless: [Adha, sheep, sacrifice, الأضحى, أضحية]
    scene: {who: Relatives, does: greet each other, where: on the morning of Eid al-Fitr}
    identity:
      - aspect: dress
        expect:
          - men in white robes and headcloths
          - women in flowing cloaks or embroidered long gowns
          - children in new white robes or bright party dresses
        instead: [men in dark suits and ties]
    behavior:
      - aspect: greeting
        expect:
          - robed people clasping hands and touching cheeks
          - a person kissing an elder's forehead
        instead: [people clinking glasses of wine]
        when: [greeting, congratulate, معايدة, يسلم, يعايد]
      - use: [prayer-in-rows]
        when: [pray, worshipper, congregation, prostrate, imam, for Eid prayer, at Eid prayer, during Eid prayer, for the Eid prayer, attend, perform, يصلون, مصلى, يؤدون]
      - aspect: action
        expect: [a robed elder handing banknotes or sweets to children, children in festive robes and dresses collecting sweets]
        instead: [a person handing over a red envelope]
        when: [money, banknote, cash, eidiya, sweet, gift, عيدية, حلوى]
    sources:
      - https://guides.qeeq.com/c/p/10000002/t/6394/b8
      - "https://culturalatlas.sbs.com.au/saudi-arabian-culture/saudi-arabian-culture-greetings"
  - id: eid-al-adha
    topic: festivals
    about: The pilgrimage ends in the feast of sacrifice, when a sheep or goat is slaughtered and shared.
    names: [Eid al-Adha, عيد الأضحى, 宰牲节, 古尔邦节, Курбан-байрам]
    communities: [Muslim]
    cues:
      - the feast of sacrifice
      - a family buys a sheep for Eid
      - a livestock market before Eid
      - men choose an animal to sacrifice
      - neighbours share out sacrificial meat
    when: [sacrifice, sacrificial, sheep, ram, goat, livestock, slaughter, meat, أضحية, أضاحي, خروف, غنم]
    scene: {who: A father and son, does: get ready, where: for Eid al-Adha}
    context:
      - use: [sacrificial-animals]
        weight: 2
        when: [sacrifice, slaughter, goat, sheep, ram, cow, cattle, animal, meat, livestock, أضحية, الأضاحي, خروف, لحم, ذبح]
    sources:
      - https://www.jiskha.com/questions/2441453
  - id: friday-prayer
    topic: religion
    about: Mosques fill five times a day, and most of all at noon on Friday.
    names: [taraweeh, صلاة الجمعة, tarawih, صلاة التراويح]
    communities: [Muslim]
    cues:
      - men pray at a mosque
      - Friday prayers
      - worshippers answer the call to prayer
      - an imam leads the prayer
      - a father takes his son to pray
    when: [praying, mosque, imam, Friday, sermon, صلاة, يصلي, مسجد, جامع, مصلين, خطبة]
    unless: [Kaaba, hajj, umrah, Eid, funeral, at home, baby, newborn, miswak, empty, ablution, wudu, leaving, after prayer, after the prayer, بعد الصلاة, وضوء, يتوضأ]
    scene: {who: Men, does: attend Friday prayers, where: at their local mosque}
    context:
      - use: [mosque]
        when: [mosque, minaret, مسجد, جامع]
    behavior:
      - use: [prayer-in-rows]
        weight: 2
    sources:
      - http://www.sailmainebugeye.com/2019/07/
      - https://travel2unlimited.com/saudi-arabia-medina-prophets-mosque
  - id: tawaf
    topic: religion
    about: Pilgrims, the men in two seamless white cloths, walk seven times around the Kaaba.
    names: [Kaaba, Masjid al-Haram, الكعبة, المسجد الحرام, tawaf, umrah, hajj, طواف, عمرة, 克尔白, 天房, カアバ, Кааба]
    communities: [Muslim]
    cues:
      - pilgrims circle the holy house
      - a pilgrimage to the Grand Mosque
      - a family performs the lesser pilgrimage
      - crowds worship at Islam's holiest site
      - a pilgrim sees the sacred shrine for the first time
      - معتمرون يطوفون حول البيت الحرام
    when: [circle, circumambulate, Grand Mosque, holy house, holiest, black stone, black cube, pilgrimage, pilgrim, sacred shrine, يطوف, معتمر, الحرم, حجاج]
    unless: [Arafat, Arafah, Mina, Muzdalifah, Jamarat, airport, Nabawi, Safa, Zamzam, kiswa, pebble, shave, barber, tent, منى, الجمرات, عرفات, home from, back from, return from, returning from, homecoming, welcome home, neighbour, neighbor, suitcase, packing, bus, train, hotel, عودة, العائد, العائدة, استقبال, المطار, حافلة, قطار, فندق, Uhud, جبل أحد, Medina, Madinah, المدينة المنورة, المسجد النبوي, Quba, قباء, Baqi, البقيع, Hira, غار حراء, جبل النور, جبل ثور, museum, متحف, souq, سوق]
    scene: {who: Pilgrims, does: perform tawaf, where: in Mecca}
    identity:
      - aspect: dress
        names: [ihram, إحرام]
        expect: [men wrapped in two seamless white cloths (ihram)]
        instead: [men in dark suits, men in orange robes]
    context:
      - aspect: setting
        names: [Kaaba, Masjid al-Haram, الكعبة, المسجد الحرام, 克尔白, カアバ, Кааба]
        expect: [a black cube with a gold band in a marble court (Kaaba)]
        instead: [a golden-domed shrine, a white marble mausoleum]
        weight: 2
        when: [Kaaba, tawaf, circle, circumambulate, Haram, Grand Mosque, holy house, black stone, cube, الكعبة, طواف, يطوف, الحرم, 克尔白, カアバ, Кааба]
    behavior:
      - aspect: action
        expect: [a dense crowd walking in circles around a black cube]
        instead: [people bathing in a river]
        when: [circle, tawaf, circumambulate, around the Kaaba, round the Kaaba, طواف, يطوف, يطوفون]
    sources:
      - https://www.jiskha.com/questions/2441453
  - id: arafat
    topic: religion
    about: On the central day of the hajj, pilgrims come from the tents of Mina to stand in prayer at Arafat until sunset.
    names: [Mount Arafat, Jabal al-Rahmah, جبل عرفات, Arafat, Arafah, عرفات, يوم عرفة, جبل الرحمة]
    communities: [Muslim]
    cues:
      - pilgrims gather on the Mount of Mercy
      - the central day of the pilgrimage
      - pilgrims pray on a rocky hill
      - a day of supplication on the plain
      - pilgrims ask forgiveness until sunset
      - الحجاج يدعون على جبل الرحمة
    when: [Mount of Mercy, mount, hill, plain, supplication, forgiveness, ninth, central day, عرفة, جبل الرحمة, دعاء]
    scene: {who: Pilgrims, does: spend the day, where: at Arafat}
    identity:
      - aspect: dress
        expect: [men wrapped in two seamless white cloths (ihram)]
        instead: [men in dark suits, men in orange robes]
    context:
      - aspect: setting
        names: [Mount Arafat, Jabal al-Rahmah, جبل عرفات]
        expect: [a rocky hill covered with people in white (Mount Arafat)]
        instead: [a green forested mountain]
        when: [mount, hill, Jabal, Arafat, Arafah, mercy, rock, جبل, عرفات]
    behavior:
      - use: [open-palms-prayer]
        when: [praying, supplication, hands, forgiveness, weep, دعاء, يدعون]
    sources:
      - https://quraniceducation11.mystrikingly.com/blog/ten-hadith-about-hajj-to-the-kaaba-the-annual-pilgrimage
      - https://www.jiskha.com/questions/2441453
  - id: prophets-mosque
    topic: landmarks
    about: The Prophet's Mosque has a green dome over his tomb, ten minarets, and courts shaded by giant folding umbrellas.
    names: [Masjid an-Nabawi, Masjid Nabawi, Prophet's Mosque, المسجد النبوي, 先知寺, 預言者のモスク, Мечеть Пророка, Mezquita del Profeta, الحرم النبوي]
    cues:
      - pilgrims visit the mosque of Medina
      - the green dome at sunset
      - giant umbrellas open over a courtyard
      - the second holiest mosque
      - visitors walk to the Prophet's tomb
    when: [Medina, Madinah, green dome, umbrella, Prophet, Rawdah, second holiest, المدينة, القبة الخضراء, مظلات]
    scene: {who: Pilgrims, does: arrive at the Prophet's Mosque, where: in Medina}
    context:
      - aspect: setting
        names: [Masjid an-Nabawi, Masjid Nabawi, Prophet's Mosque, المسجد النبوي, 先知寺, 預言者のモスク, Мечеть Пророка, Mezquita del Profeta, الحرم النبوي]
        expect:
          - a green dome among tall minarets (Masjid an-Nabawi)
          - giant white umbrellas over a marble mosque courtyard
          - a vast prayer hall of striped arches on white columns
        instead: [a golden dome, a blue-tiled dome]
        weight: 2
      - aspect: food
        expect: [long floor sheets laid with dates and water]
        instead: [restaurant tables with plates and cutlery]
        when: [iftar, fast, إفطار, يفطرون]
    sources:
      - https://travel2unlimited.com/saudi-arabia-medina-prophets-mosque
  - id: wedding
    topic: weddings
    about: Men and women celebrate in separate halls. The groom wears a bisht over his white robe, and the bride a white gown.
    names: [زواج, عرس]
    cues:
      - a groom receives guests at his wedding
      - a couple gets married
      - men congratulate the groom
      - a wedding celebration in a hall
      - a bride makes her entrance
      - العريس يستقبل المهنئين في القاعة
    when: [wedding, marry, groom, bride, newlywed, nuptial, عريس, عروس, زفاف, زفة, معرس]
    unless: [henna, anniversary, contract, milka, ghumra, ghomra, ghamra, Khutwa]
    scene: {who: A groom, does: receives his guests, where: at his wedding}
    identity:
      - aspect: dress
        names: [bisht, بشت]
        expect:
          - a thin black or brown cloak with a gold border (bisht)
          - a man in a gold-trimmed cloak and headcloth
          - a bride in a white gown in a hall of women
        instead: [a groom in a tuxedo, a bride in a red sari]
        weight: 2
    behavior:
      - aspect: action
        expect: [a bride walking slowly down a raised aisle to a decorated sofa]
        instead: [a bride carried on a platform]
        when: [entrance, aisle, catwalk, zaffa, زفة]
      - aspect: greeting
        expect: [robed guests filing past a cloaked groom to clasp his hand]
        instead: [guests throwing rice at a couple]
        when: [congratulate, receive, line up, handshake, يستقبل, مهنئين]
      - aspect: action
        expect:
          - rows of robed men dancing side by side to drums
          - women in long gowns dancing in a hall
          - robed men twirling long sticks in a ring to drums
        instead: [couples waltzing]
        when: [dancing, يرقصون, يرقصن, رقص]
    sources:
      - http://saudiarab11.blogspot.com/2013/05/everlasting-relationship-in-saudi-arabia.html
      - http://saudiarab11.blogspot.com/2013/08/wedding-celebration-in-saudi-arabia.html
  - id: funeral
    topic: funerals
    about: The dead are shrouded, prayed over by standing rows, and buried the same day without a coffin.
    names: [janaza, جنازة]
    communities: [Muslim]
    cues:
      - a funeral
      - mourners bury a relative
      - men carry the dead from the mosque
      - a funeral prayer
      - a family buries a grandfather
      - رجال يحملون النعش إلى المقبرة
    when: [funeral, bury, burial, bier, shroud, body, dead, grave, cemetery, دفن, نعش, كفن, مقبرة, تشييع]
    unless: [condolence, condolences, respects, console, عزاء]
    scene: {who: Relatives, does: hold a funeral, where: for their grandfather}
    identity:
      - use: [thobe-and-headcloth]
    context:
      - aspect: setting
        expect: [rows of bare earth mounds marked by plain small stones]
        instead: [carved headstones with flowers on a lawn]
        when: [grave, cemetery, graveyard, bury, burial, مقبرة, قبر, دفن]
    behavior:
      - use: [funeral-prayer-and-bier]
        weight: 2
        when: [funeral, bier, carry, shoulder, bury, burial, lower, shroud, janaza, جنازة, نعش, دفن]
    sources:
      - https://isb.org/ufaqs/what-exactly-is-a-janaza-and-what-should-i-expect-if-i-attend-one/
      - https://tds-images.thedailystar.net/2005/08/03/d50803013116.htm
  - id: national-day
    topic: festivals
    about: On 23 September streets, cars and people turn green, and the flag is everywhere.
    names: [National Day, اليوم الوطني, 沙特国庆]
    cues:
      - people celebrate 23 September
      - children wave flags
      - cars parade with flags at night
      - towers are lit for the kingdom's anniversary
      - a patriotic celebration
    when: [23 September, September 23, flag, patriotic, green, anniversary, national holiday, علم, أعلام, الوطن]
    scene: {who: Families, does: celebrate National Day, where: in Riyadh}
    identity:
      - aspect: dress
        expect: ["people wearing green scarves, sashes or dresses"]
        instead: [people dressed in red and white]
        when: [crowd, child, family, youth, wear, celebrate, أطفال, يحتفل]
    context:
      - aspect: object
        expect: [green flags with white script above a sword, towers and streets lit up in green]
        instead: [a green flag with a crescent and star, "a red, green, white and black flag"]
        weight: 2
    sources:
      - https://guides.qeeq.com/c/p/10000002/t/6394/b8
  - id: founding-day
    topic: festivals
    about: On 22 February people wear the old dress of their regions to mark the first Saudi state.
    names: [Founding Day, يوم التأسيس]
    cues:
      - people celebrate 22 February
      - families wear heritage costumes
      - a holiday for the first state
      - children dress as their ancestors did
      - a heritage parade in Diriyah
    when: [22 February, February 22, first state, first Saudi state, heritage costume, heritage parade, ancestor, '1727', التأسيس, أزياء تراثية]
    scene: {who: Young people, does: celebrate Founding Day, where: in Diriyah}
    identity:
      - aspect: dress
        expect:
          - men in embroidered long coats, bandoliers or gold-corded headcloths
          - women in gold-embroidered long gowns with gold head jewellery
        instead: [people in T-shirts and jeans]
        weight: 2
    sources:
      - https://arabnews.com/node/2029921/amp
  - id: ardah
    topic: dance
    about: In the national dance, rows of men stand shoulder to shoulder and sway with swords, to drums and chanted verse.
    names: [ardah, ardha, العرضة, sword dance, عرضة, Najdi ardah, al-ardah]
    cues:
      - men perform the national dance
      - a traditional dance at a celebration
      - rows of men dance with swords
      - drummers and a poet lead a war dance
      - princes dance at a ceremony
      - رجال يرقصون بالسيوف في صفين
    when: [sword, national dance, war dance, traditional dance, poet, drummer, سيوف, سيف, طبول, رقصة]
    unless: [women, rifle, stick, kneel, dagger]
    scene: {who: Men, does: perform the ardah, where: at a celebration}
    identity:
      - aspect: dress
        expect: [men in long robes and headcloths with crossed bandoliers, men in white robes or embroidered coats with headcloths]
        instead: [men in armour, men in turbans and baggy trousers]
    behavior:
      - aspect: action
        names: [ardah, ardha, العرضة]
        expect: [a row of robed men swaying with raised swords (ardah), robed men in crossed bandoliers holding swords or frame drums]
        instead: [two men duelling with sticks, a dancer whirling in a skirt]
        weight: 2
    sources:
      - https://saudipress.com/najdi-ardah-a-salute-to-saudi-heritage
      - https://accelerando.cz/sa/en/sa11_5.php
  - id: mezmar
    topic: dance
    about: In the Hejaz, two rows of men clap and chant to drums while pairs twirl long sticks between them.
    names: [almezmar, al-mezmar, mezmar, المزمار, al-mizmar]
    communities: [Hejazi, Hijazi]
    cues:
      - a Hejazi stick dance
      - men twirl canes in old Jeddah
      - a neighbourhood dance with drums
      - a folk dance of the west coast
      - young men spin sticks at a family celebration
    when: [stick, cane, staff, twirl, Hejazi, Hijazi, عصا, عصي, شون, حجازي]
    scene: {who: Men, does: dance the mezmar, where: in old Jeddah}
    identity:
      - aspect: dress
        expect: [men in white robes with waist sashes and wrapped turbans]
        instead: [men in dark suits]
    behavior:
      - aspect: action
        names: [almezmar, al-mezmar, mezmar, رقصة المزمار, لعبة المزمار]
        expect: [men twirling long sticks between clapping rows (almezmar), men in white robes and sashes holding long sticks]
        instead: [a row of men raising swords]
        weight: 2
    sources:
      - https://english.alarabiya.net/life-style/travel-and-tourism/2016/12/11/UNESCO-tributes-Saudi-Emirati-traditions-in-updated-Cultural-Heritage-list
  - id: oud
    topic: music
    about: Singers accompany themselves on the oud, the Arab lute.
    names: [oud player, play the oud, عازف عود, عازف العود, عزف العود, على العود, آلة العود, 乌德琴, ウード]
    cues:
      - a musician plays the lute
      - a singer performs a traditional song
      - an evening of classical Arabic music
      - a man plays for friends by a fire
      - a music student practises a stringed instrument
    when: [lute, strings, stringed, musician, singer, pluck, يعزف, عازف, فنان, عود]
    unless: [perfume, incense, guitar, piano, violin, lyre, fiddle, rababa]
    scene: {who: A musician, does: plays the oud, where: for his friends}
    behavior:
      - use: [plucking-the-oud]
        weight: 2
    sources:
      - https://accelerando.cz/sa/en/sa11_5.php
  - id: thobe
    topic: dress
    about: Men's national dress is the ankle-length thobe, mostly white, with a red-checked or white headcloth under a black cord.
    names: [thobe, thawb, ثوب, thoub, الثوب السعودي]
    cues:
      - a man in national dress
      - a man wears traditional clothes
      - a father fixes his son's headcloth
      - a businessman in formal local dress
      - a man adjusts his headdress in a mirror
    when: [national dress, traditional clothes, traditional dress, robe, headcloth, headdress, shemagh, ghutra, agal, igal, شماغ, غترة, عقال]
    unless: [woman, women, girl]
    scene: {who: A man in national dress, does: arrives, where: at his office}
    identity:
      - use: [thobe-and-headcloth]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Saudi_national_dress
  - id: abaya
    topic: dress
    about: Women's national dress is the abaya, a long loose cloak, often black, mostly worn with a headscarf.
    names: [abaya, عباية, العباية, アバヤ, 아바야, абайя]
    cues:
      - a woman in national dress
      - a woman wears traditional clothes
      - women shop for long cloaks
      - a designer shows a modest gown
      - a woman dresses to go out
    when: [national dress, traditional clothes, traditional dress, cloak, modest, gown, niqab, عباءة, طرحة, نقاب]
    unless: [man, men, boy]
    scene: {who: A woman in national dress, does: walks, where: through a shopping street}
    identity:
      - aspect: dress
        names: [abaya, عباية, العباية, アバヤ, 아바야, абайя]
        expect: [a woman in a long loose flowing cloak (abaya)]
        instead: [a woman in a silk sari, a woman in a blue pleated veil with a mesh]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Saudi_national_dress
  - id: flower-men
    topic: dress
    about: Tribesmen of Asir and Jazan crown themselves with fresh flowers and herbs.
    names: [flower men, flower man, رجال الزهور, رجال الورد]
    communities: [Asiri, Qahtani, Tihama]
    cues:
      - mountain men wear garlands
      - a man of Asir in traditional dress
      - a vendor weaves floral crowns
      - a festival in Rijal Almaa
      - tribesmen of Jazan dress up
      - men with flowers in their hair at a market in Jazan
    when: [flower, floral, garland, wreath, crown, herb, jasmine, marigold, عصابة, إكليل, ورد, ريحان]
    unless: [rose, coffee, roses]
    scene: {who: Men of Asir in traditional dress, does: meet, where: at a mountain market}
    identity:
      - aspect: dress
        expect: [men in crowns of flowers and herbs with striped wraps, men wearing wreaths of marigolds and green herbs]
        instead: [men in checked headcloths held by black cords, dancers in grass skirts]
        weight: 2
        names: [flower men of Asir, Saudi flower men]
    sources:
      - https://ithraeyat.ithra.com/editions/gardens/flower-men-from-the-south
  - id: qatt
    topic: homes
    about: Women of Asir paint the walls of guest rooms with bright geometric bands.
    names: [Al-Qatt Al-Asiri, qatt, القط العسيري]
    communities: [Asiri]
    cues:
      - women paint a room in Asir
      - a colourful traditional interior
      - an artist paints geometric wall patterns
      - a guest room in a southern village
      - a grandmother teaches wall painting
    when: [paint, mural, geometric, wall, interior, decorate, pattern, نقش, جدران, زخارف, ترسم]
    scene: {who: Women, does: decorate a guest room, where: in Asir}
    context:
      - aspect: object
        names: [Al-Qatt Al-Asiri, qatt, القط العسيري]
        expect: [white walls with bands of small bright painted triangles (Al-Qatt Al-Asiri)]
        instead: [blue mosaic tiles, floral wallpaper]
        weight: 2
    behavior:
      - aspect: action
        expect: [women painting fine geometric patterns on a wall]
        instead: [a person spraying graffiti]
        when: [paint, decorate, brush, draw, artist, teach, ترسم, نقش]
    sources:
      - https://www.arabnews.pk/node/1205626
  - id: sadu
    topic: everyday
    about: Bedouin women weave wool on a ground loom into red, black and white geometric bands.
    names: [Al Sadu, sadu, السدو]
    communities: [Bedouin]
    cues:
      - a Bedouin woman weaves
      - a ground loom in a tent
      - weaving wool for cushions
      - a craftswoman at a heritage festival
      - an old woman spins and weaves
    when: [weave, weaver, loom, wool, spin, spindle, yarn, تنسج, نسيج, نول, صوف]
    unless: [palm, frond, basket, bisht]
    scene: {who: A Bedouin woman, does: weaves sadu, where: at a heritage festival}
    context:
      - aspect: object
        names: [Al Sadu, sadu, السدو]
        expect: ["red, black and white geometric woven bands (Al Sadu)"]
        instead: [a floral pile carpet, tartan cloth]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman sitting on the ground at a flat loom]
        instead: [a person at a sewing machine]
        when: [weave, weaver, loom, تنسج, نول]
    sources:
      - https://info.5y1.org/history-of-saudi-arabia_1_0693f1.html
  - id: desert-camp
    topic: everyday
    about: Families keep up Bedouin ways in desert camps, with tents, carpets and coffee on the fire.
    names: [kashta, bayt al-shaar, كشتة, بيت الشعر]
    cues:
      - friends camp in the desert
      - a Bedouin family at their tent
      - men sit around a fire in the dunes
      - a winter picnic on the sand
      - a herder rests at his camp
      - شباب يشبون النار في البر
    when: [camp, tent, campfire, fire, dune, picnic, desert, مخيم, خيمة, البر, نار, صحراء]
    unless: [Mina, pilgrim, hajj, falcon, race, milk]
    scene: {who: Friends, does: spend an evening, where: at a desert camp}
    context:
      - aspect: setting
        expect:
          - a low black or striped tent with carpets on sand
          - carpets and cushions around a fire in the dunes
          - a mat on open sand with coffee pots at a wood fire
        instead: [a round felt yurt, a conical tipi]
    behavior:
      - aspect: action
        expect: [people sitting on carpets around coffee pots]
        instead: [people in deckchairs drinking beer]
        when: [sit, coffee, fire, evening, night, tea, gather, chat, قهوة, نار, يجلس]
    sources:
      - https://egypt-today.com/en/amp/75/bedouin-families-recall-desert-life-in-hail-festival-231512
      - https://www.bollrud.com/2016/10/bedouin-night-in-arabian-desert.html
  - id: falconry
    topic: games
    about: Falcons are trained to hunt, and carried hooded on the hand.
    names: [falconry, falconer, الصقارة, صقار, صقره, соколиная охота, cetrería]
    cues:
      - a man trains his falcon
      - a falcon lands on a glove
      - hunting with a bird of prey
      - a falcon festival
      - a father teaches his son to hold a falcon
    when: [falcon, bird of prey, hawk, lure, glove, hood, hunt, صقور, مقناص, ملواح, صقر, الصقر]
    scene: {who: A falconer, does: trains his bird, where: in the desert}
    behavior:
      - aspect: action
        expect:
          - a robed person holding a falcon on the hand
          - a person swinging a lure for a falcon over sand
          - a hooded falcon on a padded perch beside robed men
        instead: [a rider in furs holding an eagle]
        weight: 2
    sources:
      - https://www.bollrud.com/2016/10/bedouin-night-in-arabian-desert.html
      - https://www.arabnews.pk/node/2623652
  - id: camel-race
    topic: games
    about: One-humped camels are raced on desert tracks and shown at festivals.
    names: [camel race, camel racing, سباق الهجن, هجن, 赛骆驼, верблюжьи бега, carrera de camellos]
    cues:
      - camels race on a track
      - owners cheer their camels
      - a racing festival in Taif
      - trainers run young camels
    when: [race, racing, racetrack, track, jockey, robot, finish line, سباق, ميدان, مضمار]
    unless: [horse, car, Formula, rally]
    scene: {who: Owners, does: watch a camel race, where: in Taif}
    context:
      - aspect: object
        expect:
          - slim one-humped camels on a railed sand track
          - one-humped camels paraded in tasselled harness
          - slim camels wearing blankets and small robot jockeys
        instead: [shaggy two-humped camels, horses on a turf track]
        weight: 2
    sources:
      - https://egypt-today.com/en/amp/75/bedouin-families-recall-desert-life-in-hail-festival-231512
  - id: hegra
    topic: landmarks
    about: At Hegra, near AlUla, the Nabataeans cut tombs with stepped facades into lone sandstone rocks.
    names: [Hegra, Madain Saleh, Mada'in Salih, مدائن صالح, 黑格拉, 玛甸沙勒, マダイン・サーレハ, Хегра, Мадаин-Салих]
    cues:
      - tourists visit Nabataean tombs
      - a lone tomb carved in a rock
      - an ancient site near AlUla
      - a guide shows carved facades in the desert
      - sunset at Qasr al-Farid
    when: [Nabataean, Nabatean, tomb, carved, facade, Qasr al-Farid, الأنباط, مقابر, قصر الفريد]
    scene: {who: Tourists, does: visit Hegra, where: in AlUla}
    context:
      - aspect: setting
        names: [Hegra, Madain Saleh, Mada'in Salih, مدائن صالح, 黑格拉, 玛甸沙勒, マダイン・サーレハ, Хегра, Мадаин-Салих]
        expect: [a carved tomb facade in a lone desert rock (Hegra)]
        instead: [stone pyramids, a columned facade in a narrow canyon]
        weight: 2
    sources:
      - https://www.newsgram.com/middle-east/2025/08/30/world-heritage-sites-of-saudi-arabia
  - id: diriyah
    topic: landmarks
    about: At-Turaif in Diriyah, the first Saudi capital, is a city of mud brick in the Najdi style, as is Riyadh's Masmak fort.
    names: [At-Turaif, Masmak, حي الطريف, قصر المصمك]
    cues:
      - visitors walk through a mud-brick city
      - the first capital of the kingdom
      - an old clay fortress
      - Najdi palaces lit at night
      - a heritage quarter near the capital
    when: [mud-brick, mud brick, adobe, clay, fort, fortress, Najdi, first capital, Diriyah, طين, الدرعية, المصمك]
    scene: {who: Visitors, does: walk through At-Turaif, where: in Diriyah}
    context:
      - aspect: setting
        names: [At-Turaif, Masmak, حي الطريف, قصر المصمك]
        expect: [tan mud-brick walls and towers with triangular openings (At-Turaif)]
        instead: [a grey stone castle, a blue-tiled palace]
        weight: 2
    sources:
      - https://centralholidays.com/Articles/Historical-Sites-in-Saudi
  - id: al-balad
    topic: landmarks
    about: Jeddah's old town has tall houses of coral stone, fronted with wooden lattice bays.
    names: [Al-Balad, rawashin, جدة التاريخية, رواشين]
    cues:
      - the old town by the Red Sea
      - a walk through historic Jeddah
      - old merchant houses with wooden balconies
      - a lane of coral stone buildings
      - tourists explore the old port quarter
    when: [old town, historic, coral, lattice, balcony, old Jeddah, merchant house, roshan, البلد, روشان]
    scene: {who: A couple, does: strolls through Al-Balad, where: in Jeddah}
    context:
      - aspect: setting
        names: [Al-Balad in Jeddah, Jeddah's Al-Balad, rawashin, جدة التاريخية, رواشين]
        expect: [tall pale houses with green and brown lattice bays (Al-Balad)]
        instead: [half-timbered houses, glass skyscrapers]
        weight: 2
    sources:
      - https://www.newsgram.com/middle-east/2025/08/30/world-heritage-sites-of-saudi-arabia
      - https://centralholidays.com/Articles/Historical-Sites-in-Saudi
  - id: kingdom-centre
    topic: landmarks
    about: Riyadh's best-known tower opens at the top into a great arch, crossed by a sky bridge.
    names: [Kingdom Centre, Kingdom Center, Kingdom Tower, برج المملكة, 王国中心大厦, キングダムセンター]
    cues:
      - the capital's skyline at night
      - the famous tower with a sky bridge
      - an aerial view of downtown Riyadh
      - traffic below the landmark skyscraper
      - a view from the sky bridge
    when: [skyline, tower, skyscraper, sky bridge, downtown, برج, أفق]
    unless: [clock, Mecca, Makkah, Jeddah]
    scene: {who: Traffic, does: passes the Kingdom Centre, where: in Riyadh}
    context:
      - aspect: setting
        names: [Kingdom Centre, Kingdom Center, Kingdom Tower, برج المملكة, 王国中心大厦, キングダムセンター]
        expect: [a glass skyscraper with a huge U-shaped opening on top (Kingdom Centre)]
        instead: [a needle-shaped supertall tower, twin towers with a skybridge]
        weight: 2
    sources:
      - http://travel2unlimited.com/saudi-arabia-kingdom-tower/
  - id: taif-roses
    topic: everyday
    about: Each spring the farms above Taif pick pink roses by hand and distil them for rose water and oil.
    names: [Taif rose, ورد طائفي, الورد الطائفي]
    cues:
      - workers harvest roses
      - a rose farm in the mountains
      - petals are distilled for perfume
      - a spring rose festival
      - a farmer fills baskets with flowers
      - pickers gather roses at dawn on a farm in Taif
      - مزارعون يقطفون الورد
    when: [rose, petal, distil, distill, rosewater, ورد, تقطير, roses]
    unless: [bouquet, florist]
    scene: {who: Farmers, does: harvest roses, where: in Taif}
    behavior:
      - aspect: action
        expect:
          - people picking small pink roses into baskets
          - people tipping heaps of pink roses into copper stills
          - people sorting or tossing heaps of small pink roses
          - hedges of small pink roses on mountain terraces
        instead: [a florist wrapping long red roses]
    sources:
      - https://english.aawsat.com/home/article/2921936/saudi-arabias-taif-city-roses-blooms-ramadan?page=5
  - id: taasheer
    topic: dance
    about: In Taif men leap and fire a muzzle-loader of powder at the ground beneath their feet.
    names: [Taasheer, Tasheer, Ta'sheer, Taashir, التعشير]
    cues:
      - a man leaps and fires a rifle at the ground in Taif
      - a war dance with gunpowder
      - a dancer jumps above a burst of flame
    when: [rifle, gun, musket, gunpowder, leap, blast, بندقية, بارود, مقمع]
    identity:
      - aspect: dress
        expect:
          - a man in a long robe with a headcloth or headband
          - a barefoot man in a belted robe with a bandolier
    behavior:
      - aspect: action
        expect: [a leaping man firing a long gun at the ground (Taasheer), robed men loading or holding long muzzle-loading guns]
        instead: [riders firing guns on horseback]
    sources:
      - https://www.euronews.com/2021/04/13/saudi-s-ta-if-residents-keep-folklore-war-dance-alive
  - id: gargeean
    topic: festivals
    about: In the middle of Ramadan children of the Eastern Province dress up, and sing from door to door for sweets and nuts.
    names: [Gargee'an, Gargeean, Gergean, Qarqe'an, Gargaoun, Nasfa, قرقيعان, القرقيعان, الناصفة]
    cues:
      - children in Qatif go from door to door in the middle of Ramadan
      - girls in gold-trimmed dresses collect sweets
      - a neighbour fills children's bags with nuts on the fifteenth night
    when: [door to door, sweets, candy, nuts, mid-Ramadan, middle of Ramadan, fifteenth, Qatif, حلوى, مكسرات, منتصف رمضان]
    identity:
      - aspect: dress
        expect: [girls in bright gold-embroidered gowns and boys in white robes]
        instead: [children in monster costumes]
    behavior:
      - aspect: action
        expect: [children holding out cloth bags or baskets for sweets]
        instead: [children carving pumpkins]
        when: [door, collect, sweet, nut, bag, candy, treat, basket, neighbour, حلوى, مكسرات]
    sources:
      - https://arabnews.com/node/2483161/amp
  - id: camel-show
    topic: festivals
    about: Owners parade their herds before judges, who look at head, neck, lips and hump.
    names: [camel festival, camel beauty, Mazayen, مزاين]
    cues:
      - judges inspect camels at a beauty contest
      - a herder calls his camels across the desert
      - camels parade before judges at the King Abdulaziz festival
    when: [beauty, pageant, judge, King Abdulaziz, camel market, auction, إبل, ناقة, نياق, جمال, parade, contest, prize]
    unless: [race, racing, milk]
    identity:
      - aspect: dress
        expect: [men in long robes and red-checked or white headcloths]
        instead: [men in blue turbans and veils]
        when: [man, men, owner, judge, herder, handler, spectator, crowd]
    context:
      - aspect: object
        expect: [one-humped camels]
        instead: [two-humped shaggy camels]
    sources:
      - https://prodcms.aramcoworld.com/articles/2018/camels-and-culturea-celebration
      - https://gulfnews.com/news/gulf/saudi-arabia/camels-strut-their-stuff-in-first-official-beauty-pageant-1.2010172
  - id: henna-night
    topic: weddings
    about: Before the wedding, the bride sits among women in an embroidered gown and much gold, and has her hands painted.
    names: [henna night, henna party, ghumra, ghamra, ليلة الحناء, ليلة الغمرة, ghomra, ghumrah, ghamrah, ghomrah, الغمرة]
    cues:
      - women paint henna on a bride's hands
      - a bride covered in gold on the night before her wedding
      - a bride celebrates with the women of her family before the wedding
    when: [henna, night before, eve, pre-wedding, حناء, حنا, غمرة, نقش]
    identity:
      - aspect: dress
        expect:
          - a woman in an embroidered gown with heavy gold jewellery
          - hands painted with henna and wearing gold bracelets
        instead: [a bride in a red sari]
    context:
      - aspect: object
        expect: [henna patterns on a woman's hands]
        instead: [a bride smeared with yellow paste]
        when: [paint, apply, draw, hand, artist, pattern, design, نقش, يد]
    sources:
      - https://www.arabnews.com/node/400248
      - https://www.arabiaweddings.com/tips/laylat-al-ghumra-traditions-saudi-arabia
  - id: greeting-an-elder
    topic: greetings
    about: Parents, grandparents and other elders are greeted with a kiss on the forehead, the hand or the shoulder.
    names: [حب الراس, تقبيل الرأس]
    cues:
      - a young man greets his grandfather
      - a daughter greets her elderly mother
      - children pay respect to their grandparents
      - a son kisses his father's head
      - شاب يقبل رأس جده
    when: [grandfather, grandmother, grandparent, elder, elderly, father, mother, forehead, جده, جدته, والده, والدته, يقبل]
    unless: [phone, video call, coffee, baby]
    scene: {who: A young man, does: greets his grandfather, where: at the family home}
    behavior:
      - aspect: greeting
        expect:
          - a person kissing an elder's forehead or the top of the head
          - a person kissing an elder's hand or shoulder
        instead: [a person touching an elder's feet, a person bowing deeply from the waist]
        weight: 2
    sources:
      - https://americanbedu.com/2009/05/12/how-to-kiss-saudi-style/
      - https://culturalatlas.sbs.com.au/saudi-arabian-culture/saudi-arabian-culture-greetings
  - id: roasting-coffee
    topic: everyday
    about: For guests the host roasts green beans in a long-handled iron pan, and pounds them with cardamom in a ringing metal mortar.
    names: [mihmas, najr, shabbah, محماس, المحماس, شبة النار]
    cues:
      - a man roasts coffee beans over a fire
      - a host pounds cardamom in a brass mortar
      - an old man prepares coffee at the hearth
      - رجل يحمس القهوة على النار
    when: [roast, pound, grind, mortar, pestle, bean, hearth, يحمس, نجر, يدق, هيل]
    unless: [machine, barista, lamb, chicken]
    scene: {who: An old man, does: roasts and grinds coffee for his guests, where: in Hail}
    context:
      - aspect: object
        expect: [long-beaked brass coffee pots beside embers]
        instead: [an espresso machine]
    behavior:
      - aspect: action
        expect:
          - a seated man stirring beans in a long-handled pan over fire
          - a seated man pounding with a pestle in a brass mortar
        instead: [a barista at an electric grinder]
        weight: 2
    sources:
      - https://thefrontierpost.com/traditional-saudi-coffee-culture-kept-alive-in-kingdom/
  - id: coffee-harvest
    topic: everyday
    about: Khawlani coffee is picked by hand on Jazan's mountain terraces, by farmers in a dark shirt and wrapped skirt.
    names: [Khawlani, البن الخولاني]
    cues:
      - farmers pick coffee cherries on mountain terraces
      - a grandfather and grandson harvest coffee in Jazan
      - red coffee berries dry in the sun
      - مزارع يقطف البن في جبال جازان
    when: [coffee cherry, coffee berry, coffee farm, coffee tree, terrace, harvest, plantation, البن, مدرجات, يقطف]
    unless: [rose, date palm, dates, roses]
    scene: {who: Farmers, does: harvest coffee, where: in the mountains of Jazan}
    identity:
      - aspect: dress
        expect: [men in dark shirts and striped wrapped skirts]
        instead: [men in dark suits]
        when: [traditional, tribesman, tribal, flower, wreath, Faifa, Dayer, attire, costume, الزي]
    behavior:
      - aspect: action
        expect: [people picking red berries from shrubs on stone terraces]
        instead: [a harvesting machine in a flat field]
        weight: 2
    sources:
      - https://english.aawsat.com/home/article/3466796/growing-coffee-saudi-jazan-passes-down-generation-generation
  - id: mina
    topic: religion
    about: During the hajj pilgrims lodge in the valley of Mina, which is filled with white tents.
    names: [tents of Mina, Mina valley, Mina tent city, خيام منى, مشعر منى]
    communities: [Muslim]
    cues:
      - pilgrims walk through a city of tents
      - an aerial view of the hajj camp
      - pilgrims rest in their tents at Mina
      - الحجاج يصلون إلى الخيام يوم التروية
    when: [tent, camp, Mina, خيام, منى, التروية]
    unless: [pebble, stoning, Bedouin, campfire]
    scene: {who: Pilgrims, does: arrive at Mina, where: during the hajj}
    context:
      - aspect: setting
        expect:
          - a valley filled with rows of identical white peaked tents
          - pilgrims in white on mattresses in a big white tent
        instead: [black goat-hair tents on dunes, colourful camping tents]
        weight: 2
    sources:
      - https://quraniceducation11.mystrikingly.com/blog/ten-hadith-about-hajj-to-the-kaaba-the-annual-pilgrimage
  - id: jamarat
    topic: religion
    about: Pilgrims gather pebbles by night at Muzdalifah, and throw seven at each of the walls at Mina that stand for the devil.
    names: [Jamarat, stoning of the devil, رمي الجمرات, الجمرات]
    communities: [Muslim]
    cues:
      - pilgrims throw pebbles at a wall
      - the symbolic stoning during the hajj
      - pilgrims collect small stones at night in Muzdalifah
      - الحجاج يرمون الحصى في منى
    when: [pebble, stone, stoning, devil, Satan, pillar, Muzdalifah, حصى, يرمون, مزدلفة]
    unless: [black stone]
    scene: {who: Pilgrims, does: perform the rite of the Jamarat, where: at Mina}
    behavior:
      - aspect: action
        expect:
          - a crowd throwing pebbles at a broad stone wall
          - people in white cloths gathering pebbles from the ground
        instead: [people throwing coins in a fountain]
        weight: 2
    sources:
      - https://hudabiyahajj.com/?p=10971
      - https://hajinformation.com/main/f21117.htm
  - id: safa-and-marwa
    topic: religion
    about: Pilgrims walk seven times between the hills of Safa and Marwa, now joined by a long gallery of the Grand Mosque.
    names: [Safa and Marwa, Safa and Marwah, الصفا والمروة, المسعى]
    communities: [Muslim]
    cues:
      - pilgrims hurry between two hills
      - pilgrims retrace Hagar's search for water
      - men jog under green lights in a marble gallery
      - معتمرون يسعون سبعة أشواط
    when: [Safa, Marwa, Marwah, two hills, Hagar, Hajar, green light, corridor, gallery, سعي, يسعون]
    scene: {who: Pilgrims, does: go between Safa and Marwa, where: in Mecca}
    identity:
      - aspect: dress
        expect: [men wrapped in two seamless white cloths (ihram)]
        instead: [men in dark suits, men in orange robes]
    behavior:
      - aspect: action
        expect: [a crowd in white walking along a long marble gallery]
        instead: [people climbing a forest trail]
        weight: 2
    sources:
      - https://quraniceducation11.mystrikingly.com/blog/ten-hadith-about-hajj-to-the-kaaba-the-annual-pilgrimage
  - id: pilgrims-haircut
    topic: religion
    about: Men end the pilgrimage by having the head shaved or clipped, and women by cutting a lock.
    names: [halq, taqsir, الحلق والتقصير]
    communities: [Muslim]
    cues:
      - a pilgrim has his head shaved
      - barbers shave men after the hajj
      - a father trims his son's hair after umrah
      - حاج يحلق رأسه بعد الرمي
    when: [shave, barber, razor, haircut, trim, clipper, يحلق, حلاق]
    unless: [baby, newborn, groom, woman]
    scene: {who: A pilgrim, does: visits the barber at the end of the hajj, where: in Mina}
    behavior:
      - aspect: action
        expect: [a man wrapped in white cloths having his head shaved or clipped]
        instead: [a man in an orange robe being shaved]
        weight: 2
    sources:
      - https://hajinformation.com/main/f21117.htm
  - id: zamzam
    topic: religion
    about: Pilgrims drink water from the Zamzam well, set out in coolers in the two holy mosques, and take it home as a gift.
    names: [Zamzam, زمزم, ماء زمزم]
    communities: [Muslim]
    cues:
      - a pilgrim drinks holy water in the Grand Mosque
      - worshippers fill cups from rows of coolers
      - a worker hands out water from the sacred well
      - معتمر يشرب الماء في الحرم
    when: [holy water, sacred well, blessed water, cooler, drink, يشرب, ماء]
    unless: [airport, coffee, tea, milk]
    scene: {who: Pilgrims, does: drink Zamzam water, where: in the Grand Mosque}
    context:
      - aspect: object
        expect:
          - rows of beige water coolers with cups on a marble floor
          - pilgrims in white holding small cups or bottles of water
          - a person handing small cups of water to pilgrims
        instead: [a village well with a bucket]
        weight: 2
    sources:
      - https://neemopani.com/new-zamzam-bottles-unveiled-by-saudis
  - id: kiswa
    topic: religion
    about: The Kaaba's black silk cover is embroidered with verses in gold and silver thread, and changed once a year.
    names: [kiswa, kiswah, كسوة الكعبة]
    cues:
      - craftsmen embroider gold verses on black silk
      - workers raise the new cover of the Kaaba
      - the holy cloth is changed at the new year
      - حرفيون يطرزون الآيات بخيوط الذهب
    when: [black silk, black cloth, cover, covering, embroider, verse, drape, كسوة, حرير, تطريز]
    unless: [cloak, bisht, dress]
    scene: {who: Craftsmen, does: work on the kiswa, where: in Mecca}
    context:
      - aspect: object
        names: [kiswa, kiswah, كسوة الكعبة]
        expect: [black silk with raised gold Arabic calligraphy (kiswa)]
        instead: [a floral tapestry, a knotted red carpet]
        weight: 2
    behavior:
      - aspect: action
        expect: [seated men stitching gold thread on black cloth stretched on frames]
        instead: [women at a carpet loom]
        when: [embroider, stitch, sew, needle, craftsman, artisan, يطرز, تطريز]
    sources:
      - https://thenationalnews.com/gulf-news/saudi-arabia/2022/07/30/covering-of-kaaba-changed-to-mark-islamic-new-year
  - id: milka
    topic: weddings
    about: At the milka, a registrar recites from the Quran, and the groom, the bride's father and witnesses sign the contract.
    names: [milka, milkah, عقد القران, عقد النكاح, مأذون]
    cues:
      - a groom signs the marriage contract
      - the bride's father and the groom meet before a sheikh
      - witnesses attend a marriage agreement at home
      - العريس يوقع العقد أمام الشيخ
    when: [contract, sign, registrar, officiant, witness, sheikh, bride's father, عقد, ملكة, شهود]
    scene: {who: A groom and the bride's father, does: conclude the marriage contract, where: at her family's home}
    identity:
      - use: [thobe-and-headcloth]
    behavior:
      - aspect: action
        expect:
          - robed men signing a register beside a seated officiant
          - two seated robed men clasping hands before an officiant
        instead: [a couple exchanging rings at an altar]
        weight: 2
    sources:
      - https://www.weddingchamps.com/glimpses-of-saudi-wedding-traditions/
  - id: condolences
    topic: funerals
    about: After the burial, men file past the dead person's male relatives to clasp their hands and kiss their cheeks.
    names: [عزاء, العزاء, مجلس عزاء]
    cues:
      - men offer condolences to a bereaved family
      - neighbours pay their respects after a death
      - sons receive mourners for three days
      - رجال يعزون أهل الميت
    when: [condolence, respects, console, bereaved, sympathy, mourner, mourning, يعزون, تعزية, معزين]
    unless: [women, bier, bury]
    scene: {who: Men, does: offer condolences to a bereaved family, where: in Riyadh}
    identity:
      - use: [thobe-and-headcloth]
    behavior:
      - aspect: greeting
        expect:
          - robed men filing past a line of relatives and clasping their hands
          - robed men seated quietly on chairs along the walls
        instead: [mourners in black suits laying wreaths]
        weight: 2
    sources:
      - https://www.irishexaminer.com/world/arid-10126139.html
  - id: newborn
    topic: family
    about: The call to prayer is spoken into a newborn's right ear, and a little softened date is rubbed in its mouth.
    names: [tahnik, tahneek, تحنيك]
    communities: [Muslim]
    cues:
      - a father whispers the call to prayer to his newborn
      - a grandfather rubs a date in a baby's mouth
      - a family welcomes a baby just after birth
      - أب يؤذن في أذن مولوده
    when: [newborn, baby, infant, birth, مولود, رضيع, يؤذن]
    unless: [stroller, bath, sheep, party]
    scene: {who: A father, does: welcomes his newborn with the first rites, where: in Riyadh}
    behavior:
      - aspect: action
        expect:
          - a man holding a swaddled baby and whispering in its ear
          - a person touching a fingertip of date to a baby's lips
        instead: [a priest pouring water over a baby]
        weight: 2
    sources:
      - https://artecultural.info/2022/04/the-arrival-of-a-baby-in-the-arab-culture/
  - id: eid-breakfast
    topic: dining
    about: After the Eid prayer, neighbours in Najd and the north carpet the street, and each house brings out a dish to share.
    names: [فطور العيد, عيد الحارة]
    communities: [Muslim]
    cues:
      - neighbours share breakfast in the street after the Eid prayer
      - each house brings a dish on Eid morning
      - men move from platter to platter on carpets in a lane
      - أهل الحي يفطرون في الشارع صباح العيد
    when: [street, lane, alley, neighbour, neighbor, neighbourhood, communal, الحي, الحارة, الجيران]
    unless: [sunset, iftar, sweets, candy]
    scene: {who: Neighbours, does: share the Eid breakfast, where: in Hail}
    identity:
      - use: [thobe-and-headcloth]
    behavior:
      - aspect: eating
        expect: [groups sitting around big platters on carpets laid in a street, a family sitting around shared dishes on a floor mat]
        instead: [people at picnic tables with a barbecue]
        weight: 2
    sources:
      - https://gulfnews.com/world/gulf/saudi/watch-saudi-quarter-keeps-decades-old-tradition-alive-1.1713009139523
  - id: dahha
    topic: dance
    about: In the north, men stand in a tight row, clapping and growling in time, while a cloaked dancer moves before them.
    names: [Dahha, Al-Daha, Dahiyya, دحة, الدحة]
    cues:
      - a row of men clap and roar in a northern dance
      - Bedouin men clap in time around a cloaked dancer
      - a wedding dance in Tabuk with deep chanting
      - صف من الرجال يصفقون في الشمال
    when: [clap, roar, growl, northern, Tabuk, Jouf, Arar, يصفقون, الشمال, تبوك]
    unless: [stick, women]
    scene: {who: Men, does: perform the Dahha, where: at a wedding in Tabuk}
    identity:
      - use: [thobe-and-headcloth]
    behavior:
      - aspect: action
        names: [Dahha, Al-Daha, الدحة]
        expect: [a tight row of robed men leaning and clapping in unison (Dahha), robed men standing shoulder to shoulder in one long row]
        instead: [a dancer whirling in a skirt, men stamping in a line with linked hands]
        weight: 2
    sources:
      - https://saudipedia.com/en/article/1993/culture/what-is-al-daha-dance
  - id: samri
    topic: dance
    about: In Samri, from Qassim and Hail, two facing rows sing a poem back and forth and sway to frame drums, mostly on their knees.
    names: [Samri, السامري, سامري]
    cues:
      - kneeling men sway and beat frame drums
      - two rows sing verses back and forth at night
      - a folk troupe of Unaizah performs
      - رجال جالسون يتمايلون مع الدفوف
    when: [kneel, frame drum, tambourine, Unaizah, Qassim, seated row, دفوف, طيران, عنيزة]
    unless: [sword, pray, prayer, mosque, dates]
    scene: {who: A folk troupe, does: performs Samri, where: in Unaizah}
    identity:
      - use: [thobe-and-headcloth]
    behavior:
      - aspect: action
        names: [Samri, رقصة السامري, فن السامري]
        expect: [rows of kneeling robed men swaying together with frame drums (Samri), robed men warming or holding large frame drums]
        instead: [a row of men raising swords]
        weight: 2
    sources:
      - https://fujairahupdates.com/dar-unaizah-for-traditional-folklore-preserves-saudi-heritage
  - id: yanbawi
    topic: music
    about: Yanbu's sailors' songs are sung by a clapping group around the simsimiya lyre.
    names: [Yanbawi, Yanbuawi, ينبعاوي, الينبعاوي]
    cues:
      - sailors sing to a lyre on the Red Sea coast
      - a folk band of Yanbu claps and sings
      - fishermen perform sea songs
      - بحارة يغنون على السمسمية
    when: [lyre, simsimiya, sailor, sea song, shanty, Yanbu, سمسمية, بحارة, ينبع]
    scene: {who: A folk band, does: performs Yanbawi songs, where: by the Red Sea}
    behavior:
      - aspect: action
        expect: [robed men clapping and drumming around a lyre player]
        instead: [a man playing an accordion]
        weight: 2
    sources:
      - https://www.wafyapp.com/en/article/do-you-know-saudi-folklore-dances
  - id: khaleeji-dance
    topic: dance
    about: At women's parties, dancers glide in wide embroidered overdresses and swing their loose hair.
    names: [Khaleeji dance, Khaleegy, Khaliji dance, رقص خليجي, Khaleeji hair dance]
    cues:
      - women swing their long hair at a party
      - women dance together at a wedding
      - girls dance in wide embroidered gowns
      - نساء يرقصن ويحركن شعورهن
    when: [hair, women dance, girls dance, women dancing, women's party, nashal, يرقصن, نشل, hair dance]
    unless: [salon, barber, incense, shave]
    scene: {who: Women, does: perform a Khaleeji dance, where: at a women's party}
    identity:
      - aspect: dress
        expect: [women in wide bright gowns with gold embroidery]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance, traditional, nashal, نشل]
    behavior:
      - aspect: action
        expect: [women in long gowns swinging their loose hair from side to side]
        instead: [a solo dancer shimmying with a bare midriff]
        weight: 2
    sources:
      - http://crescentmoondancers.com/dance-styles/saudi-arabian-womens-dance-khaleegy/
  - id: bisht-making
    topic: everyday
    about: Al-Ahsa's tailoring families edge the bisht, the ceremonial cloak, by hand with gold thread.
    names: [Hasawi bisht, البشت الحساوي, خياطة البشوت]
    cues:
      - a tailor embroiders a ceremonial cloak with gold thread
      - craftsmen of Al-Ahsa sew a cloak by hand
      - a cloak's golden collar is hammered smooth
      - خياط يطرز البشت بالزري
    when: [tailor, cloak, bisht, zari, gold thread, خياط, بشت, زري, مشلح, бишт, биштом, золотую нить, 金线]
    unless: [Kaaba, kiswa, groom, wedding, abaya]
    scene: {who: A tailor, does: finishes a bisht, where: in Al-Ahsa}
    context:
      - aspect: object
        expect: [a thin black or brown cloak with a wide gold border]
        instead: [a pinstriped suit jacket]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated man hand-stitching gold thread along a cloak's edge]
        instead: [a person at a factory loom]
        when: [sew, stitch, embroider, tailor, needle, craftsman, يطرز, يخيط, خياط]
    sources:
      - https://www.arabnews.com/node/2586759/lifestyle
  - id: palm-weaving
    topic: everyday
    about: Dried and dyed palm leaves are plaited and sewn into baskets, fans and round eating mats.
    names: [Al-Khous, khoos, الخوص, سف الخوص]
    cues:
      - a woman plaits palm leaves into a basket
      - a craftswoman makes a round mat from fronds
      - an old man weaves fans in an oasis
      - امرأة تصنع سلة من سعف النخيل
    when: [frond, palm leaf, palm leaves, basket, plait, wicker, mat, سعف, خوص, سلال]
    unless: [rose, prayer, sweets, roses]
    scene: {who: A craftswoman, does: weaves Al-Khous, where: in Al-Ahsa}
    context:
      - aspect: object
        expect: [baskets and round mats of plaited palm leaf]
        instead: [plastic crates]
    behavior:
      - aspect: action
        expect: [a seated person plaiting strips of dried palm leaf]
        instead: [a person knitting wool]
        weight: 2
        when: [plait, weave, weaver, braid, make, teach, artisan, تسف, يسف, تنسج, تصنع, سف الخوص]
    sources:
      - https://www.arabnews.com/node/2586759/lifestyle
  - id: janbiya
    topic: dress
    about: In Najran and the south, men wear a curved dagger at the front of the belt for feasts and dances.
    names: [janbiya, jambiya, janbiah, جنبية, الجنبية]
    cues:
      - men of Najran wear their daggers to a celebration
      - a smith engraves a curved dagger
      - a father fastens a dagger on his son's belt
      - رجل من نجران يلبس خنجره
    when: [dagger, sheath, scabbard, خنجر, خناجر, جنابي]
    scene: {who: Men of Najran in ceremonial dress, does: arrive, where: at a wedding}
    context:
      - aspect: object
        expect: [a curved dagger in an ornate sheath on a wide belt]
        instead: [a long straight sword, a pistol in a holster]
        weight: 2
    sources:
      - http://china.org.cn/international/cultural_sidelines/2008-10/06/content_16572535.htm
  - id: camel-milk
    topic: dining
    about: Herders milk a camel on the spot, and pass the warm frothy milk to guests in a bowl.
    names: [camel milk, حليب الإبل, حليب النوق]
    cues:
      - a herder milks a camel
      - guests drink fresh milk from a bowl in the desert
      - a Bedouin offers frothy milk beside his herd
      - راعي يحلب الناقة للضيوف
    when: [milk, udder, frothy, يحلب, حليب]
    unless: [cow, chocolate, supermarket, coffee, rice]
    scene: {who: A herder, does: offers his guests fresh camel milk, where: in the desert}
    behavior:
      - aspect: action
        expect:
          - a standing man milking a one-humped camel into a bowl
          - a person drinking frothy milk from a metal bowl beside camels
        instead: [a person on a stool milking a cow]
        weight: 2
    sources:
      - https://susiesbigadventure.blogspot.com/2010/12/life-of-camel-herder.html
      - https://www.theguardian.com/world/2013/sep/17/letter-from-saudi-arabia-camels
  - id: baloot
    topic: games
    about: Baloot, a trick-taking game for two pairs, fills men's evenings in the majlis or rest house.
    names: [baloot, بلوت, البلوت]
    cues:
      - four friends play cards late at night
      - men slap down cards at a rest house
      - cousins play a card game on the carpet
      - شباب يلعبون الورق في الاستراحة
    when: [card, deck, istiraha, rest house, ورق, استراحة]
    unless: [business card, credit card, pay]
    scene: {who: Four friends, does: play baloot, where: at a rest house}
    behavior:
      - aspect: action
        expect:
          - four people sitting on a carpet throwing down playing cards
          - four robed men playing cards in facing pairs
        instead: [people betting chips at a casino table]
        weight: 2
    sources:
      - https://arabnews.pk/node/1397896
  - id: saleeg
    topic: food
    about: Saleeg, from the Hejaz, is white rice cooked soft in broth and milk, spread on a platter under roast chicken.
    names: [saleeg, saliq, سليق, السليق]
    cues:
      - creamy white rice with roast chicken
      - a cook stirs milk into rice in Taif
      - a Hejazi family shares rice cooked in broth and milk
    when: [creamy, milk, broth, white rice, risotto, حليب, مرق]
    unless: [camel, wheat]
    scene: {who: A family, does: eats saleeg, where: in Taif}
    context:
      - aspect: food
        names: [saleeg, saliq, سليق]
        expect: [a platter of creamy white rice under roast chicken (saleeg)]
        instead: [yellow spiced rice with raisins, rice pudding with cinnamon]
        weight: 2
    sources:
      - https://diginarrative.com/food/top-10-traditional-recipes-in-saudi-arabia/
  - id: kleija
    topic: food
    about: Qassim's kleija is a patterned round wheat biscuit, hollow and lined with date syrup and spice.
    names: [kleija, kleeja, كليجا, الكليجا]
    cues:
      - women bake patterned biscuits in Qassim
      - dough with date syrup is pressed in a mould
      - spiced biscuits are served with coffee
    when: [biscuit, cookie, mould, mold, date syrup, بسكويت, دبس, قالب]
    scene: {who: Women, does: bake kleija, where: in Buraidah}
    context:
      - aspect: food
        names: [kleija, كليجا]
        expect: [round golden-brown biscuits stamped with a grid pattern (kleija)]
        instead: [chocolate chip cookies, iced cupcakes]
        weight: 2
    sources:
      - https://ksaexpo2025.sa/en/our-culture/cultural-heritage/culinary-arts
  - id: balila
    topic: food
    about: On Ramadan nights Jeddah's stalls sell balila, warm chickpeas with vinegar, cumin and pickles, beside fried liver.
    names: [balila, baleelah, بليلة, البليلة]
    cues:
      - a vendor serves chickpeas with pickles on a Ramadan night
      - crowds snack at night stalls in old Jeddah
      - a seller calls out over a pot of chickpeas
    when: [chickpea, pickle, night stall, liver, حمص, بسطة, كبدة]
    scene: {who: A vendor, does: serves balila, where: on a Ramadan night in Jeddah}
    context:
      - aspect: food
        names: [balila, بليلة]
        expect:
          - cups of chickpeas topped with pink and green pickles (balila)
          - a mound of chickpeas among bowls of bright pickles
        instead: [hot dogs in buns, popcorn]
        weight: 2
    sources:
      - https://saudipress.com/ramadan-business-boom-thousands-flock-to-jeddah-s-al-balad-district-for-local-snacks-and-specialties
  - id: elephant-rock
    topic: landmarks
    about: Near AlUla, wind has worn a sandstone rock into the shape of an elephant with its trunk to the ground.
    names: [Elephant Rock, Jabal AlFil, جبل الفيل, 大象岩]
    cues:
      - visitors sit below a rock shaped like an elephant
      - a giant sandstone arch glows at dusk near AlUla
    when: [elephant, trunk, rock arch, الفيل]
    scene: {who: Visitors, does: watch the sunset at Elephant Rock, where: in AlUla}
    context:
      - aspect: setting
        names: [Jabal AlFil, جبل الفيل]
        expect: [a huge sandstone rock with a trunk-like arch on sand (Elephant Rock)]
        instead: [a live elephant, stone pyramids]
        weight: 2
    sources:
      - https://dailybing.com/view/en-gb/20240319.html
  - id: edge-of-the-world
    topic: landmarks
    about: North-west of Riyadh, the Tuwaiq escarpment ends in sheer cliffs above a bare plain.
    names: [Jebel Fihrayn, Tuwaiq escarpment, حافة العالم, جبل فهرين]
    cues:
      - hikers stand on the Edge of the World near Riyadh
      - sheer cliffs drop to an endless desert plain
    when: [edge of the world, cliff, escarpment, Tuwaiq, طويق, جرف]
    unless: [Asir, Abha, sea]
    scene: {who: Hikers, does: reach the Edge of the World, where: near Riyadh}
    context:
      - aspect: setting
        expect: [sheer layered tan cliffs above a vast bare plain]
        instead: [green cliffs above the sea, snowy peaks]
        weight: 2
    sources:
      - https://savvyandfine.com/edge-world-saudi-arabia/
  - id: khutwa
    topic: dance
    about: In Asir and the south a line of dancers steps forward and back in time to drums and sung verse, at celebrations of all kinds.
    names: [Al-Khutwa, Khutwa, Khatwa, Al-Khatwa, Khatwah, الخطوة الجنوبية, رقصة الخطوة, الخطوة العسيرية]
    cues:
      - men in Abha dance at a wedding
      - a southern folk dance in Asir
      - a line of men steps forward and back to drums
      - villagers in the southern mountains dance at a celebration
      - رجال يرقصون في عسير
    when: [Abha, Asir, Aseer, Asiri, Khamis Mushait, southern, step forward, أبها, عسير, الجنوب]
    unless: [sword, paint, honey, market]
    scene: {who: Men, does: dance Al-Khutwa, where: at a celebration in Abha}
    behavior:
      - aspect: action
        names: [Al-Khutwa, Khutwa, Khatwa, رقصة الخطوة]
        expect:
          - a line of robed men stepping together side by side (Al-Khutwa)
          - a line of men in flower wreaths and striped wraps stepping together
        instead: [couples waltzing, a solo belly dancer]
    sources:
      - https://saudipedia.com/en/article/480/culture/performing-arts/al-khutwa-dance
  - id: calling-camels
    topic: everyday
    about: Herders lead their camels to pasture and water with calls and gestures that the animals know (Alheda'a).
    names: [Alheda'a, Alhedaa, حداء الإبل, الحداء, calls his camels, calling his camels, calls her camels, camel calling, ينادي إبله, 呼唤骆驼]
    cues:
      - a herder calls his camels
      - camels follow their owner's voice across the sand
      - a herder leads camels to water
      - a man sings to his herd of camels
      - راعي ينادي إبله
    when: [herd, herder, camel herder, graze, pasture, راعي, يرعى, قطيع]
    unless: [sheep, goat, race, milk, judge, festival]
    scene: {who: A herder, does: calls his camels, where: in the desert}
    identity:
      - aspect: dress
        expect: [a man in a long robe and a headcloth]
        instead: [a man in a cowboy hat and jeans]
    context:
      - aspect: object
        expect: [a herd of one-humped camels]
        instead: [shaggy two-humped camels]
    sources:
      - https://ksaforunesco.org/heritages/alhedaa-oral-traditions-of-calling-camel-flocks
