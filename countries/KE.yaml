format: 1
code: KE
name: Kenya
written_by: model
reviewed_by: []
demonyms: [Kenyan, Mkenya, Wakenya, Nairobian]
aliases: [Jamhuri ya Kenya]
places: [Nairobi, Mombasa, Kisumu, Nakuru, Eldoret, Thika, Malindi, Kilifi, Lamu, Nyeri, Kiambu, Machakos, Kakamega, Bungoma, Kisii, Kericho, Naivasha, Narok, Kajiado, Garissa, Lodwar, Iten, Diani, Maasai Mara, Masai Mara, Amboseli, Kibera, Eastleigh, Kawangware, Mathare, Kasarani, Gikomba, Ngong, Limuru, Murang'a, Nanyuki, Isiolo, Marsabit, Maralal, Wajir, Kitale, Kitui, Makueni, Siaya, Homa Bay, Migori, Busia, Vihiga, Bomet, Kapsabet, Baringo, Laikipia, Tsavo, Watamu, Kwale, Likoni, Nyali, Loiyangalani, Tabaka, Khayega, Shela, Kitengela]
flags:
  - id: wildlife-in-town
    kind: caricature
    shows: lions, giraffes or elephants beside people's homes or streets
    unless: [safari, park, wildlife, lion, giraffe, elephant, Maasai, Samburu, Mara, savannah]
    topics: [greetings, dining, weddings, funerals, markets, family, religion]
  - id: everyone-a-warrior
    kind: caricature
    shows: townspeople in red blankets carrying spears
    unless: [Maasai, Masai, Samburu, Turkana, warrior, moran, cultural, herder]
  - id: huts-in-the-city
    kind: caricature
    shows: thatched mud huts in a city scene
    unless: [village, rural, hut, farm, Maasai, Samburu, Turkana, homestead]
    topics: [greetings, dining, markets, weddings, everyday]
  - id: kente
    kind: intrusion
    shows: people draped in bright woven kente cloth
    unless: [kente, Ghana, Ghanaian]
  - id: zulu-shields
    kind: intrusion
    shows: men in leopard hides with black and white cowhide shields
    unless: [Zulu, South Africa]
customs:
  - id: greeting
    topic: greetings
    about: Every meeting begins with a long handshake. Friends slap and clasp hands, and on the coast a hand goes to the chest.
    cues:
      - two friends greet each other
      - neighbours meet and say hello
      - a visitor greets everyone in the room
      - young men meet in the street
      - a shopkeeper welcomes a customer
      - marafiki wawili wanasalimiana barabarani
      - two mates meet with a slap of the hand
    when: [greeting, hello, handshake, shake hands, run into, bump into, introduce, fist bump, jambo, habari, niaje, salamu, wanasalimiana, kusalimiana, anamsalimia]
    unless: [phone, video call, Maasai]
    scene: {who: Two friends, does: greet each other, where: in the street}
    behavior:
      - aspect: greeting
        expect:
          - two people slapping palms into a long handshake
          - a person shaking hands while holding their own forearm
          - two people bumping fists
          - two people talking with their right hands still clasped
        instead: [a person pressing their palms together, a person bowing deeply from the waist]
    sources:
      - https://toplist.info/top/greetings-73361.htm
  - id: greeting-an-elder
    topic: family
    about: An elder's hand is taken in both hands, or with the left hand holding the right arm.
    names: [shikamoo]
    cues:
      - a young man greets an elder
      - a girl greets her grandmother
      - a student greets a teacher respectfully
      - a son-in-law meets his wife's father
      - grandchildren arrive upcountry and greet their grandparents
      - kijana anamsalimia babu yake kwa heshima
    when: [elder, elderly, grandmother, grandfather, grandparent, grandma, old man, old woman, older, respect, teacher, in-law, aunt, uncle, shikamoo, mzee, nyanya, babu, cucu, shosho]
    unless: [phone, video call, Maasai, story, cook, pray, Samburu]
    scene: {who: A young man, does: greets his grandfather, where: at the family home}
    behavior:
      - use: [handshake-holding-the-forearm]
        weight: 2
    sources:
      - https://folklore.usc.edu/the-traditional-kenyan-greeting
      - https://toplist.info/top/greetings-73361.htm
  - id: ugali
    topic: dining
    about: Dinner is ugali, stiff maize meal, with sukuma wiki or stew. A lump is pinched off and used as a scoop.
    names: [ugali, ugali na sukuma, sima na sukuma, 乌伽黎, 乌咖喱, ウガリ, 우갈리, угали]
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves maize meal and greens
      - workers eat at a local eatery
      - a guest joins the family for a meal
      - familia inakula chakula cha jioni nyumbani
      - a man pinches off a lump of maize meal and scoops up kale
    when: [eating, maize meal, cornmeal, kale, greens, eatery, kibanda, sima, chakula, chajio, kula, anakula, wanakula, inakula, wakila]
    unless: [pizza, burger, breakfast, chapati, pilau, githeri, cooks, cooking, stirs, stir, stirring, roast, tilapia, wedding, Christmas, iftar, Ramadan, chips, cake, tea, school]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - use: [ugali]
        weight: 2
    behavior:
      - use: [eating-ugali]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, pinch, roll, kula, anakula, wanakula, inakula, wakila]
    sources:
      - https://www.africa.upenn.edu/NEH/kfood.htm
  - id: cooking-ugali
    topic: food
    about: Maize flour is stirred into boiling water until it is firm enough to turn out like a cake.
    names: [cook ugali, make ugali, anapika ugali, kupika ugali, anasonga ugali, stir ugali, prepare ugali, kusonga ugali]
    cues:
      - a woman cooks maize meal
      - a mother stirs a pot over a charcoal stove
      - a student makes dinner in a sufuria
      - stiff porridge is turned onto a plate
      - cooking the evening meal in a village kitchen
      - mama anasonga sima kwa mwiko
    when: [maize flour, maize meal, cornmeal, stiff porridge, stir, sufuria, wooden spoon, cooking stick, mwiko, unga, anasonga, kusonga, sima]
    scene: {who: A woman, does: cooks ugali, where: in her kitchen}
    behavior:
      - aspect: action
        expect: [a person turning stiff white dough with a flat wooden stick, a firm white mound being turned out of a metal pot]
        instead: [a person pounding with a long pestle, a person tossing a wok]
        weight: 2
    sources:
      - https://www.africa.upenn.edu/NEH/kfood.htm
      - http://kenyaspace.com/localfoods.htm
  - id: nyama-choma
    topic: food
    about: Nyama choma, meat roasted over charcoal, is chopped on a board and shared with kachumbari salad.
    names: [nyama choma, mbuzi choma, ニャマチョマ, 냐마초마, ньяма чома]
    cues:
      - friends share roast goat
      - a weekend barbecue
      - a butcher grills meat over charcoal
      - a waiter chops meat at the table
      - a family roasts a goat for Christmas
      - marafiki wanakula mbuzi wa kuchoma
    when: [roast goat, roasted goat, goat meat, roast meat, grilled meat, barbecue, grill, ribs, butcher, butchery, choma, mbuzi, nyama]
    unless: [maize, corn, sausage]
    scene: {who: Friends, does: share nyama choma, where: at the weekend}
    context:
      - use: [nyama-choma]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, bite, pick, dip, kula, anakula, wanakula, inakula, wakila]
    sources:
      - http://kenyaspace.com/localfoods.htm
      - https://www.africa.upenn.edu/NEH/kfood.htm
  - id: githeri
    topic: food
    about: Githeri is maize boiled with beans. Mashed with potatoes and greens, it becomes mukimo.
    names: [githeri, mukimo, irio, mũkimo, muthokoi]
    cues:
      - a pot of maize and beans
      - pupils are served a school lunch
      - a grandmother mashes potatoes with greens and corn
      - a Kikuyu home-cooked dish
      - a hearty bean and corn stew
      - wanafunzi wanapakuliwa mahindi na maharagwe
    when: [maize and beans, beans and maize, corn and beans, bean and corn, mash, school lunch, irio, Kikuyu dish, mahindi na maharagwe, mũkimo]
    scene: {who: A grandmother, does: serves githeri, where: for lunch}
    context:
      - aspect: food
        names: [githeri, mukimo]
        expect:
          - a stew of whole maize kernels and red beans (githeri)
          - green mashed potato dotted with maize (mukimo)
        instead: [baked beans on toast, a bowl of noodles]
        weight: 2
    sources:
      - http://kenyaspace.com/localfoods.htm
  - id: chapati
    topic: food
    about: Soft, layered chapati, fried on a pan, is a favourite with stew.
    names: [chapati, chapo, chapatti, 恰帕提, チャパティ]
    cues:
      - a woman makes flatbread
      - a roadside cook fries flatbreads
      - a family rolls dough for a holiday meal
      - flatbread with beans
      - a stack of flatbreads on a pan
      - mama anasukuma unga na kukaanga chapati
    when: [flatbread, roll dough, rolling pin, griddle, dough, layered, chapati, chapo, anasukuma, anakanda]
    scene: {who: A woman, does: makes chapati, where: at a roadside stall}
    context:
      - aspect: food
        expect: ['soft round flatbreads with brown spots, on a pan or stacked']
        instead: [a loaf of sliced bread, a pizza]
        weight: 2
        names: [chapati, chapatti, 恰帕提, チャパティ]
    behavior:
      - aspect: action
        expect: [a person rolling out a round of dough, a person turning a flatbread on a pan]
        when: [make, cook, roll, fry, flip, turn, prepare, knead, anapika, anakaanga, anasukuma]
    sources:
      - https://www.africa.upenn.edu/NEH/kfood.htm
  - id: lake-fish
    topic: food
    about: By Lake Victoria, whole tilapia is fried or stewed and eaten with ugali.
    communities: [Luo]
    cues:
      - a fish lunch by Lake Victoria
      - a Luo family eats tilapia
      - a lakeside eatery serves whole fish
      - a woman fries fish in Kisumu
      - friends share fried fish
      - wanakula samaki wa kukaanga kando ya ziwa
    when: [tilapia, fried fish, whole fish, eat fish, fish lunch, fish dinner, Dunga, lakeside, samaki, ngege, rech]
    unless: [fisherman, fishermen, net, chips, boat, canoe, omena]
    scene: {who: Friends, does: eat fish, where: by the lake in Kisumu}
    context:
      - aspect: food
        expect: [a whole fried tilapia with greens and a white mound, whole scored fish frying in a wide pan]
        instead: [a battered fillet with chips, sushi]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, kula, anakula, wanakula, inakula, wakila]
    sources:
      - http://kenyaspace.com/localfoods.htm
  - id: ruracio
    topic: weddings
    about: At the Kikuyu dowry ceremony, women sing at the gate, and the groom must pick his bride from a row of women wrapped in lesos.
    names: [ruracio, ngurario, rũracio, kumenya mucii, kuhanda ithigi]
    communities: [Kikuyu]
    cues:
      - a dowry ceremony
      - a groom picks out his covered bride
      - a traditional Kikuyu wedding
      - the groom's family sings at the gate
      - two families meet to agree the bride price
      - a man's family visits his girlfriend's parents to negotiate the dowry
      - wazee wanajadili mahari nyumbani kwa msichana
    when: [dowry, bride price, bridewealth, negotiate, covered, wrapped, pick out, identify, gate, goats, mahari, itara, Kikuyu dowry, Kikuyu traditional wedding, in-laws]
    unless: [Kalenjin, Nandi, Maasai, Samburu, Luo, Swahili, Somali, wedding day, wedding morning, wedding car, white gown, white dress, groomsmen, bridesmaid, church, aisle, kanisani]
    scene: {who: A groom, does: looks for his bride, where: at a ruracio}
    identity:
      - aspect: dress
        expect:
          - women covered from head to toe in printed wraps
          - a couple in brown outfits trimmed with cowries and beads
        instead: [a bride in a red sari, a couple in kente cloth]
        when: [cover, veil, hidden, wrap, leso, pick, identify, choose, attire, outfit]
    context:
      - aspect: setting
        expect:
          - two families seated facing each other, with sodas and baskets of gifts
          - women in printed wraps under tents at a homestead
        instead: [a man kneeling with a ring box]
    behavior:
      - aspect: action
        names: [ruracio, ngurario]
        expect:
          - a man choosing from a row of women hidden under cloths
          - singing women carrying baskets on their backs to a gate
          - two families seated facing each other with baskets of gifts
        instead: [a couple kissing at a church altar]
        weight: 2
        when: [pick, choose, identify, find, gate, sing, look for, search, guess, recognise, hidden, arrive]
    sources:
      - https://thebestofvalentine.blogspot.com/2017/05/ruracio-kikuyu-dowry-ceremony.html
      - https://shablo.com/ngurario-the-kenyan-cultural-marriage-ceremony/
  - id: church-wedding
    topic: weddings
    about: Most weddings are in church. Singing, dancing women fetch the bride from her home and escort her in.
    communities: [Christian]
    cues:
      - a couple gets married
      - women escort a bride
      - a bride arrives at the church
      - guests welcome the newlyweds
      - a wedding reception in a garden
      - aunts spread lesos on the ground for the bride to walk on
      - wanawake wanamsindikiza bibi harusi kwa nyimbo
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, bridesmaid, reception, aisle, harusi, ndoa, maharusi, groomsmen, wedding car]
    unless: [Maasai, Swahili, Muslim, Samburu, Somali, Hindu, traditional, dowry, ruracio, koito, henna, nikah, Lamu, Kalenjin]
    scene: {who: Relatives, does: escort a bride, where: to her wedding}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [women in bright prints singing and dancing around a bride, women spreading printed cloths on the ground for a bride]
        instead: [a couple circling a sacred fire]
        when: [escort, sing, dancing, arrive, fetch, ululate, aunt, leave home, welcome, wanamsindikiza, vigelegele]
    sources:
      - https://harryinkenya.blogspot.com/2010/09/cause-for-celebration.html
  - id: swahili-wedding
    topic: weddings
    about: A Swahili bride's hands, arms and feet are painted with henna before she is shown to the women guests.
    communities: [Swahili]
    names: [piko, bibi harusi wa Kiswahili, harusi ya Kiswahili, kupambwa hina, anapambwa kwa hina, anachorwa hina, Swahili bride, Swahili wedding]
    cues:
      - a Swahili bride gets ready
      - a coastal wedding in Lamu
      - women paint a bride with henna
      - a Muslim wedding on the coast
      - a bride is presented to the women
    when: [henna, Swahili, Lamu, Mombasa, Malindi, coast, coastal, Muslim bride, hina, kupamba]
    unless: [nikah, mosque, groom, Eid, Hindu]
    scene: {who: A Swahili bride, does: is prepared for her wedding, where: in Lamu}
    identity:
      - aspect: dress
        expect:
          - a bride with floral henna up her arms and feet
          - floral henna being drawn on hands or feet
          - a bride in a green or gold gown with hennaed hands
        instead: [arms with coloured ink tattoos, a bride in a wide bead collar]
        weight: 2
    sources:
      - https://africaonlinemuseum.org/map/kenya/swahili-wedding-and-maulidi/photos
  - id: tero-buru
    topic: funerals
    about: When a Luo elder dies, men in hides drive cattle at a run, blowing horns and spearing at spirits.
    names: [tero buru]
    communities: [Luo]
    cues:
      - a Luo funeral rite
      - mourners drive cattle for a dead elder
      - men chase away death with spears
      - a traditional send-off in Siaya
      - Luo elders mourn a leader
    when: [cattle, bulls, spear, chase away death, drive away, evil spirits, horn, warrior, hides, buru, ng'ombe]
    unless: [bullfight, Maasai, Samburu]
    scene: {who: Luo men, does: perform tero buru, where: for an elder}
    identity:
      - aspect: dress
        expect: [men in hides and feathered headdresses with spears]
        instead: [mourners in dark suits]
        when: [tero buru, warrior, spear, hides, headdress, traditional, shield]
    behavior:
      - aspect: action
        expect: ["men running with cattle, waving clubs and leafy branches"]
        instead: [mourners sitting in pews]
    sources:
      - https://peopledaily.digital/news/tero-buru-tradition-to-highlight-luo-cultural-festival
  - id: national-day
    topic: festivals
    about: Madaraka Day on 1 June, like Jamhuri Day on 12 December, brings flags, parades and traditional dancers.
    names: [Madaraka Day, Jamhuri Day, Mashujaa Day, Independence Day, Sikukuu ya Jamhuri, Sikukuu ya Madaraka, Siku ya Mashujaa]
    cues:
      - people celebrate the national day
      - crowds wave flags in a stadium
      - a parade on 12 December
      - children sing for the nation
      - fans wave the national flag
      - wananchi wanapeperusha bendera uwanjani
    when: [national day, independence, flag, 1 June, June 1, 12 December, December 12, 20 October, anthem, patriotic, Jamhuri, Madaraka, Mashujaa, bendera]
    unless: [scout, assembly]
    scene: {who: Crowds, does: celebrate Madaraka Day, where: in a stadium}
    context:
      - aspect: object
        expect: ["black, red and green flags with a shield and spears"]
        instead: ["a red, yellow and green flag with a star", a green and blue flag with a diagonal band]
        weight: 2
    sources:
      - https://aveholidays.com/holidays/madaraka-day-observed-kenya
  - id: maulidi
    topic: festivals
    about: Lamu's Maulidi draws pilgrims to the Riyadha Mosque to sing the Prophet's praise.
    names: [Maulidi, Mawlid, Maulid]
    communities: [Swahili, Muslim]
    cues:
      - a festival for the Prophet's birthday
      - pilgrims gather at Riyadha Mosque
      - men sing praises with tambourines
      - a Swahili religious procession
      - a Muslim festival on Lamu
    when: [Prophet, Riyadha, tambourine, pilgrim, qasida, Mawlid, Lamu, Mtume, matari, zefe]
    unless: [donkey, dhow]
    scene: {who: Pilgrims, does: celebrate Maulidi, where: in Lamu}
    identity:
      - use: [kanzu-and-kofia]
        weight: 2
    behavior:
      - aspect: action
        expect: [robed men swaying in rows with tambourines or canes]
        instead: [men jumping straight up with spears]
        when: [sing, tambourine, procession, chant, sway, dancing, cane, drum, parade, matari]
    sources:
      - https://www.fkingssafaris.com/lamu_town.htm
      - https://www.msingiafrikamagazine.com/wp-content/uploads/Issue34/files/basic-html/page55.html
  - id: friday-prayer
    topic: religion
    about: The coast is largely Muslim. Men go to the mosque in a white kanzu and an embroidered cap.
    communities: [Muslim, Swahili]
    cues:
      - men pray at a mosque
      - Friday prayers on the coast
      - an imam leads the prayer
      - a father takes his son to the mosque
      - waumini wanaswali msikitini siku ya Ijumaa
    when: [mosque, imam, Friday prayer, Muslim, prayer mat, prostrate, call to prayer, msikiti, msikitini, swala, wanaswali, Ijumaa]
    unless: [church, Christian, Hindu, wedding, nikah, Eid, Idd, iftar, funeral]
    scene: {who: Men, does: attend Friday prayers, where: in Mombasa}
    identity:
      - use: [kanzu-and-kofia]
    context:
      - use: [mosque]
        when: [mosque, msikiti, msikitini]
    behavior:
      - use: [prayer-in-rows]
        weight: 2
        when: [praying, imam, rows, swala, wanaswali, kuswali]
    sources:
      - https://www.fkingssafaris.com/lamu_town.htm
      - https://www.msingiafrikamagazine.com/wp-content/uploads/Issue34/files/basic-html/page55.html
  - id: adumu
    topic: dance
    about: Young Maasai men take turns to leap straight up, to chanting and no drums.
    names: [adumu, jumping dance, aigus, 马赛跳跃舞, マサイジャンプ, Wamaasai wanaruka, Wamaasai wakiruka, Kimaasai wanaruka, Kimaasai wakiruka, ngoma ya Kimaasai]
    when: [jump, leap, moran, warrior, Maasai dance, Maasai men, highest, bounce, kuruka, wanaruka, Maasai dancer, Masai dancer, Masai dance, Masai men, Maasai youth, Samburu men, morani, wakiruka]
    unless: [women, woman, girls, girl, shave, cattle]
    communities: [Maasai, Masai, Samburu]
    cues:
      - Maasai warriors dance
      - young men compete to jump highest
      - morans chant and leap
      - a Maasai village welcomes visitors
      - vijana wa Kimaasai wanaruka juu wakiimba
      - men dance at a celebration
      - young men perform their traditional dance
    scene: {who: Maasai men, does: dance, where: at a ceremony}
    identity:
      - use: [maasai-shuka]
    behavior:
      - use: [maasai-jumping]
        weight: 2
    sources:
      - https://www.globalfirstnations.com/peoples/maasai.html
  - id: maasai-herding
    topic: everyday
    about: Cattle are the Maasai's wealth. Herders in red shukas walk them to grass and water.
    communities: [Maasai, Masai]
    cues:
      - a Maasai herder with his cattle
      - a boy tends goats on the savannah
      - herders lead cows to water
      - a Maasai man walks across the plain
      - cattle come home at dusk
      - Mmaasai anachunga ng'ombe wake
    when: [herd, herder, herdsman, cattle, cow, goat, graze, livestock, pastoralist, shepherd, ng'ombe, mbuzi, anachunga, mchungaji]
    unless: [camel, dairy, bullfight, funeral, roast]
    scene: {who: A Maasai man, does: herds his cattle, where: near Amboseli}
    identity:
      - use: [maasai-shuka]
        weight: 2
    context:
      - aspect: setting
        expect: [open dry grassland with scattered thorn trees]
        instead: [a fenced green pasture with a red barn]
        when: [plain, savannah, savanna, grassland, graze]
    behavior:
      - aspect: action
        expect: [a herder with a long stick among humped cattle]
        instead: [a cowboy on horseback with a lasso]
        when: [cattle, cow, ng'ombe]
    sources:
      - https://www.globalfirstnations.com/peoples/maasai.html
      - https://www.archiboldclutterbuck.co.uk/maasai
  - id: maasai-beadwork
    topic: dress
    about: Maasai women thread and wear bead collars, whose colours tell age and standing.
    names: [Maasai beadwork, Samburu beadwork]
    communities: [Maasai, Masai, Samburu]
    cues:
      - Maasai women make jewellery
      - a Maasai woman in traditional dress
      - women thread beads under a tree
      - Maasai women sing in their finery
      - Maasai women sing and dance in bead collars
      - wanawake wa Kimaasai wanatunga shanga
      - women make jewellery in the shade
      - women sing and dance at a celebration
    when: [bead, beadwork, collar, necklace, jewellery, jewelry, Maasai woman, Maasai women, Maasai girl, shanga, ushanga, Samburu woman, Samburu women, Samburu girl]
    unless: [Turkana, market, stall, tourist, plaster, milk, build]
    scene: {who: Maasai women in ceremonial dress, does: sing, where: at a celebration}
    identity:
      - weight: 2
        aspect: dress
        expect:
          - a woman in a wide flat collar of coloured beads
          - a woman in stacked strands of coloured bead necklaces
          - bright beaded bracelets and collars being threaded or laid out
        instead: [a woman in brass neck rings, a woman in a flower garland]
      - use: [maasai-shuka]
        when: [sing, dancing, ceremony, celebration, traditional dress, finery]
    sources:
      - https://www.globalfirstnations.com/peoples/maasai.html
      - http://www.whynotkenya.net/2012/02/craft-in-kenya.html
  - id: manyatta
    topic: homes
    about: Maasai women build low houses of branches, mud and dung. Men ring the homestead with thorn.
    names: [manyatta, enkang, boma, enkaji, inkajijik]
    communities: [Maasai, Masai, Samburu]
    cues:
      - a Maasai village
      - a woman plasters her house
      - a family outside their homestead on the plains
      - visitors enter a Maasai home
      - morning in a herders' settlement
      - a woman smears cow dung on the roof of her hut
      - women build a house
      - a woman repairs the walls of her house
    when: [homestead, hut, Maasai village, Maasai home, Samburu village, plaster, dung, thorn fence, kraal, settlement, enkaji, Maasai women, Maasai woman, Maasai house, Samburu women, Samburu house, Maasai family]
    unless: [Luo, Kikuyu, Luhya, funeral, Bomas of Kenya]
    scene: {who: A Maasai family, does: starts the day, where: at their homestead}
    context:
      - use: [maasai-homestead]
        weight: 2
        when: [manyatta, enkang, boma, enkaji, homestead, hut, village, home, settlement, kraal, fence]
    behavior:
      - aspect: action
        expect: [a woman smearing mud and dung on a low hut by hand]
        instead: [a builder laying bricks]
        when: [plaster, smear, dung, build, repair, anakandika]
    sources:
      - https://www.archiboldclutterbuck.co.uk/maasai
  - id: turkana-festival
    topic: festivals
    about: The peoples around Lake Turkana meet each year to dance in their own dress and beadwork.
    names: [Lake Turkana Festival, Tobong'u Lore]
    communities: [Turkana, Samburu, Rendille]
    cues:
      - Turkana women dance
      - a cultural festival in the far north
      - a Samburu woman in traditional dress
      - desert peoples gather at Loiyangalani
      - a Turkana celebration
      - Samburu women sing and dance in their bead collars
      - women dance at a celebration
    when: [Turkana, Samburu, Rendille, Pokot, El Molo, Loiyangalani, Lodwar, Marsabit, edonga]
    unless: [well, camel, herd, fish]
    scene: {who: Turkana women, does: dance, where: at a festival by the lake}
    identity:
      - aspect: dress
        expect: [women with thick stacks or wide collars of bead necklaces]
        instead: [women in brass neck coils, women in woven kente cloth]
        weight: 2
        when: [woman, girl, wanawake, necklace, collar, bead]
      - aspect: dress
        expect: [people in bright wraps with layered beads and feather plumes]
        instead: [people in woven kente cloth, people in leopard hides with shields]
        when: [performance, dancing, celebration, ceremony, traditional]
    behavior:
      - aspect: action
        expect: [a line of beaded dancers bobbing and hopping together]
        instead: [couples dancing in a ballroom hold]
        when: [dancing]
    sources:
      - http://kenyalover123.blogg.no/
      - http://www.whynotkenya.net/2012/02/craft-in-kenya.html
  - id: isukuti
    topic: dance
    about: The Luhya dance fast and together to a set of isukuti drums, at weddings and feasts.
    names: [isukuti, sukuti, esukuti]
    communities: [Luhya]
    cues:
      - Luhya drummers lead a dance
      - a celebration in Kakamega
      - dancers shake their shoulders to drums
      - a western village procession
      - a Luhya traditional dance
      - villagers dance to drums at a celebration
    when: [Luhya, Kakamega, Vihiga, Isukha, Idakho, western Kenya, Bungoma, shoulders, Waluhya, lipala]
    unless: [bull, beer, straw]
    scene: {who: Luhya dancers, does: perform isukuti, where: at a celebration}
    behavior:
      - aspect: action
        names: [isukuti]
        expect:
          - long hand drums held under the arm (isukuti)
          - dancers shaking beside men with long drums under the arm
        instead: [men in red jumping straight up]
        weight: 2
    sources:
      - https://ubuntusafa.com/blogs/56464/Kenya-s-Culture-in-Focus-How-does-traditional-Kenyan-music?lang=pt_pt
  - id: kikuyu-dance
    topic: dance
    about: Kikuyu songs and dances mark weddings and initiations, and are performed today in brown dress like the old leather.
    names: [mwomboko, Kikuyu dance]
    communities: [Kikuyu]
    cues:
      - Kikuyu women sing and dance
      - a traditional dance of the central highlands
      - a Kikuyu cultural troupe performs
      - elders dance to an accordion
      - a folk dance near Mount Kenya
      - women perform a traditional dance
    when: [Kikuyu, Gikuyu, Agikuyu, Nyeri, Murang'a, Kiambu, central highlands, accordion, Mount Kenya, Wakikuyu, mugoiyo]
    unless: [dowry, pray, fig, cook, mugumo]
    scene: {who: A Kikuyu troupe, does: performs a traditional dance, where: in Nyeri}
    identity:
      - aspect: dress
        expect: [dancers in brown tunics trimmed with cowrie shells, older couples stepping in pairs to an accordion]
        instead: [dancers in red checked blankets, dancers in kente cloth]
        weight: 2
    sources:
      - https://cometravelkenya.co.ke/the-kenyan-sound-of-music-top-9-tribal-music-and-dance-in-kenya/
      - https://www.musespeak.com/blog/2011/04/world-music-exploration-traditional-music-of-kenya.html
  - id: nyatiti
    topic: music
    about: Luo singers accompany themselves on the nyatiti, a lyre of eight strings.
    names: [nyatiti, ニャティティ]
    communities: [Luo]
    cues:
      - a Luo musician plays the lyre
      - an old man sings to an eight-stringed instrument
      - a praise singer with ankle bells
      - traditional music by Lake Victoria
      - a folk musician plucks strings
    when: [lyre, eight-stringed, eight strings, pluck, strings, Luo musician, praise singer, toe ring, ankle bells, kinubi]
    unless: [guitar]
    scene: {who: A Luo musician, does: plays the nyatiti, where: in a village}
    behavior:
      - aspect: action
        names: [nyatiti]
        expect:
          - a bowl lyre with eight strings (nyatiti)
          - a person seated low, plucking a bowl lyre
        instead: [a person playing a tall gourd harp, a person strumming a guitar]
        weight: 2
    sources:
      - https://musicnewskenya.com/kenyan-traditional-musical-instruments/
      - https://ubuntusafa.com/blogs/56464/Kenya-s-Culture-in-Focus-How-does-traditional-Kenyan-music?lang=pt_pt
  - id: drummers
    topic: music
    about: Drums lead most traditional dances. The Chuka stand astride long ones and play them between the thighs.
    names: [Chuka drummers]
    communities: [Chuka, Embu, Kamba]
    cues:
      - traditional drummers perform
      - Chuka men drum and dance
      - a drum troupe at a cultural show
      - Kamba drummers play
      - men play long drums at a festival
    when: [drum, drummer, Chuka, Embu, Kamba, Akamba, percussion, wapiga ngoma, wanapiga ngoma]
    unless: [drum kit, Luhya, Kakamega, church, turban, Giriama, Mijikenda, Swahili, bull]
    scene: {who: Chuka drummers, does: perform, where: at a festival}
    behavior:
      - aspect: action
        expect: [standing men beating long drums held between their legs, men in hide or fibre skirts beating long wooden drums]
        instead: [a drummer at a drum kit, men beating huge barrel drums with sticks]
        weight: 2
    sources:
      - https://diani.info/travel/shopping/musical-instruments.asp
      - https://www.musespeak.com/blog/2011/04/world-music-exploration-traditional-music-of-kenya.html
  - id: taarab
    topic: music
    about: Taarab is the coast's sung poetry, with Arab and Indian sounds.
    names: [taarab, taraab, tarabu, 塔拉勃, ターラブ, таараб]
    communities: [Swahili]
    cues:
      - a Swahili orchestra plays
      - a singer performs coastal music
      - a wedding band on the coast
      - musicians play lute and violin in Mombasa
      - an evening of Swahili love songs
    when: [orchestra, oud, lute, violin, qanun, Swahili song, Swahili love songs, coastal music, Swahili music, wedding band, udi, mwimbaji]
    unless: [paint henna, radio, hum]
    scene: {who: A band, does: plays taarab, where: in Mombasa}
    behavior:
      - use: [taarab]
        weight: 2
    sources:
      - https://www.musespeak.com/blog/2011/04/world-music-exploration-traditional-music-of-kenya.html
      - https://diani.info/travel/shopping/musical-instruments.asp
  - id: mursik
    topic: etiquette
    about: The Kalenjin honour a winner with a garland of sinendet vine and sour milk from a gourd.
    names: [mursik, sinendet]
    communities: [Kalenjin, Nandi]
    cues:
      - a champion runner is welcomed home
      - a mother greets an athlete at the airport
      - a Kalenjin hero's welcome
      - elders honour a winner with milk
      - a village celebrates a marathon champion
      - a village welcomes home a champion runner
      - mwanariadha bingwa anakaribishwa nyumbani kwa maziwa
    when: [champion, winner, medal, medallist, hero, homecoming, sour milk, fermented milk, gourd, garland, sotet, bingwa, maziwa]
    unless: [dowry, koito, bride, Maasai, train]
    scene: {who: A village, does: welcomes home a champion runner, where: near Eldoret}
    identity:
      - aspect: dress
        expect: [a person garlanded with a green leafy vine]
        instead: [a person in a marigold garland]
        when: [champion, runner, athlete, winner, hero]
    context:
      - aspect: object
        expect:
          - a long gourd trimmed with leather and beads
          - a garland of green vine leaves
        instead: [a champagne bottle]
    behavior:
      - aspect: action
        names: [sinendet]
        expect:
          - a garland of green vine leaves (sinendet)
          - a person being given a drink from a long gourd (mursik)
        instead: [a person spraying champagne]
        weight: 2
        when: [champion, runner, athlete, winner, hero, welcome, drink, sip, medal, bingwa]
    sources:
      - https://kenyanews.go.ke/sinendet-ornamental-plant-kalenjins-use-for-celebrations
  - id: kanga
    topic: dress
    about: The kanga or leso, a bright printed wrap, serves as skirt, shawl and sling.
    names: [kanga, khanga, leso, lesso, 康加布, カンガ, канга]
    cues:
      - a woman wears a traditional wrap
      - a coastal woman in everyday traditional dress
      - a shopper chooses printed cloths
      - a woman ties a cloth with a proverb
      - women in colourful wraps
      - mwanamke anajifunga leso yenye methali
    when: [wrap, wrapper, printed cloth, proverb, saying, sarong, traditional dress, traditional wrap, methali, lesso]
    unless: [Maasai, Samburu, Turkana]
    scene: {who: A woman in a kanga, does: walks, where: to the market}
    identity:
      - use: [kanga-cloth]
        weight: 2
        names: [kanga cloth, kanga, khanga]
    sources:
      - https://www.pilotguides.com/articles/craft-markets-of-kenya/
      - http://asimons.co.uk/kenya2009/day16.htm
  - id: matatu
    topic: everyday
    about: Nairobi's shared minibuses compete for riders with loud graffiti and lights.
    names: [matatu, nganya, mathree, 马他突, マタツ, 마타투, матату]
    cues:
      - commuters board a minibus
      - a conductor calls for passengers
      - rush hour at a bus stage
      - a decorated bus in city traffic
      - people ride public transport to work
      - abiria wanapanda gari steji huku makanga akiita
    when: [minibus, bus, conductor, tout, commuter, fare, public transport, bus stage, rush hour, van, makanga, manamba, abiria, daladala]
    unless: [train, plane, taxi, school bus, safari, motorcycle]
    scene: {who: Commuters, does: board a matatu, where: in Nairobi}
    context:
      - aspect: object
        names: [matatu, nganya, 马他突, マタツ, 마타투, матату]
        expect:
          - a minibus covered in bright graffiti portraits (matatu)
          - a white van with a yellow stripe along its side
          - passengers packed inside a minibus with screens and coloured lights
          - passengers packed in the rows of a small van
        instead: [a red double-decker bus, a yellow school bus]
        weight: 2
    behavior:
      - aspect: action
        expect: [a conductor hanging from the open door of a minibus, a tout calling or banging beside a minibus's open door]
        instead: [a conductor in a peaked cap punching tickets]
        when: [hang, tout, shout, call, bang, makanga, manamba]
    sources:
      - https://arttimes.co.za/graffiti-artists-driving-matatu-industry-nairobi/
  - id: maasai-market
    topic: markets
    about: Nairobi's roving craft market spreads beadwork, baskets, cloth and soapstone on the ground.
    names: [Maasai Market, Masai Market, 马赛市场, マサイマーケット]
    cues:
      - tourists shop for crafts
      - a vendor sells beaded jewellery
      - an open-air curio market
      - a shopper bargains for carvings
      - souvenirs laid out on the ground
    when: [craft, curio, souvenir, carving, handicraft, trinket, beaded jewellery, tourist market, vinyago]
    unless: [workshop, carver]
    scene: {who: Shoppers, does: browse the Maasai Market, where: in Nairobi}
    context:
      - aspect: object
        expect: ["beadwork, sisal baskets and animal carvings spread on the ground"]
        instead: [supermarket shelves, stalls of brass lanterns]
        weight: 2
    sources:
      - https://creativeculturekenya.wordpress.com/2012/09/24/maasai-market/
  - id: kiondo
    topic: everyday
    about: Kamba women twine sisal into the round, striped kiondo basket.
    names: [kiondo, kiondoo, ciondo, kyondo, vyondo, キオンド]
    communities: [Kamba, Kikuyu]
    cues:
      - women weave baskets
      - a grandmother twines sisal
      - a basket weaving group in Machakos
      - a woman makes a traditional bag
      - hands weave coloured fibres
      - wanawake wanafuma vikapu vya mkonge
    when: [basket, sisal, twine, weave, woven bag, fibre, kikapu, vikapu, mkonge, wanafuma]
    unless: [tea, loom]
    scene: {who: Women, does: weave kiondo baskets, where: in Machakos}
    context:
      - aspect: object
        names: [kiondo, kiondoo, ciondo]
        expect: [a round basket of twined sisal (kiondo)]
        instead: [wicker picnic hampers, plastic bags]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman twining a basket with loose fibres sticking out]
        instead: [a person at a sewing machine]
        when: [weave, twine, make, plait, weaver, wanafuma, anafuma]
    sources:
      - http://www.whynotkenya.net/2012/02/craft-in-kenya.html
  - id: lamu
    topic: landmarks
    about: Lamu's old town has lanes too narrow for cars, coral stone houses with carved doors, and donkeys.
    names: [Lamu Old Town, 拉穆古镇, ラム旧市街]
    cues:
      - a walk through an old Swahili town
      - a man rides a donkey down a lane
      - a carved door on the coast
      - the oldest town on the coast
      - narrow streets of an island town
      - donkeys carry loads along the seafront of Lamu
    when: [Lamu, old town, Swahili town, carved door, alley, narrow lane, narrow street, donkey, mji wa kale, vichochoro]
    unless: [race, Maulidi, dhow, wedding, iftar]
    scene: {who: A visitor, does: walks, where: through Lamu Old Town}
    context:
      - use: [swahili-doors]
        weight: 2
        when: [lane, alley, street, door, old town, Swahili town, wander, vichochoro]
      - aspect: setting
        expect:
          - donkeys in a lane or on a seafront of coral stone houses
          - pale coral stone houses with carved wooden doors
        instead: [a street of cars and glass towers]
    sources:
      - https://nitinmagima.myportfolio.com/lamu-kenya
      - https://www.fkingssafaris.com/lamu_town.htm
  - id: dhow
    topic: everyday
    about: Wooden dhows still fish, ferry and race along the coast.
    names: [dhow, jahazi, 独桅帆船, ダウ船, доу]
    cues:
      - a traditional sailing boat
      - fishermen sail home at sunset
      - a boat race off Lamu
      - sailors raise a big sail
      - tourists take a sunset sail
      - wavuvi wanarudi kwa mashua ya tanga
    when: [sail, sailor, sailing boat, sailboat, wooden boat, boat race, lateen, regatta, tanga, mabaharia, dau]
    unless: [yacht, speedboat, lake]
    scene: {who: Fishermen, does: sail home, where: to Lamu}
    context:
      - use: [dhow]
        weight: 2
    sources:
      - https://nitinmagima.myportfolio.com/lamu-kenya
      - https://africaonlinemuseum.org/map/kenya/swahili-wedding-and-maulidi/photos
  - id: fort-jesus
    topic: landmarks
    about: The Portuguese built Fort Jesus on the rock above Mombasa's old harbour.
    names: [Fort Jesus, Ngome ya Yesu, 耶稣堡, フォート・ジーザス, 포트 지저스, Форт Иисус, Fuerte Jesús]
    cues:
      - tourists visit a Portuguese fort
      - an old fort by the harbour
      - schoolchildren tour a coastal fortress
      - cannons at a Mombasa landmark
      - a sixteenth-century fort
    when: [fort, fortress, Portuguese, cannon, rampart, ngome]
    scene: {who: Schoolchildren, does: visit Fort Jesus, where: in Mombasa}
    context:
      - aspect: setting
        names: [Fort Jesus]
        expect: [weathered ochre coral walls of a seaside fort (Fort Jesus)]
        instead: [a whitewashed fort, a grey castle with pointed turrets]
        weight: 2
    sources:
      - http://asimons.co.uk/kenya2009/day16.htm
  - id: kicc
    topic: landmarks
    about: Nairobi's emblem is the round tower of the Kenyatta International Convention Centre, beside a hall shaped like a hut.
    names: [KICC, Kenyatta International Convention Centre, Kenyatta International Conference Centre, 肯雅塔国际会议中心, ケニヤッタ国際会議場]
    cues:
      - the capital's skyline
      - an aerial view of the city centre
      - tourists on a rooftop helipad
      - the landmark conference tower
      - office workers cross City Square
    when: [skyline, tower, helipad, convention, conference centre, City Square, aerial view, city centre, CBD]
    unless: [giraffe, zebra, national park, Mombasa, Kisumu]
    scene: {who: Office workers, does: walk past the KICC, where: in Nairobi}
    context:
      - aspect: setting
        names: [KICC, Kenyatta International Convention Centre, Kenyatta International Conference Centre]
        expect: [a brown cylindrical tower with a saucer-shaped top (KICC)]
        instead: [a needle-shaped glass skyscraper, a clock tower]
        weight: 2
    sources:
      - https://touristlandmarks.com/landmarks-kenyatta-international-conference-centre-kicc_nairobi
  - id: funeral
    topic: funerals
    about: Most people are buried at the family's rural home. Hundreds of mourners sit on plastic chairs under tents, with hymns and speeches over loudspeakers.
    names: [mazishi, matanga]
    cues:
      - mourners attend a funeral
      - a family buries their grandfather upcountry
      - a village gathers for a burial
      - a choir sings beside a coffin at the homestead
      - relatives give speeches at a funeral service
      - waombolezaji wamekusanyika kwa maziko kijijini
      - neighbours come to comfort a widow and raise money for the burial
    when: [funeral, mourn, mourner, burial, bury, bereaved, deceased, grieve, last respects, coffin, casket, eulogy, widow, condolence, maziko, msiba, jeneza, waombolezaji]
    unless: [Muslim, Swahili, Somali, Hindu, tero buru]
    scene: {who: A family, does: holds a funeral for their grandfather, where: at their rural home}
    context:
      - aspect: setting
        expect:
          - mourners on plastic chairs under tents at a homestead
          - a coffin under a small tent beside a rural house
          - a crowd around a fresh earth grave beside a house
          - a crowd of mourners singing around a coffin and framed portrait
        instead: [a lawn cemetery with rows of headstones, a burning wooden pyre]
    sources:
      - http://christinagusa.blogspot.com/2011/11
      - http://laineysummerinkakamega.blogspot.com/2011/07/rural-kenyan-funeral.html
  - id: market
    topic: markets
    about: Produce is bought at open-air markets and from the mama mboga, who piles tomatoes on a stall of poles and tin, or on the ground, and shreds kale to order.
    names: [mama mboga, Marikiti]
    cues:
      - a woman buys vegetables at the market
      - traders sell tomatoes and kale at an open-air market
      - market day in a country town
      - a roadside greengrocer serves a customer
      - shoppers haggle over fruit
      - mwanamke ananunua mboga sokoni
    when: [market, marketplace, stall, greengrocer, vegetable, tomato, kale, haggle, bargain, trader, soko, sokoni, mboga, nyanya]
    unless: [supermarket, mall, Maasai Market, souvenir, livestock, fish, clothes, mitumba, second-hand, craft, curio, camel, cattle, flower, bead, fruit, spice, phone, shoes, samaki, nguo, maua, mifugo, matunda]
    scene: {who: A woman, does: buys vegetables, where: at a market in Nakuru}
    context:
      - aspect: setting
        expect:
          - stalls of rough poles and tin piled with tomatoes and kale
          - piles of tomatoes and potatoes on sacks on the ground
        instead: [a supermarket aisle with trolleys, a vaulted bazaar hung with brass lamps]
    behavior:
      - aspect: action
        expect: [a vendor shredding a tight bunch of kale in her hand]
        instead: [a cashier scanning groceries]
        when: [shred, chop, slice, cut, anakata]
    sources:
      - http://encounteringkenya2011.blogspot.com/2011/10/marketplace-in-kakamega.html
      - https://nation.africa/kenya/news/why-mama-mboga-is-not-going-anywhere-1100856
  - id: bullfight
    topic: games
    about: In Kakamega the Luhya set bull against bull, among drums and cheering crowds.
    names: [bullfight, bullfighting]
    cues:
      - two bulls fight as crowds cheer in Kakamega
      - villagers escort their champion bull
      - bulls lock horns in a field
    when: [bull, lock horns, horns, Khayega, Malinya, Shinyalu, fahali, mafahali, mchezo wa ng'ombe]
    unless: [funeral, herd, plough]
    scene: {who: Villagers, does: watch a bullfight, where: in Kakamega}
    behavior:
      - aspect: action
        expect:
          - two bulls locking horns inside a ring of people
          - a crowd with sticks dancing beside a bull
          - men with sticks leading a humped bull along a village road
        instead: [a matador with a cape]
    sources:
      - https://www.standardmedia.co.ke/business/article/2000020491/the-home-of-bullfighting-and-weeping-stone
  - id: soapstone
    topic: everyday
    about: Carvers at Tabaka, near Kisii, make animals and bowls from soft pale stone.
    names: [soapstone, Kisii stone]
    cues:
      - a carver shapes soft stone in Kisii
      - women sand and polish stone animals
      - an artisan paints a stone bowl in Tabaka
    when: [Kisii, Tabaka, Gusii, soft stone, stone carver, stone animal, stone bowl, carve, polish, sculptor]
    unless: [wood, wooden, door]
    scene: {who: A carver, does: works on soapstone, where: in Kisii}
    context:
      - aspect: object
        expect: [small smooth animals or bowls of pale pinkish stone, small stone animals and bowls painted with etched patterns]
        instead: [a life-size marble statue]
    sources:
      - https://travelwithstitches.blogspot.com/2013/06/kisii-and-soapstone.html
  - id: boda-boda
    topic: everyday
    about: Motorcycle taxis wait in rows at stands in every town.
    names: [boda boda, bodaboda, piki piki, pikipiki, ボダボダ, бода-бода]
    cues:
      - a motorcycle taxi carries a passenger
      - riders wait for customers at a junction
      - a woman rides pillion to market
      - abiria anapanda pikipiki kwenda sokoni
    when: [motorcycle, motorbike, motorcycle taxi, pillion, rider, bike taxi, boda, nduthi]
    unless: [horse, camel, donkey, race]
    scene: {who: A woman, does: takes a boda boda, where: in Kisumu}
    context:
      - aspect: object
        expect: [plain motorcycles with riders in reflective vests or jackets, a plain motorcycle taxi carrying a passenger or a tall load]
        instead: [a three-wheeled pedal rickshaw]
    sources:
      - https://travelwithstitches.blogspot.com/2013/06/kisii-and-soapstone.html
  - id: maasai-greeting
    topic: greetings
    about: Maasai greet with a slow handshake or a bow of the head. A child offers its head, and the elder touches it.
    cues:
      - a Maasai child greets an old man
      - a Maasai elder greets the children
      - two Maasai men meet and greet each other
    communities: [Maasai]
    when: [greeting, bow, head, supa, sopa, takwenya, anamsalimia, wanasalimiana]
    unless: [jump, dance, tourist, shave]
    scene: {who: A Maasai child, does: greets an elder, where: at the homestead}
    identity:
      - use: [maasai-shuka]
    behavior:
      - aspect: greeting
        expect:
          - an elder laying a hand on a child's bowed head
          - two people lightly touching right palms
        instead: [a person pressing their palms together]
    sources:
      - https://sunsetafricasafari.com/understanding-maasai-greetings-in-kenya/
      - https://www.digitaljournal.com/life/when-in-kenya-dont-kiss-a-ladys-hand-spit-on-it/article/33316
  - id: mandazi
    topic: food
    about: Breakfast is hot, sweet, milky chai with mandazi, or with hollow mahamri on the coast.
    names: [mandazi, maandazi, mahamri, マンダジ, мандази]
    cues:
      - a mother serves morning tea and doughnuts
      - a cook fries dough at a roadside kiosk
      - workers have chai for breakfast
      - mama anakaanga maandazi kwa chai ya asubuhi
    when: [doughnut, donut, fried dough, fry dough, dough, breakfast, morning tea, kiosk, kiamsha kinywa, andazi]
    unless: [hotel, cereal, pick, farm, flatbread, chapati]
    scene: {who: A cook, does: fries mandazi, where: at a roadside kiosk}
    context:
      - use: [mandazi]
    sources:
      - https://mzedukitchen.wordpress.com/category/kenyan-coastvkwale-county/
  - id: roast-maize
    topic: food
    about: Roadside vendors roast maize over charcoal, and rub it with chilli and lime.
    names: [mahindi choma, roasted maize, roast maize]
    cues:
      - a man roasts corn at the roadside
      - a commuter buys a hot cob with chilli
    when: [corn, maize, cob, roast, chilli and lime, mahindi, anachoma]
    unless: [flour, maize meal, beans, harvest, goat, meat, field]
    scene: {who: A vendor, does: sells mahindi choma, where: by the road}
    context:
      - aspect: food
        expect: [charred white cobs on a wire mesh over charcoal]
        instead: [buttered yellow corn on a plate]
    sources:
      - https://thepeacetraveler.wordpress.com/2014/06/08/kenya-street-foods/
  - id: mutura
    topic: food
    about: After dark street grills sell slices of mutura, a goat sausage, with tomato salad.
    names: [mutura]
    cues:
      - a vendor slices sausage on a board at night
      - men eat at a street grill after work
    when: [sausage, blood sausage, goat sausage, intestine, street grill, offal, soseji]
    unless: [nyama choma, smokie, egg, trolley]
    scene: {who: A vendor, does: serves mutura, where: after dark}
    context:
      - aspect: food
        expect: ["a thick dark sausage on a grill, or sliced on a board"]
        instead: [hot dogs in buns]
    sources:
      - https://foodfromnairobi.blogspot.com/2022/01/5-must-try-kenyan-street-foods.html
  - id: tea-picking
    topic: everyday
    about: On the estates of Kericho pickers toss the top leaves into baskets on their backs.
    names: [tea picker, tea plucker, kuchuma chai, wanachuma majani, kuchuma majani]
    cues:
      - women pick tea in Kericho
      - workers move through a tea estate in the morning
      - a picker fills a basket with leaves
    when: [tea estate, tea plantation, tea farm, tea field, tea leaves, tea bushes, pick tea, pluck, picker, Kericho, Limuru, shamba la chai, wanachuma]
    unless: [cup, drink, pour]
    scene: {who: Workers, does: pick tea, where: near Kericho}
    behavior:
      - aspect: action
        expect: [pickers waist-deep in flat green bushes with baskets on their backs, pickers with big baskets of green leaves at a weighing shed, pickers resting with big baskets beside flat green bushes]
        instead: [people picking grapes from vines]
    sources:
      - https://elitshanews.org.za/2021/02/18/in-kenya-women-bear-the-brunt-as-mechanisation-wipes-out-tea-sector-jobs
  - id: singing-wells
    topic: everyday
    about: Samburu herders dig wells in a dry riverbed, and sing as they hand buckets up to their cattle.
    names: [singing wells]
    cues:
      - herders sing and pass buckets of water up from a well for their cattle
    communities: [Samburu]
    when: [well, riverbed, bucket, trough, dig, Sarara, Namunyak, kisima, visima]
    unless: [pump, jerrycan]
    context:
      - aspect: setting
        expect: ["a deep hole dug in a dry sandy riverbed, with livestock around it"]
        instead: [a stone well with a roof and a winch]
    behavior:
      - aspect: action
        expect: [men handing buckets up from a pit to a trough]
        instead: [a man working a hand pump]
    sources:
      - https://www.essentialafrica.co.za/singing-wells/
      - https://adventure.com/singing-wells-namunyak-kenya/
  - id: washing-hands
    topic: etiquette
    about: Before a meal the host brings a jug of warm water and a basin, and pours for each guest.
    names: [kunawa mikono, ananawisha]
    cues:
      - guests wash their hands before eating
      - a girl brings water round to the visitors
      - a host helps a guest wash before lunch
      - a waiter brings a jug and basin
      - mwenyeji anawamwagilia wageni maji ya kunawa
    when: [wash hands, wash their hands, wash his hands, wash her hands, handwashing, rinse, jug, pitcher, basin, warm water, kunawa, wananawa, beseni]
    unless: [sink, tap, bathroom, hospital, laundry, clothes, dishes]
    scene: {who: A host, does: helps her guests wash their hands, where: before lunch}
    behavior:
      - aspect: action
        expect: [a person pouring water from a jug over hands held above a basin]
        instead: [a person wiping their hands with a hot towel]
        weight: 2
    sources:
      - https://kenyaforus.blogspot.com/2011/01/tea.html
      - http://akenyantexanfamily.blogspot.com/2012/05/company.html
  - id: chai
    topic: etiquette
    about: Any visitor is given a seat and a cup of chai, tea boiled with milk and sugar.
    names: [chai ya maziwa]
    cues:
      - a host serves tea to a visitor
      - neighbours chat over tea
      - a woman boils tea with milk
      - a family has afternoon tea at home
      - mama anawapa wageni chai
    when: [tea, chai, thermos, flask, teatime, mug, kikombe, chupa ya chai]
    unless: [picker, estate, plantation, farm, leaves, hotel, lodge, iced, shamba, pick tea]
    scene: {who: A woman, does: serves tea to her visitors, where: at home}
    context:
      - aspect: food
        expect:
          - mugs of pale milky tea beside a big thermos flask
          - milky tea boiling in a handleless metal pot
          - milky tea in an enamel mug beside fried dough or flatbread
        instead: [clear tea in small glasses, a tiered stand of cakes with china cups]
        weight: 2
    behavior:
      - aspect: action
        expect: [a host pouring milky tea from a flask or kettle into mugs]
        instead: [a person whisking green tea in a bowl]
        when: [pour, serve, offer, anamimina]
    sources:
      - https://cherishtrip2010.blogspot.com/2010/05/tea-sympathy.html
      - https://kenyaforus.blogspot.com/2011/01/tea.html
  - id: christmas
    topic: festivals
    about: At Christmas town families go upcountry, put on new clothes for church, and feast on goat and chapati.
    names: [Christmas, Krismasi, Xmas]
    communities: [Christian]
    cues:
      - a family gathers upcountry on 25 December
      - relatives share the holiday feast in the village
      - children wear new clothes for the December holiday
      - familia inasherehekea sikukuu kijijini
    when: [25 December, December 25, December holiday, festive season, Boxing Day, nativity, carol, sikukuu]
    unless: [mall, bus, travel, traffic, shopping, Eid]
    scene: {who: A family, does: celebrates Christmas, where: at their rural home}
    context:
      - aspect: setting
        expect:
          - relatives in light clothes in a sunny, green farmyard
          - a church or room hung with balloons and green leaves
          - platters of goat meat and stacked flatbreads
        instead: [snow-covered houses and trees, stockings above a burning fireplace]
        when: [family, relative, village, upcountry, rural, homestead, church, celebrate, gather, familia, kijijini]
      - aspect: food
        expect: [roast goat or stew with stacks of flatbread]
        instead: [a whole roast turkey]
        when: [eating, roast, goat, cook, serve, kula, anakula, wanakula, inakula, wakila]
    sources:
      - http://mercerkenya.blogspot.com/2008/12/christmas-in-kenya.html
      - https://onourwayrejoicing.com/2016/12/23/nakutakia-krismasi-njema
  - id: eid
    topic: festivals
    about: On the coast Eid begins with prayers on open grounds, in new kanzus and henna, and goes on with meals on mats and fairs.
    names: [Eid, Idd, Eid al-Fitr, Idd-ul-Fitr, Eid al-Adha, Sikukuu ya Idi]
    communities: [Muslim, Swahili, Somali]
    cues:
      - Muslims celebrate the end of Ramadan
      - thousands pray on a field after the month of fasting
      - children go from house to house in new clothes after Ramadan
      - Waislamu wanasherehekea mwisho wa Ramadhani
    when: [end of Ramadan, after Ramadan, month of fasting, new moon, feast of sacrifice, Tononoka, mwisho wa Ramadhani, Idi]
    scene: {who: A family, does: celebrates Eid, where: in Mombasa}
    identity:
      - aspect: dress
        expect:
          - men and boys in white robes and embroidered caps
          - women and girls in headscarves with hennaed hands
        instead: [men in checked headcloths held by black cords]
        weight: 2
    behavior:
      - use: [prayer-in-rows]
        when: [pray, prayer, imam, swala, wanaswali]
    sources:
      - https://nomad.africa/inspiration/eid-ul-fitr-a-beautiful-affair
      - http://www.monitor.co.ke/2015/07/20/joyous-eid-celebrations-mombasa/
  - id: iftar
    topic: festivals
    about: In Ramadan, Mombasa's streets fill before dusk with trays of kaimati, viazi karai and dates for breaking the fast.
    names: [iftar, futari, iftari]
    communities: [Muslim, Swahili]
    cues:
      - a family breaks the Ramadan fast
      - vendors sell snacks before sunset in Ramadan
      - men share dates outside a mosque at dusk
      - familia inafuturu jioni
    when: [Ramadan, Ramadhan, Ramadhani, break the fast, break their fast, fasting, dates, kufuturu, wanafuturu, inafuturu]
    unless: [Eid, Idd, end of Ramadan]
    scene: {who: A family, does: gathers for iftar, where: in Mombasa}
    context:
      - aspect: food
        expect: ['trays of dates, sugared dough balls and fried snacks']
        instead: [glasses of wine and beer]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people on a mat eating from shared dishes by hand]
        instead: [people eating with knives and forks]
        when: [eating, break, gather, wanafuturu, inafuturu]
    sources:
      - https://www.monitor.co.ke/2015/07/13/iftar-mombasa-pictures/
      - https://potentash.com/2015/07/07/how-we-observe-ramadhan-in-mombasa/
  - id: nikah
    topic: weddings
    about: A Swahili groom makes the marriage contract at the mosque with the bride's father, and the men are then served halwa and coffee.
    names: [nikah, nikaha, akdi]
    communities: [Swahili, Muslim]
    cues:
      - a groom makes his marriage vow before the kadhi
      - men witness a marriage at the mosque
      - halwa and coffee are served after a wedding contract
      - a Swahili groom clasps the imam's hand
      - bwana harusi anafunga ndoa msikitini
    when: [mosque, kadhi, imam, contract, halwa, Swahili groom, Muslim groom, dagger, turban, msikitini]
    unless: [church, Hindu, Sikh, henna]
    scene: {who: A Swahili groom, does: makes his nikah, where: in Mombasa}
    identity:
      - aspect: dress
        expect: ['a groom in a white robe with a cloak, turban or embroidered cap']
        instead: [a groom in a tuxedo]
        weight: 2
    behavior:
      - aspect: action
        expect: [men in white robes seated close on the floor around a groom]
        instead: [a couple exchanging rings at an altar]
    sources:
      - https://www.zola.com/wedding/imanandfahad/faq
      - https://msingiafrikamagazine.com/wp-content/uploads/Issue36/files/basic-html/page37.html
  - id: koito
    topic: weddings
    about: At a Kalenjin engagement the two families agree the cattle in private, then seal it by drinking mursik from gourds.
    names: [koito]
    communities: [Kalenjin, Nandi, Kipsigis]
    cues:
      - a Kalenjin engagement ceremony
      - two families seal a marriage with sour milk
      - Nandi elders negotiate cows for a bride
      - a bride's family presents gourds to the in-laws
      - a Kalenjin bride dances in with her maids
      - two families meet for an engagement
    when: [Kalenjin, Nandi, Kipsigis, Eldoret, Kericho, Bomet, sour milk, mursik, gourd, sotet]
    unless: [runner, athlete, champion, marathon, church]
    scene: {who: Two families, does: hold a koito, where: near Eldoret}
    context:
      - aspect: object
        expect:
          - long gourds trimmed with leather and beads
          - guests under tents garlanded with green vines or tinsel
        instead: [a ring in a small open box, a tiered white cake]
        weight: 2
    behavior:
      - aspect: action
        expect: [elders being served milk from a long gourd]
        instead: [people clinking champagne glasses]
        when: [milk, mursik, drink, seal, pour, maziwa]
    sources:
      - https://en.wikipedia.org/wiki/Koito
      - http://dailyactive.info/2019/08/09/photos-ruto-accompanies-his-brother-for-dowry-payment-in-ziwa/
  - id: eunoto
    topic: family
    about: Maasai warriors become elders at eunoto, when their mothers shave off their long, ochred hair. Elders bless each age set with milk.
    names: [Eunoto, Enkipaata, Olng'esherr]
    communities: [Maasai, Masai]
    cues:
      - a Maasai coming-of-age ceremony
      - a mother shaves her warrior son's hair
      - morans graduate to elderhood
      - elders spray milk to bless an age set
      - mama anamnyoa moran nywele
    when: [shave, ochre, coming of age, coming-of-age, initiation, initiate, age set, rite of passage, elderhood, junior elder, bless, anamnyoa]
    unless: [barber, Kikuyu, Luhya, Bukusu, church]
    scene: {who: Maasai warriors, does: go through eunoto, where: in Kajiado}
    identity:
      - aspect: dress
        expect: ['young men in red cloths and beads, their heads red with ochre']
        instead: [men in leopard hides with cowhide shields]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman in beads shaving a seated young man's head]
        instead: [a barber with electric clippers]
        when: [shave, hair, razor, locks, braids, anamnyoa]
      - aspect: action
        expect: [elders spraying milk from gourds over gathered young men]
        instead: [a priest sprinkling water from a font]
        when: [bless, milk, spray]
    sources:
      - http://freeafricanphotos.com/kenya-maasai-mother-shave-her-son-hair/
      - https://archives.lincolndailynews.com/2018/Aug/25/NEWS/news_I.shtml
  - id: maasai-fire
    topic: everyday
    about: Maasai men make fire by twirling a stick on a flat piece of wood, and blowing the ember into dry grass or dung.
    communities: [Maasai, Masai, Samburu]
    cues:
      - Maasai men make fire without matches
      - a warrior twirls a stick until it smokes
      - a guide shows visitors how to light a fire
      - men blow an ember into dry grass
      - Wamaasai wanawasha moto kwa vijiti
    when: [make fire, light a fire, start a fire, without matches, friction, ember, kindle, twirl, rub sticks, fire, moto, vijiti]
    unless: [stove, cook, roast, campfire, story]
    scene: {who: Maasai men, does: make fire, where: in their village}
    identity:
      - use: [maasai-shuka]
    behavior:
      - aspect: action
        expect:
          - crouching men twirling a stick between their palms
          - a man blowing on a smoking bundle of dry grass
        instead: [a person striking a match]
        weight: 2
    sources:
      - http://www.wheelsonourfeet.com/2015/04/20/how-maasai-tribesmen-in-maasai-villages-light-fire/
  - id: akorino
    topic: religion
    about: Members of the Akorino churches, men and women alike, wear white turbans and long clothes.
    names: [Akorino, Akurinu, Wakorino, Mukurinu]
    communities: [Christian, Kikuyu]
    cues:
      - turbaned Christians sing and drum
      - a congregation in white turbans marches on Sunday
      - a white-robed church jogs along the road with drums
      - worshippers in turbans pray with raised hands
    when: [turban, turbaned, white robes, white-robed, Holy Ghost, Roho, vilemba, kilemba]
    unless: [Sikh, Muslim, mosque, groom, Legio]
    scene: {who: An Akorino congregation, does: worships, where: on a Sunday}
    identity:
      - aspect: dress
        names: [Akorino, Akurinu]
        expect: [worshippers in white turbans and long white clothes (Akorino)]
        instead: [choirboys in ruffs and cassocks, men in embroidered round caps]
        weight: 2
    behavior:
      - aspect: action
        expect: [turbaned worshippers singing and stepping to hand-held drums]
        instead: [a congregation sitting still in pews]
        when: [music, dancing, march, procession, jog]
    sources:
      - https://kenyanews.go.ke/the-akorino-guardians-of-faith-and-culture-in-kenya
  - id: legio-maria
    topic: religion
    about: Followers of Legio Maria, mostly Luo, go on pilgrimage in robes of many colours, with wooden crosses and swords.
    names: [Legio Maria, Legion Maria]
    communities: [Luo, Christian]
    cues:
      - robed pilgrims walk to Got Kwer
      - a Luo church marches with wooden swords
      - barefoot worshippers keep a candle vigil in coloured robes
    when: [Got Kwer, wooden sword, wooden cross, coloured robes, colored robes, Legio, Ondeto, Amoyo]
    scene: {who: Legio Maria pilgrims, does: walk to their shrine, where: in Migori}
    identity:
      - aspect: dress
        expect: ['worshippers in long white, blue and purple robes with big rosaries']
        instead: [worshippers in dark suits]
        weight: 2
    sources:
      - https://standardmedia.co.ke/counties/article/2001341153/anxiety-as-legio-maria-faithful-flock-to-shrine
  - id: kaya-elders
    topic: religion
    about: Mijikenda elders pray barefoot in sacred forests called kayas, wrapped in red, white and blue cloth.
    names: [kaya elder, kaya forest, Kaya Kinondo, vigango]
    communities: [Mijikenda, Giriama, Digo]
    cues:
      - Mijikenda elders pray in a sacred forest
      - coastal elders ask the ancestors for rain
      - an elder leads barefoot visitors into a sacred grove
      - Giriama elders bless a leader
    when: [sacred forest, sacred grove, kaya, Mijikenda, Giriama, Digo, Rabai, wazee wa kaya]
    unless: [dance, dancer, drummer]
    scene: {who: Mijikenda elders, does: pray, where: in their kaya}
    identity:
      - aspect: dress
        expect: ['barefoot elders wrapped in red, white and dark blue cloths']
        instead: [priests in cassocks, men in leopard hides]
        weight: 2
        when: [elder, praying, ceremony, ritual, bless, guardian, council, wazee]
    context:
      - aspect: setting
        expect: [a shaded clearing in dense coastal forest]
        instead: [a church interior with pews]
        when: [forest, grove, clearing, kaya]
    sources:
      - http://pwanicentre.blogspot.com/2008/07/culture_14.html
  - id: mugumo-prayer
    topic: religion
    about: Kikuyu elders pray and sacrifice under a sacred fig tree, facing Mount Kenya.
    names: [mugumo, mũgumo, Kiama kia Ma]
    communities: [Kikuyu]
    cues:
      - Kikuyu elders pray facing Mount Kenya
      - elders hold a rite under a sacred fig tree
      - a council of elders prays to Ngai
      - old men raise their hands towards the mountain
    when: [fig tree, sacred tree, Ngai, facing Mount Kenya, face Mount Kenya, Kikuyu elders, council of elders, Kirinyaga, Mwene Nyaga]
    unless: [dance, dowry, Maasai]
    scene: {who: Kikuyu elders, does: pray, where: at a mugumo}
    identity:
      - aspect: dress
        expect: [elders in brown cloaks or hides with caps and staffs]
        instead: [men in red checked blankets with spears, priests in cassocks]
        when: [elder, praying, sacrifice, ceremony, ritual, bless, council, wazee]
    behavior:
      - aspect: action
        expect: [elders standing with raised hands under a huge fig tree]
        instead: [people kneeling in church pews]
        when: [praying, raise, rite, ritual, wanaomba]
    sources:
      - https://safaricom.co.ke/placesofhope/month/october-2023
      - https://standardmedia.co.ke/entertainment/news/article/2001302293/kikuyu-elders-interpret-diversion-of-river-by-fallen-mugumo-tree
  - id: chakacha
    topic: dance
    about: Swahili women dance chakacha among themselves, above all at weddings, swaying their hips to drums.
    names: [chakacha]
    communities: [Swahili]
    cues:
      - coastal women sway their hips to drums
      - Swahili women dance at a women's party
      - a traditional dance of Mombasa
      - wanawake wa pwani wanacheza ngoma
    when: [hips, waist, Swahili dance, coastal dance, Swahili women, coastal women, Mombasa, pwani, viuno]
    unless: [Giriama, Mijikenda, henna, nightclub, cook, market]
    scene: {who: Swahili women, does: dance chakacha, where: at a celebration}
    behavior:
      - aspect: action
        names: [chakacha]
        expect: ['women in long dresses circling their hips, cloths tied round them (chakacha)']
        instead: [men jumping straight up, a belly dancer in a sequinned costume]
        weight: 2
    sources:
      - https://face2faceafrica.com/article/traditional-kenyan-dance/5
  - id: dhaanto
    topic: dance
    about: In the Somali dhaanto, rows of men and women face each other, and skip and clap.
    names: [dhaanto, dhantur]
    communities: [Somali]
    cues:
      - Somali dancers clap and skip in rows
      - a folk dance in Garissa
      - a Somali troupe performs in Eastleigh
      - men and women of the north-east dance facing each other
      - men and women perform a folk dance
    when: [Somali dance, Somali dancers, Somali troupe, Somali, Garissa, Wajir, Mandera, Eastleigh, ciyaar]
    unless: [camel, shop, market, mosque, tea]
    scene: {who: Somali dancers, does: perform dhaanto, where: in Garissa}
    identity:
      - aspect: dress
        expect: [men in white wraps and women in long draped dresses]
        instead: [dancers in red checked blankets with bead collars]
        when: [performance]
    behavior:
      - aspect: action
        names: [dhaanto]
        expect: [facing rows of dancers clapping and skipping with bobbing heads (dhaanto)]
        instead: [couples in a ballroom hold]
        weight: 2
    sources:
      - http://eastleighwood.blogspot.com/2015/01/somali-traditional-dance.html
  - id: distance-running
    topic: games
    about: At dawn packs of runners train on the red earth roads of Iten, high above the Rift Valley.
    cues:
      - athletes train at dawn in the highlands
      - marathon runners on a morning run in Iten
      - a group of runners does laps of a dirt track
      - young runners train at altitude
      - wanariadha wanafanya mazoezi asubuhi
    when: [Iten, Kaptagat, Eldoret, altitude, distance runner, marathon runners, runners, athletes, training run, Rift Valley, wanariadha, wanakimbia]
    unless: [welcome, homecoming, medal, milk, airport, Nairobi, stadium, treadmill, beach]
    scene: {who: Athletes, does: go on their morning run, where: in Iten}
    behavior:
      - aspect: action
        expect:
          - a pack of runners in tracksuits on a red earth road
          - runners in file on a dirt track in green highlands
          - runners in tracksuits stretching beside a red earth road
        instead: [joggers in a city park, people on treadmills]
        weight: 2
    sources:
      - https://www.worldmarathonmajors.com/content-hub/iten-home-of-champions
  - id: donkey-race
    topic: games
    about: At Lamu's festival boys race donkeys along the seafront.
    names: [donkey race, mashindano ya punda]
    cues:
      - boys race donkeys along the waterfront
      - crowds cheer donkey jockeys on an island
      - riders gallop bareback at a festival in Lamu
      - vijana wanashindana kwa punda
    when: [donkey, jockey, bareback, gallop, race, punda, mbio za punda]
    unless: [dhow, boat, camel, horse, cart, load, marathon, rally]
    scene: {who: Boys, does: compete in the donkey race, where: in Lamu}
    behavior:
      - aspect: action
        expect: [boys riding donkeys at a run along a crowded seafront, boys with bareback donkeys on a crowded seafront]
        instead: [jockeys on horses at a race track]
        weight: 2
    sources:
      - https://www.kbc.co.ke/lifestyle/travel/article/33527/donkey-race-brings-excitement-to-lamu-cultural-festival
  - id: camel-derby
    topic: games
    about: Each August camels race through Maralal, watched by Samburu and Turkana crowds.
    names: [Camel Derby, Maralal Camel Derby]
    cues:
      - camels race through a northern town
      - riders compete on camels at Maralal
      - Samburu crowds cheer a camel race
    when: [camel race, camel racing, race camels, camels race, derby, Maralal, mbio za ngamia]
    unless: [football]
    scene: {who: Riders, does: compete in the Camel Derby, where: in Maralal}
    behavior:
      - aspect: action
        expect: [riders on running camels on a dirt road lined with spectators, numbered riders beside saddled camels on a dirt road]
        instead: [camels with robot jockeys, jockeys on horses]
        weight: 2
    sources:
      - https://lonelandlopinglady.com/2013/09/13/samburu-county-and-the-camel-derby-at-maralal/
  - id: school-parade
    topic: everyday
    about: On Mondays and Fridays the whole school stands on parade while scouts drill and raise the flag.
    cues:
      - pupils gather for the morning assembly
      - scouts raise the flag at school
      - schoolchildren sing the national anthem on Monday
      - a head teacher addresses the school parade
      - wanafunzi wako gwarideni asubuhi
    when: [assembly, scout, school parade, raise the flag, hoist, anthem, head teacher, headmaster, flagpole, gwaride, gwarideni, skauti]
    unless: [parliament, stadium, factory, church]
    scene: {who: Pupils, does: attend the Monday assembly, where: at a primary school}
    identity:
      - aspect: dress
        expect: [pupils in matching sweaters with shorts or tunics]
        instead: [children in assorted hoodies and jeans]
    context:
      - aspect: object
        expect: ['a black, red and green flag with a shield on a pole']
        instead: [a flag with stars and stripes]
        when: [flag, hoist, anthem, scout, bendera]
    behavior:
      - aspect: action
        expect: [rows of pupils standing at attention in an open schoolyard]
        instead: [pupils seated in an indoor gym]
    sources:
      - http://allthingskenyan.com/history/the-parade-the-flag-the-national-anthem
  - id: graduation
    topic: family
    about: Relatives come to a graduation in numbers, and hang tinsel garlands on the graduate.
    names: [mahafali]
    cues:
      - a family celebrates a daughter's graduation
      - a mother garlands her son after he graduates
      - relatives sing around a new graduate
      - a village welcomes its graduate home
      - familia inampongeza mhitimu
    when: [graduation, graduate, degree, diploma, mortarboard, tinsel, mhitimu, kuhitimu]
    unless: [Maasai, moran, warrior]
    scene: {who: Relatives, does: congratulate a graduate, where: after the ceremony}
    identity:
      - aspect: dress
        expect: [a graduate in a gown with shiny tinsel garlands round the neck]
        instead: [a graduate in a marigold garland]
        when: [family, relative, mother, parent, garland, tinsel, congratulate, village, familia]
    sources:
      - http://ministry2kenya.blogspot.com/2008/11/assistant-chief.html
      - https://shisomo.org/2022/12/19/donation-is-hope-for-poor-childrens
  - id: busaa
    topic: dining
    about: In the west, elders sit round one pot of busaa, a millet or maize beer, and drink through long straws.
    names: [busaa, kamalwa]
    communities: [Luhya, Bukusu]
    cues:
      - elders drink from one pot through long straws
      - Luhya men share a traditional brew
      - a village sits round a pot of millet beer
      - wazee wanakunywa pombe kwa mirija
    when: [straws, long straw, tubes, millet beer, local brew, traditional brew, home brew, one pot, mirija, pombe]
    unless: [soda, cocktail, hat, basket]
    scene: {who: Luhya elders, does: share busaa, where: in a village}
    behavior:
      - aspect: action
        expect: [seated people sipping through very long straws from one pot]
        instead: [people clinking beer bottles]
        weight: 2
    sources:
      - https://enjuyamulembe.blogspot.com/2015/10/luhya-cuisines.html
  - id: smokie-pasua
    topic: food
    about: Street trolleys sell small sausages and boiled eggs, split and filled with kachumbari.
    names: [smokie pasua, mayai pasua, smocha]
    cues:
      - a vendor splits a boiled egg and fills it with salsa
      - a commuter buys a sausage from a street trolley
      - a hawker stuffs a smokie with tomato and onion
      - muuzaji anapasua yai na kuweka kachumbari
    when: [smokie, boiled egg, trolley, cart, split sausage, salsa, mayai, yai]
    unless: [mutura, supermarket, breakfast]
    scene: {who: A vendor, does: serves smokie pasua, where: at a bus stage}
    context:
      - aspect: food
        expect:
          - split sausages or boiled eggs filled with tomato and onion
          - a steel and glass street trolley of sausages and eggs
          - a flatbread rolled around a sausage and tomato
        instead: [hot dogs in buns, fried eggs and bacon]
        weight: 2
    sources:
      - https://foodfromnairobi.blogspot.com/2022/01/5-must-try-kenyan-street-foods.html
  - id: pilau
    topic: food
    about: Pilau, rice browned with spices and meat, comes from the coast and is cooked everywhere for feasts.
    names: [pilau]
    cues:
      - a cook makes spiced rice for a feast
      - guests are served brown rice with meat
      - a big pot of fragrant rice in Mombasa
      - mama anapika wali wa viungo
    when: [spiced rice, fragrant rice, rice, cardamom, cumin, cloves, wali, viungo]
    unless: [paddy, field, beans, biryani]
    scene: {who: A woman, does: serves pilau, where: in Mombasa}
    context:
      - use: [swahili-pilau]
        weight: 2
    sources:
      - https://kenyantribune.com/savouring-street-food-business-daily
      - https://afrosn.blogspot.com/2009
  - id: viazi-karai
    topic: food
    about: Coastal stalls fry boiled potatoes in orange batter, and serve them with tamarind sauce.
    names: [viazi karai, viazi vya karai]
    cues:
      - a coastal vendor fries battered potatoes
      - a Mombasa street snack with tamarind sauce
      - children buy orange potatoes from a roadside pan
    when: [battered potato, fried potato, potatoes, tamarind, batter, ukwaju, viazi]
    unless: [chips, mash, harvest, sack]
    scene: {who: A vendor, does: fries viazi karai, where: in Mombasa}
    context:
      - aspect: food
        names: [viazi karai]
        expect: [round potatoes in bright orange batter (viazi karai)]
        instead: [pale French fries]
        weight: 2
    sources:
      - https://kenyantribune.com/savouring-street-food-business-daily
  - id: madafu
    topic: food
    about: Coastal vendors lop the top off a young coconut with a panga, to be drunk from the shell.
    names: [madafu, dafu]
    cues:
      - a vendor opens a young coconut
      - a passer-by drinks coconut water in Mombasa
      - a man trims coconuts with a machete on the coast
    when: [coconut water, young coconut, fresh coconut, green coconut, coconut vendor, coconut seller, panga, machete]
    unless: [grate, rice, cocktail]
    scene: {who: A vendor, does: sells madafu, where: in Mombasa}
    context:
      - aspect: food
        expect: ['young coconuts with their tops cut off, by a heap of husks']
        instead: [cocktails with paper umbrellas]
    behavior:
      - aspect: action
        expect: [a vendor slicing the top off a coconut with a machete]
        instead: [a person using an electric juicer]
        when: [cut, chop, open, slice, trim, machete, panga, anakata]
    sources:
      - http://mckenya.blogspot.com/2010/11/chakula-cha-njia-street-food.html
  - id: mitumba
    topic: markets
    about: Most clothes are bought second-hand, from bales opened at markets such as Gikomba.
    names: [mitumba, Gikomba, Toi Market]
    cues:
      - shoppers dig through second-hand clothes
      - a trader opens a bale of used clothing
      - a hawker sells used shoes on the pavement
      - a student goes thrifting at an open-air market
      - wateja wanachagua nguo sokoni
    when: [second-hand, secondhand, used clothes, used clothing, used shoes, thrift, bale, heap of clothes, nguo]
    unless: [mall, boutique, laundry]
    scene: {who: Shoppers, does: look for mitumba, where: in Nairobi}
    context:
      - aspect: setting
        expect:
          - heaps of used clothes on rough wooden stalls or tarpaulins
          - rows of used shoes laid out beside a muddy lane
        instead: [a boutique with mannequins]
        weight: 2
    sources:
      - https://newszetu.com/new-mitumba-markets-give-gikomba-a-run-for-its-money/
      - https://voicesofafrica.co.za/tag/kenya/page/11
  - id: jua-kali
    topic: everyday
    about: Jua kali artisans hammer scrap into pans, stoves and trunks in open sheds.
    names: [jua kali artisan, jua kali workshop, jua kali worker, mafundi wa jua kali, sekta ya jua kali, juakali]
    cues:
      - artisans hammer scrap metal in the open air
      - a metalworker beats an oil drum into a pan
      - men make charcoal stoves at Kamukunji
      - fundi anagonga chuma kutengeneza jiko
    when: [scrap metal, sheet metal, metalworker, tinsmith, hammer, Kamukunji, oil drum, tin trunk, chuma, mabati]
    unless: [factory, nail, stone]
    scene: {who: Jua kali artisans, does: are at work, where: in Nairobi}
    context:
      - aspect: object
        expect:
          - stacks of handmade metal pans, stoves and painted trunks
          - artisans hammering or welding scrap metal in open-air sheds
        instead: [robot arms on an assembly line]
    behavior:
      - aspect: action
        expect: [seated men hammering sheet metal under tin roofs]
        instead: [a worker at a computer-controlled machine]
        when: [hammer, beat, pound, shape, work, anagonga]
    sources:
      - https://twendevso.wordpress.com/2014/02/28/jua-kali/
  - id: fetching-water
    topic: everyday
    about: Where there are no taps, women and girls fetch water in yellow jerrycans.
    cues:
      - women fetch water for the household
      - girls queue at a borehole
      - a woman walks home from the river with water
      - villagers fill their containers at a water point
      - wanawake wanachota maji
    when: [fetch water, collect water, carry water, draw water, jerrycan, jerry can, borehole, water point, water kiosk, wanachota, kuchota, mtungi]
    unless: [sing, cattle, trough]
    scene: {who: Women, does: fetch water, where: in a village}
    context:
      - aspect: object
        expect: [yellow plastic jerrycans]
        instead: [brass water pots, a stone well with a roof and a winch]
    behavior:
      - aspect: action
        expect: [women carrying jerrycans on their backs or heads]
        instead: [a person pushing a shopping trolley]
        when: [carry, walk, balance, home, wanabeba]
    sources:
      - https://montanaonamission.org/category/water/page/10
  - id: swahili-dress
    topic: dress
    about: On the coast men wear a white kanzu and an embroidered cap, and women go out in a black buibui.
    names: [buibui, bui-bui]
    communities: [Swahili, Muslim]
    cues:
      - a Swahili man in traditional dress
      - Swahili women walk out in their long robes
      - a Lamu elder in his Friday clothes
      - a coastal family dresses for a visit
    when: [Swahili dress, Swahili attire, Swahili man, Swahili woman, Swahili couple, robe, embroidered cap, kanzu, kofia, abaya]
    unless: [bride, groom, spider, dance, cook]
    scene: {who: A Swahili couple in traditional dress, does: walks, where: through Lamu}
    identity:
      - aspect: dress
        expect:
          - women in long black robes and headscarves
          - men in long white robes and embroidered round caps
        instead: [people in red checked blankets, men in checked headcloths held by black cords]
        weight: 2
    sources:
      - https://www.dinolingo.com/swahili-culture-for-kids-swahili-attireclothing/
  - id: game-drive
    topic: landmarks
    about: Visitors watch lions, elephants and wildebeest from open-roofed vehicles on the plains of the Mara and Amboseli.
    names: [game drive, Great Migration]
    cues:
      - tourists go on safari
      - a guide drives visitors across the Mara
      - wildebeest cross a river
      - visitors photograph elephants at Amboseli
      - watalii wanatazama wanyama mbugani
    when: [safari, wildebeest, lion, elephant, zebra, game reserve, national park, big five, ranger, wanyama, mbugani]
    unless: [rally, orphanage, orphan, carving, zoo, Giraffe Centre, Maasai warrior, cattle]
    scene: {who: Visitors, does: go on a game drive, where: in the Maasai Mara}
    context:
      - aspect: setting
        expect:
          - wild herds or lions on open plains with flat-topped trees
          - a safari vehicle with a raised roof on open grassland
          - wildebeest plunging into a brown river
          - elephants or zebras on open grassland
        instead: [a tiger in a rainforest, animals behind zoo bars]
        names: [game drive, wildebeest migration]
    sources:
      - https://followplanc.blogspot.com/2013/11/kenya-animal-kingdom.html
  - id: giraffe-centre
    topic: landmarks
    about: At Nairobi's Giraffe Centre, visitors feed giraffes by hand from a raised platform.
    names: [Giraffe Centre, Giraffe Center, 长颈鹿中心, ジラフセンター]
    cues:
      - visitors feed giraffes by hand in Nairobi
      - a child holds out a pellet to a giraffe
      - a giraffe licks a tourist at a sanctuary
    when: [feed a giraffe, feed giraffes, feed the giraffes, pellet, hand-feed, giraffe sanctuary, Langata, Rothschild]
    unless: [manor, breakfast]
    scene: {who: Children, does: visit the Giraffe Centre, where: in Nairobi}
    behavior:
      - aspect: action
        expect: [people on a raised wooden platform feeding a giraffe by hand]
        instead: [animals behind zoo bars]
        weight: 2
    sources:
      - https://bratislav.blog/category/nairobi/
      - https://beyondtheseborders.com/kenya-city-safari-and-beach
  - id: mombasa-tusks
    topic: landmarks
    about: Two pairs of giant aluminium tusks arch over Moi Avenue in Mombasa.
    names: [Mombasa Tusks, Pembe za Ndovu, Mapembeni, 蒙巴萨象牙门]
    cues:
      - traffic passes under giant tusks
      - tourists photograph the arches on Moi Avenue in Mombasa
    when: [giant tusks, tusk arch, crossed tusks, aluminium tusks, Moi Avenue]
    scene: {who: Traffic, does: passes the Mombasa Tusks, where: in the morning}
    context:
      - aspect: setting
        names: [Mombasa Tusks]
        expect: [giant white crossed tusks arching over a city road (Mombasa Tusks)]
        instead: [a stone triumphal arch, a herd of elephants]
        weight: 2
    sources:
      - https://www.holamon.cat/en/mombasa-tusks
  - id: maasai-wedding
    topic: weddings
    about: A Maasai bride is dressed in her finest beads and blessed by her elders. She then walks slowly to her new home, escorted by women.
    names: [Maasai wedding, Maasai bride, Masai wedding, Masai bride, harusi ya Kimaasai]
    communities: [Maasai, Masai]
    cues:
      - a Maasai couple gets married
      - a father blesses his daughter on her wedding day
      - a bride leaves the homestead for the home of her husband
      - women dress a bride and escort her
    when: [Maasai couple, Maasai groom, Maasai father, Maasai mother, Maasai woman, Maasai women, Maasai girl, Maasai man, Maasai elder, Maasai family, Maasai village, Maasai marriage, Masai couple, Kimaasai, Wamaasai, manyatta, enkang]
    unless: [church, white wedding, tourist]
    scene: {who: A Maasai bride, does: leaves for her new home, where: on her wedding day}
    identity:
      - aspect: dress
        expect:
          - a bride in wide bead collars with long strings of beads
          - people in red cloths and beads at a thorn-fenced homestead
        instead: [a bride in a red sari, a couple in kente cloth]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an elder sprinkling or spitting milk on a beaded bride
          - an elder bending over the bowed head of a beaded bride
        instead: [a couple exchanging rings at an altar]
        when: [bless, spit, milk, sprinkle]
      - aspect: action
        expect: [a beaded bride walking slowly among women in red cloths]
        instead: [a bride stepping into a limousine]
        when: [escort, procession, lead]
    sources:
      - https://face2faceafrica.com/article/6-unconventional-traditional-african-marriage-ceremonies-that-will-stun-you/5
      - https://c-escapes.blogspot.com/2010/09/of-meetings-and-weddings.html
  - id: street-coffee
    topic: everyday
    about: In Mombasa men sit on low benches and sip kahawa chungu, bitter coffee from tall brass kettles, in tiny cups.
    names: [kahawa chungu, kahawa tungu, kahawa thungu, muuza kahawa, sell kahawa, kahawa seller]
    communities: [Swahili]
    cues:
      - men drink coffee on a bench in the old town
      - a coffee seller pours small cups on the seafront
      - Swahili elders chat over spiced coffee
      - wazee wanakunywa kahawa barazani
    when: [kahawa, coffee seller, coffee vendor, Swahili coffee, spiced coffee, bitter coffee, tiny cups, brass kettle, baraza, barazani]
    unless: [latte, espresso, barista, cafe, office, farm, harvest, Nairobi]
    scene: {who: Men, does: drink kahawa chungu, where: in Mombasa}
    context:
      - aspect: object
        expect:
          - a tall metal coffee kettle with tiny handleless cups
          - men on low benches holding tiny cups of black coffee
        instead: [an espresso machine, large paper coffee cups]
        weight: 2
    sources:
      - http://ca.reuters.com/article/lifestyleNews/idCATRE61B27F20100212
  - id: harambee
    topic: etiquette
    about: At a harambee, neighbours raise money for fees, a wedding or a hospital bill. A compere calls them up one by one to give, and everyone claps.
    names: [harambee]
    cues:
      - a village holds a fundraiser for school fees
      - guests are called up to give money for a hospital bill
      - a community pools its money at a gathering
      - wanakijiji wanachanga pesa
    when: [fundraiser, fundraising, raise money, raise funds, contribution, donate, donation, pledge, mchango, wanachanga]
    unless: [Harambee Stars, Harambee Starlets, Harambee Avenue, Harambee House, online, phone, marathon, gala]
    scene: {who: Neighbours, does: hold a harambee, where: for a student's fees}
    behavior:
      - aspect: action
        expect:
          - people filing up to drop banknotes in a basket before seated guests
          - a compere with a microphone holding up banknotes before seated guests
          - a speaker with a microphone before guests on plastic chairs under a tent
        instead: [guests in evening dress at a banquet, guests showering banknotes on a dancer]
        weight: 2
    sources:
      - https://ken-maz-brown.blogspot.com/2017/02/and-i-came-back-with-live-chicken.html
      - https://chrisandlesleystahl.blogspot.com/2009/12/holiday-season-harambee-wedding.html
  - id: church-praise
    topic: religion
    about: Sunday services last for hours. Choirs dance as they sing, and the congregation claps and sways with them.
    communities: [Christian]
    cues:
      - a congregation sings praises on Sunday
      - a church choir sings and dances
      - worshippers at a Pentecostal or Catholic service
      - waumini wanaimba kanisani Jumapili
    when: [church, congregation, choir, gospel, hymn, Sunday service, praise, Pentecostal, kanisa, kanisani, kwaya, ibada]
    unless: [mosque, wedding, bride, funeral, coffin, turban, Akorino, Legio, empty]
    scene: {who: A congregation, does: sings praises, where: at a Sunday service}
    behavior:
      - aspect: action
        expect:
          - a choir in matching outfits stepping and swinging their arms
          - worshippers on their feet, clapping and swaying with raised hands
        instead: [a choir standing still with folders]
        when: [sing, dancing, choir, praise, worship, clap, hymn, wanaimba, kwaya]
    sources:
      - https://libbykelly.blogspot.com/2014/02
      - http://lifenworship.blogspot.com/2012/10
  - id: sengenya
    topic: dance
    about: The Mijikenda of the coast dance in lines to drums, shakers and a pipe, the women in wraps or the gathered hando skirt.
    names: [sengenya, Giriama dance, Giriama dancer, Mijikenda dance, Mijikenda dancer]
    communities: [Mijikenda, Giriama, Digo]
    cues:
      - Giriama women dance to drums
      - a Mijikenda troupe performs
      - villagers dance to drums and shakers
    when: [Mijikenda, Giriama, Digo, Duruma, Kilifi, Kwale, hando, kayamba]
    unless: [pray, forest, nightclub]
    scene: {who: Digo villagers, does: dance sengenya, where: at a celebration}
    behavior:
      - aspect: action
        expect:
          - women in wraps or thick gathered skirts shaking beside drummers
          - lines of dancers in printed wraps shaking their shoulders
        instead: [men in red jumping straight up, couples in a ballroom hold]
        weight: 2
    sources:
      - https://shamanictracking.wordpress.com/2013/09/23/sengenya-dance/
      - http://elimuasilia1.blogspot.com/2012/
