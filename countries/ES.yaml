format: 1
code: ES
name: Spain
written_by: model
reviewed_by: []
demonyms: [Spanish, Spaniard, español, española, Andalusian, Catalan, Valencian, Galician, Asturian, madrileño]
aliases: [España, Kingdom of Spain, Reino de España, Espanya, Espainia]
places: [Madrid, Barcelona, Seville, Sevilla, Valencia, València, Bilbao, Málaga, Granada, Zaragoza, Pamplona, San Sebastián, Donostia, Santiago de Compostela, Salamanca, Segovia, Cádiz, Jerez, Oviedo, Tarragona, Girona, Alicante, Murcia, Ronda, Buñol, Mallorca, Majorca, Ibiza, Tenerife, Canary Islands, Andalusia, Andalucía, Catalonia, Catalunya, Galicia, Asturias, Euskadi, Aragón, Navarre, La Mancha, Triana, Albaicín, Sacromonte, Puerta del Sol, Lavapiés, Malasaña, La Rambla, Las Ramblas, Marbella, Huelva, Almería, Jaén, Burgos, Valladolid, Ávila, Logroño, A Coruña, Vigo, Pontevedra, Ourense, Gijón, Vitoria-Gasteiz, Gipuzkoa, Bizkaia, Basque Country, País Vasco, Navarra, Cataluña, Cantabria, Extremadura, Castile, Castilla, Lleida, Sitges, Valls, Alcoy, Elche, Benidorm, Menorca, Lanzarote, Gran Canaria, Las Palmas, Canarias, Balearic Islands, Costa del Sol, Costa Brava, Teruel, Calanda, Cáceres, Badajoz, Ciutadella, Huesca, Lugo, Albacete, Castellón, Getxo, Sanlúcar, Almonte]
flags:
  - id: charro-sombrero
    kind: intrusion
    shows: a huge sombrero with a tall pointed crown and an upturned brim
    unless: [mariachi, Mexican]
  - id: tacos
    kind: intrusion
    shows: tacos and nachos on the table
    unless: [taco, nacho, Mexican]
    topics: [food, dining, family, markets]
  - id: sugar-skulls
    kind: intrusion
    shows: painted sugar skulls and skeleton costumes among marigolds
    unless: [skull, skeleton, Halloween, Mexican]
    topics: [funerals, festivals, religion]
  - id: matador-in-town
    kind: caricature
    shows: a person in a matador's suit in an everyday street or home
    unless: [matador, bullfight, torero, costume, corrida]
    topics: [everyday, greetings, dining, family, markets, homes]
  - id: flamenco-everywhere
    kind: caricature
    shows: a woman in a ruffled flamenco dress at an ordinary meal or errand
    unless: [flamenco, feria, fair, sevillanas, romería, Rocío]
    topics: [everyday, greetings, dining, family, markets, food]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Friends and relatives greet and part with a kiss on each cheek; men more often hug or shake hands."
    names: [dos besos]
    cues:
      - friends greet each other
      - two women say hello in the street
      - a girl greets her grandmother
      - guests arrive and greet the hosts
      - friends say goodbye
      - a woman is introduced to a friend
      - dos amigas se saludan en la calle
      - two neighbours run into each other
    when: [greeting, hello, goodbye, introduce, reunite, run into, bump into, cheek, arrive, saluda, saludan, saludo, despiden, besos, abrazo]
    unless: [phone, video call, business, interview]
    scene: {who: Two friends, does: greet each other, where: on a cafe terrace}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - https://gotraining.tech/goquestion/25852255
  - id: tapas
    topic: dining
    about: "Friends share small plates with their drinks, going from bar to bar."
    names: [tapas, tapeo, patatas bravas, tapear, 塔帕斯, タパス, 타파스, тапас, una tapa de, tomar el aperitivo, toman el aperitivo, ir de cañas]
    cues:
      - friends share small plates in a bar
      - people have drinks and snacks on a terrace
      - a group goes from bar to bar in the evening
      - a waiter brings olives and croquettes
      - friends eat out in the evening
      - unos amigos comparten raciones y cañas en un bar
      - friends have vermouth and a bite before lunch
    when: [small plates, bar, snack, terrace, tavern, olives, croquettes, beer, vermouth, aperitif, nibble, eat out, raciones, cañas, croquetas, aperitivo, taberna, vermut]
    unless: [paella, pintxos, burger, pizza, San Sebastián, Donostia, Bilbao, Basque]
    scene: {who: Friends, does: go out for tapas, where: in the evening}
    context:
      - aspect: food
        names: [tapas]
        expect:
          - many small dishes of olives, ham, croquettes and potatoes (tapas)
          - a small plate of olives, ham or potatoes beside short glasses of beer
        instead: [tacos and nachos, one large plate for each diner]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people picking from small shared plates with forks or toothpicks]
        instead: [people eating with chopsticks]
        when: [eating, pick, nibble, snack, toothpick, comen, comparten, pican]
    sources:
      - https://provocative-media.com/?p=3550
  - id: pintxos
    topic: dining
    about: "Basque bars line their counters with small bites pinned to bread, eaten standing with a little glass."
    names: [pintxo, pintxos, pinchos, ピンチョス, 핀초스, пинчос]
    cues:
      - people choose snacks from a Basque bar counter
      - a bar counter laden with bites on bread
      - friends eat standing in a crowded northern bar
      - a barman sets out skewered snacks
      - a bar crawl in the Basque Country
      - a bar crawl for snacks in the Basque Country
      - friends go from bar to bar in San Sebastián before dinner
      - una cuadrilla va de bares por la parte vieja de Donostia
    communities: [Basque]
    when: [Basque, San Sebastián, Donostia, Bilbao, Vitoria, toothpick, skewer, bites, bar crawl, txakoli, vasco, poteo]
    unless: [Cádiz, Seville, Sevilla, Granada, Málaga, Córdoba, Andalusia, Andalucía, the bill, la cuenta, breakfast, desayuno, churros]
    scene: {who: Friends, does: eat pintxos, where: in a busy bar}
    context:
      - aspect: food
        names: [pintxos, pintxo]
        expect:
          - a bar counter of topped bread slices with toothpicks (pintxos)
          - small bread slices with toppings pinned by toothpicks
        instead: [sushi on a conveyor belt, tacos]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people eating small bites standing at a bar]
        instead: [people seated at a formal dinner]
        when: [eating, bite, snack, stand, crawl, comen]
    sources:
      - https://waysjourneys.com/en/blog/category/french-way
  - id: paella
    topic: food
    about: "Valencia's saffron rice is cooked with meat or seafood in a wide shallow pan, often over a fire, for a Sunday crowd."
    names: [paella, paellera, 西班牙海鲜饭, 海鲜饭, パエリア, 빠에야, 파에야, паэлья]
    cues:
      - a family cooks rice outdoors on Sunday
      - a cook stirs a huge pan of seafood rice
      - friends share a rice dish by the beach
      - saffron rice simmers over a wood fire
      - a waiter brings the famous rice dish
      - the family eats the rice straight from the pan
      - la familia prepara un arroz a leña el domingo
      - a Sunday lunch cooked over a wood fire near Valencia
    when: [rice, saffron, wide pan, shallow pan, huge pan, socarrat, Albufera, Valencia, arroz, azafrán, arròs]
    scene: {who: A family, does: cooks paella, where: on a Sunday}
    context:
      - aspect: food
        names: [paella, 西班牙海鲜饭, パエリア, 빠에야, паэлья]
        expect: [a thin layer of yellow rice in a very wide shallow pan (paella), a very wide shallow two-handled steel pan with traces of yellow rice, meat and vegetables frying in a very wide shallow pan, rice being poured into broth in a very wide shallow pan]
        instead: [fried rice in a wok, a deep pot of stew]
        weight: 2
    sources:
      - https://provocative-media.com/?p=3550
  - id: tortilla
    topic: food
    about: "The thick omelette of potato, egg and often onion is eaten hot or cold, in wedges."
    names: [tortilla, tortilla española, tortilla de patatas, Spanish omelette, Spanish omelet, 西班牙土豆饼, スペイン風オムレツ, 스페인 오믈렛, испанская тортилья]
    cues:
      - a grandmother makes a potato omelette
      - a cook flips an omelette with a plate
      - a wedge of omelette at a bar
      - a man fries potatoes and beats eggs
      - a simple supper of eggs and potato
      - la abuela da la vuelta a las patatas con huevo
    when: [omelette, omelet, potato, egg, flip, wedge, patatas, huevos, papas]
    scene: {who: A grandmother, does: makes a tortilla, where: in her kitchen}
    context:
      - aspect: food
        names: [tortilla española, tortilla de patatas]
        expect: [a thick round golden potato omelette (tortilla), sliced potatoes and beaten egg in a frying pan]
        instead: [thin corn flatbreads, a folded omelette]
        weight: 2
    sources:
      - https://provocative-media.com/?p=3550
  - id: jamon
    topic: food
    about: "Ham from Iberian pigs is cured for years and carved from the leg in very thin slices."
    names: [jamón, jamon, Iberian ham, serrano ham, cortador de jamón, 伊比利亚火腿, 西班牙火腿, イベリコ生ハム, ハモン, 하몽, хамон]
    cues:
      - a carver slices cured ham
      - hams hang above a bar
      - a butcher cuts thin slices from a leg
      - a market stall sells cured meats
      - a plate of thin ham at a party
      - un cortador saca lonchas finas de ibérico
    when: [ham, cured, leg, carver, acorn, Iberian, charcuterie, ibérico, bellota, cortador, lonchas]
    scene: {who: A carver, does: slices jamón, where: at a market stall}
    context:
      - aspect: food
        names: [jamón ibérico, jamón serrano]
        expect:
          - paper-thin dark red ham slices (jamón)
          - a whole cured leg with hoof on a stand
          - whole cured hams hanging in a row
        instead: [a pink glazed roast ham]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person shaving thin slices from a ham with a long knife]
        instead: [a person using an electric slicer]
        when: [carve, slice, cut, carver, shave, knife, corta, cortador, cuchillo]
    sources:
      - https://provocative-media.com/?p=3550
  - id: churros
    topic: food
    about: "Fried dough sticks are dipped in thick hot chocolate at breakfast or after a night out."
    names: [churros, churro, churrería, 吉事果, 西班牙油条, チュロス, 추로스, 츄러스, чуррос, chocolate con porras]
    cues:
      - friends dip fried dough in hot chocolate
      - a weekend breakfast in an old cafe
      - a vendor fries spirals of dough
      - a child has a sweet afternoon snack
      - breakfast at dawn after a party
      - desayunan chocolate caliente al amanecer
    when: [fried dough, dough, hot chocolate, chocolate, dip, dunk, fritter, San Ginés, chocolatería, mojan, chocolate caliente, porras]
    scene: {who: Friends, does: have churros, where: in an old cafe}
    context:
      - aspect: food
        names: [churros, churros con chocolate]
        expect:
          - ridged fried dough sticks (churros)
          - loops or a big spiral of dough fried in oil
          - fried dough sticks beside a cup of thick chocolate
        instead: [ring doughnuts, croissants]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person dipping a fried dough stick into a cup]
        instead: [a person eating with a knife and fork]
        when: [eating, dip, dunk, chocolate, cafe, enjoy, moja, mojan, desayunan, chocolatería, dawn, night out]
    sources:
      - https://www.jiskha.com/questions/2375561
  - id: gazpacho
    topic: food
    about: "Andalusia's summer soup is raw tomato, pepper and cucumber blended with oil and served cold."
    names: [gazpacho, salmorejo, 西班牙冷汤, ガスパチョ, 가스파초, гаспачо]
    cues:
      - a cook blends a cold tomato soup
      - a chilled soup on a hot day
      - a summer lunch starter in the south
      - a woman pours cold soup into glasses
      - diced vegetables top a cold soup
      - prepara una sopa fría de tomate en verano
    when: [cold soup, chilled soup, tomato soup, soup, blend, cucumber, sopa fría, tomates, pepino]
    scene: {who: A cook, does: serves gazpacho, where: on a hot day}
    context:
      - aspect: food
        names: [gazpacho, salmorejo]
        expect: [smooth orange-red cold soup with diced garnish (gazpacho)]
        instead: [chunky salsa with tortilla chips, a steaming stew]
        weight: 2
    sources:
      - https://provocative-media.com/?p=3550
      - https://fadoni.net/what-is-the-most-popular-food-in-spain
  - id: pulpo
    topic: food
    about: "Galicians boil octopus, snip it onto wooden plates and dress it with oil, salt and paprika."
    names: [pulpo a la gallega, polbo á feira, pulpeira]
    cues:
      - a woman snips octopus at a fair
      - a cook lifts an octopus from a copper pot
      - friends share octopus in the northwest
      - a Galician seafood dish
      - octopus sprinkled with paprika
      - una mujer corta tentáculos con tijeras en la feria
    communities: [Galician]
    when: [octopus, tentacle, paprika, copper pot, cauldron, polbo, pulpería, pimentón, pulpo]
    scene: {who: A cook, does: serves octopus, where: at a Galician fair}
    context:
      - aspect: food
        names: [pulpo a la gallega, polbo á feira]
        expect:
          - octopus slices with red paprika on a round wooden plate
          - a whole boiled octopus over a copper cauldron
        instead: [fried squid rings, octopus balls in a tray]
        weight: 2
    sources:
      - https://www.jiskha.com/questions/2375561
      - https://fadoni.net/what-is-the-most-popular-food-in-spain
  - id: calcotada
    topic: dining
    about: "In late winter Catalans char long spring onions over flames, peel them and dip them in romesco sauce."
    names: [calçotada, calçots, calcots, calcotada]
    cues:
      - friends grill spring onions in the countryside
      - a winter onion barbecue
      - people in bibs eat charred onions
      - a Catalan outdoor feast
      - a man dips a long onion in sauce
      - asan cebollas tiernas a la llama en una masía
    communities: [Catalan]
    when: [onion, spring onion, scallion, leek, romesco, bib, Valls, charred, cebollas, cebolletas, babero]
    scene: {who: Friends, does: hold a calçotada, where: at a farmhouse}
    context:
      - aspect: food
        names: [calçots, calçotada]
        expect: [heaps of long charred green onions (calçots)]
        instead: [burgers on a grill]
    behavior:
      - aspect: eating
        expect:
          - a person lowering a long onion into their mouth from above
          - a person peeling a charred onion with blackened fingers
        instead: [a person eating with a knife and fork]
        weight: 2
        when: [eating, dip, peel, bib, sauce, romesco, mouth, comen, mojan, pelan, have a calçotada, enjoy, tuck into]
    sources:
      - https://toptravelandfood.com/events-calendar-in-spain
  - id: cider-pouring
    topic: etiquette
    about: "Asturian cider is poured from a bottle held above the head into a glass held low, a mouthful at a time."
    names: [escanciar, escanciador, sidrería, escancia, escanciando, culín]
    cues:
      - a waiter pours cider
      - friends drink cider in a northern tavern
      - a man serves cider the Asturian way
      - a cider house in Asturias
      - a cider festival
      - un camarero asturiano sirve la botella desde lo alto
    communities: [Asturian]
    when: [cider, Asturias, Asturian, Oviedo, Gijón, above his head, from a height, asturiano, chigre, sidrina, sidra]
    scene: {who: A waiter, does: pours cider, where: in an Asturian tavern}
    behavior:
      - aspect: action
        names: [escanciar sidra]
        expect: [a person pouring from a bottle held overhead into a low glass, a person catching a jet of cider from a huge barrel]
        instead: [a person pulling a pint from a tap]
        weight: 2
    sources:
      - https://www.independent.ie/life/travel/europe/my-grand-tour-of-green-spain-from-cantabria-to-asturias-and-galicia-41888193.html
  - id: flamenco
    topic: dance
    about: "Andalusia's flamenco joins stamping footwork and curling arms to guitar, song and hand claps."
    names: [flamenco, tablao, bailaora, bailaor, cantaor, cantaora, bulería, bulerías, 弗拉门戈, 弗拉明戈, フラメンコ, 플라멩코, фламенко]
    cues:
      - a dancer stamps on a small stage
      - a woman dances to guitar and clapping
      - a passionate Andalusian dance
      - a dancer swirls a fringed shawl
      - a dance show in a cave
      - una mujer taconea al son de la guitarra y las palmas
      - a singer and a guitarist perform in a Jerez tavern
    when: [dancing, stamp, heel, footwork, guitar, guitarist, clap, shawl, cave, Sacromonte, Triana, Jerez, zapateado, taconea, palmas, guitarra]
    unless: [feria, sevillanas, dress shop, luthier, guitar maker, guitar workshop, guitarrero, guitarrería, shoemaker, seamstress, modista, souvenir, ギター工房, ギター職人, 吉他作坊, 制琴]
    scene: {who: A dancer, does: performs flamenco, where: on a small stage}
    identity:
      - aspect: dress
        names: [traje de flamenca, flamenco dress, traje de gitana]
        expect:
          - a long fitted dress with tiers of ruffles
          - a dancer in a long fitted dress with ruffled hem
          - a dancer in a dark waistcoat and heeled boots
        instead: [a dancer in a wide ribboned folklórico skirt, a dancer in a tutu]
        when: [dancer, stage, show, costume, tablao, bailaora, bailaor, escenario]
    behavior:
      - aspect: action
        names: [flamenco, 弗拉门戈, フラメンコ, 플라멩코, фламенко]
        expect: [a dancer stamping with arched back and curling raised arms (flamenco), a seated guitarist strumming fast or a singer clapping, a performer in a fringed shawl or a long ruffled dress]
        instead: [a couple dancing tango in a close embrace, a couple dancing salsa]
        weight: 2
      - aspect: action
        expect:
          - a singer with one hand outstretched beside people clapping the rhythm
          - a seated singer clapping beside a nylon-string guitar
          - a seated guitarist strumming fast with flicking fingers
          - a dancer with a seated guitarist and a singer behind her
        instead: [a mariachi band with trumpets]
        when: [sing, singer, guitar, guitarist, cantaor, cantaora, cante, guitarra, guitarrista]
    sources:
      - https://www.artsentertainment.cc/Dance/Salsa-Dance/73541.html
  - id: april-fair
    topic: festivals
    about: "For a week Seville's fairground fills with frilled dresses, horse carriages and couples dancing sevillanas."
    names: [Feria de Abril, April Fair, Seville Fair, Feria de Sevilla, sevillanas, Feria del Caballo, 四月节, セビリアの春祭り, Апрельская ярмарка]
    cues:
      - women dress up for the spring fair
      - couples dance in a fair tent
      - carriages parade at an Andalusian fair
      - friends celebrate at the feria
      - riders pass under paper lanterns
      - mujeres con vestidos de lunares pasean por el real
    when: [fair, feria, fairground, carriage, tent, lantern, polka dot, spring fair, rebujito, farolillos, albero, lunares, caseta]
    scene: {who: Friends, does: enjoy the Feria de Abril}
    identity:
      - aspect: dress
        expect: [women in frilled polka-dot dresses with a flower on the head]
        instead: [women in dirndls, men in huge sombreros]
        weight: 2
        when: [woman, girl, dancing, friend, family, couple, crowd, dress, mujeres, flamencas, bailan]
    context:
      - aspect: setting
        names: [Feria de Abril]
        expect: [striped tents under strings of paper lanterns, women in frilled dresses at a fairground with horse carriages]
        instead: [a beer hall with long benches]
        when: [caseta, tent, fairground, lantern, carriage, stroll, gate, rider, horse, farolillos, casetas]
    behavior:
      - aspect: action
        names: [sevillanas]
        expect: [pairs circling each other with curling raised arms (sevillanas)]
        instead: [a couple dancing in a close embrace]
        when: [dancing, sevillanas, bailan, baila, bailando]
    sources:
      - https://destination-spain.com/portfolio/fiesta/
      - https://scribd.com/presentation/738588238/Es-Ss-1697567180-Presentation-Spanish-Regional-Dances-Ver-2
  - id: sardana
    topic: dance
    about: "Catalans dance the sardana in a ring, hands joined and raised, to a wind band in the square."
    names: [sardana, sardanes, 萨尔达纳舞, サルダーナ, сардана]
    cues:
      - people dance in a circle before the cathedral
      - a Catalan folk dance in the square
      - neighbours join hands and dance on Sunday
      - pensioners dance to a wind band
      - a ring dance at a town festival
      - bailan en corro delante de la catedral de Barcelona
    communities: [Catalan]
    when: [circle, ring, join hands, hold hands, Catalan, Catalonia, Barcelona, Girona, cobla, corro, rotllana, catalán]
    scene: {who: Neighbours, does: dance the sardana, where: in a square}
    behavior:
      - aspect: action
        names: [sardana]
        expect: ["a ring of people holding raised hands, stepping on tiptoe (sardana)", dancers in white rope-soled shoes with ribbons tied round the ankles]
        instead: [a solo flamenco dancer, couples spinning]
        weight: 2
    sources:
      - https://scribd.com/presentation/738588238/Es-Ss-1697567180-Presentation-Spanish-Regional-Dances-Ver-2
      - http://blog.lifestylebarcelona.com/a-guide-to-the-traditional-dances-of-spain/
  - id: jota
    topic: dance
    about: "The jota of Aragon is danced in pairs with leaps, kicks and curved arms."
    names: [jota, jota aragonesa]
    cues:
      - couples leap with castanets
      - a folk dance from Aragon
      - a regional folk troupe performs
      - dancers in regional dress kick and hop
      - a village folk dance with guitars
      - parejas bailan con castañuelas en Zaragoza
    communities: [Aragonese]
    when: [castanets, Aragon, Aragonese, Zaragoza, Teruel, Huesca, folk dance, folk troupe, castañuelas, baturro, aragonés]
    scene: {who: A folk troupe, does: dances the jota, where: in a town square}
    identity:
      - aspect: dress
        expect: ["dancers in shawls and full skirts, or knee breeches and sashes"]
        instead: [dancers in long ruffled polka-dot dresses]
        when: [performance, regional dress, Pilar, baturro, escenario, traje]
    behavior:
      - aspect: action
        names: [jota aragonesa]
        expect: [pairs leaping and kicking with castanets raised (jota), dancers in shawls or knee breeches holding castanets]
        instead: [a couple dancing in a close embrace]
        weight: 2
    sources:
      - http://blog.lifestylebarcelona.com/a-guide-to-the-traditional-dances-of-spain/
      - https://www.artsentertainment.cc/Dance/Salsa-Dance/73541.html
  - id: muineira
    topic: music
    about: "Galicia's muiñeira is a quick dance to bagpipe, drum and tambourine."
    names: [muiñeira, muñeira, gaita, gaiteiro]
    cues:
      - a piper plays in a Galician square
      - a Galician folk dance
      - a folk band with pipes and tambourines
      - Celtic music in the northwest
      - pipers lead a village festival
      - un gaitero toca en una plaza gallega
    communities: [Galician, Asturian]
    when: [piper, pipes, tambourine, Celtic, Galician, Galicia, Asturian, gallego, gaitero, pandereta, bagpipe]
    scene: {who: A folk group, does: performs a muiñeira, where: at a village festival}
    identity:
      - aspect: dress
        expect: ["performers in black waistcoats and breeches, or red banded skirts"]
        instead: [pipers in tartan kilts, dancers in polka-dot flamenco frockes]
        when: [performance, folk group, regional dress, traje, escenario]
    behavior:
      - aspect: action
        names: [gaita gallega, muiñeira]
        expect:
          - a person playing a bagpipe with one fringed drone (gaita)
          - dancers hopping with both arms raised beside a piper
        instead: [a flamenco guitarist]
        weight: 2
    sources:
      - https://scribd.com/presentation/738588238/Es-Ss-1697567180-Presentation-Spanish-Regional-Dances-Ver-2
  - id: aurresku
    topic: dance
    about: "Basques honour newlyweds and guests with the aurresku, danced by one dancer, beret in hand, to pipe and drum."
    names: [aurresku, dantzari, txistu]
    cues:
      - a dancer honours newlyweds in the Basque Country
      - a Basque dance of honour
      - a dancer salutes a guest outside the town hall
      - a high-kicking solo dance
      - a Basque folk dancer performs
      - un bailarín vasco rinde honores a los novios
    communities: [Basque]
    when: [Basque, Bilbao, San Sebastián, dance of honour, high kick, kick, salute, beret, vasco, baile de honor]
    scene: {who: A dancer, does: performs the aurresku, where: for a newly married couple}
    identity:
      - aspect: dress
        expect: [a dancer in white with a red sash and beret]
        instead: [a dancer in a polka-dot flamenco frock]
        when: [performance, dancing, dantzari, bailarín]
    behavior:
      - aspect: action
        names: [aurresku]
        expect: [a lone dancer kicking one leg above the head before onlookers, a dancer in white with a red sash and beret beside a piper]
        instead: [a ring of dancers holding hands]
        weight: 2
    sources:
      - https://en.astelus.com/typical-dances-of-Spain/
  - id: holy-week
    topic: religion
    about: "In Holy Week brotherhoods walk with candles and carry enormous floats of the Passion through the streets."
    names: [Semana Santa, Holy Week, nazarenos, Good Friday, costaleros, cofradía, saeta, Viernes Santo, costalero, 塞维利亚圣周, セマナ・サンタ, 세마나 산타, Семана Санта, la Madrugá de Sevilla]
    cues:
      - an Easter procession at night
      - penitents walk with candles
      - a brotherhood carries the Virgin
      - a float of Christ leaves the church
      - a solemn religious procession
      - hooded penitents walk through Seville at night before Easter
      - a woman sings a saeta from a balcony
      - la hermandad saca el paso de la Virgen de madrugada
    when: [Easter, penitent, hood, hooded, brotherhood, Passion, float, Christ, Virgin, procession, Holy Thursday, Maundy Thursday, procesión, hermandad, penitentes, capirote, Madrugá]
    unless: [Palm Sunday, Domingo de Ramos, torrijas, rehearse, rehearsal, ensayan, ensayo]
    scene: {who: A brotherhood, does: walks in a Holy Week procession}
    identity:
      - aspect: dress
        names: [nazarenos de Semana Santa, capirote]
        expect: [penitents in long robes and tall pointed hoods (nazarenos)]
        instead: [dancers in carnival costumes, people in skeleton costumes]
        weight: 2
        when: [penitent, hood, hooded, brotherhood, procession, nazareno, nazarenos, penitentes, procesión, cofradía, hermandad]
      - aspect: dress
        names: [mantilla y peineta]
        expect: [a lace veil over a tall comb (mantilla)]
        instead: [women in red polka-dot frills]
        when: [mantilla, veil, lace, comb, peineta, manolas]
    behavior:
      - when: [float, paso, statue, Virgin, bearer, costalero, carry, Christ, throne, shoulder, costaleros, trono, Virgen, Cristo]
        aspect: action
        expect:
          - a holy statue on a gilded or canopied float with candles
          - bearers shouldering a holy statue on a flowered litter
          - bearers with padded cloths on their heads under a heavy float
        instead: [a carnival float with dancers in feathers]
      - aspect: action
        expect: [a lone singer on a balcony above a candlelit float]
        instead: [a band playing on a stage]
        when: [saeta, sing, singer, lament, canta]
    sources:
      - https://hikenow.net/Spain/spanish-fiestas.html
      - https://gotraining.tech/goquestion/25852255
  - id: camino
    topic: religion
    about: "Pilgrims walk to Santiago with a scallop shell on the pack, following yellow arrows and shell signs."
    names: [Camino de Santiago, Way of St James, Way of Saint James, the Camino, Camino Francés, 圣地亚哥朝圣之路, サンティアゴ巡礼, 산티아고 순례길, Путь Святого Иакова]
    cues:
      - pilgrims walk to Santiago
      - a walker follows yellow arrows
      - backpackers on an old pilgrim road
      - a pilgrim reaches the cathedral
      - a long pilgrimage on foot
      - pilgrims arrive at the cathedral square in Santiago de Compostela
      - unos peregrinos con mochila siguen las flechas amarillas
    when: [pilgrim, pilgrimage, Santiago, Compostela, scallop, yellow arrow, backpack, hostel, Obradoiro, peregrino, peregrina, albergue, vieira]
    unless: [censer, incense, botafumeiro, Rocío, wagon]
    scene: {who: Pilgrims, does: walk the Camino de Santiago}
    identity:
      - aspect: role
        expect:
          - walkers with staffs and a scallop shell on their backpacks
          - walkers with backpacks before a baroque granite cathedral
        instead: [pilgrims in white robes]
        when: [walk, walker, hike, trail, pilgrim, arrive, backpack, peregrino, peregrinos, peregrina, caminan]
    context:
      - aspect: object
        names: [Camino de Santiago]
        expect: [a waymarker with a yellow scallop shell and arrow, walkers with backpacks and staffs on a country path, walkers with backpacks before a baroque granite cathedral]
        instead: [strings of prayer flags]
        when: [arrow, waymarker, marker, sign, milestone, flecha, mojón]
    sources:
      - http://itchyfeet2012.blogspot.com/2013/08/
  - id: fallas
    topic: festivals
    about: "Valencia's neighbourhoods raise huge satirical figures in March and burn them on Saint Joseph's night."
    names: [Fallas, Falles, ninot, ninots, 法雅节, バレンシアの火祭り, 라스 파야스, Фальяс, nit de la cremà]
    cues:
      - giant figures burn in the street
      - a city's March fire festival
      - crowds admire huge satirical sculptures
      - papier-mâché monuments go up in flames
      - a festival for Saint Joseph
      - queman los monumentos en Valencia la noche de San José
    when: [Valencia, Valencian, sculpture, effigy, satirical, papier-mâché, giant figure, monument, March 19, 19 March, Saint Joseph, falla, queman, San José]
    unless: [fallera, ofrenda, mascletà, firecracker, offering, bouquet, carnation, Plaza de la Virgen, claveles]
    communities: [Valencian]
    scene: {who: Crowds, does: watch the last night of Las Fallas}
    context:
      - aspect: object
        names: [Las Fallas, ninots]
        expect: [a towering pastel cartoon sculpture in a street, a giant cartoon sculpture in flames between buildings, a street parade of women in brocade gowns with coiled side buns]
        instead: [a wooden effigy in a desert, a paper dragon]
        weight: 2
        when: [burn, figure, sculpture, monument, ninot, effigy, flame, fire, cremà, street, crowd, night, watch, papier-mâché, queman, arde, monumento]
    sources:
      - https://www.firstchoice.co.uk/inspire/best-spanish-festivals
      - https://mindthetravel.com/spain-travel-guide
  - id: san-fermin
    topic: festivals
    about: "In July, Pamplona honours San Fermín, and each morning runners race ahead of bulls through fenced streets."
    names: [San Fermín, San Fermin, Sanfermines, running of the bulls, chupinazo, 奔牛节, 牛追い祭り, 산 페르민, Сан-Фермин]
    cues:
      - people run ahead of bulls
      - bulls charge down a narrow street
      - a July festival in Navarre
      - runners wait for the bull run
      - a crowd raises red scarves
      - los mozos corren delante de los toros en Pamplona
    when: [Pamplona, Navarre, bull run, bulls, runner, red scarf, neckerchief, July 6, July 7, 7 July, toros, pañuelo rojo, mozos, Estafeta, encierro]
    scene: {who: Runners, does: take part in the San Fermín festival}
    identity:
      - aspect: dress
        names: [San Fermín, Sanfermines]
        expect: [people in white with red neckerchiefs and sashes, very tall crowned figures twirling in an old street, people running ahead of bulls in a narrow street, men in berets and smocks dancing behind giant figures]
        instead: [matadors in gold suits, cowboys in hats]
        weight: 2
    context:
      - aspect: setting
        expect: [a narrow old street with balconies and wooden barriers, a packed old square or a sand bullring]
        instead: [a dirt rodeo arena with metal chutes]
        when: [street, run, square, balcony, barrier, bullring, calle, encierro, plaza]
      - aspect: object
        when: [rocket, chupinazo, July 6, opening, town hall, cohete]
        expect: [a square packed with white clothes and red neckerchiefs]
        instead: [a crowd in everyday clothes of many colours]
    behavior:
      - aspect: action
        expect: [people running ahead of bulls in a narrow street, a packed crowd holding up red neckerchiefs]
        instead: [a cowboy riding a bull]
        when: [run, runner, bull, scarf, rocket, crowd, encierro, chupinazo, neckerchief, sprint, corren, toros, dash, race, chase, flee]
    sources:
      - https://destination-spain.com/portfolio/fiesta/
  - id: bullfight
    topic: games
    about: "In the bullring a matador in an embroidered suit draws the bull past a cape. It is much disputed, and not held everywhere."
    names: [bullfight, bullfighter, bullfighting, matador, torero, corrida de toros, 斗牛, 闘牛, 투우, коррида]
    cues:
      - a man confronts a bull in an arena
      - a bull charges a cape
      - a parade enters the bullring
      - an afternoon at the bullring
      - a fighter salutes the arena
      - un hombre torea con el capote en el ruedo
    when: [bullring, arena, bull, cape, suit of lights, Las Ventas, Maestranza, toro, ruedo, capote, muleta, plaza de toros]
    unless: [protest, running]
    scene: {who: A matador, does: enters the bullring}
    identity:
      - aspect: dress
        names: [traje de luces]
        expect: [a tight gold-embroidered suit with a short stiff jacket (traje de luces)]
        instead: [a cowboy in jeans and a Stetson, a charro in a huge sombrero]
        weight: 2
        when: [matador, torero, bullfighter, fighter, cape, man, muleta, capote, torea]
    context:
      - aspect: setting
        expect: [a round sand arena ringed by a red wooden barrier]
        instead: [a rodeo pen with metal gates]
        when: [bullring, arena, ring, bull, bullfight, cape, sand, crowd, corrida, ruedo, plaza de toros, toro]
    behavior:
      - aspect: action
        expect: [a person sweeping a red or pink cape before a charging bull, a matador in a gold-embroidered suit standing or striding]
        instead: [a cowboy riding a bull]
    sources:
      - https://whomadewhat.org/what-are-2-new-years-traditions-in-spain/
  - id: tomatina
    topic: festivals
    about: "On the last Wednesday of August, Buñol's streets are given over to an hour-long tomato fight."
    names: [Tomatina, tomato fight, tomato festival, 西红柿大战, 番茄大战, トマティーナ, トマト祭り, 토마토 축제, Томатина]
    cues:
      - a crowd throws tomatoes
      - a huge food fight in a small town
      - revellers slide in red pulp
      - trucks dump tomatoes on a crowd
      - a messy August festival
      - la multitud se lanza tomates en Buñol
    when: [tomato, Buñol, pulp, food fight, last Wednesday of August, tomates]
    unless: [salad, soup, toast, market, garden]
    scene: {who: Crowds, does: celebrate La Tomatina}
    identity:
      - aspect: role
        expect: [revellers in T-shirts soaked with red pulp, people in goggles and T-shirts beside lorries of tomatoes]
        instead: [people covered in coloured powder]
    behavior:
      - aspect: action
        names: [La Tomatina, Tomatina]
        expect: [a packed crowd hurling tomatoes in a narrow street, people sliding or wading in tomato pulp in a street]
        instead: [people throwing coloured powder, people spraying water guns]
        weight: 2
        when: [throw, fight, hurl, crowd, pelt, battle, reveller, celebrate, truck, lanzan, tiran]
    sources:
      - https://mindthetravel.com/spain-travel-guide
  - id: castells
    topic: festivals
    about: "Catalan teams build human towers up to ten levels high on a packed base, and a child climbs to the top."
    names: [castell, castells, castellers, human tower, enxaneta, colla castellera, torre humana, torres humanas, 叠人塔, 人間の塔, 인간 탑, кастели]
    cues:
      - a team builds a tower of people
      - a child climbs to the top of a human tower
      - people stand on each other's shoulders in a square
      - a Catalan town festival contest
      - a crowd braces the base of a tower
      - una niña trepa hasta lo alto de una torre de personas
      - a team practises its tower in the yard
    communities: [Catalan]
    when: [tower, shoulders, climb, pyramid, sash, Tarragona, Valls, Vilafranca, torre, pinya, colla]
    scene: {who: Castellers, does: perform, where: in a town square}
    identity:
      - aspect: dress
        expect: ["teams in matching shirts, white trousers and black sashes"]
        instead: [acrobats in sequinned leotards]
    behavior:
      - aspect: action
        names: [castellers, castells]
        expect:
          - a tall narrow tower of people standing on shoulders (castell)
          - a packed ring of people pressing inward with raised arms
          - people in matching shirts winding long black sashes round their waists
        instead: [cheerleaders in a low pyramid]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Traditions_of_Catalonia
      - https://reachtheworld.org/montserrats-journey-spain/traditions/saint-george%E2%80%99s-day-sant-jordi?page=2
  - id: correfoc
    topic: festivals
    about: "At Catalan festivals, troupes dressed as devils dance to drums and shower the street with sparks."
    names: [correfoc, correfocs, fire run]
    cues:
      - devils run through the street with fireworks
      - people dance under showers of sparks
      - a night parade of fire and drums
      - a fire-breathing dragon at a town festival
      - a Catalan fire festival
      - los diablos corren bajo una lluvia de chispas
    communities: [Catalan]
    when: [devil, demon, spark, pitchfork, dragon, fire-breathing, diables, diablos, chispas, dimonis]
    scene: {who: A troupe, does: leads a correfoc, where: through the old town}
    identity:
      - aspect: dress
        expect: [people in horned hoods and painted devil capes]
        instead: [people in white with red neckerchiefs]
        when: [devil, costume, demon, troupe, horn, diables, diablos]
    behavior:
      - aspect: action
        names: [correfoc]
        expect: [people dancing under sparks from fireworks spinning on poles]
        instead: [people watching fireworks high in the sky]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Traditions_of_Catalonia
  - id: sant-jordi
    topic: festivals
    about: "On 23 April Catalans give each other roses and books, and the streets fill with stalls of both."
    names: [Sant Jordi, Saint George's Day, St George's Day, Diada de Sant Jordi, サン・ジョルディの日]
    cues:
      - a couple exchanges a rose and a book
      - book stalls fill the street on 23 April
      - a Catalan day for lovers
      - people buy roses and books
      - a street festival of books
      - una pareja se regala una rosa y un libro
    communities: [Catalan]
    when: [rose, book, April 23, 23 April, bookstall, rosa, libro, llibre, 23 de abril]
    unless: [saffron, azafrán, La Mancha, rose garden, rosaleda, library, biblioteca, Valentine, San Valentín, cemetery, cementerio, rosary]
    scene: {who: A couple, does: celebrates Sant Jordi, where: in the street}
    context:
      - aspect: object
        names: [Sant Jordi]
        expect: [street stalls of books and single red roses, a person holding a single red rose or a book with a rose]
        instead: [heart balloons and chocolate boxes]
        when: [stall, street, Rambla, browse, buy, stroll, crowd, puestos, paradas]
    behavior:
      - aspect: action
        expect: [a person handing another a single red rose or a book]
        instead: [a person kneeling with a ring]
        when: [give, exchange, gift, hand, couple, girlfriend, boyfriend, wife, lover, present, surprise, regala, regalan]
    sources:
      - https://en.wikipedia.org/wiki/Traditions_of_Catalonia
  - id: three-kings
    topic: festivals
    about: "On the evening of 5 January the Three Kings parade through every town and throw sweets to the children."
    names: [Three Kings, Reyes Magos, cabalgata, Three Wise Men, cabalgata de Reyes, 三王节, 三王巡游]
    cues:
      - children watch a parade on 5 January
      - kings throw sweets from floats
      - an Epiphany parade
      - children wait for the kings who bring presents
      - a winter night parade for children
      - children line an avenue on the evening of January 5
      - los niños recogen caramelos de las carrozas el 5 de enero
    when: [January 5, 5 January, kings, Magi, Melchior, Gaspar, Balthazar, Epiphany, float, 5 de enero, Melchor, Baltasar, carrozas]
    unless: [roscón, cake, unwrap, morning, shoe, bed, bedtime, windowsill, zapatos, living room, dormir, open presents, open their presents, open gifts, open their gifts]
    scene: {who: Children, does: watch the Three Kings parade}
    identity:
      - aspect: role
        names: [cabalgata de Reyes]
        expect: [three kings in crowns or turbans and rich robes, children with presents left beside their shoes]
        instead: [Santa Claus in a red suit]
        weight: 2
        when: [parade, float, procession, watch, wave, arrive, ride, throne, avenue, street, letter, cabalgata, carroza, desfile]
    behavior:
      - aspect: action
        expect: [people on lit floats throwing sweets to children]
        instead: [children hitting a piñata]
        when: [throw, sweet, candy, catch, toss, umbrella, caramelos, lanzan]
    sources:
      - https://www.expatica.com/es/lifestyle/holidays/spanish-festivals-106344/
      - https://hikenow.net/Spain/spanish-fiestas.html
  - id: twelve-grapes
    topic: festivals
    about: "At midnight on New Year's Eve everyone eats twelve grapes, one for each stroke of the clock, and then toasts."
    names: [Nochevieja, twelve grapes, 12 grapes, doce uvas, New Year's Eve, uvas de la suerte, 十二颗葡萄, tomar las uvas, toman las uvas, doce campanadas]
    cues:
      - a family sees in the New Year
      - a crowd waits for the midnight chimes
      - friends eat grapes at midnight
      - the countdown on 31 December
      - people welcome the new year in the square
      - a family watches the clock strike midnight at the Puerta del Sol
      - la familia espera las doce con un cuenco en la mano
      - relatives follow the last chimes of the year on television
    when: [grape, midnight, chime, countdown, New Year, December 31, 31 December, Puerta del Sol, uvas, medianoche, fin de año, Año Nuevo]
    unless: [club, nightclub, disco, discoteca]
    scene: {who: A family, does: sees in the New Year, where: at home}
    behavior:
      - aspect: action
        names: [doce uvas, uvas de la suerte]
        expect: [people hurriedly eating grapes one by one from small cups or plates, people holding small cups or plates of grapes ready]
        instead: [people eating noodles, people singing with crossed arms]
        weight: 2
        when: [grape, midnight, chime, countdown, count down, clock, strike, stroke, bell, twelve, last seconds, final seconds, see in, ring in, welcome, celebrate, luck, tradition, Puerta del Sol, uvas, campanadas, medianoche, doce, celebran]
    sources:
      - http://wra-incantatotour.blogspot.com/2011/12/glimpse-of-spain-at-holidays.html
  - id: wedding
    topic: weddings
    about: "At a church wedding the couple pass thirteen blessed coins, the arras, between their hands. A lace mantilla may be worn."
    names: [boda española, arras]
    cues:
      - a couple marries in church
      - a bride and groom stand at the altar
      - a priest blesses a marriage
      - a wedding ceremony
      - a couple exchanges coins and rings
      - los novios se casan en la iglesia
    when: [wedding, marry, bride, groom, altar, vow, coins, boda, novios, novia, se casan]
    unless: [reception, party, beach, civil, aurresku, banquet, dance, cake, come out, banquete, bailan, queimada, кеймада, кеймаду, manor, pazo, finca, усадьба, toast, brindis, photo shoot, cocktail, cóctel, convite, банкет]
    scene: {who: A couple, does: marries, where: in an old church}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown with a long lace veil
          - a bride in a white gown in an old stone church
          - a woman in a lace mantilla over a tall comb
        instead: [a bride in a ruffled red flamenco frock, a groom in a charro suit]
    behavior:
      - use: [wedding-coins, kneeling-at-the-altar]
        when: [altar, clergy, coin, kneel, arras, vow, cura, monedas]
    sources:
      - https://galaxysleepngo.com/cultures-of-the-spanish-wedding/
  - id: white-village
    topic: homes
    about: "Andalusia's hill villages are whitewashed, and Córdoba opens its flower-filled patios each May."
    names: [pueblo blanco, pueblos blancos, white village, Andalusian patio, patio andaluz]
    cues:
      - a woman waters geraniums in her courtyard
      - a walk through a southern hill village
      - neighbours sit outside whitewashed houses
      - a courtyard full of flowerpots
      - a narrow lane in an Andalusian village
      - un paseo entre casas encaladas
    communities: [Andalusian]
    when: [whitewashed, white houses, white walls, hill village, Andalusian village, Ronda, Frigiliana, Mijas, Alpujarra, Grazalema, geranium, encaladas, casas blancas, pueblo andaluz]
    scene: {who: A woman, does: waters her plants, where: in an Andalusian village}
    context:
      - aspect: setting
        names: [pueblos blancos, patio andaluz]
        expect:
          - whitewashed walls hung with flowerpots and iron window grilles
          - white houses with terracotta roofs packed on a hill
        instead: [white cube houses with blue domes, half-timbered houses]
        weight: 2
    sources:
      - https://mamiverse.com/20-places-to-visit-in-spain-69602/3/
      - https://destination-spain.com/portfolio/fiesta/
  - id: sagrada-familia
    topic: landmarks
    about: "Gaudí's basilica in Barcelona, begun in 1882, has clustered spires and a nave like a forest."
    names: [Sagrada Família, Sagrada Familia, 圣家堂, 圣家族大教堂, サグラダ・ファミリア, 사그라다 파밀리아, Саграда Фамилия]
    cues:
      - tourists look up at Gaudí's basilica
      - the famous unfinished church
      - coloured light falls through a forest of columns
      - cranes above tall spires
      - an aerial view of Barcelona's great church
    when: [Gaudí, basilica, unfinished, spires, basílica]
    scene: {who: Tourists, does: visit the Sagrada Família}
    context:
      - aspect: setting
        names: [Sagrada Família, Sagrada Familia, 圣家堂, サグラダ・ファミリア, 사그라다 파밀리아, Саграда Фамилия]
        expect:
          - "a basilica with clusters of tall, tapering, perforated spires"
          - branching white columns in rainbow stained-glass light
        instead: [a Gothic cathedral with two square towers, a domed basilica]
        weight: 2
    sources:
      - http://touristlandmarks.com/news-spain-best-landmarks
  - id: park-guell
    topic: landmarks
    about: "Gaudí's hillside park has a winding mosaic bench and a view across Barcelona."
    names: [Park Güell, Park Guell, Parc Güell, Parque Güell, 奎尔公园, 桂尔公园, グエル公園, 구엘 공원, Парк Гуэль]
    cues:
      - visitors sit on a mosaic bench
      - a walk in Gaudí's park
      - a tiled lizard on a stairway
      - a colourful terrace above Barcelona
      - tourists photograph broken-tile mosaics
    when: [Gaudí, mosaic, lizard, salamander, trencadís, mosaico]
    scene: {who: Visitors, does: rest, where: in Park Güell}
    context:
      - aspect: setting
        names: [Park Güell, Park Guell, Parque Güell, 奎尔公园, グエル公園, 구엘 공원]
        expect: [a wavy mosaic bench above gingerbread-like pavilions, a mosaic lizard on a white stairway]
        instead: [a formal garden with clipped hedges]
        weight: 2
    sources:
      - http://touristlandmarks.com/news-spain-best-landmarks
  - id: alhambra
    topic: landmarks
    about: "The Nasrid palace and fortress above Granada has red walls, carved arches, tilework and gardens."
    names: [Alhambra, Generalife, Court of the Lions, Patio de los Leones, 阿尔罕布拉宫, アルハンブラ宮殿, 알람브라, 알함브라, Альгамбра]
    cues:
      - visitors walk through a Moorish palace
      - a red fortress on a hill at sunset
      - a courtyard with a reflecting pool
      - carved arches around a lion fountain
      - a view of Granada's palace
    when: [Granada, Moorish palace, Nasrid, red fortress, lion fountain, nazarí]
    unless: [Alcázar]
    scene: {who: Visitors, does: explore the Alhambra}
    context:
      - aspect: setting
        names: [Alhambra, 阿尔罕布拉宫, アルハンブラ宮殿, 알람브라, Альгамбра]
        expect:
          - a courtyard of lace-like carved arches with a pool or fountain
          - a reddish square-towered fortress on a wooded hill
        instead: [a white domed mausoleum, a castle with pointed turrets]
        weight: 2
    sources:
      - http://touristlandmarks.com/news-spain-best-landmarks
  - id: mezquita
    topic: landmarks
    about: "Córdoba's mosque, now its cathedral, is a forest of columns under double arches."
    names: [Mosque-Cathedral, Great Mosque of Córdoba, Mezquita de Córdoba, 科尔多瓦大清真寺, メスキータ, 메스키타, Мескита, the Mezquita, Mezquita-Catedral]
    cues:
      - visitors walk among striped arches
      - a mosque that became a cathedral
      - a forest of ancient columns
      - a guide shows Córdoba's great monument
      - dim aisles of Moorish arches
    when: [Córdoba, striped arches, horseshoe arches, double arches, mosque, arcos, Mezquita]
    scene: {who: Visitors, does: walk through the Mezquita}
    context:
      - aspect: setting
        names: [Mezquita de Córdoba, Mosque-Cathedral of Córdoba]
        expect: [rows of red and white striped double arches on columns]
        instead: [a Gothic nave with pointed vaults, a carpeted hall under a dome]
        weight: 2
    sources:
      - http://touristlandmarks.com/news-spain-best-landmarks
  - id: funeral
    topic: funerals
    about: The family keeps vigil at the tanatorio, where the coffin lies behind glass. Burial follows within two days, often in a niche above the ground.
    names: [tanatorio, velatorio]
    cues:
      - mourners attend a funeral
      - relatives keep vigil for their grandfather
      - a family buries their grandmother at the cemetery
      - neighbours come to give their condolences
      - a coffin is carried out of the village church
      - la familia recibe el pésame antes del entierro
    when: [funeral, coffin, mourner, condolence, vigil, wake, respects, widow, entierro, ataúd, pésame, féretro]
    unless: [sardine, Holy Week, All Saints, Todos los Santos, sardina]
    scene: {who: Relatives, does: bury their grandfather, where: at the village cemetery}
    identity:
      - use: [dark-mourning-clothes]
        when: [mourner, widow, condolence, relative, family, pésame, luto]
    context:
      - aspect: setting
        expect:
          - a cemetery wall of stacked burial niches with flowers
          - a coffin with flower wreaths behind a glass window
          - a closed wooden coffin at an old stone church
        instead: [a lawn cemetery with flat plaques, graves covered in orange marigolds and sugar skulls]
        when: [coffin, vigil, wake, niche, tanatorio, velatorio, entierro, ataúd, cementerio]
    sources:
      - https://vida.es/?p=15723
      - http://blog.sevenponds.com/tag/internment
  - id: moors-and-christians
    topic: festivals
    about: Towns around Alcoy and Alicante parade as two armies in rich costumes, and stage mock battles.
    names: [Moros y Cristianos, Moors and Christians]
    cues:
      - costumed armies parade through Alcoy
      - a town re-enacts a medieval battle
      - ranks of warriors march to a band in Alicante
      - las escuadras desfilan por Alcoy
    when: [Alcoy, Alcoi, Villajoyosa, Ontinyent, army, warrior, armour, mock battle, medieval, Moorish, filà, escuadra, moros]
    identity:
      - aspect: dress
        expect: ["marchers in ornate armour, capes, turbans or plumed helmets"]
        instead: [soldiers in camouflage]
    behavior:
      - aspect: action
        expect: [a line of costumed marchers advancing shoulder to shoulder]
        instead: [dancers on a carnival float]
        when: [procession, rank, squad, desfilan, desfile, escuadra]
    sources:
      - https://www.spainlifeexclusive.com/upcoming-festivals/
  - id: san-juan
    topic: festivals
    about: On the night of 23 June people light bonfires on the beach, and jump over fires and waves.
    names: [Noche de San Juan, hogueras de San Juan, San Juan night, night of San Juan, San Xoán, nit de Sant Joan, revetlla de Sant Joan, Sant Joan night, night of Sant Joan]
    cues:
      - friends gather on the beach on the night of June 23
      - young people jump over a bonfire at midsummer
      - a crowd runs into the sea at midnight on the shortest night
      - saltan las hogueras en la playa el 23 de junio
    when: [June 23, 23 June, midsummer, solstice, shortest night, bonfire, Saint John, St John, hoguera, hogueras, 23 de junio, Sant Joan]
    unless: [Menorca, Minorca, Ciutadella, horse, caballos]
    context:
      - aspect: object
        expect:
          - bonfires among a crowd on a summer night
          - a night crowd wading into the sea by firelight
        instead: [a maypole hung with flowers]
    behavior:
      - aspect: action
        expect: [people leaping over flames or small waves]
        instead: [people dancing around a maypole]
        when: [jump, leap, salta, saltan, hop, luck, take turns, waves, flames, saltar]
    sources:
      - https://www.spainlifeexclusive.com/upcoming-festivals/
  - id: giants
    topic: festivals
    about: Town fiestas parade tall figures of kings and queens, with people in big papier-mâché heads.
    names: [gigantes y cabezudos, gegants, cabezudos, desfile de gigantes]
    cues:
      - giant figures dance through the streets at a town fiesta
      - children run from people in big heads
      - towering kings and queens twirl in a square
      - figuras enormes de reyes bailan en las fiestas del pueblo
    when: [giant, big head, oversized head, towering, papier-mâché, gigante, capgrossos, kiliki]
    unless: [burn, Fallas, Valencia]
    context:
      - aspect: object
        expect:
          - very tall figures in long robes above a street crowd
          - people wearing huge papier-mâché heads
        instead: [giant balloons on ropes]
    sources:
      - http://seat96.blogspot.com/2009/03/march-of-big-heads.html
  - id: tio-de-nadal
    topic: festivals
    about: Catalan children feed a smiling log through December, and beat it with sticks at Christmas for presents.
    names: [Tió de Nadal, Caga Tió, caga tio]
    cues:
      - children hit a log with sticks at Christmas
      - a Catalan family sings to the Christmas log
      - a child feeds a log under a blanket
      - los niños golpean un tronco en Navidad
    when: [log, sticks, blanket, tronco, tronc, bastones]
    context:
      - aspect: object
        expect: ["a log with a painted smile, a red cap and a blanket"]
        instead: [a piñata hanging from a rope]
    behavior:
      - aspect: action
        expect: [children tapping a log with sticks]
        instead: [children hanging up stockings]
        when: [hit, beat, sing, stick, whack, strike, tap, present, golpean, pegan, cantan, regalos]
    sources:
      - https://timeout.com/barcelona/things-to-do/11-quirky-catalan-traditions
  - id: belen
    topic: festivals
    about: Families build a whole miniature Bethlehem of cork, moss and figures for Christmas.
    names: [belén navideño, portal de Belén, nativity scene, pessebre, belenes, montar el belén, montan el belén]
    cues:
      - a grandfather and a child set up the nativity
      - a family arranges little shepherds on moss
      - visitors look at a model of Bethlehem
      - el abuelo coloca las figuritas sobre el musgo
    when: [nativity, crib, manger, Bethlehem, figurine, moss, shepherd figures, belén, nacimiento, figuritas, caganer]
    context:
      - aspect: object
        expect: [a miniature landscape of moss and cork with many small figures]
        instead: [an inflatable Santa]
    sources:
      - https://www.musefeed.com/christmas-in-spain-the-pooping-log-the-hidden-prankster-and-the-art-of-the-belen
  - id: rocio
    topic: religion
    about: Brotherhoods make a festive pilgrimage to the Virgin of El Rocío, with horses and wagons.
    names: [El Rocío, Virgen del Rocío, romería del Rocío]
    cues:
      - pilgrims ride with decorated wagons along a sandy track
      - an Andalusian pilgrimage on horseback
      - ox carts cross a river at Pentecost
      - los romeros cruzan Doñana con sus carretas
    when: [wagon, ox, oxen, sandy track, horseback, Pentecost, Doñana, Almonte, Huelva, carreta, romeros, simpecado, rocieros, romería]
    identity:
      - aspect: dress
        expect: [women in frilled dresses and men in flat wide-brimmed hats]
        instead: [hikers with backpacks]
    context:
      - aspect: object
        expect: ["covered wagons decked with flowers, or riders on horses"]
        instead: [a line of tour buses]
        when: [wagon, cart, horse, ride, track, pilgrim, ox, oxen, river, carreta, caballo]
    sources:
      - http://turismodetorrevieja.com/web/?page_id=1700&lang=en
  - id: patios
    topic: festivals
    about: In May, Córdoba opens its courtyards, whose white walls are hung with pots of flowers.
    names: [Fiesta de los Patios, Patios festival, Festival de los Patios, patio cordobés, Patios de Córdoba]
    cues:
      - a woman waters geraniums on the wall of a courtyard in Córdoba
      - a whitewashed patio full of flowerpots
      - una vecina riega las macetas de la pared con una caña
    when: [courtyard, patio, flowerpot, geranium, Córdoba, macetas, geranios]
    context:
      - aspect: setting
        expect: [white courtyard walls hung with many flowerpots]
        instead: [a lawn with flower beds]
    sources:
      - http://scribblerinseville.com/floral-fest-the-patios-of-cordoba/
  - id: tamborrada
    topic: festivals
    about: On 20 January, San Sebastián drums for a day and a night, dressed as cooks and as soldiers of Napoleon's time.
    names: [Tamborrada, Danborrada]
    cues:
      - drummers dressed as chefs and soldiers march through San Sebastián
      - cocineros y soldados tocan el tambor en Donostia
      - a city drums all night on January 20
    when: [drum, drummer, barrel, January 20, 20 January, tambor, tambores, cocineros]
    unless: [Calanda, Hellín, Holy Week]
    identity:
      - aspect: dress
        expect:
          - drummers in white cooks' hats
          - drummers in old military uniforms with tall hats
        instead: [drummers in feathered carnival costumes]
    behavior:
      - aspect: action
        expect: [rows of people beating drums and small barrels with sticks]
        instead: [people playing guitars]
    sources:
      - https://vinoconvino.blogspot.com/2018/01
      - http://traditionscustoms.com/festivals/tamborrada
  - id: kings-night
    topic: festivals
    about: On the night of 5 January children leave out their shoes, with something for the camels, and find presents by them in the morning.
    names: [noche de Reyes, mañana de Reyes, Día de Reyes]
    cues:
      - children get ready for the kings before bed on January 5
      - a girl leaves water for the camels
      - children put their shoes by the window
      - children wake to presents on January 6
      - los niños dejan los zapatos antes de acostarse
      - children rush into the living room in the morning on Three Kings Day
      - children open their presents on January 6
    when: [shoe, camel, bed, bedtime, January 5, 5 January, January 6, 6 January, Epiphany, kings, zapatos, camellos, 6 de enero, living room, present, gift, regalos]
    unless: [parade, float, cabalgata, roscón, cake]
    scene: {who: Two children, does: get ready for the kings' visit, where: at bedtime on January 5}
    context:
      - aspect: object
        expect:
          - pairs of shoes set out by a window or Christmas tree
          - wrapped presents piled beside pairs of shoes
        instead: [stockings hanging on a fireplace]
        weight: 2
    behavior:
      - aspect: action
        expect: [a child setting down shoes beside a plate and a bowl of water]
        instead: [a child hanging a stocking on a fireplace]
        when: [leave, set out, put, bed, bedtime, camel, get ready, dejan, deja, camellos]
    sources:
      - http://lisafrain.com/news/179/celebrating-christmas-in-spain
      - https://issuu.com./yolanda_egea/docs/christmas_spain_sanmguel_spain
  - id: roscon
    topic: food
    about: On 6 January families share a ring of sweet bread topped with candied fruit, with a surprise baked inside.
    names: [roscón, roscón de Reyes, tortell de Reis]
    cues:
      - a family shares the kings' cake
      - a child finds the figurine in her slice
      - breakfast on January 6
      - a baker decorates a ring cake for Epiphany
      - a quien le toca el haba paga el bollo
    when: [cake, slice, bean, figurine, candied fruit, paper crown, January 6, 6 January, Epiphany, haba, sorpresa]
    unless: [birthday, wedding]
    scene: {who: A family, does: shares the roscón, where: on January 6}
    context:
      - aspect: food
        names: [rosca de Reyes, roscón de Reyes]
        expect: [a ring-shaped sweet bread topped with red and green candied fruit, a ring of dough being shaped and topped with candied fruit]
        instead: [a frosted layer cake with candles, a flat round puff pastry]
        weight: 2
    sources:
      - http://lisafrain.com/news/179/celebrating-christmas-in-spain
  - id: nochebuena
    topic: festivals
    about: Christmas Eve is the year's main family dinner, with prawns and cured meats, then lamb or fish, and a tray of turrón and polvorones.
    names: [Nochebuena, Noche Buena, Christmas Eve dinner]
    cues:
      - a family has dinner on Christmas Eve
      - relatives gather on December 24
      - a grandmother brings out the Christmas sweets
      - a family toasts at Christmas
      - la familia cena junta el 24 de diciembre
    when: [Christmas, Christmas Eve, December 24, 24 December, nougat, turrón, polvorones, Navidad, 24 de diciembre]
    unless: [log, nativity, lottery, Olentzero, market, Mass]
    scene: {who: A family, does: has dinner, where: on Christmas Eve}
    context:
      - aspect: food
        expect:
          - platters of whole prawns and sliced cured ham on a festive table
          - a tray of almond nougat slabs and paper-wrapped sweets
          - roast lamb or suckling pig in a clay dish
        instead: [a flaming plum pudding and paper crackers]
        weight: 2
        when: [eating, table, toast, sweets, family, relatives, cena, mesa, turrón]
    sources:
      - https://ochap.webnode.ro/l/ceremonia-de-deschidere
      - https://issuu.com./yolanda_egea/docs/christmas_spain_sanmguel_spain
  - id: el-gordo
    topic: festivals
    about: On 22 December schoolchildren sing out the numbers of the Christmas lottery from two huge drums, and winners spray sparkling wine in the street.
    names: [El Gordo lottery, Christmas lottery, lotería de Navidad, Gordo de Navidad]
    cues:
      - children sing the winning numbers
      - neighbours celebrate a lottery win on December 22
      - a bar learns that it sold the top prize
      - people queue for lottery tickets in December
      - los niños de San Ildefonso cantan los premios
    when: [lottery, jackpot, winning number, ticket, December 22, 22 December, San Ildefonso, lotería, décimo, sorteo]
    scene: {who: Schoolchildren, does: announce the Christmas lottery, where: in a Madrid theatre}
    behavior:
      - aspect: action
        expect: [two children in uniform singing beside huge golden wire globes]
        instead: [a host spinning a game-show wheel]
        weight: 2
        when: [child, pupil, schoolchildren, sing, announce, theatre, stage, niños, cantan, bombo]
      - aspect: action
        expect: [people spraying sparkling wine outside a lottery shop, cheering people waving lottery tickets and bottles of sparkling wine]
        instead: [a person holding a giant cheque on a stage]
        when: [winner, celebrate, celebran, premiados, jackpot, winning ticket, win the, lottery shop, cava, champagne, ganadores]
    sources:
      - https://bigastroandbeyond.blogspot.com/2008/12/el-gordo.html
      - https://nexuscap.krnewsserving.com/html/101e91798981.html
  - id: olentzero
    topic: festivals
    about: Basque children get their Christmas presents from Olentzero, a charcoal burner with a beret and pipe, who parades on 24 December.
    names: [Olentzero, Olentzaro, Mari Domingi]
    communities: [Basque]
    cues:
      - the charcoal burner comes down from the mountains with presents
      - Basque children meet their Christmas gift-bringer
      - a Christmas Eve parade in Bilbao
      - el carbonero trae los regalos a los niños vascos
    when: [charcoal, coal, Basque, Bilbao, San Sebastián, Pamplona, carbonero, vasco]
    scene: {who: Children, does: welcome Olentzero, where: in a Basque town}
    identity:
      - aspect: role
        names: [Olentzero]
        expect: [a stout figure in a black beret and smock with a pipe]
        instead: [Santa Claus in a red suit]
        weight: 2
    sources:
      - https://golocalsansebastian.com/?p=4609
      - http://beretandboina.blogspot.com/2015/12/christmas-extra.html
  - id: wedding-exit
    topic: weddings
    about: Guests wait at the door of the church or town hall and shower the couple with rice or rose petals.
    cues:
      - newlyweds come out of the church
      - guests wait on the steps for the couple
      - friends cheer the couple as they leave the town hall
      - guests throw rice
      - los novios salen de la iglesia entre vivas
    when: [rice, petal, confetti, leave, exit, come out, step out, emerge, steps, arroz, pétalos, salen, salida]
    scene: {who: Newlyweds, does: come out of the church, where: to their waiting guests}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [guests showering a couple with rice or petals at a stone doorway]
        instead: [a couple exchanging flower garlands]
        weight: 2
    sources:
      - https://axeonventures.com/spanish-bridal-customs/
      - https://albertodesantiago.com.br/spanish-marriage-cultures/
  - id: wedding-banquet
    topic: weddings
    about: At the banquet many couples cut the cake with a sword, and friends may cut up the groom's tie and sell the pieces.
    cues:
      - newlyweds cut their cake at the banquet
      - friends auction pieces of the groom's tie
      - the groom's friends go round the tables collecting money
      - los novios cortan la tarta en el convite
    when: [cake, sword, tie, necktie, scissors, auction, tarta, espada, corbata]
    scene: {who: Newlyweds, does: cut their cake the traditional way, where: at the banquet}
    behavior:
      - aspect: action
        expect: [a bride and groom cutting a tiered cake with a long sword]
        instead: [a couple breaking a round loaf]
        when: [cake, sword, tarta, espada]
      - aspect: action
        expect: [men cutting a groom's necktie into pieces with scissors]
        instead: [a groom stamping on a glass]
        when: [tie, necktie, scissors, auction, corbata]
    sources:
      - http://feelingkeep.com/article/spanish-wedding-traditions
  - id: first-communion
    topic: family
    about: Children take First Communion in May, girls in long white gowns and many boys in sailor or admiral suits.
    names: [First Communion, First Holy Communion, Primera Comunión]
    communities: [Catholic]
    cues:
      - a boy poses outside church on his communion day
      - children receive the host for the first time
      - a family celebrates a nine-year-old's big day at church in May
      - una niña hace la comunión
    when: [communion, sailor suit, host, wafer, catechism, comunión, marinero]
    scene: {who: A boy and a girl, does: make their First Communion, where: in a parish church}
    identity:
      - aspect: dress
        expect:
          - a boy in a white sailor suit or braided navy blazer
          - a girl in a long white gown
        instead: [children in black graduation gowns]
        weight: 2
    behavior:
      - use: [receiving-the-host]
        when: [host, wafer, aisle, receive, altar, recibe, comulga]
    sources:
      - https://www.livinglanguage.com/blog/2014/05/
  - id: birthday-ear-pull
    topic: family
    about: Relatives and friends tug the ear of whoever has a birthday, once for each year.
    names: [tirón de orejas, tirones de orejas]
    cues:
      - an uncle teases a boy once for each year on his birthday
      - friends tug the birthday girl's ears
      - a grandfather gives the traditional birthday tease
      - le tiran de las orejas por su cumpleaños
    when: [ear, earlobe, tug, each year, every year, tease, orejas, tirones]
    scene: {who: An uncle, does: teases a boy once for each year of his age, where: at his birthday party}
    behavior:
      - aspect: action
        expect: [a person playfully tugging another's earlobe]
        instead: [children hitting a piñata]
        weight: 2
    sources:
      - https://winenfood.com/spanish-happy-birthday-customs-explained
  - id: all-saints
    topic: funerals
    about: On 1 November families clean their graves and wall niches, and bring fresh flowers, above all chrysanthemums.
    names: [All Saints' Day, All Saints, Todos los Santos, Tots Sants, Día de los Difuntos]
    cues:
      - a family visits the cemetery on November 1
      - a widow cleans her husband's niche
      - a woman climbs a ladder with flowers at the cemetery
      - relatives bring chrysanthemums to a grave
      - llevan flores al cementerio el 1 de noviembre
    when: [November, chrysanthemum, niche, grave, cemetery, tomb, ladder, cementerio, nicho, crisantemos, noviembre]
    unless: [coffin, funeral, hearse, chestnut, entierro]
    scene: {who: A family, does: visits the cemetery, where: on November 1}
    context:
      - aspect: setting
        expect:
          - a cemetery wall of stacked burial niches with flowers
          - close-set marble tombs with bouquets among cypress trees
        instead: [graves covered in orange marigolds and sugar skulls, a lawn cemetery with flat plaques]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person arranging flowers at a wall niche or marble tomb]
        instead: [people picnicking in skeleton costumes]
        when: [flower, chrysanthemum, bouquet, clean, tend, ladder, flores, limpia]
    sources:
      - https://www.theolivepress.es/spain-news/2022/11/01/in-pics-this-is-how-all-saints-day-is-celebrated-across-spain/
  - id: castanyada
    topic: food
    about: Around All Saints, Catalans and Galicians roast chestnuts. Catalans add sweet potatoes and little marzipan cakes.
    names: [castanyada, castañada, magosto, panellets]
    cues:
      - a family roasts chestnuts on October 31
      - a street seller roasts chestnuts in autumn
      - children roll marzipan balls in pine nuts
      - asan castañas en otoño
    when: [chestnut, sweet potato, pine nut, marzipan, castañas, castañera, boniatos]
    scene: {who: A family, does: celebrates the castanyada, where: in Catalonia}
    context:
      - aspect: food
        expect:
          - roasted chestnuts in a perforated pan or paper cone
          - small marzipan balls coated in pine nuts (panellets)
        instead: [carved pumpkins and wrapped candy]
        weight: 2
    sources:
      - https://www.inmsol.com/blog/spanish-culture-history-es/all-the-saints-in-spain-as-it-is-celebrated/
  - id: ofrenda
    topic: festivals
    about: On 17 and 18 March, Valencian women in silk dresses bring bouquets that are worked into the cloak of a huge wooden Virgin.
    names: [fallera, falleras, Ofrenda de Flores, Ofrena de Flors]
    communities: [Valencian]
    cues:
      - women in regional dress bring flowers to the Virgin in Valencia
      - a giant Virgin's cloak is made of carnations
      - a Valencian girl has her hair coiled for the festival
      - las valencianas llevan claveles a la Virgen
      - women parade with bouquets for the offering during Fallas
      - a neighbourhood's women and girls file into the Plaza de la Virgen
    when: [Valencia, Valencian, flower offering, Desamparados, Geperudeta, brocade, valenciana, ofrenda, offering, bouquet, carnation, Plaza de la Virgen, falla, claveles]
    unless: [Pilar, Zaragoza]
    scene: {who: Falleras, does: take part in the offering, where: in Valencia}
    identity:
      - aspect: dress
        names: [traje de fallera]
        expect:
          - a wide brocade gown worn with gold combs and coiled side buns
          - a wide-skirted gown of flowered silk brocade
        instead: [women in frilled polka-dot dresses]
        weight: 2
    context:
      - aspect: object
        expect: [a giant statue with a cloak made of red and white flowers]
        instead: [an altar with marigolds and sugar skulls]
        when: [statue, cloak, mantle, Plaza de la Virgen, manto]
    behavior:
      - aspect: action
        expect: [women in lace veils walking in rows with bouquets of carnations]
        instead: [dancers on a carnival float]
        when: [offering, flower, bouquet, carnation, procession, ofrenda, claveles, desfilan]
    sources:
      - https://en.northleg.com/valencia/fallas/ofrenda-flores
      - https://ourtapestry.blog/2018/03/17/the-ofrenda/
  - id: mascleta
    topic: festivals
    about: At two each afternoon of Fallas, a barrage of firecrackers fills Valencia's main square with noise and smoke.
    names: [mascletà, mascletá]
    communities: [Valencian]
    cues:
      - a crowd waits for the two o'clock firecrackers in Valencia
      - daytime explosions shake the town hall square
      - los petardos retumban a mediodía en la plaza
    when: [firecracker, gunpowder, explosion, bang, daytime fireworks, petardos, pólvora, traca]
    scene: {who: A crowd, does: watches the mascletà, where: in Valencia}
    context:
      - aspect: object
        names: [mascletà]
        expect: [thick white smoke and flashes over a packed square in daylight]
        instead: [round bursts of fireworks in a night sky]
        weight: 2
    sources:
      - http://susanalaza.blogspot.com/2007/03
  - id: san-isidro
    topic: festivals
    about: On 15 May, Madrid dresses in checked caps, shawls and carnations, and dances the chotis, in which the woman turns the man on the spot.
    names: [San Isidro, chotis, chulapo, chulapa, chulapos, chulapas]
    cues:
      - Madrid celebrates its patron saint on May 15
      - an old couple dances to a barrel organ
      - families in costume picnic on the meadow in Madrid
      - bailan al son del organillo en la pradera
    when: [May 15, 15 May, barrel organ, patron saint of Madrid, Madrid's patron, La Paloma, pradera, organillo, castizo, verbena]
    unless: [bullfight, matador, tractor]
    scene: {who: A couple, does: dances the chotis, where: at San Isidro in Madrid}
    identity:
      - aspect: dress
        names: [traje de chulapa]
        expect:
          - women in white headscarves with carnations and fringed shawls
          - men in checked flat caps and waistcoats
        instead: [matadors in gold suits]
        weight: 2
    behavior:
      - aspect: action
        names: [chotis]
        expect: [a woman slowly turning an upright man on one spot (chotis)]
        instead: [a solo flamenco dancer]
        when: [dancing, chotis, organ, bailan]
    sources:
      - http://elancianoreydelosvinos.es/san-isidro-el-patron-de-madrid/?lang=en
      - http://avonvalleypta.blogspot.com/2009/05/chulapas-chotis-and-rosquillas.html
  - id: cadiz-carnival
    topic: festivals
    about: At the carnival of Cádiz, groups in identical comic costumes sing satirical songs on steps and street corners.
    names: [chirigota, chirigotas, Cádiz Carnival, Carnival of Cádiz, Carnaval de Cádiz]
    cues:
      - a costumed group sings satirical songs in Cádiz
      - singers mock politicians at carnival
      - a crowd laughs at a carnival chorus on the steps
      - una agrupación canta coplas en el carnaval gaditano
    when: [Cádiz, satirical, kazoo, Teatro Falla, gaditano, coplas, comparsa]
    scene: {who: A chirigota, does: performs, where: on a street corner in Cádiz}
    identity:
      - aspect: dress
        expect: [a group in identical comic fancy dress]
        instead: [dancers in feathered samba costumes]
    behavior:
      - aspect: action
        names: [chirigota]
        expect: [a costumed chorus singing in rows with guitars and a bass drum]
        instead: [dancers on a carnival float]
        weight: 2
        when: [music, song, perform, chorus, chirigota, canta, cantan, coplas]
    sources:
      - http://claracamp-englishclub.blogspot.com/2012/02/carnival-of-cadiz.html
  - id: burial-of-the-sardine
    topic: festivals
    about: Carnival ends with a mock funeral, in which wailing widows follow a huge model fish to be burnt.
    names: [Burial of the Sardine, Entierro de la Sardina]
    cues:
      - a mock funeral ends the carnival
      - comic widows weep behind a giant fish
      - a papier-mâché fish is burnt on Ash Wednesday
      - viudas de broma despiden el carnaval
    when: [sardine, fish, mock funeral, end of carnival, Ash Wednesday, sardina, plañideras, Miércoles de Ceniza]
    unless: [grill, skewer, eat]
    scene: {who: Revellers, does: join the Burial of the Sardine, where: in Tenerife}
    identity:
      - aspect: dress
        expect: [revellers in exaggerated black veils and widows' hats]
        instead: [people in skeleton costumes]
        when: [widow, mourner, weep, wail, reveller, procession, viudas, plañideras]
    context:
      - aspect: object
        names: [Entierro de la Sardina]
        expect: [a large colourful model fish paraded or in flames]
        instead: [a wooden coffin in a hearse]
        weight: 2
    sources:
      - http://blog.tigaiga.com/en/2012/02/23/carnaval-de-tenerife/
  - id: palm-sunday
    topic: religion
    about: On Palm Sunday people carry pale palm fronds, often finely plaited, or sprigs of olive and laurel, to be blessed.
    names: [Palm Sunday, Domingo de Ramos, Diumenge de Rams]
    communities: [Catholic]
    cues:
      - children carry woven palms to church
      - a procession on the Sunday before Easter
      - a woman plaits white palm leaves in Elche
      - los niños llevan la palma a bendecir
    when: [palm frond, palms, white palm, olive branch, Sunday before Easter, Elche, palma blanca, ramos, borriquita]
    scene: {who: Families, does: walk to church, where: on Palm Sunday}
    context:
      - aspect: object
        expect:
          - tall pale yellow palm fronds or finely plaited palms
          - people holding sprigs of olive or laurel
        instead: [bunches of pussy willow]
        weight: 2
    sources:
      - https://bobbivalencia2011.blogspot.com/2012/04/feliz-cumple.html
      - https://greetingdancevideo.com/uk/blogs/news/holy-week-or-easter-in-spanish
  - id: virgen-del-carmen
    topic: religion
    about: On 16 July fishing towns carry their patron's statue to the shore and take it out to sea among decorated boats.
    names: [Virgen del Carmen, Virgin of El Carmen, Our Lady of Mount Carmel]
    communities: [Catholic]
    cues:
      - fishermen take their patron saint out to sea
      - a statue of the Virgin sails round the harbour
      - barefoot men carry a statue into the waves on July 16
      - los marineros embarcan a la Virgen
    when: [fisherman, sailor, boat, harbour, sea, July 16, 16 July, marineros, pescadores, procesión marítima]
    scene: {who: Fishermen, does: honour the Virgen del Carmen, where: on July 16}
    behavior:
      - aspect: action
        expect:
          - a crowned statue on a boat decked with flowers and bunting
          - barefoot bearers carrying a flowered statue into the sea
        instead: [penitents in tall pointed hoods]
        weight: 2
    sources:
      - https://eastofmalaga.net/tag/traditions
      - https://www.daily8.com/en/article/3502c29e91e08ab3d1a7212a6ff9fd8d
  - id: corpus-carpets
    topic: religion
    about: For Corpus Christi, towns such as Sitges and La Orotava cover their streets with pictures in petals, and the procession walks over them.
    names: [Corpus Christi, catifes de flors, alfombras de flores]
    communities: [Catholic]
    cues:
      - neighbours lay a carpet of petals in the street
      - a procession walks over flower pictures in June
      - volunteers work all night on floral designs in Sitges
      - los vecinos alfombran la calle con pétalos
    when: [carpet, petal, sawdust, Sitges, La Orotava, Ponteareas, monstrance, alfombra, pétalos]
    unless: [wedding, bride]
    scene: {who: Neighbours, does: decorate their street for Corpus Christi, where: in Sitges}
    context:
      - aspect: object
        expect: [a street covered with patterned carpets of flower petals]
        instead: [a woven rug on a floor]
        weight: 2
        when: [carpet, petal, flower, decorate, Sitges, La Orotava, Ponteareas, alfombra, pétalos]
    behavior:
      - use: [canopy-procession]
        when: [procession, monstrance, clergy, procesión, custodia]
    sources:
      - https://www.sitgesanytime.com/en/pl355/explore/festivals-of-interest/id41/corpus-christi.htm
      - https://www.lonelyplanet.com/spain/la-orotava/events/corpus-christi/a/poi-fes/1463459/355173
  - id: botafumeiro
    topic: religion
    about: In Santiago's cathedral eight men haul on ropes to swing a huge censer across the transept.
    names: [botafumeiro, tiraboleiros]
    communities: [Catholic]
    cues:
      - a giant censer swings through the cathedral
      - men pull ropes at the pilgrims' Mass in Santiago
      - incense flies over the congregation
      - el gran incensario vuela en la misa del peregrino
    when: [censer, thurible, incense, rope, swing, pilgrims' Mass, incensario, incienso]
    scene: {who: Pilgrims, does: watch the botafumeiro, where: in Santiago de Compostela}
    context:
      - aspect: object
        names: [botafumeiro]
        expect: [a huge smoking silver censer swinging on a rope in a cathedral]
        instead: [incense sticks in a bronze urn]
        weight: 2
    behavior:
      - aspect: action
        expect: [men in dark red robes hauling together on ropes]
        instead: [a priest swinging a small hand censer]
        when: [pull, haul, rope, attendant, tiraboleiros, cuerda, tiran]
    sources:
      - https://www.museocatedraldesantiago.gal/es/el-botafumeiro/
  - id: queimada
    topic: dining
    about: Galicians set a clay bowl of spirit, sugar and lemon peel alight, and recite a spell while ladling the flames.
    names: [queimada, кеймада, кеймаду, ケイマーダ]
    communities: [Galician]
    cues:
      - a host recites a spell over burning punch
      - friends set a drink alight to ward off witches
      - a flaming drink after dinner in Galicia
      - recitan el conjuro sobre el aguardiente en llamas
    when: [spell, incantation, flaming, punch, witch, blue flame, alight, conxuro, conjuro, aguardiente, orujo, meigas]
    scene: {who: A host, does: makes a queimada, where: after dinner}
    behavior:
      - aspect: action
        names: [queimada]
        expect: [a person ladling blue flames from a wide clay bowl]
        instead: [a bartender shaking a cocktail]
        weight: 2
    sources:
      - https://tasteatlas.com/queimada
      - https://atlasobscura.com/foods/queimada-fire-punch-spain
  - id: porron
    topic: etiquette
    about: Wine is passed round in a spouted glass flask or a leather skin, and poured into the mouth without touching the lips.
    names: [porrón, bota de vino, wineskin]
    cues:
      - friends pass round a spouted wine jug
      - a man drinks wine without touching his lips
      - a farmer squirts wine from a leather bag
      - bebe vino a chorro
    when: [spout, spouted, stream of wine, without touching, leather bag, squirt, chorro, bota, botijo]
    scene: {who: A man, does: drinks from a porrón, where: at a village lunch}
    behavior:
      - aspect: eating
        names: [porrón]
        expect:
          - a glass wine flask with a long tapering spout (porrón)
          - a person pouring a thin stream into their mouth from arm's length
          - a curved leather wine bag with a nozzle
        instead: [a person sipping from a stemmed glass]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Porron
      - https://valesacultural.com/blog/crazy-ways-spaniards-drink-wine
  - id: breakfast
    topic: dining
    about: Breakfast is light, often at a bar, with milky coffee and toast with oil and tomato, or a pastry.
    names: [pan con tomate, pa amb tomàquet, pan tumaca, tostada con tomate]
    cues:
      - a man has breakfast at his local bar
      - a woman drizzles oil on her toast
      - colleagues take a mid-morning coffee break
      - rubbing tomato on bread
      - desayuna una tostada y un café con leche
    when: [breakfast, toast, morning coffee, mid-morning, desayuno, desayuna, tostada, café con leche]
    unless: [churros, hotel, roscón, wine, glasses]
    scene: {who: A man, does: has breakfast, where: at his local bar}
    context:
      - aspect: food
        expect:
          - toasted bread spread with crushed tomato and olive oil
          - a small milky coffee beside toast or a croissant
        instead: [a stack of pancakes with bacon, tortillas with beans and eggs]
        weight: 2
    sources:
      - http://www.whatsevilla.com/sevilla-eating-customs.html
  - id: sobremesa
    topic: dining
    about: After the main meal people stay at the table, talking over coffee and a liqueur, sometimes for hours.
    names: [sobremesa]
    cues:
      - a family lingers at the table long after lunch
      - friends keep talking when the plates are empty
      - coffee and liqueurs after Sunday lunch
      - siguen charlando en la mesa después de comer
    when: [linger, after lunch, after the meal, after dinner, long lunch, empty plates, liqueur, después de comer, chupitos]
    unless: [nap, siesta, bill, card, pays, la cuenta, datáfono, ordenador]
    scene: {who: A family, does: enjoys the sobremesa, where: on a Sunday}
    behavior:
      - aspect: action
        expect: [people talking over tiny coffees and liqueur glasses on a used tablecloth, a lunch table left with empty plates and small coffee glasses]
        instead: [people washing dishes at a sink]
        weight: 2
    sources:
      - https://enforex.com/espanol/cultura/costumbres-culinarias-espanolas.html
  - id: al-fresco-chat
    topic: everyday
    about: On summer evenings villagers carry chairs out to the street and talk at their doors.
    names: [tomar el fresco, toman el fresco, charlas al fresco, tomando el fresco]
    cues:
      - old neighbours chat outside their doors on a summer evening
      - grandmothers bring their chairs into the street
      - villagers cool off after sunset
      - las vecinas sacan las sillas a la puerta
    when: [chair, doorstep, doorway, outside their, summer evening, summer night, cool air, gossip, sillas, fresco, vecinas]
    unless: [bar, terrace, restaurant, procession]
    scene: {who: Elderly neighbours, does: pass a summer evening, where: in their village street}
    behavior:
      - aspect: action
        expect: [neighbours on kitchen or folding chairs outside house doors in a lane]
        instead: [people in rocking chairs on a wooden porch]
        weight: 2
    sources:
      - https://nationalpost.com/pmn/entertainment-pmn/spanish-town-takes-neighborly-chats-al-fresco-to-unesco
  - id: espetos
    topic: food
    about: On Málaga's beaches sardines are threaded on canes and stood beside a wood fire, often in an old boat filled with sand.
    names: [espeto, espetos, espetero]
    cues:
      - a cook grills sardines on the beach in Málaga
      - fish skewers roast at a beach bar
      - sardines cook in an old boat
      - asan sardinas en el chiringuito
    when: [sardine, fish skewer, grilled fish, beach bar, cane, sardinas, chiringuito]
    unless: [burial, carnival, tin]
    scene: {who: A cook, does: grills sardines, where: on a beach in Málaga}
    context:
      - aspect: food
        names: [espetos]
        expect: [sardines on upright skewers beside a wood fire in sand (espetos)]
        instead: [burgers on a gas grill]
        weight: 2
    sources:
      - https://malagacruiseport.com/what-to-buy/espeto
  - id: cochinillo
    topic: food
    about: Segovia roasts suckling pig in clay ovens, and cuts it with the edge of a plate to show how tender it is.
    names: [cochinillo, cochinillo asado, suckling pig, 塞戈维亚烤乳猪]
    cues:
      - a chef carves a roast piglet in Segovia
      - a host cuts the roast with a plate
      - the famous roast of Castile
      - el mesonero trincha el asado con un plato
    when: [piglet, roast pig, Segovia, edge of a plate, asado, mesonero, tostón]
    scene: {who: A chef, does: carves cochinillo, where: in a Segovia inn}
    context:
      - aspect: food
        names: [cochinillo]
        expect: [a small flattened golden roast piglet in a clay dish (cochinillo)]
        instead: [a pink glazed roast ham]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person chopping a roast piglet with the edge of a plate]
        instead: [a person carving with an electric knife]
        when: [carve, cut, chop, portion, corta, trincha]
    sources:
      - https://spaininsider.blog/2018/05/25/around-spain-in-20-specialities/?shared=email&msg=fail
  - id: cocido
    topic: food
    about: Madrid's chickpea stew is served in turns, the broth first and then the chickpeas, vegetables and meats.
    names: [cocido madrileño]
    cues:
      - a grandmother serves chickpea stew in winter
      - a Madrid tavern serves its stew in three courses
      - un plato de garbanzos con chorizo y morcilla
    when: [chickpea, Madrid stew, winter stew, garbanzos, cocido, puchero]
    scene: {who: A waiter, does: serves cocido madrileño, where: in an old tavern}
    context:
      - aspect: food
        names: [cocido madrileño]
        expect:
          - a platter of chickpeas with cabbage, chorizo and boiled meats (cocido)
          - a small clay pot pouring broth over fine noodles
        instead: [chilli with tortilla chips]
        weight: 2
    sources:
      - http://www.tripadvisor.com/Travel-g187514-c85192/Madrid:Spain:Regional.Foods.Of.Spain.html
  - id: fabada
    topic: food
    about: Asturians stew large white beans slowly with chorizo, black pudding and pork.
    names: [fabada, fabada asturiana]
    communities: [Asturian]
    cues:
      - a bean stew in an Asturian inn
      - a cook simmers white beans with sausage
      - un plato de fabes con compango
    when: [bean stew, white beans, beans, fabes, alubias, compango]
    scene: {who: A cook, does: serves fabada, where: in a mountain inn}
    context:
      - aspect: food
        names: [fabada]
        expect: [big white beans in orange broth with chorizo and black pudding (fabada)]
        instead: [baked beans on toast]
        weight: 2
    sources:
      - http://www.tripadvisor.com/Travel-g187514-c85192/Madrid:Spain:Regional.Foods.Of.Spain.html
  - id: basque-rural-sports
    topic: games
    about: At Basque fairs athletes lift shaped stones to the shoulder, and race to chop through the logs they stand on.
    names: [herri kirolak, aizkolari, aizkolaris, harrijasotzaile, harri jasotze]
    communities: [Basque]
    cues:
      - a Basque strongman lifts a huge stone
      - woodcutters race in a village square
      - a contest of rural strength in the Basque Country
      - un levantador alza la piedra en la plaza
    when: [stone, boulder, strongman, axe, woodcutter, chop, rural sport, levantador, piedra, hacha, deporte rural]
    scene: {who: An athlete, does: competes in herri kirolak, where: in a Basque village}
    behavior:
      - aspect: action
        names: [herri kirolak]
        expect:
          - a person in a padded vest heaving a shaped stone to the shoulder
          - a person standing on a log and chopping between their feet
        instead: [a man in a kilt tossing a tree trunk, a weightlifter with a barbell]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Basque_rural_sports
      - https://wikisum.wiki/wiki/Basque_rural_sports
  - id: tuna
    topic: music
    about: University minstrels in black doublets and ribboned capes serenade with guitars, lutes and tambourines.
    names: [tuna universitaria, tunos, estudiantina]
    cues:
      - students serenade under a balcony
      - university minstrels play in a Salamanca square
      - a student band in old costume sings to diners
      - los estudiantes rondan con capas y bandurrias
    when: [serenade, student, university, minstrel, troubadour, bandurria, rondan, serenata, la tuna]
    unless: [fish, atún]
    scene: {who: A university minstrel group, does: sings a serenade, where: in Salamanca}
    identity:
      - aspect: dress
        names: [tuna universitaria]
        expect: [singers in black doublets with coloured sashes and ribboned capes]
        instead: [mariachis in huge sombreros]
        weight: 2
    behavior:
      - aspect: action
        expect: ['a standing group singing with guitars, small lutes and a tambourine']
        instead: [a band with trumpets and violins]
    sources:
      - http://www.donquijote.org/culture/spain/society/customs/tuna
  - id: wine-battle
    topic: festivals
    about: On 29 June people in white climb a hill outside Haro, in La Rioja, and drench each other in red wine.
    names: [Batalla del Vino, Haro Wine Festival, wine battle, wine fight]
    cues:
      - revellers soak each other with red wine
      - white shirts turn purple in La Rioja
      - se empapan de vino en Haro
    when: [Haro, drench, soak, douse, purple, water pistol, June 29, empapan]
    scene: {who: Revellers, does: join the Batalla del Vino, where: in Haro}
    identity:
      - aspect: dress
        expect: [people in white clothes stained purple with red neckerchiefs]
        instead: [people covered in tomato pulp]
    behavior:
      - aspect: action
        names: [Batalla del Vino]
        expect: [a crowd throwing red wine from buckets and squirt guns]
        instead: [people tasting wine from stemmed glasses]
        weight: 2
    sources:
      - https://www.joske.org/post/spain-s-most-fascinating-festivals
  - id: colacho
    topic: festivals
    about: In Castrillo de Murcia, near Burgos, a man dressed as a devil leaps over the year's babies, who lie on mattresses in the street.
    names: [El Colacho, Colacho, baby jumping]
    cues:
      - a devil leaps over babies in a village street
      - parents lay infants on a mattress for a blessing
      - un diablo salta sobre los bebés
    when: [baby, infant, mattress, Castrillo, bebés, colchón]
    unless: [baptism, christening, crib]
    scene: {who: Villagers, does: celebrate El Colacho, where: near Burgos}
    behavior:
      - aspect: action
        names: [El Colacho]
        expect: [a man in yellow and red leaping over babies on a mattress]
        instead: [a priest pouring water on a baby]
        weight: 2
    sources:
      - https://journeyonearth.com/spanish-festivals-you-need-to-know-about
  - id: pilar-offering
    topic: festivals
    about: On 12 October people in regional costume bring flowers to the Plaza del Pilar in Zaragoza, where they are built into a pyramid under the Virgin.
    names: [Ofrenda del Pilar, Virgen del Pilar, Virgin of the Pillar, Our Lady of the Pillar]
    cues:
      - families bring bouquets to the Virgin in Zaragoza on October 12
      - the flower offering of the Pilar festival
      - volunteers build a mountain of flowers before the basilica
      - los baturros llevan flores a la Virgen en Zaragoza
    when: [Pilar, October 12, offering, bouquet, flower, ofrenda, flores, 12 de octubre]
    unless: [Valencia, Fallas, cemetery]
    scene: {who: Families, does: take part in the Pilar offering, where: in Zaragoza}
    identity:
      - aspect: dress
        when: [offering, flower, bouquet, procession, costume, October 12, ofrenda, flores]
        expect: ['people in fringed shawls and full skirts, or breeches and sashes']
        instead: [women in frilled polka-dot dresses]
    context:
      - aspect: object
        when: [offering, flower, bouquet, October 12, ofrenda, flores]
        expect:
          - a huge pyramid of flowers topped by a small statue
          - a long line of costumed people holding bouquets
        instead: [an altar with marigolds and sugar skulls]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Fiestas_del_Pilar
  - id: menorca-jaleo
    topic: festivals
    about: At Menorca's summer fiestas, riders in black and white rear their black horses in the middle of the crowd.
    names: [caixers, caixer, Sant Joan de Ciutadella]
    cues:
      - horses rear up in the crowd at a fiesta in Menorca
      - riders enter the packed square of Ciutadella for Sant Joan
      - young people reach up to touch a rearing horse
      - los caballos saltan entre la gente en Menorca
    when: [Menorca, Minorca, Ciutadella, jaleo, hind legs, rear]
    unless: [beach, cove, boat, trail, path, field, stable, countryside, farm, hike, market]
    scene: {who: Riders, does: take part in the fiesta, where: in Ciutadella on Menorca}
    identity:
      - aspect: dress
        when: [rider, horseman, ride, caixer, jinetes]
        expect: [riders in black tailcoats and white breeches]
        instead: [riders in cowboy hats and jeans]
    behavior:
      - aspect: action
        expect:
          - a black horse rearing above a crowd with raised hands
          - ribboned black horses ridden through a dense crowd
        instead: [horses racing on a track]
        weight: 2
    sources:
      - https://calamenorca.com/events/festivals-in-menorca-2024
  - id: pelota
    topic: games
    about: Basque pelota is played against the high wall of a court, with the bare hand, a bat or a curved wicker basket.
    names: [Basque pelota, pelota vasca, jai alai, cesta punta, pelotari, pelotaris]
    cues:
      - two men play pelota at the village court
      - a Basque player hurls a ball with a wicker basket
      - players slap a ball against a high wall
      - juegan un partido en el frontón
    when: [frontón, pelota, wicker basket, handball, ball game, against a wall, against the wall, high wall]
    unless: [football, fútbol, tennis, padel, playa]
    scene: {who: Two men, does: play Basque pelota, where: near Bilbao}
    behavior:
      - aspect: action
        expect:
          - a player slapping a small ball against a very high wall
          - a player slinging a ball from a long curved basket
          - players in white trousers on a long court with very high walls
        instead: [players hitting a ball over a net]
        weight: 2
    sources:
      - https://www.jrank.org/encyclopedia/pages/cm7l56xnld/Jai-alai.html
  - id: los-indianos
    topic: festivals
    about: On Carnival Monday, Santa Cruz de La Palma dresses in white like emigrants home from Cuba, and throws talcum powder.
    names: [Los Indianos, Día de los Indianos]
    cues:
      - a crowd in white throws talcum powder at carnival
      - Carnival Monday on La Palma
      - se lanzan polvos de talco en carnaval
    when: [talc, talcum, powder, La Palma, talco, polvos]
    scene: {who: Revellers, does: celebrate Los Indianos, where: on La Palma}
    identity:
      - aspect: dress
        expect: [people in white linen and straw hats dusted with white powder]
        instead: [people covered in bright coloured powder]
        weight: 2
    behavior:
      - aspect: action
        when: [throw, powder, talc, talcum, crowd, celebrate, talco]
        expect: [a crowd shaking clouds of white powder over each other]
        instead: [a crowd throwing coloured powder]
    sources:
      - https://sheilacrosby.com/fiestas/carnival/los-indianos
