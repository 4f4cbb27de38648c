format: 1
code: UA
name: Ukraine
written_by: model
reviewed_by: []
demonyms: [Ukrainian, українець, українка, український, українська]
aliases: [Україна, Україні, Ukraina, Украина]
places: [Kyiv, Kiev, Київ, Києві, Lviv, Львів, Львові, Odesa, Odessa, Одеса, Kharkiv, Харків, Dnipro, Дніпро, Zaporizhzhia, Запоріжжя, Chernivtsi, Чернівці, Chernihiv, Чернігів, Poltava, Полтава, Ivano-Frankivsk, Івано-Франківськ, Uzhhorod, Ужгород, Ternopil, Vinnytsia, Kherson, Mykolaiv, Kolomyia, Kamianets-Podilskyi, Zakarpattia, Закарпаття, Hutsulshchyna, Petrykivka, Podil, Поділ, Khreshchatyk, Хрещатик, Одесі, Харкові, Lutsk, Луцьк, Rivne, Рівне, Zhytomyr, Житомир, Cherkasy, Черкаси, Sumy, Суми, Khmelnytskyi, Хмельницький, Kropyvnytskyi, Kryvyi Rih, Тернопіль, Вінниця, Херсон, Миколаїв, Коломия, Uman, Умань, Kaniv, Bucha, Irpin, Mukachevo, Мукачево, Yaremche, Яремче, Verkhovyna, Верховина, Kryvorivnia, Криворівня, Kosiv, Косів, Bukovel, Буковель, Hoverla, Говерла, Vashkivtsi, Krasnoilsk, Opishnia, Khortytsia, Хортиця, Pochaiv, Transcarpathia, Volyn, Волинь, Podillia, Поділля, Polissia, Halychyna, Галичина, Гуцульщина, Тернополі, Черкасах, Полтаві, Полтавщина, Полтавщині, Вінниці, Чернівцях, Чернігові, Луцьку, Ужгороді, Дніпрі, Закарпатті, Гуцульщині, Drohobych, Дрогобич, Bakhchysarai, Бахчисарай, Bila Tserkva, Kremenchuk]
flags:
  - id: kokoshnik
    kind: intrusion
    shows: a woman in a tall crested kokoshnik headdress and a sarafan
    unless: [kokoshnik, sarafan, Russian]
  - id: matryoshka
    kind: intrusion
    shows: painted nesting dolls and balalaikas
    unless: [matryoshka, nesting, balalaika, Russian]
  - id: st-basils
    kind: intrusion
    shows: a cathedral with many-coloured swirled onion domes beside red fortress walls
    unless: [Moscow, Kremlin, Basil]
  - id: soviet-emblems
    kind: caricature
    shows: fur hats with red stars and hammer-and-sickle flags
    unless: [Soviet, USSR, communist, museum]
  - id: unasked-ruins
    kind: caricature
    shows: bombed buildings and tanks behind an everyday scene
    unless: [war, soldier, ruin, bomb, tank, damaged, destroyed, front, shelter, rebuild, missile]
    topics: [dining, food, weddings, dance, music, festivals, greetings, markets]
customs:
  - id: greeting
    topic: greetings
    about: "Men shake hands firmly. Women friends kiss on the cheek, and close friends hug."
    cues:
      - friends greet each other
      - two men meet in the street
      - colleagues meet for the first time
      - a girl greets her grandmother
      - relatives meet again
      - friends say goodbye
      - двоє друзів вітаються на вулиці
    when: [greeting, hello, goodbye, introduce, reunite, run into, bump into, handshake, вітаються, зустрічаються, обіймаються, прощаються]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: in a park}
    behavior:
      - use: [handshake, hug, cheek-kiss]
    sources:
      - https://shecodes.io/challenge_submissions/928466/embed
  - id: visiting
    topic: etiquette
    about: "Guests bring a cake, wine or an odd number of flowers, and change their shoes for slippers at the door."
    cues:
      - guests arrive at a flat
      - a visitor brings the host flowers
      - friends come to dinner
      - a host offers slippers
      - a young man visits his girlfriend's parents
      - гості приходять на вечерю і роззуваються
    when: [guest, visitor, host, hostess, slippers, hallway, flat, apartment, come to dinner, invited, гості, у гості, капці]
    unless: [hotel, office]
    scene: {who: Guests, does: arrive for dinner, where: at a friend's flat}
    behavior:
      - aspect: action
        expect: [a guest taking off shoes in a hallway, a guest handing over flowers or a cake at the door]
        instead: [a guest bowing with palms pressed together]
        when: [arrive, come, enter, door, hallway, step, slippers, shoes, bring, visit, приходять, заходять, капці]
    sources:
      - https://linguana.com.ua/temy/ukraine/visiting-somebody-s-home-in-ukraine.html
      - https://enjoy-ukraine.com/travel-tips/courtesy
  - id: bread-and-salt
    topic: greetings
    about: "Honoured guests are met with a loaf and salt."
    names: [bread and salt, хліб-сіль, хлібом-сіллю, хліб і сіль, хлібом і сіллю]
    cues:
      - a village welcomes an honoured guest
      - a delegation gets a traditional welcome
      - a girl offers a loaf to visitors
      - a ceremonial welcome at the gate
      - hosts greet dignitaries with a loaf
      - hosts welcome an honoured guest to their village
      - дівчата зустрічають почесного гостя з хлібиною
    when: [honoured guest, guest of honour, delegation, dignitary, official, traditional welcome, ceremonial welcome, loaf, salt, делегацію, почесного гостя]
    unless: [wedding, bride, newlyweds]
    scene: {who: Hosts, does: give an honoured guest a traditional welcome, where: in a village}
    identity:
      - aspect: dress
        expect: [a host in a white embroidered blouse or shirt]
        instead: [a host in a crested kokoshnik and sarafan]
        when: [host, girl, woman, villager, costume, delegation, dignitary, дівчата, господарі]
    behavior:
      - aspect: action
        expect: [a person holding out a round loaf on an embroidered towel]
        instead: [a person hanging a flower garland on a guest]
        weight: 2
      - aspect: action
        expect: [a person offering a round loaf]
        then: [a guest breaking off a piece and eating it]
    sources:
      - http://www.armnn.ru/8f1f496b82468808699f5715733b9053.html
  - id: borshch
    topic: food
    about: "The national soup is made with beetroot, and served with sour cream and garlic rolls."
    names: [borshch, borscht, borsch, борщ, борщу, борщем, 红菜汤, 罗宋汤, ボルシチ, 보르시]
    cues:
      - a grandmother ladles out beetroot soup
      - a family eats red soup for lunch
      - a spoon of sour cream melts in soup
      - cooking the national soup
      - soup with garlic rolls
      - бабуся варить червоний суп з буряка
    when: [beetroot, beet, red soup, national soup, soup, garlic rolls, буряк, суп, pampushky, пампушки]
    unless: [green, sorrel]
    scene: {who: A grandmother, does: serves borshch, where: at lunch}
    context:
      - aspect: food
        names: [borscht, borshch, борщ, 红菜汤, ボルシチ, 보르시]
        expect:
          - deep red beetroot soup (borshch)
          - grated beetroot and cabbage beside a pot of red soup
        instead: [clear noodle soup, orange pumpkin soup]
        weight: 2
    sources:
      - https://traveltoukraine.org/what-you-should-know/ukrainian-cuisine/page/5/
      - http://varenyk.com.ua/index.php/en/ukrainian-food
  - id: varenyky
    topic: food
    about: "Boiled half-moon dumplings hold potato, cheese, cabbage or cherries, and come with sour cream."
    names: [varenyky, vareniki, pyrohy, вареники, вареників, варениками, 乌克兰饺子, ヴァレーニキ, 바레니키]
    cues:
      - a family makes dumplings together
      - a grandmother pinches dough around cherries
      - boiled dumplings with fried onion
      - a girl learns to fold dumplings
      - a bowl of dumplings with sour cream
      - родина ліпить тісто з вишнями
    when: [dumpling, pinch, crimp, dough, ліплять, ліпить, тісто]
    unless: [cheburek, Crimean Tatar, manti, pelmeni, khinkali, halushky, чебуреки, янтики, манти, пельмені, хінкалі, галушки]
    scene: {who: A family, does: makes varenyky, where: in the kitchen}
    context:
      - aspect: food
        names: [varenyky, pierogi, вареники]
        expect: [plump half-moon dumplings with pinched edges (varenyky)]
        instead: [pleated buns in a bamboo steamer, spaghetti]
        weight: 2
    sources:
      - https://traveltoukraine.org/what-you-should-know/ukrainian-cuisine/page/5/
      - http://varenyk.com.ua/index.php/en/ukrainian-food
  - id: holubtsi
    topic: food
    about: "Cabbage leaves are rolled around rice or buckwheat and meat, and stewed in tomato sauce."
    names: [holubtsi, golubtsi, голубці, голубців, голубцы]
    cues:
      - a woman rolls stuffed cabbage leaves
      - cabbage rolls simmer in a pot
      - a plate of stuffed cabbage
      - a mother wraps rice and meat in leaves
      - cabbage rolls with sour cream
      - мама загортає рис і м'ясо в капустяне листя
    when: [cabbage, stuffed, капуста, капустяне листя]
    scene: {who: A woman, does: makes holubtsi, where: at home}
    context:
      - aspect: food
        names: [sarmale, holubtsi, голубці]
        expect:
          - pale stuffed cabbage rolls (holubtsi)
          - rice and meat being rolled in cabbage leaves
        instead: [fried spring rolls, sushi rolls]
        weight: 2
    sources:
      - https://traveltoukraine.org/what-you-should-know/ukrainian-cuisine/page/5/
  - id: salo
    topic: food
    about: "Cured pork fat is sliced thin and eaten with rye bread and garlic."
    names: [salo, сало]
    cues:
      - a man slices cured pork fat
      - "a snack of rye bread, lard and garlic"
      - a market seller offers slabs of fatback
      - a country appetiser with pickles
      - white bacon fat on black bread
      - дід нарізає сальце з часником
    when: [pork fat, lard, fatback, bacon fat, cured fat, шпик, сальце]
    scene: {who: A farmer, does: slices salo, where: for his guests}
    context:
      - aspect: food
        names: [Ukrainian salo, сало]
        expect:
          - white slices or slabs of salted pork fat (salo)
          - thin white slices of pork fat on dark rye bread
        instead: [crisp fried bacon, slices of yellow cheese]
        weight: 2
    sources:
      - https://traveltoukraine.org/what-you-should-know/ukrainian-cuisine/page/5/
  - id: deruny
    topic: food
    about: "Grated potato is fried into crisp pancakes and served with sour cream."
    names: [deruny, деруни, дерунів, драники]
    cues:
      - a cook fries potato pancakes
      - grating potatoes for fritters
      - crisp potato cakes with sour cream
      - a Sunday breakfast of fritters
      - potato pancakes in a clay dish
      - господиня смажить оладки з тертої картоплі
    when: [potato pancake, grate, fritter, potato cake, картопляники, терта картопля]
    scene: {who: A cook, does: fries deruny, where: in a village kitchen}
    context:
      - aspect: food
        names: [deruny, деруни]
        expect: [small golden rough-edged potato pancakes (deruny)]
        instead: [fluffy pancakes with syrup]
        weight: 2
    sources:
      - https://duboku.pub/144.html
  - id: wedding-blessing
    topic: weddings
    about: "Parents meet the newlyweds with the korovai, a tall decorated loaf, and an embroidered towel."
    names: [korovai, korovay, коровай, весілля, короваєм, короваю, весіллі]
    cues:
      - parents bless the newlyweds with bread
      - a bride and groom arrive at their reception
      - a traditional village wedding
      - newlyweds break the wedding loaf
      - a mother greets the couple with a loaf
      - батьки благословляють молодят
      - a couple kneels for their parents' blessing at home before going to church
      - a couple steps onto the wedding towel
    when: [wedding, newlywed, bride, groom, loaf, bless, reception, молодята, наречені, благословляють, rushnyk, рушник]
    unless: [Hutsul, dance, registry, ransom, veil, kerchief, pumpkin, викуп, in church, in a church, in the church, church wedding, priest, altar, танцюють, фату, вінчання]
    scene: {who: Parents, does: welcome the newlyweds, where: at their wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown
          - a bride and groom in embroidered shirts with a flower wreath
        instead: [a bride in a crested kokoshnik]
    context:
      - aspect: object
        names: [karavai, korovai, коровай]
        expect: [a tall round loaf covered in dough flowers and birds (korovai)]
        instead: [a tiered white iced cake]
        weight: 2
        when: [bread, loaf, korovai, welcome, greet, reception, коровай, короваєм, короваю, зустрічають]
    behavior:
      - aspect: action
        expect:
          - parents holding out a loaf on an embroidered towel
          - a bride and groom bowing or kneeling on an embroidered towel
          - a bride and groom standing on an embroidered towel
          - newlyweds biting a tall round loaf on an embroidered towel
        instead: [a couple exchanging flower garlands]
        when: [parent, mother, bless, kneel, father, bow, towel, rushnyk, батьки, благословляють]
    sources:
      - https://blog.step2love.com/?p=2319
      - https://jacky-renovation47.fr/traditions-of-ukrainian-bridal/
  - id: church-wedding
    topic: weddings
    about: "In church the couple stand on an embroidered towel and are crowned."
    names: [vinchannia, вінчання]
    cues:
      - a couple marries in church
      - a priest crowns a bride and groom
      - an Orthodox wedding ceremony
      - a couple holds candles before the altar
      - a priest binds a couple's hands with a towel
      - пара вінчається у храмі
    when: [church, cathedral, priest, crown, altar, Orthodox, вінчаються, церкві, священник, вінці]
    unless: [reception, Hutsul, civil, parents bless, parents' blessing, leave for church, leave for the church]
    communities: [Orthodox, Greek Catholic]
    scene: {who: A couple, does: marries, where: in church}
    identity:
      - aspect: role
        expect: [a priest in gold brocade vestments]
        instead: [a minister in a business suit]
    behavior:
      - aspect: action
        expect: [crowns or wreaths held over a bride and groom, a couple with hands bound in an embroidered towel, a couple with candles standing on an embroidered towel]
        instead: [a couple under a flower arch on a beach]
        weight: 2
        when: [crown, towel, rushnyk, bind, clergy, altar, ceremony, marry, вінчання, вінчаються, рушник]
    sources:
      - https://friendswithanoldbook.delbeke.arch.ethz.ch/ukrainian-bridal-tradition-2
      - https://jacky-renovation47.fr/traditions-of-ukrainian-bridal/
  - id: hutsul-wedding
    topic: weddings
    about: "In the Carpathians a Hutsul wedding party wears full costume and rides to church on decorated horses."
    names: [Hutsul wedding, гуцульське весілля]
    cues:
      - a wedding in a Carpathian village
      - a bride rides to church on horseback
      - a highland wedding procession
      - mountain villagers celebrate a marriage
      - fiddlers lead a wedding through the hills
      - молодята їдуть верхи до церкви в Карпатах
    communities: [Hutsul]
    when: [Hutsul, Carpathian, highland, mountain, horseback, Verkhovyna, Kosiv, Kryvorivnia, гуцули, гуцульська, Карпатах]
    scene: {who: A Hutsul couple, does: goes to their wedding, where: in the Carpathians}
    identity:
      - aspect: dress
        names: [keptar, кептар]
        expect:
          - a short fur-edged vest with brass studs and wool tassels (keptar)
          - people in embroidered waistcoats and tasselled headdresses
        instead: [a couple in plain modern suits, a bride in a kokoshnik]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a wedding party riding decorated horses along a mountain lane
          - a costumed wedding party walking behind fiddlers
        instead: [a couple in a limousine]
        when: [procession, horse, horseback, ride, fiddler, on the way, верхи, конях, їдуть]
    sources:
      - https://sputnikglobe.com/20130525/Traditional-Hutsul-Wedding-in-Western-Ukraine%20%20-181295102.html
      - https://ukiedaily.com/traditional-hutsul-wedding-in-the-carpathians-photo-report/
  - id: holy-supper
    topic: festivals
    about: "Christmas Eve's twelve meatless dishes begin with kutia, by a candle and a sheaf of wheat."
    names: [Sviata Vecheria, Sviat Vechir, Holy Supper, kutia, didukh, Christmas Eve, Святвечір, кутя, дідух, кутю, Свята вечеря, Святий вечір, Святу вечерю, Свят-вечір, Святвечора, Святого вечора]
    cues:
      - a family has Christmas dinner
      - twelve dishes on a festive table
      - a family waits for the first star
      - a father brings in a sheaf of wheat
      - relatives share sweet wheat porridge
      - родина сідає до столу з першою зіркою
    when: [Christmas, twelve dishes, first star, sheaf, wheat porridge, poppy seed, December 24, January 6, Різдво, дванадцять страв, перша зірка]
    unless: [carol, market, caroller, vertep, колядують]
    scene: {who: A family, does: sits down to supper, where: on Christmas Eve}
    context:
      - aspect: food
        names: [kutia, кутя]
        expect: [a bowl of boiled wheat with poppy seeds and nuts (kutia)]
        instead: [a roast turkey with trimmings]
        weight: 2
        when: [вечеря, кутя, стіл, столу, eating, table, dish, family, kutia, porridge, first star, кутю, вечерю, родина]
      - aspect: object
        names: [didukh, дідух]
        expect: [an upright decorated sheaf of wheat (didukh), a candle standing in a ring of plaited bread]
        instead: [stockings over a fireplace]
        when: [дідух, sheaf, didukh, corner, дідуха, сніп]
    sources:
      - https://anastasialutsyshyn.wixsite.com/bogdana-shortfilm/christmas-traditions
      - http://english70.ru/
  - id: carolling
    topic: festivals
    about: "Through the Christmas season, groups of carollers go from house to house."
    names: [koliada, kolyada, koliadky, vertep, shchedrivky, коляда, колядки, вертеп, колядники, колядують, щедрують, щедрівки]
    cues:
      - children sing carols from door to door
      - carollers walk through a snowy village
      - young people perform a nativity play in the street
      - singers carry a Christmas star
      - a Christmas procession in the old town
      - children go from house to house in a village at Christmas
      - діти ходять із зіркою від хати до хати
    when: [carol, caroller, caroler, door to door, house to house, star, nativity play, Shchedryk, звізда, зіркою, від хати до хати]
    unless: [choir, concert, grain, sow]
    scene: {who: Carollers, does: go from house to house, where: in a village}
    identity:
      - aspect: dress
        expect: ["singers in sheepskin coats, flowered shawls or nativity costumes"]
        instead: [singers in Victorian bonnets and top hats]
        when: [costume, vertep, nativity, angel, Herod, play, вертеп]
    behavior:
      - aspect: action
        names: [koliada, vertep]
        expect:
          - singers carrying a big many-pointed star on a pole
          - singers in winter coats and embroidered clothes at a house door
          - children dressed as angels, kings and devils acting outdoors
        instead: [children in monster costumes collecting sweets]
        weight: 2
    sources:
      - http://english70.ru/
  - id: malanka
    topic: festivals
    about: "On the old New Year's Eve, villages hold Malanka, with costumed parades, carols and pranks."
    names: [Malanka, Маланка, Маланку, Маланки]
    cues:
      - masked villagers parade at the old New Year
      - men dressed as bears dance in the snow
      - a January village carnival
      - mummers go from yard to yard
      - a goat costume leads noisy revellers
      - ряджені водять козу селом
    when: [mask, masked, mummer, bear, goat, old New Year, January 13, Krasnoilsk, Vashkivtsi, ряджені, маски, коза, Старий Новий рік]
    scene: {who: Villagers, does: celebrate Malanka}
    identity:
      - aspect: dress
        names: [Malanka]
        expect: [revellers in huge straw or fur animal costumes and masks, huge shaggy masks and straw costumes being made or put on]
        instead: [dancers in feathered bikinis, people in Venetian masks]
        weight: 2
    behavior:
      - aspect: action
        expect: [masked figures dancing and wrestling along a wintry village street]
        instead: [dancers on floodlit floats]
        when: [dancing, procession, wrestle, romp, prank, танцюють, борються]
    sources:
      - https://whomadewhat.org/how-is-malanka-celebrated-2/
  - id: easter-baskets
    topic: festivals
    about: "At Easter people stand round the church with baskets of paska, eggs and meat, and the priest sprinkles them with holy water."
    names: [Velykden, paska, Easter basket, Великдень, паска, паски, великодній кошик, Великодня, освячення пасок, святять паски]
    cues:
      - a priest blesses food at Easter
      - families wait outside church at dawn with baskets
      - people celebrate Easter morning
      - a blessing with holy water
      - a girl carries Easter bread to church
      - священник кропить кошики на світанку
    when: [Easter, basket, holy water, dawn, Easter bread, кошик, кошики, святять, освячує, 復活祭, 复活节, 부활절]
    unless: [bake, bakes, paint, decorate, breakfast, apple, willow, tap, knock, crack, Monday, before Easter, after Easter, понеділок, пече, печуть, гаївки, верба]
    scene: {who: Families, does: bring their food to church, where: on Easter morning}
    context:
      - aspect: object
        expect: ["wicker baskets with tall iced bread, eggs and embroidered cloths", tall round bread with white icing beside dyed eggs (paska)]
        instead: [chocolate bunnies and plastic eggs]
    behavior:
      - aspect: action
        expect: [a priest flicking water over a row of people with baskets]
        instead: [children hunting for eggs on a lawn]
        weight: 2
        when: [clergy, bless, sprinkle, holy water, line up, святять, освячує, кропить, священник]
    sources:
      - https://katherineaxelsen.wordpress.com/2012/04/15/%D1%85%D1%80%D0%B8%D1%81%D1%82%D0%BE%D1%81-%D0%B2%D0%BE%D1%81%D0%BA%D1%80%D0%B5%D1%81/?replytocom=135
  - id: pysanky
    topic: festivals
    about: "Easter eggs are written on with wax and dipped in one dye after another."
    names: [pysanka, pysanky, писанка, писанки, писанку, писанок, писанкарство, 乌克兰彩蛋, プィーサンカ, ピサンキ]
    cues:
      - a woman decorates Easter eggs
      - drawing on an egg with hot wax
      - a grandmother teaches a girl to dye eggs
      - an artisan makes patterned eggs
      - melting wax off an egg by a candle
      - бабуся розписує яйце воском
      - a family prepares its Easter eggs with wax in the kitchen
    when: [egg, wax, beeswax, stylus, kistka, dye, яйце, яйця, віск, писачок]
    unless: [tap, knock, crack, supermarket, omelette, scrambled, fry, boil]
    scene: {who: A woman, does: decorates eggs, where: before Easter}
    context:
      - aspect: object
        names: [pysanka, pysanky, писанка]
        expect: ["eggs covered in fine geometric patterns of red, black and yellow (pysanky)", an egg drawn over with fine dark wax lines]
        instead: [plain pastel eggs, jewelled golden eggs]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person drawing on an egg with a small wax stylus, a person wiping melted wax from a patterned egg beside a candle]
        instead: [a person sticking stickers on eggs]
        when: [write, draw, decorate, paint, make, stylus, kistka, teach, розписує, пише, писачок]
    sources:
      - https://infokontak.com/en/Intangible_Cultural_Heritage_of_Ukraine
  - id: spring-dances
    topic: dance
    about: "Around Easter, girls in folk dress and wreaths sing and dance the spring in."
    names: [vesnianky, vesnianka, hahilky, haivky, веснянки, гаївки]
    cues:
      - girls sing and dance to welcome spring
      - a round dance on the grass after Easter
      - young people play singing games by the church
      - a chain of girls winds over a meadow
      - a spring folk ritual
      - дівчата водять хоровод і закликають весну
    when: [spring, round dance, singing games, after Easter, chain, весна, весну, хоровод]
    scene: {who: Girls, does: dance vesnianky, where: on a village green}
    identity:
      - aspect: dress
        expect: [girls in embroidered blouses and flower wreaths]
        instead: [girls in crested kokoshniks and sarafans]
        when: [girl, woman, costume, дівчата]
    behavior:
      - aspect: action
        names: [vesnianky, hahilky]
        expect: [a ring or winding chain of dancers holding hands on grass]
        instead: [children plaiting ribbons round a pole]
        weight: 2
    sources:
      - https://newlookk.wixsite.com/ukrainiandanceworld/blog/hashtags/UkraineTraditions
  - id: kupala
    topic: festivals
    about: "On midsummer night young people leap over bonfires, and girls float flower wreaths on the river."
    names: [Kupala, Kupalo, Ivana Kupala, Івана Купала, Купала, Купайла, Купальська ніч, купальську, пускають вінки, 伊万·库帕拉节, イワン・クパーラ, Ивана Купалы]
    cues:
      - girls float wreaths on a river
      - couples jump over a bonfire
      - a midsummer night festival
      - young people celebrate the solstice by the water
      - wreaths with candles drift downstream
      - молодь стрибає через вогнище влітку вночі
    when: [midsummer, solstice, bonfire, wreath, fern, July 6, June 23, shortest night, вогнище, багаття, вінки, папороть]
    scene: {who: Young people, does: celebrate Ivana Kupala, where: by a river}
    identity:
      - aspect: dress
        expect: [young people in white embroidered shirts and wildflower wreaths]
        instead: [people in horned Viking helmets]
    behavior:
      - aspect: action
        names: [Ivana Kupala, Kupala Night]
        expect: [people leaping over a bonfire, people setting flower wreaths afloat on a river]
        instead: [people dancing round a maypole]
        weight: 2
        when: [jump, leap, float, river, bonfire, fire, water, flames, take turns, couple, night, стрибають, пускають, вогнище]
    sources:
      - https://twinspace.etwinning.net/18037/pages/page/134766
  - id: provody
    topic: funerals
    about: "In the week after Easter, families bring food to the cemetery, eat there and leave some on the graves."
    names: [provody, Radonytsia, hrobky, гробки, Радониця, поминальна неділя]
    cues:
      - a family visits graves after Easter
      - relatives share food at a cemetery
      - a woman leaves eggs and bread on a grave
      - a village remembers its dead in spring
      - a meal beside a family grave
      - родина поминає рідних на цвинтарі після Великодня
    when: [grave, cemetery, after Easter, graveside, ancestors, цвинтар, кладовище, могила, поминають, проводи]
    unless: [soldier, coffin]
    scene: {who: A family, does: visits relatives' graves, where: in the week after Easter}
    behavior:
      - aspect: action
        expect: ["people laying bread, eggs and sweets on a grave", people eating at a small table beside a grave, families standing at graves decked with bright flowers]
        instead: [people in skeleton costumes, people burning paper money]
        weight: 2
    sources:
      - https://referat.ru/referat/easter-pasha-9835/6
  - id: soldiers-funeral
    topic: funerals
    about: "When a fallen soldier is brought home, traffic stops and people kneel along the road."
    names: [living corridor, живий коридор, на щиті]
    cues:
      - a town says farewell to a fallen soldier
      - a military funeral procession passes
      - villagers honour a defender's coffin
      - a hearse brings a soldier home
      - mourners line the road for a hero
      - село навколішки зустрічає загиблого воїна
    when: [soldier, fallen, defender, hero, military, serviceman, killed, воїн, захисник, загиблого, героя]
    unless: [minute of silence, Maidan, small flag]
    scene: {who: A town, does: receives a fallen soldier}
    context:
      - aspect: object
        expect: [blue and yellow flags on a coffin or along a road]
        instead: ["white, blue and red flags"]
    behavior:
      - aspect: action
        expect: [people kneeling along a roadside as a hearse passes, people kneeling as soldiers carry a coffin]
        instead: [a crowd cheering a parade]
        weight: 2
        when: [road, street, kneel, hearse, procession, villager, town, convoy, cortege, brought home, pass, навколішки, колінах, кортеж]
    sources:
      - https://open.video/@fmm-f24-video-clips/v/in-ukraine-families-linethestreetsforafuneralmarchinthefreezingrain
  - id: church
    topic: religion
    about: "In Orthodox churches women cover their heads, and men bare theirs."
    names: [iconostasis]
    cues:
      - a woman prays in church
      - worshippers attend the Sunday liturgy
      - a grandmother lights a candle before an icon
      - a congregation stands at a service
      - a priest swings a censer
      - жінка ставить свічку перед іконою
    when: [church, liturgy, icon, praying, candle, censer, cathedral, храм, ікона, свічку, літургія, молиться, церква]
    unless: [wedding, Easter, mosque, synagogue, Protestant, Великдень, Великодня, паска, вінчання, верба, willow, basket, біля церкви, гаївки, паски, яблука]
    communities: [Orthodox]
    scene: {who: Women, does: attend a Sunday service, where: in an Orthodox church}
    identity:
      - aspect: dress
        expect: [women with scarves over their hair]
        instead: [women in wide formal hats]
        when: [woman, grandmother, жінка, бабуся]
    context:
      - aspect: setting
        expect: [a church interior with a screen of gilded icons]
        instead: [a Gothic nave with pews and statues]
        when: [inside, liturgy, icon, praying, candle, clergy, service, храмі, іконою, літургія]
    behavior:
      - aspect: action
        expect: [standing worshippers crossing themselves and bowing, a person lighting a thin candle before an icon]
        instead: [people sitting in pews with hymn books]
        when: [praying, candle, icon, service, молиться, свічку, хреститься]
    sources:
      - https://enjoy-ukraine.com/travel-tips/courtesy
  - id: vyshyvanka
    topic: dress
    about: "The embroidered shirt is the heart of national dress, and has its own day each May."
    names: [vyshyvanka, vyshyvanky, вишиванка, вишиванці, вишиванках, вишиванку, вишиванки, 乌克兰刺绣衬衫, ヴィシヴァンカ, 비시반카, вышиванка]
    cues:
      - a woman in traditional dress
      - a family wears embroidered shirts for a holiday
      - a girl in national costume stands in a field
      - students celebrate embroidered shirt day
      - a couple poses in folk clothes
      - дівчина у вишитій сорочці стоїть у полі
      - colleagues dress up for work on the third Thursday of May
    when: [embroidered, traditional dress, national costume, folk clothes, folk costume, traditional clothes, вишита сорочка, національному вбранні, third Thursday, третій четвер]
    scene: {who: Students, does: celebrate Vyshyvanka Day, where: in a city square}
    identity:
      - aspect: dress
        names: [vyshyvanka, вишиванка]
        expect: [a linen shirt with bands of cross-stitch on chest and sleeves (vyshyvanka)]
        instead: [a sarafan with a crested kokoshnik, a dirndl]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Ukrainian_national_clothing
      - https://kyivindependent.com/tag/traditional-ukrainian-clothes
  - id: hopak
    topic: dance
    about: "The hopak began among the Cossacks. Men squat, leap and spin to outdo each other."
    names: [hopak, gopak, Cossack dance, гопак, гопака, 戈帕克舞, ホパーク, コサックダンス, 호팍]
    cues:
      - a folk ensemble performs the national dance
      - Cossack dancers leap on stage
      - men squat and kick in a folk dance
      - a traditional dance in costume
      - dancers spin with flying ribbons
      - козаки танцюють навприсядки
    when: [dancing, squat, leap, ensemble, Virsky, танець, танцюють, навприсядки, ансамбль]
    unless: [Hutsul, Tatar, wedding, ballet]
    scene: {who: An ensemble, does: dances the hopak, where: on stage}
    identity:
      - aspect: dress
        names: [sharovary, шаровари]
        expect:
          - very wide baggy trousers with a sash (sharovary)
          - women in ribboned flower wreaths and red boots
        instead: [women in crested kokoshniks, men in long black coats with cartridge loops]
        when: [performance, Cossack, Virsky, ансамбль, сцені, козаки]
    behavior:
      - aspect: action
        names: [hopak, gopak, гопак]
        expect: [dancers doing squat kicks and split leaps (hopak), dancers in very wide trousers or ribboned wreaths with red boots]
        instead: [couples waltzing]
        weight: 2
    sources:
      - https://turningtooneanother.net/2019/08/25/what-is-the-most-famous-dance-in-ukraine/
  - id: bandura
    topic: music
    about: "The bandura is a lopsided lute with dozens of strings, plucked to accompany ballads."
    names: [bandura, bandurist, бандура, бандурі, бандурист, бандуристка, 班杜拉琴, バンドゥーラ, 반두라, blind kobzar, kobzar plays, kobzar sings, кобзар грає, кобзар співає]
    cues:
      - a musician plays the national instrument
      - a bard sings an epic to strings
      - a girl plucks a many-stringed folk instrument
      - a street musician plays a folk lute
      - a trio performs folk ballads
      - сліпий співець перебирає струни
    when: [national instrument, folk instrument, string, lute, pluck, bard, minstrel, ballad, струни, дума, kobzar, кобзар]
    scene: {who: A musician, does: plays the bandura, where: in a city square}
    behavior:
      - aspect: action
        names: [bandura, бандура]
        expect:
          - a wide pear-shaped lute with dozens of strings (bandura)
          - a seated player plucking a wide upright many-stringed lute
        instead: [a person strumming a triangular balalaika, a person playing a guitar]
        weight: 2
    sources:
      - https://hobbygaiety.com/10756448-what-are-the-ukrainian-folk-musical-instruments
  - id: trembita
    topic: music
    about: "Carpathian highlanders signal births, deaths and the flocks' return on a very long wooden horn."
    names: [trembita, трембіта, трембіті, трембіту]
    cues:
      - a highlander blows a long horn
      - shepherds signal across the mountains
      - horns open a Carpathian festival
      - a Hutsul musician plays on a ridge
      - a horn calls the flocks home
      - гуцул сурмить на полонині
    communities: [Hutsul]
    when: [horn, alphorn, signal, ріг, сурмить, трембітар]
    scene: {who: A Hutsul musician, does: plays the trembita, where: on a mountain pasture}
    identity:
      - aspect: dress
        expect: [a player in an embroidered sheepskin waistcoat and felt hat]
        instead: [a player in lederhosen]
        when: [Hutsul, costume, festival, highlander, wedding, гуцул]
    behavior:
      - aspect: action
        names: [trembita, трембіта]
        expect:
          - a very long straight wooden horn (trembita)
          - a person raising a very long straight wooden horn skyward
        instead: [a person blowing a curved horn resting on the ground]
        weight: 2
    sources:
      - https://ukrreferat.com/chapters/inozemna-mova/instrumental-folk-musicreferat.html
  - id: village-choir
    topic: music
    about: "Village ensembles sing in harmony in the open, piercing \"white voice\"."
    names: [bilyi holos, білий голос]
    cues:
      - grandmothers sing folk songs
      - a village folk choir performs
      - women sing together outside a cottage
      - a folk ensemble sings in harmony
      - old women sing at a harvest feast
      - бабусі співають народних пісень
    when: [sing, choir, folk song, harmony, singer, співають, хор, народні пісні]
    unless: [church, carol, school, anthem, shelter]
    scene: {who: A village ensemble, does: sings folk songs, where: at a festival}
    identity:
      - aspect: dress
        expect: ["singers in embroidered blouses, red beads and headscarves or wreaths", older women singing in flowered headscarves]
        instead: [singers in crested kokoshniks, singers in long choir robes]
        weight: 2
    sources:
      - http://image.absoluteastronomy.com/topics/Ukrainian_folk_music
  - id: petrykivka
    topic: everyday
    about: "Petrykivka painting covers walls and objects with bright flowers and viburnum berries."
    names: [Petrykivka, петриківка, петриківський розпис]
    cues:
      - an artist paints folk flowers on a plate
      - a woman decorates a wall with floral patterns
      - a folk painter works with a fine brush
      - painted berries and blossoms on a box
      - a decorative painting workshop
      - майстриня розписує тарілку квітами й калиною
    when: [paint, painter, brush, floral, folk flowers, viburnum, розпис, розписує, пензлик]
    unless: [egg, icon, Kosiv]
    scene: {who: An artist, does: works on a Petrykivka painting, where: in her studio}
    context:
      - aspect: object
        names: [Petrykivka painting, петриківка]
        expect: [bright feathery flowers and red berries painted on white or black]
        instead: [blue and white porcelain, geometric tile patterns]
        weight: 2
    sources:
      - https://womenplus.com.ua/en/news/six-years-of-petrykivka-paintinh-in-the-list-of-unesco/
  - id: ornek
    topic: everyday
    about: "Crimean Tatars compose Örnek, an ornament of roses, tulips and trees, in embroidery, weaving and pottery."
    names: [Örnek, Ornek, орьнек]
    cues:
      - a Crimean Tatar woman embroiders
      - an artisan stitches tulips in gold thread
      - a Tatar potter paints a plate
      - an embroidery class learns floral symbols
      - a Crimean craft workshop
      - кримська татарка вишиває тюльпани
    communities: [Crimean Tatar]
    when: [Tatar, Crimean, tulip, gold thread, кримськотатарська, татарка]
    scene: {who: A Crimean Tatar artisan, does: embroiders, where: in her workshop}
    context:
      - aspect: object
        names: [Crimean Tatar Örnek, Örnek ornament]
        expect: [curving stems of stylised tulips and roses in embroidery or pottery]
        instead: [red and black cross-stitch bands, tartan cloth]
        weight: 2
    sources:
      - https://www.unesco-centerbg.org/en/countries/ukraine/
  - id: khata
    topic: homes
    about: "The old village house has clay, stone or timber walls under a high straw roof, in a fenced yard."
    names: [khata, mazanka, Pyrohiv, хата, мазанка]
    cues:
      - a traditional village house
      - a grandmother sits outside an old cottage
      - an open-air museum of folk buildings
      - sunflowers beside a thatched home
      - an old farmstead with a wattle fence
      - біла оселя під солом'яною стріхою
    when: [cottage, thatched, thatch, village house, farmstead, wattle, open-air museum, traditional house, стріха, тин, садиба]
    unless: [Carpathian, Hutsul, apartment, дідух, вечеря, кутя]
    scene: {who: A grandmother, does: sits outside a traditional village house}
    context:
      - aspect: setting
        names: [Ukrainian khata, mazanka]
        expect: [a low whitewashed cottage with a tall thatched roof (khata)]
        instead: [a dark log house with lacy window frames, a half-timbered house]
        weight: 2
        when: [traditional, old, thatched, thatch, outside, museum, farmstead, yard, fence, mazanka, Pyrohiv, стріха, мазанка]
    sources:
      - https://scribd.com/document/496655400/хата
  - id: wooden-church
    topic: landmarks
    about: "Hundreds of old wooden churches survive in the Carpathians."
    names: [wooden church, tserkva, дерев'яна церква]
    cues:
      - an old timber church in the mountains
      - villagers walk to a Carpathian church
      - shingled domes among fir trees
      - a highland chapel in the mist
      - a log church on a hillside
    when: [timber, wooden, shingle, log church, Carpathian church, дерев'яна]
    scene: {who: Villagers, does: walk to an old church, where: in the Carpathians}
    context:
      - aspect: setting
        names: [Carpathian tserkva]
        expect: [a timber church with tiered shingled roofs and small domes]
        instead: [a stone Gothic church, a brick church with coloured onion domes]
        weight: 2
    sources:
      - http://www.kosivart.com/eng/index.cfm/do/customs_traditions.main/
  - id: lavra
    topic: landmarks
    about: "The Monastery of the Caves is a cluster of gold-domed churches above the Dnipro."
    names: [Pechersk Lavra, Lavra, Monastery of the Caves, Лавра, Києво-Печерська лавра, Киево-Печерская лавра, 基辅洞窟修道院, ペチェールシク大修道院]
    cues:
      - pilgrims visit Kyiv's cave monastery
      - golden domes above the river
      - monks cross a monastery courtyard
      - a great bell tower over the Dnipro
      - an aerial view of the capital's monastery
    when: [monastery, caves, golden domes, Pechersk, монастир, печери]
    unless: [Pochaiv, Sviatohirsk, Почаївська, Святогірська]
    scene: {who: Pilgrims, does: visit the Kyiv Pechersk Lavra}
    context:
      - aspect: setting
        names: [Kyiv Pechersk Lavra, Pechersk Lavra, Києво-Печерська лавра, 基辅洞窟修道院]
        expect: [white churches with golden domes on a wooded river bluff]
        instead: [a red cathedral with many-coloured domes, a Gothic cathedral]
        weight: 2
    sources:
      - http://www.lonelyplanet.com/ukraine/sights
      - https://travelshelper.com/destinations/europe/ukraine/things-to-see-in-ukraine/
  - id: saint-sophia
    topic: landmarks
    about: "Kyiv's eleventh-century cathedral was rebuilt outside in the baroque style."
    names: [Saint Sophia, St Sophia, St. Sophia, Софія Київська, Софійський собор, 基辅圣索菲亚大教堂, 聖ソフィア大聖堂, София Киевская]
    cues:
      - tourists visit Kyiv's oldest cathedral
      - a blue bell tower over a square
      - green and gold domes in the capital
      - an ancient cathedral behind a horseman's statue
      - people cross Sophia Square
    when: [Sophia, oldest cathedral, bell tower, Софійська, дзвіниця]
    scene: {who: Tourists, does: visit Saint Sophia Cathedral, where: in Kyiv}
    context:
      - aspect: setting
        names: [Saint Sophia of Kyiv, Софія Київська]
        expect: [a white cathedral with green and gold domes, a tall pale blue and white tiered bell tower]
        instead: [a huge dome with four minarets, a red cathedral with many-coloured domes]
        weight: 2
    sources:
      - https://www.top-engineering-schools.org/what-to-see-in-ukraine/
      - https://travelshelper.com/destinations/europe/ukraine/things-to-see-in-ukraine/
  - id: maidan
    topic: landmarks
    about: "Independence Square, on Khreshchatyk, is the centre of Kyiv."
    names: [Maidan, Independence Square, Майдан, Майдан Незалежності, 基辅独立广场]
    cues:
      - people cross Kyiv's main square
      - a crowd gathers in the centre of the capital
      - a tall column over fountains
      - evening on Khreshchatyk
      - the independence monument at sunset
    when: [main square, central square, Khreshchatyk, independence monument, column, Хрещатик]
    scene: {who: People, does: cross Independence Square, where: in Kyiv}
    context:
      - aspect: setting
        names: [Maidan Nezalezhnosti]
        expect: [a tall white column with a gilded figure over a wide square]
        instead: [red fortress walls beside a cobbled square]
        weight: 2
    sources:
      - https://www.top-engineering-schools.org/what-to-see-in-ukraine/
  - id: lviv
    topic: landmarks
    about: "Lviv's old town is a maze of cobbled lanes around the Market Square."
    names: [Rynok Square, Ploshcha Rynok, площа Ринок]
    cues:
      - a tram crosses Lviv's old square
      - a stroll through Lviv's old town
      - cafes on a cobbled market square
      - a town hall tower among old houses
      - an evening in the western city's centre
    when: [Lviv, Львів, Львові, ратуша]
    scene: {who: A tram, does: crosses Rynok Square, where: in Lviv}
    context:
      - aspect: setting
        names: [Lviv's Rynok Square, Ploshcha Rynok, площа Ринок]
        expect: [narrow pastel townhouses on a cobbled square with a clock tower]
        instead: [concrete tower blocks, half-timbered houses]
        weight: 2
    sources:
      - https://travelshelper.com/destinations/europe/ukraine/things-to-see-in-ukraine/
  - id: epiphany
    topic: religion
    about: At Epiphany a priest blesses the water beside a cross of ice, and people dip three times in a hole in the ice.
    names: [Vodokhreshcha, Водохреща, Водохреще, ополонку, ополонці, Водохрещу, Йордан, on Epiphany, at Epiphany, for Epiphany, Epiphany Day]
    cues:
      - a man plunges into an ice hole in January
      - a priest blesses a frozen river
      - believers bathe in icy water on January 19
      - чоловік тричі занурюється в крижану воду
    when: [ice hole, icy water, frozen, ice, January 19, 19 January, plunge, ополонка, крижану, пірнає, Epiphany]
    unless: [fishing, skate, hockey]
    context:
      - aspect: object
        expect: [a cross-shaped or square hole cut in river ice, a tall cross carved from ice beside a river, people in swimwear wading into a winter river]
        instead: [a steaming hot spring]
    behavior:
      - aspect: action
        expect: [a person dipping under icy water and crossing themselves]
        instead: [swimmers racing for a cross in the sea]
        when: [plunge, dip, bathe, swim, dive, immerse, submerge, three times, пірнає, занурюється, купаються]
    sources:
      - https://diolli.com/epiphany-in-ukraine-customs-and-traditions/
  - id: motanka
    topic: everyday
    about: The motanka is a doll of wound cloth, with a cross of threads in place of features.
    names: [motanka, мотанка, мотанку, мотанки]
    cues:
      - a grandmother winds a rag doll with her granddaughter
      - a craftswoman makes a folk doll without a needle
      - бабуся мотає ляльку з клаптиків
    when: [doll, rag doll, лялька, ляльку, оберіг]
    context:
      - aspect: object
        expect: [a cloth doll with coloured threads crossed over its blank head]
        instead: [painted wooden nesting dolls]
    sources:
      - https://rukotvory.com.ua/en/c/reviews/page/2/
  - id: embroidery
    topic: everyday
    about: Shirts and ceremonial towels are embroidered by hand, often in red and black, or white on white at Reshetylivka.
    names: [embroiders a rushnyk, вишиває, вишивають]
    cues:
      - a woman stitches a ceremonial towel
      - a grandmother sews a pattern on linen
      - hands work cross-stitch in red and black thread
      - жінка шиє хрестиком рушник
    when: [stitch, cross-stitch, needle, thread, hoop, embroidery, linen, хрестиком, голка, вишивка, embroider]
    unless: [Tatar, Crimean, embroidered, wear]
    context:
      - aspect: object
        expect: [white linen with bands of geometric or floral stitching]
        instead: [a sewing machine stitching denim]
    sources:
      - https://authenticukraine.com.ua/en/traditions-crafts
  - id: kosiv-ceramics
    topic: everyday
    about: Potters of Kosiv, in the Carpathians, paint plants, animals and people in green, yellow and brown.
    names: [Kosiv ceramics, Kosiv pottery, косівська кераміка]
    cues:
      - a Hutsul potter paints a jug in Kosiv
      - an artisan decorates stove tiles
      - гончар у Косові розписує глечик
    when: [Kosiv, potter, pottery, ceramic, stove tile, гончар, кахлі, кераміка]
    unless: [Opishnia, Tatar]
    context:
      - aspect: object
        expect: ["cream pottery with folk figures in green, yellow and brown"]
        instead: [blue and white porcelain]
    sources:
      - https://thenorthernvox.com/ukrainian-folk-art/
  - id: first-bell
    topic: festivals
    about: School opens on 1 September with an assembly, flowers for teachers, and a first-grader who rings a bell from a leaver's shoulder.
    names: [Day of Knowledge, Knowledge Day, first bell, last bell, перший дзвоник, останній дзвоник, День знань]
    cues:
      - a school opens the year on September 1
      - a first-grader rings a bell in the schoolyard
      - children bring flowers on the first day of school
      - першокласники йдуть на лінійку з квітами
    when: [September 1, 1 September, first day of school, school year, first-grader, schoolyard, school leaver, 1 вересня, першокласниця, лінійка]
    identity:
      - aspect: dress
        expect: ["pupils in embroidered or white shirts, holding bouquets", school leavers in embroidered shirts or wide sashes]
        instead: [pupils in gowns and mortarboards]
    behavior:
      - aspect: action
        expect: [a small girl on a student's shoulder ringing a handbell]
        instead: [children boarding a yellow bus]
        when: [bell, ring, shoulder, handbell, дзвоник, дзвонить, ceremony, assembly, лінійка]
    sources:
      - https://igorskibenko.com/knowledge-day-in-ukraine/
  - id: apple-spas
    topic: festivals
    about: In August, baskets of apples, pears and honey are decked with flowers and blessed at church.
    names: [Apple Spas, Yabluchnyi Spas, Honey Spas, Apple Feast, Яблучний Спас, Makoviy, Маковія, Медовий Спас]
    cues:
      - a priest blesses baskets of apples and honey in August
      - у серпні святять яблука й мед
      - villagers bring the first fruit to church
    when: [apple, honey, pear, poppy, August, Transfiguration, яблука, мед, Спас]
    unless: [Easter, paska]
    identity:
      - aspect: role
        expect: [a priest in long embroidered vestments]
        instead: [a minister in a dark suit]
        when: [clergy, священник]
    context:
      - aspect: object
        expect:
          - wicker baskets of apples and flowers
          - bunches of poppy heads and jars of honey
        instead: [baskets of painted eggs]
    sources:
      - http://itsukraine.com/events/apple-spas-is-the-most-important-of-three-savoir-days/
  - id: willow-sunday
    topic: festivals
    about: On the Sunday before Easter, people have pussy willow blessed, and tap each other with it for health.
    names: [Willow Sunday, Palm Sunday, Verbna Nedilia, Вербна неділя, Вербну неділю]
    cues:
      - people have branches blessed on the Sunday before Easter
      - children tap each other with twigs outside a church
      - діти б'ють одне одного гілочками верби
      - people leave church a week before Easter
    when: [willow, catkin, twig, Sunday before Easter, week before Easter, верба, вербу, котики]
    scene: {who: A family, does: leaves church on Palm Sunday, where: in Kyiv}
    context:
      - aspect: object
        expect: [bunches of thin twigs with furry grey catkins]
        instead: [long green palm fronds]
    behavior:
      - aspect: action
        expect: [a person lightly tapping another with willow twigs]
        instead: [people waving long palm fronds]
        when: [tap, swat, hit, whip, playfully, б'ють]
    sources:
      - https://in2english.net/2018/03/31/willow-sunday-in-ukraine/
      - http://pickleproject.blogspot.com/2010/04/willow-sunday-what-will-you-choose.html
  - id: matchmaking
    topic: weddings
    about: A suitor comes with two elders to ask for the girl's hand. If he is refused, he is sent home with a pumpkin.
    names: [svatannia, сватання, дати гарбуза]
    cues:
      - a suitor comes to ask for a girl's hand
      - a girl turns down a proposal the old way
      - matchmakers visit the bride's parents
      - a rejected suitor leaves the house
      - старости прийшли сватати дівчину
      - matchmakers come to a girl's house
    when: [suitor, matchmaker, pumpkin, refuse, reject, turn down, ask for her hand, старости, свати, гарбуз, гарбуза]
    unless: [Halloween, restaurant]
    scene: {who: A young woman, does: turns down a suitor the traditional way, where: at her parents' door}
    behavior:
      - aspect: action
        expect: [a woman handing a whole pumpkin to a young man]
        instead: [a man kneeling with a ring box]
        weight: 2
        when: [pumpkin, refuse, reject, turn down, decline, say no, гарбуз, гарбуза, відмовляє]
      - aspect: action
        expect: [older men holding a round loaf with embroidered towels tied across them, a woman holding out a pumpkin to a suitor]
        instead: [a man kneeling with a ring box]
    sources:
      - https://weddedwonderland.com/7-quirky-traditions-to-expect-at-a-ukrainian-wedding/
  - id: bride-ransom
    topic: weddings
    about: On the wedding morning the groom must bargain and pay at the bride's door, and may first be offered a false bride.
    names: [vykup, bride ransom, викуп нареченої]
    cues:
      - bridesmaids make the groom pay at the gate
      - a groom haggles for his bride
      - the family brings out a false bride
      - a groom comes to fetch his bride
      - наречений торгується з дружками біля воріт
    when: [ransom, pay, haggle, bargain, block, false bride, fake bride, fetch, gate, викуп, дружки, брама]
    scene: {who: A groom, does: comes to ransom his bride, where: at her parents' gate}
    behavior:
      - aspect: action
        expect:
          - a man in a suit offering money or bottles at a blocked gate
          - women barring a doorway before a groom and his friends
        instead: [a bride walking down a church aisle]
        weight: 2
    sources:
      - https://weddedwonderland.com/7-quirky-traditions-to-expect-at-a-ukrainian-wedding/
      - http://piglix.com/piglix/Ukrainian_wedding_traditions
  - id: covering-the-bride
    topic: weddings
    about: Late in the wedding the bride's veil or wreath is taken off, and her hair is covered with a married woman's kerchief.
    names: [pokryvannia, покривання нареченої, зняття фати]
    cues:
      - the mother-in-law replaces the bride's veil
      - a bride becomes a married woman at the end of the party
      - women tie a kerchief on the bride
      - свекруха знімає фату і пов'язує хустку
    when: [veil, kerchief, headscarf, scarf, mother-in-law, married woman, фату, хустку, хустка, свекруха]
    scene: {who: A mother-in-law, does: takes off the bride's veil, where: late in the wedding party}
    behavior:
      - aspect: action
        expect:
          - a woman tying a white or flowered kerchief on a seated bride
          - a woman lifting the veil from a seated bride
        instead: [a bride throwing a bouquet]
        weight: 2
    sources:
      - https://wikisum.wiki/wiki/Ukrainian_wedding_traditions
      - https://my-rewards.de/2022/08/08/ukrainian-wedding-customs/
  - id: baptism
    topic: family
    about: The priest dips or sprinkles the baby, and the godparents receive it in a white cloth, the kryzhma.
    names: [baptism, christening, kryzhma, хрестини, крижма]
    communities: [Orthodox, Greek Catholic]
    cues:
      - a priest baptises a baby
      - godparents hold a baby at the font
      - a godmother wraps the baby in a white cloth
      - куми тримають немовля у храмі
    when: [baptise, baptize, font, godparent, godmother, godfather, хрещення, хрещена, куми, купіль]
    unless: [adult, Protestant, river, party]
    scene: {who: Godparents, does: bring a baby to be baptised, where: in a village church}
    identity:
      - aspect: role
        expect: [a priest in brocade vestments]
        instead: [a preacher in a business suit]
    behavior:
      - aspect: action
        expect:
          - a priest dipping or wetting a baby at a metal font
          - godparents with candles holding a baby in a white cloth
        instead: [an adult being dipped in a river]
        weight: 2
    sources:
      - https://www.kidspiritonline.com/explore/global-beat/a-new-life
      - https://www.artsrn.ualberta.ca/folkloreukraine/?page_id=204
  - id: funeral
    topic: funerals
    about: The dead lie in an open coffin at home, where mourners hold candles. Helpers are given ritual towels and kerchiefs, and a meal follows the burial.
    names: [похорон, похорони]
    cues:
      - a village buries one of its elders
      - mourners attend a funeral
      - relatives keep vigil by the coffin
      - neighbours pay their last respects
      - село проводжає бабусю в останню путь
    when: [funeral, coffin, mourner, vigil, wake, respects, widow, труна, ховають, останню путь]
    unless: [soldier, defender, military, fallen, Easter, Muslim, Tatar, Jewish, воїна, захисника]
    scene: {who: Villagers, does: attend an old woman's funeral}
    identity:
      - aspect: dress
        expect: [mourners in dark coats and black headscarves]
        instead: [mourners dressed all in white]
    behavior:
      - aspect: action
        expect:
          - mourners holding thin candles around an open coffin
          - mourners walking behind a cross and church banners
          - men with cloths tied on their arms carrying a coffin
        instead: [people standing around a burning pyre]
        when: [coffin, vigil, wake, respects, farewell, clergy, труна, труну, ховають]
    sources:
      - http://www.artsrn.ualberta.ca/folkloreukraine/?page_id=209
      - https://encyclopediaofukraine.com/2display.asp?linkpath=pages%5CB%5CU%5CBurialrites.htm
  - id: holodomor-day
    topic: funerals
    about: On the fourth Saturday of November, candles are set in windows and at memorials, with ears of wheat, for those who died in the famine of 1932 and 1933.
    names: [Holodomor, Голодомор, Голодомору]
    cues:
      - a family remembers the victims of the famine
      - a woman puts a candle in her window in late November
      - people bring wheat to the famine memorial
      - запалюють свічку пам'яті на підвіконні
    when: [famine, starvation, '1932', '1933', fourth Saturday, November, windowsill, свічка пам'яті, свічку пам'яті, голоду]
    scene: {who: A family, does: remembers the Holodomor, where: on a November evening}
    context:
      - aspect: object
        expect:
          - candles in glass jars beside ears of wheat
          - a single lit candle on a dark windowsill
        instead: [wreaths of red paper poppies]
        weight: 2
    sources:
      - https://review.clateway.com/wiki/view_html.php?q=Holodomor_Memorial_Day&sq=Qlik
      - https://en.interfax.com.ua/news/general/782469.html
  - id: independence-day
    topic: festivals
    about: On 23 and 24 August the flag is raised everywhere, and many people wear embroidered shirts.
    names: [Independence Day, Flag Day, День Незалежності, День прапора]
    cues:
      - a crowd celebrates on August 24
      - people sing the anthem on the national holiday
      - a town raises the flag
      - люди з прапорами святкують 24 серпня
    when: [August 24, 24 August, August 23, national holiday, anthem, flag, 24 серпня, прапор, гімн]
    unless: [funeral, coffin, fallen]
    scene: {who: Families, does: celebrate Independence Day, where: in a city square}
    identity:
      - aspect: dress
        expect: [people in white shirts with bands of embroidery]
        instead: [people in crested kokoshniks]
        when: [family, crowd, people, child, friend, celebrate, люди, родина]
    context:
      - aspect: object
        expect: [flags with a blue upper half and a yellow lower half]
        instead: ['white, blue and red flags']
        weight: 2
    sources:
      - https://d2r.club/en/novosti/-celebration-of-independence
      - https://koryukivka-rada.gov.ua/en/2023/08/den-prapora-u-koryukivtsi/
  - id: sowing
    topic: festivals
    about: On New Year's morning boys go from house to house, scattering grain indoors and wishing a good year, for sweets and coins.
    names: [posivannia, zasivannia, посівання, засівання, посівальники, засівають, посівають]
    cues:
      - boys visit the neighbours early on New Year's morning
      - a boy scatters wheat in his godmother's hallway
      - children wish a household a good harvest on January 1
      - хлопчики сиплють зерно в хаті на Василя
    when: [sow, scatter, grain, New Year's morning, January 1, January 14, Saint Basil, зерно, Василя]
    unless: [field, tractor, chicken]
    scene: {who: Boys, does: bring the neighbours good luck, where: early on New Year's morning}
    behavior:
      - aspect: action
        expect: [boys in winter coats tossing handfuls of grain into a room]
        instead: [children in monster costumes collecting sweets]
        weight: 2
    sources:
      - https://novyny.live/svyata/iak-zasivati-na-novii-rik-2026-shchob-podaruvati-shchastia-ta-dostatok-303508.html
  - id: saint-nicholas
    topic: festivals
    about: In December Saint Nicholas leaves presents under children's pillows, and visits with an angel.
    names: [Saint Nicholas, St Nicholas, Sviatyi Mykolai, Святий Миколай, Святого Миколая]
    cues:
      - a child finds a present on the morning of December 6
      - parents hide sweets while the children sleep
      - a saint visits a kindergarten
      - дитина шукає подарунок під подушкою
    when: [pillow, December 6, December 19, 6 December, 19 December, Nicholas, Mykolai, подушкою, Миколай, Миколая]
    unless: [church, cathedral]
    scene: {who: A girl, does: wakes up on Saint Nicholas Day, where: at home}
    identity:
      - use: [bishop-nicholas]
        when: [visit, kindergarten, school, dressed, hand out, angel, садочок, приходить]
    behavior:
      - aspect: action
        expect:
          - a child pulling a present from under a pillow
          - an adult slipping a present under a sleeping child's pillow
        instead: [a child emptying a stocking by a fireplace]
        weight: 2
        when: [wake, morning, find, pillow, bed, sleep, hide, подушкою, прокидається]
    sources:
      - https://www.wanderingtheedge.net/post/the-holidays-begin-st-nicholas-day
  - id: easter-breakfast
    topic: festivals
    about: Back from church, the family starts its meal with the blessed paska, and knocks dyed eggs together.
    names: [krashanky, крашанки, Easter breakfast, великодній сніданок]
    cues:
      - a family breaks the fast on Easter morning
      - children see whose egg is strongest
      - a grandmother bakes tall Easter bread
      - діти стукаються яйцями за святковим столом
    when: [tap, knock, crack, egg battle, whose egg, break the fast, Easter table, Easter meal, Easter bread, навбитки, розговляються, пече паску]
    scene: {who: A family, does: has Easter breakfast, where: at home}
    context:
      - aspect: food
        expect:
          - tall round bread with white icing or dough plaits (paska)
          - a bowl of plain red and brown dyed eggs
        instead: [chocolate bunnies and plastic eggs]
        weight: 2
    behavior:
      - aspect: action
        expect: [two people knocking dyed eggs together]
        instead: [children hunting for eggs on a lawn]
        when: [tap, knock, crack, battle, game, strongest, навбитки, стукаються]
    sources:
      - http://s2pu.com/index.php/en/component/content/article/11-culture/38-local-traditions?Itemid=101
  - id: wet-monday
    topic: festivals
    about: On Easter Monday young people in Lviv and the west drench each other with water.
    names: [Wet Monday, Watered Monday, Обливаний понеділок, Поливаний понеділок]
    cues:
      - teenagers soak each other on Easter Monday
      - a water fight in Lviv after Easter
      - хлопці обливають дівчат водою
      - boys ambush girls in the street on Easter Monday
      - young people chase each other round the square the day after Easter
    when: [Easter Monday, water fight, splash, drench, soak, bucket, douse, обливають, поливають, Monday after Easter, day after Easter, понеділок]
    scene: {who: Young people, does: celebrate Easter Monday, where: in Lviv}
    behavior:
      - aspect: action
        expect: [young people throwing water over each other from buckets and bottles]
        instead: [people throwing coloured powder]
        weight: 2
    sources:
      - https://unn.ua/en/news/watered-monday-is-traditionally-celebrated-in-lviv-today
  - id: green-holidays
    topic: festivals
    about: At Pentecost homes and churches are decked with leafy branches, and floors are strewn with sweet flag and herbs.
    names: [Zeleni Sviata, Green Holidays, Green Sunday, Trinity Sunday, Pentecost, Зелені свята, Трійця, Трійцю]
    cues:
      - a grandmother decks her house with branches in June
      - a church floor is covered in fresh grass
      - women bring herbs to church fifty days after Easter
      - хату прикрашають зеленим гіллям і лепехою
    when: [Trinity, Whitsun, branches, greenery, calamus, sweet flag, linden, strew, клечання, лепеха, гілля]
    unless: [willow, Christmas]
    scene: {who: A grandmother, does: decorates her house for the Green Holidays}
    context:
      - aspect: object
        expect:
          - leafy branches tucked around doors and icons
          - a floor strewn with long green reeds and herbs
        instead: [tinsel and fir garlands]
        weight: 2
    sources:
      - https://cozy-custom.com/uk/blogs/news/trinity-symbolism-traditions-ukraine
  - id: obzhynky
    topic: festivals
    about: At the end of the harvest the best stalks are bound into a special sheaf and carried home with ceremony.
    names: [obzhynky, обжинки]
    cues:
      - villagers celebrate the end of the harvest
      - reapers carry home the last sheaf
      - женці несуть останній сніп
    when: [last sheaf, end of the harvest, harvest festival, harvest feast, reaper, sickle, женці, жнива]
    unless: [combine, Christmas]
    scene: {who: Villagers, does: celebrate the end of the harvest, where: in a wheat field}
    identity:
      - aspect: dress
        expect: [people in white embroidered shirts with wreaths or headscarves]
        instead: [people in crested kokoshniks]
    context:
      - aspect: object
        expect: [a sheaf or wreath of wheat tied with ribbons and flowers]
        instead: [a pile of carved pumpkins]
        weight: 2
    sources:
      - https://ukrweekly.com/old/archive/1998/479817.shtml
  - id: vinok
    topic: dress
    about: Unmarried women wear a wreath of flowers at feasts, often with long ribbons behind.
    names: [vinok, український вінок]
    cues:
      - a girl wears a flower crown with ribbons
      - a young woman weaves a headdress of poppies and cornflowers
      - дівчина у вінку зі стрічками
    when: [flower crown, floral crown, headdress, ribbons, flower wreath, вінку, вінок, стрічками]
    unless: [river, float, bonfire, funeral, grave, Kupala]
    scene: {who: A young woman, does: wears a vinok, where: at a folk festival}
    identity:
      - aspect: dress
        names: [vinok]
        expect: [a thick wreath of bright flowers with long trailing ribbons (vinok)]
        instead: [a tall crested kokoshnik]
        weight: 2
    sources:
      - http://piglix.com/piglix/Ukrainian_wedding_traditions
  - id: toast
    topic: dining
    about: At a feast people drink together after each toast, calling budmo, with rye bread, pickles and salo to follow.
    names: [budmo, horilka, будьмо, горілка]
    cues:
      - a host raises a toast at a family feast
      - friends drink to each other's health
      - an uncle stands with his glass
      - гості піднімають чарки за господарів
    when: [toast, vodka, cheers, shot, raise glasses, clink, тост, чарка, чарки]
    unless: [breakfast, funeral, memorial, champagne]
    scene: {who: A host, does: makes a toast, where: at a family feast}
    behavior:
      - aspect: eating
        expect: [people raising small glasses over plates of pickles and dark bread, people clinking small glasses across a table]
        instead: [a person swigging from a bottle]
        weight: 2
    sources:
      - http://foodgoodtoeat.blogspot.com/2007/12/budmo-hey.html
  - id: sitting-before-a-journey
    topic: etiquette
    about: Before a long journey everyone in the house sits down for a silent minute.
    names: [присісти на доріжку, сісти на доріжку, посидіти на доріжку, сідають на доріжку, присіли на доріжку]
    cues:
      - a family pauses for luck before a trip
      - travellers sit in silence before leaving home
      - родина присідає перед дорогою
    when: [journey, trip, suitcase, luggage, before leaving, departure, дорогою, валізи, на доріжку]
    unless: [station, airport, train]
    scene: {who: A family, does: pauses for luck before a journey, where: in the hallway}
    behavior:
      - aspect: action
        expect: [people sitting quietly indoors beside luggage]
        instead: [people running with suitcases]
    sources:
      - https://tackk.com/lfj9b0
      - http://ueckyiv.org/kyivinfo/superstitions.php
  - id: marshrutka
    topic: everyday
    about: On a crowded minibus the fare goes from hand to hand to the driver, and the change comes back the same way.
    names: [marshrutka, маршрутка, маршрутці]
    cues:
      - a passenger pays from the back of a minibus
      - commuters pass the fare forward
      - people squeeze into a yellow minibus
      - пасажири передають за проїзд
    when: [minibus, fare, shared taxi, проїзд, передають]
    unless: [empty stop, tram, trolleybus, metro, train, funicular, трамвай, трамваї, тролейбус, метро, електричка, потяг, фунікулер]
    scene: {who: A passenger, does: pays her fare, where: from the back of a marshrutka}
    context:
      - aspect: object
        names: [marshrutka]
        expect:
          - a small boxy yellow bus with a route card in the windscreen
          - a cramped minibus with curtains and standing passengers
          - a white minibus with a route card in the windscreen
        instead: [a red double-decker bus]
    behavior:
      - aspect: action
        expect: [passengers passing banknotes forward from hand to hand]
        instead: [a person tapping a card at a turnstile]
        weight: 2
        when: [fare, pay, money, change, pass, проїзд, передають]
    sources:
      - http://skovorodainst.com.ua/en/m-monster-m-marshrutka/
      - http://basszje.vrijwazig.org/2012/10/taking-a-bus-in-kyiv/
  - id: camouflage-nets
    topic: everyday
    about: Volunteers meet in schools, libraries and basements to knot strips of cloth into camouflage nets.
    names: [weave camouflage net, weave a camouflage net, make camouflage net, плетуть маскувальні сітки, плетуть маскувальну сітку, плете маскувальну сітку, плетіння маскувальних сіток]
    cues:
      - volunteers weave nets for the army
      - grandmothers tie strips of cloth in a school hall
      - волонтерки плетуть сітки для війська
    when: [camouflage, net, strips, сітки, сітку, плетуть, camouflage net, маскувальні, маскувальну]
    unless: [fishing, football, tank]
    scene: {who: Volunteers, does: make nets for the army, where: in a school hall}
    behavior:
      - aspect: action
        expect: [people knotting green cloth strips into a net on an upright frame]
        instead: [fishermen mending nets on a quay]
        weight: 2
    sources:
      - https://www.laprensalatina.com/volunteers-in-lviv-weave-camouflage-nets-for-ukrainian-soldiers/
  - id: cossack-riders
    topic: games
    about: On Khortytsia island, riders in the baggy trousers of the Zaporozhian Cossacks do stunts and swordplay at a gallop.
    names: [Zaporozhian Cossack, Zaporizhian Sich, Zaporozhian Sich, Запорозька Січ, запорожці]
    communities: [Cossack]
    cues:
      - Cossacks show their riding on Khortytsia
      - a rider hangs from his saddle at a gallop
      - re-enactors duel with sabres at a wooden fort
      - козаки показують трюки на конях
    when: [Khortytsia, Sich, horse, rider, gallop, sabre, saber, Хортиця, шабля, конях]
    unless: [wedding]
    scene: {who: Cossack riders, does: put on a show, where: on Khortytsia island}
    identity:
      - aspect: dress
        expect: ['men in very wide trousers, sashes and loose shirts']
        instead: [men in long black coats with cartridge loops, cowboys in hats]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a rider standing on or hanging from a galloping horse
          - a rider swinging a sabre at a gallop
        instead: [a rider jumping fences in a helmet]
        when: [horse, ride, rider, gallop, stunt, saddle, конях, верхи]
    sources:
      - https://m.piquenewsmagazine.com/whistler/travel/Content?oid=2168937
  - id: arkan
    topic: dance
    about: Hutsul dances go round in a fast, tight circle. The men's arkan once marked a youth's coming of age.
    names: [arkan, hutsulka, kolomyika, коломийка, танець аркан, танцюють аркан]
    communities: [Hutsul]
    cues:
      - highland men dance in a tight circle
      - Hutsul men stamp round a fire with axes
      - a Carpathian folk dance
      - гуцули танцюють у колі
    when: [Hutsul, Carpathian, highland, highlander, axe, гуцули, бартки, Карпатах, аркан]
    scene: {who: Hutsul men, does: dance the arkan, where: on a mountain meadow}
    identity:
      - aspect: dress
        expect: [dancers in embroidered sheepskin waistcoats and wide leather belts]
        instead: [dancers in lederhosen]
        when: [performance, Hutsul, highlander, гуцули]
    behavior:
      - aspect: action
        names: [arkan dance, танець аркан]
        expect: [a tight ring of dancers gripping shoulders and whirling fast, men in embroidered sheepskin waistcoats holding small long-handled axes]
        instead: [couples waltzing]
        weight: 2
    sources:
      - https://embedy.eu/movies/MExvaVJRMUM1QnVVZmtqak94OTlSbW42SWZOcHZZbkpxanRrYWVsdnBmUT0=
      - https://www.folkdance.com/video/na-polonyni/
  - id: polonyna
    topic: everyday
    about: Shepherds spend the summer on high Carpathian pastures, milking by hand and making cheese over a fire in a log hut.
    names: [polonyna, полонина, полонині]
    communities: [Hutsul]
    cues:
      - a shepherd makes cheese in a mountain hut
      - shepherds milk ewes on a high pasture
      - вівчар варить сир у колибі
    when: [shepherd, sheep, ewe, cheese, pasture, вівчар, вівці, колиба, bryndza, бринза]
    unless: [horn, trembita, hike, hiker]
    scene: {who: A shepherd, does: makes cheese, where: on a Carpathian pasture}
    context:
      - aspect: setting
        expect:
          - a cauldron over an open fire in a smoky log hut
          - round white cheeses hanging in cloth or on plank shelves
          - sheep penned beside a log hut on a bare ridge
        instead: [steel tanks in a dairy factory]
        weight: 2
    sources:
      - https://www.lifeforcemagazine.com/mar2013/index_12.htm
  - id: banosh
    topic: food
    about: Carpathian cornmeal is cooked in sour cream and topped with sheep's cheese and crackling.
    names: [banosh, banush, банош, бануш]
    cues:
      - a highlander stirs cornmeal in a cauldron
      - corn porridge with cheese and crackling
      - кукурудзяна каша зі шкварками
    when: [cornmeal, corn porridge, polenta, crackling, кукурудзяна, шкварками]
    scene: {who: A cook, does: serves banosh, where: in a Carpathian inn}
    context:
      - aspect: food
        names: [banosh, банош]
        expect:
          - creamy yellow cornmeal topped with white cheese and crackling (banosh)
          - yellow porridge stirred in a cauldron over a fire
        instead: [white rice]
        weight: 2
    sources:
      - https://duboku.pub/144.html
  - id: chicken-kyiv
    topic: food
    about: A breaded chicken cutlet is fried round a core of herb butter.
    names: [chicken Kyiv, chicken Kiev, котлета по-київськи, котлета по-киевски, 基辅鸡, チキンキエフ]
    cues:
      - butter runs from a breaded chicken cutlet
      - a waiter serves the capital's famous cutlet
      - з курячої котлети витікає масло
    when: [cutlet, breaded, herb butter, garlic butter, котлета, котлети]
    scene: {who: A diner, does: cuts into a chicken Kyiv, where: in a restaurant}
    context:
      - aspect: food
        names: [chicken Kyiv, chicken Kiev]
        expect: [a plump oval breaded cutlet spilling melted herb butter]
        instead: [a bucket of fried chicken wings]
        weight: 2
    sources:
      - https://duboku.pub/144.html
  - id: syrnyky
    topic: food
    about: Thick little curd cheese cakes are fried for breakfast and eaten with sour cream or jam.
    names: [syrnyky, syrniki, сирники]
    cues:
      - a mother fries curd cheese cakes for breakfast
      - cottage cheese pancakes with jam
      - мама смажить сніданок із домашнього сиру
    when: [curd, cottage cheese, cheese pancake, сиру]
    scene: {who: A mother, does: makes syrnyky, where: for breakfast}
    context:
      - aspect: food
        names: [syrniki, syrnyky, сирники]
        expect:
          - small thick round golden patties with sour cream or jam
          - small thick round patties frying in a pan
        instead: [a slice of cheesecake, waffles]
        weight: 2
    sources:
      - https://duboku.pub/144.html
  - id: hidirlez
    topic: festivals
    about: In May, Crimean Tatars greet the summer outdoors with dances, belt wrestling, chebureks and a loaf rolled downhill.
    names: [Hıdırlez, Hidirlez, Хидирлез]
    communities: [Crimean Tatar]
    cues:
      - Crimean Tatars hold their spring festival
      - a Crimean Tatar ensemble dances on a meadow
      - an elder rolls a loaf to foretell the harvest
      - кримські татари святкують початок літа
    when: [Crimean Tatar, Tatar, кримські татари]
    unless: [embroider, pottery, mosque, deportation, coffee]
    scene: {who: Crimean Tatar dancers, does: perform at Hıdırlez}
    identity:
      - aspect: dress
        expect:
          - women in long velvet dresses and small gold-trimmed caps with veils
          - men in round black lambskin hats and short jackets
        instead: [women in ribboned flower wreaths]
        weight: 2
        when: [dancing, performance, танцюють, ансамбль]
    context:
      - aspect: food
        expect: [large blistered half-moon fried pastries and a cauldron of pilaf]
        instead: [pork sausages on a grill]
        when: [eating, food, cook, cheburek, pilaf, чебуреки]
    sources:
      - http://old.qha.com.ua/en/society/hidirlez-2017-in-kyiv-ethno-park-pirogovo/140697/
      - https://qtmm.org/en/residents-of-dobroe-valley-of-simferopol-region-celebrated-the-national-crimean-tatar-festival-hidirellez
  - id: uman-pilgrimage
    topic: religion
    about: At the Jewish New Year tens of thousands of Hasidic men pray at Rabbi Nachman's grave in Uman, and beside the town's lake.
    names: [Uman pilgrimage, Rosh Hashanah in Uman]
    communities: [Hasidic, Jewish]
    cues:
      - pilgrims gather in Uman for the Jewish New Year
      - Hasidic men pray beside a lake
      - pilgrims dance near a rabbi's grave
      - хасиди моляться в Умані
    when: [Uman, Hasidic, Hasidim, Nachman, Breslov, хасиди, Умань, Умані]
    scene: {who: Pilgrims, does: mark Rosh Hashanah, where: in Uman}
    identity:
      - aspect: dress
        expect: [men in white robes and skullcaps or long black coats and hats]
        instead: [priests in gold vestments]
        weight: 2
    behavior:
      - aspect: action
        expect: [crowds of men swaying over prayer books]
        instead: [people crossing themselves before icons]
        when: [praying, lake, grave, моляться]
    sources:
      - http://www.lifeforcemagazine.com/jan2012/index_19.htm
      - https://rferl.org/amp/photo-rosh-a-shana-uman/29482007.html
  - id: kamianets-castle
    topic: landmarks
    about: The many-towered fortress of Kamianets-Podilskyi stands over a river canyon, joined to the old town by a high bridge.
    names: [Kamianets-Podilskyi Castle, Kamianets-Podilskyi Fortress, Kamianets Castle, Кам'янець-Подільська фортеця]
    cues:
      - a fortress above the Smotrych canyon
      - visitors cross the bridge to the castle in Kamianets
    when: [Kamianets, Smotrych, Кам'янець]
    scene: {who: Visitors, does: walk up to Kamianets-Podilskyi Castle}
    context:
      - aspect: setting
        names: [Kamianets-Podilskyi Castle]
        expect: [a stone fortress with many cone-roofed towers above a canyon bridge]
        instead: [red brick fortress walls beside onion domes]
        weight: 2
    sources:
      - http://uagate.com/content/kamianets-podilskyi-fortress-region-khmelnytskyi
  - id: tunnel-of-love
    topic: landmarks
    about: Near Rivne, trees have grown into a green tunnel over a single railway track, where couples come to walk.
    names: [Tunnel of Love, Тунель кохання]
    cues:
      - a couple walks along a railway through arching trees
      - a green train tunnel near Klevan
    when: [Klevan, tunnel, Клевань, тунель]
    unless: [metro, shelter]
    scene: {who: A couple, does: walks through the Tunnel of Love, where: near Klevan}
    context:
      - aspect: setting
        names: [Klevan Tunnel of Love]
        expect: [a single railway track inside an arch of dense leaves]
        instead: [a fairground boat ride]
        weight: 2
    sources:
      - https://medium.com/@Smallestax/something-not-famous-about-ukraine-528f255b963e
  - id: andriy
    topic: festivals
    about: On Saint Andrew's Eve girls tell fortunes about marriage with wax and small buns, and young men jump to bite the kalyta, a round cake hung on a ribbon.
    names: [Andriivski vechornytsi, St Andrew's Eve, Saint Andrew's Eve, Andriy's Eve, kalyta, Андріївські вечорниці, на Андрія, калита]
    cues:
      - girls tell fortunes about their future husbands on a December night
      - young men jump to bite a cake hung from the ceiling
      - girls pour wax into water by candlelight
      - дівчата ворожать на судженого
    when: [fortune, divination, future husband, Andrew, Andriy, vechornytsi, December 13, November 30, ceiling, ворожать, ворожіння, вечорниці]
    unless: [egg, church, tarot]
    scene: {who: Young people, does: play the games of St Andrew's Eve, where: in a village house}
    behavior:
      - aspect: action
        when: [fortune, divination, future, wax, girl, ворожать, ворожіння, дівчата]
        expect:
          - girls dripping candle wax into a bowl of water
          - girls watching a dog choose among small buns on the floor
          - girls drawing small objects from under a cloth by candlelight
        instead: [a woman gazing into a crystal ball]
        weight: 2
      - aspect: action
        when: [kalyta, bite, jump, cake, ceiling, калита, кусають]
        expect: [a person jumping to bite a round cake hung on a ribbon]
        instead: [a blindfolded child hitting a piñata]
        weight: 2
    sources:
      - https://eng.uatv.ua/fortunetelling-st-andrews-day/
      - http://uatoday.tv/entertainment/st-andriy-s-day-party-like-a-ukrainian-845748.html
  - id: minute-of-silence
    topic: everyday
    about: Every morning at nine, people and traffic stop for a minute to remember those killed in the war.
    names: [хвилина мовчання]
    cues:
      - the street stops at nine in the morning for the minute of silence
      - drivers step out of their cars to honour the fallen
      - passers-by pause as a metronome sounds
      - о дев'ятій ранку місто завмирає
    when: [metronome, nine o'clock, 9 am, at nine, standstill, метроном, minute of silence, moment of silence, мовчання]
    unless: [Holodomor, famine, coffin, hearse]
    scene: {who: Passers-by, does: observe the daily minute of silence, where: on a street in Kyiv}
    behavior:
      - aspect: action
        expect:
          - people standing with bowed heads beside stopped cars
          - people standing motionless with bowed heads or a hand on the heart
        instead: [people hurrying along a busy street]
        weight: 2
    sources:
      - https://unn.ua/en/news/kyiv-region-plans-to-stop-traffic-on-central-streets-for-the-nationwide-minute-of-silence-ova
      - https://www.localnewswave.com/article/1030103069021794304
  - id: haytarma
    topic: dance
    about: In the Crimean Tatar haytarma, danced at weddings and feasts, a man hops with his arms out and fists closed while a woman circles her hands smoothly.
    names: [haytarma, qaytarma, khaytarma, хайтарма]
    communities: [Crimean Tatar]
    cues:
      - a Crimean Tatar couple dances at a wedding
      - an ensemble performs the Crimean Tatar national dance
      - кримські татари танцюють
    when: [Crimean Tatar, Tatar, Crimean, кримські татари, кримськотатарський]
    scene: {who: A Crimean Tatar couple, does: dances the haytarma, where: on a stage}
    identity:
      - aspect: dress
        when: [stage, ensemble, troupe, costume, concert, ансамбль, сцені]
        expect:
          - women in long velvet dresses and small gold-trimmed caps with veils
          - men in round black lambskin hats and short jackets
        instead: [belly dancers in sequinned tops]
    behavior:
      - aspect: action
        expect:
          - a man stepping with arms held out and fists closed
          - a woman gliding with arms out and circling wrists
          - dancers in velvet dresses and gold-trimmed caps or black lambskin hats
        instead: [dancers doing squat kicks]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Qaytarma
