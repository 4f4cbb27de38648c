format: 1
code: DE
name: Germany
written_by: model
reviewed_by: []
demonyms: [German, Bavarian, Swabian, Franconian, Sorbian]
aliases: [Deutschland, Bundesrepublik Deutschland, Federal Republic of Germany]
places: [Berlin, Hamburg, Munich, München, Köln, Frankfurt, Stuttgart, Düsseldorf, Leipzig, Dresden, Dortmund, Bremen, Hannover, Nuremberg, Nürnberg, Heidelberg, Bonn, Mainz, Aachen, Freiburg, Lübeck, Rostock, Erfurt, Weimar, Potsdam, Augsburg, Regensburg, Bamberg, Rothenburg, Bautzen, Kreuzberg, Bavaria, Bayern, Saxony, Thuringia, Hessen, Swabia, Baden-Württemberg, Rhineland, Westphalia, Ruhr, Saarland, Schleswig-Holstein, Schwarzwald, Spreewald, Sylt, Rügen, Lusatia, Annaberg, Rottweil, Münster, Kiel, Oldenburg, Osnabrück, Würzburg, Passau, Konstanz, Tübingen, Trier, Koblenz, Wiesbaden, Karlsruhe, Mannheim, Magdeburg, Chemnitz, Quedlinburg, Berchtesgaden, Garmisch-Partenkirchen, Allgäu, Franconia, Oberbayern, Sachsen, Thüringen, Niedersachsen, Lower Saxony, Ostfriesland, East Frisia, Erzgebirge, Ore Mountains, Harz, Rheinland, Ruhrgebiet, Mecklenburg, Usedom, Neukölln, 柏林, 慕尼黑, 巴伐利亚, ベルリン, ミュンヘン, 베를린, Берлин, Мюнхен, Kassel, Göttingen, Bielefeld, Ulm, Jena, Darmstadt, Saarbrücken, Schwerin, Braunschweig]
flags:
  - id: lederhosen-everywhere
    kind: caricature
    shows: people wearing lederhosen or dirndls
    unless: [lederhosen, dirndl, tracht, Oktoberfest, Wiesn, Bavaria, Bavarian, Bayern, Munich, München, Alps, Alpine, traditional, folk, costume, beer]
    topics: [greetings, etiquette, dining, family, markets, homes, signs, everyday]
  - id: nazi-imagery
    kind: caricature
    shows: red banners or armbands with a black swastika
    unless: [Nazi, war, WWII, WW2, 1930s, 1940s, Reich, Hitler, museum, documentary]
  - id: spiked-helmet
    kind: caricature
    shows: a man in a spiked military helmet
    unless: [Prussia, Prussian, Pickelhaube, Kaiser, war, WWI, museum, carnival, Karneval, costume]
  - id: beer-steins-everywhere
    kind: caricature
    shows: people holding giant beer steins
    unless: [beer, Bier, stein, Oktoberfest, pub, brewery, Biergarten, toast, Prost]
    topics: [greetings, family, religion, funerals]
  - id: dutch-clogs
    kind: intrusion
    shows: people in wooden clogs and pointed white winged bonnets
    unless: [clog, Dutch, Frisia, Frisian, Ostfriesland, Münsterland]
    topics: [dress, dance, festivals]
  - id: yellow-school-bus
    kind: intrusion
    shows: a yellow American school bus with a long bonnet
    unless: [American]
    topics: [everyday, signs]
retired: [allotment]
customs:
  - id: formal-greeting
    topic: greetings
    about: 'Colleagues, business partners and adults who are being introduced usually greet with a short, firm handshake.'
    names: [Handschlag]
    cues:
      - colleagues meet and greet each other
      - business partners greet before a meeting
      - two strangers introduce themselves
      - a candidate greets the interviewer
      - a manager welcomes a new employee
      - two executives close a deal
      - zwei Geschäftspartner begrüßen sich im Büro
    when: [colleague, business, client, interview, introduce, manager, executive, deal, stranger, employee, first time, Kollege, Kollegin, Geschäftspartner, Vorstellungsgespräch, Kunde, Chef]
    unless: [phone, video call, hijab, mosque]
    scene: {who: Two business partners, does: greet each other, where: in an office}
    behavior:
      - use: [handshake]
    sources:
      - 'https://latranslation.com/german-etiquette-customs/'
  - id: greeting-friends-and-family
    topic: greetings
    about: 'Friends and relatives hug, shake hands or wave; some add a cheek kiss, and young people may bump fists.'
    cues:
      - friends greet each other
      - two friends meet on the street
      - a girl greets her grandmother
      - neighbours say hello
      - relatives say goodbye at the station
      - cousins meet at a family reunion
      - zwei Freundinnen begrüßen sich am Bahnhof
    when: [greeting, hello, goodbye, reunion, reunite, run into, farewell, begrüßen, begrüßt, Begrüßung, umarmen, verabschieden, Wiedersehen]
    unless: [phone, video call]
    scene: {who: Two old friends, does: greet each other, where: outside a café}
    behavior:
      - use: [hug, handshake]
    sources:
      - 'https://welcome-to-suedniedersachsen.de/leben-in-suedniedersachsen'
  - id: arriving-as-a-guest
    topic: etiquette
    about: 'Guests are greeted at the door, often bring flowers or wine, and in many homes take off their street shoes.'
    cues:
      - guests arrive at a home
      - a host welcomes visitors at the door
      - a couple arrives for dinner at a friend's flat
      - a guest brings the host flowers
      - relatives come for a Sunday visit
      - visitors take off their shoes in the hallway
      - Gäste kommen zum Abendessen und klingeln an der Haustür
    when: [visitor, invited, front door, doorbell, hallway, come for, Gäste, Besuch, Haustür, arrive, welcome, klingelt, klingeln, Flur, Mitbringsel]
    unless: [hotel, restaurant, pub, bar, Kluntje, Kandis, Kaffeetafel, Ferienwohnung, Talkshow, Gasthaus, Wirtshaus]
    scene: {who: A couple, does: arrives for dinner, where: at a friend's flat}
    behavior:
      - aspect: greeting
        expect: [a guest shaking hands or hugging at a front door, a guest handing the host flowers or wine, a guest taking off street shoes in a hallway]
        instead: [people bowing to each other]
    sources:
      - 'https://rubble.heppell.net/ull/g2sla/language/9-CC.htm'
  - id: prost
    topic: etiquette
    about: 'Before the first sip people clink glasses and say Prost or zum Wohl, looking at each other.'
    names: [Prost, zum Wohl, anstoßen]
    cues:
      - friends make a toast
      - people say cheers with their drinks
      - colleagues raise a glass together
      - a father gives a toast at dinner
      - guests clink glasses at a party
      - two friends clink beers
    when: [toast, cheers, clink, raise a glass, raise their glasses, Trinkspruch, stoßen, zuprosten, Gläser]
    unless: [bread, breakfast]
    behavior:
      - aspect: action
        expect: [people clinking tall glasses or mugs of beer, people clinking wine glasses across a table]
        instead: [people drinking from tiny cups with both hands]
        cultural: false
    sources:
      - 'https://rubble.heppell.net/ull/g2sla/language/9-CC.htm'
  - id: family-meal
    topic: dining
    about: 'Families eat at a table, each from their own plate; warm meals are eaten with cutlery, and the evening meal is often bread with toppings.'
    names: [Mittagessen, Abendessen]
    cues:
      - a family has dinner at home
      - a family eats lunch together
      - people share a meal at the table
      - Sunday lunch with the grandparents
      - parents and children eat a weeknight supper
      - a couple has dinner in the kitchen
      - eine Familie sitzt am Esstisch und isst zusammen
    when: [dinner, lunch, supper, meal, eat, dine, Sunday roast, essen, isst, Esstisch, Sonntagsbraten, Mahlzeit]
    unless: [picnic, sushi, pizza, burger, barbecue, street, iftar, currywurst, döner, bratwurst, pretzel, Brezel]
    scene: {who: A family, does: has dinner, where: at home}
    behavior:
      - aspect: eating
        expect:
          - people eating from their own plates with a knife and fork
          - people eating open slices of bread from wooden boards
        instead: [people eating with chopsticks, people eating on the floor around a cloth]
        when: [eating, essen, isst, Mittagessen, Abendessen]
    sources:
      - 'https://latranslation.com/german-etiquette-customs/'
  - id: bread-meals
    topic: dining
    about: 'Breakfast and the cold evening meal, Abendbrot, are built on rolls or sliced bread with butter, cheese and cold cuts; muesli is common in the morning.'
    names: [Abendbrot, Brotzeit, Frühstück]
    cues:
      - a family has breakfast
      - a weekend breakfast at home
      - a couple eats breakfast in the kitchen
      - a cold supper of bread and cheese
      - children eat before school
      - fresh rolls on a Sunday morning
    when: [breakfast, bread, rolls, cold cuts, cold supper, before school, cheese, Brötchen, Brot, Aufschnitt, frühstücken, frühstückt, Vesper]
    scene: {who: A family, does: has a weekend breakfast, where: in their kitchen}
    context:
      - aspect: food
        expect:
          - "crusty bread rolls with butter, jam, cheese or cold cuts"
          - slices of dark bread with cheese or cold cuts
          - white sausages with a soft pretzel
        instead: [a stack of pancakes with syrup, fried bacon with baked beans]
    sources:
      - 'https://learngerman.dw.com/en/mornings-in-germany/l-37597045/rs-39371131'
  - id: kaffee-und-kuchen
    topic: dining
    about: "In the afternoon, especially on Sundays, relatives and friends sit down to coffee and cake."
    names: [Kaffee und Kuchen, Kaffeeklatsch, Kaffeekränzchen]
    cues:
      - afternoon coffee and cake with the family
      - Sunday afternoon coffee at grandmother's house
      - friends chat over coffee and cake
      - relatives come for cake on Sunday afternoon
      - am Sonntagnachmittag deckt Oma die Kaffeetafel
    when: [coffee, cake, torte, Sunday afternoon, Konditorei, Kaffee, Kuchen, Kaffeetafel, Sonntagnachmittag]
    unless: [birthday, wedding, to go, laptop]
    scene: {who: A grandmother, does: hosts Sunday afternoon coffee, where: in her living room}
    context:
      - aspect: food
        names: [Kaffee und Kuchen]
        expect: [slices of fruit cake or cream torte on small plates, a whole cake on a table set with cups]
        instead: [a tiered stand of finger sandwiches and scones, a box of doughnuts]
    behavior:
      - aspect: eating
        expect: [people eating slices of cake with small forks]
        instead: [people eating doughnuts from a box]
        when: [eat, enjoy, share, have, fork, bite, essen, genießen, genießt]
    sources: ["http://baeckerei-hobein.de/our_bread.php?t=Bread+in+germany&read_group=28"]
  - id: beer-garden
    topic: dining
    about: "In a beer garden, Bavarian in origin, guests sit outdoors at shared wooden tables, often under chestnut trees."
    names: [beer garden, Biergarten, 啤酒花园, ビアガーデン]
    cues:
      - friends drink beer at long tables under chestnut trees
      - steins and pretzels at shared outdoor benches
      - people share a table under chestnut trees with beer
    when: [chestnut, outdoor benches, long tables, beer outdoors, beer outside, stein, Hirschgarten, English Garden, Kastanien, Bierbank, Maßkrug, Maß Bier]
    scene: {who: Friends, does: spend a summer evening, where: in a beer garden}
    context:
      - aspect: setting
        names: [Biergarten]
        expect: [outdoor wooden tables and benches under leafy trees, big glass beer mugs and pretzels on an outdoor table]
        instead: [a dark indoor bar with stools]
    behavior:
      - aspect: action
        expect: [people on shared benches drinking from big glass beer mugs]
        instead: [people standing with red plastic party cups]
        when: [drink, beer, stein, toast, mug, Bier, trinken, Maßkrug]
    sources: ["https://kellerberg-hoechstadt.de/der-biergarten-english"]
  - id: east-frisian-tea
    topic: dining
    about: 'In East Frisia strong black tea is poured over rock sugar in small porcelain cups, topped with cream and not stirred.'
    names: [East Frisian tea, Ostfriesentee, Teetied, Kluntje]
    cues: [pouring tea over rock sugar and adding cream, a tea ceremony on the North Sea coast]
    communities: [East Frisian]
    when: [rock sugar, tea ceremony, East Frisia, Frisian, cloud of cream, Kluntje, Kandis, Ostfriesland, Teezeremonie, Wulkje]
    scene: {who: A woman, does: serves East Frisian tea, where: in her kitchen}
    context:
      - aspect: object
        names: [East Frisian tea, Ostfriesentee, Teetied]
        expect:
          - small flower-patterned porcelain cups of dark tea with a cloud of cream
          - a porcelain teapot on a candle warmer beside rock sugar
        instead: [a large mug with a tea bag, a bowl of green matcha with a whisk]
    behavior:
      - aspect: action
        expect: [a person pouring tea over rock sugar in a small cup]
        then: [a person laying cream on the tea with a tiny ladle]
    sources:
      - 'https://www.buenting-tee.de/teekunde/teewissen/tee-geschichte/haben-ostfriesen-jeden-tag-was-zu-feiern'
  - id: birthday
    topic: family
    about: 'Birthdays are marked on the day, never before, with cake, candles and presents; children often have a wooden candle ring.'
    names: [Geburtstag, Kindergeburtstag]
    cues:
      - a birthday celebration at home
      - a child's birthday party
      - a family celebrates grandmother's birthday
      - friends sing happy birthday
      - a girl blows out her candles
      - a man brings birthday cake to the office
    when: [birthday, blow out, candles, turns, Geburtstagskind, Geburtstagskuchen, Geburtstagsfeier, auspusten]
    unless: [sweep, steps, doorknob, fegen]
    context:
      - aspect: object
        expect: [a birthday cake with candles, a wooden ring holding birthday candles]
        instead: [a hanging piñata]
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [blow, candle, wish, Kerzen, pusten, pustet, auspusten]
    sources: ["http://www.birthdaycelebrations.net/germanbirthdays.htm"]
  - id: first-day-of-school
    topic: family
    about: "Children starting first grade carry a Schultüte, a big decorated cardboard cone filled with sweets and school things."
    names: [Schultüte, Zuckertüte, Einschulung, school cone]
    cues:
      - a child's very first day of school
      - a six-year-old starts first grade
      - parents photograph their child starting primary school
      - a family celebrates a child starting school
      - first graders arrive for their welcome ceremony
      - ein Erstklässler an seinem ersten Schultag
    when: [first day, first grade, first grader, start school, starting primary school, six-year-old, cone, erster Schultag, ersten Schultag, Erstklässler, Schulanfang]
    unless: [university, high school, teenager, teacher, kindergarten]
    scene: {who: A six-year-old, does: poses for a photo, where: on her first day of school}
    context:
      - aspect: object
        names: [Schultüte, Zuckertüte]
        expect: [a huge colourful decorated cardboard cone (Schultüte)]
        instead: [a child holding a small chalkboard sign, a child holding a big bouquet]
        weight: 2
    behavior:
      - aspect: action
        expect: [a child carrying a giant decorated cone in both arms]
        instead: [a child holding up a chalkboard sign]
        when: [carry, hold, walk, pose, photograph, clutch, arrive, trägt, hält, Foto]
    sources: ["https://en.wikipedia.org/wiki/Schult%C3%BCte"]
  - id: place-of-worship
    topic: religion
    about: 'Catholic and Protestant churches are the commonest places of worship; there are also many mosques, as well as synagogues and Orthodox churches.'
    names: [Gottesdienst]
    cues:
      - a place of worship
      - worshippers gather for a religious service
      - a congregation leaves after the service
      - a family attends Sunday worship
      - a congregation sings hymns
      - believers gather on a holy day
    when: [worship, worshipper, congregation, service, hymn, believer, holy day, parish, Gemeinde, Gläubige, Sonntagsmesse, Gotteshaus]
    unless: [temple, Buddhist, Hindu, Sikh, gurdwara, mosque, synagogue, church]
    context:
      - use: [church, mosque, synagogue]
        cultural: false
    sources:
      - 'http://www.cp-pc.ca/english/germany/spirit.html'
  - id: prayer
    topic: religion
    about: 'Christians pray with folded hands, seated, standing or kneeling; Muslims, the largest religious minority, pray on mats or carpets.'
    cues:
      - people pray together
      - a woman prays quietly
      - a congregation at prayer
      - a man kneels in prayer
      - a family says grace
      - an old woman prays the rosary
    when: [pray, prayer, grace, rosary, kneel, beten, betet, Gebet, Tischgebet, Rosenkranz]
    unless: [temple, Buddhist, Hindu, Sikh, Jewish, synagogue, Yazidi, Alevi]
    behavior:
      - use: [christian-prayer, muslim-prayer]
        cultural: false
    sources:
      - "https://downthenews.com/how-muslims-in-germany-are-celebrating-ramadan-in-2026"
      - "https://www1.wdr.de/nachrichten/ramadan-muslime-fasten-zuckerfest-100.html"
  - id: ramadan-iftar
    topic: religion
    about: "Muslims in Germany, many with Turkish or Arab roots, break the Ramadan fast together at home, at mosques and at public tables."
    names: [iftar, Fastenbrechen]
    cues:
      - a family breaks the Ramadan fast
      - neighbours share the evening meal during Ramadan
      - breaking the fast at sunset with dates
      - a mosque hosts the sunset meal in Ramadan
    communities: [Muslim, Turkish]
    when: [Ramadan, break the fast, breaking fast, fasting, dates, sunset meal, Fasten, Datteln, Ramazan]
    scene: {who: A family, does: shares iftar, where: in a city flat}
    context:
      - aspect: food
        expect: ["a shared meal with dates, soup and flatbread"]
        instead: [pork knuckle with mugs of beer]
    sources: ["https://downthenews.com/how-muslims-in-germany-are-celebrating-ramadan-in-2026"]
  - id: hanukkah
    topic: religion
    about: 'Jewish communities light Hanukkah candles at home and in public squares, including a giant menorah at the Brandenburg Gate.'
    names: [Hanukkah, Chanukka, Chanukah, Hanukah]
    cues: [a Jewish family lights the menorah, a rabbi lights a giant menorah in a square]
    communities: [Jewish]
    when: [menorah, Jewish, rabbi, dreidel, latke, festival of lights, Chanukkia, jüdische, Rabbiner, Leuchter]
    scene: {who: A family, does: celebrates Hanukkah, where: in their flat}
    context:
      - aspect: object
        names: [hanukkiah, Hanukkah menorah]
        expect: [a nine-branched menorah with lit candles, a giant lit menorah in a public square]
        instead: [a fir wreath with four red candles]
    behavior:
      - use: [lighting-the-menorah]
        when: [light, candle, kindle, zündet, anzünden, entzündet, Kerzen]
    sources:
      - 'https://www.dw.com/en/berlin-celebrates-start-of-hanukkah-by-lighting-biggest-menorah-in-europe/a-51774457'
  - id: christmas-eve
    topic: festivals
    about: Families gather on the evening of 24 December to exchange presents by the Christmas tree.
    names: [Heiligabend, Bescherung, Weihnachten, Heiliger Abend]
    cues:
      - a family celebrates Christmas at home
      - opening presents on Christmas Eve
      - children unwrap their Christmas gifts
      - a family sings carols by the tree on 24 December
      - a family gathers on the evening of 24 December
      - die Familie packt am 24. Dezember Geschenke aus
    when: [Christmas, 24 December, December 24, presents, carol, Christkind, Weihnachtsbaum, Tannenbaum, Geschenke, 24. Dezember]
    unless: [market, church, Advent, Weihnachtsmarkt, Kirche, baking, backen, Plätzchen]
    context:
      - aspect: object
        expect:
          - a candlelit fir tree with straw stars and baubles
          - a decorated Christmas tree with presents in the evening
          - children in festive clothes waiting at a closed living-room door
        instead: [stockings hanging on a fireplace in morning light]
        cultural: false
    sources: ["https://blog.giftbasketsoverseas.com/international-gift-giving-suggestions/christmas-in-germany"]
  - id: advent
    topic: festivals
    about: On each of the four Sundays before Christmas one more candle is lit on a fir wreath that lies on the table.
    names: [Advent wreath, Adventskranz, Advent Sunday, first Advent]
    cues:
      - a family lights the Advent candles
      - lighting a candle on a Sunday in Advent
      - four candles on a fir wreath
      - a family lights the second candle before Christmas
    when: [Advent, wreath, four candles, first candle, second candle, third candle, fourth candle, Adventssonntag, Kerze, Kranz]
    unless: [calendar, Hanukkah]
    scene: {who: A mother and child, does: mark the first Advent Sunday, where: at home}
    context:
      - aspect: object
        names: [Adventskranz]
        expect: [a fir wreath lying flat with four thick candles, four candles in a row among fir branches]
        instead: [a wreath hanging on a front door, a branched metal candelabra]
    behavior:
      - aspect: action
        expect: [a person lighting one candle on a flat fir wreath]
        instead: [a person hanging a wreath on a door]
        when: [light, match, kindle, zündet, anzünden, entzündet]
    sources: ["https://hercampus.com/school/bu/christmas-germany"]
  - id: ore-mountain-christmas
    topic: festivals
    about: 'In Saxony''s Ore Mountains, Advent windows hold carved wooden candle arches, and tiered pyramids turn in the heat of candles.'
    names: [Schwibbogen, Weihnachtspyramide, Christmas pyramid, candle arch]
    cues: [a carved arch of candles glows in a window, candles turn a tiered wooden carousel]
    when: [arch of candles, wooden arch, carousel, pyramid, Ore Mountains, Erzgebirge, Seiffen, Lichterbogen, Pyramide]
    unless: [parade, nutcracker, Nussknacker]
    scene: {who: A woman, does: sets up a Schwibbogen, where: in her living room}
    context:
      - aspect: object
        names: [Schwibbogen, Weihnachtspyramide]
        expect:
          - a carved wooden arch topped with a row of candles
          - a tiered wooden carousel with small figures and a propeller on top
        instead: [an inflatable Santa Claus, a stone pyramid]
    sources: ["https://rathaus-altenberg.de/erzgebirge"]
  - id: christmas-market
    topic: markets
    about: "During Advent town squares fill with lit wooden stalls selling mulled wine, gingerbread and crafts."
    names: [Christmas market, Weihnachtsmarkt, Christkindlesmarkt, Christkindlmarkt, Striezelmarkt, 圣诞市场, 圣诞集市, クリスマスマーケット, 크리스마스 마켓, рождественская ярмарка, mercado navideño]
    cues:
      - drinking mulled wine at festive winter stalls
      - wooden Christmas stalls in a town square
      - shopping for Christmas ornaments at outdoor stalls
      - colleagues meet for mulled wine in December
      - Freunde trinken Glühwein zwischen den Buden
    when: [mulled wine, stall, gingerbread, wooden huts, roasted almonds, Glühwein, Lebkuchen, Buden, gebrannte Mandeln, Adventsmarkt]
    scene: {who: Friends, does: stroll, where: through a Christmas market}
    context:
      - aspect: setting
        names: [Weihnachtsmarkt, Christkindlesmarkt, Striezelmarkt]
        expect: [wooden market huts decorated with fir branches and warm lights]
        instead: [an indoor shopping mall, plain white market tents]
        weight: 2
    behavior:
      - aspect: action
        expect: [people in winter coats standing with mugs of mulled wine]
        instead: [people in summer clothes drinking beer]
        when: [wine, drink, Glühwein, mug, sip, punch, warm their hands, trinken, Punsch]
    sources:
      - "http://thestudentsmail.com/german-christmas-is-full-of-traditions/"
      - "http://pinkcarryon.com/celebrating-silvester-in-germany/"
  - id: new-years-eve
    topic: festivals
    about: On Silvester people toast with sparkling wine and set off fireworks in the street at midnight; raclette is a common dinner.
    names: [Silvester]
    cues:
      - people celebrate New Year
      - a New Year's Eve party
      - friends count down to midnight
      - neighbours set off rockets on 31 December
      - a family toasts the new year
      - guests share raclette before midnight
    when: [New Year, midnight, 31 December, December 31, countdown, count down, rocket, raclette, Neujahr, Mitternacht, Feuerwerk, Jahreswechsel, Böller]
    unless: [Chinese, lunar, Nowruz, Newroz, Jewish, Bleigießen]
    scene: {who: Neighbours, does: celebrate New Year, where: on their street}
    context:
      - aspect: object
        expect: [rockets bursting low over the rooftops of a street, people holding sparklers in a street at night]
        instead: [a dragon dance with red lanterns, a giant ball dropping among billboards]
        cultural: false
        when: [firework, rocket, midnight, street, sparkler, balcony, sky, Feuerwerk, Mitternacht, Raketen, Böller]
    behavior:
      - aspect: action
        expect: [people lighting firework rockets in a street, people clinking flutes of sparkling wine at night]
        instead: [people handing out red envelopes]
        when: [firework, rocket, toast, midnight, champagne, Sekt, anstoßen, Raketen, Böller]
    sources: ["http://lisatsen.blogspot.com/2011/01/celebrating-silvester-in-germany.html"]
  - id: easter
    topic: festivals
    about: At Easter dyed eggs are hung on branches and hidden with chocolate hares for children to find; many villages light a bonfire.
    names: [Ostern, Osterbrunnen, Osterstrauch]
    cues:
      - a family celebrates Easter
      - children hunt for Easter eggs
      - decorating the home for Easter
      - children search the garden on Easter Sunday
    when: [Easter, egg hunt, painted eggs, dyed eggs, chocolate bunny, Ostereier, Osterhase, Ostersonntag, Osternest, Eiersuche]
    unless: [church, mass, rider, horse, service, Osterfeuer, bonfire]
    scene: {who: A family, does: celebrates Easter, where: in their garden}
    context:
      - aspect: object
        expect:
          - painted eggs hanging from branches
          - a basket of dyed eggs and chocolate bunnies
          - a fountain decorated with garlands of painted eggs
          - eggs being dyed or painted at a table
    behavior:
      - use: [egg-hunt]
        when: [hunt, search, look for, find, hide, suchen, sucht, Eiersuche]
    sources:
      - "https://www.german-way.com/eggs-on-trees-5-favourite-german-easter-traditions/"
      - "https://deutscherwanderwolf.wordpress.com/tag/easter-bunny/"
  - id: st-martins-lanterns
    topic: festivals
    about: "Around 11 November children walk after dark with homemade paper lanterns on sticks, often behind a rider playing St Martin."
    names: [St Martin's Day, Martinstag, Martinsumzug, Laternenumzug, Laternelaufen, Sankt Martin, St. Martin, Martinszug, Sankt-Martins-Umzug, 圣马丁节]
    cues:
      - children walk with lanterns on a November evening
      - a kindergarten lantern procession
      - small children parade with homemade lanterns
      - children sing with lanterns on 11 November
      - Kinder ziehen im November mit Laternen durch die Straßen
    when: [lantern, 11 November, November 11, Saint Martin, St Martin, Laterne, Laternen, Sankt Martin, Martinslied]
    unless: [goose, Gans, craft, make, basteln, bake]
    scene: {who: Children, does: celebrate St Martin's Day, where: in their neighbourhood}
    context:
      - aspect: object
        names: [Martinsumzug, Laternenumzug]
        expect: [glowing homemade paper lanterns on sticks (Martinsumzug), a rider in a red cloak among children with lanterns]
        instead: [sky lanterns floating into the night, children in Halloween costumes with pumpkin buckets]
        weight: 2
    behavior:
      - aspect: action
        expect: [small children walking in a line with lanterns after dark]
        instead: [children knocking on doors in Halloween costumes]
        when: [walk, procession, follow, sing, Martinsumzug, Laternenumzug, Laternelaufen, ziehen, laufen]
    sources: ["https://nestsandwings.de/11-november-one-day-so-many-meanings/"]
  - id: oktoberfest
    topic: festivals
    about: "Munich's Oktoberfest has huge beer tents, litre mugs and fairground rides, and many visitors wear Bavarian dress."
    names: [Oktoberfest, Wiesn, Octoberfest, 慕尼黑啤酒节, オクトーバーフェスト, 옥토버페스트, Октоберфест]
    cues:
      - crowds raise steins in a giant beer tent
      - Munich's autumn beer festival
      - the mayor taps the first keg in Munich
    when: [beer tent, beer festival, keg, stein, Theresienwiese, waitress, Bierzelt, Festzelt, Maßkrüge, O'zapft, Volksfest]
    scene: {who: Friends, does: celebrate, where: at Oktoberfest}
    identity:
      - aspect: dress
        expect: [people in dirndls or lederhosen]
        instead: [people in tartan kilts, people in green top hats]
        weight: 0.5
        when: [crowd, waitress, tent, friend, visitor, Bedienung, Kellnerin, Besucher, Festzelt]
    context:
      - aspect: setting
        names: [Oktoberfest, 慕尼黑啤酒节, オクトーバーフェスト, 옥토버페스트, Октоберфест]
        expect:
          - a huge decorated beer tent with long crowded benches
          - a crowded fairground with beer tents and a Ferris wheel
          - people in dirndls and lederhosen with litre beer mugs
        instead: [a small dark bar, a party with red plastic cups]
        weight: 2
    behavior:
      - aspect: action
        expect: [people on long benches raising litre glass mugs of beer]
        instead: [people drinking from red plastic cups]
        when: [toast, raise, cheer, drink, clink, sing, Prost, anstoßen, trinken, schunkeln]
      - aspect: action
        when: [waitress, server, Bedienung, Kellnerin]
        expect: [a waitress in a dirndl carrying many litre mugs at once]
        instead: [a waiter with a tray of wine glasses]
    sources: ["https://www.thedailymeal.com/travel/munich-s-oktoberfest-beer-sneyland/"]
  - id: carnival
    topic: festivals
    about: "Before Lent the Rhineland has costumed crowds and satirical floats; in the south-west, Fasnet guilds parade in carved wooden masks."
    names: [Karneval, Fasching, Fastnacht, Fasnet, Rosenmontag]
    cues:
      - a carnival parade
      - people celebrate carnival in the street
      - costumed crowds catch sweets thrown from floats
      - crowds in costume celebrate Rose Monday
      - "revellers open the season on 11 November at 11:11"
      - Jecken fangen Kamelle am Straßenrand
    when: [carnival, Rose Monday, float, costumed, fancy dress, 11:11, before Lent, Alaaf, Helau, Kamelle, Jecken, Karnevalszug]
    unless: [Karneval der Kulturen, Carnival of Cultures, samba, funfair, ride]
    scene: {who: Crowds, does: celebrate carnival, where: in the street}
    identity:
      - aspect: dress
        expect:
          - people in colourful clown costumes and fancy dress
          - people in tricorn hats and bright parade uniforms
          - people in carved wooden masks and patchwork costumes with bells
        instead: [samba dancers in feathered bikinis]
    behavior:
      - aspect: action
        expect: [costumed crowds catching sweets thrown from floats, masked figures hopping along a street in a parade]
        instead: [samba dancers parading in a stadium]
        when: [procession, sweets, candy, catch, Kamelle, Umzug, Rosenmontagszug, roadside, kerb, Straßenrand, Wagen]
    sources: ["https://needlepensword.blogspot.com/2015/02"]
  - id: maypole
    topic: festivals
    about: "Around 1 May villages raise a tall decorated pole: often striped blue and white in Bavaria, red and white in Franconia, and a birch with ribbons in the Rhineland."
    names: [Maibaum, maypole, Maibaumaufstellen]
    cues:
      - villagers raise a decorated pole on 1 May
      - men hoist a tall trunk with a wreath
      - a young man puts up a birch for his sweetheart
      - a village celebrates the first of May around its pole
    when: [pole, 1 May, May 1, first of May, May Day, birch, trunk, 1. Mai, Birke, Maifest]
    scene: {who: Villagers, does: put up the Maibaum, where: in the village square}
    context:
      - aspect: object
        names: [Maibaum]
        expect:
          - a very tall wooden pole with a wreath and craft signs
          - a tall pole with blue or red and white spiral stripes
          - a birch tree hung with colourful paper ribbons
        instead: [a leaf-covered cross with two hanging rings, a carved totem pole]
    behavior:
      - aspect: action
        expect: [men pushing a long trunk upright with crossed poles, people dancing around a tall decorated pole]
        instead: [people hopping like frogs around a leafy cross]
        when: [raise, dancing, hoist, erect, lift, put up, push, aufstellen, stellen, tanzen, Maibaumaufstellen]
    sources:
      - "https://www.bayern.ca/en/suche/der-maibaum/"
      - "http://makocreative.blogspot.com/2012/05/ever-heard-of-maibaum-german-tradition.html"
  - id: sorbian-easter-riders
    topic: religion
    about: 'In the Catholic Sorbian villages of Upper Lusatia, men in frock coats and top hats ride decorated horses in procession on Easter Sunday.'
    names: [Easter riders, Osterreiten, Osterreiter, Easter ride]
    cues: [men in top hats ride in procession on Easter Sunday, singing horsemen announce the resurrection in Lusatia]
    communities: [Sorbian]
    when: [Sorbian, Sorb, Lusatia, top hat, horsemen, Bautzen, sorbische, Lausitz, Zylinder, Reiter]
    unless: [egg, Ostereier]
    scene: {who: Easter riders, does: pass, where: through a village in Lusatia}
    identity:
      - aspect: dress
        expect:
          - men in black frock coats and top hats
        instead: [men in cowboy hats, knights in armour]
    behavior:
      - aspect: action
        names: [Osterreiten, Osterreiter]
        expect: [a procession of riders on decorated horses with church banners, men in top hats beside horses with decorated bridles]
        instead: [horses racing on a track]
    sources:
      - 'https://city-map.com/information-page/sorbian-easter-traditions-in-the-lausitz'
  - id: wedding
    topic: weddings
    about: 'Couples marry at the registry office, and some also in church; a white dress and a suit are usual, with smart clothes or regional dress also worn.'
    names: [Hochzeit, Standesamt, Trauung]
    cues:
      - a wedding ceremony
      - a bride and groom get married
      - newlyweds celebrate with their guests
      - a couple marries at the town hall
      - a couple exchanges rings
      - newlyweds have their first dance
      - ein Brautpaar gibt sich das Jawort
    when: [wedding, marry, bride, groom, newlywed, registry office, registrar, Braut, Bräutigam, Brautpaar, heiraten, Jawort]
    unless: [Turkish, Kurdish, Hindu, Tamil, nikah, henna, Sorbian, anniversary, goldene, Polterabend, log, sawing, task, challenge, night before, evening before, eve of, Vorabend, Abend vor]
    scene: {who: A couple, does: gets married, where: in a small town}
    identity:
      - aspect: dress
        expect: [a bride in a white dress, a bridal couple in a festive dirndl and a traditional jacket]
        instead: [a bride in a red sari, a bride in a kimono]
    context:
      - aspect: setting
        expect:
          - a couple seated before a registrar's table in a town hall
          - a bridal couple at a church altar
          - a bridal couple on the steps of an old town hall or church
        instead: [a neon-lit wedding chapel, a flower canopy over a sacred fire]
        when: [vows, registry, town hall, registrar, Standesamt, Trauung, Kirche, Jawort]
    sources:
      - 'http://www.freunde-deutschlands.de/index.php/eng/Fiestas-y-costumbres/hochzeit.html'
  - id: polterabend
    topic: weddings
    about: "Before a wedding guests smash old crockery for luck, and the couple sweep it up together."
    names: [Polterabend]
    cues:
      - guests smash plates the night before a wedding
      - an engaged couple sweeps up broken crockery
      - friends break porcelain for the couple's luck
      - friends throw crockery at a pre-wedding party
      - Freunde zerschlagen vor der Hochzeit altes Geschirr
      - neighbours come to the couple's house on the evening before the wedding to bring luck
      - friends gather outside on the eve of a wedding
    when: [smash, crockery, porcelain, plates, dishes, shard, china, Scherben, Geschirr, Porzellan, poltern, night before, evening before, eve of, pre-wedding, Vorabend, Abend vor der Hochzeit]
    scene: {who: Friends, does: celebrate a Polterabend, where: in a couple's driveway}
    context:
      - aspect: object
        names: [Polterabend]
        expect: [a heap of broken plates and cups on the ground, people bringing crates of old plates and cups to a driveway]
        instead: [an intact tiered wedding cake]
    behavior:
      - aspect: action
        expect: [people throwing plates onto the ground, a couple sweeping up shards with brooms]
        when: [smash, throw, sweep, break, hurl, broom, werfen, fegen, kehren, zerschlagen]
    sources: ["http://www.freunde-deutschlands.de/index.php/eng/Fiestas-y-costumbres/hochzeit.html"]
  - id: log-sawing
    topic: weddings
    about: After the ceremony many newlyweds saw through a log together with a two-handled saw.
    names: [Baumstammsägen, Baumstamm sägen]
    cues: [newlyweds saw a log together, a bride and groom cut through a tree trunk, the log sawing custom at a wedding, newlyweds work a saw together after the ceremony]
    when: [log, trunk, sawing, two-handled saw, crosscut, sawhorse, Baumstamm, Säge, Sägebock]
    unless: [cake, lumberjack]
    scene: {who: Newlyweds, does: do the Baumstammsägen, where: outside the church}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        names: [Baumstammsägen]
        expect:
          - a bridal couple sawing a log with a two-handled saw
        instead: [a bridal couple cutting a cake, a person using a chainsaw]
    sources:
      - 'http://www.wedding.am/en/ordinary/192.htm'
  - id: funeral
    topic: funerals
    about: "Mourners in dark clothes follow a closed coffin or, more often now, an urn to a cemetery or burial forest."
    names: [Beerdigung, Trauerfeier, Beisetzung, Begräbnis]
    cues:
      - a funeral service
      - mourners gather at a grave
      - a family buries a relative
      - pallbearers carry a coffin
      - an urn is laid to rest
      - relatives offer condolences at the cemetery
      - Trauergäste folgen dem Sarg zum Grab
    when: [funeral, coffin, urn, bury, burial, mourner, pallbearer, condolence, graveside, Sarg, Urne, Trauernde, Trauergäste, Grab]
    unless: [Muslim, Islamic, mosque, Hindu, Buddhist, Jewish, sea, Leichenschmaus, coffee, restaurant]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: object
        expect:
          - a closed wooden coffin with flowers
          - an urn surrounded by flowers and candles
          - graves planted with flowers among hedges and trees
        instead: [an open casket with the body on view, a burning wooden pyre]
        when: [coffin, urn, Sarg, Urne, Grab, Friedhof]
    behavior:
      - use: [following-the-coffin]
        when: [procession, follow, carry, pallbearer, hearse, Trauerzug, Sargträger, folgen, tragen]
      - aspect: action
        when: [earth, soil, shovel, Erde, Schaufel]
        expect: [mourners in turn dropping earth or flowers into an open grave]
    sources:
      - "https://www.dw.com/en/rip-german-funeral-rites-and-practices/a-45382829"
      - "https://mrshea.com/germusa/burial.htm"
  - id: traditional-dress
    topic: dress
    about: 'Folk dress is regional: Alpine dirndls and lederhosen, Black Forest hats, Sorbian lace and headdresses, Frisian silver and coastal work shirts.'
    names: [Tracht, Trachten]
    cues:
      - people in traditional dress
      - a woman wears a folk costume
      - a parade in regional costumes
      - children wear folk costumes
      - a couple dresses up in regional clothing
      - an old man in his village costume
    when: [traditional dress, traditional clothing, traditional clothes, traditional costume, folk costume, regional costume, regional clothing, village costume, Volkstracht, Trachtenumzug, Festtracht]
    unless: [Turkish, Kurdish, carnival]
    scene: {who: Villagers in traditional dress, does: walk, where: in a festival parade}
    identity:
      - aspect: dress
        names: [Tracht, Trachten]
        expect:
          - "a woman in a fitted bodice, full skirt and apron"
          - a man in leather breeches with braces
          - a woman in an embroidered shawl and a large bonnet
          - "a man in a buttoned waistcoat, breeches and black hat"
        instead: [people in tartan kilts, a woman in a ruffled flamenco frock]
    sources:
      - 'https://www.about-germany.org/culture/tradfashion.php'
  - id: dirndl-and-lederhosen
    topic: dress
    about: 'Dirndls and lederhosen are festive dress in Bavaria and the Alps, not in the country as a whole.'
    names: [dirndl, lederhosen, Lederhose, 巴伐利亚皮裤, ディアンドル, レーダーホーゼン, 디른들, дирндль]
    cues: [a man in leather breeches and braces, a woman ties the apron of her Alpine bodice dress]
    communities: [Bavarian]
    when: [leather breeches, leather shorts, bodice, apron, Bavarian dress, Bavarian costume, Bavarian outfit, Alpine, Schürze, bayerische Tracht]
    scene: {who: A couple in dirndl and lederhosen, does: strolls, where: through a village fair}
    identity:
      - aspect: dress
        names: [dirndl, lederhosen, 巴伐利亚皮裤, ディアンドル, レーダーホーゼン, 디른들, дирндль]
        expect:
          - 'a fitted bodice dress with white blouse and apron (dirndl)'
          - 'embroidered leather breeches ending near the knee (lederhosen)'
        instead: [a tartan kilt, denim dungarees]
    sources:
      - 'https://www.about-germany.org/culture/tradfashion.php'
  - id: bollenhut
    topic: dress
    about: 'The Bollenhut of three Protestant Black Forest villages is a straw hat with wool pompoms, red for unmarried women and black for married.'
    names: [Bollenhut, Black Forest hat]
    cues: [a woman wears a hat with big red pompoms, a Black Forest costume with a pompom hat]
    when: [pompom, pom-pom, red balls, wool balls, Gutach, Black Forest costume, Bommel, Schwarzwaldtracht, Schwarzwaldmädel]
    scene: {who: A young woman, does: wears a Bollenhut, where: at a village festival}
    identity:
      - aspect: dress
        names: [Bollenhut]
        expect:
          - 'a wide hat topped with large red or black pompoms (Bollenhut)'
        instead: [a green felt hat with a feather, a crown of flowers]
    sources:
      - 'https://the-black-forest.com/bollenhut'
  - id: currywurst
    topic: food
    about: 'Currywurst, a snack-stand staple of Berlin and the Ruhr, is sliced sausage in curried tomato sauce, often with fries.'
    names: [currywurst, curry sausage, 咖喱香肠, カリーヴルスト, 커리부어스트, карривурст]
    cues: [sliced sausage with curry ketchup and fries, a snack stand dusts sausage with curry powder]
    when: [curry, ketchup, sliced sausage, snack stand, Imbiss, Pommes, Imbissbude, Currysoße]
    scene: {who: A worker, does: eats currywurst, where: at a snack stand}
    context:
      - aspect: food
        names: [currywurst, 咖喱香肠, カリーヴルスト, 커리부어스트, карривурст]
        expect:
          - 'sliced sausage covered in red sauce and curry powder (currywurst)'
        instead: [a hot dog in a long bun, a bowl of curry with rice]
    behavior:
      - aspect: eating
        expect: [a person eating sausage slices from a paper tray with a tiny fork]
        instead: [a person biting a hot dog in a long bun]
        when: [eating, fork, bite, snack, essen, isst]
    sources:
      - 'https://visualfoodie.com/the-origins-of-classic-german-street-food'
  - id: bratwurst
    topic: food
    about: 'Grilled bratwurst is served in a short crusty roll with mustard, or on a plate with sauerkraut or potatoes.'
    names: [bratwurst, Rostbratwurst, Bratwürste, 德国香肠, ブラートヴルスト, братвурст]
    cues: [a grilled sausage in a roll with mustard, sausages with sauerkraut]
    when: [sausage, grill, sauerkraut, mustard, Wurst, Würstchen, Senf, Rostbratwürstchen, grillen]
    scene: {who: A vendor, does: serves bratwurst, where: at a market stall}
    context:
      - aspect: food
        names: [bratwurst, Rostbratwurst]
        expect:
          - a browned sausage sticking out of a small crusty roll (bratwurst)
          - grilled sausages on a plate with sauerkraut or potatoes
          - rows of long sausages browning on a grill
        instead: [a corn dog on a stick, a hamburger in a round bun]
    behavior:
      - aspect: eating
        expect:
          - a person biting a long sausage held in a small roll
          - a vendor putting a grilled sausage into a small roll
        instead: [a person eating a corn dog on a stick]
        when: [bite, roll, bun, vendor, stand, stall, buy, hand, Brötchen, Semmel, Imbiss]
    sources:
      - 'https://toplist.info/top/sausages-20752.htm'
  - id: doener
    topic: food
    about: 'The döner in bread, made popular by Turkish immigrants in Berlin, is one of the country''s favourite fast foods.'
    names: [döner, doener, döner kebab, kebab shop]
    cues: [shaving meat from a spit into flatbread, a late-night kebab with salad and garlic sauce]
    when: [kebab, spit, flatbread, garlic sauce, shave meat, Dönerladen, Dönerbude, Drehspieß, Fladenbrot]
    scene: {who: A student, does: eats a döner, where: outside a takeaway}
    context:
      - aspect: food
        names: [döner kebab, döner, doener]
        expect:
          - "flatbread stuffed with shaved meat, salad and white sauce"
          - meat being shaved from a large vertical spit
          - shaved grilled meat in a wrap or on a plate
        instead: [cubes of meat on skewers, a hamburger in a round bun]
    behavior:
      - aspect: eating
        expect: [a person biting into a stuffed flatbread held in paper]
        instead: [a person eating meat from a skewer]
        when: [eating, bite, essen, isst, beißt]
    sources:
      - 'http://www.manila.diplo.de/__Zentrale_20Komponenten/Loeschen/Loeschen/en/Essen-Trinken/Berliner__Street__Food__en.html?site=44103'
  - id: bakery
    topic: food
    about: "Neighbourhood bakeries sell many kinds of rye and wholegrain loaves, rolls and lye pretzels over a counter."
    names: [Bäckerei, Brezel, Brezn, 德国碱水面包, プレッツェル, брецель]
    cues: [buying bread at a bakery, a baker sells fresh rolls, a customer at a bakery counter]
    when: [bakery, baker, loaf, pretzel, rye, sourdough, fresh rolls, Bäcker, Bäckerin, Brötchen, Backstube, Laib]
    unless: [Turkish, French, cupcake]
    scene: {who: A customer, does: buys bread, where: at a bakery}
    context:
      - aspect: food
        expect: [dark crusty loaves and seeded bread rolls, large soft brown pretzels with coarse salt, dough being shaped into pretzels or loaves]
        instead: [sliced white bread in plastic bags, rows of frosted cupcakes]
    sources: ["https://amovitam.ca/tag/germany"]
  - id: black-forest-cake
    topic: food
    about: 'Black Forest cake layers chocolate sponge with cherries, kirsch and whipped cream.'
    names: [Black Forest cake, Black Forest gateau, Schwarzwälder Kirschtorte, 黑森林蛋糕, シュヴァルツヴェルダー・キルシュトルテ, tarta Selva Negra]
    cues: [a chocolate cake with cherries and whipped cream, layering chocolate sponge with kirsch and cherries]
    when: [cherry, kirsch, chocolate sponge, whipped cream, chocolate shavings, Kirschtorte, Kirschen, Sahnetorte]
    scene: {who: A waitress, does: serves Black Forest cake, where: in a café}
    context:
      - aspect: food
        names: [Black Forest cake, Black Forest gateau, Schwarzwälder Kirschtorte, 黑森林蛋糕, シュヴァルツヴェルダー・キルシュトルテ, tarta Selva Negra]
        expect:
          - 'a cake with whipped cream, cherries and chocolate shavings (Black Forest cake)'
        instead: [a brown cake with coconut and pecan frosting, a plain cheesecake]
    sources:
      - 'https://creatorsvancouver.com/black-forest-cake/'
  - id: brass-band
    topic: music
    about: 'Village and club brass bands play at fairs and parades, in uniform or regional dress.'
    names: [Blaskapelle, Blasmusik, oompah, Musikverein]
    cues: [a village brass band plays, a brass band at a folk festival, a band plays in a beer tent]
    when: [brass, tuba, trumpet, trombone, band, Kapelle, Musikkapelle, Posaune, Blasorchester]
    unless: [rock, jazz, techno]
    scene: {who: A village band, does: plays, where: at a folk festival}
    identity:
      - aspect: dress
        expect: [musicians in matching waistcoats or uniform jackets, musicians in lederhosen or dirndls]
        instead: [musicians in sombreros, musicians in tartan kilts]
        when: [performance]
    behavior:
      - aspect: action
        names: [Blaskapelle, Blasmusik]
        expect: ["musicians playing tubas, trumpets and clarinets together (Blaskapelle)", musicians in waistcoats or lederhosen carrying brass instruments]
        instead: [musicians playing bagpipes, a rock band with electric guitars]
    sources: ["https://www.everythingaboutgermany.de/en/culture/german-folk-music-dance"]
  - id: folk-dance
    topic: dance
    about: 'Folk dances are mostly couple and circle dances such as the polka, waltz and Ländler, performed in regional dress.'
    names: [Volkstanz, Ländler, Zwiefacher]
    cues:
      - a traditional dance
      - villagers perform a folk dance
      - a folk dance group at a festival
      - children perform a folk dance
      - couples dance a polka at a village fair
      - a costume club dances on stage
    when: [folk dance, folk dancer, traditional dance, polka, waltz, costume club, ribbon dance, Trachtengruppe, Trachtenverein, Bandltanz, Tanzgruppe]
    unless: [carnival, Karneval, Turkish, Kurdish, ballet]
    scene: {who: A group, does: performs a traditional dance, where: in a village square}
    identity:
      - aspect: dress
        expect:
          - 'dancers in full skirts with aprons, or waistcoats and breeches'
          - dancers in dirndls and lederhosen
        instead: [dancers in tartan kilts, dancers in ruffled flamenco frockes]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - couples in folk dress turning together in a ring
          - men slapping their thighs and shoes
          - dancers weaving ribbons around a pole
          - dancers in full skirts with aprons and waistcoats
        instead: [a dancer squatting and kicking with folded arms]
    sources: ["https://www.everythingaboutgermany.de/en/culture/german-folk-music-dance"]
  - id: schuhplattler
    topic: dance
    about: 'In the Schuhplattler of Upper Bavaria, dancers in lederhosen hop while slapping their thighs and shoe soles.'
    names: [Schuhplattler, Schuhplatteln]
    cues: [men slap their thighs and shoes in a dance, an Alpine slapping dance]
    communities: [Bavarian]
    when: [slap, thigh, soles, stomp, Bavarian dance, Alpine dance, Plattler, platteln, Schenkel]
    scene: {who: Young men, does: dance the Schuhplattler, where: on a village stage}
    identity:
      - aspect: dress
        expect:
          - dancers in lederhosen with braces
        instead: [dancers in tartan kilts, dancers in baggy trousers and tall boots]
        when: [performance]
    behavior:
      - aspect: action
        names: [Schuhplattler]
        expect:
          - dancers lifting a leg and slapping their thighs and shoes
          - dancers in lederhosen and feathered felt hats
        instead: [couples dancing a ballroom waltz, dancers with arms stiff at their sides]
        weight: 2
    sources:
      - 'https://www.travelsuitsyou.net/slap-dancing-schuhplattler.html'
  - id: football
    topic: games
    about: "Football means soccer, the most popular sport, followed in club scarves and shirts."
    names: [Fußball, Bundesliga]
    cues:
      - fans watch a football match
      - children play football
      - supporters cheer in a football stadium
      - friends watch the national team on a big screen
    when: [football, soccer, stadium, supporter, national team, Borussia, goal, public viewing, Stadion, Nationalmannschaft, Fankurve]
    unless: [American football, NFL, table football, foosball]
    identity:
      - aspect: dress
        expect: [fans in soccer shirts and club scarves, players in soccer shirts and shorts]
        instead: [American football players in helmets and pads]
        cultural: false
        when: [fan, supporter, stadium, match, club, team, player, Bundesliga, Stadion, Spieler, Mannschaft]
    behavior:
      - aspect: action
        expect: [fans holding club scarves stretched above their heads, people kicking a round ball on a pitch, fans in club scarves or soccer shirts, players in soccer kit in a huddle or changing room]
        instead: [players tackling with an oval ball]
        cultural: false
    sources: ["https://www.iorworld.com/entertainment---leisure-pages-1366.php"]
  - id: weekly-market
    topic: markets
    about: 'Towns hold a weekly market on the square, with produce, flower, cheese and meat stalls; some cities have a market hall.'
    names: [Wochenmarkt]
    cues:
      - people shop at a market
      - a vendor sells vegetables at a market stall
      - a farmers' market in the town square
      - a woman buys cheese from a stallholder
      - a couple browses the Saturday market
      - traders set up produce stalls
    when: [market, stall, stallholder, vendor, trader, produce, Markt, Marktstand, Marktplatz, Gemüse]
    unless: [Christmas, flea, stock, supermarket, fish, medieval, Weihnachtsmarkt, Flohmarkt, Supermarkt, Fischmarkt, Markthalle, market hall]
    context:
      - aspect: setting
        expect:
          - stalls with awnings and crates of produce on a paved square
          - market stalls and sales vans along a street
        instead: [a floating market with boats, a vaulted bazaar with sacks of spices]
        cultural: false
    sources: ["https://german-way.com/market-day-the-alternative-shopping-experience"]
  - id: traditional-house
    topic: homes
    about: 'Old houses vary by region: half-timbered in much of the country, brick and thatch in the north, broad-roofed farmhouses in the south.'
    cues:
      - a traditional house
      - an old farmhouse in the countryside
      - a village street with old houses
      - a family home in an old town
      - a farmstead in the mountains
      - a thatched house near the coast
    when: [traditional house, farmhouse, farmstead, old house, thatched, cottage, family home, village street, Bauernhaus, Bauernhof, Reetdach]
    unless: [castle, modern, apartment, kitchen, living room, bedroom, inside, indoors, interior, Küche, Stube, Wohnzimmer, Schlafzimmer, Zimmer, Stall, Keller, drinnen, Wohnung]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        expect:
          - a half-timbered house with dark beams and a steep roof
          - a red brick house with a thatched or tiled roof
          - a farmhouse with wide eaves and wooden flower balconies
        instead: [a clapboard house with a front porch, a flat-roofed whitewashed house]
    sources: ["https://www.accommodationforworkers.com/houses-in-germany-specifics-and-styles/"]
  - id: half-timbered-house
    topic: homes
    about: 'Fachwerk houses show their timber frame, filled with plaster or brick, and line many old town centres.'
    names: [Fachwerk, Fachwerkhaus, half-timbered house, timber-framed house, Fachwerkhäuser, 木組みの家]
    cues: [old houses with exposed wooden beams, a lane of crooked beam and plaster houses]
    when: [beam, timber, half-timbered, crooked, Rothenburg, Quedlinburg, Fachwerkhäuser, Balken]
    unless: [Landshut, Regensburg, Passau, Lübeck, Stralsund, Wismar, Backstein]
    scene: {where: A lane of Fachwerk houses in an old town}
    context:
      - aspect: setting
        names: [Fachwerk, Fachwerkhaus]
        expect:
          - half-timbered houses with exposed beams and steep gables
        instead: [log cabins, clapboard houses with front porches]
    sources:
      - 'http://www.nektulos.de/2010/10/timber-framing-houses-fachwerk/'
  - id: brandenburg-gate
    topic: landmarks
    about: 'Berlin''s Brandenburg Gate is a sandstone gateway with six columns on each side, topped by a four-horse chariot.'
    names: [Brandenburg Gate, Brandenburger Tor, 勃兰登堡门, ブランデンブルク門, 브란덴부르크 문, Бранденбургские ворота, Puerta de Brandeburgo]
    cues: [Berlin's columned gate with a chariot on top, tourists at the famous gate in Berlin]
    when: [gate, chariot, quadriga, Pariser Platz, Unter den Linden]
    scene: {where: The Brandenburg Gate at dusk}
    context:
      - aspect: setting
        names: [Brandenburg Gate, Brandenburger Tor, 勃兰登堡门, ブランデンブルク門, 브란덴부르크 문, Бранденбургские ворота, Puerta de Brandeburgo]
        expect:
          - 'a columned stone gateway topped by a chariot statue (the Brandenburg Gate)'
        instead: [a single huge round stone arch]
    sources:
      - 'https://www.ejinhua.org/germany-major-landmarks/'
  - id: neuschwanstein
    topic: landmarks
    about: 'Neuschwanstein is Ludwig II''s pale, turreted nineteenth-century castle on a wooded crag in the Bavarian Alps.'
    names: [Neuschwanstein, 新天鹅堡, ノイシュヴァンシュタイン城, 노이슈반슈타인, Нойшванштайн]
    cues: [a white fairy-tale castle in the Alps, King Ludwig's turreted castle on a crag]
    when: [fairy-tale castle, fairytale castle, white castle, Ludwig, Füssen, Märchenschloss]
    scene: {where: Neuschwanstein Castle on an autumn morning}
    context:
      - aspect: setting
        names: [Neuschwanstein, 新天鹅堡, ノイシュヴァンシュタイン城, 노이슈반슈타인, Нойшванштайн]
        expect:
          - 'a white castle with slender towers on a forested hill (Neuschwanstein)'
        instead: [a theme park with crowds and rides, a squat ruined fortress]
    sources:
      - 'https://traveltips.usatoday.com/top-3-landmarks-germany-107683.html'
  - id: cologne-cathedral
    topic: landmarks
    about: Cologne Cathedral is a dark Gothic church with twin spires beside the Rhine.
    names: [Cologne Cathedral, Kölner Dom, 科隆大教堂, ケルン大聖堂, 쾰른 대성당, Кёльнский собор, catedral de Colonia]
    cues: [a twin-spired Gothic cathedral by the Rhine, the great cathedral in Cologne]
    when: [twin-spired, twin spires, Cologne, Köln, Hohenzollern Bridge, Domplatte]
    scene: {where: Cologne Cathedral seen from the Rhine}
    context:
      - aspect: setting
        names: [Cologne Cathedral, Kölner Dom, 科隆大教堂, ケルン大聖堂, 쾰른 대성당, Кёльнский собор, catedral de Colonia]
        expect:
          - 'a dark Gothic church with two tall pointed spires (Cologne Cathedral)'
        instead: [a cathedral with a large dome]
    sources:
      - 'https://www.travelguidellc.com/europe/3672.html'
  - id: shopping-street
    topic: signs
    about: 'Shop signs are in German in the Latin alphabet, with some English and Turkish; town centres usually have a pedestrian zone.'
    names: [Fußgängerzone]
    cues:
      - a city street with shops
      - people walk along a shopping street
      - shop signs in a town centre
      - a bakery and pharmacy with signs
      - storefronts in a small town
      - a pedestrian zone on Saturday
    when: [shop, storefront, sign, pedestrian zone, high street, town centre, Einkaufsstraße, Geschäfte, Schaufenster, Innenstadt]
    scene: {who: People, does: walk, where: along a city street with shops}
    context:
      - aspect: script
        expect: [shop signs written in German]
        instead: [shop signs in Cyrillic letters, shop signs in Chinese characters]
    sources: ["https://www.ftd.travel/germany-shopping"]
  - id: strandkorb
    topic: everyday
    about: "On North Sea and Baltic beaches people rent a Strandkorb, a hooded wicker seat for two that keeps off the wind."
    names: [Strandkorb, Strandkörbe]
    cues:
      - hooded wicker chairs on a beach
      - a couple shelters in a roofed wicker beach chair
      - rows of wicker beach baskets by the sea
    when: [wicker, beach chair, beach basket, hooded, Sylt, Usedom, Baltic beach, North Sea beach, Ostseestrand, Nordseestrand]
    unless: [mudflat, ship, ferry, car, motorway, tent, harbour, lighthouse, Auto, Autobahn, Trabant, Zelt, Hafen, Kutter, Leuchtturm, Fähre]
    scene: {who: A couple, does: rents a Strandkorb, where: at the seaside}
    context:
      - aspect: object
        names: [Strandkorb, Strandkörbe]
        expect: [a hooded wicker beach seat with striped lining (Strandkorb)]
        instead: [sun loungers under palm trees, thatched parasols on a tropical beach]
    sources: ["https://germanyiswunderbar.com/german-travel-news/it-is-strandkorb-season/"]
  - id: bottle-deposit
    topic: everyday
    about: "Most drink bottles and cans carry a deposit, Pfand, reclaimed by feeding them into a machine at the supermarket."
    names: [Pfandautomat, Pfand machine, Pfandrückgabe, Leergutautomat, Leergutrückgabe]
    cues:
      - returning empty bottles at the supermarket
      - a man gets his bottle deposit back
      - feeding empties into a return machine
      - a shopper takes a bag of empties back
    when: [deposit, empties, empty bottles, return machine, reverse vending, refund, Pfandflaschen, Flaschen, Pfandbon, Pfand, Leergut]
    unless: [bin, collect, collector, festival, Christmas market, mug, cup]
    scene: {who: A student, does: returns empty bottles, where: at a supermarket}
    behavior:
      - aspect: action
        names: [Pfandautomat]
        expect: [a person putting bottles into a round opening in a machine]
        instead: [a person throwing bottles into a rubbish bin, a person handing bottles to a cashier]
    sources:
      - "https://www.uni-wuppertal.de/en/international/international-students/organisational-matters-before-the-studies/bottle-deposit-system-in-germany/"
  - id: nikolaus
    topic: festivals
    about: Children put out cleaned boots and find them filled with treats on 6 December.
    names: [Nikolaustag, St Nicholas Day, Saint Nicholas Day, Nikolausstiefel]
    cues:
      - children find sweets in their boots on 6 December
      - a child puts polished boots by the door for treats
      - children clean their boots on the evening of 5 December
      - Kinder stellen am Abend ihre geputzten Stiefel vor die Tür
    when: [boot, 6 December, December 6, 5 December, December 5, Nicholas, Nikolaus, Stiefel, 6. Dezember]
    unless: [Krampus]
    scene: {who: Children, does: wake up on Nikolaustag, where: at home}
    context:
      - aspect: object
        expect: [boots filled with chocolate and oranges, boots or shoes set out by a door, a bearded figure with a red mitre and a crook]
        instead: [stockings hanging on a fireplace]
    behavior:
      - aspect: action
        expect: [children pulling sweets out of their boots by a door]
        instead: [children opening stockings at a fireplace]
        when: [find, morning, pull, discover, wake, finden, findet, Morgen]
    sources: ["https://www.tsd-int.com/nikolaus/"]
  - id: star-singers
    topic: religion
    about: "Around 6 January children dressed as the Magi sing at doors, collect for charity and chalk a blessing."
    names: [Sternsinger, star singers, Dreikönigstag, Three Kings Day, on Epiphany, at Epiphany, for Epiphany, Epiphany Day]
    cues:
      - children dressed as three kings sing at doors
      - chalking a blessing above the door in January
      - children go from house to house on 6 January
    when: [three kings, Magi, wise men, 6 January, January 6, chalk, blessing, Heilige Drei Könige, Kreide, Segen, Epiphany]
    unless: [Orthodox]
    communities: [Catholic]
    scene: {who: Children, does: go round as Sternsinger, where: in a village}
    identity:
      - use: [magi-costumes]
    context:
      - aspect: object
        names: [Sternsinger]
        expect: [a big star on a pole, chalk letters and numbers above a door]
        instead: [carved pumpkins on a doorstep]
        when: [star, chalk, Stern, Kreide]
    behavior:
      - aspect: action
        expect: [costumed children singing at a front door, a person chalking letters above the door]
        when: [door, sing, chalk, house, blessing, Tür, Haustür, singen, Segen]
    sources: ["https://germanyinuk.medium.com/sternsinger-epiphany-singers-f8f2a7bf56cb"]
  - id: unity-day
    topic: festivals
    about: Reunification is marked on 3 October with a public festival and flags.
    names: [Unity Day, Day of German Unity, Tag der Deutschen Einheit]
    cues:
      - people celebrate reunification on 3 October
      - a public festival on the national day
      - crowds mark the anniversary of reunification
    when: [reunification, 3 October, October 3, national day, unity, Wiedervereinigung, 3. Oktober, Einheit]
    scene: {who: Crowds, does: mark Unity Day, where: in Berlin}
    context:
      - aspect: object
        expect: ["flags with black, red and gold stripes"]
        instead: [tanks in a military parade]
    sources: ["https://www.nineoclock.ro/2013/10/02/germany-celebrates-unity-day/"]
  - id: erntedank
    topic: religion
    about: In early autumn churches display produce and a crown of grain in thanks for the harvest.
    names: [Erntedank, Erntedankfest, Thanksgiving, Erntekrone]
    cues:
      - a church altar is decorated with the harvest
      - villagers parade a crown of wheat
      - a parish gives thanks for the harvest
    when: [harvest, crown of wheat, sheaf, produce, give thanks, Ernte, Erntegaben, Erntewagen]
    unless: [American, turkey, grape, tractor, vineyard]
    scene: {who: Villagers, does: celebrate Erntedank, where: in October}
    context:
      - aspect: object
        names: [Erntekrone]
        expect:
          - "a church altar heaped with pumpkins, fruit, bread and grain"
          - a large crown woven from wheat (Erntekrone)
        instead: [people in Pilgrim costumes]
    sources: ["https://germangirlinamerica.com/what-is-erntedankfest/"]
  - id: first-communion
    topic: family
    about: "Catholic children take first communion at about nine, dressed formally and holding candles."
    names: [Erstkommunion, First Communion, Weißer Sonntag]
    cues:
      - children in white carry candles to receive communion
      - a nine-year-old receives the host for the first time
      - a family celebrates a child's first communion
    communities: [Catholic]
    when: [communion, wafer, receive the host, receives the host, Eucharist, Kommunion, Kommunionkind, Kommunionkerze, Hostie]
    scene: {who: Children, does: make their First Communion, where: in a village}
    identity:
      - use: [first-communion-dress]
    behavior:
      - use: [receiving-the-host]
        when: [host, wafer, aisle, receive, altar, Hostie, empfängt]
    sources:
      - "https://www.dzonline.de/ratgeber/familie/nach-dem-fest-eine-kleine-danksagung-an-die-kommunionsgaste-2574234"
  - id: stolpersteine
    topic: everyday
    about: "Brass plaques in the pavement name victims of Nazism, and neighbours polish them on days of remembrance."
    names: [Stolperstein, Stolpersteine, stumbling stone]
    cues:
      - polishing brass memorial plaques in the pavement
      - laying roses by brass cobbles for deported neighbours
      - a passer-by reads a brass memorial cobblestone
    when: [brass, plaque, cobble, cobblestone, deported, Holocaust, 9 November, Messing, Gedenkstein]
    scene: {who: Neighbours, does: tend the Stolpersteine, where: on their street}
    context:
      - aspect: object
        names: [Stolpersteine, Stolperstein]
        expect: [small square brass plaques set in the pavement]
        instead: [upright gravestones]
    behavior:
      - aspect: action
        expect: [a person kneeling to polish a brass plaque in the pavement]
        instead: [a person washing an upright gravestone]
        when: [polish, clean, scrub, wipe, shine, putzen, putzt, polieren]
    sources: ["https://historyned.blog/2018/11/"]
  - id: eid
    topic: religion
    about: "Muslim families end Ramadan with prayers, visits and sweets."
    names: [Zuckerfest, Eid al-Fitr, Ramazan Bayramı, Ramadanfest]
    cues:
      - a family celebrates the end of Ramadan
      - children get sweets after the month of fasting
      - relatives visit each other for the sugar feast
    communities: [Muslim, Turkish]
    when: [end of Ramadan, Eid, Bayram, sugar feast, month of fasting, baklava, Ende des Ramadan, Fastenmonat]
    scene: {who: A family, does: celebrates Eid al-Fitr, where: in Berlin}
    context:
      - aspect: object
        expect: [trays of baklava or sweets with tea]
        instead: [mugs of beer]
        when: [sweet, tea, table, baklava, guest, Süßigkeiten, Tee]
    behavior:
      - aspect: greeting
        expect: [a child kissing an elder's hand, people embracing after prayers in a mosque]
        instead: [people clinking mugs of beer]
        when: [greeting]
    sources: ["https://muslimnetwork.tv/eid-celebrations-mark-end-of-ramadan-across-germany"]
  - id: advent-baking
    topic: family
    about: Families bake small biscuits together in Advent.
    names: [Plätzchen, Weihnachtsbäckerei]
    cues:
      - a family bakes Christmas cookies
      - children cut star shapes from dough in December
      - a grandmother bakes biscuits with children in Advent
      - children ice Christmas biscuits
    when: [cookie, biscuit, cookie cutter, dough, bake, cinnamon star, Vanillekipferl, Zimtsterne, ausstechen, backen, Teig]
    unless: [bread, pretzel, pizza, cake]
    scene: {who: A family, does: bakes Plätzchen, where: in Advent}
    context:
      - aspect: food
        names: [Plätzchen]
        expect: [small biscuits shaped like stars or crescents, rolled dough with star-shaped cutters]
        instead: [frosted cupcakes]
    behavior:
      - aspect: action
        expect: [people pressing star shapes out of rolled dough]
        instead: [people piping frosting on cupcakes]
        when: [cut, dough, press, roll, cutter, ausstechen, stechen, Teig]
    sources: ["https://spajzgirl.wordpress.com/tag/christmas/"]
  - id: advent-calendar
    topic: family
    about: Children open one of 24 doors or parcels each day until Christmas Eve.
    names: [Adventskalender, Advent calendar]
    cues:
      - a child opens a numbered door each December morning
      - hanging 24 little numbered parcels
      - a child opens the first door on 1 December
      - a child counts down to Christmas with daily chocolate
    when: [numbered, calendar, little door, first door, 1 December, December 1, count down, Türchen, Säckchen]
    scene: {who: A child, does: opens her Advent calendar, where: at home}
    context:
      - aspect: object
        names: [Adventskalender]
        expect: [a calendar with small numbered doors, a row of small numbered bags or parcels]
    behavior:
      - aspect: action
        expect: [a child opening a small numbered door on a calendar]
        when: [open, öffnet, öffnen, Türchen]
    sources: ["https://toddsde.blogspot.com/2010/12/signs-of-weihnachten-starting-countdown.html"]
  - id: schuetzenfest
    topic: festivals
    about: Marksmen's clubs in the north and west parade in uniform and crown a king each year.
    names: [Schützenfest, marksmen's festival]
    cues:
      - a shooting club parades in green uniforms
      - a village crowns its champion marksman
      - marksmen shoot at a wooden bird on a pole
    when: [marksman, marksmen, shooting club, rifle club, wooden bird, green uniform, Schützenverein, Schützenkönig, Schützen, Vogelschießen]
    scene: {who: A club, does: holds its Schützenfest, where: in Westphalia}
    identity:
      - aspect: dress
        names: [Schützenfest]
        expect: [people in green or black club uniforms with medals and hats]
        instead: [soldiers in camouflage]
    behavior:
      - aspect: action
        expect: [people in club uniforms marching in ranks behind banners]
        instead: [soldiers running in camouflage]
        when: [procession, Umzug, marschieren, marschiert]
    sources: ["https://en.wikipedia.org/wiki/Neuss_Sch%C3%BCtzenfest"]
  - id: white-asparagus
    topic: food
    about: "White asparagus is eaten from April to 24 June, with potatoes and butter or hollandaise."
    names: [Spargel, Spargelzeit, white asparagus]
    cues:
      - a spring lunch of pale spears with hollandaise
      - peeling asparagus in May
      - a family eats asparagus in season
      - workers dig asparagus from earth ridges
    when: [asparagus, spear, hollandaise, Beelitz, Schwetzingen, Spargelstechen, Spargelfeld, Spargelessen]
    unless: [green, grüner, grünen]
    scene: {who: A family, does: eats Spargel, where: in May}
    context:
      - aspect: food
        names: [Spargel]
        expect: [thick white asparagus spears, long ridges of sandy soil under plastic sheets]
        instead: [thin green asparagus]
    sources: ["https://chateaumonty.com/asparagus/"]
  - id: richtfest
    topic: homes
    about: A finished roof frame is crowned with a wreath and toasted.
    names: [Richtfest, Richtkranz, topping-out ceremony, topping-out party]
    cues:
      - builders toast the finished rafters
      - a ceremony when a house's frame is complete
      - a carpenter gives a speech from the new roof frame
    when: [rafter, roof frame, roof truss, timber frame, house's frame, new roof, Dachstuhl, Richtspruch, Rohbau, topping out]
    scene: {who: Builders, does: hold a Richtfest, where: on site}
    identity:
      - aspect: dress
        expect: [carpenters in black waistcoats and wide black hats]
        instead: [officials in suits with scissors]
        when: [carpenter, Zimmermann, Zimmerer, Zimmerleute]
    context:
      - aspect: object
        names: [Richtkranz, Richtfest]
        expect: [a ribboned wreath or small tree on bare rafters]
        instead: [a ribbon being cut]
    behavior:
      - aspect: action
        expect: [a carpenter raising a glass high up on bare rafters]
        instead: [people cutting a ribbon]
        when: [toast, speech, glass, Richtspruch]
    sources: ["http://www.freunde-deutschlands.de/index.php/eng/Fiestas-y-costumbres/richtfest.html"]
  - id: desk-knocking
    topic: etiquette
    about: University audiences rap on desks in place of clapping.
    names: [akademisches Klopfen]
    cues:
      - students applaud at the end of a lecture
      - a seminar thanks the speaker
      - students show approval when the professor finishes
      - students knock on their desks
      - Studierende klopfen nach der Vorlesung auf die Tische
    when: [lecture, seminar, professor, knock, knuckle, applaud, Vorlesung, Hörsaal, klopfen, Dozent]
    unless: [concert, graduation, theatre, school, standing ovation]
    scene: {who: Students, does: thank a lecturer, where: in a lecture hall}
    behavior:
      - aspect: action
        expect: [students knocking on desks with their knuckles]
        instead: [students clapping their hands]
    sources: ["http://www.dw.de/akademisches-klopfen/a-1190176-1"]
  - id: waiting-at-red
    topic: etiquette
    about: Walkers generally wait for green even on an empty road.
    names: [rote Fußgängerampel]
    cues:
      - a pedestrian comes to a red light
      - people wait for the green man
      - a walker reaches a red signal on an empty street
    when: [red light, red signal, green man, traffic light, crossing, crosswalk, Ampel, Ampelmännchen, bei Rot, rote Ampel, roten Ampel]
    unless: [car, driver, Auto, cyclist, jaywalk, runs, crosses the road, crosses the street]
    scene: {who: A pedestrian, does: comes to a red light, where: on an empty street}
    behavior:
      - aspect: action
        expect: [people standing at the kerb of an empty road at a red signal]
        instead: [people weaving between moving cars]
    sources:
      - "https://together-magazine.com/blog/community/198-you-know-you-ve-been-in-germany-too-long-if-the-together-magazine-version"
  - id: weisswurst
    topic: food
    about: Bavarians eat white sausages before noon with sweet mustard.
    names: [Weisswurst, Weißwurst, Weißwurstfrühstück]
    cues: [Bavarians have a mid-morning sausage breakfast, a man peels a white sausage with sweet mustard]
    communities: [Bavarian]
    when: [white sausage, sweet mustard, sausage breakfast, Bavarian breakfast, Weißwürste, süßer Senf, süßem Senf, zuzeln]
    scene: {who: Friends, does: eat Weisswurst, where: in Bavaria}
    context:
      - aspect: food
        names: [Weisswurst, Weißwurst]
        expect: [plump white sausages with a pretzel or mustard, pale sausages in a pot of hot water]
        instead: [fried eggs and bacon]
    behavior:
      - aspect: eating
        expect: [a person peeling the casing off a plump white sausage]
        instead: [a person biting a hot dog in a bun]
        when: [peel, skin, casing, suck, zuzeln, zuzelt, pellt]
    sources: ["https://www.bavaria.by/muenchner-weisswurst-or-white-sausage-1"]
  - id: almabtrieb
    topic: festivals
    about: In autumn adorned cattle come down from Alpine pastures.
    names: [Almabtrieb, Viehscheid, Kranzkuh]
    cues:
      - cows return from the mountains in autumn
      - farmers bring the cattle down from the Alpine pasture
      - a village welcomes its decorated cows home
      - geschmückte Kühe kehren im Herbst ins Tal zurück
    when: [cow, cattle, herd, pasture, cowbell, Kühe, Alm, Kranzkuh, Kuhglocken]
    unless: [milk, graze, barn]
    scene: {who: Farmers, does: lead the Almabtrieb, where: in Bavaria}
    identity:
      - aspect: dress
        expect: [herders in lederhosen or dirndls with felt hats]
        instead: [cowboys in chaps and wide hats]
        when: [herder, farmer, Hirte, Bauer, Senner]
    context:
      - aspect: object
        names: [Almabtrieb, Viehscheid]
        expect: [cows wearing tall flower headdresses and large bells (Almabtrieb)]
        instead: [cowboys on horses]
    behavior:
      - aspect: action
        expect: [people on foot leading decorated cows down a road]
        instead: [riders on horses driving cattle]
        when: [lead, drive, bring, return, come down, walk, descend, procession, village, treiben, Tal]
    sources: ["https://www.allgaeu.de/en/cattle-drive"]
  - id: easter-fire
    topic: festivals
    about: Villages light bonfires on Easter Saturday.
    names: [Osterfeuer, Easter bonfire, Easter fire]
    cues:
      - villagers light a fire on the night before Easter
      - neighbours gather around a bonfire at Easter
      - a village stacks brushwood for Easter Saturday
    when: [bonfire, brushwood, Easter Saturday, Holy Saturday, night before Easter, Karsamstag, Feuer, Reisig]
    unless: [Biike, Biikebrennen, Funkenfeuer, Johannisfeuer, Sonnwendfeuer, Martinsfeuer, Walpurgisnacht, Lagerfeuer, solstice, campfire]
    scene: {who: Villagers, does: watch the Osterfeuer, where: in a field}
    context:
      - aspect: object
        names: [Osterfeuer]
        expect: [a huge bonfire of branches in a field at dusk (Osterfeuer)]
        instead: [a small campfire by a tent]
    sources: ["https://www.jimmys-desktop.de/aki.php?bonus.8"]
  - id: wedding-tasks
    topic: weddings
    about: After the ceremony couples saw a log or cut a heart from a sheet.
    names: [Herz ausschneiden]
    cues:
      - newlyweds prove their teamwork after the ceremony
      - a bride and groom cut a heart from a sheet
      - guests set the newlyweds a task outside the registry office
    when: [sheet, bedsheet, cut a heart, scissors, task, teamwork, challenge, Bettlaken, Laken, Nagelschere]
    scene: {who: Newlyweds, does: take on a challenge, where: after the ceremony}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [a bridal couple cutting a big heart out of a sheet, a bridal couple sawing a log, a groom carrying his bride through a heart-shaped hole in a sheet]
        instead: [a bridal couple cutting a cake]
    sources: ["http://ilove-hochzeit.de/traditionen-braeuche/bettlaken-zerschneiden"]
  - id: walz
    topic: dress
    about: Journeymen travel for three years in guild dress.
    names: [auf der Walz, Wandergeselle, wandering journeyman, travelling journeyman, traveling journeyman]
    cues: [a travelling carpenter walks between towns, a young craftsman sets out on his wandering years]
    when: [journeyman, journeywoman, wandering, travelling carpenter, traveling carpenter, guild, Geselle, Wanderschaft, Kluft, Walz]
    scene: {who: A travelling journeyman, does: walks, where: along a road}
    identity:
      - aspect: dress
        names: [Wandergeselle, Zunftkleidung]
        expect: ["a wide black hat, waistcoat and flared corduroy trousers (Kluft)"]
        instead: [a hard hat and safety vest]
    behavior:
      - aspect: action
        expect: [a person walking with a twisted staff and a cloth bundle]
        instead: [a hiker with a modern backpack and poles]
        when: [walk, hike, road, set out, wandert]
    sources: ["https://www.lignorama.com/carpentes-gown"]
  - id: fathers-day
    topic: festivals
    about: On Ascension Day groups of men walk or cycle out with a handcart of beer. Others spend the day on a family outing.
    names: [Vatertag, Herrentag, Männertag]
    cues: [men go on an outing on Ascension Day, friends pull a handcart of beer, men celebrate Father's Day together]
    when: [Ascension, Father's Day, handcart, wagon, men's day, Bollerwagen, Himmelfahrt]
    unless: [child, daughter, son, gift, card, church, Kinder, family, kale, Grünkohl, winter]
    scene: {who: A group of men, does: celebrates Vatertag, where: in the countryside}
    behavior:
      - aspect: action
        expect: [men walking with a handcart of drinks, men with beer on decorated bicycles or a trailer]
    sources: ["https://www.germanmarylanders.org/holidays-traditions/fathers-day"]
  - id: weiberfastnacht
    topic: festivals
    about: "On the Thursday before Ash Wednesday, costumed women in the Rhineland storm town halls and snip off men's ties."
    names: [Weiberfastnacht, Altweiber, Weiberfasching]
    cues: [women cut off a colleague's tie at carnival, women storm the town hall on carnival Thursday]
    when: [necktie, tie, scissors, storm the town hall, carnival Thursday, women's carnival, Krawatte, Schlips, Möhnen]
    scene: {who: Colleagues, does: celebrate Weiberfastnacht, where: in an office}
    identity:
      - aspect: dress
        expect: [women in colourful fancy dress and wigs]
        instead: [samba dancers in feathered bikinis]
    behavior:
      - aspect: action
        expect: [a woman cutting off a man's tie with scissors]
        instead: [people cutting a ribbon]
        when: [tie, necktie, scissors, cut, snip, colleague, boss, office, Krawatte, Schlips]
    sources: ["https://www.koeln-lese.de/streifzuege/typisch-koelsch/weiberfastnacht/"]
  - id: waste-sorting
    topic: everyday
    about: "Households sort paper, packaging, food waste and the rest into separate bins, and take glass to containers sorted by colour."
    names: [Mülltrennung, Gelber Sack, Gelbe Tonne, Altglascontainer]
    cues:
      - a family sorts its rubbish
      - a neighbour explains which bin to use
      - a man takes glass to the bottle bank
      - a student separates paper from plastic waste
    when: [rubbish, trash, garbage, waste, recycle, recycling, bin, bottle bank, Müll, Tonne, Altglas, Altpapier]
    scene: {who: A tenant, does: sorts the rubbish, where: in the courtyard}
    context:
      - aspect: object
        expect:
          - several bins with different coloured lids
          - large glass containers with round holes
          - yellow bags of packaging waste
    behavior:
      - aspect: action
        expect: [a person dropping rubbish into one of several coloured bins]
        instead: [a person throwing one black sack into a skip]
        when: [sort, throw, drop, separate, put, recycle, trennt, trennen, wirft]
    sources: ["https://learngerman.dw.com/en/where-should-the-trash-go/l-37439097/rs-40224607"]
  - id: schnitzel
    topic: food
    about: "Schnitzel is a thin cutlet, mostly breaded pork, served with lemon or a sauce and potatoes."
    names: [schnitzel, Jägerschnitzel, 德式炸猪排, シュニッツェル, 슈니첼, шницель]
    cues: [a cook pounds and breads a thin cutlet]
    when: [cutlet, breaded, escalope, breadcrumb, panieren, paniert, Panade]
    scene: {who: A man, does: eats schnitzel, where: in an inn}
    context:
      - aspect: food
        names: [schnitzel, Jägerschnitzel, 德式炸猪排, シュニッツェル, 슈니첼, шницель]
        expect: [a large flat golden breaded cutlet (schnitzel), a cutlet under mushroom sauce]
        instead: [a hamburger in a round bun]
    behavior:
      - use: [knife-and-fork]
        when: [eating, essen, isst]
    sources: ["https://greatrvtrip.com/en/rent_germany"]
  - id: corpus-christi
    topic: religion
    about: "In Catholic regions, Corpus Christi has a street procession under a canopy. Many villages lay carpets of petals along its way."
    names: [Fronleichnam, Fronleichnamsprozession, Corpus Christi]
    cues:
      - a priest carries the host through the village
      - villagers lay flower carpets for a procession
      - a parish walks in procession sixty days after Easter
    communities: [Catholic]
    when: [monstrance, canopy, flower carpet, petal, carries the host, sixty days, Monstranz, Blumenteppich, Baldachin, Prozession]
    scene: {who: Villagers, does: celebrate Fronleichnam, where: in the main street}
    identity:
      - use: [mass-vestments]
    context:
      - aspect: object
        expect:
          - a picture made of flower petals on the ground
          - an outdoor altar decorated with flowers and birch branches
        instead: [carnival floats with costumed dancers]
        when: [flower, altar, petal, carpet, Blumenteppich]
    behavior:
      - use: [canopy-procession]
        when: [procession, monstrance, canopy, Prozession, Fronleichnamsprozession]
    sources: ["https://utesmile.wordpress.com/2018/06/02/corpus-christi-fronleichnam/"]
  - id: miners-parade
    topic: festivals
    about: "In Advent the towns of the Ore Mountains hold parades of miners' guilds in historic uniform, with brass bands and banners."
    names: [Bergparade, Bergaufzug, miners' parade]
    cues:
      - miners' guilds march through town in Advent
      - a parade in the Ore Mountains before Christmas
      - miners march with lamps and a brass band
      - a mining town holds its Advent procession
      - miners in dress uniform sing the Steigerlied
    when: [miner, mining, Steigerlied, Annaberg, Freiberg, Bergleute, Bergmann, Knappschaft]
    unless: [underground, coal, strike]
    scene: {who: Locals, does: hold a Bergparade, where: in Annaberg}
    identity:
      - aspect: dress
        names: [Bergparade, Bergaufzug]
        expect: [men in black miners' uniforms and tall plumed caps (Bergparade)]
        instead: [workers in hard hats and orange overalls]
    behavior:
      - aspect: action
        expect: [people in uniform marching in ranks with banners and brass instruments]
        instead: [people digging in a mine tunnel]
        when: [procession, band, Bergparade, Bergaufzug, Umzug, marschieren, ziehen]
    sources: ["https://www.erzgebirge-weihnachten.de/bergparaden-im-erzgebirge.html"]
  - id: fasnet
    topic: festivals
    about: "In the south-west, carnival guilds parade in carved wooden masks and costumes that are handed down for generations."
    names: [Narrensprung, Häs, Hästräger, Narrenzunft, Swabian-Alemannic carnival]
    cues:
      - fools' guilds parade in wooden masks
      - masked witches run through a Black Forest town
      - masked fools leap through Rottweil
      - a Swabian town drives out winter in masks
      - a guild parades in masks and bells before Lent
    communities: [Swabian, Alemannic]
    when: [wooden mask, carved mask, masked, witch, fool, Rottweil, Swabian, Narren, Holzmaske, Hexen, Larve]
    scene: {who: Guild members, does: take part in the Narrensprung, where: in Rottweil}
    identity:
      - aspect: dress
        names: [Narrenhäs, Hästräger]
        expect: [figures in carved wooden masks and patchwork costumes with bells (Häs)]
        instead: [people in gold masks and silk gowns, samba dancers in feathered bikinis]
    behavior:
      - aspect: action
        expect: [masked figures hopping and leaping along an old street]
        instead: [people posing still beside a canal]
        when: [procession, hop, leap, run, jump, Umzug, Narrensprung]
    sources: ["https://www.lexolino.com/c,culture_everyday-culture_fasnacht-and-mardi-gras_swabian-alemannic"]
  - id: school-day
    topic: everyday
    about: "Pupils wear their own clothes, as school uniforms are almost unknown."
    names: [Grundschule]
    cues:
      - children at school
      - pupils in a classroom
      - children play in the schoolyard
      - children walk to school
      - a teacher gives a lesson to children
      - pupils eat at break time
    when: [school, pupil, classroom, schoolyard, lesson, teacher, Schule, Schüler, Klassenzimmer, Unterricht, Schulhof]
    unless: [first day, uniform, university, Einschulung, Schultüte, Zuckertüte, erster Schultag, ersten Schultag, Schulanfang]
    identity:
      - aspect: dress
        expect: [schoolchildren in varied casual clothes]
        instead: [children in matching school uniforms]
        cultural: false
    sources: ["https://tumericalive.com/do-other-countries-have-school-uniforms/"]
  - id: sweeping-at-thirty
    topic: family
    about: Mainly in the north, a man still unmarried at thirty sweeps the town hall steps until he is kissed, and a woman polishes door handles.
    names: [Treppenfegen, Domtreppenfegen, Rathaustreppe fegen]
    cues:
      - an unmarried man turns thirty and his friends take him to the town hall
      - friends scatter bottle caps for a bachelor to sweep
      - a single woman cleans door handles on her thirtieth birthday
      - ein Junggeselle fegt an seinem dreißigsten Geburtstag die Rathaustreppe
    when: [thirtieth, 30th, turns thirty, turns 30, unmarried, bottle caps, town hall steps, door handle, doorknob, Rathaustreppe, Kronkorken, dreißigsten, fegt, Klinkenputzen]
    scene: {who: An unmarried man, does: marks his thirtieth birthday with friends, where: at the town hall in Bremen}
    behavior:
      - aspect: action
        weight: 2
        expect:
          - a man sweeping bottle caps off stone steps as friends watch
          - a woman in fancy dress polishing a smeared door handle
        instead: [a person blowing out candles on a cake]
    sources:
      - http://www.atravelbroad.com/treppe-fegen-oder-klinken-putzen/
  - id: krampus
    topic: festivals
    about: In Alpine Bavaria, around 5 December, horned and shaggy Krampuses run through the streets with bells and switches.
    names: [Krampus, Krampuslauf, Kramperl, Perchtenlauf]
    cues:
      - horned monsters chase onlookers through an Alpine town in December
      - Saint Nicholas's shaggy companions frighten the children
      - zottelige Gestalten mit Ruten ziehen durch das Dorf
    when: [horned, shaggy, demon, devil, monster, beast, birch rod, Perchten, Ruten, Hörner, zottelige]
    unless: [carnival, Fasnet, Halloween]
    scene: {who: Young men, does: take part in a Krampus run, where: in Berchtesgaden}
    identity:
      - aspect: dress
        weight: 2
        names: [Krampus]
        expect: [figures in shaggy fur suits with horned masks and big bells (Krampus)]
        instead: [a man in a red Santa suit, people in skeleton costumes]
    behavior:
      - aspect: action
        when: [run, chase, procession, street, crowd, Krampuslauf, ziehen]
        expect: [horned figures brandishing bundles of twigs at a street crowd]
        instead: [costumed people throwing sweets]
    sources:
      - https://allnewspress.com/munich-thousands-of-spectators-and-300-participants-in-the-krampus-run-munich/
  - id: lead-pouring
    topic: festivals
    about: On New Year's Eve people melt tin or wax in a spoon over a candle, drop it in water and read the coming year in its shape.
    names: [Bleigießen, Wachsgießen, Zinngießen, lead pouring, molybdomancy]
    cues:
      - friends tell their fortunes on New Year's Eve
      - a family guesses what a lump of melted metal means for the coming year
      - an Silvester deuten Freunde ihre gegossenen Figuren
    when: [fortune, melt, molten, wax, spoon, predict, foretell, Blei, Wachs, Löffel, deuten]
    unless: [raclette, fondue, cheese, Advent]
    scene: {who: Friends, does: tell their fortunes for the coming year, where: on New Year's Eve}
    behavior:
      - aspect: action
        weight: 2
        expect:
          - a person holding a spoon over a candle beside a bowl of water
          - a person holding up a small twisted lump by a bowl of water
        instead: [a person laying out tarot cards]
    sources:
      - https://welcometogermerica.com/2016/01/my-new-years-eve-in-germany.html
  - id: kale-walk
    topic: games
    about: In the north-west, winter parties walk the lanes with a handcart of drinks, bowl a ball along the road, and end with kale and sausage.
    names: [Kohlfahrt, Kohltour, Boßeln, Grünkohlessen, Grünkohlwanderung]
    cues:
      - colleagues go on a winter walk to a kale dinner near Bremen
      - villagers bowl a ball down a country road in East Frisia
      - Freunde ziehen im Winter mit dem Bollerwagen zum Grünkohl
    when: [kale, cabbage walk, road bowling, bowl a ball, Pinkel, Grünkohl, Kohlkönig, Boßelkugel]
    scene: {who: Colleagues, does: go on a Kohlfahrt, where: near Oldenburg}
    context:
      - aspect: food
        when: [eat, plate, serve, Pinkel, Grünkohlessen, essen]
        expect: [dark stewed kale with smoked sausages and potatoes]
        instead: [a raw green salad]
    behavior:
      - aspect: action
        expect:
          - people in winter coats pulling a handcart along a flat lane
          - a person bowling a ball along a country road
          - people at long tables eating dark stewed kale
        instead: [people in a bowling alley]
    sources:
      - https://germanyiswunderbar.com/northern-germany/germany-holidays-cabbage-patch-culture/
