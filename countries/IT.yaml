format: 1
code: IT
name: Italy
written_by: model
reviewed_by: []
demonyms: [Italian, Sicilian, Sardinian, Tuscan, Neapolitan]
aliases: [Italia]
places: [Rome, Milan, Milano, Naples, Napoli, Turin, Torino, Firenze, Venice, Venezia, Bologna, Genoa, Palermo, Catania, Bari, Verona, Pisa, Siena, Trieste, Cagliari, Lecce, Matera, Perugia, Bolzano, Amalfi, Sicily, Sardinia, Tuscany, Lombardy, Veneto, Puglia, Apulia, Calabria, Campania, Umbria, Liguria, Abruzzo, Salento, South Tyrol, Cinque Terre, Spello, Ivrea, Mamoiada, Roma, Genova, Padua, Padova, Parma, Modena, Ravenna, Rimini, Bergamo, Brescia, Lucca, Assisi, Orvieto, Sorrento, Positano, Capri, Taormina, Siracusa, Trapani, Agrigento, Alberobello, Viareggio, Murano, Burano, Trastevere, Chianti, Langhe, Piemonte, Emilia-Romagna, Lazio, Basilicata, Molise, Friuli, Trentino, Sicilia, Sardegna, Toscana, Lombardia, Nuoro, Sassari]
flags:
  - id: gangster
    kind: caricature
    shows: a gangster in a pinstripe suit and fedora with a gun
    unless: [mafia, gangster, mob, crime, film, costume]
  - id: toga
    kind: caricature
    shows: people in togas or gladiator armour
    unless: [ancient, Colosseum, reenactment, toga, gladiator, centurion, legion, empire, emperor, Passion, Good Friday, costume]
  - id: cartoon-chef
    kind: caricature
    shows: a chef in a tall hat kissing his fingertips
    unless: [chef, cartoon]
    topics: [dining, food, greetings]
  - id: giant-meatballs
    kind: intrusion
    shows: spaghetti topped with large meatballs
    unless: [meatball, polpette, American]
    topics: [dining, food, family]
  - id: flamenco
    kind: intrusion
    shows: a flamenco dancer in a ruffled polka-dot dress
    unless: [flamenco, Spanish]
    topics: [dance, dress, festivals, music]
retired: [beach-club]
customs:
  - id: friends-greeting
    topic: greetings
    about: "Friends and relatives touch both cheeks or hug, men included, above all in the south. In the far north a handshake is more usual."
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - relatives meet in the town square
      - neighbours say hello in the street
      - friends say goodbye after dinner
      - cousins meet at the station
      - someone arrives at a party and says hello
      - two friends run into each other
      - due amici si salutano in piazza
    when: [greeting, hello, goodbye, cheek, run into, ciao, salutano, saluto, bacio, abbraccio, incontrano]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: in a town square}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - https://studymode.com/essays/Custom-And-Traditions-Of-Italy-358887.html
  - id: formal-greeting
    topic: etiquette
    about: Strangers and business contacts shake hands on meeting and on parting. Colleagues who know each other well may touch cheeks.
    cues:
      - colleagues meet at the office
      - two people meet for the first time
      - a manager welcomes a client
      - a candidate greets the interviewer
      - business partners are introduced
      - a new employee meets the team
    when: [colleague, client, business, manager, interviewer, office, employee, introduce, first time, collega, ufficio, colloquio, stretta di mano]
    unless: [phone, video call, friend]
    scene: {who: A manager, does: meets a new client, where: in an office}
    behavior:
      - use: [handshake]
    sources:
      - https://qsans.com/question/what-should-i-know-about-italian-customs-and-etiquette
  - id: arriving-as-a-guest
    topic: etiquette
    about: "Guests greet their hosts at the door and often bring wine, flowers or a wrapped tray of pastries."
    cues:
      - guests arrive at a home
      - relatives arrive for Sunday lunch
      - a host welcomes visitors at the door
      - a visitor brings the host a gift
      - friends arrive for a dinner party
      - a neighbour drops by for a visit
      - someone arrives at a friend's home and says hello
    when: [guest, host, hostess, invite, arrive, visitor, dinner party, doorstep, drop by, ospiti, invitati, arrivano]
    unless: [wedding, hotel, restaurant]
    scene: {who: Guests, does: arrive for lunch, where: at a friend's home}
    behavior:
      - aspect: action
        expect:
          - people kissing on both cheeks at a front door
          - a guest handing over wine or a wrapped tray of pastries
        instead: [people bowing to each other]
    sources:
      - https://www.lonelyplanet.com/italy/busseto-verdi-country/practical-information/directory/etiquette/a/nar/4c0eafb5-7904-4c0b-884b-764d918e1652/1336014
  - id: family-meal
    topic: dining
    about: "Families eat together at a laid table, often pasta, rice or soup first and then meat or fish, with bread alongside."
    names: [pranzo della domenica]
    cues:
      - a family has dinner at home
      - a long Sunday lunch with relatives
      - friends share a meal at the table
      - a grandmother serves lunch to her family
      - a couple has dinner in the kitchen
      - parents and children eat a weeknight meal
      - la famiglia pranza insieme dalla nonna
    when: [lunch, dinner, supper, meal, dine, eat, table, pranzo, cena, tavola, mangiano]
    unless: [pizza, sushi, burger, breakfast, picnic, sandwich, panino, Christmas, barbecue, Ramadan, cook, prepare]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - plates of pasta on a table with bread and wine
          - plates of risotto or polenta on a laid table
          - platters of cured meats and cheese with bread
        instead: [burgers and fries, a whole roast turkey on a platter]
        weight: 2
    behavior:
      - use: [knife-and-fork]
        when: [eat, dine, dinner, lunch, meal, supper, mangiano, pranza, cena]
    sources:
      - https://tornaia.com/en/turist/mat-og-drikke/italienske-maltider
  - id: coffee-at-the-bar
    topic: everyday
    about: "Coffee is usually an espresso drunk quickly at the bar counter, or made at home in a moka pot. Cappuccino goes with breakfast."
    names: [espresso, moka pot, 意式浓缩, エスプレッソ, 에스프레소, эспрессо, 摩卡壶]
    cues:
      - a man has a morning coffee
      - colleagues take a coffee break
      - a barista serves coffee at the counter
      - a customer drinks coffee standing at the bar
      - a host makes coffee for a guest
      - diners have coffee after lunch
      - un uomo prende un caffè al banco
    when: [coffee, barista, cappuccino, macchiato, moka, ristretto, caffè, bancone, tazzina, caffettiera]
    unless: [iced, takeaway, martini, treno, espresso train]
    scene: {who: Two colleagues, does: have a coffee, where: at a neighbourhood bar}
    context:
      - aspect: object
        expect: [a tiny espresso cup on a saucer, a cappuccino in a china cup, a metal moka pot on a stove, a steel espresso machine behind a counter with stacked small cups]
        instead: [large paper cups with plastic lids, a glass filter jug on a hotplate]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people standing at a counter drinking from tiny cups
          - a person pouring coffee from a moka pot into tiny cups
        instead: [people walking with large paper cups]
        when: [counter, bar, stand, standing, pour, moka, quick, banco, bancone, versa]
    sources:
      - https://terracina-online.com/breakfast-coffee-and-sweets/
  - id: breakfast
    topic: dining
    about: "Breakfast is small and mostly sweet, a cappuccino and cornetto at the bar or milky coffee and biscuits at home. Sicilians have granita with brioche in summer."
    names: [colazione]
    cues:
      - a family has breakfast
      - a woman eats breakfast at a café
      - children eat before school in the morning
      - a commuter has breakfast at the bar
      - a child dunks biscuits in milk
    when: [breakfast, morning, cornetto, brioche, granita, dunk, biscuit, before school, cappuccino, mattina, biscotti]
    unless: [hotel, brunch, South Tyrol]
    scene: {who: A woman, does: has breakfast, where: at a café}
    context:
      - aspect: food
        expect:
          - a cappuccino with a crescent pastry
          - biscuits or rusks with a cup of milky coffee
          - a glass of granita with a round brioche
        instead: [a plate of bacon and eggs, a stack of pancakes with syrup]
        weight: 2
    sources:
      - https://www.ciaoitalia.com/blog/breakfast-italian-style
  - id: aperitivo
    topic: dining
    about: "Before dinner people meet for a spritz, wine or a soft drink, served with olives, crisps or small bites."
    names: [aperitivo, apericena, アペリティーボ, 아페리티보, аперитиво]
    cues:
      - friends meet for drinks before dinner
      - colleagues have a drink after work
      - early evening drinks in a square
      - friends share a spritz at sunset
    when: [spritz, Aperol, Campari, Negroni, before dinner, after work, early evening, drinks, happy hour, prosecco, cicchetti, stuzzichini]
    unless: [beer, pub, nightclub, wedding, New Year]
    scene: {who: Friends, does: meet for drinks before dinner, where: in Milan}
    context:
      - aspect: food
        names: [aperitivo, アペリティーボ, 아페리티보, аперитиво]
        expect: [stemmed glasses of bright orange or red drink with ice, glasses of wine with small plates of snacks]
        instead: [pitchers of beer with chicken wings]
    behavior:
      - use: [toast]
        when: [toast, clink, cheers, raise, cin cin, brindisi, brindano]
    sources:
      - https://familyhealthandwealth.info/?post=2994
  - id: pizza
    topic: food
    about: "Neapolitan pizza is soft with a puffed rim, and Roman is thin and crisp or sold in rectangles. In a pizzeria each diner gets a whole one."
    names: [pizza, pizzeria, pizzaiolo, 披萨, 比萨饼, ピザ, ピッツァ, 피자, пицца]
    cues: [a baker slides a margherita from a wood oven, topping round dough with tomato and mozzarella]
    when: [margherita, wood oven, wood-fired, mozzarella, dough, peel, forno a legna, impasto]
    unless: [pasta, bread, focaccia]
    scene: {who: A cook, does: makes pizza, where: in Naples}
    context:
      - aspect: food
        names: [pizza margherita, pizza napoletana]
        expect:
          - "a thin round pizza with tomato, mozzarella and a blistered rim"
          - rectangular slices of pizza on a counter
          - a pizza in a domed wood-fired oven
          - a disc of dough topped with tomato on a floured counter
        instead: [a deep-dish pizza like a thick pie, a pizza topped with pineapple]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a cook stretching a disc of dough by hand
          - a cook sliding a pizza into a domed oven on a long peel
        instead: [people sharing slices from a delivery box]
        when: [make, cook, stretch, toss, knead, slide, bake, oven, pizzaiolo, chef, inforna, stende, prepara]
    sources:
      - https://worldoftaste.webnode.hu/world-cuisine/italian-cuisine
  - id: fresh-pasta
    topic: food
    about: "Fresh pasta is rolled and shaped by hand, as egg tagliatelle and tortellini in Emilia or semolina orecchiette in Puglia."
    names: [fresh pasta, homemade pasta, pasta fresca, sfoglia, tagliatelle, orecchiette, tortellini, pasta fatta in casa, 手工意面, 生パスタ]
    cues:
      - a grandmother rolls egg dough into thin sheets
      - cutting dough into ribbons on a floured board
      - a cook cracks eggs into a well of flour
      - women shape little pasta ears by hand
    when: [pasta, dough, rolling pin, flour, ravioli, knead, ribbon, sfoglina, mattarello, farina, impasto]
    unless: [pizza, bread, cake, gnocchi]
    scene: {who: A grandmother, does: makes fresh pasta, where: in her kitchen}
    context:
      - aspect: food
        names: [pasta fresca, pasta fatta in casa]
        expect:
          - a thin sheet of yellow dough or a well of flour with eggs
          - flat yellow ribbons of fresh pasta
          - small ear-shaped pasta on a wooden board or mesh tray
          - small ring-shaped stuffed pasta on a board or in broth
        instead: [noodles in a bowl with chopsticks, dumplings in a bamboo steamer]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person rolling dough thin with a long wooden pin
          - a person cutting or shaping pasta by hand on a floured board
        instead: [a cook pulling noodles between outstretched arms]
        when: [make, roll, knead, cut, shape, fold, teach, press, prepare, stende, impasta, prepara, tira]
    sources:
      - http://myshared.ru/amp/1287175
  - id: gelato
    topic: food
    about: Gelato is spread with a flat paddle into a cone or cup and often eaten on an evening stroll.
    names: [gelato, gelateria, 意式冰淇淋, ジェラート, 젤라토, джелато]
    cues:
      - buying an ice cream cone on an evening stroll
      - scooping ice cream with a flat spade
      - children choose flavours at an ice cream counter
      - a couple eats ice cream in the square
    when: [ice cream, cone, scoop, flavour, flavor, stracciatella, cono, coppetta, gusti]
    scene: {who: Two children, does: buy gelato, where: on a summer evening}
    context:
      - aspect: food
        names: [gelato, gelateria, 意式冰淇淋, ジェラート, 젤라토, джелато]
        expect: [soft ice cream in a cone or small cup (gelato), metal tubs of gelato behind a glass counter]
        instead: [an ice lolly on a stick, a milkshake with a straw]
        weight: 2
    sources: ["https://www.saveur.com/article/Kitchen/A-Taste-of-Gelato-in-Italy/"]
  - id: cannoli
    topic: food
    about: "Sicilian cannoli are fried pastry tubes filled with sweet ricotta, the ends dipped in pistachio or candied fruit."
    names: [cannoli, cannolo, 奶油甜馅煎饼卷, カンノーリ, 카놀리, канноли]
    cues: [filling crisp pastry tubes with ricotta, a Sicilian pastry shell with sweet cream]
    communities: [Sicilian]
    when: [ricotta, pastry tube, pastry shell, tube, pipe, pistachio, cialda, scorza]
    scene: {who: A pastry cook, does: fills cannoli, where: in Palermo}
    context:
      - aspect: food
        names: [cannoli, cannolo, 奶油甜馅煎饼卷, カンノーリ, 카놀리, канноли]
        expect:
          - "crisp pastry tubes filled with white cream (cannoli)"
        instead: [ring doughnuts with icing, cupcakes with frosting]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a cook piping white cream into a crisp pastry tube
          - a cook dipping the ends of a pastry tube in chopped pistachio
        when: [fill, pipe, make, dip, prepare, cook, chef, baker, riempie, farcisce]
    sources:
      - https://belsole.co.uk/italy-must-try-foods
  - id: laurea
    topic: family
    about: "New university graduates are crowned with a laurel wreath and celebrate with relatives, flowers and red sugared almonds."
    names: [laurea, corona d'alloro]
    cues:
      - a student celebrates her university graduation
      - a family congratulates a new graduate
      - friends cheer a graduate outside the university
      - a student has just defended his thesis
      - parents pose with their newly graduated daughter
      - una neolaureata festeggia davanti all'università
    when: [graduate, graduation, thesis, degree, laurel, laureata, laureato, tesi, alloro]
    unless: [high school, kindergarten, doctorate]
    scene: {who: A student, does: celebrates her graduation, where: outside the university}
    identity:
      - aspect: dress
        names: [corona d'alloro]
        expect: [a head wreath of green laurel leaves (corona d'alloro)]
        instead: [a graduate in a black gown and mortarboard]
        weight: 2
    sources:
      - https://www.reachtheworld.org/graduation-italy-images-0
  - id: birthday
    topic: family
    about: "Birthdays are marked by a cream cake or tart with candles, sung over by family and friends."
    names: [compleanno]
    cues:
      - a family celebrates a birthday
      - friends sing happy birthday
      - a grandmother blows out her candles
      - a teenager celebrates turning eighteen
      - children celebrate a friend's birthday
      - a family celebrates a baby's first birthday
    when: [birthday, candle, turns, turning, eighteenth, candeline, torta, tanti auguri, diciottesimo]
    unless: [church]
    context:
      - aspect: food
        expect: [a cake with birthday candles, a fruit tart with lit candles]
        instead: [a platter of peach-shaped steamed buns]
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [candle, blow, cake, wish, sing, candeline, soffia, torta]
    sources: ["https://hoeger.biz/?post=905"]
  - id: place-of-worship
    topic: religion
    about: "Catholic churches are at the centre of nearly every town. There are also Orthodox, Protestant, Muslim, Sikh and long-established Jewish communities."
    cues:
      - a place of worship
      - worshippers attend a religious service
      - a family attends Sunday Mass
      - an old woman prays the rosary in a chapel
      - people pray together at a service
      - a congregation sings a hymn
    when: [worship, Mass, church, chapel, service, congregation, hymn, rosary, parish, pray, messa, chiesa, fedeli, rosario]
    unless: [mosque, Muslim, synagogue, Jewish, Sikh, Buddhist, Hindu, home, temple, grave, meal, procession, Palm Sunday]
    context:
      - use: [church, mosque, synagogue]
        cultural: false
    sources: ["http://www.cp-pc.ca/english/italy/spirit.html"]
  - id: mosque
    topic: religion
    about: "Muslims mostly pray in converted halls. Purpose-built mosques, such as the Great Mosque of Rome, are few."
    names: [mosque, moschea, 清真寺]
    cues:
      - Muslims gather for Friday prayers
      - an imam leads worshippers in a prayer hall
      - men pray in rows behind an imam
      - worshippers arrive for Friday prayers
    when: [Muslim, imam, Friday prayer, prayer hall, minaret, musulmani, preghiera del venerdì]
    unless: [wedding, funeral]
    communities: [Muslim]
    scene: {who: Worshippers, does: attend Friday prayers at a mosque, where: in Rome}
    context:
      - use: [mosque]
    behavior:
      - use: [muslim-prayer]
        when: [praying, imam, preghiera, pregano]
    sources: ["https://www.meforum.org/islamist-watch/italy-muslims-uneasy-after-election-of-far-right"]
  - id: patron-saint-procession
    topic: religion
    about: "On a patron saint's day or in Holy Week a statue is carried through town with a band and confraternities, often under arches of lights in the south."
    names: [festa patronale, patron saint, Settimana Santa, processione, Holy Week, Venerdì Santo]
    cues:
      - a religious procession through a town
      - villagers carry a statue of a saint
      - a town celebrates its saint's day
      - hooded penitents walk on Good Friday
      - a band follows the Madonna through the streets
    when: [procession, statue, saint, Madonna, confraternity, penitent, hooded, Good Friday, Sant'Agata, luminarie, santo, statua, patrono, confraternita]
    unless: [Sikh, Hindu, Muslim, funeral, Palm Sunday]
    communities: [Catholic]
    scene: {who: Locals, does: honour their patron saint, where: in the streets}
    identity:
      - aspect: role
        expect: [men in confraternity robes and short capes, a priest in a white robe and stole]
        instead: [dancers in feathered costumes]
        when: [clergy, confraternity, bearer, penitent, hooded, confraternita, prete]
    context:
      - aspect: object
        expect: [a saint's statue decked with flowers and candles, ornate arches of coloured lights over a street, hooded penitents with a cross or a statue of Christ]
        instead: [giant cartoon balloons in a parade]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people carrying a statue on their shoulders through a crowd
          - robed people walking in procession with candles and a cross
        instead: [people pulling giant cartoon balloons]
        when: [procession, statue, shoulder, follow, penitent, honour, honor, street, processione, spalla, statua]
    sources:
      - https://thejackstaffordfoundation.com/self-help-blog/blog/taking-the-saint-for-a-walk
  - id: christmas
    topic: festivals
    about: Homes and churches set up a presepe as well as a tree. Families feast on the eve or the day and end with panettone or pandoro.
    names: [Christmas, Natale, Vigilia di Natale, 圣诞节]
    cues:
      - relatives share dinner on 24 December
      - a family has lunch on 25 December
      - a family decorates the tree on 8 December
      - children open presents under the tree
    when: [Christmas, 24 December, December 24, 25 December, December 25, 8 December, under the tree, Santa Claus, Babbo Natale, albero, vigilia, regali]
    unless: [market, mercatino, mercatini, metro, tram, taxi, motorway, ticket, courier, suitcase, città natale, paese natale, casa natale]
    context:
      - aspect: object
        expect:
          - a nativity scene with many small figures
          - a decorated Christmas tree with lights
          - a tall domed fruit bread on a festive table
        weight: 2
        cultural: false
      - aspect: food
        expect: [a festive table of fish and seafood pasta]
        instead: [a whole roast turkey on a platter]
        when: [seven fishes, fish, seafood, eel, baccalà, pesce, capitone]
    sources:
      - http://girlwolfidol.blogspot.com/2014/01/christmas-in-italy.html
  - id: new-year
    topic: festivals
    about: "New Year's Eve is a long dinner ending in lentils and cotechino sausage, with sparkling wine and fireworks at midnight."
    names: [Capodanno, San Silvestro]
    cues:
      - a family celebrates New Year
      - a New Year's Eve party
      - a crowd counts down to midnight
      - a family dines late on 31 December
      - guests eat lentils for luck at midnight
    when: [New Year, 31 December, December 31, countdown, count down, midnight, lentil, cotechino, zampone, mezzanotte, lenticchie, cenone]
    unless: [lunar, Chinese]
    scene: {who: Friends, does: celebrate New Year's Eve, where: at home}
    context:
      - aspect: object
        expect: [thick sausage slices on a bed of lentils, fireworks or sparklers at night, a festive dinner table with bottles of sparkling wine]
        instead: [red lanterns and a dragon dance]
        cultural: false
      - aspect: food
        expect: [thick sausage slices on a bed of lentils (cotechino)]
        instead: [a whole roast turkey on a platter]
        when: [lentil, cotechino, zampone, luck, lucky, sausage, lenticchie]
    behavior:
      - use: [midnight-toast]
        when: [toast, midnight, countdown, count down, spumante, prosecco, brindisi, mezzanotte]
    sources:
      - http://italian-traditions.com/en/current-news-folklore/holidays/new-year/cenone-di-capodanno-new-year-s-eve-dinner-december-31th
  - id: venice-carnival
    topic: festivals
    about: "Before Lent, Venice fills with people in full masks, cloaks and eighteenth-century costume."
    names: [Venice Carnival, Carnival of Venice, carnival in Venice, Carnevale di Venezia, Venetian carnival, 威尼斯狂欢节, ヴェネツィア・カーニバル, ベネチアのカーニバル, 베네치아 카니발, Венецианский карнавал, Carnaval de Venecia]
    cues: [masked figures in period gowns beside a canal, a masquerade in St Mark's Square]
    when: [mask, masked, masquerade, tricorn, bauta, cloak, period gown, plague doctor, maschera, maschere]
    unless: [Sardinia, mamuthones, surgical]
    scene: {who: Revellers, does: pose at the Venice Carnival, where: beside a canal}
    identity:
      - aspect: dress
        names: [Venice Carnival, Carnevale di Venezia, 威尼斯狂欢节, ヴェネツィア・カーニバル, ベネチアのカーニバル, 베네치아 카니발, Венецианский карнавал, Carnaval de Venecia]
        expect:
          - ornate white and gold masks with feathers or gilt scrolls
          - people in ornate masks and period gowns
          - a masked figure in a black cloak and tricorn hat
        instead: [samba dancers in feathered bikinis]
        weight: 2
    behavior:
      - aspect: action
        expect: [masked figures posing still beside a canal or in an old square]
        instead: [dancers in a samba parade]
        when: [pose, photograph, photographer, posano]
    sources:
      - https://luxury-magazine.eu/?p=4256
  - id: palio
    topic: games
    about: "Siena's districts race horses bareback around the Piazza del Campo on 2 July and 16 August, after a pageant of flag throwers."
    names: [Palio di Siena, Palio, 锡耶纳赛马节, シエナのパリオ, Сиенское палио]
    cues: [bareback riders race around Siena's square, rival districts run a horse race in a piazza]
    when: [bareback, contrada, contrade, jockey, horse race, Piazza del Campo, flag thrower, flag-thrower, fantino, sbandieratori, cavalli]
    unless: [Asti, boat, regatta, donkey]
    scene: {who: Riders, does: race in the Palio, where: in Siena}
    identity:
      - aspect: dress
        expect: [jockeys in bright silks of their district, pages in colourful medieval costume]
        instead: [cowboys in wide hats, a matador in a sequinned suit]
        when: [jockey, page, procession, rider, flag, drummer, pageant, fantino, corteo]
    context:
      - aspect: setting
        names: [Palio di Siena, 锡耶纳赛马节, シエナのパリオ, Сиенское палио]
        expect: [horses racing around a packed medieval square, flag throwers in medieval costume in a square, people with bright heraldic flags and neck scarves in medieval streets]
        instead: [a grass racecourse with white rails, a bullfighting ring]
        weight: 2
        when: [race, square, piazza, Campo, pageant, parade, crowd, gallop, corsa]
      - aspect: object
        expect: [bright heraldic flags and neck scarves of a town district]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect: [riders racing bareback around a town square, people throwing big flags into the air]
        instead: [riders jumping fences on grass]
        when: [race, flag, jockey, gallop, bareback, rider, corsa, sbandieratori]
    sources:
      - https://luxury-magazine.eu/?p=4256
  - id: card-game
    topic: games
    about: "Scopa and briscola are played in bars and homes with forty-card regional packs, most with suits of cups, coins, swords and batons."
    names: [scopa cards, play scopa, game of scopa, giocano a scopa, gioca a scopa, partita a scopa, briscola, tressette]
    cues:
      - old men play cards at a bar
      - a grandfather plays cards with his grandchildren
      - neighbours play cards in the square
      - friends slap down cards after lunch
    when: [cards, card game, deck, trump, carte, mazzo, partita a carte, scopa]
    unless: [poker, casino, bridge, credit card, tombola, greeting card]
    scene: {who: Old men, does: play cards, where: outside a bar}
    context:
      - aspect: object
        names: [scopa cards, play scopa, game of scopa, briscola]
        expect: ['narrow playing cards with cups, coins and swords']
        instead: [stacks of poker chips on green felt]
    behavior:
      - aspect: action
        expect:
          - people slapping cards down on a small café table
          - people holding and playing cards round a table
        instead: [people pushing poker chips across green felt]
    sources: ["https://lasocietaitaliana.org/heritage/"]
  - id: wedding
    topic: weddings
    about: "Couples marry in church or at the town hall, are showered with rice and give guests sugared almonds at a long banquet."
    names: [matrimonio]
    cues:
      - a wedding
      - a bride and groom celebrate with guests
      - a couple exchanges rings
      - a father walks the bride down the aisle
      - newlyweds cut the cake
      - a couple gets married
      - gli sposi festeggiano con gli invitati
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, aisle, sposa, sposo, sposi, nozze]
    unless: [Sikh, Hindu, Muslim, anniversary, anniversario, proposal, serenade, serenata]
    scene: {who: A couple, does: gets married, where: in a small town}
    identity:
      - aspect: dress
        expect: [a bride in a white gown, two brides or two grooms in wedding clothes]
        instead: [a bride in a red sari, a bride in a kimono]
        weight: 2
    context:
      - aspect: setting
        expect:
          - an old church with a bridal couple at the altar or steps
          - a town hall room with an official in a tricolour sash
          - long banquet tables in the garden of a villa
        instead: [a neon-lit wedding chapel]
        when: [vow, altar, church, aisle, town hall, banquet, reception, villa, chiesa, altare, ricevimento]
    sources:
      - https://www.firebirdtours.com/blog/italy-traditions-clothing-religion-weddings
  - id: funeral
    topic: funerals
    about: "Deaths are announced on wall posters. Most funerals are a Mass, often after a vigil at home, followed by burial, often in a wall niche, or cremation."
    names: [funerale]
    cues:
      - a funeral
      - mourners follow a coffin
      - pallbearers carry a coffin
      - a burial in a village cemetery
      - mourners offer condolences at a funeral
      - a family buries a relative
    when: [funeral, coffin, casket, hearse, pallbearer, bury, burial, mourner, bara, feretro, esequie, corteo funebre]
    unless: [Muslim, Jewish, Sikh, Hindu]
    scene: {who: Mourners, does: attend a funeral, where: in a village}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: setting
        expect:
          - a wooden coffin covered in flowers
          - a cemetery with walls of niches and flowers
          - marble graves with portraits and cypress trees
        instead: [a lawn cemetery with flat markers, a burning wooden pyre]
        weight: 2
        when: [coffin, bara, feretro, cimitero]
    behavior:
      - use: [following-the-coffin]
        when: [coffin, follow, bara, feretro, corteo]
    sources:
      - https://thefuneralmarket.com/funerals-customs-around-the-world/italy
      - https://theroadtomissoula.blogspot.com/2018/07/italianfunerals-on-myfirst-trip-to.html
  - id: regional-dress
    topic: dress
    about: "There is no national costume. Village dress is worn at feasts, most of all in Sardinia, while South Tyrol has dirndls and leather breeches."
    names: [costume sardo, abito tradizionale]
    cues:
      - people in traditional dress
      - women wear regional folk costume
      - a parade in traditional costumes
      - children wear folk costumes
      - a couple poses in regional clothing
      - an old woman in her village costume
    when: [traditional dress, traditional costume, traditional clothing, folk costume, regional costume, regional clothing, village costume, Sant'Efisio, Cavalcata, costume tradizionale, costumi tradizionali]
    unless: [passeggiata, stroll]
    scene: {who: People, does: wear traditional dress, where: at a village feast}
    identity:
      - aspect: dress
        expect:
          - "a long skirt with a bodice, apron and headscarf"
          - an embroidered red costume with gold filigree jewellery
          - "a man in a white shirt, waistcoat and sash"
          - a man in a long black stocking cap and white breeches
        instead: [a toga with a laurel wreath, a ruffled polka-dot flamenco frock]
        weight: 2
    sources: ["https://en.unistica.com/italian-folk-costume/"]
  - id: folk-dance
    topic: dance
    about: "The south has tarantella and pizzica, the centre saltarello, Sardinia a linked round dance and Romagna the liscio for couples."
    names: [saltarello, ballu tundu]
    cues:
      - a traditional dance
      - villagers dance at a folk festival
      - folk dancers perform in a square
      - children perform a folk dance
      - a troupe dances in regional costume
      - couples dance to an accordion at a fair
    when: [folk dance, traditional dance, folk dancer, folk festival, troupe, liscio, round dance, ballo popolare, danza popolare, ballo sardo]
    unless: [ballet, South Tyrol]
    scene: {who: Villagers, does: perform a traditional dance, where: in a square}
    identity:
      - aspect: dress
        expect: [dancers in full skirts with bodices and aprons, "dancers in white shirts, waistcoats and sashes"]
        instead: [dancers in ruffled polka-dot dresses, dancers in togas]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - couples skipping around each other to tambourines
          - dancers linked arm in arm in a circle
          - couples turning together to an accordion
        instead: [a flamenco dancer in a ruffled dress, a cancan line of high kicks]
        weight: 2
    sources:
      - https://infinitelexicon.pages.dev/tarantella
  - id: pizzica
    topic: dance
    about: "Pizzica is the Salento form of tarantella, in which a pair skip and circle one another to tambourines, often with a scarf."
    names: [pizzica, tarantella, taranta, 塔兰泰拉, タランテラ, 타란텔라, тарантелла, tarantela]
    cues: [a woman whirls with a red scarf to tambourines, a fast Salento courtship dance]
    when: [tambourine, scarf, Salento, Puglia, Apulia, courtship dance, Melpignano, tamburello, fazzoletto]
    scene: {who: A couple, does: dances the pizzica, where: in Salento}
    identity:
      - aspect: dress
        expect: [a woman in a long wide skirt with a scarf]
        instead: [a woman in a ruffled polka-dot dress]
        when: [performance]
    behavior:
      - aspect: action
        names: [pizzica, tarantella, 塔兰泰拉, タランテラ, 타란텔라, тарантелла, tarantela]
        expect: [a pair skipping around each other with raised arms, a woman in a long skirt twirling with a scarf, players beating large tambourines beside a ring of dancers]
        instead: [a flamenco dancer in a ruffled dress, a couple in a close tango hold]
        weight: 2
    sources:
      - https://www.folkmusicworld.com/tarantella-lucana-michele-e-rossella
  - id: traditional-music
    topic: music
    about: "Folk music uses the small accordion, tambourine, mandolin, guitar and zampogna bagpipe. Sardinia has launeddas pipes and four-voice tenore singing."
    names: [zampogna, launeddas, organetto, tamburello]
    cues:
      - a musician plays a traditional instrument
      - folk musicians perform
      - a village band plays traditional music
      - a street musician plays an old folk tune
    when: [accordion, mandolin, bagpipe, tambourine, folk music, folk musician, traditional music, traditional instrument, folk tune, fisarmonica, mandolino, zampognari]
    unless: [opera, piano, orchestra, tenores, canto a tenore, a cappella, unaccompanied, choir, trallalero, brass band, coro, banda]
    scene: {who: Musicians, does: play traditional music, where: in a village square}
    behavior:
      - aspect: action
        expect:
          - a musician playing an accordion or a round-backed mandolin
          - a musician beating a large tambourine by hand
          - a musician playing a hide bagpipe or a set of cane pipes
        instead: [a mariachi band in wide sombreros, a banjo band in cowboy hats]
        weight: 2
    sources:
      - https://italyplanner.ai/italian-folk-music-guide.html
  - id: market
    topic: markets
    about: "Neighbourhood markets sell produce, cheese and fish from stalls in squares, lanes or covered halls."
    names: [mercato rionale]
    cues:
      - people shop at a market
      - a vendor sells fruit and vegetables
      - market day in a small town
      - a woman buys cheese from a stallholder
      - a couple browses the weekly market
      - traders set up produce stalls
    when: [market, stall, stallholder, vendor, trader, Ballarò, Vucciria, mercato, bancarella, fruttivendolo]
    unless: [supermarket, flea, Christmas, stock, antique, flower, book, clothes, leather, shoe, jewellery, souvenir, vintage, craft, fiori, vestiti, scarpe, libri, antiquariato, pulci, Natale, pelletteria]
    context:
      - aspect: setting
        expect:
          - crates of produce under awnings in a square or lane
          - a stall of cheeses and hanging cured meats
          - fresh fish on ice at a stall
        instead: [supermarket aisles with trolleys, heaped cones of coloured spices]
        weight: 2
        cultural: false
    sources: ["https://langmedia.fivecolleges.edu/resources/italy/shopping-services/outdoor-markets"]
  - id: street-signs
    topic: signs
    about: "Shops carry Italian words such as farmacia, tabacchi and trattoria. Signs are bilingual in South Tyrol, the Aosta Valley and some other areas."
    cues:
      - a city street with shops
      - shop signs along a street
      - a row of storefronts
      - people walk past shopfronts in town
    when: [sign, shopfront, storefront, shop, high street, pharmacy, insegna, insegne, negozi, vetrine]
    unless: [Chinatown, South Tyrol, Bolzano, Aosta, inside, interior, workshop, bottega]
    scene: {where: A city street with shops and signs}
    context:
      - aspect: script
        expect:
          - shop signs written in Italian
        instead: [shop signs in Chinese characters, shop signs in Greek letters]
        weight: 2
    sources: ["https://afternoonespresso.wordpress.com/2017/05/04/shopping-allitaliana/"]
  - id: traditional-house
    topic: homes
    about: "Old homes range from stone farmhouses and shuttered town buildings to Ligurian painted houses, Alpine chalets and Puglia's conical trulli."
    names: [casale, cascina, masseria, trullo, trulli]
    cues:
      - a traditional house
      - an old farmhouse in the countryside
      - a village street of old homes
      - a family lives in an old country house
    when: [house, farmhouse, cottage, villa, shutter, old homes, conical, casa, casolare, persiane]
    unless: [apartment, flat, bedroom, living room, kitchen, modern, appartamento, cucina, salotto, soggiorno, camera da letto]
    scene: {where: A traditional house in the countryside}
    context:
      - aspect: setting
        expect:
          - a stone farmhouse with a terracotta tiled roof
          - ochre or pastel houses with shutters and balconies
          - a whitewashed house with a conical stone roof
          - a stone and timber mountain house with balconies
        instead: [a suburban house with vinyl siding and a double garage]
        weight: 2
    sources: ["https://managemyhome.eu/en/typical-italian-houses"]
  - id: school
    topic: everyday
    about: Many primary pupils wear a smock over their clothes. Older pupils have no uniform.
    cues:
      - children at school
      - pupils in a classroom
      - parents drop children at the school gate
      - a teacher gives a lesson to children
      - children play at break time
      - children walk to school
      - children start the new school year
    when: [school, pupil, classroom, teacher, schoolchildren, smock, recess, scuola, alunni, maestra, grembiule]
    unless: [university, sport, swimming, lunch, canteen]
    identity:
      - aspect: dress
        expect: ["children in blue, white or black smocks", schoolchildren in varied everyday clothes]
        instead: [pupils in matching blazers and ties]
        cultural: false
    sources: ["https://tumericalive.com/do-other-countries-have-school-uniforms/"]
  - id: colosseum
    topic: landmarks
    about: "Rome's Colosseum is a first-century oval amphitheatre with tiers of arches, part of its outer wall fallen."
    names: [Colosseum, Colosseo, Coliseum, 罗马斗兽场, 古罗马竞技场, コロッセオ, 콜로세움, Колизей, Coliseo]
    cues: [the ancient amphitheatre in Rome, tourists visit the gladiators' arena]
    when: [amphitheatre, amphitheater, gladiator, arena, anfiteatro, gladiatori]
    unless: [Verona, Pompeii]
    scene: {where: The Colosseum at sunset}
    context:
      - aspect: setting
        names: [Colosseum, Colosseo, 罗马斗兽场, 古罗马竞技场, コロッセオ, 콜로세움, Колизей]
        expect:
          - "a ruined oval amphitheatre with tiers of arches (the Colosseum)"
          - a ruined stone arena with exposed underground walls
        instead: [a temple with rows of columns, a modern sports stadium]
        weight: 2
    sources:
      - https://bestimmigration.in/tourist-visa/tourism-italy/
  - id: gondola
    topic: landmarks
    about: Venetian gondolas are long black boats rowed with one oar by a gondolier who stands at the stern.
    names: [gondola, gondolier, gondoliere, 贡多拉, ヴェネツィアのゴンドラ, 곤돌라, гондола]
    cues: [a boatman rows a black boat along a canal, a couple is rowed under Venice's bridges]
    when: [canal, boatman, oar, rowed, black boat, Grand Canal, Rialto, canale, gondoliere]
    unless: [ski, cable, lift, mountain, Dolomites, vaporetto, water taxi, Navigli, water bus]
    scene: {who: A gondolier, does: rows along a canal, where: in Venice}
    identity:
      - aspect: dress
        expect: ["a boatman in a striped top, often with a straw hat"]
        instead: [a boatman in a conical hat]
        when: [gondolier, boatman, gondoliere]
    context:
      - aspect: object
        names: [gondolier, gondoliere, 贡多拉, ヴェネツィアのゴンドラ]
        expect: [a long narrow black boat with an upturned prow (gondola), a boatman in a striped top and straw hat beside a canal]
        instead: [a bamboo raft]
        weight: 2
    behavior:
      - aspect: action
        expect: [a boatman standing at the stern rowing with one long oar]
        instead: [a person sitting and paddling a canoe]
        when: [gondolier, boatman, row, glide, ride, steer, oar, gondoliere, rema]
    sources:
      - https://www.michellemoran.com/italy/
  - id: befana
    topic: festivals
    about: For 6 January an old woman on a broom is said to fill children's stockings with sweets or sugar coal.
    names: [Befana, Epifania, Epiphany, 贝法娜, ベファーナ, Бефана]
    cues:
      - children find sweets in stockings on 6 January
      - an old woman on a broom brings children treats
      - children hang up stockings on 5 January
      - a naughty child gets sugar coal
    when: [6 January, January 6, 5 January, January 5, broom, broomstick, stocking, coal, witch, calza, calze, carbone]
    unless: [Halloween]
    scene: {who: Children, does: celebrate the Befana, where: at home}
    identity:
      - aspect: role
        expect: [an old woman in a headscarf and patched shawl with a broom]
        instead: [Santa Claus in a red suit]
        when: [old woman, witch, broom, broomstick, dressed as, fly, hand out, vecchietta, vecchina]
    context:
      - aspect: object
        expect:
          - long stockings hung up or filled with sweets
          - an old woman in a headscarf and shawl with a broom
        instead: [Santa Claus in a red suit]
    sources:
      - https://ourbigadventure.com/holidays/2018/03/26/who-is-la-befana
  - id: easter
    topic: festivals
    about: Easter lunch ends with a dove-shaped cake and large chocolate eggs.
    names: [Pasqua, colomba pasquale, Easter]
    cues:
      - a family has Easter lunch
      - children break open a giant chocolate egg
      - a child finds the surprise in a chocolate egg
      - relatives slice a dove-shaped cake
    when: [Easter, chocolate egg, dove-shaped, surprise, colomba, uovo, uova, sorpresa]
    unless: [Mass, procession, church, Pope, messa, processione, Monday, picnic, cart, carro, Good Friday, vigil, Scoppio del Carro, Palm Sunday, metro, tram, taxi, motorway, ticket, courier, suitcase]
    scene: {who: A family, does: celebrates Easter, where: at home}
    context:
      - aspect: food
        expect: ["large chocolate eggs, bare or in shiny wrapping", a dove-shaped cake with almonds, a laid table with roast lamb and hard-boiled eggs]
    sources:
      - https://www.ynyoo.com/types-travel/family-vacation/79631.html
  - id: republic-day
    topic: festivals
    about: "On 2 June there are flags, a parade in Rome and a tricolour flypast."
    names: [Festa della Repubblica, Republic Day, Frecce Tricolori]
    cues:
      - a national day parade on 2 June
      - "jets trail green, white and red smoke"
      - crowds celebrate the national holiday on 2 June
      - the president watches the military parade
    when: [2 June, June 2, June 2nd, national day, national holiday, military parade, flypast, jets, Fori Imperiali, Bersaglieri, 2 giugno, parata]
    scene: {who: Crowds, does: mark Republic Day, where: in Rome}
    identity:
      - aspect: dress
        expect: [soldiers in dress uniforms with plumed hats]
        instead: [soldiers in red tunics and bearskin hats]
        when: [soldier, procession, Bersaglieri, military, soldati, parata]
    context:
      - aspect: object
        expect: ["green, white and red flags", "jets trailing green, white and red smoke"]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect: [soldiers marching in ranks along a wide avenue]
        instead: [dancers on carnival floats]
        when: [procession, soldier, military, troop, soldati, parata]
    sources:
      - https://www.ilpost.it/2019/06/02/festa-della-repubblica-italiana-2019-foto-parata/
  - id: mimosa-day
    topic: festivals
    about: On 8 March women are given sprigs of yellow mimosa.
    names: [Festa della Donna, Women's Day]
    cues:
      - giving women yellow flowers on 8 March
      - a boy brings his mother a sprig of mimosa
      - a man brings colleagues flowers on 8 March
      - a street seller offers bouquets on 8 March
    when: [8 March, March 8, March 8th, mimosa, yellow flower, sprig, 8 marzo, mimose, rametto]
    unless: [protest, rally, strike, march through, demonstration, corteo, cocktail, brunch]
    scene: {who: A boy, does: brings his mother flowers on Women's Day, where: at home}
    context:
      - aspect: object
        expect: [sprigs of fluffy yellow mimosa flowers]
        instead: [a bouquet of red roses]
    behavior:
      - aspect: action
        expect: [a person handing a woman a sprig of yellow flowers]
        instead: [a person handing over red roses]
        when: [give, hand, bring, offer, present, sell, regala, porta]
    sources:
      - https://casaledioto.com/en/?p=720
  - id: baptism
    topic: family
    about: Catholic infants are baptised at the font with parents and godparents.
    names: [battesimo, baptism, christening]
    cues:
      - godparents hold a baby at the font
      - a priest baptises a baby
      - a baby is christened in church
      - a family brings a baby to be baptised
    when: [baptise, baptize, christen, font, godparent, godmother, godfather, padrino, madrina, battezza, fonte battesimale]
    unless: [Orthodox, evangelical, adult, ship, river]
    communities: [Catholic]
    scene: {who: A family, does: attends a christening, where: in their parish}
    identity:
      - use: [mass-vestments]
        when: [priest, font, church, parish, ceremony, prete, parroco, chiesa]
      - aspect: dress
        expect: [a baby in a white christening outfit]
        instead: [a baby in a red and gold outfit and cap]
    behavior:
      - use: [pouring-at-the-font]
        when: [clergy, font, water, baptise, baptize, christen, pour, prete, battezza]
    sources: ["https://ideefesta.it/idee/battesimo/battesimo-la-cerimonia.html"]
  - id: passeggiata
    topic: everyday
    about: Townspeople stroll and chat before dinner.
    names: [passeggiata, struscio]
    cues:
      - locals take their evening stroll along the corso
      - the whole town goes out walking before dinner
      - families stroll through the square at dusk
      - couples stroll along the seafront on Sunday evening
    when: [stroll, promenade, evening walk, corso, arm in arm, seafront, before dinner, lungomare, passeggiano, a braccetto]
    unless: [montagna, bosco, cane, cavallo, mountain, forest]
    scene: {who: Neighbours, does: take the passeggiata, where: in town}
    behavior:
      - aspect: action
        expect: [people strolling slowly arm in arm through an old square at dusk, neatly dressed people strolling along a seafront or main street at dusk]
        instead: [people jogging in sportswear, a parade in folk costume]
    sources:
      - https://padeye.news/the-walk-in-italy/
  - id: rice-throwing
    topic: weddings
    about: Guests shower the couple with rice as they leave.
    names: [lancio del riso]
    cues:
      - guests greet the newlyweds leaving the church
      - newlyweds come out of the town hall
      - guests shower the bride and groom
      - friends wait outside the wedding with rice
    when: [rice, shower, throw, toss, leave the church, leaving the church, come out, exit, church steps, emerge, riso, uscita, sagrato]
    unless: [bouquet, risotto]
    scene: {who: Newlyweds, does: leave their ceremony, where: among guests}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [guests throwing handfuls of rice over a bridal couple]
        instead: [guests pinning money on a bride]
    sources:
      - https://www.firebirdtours.com/blog/italy-traditions-clothing-religion-weddings
  - id: tombola
    topic: games
    about: "Families play tombola over Christmas, marking cards with beans."
    names: [tombola, tombolata]
    cues:
      - relatives call out numbers in a Christmas game
      - a family covers numbers with dried beans
      - a grandmother draws numbers from a bag
      - relatives play bingo after the holiday dinner
    when: [bingo, numbers, beans, call out, smorfia, numeri, cartelle, fagioli]
    scene: {who: A family, does: plays tombola, where: in December}
    context:
      - aspect: object
        names: [tombolata]
        expect: [numbered cards and small counters on a table]
        instead: [a roulette wheel]
    behavior:
      - aspect: action
        expect: [people covering numbers on cards with beans or counters]
        instead: [people spinning a roulette wheel]
    sources:
      - https://www.visitnaples.eu/en/neapolitanity/discover-naples/5-traditions-of-neapolitan-christmas
  - id: eating-spaghetti
    topic: dining
    about: "Long pasta is twirled on a fork, normally without a spoon and without being cut."
    names: [spaghetti, spaghettata, carbonara, cacio e pepe, 意大利面, スパゲッティ, 스파게티, спагетти, espaguetis]
    cues:
      - a diner twirls long pasta
      - a man winds pasta round his fork
      - friends eat plates of long pasta
    when: [twirl, long pasta, fork, wind, linguine, bucatini, forchetta, arrotola]
    unless: [cook, cooking, boil, pot, drain, western, finished, leftover, bread]
    scene: {who: A man, does: eats spaghetti, where: at lunch}
    context:
      - aspect: food
        names: [spaghetti, 意大利面, スパゲッティ, 스파게티, спагетти, espaguetis]
        expect:
          - long pasta on a plate with a fork
          - long thin pasta in a pan or pot
        instead: [noodles with chopsticks]
    behavior:
      - aspect: eating
        expect: [a person twirling long pasta around a fork]
        instead: [a person eating noodles with chopsticks, a person cutting pasta with a knife]
        when: [eating, twirl, wind, fork, bite, enjoy, mangia, arrotola, forchetta]
    sources: ["https://www.thetakeout.com/1704896/how-to-eat-spaghetti-italian/"]
  - id: cemetery-visit
    topic: funerals
    about: Around 2 November families take flowers to graves.
    names: [giorno dei morti, All Souls' Day, Ognissanti]
    cues:
      - relatives tend graves in early November
      - a family visits a grave
      - a widow brings chrysanthemums to the cemetery
      - people remember their dead on 2 November
    when: [grave, cemetery, tomb, niche, chrysanthemum, 2 November, November 2, November, cimitero, tomba, crisantemi, defunti]
    unless: [sweets, dolci, toys, martorana, coffin, burial, funeral]
    scene: {who: A family, does: marks All Souls' Day, where: at the cemetery}
    context:
      - aspect: object
        expect: [graves or wall niches with flowers and small lamps]
        instead: [sugar skulls]
    behavior:
      - aspect: action
        expect: [a person placing chrysanthemums at a grave or wall niche]
        instead: [people picnicking beside sugar skulls]
        when: [flower, chrysanthemum, place, lay, bring, tend, fiori, crisantemi]
    sources: ["https://www.ynyoo.com/types-travel/family-vacation/79631.html"]
  - id: infiorata
    topic: religion
    about: Streets are carpeted with petal pictures for Corpus Christi.
    names: [infiorata, Corpus Domini]
    cues:
      - townspeople lay pictures in petals on the street
      - volunteers fill chalk outlines with flower petals
      - a procession walks over a carpet of flowers
    when: [petal, flower carpet, carpet of flowers, floral carpet, Corpus Christi, Spello, Genzano, Noto, petali, tappeto di fiori]
    unless: [wedding, bride]
    scene: {who: Neighbours, does: make the infiorata, where: in Spello}
    context:
      - aspect: object
        names: [infiorata]
        expect: [a street covered in pictures made of petals]
    behavior:
      - aspect: action
        expect: [people kneeling to lay petals on a street]
        instead: [people throwing coloured powder]
        when: [lay, make, create, fill, arrange, kneel, volunteer, sprinkle, place, petali, compongono]
    sources: ["http://travelbeyondrome.blogspot.com/2013/05/corpus-domini.html"]
  - id: passata
    topic: family
    about: Families bottle tomato sauce in late summer.
    names: [passata, conserva di pomodoro]
    cues:
      - relatives bottle the year's tomatoes in August
      - a family makes sauce for the winter
      - a grandmother turns tomatoes through a mill
      - jars of tomato sauce boil in a drum
    when: [tomato, bottle, jar, sauce for the winter, mill, canning, preserve, pomodori, bottiglie, conserva, salsa]
    unless: [pizza, salad, market, settimana passata, notte passata, serata passata, giornata passata, è passata]
    scene: {who: A family, does: makes passata, where: in a yard}
    context:
      - aspect: food
        expect: [crates or pots of tomatoes with glass bottles]
    behavior:
      - aspect: action
        expect: [people turning tomatoes through a mill, people filling glass bottles with red sauce]
        when: [make, mill, press, crush, fill, bottle, turn, grind, prepara, imbottiglia, fanno]
    sources: ["https://casamiatours.com/the-italian-harvest/"]
  - id: ivrea-oranges
    topic: festivals
    about: Ivrea's carnival teams fight with oranges.
    names: [Battle of the Oranges, battaglia delle arance, Ivrea carnival, carnevale di Ivrea, 橙子大战, 橘子大战, オレンジ合戦, битва апельсинов]
    cues: [carnival teams pelt carts with fruit]
    when: [orange, pelt, Ivrea, citrus, fruit fight, arance, aranceri]
    unless: [grove, harvest, juice, spritz]
    scene: {who: Teams, does: fight the Battle of the Oranges, where: in Ivrea}
    identity:
      - aspect: dress
        expect: [people in padded armour and helmets on a cart, teams in bright matching tunics]
        instead: [people in swimwear]
    behavior:
      - aspect: action
        names: [Battle of the Oranges, battaglia delle arance, 橙子大战, 橘子大战, オレンジ合戦, битва апельсинов]
        expect: [crowds hurling oranges at a horse-drawn cart, people in helmets hurling oranges down from a cart, teams in bright tunics among crates and heaps of crushed oranges]
        instead: [crowds throwing tomatoes]
    sources: ["https://www.dievole.it/en/blog/italian-carnival/", "http://www.italylakes.net/the-5-lakes-of-ivrea/"]
  - id: birth-ribbon
    topic: family
    about: "A birth is announced by a large bow on the street door, usually pink or light blue."
    names: [fiocco nascita]
    cues:
      - a family announces a birth on their door
      - a new father decorates the building's entrance
      - neighbours see that a baby has been born
      - grandparents hang a ribbon for a newborn
    when: [birth, newborn, born, new father, ribbon, bow, new baby, nascita, fiocco, neonato, fiocco rosa, fiocco azzurro]
    unless: [hospital, baptism]
    scene: {who: A new father, does: announces the birth, where: on the street door}
    context:
      - aspect: object
        names: [fiocco nascita]
        expect: [a large pink or light blue bow hung on a door]
        instead: [a stork sign on a front lawn]
        weight: 2
    sources:
      - https://www.teatronaturale.it/tracce/cultura/45816-il-fiocco-per-la-nascita-azzurro-rosa-oppure-verde.htm
  - id: first-communion
    topic: religion
    about: "Catholic children take first communion at about nine, often in matching white tunics, and then lunch with relatives."
    names: [first communion, prima comunione]
    cues:
      - children receive communion for the first time
      - children in white tunics process into church
      - a family celebrates a child's communion day
      - a girl takes the host for the first time
    communities: [Catholic]
    when: [communion, host, wafer, white tunic, white robe, comunione, ostia, tunica]
    scene: {who: Children, does: make their first communion, where: in May}
    identity:
      - use: [first-communion-dress]
    behavior:
      - use: [receiving-the-host]
        when: [host, wafer, aisle, receive, altar, priest, ostia, riceve]
    sources: ["https://australiatoitaly.blogspot.com/2010/08/first-communion-in-malito.html?showComment=1281201383118"]
  - id: serenata
    topic: weddings
    about: "On the eve of the wedding, mainly in Rome and the south, the groom sings under the bride's window with musicians and relatives."
    names: [serenata, serenade]
    cues:
      - a groom sings under his bride's window
      - a man surprises his fiancée the night before the wedding
      - a bride listens from her balcony at night
      - neighbours gather as a groom sings in the street
    when: [balcony, window, sing, night before, eve, guitar, balcone, finestra, canta]
    unless: [gondola, gondolier, restaurant]
    scene: {who: A groom, does: serenades his bride, where: the night before their wedding}
    behavior:
      - aspect: action
        expect:
          - a man singing in a street below a balcony or window
          - a woman on a balcony above musicians and a crowd
        instead: [a mariachi band in wide sombreros]
        weight: 2
    sources:
      - http://envyitaly.com/i-do-traditions-of-italian-weddings/
  - id: bomboniere
    topic: weddings
    about: "Wedding guests go home with a keepsake and an odd number of sugared almonds, called confetti."
    names: [bomboniera, bomboniere, confettata]
    cues:
      - newlyweds hand out favours to their guests
      - a bride ties sugared almonds in tulle
      - guests get a keepsake as they leave the wedding
      - a family prepares the wedding favours
    when: [favour, favor, sugared almond, keepsake, tulle, confetti almonds, souvenir, almond, mandorle, sacchetti]
    scene: {who: Newlyweds, does: hand out bomboniere, where: after the banquet}
    identity:
      - use: [white-bridal-gown]
    context:
      - aspect: object
        names: [bomboniere, bomboniera]
        expect: [small ribboned boxes or tulle pouches, bowls of smooth sugared almonds]
        weight: 2
    behavior:
      - aspect: action
        expect: [newlyweds handing small ribboned boxes to guests]
        instead: [guests handing over red envelopes]
        when: [give, hand, distribute, thank, consegnano, distribuiscono]
    sources:
      - http://envyitaly.com/i-do-traditions-of-italian-weddings/
  - id: death-notices
    topic: funerals
    about: Deaths and anniversary Masses are announced on printed posters on public boards and walls.
    names: [manifesto funebre, manifesti funebri]
    cues:
      - villagers read the death notices in the street
      - a man pastes up a funeral announcement
      - a passer-by learns of a death from a poster
      - a town announces a neighbour's death
    when: [notice, poster, announcement, obituary, paste, board, necrologio, necrologi, manifesti, annuncio]
    unless: [newspaper, online, phone]
    scene: {who: Neighbours, does: read the death notices, where: in a village street}
    context:
      - aspect: object
        names: [manifesti funebri]
        expect: [bordered paper notices with portraits on a wall or board]
        weight: 2
    sources:
      - https://www.stripes.com/living/funeral-notices-out-in-the-open-in-italy-1.65670
  - id: presepe
    topic: festivals
    about: "Families and parishes build nativity scenes with whole villages of figures. Naples has a street of figure makers, and some towns act the scene live."
    names: [presepe, presepio, nativity scene, San Gregorio Armeno]
    cues:
      - a family sets up the Christmas crib
      - a child lays baby Jesus in the manger
      - a craftsman paints terracotta shepherds
      - villagers act out the nativity
    when: [nativity, crib, manger, figurine, shepherd, baby Jesus, terracotta, statuine, pastori, Gesù Bambino]
    scene: {who: A grandfather, does: builds the presepe, where: with his grandchildren}
    context:
      - aspect: object
        names: [presepe, presepio]
        expect: [a miniature village and stable with small figures, shelves of small painted clay figures, people in shepherds' robes around a straw-filled manger]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person placing small figures in a miniature stable]
        instead: [a person hanging stockings on a fireplace]
        when: [set, place, arrange, build, lay, add, put, allestisce, sistema, prepara, preparano, allestiscono, make]
    sources:
      - https://italiantranslation-teaching.com/culture/italian-christmas-customs-part-1
  - id: panettone
    topic: food
    about: "Christmas meals end with domed panettone, studded with fruit, or star-shaped pandoro under icing sugar."
    names: [panettone, pandoro, 潘妮托妮, パネトーネ, 파네토네, панеттоне, panetón]
    cues:
      - a host slices a tall domed Christmas bread
      - children shake sugar over a star-shaped cake
    when: [Christmas bread, Christmas cake, domed, star-shaped, candied, icing sugar, raisin, canditi, uvetta, zucchero a velo]
    scene: {who: A family, does: shares a panettone, where: after dinner}
    context:
      - aspect: food
        names: [panettone, pandoro, 潘妮托妮, パネトーネ, 파네토네, панеттоне, panetón]
        expect:
          - a tall domed sweet bread with raisins (panettone)
          - a tall star-shaped cake dusted with sugar (pandoro)
        instead: [a dark pudding with holly]
        weight: 2
    sources:
      - https://magnificofood.com/blogs/magnifico-curiosity/buon-natale-merry-christmas
  - id: carnival
    topic: festivals
    about: "Before Lent children dress up, throw paper confetti and eat sugared fritters. Viareggio parades huge satirical floats."
    names: [carnival, carnevale, Martedì Grasso]
    cues:
      - children dress up on Shrove Tuesday
      - costumed children throw confetti in the square
      - giant papier-mâché floats roll along the seafront
      - a town parades in costume before Lent
    when: [Shrove Tuesday, Lent, float, papier-mâché, fancy dress, confetti, Viareggio, costumed, Harlequin, carri, coriandoli, mascherati]
    unless: [Venice, Venezia, Venetian, Ivrea, Mamoiada, mamuthones, Sartiglia, funfair, wedding, chiacchiere]
    scene: {who: Children, does: celebrate carnival, where: in a town square}
    identity:
      - aspect: dress
        expect: [people in colourful fancy dress or masks]
        instead: [samba dancers in feathered bikinis]
        cultural: false
        when: [crowd]
    context:
      - aspect: object
        expect:
          - floats with giant papier-mâché figures
          - a square strewn with paper confetti and streamers
          - a street or room of people in fancy dress and masks
        weight: 2
    sources:
      - http://www.dreaminginitalian.com/2012/02/13/carnevale/
  - id: mamuthones
    topic: festivals
    about: "At Mamoiada in Sardinia, men in black wooden masks and sheepskins step in rows under loads of cowbells."
    names: [mamuthones, issohadores, Mamoiada carnival]
    cues:
      - masked men in sheepskins shake heavy cowbells in Sardinia
    communities: [Sardinian]
    when: [cowbell, sheepskin, fleece, wooden mask, black mask, Mamoiada, Barbagia, campanacci, pelli]
    scene: {who: Mamuthones, does: parade, where: in Mamoiada}
    identity:
      - aspect: dress
        names: [mamuthones]
        expect:
          - a black wooden mask with a dark fleece and cowbells
          - figures in red jackets and white masks holding ropes
        instead: [ornate gold masks with silk gowns]
        weight: 2
    behavior:
      - aspect: action
        expect: [masked figures hopping in two rows to shake bells on their backs]
        instead: [masked figures posing beside a canal]
        when: [procession, hop, step, jump, shake, stomp, sfilano]
    sources: ["http://www.sardegnagrandieventi.it/en/events/carnevale-di-mamoiada"]
  - id: ferragosto
    topic: festivals
    about: "On 15 August cities empty, and people eat together at the beach, in the hills or in the country."
    names: [Ferragosto]
    cues:
      - a family spends 15 August together
      - friends celebrate the mid-August holiday
      - relatives share watermelon on 15 August
      - a beach fills for the August holiday
    when: [15 August, August 15, August 15th, mid-August, August holiday, 15 agosto, gavettoni]
    unless: [Mass, procession, Madonna, empty, deserted, closed, traffic]
    context:
      - aspect: setting
        expect: [a crowded beach with umbrellas, people in summer clothes sharing a meal outdoors]
        weight: 2
        cultural: false
    sources:
      - https://slowly.app/it/stamp/it-ferragosto
  - id: pasquetta
    topic: festivals
    about: "Easter Monday is for an outing with friends, with a picnic or barbecue."
    names: [Pasquetta, Easter Monday]
    cues:
      - friends go out the day after Easter
      - a family picnics on the day after Easter
      - friends grill meat in the countryside after Easter
      - relatives take Easter leftovers to a meadow
    when: [day after Easter, after Easter, Easter Monday, Monday, Easter leftovers, lunedì dell'Angelo, scampagnata, gita fuori porta]
    behavior:
      - aspect: eating
        expect: [people sharing a picnic or barbecue on the grass]
        instead: [people at a formal indoor banquet]
        cultural: false
    sources: ["https://th4.ilovetranslation.com/NusI97CkPzu=d"]
  - id: liberation-day
    topic: festivals
    about: On 25 April marches and wreaths honour the partisans and the end of Fascism and occupation in 1945.
    names: [Liberation Day, Festa della Liberazione, 25 aprile]
    cues:
      - a town commemorates 25 April
      - people lay wreaths for the partisans
      - marchers sing Bella Ciao in April
      - a crowd honours the Resistance
    when: [25 April, April 25, April 25th, partisan, Resistance, Bella Ciao, liberation, partigiani, Resistenza, ANPI]
    scene: {who: Locals, does: mark Liberation Day, where: in a square}
    context:
      - aspect: object
        expect: ["a march with banners and green, white and red flags", a laurel wreath laid at a memorial]
        instead: [flags with stars and stripes]
        weight: 2
    behavior:
      - aspect: action
        expect: [people marching behind banners and tricolour flags, people laying a laurel wreath at a memorial]
        instead: [a crowd cheering at fireworks]
        when: [procession, wreath, commemorate, memorial, corteo, corona]
    sources:
      - https://www.ynyoo.com/types-travel/family-vacation/79631.html
  - id: sagra
    topic: festivals
    about: "Villages honour a local food with a sagra, where volunteers cook for crowds at long tables."
    names: [sagra, sagre]
    cues:
      - a village holds its summer food festival
      - volunteers cook for the whole village
      - neighbours eat at long tables in the square
      - a town celebrates its chestnut harvest
    when: [food festival, village festival, village feast, long table, volunteer, chestnut, porchetta, food fair, festa di paese, tavolate]
    context:
      - aspect: setting
        expect:
          - volunteers in aprons cooking in huge pots or on grills
          - food stalls in an old village street
          - long outdoor tables crowded with diners
        weight: 2
        cultural: false
    behavior:
      - aspect: eating
        expect: [villagers eating side by side at long outdoor tables]
        instead: [diners at small restaurant tables]
        cultural: false
        when: [eating, table, bench, mangiano, tavolate]
    sources: ["https://www.saiprograms.com/harvest-traditions-in-italy/"]
  - id: hand-gestures
    topic: etiquette
    about: "Talk is commonly accompanied by hand gestures, such as bunched fingertips for a disbelieving question."
    names: [mano a borsa, pinched fingers, che vuoi gesture]
    cues:
      - two friends argue animatedly about football
      - a man gestures in disbelief
      - neighbours have a lively argument
      - a woman tells a story with great animation
    when: [gesture, gesticulate, argue, argument, animated, animatedly, disbelief, debate, quarrel, exasperated, gesticola, discutono, litigano, che vuoi]
    unless: [phone, text, sign language]
    scene: {who: Two neighbours, does: argue, where: in the street}
    behavior:
      - aspect: action
        expect:
          - a person shaking a raised hand with the fingertips pinched together
          - people making wide gestures with both hands while talking
        instead: [people talking with their arms at their sides]
    sources: ["https://www.this-is-italy.com/top-10-things-italy-is-famous-for/"]
  - id: scooter
    topic: everyday
    about: "Step-through scooters are everyday city transport, and helmets are compulsory."
    names: [Vespa, motorino, Lambretta, ベスパ, 베스파, Веспа, 韦士柏]
    cues:
      - a commuter rides a moped through traffic
      - a couple rides a motor scooter through town
      - a student parks her moped outside school
      - mopeds wait at a city traffic light
    when: [scooter, moped, Vespa, helmet, motorino, casco, sella]
    unless: [electric scooter, kick scooter, wasp, nido]
    scene: {who: A woman, does: rides her Vespa to work, where: in Rome}
    identity:
      - aspect: dress
        expect: [scooter riders in everyday clothes and open helmets]
        instead: [riders in racing leathers, bareheaded riders with flying hair]
        weight: 0.5
        cultural: false
        when: [ride, rider, commuter, traffic, weave, drive, guida]
    context:
      - aspect: object
        names: [Vespa, ベスパ, 베스파, Веспа, 韦士柏]
        expect:
          - a small step-through motor scooter
        instead: [a large chopper motorcycle]
        weight: 2
    sources: ["https://www.this-is-italy.com/top-10-things-italy-is-famous-for/"]
  - id: olive-harvest
    topic: everyday
    about: In autumn families comb or shake olives onto nets and take them straight to the mill.
    names: [olive harvest, raccolta delle olive, frantoio]
    cues:
      - a family picks olives in November
      - farmers spread nets under olive trees
      - workers rake olives from the branches
      - a grower watches the new oil being pressed
    when: [olive tree, olive grove, olives, net, rake, new oil, press, ulivi, oliveto, reti, olio nuovo]
    unless: [aperitivo, Palm Sunday, branch blessed]
    scene: {who: A family, does: brings in the olive harvest, where: in Puglia}
    context:
      - aspect: object
        expect: [nets spread under silvery olive trees, crates or handfuls of green and black olives, green oil pouring from a press]
        weight: 2
    behavior:
      - aspect: action
        expect: [people raking olives from branches onto nets]
        instead: [people picking apples from ladders]
        when: [pick, rake, harvest, shake, comb, gather, raccolgono, raccolta]
    sources: ["https://heidisumner.blogspot.com/2012/11/olive-harvesting.html"]
  - id: vendemmia
    topic: everyday
    about: "Wine grapes are picked into crates from late summer, often with relatives helping."
    names: [vendemmia, grape harvest]
    cues:
      - pickers work the vines in September
      - a family cuts bunches of wine grapes
      - a winegrower brings in the harvest
      - workers load crates of grapes
    when: [grape, vine, vineyard, picker, winegrower, uva, vigna, grappoli, filari]
    unless: [tasting, cellar, prune]
    context:
      - aspect: object
        expect: [rows of vines with crates or baskets of grapes]
        weight: 2
        cultural: false
    behavior:
      - use: [picking-grapes]
        when: [pick, cut, harvest, snip, picker, gather, raccolgono, tagliano]
    sources: ["https://www.italymagazine.com/featured-story/grape-harvest-la-vendemmia"]
  - id: national-team-fans
    topic: games
    about: "The national teams play in azure blue, a colour not on the flag, and their fans wear it too."
    names: [Azzurri, Forza Azzurri]
    cues:
      - fans cheer the national football team
      - supporters celebrate a European Championship win
      - friends watch the national team in a bar
      - a square erupts when the national side scores
    when: [fan, supporter, World Cup, national team, national side, European Championship, Euros, goal, tifosi, nazionale, Mondiali]
    unless: [club, Napoli, Lazio, Juventus, Inter, AC Milan, AS Roma, Ferrari, derby, occhi azzurri, cieli azzurri, ombrelloni, changing room, spogliatoio]
    scene: {who: Fans, does: cheer the national team, where: in a square}
    identity:
      - aspect: dress
        expect: [fans in bright blue football shirts]
        instead: [fans in orange or yellow shirts]
    context:
      - aspect: object
        expect: ["people waving green, white and red flags"]
        instead: [fans with stars and stripes flags]
        weight: 2
        when: [flag, tricolour, tricolore, stadium, piazza, street, celebrate, parade, bandiere]
    sources: ["https://americadomani.com/the-passion-and-play-italian-sports-and-recreation"]
  - id: bocce
    topic: games
    about: "Bocce is played on long boarded lanes at clubs and in parks, rolling balls towards a small jack."
    names: [bocce, bocciofila, bocciodromo]
    cues:
      - old men roll balls towards a small jack
      - pensioners measure which ball lies closest
    when: [jack, pallino, boccino, roll balls, bowls, boules, bowling, pensioner, bocciatore]
    unless: [pins, cards]
    scene: {who: Pensioners, does: play bocce, where: at their club}
    context:
      - aspect: object
        names: [bocce]
        expect: [heavy balls and a small jack on a flat lane]
        instead: [a bowling alley with pins]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person rolling a heavy ball underarm along a flat lane]
        instead: [a person rolling a ball at pins]
        when: [play, roll, toss, throw, game, turn, aim, giocano, partita]
    sources: ["http://www.cp-pc.ca/english/italy/sports.html"]
  - id: opera
    topic: music
    about: "Opera is staged in horseshoe theatres with tiers of boxes, such as La Scala, and in summer in Verona's Roman arena."
    names: [La Scala, La Fenice, Teatro San Carlo, opera house, opera lirica, Teatro alla Scala, 斯卡拉歌剧院, スカラ座, 라 스칼라, Ла Скала]
    cues:
      - a soprano sings an aria on stage
      - an audience applauds at the opera
      - a tenor takes his bow after Verdi
      - a chorus performs in a historic opera theatre
    when: [opera, soprano, tenor, aria, Verdi, Puccini, Aida, baritone, lirica, tenore]
    unless: [street, Sydney, opera dei pupi, puppet, marionette, sale la scala, scende la scala, salgono la scala, scendono la scala, gradini, dressing room, camerino, backstage]
    scene: {who: An audience, does: attends an opera, where: at La Scala}
    context:
      - aspect: setting
        expect:
          - a gilded theatre with tiers of red boxes
          - costumed singers on a stage above an orchestra
          - a stage inside an ancient stone arena
          - a columned theatre front with an evening crowd
        instead: [a rock concert stage with electric guitars]
        weight: 2
    sources:
      - "https://strangersinthelivingroom.com/9691/opera-trip-to-italy-teatro-alla-scala-in-milan-and-arena-di-verona/"
  - id: risotto
    topic: food
    about: "Risotto is northern rice stirred with stock until creamy, and yellow with saffron in Milan."
    names: [risotto, 意大利烩饭, リゾット, 리소토, ризотто]
    cues:
      - a cook ladles stock into rice while stirring
    when: [stock, broth, saffron, creamy rice, arborio, carnaroli, brodo, zafferano, mantecare]
    scene: {who: A cook, does: makes risotto, where: in Milan}
    context:
      - aspect: food
        names: [risotto, 意大利烩饭, リゾット, 리소토, ризотто]
        expect:
          - creamy short-grain rice on a plate or in a pan (risotto)
        instead: [fried rice in a wok]
        weight: 2
    sources:
      - https://poweredbyorange.com/9-most-famous-italian-food-recipes-and-dishes
  - id: lasagne
    topic: food
    about: "Lasagne is sheets of pasta baked in layers with ragù and béchamel, or with ricotta in Naples."
    names: [lasagne, lasagna, 千层面, ラザニア, 라자냐, лазанья, lasaña]
    cues:
      - a grandmother layers pasta sheets with meat sauce
    when: [layer, pasta sheet, béchamel, baked pasta, ragù, besciamella, teglia]
    unless: [coffee, mascarpone]
    scene: {who: A grandmother, does: serves lasagne, where: on Sunday}
    context:
      - aspect: food
        names: [lasagne, lasagna, 千层面, ラザニア, 라자냐, лазанья, lasaña]
        expect: [baked layers of pasta and sauce (lasagne), pasta sheets and meat sauce being layered in a baking dish]
        instead: [a bowl of macaroni cheese]
        weight: 2
    sources:
      - https://garys161.wixsite.com/best-italian-food/post/5-of-the-best-italian-food-you-absolutely-have-to-try
  - id: arancini
    topic: food
    about: "Arancini, or arancine in Palermo, are stuffed rice balls or cones, crumbed and fried."
    names: [arancini, arancine, arancino, arancina, 炸饭团, アランチーニ, 아란치니, аранчини]
    cues:
      - a Sicilian stall sells fried rice balls
    when: [rice ball, fried rice ball, breadcrumb, stuffed rice, rosticceria, palle di riso]
    scene: {who: A student, does: eats arancini, where: in Catania}
    context:
      - aspect: food
        names: [arancini, arancine, 炸饭团, アランチーニ, 아란치니, аранчини]
        expect: [large golden crumbed balls or cones (arancini)]
        instead: [meatballs in tomato sauce]
        weight: 2
    sources:
      - https://belsole.co.uk/italy-must-try-foods
  - id: tiramisu
    topic: food
    about: Tiramisù layers coffee-soaked sponge fingers with mascarpone cream under cocoa.
    names: [tiramisù, 提拉米苏, ティラミス, 티라미수, тирамису]
    cues:
      - a cook dips sponge fingers in coffee and layers cream
    when: [mascarpone, sponge finger, ladyfinger, savoiardi, cocoa, coffee-soaked, cacao]
    scene: {who: A woman, does: serves tiramisù, where: after lunch}
    context:
      - aspect: food
        names: [tiramisù, 提拉米苏, ティラミス, 티라미수, тирамису]
        expect: [a layered cream dessert dusted with cocoa (tiramisù), sponge fingers being dipped in coffee and layered with cream]
        instead: [a frosted cake with sprinkles]
        weight: 2
    sources:
      - https://foodieadvice.com/en/top-best-foods-to-eat-in-rome
  - id: trevi-fountain
    topic: landmarks
    about: "Visitors toss a coin over the shoulder into the baroque Trevi Fountain, to be sure of returning to Rome."
    names: [Trevi Fountain, Fontana di Trevi, 特雷维喷泉, 罗马许愿池, トレビの泉, トレヴィの泉, 트레비 분수, фонтан Треви, Fontana de Trevi]
    cues:
      - a tourist tosses a coin into Rome's famous fountain
    when: [fountain, coin, Trevi, fontana, monetina]
    unless: [Navona, drinking fountain, nasone]
    scene: {who: Visitors, does: stop at the Trevi Fountain, where: in the morning}
    context:
      - aspect: setting
        names: [Trevi Fountain, Fontana di Trevi, 特雷维喷泉, 罗马许愿池, トレビの泉, トレヴィの泉, 트레비 분수, фонтан Треви, Fontana de Trevi]
        expect:
          - a huge baroque fountain with statues against a palace wall (Trevi Fountain)
        instead: [a round fountain in a park]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person tossing a coin backwards over one shoulder]
        instead: [a person wading in a fountain]
        when: [coin, toss, wish, throw, moneta, monetina]
    sources:
      - https://yousefeldaly.github.io/Italia.html
  - id: tower-of-pisa
    topic: landmarks
    about: The marble bell tower of Pisa leans on a lawn beside its cathedral.
    names: [Leaning Tower, Tower of Pisa, Torre di Pisa, torre pendente, 比萨斜塔, ピサの斜塔, 피사의 사탑, Пизанская башня, Torre de Pisa]
    cues:
      - tourists pretend to hold up a tilting tower
    when: [Pisa, lean, tilt, tilting, tower, pendente]
    unless: [Bologna, from the top]
    scene: {where: The Leaning Tower of Pisa in spring}
    context:
      - aspect: setting
        names: [Tower of Pisa, Torre di Pisa, torre pendente, 比萨斜塔, ピサの斜塔, 피사의 사탑, Пизанская башня, Torre de Pisa]
        expect:
          - a tilted round white tower with tiers of arches (Tower of Pisa)
        instead: [a square brick clock tower]
        weight: 2
    sources:
      - https://yousefeldaly.github.io/Italia.html
  - id: florence-duomo
    topic: landmarks
    about: "Florence's cathedral has Brunelleschi's red-tiled dome and walls of white, green and pink marble."
    names: [Florence Cathedral, Florence Duomo, Duomo in Florence, Duomo di Firenze, Santa Maria del Fiore, Brunelleschi's dome, 圣母百花大教堂, サンタ・マリア・デル・フィオーレ, 피렌체 대성당, Санта-Мария-дель-Фьоре, catedral de Florencia]
    cues:
      - a great red dome rises over Florence
    when: [dome, Duomo, Brunelleschi, cathedral, cupola]
    unless: [Milan, Vatican, Rome, Siena]
    scene: {where: Florence Cathedral at sunrise}
    context:
      - aspect: setting
        names: [Florence Cathedral, Santa Maria del Fiore, 圣母百花大教堂, サンタ・マリア・デル・フィオーレ, 피렌체 대성당, Санта-Мария-дель-Фьоре, catedral de Florencia]
        expect: [a huge red-tiled dome with white ribs, "a cathedral front of white, green and pink marble"]
        instead: [a church with golden onion domes]
        weight: 2
    sources:
      - https://imperatours.com/destinations/landmarks
  - id: milan-duomo
    topic: landmarks
    about: "Milan's Gothic cathedral of pale marble bristles with spires, topped by a gilded Madonna."
    names: [Milan Cathedral, Milan Duomo, Duomo in Milan, Duomo di Milano, 米兰大教堂, ミラノ大聖堂, 밀라노 대성당, Миланский собор, catedral de Milán]
    cues:
      - visitors walk among marble spires on Milan's cathedral roof
    when: [spire, Duomo, cathedral, Madonnina, guglie]
    unless: [Florence, Siena, Orvieto]
    scene: {where: Milan Cathedral from the square}
    context:
      - aspect: setting
        names: [Milan Cathedral, Duomo di Milano, 米兰大教堂, ミラノ大聖堂, 밀라노 대성당, Миланский собор, catedral de Milán]
        expect: [a pale marble Gothic cathedral with many thin spires]
        instead: [a cathedral with a red-tiled dome]
        weight: 2
    sources:
      - https://imperatours.com/destinations/landmarks
  - id: scarpetta
    topic: dining
    about: Among family and friends, the sauce left on the plate is wiped up with a piece of bread.
    names: [fare la scarpetta, fa la scarpetta, fanno la scarpetta]
    cues:
      - a man mops up his sauce with bread
      - a diner wipes her plate clean
      - a child gets the last of the ragù
      - the pasta is finished and only sauce is left
      - il nonno raccoglie il sugo con il pane
    when: [mop, wipe, sop, soak up, leftover sauce, last of the sauce, remaining sauce, scarpetta, sugo rimasto]
    unless: [floor, table top, dishes]
    scene: {who: A man, does: enjoys the last of his pasta sauce, where: at a family lunch}
    behavior:
      - aspect: eating
        expect: [a person wiping sauce from a plate with a piece of bread]
        instead: [a person licking a plate, a person dipping fries in ketchup]
        weight: 2
    sources:
      - https://www.allaboutitaly.net/scarpetta-taste-italy/
  - id: palm-sunday
    topic: religion
    about: On the Sunday before Easter, worshippers have olive branches or plaited palm blessed, and take them home.
    names: [Palm Sunday, Domenica delle Palme]
    communities: [Catholic]
    cues:
      - a priest blesses branches outside the church
      - parishioners carry olive sprigs home from Mass
      - the Sunday before Easter
      - a vendor sells plaited palms at the church door
      - i fedeli portano i rami d'ulivo benedetti
    when: [olive branch, olive sprig, palm, frond, Sunday before Easter, blessed branch, rami d'ulivo, ramoscelli, palme]
    unless: [beach, harvest, net]
    scene: {who: Parishioners, does: mark Palm Sunday, where: outside their church}
    context:
      - aspect: object
        expect:
          - sprigs of silvery olive leaves held by a crowd
          - pale palm leaves plaited into ornaments
        instead: [bunches of pussy willow]
        weight: 2
    behavior:
      - aspect: action
        expect: [a priest in red sprinkling a crowd that holds branches]
        instead: [a priest pouring water over a baby at a font]
        when: [bless, priest, sprinkle, benedice, parroco]
    sources:
      - http://fonderiausa.com/palm-sunday/
  - id: scoppio-del-carro
    topic: festivals
    about: On Easter morning white oxen draw a towering cart to Florence's cathedral, where a rocket shaped like a dove sets off its fireworks.
    names: [Scoppio del Carro, Explosion of the Cart, Brindellone]
    cues:
      - a cart of fireworks explodes in Florence at Easter
      - white oxen pull a tall wagon to the cathedral
      - a mechanical dove lights the fireworks
      - Florentines gather on Easter morning
      - la colombina accende il carro davanti al Duomo
    when: [cart, wagon, oxen, mechanical dove, dove-shaped rocket, colombina, carro, buoi]
    unless: [Ivrea, Viareggio, Sicilian, oranges]
    scene: {who: A crowd, does: watches the Scoppio del Carro, where: in Florence}
    context:
      - aspect: object
        expect:
          - a tall ornate wooden cart spouting sparks and smoke
          - garlanded white oxen drawing a tall ornate cart
        instead: [a parade float on a lorry]
        weight: 2
    sources:
      - https://www.lestanzedisantacroce.com/agenda/2014/04/07/easter-and-lo-scoppio-del-carro/
  - id: truffle-hunt
    topic: everyday
    about: Truffles are found by trained dogs in the woods of Piedmont, Umbria and Molise, and lifted with a small pick.
    names: [truffle hunter, truffle hunting, trifolao, trifulau, tartufaio]
    cues:
      - a man and his dog search the autumn woods
      - a dog digs at the roots of an oak
      - a hunter unearths a white truffle
      - a dawn search in the Langhe
      - un cane cerca tartufi nel bosco
    when: [truffle, Lagotto, unearth, sniff, tartufo, tartufi, trifola]
    unless: [chocolate, restaurant, pasta, shave, auction]
    scene: {who: An old man, does: looks for truffles, where: in the woods near Alba}
    behavior:
      - aspect: action
        expect:
          - a dog digging among tree roots beside a man with a small pick
          - a man holding up a knobbly earth-covered tuber beside a dog
          - a person with a small pick following a sniffing dog through woods
        instead: [a pig on a leash, a hunter with a shotgun]
        weight: 2
    sources:
      - https://www.washingtontimes.com/news/2006/feb/10/20060210-095800-8081r/
  - id: opera-dei-pupi
    topic: games
    about: Sicily's puppet theatre plays tales of chivalry with heavy wooden knights, worked from above by metal rods.
    names: [opera dei pupi, pupi siciliani, Sicilian puppets, puparo]
    communities: [Sicilian]
    cues:
      - puppet knights fight on a small stage in Palermo
      - a puppeteer works an armoured marionette
      - children watch Orlando battle in a puppet theatre
      - a craftsman hammers tiny armour
      - i pupi combattono in un teatrino
    when: [puppet, marionette, puppeteer, paladin, Orlando, Rinaldo, pupi, teatrino]
    unless: [Pulcinella, Pinocchio, glove]
    scene: {who: A puppeteer, does: gives a traditional show, where: in Palermo}
    context:
      - aspect: object
        expect: [wooden knight marionettes in shiny armour with plumed helmets]
        instead: [felt glove puppets, flat shadow puppets]
        weight: 2
    sources:
      - http://hollyberryelf.blogspot.com/2010/02/
      - https://experiencesicily.com/2018/02/28/they-draw-their-swords/
