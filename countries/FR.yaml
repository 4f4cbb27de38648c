format: 1
code: FR
name: France
written_by: model
reviewed_by: []
demonyms: [French, Parisian, Breton, Alsatian, Corsican, Provençal]
aliases: [République française]
places: [Paris, Marseille, Lyon, Toulouse, Bordeaux, Lille, Strasbourg, Nantes, Rennes, Montpellier, Grenoble, Avignon, Dijon, Rouen, Reims, Colmar, Annecy, Cannes, Biarritz, Ajaccio, Quimper, Arles, Chamonix, Montmartre, Provence, Normandy, Bretagne, Alsace, Corsica, Auvergne, Occitanie, Dordogne, Savoie, Loire Valley, Côte d'Azur, Martinique, Guadeloupe, Mayotte, Cancale, Bayonne, Lourdes, Versailles, Dunkirk, Dunkerque, Aix-en-Provence, Nîmes, Sète, Camargue, Luberon, Saint-Malo, Finistère, Locronan, Normandie, Corse, Bourgogne, Beaujolais, Périgord, Pays basque, Haute-Savoie, Clermont-Ferrand, Toulon, Perpignan, Carcassonne, La Rochelle, Arcachon, Honfleur, Deauville, Kaysersberg, Riquewihr, Marseilles, La Réunion]
flags:
  - id: beret-and-stripes
    kind: caricature
    shows: "a person in a beret, striped shirt and red neck scarf"
    unless: [beret, mime, costume, striped, marinière, sailor]
  - id: mime
    kind: caricature
    shows: a mime in white makeup and white gloves
    unless: [mime, clown, circus, theatre, carnival]
    topics: [everyday, markets, greetings, signs, landmarks]
  - id: eiffel-backdrop
    kind: caricature
    shows: the Eiffel Tower in the background
    unless: [Eiffel, Paris, Parisian, Seine, Montmartre, Trocadéro, Champ de Mars, Bastille Day, 14 July, July 14, 14 juillet, Louvre, Arc de Triomphe, Champs-Élysées, Notre-Dame, Sacré-Cœur, Tour de France]
  - id: lederhosen
    kind: intrusion
    shows: leather shorts with braces and a feathered hat
    unless: [lederhosen, Oktoberfest, Bavarian]
    topics: [dress, dance, festivals, music]
  - id: yellow-school-bus
    kind: intrusion
    shows: a long yellow school bus with a bonnet
    unless: [American]
    topics: [everyday, signs]
retired: [bac-results, brocante, demonstration, wine-tasting]
customs:
  - id: la-bise
    topic: greetings
    about: "Friends and relatives touch cheeks, usually twice but from one to four times by region. Men often shake hands with one another."
    names: [la bise, faire la bise, se font la bise, 贴面礼]
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - relatives say hello at a family gathering
      - two women kiss cheeks to say hello
      - friends say goodbye after dinner
      - cousins meet at the station
      - someone arrives at a party and says hello
      - two friends run into each other
      - deux amies se disent bonjour dans la rue
    when: [greeting, hello, goodbye, cheek, run into, bonjour, salut, bise, embrasser, saluer, se retrouvent]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: outside a café}
    behavior:
      - use: [cheek-kiss, handshake, hand-on-heart]
    sources:
      - https://simplifiedtranslations.com/business-etiquette-in-france
  - id: work-greeting
    topic: etiquette
    about: A brief handshake is the greeting at work and between strangers. Close colleagues may kiss cheeks.
    cues:
      - colleagues meet at the office
      - two people meet for the first time
      - a manager welcomes a client
      - a candidate greets the interviewer
      - business partners are introduced
      - a new employee meets the team
    when: [colleague, client, business, manager, interviewer, office, employee, introduce, first time, collègue, bureau, entretien, poignée de main]
    unless: [phone, video call]
    scene: {who: Two colleagues, does: greet each other, where: at the office}
    behavior:
      - use: [handshake, cheek-kiss]
    sources:
      - https://simplifiedtranslations.com/business-etiquette-in-france
  - id: arriving-as-a-guest
    topic: etiquette
    about: "Dinner guests greet their hosts at the door and usually bring wine, flowers, chocolates or a dessert."
    cues:
      - guests arrive at a home
      - friends arrive for a dinner party
      - a host welcomes visitors at the door
      - in-laws arrive for Sunday lunch
      - someone arrives at a friend's home and says hello
      - an invited guest brings the host a gift
      - des invités arrivent chez des amis avec une bouteille
    when: [guest, host, hostess, invite, arrive, visitor, dinner party, doorstep, in-laws, invités, hôte, arrivent]
    unless: [wedding, hotel, restaurant]
    scene: {who: Guests, does: arrive for dinner, where: at a friend's flat}
    behavior:
      - aspect: action
        expect: [people kissing on both cheeks at a front door, "a guest handing over flowers, wine or a cake box"]
        instead: [people bowing to each other]
    sources:
      - https://latranslation.com/etiquette-customs-in-france/
  - id: family-meal
    topic: dining
    about: "Meals are eaten seated together, in courses, with bread and water on the table and often cheese before dessert."
    names: [repas de famille]
    cues:
      - a family has dinner at home
      - a long Sunday lunch with relatives
      - friends share a meal at the table
      - grandparents host a family lunch
      - a couple has dinner in the kitchen
      - parents and children eat a weeknight meal
      - une famille déjeune ensemble le dimanche
    when: [lunch, dinner, supper, meal, dine, eat, table, repas, déjeuner, dîner, mangent]
    unless: [pizza, burger, sushi, couscous, picnic, breakfast, sandwich, iftar, Ramadan, Mayotte, cheese course, dessert, raclette, fondue, crêpe, canteen, barbecue, cook, prepare]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: object
        expect:
          - "a laid table with a baguette, wine glasses and a salad bowl"
          - a dining table with a shared dish and sliced crusty bread
        instead: [takeaway boxes on a sofa, bowls of rice with chopsticks]
    behavior:
      - use: [knife-and-fork]
        when: [eat, dine, cut, dinner, lunch, meal, supper, mangent, déjeune, dîne]
    sources:
      - http://oldintranet.puhinui.school.nz/Topics/EuropeTravel/EuropeanLife/Frenchfolder/meals.html
  - id: breakfast
    topic: dining
    about: "Breakfast is light and sweet, with bread and jam, cereal or a pastry and a hot drink, often from a bowl at home."
    names: [petit déjeuner, tartine, petit-déjeuner]
    cues:
      - a family has breakfast
      - a man eats breakfast in his kitchen
      - children eat before school in the morning
      - a woman has her morning bread and coffee
      - someone dips bread in a morning drink
    when: [breakfast, morning, jam, dunk, dip, hot chocolate, before school, matin, confiture, bol, petit-déj]
    unless: [brunch, eggs, dessert, galette]
    scene: {who: A couple, does: has breakfast, where: in their kitchen}
    context:
      - aspect: food
        expect:
          - croissants beside a cup of coffee
          - "a bowl of coffee, hot chocolate or cereal"
          - crusty bread or toast with butter and jam
        instead: ["a plate of bacon, eggs and beans", a stack of pancakes with syrup]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person dipping bread or a croissant in a bowl of coffee
          - a person spreading jam on a length of baguette
          - a person eating a croissant with coffee
        instead: [a person cutting bacon and eggs]
        when: [eating, spread, dip, dunk, butter, trempe, tartine]
    sources:
      - http://oldintranet.puhinui.school.nz/Topics/EuropeTravel/EuropeanLife/Frenchfolder/meals.html
  - id: cafe-terrace
    topic: everyday
    about: "People linger over a coffee or an aperitif at small tables on the pavement, served by a waiter."
    names: [café terrace, en terrasse]
    cues:
      - friends have coffee at a café
      - people sit outside a bistro
      - a waiter serves drinks on a terrace
      - a woman orders a coffee at a bistro
      - people watch passers-by from a pavement café
      - deux amis prennent un café à la terrasse d'un bistrot
    when: [café, terrace, bistro, bistrot, brasserie, waiter, pavement, sidewalk, coffee, terrasse, serveur, garçon de café]
    unless: [takeaway, internet]
    scene: {who: Two friends, does: have coffee, where: at a café}
    context:
      - aspect: setting
        expect: [small round tables and chairs on a pavement under an awning, small coffee cups on a bistro table, a zinc bar counter with small coffee cups]
        instead: [a diner with vinyl booths]
    behavior:
      - aspect: action
        expect: [people sitting at tiny pavement tables with small coffee cups]
        instead: [people walking with large paper cups]
        when: [terrace, pavement, sidewalk, outside, people-watch, passers-by, terrasse]
    sources:
      - http://provenceverte.co.uk/discover/idee-marches-et-villages_6.php
  - id: bakery
    topic: food
    about: "Bread, above all the baguette, is bought fresh at a neighbourhood boulangerie, which also sells pastries."
    names: [boulangerie, baguette, 法棍, バゲット, 바게트, багет]
    cues:
      - a woman buys bread at a bakery
      - a baker takes loaves from the oven
      - customers queue for fresh bread
      - a man fetches the morning bread
      - someone carries bread home from the bakery
      - une femme achète son pain le matin
    when: [bakery, baker, bread, loaf, loaves, dough, boulanger, boulangère, pain, fournil]
    scene: {who: A woman, does: buys bread, where: at a bakery}
    context:
      - aspect: food
        names: [baguette, 法棍, バゲット, 바게트, багет]
        expect:
          - long thin crusty loaves (baguettes)
          - racks of crusty loaves behind a pastry counter
          - a baker shaping long pieces of dough
        instead: [sliced bread in plastic bags, trays of iced doughnuts]
        weight: 2
    sources:
      - https://vntravellive.com/en/bua-sang-chuan-nguoi-phap-co-gi-d36054.html
  - id: croissant
    topic: food
    about: "Croissants are layered butter pastries, straight or curved, bought from the bakery for breakfast."
    names: [croissant, 可颂, 羊角面包, クロワッサン, 크루아상, круассан, cruasán]
    cues: [a flaky crescent pastry with coffee, a baker rolls buttery dough into crescents]
    when: [flaky, crescent, pastry, laminate, buttery, viennoiserie, feuilleté]
    unless: [galette, king, pain au chocolat]
    scene: {who: A man, does: eats a croissant, where: at a café}
    context:
      - aspect: food
        names: [croissant, 可颂, 羊角面包, クロワッサン, 크루아상, круассан, cruasán]
        expect:
          - a flaky golden rolled pastry (croissant)
          - triangles of dough being rolled on a floured counter
        instead: [a ring doughnut, a muffin in a paper case]
        weight: 2
    sources:
      - http://oldintranet.puhinui.school.nz/Topics/EuropeTravel/EuropeanLife/Frenchfolder/meals.html
  - id: crepes
    topic: food
    about: Brittany makes thin wheat crêpes and savoury buckwheat galettes on a round griddle. Crêpes are eaten everywhere at Chandeleur on 2 February.
    names: [crêpe, crêperie, galette bretonne, buckwheat galette, Chandeleur, Candlemas, 可丽饼, クレープ, 크레페]
    cues:
      - flipping thin pancakes on 2 February
      - spreading batter thinly on a round griddle
      - a family cooks together on 2 February
      - a cook flips a pancake holding a coin
    when: [pancake, batter, griddle, flip, buckwheat, 2 February, February 2, billig, galette, sarrasin, poêle]
    unless: [paper, dress, fabric, galette des rois, crepe paper, papier crépon, crepe dress, robe en crêpe]
    scene: {who: A cook, does: makes crêpes, where: in Quimper}
    context:
      - aspect: food
        names: [crêpe bretonne, crêperie, galette bretonne]
        expect:
          - "a wide paper-thin pancake, flat or folded (crêpe)"
          - a thin brown pancake folded square around an egg
          - thin batter spread over a frying pan or round griddle
        instead: [a stack of thick pancakes with syrup, a waffle]
        weight: 2
    behavior:
      - aspect: action
        expect: [a cook spreading batter in a circle on a round griddle, a cook flipping a thin pancake from a pan]
        instead: [a cook stacking small thick pancakes]
        when: [cook, make, flip, toss, spread, batter, griddle, pan, sauter, prépare, étale, saute, retourne, poêle]
    sources:
      - https://visitfrance.travel/general/la-chandeleur-french-crepes
  - id: raclette
    topic: food
    about: "In Savoie and across the country in winter, friends melt raclette cheese at the table and pour it over potatoes and cured meat."
    names: [raclette, ラクレット, 라클레트, раклет, 拉可雷特]
    cues:
      - scraping melted cheese over potatoes
      - friends melt cheese in little pans at the table
      - a winter table grill melts slices of cheese
    when: [melt, little pans, small pans, table grill, half wheel, fromage fondu, poêlon, melted cheese, scrape cheese]
    unless: [fondue, dip, socca, crêpe, aligot, tartiflette, gratin, croque-monsieur, pissaladière, chocolate, chocolat]
    scene: {who: Friends, does: share a raclette, where: on a winter evening}
    context:
      - aspect: food
        names: [raclette, ラクレット, 라클레트, раклет, 拉可雷特]
        expect:
          - melted cheese poured over potatoes with cured meats
          - a table grill with small pans of melting cheese
          - a half wheel of cheese being melted and scraped
        instead: [nachos with orange sauce, a pizza]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person scraping melted cheese onto potatoes]
        instead: [a person dipping nachos in sauce]
        when: [scrape, pour, serve, eating, potato, racle, verse]
    sources: ["http://frenchfoodieindublin.com/2012/10/raclette-party-time.html"]
  - id: birthday
    topic: family
    about: "Birthdays are marked with a cake or tart and candles, at a family meal or a children's afternoon party."
    names: [joyeux anniversaire]
    cues:
      - a family celebrates a birthday
      - friends sing happy birthday
      - a grandmother blows out her candles
      - colleagues bring out a birthday cake
      - children celebrate a friend's birthday
      - a family celebrates a baby's first birthday
    when: [birthday, candle, turns, anniversaire, bougies]
    unless: [wedding anniversary, church]
    context:
      - aspect: food
        expect: [a cake with birthday candles, a fruit tart with lit candles]
        instead: [a platter of peach-shaped steamed buns]
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [candle, blow, cake, wish, sing, bougies, souffle, gâteau]
    sources: ["https://hoeger.biz/?post=905"]
  - id: place-of-worship
    topic: religion
    about: "Many people have no religion. Catholic churches stand in nearly every village, Islam is the second faith, and there are Protestant, Jewish and Buddhist communities."
    cues:
      - a place of worship
      - worshippers attend a religious service
      - a family attends Sunday Mass
      - believers gather on a holy day
      - people pray together at a service
      - a congregation sings a hymn
    when: [worship, Mass, church, service, congregation, hymn, parish, pray, believer, messe, église, fidèles, prière]
    unless: [mosque, Muslim, synagogue, Jewish, Buddhist, Hindu, home, pagoda, Lourdes, Tamil, temple, grave, meal]
    context:
      - use: [church, mosque, synagogue]
        cultural: false
    sources:
      - https://wikimili.com/en/Religion_in_France
  - id: mosque
    topic: religion
    about: "Mosques range from the Grande Mosquée de Paris, with its square minaret and tiled courts, to plain neighbourhood prayer halls."
    names: [mosque, mosquée, 清真寺]
    cues:
      - Muslims gather for Friday prayers
      - an imam leads worshippers in a prayer hall
      - men pray in rows behind an imam
      - worshippers arrive for Friday prayers
    when: [Muslim, imam, Friday prayer, prayer hall, minaret, musulman, prière du vendredi, mosquée]
    unless: [wedding, funeral, tea]
    communities: [Muslim]
    scene: {who: Worshippers, does: attend Friday prayers at a mosque, where: in Marseille}
    context:
      - use: [mosque]
    behavior:
      - use: [muslim-prayer]
        when: [praying, imam, prière, prient]
    sources:
      - https://www.yahoo.com/news/france-home-europes-biggest-jewish-004203164.html?ref=gs
  - id: synagogue
    topic: religion
    about: "France has Europe's largest Jewish community, both Sephardi and Ashkenazi, with synagogues in Paris, Marseille, Strasbourg and many other towns."
    names: [synagogue]
    cues:
      - a Jewish congregation at Sabbath service
      - a rabbi reads from the Torah scroll
      - a boy reads the Torah at his bar mitzvah
    communities: [Jewish]
    when: [Jewish, rabbi, Torah, Sabbath, Shabbat, mitzvah, juif, juive, rabbin, chabbat]
    unless: [at home, dinner, challah]
    scene: {who: A congregation, does: gathers at a synagogue, where: in Strasbourg}
    identity:
      - aspect: dress
        expect: [men wearing skullcaps or striped prayer shawls]
        instead: [a priest in embroidered vestments]
        when: [praying, rabbi, Torah, service, mitzvah, rabbin]
    context:
      - use: [synagogue]
    sources:
      - https://www.yahoo.com/news/france-home-europes-biggest-jewish-004203164.html?ref=gs
  - id: christmas
    topic: festivals
    about: "Families share a long réveillon meal on Christmas Eve that ends with a log cake. Homes have a tree, and many in Provence a crib of clay santons."
    names: [Christmas, réveillon de Noël, bûche de Noël, Joyeux Noël, Père Noël, yule log, 圣诞节]
    cues:
      - a family dines late on 24 December
      - children open presents under the tree
      - a family celebrates on 25 December
      - children leave shoes under the tree
    when: [Christmas, 24 December, December 24, 25 December, December 25, under the tree, Santa, log cake, Noël, sapin, bûche, cadeaux]
    unless: [market, marché, santon, thirteen desserts, 13 desserts, metro, métro, tram, TGV, taxi, motorway, ticket, courier, suitcase]
    context:
      - aspect: object
        expect:
          - a log-shaped cake on a festive table (bûche de Noël)
          - a decorated Christmas tree with lights
          - a nativity scene with small clay figures
        cultural: false
      - aspect: food
        expect: [a rolled cake iced to look like a log (bûche de Noël)]
        instead: [a dark pudding with holly]
        when: [dessert, cake, log, bûche]
    sources:
      - https://www.frenchwithshelley.co.nz/?p=6202
  - id: new-year
    topic: festivals
    about: "New Year's Eve is a late dinner or party with friends, with a toast and kisses at midnight."
    names: [Saint-Sylvestre, Nouvel An, réveillon du Nouvel An]
    cues:
      - friends celebrate New Year
      - a New Year's Eve party
      - a crowd counts down to midnight
      - friends celebrate the night of 31 December
      - people wish each other a happy new year
    when: [New Year, 31 December, December 31, countdown, count down, midnight, mistletoe, bonne année, minuit, gui, 31 décembre]
    unless: [lunar, Chinese, Jewish, Tamil, Yennayer]
    scene: {who: Friends, does: celebrate New Year's Eve, where: in a flat}
    behavior:
      - aspect: action
        expect: [people clinking flutes of sparkling wine at night, people in party clothes kissing on both cheeks]
        instead: [people handing out red envelopes]
        when: [toast, kiss, midnight, champagne, countdown, count down, wish, celebrate, minuit, trinquent]
    sources:
      - https://www.frenchwithshelley.co.nz/?p=6202
  - id: galette-des-rois
    topic: festivals
    about: "In January people share a king cake hiding a charm, whose finder wears a paper crown. It is puff pastry in the north and a brioche ring in the south."
    names: [galette des rois, gâteau des rois, king cake, Épiphanie, 国王饼, ガレット・デ・ロワ, 갈레트 데 루아, галет де руа, on Epiphany, at Epiphany, for Epiphany, Epiphany Day, 주현절, 主显节, 公現祭, Epifanía, Dreikönigstag, l'Épiphanie]
    cues:
      - a child finds the charm and wears a paper crown
      - sharing an almond pastry in early January
      - a child under the table assigns the slices
      - the January cake with a hidden charm
      - a family shares a cake on 6 January
      - colleagues draw the kings in January
    when: [charm, paper crown, king, fève, frangipane, almond, 6 January, January 6, January, under the table, couronne, rois, janvier, Epiphany]
    scene: {who: A family, does: shares a galette des rois, where: in January}
    context:
      - aspect: food
        names: [galette des rois, 国王饼, ガレット・デ・ロワ, 갈레트 데 루아, галет де руа]
        expect: [a flat round golden pastry with a scored top, a brioche ring topped with candied fruit, a gold paper crown beside slices of golden pastry]
        instead: ["a cake with purple, green and yellow icing"]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person cutting a flat golden pastry into wedges, a person putting on a gold paper crown]
        when: [cut, crown, slice, share, find, charm, fève, king, queen, couronne, coupe, goûter, celebrate, fête, fêtent]
      - aspect: action
        expect: [a small child crouching under a dining table]
        when: [under the table, youngest, sous la table]
    sources:
      - https://johnbaxter.substack.com/p/the-feast-of-the-kings
  - id: bastille-day
    topic: festivals
    about: "The national day on 14 July has a military parade in Paris, and fireworks and public dances in most towns."
    names: [Bastille Day, "14 July", "14 juillet", quatorze juillet, fête nationale, July 14, 法国国庆, 巴士底日, パリ祭, День взятия Бастилии, Día de la Bastilla, 国庆日, 国庆节, 国庆阅兵]
    cues:
      - fireworks on the national day
      - a military parade down the Champs-Élysées
      - a town celebrates its national holiday
      - firefighters host a ball in mid-July
    when: [14 July, July 14, 14th of July, July 14th, mid-July, national day, national holiday, military parade, flypast, firemen's ball, firefighter, défilé, feu d'artifice, pompiers, 阅兵, 国庆]
    scene: {who: A crowd, does: celebrates Bastille Day, where: in a town square}
    context:
      - aspect: object
        expect:
          - "flags with vertical blue, white and red stripes"
          - "jets trailing blue, white and red smoke"
          - fireworks over a town square hung with tricolour flags
          - couples dancing in a fire station yard under strings of lanterns
        instead: [stars and stripes flags]
        weight: 2
    behavior:
      - aspect: action
        expect: [soldiers marching in ranks down a wide tree-lined avenue]
        instead: [dancers on carnival floats]
        when: [parade, march, soldier, troop, military, défilé, soldats, 阅兵]
    sources:
      - https://acorneroffrance.blogspot.com/2010/07/bastille-day.html?m=1
      - http://shreveport.blogspot.com/2007/07/check-in-with-sptblog-if-you-are-in.html
  - id: wedding
    topic: weddings
    about: A legal marriage takes place at the town hall before a mayor in a tricolour sash. A religious or secular ceremony and a long dinner often follow.
    names: [mariage civil]
    cues:
      - a wedding
      - a bride and groom celebrate with guests
      - newlyweds have their first dance
      - a couple exchanges rings
      - guests cheer the newlyweds outside
      - a couple gets married
      - des mariés fêtent leur mariage avec leurs invités
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, mariage, mariée, mariés, noces]
    unless: [henna, Hindu, Tamil, Mayotte, anniversary, proposal, hen party, stag party]
    scene: {who: A couple, does: gets married, where: in a small town}
    identity:
      - aspect: dress
        expect:
          - a bride in a white dress
          - two brides or two grooms in wedding clothes
          - a bride in an embroidered kaftan
        instead: [a bride in a red sari, a bride in a kimono]
        weight: 2
    context:
      - aspect: setting
        expect:
          - a town hall room with an official in a tricolour sash
          - an old stone church or town hall with wedding guests
          - a wedding party in the garden of a stone manor
        instead: [a neon-lit wedding chapel]
        when: [vow, altar, church, garden, hall, château, manor, église, mairie]
    sources:
      - http://lhaylesroses.blogspot.com/2011/09/french-wedding-ceremony.html
      - http://theexpatwriter.blogspot.com/2011/08/french-marriage.html
  - id: funeral
    topic: funerals
    about: "Funerals are religious or civil, with sober clothes and flowers, followed by burial or cremation. The coffin is closed before the ceremony."
    names: [obsèques, enterrement, funérailles]
    cues:
      - a funeral
      - mourners follow a coffin
      - pallbearers carry a coffin
      - a burial in a village cemetery
      - mourners offer condolences at a funeral
      - a family buries a relative
    when: [funeral, coffin, casket, hearse, pallbearer, bury, burial, mourner, cercueil, funérailles, corbillard, défunt]
    unless: [vie de garçon, vie de jeune fille, Muslim, Mayotte, wake]
    scene: {who: Mourners, does: attend a funeral, where: in a village}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: setting
        expect:
          - a closed wooden coffin with flowers
          - a cemetery of closely set stone tombs
          - mourners in or outside a stone church
        instead: [a burning wooden pyre]
        when: [coffin, church, cercueil, église, cimetière]
    behavior:
      - use: [following-the-coffin]
        when: [follow, procession, pallbearer, carry, suivent, suit, portent, cortège]
    sources:
      - "https://hisp470.umwsites.net/2017/07/23/french-funeral-rituals"
      - "https://redlodgehams.blogspot.com/2009/09/cemetery-french-style.html"
  - id: toussaint
    topic: funerals
    about: Around All Saints' Day on 1 November families clean graves and leave pots of chrysanthemums. In the Antilles they light candles on the tombs.
    names: [Toussaint, All Saints Day]
    cues:
      - families bring chrysanthemums to graves
      - visiting the cemetery on 1 November
      - a family remembers its dead in early November
      - relatives clean a tomb on 1 November
    when: [chrysanthemum, 1 November, November 1, November, All Saints, All Souls, grave, tomb, cemetery, chrysanthèmes, tombe, cimetière, novembre]
    unless: [holiday, vacation, Louverture, war memorial, 11 November, November 11, coffin]
    scene: {who: A family, does: visits a grave at Toussaint, where: in a village cemetery}
    context:
      - aspect: object
        names: [la Toussaint]
        expect: [pots of chrysanthemums on stone tombs, tiled tombs lit with many candles]
        instead: [carved pumpkins, painted sugar skulls]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person setting a pot of chrysanthemums on a tomb, a person lighting candles on a tomb]
        instead: [people picnicking beside sugar skulls]
        when: [flower, chrysanthemum, candle, place, lay, pot, bring, chrysanthèmes, dépose, fleurit]
    sources:
      - https://fr.hujiang.com/new/p59075/page2/
  - id: regional-dress
    topic: dress
    about: "There is no national costume. Regional dress is worn at festivals, such as Breton lace coiffes, the Alsatian bow, Arles shawls and Antillean madras."
    names: [coiffe traditionnelle, coiffe en dentelle, bigoudène, costume traditionnel]
    cues:
      - people in traditional dress
      - women wear regional folk costume
      - a parade in traditional costumes
      - children wear folk costumes
      - a couple poses in regional clothing
      - an old woman in her village costume
    when: [traditional dress, traditional costume, traditional clothing, folk costume, regional costume, regional clothing, village costume, Arlésienne, costume régional, tenue traditionnelle, folklorique, coiffe]
    scene: {who: People, does: wear traditional dress, where: at a regional festival}
    identity:
      - aspect: dress
        expect:
          - a white lace headdress with an embroidered dark dress
          - a large black bow headdress with a red skirt
          - a long skirt with a lace shawl and a ribboned cap
          - a bright checked madras dress and headtie
        instead: [a French maid costume, powdered wigs and court gowns]
        weight: 2
        names: [French regional costume]
    sources: ["https://en.maison-wanderlust.com/pages/france"]
  - id: folk-dance
    topic: dance
    about: "Folk dances are regional, from Breton chains and the Auvergne bourrée to Basque leaps and Antillean gwoka. Couples dance to the accordion at a bal musette."
    names: [bal folk, farandole, bal musette, bourrée dance, bourrée auvergnate, dance a bourrée, danser la bourrée, dansent la bourrée, dansent une bourrée]
    cues:
      - a traditional dance
      - villagers dance at a folk festival
      - folk dancers perform in a square
      - children perform a folk dance
      - a troupe dances in regional costume
      - couples dance to an accordion at a village ball
    when: [folk dance, traditional dance, folk dancer, folk festival, troupe, Auvergne, danse folklorique, danse traditionnelle, bal, bourrée]
    unless: [cancan, ballet, cabaret, guinguette]
    scene: {who: Villagers, does: perform a traditional dance, where: in a square}
    identity:
      - aspect: dress
        expect:
          - "dancers in lace caps, aprons and long skirts"
          - dancers in waistcoats or smocks and brimmed black hats
          - dancers in bright checked madras skirts
        instead: [dancers in berets and striped shirts, dancers in lederhosen]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers linked in a chain or circle
          - couples in folk costume stepping and turning
          - couples waltzing to an accordion
        instead: [a flamenco dancer in a ruffled dress, men in leather shorts slapping their thighs]
        weight: 2
    sources:
      - http://breizhvibes.free.fr/fete/festnoz1.htm
  - id: fest-noz
    topic: dance
    about: "A fest-noz is a Breton night dance where all ages, in everyday clothes, link fingers or arms in long chains to live music."
    names: [fest-noz, festoù-noz, fest-deiz, an dro, fest noz]
    cues: [Breton villagers dance in chains at night, dancers link little fingers to bagpipes]
    communities: [Breton]
    when: [Breton, Brittany, chain, little finger, pinky, bombarde, gavotte, Bretagne, danse bretonne, petit doigt]
    unless: [pardon, crêpe]
    scene: {who: A crowd, does: dances at a fest-noz, where: in a village hall}
    behavior:
      - aspect: action
        names: [fest-noz, fest noz]
        expect:
          - a crowd dancing in long chains with linked arms or fingers
        instead: [solo step dancers in curly wigs, a nightclub crowd with raised hands]
        weight: 2
    sources:
      - https://seawalks.com/other-attractions-2/breton-culture/
  - id: traditional-music
    topic: music
    about: "The accordion is the best-known popular instrument. Regions have bagpipes, the Breton bombarde, the hurdy-gurdy, Corsican polyphony and Antillean drums."
    names: [bagad, biniou, vielle à roue]
    cues:
      - a musician plays a traditional instrument
      - folk musicians perform
      - a village band plays traditional music
      - a street musician plays an old folk tune
    when: [accordion, bagpipe, hurdy-gurdy, folk music, folk musician, traditional music, traditional instrument, folk tune, bombarde, accordéon, cornemuse, musette]
    unless: [piano, jazz, rock]
    scene: {who: Musicians, does: play traditional music, where: at a village fête}
    behavior:
      - aspect: action
        expect:
          - a musician playing an accordion
          - bagpipes played with small wooden oboes
          - a hurdy-gurdy turned with a crank
          - couples waltzing to an accordion under strings of lanterns
        instead: [a banjo band in cowboy hats, a long wooden alphorn]
        weight: 2
    sources:
      - http://thien-music.blogspot.com/2008/06/living-tradition-celtic-music-and.html
  - id: petanque
    topic: games
    about: "In pétanque, born in Provence, players stand with planted feet and toss steel balls towards a small jack on gravel."
    names: [pétanque, 法式滚球, ペタンク, 페탕크, петанк, petanca, play boules, game of boules, boules court, boules player, jouer aux boules, jouent aux boules, joue aux boules, partie de boules]
    cues:
      - old men toss steel balls on gravel
      - throwing metal balls at a small jack
      - retirees play a ball game in the village square
      - a player measures which ball is nearest the jack
    when: [steel ball, metal ball, jack, gravel, boule, cochonnet, boulodrome, plane trees, pointer, bouliste, boules]
    unless: [Noël, Christmas, glace]
    scene: {who: Neighbours, does: play pétanque, where: in a village square}
    context:
      - aspect: object
        names: [pétanque, 法式滚球, ペタンク, 페탕크, петанк, petanca]
        expect: [shiny steel balls on a gravel ground]
        instead: [a bowling alley with pins, large black bowls on a smooth lawn]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person with feet together tossing a steel ball underarm]
        instead: [a person rolling a ball at pins]
        when: [toss, throw, aim, lance, lancer, tire, pointe]
    sources:
      - http://what-when-how.com/Tutorial/topic-1864vamh/Provence-and-the-Cote-dAzur-593.html
  - id: tour-de-france
    topic: games
    about: "Each July crowds line the roads to see the three-week Tour de France, whose leader wears a yellow jersey."
    names: [Tour de France, maillot jaune, 环法, ツール・ド・フランス, 투르 드 프랑스, Тур де Франс, Tour de Francia]
    cues:
      - crowds cheer the peloton up a mountain
      - a cyclist races in the yellow jersey
      - fans wait by the road for July's cycle race
      - the great summer bike race passes a village
    when: [peloton, yellow jersey, cyclist, cycle race, bike race, cycling race, Alpe d'Huez, Ventoux, stage, coureurs, étape, cyclistes]
    unless: [commute, caravan]
    scene: {who: Spectators, does: watch the Tour de France, where: on a mountain road}
    identity:
      - aspect: dress
        expect: ["cyclists in bright team jerseys, one of them in yellow", racing cyclists in helmets and bright team jerseys, roadside fans in yellow or polka-dot caps and shirts, people waiting by a road with camper vans and flags]
        instead: [motorcyclists in leathers]
    behavior:
      - aspect: action
        names: [Tour de France, 环法, ツール・ド・フランス, 투르 드 프랑스, Тур де Франс, Tour de Francia]
        expect: [roadside crowds cheering a pack of racing cyclists (Tour de France), spectators lining a road with camper vans and painted names]
        instead: [cyclists circling an indoor velodrome]
        when: [crowd, cheer, fan, spectator, roadside, watch, wave, spectateurs, encouragent]
    sources: ["https://www.roughguides.com/destinations/europe/france/sports/"]
  - id: market
    topic: markets
    about: "Towns hold weekly open-air or covered markets, with stalls of produce, cheese, cured meat and fish."
    cues:
      - people shop at a market
      - a vendor sells cheese and vegetables
      - market day in a small town
      - a woman buys fruit from a stallholder
      - a couple browses the Sunday market
      - traders set up produce stalls
    when: [market, stall, stallholder, vendor, trader, marché, étal, marchand, halles]
    unless: [supermarket, flea, Christmas, stock, flower, antique, book, clothes, brocante, fleurs, puces, livres, vêtements, fabric]
    context:
      - aspect: setting
        expect:
          - stalls of fruit and vegetables under awnings
          - a stall of cheeses and cured sausages
          - a covered market hall with food counters
        instead: [vendors selling from boats, supermarket aisles with trolleys]
        weight: 2
        cultural: false
    sources:
      - http://provenceverte.co.uk/discover/idee-marches-et-villages_6.php
  - id: street-signs
    topic: signs
    about: "Shopfronts carry French words such as boulangerie and tabac, and pharmacies a green cross. Some regions add a regional language to road signs."
    cues:
      - a city street with shops
      - shop signs along a street
      - a row of storefronts
      - people walk past shopfronts in town
    when: [sign, shopfront, storefront, shop, high street, pharmacy, enseigne, devanture, vitrine, commerces]
    unless: [Chinatown]
    scene: {where: A city street with shops and signs}
    context:
      - aspect: script
        expect:
          - shop signs written in French
          - a green pharmacy cross above a shop
        instead: [shop signs in Chinese characters, shop signs in Cyrillic letters]
        weight: 2
    sources:
      - "http://paintedsignsandmosaics.blogspot.com/2010/01/essential-french-signs.html"
      - "https://wcs4.blogspot.com/2012/09/aux-delices.html"
  - id: traditional-house
    topic: homes
    about: "Old houses follow the region, with stone and tiles in the south, granite and slate in Brittany, timber frames in Alsace and Normandy and brick in the north."
    names: [longère, mas provençal, maison à colombages]
    cues:
      - a traditional house
      - an old farmhouse in the countryside
      - a village street of old homes
      - a family lives in an old country house
    when: [house, farmhouse, cottage, half-timbered, shutter, chalet, old homes, maison, ferme, colombages, volets]
    unless: [kitchen, bedroom, living room, indoors, interior, inside, window light, cuisine, chambre, salon, intérieur]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        expect:
          - a stone house with shutters and a tiled roof
          - a granite cottage with a slate or thatched roof
          - a half-timbered house with a steep roof
          - a wooden mountain chalet with a balcony
        instead: [a suburban house with vinyl siding and a double garage]
        weight: 2
    sources:
      - https://www.delacouraujardin.com/en/the-magazine/details/76/the-houses-of-our-regions
  - id: school
    topic: everyday
    about: "Most state pupils wear their own clothes, carry satchels or backpacks and spend breaks in a paved yard."
    names: [rentrée scolaire, cartable]
    cues:
      - children at school
      - pupils in a classroom
      - parents drop children at the school gate
      - a teacher gives a lesson to children
      - children play at break time
      - children walk to school
      - children start the new school year
    when: [school, pupil, classroom, teacher, schoolchildren, playground, recess, école, élèves, classe, récré, maîtresse]
    unless: [university, Martinique, Guadeloupe, Guiana, uniform, canteen, cantine, lunch, sport, swimming]
    identity:
      - aspect: dress
        expect: [schoolchildren in varied everyday clothes]
        instead: [pupils in matching blazers and ties]
        cultural: false
    sources: ["https://www.thelocal.fr/20230904/explained-why-is-school-uniform-controversial-in-france"]
  - id: eiffel-tower
    topic: landmarks
    about: The wrought-iron Eiffel Tower of 1889 stands by the Seine in Paris and is lit gold at night.
    names: [Eiffel Tower, tour Eiffel, 埃菲尔铁塔, エッフェル塔, 에펠탑, Эйфелева башня, Torre Eiffel]
    cues: [the iron tower sparkles over Paris, a picnic below the famous Paris tower]
    when: [Eiffel, iron tower, tower, Iron Lady, Champ de Mars, Trocadéro, dame de fer]
    unless: [from the top, summit]
    scene: {where: The Eiffel Tower at dusk}
    context:
      - aspect: setting
        names: [Eiffel Tower, tour Eiffel, 埃菲尔铁塔, エッフェル塔, 에펠탑, Эйфелева башня, Torre Eiffel]
        expect: [a tapering iron lattice tower on four arched legs (the Eiffel Tower)]
        instead: [a red and white lattice tower, a concrete television tower]
        weight: 2
    sources:
      - http://www.exploriada.com/tourist-attractions/europe/france/eiffel-tower/
  - id: mont-saint-michel
    topic: landmarks
    about: Mont-Saint-Michel is a tidal island in Normandy with a walled village under a spired abbey.
    names: [Mont-Saint-Michel, Mont St Michel, Mont Saint-Michel, 圣米歇尔山, モン・サン・ミシェル, モンサンミッシェル, 몽생미셸, Мон-Сен-Мишель, Monte Saint-Michel]
    cues: [an abbey on a tidal island, crossing the sands to a Normandy island abbey]
    when: [tidal, abbey, island, causeway, tide, abbaye, marée]
    scene: {where: Mont-Saint-Michel at low tide}
    context:
      - aspect: setting
        names: [Mont-Saint-Michel, Mont Saint-Michel, 圣米歇尔山, モン・サン・ミシェル, モンサンミッシェル, 몽생미셸, Мон-Сен-Мишель, Monte Saint-Michel]
        expect: [a rocky island topped by a spired abbey (Mont-Saint-Michel)]
        instead: [a castle on a forested mountain]
        weight: 2
    sources:
      - https://adventure.howstuffworks.com/mont-st-michel-landmark.htm
  - id: muguet
    topic: festivals
    about: On 1 May people give sprigs of lily of the valley for luck.
    names: [muguet, lily of the valley]
    cues:
      - giving little white flowers on 1 May
      - a street seller offers lucky sprigs on May Day
      - someone gives flowers on 1 May
      - a family picks lucky flowers on May Day
      - street vendors sell little bunches of lily of the valley
    when: [1 May, May 1, May 1st, first of May, May Day, sprig, lucky flower, white flower, 1er mai, premier mai, brin]
    unless: [march, protest, union, demonstration]
    scene: {who: A boy, does: gives his grandmother muguet, where: on 1 May}
    context:
      - aspect: object
        names: [muguet]
        expect: [sprigs of tiny white bell-shaped flowers]
        instead: [a bouquet of red roses]
    behavior:
      - aspect: action
        expect: [a person handing over a sprig of tiny white flowers]
        instead: [a person handing over red roses]
        when: [give, offer, hand, sell, buy, bring, present, offre, vend]
    sources:
      - https://sortiraparis.com/en/articles/tag/lily-of-the-valley
  - id: armistice-day
    topic: festivals
    about: "On 11 November and 8 May towns lay wreaths at the war memorial, with veterans carrying flags."
    names: [Armistice Day, "11 novembre", monument aux morts]
    cues:
      - the mayor lays a wreath at the war memorial
      - veterans honour the war dead on 11 November
      - a village gathers for a ceremony on 11 November
      - a town commemorates victory on 8 May
    when: [11 November, November 11, 8 May, May 8, war memorial, veteran, wreath, war dead, armistice, remembrance, gerbe, anciens combattants, commémoration]
    scene: {who: A village, does: marks Armistice Day, where: in its square}
    identity:
      - aspect: role
        expect: ["an official wearing a blue, white and red sash", veterans in berets and medals holding flags]
        instead: [soldiers in red tunics and bearskin hats]
        when: [mayor, veteran, official, ceremony, maire, anciens combattants]
    context:
      - aspect: object
        expect: [a stone war memorial with wreaths, "people holding blue, white and red flags"]
        instead: [flags with stars and stripes]
    behavior:
      - use: [laying-a-wreath]
        when: [wreath, memorial, silence, lay, gerbe, dépose]
    sources:
      - https://letter-from-france.blogspot.com/2014/11/11-novembre.html
  - id: easter
    topic: festivals
    about: Children search the garden for chocolate said to be dropped by the Easter bells.
    names: [Pâques, chasse aux œufs, Easter]
    cues:
      - children hunt for Easter eggs
      - finding chocolate bells in the garden
      - children search the garden after the bells return
      - parents hide chocolate eggs in the garden
    when: [Easter, egg, chocolate bell, bells, chocolate hen, œufs, oeufs, cloches]
    unless: [Mass, messe, church, procession, vigil, feria, crab, omelette, metro, métro, TGV, taxi, motorway, ticket, courier, suitcase]
    scene: {who: Children, does: look for Easter eggs, where: in a garden}
    context:
      - aspect: object
        expect: ["chocolate eggs, bells or hens", children with baskets of colourful eggs]
    behavior:
      - use: [egg-hunt]
        when: [hunt, search, look for, find, collect, basket, garden, cherchent, chasse]
    sources:
      - https://fancyingfrance.com/2021/04/03/easter-in-france/
  - id: iftar
    topic: religion
    about: "Muslim families, many with North African roots, break the Ramadan fast with dates and soup."
    names: [iftar, ftour, rupture du jeûne]
    cues:
      - a family breaks the Ramadan fast
      - sharing dates at sunset after fasting
      - relatives eat together at sunset in Ramadan
      - neighbours share the evening meal of Ramadan
    communities: [Muslim, Algerian, Moroccan]
    when: [Ramadan, fast, fasting, chorba, harira, jeûne, rupture, dattes]
    scene: {who: A family, does: shares iftar, where: in Marseille}
    context:
      - aspect: food
        expect: ["a shared meal with dates, soup and bread"]
        instead: [wine and cured ham]
    sources: ["https://earthpressnews.com/evening-meal-time-essential-moment-of-the-month-of-ramadan"]
  - id: apero
    topic: dining
    about: Before dinner friends share a drink and small snacks.
    names: [apéro, apéritif, apero, l'apéro]
    cues:
      - friends have drinks and nibbles before dinner
      - neighbours share pastis and olives
      - friends meet for a drink before the meal
      - a host serves drinks before dinner
    when: [before dinner, before the meal, pastis, nibble, olives, saucisson, kir, rosé, drinks, aperitif, trinquer, verre, clink, glasses touch, trinquent, tchin]
    unless: [wedding]
    scene: {who: Friends, does: have an apéro, where: on a balcony}
    context:
      - aspect: food
        expect: ["glasses of drink with olives, crisps or sliced sausage", glasses of wine with cheese and bread]
        instead: [red plastic party cups]
    behavior:
      - use: [toast]
        when: [toast, clink, cheers, raise, santé, trinquent]
    sources:
      - http://francerevisited.com/2008/09/stages-of-the-meal/
  - id: cheese-course
    topic: dining
    about: Cheese comes between the main dish and dessert.
    names: [plateau de fromages, cheese course]
    cues:
      - a host brings out cheese before dessert
      - guests pass cheeses round the table
      - a waiter presents the cheese trolley
      - diners finish the meal with cheese
    when: [cheese, camembert, brie, roquefort, comté, cheeseboard, fromage, fromages]
    unless: [melt, fondue, raclette, market, cellar, cheesemaker, shop]
    scene: {who: A host, does: serves the cheese course, where: at home}
    context:
      - aspect: food
        names: [plateau de fromages]
        expect: [a board of whole cheeses and wedges, wedges of cheese on a plate with bread]
        instead: [slices of processed cheese in plastic wrappers]
    behavior:
      - aspect: eating
        expect: [a person cutting a wedge from a soft round cheese]
        instead: [a person unwrapping processed cheese]
        when: [cut, slice, serve, help, coupe]
    sources:
      - http://francerevisited.com/2008/09/stages-of-the-meal/
  - id: civil-wedding
    topic: weddings
    about: The legal marriage is led by a mayor in a sash.
    names: [mariage à la mairie, civil wedding]
    cues:
      - the mayor marries a couple
      - a civil marriage ceremony at the mairie
      - a couple says yes at the town hall
      - newlyweds sign the register before the mayor
    when: [mayor, town hall, city hall, civil, register, sash, maire, mairie, hôtel de ville, écharpe]
    unless: [leave, outside, steps, dinner, reception]
    scene: {who: A couple, does: marries, where: at the mairie}
    identity:
      - aspect: role
        expect: ["an official wearing a blue, white and red sash"]
        instead: [a priest at an altar]
        when: [mayor, official, vow, marry, officiate, ceremony, says yes, maire, se marie, se marient, mariage]
    context:
      - aspect: setting
        expect: [a town hall room with a tricolour flag and rows of chairs]
        instead: [a church with an altar]
        when: [hall room, council chamber, inside, vow, says yes, salle des mariages, consentement]
    behavior:
      - aspect: action
        expect: [a couple standing before an official in a sash, a couple signing a large register, newlyweds holding up a small booklet outside a town hall, newlyweds beside an official in a tricolour sash]
    sources:
      - https://cromwell.fr/comment-se-passe-un-mariage-a-la-mairie/
  - id: piece-montee
    topic: weddings
    about: "Many wedding and baptism meals end with a tower of choux, though tiered cakes are also served."
    names: [pièce montée, croquembouche, クロカンブッシュ, 泡芙塔, крокембуш]
    cues:
      - a tower of cream puffs for the newlyweds
      - a pastry chef stacks caramel choux into a cone
    when: [cream puff, choux, caramel, wedding cake, dessert, profiterole, tower, nougatine, gâteau]
    unless: [champagne tower, Eiffel]
    scene: {who: Newlyweds, does: present the pièce montée, where: at dinner}
    identity:
      - use: [white-bridal-gown]
        when: [bride]
    context:
      - aspect: food
        names: [croquembouche, クロカンブッシュ, 泡芙塔, крокембуш]
        expect: [a tall cone of caramel-glazed cream puffs (croquembouche)]
        instead: [a white tiered cake with icing]
    sources:
      - https://frenchentree.com/living-in-france/getting-married/wedding-traditions-in-france
  - id: vendanges
    topic: everyday
    about: Teams pick wine grapes in early autumn.
    names: [vendanges, grape harvest, vendange]
    cues:
      - pickers work the vines in September
      - workers cut bunches of wine grapes
      - a winegrower brings in the harvest
      - a picker empties a hod of grapes
    when: [grape, vine, vineyard, picker, winegrower, hod, raisin, vigne, vendangeurs, vigneron]
    unless: [tasting, cellar, prune]
    context:
      - aspect: object
        expect: [rows of vines with buckets or crates of grapes]
        cultural: false
        when: [vine, vineyard, grape, row, pick, harvest, vigne, vignes, raisin, rangs, coupent]
    behavior:
      - use: [picking-grapes]
        when: [pick, cut, snip, secateurs, coupent, coupe, cueillent, cueille, sécateur, vendangent]
    sources: ["https://theexplorers.com/photo/the-harvest-a-crucial-moment-in-the-vineyards/en"]
  - id: poisson-d-avril
    topic: games
    about: On 1 April children stick paper fish on backs.
    names: [poisson d'avril, April Fools]
    cues:
      - children play a prank on 1 April
      - a pupil tricks the teacher on 1 April
      - a child sticks a paper fish on someone
      - children prepare their jokes for 1 April
    when: [1 April, April 1, April 1st, first of April, prank, paper fish, trick, 1er avril, farce, blague]
    unless: [news, newspaper, radio, television]
    scene: {who: Pupils, does: play a poisson d'avril, where: at school}
    context:
      - aspect: object
        names: [poisson d'avril]
        expect: [a paper fish stuck on someone's back, colourful fish cut out of paper]
    behavior:
      - aspect: action
        expect: [a child sticking a paper fish on someone's back]
        when: [stick, tape, pin, prank, trick, play, sneak, back, colle, accroche, dos]
    sources:
      - https://mattsko.com/2011/04/01/
  - id: gouter
    topic: food
    about: Children have a sweet snack after school.
    names: [le goûter, un goûter, son goûter, leur goûter, du goûter, after-school goûter]
    cues:
      - children have their after-school snack
      - a child has a snack at four o'clock
      - a parent brings a snack to the school gate
      - hungry children come home from school and eat
    when: [snack, after school, after-school, four o'clock, quatre-heures, quatre heures, après l'école, sortie de l'école, goûter]
    unless: [vin, wine, sauce, soupe, fromage]
    scene: {who: Children, does: have their goûter, where: at home}
    context:
      - aspect: food
        expect: [a piece of baguette with chocolate or jam, a chocolate pastry or butter biscuits on a table]
        instead: [a hamburger]
        names: [after-school goûter]
    sources:
      - https://www.afsusa.org/countries/france/
  - id: fete-de-la-musique
    topic: music
    about: On 21 June musicians play in the streets.
    names: [Fête de la musique]
    cues:
      - free street concerts on 21 June
      - amateur bands play outdoors on the summer solstice
      - a town celebrates the evening of 21 June
      - crowds wander between street bands at midsummer
    when: [21 June, June 21, June 21st, solstice, midsummer, street concert, street band, 21 juin, concerts de rue]
    behavior:
      - aspect: action
        expect: [a small band playing on a pavement to a standing crowd]
        instead: [an orchestra in a concert hall]
        cultural: false
    sources:
      - https://campinglebrevedent.com/?lang=en&p=12112
  - id: pelote
    topic: games
    about: Basque players hit a ball against a wall.
    names: [pelote basque, chistera, Basque pelota, play pelota, pelota player, pelota match, pelota vasca]
    cues:
      - a Basque ball game at the village fronton
      - players hurl a ball with curved wicker baskets
    communities: [Basque]
    when: [Basque, fronton, wicker, jai alai, trinquet, cesta, pala, pelotari, pelota]
    unless: [dance, Bayonne festival]
    scene: {who: Men, does: play pelote basque, where: in a village}
    identity:
      - aspect: dress
        expect: [players in white trousers with a coloured sash or shirt]
        instead: [players in helmets and pads]
        when: [match, compete, tournament, player, team, partie]
    behavior:
      - aspect: action
        names: [pelote basque, pelota vasca]
        expect: [players hitting a ball against a high wall with hands or curved baskets, a player with a long curved wicker basket on one hand, a tall round-topped wall at the end of a village court]
        instead: [players hitting a ball over a net]
    sources: ["https://www.monhelios.com/livre/145/le_chistera.htm"]
  - id: christmas-market
    topic: markets
    about: "Advent markets, best known in Alsace, sell mulled wine, biscuits and ornaments from wooden chalets."
    names: [Christmas market, marché de Noël, Christkindelsmärik]
    cues:
      - people drink mulled wine at December stalls
      - a family browses wooden chalets in Advent
      - shoppers buy tree ornaments at an outdoor market
      - a square fills with festive stalls in December
    when: [mulled wine, chalet, stall, Advent, December, ornament, bredele, vin chaud, chalets, Avent]
    unless: [ski, raclette, fondue]
    scene: {who: Visitors, does: stroll through a Christmas market, where: in Colmar}
    context:
      - aspect: setting
        expect: [wooden stalls hung with lights and fir branches]
        weight: 2
    behavior:
      - aspect: action
        expect: [people in winter coats standing with cups of mulled wine]
        instead: [people in summer clothes drinking beer]
        when: [wine, drink, sip, mulled, vin chaud]
    sources: ["https://lyon-saveurs.fr/marches-de-noel-dans-le-haut-rhin-alsacien-magie-et-feerie-gourmandes/"]
  - id: saint-nicolas
    topic: festivals
    about: "Around 6 December in Lorraine, Alsace and the north, Saint Nicholas parades in a mitre and gives children gingerbread."
    names: [fête de la Saint-Nicolas, défilé de Saint-Nicolas, Saint Nicholas Day, Père Fouettard, mannele]
    cues:
      - children get treats on 6 December
      - a bishop with a donkey hands out gingerbread
      - a bearded bishop visits a school in December
      - a town parades its patron on 6 December
    when: [6 December, December 6, bishop, mitre, donkey, gingerbread, Nicholas, Nicolas, 6 décembre, pain d'épices]
    scene: {who: Children, does: celebrate Saint Nicholas Day, where: in Lorraine}
    identity:
      - use: [bishop-nicholas]
        when: [bishop, Nicholas, Nicolas, parade, visit, saint, défilé]
    context:
      - aspect: object
        expect:
          - gingerbread figures, clementines or little brioche men
          - a bearded figure with a red mitre and a crook
        instead: [Santa Claus in a sleigh with reindeer]
    behavior:
      - aspect: action
        expect: [a bearded man in a mitre handing treats to children]
        instead: [Santa Claus climbing down a chimney]
        when: [give, hand, treat, gingerbread, distribute, sweet, clementine, distribue]
    sources:
      - https://noel.tourisme-alsace.com/en/st-nicholas-parades/
  - id: carnival
    topic: festivals
    about: "Around Mardi Gras children dress up and eat fritters. Nice parades giant figures and flowers, Dunkirk marches with tall umbrellas, and the Antilles have drum bands."
    names: [carnival, carnaval, Mardi Gras, bataille de fleurs, 尼斯狂欢节]
    cues:
      - children dress up on Shrove Tuesday
      - costumed crowds parade before Lent
      - giant papier-mâché heads roll through town
      - revellers with tall umbrellas catch thrown herrings
    when: [Shrove Tuesday, Lent, float, papier-mâché, fancy dress, confetti, herring, Dunkirk, costumed, chars, déguisés, déguisement]
    unless: [funfair, ride]
    scene: {who: A crowd, does: celebrates carnival, where: in the streets}
    identity:
      - aspect: dress
        expect: [people in colourful fancy dress and wigs]
        instead: [samba dancers in feathered bikinis]
        cultural: false
    context:
      - aspect: object
        expect:
          - floats with giant papier-mâché figures
          - floats covered in flowers
          - a costumed crowd with small umbrellas on long poles
        weight: 2
        when: [float, parade, procession, street, Nice, Dunkirk, Dunkerque, umbrella, flower, giant, crowd, chars, défilé]
    sources:
      - https://snippetsofparis.com/festivals-france
  - id: fete-des-lumieres
    topic: festivals
    about: "Around 8 December Lyon lights its buildings with projections, and residents put candles on their window sills."
    names: [Fête des Lumières, Lyon Festival of Lights, lumignon, 里昂灯光节]
    cues:
      - residents put candles in windows on 8 December
      - crowds watch light shows on Lyon's buildings
      - a city celebrates the night of 8 December
      - families walk among light installations in Lyon
    when: [8 December, December 8, projection, light show, light installation, windowsill, window sill, festival of lights, 8 décembre, illuminations, bougies]
    unless: [Diwali, Hanukkah]
    scene: {who: Crowds, does: enjoy the Fête des Lumières, where: in Lyon}
    context:
      - aspect: setting
        names: [Fête des Lumières, 里昂灯光节]
        expect:
          - building fronts covered in coloured light projections
          - rows of small candles in glasses on window sills
        instead: [paper sky lanterns rising]
        weight: 2
    sources:
      - https://uk.hotels.com/go/france/best-festivals-france
  - id: fetes-de-bayonne
    topic: festivals
    about: At the summer festivals of Bayonne and Dax the crowd wears white with a red scarf and sash.
    names: [Fêtes de Bayonne, Bayonne festival, feria de Dax, festayre]
    cues:
      - revellers in white and red fill Bayonne
      - a Basque town holds its summer feria
    communities: [Basque]
    when: [Bayonne, Dax, feria, red scarf, white and red, red and white, foulard rouge, bandas]
    unless: [ham, chocolate]
    scene: {who: Friends, does: join the Fêtes de Bayonne, where: in July}
    identity:
      - aspect: dress
        names: [Fêtes de Bayonne, festayre]
        expect: [people in white clothes with red neck scarves]
        instead: [ruffled polka-dot flamenco frocks]
        weight: 2
    sources:
      - https://francetoday.com/culture/music-festivals/more_summer_festivals/
  - id: baptism
    topic: family
    about: "Catholic babies are baptised with water poured over the head, beside a godfather and godmother. Guests take home sugared almonds."
    names: [baptism, christening, baptême]
    cues:
      - a priest baptises a baby
      - godparents hold a baby at the font
      - a baby is christened in church
      - a family brings a baby to be baptised
    when: [baptise, baptize, christen, font, godparent, godmother, godfather, parrain, marraine, baptisé]
    unless: [civil, républicain, republican, mairie, Orthodox, evangelical, adult, ship, air, plongée]
    communities: [Catholic]
    scene: {who: A family, does: attends a baby's baptism, where: in their parish}
    identity:
      - use: [mass-vestments]
        when: [priest, font, church, parish, ceremony, prêtre, curé, église]
      - aspect: dress
        expect: [a baby in a white christening outfit]
        instead: [a baby in a red and gold outfit and cap]
    context:
      - aspect: food
        expect: [small tulle pouches or boxes of sugared almonds]
        instead: [a piñata]
        when: [dragée, almond, favour, favor, dragées]
    behavior:
      - use: [pouring-at-the-font]
        when: [clergy, font, water, baptise, baptize, christen, pour, prêtre]
    sources: ["https://talkpal.ai/culture/understanding-french-religious-ceremonies"]
  - id: first-communion
    topic: religion
    about: "Catholic children take first communion in white or smart clothes, and later make a profession of faith in a white alb with a candle."
    names: [first communion, première communion, profession de foi, communion solennelle]
    cues:
      - children receive communion for the first time
      - children in white albs process with candles
      - a girl makes her profession of faith
      - a family celebrates a child's communion day
    when: [communion, alb, host, wafer, profession of faith, communiant, aube, hostie]
    unless: [election, candidate, candidat]
    communities: [Catholic]
    scene: {who: Children, does: make their first communion, where: in a village church}
    identity:
      - use: [first-communion-dress]
    behavior:
      - use: [receiving-the-host]
        when: [host, wafer, aisle, receive, altar, priest, hostie, reçoit]
    sources: ["https://talkpal.ai/culture/understanding-french-religious-ceremonies"]
  - id: lourdes
    topic: religion
    about: "Pilgrims, many of them ill, pray at the grotto of Lourdes, draw its water and join an evening candle procession."
    names: [Lourdes pilgrimage, Lourdes grotto, grotte de Lourdes, pilgrims at Lourdes, pilgrims in Lourdes, Massabielle, 卢尔德, ルルドの泉]
    cues:
      - sick pilgrims pray at the Virgin's grotto
      - pilgrims carry candles through Lourdes at night
    communities: [Catholic]
    when: [Lourdes, grotto, Bernadette, torchlight, sick pilgrims, grotte, pèlerins, malades]
    scene: {who: Pilgrims, does: pray at the Lourdes grotto, where: in the evening}
    context:
      - aspect: setting
        names: [Lourdes grotto, grotte de Lourdes]
        expect: [a rock grotto with a white statue and candles, a candlelit procession before a spired basilica]
        weight: 2
    behavior:
      - aspect: action
        expect: [pilgrims walking with candles in paper shades, pilgrims praying before a rock grotto]
        instead: [pilgrims bathing in a river]
        when: [praying, pilgrim, procession, candle, torchlight, flambeaux, pèlerins]
    sources:
      - "https://en.lourdes-infotourisme.com/explore/have-a-spiritual-experience/explore-the-sanctuary/the-unmissables/the-processions/"
  - id: eid
    topic: religion
    about: "Muslim families mark Eid with morning prayers, best clothes, visits and pastries with mint tea."
    names: [Eid, Eid al-Fitr, Aïd el-Fitr, Aïd el-Kébir, 开斋节]
    cues:
      - a family celebrates the end of Ramadan
      - relatives share pastries after the fasting month
      - children wear new clothes when Ramadan ends
      - worshippers greet each other after the feast prayer
    when: [Eid, Aïd, end of Ramadan, after Ramadan, Ramadan ends, fasting month, feast prayer, fin du ramadan]
    unless: [first aid, sheep, mouton]
    communities: [Muslim, Algerian, Moroccan]
    scene: {who: A family, does: celebrates Eid al-Fitr, where: in a Paris suburb}
    context:
      - aspect: object
        expect: [trays of honey and almond pastries with glasses of tea, a large shared dish of couscous]
        instead: [a decorated Christmas tree]
        when: [eating, table, sweet, pastry, tea, couscous, gâteaux, pâtisseries]
    behavior:
      - aspect: greeting
        expect: [relatives in festive clothes embracing, people praying in rows on a carpet]
        instead: [people clinking wine glasses]
        when: [greeting, praying]
    sources:
      - "https://www.francebleu.fr/infos/societe/ramadan-les-musulmans-celebrent-aujourd-hui-l-aid-el-fitr-marquant-la-fin-du-jeune-1559583823"
  - id: wedding-motorcade
    topic: weddings
    about: "Guests drive from the ceremony in a line of cars trimmed with tulle and ribbon, sounding their horns."
    names: [cortège de mariage, wedding motorcade, wedding convoy]
    cues:
      - wedding guests drive in a honking convoy
      - cars follow the newlyweds to the reception
      - friends decorate the wedding car
      - newlyweds drive away from the town hall
    when: [car, convoy, honk, horn, drive, motorcade, 2CV, tulle, voiture, klaxon, cortège, voiture-balai]
    scene: {who: Guests, does: follow the newlyweds by car, where: through a village}
    context:
      - aspect: object
        expect: ["cars decorated with white ribbons, tulle or flowers"]
        weight: 2
    behavior:
      - aspect: action
        expect: [people waving from a line of ribboned cars]
        instead: [a groom riding a decorated horse]
        when: [wave]
    sources:
      - https://inandaroundbraye.blogspot.com/2011/09/weddings-french-style.html
      - https://matierenoirephotographie.com/decoration-voiture-mariage
  - id: vin-d-honneur
    topic: weddings
    about: "After the ceremony a wide circle of guests stands for champagne and canapés, before a smaller dinner."
    names: [vin d'honneur]
    cues:
      - wedding guests mingle over drinks before dinner
      - guests toast the couple after the ceremony
      - waiters pass canapés among wedding guests
      - newlyweds fill a tower of champagne glasses
    when: [champagne, canapé, cocktail, drinks, mingle, toast, reception, flute, coupe, petits fours]
    scene: {who: Guests, does: enjoy the vin d'honneur, where: in a garden}
    identity:
      - use: [white-bridal-gown]
        when: [bride, mariée, mariés]
    context:
      - aspect: food
        expect: [a buffet of canapés and wine glasses, a pyramid of champagne glasses]
        instead: [red plastic party cups]
        weight: 2
        when: [buffet, champagne]
    behavior:
      - aspect: action
        expect: [wedding guests standing with flutes of sparkling wine]
        instead: [guests seated on the floor with tea]
    sources:
      - https://frenchentree.com/living-in-france/getting-married/wedding-traditions-in-france
  - id: school-canteen
    topic: dining
    about: "Pupils eat a cooked lunch in courses at the canteen, with bread, water and cheese or yoghurt. Packed lunches are unusual."
    names: [cantine scolaire, school canteen, school cafeteria]
    cues:
      - children eat lunch at school
      - staff serve pupils their midday meal
      - pupils carry trays in the dining hall
      - a class sits down to school lunch
    when: [canteen, cafeteria, school lunch, lunch at school, dining hall, tray, pupil, cantine, plateau, réfectoire]
    unless: [picnic, trip]
    scene: {who: Children, does: eat lunch, where: at school}
    context:
      - aspect: food
        expect: ["trays with a starter, hot dish, bread and yoghurt", 'children at small tables with plates, water jugs and bread baskets']
        instead: [children eating from lunchboxes and paper bags]
        weight: 2
    behavior:
      - aspect: eating
        expect: [children eating a cooked meal with a knife and fork]
        instead: [children eating sandwiches from lunchboxes]
        when: [eating, cut, mangent, déjeunent]
    sources:
      - https://babyccinokids.com/2009/11/26/la-cantine/
  - id: metro
    topic: everyday
    about: "The Paris Métro has vaulted stations in white tile with blue name plates, and some entrances in green Art Nouveau ironwork."
    names: [Paris Métro, métro parisien, 巴黎地铁]
    cues:
      - commuters ride the underground in Paris
      - a Parisian waits on an underground platform
      - people walk down into a Paris subway station
      - passengers change lines under Paris
    when: [metro, subway, underground, platform, commuter, métro, quai, rame, RATP]
    unless: [Lyon, Marseille, Lille, Toulouse, Rennes, TGV, railway, bus]
    scene: {who: Commuters, does: take the Paris Métro, where: in the morning}
    context:
      - aspect: setting
        names: [Paris Métro, métro parisien, 巴黎地铁]
        expect: [a vaulted white-tiled platform with large posters, a stairway entrance with curling green ironwork, a narrow metro carriage with folding seats and steel poles, a curving white-tiled corridor with blue signs]
        instead: [a platform with rows of steel pillars]
        weight: 2
    sources: ["https://wikiwand.com/en/articles/Stations_of_the_Paris_M%C3%A9tro"]
  - id: escargots
    topic: food
    about: "Snails are baked in their shells with garlic and parsley butter, and eaten with tongs and a thin fork."
    names: [escargots de Bourgogne, escargot, 法式蜗牛, 焗蜗牛, エスカルゴ, 에스카르고, эскарго]
    cues:
      - a diner pulls a cooked snail from its shell
      - a waiter serves snails in garlic butter
    when: [snail, garlic butter, parsley butter, tongs, beurre persillé, coquille]
    unless: [garden, jardin, leaf, feuille, rain, opération]
    scene: {who: A woman, does: eats escargots, where: in a bistro}
    context:
      - aspect: food
        names: [escargots de Bourgogne, 法式蜗牛, 焗蜗牛, エスカルゴ, 에스카르고, эскарго]
        expect:
          - snail shells filled with green butter on a dish (escargots)
        instead: [a bowl of black mussels]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person pulling a snail from its shell with a thin fork]
        instead: [a person slurping an oyster]
        when: [eating, pull, extract, fork, tongs, try, mange, déguste]
    sources:
      - http://hotel-de-france-cannes.com/blog/2024/11/25/classic-french-dishes-every-foodie-should-try/
  - id: wine-stew
    topic: food
    about: "Boeuf bourguignon and coq au vin are beef or chicken braised in red wine with mushrooms, onions and bacon."
    names: [boeuf bourguignon, bœuf bourguignon, beef bourguignon, coq au vin, 红酒炖牛肉, 勃艮第炖牛肉, ブフ・ブルギニョン, 뵈프 부르기뇽, бёф бургиньон]
    cues:
      - beef simmers in red wine with mushrooms
      - a cook braises chicken in Burgundy wine
    when: [stew, braise, simmer, red wine, Burgundy, casserole, cocotte, mijote, vin rouge]
    unless: [cassoulet, bouillabaisse, fish]
    scene: {who: A cook, does: serves boeuf bourguignon, where: on a Sunday}
    context:
      - aspect: food
        names: [boeuf bourguignon, beef bourguignon, coq au vin, 红酒炖牛肉, 勃艮第炖牛肉, ブフ・ブルギニョン, 뵈프 부르기뇽, бёф бургиньон]
        expect: [chunks of meat in a dark sauce with carrots or mushrooms, chunks of meat browning in a cast-iron pot beside red wine]
        instead: [a grilled steak with fries]
        weight: 2
    sources:
      - http://hotel-de-france-cannes.com/blog/2024/11/25/classic-french-dishes-every-foodie-should-try/
  - id: ratatouille
    topic: food
    about: "Ratatouille is a Provençal stew of aubergine, courgette, peppers and tomato."
    names: [ratatouille, 普罗旺斯炖菜, ラタトゥイユ, 라따뚜이, рататуй]
    cues:
      - "a cook stews aubergine, courgette, peppers and tomato"
    when: [aubergine, eggplant, courgette, zucchini, vegetable stew, poivrons, légumes du soleil]
    unless: [rat, film, movie, Disneyland]
    scene: {who: A man, does: cooks ratatouille, where: in Provence}
    context:
      - aspect: food
        names: [ratatouille, 普罗旺斯炖菜, ラタトゥイユ, 라따뚜이, рататуй]
        expect:
          - "stewed chunks of aubergine, courgette and tomato (ratatouille)"
          - thin vegetable slices arranged in a baking dish
          - aubergines, courgettes and peppers being chopped
        instead: [a pot of pasta]
        weight: 2
    sources:
      - https://www.slurrp.com/article/ratatouille-to-tarte-tatin-5-classic-french-dishes-to-try-1686752300738
  - id: oysters
    topic: food
    about: "Oysters are opened and eaten raw with lemon, on the coast and at year-end meals, often as part of a seafood platter."
    names: [huîtres, plateau de fruits de mer, oyster platter, seafood platter]
    cues:
      - a man shucks oysters for the family
      - friends eat oysters by the harbour
      - a waiter brings shellfish on crushed ice
    when: [oyster, shuck, shellfish, seafood, crushed ice, huître, écailler, fruits de mer]
    unless: [mussel, bouillabaisse, oyster farm]
    scene: {who: Friends, does: share an oyster platter, where: in Cancale}
    context:
      - aspect: food
        names: [plateau de fruits de mer]
        expect: [raw oysters on the half shell with lemon, "a platter of crab, prawns and shellfish on ice"]
        instead: [a basket of battered fried seafood]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person tipping a raw oyster from its shell into their mouth
          - a person opening an oyster with a short knife
        instead: [a person eating battered fish from paper]
        when: [eating, shuck, open, slurp, knife, ouvre, déguste, dégustent]
    sources:
      - https://restaurantsandbars.accor.com/en/article/the-art-of-french-gastronomy-and-cuisine
  - id: macarons
    topic: food
    about: The Paris macaron is two smooth coloured almond shells around a filling. Nancy and other towns make plain cracked ones.
    names: [macaron, 马卡龙, マカロン, 마카롱]
    cues:
      - a pastry chef sandwiches pastel almond shells
    when: [almond shell, pastel, meringue, ganache, Ladurée, coques, pâtisserie]
    scene: {who: A woman, does: chooses macarons, where: in a pastry shop}
    context:
      - aspect: food
        names: [macaron, 马卡龙, マカロン, 마카롱]
        expect: [small smooth pastel sandwich biscuits (macarons), rows of pastel rounds piped on a baking tray]
        instead: [rough mounds of shredded coconut]
        weight: 2
    sources:
      - "https://www.republicworld.com/lifestyle/food/paris-here-are-some-mouth-watering-dishes-you-must-try-on-your-trip.html"
  - id: cancan
    topic: dance
    about: "The cancan is a Paris cabaret dance of high kicks, splits and lifted ruffled skirts."
    names: [cancan, can-can, French cancan, 康康舞, フレンチカンカン, 캉캉, канкан]
    cues:
      - cabaret dancers kick high in ruffled skirts
    when: [cabaret, Moulin Rouge, high kick, kick, ruffled, petticoat, frilly, jupons, danseuses]
    scene: {who: Dancers, does: perform the cancan, where: in a Montmartre cabaret}
    identity:
      - aspect: dress
        expect: [dancers in long ruffled petticoats and black stockings]
        instead: [dancers in white tutus]
        when: [performance]
    behavior:
      - aspect: action
        names: [cancan, 康康舞, フレンチカンカン, 캉캉, канкан]
        expect: [a line of dancers kicking high while lifting ruffled skirts (cancan), dancers in ruffled petticoats and black stockings]
        instead: [ballerinas in white tutus]
        weight: 2
    sources: ["http://kimi6.blogspot.com/2010/02/what-is-can-can.html"]
  - id: gwoka
    topic: music
    about: "In Guadeloupe's gwoka and Martinique's bèlè, dancers answer barrel drums played by hand amid a ring of singers."
    names: [gwoka, gwo ka, léwòz, danse bèlè, tambour bèlè]
    cues:
      - a dancer challenges the drummer in Guadeloupe
      - drummers sit astride barrel drums in Martinique
    communities: [Guadeloupean, Martinican, Antillean]
    when: [Guadeloupe, Martinique, Antillean, Creole, barrel drum, drummer, tambour, tanbou, Antilles]
    unless: [carnival, zouk, beach]
    scene: {who: Drummers, does: play gwoka, where: in Guadeloupe}
    identity:
      - aspect: dress
        expect:
          - dancers in wide madras-check skirts and headties
          - dancers in wide white or flowered skirts with headwraps
        instead: [samba dancers in feathered bikinis]
        weight: 0.5
        when: [performance]
    context:
      - aspect: object
        names: [gwoka]
        expect: [barrel drums bound with rope (gwoka)]
        instead: [shiny steel pans played with sticks]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - drummers sitting astride barrel drums and beating them by hand
          - a dancer swinging a wide skirt before seated drummers
        instead: [musicians hitting steel pans with sticks]
        when: [play, beat, dancing, drummer, perform, jouent, joue, danse, dansent, frappe]
    sources: ["http://festives.org/en/hdance/gwo_ka.html"]
  - id: national-team-fans
    topic: games
    about: Supporters of the national football and rugby teams wear blue and wave the tricolour.
    names: [les Bleus, XV de France]
    cues:
      - fans cheer the national football team
      - supporters celebrate a World Cup win
      - a crowd backs the national rugby side
      - fans watch the national team on a big screen
    when: [fan, supporter, World Cup, national team, Six Nations, goal, Marseillaise, fan zone, équipe de France, Coupe du monde]
    unless: [Algeria, Morocco, Portugal, Senegal, club, PSG, Paris Saint-Germain, Olympique, cyclist, tennis, bleu de la rue, bleu de la nuit, bleu de la mer, bleu du ciel, bleu de l'aube, bleu de travail, bleu d'Auvergne, fromage, fournil, boulangère, boulanger]
    scene: {who: Fans, does: cheer the national team, where: in a café}
    identity:
      - aspect: dress
        expect: [fans in dark blue sports shirts, players in dark blue sports shirts]
        instead: [fans in orange or yellow shirts]
    context:
      - aspect: object
        expect: ["people waving blue, white and red flags"]
        instead: [fans with stars and stripes flags]
        weight: 2
        when: [fan, supporter, crowd, cheer, celebrate, stands, flag, anthem, drapeau]
    sources: ["https://uusimmatuutiset.fi/blog/french-sports-a-fun-guide-1763359623199"]
  - id: louvre
    topic: landmarks
    about: "The Louvre is a former royal palace, entered through a glass pyramid in its main court."
    names: [Louvre, 卢浮宫, ルーヴル美術館, ルーブル美術館, 루브르, Лувр]
    cues:
      - visitors queue at the museum's glass pyramid
      - a crowd photographs the Mona Lisa
    when: [pyramid, Mona Lisa, museum, Venus de Milo, Joconde, pyramide, musée]
    unless: [Lens, Abu Dhabi, Orsay, Pompidou]
    scene: {where: The Louvre in the evening}
    context:
      - aspect: setting
        names: [Louvre, 卢浮宫, ルーヴル美術館, ルーブル美術館, 루브르, Лувр]
        expect:
          - a glass pyramid in a stone palace courtyard (the Louvre)
          - a grand gallery of old paintings or marble statues
        instead: [a stone pyramid in a desert]
        weight: 2
    sources:
      - https://www.etudier.com/dissertations/Paris-Monuments/81341497.html
  - id: notre-dame
    topic: landmarks
    about: "Notre-Dame de Paris is a Gothic cathedral on an island in the Seine, with two flat-topped towers and rose windows."
    names: [Notre-Dame de Paris, Notre-Dame cathedral, Notre-Dame in Paris, 巴黎圣母院, ノートルダム大聖堂, 노트르담 대성당, Нотр-Дам де Пари]
    cues:
      - a Gothic cathedral stands on the Seine's island
    when: [Notre-Dame, cathedral, gargoyle, Île de la Cité, rose window, cathédrale]
    unless: [Strasbourg, Reims, Chartres, Rouen, Amiens, musical]
    scene: {where: Notre-Dame de Paris seen from the river}
    context:
      - aspect: setting
        names: [Notre-Dame de Paris, 巴黎圣母院, ノートルダム大聖堂, 노트르담 대성당, Нотр-Дам де Пари]
        expect:
          - a Gothic cathedral with two square towers and a rose window
          - a Gothic cathedral with flying buttresses beside a river
          - a tall Gothic nave with stained glass
        instead: [a white church with large domes]
        weight: 2
    sources:
      - https://www.washingtondcdespatch.com/news/top-10-paris-landmarks-you-must-see20240611142345/
  - id: arc-de-triomphe
    topic: landmarks
    about: "The Arc de Triomphe stands where twelve avenues meet, over the flame of the Unknown Soldier."
    names: [Arc de Triomphe, 凯旋门, エトワール凱旋門, 개선문, Триумфальная арка, Arco del Triunfo]
    cues:
      - traffic circles the great arch of Paris
    when: [arch, Étoile, Unknown Soldier, Champs-Élysées, soldat inconnu]
    unless: [Prix, horse, Orange, Carrousel, from the top]
    scene: {where: The Arc de Triomphe at dusk}
    context:
      - aspect: setting
        names: [Arc de Triomphe, エトワール凱旋門]
        expect: [a massive single stone arch with carved reliefs (Arc de Triomphe)]
        instead: [a columned gate topped by a chariot]
        weight: 2
    sources:
      - https://jillianspages.fortunecity.ws/paris.html
  - id: versailles
    topic: landmarks
    about: "The palace of Versailles is known for its gilded gates, Hall of Mirrors and formal gardens."
    names: [Palace of Versailles, Versailles palace, château de Versailles, Hall of Mirrors, gardens of Versailles, 凡尔赛宫, ヴェルサイユ宮殿, ベルサイユ宮殿, 베르사유 궁전, Версальский дворец, Palacio de Versalles]
    cues:
      - visitors tour the Sun King's palace
    when: [Versailles, Sun King, Louis XIV, Marie Antoinette, galerie des Glaces, Roi-Soleil]
    unless: [funfair, fairground]
    scene: {where: The Palace of Versailles in summer}
    context:
      - aspect: setting
        names: [Palace of Versailles, château de Versailles, 凡尔赛宫, ヴェルサイユ宮殿, ベルサイユ宮殿, 베르사유 궁전, Версальский дворец, Palacio de Versalles]
        expect:
          - a long classical stone palace with gilded gates
          - formal gardens with clipped hedges and fountains
          - a gilded gallery of mirrors and chandeliers
        instead: [a fairy-tale castle with pointed turrets]
        weight: 2
    sources: ["https://magizinesnews.com/hotels-in-marseille/"]
  - id: lavender
    topic: everyday
    about: Lavender flowers in long rows on the plateaus of Provence and is cut in July and August.
    names: [lavender field, champ de lavande, lavender harvest, Valensole, 薰衣草田, ラベンダー畑]
    cues:
      - a farmer harvests lavender in July
      - visitors walk between rows of purple flowers in Provence
    when: [lavender, purple, Sénanque, Sault, lavande, lavandin]
    unless: [winter, snow, soap, sachet, market, shop]
    scene: {where: Lavender fields in Provence}
    context:
      - aspect: setting
        expect: [long rounded rows of purple lavender, bundles of cut purple lavender]
        instead: [fields striped with tulips]
        weight: 2
    sources: ["https://caskadekitchenandbar.com/top-10-must-visit-places-in-francefrance"]
  - id: breton-coiffe
    topic: dress
    about: At Breton festivals women wear a white lace headdress with a dark dress. That of the Bigouden country is a starched cylinder some 30 cm tall.
    names: [coiffe bigoudène, Breton costume, Breton headdress, costume breton, Bigouden coiffe, Bigouden headdress, Breton coiffe, coiffe bretonne, 比古登头饰]
    cues:
      - women in tall lace headdresses at a Breton festival
      - a Breton woman pins on her lace cap
      - a parade in the costume of Brittany
      - a grandmother wears the headdress of her Breton village
      - dancers in Breton dress walk through Quimper
    communities: [Breton]
    when: [lace, headdress, coiffe, Bigouden, Breton dress, Breton costume, starched, dentelle, bretonne]
    scene: {who: Women, does: parade in Breton costume, where: at a festival in Quimper}
    identity:
      - aspect: dress
        names: [coiffe bretonne, coiffe bigoudène]
        expect:
          - a starched white lace headdress (coiffe)
          - a tall cylinder of white lace on the head
        instead: [a beret and striped shirt, a large black bow headdress]
    sources: ["https://en.maison-wanderlust.com/pages/france", "http://www.interfolk.co.uk/bride/frenchc.html"]
  - id: alsatian-costume
    topic: dress
    about: The best-known festive dress of Alsace is a red skirt with a headdress tied in a very large black bow.
    names: [Alsatian costume, costume alsacien, coiffe alsacienne]
    cues:
      - a woman wears the folk dress of Alsace
      - girls with big black bows dance at a wine festival
      - an Alsatian village parades in costume
      - a couple poses in Alsatian dress
      - folk dancers perform in an Alsace village
    communities: [Alsatian]
    when: [black bow, big bow, Alsatian dress, folk dress, costume, headdress, folk dancer, alsacienne, nœud]
    scene: {who: Villagers, does: wear Alsatian costume, where: at a wine festival}
    identity:
      - aspect: dress
        names: [coiffe alsacienne, Alsatian costume]
        expect:
          - a very large black bow headdress (coiffe alsacienne)
          - a red skirt with a black bodice and apron
        instead: [a tall white lace headdress, a hat with red pompoms]
    sources: ["https://en.maison-wanderlust.com/pages/france"]
  - id: fondue
    topic: food
    about: In Savoie and the Jura, everyone dips bread on long forks into one pot of cheese melted in white wine.
    names: [fondue savoyarde, cheese fondue, caquelon, 奶酪火锅, チーズフォンデュ]
    cues:
      - friends dip bread in a pot of melted cheese
      - skiers share a bubbling pot in a chalet
      - someone drops his bread in the cheese
      - a family stirs cheese and white wine
      - des amis trempent leur pain dans le fromage fondu
    when: [fondue, dip, long fork, pot of cheese, pot of melted, bread cubes, caquelon, trempent]
    unless: [chocolate, bourguignonne, raclette, oil, quenelle, gratin, tartiflette, aligot, cassoulet, bouillabaisse, onion soup, soupe à l'oignon, pot-au-feu]
    scene: {who: Friends, does: share a fondue savoyarde, where: after skiing}
    context:
      - aspect: food
        expect: [a pot of melted cheese on a burner with bread cubes]
        instead: [nachos with orange sauce, a pot of red broth with chopsticks]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people dipping bread on long forks into one pot]
        instead: [a person eating with chopsticks]
        when: [eating, dip, twirl, fork, trempent, partagent]
    sources:
      - https://www.francecomfort.com/en/a-winter-sports-holiday-is-more-than-just-skiing
  - id: thirteen-desserts
    topic: festivals
    about: Christmas Eve in Provence ends with thirteen desserts at once, among them nuts, figs, two nougats and a flat oil bread.
    names: [treize desserts, thirteen desserts, 13 desserts, gros souper]
    communities: [Provençal]
    cues:
      - a Provençal family lays out its Christmas sweets
      - nougat, figs and nuts cover the table on 24 December
      - dessert after midnight Mass in Provence
      - a grandmother counts the dishes on Christmas Eve
      - une famille provençale dresse les desserts de Noël
    when: [thirteen, nougat, calisson, pompe, dried fruit, figs, three tablecloths, treize, mendiants]
    scene: {who: A family, does: lays out the thirteen desserts, where: in Provence}
    context:
      - aspect: food
        expect: ['many small dishes of nuts, dried figs, nougat and oranges']
        instead: [a dark pudding with holly, a frosted layer cake]
        weight: 2
    sources:
      - https://www.santonsmarcelcarbonel.com/traditions_of_provence
  - id: santons
    topic: festivals
    about: The Provençal crib is a whole village of small painted clay figures, each with a trade.
    names: [santon, santons, santonnier, crèche provençale]
    communities: [Provençal]
    cues:
      - a family sets out clay figures in the crib
      - a craftsman paints tiny villagers
      - children build a nativity village with moss
      - a December fair of crib figures in Marseille
      - une famille installe la crèche de Noël
    when: [nativity, crib, figurine, clay figure, manger, crèche de Noël, figurines, argile]
    scene: {who: A grandmother, does: sets out her santons, where: with the grandchildren}
    context:
      - aspect: object
        expect:
          - small painted clay villagers around a miniature stable
          - rows of tiny painted clay villagers
        instead: [porcelain dolls, plastic action figures]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person placing or painting a tiny clay figure]
        instead: [a person hanging stockings on a fireplace]
        when: [set up, set out, arrange, paint, build, installe, peint]
    sources:
      - https://santons-fouque.fr/en/blog/post/5-
  - id: pardon
    topic: religion
    about: Once a year a Breton parish honours its saint by carrying banners, crosses and statues round the chapel, some in the old costume.
    names: [Breton pardon, pardon breton, Troménie, grand pardon]
    communities: [Breton]
    cues:
      - Breton villagers carry banners to a chapel
      - a procession for a local saint in Brittany
      - pilgrims walk to a calvary behind crosses
      - a parish honours Saint Anne
      - une procession bretonne porte les bannières
    when: [pardon, banner, procession, calvary, Saint Anne, Sainte-Anne, relic, bannières]
    unless: [Lourdes, Corsica, protest, wedding, funeral, Corse, paghjella, Ganesh, Tamil, tamoul, tamoule, Hindu, hindou, Paris, Provence, Camargue, Saintes-Maries, Perpignan, Alsace, Basque, manifestation]
    scene: {who: Parishioners, does: walk in their yearly pardon, where: in Brittany}
    identity:
      - aspect: dress
        expect: [women in white lace headdresses and dark embroidered dresses]
        instead: [dancers in feathered costumes]
        when: [costume, coiffe, headdress, traditional dress]
    behavior:
      - aspect: action
        expect: [people carrying tall embroidered banners and crosses past granite walls]
        instead: [people pulling giant cartoon balloons]
        weight: 2
    sources:
      - https://bonjourfrombrittany.wordpress.com/2019/10/23/pardons-in-brittany/
  - id: camargue-gardians
    topic: everyday
    about: The herders of the Camargue work black bulls from white horses, and escort them through the streets at village feasts.
    names: [gardian, abrivado, manade, course camarguaise]
    cues:
      - herders drive bulls through the marshes
      - riders escort bulls down a village street
      - the cowboys of the Camargue
      - men snatch a ribbon from a bull's horns
      - des cavaliers encadrent les taureaux en Camargue
    when: [bull, herder, herdsman, cowboy, rider, raseteur, taureau, taureaux, cavaliers]
    unless: [corrida, matador, Charolais, show jumping]
    scene: {who: Gardians, does: bring in their bulls, where: in the Camargue}
    context:
      - aspect: object
        expect:
          - small black bulls with upturned horns
          - riders on white horses with long poles
          - riders in black hats on white horses
        instead: [a matador with a red cape]
        weight: 2
    behavior:
      - aspect: action
        expect: [riders on white horses closing around black bulls]
        instead: [cowboys throwing lassos]
        when: [bull, herd, abrivado, bandido, cattle, taureau, taureaux, troupeau]
      - aspect: action
        expect: [men in white running from a bull and vaulting a barrier]
        instead: [a matador with a red cape]
        when: [arena, raseteur, ribbon, rosette, cockade, course camarguaise, arènes, cocarde]
    sources:
      - https://www.lonelyplanet.com/france/camargue/in-location/best-entertainment-in-camargue/a/nar/71007f46-dba9-4088-85b1-d028503f7272/1003090
      - https://thelongpathway.blogspot.com
  - id: bouquinistes
    topic: markets
    about: Second-hand books and prints are sold from green boxes fixed to the walls of the Seine.
    names: [bouquiniste, bouquinistes]
    cues:
      - a student browses old books by the Seine
      - a bookseller opens his riverside stall
      - tourists leaf through prints on the quay
      - second-hand books along the river in Paris
      - un passant feuillette des livres anciens sur les quais
    when: [bookseller, bookstall, book stall, second-hand book, secondhand book, old books, used books, vintage prints, green boxes, livres anciens, livres d'occasion]
    unless: [library, bookshop, bookstore]
    scene: {who: A student, does: looks for old books, where: along the Seine in Paris}
    context:
      - aspect: setting
        expect: [open green boxes of books on a stone river wall]
        instead: [shelves in a chain bookshop]
        weight: 2
    sources:
      - https://www.fleamapket.com/timeline/les-bouquinistes-de-paris/
