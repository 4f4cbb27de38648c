format: 1
code: CO
name: Colombia
written_by: model
reviewed_by: []
demonyms: [Colombian, colombiano, colombiana, bogotano, caleño]
aliases: [Republic of Colombia, República de Colombia]
places: [Bogotá, Medellín, Cartagena de Indias, Cartagena, Barranquilla, Cali, Santa Marta, Bucaramanga, Manizales, Popayán, Pasto, Valledupar, Villavicencio, Cúcuta, Ibagué, Neiva, Quibdó, Antioquia, Boyacá, Quindío, La Guajira, Chocó, Tolima, Guatapé, Villa de Leyva, Mompox, Tayrona, San Basilio de Palenque, Eje Cafetero, Cocora, Salento, Filandia, Barichara, Zipaquirá, Tunja, Ráquira, Riohacha, Cabo de la Vela, Buenaventura, Tumaco, Montería, Sincelejo, Yopal, Casanare, Cundinamarca, Nariño, Cauca, Huila, Risaralda, Ipiales, Envigado, Chapinero, Usaquén, San Gil, 波哥大, 麦德林, ボゴタ, メデジン, 보고타, Богота, Медельин, Turmequé, Tuchín, Guapi, Nabusímake, Uribia, Riosucio]
flags:
  - id: charro-sombrero
    kind: intrusion
    shows: a huge sombrero with a tall pointed crown and an upturned brim
    unless: [sombrero, mariachi, serenade, serenata, Mexican]
  - id: tacos
    kind: intrusion
    shows: tacos and nachos on the table
    unless: [taco, nacho, Mexican]
    topics: [food, dining, family, markets]
  - id: sugar-skulls
    kind: intrusion
    shows: painted sugar skulls and skeleton costumes among marigolds
    unless: [skull, skeleton, Halloween, garabato, carnival, Mexican]
    topics: [funerals, festivals, religion]
  - id: cartel
    kind: caricature
    shows: gunmen beside stacked packets of drugs and cash
    unless: [cartel, narco, drug, gun, police, crime]
  - id: llamas-and-chullos
    kind: intrusion
    shows: people in earflap caps leading llamas past Inca ruins
    unless: [llama, alpaca, Inca]
    topics: [dress, markets, everyday, landmarks]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Women greet women and men with one kiss on the right cheek. Men shake hands, and friends add a hug with a pat on the shoulder."
    cues:
      - friends greet each other
      - two neighbours say hello in the street
      - a girl greets her grandmother
      - guests arrive and greet the hosts
      - friends say goodbye
      - relatives meet again
      - dos amigas se saludan en la calle
      - friends meet at a cafe and say hello
      - two women greet one another
    when: [greeting, hello, goodbye, introduce, arrive, reunite, reunion, run into, bump into, cheek, saludo, saluda, saludan, saludarse, beso, abrazo, despiden]
    unless: [phone, video call, Arhuaco, Kogi, Wiwa, mamo, blessing, bendición]
    scene: {who: Two friends, does: greet each other, where: outside a bakery}
    behavior:
      - use: [cheek-kiss, handshake, hug]
    sources:
      - https://www.lonelyplanet.com/colombia/pance/practical-information/directory/etiquette/a/nar/65f5287a-e3cf-4fa7-8303-2de0d0c42052/1317843
      - https://culturalatlas.sbs.com.au/colombian-culture/colombian-culture-greetings
  - id: bandeja-paisa
    topic: food
    about: "Antioquia's platter holds red beans, rice, pork crackling, minced beef, sausage, fried egg, plantain, avocado and an arepa."
    names: [bandeja paisa, bandeja montañera, 派萨拼盘, バンデハ・パイサ, 반데하 파이사, бандеха пайса]
    cues:
      - a waiter serves a huge platter of beans and pork
      - a hearty country lunch
      - a man eats the national dish
      - "a tray of rice, beans, egg and crackling"
      - a family has a typical lunch at a roadside restaurant
      - un mesero sirve frijoles con chicharrón y huevo
    when: [platter, tray, beans, crackling, national dish, hearty, Antioquia, Medellín, paisa, chicharrón, frijoles, bandeja]
    scene: {who: A waiter, does: serves a bandeja paisa, where: at a country restaurant}
    context:
      - aspect: food
        names: [bandeja paisa, 派萨拼盘, バンデハ・パイサ, 반데하 파이사, бандеха пайса]
        expect: ["a platter of beans, rice, crackling, fried egg and avocado (bandeja paisa)"]
        instead: [tacos with salsa, a burger and fries]
        weight: 2
    sources:
      - https://colombiancultureyiy.blogspot.com/p/bandeja-paisa-typical-dish-from.html
      - https://andrejthechef.com/stories/top-10-famous-colombian-food
  - id: arepas
    topic: food
    about: "Corn cakes are grilled or fried every day, and eaten plain or with cheese or egg."
    names: [arepa, arepas, 阿瑞巴, アレパ, 아레파, арепа]
    cues:
      - a woman grills corn cakes for breakfast
      - a street vendor sells cheese corn cakes
      - a grandmother pats out maize dough
      - a family has a typical breakfast
      - corn patties brown on a griddle
      - una señora asa masa de maíz para el desayuno
    when: [corn cake, maize cake, corn patty, corn patties, maize dough, corn dough, cornmeal, griddle, flatbread, breakfast, desayuno, masa de maíz, budare]
    unless: [soup, leaves, leaf]
    scene: {who: A vendor, does: makes arepas, where: at a street stall}
    context:
      - aspect: food
        names: [arepa, arepas, 阿瑞巴, アレパ, 아레파, арепа]
        expect: [thick round corn cakes with toasted patches (arepas), round golden fried corn cakes with an egg inside]
        instead: [thin folded tortillas, a stack of pancakes with syrup]
        weight: 2
    sources:
      - https://disharena.com/country-food/colombia/
      - https://andrejthechef.com/stories/top-10-famous-colombian-food
  - id: ajiaco
    topic: food
    about: "Bogotá's soup of chicken, three kinds of potato and corn on the cob comes in a clay bowl with cream, capers and avocado."
    names: [ajiaco, アヒアコ, 아히아코, ахиако]
    cues:
      - a family eats chicken and potato soup
      - a warming soup on a cold day in the capital
      - a cook adds cream and capers to a soup
      - soup served in a black clay bowl
      - a grandmother ladles out potato soup
      - una sopa de pollo y papa con crema y alcaparras
    when: [potato soup, chicken soup, soup, capers, guascas, three potatoes, alcaparras, sopa, santafereño]
    unless: [river, breakfast, milk, plantain, fish]
    scene: {who: A grandmother, does: serves ajiaco, where: at Sunday lunch}
    context:
      - aspect: food
        names: [ajiaco, アヒアコ, 아히아코, ахиако]
        expect: [thick yellow soup with shredded chicken and a corn cob (ajiaco)]
        instead: [red tortilla soup, noodle soup with chopsticks]
        weight: 2
    sources:
      - https://colombiancultureyiy.blogspot.com/p/bandeja-paisa-typical-dish-from.html
      - https://disharena.com/country-food/colombia/
  - id: paseo-de-olla
    topic: dining
    about: "On Sundays families take a big pot to the river and cook sancocho, a soup of meat, plantain, cassava and corn, while the children swim."
    names: [paseo de olla, sancocho, サンコーチョ, 산코초, санкочо]
    cues:
      - a family cooks soup by the river
      - a Sunday outing with a big pot
      - neighbours make stew over a wood fire
      - a riverside family picnic
      - relatives share a pot of meat and plantain soup
      - a family spends Sunday cooking by the river
      - una familia cocina en una olla grande junto al río
    when: [river, riverside, riverbank, big pot, huge pot, wood fire, firewood, stew, picnic, outing, cassava, olla, río, leña, fogón]
    scene: {who: A family, does: makes sancocho, where: on a Sunday outing to the river}
    context:
      - aspect: food
        names: [sancocho, サンコーチョ, 산코초, санкочо]
        expect: ["broth with big chunks of meat, corn cob and plantain (sancocho)", a huge soot-blackened pot on stones over a wood fire]
        instead: [burgers on a grill, sandwiches on a blanket]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person ladling from a huge pot, a person stirring a soot-blackened pot over a wood fire]
        instead: [a person flipping burgers]
        when: [cook, stir, ladle, serve, prepare, make, tend, cocina, cocinan, revuelve, sirve]
    sources:
      - https://migravenezuela.com/web/articulo/estas-son-las-costumbres-de-colombia-que-todo-venezolano-debe-conocer/3261
      - https://colombiancultureyiy.blogspot.com/p/bandeja-paisa-typical-dish-from.html
  - id: lechona
    topic: food
    about: "For celebrations Tolima roasts a whole pig stuffed with rice, peas and pork."
    names: [lechona]
    cues:
      - a vendor serves stuffed roast pig
      - a whole pig at a celebration
      - a cook scoops rice from a roast pig
      - a festive pork dish at a fair
      - guests queue for roast pork and rice
      - un vendedor sirve cerdo relleno de arroz
    when: [pig, hog, roast pork, stuffed pork, suckling, Tolima, cerdo, marrano, cerdo relleno]
    scene: {who: A vendor, does: serves lechona, where: at a town fair}
    context:
      - aspect: food
        names: [lechona, lechona tolimense]
        expect:
          - a whole roast pig opened to show a rice filling (lechona)
          - a plate of rice and shredded pork with a square of crackling
        instead: [sliced ham on a platter, a roast turkey]
        weight: 2
    sources:
      - https://andrejthechef.com/stories/top-10-famous-colombian-food
  - id: tamal
    topic: food
    about: "Corn dough with meat and vegetables is steamed in plantain leaves, and eaten at breakfast and at Christmas."
    names: [tamal, tamales]
    cues:
      - a family wraps parcels in plantain leaves
      - a Sunday breakfast steamed in leaves
      - a woman unties a leaf parcel
      - a vendor sells steamed corn dough with pork
      - relatives prepare leaf parcels for the holidays
      - una familia envuelve masa en hojas de plátano
    when: [plantain leaf, plantain leaves, banana leaf, banana leaves, leaves, leaf, steamed, hojas de plátano, bijao, leaf-wrapped, masa, dough, hojas]
    scene: {who: A family, does: makes tamales, where: in the kitchen}
    context:
      - aspect: food
        names: [tamal tolimense, tamal colombiano, tamales tolimenses]
        expect: [big green leaf parcels tied with string (tamales), yellow dough and meat on an opened plantain leaf]
        instead: [slim parcels in dry corn husks]
        weight: 2
    sources:
      - https://andrejthechef.com/stories/top-10-famous-colombian-food
  - id: cumbia
    topic: dance
    about: "In the Caribbean coast's courtship dance, women glide with spread skirts and candles while men in white circle them, to drums and cane flutes."
    names: [cumbia, cumbiamba, pollera colorá, 昆比亚, クンビア, 쿰비아, кумбия]
    cues:
      - a folk troupe performs the national dance
      - women dance holding candles
      - couples dance to drums on the Caribbean coast
      - dancers swirl long skirts in a plaza
      - a traditional folk dance
      - mujeres bailan con polleras y velas
    when: [national dance, folk dance, traditional dance, candle, skirt, Caribbean, cane flute, folk troupe, pollera, velas, gaita, danza folclórica]
    unless: [salsa, nightclub]
    scene: {who: A troupe, does: dances cumbia, where: in a plaza at night}
    identity:
      - aspect: dress
        expect: ["women in long ruffled skirts, men in white with red neckerchiefs"]
        instead: [dancers in feathered bikinis, men in charro suits]
        when: [performance, folk, traditional, carnival, comparsa, grupo, desfile]
    behavior:
      - aspect: action
        names: [cumbia colombiana, 昆比亚, クンビア, 쿰비아, кумбия]
        expect:
          - women gliding with skirts spread wide as men circle waving hats (cumbia)
          - a dancer holding a bunch of lit candles overhead
          - musicians playing hand drums and long cane flutes
          - women in long ruffled skirts beside men in white with red neckerchiefs
        instead: [a couple dancing tango in a close embrace]
        weight: 2
    sources:
      - http://americabaila.com/en/portfolio/colombia/
      - https://oxfordbusinessgroup.com/overview/music-all-traditional-music-and-dance-reflect-country%E2%80%99s-cultural-mix
      - https://luvqma.github.io/people.html
  - id: salsa
    topic: dance
    about: "Cali is the capital of salsa, danced in pairs with very fast footwork in clubs and at the December fair."
    names: [salsa caleña, Salsódromo, dance salsa, dances salsa, dancing salsa, salsa dancers, salsa dancing, Feria de Cali, bailan salsa, bailando salsa, baila salsa, 萨尔萨舞, サルサダンス, 살사 댄스, 莎莎舞]
    cues:
      - a couple dances in a salsa club
      - dancers show lightning footwork
      - a dance school parades at the city fair
      - couples spin to a Latin band
      - a night out dancing in pairs
      - una pareja baila con pasos rapidísimos en Cali
    when: [salsa, Cali, footwork, club, nightclub, Latin band, dance school, Juanchito, salsoteca, caleño, discoteca]
    scene: {who: A couple, does: dances salsa, where: in a club}
    behavior:
      - aspect: action
        names: [salsa caleña]
        expect: ["a couple holding hands, spinning with fast kicking footwork (salsa)"]
        instead: [a solo flamenco dancer, people jumping alone under strobe lights]
        weight: 2
    sources:
      - https://www.calendariodecolombia.com/en/dates/most-important-festivities-in-colombia-history-and-traditions
      - https://www.scribd.com/document/517055139/Colombian-Festivals-and-Carnivals
  - id: vallenato
    topic: music
    about: "Vallenato, from around Valledupar, is sung to a button accordion, a small drum held between the knees and a scraper."
    names: [vallenato, parranda vallenata, 巴耶纳托, バジェナート, вальенато]
    cues:
      - an accordion trio plays on the coast
      - a man plays the accordion at a patio party
      - musicians compete at an accordion festival
      - friends sing with an accordionist under a tree
      - a folk band plays love songs
      - un acordeonero toca en una parranda
    when: [accordion, accordionist, Valledupar, scraper, squeezebox, acordeón, acordeonero, parranda, caja, guacharaca]
    unless: [lejano, a lo lejos, de fondo, radio, distant, in the distance, soundtrack]
    scene: {who: A trio, does: plays vallenato, where: at a backyard party}
    behavior:
      - aspect: action
        names: [vallenato, 巴耶纳托, バジェナート, вальенато]
        expect:
          - a button accordionist beside a hand drummer and scraper player (vallenato)
          - a singer beside a musician playing a button accordion
          - a person holding a three-row button accordion
        instead: [a mariachi band with trumpets and violins, a rock band]
        weight: 2
    sources:
      - https://sv.artsentertainment.cc/Musik/musikgenrer/1012081211.html
      - https://it.artsentertainment.cc/musica/generi-musicali/1006044846.html
  - id: joropo
    topic: dance
    about: "On the eastern plains couples hold hands and stamp very fast to harp, cuatro and maracas."
    names: [joropo, música llanera]
    cues:
      - a couple stamps to harp music on the plains
      - a harpist plays with maracas and a small guitar
      - a cattle country dance
      - plainsmen sing at a ranch
      - a fast stamping dance
      - una pareja zapatea con arpa y maracas en los Llanos
    communities: [llanero]
    when: [harp, harpist, maracas, cuatro, plains, plainsmen, Llanos, llanero, Villavicencio, Casanare, stamp, arpa, zapateo]
    unless: [herd, lasso, coleo]
    scene: {who: A couple, does: dances joropo, where: at a festival on the plains}
    identity:
      - aspect: dress
        expect: ["a man in a brimmed hat, a woman in a flared knee-length dress"]
        instead: [dancers in feathered bikinis, a man in a huge sombrero]
        when: [dancer, troupe, costume, contest, competition, festival, bailarines, concurso]
    behavior:
      - aspect: action
        names: [joropo]
        expect: [a couple holding both hands and stamping fast (joropo), a harpist playing beside a maraca player]
        instead: [a couple dancing apart with handkerchiefs]
        weight: 2
    sources:
      - https://it.artsentertainment.cc/musica/generi-musicali/1006044846.html
      - https://rcf.fr/culture/musique/musique-de-colombie-0
  - id: currulao
    topic: music
    about: "The Pacific coast's currulao is played on a palm-wood marimba with drums and singers, and danced with handkerchiefs."
    names: [currulao, marimba de chonta, Petronio Álvarez]
    cues:
      - musicians play the marimba on the Pacific coast
      - women sing and shake bamboo rattles
      - a Pacific music festival
      - a riverside village dances to marimba and drums
      - an Afro-Colombian folk group performs
      - músicos del Pacífico tocan marimba y cununos
    communities: [Afro-Colombian]
    when: [marimba, Pacific, Chocó, Buenaventura, Tumaco, Guapi, bamboo rattles, Pacífico, cununo, guasá, cantadoras]
    scene: {who: Musicians, does: play currulao, where: in a town square}
    behavior:
      - aspect: action
        names: [marimba de chonta, currulao]
        expect:
          - a wooden marimba with bamboo tubes
          - players striking a wooden marimba beside drummers
          - dancers waving white handkerchiefs beside a marimba
        instead: [a band with trumpets and violins]
        weight: 2
    sources:
      - https://it.artsentertainment.cc/musica/generi-musicali/1006044846.html
      - https://luvqma.github.io/people.html
  - id: mapale
    topic: dance
    about: "Mapalé is an Afro-Caribbean dance of very fast, strong movements to drums."
    names: [mapalé, mapale]
    cues:
      - dancers shake to frantic drums
      - a fast Afro-Caribbean street dance
      - barefoot dancers perform in a coastal square
      - a troupe leaps to drumming
      - an energetic drum dance
      - bailarines descalzos se sacuden al ritmo de tambores
    communities: [Afro-Colombian]
    when: [frantic, frenetic, shake, barefoot, Afro-Caribbean, drum dance, fast drums, energetic, acrobatic, tambores, descalzos]
    unless: [funeral, wake, coffin]
    scene: {who: A troupe, does: dances mapalé, where: in a square by the sea}
    identity:
      - aspect: dress
        expect: [barefoot dancers in short fringed skirts or cropped trousers]
        instead: [dancers in ball gowns, dancers in wool ponchos]
        when: [performance]
    behavior:
      - aspect: action
        names: [mapalé]
        expect: [dancers shaking shoulders and hips low to the ground beside drummers (mapalé)]
        instead: [couples waltzing]
        weight: 2
    sources:
      - http://americabaila.com/en/portfolio/colombia/
  - id: sanjuanero
    topic: dance
    about: "Huila's courtship dance, a kind of bambuco, is performed at the feasts of San Juan and San Pedro in a flowered satin skirt."
    names: [sanjuanero, bambuco]
    cues:
      - a couple dances at the San Pedro festival
      - a folk queen performs a courtship dance
      - an Andean folk dance with a hat and scarf
      - a dancer opens a flowered skirt
      - partners hold the ends of a red scarf
      - una pareja baila en las fiestas de San Pedro en Neiva
    when: [Huila, Neiva, Tolima, Ibagué, San Pedro, San Juan, courtship, red scarf, flowered skirt, Andean, folk queen, huilense, rabo de gallo]
    scene: {who: A couple, does: dances the sanjuanero, where: on a festival stage}
    identity:
      - aspect: dress
        names: [sanjuanero]
        expect: [a dancer in a white lace blouse and flower-covered satin skirt]
        instead: [a dancer in a polka-dot flamenco frock, a dancer in a feathered bikini]
        weight: 2
        when: [performance, queen, Neiva, reina, reinado]
    behavior:
      - aspect: action
        expect: [a couple dancing joined by a red scarf, a couple dancing with a straw hat held between them, a woman on tiptoe spreading a flowered skirt as a man circles, a woman in a white lace blouse and flower-covered satin skirt]
        instead: [a couple dancing tango in a close embrace]
    sources:
      - http://americabaila.com/en/portfolio/colombia/
      - https://luvqma.github.io/people.html
  - id: barranquilla-carnival
    topic: festivals
    about: "Barranquilla's carnival opens with the Battle of Flowers, a parade of floats, folk troupes and masked figures such as the long-nosed marimonda."
    names: [Barranquilla Carnival, Carnaval de Barranquilla, marimonda, Batalla de Flores, 巴兰基亚狂欢节, バランキージャのカーニバル]
    cues:
      - a carnival parade on the Caribbean coast
      - masked revellers dance in the street
      - the carnival queen waves from a float
      - troupes parade before Lent
      - people celebrate carnival
      - las comparsas desfilan por la Vía 40
    when: [carnival, Barranquilla, Lent, Battle of Flowers, Vía 40, long-nosed, masked, carnaval, comparsa, monocuco, garabato]
    unless: [Pasto, Blacks and Whites, Negros y Blancos, Joselito, Riosucio, widow, viudas]
    scene: {who: Troupes, does: parade at the Barranquilla Carnival}
    identity:
      - aspect: dress
        names: [marimonda]
        expect:
          - a bright cloth hood with a long nose and big ears (marimonda)
          - dancers in tall flower-covered turbans
          - dancers in long ruffled skirts and striped cane hats
          - a carnival queen in a huge feathered and sequinned costume
        instead: [people in Venetian masks and cloaks]
        weight: 2
    behavior:
      - aspect: action
        expect: [ranks of costumed dancers moving down a sunny avenue, revellers in long-nosed hoods or ruffled skirts throwing white powder]
        instead: [a solemn candlelit procession]
        when: [parade, march, troupe, desfile, desfilan, comparsa]
    sources:
      - https://www.calendariodecolombia.com/en/dates/most-important-festivities-in-colombia-history-and-traditions
  - id: pasto-carnival
    topic: festivals
    about: "At Pasto's January carnival people daub each other with paint one day and white powder the next."
    names: [Carnaval de Negros y Blancos, Blacks and Whites, Black and White Carnival, Pasto carnival, 黑白狂欢节]
    cues:
      - a January carnival in the southern Andes
      - revellers throw talc and foam
      - giant sculpted floats pass through a mountain city
      - a crowd is covered in white powder
      - a highland city's carnival parade
      - people in Pasto take to the streets on January 5 and January 6
      - los pastusos se echan talco y espuma
    when: [Pasto, Nariño, January 5, January 6, 5 January, 6 January, talc, foam, white powder, black paint, southern Andes, talco, carioca, pastusos]
    unless: [Barranquilla]
    scene: {who: Crowds, does: celebrate the Carnaval de Negros y Blancos}
    identity:
      - aspect: role
        expect: [revellers in ponchos and goggles dusted with white powder]
        instead: [dancers in feathered bikinis]
        when: [foam, powder, talc, January 6, 6 January, Whites' Day, talco, espuma, Día de Blancos]
    behavior:
      - aspect: action
        expect:
          - people throwing white powder and spraying foam at each other
          - people dancing beside a float of giant painted figures
          - people dabbing dark paint on each other
        instead: [people throwing tomatoes]
    sources:
      - https://juanandrescaycedo6b.blogspot.com/2012_11_14_archive.html
  - id: silleteros
    topic: festivals
    about: "At Medellín's August flower festival, farmers parade with huge flower displays on their backs."
    names: [silletero, silleteros, silleta, Feria de las Flores, Flower Festival, Festival of Flowers, 麦德林鲜花节]
    cues:
      - farmers parade with flowers on their backs
      - a city's August flower fair
      - an old man carries a huge flower display
      - flower growers march through the streets
      - a parade of flower carriers
      - farmers from Santa Elena carry flowers through Medellín in August
      - campesinos desfilan con flores a la espalda
    when: [flower fair, flower parade, flower display, flower arrangement, flower growers, flower farmers, flower carriers, on their backs, on his back, on her back, Santa Elena, August, flores, espalda]
    scene: {who: Farmers, does: parade at the Feria de las Flores}
    identity:
      - aspect: dress
        expect:
          - marchers in white hats with folded ponchos and leather satchels
          - "marchers in headscarves, white blouses and dark skirts"
        instead: [dancers in feathered bikinis]
        when: [costume, parade, march, desfile, desfilan]
    behavior:
      - aspect: action
        names: [silleteros, silletero]
        expect: [a person bent under a huge disc of flowers on their back, a person fixing flowers into a huge round wooden frame, a huge round wooden frame packed with flowers]
        instead: [flower-covered motor floats, people holding small bouquets]
        weight: 2
    sources:
      - https://www.scribd.com/document/517055139/Colombian-Festivals-and-Carnivals
  - id: holy-week
    topic: religion
    about: "Popayán's Holy Week processions have carried carved, flower-decked images past its white houses since the 1550s. The bearers go unmasked."
    names: [Semana Santa, Holy Week, Good Friday]
    cues:
      - an Easter procession at night
      - bearers carry a statue of Christ
      - a procession passes white colonial houses
      - a town carries its saint through the streets
      - the faithful line the street with candles
      - los cargueros llevan un paso por las calles de Popayán
    when: [Easter, procession, Popayán, Mompox, statue, bearer, saint, Christ, penitent, procesión, cargueros, nazarenos, Viernes Santo]
    unless: [funeral, coffin, carnival]
    scene: {who: Bearers, does: walk in a Holy Week procession, where: at night}
    identity:
      - aspect: role
        expect: [bearers in long dark blue or purple tunics with white sashes]
        instead: [dancers in carnival costumes]
        when: [bearer, carguero]
    behavior:
      - use: [holy-image-on-litter]
        when: [procession, statue, image, shoulder, procesión, cargueros, paso, cargan, bearer, carry, carguero, litter, nazarenos]
    sources:
      - http://viajes.net/blog/?p=13219
      - https://www.scribd.com/document/517055139/Colombian-Festivals-and-Carnivals
  - id: velitas
    topic: festivals
    about: "On the night of 7 December families line doorsteps, pavements and balconies with small candles and lanterns."
    names: [velitas, Día de las Velitas, Noche de las Velitas, 小蜡烛节, Day of the Little Candles, Night of the Little Candles]
    cues:
      - a family lights candles on the pavement
      - children light lanterns on 7 December
      - a street glows with small candles
      - neighbours open the Christmas season
      - candles on the doorstep at night
      - neighbours sit outside on the night of December 7
      - los niños prenden faroles en el andén el 7 de diciembre
    when: [candle, lantern, December 7, 7 December, December 8, Immaculate, doorstep, velas, faroles, 7 de diciembre]
    unless: [church, vigil, birthday, dance, cumbia, funeral, grave, wedding, cake, cumpleaños, torta, pastel, sopla]
    scene: {who: A family, does: celebrates the Día de las Velitas, where: outside their house}
    context:
      - aspect: object
        names: [Día de las Velitas, Noche de las Velitas]
        expect: [rows of thin coloured candles and paper lanterns along a pavement]
        instead: [clay oil lamps around a floor pattern, lanterns rising into the sky]
        weight: 2
    behavior:
      - aspect: action
        expect: [people crouching to light a row of candles on the ground]
        instead: [people releasing sky lanterns]
        when: [light, set out, place, match, encender, enciende, encienden, prenden]
    sources:
      - https://latintimes.com/latin-american-christmas-traditions-6-ways-colombia-celebrates-festive-holiday-358104
  - id: novena
    topic: religion
    about: "On the nine nights before Christmas, families pray and sing carols at the nativity scene and share natilla and buñuelos."
    names: [novena, Novena de Aguinaldos, pesebre]
    cues:
      - a family prays together before Christmas
      - children sing carols at the nativity scene
      - neighbours gather on a December evening
      - a family celebrates Christmas Eve at home
      - relatives share Christmas treats
      - a family gathers to pray and sing on the nights before Christmas
      - a family gathers to pray and sing on the nine evenings before Christmas
      - la familia reza y canta villancicos en diciembre
    when: [Christmas, nativity, carol, crib, manger, nine nights, nine evenings, December 16, December evening, Navidad, Nochebuena, villancicos, aguinaldos]
    unless: [funeral, mourning, lights, difunto, carrera novena, calle novena]
    scene: {who: A family, does: gathers for the novena, where: before Christmas}
    context:
      - aspect: object
        expect: [a large nativity scene with a miniature village, round golden fritters beside slabs of custard, a Christmas tree above a nativity scene with small figures, a nativity scene beside a church altar]
        instead: [stockings over a fireplace with snow outside, a piñata]
    behavior:
      - aspect: action
        expect:
          - people singing with maracas and tambourines around a nativity scene
          - people reading from a booklet beside a nativity scene
          - a family singing or reading prayers beside a Christmas tree
        instead: [children hitting a piñata]
        when: [sing, praying, carol, read, recite, maracas, novena, rezan, cantan, villancicos]
    sources:
      - https://latintimes.com/latin-american-christmas-traditions-6-ways-colombia-celebrates-festive-holiday-358104
      - https://migravenezuela.com/web/articulo/estas-son-las-costumbres-de-colombia-que-todo-venezolano-debe-conocer/3261
  - id: new-year
    topic: festivals
    about: "At midnight on New Year's Eve people eat twelve grapes, and run round the block with an empty suitcase to bring a year of travel."
    names: [agüeros]
    cues:
      - a family sees in the New Year in the street
      - neighbours run with suitcases at midnight
      - a good-luck ritual on New Year's Eve
      - a woman wishes for travel at midnight
      - midnight superstitions on 31 December
      - a family says goodbye to the old year at midnight
      - neighbours do things for good luck at midnight on 31 December
      - los vecinos dan la vuelta a la manzana con maletas
    when: [New Year, December 31, 31 December, midnight, suitcase, luggage, lentils, Año Nuevo, 31 de diciembre, maleta, medianoche, fin de año, around the block, vuelta a la manzana]
    unless: [fireworks, dinner, grapes, effigy, dummy, muñeco]
    scene: {who: Neighbours, does: keep a New Year's ritual for a year of travel}
    behavior:
      - aspect: action
        expect:
          - people running along a night street with suitcases
          - people watching a life-size stuffed dummy burn in the street
          - people eating grapes and hugging at midnight
        instead: [people queuing at an airport]
        weight: 2
    sources:
      - https://latintimes.com/latin-american-christmas-traditions-6-ways-colombia-celebrates-festive-holiday-358104
  - id: church-wedding
    topic: weddings
    about: "At a Catholic wedding the groom gives the bride thirteen coins, and the two light one candle from their own."
    names: [ceremonia de la luz]
    cues:
      - a couple marries in church
      - a bride and groom stand at the altar
      - a priest blesses a marriage
      - a wedding ceremony
      - newlyweds light a candle together
      - los novios se casan por la iglesia
    when: [wedding, marry, marriage, bride, groom, newlywed, altar, vow, aisle, boda, matrimonio, novios, se casan]
    unless: [reception, party, beach, civil, Wayuu]
    scene: {who: A couple, does: marries, where: in a village church}
    identity:
      - aspect: dress
        expect: [a bride in a white gown and lace veil]
        instead: [a bride in a red sari]
    behavior:
      - use: [wedding-coins, unity-candle, kneeling-at-the-altar]
        when: [altar, kneel, coin, candle, bless, arras, arrodillan, vela]
    sources:
      - https://mamiverse.com/latina-brides-wedding-traditions-66264/10/
      - http://www.volyne.info/?p=33669
  - id: wedding-party
    topic: weddings
    about: "Late in the reception the dancing peaks with balloons, lights and party props."
    names: [hora loca]
    cues:
      - guests dance at a wedding reception
      - a wedding party late at night
      - newlyweds dance among their friends
      - the crazy hour at a party
      - the dance floor at a wedding
      - los invitados bailan con antifaces en la boda
    when: [reception, wedding party, dance floor, crazy hour, dancing, props, masks, late at night, pista, fiesta de boda, bailan]
    unless: [church, altar, vows, first dance]
    scene: {who: Guests, does: enjoy the hora loca, where: at a wedding}
    behavior:
      - use: [wedding-party-props]
        when: [hora loca, crazy hour, late, props, masks, balloons, wild, antifaces, wildest, confetti, whistles, carnival, madrugada]
    sources:
      - https://theredanwas.com/2023/09/26/a-gringos-guide-to-colombian-weddings
  - id: tejo
    topic: games
    about: "In the national sport players lob a metal disc at a clay target set with gunpowder packets, which explode on a hit."
    names: [tejo]
    cues:
      - friends play the national sport
      - a man throws a metal disc at a clay target
      - a throwing game with gunpowder
      - friends drink beer and throw at exploding targets
      - a target bursts with a bang
      - unos amigos revientan mechas y toman cerveza
    when: [national sport, metal disc, puck, clay, gunpowder, explode, explosive, bang, target, mecha, pólvora, bocín, Turmequé]
    unless: [frog, rana, yew, árbol]
    scene: {who: Friends, does: play tejo, where: after work}
    context:
      - aspect: object
        names: [juego de tejo, cancha de tejo, play tejo, tejo court, game of tejo]
        expect: [a tilted box of clay with small paper triangles (tejo)]
        instead: [a dartboard, bowling pins]
    behavior:
      - aspect: action
        expect: [a person lobbing a metal disc underarm down a lane, a flash and smoke bursting from a clay target]
        weight: 2
        when: [throw, play, toss, lob, hurl, aim, explode, hit, juegan, lanza, tira]
    sources:
      - https://marktheunissen.com/posts/latin-america/2013-10-05-tejo-san-gil-colombia-17th-september/
  - id: coffee-harvest
    topic: everyday
    about: "Coffee is picked by hand on steep slopes, ripe cherry by ripe cherry, into a basket or bin at the waist."
    names: [cafetero, coffee farm, coffee plantation, coffee picker, coffee harvest, recolector de café, recoge café, cosecha de café, chapolera]
    cues:
      - a farmer picks coffee
      - workers harvest coffee cherries on a hillside
      - a woman fills a basket with red berries
      - a grower walks among his coffee bushes
      - harvest time in the coffee region
      - un campesino recoge granos rojos en el cafetal
    when: [pick, picker, harvest, coffee cherries, coffee bushes, coffee plants, red berries, grower, plantation, cafetal, cosecha, recolector, recoge]
    unless: [cafe, barista, cup, roast, dry, cacao, banana harvest, rose, greenhouse]
    scene: {who: A farmer, does: harvests coffee, where: on a hillside}
    context:
      - aspect: setting
        expect: [steep green slopes of coffee bushes and banana plants, dense glossy coffee bushes with red cherries]
        instead: [flat fields of wheat]
        when: [slope, hillside, farm, plantation, hill, mountain, aerial, ladera, finca, montaña]
    behavior:
      - aspect: action
        expect: [a person picking red coffee cherries into a basket at the waist]
        instead: [a harvesting machine in a flat field, people plucking tea into baskets on their backs]
        weight: 2
        when: [pick, harvest, picker, pluck, gather, basket, recoge, recolector, cosecha, chapolera]
    sources:
      - https://amychris2012.blogspot.com/2013/03/colombia-coffee.html
      - http://brendan2014.blogspot.com/2014/06/zona-cafetera-colombia.html
  - id: willys
    topic: everyday
    about: "Old Willys jeeps carry people and harvests in the coffee hills, with passengers standing on the tailgate."
    names: [Willys jeep, jeep Willys, yipao]
    cues:
      - an old jeep carries farmers up a mountain road
      - passengers hang on the back of a jeep
      - a jeep loaded with coffee sacks
      - shared jeeps wait in a village square
      - a ride to the coffee farms
      - un campero cargado de bultos sube a la vereda
    when: [jeep, 4x4, tailgate, off-road, overloaded, campero, yip, jeepao, Willys]
    scene: {who: Villagers, does: ride a Willys, where: in the coffee region}
    context:
      - aspect: object
        names: [yipao]
        expect: [a brightly painted vintage jeep loaded with people or sacks]
        instead: [a modern SUV, a long chrome minibus]
        weight: 2
    sources:
      - https://leavingourselvesbehind.com/2023/02/13/free-willy-riding-the-back-roads-around-salento/
      - https://amychris2012.blogspot.com/2013/03/colombia-coffee.html
  - id: chiva
    topic: everyday
    about: "The chiva is a brightly painted open-sided bus, now often hired as a rolling party."
    names: [chiva, chiva rumbera]
    cues:
      - friends party on a painted bus
      - a colourful rural bus climbs a road
      - a birthday on a party bus
      - villagers ride a wooden bus to market
      - an open-sided bus with music
      - amigos rumbean en un bus escalera
    when: [party bus, painted bus, wooden bus, rural bus, open-sided, colourful bus, colorful bus, village bus, bus escalera, rumbera]
    unless: [TransMilenio, goat, cabra, corral]
    scene: {who: Friends, does: celebrate a birthday on a chiva}
    context:
      - aspect: object
        names: [chiva bus, chiva rumbera]
        expect: [an open-sided wooden bus painted in bright geometric patterns (chiva)]
        instead: [a yellow school bus, a modern coach]
        weight: 2
    sources:
      - https://migravenezuela.com/web/articulo/estas-son-las-costumbres-de-colombia-que-todo-venezolano-debe-conocer/3261
  - id: palenqueras
    topic: markets
    about: "Women from San Basilio de Palenque sell fruit in Cartagena, in bright dresses and with the bowl balanced on the head."
    names: [palenquera, palenqueras]
    cues:
      - women sell fruit in the walled city
      - a fruit seller walks through colonial streets
      - a vendor balances a bowl on her head
      - a fruit seller poses for tourists
      - a woman sells tropical fruit on the Caribbean coast
      - una vendedora de frutas camina por Cartagena con su palangana
    communities: [Palenquero, Afro-Colombian]
    when: [fruit seller, fruit vendor, sell fruit, tropical fruit, bowl, basin, on her head, on their heads, Cartagena, Palenque, vendedora de frutas, palangana]
    scene: {who: A palenquera, does: sells fruit, where: in the old town}
    identity:
      - aspect: dress
        names: [palenquera]
        expect: [a woman in a bright ruffled dress and head wrap (palenquera)]
        instead: [a woman in a wool shawl and bowler hat]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person balancing a metal bowl of fruit on the head
          - a seated person cutting fruit from a big metal bowl
        instead: [a person carrying baskets on a shoulder pole]
        when: [carry, walk, balance, cut, head, slice, stroll, camina, lleva, corta]
    sources:
      - https://nomadbiba.com/colombia-palenquera-cartagena/
  - id: wayuu
    topic: dress
    about: "Wayuu women of La Guajira wear the long loose manta and crochet bags with bright geometric patterns."
    names: [Wayuu, Wayúu, manta guajira, mochila wayuu]
    cues:
      - an indigenous woman crochets a bag in the desert
      - artisans make patterned shoulder bags
      - a woman in a flowing robe on the desert peninsula
      - women weave under a shelter
      - a seller shows handmade bags
      - una mujer teje mochilas en una ranchería
    when: [Guajira, desert, peninsula, crochet, shoulder bag, hammock, Riohacha, Uribia, Cabo de la Vela, mochila, ranchería, teje, chinchorro]
    unless: [man, men, boy, fisherman, yonna, chichamaya, Arhuaco, Kogi]
    communities: [Wayuu]
    scene: {who: A Wayuu woman, does: works at her craft, where: outside her home}
    identity:
      - aspect: dress
        names: [manta guajira]
        expect: ['a loose, bright, ankle-length robe (manta)']
        instead: [a woman in layered wool skirts and a bowler hat]
        weight: 2
        when: [Wayuu woman, Wayuu girl, Wayuu family, Wayuu grandmother, manta, robe, weave, weaver, crochet, ranchería, mujer wayuu, teje]
    context:
      - aspect: object
        names: [mochila wayuu, Wayuu bag]
        expect: [a round crocheted shoulder bag with bright geometric patterns (mochila)]
        instead: [leather handbags]
        when: [bag, mochila, crochet, sell, bolso, vende]
    behavior:
      - aspect: action
        expect: [a seated woman crocheting a round bag with a hook, a woman weaving a hammock on an upright frame]
        instead: [a person at a sewing machine]
        when: [weave, crochet, knit, craft, loom, teje, tejen, tejiendo]
    sources:
      - https://sitevibing.com/blog/famous-colombian-traditional-clothing
      - https://luvqma.github.io/people.html
  - id: vueltiao
    topic: dress
    about: "The sombrero vueltiao, plaited from cane in black and cream bands, is the hat of the Caribbean lowlands and a national symbol."
    names: [sombrero vueltiao, vueltiao]
    cues:
      - a man wears the national hat
      - an artisan plaits a cane hat
      - a man in traditional coastal dress
      - a hat seller on the Caribbean coast
      - a Zenú weaver finishes a hat
      - un artesano trenza un sombrero de caña flecha
    when: [hat, cane, plait, braid, Zenú, Tuchín, Sucre, Montería, coastal dress, sombrero, caña flecha]
    scene: {who: A man, does: shows off his sombrero vueltiao, where: at a town fair}
    identity:
      - aspect: dress
        names: [sombrero vueltiao, vueltiao]
        expect: [a wide cane hat with black and cream bands (vueltiao)]
        instead: [a huge embroidered Mexican sombrero, a felt cowboy hat]
        weight: 2
    sources:
      - https://www.reference.com/world-view/traditional-colombian-clothing-ce4bbbdfacb388dc
      - https://luvqma.github.io/people.html
  - id: ruana
    topic: dress
    about: "In the cold highlands of Boyacá and Cundinamarca men and women wear the ruana, a thick wool cape, with a brimmed hat."
    names: [ruana]
    cues:
      - a highland farmer dressed for the cold
      - a potato farmer on a misty morning
      - an old man in a wool cape
      - country people in a cold mountain village
      - a shepherd in traditional highland dress
      - un campesino boyacense camina en el frío del páramo
    when: [poncho, cape, wool, highland, Boyacá, Cundinamarca, páramo, cold, shepherd, potato farmer, boyacense, lana]
    unless: [cold drink, cold beer, cold juice]
    scene: {who: A farmer, does: walks to market on a cold morning, where: in the highlands of Boyacá}
    identity:
      - aspect: dress
        names: [ruana]
        expect: [a thick plain wool poncho (ruana)]
        instead: [a person in a rainbow serape and huge sombrero]
        weight: 2
    sources:
      - https://www.reference.com/world-view/traditional-colombian-clothing-ce4bbbdfacb388dc
      - https://luvqma.github.io/people.html
  - id: coffee-town
    topic: homes
    about: "In coffee towns such as Salento, houses have doors, shutters and wooden balconies painted in strong colours."
    names: [finca cafetera, pueblo paisa]
    cues:
      - a street in a coffee-region town
      - a traditional farmhouse in the coffee hills
      - a woman waters flowers on a painted balcony
      - colourful houses around a village square
      - a walk through a mountain town
      - una calle de un pueblo cafetero con balcones de colores
    when: [Salento, Filandia, Jardín, Jericó, coffee town, coffee region, farmhouse, balcony, balconies, shutters, mountain town, pueblo, finca]
    unless: [Cartagena, Villa de Leyva, Barichara, Popayán, Guatapé, Bogotá]
    scene: {who: Neighbours, does: chat outside their houses, where: in a coffee-region town}
    context:
      - aspect: setting
        names: [casa paisa]
        expect: [white houses with brightly painted doors and wooden balconies]
        instead: [bare adobe houses in a desert, brick tower blocks]
        weight: 2
    sources:
      - http://rustxgoldblog.com/journal/2014/12/27/andean-oasis
  - id: cartagena
    topic: landmarks
    about: "Cartagena's walled old town is a grid of colourful colonial houses beside the Caribbean."
    names: [Ciudad Amurallada, walled city, Getsemaní, old town of Cartagena, Cartagena's old town, 卡塔赫纳古城]
    cues:
      - a couple strolls through a colonial Caribbean town
      - a carriage passes flowered balconies
      - sunset on the old city walls
      - tourists explore a walled port
      - colourful colonial streets by the sea
    when: [Cartagena, walls, walled, ramparts, colonial, carriage, murallas]
    scene: {who: A couple, does: strolls through Cartagena's old town}
    context:
      - aspect: setting
        names: [Cartagena de Indias walled city, Ciudad Amurallada, 卡塔赫纳古城]
        expect:
          - bright colonial houses with wooden balconies and bougainvillea
          - stone ramparts with cannons beside the sea
        instead: [white cube houses with blue domes]
        weight: 2
    sources:
      - https://colombia.veganonthemap.com/travel/top-sights
  - id: cocora
    topic: landmarks
    about: "The wax palm, the national tree and the tallest of palms, grows on the green slopes of the Cocora Valley."
    names: [Cocora, Valle de Cocora, wax palm, 科科拉山谷, ココラ渓谷]
    cues:
      - hikers walk under the world's tallest palms
      - mist drifts through a valley of palms
      - riders cross a green mountain valley
      - the national tree on a hillside
      - an aerial view of giant palms in the Andes
    when: [palm, national tree, Salento, palma de cera, palmas]
    unless: [beach, coconut]
    scene: {who: Hikers, does: cross the Cocora Valley}
    context:
      - aspect: setting
        names: [Cocora Valley, Valle de Cocora, 科科拉山谷, ココラ渓谷]
        expect: [very tall thin palms scattered over green mountain pasture]
        instead: [coconut palms on a beach, a pine forest]
        weight: 2
    sources:
      - https://leavingourselvesbehind.com/2023/02/13/free-willy-riding-the-back-roads-around-salento/
      - http://brendan2014.blogspot.com/2014/06/zona-cafetera-colombia.html
  - id: monserrate
    topic: landmarks
    about: "A pilgrims' church on the summit of Monserrate looks down on Bogotá, and is reached on foot, by funicular or by cable car."
    names: [Monserrate, 蒙塞拉特山, モンセラーテ]
    cues:
      - pilgrims climb to the church above the capital
      - a cable car rises over Bogotá
      - visitors view the capital from a mountain
      - a hilltop sanctuary at sunset
      - a funicular climbs to a shrine
    when: [funicular, cable car, hilltop, summit, sanctuary, above the capital, over Bogotá, teleférico, cerro]
    unless: [Medellín]
    scene: {who: Visitors, does: look out from Monserrate}
    context:
      - aspect: setting
        names: [Monserrate, 蒙塞拉特山, モンセラーテ]
        expect: [a white church on a forested peak above a vast city, a vast brick city seen from a mountain terrace]
        instead: [a giant statue of Christ above a bay]
        weight: 2
    sources:
      - http://www.daytours4u.com/en/colombia4u/must-see-landmarks/
  - id: funeral
    topic: funerals
    about: The wake follows within a day, at home or in a funeral parlour, around a coffin that is open or has a glass lid. A procession takes it to church and cemetery. On the coast, mourners may wear white.
    names: [velorio, novenario]
    cues:
      - mourners attend a funeral
      - relatives keep a wake for their grandfather
      - neighbours pray beside a coffin
      - a funeral procession walks to the cemetery
      - a family buries their grandmother
      - los vecinos acompañan el ataúd al cementerio
    when: [funeral, wake, coffin, mourn, mourner, deceased, condolence, bury, entierro, sepelio, velación, ataúd, difunto, novenario, alabaos, has died, who died, sit up all night, vigil, falleció, ha muerto]
    unless: [Wayuu, lumbalú, Palenque, Joselito, carnival]
    scene: {who: Relatives, does: hold a funeral for their grandfather, where: in a small town}
    behavior:
      - aspect: action
        expect:
          - mourners praying around an open or glass-topped coffin
          - mourners walking behind a wooden coffin with flower wreaths
        instead: [people standing around a burning pyre, people in skull make-up among marigolds]
        when: [coffin, wake, funeral, velorio, velación, entierro, ataúd]
      - aspect: action
        when: [novenario, alabaos, nine nights]
        expect: [mourners praying or singing before a candlelit white altar]
    sources:
      - https://thebogotapost.com/no-weddings-and-colombian-funerals/21746/
      - https://clairejayne.wordpress.com/2014/02/
      - https://technotopic.com/what-do-colombians-do-when-someone-dies
  - id: tinto
    topic: dining
    about: Street sellers pour tinto, black coffee, into very small cups all day.
    names: [tinto, tintico]
    cues:
      - a street vendor sells coffee from flasks
      - a woman pours small black coffees in a plaza
      - workers stop for a coffee on the corner
      - a host offers a visitor a small black coffee
      - a farmer offers a neighbour something to drink in the early morning
      - a receptionist offers a waiting client a drink
      - un vendedor sirve café de sus termos
    when: [black coffee, coffee, flask, thermos, something to drink, small cup, offers a drink, termo, cafecito, greca]
    unless: [wine, vino, harvest, farm, latte, barista, picker, plantation]
    context:
      - aspect: food
        expect:
          - very small cups of black coffee
          - a row of vacuum flasks on a cart
          - black coffee being poured from a flask or a steel urn
        instead: [a tall takeaway cup of latte]
    sources:
      - http://coffeeexport.com.co/10-things-to-know-before-visiting-colombia/
  - id: chocolate-with-cheese
    topic: food
    about: In Bogotá pieces of cheese are dropped into hot chocolate.
    names: [chocolate santafereño, chocolate con queso, chocolate completo]
    cues:
      - a woman drops cheese into her hot chocolate
      - an afternoon snack on a cold day in Bogotá
      - a grandmother whisks hot chocolate for breakfast
      - a grandmother in Bogotá serves a hot drink on a cold afternoon
      - una abuela bate el chocolate para las onces
    when: [chocolate, cocoa, cheese, whisk, hot drink, afternoon snack, onces, molinillo, chocolatera, queso]
    unless: [arepa, cacao farm, aguapanela]
    context:
      - aspect: food
        expect: [a cup of hot chocolate beside white cheese and bread, a wooden whisk in a tall metal jug of hot chocolate]
        instead: [cocoa topped with marshmallows]
    sources:
      - https://kseniadv.wordpress.com/2011/09/16/colombian-curiosities-part-ii-hot-cocoa-with-cheese-photo-shopped-ties-juice-in-a-bag/
  - id: empanadas
    topic: food
    about: Colombia's empanadas are small, deep-fried and made of maize dough.
    names: [empanada, empanadas]
    cues:
      - a street vendor fries corn turnovers
      - friends eat fried pastries with ají
      - a stall sells crisp yellow turnovers
      - un puesto vende fritos con ají
    when: [turnover, fried pastry, fried pastries, half-moon, fritter, fried snack, ají, fritos]
    context:
      - aspect: food
        expect: [small deep-fried yellow half-moon pastries (empanadas)]
        instead: [hard taco shells]
    sources:
      - https://chilchile.wordpress.com/2014/09/25/very-colombian-items/
  - id: alumbrados
    topic: festivals
    about: In December families walk through Medellín's huge displays of Christmas lights.
    names: [alumbrados, alumbrado navideño]
    cues:
      - families stroll through the Christmas lights in Medellín
      - giant lit figures line the river in December
      - familias pasean entre las luces de Navidad en Medellín
    when: [Christmas lights, light display, illuminations, illuminated, lit figures, lights, luces, alumbrado]
    unless: [candle, lantern]
    context:
      - aspect: object
        expect: [giant colourful figures made of lights above a night crowd]
        instead: [snow-covered streets]
    sources:
      - http://www.delamesa.com/blog
  - id: sierra-nevada
    topic: dress
    about: The Kogi and Arhuaco of the Sierra Nevada wear white, with woven bags across the chest. Men carry a gourd of lime.
    names: [Arhuaco, Kogi, Kogui]
    cues:
      - an indigenous elder walks in the Sierra Nevada de Santa Marta
      - a mamo makes an offering to the mountain
      - un mamo camina por la Sierra Nevada
    when: [Sierra Nevada, mamo, Lost City, Ciudad Perdida, Nabusímake, Wiwa, Tayrona, indigenous elder, mamos, poporo]
    identity:
      - aspect: dress
        expect: [people in plain white tunics with striped woven shoulder bags]
        instead: [people in feather headdresses]
    behavior:
      - aspect: action
        expect: [a man in white rubbing a stick on a small gourd]
        instead: [a man smoking a long pipe]
        when: [poporo, gourd, lime, poporea]
    sources:
      - http://memoryofcolors.org/index.php/kogi-people
  - id: ciclovia
    topic: everyday
    about: On Sundays, Bogotá closes its main roads to cars, and fills them with cyclists, skaters and walkers.
    names: [Ciclovía, ciclovia]
    cues:
      - families cycle down a closed avenue in Bogotá on Sunday
      - runners and skaters take over a car-free road on Sunday
      - familias montan en bicicleta por la Séptima el domingo
    when: [cycle, cyclist, bicycle, bike, skater, jogger, car-free, closed avenue, closed to cars, bicicleta, ciclistas]
    unless: [race, racing, mountain, climb, professional, repair, mechanic, courier, delivery]
    behavior:
      - aspect: action
        expect: [many people cycling and jogging along a wide city avenue without cars]
        instead: [cyclists squeezed between cars, a pack of racing cyclists]
    sources:
      - https://erasmusu.com/en/erasmus-santafe-de-bogota/what-to-see/ciclovia-de-la-carrera-septima-9991
  - id: everyday-lunch
    topic: dining
    about: 'Lunch is the main meal: a soup, then rice with meat, plantain or potato and salad, with fresh fruit juice.'
    names: [corrientazo, almuerzo corriente, almuerzo ejecutivo]
    cues:
      - a family has lunch at home
      - workers eat the set lunch at a small restaurant
      - a mother serves the midday meal
      - a family eats dinner together
      - una familia almuerza en casa
    when: [lunch, dinner, meal, set menu, midday, dine, almuerzo, almuerza, almuerzan, comida]
    unless: [breakfast, pizza, burger, Christmas, barbecue, river, beach, picnic]
    scene: {who: Workers, does: have lunch, where: at a small neighbourhood restaurant}
    context:
      - aspect: food
        expect:
          - plates of white rice with meat, fried plantain and salad
          - bowls of soup beside rice and glasses of fruit juice
        instead: [tacos and tortillas with salsa, burgers and fries]
        weight: 2
    sources:
      - https://thelmathinks.com/what-do-they-eat-for-lunch-in-colombia/
      - http://www.colombia.lv/en/colombia/gastronomy/
  - id: changua
    topic: food
    about: The highland breakfast soup is milk and water with a poached egg, spring onion, coriander and bread.
    names: [changua]
    cues:
      - a milk and egg soup for breakfast
      - a grandmother poaches an egg in milk on a cold morning
      - a breakfast soup in Bogotá
      - una sopa de leche con huevo y cilantro
    when: [milk soup, egg soup, breakfast soup, poach, milk, sopa de leche, calado]
    scene: {who: A grandmother, does: serves changua, where: at breakfast}
    context:
      - aspect: food
        names: [changua]
        expect: [white milk soup with a poached egg and green herbs (changua)]
        instead: [a bowl of cornflakes, red tortilla soup]
        weight: 2
    sources:
      - https://tasteatlas.com/changua
  - id: natilla-and-bunuelos
    topic: food
    about: December means round fried cheese fritters with slabs of firm cinnamon custard. The fritters are sold all year for breakfast.
    names: [buñuelos, natilla]
    cues:
      - a family makes its Christmas treats
      - a grandmother stirs custard in December
      - a baker fries round cheese fritters
      - neighbours swap plates of holiday sweets
      - la familia prepara los dulces de diciembre
    when: [custard, fritter, cheese balls, dough balls, Christmas treats, Christmas sweets, Christmas dessert, holiday sweets, pudding, dulces]
    scene: {who: A family, does: makes natilla and buñuelos, where: in December}
    context:
      - aspect: food
        names: [buñuelos colombianos]
        expect:
          - smooth golden fried balls the size of oranges (buñuelos)
          - firm tan custard dusted with cinnamon (natilla)
        instead: [gingerbread biscuits, iced ring doughnuts]
        weight: 2
    sources:
      - https://travelnoire.com/10-colombian-street-foods-to-try-on-visit
      - https://noticiasopinion.com/nacion/munecos-ano-viejo-niegan-desaparecer/
  - id: obleas
    topic: food
    about: Street sellers spread caramel, jam and cheese between two large thin wafers.
    names: [obleas]
    cues:
      - a vendor spreads caramel on a big wafer
      - a child eats a wafer sandwich in the plaza
      - a street cart sells a sweet snack
      - una señora unta arequipe en una galleta delgada
    when: [wafer, caramel, blackberry jam, sweet snack, street dessert, arequipe, mora]
    unless: [communion, Mass]
    scene: {who: A vendor, does: makes obleas, where: in a plaza}
    context:
      - aspect: food
        names: [obleas con arequipe]
        expect: [plate-sized thin round wafers filled with caramel (obleas)]
        instead: [thick waffles with cream, churros]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person spreading caramel over a large round wafer]
        instead: [a person pouring batter on a griddle]
        when: [spread, make, prepare, fill, unta, prepara]
    sources:
      - https://colombia.co/en/this-is-colombia/culture/gastronomy/colombias-tastiest-street-snacks
  - id: fruit-cups
    topic: food
    about: Street carts sell cut mango and papaya in cups, the fruit salad salpicón and, in the Valle, cholado with ice and condensed milk.
    names: [salpicón de frutas, cholado, mango biche]
    cues:
      - a street vendor sells cups of cut fruit
      - a girl buys green mango with salt and lime
      - a vendor heaps fruit and condensed milk on shaved ice
      - un carrito vende mango con sal y limón
    when: [mango, fruit cup, cut fruit, fruit salad, shaved ice, fruit cart, condensed milk, salpicón, raspado]
    unless: [palenquera, on her head]
    scene: {who: A vendor, does: sells mango biche and cholado, where: in a park in Cali}
    context:
      - aspect: food
        expect:
          - plastic cups of mango strips on a street cart
          - a tall cup heaped with chopped fruit and condensed milk
        instead: [an ice cream van, a hot dog cart]
        weight: 2
    sources:
      - https://colombia.co/en/this-is-colombia/culture/gastronomy/colombias-tastiest-street-snacks
      - https://www.crazymasalafood.com/20-best-street-foods-colombia/
  - id: fried-fish
    topic: food
    about: On the coast a whole fish, often mojarra, is fried and served with coconut rice and flattened fried plantain.
    names: [mojarra frita, arroz con coco, patacones, patacón]
    cues:
      - a seaside lunch on the Caribbean coast
      - a beach shack serves fried fish
      - a cook flattens and fries green plantain
      - almuerzo de pescado frito en la playa
    when: [fish, snapper, coconut rice, green plantain, fried plantain, seaside lunch, beach shack, pescado, mojarra, pargo]
    unless: [fisherman, fishermen, soup, market, aquarium, snorkel, diver]
    scene: {who: A cook, does: serves a fish lunch, where: on a Caribbean beach}
    context:
      - aspect: food
        expect:
          - a whole fried fish with brown rice and flat plantain fritters
          - flat golden discs of smashed fried plantain (patacones)
          - a mound of brown coconut rice on a plate
        instead: [battered fish and chips, fish tacos]
        weight: 2
    sources:
      - https://eatnoon.com/what-do-colombians-eat-for-lunch/
      - https://travelnoire.com/10-colombian-street-foods-to-try-on-visit
  - id: aguardiente
    topic: etiquette
    about: Friends share one bottle or carton of aniseed spirit, in rounds of small shots and often from the same glass.
    names: [aguardiente, guaro]
    cues:
      - friends share the national spirit at a party
      - a man pours a round of shots
      - friends pass an anise liquor around
      - neighbours drink at a town fair
      - los amigos se reparten una ronda de tragos
    when: [shot, anise, aniseed, liquor, national spirit, firewater, round of drinks, trago, copita]
    unless: [tequila, camera, rum]
    scene: {who: Friends, does: share aguardiente, where: at a house party}
    behavior:
      - aspect: eating
        expect:
          - a person pouring clear spirit into tiny cups for a group
          - people knocking back tiny cups of clear spirit
        instead: [people sipping cocktails through straws, people clinking pints of beer]
        weight: 2
    sources:
      - https://supertravelr.com/de/trip/colombia/6-colombian-customs-only-locals-will-understand-B532E6AE1F
  - id: lip-pointing
    topic: etiquette
    about: People often point with pursed lips and a lift of the chin, in place of a finger.
    cues:
      - a woman points with her lips
      - a man shows where something is without using his hands
      - a shopkeeper with full hands points something out
      - una señora señala con la boca
    when: [lips, mouth, pout, without using his hands, without using her hands, hands full, without a word, con la boca, labios]
    unless: [kiss, lipstick]
    scene: {who: A shopkeeper with her hands full, does: shows a customer where something is}
    behavior:
      - aspect: action
        expect: [a person pouting and tilting the head towards something]
        instead: [a person pointing with an outstretched finger]
    sources:
      - https://www.huffingtonpost.com/2013/07/20/things-colombians-do_n_3628199.html
  - id: quince-anos
    topic: family
    about: At a girl's fifteenth birthday party she wears a ball gown, her father changes her shoes for heels, and they waltz.
    names: [quinceañera, fiesta de quince, fifteenth birthday, 15th birthday, sus quince años, cumple quince años]
    cues:
      - a girl celebrates turning fifteen
      - a father changes his daughter's shoes for heels
      - a father waltzes with his teenage daughter at her party
      - a girl's coming of age party
      - una niña baila el vals en sus quince
    when: [fifteen, fifteenth, 15th, turns 15, turning 15, coming of age, teenage daughter, sus quince, 15 años, zapatilla, quince años]
    unless: [boy turns, son turns, Wayuu]
    scene: {who: A father and daughter, does: share the big moment of her fifteenth birthday party}
    identity:
      - aspect: dress
        expect:
          - a girl in a full-skirted ball gown
          - a girl in a tiara and a long pastel gown
        instead: [a graduation gown and mortarboard]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a girl in a ball gown waltzing with an older man
          - a kneeling man fitting a high-heeled shoe on a seated girl
        instead: [teenagers dancing in a nightclub]
        when: [waltz, dancing, shoe, heels, slipper, vals, zapatilla, baila]
    sources:
      - http://colombiadeuna.blogspot.com/2011/08/princesa-por-un-dia.html
      - https://huelvabuenasnoticias.com/?p=253934
  - id: serenata
    topic: music
    about: Mariachis, long at home here, or a guitar trio are hired to surprise someone on a birthday, on Mother's Day or after a quarrel.
    names: [serenata, serenade, mariachi]
    cues:
      - a man hires musicians to win her back
      - a band surprises a grandmother on her birthday
      - sons bring musicians for Mother's Day
      - musicians sing under a window at midnight
      - le llevan músicos a la mamá
    when: [hire, surprise, window, balcony, Mother's Day, win her back, apologise, apologize, trio, ventana, Día de la Madre]
    unless: [vallenato, accordion]
    scene: {who: A family, does: surprises their mother with a serenata, where: at home}
    behavior:
      - aspect: action
        expect:
          - musicians in trimmed suits playing trumpets and guitars to one person
          - a guitar trio singing at a door or window
        instead: [a DJ at a mixing desk]
        weight: 2
    sources:
      - https://www.colture.co/bogota/culture-bogota/lifestyle-customs-traditions/mariachi-bogota/
  - id: birthday-eggs
    topic: family
    about: Friends break eggs on the head of someone who has a birthday, and add flour.
    cues:
      - classmates ambush a friend on his birthday
      - friends play a messy birthday prank
      - teenagers crack eggs on the birthday girl
      - le echan huevos y harina al cumpleañero
    when: [egg, flour, prank, ambush, messy, huevos, harina]
    unless: [bake, breakfast, kitchen, football, arepa, dough, omelette, market]
    scene: {who: Classmates, does: play the usual birthday prank on a friend, where: outside school}
    behavior:
      - aspect: action
        expect: [people cracking eggs and throwing flour on a friend's head]
        instead: [a child hitting a piñata]
        weight: 2
    sources:
      - https://matadornetwork.com/es/formas-de-los-colombianos-para-divertirse/
  - id: ano-viejo
    topic: festivals
    about: Families stuff old clothes to make a life-size dummy of the old year, sit it by the door and burn it at midnight on 31 December.
    names: [año viejo, muñeco de año viejo]
    cues:
      - neighbours burn a dummy of the old year
      - children stuff old clothes with sawdust in late December
      - an effigy sits by the door on New Year's Eve
      - a family burns away the year's bad luck
      - queman el muñeco a medianoche
    when: [effigy, dummy, doll, puppet, scarecrow, burn, old year, stuff, sawdust, muñeco, queman, aserrín]
    scene: {who: Neighbours, does: see off the año viejo, where: in their street at midnight}
    context:
      - aspect: object
        names: [muñeco de año viejo]
        expect:
          - a life-size stuffed dummy in old clothes and a hat
          - a stuffed dummy burning in a night street
        instead: [a glittering ball dropping above a snowy square]
        weight: 2
    behavior:
      - aspect: action
        expect: [people standing back around a burning dummy]
        instead: [people releasing sky lanterns]
        when: [burn, fire, flames, ignite, alight, queman, quema, prenden]
    sources:
      - https://bbva.com/es/muneco-ano-viejo-otras-tradiciones-colombia-celebrar-fin-ano
  - id: ash-wednesday
    topic: religion
    about: On the first day of Lent great numbers of people get a cross of ash on the forehead, and wear it all day at work.
    names: [Ash Wednesday, Miércoles de Ceniza]
    cues:
      - office workers leave church on the first day of Lent
      - a priest marks the faithful with ashes
      - people queue at church the day after carnival
      - los fieles reciben la ceniza
    when: [ash, Lent, forehead, after carnival, ceniza, Cuaresma]
    unless: [cremation, urn, volcano]
    communities: [Catholic]
    scene: {who: Office workers, does: attend church on Ash Wednesday, where: in Bogotá}
    identity:
      - aspect: role
        expect: [people with a dark ash cross on the forehead]
        instead: [people with a red dot on the forehead]
        weight: 2
    behavior:
      - aspect: action
        expect: [a priest marking a person's forehead with his thumb]
        instead: [a priest pouring water on a baby]
        when: [clergy, mark, receive, impose, sacerdote, reciben]
    sources:
      - https://alittlecameo.com/2017/03/01/ashes-and-crosses/
  - id: divino-nino
    topic: religion
    about: Every Sunday thousands come to the 20 de Julio quarter of Bogotá to ask favours of an image of the Christ child.
    names: [Divino Niño, Divine Child]
    cues:
      - crowds visit the child Jesus in the 20 de Julio quarter
      - a mother asks the Christ child for a favour in Bogotá
      - stalls sell figures of the child Jesus
      - los devotos van al santuario del 20 de Julio
    when: [child Jesus, Christ child, infant Jesus, 20 de Julio, pink robe, Niño Jesús, santuario]
    unless: [Christmas, nativity, parade, Independence]
    communities: [Catholic]
    scene: {who: Devotees, does: pray to the Divino Niño, where: in Bogotá}
    context:
      - aspect: object
        names: [Divino Niño]
        expect: [a statue of a child in a pink robe with raised arms]
        instead: [a golden Buddha statue, a baby in a manger]
        weight: 2
    sources:
      - https://colombia.travel/de/bogota/das-santuario-del-divino-nino-del-20-de-julio
  - id: lumbalu
    topic: funerals
    about: In San Basilio de Palenque women sing and dance around the coffin to drums, and the wake goes on for nine nights.
    names: [lumbalú]
    cues:
      - a wake in San Basilio de Palenque
      - women sing and dance around a coffin to drums
      - an Afro-Colombian village sends off its dead with drumming
      - mujeres cantan y bailan alrededor del ataúd en Palenque
    when: [Palenque, palenquero, drum, drummer, Afro-Colombian, dance, tambores, pechiche]
    communities: [Palenquero, Afro-Colombian]
    unless: [braid, school, wedding, festival, fruit, sweets, trenzas, trenzándose, escuela, boda, frutas, dulces]
    scene: {who: Villagers, does: hold a lumbalú, where: in San Basilio de Palenque}
    behavior:
      - aspect: action
        names: [lumbalú]
        expect:
          - women clapping and swaying around a coffin beside drummers
          - women singing with drummers before a candlelit white altar
        instead: [mourners sitting silently in pews, people in skull make-up among marigolds]
        weight: 2
    sources:
      - https://caracol.com.co/emisora/2020/06/26/cartagena/1593195489_250960.html
  - id: joselito
    topic: festivals
    about: Barranquilla's carnival ends on Tuesday with the mock funeral of Joselito, wept over by widows in black, many of them men.
    names: [Joselito Carnaval, entierro de Joselito]
    cues:
      - a mock funeral ends the carnival
      - fake widows wail on the last day of carnival
      - revellers bury the spirit of the party on Tuesday
      - las viudas lloran el martes de carnaval
    when: [mock funeral, widow, last day, final day, bury, burial, Tuesday, wail, viudas, martes de carnaval, Joselito]
    scene: {who: Revellers, does: mourn Joselito, where: on the last day of the Barranquilla Carnival}
    identity:
      - aspect: dress
        expect: [revellers in black dresses and veils with heavy make-up]
        instead: [people in skull make-up among marigolds]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - veiled revellers wailing over a dummy or man on a stretcher
          - revellers dancing down a street with a mock coffin
        instead: [mourners sitting silently in pews]
    sources:
      - https://magazinelatino.com/con-el-entierro-de-joselito-terminan-cuatro-dias-de-carnaval-en-barranquilla
  - id: riosucio-carnival
    topic: festivals
    about: Every other January, Riosucio in Caldas enthrones a giant figure of a friendly devil, and costumed troupes sing to him.
    names: [Carnaval de Riosucio, Carnaval del Diablo, Riosucio Carnival, Devil's Carnival]
    cues:
      - a town in Caldas parades a giant devil
      - a carnival honours a friendly devil
      - crowds greet the devil's effigy in January
      - el diablo entra a Riosucio
    when: [Riosucio, devil, Caldas, demon, horns, diablo]
    scene: {who: Townspeople, does: open the Carnaval de Riosucio}
    context:
      - aspect: object
        expect:
          - a giant red horned devil statue above a crowd
          - revellers in red devil horns and masks
        instead: [dancers in feathered bikinis]
        weight: 2
    sources:
      - https://diccionariodecolombia.expert/diccionario-enciclopedico/carnaval-del-diablo
  - id: yonna
    topic: dance
    about: In the Wayuu dance a woman spreads her robe and chases a man, who runs backwards to a drum until he falls. It also presents a girl after her seclusion.
    names: [yonna, chichamaya]
    cues:
      - a Wayuu woman chases a man in a dance
      - a desert community dances to a drum in La Guajira
      - a Wayuu girl is presented after her seclusion
      - a man dances backwards until he is tripped
      - una mujer wayuu persigue al parejo al son del tambor
    when: [Wayuu, Guajira, backwards, chase, trip, seclusion, kasha, majayura, encierro]
    unless: [crochet, weave, bag]
    communities: [Wayuu]
    scene: {who: A Wayuu couple, does: dances the yonna, where: in La Guajira}
    identity:
      - aspect: dress
        expect:
          - a woman in a flowing red robe and long head shawl
          - a woman in a flowing bright robe and long head shawl
        instead: [a dancer in a feathered bikini, a woman in a bowler hat]
    behavior:
      - aspect: action
        names: [yonna]
        expect: [a woman spreading her shawl like wings as a man retreats (yonna)]
        instead: [a couple dancing in a close embrace]
        weight: 2
    sources:
      - http://www.inusualia.com/yonna-dance-wayuu/
      - https://wuitusu.com/blogs/news/wayuu-dances-yonna
  - id: pico
    topic: music
    about: Street parties in Cartagena and Barranquilla dance champeta before a picó, a huge hand-painted sound system.
    names: [champeta, picotero, picó sound system]
    cues:
      - a neighbourhood dances before a giant sound system
      - a DJ plays at a street party on the Caribbean coast
      - painted speakers boom in Barranquilla
      - un picó suena en la verbena del barrio
    when: [sound system, speakers, loudspeaker, DJ, street party, block party, picó, verbena, parlantes]
    scene: {who: Neighbours, does: dance champeta at a street party, where: in Cartagena}
    context:
      - aspect: object
        expect: [a huge speaker cabinet painted with neon pictures (picó)]
        instead: [a mariachi band, a plain black concert stage]
        when: [sound system, speakers, DJ, street party, picó, picotero, verbena]
    behavior:
      - aspect: action
        expect:
          - people dancing with bent knees and quick legs before big speakers
          - couples dancing pressed close with rolling hips
          - a DJ or singer before a wall of big speakers
        instead: [couples waltzing]
    sources:
      - https://www.theguardian.com/cities/gallery/2018/apr/24/pico-technicolour-sound-systems-barranquilla-in-pictures
      - http://www.colorsmagazine.com/blog/article/pico-turn-up-the-volume
  - id: rana
    topic: games
    about: In bars and at family barbecues players toss metal rings at a box with holes, aiming for the mouth of a metal frog.
    names: [juego de rana, juego de la rana, bolirana, play rana, juegan rana]
    cues:
      - friends toss rings at a metal frog
      - a throwing game in a village shop
      - men play the frog game over beer
      - lanzan argollas a la boca de la rana
    when: [frog, toad, rings, rana, sapo, argollas]
    unless: [rainforest, jungle, wedding]
    scene: {who: Friends, does: play rana, where: in a village bar}
    context:
      - aspect: object
        expect: [a wooden cabinet with holes and open-mouthed metal frogs]
        instead: [a dartboard, a live frog on a leaf]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person tossing small metal rings underarm at a box]
        instead: [a person throwing darts]
        when: [toss, throw, play, aim, lanzan, juegan]
    sources:
      - https://senalmemoria.co/piezas/la-rana-juego-tradicional
  - id: dominoes
    topic: games
    about: On the Caribbean coast dominoes are played in patios and parks, with music and small stakes.
    names: [dominoes, juego de dominó]
    cues:
      - old men play a table game in the shade on the coast
      - neighbours slam tiles on a table
      - an afternoon game outside a corner shop in Barranquilla
      - los vecinos golpean las fichas en la mesa
    when: [tiles, slam, table game, double six, fichas, doble seis]
    scene: {who: Neighbours, does: play dominoes, where: outside a corner shop in Barranquilla}
    behavior:
      - aspect: action
        expect:
          - players slapping domino tiles on a small outdoor table
          - players laying domino tiles in a line on a table
        instead: [people playing mahjong, poker chips on green felt]
    sources:
      - https://winupgo.com/es/casinos/south-america/colombia/gambling-culture-and-history/folk-gambling-entertainment
  - id: football-fans
    topic: games
    about: When the national team plays, whole cities put on its yellow shirt.
    names: [selección Colombia, Los Cafeteros fans]
    cues:
      - fans cheer the national football team
      - a family watches a World Cup match
      - supporters celebrate the national team's goal
      - los hinchas celebran un gol de la selección
    when: [national team, national football team, national soccer team, World Cup, Copa América, qualifier, fan, selección, Mundial, hinchas]
    unless: [Millonarios, Atlético Nacional, América de Cali, Junior, Santa Fe, cycling, club, changing room, camerino]
    scene: {who: Fans, does: cheer the national football team, where: in a plaza}
    identity:
      - aspect: dress
        expect:
          - fans in yellow shirts with yellow, blue and red flags
          - fans in yellow football shirts with blue and red trim
        instead: [fans in sky-blue and white stripes, fans in green shirts]
        weight: 2
    sources:
      - https://naaju.com/venezuela/the-streets-of-bogota-full-to-receive-the-national-team
  - id: llaneros
    topic: everyday
    about: Horsemen of the eastern plains, often barefoot, drive cattle over open savanna and calm them with songs.
    names: [trabajo de llano, cantos de vaquería, vaquero llanero]
    cues:
      - cowboys drive cattle across the eastern plains
      - a barefoot rider sings to his herd
      - horsemen round up cattle in Casanare
      - llaneros arrean ganado por la sabana
    when: [cattle, herd, cowboy, ranch, lasso, round up, savanna, Casanare, llanero, ganado, hato, sabana]
    unless: [harp, joropo, coleo, dance]
    communities: [llanero]
    scene: {who: Llaneros, does: move a herd, where: on the eastern plains}
    identity:
      - aspect: dress
        expect: [riders in brimmed hats and rolled-up trousers]
        instead: [a charro in a huge sombrero, a cowboy in fringed chaps]
    behavior:
      - aspect: action
        expect: [riders driving pale humped cattle over flat grassland]
        instead: [riders among desert buttes and cacti]
        weight: 2
        when: [cattle, herd, drive, round up, cow, ganado, arrean]
    sources:
      - https://www.hawaiipublicradio.org/npr-news/npr-news/2022-05-15/south-americas-traditional-cowboys-are-still-at-home-on-the-range-in-colombia
  - id: coleo
    topic: games
    about: In this sport of the plains a rider gallops after a bull down a fenced lane and brings it down by the tail.
    names: [coleo, toros coleados, coleador]
    cues:
      - a rider topples a bull by its tail
      - the rodeo of the eastern plains
      - horsemen chase a bull down a long lane in Villavicencio
      - un jinete tumba un toro por la cola
    when: [tail, rodeo, topple, bull, manga, cola, toro]
    unless: [matador, bullfight, corraleja]
    communities: [llanero]
    scene: {who: A rider, does: competes in coleo, where: in Villavicencio}
    behavior:
      - aspect: action
        names: [toros coleados]
        expect: [a galloping rider leaning down to grip a bull's tail, riders waiting with a bull in a long fenced dirt lane]
        instead: [a rider on a bucking bull, a matador waving a cape]
        weight: 2
    sources:
      - https://colombia.travel/es/villavicencio/disfruta-del-encuentro-mundial-de-coleo
  - id: arriero
    topic: dress
    about: Muleteers of Antioquia and the coffee hills wear a white hat, a folded poncho, a red neckerchief and the carriel, a leather satchel.
    names: [arriero, carriel, sombrero aguadeño]
    cues:
      - a muleteer leads his mules down a mountain trail
      - mules carry sacks of coffee to town
      - a man in traditional paisa dress
      - un campesino baja con su recua de mulas
    when: [mule, muleteer, pack animals, satchel, paisa dress, mula, recua]
    scene: {who: An arriero, does: brings coffee to town, where: in Antioquia}
    identity:
      - aspect: dress
        expect:
          - a man in a pale hat with a folded poncho on one shoulder
          - a man with a hide satchel and a machete at his side
          - a person with a hide satchel or a black-banded white straw hat
        instead: [a man in a serape and huge sombrero]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person walking with mules loaded with sacks]
        instead: [a person leading llamas]
        when: [mule, trail, lead, haul, mula, recua]
    sources:
      - https://radionacional.co/noticia/arrieros/los-arrieros-de-pura-cepa-estan-de-paso-manizales
  - id: misak
    topic: dress
    about: The Misak of Cauca come to Silvia's Tuesday market in blue shawls or blue wrap skirts and bowler hats.
    names: [Misak, Guambiano, Guambiana]
    cues:
      - indigenous families come to the Tuesday market in Silvia
      - women in blue shawls spin wool in Cauca
      - el mercado indígena de Silvia
    when: [Silvia, Guambía, Cauca, blue shawl, bowler, Tuesday market, anaco]
    communities: [Misak, Guambiano]
    scene: {who: Misak families, does: come to market, where: in Silvia}
    identity:
      - aspect: dress
        names: [traje misak]
        expect: [people in royal blue shawls or wrap skirts with dark bowler hats]
        instead: [people in feather headdresses, people in earflap caps]
        weight: 2
    sources:
      - http://grandescapades.net/silvia-guambiano-indigenous-market
  - id: transmilenio
    topic: everyday
    about: Bogotá's crowded rapid buses run in lanes of their own, between stations like a metro's.
    names: [TransMilenio]
    cues:
      - commuters squeeze onto a bus in Bogotá
      - rush hour at a bus station in the capital
      - la gente espera el articulado en hora pico
    when: [commuter, commute, rush hour, rapid transit, bus station, articulated, articulado, hora pico]
    unless: [Medellín, Cali, Cartagena, Barranquilla, chiva, cable car]
    scene: {who: Commuters, does: board the TransMilenio, where: at rush hour}
    context:
      - aspect: object
        expect:
          - a long red articulated bus at a raised metal platform
          - passengers standing packed inside a long articulated bus
          - a narrow glass and metal bus station in the middle of an avenue
        instead: [a red double-decker bus, a painted wooden bus]
        weight: 2
    sources:
      - http://blogs.bootsnall.com/trisha/transmilenio.html
      - https://www.lonelyplanet.com/colombia/bogota/transport/getting-around/bus
  - id: metrocable
    topic: everyday
    about: Cable cars are part of Medellín's public transport, and link the hillside neighbourhoods to the metro.
    names: [Metrocable]
    cues:
      - commuters ride a cable car over Medellín
      - gondolas glide above hillside neighbourhoods
      - una cabina sube sobre las comunas
    when: [cable car, gondola, cabin, cableway, cabina, teleférico]
    unless: [Monserrate]
    scene: {who: Commuters, does: ride the Metrocable, where: in Medellín}
    context:
      - aspect: setting
        expect: [small cable cars above steep slopes of red brick houses, passengers in a small cabin above red brick rooftops]
        instead: [a ski lift over snow]
        weight: 2
    sources:
      - https://ifonfire.com/2024/12/29/graffiti-gondolas-and-fireworks-a-medellin-extravaganza/
  - id: comuna-13
    topic: landmarks
    about: Outdoor escalators with orange roofs climb this hillside quarter of Medellín, between walls of murals.
    names: [Comuna 13, Comuna Trece]
    cues:
      - visitors ride outdoor escalators past murals in Medellín
      - a graffiti tour of a hillside neighbourhood
    when: [escalator, graffiti, mural, street art, escaleras eléctricas]
    unless: [Bogotá, Cartagena, mall]
    scene: {who: Visitors, does: climb through Comuna 13, where: in Medellín}
    context:
      - aspect: setting
        names: [Comuna 13]
        expect:
          - orange-roofed outdoor escalators among hillside houses
          - huge bright murals below stacked brick hillside houses
        instead: [escalators in a shopping mall]
        weight: 2
    sources:
      - https://everydaytourist.ca/globe-trekking-international-travel/the-escalators-that-took-medelln-to-new-heights
  - id: guatape
    topic: landmarks
    about: Guatapé's houses have painted relief panels along their base. Above its reservoir stands El Peñol, a rock with some 700 steps.
    names: [El Peñol, Piedra del Peñol, Peñón de Guatapé, Rock of Guatapé, Guatapé rock]
    cues:
      - tourists climb a giant rock above a reservoir
      - a street of painted relief panels in Guatapé
    when: [Guatapé, monolith, giant rock, reservoir, zócalos]
    scene: {who: Tourists, does: climb El Peñol}
    context:
      - aspect: setting
        names: [Piedra del Peñol]
        expect:
          - a huge dark rock with a zigzag staircase in its cleft
          - a green lake full of islands seen from above
          - bright houses with painted relief panels along the base
        instead: [a red rock in a flat desert]
        weight: 2
    sources:
      - http://betterwithbubbles.net/blog/2022/1/31/the-villages-of-colombia
  - id: cano-cristales
    topic: landmarks
    about: For some months each year a water plant turns the bed of this river in La Macarena red.
    names: [Caño Cristales, River of Five Colors, River of Five Colours]
    cues:
      - a river runs red and yellow in La Macarena
      - hikers reach the rainbow river
    when: [Macarena, rainbow river, liquid rainbow, five colours, five colors, cinco colores]
    scene: {where: Caño Cristales on a sunny day}
    context:
      - aspect: setting
        names: [Caño Cristales]
        expect: [a clear rocky river carpeted with crimson water plants]
        instead: [a wide muddy brown river]
        weight: 2
    sources:
      - https://bestdmccolombia.com/travel-highlights
  - id: asking-a-blessing
    topic: family
    about: Children of any age ask a parent or grandparent for a blessing on leaving home. The elder answers with the sign of the cross.
    names: [pedir la bendición, pide la bendición, da la bendición, echa la bendición]
    cues:
      - a child asks a parent for a blessing at the door
      - a mother blesses her son before a journey
      - a grandmother gives her grandchildren her blessing
      - a daughter is blessed as she leaves home
      - la abuela bendice a su nieto antes de salir
    when: [bless, blessing, sign of the cross, bendición, bendice, persigna]
    unless: [priest, bishop, pastor, sacerdote, cura, Mass, phone, meal, food, mamo, shaman, marry, propose]
    scene: {who: A young man, does: asks his mother for her blessing, where: at the front door}
    behavior:
      - aspect: action
        expect:
          - an older person tracing a cross in the air before a younger one
          - a younger person bowing the head under an elder's raised hand
        instead: [a person touching an elder's feet, a person pressing an elder's hand to the forehead]
        weight: 2
    sources:
      - https://latin-american.news/?p=278091
      - https://egoistamentemio.blogspot.com/2013/02/la-bendicion.html
