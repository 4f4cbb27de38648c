format: 1
code: NP
name: Nepal
written_by: model
reviewed_by: []
demonyms: [Nepali, Nepalese, नेपाली]
aliases: [नेपाल]
places: [Kathmandu, Pokhara, Lalitpur, Bhaktapur, Kirtipur, Biratnagar, Birgunj, Janakpur, Lumbini, Chitwan, Butwal, Dharan, Nepalgunj, Ilam, Thamel, Khumbu, Solukhumbu, Namche Bazaar, Lukla, Tengboche, Ghandruk, Bandipur, Upper Mustang, Langtang, काठमाडौं, पोखरा, भक्तपुर, ललितपुर, जनकपुर, लुम्बिनी, Boudha, Thimi, Bungamati, Panauti, Dhulikhel, Nagarkot, Gorkha, Lamjung, Palpa, Tansen, Hetauda, Sauraha, Bardiya, Dhangadhi, Karnali, Jumla, Humla, Dolpo, Manang, Jomsom, Muktinath, Lo Manthang, Gosaikunda, Taplejung, Dhankuta, Namche, Bagmati, काठमाडौँ, काठमाण्डौ, पाटन, कीर्तिपुर, ठिमी, चितवन, विराटनगर, वीरगन्ज, धरान, बुटवल, इलाम, मुस्ताङ, गोरखा, सोलुखुम्बु, कर्णाली, Dhading, Rolpa, Khotang, Nuwakot, Sindhupalchok, Syangja, Surkhet, Jhapa, Kumbheshwar]
flags:
  - id: taj-mahal
    kind: intrusion
    shows: a white marble mausoleum with four minarets (the Taj Mahal)
    unless: [Taj Mahal, Agra]
  - id: flag-of-india
    kind: intrusion
    shows: an orange, white and green flag with a blue wheel
    unless: [India, Indian, border, cricket]
  - id: red-lanterns
    kind: intrusion
    shows: rows of round red Chinese lanterns
    unless: [Chinese, China]
  - id: conical-hats
    kind: intrusion
    shows: people in conical straw hats
    unless: [Vietnamese, Vietnam]
  - id: mountaineering-gear
    kind: caricature
    shows: townspeople in down suits with ice axes and oxygen masks
    unless: [Everest, climb, climber, summit, expedition, trek, mountaineer]
    topics: [greetings, dining, weddings, festivals, markets]
customs:
  - id: greeting
    topic: greetings
    about: People greet with namaste, the palms joined before the chest. Handshakes are less usual.
    names: [namaste, namaskar, नमस्ते, ناماستي, ナマステ]
    cues:
      - two people greet each other
      - neighbours meet and say hello
      - a girl greets her grandmother
      - a host welcomes a guest
      - a pupil greets a teacher
      - a shopkeeper welcomes a customer
      - दुई छिमेकी भेट्दा नमस्ते गर्छन्
    when: [greeting, hello, namaste, namaskar, goodbye, introduce, respects, run into, नमस्ते, नमस्कार, अभिवादन, भेट, palms together, joined palms, joins his palms, joins her palms, folded hands, يستقبل, بضم كفيه, يحيي, 合十, 合掌]
    unless: [phone, video call, business meeting, khata]
    scene: {who: A young woman, does: greets an older neighbour, where: on a village path}
    behavior:
      - use: [palms-together]
        weight: 2
    sources:
      - https://www.lonelyplanet.com/nepal/jumla/practical-information/directory/etiquette/a/nar/4b76d07c-17b9-483c-a6c7-4f8762f388b7/1317535
      - https://outfitternepal.com/cultural-etiquette
  - id: giving-with-respect
    topic: etiquette
    about: Money and gifts are given and taken with the right hand, the left touching the right elbow, or with both hands.
    cues:
      - a person respectfully hands money to an elder
      - a guest receives a gift
      - a customer politely pays a shopkeeper
      - a student hands something to a teacher
      - someone accepts a present from an older relative
    when: [give, hand over, hands money, hands a, pay, receive, accept, gift, present, money, banknote, पैसा, उपहार, दिँदै]
    unless: [card, phone, online, Dashain, Tihar, tika, wedding]
    scene: {who: A young man, does: hands some money, where: to his grandfather}
    behavior:
      - aspect: action
        expect:
          - a person handing something over, left hand touching right elbow
          - a person offering something with both hands
        instead: [a person tossing something across a table]
    sources:
      - https://www.lonelyplanet.com/nepal/jumla/practical-information/directory/etiquette/a/nar/4b76d07c-17b9-483c-a6c7-4f8762f388b7/1317535
      - https://nepalmountainhub.com/dos-and-donts.html
  - id: dal-bhat
    topic: dining
    about: The daily meal is rice, lentil soup, vegetable curry and pickle on a metal plate, eaten with the right hand.
    names: [dal bhat, daal bhat, दाल भात, Thakali set, Thakali khana, दालभात, 达尔巴特, ダルバート, 달밧, дал-бат]
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves rice and lentils
      - a porter eats at a teahouse
      - a guest joins the family for a meal
      - villagers eat their morning meal
      - farmers come in from the fields for their usual morning meal
      - परिवार भान्सामा बसेर खाना खाँदै छ
    when: [eating, rice, lentil, dal, curry, pickle, thali, Thakali, भात, दाल, तरकारी, खाना, अचार]
    unless: [pizza, burger, noodles, momo, dhido, Newari feast, samay baji, sel roti, yomari, baby]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        names: [dal bhat, daal bhat, दाल भात, 达尔巴特, ダルバート, 달밧, дал-бат]
        expect:
          - rice with a bowl of lentil soup and vegetables (dal bhat)
          - a metal plate of rice with lentil soup and greens (dal bhat)
        instead: [steak and potatoes, bowls of noodles]
        weight: 2
    behavior:
      - use: [eating-by-hand, spoon]
        when: [eating, mix, finger, mouthful, खाँदै, खान्छन्]
    sources:
      - https://luxuryholidaynepal.com/foods-in-nepal
      - https://www.lonelyplanet.com/nepal/jumla/practical-information/directory/etiquette/a/nar/4b76d07c-17b9-483c-a6c7-4f8762f388b7/1317535
  - id: wedding
    topic: weddings
    about: The bride wears red, the groom often a suit and cap of patterned dhaka cloth, and both wear thick garlands of green dubo grass.
    names: [swayambar, बिहे, विवाह, स्वयंवर, स्वयम्बर, sindoor halne]
    cues:
      - a couple gets married
      - a bride and groom at their wedding
      - a wedding ceremony in a courtyard
      - the couple exchange garlands
      - a groom puts vermilion on his bride
      - बेहुला र बेहुली मण्डपमा माला साट्छन्
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, garland, vermilion, sindoor, mandap, बिहे, विवाह, बेहुली, बेहुला, दुलही, सिन्दूर]
    unless: [Christian, church, Muslim, Sherpa, Tibetan, Gurung, Tamang, Limbu, anniversary, bel fruit, ihi, goda dhune, invitation, tailor]
    scene: {who: A bride and groom, does: get married, where: in a family courtyard}
    identity:
      - use: [red-bridal-dress]
        weight: 2
      - aspect: dress
        expect:
          - a couple in thick green grass garlands with gold trim
          - a groom in a patterned brimless cap and matching suit
        instead: [a groom in a tuxedo with a bow tie]
        when: [groom, garland, बेहुला, दुलहा, माला]
    behavior:
      - aspect: action
        expect:
          - a couple placing garlands around each other's necks
          - a groom putting red powder on a bride's parting
          - a seated couple making offerings beside a small fire
        instead: [a couple kissing at a church altar]
        when: [garland, vermilion, sindoor, parting, fire, mandap, jagge, vow, ritual, priest, get married, माला, सिन्दूर, मण्डप, mark, wife, powder, exchange, swayambar, स्वयंवर, सिउँदो, सिन्दुर]
    sources:
      - https://steemit.com./photography/@nischal123/nepalese-weeding-land-of-lord-buddha
      - https://www.primeemarket.com/products/dubo-ko-mala
      - http://www.chahile.com/blog/Traditional-Dresses-of-Nepal
  - id: wedding-band
    topic: music
    about: The panche baja band of curved horns, shawms, kettledrums and cymbals leads weddings and processions.
    names: [panche baja, panchai baja, naumati baja, narsingha, पञ्चे बाजा, पन्चे बाजा, पञ्चेबाजा, janti, जन्ती, नौमती बाजा]
    cues:
      - a traditional band leads a wedding procession
      - musicians blow horns on a hill path
      - the groom's party walks to the bride's village
      - a five-instrument folk band
      - village musicians play at a ceremony
    when: [band, horn, trumpet, musician, procession, groom's party, janti, shawm, Damai, जन्ती, बाजा, नरसिंहा, सनई]
    unless: [dhime, monk, monastery, chariot, rock, funeral]
    scene: {who: A village band, does: leads a wedding procession, where: along a hillside}
    identity:
      - aspect: dress
        expect: [musicians in brimless caps and waistcoats]
        instead: [a marching band in plumed hats]
        when: [performance]
    behavior:
      - aspect: action
        names: [panche baja, panchai baja, naumati baja, narsingha, पञ्चे बाजा]
        expect:
          - a huge C-shaped copper horn (narsingha)
          - men blowing huge C-shaped copper horns beside drummers (panche baja)
          - a band with shawms and kettledrums leading a procession
        instead: [a brass band with tubas and trombones]
        weight: 2
    sources:
      - https://www.merokalam.com/nepali-musical-instruments/
  - id: first-rice
    topic: family
    about: At about six months a baby, dressed in red and gold, is fed its first rice by the family.
    names: [pasni, annaprashan, पास्नी, पास्नीमा, अन्नप्राशन, भात खुवाई]
    cues:
      - a baby's first rice ceremony
      - relatives feed a baby its first solid food
      - a rice feeding celebration
      - a family blesses a six-month-old
      - a weaning ceremony
    when: [baby, infant, first rice, first solid, six-month-old, six months, weaning, rice feeding, पास्नी, बच्चा, शिशु]
    scene: {who: A family, does: celebrates their baby's pasni, where: at home}
    identity:
      - aspect: dress
        expect: [a baby in a red and gold outfit and cap]
        instead: [a baby in a white christening gown]
        when: [costume, dress, outfit, velvet, celebrate, ceremony, pasni, पास्नी]
    behavior:
      - aspect: action
        expect: [an adult feeding rice to a baby from a ceremonial plate]
        instead: [a priest pouring water over a baby at a font]
    sources:
      - https://ifthebagfits.com/tag/village/
      - https://www.primeemarket.com/products/dubo-ko-mala
  - id: cremation
    topic: funerals
    about: Hindus burn their dead on the same day, on pyres by a river, with marigolds on the body. Close mourners wear white.
    names: [Arya Ghat, अन्त्येष्टि, Aryaghat, आर्यघाट, दाहसंस्कार, दागबत्ती]
    communities: [Hindu]
    cues:
      - a funeral by the river
      - a family cremates a relative
      - a son lights his father's pyre
      - mourners gather at the burning ghats
      - last rites for a grandfather
    when: [funeral, cremate, cremation, pyre, ghat, body, last rites, bier, shroud, ashes, चिता, दाहसंस्कार, मलामी, दागबत्ती, घाट]
    unless: [Muslim, Christian, burial, Sherpa, Kirat, condolence, condolences, shraddha, thirteen days, kiriya, anniversary]
    scene: {who: A family, does: holds a funeral, where: for their grandfather}
    context:
      - aspect: object
        expect:
          - a wood pyre on a riverside stone platform
          - a body under orange cloth and marigolds by a river
          - a shrouded body with marigolds on a bamboo stretcher
        instead: [a coffin in a church, a lawn cemetery with headstones]
    behavior:
      - aspect: action
        expect:
          - men carrying a shrouded body on a bamboo stretcher
          - mourners circling or lighting a funeral pyre
        instead: [mourners lowering a coffin into a grave]
        when: [coffin, pyre, light, body, circle, torch, son, मलामी, दागबत्ती]
    sources:
      - https://catbirdinindia.wordpress.com/2013/01/18/
      - https://nepalinstyle.com.np/etiquette/
  - id: dashain
    topic: festivals
    about: At the year's greatest festival, elders bless the young with a large tika of red rice and shoots of jamara grass.
    names: [Dashain, Dasain, Bada Dashain, दशैं, jamara, Vijaya Dashami, दशैंमा, दसैं, दसैँ, दशैँ, दसैंमा, दशैंको, जमरा, विजयादशमी, बडादशैं, 德赛节, 达善节, ダサイン, 다사인, Дашайн, Ghatasthapana, घटस्थापना]
    cues:
      - elders bless the family at the biggest festival
      - a grandfather puts tika on his grandchildren
      - relatives come home for the autumn festival
      - a family receives tika and barley shoots
      - the tenth day of the great festival
    when: [Dashain, tika, jamara, barley, tenth day, biggest festival, greatest festival, autumn festival, red rice, Ghatasthapana, दशैं, दसैं, टीका, जमरा, आशीर्वाद]
    unless: [swing, kite, shopping, bus, पिङ, ping, लिङ्गे, चङ्गा, किनमेल, linge ping, bamboo swing, Dashain kite]
    scene: {who: A grandfather, does: blesses his grandchildren, where: at Dashain}
    identity:
      - aspect: dress
        expect: [people with big patches of red rice on their foreheads, yellow barley shoots tucked behind an ear or growing in a pot]
        instead: [people covered in coloured powder]
    context:
      - aspect: object
        names: [Dashain, Dasain, Bada Dashain, दशैं, 德赛节, 达善节, ダサイン, 다사인, Дашайн]
        expect: [a plate of red rice paste and yellow barley shoots (Dashain)]
        instead: [a birthday cake with candles]
        when: [plate, tray, jamara, barley, shoot, sprout, जमरा]
      - aspect: object
        expect:
          - pale barley shoots growing in a clay pot or leaf bowl
          - seeds sown in sand beside a water pot
        instead: [a decorated fir tree]
        when: [sow, grow, Ghatasthapana, first day, घटस्थापना]
    behavior:
      - aspect: action
        expect: [an elder pressing red rice onto a younger person's forehead]
        instead: [people exchanging wrapped presents]
        weight: 2
        when: [टीका, टिका, आशीर्वाद, tika, bless, blessing, elder, grandfather, grandmother, forehead, father, mother, parent, grandchildren, receive, relative, tenth day]
    sources:
      - https://himalayan-travellers.com/major-festivals-celebrated-in-nepal/
  - id: tihar
    topic: festivals
    about: For the five days of Tihar, houses are hung with marigolds and lights, and oil lamps and coloured patterns welcome Laxmi.
    names: [Tihar, Deepawali, Laxmi Puja, तिहार, तिहारमा, Deusi, Bhailo, देउसी, भैलो, लक्ष्मी पूजा, दीपावली, Swanti, 提哈节, ティハール, 티하르, Тихар]
    cues:
      - the festival of lights
      - a family lights lamps for the goddess of wealth
      - girls decorate the doorstep with coloured powder
      - houses glow on a festival night
      - children sing deusi from door to door
    when: [Tihar, festival of lights, lamp, diyo, Laxmi, Lakshmi, goddess of wealth, rangoli, deusi, bhailo, door to door, fairy lights, तिहार, दियो, बत्ती, रङ्गोली, देउसी]
    unless: [dog, dogs, Kukur, brother, Bhai Tika, crow, cow, sel roti, कुकुर, भाइटीका, भाइ टीका, काग, गाई, सेल रोटी, Mha Puja, butter lamp, stupa, दिदी, भाइ, दाजुभाइ, बहिनी, सप्तरंगी, सप्तरङ्गी, भाइटिका, भाइ टिका, sibling, puppy, ox, गोरु]
    scene: {who: A family, does: celebrates Tihar, where: at their front door}
    context:
      - aspect: object
        expect:
          - small clay oil lamps around a coloured floor pattern
          - houses hung with marigold garlands and strings of lights
          - a doorway hung with marigolds above a coloured floor pattern
        instead: [red paper lanterns, a decorated Christmas tree]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person setting out small clay oil lamps
          - a person making a floor pattern with coloured powder
        instead: [people blowing out birthday candles]
        when: [lamp, diyo, candle, rangoli, mandala, draw, decorate, Laxmi, दियो, रङ्गोली]
      - aspect: action
        expect:
          - young people singing and dancing to a hand drum at a doorway
          - a host bringing singers a tray of rice, money and a lamp
        instead: [children in monster costumes with buckets of sweets]
        when: [deusi, bhailo, music, dancing, door to door, house to house, देउसी, भैलो]
    sources:
      - https://nelomasi.com.np/tihar-the-festival-of-lights-in-nepal/
  - id: kukur-tihar
    topic: festivals
    about: On the second day of Tihar dogs are honoured with a garland, a tika and good food.
    names: [Kukur Tihar, Kukur Puja, कुकुर तिहार, कुकुर पूजा, ククル・ティハール]
    cues:
      - the day of the dogs
      - a family worships their dog
      - a festival that honours dogs
      - a girl blesses a street dog
      - police dogs are thanked at a festival
    when: [dog, puppy, canine, stray, Labrador, Kukur, कुकुर, कुकुरलाई]
    unless: [walk the dog, vet, trek]
    scene: {who: A girl, does: honours her dog, where: on Kukur Tihar}
    context:
      - aspect: object
        names: [Kukur Tihar, Kukur Puja, कुकुर तिहार, ククル・ティハール]
        expect: [a dog wearing a marigold garland and a red forehead mark]
        instead: [a dog in a party hat]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person garlanding a dog or marking its forehead red, a person holding an offering plate before a garlanded dog]
        instead: [a person throwing a ball for a dog]
        when: [garland, bless, honour, honor, worship, mark, tika, forehead, thank, put, माला, टीका, पूजा]
    sources:
      - https://nelomasi.com.np/tihar-the-festival-of-lights-in-nepal/
  - id: bhai-tika
    topic: festivals
    about: On the last day of Tihar, sisters paint a seven-coloured tika on their brothers and garland them.
    names: [Bhai Tika, Bhaitika, भाइटीका, भाइ टीका, भाइटिका, भाइ टिका, Kija Puja, किजा पूजा, सप्तरंगी टीका, सप्तरङ्गी टीका, सप्तरंगी टिका, seven-coloured tika, seven-colored tika]
    cues:
      - a sister blesses her brother
      - siblings celebrate the last day of Tihar
      - a festival for brothers and sisters
      - a sister prays for her brother's long life
      - brothers receive garlands from their sisters
      - दिदीले भाइलाई सप्तरङ्गी टीका लगाइदिन्छिन्
    when: [brother, sister, sibling, seven-coloured, seven-colored, seven colours, makhamali, last day of Tihar, fifth day, दाजुभाइ, दिदी, बहिनी, भाइ, सप्तरङ्गी, सप्तरंगी, दाजु, मखमली]
    unless: [rakhi, Dashain]
    scene: {who: A sister, does: blesses her brother, where: on Bhai Tika}
    identity:
      - aspect: dress
        expect: [a seated person in purple and orange flower garlands]
        instead: [a person in a paper party hat]
    behavior:
      - aspect: action
        names: [Bhai Tika, Bhaitika, भाइटीका]
        expect: [a woman painting a multicoloured stripe on a man's forehead (Bhai Tika), a woman placing a purple flower garland on a seated man]
        instead: [a woman tying a thread on a man's wrist]
        weight: 2
    sources:
      - https://rabinashresth2077.blogspot.com/2018/11
  - id: teej
    topic: festivals
    about: Hindu women fast, pray to Shiva, and sing and dance together in red saris and glass beads.
    names: [Teej, Haritalika, तीज, तीजमा, तीजको, तिज, हरितालिका, 提吉节, ティージ]
    communities: [Hindu]
    cues:
      - the women's festival
      - women fast and dance for their husbands
      - women queue at Pashupatinath on their fasting day
      - married daughters come home to sing and dance
      - a monsoon festival for women
    when: [Teej, fast, fasting, women's festival, husband, red sari, women in red, dar, maternal home, तीज, व्रत, दर, माइत]
    scene: {who: Women, does: celebrate Teej, where: outside a temple}
    identity:
      - aspect: dress
        expect: [women in red saris with bead necklaces]
        instead: [women in white dresses, women in black cloaks]
        weight: 2
    behavior:
      - aspect: action
        expect: [women in red dancing with raised arms amid a clapping circle]
        instead: [couples dancing in a ballroom hold]
        when: [dancing, sing, clap, celebrate, नाच्दै, नाच, नाच्छन्, नाचिरहेका, गाउँदै]
    sources:
      - https://saralmind.com/public/school-of-management/bba-bachelors-in-business-administration/bba-third-year-semester-ii/nepalese-society-and-politics/people-society-and-culture-in-nepal/festivals-of-nepal
  - id: holi
    topic: festivals
    about: At the spring full moon friends throw coloured powder and water at one another.
    names: [Holi, Fagu Purnima, होली, फागु पूर्णिमा, 洒红节, 胡里节, Холи, ホーリー祭, 홀리 축제]
    cues:
      - the festival of colours
      - friends throw colour at each other
      - children throw water balloons in spring
      - a crowd plays with colours in a square
      - a spring full moon street party
    when: [colour, color, powder, water balloon, abir, gulal, Fagu, water gun, रङ, अबिर, होली]
    unless: [Thimi, Bisket, rangoli, Tihar]
    scene: {who: Friends, does: celebrate Holi, where: in a city square}
    behavior:
      - aspect: action
        expect:
          - people throwing and smearing bright coloured powder
          - people in clothes stained with bright coloured powder
          - heaps of bright coloured powder
        instead: [people throwing tomatoes, people throwing snowballs]
        weight: 2
    sources:
      - https://himalayan-travellers.com/major-festivals-celebrated-in-nepal/
  - id: chhath
    topic: festivals
    about: In the Terai, worshippers stand in rivers and ponds at sunset and sunrise to offer fruit to the sun.
    names: [Chhath, Chhath Puja, छठ, Chhat Puja, छठ पर्व]
    communities: [Madhesi, Maithil]
    cues:
      - women worship the setting sun
      - a sun festival in the Terai
      - devotees make offerings at a pond at dawn
      - a Madhesi family prays to the rising sun
      - a riverside festival for the sun god
    when: [sun god, setting sun, rising sun, arghya, Terai, Madhesi, Maithil, pond, Janakpur, Birgunj, sugarcane, छठ, सूर्य, अर्घ]
    unless: [Janaki Mandir, painting]
    scene: {who: Women, does: observe Chhath, where: in Janakpur}
    identity:
      - aspect: dress
        expect: [women in bright saris drawn over the head]
        instead: [women in swimsuits]
        when: [women, devotee, महिला]
    context:
      - aspect: object
        expect: [bamboo trays of fruit and sugarcane beside water]
        instead: [picnic hampers on a beach]
    behavior:
      - aspect: action
        names: [Chhath, Chhath Puja, छठ]
        expect:
          - women standing in water holding up bamboo trays of fruit (Chhath)
          - people carrying bamboo trays of fruit and sugarcane to the water
        instead: [people swimming and splashing]
        weight: 2
        when: [water, pond, river, sun, sunset, sunrise, offer, offering, dawn, dusk, stand, wade, अर्घ, सूर्य, पोखरी]
    sources:
      - http://greatnepaltravels.com/festivals.html
  - id: indra-jatra
    topic: festivals
    about: Kathmandu's Newar festival draws the living goddess through the old city in a chariot, with masked dancers before it.
    names: [Indra Jatra, Yenya, इन्द्रजात्रा, इन्द्र जात्रा, येँयाः, 因陀罗节, インドラ・ジャトラ]
    communities: [Newar]
    cues:
      - a chariot festival
      - crowds pull a temple chariot
      - a Newar street procession
      - a jatra in the old city
      - men haul a god's wooden car with ropes
    when: [Indra, chariot, jatra, Yenya, Bhairav, Pulu Kisi, Basantapur, September, rath, रथ, जात्रा, इन्द्रजात्रा]
    unless: [Lakhe, Lakhey, Bisket, Machhindranath, Bhaktapur, Patan, Gai Jatra, janku]
    scene: {who: Crowds, does: take part in Indra Jatra, where: in Kathmandu}
    context:
      - aspect: object
        expect:
          - a tall wooden-wheeled temple chariot in a packed brick square
          - a masked dancer with a red mane among pagoda temples
        instead: [a motorised carnival float, a long dragon puppet]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - crowds hauling a wooden chariot with thick ropes
          - masked dancers whirling to drums and cymbals
        instead: [soldiers marching in ranks]
        when: [pull, haul, tug, rope, dancing, mask, drag, draw, तान्दै, रथ]
    sources:
      - https://naya.com.np/post/p1573123263057e5
  - id: kumari
    topic: religion
    about: A young Newar girl is revered as the living goddess, and appears in red with a crown and a painted third eye.
    names: [Kumari Devi, Royal Kumari, living goddess, 库玛丽, 活女神, クマリ, 쿠마리, Кумари, the Kumari, a Kumari, goddess Kumari, Kumari goddess, जीवित देवी, कुमारी देवी]
    communities: [Newar]
    cues:
      - a girl worshipped as a goddess
      - the child goddess appears at her window
      - devotees bow to the child goddess
      - the goddess is carried from her palace
      - a young goddess on her throne
    when: [goddess, Kumari, child goddess, third eye, Kumari Ghar, कुमारी, जीवित देवी]
    unless: [Saraswati, Laxmi, Lakshmi, Durga, shrine to shrine, morning offering, morning puja, Kali, Parvati, Tara, Taleju temple, Ganesh]
    scene: {who: The Kumari, does: blesses devotees, where: in Kathmandu}
    identity:
      - aspect: dress
        names: [Kumari Devi, Royal Kumari, 库玛丽, 活女神, クマリ, 쿠마리, Кумари]
        expect: [a girl in red robes with a crown and painted forehead (Kumari)]
        instead: [a girl in a pink princess gown and tiara]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a crowd hauling a gilded tiered chariot
          - men carrying a girl in red on a gilded palanquin
        instead: [a motorised carnival float]
        when: [chariot, pull, haul, procession, palanquin, रथ]
    sources:
      - http://www.joydipmitraphotography.com/indrajatrakathmandu
      - https://www.timeinnepal.com/general-info/places-to-visit-in-nepal/
  - id: lakhe
    topic: dance
    about: The Lakhe, a protective demon, dances through Newar festivals in a fanged red mask and a great mane.
    names: [Lakhe, Lakhey, लाखे, लाखे नाच]
    communities: [Newar]
    cues:
      - a masked demon dances in the street
      - a Newar mask dance
      - a demon dancer chases children
      - a masked dancer leaps to cymbals
      - a guardian demon at a festival
    when: [demon, mask, mane, fang, masked dancer, Lakhe, Majipa, लाखे, मुकुण्डो, राक्षस]
    unless: [monk, monastery, lama, Tengboche]
    scene: {who: A Lakhe, does: dances, where: through the streets of Bhaktapur}
    identity:
      - aspect: dress
        names: [Lakhe, Lakhey, लाखे]
        expect: [a dancer in a fanged red mask and huge mane (Lakhe)]
        instead: [two dancers in a furry lion costume, a dancer in a white mask]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a masked dancer whirling with outstretched arms beside drummers
          - a masked dancer tossing a huge mane before a street crowd
        instead: [dancers in a synchronised line]
        when: [dancing, leap, performance, chase, cymbal, drum, नाच, नाच्दै]
    sources:
      - https://mountainecho.in/web-stories/gorkha-dances/
      - https://naya.com.np/post/p1573123263057e5
  - id: losar
    topic: festivals
    about: Sherpas, Tamangs, Gurungs and Tibetans greet their new year in their finest dress, with dances, new prayer flags and barley flour thrown in the air.
    names: [Losar, Lhosar, Loshar, ल्होसार, ल्होछार, लोसार, Lhochhar, 洛萨节, ロサール]
    communities: [Sherpa, Tamang, Gurung, Tibetan]
    cues:
      - the Sherpa new year
      - a Tibetan new year at Boudha
      - Tamang families welcome their new year
      - a Himalayan Buddhist new year
      - Gurung people celebrate their new year
    when: [new year, Losar, Lhosar, Sonam, Tamu, Gyalpo, tsampa, barley flour, khapse, ल्होसार, नयाँ वर्ष]
    unless: [Bisket, Bhaktapur, Thimi, Mha Puja, Newar]
    scene: {who: Sherpa families, does: celebrate Losar, where: in their village}
    identity:
      - aspect: dress
        expect:
          - people in long wrapped robes, striped aprons and brocade hats
          - women in velvet blouses, wrap skirts and big bead necklaces
        instead: [people in suits and party hats]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people dancing in a line with linked arms
          - people tossing handfuls of flour into the air
          - dancers in a ring with round hand drums
        instead: [a lion dance with firecrackers]
        when: [dancing, flour, toss, tsampa, throw, नाच, नाच्दै]
    sources:
      - http://vintagenepal.com.np/lhosar-new-year-of-sherpas-tamangs-gurungs
      - https://dwarikas.com/more/blog/hope-camp/117-celebrating-losar-in-the-camp-hope
  - id: mani-rimdu
    topic: dance
    about: At the Sherpas' chief festival, monks in masks dance the defeat of demons in the monastery courtyard.
    names: [Mani Rimdu, cham dance, मणि रिम्दु, Tiji, Tiji festival, 羌姆]
    communities: [Sherpa]
    cues:
      - monks perform a masked dance
      - a festival at Tengboche monastery
      - a sacred dance in a monastery courtyard
      - lamas dance as deities
      - a Himalayan monastery festival
    when: [mask, masked, cham, Tengboche, monastery festival, sacred dance, Tiji, Lo Manthang, deity, मुकुण्डो, तेङबोचे]
    scene: {who: Monks, does: perform at Mani Rimdu, where: in Tengboche}
    identity:
      - aspect: dress
        names: [cham dance, Mani Rimdu]
        expect:
          - dancers in fierce deity masks and wide brocade robes (cham dance)
          - dancers in broad black hats and wide brocade robes
        instead: [dancers in feather headdresses]
        weight: 2
    behavior:
      - aspect: action
        expect: [robed dancers turning on one leg in a monastery courtyard]
        instead: [people practising kung fu]
        when: [dancing, performance, turn, leap, नाच]
    sources:
      - https://www.hartimages.com/Portfolio/Nepal/i-h8FvbJW
  - id: circling-a-stupa
    topic: religion
    about: Buddhists walk clockwise around stupas, turning the prayer wheels on their right.
    names: [kora, prayer wheel, 转经筒, マニ車]
    communities: [Buddhist, Tibetan, Sherpa]
    cues:
      - Buddhists pray at a stupa
      - an old woman makes her morning round of a shrine
      - pilgrims circle a stupa
      - a monk walks round a shrine with his beads
      - devotees worship at a Buddhist shrine
    when: [stupa, chorten, kora, prayer wheel, clockwise, circle, circumambulate, prayer beads, mala, mani, Boudha, स्तूप, माने, परिक्रमा]
    scene: {who: An old woman, does: says her morning prayers, where: at a stupa}
    context:
      - aspect: setting
        expect:
          - a white stupa strung with coloured prayer flags
          - a wall of embossed metal prayer wheels
          - a hand-held prayer wheel on a wooden handle
        instead: [a red torii gate, a Chinese temple with red lanterns]
    behavior:
      - aspect: action
        expect:
          - a person spinning a row of prayer wheels
          - people walking around a stupa with prayer beads
          - a crowd circling the base of a white stupa
        instead: [people sitting in church pews]
        weight: 2
        when: [wheel, walk, circle, kora, round, spin, turn, clockwise, circumambulate, bead, morning prayers, परिक्रमा, घुमाउँदै]
      - aspect: action
        expect: [a person lighting rows of small brass butter lamps]
        instead: [a person blowing out birthday candles]
        when: [butter lamp, lamp, बत्ती]
    sources:
      - https://nepalmountainhub.com/dos-and-donts.html
      - https://lindaruddstravels.com/nepal/day-8-kathmandu
  - id: monks
    topic: religion
    about: Monks of the Himalayan monasteries wear maroon, and chant seated in rows to drums and horns.
    names: [gompa, गुम्बा]
    communities: [Buddhist, Tibetan, Sherpa]
    cues:
      - monks chant in a monastery
      - young monks at morning prayers
      - a lama leads a ceremony
      - novices study scripture
      - Buddhist monks pray in the mountains
    when: [monk, lama, novice, nun, monastery, gompa, Kopan, rinpoche, गुम्बा, लामा, भिक्षु]
    unless: [Theravada, Thai, Lumbini, masked, base camp, khata, Mani Rimdu]
    scene: {who: Monks, does: hold morning prayers, where: in a mountain monastery}
    identity:
      - aspect: role
        expect: [monks in maroon robes]
        instead: [monks in bright orange robes, monks in grey or black robes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - monks chanting cross-legged in rows at low tables
          - monks blowing long horns and beating drums
        instead: [monks practising kung fu]
        when: [praying, horn, puja, recite, ceremony, drum, sutra, पूजा, प्रार्थना]
    sources:
      - http://vintagenepal.com.np/lhosar-new-year-of-sherpas-tamangs-gurungs
      - https://lindaruddstravels.com/nepal/day-8-kathmandu
  - id: temple-worship
    topic: religion
    about: Hindus bring flowers and vermilion to tiered temples and street shrines, ring the bell, and receive a red mark.
    names: [Pashupatinath, पशुपतिनाथ, Pashupati, 帕斯帕提那, パシュパティナート, 파슈파티나트, Пашупатинатх]
    communities: [Hindu]
    cues:
      - a woman worships at a temple
      - morning puja at a neighbourhood shrine
      - devotees bring offerings to Shiva
      - a family prays at a Hindu temple
      - pilgrims visit the holiest temple
      - एक महिला बिहान मन्दिरमा पूजा गर्छिन्
    when: [temple, shrine, puja, mandir, offering, bell, Shiva, Ganesh, deity, मन्दिर, मन्दिरमा, पूजा, घण्टा]
    unless: [stupa, monastery, mosque, church, cremation, funeral, Teej, Janaki, Saraswati, base camp, aarati, Lumbini, at home]
    scene: {who: A woman, does: does her morning puja, where: at a temple in Kathmandu}
    context:
      - aspect: setting
        expect:
          - a pagoda temple with tiered roofs and carved struts
          - a stone shrine daubed with red powder, hung with bells
        instead: [a towering gateway covered in painted statues, a mosque with minarets]
    behavior:
      - aspect: action
        expect:
          - a person offering flowers and red powder at a shrine
          - a person ringing a hanging brass bell
          - a person praying with joined palms before oil lamps
        instead: [people sitting in church pews]
        when: [praying, bell, puja, offer, flower, lamp, पूजा, घण्टा]
    sources:
      - https://www.timeinnepal.com/general-info/places-to-visit-in-nepal/
      - https://lindaruddstravels.com/nepal/day-8-kathmandu
  - id: tamang-selo
    topic: dance
    about: The Tamang sing and dance the selo to the damphu, a round hand drum.
    names: [Tamang selo, damphu, तामाङ सेलो, डम्फु]
    communities: [Tamang]
    cues:
      - Tamang people dance
      - a Tamang folk song and dance
      - a dance with a round hand drum
      - young Tamang men and women dance at a fair
      - a Tamang wedding dance
    when: [Tamang, selo, damphu, frame drum, round drum, तामाङ, सेलो, डम्फु]
    unless: [shaman]
    scene: {who: Tamang villagers, does: dance the selo, where: at a fair}
    identity:
      - aspect: dress
        expect: ["dancers in round embroidered caps, sashes and wrap skirts"]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance]
    behavior:
      - aspect: action
        names: [damphu, Tamang selo, डम्फु]
        expect:
          - a round flat hand drum (damphu)
          - dancers beating round flat hand drums (damphu)
        instead: [dancers striking sticks together]
        weight: 2
    sources:
      - https://embassyfestival.com/2022/08/22/tamagselo-nepali-dance/
      - https://mountainecho.in/web-stories/gorkha-dances/
  - id: sakela
    topic: dance
    about: Twice a year the Rai and other Kirat peoples dance in great rings, miming farm work and animals to drum and cymbals.
    names: [Sakela, Ubhauli, Udhauli, साकेला, उभौली, उधौली, Sakewa, Chandi nach]
    communities: [Rai, Kirat]
    cues:
      - Kirat people dance at their festival
      - a Rai harvest dance
      - a ring dance for the planting season
      - a Kirat nature festival
      - Rai villagers follow a dance leader
    when: [Rai, Kirat, Kirati, Ubhauli, Udhauli, sili, Khotang, Bhojpur, राई, किराँत, उभौली, उधौली]
    unless: [Limbu]
    scene: {who: Rai villagers, does: dance the Sakela, where: in a field}
    identity:
      - aspect: dress
        expect: ["dancers in patterned wrap skirts, coin necklaces or waistcoats"]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance]
    behavior:
      - aspect: action
        names: [Sakela, Ubhauli, Udhauli, साकेला]
        expect: [a wide ring of dancers miming in step around drummers (Sakela)]
        instead: [couples dancing in a ballroom hold]
        weight: 2
    sources:
      - https://mountainecho.in/web-stories/gorkha-dances/
  - id: tharu-stick-dance
    topic: dance
    about: The Tharu of the plains dance in matching dress, clashing sticks to the beat of the madal.
    names: [Tharu stick dance, lathi nach, लाठी नाच]
    communities: [Tharu]
    cues:
      - Tharu people dance
      - a stick dance in Chitwan
      - a Tharu cultural show
      - dancers clash staves in a circle
      - a folk dance of the Terai
    when: [Tharu, stick, stave, Chitwan, Sauraha, Terai, Bardiya, थारू, लाठी, लौरो]
    unless: [elephant, safari, fish, house, canoe]
    scene: {who: Tharu villagers, does: perform their stick dance, where: in Chitwan}
    behavior:
      - aspect: action
        names: [Tharu stick dance, lathi nach, लाठी नाच]
        expect:
          - a circle of dancers clashing long wooden sticks (lathi nach)
          - dancers in white holding long wooden sticks
        instead: [two fencers in masks, dancers waving fans]
        weight: 2
    sources:
      - https://mayadevionline.com/2019/11/45421
  - id: folk-music
    topic: music
    about: Folk songs go with the madal, a small two-headed drum, and the sarangi, the carved fiddle of the Gandharva minstrels.
    names: [madal, sarangi, Gandharva, मादल, सारङ्गी, dohori, दोहोरी, सारंगी]
    cues:
      - a folk musician plays
      - a minstrel sings from door to door
      - villagers sing folk songs
      - a street musician plays a wooden fiddle
      - friends sing to a hand drum
    when: [madal, sarangi, fiddle, minstrel, Gandharva, Gaine, folk song, folk musician, hand drum, dohori, मादल, सारङ्गी, लोकगीत, दोहोरी]
    unless: [dhime, damphu, shaman]
    scene: {who: Two folk musicians, does: play, where: in a village square}
    behavior:
      - aspect: action
        names: [madal, Nepali sarangi, मादल]
        expect:
          - a small two-headed barrel drum (madal)
          - a person bowing a small upright carved wooden fiddle (sarangi)
          - a person beating a small two-headed drum at the waist (madal)
          - people singing and clapping beside a small hand drum
        instead: [a person playing a violin under the chin, a person playing a sitar]
        weight: 2
    sources:
      - http://nepalmusicmuseum.org/musical-instruments/
  - id: daura-suruwal
    topic: dress
    about: Men's national dress is a side-tied shirt with narrow trousers, a waistcoat or coat, and a cap of patterned dhaka cloth.
    names: [daura suruwal, dhaka topi, दौरा सुरुवाल, ढाका टोपी, ダウラ・スルワール]
    cues:
      - a man in national dress
      - a man wears traditional clothes
      - an official dresses for a ceremony
      - a grandfather puts on his cap
      - men in formal traditional outfits
    when: [national dress, traditional dress, traditional clothes, traditional attire, topi, cap, daura, waistcoat, दौरा, टोपी, राष्ट्रिय पोशाक]
    unless: [woman, women, girl, Sherpa, Newar, Gurung, Tharu, Tamang, monk]
    scene: {who: A man in national dress, does: arrives, where: at a ceremony}
    identity:
      - aspect: dress
        names: [daura suruwal, दौरा सुरुवाल, ダウラ・スルワール]
        expect:
          - a side-tied tunic with narrow trousers (daura suruwal)
          - a man in a side-tied tunic and patterned brimless cap (daura suruwal)
        instead: [a man in a turban and long embroidered coat, a man in a conical hat]
        weight: 2
        when: [daura, suruwal, national dress, traditional, formal, attire, outfit, tunic, costume, दौरा, पोशाक]
      - aspect: dress
        names: [dhaka topi, ढाका टोपी]
        expect:
          - a stiff brimless cap, patterned or black (dhaka topi)
          - a man in a stiff brimless cap, patterned or black (dhaka topi)
    sources:
      - http://www.chahile.com/blog/Traditional-Dresses-of-Nepal
      - https://saarcculture.org/costumes-6
  - id: gunyu-cholo
    topic: dress
    about: Women's national dress is a wrapped, tied blouse with a skirt cloth and sash, worn with long bead necklaces.
    names: [gunyu cholo, gunyo cholo, chaubandi cholo, गुन्यू चोलो, गुन्यु चोलो, गुन्यू चोली, चौबन्दी चोलो]
    cues:
      - a woman in national dress
      - a girl wears traditional clothes
      - a girl receives her first grown-up outfit
      - hill women dress up for a fair
      - a woman in a traditional hill costume
    when: [national dress, traditional dress, traditional clothes, traditional attire, cholo, blouse, patuka, first sari, coming of age, गुन्यू, चोलो, पटुका]
    unless: [man, men, Sherpa, Newar, Tharu, haku patasi, bride, Teej]
    scene: {who: A young woman in national dress, does: walks, where: to a village fair}
    identity:
      - aspect: dress
        names: [gunyu cholo, gunyo cholo, chaubandi cholo, गुन्यू चोलो, गुन्यु चोलो, गुन्यू चोली, चौबन्दी चोलो]
        expect: ["a woman in a side-tied blouse, wrap skirt and sash (gunyu cholo)", a woman in a blouse tied across the chest with strings]
        instead: [a woman in a silk kimono, a woman in an evening gown]
        weight: 2
    sources:
      - http://www.chahile.com/blog/Traditional-Dresses-of-Nepal
      - https://saarcculture.org/costumes-6
  - id: momo
    topic: food
    about: Momo are pleated dumplings of meat or vegetables, steamed and served with a spicy tomato sauce.
    names: [momo, momos, मम, मःम, मोमो, "म:म", 尼泊尔饺子, момо]
    cues:
      - friends eat dumplings
      - a vendor opens a steamer
      - a family folds dumplings
      - people eat the favourite street snack
      - a plate of steamed dumplings with pickle
    when: [dumpling, steamer, pleat, momo, achar, favourite snack, favorite snack, मम, मोमो]
    unless: [yomari, molasses]
    scene: {who: Friends, does: share a plate of momo, where: at a small eatery}
    context:
      - aspect: food
        names: [momo, momos, 尼泊尔饺子, मःम]
        expect:
          - pleated white dumplings (momo)
          - pleated white dumplings with a bowl of orange sauce (momo)
          - pleated white dumplings in a tiered metal steamer
          - pleated dumplings being folded on a tray
        instead: [sushi rolls, ravioli in cream sauce]
        weight: 2
    sources:
      - https://luxuryholidaynepal.com/foods-in-nepal
  - id: sel-roti
    topic: food
    about: Sel roti is a thin ring of sweet rice batter, poured by hand into hot oil for Tihar and other feasts.
    names: [sel roti, selroti, सेल रोटी, सेलरोटी, セルロティ]
    cues:
      - a mother fries rice bread rings
      - making festival bread
      - ring-shaped bread in hot oil
      - a woman pours batter in a circle
      - a sweet fried snack for Tihar
    when: [ring, batter, rice bread, doughnut, donut, hot oil, festival bread, deep-fry, सेल, रोटी]
    scene: {who: A mother, does: makes sel roti, where: in her kitchen}
    context:
      - aspect: food
        names: [sel roti, selroti, सेल रोटी, セルロティ]
        expect: [thin golden-brown fried rings of rice bread (sel roti)]
        instead: [thick iced doughnuts, flat round pancakes]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring a ring of batter into hot oil, a person lifting a fried ring out with a stick]
        when: [pour, fry, make, cook, batter, oil, lift, पकाउँदै, पोल्दै]
    sources:
      - https://www.goingnepal.com/page/nepali-food-and-cushions
  - id: samay-baji
    topic: food
    about: The Newar feast plate sets beaten rice among spiced meat, egg, black soybeans, potato and greens.
    names: [samay baji, Newari khaja, समय् बजि, समयबजी, समय बजी]
    communities: [Newar]
    cues:
      - a Newar feast
      - a platter of beaten rice and side dishes
      - guests eat a Newari meal
      - a festival snack set in Patan
      - a Newar family shares ritual food
    when: [Newari feast, Newar feast, Newari meal, beaten rice, flattened rice, chiura, choila, bara, bhoj, khaja, leaf plate, चिउरा, छोयला, भोज, खाजा]
    unless: [curd, Asar]
    scene: {who: A Newar family, does: shares samay baji, where: at a festival}
    context:
      - aspect: food
        names: [samay baji, Newari khaja, समय् बजि, समयबजी, समय बजी]
        expect: ["flattened rice ringed by small heaps of meat, egg and beans (samay baji)"]
        instead: [a bowl of noodle soup, burgers and fries]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people eating in rows on long straw mats on the floor]
        instead: [people sitting on chairs at a high table]
        when: [feast, bhoj, guthi, row, mat, भोज]
    sources:
      - https://www.goingnepal.com/page/nepali-food-and-cushions
      - https://luxuryholidaynepal.com/foods-in-nepal
  - id: carrying-a-load
    topic: everyday
    about: Where there is no road, loads go in a conical doko basket, hung from a strap across the forehead.
    names: [doko, namlo, डोको]
    cues:
      - a woman carries firewood up a hill
      - a porter carries a load on a trail
      - villagers bring fodder home
      - a farmer carries her harvest
      - a heavy load goes up a mountain path
      - एक महिला डोकोमा घाँस बोकेर उकालो चढ्छिन्
    when: [porter, load, basket, firewood, fodder, strap, haul, doko, on her back, on his back, डोको, भारी, भरिया, दाउरा, घाँस]
    unless: [truck, yak, mule, trekker, backpack]
    scene: {who: A woman, does: carries firewood, where: up to her village}
    behavior:
      - aspect: action
        names: [doko basket, namlo, डोको]
        expect:
          - a conical woven basket with a head strap (doko)
          - a person carrying a back load by a forehead strap (doko)
        instead: [a person with two baskets on a shoulder pole, a person balancing a pot on the head]
        weight: 2
    sources:
      - http://annmarcerinnepal.blogspot.com/2014/05/
  - id: hill-village
    topic: homes
    about: Hill houses of stone and mud, roofed with slate or tin, stand among their terraced fields.
    cues:
      - life in a hill village
      - a family outside their rural home
      - a farmhouse in the mountains
      - morning in a mountain village
      - a farmer ploughs beside his house
    when: [hill village, mountain village, farmhouse, terrace, rural home, village life, stone house, Ghandruk, homestead, गाउँ, पहाड, पहाडी]
    unless: [Terai, Tharu, city, apartment, rooftop, Mustang, kitchen, hearth, inside, bedroom, classroom, भान्सा, कोठा]
    scene: {who: A family, does: starts the day, where: outside their home in the hills}
    context:
      - aspect: setting
        expect: [stone or ochre mud houses above steep terraced fields]
        instead: [wooden alpine chalets with flower boxes, thatched huts on a flat plain]
        weight: 2
    sources:
      - https://adventureafter60.com/spring-2018-nepal/spring-2018-nepal-home-field-2/
      - https://cdbeach2012.blogspot.com/2011_05_15_archive.html
  - id: boudhanath
    topic: landmarks
    about: The great stupas of Boudha and Swayambhu have white domes, and golden towers painted with the Buddha's eyes.
    names: [Boudhanath, Swayambhunath, Boudha Stupa, बौद्धनाथ, स्वयम्भू, Monkey Temple, Bouddhanath, Bodhnath, Swayambhu, स्वयम्भूनाथ, 博达哈大佛塔, 斯瓦扬布纳特, ボダナート, スワヤンブナート, 보드나트, Боднатх, Сваямбунатх]
    cues:
      - the great stupa of the capital
      - tourists visit a famous stupa
      - a hilltop stupa with monkeys
      - pigeons fly around a huge stupa
      - an aerial view of a Buddhist monument
    when: [stupa, Boudha, Swayambhu, Buddha's eyes, monkey, बौद्ध, स्वयम्भू, स्तूप]
    scene: {who: Visitors, does: arrive at Boudhanath, where: in the evening}
    context:
      - aspect: setting
        names: [Boudhanath, Swayambhunath, Boudha Stupa, बौद्धनाथ, स्वयम्भू, Bouddhanath, Bodhnath, Swayambhu, स्वयम्भूनाथ, 博达哈大佛塔, 斯瓦扬布纳特, ボダナート, スワヤンブナート, 보드나트, Боднатх, Сваямбунатх]
        expect: [a white dome under a golden tower with painted eyes (Boudhanath)]
        instead: [an all-gold bell-shaped pagoda, a marble dome with minarets]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people walking around a stupa with prayer beads
          - a person spinning a row of prayer wheels
          - a crowd circling the base of a white stupa
        instead: [people sitting in church pews]
        when: [kora, circle, circumambulate, clockwise, walk around, walk round, wheel, bead, परिक्रमा]
    sources:
      - https://www.timeinnepal.com/general-info/places-to-visit-in-nepal/
      - https://lindaruddstravels.com/nepal/day-8-kathmandu
  - id: durbar-square
    topic: landmarks
    about: The old royal squares of Kathmandu, Patan and Bhaktapur are crowded with brick pagodas and carved wood.
    names: [Durbar Square, Hanuman Dhoka, Nyatapola, दरबार क्षेत्र, दरबार स्क्वायर, 杜巴广场, ダルバール広場, 더르바르 광장, площадь Дурбар, plaza Durbar]
    cues:
      - an old royal square
      - tourists walk among ancient temples
      - people sit on temple steps in the old town
      - pigeons in a palace square
      - the medieval centre of a Newar town
    when: [royal square, palace square, pagoda, Basantapur, Durbar, medieval, old town, दरबार, वसन्तपुर]
    scene: {who: Friends, does: spend an afternoon, where: in Patan Durbar Square}
    context:
      - aspect: setting
        names: [Durbar Square, Hanuman Dhoka, Nyatapola, दरबार क्षेत्र, दरबार स्क्वायर, 杜巴广场, ダルバール広場, 더르바르 광장, площадь Дурбар, plaza Durbar]
        expect: [red-brick pagodas with tiered roofs and dark carved wood (Durbar Square)]
        instead: [a palace with yellow glazed roofs, white marble domes and arches]
        weight: 2
    sources:
      - https://www.timeinnepal.com/general-info/places-to-visit-in-nepal/
      - https://lindaruddstravels.com/nepal/day-8-kathmandu
  - id: market
    topic: markets
    about: Old bazaars such as Asan fill narrow lanes and temple squares with vegetables at the roadside and small shops of spices, pulses and copper vessels.
    names: [Asan Bazaar, Asan Bazar, Ason, Asan Tole, असन बजार]
    cues:
      - a woman buys vegetables at the market
      - shoppers crowd an old bazaar before a festival
      - a spice seller serves a customer in a narrow lane
      - vendors lay out their greens at dawn
      - people haggle at a street market
      - असनको बजारमा मानिसहरू तरकारी किन्दै छन्
    when: [market, bazaar, bazar, vendor, seller, haggle, bargain, Asan, spice, बजार, बजारमा, असन, तरकारी]
    unless: [supermarket, mall, livestock, Namche, flower, garland, bangle, bead, pote, clothes, cloth, souvenir, Thamel, meat, fish, electronics, फूल, चुरा, पोते, कपडा]
    scene: {who: A woman, does: shops for vegetables and spices, where: in an old bazaar in Kathmandu}
    context:
      - aspect: setting
        expect:
          - vegetables laid on the ground in a narrow brick lane
          - tiny open shops with sacks of spices or hanging copper pots
          - a crowded market square beside a small tiered temple
        instead: [a supermarket aisle with trolleys, a street of neon signs in Chinese characters]
    sources:
      - https://risingnepaldaily.com/news/42919
      - http://living.com.np/features/the-streets-of-asan-bazaar-market-hub-of-kathmandu
  - id: rice-planting
    topic: festivals
    about: At the end of June farmers plant rice together, sing, play in the mud and eat curd with beaten rice.
    names: [Ropain, Asar 15, Ashad 15, Asar Pandhra, National Paddy Day, रोपाइँ, रोपाइ, असार १५]
    cues:
      - farmers plant rice and play in the mud
      - women sing as they transplant seedlings in the monsoon
      - friends throw mud in a paddy field on June 29
      - a village begins the rice planting
    when: [paddy, seedling, transplant, plant rice, planting, mud, Asar, June 29, 29 June, रोपाइँ, धान, हिलो, असार]
    unless: [harvest, Limbu]
    behavior:
      - aspect: action
        expect:
          - people bent over planting seedlings in a flooded terrace
          - mud-covered people splashing in a flooded field
        instead: [a tractor sowing a dry field]
    sources:
      - https://amirstha.com.np/asare-ropai-dahi-chura-asar-15/
  - id: swing
    topic: games
    about: For Dashain villages put up a tall swing of four bamboo poles and grass rope.
    names: [linge ping, Dashain swing, पिङ, लिङ्गे पिङ, bamboo swing, tall swing, giant swing, village swing, festival swing, swing at Dashain, swing during Dashain, swing for Dashain, लिंगे पिङ]
    cues:
      - children play on a swing at Dashain
      - a girl swings high above the terraces
      - villagers build a bamboo swing for the autumn festival
      - young people take turns on the village swing during Dashain
      - दशैंमा केटाकेटी पिङ खेल्छन्
    when: [swing, ping, bamboo poles, rope swing, rote ping, पिङ, लिङ्गे, मच्चाउँदै]
    unless: [bridge, playground]
    context:
      - aspect: object
        expect: [a very tall swing of four bamboo poles tied at the top, a long rope swing hung from a big tree or bamboo poles]
        instead: [a metal playground swing]
    sources:
      - https://www.montagna.tv/52195/part-of-dashain-celebration/
  - id: gai-jatra
    topic: festivals
    about: Newar families who lost someone in the past year parade with children dressed as cows, among comic costumes.
    names: [Gai Jatra, गाईजात्रा, गाई जात्रा, Sa Paru]
    cues:
      - bereaved families parade through Bhaktapur
      - boys dressed as cows walk in a procession
      - the festival of cows remembers the dead
    when: [bereaved, dressed as cows, cow costume, cow mask, festival of cows, past year, satire, taha macha, lost a relative, गाईजात्रा, सापारु]
    unless: [Tihar]
    identity:
      - aspect: dress
        expect:
          - children in bright robes and paper cow headdresses
          - marchers in comic costumes beside tall decorated bamboo frames
        instead: [mourners in black suits]
    sources:
      - https://guthiaustralia.org/newa-culture/festivals-and-rituals/
  - id: ihi
    topic: family
    about: Young Newar girls are ritually wed to a bel fruit, which stands for a god, so that they are never widowed.
    names: [ihi, ehee, bel bibaha, bel bibah, इही, बेल विवाह]
    cues:
      - Newar girls are married to the bel fruit
      - little girls sit in a row dressed as brides
      - a father holds his small daughter's hands around a fruit
    when: [bel, wood apple, fruit, little girls, young girls, mock marriage, first marriage, married to a god, बेल, इही]
    identity:
      - aspect: dress
        expect: [small girls in red and gold with ornate gold headdresses]
        instead: [girls in white communion dresses]
    context:
      - aspect: object
        names: [bel fruit]
        expect:
          - a round hard-shelled fruit in a child's hands (bel fruit)
          - leaf plates of offerings before a row of seated girls
        instead: [a white tiered wedding cake]
        when: [bel, fruit, wood apple, बेल]
    sources:
      - https://www.nepal.com/videos/bara-tayagu-sreeya-ehee-nepal-bhasa%E0%A4%88%E0%A4%B9%E0%A5%80-bel-bibaha-%E0%A4%AC%E0%A5%87%E0%A4%B2-%E0%A4%AC%E0%A4%BF%E0%A4%AC%E0%A4%BE%E0%A4%B9/
  - id: mha-puja
    topic: festivals
    about: On their new year, during Tihar, Newars worship the self, seated in a row before powder mandalas.
    names: [Mha Puja, म्हपूजा, म्ह पूजा]
    cues:
      - a Newar family sits before mandalas on their new year
      - a mother blesses each of the family at the worship of the self
    when: [mandala, self, Nepal Sambat, Newar new year, own body, sagun, म्हपूजा, मण्डप, नेपाल संवत्]
    unless: [thangka, sand, monk]
    context:
      - aspect: object
        expect: [a row of small round powder patterns with wicks and fruit]
        instead: [a decorated fir tree]
    sources:
      - https://guthiaustralia.org/newa-culture/festivals-and-rituals/
  - id: khata
    topic: greetings
    about: Sherpas and other Buddhists welcome a guest, or bless a journey, with a pale silk scarf.
    names: [khata, khada, खादा, 哈达]
    cues:
      - a Sherpa family welcomes a guest
      - a lodge owner says farewell to a trekker in Namche
      - a lama blesses a climber with a scarf
    communities: [Sherpa, Tibetan]
    when: [scarf, khata, khada, Sherpa, Tibetan, Namche, Khumbu, silk, खादा, शेर्पा]
    unless: [base camp, Losar, carry, yak, butter tea]
    behavior:
      - aspect: greeting
        expect:
          - a person draping a pale silk scarf around another's neck
          - a person pressing their palms together
        instead: [two people kissing on the cheek]
    sources:
      - https://www.yonkerstribune.com/2019/04/khata-ceremony-on-my-last-day-in-nepal-by-lee-daniels
  - id: shivaratri
    topic: festivals
    about: On Shiva's night, holy men gather at Pashupatinath, smeared with ash, and sit by their fires.
    names: [Shivaratri, Shivratri, Shiva Ratri, Mahashivaratri, शिवरात्रि, शिवरात्री, महाशिवरात्रि, 湿婆节]
    cues:
      - sadhus covered in ash sit by a fire at Pashupatinath
      - a holy man with a painted face and matted hair
    communities: [Hindu]
    when: [sadhu, holy man, ascetic, baba, ash, dreadlocks, matted, night of Shiva, yogi, साधु, बाबा, जोगी, शिवरात्रि]
    unless: [cremation, pyre]
    identity:
      - aspect: role
        expect: [a holy man with matted hair and ash or paint on him]
        instead: [a shaven monk in maroon robes]
        when: [sadhu, holy, ascetic, baba, ash, yogi, dreadlocks, साधु, बाबा, जोगी]
    context:
      - aspect: setting
        expect: [tiered temple roofs and small stone shrines]
        instead: [a towering painted temple gateway]
        when: [temple, Pashupatinath, shrine, पशुपति, मन्दिर]
    behavior:
      - aspect: action
        expect:
          - people sitting round smoky log fires near a temple
          - a long queue of devotees holding flowers
        instead: [people toasting marshmallows on sticks]
        when: [fire, bonfire, queue, devotee, pilgrim, night, धुनी]
    sources:
      - https://kathmandupost.com/visual-stories/2019/03/03/glamourous-sadhus
  - id: bratabandha
    topic: family
    about: "A Hindu boy comes of age: his head is shaved but for a tuft, and he is wrapped in yellow and given the sacred thread."
    names: [bratabandha, bartabanda, bratabanda, sacred thread ceremony, व्रतबन्ध, ब्रतबन्ध, Kaeta Puja, upanayana]
    cues:
      - a boy's coming of age ceremony with a shaved head
      - a boy in yellow begs alms from his aunts
    when: [shave, shaved, sacred thread, coming of age, initiation, alms, tuft, loincloth, Kaeta, व्रतबन्ध, भिक्षा, टुप्पी]
    unless: [monk, monastery, kiriya, mourn, Janai Purnima]
    communities: [Hindu]
    identity:
      - aspect: role
        expect:
          - a boy with a shaved head
          - a boy having his head shaved
        instead: [a boy in a suit and tie]
      - aspect: dress
        expect: [a boy wrapped in yellow or orange cloth]
        instead: [a boy in maroon monk's robes]
        when: [alms, staff, thread, janai, priest, fire, beg, yellow, bow, भिक्षा, जनै]
    sources:
      - http://guru.com.np/bratabanda.htm
      - https://raipuran.blogspot.com/2015/04/bratabandha-scared-thread-wearing.html
  - id: machhindranath
    topic: festivals
    about: The people of Patan pull the rain god through their streets, in a wooden chariot some twenty metres tall.
    names: [Machhindranath, Machindranath, Machchhindranath, Matsyendranath, Bunga Dyah, मच्छिन्द्रनाथ, मत्स्येन्द्रनाथ]
    cues:
      - a crowd hauls a towering chariot through Patan
    when: [Patan, Lalitpur, Pulchowk, Jawalakhel, Bungamati, rain god, towering chariot, Rato, Bhoto, मच्छिन्द्रनाथ, भोटो]
    unless: [Bisket, Biska, Bhaktapur, Kumari, Indra, Durbar Square]
    context:
      - aspect: object
        expect: [a wooden chariot with a very tall spire covered in green branches]
        instead: [a parade float on a lorry]
    behavior:
      - aspect: action
        expect: [a crowd hauling on thick ropes]
        instead: [horses drawing a carriage]
        when: [pull, haul, drag, rope, tug, draw, तान्दै]
    sources:
      - https://nepaltraveller.com/sidetrack/195
      - https://hinduismtoday.com/hpi/2017/05/01/magnificent-rato-machhindranath-chariot-procession-kicks-off
  - id: honey-hunting
    topic: everyday
    about: Gurung men hang from rope ladders in smoke, and cut wild combs from a cliff with long poles.
    names: [honey hunter, honey hunting, cliff honey, भीर मह, मह सिकार]
    cues:
      - a man on a rope ladder cuts honeycomb from a cliff
      - villagers harvest wild honey
    when: [honey, honeycomb, comb, bee, hive, rope ladder, मह, भीर, मौरी, mad honey]
    context:
      - aspect: object
        expect:
          - huge honeycombs hanging from a cliff
          - smoke rising along a cliff
        instead: [rows of wooden hive boxes]
    behavior:
      - aspect: action
        expect: [a man hanging on a rope ladder beside a cliff]
        instead: [a beekeeper at wooden hives]
        when: [ladder, hang, dangle, climb, cut, harvest, hunter, collect, pole, काढ्दै]
    sources:
      - http://www.ilknowledge.com/2014/03/astonishing-photos-of-honey-hunters-in.html
      - https://www.9news.com.au/world/nepal-cliff-honey-hunters-risk-their-lives-to-collect-precious-cargo-from-bee-hives/99ee84ec-3396-460c-8991-1d9c1541b1c6
  - id: bisket-jatra
    topic: festivals
    about: At New Year, two halves of Bhaktapur tug at Bhairab's chariot, and Thimi throws orange powder over its gods' palanquins.
    names: [Bisket, Biska, Sindoor Jatra, Sindur Jatra, बिस्केट जात्रा, बिस्का जात्रा]
    cues:
      - a tug of war over a wooden chariot in Bhaktapur
      - a crowd throws orange powder in Thimi at New Year
    when: [Bhaktapur, Thimi, tug of war, Bhairab, orange powder, Nepali New Year, Taumadhi, lingo, April, भक्तपुर, ठिमी, बिस्का]
    unless: [Holi, pottery, potter, yoghurt, yogurt, Gai Jatra]
    identity:
      - aspect: dress
        expect: [people covered in orange powder]
        instead: [people covered in powder of many colours]
        when: [powder, vermilion, Thimi, Sindoor, Sindur]
    context:
      - aspect: object
        expect:
          - a wooden chariot with tiered roofs and huge wheels
          - small roofed shrines carried on poles
          - a very tall wooden pole raised with ropes
        instead: [a parade float on a lorry]
    behavior:
      - aspect: action
        expect: [a crowd hauling on thick ropes]
        instead: [horses drawing a carriage]
        when: [pull, haul, drag, rope, tug, तान्दै]
    sources:
      - https://en.wtcf.org.cn/destination/2014-08/01/c_16085.html
      - https://ktmguide.com/events/sindoor-jatra/
  - id: welcome-and-farewell
    topic: etiquette
    about: An honoured guest is welcomed, and a traveller seen off, with a red tika on the forehead and a garland or a scarf.
    cues:
      - a family sees off a son who leaves to work abroad
      - a mother blesses her daughter before a long journey
      - villagers welcome an honoured guest
      - a homestay says farewell to its visitors
      - विदेश जान लागेको छोरालाई आमाले टीका लगाइदिन्छिन्
    when: [farewell, see off, send off, abroad, journey, depart, leave home, honoured guest, honored guest, homestay, chief guest, airport, बिदाइ, विदेश, स्वागत, पाहुना]
    unless: [Dashain, Tihar, wedding, bride, Muslim, Sherpa, phone]
    scene: {who: A family, does: sees off a son who is going abroad, where: at the door of their home}
    behavior:
      - aspect: action
        expect: [a person pressing a red mark onto another's forehead, a person hanging a garland or a pale scarf around another's neck]
        instead: [two people kissing on the cheek, a person making the sign of the cross]
    sources:
      - https://viewer.joomag.com/inside-himalayas-community-tourism-issue-8-2024/0084417001710831026/p152
  - id: foot-washing
    topic: weddings
    about: At a Hindu wedding the bride's relatives pour water over the couple's feet, and may sip it.
    names: [goda dhune, khutta dhune, गोडा धुने, खुट्टा धुने]
    communities: [Hindu]
    cues:
      - parents wash the feet of the bride and groom
      - a father gives his daughter away
      - relatives pour water over the couple's feet
      - the bride's family honours the couple with water
      - बुबाआमाले बेहुलीको गोडा धुन्छन्
    when: [feet, wash, basin, pour water, kanyadan, give away, gives his daughter, गोडा, खुट्टा, कन्यादान]
    scene: {who: The bride's parents, does: perform the goda dhune, where: at her wedding}
    identity:
      - use: [red-bridal-dress]
    behavior:
      - aspect: action
        expect: [relatives pouring water over a seated couple's feet or hands]
        instead: [a father walking a bride down a church aisle]
        weight: 2
    sources:
      - https://nepaledfund.ca/nepali-hindu-wedding/
      - http://tiffanypurn.blogspot.com/2010/07/nepali-wedding.html
  - id: kiriya
    topic: funerals
    about: For thirteen days the sons of the dead keep apart, with shaved heads and in white cloth, and nobody may touch them.
    names: [kiriya, kriyaputri, kiriyaputri, किरिया, क्रियापुत्री, काजकिरिया]
    communities: [Hindu]
    cues:
      - sons mourn their father for thirteen days
      - neighbours visit a house in mourning
      - a bereaved son sits apart on straw
      - relatives offer condolences after the cremation
      - छोराहरू सेतो लुगामा किरिया बसेका छन्
    when: [thirteen days, 13 days, thirteenth day, mourning, condolence, shave, bereaved, seclusion, after the cremation, किरिया, तेह्र दिन, समवेदना]
    unless: [pyre, Gai Jatra, Sherpa, Muslim]
    scene: {who: Two sons, does: keep the thirteen days of mourning, where: for their father}
    identity:
      - aspect: dress
        expect:
          - men with shaved heads wrapped in plain white cloth
          - mourners wrapped in plain white cloth
        instead: [mourners in black suits]
        weight: 2
    behavior:
      - aspect: action
        expect: [mourners in white sitting apart on straw or mats]
        instead: [mourners sitting in church pews]
        when: [sit, keep, condolence, visit, seclusion, straw, बसेका]
    sources:
      - https://raipuran.blogspot.com/2015/04/daagbatti-ra-shraddha-death-rites.html
      - https://elcomercio-elcomercio-prod.cdn.arcpublishing.com/mundo/desastres/terremoto-nepal-llega-ayuda-zonas-alejadas-360109-noticia
  - id: shraddha
    topic: funerals
    about: Each year on the day of a parent's death, a son makes offerings for the soul, led by a priest.
    names: [sraddha, Sorha Shraddha, pinda daan, श्राद्ध, पिण्डदान, shraddha ritual, shraddha rite, shraddha ceremony, perform shraddha]
    communities: [Hindu]
    cues:
      - a son marks the anniversary of his father's death
      - a man offers rice balls to his ancestors
      - a priest leads the yearly rite for the dead
      - men remember their fathers by the river at Gokarna
      - छोराले बुबाको श्राद्ध गर्छन्
    when: [anniversary, ancestor, rice balls, pinda, yearly rite, late father, late mother, Gokarna, Aunsi, पिण्ड, पितृ, तर्पण, shraddha]
    scene: {who: A man, does: performs his father's shraddha, where: by a river}
    identity:
      - aspect: dress
        expect: [a man wrapped in a white cloth]
        instead: [a man in a black suit]
    behavior:
      - aspect: action
        expect: [a seated man making offerings on leaf plates beside a priest]
        instead: [a person laying a wreath at a headstone]
        weight: 2
    sources:
      - https://raipuran.blogspot.com/2015/04/daagbatti-ra-shraddha-death-rites.html
  - id: janai-purnima
    topic: festivals
    about: At the August full moon men bathe and change their sacred cord, and priests tie a yellow thread on everyone's wrist.
    names: [Janai Purnima, Rishi Tarpani, जनै पूर्णिमा, जनैपूर्णिमा]
    communities: [Hindu]
    cues:
      - a priest ties a thread on a wrist
      - men change their sacred thread by the river
      - pilgrims bathe at Gosaikunda at the full moon
      - people queue for a protective thread in August
      - पुरोहितले हातमा डोरो बाँधिदिन्छन्
    when: [thread, wrist, cord, janai, Gosaikunda, Kumbheshwar, kwati, doro, जनै, डोरो, क्वाँटी, Kwati Punhi]
    unless: [bratabandha, boy's initiation, loom, sew]
    scene: {who: A priest, does: blesses people on Janai Purnima, where: outside a temple}
    behavior:
      - aspect: action
        expect:
          - a priest winding yellow thread round someone's wrist
          - bare-chested men handling cotton cords at the water's edge
        instead: [a priest pouring water over a baby at a font]
        weight: 2
    sources:
      - https://himalayanrealmstrek.com/janai-purnima
  - id: gai-tihar
    topic: festivals
    about: On the third morning of Tihar the cow is garlanded, marked and fed, and on the next day the ox.
    names: [Gai Tihar, Gai Puja, Goru Tihar, गाई तिहार, गाई पूजा, गोरु पूजा]
    cues:
      - a farmer worships her cow
      - a family garlands its cattle at Tihar
      - the day of the cows in the festival of lights
      - a woman feeds a decorated cow
      - तिहारमा गाईलाई माला लगाइन्छ
    when: [cow, ox, oxen, cattle, calf, cowshed, गाई, गाईलाई, गोरु]
    unless: [Gai Jatra, plough, milk, costume, parade]
    scene: {who: A farmer, does: honours her cow, where: during Tihar}
    context:
      - aspect: object
        expect: [a cow with a marigold garland and coloured marks]
        instead: [a cow with a big bell in an alpine meadow]
        weight: 2
    behavior:
      - aspect: action
        expect: ['a person garlanding, marking or feeding a cow']
        instead: [a person milking a cow by machine]
        when: [garland, feed, worship, honour, honor, bless, tika, माला, पूजा]
    sources:
      - https://myrepublica.nagariknetwork.com/tag/Gai_Tihar
      - https://sentinelassam.com/north-east-india-news/assam-news/tihar-festival-2021-festival-of-nepali-hindus-561674
  - id: kag-tihar
    topic: festivals
    about: Tihar opens with food set out on roofs and in yards for the crows, the messengers of death.
    names: [Kag Tihar, Kaag Tihar, Kag Puja, काग तिहार]
    cues:
      - a family puts out food for the crows
      - the first day of Tihar
      - a grandmother feeds crows on the roof
      - birds are honoured as messengers
      - छतमा कागलाई खाना राखिन्छ
    when: [crow, raven, messenger, first day of Tihar, काग, कागलाई]
    scene: {who: A grandmother, does: observes Kag Tihar, where: on her roof}
    context:
      - aspect: object
        expect:
          - crows beside small leaf plates of food
          - small leaf plates of rice set on a roof or wall
        instead: [pigeons at a wooden bird table]
        weight: 2
    sources:
      - http://facemeu.com/kaagtihar/
  - id: first-letters
    topic: festivals
    about: On the goddess of learning's day, small children chalk their first letters on the walls of her temples.
    names: [Shree Panchami, Basanta Panchami, Basant Panchami, Saraswati Puja, श्रीपञ्चमी, वसन्त पञ्चमी, सरस्वती पूजा]
    communities: [Hindu]
    cues:
      - a toddler writes her first letters at a temple
      - parents guide a child's hand on a temple wall
      - pupils worship the goddess of learning
      - children begin their schooling in spring
      - बालबालिकाले मन्दिरको भित्तामा अक्षर लेख्छन्
    when: [chalk, first letters, alphabet, Saraswati, goddess of learning, goddess of knowledge, write, scribble, सरस्वती, अक्षर, चक]
    unless: [classroom, blackboard]
    scene: {who: A small child, does: begins her education on Shree Panchami, where: at a temple}
    behavior:
      - aspect: action
        expect:
          - a small child writing in chalk on a scribbled temple wall
          - pupils offering flowers to an image of a goddess with a lute
        instead: [a child typing on a tablet]
        weight: 2
    sources:
      - https://www.worldhindunews.com/nepalese-hindus-mark-panchami/
      - https://nepalnews.com/?p=48700
  - id: janku
    topic: family
    about: A Newar who reaches 77 is honoured as a god, and drawn round the town in a small chariot by the young of the family.
    names: [janku, jankwo, Bhimratharohan, जंको, जङ्कु, भीमरथारोहण]
    communities: [Newar]
    cues:
      - grandchildren pull their grandmother in a chariot
      - a Newar elder turns seventy-seven
      - a family parades its oldest member through town
      - an old couple is honoured as gods
      - हजुरआमालाई रथमा राखेर घुमाइन्छ
    when: ['77', seventy-seven, 77th, old age, elder, elderly, grandmother, grandfather, palanquin, जंको, हजुरबुबा, हजुरआमा]
    unless: [Dashain, tika, Indra Jatra]
    scene: {who: A Newar family, does: celebrates their grandmother's janku, where: in Bhaktapur}
    identity:
      - aspect: dress
        expect: [a garlanded old person in festive red or yellow clothes]
        instead: [an old person in a paper party hat]
    behavior:
      - aspect: action
        expect:
          - relatives pulling an old person in a small decorated chariot
          - relatives carrying an old person in a palanquin
        instead: [an old person blowing out birthday candles]
        weight: 2
    sources:
      - https://myrepublica.nagariknetwork.com/news/39572/
  - id: yomari
    topic: food
    about: At the December full moon Newars steam pointed dumplings of new rice flour, filled with molasses and sesame.
    names: [yomari, yamari, Yomari Punhi, योमरी, योमरी पुन्ही]
    communities: [Newar]
    cues:
      - a Newar family shapes sweet dumplings
      - fig-shaped dumplings for the rice harvest
      - a grandmother fills rice dough with molasses
      - steamed sweets at the December full moon
      - आमाले चाकु हालेर योमरी बनाउँछिन्
    when: [chaku, molasses, fig-shaped, fish-shaped, sweet dumpling, rice flour, pointed, sesame, चाकु, योमरी]
    unless: [Sankranti, Tokha]
    scene: {who: A Newar family, does: makes yomari, where: in December}
    context:
      - aspect: food
        names: [yomari, yamari, योमरी]
        expect: [smooth white dumplings with long pointed tails (yomari)]
        instead: [round pleated dumplings with orange sauce, iced doughnuts]
        weight: 2
    sources:
      - https://nepal.aroundtrail.com/food/yomari
  - id: dhido
    topic: food
    about: Dhido is a stiff porridge of millet, buckwheat or maize, eaten with a soup of fermented greens.
    names: [dhido, dhindo, dheedo, ढिँडो, ढिडो]
    cues:
      - a woman stirs stiff millet porridge
      - hill farmers eat buckwheat mash with gundruk
      - a thick porridge is beaten in an iron pan
      - a man dips a lump of porridge in soup
      - आमा कोदोको ढिँडो ओडाल्छिन्
    when: [millet, buckwheat, porridge, gundruk, maize flour, mash, कोदो, फापर, गुन्द्रुक]
    unless: [tongba, straw, beer]
    scene: {who: A farmer, does: eats dhido, where: in his kitchen}
    context:
      - aspect: food
        names: [dhido, dhindo, ढिँडो]
        expect:
          - a smooth grey-brown mound of porridge on a brass plate (dhido)
          - stiff dark porridge stirred in an iron pan
        instead: [a bowl of oatmeal with berries]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, dip, pinch, खाँदै]
    sources:
      - https://www.goodvibeadventure.com/food-and-cuisines-in-nepal
  - id: tongba
    topic: food
    about: The Limbu top up fermented millet with hot water in a wooden mug, and sip it through a straw.
    names: [tongba, tumba, तोङ्बा, तोङ्वा]
    cues:
      - friends sip hot millet beer
      - a Limbu host offers a warm drink
      - hot water is poured over fermented millet
      - a winter drink through a bamboo straw
      - जाडोमा साथीहरू तोङ्बा पिउँछन्
    when: [millet beer, fermented millet, straw, warm beer, hot beer, wooden mug, तोङ्बा, पिपा]
    scene: {who: Friends, does: drink tongba, where: on a cold evening in Ilam}
    context:
      - aspect: food
        names: [tongba, तोङ्बा]
        expect: [a tall banded wooden mug of millet with a straw (tongba)]
        instead: [a glass of lager with foam]
        weight: 2
    sources:
      - https://tasteatlas.com/tongba
  - id: juju-dhau
    topic: food
    about: Bhaktapur is known for its thick, sweet curd of buffalo milk.
    names: [juju dhau, king curd, जुजु धौ, जुजुधौ]
    cues:
      - a shop sells Bhaktapur's famous yoghurt
      - a visitor spoons sweet curd from a clay bowl
      - the king of yoghurts
      - a Newar dessert of buffalo milk
      - भक्तपुरको दही
    when: [curd, yoghurt, yogurt, dahi, clay bowl, buffalo milk, दही, धौ]
    unless: [Asar, paddy]
    scene: {who: A visitor, does: tastes juju dhau, where: in Bhaktapur}
    context:
      - aspect: food
        expect: [thick cream-coloured curd set in red clay bowls (juju dhau)]
        instead: [yoghurt in a plastic tub]
        weight: 2
    sources:
      - http://bhaktapur.info/products/
  - id: chiya
    topic: dining
    about: Sweet milk tea opens the day, and is offered to every visitor.
    names: [chiya, dudh chiya, चिया, चिया पसल]
    cues:
      - neighbours chat over tea at a small shop
      - a host brings tea for a guest
      - a woman boils milk tea in the morning
      - men read the paper over glasses of tea
      - पसलमा साथीहरू चिया पिउँदै छन्
    when: [tea, chiya, chai, teashop, kettle, चिया]
    unless: [butter tea, tea garden, estate, plantation, pluck, leaves, Sherpa, बगान, black tea, green tea, lemon tea, कालो चिया]
    scene: {who: Neighbours, does: drink their morning tea, where: at a small shop}
    context:
      - aspect: food
        expect:
          - milky brown tea in small glasses or steel cups
          - milky tea boiling in a saucepan
        instead: [a china teapot and a tiered cake stand]
    sources:
      - https://chefreader.com/what-is-the-traditional-drink-of-nepal/
  - id: butter-tea
    topic: dining
    about: In the high valleys tea is churned with butter and salt.
    names: [butter tea, po cha, su chya, 酥油茶, バター茶]
    communities: [Sherpa, Tibetan]
    cues:
      - a Sherpa woman churns tea
      - a host pours salty tea in a mountain kitchen
      - yak butter is mixed into tea
      - herders warm up with tea in Mustang
      - शेर्पा आमा नुन चिया बनाउँछिन्
    when: [butter, churn, salty, salt tea, Sherpa, Tibetan, Mustang, नुन चिया, घिउ]
    unless: [lamp]
    scene: {who: A Sherpa woman, does: makes butter tea, where: in her kitchen}
    context:
      - aspect: food
        expect:
          - a tall narrow wooden churn with brass bands
          - pale creamy tea poured from a flask into small bowls
        instead: [a mug with a tea bag]
        weight: 2
    sources:
      - https://theworldsfood.com/dishes?q%5Bcountry_id_eq%5D=135&q%5Bdish_type_eq%5D=4
  - id: base-camp-puja
    topic: religion
    about: Before a climb, a lama blesses the team and its gear at a stone altar, where juniper is burnt and prayer flags are raised.
    names: [base camp puja, expedition puja]
    communities: [Sherpa]
    cues:
      - a lama blesses climbers before the ascent
      - Sherpas ask the mountain for safe passage
      - ice axes are blessed at base camp
      - a team raises prayer flags before the climb
      - आधार शिविरमा आरोहणअघि पूजा
    when: [base camp, expedition, climber, mountaineer, ice axe, crampon, juniper, safe passage, icefall, आधार शिविर, आरोही]
    unless: [summit ridge, trekker, helicopter, ladder]
    scene: {who: A climbing team, does: is blessed before the ascent, where: at Everest base camp}
    context:
      - aspect: object
        expect:
          - a stone altar with prayer flags radiating from a pole
          - ice axes and boots stacked against a stone altar
        instead: [a wooden summit cross]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people tossing rice or flour beside smoking juniper
          - a lama chanting seated before a stone altar
        instead: [people spraying champagne]
        when: [bless, puja, praying, lama, ceremony, toss, flour, पूजा]
    sources:
      - https://linda-blakelys-blog.com/2018/04/18/monday-16th-april-day-18-the-puja-ceremony
  - id: yak-train
    topic: everyday
    about: Above the roads, goods go on strings of yaks and their crossbreeds, to which walkers give way.
    names: [yak train, yak caravan]
    cues:
      - yaks carry supplies up the trail
      - a herder drives pack animals to Namche
      - trekkers step aside for a caravan
      - loaded animals with bells cross a pass
      - चौंरीले भारी बोकेर उकालो लाग्छन्
    when: [yak, dzo, dzopkyo, caravan, pack animal, herder, चौंरी, याक]
    unless: [cheese, butter, milk, mule, donkey, goat, sheep, खच्चर]
    scene: {who: A herder, does: takes supplies up the trail, where: above Namche Bazaar}
    context:
      - aspect: object
        expect: [shaggy long-horned yaks with loads on a mountain trail, a line of loaded pack animals with bells on a Himalayan trail]
        instead: [llamas with packs, camels crossing dunes]
        weight: 2
    sources:
      - https://journals.worldnomads.com/grantstirton/photo/37838/925227/Nepal/Dance-of-the-Yak-Train-For-anyone-who-has-traveled-in-the-Himalayas-yaks-can
  - id: trail-bridge
    topic: everyday
    about: Paths cross the gorges on long, narrow bridges of steel cable, often hung with prayer flags.
    names: [jholunge pul, झोलुङ्गे पुल, झोलुंगे पुल]
    cues:
      - trekkers cross a swaying bridge
      - children walk to school over a gorge
      - a footbridge high above a river
      - porters cross a hanging bridge
      - विद्यार्थी झोलुङ्गे पुल तर्छन्
    when: [bridge, footbridge, suspension, gorge, sway, पुल, झोलुङ्गे]
    scene: {who: Villagers, does: cross a river, where: on their way through the hills}
    context:
      - aspect: object
        expect: [a long narrow steel footbridge with mesh sides over a gorge]
        instead: [a road bridge with tall towers and traffic, a stone arch bridge]
        weight: 2
    sources:
      - http://www.igougo.com/story-s1367539-Nepal-Over_the_Void.html
  - id: jhankri
    topic: religion
    about: Shamans heal and guard a house by drumming and chanting until they shake in trance.
    names: [jhankri, jhakri, dhami jhankri, dhyangro, झाँक्री, धामी झाँक्री, ढ्याङ्ग्रो]
    cues:
      - a shaman drums over a sick child
      - a village healer falls into a trance
      - shamans dance to a sacred lake
      - a faith healer drives out spirits at night
      - झाँक्री ढ्याङ्ग्रो ठोक्दै काम्छन्
    when: [shaman, healer, trance, spirit, exorcise, dhami, bombo, धामी, झाँक्री]
    unless: [singing bowl]
    scene: {who: A jhankri, does: treats a villager, where: at night}
    identity:
      - aspect: dress
        expect:
          - a shaman with a feather headdress and crossed strings of bells
          - a shaman in a long white skirt with bead necklaces
        instead: [a doctor in a white coat]
        when: [dancing, performance, procession, lake, dress, pilgrimage]
    behavior:
      - aspect: action
        expect:
          - a person beating a long-handled round drum with a curved stick
          - a healer with strings of bells and a long-handled drum
        instead: [a person gazing into a crystal ball]
        weight: 2
    sources:
      - http://focusasia.blogspot.com/2010/05/shaman.html
      - http://ranichari.blogspot.com/2013/04/spiritual-guard.html
  - id: evening-aarati
    topic: religion
    about: Each evening priests raise lamps on the bank of the Bagmati, facing Pashupatinath.
    names: [Bagmati aarati, Bagmati aarti, Sandhya aarati, Pashupati aarati, सन्ध्या आरती, बागमती आरती]
    communities: [Hindu]
    cues:
      - priests wave lamps by the Bagmati at dusk
      - the evening worship at Pashupatinath
      - a crowd claps as flaming lamps are raised
      - three priests circle tiered lamps
      - साँझ पशुपतिमा आरती हुन्छ
    when: [aarati, aarti, arati, evening worship, flaming lamp, tiered lamp, brass lamp, wave lamps, आरती]
    unless: [Tihar, at home]
    scene: {who: Priests, does: perform the evening aarati, where: at Pashupatinath}
    behavior:
      - aspect: action
        expect: [priests raising tiered flaming brass lamps on river steps]
        instead: [people releasing sky lanterns]
        weight: 2
    sources:
      - https://www.thedelhiwalla.com/2013/07/23/city-travel-pashupatinath-temple-kathmandu/
  - id: stone-spout
    topic: everyday
    about: Many people in the Kathmandu Valley still draw water from carved stone spouts, some over a thousand years old.
    names: [dhunge dhara, Manga Hiti, ढुङ्गे धारा, ढुंगेधारा, ढुङ्गेधारा]
    cues:
      - women fetch water from an ancient spout
      - neighbours queue with pots at a stone tap
      - a man washes at a sunken fountain in Patan
      - a girl fills a brass pitcher in the old town
      - महिलाहरू धारामा गाग्री भर्छन्
    when: [spout, hiti, stone tap, fountain, fetch water, collect water, pitcher, gagri, धारा, धारामा, गाग्री]
    scene: {who: Women, does: fetch water, where: in the old town of Patan}
    context:
      - aspect: object
        expect: [carved stone spouts running in a sunken brick basin]
        instead: [a round fountain in a park, a well with a bucket]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person filling a metal pitcher under a spout]
        instead: [a person at a kitchen sink]
        when: [fill, fetch, collect, queue, pitcher, pot, गाग्री, भर्छन्]
    sources:
      - https://handwiki.org/wiki/Engineering:Dhunge_dhara
  - id: pottery
    topic: everyday
    about: Bhaktapur's potters turn clay in two open squares, and set it out there to dry.
    names: [Pottery Square, कुमाले टोल]
    cues:
      - a potter shapes clay in Bhaktapur
      - pots dry in the sun in a square
      - a woman turns rows of clay lamps
      - an old man spins a heavy wheel
      - कुमालेले माटाका भाँडा बनाउँछन्
    when: [potter, pottery, clay, kiln, terracotta, pots dry, कुमाले, माटाका भाँडा, माटो]
    unless: [curd, yoghurt, yogurt, Tihar]
    scene: {who: A potter, does: works, where: in Bhaktapur}
    context:
      - aspect: object
        expect:
          - rows of clay pots drying on a brick square
          - a low potter's wheel among stacks of clay pots
          - clay pots stacked in a smoking straw kiln
        instead: [a white studio with shelves of glazed mugs]
        weight: 2
    sources:
      - http://bhaktapur.info/products/
  - id: thangka
    topic: everyday
    about: Painters lay out Buddhist deities and mandalas on a grid, on stretched cotton, and finish them in gold.
    names: [thangka, thanka, paubha, थाङ्का, थान्का, पौभा, 唐卡]
    cues:
      - an artist paints a Buddhist scroll
      - a student fills in a mandala with a fine brush
      - a painter adds gold to a deity
      - a painting school near the stupa
      - कलाकार थाङ्का कोर्दै छन्
    when: [scroll, painter, painting, canvas, fine brush, pigment, gold leaf, artist, थाङ्का, चित्रकार]
    unless: [Mithila, Janakpur, wall, landscape]
    scene: {who: An artist, does: paints a thangka, where: in a studio in Bhaktapur}
    context:
      - aspect: object
        names: [thangka, thanka, paubha, थाङ्का, 唐卡]
        expect: [a finely detailed painting of a Buddha or mandala (thangka)]
        instead: [an oil painting of a landscape]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated painter with a tiny brush at a laced upright canvas]
        instead: [a person spraying graffiti]
        when: [paint, brush, artist, painter, student, कोर्दै]
    sources:
      - http://btdc.com.np/local-products
  - id: mithila-art
    topic: everyday
    about: Maithil women paint walls and paper for weddings and feasts.
    names: [Mithila painting, Mithila art, मिथिला चित्रकला, मिथिला कला]
    communities: [Maithil, Maithili]
    cues:
      - women paint a mud wall in Janakpur
      - a Maithil artist draws fish and peacocks
      - a house is painted for a wedding in the Terai
      - folk painters at a women's centre
      - महिलाहरू भित्तामा चित्र बनाउँछन्
    when: [Mithila, Maithil, Maithili, mural, mud wall, folk painting, paint, मिथिला, भित्तामा]
    unless: [thangka, mandala]
    scene: {who: Women, does: paint their house for a festival, where: near Janakpur}
    context:
      - aspect: object
        expect: ['flat bright paintings of outlined figures, fish and peacocks']
        instead: [sprayed graffiti lettering, a painting of a seated Buddha]
        weight: 2
    sources:
      - http://www.nmefen.org.np/products/handicraft/
  - id: khukuri
    topic: everyday
    about: The khukuri, a knife that curves inward, is the hill farmer's tool and the Gurkha soldier's weapon.
    names: [khukuri, kukri, खुकुरी, 廓尔喀刀, ククリ, кукри]
    cues:
      - a smith forges a curved knife
      - a Gurkha shows his blade
      - a farmer sharpens his big knife
      - a blacksmith hammers the national weapon
      - आरनमा खुकुरी बनाइँदै छ
    when: [knife, blade, blacksmith, smith, forge, Gurkha, sheath, खुकुरी, आरन]
    scene: {who: A blacksmith, does: finishes a khukuri, where: in his forge}
    context:
      - aspect: object
        names: [khukuri, kukri, खुकुरी]
        expect: [a heavy knife with a forward-bent blade (khukuri)]
        instead: [a long straight sword, a samurai sword]
        weight: 2
    sources:
      - http://www.nmefen.org.np/products/handicraft/
  - id: dhime
    topic: music
    about: Newar farmers lead their festivals with the big dhime drum and cymbals.
    names: [dhime, dhimay, dhimey, dhime baja, धिमे, धिमे बाजा]
    communities: [Newar, Jyapu]
    cues:
      - Newar drummers lead a procession
      - young women beat big drums in Patan
      - a troupe with drums and cymbals in a brick lane
      - Jyapu musicians play at a festival
      - जात्रामा युवाहरू धिमे बजाउँछन्
    when: [drum, drummer, cymbal, Jyapu, Newar band, Newar musician, धिमे, भुस्याः]
    unless: [damphu, madal, shaman, monk, wedding]
    scene: {who: Newar musicians, does: play the dhime, where: in a street in Patan}
    behavior:
      - aspect: action
        expect: [marchers beating big two-headed drums beside brass cymbals]
        instead: [a brass band with tubas and trombones]
        weight: 2
    sources:
      - https://www.oocities.org/hassefrauen_nepal/folk.html
  - id: haku-patasi
    topic: dress
    about: Newar women of the farming caste wear a black sari, now above all at festivals and dances.
    names: [haku patasi, हाकु पटासी, हाकुपटासी]
    communities: [Newar, Jyapu]
    cues:
      - Newar women in traditional dress
      - girls dress up for a Newar festival
      - a Jyapu woman in her black sari
      - women parade in Newari costume
      - नेवार महिला परम्परागत पोशाकमा
    when: [black sari, Newari dress, Newar dress, Newari costume, Newar women, Newari women, Newar woman, Jyapu, red border, नेवारी पोशाक]
    unless: [bride, ihi, Kumari]
    scene: {who: Newar women in traditional dress, does: walk, where: through Kirtipur}
    identity:
      - aspect: dress
        names: [haku patasi, हाकु पटासी]
        expect:
          - a black sari with a red border (haku patasi)
          - women in black saris with red borders (haku patasi)
        instead: [women in white saris, women in silk kimonos]
        weight: 2
    sources:
      - https://www.answers.com/performing-arts-ec/What_is_the_name_of_famous_dance_in_Nepal
  - id: maruni
    topic: dance
    about: In this old Magar dance, richly ornamented dancers turn to the madal in house yards at Tihar.
    names: [Maruni, Maruni dance, Sorathi, मारुनी, सोरठी]
    communities: [Magar]
    cues:
      - Magar dancers perform in a courtyard
      - a folk dance of the hills
      - dancers twirl beside madal players
      - a man dances in women's dress at Tihar
      - मगर गाउँमा मारुनी नाचिन्छ
    when: [Magar, Maruni, Sorathi, Palpa, folk dance, twirl, मगर, मारुनी, लोकनृत्य]
    unless: [Tharu, Tamang, Limbu, Rai, Sherpa, Newar]
    scene: {who: Magar villagers, does: dance the Maruni, where: in a courtyard}
    identity:
      - aspect: dress
        expect: ['dancers in long bright skirts, sashes and heavy necklaces']
        instead: [dancers in sequinned two-piece costumes]
    behavior:
      - aspect: action
        expect: [dancers turning with raised hands beside small two-headed drums]
        instead: [couples dancing in a ballroom hold]
        weight: 2
        when: [dancing, performance, नाच]
    sources:
      - https://mrdfnepal.org.np/nepali-musical-culture
  - id: dhan-nach
    topic: dance
    about: Limbu men and women join hands and step slowly in a line or ring, singing verses to each other.
    names: [dhan nach, dhan naach, Yalang, धान नाच, धाननाच]
    communities: [Limbu, Yakthung]
    cues:
      - Limbu youths dance hand in hand
      - the paddy dance of the eastern hills
      - men and women sing palam in a ring
      - a Limbu harvest dance
      - लिम्बू युवायुवती हात समाएर नाच्छन्
    when: [Limbu, Yakthung, palam, paddy dance, rice dance, Taplejung, Panchthar, लिम्बू, पालाम]
    unless: [tongba, chyabrung, drum]
    scene: {who: Young Limbu people, does: dance the dhan nach, where: after the harvest}
    behavior:
      - aspect: action
        expect: [men and women holding hands and stepping slowly in a row]
        instead: [couples dancing in a ballroom hold, a solo dancer spinning]
        weight: 2
    sources:
      - https://tourisminfonepal.com/traditional-yakthung-dhan-nach-faces-extinction/
  - id: lumbini
    topic: landmarks
    about: The Maya Devi temple marks the Buddha's birthplace, beside a sacred pool and Ashoka's pillar.
    names: [Maya Devi Temple, Mayadevi Temple, मायादेवी मन्दिर, 摩耶夫人祠]
    cues:
      - pilgrims visit the Buddha's birthplace
      - monks meditate by the sacred pool in Lumbini
      - Ashoka's pillar in the sacred garden
    when: [Lumbini, birthplace, Ashoka, Maya Devi, लुम्बिनी, जन्मस्थल, 蓝毗尼]
    unless: [Peace Pagoda, Sita]
    scene: {who: Pilgrims, does: visit the Maya Devi Temple, where: in Lumbini}
    context:
      - aspect: setting
        expect:
          - a low white temple beside a pool and brick ruins
          - a big tree hung with prayer flags beside a pool
        instead: [a tiered pagoda with red lanterns, snowy peaks]
        weight: 2
    sources:
      - https://www.lekbesi.com/temple/maya-devi-temple/
  - id: janaki-mandir
    topic: landmarks
    about: Sita's temple in Janakpur is a huge white palace of domes and arches, unlike the pagodas of the hills.
    names: [Janaki Mandir, Janaki Temple, जानकी मन्दिर, 贾纳基神庙]
    cues:
      - pilgrims visit Sita's temple in Janakpur
      - the great white temple of the plains
      - crowds mark the wedding of Ram and Sita
    when: [Janaki, Sita, Vivah Panchami, Naulakha, जानकी, सीता]
    scene: {who: Pilgrims, does: arrive at the Janaki Mandir, where: in Janakpur}
    context:
      - aspect: setting
        names: [Janaki Mandir, Janaki Temple, जानकी मन्दिर]
        expect: [a wide white palace-like temple with domes and painted arches]
        instead: [a brick pagoda with tiered roofs]
        weight: 2
    sources:
      - https://atlasobscura.com/places/janaki-mandir
  - id: dashain-kites
    topic: games
    about: When the rains end, around Dashain, young people fly paper kites from the roofs and try to cut each other's strings.
    names: [Dashain kite, changa chet, lattai, चङ्गा, चंगा, लट्टाई]
    cues:
      - boys fly kites from a rooftop during Dashain
      - a kite fight over Kathmandu in autumn
      - a father teaches his son to work a spool
      - the sky fills with kites before the festival
      - दशैंमा केटाहरू छतबाट चङ्गा उडाउँछन्
    when: [kite, spool, reel, manja, changa, चङ्गा, चंगा, लट्टाई]
    scene: {who: Boys, does: fly kites, where: in Kathmandu at Dashain}
    context:
      - aspect: object
        expect:
          - small diamond paper kites above flat rooftops
          - a wooden spool of string and a small paper kite
        instead: [big nylon kites on a beach]
        weight: 2
    sources:
      - https://tieswithteachers.org/a-sky-full-of-kites/
      - https://theannapurnaexpress.com/story/58921
  - id: maghe-sankranti
    topic: festivals
    about: In mid-January families eat boiled yams, sweet potatoes, sesame sweets, hard molasses and ghee against the cold.
    names: [Maghe Sankranti, Maghe Sakranti, Makar Sankranti, माघे संक्रान्ति, माघे सङ्क्रान्ति]
    cues:
      - a family eats yams and sesame sweets in January
      - a mother serves molasses and ghee on the first of Magh
      - married daughters come home for the midwinter feast
      - माघ एक गते घिउ, चाकु र तरुल खाइन्छ
    when: [yam, sweet potato, sesame sweet, laddu, Magh, mid-January, tarul, तरुल, तिलको लड्डु, माघ]
    unless: [bull, bullfight, bathe, bath, dip, dance, Devghat]
    scene: {who: A family, does: shares the food of Maghe Sankranti, where: at home}
    context:
      - aspect: food
        expect:
          - boiled yams and sweet potatoes beside dark sesame balls
          - heaps of large brown yams at a stall
        instead: [a frosted layer cake, a roast turkey]
        weight: 2
    sources:
      - https://xnepali.net/maghemakar-shakranti-festival-of-ghyu-chaku-and-tarul
      - https://nepalitemples.blogspot.com
  - id: buddha-jayanti
    topic: festivals
    about: At the full moon of April or May, people light butter lamps at the stupas and parade an image of the Buddha.
    names: [Buddha Jayanti, Buddha Purnima, Buddha's birthday, Swanya Punhi, बुद्ध जयन्ती, बुद्ध पूर्णिमा]
    cues:
      - devotees mark the birth of the Buddha
      - thousands of butter lamps are lit at the May full moon
      - an image of the Buddha is carried round the stupa
      - बुद्धको जन्मदिनमा भक्तजन बत्ती बाल्छन्
    when: [birth of the Buddha, Buddha's birth, enlightenment, Vesak, Saga Dawa, May full moon, image of the Buddha, बुद्धको जन्मदिन, वैशाख पूर्णिमा]
    scene: {who: Devotees, does: celebrate Buddha Jayanti, where: in Kathmandu}
    context:
      - aspect: object
        expect:
          - rows of small burning butter lamps
          - a garlanded Buddha image amid a crowd
          - strings of coloured prayer flags above a crowd
        instead: [a birthday cake with candles, rows of red paper lanterns]
        weight: 2
    sources:
      - https://www.lonelyplanet.com/nepal/events/buddha-jayanti-saga-dawa/a/poi-fes/1432340/357115
