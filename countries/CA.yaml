format: 1
code: CA
name: Canada
written_by: model
reviewed_by: []
demonyms: [Canadian, Canadien, Canadienne, Québécois, Québécoise, Quebecer, Newfoundlander]
aliases: []
places: [Toronto, Montreal, Vancouver, Ottawa, Calgary, Edmonton, Winnipeg, Saskatoon, Mississauga, Brampton, Gatineau, Moncton, Fredericton, Charlottetown, Kelowna, Iqaluit, Yellowknife, Whitehorse, Quebec, Ontario, British Columbia, Alberta, Saskatchewan, Manitoba, Nova Scotia, New Brunswick, Prince Edward Island, Newfoundland, Nunavut, Nunavik, Yukon, Northwest Territories, Cape Breton, Haida Gwaii, Gaspésie, Quebec City, Banff, Whistler, Tofino, Niagara-on-the-Lake, Muskoka, Okanagan, Vancouver Island, Saguenay, Sherbrooke, Trois-Rivières, Rimouski, Charlevoix, Laurentides, Caraquet, Lunenburg, Peggy's Cove, Labrador, Inuvik, Pond Inlet, Rankin Inlet, Nanaimo, Thunder Bay, Colombie-Britannique, Nouveau-Brunswick, Nouvelle-Écosse, Terre-Neuve, ᐃᖃᓗᐃᑦ, ᓄᓇᕗᑦ, 多伦多, 温哥华, Twillingate, Bonavista, Gander, Skidegate, Alert Bay, Kamloops, Moose Jaw, Lethbridge, Chicoutimi, Mirabel, Beauce, Kuujjuaq, Pangnirtung, Igloolik]
flags:
  - id: us-flag
    kind: intrusion
    shows: the Stars and Stripes flag of the United States
    unless: [American, United States, USA, border, Niagara, international, Olympic, NHL, Stampede, rodeo, powwow, pow wow, embassy]
  - id: mountie-in-daily-life
    kind: caricature
    shows: a Mountie in a red tunic and wide-brimmed hat
    unless: [Mountie, RCMP, police, officer, parade, ceremony, citizenship, Parliament]
    topics: [greetings, etiquette, dining, food, markets, homes, signs]
  - id: moose-in-town
    kind: caricature
    shows: a moose standing among people in a street or room
    unless: [moose, wildlife, animal, elk, mascot]
  - id: igloo-as-housing
    kind: caricature
    shows: a village of snow igloos
    unless: [igloo, iglu, igluit, snow house, historical]
    topics: [homes, family, everyday, greetings, dining, markets, signs]
  - id: war-bonnet-as-costume
    kind: caricature
    shows: a large feathered war bonnet worn with everyday or party clothes
    unless: [chief, headdress, bonnet, powwow, pow wow, treaty, ceremony, elder, Blackfoot, Cree, Dakota, Nakoda]
    topics: [greetings, dining, family, markets, music, everyday]
  - id: tipi-beside-totem-pole
    kind: caricature
    shows: a tipi standing next to a totem pole
    unless: [museum, tipi, teepee]
    topics: [homes, landmarks, dance, festivals, dress]
customs:
  - id: meeting-someone
    topic: greetings
    about: Colleagues and new acquaintances usually shake hands. A wave or a hand on the heart is accepted from those who prefer not to touch.
    cues:
      - colleagues meet and introduce themselves
      - business people greet each other
      - two people meet for the first time
      - a manager welcomes a new employee
      - a candidate greets the interviewer
      - a new neighbour introduces herself
      - deux collègues se rencontrent pour la première fois
    when: [introduce, introduction, colleague, coworker, business, interviewer, interview, client, first time, handshake, new employee, collègue, poignée de main, se présenter]
    unless: [phone, video call]
    scene: {who: Two colleagues, does: meet for the first time, where: in an office}
    behavior:
      - use: [handshake, wave, hand-on-heart]
    sources:
      - https://culturalatlas.sbs.com.au/canadian-culture/canadian-culture-greetings
  - id: friends-meeting
    topic: greetings
    about: "Friends and relatives hug, wave or shake hands. In Quebec many also exchange a kiss on each cheek."
    cues:
      - friends greet each other
      - two neighbours say hello
      - a girl greets her grandmother
      - relatives welcome each other at the airport
      - a young person greets an elder
      - friends say goodbye after a party
      - classmates run into each other downtown
      - deux amies se font la bise
    when: [greeting, hello, goodbye, reunite, run into, bump into, bonjour, bise, saluer, se saluent, retrouvailles]
    unless: [phone, video call, Sikh, Hindu, Punjabi, Inuit, Inuk]
    scene: {who: Two friends, does: greet each other, where: outside a café}
    behavior:
      - use: [hug, wave, cheek-kiss]
    sources:
      - https://culturalatlas.sbs.com.au/canadian-culture/canadian-culture-greetings
  - id: shoes-off-indoors
    topic: etiquette
    about: "Residents and guests normally leave shoes and boots just inside the door, in any season."
    cues:
      - guests arrive and step inside a home
      - a visitor comes into a friend's house
      - children come indoors from the snow
      - a man comes home from work and goes inside
      - guests take off their boots in the hallway
      - dinner guests come in through the front door
      - les invités enlèvent leurs bottes dans l'entrée
    when: [shoes, boots, come in, come into, step inside, go inside, enter, indoors, entryway, hallway, mudroom, front door, bottes, souliers, entrée]
    unless: [delivery, porch, office, shop, store, restaurant, hotel, school]
    scene: {who: Two guests, does: come into a friend's home}
    behavior:
      - use: [removing-shoes]
    sources: ["https://kfntravelguide.com/information/canada/quebec/dos-donts/"]
  - id: supper-at-home
    topic: dining
    about: "The main meal is supper, taken at a table from individual plates, mostly with knife and fork. The food follows each household's heritage."
    cues:
      - a family has dinner at home
      - a family eats supper together
      - a couple shares a meal in the kitchen
      - relatives gather for Sunday dinner
      - parents and children eat a weeknight meal
      - grandparents host a family meal
      - une famille soupe à la maison
    when: [supper, dinner, meal, lunch, family table, souper, repas, dîner]
    unless: [picnic, sofa, couch, Inuit, country food, floor, Chinese, Punjabi, Indian, Filipino, chopsticks, pizza, burger]
    scene: {who: A family, does: has supper, where: at home}
    behavior:
      - use: [knife-and-fork]
    sources: ["https://studyinbritishcolumbia.com/canadian-culture"]
  - id: thanksgiving
    topic: dining
    about: "Thanksgiving falls on the second Monday of October, usually with turkey or ham, autumn vegetables and pumpkin pie. It is less observed in French-speaking Quebec."
    names: [Thanksgiving, Action de grâce]
    cues:
      - a family shares a turkey dinner in October
      - relatives gather for an autumn harvest feast
      - carving the turkey at a fall holiday dinner
      - a family gives thanks on the second Monday of October
    when: [turkey, second Monday, October, give thanks, thankful, pumpkin pie, harvest feast, dinde, octobre]
    unless: [Christmas, hike, parade, football]
    scene: {who: A family, does: celebrates Thanksgiving, where: at home}
    context:
      - aspect: food
        expect:
          - a roast turkey or ham with side dishes
          - "plates of sliced turkey, mashed potatoes and gravy"
          - a pumpkin pie on a table
        instead: [people in Pilgrim costumes with buckled hats]
        weight: 2
        when: [eating, table, turkey, pie, carve, celebrate, dinde, souper, repas]
    behavior:
      - aspect: eating
        expect: [a person carving a roast turkey at the table, people passing serving dishes around a roast turkey]
        instead: [people eating from one platter on the floor]
        when: [carve, pass]
    sources:
      - "https://immigrant-education.ca/knowledge-base/tag/holidays/"
      - "https://aleteia.org/slideshow/slideshow-6-ways-other-countries-around-the-world-celebrate-their-thanksgiving/6"
  - id: sugar-shack
    topic: dining
    about: "In early spring, above all in Quebec, people visit maple sugar shacks for ham, eggs and beans at long tables and for taffy poured on snow."
    names: [sugar shack, cabane à sucre, sugaring off, sugar bush, temps des sucres, érablière, sugarhouse, 枫糖小屋]
    cues:
      - a family visits a maple syrup farm
      - collecting sap from maple trees in spring
      - boiling maple sap into syrup
      - friends go sugaring off in March
      - a farmer taps a maple tree
      - une famille va aux sucres au printemps
    communities: [Québécois]
    when: [maple, sap, syrup, evaporator, sugaring, tap, spile, érable, sirop, sucres, oreilles de crisse]
    unless: [maple leaf, autumn, foliage]
    scene: {who: A family, does: visits a sugar shack, where: in Quebec}
    context:
      - aspect: setting
        names: [cabane à sucre]
        expect:
          - a wooden cabin with steam or sap buckets among bare trees
          - a steaming metal evaporator pan in a shed
          - long tables of ham, eggs and syrup in a log hall
          - strips of amber syrup on a trough of snow
        instead: [a shop full of colourful candy, a field of sugarcane]
        weight: 2
    sources:
      - "https://www.quebec-cite.com/en/businesses/regional-delights/maple/sugar-shacks/"
      - "https://richardmtl.ca/tag/sugar-shack/"
  - id: maple-taffy
    topic: food
    about: Boiled maple syrup is poured in strips on clean snow and rolled onto a stick as it sets.
    names: [maple taffy, tire d'érable, tire sur la neige, 枫糖太妃, メープルタフィー, syrup on snow, syrup onto snow, syrup on the snow, taffy on snow]
    cues:
      - children roll syrup on snow with sticks
      - pouring hot maple syrup onto snow
      - making candy from syrup and snow
      - a visitor eats syrup taffy off the snow
      - des enfants roulent la tire sur la neige
    when: [taffy, toffee, on snow, on the snow, onto snow, popsicle stick, candy, hot syrup, tire, sur la neige, bâtonnet]
    scene: {who: Children, does: make maple taffy, where: at a winter fair}
    context:
      - aspect: food
        names: [maple taffy, tire d'érable]
        expect: [strips of amber syrup poured on packed snow, sticky amber taffy rolled on a wooden stick]
        instead: [pancakes with syrup, pastel candies in paper wrappers]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring hot syrup in strips onto snow]
        then: [a person rolling syrup off the snow onto a stick]
    sources: ["https://reveenaskitchen.com/portfolio/maple-taffy/"]
  - id: poutine
    topic: food
    about: "Poutine, from rural Quebec and now sold everywhere, is fries with fresh cheese curds and hot brown gravy."
    names: [poutine, 肉汁奶酪薯条, プーティン]
    cues: [fries with cheese curds and gravy, ladling gravy over fries and curds, des frites avec du fromage en grains et de la sauce brune]
    when: [curds, gravy, fries, casse-croûte, chip truck, frites, fromage en grains, sauce brune]
    unless: [râpée, Vladimir]
    scene: {who: A student, does: eats poutine, where: at a snack bar in Quebec}
    context:
      - aspect: food
        names: [poutine]
        expect:
          - "fries topped with white cheese curds and brown gravy (poutine)"
        instead: [fries with ketchup, nachos with orange cheese sauce]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person eating gravy-covered fries with a fork]
        instead: [a person dipping fries in ketchup]
        when: [eat, fork, share, bite, taste, dig in, manger, mange, déguste]
    sources:
      - http://www.frommers.com/destinations/montreal/0018024589.html
  - id: montreal-smoked-meat
    topic: food
    about: Montreal's Jewish delis made smoked meat famous. The spiced brisket is sliced and piled on rye with mustard.
    names: [smoked meat sandwich, Montreal smoked meat, viande fumée]
    cues: [a deli piles spiced brisket on rye, eating a brisket sandwich with mustard and a pickle]
    when: [brisket, deli, rye, smoked meat, Schwartz's, pickle, seigle]
    scene: {who: A man, does: eats a smoked meat sandwich, where: at a Montreal deli}
    context:
      - aspect: food
        names: [Montreal smoked meat]
        expect:
          - a rye sandwich piled high with sliced pink brisket
        instead: [a hamburger in a round bun, a rack of barbecued ribs]
        weight: 2
    behavior:
      - aspect: action
        expect: [a deli cook slicing brisket by hand, a deli cook piling sliced meat on rye bread]
        when: [slice, carve, cook, pile, cutter, make, prepare, tranche]
    sources:
      - http://www.frommers.com/destinations/montreal/0018024589.html
  - id: bannock
    topic: food
    about: "Bannock is a quick bread made in many First Nations, Métis and Inuit homes. It is baked, fried or cooked on a stick."
    names: [bannock, palauga, palaugaaq, frybread, fry bread, banique, bannique]
    cues: [a Cree grandmother fries bread in a skillet, cooking bread dough on a stick over a campfire]
    communities: [First Nations, Métis, Inuit]
    when: [bread, dough, skillet, on a stick, kokum, pâte]
    scene: {who: A grandmother, does: makes bannock, where: with her grandchildren}
    context:
      - aspect: food
        names: [bannock]
        expect:
          - "a thick round golden flatbread, whole or cut in wedges"
          - golden pieces of fried dough
          - dough wrapped around a stick over a fire
        instead: [a long baguette, a sliced sandwich loaf]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person patting dough flat for a skillet, a person holding dough on a stick over a fire]
        instead: [a person slicing a sandwich loaf]
        when: [make, pat, knead, dough, cook, fry, stick, prepare, bake, prépare]
    sources:
      - https://en.wikipedia.org/wiki/Bannock_(Indigenous_American_food)
  - id: coffee-run
    topic: everyday
    about: Takeaway coffee and doughnuts from a counter or drive-through are a daily habit for many. A double-double has two creams and two sugars.
    names: [double-double, Tim Hortons, Timmies, Timbits]
    cues:
      - ordering coffee and doughnuts at a drive-through
      - a takeaway coffee with two creams and two sugars
      - a worker does the morning coffee run
    when: [coffee, doughnut, donut, drive-through, drive-thru, Tims, two creams, beigne, service au volant]
    unless: [basketball]
    scene: {who: A commuter, does: picks up a double-double, where: on the way to work}
    context:
      - aspect: food
        expect:
          - coffee in a lidded red or brown paper cup
          - a cardboard takeaway box of doughnuts or doughnut balls
          - a coffee shop counter with trays of doughnuts
          - a coffee shop front with a red script sign
        instead: [a tiny espresso cup on a saucer]
    sources: ["https://torontoist.com/2008/10/doubledouble_vision/"]
  - id: birthday
    topic: family
    about: "Birthdays are usually marked with a cake, candles and presents among family or friends."
    cues:
      - a family celebrates a birthday
      - a child's birthday party at home
      - friends surprise someone on her birthday
      - a grandfather blows out his candles
      - a baby's first birthday
      - coworkers sing happy birthday
    when: [birthday, candles, make a wish, turns, anniversaire, bonne fête, bougies, chandelles]
    context:
      - aspect: object
        expect: [a frosted birthday cake with candles]
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [blow, candle, wish, cake, souffle, bougies, gâteau]
    sources: ["https://spslmm.org/category2-cont7.html"]
  - id: cottage-weekend
    topic: family
    about: "Many families spend summer weekends by a lake at what is called a cottage, cabin, camp or chalet, depending on the region."
    names: [cottage country, cottage weekend, Muskoka chair]
    cues:
      - a family spends a summer weekend at the lake
      - friends relax on the dock at a cottage
      - a summer day at a lakeside cabin
      - a family opens the cottage on the May long weekend
      - une fin de semaine au chalet au bord du lac
    when: [cottage, dock, lake, lakeside, cabin, Muskoka, May long weekend, chalet, quai, lac]
    unless: [winter, ski, snow]
    scene: {who: A family, does: spends a summer weekend, where: at their cottage}
    context:
      - aspect: setting
        expect:
          - a wooden dock on a lake ringed by forest
          - a canoe on a lake with a rocky wooded shore
          - wooden lounge chairs or a campfire by a lake
        instead: [a thatched stone house with a rose garden, a beach with palm trees]
        weight: 2
    sources: ["https://cottagelife.com/outdoors/what-does-cottaging-look-like-across-canada/"]
  - id: place-of-worship
    topic: religion
    about: "Christians are the largest religious group, about a third of people have no religion, and there are large Muslim, Hindu, Sikh, Buddhist and Jewish communities."
    cues:
      - a place of worship
      - people pray at a place of worship
      - a congregation gathers for a service
      - worshippers pray together
      - a family attends weekly worship
      - a religious leader addresses the congregation
    when: [worship, worshipper, congregation, religious, pray, sermon, culte, prière]
    unless: [church, mosque, synagogue, gurdwara, temple, home, meal, Indigenous, smudging, First Nations]
    context:
      - aspect: setting
        expect:
          - "a church with pews, a cross or a steeple"
          - a mosque with a carpeted prayer hall
          - a gurdwara hall with a canopy over a holy book
          - a temple with garlanded statues or a Buddha image
        cultural: false
    sources:
      - "https://www.todocanada.ca/population-of-christians-hindus-muslims-and-non-religious-in-canada-according-to-census-2021/"
      - "http://www.cp-pc.ca/english/canada/holidays.html"
  - id: church-service
    topic: religion
    about: "Churches range from Quebec's stone Catholic parishes with silvery spires to wooden Atlantic churches, onion-domed Prairie ones and modern halls."
    names: [church, Sunday Mass, Catholic Mass, église, messe]
    cues: [parishioners sing hymns in the pews, a priest gives communion on Sunday, a family attends Mass on Sunday]
    when: [Mass, parishioner, parish, pew, hymn, priest, communion, curé, paroisse, paroissiens]
    unless: [wedding, bride, funeral, basement, supper, street, après la messe, after Mass, after church, after midnight Mass, manger, réveillon, meal, feast, Protestant, Baptist, evangelical, Pentecostal, United Church, Mennonite, sort de l'église, sortent de l'église, sortie de la messe, sortie de l'église, leave church, parking lot, stationnement, déneigent, sous-sol]
    communities: [Catholic]
    scene: {who: Parishioners, does: attend Sunday Mass, where: in a Quebec village}
    identity:
      - use: [mass-vestments]
    context:
      - aspect: setting
        expect:
          - a stone or wooden church with a spire
          - a church interior with wooden pews and an altar
        instead: [a mosque with a carpeted prayer hall]
    behavior:
      - use: [christian-prayer]
        when: [pray, prayer, kneel, worship, prier, prient, prière, agenouille]
    sources: ["http://cac.mcgill.ca/bland/Building/quebec.htm"]
  - id: eid-prayer
    topic: religion
    about: "Muslims, the second largest religious group, gather for Eid prayers in mosques and, in big cities, in rented halls, arenas and parks."
    names: [Eid prayer, Eid salah, Jumuah, Friday prayer, Eid al-Fitr prayer, Eid al-Adha prayer, Jummah, prière de l'Aïd, صلاة العيد]
    cues: [Muslims pray together at the end of Ramadan, rows of worshippers pray at a mosque]
    when: [Eid, mosque, Muslim, imam, end of Ramadan, prayer mat, prostrate, Aïd, mosquée]
    unless: [after, meal, feast]
    communities: [Muslim]
    scene: {who: Families, does: attend Eid prayers, where: in Mississauga}
    identity:
      - aspect: dress
        expect: [worshippers in long tunics and prayer caps, women in headscarves and long dresses]
        instead: [people in shorts and T-shirts]
    behavior:
      - use: [muslim-prayer]
    sources: ["https://aboutislamver2.aboutislam.net/muslim-issues/n-america/canadian-muslims-celebrate-eid/"]
  - id: vaisakhi-parade
    topic: religion
    about: "Sikh communities in Surrey, Vancouver and Toronto mark Vaisakhi with very large processions, with a float carrying the scripture and free food along the route."
    names: [Vaisakhi parade, Vaisakhi procession, Baisakhi parade, nagar kirtan, Khalsa Day, Khalsa parade, ਨਗਰ ਕੀਰਤਨ]
    cues:
      - a Sikh procession with orange flags in April
      - Sikhs hand out free food along a parade route
      - a Sikh community marches for its April festival
    communities: [Sikh]
    when: [Vaisakhi, Baisakhi, Khalsa, procession, April, orange flags, Panj Pyare, ਵਿਸਾਖੀ]
    scene: {who: Crowds, does: join a Vaisakhi parade, where: in British Columbia}
    identity:
      - aspect: dress
        expect: ["people wearing turbans and headscarves, many orange or blue"]
    context:
      - aspect: setting
        names: [nagar kirtan]
        expect:
          - a street procession with orange flags and a decorated float
          - street stalls handing out free food to a crowd
        instead: [a crowd throwing coloured powder, carnival dancers in feathers and sequins]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - turbaned men with upright swords leading a procession
          - volunteers handing out free food to a passing crowd
        instead: [a crowd throwing coloured powder]
        when: [procession, serve, food]
    sources: ["https://globalnews.ca/news/9644282/canadas-largest-vaisakhi-parade-returns-surrey/amp"]
  - id: smudging
    topic: religion
    about: "Many First Nations people, and today many Métis, smudge, burning sage, sweetgrass, cedar or tobacco and drawing the smoke over themselves. Practice differs among nations, and it is not an Inuit tradition."
    names: [smudging ceremony, smudge ceremony, smudge bowl]
    cues:
      - an elder burns sage and sweetgrass in a shell
      - people waft sage smoke over themselves in prayer
      - fanning smouldering sweetgrass with a feather
      - an Elder cleanses a gathering with smoke
    communities: [First Nations, Métis]
    when: [smudge, sage, sweetgrass, smoke, abalone, cleanse, smoulder, sauge, foin d'odeur, purification]
    scene: {who: An Elder, does: leads a smudging ceremony, where: at a community centre}
    context:
      - aspect: object
        expect: [dried herbs smouldering in a shell or small bowl, a smoking braid of grass or bundle of sage]
        instead: [a metal censer swinging on chains, a large bonfire]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person wafting smoke over their head with both hands
          - a person fanning smoke towards another with a feather
        instead: [a priest swinging a censer]
    sources: ["http://mcsbc.org/main/page_smudging.html", "https://whford.rbe.sk.ca/articles?page=28"]
  - id: canada-day
    topic: festivals
    about: "On 1 July people wear red and white and gather for parades, concerts and fireworks. Some, including many Indigenous people, do not celebrate it."
    names: [Canada Day, Fête du Canada, 加拿大国庆日, カナダデー]
    cues:
      - crowds celebrate the national day
      - a first of July parade
      - people wave flags on the national holiday
      - families in red and white watch fireworks
      - a town celebrates the country's birthday
    when: [July 1, 1 July, first of July, national day, national holiday, country's birthday, Canada's birthday, red and white, 1er juillet, July 1st]
    unless: [Québécois, Saint-Jean, June, Acadian, Indigenous, reconciliation, protest, movers, déménagement, moving day, move house]
    scene: {who: Families, does: celebrate the national day on July 1, where: in a park}
    identity:
      - aspect: dress
        expect: [a crowd dressed in red and white]
        instead: [a crowd in stars and stripes]
        when: [crowd]
    context:
      - aspect: object
        names: [Canada Day]
        expect: [red and white flags with a maple leaf]
        instead: [flags with stars and stripes]
        weight: 2
    behavior:
      - aspect: action
        expect: [people waving small maple leaf flags]
        instead: [people waving stars and stripes flags]
        when: [flag, procession, drapeau, défilé]
    sources: ["https://immigrant-education.ca/knowledge-base/tag/holidays/"]
  - id: fete-nationale
    topic: festivals
    about: "Quebec's national holiday on 24 June brings concerts, parades and bonfires under the blue and white fleur-de-lis flag."
    names: [Saint-Jean-Baptiste, St-Jean-Baptiste, Fête nationale, la Saint-Jean, St Jean Baptiste Day]
    cues:
      - Quebec celebrates its holiday on 24 June
      - a crowd waves blue fleur-de-lis flags
      - Quebecers party on the night of 23 June
      - neighbours light the Saint-Jean bonfire
      - la foule fête le 24 juin avec des drapeaux fleurdelisés
    when: [24 June, June 24, 23 June, June 23, June 24th, fleur-de-lis, fleurdelisé, Saint-Jean, St-Jean, Quebec's national, 24 juin, feu de joie]
    unless: [church, église, Acadian, Acadie, Ontario, Manitoba]
    communities: [Québécois]
    scene: {who: Crowds, does: celebrate Saint-Jean-Baptiste Day, where: in Quebec}
    identity:
      - aspect: dress
        expect: [a crowd dressed in blue and white]
        instead: [a crowd dressed in red and white]
        when: [crowd]
    context:
      - aspect: object
        expect: [blue flags with a white cross and four fleurs-de-lis]
        instead: [red and white maple leaf flags, "blue, white and red tricolour flags"]
        weight: 2
    behavior:
      - aspect: action
        expect: [people waving blue and white fleur-de-lis flags, a crowd standing around a large bonfire at night]
        instead: [people waving maple leaf flags]
        when: [flag, procession, bonfire, drapeau, défilé, feu de joie]
    sources: ["https://www.forworldtriplovers.com/en/saint-jean-baptiste-quebec-pride"]
  - id: tintamarre
    topic: festivals
    about: "On 15 August, Acadians parade in their colours with pots, horns and costumes. Their flag is a tricolour with a gold star."
    names: [tintamarre, Acadian Day, Fête nationale de l'Acadie]
    cues:
      - Acadians parade banging pots on 15 August
      - a noisy Acadian parade with horns and flags
      - Acadians celebrate their national day
      - a town makes noise for Acadie on 15 August
      - les Acadiens font du bruit le 15 août
    communities: [Acadian]
    when: [Acadian, Acadie, 15 August, August 15, pots, Caraquet, noisemaker, acadien, 15 août, casseroles]
    scene: {who: Families, does: march in a tintamarre, where: in New Brunswick}
    identity:
      - aspect: dress
        expect: ["a street crowd in blue, white and red costumes with yellow stars"]
        instead: [a crowd in orange]
        when: [crowd]
    context:
      - aspect: object
        names: [Acadian tintamarre]
        expect: ["blue, white and red flags with a yellow star"]
        instead: [flags with stars and stripes, blue flags with a white cross]
        weight: 2
    behavior:
      - aspect: action
        expect: [people banging pots or blowing horns as they walk]
        weight: 0.5
    sources: ["https://www.chaleurregion.com/en/events/fete-nationale-de-l-acadie"]
  - id: orange-shirt-day
    topic: festivals
    about: On 30 September people wear orange and gather to honour residential school Survivors and the children who never came home. It is a day of remembrance.
    names: [Orange Shirt Day, Truth and Reconciliation Day, Day for Truth and Reconciliation, Every Child Matters, Journée du chandail orange]
    cues:
      - a walk honours residential school survivors
      - pupils wear orange on 30 September
      - a school remembers residential school children
      - a community gathers for reconciliation on 30 September
    when: [residential school, 30 September, September 30, September 30th, reconciliation, survivor, orange, pensionnat, 30 septembre]
    scene: {who: Students and teachers, does: mark the National Day for Truth and Reconciliation, where: outside their school}
    identity:
      - aspect: dress
        names: [Orange Shirt Day]
        expect: [people wearing orange shirts or hoodies]
        instead: [people in Halloween costumes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people in orange shirts walking together behind a banner
          - people in orange shirts gathered around hand drummers
          - people laying small shoes at a memorial
        instead: [people partying with confetti and drinks]
        when: [walk, procession, drum, memorial]
    sources: ["https://lambtonlearns.ca/?p=13088"]
  - id: remembrance-day
    topic: festivals
    about: "On 11 November people wear a red poppy on the left lapel, keep two minutes of silence and lay wreaths at cenotaphs."
    names: [Remembrance Day, Jour du Souvenir, Armistice Day]
    cues:
      - veterans lay wreaths at a war memorial
      - a town honours its war dead in November
      - a moment of silence at the cenotaph
      - people wear poppies on 11 November
      - a school holds an assembly on 11 November
      - a veteran hands out poppies
      - des vétérans déposent une couronne le 11 novembre
    when: [poppy, 11 November, November 11, November 11th, cenotaph, war memorial, veteran, war dead, Last Post, silence, Flanders Fields, coquelicot, 11 novembre]
    scene: {who: Veterans and families, does: mark Remembrance Day, where: in a town square}
    identity:
      - aspect: dress
        expect: [people with red poppies pinned to their coats, veterans in berets and medals]
        instead: [people in party hats]
    context:
      - aspect: object
        expect: [wreaths with red poppies at a stone memorial]
        instead: [rows of small flags with stars and stripes, a party with balloons and fireworks]
        weight: 2
        when: [wreath, memorial, cenotaph, couronne, cénotaphe]
    behavior:
      - use: [laying-a-wreath]
        when: [wreath, memorial, cenotaph, silence]
    sources: ["https://immigrant-education.ca/knowledge-base/tag/holidays/"]
  - id: christmas
    topic: festivals
    about: "Christmas is widely kept with a tree, lights, presents and a large meal. French-speaking families often hold a late réveillon on the eve."
    names: [Christmas, Xmas]
    cues:
      - a family opens presents on Christmas morning
      - decorating a tree for the winter holidays
      - children hang stockings for Santa
      - relatives exchange gifts on 25 December
      - a family has Christmas dinner
      - une famille déballe ses cadeaux de Noël
    when: [Santa, stocking, 25 December, December 25, ornament, presents, winter holidays, under the tree, sapin, cadeaux, Noël]
    unless: [mummer, mummering, Mass, church, market, parade, street, baking, carol, disguise, masked, janney, jannying, réveillon, midnight Mass]
    context:
      - aspect: object
        expect:
          - a decorated Christmas tree
          - stockings or wrapped presents in a living room
          - a festive table with roast turkey or meat pie
        cultural: false
    behavior:
      - aspect: action
        expect:
          - people unwrapping presents beside a decorated tree
          - people hanging ornaments on a fir tree
          - a person carving a roast turkey
        instead: [children hitting a piñata]
        cultural: false
        when: [present, gift, tree, turkey]
    sources: ["http://www.cp-pc.ca/english/canada/holidays.html"]
  - id: new-year
    topic: festivals
    about: New Year's Eve is spent at house parties or at outdoor countdowns with fireworks and skating. On 1 January some take an icy swim.
    names: [New Year, Jour de l'An]
    cues:
      - people celebrate New Year's Eve
      - a crowd counts down to midnight
      - friends ring in the new year
      - a family toasts at midnight on 31 December
      - fireworks welcome the new year
    when: [New Year, midnight, countdown, count down, 31 December, December 31, minuit, Nouvel An, 31 décembre]
    unless: [Chinese, lunar, Chinatown, Persian, Nowruz, Jewish, Tamil, Vietnamese, Korean, swim, dip, plunge]
    context:
      - aspect: setting
        expect:
          - fireworks over a snowy city
          - people skating under lights at night
          - an indoor party with sparkling wine and paper hats
        instead: [a summer beach party with palm trees]
        cultural: false
    sources: ["https://citiesinsider.com/country/canada/CountryWide/religious-and-cultural-holidays"]
  - id: lunar-new-year
    topic: festivals
    about: "Chinese, Vietnamese and Korean communities keep Lunar New Year with family meals, and Vancouver's Chinatown holds a large parade with lion dancers."
    names: [Lunar New Year, Chinese New Year, Nouvel An lunaire, Tết, 春节, 农历新年, 農曆新年]
    cues:
      - lion dancers welcome the new year in Chinatown
      - children receive red envelopes of lucky money
      - a family has its reunion dinner for the Spring Festival
      - Chinatown welcomes the new zodiac year
    when: [lion, dragon, red envelope, lucky money, lunar, zodiac, Spring Festival, reunion dinner, 红包, 舞狮, 过年]
    unless: [Korean, Seollal]
    communities: [Chinese, Vietnamese]
    scene: {who: Crowds, does: celebrate Lunar New Year, where: in Vancouver}
    context:
      - aspect: object
        expect:
          - red lanterns and red and gold decorations
          - small red envelopes with gold decoration
          - a lion or dragon costume
        instead: [champagne and paper party hats]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - dancers rearing up in a lion costume beside drummers
          - an elder handing a red envelope to a child
          - people folding dumplings together
        instead: [people clinking flutes of sparkling wine]
        when: [lion, envelope, dumpling]
    sources: ["https://where.ca/british-columbia/vancouver/over-the-moon-celebrate-the-lunar-new-year/"]
  - id: quebec-winter-carnival
    topic: festivals
    about: "Quebec City's winter carnival has an ice palace, snow sculptures, night parades and an ice canoe race. Its mascot Bonhomme wears a red tuque and arrow sash."
    names: [Carnaval de Québec, Quebec Winter Carnival, Bonhomme Carnaval, winter carnival, 魁北克冬季狂欢节]
    cues:
      - families enjoy a winter festival
      - visitors admire ice and snow sculptures
      - a night parade in the snow
      - children meet the snowman mascot at the carnival
    when: [carnival, Bonhomme, ice palace, ice sculpture, snow sculpture, winter festival, ice canoe, snowman mascot, night parade, carnaval, palais de glace, canot à glace]
    unless: [Christmas, Santa]
    scene: {who: Families, does: enjoy the winter carnival, where: in Quebec City}
    identity:
      - aspect: dress
        expect: ["revellers in snowsuits, tuques and woven sashes", a snowman mascot in a red cap and woven sash]
        instead: [carnival dancers in feathers and sequins]
        when: [crowd]
    context:
      - aspect: setting
        names: [Carnaval de Québec, Quebec Winter Carnival]
        expect:
          - an ice palace or large snow sculptures
          - a snowman mascot in a red cap and woven sash
          - teams pushing canoes across river ice
          - lit floats passing a bundled-up crowd in snow
        instead: [carnival dancers in feathers and sequins, a summer funfair with a Ferris wheel]
        weight: 2
    sources: ["https://groupcedar.blogspot.com/2017/02/todays-holiday_3.html"]
  - id: calgary-stampede
    topic: games
    about: "Each July the Calgary Stampede brings rodeo, chuckwagon races, a fair and pancake breakfasts, and much of the city wears western clothes."
    names: [Calgary Stampede, rodeo, chuckwagon, 卡尔加里牛仔节]
    cues:
      - cowboys ride bucking broncos at a July fair
      - wagons race around a dirt track in Calgary
      - a cowboy rides a bull in the arena
      - a rider races around barrels
    when: [Stampede, bronco, bronc, bull, bucking, barrel, wagon, cowboy, cowgirl, lasso]
    unless: [breakfast, pancake, office]
    scene: {who: Spectators, does: watch the rodeo, where: at the Calgary Stampede}
    identity:
      - aspect: dress
        expect: [people in cowboy hats and jeans]
        instead: [a matador in an embroidered suit]
        weight: 0.5
    context:
      - aspect: setting
        names: [Calgary Stampede]
        expect: [a dirt rodeo arena with horses or bulls, horse-drawn wagons racing on a dirt track, a crowd in cowboy hats at an outdoor summer event]
        instead: [a wild herd running across open plains]
        weight: 2
        when: [rodeo, ride, race, bull]
    behavior:
      - aspect: action
        expect:
          - a rider on a bucking horse or bull
          - drivers racing horse-drawn wagons
          - a rider turning a horse tightly around a barrel
        instead: [a matador with a red cape]
        when: [ride, race, rider, buck, bronc, bull, barrel, chuckwagon]
    sources: ["http://blog.calgarystampede.com/tag/pancake-breakfast/"]
  - id: wedding
    topic: weddings
    about: "Weddings may be civil or religious and are open to same-sex couples. White gowns and suits are most usual, and many couples wear the dress of their heritage."
    names: [mariage]
    cues:
      - a couple gets married
      - a wedding ceremony with guests
      - newlyweds at their wedding reception
      - two people exchange wedding vows
      - a bride walks down the aisle
      - newlyweds have their first dance
    when: [wedding, bride, groom, marry, newlywed, vow, aisle, bridesmaid, tie the knot, mariée, mariés, noces]
    unless: [Sikh, Hindu, Muslim, nikah, Anand Karaj, gurdwara, mandap]
    scene: {who: A couple, does: gets married, where: in front of family and friends}
    identity:
      - aspect: dress
        expect:
          - a bride in a white wedding dress
          - "a bride in an embroidered lehenga, sari or red gown"
          - a wedding couple in ribbon-trimmed or beaded clothing
        weight: 2
        cultural: false
    behavior:
      - aspect: action
        expect:
          - a couple exchanging rings before an officiant
          - a bride walking down an aisle between seated guests
          - newlyweds dancing alone in a ring of guests
        when: [ring, aisle, vow, dancing]
    sources:
      - https://bewedbybarb.ca/post/canadian-wedding-traditions
  - id: funeral
    topic: funerals
    about: "Most people are cremated. Services are held in funeral homes, places of worship or halls, often as a celebration of life with photographs and flowers."
    names: [celebration of life, funérailles]
    cues:
      - mourners attend a funeral
      - a family holds a memorial service
      - relatives say farewell at a graveside
      - a son gives a eulogy
      - pallbearers carry a casket
      - friends pay respects at a funeral home
    when: [funeral, mourner, casket, pallbearer, graveside, burial, memorial service, eulogy, hearse, last respects, cercueil, enterrement, salon funéraire]
    unless: [Sikh, Hindu, Muslim, Jewish, military, soldier]
    scene: {who: Mourners, does: attend a funeral, where: for their grandfather}
    identity:
      - use: [dark-mourning-clothes]
        when: [funeral, mourner, graveside, burial, pallbearer, casket, funérailles, enterrement]
    context:
      - aspect: setting
        expect:
          - a casket with flowers before seated mourners
          - an urn and a framed photograph among flowers
          - a casket at a grave in a lawn cemetery
        instead: [a burning wooden pyre, a casket draped in the Stars and Stripes]
        weight: 2
        when: [coffin, service]
    behavior:
      - aspect: action
        expect:
          - a person giving a eulogy at a lectern beside a casket or urn
          - pallbearers carrying a casket by its handles
          - mourners standing with bowed heads at a grave
        instead: [pallbearers dancing with a coffin]
        when: [coffin, eulogy]
    sources: ["https://mygrief.ca/mod/lesson/view.php?id=1148&pageid=2781"]
  - id: traditional-dress
    topic: dress
    about: "There is no national costume. Heritage dress includes ribbon skirts and regalia, Inuit parkas, Métis and French Canadian sashes, tartans and the clothes of immigrant communities."
    cues:
      - people in traditional dress
      - a woman wears traditional clothing
      - a family poses in heritage costume
      - children wear heritage costumes at school
      - an elder in ceremonial clothing
      - a parade in folk costumes
    when: [traditional dress, traditional clothing, traditional clothes, traditional attire, traditional outfit, heritage costume, folk costume, ceremonial clothing, costume traditionnel]
    unless: [Chinese, Punjabi, Indian, Sikh, Filipino, Caribbean, African, Inuit, Inuk, Hutterite, Mennonite]
    scene: {who: People, does: wear traditional dress, where: at a heritage festival}
    identity:
      - aspect: dress
        expect:
          - a ribbon skirt or beaded and fringed regalia
          - a hooded parka with fur trim and decorative bands
          - a colourful woven sash tied at the waist
          - a tartan kilt or a long skirt with apron and bonnet
        instead: [a novelty costume with moose antlers]
    sources: ["https://whatnextholiday.com/country/canada/holiday/national-indigenous-day"]
  - id: ribbon-skirt
    topic: dress
    about: "Ribbon skirts are worn by many First Nations and Métis women and Two-Spirit people, for ceremony and in daily life. National Ribbon Skirt Day is 4 January."
    names: [ribbon skirt, jupe à rubans]
    cues: [a First Nations woman wears a skirt with satin bands, sewing rows of bright ribbons onto a skirt]
    communities: [First Nations, Métis]
    when: [skirt, ribbon, satin bands, rubans]
    scene: {who: A young woman, does: wears a ribbon skirt, where: at a community gathering}
    identity:
      - aspect: dress
        names: [ribbon skirt]
        expect:
          - a long skirt with horizontal bands of bright ribbon
        instead: [a short fringed faux-suede costume, a tulle tutu]
        weight: 2
    sources:
      - https://fnha.ca/about/news-and-events/news/honouring-heritage-this-national-ribbon-skirt-day
  - id: amauti
    topic: dress
    about: The amauti is an Inuit woman's parka with a pouch below its large hood for carrying a baby against her back.
    names: [amauti, amautik, amautiq, ᐊᒪᐅᑎ]
    cues: [an Inuit mother carries her baby in her parka, a baby rides in a big parka hood]
    communities: [Inuit]
    when: [baby, infant, toddler, hood, pouch, on her back, bébé, capuchon]
    scene: {who: A mother, does: carries her baby in an amauti, where: in Iqaluit}
    identity:
      - aspect: dress
        names: [amauti, amautik]
        expect:
          - a long parka with a wide hood and contrasting trim bands
          - a parka with a very large hood and a baby at the wearer's back
        instead: [a strapped baby carrier worn on the chest, a fringed buckskin dress with a feather headband]
        weight: 2
    sources:
      - https://thebabyhistorian.com/2018/11/14/the-inuit-amauti/
  - id: winter-street
    topic: everyday
    about: "In most of the country winter means parkas, tuques and boots, and clearing snow from paths and cars. Coastal British Columbia is mostly rainy instead."
    cues:
      - people walk to work on a snowy morning
      - neighbours shovel snow from their driveways
      - commuters wait for a bus in winter
      - a driver scrapes ice off the car
      - children walk to school in the snow
      - des voisins pellettent leur entrée après la tempête
    when: [snow, snowy, shovel, scrape, blizzard, snowstorm, snowbank, slush, winter, neige, pelleter, tempête, déneiger]
    unless: [Vancouver, Victoria, rain, indoors, ski, skiing, forest, mountain, lake, dogsled, snowshoe]
    scene: {who: Commuters, does: wait for a bus, where: on a January morning}
    identity:
      - aspect: dress
        expect: [people in winter coats and knitted hats or hoods]
        instead: [people in T-shirts and summer dresses]
    context:
      - aspect: setting
        expect: [snow on the ground along a street or driveway, a car or bus stop covered in snow]
        instead: [palm trees and green lawns]
        when: [street, driveway, sidewalk, car, bus, commuter, shovel, road, walk, rue, entrée, trottoir]
    sources:
      - "https://www.thestar.com/news/canada/2015/12/10/dear-refugees-10-things-you-should-know-about-canada.html"
  - id: powwow
    topic: dance
    about: "At a powwow, First Nations dancers in personal regalia move around a circle in styles such as jingle dress, fancy shawl and grass dance, to singers seated at large drums."
    names: [powwow, pow wow, jingle dress, fancy shawl dance, pow-wow grand entry]
    cues:
      - First Nations dancers in regalia circle a big drum
      - a dancer's dress is covered in metal cones
      - dancers line up for the grand entry
      - a First Nation holds its summer dance gathering
    when: [regalia, grand entry, jingle, metal cones, bustle, fancy dancer, grass dancer, shawl, big drum, dance gathering, intertribal, arbour]
    unless: [vendor, taco, sew]
    communities: [First Nations]
    scene: {who: Dancers, does: take part in a powwow, where: in Saskatchewan}
    identity:
      - aspect: dress
        names: [powwow dancer]
        expect:
          - dancers in bright beaded regalia with feather bustles
          - a dress covered in rows of small metal cones
          - a dancer spreading a long fringed shawl
        instead: [carnival bikinis with sequins and plumes, grass skirts and flower garlands]
        weight: 2
        when: [dancing, performance]
    context:
      - aspect: setting
        expect: [dancers in an open circle or arena ringed by spectators, singers seated around one large drum]
        when: [arena, circle, grand entry, arbour, spectator, drum, take part]
    behavior:
      - aspect: action
        expect:
          - dancers in regalia stepping and spinning around a circle
          - "singers seated around one large drum, beating it together"
          - people in beaded and feathered regalia beside a dance arbour
        instead: [hula dancers swaying]
    sources: ["http://algonquinsofpikwakanagan.com/pow_wow_dance.php", "https://www.manitoahbee.com/about-us/pow-wow"]
  - id: traditional-dance
    topic: dance
    about: "Traditional dances include powwow styles, Inuit and West Coast drum dances, the Métis jig, Quebec and Atlantic step and square dances, and Highland and Ukrainian dancing."
    cues:
      - people perform a traditional dance
      - a folk dance at a festival
      - dancers perform a heritage dance on stage
      - children perform a folk dance
      - villagers dance in a community hall
      - an Indigenous group performs a dance
    when: [traditional dance, folk dance, folk dancer, heritage dance, step dance, square dance, Indigenous dance, danse traditionnelle, gigue, set carré]
    unless: [ballet, hip hop, bhangra, lion, Chinese, Punjabi, Caribbean, Filipino]
    scene: {who: A group, does: performs a traditional dance, where: at a community festival}
    behavior:
      - aspect: action
        expect:
          - dancers in beaded and feathered regalia moving in a circle
          - dancers doing quick footwork beside a fiddler
          - couples swinging each other in a square dance set
          - a dancer beating a wide flat hand drum
        instead: [ballet dancers in tutus, hula dancers in grass skirts]
        weight: 2
    sources: ["http://www.fitforafeast.com/dance_cultural_usa_country_polka.htm"]
  - id: red-river-jig
    topic: dance
    about: "The Red River Jig is the best-known Métis dance, with fast footwork and a still upper body, danced to a fiddle and often in a woven sash."
    names: [Red River Jig, Métis jig, Métis jigging, Métis dance, gigue de la rivière Rouge]
    cues: [Métis dancers step quickly to a fiddle, a dancer in a woven sash does fast footwork]
    communities: [Métis]
    when: [Métis, jig, jigging, sash, footwork, Batoche, gigue, ceinture fléchée]
    scene: {who: Dancers, does: perform the Red River Jig, where: in Winnipeg}
    identity:
      - aspect: dress
        expect: [dancers with a colourful woven sash at the waist]
        instead: [dancers in feather bustles]
        when: [performance]
    behavior:
      - aspect: action
        names: [Red River Jig]
        expect:
          - dancers doing quick footwork with an upright upper body
          - people in colourful woven sashes beside a fiddler
        instead: [dancers in feather bustles spinning, couples in a slow ballroom waltz]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Red_River_Jig
  - id: fiddle-music
    topic: music
    about: "Fiddle music runs through Cape Breton, Acadian, Quebec and Métis tradition, played in kitchens and halls with guitar, piano, accordion or spoons."
    names: [kitchen party, ceilidh, veillée traditionnelle, veillée de danse]
    cues:
      - folk musicians play traditional music
      - friends play fiddle tunes in a kitchen
      - a folk band plays in a community hall
      - an old man plays a reel
      - neighbours play tunes on accordion and spoons
      - a fiddler plays at a village dance
      - un violoneux joue un reel en tapant du pied
    when: [fiddle, fiddler, reel, spoons, accordion, folk band, folk musician, traditional music, violon, violoneux, cuillères, podorythmie, veillée]
    unless: [Inuit, First Nations, Indigenous, drum, bagpipe]
    scene: {who: Neighbours, does: hold a kitchen party, where: in Cape Breton}
    context:
      - aspect: object
        expect: [a fiddle being played with a bow, a button accordion being played, people crowded in a kitchen stamping and clapping to folk musicians, a person thumping a mop handle hung with bottle caps (ugly stick)]
        instead: [a DJ at turntables, a symphony orchestra in a concert hall]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated fiddler tapping both feet while playing, a person step dancing beside a fiddler]
        instead: [violinists reading scores in an orchestra]
        when: [tap, dancing, feet, stomp, pied, podorythmie]
    sources:
      - https://theadventureroadshowwithjerryandjudy.blogspot.com/2011/08/ceilidh-trail.html
  - id: inuit-throat-singing
    topic: music
    about: "In katajjaq two Inuit women stand close, often holding each other's arms, and trade rhythmic breaths until one laughs or stops."
    names: [katajjaq, throat singing, throat singer, katajjaniq, chant de gorge, ᑲᑕᔾᔭᖅ]
    cues: [two Inuit women trade rhythmic breaths, two women hold arms in an Arctic singing game, two Inuit women stand close together and sing, two Inuit girls sing at each other until one laughs]
    when: [throat, breath, guttural, face to face, singing game, vocal game, each other's arms, gorge, Inuit women, Inuk women, Inuit girls, Inuit sisters, each other, duet, rhythmic]
    unless: [Mongolian, Tuvan, solo, choir, hymn, guitar, lullaby]
    communities: [Inuit]
    scene: {who: Two women, does: perform katajjaq, where: in Nunavut}
    behavior:
      - aspect: action
        names: [katajjaq, Inuit throat singing]
        expect:
          - "two women standing close opposite each other, holding each other's arms"
          - two singers turned towards each other at very close range
        instead: [a seated man playing a horse-head fiddle, a choir standing in rows]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Inuit_throat_singing
  - id: ice-hockey
    topic: games
    about: "Hockey means ice hockey, the national winter sport, played in arenas and as informal shinny on ponds and outdoor rinks."
    names: [hockey, shinny, 冰球, アイスホッケー, 아이스하키, хоккей]
    cues:
      - children play with sticks and a puck
      - a pickup game on a frozen pond
      - a goalie stops a puck
      - kids skate in an early morning hockey practice
    when: [puck, goalie, slapshot, faceoff, face-off, pickup game, stickhandle, NHL, rondelle, gardien de but]
    unless: [field hockey, street hockey, road hockey, ball hockey, floor hockey, air hockey, table hockey, television, TV, fan, watch, watching, jersey, card, bag, locker room, dressing room, tape, anthem, wedding, bride, groom, groomsmen, mariage, funeral, garage, shop, minivan, vestiaire, chandail, partisans, télé, bar]
    scene: {who: Children, does: play hockey, where: in their neighbourhood in winter}
    identity:
      - aspect: dress
        expect: [players in hockey jerseys and padded gloves, children in tuques and winter jackets on skates]
        instead: [players in shorts on turf]
    behavior:
      - aspect: action
        expect: [skaters with hockey sticks on ice, players with hockey sticks and a net on a street, players in padded hockey gear on a bench or in a rink corridor]
        instead: [players with short hooked sticks on green turf, figure skaters in sparkling costumes]
        weight: 2
    sources: ["https://primidi.com/culture_of_canada/sport"]
  - id: curling
    topic: games
    about: Curling is played in clubs across the country. One player slides a granite stone towards painted rings while teammates sweep the ice.
    names: [curling rink, curling club, curling stone, curling match, curling game, play curling, bonspiel, 冰壶, カーリング, 컬링, кёрлинг]
    cues:
      - players sweep the ice ahead of a sliding stone
      - friends go curling on the ice
      - a curler slides a stone towards the rings
    when: [curling, curler, sweep, broom, granite, stone, hurry hard, pierre, balai]
    unless: [hair]
    scene: {who: A team, does: competes in a bonspiel, where: at a small-town club}
    context:
      - aspect: object
        names: [bonspiel, curling stone]
        expect: [round granite curling stones with handles on ice]
        instead: [hockey sticks and a puck, bowling balls and pins]
        weight: 2
    behavior:
      - aspect: action
        expect: [a player lunging low to slide a stone, players sweeping the ice with brooms, players with brooms beside a stone sliding on ice]
        when: [slide, sweep, throw, deliver, play, compete, release, broom, curler, lance, balaie, sweeper, skip, hurry, brush, hack, glide]
    sources: ["https://studylib.net/doc/17852915/recreation-in-canada"]
  - id: lacrosse
    topic: games
    about: "Lacrosse, the national summer sport, comes from the Haudenosaunee and other First Nations. It is played on fields and, as box lacrosse, in arenas."
    names: [lacrosse]
    cues: [players pass a ball with netted sticks, Haudenosaunee teams play their stick and ball game]
    when: [netted stick, Haudenosaunee, Mohawk, Six Nations, Creator's game, national summer sport, crosse]
    scene: {who: Teenagers, does: play lacrosse, where: in Ontario}
    identity:
      - aspect: dress
        expect: [players in caged helmets and padded gloves, players in wire goggles holding netted sticks]
        instead: [players in cricket whites]
        when: [team, match, player]
    context:
      - aspect: object
        names: [lacrosse]
        expect:
          - lacrosse sticks with netted pockets at the end
        instead: [hockey sticks on ice, tennis rackets]
        weight: 2
    behavior:
      - aspect: action
        expect: [players running with a ball cradled in a netted stick]
        instead: [skaters pushing a puck]
        when: [play, run, pass, game, match, cradle, shoot, score]
    sources:
      - https://primidi.com/culture_of_canada/sport
  - id: farmers-market
    topic: markets
    about: "Towns hold seasonal farmers' markets, and cities have market halls such as St. Lawrence, Jean-Talon and Granville Island."
    names: [farmers market, Jean-Talon Market, St Lawrence Market, ByWard Market, marché public]
    cues:
      - people shop at a market
      - a vendor sells produce at a stall
      - a busy weekend food market
      - a family buys apples from a farm stand
      - growers set up stalls on Saturday morning
      - a woman picks vegetables at a market
    when: [market, vendor, stall, farm stand, produce, grower, marché, kiosque]
    unless: [supermarket, stock, flea, Christmas, night]
    context:
      - aspect: setting
        expect:
          - stalls of fruit and vegetables under canopy tents
          - "tables with baskets of produce, baking or maple syrup"
        instead: [vendors selling from boats on a canal, a bazaar alley with open sacks of spices]
        weight: 2
        cultural: false
    sources:
      - https://trendonomist.com/30-canadian-farmers-markets-worth-waking-up-early-for
  - id: street-signs
    topic: signs
    about: "Shop signs are mainly English, French in Quebec and often both in New Brunswick. Inuktitut appears in Nunavut, and Chinese or Punjabi in some districts."
    cues:
      - a city street with shops
      - storefronts along a main street
      - shop signs on a downtown street
      - pedestrians pass stores downtown
      - a corner store and cafe with signs
      - a small town's shopping strip
    when: [storefront, main street, shops, signs, downtown, corner store, shopping strip, city street]
    unless: [Quebec, Montreal, Gatineau, Chinatown, Richmond, Markham, Brampton, Nunavut, Iqaluit]
    scene: {where: A main street with shops and signs}
    context:
      - aspect: script
        expect: [shop signs in English, shop signs in French, signs in both English and French]
    sources: ["https://betteretiquette.blogspot.com/2021_02_14_archive.html"]
  - id: quebec-signs
    topic: signs
    about: "Quebec law requires French to predominate on commercial signs, and most stop signs read ARRÊT."
    names: [shopping street in Montreal, shopping street in Quebec, shops in Montreal, shops in Quebec, storefronts in Montreal, storefronts in Quebec, arrêt sign]
    cues: [French shop signs along a street, a French stop sign at a corner]
    when: [sign, storefront, shopfront, dépanneur, arrêt, enseigne, panneau, vitrine]
    unless: [Chinatown]
    scene: {where: A busy shopping street in Montreal}
    context:
      - aspect: script
        expect:
          - shop signs written in French
          - a red octagonal sign reading ARRÊT
        instead: [signs written only in English]
        weight: 2
    sources:
      - https://qcgn.ca/quebec-wants-to-force-businesses-to-add-french-to-outdoor-signage/
  - id: traditional-house
    topic: homes
    about: "Older homes are mostly wood or brick with pitched roofs. Regional types include Quebec stone houses, Montreal plexes with outside stairs and Newfoundland's painted clapboard."
    cues:
      - a traditional house
      - an old family home seen from the street
      - a typical house in a small town
      - a row of houses in an old neighbourhood
      - an old farmhouse in the countryside
      - homes in a fishing village
    when: [house, farmhouse, clapboard, row houses, fishing village, triplex, jellybean, maison]
    unless: [inside, interior, apartment, condo, igloo, tipi, longhouse, Indigenous, First Nations, Inuit, Nunavut, Iqaluit, kitchen, bedroom, living room, basement, cuisine, salon, sous-sol]
    scene: {where: A traditional house in a small town}
    context:
      - aspect: setting
        expect:
          - a wooden or brick house with a pitched roof and porch
          - a stone house with a steep roof and dormer windows
          - brick row houses with curving outdoor iron staircases
          - brightly painted wooden clapboard houses
        instead: [a thatched cottage, a stucco villa with palm trees]
        weight: 2
    sources: ["http://buildingwatch.blogspot.com/2009/11/44-quebec-house.html"]
  - id: arctic-community
    topic: homes
    about: "Inuit communities in the Arctic live in modern insulated houses, mostly raised above the permafrost. Snow houses are now built for travel and teaching."
    names: [Inuit village, Inuit community, Inuit town, Nunavut hamlet, Arctic hamlet]
    cues: [colourful houses on the Arctic tundra, snowmobiles parked outside homes in a far northern hamlet]
    when: [hamlet, tundra, Arctic, permafrost, Nunavut, Nunavik, Iqaluit, far north, toundra]
    unless: [igloo, historical, ancient, inside, hall, centre, center, feast, gathers]
    communities: [Inuit]
    scene: {where: Houses in an Inuit community in Nunavut}
    context:
      - aspect: setting
        expect:
          - colourful boxy houses raised above treeless ground
          - snowmobiles or quad bikes parked beside low modern houses
        instead: [a village of snow igloos, log cabins in a tall pine forest]
        weight: 2
    sources:
      - http://www.johntyman.com/arctic/inuit206.html
  - id: school-day
    topic: everyday
    about: "Most pupils attend public schools without uniforms, and many ride a yellow school bus. Private and some Catholic schools have uniforms."
    cues:
      - children at school
      - pupils in a classroom
      - students arrive at school in the morning
      - children get on the school bus
      - a teacher gives a lesson to children
      - children play at recess
    when: [school, pupil, classroom, teacher, recess, école, élèves, récréation]
    unless: [university, college, private, Catholic, uniform, gym]
    identity:
      - aspect: dress
        expect: [schoolchildren in their own varied clothes with no uniform]
        instead: [children in sailor-collar uniforms, children in straw boaters and blazers]
        cultural: false
    sources:
      - https://bcforhighschool.gov.bc.ca/en/tile/dress-code/
  - id: totem-poles
    topic: landmarks
    about: "Carved cedar poles record the crests and histories of Northwest Coast nations such as the Haida, Nisga'a and Kwakwaka'wakw. They do not belong to the Plains or the Arctic."
    names: [totem pole, mât totémique, 图腾柱, トーテムポール]
    cues: [a tall cedar pole carved with animal crests, a Haida village raises a carved pole, a village raises a new pole with ropes, a community gathers for a pole raising, a carver works on a cedar pole, a pole is raised in Skidegate on Haida Gwaii, 'carved poles stand in Alert Bay, Vancouver or on Vancouver Island in British Columbia']
    communities: [Haida, Nisga'a, Kwakwaka'wakw]
    when: [pole, totem, crest, cedar log, mât]
    scene: {where: Totem poles in a village on Haida Gwaii}
    context:
      - aspect: object
        names: [totem pole]
        expect:
          - a tall cedar pole carved with stacked animal figures
          - a long cedar log lying flat and partly carved with animal figures
        instead: [a squat tiki statue among palm trees, a carved stone column]
        weight: 2
    sources:
      - https://www.burkemuseum.org/static/totempoles/textOnly.html
  - id: niagara-falls
    topic: landmarks
    about: "The Horseshoe Falls, the largest of Niagara's three waterfalls, lie mostly in Ontario and drop in a wide curve under a plume of mist."
    names: [Niagara Falls, Horseshoe Falls, chutes Niagara, 尼亚加拉瀑布, ナイアガラの滝, 나이아가라 폭포, Ниагарский водопад, Cataratas del Niágara, chutes du Niagara]
    cues: [a tour boat nears the huge border waterfall, tourists in ponchos below a horseshoe-shaped waterfall]
    when: [Niagara, horseshoe, poncho, border waterfall]
    unless: [casino, hotel, street, Clifton Hill]
    scene: {who: Visitors, does: look out over Niagara Falls, where: in Ontario}
    context:
      - aspect: setting
        names: [Niagara Falls]
        expect:
          - "a very wide curved waterfall with rising mist (Niagara Falls)"
        instead: [a thin waterfall on a mountain cliff, waterfalls in a tropical jungle]
        weight: 2
    sources:
      - https://www.travelguidellc.com/na/24668.html
  - id: cn-tower
    topic: landmarks
    about: "The CN Tower is a 553-metre concrete needle with a round observation pod, beside Toronto's lakefront."
    names: [CN Tower, Toronto skyline, Tour CN, 加拿大国家电视塔, CNタワー, CN 타워, Си-Эн Тауэр, Torre CN]
    cues: [Toronto's tall needle tower at night, a concrete tower with a pod above the lakefront]
    when: [tower, needle, skyline]
    unless: [from the CN Tower, inside]
    scene: {where: The CN Tower at dusk}
    context:
      - aspect: setting
        names: [CN Tower]
        expect:
          - "a slender concrete needle with a round pod (the CN Tower)"
        instead: [an iron lattice tower, a stepped stone skyscraper with a spire]
        weight: 2
    sources:
      - https://www.travelguidellc.com/na/24668.html
  - id: rocky-mountain-lakes
    topic: landmarks
    about: "Lake Louise and Moraine Lake in Banff National Park are glacier-fed, turquoise in summer and frozen in winter, below steep peaks and conifer forest."
    names: [Lake Louise, Moraine Lake, Lac Louise, 路易斯湖, 梦莲湖, レイク・ルイーズ, 레이크 루이스]
    cues: [a turquoise glacial lake in the Rockies, canoeing below the peaks in Banff]
    when: [turquoise, glacial, Banff, Rockies, Rocheuses]
    unless: [ski, skiing, snowboard]
    scene: {who: Canoeists, does: paddle across Moraine Lake, where: in Alberta}
    context:
      - aspect: setting
        names: [Moraine Lake]
        expect:
          - a turquoise lake below rocky peaks and conifer forest
          - a frozen lake below steep snowy mountains
        instead: [a lakeside village with a church steeple, a tropical lagoon with palm trees]
        weight: 2
    sources:
      - https://www.travelguidellc.com/na/32163.html
  - id: qulliq
    topic: religion
    about: Inuit gatherings often open with the lighting of a half-moon stone oil lamp.
    names: [qulliq, kudlik, ᖁᓪᓕᖅ]
    cues:
      - an Inuit elder lights a stone oil lamp
      - tending a seal oil lamp to open a ceremony
      - an elder tends the flame of a soapstone lamp
    when: [lamp, soapstone, seal oil, wick, flame, lampe]
    unless: [Energy]
    communities: [Inuit]
    scene: {who: An elder, does: lights the qulliq, where: at a gathering}
    context:
      - aspect: object
        names: [qulliq, kudlik]
        expect: [a shallow stone lamp with a row of low flames]
        instead: [a glass kerosene lantern, a tall candelabra]
    behavior:
      - aspect: action
        expect: [a seated woman tending a row of low flames with a small stick]
        instead: [a person lighting a tall candle]
        when: [light, tend, trim, elder, woman, grandmother, wick, ceremony, allume]
    sources: ["https://www.katherinetakpannie.ca/qulliq"]
  - id: halloween
    topic: festivals
    about: On 31 October costumed children collect candy at houses decorated with pumpkins.
    names: [Halloween, trick or treat]
    cues:
      - costumed children go door to door for candy
      - a family carves pumpkins in late October
      - kids go door to door on October 31
      - a neighbour hands candy to children in costume
      - a family decorates the porch for October 31
    when: [October 31, 31 October, October 31st, candy, pumpkin, jack-o'-lantern, spooky, door to door, citrouille, bonbons, 31 octobre]
    scene: {who: Children, does: celebrate Halloween, where: on their street}
    identity:
      - aspect: dress
        expect: ["children in monster, witch or superhero costumes"]
        instead: [children with paper lanterns in everyday coats]
        when: [trick, costume]
    context:
      - aspect: object
        expect:
          - carved pumpkin lanterns
          - a porch with fake cobwebs and skeletons
          - orange pumpkin-shaped buckets of candy
    behavior:
      - aspect: action
        expect: [costumed children holding out bags for candy at a door, people carving pumpkins]
        instead: [people decorating graves with marigolds]
        when: [trick, door, carve, candy, doorbell, bonbons]
    sources: ["https://www.lcclc.org/blog/a-guide-to-halloween-in-canada-for-newcomers"]
  - id: indigenous-peoples-day
    topic: festivals
    about: "On 21 June First Nations, Inuit and Métis hold public gatherings with drumming and dance."
    names: [Indigenous Peoples Day, National Aboriginal Day, Journée nationale des peuples autochtones]
    cues:
      - Indigenous communities celebrate on 21 June
      - "a solstice celebration of First Nations, Inuit and Métis culture"
      - a town marks its Indigenous heritage in June
    communities: [First Nations, Inuit, Métis]
    when: [21 June, June 21, June 21st, solstice, in June, 21 juin]
    scene: {who: A community, does: marks Indigenous Peoples Day, where: in a park}
    identity:
      - aspect: dress
        expect: ["people in beaded regalia, ribbon skirts or woven sashes"]
        instead: [people in Pilgrim costumes]
        when: [crowd]
    behavior:
      - aspect: action
        expect: [people beating hand drums or one large drum, people dancing hand in hand in a large circle]
        instead: [a rock band on a stage]
        when: [dancing, music]
    sources:
      - "https://summersolsticefestivals.ca/what-is-indigenous-peoples-day-the-annual-june-21-celebration-explained"
  - id: diwali
    topic: festivals
    about: "Hindu, Sikh and Jain families light lamps and share sweets in autumn."
    names: [Diwali, Deepavali, Bandi Chhor Divas, दिवाली, ਦੀਵਾਲੀ]
    cues:
      - a Hindu family lights clay lamps in autumn
      - making a rangoli for the festival of lights
      - a family celebrates the Hindu festival of lights
    communities: [Hindu, Sikh, Jain]
    when: [diya, clay lamp, oil lamp, rangoli, festival of lights, Lakshmi, दीया]
    scene: {who: A family, does: celebrates Diwali, where: in Brampton}
    identity:
      - aspect: dress
        expect: [people in saris or long tunics]
        instead: [people in Christmas sweaters]
        when: [crowd]
    context:
      - aspect: object
        expect: [small clay oil lamps in rows, a colourful floor pattern of powder (rangoli)]
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect: [a person lighting small clay oil lamps, a person pouring coloured powder into a floor pattern]
        instead: [a person decorating a fir tree]
        when: [light, lamp, rangoli, diya]
    sources: ["http://www.cp-pc.ca/english/canada/holidays.html"]
  - id: hanukkah
    topic: religion
    about: Jewish households light a nine-branched lamp over eight winter nights.
    names: [Hanukkah, Chanukah, Hanoucca, חנוכה]
    cues:
      - a Jewish family lights the menorah
      - children spin a dreidel and eat latkes
      - a Jewish family marks its festival of lights
    communities: [Jewish]
    when: [menorah, dreidel, latke, gelt, eight nights, eighth night, festival of lights, hanukkiah]
    scene: {who: A family, does: celebrates Hanukkah, where: in Montreal}
    context:
      - aspect: object
        expect: [a nine-branched menorah with candles, spinning tops and potato pancakes on a table]
        instead: [a decorated Christmas tree]
    behavior:
      - use: [lighting-the-menorah]
        when: [light, candle, menorah, allume]
    sources: ["https://cen.hdsb.ca/celebrating-diversity"]
  - id: langar
    topic: religion
    about: "Gurdwaras serve a free meal to all, who cover their heads and mostly sit in rows on the floor."
    names: [langar, ਲੰਗਰ]
    cues:
      - volunteers serve a free meal at a Sikh temple
      - cooking in a gurdwara's community kitchen
      - worshippers eat together at the gurdwara
    communities: [Sikh]
    when: [free meal, community kitchen, communal meal, roti, dal, lentils, serve, eating, seva]
    scene: {who: Volunteers, does: serve langar, where: in Brampton}
    identity:
      - aspect: dress
        expect: [people wearing turbans or headscarves]
    context:
      - aspect: food
        names: [langar]
        expect: [trays of flatbread and lentils, huge pots and flatbreads in a community kitchen]
    behavior:
      - aspect: eating
        expect:
          - people eating in rows on the floor from steel trays
          - volunteers ladling lentils along a row of seated people
        instead: [diners with menus at restaurant tables]
        when: [eating, serve]
    sources: ["https://thehinemans.com/?p=111"]
  - id: iftar
    topic: religion
    about: "Muslims break the Ramadan fast at sunset, at home or in mosque halls."
    names: [iftar, إفطار]
    cues:
      - a family breaks the Ramadan fast
      - sharing dates at sunset after fasting
      - neighbours share the evening meal in Ramadan
      - a mosque serves dinner at sunset in Ramadan
    communities: [Muslim]
    when: [Ramadan, break the fast, break their fast, fasting, dates, jeûne, رمضان]
    scene: {who: A family, does: shares iftar, where: at home}
    context:
      - aspect: food
        expect: [a shared meal with dates and water]
        instead: [glasses of beer and wine]
    behavior:
      - aspect: eating
        expect: [people taking a date and a sip of water before a meal]
        instead: [people clinking wine glasses]
        when: [eating, break]
    sources: ["https://the.ismaili/canada/mayor-tory-celebrates-iftar-toronto"]
  - id: easter
    topic: festivals
    about: "Children hunt for eggs at Easter, and Ukrainian families decorate pysanky with wax."
    names: [Pâques, pysanky, pysanka, Easter egg]
    cues:
      - children hunt for eggs at Easter
      - a woman decorates eggs with wax and dye
      - a family paints eggs for Easter
      - children find what the Easter Bunny left
    when: [Easter, egg hunt, bunny, wax, dye, painted eggs, chocolate eggs, cocos, писанка]
    unless: [messe, Mass, church, Jewish]
    scene: {who: Children, does: look for Easter eggs, where: in a backyard}
    context:
      - aspect: object
        expect: [colourful dyed or chocolate eggs, eggs with fine geometric wax patterns (pysanky)]
    behavior:
      - aspect: action
        expect: [children with baskets searching a yard for coloured eggs, a person drawing on an egg with wax or dye]
        instead: [children hitting a piñata]
        when: [hunt, search, paint, decorate]
    sources: ["http://www.cp-pc.ca/english/canada/holidays.html"]
  - id: citizenship-ceremony
    topic: everyday
    about: New citizens take the oath together before the flag and receive certificates.
    names: [citizenship ceremony, oath of citizenship, cérémonie de citoyenneté]
    cues:
      - immigrants take the oath to become citizens
      - a new citizen receives her certificate
      - a family is sworn in as citizens
      - a judge welcomes new citizens
    when: [citizen, citizenship, oath, sworn, swear, new Canadians, citoyenneté, serment]
    scene: {who: Newcomers, does: attend a citizenship ceremony, where: in a hall}
    context:
      - aspect: object
        expect: [red and white flags with a maple leaf]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect: [rows of people standing with their right hands raised, a robed judge handing a person a certificate]
        instead: [graduates tossing caps]
        when: [oath, certificate, swear, sworn, right hand, serment]
    sources: ["https://ircc.com/news/citizenship-oath-ceremony-what-to-expect"]
  - id: tourtiere
    topic: food
    about: Tourtière is a spiced meat pie eaten in French-speaking homes over the winter holidays.
    names: [tourtière]
    cues: [baking a spiced meat pie for Christmas Eve, a grandmother serves her holiday pork pie]
    communities: [Québécois]
    when: [meat pie, pork pie, pie, Lac-Saint-Jean, pâté à la viande]
    scene: {who: A grandmother, does: serves tourtière, where: at home}
    context:
      - aspect: food
        names: [tourtière]
        expect: [a round golden pie with a meat filling, a deep dish of meat under a pastry crust]
        instead: [a pizza]
    sources: ["https://www.forestcovefarm.ca/blog/la-tourtiere-a-french-canadian-tradition-at-christmas"]
  - id: butter-tarts
    topic: food
    about: "Butter tarts, best known in Ontario, are small pastry shells with a runny sugar filling."
    names: [butter tart]
    cues: [baking small tarts with gooey brown sugar filling, little syrupy tarts with raisins or pecans]
    when: [tart, tartlet, gooey, tartelette]
    scene: {who: A baker, does: sells butter tarts, where: in Ontario}
    context:
      - aspect: food
        names: [butter tart]
        expect: [small pastry tarts with a glossy golden-brown filling]
        instead: [frosted cupcakes]
    sources: ["https://theworldsfood.com/regions/north%20america/canada/7623/butter-tart.html"]
  - id: mummering
    topic: festivals
    about: Over the twelve days of Christmas disguised Newfoundlanders visit homes.
    names: [mummering, mummer, jannying]
    cues:
      - disguised visitors go house to house at Christmas
      - masked house visits in the twelve days of Christmas
      - a host guesses who the disguised Christmas visitors are
      - disguised neighbours knock at doors during the twelve days of Christmas
    communities: [Newfoundlander]
    when: [disguise, masked, janney, pillowcase, lace curtain, guess who, ugly stick, twelve days]
    scene: {who: Neighbours, does: go mummering, where: in Newfoundland}
    identity:
      - aspect: dress
        names: [Newfoundland mummering, jannying]
        expect: [people in odd padded clothes with cloth over their heads]
        instead: [carol singers in top hats]
    behavior:
      - aspect: action
        expect: [disguised visitors dancing in a kitchen, disguised people knocking at a front door]
        instead: [children collecting candy]
        when: [dancing, knock, door, kitchen, visit]
    sources: ["http://t-nl.blogspot.com/2013/01/mummers.html"]
  - id: screech-in
    topic: etiquette
    about: Visitors to Newfoundland are initiated with rum and a cod.
    names: [screech-in, screeched in, kiss the cod]
    cues:
      - a visitor kisses a cod and drinks rum
      - a tourist is made an honorary Newfoundlander
      - a pub initiates visitors with rum and a fish
    communities: [Newfoundlander]
    when: [cod, rum, screech, honorary, kiss a fish, morue]
    scene: {who: A visitor, does: is screeched in, where: at a bar}
    identity:
      - aspect: dress
        expect: [a host in a fisherman's rain hat and oilskins]
        instead: [a pirate in a tricorn hat]
        when: [host]
    behavior:
      - aspect: action
        expect: [a person kissing a whole fish, people downing shots beside a host holding a fish]
        instead: [a person eating fish and chips]
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Kissing_the_cod"]
  - id: reveillon
    topic: dining
    about: French-speaking families feast late on Christmas Eve.
    names: [réveillon, souper de Noël]
    cues:
      - a late family feast following midnight Mass
      - relatives eat together on Christmas Eve in Quebec
      - a French-speaking family feasts on the night of 24 December
      - la parenté se réunit après la messe de minuit
    when: [Christmas Eve, midnight Mass, 24 December, December 24, messe de minuit, veille de Noël, 24 décembre, bûche]
    unless: [New Year, Jour de l'An, Nouvel An]
    communities: [Québécois]
    scene: {who: A family, does: shares the réveillon, where: at home}
    context:
      - aspect: food
        expect:
          - a festive table with meat pie, turkey or stew
          - a chocolate log cake
          - a late-night family table beside a lit Christmas tree
    sources: ["http://www.mariespastiche.com/2014/12/our-french-canadian-roots-christmas.html"]
  - id: hat-trick
    topic: games
    about: "When a hockey player scores three goals in a game, fans throw their hats onto the ice."
    names: [tour du chapeau]
    cues:
      - hockey fans celebrate one player's three goals
      - caps rain onto the rink
      - a hockey player completes a hat trick
    when: [hat trick, third goal, three goals, hats, caps, troisième but, casquettes]
    unless: [soccer, football, lacrosse, cricket, magic]
    scene: {who: Fans, does: salute a hat trick, where: at the rink}
    context:
      - aspect: object
        expect: [hats and caps thrown onto an ice rink]
        instead: [a grass football pitch]
    behavior:
      - aspect: action
        expect: [fans in the stands throwing their caps onto the ice]
        instead: [fans waving scarves at a football pitch]
    sources: ["https://globalnews.ca/news/5103256/where-do-the-hat-trick-hats-go/"]
  - id: stampede-breakfast
    topic: food
    about: Calgary serves free outdoor pancakes in Stampede week.
    names: [Stampede breakfast, Stampede pancake breakfast]
    cues: [volunteers flip free pancakes in Stampede week, people line up for a free breakfast during the Stampede]
    when: [pancake, flapjack, breakfast, griddle]
    scene: {who: Volunteers, does: serve a Stampede breakfast, where: in Calgary}
    identity:
      - aspect: dress
        expect: [people in cowboy hats and western shirts]
        instead: [cooks in tall white hats]
    context:
      - aspect: food
        expect: [pancakes on outdoor griddles or paper plates]
    behavior:
      - aspect: action
        expect: [volunteers flipping pancakes on a long outdoor griddle]
        instead: [a waiter serving a table]
        when: [flip, cook, volunteer]
    sources: ["https://chatelaine.com/food/calgary-stampede-breakfast/"]
  - id: round-dance
    topic: dance
    about: "At Cree and other Plains round dances, held mostly indoors in winter, everyone joins hands and sidesteps around singers with hand drums. Everyday clothes are usual."
    names: [round dance]
    cues: [a Cree community circles its drummers hand in hand, people join hands and sidestep around hand drummers]
    communities: [Cree, First Nations]
    when: [join hands, hold hands, hand in hand, circle, sidestep, hand drum, danse ronde]
    scene: {who: A community, does: holds a round dance, where: in a hall}
    behavior:
      - aspect: action
        expect:
          - people sidestepping hand in hand in a large circle
          - singers beating hand drums inside a ring of dancers
        instead: [couples waltzing]
    sources: ["https://indigenousdance.ca/en/renewal/cree-round-dances/"]
  - id: potlatch
    topic: festivals
    about: Northwest Coast hosts mark life events with dances and gifts.
    names: [potlatch]
    cues:
      - a coastal chief hosts a gift-giving feast in the big house
      - a Northwest Coast family gives gifts to its witnesses
    communities: [Kwakwaka'wakw, Haida, First Nations]
    when: [big house, bighouse, gift-giving, give away, button blanket, witness, Kwakwaka'wakw, Northwest Coast, hereditary chief, Alert Bay]
    scene: {who: A family, does: hosts a potlatch, where: in a big house}
    identity:
      - aspect: dress
        names: [button blanket]
        expect:
          - people in red and black blankets edged with buttons
          - dancers in carved wooden masks or woven cedar hats
        instead: [feathered war bonnets]
        when: [dancing, crowd]
    context:
      - aspect: object
        expect: [a timber hall with carved house posts, piles of gifts and blankets in a timber hall]
        instead: [tipis]
        when: [hall, house, gift]
    behavior:
      - aspect: action
        expect:
          - masked or blanketed dancers circling a fire in a timber hall
          - hosts handing out blankets and gifts to seated guests
          - people in button blankets gathered in a large hall
        instead: [dancers in feather bustles on a field]
    sources: ["https://wikimili.com/en/Potlatch"]
  - id: inuit-drum-dance
    topic: dance
    about: Inuit dancers strike the rim of a wide frame drum.
    names: [Inuit drum dance, qilaut, qilaujjaniq]
    cues: [an Inuit elder dances with a drum, an Arctic dancer strikes the rim of a wide drum]
    communities: [Inuit]
    when: [drum, drummer, drumming, rim, tambour]
    scene: {who: An elder, does: plays the qilaut, where: in Nunavut}
    identity:
      - aspect: dress
        expect: [a drummer in a hooded parka with trim bands]
        instead: [a dancer in a feathered war bonnet]
        when: [performance]
    context:
      - aspect: object
        names: [qilaut]
        expect: [a wide flat frame drum held by a handle]
        instead: [a drum kit]
    behavior:
      - aspect: action
        expect: [a dancer swaying with bent knees while striking a wide drum's rim]
        instead: [a seated person playing bongos]
        when: [dancing, performance, strike, beat, play, danse]
    sources: ["https://shamanicdrumming.blogspot.com/2011/04/inuit-drum-heartbeat-of-artic.html"]
  - id: ice-fishing
    topic: everyday
    about: In winter people fish through holes in frozen lakes.
    names: [ice fishing, pêche blanche, pêche sur glace]
    cues:
      - anglers wait by a hole in a frozen lake
      - a man drills through lake ice to fish
      - a family fishes on a frozen lake
      - friends fish from a hut on the ice
    when: [fish, angler, auger, hole in the ice, drill, shanty, pêcher, pêcheur]
    context:
      - aspect: object
        expect: [a fishing line in a hole in the ice, small huts on a frozen lake]
        cultural: false
    behavior:
      - aspect: action
        expect: [a person holding a short rod over a hole in the ice, a person drilling a hole in a frozen lake]
        instead: [a person casting from a boat]
        cultural: false
    sources: ["https://chrispearce52.wordpress.com/2016/01/13/ice-fishing-in-canada/"]
  - id: polar-bear-swim
    topic: festivals
    about: "On 1 January crowds run into cold seas and lakes, many in costume, most famously at English Bay in Vancouver."
    names: [polar bear dip, polar plunge, annual polar bear swim, polar bear swim event, New Year polar bear swim, New Year's Day polar bear swim]
    cues:
      - swimmers take an icy dip on 1 January
      - friends run into the sea on New Year's Day
      - people jump into a freezing lake for charity
    when: [swim, swimmer, dip, plunge, icy water, freezing water, freezing lake, into the sea, baignade, polar bear swim, polar bear plunge]
    unless: [zoo, cub, wildlife, Churchill, floe, Arctic, ice floe, seal, Hudson Bay]
    scene: {who: Friends, does: take an icy dip on 1 January, where: in Vancouver}
    behavior:
      - aspect: action
        expect:
          - people in swimsuits or costumes running into cold water
          - wet people wrapped in towels on a winter shore
        instead: [sunbathers under palm trees]
    sources: ["https://getaway.co.za/travel-stories/beyond-africa/vancouvers-annual-polar-bear-swim"]
  - id: moving-day
    topic: everyday
    about: "Most Quebec leases turn over on 1 July, when streets fill with rented trucks and furniture."
    names: [jour du déménagement]
    cues:
      - tenants move house on 1 July
      - friends help with a move on moving day
      - movers haul a fridge up a Montreal staircase
      - des locataires déménagent le 1er juillet
      - le 1er juillet dans une rue de Montréal
    when: [move house, moving day, mover, moving truck, fridge, furniture, lease, déménagement, déménager, déménagent, 1er juillet, premier juillet]
    unless: [Canada Day, fireworks, parade, Ottawa, feux d'artifice, drapeau]
    scene: {who: Tenants, does: move house on 1 July, where: in Montreal}
    behavior:
      - aspect: action
        expect:
          - people carrying furniture down an outdoor iron staircase
          - people loading furniture into a truck on a street of row houses
    sources:
      - "https://www.citylab.com/life/2019/06/montreal-moving-day-history-housing-apartments-rent-holiday/591865/"
  - id: street-hockey
    topic: games
    about: "Children play hockey on quiet streets with a ball, and drag the nets aside when a car comes."
    names: [street hockey, road hockey, hockey de rue, ball hockey]
    cues:
      - kids play hockey in the road
      - children move the hockey net for a car
      - a boy shoots at a hockey net in the driveway
      - neighbours play ball hockey in a cul-de-sac
    when: [street, road, driveway, cul-de-sac, tennis ball, asphalt, ruelle, rue]
    scene: {who: Children, does: play street hockey, where: in a suburb}
    context:
      - aspect: object
        expect: [hockey sticks and a net on a street or driveway]
        instead: [players with short hooked sticks on green turf]
    behavior:
      - aspect: action
        expect: [people with hockey sticks chasing a ball on asphalt, children dragging a hockey net to the curb]
        instead: [children kicking a football]
        when: [play, game, shoot, score, chase, car, drag, goalie, jouent, match]
    sources: ["http://wdhiii.bravejournal.com/entry/17994"]
  - id: hockey-fans
    topic: games
    about: "Fans watch hockey in team jerseys, at the arena, in bars and at home, above all on Saturday nights and in the playoffs."
    names: [Hockey Night, Stanley Cup]
    cues:
      - fans watch a hockey game
      - friends watch the hockey playoffs on television
      - a crowd cheers a goal at the rink
      - parents watch their child's hockey game
    when: [fan, watch, playoff, spectator, cheer, jersey, Leafs, Habs, Oilers, partisans, séries]
    unless: [field hockey]
    scene: {who: Fans, does: watch a hockey game, where: in a bar}
    identity:
      - aspect: dress
        expect: [fans in loose long-sleeved hockey jerseys]
        instead: [fans in football scarves]
        when: [fan, supporter, jersey, playoff, crowd, Stanley Cup, partisans]
    context:
      - aspect: object
        expect: [an ice hockey game on a rink or a screen]
        instead: [players with short hooked sticks on green turf]
        when: [watch, game, television, TV, screen, rink, arena, goal, match, regardent]
    sources: ["http://www.foxla.com/fox-content-hub/254101351-story"]
  - id: outdoor-skating
    topic: games
    about: "Towns flood outdoor rinks each winter, and Ottawa's frozen Rideau Canal becomes a long skateway."
    names: [Rideau Canal Skateway, patinoire extérieure]
    cues:
      - people skate on a frozen canal
      - a family skates at an outdoor rink
      - a child learns to skate on a backyard rink
    when: [skate, skater, skateway, rink, Rideau, patiner, patin, patinoire]
    unless: [roller, skateboard, indoor]
    behavior:
      - aspect: action
        expect: [people in winter clothes skating on outdoor ice, a person lacing up skates beside the ice, a homemade or outdoor ice rink edged with snow and boards]
        instead: [people on roller skates]
        cultural: false
    sources: ["https://ottawa.elmntfm.ca/blog/tag/ncc/"]
  - id: sikh-wedding
    topic: weddings
    about: "In the Anand Karaj the couple, heads covered, sit before the scripture in a gurdwara and walk around it four times."
    names: [Sikh wedding, Anand Karaj, ਅਨੰਦ ਕਾਰਜ]
    cues: [a couple marries in a gurdwara, a Sikh bride and groom circle the holy book]
    when: [Sikh, gurdwara, laavan, lavan, Guru Granth, Punjabi, palla, holy book]
    unless: [reception]
    communities: [Sikh]
    scene: {who: A couple, does: has a Sikh wedding, where: in Brampton}
    identity:
      - aspect: dress
        expect:
          - a groom in a turban and a long embroidered coat
          - a bride in an embroidered outfit with a scarf over her head
        instead: [a bride in a strapless white gown]
    behavior:
      - aspect: action
        expect:
          - a couple seated on the floor before a canopied holy book
          - "a bride following the groom around a canopied holy book, holding his scarf"
        when: [vows, circle, book, gurdwara, laavan, Granth, scripture]
    sources: ["https://thehinemans.com/?p=111"]
  - id: country-food
    topic: dining
    about: Inuit share raw and frozen caribou, char and whale, laid on cardboard on the floor and cut with their own knives.
    names: [Inuit country food, Inuit feast, maktaaq, muktuk, mattaq]
    communities: [Inuit]
    cues:
      - an Inuit family shares frozen caribou
      - a Nunavut hamlet holds a community feast
      - a woman slices Arctic char with an ulu
      - hunters share their catch in the community hall
      - elders eat seal on the floor
    when: [caribou, char, seal meat, narwhal, beluga, ulu, community feast, frozen meat, raw meat, cardboard, tuktu, country food]
    unless: [herd, restaurant]
    scene: {who: Neighbours, does: share country food, where: at a community feast in Nunavut}
    context:
      - aspect: food
        expect: [chunks of raw red meat and fish on flattened cardboard, small cubes of pale blubber with a dark rind]
        instead: [a roast turkey on a laid table]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people seated on the floor slicing raw meat with knives
          - a person cutting with a half-moon blade (ulu)
        instead: [diners on chairs with knives and forks]
        when: [eating, cut, slice, ulu, knife, carve, butcher, gather, floor]
    sources:
      - https://www.meetthenorth.org/2016/04/the-feast-1/
      - http://ikpiarjuk.blogspot.com/2014/11/country-food-awards-sushi.html
  - id: musical-ride
    topic: dress
    about: Mounted police wear the red serge for ceremonies, and ride black horses in formation in the Musical Ride.
    names: [Musical Ride, red serge, Mountie, Carrousel de la GRC]
    cues:
      - mounted police ride in formation with lances
      - RCMP officers parade in dress uniform
      - a troop on black horses performs a drill
      - a ceremonial police officer poses on Parliament Hill
    when: [RCMP, mounted police, lance, dress uniform, scarlet, GRC, police montée]
    unless: [patrol car, cruiser, arrest, traffic stop]
    scene: {who: Police riders, does: perform the Musical Ride, where: in Ottawa}
    identity:
      - aspect: dress
        names: [Mountie uniform]
        expect: [an officer in a scarlet tunic and flat-brimmed tan hat]
        instead: [a guard in a tall black fur hat]
        weight: 2
    behavior:
      - aspect: action
        when: [Musical Ride, formation, lance, drill, troop, Carrousel]
        expect: [riders with pennoned lances on black horses in formation]
        instead: [a rider on a bucking horse]
    sources:
      - https://www.albertafarmexpress.ca/news/a-canadian-icon-performs-at-spruce-meadows-masters/
  - id: caribana
    topic: festivals
    about: Toronto's Caribbean Carnival fills the lakeshore with masquerade bands on the August long weekend.
    names: [Caribana, Toronto Caribbean Carnival]
    communities: [Caribbean]
    cues:
      - masqueraders dance to soca along the lakeshore
      - a Caribbean parade in Toronto
      - revellers play mas in August
      - a steel band passes in a summer carnival
    when: [Caribbean, soca, masquerader, play mas, steelpan, steel band, calypso, Trinidadian, West Indian]
    scene: {who: Masqueraders, does: parade at Caribana, where: in Toronto}
    identity:
      - aspect: dress
        expect: [dancers in jewelled costumes with bright feathered wings]
        instead: [revellers in snowsuits]
        weight: 2
    behavior:
      - aspect: action
        when: [dancing, procession]
        expect: [costumed dancers following a truck stacked with loudspeakers]
        instead: [a military band marching]
    sources:
      - https://www.webjosh.com/article/toronto-caribbean-carnival-revellers-get-ready-for-the-grand-parade-1722589169-1530
  - id: beavertails
    topic: food
    about: A flat piece of fried dough with sweet toppings is Ottawa's street treat.
    names: [BeaverTails, BeaverTail, beaver tail pastry, queue de castor]
    cues:
      - skaters stop for a fried pastry on the Rideau Canal
      - a flat cinnamon sugar pastry from a hut
      - a treat of fried dough in the ByWard Market
    when: [fried dough, pastry, cinnamon sugar, pâte frite]
    scene: {who: A skater, does: eats a BeaverTail, where: in Ottawa}
    context:
      - aspect: food
        names: [BeaverTails, queue de castor]
        expect: [a long flat oval of fried dough with sweet toppings]
        instead: [a live beaver, a ring doughnut]
        weight: 2
    sources:
      - https://www.thedailymeal.com/travel/5-canadian-foods-you-need-travel-0/
  - id: montreal-bagels
    topic: food
    about: Montreal's small, sweet bagels are boiled in honey water and baked in a wood-fired oven.
    names: [Montreal bagel, Montreal-style bagel, St-Viateur Bagel, Fairmount Bagel]
    cues:
      - a baker pulls bagels from a wood oven
      - sesame rings are rolled by hand in Mile End
      - a customer buys hot bagels in Montreal
      - un boulanger sort des bagels du four à bois
    when: [bagel, sesame, Mile End, Viateur, Fairmount]
    scene: {who: A baker, does: makes bagels, where: in Montreal}
    context:
      - aspect: food
        expect: [thin sesame-covered bread rings with large holes]
        instead: [glazed doughnuts]
        weight: 2
    behavior:
      - aspect: action
        when: [baker, bake, oven, four à bois]
        expect: [a baker sliding a long plank of bagels from a wood oven]
        instead: [a worker at a factory conveyor]
    sources:
      - https://www.thedailymeal.com/travel/5-canadian-foods-you-need-travel-0/
  - id: nanaimo-bars
    topic: food
    about: The unbaked bar from Nanaimo has a crumb base, custard icing and a chocolate top.
    names: [Nanaimo bar, barre Nanaimo]
    cues:
      - a woman cuts a three-layer chocolate square
      - custard icing is spread on a crumb base
      - a no-bake treat from Vancouver Island
    when: [Nanaimo, no-bake, three-layer, custard, layered squares]
    scene: {who: A woman, does: cuts Nanaimo bars, where: in her kitchen}
    context:
      - aspect: food
        names: [Nanaimo bar]
        expect: ['squares of dark crumb, yellow custard and smooth chocolate layers']
        instead: [frosted cupcakes]
        weight: 2
    sources:
      - https://www.thedailymeal.com/travel/5-canadian-foods-you-need-travel-0/
