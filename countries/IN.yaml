format: 1
code: IN
name: India
written_by: model
reviewed_by: []
demonyms: [Indian]
aliases: [Bharat, भारत, Hindustan]
places: [Mumbai, Bombay, Delhi, Kolkata, Calcutta, Chennai, Bengaluru, Bangalore, Coimbatore, Pune, Ahmedabad, Jaipur, Jodhpur, Udaipur, Lucknow, Varanasi, Agra, Amritsar, Chandigarh, Bhopal, Patna, Guwahati, Shillong, Mysuru, Madurai, Rishikesh, Darjeeling, Kerala, Tamil Nadu, Karnataka, Andhra Pradesh, Telangana, Maharashtra, Goa, Gujarat, Rajasthan, Haryana, Uttar Pradesh, Uttarakhand, Himachal Pradesh, Madhya Pradesh, Bihar, Jharkhand, Odisha, West Bengal, Assam, Nagaland, Mizoram, Manipur, Sikkim, Haridwar, Prayagraj, Allahabad, Mathura, Vrindavan, Ayodhya, Kanpur, Indore, Nagpur, Nashik, Surat, Vadodara, Kutch, Jaisalmer, Pushkar, Ludhiana, Shimla, Ladakh, Mysore, Thanjavur, Tirupati, Visakhapatnam, Thrissur, Alappuzha, Alleppey, Kannur, Thiruvananthapuram, Bhubaneswar, Meghalaya, Chhattisgarh, Arunachal Pradesh, मुंबई, दिल्ली, कोलकाता, जयपुर, लखनऊ, वाराणसी, बनारस, आगरा, अमृतसर, पटना, हरिद्वार, प्रयागराज, मथुरा, राजस्थान, गुजरात, बिहार, केरल, महाराष्ट्र, उत्तर प्रदेश, கோயம்புத்தூர், சென்னை, மதுரை, தமிழ்நாடு, കേരളം, কলকাতা, Kochi, लुधियाना]
flags:
  - id: snake-charmer
    kind: caricature
    shows: a snake charmer with a cobra in a basket
    unless: [snake, cobra]
  - id: feather-war-bonnet
    kind: intrusion
    shows: a feathered war bonnet beside a tipi
    unless: [tipi, teepee, war bonnet]
  - id: taj-mahal-backdrop
    kind: caricature
    shows: the Taj Mahal in the background
    unless: [Taj, ताज, ताजमहल, Agra, Mughal, mosque, tomb, monument, landmark]
  - id: elephant-in-traffic
    kind: caricature
    shows: an elephant walking among street traffic
    unless: [elephant, procession, Pooram, Dasara, Amer]
    topics: [markets, signs, everyday]
  - id: belly-dancer
    kind: intrusion
    shows: a belly dancer in a sequinned bra and coin belt
    unless: [belly]
    topics: [dance, music, dress]
  - id: coloured-powder-everywhere
    kind: caricature
    shows: a crowd throwing clouds of coloured powder
    unless: [Holi, gulal, powder, colour, color, haldi, Ganesh]
    topics: [weddings, markets, dance, funerals]
customs:
  - id: everyday-greeting
    topic: greetings
    about: Joined palms are the formal greeting in most regions. Friends also shake hands, hug or wave, and many Muslims greet with a hand on the heart. Kissing on the cheek is uncommon.
    cues:
      - friends greet each other
      - two neighbours say hello
      - people meet and greet on the street
      - two people are introduced
      - old classmates run into each other
      - a shopkeeper greets a regular customer
      - friends say goodbye at a station
      - someone says hello to a friend
      - दो पड़ोसी गली में एक-दूसरे का अभिवादन करते हैं
    when: [greeting, hello, goodbye, introduce, run into, handshake, मिलते, अभिवादन, मुलाक़ात, नमस्ते]
    unless: [phone, video call, grandparent, grandmother, grandfather]
    scene: {who: Two neighbours, does: greet each other, where: outside their building}
    behavior:
      - use: [palms-together, handshake, hand-on-heart]
    sources: ["https://www.reference.com/world-view/people-greet-other-india-2288936ac4fa2ae7"]
  - id: namaste
    topic: greetings
    about: Namaste, namaskar and the Tamil vanakkam are said with the palms joined at the chest, without touching the other person.
    names: [namaste, namaskar, namaskaram, vanakkam, नमस्ते, வணக்கம், नमस्कार, nomoshkar, namaskara, 合十礼, ナマステ, 나마스테, намасте, हाथ जोड़कर स्वागत, हाथ जोड़कर अभिवादन]
    cues: [a person greets with folded hands, a host welcomes a guest with joined palms]
    when: [folded hands, joined palms, palms together, palms pressed, greeting, हाथ जोड़कर, नमस्ते]
    unless: [surya, yoga, sun salutation]
    scene: {who: A hotel receptionist, does: says namaste to a guest, where: in the lobby}
    behavior:
      - use: [palms-together]
    sources: ["https://www.reference.com/world-view/people-greet-other-india-2288936ac4fa2ae7"]
  - id: greeting-an-elder
    topic: greetings
    about: In many Hindu, Sikh and Jain families the young touch an elder's feet or join their palms. A hug or a hand on the heart is usual in other families.
    names: [pranam, charan sparsh, pranaam, pairi pauna, चरण स्पर्श, touches their feet, touches his feet, touches her feet, पैर छूता, पैर छूती, पैर छूकर]
    cues:
      - a young person greets an elder
      - a girl greets her grandmother
      - paying respect to grandparents on arrival
      - a son asks for his parents' blessing
      - a student shows respect to an old teacher
      - newlyweds seek the blessings of elders
      - a boy touches his grandfather's feet
      - पोता दादी के पैर छूकर आशीर्वाद लेता है
      - a grandchild takes leave of the grandparents before a journey
      - a son back from far away bows to his parents' feet
    when: [feet, elder, grandmother, grandfather, grandparent, blessing, respect, guru, teacher, parents, पैर, आशीर्वाद, दादी, दादा, प्रणाम, take leave, नानी, नाना, माता-पिता]
    unless: [phone, video call, adaab, आदाब, massage, मालिश]
    scene: {who: A young man, does: greets his grandmother, where: at the door of her home}
    behavior:
      - use: [touching-feet, palms-together, hand-on-heart]
    sources: ["https://calendar-australia.com/faq/is-eye-contact-rude-in-indian-culture"]
  - id: business-greeting
    topic: etiquette
    about: Colleagues shake hands, and joined palms are a polite alternative, especially between men and women.
    cues:
      - business partners greet each other
      - a manager welcomes a client
      - a candidate greets an interviewer
      - a new employee is introduced to the team
      - executives close a deal
      - colleagues greet each other at the office
    when: [client, colleague, business, manager, interviewer, executive, deal, employee, सहकर्मी, क्लाइंट, मैनेजर, इंटरव्यू]
    unless: [phone, video call, presentation, tiffin, lunchbox, dabbawala, canteen, typing, farewell party, टिफ़िन, डिब्बा, कैंटीन, वीडियो कॉल]
    scene: {who: A manager, does: welcomes a client, where: in an office}
    behavior:
      - use: [palms-together, handshake]
    sources: ["https://snatours.com.au/blog/etiquette-in-india/"]
  - id: receiving-guests
    topic: etiquette
    about: Visitors are greeted at the door, usually leave their footwear there, and are offered water and then tea or coffee.
    cues:
      - guests arrive at a home
      - a host welcomes visitors into the house
      - relatives come to visit
      - a neighbour drops in
      - a family receives the in-laws
      - a guest steps over the threshold
      - visitors take off their shoes at a front door
      - घर आए मेहमानों का स्वागत होता है
    when: [guest, visitor, visit, host, in-laws, threshold, drop in, मेहमान, अतिथि, रिश्तेदार]
    unless: [hotel, restaurant, office, adaab, aadab, salaam, touches their feet, touches his feet, touches her feet, homecoming, home from, courier, delivery, postman, आदाब, सलाम, पैर छूता, पैर छूती, पैर छूकर, चरण स्पर्श, डाकिया, होटल, दफ़्तर]
    scene: {who: A couple, does: welcomes guests, where: at their home}
    behavior:
      - aspect: action
        expect:
          - people greeting with palms pressed together
          - people taking off their sandals at a doorway
          - a host offering water or tea on a tray
        instead: [a host pouring glasses of wine, people kissing on the cheek]
    sources: ["http://safaritheglobe.com/india/culture/food-drinks/"]
  - id: meal-at-home
    topic: dining
    about: A home meal is rice or flatbread with dal and other dishes, often on steel plates, at a table or on the floor. It is eaten with the right hand or a spoon.
    cues:
      - a family has dinner at home
      - a family eats lunch together
      - people share a home-cooked meal
      - grandparents eat with their grandchildren
      - a guest is served a meal
      - a villager eats his midday meal
      - children eat the dinner their mother cooked
      - परिवार घर पर साथ बैठकर खाना खाता है
    when: [eating, thali, roti, dal, curry, home-cooked, खाना, भोजन, थाली, रोटी, சாப்பாடு, मनुहार, परोसती]
    unless: [pizza, burger, noodles, pasta, cake, sandwich, momo, thukpa, restaurant, langar, iftar, dabbawala, Nagaland, Naga, Mizoram, Mizo, Manipur, Meghalaya, Arunachal]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - round flatbreads with small bowls of curry
          - round steel plates with small bowls of food
          - rice and side dishes on a banana leaf
          - dosas or white rice cakes with chutney
        instead: [a roast turkey on a platter, steak with potatoes and glasses of wine]
    behavior:
      - aspect: action
        expect:
          - a person tearing flatbread with the right hand
          - a person mixing rice and curry with their fingers
          - a person eating with a spoon from a round steel plate
        instead: [a person eating with a knife and fork, a person eating with chopsticks]
        when: [eating, tear, scoop, mix, खाता, खाते, खाती, खा]
    sources: ["https://en.wikipedia.org/wiki/Customs_and_etiquette_in_Indian_dining"]
  - id: banana-leaf-meal
    topic: dining
    about: Feasts in the south, such as Kerala's Onam sadya, are served on a banana leaf and eaten with the right hand.
    names: [sadya, sadhya, banana leaf meal, elai sappadu, സദ്യ, Onasadya, vazhai ilai, 香蕉叶饭, サディヤ, Onam feast, Onam lunch, Onam meal]
    cues:
      - a feast is served on banana leaves
      - guests eat rice and curries off a leaf
      - guests sit down to the Onam feast
      - wedding guests in Kerala eat lunch in rows
    when: [banana leaf, banana leaves, leaf, Onam feast, Kerala, Tamil, South Indian, sadya, സദ്യ, வாழை இலை, केले के पत्ते]
    unless: [cook, cooking, prepare, preparing, serve, serving, carry, carrying, cut leaves, buy, market]
    scene: {who: A family, does: eats a sadya, where: in a dining hall}
    context:
      - aspect: food
        names: [sadya, sadhya, 香蕉叶饭, サディヤ]
        expect:
          - rice and many small curries laid out on a banana leaf
          - whole green banana leaves being carried or laid out in rows
        instead: [food on white china plates, bowls of noodle soup]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, mix, finger, guest, sit]
    sources: ["https://www.incredibleindia.org/content/incredible-india-v2/en/blogs/2020/onam-sadya.html"]
  - id: home-cooking
    topic: family
    about: Home cooking centres on a gas burner or, in some villages, a clay stove, with a pressure cooker, a kadai, a griddle and a tin of spices.
    cues:
      - a mother cooks dinner in the kitchen
      - a grandmother teaches a child to cook
      - a man prepares a meal at home
      - a woman makes flatbreads on a griddle
      - cooking on a village stove
      - a couple prepares lunch together
      - माँ रसोई में रोटियाँ बना रही है
    when: [cook, kitchen, stove, griddle, tawa, knead, roll, pressure cooker, prepare, chulha, रसोई, पकाती, चूल्हा]
    unless: [cake, pasta, pizza, bake, noodles, barbecue, drawing room, living room, from the kitchen, ड्रॉइंग रूम, बैठक, रसोई से, केक, Parsi, banana leaf, wrap, marinate, pickle, papad, momo, grinding stone, coconut scraper, Naga, Nagaland, पारसी, केले के पत्ते, लपेट, अचार, पापड़, मोमो, सिलबट्टा, सिलबट्टे]
    scene: {who: A father and daughter, does: cook dinner, where: in their kitchen}
    context:
      - aspect: object
        expect:
          - a pressure cooker or steel pots on a gas stove
          - round flatbreads being rolled or cooked on a griddle
          - curry simmering in a deep round pan
          - a round steel tin of colourful spices
        instead: [a roast coming out of an oven, steaks on a grill]
    sources: ["https://www.desiclik.com/blog/2024/05/exploring-essential-indian-cookware-pots-pans-and-utensils/", "http://www.indiamarks.com/integral-elements-indian-kitchen/"]
  - id: birthday
    topic: family
    about: At a birthday the cake is cut and the first pieces are fed by hand to and by close family. Some families also wave a lamp on a plate in blessing.
    cues:
      - a family celebrates a birthday
      - a child's birthday party at home
      - friends celebrate a birthday with cake
      - a grandfather turns eighty
      - a girl blows out her candles
      - colleagues bring a birthday cake
    when: [birthday, cake, candle, turns, जन्मदिन, केक, बर्थडे]
    unless: [Krishna, Nanak, Gandhi, wedding]
    scene: {who: A family, does: celebrates a girl's birthday, where: at home}
    behavior:
      - aspect: action
        expect:
          - a person feeding a piece of cake to another by hand
          - a woman circling a plate with a lamp before a child
        instead: [children hitting a piñata]
        when: [cake, feed, cut, celebrate, party, bless, aarti, केक, जन्मदिन]
    sources: ["https://elderaldridge.wordpress.com/2014/11/15/dont-forget-the-cake/"]
  - id: raksha-bandhan
    topic: family
    about: At Raksha Bandhan, chiefly in the north and west, a sister ties a decorated thread on her brother's wrist and he gives her a gift.
    names: [Raksha Bandhan, Rakshabandhan, rakhi, रक्षाबंधन, राखी, 兄妹节, ラクシャ・バンダン, Ракша-бандхан]
    cues:
      - a sister ties a thread on her brother's wrist
      - a girl ties a sacred band on her brother
      - a brother gets a thread tied by his sister
      - siblings celebrate the festival of brothers and sisters
      - a brother gives his sister a gift for the thread
      - बहन भाई की कलाई पर धागा बाँधती है
    communities: [Hindu]
    when: [brother, sister, sibling, wrist, thread, band, bracelet, भाई, बहन, कलाई, धागा]
    unless: [Bhai Dooj]
    scene: {who: A sister and brother, does: celebrate Raksha Bandhan, where: at home}
    context:
      - aspect: object
        names: [Raksha Bandhan, rakhi, राखी, 兄妹节, ラクシャ・バンダン, Ракша-бандхан]
        expect:
          - a decorated colourful thread around a wrist (rakhi)
          - "a plate with decorated threads, red powder and a small lamp"
        instead: [a birthday cake with candles]
    behavior:
      - aspect: action
        expect: [a woman or girl tying a thread on someone's wrist]
        instead: [a person handing over a wrapped present, two people shaking hands]
        when: [tie, sister, wrist, thread, celebrate, बाँधती, बांधती, बहन]
    sources: ["https://www.thequint.com/lifestyle/raksha-bandhan-2020-shubh-muhurat-puja-vidhi-and-timings"]
  - id: prayer
    topic: religion
    about: Hindus and Jains pray with joined palms and lamps, Muslims on mats, Sikhs with covered heads, Christians in church and Himalayan Buddhists with prayer wheels.
    cues:
      - people pray together
      - a woman says her morning prayers
      - a family prays at home
      - worshippers at prayer
      - a man prays before an exam
      - a grandmother teaches a child to pray
      - evening devotions in a village
    when: [pray, prayer, worship, worshipper, devotion, प्रार्थना, पूजा, इबादत]
    unless: [Christian, church, Buddhist, monk, Parsi, Zoroastrian, fire temple, Jewish, synagogue, Bahai, school assembly, Sarna, पारसी, अगियारी, यहूदी, बहाई, ईसाई, चर्च, गिरजाघर, बौद्ध, भिक्षु, सरना, स्कूल]
    scene: {who: Worshippers, does: pray, where: early in the morning}
    behavior:
      - aspect: action
        expect:
          - people praying with palms pressed together
          - a person circling an oil lamp before a shrine
          - people kneeling and bowing low on prayer mats
          - people with covered heads bowing before a canopied book
    sources:
      - https://allholyplaces.com/tips/know-five-important-things-before-visiting-to-any-religious-place-in-india/
      - https://ecovillage.org/solution/arati-aarti
      - https://ratnagiritourism.blogspot.com/2011/06/travel-tips-customs-to-keep-in-mind.html
  - id: place-of-worship
    topic: religion
    about: Hindu and Jain temples, mosques, gurdwaras, churches and Buddhist monasteries are all places of worship, often in the same town.
    cues:
      - a place of worship
      - people visit a holy place
      - pilgrims arrive at a shrine
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
    when: [place of worship, holy place, shrine, pilgrim, house of prayer, sacred site, believer, worship, तीर्थ, धार्मिक स्थल]
    unless: [Christian, church, Buddhist, monastery]
    scene: {who: People, does: visit a place of worship, where: in a small town}
    context:
      - aspect: setting
        expect:
          - a temple with a carved or brightly painted tower
          - a shrine with garlanded statues and oil lamps
          - a mosque with domes and minarets
          - a white gurdwara with a golden dome
        instead: [a red torii gate, a pagoda hung with red paper lanterns]
    sources:
      - https://allholyplaces.com/tips/know-five-important-things-before-visiting-to-any-religious-place-in-india/
  - id: hindu-temple
    topic: religion
    about: Hindu temples have a curved spire in the north and tiered gate towers in the south, with tiled roofs in Kerala. Garlanded images and oil lamps stand inside.
    names: [Hindu temple, mandir, kovil, gopuram, मंदिर, கோயில், கோவில், 印度教寺庙, ヒンドゥー寺院]
    cues:
      - devotees visit a temple
      - a family goes to the temple
      - a priest at a temple shrine
      - worshippers ring the bell and enter a temple
      - a devotee offers flowers and a coconut to a deity
    when: [temple, deity, idol, sanctum, darshan, pujari, bell, coconut, मंदिर, दर्शन, पुजारी, கோவில், கோயில்]
    unless: [Buddhist, Sikh, Golden, Lotus, Bahai, monk, Parsi, Mahabodhi]
    communities: [Hindu]
    scene: {who: A family, does: visits a Hindu temple, where: in the morning}
    context:
      - aspect: setting
        expect:
          - a temple with a carved stone spire or densely carved stone walls
          - a tiered gate tower covered in colourful statues
          - a shrine with a garlanded deity and oil lamps
          - a low temple with sloping tiled roofs and brass lamps
        instead: [a mosque with minarets, a pagoda hung with red paper lanterns]
    behavior:
      - aspect: action
        expect:
          - barefoot people praying with palms together before a shrine
          - a person ringing a hanging brass bell
          - a person offering flowers or a coconut on a plate
        instead: [people sitting in church pews, people praying in rows on a carpet]
        when: [praying, bell, darshan, offer, coconut, flower, दर्शन, पूजा, घंटी]
    sources: ["http://www.navrangindia.in/2015/12/distinctive-kerala-style-of-temple.html", "https://elementsnspaces.com/?p=882"]
  - id: ganga-aarti
    topic: religion
    about: At dusk in Varanasi, Haridwar and Rishikesh, priests on the river steps circle large brass lamps in honour of the Ganges.
    names: [Ganga aarti, Ganga arti, Ganges aarti, गंगा आरती, 恒河夜祭, ガンガー・アールティ, Ганга-аарти]
    cues:
      - priests wave flaming lamps by the Ganges
      - the evening fire ritual on the ghats of Varanasi
      - crowds watch evening worship on the river steps
    communities: [Hindu]
    when: [aarti, flaming lamp, fire ritual, आरती, lamp, evening worship, evening prayer, evening ritual, evening ceremony, दीप, दीपक, दीये]
    unless: [cremation, pyre, bathe, laundry, ashes, shraddha, pind daan, shehnai, sitar, yoga, wrestler, barber, rafting, holy dip, अस्थि, अस्थियाँ, अस्थियों, अस्थियां, श्राद्ध, पिंडदान, तर्पण, चिता, शहनाई, सितार, योग, पहलवान, नाई, धोबी, स्नान, डुबकी]
    scene: {who: Priests, does: perform the Ganga aarti, where: at dusk}
    identity:
      - aspect: dress
        expect:
          - a row of priests in matching silk dhotis and shawls
          - priests in dhotis and shawls holding brass lamps
        instead: [monks in maroon robes, priests in white cassocks]
        when: [priest, pandit, perform, pujari, पुजारी, पंडित]
    context:
      - aspect: setting
        expect:
          - crowded stone steps beside a wide river
          - a row of lamplit platforms on a riverbank
        instead: [a sandy ocean beach]
    behavior:
      - aspect: action
        names: [Ganga aarti, 恒河夜祭, ガンガー・アールティ, Ганга-аарти]
        expect:
          - priests raising large flaming brass lamps
          - people setting small lamps in leaf bowls afloat on a river
        instead: [people releasing paper sky lanterns]
        weight: 2
    sources: ["https://kashiannapurnaannakshetratrust.org/?page=gaarti"]
  - id: langar
    topic: religion
    about: Every gurdwara serves langar, a free vegetarian meal that all eat in rows on the floor with their heads covered.
    names: [langar, ਲੰਗਰ, guru ka langar, लंगर]
    cues:
      - volunteers serve a free meal at a gurdwara
      - Sikh community meal eaten in rows on the floor
      - visitors eat together at a Sikh temple
    when: [free meal, community meal, communal meal, volunteer, gurdwara, Sikh, seva, Golden Temple, लंगर, ਲੰਗਰ, सेवा]
    unless: [dargah, Sufi, cook, cooking, kitchen, roll, rolling, wash, washing, prepare, preparing]
    communities: [Sikh]
    scene: {who: Visitors, does: eat langar, where: at a gurdwara}
    identity:
      - aspect: dress
        expect: [people with turbans or scarves covering their heads]
        instead: [people in baseball caps or sun hats]
    context:
      - aspect: food
        names: [langar]
        expect:
          - flatbread and dal on steel trays
          - volunteers ladling dal from steel buckets
        instead: [a restaurant table with wine glasses]
    behavior:
      - aspect: eating
        expect: [people eating cross-legged in long rows on the floor]
        instead: [people sitting on chairs at a high table]
        when: [eating, sit, row, floor, serve, पंगत]
    sources: ["http://alfonsoperezdevelasco.com/new-gallery-1", "http://thebovens.blogspot.com/2010/04/were-golden.html"]
  - id: eid
    topic: festivals
    about: Muslims mark Eid with a morning prayer in congregation, new clothes, embraces and dishes such as sheer khurma and biryani.
    names: [Eid, Eid ul-Fitr, Eid al-Fitr, Bakrid, ईद, Eid al-Adha, Bakra Eid, Id-ul-Fitr, 开斋节]
    cues:
      - Muslims celebrate the end of Ramadan
      - neighbours embrace after the festival prayer at a mosque
      - a family celebrates after the month of fasting
      - children get gifts after the new moon ends Ramadan
    when: [Eid, end of Ramadan, after Ramadan, month of fasting, eidi, eidgah, new moon, sheer khurma, ईद, ईदगाह, सेवइयाँ]
    unless: [Milad]
    communities: [Muslim]
    scene: {who: Neighbours, does: celebrate Eid, where: in an old city quarter}
    identity:
      - aspect: dress
        expect:
          - men in long kurtas and prayer caps
          - women in embroidered tunics with long scarves
          - women in long robes and headscarves
          - men in white shirts and ankle-length waist cloths
        instead: [men in red checked headcloths with black cords]
    context:
      - aspect: setting
        expect:
          - a crowd gathered at a mosque or prayer ground
          - a family sharing vermicelli pudding and biryani
          - a night market with stalls of bangles and vermicelli
        instead: [a decorated Christmas tree, desert dunes with camels]
        when: [praying, eating, market, mosque, vermicelli, sheer khurma, नमाज़, मस्जिद]
    behavior:
      - aspect: greeting
        expect:
          - men in prayer caps embracing shoulder to shoulder
          - people praying in long rows on mats in the open
        instead: [people clinking glasses, people kissing on the cheek]
        when: [greeting, praying, each other, गले, नमाज़]
    sources: ["http://india-indiaguide.blogspot.com/2011/11/festivals-of-india.html"]
  - id: christmas
    topic: festivals
    about: Christians, notably in Goa, Kerala and the northeast, hang lit paper stars, build cribs and attend midnight Mass.
    names: [Christmas, Xmas, क्रिसमस, Bada Din, 圣诞节]
    cues:
      - a family celebrates on 25 December
      - Christians hang paper stars and build a nativity crib
      - a congregation attends midnight Mass in December
      - carol singers go from house to house
    when: [Christmas, 25 December, December 25, crib, nativity, carol, midnight Mass, paper star, क्रिसमस, बड़ा दिन]
    unless: [snow, Shimla, Manali, Gulmarg, Kashmir]
    communities: [Christian]
    scene: {who: A family, does: celebrates Christmas, where: at home in Goa}
    context:
      - aspect: object
        expect:
          - glowing paper star lanterns hanging outside a house
          - a nativity crib with small figures
          - a church decorated with strings of lights
          - a decorated Christmas tree beside a glowing paper star
        instead: [a snow-covered cottage with a sleigh]
    sources: ["http://www.goatourism.gov.in/festivals/christian-festivals/195-christmas", "http://keralatrips.in/about_kerala_tourism/content/Christmas.html"]
  - id: diwali
    topic: festivals
    about: At Diwali homes are lit with clay oil lamps and strings of lights, and families draw rangoli, share sweets and light sparklers.
    names: [Diwali, Deepavali, Deepawali, दिवाली, दीपावली, தீபாவளி, Divali, Dipavali, 排灯节, ディワリ, 디왈리, Дивали, Dhanteras, धनतेरस]
    cues:
      - a family celebrates the festival of lights
      - rows of clay lamps are lit on a festival night
      - a family worships Lakshmi on the new moon night
      - children light sparklers at the autumn festival of lamps
      - परिवार घर की छत पर दीये जलाता है
    when: [festival of lights, diya, clay lamp, oil lamp, Lakshmi, Laxmi, sparkler, firecracker, Dhanteras, दीये, दीया, लक्ष्मी, पटाखे, फुलझड़ी]
    scene: {who: A family, does: celebrates Diwali, where: at home}
    identity:
      - aspect: dress
        expect:
          - women in festive saris or long embroidered skirts
          - people in bright kurtas
        instead: [people in winter jumpers and Santa hats]
        weight: 0.5
        when: [crowd, family, relative, puja, परिवार]
    context:
      - aspect: object
        names: [Diwali, Deepavali, Deepawali, 排灯节, ディワリ, 디왈리, Дивали]
        expect:
          - small clay oil lamps with flames (diyas)
          - a colourful rangoli floor pattern with small lamps
          - sparklers outside a house hung with lights and marigolds
          - shops of brass pots or gold hung with lights and marigolds
        instead: [a decorated Christmas tree, a crowd throwing coloured powder]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people lighting rows of small clay lamps
          - people making a coloured powder pattern on the floor
          - people in festive clothes waving sparklers
        instead: [people hanging baubles on a tree, people throwing coloured powder]
        when: [light, lamp, diya, rangoli, sparkler, candle, firecracker, cracker, दीये, दीया, रंगोली, फुलझड़ी, दीपक, पटाखे, 点灯, 油灯]
    sources: ["https://indianetzone.com/religious_festivals"]
  - id: holi
    topic: festivals
    about: At Holi, in spring and above all in the north, people smear and throw coloured powder and water.
    names: [Holi, Dhulandi, Rangwali Holi, होली, Dhuleti, Dol Jatra, 洒红节, 胡里节, 色彩节, ホーリー祭, 홀리 축제, Холи]
    cues:
      - people celebrate the festival of colours
      - friends smear each other with coloured powder
      - children spray coloured water at the spring festival
      - neighbours throw gulal in March
      - दोस्त एक-दूसरे को गुलाल लगाते हैं
    when: [colour, color, gulal, powder, pichkari, water gun, water balloon, Vrindavan, Mathura, रंग, गुलाल, पिचकारी]
    unless: [Holika, bonfire, rangoli, kolam, Holika Dahan]
    scene: {who: Friends, does: celebrate Holi, where: in a courtyard}
    context:
      - aspect: object
        names: [Holi, 洒红节, 胡里节, 色彩节, ホーリー祭, 홀리 축제, Холи]
        expect:
          - clothes covered in bright coloured powder
          - clouds of pink and yellow powder in the air
          - plates heaped with bright coloured powder
          - people with a dab of bright coloured powder on the forehead
        instead: [falling paper confetti, rows of oil lamps at night]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people throwing or smearing coloured powder on each other
          - children spraying coloured water from long squirt guns
          - veiled women swinging long sticks at men under shields
        instead: [people throwing tomatoes, people throwing paper confetti]
        when: [throw, smear, spray, celebrate, toss, drench, apply, chase, rub, खेलते, खेल, मना, मनाते, 庆祝, 抛洒, play Holi, play with, लगाते, लगाती, लगाता, उड़ाते, फेंकते, मलते, पिचकारी]
    sources: ["https://nrievents.com/indian-festivals-celebrations/"]
  - id: durga-puja
    topic: festivals
    about: For Durga Puja, Bengal's main festival, clay images of the ten-armed goddess stand in temporary pavilions, with dhak drummers and incense dances.
    names: [Durga Puja, Durga Pujo, dhunuchi, দুর্গাপূজা, Durgotsav, दुर्गा पूजा, 杜尔迦节, 难近母节, ドゥルガー・プージャー, Дурга-пуджа, sindoor khela, সিঁদুর খেলা, ধুনুচি, ধুনুচি নাচ, দুর্গাপুজো, দুর্গা পুজো, দুর্গা পূজা, পুজো মণ্ডপ, পুজোর প্যান্ডেল, Kumartuli, Kumortuli, कुमारटुली, কুমারটুলি, কুমোরটুলি]
    cues:
      - Bengalis worship the ten-armed goddess in autumn
      - crowds visit the pandals of the goddess
      - drummers play before the goddess Durga
      - married women smear vermilion as the goddess departs
      - a sculptor paints a clay image of the goddess
    communities: [Bengali, Hindu]
    when: [Durga, goddess, pandal, dhak, dhunuchi, sindoor khela, Kumartuli, ten-armed, Dashami, দুর্গা, ঢাক, दुर्गा, पंडाल, ধুনুচি, পুজো, মণ্ডপ, প্যান্ডেল, প্রতিমা]
    unless: [Ganesh, Lakshmi, garba, Saraswati, गणेश, लक्ष्मी, सरस्वती]
    scene: {who: A crowd, does: celebrates Durga Puja, where: in Kolkata}
    context:
      - aspect: object
        names: [Durga Puja, Durga Pujo, 杜尔迦节, 难近母节, ドゥルガー・プージャー, Дурга-пуджа]
        expect:
          - an ornate or bare clay statue of a many-armed goddess
          - a huge decorated pavilion with a goddess statue
          - drummers with large feather-topped barrel drums
          - women in white and red saris smeared with red powder
        instead: [a large seated Buddha statue, a crowd throwing coloured powder]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person dancing with smoking clay incense burners
          - women smearing red powder on each other
          - people praying with palms together before a many-armed statue
        instead: [people sitting in church pews]
        when: [dancing, praying, smear, vermilion, sindoor, dhunuchi, incense, ধুনুচি, সিঁদুর]
    sources: ["https://culturopedia.com/hindu-festivals/"]
  - id: ganesh-chaturthi
    topic: festivals
    about: At Ganesh Chaturthi, largest in Maharashtra, images of Ganesha are worshipped at home and in pavilions, then carried to water and immersed.
    names: [Ganesh Chaturthi, Ganeshotsav, Vinayaka Chaturthi, Ganpati visarjan, गणेश चतुर्थी, Ganesh visarjan, Ganpati festival, 象神节, ガネーシャ祭, Ганеша-чатуртхи, गणेशोत्सव, விநாயகர் சதுர்த்தி]
    cues:
      - an elephant-headed idol is carried to the sea
      - a family brings home the elephant-headed god
      - a crowd immerses a Ganesha idol
      - a family offers modak to Ganpati
    communities: [Hindu]
    when: [Ganesh, Ganesha, Ganpati, elephant-headed, elephant god, modak, Bappa, visarjan, immerse, गणेश, गणपति, बप्पा, विसर्जन]
    unless: [Durga, goddess]
    scene: {who: A crowd, does: celebrates Ganesh Chaturthi, where: in Mumbai}
    context:
      - aspect: object
        names: [Ganesh Chaturthi, Ganeshotsav, 象神节, ガネーシャ祭, Ганеша-чатуртхи]
        expect:
          - a garlanded statue of the elephant-headed god Ganesha
          - a clay or painted figure with an elephant's head
          - a plate of pleated white dumplings with pointed tops (modak)
        instead: [a live elephant, a large seated Buddha statue]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people carrying an elephant-headed statue through a crowd
          - people lowering an elephant-headed statue into water
          - a person circling a lamp before an elephant-headed statue
          - a street troupe in turbans beating huge barrel drums
        instead: [people riding a live elephant]
        when: [procession, immerse, aarti, praying, immersion, visarjan, sea, bring, farewell, विसर्जन, आरती]
    sources: ["https://www.sanatanbrahmand.com/rituals/festivals"]
  - id: onam
    topic: festivals
    about: At Onam, Keralites of all faiths lay flower carpets, wear cream and gold, feast on banana leaves and race long boats.
    names: [Onam, pookalam, ഓണം, Thiruvonam, 欧南节, ओणम, പൂക്കളം]
    cues:
      - the harvest festival of Kerala
      - women lay a round carpet of flower petals
      - Malayali families welcome King Mahabali
      - a family in Kerala celebrates the harvest
    when: [Onam, Kerala, Malayali, Mahabali, flower carpet, petal, floral, Thiruvathira, ഓണം, പൂക്കളം, ओणम]
    unless: [Pulikali, Pooram, Vishu, houseboat]
    communities: [Malayali, Keralite]
    scene: {who: A family, does: celebrates Onam, where: in their courtyard}
    identity:
      - aspect: dress
        names: [kasavu sari, kasavu, set mundu]
        expect:
          - a cream sari or waist cloth with a gold border
          - men in shirts and white ankle-length waist cloths
        instead: [men in bright turbans and long coats]
        weight: 0.5
        when: [woman, family, grandmother, kasavu, mundu]
    context:
      - aspect: object
        names: [Onam, pookalam]
        expect:
          - "a round floor design of flower petals (pookalam)"
          - a feast laid out on banana leaves
          - very long narrow boats with many rowers
        instead: [a crowd throwing coloured powder]
        weight: 2
    behavior:
      - aspect: action
        expect: [people kneeling to lay petals in a round pattern]
        instead: [people throwing coloured powder]
        when: [arrange, lay petals, lay flowers, lay a, petal, make a pookalam, make a flower carpet, create, പൂക്കളമിടുന്നു]
    sources: ["https://www.incredibleindia.org/content/incredible-india-v2/en/blogs/2020/onam-sadya.html", "https://mastrecipes.com/?p=1870"]
  - id: pongal
    topic: festivals
    about: At Pongal in January, Tamil families boil new rice and milk until the pot overflows, set up sugarcane, draw kolam and honour cattle.
    names: [Pongal festival, Thai Pongal, Mattu Pongal, celebrates Pongal, celebrate Pongal, celebrating Pongal, during Pongal, Pongal celebration, பொங்கல் பண்டிகை, 庞格尔节, தைப்பொங்கல், மாட்டுப் பொங்கல், pot of pongal, pongal pot, pongal boils, பொங்கல் பானை]
    cues:
      - the Tamil harvest festival in January
      - new rice boils over in a decorated clay pot
      - a Tamil family thanks the sun for the harvest
      - farmers decorate their cattle in mid-January
    when: [Pongal, boil over, boils over, overflow, sugarcane, Tamil harvest, clay pot, mid-January, cattle, பொங்கல், கரும்பு, पोंगल]
    unless: [jallikattu, kite, Lohri]
    communities: [Tamil]
    scene: {who: A family, does: celebrates Pongal, where: outside their village home}
    identity:
      - aspect: dress
        expect:
          - women in silk saris with flowers in their hair
          - men in white ankle-length waist cloths (veshti)
        instead: [men in bright turbans and long coats]
        when: [crowd, family, women, villager]
    context:
      - aspect: object
        names: [Thai Pongal]
        expect:
          - a decorated pot of milky rice boiling over a fire
          - tall sugarcane stalks beside a decorated pot
          - garlanded cattle with painted horns
        instead: [a barbecue grill, a crowd throwing coloured powder]
        weight: 2
    sources: ["https://www.straitstimes.com/singapore/giving-thanks-to-the-sun-god"]
  - id: independence-day
    topic: festivals
    about: On Independence Day, 15 August, and Republic Day, 26 January, the saffron, white and green flag is flown at schools, offices and parades.
    names: [Independence Day, Republic Day, Tiranga, स्वतंत्रता दिवस, गणतंत्र दिवस, तिरंगा]
    cues:
      - the flag is hoisted on 15 August
      - a national parade on 26 January
      - pupils salute the national flag
      - children wave the tricolour at school
    when: [flag, 15 August, August 15, 26 January, January 26, tricolour, tricolor, anthem, national day, Red Fort, तिरंगा, झंडा, ध्वजारोहण]
    unless: [prayer flag, cricket]
    scene: {who: Pupils, does: celebrate Independence Day, where: in their schoolyard}
    context:
      - aspect: object
        names: [Tiranga]
        expect:
          - "a flag of orange, white and green bands with a blue wheel"
          - "orange, white and green flags, balloons or decorations"
        instead: [a flag with stars and red and white stripes, a green flag with a white crescent]
        weight: 2
    sources:
      - http://oneindiaonline.com/independence-day.php
  - id: new-year
    topic: festivals
    about: Cities mark 1 January with parties and fireworks. Regional new years such as Ugadi, Gudi Padwa, Vishu and Poila Boishakh bring leaf garlands, floor designs and offerings.
    names: [Ugadi, Gudi Padwa, Vishu, Puthandu, गुढीपाडवा, ఉగాది]
    cues:
      - people celebrate the New Year
      - a family welcomes the new year
      - a family marks its regional new year in spring
      - "relatives celebrate Ugadi, Gudi Padwa or Vishu"
    when: [new year, Ugadi, Gudi, Vishu, Puthandu, Boishakh, नववर्ष, नया साल, गुढी, ఉగాది]
    unless: [Losar, Chinese, Bihu, Navroz, Baisakhi, Vaisakhi, Eve, midnight, countdown, December, party]
    scene: {who: A family, does: celebrates the traditional New Year, where: at home in spring}
    context:
      - aspect: object
        expect:
          - a doorway hung with mango leaves and marigolds
          - a colourful rangoli pattern on the floor
          - a pole topped with bright cloth and an upturned pot
          - a brass lamp with fruit and yellow flowers
        instead: [red paper lanterns and a dragon dance, a snowy city square]
    sources: ["https://www.republicworld.com/lifestyle/festivals/gudi-padwa-rangoli-images-to-draw-inspiration-from-this-year.html", "https://pdarog.blogspot.com/2008/04/ugadigudi-padwa.html"]
  - id: wedding
    topic: weddings
    about: Weddings differ by faith and region. Brides wear a silk sari, lehenga or sharara, and Christian brides a white gown or sari, amid flowers and many guests.
    names: [शादी, திருமணம், বিয়ে, పెళ్లి]
    cues:
      - a couple gets married
      - a wedding ceremony with guests
      - a bride and groom at their wedding
      - a traditional wedding celebration
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, reception, शादी, दुल्हन, दूल्हा, विवाह, திருமணம்]
    unless: [church, christian, catholic, civil, court, registry, gown, Parsi, Goa, Goan, Mizoram, Mizo, Nagaland, Naga, Meghalaya, Khasi, Shillong, baraat, vidaai, griha pravesh, haldi, mehndi, पहले, मेहंदी, हल्दी, बारात, husband's house, husband's home, turmeric, paste, invitation]
    scene: {who: A bride and groom, does: get married, where: in front of their families}
    identity:
      - aspect: dress
        expect:
          - a bride in a silk sari with gold jewellery
          - a bride in an embroidered lehenga and head veil
          - a bride in an embroidered tunic and long veil
          - a groom in a long sherwani coat and turban
        instead: [a bride in a strapless white gown]
        weight: 2
    context:
      - aspect: setting
        expect:
          - a wedding canopy decorated with flowers
          - a stage with flower garlands and ornate seats
          - a couple wearing thick flower garlands
        instead: [rows of white chairs on a bare lawn]
        when: [stage, canopy, mandap, garland, vows, reception, pose, guest, मंडप, स्टेज]
    sources: ["https://stories.eventplanet.in/?p=4030"]
  - id: hindu-wedding
    topic: weddings
    about: A Hindu couple exchanges garlands and marries under a mandap, in most regions before a sacred fire that they walk around.
    names: [Hindu wedding, saat phere, pheras, saptapadi, varmala, jaimala, vivah, kanyadaan, सात फेरे, वरमाला, जयमाला, कन्यादान]
    cues:
      - a bride and groom circle the sacred fire
      - a couple exchanges garlands under a wedding canopy
      - a groom ties the mangalsutra on his bride
      - a groom puts vermilion in the bride's parting
    when: [sacred fire, fire, mandap, garland, mangalsutra, thaali, vermilion, sindoor, seven steps, Hindu, pandit, फेरे, मंडप, वरमाला, सिंदूर, मंगलसूत्र]
    unless: [haldi, sangeet, baraat, Manipur, Manipuri]
    communities: [Hindu]
    scene: {who: A couple, does: marries, where: at a Hindu wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in a silk sari with gold jewellery
          - a bride in an embroidered lehenga and head veil
          - a bride in a cream and gold sari
        instead: [a bride in a white gown]
        weight: 2
    context:
      - aspect: setting
        expect:
          - a four-pillared canopy decorated with flowers
          - a couple beside a small ritual fire
          - a couple wearing thick flower garlands
        instead: [a church aisle with pews]
        when: [fire, canopy, mandap, garland, vows, pandit, phera, फेरे, मंडप]
    behavior:
      - aspect: action
        expect:
          - a bride and groom walking around a small fire
          - a bride and groom placing flower garlands on each other
          - a couple seated cross-legged making offerings to a fire
        instead: [a bride and groom kissing at an altar]
        when: [fire, garland, vow, phera, seven, circle, varmala, jaimala, priest, फेरे, वरमाला, अग्नि]
      - aspect: action
        expect:
          - a groom tying a necklace on a seated bride
          - a groom putting red powder on a bride's parting
        instead: [a bride and groom kissing at an altar]
        when: [mangalsutra, thaali, necklace, vermilion, sindoor, parting, मंगलसूत्र, सिंदूर, தாலி]
    sources: ["http://veda.wikidot.com/faq:how-will-be-a-hindu-marriage-ceremony"]
  - id: sikh-wedding
    topic: weddings
    about: In the Anand Karaj the couple sits before the Guru Granth Sahib and walks around it four times. There is no ritual fire, and all heads are covered.
    names: [Sikh wedding, Anand Karaj, laavan, ਅਨੰਦ ਕਾਰਜ, gurdwara wedding]
    cues:
      - a couple marries in a gurdwara
      - bride and groom walk around the Sikh holy book
      - a Sikh couple gets married
      - a bride follows the groom round the scripture
    when: [Sikh, gurdwara, Granth, laavan, holy book, scripture, ਲਾਵਾਂ, ਗੁਰਦੁਆਰਾ, सिख, गुरुद्वारे]
    unless: [reception, baraat, dance, dancing, bhangra]
    communities: [Sikh]
    scene: {who: A couple, does: marries, where: at a Sikh wedding}
    identity:
      - aspect: dress
        expect:
          - a groom in a turban beside a bride in an embroidered veil
        instead: [a bride in a white gown]
    context:
      - aspect: setting
        names: [Anand Karaj]
        expect:
          - a cloth-covered holy book on a platform under a canopy
          - a carpeted hall with guests seated on the floor
        instead: [a couple beside a ritual fire, a church aisle with pews]
        weight: 2
        when: [gurdwara, vows, book, Granth, laavan, scripture, Anand Karaj]
    behavior:
      - aspect: action
        expect:
          - a bride following a groom around a canopied holy book
          - a couple seated on the floor before a canopied holy book
        instead: [a couple walking around a fire, a bride and groom kissing at an altar]
        when: [gurdwara, vows, book, circle, Granth, laavan, scripture, walk, Anand Karaj, ਲਾਵਾਂ]
    sources: ["https://kdsvictoria.org/anand-karaj-weddings", "http://clutch.open.ac.uk/schools/eaton-fenny00/wedding.html"]
  - id: nikah
    topic: weddings
    about: At a Muslim nikah the bride and groom, often seated apart, consent before a qazi and witnesses and sign the contract.
    names: [nikah, nikkah, nikaah, Muslim wedding, निकाह]
    cues:
      - a Muslim couple signs the marriage contract
      - a qazi asks for the bride's consent
      - a Muslim bride and groom get married
      - a groom says qubool hai before witnesses
    communities: [Muslim]
    when: [Muslim, qazi, qubool, contract, nikahnama, maulvi, imam, consent, निकाह, क़ाज़ी, क़ुबूल]
    scene: {who: A couple, does: marries, where: at their nikah}
    identity:
      - aspect: dress
        expect:
          - a bride in an embroidered outfit with a veil over her head
          - a bride in a silk sari and headscarf
          - a groom in a sherwani with a cap or turban
        instead: [a bride in a strapless white gown]
    context:
      - aspect: setting
        expect:
          - people seated on carpets around a document
          - a flower-decorated stage or curtain of flowers
          - a gathering inside a mosque
        instead: [a couple beside a ritual fire, a church aisle with pews]
        when: [sign, vows, mosque]
    behavior:
      - aspect: action
        expect:
          - a seated bride or groom signing a paper among witnesses
          - seated people praying with open raised palms
        instead: [a couple walking around a fire, a bride and groom kissing at an altar]
        when: [sign, praying, contract, qubool, consent, qazi, witness, क़ुबूल]
    sources: ["http://islamic-article99.blogspot.com/2009/12/muslim-weddings.html"]
  - id: mehndi
    topic: weddings
    about: Before a wedding, and for many festivals, fine henna patterns are piped on to the hands from a cone.
    names: [mehndi, mehendi, henna, मेहंदी, mehandi, 曼海蒂, メヘンディ, мехенди]
    cues:
      - patterns are piped on a bride's hands
      - women decorate their palms before a wedding
      - an artist draws on a bride's palms with a cone
      - a bride shows her stained palms to friends
      - दुल्हन के हाथों पर मेहंदी लगाई जा रही है
    when: [henna, mehndi, cone, palm, stain, pattern on her hands, hand designs, मेहंदी, हथेली, மருதாணி]
    unless: [hair]
    scene: {who: A bride, does: has her mehndi applied, where: at home}
    context:
      - aspect: object
        names: [mehndi, mehendi, 曼海蒂, メヘンディ, мехенди]
        expect:
          - hands covered in fine brown henna patterns
        instead: [arms with coloured ink tattoos]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person piping henna from a cone on to a hand]
        instead: [a person painting fingernails, a tattooist with a needle gun]
        when: [apply, draw, paint, artist, pipe, cone, decorate, trace, लगाई, लगा]
    sources: ["https://www.aapnoghar.com/mehandi-haldi-function"]
  - id: funeral
    topic: funerals
    about: Mourners wear white or plain clothes. Hindus, Sikhs and Jains mostly cremate, Muslims and Christians bury, and a garlanded portrait stands at many memorials.
    names: [antyeshti, अंतिम संस्कार, अंत्येष्टि, दाह संस्कार, antim sanskar]
    cues:
      - a funeral with mourners
      - a family mourns a relative
      - people pay their last respects
      - a funeral procession
      - mourners console a widow at the funeral
      - a son lights his father's pyre
      - relatives hold a prayer meeting for the dead
    when: [funeral, cremate, cremation, pyre, bier, body, mourn, mourner, last rites, last respects, condolence, prayer meeting, चिता, अर्थी, श्मशान, शोक]
    unless: [church, christian, catholic, military, state funeral, Parsi, Goa, Goan, Mizoram, Mizo, Nagaland, Naga, Meghalaya, Khasi, Shillong, ashes, shraddha, anniversary]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - aspect: dress
        expect:
          - mourners in white kurtas or plain white saris
          - mourners in plain pale clothes with covered heads
        instead: [mourners in black suits and black dresses]
    context:
      - aspect: object
        expect:
          - a shrouded body with flowers on a bier
          - a wooden funeral pyre at a cremation ground
          - a framed portrait hung with a flower garland
        when: [coffin, pyre, cremation, portrait, cremate, body, ghat, last rites, photograph, चिता, अर्थी]
    behavior:
      - aspect: action
        expect:
          - men carrying a cloth-covered bier on their shoulders
          - mourners seated on the floor with palms together
          - a man carrying a clay pot around a pyre
        instead: [mourners sitting in church pews]
        when: [coffin, pyre, praying, body, last rites, चिता, अर्थी]
    sources: ["https://www.krausefuneralhome.com/blog/funeral-etiquette-in-other-cultures-india/"]
  - id: traditional-dress
    topic: dress
    about: Traditional dress varies by region and includes the sari, salwar kameez, lehenga, kurta, dhoti or mundu, and the handwoven wraps of the northeast.
    cues:
      - people in traditional dress
      - a woman wears traditional clothes
      - a man in traditional attire
      - a family dressed up for a festival
      - relatives wear ethnic clothes for a celebration
    when: [traditional dress, traditional clothes, traditional clothing, traditional attire, traditional outfit, ethnic, dress up, dressed up, kurta, dhoti, lehenga, पारंपरिक पोशाक, वेशभूषा]
    scene: {who: A family, does: poses in traditional dress, where: in a courtyard}
    identity:
      - aspect: dress
        expect:
          - a woman in a draped sari or embroidered lehenga
          - people in long kurta tunics with trousers and scarves
          - a man in a long cloth wrapped around the waist (dhoti)
          - people in handwoven striped shawls and wrap skirts
        instead: [a kimono with a wide sash, fringed buckskin with a feathered war bonnet]
    sources: ["https://www.pratidintime.com/ampstories/web-stories/traditional-dresses-of-india"]
  - id: sari
    topic: dress
    about: The sari is several metres of unstitched cloth, most often pleated at the waist with its end over the left shoulder, and worn with a blouse.
    names: [sari, saree, साड़ी, புடவை, শাড়ি, 纱丽, сари, नौवारी, nauvari]
    cues: [a woman pleats and drapes six yards of silk, a long cloth is draped over one shoulder]
    when: [drape, pleat, six yards, nine yards, pallu, silk, Kanjeevaram, Banarasi, साड़ी, पल्लू]
    scene: {who: A woman in a sari, does: walks, where: along a city street}
    identity:
      - aspect: dress
        names: [sari, saree, 纱丽, сари]
        expect:
          - "a long cloth wrapped and draped over one shoulder (sari)"
        instead: [a stitched evening gown, a tunic with trousers]
        weight: 2
    sources: ["http://womensapparelhub.blogspot.com/2007/09/what-are-different-types-of-indian.html"]
  - id: dosa
    topic: food
    about: The dosa is a southern crepe of fermented rice and lentil batter, served with sambar and chutney and torn by hand.
    names: [dosa, dosai, डोसा, தோசை, thosai, masala dosa, ドーサ, доса, 多萨饼]
    cues: [a crisp rice crepe with sambar and chutney, a cook spreads fermented batter thin on a griddle]
    when: [crepe, crêpe, batter, griddle, sambar, chutney, fermented, tiffin, डोसा, தோசை]
    unless: [idli]
    scene: {who: A woman, does: eats a masala dosa, where: in a small restaurant}
    context:
      - aspect: food
        names: [dosa, dosai, masala dosa, 多萨饼, ドーサ, доса]
        expect:
          - a large thin golden crepe rolled or folded (dosa)
          - white batter spread in a thin spiral on a griddle
        instead: [a stack of pancakes with syrup, a burrito]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, tear, dip, खाता, खाती]
    sources: ["https://news24online.com/web-stories/exploring-the-origins-of-indias-favorite-street-foods/"]
  - id: biryani
    topic: food
    about: Biryani is spiced rice cooked with meat or vegetables, with distinct styles in Hyderabad, Lucknow, Kolkata and Malabar.
    names: [biryani, biriyani, बिरयानी, biriani, 印度香饭, ビリヤニ, 비리야니, бирьяни, பிரியாணி]
    cues: [layered saffron rice and meat from a sealed pot, the famous spiced rice dish of Hyderabad]
    when: [biryani, layered rice, saffron, spiced rice, sealed pot, dum, handi, Hyderabadi, बिरयानी, பிரியாணி]
    scene: {who: Friends, does: share biryani, where: in a restaurant}
    context:
      - aspect: food
        names: [biryani, biriyani, 印度香饭, ビリヤニ, 비리야니, бирьяни, பிரியாணி]
        expect:
          - "spiced yellow and white rice with meat or vegetables (biryani)"
        instead: [a bowl of noodles, paella with mussels in a flat pan]
        weight: 2
    sources: ["https://eduindex.org/2021/07/15/5-indian-food-famous-in-the-world/"]
  - id: chai
    topic: food
    about: Tea is usually boiled with milk and sugar and served in small glasses, cups or clay kulhads, often at a roadside stall.
    names: [chai, chaiwala, chai wallah, kulhad, चाय, 印度奶茶, 玛萨拉茶, マサラチャイ, 마살라 차이, масала-чай, चायवाला, चायवाले, chai seller, chai vendor]
    cues:
      - friends drink tea at a roadside stall
      - a street vendor pours tea
      - workers take a tea break
      - a host serves tea to guests
      - a family has evening tea at home
      - चायवाला कुल्हड़ में चाय डालता है
    when: [tea, chai, kettle, clay cup, tapri, chaiwala, चाय, कुल्हड़, टपरी]
    unless: [green tea, black tea, butter tea, kahwa, iced, latte, plantation, Kashmir, Ladakh, Darjeeling, leaves, garden, monastery, monk, lama, Tibetan, noon chai, मक्खन वाली चाय, मक्खन की चाय, मक्खन चाय, नमकीन चाय, नून चाय, कहवा, काली चाय, ग्रीन टी, लद्दाख, कश्मीर, मठ, तिब्बती, बागान]
    scene: {who: Two workers, does: drink tea, where: at a roadside stall}
    context:
      - aspect: food
        names: [masala chai, cutting chai, 印度奶茶, 玛萨拉茶, マサラチャイ, 마살라 차이, масала-чай]
        expect:
          - milky brown tea in small glasses or cups
          - milky tea in small clay cups
          - milky tea boiling in a metal pan or poured from a kettle
          - a roadside stall with a dented kettle and rows of small glasses
        instead: [green tea in porcelain bowls, large takeaway coffee cups with lids]
    behavior:
      - aspect: action
        expect:
          - a vendor pouring milky tea from a height through a strainer
          - people sipping tea from tiny glasses or clay cups
          - people holding tiny glasses of milky tea at a stall
        instead: [a person whisking green tea, a barista at an espresso machine]
        when: [pour, sip, strain, vendor, seller, chaiwala, चायवाला]
    sources: ["https://www.hellogoodsip.com/what-is-a-chai-wallah"]
  - id: traditional-music
    topic: music
    about: Classical and folk musicians play the sitar, tabla, veena, mridangam, harmonium, bamboo flute or dhol, the classical ones seated on the floor.
    cues: [musicians play traditional music, a traditional music performance, folk musicians perform in a village]
    when: [traditional music, classical music, folk music, musician, tabla, veena, mridangam, harmonium, Carnatic, Hindustani, raga, संगीत, तबला]
    unless: [piano, guitar, orchestra, choir, flute, shehnai, brass band]
    scene: {who: Musicians, does: play traditional music, where: on a small stage}
    context:
      - aspect: object
        expect:
          - a long-necked lute with a round body (sitar or veena)
          - a pair of small hand drums (tabla)
          - a two-headed barrel drum played sideways
          - a small box keyboard with bellows (harmonium)
        instead: [electric guitars and a drum kit, a grand piano]
    behavior:
      - aspect: action
        expect:
          - musicians playing while seated cross-legged on a carpet
          - standing drummers beating barrel drums slung from the shoulder
        instead: [an orchestra seated on chairs]
        when: [play, perform, recital, concert, बजाता, बजाते, बजाती]
    sources: ["http://mangomed.com/Instruments/instruments.html"]
  - id: sitar
    topic: music
    about: The sitar is a long-necked, fretted lute of Hindustani music, held at a slant by a player seated on the floor.
    names: [sitar, सितार, 西塔琴, シタール, 시타르, ситар]
    cues: [a musician plays a long-necked gourd lute, a raga is plucked on a long fretted lute]
    when: [sitar, lute, raga, gourd, fret, pluck, सितार, राग]
    unless: [veena, sarod, tanpura]
    scene: {who: A musician, does: plays the sitar, where: at a recital}
    context:
      - aspect: object
        names: [sitar, 西塔琴, シタール, 시타르, ситар]
        expect:
          - "a very long-necked lute with a gourd body (sitar)"
        instead: [an acoustic guitar, a violin]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated person plucking a long slanted lute]
        instead: [a standing person strumming a guitar]
        weight: 0.5
        when: [play, pluck, perform, musician, recital, raga, practise, practice, बजाता, बजाती]
    sources: ["http://mangomed.com/Instruments/instruments.html"]
  - id: traditional-dance
    topic: dance
    about: Classical dances such as Bharatanatyam, Kathak and Odissi use ankle bells and hand gestures, and each region and Adivasi community has its own folk dances.
    cues: [a traditional dance performance, dancers perform a folk dance, a woman performs a classical dance]
    when: [folk dance, classical dance, traditional dance, dancer, Odissi, Kuchipudi, ghoomar, lavani, नृत्य, लोकनृत्य, Kalbelia, कालबेलिया, घूमर, लावणी]
    unless: [ballet, hip hop, salsa, Bollywood]
    scene: {who: Dancers, does: perform a traditional dance, where: at a festival}
    identity:
      - aspect: dress
        expect:
          - dancers in silk costumes with gold jewellery and ankle bells
          - dancers in wide embroidered swirling skirts with scarves
          - dancers in turbans and bright tunics
          - dancers in handwoven shawls and wrap skirts
        instead: [a belly dancer in a sequinned bra, ballerinas in tutus]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - barefoot dancers making precise hand gestures
          - dancers twirling or stepping in a circle to hand drums
          - a dancer whirling in a wide embroidered skirt and veil
        instead: [couples dancing in a ballroom hold, ballerinas on their toes]
    sources: ["http://www.webonautics.com/ethnicindia/dances/folk_dances.html"]
  - id: bharatanatyam
    topic: dance
    about: Bharatanatyam, from Tamil Nadu, is danced barefoot with bent knees and exact hand gestures, in a silk costume with a pleated fan.
    names: [Bharatanatyam, Bharatnatyam, Bharata Natyam, பரதநாட்டியம், Bharathanatyam, 婆罗多舞, バラタナティヤム, 바라타나티얌, бхаратанатьям, भरतनाट्यम]
    cues: [the classical temple dance of Tamil Nadu, a Tamil dancer makes her classical stage debut]
    communities: [Tamil]
    when: [Tamil, Chennai, arangetram, temple dance, Thanjavur, mudra, South Indian classical, பரதநாட்டியம், அரங்கேற்றம்]
    scene: {who: A dancer, does: performs Bharatanatyam, where: on a stage}
    identity:
      - aspect: dress
        expect:
          - a silk dance costume with a pleated fan and gold jewellery
        instead: [a sequinned bra and coin belt, a ballet tutu]
        when: [performance, debut, arangetram, recital, temple]
    behavior:
      - aspect: action
        names: [Bharatanatyam, Bharatnatyam, 婆罗多舞, バラタナティヤム, 바라타나티얌, бхаратанатьям, भरतनाट्यम]
        expect:
          - a barefoot dancer with bent knees making precise hand gestures
          - a dancer in a pleated silk costume with gold jewellery and ankle bells
        instead: [a ballerina dancing on her toes]
        weight: 2
    sources: ["https://infinitelexicon.com/techniqueBharatanatyam"]
  - id: kathakali
    topic: dance
    about: Kerala's Kathakali dance-drama is played in huge skirts, tall crowns and thick make-up, green for noble characters.
    names: [Kathakali, കഥകളി, 卡塔卡利, カタカリ, 카타칼리, катхакали, कथकली]
    cues: [the dance-drama of Kerala in green make-up, an actor in green make-up and a huge crown]
    when: [green face, green make-up, green makeup, dance-drama, dance drama, painted face, crown, Kerala, കഥകളി, कथकली]
    unless: [theyyam, Pulikali, Mohiniyattam]
    scene: {who: A performer, does: dances Kathakali, where: in a theatre}
    identity:
      - aspect: dress
        names: [Kathakali, 卡塔卡利, カタカリ, 카타칼리, катхакали, कथकली]
        expect:
          - "a costume with green make-up, huge crown and wide skirt (Kathakali)"
          - a performer in mask-like make-up and a huge round headdress
          - a performer having green make-up and a white paper rim applied
        instead: [a dancer in a silk sari, a kabuki actor in a kimono]
        weight: 2
    behavior:
      - aspect: action
        expect: [a dancer in a wide squat making hand gestures, a performer in mask-like make-up making hand gestures or darting the eyes, a crowned dancer stamping and turning in a huge skirt]
        instead: [a ballerina dancing on her toes]
        when: [dancing, performance, gesture, enact, act, mudra]
    sources: ["http://bharatonline.com/kerala/culture/dances/kathakali.html"]
  - id: bhangra
    topic: dance
    about: Bhangra is a Punjabi dance to the dhol, with raised arms, hops and bouncing shoulders.
    names: [bhangra, ਭੰਗੜਾ, भांगड़ा, 彭戈拉舞, бхангра]
    cues: [Punjabi men dance to the dhol, an energetic harvest dance from Punjab, Punjabi farmers dance at Baisakhi]
    communities: [Punjabi]
    when: [dhol, Baisakhi, Vaisakhi, harvest dance, ਭੰਗੜਾ, ਢੋਲ, ढोल, Punjabi dance, Punjabi folk dance, पंजाबी नाच, पंजाबी नृत्य]
    unless: [giddha, baraat, naagin, nagin, nagar kirtan, gatka, Panj Pyare, jaago, Hola Mohalla, kikli, बारात, नागिन, नगर कीर्तन, गतका, पंज प्यारे, गिद्दा, गिद्धा, होला मोहल्ला, ਗਿੱਧਾ, ਗੱਤਕਾ, ਨਗਰ ਕੀਰਤਨ]
    scene: {who: A troupe, does: performs bhangra, where: at a harvest fair}
    identity:
      - aspect: dress
        expect:
          - "dancers in bright turbans, tunics and waistcoats"
          - dancers in bright tunics with loose trousers
        instead: [dancers in sequinned bras and coin belts]
        weight: 0.5
        when: [performance]
    behavior:
      - aspect: action
        names: [bhangra, 彭戈拉舞, бхангра]
        expect:
          - dancers hopping on one leg with both arms raised
          - dancers in bright turbans and waistcoats beside a barrel drummer
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources: ["http://www.webonautics.com/ethnicindia/dances/folk_dances.html"]
  - id: garba
    topic: dance
    about: On Navratri nights Gujaratis dance garba in clapping circles, and dandiya raas with a pair of sticks.
    names: [garba, dandiya, dandiya raas, ગરબા, गरबा, 加尔巴舞, डांडिया]
    cues:
      - Gujaratis dance in circles on Navratri nights
      - dancers strike pairs of decorated sticks
      - a crowd dances round a lamp for nine nights
    communities: [Gujarati]
    when: [Navratri, Gujarati, Gujarat, nine nights, stick, dandiya, chaniya choli, नवरात्रि, ગરબા, નવરાત્રી, डांडिया]
    scene: {who: Friends, does: dance garba, where: on a festival night}
    identity:
      - aspect: dress
        expect:
          - dancers in flared skirts with bright mirror-work embroidery
          - men in colourful kurtas or frilled jackets
        instead: [dancers in ballroom gowns]
        when: [performance, Navratri, night, friend, women, नवरात्रि]
    behavior:
      - aspect: action
        names: [garba dance, dandiya, 加尔巴舞, डांडिया]
        expect:
          - people clapping and twirling in a large circle
          - dancers striking pairs of short sticks
          - people in flared skirts with bright mirror-work embroidery
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources: ["https://natyasangamdanceacademy.com/Folk.html"]
  - id: cheraw
    topic: dance
    about: In Mizoram's Cheraw, women in handwoven puan wraps step in and out of bamboo poles that others clap together near the ground.
    names: [Cheraw, Mizo bamboo dance]
    cues: [women step between clapping bamboo poles, a folk dance of Mizoram]
    communities: [Mizo]
    when: [Mizo, Mizoram, Aizawl, bamboo pole, bamboo dance, Chapchar Kut, मिज़ोरम, बाँस नृत्य]
    scene: {who: Young women, does: dance the Cheraw, where: at a spring festival}
    identity:
      - aspect: dress
        expect:
          - dancers in striped handwoven wrap skirts and tall headbands
        instead: [dancers in silk saris with gold jewellery]
        when: [performance]
    behavior:
      - aspect: action
        names: [Cheraw dance]
        expect:
          - dancers stepping between long bamboo poles held near the ground
        instead: [dancers twirling on an empty stage]
        weight: 2
    sources: ["http://oneindiaonepeople.com/bamboo-dance"]
  - id: cricket
    topic: games
    about: Cricket is the most followed sport, played in lanes and open grounds with a flat bat, a tennis ball and makeshift stumps.
    names: [gully cricket, street cricket, play cricket, plays cricket, playing cricket, cricket match, क्रिकेट, 板球]
    cues:
      - boys bat and bowl in a lane
      - a bowler runs towards the stumps
      - children play with a bat and tennis ball
      - a batsman hits a six
    when: [cricket, bat, batsman, batter, bowler, stump, wicket, six, क्रिकेट, बल्ला, गेंद, छक्का]
    unless: [watch, watching, fans, television, TV, dosa, pancake, changing room, dressing room, bar, radio, commentator, टीवी, दर्शक]
    scene: {who: Children, does: play cricket, where: in a narrow lane}
    context:
      - aspect: object
        names: [gully cricket]
        expect:
          - a flat wooden cricket bat
          - a batter standing in front of cricket stumps
          - a bowler running up on a cricket pitch
        instead: [a round baseball bat and catcher's mitt]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person swinging a flat bat in front of stumps
          - a person bowling a ball with a straight overhead arm
        instead: [a person pitching a baseball, children kicking a football]
        when: [play, bat, bowl, bowler, batsman, hit, swing, six, match, खेलते, खेल]
    sources: ["https://www.northwestmagazine.com/portland/why-is-cricket-the-most-popular-sport-in-india"]
  - id: kabaddi
    topic: games
    about: In kabaddi a lone raider crosses the line to tag opponents, who link hands and try to tackle the raider. There is no ball.
    names: [kabaddi, कबड्डी, kabadi, 卡巴迪, カバディ, 카바디, кабадди, கபடி]
    cues: [a raider tags opponents while holding his breath, a team links hands to tackle a raider]
    when: [raider, raid, tag, tackle, hold his breath, holding his breath, कबड्डी, கபடி]
    scene: {who: Two teams, does: play kabaddi, where: on a village ground}
    behavior:
      - aspect: action
        names: [kabaddi, 卡巴迪, カバディ, 카바디, кабадди, கபடி]
        expect:
          - one player reaching toward a chain of crouching opponents
          - several players tackling one player on a court without a ball
          - barefoot players in shorts on a small lined earth court without a ball
        instead: [players chasing a ball, two boxers in a ring]
        weight: 2
    sources: ["https://sportskeeda.com/kabaddi/kabaddi-the-sport-that-has-done-the-nation-proud"]
  - id: market
    topic: markets
    about: Bazaars sell loose vegetables, flowers, spices and cloth from handcarts, ground sheets and small open-fronted shops.
    names: [sabzi mandi, sabziwala, flower market, सब्ज़ी मंडी, सब्जी मंडी, सब्ज़ी वाले, सब्जी वाले, सब्ज़ीवाला, सब्जीवाला, फूल मंडी]
    cues:
      - a busy market
      - people shop at a street market
      - a vendor sells vegetables
      - a woman bargains at a stall
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
    when: [market, bazaar, bazar, mandi, vendor, stall, stallholder, bargain, haggle, बाज़ार, बाजार, मंडी, सब्ज़ी, सब्जी, ठेला]
    unless: [supermarket, mall, stock, fish, cloth, sari, book, camel, floating, jewellery, bangle, jewelry, jeweller, gold, silver, utensil, Dhanteras, shawl, bead, fabric, textile, clothes, shoe, perfume, attar, antique, handicraft, souvenir, pottery, electronics, kite, firecracker, cattle, street food, night market, snack, chaat, jalebi, kebab, Sarafa, Laad Bazaar, Johari, Tibetan, चूड़ी, चूड़ियाँ, चूड़ियों, चूड़ियां, गहने, ज़ेवर, जौहरी, सराफ़ा, सराफा, सर्राफ़ा, धनतेरस, बर्तन, शॉल, कपड़े, कपड़ा, साड़ी, जूते, इत्र, किताब, मछली, ऊँट, पतंग, पटाखे, चाट, जलेबी, कबाब, दही बड़ा, दही बड़े, तिब्बती, शेयर, मॉल, Sarojini, Janpath, Palika, Chor Bazaar, Fashion Street, Colaba Causeway, shikara, सरोजिनी, जनपथ, पालिका, चोर बाज़ार, फ़ैशन स्ट्रीट, तैरती, शिकारा]
    scene: {who: A woman, does: shops, where: at a busy market}
    context:
      - aspect: setting
        expect:
          - vegetables heaped on handcarts or ground sheets
          - stalls piled with marigold garlands
          - open sacks of spices and grains
          - tiny open-fronted shops along a lane with auto-rickshaws and handcarts
        instead: [supermarket aisles with trolleys, wooden chalet stalls in snow]
    sources:
      - https://nerdyseal.com/travel-essay
      - https://cdbeach2012.blogspot.com/2010_09_19_archive.html
  - id: traditional-house
    topic: homes
    about: Older houses follow the climate, from tiled verandas and courtyards in the south to carved havelis, mud and thatch, bamboo stilt houses and Himalayan stone and timber.
    cues: [a traditional house, an old family home in a village, a rural house with a yard]
    when: [house, haveli, hut, cottage, ancestral home, family home, courtyard, veranda, हवेली, झोपड़ी, पुश्तैनी घर, पुराना घर, गाँव का घर, मिट्टी का घर]
    unless: [Himalaya, Himalayan, Ladakh, Himachal, Kashmir, Sikkim, apartment, flat, bedroom, living room, drawing room, kitchen, modern, suburb, ordinary house, फ़्लैट, कमरा, कमरे, रसोई, आम घर, आधुनिक]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        expect:
          - a house with a sloping clay-tile roof and veranda
          - a courtyard house with carved arches or pillars
          - a mud-walled house with thatch or painted patterns
          - a bamboo house raised on stilts
        instead: [a clapboard house with a picket fence, a cluster of tipis]
    sources: ["https://vernacular-architecture.in/regions", "https://wikisum.wiki/wiki/Indian_vernacular_architecture"]
  - id: taj-mahal
    topic: landmarks
    about: The Taj Mahal in Agra is a white marble Mughal tomb with a central dome, four minarets and a long garden pool.
    names: [Taj Mahal, ताज महल, ताजमहल, 泰姬陵, タージ・マハル, 타지마할, Тадж-Махал]
    cues: [the white marble mausoleum in Agra, a marble tomb with four minarets at sunrise]
    when: [Agra, mausoleum, marble, Shah Jahan, monument of love, Taj, आगरा, ताज]
    unless: [hotel]
    scene: {where: The Taj Mahal at sunrise}
    context:
      - aspect: setting
        names: [Taj Mahal, 泰姬陵, タージ・マハル, 타지마할, Тадж-Махал]
        expect:
          - "a white marble domed tomb with four minarets (the Taj Mahal)"
        instead: [a red sandstone fort, a mosque with blue tiled domes]
        weight: 2
    sources: ["https://sevenwonders.org/taj-mahal"]
  - id: golden-temple
    topic: landmarks
    about: The Harmandir Sahib in Amritsar is a gilded Sikh shrine in a square pool, ringed by white marble arcades.
    names: [Golden Temple, Harmandir Sahib, Harimandir Sahib, Darbar Sahib, स्वर्ण मंदिर, 阿姆利则金庙, ハリマンディル・サーヒブ, Хармандир-Сахиб, ਹਰਿਮੰਦਰ ਸਾਹਿਬ]
    cues: [the gilded Sikh shrine in Amritsar, pilgrims circle a golden shrine in a sacred pool]
    when: [Amritsar, gilded, golden shrine, sarovar, sacred pool, अमृतसर, ਅੰਮ੍ਰਿਤਸਰ]
    unless: [Vellore, Sripuram, Namdroling, Bylakuppe, langar, lunch, meal, kitchen, लंगर, ਲੰਗਰ, पंगत, रसोई]
    scene: {where: The Golden Temple of Amritsar at dawn}
    context:
      - aspect: setting
        names: [Harmandir Sahib, Golden Temple of Amritsar, 阿姆利则金庙, ハリマンディル・サーヒブ, Хармандир-Сахиб, ਹਰਿਮੰਦਰ ਸਾਹਿਬ]
        expect:
          - a gilded domed shrine in a pool ringed by white buildings
        instead: [a tall bell-shaped golden stupa, a wooden pavilion among pine trees]
        weight: 2
    sources: ["https://pilgrimage-travel-package.blogspot.com/2013/09/normal-0-false-false-false-en-us-x-none.html"]
  - id: street-signs
    topic: signs
    about: Shop signs use the state's script and English side by side, above traffic of scooters, buses and three-wheeled auto-rickshaws.
    cues: [a city street with shops, shop signs along a busy road, traffic on a city street, people walk past storefronts]
    when: [sign, signboard, shopfront, storefront, billboard, city street, busy street, busy road, traffic, सड़क, दुकानें, साइनबोर्ड]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - signs in Devanagari or Bengali letters hanging from a top line
          - "signs in rounded Tamil, Telugu, Kannada or Malayalam letters"
          - "signs in Gujarati, Gurmukhi, Odia or Urdu script"
        instead: [signs in Chinese characters, signs in Cyrillic letters]
      - aspect: object
        expect:
          - three-wheeled auto-rickshaws on a street
          - yellow or black-and-yellow taxis among city buses
        weight: 0.5
        when: [traffic, rickshaw, taxi]
    sources: ["https://eitherview.com/should-signboards-display-local-languages-prominently/"]
  - id: school
    topic: everyday
    about: Pupils at government and private schools wear uniform, with shirts and shorts, trousers or skirts, or a salwar kameez.
    cues: [children at school, pupils in a classroom, children walk to school, a teacher teaches a class of children]
    when: [school, pupil, classroom, schoolchildren, schoolgirl, schoolboy, teacher, assembly, स्कूल, विद्यालय, कक्षा]
    unless: [university, college, preschool, online, teachers' room, staff room, empty, homework, होमवर्क]
    scene: {who: Children, does: attend a lesson, where: at school}
    identity:
      - aspect: dress
        expect:
          - children in matching shirts with ties or pinafores
          - "schoolgirls in matching tunics, trousers and scarves"
        instead: [children in assorted hoodies and jeans]
    sources: ["https://donyauniforms.com/School-Uniform-Manufacturers-in-India"]
  - id: home-shrine
    topic: religion
    about: "Many Hindu homes keep a shelf or small room of sacred images, honoured daily with a lamp, flowers and incense."
    names: [puja room, pooja room, home mandir, home puja, घर की पूजा]
    cues:
      - a woman lights a lamp at the household shrine
      - a Hindu family worships at the home altar
      - a grandmother does her morning puja
      - a family performs aarti at home
    when: [household shrine, home shrine, home altar, puja, pooja, aarti, incense, prayer room, lights a lamp, पूजा, आरती, अगरबत्ती]
    unless: [Christian, Muslim, Sikh, Buddhist, river, ghat, car, scooter, tulsi]
    communities: [Hindu]
    scene: {who: A woman, does: lights a lamp, where: at her household shrine}
    context:
      - aspect: object
        expect: ["a small shrine with deity images, flowers and a lamp", a plate with a small oil lamp and flowers]
        instead: [a fireplace with stockings]
    behavior:
      - aspect: action
        expect:
          - a person circling a small lamp on a plate before a shrine
          - a person seated on the floor with palms together at a shrine
        instead: [a person making the sign of the cross]
        when: [praying, aarti, puja, pooja, आरती, पूजा]
    sources:
      - https://hindutva.online/?p=4641
      - http://www.indiatva.com/arati
  - id: karva-chauth
    topic: festivals
    about: "In the north many married Hindu women fast for a day, until they have seen the moon through a sieve."
    names: [Karva Chauth, Karwa Chauth, करवा चौथ]
    cues:
      - a wife looks at the moon through a sieve
      - married women fast until moonrise for their husbands
      - a husband gives his wife water to end her fast
      - wives in red wait on a terrace for the moon
      - पत्नी छलनी से चाँद देखती है
    communities: [Hindu]
    when: [sieve, moon, moonrise, fast, fasting, husband's long life, छलनी, चाँद, व्रत, सुहागिन]
    unless: [Ramadan, Eid, Chhath]
    scene: {who: A wife, does: observes Karva Chauth, where: on a rooftop}
    identity:
      - aspect: dress
        expect:
          - a woman in a red or bright sari with bangles
          - a woman in a bright embroidered tunic with a head veil
        instead: [a woman in an evening gown]
    context:
      - aspect: object
        expect: [a round sieve and a plate with a lamp and small pot]
        instead: [a telescope on a tripod]
        when: [moon, sieve, husband, break, plate, thali, puja, night, terrace, छलनी, चांद]
    behavior:
      - aspect: action
        expect: [a woman looking at the moon through a round sieve]
        instead: [a person looking through a telescope]
        when: [sieve, moonrise, look, छलनी]
    sources: ["https://www.dynamitenews.com/story/karwa-chauth-heres-why-women-look-at-the-moon-through-a-sieve"]
  - id: chhath
    topic: festivals
    about: "At Chhath, chiefly in Bihar and Uttar Pradesh, devotees stand in water and offer fruit to the setting and rising sun."
    names: [Chhath, Chhath Puja, छठ, छठ पूजा, छठी मैया]
    cues:
      - women stand in a river offering fruit to the sun
      - the sun worship festival of Bihar
      - devotees make offerings to the setting sun in water
      - families carry fruit baskets to the ghat at dawn
    communities: [Hindu, Bihari]
    when: [Bihar, Bihari, Patna, sun god, setting sun, rising sun, arghya, offering to the sun, soop, छठ, अर्घ्य, सूर्य]
    unless: [yoga, surya namaskar]
    scene: {who: Devotees, does: observe Chhath, where: at sunset}
    identity:
      - aspect: dress
        expect: [women in bright saris drawn over the head]
        instead: [people in swimsuits]
        when: [woman, devotee]
    context:
      - aspect: object
        expect: ["bamboo trays of fruit, sugarcane and small lamps by water", brown patterned biscuits and fruit in bamboo trays (thekua)]
        instead: [picnic hampers on a beach]
    behavior:
      - aspect: action
        expect: [people standing in water lifting trays of fruit to the sun, people carrying cloth-covered fruit baskets on their heads to water]
        instead: [people swimming and sunbathing]
        when: [water, river, pond, sun, sunset, sunrise, offer, offering, dawn, dusk, wade, अर्घ्य, सूर्य, नदी]
    sources: ["https://ibtimes.co.uk/chhath-puja-festival-photos-hindu-women-wade-into-rivers-lakes-offer-fruit-sun-1644822"]
  - id: dussehra
    topic: festivals
    about: In the north Dussehra ends with the burning of giant effigies of Ravana.
    names: [Dussehra, Dusshera, Ravan Dahan, दशहरा, Ramlila, Ramleela, रावण दहन, 十胜节, रामलीला, दशहरे]
    cues:
      - a giant ten-headed effigy is burned
      - crowds watch the demon king go up in flames
      - an effigy of Ravana is set alight
      - actors stage Rama's victory over Ravana
    when: [Ravana, Ravan, effigy, demon king, ten-headed, Rama, Ramayana, Vijayadashami, रावण, पुतला, रामलीला]
    unless: [Mysore, Mysuru, Kullu, Bastar, Durga, Karnataka, Kolkata, Bengal, Maharashtra, Ayudha, Tamil, Kerala, Telangana, Holika, कुल्लू, मैसूर, मैसूरु, बस्तर, दुर्गा, कर्नाटक, कोलकाता, बंगाल, महाराष्ट्र, आयुध, शस्त्र पूजा, तमिल, केरल, तेलंगाना, होलिका, पालकी, पालकियाँ, palanquin]
    communities: [Hindu]
    scene: {who: A crowd, does: celebrates Dussehra, where: at a fairground}
    context:
      - aspect: object
        expect:
          - a towering colourful effigy with many heads
          - a giant effigy burning above a crowd
          - actors in gilded crowns with bows
        instead: [a carved pumpkin]
    behavior:
      - aspect: action
        expect: [a towering effigy going up in flames and fireworks]
        instead: [people toasting marshmallows on sticks]
        when: [burn, flame, alight, fire, blaze, explode, दहन, जलता]
    sources: ["https://www.indiatoday.in/india/photo/dussehra-ravana-dahan-celebrated-in-lucknow-368518-2012-10-25"]
  - id: kite-festival
    topic: festivals
    about: "At Makar Sankranti in January, above all in Gujarat and Rajasthan, people fly paper kites from rooftops."
    names: [Uttarayan, patangbazi, उत्तरायण, ઉત્તરાયણ, पतंगबाज़ी]
    cues:
      - families fly kites from rooftops in January
      - the kite festival of Gujarat
      - children fly kites on Makar Sankranti
      - neighbours cut each other's kites on 14 January
    when: [kite, Sankranti, manja, spool, 14 January, January 14, पतंग, मांझा, संक्रांति, પતંગ]
    scene: {who: A family, does: celebrates Uttarayan, where: on a rooftop}
    context:
      - aspect: object
        expect: [small diamond-shaped paper kites, people holding large spools of kite string]
        instead: [kitesurfers on the sea]
    behavior:
      - aspect: action
        expect: [people flying small paper kites from crowded flat rooftops]
        instead: [people flying large kites on a beach]
        when: [fly, rooftop, roof, terrace, cut, sky, celebrate, उड़ाते, छत]
    sources: ["https://waytoindia.com/newsletter/January-2014/Fairs-and-Festivals-in-India"]
  - id: lohri
    topic: festivals
    about: "Punjabis mark Lohri in January round a bonfire, tossing in sesame, peanuts and popcorn."
    names: [Lohri, ਲੋਹੜੀ, लोहड़ी]
    cues:
      - Punjabi families circle a winter bonfire
      - people toss popcorn and sesame into a bonfire
      - a Punjabi family celebrates on the night of 13 January
      - a family celebrates a baby's first winter bonfire festival
    communities: [Punjabi]
    when: [bonfire, popcorn, peanut, sesame, rewri, 13 January, January 13, ਲੋਹੜੀ, अलाव, मूंगफली, रेवड़ी]
    unless: [Holika, Holi, camp]
    scene: {who: Neighbours, does: celebrate Lohri, where: in a courtyard}
    identity:
      - aspect: dress
        expect: [people in bright tunics with embroidered scarves or turbans]
        instead: [people in camping jackets]
        when: [crowd]
    context:
      - aspect: object
        expect:
          - a bonfire ringed by people in shawls and bright tunics
          - trays of popcorn, peanuts and sesame sweets
        instead: [marshmallows on sticks beside tents]
    behavior:
      - aspect: action
        expect:
          - people circling a bonfire and tossing in popcorn
          - people dancing with raised arms to a barrel drum
        instead: [people toasting marshmallows on sticks]
        when: [dancing, circle, toss, throw, offer, popcorn, sesame, walk, celebrate, dhol]
    sources: ["https://in.news.yahoo.com/north-india-celebrates-lohri-fervour-182700679.html"]
  - id: gurdwara
    topic: religion
    about: "In a gurdwara people cover their heads, bow to the Guru Granth Sahib and sit on the floor."
    names: [gurdwara prayer, Sikh temple, Gurpurab, Guru Nanak Jayanti, gurdwara, gurudwara, ਗੁਰਦੁਆਰਾ, गुरुद्वारा, 谒师所]
    cues:
      - Sikhs bow before their holy book
      - worshippers listen to hymns in a gurdwara
      - a Sikh family goes to worship
      - musicians sing kirtan before the Guru Granth Sahib
    when: [Sikh, Granth, kirtan, Nanak, granthi, ardas, holy book, सिख, ਕੀਰਤਨ, गुरुद्वारा, गुरुद्वारे]
    unless: [wedding, langar, Golden, marries, bride]
    communities: [Sikh]
    scene: {who: Worshippers, does: listen to hymns, where: in a gurdwara}
    identity:
      - aspect: dress
        expect: [people with turbans or scarves covering their heads]
        instead: [people in baseball caps or sun hats]
    context:
      - aspect: setting
        expect: [a cloth-covered holy book on a platform under a canopy]
        instead: [an altar with statues, a church with pews]
        when: [praying, hall, book, Granth, kirtan, hymn]
    behavior:
      - aspect: action
        expect:
          - people seated cross-legged on a carpet with palms together
          - a person bowing to the floor before a canopied book
          - people with covered heads standing with palms together
        instead: [people sitting in church pews]
        when: [praying, hymn, kirtan, listen, मत्था, कीर्तन]
    sources: ["https://www.worldsikh.org/what_is_proper_gurdwara_etiquette"]
  - id: iftar
    topic: religion
    about: "Muslims break the Ramadan fast at sunset with dates, fruit, fritters and sherbet."
    names: [iftar, iftari, इफ़्तार, इफ्तार, 开斋饭]
    cues:
      - a family breaks the Ramadan fast
      - Muslims share dates at sunset after fasting
      - worshippers wait for sunset to eat at a mosque
      - neighbours share the evening meal in Ramadan
    communities: [Muslim]
    when: [Ramadan, Ramzan, roza, break the fast, break their fast, breaks the fast, dates, Muslim, रमज़ान, रोज़ा, इफ्तार]
    unless: [sehri, Karva Chauth]
    scene: {who: A family, does: shares iftar, where: at home}
    context:
      - aspect: food
        expect:
          - "plates of dates, cut fruit and fried snacks"
          - crowded evening stalls of kebabs and fried snacks
        instead: [glasses of wine with a roast]
    sources:
      - https://newsable.asianetnews.com/lifestyle/ramzan-special-10-delicacies-for-iftar-you-should-know-ycb-r9virj
  - id: buddhist-monastery
    topic: religion
    about: "Himalayan Buddhists worship at monasteries with prayer wheels, flags and butter lamps."
    names: [gompa, Ladakh monastery]
    cues:
      - monks chant in a Himalayan monastery
      - a Buddhist turns prayer wheels in Ladakh
      - young monks light butter lamps in Sikkim
    communities: [Buddhist, Ladakhi]
    when: [monk, monastery, lama, prayer wheel, prayer flag, butter lamp, Buddhist, Hemis, Thiksey, Tawang, मठ, बौद्ध, भिक्षु]
    unless: [Bodh Gaya, Sarnath]
    scene: {who: Monks, does: chant, where: in a gompa}
    identity:
      - aspect: dress
        expect:
          - monks in maroon robes
          - masked dancers in brocade robes
        instead: [monks in bright orange robes, monks in grey robes]
        when: [monk, lama, novice, nun, cham, masked, dancing, भिक्षु]
    context:
      - aspect: setting
        expect:
          - rows of prayer wheels or colourful prayer flags
          - a whitewashed monastery on a hillside
          - a dim prayer hall with painted banners and butter lamps
        instead: [a red torii gate]
    behavior:
      - aspect: action
        expect:
          - monks chanting cross-legged in rows at low tables
          - a person turning prayer wheels
          - masked dancers in brocade robes turning in a courtyard
        instead: [people sitting in church pews]
        when: [praying, wheel]
    sources:
      - https://site.outlookindia.com/traveller/?p=59059
      - https://ddbuhain.ph/ladakh
  - id: annaprashan
    topic: family
    about: At about six months a baby is ceremonially fed its first rice by a relative.
    names: [annaprashan, annaprashana, mukhe bhaat, choroonu, अन्नप्राशन, অন্নপ্রাশন, মুখে ভাত, ചോറൂണ്]
    cues:
      - a baby's first rice-feeding ceremony
      - an uncle ritually feeds a baby its first solid food
      - a six-month-old tastes rice for the first time
      - a family celebrates a baby's first solid meal
    communities: [Hindu]
    when: [first rice, first solid, rice-feeding, rice feeding, six-month-old, six months, weaning, baby, अन्नप्राशन, खीर, মুখে ভাত]
    unless: [shave, haircut, cradle, naming, massage]
    scene: {who: A family, does: holds an annaprashan, where: at home}
    behavior:
      - aspect: action
        expect:
          - an adult feeding rice to a garlanded baby on a lap
          - a baby in silk before a metal plate ringed with bowls
        instead: [a baby smashing a frosted cake]
    sources: ["https://en.wikipedia.org/wiki/Annaprashana"]
  - id: haldi
    topic: weddings
    about: Before many weddings relatives smear the bride and groom with turmeric paste.
    names: [haldi ceremony, gaye holud, pithi ceremony, हल्दी की रस्म, গায়ে হলুদ, haldi function]
    cues:
      - relatives smear turmeric paste on the bride
      - the groom is covered in yellow paste before his wedding
      - a family holds the turmeric ritual before a wedding
      - friends in yellow anoint the bride
      - रिश्तेदार दुल्हन को हल्दी लगाते हैं
    when: [turmeric, haldi, yellow paste, paste, smear, anoint, ubtan, हल्दी, उबटन, হলুদ]
    scene: {who: Relatives, does: hold a haldi ceremony, where: in a courtyard}
    behavior:
      - aspect: action
        names: [haldi ceremony, gaye holud]
        expect:
          - people smearing yellow paste on a seated person
          - a person smeared with yellow paste among marigold decorations
        instead: [a couple cutting a white cake]
    sources: ["https://s31.in/haldi"]
  - id: shoes-at-the-temple
    topic: etiquette
    about: "Footwear is left outside temples, mosques and gurdwaras."
    cues:
      - worshippers leave their footwear outside a temple
      - visitors take off their sandals before entering a shrine
      - devotees are about to step inside a temple
      - a visitor hands over shoes at a shrine's gate
    when: [shoe, sandal, footwear, slipper, chappal, barefoot, enter, step inside, जूते, चप्पल]
    unless: [church, home, house, flat, groom, wedding]
    scene: {who: Visitors, does: get ready to go into a temple}
    behavior:
      - aspect: action
        expect:
          - people taking off their sandals at an entrance
          - barefoot people walking past rows of sandals
    sources:
      - https://letsgoindiatours.com/tipsonreligiousview/
  - id: baraat
    topic: weddings
    about: In northern weddings the groom rides a decorated mare or car to the ceremony while his party dances to a band.
    names: [baraat, बारात, ਬਰਾਤ, barat, ghudchadi]
    cues:
      - the groom's street procession on the wedding day
      - a groom on a white mare follows a brass band
      - the groom's party arrives dancing
      - a groom rides a horse to his wedding
      - the groom's friends dance in the street at a Punjabi wedding
      - दूल्हा घोड़ी पर सवार होकर आता है
    when: [mare, horse, brass band, procession, groom's party, groom arrives, groom's friends, groom's family, groom rides, arrival, घोड़ी, बाराती, बैंड]
    unless: [Shab-e-Barat, Shab-e-Baraat]
    scene: {who: A groom, does: leads his baraat, where: down a street}
    identity:
      - aspect: dress
        expect: [a groom in a long embroidered coat and turban (sherwani)]
        instead: [a groom in a black tuxedo]
    behavior:
      - aspect: action
        names: [baraat]
        expect:
          - a turbaned groom riding a decorated horse or carriage
          - a festively dressed crowd dancing in a street with drummers
          - a flower-covered car amid a dancing procession
        instead: [a bride walking down a church aisle]
        weight: 2
    sources: ["https://www.blombergindianweddings.com/galleries/baraat"]
  - id: griha-pravesh
    topic: weddings
    about: After a Hindu wedding the bride is received with a lamp at her in-laws' door and tips a pot of rice with her foot.
    names: [vadhu pravesh, वधू प्रवेश, bride's griha pravesh]
    cues:
      - a mother-in-law receives the bride at the threshold after the wedding
      - a newlywed woman is welcomed into her in-laws' house
      - a bride tips a pot of rice with her foot
      - a bride first enters her husband's home
      - a newly married woman steps into her husband's house for the first time
    when: [threshold, mother-in-law, in-laws, pot of rice, kalash, footprint, new home, husband's home, doorstep, ससुराल, कलश, दहलीज़, सास, husband's house, groom's house, groom's home, marital home, enter, step into, गृह प्रवेश]
    unless: [Muslim, Christian, nikah]
    communities: [Hindu]
    scene: {who: A bride, does: is received by her mother-in-law, where: at the threshold}
    identity:
      - aspect: dress
        expect: [a bride in a silk sari or lehenga with gold jewellery]
        instead: [a bride in a white gown]
    behavior:
      - aspect: action
        expect:
          - a bride tipping a pot of rice with her foot
          - a woman circling a lamp on a plate before newlyweds
          - red footprints on a floor behind a bride
        instead: [a groom carrying a bride through a door]
        weight: 2
      - aspect: action
        expect: [a bride tipping a pot of rice with her foot]
        then: [a bride stepping barefoot through a doorway]
    sources:
      - https://utsavpedia.com/?p=12005
  - id: vidaai
    topic: weddings
    about: At the end of a northern Hindu wedding the bride takes a tearful leave of her parents and throws rice back over her head.
    names: [vidaai, vidai, bidaai, विदाई की रस्म, bidai, बिदाई]
    cues:
      - a bride leaves her parents after the wedding
      - a family's tearful farewell to a married daughter
      - a bride throws rice back as she leaves home
      - a father sees his newly married daughter off
      - दुल्हन रोते हुए मायके से विदा होती है
    when: [farewell, goodbye, leave, depart, tearful, weep, cry, send-off, over her head, over her shoulder, doli, विदाई, डोली, मायका]
    unless: [Christian, church]
    communities: [Hindu]
    scene: {who: A bride, does: takes leave of her parents, where: after the wedding}
    identity:
      - aspect: dress
        expect: [a bride in an embroidered lehenga or sari with a head veil]
        instead: [a bride in a white gown]
    behavior:
      - aspect: action
        expect:
          - a bride throwing rice backwards over her head
          - a tearful veiled bride embracing relatives
        instead: [a bride in white tossing a bouquet]
        weight: 2
    sources:
      - https://yellowweddingco.in/post/indian-post-wedding-ceremonies
  - id: kolam
    topic: homes
    about: Women in the south draw rice-flour patterns at the threshold each morning. Elsewhere coloured rangoli are made for festivals.
    names: [kolam, rangoli, muggu, alpana pattern, alpana design, alpona, கோலம், रंगोली, ముగ్గు, 蓝果丽, コーラム, ランゴーリー, 랑골리, ранголи]
    cues:
      - a morning threshold drawing in rice flour
      - a woman draws powder patterns on the doorstep
      - a woman decorates her doorway floor at dawn
      - girls make a coloured floor design for a festival
    when: [rice flour, pattern, design, chalk, dots, powder drawing, threshold, doorstep, கோலம், रंगोली, ముగ్గు]
    unless: [henna, mehndi, bride, pookalam]
    scene: {who: A woman, does: draws a kolam, where: on her doorstep}
    context:
      - aspect: object
        names: [kolam, 蓝果丽, コーラム, ランゴーリー, 랑골리, ранголи]
        expect:
          - a symmetrical pattern of white lines on the ground
          - a colourful symmetrical powder pattern on the floor
        weight: 2
    behavior:
      - aspect: action
        expect: ["a person bent low, trickling powder into patterns on the ground"]
        instead: [a person drawing with chalk sticks, a person painting with a brush]
        when: [draw, make, trace, create, trickle, decorate, pour, बनाती, போடுகிறாள்]
    sources: ["http://thithippu.blogspot.com/2005/12/kolam.html"]
  - id: vahan-puja
    topic: religion
    about: "Hindus have a new vehicle blessed with a garland, vermilion, a coconut and lemons under the wheels."
    names: [vahan puja, vahana puja, car puja, वाहन पूजा]
    cues:
      - a priest blesses a newly bought vehicle
      - a ritual for a new car or scooter
      - a family takes its new car to the temple
      - someone breaks a coconut before a new motorbike
    when: [car, scooter, motorbike, motorcycle, vehicle, tractor, truck, lemon, गाड़ी, कार, नींबू, नई गाड़ी, नई कार, नया स्कूटर, नई बाइक, new car]
    unless: [church, Christian, Muslim, wedding, groom, traffic]
    communities: [Hindu]
    scene: {who: A priest, does: blesses a new scooter, where: outside a temple}
    context:
      - aspect: object
        expect:
          - a car or scooter decorated with a flower garland
          - lemons or a coconut by a vehicle's wheel
        instead: [champagne sprayed over a car]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person circling a lamp in front of a garlanded vehicle
          - a person breaking a coconut before a vehicle
        instead: [a person cutting a ribbon on a car]
        when: [bless, priest, coconut, lamp, ritual, puja, aarti, पूजा, नारियल]
    sources:
      - https://docslib.org/doc/10897498/d-i-y-vahana-puja-car-prayers
  - id: mundan
    topic: family
    about: Many Hindu children have their first hair shaved off at a temple or riverbank.
    names: [mundan, mundan ceremony, मुंडन]
    cues: [a toddler's ritual first haircut, a baby's head is shaved at a temple, a family offers a child's first hair]
    communities: [Hindu]
    when: [shave, haircut, first hair, tonsure, barber, razor, मुंडन, बाल, नाई]
    unless: [beard, salon, funeral, monk]
    scene: {who: A barber, does: performs a toddler's mundan, where: at a temple}
    behavior:
      - aspect: action
        expect:
          - a barber shaving the head of a child held on a lap
          - a toddler with a freshly shaved head among relatives
        weight: 2
    sources: ["https://iloveindia.com/indian-traditions/mundan.html"]
  - id: godh-bharai
    topic: family
    about: Late in pregnancy women bless the mother-to-be with bangles and fill her lap with fruit.
    names: [godh bharai, valaikappu, seemantham, गोद भराई, வளைகாப்பு]
    cues:
      - women bless an expectant mother in her seventh month
      - a family holds a traditional baby shower
      - relatives give bangles to a pregnant woman
    when: [pregnant, pregnancy, expectant, mother-to-be, baby shower, seventh month, गर्भवती, गोद, வளையல்]
    scene: {who: Relatives, does: hold a godh bharai, where: at home}
    identity:
      - aspect: dress
        expect: [a pregnant woman in a silk sari with flowers and bangles]
        instead: [a pregnant woman with a party sash among balloons]
    behavior:
      - aspect: action
        expect:
          - women placing fruit in a seated pregnant woman's lap
          - women sliding glass bangles onto a garlanded woman's arms
        weight: 2
    sources:
      - https://astrochakrascience.com/baby-shower.html
  - id: dahi-handi
    topic: festivals
    about: "At Janmashtami, teams in Maharashtra build human pyramids to break a hanging pot of curd."
    names: [dahi handi, दही हंडी, Gopalkala, दहीहंडी, दही हांडी, मटकी फोड़, मटकी फोड़ते, मटकी फोड़ने, हांडी फोड़, matki phod]
    cues:
      - teams climb on each other to break a hanging pot
      - youths form a human pyramid on Krishna's birthday
      - a boy smashes a pot of curd above a crowd
      - जन्माष्टमी पर गोविंदाओं की टोली ऊँची मटकी तक पहुँचती है
    communities: [Hindu]
    when: [pyramid, hanging pot, curd, Janmashtami, Govinda, Krishna's birthday, climb, मटकी, हांडी, गोविंदा, जन्माष्टमी, पिरामिड]
    unless: [cradle, midnight]
    scene: {who: A team, does: competes at dahi handi, where: in a street}
    behavior:
      - aspect: action
        names: [dahi handi, दही हंडी]
        expect: [a human pyramid reaching for a hanging clay pot]
        instead: [cheerleaders in a pyramid, children hitting a piñata]
        weight: 2
    sources:
      - "https://www.thequint.com/lifestyle/janmashtami-2023-best-places-to-visit-for-dahi-handi-janmashtami-celebrations"
  - id: kumbh-mela
    topic: religion
    about: Millions of Hindu pilgrims and ascetics bathe in sacred rivers at the Kumbh Mela.
    names: [Kumbh Mela, Maha Kumbh, कुंभ मेला, महाकुंभ, 大壶节, クンブ・メーラ, 쿰브 멜라, Кумбха-мела]
    cues: [millions of pilgrims bathe at the river confluence, ascetics lead a mass holy bath at Prayagraj]
    communities: [Hindu]
    when: [Prayagraj, Allahabad, Sangam, confluence, millions, naga sadhu, holy dip, mass bath, akhara, संगम, कुंभ, स्नान]
    scene: {who: Pilgrims, does: attend the Kumbh Mela, where: at dawn}
    identity:
      - aspect: dress
        expect:
          - ascetics in orange cloth with beads and marigold garlands
          - pilgrims in saris and waist cloths at the water's edge
        instead: [people in swimsuits]
        when: [sadhu, ascetic, pilgrim]
    context:
      - aspect: setting
        expect:
          - a huge crowd bathing in a wide river
          - a vast tent camp beside a river
          - a dense procession of ascetics with flags and tridents
        weight: 2
    behavior:
      - aspect: action
        expect:
          - pilgrims dipping in a river with palms together
          - a procession of ascetics carrying tridents and flags
        instead: [people swimming and sunbathing]
        when: [bathe, dip, procession, bath, plunge, rush, स्नान, डुबकी]
    sources:
      - "https://m.photos.timesofindia.com/news/india/kumbh-mela-pictures-of-naga-sadhus-grab-all-attention/amp_articleshow/67583909.cms"
  - id: theyyam
    topic: religion
    about: In northern Kerala a costumed performer embodies a deity at a village shrine.
    names: [theyyam, തെയ്യം, 泰雅姆, テイヤム, थेय्यम, तेय्यम]
    cues:
      - a ritual dancer in a towering red headdress embodies a god
    when: [Kannur, Kasaragod, Malabar, north Kerala, northern Kerala, towering headdress, embody, possessed, ember, തെയ്യം, കാവ്]
    scene: {who: A performer, does: dances theyyam, where: at a village shrine}
    identity:
      - aspect: dress
        names: [theyyam, 泰雅姆, テイヤム, थेय्यम]
        expect:
          - a red costume with a towering ornate headdress (theyyam)
          - a performer in mask-like orange make-up and palm-leaf skirt
        instead: [a dancer in green make-up with a round crown, a carnival dancer in feathers]
        weight: 2
    behavior:
      - aspect: action
        expect: [a dancer in a towering headdress whirling among torches and drummers, a performer in a towering red headdress lit by torches or embers]
        instead: [a dancer on a theatre stage with spotlights]
        when: [dancing, performance, fire, ember, torch, leap, run, नर्तक, नाचता, मशाल]
    sources:
      - https://www.saromaholidays.com/theyyam
  - id: sangeet
    topic: weddings
    about: "Before many weddings, at first in the north and now widely, both families sing and dance at an evening party."
    names: [sangeet night, sangeet ceremony, wedding sangeet, ladies sangeet, महिला संगीत]
    cues:
      - relatives dance on the night before a wedding
      - cousins perform a dance for the bride and groom
      - guests dance at a wedding party
      - women sing wedding songs around a drum
    when: [dance, sing, choreographed, night before, pre-wedding, dholak, song, Bollywood, नाच, ढोलक, संगीत]
    unless: [church, Christian, Goa, baraat, mare, horse, haldi]
    scene: {who: Cousins, does: dance at a sangeet night, where: in a decorated hall}
    identity:
      - aspect: dress
        expect: ["people in embroidered long skirts, saris or kurtas"]
        instead: [a belly dancer in a sequinned bra]
    behavior:
      - aspect: action
        expect:
          - people in lehengas and kurtas dancing with raised arms
          - seated women clapping around a barrel drum
        instead: [couples dancing in a ballroom hold]
        when: [dancing, music]
    sources: ["https://perfectlywed.in/sangeet-ceremony-in-hindu-weddings"]
  - id: ceremonial-welcome
    topic: etiquette
    about: "Hindu families and many hotels honour an arriving guest with a garland, a mark on the forehead and a lamp circled on a plate."
    names: [tilak welcome, aarti welcome, आरती की थाली से स्वागत, तिलक लगाकर स्वागत]
    cues:
      - an honoured guest gets a traditional welcome
      - villagers ceremonially welcome a chief guest
      - hotel staff give guests a traditional welcome
      - a mother welcomes her son with a lamp
    when: [traditional welcome, ceremonial welcome, garland, tilak, honoured guest, honored guest, chief guest, aarti plate, welcome, स्वागत, तिलक, माला, आरती की थाली]
    unless: [Muslim, Christian, Ladakh, Sikkim, Nagaland, Mizoram]
    scene: {who: Hosts, does: give an honoured guest a traditional welcome, where: at the entrance}
    behavior:
      - aspect: greeting
        expect:
          - a person placing a garland or shawl on a guest
          - a person circling a plate with a lamp before a guest
          - a person putting a red mark on a guest's forehead
        instead: [a host handing out glasses of champagne]
    sources:
      - https://iloveindia.com/indian-traditions/garlanding.html
      - https://www.thekeybunch.com/how-to-give-your-guests-traditiona/
  - id: pani-puri
    topic: food
    about: "Pani puri, also golgappa or phuchka, are crisp hollow shells that a vendor fills with spiced water and serves one at a time."
    names: [pani puri, panipuri, golgappa, gol gappa, phuchka, puchka, पानी पूरी, गोलगप्पे, パニプリ, 파니푸리, пани-пури]
    cues: [a vendor dips crisp hollow balls in spiced water, friends eat water-filled shells at a street cart]
    when: [shell, hollow, spiced water, tamarind, puri, chaat, street snack, गोलगप्पा, पानीपूरी, चाट]
    scene: {who: Friends, does: eat pani puri, where: at a street cart}
    context:
      - aspect: food
        names: [pani puri, golgappa, phuchka, パニプリ, 파니푸리, пани-пури]
        expect: [small round crisp hollow golden shells (pani puri)]
        instead: [tacos, iced ring doughnuts]
    behavior:
      - aspect: eating
        expect:
          - a person putting a whole small round shell in the mouth by hand
          - a vendor dipping round shells into a pot of spiced water
        instead: [a person eating with a knife and fork]
        when: [eating, dip, pop, fill, serve, vendor, mouth, खाते, खाती]
    sources:
      - http://stockpicturesforeveryone.com/2014/10/pani-puri-or-gol-gappa-or-phuchka.html?m=1
  - id: auto-rickshaw
    topic: everyday
    about: Three-wheeled auto-rickshaws with open sides carry passengers on short trips in nearly every town.
    names: [auto-rickshaw, autorickshaw, tuk-tuk, ऑटो रिक्शा, オートリキシャ, 오토릭샤, авторикша]
    cues:
      - a commuter hails a three-wheeler
      - a passenger haggles with an auto driver
      - children ride to school in an auto
    when: [rickshaw, three-wheeler, three-wheeled, auto, tuk, meter, ऑटो, रिक्शा]
    unless: [cycle rickshaw, pedal, hand-pulled]
    scene: {who: A woman, does: takes an auto-rickshaw, where: on a city street}
    context:
      - aspect: object
        names: [auto-rickshaw, autorickshaw, ऑटो रिक्शा, オートリキシャ, 오토릭샤, авторикша]
        expect:
          - a small three-wheeled taxi with open sides (auto-rickshaw)
          - passengers behind a driver with handlebars under a canopy
        instead: [a horse-drawn carriage]
    sources:
      - https://kishanmithare.blogspot.com/2009/09/auto-rickshaws-lord-of-roads.html
  - id: bihu
    topic: dance
    about: "At Assam's spring new year, dancers in golden silk with red borders sway with hands at the hips to drums and horns."
    names: [Bihu dance, Rongali Bihu, Bohag Bihu, বিহু, बिहू, dance Bihu, dance the Bihu, dancing Bihu, Bihu dancer]
    cues: [Assamese youths dance for the spring new year, villagers in Assam dance to drums in April]
    communities: [Assamese]
    when: [Assam, Assamese, Guwahati, Bihu, pepa, buffalo horn, mekhela, বিহু, অসম, असम]
    unless: [tea, rhino, Magh Bihu, Bhogali Bihu, meji]
    scene: {who: Young people, does: perform the Bihu dance, where: in a field}
    identity:
      - aspect: dress
        names: [mekhela chador, mekhela sador]
        expect:
          - a golden or cream two-piece silk wrap with woven patterns
          - men with red and white cloths tied round their heads
        instead: [dancers in sequinned bras and coin belts]
        when: [performance]
    behavior:
      - aspect: action
        names: [Bihu dance]
        expect: [dancers swaying with hands on their lower backs beside drummers, dancers in golden silk with red borders and flowers in their buns]
        instead: [couples dancing in a ballroom hold]
    sources:
      - https://www.incredibleindia.org/content/incredible-india-v2/en/destinations/guwahati/arts-and-crafts/bihu-dance.html
  - id: holika-dahan
    topic: festivals
    about: On the night before Holi, neighbours light a bonfire, walk round it and throw in grain.
    names: [Holika Dahan, Holika, Chhoti Holi, होलिका दहन, होलिका]
    communities: [Hindu]
    cues:
      - neighbours light a bonfire on the eve of Holi
      - people circle a fire the night before the festival of colours
      - an effigy of the demoness burns in March
      - families roast new grain in a spring bonfire
      - होली से पहली रात लोग आग की परिक्रमा करते हैं
    when: [bonfire, eve of Holi, before Holi, demoness, Prahlad, dung cakes, होलिका, परिक्रमा, उपले]
    unless: [Lohri, Ravana, January]
    scene: {who: Neighbours, does: gather for Holika Dahan, where: at a crossroads}
    context:
      - aspect: object
        expect:
          - a tall cone of wood and dung cakes in a street
          - a tall bonfire ringed by people with offering plates
        instead: [marshmallows on sticks beside tents]
        weight: 2
    behavior:
      - aspect: action
        expect: [people walking round a bonfire with offerings]
        instead: [people toasting marshmallows on sticks]
        when: [circle, walk, offer, toss, throw, pray, gather, परिक्रमा, पूजा]
    sources:
      - https://thehinduvoice.com/web-stories/7-facts-about-holika-dahan
  - id: kathak
    topic: dance
    about: Kathak, the storytelling dance of the north, is known for fast spins and footwork that sounds rows of ankle bells.
    names: [Kathak, कथक, 卡塔克舞, カタック, катхак]
    cues:
      - a classical dancer spins to the tabla
      - the court dance of Lucknow
      - a dancer stamps out rhythms with ankle bells
      - a storytelling dance of north India
      - नर्तकी घुंघरू बाँधकर चक्कर लेती है
    when: [Lucknow, ghungroo, ankle bells, pirouette, footwork, Mughal court, North Indian classical, घुंघरू]
    unless: [Tamil, Kerala, ghoomar, garba, Kalbelia, Kalbeliya, lavani, Odissi, Bhavai, Chari, Sufi, dunes, कालबेलिया, घूमर, गरबा, लावणी, ओडिसी, भवाई, चरी, सूफ़ी, टीलों, तमिल, केरल]
    scene: {who: A dancer, does: performs Kathak, where: on a stage in Lucknow}
    identity:
      - aspect: dress
        expect: [a dancer in a long flared dress with rows of ankle bells]
        instead: [a sequinned bra and coin belt, a ballet tutu]
        when: [performance, recital, court]
    behavior:
      - aspect: action
        names: [Kathak, कथक]
        expect:
          - an upright barefoot dancer spinning in a flaring skirt (Kathak)
          - bare feet stamping with thick rows of ankle bells
          - a dancer in a long flared dress with thick rows of ankle bells
        instead: [a ballerina dancing on her toes]
        weight: 2
    sources:
      - https://www.anvitapandey.com/en/about-kathak/
      - https://steemitdev.com/dance/@teenz/kathak-classical-dance-of-north-india
  - id: snake-boat-race
    topic: games
    about: Around Onam, boats of a hundred paddlers race on Kerala's backwaters to the beat of a boat song.
    names: [vallam kali, vallamkali, snake boat, Nehru Trophy, വള്ളംകളി]
    cues:
      - long boats race on the backwaters
      - a hundred oarsmen paddle to a song
      - crowds cheer a boat race in Alappuzha
      - crews race during Onam
      - केरल में नौका दौड़
    when: [boat race, race, oarsmen, paddler, rower, regatta, Aranmula, chundan, വള്ളം, नौका दौड़]
    unless: [houseboat, buffalo, horse, camel, ferry, country boat, boatman, canoe, kayak, shikara, fisherman, fishing, schoolgirl, schoolchildren, हाउसबोट, शिकारा, मछुआरे, मल्लाह]
    scene: {who: Village crews, does: compete in a boat race, where: in Kerala}
    context:
      - aspect: object
        expect: [very long black boats with a towering curved stern, two packed rows of paddlers in a very long narrow wooden boat]
        instead: [boats with carved dragon heads, racing shells with long oars]
        weight: 2
    behavior:
      - aspect: action
        expect: [two packed rows of men paddling one boat in unison]
        instead: [people sailing yachts]
        when: [race, paddle, row, compete, oarsmen, crew, വള്ളംകളി]
    sources:
      - https://justkerala.in/?p=5947
  - id: pooram
    topic: festivals
    about: At Kerala's temple festivals, elephants in gold headpieces stand in a row under silk parasols, before massed drummers.
    names: [Thrissur Pooram, Pooram, പൂരം, തൃശൂർ പൂരം]
    communities: [Hindu]
    cues:
      - decorated elephants line up at a Kerala temple
      - men swap parasols on elephants' backs
      - drummers play before a row of elephants
      - a temple festival in Thrissur
      - केरल के मंदिर उत्सव में सजे हुए हाथी
    when: [caparisoned, elephant, parasol, Thrissur, chenda, tusker, ആന, പൂരം, हाथी]
    unless: [Jaipur, Amer, Mysore, Mysuru, wild, forest, safari, Ganesh, elephant-headed]
    scene: {who: A crowd, does: celebrates Thrissur Pooram, where: outside the temple}
    context:
      - aspect: object
        expect:
          - elephants in golden headpieces under bright parasols
          - massed bare-chested drummers before a tiled temple
        instead: [circus elephants on stools]
        weight: 2
    behavior:
      - aspect: action
        expect: [bare-chested drummers beating upright drums with sticks]
        instead: [a brass band with tubas]
        when: [drum, drummer, chenda, melam, percussion, ചെണ്ട]
    sources:
      - http://kerala2010.blogspot.com/2010/04/caparisoned-elephants-steal-show-at.html
      - https://justkerala.in/?p=5947
  - id: dabbawalas
    topic: everyday
    about: Men in white caps carry home-cooked lunches across Mumbai to its offices, by bicycle, train and handcart.
    names: [dabbawala, dabbawalla, dabbawallah, डब्बावाला, डब्बावाले, डबेवाले, 达巴瓦拉, ダッバーワーラー, डब्बावालों, डिब्बावाले, डिब्बावाला, डिब्बेवाले, डिब्बेवाला, डिब्बेवालों, डब्बेवाले, डब्बेवाला]
    cues:
      - men deliver lunchboxes to Mumbai's offices
      - couriers sort tiffins outside a station
      - a bicycle is hung with lunch tins
      - a crate of lunches is loaded on a local train
      - मुंबई में टिफ़िन पहुँचाने वाले
    when: [lunchbox, lunch box, tiffin, lunch delivery, deliver, dabba, Churchgate, टिफ़िन, डब्बे]
    unless: [school, app, pizza]
    scene: {who: Dabbawalas, does: make their rounds, where: in Mumbai}
    identity:
      - aspect: dress
        expect: [men in white shirts and white boat-shaped caps]
        instead: [couriers in bright jackets and helmets]
    context:
      - aspect: object
        expect: [dozens of lunch tins and bags on a bicycle or long crate, rows of lunch tins and bags being sorted on a pavement]
        instead: [a stack of pizza boxes]
        weight: 2
    sources:
      - https://pedalandtringtring.com/2019/07/15/street-cyclists-of-mumbai-dabbawalas/
  - id: filter-coffee
    topic: food
    about: In the south, strong milky coffee is poured from a height between a metal tumbler and its bowl, to cool and froth it.
    names: [filter kaapi, kaapi, degree coffee, davara, ஃபில்டர் காபி, फ़िल्टर कॉफ़ी]
    cues:
      - a grandfather drinks his morning coffee in Chennai
      - a waiter pours coffee back and forth
      - a Tamil mother brews coffee for guests
      - frothy coffee in a Bengaluru eatery
      - பாட்டி காலையில் காபி ஆற்றுகிறார்
    when: [filter coffee, coffee, tumbler, decoction, காபி, ಕಾಫಿ, कॉफ़ी]
    unless: [espresso, latte, cappuccino, barista, laptop, plantation, Delhi, Mumbai, Kolkata, office]
    scene: {who: An old man, does: has his morning coffee, where: in Chennai}
    context:
      - aspect: food
        expect: [frothy coffee in a metal tumbler inside a wide metal bowl]
        instead: [a paper cup with a plastic lid, a cappuccino in a china cup]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring coffee from a height between two metal cups]
        instead: [a barista at an espresso machine]
        when: [pour, cool, froth, mix, back and forth, ஆற்றுகிறார்]
    sources:
      - https://www.instructables.com/Drink-Filter-Coffee-like-a-South-Indian/
  - id: gujiya
    topic: food
    about: For Holi, families in the north fry half-moon pastries filled with milk solids, coconut and nuts.
    names: [gujiya, gujia, karanji, गुजिया, गुझिया, करंजी]
    cues:
      - a mother fries sweet pastries for Holi
      - women crimp half-moon sweets
      - a family fills dough with khoya and nuts
      - त्योहार से पहले घर में मावा भरकर मिठाई तली जा रही है
    when: [half-moon, crescent pastry, khoya, mawa, crimp, Holi sweets, मावा, खोया]
    scene: {who: A mother, does: makes gujiya, where: in her kitchen}
    context:
      - aspect: food
        names: [gujiya, gujia, karanji, गुजिया, गुझिया]
        expect: [small half-moon pastries with crimped edges (gujiya)]
        instead: [iced ring doughnuts, croissants]
        weight: 2
    sources:
      - https://www.slurrp.com/web-stories/traditional-holi-ki-mithai-gujiya-recipe-with-khoya-and-coconut-filling
      - https://www.spoonsandsneakers.com/recipe/gujiya-the-traditional-half-moonlike-mithai-of-holi/print/
