format: 1
code: NL
name: Netherlands
written_by: model
reviewed_by: []
demonyms: [Dutch]
aliases: [Holland, Nederland]
places: [Amsterdam, Rotterdam, The Hague, Den Haag, Utrecht, Eindhoven, Groningen, Maastricht, Leiden, Haarlem, Nijmegen, Arnhem, Tilburg, Breda, Leeuwarden, Zwolle, Enschede, Almere, Amersfoort, Dordrecht, Alkmaar, Den Bosch, Volendam, Giethoorn, Scheveningen, Friesland, Fryslân, Zeeland, Drenthe, Gelderland, Overijssel, Texel, Zaandam, Lisse, Hoorn, Enkhuizen, Deventer, Apeldoorn, Middelburg, Venlo, Roermond, Hilversum, Zandvoort, Noordwijk, Marken, Urk, Staphorst, Spakenburg, Twente, Achterhoek, Veluwe, Noord-Brabant, North Brabant, Noord-Holland, Zuid-Holland, Flevoland, Ameland, Terschelling, Schiermonnikoog, Vondelpark, 阿姆斯特丹, 鹿特丹, アムステルダム, 암스테르담, Амстердам]
flags:
  - id: clogs-in-daily-life
    kind: caricature
    shows: people in wooden clogs and pointed lace bonnets
    unless: [traditional, costume, clog, klompen, folk, Volendam, klederdracht, historical, klompendans, museum, wooden shoe, kaasmarkt, cheese market]
  - id: cannabis
    kind: caricature
    shows: cannabis leaves or people smoking joints
    unless: [cannabis, weed, coffeeshop, joint, marijuana]
  - id: lederhosen
    kind: intrusion
    shows: people in lederhosen or dirndls
    unless: [lederhosen, dirndl, Oktoberfest, carnival, carnaval]
    topics: [dress, dance, festivals, music, dining]
  - id: mountains
    kind: intrusion
    shows: high snowy mountains
    unless: [mountain, Alps]
  - id: stock-windmills
    kind: caricature
    shows: windmills standing in tulip fields
    unless: [windmill, tulip, field, countryside, Kinderdijk, Zaanse Schans, Keukenhof, mill]
    topics: [greetings, dining, weddings, signs, markets]
retired: [brown-cafe, canal-parade, train, vlaai, wadlopen]
customs:
  - id: greeting-friends
    topic: greetings
    about: Friends and relatives greet with three cheek kisses, a hug or a wave. Men often shake hands.
    names: [drie zoenen]
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - two neighbours say hello
      - a family reunites at the station
      - someone arrives at a friend's home and says hello
      - a host greets guests at the door
      - friends say goodbye after a visit
      - twee vriendinnen begroeten elkaar op straat
    when: [greeting, hello, goodbye, reunite, run into, three kisses, begroeten, begroet, zoenen, afscheid, knuffel]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - https://cityofenschede.com/aboutenschede/living/dutch-culture/introductions-greetings/
  - id: introduction
    topic: etiquette
    about: People introduce themselves with a short handshake and their name. Some Muslims put a hand on the heart instead.
    cues:
      - colleagues meet at the office
      - two people meet for the first time
      - a manager welcomes a new client
      - a new employee meets the team
      - executives close a deal
      - business partners greet each other
    when: [colleague, business, client, introduce, first time, employee, executive, deal, interview, manager, collega, kennismaken, sollicitatie, voorstellen, klant]
    unless: [phone, video call]
    scene: {who: A manager, does: meets a new colleague, where: in an office}
    behavior:
      - use: [handshake, hand-on-heart]
    sources:
      - https://www.expatcentreleiden.nl/en/social-and-leisure/social-behaviour/informal/meet-and-greet
  - id: coffee-visit
    topic: etiquette
    about: Visitors are offered coffee or tea with a biscuit or a slice of cake, in Limburg often vlaai.
    names: [koffietijd, op de koffie]
    cues:
      - a neighbour comes round for coffee
      - a host serves coffee to visitors
      - grandparents have morning coffee with guests
      - a guest is offered a biscuit with coffee
      - a visitor sits down for a cup of tea
    when: [coffee, tea, biscuit, cookie, vlaai, koffie, koekje, thee, visite, koektrommel]
    unless: [Moroccan, Turkish, newborn, baby, high tea, coffeeshop, laptop, to go]
    scene: {who: A host, does: serves coffee to visitors, where: in her living room}
    context:
      - aspect: food
        expect: [cups of coffee or tea with biscuits, cups of coffee with slices of cake or fruit tart]
        instead: [a tiered stand of sandwiches and scones]
    behavior:
      - aspect: action
        expect: [a host holding out a tin or plate of biscuits]
        instead: [a host pouring tea from high above a glass]
        when: [offer, biscuit, cookie, tin, koekje, koektrommel]
    sources: ["https://www.vancouvercoffee.ca/archives/2006/06/coffee-in-holland/"]
  - id: dinner
    topic: dining
    about: The hot meal comes at about six. Potatoes, vegetables and meat are the old standard, and pasta and Indonesian or Surinamese dishes are as usual.
    cues:
      - a family has dinner at home
      - a couple eats an evening meal
      - grandparents share supper with their grandchildren
      - a guest joins the family table
      - a father serves a home-cooked meal
      - a family eats at six in the evening
    when: [dinner, supper, evening meal, home-cooked, family table, eats at six, potatoes, avondeten, aan tafel, aardappelen, avondmaaltijd]
    unless: [pizza, fries, sushi, pancake, lunch, breakfast, Christmas, gourmetten, iftar, Ramadan, barbecue, cook, prepare, herring, haring, snert, pea soup, rijsttafel, oliebollen, poffertjes, pannenkoek]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - "plates of potatoes, vegetables and meat"
          - mashed potato and greens with sausage
          - plates of pasta or fried rice
        instead: [a whole roast turkey on a platter]
    behavior:
      - use: [knife-and-fork]
        when: [eating, eten, eet, avondeten]
    sources:
      - http://welcomm-project.com/welcomm1/the-netherlands/we-do-it-like-this/
  - id: bread-meal
    topic: dining
    about: Breakfast and lunch are usually bread with cheese, cold meat or chocolate sprinkles.
    names: [boterham, hagelslag]
    cues:
      - a family has breakfast
      - colleagues eat lunch at work
      - a child eats a packed lunch
      - a child sprinkles chocolate on bread
      - a worker unwraps his lunch at his desk
    when: [breakfast, lunch, lunchbox, sandwich, sprinkles, bread, ontbijt, broodtrommel, broodje kaas, boterhammen]
    unless: [restaurant, yoghurt, cereal, salad, soup, pancake, hotel, Easter]
    scene: {who: A family, does: has breakfast, where: at the kitchen table}
    context:
      - aspect: food
        expect:
          - slices of bread with cheese or cold meat
          - buttered bread covered in chocolate sprinkles
          - plain sandwiches in a lunchbox or small bag
        instead: [fried eggs with bacon and baked beans, a stack of thick pancakes with syrup]
    behavior:
      - aspect: eating
        expect: [a person shaking chocolate sprinkles onto buttered bread, a person eating a plain cheese sandwich, a person eating bread covered in chocolate sprinkles]
        instead: [a person cutting a stack of pancakes]
        when: [sprinkles, hagelslag, sandwich, cheese, shake, kaas]
    sources:
      - http://welcomm-project.com/welcomm1/the-netherlands/we-do-it-like-this/
      - https://www.thistravellife.com/dutch-food-we-tried/
  - id: borrel
    topic: dining
    about: At a borrel, friends or colleagues have drinks with bitterballen and cubes of cheese.
    names: [borrel, vrijmibo, bitterballen]
    cues:
      - colleagues have Friday drinks with fried snacks
      - friends dip crumbed meatballs in mustard
      - colleagues have drinks and snacks after work
      - friends order bar snacks with their beer
    when: [Friday drinks, drinks after work, after-work, bar snacks, mustard, fried snacks, brown cafe, meatball, borrelen, borrelhapjes, bitterbal, bruine kroeg]
    scene: {who: Colleagues, does: share bitterballen, where: in a cafe}
    context:
      - aspect: food
        names: [bitterballen]
        expect: [small round crumbed fried balls with mustard (bitterballen), cubes of cheese with little flags beside small glasses of beer]
        instead: [meatballs in tomato sauce, large stone beer mugs and pretzels]
        weight: 2
        when: [snack, eating, bite, mustard, platter, cheese, fried, meatball, bitterbal, hapjes, borrelhapjes]
    behavior:
      - aspect: eating
        expect: [a person dipping a small fried ball in mustard]
        instead: [a person eating chicken wings]
        when: [dip, mustard, bite, eat, mosterd, dopen]
    sources:
      - https://esn-utrecht.nl/blog/2020/07/10/what-do-dutch-eat
  - id: herring
    topic: food
    about: Lightly salted herring is eaten at fish stalls with onion, held by the tail or, notably in Amsterdam, cut in pieces.
    names: [herring, Hollandse Nieuwe, 荷兰鲱鱼, ハーリング, 하링, maatjesharing, haring happen, nieuwe haring, broodje haring, haring met uitjes]
    cues:
      - a man lowers a raw fish into his mouth by the tail
      - salted fish with onions at a stall
      - customers taste the season's first salted fish
    when: [raw fish, salted fish, by the tail, fish stall, fish stand, onions, Vlaggetjesdag, viskraam, haringkar, uitjes, maatjes, haring]
    unless: [gull, boat, fleet, net, trawler]
    scene: {who: A man, does: eats herring, where: at a fish stall}
    context:
      - aspect: food
        names: [Hollandse Nieuwe]
        expect:
          - silvery raw herring with chopped onion
          - a raw herring fillet held up by its tail
          - a soft roll filled with raw herring
          - whole silvery herring in barrels or on a stall
        instead: [battered fish and chips, a whole grilled fish]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person tipping their head back to lower a herring by its tail
          - a person eating pieces of herring with a small pick
        instead: [a person eating battered fish with a fork]
        when: [eating, tail, lower, swallow, bite, try, tilt, happen, hapt, eet]
    sources:
      - https://slowtours.com/blog/food-wine/traditional-dutch-foods-and-what-they-are
  - id: stroopwafel
    topic: food
    about: A stroopwafel is two thin waffle wafers joined with syrup, sold warm at markets.
    names: [stroopwafel, 荷兰焦糖华夫饼, ストロープワッフル, 스트룹와플, стропвафли]
    cues: [a thin waffle is filled with syrup, a caramel wafer warms on a cup of coffee]
    when: [waffle, wafer, syrup, caramel, waffle iron, stroop, wafel, wafelijzer]
    scene: {who: A vendor, does: makes stroopwafels, where: at a stall}
    context:
      - aspect: food
        names: [stroopwafel, 荷兰焦糖华夫饼, ストロープワッフル, 스트룹와플, стропвафли]
        expect: [a thin round waffle biscuit filled with caramel (stroopwafel)]
        instead: [a thick square waffle with cream, a doughnut]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person pressing dough in a round waffle iron
          - a person spreading syrup on a thin round waffle
        when: [make, press, spread, vendor, iron, bake, fill, fresh, bakt, kraam]
    sources:
      - https://slowtours.com/blog/food-wine/traditional-dutch-foods-and-what-they-are
  - id: stamppot
    topic: food
    about: Stamppot is a winter mash of potato with kale, endive, sauerkraut or carrot, often with smoked sausage.
    names: [stamppot, hutspot, boerenkool met worst, boerenkoolstamppot]
    cues: [mashed potato and kale with smoked sausage, a winter mash with a pit of gravy]
    when: [mash, mashed, kale, endive, smoked sausage, gravy, rookworst, andijvie, zuurkool, kuiltje, boerenkool]
    scene: {who: A woman, does: serves stamppot, where: on a winter evening}
    context:
      - aspect: food
        names: [stamppot, hutspot]
        expect:
          - potato mashed with greens beside a smoked sausage (stamppot)
          - coarse mash of potato and carrot with gravy
        instead: [a hot dog with fries, a bowl of soup]
        weight: 2
    sources:
      - https://slowtours.com/blog/food-wine/traditional-dutch-foods-and-what-they-are
  - id: rijsttafel
    topic: food
    about: The rijsttafel, a legacy of colonial rule in Indonesia, sets many small spiced dishes around rice.
    names: [rijsttafel, rice table]
    cues: [many small Indonesian dishes served with rice, a colonial-style rice banquet]
    when: [Indonesian, satay, rendang, small dishes, rice banquet, Indisch, Indische, saté]
    scene: {who: Friends, does: share a rijsttafel, where: in The Hague}
    context:
      - aspect: food
        names: [rijsttafel]
        expect:
          - many small dishes of curries and satay around rice
        instead: [a platter of sushi, plates of steak and potatoes]
        weight: 2
    sources:
      - https://slowtours.com/blog/food-wine/traditional-dutch-foods-and-what-they-are
  - id: birthday
    topic: family
    about: Birthday guests often sit in a circle under paper garlands with coffee and cake, and congratulate the whole family.
    names: [verjaardag, kringverjaardag]
    cues:
      - a family celebrates a birthday
      - relatives visit for grandmother's birthday
      - a grandfather turns eighty
      - a girl blows out her candles
      - guests sit together at a birthday at home
      - a guest congratulates everyone in the room
      - a worker brings cake for her own birthday
      - de familie zit in een kring bij de jarige
    when: [birthday, congratulate, blow out, turns eighty, jarig, jarige, gefeliciteerd, feliciteren, slingers]
    unless: [king, queen, school, classroom, classmates, fiftieth, 50th]
    scene: {who: A family, does: celebrates a birthday, where: at home}
    context:
      - aspect: setting
        expect:
          - guests seated in a circle with coffee and cake
          - a room hung with strings of small paper flags
        instead: [a hanging piñata]
        when: [circle, living room, guest, visitor, relative, coffee, congratulate, decorate, bunting, kring, visite, slingers]
    behavior:
      - aspect: greeting
        expect:
          - guests shaking hands or kissing cheeks around a circle of chairs
          - a person blowing out the candles on a cake
          - guests on a circle of chairs with plates of cake
        instead: [children hitting a piñata]
        when: [greeting, candle, congratulate, blow, arrive, feliciteren, feliciteert, kaarsjes]
    sources:
      - https://toplist.info/top/celebrations-73682.htm
  - id: beschuit-met-muisjes
    topic: family
    about: Visitors to a newborn are served rusks with sugared aniseed in pink or blue and white.
    names: [beschuit met muisjes]
    cues:
      - rusks with pink sprinkles celebrate a birth
      - visitors to a newborn eat aniseed rusks
      - new parents serve visitors a treat
      - a new father treats his colleagues
      - relatives are offered a snack to celebrate a baby
      - het kraambezoek krijgt iets lekkers bij de koffie
    when: [rusk, aniseed, newborn, birth, new baby, new father, new parents, pink sprinkles, blue sprinkles, muisjes, kraamvisite, kraambezoek, geboorte]
    scene: {who: New parents, does: serve beschuit met muisjes, where: to visitors}
    context:
      - aspect: food
        names: [beschuit met muisjes]
        expect:
          - round rusks topped with pink or blue and white sprinkles
        instead: [frosted cupcakes, a tiered cake]
        weight: 2
    behavior:
      - aspect: action
        expect: [a parent handing round rusks topped with sprinkles]
        instead: [a parent handing out red eggs]
        when: [serve, hand, offer, treat, pass, trakteert, deelt]
    sources:
      - http://welcomm-project.com/welcomm1/the-netherlands/we-do-it-like-this/
  - id: place-of-worship
    topic: religion
    about: Most people have no religion. Catholic and Protestant churches are the commonest places of worship, with mosques, mandirs and synagogues in the cities.
    cues:
      - a place of worship
      - worshippers at a religious service
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
      - people pray together at a service
      - a congregation sings on Sunday morning
    when: [worship, worshipper, congregation, service, pray, believer, holy day, hymn, kerkdienst, gelovigen, bidden, gebedshuis]
    unless: [home, meal, mosque, synagogue, temple, mandir, grave, Buddhist, Sikh]
    context:
      - aspect: setting
        expect:
          - a brick church with a tower
          - a whitewashed church interior with a pulpit and organ
          - "a church with an altar, statues and candles"
          - a mosque with a carpeted prayer hall
        instead: [a church with golden onion domes]
        cultural: false
    sources:
      - https://www.liquisearch.com/culture_of_the_netherlands/religion
  - id: eid
    topic: religion
    about: Muslims, many of Moroccan or Turkish descent, end Ramadan with prayers, family visits and sweets, called Suikerfeest by many, though some prefer Eid.
    names: [Suikerfeest, Eid al-Fitr, Sugar Feast, Eid]
    cues:
      - Muslims celebrate the end of Ramadan
      - a Muslim family shares sweets after the fasting month
      - children wear new clothes when Ramadan ends
      - relatives visit each other after the fasting month
    when: [Ramadan, fasting month, Bayram, month of fasting, vastenmaand, einde van de ramadan]
    unless: [Adha, Offerfeest, sacrifice, iftar]
    communities: [Muslim, Moroccan, Turkish]
    scene: {who: A family, does: celebrates Eid al-Fitr, where: in Rotterdam}
    context:
      - aspect: object
        expect: [a table of sweet pastries and glasses of tea]
        instead: [a decorated Christmas tree]
        when: [eating, table, sweet, pastry, tea, koekjes, thee]
    behavior:
      - aspect: greeting
        expect: [relatives in festive clothes embracing, people praying in rows on a carpet]
        instead: [people clinking beer glasses]
        when: [greeting, praying]
    sources: ["https://nltimes.nl/2022/05/01/muslims-celebrate-first-eid-al-fitr-covid-restrictions-netherlands"]
  - id: kings-day
    topic: festivals
    about: On 27 April people wear orange for street parties and flea markets on the pavement.
    names: [King's Day, Kings Day, Koningsdag, vrijmarkt, 国王节, キングスデー, 킹스데이, День короля, Día del Rey, King’s Day, Koningsnacht]
    cues:
      - crowds in orange celebrate on 27 April
      - a street party for the monarch's birthday
      - a town celebrates the king's birthday
      - people party on 27 April
      - children sell old toys on 27 April
      - boats of revellers fill the canals on 27 April
      - mensen in het oranje verkopen spullen op een kleedje
    when: [27 April, April 27, king's birthday, monarch's birthday, orange, old toys, flea market, kleedjesmarkt, Koningsnacht, oranje, kleedje]
    scene: {who: Crowds, does: celebrate King's Day, where: in Utrecht}
    identity:
      - aspect: dress
        expect: [people wearing bright orange clothes and hats]
        instead: [people dressed in green with shamrocks]
    context:
      - aspect: object
        names: [Koningsdag]
        expect:
          - second-hand toys on blankets along a street
          - orange bunting or pastries with orange icing
          - "red, white and blue flags with an orange pennant"
        instead: [people dressed in green with shamrocks]
        weight: 2
        when: [market, sell, flag, stall, toy, blanket, vrijmarkt, verkopen, kleedje]
    behavior:
      - aspect: action
        expect: [people in orange dancing in a street or on boats, people selling old toys from blankets on a pavement, a child in orange playing an instrument for coins]
        instead: [soldiers marching in a parade]
        when: [dancing, party, sell, boat, canal, celebrate, feesten, dansen, verkopen, vrijmarkt]
    sources:
      - https://www.inholland.nl/inhollandcom/studying-at-inholland/living-in-the-netherlands/the-dutch-lifestyle/
  - id: sinterklaas
    topic: festivals
    about: Sinterklaas arrives by boat in November in a bishop's mitre. Children put out a shoe and get presents on 5 December.
    names: [Sinterklaas, pakjesavond, Sint Nicolaas, Saint Nicholas, schoen zetten, Sint en Piet, pepernoten, kruidnoten, chocoladeletter, シンタクラース, Синтерклаас]
    cues:
      - a bishop arrives by steamboat
      - children get presents on 5 December
      - a child leaves a carrot in a shoe
      - a family celebrates the evening of 5 December
      - children sing by their shoes before bed
      - a sack of presents appears at the door
      - relatives read teasing poems with their gifts
      - een kind zet zijn schoentje met een wortel erin
      - een kind zet voor het slapengaan een schoen bij de schoorsteen
    when: [5 December, December 5, steamboat, bishop, carrot, shoe, sack, poem, Piet, mitre, Sint, intocht, stoomboot, gedicht, schoentje, schoen, schoorsteen, wortel, open haard]
    unless: [basilica, church]
    scene: {who: Children, does: welcome Sinterklaas, where: at the harbour}
    identity:
      - aspect: role
        names: [Sinterklaas]
        expect: [a white-bearded man in a red mitre with a golden staff (Sinterklaas), a jute sack of presents with chocolate letters and small spiced biscuits]
        instead: [Santa Claus in a floppy fur-trimmed hat]
        weight: 2
        when: [arrive, arrival, procession, boat, steamboat, wave, visit, ride, bishop, mitre, intocht, stoomboot]
    context:
      - aspect: object
        expect:
          - a white-bearded bishop in a red mitre and cape
          - children's shoes set out with a carrot
          - a jute sack of presents with small spiced biscuits
          - chocolate letters and small round spiced biscuits
        instead: [reindeer pulling a sleigh, stockings on a fireplace]
    behavior:
      - aspect: action
        when: [shoe, carrot, fireplace, before bed, schoen, schoentje, wortel]
        expect:
          - a child putting a carrot or drawing into a shoe
          - a child finding sweets in a shoe
        instead: [a child hanging a stocking]
      - aspect: action
        when: [poem, rhyme, verse, gedicht]
        expect: [a person reading aloud from a sheet among wrapped parcels]
        instead: [people singing round a Christmas tree]
    sources:
      - http://www.cp-pc.ca/english/netherlands/holidays.html
      - https://traveltothenetherlands.blogspot.com
  - id: new-year
    topic: festivals
    about: The year ends with oliebollen and a midnight toast, and starts with a mass dip in the sea.
    names: [New Year, oud en nieuw, oudejaarsavond]
    cues:
      - a family celebrates New Year
      - friends count down to midnight
      - people welcome the new year
      - a family spends the evening of 31 December together
      - neighbours wish each other well at midnight
    when: [midnight, 31 December, December 31, countdown, count down, firework, jaarwisseling, vuurwerk, middernacht, oudjaar]
    unless: [Chinese, lunar, carbide, carbidschieten, churn, nieuwjaarsduik, dive, plunge, swim, beach, sea, swimwear, bather, strand, zee]
    context:
      - aspect: object
        expect: [round fried dough balls dusted with powdered sugar, fireworks or sparklers at night]
        instead: [a dragon dance]
        cultural: false
    behavior:
      - aspect: action
        expect: [people clinking flutes of sparkling wine at night, people lighting fireworks in a street]
        instead: [people handing out red envelopes]
        cultural: false
        when: [midnight, toast, firework, champagne, countdown, count down, vuurwerk, middernacht, proosten]
    sources:
      - http://welcomm-project.com/welcomm1/the-netherlands/happy-holiday/
  - id: carnaval
    topic: festivals
    about: Before Lent, towns mainly in Brabant and Limburg dress up for parades and brass bands.
    names: [carnaval, carnival, vastelaovend]
    cues:
      - costumed crowds party before Lent
      - floats parade through Maastricht in February
      - a southern town dresses up before Ash Wednesday
      - a carnival prince receives the town's key
    when: [Lent, Ash Wednesday, costumed, fancy dress, float, Oeteldonk, prince, polonaise, optocht, verkleed, praalwagen]
    unless: [summer, zomercarnaval, Rotterdam, Curaçao, Aruba, Bonaire]
    scene: {who: Revellers, does: celebrate carnival, where: in Maastricht}
    identity:
      - aspect: dress
        names: [vastelaovend]
        expect:
          - a crowd in colourful fancy dress over warm clothes
          - people in smocks and striped scarves
          - a man in a cape and a cap with long feathers
        instead: [samba dancers in bikinis and feathers]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people in fancy dress swaying arm in arm to a brass band
          - costumed people parading beside giant comic floats
        instead: [samba dancers parading in a stadium]
        when: [procession, dancing, sway, polonaise, band, optocht, hossen]
    sources:
      - http://welcomm-project.com/welcomm1/the-netherlands/happy-holiday/
  - id: keti-koti
    topic: festivals
    about: On 1 July, Keti Koti, a day of Surinamese origin, remembers the enslaved and celebrates abolition in Suriname and the Dutch Caribbean.
    names: [Keti Koti, Ketikoti]
    cues:
      - people commemorate the end of slavery on 1 July
      - Surinamese families celebrate emancipation
      - a crowd celebrates abolition in a park
      - women in kotos walk in a procession
    communities: [Surinamese]
    when: [slavery, abolition, emancipation, 1 July, July 1, koto, Oosterpark, slavernij, afschaffing, 1 juli]
    scene: {who: People, does: mark Keti Koti, where: in an Amsterdam park}
    identity:
      - aspect: dress
        names: [kotomisi, Keti Koti]
        expect: [women in wide printed dresses and folded headscarves (koto), people in bright checked wrap cloths]
        instead: [people in orange hats, women in lace caps and clogs]
    behavior:
      - aspect: action
        expect: [people in bright dress walking in a procession with drums, people laying wreaths at a monument]
        when: [procession, wreath, commemorate, monument, optocht, krans]
    sources:
      - https://issuu.com./zuidaspublishers/docs/chf_magazine_2023/s/25673565
  - id: remembrance
    topic: etiquette
    about: At eight in the evening on 4 May the country keeps two minutes of silence for its war dead.
    names: [Dodenherdenking, Remembrance Day, Remembrance of the Dead]
    cues:
      - two minutes of silence on 4 May
      - wreaths are laid for the war dead
      - the national evening commemoration of the war dead
      - people fall silent at eight on 4 May
      - a flag hangs at half mast on 4 May
      - op 4 mei is iedereen twee minuten stil
    when: [4 May, May 4, silence, silent, war dead, wreath, half mast, half-mast, 4 mei, twee minuten stilte, krans, halfstok]
    scene: {who: Residents, does: observe Dodenherdenking, where: in a town square}
    behavior:
      - aspect: action
        names: [Dodenherdenking]
        expect: [a still crowd standing before a memorial, people laying wreaths at a monument, 'a red, white and blue flag at half mast']
        instead: [a cheering crowd in orange]
        weight: 2
    sources:
      - https://www.inholland.nl/inhollandcom/studying-at-inholland/living-in-the-netherlands/the-dutch-lifestyle/
  - id: wedding
    topic: weddings
    about: Only the civil ceremony is legally binding, often at a town hall. Religious celebrations may follow.
    names: [bruiloft, trouwerij]
    cues:
      - a wedding
      - a couple gets married
      - a bride and groom leave the ceremony
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
      - een bruidspaar geeft elkaar het jawoord
    when: [wedding, marry, bride, groom, newlywed, trouwen, bruid, bruidegom, bruidspaar, huwelijk, jawoord]
    unless: [Hindu, nikah, henna, Moroccan, Surinamese, anniversary, Turkish, proposal, gouden, zilveren, night before, evening before]
    scene: {who: A couple, does: gets married, where: at the town hall}
    identity:
      - aspect: dress
        expect:
          - a bride in a white or ivory dress
          - two brides or two grooms in wedding clothes
          - a bride in an embroidered kaftan
        instead: [a couple in wooden clogs and folk costume]
    behavior:
      - aspect: action
        expect:
          - a couple signing a register before an official in a black gown
          - a couple exchanging rings in an old town hall
        instead: [a couple circling a sacred fire]
        when: [vows, sign, ring, town hall, city hall, registrar, stadhuis, jawoord]
    sources: ["http://www.olaleone.org/2018/03/dutch-weddings.html", "http://eragem.com/news/dutch-wedding-customs/"]
  - id: funeral
    topic: funerals
    about: Most people are cremated after a personal service, followed by coffee. Burial remains usual for Muslims, Jews and orthodox Protestants.
    names: [uitvaart, begrafenis]
    cues:
      - a funeral
      - mourners say farewell to a relative
      - a family attends a cremation service
      - friends pay their last respects
      - mourners console a widow at the funeral
      - a village buries one of its elders
    when: [funeral, coffin, cremation, mourner, bury, burial, last respects, condolence, crematie, kist, rouwstoet, condoleren]
    unless: [Muslim, Hindu, Surinamese, Ghanaian, military]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: object
        expect: [a closed coffin with flowers]
        instead: [a burning wooden pyre, a military rifle salute]
        cultural: false
        when: [coffin]
    behavior:
      - use: [following-the-coffin]
        when: [coffin, kist, rouwstoet, graf]
    sources:
      - https://netherlandsnewslive.com/more-dutch-go-to-drinks-and-bitterballen-at-funerals/382250/
  - id: regional-costume
    topic: dress
    about: Regional costume, as in Volendam, Marken, Staphorst, Zeeland and Friesland, is now worn mainly at heritage events.
    names: [klederdracht, Zeeland lace cap, oorijzer]
    cues:
      - people in traditional dress
      - a woman wears a regional costume
      - a couple poses in folk costume
      - villagers wear their old local dress
      - children dress in folk costume for a festival
    when: [traditional dress, traditional clothing, traditional clothes, costume, lace cap, bonnet, local dress, Volendam, Marken, streekdracht, kanten muts]
    unless: [Surinamese, Moroccan, Turkish, Indonesian, Curaçao, Aruba, Bonaire]
    scene: {who: A couple, does: poses in traditional dress, where: by a harbour}
    identity:
      - aspect: dress
        names: [klederdracht]
        expect:
          - a white lace cap with a long skirt and apron
          - wide black trousers with silver buttons and a cap
          - a floral bodice or stiff shoulder cloth with a small cap
          - a lace cap with gold ornaments at the temples
        instead: [lederhosen and a feathered hat, a low-cut dirndl]
        weight: 2
    sources:
      - https://folkcostume.blogspot.com/2011/11/costume-of-volendam-north-holland.html
  - id: folk-dance
    topic: dance
    about: Costumed folk groups perform couple and ring dances, often in wooden clogs.
    names: [klompendans, clog dance, boerendans]
    cues:
      - a traditional dance
      - folk dancers perform in a square
      - a village dance group in costume
      - dancers stamp in wooden shoes
    when: [folk dance, folk dancer, traditional dance, dance group, stamp, dance in clogs, dance in wooden shoes, volksdans, dansgroep, driekusman]
    unless: [Surinamese, Moroccan, Turkish, Indonesian, Curaçao, Aruba, Bonaire]
    scene: {who: A group, does: performs a traditional dance, where: in a village square}
    identity:
      - aspect: dress
        expect: ["dancers in lace caps, aprons and long skirts", dancers in wide black trousers and caps]
        instead: [dancers in lederhosen and dirndls]
        when: [performance]
    behavior:
      - aspect: action
        names: [klompendans]
        expect:
          - costumed dancers stamping in wooden clogs
          - couples in lace caps and dark suits dancing in a ring
        instead: [men in lederhosen slapping their thighs, tap dancers on a stage]
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Dutch_folk_dance"]
  - id: street-organ
    topic: music
    about: Ornate mechanical organs play in shopping streets while the operator collects coins.
    names: [draaiorgel, street organ, barrel organ]
    cues:
      - an ornate mechanical organ plays in a street
      - a man shakes a coin tin beside a painted organ
      - shoppers pass a fairground organ on wheels
    when: [organ, organ grinder, coin tin, mechanical music, orgel, orgelman, centenbakje]
    unless: [church, kerk]
    scene: {who: A man, does: plays a street organ, where: in a shopping street}
    context:
      - aspect: object
        names: [draaiorgel]
        expect:
          - a large painted street organ with carved figures on wheels
        instead: [an upright piano, an electronic keyboard]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person shaking a coin tin beside a street organ, a person turning a big wheel on a street organ]
        instead: [a busker strumming a guitar]
        when: [man, grinder, turn, coin, tin, crank, orgelman]
    sources: ["http://www.virtourist.com/europe/netherland/holland/05.htm"]
  - id: skating
    topic: games
    about: When canals and lakes freeze people skate on them, and Friesland hopes for its Eleven Cities Tour.
    names: [Elfstedentocht, schaatsen, Eleven Cities Tour]
    cues:
      - people skate on natural ice
      - skaters on a frozen canal
      - a long skating tour in winter
      - a village turns out when the lake freezes
      - a child learns to skate behind a chair
      - schaatsers op een bevroren sloot
    when: [skate, skater, natural ice, frozen canal, frozen lake, freeze, natuurijs, schaatser, schaatsers, bevroren]
    unless: [rink, indoor, figure, hockey, Thialf, ijsbaan, roller, inline, Olympic]
    scene: {who: People, does: skate on natural ice, where: in Friesland}
    identity:
      - aspect: dress
        expect: [skaters in woolly hats and winter jackets or tight speed suits, skaters in long coats or cloaks and brimmed hats or white caps]
        instead: [figure skaters in sequined costumes, hockey players in pads]
        weight: 0.5
    context:
      - aspect: setting
        names: [Elfstedentocht]
        expect: [skaters on a frozen canal or lake in flat country, skaters on a frozen canal between brick houses]
        instead: [an indoor ice hockey arena]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - "people gliding on long blades, bent forward with hands behind their backs"
          - people skating along a frozen canal
          - a child on skates pushing a chair over the ice
          - people tying on long-bladed skates at the edge of a frozen canal
        instead: [figure skaters spinning, hockey players with sticks]
    sources:
      - http://www.cp-pc.ca/english/netherlands/sports.html
  - id: sjoelen
    topic: games
    about: In sjoelen, players slide wooden discs along a long board into four gates.
    names: [sjoelen, sjoelbak]
    cues:
      - a family slides wooden discs along a board
      - a table shuffleboard game with four gates
      - a player counts pucks in four wooden slots
    when: [shuffleboard, wooden discs, puck, slide discs, slots, sjoelstenen, sjoelt, schijven]
    scene: {who: A family, does: plays sjoelen, where: at home}
    context:
      - aspect: object
        names: [sjoelen, sjoelbak]
        expect:
          - wooden discs on a long narrow wooden board with four gates
        instead: [a pool table, a chessboard]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person sliding wooden discs along a long board]
        instead: [a person flicking discs on a square board]
        when: [play, slide, aim, push, shoot, game, sjoelen, sjoelt, spelen]
    sources: ["https://www.learndutch.org/beginners/sjoelen-koekhappen-spijkerpoepen-traditional-dutch-games/"]
  - id: market
    topic: markets
    about: Weekly markets fill squares with covered stalls and vans selling cheese, fish, flowers, produce and cloth.
    cues:
      - people shop at a market
      - a weekly market in a town square
      - a vendor sells cheese at a stall
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
    when: [market, stall, stallholder, vendor, trader, Albert Cuyp, markt, kraam, weekmarkt, marktkoopman]
    unless: [supermarket, stock, flea, Christmas, King's Day, vrijmarkt, book, auction, veiling, supermarkt, rommelmarkt, kerstmarkt, Markthal, livestock, lace cap, klederdracht, mirror, gets dressed, portrait, spiegel, veemarkt, boekenmarkt, antique]
    scene: {who: Shoppers, does: browse the stalls, where: at a weekly market}
    context:
      - aspect: setting
        expect:
          - canvas-roofed stalls on a brick-paved square or street
          - stalls stacked with round yellow cheeses
          - stalls with buckets of cut flowers
        instead: [a desert bazaar with sacks of spices]
    sources: ["http://servossnl.blogspot.com/2008/09/open-air-markets.html"]
  - id: street
    topic: signs
    about: Shopping streets are mostly brick-paved with parked bicycles, and signs are in Dutch with some English.
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a row of storefronts
      - people walk past shopfronts in town
    when: [shop, storefront, shopfront, sign, high street, winkelstraat, winkels, etalage]
    scene: {where: A city street with shops and signs}
    context:
      - aspect: setting
        expect: [brick shopfronts with bicycles parked outside, a brick-paved pedestrian shopping street]
        instead: [a strip mall with a large car park]
      - aspect: script
        expect: [shop signs in Dutch or English]
        instead: [signs in Cyrillic letters]
        weight: 0.5
    sources: ["https://5jgrays.blogspot.com/2005/03/typical-dutch-parents-bike.html"]
  - id: houses
    topic: homes
    about: Older houses are mostly brick with large windows, from gabled canal houses to thatched farms. The Zaan region builds in green timber.
    names: [grachtenpand, canal house]
    cues:
      - a traditional house
      - a row of old houses
      - an old farmhouse in a village
      - a family lives in an old gabled house
    when: [traditional house, old house, gable, gabled, farmhouse, thatched, row houses, terraced, boerderij, trapgevel, rijtjeshuis]
    unless: [apartment, houseboat, Bonaire, Saba, Curaçao, Aruba, kitchen, living room, bedroom, inside, staircase, keuken, woonkamer, slaapkamer]
    scene: {where: A row of traditional houses}
    context:
      - aspect: setting
        expect:
          - narrow brick houses with ornate gables
          - a low farmhouse with a big thatched or tiled roof
          - green wooden houses with white trim
          - terraced brick houses with large windows
        instead: [an alpine chalet with balconies]
        weight: 2
    sources:
      - "http://visualovation.zenfolio.com/p444181296"
      - "https://www.jswhaldo.com/blog-2-1/a-perfect-amsterdam-day-trip-windmills-gouda-and-giethoorn-canals"
  - id: cycling
    topic: everyday
    about: People of all ages cycle to school and work on upright bicycles in ordinary clothes.
    names: [bakfiets, omafiets]
    cues:
      - people cycle to work
      - children ride bicycles to school
      - a student cycles through town in the rain
      - a friend rides on the back of a bike
      - cyclists fill the street at rush hour
      - een student fietst door de regen naar college
    when: [cycle, cyclist, bicycle, bike, pedal, rear rack, fiets, fietsen, fietst, fietser, fietspad, achterop]
    unless: [race, racing, peloton, mountain, training, park, parked, repair, puncture, flat tyre, locks, stolen, fietsenmaker, lekke band, wielrenner, op slot]
    scene: {who: Commuters, does: cycle to work, where: in Utrecht}
    identity:
      - aspect: dress
        expect: [cyclists in ordinary clothes without helmets]
        instead: [cyclists in lycra and racing helmets]
    behavior:
      - aspect: action
        expect:
          - people in everyday clothes riding upright bicycles
          - a parent riding a cargo bike with children
          - a passenger sitting on a bicycle's rear rack
          - a person standing with an upright city bicycle on a brick street
        instead: [racing cyclists in lycra]
        weight: 2
    sources:
      - http://tandem-travels.blogspot.com/2011/06/what-dutch-wont-do-on-bicycle.html
  - id: kinderdijk
    topic: landmarks
    about: Nineteen windmills built to drain the polder line the waterways at Kinderdijk.
    names: [Kinderdijk, 小孩堤防, キンデルダイク, 킨더다이크, Киндердейк]
    cues:
      - nineteen old windmills line a polder waterway
      - a long row of windmills stands along a canal
    when: [row of windmills, line of windmills, nineteen, windmills line, polder, molens, molenrij]
    scene: {where: Kinderdijk on a clear morning}
    context:
      - aspect: setting
        names: [Kinderdijk, 小孩堤防, キンデルダイク, 킨더다이크, Киндердейк]
        expect:
          - old windmills with four sails beside a canal in flat land
        instead: [modern wind turbines, white windmills on a dry hill]
        weight: 2
    sources:
      - http://stompingfeat.com/blog/2017/3/7/all-the-windmills
  - id: keukenhof
    topic: landmarks
    about: In spring the Keukenhof gardens and the surrounding bulb fields flower with tulips and hyacinths.
    names: [Keukenhof, Bollenstreek, 库肯霍夫, キューケンホフ, 쾨켄호프, Кёкенхоф]
    cues:
      - visitors stroll through tulip gardens
      - striped bulb fields in spring
      - tourists photograph flowering bulb fields
    when: [tulip, bulb, hyacinth, Lisse, flower field, tulpen, tulpenveld, bollenvelden]
    unless: [bouquet, vase, shop, auction, float]
    scene: {who: Visitors, does: walk through Keukenhof, where: in spring}
    context:
      - aspect: setting
        names: [Keukenhof, 库肯霍夫, キューケンホフ, 쾨켄호프, Кёкенхоф]
        expect:
          - dense beds of colourful tulips in a wooded park
          - flat fields striped with rows of tulips
        instead: [fields of lavender or sunflowers]
        weight: 2
    sources:
      - https://lifewithonetowel.blogspot.com/2013/05/as-typical-tourist-in-holland.html
  - id: sint-maarten
    topic: festivals
    about: "On 11 November children in many regions sing at doors with lanterns, for sweets."
    names: [Sint-Maarten lantern, St Martin's Day, Saint Martin's Day, Sint-Maartensfeest, Sint Maarten lopen, Sint-Maarten]
    cues:
      - children with paper lanterns sing for sweets
      - a lantern walk on 11 November
      - children go door to door on 11 November
      - a child sings at a door with a lantern
      - pupils make lanterns for 11 November
    when: [lantern, 11 November, November 11, Saint Martin, St Martin, lampion, lampionnen, elf november]
    unless: [carnival, carnaval, island, Caribbean, beach, Philipsburg, airport, hurricane, eiland, strand]
    scene: {who: Children, does: celebrate St Martin's Day, where: in their street}
    context:
      - aspect: object
        expect: [children carrying paper lanterns on sticks]
        instead: [children in monster costumes]
    behavior:
      - aspect: action
        expect: [children with lanterns singing at a front door]
        instead: [children in monster costumes with pumpkin buckets]
        when: [door, sing, sweets, candy, deur, zingen, snoep]
    sources:
      - https://ibecomingdutch.wordpress.com/2016/02/02/sint-maarten/
  - id: liberation-day
    topic: festivals
    about: "5 May marks the end of occupation in 1945, with flags, parades and open-air concerts."
    names: [Liberation Day, Bevrijdingsdag]
    cues:
      - crowds celebrate freedom on 5 May
      - veterans parade for the end of the occupation
      - a town holds its festival on 5 May
      - runners bring the liberation flame
    when: [5 May, May 5, liberation, freedom, occupation, veteran, Wageningen, 5 mei, bevrijding, Bevrijdingsfestival]
    scene: {who: A crowd, does: celebrates Liberation Day, where: in a park}
    context:
      - aspect: setting
        expect: ["red, white and blue striped flags", a parade of old army vehicles, a flame being lit in a large bowl]
        instead: [flags with stars and stripes]
    sources: ["http://www.cp-pc.ca/english/netherlands/holidays.html"]
  - id: exam-flag
    topic: family
    about: "When a pupil passes final exams, the family hangs out the flag with the school bag on it."
    names: [geslaagd voor het eindexamen, geslaagd voor haar eindexamen, geslaagd voor zijn eindexamen]
    cues:
      - a school bag hangs from a flagpole
      - a family puts the flag out for passed exams
      - a house shows that a teenager has graduated
      - parents tell the street their daughter passed school
      - de vlag hangt uit met een schooltas eraan
    when: [school bag, schoolbag, backpack, flagpole, final exam, passed, graduate, eindexamen, schooltas, vlag uit, geslaagd]
    unless: [university, rijbewijs, rijexamen, driving, zwemdiploma]
    scene: {who: A family, does: puts the flag out for passed exams, where: at home}
    context:
      - aspect: object
        expect:
          - a backpack hanging from a flagpole on a house
          - a family holding a red white and blue flag and a school bag
    sources:
      - https://new2nl.com/dutch-flags-with-school-bags/
  - id: oliebollen
    topic: food
    about: Oliebollen are sugared dough balls sold from winter stalls and eaten on 31 December.
    names: [oliebol, oliebollen]
    cues:
      - fried dough balls with powdered sugar
      - a winter stall fries raisin dough balls
      - a father fries treats on 31 December
      - people queue at a pastry stall on 31 December
    when: [dough ball, doughnut, powdered sugar, icing sugar, raisin, pastry stall, fries treats, oliebollenkraam, poedersuiker, appelflap]
    scene: {who: A vendor, does: fries oliebollen, where: at a stall}
    context:
      - aspect: food
        names: [oliebollen, oliebol]
        expect: [round brown balls of fried dough]
        instead: [iced ring doughnuts]
    behavior:
      - aspect: action
        expect:
          - a person scooping dough balls from hot oil
          - a person dusting dough balls with powdered sugar
        when: [fry, oil, vendor, stall, make, dust, scoop, bakt, bakken, oliebollenkraam]
    sources:
      - https://kamernet.nl/tips/international-students/your-daily-life/the-traditions-of-the-dutch-new-years-eve-edition
  - id: koek-en-zopie
    topic: food
    about: "When the canals freeze, stalls on the ice sell hot chocolate, pea soup and cake."
    names: [koek-en-zopie]
    cues:
      - a stall sells hot drinks on the ice
      - skaters stop for hot chocolate
      - skaters warm up at a stall
      - a vendor serves soup beside a frozen canal
    when: [hot chocolate, hot drink, warm up, cocoa, stall on the ice, skaters stop, chocolademelk, kraampje, warme chocomel]
    scene: {who: Friends, does: warm up with koek-en-zopie, where: on a lake}
    context:
      - aspect: setting
        expect: [a small stall on ice with skaters holding cups]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people on skates drinking from cups on the ice]
        instead: [people drinking at a ski chalet]
        when: [drink, sip, warm up, stop, cup, drinken]
    sources:
      - http://www.dutchnews.nl/dictionary/koek_en_zopie/
  - id: school-run
    topic: everyday
    about: Parents take children to school by cargo bike or child seat in any weather.
    names: [fietszitje]
    cues:
      - a parent does the morning school run
      - a father drops his toddlers at school
      - a parent takes children by bike
      - a mother collects her children from school
      - een vader brengt zijn kinderen op de fiets naar school
    when: [school run, cargo bike, child seat, drop off, drops, toddler, collect, to school, daycare, naar school, kinderzitje, ophalen]
    unless: [car, bus, drive]
    scene: {who: A father, does: does the school run, where: in town}
    identity:
      - aspect: dress
        expect: [a cycling parent in ordinary clothes without a helmet]
        instead: [cyclists in lycra and racing helmets]
        weight: 0.5
    behavior:
      - aspect: action
        expect:
          - a parent riding a cargo bike with children
          - a child in a seat on an adult's bicycle
          - children cycling or walking beside an adult
        instead: [a yellow school bus]
        weight: 2
    sources: ["https://rascalrides.com/how-dutch-moms-take-their-kids-to-school/"]
  - id: nieuwjaarsduik
    topic: festivals
    about: On 1 January crowds in orange hats run into the cold sea.
    names: [nieuwjaarsduik, New Year's dive, New Year's dip, New Year's swim, New Year's plunge]
    cues:
      - swimmers plunge into the sea on 1 January
      - a crowd runs into cold water on New Year's Day
      - friends start the year with a cold swim
      - shivering bathers eat soup on 1 January
      - a huge crowd gathers on the beach on New Year's Day
    when: [1 January, January 1, New Year's Day, plunge, cold sea, cold water, cold swim, bather, orange hats, nieuwjaarsdag, 1 januari, zee in]
    scene: {who: Swimmers, does: join the nieuwjaarsduik, where: at a beach}
    identity:
      - aspect: dress
        expect:
          - people in swimwear and orange woolly hats
          - people in swimwear on a grey winter shore
        instead: [surfers in black wetsuits]
    behavior:
      - aspect: action
        names: [nieuwjaarsduik]
        expect: [a crowd in swimwear and woolly hats running into water]
        weight: 2
        when: [run, plunge, dive, dip, charge, rush, splash, sprint, swim, nieuwjaarsduik, rennen]
    sources:
      - https://www.dutchancestrycoach.com/The%20%20New%20Year%27s%20Dive%20And%20Other%20Odd%20Dutch%20New%20Year%20Traditions
  - id: fierljeppen
    topic: games
    about: "In Friesland and around Utrecht, athletes vault a canal, climbing the pole as it tips."
    names: [fierljeppen, polsstokverspringen]
    cues:
      - an athlete vaults a canal on a pole
      - a jumper climbs a tipping pole over water
    when: [vault, pole, canal jumping, ditch, polsstok, sloot, slootje springen]
    unless: [basket, stadium, flag]
    scene: {who: An athlete, does: competes at fierljeppen, where: in the countryside}
    context:
      - aspect: setting
        expect: [a tall pole in a canal between a jetty and a sand bed]
        instead: [an athletics track with a high bar]
    behavior:
      - aspect: action
        names: [fierljeppen]
        expect: [a person running to grab a tall pole standing in water]
        then: [a person climbing a tipping pole above a canal]
        weight: 2
      - aspect: action
        expect: [a person clinging to a tall pole tipping over water]
        instead: [an athlete clearing a high bar]
        when: [vault, jump, leap, climb, cling, springt, klimt, sprong]
    sources:
      - https://www.iorworld.com/sports---leisure-pages-1332.php
  - id: cheese-market
    topic: markets
    about: "At Alkmaar, porters in white carry cheeses on wooden barrows."
    names: [kaasmarkt, cheese market]
    cues:
      - porters carry cheeses to the weigh house
      - traders clap hands over wheels of cheese
      - cheese wheels are laid out across a square
    when: [cheese carrier, porter, weigh house, wheels of cheese, cheese wheels, barrow, Alkmaar, clap hands, kaasdragers, handjeklap, Waag]
    scene: {who: Porters, does: work at the kaasmarkt, where: on a square}
    identity:
      - aspect: dress
        expect: [porters in white with coloured straw hats]
        instead: [men in lederhosen]
        when: [porter, carrier, carry, guild, kaasdragers]
    context:
      - aspect: object
        names: [kaasmarkt]
        expect: [rows of round yellow cheeses on a square]
        weight: 2
    behavior:
      - aspect: action
        expect: [two porters carrying cheeses on a wooden sledge slung between them]
        instead: [men chasing a cheese down a hill]
        when: [porter, carrier, carry, barrow, sledge, kaasdragers]
    sources:
      - https://www.pwbypeter.com/cheese-market-almaar
  - id: abraham-and-sarah
    topic: family
    about: A fiftieth birthday is announced with a figure of an old man or woman outside the house.
    names: [Abraham zien, Sarah zien, Abrahampop]
    cues:
      - neighbours decorate a front garden for a fiftieth birthday
      - friends surprise a man who turns fifty
      - a woman finds a giant doll on her fiftieth
      - a family celebrates a fiftieth birthday
    when: [fiftieth, 50th, fifty, turns 50, inflatable, giant doll, vijftig, vijftigste, 50 jaar]
    unless: [anniversary]
    scene: {who: Neighbours, does: mark a fiftieth birthday, where: in a front garden}
    context:
      - aspect: object
        expect: [a large doll or inflatable figure outside a house, signs or banners with the number 50]
        weight: 2
    sources:
      - https://starsstripesandmayonnaise.com/tag/holiday-traditions/
  - id: vierdaagse
    topic: games
    about: "Walkers finish the Nijmegen four-day marches with gladioli, and children walk an evening version."
    names: [Vierdaagse, avondvierdaagse, Four Days Marches]
    cues:
      - walkers finish a four-day march
      - spectators hand gladioli to tired walkers
      - schoolchildren walk together four evenings in a row
      - thousands of walkers march into Nijmegen
    when: [four-day, four days, four evenings, gladioli, gladiolus, walker, Via Gladiola, wandelaars, gladiolen]
    unless: [feesten, party, concert]
    behavior:
      - aspect: action
        expect:
          - a long column of walkers on a road
          - walkers carrying flowers past cheering crowds
        weight: 2
        cultural: false
    sources:
      - http://www.romyclick.com/gal/the-101-international-four-days-marches-nijmegen-2017/
  - id: gourmetten
    topic: dining
    about: At Christmas families cook small portions on a shared table grill.
    names: [gourmetten]
    cues:
      - everyone cooks in tiny pans at the table
      - a family grills small meats at Christmas dinner
      - relatives share a table grill
      - children fry their own food in little pans
    when: [tiny pans, little pans, small pans, table grill, tabletop grill, raclette, gourmetstel, pannetjes, gourmet]
    scene: {who: A family, does: enjoys gourmetten, where: at home}
    context:
      - aspect: food
        names: [gourmetten]
        expect: [a tabletop grill with tiny pans and small meats]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people frying their own food in tiny pans at the table]
        instead: [a person carving a roast turkey]
    sources:
      - https://www.learndutch.org/beginners/typical-dutch-christmas-traditions/
  - id: koekhappen
    topic: games
    about: Children bite at spice cake hung on a string at parties and on King's Day.
    names: [koekhappen]
    cues:
      - children bite cake hanging from a string
      - a blindfolded child snaps at dangling gingerbread
    when: [on a string, from a string, dangling, blindfolded, spice cake, gingerbread, ontbijtkoek, touwtje]
    scene: {who: Children, does: play koekhappen, where: at a party}
    behavior:
      - aspect: action
        names: [koekhappen]
        expect: [children biting slices of cake hanging from a string]
        weight: 2
    sources: ["https://www.hoponhopoffholland.com/2020/05/15/old-dutch-games/"]
  - id: birth-stork
    topic: family
    about: "A birth is announced with a stork in the garden or on the window, with bunting and the baby's name."
    names: [geboortebord, ooievaar in de tuin]
    cues:
      - a family decorates the house for a newborn
      - parents announce a birth to the street
      - neighbours see that a baby has been born
      - a new father puts a sign in the garden
    when: [stork, announce a birth, newborn, has been born, baby's name, birth announcement, ooievaar, geboren, hoera]
    scene: {who: New parents, does: announce a birth, where: outside their house}
    context:
      - aspect: object
        expect:
          - a stork figure in a front garden or on a window
          - a house window with pink or blue bunting and balloons
        weight: 2
    sources:
      - https://www.lexiophiles.com/english/newborn-put-a-stork-in-your-garden
  - id: school-treat
    topic: family
    about: "A birthday child hands small treats round the class, and younger ones wear a paper crown made by the teacher."
    names: [traktatie op school, traktatie in de klas, trakteren op school]
    cues:
      - a child celebrates her birthday at school
      - a birthday boy hands out treats in class
      - a class sings for a pupil's birthday
      - a pupil brings birthday snacks for classmates
    when: [treat, classmates, birthday at school, paper crown, birthday boy, birthday girl, pupil's birthday, trakteren, trakteert, uitdelen, verjaardagsmuts, traktatie]
    scene: {who: A girl, does: celebrates her birthday, where: in her classroom}
    identity:
      - aspect: dress
        expect: [a child wearing a big paper crown]
        instead: [a child in a cone party hat]
        when: [crown, hat, chair, toddler, kindergarten, preschool, kleuter, kroon, verjaardagsmuts]
    behavior:
      - aspect: action
        expect: [a child handing out small treats to classmates, a child standing on a chair while classmates sing]
        instead: [children hitting a piñata]
    sources:
      - https://babyccinokids.com/blog/2011/06/14/retro-class-treats/
  - id: swimming-diploma
    topic: family
    about: "Most children earn swimming diplomas, for which they swim part of the test in clothes and shoes as relatives watch."
    names: [afzwemmen, zwemdiploma, swimming diploma]
    cues:
      - a child takes her swimming test
      - children swim fully dressed for an exam
      - parents watch their son earn a swimming certificate
      - children practise falling into water in clothes
    when: [swimming test, swimming exam, swimming certificate, swimming lesson, fully dressed, fully clothed, in clothes, zwemles, diplomazwemmen, met kleren]
    scene: {who: Children, does: swim for their swimming diploma, where: at the local pool}
    behavior:
      - aspect: action
        expect:
          - children swimming in clothes and shoes in an indoor pool
          - a child holding up a certificate beside a pool
        weight: 2
    sources:
      - https://clarissagosling.com/2018/05/10/zwemdiploma/
  - id: school
    topic: everyday
    about: "Pupils wear their own clothes, and in primary school often sit in table groups or start the day in a circle."
    names: [basisschool]
    cues:
      - children sit in class at school
      - a teacher gives a lesson to children
      - pupils play at break time
      - children start the new school year
    when: [school, pupil, classroom, lesson, teacher, break time, klas, leerlingen, juf, schoolplein, kringgesprek]
    unless: [university, swimming, sport, birthday, international school]
    identity:
      - aspect: dress
        expect: [schoolchildren in varied everyday clothes]
        instead: [pupils in matching blazers and ties]
        cultural: false
    sources: ["https://xpatjournal.nl/magazine/back-to-school/"]
  - id: bicycle-parking
    topic: everyday
    about: "Stations and town centres have huge bicycle parks, often with two-tier racks."
    names: [fietsenstalling]
    cues:
      - a commuter parks her bike at the station
      - a student searches for his parked bicycle
      - hundreds of bikes stand outside a station
      - a man lifts his bike into a rack
    when: [parked, bike rack, rack, bike garage, bicycle garage, parks her bike, parks his bike, bike parking, hundreds of bikes, fietsenrek, stalling]
    scene: {who: A commuter, does: parks her bicycle, where: at Utrecht station}
    context:
      - aspect: setting
        expect:
          - long packed rows of parked bicycles
          - bicycles stacked in two-tier racks
        instead: [a large car park]
        weight: 2
    sources: ["https://www.andrearangel.com/andrearangelblog/2014/06/bike-travel-in-netherlands-part-6-riders.html"]
  - id: moving-house
    topic: homes
    about: "Stairs in old city houses are so narrow that furniture goes in through a window, by a gable hook or a ladder lift."
    names: [hijsbalk, verhuislift]
    cues:
      - movers get a sofa into a canal house
      - friends hoist furniture to an upstairs window
      - a piano is lifted into a narrow house
      - a couple moves into an old upstairs flat in Amsterdam
    when: [mover, furniture, sofa, couch, piano, hoist, pulley, hook, move into, verhuizen, verhuizing, verhuizers, takelen]
    scene: {who: Movers, does: get a sofa into an upstairs flat, where: in old Amsterdam}
    behavior:
      - aspect: action
        expect: [furniture hanging on a rope outside a brick house, a ladder lift carrying furniture to a window]
        weight: 2
    sources: ["http://www.ljbear.com/Holland/Page_6.html"]
  - id: houseboat
    topic: homes
    about: City canals are lined with homes on converted barges and floating concrete hulls.
    names: [houseboat, woonboot, woonark]
    cues:
      - a couple lives on a moored barge
      - a woman waters plants on her floating home
      - a family has a home on the canal water
    when: [barge, floating home, floating house, moored, live on a boat, home on the canal, woonschip, woonboten, drijvend huis]
    scene: {where: A houseboat on a city canal}
    context:
      - aspect: setting
        names: [woonboot, woonark]
        expect: [a moored barge with windows and potted plants, a box-shaped floating house on a canal]
        instead: [a thatched boat among palm trees]
        weight: 2
    sources: ["https://leslietuckerjenison.blogspot.com/2009/09/amstel-canal.html"]
  - id: snack-bar
    topic: food
    about: "Snack bars sell fries with mayonnaise or peanut sauce, croquettes and frikandellen, some from a wall of little hatches."
    names: [patat, patatje, friet, frikandel, kroket, FEBO, automatiek]
    cues:
      - friends share fries with mayonnaise
      - a man pulls a hot snack from a wall
      - a family orders at the chip shop
      - a student buys a croquette at the station
    when: [fries, chips, mayonnaise, croquette, chip shop, vending wall, hatch, snack bar, snackbar, frietkraam, uit de muur, kapsalon]
    scene: {who: Friends, does: eat patat, where: at a snack bar}
    context:
      - aspect: food
        names: [patatje, patat met, patat oorlog]
        expect:
          - fries with mayonnaise in a paper cone or tray
          - a crumbed fried roll or long brown sausage
          - a wall of small glass hatches holding snacks
        instead: [battered fish with mushy peas]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person eating fries and mayonnaise with a tiny fork
          - a person taking a snack from a small glass hatch
        instead: [a person eating a burger from a box]
        when: [eating, pull, take, hatch, wall, coin, eet, trekt, muur]
    sources:
      - http://hollandholiday.net/typical-dutch-the-snackbar/
  - id: poffertjes
    topic: food
    about: "Poffertjes are tiny puffed pancakes from a dimpled pan, served with butter and icing sugar."
    names: [poffertjes, 荷兰小松饼, ポッフェルチェス]
    cues:
      - a vendor flips tiny pancakes in a dimpled pan
      - children eat mini pancakes with powdered sugar
    when: [tiny pancakes, mini pancakes, little pancakes, small pancakes, dimpled, poffertjeskraam, poffertjespan]
    scene: {who: A vendor, does: makes poffertjes, where: at a fair}
    context:
      - aspect: food
        names: [poffertjes, 荷兰小松饼, ポッフェルチェス]
        expect:
          - tiny puffy pancakes with powdered sugar (poffertjes)
          - rows of batter in a pan with small round hollows
        instead: [a stack of large pancakes]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person flipping rows of tiny pancakes with a fork]
        instead: [a cook tossing one large pancake]
        when: [flip, turn, make, cook, vendor, bake, pan, bakt, draait]
    sources:
      - https://tasteatlas.com/poffertjes
  - id: pancakes
    topic: food
    about: "Pancakes are plate-sized and fairly thin, baked with bacon, apple or cheese and eaten with syrup, often as dinner."
    names: [pannenkoek, pannenkoeken, pancake house]
    cues:
      - a family eats pancakes for dinner
      - a father flips pancakes for the children
      - a child rolls up a pancake with syrup
      - a waiter serves a bacon pancake
    when: [pancake, stroop, bacon and apple, spekpannenkoek, pannenkoekenhuis, pannenkoekenrestaurant]
    unless: [mini, tiny, American, poffertjes]
    scene: {who: A family, does: eats pannenkoeken, where: for dinner}
    context:
      - aspect: food
        names: [pannenkoek, pannenkoeken]
        expect: [a thin pancake as wide as the plate, a thin rolled pancake with syrup or sugar]
        instead: [a stack of small thick pancakes]
        weight: 2
    sources:
      - https://wellwornapron.com/tag/ned/
  - id: pea-soup
    topic: food
    about: "Snert is a very thick winter split-pea soup with smoked sausage, eaten with rye bread."
    names: [snert, erwtensoep, pea soup]
    cues:
      - a cook stirs thick green soup with smoked sausage
    when: [split pea, split-pea, green soup, thick soup, winter soup, rye bread, roggebrood, spliterwten]
    scene: {who: A man, does: serves snert, where: on a frosty day}
    context:
      - aspect: food
        names: [snert, erwtensoep]
        expect:
          - thick green soup with slices of sausage (snert)
          - a steaming pot or cups of thick green pea soup
        instead: [a clear noodle soup]
        weight: 2
    sources:
      - http://www.mycitycuisine.org/wiki/Erwtensoep
  - id: tompouce
    topic: food
    about: "A tompouce is custard between two sheets of pastry, iced pink, or orange for King's Day."
    names: [tompouce, tompoes]
    cues:
      - someone struggles to eat an iced custard slice
    when: [custard slice, custard pastry, pink icing, orange icing, mille-feuille, gebakje, roze glazuur]
    scene: {who: A woman, does: eats a tompouce, where: with her coffee}
    context:
      - aspect: food
        names: [tompouce]
        expect:
          - a rectangular custard pastry with pink or orange icing (tompouce)
        instead: [a frosted cupcake]
        weight: 2
    sources: ["http://greetingsfromholland.blogspot.com/2011/04/dutch-pastries-zoete-koeken.html"]
  - id: christmas
    topic: festivals
    about: "Christmas is two days of family meals by the tree, often around a table grill. Many families keep their presents for 5 December."
    names: [Christmas, Kerstmis, kerstdiner, kerstavond]
    cues:
      - a family has dinner on 25 December
      - relatives visit on 26 December
      - a family decorates the tree in December
      - people attend a candlelit service on 24 December
    when: [25 December, 26 December, 24 December, December 25, December 26, December 24, decorate the tree, Xmas, kerst, kerstboom, kerstdag]
    unless: [market, bonfire, burn]
    context:
      - aspect: object
        expect: [a decorated Christmas tree with lights, a tabletop grill with tiny pans]
        instead: [a bishop in a red mitre with a staff]
        cultural: false
    sources:
      - https://esnutrecht-blog.com/2014/12/25/christmas-in-dutchie-land/
  - id: easter
    topic: festivals
    about: Easter means a long breakfast and an egg hunt. Villages in the east light huge bonfires.
    names: [Easter, Pasen, paasvuur, paasontbijt]
    cues:
      - children search the garden for painted eggs
      - a family has brunch with decorated eggs
      - villagers light a spring bonfire in Twente
      - children paint eggs in spring
    when: [painted eggs, decorated eggs, paint eggs, egg hunt, chocolate eggs, bonfire, paaseieren, paashaas, eieren zoeken]
    unless: [church, Mass, Passion, service, Palmpasen, Palm Sunday, church service, kerkdienst]
    scene: {who: A family, does: celebrates Easter, where: in their village}
    context:
      - aspect: object
        expect:
          - painted or chocolate eggs
          - a breakfast table with eggs and raisin bread
          - a huge bonfire of branches in a field
    behavior:
      - use: [egg-hunt]
        when: [hunt, search, look for, find, hide, zoeken]
    sources: ["http://welcomm-project.com/welcomm1/the-netherlands/happy-holiday/"]
  - id: carbide-shooting
    topic: festivals
    about: On 31 December people in the rural north and east fire lids or balls from milk churns with carbide gas.
    names: [carbidschieten, carbid schieten, carbide shooting]
    cues:
      - villagers fire milk churns on 31 December
      - a ball blasts out of a milk can
      - farm youths see out the year with bangs in a field
    when: [milk churn, milk can, carbide, churn, blast, bang, melkbus, melkbussen, carbid]
    scene: {who: Villagers, does: go carbide shooting, where: in Drenthe}
    context:
      - aspect: object
        names: [carbidschieten]
        expect:
          - metal milk churns lying tilted in a field
          - a burst of flame or smoke from a milk churn
        instead: [an artillery cannon on wheels]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person lighting the back of a tilted milk churn]
        instead: [a soldier firing a cannon]
        when: [light, fire, ignite, shoot, set off, carbidschieten, aansteken]
    sources:
      - https://www.dutchancestrycoach.com/The%20%20New%20Year%27s%20Dive%20And%20Other%20Odd%20Dutch%20New%20Year%20Traditions
  - id: prinsjesdag
    topic: festivals
    about: On the third Tuesday of September the king rides by coach through The Hague to read the government's plans to guests in striking hats.
    names: [Prinsjesdag, Prince's Day, troonrede]
    cues:
      - the king rides to open the parliamentary year
      - the king reads the speech from the throne
      - crowds watch the royal coach in September
      - ministers arrive in hats on budget day
    when: [throne, royal coach, golden coach, glass coach, carriage, budget day, parliamentary year, third Tuesday, Glazen Koets, Gouden Koets, Miljoenennota]
    scene: {who: Crowds, does: watch Prinsjesdag, where: in The Hague}
    identity:
      - aspect: dress
        expect: [women in elaborate hats and formal dresses, footmen and guards in braided ceremonial uniforms]
        instead: [guests in casual clothes]
        when: [guest, woman, guard, footman]
    context:
      - aspect: object
        expect: [an ornate horse-drawn coach with uniformed escorts, a man reading from a throne before formal guests]
        weight: 2
    behavior:
      - aspect: action
        expect: [crowds waving at a horse-drawn coach, a man reading a speech from a throne]
        instead: [a politician waving from a limousine]
        when: [crowd, speech, read, wave, watch, troonrede]
    sources:
      - https://girlswanderlust.com/prinsjesdag-netherlands/
  - id: flower-parade
    topic: festivals
    about: "Floats are covered in spring bulb flowers in the Bollenstreek, and in dahlias at Zundert in September."
    names: [bloemencorso, flower parade, Corso Zundert]
    cues:
      - floats covered in flowers roll through town
      - volunteers pin dahlias on a giant float
      - crowds watch a procession of hyacinth sculptures
    when: [float, dahlia, Zundert, flower procession, hyacinth sculptures, corso, praalwagens, corsowagen]
    scene: {who: Crowds, does: watch the bloemencorso, where: in Haarlem}
    context:
      - aspect: object
        names: [bloemencorso]
        expect: [large floats or boats covered in flowers]
        instead: [giant cartoon balloons]
        weight: 2
    sources:
      - https://dutchforbeginners.blogspot.com/2015/05/everything-is-orange.html
  - id: orange-fans
    topic: games
    about: "Supporters of the national teams dress in orange, march to the stadium together and deck their streets for tournaments."
    names: [Oranjelegioen, Oranje fans, Oranjegekte, Orange Army]
    cues:
      - fans cheer the national football team
      - supporters march to an international match
      - neighbours decorate their street for the World Cup
      - friends watch the national team in a pub
    when: [football, soccer, supporter, national team, World Cup, Euros, stadium, match, Nederlands elftal, voetbal, voetbalfans]
    unless: [Ajax, Feyenoord, PSV, Morocco, Turkey, club]
    scene: {who: Fans, does: cheer the national team, where: in a square}
    identity:
      - aspect: dress
        expect: [a crowd in bright orange shirts and hats]
        instead: [a crowd in red and white shirts]
    behavior:
      - aspect: action
        expect: [fans in orange jumping or marching together]
        instead: [fans sitting quietly in suits]
        when: [procession, jump, dancing, cheer, goal, springen, juichen]
    sources: ["https://dutchreview.com/news/sports/netherlands-first-match-euros-2024/"]
  - id: korfball
    topic: games
    about: "Korfball is played by mixed teams, who shoot at a bottomless basket on a pole with no backboard."
    names: [korfball, korfbal]
    cues:
      - mixed teams shoot at a basket on a pole
    when: [mixed team, basket on a pole, no backboard, korf, korfballers, gemengd team]
    scene: {who: Two teams, does: play korfball, where: at their club}
    context:
      - aspect: object
        names: [korfball, korfbal]
        expect:
          - a basket on a tall pole with no backboard
        instead: [a basketball hoop with a backboard]
        weight: 2
    behavior:
      - aspect: action
        expect: [men and women throwing a ball at a basket on a pole]
        instead: [players dribbling and dunking a basketball]
        when: [play, throw, shoot, score, match, game, pass, spelen, wedstrijd]
    sources:
      - https://flowently.com/language-tips/discovering-unique-dutch-sports-not-featured-at-the-paris-olympics/
  - id: delftware
    topic: everyday
    about: Delft's earthenware is painted by hand in a dark paint that fires to blue on white.
    names: [Delftware, Delft Blue, Delfts blauw, Delft pottery, Delft tile, 代尔夫特蓝陶, デルフト焼]
    cues:
      - an artisan paints blue windmills on white tiles
    when: [Delft, blue and white, pottery, earthenware, tile, porcelain, vase, aardewerk, tegeltje, plateelschilder]
    scene: {who: An artisan, does: paints Delftware, where: in a workshop}
    context:
      - aspect: object
        names: [Delftware, Delft Blue, 代尔夫特蓝陶, デルフト焼]
        expect: [white pottery or tiles with blue painted designs]
        instead: [bright multicoloured pottery]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person painting white pottery with a fine brush]
        instead: [a person throwing clay on a wheel]
        when: [paint, painter, brush, decorate, schildert, beschildert]
    sources:
      - https://meaningfulpresents.blogspot.com/search/label/Royal%20Delft
  - id: clog-making
    topic: everyday
    about: Clogs are cut from a single block of poplar or willow and often painted yellow. Some farmers and gardeners still wear them.
    names: [klompenmaker, clog maker, clog making, klompen, 荷兰木鞋]
    cues:
      - a craftsman carves shoes from wood
      - a woman paints wooden shoes
      - a farmer steps into his wooden shoes
    when: [clog, wooden shoe, shoes from wood, poplar, klomp, klompenmakerij, houten schoenen]
    unless: [dance, dancer, dansen, poetst, poetsen, veters, sneakers]
    scene: {who: A clog maker, does: carves a pair, where: in his workshop}
    context:
      - aspect: object
        names: [klompen]
        expect: [all-wood shoes with upturned toes]
        instead: [leather boots]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person carving or hollowing a shoe from a block of wood]
        instead: [a person stitching a leather boot]
        when: [carve, make, hollow, chisel, shape, craftsman, klompenmaker, snijdt]
    sources:
      - https://francescatricarico.it/appunti-di-viaggio-olanda-in-bici-rotta-sud
  - id: amsterdam-canals
    topic: landmarks
    about: Amsterdam's ring of canals is lined with narrow gabled houses and crossed by low brick bridges.
    names: [Amsterdam canal, canals of Amsterdam, grachtengordel, Prinsengracht, Herengracht, Keizersgracht, 阿姆斯特丹运河, アムステルダムの運河]
    cues:
      - a tour boat glides along Amsterdam's waterways
      - bicycles lean on a bridge over a city canal
    when: [canal, tour boat, canal cruise, waterway, bridge, Jordaan, gracht, grachten, rondvaart]
    unless: [Utrecht, Giethoorn, polder]
    scene: {where: An Amsterdam canal at dusk}
    context:
      - aspect: setting
        names: [grachtengordel, Prinsengracht]
        expect:
          - a canal lined with trees and narrow gabled brick houses
          - a low arched bridge with bicycles on its railings
        instead: [gondolas between stucco palaces]
        weight: 2
    sources: ["http://thetravellingdesrosiers.blogspot.com/2011/08/canal-tour.html"]
  - id: giethoorn
    topic: landmarks
    about: "Giethoorn's thatched farmhouses stand on narrow canals, reached by small boats and high wooden footbridges."
    names: [Giethoorn canal, boat in Giethoorn, boat through Giethoorn, Giethoorn village, 羊角村, ヒートホールン, 히트호른]
    cues:
      - small boats glide past thatched cottages
    when: [Giethoorn, thatched cottage, whisper boat, no roads, punt, fluisterboot, punter]
    scene: {where: Giethoorn village in summer}
    context:
      - aspect: setting
        names: [Giethoorn]
        expect: [thatched houses beside a narrow canal with footbridges]
        instead: [gondolas between stucco palaces]
        weight: 2
    sources: ["https://clogandblog.wordpress.com/tag/day-trip/"]
  - id: windmill
    topic: landmarks
    about: "Volunteer millers still turn the caps and set the cloth sails of mills that pump, grind or saw, as at the Zaanse Schans."
    names: [Zaanse Schans, traditional windmill, old windmill, 桑斯安斯, 荷兰风车, ザーンセ・スカンス, 잔세스칸스, Зансе-Сханс]
    cues:
      - a miller sets the sails of his mill
      - an old mill turns beside a meadow
      - a miller grinds grain by wind power
    when: [windmill, mill, miller, millstone, molen, molenaar, wieken]
    unless: [turbine, offshore, clog, cheese]
    scene: {who: A miller, does: tends an old windmill, where: in a polder}
    context:
      - aspect: setting
        names: [Zaanse Schans]
        expect:
          - "a thatched, brick or wooden windmill with four lattice sails"
          - large wooden gears and millstones inside a mill
        instead: [white windmills on a dry hill]
        weight: 2
    sources: ["http://thingstodoinholland.blogspot.com/2013/06/wednesday-green-green-houses-of-zaanse.html"]
  - id: ringrijden
    topic: games
    about: In Zeeland riders in white gallop bareback on decorated draught horses and try to put a lance through a small hanging ring.
    names: [ringrijden, ringsteken]
    cues:
      - a rider spears a ring from a draught horse
      - villagers tilt at the ring in Zeeland
      - a farmer gallops bareback at a hanging ring
      - riders compete with lances at a village fair
      - a horseman aims a lance at a tiny ring
    communities: [Zeeland]
    when: [lance, hanging ring, tiny ring, tilt, draught horse, draft horse, bareback, ringrijder, lans, trekpaard]
    scene: {who: Riders, does: compete at ringrijden, where: in Zeeland}
    identity:
      - aspect: dress
        expect: [riders dressed all in white]
        instead: [knights in armour, riders in cowboy hats]
    behavior:
      - aspect: action
        names: [ringrijden]
        expect: [a rider aiming a short lance from a galloping draught horse, a rider in white beside a draught horse with a flowered mane]
        instead: [two armoured knights jousting]
        weight: 2
    sources:
      - "https://www.koninklijkhuis.nl/actueel/nieuws/2024/04/17/koning-bezoekt-wedstrijd-ringrijdersvereniging-nieuwland"
      - "https://www.omroepzeeland.nl/nieuws/105385/Ringrijden-het-seizoen-is-weer-begonnen"
  - id: schutterij
    topic: festivals
    about: "In Limburg and Brabant, shooting guilds parade in military or historical uniforms with drums and flags, and shoot at a wooden bird on a pole."
    names: [schutterij, schuttersgilde, schuttersfeest, vendelzwaaien]
    cues:
      - a shooting guild parades through a village
      - guild brothers swing flags at their summer feast
      - marksmen shoot a wooden bird off a pole
      - a village guild marches behind its king
      - guild drummers lead a parade in Limburg
    communities: [Limburg, Brabant]
    when: [guild, marksmen, militia, wooden bird, swing flags, flag-waving, schutters, gilde, vogelschieten, vendelier]
    scene: {who: A guild, does: parades at the schuttersfeest, where: in Limburg}
    identity:
      - aspect: dress
        names: [schutterij]
        expect:
          - marchers in old-style dress uniforms with plumed hats
          - marchers in velvet capes with silver shields on their chests
        instead: [soldiers in camouflage, men in lederhosen]
    behavior:
      - aspect: action
        expect:
          - uniformed marchers following drummers and a guild banner
          - a row of men swinging large flags around their bodies
        instead: [carnival dancers on floats]
        when: [procession, flag, drummer, optocht, vendelzwaaien]
    sources:
      - "https://www.nrc.nl/nieuws/1997/08/16/in-feestelijke-kledij-op-naar-het-eeuwenoude-schuttersfeest-7364290-a814402"
      - "https://www.schuttersbondjuliana.nl/historie/algemeen/"
  - id: doctoral-defence
    topic: family
    about: "A doctorate is defended in public before professors in gowns. The formally dressed candidate has two helpers, and a beadle with a staff ends it on the hour."
    names: [PhD defence, PhD defense, doctoral defence, paranimf, hora est]
    cues:
      - a candidate defends her thesis in public
      - professors question a doctoral candidate
      - the beadle ends a thesis defence
      - a researcher receives his doctorate
      - relatives watch a doctoral ceremony
    when: [thesis, dissertation, doctorate, doctoral, PhD, beadle, proefschrift, promovendus, promovenda, pedel]
    unless: [write, library, laptop, lab]
    scene: {who: A candidate, does: defends his doctoral thesis, where: in Leiden}
    identity:
      - aspect: dress
        expect: [professors in black gowns and soft caps, a candidate and two helpers in black tailcoats]
        instead: [a crowd of graduates in mortarboards]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a beadle with a staff leading gowned professors into a hall
          - a candidate at a lectern answering a row of gowned professors
        instead: [graduates tossing caps in the air]
        when: [defend, lectern, beadle, question, answer, verdedigt, pedel]
    sources:
      - "https://utoday.nl/news/73715/6-000th-phd-defense-at-the-ut-no-two-are-the-same"
      - "http://www.imn-bordeaux.org/en/news/in-netherlands-discreetly/"
  - id: bible-belt-sunday
    topic: religion
    about: "In strict Calvinist towns such as Staphorst and Urk, families walk or cycle to church twice on Sunday, the women in hats and long skirts."
    names: [Bible Belt, bijbelgordel]
    cues:
      - Calvinist families walk to church on Sunday
      - a strict Reformed congregation leaves its service
      - orthodox Protestants cycle to church
      - a devout Calvinist village keeps the Sabbath
      - a Reformed family dresses for Sunday worship
    communities: [Calvinist, Reformed]
    when: [Calvinist, Reformed, orthodox Protestant, Sabbath, Staphorst, Urk, gereformeerd, gereformeerde, kerkgang, reformatorisch]
    scene: {who: Calvinist families, does: go to church on Sunday, where: in a small town}
    identity:
      - aspect: dress
        expect: [women in hats and dark skirts beside men in dark suits]
        instead: [churchgoers in jeans and T-shirts, people in wooden clogs]
        weight: 2
    behavior:
      - aspect: action
        expect: [formally dressed families walking or cycling in a long line]
        instead: [a procession carrying a saint's statue]
        when: [walk, cycle, leave, go to, head, on their way, lopen, fietsen, kerkgang]
    sources: ["https://www.dutchnews.nl/features/2006/10/uncovered-2/"]
  - id: palmpasen
    topic: festivals
    about: On Palm Sunday children parade wooden crosses dressed with crepe paper and sweets, each with a bread rooster on top.
    names: [Palmpasen, palmpaasstok, palmpasenstok, palmpasenoptocht]
    cues:
      - children parade with decorated sticks on Palm Sunday
      - a girl puts a bread rooster on her cross a week before Easter
      - kinderen lopen met versierde stokken en een broodhaantje
    when: [Palm Sunday, bread rooster, bread cockerel, decorated stick, decorated cross, Sunday before Easter, broodhaantje, Palmzondag, buxus]
    scene: {who: Children, does: walk in a Palm Sunday procession, where: in a village in Drenthe}
    context:
      - aspect: object
        weight: 2
        expect: [a crepe-wrapped wooden cross topped with a bread rooster]
        instead: [long green palm fronds]
    behavior:
      - aspect: action
        when: [procession, walk, optocht, lopen]
        expect: [children walking in a line holding up decorated wooden crosses]
        instead: [adults waving palm fronds]
    sources:
      - https://cbf-romany-ministries.blogspot.com/2023/04/palm-sunday-in-netherlands.html
  - id: midwinter-horn
    topic: music
    about: From Advent to Epiphany, people in Twente and the Achterhoek blow long curved wooden horns, often over a well.
    names: [midwinterhoorn, midwinter horn, midwinterhoornblazen]
    cues:
      - a farmer in Twente sounds a wooden horn at dusk in December
      - horn blowers answer each other across the fields in Advent
      - een man blaast op een houten hoorn boven de put
    when: [wooden horn, horn blower, blow a horn, long horn, horn, hoorn blazen, houten hoorn, blaast]
    unless: [car, ship, brass band]
    scene: {who: A farmer, does: blows the midwinter horn, where: in Twente}
    behavior:
      - aspect: action
        weight: 2
        names: [midwinterhoorn, midwinter horn]
        expect: [a person holding up and blowing a curved wooden horn (midwinterhoorn)]
        instead: [a person playing a brass trumpet, a very long horn resting on a mountain meadow]
    sources:
      - https://dutchgenealogy.nl/dutch-term-midwinterhoorn
  - id: mudflat-walking
    topic: games
    about: At low tide guided groups wade across the bed of the Wadden Sea, some as far as the islands.
    names: [wadlopen, mudflat walking, mudflat hiking, wadlooptocht]
    cues:
      - a guide leads hikers over the seabed at low tide
      - walkers trudge through mud to an island
      - een groep loopt bij eb over het wad
    when: [mudflat, mud flat, low tide, seabed, Wadden, Pieterburen, tidal flat, Waddenzee, wadlopers, slik]
    unless: [seal, ferry, bird]
    scene: {who: Hikers, does: go wadlopen, where: off the Groningen coast}
    behavior:
      - aspect: action
        weight: 2
        expect: [a line of walkers wading over shining grey mud to a flat horizon]
        instead: [hikers on a mountain path, sunbathers on a sandy beach]
    sources:
      - https://www.visitgroningen.nl/en/locations/crossing-the-mudflats
