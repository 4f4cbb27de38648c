format: 1
code: MA
name: Morocco
written_by: model
reviewed_by: []
demonyms: [Moroccan]
aliases: [Maroc, al-Maghrib, المغرب, ⵍⵎⵖⵔⵉⴱ]
places: [Casablanca, Rabat, Marrakech, Marrakesh, Fes, Tangier, Tanger, Meknes, Agadir, Oujda, Tetouan, Chefchaouen, Essaouira, Ouarzazate, Kenitra, El Jadida, Nador, Al Hoceima, Ifrane, Asilah, Taroudant, Tiznit, Merzouga, Zagora, Errachidia, Beni Mellal, Imilchil, High Atlas, Middle Atlas, Souss, Tafilalet, مراكش, الدار البيضاء, Guelmim, Moulay Idriss, Volubilis, Tafraout, Tinghir, Azrou, Khenifra, Larache, Mohammedia, Erg Chebbi, Anti-Atlas, Kelaat M'Gouna, الرباط, فاس, طنجة, مكناس, أكادير, وجدة, تطوان, شفشاون, الصويرة, ورزازات, مرزوكة]
flags:
  - id: pyramids
    kind: intrusion
    shows: the pyramids or the Sphinx
    unless: [pyramid, Egypt, Sphinx]
  - id: gulf-headdress
    kind: intrusion
    shows: a white or red checked headcloth held by a black cord
    unless: [Gulf, Saudi, Emirati, ghutra, keffiyeh]
  - id: belly-dancer
    kind: caricature
    shows: a belly dancer in a sequinned two-piece costume
    unless: [belly, cabaret, oriental]
    topics: [dance, music, weddings, dining, festivals]
  - id: camels-in-town
    kind: caricature
    shows: camels walking along a city street
    unless: [camel, dromedary, desert, caravan, Merzouga, Zagora, Guelmim]
    topics: [everyday, signs, greetings, markets, homes]
  - id: snake-charmer
    kind: caricature
    shows: a snake charmer with a cobra
    unless: [snake, cobra, Jemaa, Djemaa, Aissawa, Marrakech, Marrakesh]
    topics: [markets, everyday, music]
  - id: pencil-minarets
    kind: intrusion
    shows: a domed mosque with several thin pointed minarets
    unless: [Ottoman, Turkish, Istanbul]
    topics: [religion, landmarks, signs, festivals]
customs:
  - id: greeting
    topic: greetings
    about: "People shake hands and then touch the heart. Friends of the same sex kiss cheeks, and some avoid touching the other sex."
    cues:
      - friends greet each other
      - two neighbours meet in the street
      - colleagues meet and say hello
      - a host welcomes a visitor
      - a shopkeeper greets a regular customer
      - relatives greet each other at a reunion
      - someone arrives at a friend's home and says hello
      - two people meet for the first time
      - صديقان يتبادلان السلام في الشارع
    when: [greeting, hello, salam, handshake, shake hands, run into, reunion, introduce, heart, سلام, يسلم, يصافح, تحية, saluer, salue, bonjour]
    unless: [phone, video call, kiss, hug, wave]
    scene: {who: Two neighbours, does: greet each other, where: in a lane}
    behavior:
      - use: [hand-on-heart, cheek-kiss, handshake]
    sources:
      - http://www.viajejet.com/costumbres-marruecos/
  - id: greeting-an-elder
    topic: family
    about: Parents and grandparents are often greeted with a kiss on the hand or the top of the head.
    cues:
      - a young man greets his grandfather
      - a girl greets her grandmother
      - a young person greets an elder
      - a son kisses his mother's hand
      - grandchildren arrive to greet their grandparents
      - a young woman greets her father-in-law
      - شاب يقبل يد جده
    when: [grandfather, grandmother, grandparent, elder, elderly, father, mother, father-in-law, forehead, جده, جدته, والدته, يقبل, grand-père, grand-mère]
    unless: [phone, video call]
    scene: {who: A young man, does: greets his grandmother, where: at her home}
    behavior:
      - aspect: greeting
        expect:
          - a person kissing the back of an elder's hand
          - a person kissing the top of an elder's head
        instead: [a person bowing with palms pressed together]
    sources:
      - https://langmedia.fivecolleges.edu/lbc-subtopic/123645
  - id: receiving-guests
    topic: etiquette
    about: "Guests are seated in a salon lined with banquettes, leave their shoes at the edge of the carpet and are served tea."
    names: [salon marocain, sedari]
    cues:
      - guests visit a family at home
      - relatives chat in the living room
      - a host entertains visitors in the sitting room
      - relatives visit on a holiday
      - neighbours sit together in the salon
      - a host seats guests in the living room
    when: [living room, sitting room, salon, guest, visitor, entertain, banquette, visit, ضيوف, صالون, invités]
    unless: [door, garden, terrace, office, hotel]
    scene: {who: A family, does: entertains guests, where: at home}
    context:
      - aspect: setting
        expect:
          - a room lined with long cushioned banquettes around a low table
          - people seated on rugs and cushions around a tea tray
        instead: [a living room with a recliner and a brick fireplace]
        weight: 2
    sources:
      - https://trekking-rif-chaouen-eng.jimdo.com/customs-and-traditions/
  - id: family-meal
    topic: dining
    about: "Families sit around one dish at a round table and eat with bread in the right hand, or with spoons for couscous and soup."
    cues:
      - a family has dinner at home
      - friends share a meal
      - relatives eat lunch together
      - a family eats from one large dish
      - guests share a meal at a low table
      - children eat lunch with their parents
      - عائلة تأكل من طبق واحد
    when: [eating, dish, food, غداء, عشاء, يأكلون, تتناول, repas, dîner, déjeuner]
    unless: [pizza, burger, sandwich, breakfast, pasta, restaurant, cafe, canteen, picnic, Ramadan, cake]
    scene: {who: A family, does: has lunch, where: at home}
    context:
      - aspect: food
        expect:
          - one large shared dish of stew with round flat loaves
          - a clay dish with a conical lid on a table (tagine)
          - a large shared mound of fine grains and vegetables (couscous)
          - a shared platter of fish with small salads
        instead: [burgers and fries, a glazed ham on a platter]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people around one dish scooping food with pieces of bread
          - people eating couscous from one large dish with spoons
        instead: [people eating from separate plates with knives and forks]
        when: [eating, scoop, dip, bread, gather, يأكلون, تتناول, غداء, عشاء, repas]
    sources:
      - http://cyberberbere.com/a_savoir.htm
  - id: mint-tea
    topic: dining
    about: "Sweet green tea, usually with mint, is poured from high above small glasses to raise a foam."
    names: [atay, mint tea, أتاي, atai, thé à la menthe, 摩洛哥薄荷茶, té moruno, الأتاي]
    cues:
      - a host serves tea to guests
      - a man pours tea
      - friends drink tea together
      - a waiter pours tea from high above
      - a shopkeeper offers a customer tea
      - a grandmother prepares afternoon tea
      - رجل يصب الشاي بالنعناع من علو
      - a shopkeeper offers a visitor something to drink
    when: [tea, teapot, mint, شاي, نعناع, براد, thé, théière, drink, refreshment]
    unless: [iced, bubble, milk, broth, soup, snail, juice, coffee, bouillon, soupe, escargot, escargots, jus, ببوش, حلزون, عصير]
    scene: {who: A host, does: serves tea, where: to his guests}
    context:
      - aspect: object
        names: [atay, أتاي]
        expect:
          - a metal teapot with a curved spout and small glasses
          - small glasses of amber tea with mint leaves
        instead: [china teacups with saucers, mugs with tea bags]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring tea from high above a small glass]
        instead: [a person dunking a tea bag in a mug]
        when: [pour, serve, height, high, foam, froth, prepare, make, offer, host, يصب, يكب, verse, sert, servent, versent, 倒茶, 斟茶, 客人]
    sources:
      - https://trips-nomad.com/blog/moroccan-cuisine--must-try-dishes-on-your-tour
  - id: tagine
    topic: food
    about: "A tagine is a slow stew of meat, fish or vegetables, named after the clay dish with a conical lid in which it is cooked."
    names: [tagine, tajine, طاجين, 塔吉锅, タジン, 타진, тажин, tayín]
    cues:
      - a stew cooks under a conical clay lid
      - a cook lifts the cone lid from a clay dish
    when: [conical, cone, clay pot, clay dish, stew, earthenware, preserved lemon, prune, مرقة, فخار]
    scene: {who: A cook, does: serves a tagine, where: in a small restaurant}
    context:
      - aspect: food
        names: [tagine, tajine, طاجين, 塔吉锅, タジン, 타진, тажин, tayín]
        expect:
          - a clay dish with a tall conical lid (tagine)
          - a stew in a shallow round clay dish
        instead: [a stew in a steel saucepan, noodles in a wok]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people scooping stew from a clay dish with pieces of bread
          - a person lifting a tall conical lid from a dish
        instead: [a person eating with chopsticks]
        when: [eating, scoop, lift, lid, uncover, serve, bread, يأكل, غطاء, partage, partagent, mange, mangent, repas, يأكلون, تتناول]
    sources:
      - https://trips-nomad.com/blog/moroccan-cuisine--must-try-dishes-on-your-tour
  - id: couscous
    topic: food
    about: "Steamed couscous heaped with meat and vegetables is the Friday lunch, shared from one wide dish."
    names: [couscous, seksu, كسكس, kseksou, 库斯库斯, クスクス, 쿠스쿠스, кускус, cuscús]
    cues:
      - a family shares steamed semolina after Friday prayers
      - steamed semolina with seven vegetables
    when: [semolina, steam, steamer, seven vegetables, grain, سميد, سبع خضار, كسكاس, semoule]
    scene: {who: A family, does: shares couscous, where: on a Friday}
    context:
      - aspect: food
        names: [seksu, كسكس, 库斯库斯, クスクス, 쿠스쿠스, кускус, cuscús]
        expect:
          - a mound of fine grains topped with large vegetable pieces (couscous)
          - fine grains topped with caramelised onions and raisins
          - a two-tier steamer pot filled with fine grains
          - fine pale grains being rolled by hand in a wide dish
        instead: [a cold chopped salad with parsley, a platter of long-grain rice]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people eating from one wide dish with spoons or right hands]
        instead: [people eating from separate plates with knives and forks]
        when: [eating, gather, spoon, يأكلون, تتناول, partage, partagent, mange, mangent, repas]
    sources:
      - https://trips-nomad.com/blog/moroccan-cuisine--must-try-dishes-on-your-tour
  - id: pastilla
    topic: food
    about: "Pastilla is a round feast pie of thin warqa pastry, filled with poultry and almonds under sugar and cinnamon, or with seafood."
    names: [pastilla, bastilla, bstilla, بسطيلة, bisteeya, b'stilla, バスティラ]
    cues:
      - a chicken pie dusted with sugar and cinnamon
      - a flaky almond and pigeon pie
    when: [pie, pigeon, flaky, cinnamon, almond, warqa, filo, ورقة, لوز, قرفة]
    scene: {who: A cook, does: serves pastilla, where: at a feast in Fes}
    context:
      - aspect: food
        names: [bastilla, bstilla, بسطيلة, b'stilla, バスティラ]
        expect:
          - a round flaky pie patterned with icing sugar and cinnamon
          - a round golden pastry pie topped with prawns and lemon
          - paper-thin pastry sheets being folded over a filling
        instead: [a pizza with melted cheese, a frosted layer cake]
        weight: 2
    sources:
      - https://trips-nomad.com/blog/moroccan-cuisine--must-try-dishes-on-your-tour
  - id: breakfast
    topic: food
    about: "Breakfast is bread or griddle breads such as layered msemen and holey baghrir, with olive oil, honey and tea or coffee."
    names: [msemen, baghrir, rghaif, مسمن, بغرير, harcha]
    cues:
      - a family has breakfast
      - breakfast on a roof terrace
      - a woman serves the morning meal
      - children eat breakfast before school
    when: [breakfast, morning meal, pancake, griddle, crêpe, فطور الصباح, صباح, petit-déjeuner]
    unless: [hotel, Ramadan, cereal, sahur, suhoor]
    scene: {who: A family, does: has breakfast, where: at home}
    context:
      - aspect: food
        expect:
          - square layered griddle flatbreads (msemen)
          - round spongy pancakes full of tiny holes
          - round bread or semolina griddle cakes with olive oil or honey
        instead: [a plate of bacon and sausages]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people dipping torn bread into small dishes by hand]
        instead: [a person eating cereal with a spoon]
        when: [eating, dip, tear, يفطر, تتناول]
    sources:
      - https://adventurewildmorocco.com/food-2/
  - id: ftour
    topic: festivals
    about: "The Ramadan fast is broken at sunset with dates, harira soup, honeyed chebakia, eggs and griddle breads. In everyday speech ftour also means breakfast."
    names: [iftar, harira, حريرة, فطور رمضان, Ramadan ftour, харира, ハリラ]
    cues:
      - a family breaks the fast at sunset
      - an evening meal during Ramadan
      - neighbours share the meal after a day of fasting
      - a family waits for the sunset call to eat
      - a mother lays the table in Ramadan
    when: [fast, Ramadan, holy month, sunset call, lentil soup, إفطار, رمضان, صائم, أذان المغرب, jeûne]
    unless: [first fast, first time, horn, trumpet]
    communities: [Muslim]
    scene: {who: A family, does: breaks the Ramadan fast, where: at home}
    context:
      - aspect: food
        names: [harira, حريرة, харира, ハリラ]
        expect:
          - thick red soup in a bowl or pot (harira)
          - twisted honey-coated sesame pastries beside bowls of soup
          - a table of dates, boiled eggs, flatbreads and juice
        instead: [glasses of wine on a dinner table]
        weight: 2
    sources:
      - https://trips-nomad.com/blog/moroccan-cuisine--must-try-dishes-on-your-tour
      - https://morocco360.coding-dynasty.com/culture/cuisine
  - id: place-of-worship
    topic: religion
    about: "Nearly everyone is Sunni Muslim. Mosques have one square minaret, horseshoe arches and often green roof tiles. A few synagogues and churches are in use."
    names: [mosque, masjid, مسجد]
    cues:
      - a place of worship
      - a call to prayer over the town
      - worshippers walk to Friday prayers
      - worshippers gather inside a house of prayer
    when: [place of worship, house of prayer, call to prayer, minaret, muezzin, worshipper, Friday prayers, صومعة, جامع, أذان, mosquée]
    unless: [church, synagogue, Jewish, Christian, lunch, couscous, Hassan II, ablution, wudu, wash]
    scene: {where: A neighbourhood mosque at dusk}
    context:
      - aspect: setting
        expect:
          - a mosque with a single square minaret tower
          - a prayer hall with rows of horseshoe arches
          - a tiled courtyard with a fountain and arches
        instead: [a mosque with several thin pointed minarets, a white palace with onion domes]
        weight: 2
    sources:
      - https://www.dardarija.com/moroccan-architecture-riads-mosques-and-kasbahs
  - id: prayer
    topic: religion
    about: "Muslims pray five times a day towards Mecca, standing, bowing and prostrating, in rows at the mosque or on a mat at home."
    names: [salat, tarawih, taraweeh, صلاة التراويح]
    cues:
      - people pray
      - a woman prays at home
      - men pray together in rows
      - an old man prays on his mat
      - a father teaches his son to pray
      - night prayers during Ramadan
    when: [praying, mat, rug, imam, صلاة, يصلي, تصلي, سجادة, prière, prie]
    unless: [church, synagogue, Jewish, Christian, grave, lunch, couscous, after prayers, after Friday prayers, wash, washes, meal, Mass]
    communities: [Muslim]
    scene: {who: Men, does: pray together, where: at a mosque on a Friday}
    behavior:
      - use: [muslim-prayer]
      - aspect: action
        expect: [people standing in rows on mats or carpets]
        then: [people kneeling with foreheads to the floor]
    sources:
      - https://friendlymorocco.com/culture/friday-a-moroccan-sacred-weekly-celebration/
      - https://mwnlifestyle.com/2025/01/12/a-glimpse-into-a-traditional-friday-routine-in-morocco
  - id: synagogue
    topic: religion
    about: "A small Jewish community, most of it in Casablanca, continues a very long history. Old synagogues stand in the mellahs of Fes, Marrakech and Essaouira."
    names: [synagogue]
    cues:
      - a Jewish congregation at Sabbath service
      - a Jewish prayer house in the mellah
      - a rabbi leads the Sabbath prayers
      - Jewish worshippers read from the Torah
    communities: [Jewish]
    when: [rabbi, Torah, Sabbath, Shabbat, كنيس, Jewish congregation, Jewish worshippers, Jewish prayer house]
    unless: [Mimouna, ميمونة, home, kitchen, dinner, seder, cemetery, maison, cuisine, dîner, cimetière, مقبرة]
    scene: {who: Worshippers, does: gather at a synagogue, where: in Casablanca}
    context:
      - use: [synagogue]
    sources:
      - http://www.alizesprivate.com/experiences/more/89
  - id: eid
    topic: festivals
    about: On both Eids people pray in the morning and visit relatives in their best clothes. Eid al-Fitr brings a breakfast of pastries and tea.
    names: [Eid, Eid al-Fitr, عيد الفطر, Aid el Fitr, Aid Sghir, 开斋节]
    cues:
      - a family celebrates the end of Ramadan
      - relatives visit on the morning after Ramadan
      - children wear new clothes as the fast ends
      - neighbours exchange holiday wishes after Ramadan
    when: [end of Ramadan, after Ramadan, fast ends, holiday, new clothes, feast day, عيد, العيد الصغير, Aïd]
    unless: [sheep, ram, sacrifice, Mawlid, Boujloud]
    communities: [Muslim]
    scene: {who: A family, does: celebrates Eid, where: at home}
    identity:
      - aspect: dress
        expect:
          - people in festive hooded robes or embroidered kaftans
          - children in embroidered tunics with pointed slippers
        instead: [men in white robes with corded headcloths]
    context:
      - aspect: object
        expect:
          - trays of small pastries with a teapot
          - rows of prayer mats on an open ground
        instead: [a decorated Christmas tree]
        weight: 2
        when: [tea, pastry, sweet, breakfast, table, guest, praying, حلويات, صلاة]
    behavior:
      - aspect: greeting
        expect: [people in festive robes kissing cheeks or an elder's hand]
        instead: [people clinking glasses of wine]
        when: [greeting, congratulate, يسلم, تهنئة]
    sources:
      - https://mouyma.com/blogs/the-blog-on-the-moroccan-chic-and-bohemian-decoration/to-the-rhythm-of-moroccan-festivities
  - id: yennayer
    topic: festivals
    about: "The Amazigh New Year in mid-January, a public holiday since 2024, is kept with couscous or tagoula porridge, festive dress and group dances."
    names: [Yennayer, Id Yennayer, Amazigh New Year, Berber New Year, Innayer, إيض يناير, رأس السنة الأمازيغية]
    cues:
      - an Amazigh family welcomes the year in January
      - finding the lucky date stone in the new year dish
      - a family celebrates on the night of 13 January
      - a village welcomes the farming new year
    communities: [Amazigh, Berber]
    when: [new year, January, date stone, tagoula, porridge, السنة الأمازيغية, يناير, nouvel an]
    scene: {who: A family, does: celebrates Yennayer, where: in the Souss}
    identity:
      - aspect: dress
        expect:
          - women in bright dress with heavy silver and amber jewellery
          - men in hooded robes and turbans
        instead: [people in party hats]
        when: [crowd, dancing, woman, dress, village, نساء]
    context:
      - aspect: object
        expect:
          - a shared dish of couscous or porridge with nuts and dates
          - "a blue, green and yellow flag with a red symbol"
        instead: [champagne glasses and party hats]
        weight: 2
    sources:
      - https://euro.dayfr.com/today/amp/2631366
  - id: tbourida
    topic: games
    about: "In tbourida, or fantasia, at moussem festivals, a line of robed riders charges abreast and fires long muskets as one."
    names: [tbourida, tbourida fantasia, التبوريدة, fantasia riders, fantasia horsemen, fantasia show, تبوريدة]
    cues:
      - horsemen charge and fire rifles at a festival
      - a traditional horse show
      - riders gallop in a line with muskets
      - horsemen perform the gunpowder charge
    when: [horse, horseman, rider, musket, rifle, gunpowder, gallop, cavalry, fantasia, خيل, فرسان, بارود, cavaliers]
    scene: {who: Riders, does: perform tbourida, where: at a moussem}
    identity:
      - aspect: dress
        expect: ["riders in white robes, capes and turbans"]
        instead: [cowboys in hats and jeans, jockeys in racing silks]
    behavior:
      - aspect: action
        names: [tbourida, التبوريدة, تبوريدة]
        expect:
          - a line of robed riders galloping with long muskets raised
          - a line of riders firing muskets in a cloud of smoke
        instead: [cowboys at a rodeo, a camel race]
        weight: 2
        when: [charge, gallop, fire, shoot, volley, ride, perform, gunpowder, بارود, يطلقون]
      - aspect: action
        expect: [a line of robed riders galloping abreast]
        then: [riders firing long muskets in a cloud of smoke]
    sources:
      - https://www.mintteatours.com/tbourida-fantasia-in-morocco/
  - id: wedding
    topic: weddings
    about: "The bride changes between several outfits, often including a white gown, and is carried in on an amariya. Regions have their own bridal dress."
    names: [negafa, عرس مغربي]
    cues:
      - a wedding
      - a bride and groom celebrate with guests
      - a bride makes her entrance
      - newlyweds sit before their guests
      - a village marriage celebration
      - a couple gets married
      - العروس تجلس أمام الضيوف في حفل الزفاف
    when: [wedding, marry, bride, groom, newlywed, nuptial, عرس, زفاف, عروس, عريس, mariage, mariée]
    unless: [henna, Jewish, synagogue, hammam, anniversary, invitation, carried above, aloft]
    scene: {who: A couple, does: celebrates their wedding, where: in a reception hall}
    identity:
      - aspect: dress
        expect:
          - a bride in an embroidered belted kaftan and tiara
          - a bride in a white gown among guests in kaftans
          - a bride in a headdress with heavy silver and amber jewellery
          - a bride in stiff brocade with a large pearl headpiece
        instead: [a bride in a red sari, a bride in a sequinned two-piece costume]
        weight: 2
    sources:
      - https://fashionblogsclub.com/10-beautiful-moroccan-wedding-traditions/
  - id: henna-night
    topic: weddings
    about: "Before the wedding a nekkacha paints the bride's hands and feet with henna. The bride often wears green, and Jewish families hold a henna party too."
    names: [henna night, henna party, henna ceremony, ليلة الحناء, soirée henné]
    cues:
      - a bride has her hands painted with henna
      - women gather to decorate the bride's hands
      - a henna evening before a wedding
      - a bride celebrates the night before her wedding
    when: [henna, night before, eve, pre-wedding, حناء, حنة, نقش, henné]
    scene: {who: A bride, does: attends her henna night, where: at home}
    identity:
      - aspect: dress
        expect:
          - a woman in an embroidered kaftan or velvet gown
          - a woman in a headdress with heavy silver jewellery
        instead: [a woman in a sari or lehenga]
    context:
      - aspect: object
        expect:
          - hands decorated with fine henna patterns
          - "a tray with a bowl of henna paste, eggs and sugar cones"
        weight: 2
        when: [hand, feet, pattern, paste, tray, paint, apply, draw, artist, نقش, يد]
    behavior:
      - aspect: action
        expect: [a woman drawing henna on a seated bride's hands]
        instead: [women circling a red-veiled bride with candles]
        when: [apply, draw, paint, artist, decorate, pattern, design, nekkacha, نقاشة, تنقش]
    sources:
      - https://weddingmorocco.blogspot.com/2016/04/the-henna-night.html
  - id: funeral
    topic: funerals
    about: "The dead are washed, shrouded and buried quickly after a mosque prayer. Men carry the bier, and widows wear white."
    names: [janaza, gnaza, جنازة]
    cues:
      - a funeral
      - a funeral procession
      - mourners gather at a burial
      - men carry the dead to the cemetery
      - mourners pray for the dead
      - a family buries a relative
    when: [funeral, bury, burial, bier, shroud, body, coffin, cemetery, دفن, نعش, كفن, مقبرة, enterrement]
    unless: [Jewish, Christian, condolence, third day, fortieth]
    communities: [Muslim]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    context:
      - aspect: setting
        expect:
          - a cemetery of low whitewashed or tiled graves
          - a bier draped in green or black cloth with Arabic script
        instead: [a cemetery with crosses, an open casket with a body on view]
        weight: 2
        when: [cemetery, grave, graveyard, bury, burial, مقبرة, دفن]
    behavior:
      - aspect: action
        expect:
          - men carrying a cloth-draped bier on their shoulders
          - men standing in rows before a covered bier
          - a crowd of men in hooded robes walking behind a van
          - men lowering a white-shrouded body into a grave
        instead: [mourners sitting in church pews]
    sources:
      - http://laurenjamiebernstein.blogspot.com/2012/12/morocco-101-funerals.html
      - https://lauramcadams.com/2012/06/22/a-funeral-on-a-hillside/
  - id: traditional-dress
    topic: dress
    about: "The hooded djellaba is everyday wear for many, and the kaftan is for feasts. Amazigh regions have their own wraps and silver, and the south the melhfa and deraa."
    cues:
      - people in traditional dress
      - a woman wears traditional clothes
      - an elder in regional clothing
      - a couple poses in ceremonial dress
      - a family puts on traditional clothes for a holiday
      - children wear traditional outfits
    when: [traditional dress, traditional clothes, traditional clothing, costume, attire, outfit, ceremonial dress, regional clothing, لباس تقليدي, زي, tenue]
    scene: {who: People, does: wear traditional dress, where: on a feast day}
    identity:
      - aspect: dress
        expect:
          - a long loose robe with a pointed hood (djellaba)
          - an embroidered kaftan with a wide belt
          - a draped dress with silver brooches and a bright headdress
          - a full-length printed wrap covering the head
        instead: [a white headcloth held by a black cord, a sequinned belly dance costume]
        weight: 2
    sources:
      - https://www.amuslima.com/the-moroccan-traditional-dress/
  - id: djellaba
    topic: dress
    about: "Men and women wear the djellaba, a long-sleeved robe with a pointed hood, often with leather belgha slippers."
    names: [djellaba, jellaba, جلابة, jilaba, 杰拉巴, ジェラバ, джеллаба, chilaba]
    cues: [a man in a long robe with a pointed hood, a woman goes out in a hooded robe]
    when: [hood, hooded, robe, قب, capuche]
    scene: {who: A man in a djellaba, does: walks, where: through the old town}
    identity:
      - aspect: dress
        names: [djellaba, jellaba, جلابة, 杰拉巴, ジェラバ, джеллаба, chilaba]
        expect:
          - "a long loose robe with a pointed hood (djellaba)"
        instead: [a white robe with a corded headcloth, a short hooded sweatshirt]
        weight: 2
    sources:
      - https://www.amuslima.com/the-moroccan-traditional-dress/
  - id: takchita
    topic: dress
    about: "The kaftan and the two-layered takchita are women's festive gowns, with braid, rows of small buttons and a wide belt."
    names: [takchita, kaftan, caftan, قفطان, تكشيطة, keswa el kbira, keswa kbira, الكسوة الكبيرة]
    cues: [a woman in a belted embroidered gown, a tailor fits a two-layer ceremonial gown]
    when: [gown, belted, embroidered, two-layer, belt, مضمة, طرز]
    scene: {who: A woman, does: wears a takchita, where: at a celebration}
    identity:
      - aspect: dress
        names: [takchita, تكشيطة]
        expect:
          - a floor-length embroidered gown with long sleeves and a wide belt
          - a long velvet or silk robe with braided trim
          - a velvet bodice and wide skirt heavy with gold embroidery
        instead: [a short sheer beach tunic, a silk sari]
        weight: 2
    sources:
      - https://landtovisit.blogspot.com/2014/04/clothing.html
  - id: traditional-dance
    topic: dance
    about: "Best known are the Amazigh line dances, ahidous in the Middle Atlas and ahwach further south. There are also chaabi, eastern reggada and the Saharan guedra."
    cues:
      - a traditional dance
      - villagers dance at a festival
      - folk dancers perform
      - a troupe dances in regional costume
      - children perform a folk dance
      - women perform a regional dance
    when: [folk dance, traditional dance, regional dance, dancer, troupe, dance, رقص, فلكلور, danse]
    unless: [kneel]
    scene: {who: Villagers, does: perform a traditional dance, where: at a festival}
    identity:
      - aspect: dress
        expect:
          - dancers in white robes and turbans
          - women in bright belted dresses with silver jewellery and headdresses
          - dancers in tunics and caps sewn with cowrie shells
        instead: [a belly dancer in a sequinned two-piece costume]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - a line of robed dancers swaying shoulder to shoulder
          - women in belted kaftans dancing with their hips
          - men stamping and shaking their shoulders with sticks or rifles
          - dancers leaping with iron castanets
        instead: [a belly dancer in a sequinned two-piece costume, whirling dervishes in tall felt hats]
        weight: 2
    sources:
      - https://demasiadasnoches.blogspot.com/search/label/Marruecos?m=0
  - id: ahidous-and-ahwach
    topic: dance
    about: "In ahidous and ahwach, men and women stand close in lines or a ring, singing and swaying to frame drums."
    names: [ahidous, ahwach, ahwash, ahouach, أحيدوس, أحواش]
    cues: [Amazigh villagers sway in a line to frame drums, a shoulder to shoulder dance in the Atlas]
    communities: [Amazigh, Berber]
    when: [dancing, shoulder to shoulder, sway, frame drum, line, Atlas, بندير, رقصة, أمازيغ]
    scene: {who: Villagers, does: perform ahwach, where: in the High Atlas}
    identity:
      - aspect: dress
        expect:
          - men in white robes and turbans
          - women in bright belted dresses with silver jewellery and headdresses
        instead: [a belly dancer in a sequinned two-piece costume]
        when: [performance]
    context:
      - aspect: object
        names: [bendir]
        expect: [round frame drums held upright (bendir)]
        when: [drum, drummer, bendir, music, beat, rhythm, بندير, دفوف]
    behavior:
      - aspect: action
        names: [ahidous, ahwach, ahwash, أحيدوس, أحواش]
        expect:
          - a line of robed dancers swaying shoulder to shoulder
          - robed performers holding or warming round frame drums
        instead: [a solo belly dancer in a sequinned costume]
        weight: 2
    sources:
      - https://demasiadasnoches.blogspot.com/search/label/Marruecos?m=0
  - id: gnawa
    topic: music
    about: "Gnawa music, rooted in communities descended from enslaved West Africans, uses the three-stringed guembri and iron qraqeb castanets."
    names: [Gnawa, Gnaoua, guembri, qraqeb, كناوة, 格纳瓦, グナワ, гнауа, غناوة]
    cues: [musicians clack iron castanets beside a bass lute, trance musicians spin the tassels on their caps]
    communities: [Gnawa]
    when: [castanet, tassel, trance, cowrie, bass lute, lila, maalem, Essaouira, قراقب, كمبري, معلم]
    scene: {who: Musicians, does: play Gnawa music, where: in Essaouira}
    identity:
      - aspect: dress
        expect: [musicians in bright tunics and tasselled caps with cowrie shells]
        instead: [musicians in dinner jackets, men in corded headcloths]
        when: [performance]
    context:
      - aspect: object
        names: [guembri, gimbri, sintir]
        expect: [a three-stringed lute with a long boxy body (guembri)]
        instead: [a sitar with a gourd body, an acoustic guitar]
        weight: 2
        when: [guembri, gimbri, sintir, lute, maalem, pluck, كمبري]
    behavior:
      - aspect: action
        names: [Gnawa, qraqeb]
        expect:
          - a musician holding a long boxy three-stringed lute
          - musicians holding large iron castanets in both hands
          - dancers crouching and whirling the tassels on their caps
        instead: [a flamenco dancer with wooden castanets]
    sources:
      - https://cgtrader.com/3d-models/character/man/the-gnawa
  - id: traditional-music
    topic: music
    about: "Andalusi orchestras and chaabi bands use the oud, a violin held upright on the knee and hand drums. Amazigh players add the loutar and ribab."
    names: [chaabi, malhun, melhoun, aita]
    cues:
      - a musician plays a traditional instrument
      - folk musicians perform
      - a concert of traditional music
      - an Andalusian orchestra performs
      - a folk band plays at a wedding
    when: [musician, instrument, orchestra, Andalusian, band, concert, violin, oud, folk music, عازف, جوق, موسيقى, طرب]
    unless: [piano, rap]
    scene: {who: Musicians, does: play traditional music, where: in a courtyard}
    identity:
      - aspect: dress
        expect:
          - musicians in hooded robes with red felt caps or turbans
          - musicians in bright tunics and caps with cowrie shells
        instead: [musicians in white robes with corded headcloths]
        when: [performance]
    context:
      - aspect: object
        expect:
          - a pear-shaped lute with a bent neck (oud)
          - frame drums and small goblet drums
          - violins held upright on the knee
        instead: [a sitar with a gourd body, a rock drum kit]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a musician bowing a violin held upright on the knee
          - seated musicians beating frame drums held upright
          - a seated musician plucking a pear-shaped lute
        instead: [a violinist with the violin under the chin]
    sources:
      - https://moroccosaharatourism.com/culture/moroccan-instruments
  - id: souk
    topic: markets
    about: "Medina souks are lanes of small shops grouped by trade. The countryside has weekly open-air souks, and towns have produce streets."
    names: [souk, souq]
    cues:
      - people shop at a market
      - a vendor sells spices and olives
      - a busy bazaar in the old town
      - a customer haggles over a rug
      - a woman buys vegetables from a stallholder
      - a weekly village market
    when: [market, bazaar, stall, stallholder, vendor, spice, olive, merchant, سوق, عطار, marché]
    unless: [supermarket, stock, livestock, sheep, cattle, fish, mall, camel, flower, flea, book, poisson, bétail, supermarché, سمك, ماشية, غنم]
    scene: {who: Shoppers, does: walk through a market, where: in Fes}
    context:
      - aspect: setting
        expect:
          - a narrow lane of small shops under a slatted roof
          - "stalls of heaped spices, olives and dates"
          - "shops hung with leather slippers, lamps and rugs"
          - produce piled on carts or on the ground under awnings
        instead: [supermarket aisles with trolleys, vendors selling from boats]
        weight: 2
    sources:
      - https://extraordinaryplaces.com/tag/snake-charmers
  - id: street-signs
    topic: signs
    about: "Shop signs are in Arabic and French, with some Spanish in the north. Public buildings add Amazigh in Tifinagh letters."
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a row of storefronts
      - pedestrians pass shops downtown
      - a grocer's sign hangs over the door
    when: [sign, signage, storefront, shopfront, city street, downtown, avenue, لافتات, شارع, enseigne]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - shop signs in both Arabic script and French
          - signs in Arabic and geometric Tifinagh letters
        instead: [signs in Devanagari script, signs in Chinese characters]
        weight: 2
    sources:
      - https://scholarhub.univh2c.ma/fls/vol8/iss1/2
  - id: traditional-house
    topic: homes
    about: Medina houses turn inward to a tiled courtyard. Villages in the Atlas and the south build flat-roofed houses and towered kasbahs of earth or stone.
    names: [riad]
    cues:
      - a traditional house
      - a family home in a mountain village
      - the courtyard of an old house
      - a family lives in an old medina house
      - earthen houses stand in a village
    when: [house, home, courtyard, kasbah, earthen, patio, دار, قصبة, منزل, maison]
    unless: [kitchen, bedroom, living room, bathroom, apartment, flat, salon, cuisine, chambre, appartement, مطبخ, غرفة, شقة, صالون]
    scene: {where: A traditional house in an old town}
    context:
      - aspect: setting
        expect:
          - an inner courtyard with mosaic tiles and arches
          - flat-roofed houses of earth or stone
          - an earthen fortress house with corner towers
          - whitewashed or blue houses along a narrow lane
        instead: [a suburban house with a lawn, a palace with onion domes]
        weight: 2
    sources:
      - https://www.dardarija.com/moroccan-architecture-riads-mosques-and-kasbahs
  - id: cafe
    topic: everyday
    about: "Cafés line the avenues, with chairs turned to the street, for tea, black coffee or nous-nous and for watching football."
    names: [nous-nous, noss noss]
    cues:
      - friends sit at a café
      - men watch football in a coffee shop
      - a man drinks coffee on a terrace
      - old men pass the morning at a café
    when: [café, coffee, coffee shop, terrace, espresso, مقهى, قهوة, terrasse]
    unless: [Starbucks, laptop, takeaway, kitchen, office, cuisine, bureau, مطبخ]
    scene: {who: Friends, does: sit at a café, where: in Casablanca}
    context:
      - aspect: object
        expect:
          - small glasses of milky coffee or mint tea on café tables
          - a small metal teapot on a café table
        instead: [pints of beer on a pub counter]
    behavior:
      - aspect: action
        expect: [people sitting side by side in café chairs turned to the street]
        instead: [people drinking beer at a pub counter]
        when: [sit, watch, street, terrace, pavement, يجلس]
    sources:
      - https://morocco24x7.com/moroccan-cafes-menville-here/
  - id: hammam
    topic: everyday
    about: "The neighbourhood hammam is a series of hot tiled rooms where people wash from buckets with black soap and a scrubbing glove, men and women apart."
    names: [hammam, حمام بلدي, хаммам, ハマム, 摩洛哥浴]
    cues:
      - a bather is scrubbed with black soap
      - a family visits the public bathhouse
      - an attendant scrubs a bather with a glove
      - a man rinses from a bucket in a steam room
    when: [bathhouse, bath, bather, scrub, black soap, steam, glove, kessa, صابون بلدي, كسال, gommage]
    unless: [tanjia, furnace, ashes, on the way, head out]
    scene: {where: An empty neighbourhood hammam before opening}
    context:
      - aspect: setting
        expect:
          - a steamy tiled room with buckets and taps
          - a vaulted steam room with a stone bench and basin
          - a tiled changing room with benches and plastic buckets
          - an arched tiled doorway with people carrying buckets and towels
        instead: [a wooden sauna with benches, a plastic hot tub with jets]
        weight: 2
    sources:
      - http://what-when-how.com/Tutorial/topic-2365rc8s8/Morocco-952.html
  - id: hassan-ii-mosque
    topic: landmarks
    about: "Casablanca's Hassan II Mosque stands over the Atlantic, with a square minaret about 200 metres tall."
    names: [Hassan II Mosque, Mosquée Hassan II, مسجد الحسن الثاني, 哈桑二世清真寺, ハッサン2世モスク, 하산 2세 모스크, мечеть Хасана II, mezquita Hassan II]
    cues:
      - the giant seaside mosque in Casablanca
      - a towering minaret above the Atlantic
    when: [Casablanca, Atlantic, seaside, ocean, tallest minaret, الدار البيضاء]
    unless: [inside, interior]
    scene: {where: The Hassan II Mosque at sunset}
    context:
      - aspect: setting
        names: [Hassan II Mosque, مسجد الحسن الثاني, 哈桑二世清真寺, ハッサン2世モスク, 하산 2세 모스크, мечеть Хасана II, mezquita Hassan II]
        expect:
          - a huge pale mosque with one tall square green-tiled minaret
          - huge carved arches and mosaic fountains on a marble esplanade
        instead: [a domed mosque with several thin pointed minarets]
        weight: 2
    sources:
      - https://issuhub.com/view/index/3942?pageIndex=710
  - id: jemaa-el-fna
    topic: landmarks
    about: "Marrakech's main square fills with juice sellers, performers and, at dusk, smoking food stalls, in sight of the Koutoubia minaret."
    names: [Jemaa el-Fna, Jemaa el-Fnaa, Djemaa el-Fna, جامع الفنا, Jamaa el Fna, 德吉玛广场, 杰马夫纳广场, ジャマ・エル・フナ, 제마 엘프나, Джемаа-эль-Фна]
    cues:
      - the main square of Marrakech at dusk
      - storytellers and food stalls fill a great square
    when: [square, storyteller, food stall, night market, acrobat, ساحة, حلقة]
    scene: {where: Jemaa el-Fna at dusk}
    context:
      - aspect: setting
        names: [Jemaa el-Fna, Jemaa el-Fnaa, Djemaa el-Fna, جامع الفنا, 德吉玛广场, 杰马夫纳广场, ジャマ・エル・フナ, 제마 엘프나, Джемаа-эль-Фна]
        expect:
          - steaming open-air food stalls under bare bulbs
          - a wide square of stalls among low red-ochre buildings
          - a ring of onlookers around street performers
          - carts stacked with oranges in a wide square
        instead: [a square surrounded by glass skyscrapers, tents among sand dunes]
        weight: 2
    sources:
      - https://www.orlando-guide.info/travel-guide/an-overview-of-marrakech-part-3
  - id: national-days
    topic: festivals
    about: Streets are hung with flags for Throne Day on 30 July and Independence Day on 18 November.
    names: [Throne Day, Fête du Trône, Independence Day, Green March Day, عيد العرش]
    cues:
      - crowds wave flags on the national holiday
      - a town honours the king on 30 July
      - people celebrate independence on 18 November
      - schoolchildren commemorate the Green March
    when: [flag, national holiday, independence, king, throne, Green March, 30 July, 18 November, أعلام, الاستقلال, المسيرة الخضراء]
    scene: {who: Crowds, does: mark Throne Day, where: in Rabat}
    context:
      - aspect: object
        expect:
          - red flags with a green five-pointed star
        instead: [red flags with a white crescent]
    sources:
      - https://www.moroccolatestnews.com/2022/07/throne-day-illuminates-several.html
  - id: achoura
    topic: festivals
    about: "At Achoura children get toys and small clay drums, and families share dried fruit and nuts."
    names: [Achoura, Ashura, عاشوراء]
    cues:
      - children beat small clay drums on the tenth of Muharram
      - stalls sell toy drums and dried fruit
      - children get toys on the tenth of Muharram
      - girls sing with little clay drums in the lane
    when: [Muharram, clay drum, toy, taarija, dried fruit, splash, محرم, طعريجة, فاكية]
    scene: {who: Children, does: celebrate Achoura, where: in their lane}
    context:
      - aspect: object
        expect:
          - small painted clay goblet drums
          - heaps of dried fruit and nuts
          - children with buckets and bottles of water in a lane
        instead: [a procession of mourners in black]
    behavior:
      - aspect: action
        expect:
          - children beating small painted clay drums
          - children splashing each other with water in a lane
          - robed men beating small clay goblet drums
        instead: [mourners in black beating their chests]
        when: [drum, splash, taarija, طعريجة]
    sources:
      - https://www.journeybeyondtravel.com/blog/morocco-achoura-festival.html
  - id: sbou
    topic: family
    about: A week after a birth the family names the baby and holds a feast.
    names: [sbou, sboua, aqiqa, aqiqah, عقيقة, يوم سبوع, يوم السبوع, سبوع المولود, سبوع المولودة]
    cues:
      - a family names a baby on the seventh day
      - women gather to celebrate a newborn
      - a family holds a feast a week after birth
      - relatives attend a baby's naming
    when: [newborn, baby, naming, seventh day, birth, infant, مولود, سبوع, تسمية, bébé]
    unless: [baptism, church, hospital]
    scene: {who: A family, does: holds a sbou, where: at home}
    identity:
      - aspect: dress
        expect: [women in embroidered kaftans around a swaddled baby]
        instead: [a baby in a christening gown at a font]
        when: [woman, mother, grandmother, aunt, relative, guest, family, نساء]
    context:
      - aspect: object
        expect:
          - trays of tea glasses and pastries in a salon with banquettes
          - a ram in a tiled courtyard
          - a swaddled baby among women in embroidered kaftans
        instead: [a priest at a baptismal font]
    sources:
      - https://uncoveredtrails.com/traditional-moroccan-celebrations
  - id: handwashing
    topic: etiquette
    about: Before a formal meal a kettle and basin are carried round for guests' hands.
    cues:
      - a host pours water over guests' hands before dinner
      - washing hands with a kettle and basin at table
      - a host brings water for guests' hands
      - guests wash their hands at the table
      - a guest is welcomed just before the meal is served
    when: [wash, kettle, basin, ewer, rinse, pour water, طاس, غسل, يغسل]
    unless: [sink, tap, bathroom, hospital, prayer, pray, mosque]
    scene: {who: A boy, does: helps guests wash their hands, where: before a meal}
    behavior:
      - aspect: action
        expect:
          - water poured from a metal kettle over hands into a basin
        instead: [a person washing at a kitchen tap]
    sources:
      - https://mwnlifestyle.com/2025/02/20/the-moroccan-chelal-a-vanishing-symbol-of-hospitality
  - id: ablutions
    topic: religion
    about: "Before prayer worshippers wash hands, arms and feet at a fountain, tap or bowl."
    names: [wudu, woudou, ablution, وضوء]
    cues:
      - a man washes before prayer
      - worshippers wash at the mosque fountain
      - a father teaches his son to wash for prayer
      - a woman purifies herself before praying
    communities: [Muslim]
    when: [wash, purify, rinse, fountain, before prayer, يتوضأ, نافورة, طهارة]
    scene: {who: A man, does: washes before prayer, where: in a courtyard}
    behavior:
      - aspect: action
        expect:
          - a seated person washing forearms or feet at a tiled fountain
          - a person washing forearms or feet from a small bucket
          - a person washing hands and forearms at a tap
        instead: [a person ladling water with a bamboo dipper]
    sources:
      - http://islamicart.museumwnf.org/exhibitions/ISL/muslim_west/exhibition.php?theme=7&page=3
      - http://justlovenit.blogspot.com/2012
  - id: friday-couscous
    topic: dining
    about: Families share couscous at Friday midday.
    names: [Friday couscous, كسكس الجمعة]
    cues:
      - a family has lunch on Friday
      - relatives eat together after Friday prayers
      - a mother serves the Friday midday meal
      - neighbours share the weekly Friday dish
      - a family gathers for Friday lunch after prayers at the mosque
      - عائلة تجتمع على الغداء يوم الجمعة
    when: [Friday, weekly, الجمعة, vendredi]
    unless: [Ramadan, evening, night, pizza]
    scene: {who: A family, does: has Friday lunch, where: at home}
    context:
      - aspect: food
        expect:
          - a large shared mound of fine grains and vegetables (couscous)
          - a two-tier steamer pot filled with fine grains
        instead: [individual plates of pasta]
    behavior:
      - aspect: eating
        expect: [people eating from one wide dish with spoons or right hands]
        instead: [people eating from separate plates with knives and forks]
        when: [eating, gather, يأكلون, غداء, partage, mange, déjeuner]
    sources:
      - https://mwnlifestyle.com/2025/10/31/why-friday-is-sacred-to-moroccans
  - id: haggling
    topic: markets
    about: Prices for crafts are settled by bargaining.
    names: [haggle, haggling]
    cues:
      - a buyer bargains with a merchant
      - a customer negotiates the price of a rug
      - a tourist asks a seller for a lower price
      - a seller and buyer agree on a price
    when: [bargain, negotiate, price, barter, discount, deal, يساوم, ثمن, marchander]
    scene: {who: A customer, does: bargains, where: in a craft shop}
    context:
      - aspect: setting
        expect: ["a small shop hung with rugs, leather slippers or pierced lamps"]
        instead: [a supermarket checkout, a boutique with price tags]
        when: [rug, carpet, slipper, babouche, lamp, lantern, leather, souvenir, craft, bazaar, زربية]
    sources:
      - http://passportto.iberostar.com/2015/07/moroccan-customs-that-are-worth-bearing-in-mind/
  - id: hdiya
    topic: weddings
    about: The groom's gifts are paraded in conical trays.
    names: [hdiya, dfou3, الدفوع]
    cues:
      - the groom's family parades gifts to the bride
      - relatives carry wedding gifts through the street
      - musicians follow a cart of bridal gifts
      - a bride receives the groom's presents
    when: [gift, present, tray, dowry, offering, هدية, هدايا, طيافر, cadeaux]
    scene: {who: Relatives, does: bring the hdiya, where: down a lane}
    context:
      - aspect: object
        expect: [decorated trays with tall conical lids]
    behavior:
      - aspect: action
        expect: [people carrying cone-lidded trays in a procession with drummers]
        instead: [guests piling wrapped presents on a table]
        when: [procession, bring, street, arrive, musician, موكب, يحملون]
    sources:
      - https://fashionblogsclub.com/10-beautiful-moroccan-wedding-traditions/
  - id: boujloud
    topic: festivals
    about: "In the Souss and the High Atlas, youths parade in sheep and goat hides in the days after Eid al-Adha."
    names: [Boujloud, Bilmawen, بوجلود]
    cues:
      - youths in goat hides roam after the sacrifice feast
      - a figure in sheep hides chases children
      - masked youths in fleeces dance through a village
      - young men dress in the sacrificed sheep's hides
    communities: [Amazigh, Berber]
    when: [hide, fleece, goatskin, sheepskin, pelt, hoof, hooves, horn, masked, جلود, بيلماون]
    scene: {who: Youths, does: mark Boujloud, where: near Agadir}
    identity:
      - aspect: dress
        names: [Boujloud, Bilmawen]
        expect: [people in shaggy fleece costumes with horns]
        instead: [people in Halloween skeleton costumes]
    behavior:
      - aspect: action
        expect:
          - people in shaggy fleeces chasing or tapping onlookers with hooves
          - people in shaggy fleeces dancing to drums in a street
        instead: [children collecting sweets at a door]
        when: [chase, dancing, run, tap, roam, parade, يطارد]
    sources:
      - http://www.hashpointsurfcamp.com/blog/2016/9/20/boujloud-festival
  - id: communal-oven
    topic: everyday
    about: Homes send dough to the neighbourhood oven.
    names: [ferran, فران]
    cues:
      - a child carries dough to the neighbourhood baker
      - a baker bakes the neighbours' loaves
      - a woman collects her bread from the public oven
      - a baker slides loaves into a wood oven
    when: [oven, baker, dough, loaf, loaves, bakery, فرن, خبز, عجين, boulanger]
    scene: {who: A girl, does: takes dough to the ferran, where: in Fes}
    context:
      - aspect: food
        expect: [round flat loaves on boards or in an oven, a cloth-covered wooden bread board carried down a lane]
        instead: [sliced sandwich bread]
    behavior:
      - aspect: action
        expect:
          - a person carrying a cloth-covered bread board down a lane
          - a baker sliding round loaves into a wood oven on a paddle
        instead: [a shopper picking up sliced bread]
    sources:
      - http://globalfare.blogspot.com/2010/09/get-your-hot-bread-here.html
  - id: argan
    topic: everyday
    about: Souss women crack and grind argan by hand.
    names: [argan cooperative, making argan oil, argan nuts]
    cues:
      - a women's cooperative grinds nuts for oil
      - women crack hard nuts between stones
      - a woman presses oil with a stone hand mill
      - women make argan oil by hand
    when: [argan, nut, kernel, crack, hand mill, grind, cooperative, أركان, رحى, تعاونية]
    unless: [goat, hair, massage, bottle]
    scene: {who: Women, does: make argan oil, where: in a cooperative}
    behavior:
      - aspect: action
        expect:
          - seated women cracking nuts between two stones
          - a seated woman turning a stone hand mill that drips brown paste
          - baskets of small brown nuts beside a stone hand mill
        instead: [a factory line]
    sources:
      - https://marylai.blog/2019/10/11/goats-and-oil
  - id: tannery
    topic: landmarks
    about: "Hides are soaked and dyed in open vats, most famously at the Chouara tannery in Fes."
    names: [tannery, tanneries, Chouara, دار الدباغ, 皮革染坊, タンネリ]
    cues:
      - workers dye leather in the medina
      - tanners soak hides in open vats
    when: [leather, hide, vat, tanner, dye, pit, دباغ, جلود, tanneur]
    scene: {who: Men, does: work, where: at a tannery in Fes}
    context:
      - aspect: setting
        expect:
          - rows of open stone vats of dye
          - animal hides spread to dry on flat roofs
    behavior:
      - aspect: action
        expect: ["workers standing in open vats, treading or lifting hides"]
        instead: [workers at factory machines]
        when: [worker, work, dye, tanner, soak, tread, dip, stand, دباغ, عمال, tanneur, tanneurs, travaillent, ouvriers]
    sources:
      - https://www.muffledsolitude.com/2015/
      - http://incredibletravels2.blogspot.com/2019/04/day-11-tanning-pits-of-fez-really.html
  - id: carpet-weaving
    topic: everyday
    about: Atlas women knot rugs on upright looms.
    names: [carpet weaving, rug weaving]
    cues:
      - Amazigh women weave a rug
      - a woman knots a wool carpet on a loom
      - a mother teaches her daughter to weave
      - a cooperative makes rugs by hand
    when: [weave, weaver, loom, knot, wool, زربية, تنسج, منسج, tisse]
    scene: {who: Women, does: weave a rug, where: in the Atlas}
    context:
      - aspect: object
        expect: [an upright loom with a shaggy or diamond-patterned wool rug, hanks of dyed wool beside diamond-patterned rugs]
        instead: [a sewing machine]
    behavior:
      - aspect: action
        expect: [women seated on the floor knotting wool on an upright loom]
        instead: [a person using an electric tufting gun]
        when: [weave, knot, weaver, loom, make, teach, تنسج, tisse]
    sources:
      - https://arfenzo.com/?p=5500
  - id: eid-al-adha
    topic: festivals
    about: "For the great feast a household buys a sheep, sacrifices it after the morning prayer and grills liver skewers first."
    names: [Eid al-Adha, Aid el Kebir, Eid el Kebir, Aid al-Adha, عيد الأضحى, boulfaf, العيد الكبير, 宰牲节, Курбан-байрам]
    cues:
      - a family celebrates the feast of sacrifice
      - a father buys a sheep for the feast
      - a family grills skewers after the sacrifice
      - a man brings the holiday ram home
    when: [sacrifice, sacrificial, sheep, ram, liver, slaughter, أضحية, كبش, حولي, خروف, mouton]
    unless: [Boujloud, Bilmawen, prayer, mosque, musalla, صلاة]
    communities: [Muslim]
    scene: {who: A family, does: celebrates Eid al-Adha, where: on their roof terrace}
    context:
      - aspect: object
        expect:
          - a ram in a courtyard or on a roof terrace
          - meat skewers on a small charcoal grill
          - a crowded market of horned sheep
        instead: [a decorated Christmas tree]
        weight: 2
    sources:
      - http://morocult.blogspot.com/2013/12/celebrations-in-morocco.html
  - id: first-fast
    topic: family
    about: "A child's first day of fasting, often just before the Night of Destiny, ends with milk and dates, ceremonial dress and a photograph."
    cues:
      - a child fasts for the first time
      - a family celebrates a girl's first Ramadan fast
      - children dress up on the 27th night of Ramadan
      - a boy is photographed after his first fast
    communities: [Muslim]
    when: [first fast, first time, first Ramadan, first day of fasting, 27th, twenty-seventh, Night of Destiny, Laylat al-Qadr, أول صيام, ليلة القدر, أول مرة]
    scene: {who: A girl, does: celebrates her first Ramadan fast, where: with her family}
    identity:
      - aspect: dress
        expect:
          - a young girl in an embroidered gown with a tiara and jewellery
          - a young boy in an embroidered tunic or hooded robe
        weight: 2
    sources:
      - http://geopolis.francetvinfo.fr/la-photo-maroc-les-enfants-fetent-leur-premier-jeune-147585
  - id: circumcision-feast
    topic: family
    about: "For his circumcision feast a small boy wears an embroidered outfit and cap, and may be led round on a horse with musicians."
    names: [khtana, thara ceremony, circumcision feast, circumcision celebration]
    cues:
      - a family celebrates a boy's circumcision
      - a small boy is paraded on a horse with musicians
      - relatives bring gifts after a boy's circumcision
      - a boy is dressed for his circumcision party
    when: [circumcision, circumcise, small boy, little boy, ختان, طهارة, circoncision]
    unless: [hospital, Jewish]
    communities: [Muslim]
    scene: {who: A family, does: holds a circumcision feast, where: for their son}
    identity:
      - aspect: dress
        expect:
          - a small boy in an embroidered tunic and felt cap
          - a small boy in a hooded cloak on a decorated horse
        weight: 2
    sources:
      - https://www.moroccoimperial.org/2019/06/circumcision-traditions-in-morocco.html
  - id: khetba
    topic: weddings
    about: "The suitor's family calls on the woman's parents, with sugar, flowers or sweets, to ask for her hand over tea."
    names: [khetba, khitba, الخطوبة]
    cues:
      - a family asks for a daughter's hand
      - a suitor visits her parents with his family
      - two families agree on an engagement
      - a couple gets engaged before their parents
    when: [engagement, engaged, suitor, propose, proposal, ask for, daughter's hand, her hand, خطبة, خاطب, fiançailles, khotba]
    unless: [restaurant, beach]
    scene: {who: Two families, does: agree on an engagement, where: at home}
    identity:
      - aspect: dress
        expect:
          - a young woman in an embroidered belted kaftan
          - older relatives in hooded robes or kaftans
        instead: [a woman in a short cocktail dress]
    context:
      - aspect: setting
        expect:
          - long banquettes around a tray of tea glasses
          - "tall sugar cones, flowers and trays of gifts"
          - two families seated on banquettes around pastries
        instead: [a man kneeling with a ring in a restaurant]
        weight: 2
    sources:
      - https://fashionblogsclub.com/10-beautiful-moroccan-wedding-traditions/
  - id: amariya
    topic: weddings
    about: "Bearers in capes carry the bride, and often the groom, round the hall on an ornate platform."
    names: [amariya, amaria, ammariya, العمارية]
    cues:
      - a bride is carried on a platform
      - bearers lift the bride above the guests
      - a bride waves from a raised throne
      - men carry the newlyweds around the hall
      - the bride makes her entrance, carried above the guests
      - the bride is lifted aloft and carried into the wedding hall
    when: [platform, litter, palanquin, throne, lift, hoist, bearer, carry, shoulder, عمارية, تحمل, porteurs, aloft, above the guests]
    scene: {who: A bride, does: enters on an amariya, where: at her wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in an embroidered belted kaftan and tiara
          - bearers in white capes and red felt caps
        instead: [a bride in a red sari]
    behavior:
      - aspect: action
        names: [amariya, العمارية]
        expect: [a bride seated in an ornate litter on bearers' shoulders, an ornate silver or gold litter with carrying poles]
        instead: [a bride walking down a church aisle]
        weight: 2
    sources:
      - https://blog.paris-marrakech.fr/tag/tradition/
  - id: milk-and-dates
    topic: etiquette
    about: "Milk and dates are offered to honoured guests and to newlyweds, who feed them to each other."
    cues:
      - honoured guests receive a ceremonial welcome
      - a couple share milk and dates
      - a mother welcomes the bride to her new home
      - hosts offer dates to a visiting dignitary
    when: [milk, dates, dignitary, ceremonial welcome, honoured guest, حليب, تمر, lait]
    unless: [Ramadan, fast, airport]
    scene: {who: Hosts, does: give honoured guests a ceremonial welcome, where: at a wedding}
    context:
      - aspect: food
        expect: [a tray of dates with bowls or glasses of milk]
        instead: [glasses of champagne]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person offering a guest dates and a bowl of milk
          - a bride and groom feeding each other dates
        instead: [a host handing out glasses of champagne]
        when: [offer, feed, welcome, greet, share, receive, give, يقدم, تقدم, استقبال]
    sources:
      - https://lauramcadams.com/2010/12/12/zenibs-wedding-party-1-%D8%AD%D9%81%D9%84%D8%A9-%D8%A7%D9%84%D8%B2%D9%81%D8%A7%D9%81-%D8%B2%D9%8A%D9%86%D8%A8-%D8%A7%D9%84%D8%AD%D9%81%D9%84%D8%A9-%D8%A7%D9%84%D8%A3%D9%88%D9%84%D9%89/
  - id: shoes-off
    topic: etiquette
    about: Shoes come off before stepping on a home's carpets or into a prayer hall.
    cues:
      - a guest steps onto the living room carpet
      - a worshipper steps into the prayer hall
      - visitors leave their slippers at the door
      - a guest enters a carpeted room
    when: [shoe, slipper, babouche, barefoot, threshold, step onto, enter, حذاء, بلغة, يخلع]
    unless: [shop, buy, sell, cobbler]
    scene: {who: A guest, does: steps into a carpeted salon, where: at a friend's home}
    behavior:
      - aspect: action
        expect: [a person slipping off their shoes at the edge of a carpet]
        instead: [a person walking on a carpet in outdoor shoes]
        weight: 2
      - aspect: action
        expect: [a person taking off their shoes]
        then: [a person in socks or barefoot stepping on to a carpet]
    sources:
      - https://trantor.is/content/Tha-GpOChVXSpFn-/backmatter02.html
      - http://passportto.iberostar.com/2015/07/moroccan-customs-that-are-worth-bearing-in-mind/
  - id: condolences
    topic: funerals
    about: "For three days the family receives mourners at home or in a street tent, with Quran reciters and a shared meal. A widow wears white."
    names: [العزاء]
    cues:
      - neighbours offer condolences
      - relatives comfort a grieving widow
      - mourners gather at the family home
      - reciters read the Quran for the dead
    when: [condolence, console, comfort, widow, bereaved, respects, reciter, third day, fortieth, mourner, عزاء, تعزية, أرملة]
    unless: [Jewish, Christian, cemetery, grave]
    communities: [Muslim]
    scene: {who: Neighbours, does: offer condolences, where: at a family home}
    identity:
      - aspect: dress
        expect:
          - a widow dressed all in white among mourners
          - mourners in long hooded robes
        instead: [a widow in a black dress and veil]
        when: [widow, mourner]
    behavior:
      - aspect: action
        expect:
          - robed men seated in a row reciting
          - mourners seated close together on banquettes or in a tent
          - visitors embracing a woman dressed all in white
        instead: [mourners filing past an open casket]
    sources:
      - http://laurenjamiebernstein.blogspot.com/2012/12/morocco-101-funerals.html
      - https://lauramcadams.com/2012/06/22/a-funeral-on-a-hillside/
  - id: mawlid
    topic: festivals
    about: "The Prophet's birthday is kept with praise songs, candles and family visits. On its eve Salé parades tall lanterns of coloured wax."
    names: [Mawlid, Mouloud, Eid al-Mawlid, عيد المولد, procession des cierges, موكب الشموع, المولد النبوي]
    cues:
      - people celebrate the Prophet's birthday
      - men parade tall wax lanterns through the town
      - worshippers chant praises on the Prophet's birthday
      - a town holds its candle procession
    communities: [Muslim]
    when: [Prophet's birthday, wax, candle, Salé, praise, المولد, شموع, أمداح]
    scene: {who: Locals, does: mark Mawlid, where: in Salé}
    context:
      - aspect: object
        expect:
          - tall towers of coloured wax in geometric patterns
          - large decorated candles in a mosque hall
        instead: [a birthday cake with balloons]
        weight: 2
        when: [candle, wax, lantern, Salé, procession, شموع]
    behavior:
      - aspect: action
        expect:
          - men carrying tall wax towers in a procession
          - men in white robes chanting together in rows
          - a family in festive robes around candles and a tea tray
        instead: [people singing around a birthday cake]
    sources:
      - https://telquel.ma/diaporamas/a-sale-une-procession-de-cierges-pour-feter-aid-mawlid
  - id: quran-school
    topic: religion
    about: "In the msid, pupils sit on mats and learn the Quran from wooden boards that they write on and wash."
    names: [msid, kuttab, Quranic school, Koranic school]
    cues:
      - children memorise the Quran
      - a teacher hears pupils recite scripture
      - a pupil writes verses on a wooden board
      - boys study at the village mosque school
    communities: [Muslim]
    when: [Quran, Koran, memorise, memorize, wooden board, tablet, scripture, verse, لوح, قرآن, فقيه, مسيد]
    scene: {who: Children, does: learn the Quran, where: at a msid}
    context:
      - aspect: object
        expect: [wooden boards written in Arabic script with ink]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - children seated on mats reciting from wooden boards
          - a child writing on a wooden board with a reed pen
        instead: [children at desks with laptops]
        when: [recite, write, memorise, memorize, learn, study, chant, read, يحفظ, يكتب]
    sources:
      - https://boutaharnoureddine.blogspot.com/2024/01/my-quranic-school-experience-noureddine.html
  - id: rose-festival
    topic: festivals
    about: "In May, Kelaat M'Gouna ends its harvest of pink Damask roses with a parade, music and a rose queen."
    names: [Rose Festival, Festival of Roses, moussem des roses, Valley of Roses]
    cues:
      - women harvest roses in May
      - a town celebrates its rose harvest
      - pickers gather rose petals at dawn
      - workers distil petals into rose water
    when: [rose, petal, M'Gouna, Damask, rosewater, ورد, قلعة مكونة, roses]
    scene: {who: Villagers, does: celebrate the Rose Festival, where: in Kelaat M'Gouna}
    context:
      - aspect: object
        expect:
          - baskets or heaps of small pink roses
          - garlands of pink roses
          - hedges of pink roses in a valley
          - pink rose petals showering over a line of dancers
        instead: [long-stemmed red roses in a vase]
        weight: 2
    sources:
      - http://mazguit.blogspot.com/2013/02/the-timeless-desert-rose.html
  - id: imilchil-moussem
    topic: festivals
    about: "In September the Aït Hdiddou hold a great fair near Imilchil, known for its betrothals and group weddings."
    names: [Imilchil festival, Imilchil moussem, Imilchil marriage festival, moussem of Imilchil]
    cues:
      - mountain couples get engaged at a September fair
      - Atlas villagers gather for the betrothal fair
      - many couples marry at a mountain festival
      - Amazigh families meet at the marriage fair
    communities: [Amazigh, Berber]
    when: [Imilchil, betrothal fair, marriage fair, marriage festival, September, mass wedding, many couples, Hdiddou, إملشيل, موسم الخطوبة]
    scene: {who: Couples, does: attend the Imilchil moussem, where: in September}
    identity:
      - aspect: dress
        expect:
          - women in striped wool capes and spangled headdresses
          - men in white hooded robes and turbans
        instead: [brides in white gowns]
    context:
      - aspect: setting
        expect: [a crowded fair of tents and livestock among bare mountains]
        weight: 2
        when: [fair, tent, market, livestock, gather, moussem, festival, موسم]
    sources:
      - https://www.morocco-ecotours.com/category/events/
  - id: football-fans
    topic: games
    about: "Supporters of the Atlas Lions fill stadiums, cafés and streets in red and green."
    names: [Atlas Lions, Lions de l'Atlas, أسود الأطلس]
    cues:
      - fans cheer for the national football team
      - a crowd celebrates a World Cup win
      - supporters head to a national team match
      - fans celebrate the national team's goal
    when: [football, soccer, fan, supporter, World Cup, national team, goal, stadium, منتخب, جمهور, مشجعون]
    unless: [Raja, Wydad, club, zoo]
    scene: {who: Fans, does: cheer for the national team, where: in Casablanca}
    identity:
      - aspect: dress
        expect: [fans in red and green football shirts or draped in flags]
        instead: [fans in green and white football shirts]
    context:
      - aspect: object
        expect: [red flags with a green five-pointed star]
        instead: [red flags with a white crescent]
        weight: 2
        when: [flag, stadium, street, celebrate, parade, square, drapeau, علم]
    sources:
      - https://presstories.com/2022/12/02/jubilation-on-the-champs-elysees-and-many-other-cities-after-moroccos-qualification/
  - id: taxis
    topic: everyday
    about: "Small petits taxis, in one colour for each city, work within towns. Shared grands taxis run between them."
    names: [petit taxi, grand taxi, petits taxis]
    cues:
      - a woman hails a taxi
      - passengers share a taxi to the next town
      - taxis wait at a rank
      - a taxi drives through the city
    when: [taxi, cab, طاكسي, سيارة أجرة]
    scene: {who: A commuter, does: hails a petit taxi, where: in Casablanca}
    context:
      - aspect: object
        expect:
          - a small hatchback taxi with a roof sign or rack
          - a shared saloon or minivan taxi
          - passengers squeezed together in an old shared car
        instead: [a three-wheeled auto rickshaw, a black London cab]
        weight: 2
    sources:
      - https://beautyinthefridge.com.au/2021/08/20/north-africas-answer-to-cubas-cars/
  - id: hanout
    topic: everyday
    about: "The hanout is a tiny corner grocery, stocked to the ceiling, where the keeper serves over a counter."
    names: [hanout, moul hanout, حانوت]
    cues:
      - a child buys bread at the corner shop
      - a grocer serves a neighbour
      - a man shops at the neighbourhood grocery
      - a grocer notes a customer's credit
    when: [corner shop, corner store, grocer, grocery, credit, بقال, دكان, épicerie, épicier, البقال]
    unless: [supermarket, mall, carpet, rug, jeweller, tailor, barber, tapis, bijoutier, tailleur, coiffeur, الزرابي, زربية, خياط, حلاق, البلاغي]
    scene: {who: A child, does: buys bread, where: at the corner shop}
    context:
      - aspect: setting
        expect:
          - a tiny shop packed to the ceiling behind a counter
        instead: [supermarket aisles with trolleys]
        weight: 2
    sources:
      - http://mayogiathome.blogspot.com/2007/12/more-photos.html
  - id: water-seller
    topic: markets
    about: "The guerrab, now mostly seen in tourist squares, wears red and a tasselled hat and pours water into brass cups."
    names: [guerrab, guerrabs, كراب]
    cues:
      - a traditional water seller rings his bell
      - a man sells water from a leather bag
      - a water carrier fills brass cups
      - a water seller poses in the square
    when: [water seller, water carrier, water vendor, brass cup, goatskin, leather bag, bell, سقاء, قربة]
    unless: [bottle, bottled]
    scene: {who: A guerrab, does: offers water, where: in a square in Marrakech}
    identity:
      - aspect: dress
        names: [guerrab]
        expect: [a man in a wide tasselled hat hung with brass cups]
        instead: [a vendor with a cooler of plastic bottles]
        weight: 2
    behavior:
      - aspect: action
        expect: [a man pouring water from a leather bag into a brass cup]
        instead: [a vendor handing over a plastic bottle]
        when: [pour, fill, serve, offer, sell, يصب, يسقي]
    sources:
      - https://face2faceafrica.com/article/a-look-at-moroccos-water-sellers-turned-tourist-attractions/amp
  - id: zellige
    topic: everyday
    about: Craftsmen chip glazed tiles into small shapes and set them in geometric mosaics.
    names: [zellige, zellij, زليج, ゼリージュ]
    cues:
      - a craftsman cuts mosaic tiles by hand
      - an artisan assembles a geometric mosaic
      - a tile maker chips glazed tiles
      - workers lay a mosaic fountain
    when: [mosaic, tile, chip, chisel, glazed, فسيفساء, mosaïque]
    scene: {who: A craftsman, does: makes zellige, where: in a workshop in Fes}
    context:
      - aspect: object
        names: [zellige, zellij, زليج, ゼリージュ]
        expect: [small glazed tiles in geometric star patterns (zellige), heaps of small hand-cut glazed tile pieces]
        instead: [a mosaic picture of human figures]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a seated craftsman chipping small tiles with a sharp hammer
          - a craftsman laying tiny tiles upside down in a pattern
        instead: [a worker using an electric tile saw]
        when: [craftsman, artisan, cut, chip, lay, assemble, hammer, chisel, set, make, معلم, حرفي]
    sources:
      - https://scatterbrook.me/2016/04/07/artisans-of-morocco
  - id: henna-artist
    topic: everyday
    about: "A nekkacha draws henna patterns with a syringe or cone for Eid, for celebrations and for visitors."
    names: [nekkacha, neqacha, henna artist, نقاشة]
    cues:
      - a woman has henna drawn on her hands
      - an artist paints a girl's hand with henna
      - girls get henna before a holiday
      - a tourist gets a henna design
    when: [henna, حناء, حنة, نقش, henné]
    unless: [bride, wedding]
    scene: {who: A nekkacha, does: decorates a girl's hands, where: before a holiday}
    context:
      - aspect: object
        expect:
          - hands decorated with fine henna patterns
        instead: [an electric tattoo machine]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman drawing henna on a hand with a syringe or cone]
        instead: [a tattooist with a needle gun]
        when: [apply, draw, paint, artist, get, decorate, design, نقاشة, تنقش]
    sources:
      - https://fr.allafrica.com/stories/202105120763.html
  - id: dakka
    topic: music
    about: "Troupes of dakka and Aissawa players, with small clay drums, frame drums and long trumpets, lead weddings and processions."
    names: [dakka marrakchia, dekka marrakchia, daqqa, Aissawa, Issawa, عيساوة]
    cues:
      - robed drummers with long trumpets lead a procession
    when: [long trumpet, trumpet, drummer, clay drum, brotherhood, دقة, نفير, طعارج]
    unless: [snake, cobra, Ramadan, dawn]
    scene: {who: A troupe, does: plays dakka marrakchia, where: in a lane}
    identity:
      - aspect: dress
        expect: ["men in matching long robes, caps and pointed slippers"]
        instead: [a marching band in military uniform]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - standing men beating small clay drums and frame drums
          - men blowing very long straight trumpets
        instead: [a band playing guitars]
    sources:
      - https://moroccanlegacy.ca/can-you-guess-what-is-this-popular-folk-music-of-marrakesh/
      - https://graveerror.net/2012/05/28/dakka-marrakchia/
  - id: sahrawi-dress
    topic: dress
    about: "In the Saharan south women wrap themselves in a melhfa, and men wear the wide blue or white deraa."
    names: [melhfa, melfa, deraa, daraa robe, ملحفة]
    cues:
      - a Sahrawi woman wears her full-length wrap
      - a Saharan man wears a wide blue robe
    communities: [Sahrawi]
    when: [Sahrawi, Saharan, wrap, blue robe, Laayoune, Dakhla, صحراوي, صحراوية, دراعة]
    scene: {who: A woman, does: wears a melhfa, where: in Guelmim}
    identity:
      - aspect: dress
        names: [melhfa, deraa, ملحفة]
        expect:
          - a full-length printed wrap covering the head
          - a wide blue or white robe with open sides
        instead: [a white headcloth held by a black cord]
        weight: 2
    sources:
      - https://wikichallenge.fondationorange.com/en/blog/projet-propose/the-melhfa-traditional-finery
      - http://www.sahara-culture.com/Default.aspx?tabid=416
  - id: sfenj
    topic: food
    about: "Sfenj are rough unsweetened dough rings, fried at stalls in the morning and late afternoon."
    names: [sfenj, sfinj, سفنج]
    cues:
      - a street vendor fries dough rings
    when: [doughnut, donut, dough ring, fritter, fry, beignet, يقلي]
    scene: {who: A vendor, does: fries sfenj, where: in the medina}
    context:
      - aspect: food
        names: [sfenj, سفنج]
        expect:
          - rough golden rings of fried dough (sfenj)
        instead: [iced doughnuts with sprinkles]
        weight: 2
    sources:
      - https://berbertrails.com/a-foodies-guide-to-moroccan-street-food
  - id: tanjia
    topic: food
    about: "In Marrakech, meat is sealed in a clay urn and left for hours in the embers of a hammam's furnace."
    names: [tanjia, tangia, طنجية]
    cues:
      - meat cooks in a clay urn in hot ashes
    when: [urn, ashes, embers, furnace, clay jar, رماد, فرناتشي]
    scene: {who: A cook, does: serves tanjia, where: in Marrakech}
    context:
      - aspect: food
        names: [tanjia, طنجية]
        expect:
          - a tall clay urn with two handles (tanjia)
          - tender meat poured from a clay urn onto a dish
        instead: [a stew in a steel saucepan]
        weight: 2
    sources:
      - https://www.nguher.com/beneath-the-steam-bath-hammam
  - id: mechoui
    topic: food
    about: Mechoui is lamb roasted whole in a pit or on a spit and pulled apart by hand with salt and cumin.
    names: [mechoui, meshwi]
    cues:
      - a whole lamb roasts in a clay pit
    when: [whole lamb, roast lamb, spit, pit, roast, خروف مشوي, شواء]
    scene: {who: Guests, does: share mechoui, where: at a feast}
    context:
      - aspect: food
        names: [mechoui]
        expect:
          - a whole or half roast lamb on a platter or spit
          - chunks of roast lamb with round bread
        instead: [a roast pig, burgers on a grill]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people pulling meat from a roast lamb with their fingers]
        instead: [people cutting meat with knives and forks]
        when: [eating, pull, tear, guest, يأكلون]
    sources:
      - https://www.diningandcooking.com/1120527/street-food-in-fez-best-street-food-in-fez-prefect-street-food-in-fez
  - id: chebakia
    topic: food
    about: "Chebakia is dough folded into a flower, fried and dipped in honey and sesame, made in heaps for Ramadan."
    names: [chebakia, chebbakia, shebakia, شباكية]
    cues:
      - women make honey and sesame pastries for Ramadan
    when: [honey, sesame, pastry, flower-shaped, عسل, جنجلان, حلويات]
    scene: {who: Women, does: make chebakia, where: before Ramadan}
    context:
      - aspect: food
        names: [chebakia, شباكية]
        expect:
          - twisted honey-coated pastries sprinkled with sesame (chebakia)
          - strips of dough being folded into flower shapes
        instead: [iced doughnuts]
        weight: 2
    sources:
      - https://iafrica.com/moroccos-street-food-scene-is-flourishing/
  - id: blue-medina
    topic: landmarks
    about: "The lanes and steps of Chefchaouen's old town, in the Rif, are washed in blue."
    names: [blue city, blue pearl, Chefchaouen medina, streets of Chefchaouen, 蓝色小镇舍夫沙万, المدينة الزرقاء]
    cues:
      - a visitor walks through a blue-painted mountain town
    when: [blue, Chefchaouen, Chaouen, شفشاون, الزرقاء, bleue]
    scene: {where: The blue city of Chefchaouen in the morning}
    context:
      - aspect: setting
        names: [Chefchaouen medina, blue city of Chefchaouen]
        expect:
          - narrow lanes and steps painted in shades of blue
          - a hillside town of blue and white houses
        instead: [white houses with blue domes above the sea]
        weight: 2
    sources:
      - https://www.travelmacchiato.com/our-journey/morocco/the-blue-pearl/
  - id: ait-benhaddou
    topic: landmarks
    about: Aït Benhaddou is a fortified earthen village on the old caravan road from the Sahara to Marrakech.
    names: [Ait Benhaddou, Ait Ben Haddou, آيت بن حدو, 阿伊特本哈杜, アイット・ベン・ハドゥ, Айт-Бен-Хадду]
    cues:
      - a fortified earthen village climbs a hill
    when: [fortified, ksar, kasbah, earthen, Ouarzazate, قصر, قصبة]
    scene: {where: Aït Benhaddou at sunrise}
    context:
      - aspect: setting
        names: [Ait Benhaddou, Ait Ben Haddou, آيت بن حدو, 阿伊特本哈杜, アイット・ベン・ハドゥ, Айт-Бен-Хадду]
        expect:
          - reddish earthen houses with square towers on a hillside
        instead: [a grey stone castle with round turrets, a palace with onion domes]
        weight: 2
    sources:
      - https://fabriziocrippa.it/?p=2807
  - id: koutoubia
    topic: landmarks
    about: "The Koutoubia's square sandstone minaret, topped with gilded balls, is the landmark of Marrakech."
    names: [Koutoubia, Kutubiyya, Koutoubia Mosque, الكتبية, 库图比亚, クトゥビア, Кутубия]
    cues:
      - a sandstone minaret rises above palm gardens
    when: [minaret, sandstone, صومعة]
    unless: [inside, interior]
    scene: {where: The Koutoubia at sunset}
    context:
      - aspect: setting
        names: [Koutoubia, الكتبية, 库图比亚, クトゥビア, Кутубия]
        expect:
          - a tall square minaret of reddish stone
        instead: [a domed mosque with several thin pointed minarets]
        weight: 2
    sources:
      - https://www.lesborjsdelakasbah.com/blog/koutoubia-mosque-a-major-marrakech-landmark/121/
  - id: bissara
    topic: food
    about: "Bissara is a thick soup of dried broad beans under olive oil and cumin, a workers' breakfast."
    names: [bissara, bessara, بيصارة]
    cues:
      - a vendor ladles broad bean soup with olive oil
    when: [broad bean, fava, split pea, bean soup, فول, fèves]
    scene: {who: A worker, does: eats bissara, where: at a stall}
    context:
      - aspect: food
        names: [bissara, bessara, بيصارة]
        expect: [a bowl of thick pale soup with olive oil and spices]
        instead: [a bowl of noodles]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person scooping thick soup with a piece of bread]
        instead: [a person eating noodles with chopsticks]
        when: [eating, scoop, dip, bread, يأكل]
    sources:
      - https://travelbreakingnews.blogspot.com/2013/05/10-street-foods-to-try-in-morocco.html
  - id: goats-in-trees
    topic: everyday
    about: "In the south-west, goats climb argan trees to eat the fruit and leaves."
    names: [tree goats, tree-climbing goats]
    cues:
      - goats climb a tree
      - goats stand on the branches of an argan tree
      - a herder watches his goats feed in a tree
      - goats eat fruit high in the branches
    when: [goat, ماعز, chèvre]
    unless: [hide, sacrifice, market]
    scene: {who: Goats, does: climb an argan tree, where: near Essaouira}
    context:
      - aspect: object
        expect:
          - goats standing in the branches of a low spreading tree
        weight: 2
    sources:
      - https://marylai.blog/2019/10/11/goats-and-oil
  - id: desert-trek
    topic: everyday
    about: "At Erg Chebbi and Erg Chigaga, guides lead one-humped camels over the dunes to tented camps."
    names: [camel trek, camel caravan]
    cues:
      - a guide leads camels over the dunes
      - travellers ride camels into the desert
      - a caravan crosses the Sahara at sunset
      - tourists ride dromedaries to a desert camp
    when: [camel, dromedary, caravan, dune, Sahara, Merzouga, جمال, قافلة, كثبان, dromadaire]
    unless: [beach, Agafay, palm grove]
    scene: {who: A guide, does: leads camels over the dunes, where: near Merzouga}
    identity:
      - aspect: dress
        expect: [a guide in a long robe with a wrapped turban]
        instead: [a guide in a white headcloth with a black cord, a guide in a pith helmet]
        when: [guide, nomad, lead, herder, مرشد]
    context:
      - aspect: setting
        expect:
          - one-humped camels on orange sand dunes
        instead: [shaggy two-humped camels, pyramids in a desert]
        weight: 2
    sources:
      - https://wanderlust-nomad.netlify.app/destination/7/morocco/chefchaouen
  - id: neffar
    topic: festivals
    about: Before dawn in Ramadan the neffar walks the old town in a djellaba, blowing a long brass horn to wake people for their meal.
    names: [neffar, naffar, النفار]
    communities: [Muslim]
    cues:
      - a man blows a horn to wake the medina before dawn
      - a crier calls people to the pre-dawn meal
      - a trumpeter walks the lanes on a Ramadan night
      - رجل يوقظ الناس للسحور بالنفير
    when: [horn, trumpet, trumpeter, crier, wake, before dawn, pre-dawn, سحور, يوقظ, نفير]
    unless: [wedding]
    scene: {who: The neffar, does: makes his round, where: in the medina of Fes}
    behavior:
      - aspect: action
        expect:
          - a robed man blowing a very long straight horn in a dark lane
          - a robed man beating a drum in a dark lane
        instead: [a marching band in daylight]
        weight: 2
    sources:
      - https://mwnlifestyle.com/?p=7590
  - id: guedra
    topic: dance
    about: In the Saharan guedra, a veiled woman dances on her knees with flicking hands, to a pot drum and a clapping circle.
    names: [guedra, رقصة الكدرة]
    communities: [Sahrawi]
    cues:
      - a veiled woman dances on her knees
      - a Saharan trance dance with flicking fingers
      - people clap around a kneeling dancer in Guelmim
    when: [kneel, knees, veiled, Guelmim, pot drum, flick, كلميم, كدرة]
    unless: [pray, bride]
    scene: {who: A woman, does: dances the guedra, where: in Guelmim}
    behavior:
      - aspect: action
        names: [guedra]
        expect: [a kneeling woman in a dark veil flicking her hands (guedra), people in blue robes clapping around a clay pot drum]
        instead: [a standing dancer in a sequinned two-piece costume]
        weight: 2
    sources:
      - https://www.marrakech-riad.co.uk/2017/12/moroccan-dance-and-folklore-guedra/
  - id: snake-charmers
    topic: markets
    about: On Marrakech's main square, charmers sit on rugs and pipe to black cobras and vipers.
    names: [مروض الأفاعي, charmeur de serpents]
    cues:
      - a snake charmer plays to a cobra
      - a man drapes a snake on a tourist in the square
      - a cobra rises to a pipe and drum
    when: [snake, cobra, viper, charmer, serpent, أفعى, أفاعي, ثعبان]
    scene: {who: A snake charmer, does: performs, where: in Marrakech}
    behavior:
      - aspect: action
        expect: [a man with a pipe or drum before cobras on the paving]
        instead: [a man in an orange turban with a gourd flute]
        weight: 2
    sources:
      - https://athomeandabroad.net/2014/03/19/good-old-fashioned-fun/
