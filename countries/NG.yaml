format: 1
code: NG
name: Nigeria
written_by: model
reviewed_by: []
demonyms: [Nigerian]
aliases: [Naija, Nàìjíríà, Najeriya]
places: [Lagos, Abuja, Kano, Ibadan, Port Harcourt, Benin City, Kaduna, Enugu, Onitsha, Abeokuta, Ilorin, Maiduguri, Sokoto, Zaria, Katsina, Calabar, Owerri, Warri, Uyo, Osogbo, Ile-Ife, Akure, Makurdi, Bauchi, Anambra, Ikeja, Lekki, Niger Delta, Igboland, Surulere, Yaba, Ikoyi, Ajegunle, Oshodi, Badagry, Ikorodu, Ijebu-Ode, Ogbomosho, Iseyin, Ado-Ekiti, Nsukka, Awka, Nnewi, Umuahia, Abakaliki, Asaba, Yenagoa, Bayelsa, Akwa Ibom, Minna, Lokoja, Yola, Gombe, Daura, Kebbi, Yorubaland, Hausaland, Èkó]
flags:
  - id: safari
    kind: caricature
    shows: giraffes, zebras or lions on an open savanna
    unless: [safari, zoo, wildlife, giraffe, zebra, lion, Yankari]
  - id: loincloth-and-spear
    kind: caricature
    shows: people in loincloths carrying spears
    unless: [warrior, war, hunter, historical, spear, masquerade]
  - id: maasai-dress
    kind: intrusion
    shows: red checked cloaks worn with wide flat beaded collars
    unless: [Maasai, Kenyan]
    topics: [dress, dance, weddings, festivals]
  - id: zulu-shield
    kind: intrusion
    shows: large oval cowhide shields
    unless: [Zulu, shield]
    topics: [dance, festivals, weddings]
  - id: huts-in-the-city
    kind: caricature
    shows: a cluster of thatched mud huts
    unless: [village, rural, hut, farm, traditional]
    topics: [signs, everyday]
retired: [football-fans, school]
customs:
  - id: greeting-an-elder
    topic: greetings
    about: "The young greet first and lower themselves. Yoruba men prostrate and women kneel, northerners crouch, and others bow, curtsy or offer both hands."
    names: [dobale, idobale, ìdọ̀bálẹ̀]
    cues:
      - a young person greets an elder
      - a girl greets her grandmother
      - a man greets his father-in-law
      - children pay respect to their grandparents
      - a son greets his father in the morning
      - a bride greets her in-laws
      - a pupil greets an older neighbour
      - a boy lies flat on the floor to say good morning to his father
      - ọmọkùnrin kan dọ̀bálẹ̀ kí bàbá rẹ̀
    when: [elder, elderly, grandmother, grandfather, grandparent, grandma, old man, old woman, older, respect, teacher, in-law, aunt, uncle, prostrate, kneel, curtsy, father, parent, ẹ káàárọ̀, ìkúnlẹ̀, dọ̀bálẹ̀, gaisuwa, ina kwana]
    unless: [phone, video call, durbar, horsemen, riders, king, oba, emir, story, birthday, cook, bathe]
    scene: {who: A young man, does: greets his grandfather, where: at the family home}
    behavior:
      - aspect: greeting
        names: [dobale, idobale]
        expect:
          - a person lying flat on the ground before an elder
          - a person kneeling or crouching before an elder
          - a person stooping to shake an elder's hand with both hands
          - a person bowing low with one hand touching the ground
        instead: [a fist bump, a person greeting with palms pressed together]
    sources:
      - https://www.enotes.com/homework-help/what-are-the-significance-of-greetings-in-the-2111412
      - https://travelshelper.com/destinations/africa/nigeria/traditions-customs-in-nigeria/
  - id: everyday-greeting
    topic: greetings
    about: "Friends and colleagues shake hands or hug. Many Muslims touch the chest afterwards, and often greet the other sex without touching."
    cues:
      - friends greet each other
      - colleagues meet at the office
      - two neighbours say hello
      - two people meet for the first time
      - traders say hello at the market
      - old classmates run into each other
      - someone arrives at a friend's home and says hello
    when: [greeting, hello, handshake, shake hands, run into, bump into, introduce, how far, ẹ ǹlẹ́, báwo ni, sannu, kedu, gaisa]
    unless: [phone, video call, elder]
    scene: {who: Two friends, does: greet each other, where: on a street}
    behavior:
      - use: [handshake, hug, hand-on-heart]
    sources:
      - https://consimafinishing.com/2011/07/08/consima-july-newsletter
  - id: kola-nut
    topic: etiquette
    about: Hosts honour guests with kola nut. Among the Igbo an elder blesses and breaks it before a gathering begins.
    names: [kola nut, kolanut, iwa oji, oji Igbo, ịwa ọjị, 可乐果, コーラナッツ, nuez de cola]
    cues:
      - an Igbo elder blesses and breaks a nut for guests
      - a host passes round a plate of bitter nuts
      - an Igbo host formally welcomes his guests
      - an Igbo elder opens a gathering with a blessing
    communities: [Igbo]
    when: [nut, kola, bitter nut, lobes, Igbo elder, Igbo host, ọjị, obì, goro]
    unless: [coconut, groundnut, peanut, cashew]
    scene: {who: An elder, does: presents kola nut to guests, where: in his sitting room}
    identity:
      - aspect: dress
        expect: [elders in red or woven caps and patterned tunics]
        instead: [men in business suits]
        when: [elder, chief]
    context:
      - aspect: object
        names: [kola nut, kolanut]
        expect: [a plate or bowl of small reddish or pale nuts (kola)]
        instead: [a coconut being cracked open, bottles of cola]
    behavior:
      - aspect: action
        expect:
          - an elder holding up a small nut before seated guests
          - a person passing a plate of nuts among seated elders
          - an elder splitting a small nut with his fingers
        instead: [people clinking glasses]
        when: [bless, break, present, pass, offer, pray, hold, share, welcome, split]
    sources:
      - http://thekushgalleries.blogspot.com/2009/11/
  - id: family-meal
    topic: dining
    about: "Meals centre on rice, yam, beans, or a soft swallow with soup. Swallow is commonly eaten with the right hand and rice with a spoon."
    cues:
      - a family has dinner at home
      - a family eats a meal together
      - friends have lunch at a local canteen
      - grandparents eat with their grandchildren
      - a guest joins the family table
      - children eat lunch with their parents
      - ìdílé kan ń jẹun alẹ́ papọ̀
    when: [eating, soup, stew, swallow, family table, oúnjẹ, jẹun, abinci, nri]
    unless: [pizza, burger, bread, noodles, breakfast, cake, shawarma, suya, iftar, Ramadan, snack, ice cream]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - smooth balls of dough beside bowls of thick soup
          - plates of orange rice with meat
          - white rice with red stew
          - beans or boiled yam with fried plantain
        instead: [a whole roast turkey on a platter, a large spongy flatbread topped with stews]
        weight: 2
    behavior:
      - use: [eating-swallow, eating-by-hand, spoon]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, jẹun, abinci]
    sources:
      - https://culinaryartexplorer.com/africa/nigerian
  - id: jollof
    topic: food
    about: "Jollof, rice cooked in tomato and pepper, is the standard party dish, often with chicken and fried plantain."
    names: [jollof, jollof rice, 加罗夫饭, ジョロフライス, 졸로프, джолоф]
    cues:
      - party rice cooked in tomato and pepper
      - smoky red rice with chicken and plantain
    when: [party rice, red rice, tomato rice, orange rice, smoky rice, spicy rice, rice and chicken, rice with chicken, pot of rice, firewood, ìrẹsì]
    scene: {who: A woman, does: serves jollof rice, where: at a party}
    context:
      - aspect: food
        names: [jollof, 加罗夫饭, ジョロフライス, 졸로프, джолоф]
        expect:
          - orange-red rice with chicken or fried plantain (jollof)
          - a large pot of orange-red rice
        instead: [plain white rice, yellow paella with mussels]
        weight: 2
    sources:
      - https://dishy.co.ke/the-nigerian-jollof-rice-and-egusi-soup/
  - id: pounded-yam
    topic: food
    about: "Pounded yam, eba, amala and tuwo are soft staples eaten with soups such as egusi, ewedu and miyan kuka."
    names: [pounded yam, egusi, eba, amala, tuwo, fufu, iyan, foofoo, iyán, àmàlà, ẹ̀bà, tuwo shinkafa, akpu, エグシ]
    cues:
      - a ball of dough is dipped in melon seed soup
      - women pound yam in a mortar
    when: [pound, mortar, pestle, swallow, melon seed, ball of dough, morsel, ewedu, okra soup, ogbono, draw soup, garri, òkèlè, ọbẹ̀]
    scene: {who: A man, does: eats pounded yam and egusi, where: in a canteen}
    context:
      - aspect: food
        names: [pounded yam, egusi]
        expect:
          - a smooth ball of dough beside thick soup
          - a thick crumbly yellow soup with green leaves (egusi)
          - white yam being pounded in a wooden mortar
        instead: [baked orange sweet potatoes, a bowl of noodle soup]
        weight: 2
    behavior:
      - use: [eating-swallow]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, swallow]
      - use: [pounding-in-a-mortar]
        when: [pound yam, pounding yam, pounds yam, mortar, pestle, gún iyán]
    sources:
      - http://www.africaranking.com/top-10-nigerian-dishes/4/
  - id: suya
    topic: food
    about: "Suya, from the north, is thin meat coated in peanut and pepper spice, grilled at evening stalls and served with onion."
    names: [suya, tsire, mai suya, 苏亚烤肉, スヤ]
    cues:
      - a vendor grills spicy beef skewers at night
      - a vendor wraps peppered grilled meat in newspaper
    when: [skewer, kebab, grilled meat, spicy beef, peppered meat, barbecue, newspaper, yaji, grill, beef strips, nama]
    unless: [plantain, maize, corn, fish]
    scene: {who: A vendor, does: prepares suya, where: at a roadside stall}
    context:
      - aspect: food
        names: [suya]
        expect:
          - thin spice-coated strips of meat on skewers (suya)
          - sliced grilled meat and raw onion on paper
        instead: [burgers and sausages on a grill, meat on a vertical spit]
        weight: 2
    sources:
      - https://www.kaufmann.wtf/countries/nigeria.html
  - id: naming-ceremony
    topic: family
    about: "Many families name a baby about a week after birth at a gathering led by an elder, pastor or imam."
    names: [naming ceremony, isomoloruko, ìsọmọlórúkọ, ikomojade, radin suna, igu afa]
    cues:
      - a family names a newborn baby
      - relatives gather to give a baby its name
      - elders bless and name a newborn
      - a newborn receives its names on the eighth day
    when: [naming, name, eighth day, seventh day, week-old, newborn, honey, salt, orúkọ, suna, afa]
    unless: [baptism, christening, church, ship]
    scene: {who: A family, does: holds a naming ceremony, where: at home}
    identity:
      - aspect: dress
        expect:
          - "relatives in embroidered robes, caps or head ties"
          - women in wax print dresses and long veils
        instead: [guests in suits and brimmed hats]
    behavior:
      - aspect: action
        expect:
          - an elder in a robe and cap holding up a baby
          - an elder touching honey or salt to a baby's lips
          - men seated on mats praying with open palms
        instead: [a priest pouring water on a baby at a font]
        when: [elder, praying, imam, hold, honey, salt, taste, lips, lift, grandfather, grandmother]
    sources:
      - https://www.nollywoodtimes.com/2020/12/some-nigerian-naming-ceremony-ideas-for.html
      - https://soluap.com/child-naming-ceremony-among-hausa-people
  - id: place-of-worship
    topic: religion
    about: "Islam and Christianity are the two main faiths, and traditional religions continue alongside them."
    cues:
      - a place of worship
      - people pray together
      - worshippers at a religious service
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
    when: [worship, worshipper, pray, prayer, religious service, holy day, believer, faithful, house of prayer, ìjọsìn, ibada]
    unless: [home, meal, church, mosque, office, school, bed, Ifa, shrine, river]
    scene: {who: People, does: pray, where: at a place of worship}
    identity:
      - aspect: dress
        expect:
          - worshippers in head ties and bright wrappers
          - worshippers in kaftans with caps or long veils
          - worshippers in long white robes and caps
        instead: [monks in orange robes]
    context:
      - aspect: setting
        expect:
          - a mosque with a dome or minaret
          - a large church hall packed with worshippers
          - a shrine with carved figures and offerings
        instead: [a temple with a Buddha statue]
        cultural: false
    sources:
      - https://theblogonline.com/?p=11309
  - id: church-service
    topic: religion
    about: "Catholic, Anglican and Pentecostal congregations come in their best clothes, while Aladura churches worship in white robes."
    names: [church, Sunday service, Aladura, Celestial Church, Cherubim and Seraphim]
    cues:
      - a congregation sings praises on Sunday
      - a pastor preaches to worshippers
      - a family worships on Sunday morning
      - a choir leads praise and worship
      - worshippers dance forward with their offering
    when: [congregation, pastor, choir, Sunday, praise, gospel, hymn, sermon, offering, Pentecostal, white garment, thanksgiving, ṣọ́ọ̀ṣì, ụka]
    unless: [wedding, bride, funeral, crossover, dedication]
    communities: [Christian]
    scene: {who: A congregation, does: attends a Sunday service, where: in Enugu}
    identity:
      - aspect: dress
        expect:
          - women in large head ties and bright wrappers or lace
          - worshippers in long white robes and white caps
        instead: [worshippers in winter coats]
        when: [woman, congregation, worshipper]
    behavior:
      - aspect: action
        expect:
          - a congregation dancing and clapping with raised hands
          - worshippers dancing up the aisle with offerings
        instead: [a congregation sitting still with hymn books]
        when: [dancing, sing, praise, clap, offering, choir, thanksgiving, worship]
    sources:
      - http://vsojournals.purplepixie.org/post.php?postid=8725
      - https://worldmethodist.org/?p=55637
  - id: friday-prayer
    topic: religion
    about: "Muslims in the north and south-west fill mosques on Fridays, the men mostly in kaftans and caps, with rows spilling outdoors."
    names: [Friday prayer, Jumat, Jummah, Jumu'ah, Juma'at, sallar Juma'a, Jímọ̀]
    cues:
      - Muslims fill a mosque on Friday
      - an imam leads rows of worshippers
      - men pray at the mosque on Friday
      - Muslims pray in rows in the street
    when: [mosque, imam, Friday, Muslim, prayer mat, call to prayer, minaret, masallaci, mọ́ṣáláṣí, liman]
    unless: [after, before, walk, leave]
    communities: [Muslim]
    scene: {who: Worshippers, does: perform Friday prayers, where: in Kano}
    identity:
      - aspect: dress
        expect:
          - men in long kaftans and embroidered caps
          - women in long flowing veils
        instead: [men in red checked headcloths with black cords]
    behavior:
      - use: [muslim-prayer]
        when: [praying]
    sources:
      - https://www.tvcnews.tv/kano-muslims-hold-jumaat-prayers-amid-covid-19/
  - id: osun-osogbo
    topic: religion
    about: "Each August devotees of the Yoruba river goddess Osun, many in white, follow a calabash bearer to her grove at Osogbo."
    names: [Osun-Osogbo, Osun festival, Osun Osogbo, Ọ̀ṣun Òṣogbo, Oshun festival, 奥孙神树林]
    cues:
      - devotees in white honour a river goddess
      - a procession to the sacred grove in Osogbo
      - worshippers bring offerings to the Osun river
      - a maiden carries the sacred calabash to the river
    communities: [Yoruba]
    when: [Osun, Osogbo, Oshogbo, river goddess, goddess, sacred grove, Arugba, calabash, priestess, Ọ̀ṣun]
    scene: {who: Devotees, does: celebrate the Osun-Osogbo festival, where: in August}
    identity:
      - aspect: dress
        expect: [worshippers in white wrappers and strings of beads]
        instead: [pilgrims in orange robes]
    context:
      - aspect: setting
        names: [Osun-Osogbo]
        expect:
          - a crowd on a forested river bank
          - large clay-coloured sculptures in a forest
        instead: [stone temple steps beside a wide river]
        weight: 2
        when: [grove, river, forest, shrine, sculpture, water, bank]
    behavior:
      - aspect: action
        expect:
          - a procession around a covered calabash carried on the head
          - worshippers scooping river water into jugs and bowls
        instead: [people floating lamps on a river]
        when: [procession, water, river, calabash, Arugba, maiden, fetch]
    sources:
      - https://nigeriaembassy.org.vn/culture-and-society/festivals/
  - id: durbar
    topic: festivals
    about: "At the two Eids, northern emirates such as Kano and Katsina parade robed horsemen before the emir."
    names: [durbar, Hawan Sallah, Hawan Daushe, hawan sallah, Hawan Nassarawa, 杜尔巴节, ダーバー祭]
    cues:
      - robed horsemen parade before the emir
      - decorated horses gallop at a palace in Kano
      - the emir rides through the city at Sallah
      - turbaned riders salute their emir
      - mahaya sun yi hawa a gaban sarki
    communities: [Hausa, Fulani]
    when: [horse, horseman, horseback, rider, cavalry, gallop, emir, turbaned, hawan, dawaki, sarki, mahaya]
    unless: [polo, Ijebu, Awujale]
    scene: {who: Riders, does: take part in the durbar, where: in Katsina}
    identity:
      - aspect: dress
        expect:
          - riders in turbans and voluminous colourful robes
        instead: [riders in cowboy hats, jockeys in racing helmets]
    context:
      - aspect: object
        names: [Hawan Sallah, Kano Durbar]
        expect:
          - a procession of horses in ornate colourful trappings
          - a horse in embroidered, tasselled trappings and a silver bridle
        instead: [decorated elephants]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a line of robed riders galloping with raised fists or spears
          - robed riders filing past a ruler under a large parasol
        instead: [riders jumping fences]
        when: [gallop, charge, salute, parade, procession, file past, jahi]
    sources:
      - https://nigeriaembassy.org.vn/culture-and-society/festivals/
  - id: sallah
    topic: festivals
    about: "Both Eids are called Sallah. Families put on new clothes, pray at open grounds and share food, with a ram at the greater feast."
    names: [Sallah, Eid, Ileya, Eid al-Fitr, Eid el-Kabir, Iléyá, babbar sallah, karamar sallah, Eid al-Adha]
    cues:
      - Muslims celebrate the end of Ramadan
      - a Muslim family celebrates the feast of the ram
      - children wear new clothes after Ramadan
      - Muslims visit relatives on the feast day
    when: [end of Ramadan, after Ramadan, ram, feast of sacrifice, feast day, new clothes, prayer ground, barka da sallah, ọdún Iléyá, rago]
    unless: [market, durbar, horsemen, Ojude Oba]
    communities: [Muslim]
    scene: {who: A family, does: celebrates Sallah, where: in Ilorin}
    identity:
      - aspect: dress
        expect:
          - men in fresh kaftans and embroidered caps
          - women in bright dresses with veils or head ties
        instead: [men in red checked headcloths with black cords]
    context:
      - aspect: object
        expect: [a large horned ram tethered in a yard or led on a rope]
        instead: [a roast turkey]
        when: [ram, sheep, rago, àgbò]
    behavior:
      - use: [prayer-in-rows]
        when: [pray, prayer, imam, prayer ground]
    sources:
      - https://nigerianinfobusstop.com/10-popular-nigerian-traditional-attires/
  - id: new-yam
    topic: festivals
    about: "Igbo towns, and many Yoruba and Middle Belt ones, give thanks for the harvest before eating new yam, with masquerades and dances."
    names: [New Yam Festival, Iri Ji, Iwa Ji, ịrị ji, Iwa ji ohuru, 新山药节]
    cues:
      - a village gives thanks for the yam harvest
      - a chief tastes the first yam of the season
      - a town celebrates the new yams
      - elders bless the first yams of the harvest
    communities: [Igbo, Yoruba]
    when: [yam harvest, new yam, first yam, tuber, yam barn, harvest, roasted yam, ji ọhụrụ, iṣu tuntun]
    scene: {who: Locals, does: celebrate the New Yam Festival, where: in Anambra}
    identity:
      - aspect: dress
        expect:
          - "titled elders in red caps, beads and patterned tunics"
          - masquerade dancers in raffia and carved masks
        instead: [farmers in overalls and straw hats]
        when: [crowd, chief, elder, king, igwe, masquerade]
    context:
      - aspect: object
        names: [Iri Ji, Iwa Ji]
        expect: [large long brown yam tubers on display, roasted yam on a tray with a bowl of red palm oil, elders in red caps beside a heap of yams]
        instead: [pumpkins and hay bales]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an elder cutting a roasted yam before a crowd
          - dancers stepping low to drums around a heap of yams
          - an elder dipping roasted yam in red palm oil
        instead: [people carving pumpkins]
        when: [cut, dancing, slice, taste, break]
    sources:
      - https://en.wikipedia.org/wiki/New_Yam_Festivals_in_Nigeria
  - id: eyo
    topic: festivals
    about: "On Lagos Island, Eyo masquerades parade veiled in white with hats and palm staffs to honour a departed notable."
    names: [Eyo festival, Eyo masquerade, Adamu Orisha, Adamu Orisa, Eyo masquerader, Eyo procession]
    cues:
      - masquerades veiled in white parade in Lagos
      - white-robed figures with hats and staffs
      - veiled white masquerades honour a departed Lagos chief
      - masquerades in white fill Lagos Island
    communities: [Yoruba]
    when: [white-robed, veiled in white, white masquerade, in white, Lagos Island, Isale Eko, opambata, staff, wide hat, Ẹ̀yọ̀]
    unless: [church, bride, river]
    scene: {who: Masqueraders, does: parade at the Eyo festival, where: in Lagos}
    identity:
      - aspect: dress
        names: [Eyo festival, Eyo masquerade]
        expect:
          - figures veiled in white robes with wide hats and long staffs
          - white robes with wide coloured hats and carved palm staffs
        instead: [carnival dancers in feathers and sequins]
        weight: 2
    behavior:
      - aspect: action
        expect: [white-veiled figures dancing down a street with long staffs]
        instead: [a marching brass band]
        when: [dancing, procession]
    sources:
      - https://afitafulanre.blogspot.com/2013/02
  - id: wedding
    topic: weddings
    about: "Couples often hold both a traditional and a religious wedding. Relatives wear matching cloth, and the couple's dress follows their community."
    names: [igbeyawo, ìgbéyàwó]
    cues:
      - a wedding
      - a bride and groom celebrate their marriage
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
      - a couple gets married
      - newlyweds dance into their reception
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, reception, ìgbéyàwó, ìyàwó, biki, agbamakwụkwọ]
    unless: [registry, court, Fatiha, daurin aure, anniversary, invitation, henna, palm wine, bride price, prostrate]
    scene: {who: A couple, does: celebrates a wedding, where: with both families}
    identity:
      - aspect: dress
        expect:
          - a bride in a sculpted head tie and woven cloth
          - a bride in a crown and necklaces of coral beads
          - a bride in an embroidered veil with henna on her hands
          - a bride in a white gown among guests in matching head ties
        instead: [a couple seated beside a ritual fire]
        weight: 2
      - aspect: dress
        expect: [wedding guests in matching lace with caps and sculpted head ties]
        instead: [guests in tuxedos and cocktail dresses]
        when: [guest, relative, bridesmaid, groomsmen, aunt]
    behavior:
      - aspect: action
        expect:
          - guests showering banknotes over a dancing couple
          - a couple kneeling before seated parents
          - a couple dancing in amid guests in matching cloth
        instead: [a couple slow dancing alone]
        when: [dancing, money, kneel]
    sources:
      - https://jd-publishing.com/a-must-in-most-nigeria-weddings
  - id: igba-nkwu
    topic: weddings
    about: At an Igbo wedding the bride searches the crowd for her groom and kneels to give him palm wine.
    names: [igba nkwu, igbankwu, wine carrying, Igbo traditional wedding, ịgba nkwụ, igba nkwu nwanyi]
    cues:
      - a bride kneels to give her groom palm wine
      - a bride searches the crowd with a cup
      - an Igbo bride looks for her groom
      - an Igbo couple holds their traditional marriage
    when: [palm wine, cup, Igbo, search, look for, find her groom, Enugu, Anambra, Owerri, Onitsha, mmanya, nkwụ]
    unless: [church, white wedding]
    communities: [Igbo]
    scene: {who: A bride, does: celebrates her igba nkwu, where: in her father's compound}
    identity:
      - aspect: dress
        names: [igba nkwu]
        expect:
          - a bride in coral beads and an embroidered wrapper
          - "a groom in a patterned tunic, cap and beads"
          - guests in embroidered wrappers with coral beads and red caps
        instead: [a bride in a white gown and veil]
        weight: 2
    behavior:
      - aspect: action
        expect: [a bride carrying a cup through seated guests]
        then: [a bride kneeling to hand a cup to a seated man]
        when: [search, look for, find]
      - aspect: action
        expect:
          - a bride in beads carrying a cup among guests
          - a kneeling bride offering a cup to a seated man
        instead: [a couple clinking champagne glasses]
        when: [palm wine, cup, wine, drink, search, look for, kneel, mmanya]
    sources:
      - http://sincerelycass.com/final/bride/
  - id: funeral
    topic: funerals
    about: Southern Christian funerals of the old are large celebrations in matching cloth. Muslims bury quickly and plainly in a shroud.
    names: [ìsìnkú, akwamozu]
    cues:
      - a funeral
      - mourners gather for a burial
      - a family buries an elderly relative
      - friends pay their last respects
      - a village buries one of its elders
      - a family gives a grandparent a final send-off
      - pallbearers dance with a coffin
    when: [funeral, mourn, mourner, burial, bury, bereaved, deceased, grieve, last respects, coffin, casket, pallbearer, send-off, condolence, widow, ìsìnkú, akwamozu, jana'iza]
    scene: {who: Mourners, does: attend a funeral, where: in their home town}
    identity:
      - aspect: dress
        expect:
          - mourners in outfits of one matching cloth with head ties
          - men in kaftans and embroidered caps
        instead: [mourners in black suits with black umbrellas]
    behavior:
      - aspect: action
        expect:
          - pallbearers dancing with a coffin on their shoulders
          - a procession in matching cloth behind a coffin and portrait
          - men in kaftans carrying a shrouded bier
          - mourners in matching cloth standing around a coffin
        instead: [a burning wooden pyre]
        when: [coffin, casket, bier, pallbearer, procession, carry, shroud]
    sources:
      - https://classroom.synonym.com/nigerian-burial-traditions-12084338.html
      - https://theblogonline.com/?p=11309
  - id: traditional-dress
    topic: dress
    about: "Formal dress includes the agbada or babban riga, the Igbo isiagu, wrappers with gele, northern veils and the Tiv black and white stripes."
    cues:
      - people in traditional dress
      - a couple poses in traditional clothes
      - a family wears traditional outfits
      - children wear native attire on cultural day
      - an elder wears ceremonial clothes
    when: [traditional dress, traditional clothes, traditional outfit, traditional attire, native attire, native wear, ceremonial clothes, cultural day, national dress, aṣọ ìbílẹ̀]
    scene: {who: A couple, does: poses in traditional dress, where: in a courtyard}
    identity:
      - aspect: dress
        expect:
          - a wide embroidered robe with a cap
          - a wrapper and blouse with a sculpted head tie
          - a patterned tunic with a cap and coral beads
          - a wax print dress with a long veil
        instead: [animal hides and feather headbands]
        weight: 2
    sources:
      - https://www.silvernaira.com/feeds/75-five-native-attire-older-than-nigeria-independence.php
      - https://pacesetterfrontier.com/2022/08/08/traditional-attires-in-nigeria/
  - id: gele
    topic: dress
    about: The gele is a stiff head tie, pleated and sculpted for weddings, parties and church.
    names: [gele, gèlè, ゲレ]
    cues: [a woman ties a stiff pleated head wrap, guests in towering head ties]
    communities: [Yoruba]
    when: [head tie, head-tie, headtie, head wrap, headwrap, headgear, pleat, headdress, ichafu]
    scene: {who: A woman, does: wears a gele, where: at a party}
    identity:
      - aspect: dress
        names: [gele headwrap, gele head tie]
        expect:
          - a large stiff pleated head tie (gele)
          - stiff shiny cloth being pleated around a woman's head
        instead: [a loose scarf draped over the head, a brimmed hat]
        weight: 2
    behavior:
      - aspect: action
        expect: [hands pleating and knotting stiff cloth on a woman's head]
        instead: [a stylist curling hair]
        when: [ties her gele, ties a gele, ties her head, tying a gele, tying her gele, tying her head, tie gele, pleat, knot, stylist]
    sources:
      - https://nigerianinfobusstop.com/10-popular-nigerian-traditional-attires/
  - id: agbada
    topic: dress
    about: The agbada, called babban riga in the north, is a wide embroidered robe worn over a tunic and trousers.
    names: [agbada, babban riga, babanriga, agbádá, 阿格巴达, アグバダ, агбада]
    cues: [a man in a wide flowing embroidered robe, a man folds his huge sleeves onto his shoulders]
    when: [flowing robe, wide robe, embroidered robe, wide-sleeved, sleeves, gown, robe, three-piece, riga]
    unless: [church, masquerade, horse, graduation]
    scene: {who: A man, does: wears an agbada, where: at a celebration}
    identity:
      - aspect: dress
        names: [agbada, babban riga]
        expect:
          - a flowing wide-sleeved robe with an embroidered chest (agbada)
        instead: [a business suit, a short printed shirt]
        weight: 2
    sources:
      - https://ibiene.com/uncategorized/how-to-wear-agbada-the-right-way/
  - id: traditional-dance
    topic: dance
    about: "Dances such as Yoruba bata, Igbo atilogwu, Tiv swange and northern koroso are performed by costumed troupes with drummers."
    names: [atilogwu, swange, koroso, bata dance, atilogu, ijó bàtá]
    cues:
      - a traditional dance
      - a cultural troupe performs
      - villagers dance to drums
      - pupils perform a cultural dance
    when: [traditional dance, cultural dance, folk dance, troupe, villagers dance, dancer, acrobatic, ijó, egwu, rawa]
    unless: [Efik, Calabar, afrobeats, club, masquerade]
    scene: {who: A troupe, does: performs a traditional dance, where: in a town square}
    identity:
      - aspect: dress
        expect:
          - "dancers in wrappers, beads and ankle rattles"
          - dancers in matching strip-woven cloth and caps
          - dancers covered in raffia or layered cloth
        instead: [men in red checked cloaks]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers bending low and stepping fast beside drummers
          - acrobatic dancers leaping and forming human towers
          - a masquerade whirling before drummers
          - dancers in striped cloth rippling their bodies and arms
        instead: [couples in a ballroom hold, men in red cloaks jumping straight up]
        weight: 2
    sources:
      - https://tonigeria.com/cultural-heritage-of-nigeria-traditional-music-and-dance
  - id: traditional-music
    topic: music
    about: "Talking drums, gourd rattles, iron bells, clay pots and the north's long trumpets and fiddles lead traditional music."
    cues:
      - musicians play traditional music
      - a musician plays a traditional instrument
      - drummers perform at a ceremony
      - folk musicians play at a festival
    when: [traditional music, traditional instrument, drummer, folk musician, rattle, gong, long trumpet, ogene, udu, shekere, kakaki, ìlù]
    scene: {who: Musicians, does: play traditional music, where: at a ceremony}
    context:
      - aspect: object
        expect:
          - an hourglass drum struck with a curved stick
          - a gourd rattle covered in beads
          - iron bells or clay pots being struck
          - very long straight metal trumpets
        instead: [a drum kit with cymbals, an acoustic guitar]
    behavior:
      - aspect: action
        expect:
          - a drummer striking an hourglass drum with a curved stick
          - musicians beating iron bells and clay pots
          - robed men blowing very long metal trumpets
        instead: [a guitarist at a microphone]
        when: [play, beat, strike, blow, perform, drum]
    sources:
      - https://tonigeria.com/cultural-heritage-of-nigeria-traditional-music-and-dance
  - id: talking-drum
    topic: music
    about: The talking drum is held under the arm and squeezed to follow the tones of speech.
    names: [talking drum, gangan, dundun, kalangu, dùndún, gángan, 说话鼓, トーキングドラム, говорящий барабан, tambor parlante]
    cues: [a drummer squeezes an hourglass drum under his arm, a drum is beaten with a curved stick]
    communities: [Yoruba, Hausa]
    when: [hourglass, curved stick, under his arm, under her arm, squeeze, praise drummer, Yoruba drummer, drum speaks, àyàn, ìlù]
    scene: {who: A drummer, does: plays a talking drum, where: at a party}
    context:
      - aspect: object
        names: [talking drum]
        expect:
          - a corded hourglass drum with a curved stick (talking drum)
        instead: [a goblet drum played with bare hands, a drum kit]
        weight: 2
    behavior:
      - aspect: action
        expect: [a drummer squeezing a drum under one arm while striking it]
        instead: [a drummer with a drum between the knees]
        when: [play, squeeze, beat, strike, drummer, perform, praise]
    sources:
      - http://pulse.ng/bloggers/pulse-blogger-myth-of-the-talking-drum-id5489265.html
  - id: ayo
    topic: games
    about: "Ayo is a Yoruba sowing game for two, played with seeds on a board of twelve hollows."
    names: [ayo olopon, ayoayo, game of ayo, play ayo, playing ayo, ayò ọlọ́pọ́n]
    cues:
      - men sow seeds in a wooden board of pits
      - elders play a seed game under a tree
    communities: [Yoruba]
    when: [seeds, pits, hollows, mancala, board game, wooden board, pebbles, seed game, ọpọ́n]
    unless: [ludo, draughts, chess, diviner, divination]
    scene: {who: Two men, does: play ayo olopon, where: under a tree}
    context:
      - aspect: object
        names: [ayo olopon, ayoayo]
        expect:
          - a wooden board with two rows of hollows holding seeds
        instead: [a chessboard, playing cards]
        weight: 2
    behavior:
      - aspect: action
        expect: [players dropping seeds one by one into rows of hollows]
        instead: [players moving chess pieces]
        when: [play, player, drop, sow, move, scoop, teach, turn]
    sources:
      - https://www.gistreel.ng/5-childhood-games-anyone-grew-nigeria-can-never-forget/
  - id: market
    topic: markets
    about: "Open markets sell peppers, yams, grain and cloth from tables, basins and lock-up stalls."
    names: [Balogun Market, Onitsha Market, Kurmi Market, Mile 12 Market, Oja Oba]
    cues:
      - people shop at a market
      - a busy food market
      - a trader sells vegetables at a stall
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
      - a shopper bargains with a cloth trader
      - àwọn oníṣòwò ń ta ata ní ọjà
    when: [market, marketplace, stall, stallholder, trader, bargain, haggle, produce, ọjà, kasuwa, ahịa]
    unless: [supermarket, stock, mall, ram, cattle, livestock, phone, fish, flower, electronics, computer, spare parts, book, timber]
    scene: {who: Shoppers, does: buy food, where: at a market}
    context:
      - aspect: setting
        expect:
          - stalls with basins of tomatoes and red peppers
          - piles of yams and plantains for sale
          - stalls stacked with wax print cloth
          - packed lanes of stalls under bright umbrellas
        instead: [supermarket aisles]
        weight: 2
    sources:
      - https://forbesnigeria.blogspot.com/2009/05
      - http://averyenglishmrsteacup.blogspot.com/2013/10/mrs-teacup-visiting-african-market.html
  - id: street
    topic: signs
    about: "Roadside stands and kiosks line the streets, among minibuses and motor tricycles. Shop signs are mostly in English."
    cues:
      - a city street with shops
      - shop signs along a busy road
      - a row of storefronts
      - pedestrians pass shops on a main road
      - a kiosk displays its signboard
    when: [street, shop sign, signboard, storefront, kiosk, main road, pedestrian, billboard, shops, downtown]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect: [shop signs and banners in English]
        instead: [signs in Chinese characters, shop signs in French]
        when: [sign, signboard, storefront, shop, banner, billboard, kiosk]
      - aspect: setting
        expect:
          - roadside kiosks and stalls under bright umbrellas
          - a street with yellow minibuses and motor tricycles
        instead: [a street of brick townhouses with trams]
    sources:
      - https://forbesnigeria.blogspot.com/2009/05
      - http://daintyprettyangel.blogspot.com/2016/07/reuben-abati-ambode-and-street-traders.html
  - id: traditional-house
    topic: homes
    about: "Older homes include northern earthen compounds with relief patterns, southern courtyard houses under metal roofs and delta stilt houses."
    cues:
      - a traditional house
      - a family compound in a village
      - an old family home
      - a family sits outside their village house
    when: [traditional house, compound, village house, mud house, family home, old house, architecture, courtyard house, hut, agbolé, gida]
    unless: [apartment, kitchen, bedroom, living room, sitting room, indoors, interior]
    scene: {where: A traditional house in a small town}
    context:
      - aspect: setting
        expect:
          - earthen walls with raised patterns and pointed roof corners
          - low rooms with verandas and rusty metal roofs around a courtyard
          - a walled compound of earthen houses with thatched roofs
        instead: [a clapboard house with a picket fence]
    sources:
      - https://archafrica.com/nigeria-architecture-design/
  - id: danfo
    topic: everyday
    about: Danfo are the yellow minibuses with black stripes that carry Lagos commuters.
    names: [danfo, ダンフォ, 丹佛小巴]
    cues:
      - commuters board a yellow minibus
      - a conductor hangs from a Lagos bus
      - passengers squeeze into a Lagos minibus
      - a conductor calls out stops in Lagos
    when: [minibus, bus, yellow bus, conductor, bus stop, commuter, passenger, Oshodi, Obalende, motor park]
    unless: [BRT, train, ferry]
    scene: {who: Commuters, does: board a danfo, where: in Lagos}
    context:
      - aspect: object
        names: [danfo]
        expect: [a yellow minibus with black stripes (danfo), passengers packed on benches inside a yellow minibus, a driver at the wheel of a battered yellow minibus]
        instead: [a red double-decker bus, a long school bus with a bonnet]
        weight: 2
    behavior:
      - aspect: action
        expect: [a conductor hanging from the open door of a yellow minibus]
        instead: [a conductor in a peaked cap punching tickets]
        when: [hang, call, shout, lean, tout]
    sources:
      - https://landlagos.com/blog/the-yellow-and-black-of-lagos/
  - id: zuma-rock
    topic: landmarks
    about: Zuma Rock is a sheer monolith in Niger State, beside the road out of Abuja.
    names: [Zuma Rock, 祖玛岩, ズマ・ロック, скала Зума]
    cues: [a huge monolith near Abuja, a giant rock beside the Abuja highway]
    when: [monolith, giant rock, huge rock, Zuma, Madalla]
    scene: {where: Zuma Rock seen from the highway}
    context:
      - aspect: setting
        names: [Zuma Rock]
        expect:
          - a huge rounded grey monolith with vertical streaks (Zuma Rock)
        instead: [a flat red rock in a desert, snowy mountain peaks]
        weight: 2
    sources:
      - https://oldnaija.com/2015/06/28/zuma-rock/
  - id: christmas
    topic: festivals
    about: "Christians travel to their home towns for church, new clothes and rice with chicken. It is the dry season, and in the south-east masquerades come out."
    names: [Christmas, Keresimesi, Xmas, Kirsimeti]
    cues:
      - a family celebrates Christmas
      - relatives gather on Christmas Day
      - children enjoy a Christmas party
      - a family celebrates on 25 December
    when: [25 December, December 25, Xmas, festive season, yuletide, Boxing Day, nativity, Kérésìmesì, Kirsimeti, ekeresimesi]
    unless: [market, concert, carnival, travel, traffic, bus]
    communities: [Christian]
    scene: {who: A family, does: celebrates Christmas, where: in their home town}
    identity:
      - aspect: dress
        expect: [a family in bright wax print or lace outfits]
        instead: [a family in knitted jumpers and scarves]
        when: [family, relative, children, church, outfit, new clothes, visit]
    context:
      - aspect: object
        expect: [plates or large pots of orange-red rice with chicken]
        instead: [a snow-covered street]
        when: [eating, cook, rice, serve, chicken, food]
      - aspect: setting
        expect:
          - people in light, bright clothes in a sunny compound or street
          - a decorated room with people in wax prints or lace
          - masquerade dancers in a village square
        instead: [a snow-covered street]
    sources:
      - http://news.bbc.co.uk/2/hi/africa/6197477.stm
      - https://christmasify.com/christmas-in-nigeria/
  - id: egungun
    topic: religion
    about: "Yoruba egungun masquerades, wholly covered in cloth, embody returning ancestors."
    names: [egungun, egúngún, 埃贡贡, エグングン, эгунгун]
    cues:
      - Yoruba ancestral masquerades whirl in layered cloth
      - a masquerade for the ancestors in Ibadan
      - a town welcomes its masked ancestors
      - a cloth-covered masquerade spins to drums
    communities: [Yoruba]
    when: [ancestor, ancestral, Yoruba masquerade, layered cloth, layers of cloth, whirl, cloth panels, Ibadan, Oyo, ará ọ̀run, eégún]
    unless: [Igbo, Gelede]
    scene: {who: Locals, does: watch egungun, where: in a square}
    identity:
      - aspect: dress
        names: [egungun]
        expect: [a figure completely covered in layers of colourful cloth (egungun)]
        instead: [carnival dancers in feathers and sequins]
    behavior:
      - aspect: action
        expect: [a masquerade spinning so that its cloth panels fly out]
        instead: [dancers riding a carnival float]
        when: [dancing, spin, swirl, whip]
    sources:
      - https://webexhibits.org/colorart/african-engungun.html
  - id: money-spraying
    topic: etiquette
    about: "At parties guests honour dancing celebrants by showering them with banknotes. Spraying naira is against the law, so vouchers or dollars are also used."
    names: [money spraying, spraying money, spray money]
    cues:
      - guests shower a dancing couple with banknotes
      - naira notes are thrown over a celebrant
      - guests reward a dancing celebrant with cash
      - a guest presses money on a musician's forehead
    when: [banknote, naira, cash, money, spray, dollar, notes, bills, shower, owó, liki]
    unless: [market, bank, pay, conductor, shop, dowry]
    scene: {who: Guests, does: honour the celebrant, where: on the dance floor at a party}
    identity:
      - aspect: dress
        expect: ["guests in lace, embroidered robes, caps and head ties"]
        instead: [guests in tuxedos and cocktail dresses]
    behavior:
      - use: [spraying-money]
    sources:
      - https://www.zikoko.com/life/i-avoid-getting-sprayed-with-money-at-events/
  - id: independence-day
    topic: festivals
    about: 1 October brings parades and green and white flags.
    names: [Independence Day]
    cues:
      - a national parade on 1 October
      - pupils march on the national day
      - people celebrate on 1 October
      - a crowd marks the anniversary of independence
    when: [1 October, October 1, 1st October, first of October, independence, national day, national flag, green and white, march past, Eagle Square]
    unless: [football]
    scene: {who: Pupils, does: celebrate Independence Day, where: on a parade ground}
    context:
      - aspect: object
        expect: ["flags with green, white and green upright bands", people dressed in green and white]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect: [pupils in uniform marching in ranks across a field]
        instead: [people watching fireworks at a picnic]
        when: [pupil, schoolchildren, student, school, march past]
    sources:
      - https://pridemagazineng.com/throwbackthursday-how-we-celebrated-nigerias-independence-day-as-kids
  - id: argungu
    topic: festivals
    about: "At Argungu in Kebbi, fishermen rush into the river with hand nets and gourds."
    names: [Argungu festival, Argungu fishing festival, 阿尔贡古捕鱼节]
    cues:
      - thousands of fishermen rush into a river
      - a fishing contest with nets and gourds
      - fishermen compete for the biggest catch in Kebbi
      - a winner lifts a giant fish at the festival
    when: [Argungu, Kebbi, fishing contest, fishing festival, fishing competition, gourd, hand nets, biggest catch, giant fish, thousands of fishermen, kamun kifi]
    scene: {who: Fishermen, does: compete, where: at the Argungu festival}
    context:
      - aspect: setting
        expect: [a crowd in a river with hand nets and large gourds, a man shouldering a giant fish through a riverside crowd, fishermen with paired hand nets and large gourds on a bank]
        instead: [anglers with rods on motorboats]
    behavior:
      - aspect: action
        expect:
          - a mass of fishermen rushing into a river with nets
          - fishermen floating on gourds and sweeping paired hand nets
        instead: [an angler casting a rod]
        when: [rush, plunge, dive, compete, race, net, wade, charge]
    sources:
      - https://afrobeating.com/a-community-that-makes-fishing-fun
  - id: akara
    topic: food
    about: "Akara are bean fritters, often eaten at breakfast."
    names: [akara, kosai, àkàrà, アカラ]
    cues:
      - a woman fries bean cakes by the road
      - bean fritters with pap for breakfast
    when: [bean cake, bean fritter, fritter, bean batter, bean paste, black-eyed, pap, ògì, ƙosai]
    scene: {who: A vendor, does: fries akara, where: by the road}
    context:
      - aspect: food
        names: [akara, kosai]
        expect:
          - small round golden bean fritters (akara)
          - spoonfuls of batter frying in a wide pan of oil
        instead: [iced ring doughnuts]
    sources:
      - https://kraks.co/8-nigerian-street-food-you-need-to-try-today/
  - id: introduction-ceremony
    topic: weddings
    about: "At Yoruba introductions and engagements the families sit opposite each other, gifts are presented and the groom prostrates."
    names: [idana, mo mi mo e, introduction ceremony, Yoruba engagement, Yoruba traditional wedding, eru iyawo, ìdána, ẹrù ìyàwó]
    cues:
      - two families formally meet before a marriage
      - a groom and his friends prostrate before the in-laws
      - a groom's family brings the engagement gifts
      - a Yoruba bride kneels for her parents' blessing
    when: [introduction, engagement, prostrate, lie flat, Yoruba, in-law, proposal letter, alaga, formally meet, groomsmen, ìdána]
    unless: [Hausa, Igbo]
    communities: [Yoruba]
    scene: {who: Two families, does: hold an introduction ceremony, where: at home}
    identity:
      - aspect: dress
        expect: ['people in wide woven robes, caps and sculpted head ties']
        instead: [families in suits and cocktail dresses]
    context:
      - aspect: object
        expect: ["wrapped gifts of yams, fruit and drinks"]
        instead: [a tiered white cake]
        when: [gift, yam, bring, present]
    behavior:
      - aspect: action
        expect:
          - men lying flat on the floor before seated elders
          - a bride in a head tie kneeling before seated elders
        instead: [a man kneeling with a ring box in a restaurant]
        weight: 2
        when: [prostrate, kneel, greeting, lie flat, blessing, beg, dobale]
    sources:
      - https://afitafulanre.blogspot.com/2014/05/nigerian-traditional-weddings-part2.html
  - id: aso-ebi
    topic: dress
    about: Relatives and friends wear one chosen fabric to a celebration.
    names: [aso ebi, asoebi, aṣọ ẹbí, aso-ebi]
    cues:
      - party guests all wear the same fabric
      - relatives wear matching outfits to a celebration
      - a bride's friends dress in the chosen cloth
    when: [matching, same fabric, same cloth, same lace, uniform cloth, chosen cloth, chosen fabric, coordinated, identical, anko]
    unless: [school, football, paddler, mourner]
    scene: {who: Guests, does: arrive in aso ebi, where: at a party}
    identity:
      - aspect: dress
        names: [aso ebi, asoebi]
        expect: [many guests in outfits and head ties of one fabric (aso ebi), a guest in a tailored lace outfit with a matching head tie]
        instead: [guests in assorted suits and dresses]
    sources:
      - https://aprokosay.com/?p=692
  - id: dambe
    topic: games
    about: Hausa boxers strike with one fist wrapped in cord.
    names: [dambe, 丹贝, ダンベ, дамбе]
    cues:
      - boxers fight on sand with one bound fist
      - Hausa fighters hold a traditional boxing match
    communities: [Hausa]
    when: [boxer, boxing, fist, wrapped fist, bound fist, fighter, cord, martial, bout, "'yan dambe"]
    unless: [gloves, gym]
    scene: {who: Two boxers, does: fight a dambe bout, where: in an arena}
    behavior:
      - aspect: action
        names: [dambe]
        expect:
          - a fighter with one fist wrapped in cloth and cord
          - boxers on sand with one fist wrapped in cord
        instead: [boxers with two padded gloves in a roped ring]
        weight: 2
    sources:
      - https://www.kcnwakalor.com/dambe-the-fist-ing
  - id: mmanwu
    topic: festivals
    about: Igbo masquerades embody spirits at festivals and funerals.
    names: [mmanwu, ijele, Igbo masquerade, mmanwụ, mmonwu]
    cues:
      - masked spirits parade through an Igbo village
      - a masquerade chases children in an Igbo village
      - a towering masquerade enters the square
      - Igbo masquerades dance at a festival
    communities: [Igbo]
    when: [masquerade, mask, masked, raffia, spirit, Igbo village, towering, mmọnwụ, agaba]
    unless: [Yoruba, Lagos, Ibadan, Efik, Calabar, carnival]
    scene: {who: Villagers, does: watch mmanwu, where: in a square}
    identity:
      - aspect: dress
        names: [mmanwu, ijele]
        expect:
          - a figure in a carved mask and raffia or cloth suit
          - a towering masquerade covered with bright cloth and figures
        instead: [carnival dancers in feathers and sequins]
    behavior:
      - aspect: action
        expect: [a masquerade dancing in a ring of drummers and followers]
        instead: [dancers riding a carnival float]
        when: [dancing]
    sources:
      - https://wap.org.ng/read/all-igbo-masquerades-names-listed-and-described/
  - id: lalle
    topic: weddings
    about: Northern brides have hands and feet painted with red and black henna.
    names: [lalle, kunshi, sa lalle, ƙunshi]
    cues:
      - a Hausa bride has her henna day
      - a bride has her hands painted with henna
      - women decorate their feet with henna
      - friends gather to paint the bride's hands
    communities: [Hausa, Fulani]
    when: [henna, paint her hands, hands painted, painted hands, decorate their feet, dye, patterns on her hands, amarya, ƙunshi, lali]
    scene: {who: A bride, does: has lalle applied, where: at home}
    context:
      - aspect: object
        names: [lalle, kunshi]
        expect: [hands or feet painted with red and black henna patterns]
        instead: [hands with painted nails only]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman piping henna onto a seated bride's hands or feet]
        instead: [a manicurist painting nails]
        when: [apply, draw, paint, artist]
    sources:
      - https://asoebiguest.com/tuesday/knowledge-tuesday-shedding-light-on-a-nigerian-wedding-hausa/
  - id: ojude-oba
    topic: festivals
    about: "After Eid al-Adha, Ijebu age groups and riding families parade before their king."
    names: [Ojude Oba, Ojúde Ọba]
    cues:
      - Ijebu age groups parade before their king
      - riding families salute the Awujale
      - Ijebu families parade after Eid
      - age groups in matching robes honour their king
    communities: [Yoruba, Ijebu]
    when: [Ijebu, Awujale, age group, age-grade, regberegbe, riding families, Ijebu-Ode, Balogun family]
    scene: {who: Families, does: parade at Ojude Oba, where: before the palace}
    identity:
      - aspect: dress
        names: [Ojude Oba]
        expect: ["groups in matching rich robes, caps and head ties"]
        instead: [carnival dancers in feathers and sequins]
    behavior:
      - aspect: action
        expect:
          - groups in matching robes dancing past a stand
          - robed riders parading on decorated horses
        instead: [soldiers marching in ranks]
        when: [dancing, procession, rider]
    sources:
      - https://punchng.com/pictorial-ijebu-ode-aglow-as-ojude-oba-festival-celebrates-culture-heritage/
  - id: chieftaincy
    topic: etiquette
    about: "A ruler confers a title with a cap and beads or, in the north, a turban."
    names: [turbaning, chieftaincy title, chieftaincy ceremony, iwuye, nadin sarauta, ìwúyè, naɗin sarauta, ichi ozo]
    cues:
      - a traditional ruler installs a new chief
      - a man receives a traditional title
      - an emir turbans a new title holder
      - a king honours a woman with a title
    when: [title, install, installation, confer, turban, new chief, coronation, title holder, akoko leaves, oyè, sarauta, ozo]
    unless: [football, boxing, horse]
    scene: {who: A ruler, does: confers a chieftaincy title, where: at his palace}
    identity:
      - aspect: dress
        expect:
          - chiefs in wide robes with coral beads and caps
          - chiefs in large turbans and layered robes
        instead: [a gold crown and ermine cloak]
    behavior:
      - aspect: action
        expect:
          - a robed elder placing a cap or beads on someone kneeling
          - a long turban being wound on a seated man
        instead: [a monarch touching a sword to a shoulder]
        weight: 2
        when: [confer, install, place, crown, turban, receive, bestow, wrap, honour, cap]
    sources:
      - https://wikisum.wiki/wiki/Nigerian_chiefs
      - https://rexclarkeadventures.com/?p=6892
  - id: calabar-carnival
    topic: festivals
    about: Costumed bands parade through Calabar each December.
    names: [Calabar Carnival, Carnival Calabar, 卡拉巴尔狂欢节]
    cues:
      - feathered bands parade in Calabar in December
      - dancers join the December street carnival
      - costumed bands compete at a carnival
      - carnival floats roll through Calabar
    when: [carnival, feather, float, costumed bands, street party, sequin, Calabar]
    unless: [Efik, bride]
    scene: {who: Dancers, does: join the Calabar Carnival, where: on an avenue}
    identity:
      - aspect: dress
        expect: [bands of dancers in matching bright feathered costumes]
        instead: [soldiers in dress uniform]
    sources:
      - https://www.vanguardngr.com/2023/12/calabar-agog-as-carnival-takes-centre-stage/
  - id: owambe
    topic: family
    about: "An owambe is a large party for a wedding, milestone birthday or elder's burial, with matching cloth, a band and plenty of rice."
    names: [owambe, owanbe, ówàńbẹ̀]
    cues:
      - guests dance at a wedding reception
      - a family throws a big Saturday party
      - a grandmother celebrates her seventieth birthday with a party
      - guests arrive at a lavish family celebration
    when: [party, reception, celebration, celebrant, birthday, juju band, fuji, live band, lavish, àríyá, fàájì]
    unless: [club, nightclub, office, child, beach, pool]
    communities: [Yoruba]
    scene: {who: Guests, does: enjoy an owambe, where: in Lagos}
    identity:
      - aspect: dress
        expect:
          - guests in matching outfits and sculpted head ties
          - men in embroidered robes or tunics with caps
        instead: [guests in tuxedos and cocktail dresses]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - guests in head ties dancing low to a live band
          - people showering banknotes over someone who is dancing
        instead: [couples waltzing in a ballroom]
        when: [dance, dance floor, money, live band, spray, banknote, naira]
    sources:
      - https://aprokosay.com/?p=692
  - id: wedding-fatiha
    topic: weddings
    about: "In the north the marriage is contracted by the two families' male representatives before an imam, usually without the bride."
    names: [wedding Fatiha, daurin aure, ɗaurin aure]
    cues:
      - men gather at a mosque to contract a marriage
      - an imam solemnises a Hausa marriage
      - guardians agree a marriage before witnesses
      - men congratulate a Hausa groom
    communities: [Hausa, Fulani, Muslim]
    when: [mosque, imam, contract, solemnise, guardian, witness, Hausa groom, Muslim groom, nikah, sadaki, ango, waliyyi]
    scene: {who: Guests, does: attend a wedding Fatiha, where: in Kano}
    identity:
      - aspect: dress
        expect:
          - men in wide embroidered robes and caps gathered together
        instead: [a bride in a white gown at an altar, men in red checked headcloths with black cords]
        weight: 2
    behavior:
      - aspect: action
        expect: [men seated close on mats praying with open palms]
        instead: [a couple exchanging rings at an altar]
        when: [pray, prayer, imam, contract, solemnise, witness, attend, agree, addu'a]
    sources:
      - https://pulse.ng/lifestyle/relationships-weddings/hausa-weddings-all-you-need-to-know-about-this-traditional-nuptial/vbyblq8
  - id: hausa-bride
    topic: weddings
    about: "At the kamu and the unveiling, a northern bride sits veiled among women until the groom's relatives have bargained to see her."
    names: [kamu ceremony, budan kai, kai amarya, Hausa bride, Fulani bride, buɗar kai]
    cues:
      - the groom's relatives pay to unveil the bride
      - women escort a veiled bride to her new home
      - a northern bride sits veiled among her friends
      - aunts lift a Hausa bride's veil
    when: [veil, unveil, northern bride, Hausa, Fulani, Kano, Kaduna, new home, husband's house, perfume, amarya, kamu]
    unless: [henna, lalle]
    communities: [Hausa, Fulani]
    scene: {who: A bride, does: attends her kamu ceremony, where: in Kaduna}
    identity:
      - aspect: dress
        expect:
          - a bride under a long embroidered veil
          - a bride in woven white cloth with coloured beads
        instead: [a bride in a red sari]
        weight: 2
    behavior:
      - aspect: action
        expect: [women gathered around a seated veiled bride, a woman lifting the veil of a seated bride]
        when: [unveil, lift, sit, seated, gather, bargain, pay, surround, kamu, budan kai]
    sources:
      - https://maestromedia.blogspot.com/2018/03/jamil-mohammed-weds-fatima-ceremonies.html?m=1
  - id: edo-bride
    topic: weddings
    about: "An Edo bride wears the okuku, a tall crown of coral, with a beaded cape and necklaces over her wrapper."
    names: [okuku, Edo bride, Edo wedding, Bini bride, Edo traditional wedding]
    cues:
      - a bride wears a tall coral crown
      - a Benin City couple holds a traditional marriage
      - a bride is dressed in a coral bead cape
      - an Edo couple marries before their families
    when: [coral, Edo, Bini, Benin City, Benin bride, beaded cape, coral crown, Esan, ivie]
    unless: [church, white wedding]
    communities: [Edo, Bini]
    scene: {who: An Edo bride, does: is presented to her groom, where: in Benin City}
    identity:
      - aspect: dress
        names: [okuku]
        expect:
          - a tall crown of red coral beads (okuku)
          - a bride in a tall crown and cape of red coral beads
        instead: [a bride in a white gown and veil]
        weight: 2
    sources:
      - https://www.nigerianbestforum.com/index.php?topic=828652.msg1160917
  - id: bride-price
    topic: weddings
    about: "The groom's people bring the drinks, food and cloth on the family's list and settle a bride price, often a token one."
    names: [bride price, iku aka, ime ego, kayan lefe, ịkụ aka, owó orí]
    cues:
      - a suitor's family brings drinks to her father
      - elders check the items on the marriage list
      - a man asks a family for their daughter's hand
      - in-laws deliver gifts before the wedding
    when: [dowry, list, suitor, bridewealth, daughter's hand, ask for her hand, knock, in-law, negotiate, kinsmen, umunna, owó orí, lefe]
    scene: {who: A suitor's family, does: presents the bride price, where: at her father's house}
    identity:
      - aspect: dress
        expect: ["elders in caps, robes and wrappers"]
        instead: [men in business suits]
    context:
      - aspect: object
        expect:
          - "yams, drinks and sacks laid before seated elders"
          - open suitcases of cloth and gifts
          - seated elders counting banknotes beside kegs and crates of drink
        instead: [a man kneeling with a ring in a restaurant]
        weight: 2
    sources:
      - https://nigerianfinder.com/yoruba-engagement-list-of-items-required/
      - http://weddings.traditionscustoms.com/hausa_weddings
  - id: omugwo
    topic: family
    about: After a birth a grandmother moves in for weeks to bathe the baby and cook pepper soup for the mother. The Igbo call it omugwo.
    names: [omugwo, omugo, ọmụgwọ]
    cues:
      - a grandmother comes to care for a newborn
      - a grandmother bathes her new grandchild
      - a mother looks after her daughter after childbirth
      - an older woman massages a newborn
    when: [newborn, new mother, new baby, new grandchild, childbirth, postpartum, after birth, given birth, bathe, massage, ọmụgwọ, wankan jego]
    unless: [hospital, nurse]
    communities: [Igbo]
    scene: {who: A grandmother, does: comes for omugwo, where: at her daughter's home}
    behavior:
      - aspect: action
        expect:
          - an older woman bathing a baby across her lap over a basin
          - an older woman rubbing a newborn with oil on her lap
          - an older woman in a wrapper tending a newborn beside its mother
        instead: [a baby in a hospital cot]
        weight: 2
    sources:
      - https://www.pulse.ng/lifestyle/food-travel/omugwo-all-you-should-know-about-the-popular-igbo-after-birth-care/nwj06ve
  - id: backing-a-baby
    topic: family
    about: "Babies are carried on the back, tied on with a wrapper."
    cues:
      - a mother carries her baby while working
      - a woman ties her baby on her back
      - a trader carries her infant through the market
      - a grandmother soothes a baby on her back
    when: [baby, infant, toddler, on her back, wrapper, strapped, sleeping child, pọn ọmọ, goyo]
    unless: [stroller, pram, arms, newborn, father, bathe, naming, church, breastfeed]
    scene: {who: A mother, does: carries her baby while working, where: in her compound}
    behavior:
      - use: [baby-tied-on-the-back]
    sources:
      - https://battabox.com/why-do-nigerians-carry-babies-on-their-backs/
  - id: child-dedication
    topic: religion
    about: Christian parents bring a new baby to the front of the church in a dancing thanksgiving with relatives and gifts.
    names: [child dedication, baby dedication]
    cues:
      - parents present their baby in church
      - a pastor prays over a new baby
      - a family dances to the altar with their newborn
      - a family gives thanks in church for a birth
    when: [baby, newborn, infant, dedicate, dedication, birth, new child, ìyàsímímọ́]
    unless: [baptism, christening]
    communities: [Christian]
    scene: {who: Parents, does: hold a child dedication, where: at church}
    identity:
      - aspect: dress
        expect: [parents in matching lace or print with cap and head tie]
        instead: [parents in a suit and brimmed hat]
    behavior:
      - aspect: action
        expect:
          - a pastor lifting up a baby before a congregation
          - a family dancing up a church aisle with a baby
        instead: [a priest pouring water on a baby at a font]
        weight: 2
        when: [lift, present, pray, pastor, dancing, altar, hold, bless, dedication]
    sources:
      - https://pamelasadventurejournal.blogspot.com/2012/11/dedications-at-church.html
  - id: crossover-night
    topic: festivals
    about: "Christians commonly spend the last hours of 31 December in church, praying into the new year."
    names: [crossover night, crossover service, watchnight]
    cues:
      - a congregation prays into the new year
      - worshippers gather on the night of 31 December
      - a family spends New Year's Eve at church
      - a pastor counts down to midnight
    when: [new year, New Year's Eve, 31 December, December 31, midnight, countdown, count down, last night of the year, ọdún tuntun]
    unless: [club, party, beach, concert, fireworks, rooftop]
    communities: [Christian]
    scene: {who: A congregation, does: attends a crossover service, where: in Lagos}
    behavior:
      - aspect: action
        expect: [a packed congregation praying on its feet with raised hands]
        instead: [partygoers clinking champagne glasses]
    sources:
      - https://tribuneonlineng.com/how-nigerians-spent-2024-crossover-night
  - id: iftar
    topic: festivals
    about: "Muslims break the Ramadan fast with dates and fruit, then gruel and bean cakes."
    names: [iftar, buda baki, shan ruwa, buɗa baki]
    cues:
      - a Muslim family breaks the Ramadan fast
      - neighbours share the sunset meal in Ramadan
      - volunteers hand out food at sunset in Ramadan
      - men break their fast outside a mosque
    communities: [Muslim]
    when: [Ramadan, fast, fasting, dates, sunset meal, kunu, azumi, ààwẹ̀, ìṣínu]
    unless: [Eid, Sallah, end of Ramadan, fast food]
    scene: {who: A family, does: gathers for iftar, where: in Kano}
    context:
      - aspect: food
        expect:
          - dates and cut fruit with cups of gruel
          - golden fritters with bowls of gruel
        instead: [glasses of wine and beer]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people on mats eating from shared trays by hand]
        instead: [people eating with knives and forks]
        when: [eating, break]
    sources:
      - https://jd-publishing.com/the-religious-cultural-and-social-flavor-of-ramadan-in-nigeria
  - id: quran-school
    topic: religion
    about: "Children learn the Quran from a mallam, on mats with wooden slates or in Islamiyya classrooms."
    names: [tsangaya, Islamiyya, makarantar allo, Quranic school, ile kewu, ilé kéwú, madrasa]
    cues:
      - children memorise the Quran
      - a mallam hears pupils recite
      - a pupil writes verses on a wooden slate
      - girls attend an Islamic evening class
    communities: [Muslim, Hausa]
    when: [Quran, Koran, Qur'an, mallam, slate, recite, verses, Arabic, Islamic, almajiri, allo, Alƙur'ani]
    scene: {who: Children, does: learn the Quran, where: in Zaria}
    identity:
      - aspect: dress
        expect: [boys in kaftans and caps or girls in long veils]
        instead: [pupils in blazers and ties]
    context:
      - aspect: object
        expect: [wooden boards or loose pages written in Arabic, open books in Arabic script held by children]
        instead: [laptops on school desks]
        weight: 2
    behavior:
      - aspect: action
        expect: [children seated on mats reciting around a teacher]
        instead: [pupils raising hands at desks]
        when: [recite, learn, memorise, memorize, read, chant, class, teacher, mallam, karatu]
    sources:
      - https://dailyrealityng.com/2023/10/05/lost-heritage-series-the-write-stuff-of-hausa-islamic-learning/
      - https://leadership.ng/2019/07/04/i-am-almajiri-2/
  - id: royal-court
    topic: etiquette
    about: "Obas, emirs and igwes sit in state in beads or turbans, and visitors lower themselves before them."
    names: [Kabiyesi, Ofala, Igue festival, Ooni, Oba of Benin, Kábíyèsí]
    cues:
      - a traditional ruler holds court
      - subjects pay homage to their king
      - an emir receives visitors at his palace
      - chiefs greet the oba on his throne
    when: [king, oba, emir, igwe, obi, ruler, throne, palace, monarch, homage, ọba, ààfin, sarki, fada]
    unless: [horse, gallop]
    scene: {who: A traditional ruler, does: holds court, where: at his palace}
    identity:
      - aspect: dress
        expect:
          - a seated ruler in a beaded crown and heavy necklaces
          - a ruler in a large turban and layered robes
          - a ruler in a cap and robe with a fly whisk
        instead: [a gold crown and ermine cloak, animal hides and feather headbands]
        weight: 2
    behavior:
      - aspect: greeting
        expect: [visitors lying flat or crouching low before a seated ruler]
        instead: [a visitor shaking a ruler's hand]
        when: [homage, greet, prostrate, bow, visitor, subject, kneel, holds court, receive]
    sources:
      - https://rexclarkeadventures.com/?p=6892
  - id: youth-service
    topic: everyday
    about: "Graduates serve a year in the National Youth Service Corps, in green khaki with a crested white shirt, or all in white at camp."
    names: [NYSC, corper, youth corper, corps member, National Youth Service]
    cues:
      - graduates begin their national service year
      - graduates drill at orientation camp
      - a graduate teaches during his service year
      - graduates march in their passing-out parade
    when: [national service, service year, orientation camp, khaki, passing-out, youth service, corps, graduate, posting]
    unless: [army, soldier, police, convocation, gown]
    scene: {who: Corps members, does: march, where: at an NYSC camp}
    identity:
      - aspect: role
        names: [NYSC]
        expect:
          - "young adults in white T-shirts, green khaki trousers and caps"
          - young adults in white T-shirts and white shorts
        instead: [soldiers in camouflage with rifles]
        weight: 2
    sources:
      - https://www.nyschubs.com.ng/nysc-dress-code/
  - id: signing-out
    topic: everyday
    about: "After their last exam, final-year students wear white shirts that friends cover with marker messages."
    names: [sign-out day, signing-out day, sign-out celebration]
    cues:
      - students celebrate their last university exam
      - classmates sign each other's shirts
      - final-year students finish their final paper
      - friends write farewell messages on a graduate
    when: [last exam, final exam, final paper, final-year, sign, marker, white shirt, scribble, farewell messages]
    unless: [gown, convocation, ceremony]
    scene: {who: Final-year students, does: celebrate their last exam, where: on campus}
    identity:
      - aspect: dress
        expect:
          - students in white shirts covered with colourful marker writing
        weight: 2
    sources:
      - https://thenigeriastandard.ng/2025/09/12/between-joy-and-excess-the-sign-out-culture-in-nigerian-tertiary-institutions
  - id: keke-and-okada
    topic: everyday
    about: "Short trips are made by keke, a motor tricycle, or on the back of an okada, a motorcycle taxi."
    names: [keke napep, keke marwa, okada, achaba, keke ride, ọ̀kadà]
    cues:
      - a passenger rides a motorcycle taxi
      - commuters share a tricycle taxi
      - a woman flags down a commercial motorbike
      - tricycle drivers wait for passengers
    when: [tricycle, three-wheeler, three-wheeled, tuk-tuk, rickshaw, motorcycle, motorbike, pillion, keke, adaidaita sahu]
    scene: {who: A commuter, does: takes a keke napep, where: in Enugu}
    context:
      - aspect: object
        names: [keke napep, okada rider]
        expect:
          - a small yellow or green three-wheeled taxi with open sides
          - motorcycle taxis carrying passengers on a busy road
          - motorcycle taxi riders waiting in a row at a junction
        instead: [a pedal rickshaw]
        weight: 2
    sources:
      - https://www.thesocialiga.com/talk/lagos-life/
  - id: hawking
    topic: markets
    about: "Hawkers sell snacks and drinks between cars in slow traffic, or from trays carried on the head."
    names: [go-slow hawker, street hawker]
    cues:
      - hawkers sell snacks in a traffic jam
      - a vendor sells drinks to drivers
      - a woman hawks bread along the street
      - a driver buys something through the car window
    when: [hawker, hawk, traffic jam, go-slow, gridlock, between cars, car window, drivers, tray on her head, sachet, talla]
    unless: [bird]
    scene: {who: Hawkers, does: sell snacks in a traffic jam, where: in Lagos}
    behavior:
      - aspect: action
        expect:
          - vendors walking between cars holding up goods
          - a vendor carrying a tray or basin on their head
        instead: [a food truck with a serving hatch]
        weight: 2
    sources:
      - https://tribuneonlineng.com/top-roadside-food-worth-trying/
  - id: buka
    topic: dining
    about: "A buka or mama put is a simple eatery where the cook dishes rice, swallow and stews from big pots."
    names: [buka, bukka, mama put, bukateria, búkà]
    cues:
      - a cook dishes out food at a roadside canteen
      - workers buy lunch from a food seller
      - a customer points at pieces of meat in a pot
      - a woman runs a small local eatery
    when: [canteen, eatery, food seller, roadside restaurant, local restaurant, food stall, ladle, pots, amala joint]
    scene: {who: Workers, does: buy lunch, where: at a buka}
    context:
      - aspect: setting
        expect:
          - big metal pots of rice and red stew in an eatery
          - plastic tables with bowls of soup and balls of dough
        instead: [a burger counter with lit menu boards]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a cook ladling stew from big pots for waiting customers
          - a person dipping a lump of dough into soup by hand
        instead: [a cashier handing over a burger]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, serve, dish, ladle, order, point, buy]
    sources:
      - http://www.informationng.com/2016/03/see-the-foods-you-will-always-find-at-a-buka-or-mama-put.html?share=google-plus-1
  - id: palm-wine
    topic: food
    about: "Tappers climb palms with a rope hoop to draw the sap, a cloudy white drink served from gourds or kegs."
    names: [palm wine, palmwine, ẹmu funfun, nkwu elu]
    cues:
      - a tapper climbs a palm to collect sap
      - elders drink fresh palm sap from gourds
    when: [tapper, palm sap, sap, climb a palm, palm tree, gourd, keg, calabash, ẹmu, nkwụ, mmanya]
    unless: [bride, groom, wedding]
    scene: {who: Elders, does: share palm wine, where: in a village}
    context:
      - aspect: object
        expect: [cloudy white drink in gourds or plastic kegs, a gourd or bottle tied high on a palm trunk]
        instead: [stemmed glasses of red wine]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - men drinking from calabash cups or horns
          - a man climbing a palm with a rope hoop
        instead: [people clinking wine glasses]
        when: [drink, climb, tap, tapper]
    sources:
      - http://thenationonlineng.net/amazing-world-palm-wine-tappers/
  - id: moi-moi
    topic: food
    about: "Moi moi is a pudding of ground beans and pepper, steamed in leaves or tins."
    names: [moi moi, moin moin, moimoi, mọ́ín mọ́ín, moin-moin, moi-moi]
    cues:
      - bean pudding is steamed in leaves
    when: [bean pudding, steamed beans, steamed bean, pudding, steam, leaves, bean batter, ọ̀lẹ̀lẹ̀, alale]
    scene: {who: A woman, does: serves moi moi, where: at home}
    context:
      - aspect: food
        names: [moi moi, moin moin]
        expect:
          - a firm orange steamed pudding on a plate or leaf
          - orange batter being poured into folded leaves or tins
          - green leaf parcels steaming in a pot
        instead: [a frosted cake]
        weight: 2
    sources:
      - https://torizone.com/posts/2023/10/119644-watch-top-10-street-foods-saving-nigerian-lives
  - id: puff-puff
    topic: food
    about: "Puff-puff are sweet fried dough balls, sold in the street and served among party small chops."
    names: [puff-puff, small chops, puff puff, パフパフ]
    cues:
      - a vendor fries sweet dough balls
    when: [dough balls, doughnut, donut, fried dough, sweet dough, batter, balls of dough, fry dough]
    unless: [bean, soup]
    scene: {who: A vendor, does: fries puff-puff, where: at a bus stop}
    context:
      - aspect: food
        names: [puff-puff]
        expect: [round golden-brown balls of fried dough (puff-puff)]
        instead: [iced ring doughnuts]
        weight: 2
    sources:
      - https://tribuneonlineng.com/top-roadside-food-worth-trying/
  - id: boli
    topic: food
    about: "Roadside grills roast plantain, eaten with groundnuts or fish, and in the rains maize with local pear."
    names: [boli, bole and fish, roasted plantain, bọ̀lì]
    cues:
      - a woman roasts plantains by the road
      - a vendor roasts maize over charcoal
    when: [plantain, roast, maize, corn, charcoal, groundnuts, local pear, ube, àgbàdo]
    unless: [fry, meat, yam festival]
    scene: {who: A vendor, does: roasts boli, where: by the road}
    context:
      - aspect: food
        names: [boli]
        expect:
          - whole peeled plantains or maize on a charcoal grill (boli)
          - charred plantain with fish and red sauce
        instead: [burgers and sausages on a grill]
        weight: 2
    sources:
      - https://tribuneonlineng.com/top-roadside-food-worth-trying/
  - id: isiagu
    topic: dress
    about: The isiagu is an Igbo tunic patterned with lion heads. Titled men wear it with a red cap and beads.
    names: [isiagu, isi agu]
    cues:
      - an Igbo chief wears his lion-patterned tunic
    communities: [Igbo]
    when: [lion head, lion-patterned, lion print, Igbo chief, Igbo man, Igbo attire, red cap, tunic, okpu agu]
    scene: {who: A man, does: wears an isiagu, where: at a celebration}
    identity:
      - aspect: dress
        names: [isiagu]
        expect:
          - a tunic printed with repeated lion heads or gold motifs (isiagu)
        instead: [a business suit, an animal hide worn over the shoulder]
        weight: 2
    sources:
      - http://galeroshotel.com/articles/traditional-nigerian-clothing.html
  - id: indigo-dyeing
    topic: everyday
    about: "Yoruba dyers pattern adire cloth by tying or starching it, and Kano's dyers use indigo pits five centuries old."
    names: [adire, Kofar Mata, dye pits, àdìrẹ, アディレ]
    cues:
      - a dyer dips cloth in indigo
      - women tie and dye cloth
      - artisans hang dyed cloth to dry
      - men dye fabric in deep pits
    when: [indigo, dye, dyer, tie-dye, resist, starch, vat, batik, aró, rini, marina]
    unless: [hair, henna]
    scene: {who: A dyer, does: dips cloth in indigo, where: in Kano}
    context:
      - aspect: object
        names: [adire]
        expect:
          - deep blue cloth with pale resist patterns (adire)
          - round pits of dark dye sunk in the ground
          - cloth with bright tie-dyed patterns hung on lines
          - white cloth tied with raffia or painted with starch patterns
        instead: [rows of factory machines]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a seated dyer dipping cloth into a pit or tub
          - a person tying or painting patterns on cloth
        instead: [a worker at a printing machine]
        when: [dye, dip, tie, dyer]
    sources:
      - https://artsandculture.google.com/story/7wVRhbHix5iuLA
  - id: ten-ten
    topic: games
    about: "In ten-ten, two girls clap and kick out their feet in rhythm. Suwe is hopscotch on squares drawn on the ground."
    names: [ten-ten game, suwe, play ten-ten, playing ten-ten]
    cues:
      - girls play a clapping and stepping game
      - children hop through squares drawn in the sand
    when: [clap, clapping game, stepping game, hopscotch, hop, squares, schoolyard, playground]
    scene: {who: Girls, does: play ten-ten, where: in a schoolyard}
    behavior:
      - aspect: action
        expect: [two children opposite each other clapping and kicking their feet, a child hopping through squares drawn in the sand]
        instead: [children playing on swings]
        weight: 2
    sources:
      - https://zikoko.com/life/7-games-that-prove-you-had-a-nigerian-childhood
  - id: lekki-ikoyi-bridge
    topic: landmarks
    about: The Lekki-Ikoyi Link Bridge crosses a Lagos creek on cables from one tall pylon.
    names: [Lekki-Ikoyi Link Bridge, Lekki-Ikoyi Bridge, Ikoyi Link Bridge, 莱基-伊科伊大桥]
    cues:
      - joggers cross the cable-stayed bridge in Lagos
    when: [cable-stayed, link bridge, Lekki bridge, Ikoyi, pylon]
    scene: {where: The Lekki-Ikoyi Link Bridge at dusk}
    context:
      - aspect: setting
        names: [Lekki-Ikoyi Link Bridge]
        expect:
          - a bridge with one tall pylon and fanning cables over water
        instead: [a red suspension bridge with two towers]
        weight: 2
    sources:
      - https://www.julius-berger-int.com/en/references/references-infrastructure/cable-stayed-bridge/
  - id: pepper-soup
    topic: food
    about: "Pepper soup is a thin, hot broth of goat or catfish, served in bars and to new mothers."
    names: [pepper soup, peppersoup]
    cues:
      - catfish is served in a thin spicy broth
    when: [broth, catfish, goat meat, spicy soup, peppery, point and kill, beer parlour, thin soup]
    scene: {who: Friends, does: share pepper soup, where: at a bar}
    context:
      - aspect: food
        expect:
          - a bowl of thin brown broth with fish or meat chunks
        instead: [a creamy red soup with croutons, stuffed bell peppers]
        weight: 2
    sources:
      - https://babawilly4president.blogspot.com/2018/09/what-naijaz-eat.html
  - id: aso-oke
    topic: dress
    about: "Aso oke is Yoruba ceremonial cloth, woven in narrow strips and sewn into robes, caps and head ties."
    names: [aso oke, asooke, aso ofi, aṣọ òkè, aso-oke]
    cues:
      - a weaver makes narrow strips of ceremonial cloth
    communities: [Yoruba]
    when: [loom, weaver, weave, handwoven, strips, ceremonial cloth, Iseyin, sanyan, alaari]
    unless: [basket]
    scene: {who: A couple, does: wears aso oke, where: at a celebration}
    identity:
      - aspect: dress
        names: [aso oke]
        expect:
          - robes or head ties of thick striped woven cloth (aso oke)
          - a narrow strip of cloth on a long hand loom
          - folded lengths of thick striped handwoven cloth
        instead: [a silk sari]
        weight: 2
    sources:
      - http://bcgeventdecor.blogspot.com/2011/07
  - id: fura-da-nono
    topic: food
    about: Fulani women sell soured milk from calabashes and mash millet balls into it.
    names: [fura da nono, fura de nunu]
    cues:
      - a Fulani woman sells milk from a calabash
    communities: [Fulani, Hausa]
    when: [milk, milkmaid, yoghurt, yogurt, millet balls, calabash, Fulani woman, nono, ƙwarya]
    scene: {who: A vendor, does: serves fura da nono, where: in Sokoto}
    context:
      - aspect: food
        names: [fura da nono]
        expect:
          - a calabash bowl of milk with a ladle
          - a bowl of thick white milk with millet balls
        instead: [a milkshake with whipped cream]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a woman mashing millet balls into milk in a calabash
          - a woman carrying a large calabash on her head
        instead: [a person using an electric blender]
        when: [mash, mix, carry, serve, sell, stir, balance, prepare]
    sources:
      - https://blinkscoop.com/6-natural-brewed-nigerian-drinks-to-try-out/?amp=1
  - id: boat-regatta
    topic: festivals
    about: "Niger Delta and lagoon towns parade long decorated canoes, with ranks of paddlers and drummers, at their festivals."
    names: [boat regatta, war canoe]
    cues:
      - paddlers race decorated canoes at a festival
      - a riverside town holds its regatta
      - drummers ride a ceremonial canoe
      - chiefs parade on the river in long boats
    when: [regatta, canoe, paddler, paddle, ceremonial boat, long boats, Ijaw, Bonny, Opobo, Nembe]
    unless: [yacht, sailing, Makoko, stilt, fisherman]
    communities: [Ijaw, Itsekiri]
    scene: {who: Paddlers, does: join a boat regatta, where: in the Niger Delta}
    identity:
      - aspect: dress
        expect: [paddlers in matching shirts and wrappers]
        instead: [rowers in racing vests]
        when: [crowd]
    context:
      - aspect: object
        expect: ["long canoes decked with flags, cloth and palm fronds", paddlers in matching wrappers beside a long canoe]
        instead: [sailing yachts, boats with carved dragon heads]
        weight: 2
    behavior:
      - aspect: action
        expect: [ranks of paddlers stroking in time around a drummer]
        instead: [rowers in a racing shell]
        when: [paddle, race, row]
    sources:
      - https://en.wikipedia.org/wiki/Boat_Regatta
      - http://naijatreks.com/2012/12/nt-carnirivboatregatta2012-2/
  - id: efik-dress
    topic: dance
    about: Efik women dance the ekombi in beads and tall headpieces. A bride wears them too, with a long gown and a staff.
    names: [ekombi, onyonyo, Efik bride, Efik dance, Efik wedding]
    communities: [Efik, Ibibio]
    cues:
      - Efik maidens dance like the waves
      - a Calabar bride enters with her staff
      - women with brass combs in their hair dance gracefully
      - an Efik couple holds a traditional marriage
      - women perform a traditional dance
    when: [Efik, Ibibio, Calabar bride, Calabar maiden, brass combs, Cross River, Akwa Ibom, abang]
    unless: [carnival, masquerade, soup, church]
    scene: {who: Efik women, does: dance the ekombi, where: at a celebration}
    identity:
      - aspect: dress
        expect:
          - women in bead capes with tall combs or feathers in their hair
          - a bride in a full ball gown with brass combs and a staff
        instead: [a bride in a white gown and veil, dancers in grass skirts with spears]
        weight: 2
    behavior:
      - aspect: action
        names: [ekombi]
        expect: ['beaded dancers bent forward, rippling their backs and waists (ekombi)']
        instead: [dancers jumping straight up]
        when: [dancing, ekombi, perform]
    sources:
      - https://heryobami.blogspot.com/2018/06/art-and-culture-part-ii-efik-marriage.html
      - https://slumart.org/product/ekombi-dancer/
  - id: bronze-casting
    topic: everyday
    about: The guild of Igun Street in Benin City casts royal heads and plaques by the lost-wax method.
    names: [Benin bronze, Igun Street, 贝宁青铜器]
    communities: [Edo, Bini]
    cues:
      - a craftsman casts bronze in Benin City
      - molten brass is poured into a buried mould
      - an artisan files a queen mother's head
      - a caster models a figure in wax
    when: [bronze, brass, caster, molten, lost-wax, lost wax, foundry, mould, mold, crucible, Igun]
    unless: [medal, band, comb]
    scene: {who: A craftsman, does: is at work on Igun Street, where: in Benin City}
    context:
      - aspect: object
        names: [Benin bronze]
        expect:
          - bronze heads with bead collars and lattice crowns (Benin bronze)
          - clay moulds and a glowing crucible in an earthen yard
          - bronze plaques with figures in high relief
          - a wax or clay head being modelled by hand
        instead: [white marble statues, a steel mill]
        weight: 2
    behavior:
      - aspect: action
        expect: [men with long tongs pouring molten metal into moulds in the ground]
        instead: [a welder in a mask]
        when: [pour, molten, crucible, melt]
    sources:
      - https://www.taipeitimes.com/News/world/archives/2025/11/22/2003847659
  - id: ifa-divination
    topic: religion
    about: A Yoruba babalawo casts palm nuts or a chain, and marks the result in powder on a carved tray.
    names: [babalawo, Ifa divination, Ifa priest, opon Ifa, opele]
    communities: [Yoruba]
    cues:
      - a diviner consults the oracle for a client
      - a priest marks signs in powder on a tray
      - a Yoruba elder casts a divining chain
      - someone asks a traditional priest about the future
    when: [diviner, divination, divining, oracle, Ifa, Orunmila, palm nuts, traditional priest, soothsayer, dífá]
    unless: [tarot, church]
    scene: {who: A babalawo, does: sees a client, where: in Ile-Ife}
    identity:
      - aspect: role
        expect: [a seated diviner in white cloth with strings of beads]
        instead: [a person in a skull mask]
    context:
      - aspect: object
        names: [opon Ifa]
        expect:
          - a round carved wooden tray dusted with powder (opon Ifa)
          - a chain of seed halves laid on a mat
        instead: [a crystal ball, tarot cards]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person on a mat casting a chain or marking powder with a finger]
        instead: [a fortune teller laying out cards]
        when: [cast, throw, mark, consult, client, divine]
    sources:
      - https://smartify.org/artworks/divination-tray-opon-ifa
      - https://lucumionline.com/botanica-houston/
  - id: makoko
    topic: homes
    about: In Makoko, on the Lagos lagoon, houses stand on stilts, and people trade and go to school by canoe.
    names: [Makoko, 马科科, マココ]
    cues:
      - a woman sells food from a canoe in a Lagos waterside village
      - children paddle to school between stilt houses
      - a floating neighbourhood on the lagoon
    when: [stilt, floating, on water, on the water, waterside, lagoon, waterway]
    unless: [regatta, yacht, dancer, masquerade, bridge]
    scene: {who: Residents, does: go about their morning, where: in Makoko}
    context:
      - aspect: setting
        names: [Makoko]
        expect: [narrow canoes between wooden houses on stilts over dark water (Makoko)]
        instead: [gondolas between stone palaces, luxury villas over a turquoise lagoon]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person standing in a canoe, pushing it with a long pole
          - a woman paddling a canoe loaded with goods
        instead: [a person driving a speedboat]
        when: [paddle, pole, row, sell, glide, steer]
    sources:
      - https://www.washingtontimes.com/news/2003/dec/17/20031217-092001-9377r/
