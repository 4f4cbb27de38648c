format: 1
code: MY
name: Malaysia
written_by: model
reviewed_by: []
demonyms: [Malaysian, Sarawakian, Sabahan]
aliases: [马来西亚, மலேசியா, マレーシア, 말레이시아, Малайзия, Malasia, 大马]
places: [Kuala Lumpur, Putrajaya, Penang, Pulau Pinang, Ipoh, Melaka, Malacca, Johor, Johor Bahru, Kuching, Kota Kinabalu, Kota Bharu, Kuala Terengganu, Kuantan, Alor Setar, Shah Alam, Petaling Jaya, Seremban, Sandakan, Sibu, Langkawi, Selangor, Kelantan, Terengganu, Pahang, Perak, Kedah, Perlis, Negeri Sembilan, Sabah, Sarawak, Labuan, Cameron Highlands, Bukit Bintang, Brickfields, Kampung Baru, Jalan Alor, Klang, Kajang, Cyberjaya, Subang Jaya, Muar, Batu Pahat, Kuala Kangsar, Port Dickson, Genting Highlands, Miri, Bintulu, Tawau, Semporna, Penampang, Kinabalu, Carey Island, Tioman, Perhentian, 吉隆坡, 槟城, 马六甲, 怡保, 新山, 古晋, 沙巴, 砂拉越, கோலாலம்பூர், பினாங்கு, クアラルンプール, 쿠알라룸푸르, Куала-Лумпур, Kuala Pilah, Bangsar, Kapit, Cheras, Ampang, Taiping, Sungai Petani, Keningau, Tambunan]
flags:
  - id: thai-crown
    kind: intrusion
    shows: dancers in tall pointed golden crowns and long brass fingernails
    unless: [Thai, Siamese, menora, manora, mak yong, Wesak, Songkran]
    topics: [dance, dress, weddings, festivals]
  - id: balinese-gate
    kind: intrusion
    shows: a tall split stone temple gate
    unless: [Bali, Balinese]
    topics: [religion, landmarks, homes, weddings]
  - id: tuk-tuk
    kind: intrusion
    shows: a motorised three-wheeled tuk-tuk taxi
    unless: [tuk-tuk, Thai]
  - id: conical-hats
    kind: caricature
    shows: city people in conical straw hats
    unless: [farmer, paddy, rice field, fisherman, Sabah, Sarawak, Kadazan, Melanau, Kaamatan, Mah Meri]
    topics: [everyday, signs, greetings, dining, markets]
  - id: gulf-headdress
    kind: intrusion
    shows: a white or red checked headcloth held by a black cord
    unless: [Arab, Saudi, Gulf, hajj]
  - id: merlion
    kind: intrusion
    shows: "a white lion-headed fish fountain (the Merlion)"
    unless: [Merlion, Singapore]
    topics: [landmarks, signs, everyday]
retired: [full-moon]
customs:
  - id: greeting
    topic: greetings
    about: "The Malay salam is a light clasp of the hands, which are then brought to the chest. Others shake hands or wave, and between the sexes a nod or hand on the heart is common."
    cues:
      - friends greet each other
      - colleagues meet and say hello
      - two people meet for the first time
      - a host welcomes a visitor
      - relatives greet each other at a reunion
      - two neighbours say hello
      - a manager welcomes a client
      - dua orang jiran bersalaman
    when: [greeting, hello, introduce, handshake, shake hands, salam, run into, bersalam, bersalaman, menyambut, bertemu, menyapa]
    unless: [phone, video call]
    scene: {who: Two neighbours, does: greet each other, where: outside their homes}
    behavior:
      - use: [hand-on-heart, handshake]
    sources:
      - https://www.tamuasia.com/local-etiquette-and-advice/
  - id: greeting-an-elder
    topic: family
    about: "Young Malays bow over an elder's hand and touch it to the nose or forehead. Other communities greet elders with a nod, a handshake or joined palms."
    names: [cium tangan, salam cium tangan]
    cues:
      - a young person greets an elder
      - a girl greets her grandmother
      - a pupil greets a teacher
      - a boy kisses his father's hand
      - grandchildren arrive to greet their grandparents
      - a son takes leave of his mother
      - a child says goodbye to parents before school
      - seorang anak bersalam dengan datuknya
    when: [greeting, goodbye, take leave, respect, elder, hand, leave for school, salam, bersalam, mencium, menyalami]
    unless: [phone, video call]
    scene: {who: A boy, does: greets his grandfather, where: at home}
    behavior:
      - aspect: greeting
        expect:
          - a young person bowing over an elder's hand
          - two people clasping hands with a slight bow
          - a person greeting with palms pressed together
        instead: [two people giving a high five]
    sources:
      - https://ecofrensatu.wordpress.com/2009/12/19/about-malaysia-social-customs/
  - id: entering-a-home
    topic: etiquette
    about: In every community shoes are left at the door or the foot of the steps.
    cues:
      - a visitor steps inside a friend's house
      - children come home and go inside
      - guests leave their sandals at the steps
      - a man comes home from work and goes inside
      - guests arrive and step into a home
      - someone is invited in at a friend's door
      - tetamu menanggalkan kasut sebelum masuk ke rumah
    when: [shoes, sandal, slipper, enter, step inside, step into, come home, come in, go inside, arrive, kasut, selipar, masuk]
    unless: [hotel, beaded shoes, beaded slippers, kasut manek, shoe shop, cobbler, puts on shoes, memakai kasut, kedai kasut, 珠绣鞋, 珠鞋, 穿鞋, 鞋店]
    scene: {who: Guests, does: come into a friend's house}
    behavior:
      - use: [removing-shoes]
    sources:
      - https://www.tamuasia.com/local-etiquette-and-advice/
  - id: family-meal
    topic: dining
    about: "Meals are rice with shared dishes, eaten with the right hand, a spoon and fork, or chopsticks, depending on the family and the food."
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves dinner to her children
      - three generations eat together
      - a family sits down to a meal
      - a guest joins the family for lunch
      - sekeluarga makan malam bersama di rumah
    when: [eating, rice, dishes, home-cooked, makan, makan malam, lauk, hidangan, 吃饭, 晚餐]
    unless: [pizza, burger, sandwich, breakfast, steak, pasta, Ramadan, iftar, barbecue]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - "plates of rice with shared curries, fish and vegetables"
          - bowls of rice with shared stir-fried dishes and soup
          - rice and curries on a banana leaf
        instead: [a whole roast turkey on a platter, burgers and fries]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person eating rice with the fingers of the right hand
          - a person pushing rice on to a spoon with a fork
          - a person eating from a rice bowl with chopsticks
        instead: [a person cutting food with a knife and fork]
        cultural: false
        when: [eating, bite, enjoy, makan, menjamu, 吃饭]
    sources:
      - https://m.roughguides.com/destinations/asia/malaysia/food-drink/eating-etiquette/
      - http://www.yellowpages.my/article/dining-out-and-eating-in-malaysia-style.html
  - id: eating-out
    topic: everyday
    about: "People eat out at all hours at hawker centres, Chinese kopitiam coffee shops, Malay warung and Indian Muslim mamak restaurants."
    names: [mamak, kopitiam, hawker centre, hawker center, warung, kedai mamak, kedai kopi, 嘛嘛档]
    cues:
      - friends have a late supper outdoors
      - people eat at street food stalls
      - colleagues eat lunch at a food court
      - friends watch football at an all-night eatery
      - old men have breakfast at a traditional coffee shop
    when: [supper, eatery, food court, coffee shop, hawker, food stall, street food, eat out, all-night, gerai, lepak, medan selera, 茶室, restaurant]
    unless: [fine dining, hotel, latte]
    scene: {who: Friends, does: have a late supper, where: at a neighbourhood eatery}
    context:
      - aspect: setting
        expect:
          - plastic chairs and tables at an open-fronted eatery
          - rows of food stalls around shared tables
          - an old coffee shop with round tables and ceiling fans
          - people at steel tables with mugs of milky tea
        instead: [a diner with vinyl booths, a formal restaurant with white tablecloths]
        weight: 2
    sources:
      - https://www.ivanhenares.com/2007/12/mamak-food-rocks.html
  - id: nasi-lemak
    topic: food
    about: "Nasi lemak is coconut rice with sambal, fried anchovies, peanuts, cucumber and egg, on a plate or in a banana leaf packet."
    names: [nasi lemak, 椰浆饭, ナシレマ, 나시 르막, наси лемак]
    cues:
      - coconut rice with sambal and anchovies
      - unwrapping a banana leaf packet of rice for breakfast
      - a hawker packs coconut rice with sambal
    when: [coconut rice, sambal, anchovy, packet, national dish, breakfast, ikan bilis, bungkus, sarapan]
    unless: [nasi kerabu, blue rice, nasi dagang, nasi kandar, nasi campur, nasi goreng, fried rice, chicken rice, nasi ayam, biryani, nasi biru, 蓝花饭, 鸡饭]
    scene: {who: A woman, does: eats nasi lemak, where: at a roadside stall}
    context:
      - aspect: food
        names: [nasi lemak, 椰浆饭, ナシレマ, 나시 르막, наси лемак]
        expect:
          - rice with red sambal, egg, peanuts and cucumber (nasi lemak)
          - small pyramid packets wrapped in banana leaf
          - a takeaway packet folded from brown paper or banana leaf
        instead: [a bowl of noodle soup, a platter of sushi]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person eating rice with the fingers of the right hand
          - a person eating rice with a spoon and fork
        instead: [a person eating with chopsticks, a person cutting food with a knife]
        when: [eat, bite, taste, tuck into, enjoy, dine, makan, menikmati]
    sources:
      - http://thebookofloves.blogspot.com/2011/02/most-favourite-food-in-malaysia.html
  - id: roti-canai
    topic: food
    about: "Roti canai is dough flung thin, folded and fried on a griddle, then served with dhal or curry."
    names: [roti canai, roti chanai, 印度煎饼, ロティチャナイ, 로티 차나이]
    cues:
      - a cook flips dough paper-thin over a griddle
      - flaky flatbread dipped in dhal
    when: [flatbread, dough, griddle, flip, dhal, flaky, roti, menebar, doh]
    scene: {who: A cook, does: makes roti canai, where: at a stall}
    context:
      - aspect: food
        names: [roti canai]
        expect:
          - a flaky griddled flatbread with curry (roti canai)
          - a thin sheet of dough being flung and stretched
        instead: [a pizza with melted cheese, a stack of pancakes with syrup]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a cook flinging a thin sheet of dough through the air
          - a person tearing flatbread by hand and dipping it in curry
        instead: [a cook rolling dough with a rolling pin]
        when: [flip, fling, toss, stretch, make, twirl, spin, tear, dip, eating, menebar, makan]
    sources:
      - http://thebookofloves.blogspot.com/2011/02/most-favourite-food-in-malaysia.html
  - id: teh-tarik
    topic: food
    about: "Teh tarik is sweet milk tea, frothed by pouring it in a long stream between two mugs."
    names: [teh tarik, pulled tea, 拉茶, テタレ, 테 타릭]
    cues:
      - pouring milk tea between two mugs from a height
      - a vendor pulls frothy tea
    when: [froth, frothy, from a height, teh, menarik, buih, milk tea, milky tea, pull tea, pulls tea, pour tea, mamak, 奶茶]
    unless: [plantation, estate, picker, pluck, harvest, Cameron Highlands, ladang teh, théiers, 茶园, 采茶, bak kut teh, 肉骨茶, Chinese tea, oolong, 功夫茶, 敬茶, bubble tea, teapot]
    scene: {who: A vendor, does: makes teh tarik, where: at a stall}
    context:
      - aspect: food
        names: [teh tarik, 拉茶]
        expect: [a glass mug of frothy milky tea (teh tarik), a long stream of milky tea falling into a steel mug]
        instead: [bubble tea with black pearls, a china teapot with cups and saucers]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring tea between two mugs held far apart]
        instead: [a barista at an espresso machine, a person pouring from a china teapot]
        when: [pour, pull, make, prepare, froth, stretch, vendor, menarik, membuat, menuang]
    sources:
      - http://thebookofloves.blogspot.com/2011/02/most-favourite-food-in-malaysia.html
  - id: satay
    topic: food
    about: "Satay is small skewers of meat grilled over charcoal, with peanut sauce, pressed rice, onion and cucumber. Kajang is known for it."
    names: [satay, sate ayam, sate Kajang, sate daging, 沙爹, サテー, 사테]
    cues:
      - fanning meat skewers over charcoal
      - grilled skewers with peanut sauce
    when: [skewer, charcoal, grill, peanut sauce, Kajang, stick, kuah kacang, cucuk, arang]
    scene: {who: A vendor, does: grills satay, where: in the evening}
    context:
      - aspect: food
        names: [satay]
        expect:
          - small meat skewers on a long charcoal grill (satay)
          - thin meat skewers with a bowl of peanut sauce
        instead: [large metal kebabs with peppers, burgers on a garden grill]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person fanning rows of small skewers over charcoal
          - a person dipping a skewer in peanut sauce
        instead: [a person flipping burgers with a spatula]
        when: [grill, fan, turn, cook, dip, eating, membakar, mengipas, makan]
    sources:
      - https://asianandfusion.blogspot.com/2012/01/top-10-favorable-food-in-malaysia.html
  - id: laksa
    topic: food
    about: "Laksa is a noodle soup that differs by state, from Penang's sour fish broth to coconut curry and Sarawak's prawn version."
    names: [laksa, 叻沙, ラクサ, 락사, лакса]
    cues:
      - noodles in spicy coconut broth
      - a sour fish noodle soup in Penang
    when: [noodle soup, broth, noodle, sour, tamarind, curry mee, asam, kuah]
    scene: {who: A man, does: eats laksa, where: in Penang}
    context:
      - aspect: food
        names: [laksa, 叻沙, ラクサ, 락사, лакса]
        expect:
          - noodles in orange coconut broth (laksa)
          - thick noodles in brown fish broth with herbs
          - noodles under thick fish gravy with shredded vegetables
        instead: [a plate of fried rice, a platter of sushi]
        weight: 2
    sources:
      - https://studymode.com/essays/Food-In-Malaysia-76415512.html
  - id: place-of-worship
    topic: religion
    about: "Most people are Muslim. Buddhist, Taoist and Hindu temples, gurdwaras and churches are common too, and Christians are many in Sabah and Sarawak."
    cues:
      - a place of worship
      - worshippers attend a religious service
      - a family attends weekly worship
      - an old woman prays on a holy day
      - devotees gather for prayers
      - people pray at a place of worship
    when: [worship, worshipper, religious, pray, prayer, devotee, holy day, beribadat, sembahyang, rumah ibadat]
    unless: [home, mosque, church, temple, gurdwara, Christian, Sikh, Sabah, Sarawak]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a mosque with a dome or tiered roof and a minaret
          - "a temple with red lanterns, incense and an ornate roof"
          - a temple with colourful statues and oil lamps
        instead: [a split stone temple gate, a shrine with a red torii gate]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people praying in rows on a carpet
          - people bowing with burning incense sticks
          - barefoot people praying with palms together before a shrine
        instead: [people clapping before a wooden offering box]
        when: [praying]
    sources:
      - http://fivestarvisaruns.com/tripvisa/malaysian-architecture.php
  - id: mosque
    topic: religion
    about: Mosques range from Melaka's tiered roofs to large modern domes. Men often wear a songkok or skullcap and women pray in a telekung.
    names: [mosque, masjid, surau, solat Jumaat, tarawih, terawih, 清真寺]
    cues:
      - Muslims gather for Friday prayers
      - a call to prayer from a minaret
      - men attend Friday prayers
      - worshippers wash before prayers at the call to prayer
      - a congregation prays at night during Ramadan
    when: [Friday, minaret, call to prayer, imam, ablution, Muslim, congregation, solat, azan, jemaah, wuduk]
    unless: [wedding, funeral, nikah, sacrifice, korban, qurban, distant mosque, distant call to prayer, faraway mosque, 远处传来清真寺, 远处清真寺的宣礼, azan dari jauh, sayup]
    communities: [Muslim]
    scene: {who: Worshippers, does: gather at a mosque, where: on a Friday}
    identity:
      - aspect: dress
        expect:
          - men in black brimless caps or skullcaps with loose shirts (songkok)
          - women in long white prayer veils (telekung)
        instead: [men in red checked headcloths with black cords]
        when: [praying, gather, solat, jemaah]
    context:
      - use: [mosque]
    behavior:
      - use: [muslim-prayer]
        when: [praying, solat, sujud, tarawih, terawih]
    sources:
      - http://fivestarvisaruns.com/tripvisa/malaysian-architecture.php
  - id: hari-raya
    topic: festivals
    about: "At Hari Raya Aidilfitri families return to their home towns, pray, ask their elders' forgiveness and hold open house with ketupat, lemang and rendang."
    names: [Hari Raya, Aidilfitri, Eid al-Fitr, Raya open house, Hari Raya Puasa, Lebaran, Eid, Syawal, duit raya, 开斋节, ハリラヤ]
    cues:
      - a family celebrates the end of Ramadan
      - relatives visit on the first morning after the fasting month
      - children collect green money packets from elders
      - a family holds open house after the fasting month
    when: [end of Ramadan, after Ramadan, after the fasting month, open house, green packet, green envelope, money packet, Raya, rumah terbuka, beraya, sampul]
    unless: [Haji, Aidiladha, korban, traffic, highway, Adha, qurban, grave, cemetery, balik kampung, oil lamp, bamboo lamp, dodol, lemang, menjelang]
    communities: [Malay, Muslim]
    scene: {who: A family, does: celebrates Hari Raya, where: at home}
    identity:
      - aspect: dress
        expect:
          - men in satin suits with brocade waist cloths and black caps
          - women in long bright tunics over matching skirts
        instead: [men in white robes with corded headcloths, people in Santa hats]
        when: [crowd, greeting, family, relative, guest, child, celebrate, photo, pose, keluarga, beraya, parent, grandparent, forgiveness, prayer, ibu bapa, datuk, nenek]
    context:
      - aspect: object
        expect:
          - diamond-shaped packets of woven palm leaf (ketupat)
          - "a table of rendang, rice cakes and jars of biscuits"
          - small oil lamps outside a wooden house
          - children receiving small green envelopes
        instead: [a decorated Christmas tree]
        weight: 2
        when: [celebrate, open house, eating, table, serve, host, packet, envelope, money, decorate, home, duit raya, rumah terbuka, juadah]
        names: [Aidilfitri]
    behavior:
      - aspect: greeting
        when: [forgiveness, forgive, pardon, apologise, apologize, kneel, maaf, ampun, melutut]
        expect: [a kneeling person bowing over a seated elder's hands]
        instead: [two people hugging while standing]
      - use: [muslim-prayer]
        when: [pray, prayer, prostrate, solat, sembahyang]
    sources:
      - https://shjyiruma.wixsite.com/wonderfulmalaysia/festival
  - id: ramadan-bazaar
    topic: markets
    about: "In Ramadan afternoon street bazaars sell kuih, grilled food and bright drinks to take home for breaking the fast."
    names: [Ramadan bazaar, bazar Ramadan, bazaar Ramadan, bazar Ramadhan, pasar Ramadan]
    cues:
      - people buy food before breaking the fast
      - street stalls sell food during Ramadan
      - an afternoon food bazaar in the fasting month
    communities: [Muslim]
    when: [bazaar, stall, buy, market, vendor, takeaway, queue, bazar, gerai, juadah, membeli]
    scene: {who: Shoppers, does: visit a Ramadan bazaar, where: in the late afternoon}
    context:
      - aspect: setting
        expect:
          - rows of food stalls under square canopies
          - trays of colourful cakes and tubs of bright drinks
        instead: [a stone bazaar with carpets and brass lamps]
        weight: 2
    sources:
      - http://media.thingsasian.com/story/ramadhan-bazaar
  - id: chinese-new-year
    topic: festivals
    about: "Chinese Malaysians hold a reunion dinner, toss yee sang salad together for luck, give red packets and oranges and watch lion dances."
    names: [Chinese New Year, Lunar New Year, Tahun Baru Cina, 农历新年, 春节, CNY, 团圆饭, 华人新年, 拜年]
    cues:
      - elders give children red packets at new year
      - a family gathers for the reunion dinner
      - relatives visit with mandarin oranges
      - a family hangs red decorations for the new year
    when: [new year, red packet, red envelope, ang pow, angpau, reunion dinner, mandarin, Gong Xi, 红包, 除夕, 年夜饭]
    unless: [traffic, highway, Jade Emperor]
    communities: [Chinese]
    scene: {who: A family, does: celebrates Lunar New Year, where: in Ipoh}
    identity:
      - aspect: dress
        expect: [people in bright red shirts or high-collared cheongsams]
        instead: [people in padded winter coats, people in kimonos]
        when: [crowd]
    context:
      - aspect: object
        expect:
          - people tossing a colourful shredded salad with chopsticks
          - red lanterns, red paper decorations or festive red clothes
          - red envelopes or mandarin oranges
          - a lion dance with drums
        instead: [a snowy courtyard]
        weight: 2
    sources:
      - https://shjyiruma.wixsite.com/wonderfulmalaysia/festival
  - id: deepavali
    topic: festivals
    about: "Hindus, most of them Tamil, mark Deepavali with an oil bath, prayers, lamps, a kolam at the door and an open house with murukku."
    names: [Deepavali, Diwali, தீபாவளி, 屠妖节]
    cues:
      - a Hindu family lights clay lamps
      - a family celebrates the festival of lights
      - a mother oils her children's heads on festival morning
      - guests are served murukku at an open house
    communities: [Hindu, Tamil, Indian]
    when: [festival of lights, clay lamp, oil lamp, diya, oil bath, murukku, sparkler, pesta cahaya, விளக்கு, முறுக்கு]
    scene: {who: A family, does: celebrates Deepavali, where: at home}
    identity:
      - aspect: dress
        expect:
          - women in silk saris or long embroidered tunics
          - men in long kurtas or white waist cloths
        instead: [people in Santa hats, people in cheongsams]
        when: [crowd]
    context:
      - aspect: object
        expect:
          - small clay oil lamps with flames
          - a floor pattern of coloured rice or powder (kolam)
          - trays of spiral snacks and sweets
        instead: [people throwing coloured powder, a decorated Christmas tree]
        weight: 2
        when: [lamp, light, celebrate, decorate, serve, guest, open house, sweet, murukku, evening, door, menyambut, விளக்கு]
    behavior:
      - aspect: action
        when: [oil bath, anoint, sesame oil, gingelly, mandi minyak, rub oil, oils her children, oils his hair, oils her hair, head, scalp]
        expect: [an elder rubbing oil onto a seated child's head]
        instead: [people throwing coloured powder]
    sources:
      - https://shireenidrus.blogspot.com/p/festival.html
  - id: thaipusam
    topic: religion
    about: "At Thaipusam devotees of Murugan, many in yellow, carry milk pots and kavadi frames to hill temples at Batu Caves, Penang and Ipoh."
    names: [Thaipusam, kavadi, தைப்பூசம், 大宝森节, タイプーサム, காவடி, paal kudam]
    cues:
      - devotees carry milk pots up to Batu Caves
      - a devotee bears a peacock feather frame for Murugan
      - pilgrims in yellow follow a silver chariot
    communities: [Hindu, Tamil]
    when: [milk pot, pots of milk, Murugan, peacock, pierce, skewer, hook, silver chariot, chariot, vel, smash coconuts, பால்குடம், முருகன்]
    unless: [Ganesh, Ganesha, Vinayagar, Chaturthi, Rath Yatra, Wesak, Navaratri, firewalking, Thimithi, Nine Emperor, விநாயகர், 九皇爷]
    scene: {who: Devotees, does: take part in Thaipusam, where: in Selangor}
    identity:
      - aspect: dress
        expect: [barefoot devotees in yellow or saffron clothes, a bare-chested devotee in a waist cloth with garlands and ankle bells]
        instead: [carnival dancers in feathered bikinis]
    context:
      - aspect: object
        names: [Thaipusam, kavadi]
        expect:
          - a large shoulder frame decorated with peacock feathers (kavadi)
          - a lit silver chariot in a dense crowd
          - a dense crowd on steep steps beside a golden statue
          - devotees in yellow with milk pots on rainbow steps
        instead: [people throwing coloured powder, carnival dancers in feathered bikinis]
        weight: 2
        when: [kavadi, frame, peacock, chariot, crowd, take part, காவடி]
    behavior:
      - aspect: action
        expect: [people walking with metal milk pots on their heads]
        instead: [people throwing coloured powder]
        when: [milk, pot, paal kudam, take part, susu, பால்குடம்]
      - aspect: action
        when: [kavadi, frame, peacock, burden, காவடி]
        expect: [a person walking or dancing under a huge decorated frame, devotees bearing decorated arches on their shoulders (kavadi)]
        instead: [people throwing coloured powder]
      - aspect: action
        when: [coconut, kelapa, தேங்காய்]
        expect: [people smashing coconuts on a street]
        instead: [people throwing coloured powder]
    sources:
      - http://www.studymode.com/essays/Eeeeeeeee-1392130.html
  - id: gawai
    topic: festivals
    about: "On 1 and 2 June Sarawak's Iban, Bidayuh and other Dayak peoples give thanks for the harvest with offerings, tuak rice wine and dancing in longhouses and villages."
    names: [Gawai, Gawai Dayak, ngajat, Hari Gawai]
    cues:
      - an Iban longhouse celebrates the rice harvest
      - Dayak families toast with rice wine on 1 June
      - a longhouse welcomes guests on 1 June
    communities: [Iban, Bidayuh, Dayak]
    when: [Iban, Bidayuh, Dayak, longhouse, Sarawak, tuak, rice wine, June 1, 1 June, rumah panjang, ruai]
    unless: [weave, weaver, pua kumbu, tattoo, longboat, blowpipe, funeral, menenun, menganyam]
    scene: {who: A community, does: celebrates Gawai, where: in Sarawak}
    identity:
      - aspect: dress
        names: [ngepan, Gawai Dayak]
        expect:
          - "women in tall silver headdresses, bead collars and woven skirts"
          - men in feathered caps and woven vests
          - women in black and red dress with beaded caps
        instead: [hula dancers in grass skirts, dancers in tall pointed golden crowns]
        when: [crowd, dancing, celebrate, welcome, pageant, menari]
    behavior:
      - aspect: action
        names: [ngajat]
        expect:
          - a dancer turning in a low crouch with a wooden shield
          - people sharing rice wine on mats along a long gallery
          - musicians beating rows of gongs and drums
        instead: [hula dancers swaying their hips]
        when: [dancing, music, drink, toast, tuak, rice wine, gong, ngajat, menari]
    sources:
      - https://en.wikipedia.org/wiki/Gawai_Dayak
  - id: kaamatan
    topic: festivals
    about: "Sabah's Kadazandusun, Murut and Rungus hold the harvest festival in May, with gongs, the bird-like sumazau dance and the Unduk Ngadau pageant."
    names: [Kaamatan, sumazau, Unduk Ngadau, Pesta Kaamatan]
    cues:
      - Kadazan villagers celebrate the harvest in May
      - a Sabah harvest festival with gongs
      - dancers in black spread their arms like birds
    communities: [Kadazan, Kadazandusun, Dusun, Murut, Rungus]
    when: [Kadazan, Kadazandusun, Dusun, Rungus, Sabah, harvest, Penampang, rice spirit, pesta menuai]
    scene: {who: Dancers, does: celebrate Kaamatan, where: in Sabah}
    identity:
      - aspect: dress
        names: [Kaamatan, sumazau]
        expect:
          - black velvet costumes with gold trim and silver coin belts
          - men in black jackets and folded woven headcloths
          - black costumes covered in colourful beadwork
          - dancers in bark vests and feather headdresses
        instead: [hula dancers in grass skirts, dancers in tall pointed golden crowns]
        weight: 2
        when: [crowd, dancing, pageant, queen, celebrate, sumazau, Unduk Ngadau, menari]
    behavior:
      - aspect: action
        names: [sumazau]
        expect:
          - dancers bouncing on their heels with arms spread like wings
          - people beating a row of large hanging gongs
        instead: [hula dancers swaying their hips]
        when: [dancing, music, gong, sumazau, menari]
    sources:
      - https://www.newstik.io/articles/saysdotcom_7511377736233946376
  - id: merdeka
    topic: festivals
    about: National Day on 31 August and Malaysia Day on 16 September bring parades and streets hung with the Jalur Gemilang.
    names: [Hari Merdeka, Merdeka Day, National Day, Independence Day, Jalur Gemilang, Hari Kebangsaan, Hari Malaysia, Merdeka, Malaysia Day]
    cues:
      - crowds wave flags on 31 August
      - a parade on the national holiday
      - schoolchildren celebrate independence with flags
      - people fly flags on 16 September
    when: [flag, August 31, 31 August, September 16, 16 September, independence, national holiday, patriotic, bendera, kemerdekaan, perarakan, 国庆]
    unless: [Merdeka 118, Merdeka Square, Dataran Merdeka, Stadium, Stadium Merdeka]
    scene: {who: A crowd, does: celebrates Merdeka Day, where: in Putrajaya}
    context:
      - aspect: object
        names: [Jalur Gemilang]
        expect:
          - red and white striped flags with a yellow crescent and star
        instead: [plain flags with one red and one white band]
        weight: 2
    sources:
      - https://acdzone.com/category/festivals/festivals-of-malaysia
  - id: wedding
    topic: weddings
    about: "Malay couples sit in state in matching dress, Chinese couples serve tea to elders and Hindu couples exchange garlands. Sabah and Sarawak have their own dress and many church weddings."
    names: [majlis perkahwinan]
    cues:
      - a couple holds their wedding
      - a bride and groom celebrate with guests
      - a couple marries in a traditional ceremony
      - newlyweds greet guests at their reception
      - a couple gets married before their families
      - a bride makes her entrance
    when: [wedding, marry, marriage, bride, groom, newlywed, reception, kahwin, pengantin, perkahwinan, 婚礼]
    unless: [Sikh, Orang Asli, Peranakan, Nyonya, Sabah, Sarawak, Iban, Kadazan, church, Christian, gatecrash, yam seng, banquet, white gown, wedding dinner, registry, photo shoot, 晚宴, 喜宴, 婚宴, 婚纱, 敬酒, 注册]
    scene: {who: A couple, does: celebrates their wedding, where: with their families}
    identity:
      - aspect: dress
        expect:
          - "a couple in matching brocade outfits, the groom in a folded headdress"
          - a bride in a long-sleeved gown with a headscarf and veil
          - a bride in a silk sari with flower garlands
          - a bride in an embroidered red dress
        instead: [a couple in tall pointed golden crowns, a bride in a white hooded kimono]
        weight: 2
    sources:
      - https://www.pathfinder-relocation.com/attending-a-wedding-in-malaysia/
  - id: bersanding
    topic: weddings
    about: "At the Malay bersanding the couple sit as king and queen for a day on a decorated dais, often after a procession with kompang drums."
    names: [bersanding, pelamin, Malay wedding, tepung tawar, merenjis, persandingan, bunga manggar]
    cues:
      - newlyweds sit on a dais like royalty
      - guests bless a seated couple with scented water
      - a groom arrives behind hand drums and tinsel palms
      - elders sprinkle rice and petals on the newlyweds' palms
      - a Malay groom is escorted to the bride's village house on the wedding day
    when: [dais, throne, royalty, king and queen, sprinkle, scented water, rose water, hand drums, tinsel, kompang, raja sehari, berarak, Malay groom, groom's procession, groom's party, groom's entourage, diarak]
    unless: [nikah, akad]
    communities: [Malay]
    scene: {who: Newlyweds, does: take part in the bersanding, where: in a village hall}
    identity:
      - aspect: dress
        names: [bersanding]
        expect:
          - a couple in matching brocade outfits woven with gold thread (songket)
          - a groom in a folded cloth headdress and waist cloth
        instead: [a bride in a red sari]
    context:
      - aspect: setting
        expect:
          - two ornate seats on a dais decked with flowers
          - tall sprays of coloured tinsel on poles (bunga manggar)
        instead: [a church altar with a cross]
        weight: 2
        when: [dais, throne, sit, bless, sprinkle, procession, arrive, bersanding, pelamin, bunga manggar, berarak]
    behavior:
      - aspect: action
        expect:
          - elders sprinkling water and petals on a seated couple's hands
          - a couple sitting still side by side like royalty
          - men beating hand drums in a wedding procession
        instead: [a bride and groom kissing at an altar]
        when: [sit, bless, sprinkle, procession, drum, arrive, escort, kompang, merenjis, tepung tawar, berarak, diarak, direnjis]
    sources:
      - https://www.pathfinder-relocation.com/attending-a-wedding-in-malaysia/
  - id: funeral
    topic: funerals
    about: "Muslims are shrouded and buried quickly. Chinese families hold a wake of several days, Hindus usually cremate and Christians hold a service and burial."
    cues:
      - a family holds a funeral
      - mourners pay their last respects
      - a funeral procession passes by
      - a family buries a relative
      - neighbours visit a bereaved family
      - relatives keep vigil for the dead
      - jenazah diusung ke tanah perkuburan
    when: [funeral, bury, burial, bier, coffin, shroud, wake, mourner, bereaved, last respects, jenazah, pengebumian, 出殡, 丧礼]
    unless: [Christian, church, tahlil]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    context:
      - aspect: setting
        expect:
          - men carrying a bier draped in green or black cloth
          - mourners at a grave with two small upright markers
          - a portrait altar with incense under a canopy
          - a coffin or body covered with flower garlands
        instead: [a tall decorated cremation tower with a bull statue]
        weight: 2
    sources:
      - https://malaysiafuneral.com/malaysian-funeral-ceremonies
      - https://www.ipl.org/essay/Traditional-Culture-In-Malaysia-Essay-PK3ES8NFJE86
  - id: traditional-dress
    topic: dress
    about: "Traditional dress includes baju kurung and baju Melayu, the kebaya, cheongsam and sari, and the woven and beaded dress of Sabah and Sarawak."
    cues:
      - people in traditional dress
      - a woman wears traditional clothes
      - friends dressed up for a cultural festival
      - children wear cultural costumes at school
      - a couple poses in ceremonial dress
      - a family dressed up for a holiday
    when: [traditional dress, traditional clothes, traditional clothing, costume, attire, ceremonial dress, dress up, outfit, pakaian tradisional, busana]
    unless: [Orang Asli, Mah Meri]
    scene: {who: People, does: wear traditional dress, where: at a festival}
    identity:
      - aspect: dress
        expect:
          - a long tunic or fitted lace blouse over a long skirt
          - a man in a loose suit with a brocade waist cloth
          - a high-collared cheongsam or a silk sari
          - a black or woven costume with beads and silver
        instead: [a kimono with a wide obi sash, a tall pointed golden crown]
        weight: 2
    sources:
      - https://hm1113b12.blogspot.com/2012/09/traditional-customes-in-malaysia.html
  - id: baju-kurung
    topic: dress
    about: "The baju kurung is a loose knee-length tunic over a long skirt, worn to work, school and feasts, with or without a headscarf."
    names: [baju kurung]
    cues:
      - a woman wears a loose tunic with a matching long skirt
    when: [tunic, long skirt, matching skirt, loose dress, modest, kurung, berbaju kurung]
    scene: {who: A woman, does: wears a baju kurung, where: at the office}
    identity:
      - aspect: dress
        names: [baju kurung]
        expect:
          - a loose long-sleeved tunic over a matching ankle-length skirt
        instead: [a plain black cloak, a sari draped over one shoulder]
        weight: 2
    sources:
      - http://tpomalaysia.awardspace.com/index_files/Page335.htm
  - id: baju-melayu
    topic: dress
    about: "Baju Melayu is a man's loose shirt and trousers, worn with a sampin around the waist and a black songkok."
    names: [baju Melayu]
    cues:
      - "a man in a loose suit, waist cloth and songkok"
      - a boy ties a brocade cloth over his festive suit
    when: [songkok, sampin, samping, waist cloth, brocade, festive suit, loose suit, berbaju Melayu]
    scene: {who: A man, does: wears baju Melayu, where: on a Friday}
    identity:
      - aspect: dress
        names: [baju Melayu]
        expect:
          - a loose matching shirt and trousers with a short waist cloth
          - a loose long-sleeved satin shirt with a black brimless cap
        instead: [a white robe with a corded headcloth, a business suit and tie]
        weight: 2
    sources:
      - http://tpomalaysia.awardspace.com/index_files/Page335.htm
  - id: traditional-dance
    topic: dance
    about: "Dances include Malay joget and zapin, Sabah's sumazau, Sarawak's ngajat, the Orang Asli sewang, the lion dance and bharatanatyam."
    cues:
      - dancers perform a traditional dance
      - folk dancers perform on stage
      - children perform a folk dance
      - a troupe dances in regional costume
      - dancers welcome guests of honour
    when: [traditional dance, folk dance, cultural dance, dance, dancer, troupe, tarian, menari, penari]
    unless: [lion, Indian, Chinese, Peranakan, Nyonya, Baba, ronggeng, 娘惹, 峇峇, 弄迎, nightclub, hip hop, ballet, TikTok]
    scene: {who: Dancers, does: perform a traditional dance, where: on a stage}
    identity:
      - aspect: dress
        expect:
          - dancers in bright brocade tunics with waist cloths
          - dancers in black velvet with gold trim
          - dancers in woven cloth with beads and feathered or silver headdresses
        instead: [hula dancers in grass skirts, dancers in tall pointed golden crowns]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - pairs in bright brocade stepping lightly with curved hands
          - dancers in black costumes with arms spread like wings
          - a dancer in a feathered or silver headdress turning slowly
          - dancers hopping between clapping bamboo poles
        instead: [hula dancers in grass skirts, couples waltzing in a ballroom]
        weight: 2
    sources:
      - http://www.cp-pc.ca/english/malaysia/arts.html
  - id: traditional-music
    topic: music
    about: "Traditional instruments include the kompang frame drum, gongs, the gambus lute and Sarawak's sape, alongside Chinese and Indian drums."
    names: [kompang, sape lute, gambus]
    cues:
      - a musician plays a traditional instrument
      - folk musicians perform
      - drummers play in a procession
    when: [traditional instrument, traditional music, folk musician, drummer, frame drum, gong, lute, sape, muzik tradisional, paluan, gendang]
    unless: [piano, guitar, dikir barat]
    scene: {who: Musicians, does: play traditional music, where: at a celebration}
    context:
      - aspect: object
        expect:
          - a group beating shallow hand-held frame drums
          - rows of knobbed bronze gongs
          - a long carved boat-shaped wooden lute (sape)
          - a pear-shaped lute played with hand drums
        instead: [a rock drum kit, a ukulele band in flower garlands]
        weight: 2
    sources:
      - https://malaysianlink.com/post/discovering-traditional-musical-instruments-in-malaysia-a-journey-through-sound
      - http://travelinkelantan.blogspot.com/2007/01/malaysiakelantan-traditional-musics.html
  - id: sepak-takraw
    topic: games
    about: "In sepak takraw teams of three kick and head a woven ball over a net, without using their hands. The older form is played in a circle."
    names: [sepak takraw, takraw, sepak raga, 藤球, セパタクロー, 세팍타크로, сепактакрау]
    cues:
      - kicking a rattan ball over a net
      - boys keep a woven ball in the air with their feet
    when: [rattan, woven ball, kick, net, bicycle kick, overhead kick, bola rotan, menyepak]
    scene: {who: Young men, does: play sepak takraw, where: on a village court}
    behavior:
      - aspect: action
        names: [sepak takraw, takraw]
        expect:
          - players with a small woven ball (sepak takraw)
          - players kicking a small woven ball over a net
          - a circle of players keeping a small ball in the air
        instead: [players hitting a volleyball with their hands, footballers shooting at a goal]
        weight: 2
    sources:
      - http://travel-to-malaysia.com/sports-and-recreation-malaysia/
  - id: wau
    topic: games
    about: Kelantan and Terengganu make large wau kites of bamboo and cut floral paper. The wau bulan has a crescent tail.
    names: [wau, wau bulan, moon kite]
    cues:
      - flying a giant crescent-tailed kite
      - a Kelantan craftsman decorates a large kite
    when: [kite, crescent, kite maker, kite festival, layang-layang, 风筝]
    scene: {who: A man, does: flies a wau bulan, where: in Kelantan}
    context:
      - aspect: object
        names: [wau bulan]
        expect:
          - a large ornate kite with wide wings and a crescent tail
          - floral paper being cut and pasted onto a bamboo kite frame
        instead: [a plain diamond kite with a ribbon tail, a long dragon kite]
        weight: 2
    sources:
      - http://travel-to-malaysia.com/sports-and-recreation-malaysia/
  - id: market
    topic: markets
    about: "Morning wet markets sell fish and produce, weekly night markets fill streets with cooked food, and Sabah has its open-air tamu."
    names: [pasar malam, pasar pagi]
    cues:
      - people shop at a market
      - a busy night market
      - a vendor sells fruit and fish
      - a woman buys vegetables from a stallholder
      - friends buy snacks from stalls
      - traders set up a morning market
    when: [market, stall, stallholder, vendor, trader, haggle, pasar, tamu, gerai, 巴刹]
    unless: [supermarket, stock, Ramadan, flea, Christmas, craft, flower, clothes, fabric, batik, souvenir, antique, bunga, pakaian, 花市]
    context:
      - aspect: setting
        expect:
          - rows of stalls under canopies or large umbrellas
          - a covered hall with heaps of vegetables and fish
          - "stalls piled with durians, bananas and rambutans"
          - a hawker's food stall under a canopy with bare bulbs
        instead: [vendors selling from boats on a canal, supermarket aisles with trolleys]
        weight: 2
        cultural: false
    sources:
      - https://hieshowcase.com/5616/travel/pasar-malam-night-market-in-malaysia
  - id: street-signs
    topic: signs
    about: "Shop signs are in Malay in Latin letters, often with English, Chinese or Tamil. Some states add Jawi, Malay in Arabic script."
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a row of storefronts
      - people walk past shops and restaurants downtown
    when: [street, sign, signboard, storefront, shopfront, downtown, shops, papan tanda, deretan kedai]
    unless: [inside, interior, highway, kampung]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - shop signs in Malay written in Latin letters
          - shop signs with both Latin letters and Chinese characters
          - shop signs with Latin letters and Jawi or Tamil script
        instead: [shop signs in Thai script, shop signs in Korean hangul]
        weight: 2
    sources:
      - https://dokumen.tips/documents/abstract-socjolingwistyka.html
      - https://www.straitstimes.com/asia/se-asia/road-signs-in-5-languages-to-reflect-malaccas-diversified-culture
  - id: traditional-house
    topic: homes
    about: "Kampung houses are timber on stilts, with steep roofs and verandas. Borneo has longhouses and water villages, and old towns have shophouses."
    names: [kampung house, rumah kampung, longhouse, rumah panjang]
    cues:
      - a traditional house
      - an old wooden house in the countryside
      - a grandmother sits outside her traditional village house
    when: [traditional house, wooden house, village house, stilt, veranda, kampung, shophouse, water village, rumah kayu, serambi]
    unless: [harvest, Gawai, June, kitchen, bedroom, living room, dapur, bilik, 厨房]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        expect:
          - a wooden house on stilts with a steep roof
          - a very long house with a shared gallery and many doors
          - wooden houses on stilts over water
          - a row of shophouses with shutters and a covered walkway
        instead: [a suburban house with vinyl siding, a round mud hut]
        weight: 2
    sources:
      - https://www.hisour.com/architecture-of-malaysia-31481/
  - id: petronas-towers
    topic: landmarks
    about: The Petronas Towers in Kuala Lumpur are twin steel and glass spires joined by a skybridge.
    names: [Petronas Towers, Petronas Twin Towers, Twin Towers, Menara Petronas, KLCC towers, Menara Berkembar, 双峰塔, 国油双峰塔, ペトロナスツインタワー, 페트로나스 트윈 타워, Башни Петронас, Torres Petronas]
    cues:
      - twin skyscrapers joined by a skybridge
      - Kuala Lumpur's silver towers at night
    when: [twin, skybridge, towers, skyscraper, KLCC, menara]
    scene: {where: The Petronas Towers at night}
    context:
      - aspect: setting
        names: [Petronas Towers, Petronas Twin Towers, 双峰塔, ペトロナスツインタワー, Башни Петронас, Torres Petronas]
        expect:
          - two identical tapering silver towers joined by a skybridge
        instead: [three towers under a ship-shaped roof deck, two flat-topped box skyscrapers]
        weight: 2
    sources:
      - http://fivestarvisaruns.com/tripvisa/malaysian-architecture.php
  - id: wesak
    topic: religion
    about: "On Wesak Buddhists light lamps, bathe a small Buddha and join float processions."
    names: [Wesak, Vesak, 卫塞节, Hari Wesak]
    cues:
      - Buddhists carry candles behind lit floats
      - devotees pour water over a small Buddha statue
      - Buddhists mark the Buddha's birthday at a temple
    communities: [Buddhist]
    when: [Buddha, Buddhist, float, lotus candle, monk, Maha Vihara, 浴佛, 花车]
    scene: {who: Devotees, does: mark Wesak, where: in Kuala Lumpur}
    context:
      - aspect: object
        expect:
          - illuminated floats in a night procession
          - rows of lotus candles or oil lamps
          - a small standing Buddha statue in a basin of flowers
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect:
          - people walking with candles behind lit floats
          - a person ladling water over a small Buddha statue
          - people kneeling with joined palms before monks
        instead: [people releasing sky lanterns]
        when: [procession, praying, bathe, pour, ladle, walk, candle, monk, 浴佛]
    sources:
      - https://acdzone.com/category/festivals/festivals-of-malaysia
      - http://teh044103.blogspot.com/2011/11/festivals-celebrated-in-malaysia.html
  - id: hungry-ghost
    topic: religion
    about: In the seventh lunar month Chinese communities burn paper offerings and stage shows for the spirits.
    names: [Hungry Ghost, Phor Thor, 中元节]
    cues:
      - neighbours burn paper money by the roadside at night
      - a street opera leaves its front seats empty
      - a family leaves food for spirits in the seventh month
    communities: [Chinese]
    when: [ghost, spirit, seventh month, seventh lunar, paper money, joss paper, roadside, empty seats, front row, getai, 盂兰, 鬼节, 普渡]
    scene: {who: Neighbours, does: mark the Hungry Ghost Festival, where: in Penang}
    context:
      - aspect: object
        expect:
          - food offerings with incense and candles
          - a giant paper deity or a street stage
        instead: [carved pumpkins and monster costumes]
    behavior:
      - use: [burning-paper-offerings]
        when: [burn, fire, paper money, joss paper, flame, 烧纸, membakar]
    sources:
      - https://lizdoug.blogspot.com/2011/08/what-holiday-is-it.html
  - id: akad-nikah
    topic: weddings
    about: "A Muslim marriage is solemnised when the groom, usually seated on the floor, accepts before witnesses."
    names: [akad nikah, nikah, ijab kabul, majlis akad]
    cues:
      - a groom clasps the imam's hand to take his vow
      - a Muslim marriage is solemnised before witnesses
    communities: [Malay, Muslim]
    when: [vow, solemnise, solemnize, solemnisation, witness, imam, contract, kadi, akad, lafaz, wali, jurunikah]
    scene: {who: A couple, does: holds their akad nikah, where: in a mosque}
    identity:
      - aspect: dress
        expect:
          - a groom in a loose suit and cap or folded headdress
          - a bride in a long-sleeved gown and headscarf
        instead: [a bride in a strapless gown]
    behavior:
      - aspect: action
        expect:
          - a groom seated on the floor clasping an official's hand
          - people seated on a carpet praying with open raised palms
        instead: [a bride and groom kissing at an altar]
        when: [vow, hand, recite, solemnise, solemnize, accept, witness, pray, hold, ceremony, lafaz, kadi, ijab, melafazkan, melafaz, dilafazkan, berjabat, jurunikah, wali, saksi]
    sources:
      - https://wa-iki.blogspot.com/2011/05/malay-wedding.html?m=0
  - id: ponggal
    topic: festivals
    about: In January Tamil families boil milk and rice in a clay pot until it overflows.
    names: [Ponggal, Pongal, பொங்கல்]
    cues:
      - milk boils over in a decorated clay pot
      - a Tamil family cooks sweet rice under sugarcane
      - a family boils milk and rice for the January harvest festival
    communities: [Tamil, Hindu]
    when: [boil over, overflow, clay pot, sugarcane, sweet rice, January, harvest, milk, periuk, பானை, கரும்பு]
    scene: {who: A family, does: celebrates Ponggal, where: outside their home}
    identity:
      - aspect: dress
        expect:
          - women in silk saris with flowers in their hair
          - men in white ankle-length waist cloths (veshti)
        instead: [people in cheongsams]
        when: [crowd, woman]
    context:
      - aspect: object
        expect:
          - a decorated pot of milk and rice over a fire
          - sugarcane stalks beside a colourful floor pattern
        instead: [a roast turkey]
    sources:
      - http://abcmalaysia.com/tour_malaysia/festivals.htm
  - id: banana-leaf-rice
    topic: food
    about: "Rice, vegetables and curry are served on a banana leaf, in the South Indian way."
    names: [banana leaf rice, nasi daun pisang]
    cues:
      - eating rice and curry off a banana leaf
      - a waiter ladles curry onto a leaf
    when: [banana leaf, leaf, papadum, Brickfields, South Indian, daun pisang, வாழை இலை]
    scene: {who: Friends, does: eat banana leaf rice, where: in Kuala Lumpur}
    context:
      - aspect: food
        names: [banana leaf rice, nasi daun pisang]
        expect: [rice and curries on a large green banana leaf]
        instead: [a bowl of noodles]
    behavior:
      - use: [eating-by-hand]
        when: [eating, hand, finger, mix, makan]
    sources:
      - https://asianandfusion.blogspot.com/2012/01/top-10-favorable-food-in-malaysia.html
  - id: raya-forgiveness
    topic: family
    about: On Raya morning the young kneel to ask elders' pardon.
    names: [memohon maaf, maaf zahir dan batin, bermaafan]
    cues:
      - a son asks his parents' forgiveness after Ramadan
      - children kneel to elders on Eid
      - a daughter apologises to her mother on Eid morning
      - a family asks each other's pardon after festive prayers
    communities: [Malay, Muslim]
    when: [forgiveness, forgive, pardon, apologise, apologize, kneel, maaf, ampun, melutut]
    scene: {who: A son, does: asks forgiveness, where: on Raya morning}
    identity:
      - aspect: dress
        expect:
          - men in satin suits with brocade waist cloths and black caps
          - women in long bright tunics with headscarves
        instead: [men in white robes with corded headcloths]
    behavior:
      - aspect: action
        expect: [a kneeling person bowing over a seated elder's hands]
        instead: [people exchanging a high five]
      - aspect: action
        expect: [a person kneeling before a seated elder]
        then: [a person bowing their head to an elder's hands]
    sources:
      - https://masak-masak.blogspot.com/2005/11/selamat-hari-raya-adilfitri.html
  - id: kolam
    topic: festivals
    about: "Tamil households draw patterns in rice flour at the door, and for Deepavali homes and malls lay large ones in coloured rice."
    names: [kolam, rangoli, கோலம்]
    cues:
      - a woman draws a rice flour pattern on the doorstep
      - friends lay coloured rice in a floor design
    communities: [Tamil, Hindu, Indian]
    when: [rice flour, coloured rice, colored rice, pattern, floor design, doorstep, powder, beras berwarna, அரிசி மாவு]
    unless: [kolam renang, kolam ikan, kolam air, tepi kolam, dalam kolam]
    scene: {who: Sisters, does: make a kolam, where: at the door}
    context:
      - aspect: object
        expect:
          - a floor pattern of coloured rice or powder
          - a looping white line pattern on the ground
        instead: [a Christmas wreath]
        names: [kolam, கோலம்]
    behavior:
      - aspect: action
        expect: [people crouching to lay coloured rice or powder in a pattern]
        instead: [a person drawing with chalk sticks]
        when: [make, draw, lay, arrange, create, sprinkle, pour, fill, trace, design, melukis, membuat]
    sources:
      - https://visitormalaysia.com/festivals/
  - id: berinai
    topic: weddings
    about: A Malay bride's fingers are stained with henna before the wedding.
    names: [berinai, malam berinai, inai]
    cues:
      - a bride has henna applied before her wedding
      - friends stain a bride's fingertips red
    communities: [Malay]
    when: [henna, stain, fingertip, mehndi, dye, jari, pacar]
    scene: {who: A bride, does: has her berinai, where: at home}
    identity:
      - aspect: dress
        expect: [a bride in a long embroidered tunic with a headscarf or veil]
        instead: [a bride in a red lehenga, a bride in a strapless gown]
        when: [sit, dais, night, ceremony, pose, malam berinai, pelamin]
    context:
      - aspect: object
        expect: [fingertips capped in red-brown henna with patterns on the hands]
        instead: [hands with painted nails only, arms with ink tattoos]
    sources:
      - https://twolis.blogspot.com/2016/02/how-do-malay-people-celebrate-their.html
  - id: cukur-jambul
    topic: family
    about: "In a Malay baby's first weeks elders each snip a lock of hair while prayers are sung, dropping it into a young coconut or bowl."
    names: [cukur jambul, berendoi, aqiqah, akikah, potong jambul]
    cues:
      - relatives snip a lock from a newborn
      - a baby has a ceremonial first haircut
      - elders sing prayers around a baby's decorated cradle
    communities: [Malay, Muslim]
    when: [newborn, baby, infant, first haircut, lock of hair, snip, shave, cradle, bayi, buaian, rambut]
    scene: {who: A family, does: holds a cukur jambul, where: at home}
    context:
      - aspect: object
        expect:
          - a tray with scissors, petals and a carved young coconut
          - a baby's cradle draped in cloth and flowers
          - an elder snipping a lock of a baby's hair
        instead: [a baptismal font]
    behavior:
      - aspect: action
        expect:
          - an elder snipping a lock of a baby's hair
          - a baby on a cushion carried along a line of men in caps
        instead: [a priest pouring water over a baby at a font]
        when: [cut, snip, carry, shave, hair, haircut, lock, cukur jambul, menggunting]
    sources:
      - http://sweetestmomentsblog.blogspot.com/2011/04/malay-babys-newborn-celebration.html?showComment=1439959930218
  - id: silat
    topic: games
    about: Silat is practised as sport and shown at weddings.
    names: [silat]
    cues:
      - men show a martial art before the newlyweds
      - two fighters circle each other in low stances
      - pesilat menunjukkan seni bela diri
    communities: [Malay]
    when: [martial, fighter, spar, self-defence, stance, warrior, pendekar, bela diri, pesilat]
    scene: {who: Two men, does: perform silat, where: in a yard}
    identity:
      - aspect: dress
        expect: [martial artists in black with waist cloths and headcloths]
        instead: [martial artists in white uniforms with belts, boxers in shorts]
    behavior:
      - aspect: action
        names: [silat, silat Melayu]
        expect:
          - people circling in low stances with flowing open hands (silat)
          - people in black suits and waist cloths saluting or standing in rows
        instead: [fighters in boxing gloves]
    sources:
      - http://ubigamma1.blogspot.com/2011/03/research-dance.html
  - id: congkak
    topic: games
    about: Players sow seeds along a boat-shaped board.
    names: [congkak]
    cues:
      - dropping marbles along a board of hollows
      - two girls play a mancala game on a veranda
      - kanak-kanak bermain guli di papan berlubang
    when: [marble, seed, hollow, mancala, board game, wooden board, cowrie, guli, papan]
    scene: {who: Girls, does: play congkak, where: on a veranda}
    context:
      - aspect: object
        names: [congkak]
        expect: [a boat-shaped wooden board with two rows of hollows (congkak)]
        instead: [a chessboard]
    behavior:
      - aspect: action
        expect: [two people seated on the floor dropping marbles into hollows]
        instead: [people moving chess pieces]
        when: [play, drop, sow, game, teach, bermain, main]
    sources:
      - https://www.wikiimpact.com/7-traditional-games-in-malaysia-that-you-should-know-about/
  - id: lemang
    topic: food
    about: Sticky rice is roasted in bamboo before Raya.
    names: [lemang]
    cues:
      - cooking rice in bamboo over a fire
      - roadside sellers roast sticky rice in bamboo tubes
    communities: [Malay]
    when: [bamboo, sticky rice, glutinous, tube, open fire, buluh, pulut]
    scene: {who: Men, does: cook lemang, where: in a village}
    context:
      - aspect: food
        names: [lemang]
        expect:
          - sticky rice cooked in leaf-lined bamboo tubes (lemang)
          - a row of bamboo tubes leaning beside a fire (lemang)
          - round slices of sticky rice wrapped in leaf
        instead: [meat on a barbecue grill, sushi rolls]
    sources:
      - http://plussize-misclaire.blogspot.com/2020/04/what-are-malaysias-best-ramadan-food.html
  - id: cheng-beng
    topic: funerals
    about: "Around early April Chinese families clean their ancestors' graves or visit their urns, and offer food, incense and paper goods."
    names: [Cheng Beng, Qingming, 清明, Ching Ming, Qing Ming]
    cues:
      - a family sweeps ancestors' graves in April
      - relatives burn paper gifts at a hillside tomb
    communities: [Chinese]
    when: [sweep, tomb-sweeping, ancestor, April, paper gifts, joss, hillside tomb, columbarium, 扫墓, 祭祖, 拜山]
    scene: {who: A family, does: marks Cheng Beng, where: in Penang}
    context:
      - aspect: object
        expect:
          - "a curved hillside tomb with incense, food and paper offerings"
          - a wall of urn niches with incense and offerings
        instead: [a lawn cemetery with rows of crosses]
    behavior:
      - aspect: action
        expect:
          - people bowing with incense sticks at a tomb
          - people burning paper money at a tomb
          - people clearing weeds from a curved tomb
        instead: [a person making the sign of the cross]
        when: [praying, burn, clean, sweep, offer, weed, tidy, respects, 扫墓, 祭祖]
    sources:
      - https://mytomyam.blogspot.com/2009/04/cheng-beng-or-qing-ming-festival-to.html
  - id: ketupat
    topic: food
    about: "Before Hari Raya families weave palm leaves into pouches, fill them with rice and boil them."
    names: [ketupat, anyam ketupat]
    cues:
      - a family weaves palm leaf pouches for rice cakes
      - a grandmother teaches children to weave rice casings
    communities: [Malay]
    when: [weave, plait, palm leaf, coconut leaf, pouch, casing, rice cake, anyam, menganyam, daun kelapa]
    scene: {who: A grandmother, does: weaves ketupat, where: on a veranda}
    context:
      - aspect: food
        names: [ketupat]
        expect:
          - diamond-shaped packets of woven palm leaf (ketupat)
          - triangular leaf packets of sticky rice
        instead: [a wicker basket being woven from twigs]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person weaving long palm leaf strips into a small pouch]
        instead: [a person knitting with needles]
        when: [weave, plait, make, fold, teach, learn, anyam, menganyam]
    sources:
      - https://masak-masak.blogspot.com/2005/11/selamat-hari-raya-adilfitri.html
  - id: balik-kampung
    topic: family
    about: "Before the big festivals city people travel back to their home towns, filling highways and bus stations."
    names: [balik kampung]
    cues:
      - a family drives to their hometown for the holiday
      - city workers travel home before the festival
      - grandparents welcome a car of relatives to the village
      - a family loads the car for the trip home
    when: [hometown, home town, travel home, trip home, drive home, exodus, highway, journey, pulang, lebuh raya, 回乡]
    context:
      - aspect: setting
        expect:
          - heavy traffic on a highway between tropical hills
          - relatives greeting outside a village house among palms
        instead: [a snowy road]
        cultural: false
    sources:
      - https://www.travelagent.my/festivals/hari_raya_puasa.htm
  - id: pelita
    topic: festivals
    about: "In the last nights of Ramadan village homes line their yards with small oil lamps, and children play with sparklers."
    names: [pelita, pelita raya, malam tujuh likur]
    cues:
      - children light oil lamps in the last nights of Ramadan
      - a village lights bamboo lamps on the eve of Eid
      - boys line the yard with oil lamps before Eid
    communities: [Malay, Muslim]
    when: [oil lamp, bamboo lamp, lamp, kerosene, last nights, eve, sparkler, lampu, panjut]
    scene: {who: Children, does: light pelita, where: in a village yard}
    context:
      - aspect: object
        expect:
          - small oil lamps burning on bamboo poles or stakes
          - rows of small flames outside a house at night
        instead: [pierced brass lanterns with coloured glass, sky lanterns rising into the night]
        weight: 2
    sources:
      - https://jijiamalin.blogspot.com/2010/09
  - id: buka-puasa
    topic: religion
    about: "Muslims break the Ramadan fast at sunset with dates, sweet drinks and kuih before a rice meal, and mosques hand out bubur lambuk porridge."
    names: [buka puasa, berbuka, iftar, bubur lambuk]
    cues:
      - a family breaks the fast at sunset
      - friends wait at the table for the sunset call to prayer
      - worshippers share a meal at dusk in Ramadan
      - volunteers hand out porridge in the fasting month
    when: [break the fast, breaking the fast, break their fast, sunset, dusk, dates, porridge, maghrib, fasting, kurma, puasa, azan]
    unless: [bazaar, bazar]
    communities: [Muslim]
    scene: {who: A family, does: breaks the fast, where: at home during Ramadan}
    context:
      - aspect: food
        expect:
          - dates and sweet drinks beside rice and shared dishes
          - plates of small colourful cakes and glasses of syrup
          - rice porridge ladled from a huge pot
        instead: [glasses of wine and beer]
        weight: 2
    sources:
      - https://www.tripsavvy.com/ramadan-foods-in-malaysia-and-singapore-1629528
      - https://www.benarnews.org/english/slideshows/malaysia-eid-06122018112847.html
  - id: raya-haji
    topic: festivals
    about: "At Hari Raya Haji Muslims pray in the morning, then cattle and goats are sacrificed and the meat is shared out."
    names: [Hari Raya Haji, Raya Haji, Aidiladha, Eid al-Adha, ibadah korban, lembu korban, daging korban, qurban]
    cues:
      - villagers share out meat after the feast of sacrifice
      - men lead a cow to the mosque for the sacrifice
      - a family marks the festival of sacrifice
    communities: [Muslim]
    when: [sacrifice, sacrificial, cow, cattle, goat, meat, slaughter, lembu, daging, sembelih]
    scene: {who: Villagers, does: mark Hari Raya Haji, where: beside a mosque}
    context:
      - aspect: object
        expect:
          - cattle or goats tethered beside a mosque
          - heaps of meat being divided into bags on a tarpaulin
          - rows of worshippers in festive clothes at a mosque
        instead: [camels in a desert]
        weight: 2
    sources:
      - https://visitormalaysia.com/festivals/
  - id: ziarah-kubur
    topic: funerals
    about: "Muslim families visit graves around Hari Raya, clear them, recite prayers and sprinkle water and petals."
    names: [ziarah kubur]
    cues:
      - a family visits graves on Eid morning
      - a son recites the Quran at his mother's grave
      - relatives pour scented water over a grave
    when: [grave, cemetery, graveyard, tomb, graveside, kubur, pusara, menziarahi]
    unless: [Qingming, Cheng Beng, Christian]
    communities: [Malay, Muslim]
    scene: {who: A family, does: visits relatives' graves, where: on Eid morning}
    context:
      - aspect: setting
        expect: [low graves with two small upright markers each]
        instead: [gravestones with crosses, incense and burning paper at a tomb]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people sprinkling water and petals on a low grave
          - people crouching at a grave with open raised palms
          - people reading small prayer books beside a grave
        instead: [people burning paper money, a person making the sign of the cross]
        when: [praying, sprinkle, recite, read, pour, petal, Quran, Yasin, visit, berdoa, menyiram]
    sources:
      - https://masak-masak.blogspot.com/2005/11/selamat-hari-raya-adilfitri.html
  - id: yee-sang
    topic: dining
    about: At Chinese New Year diners stand and toss a salad of shredded vegetables and raw fish as high as they can for luck.
    names: [yee sang, lou sang, lo hei, yusheng, prosperity toss, 捞生, 鱼生, 捞鱼生]
    cues:
      - a family tosses a salad high for prosperity
      - colleagues stand and toss shredded salad with chopsticks
      - diners mix a raw fish salad for luck
      - a family tosses a lucky salad at reunion dinner
    communities: [Chinese]
    when: [toss, salad, raw fish, prosperity, shredded, chopsticks high, menggaul, 捞起]
    scene: {who: Colleagues, does: share yee sang, where: at a restaurant}
    context:
      - aspect: food
        names: [yee sang, lou sang]
        expect: [a large platter with mounds of colourful shredded vegetables (yee sang)]
        instead: [a bowl of lettuce with salad servers]
        weight: 2
    behavior:
      - aspect: action
        expect: [standing people tossing a shredded salad high with chopsticks]
        instead: [a person tossing lettuce with salad servers]
        when: [toss, mix, share, stand, lift, chopsticks, lou sang, lo hei, 捞生, 捞起, menggaul]
    sources:
      - https://www.crownrelo.com/singapore/en-sg/article/chinese-new-year-toss-away-better-2020
  - id: lion-dance
    topic: dance
    about: "Lion dance troupes visit homes and shops at the new year, and Malaysian teams are known for leaping along high poles."
    names: [lion dance, tarian singa, 舞狮, 高桩舞狮, 醒狮]
    cues:
      - two performers in one costume leap between high poles
      - a troupe with drums blesses a new shop
    communities: [Chinese]
    when: [lion, high poles, poles, cymbal, lettuce, stilts, singa, 采青, 高桩]
    scene: {who: A troupe, does: performs a lion dance, where: outside a shop}
    identity:
      - use: [lion-dance-costume]
    behavior:
      - use: [lion-dancing]
    sources:
      - https://knowdance.wordpress.com/malaysia-traditional-dance/
  - id: chap-goh-mei
    topic: festivals
    about: "On the fifteenth night of the lunar year, most famously in Penang, single people write their numbers on mandarins and throw them into the water."
    names: [Chap Goh Mei, Chap Goh Meh, 元宵节]
    cues:
      - single women throw oranges into the sea
      - young people write phone numbers on mandarins
      - singles look for love on the new year's fifteenth night
      - girls toss mandarins into a lake to find a partner
    communities: [Chinese, Hokkien]
    when: [fifteenth, 15th, throw oranges, orange, mandarin, phone number, single, tangerine, limau, 抛柑]
    scene: {who: Young people, does: celebrate Chap Goh Mei, where: on the Penang seafront}
    context:
      - aspect: object
        expect:
          - people holding mandarin oranges beside water
          - mandarin oranges with writing on them
          - oranges floating on water
          - red lanterns over a night procession or temple
        weight: 2
    behavior:
      - aspect: action
        expect: [people throwing oranges into water]
        instead: [people releasing sky lanterns]
        when: [throw, toss, fling, hurl, cast, melempar, membaling, 抛柑]
    sources:
      - https://thestar.com.my/news/nation/2024/02/24/chap-goh-mei-sees-single-ladies-gather-to-toss-mandarin-oranges-at-the-esplanade-in-penang
  - id: mid-autumn
    topic: festivals
    about: "At the Mooncake Festival Chinese families share mooncakes and tea, and children walk about with lanterns."
    names: [Mid-Autumn, Mooncake Festival, mooncake, Pesta Tanglung, 中秋节]
    cues:
      - children carry lanterns under the full moon
      - a family shares pastries and admires the full moon
      - neighbours join a lantern walk in September
      - a family celebrates the lantern festival in autumn
    communities: [Chinese]
    when: [lantern, full moon, pomelo, autumn, eighth month, tanglung, kuih bulan, 月饼, 灯笼]
    unless: [baby, newborn, full month, bayi, 宝宝, 婴儿, 弥月, 满月酒, 办满月]
    scene: {who: A family, does: celebrates the Mooncake Festival, where: on their porch}
    context:
      - aspect: object
        expect:
          - round pastries with stamped patterns (mooncakes)
          - children carrying coloured paper or cellophane lanterns
        instead: [carved pumpkins]
        weight: 2
    sources:
      - https://luv-malaysia.blogspot.com/2011/02/unique-festival-in-malaysia-volume-22.html
  - id: bertunang
    topic: weddings
    about: "At a Malay engagement the man's family brings decorated trays of gifts, and one of its women puts the ring on the bride-to-be."
    names: [bertunang, majlis pertunangan, hantaran, merisik, meminang]
    cues:
      - a man's family brings gift trays to propose
      - a future mother-in-law puts on the engagement ring
      - two families exchange decorated trays before a wedding
    when: [engagement, engaged, propose, proposal, betrothal, tray, ring, fiancée, tunang, dulang, cincin]
    unless: [Chinese, Hindu, Indian, Tamil]
    communities: [Malay]
    scene: {who: Two families, does: hold a bertunang, where: in a living room}
    identity:
      - aspect: dress
        expect: [a young woman in a long pastel tunic with a headscarf or veil]
        instead: [a woman in a strapless cocktail dress]
        when: [fiancée, bride, young woman, daughter, ring, engaged, bertunang, cincin]
    context:
      - aspect: object
        expect: [gifts arranged with flowers on raised decorated trays]
        instead: [a man on one knee with a ring box]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an older woman placing a ring on a young woman's finger
          - people carrying in decorated gift trays in a line
          - two families seated on a carpet around gift trays
        instead: [a man on one knee with a ring box]
        when: [ring, tray, gift, bring, carry, exchange, dulang, cincin, hantaran]
    sources:
      - http://cuttilan.co.uk/2013/09
  - id: tea-ceremony
    topic: weddings
    about: At a Chinese wedding the couple serve tea to their elders in order of seniority and receive red packets or jewellery.
    names: [tea ceremony, wedding tea ceremony, 敬茶]
    cues:
      - newlyweds serve tea to their parents
      - a bride kneels to offer tea to her in-laws
      - elders give newlyweds red packets after sipping tea
      - a couple honours grandparents with tea on their wedding day
    when: [wedding, bride, groom, newlywed, couple, in-law, kneel, 奉茶, 新娘, 新人, 婚礼, pengantin]
    unless: [Japanese, matcha, teahouse, gongfu, tea master, bak kut teh, dim sum, kopitiam, teh tarik, mamak, plantation, 肉骨茶, 点心, 早茶, 茶室, 茶园, 功夫茶, 泡茶]
    communities: [Chinese]
    scene: {who: Newlyweds, does: serve tea to their elders, where: in the family living room}
    identity:
      - aspect: dress
        expect:
          - a bride in a red two-piece dress with gold embroidery
          - a bride in a white gown amid red decorations
        instead: [a bride in a kimono, a bride in a sari]
    behavior:
      - use: [serving-wedding-tea]
    sources:
      - http://shaikskl.blogspot.com/2009/12/alvin-kitty-tea-ceremony.html
  - id: yam-seng
    topic: weddings
    about: At a Chinese wedding banquet everyone stands for a toast and draws out the cry of yam seng for as long as breath lasts.
    names: [yam seng, yum seng, 饮胜]
    cues:
      - wedding guests shout one long toast
      - newlyweds toast each table at a banquet
    when: [toast, shout, cheers, raise glasses, glass, banquet, roar, 敬酒, 干杯]
    unless: [Malay, Muslim, kenduri]
    communities: [Chinese]
    scene: {who: Wedding guests, does: join in the yam seng, where: at a banquet}
    behavior:
      - aspect: action
        expect:
          - people standing with glasses raised high at round tables
          - a bride and groom raising glasses with relatives on a stage
        instead: [seated guests listening to a speech]
        weight: 2
    sources:
      - http://cilisos.my/8-questions-you-might-ask-in-a-malaysian-chinese-wedding
  - id: hindu-wedding
    topic: weddings
    about: At a Tamil Hindu wedding the couple exchange garlands and the groom ties the thali before a sacred fire.
    names: [Hindu wedding, Tamil wedding, Indian wedding, திருமணம்]
    cues:
      - a groom ties a sacred thread around the bride's neck
      - a garlanded couple circles a sacred fire
    when: [Hindu, Tamil, Indian, thali, sacred thread, sacred fire, garland, தாலி, மணமகள்]
    unless: [church, Christian, Sikh, Muslim]
    communities: [Hindu, Tamil, Indian]
    scene: {who: A couple, does: holds a Tamil wedding, where: in a temple hall}
    identity:
      - aspect: dress
        expect:
          - a bride in a silk sari with flower garlands
          - a groom in a white wrapped waist cloth and garland
        instead: [a bride in a white gown and veil]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a groom tying a yellow cord around a seated bride's neck
          - a bride and groom placing flower garlands on each other
          - a garlanded couple walking around a small fire
        instead: [a bride and groom kissing at an altar]
        when: [vows, garland, fire, tie, thali, thread, circle, தாலி]
    sources:
      - https://dresse.2twelve.my/unveiling-the-enchantment-of-malaysian-indian-weddings/
  - id: kenduri
    topic: dining
    about: "For a village feast neighbours cook together in huge pots, and guests come and go, eating under canopies."
    names: [kenduri, kenduri kahwin, rewang]
    cues:
      - neighbours cook together for a village wedding
      - guests eat under canopies at a village feast
      - villagers stir huge pots for a feast
    communities: [Malay]
    when: [village feast, huge pot, giant pot, cauldron, canopy, cook together, communal, gotong-royong, kawah, khemah, jamuan]
    unless: [dodol]
    scene: {who: Neighbours, does: prepare a kenduri, where: in a village}
    context:
      - aspect: setting
        expect:
          - huge cooking pots on burners in a village yard
          - tables of rice and curry under rows of canopies
          - people seated on mats around trays of rice and curry
        instead: [waiters serving wine at a formal dinner]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people stirring huge pots with long paddles
          - guests eating rice and curry with their right hands
          - neighbours peeling and chopping together under a shelter
        instead: [waiters serving wine at a formal dinner]
        when: [cook, stir, eating, prepare, chop, peel, help, memasak, mengacau, makan, rewang]
    sources:
      - https://old.penangmonthly.com/article/21363/rewang-a-wonderful-malay-tradition-losing-out-to-urban-living
  - id: kebaya
    topic: dress
    about: "The kebaya is a fitted open-fronted blouse worn over a batik or songket skirt. The Nyonya kind is sheer, embroidered and pinned with brooches."
    names: [kebaya, baju kebaya, Nyonya kebaya, 娘惹装, 可巴雅, クバヤ, 卡峇雅, 可峇雅, 哥巴雅]
    cues:
      - a Peranakan woman wears an embroidered blouse and sarong
    when: [Peranakan, Nyonya, embroidered blouse, lace blouse, brooch, sarong, kerongsang, 娘惹]
    scene: {who: A woman, does: wears a kebaya, where: in Melaka}
    identity:
      - aspect: dress
        names: [kebaya, baju kebaya]
        expect:
          - a fitted embroidered blouse over a long patterned skirt (kebaya)
          - a long fitted tunic pinned with brooches over a sarong
        instead: [a sari draped over one shoulder, a kimono with a wide obi sash]
        weight: 2
    sources:
      - http://www.peranakanlife.com/news/17/57/Sarongs-Of-The-Nyonyas
  - id: joget-and-zapin
    topic: dance
    about: "Joget is a quick, teasing couple dance from Melaka, and zapin a dance of neat footwork to the gambus, best known in Johor. Partners do not touch."
    names: [joget, zapin, tarian inang, mak inang, ronggeng, 弄迎舞]
    cues:
      - couples dance a quick Malay folk dance without touching
      - dancers step to a lute and small hand drums
      - a troupe performs a folk dance from Johor
      - pairs tease each other in a lively village dance
      - dancers perform neat footwork to the gambus
    communities: [Malay]
    when: [Malay dance, Malay folk dance, Johor, gambus, footwork, without touching, couples, pairs, ronggeng, tarian Melayu, 弄迎]
    scene: {who: Couples, does: dance the zapin, where: in Johor}
    identity:
      - aspect: dress
        expect:
          - men in satin suits with waist cloths and black caps
          - women in long satin tunics over brocade skirts
        instead: [dancers in tall pointed golden crowns]
        when: [performance]
    behavior:
      - aspect: action
        names: [zapin, joget]
        expect:
          - pairs stepping and dipping side by side without touching
          - rows of dancers stepping lightly with curved hands
          - pairs in kebayas and sarongs stepping with curved hands
        instead: [couples in a ballroom hold, dancers in tall pointed golden crowns]
        weight: 2
    sources:
      - http://ubigamma1.blogspot.com/2011/03/research-dance.html
  - id: magunatip
    topic: dance
    about: "In the Murut bamboo dance of Sabah, dancers step between long poles that are clapped together ever faster."
    names: [magunatip, bamboo dance]
    cues:
      - dancers hop between clapping bamboo poles
    communities: [Murut]
    when: [bamboo, pole, Murut, clap, hop, buluh]
    scene: {who: Dancers, does: perform the magunatip, where: in Sabah}
    identity:
      - aspect: dress
        expect:
          - men in bark vests with tall feather headdresses
          - women in black dresses covered in beadwork
        instead: [hula dancers in grass skirts, dancers in sheer embroidered shirts]
        when: [performance]
    behavior:
      - aspect: action
        names: [magunatip]
        expect:
          - dancers stepping between bamboo poles held near the floor
        instead: [a person bending under a limbo bar]
        weight: 2
    sources:
      - https://www.sabahtravel.com/articles/post/magunatip-the-bamboo-dance-of-the-murut-people
  - id: wayang-kulit
    topic: music
    about: "In Kelantan's shadow play one puppeteer works carved hide figures behind a lit screen, with drums and gongs."
    names: [wayang kulit, shadow puppet, tok dalang, 皮影戏]
    cues:
      - a puppeteer casts shadows on a lit cloth screen
    when: [puppet, puppeteer, shadow, screen, shadow play, dalang, kelir, patung]
    scene: {who: A puppeteer, does: performs wayang kulit, where: in Kelantan}
    context:
      - aspect: object
        names: [wayang kulit]
        expect:
          - shadows of ornate flat puppets on a lit screen
          - flat perforated leather puppets on sticks
        instead: [marionettes on strings, fuzzy hand puppets]
        weight: 2
    sources:
      - https://chuanit.blogspot.com/2013
  - id: gasing
    topic: games
    about: "On the east coast adults hurl heavy plate-sized tops from a rope, competing to spin longest or to strike a rival's top."
    names: [gasing, top spinning]
    cues:
      - a man hurls a giant spinning top from a rope
    when: [spinning top, giant top, wooden top, pangkah, 陀螺, spin a top, spin tops]
    scene: {who: Villagers, does: compete at gasing, where: in Kelantan}
    context:
      - aspect: object
        names: [gasing]
        expect:
          - a large wooden spinning top (gasing)
          - a wide heavy plate-shaped wooden top (gasing)
        instead: [plastic toy tops in a plastic arena]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person hurling a heavy top from a thick rope
          - a person winding thick rope around a large top
        instead: [a child flicking a small toy top]
        when: [spin, throw, hurl, launch, compete, wind, play, memusing, bermain]
    sources:
      - https://joomlamalaysia.org/tradisional-game-in-malaysia/
  - id: batu-caves
    topic: landmarks
    about: At Batu Caves a giant golden Murugan stands beside 272 painted steps that climb to Hindu shrines in a limestone cave.
    names: [Batu Caves, Batu Cave, Gua Batu, 黑风洞, バトゥ洞窟, 바투 동굴, Пещеры Бату, Cuevas de Batu, பத்துமலை]
    cues:
      - visitors climb rainbow steps beside a giant golden statue
    when: [rainbow, steps, staircase, golden statue, cave, limestone, tangga]
    unless: [Thaipusam, kavadi, milk pot]
    scene: {where: Batu Caves in the morning}
    context:
      - aspect: setting
        names: [Batu Caves, 黑风洞, バトゥ洞窟, Пещеры Бату, பத்துமலை]
        expect:
          - a giant golden statue beside a steep staircase and cliff
          - steep rainbow-coloured steps up a limestone cliff
          - a colourful shrine inside a huge limestone cave
        instead: [a giant seated Buddha]
        weight: 2
    sources:
      - https://www.historicalspot.net/2018/03/Malaysiamostspectacularandamazingtouristattractions.html
  - id: melaka-trishaw
    topic: landmarks
    about: "Trishaws covered in flowers, toys and lights wait among the red Dutch buildings of central Melaka."
    names: [Dutch Square, Stadthuys, trishaw, beca]
    cues:
      - tourists ride a flower-covered pedal cart in Melaka
    when: [pedal, pedicab, rickshaw, three-wheeled, red square, Jonker, 三轮车]
    unless: [Penang food, hawker cart]
    scene: {who: Visitors, does: ride a trishaw, where: in Melaka}
    context:
      - aspect: setting
        expect:
          - a pedal trishaw decked with flowers, toys or lights
          - a square of terracotta-red buildings with a clock tower
          - a pedal trishaw with a passenger seat and a hood
        instead: [a motorised three-wheeled tuk-tuk taxi]
        weight: 2
        names: [Dutch Square, Stadthuys, Melaka trishaw, Malacca trishaw]
    sources:
      - https://www.rage.com.my/malaccas-trishaw-conundrum/
  - id: rendang
    topic: food
    about: "Rendang is meat simmered for hours in coconut milk and spices until dark and nearly dry, a dish for feasts."
    names: [rendang, 仁当, ルンダン]
    cues:
      - a family stirs beef in coconut and spices for hours
    when: [beef, coconut, simmer, slow-cooked, dry curry, spices, kerisik, daging, santan]
    unless: [dodol]
    scene: {who: A family, does: cooks rendang, where: in a village kitchen}
    context:
      - aspect: food
        names: [rendang]
        expect:
          - chunks of meat in thick dark brown spice paste (rendang)
          - a large wok of thick brown curry being stirred
        instead: [a grilled steak with fries]
        weight: 2
    sources:
      - http://plussize-misclaire.blogspot.com/2020/04/what-are-malaysias-best-ramadan-food.html
  - id: char-kway-teow
    topic: food
    about: "Penang hawkers fry flat rice noodles over a fierce flame with prawns, cockles, egg and bean sprouts."
    names: [char kway teow, char kuey teow, char koay teow, 炒粿条, kuey teow goreng, チャークイティオ]
    cues:
      - a hawker fries flat noodles with prawns and cockles
    when: [flat noodles, fried noodles, cockle, wok, stir-fry, bean sprout, kerang, kuey teow]
    scene: {who: A hawker, does: fries char kway teow, where: in Penang}
    context:
      - aspect: food
        names: [char kway teow, char kuey teow]
        expect:
          - brown fried flat noodles with prawns and bean sprouts
          - flat noodles being tossed in a smoking wok
        instead: [a bowl of noodle soup, spaghetti with tomato sauce]
        weight: 2
    sources:
      - https://asianandfusion.blogspot.com/2012/01/top-10-favorable-food-in-malaysia.html
  - id: nasi-kandar
    topic: food
    about: "At nasi kandar and mixed rice counters diners pick from trays of dishes, and several curries are ladled over one plate of rice."
    names: [nasi kandar, nasi campur, economy rice, 扁担饭]
    cues:
      - a server floods rice with several curries
      - workers pick lunch dishes from trays at a counter
    when: [curries, mixed rice, flood, gravy, counter, trays, banjir, kuah campur, 杂饭]
    scene: {who: Workers, does: queue for nasi kandar, where: in Penang}
    context:
      - aspect: food
        expect:
          - a plate of rice covered in mixed curries and meat
          - a counter with many trays of curries and fried dishes
        instead: [a platter of sushi, burgers and fries]
        weight: 2
    sources:
      - https://asianandfusion.blogspot.com/2012/01/top-10-favorable-food-in-malaysia.html
  - id: cendol
    topic: food
    about: "Cendol is shaved ice with green jelly strands, coconut milk and palm sugar. Ais kacang piles the ice with syrups, beans and corn."
    names: [cendol, chendol, ais kacang, ice kacang, air batu campur, 煎蕊, 红豆冰, チェンドル, 첸돌]
    cues:
      - a vendor tops shaved ice with green jelly and palm sugar
    when: [shaved ice, green jelly, palm sugar, dessert, icy, gula Melaka, ais]
    scene: {who: Friends, does: cool off with cendol, where: at a roadside stall}
    context:
      - aspect: food
        names: [cendol, chendol]
        expect:
          - shaved ice with green jelly strands and brown syrup (cendol)
          - "a mound of shaved ice with bright syrups, beans and corn"
        instead: [an ice cream cone, bubble tea with black pearls]
        weight: 2
    sources:
      - https://roadtofindme97.blogspot.com/2022/05/my-takes-on-malaysians-delicacies.html
  - id: durian
    topic: food
    about: "Durian, called the king of fruits, has soft, strong-smelling flesh in a thorny husk. People eat it by hand at roadside stalls."
    names: [durian, Musang King, 榴莲, 猫山王, ドリアン, 두리안, дуриан]
    cues:
      - a seller splits open a big thorny fruit
      - friends share the king of fruits at a stall
    when: [thorny, spiky, king of fruits, smelly, pungent, husk, raja buah, berduri]
    unless: [cake, ice cream, cendol, puff, sign]
    scene: {who: Friends, does: share durians, where: at a roadside stall}
    context:
      - aspect: food
        names: [durian, Musang King, 榴莲, ドリアン, 두리안, дуриан]
        expect:
          - a large green fruit covered in sharp thorns (durian)
          - creamy yellow lobes in a split spiky husk
        instead: [a sliced pineapple]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person lifting soft lobes from a spiky husk by hand]
        instead: [a person eating with a knife and fork]
        when: [eating, try, enjoy, bite, makan, menikmati]
    sources:
      - https://roadtofindme97.blogspot.com/2022/05/my-takes-on-malaysians-delicacies.html
  - id: batik
    topic: dress
    about: "Malaysian batik, mostly from Kelantan and Terengganu, is drawn or stamped in wax and brushed with bright dyes, often in large flowers and leaves."
    names: [batik, batik canting]
    cues:
      - an artisan draws on silk with hot wax
      - a painter brushes dye inside wax outlines
    when: [wax, dye, silk, canting, fabric, outline, lilin, mencanting, kain]
    scene: {who: An artisan, does: makes batik, where: in Terengganu}
    context:
      - aspect: object
        names: [batik]
        expect:
          - cloth with wax-dyed floral or repeating patterns (batik)
          - stretched cloth with bright flowers in pale wax outlines (batik)
          - a shirt or dress in large bright brushed flowers and leaves
          - cloth with fine repeating wax-dyed patterns in brown or indigo
        instead: [tartan cloth]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person drawing on stretched cloth with a small wax pen
          - a person brushing dye inside outlines on stretched cloth
        instead: [a person painting a canvas at an easel]
        when: [paint, draw, artisan, artist, make, brush, wax, trace, melukis, mencanting]
    sources:
      - http://attractionterengganu.blogspot.com/p/hendicraft.html
  - id: hari-moyang
    topic: festivals
    about: "The Mah Meri, an Orang Asli people of Carey Island, honour their ancestors with masked dances and ornaments plaited from palm leaves."
    names: [Hari Moyang, Ari Muyang, Main Jo'oh, Mah Meri dance, Mah Meri mask]
    cues:
      - islanders in carved masks dance for their ancestors
      - women in plaited leaf crowns circle masked dancers
    communities: [Mah Meri, Orang Asli]
    when: [Mah Meri, Carey Island, Orang Asli, mask, masked, ancestor, plaited, topeng, moyang]
    scene: {who: Villagers, does: celebrate Hari Moyang, where: on Carey Island}
    identity:
      - aspect: dress
        expect:
          - dancers in large carved wooden masks
          - people in bark cloth with plaited leaf headbands and sashes
        instead: [people in feathered war bonnets]
        when: [crowd]
    context:
      - aspect: object
        expect: [a shrine hung with woven palm leaf ornaments]
        instead: [feathered war bonnets]
        weight: 2
        when: [shrine, altar, offering, spirit house, ancestor, celebrate, pray, moyang]
    behavior:
      - aspect: action
        expect: [women in leaf skirts dancing in a circle with masked dancers]
        instead: [hula dancers swaying their hips]
        when: [dancing]
    sources:
      - http://malaysiaandmore.blogspot.com/2016/03
  - id: school-uniform
    topic: everyday
    about: "State school pupils wear white tops with navy blue in primary school, and with olive green or turquoise in secondary school."
    cues:
      - pupils line up for morning assembly
      - children sit in a school classroom
      - students walk to school in the morning
      - a child starts the first day of school
      - pupils eat in the school canteen
    when: [school, pupil, student, classroom, assembly, schoolchild, schoolgirl, schoolboy, sekolah, murid, perhimpunan]
    unless: [university, college, kindergarten, international, private, sports, costume]
    scene: {who: Pupils, does: line up for morning assembly, where: at a state school}
    identity:
      - aspect: dress
        expect:
          - pupils in white shirts with navy or olive green trousers
          - girls in white tunics with long blue skirts
          - girls in navy or turquoise pinafores over white shirts
        instead: [pupils in sailor-collar uniforms, pupils in jeans and hoodies]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/School_uniforms_in_Malaysia
  - id: dodol
    topic: food
    about: Before Hari Raya, neighbours take turns for hours to stir coconut milk, palm sugar and rice flour in a great wok.
    names: [dodol, kacau dodol]
    communities: [Malay]
    cues:
      - men take turns stirring a sticky sweet in a giant wok
      - a village cooks palm sugar toffee before Eid
      - neighbours stir a dark paste over a fire all night
      - a thick brown confection is packed for the holiday
      - orang kampung mengacau di kawah menjelang raya
    when: [toffee, sticky sweet, confection, palm sugar, paddle, take turns, giant wok, caramel, mengacau, kawah]
    unless: [rendang, beef, curry]
    scene: {who: Villagers, does: make dodol, where: before Hari Raya}
    context:
      - aspect: food
        names: [dodol]
        expect:
          - glossy dark brown paste in a huge iron wok (dodol)
          - small packets of glossy dark brown toffee
        instead: [a pot of clear soup]
        weight: 2
    behavior:
      - aspect: action
        when: [stir, make, cook, paddle, turn, kacau, mengacau]
        expect: [people stirring a huge wok with long wooden paddles]
        instead: [a person whisking in a small bowl]
    sources:
      - https://www.thestar.com.my/news/nation/2025/03/27/dodol-making-stirs-up-tradition-and-sweet-memories
      - http://zairahman.blogspot.com/2011/09/raya-and-dodol.html
  - id: door-games
    topic: weddings
    about: A Chinese groom and his friends must pass the bridesmaids' tests, and pay in red packets, before they are let in to fetch the bride.
    names: [wedding gatecrash, wedding door games, chip san leong, 接新娘]
    communities: [Chinese]
    cues:
      - bridesmaids block the groom at the gate
      - groomsmen do silly challenges to reach the bride
      - a groom pays red packets to be let in
      - the groom's friends must eat something bitter and spicy
      - 新郎和兄弟团被姐妹团挡在门外
    when: [bridesmaid, groomsmen, gatecrash, door game, challenge, block, bribe, forfeit, fetch the bride, 姐妹团, 兄弟团, 伴娘, 迎亲]
    scene: {who: A groom and his friends, does: face the wedding door games, where: at the bride's house}
    behavior:
      - aspect: action
        expect:
          - a groom passing red envelopes to bridesmaids through a gate
          - groomsmen doing silly stunts before laughing bridesmaids at a door
        instead: [a bride walking down a church aisle]
        weight: 2
    sources:
      - http://globaltravellerblog.com/malaysia/chinese-wedding/2011/07/05/
      - https://www.joyew.com.my/post/gatecrashing-putting-love-to-the-test
  - id: jade-emperor
    topic: religion
    about: On the ninth night of the lunar year, Hokkien families set an altar between sugarcane stalks at the door, and burn gold paper at midnight.
    names: [Jade Emperor, Pai Ti Kong, Pai Thnee Kong, Thnee Kong Seh, Hokkien New Year, 拜天公, 天公诞]
    communities: [Chinese, Hokkien]
    cues:
      - a Hokkien family prays at midnight with sugarcane
      - an altar is set outside on the ninth day of the new year
      - offerings to the god of heaven at Chew Jetty
      - a family thanks heaven with roast pig and cakes
      - 福建人年初九用甘蔗祭拜
    when: [sugarcane, sugar cane, ninth day, ninth night, eighth night, Hokkien, Chew Jetty, god of heaven, 甘蔗, 初九]
    unless: [Ponggal, Tamil, juice]
    scene: {who: A Hokkien family, does: prays to the Jade Emperor, where: outside its home in Penang}
    context:
      - aspect: object
        expect: [a red table of offerings flanked by tall sugarcane stalks]
        instead: [a decorated Christmas tree]
        weight: 2
    behavior:
      - use: [offering-incense]
        when: [praying, joss stick, thank, 祭拜, 上香]
      - use: [burning-paper-offerings]
        when: [burn, fire, gold paper, joss paper, 烧金]
    sources:
      - https://www.thestar.com.my/metro/metro-news/2025/02/10/paying-homage-to-jade-emperor
      - https://travel2penang.org/
  - id: dikir-barat
    topic: music
    about: In Kelantan a seated chorus answers a lead singer, clapping and swaying as one to frame drums and a gong.
    names: [dikir barat, tukang karut]
    communities: [Malay]
    cues:
      - a seated chorus claps and sways behind a lead singer
      - a call and response contest in Kelantan
      - students sing cross-legged with matching hand movements
      - two groups trade sung verses
      - kumpulan duduk bersila menyanyi dan bertepuk
    when: [chorus, clap, call and response, cross-legged, sway, verse, lead singer, dikir, bertepuk, bersila]
    scene: {who: A group, does: performs dikir barat, where: in Kota Bharu}
    behavior:
      - aspect: action
        names: [dikir barat]
        expect: [cross-legged rows of singers clapping and flinging their arms (dikir barat)]
        instead: [a standing choir holding song books]
        weight: 2
    sources:
      - http://bachokmalaya.tripod.com/dikir1.html
      - http://jkkn.gov.my/ms/taxonomy/term/2?page=3
