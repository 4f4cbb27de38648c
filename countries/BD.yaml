format: 1
code: BD
name: Bangladesh
written_by: model
reviewed_by: []
demonyms: [Bangladeshi, Sylheti, Chittagonian, বাংলাদেশি, বাংলাদেশী]
aliases: [বাংলাদেশ]
places: [Dhaka, Dacca, Chattogram, Chittagong, Sylhet, Khulna, Rajshahi, Barishal, Barisal, Rangpur, Mymensingh, Cumilla, Comilla, Cox's Bazar, Bogura, Jashore, Kushtia, Bagerhat, Narayanganj, Gazipur, Rangamati, Bandarban, Khagrachhari, Srimangal, Sadarghat, ঢাকা, চট্টগ্রাম, সিলেট, খুলনা, রাজশাহী, বরিশাল, কক্সবাজার, Old Dhaka, Puran Dhaka, Chawkbazar, Shahbagh, Dhanmondi, Motijheel, Buriganga, Savar, Tongi, Rupganj, Sonargaon, Tangail, Manikganj, Munshiganj, Faridpur, Kishoreganj, Sholakia, Netrokona, Sunamganj, Moulvibazar, Kamalganj, Sreemangal, Noakhali, Chandpur, Teknaf, Kuakata, Jhalakathi, Pirojpur, Satkhira, Jessore, Bogra, Pabna, Natore, Kaptai, Sajek, পুরান ঢাকা, চকবাজার, শাহবাগ, সদরঘাট, বুড়িগঙ্গা, সাভার, টঙ্গী, রংপুর, ময়মনসিংহ, কুমিল্লা, বগুড়া, যশোর, কুষ্টিয়া, নারায়ণগঞ্জ, টাঙ্গাইল, রাঙামাটি, বান্দরবান, শ্রীমঙ্গল, নোয়াখালী, Gabtoli, Dhakeshwari, Ramna, Sirajganj, Naogaon, Habiganj, Brahmanbaria, Patuakhali, Kurigram, রমনা]
flags:
  - id: taj-mahal
    kind: intrusion
    shows: a white marble mausoleum with four minarets (the Taj Mahal)
    unless: [Taj Mahal, Agra]
  - id: flag-of-india
    kind: intrusion
    shows: an orange, white and green flag with a blue wheel
    unless: [India, Indian, border, cricket]
  - id: gulf-headdress
    kind: intrusion
    shows: a white or red checked headcloth held by a black cord
    unless: [Arab, Saudi, Gulf, hajj]
  - id: desert-camels
    kind: intrusion
    shows: camels crossing sand dunes
    unless: [desert, camel]
  - id: flood-and-rubbish
    kind: caricature
    shows: shacks standing in floodwater among heaps of rubbish
    unless: [flood, slum, cyclone, rubbish, garbage, poverty, monsoon]
    topics: [greetings, dining, weddings, festivals, family, homes]
customs:
  - id: greeting
    topic: greetings
    about: People say salam. Men shake hands lightly and then touch the chest; between the sexes a hand on the heart or a raised hand takes the place of touch.
    cues:
      - two men greet each other
      - neighbours meet and say salam
      - a young person greets an elder
      - a host welcomes a guest
      - colleagues meet and say hello
      - a student greets a teacher
      - a young man greets an elder with salam
      - দুই প্রতিবেশী সালাম বিনিময় করছেন
    when: [greeting, hello, salam, salaam, assalamu alaikum, handshake, goodbye, introduce, respects, run into, সালাম, আসসালামু আলাইকুম, শুভেচ্ছা, কুশল, দেখা]
    unless: [phone, video call, Hindu, Eid]
    scene: {who: A young man, does: greets an older neighbour, where: in the street}
    behavior:
      - aspect: greeting
        expect:
          - a person with the right hand on their chest
          - a person raising the right hand toward their forehead
          - two men clasping hands lightly
          - a young person bending to touch an elder's feet
        instead: [a man and a woman kissing on the cheek, a person bowing deeply from the waist]
    sources:
      - https://factsanddetails.com/south-asia/Bangladesh/People_Bangladesh/entry-8174.html
      - https://travelshelper.com/destinations/asia/bangladesh/traditions-customs-in-bangladesh/
  - id: family-meal
    topic: dining
    about: Lunch and dinner are rice with dal, fish or meat curry and mashed vegetables, mixed and eaten with the right hand.
    names: [bhorta, bharta, ভর্তা]
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves rice and fish curry
      - a guest joins the family for a meal
      - villagers eat their midday meal
      - a man eats rice and dal
      - a son-in-law is served a big lunch by his mother-in-law
      - পরিবারের সবাই একসাথে ভাত খাচ্ছে
    when: [eating, rice, dal, curry, lentil, mash, plate, ভাত, ডাল, তরকারি, খাবার, খাচ্ছে, খাচ্ছেন, দুপুরের খাবার]
    unless: [pizza, burger, noodles, breakfast, iftar, Ramadan, khichuri, biryani, pitha, sehri, mezban]
    scene: {who: A family, does: has lunch, where: at home}
    context:
      - aspect: food
        expect: ["plates of white rice with fish curry, dal and mashes"]
        instead: [steak and potatoes, bowls of noodles]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, mix, finger, mouthful, খাচ্ছে, খাচ্ছেন, খাওয়া]
    sources:
      - https://tourinasia.blogspot.com/p/blog-page_49.html
      - https://aicityinfo.com/local-customs-etiquette-in-dhaka-bangladesh
  - id: wedding
    topic: weddings
    about: The bride wears a red or richly coloured sari or lehenga with much gold, and the groom a sherwani. They sit on a decorated stage to receive guests.
    names: [biye, বিয়ে, বিয়ের, বিয়েতে, কনে, বরযাত্রী, বউভাত, bou bhat, boubhat, বৌভাত]
    cues:
      - a couple gets married
      - a bride and groom at their wedding
      - a wedding ceremony in a community centre
      - guests congratulate the newlyweds
      - a bride on her wedding day
      - a bride sits on a stage as relatives feed her sweets
      - বিয়ের মঞ্চে বর ও কনে বসে আছেন
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, reception, community centre, বিয়ে, বিয়ের, কনে, বর, নবদম্পতি, বউভাত]
    unless: [Christian, church, Hindu, Chakma, Marma, holud, turmeric, anniversary, gate dhora, rusmat, topor, yellow paste, evening before, night before, invitation, tailor]
    scene: {who: A bride and groom, does: receive their guests, where: at their wedding}
    identity:
      - use: [red-bridal-dress]
        weight: 2
      - use: [groom-in-sherwani]
    sources:
      - https://www.observerbd.com/details.php?id=223577
      - https://sensiblematch.com/blog/gorgeous-bangladeshi-wedding-attire/147
  - id: gaye-holud
    topic: weddings
    about: Before the wedding, guests take turns to dab turmeric paste on the bride or groom, who sits behind platters of sweets. The bride wears yellow and jewellery made of flowers.
    names: [gaye holud, gaye halud, গায়ে হলুদ, গায়ে হলুদের, gaye hulud, holud shondha, হলুদ সন্ধ্যা, holud ceremony, holud night]
    cues:
      - a turmeric ceremony before a wedding
      - relatives put turmeric on the bride
      - a pre-wedding party for the bride
      - friends smear the groom with yellow paste
      - the evening before the wedding
      - relatives visit the bride with turmeric the day before the wedding
      - আত্মীয়রা কনের গায়ে হলুদ মাখাচ্ছেন
    when: [turmeric, holud, halud, haldi, yellow, paste, smear, dab, pre-wedding, eve, flower jewellery, হলুদ, হলুদের, হলুদ সন্ধ্যা, day before, evening before, night before, days before]
    unless: [fish, tailor, invitation, shop, shopping]
    scene: {who: Relatives, does: bless a bride, where: at her gaye holud}
    identity:
      - aspect: dress
        expect:
          - a bride in a yellow or orange sari with jewellery of flowers
          - a groom in a yellow or orange tunic
          - guests in matching yellow saris and tunics
        instead: [a bride in a white gown with a tulle veil]
    behavior:
      - aspect: action
        names: [gaye holud, gaye halud, গায়ে হলুদ]
        expect: [a person dabbing yellow paste on someone seated (gaye holud), guests around a seated bride or groom in yellow among marigolds]
        instead: [people throwing clouds of coloured powder, a couple cutting a tiered cake]
        weight: 2
        when: [turmeric, paste, smear, apply, dab, rub, put, bless, anoint, touch, take turns, forehead, cheek, মাখাচ্ছেন, মাখানো, লাগাচ্ছে, মাখাচ্ছে, মাখিয়ে, লাগিয়ে, ছোঁয়াচ্ছে]
      - aspect: action
        expect: [a person dipping fingers into a bowl of yellow paste]
        then: [a person dabbing yellow paste on someone's forehead]
    sources:
      - https://www.observerbd.com/details.php?id=223577
  - id: funeral
    topic: funerals
    about: The body is shrouded in white and carried on a bier by men. The funeral prayer is said standing in rows, without bowing, before the burial.
    names: [janaza, janazah, জানাজা, janajah, namaz-e-janaza, জানাযা]
    communities: [Muslim]
    cues:
      - a funeral in a village
      - mourners bury a relative
      - men carry the dead to the graveyard
      - a funeral prayer in a field
      - a family mourns a grandfather
      - গ্রামের মানুষ খাটিয়া কাঁধে কবরস্থানে যাচ্ছেন
    when: [funeral, bury, burial, bier, shroud, body, coffin, mourner, last rites, laid to rest, died, জানাজা, জানাজার, দাফন, খাটিয়া, কাফন, লাশ]
    unless: [Hindu, Christian, Buddhist, cremation, condolence, condolences, grave visit, কবর জিয়ারত, ziarat, anniversary, fortieth]
    scene: {who: Villagers, does: hold a funeral, where: for an old neighbour}
    identity:
      - use: [tunic-and-prayer-cap]
        when: [men, villager, neighbour, neighbor, mourner, imam, coffin, praying, জানাজা, মুসল্লি]
    behavior:
      - use: [funeral-prayer-and-bier]
        weight: 2
    sources:
      - https://en.banglapedia.org/index.php?title=Janaza
  - id: friday-prayer
    topic: religion
    about: Most people are Muslim. Worshippers leave their shoes outside the mosque and pray in rows, many men in a panjabi tunic and a cap.
    names: [jumma, jummah, জুম্মা, জুমার নামাজ, jumuah, জুম্মার নামাজ]
    communities: [Muslim]
    cues:
      - men pray at a mosque
      - Friday prayers
      - worshippers gather for the noon prayer
      - an imam leads the prayer
      - a father takes his son to pray
      - মুসল্লিরা মসজিদে নামাজ পড়ছেন
    when: [mosque, masjid, Friday, imam, namaz, prayer, pray, congregation, prostrate, taraweeh, মসজিদ, মসজিদে, নামাজ, জুমা, মুসল্লি, ইমাম]
    unless: [Hindu, temple, church, Buddhist, Eid, funeral, at home, Ijtema, Shab-e-Barat, grave, puja]
    scene: {who: Men, does: attend Friday prayers, where: at their local mosque}
    identity:
      - use: [tunic-and-prayer-cap]
    context:
      - aspect: setting
        expect:
          - a mosque hall with rows of men on long mats
          - a mosque with arches, domes or a minaret
        instead: [church pews facing an altar]
    behavior:
      - use: [prayer-in-rows]
        weight: 2
        when: [praying, imam, namaz, row, Friday, jumma, jummah, নামাজ, সিজদা]
    sources:
      - https://travelshelper.com/destinations/asia/bangladesh/traditions-customs-in-bangladesh/
      - https://aicityinfo.com/local-customs-etiquette-in-dhaka-bangladesh
  - id: eid-ul-fitr
    topic: festivals
    about: After the month of fasting, people in new clothes pray together on open grounds, embrace, and visit homes for sweet vermicelli.
    names: [Eid ul-Fitr, Eid al-Fitr, Eid Mubarak, kolakuli, ঈদুল ফিতর, ঈদের দিন, ঈদের নামাজ, ঈদের সকালে, কোলাকুলি, Eid-ul-Fitr, Eid ul Fitr, Rozar Eid, রোজার ঈদ, ঈদ মোবারক, 开斋节]
    communities: [Muslim]
    cues:
      - people celebrate Eid
      - men embrace after the Eid prayer
      - a family on Eid morning
      - friends wish each other a happy Eid
      - the feast at the end of Ramadan
      - ঈদের নামাজ শেষে সবাই কোলাকুলি করছেন
    when: [Eid, end of Ramadan, after Ramadan, month of fasting, eidgah, salami, new clothes, Sholakia, ঈদ, ঈদের, ঈদগাহ, সালামি]
    unless: [Adha, Azha, qurbani, cattle, shopping, train, ferry, launch, Sadarghat, কোরবানি, গরু, ট্রেন, লঞ্চ, কেনাকাটা, Chand Raat, Milad]
    scene: {who: Neighbours, does: greet each other, where: on Eid morning}
    identity:
      - aspect: dress
        expect:
          - men or boys in embroidered knee-length tunics (panjabi)
          - women in bright saris or embroidered tunics with scarves
        instead: [men in checked headcloths held by black cords, men in dark suits and ties]
    context:
      - aspect: food
        expect: [bowls of fine vermicelli in sweet milk (shemai)]
        instead: [a frosted layer cake]
        when: [shemai, semai, vermicelli, dessert, sweet dish, সেমাই]
    behavior:
      - aspect: greeting
        expect:
          - men in tunics embracing shoulder to shoulder
          - a child bending to touch an elder's feet
        instead: [people clinking glasses of wine]
        when: [greeting, kolakuli, each other, কোলাকুলি, শুভেচ্ছা]
      - aspect: action
        expect: [people praying in long rows on an open ground or in a mosque]
        instead: [people sitting in church pews]
        when: [pray, congregation, eidgah, prostrate, imam, Sholakia, নামাজ, ঈদগাহ, জামাত]
      - aspect: greeting
        expect:
          - a child bending to touch an elder's feet
          - an elder handing banknotes to children in festive clothes
        instead: [a child unwrapping a present under a tree]
        when: [salami, eidi, money, banknote, feet, blessing, সালামি, কদমবুসি]
    sources:
      - https://ramblebd.blogspot.com
      - http://akwa.us/greetings-from-bangladesh
  - id: eid-ul-adha
    topic: festivals
    about: For the feast of sacrifice families buy a cow or goat, slaughter it after the morning prayer and share out the meat.
    names: [Eid ul-Adha, Eid al-Adha, Eid ul-Azha, qurbani, korbani, কোরবানি, ঈদুল আজহা, গরুর হাট, Qurbani Eid, Korbani Eid, Eid-ul-Adha, কুরবানি, কোরবানির ঈদ, ঈদুল আযহা, 宰牲节, 古尔邦节]
    communities: [Muslim]
    cues:
      - the feast of sacrifice
      - a family buys a cow for Eid
      - a cattle market before Eid
      - men lead a bull home for the sacrifice
      - neighbours share out sacrificial meat
      - বাবা ও ছেলে হাট থেকে কোরবানির গরু কিনছেন
    when: [sacrifice, sacrificial, qurbani, cow, bull, goat, cattle, slaughter, meat, Gabtoli, কোরবানি, কোরবানির, গরু, ছাগল, পশুর হাট]
    scene: {who: A father and son, does: get ready, where: for Eid ul-Adha}
    context:
      - use: [sacrificial-animals]
        weight: 2
        when: [cattle, cow, bull, goat, animal, sacrifice, meat, market, haat, qurbani, korbani, গরু, ছাগল, কোরবানি, মাংস]
      - aspect: object
        expect:
          - rows of garlanded cattle tethered to bamboo rails
          - a garlanded bull led on a rope
        instead: [cattle in a steel auction ring]
        when: [market, haat, buy, sell, bargain, haggle, trader, হাট, হাটে]
    sources:
      - https://toursntripsbd.com/category/blog/page/2/
  - id: iftar
    topic: dining
    about: The Ramadan fast is broken at sunset with fried snacks, jilapi and puffed rice, often bought at street stalls and mixed together.
    names: [iftar, ইফতার, ইফতারের, ইফতারি, Chawkbazar iftar, 开斋饭]
    communities: [Muslim]
    cues:
      - a family breaks the fast at sunset
      - an evening meal in Ramadan
      - people buy snacks to break the fast
      - friends wait for the call to end the fast
      - a Ramadan food market
      - রমজানে পরিবারের সবাই রোজা ভাঙছে
      - relatives mix puffed rice and fritters in one big bowl at dusk in Ramadan
    when: [iftar, Ramadan, Ramzan, fast, fasting, call to prayer, Chawkbazar, ইফতার, রোজা, রমজান, রমজানে, ইফতারি]
    unless: [sehri, suhoor, before dawn, pre-dawn, সেহরি]
    scene: {who: A family, does: breaks the fast, where: during Ramadan}
    context:
      - aspect: food
        expect:
          - puffed rice, chickpeas, fritters and dates on plates
          - trays heaped with fritters and orange syrup spirals
        instead: [a whole roast turkey with glasses of wine, burgers and fries]
        weight: 2
    sources:
      - https://peoplelifebangladesh.blogspot.com/2010/11/daily-life.html
      - http://beautifulplacesofbd.blogspot.com/2012/07/special-bengali-food.html
  - id: pohela-boishakh
    topic: festivals
    about: On 14 April, the Bengali New Year, people dress in red and white, go to fairs, and follow a procession of giant paper masks and animals.
    names: [Pohela Boishakh, Pahela Baishakh, Mangal Shobhajatra, পহেলা বৈশাখ, Noboborsho, Bengali New Year, Bangla New Year, Pohela Baishakh, Poila Boishakh, মঙ্গল শোভাযাত্রা, পহেলা বৈশাখে, নববর্ষ, Ramna Batamul, বৈশাখী মেলা, Boishakhi mela, 孟加拉新年, ポヘラ・ボイシャク, পয়লা বৈশাখ, Anondo Shobhajatra, আনন্দ শোভাযাত্রা]
    cues:
      - people celebrate the Bengali New Year
      - a new year procession in April
      - students parade with masks
      - a Boishakhi fair
      - crowds sing in the first morning of the Bangla year
      - students carry giant masks through the capital on 14 April
      - a crowd sings under the banyan tree at dawn on the first day of the Bengali year
    when: [Boishakh, Baishakh, Boishakhi, new year, 14 April, April 14, mid-April, mask, owl, Ramna, Charukola, Bangla year, Bengali year, বৈশাখ, বৈশাখী, নববর্ষ, শোভাযাত্রা, মুখোশ]
    unless: [31 December, New Year's Eve, Chakma, Marma, halkhata, ledger, shop, shopping, tailor, sale, কেনাকাটা]
    scene: {who: Students, does: join the procession, where: on Pohela Boishakh}
    identity:
      - aspect: dress
        expect:
          - women in white saris with red borders
          - men in red and white knee-length tunics
        instead: [people in feathered carnival costumes, people in winter coats and party hats]
        when: [celebrate, crowd, student, friend, couple, family, people, men, women, child, procession, fair, music, dancing, dress, wear, Ramna, Shobhajatra, বৈশাখ, বৈশাখী, নববর্ষ, শোভাযাত্রা]
    context:
      - aspect: object
        names: [Pohela Boishakh, Pahela Baishakh, Mangal Shobhajatra, 孟加拉新年, ポヘラ・ボイシャク, মঙ্গল শোভাযাত্রা]
        expect:
          - giant painted paper owls, tigers and masks carried in a parade
          - fair stalls with painted clay pots and folk masks
          - a festive crowd in red and white saris and tunics
        instead: [a long dragon puppet and red lanterns, fireworks over a skyline]
        weight: 2
        when: [procession, fair, mask, mela, owl, effigy, Shobhajatra, Charukola, fine arts, শোভাযাত্রা, মুখোশ, মেলা]
      - aspect: food
        expect: [a fried fish steak on watery rice with chillies and onion]
        instead: [a roast turkey, a frosted cake]
        when: [panta, eating, soaked rice, hilsa, পান্তা, ইলিশ]
    behavior:
      - aspect: action
        expect:
          - rows of singers in saris and tunics seated under a big tree
          - singers in red and white with a harmonium and drums
        instead: [a choir in church robes]
        when: [sing, singer, song, choir, Batamul, Chhayanaut, গান, শিল্পী, শিল্পীরা, বটমূল, ছায়ানট]
    sources:
      - https://ramblebd.blogspot.com
      - https://www.theballpen.com/hsc-composition/Our-National-Festivals-Festivals-of-Bangladesh-composition-word-meaning-translation.php
  - id: language-day
    topic: festivals
    about: On 21 February people bring flowers to the Shaheed Minar for those killed in the language movement of 1952.
    names: [Shaheed Minar, Shahid Minar, শহীদ মিনার, Ekushey February, Mother Language Day, Language Movement Day, একুশে ফেব্রুয়ারি, শহীদ মিনারে, প্রভাতফেরি, probhat feri, অমর একুশে, 沙希德纪念碑, শহিদ মিনার, মাতৃভাষা দিবস]
    cues:
      - people honour the language martyrs
      - students lay flowers on 21 February
      - a barefoot procession at dawn to the martyrs' monument
      - a day for the mother tongue
      - children bring wreaths to the language monument
      - barefoot people lay flowers just after midnight on 21 February
    when: [21 February, February 21, 21st February, February 21st, language, mother tongue, '1952', barefoot, Ekushey, martyr, একুশে, ভাষা, শহীদ, প্রভাতফেরি]
    unless: [Boi Mela, book fair, Savar, '1971']
    scene: {who: Students, does: honour the language martyrs, where: on 21 February}
    identity:
      - aspect: dress
        expect:
          - people in black and white saris and tunics
          - people wearing black badges and carrying flowers
        instead: [people in bright carnival costumes]
        when: [crowd, student, dawn, probhat feri, প্রভাতফেরি]
    context:
      - aspect: setting
        names: [Shaheed Minar, Shahid Minar, শহীদ মিনার, 沙希德纪念碑]
        expect: [white barred frames before a big red disc (Shaheed Minar)]
        instead: [a stone triumphal arch, a tall obelisk]
        weight: 2
        when: [monument, Minar, memorial, lay, place, midnight, honour, honor, tribute, steps, শহীদ মিনার, শহীদ মিনারে, শ্রদ্ধা]
      - aspect: object
        expect:
          - round flower wreaths and banners in Bengali script
          - flowers heaped before a monument of upright white frames
          - a monument of upright white frames above wide steps
        instead: [poppy wreaths at a stone cross]
    behavior:
      - aspect: action
        expect:
          - people walking in procession with wreaths of flowers
          - people laying flowers on the steps of a monument
        when: [প্রভাতফেরি, ফুল, flower, wreath, procession, barefoot, lay, honour, honor, tribute, martyr, bouquet, শ্রদ্ধা]
    sources:
      - https://shantossd.blogspot.com/2025/01/culture-of-bangladesh.html
  - id: victory-day
    topic: festivals
    about: On Victory Day, 16 December, and Independence Day, 26 March, people carry the green and red flag and lay wreaths at the national memorial in Savar.
    names: [Victory Day, Independence Day, Bijoy Dibosh, বিজয় দিবস, স্বাধীনতা দিবস, Bijoy Dibos, Shadhinota Dibosh, ১৬ ডিসেম্বর]
    cues:
      - people celebrate the national day
      - children wave flags on 16 December
      - a parade on 26 March
      - a crowd honours the freedom fighters
      - a patriotic rally with flags
      - শিশুরা লাল-সবুজ পতাকা হাতে বিজয় উৎসব করছে
    when: [16 December, December 16, 26 March, March 26, flag, victory, independence, national day, freedom fighter, '1971', patriotic, anthem, পতাকা, বিজয়, স্বাধীনতা, মুক্তিযোদ্ধা]
    scene: {who: Schoolchildren, does: celebrate Victory Day, where: in their town}
    identity:
      - aspect: dress
        expect: [people dressed in green and red]
        instead: ["people dressed in orange, white and green"]
        when: [crowd, child, schoolchild, student, rally, শিশুরা]
    context:
      - aspect: object
        expect: [a green flag with a red disc]
        instead: [a green flag with a white crescent and star, "an orange, white and green flag"]
        weight: 2
    sources:
      - https://shantossd.blogspot.com/2025/01/culture-of-bangladesh.html
      - https://asiaexperiences.com/festivals-of-bangladesh/
  - id: durga-puja
    topic: festivals
    about: The Hindu community's greatest festival honours clay images of Durga, which are carried to a river on the last day.
    names: [Durga Puja, Durga Pujo, দুর্গাপূজা, দুর্গা পূজা, দুর্গোৎসব, 杜尔迦节, 难近母节, Bijoya Dashami, শারদীয় দুর্গোৎসব, বিজয়া দশমী]
    communities: [Hindu]
    cues:
      - Hindus worship the goddess in autumn
      - a Hindu festival at Dhakeshwari temple
      - drummers play before the goddess
      - an idol is immersed in the river
      - families visit a puja pavilion
    when: [Durga, goddess, pandal, mandap, idol, immersion, dhak, Dashami, Dhakeshwari, vermilion, dhunuchi, দুর্গা, প্রতিমা, মণ্ডপ, ঢাক, বিসর্জন]
    unless: [Saraswati, Lokenath]
    scene: {who: Families, does: celebrate Durga Puja, where: in their neighbourhood}
    identity:
      - aspect: dress
        expect:
          - women in festive saris with red marks on the forehead
          - a priest in a white dhoti and shawl
        instead: [women in evening gowns]
        when: [women, priest, wife, sindoor, vermilion, নারীরা, পুরোহিত]
    context:
      - aspect: object
        names: [Durga Puja, Durga Pujo, দুর্গাপূজা, 杜尔迦节, 难近母节]
        expect: [an ornate statue of a many-armed goddess with a lion]
        instead: [a seated golden Buddha, an elephant-headed statue alone]
        weight: 2
    behavior:
      - aspect: action
        expect: [people carrying or lowering a many-armed statue into a river]
        instead: [people swimming and sunbathing]
        when: [immerse, immersion, river, বিসর্জন]
      - aspect: action
        expect:
          - drummers beating big barrel drums with thin sticks
          - a person dancing with smoking clay burners
        instead: [a rock band with guitars]
        when: [dhak, drum, drummer, dhunuchi, dancing, ঢাক, ধুনুচি]
      - aspect: action
        expect:
          - women in saris smearing red powder on each other or a statue
          - people carrying a many-armed statue through a crowd
        instead: [people throwing clouds of many-coloured powder]
        when: [last day, farewell, goodbye, vermilion, sindoor, sindur, smear, সিঁদুর, বিদায়]
    sources:
      - https://asiaexperiences.com/festivals-of-bangladesh/
  - id: sangrai
    topic: festivals
    about: The Marma of the Hill Tracts see the old year out in April by washing Buddha images, and young men and women douse each other with water.
    names: [Sangrai, Sangrain, সাংগ্রাই, জলকেলি]
    communities: [Marma, Rakhine]
    cues:
      - the Marma new year
      - a water festival in the hills
      - young Marma people splash each other
      - rows of boys and girls throw water
      - a Buddhist new year water game
    when: [Marma, Rakhine, splash, douse, water festival, water fight, throw water, Bandarban, সাংগ্রাই, মারমা, জলকেলি, পানি খেলা, সাংগ্রাইং, পানি ছিটানো]
    scene: {who: Young Marma people, does: celebrate Sangrai, where: in Bandarban}
    identity:
      - aspect: dress
        expect: [women in fitted blouses and ankle-length wrap skirts]
        instead: [people in swimsuits]
        when: [women, মারমা তরুণী]
    behavior:
      - aspect: action
        expect:
          - people throwing bowls of water at each other
          - people pouring water over a Buddha statue
        instead: [people throwing coloured powder]
        weight: 2
    sources:
      - https://thefinancialexpress.com.bd/national/country/sangrain-boisabi-festivals-begin-in-cht
  - id: biju
    topic: festivals
    about: The Chakma new year opens at dawn with flowers floated on rivers and lakes.
    names: [Phool Biju, Phul Bizu, Biju festival, Bizu, বিজু, Boisabi, Baisabi, ফুল বিজু, বিঝু, বৈসাবি, Phul Biju]
    communities: [Chakma, Tanchangya]
    cues:
      - the Chakma new year
      - Chakma girls float flowers at dawn
      - an offering of flowers on Kaptai Lake
      - hill people bid the old year farewell at the river
      - a spring festival of the Chakma
    when: [Chakma, Tanchangya, float, Kaptai, Rangamati, Khagrachhari, Hill Tracts, banana leaf, 12 April, চাকমা, বিজু, ফুল ভাসানো, কাপ্তাই, Biju]
    unless: [weave, loom, lantern, monk]
    scene: {who: Chakma women, does: celebrate Phool Biju, where: in Rangamati}
    identity:
      - aspect: dress
        names: [pinon hadi, pinon khadi, পিনন হাদি]
        expect: [women in striped handwoven wrap skirts and sashes (pinon hadi)]
        instead: [women in glittering bridal skirts, women in black cloaks]
        when: [women, তরুণী, নারীরা]
    behavior:
      - aspect: action
        names: [Phool Biju, Phul Bizu, Biju festival, Bizu, বিজু]
        expect: [people setting flowers on banana leaves afloat in a river, people in striped handwoven wraps dancing or bathing their elders]
        instead: [people releasing sky lanterns]
        weight: 2
    sources:
      - https://archive.bangladeshpost.net/colourful-indigenous-festival-in-hills/
  - id: baul-song
    topic: music
    about: Bauls, the mystic minstrels of Bengal, sing the songs of Lalon and others to the one-stringed ektara, the dotara and small drums.
    names: [Baul, Lalon, বাউল, ektara, একতারা, লালনগীতি, 巴乌尔]
    cues:
      - a wandering mystic sings
      - a folk singer performs under a banyan tree
      - a minstrel plays a one-stringed instrument
      - village musicians sing folk songs
      - singers gather at a saint's shrine
      - বটগাছের নিচে একজন বাউল একতারা বাজিয়ে গান গাইছেন
    when: [Baul, Lalon, mystic, minstrel, ektara, dotara, one-stringed, folk singer, folk song, wandering, fakir, Kushtia, বাউল, একতারা, লালন, লোকগান]
    unless: [Tagore, Rabindra Sangeet, Nazrul, রবীন্দ্রসংগীত, রবীন্দ্রসঙ্গীত, নজরুলগীতি, Falgun, ফাল্গুন]
    scene: {who: A Baul, does: sings, where: at a village fair}
    identity:
      - aspect: dress
        expect: [a singer in loose white or saffron robes with beads]
        instead: [a singer in a suit or leather jacket]
    behavior:
      - aspect: action
        names: [ektara, dotara, একতারা]
        expect:
          - a one-stringed gourd instrument with a split bamboo neck (ektara)
          - a small narrow wooden lute (dotara)
        instead: [a person playing a guitar, a person playing a long-necked sitar]
        weight: 2
    sources:
      - https://tds-images.thedailystar.net/2005/04/02/d504021402107.htm
  - id: dhamail
    topic: dance
    about: At weddings in Sylhet women sing and circle, clapping to a quickening beat.
    names: [dhamail, ধামাইল, dhamal dance, ধামাইল নাচ]
    communities: [Sylheti]
    cues:
      - women dance in a ring at a Sylheti wedding
      - a clapping folk dance
      - village women sing and dance in a courtyard
      - a folk dance of Sylhet
      - women circle to the songs of Radharaman
    when: [dhamail, Sylhet, Sylheti, Sunamganj, Radharaman, clap, circle, ring, ধামাইল, সিলেটি, হাততালি]
    unless: [Manipuri, Santal]
    scene: {who: Women, does: dance the dhamail, where: at a wedding in Sylhet}
    identity:
      - aspect: dress
        expect: [dancers in cotton or silk saris]
        instead: [dancers in sequinned two-piece costumes]
        when: [performance]
    behavior:
      - aspect: action
        names: [dhamail, ধামাইল]
        expect: ["women in saris circling, bending and clapping (dhamail)"]
        instead: [couples dancing in a ballroom hold, dancers striking sticks together]
        weight: 2
    sources:
      - https://www.infogalactic.com/info/Dhamail
  - id: santal-dance
    topic: dance
    about: Santal women dance in rows with arms interlinked, while men play drums and flutes.
    names: [Santal dance, Santali dance, Santhali dance, সাঁওতাল নৃত্য, সাঁওতালি নাচ, সাঁওতাল নাচ]
    communities: [Santal, Santhal]
    cues:
      - Santal villagers dance
      - a dance at the Baha flower festival
      - Santal women sway in a line to drums
      - a Santal harvest celebration
      - a Santal wedding dance
    when: [Santal, Santali, Santhal, Baha, Sohrai, Adivasi, madal, Dinajpur, সাঁওতাল, বাহা, মাদল, আদিবাসী]
    scene: {who: Santal villagers, does: dance, where: at their spring festival}
    identity:
      - aspect: dress
        expect: [women in matching bordered saris with flowers on their heads]
        instead: [dancers in feather headdresses and grass skirts]
        when: [performance]
    behavior:
      - aspect: action
        names: [Santal dance, Santali dance, Santhali dance, সাঁওতাল নৃত্য]
        expect: [women swaying in a row with arms interlinked beside drummers, women in matching bordered saris beside barrel drummers]
        instead: [a solo dancer spinning on a stage]
        weight: 2
    sources:
      - https://kherwalsantal.blogspot.com/2011/10/santali-dance-forms.html
  - id: boat-race
    topic: games
    about: After the rains, long narrow boats with dozens of paddlers race on the rivers before crowds.
    names: [nouka baich, nowka baich, নৌকা বাইচ, নৌকাবাইচ, নৌকা বাইচে]
    cues:
      - a traditional boat race
      - crews race long boats on a river
      - villagers cheer the rowers
      - a rowing contest in the monsoon
      - paddlers keep time to a drum
      - নদীতে লম্বা নৌকার প্রতিযোগিতা চলছে
    when: [race, racing, rower, paddler, oarsmen, crew, regatta, longboat, baich, বাইচ, বৈঠা, নৌকা প্রতিযোগিতা]
    unless: [bull, horse, cycle]
    scene: {who: Village crews, does: compete in a boat race, where: on a river}
    context:
      - aspect: object
        names: [nouka baich, nowka baich, নৌকা বাইচ]
        expect: [very long slim wooden boats with pointed prows (nouka baich)]
        instead: [boats with carved dragon heads, racing shells with long oars]
    behavior:
      - aspect: action
        expect: [dozens of people paddling one narrow boat in unison]
        instead: [people sailing yachts]
        when: [race, paddle, row, rower, oarsmen, crew, compete, team, finish, বাইচ, বৈঠা]
    sources:
      - https://abualifarmidi.medium.com/some-traditional-folk-games-of-bangladesh-5368db49827b
      - https://toursntripsbd.com/category/blog/page/2/
  - id: lathi-khela
    topic: games
    about: In this martial game, players spin bamboo staves and stage mock fights to drums.
    names: [lathi khela, lathikhela, লাঠি খেলা, লাঠিখেলা, lathial]
    cues:
      - a stick fighting display
      - men fence with bamboo staves
      - a village martial art
      - a mock fight with sticks at a fair
      - an old master twirls a staff
    when: [stick, staff, stave, lathi, martial, mock fight, fence, lathial, লাঠি, লাঠিয়াল]
    scene: {who: Two men, does: perform lathi khela, where: at a village fair}
    behavior:
      - aspect: action
        names: [lathi khela, lathikhela, লাঠি খেলা]
        expect: [barefoot men fencing with long bamboo sticks (lathi khela), barefoot men holding long bamboo sticks beside drummers]
        instead: [fencers in white masks, two boxers in a ring]
        weight: 2
    sources:
      - https://abualifarmidi.medium.com/some-traditional-folk-games-of-bangladesh-5368db49827b
  - id: kabaddi
    topic: games
    about: In ha-du-du, the village form of kabaddi, a raider tries to tag opponents and get back on one breath.
    names: [kabaddi, ha-du-du, hadudu, কাবাডি, হাডুডু, হা-ডু-ডু, 卡巴迪]
    cues:
      - boys play the national game
      - a raider tags the other team
      - a village tag and tackle match
      - a rural team game on bare earth
      - youths play a traditional game in a field
    when: [raider, raid, tag, tackle, national game, national sport, one breath, hold his breath, ha-du-du, কাবাডি, হাডুডু]
    scene: {who: Young men, does: play ha-du-du, where: in a village field}
    behavior:
      - use: [kabaddi-raid]
        weight: 2
    sources:
      - https://newnation.io/local-games-of-bangladesh
  - id: cricket
    topic: games
    about: Cricket is the most popular sport, played in lanes and fields.
    names: [cricket, ক্রিকেট, 板球]
    cues:
      - boys play cricket in a lane
      - children play the country's favourite sport
      - a batter hits a six
      - a match on a village field
      - teenagers bat and bowl after school
      - গলিতে ছেলেরা ব্যাট-বল খেলছে
    when: [bat, batter, batsman, bowler, wicket, stump, tape ball, six, favourite sport, favorite sport, ক্রিকেট, ব্যাট, ছক্কা]
    unless: [insect, fans, television, supporter, TV, radio, commentary, tea stall, on a phone, টিভি, টিভিতে, টেলিভিশন, রেডিও, চায়ের দোকান]
    scene: {who: Boys, does: play cricket, where: after school}
    behavior:
      - use: [cricket-strokes]
        weight: 2
    sources:
      - https://factsanddetails.com/south-asia/Bangladesh/People_Bangladesh/entry-8174.html
  - id: hilsa
    topic: food
    about: Hilsa is the best-loved fish. Its steaks are cooked in mustard gravy, or fried and served with soaked rice at the new year.
    names: [ilish, shorshe ilish, panta ilish, hilsa, ইলিশ, সর্ষে ইলিশ, পান্তা ইলিশ, 云鲥]
    cues:
      - fish cooked in mustard sauce
      - a woman cooks the national fish
      - fried fish with soaked rice and chillies
      - a traditional fish curry
      - a new year breakfast of fish and rice
    when: [hilsa, ilish, mustard, national fish, panta, soaked rice, fermented rice, fish steak, ইলিশ, সরষে, পান্তা]
    unless: [fisherman, fishermen, net, market, catch, auction, khichuri, বাজার, জেলে]
    scene: {who: A woman, does: serves ilish, where: for lunch}
    context:
      - aspect: food
        names: [ilish, shorshe ilish, panta ilish, hilsa, ইলিশ, সর্ষে ইলিশ, পান্তা ইলিশ, 云鲥]
        expect:
          - broad silver fish or their steaks (ilish)
          - fish steaks in yellow mustard gravy with green chillies
          - a fried fish steak on watery rice in a clay dish
        instead: [battered fish and chips, a pink salmon fillet]
        weight: 2
    sources:
      - http://beautifulplacesofbd.blogspot.com/2012/07/special-bengali-food.html
      - https://bmirror.net/top-five-most-popular-bangladeshi-foods-you-can-try/
  - id: kacchi-biryani
    topic: food
    about: Kacchi, the feast dish of Old Dhaka, is mutton and potatoes cooked with rice in a sealed pot.
    names: [biryani, kacchi, kacchi biryani, biriyani, কাচ্চি, বিরিয়ানি, 比尔亚尼, ビリヤニ, бирьяни]
    cues:
      - a cook opens a huge pot of spiced rice and mutton
      - guests eat a wedding feast
      - friends eat mutton and rice at a restaurant
      - a famous rice dish of Old Dhaka
      - a waiter serves festive rice with potatoes
    when: [biryani, kacchi, mutton, sealed pot, cauldron, spiced rice, saffron, wedding feast, borhani, কাচ্চি, বিরিয়ানি, ডেগ, খাসি]
    scene: {who: A cook, does: serves kacchi biryani, where: in Old Dhaka}
    context:
      - aspect: food
        names: [biryani, kacchi biryani, কাচ্চি বিরিয়ানি]
        expect: [spiced yellow and white rice with mutton and potato (biryani), 'long-grain spiced rice with chicken, meat or vegetables']
        instead: [a bowl of noodles, paella with mussels in a flat pan]
        weight: 2
    sources:
      - https://bmirror.net/top-five-most-popular-bangladeshi-foods-you-can-try/
  - id: fuchka
    topic: food
    about: Fuchka are crisp shells filled with spiced peas and potato and eaten with tamarind water at street carts.
    names: [fuchka, phuchka, fuska, ফুচকা, puchka, ফুচকার, pani puri]
    cues:
      - friends eat street food
      - a vendor fills crisp shells
      - students buy a snack from a cart
      - a sour and spicy roadside snack
      - a couple shares a snack with tamarind water
    when: [fuchka, shell, tamarind, hollow, street food, street snack, crispy, chotpoti, puri, ফুচকা, চটপটি, তেঁতুল]
    unless: [jhalmuri, puffed rice]
    scene: {who: Students, does: eat fuchka, where: at a street stall}
    context:
      - aspect: food
        names: [pani puri, fuchka, ফুচকা]
        expect: [small crisp hollow round shells with a filling (fuchka)]
        instead: [tacos, iced ring doughnuts]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, pop, bite, mouth, খাচ্ছে]
    sources:
      - http://beautifulplacesofbd.blogspot.com/2012/07/special-bengali-food.html
  - id: pitha
    topic: food
    about: Winter is the season of pitha, rice-flour cakes that are steamed, baked or rolled with coconut and date molasses.
    names: [pitha, bhapa pitha, patishapta, পিঠা, ভাপা পিঠা, chitoi pitha, পাটিসাপটা, চিতই পিঠা, vapa pitha, puli pitha]
    cues:
      - a grandmother makes winter rice cakes
      - steamed cakes with date molasses
      - a stall sells rice cakes on a cold evening
      - a winter cake festival
      - women shape sweets of rice flour and coconut
      - শীতের সকালে দাদি চুলায় পিঠা বানাচ্ছেন
    when: [pitha, rice cake, winter cake, steam, rice flour, molasses, jaggery, coconut, পিঠা, ভাপা, চিতই, পাটিসাপটা]
    scene: {who: A grandmother, does: makes pitha, where: on a winter morning}
    context:
      - aspect: food
        names: [pitha, bhapa pitha, patishapta, পিঠা, পাটিসাপটা, চিতই পিঠা, vapa pitha, puli pitha]
        expect:
          - round white steamed rice cakes with brown molasses (pitha)
          - rolled rice crepes and crimped half-moon rice cakes
          - thick white rice pancakes in small clay pans over a fire
        instead: [frosted cupcakes, a stack of pancakes with berries]
        weight: 2
    sources:
      - https://thesimpletravel.com/foods-in-bangladesh/
      - https://tourinasia.blogspot.com/p/blog-page_49.html
  - id: rickshaw
    topic: everyday
    about: Hundreds of thousands of brightly painted pedal rickshaws with folding hoods fill the streets of Dhaka.
    names: [rickshaw, রিকশা, রিকশাওয়ালা, রিকশায়, rickshaw art, রিক্সা, রিকশাচিত্র, rickshaw puller, 人力三轮车, リキシャ]
    cues:
      - a busy street in the capital
      - morning traffic in the old town
      - a couple rides through the city in a pedal cab
      - commuters are stuck in a jam
      - a driver pedals his passengers home
      - an artist paints the back of a rickshaw
    when: [rickshaw, pedal, puller, traffic, jam, commuter, busy street, hood, tricycle, pedicab, রিকশা, রিক্সা, যানজট]
    unless: [auto rickshaw, auto-rickshaw, CNG, metro, highway, pitha, পিঠা, tea stall, চায়ের দোকান]
    scene: {who: A woman, does: takes a rickshaw, where: through Old Dhaka}
    context:
      - aspect: object
        names: [cycle rickshaw, রিকশা]
        expect:
          - a three-wheeled pedal rickshaw with a folding hood
          - pedal rickshaws with brightly painted folding hoods
          - bright paintings of film stars, birds and flowers on tin plates
        instead: [yellow taxi cabs, a cart pulled by a running man]
        weight: 2
      - aspect: script
        expect: [signs in Bengali script]
        instead: [signs in Chinese characters, signs in Arabic script]
        when: [shop, sign, signboard, storefront, billboard, দোকান, সাইনবোর্ড]
    sources:
      - https://rkstein.blogspot.com/2016/03/2016-03-18-dhaka-bangladesh.html
  - id: village-home
    topic: homes
    about: Village houses of tin, clay or bamboo stand around earth yards among banana trees, palms and ponds.
    cues:
      - life in a village
      - a family in the yard of their rural home
      - a farmhouse beside a pond
      - women do chores in a village courtyard
      - children play outside a country house
      - গ্রামের বাড়ির উঠানে সকালবেলা
    when: [village life, homestead, courtyard, yard, farmhouse, rural home, village home, village house, tin house, hut, pond, chore, উঠান, উঠানে, গ্রামের বাড়ি, পুকুর]
    unless: [apartment, flat, city, bedroom, inside, indoors, interior, ঘরের ভেতরে, ফ্ল্যাট]
    scene: {who: A family, does: spends the morning, where: outside their village home}
    context:
      - aspect: setting
        expect:
          - corrugated tin houses around an earth yard with banana trees
          - clay or bamboo houses beside a pond and palms
          - a room with corrugated tin walls and a wooden bed
        instead: [a suburban house with a lawn, stone houses on a dry mountain]
        weight: 2
    sources:
      - https://banglakids.cz/en/page/rural-life-35
  - id: river-crossing
    topic: everyday
    about: Rivers are roads. Low wooden boats ferry passengers and goods, and many boatmen wear the lungi.
    names: [nouka, নৌকা]
    cues:
      - a boatman ferries passengers across a river
      - people cross the Buriganga
      - fishermen go out in a wooden boat
      - villagers travel by boat
      - a country boat on a wide river
      - মাঝি খেয়া নৌকায় যাত্রী পার করছেন
    when: [boatman, ferryman, boat, ferry, majhi, oar, Buriganga, ghat, cross the river, নৌকা, নৌকায়, মাঝি, খেয়া, ঘাট]
    unless: [race, baich, speedboat, cruise, launch, guava, floating market, sea, beach, Cox's Bazar, Sadarghat terminal]
    scene: {who: A boatman, does: ferries passengers, where: across a river}
    context:
      - aspect: object
        names: [nouka, নৌকা]
        expect:
          - a low wooden boat with long upswept ends (nouka)
          - a wooden boat with an arched bamboo canopy
        instead: [a white motor yacht, a black gondola between palaces]
        weight: 2
    sources:
      - https://fhmukto.wordpress.com/2018/09/30/crossing/
      - https://banglakids.cz/en/page/rural-life-35
  - id: lungi
    topic: dress
    about: Men wear the lungi, a sewn tube of checked cotton, at home and at work in the countryside.
    names: [lungi, লুঙ্গি]
    cues:
      - a village man in traditional everyday clothes
      - a farmer knots his sarong
      - old men in checked wraps sit at a tea stall
      - a man in a waist cloth with a gamchha towel
      - men's traditional village dress
    when: [lungi, sarong, waist cloth, wrap, gamchha, gamcha, checked, village dress, লুঙ্গি, গামছা]
    scene: {who: A farmer in a lungi, does: walks, where: to his field}
    identity:
      - aspect: dress
        names: [lungi, লুঙ্গি]
        expect:
          - a checked or plain tube of cloth worn from the waist (lungi)
          - a checked waist cloth tucked up to the knees
        instead: [a man in a pleated tartan kilt, a man in jeans]
        weight: 2
    sources:
      - https://banglakids.cz/en/page/rural-life-35
      - http://benreesor.blogspot.com/2010/05/village-life.html
  - id: jamdani
    topic: dress
    about: Jamdani is a sheer cotton sari with motifs worked in on the loom, worn for weddings and festivals.
    names: [jamdani, জামদানি, 贾姆达尼, ジャムダニ]
    cues:
      - a woman wears a fine handwoven sari
      - a woman in traditional dress
      - a woman dresses up for a festival
      - a lady shows her finest muslin sari
      - a mother helps her daughter drape a sari
    when: [jamdani, sari, saree, muslin, drape, handwoven, traditional dress, জামদানি, শাড়ি, মসলিন]
    unless: [weaver, weave, loom, bride, wedding, Boishakh, Falgun, Chakma]
    scene: {who: A woman, does: shows off her new jamdani, where: before a party}
    identity:
      - aspect: dress
        names: [jamdani, জামদানি, 贾姆达尼, ジャムダニ]
        expect: [sheer cloth with woven geometric flower motifs (jamdani)]
        instead: [a stitched evening gown, a tunic with trousers]
        weight: 2
    sources:
      - https://encyclocraftsapr.com/region/south-asia/bangladesh/
      - https://sensiblematch.com/blog/gorgeous-bangladeshi-wedding-attire/147
  - id: nakshi-kantha
    topic: everyday
    about: Village women quilt layers of old saris and cover them with stitched scenes, flowers and patterns.
    names: [nakshi kantha, নকশি কাঁথা, নকশী কাঁথা, ノクシカタ, kantha quilt]
    cues:
      - women embroider a quilt
      - a grandmother stitches old saris together
      - village needlework
      - a quilt with scenes of rural life
      - artisans sew a traditional bedspread
    when: [kantha, quilt, embroider, embroidery, stitch, needle, needlework, bedspread, old sari, কাঁথা, নকশি, সেলাই]
    unless: [factory, garment worker]
    scene: {who: Village women, does: work on a nakshi kantha, where: in a courtyard}
    context:
      - aspect: object
        names: [nakshi kantha, নকশি কাঁথা, নকশী কাঁথা, ノクシカタ, kantha quilt]
        expect: [a quilt covered in colourful running-stitch folk motifs (nakshi kantha)]
        instead: [a knitted wool blanket, a knotted pile carpet]
        weight: 2
    behavior:
      - aspect: action
        expect: [women sitting on the ground stitching a spread-out quilt]
        instead: [a person at an electric sewing machine]
        when: [stitch, sew, embroider, needle, work, make, artisan, সেলাই]
    sources:
      - https://gramshilpo.com/686
  - id: lalbagh-fort
    topic: landmarks
    about: Lalbagh is an unfinished Mughal fort in Old Dhaka, with the tomb of Bibi Pari amid its gardens.
    names: [Lalbagh Fort, Lalbagh Kella, লালবাগ কেল্লা, লালবাগের কেল্লা, 拉尔巴格堡, ラールバーグ・フォート, форт Лалбаг, fuerte de Lalbagh]
    cues:
      - visitors walk through a Mughal fort
      - the tomb of Bibi Pari
      - an old fort in the capital
      - a family tours a seventeenth-century fort garden
      - a historic monument of Old Dhaka
    when: [Lalbagh, fort, Mughal, Bibi Pari, কেল্লা, লালবাগ]
    scene: {who: A family, does: visits Lalbagh Fort, where: on a holiday}
    context:
      - aspect: setting
        names: [Lalbagh Fort, Lalbagh Kella, লালবাগ কেল্লা, লালবাগের কেল্লা, 拉尔巴格堡, ラールバーグ・フォート, форт Лалбаг, fuerte de Lalbagh]
        expect: [a low pink tomb with one dome amid lawns (Lalbagh Fort)]
        instead: [a white marble mausoleum with four minarets, a grey castle with battlements]
        weight: 2
    sources:
      - https://creativewebresources.blogspot.com/search/label/Historical%20place%20in%20Bangladesh
  - id: sixty-dome-mosque
    topic: landmarks
    about: The fifteenth-century brick mosque at Bagerhat is roofed with 77 low domes.
    names: [Sixty Dome Mosque, Shat Gambuj, Shait Gumbad, ষাট গম্বুজ মসজিদ, 60 Dome Mosque, 六十圆顶清真寺]
    cues:
      - an ancient brick mosque with many domes
      - tourists visit the mosque city of Khan Jahan
      - a World Heritage mosque
      - a sultanate mosque among lawns
      - the largest medieval mosque
    when: [Bagerhat, Khan Jahan, dome, sultanate, brick mosque, medieval, গম্বুজ, বাগেরহাট]
    scene: {who: Visitors, does: walk around the Sixty Dome Mosque, where: in Bagerhat}
    context:
      - aspect: setting
        names: [Sixty Dome Mosque, Shat Gambuj, Shait Gumbad, ষাট গম্বুজ মসজিদ, 60 Dome Mosque, 六十圆顶清真寺]
        expect: [a long red-brick mosque with rows of low domes]
        instead: [a white mosque with tall slim minarets, a blue-tiled dome]
        weight: 2
    sources:
      - https://creativewebresources.blogspot.com/search/label/Historical%20place%20in%20Bangladesh
  - id: parliament
    topic: landmarks
    about: Louis Kahn's parliament house is a mass of concrete cut with huge circles and triangles, set in a lake.
    names: [Jatiya Sangsad Bhaban, Jatiyo Sangshad Bhaban, জাতীয় সংসদ ভবন, সংসদ ভবন, 孟加拉国国会大厦]
    cues:
      - the national parliament building
      - people stroll outside the parliament
      - the assembly building by Louis Kahn
      - a modernist landmark by a lake
      - an aerial view of the parliament
    when: [parliament, assembly, Kahn, Sangsad, modernist, সংসদ]
    scene: {who: Friends, does: stroll past the parliament building, where: in Dhaka}
    context:
      - aspect: setting
        names: [Jatiya Sangsad Bhaban, Jatiyo Sangshad Bhaban, জাতীয় সংসদ ভবন, সংসদ ভবন, 孟加拉国国会大厦]
        expect: [a massive concrete building with giant circular and triangular openings]
        instead: [a white domed capitol with columns, a gothic parliament with a clock tower]
        weight: 2
    sources:
      - https://www.mangyantravel.com/2018/03/bangladesh-quick-visit-in-dhaka-city.html
  - id: market
    topic: markets
    about: At the daily bazar and the weekly haat, sellers sit on the ground or under bamboo sheds, with vegetables on sacks and fish on trays.
    names: [haat, kacha bazar, কাঁচাবাজার]
    cues:
      - a man buys vegetables at the market
      - villagers trade at the weekly market by the river
      - a fish seller haggles with a customer
      - farmers bring their produce to the bazaar
      - the morning grocery shopping at an open market
      - একজন লোক বাজার থেকে মাছ ও সবজি কিনছেন
    when: [market, bazaar, bazar, haat, vendor, seller, haggle, bargain, grocery, fishmonger, বাজার, বাজারে, হাট, হাটে, সবজি]
    unless: [supermarket, mall, cattle, floating, clothes, guava, iftar, book, Eid, Cox's Bazar, flower, bangle, sari, fabric, spice, fruit, electronics, ফুল, ফুলের, চুড়ি, শাড়ি, কাপড়, মসলা]
    scene: {who: A man, does: buys fish and vegetables, where: at a village market}
    behavior:
      - aspect: action
        expect:
          - sellers squatting behind vegetables spread on sacks
          - sellers sitting low behind round trays of whole fish
          - a fishmonger cutting fish on an upright curved blade
        instead: [a person pushing a shopping trolley, a cashier scanning groceries]
    sources:
      - https://vybrainium.com/hive-196308/@ridoykhan22/market-friday-buy-vegetable-from-a-village-market
      - https://bdnews24.com/media-en/village-market-in-dhaka
  - id: pohela-falgun
    topic: festivals
    about: On the first day of spring, in mid-February, women wear yellow saris and flowers.
    names: [Pohela Falgun, Pahela Falgun, Boshonto Utsab, Basanta Utsab, পহেলা ফাল্গুন, বসন্ত উৎসব, পয়লা ফাল্গুন, বসন্ত বরণ, first day of spring, বসন্তের প্রথম দিন, Basanta Utsav]
    cues:
      - students welcome the first day of spring
      - young women celebrate spring on the campus in February
      - a spring festival at the fine arts faculty
    when: [spring, Falgun, Phalgun, 13 February, 14 February, February 13, February 14, flower crown, Basanta, ফাল্গুন, বসন্ত, বাসন্তী]
    identity:
      - aspect: dress
        expect:
          - women in yellow or orange saris with flowers on their heads
          - men in bright knee-length tunics
        instead: [people covered in coloured powder]
    sources:
      - http://visitbangladesh.gov.bd/falgun/
      - https://toursntripsbd.com/pohela-falgun-february/
  - id: nabanna
    topic: festivals
    about: Villages celebrate the autumn rice harvest with cakes of the new rice.
    names: [Nabanna, Nobanno, নবান্ন]
    cues:
      - a village celebrates the new rice
      - farmers bring home the rice harvest
      - women winnow paddy at the harvest festival
    when: [harvest, new rice, paddy, winnow, thresh, sheaf, sheaves, Agrahayan, নবান্ন, নতুন ধান, ধান কাটা]
    unless: [jute, tea, dheki, plant, seedling]
    context:
      - aspect: object
        expect:
          - sheaves of golden paddy and flat bamboo winnowing trays
          - plates of white rice cakes in a village yard
          - a long wooden pounding beam beside trays of rice
        instead: [pumpkins and hay bales]
    sources:
      - http://motorunoil.com/nabanna-festival/
  - id: date-sap
    topic: everyday
    about: In winter tappers hang pots on date palms at night, and collect the sap at dawn to drink or boil into molasses.
    names: [gachi, gachhi, khejur rosh, date juice, date palm sap, খেজুরের রস, খেজুর রস, গাছি]
    cues:
      - a man climbs a date palm at dawn in winter
      - a tapper collects sap on a foggy morning
      - palm juice is boiled into molasses
      - a villager carries pots of fresh sap
      - শীতের ভোরে গাছি খেজুর গাছ থেকে রসের হাঁড়ি নামাচ্ছেন
    when: [sap, date palm, tapper, palm juice, molasses, jaggery, gur, palm tree, খেজুর, রস, গুড়, গাছি]
    context:
      - aspect: object
        expect:
          - round clay pots hung on a palm trunk or a shoulder pole
          - a wide shallow pan of boiling brown syrup
        instead: [metal buckets on maple trees]
    behavior:
      - aspect: action
        expect: [a man roped to a palm trunk handling a clay pot]
        instead: [a person on a ladder picking apples]
        when: [climb, cut, tap, tie, hang, উঠছেন, নামাচ্ছেন]
    sources:
      - http://www.dhakanews.info/date-juice-in-winter-season/
  - id: tea-stall
    topic: everyday
    about: Men talk over small cups of sweet tea on the benches of roadside stalls, which also sell biscuits and bananas.
    names: [tea stall, tong dokan, cha stall, চায়ের দোকান, চায়ের দোকানে, টং দোকান]
    cues:
      - men chat over tea at a roadside stall
      - a tea seller pours milk tea
      - friends have an adda over cups of cha
      - rickshaw pullers take a tea break
      - রাস্তার পাশের দোকানে লোকজন চা খেতে খেতে আড্ডা দিচ্ছেন
    when: [tea, cha, chai, kettle, adda, tong, চা, চায়ের, আড্ডা, টং]
    unless: [garden, estate, pluck, pick, plantation, leaves, at home, বাগান]
    context:
      - aspect: object
        expect: [small glass cups of tea and a big kettle at a tiny stall, a tiny tin stall with benches and hanging bananas]
        instead: [a china teapot and a tiered cake stand]
    sources:
      - https://lesserwisser.blogspot.com/2016/03/dhaka-tea-party.html
  - id: jamdani-weaving
    topic: everyday
    about: Jamdani is woven on handlooms around Narayanganj, where the motifs are added by hand.
    names: [jamdani weaver, weave jamdani, weave a jamdani, jamdani loom, জামদানি তাঁতি]
    cues:
      - weavers work at a handloom
      - two weavers sit side by side at a pit loom
      - a craftsman weaves a fine muslin sari
      - hands add motifs to cloth on a loom in Rupganj
    when: [loom, handloom, weaver, weave, shuttle, Rupganj, Sonargaon, তাঁত, তাঁতি, বুনছেন, তাঁতে]
    unless: [Chakma, Marma, Manipuri, backstrap, mat, basket, pleat, drape, mirror, try on, tries on, wardrobe, showroom, ironing, কুঁচি, আয়না, আয়নার, শাড়ি পরছেন, শাড়ি পরছে]
    context:
      - aspect: object
        expect: [sheer cloth with small geometric motifs on a low bamboo loom, sheer cloth with small woven geometric motifs (jamdani)]
        instead: [a powered factory loom]
    sources:
      - https://asianews.network/jamdani-palli-a-village-that-weaves-tradition/
  - id: alpana
    topic: everyday
    about: White floor patterns are drawn for the new year and other feasts.
    names: [alpana, alpona, আলপনা, আল্পনা]
    cues:
      - a woman draws a pattern on the floor for a festival
      - students paint designs on the road at night
      - a courtyard is decorated with rice paste
    when: [pattern, design, motif, rice paste, paint the road, paint the street, floor painting, আলপনা, নকশা]
    unless: [henna, mehendi, rickshaw, quilt, loom]
    context:
      - aspect: object
        expect: [a large round floral pattern painted on the ground]
        instead: [a chalk hopscotch grid]
    sources:
      - https://ikolam.com/book/naba-barsha
  - id: shakrain
    topic: festivals
    about: In mid-January Old Dhaka flies and fights kites from its roofs, and at dusk fire-breathers and fireworks take over.
    names: [Shakrain, Sakrain, Poush Sankranti, সাকরাইন, পৌষ সংক্রান্তি, ঘুড়ি উৎসব]
    cues:
      - boys fly kites from the rooftops of Old Dhaka in January
      - a kite fight over the old town
      - a man breathes fire on a roof at dusk
      - পুরান ঢাকার ছাদে ছেলেরা ঘুড়ি ওড়াচ্ছে
    when: [kite, rooftop, fire-breather, breathe fire, 14 January, January 14, Sankranti, spool, ঘুড়ি, নাটাই, সাকরাইন]
    context:
      - aspect: object
        expect: [crowded flat rooftops under small paper kites or fireworks]
        instead: [big nylon kites on a beach]
    sources:
      - https://unb.com.bd/category/Lifestyle/dhakas-sky-lit-up-with-shakrain-kites-lights-fireworks/63316
  - id: tea-garden
    topic: everyday
    about: The tea gardens of Sylhet and Srimangal cover low hills, and most of their pluckers are women.
    cues:
      - women pluck tea leaves in Srimangal
      - workers in a tea garden in Sylhet
      - চা বাগানে নারী শ্রমিকেরা পাতা তুলছেন
    when: [tea garden, tea estate, plantation, pluck, plucker, picker, tea leaves, tea bush, Srimangal, Sreemangal, চা বাগান, চা বাগানে, চা পাতা]
    unless: [stall, cup, glass]
    context:
      - aspect: setting
        expect: [low hills of clipped tea bushes under tall shade trees]
        instead: [flooded rice fields]
    behavior:
      - aspect: action
        expect: [women plucking leaves by hand into a basket or cloth sack]
        instead: [a harvesting machine]
        when: [pluck, pick, harvest, worker, picker, plucker, basket, women, তুলছেন, শ্রমিক]
    sources:
      - http://blogsauthor.com/top-tourist-attraction-bangladesh/
  - id: ijtema
    topic: religion
    about: Millions of Muslim men gather by the Turag at Tongi for three days, which end in one prayer.
    names: [Ijtema, Akheri Munajat, ইজতেমা, Bishwa Ijtema, Biswa Ijtema, আখেরি মোনাজাত]
    cues:
      - a vast congregation prays on the bank of the Turag at Tongi
    communities: [Muslim]
    when: [Tongi, Turag, Tablighi, Tabligh, million, Munajat, vast congregation, final prayer, টঙ্গী, তুরাগ, মোনাজাত]
    identity:
      - aspect: dress
        expect: [a crowd of men in prayer caps and long shirts]
        instead: [a crowd of men in white headcloths with black cords]
    behavior:
      - aspect: action
        expect:
          - men raising their open palms in prayer
          - rows of men bowing together
        instead: [people praying with palms pressed together]
        when: [praying, Munajat, supplication, raise, মোনাজাত, নামাজ]
    sources:
      - https://bdnews24.com/bangladesh/ffc18o6yxb
      - https://snapbangladesh.com/train-covered-people-dhaka-ijtema/
  - id: going-home
    topic: everyday
    about: Before Eid, Dhaka empties by train and by launch from Sadarghat, with passengers on every deck and roof.
    names: [Sadarghat, সদরঘাট, ঈদযাত্রা]
    cues:
      - crowds ride on the roof of a train home for Eid
      - a packed ferry leaves Dhaka before Eid
    when: [launch, ferry, train, roof, terminal, Sadarghat, Kamalapur, homebound, exodus, home for Eid, লঞ্চ, ট্রেন, সদরঘাট, ঈদযাত্রা, ছাদে]
    unless: [metro, ticket, laptop, online]
    context:
      - aspect: object
        expect:
          - large ferries of several decks on a river
          - small wooden boats on a wide river
        instead: [a cruise ship at sea]
        when: [Sadarghat, launch, ferry, boat, river, deck, terminal, লঞ্চ, সদরঘাট]
    behavior:
      - aspect: action
        expect:
          - passengers sitting on the roof of a train
          - a dense crowd climbing into a train
        instead: [passengers seated in a high-speed train]
        when: [train, railway, Kamalapur, carriage, ট্রেন, ট্রেনের]
    sources:
      - https://english.shirshobindu.com/2014/10/05/joy-overshadows-hassles/
  - id: gate-toll
    topic: weddings
    about: The bride's young relatives bar the way with a ribbon, and haggle with the groom's party over the price of letting him in.
    names: [gate dhora, gate dhara, গেট ধরা]
    cues:
      - the bride's cousins block the groom at the entrance
      - the groom haggles to be let into his wedding
      - children demand money from the groom at the gate
      - the groom arrives at the wedding hall with his party
      - বিয়ের গেটে শ্যালিকারা বরের কাছে টাকা চাইছে
    when: [gate, entrance, block, bar, ribbon, toll, fee, haggle, bargain, demand, let him in, groom arrives, groom's party, গেট, গেটে, ফিতা, বরযাত্রী]
    scene: {who: The bride's cousins, does: hold up the groom, where: as he arrives at the wedding}
    identity:
      - use: [groom-in-sherwani]
    behavior:
      - aspect: action
        expect:
          - young people in festive dress barring an entrance with a ribbon
          - a groom handing over banknotes at a decorated gate
        instead: [a bride walking down a church aisle]
        weight: 2
    sources:
      - https://www.haringphotography.com/gallery/cape-coral-fort-myers-naples-florida-muslim-bangladeshi-bengali-indian-wedding-photos/
  - id: rusmat
    topic: weddings
    about: Once married, the couple sit under one veil and look at each other in a mirror, and the groom is asked what he sees.
    names: [rusmat, rusumat, shah nazar, রুসমত, শাহ নজর]
    communities: [Muslim]
    cues:
      - newlyweds look at each other in a mirror
      - a veil is held over the bride and groom
      - relatives ask the groom what he sees
      - a couple's first look after the vows
      - বর ও কনে আয়নায় একে অপরকে দেখছেন
      - a newly married couple share a veil and a mirror while relatives tease them
    when: [mirror, reflection, one veil, shawl, dupatta, first look, first glimpse, what he sees, আয়না, আয়নায়, ওড়না]
    unless: [makeup, parlour, salon, get ready]
    scene: {who: A bride and groom, does: take part in the rusmat, where: at their wedding}
    identity:
      - use: [red-bridal-dress]
    behavior:
      - aspect: action
        expect: [a seated couple under one veil looking into a mirror]
        instead: [a couple kissing at an altar]
        weight: 2
        when: [mirror, reflection, look, see, veil, glimpse, rusmat, আয়না, আয়নায়]
    sources:
      - https://www.haringphotography.com/gallery/cape-coral-fort-myers-naples-florida-muslim-bangladeshi-bengali-indian-wedding-photos/
  - id: akd
    topic: weddings
    about: A kazi asks the bride and then the groom for their consent, each seated apart among witnesses, and both sign the register.
    names: [akd, akht, nikah, kabinnama, আকদ, কাবিননামা]
    communities: [Muslim]
    cues:
      - a bride says kobul three times
      - the groom signs the marriage register
      - a kazi asks for the bride's consent
      - witnesses watch the marriage contract being signed
      - কাজি বিয়ে পড়াচ্ছেন
    when: [kazi, qazi, kobul, kabul, consent, sign, contract, register, registrar, witness, কাজি, কাজী, কবুল, কাবিন]
    scene: {who: A kazi, does: marries a couple, where: before their witnesses}
    identity:
      - use: [red-bridal-dress, groom-in-sherwani]
    behavior:
      - aspect: action
        expect:
          - a seated bride or groom signing a register among relatives
          - seated wedding guests praying with open palms raised
          - a man in a cap reading to a seated bride or groom
        instead: [a couple circling a sacred fire, a couple kissing at an altar]
        weight: 2
    sources:
      - https://ewok1993.wordpress.com/2009/09/page/2/
  - id: hindu-wedding
    topic: weddings
    about: A Hindu groom wears a tall white pith crown. The bride is carried round him on a low seat, hiding behind betel leaves until their eyes meet.
    names: [topor, shubho drishti, subho drishti, saat paak, টোপর, শুভদৃষ্টি, সাত পাক]
    communities: [Hindu]
    cues:
      - a Hindu couple gets married
      - a bride hides behind betel leaves
      - brothers carry the bride round the groom
      - a groom puts vermilion on his bride
      - হিন্দু বিয়েতে বর ও কনের মালাবদল
    when: [Hindu, betel leaves, vermilion, sindoor, conch, sacred fire, seven times, piri, mandap, হিন্দু, সিঁদুর, মালাবদল, টোপর]
    scene: {who: A Hindu couple, does: gets married, where: in a family courtyard}
    identity:
      - aspect: dress
        expect:
          - a groom in a tall conical white crown (topor)
          - a bride in a red sari and a small white crown
        instead: [a bride in a white gown with a tulle veil]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a bride holding two heart-shaped leaves before her
          - men carrying a seated bride on a low wooden stool
        instead: [a bride walking down a church aisle]
        when: [betel, leaves, carry, lift, brother, seven, first look, drishti, paak, পান পাতা, শুভদৃষ্টি]
    sources:
      - http://weddbook.com/media/2015241/a-bridal-portrait
      - https://pujoparban.com/archives/category/%e0%a6%86%e0%a6%b8%e0%a7%8d%e0%a6%a5%e0%a6%be
  - id: wedding-gifts
    topic: weddings
    about: For the turmeric day the groom's side brings decorated trays of clothes and sweets, with a pair of big fish dressed as bride and groom.
    names: [holud dala, biyer dala, হলুদের ডালা, বিয়ের ডালা]
    cues:
      - the groom's family brings gifts to the bride's house
      - relatives carry decorated trays before a wedding
      - two fish are dressed as a bride and groom
      - cousins arrive with the bride's trousseau
      - বরপক্ষ ডালা নিয়ে কনের বাড়িতে আসছে
    when: [tray, gift, trousseau, fish, carp, rohu, basket, platter, dala, ডালা, তত্ত্ব, রুই মাছ]
    scene: {who: The groom's relatives, does: bring their gifts, where: to the bride's home}
    context:
      - aspect: object
        expect:
          - decorated trays of saris and sweets carried by relatives
          - two large fish dressed in tiny wedding clothes
          - large fish decorated with cloth and tinsel on a tray
        instead: [a stack of gift boxes beside a white tiered cake]
        weight: 2
    sources:
      - https://issuu.com/indianlink/docs/2013-02_sydney_2_/s/20822940
      - http://umichhindi.blogspot.com/2010/03/shaadi.html
  - id: touching-feet
    topic: greetings
    about: On Eid and other great days the young greet their elders by touching their feet, and get a blessing and often some money.
    names: [kadambusi, kodombusi, কদমবুসি]
    cues:
      - a boy touches his grandfather's feet
      - a daughter asks her parents' blessing before an exam
      - a new bride pays respect to her in-laws
      - a son takes leave of his mother before going abroad
      - নাতি দাদার পা ছুঁয়ে সালাম করছে
    when: [feet, blessing, bless, pay respect, bend, stoop, take leave, পা ছুঁয়ে, পায়ে, দোয়া]
    unless: [barefoot, wash, football, mosque, grave]
    scene: {who: A boy, does: asks his grandfather's blessing, where: on a feast day}
    behavior:
      - aspect: greeting
        expect:
          - a young person bending to touch an elder's feet
          - an elder laying a hand on someone's bowed head
        instead: [two people kissing on the cheek, a person making the sign of the cross]
    sources:
      - https://unrivalledbd.blogspot.com/2012/03/eid-festival-in-bangladesh.html
  - id: chand-raat
    topic: festivals
    about: On the night that the Eid moon is seen, girls paint each other's hands with henna and put on new bangles.
    names: [Chand Raat, Chaand Raat, চাঁদ রাত, চাঁদরাত, চাঁদ রাতে]
    communities: [Muslim]
    cues:
      - sisters paint each other's hands the night before Eid
      - girls get henna after the new moon is sighted
      - cousins decorate their palms for the feast
      - women get ready on the eve of Eid
      - ঈদের আগের রাতে মেয়েরা মেহেদি দিচ্ছে
    when: [henna, mehendi, mehndi, mehedi, night before Eid, eve of Eid, palm, bangle, মেহেদি, মেহেদী, চুড়ি]
    unless: [wedding, bride]
    scene: {who: Sisters, does: celebrate Chand Raat, where: at home}
    identity:
      - use: [henna-hands]
        when: [henna, mehendi, mehndi, palm, cone, pattern, মেহেদি, মেহেদী]
    behavior:
      - aspect: action
        expect: [a person drawing henna patterns on a girl's hand with a cone]
        instead: [a person painting fingernails]
        when: [henna, mehendi, mehndi, paint, draw, apply, decorate, মেহেদি]
    sources:
      - http://khubkheyal.blogspot.com/2009/09
      - https://toursntripsbd.com/eid-al-fitr-june-depending-moon-appearance
  - id: shab-e-barat
    topic: festivals
    about: On this night of prayer, two weeks before Ramadan, households share halua and rice bread, and Old Dhaka sells huge ornamented loaves.
    names: [Shab-e-Barat, Shab e Barat, Shobe Borat, শবে বরাত, শবেবরাত, শবে বরাতের]
    communities: [Muslim]
    cues:
      - neighbours share halua and bread on the night of fortune
      - a mother makes sweets for the night of forgiveness
      - stalls sell huge decorated loaves in Old Dhaka
      - children take plates of halua next door
      - প্রতিবেশীদের বাড়িতে হালুয়া-রুটি পাঠানো হচ্ছে
    when: [halua, halwa, night of fortune, night of forgiveness, night of records, Shaban, decorated loaves, fancy bread, হালুয়া, বরাত]
    scene: {who: A family, does: shares food with the neighbours, where: on Shab-e-Barat}
    context:
      - aspect: food
        expect:
          - diamond-cut sweets beside thin white flatbreads
          - large patterned loaves shaped like fish or flowers
        instead: [a frosted layer cake]
        when: [halua, halwa, bread, loaves, sweet, food, share, make, sell, neighbour, হালুয়া, রুটি]
    behavior:
      - use: [prayer-in-rows, open-palms-prayer]
        when: [praying, mosque, grave, graveyard, নামাজ, দোয়া, ইবাদত]
    sources:
      - https://sandbox.thedailystar.net/tags/traditions
      - http://api.banginews.com/web-news?id=bec80d460452db48dae3fa63b848ea2e26b4d875
  - id: grave-visit
    topic: funerals
    about: After the Eid prayer and on Shab-e-Barat, people stand at their relatives' graves and pray for them.
    names: [kobor ziarat, কবর জিয়ারত, কবর যিয়ারত]
    communities: [Muslim]
    cues:
      - a son prays at his father's grave
      - a family visits the graveyard after the Eid prayer
      - men remember their dead parents
      - relatives mark a death anniversary at the grave
      - ছেলে বাবার কবরের পাশে দোয়া করছে
    when: [grave, graveside, graveyard, cemetery, tomb, anniversary, Azimpur, কবর, কবরের, কবরস্থান, জিয়ারত, ziarat]
    unless: [bury, burial, bier, funeral, janaza, Christian, Bibi Pari]
    scene: {who: A man and his son, does: visit the family graves, where: after the Eid prayer}
    context:
      - aspect: setting
        expect: [low earth graves with bamboo fences or brick edges]
        instead: [a lawn cemetery with stone crosses]
    behavior:
      - use: [open-palms-prayer]
    sources:
      - http://khubkheyal.blogspot.com/2009/09
  - id: sharing-sweets
    topic: etiquette
    about: Good news, such as a birth or an exam result, is announced by handing round sweets of curdled milk from a sweet shop.
    names: [mishti mukh, roshogolla, rosogolla, roshmalai, chomchom, মিষ্টিমুখ, রসগোল্লা, রসমালাই, চমচম]
    cues:
      - a father hands out sweets for good news
      - a family celebrates exam results with sweets
      - a guest brings a box of sweets
      - a sweet shop sells syrupy milk sweets
      - পরীক্ষার ফলের খুশিতে মিষ্টি বিতরণ
    when: [sweets, sweetmeat, mishti, sweet shop, good news, exam result, syrup, confectioner, মিষ্টি, মিষ্টির, সুখবর]
    unless: [pitha, Eid, wedding, halkhata, doi, yoghurt, yogurt]
    scene: {who: A father, does: shares the good news of a birth, where: with his neighbours}
    context:
      - aspect: food
        expect:
          - white and brown milk sweets in a cardboard box
          - round white sweets in a basin of syrup
        instead: [a box of chocolates, frosted cupcakes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person feeding a sweet to another by hand
          - a person offering an open box of sweets
        instead: [people clinking glasses of champagne]
        when: [feed, share, hand out, distribute, offer, celebrate, news, খাওয়াচ্ছেন, বিতরণ]
    sources:
      - https://www.dhakatribune.com/magazine/2017/04/13/sweet-talk
      - https://947631.windlasstrade-hk.tech/thoughts/when-sweet-tooth-rules-bangladeshi-obsession-sweets-1002266
  - id: paan
    topic: etiquette
    about: Betel leaf, folded round areca nut and spices, is offered to guests after a meal and sold at small stalls.
    names: [paan, paan supari, পান-সুপারি, পান সুপারি, পানের বাটা]
    cues:
      - a grandmother folds a betel leaf
      - a host offers betel after lunch
      - a vendor fills a leaf with areca nut
      - old women chew betel and chat
      - দাদি পান সাজাচ্ছেন
    when: [betel, areca, supari, chew, folded leaf, lime paste, সুপারি, পানের, পান সাজা, খিলি]
    unless: [bride, groom]
    scene: {who: A grandmother, does: prepares paan for her guests, where: after lunch}
    context:
      - aspect: food
        expect:
          - glossy green heart-shaped leaves with chopped nuts (paan)
          - small green leaf parcels on a metal tray
        instead: [cigars in a box, a bowl of green salad]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person folding a green leaf round a filling]
        instead: [a person rolling a cigarette]
        when: [fold, prepare, make, fill, wrap, vendor, সাজাচ্ছেন]
    sources:
      - https://vybrainium.com/hive-196308/@rem-steem/the-colorful-explosion-of-paan-masala
  - id: khichuri
    topic: food
    about: Rain calls for khichuri, rice and lentils cooked yellow, with fried aubergine, egg, beef or hilsa.
    names: [khichuri, bhuna khichuri, khichdi, খিচুড়ি, ভুনা খিচুড়ি]
    cues:
      - a family has lunch on a rainy day
      - a mother cooks the monsoon comfort food
      - rice and lentils simmer as rain drums on the roof
      - friends eat the usual dish for wet weather
      - বৃষ্টির দিনে মা খিচুড়ি রান্না করছেন
    when: [rain, rainy, monsoon, downpour, wet day, comfort food, storm, বৃষ্টি, বৃষ্টির, বর্ষা, খিচুড়ি]
    unless: [tea, rickshaw, football, umbrella, boat, flood]
    scene: {who: A family, does: has its favourite rainy-day lunch, where: at home}
    context:
      - aspect: food
        expect: ['yellow rice and lentils with fried aubergine, egg or meat (khichuri)']
        instead: [a bowl of noodle soup, steak and potatoes]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, খাচ্ছে, খাচ্ছেন]
    sources:
      - https://sadiaeeebuet.wixsite.com/food-journal/post/luscious-rainy-day-feast
      - https://cinebuzztimes.com/hilsha-khichuri-traditional-food-for-the-monsoon-season/
  - id: jhalmuri
    topic: food
    about: Vendors shake puffed rice with mustard oil, onion and green chilli, and hand it over at school gates and stations.
    names: [jhalmuri, jhal muri, ঝালমুড়ি, ঝাল মুড়ি]
    cues:
      - a vendor shakes spicy puffed rice
      - children buy a snack at the school gate
      - a hawker mixes a snack in a tin
      - friends share a paper cone of puffed rice
      - ফেরিওয়ালা মুড়ি মাখাচ্ছেন
    when: [puffed rice, muri, paper cone, mustard oil, hawker, chanachur, shake, মুড়ি, চানাচুর, ঠোঙা]
    unless: [iftar, Ramadan]
    scene: {who: A vendor, does: makes jhalmuri, where: outside a school}
    context:
      - aspect: food
        expect:
          - puffed rice with chopped onion and chilli in a paper cone
          - a big container of puffed rice ringed by small pots
        instead: [a striped box of popcorn]
        weight: 2
    behavior:
      - aspect: action
        expect: [a vendor shaking or stirring puffed rice in a small pot]
        instead: [a cook flipping burgers]
        when: [shake, mix, make, toss, prepare, মাখাচ্ছেন]
    sources:
      - https://thediniverse.com/street-food/jhal-muri-a-delicious-and-versatile-street-food
      - http://www.thedailystar.net/news-detail-164685
  - id: halkhata
    topic: festivals
    about: At the new year traders open a red account book, and give sweets to the customers who come to settle their debts.
    names: [halkhata, haalkhata, hal khata, হালখাতা]
    cues:
      - a shopkeeper opens a new account book
      - customers settle their debts at the new year
      - a jeweller treats his customers to sweets in April
      - traders begin the business year
      - দোকানদার নতুন খাতা খুলছেন
    when: [ledger, account book, accounts, debt, dues, settle, business year, shopkeeper, trader, খাতা, বকেয়া]
    scene: {who: A shopkeeper, does: holds his halkhata, where: in Old Dhaka}
    context:
      - aspect: object
        expect: [a red cloth-bound ledger on a shop counter]
        instead: [a laptop with a spreadsheet]
        weight: 2
    behavior:
      - aspect: action
        expect: [a shopkeeper offering sweets to customers]
        instead: [people clinking glasses of champagne]
        when: [sweet, treat, offer, customer, welcome, মিষ্টি]
    sources:
      - https://www.dhakatribune.com/business/2017/04/14/businesses-celebrate-pohela-boishakh
  - id: book-fair
    topic: festivals
    about: All through February, publishers' stalls fill the grounds of the Bangla Academy in memory of the language movement.
    names: [Boi Mela, Ekushey Book Fair, Grantha Mela, বইমেলা, বই মেলা, বইমেলায়]
    cues:
      - readers browse the February book fair
      - an author signs books at an open-air stall
      - students buy new novels at the Bangla Academy
      - a father takes his child to the book fair
      - পাঠকেরা মেলায় বই কিনছেন
    when: [book, bookstall, publisher, author, reader, novel, Bangla Academy, Suhrawardy, বই, লেখক, পাঠক]
    unless: [library, classroom, ledger, account book]
    scene: {who: Students, does: browse the Ekushey Book Fair, where: on a February evening}
    context:
      - aspect: script
        expect: [open-air stalls of books with signs in Bengali script]
        instead: [bookshelves with signs in Chinese characters, signs in Arabic script]
        weight: 2
    sources:
      - https://www.thedailystar.net/lifestyle/event/amar-ekushey-boi-mela-2018-back-the-books-1536964
  - id: village-fair
    topic: festivals
    about: Yearly fairs on a field or riverbank bring stalls of toys and sweets, puppets, folk theatre and a wooden wheel to ride.
    names: [nagordola, nagardola, gram mela, নাগরদোলা, গ্রামীণ মেলা, গ্রাম্য মেলা]
    cues:
      - children ride the wheel at a village fair
      - a family visits a country fair
      - stalls sell clay toys under a banyan tree
      - villagers enjoy the winter fair
      - শিশুরা গ্রামের মেলায় ঘুরছে
    when: [fair, mela, ferris wheel, merry-go-round, ride, clay toy, fairground, মেলা, মেলায়, খেলনা]
    unless: [book, trade fair, Baul, lathi, wrestler, job fair]
    scene: {who: Children, does: enjoy a village fair, where: on a winter afternoon}
    context:
      - aspect: object
        expect:
          - a small hand-turned wooden Ferris wheel
          - stalls of painted clay toys, bangles and white sugar sweets
        instead: [a steel roller coaster]
        weight: 2
    sources:
      - https://www.localguidesconnect.com/t/village-fair-in-bangladesh-kalu-beparir-hat-chor-lakshmi/182630
      - http://visitniceplacebd.blogspot.com/2011/08/village-fair-of-bangladesh_23.html
  - id: probarona
    topic: festivals
    about: At the autumn full moon, when the monks' rains retreat ends, Buddhists send up paper lanterns and light lamps.
    names: [Probarona, Probarana, Prabarana, fanush, Wagyoai Poye, প্রবারণা, ফানুস]
    communities: [Buddhist, Marma, Barua]
    cues:
      - Buddhists release sky lanterns at the full moon
      - a monastery marks the end of the rains retreat
      - paper lanterns rise over Bandarban
      - Marma villagers send up hot-air lanterns
      - বৌদ্ধ বিহারে ফানুস ওড়ানো হচ্ছে
    when: [lantern, full moon, rains retreat, Buddhist, monastery, vihara, Ramu, ফানুস, পূর্ণিমা, বিহার]
    unless: [Shakrain, rooftop, hurricane]
    scene: {who: Buddhists, does: celebrate Probarona Purnima, where: at their monastery}
    identity:
      - aspect: role
        expect: [monks in saffron or maroon robes]
        instead: [monks in grey or black robes]
        when: [monk, bhikkhu, abbot, novice, ভিক্ষু]
    behavior:
      - aspect: action
        expect: [people releasing large glowing paper lanterns into the night sky, people making or holding large paper lanterns at a monastery]
        instead: [people throwing coloured powder, a long dragon puppet]
        weight: 2
    sources:
      - http://phathoc.net/PrintView.aspx?ID=5BF05B&Language=en
  - id: manipuri-ras
    topic: dance
    about: At the November full moon, the Manipuris of Kamalganj dance the love of Radha and Krishna all night.
    names: [Manipuri dance, Monipuri dance, Raas Leela, Ras Leela, Ras Lila, মণিপুরী নৃত্য, রাসলীলা, মহারাসলীলা, Raas festival, Ras festival, Rash festival, Raas Utsab, Maha Raas, Manipuri dancer, রাস উৎসব]
    communities: [Manipuri, Monipuri]
    cues:
      - Manipuri girls dance for Krishna
      - an all-night dance at the full moon in Kamalganj
      - dancers play Radha and the milkmaids
      - a classical dance of the Manipuri community
      - মণিপুরী মেয়েরা রাস উৎসবে নাচছে
    when: [Manipuri, Monipuri, Kamalganj, Moulvibazar, Radha, Krishna, milkmaid, gopi, Bishnupriya, মণিপুরী, মনিপুরী, রাস, Raas Purnima, রাস পূর্ণিমা]
    unless: [weave, loom]
    scene: {who: Manipuri girls, does: dance the Raas Leela, where: in Kamalganj}
    identity:
      - aspect: dress
        expect: [dancers in stiff barrel-shaped embroidered skirts and sheer veils]
        instead: [ballerinas in tutus, dancers in sequinned two-piece costumes]
        weight: 2
    behavior:
      - aspect: action
        expect: [veiled dancers gliding in a circle with soft hand gestures, dancers in stiff barrel-shaped skirts and sheer veils]
        instead: [couples dancing in a ballroom hold]
        names: [Manipuri dance, Monipuri dance, Manipuri dancer, মণিপুরী নৃত্য]
    sources:
      - https://dhakamirror.com/?p=70558
      - https://images.thedailystar.net/node/3751296
  - id: rakher-upobash
    topic: religion
    about: In November the followers of Lokenath fast, and at dusk sit in rows outside his temples with lamps and incense.
    names: [Rakher Upobash, Rakher Upobas, Kartik Brati, Kartik Broto, রাখের উপবাস, কার্তিক ব্রত]
    communities: [Hindu]
    cues:
      - fasting Hindus sit before rows of lamps
      - devotees burn incense at the Lokenath ashram
      - thousands pray by lamplight at Barodi
      - a temple yard fills with smoke and small flames
      - ভক্তরা প্রদীপ জ্বালিয়ে বসে আছেন
    when: [Lokenath, Loknath, Barodi, Swamibagh, Kartik, ashram, lamp, incense, লোকনাথ, প্রদীপ, ধূপ]
    unless: [Durga, Diwali, Kali]
    scene: {who: Devotees, does: observe Rakher Upobash, where: at a temple}
    behavior:
      - aspect: action
        expect: [rows of people seated on the ground behind small oil lamps]
        instead: [people sitting in church pews]
        weight: 2
    sources:
      - https://www.hinduismtoday.com/hpi/2021/11/14/religious-festival-rakher-upobash-celebrated-in-bangladesh/
  - id: boli-khela
    topic: games
    about: Each April Chattogram holds a wrestling contest, begun in 1909, at the Laldighi ground.
    names: [boli khela, bolikhela, Jabbarer Boli Khela, বলীখেলা, বলী খেলা, বলি খেলা]
    cues:
      - wrestlers grapple before a crowd in Chattogram
      - a traditional wrestling match at a fair
      - two strongmen wrestle on sand
      - the champion throws his rival at Laldighi
      - লালদীঘির মাঠে কুস্তি চলছে
    when: [wrestle, wrestler, grapple, strongman, Laldighi, Jabbar, bout, কুস্তি, বলী, লালদীঘি]
    scene: {who: Two wrestlers, does: compete in boli khela, where: in Chattogram}
    behavior:
      - aspect: action
        expect: [two bare-chested men in shorts grappling on sand amid a crowd, bare-chested wrestlers beside a raised sand ring]
        instead: [wrestlers in singlets on a mat, sumo wrestlers with topknots]
        weight: 2
        names: [boli khela, Jabbarer Boli Khela, bolikhela, বলীখেলা]
    sources:
      - http://archive.thedailystar.net/beta2/news/jabbarer-boli-khela-tomorrow/
  - id: floating-market
    topic: markets
    about: In the monsoon, growers near Barishal bring boatloads of guavas along the canals and sell them afloat.
    names: [floating guava market, Bhimruli, ভাসমান পেয়ারা বাজার, ভাসমান হাট, ভিমরুলি]
    cues:
      - farmers sell guavas from boats
      - a floating market on a canal
      - small boats heaped with green fruit
      - wholesalers bargain on the water near Barishal
      - খালে নৌকায় পেয়ারা বিক্রি হচ্ছে
    when: [guava, floating, canal, Jhalakathi, Swarupkathi, Pirojpur, from boats, boatload, পেয়ারা, ভাসমান, খাল]
    unless: [school, garden, hospital]
    scene: {who: Farmers, does: sell their fruit, where: at a floating market near Barishal}
    context:
      - aspect: setting
        expect: [narrow wooden boats heaped with green fruit on a canal]
        instead: [women in conical hats cooking on boats, a supermarket aisle]
        weight: 2
    sources:
      - https://www.bangladeshpost.net/floating-guava-market-of-barisal-attracts-travelers/
  - id: jute
    topic: everyday
    about: Jute stalks are left to rot in water; then the fibre is pulled off, washed and hung in the sun.
    names: [golden fibre, golden fiber, jute harvest, সোনালি আঁশ]
    cues:
      - farmers strip jute in a pond
      - a man washes long fibres in a river
      - jute dries in the sun by the road
      - villagers harvest the main cash crop
      - কৃষকেরা পাটের আঁশ ছাড়াচ্ছেন
    when: [jute, fibre, fiber, ret, stalk, cash crop, পাট, পাটের, আঁশ]
    unless: [mill, factory, bag, optic]
    scene: {who: Farmers, does: work on their jute, where: in the monsoon}
    context:
      - aspect: object
        expect:
          - long hanks of pale golden fibre
          - bundles of very tall thin stalks beside water
        instead: [white cotton bolls in a field]
        weight: 2
    behavior:
      - aspect: action
        expect: [people standing in water stripping or rinsing long fibres]
        instead: [a combine harvester in a field]
        when: [strip, wash, rinse, ret, separate, pond, water, ছাড়াচ্ছেন, ধুচ্ছেন]
    sources:
      - https://assignmentpoint.com/jute-golden-fiber-of-bangladesh/
  - id: dheki
    topic: everyday
    about: Two or three village women husk rice, or pound it to flour, with a heavy wooden beam worked by foot.
    names: [dheki, dhenki, ঢেঁকি, ঢেঁকিতে]
    cues:
      - women husk rice with a foot lever
      - villagers pound rice flour for winter cakes
      - two women tread a wooden beam
      - the old way of milling paddy
      - গ্রামের নারীরা ধান ভানছেন
    when: [husk, pound, lever, pestle, tread, beam, grind rice, ধান ভানা, ভানছেন, চালের গুঁড়া]
    scene: {who: Village women, does: husk rice the old way, where: in their yard}
    behavior:
      - aspect: action
        expect: [women treading one end of a long wooden pounding beam, a long wooden pounding beam on a pivot in an earth floor]
        instead: [a person at an electric mill, people swinging mallets]
        weight: 2
    sources:
      - https://kids.kiddle.co/Dhenki
  - id: polo-fishing
    topic: everyday
    about: When the marshes fall after the rains, whole villages wade in together, plunging bell-shaped bamboo traps.
    names: [polo bawa, polo baich, baut utsab, পলো বাওয়া, পলো উৎসব, বাউত উৎসব]
    cues:
      - hundreds of villagers fish together in a marsh
      - men wade in a line with bamboo traps
      - a winter fishing festival in a beel
      - a man plunges a basket over a fish
      - দল বেঁধে বিলে মাছ ধরা হচ্ছে
    when: [trap, wade, beel, marsh, wetland, fishing festival, bamboo basket, polo, পলো, বিল, বিলে]
    scene: {who: Villagers, does: hold their fishing festival, where: in a shallow marsh}
    behavior:
      - aspect: action
        expect: [a line of men wading with bell-shaped bamboo traps, men carrying bell-shaped bamboo traps on their shoulders]
        instead: [anglers with rods on a pier, riders with mallets]
        weight: 2
    sources:
      - https://barciknews.com/archives/tag/%E0%A6%A8%E0%A6%BE%E0%A6%B2%E0%A6%BE
  - id: bamboo-bridge
    topic: everyday
    about: Village canals are crossed on a single bamboo laid over crossed poles, with another as a handrail.
    names: [bamboo shako, বাঁশের সাঁকো, সাঁকো]
    cues:
      - children cross a bamboo bridge to school
      - a villager balances over a canal
      - a rickety footbridge in the countryside
      - a woman holds the rail of a pole bridge
      - শিশুরা সাঁকো পার হচ্ছে
    when: [bamboo bridge, footbridge, pole bridge, rickety, balance, makeshift bridge, shako, সাঁকো, বাঁশের]
    scene: {who: Schoolchildren, does: cross a footbridge, where: in their village}
    context:
      - aspect: object
        expect: [a narrow bridge of bamboo poles on crossed bamboo legs]
        instead: [a stone arch bridge, a steel suspension bridge]
        weight: 2
    sources:
      - https://www.localguidesconnect.com/t/bamboo-bridge-a-part-of-village-lifestyle/394024
  - id: honey-gathering
    topic: everyday
    about: From April, parties of men go by boat into the Sundarbans, and smoke wild bees off their combs.
    names: [mouals, mawali, mowali, মৌয়াল, মৌয়ালরা]
    cues:
      - men gather wild honey in the mangroves
      - honey hunters smoke a comb in the Sundarbans
      - collectors wade through tiger country
      - a man cuts a honeycomb from a branch
      - সুন্দরবনে মধু সংগ্রহ
    when: [honey, honeycomb, comb, bee, hive, beehive, wax, মধু, মৌচাক]
    unless: [mustard field, beekeeper, baby]
    scene: {who: Honey gatherers, does: work, where: in the Sundarbans}
    context:
      - aspect: setting
        expect:
          - muddy mangrove forest with spiky roots
          - a huge honeycomb hanging from a branch
        instead: [rows of wooden hive boxes]
    behavior:
      - aspect: action
        expect: [men holding smoking leaf torches under a wild honeycomb]
        instead: [a beekeeper in a white suit]
        when: [smoke, torch, cut, collect, gather, harvest, work, সংগ্রহ, ধোঁয়া]
    sources:
      - https://www.fahadkaizer.com/1/Mawals---the-golden-liquid-hunter
      - http://rubeliba.blogspot.com/2016/09/brave-honey-hunters-of-sundarban-forest.html
  - id: moon-boats
    topic: everyday
    about: The fishermen of Cox's Bazar launch from the sand in handmade wooden boats that curve up at both ends.
    names: [moon boat, chander nouka, চাঁদ নৌকা]
    cues:
      - fishermen push their boat into the surf
      - fishing boats rest on the beach at Cox's Bazar
      - a crew comes home from the Bay of Bengal
      - men haul a boat up the sand
      - জেলেরা সাগরে নৌকা নামাচ্ছেন
    when: [Cox's Bazar, Teknaf, Inani, surf, beach, Bay of Bengal, sea, crescent, সাগর, সাগরে, সৈকত, কক্সবাজার]
    unless: [tourist, swim, honeymoon, surfer, hotel]
    scene: {who: Fishermen, does: bring their boat ashore, where: near Cox's Bazar}
    context:
      - aspect: object
        expect:
          - crescent-shaped wooden fishing boats with high curved ends
          - dark wooden trawlers with small flags
        instead: [white motor yachts]
        weight: 2
    sources:
      - http://cookiesound.com/2014/07/true-craftsmanship-the-fishing-boats-at-coxs-bazar
  - id: cng
    topic: everyday
    about: The three-wheeled taxis of Dhaka run on natural gas, and are known as CNGs.
    names: [CNG, CNG auto-rickshaw, সিএনজি]
    cues:
      - a commuter hails a three-wheeler
      - a passenger haggles with an auto-rickshaw driver
      - a baby taxi weaves through traffic
      - a family squeezes into an auto-rickshaw
      - যাত্রী অটোরিকশায় উঠছেন
    when: [auto-rickshaw, auto rickshaw, autorickshaw, three-wheeler, baby taxi, tuk-tuk, CNG, অটোরিকশা, সিএনজি]
    scene: {who: A commuter, does: takes a CNG, where: across Dhaka}
    context:
      - aspect: object
        expect: [a small green three-wheeled taxi with mesh doors]
        instead: [a yellow taxi cab, a horse-drawn carriage]
        weight: 2
    sources:
      - https://banglaphoto.wordpress.com/2008/09/10/cng/
  - id: ahsan-manzil
    topic: landmarks
    about: The pink palace of the nawabs of Dhaka, now a museum, faces the Buriganga.
    names: [Ahsan Manzil, Ahsan Manjil, আহসান মঞ্জিল, 阿赫桑曼济勒]
    cues:
      - the pink palace of Old Dhaka
      - visitors climb the steps of the nawab's palace
      - a riverside palace museum
    when: [pink palace, nawab, palace, Kumartoli, নবাব, মঞ্জিল]
    scene: {who: Visitors, does: walk up to Ahsan Manzil, where: in Old Dhaka}
    context:
      - aspect: setting
        names: [Ahsan Manzil, Ahsan Manjil, আহসান মঞ্জিল]
        expect: [a long pink palace with a dome and grand stairway (Ahsan Manzil)]
        instead: [a white marble mausoleum with four minarets, a grey castle with battlements]
        weight: 2
    sources:
      - https://www.bernama.com/en/world/news.php?id=2442073
  - id: martyrs-memorial
    topic: landmarks
    about: The national memorial at Savar honours those killed in the war of 1971.
    names: [Jatiyo Smriti Soudho, Smriti Soudho, National Martyrs' Memorial, জাতীয় স্মৃতিসৌধ, স্মৃতিসৌধ, স্মৃতিসৌধে]
    cues:
      - people lay wreaths at the memorial in Savar
      - the monument to the dead of the Liberation War
      - a family visits the national memorial
    when: [Savar, national memorial, Liberation War, war memorial, সাভার, স্মৃতিসৌধ]
    scene: {who: A family, does: visits the National Martyrs' Memorial, where: in Savar}
    context:
      - aspect: setting
        names: [Jatiyo Smriti Soudho, জাতীয় স্মৃতিসৌধ]
        expect: [a soaring spire of nested concrete triangles beyond a pool]
        instead: [a stone triumphal arch, white barred frames before a red disc]
        weight: 2
    sources:
      - http://saarc-ent-congress2016.orlhnsbd.org/home/social
  - id: mezban
    topic: dining
    about: In Chattogram a host marks a birth, a death or a success by feeding white rice and hot beef curry to all who come.
    names: [mezban, mezbaan, mejban, mejjan, mezbani, মেজবান, মেজবানি, মেজ্জান]
    cues:
      - thousands are fed at an open feast in Chittagong
      - cooks stir rows of cauldrons of beef
      - a rich man feeds the whole town in his father's memory
      - guests eat rice and beef at a community feast
      - চট্টগ্রামে হাজারো মানুষ গরুর মাংস আর ভাত খাচ্ছে
    when: [community feast, communal feast, open feast, public feast, free meal, thousands, beef, cauldron, গরুর মাংস, ডেকচি, ভোজ]
    unless: [biryani, kacchi, Eid, qurbani, iftar]
    scene: {who: Townspeople, does: eat at a mezban, where: in Chattogram}
    context:
      - aspect: food
        names: [mezban, mezbani, মেজবান]
        expect:
          - plates of white rice with dark red beef curry (mezban)
          - rows of huge metal pots of curry over wood fires
        instead: [steak and potatoes, a buffet of salads and sandwiches]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, guest, খাচ্ছে, খাচ্ছেন]
    sources:
      - https://www.thedailystar.net/news/majestic-mezban?amp
      - https://www.truckerjacket.com/post/feeding-40-000-people-in-chittagong-bangladesh
