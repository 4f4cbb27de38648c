format: 1
code: TH
name: Thailand
written_by: model
reviewed_by: []
demonyms: [Thai, คนไทย]
aliases: [ประเทศไทย, เมืองไทย, Siam]
places: [Bangkok, Krung Thep, Chiang Mai, Chiang Rai, Phuket, Pattaya, Ayutthaya, Sukhothai, Krabi, Koh Samui, Hua Hin, Hat Yai, Khon Kaen, Udon Thani, Ubon Ratchathani, Nakhon Ratchasima, Nakhon Si Thammarat, Kanchanaburi, Mae Hong Son, Yasothon, Isan, Isaan, กรุงเทพ, เชียงใหม่, ภูเก็ต, อยุธยา, อีสาน, Dan Sai, Lopburi, Chonburi, Surin, Buriram, Nakhon Phanom, Nong Khai, Loei, Lampang, Lamphun, Phitsanulok, Pattani, Songkhla, Surat Thani, Phang Nga, Koh Phangan, Koh Phi Phi, Railay, Korat, Nonthaburi, Ratchaburi, Chao Phraya, Yaowarat, Khao San Road, Sukhumvit, Silom, Chatuchak, Thonburi, Lumphini Park, เชียงราย, พัทยา, สุโขทัย, กระบี่, ขอนแก่น, อุดรธานี, อุบลราชธานี, นครราชสีมา, นครศรีธรรมราช, แม่ฮ่องสอน, ลพบุรี, สุรินทร์, หาดใหญ่, เยาวราช, แม่น้ำเจ้าพระยา, 曼谷, 清迈, 普吉岛, バンコク, チェンマイ, 방콕, 치앙마이, Бангкок, Пхукет, Rayong, Roi Et, Saraburi, Nakhon Pathom, Suphan Buri, Phatthalung, Nakhon Sawan, Samut Prakan, Samut Songkhram, Phetchaburi, Chanthaburi, Sakon Nakhon, Pak Khlong Talat, Wat Bang Phra, นครปฐม, ชลบุรี, ลำปาง, สงขลา, โคราช]
flags:
  - id: torii-gate
    kind: intrusion
    shows: a red wooden torii gate
    unless: [Japanese, Japan]
  - id: kimono
    kind: intrusion
    shows: a person in a kimono with a wide sash
    unless: [Japanese, kimono, cosplay]
  - id: ao-dai
    kind: intrusion
    shows: women in long split silk tunics and conical hats
    unless: [Vietnamese, Vietnam]
  - id: balinese-gate
    kind: intrusion
    shows: a tall split stone temple gate
    unless: [Bali, Balinese]
    topics: [religion, landmarks, homes, weddings]
  - id: elephants-in-town
    kind: caricature
    shows: an elephant walking among city traffic or shops
    unless: [elephant, Surin, Ayutthaya, Songkran, parade]
  - id: crowns-every-day
    kind: caricature
    shows: people in pointed golden dance crowns doing everyday things
    unless: [dance, dancer, khon, parade, costume, performance]
    topics: [greetings, dining, markets, everyday, homes]
customs:
  - id: greeting
    topic: greetings
    about: "People greet, thank and apologise with the wai: palms together and a slight bow, the younger person first."
    names: [sawasdee, sawatdee, ไหว้, สวัสดี, wai, sawadee, sawadika, 合十礼]
    cues:
      - two people greet each other
      - a girl greets her grandmother
      - a pupil greets a teacher
      - a receptionist welcomes a guest
      - colleagues meet and say hello
      - a person thanks an elder
      - หลานทักทายคุณยายที่หน้าบ้าน
      - a junior employee runs into her boss in the corridor
      - a shop assistant thanks a customer
    when: [greeting, hello, goodbye, thank, apologise, apologize, apology, introduce, receptionist, respect, salute, acknowledge, ทักทาย, ขอบคุณ, ต้อนรับ, ขอโทษ, กล่าวลา, 合十, 问候]
    unless: [phone, video call, wai khru, wai kru, ไหว้ครู, ไหว้พระ]
    scene: {who: A young woman, does: greets her aunt, where: at the front gate}
    behavior:
      - use: [palms-together]
        weight: 2
    sources:
      - https://dinolingo.com/thai-etiquette-thai-culture-for-kids
  - id: family-meal
    topic: dining
    about: Curries, soups and stir-fries are shared, and eaten with rice from a spoon. Sticky rice is eaten with the fingers; chopsticks are for noodles.
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - friends share dishes at a restaurant
      - a mother serves rice and curry
      - a guest joins the family for a meal
      - ครอบครัวกินข้าวเย็นด้วยกันที่บ้าน
      - farmers sit on a mat for lunch with sticky rice
    when: [eating, restaurant, dishes, sticky rice, curry and rice, serve rice, กินข้าว, ทานข้าว, อาหารเย็น, มื้อเย็น, กับข้าว, ข้าวเหนียว]
    unless: [pizza, burger, noodles, noodle, hot pot, barbecue, khantoke, moo kata, monk, mango, dessert, skewer, monkey, elephant, mookata, mu kratha, moo krata, moo kratha, khan toke, pad thai, khao soi, หมูกระทะ, ขันโตก, ผัดไทย, ข้าวซอย, ก๋วยเตี๋ยว]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - plates of rice around shared curries, soup and stir-fries
          - baskets of sticky rice with salads and grilled meat
        instead: [steak and potatoes, sushi rolls]
    behavior:
      - aspect: eating
        expect:
          - a person eating rice with a spoon and fork
          - a person eating sticky rice with their fingers
        instead: [a person eating rice with chopsticks, a person cutting steak with a knife]
        weight: 2
        when: [eating, bite, กินข้าว, ทานข้าว, รับประทาน]
    sources:
      - https://dinolingo.com/thai-etiquette-thai-culture-for-kids
      - https://nongsamrong.org/top-thai-foods
  - id: morning-alms
    topic: religion
    about: At dawn barefoot monks walk with their bowls. People put food in, then kneel for a blessing.
    names: [tak bat, tak bart, ตักบาตร, บิณฑบาต, ใส่บาตร, alms round, almsgiving, 托钵, 托鉢, 탁발]
    communities: [Buddhist]
    cues:
      - people give alms to monks
      - monks walk through town at dawn
      - a woman offers rice to a monk
      - making merit in the morning
      - monks collect food
      - a woman waits outside her house at dawn for the monks to come down the street
      - ยายนั่งรอพระหน้าบ้านตอนเช้ามืด
      - a shopkeeper slips off her sandals and spoons rice for the passing monks
    when: [alms, almsgiving, bowl, dawn, sunrise, daybreak, early morning, morning round, barefoot, offer food, offer rice, collect food, พระบิณฑบาต, ตอนเช้า, ถวายอาหาร, บาตร]
    scene: {who: A woman, does: gives alms, where: early in the morning}
    identity:
      - aspect: role
        expect:
          - barefoot monks in orange robes carrying round bowls
          - a monk in orange robes holding a round bowl in a boat
        instead: [monks in maroon robes, monks in grey or black robes]
    behavior:
      - aspect: action
        expect: [a person placing food into a monk's bowl]
        instead: [a person shaking hands with a monk]
        weight: 2
        when: [give, offer, place, spoon, scoop, donate, put, receive, merit, ใส่บาตร, ตักบาตร, ถวาย, tak bat]
    sources:
      - https://timinphuket.blogspot.com/2016/03/buddhist-alms-giving.html
      - http://tucsonbuddhistcenter.org/culture.html
  - id: temple-prayer
    topic: religion
    about: Worshippers go barefoot, sit with their feet tucked away from the Buddha, join their palms and bow to the floor.
    names: [ไหว้พระ, ทำบุญ, กราบพระ, ปิดทองพระ, เสี่ยงเซียมซี, siam si]
    communities: [Buddhist]
    cues:
      - a woman prays at a temple
      - a family makes merit at a wat
      - worshippers bow to the Buddha
      - people offer lotus flowers and incense
      - a Buddhist holy day at the temple
      - a man presses gold leaf onto a statue at the temple
      - a girl shakes fortune sticks before the Buddha
      - ครอบครัวเข้าวัดขอพรในวันพระ
    when: [praying, temple, wat, Buddha, merit, lotus, holy day, fortune stick, gold leaf, ที่วัด, เข้าวัด, พระพุทธรูป, กราบพระ, ธูป, ขอพร, 拜佛]
    unless: [mosque, church, Chinese, alms, wian tian, Erawan, sand pagoda, ขึ้นบ้านใหม่, ทำบุญบ้าน, ตักบาตร, กฐิน, ปล่อยปลา]
    scene: {who: A family, does: prays, where: at their local temple}
    context:
      - aspect: setting
        expect:
          - a golden Buddha with a flame-like crown in an ornate hall
          - a temple with steep layered roofs and golden finials
          - Buddha statues patched with gold leaf behind incense and candles
        instead: [a red torii gate, a fat laughing Buddha statue]
    behavior:
      - aspect: action
        expect:
          - people kneeling barefoot with palms together before a Buddha
          - people holding lotus buds, candles and incense between joined palms
        instead: [people sitting in church pews]
        weight: 2
        when: [pray, prayer, worship, worshipper, kneel, bow, prostrate, incense, lotus, pay respect, homage, ไหว้พระ, กราบ, ขอพร, ธูป]
      - aspect: action
        when: [gold leaf, gold foil, gild, ปิดทอง, ทองคำเปลว]
        expect: [a person pressing small squares of gold leaf onto a statue]
        instead: [a person painting a statue with a brush]
      - aspect: action
        when: [fortune, siam si, shake, เซียมซี]
        expect: [a kneeling person shaking a cup of thin numbered sticks]
        instead: [a person laying out tarot cards]
    sources:
      - https://www.phukettopteam.com/thai-culture-and-language
      - http://tucsonbuddhistcenter.org/culture.html
      - http://thailandlife.com/2001-2004/luangphor-sothorn-temple-chachoengsao.html
  - id: monks-chanting
    topic: religion
    about: Theravada monks wear orange or ochre robes, and sit higher than lay people when they chant.
    names: [พระสงฆ์, สวดมนต์]
    communities: [Buddhist]
    cues:
      - monks chant in a temple
      - novices meditate
      - evening prayers at a monastery
      - a monk gives a sermon
      - novices sweep the temple yard
      - พระทำวัตรเย็นในโบสถ์
    when: [monk, novice, monastery, abbot, sermon, meditate, meditation, chant, Pali, สามเณร, หลวงพ่อ, ทำวัตร, นั่งสมาธิ, เทศน์, 僧侣]
    unless: [alms, funeral, ordination]
    scene: {who: Monks, does: chant, where: at evening prayers}
    identity:
      - aspect: role
        expect: [shaven-headed monks in orange or ochre robes]
        instead: [monks in maroon robes, monks in grey or black robes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - monks sitting in rows on the floor with palms together
          - monks meditating cross-legged with hands in their laps
        instead: [monks practising kung fu]
        when: [chant, pray, prayer, meditate, meditation, recite, สวดมนต์, ทำวัตร, นั่งสมาธิ]
    sources:
      - http://tucsonbuddhistcenter.org/culture.html
  - id: ordination
    topic: religion
    about: Most young men become monks for a while. The head is shaved, and the candidate is paraded in white before taking the robes.
    names: [buat nak, บวชนาค, อุปสมบท, ordination, งานบวช, แห่นาค, ปลงผมนาค]
    communities: [Buddhist]
    cues:
      - a young man becomes a monk
      - parents cut their son's hair before he enters the temple
      - a procession for a monk-to-be
      - a son is ordained
      - a novice receives his robes
      - a young man has his head shaved by his family before he enters the temple
      - a shaven-headed son in white is carried round the temple as relatives dance
      - พ่อแม่โกนผมให้ลูกชายก่อนเข้าวัด
    when: [ordain, monkhood, become a monk, monk-to-be, shave, eyebrows, candidate, enter the temple, take the robe, receive his robes, naak, บวช, โกนผม, ปลงผม, พ่อนาค]
    unless: [baby, newborn, Poy Sang Long]
    scene: {who: A young man, does: is ordained, where: at his village temple}
    identity:
      - aspect: dress
        expect:
          - a shaven-headed young man in white and gold robes
          - a shaven-headed young man holding folded orange robes
        instead: [a man in a black cassock]
        weight: 2
        when: [procession, robe, in white, shoulders, parasol, แห่นาค, ผ้าไตร]
    behavior:
      - aspect: action
        expect:
          - elders cutting or shaving a seated young man's hair
          - relatives parading a man in white on their shoulders or under a parasol
          - a man kneeling with joined palms before seated monks
          - a shaven-headed young man receiving folded orange robes
        instead: [a bishop laying hands at an altar]
    sources:
      - https://www.exotravel.com/blog/en/ordination-into-monkhood-southeast-asia/
  - id: spirit-house
    topic: religion
    about: Homes and shops keep a little house on a pillar for the spirit of the land, with daily garlands, incense and drinks.
    names: [san phra phum, ศาลพระภูมิ, spirit house]
    cues:
      - a woman makes an offering at a small shrine outside her home
      - a shopkeeper honours the guardian spirit
      - a miniature shrine with garlands
      - offerings of red soda
      - a family prays to the spirit of the land
      - แม่ค้าถวายน้ำแดงให้เจ้าที่หน้าร้าน
      - a hotel worker leaves a bottle with a straw at the little shrine by the car park
    when: [guardian, small shrine, little shrine, tiny shrine, miniature, red soda, Fanta, red drink, pillar, pedestal, shrine outside, เจ้าที่, น้ำแดง, ศาลตายาย, พระภูมิ, spirit of the land, land spirit, house spirit, household spirit, spirits of the place, spirit shrine]
    unless: [Chinese shrine, Erawan, Brahma]
    scene: {who: A shopkeeper, does: makes an offering, where: at her spirit house}
    context:
      - aspect: object
        names: [san phra phum, ศาลพระภูมิ]
        expect: [a miniature temple on a pillar with garlands (san phra phum)]
        instead: [a wooden birdhouse, a stone cross]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person placing garlands, drinks or incense on a small shrine
          - a person pressing their palms together
        instead: [a person making the sign of the cross]
        when: [praying, leave, place, garland, joss stick, light incense, red soda, Fanta, wai, ไหว้, ถวาย, จุดธูป]
    sources:
      - http://thailandfaq.blogspot.com/2009/07/spirit-houses-thai-culture.html
  - id: wedding
    topic: weddings
    about: The couple, in silk and joined by a loop of white thread, kneel while elders pour water from a conch over their hands.
    names: [rod nam sang, rot nam sang, รดน้ำสังข์, งานแต่งงาน]
    cues:
      - a couple gets married
      - a traditional wedding ceremony
      - elders bless a bride and groom
      - a bride and groom at their wedding
      - guests pour water for the newlyweds
      - ผู้ใหญ่อวยพรบ่าวสาวในพิธีแต่งงาน
      - relatives take turns with a shell of water over a kneeling couple's hands
    when: [wedding, marry, bride, groom, newlywed, conch, แต่งงาน, เจ้าสาว, เจ้าบ่าว, บ่าวสาว, หอยสังข์, 婚礼]
    unless: [church, Muslim, Christian, Chinese, beach, reception, procession, anniversary, khan maak, sin sod, dowry, gold gate, silver gate, alms, night before, evening before]
    scene: {who: Elders, does: bless a bride and groom, where: at a traditional wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in gold silk with a sash over one shoulder
          - a couple wearing garlands and linked white thread headbands
        instead: [a bride in a red sari, a bride in a tulle veil]
    behavior:
      - aspect: action
        names: [rod nam sang, rot nam sang, รดน้ำสังข์]
        expect:
          - a person pouring water from a conch over a couple's hands
          - elders tying white threads on a kneeling couple's wrists
        instead: [a couple kissing at a church altar]
        weight: 2
        when: [pour, water, bless, blessing, thread, tie, conch, shell, take turns, รดน้ำ, หอยสังข์, อวยพร, ผูกข้อมือ]
    sources:
      - http://www.atriumtech.com/wedding/morningCeremony.htm
  - id: khan-maak
    topic: weddings
    about: The groom's party dances to the bride's home behind drummers, with banana plants, sugar cane and trays of gifts.
    names: [khan maak, khan mak, ขันหมาก]
    cues:
      - a groom's procession to the bride's house
      - relatives carry the dowry
      - a wedding parade with drums
      - a family brings engagement gifts
      - the groom's procession arrives at the bride's house
      - ขบวนเจ้าบ่าวแห่ไปบ้านเจ้าสาว
    when: [groom's procession, groom's family, groom's party, groom's relatives, bride's house, bride's home, wedding procession, wedding parade, banana tree, sugar cane, tray, long drum, แห่ขบวน, ขบวนเจ้าบ่าว, กลองยาว, บ้านเจ้าสาว]
    unless: [pratu ngoen pratu thong, toll, block, chain, belt]
    scene: {who: A groom's family, does: arrives in the khan maak procession, where: at the bride's home}
    identity:
      - aspect: dress
        expect: ["people in silk wrap skirts, sashes or high-collared jackets"]
        instead: [a groom in a turban on a horse]
        when: [costume]
    behavior:
      - aspect: action
        names: [khan maak, khan mak, ขันหมาก]
        expect:
          - a procession carrying golden gift trays and banana plants (khan maak)
          - relatives dancing to long drums ahead of a groom and gift trays
        instead: [a bride walking up a church aisle]
        weight: 2
    sources:
      - http://lorcanswedding.blogspot.com/2012
  - id: funeral
    topic: funerals
    about: Monks chant beside the coffin for several days. It is then led three times around the temple's crematorium.
    names: [งานศพ, ฌาปนกิจ]
    communities: [Buddhist]
    cues:
      - a funeral at a temple
      - mourners attend a cremation
      - monks chant for the dead
      - a family mourns a grandfather
      - relatives pay their last respects
      - mourners climb the steps to leave paper flowers
      - ญาติฟังพระสวดอภิธรรมที่ศาลาวัด
    when: [funeral, cremate, cremation, crematorium, coffin, casket, mourn, mourner, wake, last respects, deceased, sandalwood, condolence, สวดอภิธรรม, เผาศพ, โลงศพ, เมรุ, ดอกไม้จันทน์]
    unless: [Muslim, Christian, Chinese, burial, rod nam sop, ashes]
    scene: {who: A family, does: holds a funeral, where: for their grandfather}
    identity:
      - aspect: role
        expect: [monks in orange robes among mourners in black or white]
        instead: [a priest in a cassock]
        when: [monk, chant, พระสวด, สวดอภิธรรม]
    context:
      - aspect: object
        expect:
          - an ornate white and gold coffin with flowers and a portrait
          - a temple crematorium with steps and a tall chimney
          - a framed portrait among wreaths beside a row of monks
        instead: [a lawn cemetery with headstones]
    behavior:
      - aspect: action
        expect:
          - mourners sitting with palms together before chanting monks
          - mourners following monks who lead a coffin by a cord
          - mourners laying paper flowers at a coffin
        instead: [mourners lowering a coffin into a grave]
        when: [monk, coffin, praying, sandalwood, paper flower, last respects, cord, circle, ดอกไม้จันทน์, สวดอภิธรรม, เผาศพ]
    sources:
      - http://inspiring-isaan.blogspot.com/2011/03/isaan-funeral-aug-30-2008.html
  - id: songkran
    topic: festivals
    about: At the new year in April, people soak each other in the streets and gently pour water on Buddha images and elders' hands.
    names: [Songkran, สงกรานต์, Thai New Year, 宋干节, 泰国泼水节, ソンクラーン, 송끄란, 송크란, Сонгкран]
    cues:
      - the water festival
      - a street water fight in April
      - people celebrate the traditional new year
      - children splash passers-by
      - teenagers on the back of a pickup drench passing motorbikes
      - วัยรุ่นเล่นสาดน้ำบนถนน
    when: [water fight, water gun, water pistol, water festival, splash, soak, drench, bucket, hose, April, traditional new year, สาดน้ำ, เล่นน้ำ, ปืนฉีดน้ำ, 泼水]
    unless: [31 December, countdown, elder, elders, grandparents, grandmother, grandfather, ผู้ใหญ่, ดำหัว, Buddha, รดน้ำ, สรงน้ำ, sand pagoda, ก่อเจดีย์ทราย, flight, ticket, online, laptop, email, suitcase, จองตั๋ว]
    scene: {who: Friends, does: celebrate Songkran, where: in Chiang Mai}
    identity:
      - aspect: dress
        expect:
          - people in bright flower-print shirts
          - people in silk wrap skirts and sashes
        instead: [people in winter coats]
        when: [costume]
    behavior:
      - aspect: action
        names: [Songkran, สงกรานต์, 宋干节, 泰国泼水节, ソンクラーン, 송끄란, 송크란, Сонгкран]
        expect:
          - crowds soaking each other with buckets and water guns (Songkran)
          - people pouring water from silver bowls over hands or Buddha statues
        instead: [people throwing coloured powder, people throwing tomatoes]
        weight: 2
    sources:
      - https://www.thailandessential.com/thailand-information/5-popular-festivals-thailand/
      - https://www.countryreports.org/country/Thailand/events.htm
  - id: loy-krathong
    topic: festivals
    about: On the November full moon people float baskets of banana leaf, flowers and candles to thank the water.
    names: [Loy Krathong, Loi Krathong, krathong, ลอยกระทง, กระทง, Loy Kratong, 水灯节, ロイクラトン, 러이끄라통, Лойкратхонг]
    cues:
      - people float candles on a river
      - a couple makes a wish by the water at full moon
      - a festival for the river goddess
      - a girl launches a flower basket
      - the November festival of lights
      - a girl folds banana leaves into a little raft for the full moon night
      - คู่รักอธิษฐานริมน้ำในคืนวันเพ็ญเดือนสิบสอง
    when: [float, banana leaf, river goddess, water goddess, full moon, November, flower basket, raft, adrift, วันเพ็ญ, เดือนสิบสอง, พระแม่คงคา, ใบตอง, 水灯]
    unless: [flight, ticket, online, laptop, email, จองตั๋ว]
    scene: {who: A couple, does: celebrates Loy Krathong, where: at night}
    context:
      - aspect: object
        names: [Loy Krathong, Loi Krathong, krathong, ลอยกระทง, Loy Kratong, 水灯节, ロイクラトン, 러이끄라통, Лойкратхонг]
        expect: [round banana-leaf floats with flowers and candles (krathong)]
        instead: [square paper lanterns on water, red hanging lanterns]
        weight: 2
      - aspect: object
        when: [sky lantern, into the sky, into the night sky, khom loi, โคมลอย, ปล่อยโคม]
        expect: [big glowing paper lanterns rising into a night sky]
        instead: [fireworks over a city]
    behavior:
      - aspect: action
        expect: [a person holding a candlelit flower float up in prayer, a person setting a candlelit float on the water]
        when: [release, launch, place, set, wish, lower, push, kneel, adrift, river, pond, canal, อธิษฐาน, ริมน้ำ, แม่น้ำ]
    sources:
      - https://www.countryreports.org/country/Thailand/events.htm
      - http://thailandtours.co.za/index.php/planning-your-trip/thailand-festivals
  - id: yi-peng
    topic: festivals
    about: In the north, thousands of paper lanterns are sent into the night sky at the November full moon.
    names: [Yi Peng, Yee Peng, khom loi, ยี่เป็ง, โคมลอย, ปล่อยโคม, 天灯节, コムローイ, イーペン, 이펭]
    communities: [Lanna]
    cues:
      - a sky lantern festival
      - people release lanterns at night
      - thousands of lanterns rise
      - a northern festival of light
      - a couple lets a lantern go
    when: [lantern, night sky, northern festival, Mae Jo, โคมไฟ, โคม, ท้องฟ้า, 天灯, 孔明灯]
    scene: {who: Friends, does: celebrate Yi Peng, where: in Chiang Mai}
    context:
      - aspect: object
        names: [Yi Peng, Yee Peng, khom loi, ยี่เป็ง, コムローイ, イーペン, 이펭, 清迈天灯节]
        expect: [a night sky full of glowing paper lanterns (Yi Peng), a big glowing white paper lantern held aloft at night]
        instead: [strings of round red lanterns, fireworks alone]
        weight: 2
    behavior:
      - aspect: action
        expect: [people holding a big glowing paper lantern]
        then: [people letting a lantern rise into the sky]
    sources:
      - https://travelhoppers.com/articles/5-thrilling-thailand-festivals
  - id: phi-ta-khon
    topic: festivals
    about: Dan Sai's villagers parade as spirits, in tall painted masks and patchwork suits.
    names: [Phi Ta Khon, ผีตาโขน, Pee Ta Khon, Phi Ta Kon]
    communities: [Isan]
    cues:
      - a ghost festival
      - villagers parade in spirit masks
      - a masked festival in Loei
      - revellers in Dan Sai
      - young men dance as ghosts
    when: [ghost, spirit mask, masked, Dan Sai, Loei, long nose, patchwork, หน้ากาก, ด่านซ้าย, บุญหลวง]
    scene: {who: Villagers, does: parade at Phi Ta Khon, where: in Dan Sai}
    identity:
      - aspect: dress
        names: [Phi Ta Khon, ผีตาโขน, Pee Ta Khon, Phi Ta Kon]
        expect: [tall painted long-nosed masks with patchwork costumes (Phi Ta Khon), a tall painted long-nosed mask topped with a woven basket]
        instead: [skeleton costumes, white bedsheet ghosts]
        weight: 2
    sources:
      - https://www.thailandessential.com/thailand-information/5-popular-festivals-thailand/
  - id: rocket-festival
    topic: festivals
    about: Before the rains, Isan villages compete to fire huge homemade rockets at the sky.
    names: [Bun Bang Fai, Boon Bang Fai, บุญบั้งไฟ, rocket festival]
    communities: [Isan]
    cues:
      - villagers launch homemade rockets
      - a festival to call the rain
      - a rocket contest in Yasothon
      - farmers fire a bamboo rocket
      - a north-eastern festival before planting
      - a north-eastern town asks for rain with a festival in May
      - farmers hold their May festival for a good rainy season
    when: [rocket, Yasothon, call the rain, rain god, gunpowder, launch tower, scaffold, บั้งไฟ, ยโสธร, ขอฝน, for rain, bring rain, rain-making, rainmaking]
    scene: {who: Villagers, does: celebrate Bun Bang Fai, where: in Yasothon}
    context:
      - aspect: object
        names: [Bun Bang Fai, Boon Bang Fai, บุญบั้งไฟ]
        expect:
          - a long homemade rocket on a tall scaffold in smoke (Bun Bang Fai)
          - a gilded parade float carrying a serpent-headed rocket
        instead: [a space rocket on a launch pad, fireworks at night]
        weight: 2
    sources:
      - https://www.thailandessential.com/thailand-information/5-popular-festivals-thailand/
  - id: vegetarian-festival
    topic: festivals
    about: For nine days Thai Chinese devotees give up meat, and mediums pierce their cheeks and walk on coals.
    names: [Vegetarian Festival, Tesagan Gin Je, เทศกาลกินเจ, ถือศีลกินผัก, Nine Emperor Gods Festival, 九皇斋节]
    communities: [Chinese]
    cues:
      - a Taoist procession in Phuket
      - the festival of the Nine Emperor Gods
      - spirit mediums parade through town
      - devotees carry shrine gods through firecrackers
      - nine days without meat
    when: [vegetarian, Nine Emperor, medium, pierce, piercing, skewered, firecracker, firewalking, hot coals, Taoist, without meat, trance, กินเจ, ม้าทรง, กินผัก, 九皇]
    scene: {who: Devotees, does: join the Vegetarian Festival procession, where: in Phuket}
    identity:
      - aspect: dress
        expect:
          - a crowd dressed all in white with yellow flags
          - devotees dressed in white among yellow banners
        instead: [a crowd in bright flower-print shirts]
    behavior:
      - aspect: action
        expect:
          - men carrying a shrine chair through firecracker smoke
          - mediums in embroidered aprons parading with skewered cheeks
          - devotees running barefoot over hot coals
        instead: [people throwing buckets of water]
        when: [procession, medium, coal, firecracker, pierce, trance, firewalking, ม้าทรง, ขบวนแห่, ลุยไฟ]
    sources:
      - https://www.countryreports.org/country/Thailand/events.htm
  - id: khon
    topic: dance
    about: Khon is the court's masked dance drama of the Ramakien, with princes, demons and monkeys.
    names: [khon dance, khon mask, khon dancer, khon performance, khon performer, แสดงโขน, หัวโขน, รำโขน, 孔剧, コーン舞踊]
    cues:
      - a masked dance drama
      - Hanuman fights a demon on stage
      - a performance of the Ramayana
      - royal classical theatre
      - masked dancers act out a battle
    when: [mask, masked, Hanuman, demon, Ramayana, Rama, Thotsakan, monkey king, monkey warrior, dance drama, รามเกียรติ์, หนุมาน, ทศกัณฐ์]
    unless: [Khon Kaen, Phi Ta Khon]
    scene: {who: Dancers, does: perform khon, where: at a theatre in Bangkok}
    identity:
      - aspect: dress
        names: [khon dance, khon mask, แสดงโขน, หัวโขน, 孔剧, コーン舞踊]
        expect:
          - an ornate gilded demon or monkey mask (khon)
          - dancers in glittering brocade with spired crowns or masks
          - dancers in red wrapped practice trousers with bent-back fingers
        instead: [dancers in plain white masks, dancers with wide hooped skirts and green paint]
        weight: 2
    behavior:
      - aspect: action
        expect: [dancers posing in deep wide squats with bent-back fingers]
        instead: [ballet dancers leaping]
        when: [dancing, performance, battle, fight, duel, แสดง, ต่อสู้, perform]
    sources:
      - https://iboui.blogspot.com/2016/05/there-are-many-performing-arts-most.html
      - http://www.trailsofasia.com/country/thai/dance.htm
  - id: classical-dance
    topic: dance
    about: Classical dancers in brocade and spired crowns move slowly, with their fingers curved back.
    names: [ram thai, lakhon nai, lakhon dance, รำไทย, Thai classical dance, 泰国传统舞蹈, タイ舞踊]
    cues:
      - a traditional dance performance
      - women perform a classical dance
      - dancers at a shrine
      - a graceful court dance
      - a dancer in a golden costume
    when: [dancing, classical, court dance, golden crown, golden headdress, นางรำ, ร่ายรำ, นาฏศิลป์, ฟ้อนรำ, 舞蹈]
    unless: [khon, northern, southern, Lanna, Isan, nora, mor lam, wedding, procession, nightclub, hip hop, ballet, ramwong, party, รำวง]
    scene: {who: Women, does: perform a classical dance, where: at a shrine}
    identity:
      - aspect: dress
        names: [ram thai, lakhon nai, รำไทย]
        expect:
          - dancers in gold brocade and tall spired crowns (ram thai)
          - dancers in silk wrap skirts with gold shoulder sashes
        instead: [dancers in kimonos, dancers in grass skirts]
        weight: 2
        when: [performance, shrine, temple, court, classical, traditional, crown, headdress, นางรำ, แสดง, รำไทย, ram thai]
    behavior:
      - aspect: action
        expect: [dancers moving slowly with fingers curved far back, dancers in gold brocade and tall spired crowns]
        instead: [dancers stamping with ankle bells, dancers shaking their hips]
    sources:
      - http://www.trailsofasia.com/country/thai/dance.htm
  - id: fingernail-dance
    topic: dance
    about: Northern women welcome guests with a slow dance, wearing long golden fingernails.
    names: [fon lep, fon leb, fawn leb, ฟ้อนเล็บ, fingernail dance]
    communities: [Lanna]
    cues:
      - a northern welcome dance
      - Lanna women dance in a procession
      - a slow dance with brass nails
      - dancers at a khantoke dinner
      - a folk dance of Chiang Mai
    when: [fingernail, nail, Lanna, northern dance, welcome dance, Chiang Mai, Lamphun, ฟ้อน, เล็บ, ล้านนา]
    unless: [umbrella, candle, sword, drum, salon, manicure]
    scene: {who: Women, does: dance the fon lep, where: in Chiang Mai}
    identity:
      - aspect: dress
        expect: [dancers in striped tube skirts and sashes with flowered buns]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance, procession, Lanna, welcome, temple, ขบวน, แสดง]
    behavior:
      - aspect: action
        names: [fon lep, fon leb, fawn leb, ฟ้อนเล็บ]
        expect: [rows of dancers curling hands tipped with long golden nails (fon lep), hands tipped with long curved golden nails]
        instead: [dancers waving fans, dancers with ribbons]
        weight: 2
    sources:
      - https://anyflip.com/mxvsp/avja/basic/101-150
  - id: nora
    topic: dance
    about: Nora, the old dance drama of the south, is danced in a beaded costume with a crown, a tail and long nails.
    names: [nora dance, manora, manohra, มโนราห์, รำโนรา]
    cues:
      - a southern dance drama
      - a dancer in a beaded bird costume
      - a folk performance in Nakhon Si Thammarat
      - a ritual dance of the south
      - the dance of the bird princess
    when: [southern, beaded, beadwork, bird costume, bird princess, Nakhon Si Thammarat, Phatthalung, Songkhla, ภาคใต้, ลูกปัด, เทริด]
    scene: {who: A dancer, does: performs the manora, where: in Nakhon Si Thammarat}
    identity:
      - aspect: dress
        names: [manora, มโนราห์]
        expect: ["a dancer in multicoloured beadwork, spired crown and curved nails (manora)"]
        instead: [a dancer in a white tutu, a dancer in a kimono]
        weight: 2
    behavior:
      - aspect: action
        expect: [a dancer in a deep squat with arms bent upward, a beaded dancer bending back long curved metal fingernails]
        instead: [couples dancing in a ballroom hold]
        when: [dancing, performance, pose, ร่ายรำ, แสดง]
    sources:
      - http://www.trailsofasia.com/country/thai/dance.htm
  - id: chut-thai
    topic: dress
    about: For ceremonies women wear a silk tube skirt with a blouse or sabai sash, and men a high-collared jacket, often with wrapped breeches.
    names: [chut thai, sabai sash, silk sabai, chong kraben, ชุดไทย, 泰服, 泰国传统服饰, タイの民族衣装]
    cues:
      - a woman wears traditional dress
      - a couple in national costume
      - friends dress up in silk for photos at a temple
      - a man in a formal traditional outfit
      - a girl in traditional clothes
    when: [traditional dress, traditional clothes, traditional clothing, traditional outfit, traditional attire, costume, silk, sash, dress up, สไบ, โจงกระเบน, ผ้าไหม, ผ้าซิ่น]
    unless: [Akha, Hmong, Karen, hill tribe, monk, sabai sabai, loom, weave, Kayan]
    scene: {who: A couple in traditional dress, does: poses for photos, where: in a garden}
    identity:
      - aspect: dress
        names: [chut thai, chong kraben, ชุดไทย, 泰服, 泰国传统服饰, タイの民族衣装]
        expect:
          - a silk tube skirt with a sash over one shoulder (chut thai)
          - wrapped silk knee breeches with a high-collared jacket or sash
          - a long-sleeved silk blouse with a gold-bordered tube skirt
        instead: [a kimono with a wide sash, a long split tunic over trousers]
        weight: 2
    sources:
      - https://www.indochinavalue.com/thailand-travel-guide/thai-costume
  - id: akha-dress
    topic: dress
    about: Akha women of the northern hills wear embroidered black jackets and headdresses of silver, coins and beads.
    names: [Akha, อาข่า]
    communities: [Akha]
    cues:
      - an Akha woman in traditional dress
      - a hill tribe festival near Chiang Rai
      - Akha women sell embroidery
      - an Akha grandmother in her headdress
      - Akha girls at the swing festival
    when: [Akha, silver headdress, coin headdress, swing festival, Doi Mae Salong, silver coins, โล้ชิงช้า, ชาวอาข่า]
    unless: [Hmong, Karen, Kayan, Lisu, Lahu]
    scene: {who: Akha women, does: dress up, where: for a village festival}
    identity:
      - aspect: dress
        names: [Akha headdress]
        expect: ["a headdress of silver balls, coins and beads (Akha headdress)"]
        instead: [a conical straw hat, a spired golden crown]
        weight: 2
        when: [woman, girl, headdress, dress, costume, festival, swing, traditional, silver]
    sources:
      - http://allofusaroundtheworld.blogspot.com/2014/02/thailand-akha-hilltribe.html
  - id: muay-thai
    topic: games
    about: Barefoot boxers use fists, elbows, knees and shins, after a slow dance of homage to their teachers.
    names: [Muay Thai, มวยไทย, Thai boxing, wai khru ram muay, ram muay, นักมวย, ไหว้ครูมวย, 泰拳, ムエタイ, 무에타이, муай-тай, тайский бокс, boxeo tailandés]
    cues:
      - two boxers fight in a ring
      - a fighter trains at a boxing camp
      - a kickboxing match
      - a boxer pays respect before a bout
      - the national martial art
    when: [boxer, boxing, kickboxing, kickboxer, fighter, bout, spar, ring, martial art, Lumpinee, Rajadamnern, mongkhon, ค่ายมวย, ชกมวย, เวทีมวย, ขึ้นชก]
    scene: {who: Two fighters, does: meet in a Muay Thai bout, where: in Bangkok}
    identity:
      - aspect: dress
        expect: ["barefoot fighters in satin shorts, gloves and armbands"]
        instead: [fighters in white jackets with belts, boxers in laced boots]
    behavior:
      - aspect: action
        names: [Muay Thai, มวยไทย, 泰拳, ムエタイ, 무에타이, муай-тай, тайский бокс, boxeo tailandés]
        expect: ['a boxer striking with a knee, elbow or high kick (Muay Thai)', a gloved boxer in a rope headband kneeling in a ring, a barefoot fighter in satin shorts with armbands and wrapped hands]
        instead: [wrestlers grappling on a mat]
        weight: 2
        when: [kick, spar, train, strike, knee, elbow, pad, clinch, trade blows, round, ชก, ซ้อม, เตะ]
      - aspect: action
        when: [wai, ram muay, ritual, respect, homage, before, pre-fight, dance, kneel, honour, honor, ไหว้ครู, รำมวย]
        expect: [a boxer in a rope headband kneeling in a ring dance]
        instead: [a boxer skipping rope]
    sources:
      - https://www.countryreports.org/country/Thailand/customs.htm
      - https://fr.scribd.com/document/235349816/Traditional-Thai-Sports
  - id: takraw
    topic: games
    about: A rattan ball is kept in the air with feet, knees and head, in a circle or over a net.
    names: [sepak takraw, takraw, ตะกร้อ, 藤球, セパタクロー, 세팍타크로]
    cues:
      - men play kick volleyball
      - friends keep a rattan ball in the air
      - a player makes an overhead kick at the net
      - a ball game in a temple yard
      - workers play a traditional sport after work
    when: [rattan, woven ball, wicker ball, kick volleyball, overhead kick, bicycle kick, over a net, over the net, ลูกหวาย, เตะลูก, ตาข่าย]
    scene: {who: Friends, does: play takraw, where: in a park}
    behavior:
      - aspect: action
        names: [sepak takraw, takraw, ตะกร้อ, 藤球, セパタクロー, 세팍타크로]
        expect:
          - a small woven rattan ball (takraw)
          - players kicking a small woven ball over a net
          - a circle of players keeping a small ball in the air
        instead: [players hitting a volleyball with their hands, footballers shooting at a goal]
        weight: 2
    sources:
      - https://www.countryreports.org/country/Thailand/customs.htm
  - id: massage
    topic: everyday
    about: Traditional massage is given through loose clothes on a mat, by pressing and stretching.
    names: [nuad thai, นวดแผนไทย, Thai massage, นวดไทย, 泰式按摩, タイ古式マッサージ, 타이 마사지, тайский массаж, masaje tailandés]
    cues:
      - a traditional massage
      - a therapist stretches a client
      - a massage at Wat Pho
      - a masseuse presses with her elbows
      - a tourist is massaged on a mat
    when: [massage, masseuse, masseur, therapist, stretch, spa, knead, นวด, หมอนวด, 按摩]
    unless: [oil, foot massage, hot stone]
    scene: {who: A therapist, does: gives a traditional massage, where: in Bangkok}
    behavior:
      - aspect: action
        names: [nuad thai, นวดแผนไทย, นวดไทย, 泰式按摩, タイ古式マッサージ, 타이 마사지, тайский массаж, masaje tailandés]
        expect: [a therapist stretching a clothed person's limbs on a mat (nuad thai), a kneeling therapist pressing a clothed person's back on a mat, people in loose cotton clothes on floor mats with herbal compresses]
        instead: [a therapist oiling a bare back on a table]
        weight: 2
    sources:
      - https://sunnywithafewclouds.blogspot.com/2017/06/travel-entry-thailand-part-2.html
      - https://thezigzagger.com/?p=369
  - id: pad-thai
    topic: food
    about: Rice noodles are stir-fried with egg, tofu and shrimp, and served with peanuts, bean sprouts and lime.
    names: [pad thai, phat thai, ผัดไทย, 泰式炒河粉, パッタイ, 팟타이, пад тай]
    cues:
      - a street vendor stir-fries noodles
      - noodles with shrimp and peanuts
      - a cook tosses noodles in a wok
      - a tourist eats the famous noodle dish
      - fried noodles at a night market
    when: [wok, stir-fry, stir-fried noodles, fried noodles, peanut, tamarind, bean sprout, noodle dish, เส้นจันท์, กระทะ, ก๋วยเตี๋ยวผัด]
    unless: [soup, pad see ew, basil, fried rice, morning glory]
    scene: {who: A street vendor, does: cooks pad thai, where: at a night market}
    context:
      - aspect: food
        names: [pad thai, phat thai, ผัดไทย, 泰式炒河粉, パッタイ, 팟타이, пад тай]
        expect: ["stir-fried flat noodles with shrimp, peanuts and lime (pad thai)"]
        instead: [spaghetti with tomato sauce, a bowl of ramen]
        weight: 2
    sources:
      - https://tatdubai.com/HighlightThailand/Detail?d=aFRncCtWdzFYNnNrNnlDQlFINmhFdz09
  - id: tom-yum
    topic: food
    about: Tom yum is a hot and sour soup of prawns, mushrooms, lemongrass and lime leaves.
    names: [tom yum, tom yam, ต้มยำ, 冬阴功, トムヤムクン, 똠얌꿍, том ям]
    cues:
      - a hot and sour prawn soup
      - a cook adds lemongrass to a pot
      - a spicy soup is served
      - friends share a steaming shrimp soup
      - a woman makes the national soup
    when: [hot and sour, spicy soup, sour soup, prawn soup, shrimp soup, lemongrass, galangal, lime leaves, ตะไคร้, ใบมะกรูด, กุ้งแม่น้ำ]
    scene: {who: A cook, does: serves tom yum, where: at a restaurant}
    context:
      - aspect: food
        names: [tom yum, tom yam, ต้มยำ, 冬阴功, トムヤムクン, 똠얌꿍, том ям]
        expect:
          - orange-red soup with prawns, lemongrass and mushrooms (tom yum)
          - clear soup with lemongrass, chilli and lime leaves
        instead: [a creamy white chowder, miso soup with tofu]
        weight: 2
    sources:
      - https://travellandculture.blogspot.com/2016/07/top-5-thailand-dishes.html
  - id: som-tam
    topic: food
    about: Isan's green papaya salad is pounded to order in a tall mortar, with chillies, lime and fish sauce.
    names: [som tam, som tum, ส้มตำ, papaya salad, ตำส้มตำ, 青木瓜沙拉, ソムタム, 쏨땀, сом там]
    cues:
      - a vendor pounds a spicy salad
      - green papaya in a mortar
      - Isan street food
      - a woman makes salad at a cart
      - spicy salad with sticky rice
    when: [papaya, mortar, pestle, pound, spicy salad, salad, มะละกอ, ครก, ตำไทย, ตำปู, green papaya, มะละกอดิบ]
    unless: [curry paste]
    scene: {who: A vendor, does: makes som tam, where: at her stall}
    context:
      - aspect: food
        names: [som tam, som tum, ส้มตำ, 青木瓜沙拉, ソムタム, 쏨땀, сом там]
        expect: ["shredded green papaya with tomato, chilli and peanuts (som tam)", shredded pale green papaya and chillies in a tall clay mortar]
        instead: [a lettuce salad with croutons]
    behavior:
      - aspect: action
        expect: [a person pounding salad in a tall mortar with a pestle]
        instead: [a person tossing salad in a glass bowl]
        weight: 2
        when: [pound, mortar, pestle, make, prepare, vendor, mix, crush, ตำส้มตำ, ครก, แม่ค้า]
    sources:
      - https://travellandculture.blogspot.com/2016/07/top-5-thailand-dishes.html
  - id: green-curry
    topic: food
    about: Green curry is chicken or beef simmered in coconut milk with a paste of green chillies.
    names: [gaeng keow wan, kaeng khiao wan, แกงเขียวหวาน, green curry, 绿咖喱, グリーンカレー, 그린커리]
    cues:
      - a coconut curry with basil
      - a cook stirs curry paste into coconut milk
      - a cooking class makes curry
      - chicken curry with small aubergines
      - a bowl of curry with jasmine rice
    when: [curry, coconut milk, aubergine, eggplant, green paste, green chilli, sweet basil, กะทิ, พริกแกง, มะเขือ]
    unless: [red curry, massaman, yellow curry, panang, khao soi]
    scene: {who: A woman, does: cooks green curry, where: at home}
    context:
      - aspect: food
        names: [gaeng keow wan, kaeng khiao wan, แกงเขียวหวาน, 绿咖喱, グリーンカレー, 그린커리]
        expect: [pale green coconut curry with basil and red chilli (gaeng keow wan)]
        instead: [a thick brown stew, a dark spinach puree]
        weight: 2
    sources:
      - https://goodymy.com/mind3053216
  - id: mango-sticky-rice
    topic: food
    about: Sweet sticky rice with coconut cream is served beside slices of ripe mango.
    names: [khao niao mamuang, mango sticky rice, ข้าวเหนียวมะม่วง, 芒果糯米饭, カオニャオマムアン, 망고 찹쌀밥]
    cues:
      - a mango dessert
      - a vendor slices mango over rice
      - sweet rice with coconut cream
      - a famous summer sweet
      - a tourist tries a street dessert
    when: [mango, sweet rice, sweet sticky rice, coconut cream, ripe fruit, มะม่วง, ข้าวเหนียวมูน, น้ำกะทิ]
    scene: {who: A vendor, does: serves mango sticky rice, where: at a market}
    context:
      - aspect: food
        names: [khao niao mamuang, mango sticky rice, ข้าวเหนียวมะม่วง, 芒果糯米饭, カオニャオマムアン, 망고 찹쌀밥]
        expect: [sliced yellow mango beside white rice with coconut cream]
        instead: [a slice of cream cake, a bowl of ice cream]
        weight: 2
    sources:
      - https://toplist.info/top/khao-neeo-mamuang-145067.htm
  - id: floating-market
    topic: markets
    about: On the canals near Bangkok, vendors sell fruit and cooked food from small wooden boats.
    names: [Damnoen Saduak, Amphawa, ตลาดน้ำ, floating market, 水上市场, 水上マーケット, 수상시장, ดำเนินสะดวก, อัมพวา]
    cues:
      - vendors sell fruit from boats
      - a market on a canal
      - a woman cooks noodles in her boat
      - tourists buy food from a canoe
      - boats loaded with produce
    when: [boat, canal, canoe, sampan, paddle, khlong, waterway, พายเรือ, เรือขายของ, คลอง]
    unless: [longtail, race, monk, barge, ferry]
    scene: {who: Vendors, does: sell fruit, where: at a floating market}
    context:
      - aspect: setting
        names: [Damnoen Saduak, Amphawa, ตลาดน้ำ]
        expect: [a narrow canal crowded with wooden boats of fruit (Damnoen Saduak), a vendor in a straw hat cooking in a small wooden boat, wooden stalls and steps along a canal with small boats]
        instead: [gondolas between stone palaces, market stalls on a street]
        weight: 2
    behavior:
      - aspect: action
        expect: [a vendor handing food from a small paddled boat]
        instead: [a cashier at a checkout]
        when: [sell, hand, pass, buy, serve, customer, ขาย, ซื้อ, ยื่น]
    sources:
      - https://thezigzagger.com/?p=369
  - id: tuk-tuk
    topic: everyday
    about: Open-sided, three-wheeled tuk-tuks carry passengers through the cities.
    names: [tuk-tuk, tuk tuk, ตุ๊กตุ๊ก, tuktuk, 嘟嘟车, トゥクトゥク, 툭툭, тук-тук]
    cues:
      - tourists ride a three-wheeled taxi
      - a driver weaves through city traffic
      - an open taxi waits for passengers
      - a night ride through the capital
      - a motor rickshaw in a busy street
    when: [three-wheeled, three-wheeler, rickshaw, open taxi, open-sided, three wheels, motorised tricycle, สามล้อ, รถสามล้อ]
    scene: {who: Two friends, does: ride a tuk-tuk, where: through Bangkok}
    context:
      - aspect: object
        expect: [a colourful open-sided three-wheeler with chrome rails, passengers on a bench behind a driver with handlebars under a canopy]
        instead: [a pedal rickshaw, a yellow taxi cab]
        weight: 2
      - aspect: script
        expect: [signs in looped Thai script]
        instead: [signs in Devanagari script, signs in Japanese script]
        when: [street, traffic, shop]
    sources:
      - http://artofthetuktuk.blogspot.com/2012_11_01_archive.html
  - id: grand-palace
    topic: landmarks
    about: The Grand Palace and its Temple of the Emerald Buddha glitter with gold, mosaic and layered roofs.
    names: [Wat Phra Kaew, วัดพระแก้ว, พระบรมมหาราชวัง, Grand Palace, Emerald Buddha, 曼谷大皇宫, 玉佛寺, ワット・プラケオ, 왓 프라깨우]
    cues:
      - tourists visit the royal palace
      - the most sacred temple of the capital
      - giant guardians at a palace temple
      - golden spires in the old city
      - an aerial view of the king's palace
    when: [palace, royal temple, guardian giant, giant guardian, yaksha, พระราชวัง, พระแก้วมรกต]
    scene: {who: Tourists, does: walk through the Grand Palace, where: in Bangkok}
    context:
      - aspect: setting
        names: [Wat Phra Kaew, วัดพระแก้ว, พระบรมมหาราชวัง]
        expect:
          - golden spires and layered orange and green roofs (Wat Phra Kaew)
          - a small green Buddha high on a gilded altar
        instead: [red walls under yellow glazed roofs, grey stone temple towers]
        weight: 2
    sources:
      - https://lubelabels.com.au/blog/thailands-iconic-landmarks-and-experiences
  - id: wat-arun
    topic: landmarks
    about: The Temple of Dawn raises a steep spire, crusted with porcelain, over the Chao Phraya.
    names: [Wat Arun, วัดอรุณ, Temple of Dawn, 郑王庙, 黎明寺, ワット・アルン, 왓 아룬, Ват Арун]
    cues:
      - a riverside temple at sunset
      - a porcelain spire by the river
      - a ferry passes a famous temple
      - tourists climb a steep white tower
      - a temple on the Chao Phraya
    when: [porcelain, prang, riverside temple, Chao Phraya, spire, พระปรางค์, วัดแจ้ง]
    scene: {who: A ferry, does: passes Wat Arun, where: at sunset}
    context:
      - aspect: setting
        names: [Wat Arun, วัดอรุณ, 郑王庙, 黎明寺, ワット・アルン, 왓 아룬, Ват Арун]
        expect: [a tall white porcelain-crusted spire with four smaller ones (Wat Arun)]
        instead: [a smooth golden bell-shaped stupa, a wooden pagoda]
        weight: 2
    sources:
      - https://lubelabels.com.au/blog/thailands-iconic-landmarks-and-experiences
  - id: ayutthaya
    topic: landmarks
    about: The old capital, sacked in the eighteenth century, survives as brick towers, stupas and stone Buddhas.
    names: [Wat Chaiwatthanaram, Wat Mahathat, วัดไชยวัฒนาราม, วัดมหาธาตุ, アユタヤ遺跡]
    cues:
      - ruins of the old capital
      - tourists cycle among ancient temples
      - a Buddha head in tree roots
      - a historical park at sunset
      - ruined brick stupas
    when: [ruin, Ayutthaya, tree roots, historical park, old capital, ancient temple, อยุธยา, โบราณสถาน, กรุงเก่า]
    scene: {who: Visitors, does: explore the temple ruins, where: of Ayutthaya}
    context:
      - aspect: setting
        names: [Wat Chaiwatthanaram, Wat Mahathat, วัดไชยวัฒนาราม]
        expect:
          - ruined red-brick towers and stupas with stone Buddhas (Wat Chaiwatthanaram)
          - a stone Buddha head held in tree roots
        instead: [white marble columns, a stepped stone pyramid]
        weight: 2
    sources:
      - https://travelvogue.co.uk/destinations/thailand/bangkok/attractions.html
  - id: teachers-day
    topic: etiquette
    about: Early in the school year pupils come forward on their knees, and present their teachers with trays of flowers.
    names: [Wai Khru Day, Wai Kru Day, wai khru ceremony, wai kru ceremony, วันไหว้ครู, พานไหว้ครู]
    cues:
      - students honour their teachers at a school in June
      - pupils kneel and offer flowers to a teacher
      - a school ceremony of respect
      - นักเรียนคลานเข่านำพานดอกไม้ไปมอบให้คุณครู
    when: [teacher, flower tray, pedestal tray, ceremony of respect, honour their teachers, คุณครู, ไหว้ครู, พานดอกไม้, ดอกเข็ม]
    unless: [boxer, fighter, ring, lesson, anthem, mother]
    behavior:
      - aspect: action
        expect:
          - kneeling pupils offering flowers to seated teachers
          - pupils bowing to the floor before seated teachers
        instead: [a pupil handing a teacher an apple]
    sources:
      - https://globalvoices.org/2007/06/09/thailand-wai-khru-ceremony/print/
  - id: honouring-elders
    topic: family
    about: "Songkran begins gently: scented water is poured over Buddha images and over the hands of elders."
    names: [rod nam dam hua, rot nam dam hua, รดน้ำดำหัว, รดน้ำผู้ใหญ่, สรงน้ำพระ]
    cues:
      - a family honours its elders with scented water at Songkran
      - grandchildren pour water over their grandmother's hands in April
      - a girl kneels before her grandparents at the new year
      - worshippers bathe a Buddha image
      - ลูกหลานรดน้ำขอพรปู่ย่าตายายวันสงกรานต์
    when: [scented water, jasmine water, perfumed water, pour water, pours scented, bathe, trickle, Songkran, April, new year, น้ำอบ, รดน้ำ, สรงน้ำ, ขอพรผู้ใหญ่]
    unless: [bride, groom, funeral, deceased, water gun, water fight]
    behavior:
      - aspect: action
        expect:
          - a person pouring water from a small bowl over an elder's hands
          - a person pouring water over a Buddha statue
        instead: [people throwing coloured powder]
    sources:
      - https://www.pressreader.com/china/destinasian/20180401/282750587282685
  - id: candle-festival
    topic: festivals
    about: At the start of the Buddhist rains retreat Ubon Ratchathani parades huge carvings of wax.
    names: [Candle Festival, Khao Phansa, แห่เทียน, เทียนพรรษา]
    cues:
      - giant wax sculptures parade through Ubon Ratchathani
      - a craftsman carves a huge candle
      - people bring candles to the temple at the start of Buddhist Lent
    when: [wax, beeswax, giant candle, huge candle, carved candle, Ubon, Buddhist Lent, rains retreat, เข้าพรรษา, ต้นเทียน, อุบล]
    context:
      - aspect: object
        expect:
          - huge, finely carved sculptures or candles of orange-yellow wax
          - people presenting tall yellow candles to monks
        instead: [ice sculptures]
    sources:
      - http://www.thaifestivalblogs.com/category/thai-festival-blogs/
  - id: monkey-banquet
    topic: festivals
    about: In November Lopburi lays out a feast of fruit for its macaques among the ruins.
    names: [Monkey Buffet, monkey banquet, โต๊ะจีนลิง]
    cues:
      - monkeys feast on fruit in Lopburi
      - a town lays tables for its monkeys
    when: [monkey, macaque, Lopburi, Lop Buri, Prang Sam Yot, fruit tower, ลพบุรี, ฝูงลิง, เลี้ยงลิง]
    unless: [mask, Hanuman, beach, coconut]
    context:
      - aspect: object
        expect: [macaques on heaps of fruit before old stone towers, macaques climbing over old stone temple towers]
        instead: [monkeys in a zoo cage]
    sources:
      - https://travelersjournal.co.uk/19/must-see-wonderful-thai-festivals
  - id: buffalo-race
    topic: games
    about: Chonburi races its water buffaloes each October.
    names: [buffalo race, buffalo racing, วิ่งควาย]
    cues:
      - jockeys race water buffaloes in Chonburi
      - a rider clings to a galloping buffalo
    when: [jockey, Chonburi, Chon Buri, racing buffalo, galloping buffalo, race buffaloes, race water buffaloes, bareback, แข่งควาย, ชลบุรี]
    behavior:
      - aspect: action
        expect:
          - a rider perched on the rump of a running water buffalo
          - a man running behind buffaloes through a flooded field
          - water buffaloes in bright bridles beside a dirt track
        instead: [jockeys on horses]
    sources:
      - https://thailandeventguide.com/blog/events-pro/thailand-culture/
  - id: long-boat-race
    topic: games
    about: At the end of the rains crews race very long wooden boats on the rivers.
    names: [long boat race, longboat race, แข่งเรือยาว, แข่งเรือ]
    cues:
      - crews race long boats on a river
      - paddlers sprint in a village regatta
    when: [race, regatta, crew, paddler, oarsmen, long boat, longboat, ฝีพาย, เรือยาว]
    unless: [barge, longtail, buffalo]
    behavior:
      - aspect: action
        expect: [dozens of people paddling a narrow boat with a garlanded prow, a very long narrow boat with a garlanded prow by a riverbank]
        instead: [rowers facing backwards in a racing shell]
    sources:
      - http://www.thailanguage-school.org/festivals-in-thailand/
  - id: umbrellas
    topic: everyday
    about: The village of Bo Sang, near Chiang Mai, makes and paints parasols of mulberry paper.
    names: [Bo Sang, Bor Sang, ร่มบ่อสร้าง]
    cues:
      - an artisan paints a paper umbrella near Chiang Mai
      - women make bamboo parasols
    when: [umbrella, parasol, mulberry paper, saa paper, San Kamphaeng, bamboo ribs, ร่มกระดาษ, กระดาษสา, บ่อสร้าง]
    unless: [rain, beach, railway]
    context:
      - aspect: object
        expect: [bright paper parasols with bamboo ribs and painted flowers]
        instead: [black nylon umbrellas]
    sources:
      - https://thailanddiscovery.info/january-festivals-in-thailand
  - id: sak-yant
    topic: religion
    about: Monks and masters prick protective script and patterns into the back by hand, with a long spike.
    names: [sak yant, sak yan, yantra tattoo, สักยันต์]
    cues:
      - a monk tattoos a man's back
      - a master gives a sacred tattoo at Wat Bang Phra
    when: [tattoo, ink, metal rod, steel rod, needle, ajarn, Wat Bang Phra, yantra, รอยสัก, ยันต์, อาจารย์สัก]
    context:
      - aspect: object
        expect: [black tattoos of fine script in lines and pyramids on a back]
        instead: [a large colourful dragon tattoo]
    behavior:
      - aspect: action
        expect: [a person tattooing another's back with a long metal rod]
        instead: [a tattooist with an electric machine]
        when: [monk, master, ajarn, rod, needle, receive, get, give, tap, prick, สักยันต์, อาจารย์]
    sources:
      - https://en.wikipedia.org/wiki/Wat_Bang_Phra
      - https://toppopular.blogspot.com/2016/10/blessed-by-monk-my-magic-sak-yant-tattoo.html
  - id: string-tying
    topic: family
    about: To welcome or bless someone, elders tie white threads round the wrist, beside a tiered tray of banana leaves.
    names: [bai sri, bai si, su kwan, su khwan, บายศรี, ผูกข้อมือ, สู่ขวัญ, baci ceremony]
    cues:
      - elders tie white strings around a guest's wrist
      - a village in Isan blesses a traveller with cotton threads
      - elders in a north-eastern village call a returning son's spirit home
      - a village holds a blessing ceremony for someone who leaves or comes back
    when: [string, thread, wrist, cotton, tie, call the soul, khwan, ข้อมือ, ฝ้าย, เรียกขวัญ, ผูกแขน, call back, soul, welcome home, homecoming, send-off, farewell ceremony, blessing ceremony, welcoming ceremony]
    unless: [monk]
    context:
      - aspect: object
        expect: [a tiered cone of folded banana leaves and flowers]
        instead: [a tiered iced cake]
        when: [bai sri, bai si, tray, centrepiece, centerpiece]
    behavior:
      - aspect: action
        expect:
          - a person tying white string round another's wrist
          - people seated around a tiered banana-leaf cone of flowers
        instead: [people shaking hands]
    sources:
      - http://kopanakaren.blogspot.com/2011/04/string-ceremony.html
  - id: poy-sang-long
    topic: religion
    about: Shan boys are dressed as princes, and carried to the temple on men's shoulders to become novices.
    names: [Poy Sang Long, Poi Sang Long, ปอยส่างลอง]
    cues:
      - boys dressed as princes ride on shoulders in Mae Hong Son
    communities: [Shan, Buddhist]
    when: [Shan, Tai Yai, prince, Mae Hong Son, on shoulders, jewelled boys, ไทใหญ่, แม่ฮ่องสอน, ลูกแก้ว]
    identity:
      - aspect: dress
        expect: [boys in bright silks and make-up with flowers on their heads]
        instead: [boys in school uniform]
    behavior:
      - aspect: action
        expect: [men carrying boys on their shoulders]
        instead: [boys riding in cars]
        when: [procession, shoulder, ride, ขี่คอ, ขบวนแห่]
    sources:
      - https://epixx.wordpress.com/2011/04/22/poy-sang-long/
      - https://thailand.go.th/guide-book-detail/011_047
  - id: railway-market
    topic: markets
    about: Stalls stand on the track at Maeklong, and fold their awnings for each train.
    names: [Maeklong, Mae Klong market, railway market, Rom Hup, ตลาดร่มหุบ, 美功铁道市场, メークローン市場, 매끌렁]
    cues:
      - vendors pull back their awnings as a train passes through the market
    when: [train, railway, track, rail, awning, Samut Songkhram, รถไฟ, รางรถไฟ, หุบร่ม]
    unless: [commuter, Skytrain, platform, sleeper, carriage]
    context:
      - aspect: setting
        expect: [market stalls and trays of produce right beside a railway track]
        instead: [a station platform with shops]
    behavior:
      - aspect: action
        expect: [a train creeping between folded awnings]
        instead: [a fast train on a viaduct]
        when: [train, locomotive, fold, pull back, รถไฟ]
    sources:
      - https://onemaninthailand.blogspot.com/2015/01/mae-klong-railway-market.html
  - id: garlands
    topic: everyday
    about: Jasmine buds and roses are threaded on a long needle into small garlands, for shrines, elders and cars.
    names: [phuang malai, ร้อยพวงมาลัย, พวงมาลัยดอก, ขายพวงมาลัย, พวงมาลัยมะลิ]
    cues:
      - a woman threads jasmine garlands at a flower market
      - a vendor sells flower garlands
    when: [garland, jasmine, marigold, flower market, Pak Khlong, thread flowers, string flowers, ร้อยมาลัย, มะลิ, ดาวเรือง, ปากคลองตลาด]
    unless: [ขับรถ]
    context:
      - aspect: object
        expect:
          - small tight garlands of white buds with flower tassels
          - strings of marigolds
        instead: [bouquets wrapped in paper, loose necklaces of hibiscus]
    sources:
      - http://tea-stains.blogspot.com/2012/09/making-phuang-malai.html
      - https://chrismate.blogspot.com/2015/08/bangkok-flower-market-pak-khlong-talad.html
  - id: vehicle-blessing
    topic: religion
    about: A monk blesses a new car or motorbike by marking it with white paste and sprinkling water, and a garland is hung inside.
    names: [เจิมรถ, car blessing]
    cues:
      - a monk blesses a new car
      - a couple takes their new pickup truck to be blessed
      - a man has his new motorbike blessed at the temple
    when: [new car, pickup, truck, motorbike, motorcycle, scooter, vehicle, taxi, car, steering wheel, รถใหม่, ออกรถ, รถป้ายแดง]
    unless: [church, mosque, alms, Songkran, new house, new home, repair, mechanic]
    scene: {who: A family, does: has its new car blessed, where: in Udon Thani}
    behavior:
      - aspect: action
        expect: [a monk dabbing a pattern of white dots on a vehicle, a monk in orange robes sprinkling water over a vehicle]
        instead: [a priest in a cassock beside a car, a person breaking a coconut before a car]
    sources:
      - https://samui-weather.blogspot.com/2008/01/blessing-fo-new-car.html
      - https://www.taxiven.com/anointing-the-car-an-auspicious-ritual-to-bless-the-car/
  - id: moo-kata
    topic: food
    about: Friends grill pork on a metal dome over charcoal, while vegetables simmer in the broth around its rim.
    names: [moo kata, mookata, mu kratha, moo krata, moo kratha, หมูกระทะ]
    cues:
      - friends grill pork at their table in an open-air buffet
      - colleagues share a barbecue and hot pot after work
    when: [barbecue, BBQ, grill, hot pot, dome, buffet, pork belly, ปิ้งย่าง, บุฟเฟ่ต์, เตาถ่าน]
    unless: [skewer, vendor, monkey, fish]
    scene: {who: Friends, does: share moo kata, where: after work}
    context:
      - aspect: food
        expect: [a domed metal grill ringed by a moat of broth]
        instead: [a flat grill with burgers]
    sources:
      - https://phanganist.com/koh-phangan-culture-eat-amp-drink-article/moo-kratha-thai-bbq-eating-experience
      - https://ecency.com/dtube/@sisaket/oz914ge5
  - id: wedding-gates
    topic: weddings
    about: The bride's relatives bar the groom's way with gold and silver chains or belts, and he pays at each with an envelope.
    names: [pratu ngoen pratu thong, ประตูเงินประตูทอง, กั้นประตู, silver and gold gates, gold and silver gates]
    cues:
      - the groom is stopped at the gates
      - the bride's sisters block the groom until he pays
      - a groom hands out envelopes to get through to his bride
      - bridesmaids tease the groom at each symbolic door
      - เพื่อนเจ้าสาวกั้นทางเจ้าบ่าวเพื่อขอซอง
    when: [gate, block, bar the way, toll, chain, belt, envelope, bribe, barrier, stop the groom, pay, door, ขอซอง, กั้น, ผ่านด่าน]
    scene: {who: A groom, does: pays his way past the bride's relatives, where: at her home}
    behavior:
      - aspect: action
        weight: 2
        expect: [two women holding a chain or garland across a groom's path]
        instead: [a groom waiting at a church altar]
      - aspect: action
        when: [pay, envelope, toll, bribe, money, ซอง]
        expect: [a groom handing small envelopes to women who bar his way]
        instead: [a groom handing over a bouquet]
    sources:
      - https://armajflash.com/2014/01/13/attending-a-traditional-thai-wedding-in-chiangrai/
      - http://thailandlife.com/gor-s-world/the-wedding-part-3.html
  - id: sin-sod
    topic: weddings
    about: The groom's family lays out cash and gold before the bride's parents, and elders sprinkle it with flowers.
    names: [sin sod, sinsod, sin sot, สินสอด, ทองหมั้น]
    cues:
      - the groom's parents present the dowry
      - elders count the bride price at an engagement
      - money and gold are displayed before the bride's family
      - the bride's mother gathers up the dowry in a cloth
      - พ่อแม่เจ้าบ่าววางเงินและทองในพิธีหมั้น
    when: [dowry, bride price, cash, banknote, money, gold bars, gold jewellery, gold jewelry, engagement, betrothal, หมั้น, สู่ขอ]
    unless: [procession, gate, toll, envelope]
    scene: {who: A groom's parents, does: present the sin sod, where: to the bride's family}
    context:
      - aspect: object
        weight: 2
        expect: [bundles of banknotes and gold laid out on pedestal trays or a cloth]
        instead: [wrapped presents on a table]
    behavior:
      - aspect: action
        when: [present, couple, kneel, engagement, หมั้น]
        expect: [a couple sitting on the floor below elders on a sofa]
        instead: [a man on one knee with a ring box]
    sources:
      - https://armajflash.com/2014/01/13/attending-a-traditional-thai-wedding-in-chiangrai/
  - id: bathing-rite
    topic: funerals
    about: On the first evening the body lies under a cloth with one hand out, and mourners pour scented water over it in turn.
    names: [rod nam sop, rot nam sop, รดน้ำศพ]
    communities: [Buddhist]
    cues:
      - mourners pour water over the hand of the deceased
      - relatives ask a dead grandmother's forgiveness before she is put in the coffin
      - the bathing rite on the first day of a funeral
      - ญาติรดน้ำที่มือของผู้ล่วงลับ
    when: [pour, scented water, bathing, bathe, forgiveness, hand of the deceased, lustral, ขอขมา, อาบน้ำศพ, รดน้ำ]
    unless: [Songkran, bride, groom, Buddha image]
    scene: {who: Mourners, does: take part in the bathing rite, where: at a funeral}
    identity:
      - aspect: dress
        cultural: false
        expect: [mourners in black or white clothes]
        instead: [people in bright flower-print shirts]
    behavior:
      - aspect: action
        weight: 2
        expect: [a mourner pouring water over the hand of a covered body]
        instead: [mourners throwing earth into a grave]
    sources:
      - https://en.wikipedia.org/wiki/Thai_funeral
  - id: first-haircut
    topic: family
    about: At about one month a baby's first hair is cut by a monk and the elders, and is gathered in a lotus leaf.
    names: [kon phom fai, khon phom fai, โกนผมไฟ, fire hair shaving, โกนจุก]
    cues:
      - a monk snips a baby's first hair
      - grandparents shave a month-old baby's head
      - a newborn's first haircut ceremony
      - a child's topknot is cut
      - ปู่ย่าตัดผมให้หลานอายุครบเดือน
    when: [baby, newborn, infant, month-old, first haircut, topknot, lotus leaf, ทารก, ครบเดือน, ผมไฟ]
    unless: [barber, salon]
    scene: {who: A family, does: holds a baby's first haircut ceremony, where: at home}
    behavior:
      - aspect: action
        weight: 2
        expect:
          - a monk in orange robes snipping a small child's hair
          - an elder shaving a baby's head over a lotus leaf
        instead: [a priest pouring water at a font, a child in a barber's chair]
    sources:
      - http://thailandlife.com/my-thai-childhood/fire-hair-shaving.html
      - https://mali.me/en/eyfeed/the-thai-fire-shaving-ceremony
  - id: house-blessing
    topic: homes
    about: Monks chant in a new home or shop with one white thread through their hands, sprinkle water and mark the door with white paste.
    names: [khuen ban mai, keun ban mai, ขึ้นบ้านใหม่, ทำบุญบ้าน, เจิมบ้าน]
    communities: [Buddhist]
    cues:
      - monks bless a new house
      - a family holds a housewarming with nine monks
      - a monk marks the door of a new shop
      - a couple has their new home blessed
      - นิมนต์พระมาสวดที่บ้านหลังใหม่
    when: [new house, new home, housewarming, house blessing, move in, new shop, new office, new restaurant, doorway, nine monks, sai sin, บ้านใหม่, นิมนต์, สายสิญจน์]
    unless: [car, motorbike, funeral]
    scene: {who: A family, does: has its new house blessed, where: in Khon Kaen}
    identity:
      - aspect: role
        expect: [shaven-headed monks in orange or ochre robes]
        instead: [a priest in a cassock, monks in maroon robes]
    behavior:
      - aspect: action
        weight: 2
        expect:
          - a row of seated monks holding one long white thread
          - a monk flicking water from a bundle of reeds over kneeling people
          - a monk dabbing white dots above a door
        instead: [a person cutting a ribbon with scissors]
    sources:
      - http://thailandlife.com/thai-culture/blessing-a-new-house.html
  - id: candlelit-circuit
    topic: religion
    about: On the great Buddhist full moons people walk three times round the temple with a candle, incense and a lotus.
    names: [wian tian, wien tien, wian thian, เวียนเทียน, Visakha Bucha, Makha Bucha, Asalha Bucha, Asanha Bucha, Magha Puja, มาฆบูชา, วิสาขบูชา, อาสาฬหบูชา]
    communities: [Buddhist]
    cues:
      - worshippers circle a temple with candles at night
      - a candlelight procession on a Buddhist holy day
      - people walk three times round a stupa at full moon
      - a family marks the Buddha's birthday at the wat
      - ชาวบ้านถือเทียนเดินรอบโบสถ์
    when: [circle, three times, clockwise, circumambulate, candlelight, candlelit, candle procession, walk around, Vesak, Buddha's birthday, รอบโบสถ์, รอบเจดีย์, ถือเทียน]
    unless: [coffin, funeral, wax, river, alms]
    scene: {who: Worshippers, does: mark Makha Bucha, where: at a temple after dark}
    behavior:
      - aspect: action
        weight: 2
        expect:
          - people walking round a temple with candles and lotus buds
          - monks in orange robes among many lit candles
        instead: [people sitting in church pews]
    sources:
      - http://timinphuket.blogspot.com/2011/02/makha-bucha-day-18th-february.html
  - id: kathin
    topic: religion
    about: After the rains retreat villagers parade new robes and a tree of banknotes to the temple, behind drummers.
    names: [Kathin, Thot Kathin, Kathina, กฐิน, ทอดผ้าป่า]
    communities: [Buddhist]
    cues:
      - villagers offer new robes to the monks after the rains
      - a money tree is paraded to the temple
      - a village brings its donations to the wat in October
      - ชาวบ้านแห่ต้นเงินไปถวายวัด
    when: [money tree, new robes, offer robes, robe offering, banknote, donation, end of Lent, after the rains, ต้นเงิน, ถวายผ้า, ออกพรรษา]
    unless: [ordain, wedding]
    scene: {who: Villagers, does: bring their Kathin offerings, where: to the temple}
    context:
      - aspect: object
        weight: 2
        expect:
          - a small tree made of banknotes on sticks
          - folded orange robes on a golden pedestal tray
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        when: [procession, dancing, bring, แห่]
        expect: [villagers dancing behind drummers with trays of folded robes]
        instead: [a marching band in uniform]
    sources:
      - https://wikisum.wiki/wiki/Kathina
      - http://kopanakaren.blogspot.com/2011/11/kathin-festival.html
  - id: sand-pagodas
    topic: festivals
    about: At Songkran people bring sand to the temple and shape it into little stupas.
    names: [sand pagoda, sand stupa, sand chedi, ก่อเจดีย์ทราย, ก่อพระเจดีย์ทราย, ขนทรายเข้าวัด]
    cues:
      - families shape sand in the temple yard at the new year
      - children stick paper flags in a mound of sand at the wat
      - villagers carry buckets of sand to the temple in April
      - เด็กๆ ปักธงบนกองทรายในวัด
    when: [sand, sandcastle, mound, paper flag, little stupa, small stupa, กองทราย, เจดีย์ทราย, ปักธง]
    unless: [beach]
    scene: {who: A family, does: builds a sand pagoda, where: at a temple in April}
    context:
      - aspect: object
        weight: 2
        expect: [cones of sand stuck with coloured paper flags and flowers]
        instead: [a sandcastle with turrets on a beach]
    behavior:
      - aspect: action
        when: [build, shape, make, decorate, pat, ก่อ, ปักธง]
        expect: [people patting sand into a cone in a temple yard]
        instead: [children digging with spades on a beach]
    sources:
      - http://book.culture.go.th/newbook/songkran2017/files/assets/basic-html/page-43.html
  - id: releasing-animals
    topic: religion
    about: People make merit by setting small birds or live fish free, often at a temple.
    names: [ปล่อยนกปล่อยปลา, ปล่อยปลา, ปล่อยนก]
    communities: [Buddhist]
    cues:
      - a woman frees fish into the river to make merit
      - a boy opens a little cage of birds at the temple
      - a family releases eels from a temple pier on a birthday
    when: [release fish, release birds, set free, free, cage, catfish, eel, turtle, sparrow, ปล่อยเต่า, กรงนก]
    unless: [lantern, krathong, fisherman, aquarium]
    scene: {who: A woman, does: makes merit by freeing animals, where: at a riverside temple}
    behavior:
      - aspect: action
        expect:
          - a person tipping live fish from a bucket into a river
          - a person opening a small wicker cage of birds
        instead: [a person fishing with a rod]
    sources:
      - http://thaiworldview.com/feast/songkran6.htm
  - id: mothers-day
    topic: family
    about: On 12 August children kneel at their mother's feet and give her jasmine.
    names: [วันแม่, Mother's Day]
    cues:
      - a son kneels before his mother with a jasmine garland
      - pupils honour their mothers at school on 12 August
      - a daughter bows at her mother's feet in thanks
      - ลูกกราบเท้าแม่พร้อมพวงมาลัย
    when: [August, mother's feet, mother's lap, honour their mothers, honor their mothers, before his mother, before her mother, jasmine, กราบแม่, กราบเท้า, ดอกมะลิ]
    unless: [Songkran, scented water, ordination, market]
    scene: {who: A schoolgirl, does: honours her mother, where: on 12 August}
    context:
      - aspect: object
        expect:
          - a small garland or posy of white jasmine
          - children kneeling before seated mothers
        instead: [a bouquet of red roses]
    behavior:
      - aspect: action
        weight: 2
        when: [kneel, bow, honour, honor, respect, give, present, offer, thank, feet, school, กราบ, มอบ]
        expect: [a child kneeling and bowing at a seated woman's lap]
        instead: [a child bringing breakfast in bed]
    sources:
      - https://tasteofthailand.org/mothers-day-in-thailand/
  - id: morning-assembly
    topic: everyday
    about: At eight pupils line up in uniform in the yard, sing the anthem as the flag goes up, and chant with joined palms.
    names: [เข้าแถวหน้าเสาธง, เข้าแถวเคารพธงชาติ]
    cues:
      - pupils line up for the morning assembly
      - students sing the anthem as the flag is raised at school
      - children in class at a village school
      - schoolchildren walk home
      - นักเรียนเข้าแถวตอนเช้าที่โรงเรียน
    when: [school, pupil, schoolchildren, schoolgirl, schoolboy, classroom, assembly, schoolyard, นักเรียน, โรงเรียน, ห้องเรียน]
    unless: [university, international, scout, kindergarten, novice, wai khru ceremony, sports day]
    scene: {who: Pupils, does: attend the morning assembly, where: at their school}
    identity:
      - aspect: dress
        expect: [pupils in white shirts with navy skirts or khaki or blue shorts]
        instead: [pupils in blazers and ties, children in casual clothes]
    behavior:
      - aspect: action
        when: [assembly, anthem, flag, line up, เข้าแถว, ธงชาติ, เพลงชาติ]
        expect: [rows of pupils standing to attention before a flagpole]
        instead: [pupils with a hand on the heart in a classroom]
    sources:
      - https://www.thaischoollife.com/school-assembly/
  - id: standing-for-the-anthem
    topic: etiquette
    about: At eight in the morning and six in the evening the anthem plays in stations and parks, and everyone stops and stands still.
    names: [เคารพธงชาติ]
    cues:
      - commuters freeze when the national anthem plays
      - joggers in the park stop at six in the evening
      - the anthem comes over the loudspeakers in a station
      - ผู้คนหยุดยืนตรงเมื่อเพลงชาติดังขึ้น
    when: [anthem, six o'clock, 6 pm, 6pm, eight o'clock, 8 am, stand still, freeze, loudspeaker, เพลงชาติ, ยืนตรง, หกโมงเย็น]
    unless: [school, pupil, นักเรียน, stadium]
    scene: {who: Commuters, does: hear the six o'clock anthem, where: at a Bangkok station}
    behavior:
      - aspect: action
        expect: [passers-by standing motionless with their arms at their sides]
        instead: [people with a hand on the heart, a hurrying crowd]
    sources:
      - https://www.richardbarrow.com/2013/05/standing-for-the-thai-national-anthem/
  - id: shoes-off
    topic: etiquette
    about: Shoes are left outside homes, temple halls and many small shops.
    cues:
      - a guest arrives at a friend's house and steps inside
      - visitors enter a temple hall
      - a boy comes home and goes indoors
      - sandals are left at the door
      - แขกเดินเข้าบ้านเพื่อน
    when: [shoe, sandal, flip-flop, footwear, enter, step inside, go inside, come home, doorstep, threshold, รองเท้า, เข้าบ้าน]
    unless: [mall, office, hotel, ring, ordain, monkhood, shoe shop]
    scene: {who: A guest, does: enters a friend's house, where: in Chiang Rai}
    behavior:
      - aspect: action
        expect:
          - a person slipping off sandals at a doorway
          - a barefoot person stepping in past a row of shoes
        instead: [a person walking indoors in boots]
    sources:
      - https://www.tourchoice.com/blog/etiquette-thailand-need-take-shoes/
  - id: songthaew
    topic: everyday
    about: The shared taxi is a pickup truck with a roof and two benches that face each other.
    names: [songthaew, songtaew, rot daeng, baht bus, 双条车, ソンテウ, 썽태우, รถสองแถว]
    cues:
      - passengers climb into the back of a shared pickup taxi
      - students ride a red truck across Chiang Mai
      - a woman rings the buzzer and pays the driver of a truck taxi
    when: [red truck, shared taxi, pickup taxi, truck taxi, shared truck, shared pickup, bench, buzzer, tailgate, รถแดง, รถโดยสาร, สองแถว]
    unless: [Songkran, bless, park]
    scene: {who: Students, does: ride a songthaew, where: in Chiang Mai}
    context:
      - aspect: object
        weight: 2
        names: [songthaew, รถสองแถว]
        expect: [a roofed pickup truck with two facing benches (songthaew), a view out of the open back of a truck with benches]
        instead: [a city bus, a yellow taxi cab]
    sources:
      - http://kmvnorthstar.blogspot.com/2006/03/transportation-fun-fun.html
  - id: motorcycle-taxi
    topic: everyday
    about: Motorcycle taxi riders wait at street corners in numbered vests, mostly orange. Women in skirts often ride side-saddle.
    names: [motosai, win motorcy, วินมอเตอร์ไซค์, มอเตอร์ไซค์รับจ้าง, motorcycle taxi, motorbike taxi]
    cues:
      - an office worker hops on a bike taxi to the station
      - riders wait for fares at the mouth of a soi
      - a passenger weaves through traffic behind a hired rider
      - พี่วินรอผู้โดยสารหน้าปากซอย
    when: [bike taxi, moto taxi, scooter taxi, vest, fare, pillion, side-saddle, soi, พี่วิน, นั่งวิน, ซ้อนท้าย]
    scene: {who: An office worker, does: takes a motorcycle taxi, where: in Bangkok}
    identity:
      - aspect: dress
        weight: 2
        expect: [a motorbike rider in a numbered orange vest]
        instead: [a rider in black racing leathers]
    sources:
      - http://thailandbreeze.com/local-taxis-in-thailand.html
      - https://inherrambles.blogspot.com/2013/06/on-move.html
  - id: longtail-boat
    topic: everyday
    about: Slim wooden boats are driven by a car engine on a long shaft, and carry garlands on the prow for their guardian spirit.
    names: [longtail, long-tail boat, เรือหางยาว, ruea hang yao, 长尾船]
    cues:
      - a boatman ferries tourists between limestone islands
      - wooden boats lie off a beach in Krabi
      - a fisherman ties ribbons to his prow
      - a fast narrow boat roars down a Bangkok canal
    when: [boatman, prow, wooden boat, fishing boat, island, Krabi, Railay, Phi Phi, Phang Nga, Andaman, propeller, หัวเรือ, แม่ย่านาง]
    unless: [race, yacht, speedboat, ferry, market, kayak]
    scene: {who: A boatman, does: takes visitors to an island, where: near Krabi}
    context:
      - aspect: object
        weight: 2
        names: [longtail boat, เรือหางยาว]
        expect:
          - a wooden boat with coloured cloths round its tall prow
          - a slim boat with a bare engine on a long shaft
        instead: [a white motor yacht, a gondola]
    sources:
      - http://www.fodors.com/world/asia/thailand/feature_30006.html
  - id: khantoke
    topic: dining
    about: In the north diners sit on the floor round a low pedestal tray of small dishes, and eat sticky rice with their fingers.
    names: [khantoke, khan toke, khantok, ขันโตก]
    communities: [Lanna]
    cues:
      - a northern dinner on the floor
      - guests share a Lanna feast in Chiang Mai
      - a family eats round a low round tray
      - ครอบครัวล้านนานั่งล้อมวงกินข้าว
    when: [Lanna, northern dinner, northern meal, northern feast, northern dishes, pedestal tray, round tray, low tray, sai ua, nam prik, อาหารเหนือ, ล้านนา]
    scene: {who: Guests, does: have a khantoke dinner, where: in Chiang Mai}
    context:
      - aspect: food
        weight: 2
        names: [khantoke, ขันโตก]
        expect: [small bowls on a low round pedestal tray (khantoke)]
        instead: [a high table with plates and cutlery]
    behavior:
      - aspect: eating
        when: [eating, sit, กินข้าว]
        expect: [people on floor cushions eating sticky rice with their fingers]
        instead: [people eating with chopsticks on chairs]
    sources:
      - https://fahthaimag.com/khantoke
  - id: khao-soi
    topic: food
    about: The north's noodle dish is egg noodles in curry broth under a heap of crisp fried noodles.
    names: [khao soi, kao soi, ข้าวซอย, カオソーイ]
    cues:
      - a northern curry noodle soup
      - a cook in Chiang Mai tops a bowl with crispy noodles
      - a man squeezes lime over curried noodles
    when: [curry noodle, curried noodle, crispy noodle, crisp noodle, northern noodle, egg noodle, curry broth, หมี่กรอบ]
    scene: {who: A cook, does: serves khao soi, where: in Chiang Mai}
    context:
      - aspect: food
        weight: 2
        names: [khao soi, ข้าวซอย]
        expect: [orange curry soup topped with crisp fried noodles (khao soi)]
        instead: [clear broth with white noodles, spaghetti with tomato sauce]
    sources:
      - https://stockfree.download/photo/traditional-thai-food-on-bamboo-tray-or-khan-toke-local-food-in-northern-of-thailand-stock-free
  - id: street-food
    topic: markets
    about: Carts and stalls line the pavements and night markets with skewers, noodles and other cooked food.
    names: [สตรีทฟู้ด, ตลาดโต้รุ่ง, moo ping, หมูปิ้ง]
    cues:
      - a busy night market with food stalls
      - a vendor grills skewers on the pavement
      - office workers buy lunch from carts
      - friends snack their way down Yaowarat
      - แม่ค้าปิ้งลูกชิ้นขายริมถนน
    when: [street food, night market, food stall, cart, skewer, satay, hawker, street vendor, Yaowarat, รถเข็น, ลูกชิ้น, ร้านข้างทาง, 夜市, food market, morning market, ตลาดเช้า]
    unless: [boat, train, flower, clothes, souvenir, handicraft, เสื้อผ้า, ดอกไม้]
    scene: {who: Friends, does: buy street food, where: at a Bangkok night market}
    context:
      - aspect: setting
        expect:
          - steel food carts with skewers or woks under big umbrellas
          - glass-fronted noodle carts beside plastic stools
        instead: [food trucks selling burgers]
      - aspect: script
        weight: 0.5
        when: [market, street, sign, Yaowarat, ตลาด]
        expect: [signs in looped Thai script]
        instead: [signs in Devanagari script, signs in Japanese script]
    sources:
      - https://www.transitionsabroad.com/listings/travel/travel_to_eat/street-cart-food-in-thailand.shtml
  - id: fruit-carving
    topic: food
    about: Melons, papayas and other fruit are carved into flowers with a small pointed knife.
    names: [kae sa luk, แกะสลักผลไม้, แกะสลักผัก, fruit carving]
    cues:
      - a woman carves a watermelon into a flower
      - a chef cuts petals into vegetables for a banquet
      - students learn to carve fruit
    when: [watermelon, melon, carve fruit, carve vegetables, carved fruit, petal, papaya flower, แตงโม, แกะสลัก]
    unless: [wax, wood, candle, soap]
    scene: {who: A chef, does: carves fruit, where: for a banquet}
    context:
      - aspect: object
        expect: [a melon or vegetable carved into layers of fine petals]
        instead: [a pumpkin with a carved grin]
    behavior:
      - aspect: action
        when: [carve, cut, knife, แกะสลัก]
        expect: [a person cutting petals into fruit with a thin pointed knife]
        instead: [a person chopping fruit into cubes]
    sources:
      - http://www.studybangkok.org/about-thai/thai-fruits-carving.html
  - id: silk-weaving
    topic: everyday
    about: In the north-east, mat mi silk is woven by hand from tie-dyed yarn.
    names: [mudmee, mat mee, mat mi, มัดหมี่, ทอผ้าไหม]
    cues:
      - a woman weaves silk under her stilt house
      - a weaver in Isan works at her loom
      - villagers tie and dye silk threads
      - ยายทอผ้าใต้ถุนบ้าน
    when: [weave, weaver, loom, shuttle, ikat, tie-dyed, silk thread, ทอผ้า, กี่ทอ, เส้นไหม]
    unless: [Karen, Kayan, Akha, Hmong, basket, traffic]
    scene: {who: A woman, does: weaves silk, where: in a village near Khon Kaen}
    behavior:
      - aspect: action
        weight: 2
        expect: [a person weaving shiny patterned silk on a wooden frame loom, skeins of shiny tie-dyed silk beside a wooden frame loom]
        instead: [a person at a sewing machine, a person knitting]
    sources:
      - https://www.marimari.com/content/thailand/best_of/craft/craft.html
  - id: mor-lam
    topic: music
    about: Isan's mor lam singers are accompanied by the khaen, a tall mouth organ of bamboo pipes.
    names: [khaen, khene, mor lam, molam, หมอลำ, เป่าแคน]
    communities: [Isan]
    cues:
      - an old man plays a bamboo mouth organ
      - folk musicians perform in a north-eastern village
      - an Isan singer and her band at a temple fair
    when: [mouth organ, bamboo pipes, reed pipes, Isan music, Isan singer, Isan musician, folk singer, phin, ดนตรีอีสาน, เสียงแคน]
    scene: {who: A musician, does: plays the khaen, where: in an Isan village}
    behavior:
      - aspect: action
        weight: 2
        names: [khaen, khene]
        expect:
          - a tall raft of bamboo pipes with a wooden mouthpiece (khaen)
          - a person blowing a tall raft of bamboo pipes held between the palms
          - a singer on stage with rows of dancers in sequins
        instead: [a person playing a side-blown flute, a person playing bagpipes]
    unless: [concert, sequin, คอนเสิร์ต, mortar, pestle, kitchen, ครก]
    sources:
      - https://centerforworldmusic.org/2016/01/world-music-instrument-the-lao-khaen/
  - id: shadow-play
    topic: music
    about: Pierced leather figures play behind a lit screen, small ones in nang talung and large ones in nang yai.
    names: [nang talung, nang yai, หนังตะลุง, หนังใหญ่]
    cues:
      - a southern shadow puppet show
      - a puppeteer moves leather figures behind a screen
      - a craftsman punches a puppet out of hide
    when: [shadow puppet, shadow play, shadow theatre, shadow theater, leather puppet, leather figure, puppeteer, นายหนัง, ตัวหนัง]
    scene: {who: A puppeteer, does: performs nang talung, where: in Nakhon Si Thammarat}
    context:
      - aspect: object
        weight: 2
        names: [nang talung, หนังตะลุง]
        expect:
          - lacy cut-leather figures with spired crowns (nang talung)
          - shadows of lacy crowned figures on a lit cloth
        instead: [marionettes on strings, glove puppets]
    sources:
      - http://www.explorer.in.th/2011/05/thai-classical-music-and-dance.html
  - id: erawan-shrine
    topic: religion
    about: At a Bangkok crossroads people heap garlands round a gilded Brahma, and hire dancers when a wish comes true.
    names: [Erawan Shrine, ศาลพระพรหม, พระพรหมเอราวัณ, รำแก้บน, 四面佛, エラワン廟]
    cues:
      - a woman hires dancers to give thanks for a granted wish
      - worshippers circle the golden Brahma at a busy junction
      - office workers pray at a shrine under the skytrain
    when: [Brahma, Ratchaprasong, granted wish, wish came true, hire dancers, vow, wooden elephant, แก้บน, พระพรหม, ราชประสงค์]
    scene: {who: A woman, does: gives thanks, where: at the Erawan Shrine}
    context:
      - aspect: setting
        weight: 2
        names: [Erawan Shrine, 曼谷四面佛]
        expect: [a golden statue in a small pavilion ringed by marigold garlands (Erawan Shrine)]
        instead: [a stone cathedral, a red torii gate]
    behavior:
      - aspect: action
        when: [dancing, thanks, vow, granted, แก้บน]
        expect: [dancers in spired crowns performing behind a kneeling worshipper]
        instead: [a choir in robes]
    sources:
      - http://thaiworldview.com/bouddha/brahma4.htm
  - id: hmong-new-year
    topic: festivals
    about: At their new year young Hmong, in embroidery hung with silver, stand in two lines and toss a cloth ball to each other.
    names: [Hmong New Year, ปีใหม่ม้ง, pov pob, โยนลูกช่วง]
    communities: [Hmong]
    cues:
      - Hmong girls and boys court by tossing a ball
      - a Hmong village celebrates after the harvest
      - young Hmong dress up for their festival
    when: [Hmong, cloth ball, toss a ball, ball tossing, Khek Noi, courtship game, ชาวม้ง, ลูกช่วง]
    scene: {who: Young people, does: celebrate the Hmong New Year, where: in a mountain village}
    identity:
      - aspect: dress
        expect: [people in brightly embroidered jackets hung with silver coins]
        instead: [dancers in spired golden crowns]
    behavior:
      - aspect: action
        when: [ball, toss, throw, court, game, ลูกช่วง, pov pob]
        expect: [two facing lines of people tossing small cloth balls]
        instead: [people kicking a football]
    sources:
      - http://www.hilltribe.org/videos/Hmong-NewYear.php
  - id: kayan-neck-rings
    topic: dress
    about: Some Kayan women of the northern border wear brass coils round the neck, and weave for sale.
    names: [Kayan, Padaung, long-neck Karen, กะเหรี่ยงคอยาว]
    communities: [Kayan, Padaung]
    cues:
      - a woman with brass neck rings weaves a scarf
      - women in neck coils sit outside their houses near Mae Hong Son
    when: [neck ring, brass ring, brass coil, neck coil, long neck, long-necked, ห่วงทองเหลือง, คอยาว]
    scene: {who: A Kayan woman, does: weaves, where: outside her house}
    identity:
      - aspect: dress
        weight: 2
        expect: [a woman wearing a tall brass coil round her neck]
        instead: [a woman in a flat beaded collar]
        names: [Kayan Lahwi, Padaung, long-neck Karen, กะเหรี่ยงคอยาว]
    sources:
      - http://www.ilocandiatreasures.com/2011/03/visit-to-hill-tribes-of-northern.html
  - id: ploughing-ceremony
    topic: festivals
    about: In May white oxen plough a ritual furrow at Sanam Luang, and the food they choose foretells the harvest.
    names: [Royal Ploughing Ceremony, Royal Plowing Ceremony, พืชมงคล, แรกนาขวัญ]
    cues:
      - sacred oxen open the rice season in Bangkok
      - officials scatter blessed rice seed behind a plough
      - oxen choose from trays to predict the harvest
    when: [sacred oxen, white oxen, royal oxen, Sanam Luang, Brahmin, predict the harvest, ceremonial plough, พระโค, สนามหลวง]
    scene: {who: Officials, does: hold the Royal Ploughing Ceremony, where: in Bangkok}
    identity:
      - aspect: dress
        expect: [attendants in red or white court robes and tall hats]
        instead: [farmers in work clothes]
    context:
      - aspect: object
        weight: 2
        expect: [a pair of white oxen in red and gold trappings]
        instead: [a tractor, a grey water buffalo]
    sources:
      - https://www.thestar.com.my/news/regional/2019/05/10/sacred-oxen-predict-abundant-thai-harvest
  - id: elephant-round-up
    topic: festivals
    about: Each November Surin parades hundreds of elephants with their mahouts, and lays a feast for them.
    names: [Elephant Round-up, Elephant Roundup, งานช้างสุรินทร์, elephant buffet]
    cues:
      - elephants parade through Surin
      - a town lays out fruit for hundreds of elephants
      - mahouts stage an old battle on elephants
    when: [Surin, elephant festival, elephant parade, war elephant, elephants parade, Ban Ta Klang, สุรินทร์, ขบวนช้าง]
    scene: {who: Mahouts, does: join the Elephant Round-up, where: in Surin}
    context:
      - aspect: object
        expect: [many elephants with riders on their necks and coloured cloths]
        instead: [wild elephants on a savanna]
    sources:
      - https://totourthai.blogspot.com/2007_11_12_archive.html
  - id: illuminated-boats
    topic: festivals
    about: At the end of the rains retreat Nakhon Phanom sends barges with pictures made of thousands of lamps down the Mekong.
    names: [Lai Ruea Fai, Lai Reua Fai, ไหลเรือไฟ, Illuminated Boat Procession]
    communities: [Isan]
    cues:
      - fire boats drift down the Mekong at night
      - a river procession of lamps at the end of Buddhist Lent
    when: [fire boat, illuminated boat, Nakhon Phanom, Ok Phansa, end of Buddhist Lent, เรือไฟ, นครพนม]
    scene: {who: Crowds, does: watch Lai Ruea Fai, where: in Nakhon Phanom}
    context:
      - aspect: object
        expect: [a towering picture made of tiny lamps afloat on a dark river]
        instead: [a cruise ship with lit windows]
    sources:
      - http://www.massagepattaya.com/illuminate-mekong.php
  - id: wat-pho
    topic: landmarks
    about: Wat Pho in Bangkok holds a gilded reclining Buddha some 46 metres long.
    names: [Wat Pho, วัดโพธิ์, Reclining Buddha, 卧佛寺, ワット・ポー, 왓 포]
    cues:
      - visitors walk along a giant lying Buddha
      - a huge golden statue lies on its side in a temple hall
    when: [reclining, lying Buddha, sleeping Buddha, lies on its side, พระนอน]
    unless: [massage, Ayutthaya]
    scene: {who: Visitors, does: tour Wat Pho, where: in Bangkok}
    context:
      - aspect: setting
        weight: 2
        names: [Wat Pho, วัดโพธิ์]
        expect:
          - a huge gilded Buddha lying between painted pillars (Wat Pho)
          - tall slender stupas covered in flowered tiles
        instead: [a seated bronze Buddha outdoors]
    sources:
      - https://pensandpatron.com/locations/ultimate-guide-temples-thailand/
  - id: white-temple
    topic: landmarks
    about: Wat Rong Khun, near Chiang Rai, is all white and set with pieces of mirror.
    names: [Wat Rong Khun, White Temple, วัดร่องขุ่น, 清莱白庙, ワット・ロンクン]
    cues:
      - visitors cross a bridge over reaching hands to a glittering temple
      - an all-white temple in Chiang Rai
    when: [all-white, mirrored, reaching hands, Chiang Rai, เชียงราย]
    scene: {who: Visitors, does: approach Wat Rong Khun, where: in Chiang Rai}
    context:
      - aspect: setting
        weight: 2
        names: [Wat Rong Khun, วัดร่องขุ่น]
        expect: [a glittering all-white temple with flame-like spikes (Wat Rong Khun)]
        instead: [a white marble dome with minarets, a red and gold temple]
    sources:
      - http://owlsandmonsters.blogspot.com/2014/04/chiang-rai-white-temple.html
  - id: doi-suthep
    topic: landmarks
    about: A stair of some 300 steps climbs to the golden chedi of Doi Suthep, above Chiang Mai.
    names: [Doi Suthep, ดอยสุเทพ, 双龙寺, ドイステープ]
    cues:
      - pilgrims climb a long serpent stairway above Chiang Mai
      - a golden chedi on the mountain over the northern city
    when: [naga stair, naga staircase, serpent stairway, mountain temple, golden chedi, บันไดนาค]
    scene: {who: Pilgrims, does: visit Doi Suthep, where: near Chiang Mai}
    context:
      - aspect: setting
        weight: 2
        names: [Doi Suthep, ดอยสุเทพ]
        expect:
          - a faceted golden stupa with gilt parasols (Doi Suthep)
          - a long stairway between two tiled serpents
        instead: [a wooden pagoda]
    sources:
      - https://www.booking9plus.com/chiang-mai-and-around/wat-phra-that-doi-suthep
  - id: ramwong
    topic: dance
    about: Ramwong is the social dance of fairs and parties. Men and women move slowly round in a circle, turning their hands, without touching.
    names: [ramwong, ram wong, ramvong, รำวง]
    cues:
      - villagers dance in a circle at a temple fair
      - guests pair up for a folk dance at a party
      - old couples dance slowly round a table to a village band
      - ชาวบ้านรำเป็นวงกลมในงานวัด
    when: [circle dance, round dance, dance in a circle, folk dance, social dance, village party, temple fair, งานวัด, รำโทน]
    unless: [nightclub, Akha, Hmong, Lisu, Lahu]
    scene: {who: Villagers, does: dance the ramwong, where: at a temple fair}
    behavior:
      - aspect: action
        expect: [people stepping round in a circle with raised curling hands]
        instead: [couples waltzing in a close hold, people jumping in a nightclub]
    sources:
      - https://en.wikipedia.org/wiki/Romvong
