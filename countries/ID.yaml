format: 1
code: ID
name: Indonesia
written_by: model
reviewed_by: []
demonyms: [Indonesian, Balinese, Javanese, Sundanese, Sumatran, Acehnese, Torajan, Minangkabau, Betawi, Batak, Madurese, Buginese, Sumbanese, Sasak]
aliases: [Republik Indonesia, 印度尼西亚, 印尼, インドネシア, 인도네시아, Индонезия]
places: [Jakarta, Surabaya, Bandung, Medan, Semarang, Makassar, Palembang, Yogyakarta, Jogja, Surakarta, Denpasar, Bali, Ubud, Lombok, Sumatra, Sumatera, Sulawesi, Kalimantan, Central Java, East Java, West Java, Aceh, Bukittinggi, Toraja, Nias, Banjarmasin, Manado, Jayapura, Wamena, West Sumatra, Jogjakarta, Malioboro, Magelang, Ponorogo, Banyuwangi, Cirebon, Bogor, Bekasi, Tangerang, Pekalongan, Subang, Madura, Bromo, Uluwatu, Seminyak, Canggu, Sanur, Gianyar, Karangasem, Besakih, Tanah Lot, Nusa Penida, Sumba, Sumbawa, Labuan Bajo, Kupang, Nusa Tenggara, Maluku, Ambon, Raja Ampat, Baliem, Lake Toba, Danau Toba, Samosir, North Sumatra, Banda Aceh, Pekanbaru, Lampung, Pontianak, Samarinda, Balikpapan, Rantepao, Jawa Tengah, Jawa Timur, Jawa Barat, 雅加达, 巴厘岛, 日惹, ジャカルタ, バリ島, 자카르타, Бали, Джакарта, Tampaksiring, Peliatan, Kintamani, Tabanan, Singaraja, Nusa Dua, Jimbaran, Tenganan, Depok, Bantul, Sleman, Klaten, Kudus, Jepara, Malang, Kediri, Blitar, Garut, Sukabumi, Tasikmalaya, Wonosobo, Pamekasan, Ancol, Balige, Pariaman, Payakumbuh, Jambi, Bengkulu, Batam, Mataram, Ruteng, Manggarai, Gorontalo, Ternate]
flags:
  - id: thai-crown
    kind: intrusion
    shows: dancers in tall pointed golden crowns and long brass fingernails
    unless: [Thai, Sriwijaya, Palembang, Lampung, tanggai]
    topics: [dance, dress, weddings, festivals]
  - id: petronas-towers
    kind: intrusion
    shows: twin steel skyscrapers joined by a skybridge
    unless: [Petronas, Malaysia, Kuala Lumpur]
  - id: gulf-headdress
    kind: intrusion
    shows: a white or red checked headcloth held by a black cord
    unless: [Arab, Saudi, Gulf, hajj]
  - id: torii-gate
    kind: intrusion
    shows: a red wooden torii gate
    unless: [Japanese, Japan]
  - id: conical-hats
    kind: caricature
    shows: city people in conical straw hats
    unless: [farmer, paddy, rice, fisherman, market, village, vendor]
    topics: [greetings, dining, weddings, family]
customs:
  - id: greeting
    topic: greetings
    about: A light handshake is followed by a touch of the chest. Joined palms take the place of touch between many men and women, and in Bali.
    cues:
      - two people greet each other
      - neighbours meet and say hello
      - a host welcomes a guest
      - colleagues meet for the first time
      - friends meet after prayers
      - a receptionist welcomes a visitor
      - dua tetangga bersalaman dan saling menyapa
    when: [greeting, hello, introduce, handshake, shake hands, receive, run into, menyapa, bersalaman, salaman, berjabat tangan, menyambut, bertemu]
    unless: [phone, video call]
    scene: {who: Two neighbours, does: greet each other, where: outside their homes}
    behavior:
      - aspect: greeting
        expect:
          - a person with one hand on their chest
          - a person pressing their palms together
          - two people lightly clasping hands with a slight bow
        instead: [a man and a woman kissing, a person bowing deeply from the waist]
    sources:
      - https://adventureiot.blog/handhakes/
      - https://c.web-standard.org/en/countries/IDN/manners
  - id: greeting-an-elder
    topic: family
    about: The young take an elder's hand and touch its back to their forehead or cheek.
    names: [cium tangan, salim tangan, mencium tangan, doing salim, do salim, does salim, gives salim, salim to, salim kepada, salim ke]
    cues:
      - a child greets an elder
      - a girl greets her grandmother
      - pupils greet their teacher
      - a boy says goodbye to his parents before school
      - a son takes leave of his mother
      - a child shows respect to a grandparent on arriving
      - seorang anak pamit kepada ibunya sebelum berangkat sekolah
    when: [greeting, goodbye, take leave, leave for school, respect, elder, hand, blessing, farewell, pamit, mencium, menyalami, berangkat sekolah, salim, berpamitan, forehead, school gate]
    unless: [phone, video call, Lebaran, wedding]
    scene: {who: A boy, does: says goodbye to his mother, where: before school}
    behavior:
      - aspect: greeting
        expect: [a young person touching an elder's hand to their forehead]
        instead: [two people giving a high five, a person bowing with arms at their sides]
        weight: 2
      - aspect: greeting
        expect: [a young person taking an elder's hand]
        then: [a young person bowing their forehead onto an elder's hand]
    sources:
      - https://toplist.info/top/hierarchy-and-honoring-the-elder-72669.htm
  - id: family-meal
    topic: dining
    about: Rice comes with shared side dishes and sambal, and is eaten with a spoon or the right hand.
    names: [lesehan]
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves rice and side dishes
      - workers eat at a warung
      - a guest joins the family for a meal
      - sebuah keluarga makan malam bersama di rumah
    when: [eating, rice, side dish, sambal, warung, warteg, makan, makan malam, makan siang, lauk, sarapan]
    unless: [pizza, burger, noodles, bakso, Lebaran, Padang, Papuan, Dani, Baliem, kenduri, slametan, selamatan]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect: ["rice with fried chicken or fish, tempeh and red sambal"]
        instead: [steak and potatoes, sushi rolls]
        weight: 2
    behavior:
      - use: [eating-by-hand, spoon]
        when: [eating, bite, enjoy, makan, menyantap]
    sources:
      - https://issuu.com./finitadewi/docs/food_ind
      - https://www.indonesiaairport.com/tourism/culture/etiquette.htm
      - http://experiencingindonesia.blogspot.com/2010/06/salamanshaking-hands.html
  - id: wedding
    topic: weddings
    about: Bride and groom are dressed as king and queen for the day, in a kebaya or regional costume with an ornate headdress.
    names: [pernikahan, pengantin, resepsi pernikahan, pelaminan]
    cues:
      - a couple gets married
      - a bride and groom at their wedding
      - a traditional wedding ceremony
      - guests congratulate the newlyweds
      - kedua mempelai menerima tamu di resepsi
    when: [wedding, marry, marriage, bride, groom, newlywed, reception, menikah, nikah, mempelai, resepsi, kondangan]
    unless: [church, Christian, Chinese, siraman, anniversary, beach, Batak, Balinese, seserahan, palang pintu, Minang, Minangkabau, Papuan, Dayak, Toraja, Torajan, memandikan, dimandikan, calon pengantin, membasuh, Bali, Kristen, gereja]
    scene: {who: A bride and groom, does: receive their guests, where: at a traditional wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in a kebaya with jasmine and hair ornaments
          - a bride in a tall golden crown and brocade
          - a bride in a white lace kebaya and headscarf
          - a bride in a long embroidered gown and jewelled headscarf
        instead: [a bride in a strapless white gown, a bride in a red sari]
        weight: 2
      - aspect: dress
        expect: [a groom in a sarong with a cap or headcloth]
        instead: [a groom in a tuxedo with a bow tie]
        when: [groom, mempelai pria, pengantin pria]
    sources:
      - https://java-wedding.blogspot.com
      - http://fashion-on-glamour.blogspot.com/2008/11/traditional-wedding-dress-in-javanese.html
  - id: siraman
    topic: weddings
    about: The day before a Javanese wedding, elders bathe the bride or groom, who wears a cape of jasmine, with flower water.
    names: [siraman]
    communities: [Javanese, Sundanese]
    cues:
      - a bride is bathed before her wedding
      - parents pour flower water on their daughter
      - a Javanese pre-wedding ritual
      - a cleansing ceremony for a groom
      - elders bless a bride with water
      - orang tua memandikan calon pengantin dengan air kembang
    when: [bathe, bath, pour, ladle, flower water, cleanse, purify, scented water, day before, memandikan, air kembang, air bunga, disiram, dimandikan, menyiram, mengguyur, calon pengantin]
    unless: [sungkeman, sungkem, pregnant, pregnancy, expectant, mitoni, feet]
    scene: {who: Parents, does: hold a siraman, where: for their daughter}
    identity:
      - aspect: dress
        expect: [a seated person in a cape of woven jasmine flowers]
        instead: [a bride in a white gown with a tulle veil]
    behavior:
      - aspect: action
        names: [siraman]
        expect: [an elder ladling flower water over a seated person (siraman)]
        instead: [a priest pouring water over a baby]
        weight: 2
      - aspect: action
        expect: [an elder scooping water from a pot of petals]
        then: [an elder pouring water over a seated person's head]
    sources:
      - http://javawedding.blogspot.com/2011/03/siraman.html
  - id: friday-prayer
    topic: religion
    about: Most people are Muslim. At prayer many men wear a sarong and a black peci cap, and women a flowing mukena.
    names: [sholat, shalat, salat Jumat, tarawih, mukena, Jumatan, sholat Jumat, salat berjamaah, taraweh]
    communities: [Muslim]
    cues:
      - people pray at a mosque
      - Friday prayers
      - a family prays together
      - an imam leads the prayer
      - women pray on a Ramadan night
      - jamaah salat bersama di masjid
    when: [pray, prayer, mosque, imam, Friday, worshipper, congregation, prostrate, masjid, musala, salat, berjamaah]
    unless: [Hindu, temple, church, Bali, Balinese, Buddhist, Lebaran, funeral, grave, tahlilan]
    scene: {who: Villagers, does: pray together, where: at their mosque}
    identity:
      - aspect: dress
        expect:
          - men in sarongs and brimless caps (peci)
          - women in flowing hooded prayer robes (mukena)
        instead: [men in checked headcloths held by black cords]
    behavior:
      - use: [muslim-prayer]
        weight: 2
        when: [pray, prayer, prostrate, kneel, bow, imam, worship, sholat, shalat, salat, Jumatan, tarawih, sujud]
    sources:
      - https://www.indonesiaairport.com/tourism/culture/etiquette.htm
      - http://cowbright.blogspot.com/2012/02/indonesian-fashion.html
  - id: lebaran
    topic: festivals
    about: At the end of Ramadan people go home, pray on open fields, kneel to ask their elders' forgiveness, and eat ketupat.
    names: [Lebaran, Idul Fitri, Idulfitri, Eid al-Fitr, halal bihalal, mohon maaf lahir batin, Iedul Fitri, Hari Raya Idul Fitri, salat Id, sholat Ied, 开斋节, レバラン]
    communities: [Muslim]
    cues:
      - a family celebrates Eid
      - children ask their parents for forgiveness
      - relatives gather at the end of Ramadan
      - neighbours visit on Eid morning
      - a homecoming feast after the fasting month
      - keluarga saling bermaafan pada pagi hari raya
    when: [Eid, end of Ramadan, after Ramadan, after the fasting month, end of the fast, forgiveness, forgive, Syawal, hari raya, bermaafan, silaturahmi, maaf]
    unless: [Adha, mudik, traffic, wedding, takbiran, ketupat weaving, zakat, bedug, grave, cemetery, ketupat, eve, night before, hometown, home village, travel home, exodus, ferry, kampung halaman, berziarah, ziarah, travel, journey, motorbike, motorcycle]
    scene: {who: A family, does: gathers, where: on the morning of Lebaran}
    identity:
      - aspect: dress
        expect: ["men in collarless shirts and caps, women in headscarves", a family in batik shirts and long tunics or kebaya]
        instead: [men in checked headcloths held by black cords]
        when: [man, woman, family, praying, relative, neighbour, guest, parent, gather, keluarga, warga]
    context:
      - aspect: food
        when: [eating, table, serve, dish, makan, menyantap, hidangan]
        expect:
          - diamond-shaped pouches of woven palm leaf beside curries
          - cubes of pressed rice with chicken in yellow coconut sauce
          - rows of clear jars of small biscuits
        instead: [a roast turkey]
    behavior:
      - aspect: greeting
        expect:
          - a person kneeling with head bowed on a seated elder's hands
          - people greeting by touching joined hands
          - people praying in long rows on an open field
        instead: [people clinking glasses of wine]
        weight: 2
        when: [greeting, praying, forgive, forgiveness, pardon, apologise, kneel, blessing, sungkem, maaf, bermaafan, salat, bersalaman]
    sources:
      - https://katakini.com/artikel/122500/beragam-tradisi-idulfitri-ala-indonesia
      - https://poskota.co.id/2025/04/01/7-tradisi-idulfitri-di-indonesia-yang-masih-dilestarikan-hingga-sekarang?halaman=2
  - id: funeral
    topic: funerals
    about: Muslims are buried within a day, after a prayer said standing. Families return to the grave to pray.
    names: [keranda, salat jenazah, sholat jenazah, prosesi pemakaman]
    communities: [Muslim]
    cues:
      - a funeral in a village
      - mourners bury a relative
      - men carry the dead to the graveyard
      - a funeral prayer
      - a family mourns a grandfather
      - warga mengusung jenazah ke kuburan
    when: [funeral, bury, burial, bier, shroud, body, mourner, pallbearer, last journey, jenazah, dimakamkan, mengubur, kuburan, pemakaman]
    unless: [Hindu, Christian, Bali, Balinese, Toraja, Torajan, Batak, Chinese, cremation, tahlilan, takziah, condolence, condolences, ziarah, nyekar, seventh night, fortieth day, forty days, berziarah, menabur, tabur bunga]
    scene: {who: Neighbours, does: hold a funeral, where: in a village in Central Java}
    behavior:
      - use: [funeral-prayer-and-bier]
        weight: 2
    sources:
      - https://isb.org/ufaqs/what-exactly-is-a-janaza-and-what-should-i-expect-if-i-attend-one/
      - https://poskota.co.id/2025/04/01/7-tradisi-idulfitri-di-indonesia-yang-masih-dilestarikan-hingga-sekarang?halaman=2
  - id: independence-day
    topic: festivals
    about: "On 17 August the red and white flag is raised, and neighbourhoods hold games: greased poles, sack races and cracker eating."
    names: [panjat pinang, balap karung, makan kerupuk, Independence Day, Agustusan, 17 Agustus, tujuh belasan, lomba 17-an, lomba kerupuk, HUT RI, Hari Kemerdekaan, Paskibraka, tujuhbelasan]
    cues:
      - people celebrate 17 August
      - neighbourhood games on the national day
      - men climb a greasy pole for prizes
      - children race in sacks
      - children bite crackers that hang on strings
      - warga mengikuti lomba pada hari kemerdekaan
    when: [17 August, August 17, 17th, seventeenth, August, independence, national day, greasy, greased, slippery pole, sack, cracker, kemerdekaan, lomba, Agustus]
    scene: {who: Neighbours, does: celebrate Independence Day, where: in their street}
    context:
      - aspect: object
        expect: ["flags and bunting in two bands, red above white"]
        instead: [striped flags with a yellow crescent and star]
    behavior:
      - aspect: action
        names: [panjat pinang, balap karung, makan kerupuk]
        expect:
          - men climbing a greased pole hung with prizes (panjat pinang)
          - children hopping in sacks or biting crackers on strings
          - students in white uniforms raising a flag
        instead: [people dancing round a maypole]
        weight: 2
        when: [climb, race, game, pole, flag, compete, sack, cracker, prize, contest, hop, raise, lomba, panjat, karung, kerupuk, upacara]
    sources:
      - https://www.balilostadventure.com/celebrate-indonesias-independence-day/
      - https://www.oceanearthtravels.com/history/indonesia-independence-day-history-and-celebrations/
  - id: daily-offering
    topic: religion
    about: Every day Balinese Hindus set out small palm-leaf trays of flowers with incense at shrines and doorways.
    names: [canang sari, canang, mebanten, menghaturkan canang]
    communities: [Balinese]
    cues:
      - a Balinese woman makes her morning offering
      - an offering is placed at a doorway
      - a woman tends the family shrine
      - small flower offerings with incense
      - a shopkeeper blesses her shop
      - a woman places a morning offering outside her shop in Bali
      - seorang perempuan Bali menaruh sesajen di depan rumah
    when: [offering, tray, palm leaf, petal, shrine, doorway, doorstep, pavement, incense, spirits, sesajen, sesaji, banten, dupa]
    scene: {who: A Balinese woman, does: makes her morning offering, where: at home}
    identity:
      - aspect: dress
        expect: [a woman in a sarong with a waist sash]
        instead: [a woman in a silk sari]
        when: [woman, mother, grandmother, girl, perempuan, wanita, ibu]
    context:
      - aspect: object
        names: [canang sari, canang]
        expect: [small square palm-leaf trays of petals with incense (canang sari)]
        instead: [marigold garlands on a brass plate]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person setting down a tiny flower tray and wafting incense]
        instead: [a person lighting candles in a church]
        when: [place, set, lay, put, make, offer, leave, bless, sprinkle, waft, menaruh, meletakkan, menghaturkan, mebanten]
    sources:
      - https://baliskytour.wordpress.com/canang-sari/
  - id: temple-festival
    topic: religion
    about: At Galungan and on a temple's anniversary, Balinese Hindus line the roads with penjor poles, carry offerings to the temple and pray.
    names: [Galungan, Kuningan day, odalan, penjor, gebogan, piodalan, mepeed, Hari Raya Kuningan, 加隆安节, ガルンガン, Галунган]
    communities: [Balinese]
    cues:
      - a Balinese temple ceremony
      - women carry offerings to a temple
      - Balinese Hindus pray together
      - a procession to a village temple
      - a Hindu festival on the island
      - Balinese women carry offerings on their heads to the temple
      - umat Hindu bersembahyang di pura
    when: [temple, on their heads, fruit tower, tower of fruit, bamboo pole, anniversary, Hindu, pura, sembahyang, menjunjung]
    scene: {who: Balinese villagers, does: go to the temple, where: on Galungan}
    identity:
      - aspect: dress
        expect:
          - women in lace blouses, sarongs and sashes
          - men in white shirts, sarongs and knotted headcloths
        instead: [women in silk saris, monks in orange robes]
        when: [crowd, praying, woman, man, family, villager, people, girl, carry, warga, umat, perempuan]
    context:
      - aspect: setting
        names: [Galungan, Kuningan day, odalan, penjor, gebogan]
        expect:
          - a split stone gate with thatched shrines and parasols
          - tall curved bamboo poles with palm-leaf ornaments (penjor)
          - tall towers of stacked fruit offerings (gebogan)
          - people in sarongs and sashes with baskets of palm-leaf offerings
        instead: [a golden bell-shaped stupa, a red torii gate]
    behavior:
      - aspect: action
        expect:
          - women carrying tall towers of fruit on their heads
          - seated people raising joined palms with a flower to the forehead
        instead: [people kneeling with foreheads to the floor]
        when: [carry, procession, praying, balance, head, menjunjung, sembahyang, bersembahyang]
    sources:
      - https://v1.pro.clubmed/l/blog/bali-festivals-when-they-happen-and-what-to-expect?locale=en-TH
      - https://www.ohanaretreatbali.com/2020/02/19/balinese-spirits-return-each-year/
  - id: ogoh-ogoh
    topic: festivals
    about: On the eve of Nyepi, the day of silence, giant demons of bamboo and paper are paraded and then burned.
    names: [ogoh-ogoh, ogoh ogoh, Nyepi eve, pengerupukan, ngerupuk, オゴオゴ, Ого-ого, eve of Nyepi, víspera de Nyepi, véspera de Nyepi, veille de Nyepi, ニュピ前夜, 静居日前夜]
    communities: [Balinese]
    cues:
      - a parade on the eve of Nyepi
      - youths carry demon statues
      - the night before the day of silence
      - a Balinese new year procession
      - monster effigies in the street
      - pemuda mengarak patung raksasa menjelang Nyepi
      - young men parade through town on the evening before Nyepi
      - a village procession on the night before Nyepi
    when: [demon, monster, effigy, ogre, giant, statue, eve, night before, evil spirits, papier-mache, patung, raksasa, mengarak, evening before, before Nyepi, malam sebelum, menjelang Nyepi, day before Nyepi, Nyepi]
    scene: {who: Young men, does: parade through their village, where: on the eve of Nyepi}
    context:
      - aspect: object
        names: [ogoh-ogoh, ogoh ogoh]
        expect: [a giant fanged demon statue on a bamboo frame (ogoh-ogoh)]
        instead: [a long dragon puppet, a motorised carnival float]
        weight: 2
    behavior:
      - aspect: action
        expect: [men in sarongs shouldering a giant statue on bamboo poles]
        instead: [soldiers marching in ranks]
        when: [carry, procession, shoulder, hoist, heave, shake, spin, mengarak, pawai, diarak]
    sources:
      - https://v1.pro.clubmed/l/blog/bali-festivals-when-they-happen-and-what-to-expect?locale=en-TH
  - id: ngaben
    topic: funerals
    about: Balinese Hindus free the soul by cremation. The body goes in a decorated tower, and is often burned in a bull-shaped coffin.
    names: [ngaben, pelebon, pengabenan, palebon]
    communities: [Balinese]
    cues:
      - a Balinese cremation
      - a Hindu funeral procession on the island
      - villagers carry a cremation tower
      - a royal cremation in Ubud
      - a Balinese family sends off a relative
      - upacara pembakaran jenazah di Bali
    when: [cremation, cremate, pyre, tower, bull, burn, sarcophagus, Bali, Balinese, Ubud, kremasi, bade, lembu, pembakaran]
    unless: [ashes]
    scene: {who: Balinese villagers, does: hold a ngaben, where: for an elder}
    identity:
      - aspect: dress
        expect: ["mourners in sarongs, sashes and knotted headcloths"]
        instead: [mourners in black suits]
        when: [mourner, procession, villager, family]
    context:
      - aspect: object
        names: [ngaben, pelebon]
        expect:
          - a tall tiered gilded cremation tower (ngaben)
          - a big bull-shaped coffin on a bamboo platform
        instead: [a black hearse, a wooden coffin in a church]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a crowd of men shouldering a tower on bamboo poles
          - people watching an ornate coffin burn
        instead: [mourners lowering a coffin into a grave]
        when: [carry, procession, burn, shoulder, flame, fire, spin, watch, mengusung, dibakar]
    sources:
      - https://es.educaplay.com/recursos-educativos/20081254-tebak_gambar_keragaman_budaya_indonesia.html
      - https://joo-peter.photoshelter.com/gallery/Bali-cremation-ceremonies/G0000UlGQ14zVtvg
  - id: toraja
    topic: homes
    about: Torajan ancestral houses have great boat-shaped roofs and fronts hung with buffalo horns. Funerals are held before them.
    names: [tongkonan]
    when: [Toraja, Torajan, Rantepao, ancestral house, clan house, boat-shaped, buffalo horns, Sulawesi, rumah adat]
    unless: [funeral, dead, mourner, burial, cliff, grave, tomb, mummy]
    communities: [Toraja, Torajan]
    cues:
      - a Torajan ancestral house
      - a village in the highlands of Sulawesi
      - buffaloes are led before the clan houses
      - a family gathers at its Toraja home
    scene: {who: A Torajan family, does: gathers, where: outside their ancestral house}
    context:
      - aspect: setting
        names: [tongkonan]
        expect: [carved stilt houses with huge boat-shaped roofs (tongkonan)]
        instead: [a tiled pagoda, round thatched huts]
        weight: 2
    sources:
      - http://indonesiatatler.com/travel/five-things-to-explore-and-do-in-toraja
  - id: rumah-gadang
    topic: homes
    about: The Minangkabau clan house is a long wooden house on stilts, whose roof sweeps up into points like buffalo horns.
    names: [rumah gadang, rumah bagonjong, Pagaruyung]
    communities: [Minangkabau, Minang]
    cues:
      - a Minangkabau house
      - a traditional house in West Sumatra
      - a clan house with a horned roof
      - a Minang family outside their home
      - a wooden palace near Bukittinggi
    when: [Minang, Minangkabau, West Sumatra, Bukittinggi, clan house, horned roof, horn, wooden palace, Sumatera Barat, gonjong]
    scene: {who: A Minangkabau family, does: welcomes relatives, where: to their clan house}
    context:
      - aspect: setting
        names: [rumah gadang, rumah bagonjong]
        expect: [a long carved house with many horn-like roof peaks (rumah gadang), a long carved wooden hall hung with red and gold cloth]
        instead: [a tiled pagoda, round thatched huts]
        weight: 2
    sources:
      - https://www.yusufmadi.com/copy-of-tasik-chini-legend-rebirth
  - id: legong
    topic: dance
    about: Balinese dances such as legong and pendet are danced to the gamelan, with bent knees, lifted elbows and quivering fingers.
    names: [legong, pendet, Balinese dance, tari Bali, tari legong, tari pendet, 巴厘舞, バリ舞踊, Легонг, レゴンダンス]
    communities: [Balinese]
    cues:
      - Balinese girls dance
      - a traditional dance at a palace in Ubud
      - a temple dancer performs
      - a dancer with a fan moves to the gamelan
      - a welcome dance on the island
      - penari Bali menari diiringi gamelan
    when: [Bali, Balinese, Ubud, Denpasar, fan, eyes, welcome dance, temple dancer, frangipani, kipas]
    unless: [kecak, barong]
    scene: {who: Two girls, does: dance the legong, where: in Ubud}
    identity:
      - aspect: dress
        names: [legong, pendet, Balinese dance, tari Bali]
        expect: [dancers in gold-painted wraps and crowns of frangipani flowers (legong)]
        instead: [dancers in tall pointed spire crowns, dancers in grass skirts]
        weight: 2
        when: [performance, temple, palace, Ubud, legong, pendet, penari, pentas]
    behavior:
      - aspect: action
        expect: ["dancers with bent knees, raised elbows and splayed fingers"]
        instead: [dancers on pointe, dancers swaying their hips in a hula]
    sources:
      - https://en.dianium-aviation.com/post/indonesia
  - id: kecak
    topic: dance
    about: In the kecak, rings of seated men in checked cloths chant and raise their arms around scenes from the Ramayana.
    names: [kecak, tari kecak, ketjak, 凯卡克舞, Кечак, ケチャダンス, ケチャックダンス]
    communities: [Balinese]
    cues:
      - a Balinese fire dance
      - men chant in a circle at sunset
      - the monkey chant at Uluwatu
      - a Ramayana performance with a chorus of men
      - a chanting dance on a clifftop
    when: [chant, chorus, circle, ring, fire dance, monkey, Uluwatu, Ramayana, Hanuman, cak, melingkar, tari api]
    scene: {who: Performers, does: stage the kecak, where: at Uluwatu}
    identity:
      - aspect: dress
        expect: [bare-chested men in black and white checked sarongs]
        instead: [men in grass skirts, men in long robes]
    behavior:
      - aspect: action
        names: [kecak, tari kecak]
        expect: [rings of seated men raising their arms together (kecak), a group of bare-chested men in black and white checked sarongs]
        instead: [dancers standing in a line, a lone fire juggler]
        weight: 2
    sources:
      - https://ubah-ubah.blogspot.com/2012/04/1.html
  - id: barong
    topic: dance
    about: The Barong, a shaggy guardian beast, fights the witch Rangda in Bali's dance of good and evil.
    names: [barong dance, tari barong, Rangda, 巴龙舞, バロンダンス, Balinese barong, barong ket, barong mask, the barong]
    communities: [Balinese]
    cues:
      - a Balinese guardian beast dances
      - a dance of good against evil
      - a lion-like spirit fights a witch
      - a masked dance drama at a temple
      - two men dance inside a sacred costume
    when: [beast, lion, witch, guardian, good and evil, good against evil, creature, masked, kris, shaggy, topeng]
    unless: [Ponorogo, reog, Tagalog, Filipino]
    scene: {who: Villagers, does: perform the barong dance, where: at a temple}
    identity:
      - aspect: dress
        names: [barong dance, tari barong, Rangda]
        expect: [a shaggy beast costume with red mask and gilded harness (barong dance), a fanged witch mask with wild long hair (Rangda)]
        instead: [a bright fluffy lion dance costume, a long dragon puppet]
        weight: 2
    sources:
      - https://en.dianium-aviation.com/post/indonesia
  - id: saman
    topic: dance
    about: The Gayo of Aceh kneel in a tight row, clapping and swaying ever faster in unison.
    names: [saman dance, tari saman, ratoh jaroe]
    communities: [Gayo, Acehnese]
    cues:
      - a dance of a thousand hands
      - Acehnese dancers perform in a row
      - students perform a sitting dance
      - a fast clapping dance from Aceh
      - Gayo men sing and slap their chests
    when: [Aceh, Acehnese, Gayo, thousand hands, row, kneel, clap, slap, sitting dance, unison, menepuk, berbaris]
    scene: {who: Students, does: perform the saman dance, where: in Aceh}
    identity:
      - aspect: dress
        expect: [dancers in matching bright long-sleeved costumes and headbands]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance, student, dance, penari, pentas]
    behavior:
      - aspect: action
        names: [saman dance, tari saman, ratoh jaroe]
        expect: [a tight row of kneeling dancers clapping in unison (saman dance), dancers in matching embroidered costumes and headbands kneeling in a row]
        instead: [standing dancers in a ring]
        weight: 2
    sources:
      - https://hupups.com/famous-indonesian-folk-dances
  - id: plate-dance
    topic: dance
    about: Minangkabau dancers swing a plate on each open palm without letting it fall.
    names: [tari piring, tari piriang]
    communities: [Minangkabau, Minang]
    cues:
      - a Minang plate dance
      - dancers swing plates
      - a dance from West Sumatra
      - a Minangkabau wedding performance
      - dancers step on broken china
    when: [plate, china, saucer, porcelain, shard, broken glass, Minang, Minangkabau, West Sumatra, piring]
    scene: {who: Dancers, does: perform the tari piring, where: in West Sumatra}
    identity:
      - aspect: dress
        expect: [dancers in gold-trimmed tunics and horn-shaped headdresses or headcloths]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance]
    behavior:
      - aspect: action
        names: [tari piring, tari piriang]
        expect: [dancers swinging a plate on each open palm (tari piring), dancers in gold-trimmed tunics holding small plates]
        instead: [jugglers spinning plates on sticks, dancers waving fans]
        weight: 2
    sources:
      - https://carakabuwana.blogspot.com/2010/11
  - id: reog
    topic: dance
    about: The Reog of Ponorogo centres on a huge mask of a tiger's head under a fan of peacock feathers.
    names: [reog, Reog Ponorogo, singo barong]
    communities: [Javanese]
    cues:
      - a dancer lifts a giant peacock mask
      - a folk performance from Ponorogo
      - a tiger-headed mask dance
      - an East Javanese street show
      - a man carries a huge mask with his teeth
    when: [Ponorogo, peacock, tiger, giant mask, huge mask, teeth, merak, topeng, harimau]
    scene: {who: A troupe, does: performs Reog Ponorogo, where: in a town square}
    identity:
      - aspect: dress
        names: [reog, Reog Ponorogo, singo barong]
        expect: [a tiger-head mask under a giant fan of peacock feathers (reog)]
        instead: [a samba dancer in a feather headdress, a fluffy lion dance costume]
        weight: 2
    sources:
      - https://en.dianium-aviation.com/post/indonesia
  - id: wayang
    topic: music
    about: A puppeteer, the dalang, moves flat leather figures against a lit screen. West Java has wooden rod puppets.
    names: [wayang kulit, wayang golek, wayang, dalang, 哇扬皮影, 와양, Ваянг, ワヤン・クリ]
    cues:
      - a shadow puppet show
      - a puppeteer tells the Ramayana
      - villagers watch puppets all night
      - a traditional puppet theatre
      - leather puppets fight on a screen
    when: [puppet, puppeteer, shadow, screen, shadow play, leather, boneka, kelir, pewayangan]
    unless: [giant, ondel-ondel, wayang orang, wayang wong]
    scene: {who: A puppeteer, does: performs wayang, where: for a village}
    context:
      - aspect: object
        names: [wayang kulit, wayang golek, 哇扬皮影, wayang puppet, ワヤン・クリ]
        expect:
          - lacy flat leather puppets with long thin arms (wayang kulit)
          - carved wooden rod puppets with crowns and batik skirts
        instead: [string marionettes, felt hand puppets]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated puppeteer moving puppets on rods]
        instead: [a person pulling marionette strings]
        when: [dalang, puppeteer, master, behind the screen, manipulate, mendalang]
    sources:
      - https://colombotimes.net/art-and-culture-of-indonesia
  - id: gamelan
    topic: music
    about: The gamelan is an orchestra of bronze gongs and keyed instruments, played seated on the floor.
    names: [gamelan, karawitan, 甘美兰, ガムラン, 가믈란, Гамелан, gamelán]
    cues:
      - a traditional orchestra plays
      - musicians strike bronze gongs
      - court musicians perform at the palace
      - children practise traditional music
      - a percussion ensemble at a ceremony
    when: [gong, bronze, orchestra, ensemble, mallet, metallophone, percussion, musician, traditional music, menabuh, gending, saron, bonang]
    scene: {who: Musicians, does: play gamelan, where: in Yogyakarta}
    identity:
      - aspect: dress
        expect:
          - musicians in matching jackets, sarongs and headcloths
          - musicians in kebaya blouses and batik skirts
        instead: [musicians in tailcoats]
        when: [performance]
    behavior:
      - aspect: action
        names: [gamelan, karawitan, 甘美兰, ガムラン, 가믈란, Гамелан]
        expect:
          - rows of bronze keys and kettle gongs on carved frames (gamelan)
          - seated players striking bronze keys and kettle gongs with mallets
        instead: [an orchestra of violins, a drum kit]
        weight: 2
    sources:
      - https://viva.co.id/english/1517366-five-indonesian-intangible-cultural-heritage-recognized-by-unesco
  - id: angklung
    topic: music
    about: The angklung of West Java is a frame of bamboo tubes, shaken to sound one note, and played in groups.
    names: [angklung, 昂格隆, アンクルン, 앙클룽, Ангклунг]
    communities: [Sundanese]
    cues:
      - children play bamboo instruments
      - a Sundanese bamboo orchestra
      - pupils shake bamboo rattles in tune
      - a bamboo music concert in Bandung
      - a class performs a folk song on bamboo
    when: [bamboo, shake, rattle, bamboo instrument, Saung Udjo, Sundanese, bambu, alat musik]
    scene: {who: Schoolchildren, does: play angklung, where: in Bandung}
    behavior:
      - aspect: action
        names: [angklung, 昂格隆, アンクルン]
        expect:
          - upright frames of tuned bamboo tubes (angklung)
          - people shaking upright frames of bamboo tubes
        instead: [people blowing panpipes, people playing violins]
        weight: 2
    sources:
      - http://www.editions-mld.com/5-world-cultural-heritage-of-indonesia.html
  - id: batik-making
    topic: everyday
    about: Batik patterns are drawn on cloth in hot wax with a canting pen, and then dyed.
    names: [membatik, batik tulis, pembatik, mencanting, canting pen, canting tool, dengan canting]
    cues:
      - a woman makes batik
      - an artisan draws on cloth with wax
      - a batik workshop
      - hands trace a pattern with hot wax
      - craftswomen decorate fabric
      - seorang ibu melukis kain dengan lilin panas
    when: [batik, wax, dye, copper stamp, fabric, cloth, pattern, lilin, kain, motif, canting]
    unless: [wear, wears, wearing, shirt, loom, weave]
    scene: {who: An artisan, does: makes batik, where: in a workshop}
    context:
      - aspect: object
        names: [batik tulis, kain batik, batik, バティック, 바틱, Батик]
        expect:
          - cloth with intricate brown and indigo wax patterns (batik)
          - pale cloth covered in fine lines of brown wax
          - cloth with bright wax-dyed flower patterns
        instead: [tartan cloth, rainbow tie-dye]
    behavior:
      - aspect: action
        expect:
          - a person drawing on draped cloth with a small wax pen
          - a person pressing a copper stamp onto cloth
        instead: [a person at a sewing machine, a person painting at an easel]
        weight: 2
        when: [draw, make, wax, stamp, artisan, trace, membatik, paint, apply, pen, decorate, mencanting, pembatik, melukis]
    sources:
      - https://en.gotravelaindonesia.com/List-of-Indonesian-cultural-heritage/
  - id: kebaya-and-batik
    topic: dress
    about: Formal dress is a batik shirt for men, and for women a kebaya blouse over a batik skirt cloth.
    names: [kebaya, batik shirt, Batik Day, Hari Kartini, Kartini Day, Hari Batik, kemeja batik, 可巴雅, クバヤ, Кебая]
    cues:
      - a woman wears traditional dress
      - a man in national dress
      - guests dress up for a formal reception
      - office workers wear batik on Friday
      - girls dress up for Kartini Day
    when: [traditional dress, traditional clothes, national dress, formal, dress up, attire, outfit, batik, Kartini, pakaian adat, busana, berkebaya]
    unless: [bride, Papuan, Dayak]
    scene: {who: A couple in formal national dress, does: arrives, where: at a reception}
    identity:
      - aspect: dress
        names: [kebaya, batik shirt]
        expect:
          - a fitted lace or embroidered blouse with a front opening (kebaya)
          - an intricately patterned batik shirt
        instead: [a woman in a silk sari, a woman in a kimono]
        weight: 2
    sources:
      - https://en.gotravelaindonesia.com/List-of-Indonesian-cultural-heritage/
      - https://java-wedding.blogspot.com
  - id: nasi-goreng
    topic: food
    about: Fried rice is darkened with sweet soy sauce and served with a fried egg and crackers.
    names: [nasi goreng, 印尼炒饭, ナシゴレン, 나시고렝, Наси горенг]
    cues:
      - a street vendor fries rice
      - fried rice with an egg on top
      - a man eats fried rice at night
      - a cook tosses rice in a wok
      - a plate of the national fried rice
    when: [fried rice, fry rice, fries rice, wok, toss, sweet soy, fried egg, menggoreng nasi, wajan]
    scene: {who: A street vendor, does: serves nasi goreng, where: at night}
    context:
      - aspect: food
        names: [nasi goreng, 印尼炒饭, ナシゴレン, 나시고렝, Наси горенг]
        expect: [brown fried rice with a fried egg and crackers (nasi goreng), brown rice being tossed in a wok at a street cart]
        instead: [paella with mussels, plain white rice with curry]
        weight: 2
    sources:
      - https://www.komodoluxury.com/blog/5-national-dishes-of-indonesia/
  - id: satay
    topic: food
    about: Small skewers are fanned over charcoal and served with peanut sauce and rice cakes.
    names: [satay, sate ayam, sate kambing, sate, tukang sate, penjual sate, 沙爹, 사테, сатай, サテアヤム]
    cues:
      - a vendor grills skewers
      - chicken skewers with peanut sauce
      - a man fans a smoky charcoal grill
      - friends eat grilled meat at a night stall
      - a street barbecue cart
    when: [skewer, grill, charcoal, peanut sauce, barbecue, stick, tusuk, arang, bumbu kacang, mengipas]
    scene: {who: A vendor, does: grills satay, where: by the roadside}
    context:
      - aspect: food
        names: [satay, sate ayam, sate kambing, 沙爹]
        expect:
          - small meat skewers on a long charcoal grill (satay)
          - thin meat skewers covered in peanut sauce
        instead: [sausages on a gas grill, meat on a vertical spit]
        weight: 2
    sources:
      - https://www.komodoluxury.com/blog/5-national-dishes-of-indonesia/
      - https://issuu.com./finitadewi/docs/food_ind
  - id: nasi-padang
    topic: food
    about: Padang restaurants cover the table with small dishes, among them rendang, beef cooked down in coconut and spices.
    names: [rendang, nasi padang, Padang restaurant, rumah makan Padang, 仁当, 巴东牛肉, ルンダン, 른당, Ренданг]
    cues:
      - a waiter brings many small dishes
      - slow-cooked spicy beef
      - lunch at a Minang restaurant
      - a woman stirs beef in coconut milk
      - plates stacked in a restaurant window
    when: [Padang, Minang, beef, coconut milk, small dishes, stack, waiter, slow-cooked, gulai, santan, daging]
    scene: {who: Friends, does: eat rendang, where: at a Padang restaurant}
    context:
      - aspect: food
        names: [rendang, nasi padang, 仁当, 巴东牛肉, ルンダン]
        expect:
          - chunks of beef in a dry dark brown paste (rendang)
          - many small plates of curries stacked in tiers
          - meat simmering in brown coconut sauce in a big wok
          - a waiter with many small plates of curries along one arm
        instead: [a grilled steak, a clear noodle soup]
        weight: 2
    sources:
      - https://www.businessdailyafrica.com/bd/lifestyle/food-drinks/must-try-dishes-when-you-travel-to-indonesia-4486598
      - https://www.komodoluxury.com/blog/5-national-dishes-of-indonesia/
  - id: tumpeng
    topic: food
    about: Thanksgivings and birthdays centre on tumpeng, a cone of yellow rice among side dishes.
    names: [tumpeng, nasi tumpeng, potong tumpeng, tumpengan, トゥンペン]
    cues:
      - a thanksgiving feast
      - a host cuts the top of a rice cone
      - a ceremonial rice dish
      - neighbours share a blessing meal
      - an office celebrates an opening with yellow rice
    when: [cone, yellow rice, turmeric rice, thanksgiving, give thanks, blessing meal, opening, inauguration, nasi kuning, kerucut, syukuran]
    unless: [tahlilan]
    scene: {who: A family, does: shares a tumpeng, where: at a thanksgiving}
    context:
      - aspect: food
        names: [tumpeng, nasi tumpeng]
        expect: [a tall cone of yellow rice ringed by side dishes (tumpeng)]
        instead: [a tiered cream cake, a flat pan of paella]
        weight: 2
    sources:
      - https://eatsip365.com/exploring-the-official-national-indonesian-dish
  - id: bakso
    topic: food
    about: Meatball soup with noodles is sold everywhere from pushcarts.
    names: [bakso, baso, tukang bakso, バクソ]
    cues:
      - a vendor sells meatball soup
      - students eat from a street cart
      - a bowl of meatballs and noodles
      - a pushcart stops in a lane
      - friends eat soup on a rainy day
    when: [meatball, soup, broth, pushcart, cart, noodle, gerobak, kuah, mangkuk, kaki lima]
    scene: {who: Students, does: buy bakso, where: from a street vendor}
    context:
      - aspect: food
        names: [bakso]
        expect: [grey meatballs in clear broth with noodles (bakso), a pushcart with a steaming pot and meatballs in a glass case]
        instead: [spaghetti with tomato sauce, a hamburger]
        weight: 2
    sources:
      - https://issuu.com./finitadewi/docs/food_ind
  - id: stone-jumping
    topic: games
    about: Young men of Nias prove themselves by leaping a stone pillar two metres high.
    names: [lompat batu, fahombo, hombo batu]
    communities: [Nias]
    cues:
      - a young man leaps over a stone wall
      - a Nias coming-of-age test
      - stone jumping in a village
      - a warrior jumps a tall pillar
      - a traditional high jump
    when: [Nias, leap, jump, vault, stone, pillar, Bawomataluo, melompat, batu]
    scene: {who: A young man, does: performs the fahombo, where: in a Nias village}
    identity:
      - aspect: dress
        expect: ["a man in a black, red and yellow warrior vest"]
        instead: [an athlete in a running singlet]
        when: [warrior, costume]
    behavior:
      - aspect: action
        names: [lompat batu, fahombo, hombo batu]
        expect: [a man leaping over a tall stone pillar (lompat batu), a tall stone pillar on a paved street between steep-roofed wooden houses]
        instead: [an athlete clearing a high-jump bar]
        weight: 2
    sources:
      - https://es.educaplay.com/recursos-educativos/20081254-tebak_gambar_keragaman_budaya_indonesia.html
  - id: borobudur
    topic: landmarks
    about: Borobudur is a ninth-century Buddhist monument of stone terraces, topped by 72 latticed stupas.
    names: [Borobudur, Candi Borobudur, 婆罗浮屠, ボロブドゥール, 보로부두르, Боробудур]
    cues:
      - the largest Buddhist temple
      - sunrise over ancient stupas
      - tourists climb a stone monument in Java
      - an aerial view of a temple near Magelang
    when: [stupa, Buddhist, Buddha, Magelang, monument, candi]
    unless: [Waisak, lantern]
    scene: {who: Visitors, does: watch the sunrise, where: at Borobudur}
    context:
      - aspect: setting
        names: [Borobudur, Candi Borobudur, 婆罗浮屠, ボロブドゥール, 보로부두르, Боробудур]
        expect: [grey stone terraces with latticed bell-shaped stupas (Borobudur)]
        instead: [a golden pagoda, five lotus-bud towers behind a moat]
        weight: 2
    sources:
      - http://mywicon.blogspot.com/2010/09/indonesia.html
  - id: prambanan
    topic: landmarks
    about: Prambanan is a ninth-century Hindu temple of tall stone spires near Yogyakarta.
    names: [Prambanan, Candi Prambanan, 普兰巴南, プランバナン, 프람바난, Прамбанан]
    cues:
      - an ancient Hindu temple in Java
      - tourists walk among stone spires
      - the temple of Roro Jonggrang
      - a temple complex near Yogyakarta at sunset
      - a ninth-century Shiva temple
    when: [spire, Shiva, Roro Jonggrang, Hindu temple, temple complex, ninth-century, candi]
    scene: {who: Tourists, does: walk around Prambanan, where: in the afternoon}
    context:
      - aspect: setting
        names: [Prambanan, Candi Prambanan, 普兰巴南, プランバナン, 프람바난, Прамбанан]
        expect: [a cluster of tall pointed dark stone temple spires (Prambanan)]
        instead: [a golden pagoda, a gateway covered in painted statues]
        weight: 2
    sources:
      - https://the-earlybird.co/portfolio/borobudur-and-prambanan-temples-central-java
  - id: floating-market
    topic: markets
    about: At dawn on the rivers near Banjarmasin, women sell and barter fruit and vegetables from small wooden boats.
    names: [pasar terapung, Lok Baintan, floating market]
    cues:
      - women sell fruit from boats on a river
      - traders barter between canoes at dawn
      - a river market in Kalimantan
      - a visitor buys breakfast from a passing boat
      - boats loaded with vegetables crowd together
    when: [boat, canoe, river, Banjarmasin, floating, paddle, barter, perahu, jukung, sungai]
    scene: {who: Traders, does: sell fruit at a floating market, where: near Banjarmasin}
    context:
      - aspect: setting
        expect: [narrow wooden canoes of fruit crowded on a wide brown river]
        instead: [black gondolas on a stone canal, market stalls on a paved square]
    behavior:
      - aspect: action
        expect: [seated women paddling narrow boats loaded with fruit, people passing fruit from boat to boat]
        instead: [a boatman in a striped top rowing upright]
        when: [paddle, sell, pass, row, trade, barter, buy, hand, vendor, berjualan, mendayung]
    sources:
      - http://tourismwings.com/2019/08/26/indonesias-fascinating-floating-marketthe-locals-different-way-of-lifebut-can-be-addressed-as-fascinating-tourist-attraction
      - https://vincentsufiyan.com/floating-market-banjarmasin/
  - id: bull-race
    topic: games
    about: After the harvest jockeys race pairs of bulls, through flooded fields in West Sumatra and on tracks in Madura.
    names: [pacu jawi, karapan sapi, kerapan sapi, makepung, bull race, buffalo race]
    cues:
      - a jockey races bulls through a muddy rice field
      - a pair of bulls charges down a track in Madura
      - a farmer clings to two cows' tails
      - joki memacu sepasang sapi di sawah berlumpur
    when: [bull, cow, buffalo, jockey, race, ox, cattle, Madura, sapi, kerbau, joki, balapan]
    behavior:
      - aspect: action
        expect: [a jockey on a wooden frame behind two running bulls, a pair of decorated bulls yoked to a wooden frame]
        instead: [a rider on a bucking bull, a matador with a cape]
    sources:
      - https://meziesblog.com/bull-racing-in-indonesia-a-fun-game-for-local-farmers/
  - id: toraja-funeral
    topic: funerals
    about: A Torajan funeral lasts days. Guests sit in pavilions, buffaloes are offered, and the coffin is carried under a boat-shaped roof.
    names: [Rambu Solo, Rambu Solo', Torajan funeral, Toraja funeral]
    cues:
      - a Torajan funeral
      - a Toraja village bids farewell to a dead nobleman
      - buffaloes are led before mourners in Sulawesi
      - men carry a red coffin through Tana Toraja
      - mourners gather in the hills for the funeral of a Torajan elder
    communities: [Toraja, Torajan]
    when: [Toraja, Torajan, Rantepao, Sulawesi, buffalo, boat-shaped, red coffin, kerbau, tedong]
    unless: [Ma'nene, mummy, mummified, exhume, cliff, cave, tau-tau, effigy]
    identity:
      - aspect: dress
        when: [mourner, guest, relative, family, procession, pelayat]
        expect:
          - mourners in black clothes and black sarongs
          - young people in orange beadwork over red or black
        instead: [mourners in white robes]
    context:
      - aspect: object
        expect: [pavilions or a bier with boat-shaped roofs and red cloth]
        instead: [a lawn cemetery]
    sources:
      - http://mcleancamino.blogspot.com/2012/07/july-9th-toraja-funeral.html
  - id: ondel-ondel
    topic: festivals
    about: A pair of giant Betawi puppets, one masked in red and one in white, leads Jakarta's parades and busks in its lanes.
    names: [ondel-ondel, ondel ondel]
    cues:
      - giant puppets dance down a Jakarta street
      - a Betawi parade with two tall figures
      - boneka raksasa Betawi menari di jalan
    when: [giant puppet, giant doll, giant figure, tall figure, Betawi, puppet, busk, effigy, boneka, raksasa]
    context:
      - aspect: object
        expect: [giant puppets with red or white masks and spiky tinsel crowns]
        instead: [a long dragon on poles]
    sources:
      - https://www.channelnewsasia.com/asia/indonesia-jakarta-ondel-ondel-culture-betawi-life-sized-puppets-3566911?cid=cna_flip_070214
  - id: pencak-silat
    topic: games
    about: A martial art of low stances and flowing, open hands, practised in loose suits with a sash or a cloth at the waist.
    names: [pencak silat, silat, silek, pesilat, 班卡西拉, プンチャック・シラット, Пенчак силат]
    cues:
      - two fighters spar in a low stance in a village yard
      - a martial arts master teaches his pupils
    when: [martial, fighter, spar, self-defence, stance, fight, combat, bela diri, jurus, pendekar]
    unless: [karate, taekwondo, judo, boxing, palang pintu, groom]
    identity:
      - aspect: dress
        expect:
          - a fighter in a loose black suit
          - a fighter in loose clothes with a sash or patterned cloth at the waist
        instead: [a boxer in shorts and gloves, a fighter in samurai armour]
    behavior:
      - aspect: action
        expect: [a martial artist in a low wide stance with open hands]
        instead: [boxers punching in a ring]
        when: [performance, spar, practise, train, demonstrate, teach, stance, fight, jurus, berlatih]
    sources:
      - https://sr-indonesia.com/photo-essay/view/the-colors-of-pencak-silat/
  - id: melukat
    topic: religion
    about: Balinese Hindus wade into a spring in a sarong, and bow under each spout in turn.
    names: [melukat, Tirta Empul]
    cues:
      - a purification ritual at a water temple in Bali
      - pilgrims bathe under the spouts of a holy spring
    communities: [Balinese, Hindu]
    when: [purification, purify, cleanse, spout, holy spring, holy water, water temple, bathe, fountain, Tampaksiring, pancuran, penyucian, mata air]
    identity:
      - aspect: dress
        expect: [a bather wrapped in a sarong]
        instead: [a bather in a swimsuit]
        when: [bathe, bathing, purification, purify, pilgrim, ritual, melukat]
    context:
      - aspect: setting
        expect:
          - a temple pool fed by a row of stone water spouts
          - a spring pouring over mossy rocks
        instead: [a tiled swimming pool, a wide river with stone steps]
    behavior:
      - aspect: action
        when: [bathe, purify, purification, cleanse, bow, duck, spout, melukat, pancuran]
        expect: [a person standing in a pool and bowing under a water spout]
        instead: [a person swimming lengths]
    sources:
      - https://en.brilio.net/amp/travel/get-rid-of-bad-things-in-you-at-this-balinese-temples-sacred-pond-160923n.html
      - https://www.jamesgaston.ca/photo/4621
  - id: melasti
    topic: festivals
    about: Before Nyepi, villages carry their temples' effigies to the sea, to be cleansed.
    names: [Melasti, Mekiyis]
    cues:
      - Balinese in white carry temple effigies down to the beach
      - a procession to the sea before Nyepi
    communities: [Balinese, Hindu]
    when: [sea, beach, shore, ocean, before Nyepi, heirloom, sacred objects, pantai, laut, pratima]
    identity:
      - aspect: dress
        expect: [people in white shirts or lace blouses with sarongs and sashes]
        instead: [people in swimwear, people in saris]
    context:
      - aspect: object
        expect:
          - tall fringed ceremonial umbrellas and banners
          - small gilded shrines and offerings
        instead: [beach umbrellas and sun loungers]
    sources:
      - http://balivillashotels.blogspot.com/2009/04/melasti.html
      - https://www.baliferry.com/melasti-pilgrimages.html
  - id: kasada
    topic: festivals
    about: The Tengger climb Mount Bromo, and throw crops and fowl into its crater.
    names: [Kasada, Yadnya Kasada, Kesodo]
    cues:
      - villagers throw offerings into the crater of a volcano
      - Tengger people climb Bromo with vegetables and chickens
    when: [crater, volcano, Bromo, Tengger, Tenggerese, kawah, gunung, melarung]
    unless: [jeep, tourist]
    context:
      - aspect: setting
        expect: [the grey ash slopes of a smoking crater]
        instead: [a crater of glowing lava, a snowy peak]
    behavior:
      - aspect: action
        expect:
          - people throwing vegetables into a crater
          - people holding out nets on a crater's slope
        instead: [hikers posing for photographs]
        when: [throw, toss, cast, catch, hurl, fling, offer, net, melempar, melarung]
    sources:
      - https://dailytimes.com.pk/260937/ritual-sacrifice-draws-crowds-to-indonesia-volcano/amp
  - id: jamu
    topic: everyday
    about: In Java, women go from door to door with bottles of herbal tonic, in a basket on the back or on a bicycle.
    names: [jamu, jamu gendong, mbok jamu]
    cues:
      - a woman sells herbal tonics from door to door
      - a seller pours a turmeric drink for a customer in an alley
    when: [herbal, tonic, turmeric, remedy, herb, ginger, bottle, kunyit, beras kencur, ramuan]
    unless: [factory, capsule, grind, pound]
    scene: {who: A woman, does: sells jamu, where: in a lane in Solo}
    context:
      - aspect: object
        expect: [a basket of tall bottles of yellow and brown drinks, a small glass of cloudy yellow drink poured from a bottle]
        instead: [cans of fizzy drink in a cooler]
    sources:
      - https://aseandigest.net/2020/03/31/jamu-gendong-in-spotlight-in-indonesia-amid-virus-outbreak/
      - https://indonesialogue.com/about-indonesia/jamu-sellers-in-indonesia
  - id: panggih
    topic: weddings
    about: When a Javanese couple meet, they throw betel leaves at each other. The groom then treads on an egg, the bride washes his foot, and he pours grain and coins into her lap.
    names: [panggih, temu manten, balangan gantal, wiji dadi, injak telur, kacar kucur, kacar-kucur]
    communities: [Javanese, Sundanese]
    cues:
      - a Javanese bride meets her groom
      - a groom steps on an egg
      - a bride washes her husband's feet
      - bride and groom throw betel leaves at each other
      - a groom pours rice and coins into his bride's lap
      - pengantin wanita membasuh kaki suaminya
      - the bride and groom first meet each other at a Javanese wedding
      - a couple is brought face to face after the marriage vow
    when: [egg, feet, foot, betel, lap, meeting ceremony, meets her groom, meets his bride, telur, sirih, membasuh, kaki, face to face, brought together, dipertemukan, groom meet, bride meet, couple meet, newlyweds meet, groom first meet, groom see each other]
    scene: {who: A Javanese groom, does: steps on the egg, where: at his panggih}
    identity:
      - aspect: dress
        expect:
          - a bride with gold hairpins and long jasmine strands over batik
          - a groom in a batik wrap with a cap and a kris
        instead: [a bride in a strapless white gown, a groom in a tuxedo]
        weight: 2
    behavior:
      - aspect: action
        when: [egg, feet, foot, wash, telur, membasuh, wiji dadi]
        expect:
          - a kneeling bride washing a groom's bare foot with flower water
          - a groom pressing his bare foot on an egg on a tray
        instead: [a groom stamping on a glass]
      - aspect: action
        when: [betel, throw, toss, sirih, gantal, melempar]
        expect: [a bride and groom tossing small rolled leaves at each other]
        instead: [a bride throwing a bouquet]
      - aspect: action
        when: [lap, coin, grain, kacar kucur, kacar-kucur]
        expect: [a groom pouring grain into a cloth on a seated bride's lap]
        instead: [guests throwing confetti]
    sources:
      - http://the-beauty-of-indonesia.blogspot.com/2008/08/javanese-wedding-ceremony.html
      - http://en.surakarta.go.id/javanese-wedding-ceremonial/
  - id: akad-nikah
    topic: weddings
    about: A Muslim groom faces the bride's father, takes his hand and accepts the marriage before a registrar and witnesses. The couple then sign their marriage books.
    names: [akad nikah, ijab kabul, ijab qabul, ijab kobul, penghulu, buku nikah]
    communities: [Muslim]
    cues:
      - a groom says his vow to the bride's father
      - a marriage is solemnised before witnesses
      - a nervous groom recites the marriage contract
      - newlyweds sign and show their marriage books
      - mempelai pria mengucapkan ijab di depan wali
    when: [vow, contract, solemnise, solemnize, witness, registrar, bride's father, father-in-law, marriage book, officiant, akad, ijab, wali, saksi, KUA]
    unless: [church, Christian, Hindu]
    scene: {who: A groom, does: says the ijab kabul, where: before his bride's father}
    identity:
      - aspect: dress
        expect:
          - a groom in a brimless cap or headcloth with a jasmine garland
          - a groom in a high-collared jacket and a brimless cap
        instead: [a groom in a tuxedo with a bow tie]
    behavior:
      - aspect: action
        when: [vow, hand, recite, father, contract, solemnise, solemnize, accept, ijab, akad, wali]
        expect: [a seated groom clasping an older man's hand across a table]
        instead: [a bride and groom kissing at an altar]
        weight: 2
      - aspect: action
        when: [book, certificate, buku nikah]
        expect: [a bride and groom each holding up a small booklet]
        instead: [a bride throwing a bouquet]
    sources:
      - https://cirebon.pikiran-rakyat.com/belia/pr-04365858/jangan-keliru-berikut-susunan-acara-akad-dan-resepsi-pernikahan-yang-benar?page=2
      - http://coretanchayi.blogspot.com/2011/04/ijab-qabul.html
  - id: seserahan
    topic: weddings
    about: To propose, and again before the vows, the man's family brings cloth, shoes, cakes and prayer things, each set out on its own decorated tray.
    names: [seserahan, srah-srahan, peningset, acara lamaran]
    cues:
      - a man's family comes to propose with gifts
      - the groom's relatives carry presents to the bride's house
      - two families meet for an engagement
      - gift trays are handed to the bride's mother
      - keluarga pria datang melamar membawa hantaran
    when: [propose, proposal, engagement, gift, present, tray, dowry, ask for her hand, hantaran, melamar, tunangan, mahar]
    unless: [ring box, one knee, envelope]
    scene: {who: A young man's family, does: brings the seserahan, where: to his fiancée's home}
    identity:
      - aspect: dress
        when: [family, relative, mother, aunt, couple, keluarga]
        expect: [women in lace kebaya blouses beside men in batik shirts]
        instead: [women in cocktail dresses]
    context:
      - aspect: object
        expect: [gifts displayed in clear boxes or trays with flowers and ribbons]
        instead: [a man on one knee with a ring box]
        weight: 2
    behavior:
      - aspect: action
        when: [bring, carry, arrive, procession, hand over, membawa]
        expect: [a line of relatives each carrying a decorated gift tray]
        instead: [a man on one knee with a ring box]
    sources:
      - http://coretanchayi.blogspot.com/2011/04/ijab-qabul.html
      - https://pastrychefraga.blogspot.com/2012/08/a-javanese-wedding-central-java.html
  - id: sungkeman
    topic: family
    about: At weddings and at Lebaran, grown children kneel before their seated parents and bow to their knees, to ask pardon and a blessing.
    names: [sungkeman, sungkem]
    cues:
      - newlyweds kneel to ask their parents' blessing
      - a son asks his mother for forgiveness on Eid morning
      - a tearful bride bows to her father's knees
      - grandchildren take turns to beg their grandmother's pardon
      - seorang anak bersimpuh memohon restu orang tuanya
    when: [kneel, knees, blessing, forgiveness, forgive, pardon, apologise, bersimpuh, restu, minta maaf, memohon maaf]
    unless: [church, mosque, propose]
    scene: {who: Newlyweds, does: ask their parents' blessing, where: at a wedding in Java}
    behavior:
      - aspect: action
        names: [sungkeman, sungkem]
        expect: [a kneeling person bowing their head to a seated elder's knees (sungkeman)]
        instead: [two people shaking hands while standing]
        weight: 2
    sources:
      - https://jawawa.id/newsitem/food-noise-mark-holiday-revelry-1447893297
      - http://coretanchayi.blogspot.com/2011/04/ijab-qabul.html
  - id: palang-pintu
    topic: weddings
    about: A Betawi groom comes with crocodile-shaped loaves, and is let in once his champion has beaten the bride's in rhymes and a mock fight.
    names: [palang pintu, roti buaya, crocodile bread]
    communities: [Betawi]
    cues:
      - a Betawi groom's party is stopped at the bride's gate
      - two champions trade rhymes and spar before a wedding
      - a groom's family carries loaves shaped like crocodiles
      - a mock fight opens the way for the groom
      - jawara beradu pantun dan silat di depan rumah mempelai
    when: [Betawi, rhyme, mock fight, champion, block, bar the way, crocodile, spar, pantun, jawara, buaya]
    unless: [kereta, perlintasan]
    scene: {who: A Betawi groom's party, does: faces the palang pintu, where: outside the bride's house}
    identity:
      - aspect: dress
        when: [champion, fight, spar, rhyme, silat, palang pintu, jawara]
        expect: [men in loose bright suits with wide belts and brimless caps]
        instead: [men in white karate uniforms]
    context:
      - aspect: food
        names: [roti buaya]
        when: [bread, loaf, crocodile, roti, buaya]
        expect: [large golden loaves shaped like crocodiles (roti buaya)]
        instead: [a tiered white wedding cake]
    behavior:
      - aspect: action
        when: [champion, fight, spar, rhyme, silat, block, stop, palang pintu, jawara, pantun]
        expect: [two men in caps squaring off before a waiting wedding party]
        instead: [boxers punching in a ring]
        weight: 2
    sources:
      - https://dinaskebudayaan.jakarta.go.id/news_web/detailnews/palang-pintu-the-unique-tradition-of-welcoming-the-groom-before-meeting-the-bride
      - https://travel.kompas.com/read/2013/06/27/1408095/Kesetiaan.Roti.Buaya
  - id: batak-wedding
    topic: weddings
    about: At a Batak wedding feast, parents and elders bless the couple by wrapping both in one woven ulos cloth.
    names: [mangulosi, ulos hela, Batak wedding, pernikahan Batak, Batak bride, pengantin Batak, pernikahan adat Batak]
    communities: [Batak]
    cues:
      - Batak parents bless the newlyweds with a cloth
      - elders drape a woven shawl round a couple
      - a wedding feast by Lake Toba
      - a Batak couple gets married
      - orang tua memberikan ulos kepada pengantin
    when: [Batak, Toba, Samosir, ulos, drape, shawl, woven cloth, wrap, menyelimuti]
    scene: {who: Batak parents, does: bless the newlyweds, where: at a wedding feast}
    identity:
      - aspect: dress
        names: [ulos]
        expect:
          - a dark red and black woven cloth with fringed ends (ulos)
          - people with dark red and black woven sashes over a shoulder
        instead: [people in flower leis]
    behavior:
      - aspect: action
        when: [bless, drape, wrap, cloth, shawl, give, ulos, mangulosi]
        expect: [elders wrapping one woven cloth round a seated couple's shoulders]
        instead: [guests throwing confetti]
        weight: 2
    sources:
      - https://kompasiana.com/sukma7219/6308d98d36aeff55446c5946/mangulosi-di-pernikahan-adat-sunda-jawa-sebagi-bentuk-rasa-cinta
      - http://dipotret.blogspot.com/2006/02/gandunks-wedding-traditional-ceremony.html
  - id: minang-wedding
    topic: weddings
    about: A Minangkabau bride wears a long tunic, gold-woven cloth and the suntiang, a tall fan of tiered metal flowers.
    names: [suntiang, anak daro, baralek, Minang wedding, Minangkabau wedding, Minang bride, Minangkabau bride, pengantin Minang, pernikahan Minang, pernikahan adat Minang]
    communities: [Minangkabau, Minang]
    cues:
      - a Minang bride sits beside her groom
      - a wedding in West Sumatra
      - a bride from Bukittinggi wears her heavy crown
      - a Minangkabau couple is led through the village
      - pengantin Minang bersanding
      - a Minangkabau bride and groom greet their wedding guests
    when: [Minang, Minangkabau, West Sumatra, Padang, Bukittinggi, Pariaman, Sumatera Barat, marapulai]
    scene: {who: A Minangkabau bride, does: greets her guests, where: at her wedding}
    identity:
      - aspect: dress
        names: [suntiang]
        expect:
          - a huge fan-shaped crown of golden flowers (suntiang)
          - a bride in red brocade and a horn-shaped headdress
        instead: [a bride in a strapless white gown, a bride in a red sari]
        weight: 2
    sources:
      - https://bahasakita.com/?p=5047
      - https://stronggergirl.wordpress.com/2016/11/02/suntiang-crown-in-minangkabau/
  - id: balinese-wedding
    topic: weddings
    about: A Balinese couple marry in gold-painted cloth, the bride under a high crown of golden flowers.
    names: [pawiwahan, payas agung, Balinese wedding, Balinese bride, pengantin Bali, pernikahan adat Bali]
    communities: [Balinese]
    cues:
      - a Balinese couple gets married in the family compound
      - a Hindu priest blesses a Balinese bride and groom
      - a Balinese bride in her crown
      - a traditional marriage rite in Ubud
      - upacara pernikahan adat Bali
      - a traditional wedding in Bali
    when: [Bali, Balinese, Ubud, Denpasar, Gianyar, Hindu, family compound, family temple, adat Bali]
    unless: [beach, resort, destination, tourist, chapel, villa]
    scene: {who: A Balinese couple, does: gets married, where: in the family compound}
    identity:
      - aspect: dress
        names: [payas agung]
        expect:
          - a bride in a tall peaked crown of gold flowers (payas agung)
          - a groom in gold-patterned wraps and a gilded headcloth
        instead: [a bride in a white gown with a tulle veil, a bride in a red sari]
        weight: 2
    sources:
      - https://www.nowbali.co.id/gelungan-payas-agung-the-ceremonial-balinese-headdress/
  - id: mitoni
    topic: family
    about: In the seventh month of a first pregnancy, a Javanese woman is bathed in flower water by her elders.
    names: [mitoni, tingkeban, tingkepan, nujuh bulanan, tujuh bulanan]
    communities: [Javanese, Sundanese]
    cues:
      - a ceremony for the seventh month of pregnancy
      - elders bathe an expectant mother
      - a family blesses a pregnant woman
      - a Javanese baby shower
      - ibu hamil dimandikan dengan air kembang
    when: [pregnant, pregnancy, expectant, mother-to-be, seventh month, unborn, baby shower, hamil, kehamilan, kandungan]
    unless: [hospital, doctor, clinic]
    scene: {who: A family, does: holds a mitoni, where: in their garden}
    identity:
      - aspect: dress
        expect:
          - a pregnant woman in a wrapped cloth and a jasmine cape
          - a pregnant woman wrapped in batik cloth
        instead: [a pregnant woman in a party sash among balloons]
    behavior:
      - aspect: action
        expect: [an elder ladling flower water over a seated pregnant woman]
        instead: [a woman unwrapping presents on a sofa]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Tingkeban
      - https://alfiahrizky.com/2013/08/31/the-ups-and-downs-of-being-a-javanese-baby/
  - id: tedak-siten
    topic: family
    about: At about eight months a Javanese baby is walked over seven coloured rice cakes, and set in a cockerel's cage to pick a thing that foretells its work.
    names: [tedak siten, tedhak siten, tedak sinten, turun tanah]
    communities: [Javanese]
    cues:
      - a baby touches the ground for the first time
      - a Javanese ceremony for a child's first steps
      - a baby picks a toy inside a bamboo cage
      - parents walk a baby over coloured rice cakes
      - bayi pertama kali menginjak tanah
    when: [first step, touch the ground, touch the earth, cage, ladder, baby, infant, toddler, bayi, kurungan, menginjak tanah]
    unless: [haircut, shave, hospital, Balinese]
    scene: {who: A Javanese family, does: holds a tedak siten, where: for their baby}
    behavior:
      - aspect: action
        expect:
          - a baby sitting inside a decorated domed bamboo cage
          - parents stepping a baby across coloured rice cakes
          - parents helping a baby up a small decorated ladder
        instead: [a baby smashing a birthday cake]
        weight: 2
    sources:
      - https://alfiahrizky.com/2013/08/31/the-ups-and-downs-of-being-a-javanese-baby/
  - id: tooth-filing
    topic: family
    about: A Balinese comes of age by lying in ceremonial dress while a priest files six upper teeth.
    names: [metatah, mepandes, mesangih, potong gigi, tooth filing, tooth-filing]
    communities: [Balinese]
    cues:
      - a Balinese coming-of-age ceremony
      - a priest files a teenager's teeth
      - a Balinese girl becomes an adult
      - relatives hold a youth's hands as his canines are smoothed
      - upacara kedewasaan remaja Bali
    when: [teeth, tooth, canine, file, coming of age, coming-of-age, adulthood, rite of passage, gigi, kedewasaan]
    unless: [dentist]
    scene: {who: A Balinese teenager, does: goes through the metatah, where: at home}
    identity:
      - aspect: dress
        expect: [a young person in gold-patterned cloth and a gilded headdress]
        instead: [a patient in a paper bib]
    behavior:
      - aspect: action
        expect: [a priest with a small file bending over a reclining youth]
        instead: [a dentist with a drill]
        weight: 2
    sources:
      - http://ubudnowandthen.com/ubud-bali-culture/balinese-hinduism/ubud-bali-ceremonies-rituals/
      - https://theworldinmymailbox.wordpress.com/2014/04/19/balinese-tradition/
  - id: sisingaan
    topic: family
    about: In West Java a boy's circumcision is celebrated by parading him on a model lion, which four dancers shoulder.
    names: [sisingaan, singa depok, gotong singa]
    communities: [Sundanese]
    cues:
      - a Sundanese boy is paraded for his circumcision feast
      - dancers carry a child on a model lion
      - a village procession in Subang
      - a boy rides a lion litter behind drummers
      - anak sunat diarak naik singa
    when: [lion, Subang, circumcision parade, circumcision procession, singa, diarak, boy is paraded, child is paraded]
    unless: [lion dance, barongsai, horse]
    scene: {who: A village, does: holds a sisingaan, where: for a boy in Subang}
    behavior:
      - aspect: action
        names: [sisingaan]
        expect: [dancers shouldering a model lion with a child riding it (sisingaan), a painted model lion on carrying poles]
        instead: [two dancers inside a furry lion costume]
        weight: 2
    sources:
      - https://www.afriadihikmal.com/2015/10/sisingaan.html
      - http://1redwhite.blogspot.com/2012/03/sisingaan-traditional-dance-from-subang.html
  - id: tahlilan
    topic: funerals
    about: For seven evenings after a death, and on later set days, neighbours sit on mats at the house, recite together and take food home.
    names: [tahlilan, yasinan, tahlil]
    communities: [Muslim]
    cues:
      - neighbours gather to pray on the seventh night after a death
      - men recite for the dead in a living room
      - a family marks forty days since a father died
      - an evening of prayers at a bereaved home
      - tetangga berkumpul mendoakan almarhum
    when: [seventh night, seventh day, seven days, seven nights, fortieth, forty days, 40th, hundredth day, recite, chant, evening, Yasin, almarhum, mendoakan, tujuh hari]
    unless: [grave, cemetery, bier, Balinese, Christian]
    scene: {who: Neighbours, does: hold a tahlilan, where: at a widow's home}
    identity:
      - aspect: dress
        expect:
          - seated men in sarongs and black brimless caps
          - seated women in headscarves and long dresses
        instead: [mourners in black suits and ties]
    behavior:
      - aspect: action
        expect:
          - people reciting cross-legged on mats round a room
          - people on floor mats praying with open raised palms
        instead: [mourners sitting in pews before a coffin]
        weight: 2
    sources:
      - https://indomitchell.com/2016/08/16/tahlilan/
      - https://jamarichaniago.blogspot.com/2014/11/tahlilan-dihari-ke-tujuh-di-banten.html
  - id: nyekar
    topic: funerals
    about: Before Ramadan and at Lebaran, families clean their graves, pray beside them and scatter petals.
    names: [nyekar, ziarah kubur, ziarah makam, nyadran]
    communities: [Muslim, Javanese]
    cues:
      - a family visits graves before Ramadan
      - a daughter scatters petals on her father's grave
      - relatives tidy a tomb and pray
      - a visit to the cemetery on Eid morning
      - keluarga menabur bunga di makam
    when: [grave, cemetery, tomb, graveyard, petal, makam, ziarah, menabur bunga, tabur bunga, berziarah, pemakaman, kuburan]
    unless: [bier, bury, burial, Toraja, Chinese, Christian]
    scene: {who: A family, does: visits a grandfather's grave, where: before Ramadan}
    context:
      - aspect: setting
        expect: [low narrow graves strewn with red and white petals]
        instead: [gravestones with crosses, incense and burning paper at a tomb]
    behavior:
      - aspect: action
        expect:
          - people squatting by a grave and scattering petals
          - people squatting by a grave with open raised palms
        instead: [a person making the sign of the cross]
        weight: 2
    sources:
      - https://blog.passpod.com/en/tradisi-ramadhan-yang-hanya-kamu-temukan-di-indonesia/
      - https://www.thejakartapost.com/culture/2022/04/25/twenties-20-indonesian-rituals-for-ramadan-and-idul-fitri.html
  - id: mudik
    topic: family
    about: Before Lebaran millions leave the cities for their home towns, laden with bags and boxes.
    names: [mudik, pemudik, pulang kampung]
    cues:
      - a family travels to its home village for Eid
      - the holiday exodus from Jakarta
      - motorbikes queue for the ferry before the holiday
      - city workers go home at the end of Ramadan
      - warga berangkat ke kampung halaman menjelang Lebaran
      - a family rides to its hometown for Lebaran
    when: [exodus, hometown, home town, home village, travel home, go home, head home, journey, homecoming, ferry, kampung halaman, perantau]
    scene: {who: Families, does: set off on the mudik, where: from Jakarta}
    context:
      - aspect: object
        expect:
          - motorbikes loaded with riders and tied-on bags and boxes
          - travellers in headscarves with roped cardboard boxes
          - jammed cars with luggage under tarpaulins on their roofs
        instead: [travellers in winter coats on a snowy road]
    sources:
      - https://www.thejakartapost.com/culture/2022/04/25/twenties-20-indonesian-rituals-for-ramadan-and-idul-fitri.html
  - id: takbiran
    topic: festivals
    about: On the eve of Lebaran people chant through the night, beating the mosque's great drum and walking with bamboo torches.
    names: [takbiran, malam takbiran, takbir keliling, bedug, beduk, pawai obor]
    communities: [Muslim]
    cues:
      - children parade with torches on the eve of Eid
      - youths beat a big drum on the last night of Ramadan
      - a truck of chanting drummers tours the town at night
      - a village welcomes the end of the fast after dark
      - anak-anak membawa obor pada malam Lebaran
      - a night parade on the eve of Lebaran
      - drummers tour the streets on the night before Idul Fitri
    when: [eve, last night, night before, final night, torch, drum, chant, takbir, obor, malam Lebaran, evening before]
    unless: [Nyepi, sahur, wake, ketupat, cook, kitchen]
    scene: {who: Village children, does: join the takbiran, where: on the eve of Lebaran}
    identity:
      - aspect: dress
        expect:
          - boys in sarongs and brimless caps
          - girls in headscarves and long dresses
        instead: [men in checked headcloths held by black cords]
    behavior:
      - aspect: action
        expect:
          - people walking at night with flaming bamboo torches
          - people beating a huge hide barrel drum with sticks
        instead: [people releasing sky lanterns]
        weight: 2
    sources:
      - https://jawawa.id/newsitem/food-noise-mark-holiday-revelry-1447893297
      - http://andiabdussalam.blogspot.com/2015/07/echoes-of-drums-mark-takbiran-night.html
  - id: ketupat
    topic: food
    about: For Lebaran, rice is boiled in pouches woven from palm leaves, and eaten with chicken in coconut milk.
    names: [ketupat, kupat, opor ayam]
    cues:
      - a grandmother weaves palm leaf pouches before Eid
      - a family eats rice cakes and chicken curry on Eid morning
      - a seller plaits rice casings at a market
      - the holiday meal after the fasting month
      - ibu menganyam janur untuk Lebaran
    when: [weave, plait, pouch, casing, rice cake, coconut leaf, palm leaf, Eid meal, Eid feast, opor, janur, menganyam]
    unless: [loom, offering]
    scene: {who: A grandmother, does: makes ketupat, where: on the day before Lebaran}
    context:
      - aspect: food
        expect:
          - diamond-shaped pouches of woven palm leaf
          - cubes of pressed rice with chicken in yellow coconut sauce
          - chicken pieces in pale yellow coconut sauce
        instead: [a wicker basket being woven from twigs]
        weight: 2
    behavior:
      - aspect: action
        when: [weave, plait, make, fold, menganyam, membuat, anyam, dianyam]
        expect: [a person weaving long palm leaf strips into a small pouch]
        instead: [a person knitting with needles]
    sources:
      - https://pureindonesia.blogspot.com/2010/07/hari-raya-ketupattradition-from.html
  - id: buka-puasa
    topic: religion
    about: In Ramadan people pass the late afternoon buying sweet snacks, and break the fast together at sunset.
    names: [buka puasa, berbuka puasa, bukber, buka bersama, takjil, ngabuburit, iftar]
    communities: [Muslim]
    cues:
      - a family breaks the fast at sunset
      - friends wait for the dusk call to prayer with their drinks
      - people buy sweet snacks on a Ramadan afternoon
      - volunteers hand out snacks to fasting riders
      - keluarga menunggu azan magrib untuk berbuka
    when: [break the fast, breaking the fast, break their fast, fasting, Ramadan, maghrib, berbuka, puasa, magrib, kolak]
    unless: [sahur, before dawn, tarawih, grave]
    scene: {who: A family, does: breaks the fast, where: at home in Ramadan}
    context:
      - aspect: food
        expect:
          - cups of iced fruit or banana in coconut milk beside fritters
          - dates and glasses of sweet tea beside fried snacks
        instead: [glasses of wine and beer, a mezze spread with flatbread]
        weight: 2
    sources:
      - https://nrully.blogspot.com/2023/11/fasting-during-ramadan-in-indonesia.html
      - https://www.omanobserver.om/ramadhan-in-indonesia/
  - id: sahur-patrol
    topic: religion
    about: In Ramadan, boys go round before dawn beating slit drums and water bottles, to wake the neighbours for their meal.
    names: [bangunin sahur, membangunkan sahur, patrol sahur, ronda sahur]
    communities: [Muslim]
    cues:
      - boys wake the neighbourhood for the meal before dawn
      - youths bang makeshift drums at three in the morning in Ramadan
      - children make a din to rouse people for sahur
      - a noisy band walks dark lanes in the fasting month
      - anak-anak keliling kampung memukul kentongan
    when: [wake, rouse, awaken, bang, makeshift, slit drum, membangunkan, kentongan]
    scene: {who: Boys, does: wake their neighbourhood for sahur, where: in Ramadan}
    behavior:
      - aspect: action
        expect: [youths walking a dark lane beating bamboo tubes and plastic drums]
        instead: [a uniformed marching band]
        weight: 2
    sources:
      - https://alfiahrizky.com/2014/07/16/unforgettable-fasting-month-experiences-of-indonesia/
      - https://www.omanobserver.om/ramadhan-in-indonesia/
  - id: idul-adha
    topic: festivals
    about: After the morning prayer, cattle and goats are sacrificed at the mosque, and volunteers share out the meat.
    names: [Idul Adha, Iduladha, Eid al-Adha, Lebaran Haji, kurban, qurban]
    communities: [Muslim]
    cues:
      - men lead a cow to the mosque for the sacrifice
      - volunteers pack meat for the neighbours
      - villagers mark the feast of sacrifice
      - goats wait in a mosque yard
      - panitia membagikan daging di halaman masjid
    when: [sacrifice, sacrificial, cow, goat, cattle, share meat, distribute, slaughter, daging, kambing, menyembelih]
    unless: [Toraja, Bromo, race]
    scene: {who: Neighbours, does: mark Idul Adha, where: in their mosque's yard}
    context:
      - use: [sacrificial-animals]
        when: [sacrifice, slaughter, goat, sheep, ram, cow, bull, cattle, animal, meat, livestock, kurban, qurban, kambing, sapi, daging]
    sources:
      - https://en.antaranews.com/news/130826/al-azhar-mosque-to-distribute-sacrifice-meat-to-sumatra-papua?utm_source=antaranews&utm_medium=related&utm_campaign=related_news
  - id: grebeg
    topic: festivals
    about: On three feasts a year, palace guards in Yogyakarta and Solo escort mountains of produce to the mosque, where the crowd pulls them apart for luck.
    names: [Grebeg, Garebeg, Gerebeg, Grebeg Maulud]
    communities: [Javanese]
    cues:
      - a crowd scrambles for a mountain of vegetables
      - the sultan's guards escort offerings to the mosque
      - a palace procession for the Prophet's birthday
      - bearers carry a giant cone of produce
      - warga berebut gunungan hasil bumi
    when: [mountain of, cone, scramble, sultan, palace guard, Prophet's birthday, produce, keraton, kraton, gunungan, berebut, Maulud, Sekaten]
    unless: [night market, fair, gamelan]
    scene: {who: Crowds, does: gather for the Grebeg, where: in Yogyakarta}
    context:
      - aspect: object
        expect: [a towering cone of long beans and chillies on a litter]
        instead: [a motorised carnival float]
        weight: 2
    behavior:
      - aspect: action
        when: [scramble, grab, snatch, rush, fight, jostle, berebut]
        expect: [a crowd climbing and grabbing at a heap of vegetables]
        instead: [people queuing at a buffet]
    sources:
      - https://jatim.antaranews.com/amp/berita/125004/thousands-of-people-attend-grebeg-maulud-in-yogyakarta
  - id: waisak
    topic: religion
    about: At the May full moon, monks and pilgrims walk to Borobudur, circle it with candles and release lanterns.
    names: [Waisak, Vesak, Wesak, 卫塞节]
    communities: [Buddhist]
    cues:
      - lanterns rise over an ancient temple at full moon
      - monks circle Borobudur with candles
      - Buddhists mark the Buddha's birth in Central Java
      - pilgrims walk from Mendut behind monks
      - umat Buddha menerbangkan lampion
    when: [lantern, monk, Buddhist, Buddha's birthday, full moon, Mendut, lampion, biksu, bhikkhu]
    unless: [Chinese New Year, Imlek]
    scene: {who: Pilgrims, does: release lanterns for Waisak, where: near Magelang}
    behavior:
      - aspect: action
        expect:
          - people in white releasing glowing sky lanterns at night
          - robed monks walking in file along a road or around stone stupas
          - rows of people meditating before a stone stupa
        instead: [people throwing coloured powder]
        weight: 2
    sources:
      - https://thestar.com.my/lifestyle/travel/2024/06/27/borobudur-hosts-thousands-of-visitors-during-the-celebration-of-wesak
      - https://joe-purnomo.blogspot.com/2012/05/thousands-of-sky-lantern-on-borobudur.html
  - id: nyepi
    topic: festivals
    about: For the day of silence all Bali stays indoors without lights or traffic. Only village guards walk the streets.
    names: [Nyepi, Hari Raya Nyepi, Day of Silence, 静居日, ニュピ, Ньепи]
    communities: [Balinese]
    cues:
      - Bali shuts down for a day
      - village guards patrol deserted streets
      - an island without traffic or lights at its new year
      - an empty beach on the silent day
      - pecalang berjaga di jalan yang sepi
    when: [silence, silent, empty, deserted, patrol, shut down, no traffic, pecalang, sepi, sunyi]
    unless: [ogoh-ogoh, Melasti, eve, before, parade, effigy, demon, menjelang, sebelum, pawai, víspera, véspera, veille, Vorabend, накануне, 前夜, 前夕, 前日, 전날]
    scene: {who: Village guards, does: patrol a street on Nyepi, where: in Denpasar}
    identity:
      - aspect: dress
        when: [guard, patrol, warden, watchman, pecalang]
        expect: [guards in dark vests with checked sarongs and knotted headcloths]
        instead: [police in riot helmets]
    context:
      - aspect: setting
        when: [street, road, town, village, patrol, empty, deserted, jalan]
        expect: [an empty street of shuttered shops and carved stone gates]
        instead: [a street full of scooters]
    sources:
      - https://www.thestar.com.my/aseanplus/aseanplus-news/2025/03/30/lights-out-bali-guards-protect-islands-day-of-silence
      - http://balitravelnews.blogspot.com/2009/03/bali-turns-into-ghost-town-as-nyepi-is.html
  - id: flag-ceremony
    topic: everyday
    about: Every Monday pupils stand in ranks in the school yard, and salute as the red and white flag goes up.
    names: [upacara bendera]
    cues:
      - pupils line up for Monday morning assembly
      - a flag-raising ceremony at a school
      - students sing the anthem in the school yard
      - three pupils hoist the flag
      - siswa mengikuti upacara hari Senin
    when: [flag, assembly, Monday, anthem, salute, flagpole, upacara, bendera, Senin]
    unless: [salim, cium tangan, school gate, gerbang sekolah, classroom, canteen, kantin, recess]
    scene: {who: Pupils, does: attend the Monday flag ceremony, where: at a state school}
    identity:
      - aspect: dress
        when: [pupil, student, child, school, siswa, murid]
        expect: ['pupils in white shirts with red, navy or grey bottoms']
        instead: [pupils in jeans and hoodies, pupils in sailor-collar uniforms]
    context:
      - aspect: object
        expect: ['a flag of two bands, red above white, on a pole']
        instead: [striped flags with a yellow crescent and star]
    behavior:
      - aspect: action
        expect:
          - ranks of people saluting a flagpole with hands at their brows
          - three people in white marching with a folded flag
        instead: [people with hands on their hearts]
    sources:
      - https://indomitchell.com/2016/09/18/upacara/
      - https://family5travel.wordpress.com/2012/11/09/raising-the-flag/
  - id: becak
    topic: everyday
    about: The becak is a pedicab with a hooded seat for two. In Java the driver sits behind it.
    names: [becak, tukang becak]
    cues:
      - a pedicab carries tourists down Malioboro
      - a woman rides home from market in a cycle rickshaw
      - an old driver naps in his trishaw
      - a man pedals two passengers through Solo
      - penumpang naik kendaraan roda tiga yang dikayuh
    when: [pedicab, rickshaw, trishaw, pedal, three-wheeled, tricycle, mengayuh, dikayuh]
    unless: [Medan, Aceh, bajaj]
    scene: {who: A woman, does: rides a becak, where: in Yogyakarta}
    context:
      - aspect: object
        names: [becak]
        expect: [a pedicab with a hooded seat in front of the driver (becak), a motorbike with a hooded passenger sidecar]
        instead: [a rickshaw pulled by a running man, a motorised tuk-tuk]
        weight: 2
    sources:
      - http://roadto-success.blogspot.com/2016/04/description-about-transportation.html
      - http://indohoy.com/tag/transportation/
  - id: ojek
    topic: everyday
    about: Motorcycle taxis wait at corners and slip through the jams, the passenger riding behind a driver in a jacket.
    names: [ojek, ojeg, ojol, Gojek, GrabBike]
    cues:
      - a commuter takes a motorbike taxi
      - ride-hailing drivers wait for orders
      - a driver hands his passenger a helmet
      - a motorcycle taxi weaves through Jakarta traffic
      - pengemudi motor menjemput penumpang
    when: [motorbike taxi, motorcycle taxi, ride-hailing, pillion, app, passenger, helmet, pengemudi, penumpang]
    unless: [car, train, bus]
    scene: {who: An office worker, does: takes an ojek, where: in Jakarta}
    context:
      - aspect: object
        expect:
          - scooter riders in green jackets and helmets
          - a passenger riding pillion among a swarm of scooters
          - drivers in green jackets resting near parked scooters
        instead: [a yellow taxi cab, a motorised tuk-tuk]
    sources:
      - https://javahistorys.blogspot.com/2011/05/motorcycle-taxiojek.html?m=1
      - https://3wheeledcheese.wordpress.com/2012/01/06/indonesia-a-country-with-extraordinary-taxis/
  - id: liwetan
    topic: dining
    about: Friends and kin lay rice, fried fish, tempeh and sambal along banana leaves, and eat side by side with their hands.
    names: [liwetan, ngaliwet, ngeliwet, botram, bancakan]
    cues:
      - friends eat together off banana leaves on the floor
      - a Sundanese family shares one long spread of rice
      - villagers have a communal meal without plates
      - farmers share lunch on leaves beside the field
      - makan bersama di atas daun pisang
    when: [banana leaf, banana leaves, communal, without plates, long spread, daun pisang, liwet]
    scene: {who: Friends, does: share a liwetan, where: on a veranda}
    context:
      - aspect: food
        expect: [rice with tempeh and sambal laid along banana leaves]
        instead: [separate plates with cutlery]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, enjoy, makan]
    sources:
      - https://pureindonesia.blogspot.com/2010/04/ngaliwet-tradition-from-west.html
  - id: gado-gado
    topic: food
    about: The seller grinds peanut sauce on a wide stone, and turns boiled vegetables, tofu and rice cake in it.
    names: [gado-gado, gado gado, 加多加多, ガドガド, 가도가도, Гадо-гадо]
    cues:
      - a vendor grinds peanut sauce for a salad
      - boiled vegetables and tofu with peanut dressing
      - a woman mixes a vegetable lunch on a stone mortar
      - a salad topped with crackers at a cart
      - penjual mengulek bumbu kacang untuk sayuran
    when: [salad, vegetables, peanut dressing, bean sprout, tofu, sayuran, mengulek]
    unless: [skewer, satay]
    scene: {who: A vendor, does: makes gado-gado, where: at her stall}
    context:
      - aspect: food
        names: [gado-gado, gado gado, ガドガド]
        expect: [vegetables and tofu under thick peanut sauce with crackers (gado-gado)]
        instead: [a lettuce salad with croutons]
        weight: 2
    behavior:
      - aspect: action
        when: [grind, make, mix, prepare, mortar, mengulek]
        expect: [a person grinding sauce on a wide flat stone mortar]
        instead: [a person using an electric blender]
    sources:
      - http://jajanenakindonesia.blogspot.com/2013/01/gado-gado-peanut-sauce-salad.html
  - id: kerokan
    topic: everyday
    about: For a chill, a relative oils the back and scrapes it with a coin until red stripes show.
    names: [kerokan, dikerok, dikerokin, mengerok]
    cues:
      - a wife scrapes her husband's back with a coin
      - a home remedy for catching a chill
      - a mother rubs a coin on her sick son's back
      - red stripes to let the wind out
      - ibu mengobati masuk angin dengan koin
    when: [coin, scrape, rub, chill, home remedy, masuk angin, koin, punggung]
    scene: {who: A woman, does: gives her husband a kerokan, where: at home}
    behavior:
      - aspect: action
        expect: [a person scraping red stripes on someone's back with a coin]
        instead: [a person placing glass cups on a back, a person inserting acupuncture needles]
        weight: 2
    sources:
      - https://seasia.co/2025/08/21/the-healing-myth-of-kerokan-indonesias-ancient-remedy-for-wellness
  - id: bakar-batu
    topic: dining
    about: In highland Papua a village feasts on pork and sweet potatoes, cooked in a pit between hot stones and leaves.
    names: [bakar batu, barapen]
    communities: [Papuan, Dani]
    cues:
      - Papuan villagers cook a feast with hot stones
      - a pig feast in the Baliem Valley
      - sweet potatoes steam in a pit of leaves
      - Dani men carry heated rocks with sticks
      - warga Papua memasak dengan batu panas
      - highland clans in the Baliem Valley cook a feast to make peace
    when: [hot stone, hot rock, heated, pit, earth oven, pig feast, sweet potato, batu panas, ubi, Baliem, Dani, peace, reconciliation, perdamaian]
    scene: {who: Dani villagers, does: hold a bakar batu, where: near Wamena}
    context:
      - aspect: food
        expect: [a steaming mound of leaves with hot stones and sweet potatoes]
        instead: [a pig on a spit, a gas barbecue]
        weight: 2
    behavior:
      - aspect: action
        when: [cook, carry, lay, prepare, heat, place, pile, memasak]
        expect: [people lifting hot stones into a pit with split sticks]
        instead: [a person turning a spit]
    sources:
      - https://artwolfe.com/showcase/dani-boy-baliem-valley-papua-indonesia/
      - https://postsfromtheedge.co.uk/west-papua-baliem-valley-3
  - id: pasola
    topic: games
    about: Around February, horsemen of West Sumba gallop at each other and throw blunt wooden spears.
    names: [Pasola]
    communities: [Sumbanese]
    cues:
      - horsemen hurl spears at each other on Sumba
      - a mounted ritual battle before the planting
      - riders on decorated ponies charge across a field
      - two clans joust with wooden javelins
      - penunggang kuda saling melempar lembing
    when: [spear, javelin, horsemen, joust, mounted, ritual battle, rider, lembing, berkuda]
    scene: {who: Riders, does: take part in the Pasola, where: in West Sumba}
    identity:
      - aspect: dress
        expect: [riders in wound headcloths and woven waist cloths]
        instead: [knights in plate armour, riders in cowboy hats]
    behavior:
      - aspect: action
        names: [Pasola]
        expect: [bareback riders on small horses hurling wooden spears (Pasola), riders in wound headcloths holding wooden spears on small horses]
        instead: [polo players with mallets]
        weight: 2
    sources:
      - http://visitsumba-indonesia.blogspot.com/2011/07/
      - https://www.kelanadmc.com/stories-inside.php?id=3
  - id: ikat-weaving
    topic: everyday
    about: On the eastern islands women weave cloth whose pattern is tied and dyed into the threads beforehand.
    names: [tenun ikat, ikat weaving]
    cues:
      - a woman weaves cloth outside her house on Sumba
      - a village weaver works at her loom in Flores
      - threads are tied and dyed with indigo
      - a grandmother teaches a girl to weave
      - seorang ibu membuat kain tenun
    when: [loom, weaver, weave, ikat, thread, warp, tenun, benang, menenun, penenun]
    unless: [ketupat, basket, palm, factory]
    scene: {who: A woman, does: weaves cloth, where: in a village in Sumba}
    context:
      - aspect: object
        expect: [rust and indigo cloth with blurred figures and bands]
        instead: [tartan cloth]
    behavior:
      - aspect: action
        when: [weave, loom, weaver, menenun, penenun]
        expect: [a weaver seated on the floor strapped into a low loom]
        instead: [a person at a sewing machine]
        weight: 2
    sources:
      - https://www.kelanadmc.com/stories-inside.php?id=3
      - https://bottings.wordpress.com/2011/03/18/waingapu-the-languid-east-of-sumba/
  - id: kuda-lumping
    topic: dance
    about: Javanese dancers ride flat horses of woven bamboo, and some fall into a trance.
    names: [kuda lumping, jathilan, jaranan, jaran kepang, kuda kepang]
    communities: [Javanese]
    cues:
      - dancers ride bamboo horses in a village
      - a Javanese trance dance
      - a man cracks a whip among hobby-horse riders
      - entranced performers gallop to drums
      - penari kesurupan menunggang kuda anyaman
    when: [horse, hobby horse, hobby-horse, trance, possessed, whip, kuda, kesurupan]
    scene: {who: A troupe, does: performs kuda lumping, where: in a village in Java}
    behavior:
      - aspect: action
        names: [kuda lumping, jathilan]
        expect:
          - flat painted horses of woven bamboo (kuda lumping)
          - dancers astride flat painted woven horses
        instead: [riders on real horses]
        weight: 2
    sources:
      - https://traditionscustoms.com/category/music-and-dance/Kuda-Lumping
  - id: court-dance
    topic: dance
    about: In the palaces of Yogyakarta and Solo, four or nine women dance very slowly and in unison to the gamelan.
    names: [serimpi, srimpi, bedhaya, bedoyo, Javanese dance, tari Jawa]
    communities: [Javanese]
    cues:
      - court dancers perform at the sultan's palace
      - a slow classical dance in a pavilion
      - nine women dance before the king in Solo
      - a Javanese dancer flicks her scarf
      - penari keraton menari dengan gemulai
    when: [court dance, court dancer, classical, palace, sultan, pavilion, slow, scarf, keraton, kraton, pendopo, selendang]
    unless: [Balinese, Ubud, guard, horse]
    scene: {who: Court dancers, does: perform the serimpi, where: in Yogyakarta}
    identity:
      - aspect: dress
        when: [performance, palace, court, keraton, kraton]
        expect: [dancers in long batik wraps with waist scarves and gilded diadems]
        instead: [dancers in tall pointed spire crowns, dancers in grass skirts]
    behavior:
      - aspect: action
        names: [serimpi, bedhaya]
        expect: [dancers gliding with bent knees and lifting long waist scarves (serimpi), dancers in batik wraps and long waist scarves in an open pavilion]
        instead: [dancers leaping on pointe]
        weight: 2
    sources:
      - http://inastamps.com/category/culture-budaya-ragam-budaya-indonesia/ceremony-and-performance/
      - http://dz4ki.blogspot.com/2008/06/culture-traditional-dances_23.html
  - id: dayak-dance
    topic: dance
    about: Dayak dancers of Kalimantan honour the hornbill, whose long black and white feathers they wear and hold.
    names: [tari enggang, tari burung enggang, kancet, hornbill dance, tari Dayak]
    communities: [Dayak, Kenyah]
    cues:
      - Dayak women dance in a longhouse
      - a dance that imitates a hornbill
      - a warrior dances with a shield in Kalimantan
      - a Kenyah village welcomes guests with a dance
      - penari Dayak membawa bulu burung
    when: [Dayak, Kenyah, Kalimantan, Borneo, longhouse, hornbill, feather, shield, enggang, mandau]
    unless: [hudoq, mask]
    scene: {who: Dayak dancers, does: perform, where: in East Kalimantan}
    identity:
      - aspect: dress
        expect: [dancers in beaded vests and caps with long banded feathers]
        instead: [dancers in feathered war bonnets, dancers in grass skirts]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - dancers sweeping fans of long feathers in both hands
          - a crouching dancer with a sword and a long painted shield
        instead: [dancers swaying their hips in a hula]
        when: [dancing, performance, menari, tari, penari]
    sources:
      - http://writinga52014.blogspot.com/2016/05/muhammad-nanda-dermawan-a1b214259-dayak.html
      - http://inastamps.com/category/culture-budaya-ragam-budaya-indonesia/ceremony-and-performance/
  - id: tortor
    topic: dance
    about: At Batak ceremonies kin dance in rows to drums, with a woven cloth on the shoulder and small movements of the hands.
    names: [tortor, tor-tor, tor tor, manortor]
    communities: [Batak]
    cues:
      - Batak relatives dance at a feast
      - a ceremonial dance by Lake Toba
      - villagers on Samosir dance to drums
      - a clan welcomes guests with a dance in North Sumatra
      - keluarga Batak menari diiringi gondang
    when: [Batak, Toba, Samosir, North Sumatra, Medan, Sumatera Utara, gondang, ulos]
    scene: {who: Batak villagers, does: dance the tortor, where: on Samosir}
    identity:
      - aspect: dress
        expect: [dancers with dark red and black woven cloths over one shoulder]
        instead: [dancers in grass skirts]
    behavior:
      - aspect: action
        names: [tortor]
        expect: [a row of dancers bobbing with joined or raised palms (tortor)]
        instead: [couples in a ballroom hold]
        weight: 2
    sources:
      - https://123dok.com/article/tortor-upacara-tortor-kehidupan-masyarakat.wyevoo7z
      - http://dipotret.blogspot.com/2006/02/gandunks-wedding-traditional-ceremony.html
  - id: kenduri
    topic: dining
    about: For a birth, a new house or a death, neighbouring men sit on mats round the food, pray together, and take their shares home.
    names: [kenduri, kenduren, slametan, selamatan, selametan]
    communities: [Javanese, Sundanese, Madurese]
    cues:
      - neighbours gather on mats for a ritual meal
      - an elder prays over food at a communal feast
      - men hold a prayer meal to bless a new house
      - guests take boxes of blessed food home
      - warga duduk di tikar dan berdoa bersama sebelum makan
    when: [ritual meal, prayer meal, ritual feast, blessed food, mats, besek, berkat, tikar, hajatan, give thanks, syukuran, new house, rumah baru]
    unless: [tumpeng, tahlilan, cook, kitchen, memasak, wedding]
    scene: {who: Neighbours, does: hold a slametan, where: in a village house}
    identity:
      - aspect: dress
        when: [men, neighbour, villager, elder, guest, warga, bapak]
        expect: [seated men in sarongs and black brimless caps]
        instead: [men in suits and ties]
    behavior:
      - aspect: action
        expect: [people cross-legged on floor mats in a ring around food]
        instead: [people on chairs at a dining table]
        weight: 2
    sources:
      - https://owiki.org/wiki/Slametan
  - id: toraja-cliff-graves
    topic: funerals
    about: Torajans lay their dead in chambers cut into cliffs. Clothed wooden effigies of nobles look out from balconies in the rock.
    names: [tau-tau, tau tau]
    communities: [Toraja, Torajan]
    cues:
      - effigies of the dead look out from a cliff in Toraja
      - a Torajan family visits tombs cut into the rock
      - visitors look up at the cliff graves of Lemo
      - kuburan tebing dengan patung kayu di Toraja
    when: [cliff, effigy, rock tomb, rock face, balcony, Lemo, Londa, tebing, kuburan batu]
    unless: [Bali, Balinese, Uluwatu, Ma'nene, carver]
    scene: {who: Visitors, does: look at the tau-tau, where: at a burial site in Tana Toraja}
    context:
      - aspect: object
        names: [tau-tau, tau tau]
        expect: [rows of clothed wooden figures on balconies in a cliff (tau-tau)]
        instead: [marble statues in a lawn cemetery]
        weight: 2
    sources:
      - https://www.duniart.com/lemo-tana-toraja-sulawesi/
  - id: manene
    topic: funerals
    about: Every few years some Torajan families take their preserved dead from the tombs, clean them and dress them in new clothes.
    names: [Ma'nene, Manene]
    communities: [Toraja, Torajan]
    cues:
      - a Torajan family dresses a dead ancestor in new clothes
      - relatives clean a mummified grandfather in Toraja
      - villagers exhume their dead to groom them
      - keluarga Toraja mengganti pakaian jenazah leluhur
    when: [mummy, mummified, exhume, preserved, new clothes, fresh clothes, mengganti pakaian, mumi]
    unless: [Papuan, Dani, Baliem]
    scene: {who: A Torajan family, does: holds Ma'nene, where: at its ancestors' tomb}
    behavior:
      - aspect: action
        expect:
          - relatives holding up and dressing a dried body
          - relatives brushing a preserved body in an open coffin
        instead: [people laying wreaths on a closed grave]
        weight: 2
    sources:
      - https://designyoutrust.com/tag/ritual
  - id: pandan-war
    topic: games
    about: In Tenganan, men honour Indra by duelling bare-chested with bundles of thorny pandanus leaves and rattan shields.
    names: [perang pandan, pandan war, pandanus war, mekare-kare, mekare kare]
    communities: [Balinese]
    cues:
      - men of Tenganan duel with thorny leaves
      - a ritual fight in an old Balinese village
      - two youths with rattan shields scrape each other's backs
      - pemuda Tenganan bertarung dengan daun berduri
    when: [Tenganan, pandan, pandanus, thorny, Indra, Bali Aga, berduri]
    unless: [weave, loom, cake]
    scene: {who: Two young men, does: fight in the perang pandan, where: in Tenganan}
    identity:
      - aspect: dress
        expect: [bare-chested men in sarongs and knotted headcloths]
        instead: [men in boxing shorts and gloves]
    behavior:
      - aspect: action
        names: [perang pandan, mekare-kare]
        expect: [two men grappling with leaf bundles and round woven shields, men in sarongs holding thorny leaf bundles and woven shields]
        instead: [two men fighting with swords]
        weight: 2
    sources:
      - http://balipocket.net/magazine/events/pandan-war/
  - id: caci
    topic: games
    about: At Manggarai harvest feasts in western Flores, two men in horned headgear take turns with a whip and a round hide shield.
    names: [caci dance, tari caci, caci whip fight]
    communities: [Manggarai]
    cues:
      - two men duel with whips in Flores
      - a Manggarai ritual fight at a harvest feast
      - a fighter blocks a whip with his shield near Ruteng
      - dua lelaki Manggarai bertarung dengan cambuk dan perisai
    when: [caci, whip fight, whip duel, whip, Manggarai, Ruteng, cambuk, perisai]
    unless: [horse, bull, reog]
    scene: {who: Two Manggarai men, does: perform the caci dance, where: at a harvest feast}
    identity:
      - aspect: dress
        expect: [bare-chested men in horned headgear and woven waist cloths]
        instead: [men in metal armour]
    behavior:
      - aspect: action
        names: [caci dance, tari caci]
        expect: [a man lashing a whip at another's round shield, men in horned headgear holding whips and round shields]
        instead: [two men fighting with swords]
        weight: 2
    sources:
      - https://www.duniart.com/gallery/caci-whip-fighting-flores
