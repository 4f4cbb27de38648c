format: 1
code: PE
name: Peru
written_by: model
reviewed_by: []
demonyms: [Peruvian, peruano, peruana, limeño, limeña, cusqueño]
aliases: [Perú, Republic of Peru, República del Perú, Piruw]
places: [Lima, Cusco, Cuzco, Qosqo, Arequipa, Puno, Iquitos, Ayacucho, Huancayo, Huaraz, Cajamarca, Chiclayo, Piura, Pucallpa, Tacna, Callao, Nazca, Machu Picchu, Ollantaytambo, Pisac, Chinchero, Urubamba, Sacred Valley, Colca, Taquile, Paucartambo, Huancavelica, Chincha, Huanchaco, Huacachina, Huánuco, Tarapoto, Juliaca, Puerto Maldonado, Chachapoyas, Paracas, Máncora, Barranco, Apurímac, Ucayali, Áncash, Junín, Lambayeque, Mantaro, Chivay, Amantaní, Sacsayhuamán, Ausangate, Valle Sagrado, Catacaos, 库斯科, クスコ, 쿠스코, Куско, Chumbivilcas, Pampa Galeras, Tipón, Jauja, Q'eswachaka]
flags:
  - id: charro-sombrero
    kind: intrusion
    shows: a huge sombrero with a tall pointed crown and an upturned brim
    unless: [sombrero, mariachi, Mexican, marinera]
  - id: tacos
    kind: intrusion
    shows: tacos and nachos on the table
    unless: [taco, nacho, Mexican]
    topics: [food, dining, family, markets]
  - id: maya-pyramid
    kind: intrusion
    shows: a stepped Maya pyramid with a temple on top in the jungle
    unless: [pyramid, Maya, Aztec, huaca, Caral]
    topics: [landmarks, festivals, religion]
  - id: sugar-skulls
    kind: intrusion
    shows: painted sugar skulls and skeleton costumes among marigolds
    unless: [skull, skeleton, Halloween, Mexican]
    topics: [funerals, festivals, religion]
  - id: llamas-in-traffic
    kind: caricature
    shows: llamas walking among cars and office towers
    unless: [llama, alpaca]
    topics: [everyday, markets, greetings, signs]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Women greet women and men with one kiss on the cheek. Men shake hands, and close friends hug."
    cues:
      - friends greet each other
      - two neighbours say hello in the street
      - a girl greets her grandmother
      - guests arrive and greet the hosts
      - friends say goodbye
      - a woman is introduced to a friend
      - dos amigas se saludan en la plaza
      - friends meet at a cafe and say hello
      - two women greet one another
    when: [greeting, hello, goodbye, introduce, arrive, reunite, reunion, run into, bump into, cheek, saludo, saluda, saludan, saludarse, beso, abrazo, despiden, comadre, compadre]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: in a plaza}
    behavior:
      - use: [cheek-kiss, handshake, hug]
    sources:
      - https://toplist.info/top/greetings-76426.htm
  - id: one-glass
    topic: etiquette
    about: "At parties a circle shares one large bottle of beer and one glass: each pours, drinks and passes both on."
    cues:
      - men share beer at a village party
      - friends drink beer in a circle
      - neighbours drink together at a fiesta
      - a man pours beer and passes the glass
      - friends share a bottle after a football match
      - a team stands around and shares beer
      - los amigos toman cerveza en ronda con un solo vaso
    when: [beer, one glass, single glass, same glass, bottle, drink together, cerveza, chela, un solo vaso, botella]
    unless: [cocktail, pisco, wine, pub, corn beer, maize beer, chicha]
    scene: {who: Friends, does: share beer, where: at a village fiesta}
    behavior:
      - aspect: eating
        expect: [people in a circle passing one small glass and a large bottle]
        instead: [people each holding their own pint glass, people clinking wine glasses]
    sources:
      - http://noahdomnick.blogspot.com/2005/11
  - id: ceviche
    topic: food
    about: "The national dish is raw fish in lime juice with red onion and chilli, eaten at lunch with sweet potato and corn."
    names: [ceviche, cebiche, cevichería, leche de tigre, 酸橘汁腌鱼, セビーチェ, 세비체, севиче]
    cues:
      - a chef marinates raw fish in lime
      - friends have a seafood lunch by the sea
      - a market cook serves the national dish
      - a cook squeezes limes over diced fish
      - a plate of raw fish with onion
      - un cocinero exprime limones sobre pescado crudo
    when: [raw fish, lime, marinate, seafood, national dish, diced fish, citrus, pescado, limón, mariscos]
    scene: {who: A cook, does: prepares ceviche, where: at a market stall}
    context:
      - aspect: food
        names: [ceviche, cebiche, 酸橘汁腌鱼, セビーチェ, 세비체, севиче]
        expect: ["white fish cubes with red onion, corn and sweet potato (ceviche)", diced raw fish with red onion and limes in a bowl, prawns or diced fish with tomato and onion in lime juice]
        instead: [prawn cocktail in red sauce, sushi rolls]
        weight: 2
    sources:
      - https://en.paprikatours.com/peru-practical-information/peru-gastronomy
      - https://www.contiki.com/six-two/article/6-mouth-watering-dishes-try-lima/
  - id: lomo-saltado
    topic: food
    about: "Strips of beef are stir-fried with onion, tomato and chips and served with rice, a dish that Chinese immigrants began."
    names: [lomo saltado, 秘鲁炒牛肉, ロモ・サルタード, 로모 살타도, ломо сальтадо]
    cues:
      - a cook stir-fries beef with onion and tomato
      - a beef stir-fry with chips and rice
      - flames leap from a wok in a Lima kitchen
      - a waiter brings a beef and potato dish
      - a worker eats sauteed beef for lunch
      - un cocinero saltea carne con cebolla y tomate
    when: [stir-fry, stir-fried, stir-fries, wok, sauteed, beef strips, beef, sirloin, saltea, lomo]
    unless: [heart, skewer, fried rice]
    scene: {who: A cook, does: makes lomo saltado, where: in a busy kitchen}
    context:
      - aspect: food
        names: [lomo saltado, 秘鲁炒牛肉, ロモ・サルタード, 로모 살타도, ломо сальтадо]
        expect:
          - "beef strips with tomato, onion and chips beside rice (lomo saltado)"
          - "beef strips, onion and tomato flaming in a wok"
        instead: [fajitas with tortillas, a bowl of noodles]
        weight: 2
    sources:
      - https://en.paprikatours.com/peru-practical-information/peru-gastronomy
      - https://www.contiki.com/six-two/article/6-mouth-watering-dishes-try-lima/
  - id: anticuchos
    topic: food
    about: "Street cooks grill skewers of marinated beef heart in the evening and serve them with potato."
    names: [anticucho, anticuchos, anticuchera, アンティクーチョ, 안티쿠초, антикучос]
    cues:
      - a street vendor grills skewers at night
      - beef heart skewers sizzle on a cart
      - people eat evening street food
      - a woman bastes meat on sticks
      - smoke rises from a kerbside grill
      - una señora asa corazón en su carretilla
    when: [skewer, heart, kebab, on sticks, grill, street food, brocheta, corazón, parrilla, carretilla]
    unless: [guinea pig]
    scene: {who: A vendor, does: grills anticuchos, where: on a street corner}
    context:
      - aspect: food
        names: [anticuchos, anticucho, アンティクーチョ, 안티쿠초, антикучос]
        expect: [dark flat pieces of meat on skewers with potato slices (anticuchos), skewers of dark red meat on a smoky grill]
        instead: [tacos with salsa, a turning cone of meat]
        weight: 2
    sources:
      - http://www.trade-scoop.com/customs-in-peru/
  - id: cuy
    topic: food
    about: "In the Andes a whole roast guinea pig with potatoes is a dish for feast days."
    names: [cuy, cuy chactado, cuy al horno, roast guinea pig, roasted guinea pig, 烤豚鼠]
    cues:
      - a highland family serves a feast dish
      - a cook roasts guinea pigs
      - a festive Andean lunch from a clay oven
      - a tourist tries guinea pig
      - guinea pigs turn on sticks over a fire
      - una familia sirve cuyes al horno con papas
    when: [guinea pig, rodent, feast dish, delicacy, clay oven, cuyes, cobayo]
    unless: [pet, feeds, healer, shaman, curandero, limpia, cleanse]
    scene: {who: A family, does: serves cuy, where: at a birthday lunch in the highlands}
    context:
      - aspect: food
        names: [cuy chactado, cuy al horno]
        expect: [a whole small roast guinea pig with potatoes (cuy), whole guinea pigs roasting on sticks or in a clay oven]
        instead: [a roast chicken, a large suckling pig]
        weight: 2
    sources:
      - https://www.contiki.com/six-two/article/6-mouth-watering-dishes-try-lima/
      - https://knbbs.com/uncovering-the-fascinating-peru-cultural-norms-you-never-knew-existed
  - id: pachamanca
    topic: dining
    about: "Meat, potatoes and beans are baked with hot stones in a pit, covered with earth and dug up for the feast."
    names: [pachamanca, huatia, パチャマンカ, пачаманка]
    cues:
      - villagers cook in an earth oven
      - a family bakes meat and potatoes under hot stones
      - people dig up a feast from the ground
      - farmers roast potatoes in the field
      - a highland harvest meal
      - cocinan carne y papas bajo tierra con piedras calientes
    when: [earth oven, hot stones, pit, underground, dig up, unearth, buried, clods, piedras calientes, bajo tierra, horno de tierra]
    unless: [plant, sow, Pachamama, coca]
    scene: {who: Villagers, does: prepare a pachamanca, where: in a field}
    context:
      - aspect: food
        names: [pachamanca, パチャマンカ, пачаманка]
        expect: ["meat, potatoes and bean pods among hot stones in a pit (pachamanca)", potatoes baking in a smoking dome of earth clods, a steaming mound of earth and leaves over hot stones]
        instead: [meat on a metal barbecue grill]
        weight: 2
    behavior:
      - aspect: action
        expect: [people layering food and hot stones in a pit, people digging baked food out of a steaming mound]
        instead: [a person cooking at a kitchen stove]
        when: [dig, layer, bury, uncover, cook, unearth, prepare, open, entierran, destapan, preparan]
    sources:
      - https://www.perumapguide.com/peruvian-regional-cuisine/
  - id: causa
    topic: food
    about: "Causa is cold yellow potato purée layered with avocado and fish or chicken."
    names: [causa limeña, causa rellena]
    cues:
      - a chef layers mashed yellow potato and avocado
      - a cold potato starter
      - a cook unmoulds a potato terrine
      - a layered potato dish with chicken
      - a waiter serves a yellow potato appetiser
      - un chef arma capas de papa amarilla con palta
    when: [layer, mashed potato, yellow potato, terrine, cold potato, potato starter, unmould, causa, papa amarilla]
    scene: {who: A chef, does: plates causa limeña, where: in a restaurant}
    context:
      - aspect: food
        names: [causa limeña, causa rellena]
        expect: [a neat stack of yellow potato layered with avocado (causa)]
        instead: [a baked potato in foil, a slice of sponge cake]
        weight: 2
    sources:
      - https://en.paprikatours.com/peru-practical-information/peru-gastronomy
  - id: pisco-sour
    topic: food
    about: "The national cocktail is grape brandy shaken with lime, syrup and egg white."
    names: [pisco sour, 皮斯科酸, ピスコサワー, 피스코 사워, писко сауэр]
    cues:
      - a bartender shakes the national cocktail
      - friends toast with frothy cocktails
      - a barman adds bitters to a foamy drink
      - a welcome drink at a hotel bar
      - a cocktail of grape brandy and lime
      - un barman agita pisco con limón y clara
    when: [cocktail, bartender, barman, pisco, brandy, egg white, bitters, frothy, cóctel, coctelera]
    scene: {who: A bartender, does: mixes a pisco sour, where: in an old hotel bar}
    context:
      - aspect: food
        names: [pisco sour, 皮斯科酸, ピスコサワー, 피스코 사워, писко сауэр]
        expect: [a pale cocktail under thick white foam with drops of bitters]
        instead: [a margarita with a salted rim, a mojito with mint]
        weight: 2
    behavior:
      - aspect: action
        expect: [a bartender shaking a cocktail shaker, a foamy drink being strained into a glass]
        when: [bartender, barman, mix, shake, make, prepare, strain, pour, prepara, agita]
    sources:
      - https://www.contiki.com/six-two/article/6-mouth-watering-dishes-try-lima/
  - id: marinera
    topic: dance
    about: "In the national courtship dance the partners circle without touching, each flourishing a handkerchief. Trujillo holds the great contest in January."
    names: [marinera, marinera norteña, tondero, baila marinera, bailan marinera, マリネラ, 마리네라, маринера]
    cues:
      - a couple performs the national dance
      - a couple dances with white handkerchiefs
      - a barefoot woman dances with a man in a straw hat
      - a dance contest on the north coast
      - an elegant courtship dance
      - una pareja baila con pañuelos en Trujillo
      - a barefoot woman dances with a man on horseback
    when: [handkerchief, national dance, courtship, Trujillo, north coast, barefoot, straw hat, pañuelo, baile nacional]
    unless: [a la marinera]
    scene: {who: A couple, does: dances the marinera, where: at a contest}
    identity:
      - aspect: dress
        expect: [a barefoot dancer in a very wide long skirt, a dancer in a suit and wide flat straw hat]
        instead: [a dancer in a polka-dot flamenco frock, a man in a huge embroidered sombrero]
        when: [performance, Trujillo, champion, concurso, campeones]
    behavior:
      - aspect: action
        names: [marinera norteña, marinera peruana, マリネラ, 마리네라, маринера]
        expect: ["partners circling apart, flourishing white handkerchiefs (marinera)", a barefoot woman dancing with a handkerchief beside a prancing horse, a barefoot dancer in a very wide skirt holding a handkerchief]
        instead: [a couple dancing tango in a close embrace]
        weight: 2
    sources:
      - http://visitperu.com/visit-peruinfo/english/detalle-destinos.php?cod_destino=4
      - http://piglix.com/piglix/Peruvian_dances
  - id: huayno
    topic: dance
    about: "The huayno is the dance of every highland feast: couples turn, hop and stamp to harp, violin and flute."
    names: [huayno, wayno, wayñu, huaylas, huaylarsh, ワイノ, уайно]
    cues:
      - highland villagers dance at a fiesta
      - an Andean folk dance
      - women twirl their skirts and stamp
      - a folk troupe dances in a mountain plaza
      - couples dance to harp and violin
      - parejas zapatean en una fiesta de la sierra
    communities: [Quechua, Andean]
    when: [folk dance, traditional dance, highland, Andean, Andes, stamp, twirl, skirts, harp, villagers dance, zapateo, zapatean, sierra]
    scene: {who: A folk troupe, does: dances a huayno, where: in a highland plaza}
    identity:
      - aspect: dress
        expect: ["dancers in layered knee-length skirts, woven shawls and hats"]
        instead: [dancers in feathered bikinis, dancers in long ruffled polka-dot dresses]
        when: [troupe, costume, festival, fiesta, villager, perform, contest, elenco, comparsa]
    behavior:
      - aspect: action
        names: [huayno, ワイノ, уайно]
        expect: [couples stamping and hopping while wide skirts spin out (huayno), a singer in wide embroidered skirts beside a harp or guitar, a musician playing a wide-bodied wooden harp or violin]
        instead: [a couple dancing salsa]
    sources:
      - http://visitperu.com/visit-peruinfo/english/detalle-destinos.php?cod_destino=4
      - https://travelblog.trip-peru.com/peruvian-folklore/
  - id: scissors-dance
    topic: dance
    about: "Rival dancers from Ayacucho and Huancavelica outdo each other in acrobatics to harp and violin, ringing two loose steel blades in one hand."
    names: [scissors dance, scissor dance, scissor dancer, scissors dancer, danza de las tijeras, danza de tijeras, danzaq, danzante de tijeras, danzantes de tijeras, 剪刀舞, ハサミ踊り]
    cues:
      - two acrobatic dancers duel to harp and violin
      - a dancer clinks steel blades
      - a ritual dance contest in the Andes
      - a dancer flips while ringing scissors
      - an acrobatic highland dance
      - dos danzantes compiten con acrobacias al son de arpa y violín
    communities: [Quechua, Chanka]
    when: [scissors, blades, shears, acrobatic, acrobatics, duel, flip, Ayacucho, Huancavelica, tijeras, acrobacias]
    scene: {who: Two rivals, does: perform the scissors dance, where: in a village square}
    identity:
      - aspect: dress
        expect: [a dancer in a fringed embroidered suit and big flared hat]
        instead: [a dancer in a plain poncho, a breakdancer in a tracksuit]
    behavior:
      - aspect: action
        names: [danza de las tijeras, scissors dance, 剪刀舞, ハサミ踊り]
        expect: [a dancer leaping with two steel blades in one hand, a person in a fringed embroidered suit holding two steel blades]
        instead: [a person cutting cloth, dancers fencing with swords]
        weight: 2
    sources:
      - https://travelblog.trip-peru.com/peruvian-folklore/
      - http://piglix.com/piglix/Peruvian_dances
  - id: festejo
    topic: dance
    about: "Festejo is the quick, joyful dance of the coast's Afro-Peruvian towns, driven by the cajón, a box that the player sits on."
    names: [música criolla, 卡洪鼓, カホン, 카혼, кахон, festejo dance, dance festejo, dance the festejo, baila festejo, bailan festejo, cajón peruano, toca el cajón, play the cajón, cajón player]
    cues:
      - dancers move to a box drum on the coast
      - an Afro-Peruvian music and dance show
      - a musician drums on a wooden box
      - a creole band plays in a tavern
      - a coastal dance with fast hips
      - un grupo afroperuano toca y baila en Chincha
    communities: [Afro-Peruvian]
    when: [box drum, wooden box, Afro-Peruvian, Chincha, El Carmen, creole, jawbone, hips, afroperuano, criolla, peña, quijada, festejo, cajón, landó]
    scene: {who: A group, does: performs a festejo, where: in a courtyard}
    behavior:
      - aspect: action
        names: [cajon peruano, 卡洪鼓, カホン, 카혼, кахон, cajón player, play the cajón, toca el cajón]
        expect: [a player sitting on a wooden box and slapping its front (cajón), barefoot dancers in headscarves shaking their hips and shoulders, a wooden box drum with a round sound hole]
        instead: [a person playing tall congas, a person at a rock drum kit]
        weight: 2
    sources:
      - https://travelblog.trip-peru.com/peruvian-folklore/
      - http://visitperu.com/visit-peruinfo/english/detalle-destinos.php?cod_destino=4
  - id: andean-band
    topic: music
    about: "Highland music is played on cane flutes and panpipes, the little charango, harp and violin."
    names: [quena, charango, zampoña, pan flute, panpipes, Andean music, sikuris, 排箫, ケーナ, チャランゴ, サンポーニャ]
    cues:
      - a musician plays a flute in the mountains
      - an Andean band plays in a plaza
      - a man plays panpipes
      - street musicians play highland folk music
      - a boy strums a tiny guitar
      - un músico toca la flauta en los Andes
    communities: [Quechua, Aymara, Andean]
    when: [flute, pipes, tiny guitar, small guitar, Andean band, folk music, folk musicians, traditional music, street musicians, siku, sikuri, flauta, música andina]
    scene: {who: Folk musicians, does: play, where: in a highland plaza}
    behavior:
      - aspect: action
        names: [zampoña, quena, charango]
        expect:
          - a person blowing bamboo panpipes (zampoña)
          - a person playing an upright notched cane flute (quena)
          - a person strumming a tiny ten-string guitar (charango)
          - bamboo panpipes or cane flutes being held or made
        instead: [a mariachi band with trumpets]
        weight: 2
    sources:
      - http://visitperu.com/visit-peruinfo/english/detalle-destinos.php?cod_destino=4
  - id: huaconada
    topic: dance
    about: "In the first days of January, masked men of Mito dance as the village's stern elders."
    names: [huaconada, huacones]
    cues:
      - masked elders dance through a village
      - a New Year mask dance in the central Andes
      - men with whips and wooden masks dance
      - masked judges parade in the plaza
      - a ritual dance of old men
      - enmascarados con látigo bailan en Mito
    communities: [Wanka]
    when: [Mito, whip, wooden mask, masked elders, masked judges, old men, hooked nose, látigo, máscaras de madera]
    scene: {who: Villagers, does: dance the Huaconada, where: in the plaza of Mito}
    identity:
      - aspect: dress
        names: [huaconada]
        expect: ["dancers in hook-nosed wooden masks, hats and blanket capes"]
        instead: [dancers in skull make-up, people in Venetian masks]
        weight: 2
    sources:
      - https://da.yourtripagent.com/4241-7-traditional-peruvian-dances-you-need-to-know-about
      - http://piglix.com/piglix/Peruvian_dances
  - id: inti-raymi
    topic: festivals
    about: "On 24 June Cusco stages the Inca festival of the sun at Sacsayhuamán, with the Inca borne on a litter among hundreds of costumed players."
    names: [Inti Raymi, Festival of the Sun, Sun Festival, 印加太阳祭, インティ・ライミ, 인티 라이미, Инти Райми]
    cues:
      - a city re-enacts the Inca sun ceremony
      - the winter solstice celebration
      - the Inca emperor salutes the sun
      - performers honour the sun god
      - a June pageant at an Inca fortress
      - crowds gather at Sacsayhuamán above Cusco on June 24
      - el Inca saluda al sol en Sacsayhuamán
    when: [sun, solstice, Inca, emperor, Sacsayhuamán, Qorikancha, June 24, 24 June, re-enact, pageant, Fiesta del Sol, 24 de junio, solsticio]
    unless: [Amazon, jungle, Iquitos]
    scene: {who: Performers, does: celebrate Inti Raymi}
    identity:
      - aspect: dress
        names: [Inti Raymi, 印加太阳祭, インティ・ライミ, 인티 라이미, Инти Райми]
        expect: [performers in bright patterned tunics with gold discs and headdresses]
        instead: [dancers in huge Aztec feather crowns and loincloths]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - bearers carrying a ruler on a golden litter
          - a ruler raising his arms to the sun on a stone platform
          - rows of costumed performers dancing across a wide field
        instead: [people circling a bonfire at night]
        when: [emperor, Inca, ruler, dancing, litter, sun, honour, honor, perform, re-enact, ceremony, carry, sol, ceremonia, danzan]
    sources:
      - https://www.kimkim.com/c/best-peruvian-festivals
      - https://www.latinamericacollection.com/peru/about/peruvian_festivals_and_events.html
  - id: senor-de-los-milagros
    topic: religion
    about: "Each October Lima's devotees dress in purple and follow the painted Christ of the Miracles through the streets."
    names: [Señor de los Milagros, Lord of Miracles, Lord of the Miracles, mes morado, purple month, Cristo Morado, Cristo de Pachacamilla, sahumadoras]
    cues:
      - the great October procession in the capital
      - devotees follow an image of Christ
      - a brotherhood carries a holy painting
      - women swing incense before a procession
      - a huge Catholic procession fills the street
      - men in purple carry an image through Lima in October
      - devotos de hábito morado siguen el anda en octubre
    when: [purple, October, Lima, Nazarenas, painting, brotherhood, incense, miracles, morado, octubre, hermandad]
    unless: [Holy Week, Corpus, Candelaria, Cusco, turrón, nougat, Santa Rosa]
    scene: {who: Devotees, does: follow the Lord of Miracles, where: through the city}
    identity:
      - aspect: dress
        names: [Señor de los Milagros]
        expect: [devotees in purple habits with white cords, a painting of the crucifixion among purple and white decorations]
        instead: [penitents in tall pointed hoods, dancers in carnival costumes]
        weight: 2
    behavior:
      - aspect: action
        expect: [bearers shouldering a silver-framed painting of the crucifixion among flowers]
        instead: [dancers on a motorised float]
        when: [procession, follow, shoulder, litter, procesión, anda, cargan, cargadores]
    sources:
      - https://quimbaya-tours.com/blog/festivities-in-peru
  - id: candelaria
    topic: festivals
    about: "Puno honours its Virgin in February with days of parades by masked, richly costumed troupes and their bands."
    names: [diablada, morenada, caporales, Virgen de la Candelaria, fiesta de la Candelaria, Candelaria festival, Candelaria parade]
    cues:
      - masked devils dance for the Virgin
      - a February festival beside Lake Titicaca
      - costumed troupes parade with brass bands
      - the country's biggest folk dance festival
      - dancers in devil masks fill the streets
      - dancers fill the streets of Puno on February 2
      - los diablos bailan para la Virgen en Puno
    communities: [Aymara, Quechua]
    when: [Puno, Titicaca, February, devil, brass band, biggest folk, sequin, febrero, diablos, Mamacha Candelaria, Candelaria]
    unless: [Paucartambo]
    scene: {who: Troupes, does: dance at the Candelaria festival}
    identity:
      - aspect: dress
        names: [diablada]
        expect:
          - dancers in huge horned masks and embroidered capes (diablada)
          - dancers in short glittering layered skirts and bowler hats
          - dancers in padded sequinned suits and boots with bells
        instead: [samba dancers in feathered bikinis]
        weight: 2
    behavior:
      - aspect: action
        expect: [ranks of costumed dancers advancing in step before a brass band, dancers in horned masks and embroidered capes leaping in procession]
        instead: [dancers posing on a motorised float]
        when: [parade, march, troupe, dancing, bailan, desfilan, comparsa]
    sources:
      - https://www.colturperu.com/en/festivities
      - http://www.apurimacmedia.co.uk/PeruTravel/peru-best-time-to-travel
  - id: qoyllur-riti
    topic: religion
    about: "Before Corpus Christi, tens of thousands climb with dancers and bands to a shrine below the glaciers of Sinakara."
    names: [Qoyllur Rit'i, Qoyllur Riti, Quyllurit'i, Snow Star festival, ukuku]
    cues:
      - pilgrims climb to a glacier shrine
      - a pilgrimage high in the Andes
      - dancers carry crosses up a snowy mountain
      - thousands camp below a sacred glacier
      - masked pilgrims greet the dawn on the ice
      - los peregrinos suben al nevado con sus cruces
    communities: [Quechua]
    when: [glacier, Sinakara, Ausangate, pilgrimage, pilgrim, peregrinos, pablitos, shrine, santuario, peregrinación, glaciar]
    unless: [Lima, Chapi, desert]
    scene: {who: Pilgrims, does: climb to the shrine of Qoyllur Rit'i}
    identity:
      - aspect: dress
        names: [ukuku]
        expect:
          - pilgrims in shaggy fringed robes and knitted masks
          - dancers in tall feather headdresses and bright woven shawls
        instead: [climbers in helmets with ropes]
        when: [dancing, ukuku, mask, costume]
    context:
      - aspect: setting
        expect:
          - crowds and tents in a bare valley under snowy peaks
          - costumed figures on a rocky slope beside ice
        instead: [a city avenue, a tropical forest]
    behavior:
      - aspect: action
        expect: [a long file of pilgrims with banners climbing below a glacier]
        instead: [a procession along a city avenue]
        when: [climb, procession, ascend, trek, walk, hike, suben, ascienden]
    sources:
      - https://www.kimkim.com/c/best-peruvian-festivals
      - https://bicarafakta.com/59562/biggest-festivals-in-peru.html
  - id: paucartambo
    topic: festivals
    about: "In mid-July masked troupes dance for the Virgin of Carmen through the village of Paucartambo."
    names: [Mamacha Carmen, Paucartambo festival, qhapaq qolla, Virgen del Carmen de Paucartambo]
    cues:
      - masked dancers honour a village's Virgin
      - a July fiesta in a mountain town
      - a patron saint's festival with masked troupes
      - devils climb on the rooftops during a procession
      - dancers in masks cross a stone bridge
      - comparsas enmascaradas bailan para la Virgen en julio
    when: [Paucartambo, July 16, 16 July, July, Carmen, masked, mask, rooftops, saqra, enmascarados, 16 de julio, Virgen del Carmen]
    unless: [Chincha, Puno]
    scene: {who: Troupes, does: dance for the Virgen del Carmen, where: in Paucartambo}
    identity:
      - aspect: dress
        names: [Mamacha Carmen]
        expect: [dancers in painted or white knitted masks and beaded flat hats]
        instead: [dancers in skull make-up, samba dancers in feathers]
        weight: 2
    sources:
      - https://hotboxinternet.com/travel-peru-peru-blog/
      - https://www.latinamericacollection.com/peru/about/peruvian_festivals_and_events.html
  - id: saints-procession
    topic: religion
    about: "At Corpus Christi fifteen saints are carried to Cusco's cathedral, and in Holy Week Ayacucho bears candle-laden litters over carpets of petals."
    names: [Corpus Christi, Semana Santa, Holy Week, Señor de los Temblores, Lord of the Earthquakes]
    cues:
      - men carry a saint through the plaza
      - an Easter procession in a highland town
      - a town honours its patron saint
      - statues of saints circle the main square
      - a procession crosses a carpet of flowers
      - los fieles cargan el anda del santo por la plaza
    when: [saint, statue, procession, Easter, Good Friday, litter, carpet of flowers, patron, Ayacucho, procesión, anda, santo, alfombras]
    unless: [funeral, coffin, purple, boat]
    scene: {who: Parishioners, does: carry their saint, where: at Corpus Christi}
    behavior:
      - use: [holy-image-on-litter]
        when: [procession, saint, statue, image, litter, shoulder, procesión, anda, cargan, Temblores]
    sources:
      - http://www.apurimacmedia.co.uk/PeruTravel/peru-best-time-to-travel
      - https://www.colturperu.com/en/festivities
  - id: earth-offering
    topic: religion
    about: "Highland families and healers give Mother Earth coca leaves, food and drink, which are buried or burned, to ask her blessing."
    names: [Pachamama, pago a la tierra, k'intu, coca leaf ceremony, ofrenda a la Pachamama, pago a la Pachamama, ofrenda a la tierra, 帕查玛玛, パチャママ, despacho ceremony, despacho offering]
    cues:
      - a healer makes an offering to Mother Earth
      - an elder offers coca leaves to the mountains
      - farmers bless the field before sowing
      - an Andean shaman performs a ritual
      - a family thanks the earth in August
      - "before they plant, farmers ask the earth for a good harvest"
      - un anciano ofrece coca a los apus
    when: [Mother Earth, earth, offering, mountain spirits, apu, shaman, paqo, bless the field, August, ofrenda, Madre Tierra, pago, three leaves, despacho, offer coca, coca offering, ofrece coca]
    unless: [ayahuasca, Amazon, jungle, chew, tea, exchange, greet, greeting, salutations, échangent, intercambian, saludan, saludo, chacchar, chacchan, mastican, mate de coca, matecito, soroche, fortune, read coca, lee la coca, harvest coca, cosecha de coca]
    communities: [Quechua, Aymara, Andean]
    scene: {who: An elder, does: makes an offering to Pachamama, where: on a hillside}
    identity:
      - aspect: dress
        names: [chullo]
        expect:
          - a person in a patterned knitted earflap cap (chullo)
          - an elder in a woven poncho and knitted earflap cap
          - a person in a woven shawl or poncho and felt hat
        instead: [a person in a feathered war bonnet]
        when: [elder, shaman, healer, paqo]
    behavior:
      - use: [offering-to-the-earth]
    sources:
      - https://knbbs.com/uncovering-the-fascinating-peru-cultural-norms-you-never-knew-existed
  - id: day-of-the-dead
    topic: funerals
    about: "On 1 and 2 November families picnic at the graves with music, flowers and sweet breads shaped like babies."
    names: [Día de los Difuntos, Day of the Dead, All Saints, Todos los Santos, tanta wawa, tantawawa, t'anta wawa, Día de los Muertos]
    cues:
      - a family visits the cemetery in November
      - relatives bring food to a grave
      - musicians play beside a tomb
      - a family remembers its dead
      - people eat and drink in a graveyard
      - una familia lleva comida y música al cementerio
    when: [November, cemetery, grave, graveyard, tomb, bread babies, baby-shaped, its dead, their dead, cementerio, tumba, difuntos, noviembre]
    unless: [burial, coffin, funeral]
    scene: {who: A family, does: visits the cemetery, where: on All Saints' Day}
    context:
      - aspect: object
        expect:
          - graves or wall niches hung with flowers and paper wreaths
          - sweet loaves shaped like swaddled babies (t'anta wawa)
          - a home altar table with bread figures and fruit under sugar canes
        instead: [an altar with sugar skulls and marigolds]
    behavior:
      - aspect: action
        expect:
          - a family sharing food and drink beside a decorated grave
          - musicians playing harp or horns beside a grave
        instead: [people parading in skeleton costumes]
        when: [eating, food, music, picnic, drink, harp, comida, comen, música]
    sources:
      - https://pirwatravel.com/en/blog/?p=7588
  - id: andean-wedding
    topic: weddings
    about: "At a highland wedding the couple wear their community's best woven dress, sit with their godparents and are showered with confetti."
    names: [Andean wedding, Quechua wedding, boda andina, matrimonio andino]
    cues:
      - a couple marries in a mountain village
      - a traditional highland wedding
      - villagers congratulate the bride and groom
      - a wedding procession on a mountainside
      - godparents bless the newlyweds in the Andes
      - una pareja se casa en una comunidad de la sierra
    when: [Quechua, Aymara, Andean, Andes, highland, mountain, mountainside, village, traditional wedding, Sacred Valley, sierra, comunidad]
    unless: [Lima, beach, hotel, white dress, palpa]
    communities: [Quechua, Aymara, Andean]
    scene: {who: A Quechua couple, does: celebrates their wedding, where: in a mountain village}
    identity:
      - aspect: dress
        expect: [a bride in layered skirts and a groom in a woven poncho]
        instead: [a bride in a red sari, a groom in a charro suit]
        weight: 2
        when: [bride, groom, novios, novia]
    behavior:
      - aspect: action
        expect: [guests sprinkling confetti or petals on the couple's heads]
        instead: [a bride tossing a bouquet]
        when: [confetti, petal, congratulate, shower, sprinkle, pica pica, mistura, felicitan]
    sources:
      - http://stephsunnyhill.blogspot.com/2013/02
      - https://toplist.info/top/marriage-etiquette-76375.htm
  - id: highland-dress
    topic: dress
    about: "Quechua women wear layered wool skirts, a pinned shoulder cloth and a hat whose shape tells their village. Men wear ponchos and knitted caps."
    names: [pollera, lliclla, lliklla]
    cues:
      - a woman in traditional Andean dress
      - a Quechua woman leads her llamas
      - a highland mother carries her baby on her back
      - villagers in traditional clothes
      - a herder walks with alpacas
      - una pastora con traje típico lleva sus alpacas
    when: [Quechua, llama, alpaca, herder, traditional dress, traditional clothes, traditional clothing, Andean dress, on her back, poncho, shawl, traje típico, pastora, manta, montera, chullo]
    unless: [tourist, Amazon, Lima, vicuña, vicuñas]
    communities: [Quechua]
    scene: {who: A Quechua woman, does: leads her alpacas, where: along a mountain path}
    identity:
      - aspect: dress
        names: [lliclla, lliklla, pollera andina]
        expect:
          - a bright striped woven cloth around the shoulders
          - a woman in full layered skirts, woven shoulder cloth and hat
          - a man in a striped poncho and knitted earflap cap
        instead: [a person in a serape and huge sombrero, a woman in a sari]
        weight: 2
    sources:
      - https://www.iorworld.com/dress-pages-1545.php
      - https://nationalclothing.org/america/27-peru/1010-folk-costume-glossary-peru.html
  - id: weaving
    topic: everyday
    about: "Weavers of the Sacred Valley spin and dye alpaca wool and weave it on a loom strapped around the waist."
    names: [backstrap loom, telar de cintura, tejedora]
    cues:
      - a woman weaves a colourful textile
      - village weavers work with alpaca wool
      - an artisan weaves in a courtyard
      - a grandmother teaches a girl to weave
      - women spin and weave in the Andes
      - una mujer teje lana de alpaca en Chinchero
    when: [weave, weaver, loom, textile, spin, spindle, dye, yarn, wool, teje, telar, hila, lana]
    unless: [factory, basket, reed, knit]
    communities: [Quechua]
    scene: {who: A weaver, does: works, where: in a courtyard in the Sacred Valley}
    identity:
      - aspect: dress
        expect: ["a weaver in an embroidered jacket, full skirt and flat hat"]
        instead: [a weaver in a sari, a worker in factory overalls]
        when: [Quechua, Chinchero, Andean, Andes, costume]
    context:
      - aspect: object
        expect: [a narrow wool cloth with bands of bright geometric patterns, skeins of brightly dyed wool with drop spindles]
        instead: [a pile carpet with floral medallions]
    behavior:
      - aspect: action
        names: [telar de cintura]
        expect: [a seated person weaving on a loom strapped around the waist]
        instead: [a person at a large wooden floor loom, a person at a sewing machine]
        weight: 2
        when: [weave, loom, teje, tejen, tejiendo, telar]
    sources:
      - http://www.mytripjournal.com/travel-517132-weaving-shop-salt-centuries-chinchero-john-mountain-side
      - https://katymoogo.blogspot.com/2007/11
  - id: highland-market
    topic: markets
    about: "At Sunday markets such as Chinchero's and Pisac's, women in skirts and hats sell vegetables and bright woven goods."
    names: [Pisac market, Chinchero market, San Pedro market]
    cues:
      - women sell potatoes at a mountain market
      - a Sunday market in an Andean town
      - a tourist browses woven textiles
      - a vendor sells corn and vegetables
      - shoppers bargain in a highland plaza
      - las caseras venden papas en la feria dominical
    when: [market, stall, vendor, sell, bargain, barter, haggle, mercado, feria, trueque, caserita]
    unless: [supermarket, Lima, fish, Iquitos, miniature, juice, Belén, ceviche, Chorrillos, Miraflores, Surquillo, Callao, Barranco, Chiclayo, Piura, Trujillo, Pucallpa, Tarapoto, flower, flores, livestock, cattle, ganado, electronics]
    scene: {who: Women, does: sell their goods, where: at a highland market}
    identity:
      - aspect: dress
        expect: ["sellers in brimmed hats, long braids and full skirts"]
        instead: [sellers in conical straw hats, sellers in saris]
        when: [woman, seller, vendor, sell, vendedora, casera, mujeres]
    context:
      - aspect: object
        expect:
          - heaps of many-coloured potatoes and corn on woven cloths
          - stalls stacked with bright striped woven textiles
          - market stalls piled with herbs and sacks of coca leaves or grain
        instead: [cones of ground spices and brass lamps]
    sources:
      - https://juliejourneys.com/2017/03/15/visiting-chinchero-in-the-sacred-valley-peru
  - id: fiestas-patrias
    topic: festivals
    about: "Independence is marked on 28 and 29 July with school and military parades under the red and white flag."
    names: [Fiestas Patrias, Independence Day, 28 de Julio]
    cues:
      - pupils march on Independence Day
      - a national day parade
      - a town celebrates on 28 July
      - soldiers parade past flags
      - streets are hung with flags for the national holiday
      - los escolares desfilan por la patria en julio
    when: [independence, July 28, 28 July, July 29, national day, national holiday, military parade, school parade, flag, patriotic, desfile, bandera, escolta]
    unless: [football, soccer]
    scene: {who: Pupils, does: parade on Independence Day, where: in a town square}
    context:
      - aspect: object
        expect: ["flags with red, white and red upright bands", red and white rosettes and bunting]
        instead: ["green, white and red flags", flags with stars and stripes]
    behavior:
      - aspect: action
        expect: [ranks of uniformed marchers stepping high behind a flag]
        instead: [dancers on carnival floats]
        when: [parade, march, desfile, desfilan, marchan]
    sources:
      - https://www.latinamericacollection.com/peru/about/peruvian_festivals_and_events.html
  - id: san-juan
    topic: festivals
    about: "The Amazon's great feast is Saint John's, on 24 June: people bathe in the rivers and eat juanes, rice parcels wrapped in leaves."
    names: [juane, juanes, Fiesta de San Juan, feast of San Juan, San Juan festival, festival of San Juan, San Juan Day, Día de San Juan]
    cues:
      - a jungle town celebrates Saint John's day
      - families picnic by an Amazon river in June
      - a woman ties rice and chicken in leaves
      - a riverside feast in the rainforest
      - a vendor sells leaf-wrapped rice
      - las familias de la selva comen junto al río el 24 de junio
    communities: [Amazonian]
    when: [Saint John, St John, San Juan, June 24, 24 June, leaf-wrapped, leaves, bijao, Iquitos, Tarapoto, Pucallpa, selva]
    scene: {who: Families, does: celebrate the Fiesta de San Juan, where: beside a jungle river}
    context:
      - aspect: food
        names: [juane]
        expect: [round green leaf bundles tied at the top (juanes), a ball of yellow rice on an opened leaf]
        instead: [tacos with salsa, sandwiches]
        weight: 2
        when: [eating, food, picnic, rice, leaf, leaves, wrap, cook, juane, comen, arroz, bijao]
    sources:
      - http://www.expatinformationguide.com/en-us/directory/listing/list-of-festivals-in-peru-in-peru/
  - id: paso-horse
    topic: games
    about: "The Paso horse, bred for its smooth gait, is shown at contests by riders in white."
    names: [caballo de paso, Paso horse, Peruvian Paso, chalán]
    cues:
      - a rider shows a smooth-gaited horse
      - a horse show at a hacienda
      - riders parade on the national horse breed
      - a horseman performs for guests
      - a horse contest near the coast
      - un jinete exhibe su caballo en una hacienda
    when: [horse, horseman, rider, gait, hacienda, stallion, caballo, jinete]
    unless: [trek, racecourse, Andes, Chumbivilcas, mule]
    scene: {who: A rider, does: shows a Paso horse, where: at a hacienda}
    identity:
      - aspect: dress
        names: [chalán peruano]
        expect: [a rider in a pale poncho and wide straw hat (chalán), a horse with a tooled saddle and wooden box stirrups]
        instead: [a cowboy in jeans and a Stetson, a jockey in silks]
        weight: 2
    behavior:
      - aspect: action
        expect: [a barefoot woman dancing with a handkerchief beside a prancing horse]
        instead: [a flamenco dancer with castanets]
        when: [dancer, marinera, handkerchief, bailarina, pañuelo]
    sources:
      - https://www.colturperu.com/en/festivities
  - id: uros
    topic: homes
    about: "The Uros live on floating islands of totora reed on Lake Titicaca, and build their houses and boats of it too."
    names: [Uros, floating islands, 乌鲁斯浮岛, ウロス島, 우로스 섬, острова Урос]
    cues:
      - a family lives on a floating reed island
      - a man rows a boat made of reeds
      - islanders welcome visitors on a high lake
      - a woman cuts reeds on the lake
      - reed huts on the water
      - una familia vive en una isla flotante del Titicaca
    when: [floating, reed, Titicaca, islas flotantes, balsa, totora, reed boat]
    unless: [Taquile, Amantaní, Huanchaco, Candelaria, Belén, Iquitos, Amazon, surf]
    communities: [Uros, Uru]
    scene: {who: A family, does: welcomes visitors, where: on the Uros islands}
    context:
      - aspect: setting
        names: [Uros islands, islas de los Uros, 乌鲁斯浮岛, ウロス島, 우로스 섬, острова Урос]
        expect: [straw-coloured reed huts and curved reed boats on a lake, a curved boat of bundled reeds on a blue lake, people laying cut reeds on a floating reed island]
        instead: [wooden stilt houses in a jungle, motor yachts in a marina]
        weight: 2
    sources:
      - https://www.houdinis.es/5-lugares-de-obligada-visita-en-peru/
      - http://www.ojoperu.com/Area_Highlights.asp
  - id: machu-picchu
    topic: landmarks
    about: "The fifteenth-century Inca citadel lies on a ridge beneath a steep peak."
    names: [Machu Picchu, Huayna Picchu, 马丘比丘, マチュピチュ, 마추픽추, Мачу-Пикчу]
    cues:
      - hikers reach the lost city of the Incas
      - mist lifts from a mountain citadel
      - a llama grazes among Inca ruins
      - sunrise over ancient terraces
      - tourists overlook the famous ruins
    when: [citadel, lost city, ruins, Inca city, Sun Gate, ciudadela, ruinas, Inca Trail]
    unless: [Ollantaytambo, Pisac, Sacsayhuamán, Moray, Chan Chan, Kuélap, Caral]
    scene: {who: Hikers, does: arrive at Machu Picchu, where: at sunrise}
    context:
      - aspect: setting
        names: [Machu Picchu, 马丘比丘, マチュピチュ, 마추픽추, Мачу-Пикчу]
        expect: [roofless stone ruins and green terraces below a steep peak]
        instead: [a stepped pyramid in flat jungle, a long wall over hills]
        weight: 2
    sources:
      - http://www.ojoperu.com/Area_Highlights.asp
  - id: nazca-lines
    topic: landmarks
    about: "Giant animals and straight lines were scraped into the coastal desert, and are best seen from the air."
    names: [Nazca Lines, Nasca Lines, líneas de Nazca, 纳斯卡线条, ナスカの地上絵, 나스카 라인, линии Наски]
    cues:
      - a small plane flies over desert drawings
      - giant figures etched in the desert
      - an aerial view of ancient geoglyphs
      - a hummingbird drawn on the ground
      - tourists view mysterious lines from above
    when: [Nazca, geoglyph, desert drawings, etched, lines, hummingbird, geoglifos]
    scene: {who: A small plane, does: flies over the Nazca Lines}
    context:
      - aspect: setting
        names: [Nazca Lines, 纳斯卡线条, ナスカの地上絵, 나스카 라인, линии Наски]
        expect: [a giant pale outline figure on flat brown desert from above]
        instead: [crop circles in a green field, pyramids among dunes]
        weight: 2
    sources:
      - http://www.ojoperu.com/Area_Highlights.asp
  - id: cusco-plaza
    topic: landmarks
    about: "Cusco's main square, with its cathedral and arcades, is built on Inca foundations."
    names: [Cusco Cathedral, Plaza de Armas in Cusco, Cusco's Plaza de Armas, Plaza de Armas del Cusco, Catedral del Cusco]
    cues:
      - people stroll in the old Inca capital's main square
      - a cathedral square high in the Andes
      - evening in a colonial highland plaza
      - tourists rest by the fountain in Cusco
      - arcades and balconies around a mountain square
    when: [main square, plaza, cathedral, fountain, arcades, catedral]
    unless: [Lima, Arequipa, Trujillo]
    scene: {who: People, does: stroll past Cusco Cathedral}
    context:
      - aspect: setting
        names: [Cusco Cathedral]
        expect: [a reddish stone cathedral on an arcaded square below hills]
        instead: [a Gothic cathedral with spires, glass office towers]
        weight: 2
    sources:
      - https://elementalquests.com/?p=5707
  - id: yunza
    topic: festivals
    about: At carnival couples dance around a tree hung with gifts, and chop at it in turn until it falls.
    names: [yunza, cortamonte, umisha, unsha]
    cues:
      - villagers dance around a tree hung with gifts during carnival
      - couples take turns with an axe at a decorated tree
      - children rush for presents as a tree falls
      - bailan alrededor de un árbol con regalos en carnaval
    when: [tree, axe, chop, machete, hung with gifts, árbol, hacha, regalos]
    unless: [Christmas, logger]
    context:
      - aspect: object
        expect: ["a leafy tree hung with plastic tubs, blankets and balloons"]
        instead: [a fir tree with baubles, a maypole with ribbons]
    behavior:
      - aspect: action
        expect:
          - couples dancing in a ring around a decorated tree
          - a dancer swinging an axe at a decorated tree
        instead: [dancers weaving ribbons round a maypole]
        when: [dancing, axe, chop, cut, machete, turn, bailan, hacha, cortan]
    sources:
      - https://cuzcoeats.com/the-yunza-tree-brings-joy-to-carnival-in-cuzcos-neighborhoods/
  - id: rope-bridge
    topic: everyday
    about: Each June four Quechua communities weave the last Inca suspension bridge anew from grass.
    names: [Q'eswachaka, Qeswachaka, Queshuachaca, grass bridge, Inca rope bridge]
    cues:
      - villagers rebuild a bridge of grass over the Apurímac
      - women twist grass into cords
      - men haul thick ropes across a gorge
      - los comuneros tejen un puente de paja
    when: [bridge, rope, cord, grass, gorge, suspension, puente, soga, ichu, rope bridge]
    context:
      - aspect: object
        expect: ["thick straw-coloured ropes, coiled or slung across a gorge"]
        instead: [a steel cable bridge]
    behavior:
      - aspect: action
        expect:
          - people twisting or hauling thick ropes of dry grass
          - men astride a rope bridge tying its sides
        instead: [workers welding steel girders]
        when: [rebuild, renew, build, braid, twist, weave, haul, plait, tejen, trenzan, renuevan]
    sources:
      - https://www.nationalgeographic.pt/fotografia/foto-do-dia/construcao-nas-alturas_1602
  - id: taquile-knitting
    topic: everyday
    about: On Taquile, in Lake Titicaca, it is the men who knit, and a cap's colours show whether its wearer is married.
    names: [Taquile]
    cues:
      - men knit hats on an island in Lake Titicaca
      - a boy learns to knit from his grandfather
      - an islander knits as he walks
      - los hombres tejen gorros en una isla del Titicaca
    when: [knit, knitter, needles, knitting men, hombres tejen, tejedores, palitos]
    unless: [woman, women]
    identity:
      - aspect: dress
        expect: ["a man in a long knitted cap, white shirt and woven sash"]
        instead: [a man in a cowboy hat]
        when: [men, knit, islander, hombres, teje, man, boy]
    behavior:
      - aspect: action
        expect: [a man knitting a finely patterned cap with thin needles]
        instead: [a person at a sewing machine]
        when: [knit, teje, tejer, weave]
    sources:
      - https://www.bbc.com/mundo/vert-tra-58491565
  - id: caballitos
    topic: everyday
    about: The fishermen of Huanchaco straddle narrow reed boats, and surf them back to shore.
    names: [caballito de totora, caballitos de totora]
    cues:
      - fishermen ride the waves home at Huanchaco
      - a man paddles a reed boat through the surf
      - reed boats stand drying on the beach
      - los pescadores de Huanchaco vuelven sobre las olas
    when: [Huanchaco, Pimentel, surf, waves, fisherman, fishermen, beach, pescadores, olas, caballitos]
    unless: [Titicaca, Uros, lake, surfboard, surfer]
    context:
      - aspect: object
        expect: [narrow reed boats with one upturned pointed prow]
        instead: [fibreglass surfboards]
    sources:
      - https://www.lonelyplanet.com/peru/huanchaco/background/other-features/a/nar/37155934-b85d-4944-87ff-e2663ceb2931/363415
  - id: chaccu
    topic: festivals
    about: Villagers close in on wild vicuñas with a long rope of streamers, shear them and let them go.
    names: [chaccu, chaku, chacu, chakku, vicuña roundup, vicuña shearing, esquila de vicuñas]
    cues:
      - a human chain herds vicuñas across the high plain
      - villagers round up and shear wild vicuñas
      - los comuneros arrean y esquilan vicuñas
      - la comunidad encierra a las vicuñas en un corral para la esquila
      - the yearly roundup of vicuñas at Pampa Galeras
      - campesinos capturan vicuñas en la puna para cortarles la lana
    when: [vicuña, human chain, round up, roundup, shear, Pampa Galeras, esquila, cadena humana, vicuñas, esquilar, esquilan, trasquilan]
    unless: [alpaca, llama, sheep]
    context:
      - aspect: object
        expect: [slender tawny animals with long necks]
        instead: [woolly sheep, cattle]
    behavior:
      - aspect: action
        expect: [a long line of people holding a rope of coloured streamers]
        instead: [riders with lassos]
        when: [chain, rope, herd, round, roundup, drive, corral, encircle, arrean, cadena, surround, rodean, cercan, encierran]
    sources:
      - https://www.sandiegouniontribune.com/sdut-ap-photos-wooly-vicunas-sheared-at-inca-festival-2015jun25-story.html
  - id: takanakuy
    topic: festivals
    about: At Christmas, people of Chumbivilcas settle the year's quarrels with their fists, before the whole town.
    names: [Takanakuy]
    cues:
      - villagers settle grudges with fist fights at Christmas in the Andes
      - neighbours fight out the year's disputes on December 25
      - los vecinos arreglan sus rencillas a puñetazos
    when: [fight, fist, fistfight, grudge, quarrel, dispute, brawl, Chumbivilcas, pelea, puños]
    identity:
      - aspect: dress
        expect: [men in striped knitted ski masks and leather chaps]
        instead: [men in glossy wrestling masks]
        when: [mask, masked, costume, dance, parade]
    behavior:
      - aspect: action
        expect: [two people fighting with their fists inside a ring of onlookers, masked men in leather chaps dancing towards a ring of onlookers]
        instead: [boxers in a roped ring]
    sources:
      - https://www.vice.com/en/article/kwnb4e/christmas-in-the-andes-0000155-v19n2
  - id: kene
    topic: everyday
    about: Shipibo women paint and embroider cloth with mazes of broad and fine angular lines.
    names: [kené]
    cues:
      - a Shipibo woman embroiders geometric patterns on cloth
      - an artist of the Ucayali paints designs on cotton
      - una mujer shipiba borda diseños geométricos
    when: [Shipibo, Ucayali, Pucallpa, Cantagallo, embroider, geometric, Amazonian, shipiba, borda]
    unless: [ayahuasca, shaman]
    communities: [Shipibo]
    context:
      - aspect: object
        expect: [cloth covered in a maze of fine geometric lines]
        instead: [cloth embroidered with big flowers, striped Andean cloth]
    sources:
      - https://www.perunorth.com/news/2016/3/30/art-of-the-shipibo
  - id: first-haircut
    topic: family
    about: At a child's first haircut the godparents, and then each guest, snip a lock and leave money or a gift.
    names: [rutuchi, rutuchiku, rutucha, chukcha rutuy, cortapelo, landaruto, primer corte de pelo]
    cues:
      - a toddler has his first haircut
      - godparents cut a lock of a child's hair
      - guests pay for a lock of hair at a family party
      - a hair-cutting ceremony in the Andes
      - los padrinos cortan un mechón al niño
    when: [haircut, hair, lock, snip, hair-cutting, corte de pelo, mechón, cabello]
    unless: [barber, salon, braid her]
    scene: {who: Godparents, does: lead a child's first haircut ceremony, where: in Puno}
    context:
      - aspect: object
        expect: [a plate holding banknotes and locks of hair]
        instead: [a barber's chair and mirror]
        when: [money, pay, gift, plate, banknote, dinero, billetes]
    behavior:
      - aspect: action
        expect: [an adult snipping one lock from a small child among relatives]
        instead: [a barber using electric clippers, a monk shaving a head]
        weight: 2
    sources:
      - https://cuzcoeats.com/the-fun-and-good-fortune-of-a-first-haircut/
  - id: christmas
    topic: festivals
    about: Families dine at midnight on 24 December beside the nativity scene. Panettone and hot chocolate are served all month, at home and at charity chocolatadas.
    names: [Christmas, Navidad, Nochebuena, chocolatada, panetón]
    cues:
      - a family has dinner at midnight on 24 December
      - volunteers serve hot chocolate to children in December
      - a family shares fruit bread and cocoa
      - a child lays the baby Jesus in the manger
      - la familia cena a medianoche el 24 de diciembre
    when: [December 24, 24 December, Xmas, panettone, hot chocolate, nativity, manger, 24 de diciembre, nacimiento, chocolate caliente]
    unless: [Takanakuy, fight, fist, grudge, Hatajo]
    scene: {who: A family, does: shares its Christmas Eve supper, where: at home}
    context:
      - aspect: food
        expect:
          - a tall domed fruit loaf beside cups of hot chocolate (panetón)
          - hot chocolate ladled from a huge pot into mugs
          - a roast turkey beside a tall domed fruit loaf
        instead: [a gingerbread house, a flaming plum pudding]
        weight: 2
        when: [eating, table, serve, chocolate, panettone, panetón, chocolatada, cena, sit down, sat down, toast, turkey, pavo, cenan, mesa, brindis]
      - aspect: object
        expect:
          - a stepped nativity scene on painted paper with many animals
          - a nativity scene beside a Christmas tree
        instead: [stockings over a fireplace with snow outside]
        when: [nativity, manger, baby Jesus, decorate, home, nacimiento, pesebre, living room, tree, presents, Niño]
    sources:
      - https://isaacpearlman.wordpress.com/2015/07/19/a-christmas-in-peru/
      - http://megwandering.blogspot.com/2012/12/chocolatadas-and-paneton.html
  - id: new-year
    topic: festivals
    about: People wear yellow for luck on New Year's Eve, and at midnight burn a dummy stuffed with newspaper that stands for the old year.
    names: [New Year's Eve, Año Nuevo, Nochevieja, quema de muñecos, welcome the New Year, see in the New Year, ring in the New Year, celebrate the New Year, New Year celebration]
    cues:
      - a family sees in the New Year
      - neighbours burn a dummy at midnight
      - stalls sell lucky things on December 31
      - friends dress for luck on the last night of the year
      - los vecinos queman el muñeco a las doce
    when: [New Year, December 31, 31 December, effigy, dummy, old year, countdown, 31 de diciembre, muñeco, fin de año, cábalas]
    unless: [Chinese, Andean New Year, Aymara, Mito]
    scene: {who: Neighbours, does: see in the New Year, where: in their street}
    context:
      - aspect: object
        expect:
          - yellow garlands, party hats and confetti
          - a stuffed dummy in old clothes burning in the street
          - stalls piled with yellow underwear and flowers
          - a night crowd in yellow clothes and garlands
        instead: [a snowy city square, red lanterns and a dragon dance]
        weight: 2
    sources:
      - https://navi-0102.blogspot.com/2012/11/navidad-en-peru.html
  - id: water-carnival
    topic: festivals
    about: Carnival is played with water balloons, buckets and foam. Cajamarca's is the wildest.
    names: [Carnaval de Cajamarca, Cajamarca Carnival, carnaval cajamarquino]
    cues:
      - children soak passers-by in February
      - neighbours have a water fight at carnival
      - revellers spray foam in the plaza
      - people celebrate carnival in the street
      - los chicos juegan carnavales con globos de agua
    when: [carnival, water balloon, water fight, soak, drench, bucket, foam, carnaval, carnavales, globos, espuma]
    unless: [tree, yunza, Candelaria, axe]
    scene: {who: Young people, does: play carnival, where: in a street in Cajamarca}
    behavior:
      - aspect: action
        expect:
          - people throwing water balloons and buckets of water
          - people spraying foam and smearing paint on each other
          - dancers in ponchos and full skirts draped with streamers
        instead: [samba dancers in feathered bikinis, people in Venetian masks]
        weight: 2
    sources:
      - https://www.frommers.com/destinations/peru/planning-a-trip/calendar-of-events
      - https://www.tientatodo.com/en/puno-main-holidays-candelaria
  - id: santa-rosa
    topic: religion
    about: On 30 August people queue at Saint Rose's house in Lima to drop letters with their wishes into her well.
    names: [Santa Rosa de Lima, Saint Rose of Lima, Pozo de los Deseos]
    cues:
      - devotees drop letters into a well
      - a girl writes her wish to the saint on August 30
      - people queue at a wishing well in Lima
      - los fieles echan sus cartas al pozo
    when: [letter, wishing well, a well, Santa Rosa, Saint Rose, August 30, 30 August, petition, cartas, pozo, 30 de agosto]
    communities: [Catholic]
    scene: {who: Devotees, does: bring their wishes to Santa Rosa de Lima, where: on 30 August}
    behavior:
      - aspect: action
        expect:
          - people dropping folded letters into a round well
          - people following a statue of a nun crowned with roses
        instead: [people tossing coins into a fountain]
        weight: 2
    sources:
      - https://serperuano.com/2013/08/fieles-de-santa-rosa-hacen-largas-colas-en-convento-para-dejar-peticiones
  - id: cruz-velacuy
    topic: religion
    about: In May each highland neighbourhood dresses its cross and keeps it company with candles, music and dancing.
    names: [Cruz Velacuy, Cruz Velakuy, Fiesta de las Cruces, Festival of the Crosses]
    cues:
      - neighbours dress a cross in early May
      - villagers carry a decorated cross down from the hill
      - an all-night vigil before a cross in Cusco
      - los vecinos velan la cruz en mayo
    when: [cross, May 3, 3 May, May 2, cruz, cruces, 3 de mayo]
    unless: [glacier, Good Friday, roof, grave]
    communities: [Catholic]
    scene: {who: Neighbours, does: keep the Cruz Velacuy, where: in Cusco}
    context:
      - aspect: object
        expect: [a tall cross draped in embroidered cloth and flowers]
        instead: [a maypole with ribbons, a plain cross on a lawn]
        weight: 2
    sources:
      - https://www.tientatodo.com/en/puno-main-holidays-candelaria
  - id: alasitas
    topic: festivals
    about: At Puno's fair people buy miniatures of the houses, cars and money they wish for, and have them blessed with the Ekeko, a figure of plenty.
    names: [Alasitas, Ekeko, Equeco]
    cues:
      - a couple buys a tiny house for luck
      - a fair of miniatures in Puno
      - a healer blesses toy money and cars
      - compran miniaturas de sus deseos
    when: [miniature, tiny house, toy money, tiny banknotes, toy car, abundance, miniaturas]
    communities: [Aymara]
    scene: {who: A couple, does: shops at the Alasitas fair, where: in Puno}
    context:
      - aspect: object
        names: [Alasitas]
        expect:
          - stalls of miniature houses, cars and bundles of banknotes
          - a small laughing figure in a knitted cap loaded with goods (Ekeko)
        instead: [stalls of Christmas baubles]
        weight: 2
    sources:
      - https://www.tientatodo.com/en/puno-main-holidays-candelaria
  - id: herranza
    topic: festivals
    about: Around 25 July herders of the central highlands thread coloured ribbons through their animals' ears, to a small drum, violin and cow horn.
    names: [herranza, Fiesta de Santiago, Tayta Shanti, señalakuy, Santiago huanca]
    cues:
      - herders put ribbons in the ears of their cattle
      - a family blesses and decorates its llamas
      - a July feast for the livestock in the Mantaro valley
      - ponen cintas de colores al ganado
      - herders adorn their cows for the July festival
      - villagers hold a feast for their animals
    when: [ribbon, tassel, livestock, cattle, decorate, marking, July 25, Santiago, cintas, ganado, tinya, herder, Mantaro, ears, adorn, orejas]
    unless: [cake, wedding, vicuña]
    communities: [Quechua, Wanka]
    scene: {who: A herding family, does: holds its herranza, where: in the Mantaro valley}
    context:
      - aspect: object
        expect: [cattle or llamas with bright ribbons in their ears]
        instead: [cattle with plastic ear tags in a feedlot]
        weight: 2
        when: [animal, livestock, cattle, cow, llama, alpaca, sheep, herd, ribbon, ganado, cintas]
    behavior:
      - aspect: action
        expect:
          - people tying coloured ribbons to an animal's ears
          - dancers in flowered hats stamping to a small hand drum
        instead: [cowboys roping a calf in a rodeo arena]
    sources:
      - https://lanoticia.com.pe/el-santiago-un-homenaje-a-los-animales-y-ofrecimiento-a-la-tierra
  - id: funeral
    topic: funerals
    about: After a wake at home, men shoulder the coffin round the neighbourhood, often behind a band, and take it to a niche or grave.
    names: [velorio, velatorio, pichqay, lavatorio de ropa]
    cues:
      - mourners attend a funeral
      - relatives keep a wake at home
      - men carry a coffin behind a band
      - a village buries an elder
      - los vecinos acompañan el ataúd al cementerio
    when: [funeral, wake, coffin, casket, mourn, mourner, burial, bury, pallbearer, entierro, sepelio, ataúd, cortejo, pichqa, quinto día, fifth day, 葬儀, 葬礼, 故人]
    unless: [Inca, mummy, Jewish]
    scene: {who: Relatives, does: take their grandfather to be buried, where: in Cusco}
    identity:
      - use: [dark-mourning-clothes]
        weight: 0.5
    behavior:
      - aspect: action
        expect:
          - men shouldering a coffin along a street with wreaths
          - mourners sitting around a coffin between tall candles
          - mourners sliding a coffin into a wall niche
          - mourners in black washing clothes in a river
        instead: [people standing around a burning pyre, people in skull make-up among marigolds]
        weight: 2
    sources:
      - http://cuzcoeats.com/death-mourning-and-burial-in-cuzco/
  - id: palpa
    topic: weddings
    about: At weddings in Huancayo the two families compete in giving, and dance in with furniture, appliances, crates of beer and money.
    names: [la palpa, boda huancaína, matrimonio huanca, Huanca wedding]
    cues:
      - wedding guests dance in carrying huge gifts
      - two families compete to give the newlyweds more
      - godparents bring crates of beer and a refrigerator to a wedding
      - a lavish wedding in Huancayo
      - los invitados entregan regalos bailando
    when: [gift, present, crates, furniture, appliance, refrigerator, banknotes, Huancayo, Juliaca, regalos, cajas de cerveza, palpa]
    communities: [Wanka]
    scene: {who: Guests, does: present their gifts, where: at a wedding in Huancayo}
    behavior:
      - aspect: action
        expect:
          - guests dancing in a line carrying furniture or crates of beer
          - guests pinning banknotes on a bride and groom
        instead: [guests leaving small boxes on a gift table]
        weight: 2
    sources:
      - https://rimacnoticias.blogspot.com/2014/11/matrimonio-con-palpa-la-fiesta-de-la.html
  - id: cake-pull
    topic: weddings
    about: Before the wedding cake is cut, single women each pull a ribbon from it. Whoever draws the ring will marry next.
    names: [cintas de la torta, cake pull]
    cues:
      - single women gather round the wedding cake
      - guests pull ribbons from a cake
      - a bridesmaid finds the ring that says she marries next
      - las solteras jalan las cintas de la torta
    when: [ribbon, single women, unmarried, charm, marry next, cintas, solteras]
    scene: {who: Single women, does: take part in the cake pull, where: at a wedding}
    behavior:
      - aspect: action
        expect: [women pulling long ribbons out of a tiered cake]
        instead: [a bride tossing a bouquet]
        weight: 2
    sources:
      - http://weddingdetails.com/lore-tradition/peru/
  - id: hora-loca
    topic: weddings
    about: After dinner the reception has its crazy hour, with long balloons, masks, glow sticks and costumed dancers.
    names: [hora loca]
    cues:
      - guests dance at a wedding reception
      - the crazy hour at a party
      - costumed performers burst onto the dance floor
      - a wedding party late at night
      - los invitados bailan con globos y antifaces
    when: [crazy hour, reception, dance floor, wedding party, balloons, masks, stilts, cotillón, antifaces]
    unless: [church, altar, vows, first dance, waltz, village]
    scene: {who: Guests, does: enjoy the hora loca, where: at a wedding in Lima}
    behavior:
      - use: [wedding-party-props]
        when: [hora loca, crazy hour, late, props, masks, balloons, wild, cotillón]
    sources:
      - https://mariage-en-normandie.fr/fr/Mariages-traditions-les-mariages-au-perou
  - id: toritos
    topic: homes
    about: In the southern highlands a pair of pottery bulls, often with a cross, is set on the roof to protect the house.
    names: [toritos de Pucará, torito de Pucará, Pucará bulls]
    cues:
      - a family puts a charm on the roof of its new house
      - two clay bulls stand on a tiled roof
      - a potter paints a little bull
      - colocan dos toritos en el techo
    when: [clay bull, ceramic bull, pottery bull, little bull, bulls, charm, Pucará, toritos]
    unless: [thatch, bar, solar, Huancayo, Junín, Jauja, Mantaro, zafacasa, safacasa, techado, concrete, Lima, Iquitos, calamina]
    scene: {who: A family, does: sets a good-luck charm on its new roof, where: in Cusco}
    context:
      - aspect: object
        names: [toritos de Pucará]
        expect:
          - a pair of small pottery bulls on a tiled roof
          - small painted pottery bulls with curled decorations
        instead: [a weathercock on a slate roof]
        weight: 2
    sources:
      - https://www.themindfulfieldguide.com/what-are-the-bulls-on-cusco-rooftops/
  - id: chicha
    topic: dining
    about: Highland taverns serve foamy maize beer, which is also poured out for Mother Earth.
    names: [chicha de jora, chichería, frutillada, vasos de chicha, vaso de chicha]
    cues:
      - farmers drink corn beer in a village tavern
      - a woman ladles maize beer from a clay jar
      - a man spills a little of his drink for the earth
      - los campesinos toman chicha en caporales
    when: [corn beer, maize beer, fermented, tavern, brew, clay jar, chicha, picantería]
    unless: [morada, purple, cumbia, poster]
    communities: [Quechua, Andean]
    scene: {who: Farmers, does: drink chicha de jora, where: in a village tavern}
    context:
      - aspect: food
        names: [chicha de jora]
        expect:
          - very large glasses of cloudy foaming yellow drink (chicha)
          - a big clay jar of foaming maize beer
        instead: [clear lager in bottles, tequila shots]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person tipping a little drink onto the ground]
        instead: [people clinking wine glasses]
        when: [spill, first drops, ground, earth, libation, Pachamama, tierra, challa]
    sources:
      - https://cuzcoeats.com/the-game-of-the-gods/
      - https://es.scribd.com/document/603759239/Dialnet-DeLoSagradoALoProfano-8125337
  - id: sapo
    topic: games
    about: In tavern yards players toss bronze tokens at a box with slots, aiming for the mouth of a metal toad.
    names: [juego del sapo, juego de sapo, sapo game, play sapo, juegan sapo]
    cues:
      - friends toss coins at a brass frog
      - men play a throwing game in a tavern yard
      - a token lands in the toad's mouth
      - lanzan fichas a la boca del sapo
    when: [frog, toad, token, toss coins, throwing game, sapo, fichas]
    unless: [rainforest, jungle, juice]
    scene: {who: Friends, does: play sapo, where: in a tavern yard in Cusco}
    context:
      - aspect: object
        expect: [a brass toad on a wooden table with holes]
        instead: [a dartboard, a live frog on a leaf]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person tossing brass coins underarm at a wooden box]
        instead: [a person throwing darts]
        when: [toss, throw, play, aim, lanzan, juegan]
    sources:
      - https://antipode-peru.com/en-guide-what-is-the-sapo-game-
  - id: picarones
    topic: food
    about: Rings of squash and sweet potato dough are fried and served in syrup.
    names: [picarones]
    cues:
      - a street vendor fries pumpkin doughnuts
      - a woman lifts dough rings from oil with a stick
      - a sweet street snack with syrup
      - una señora fríe aros de zapallo y camote con miel
    when: [doughnut, donut, dough rings, syrup, fritter, pumpkin, squash, miel, chancaca, zapallo]
    scene: {who: A vendor, does: makes picarones, where: in a park in Lima}
    context:
      - aspect: food
        names: [picarones]
        expect:
          - thin uneven fried dough rings in dark syrup (picarones)
          - dough rings lifted from hot oil on a stick
        instead: [iced doughnuts with sprinkles, churros]
        weight: 2
    sources:
      - https://www.whatlatinamerica.com/food/peruvian-cuisine.html
  - id: pollo-a-la-brasa
    topic: food
    about: Marinated chicken is turned over charcoal and served with chips and sauces.
    names: [pollo a la brasa, pollería]
    cues:
      - a family shares rotisserie chicken on Sunday
      - chickens turn over charcoal in a restaurant
      - a waiter brings roast chicken and fries
      - la familia sale a comer un pollito con papas
    when: [rotisserie, roast chicken, roasted chicken, charcoal chicken, chicken and fries, chicken and chips, pollito, brasa]
    scene: {who: A family, does: shares pollo a la brasa, where: at a restaurant}
    context:
      - aspect: food
        names: [pollo a la brasa]
        expect:
          - dark golden roast chicken on thick chips with creamy sauces
          - rows of whole chickens turning over charcoal
        instead: [a bucket of battered fried chicken, tacos]
        weight: 2
    sources:
      - https://askanewquestion.com/questions/what-are-some-popular-food-that-peru-is-know-for-name-atleast-20-foods/3648966
  - id: aji-de-gallina
    topic: food
    about: Shredded chicken is cooked in a creamy sauce of yellow chilli, and served with rice.
    names: [ají de gallina]
    cues:
      - a creamy yellow chicken stew with rice
      - a grandmother shreds chicken into yellow chilli sauce
      - una abuela deshilacha pollo para una crema de ají amarillo
    when: [shred, creamy chicken, chicken stew, yellow chilli, yellow chili, ají amarillo, deshilacha]
    scene: {who: A mother, does: serves ají de gallina, where: at lunch}
    context:
      - aspect: food
        names: [ají de gallina]
        expect:
          - shredded chicken in thick yellow sauce with rice, egg and an olive
          - a pot of shredded chicken in thick yellow sauce
        instead: [red chilli con carne, fried chicken]
        weight: 2
    sources:
      - https://askanewquestion.com/questions/what-are-some-popular-food-that-peru-is-know-for-name-atleast-20-foods/3648966
  - id: papa-a-la-huancaina
    topic: food
    about: Sliced boiled potatoes are served cold on lettuce under a yellow cheese sauce, with egg and olives.
    names: [papa a la huancaína, papas a la huancaína]
    cues:
      - a cook pours yellow cheese sauce over sliced potatoes
      - a cold starter of potatoes with egg and olive
      - papas con crema de queso y ají
    when: [cheese sauce, yellow sauce, sliced potatoes, boiled potatoes, huancaína, crema de queso]
    scene: {who: A cook, does: serves papa a la huancaína, where: at a market counter}
    context:
      - aspect: food
        names: [papa a la huancaína]
        expect: [potato slices under yellow sauce with egg and a black olive]
        instead: [a baked potato in foil, nachos]
        weight: 2
    sources:
      - https://www.whatlatinamerica.com/food/peruvian-cuisine.html
  - id: rocoto-relleno
    topic: food
    about: Arequipa bakes a hot red pepper stuffed with meat under melted cheese.
    names: [rocoto relleno]
    cues:
      - a cook stuffs hot red peppers in Arequipa
      - lunch at a traditional eatery in Arequipa
      - una picantera hornea ajíes rellenos
    when: [stuffed pepper, stuffed chilli, stuff, melted cheese, relleno, rellenos, rellena]
    unless: [grind, batán, muele, moler, salsa, sauce]
    scene: {who: A cook, does: serves rocoto relleno, where: in Arequipa}
    context:
      - aspect: food
        names: [rocoto relleno]
        expect: [a round red stuffed pepper capped with melted cheese, hollowed round red peppers being filled with mince]
        instead: [a battered long green chilli, tacos]
        weight: 2
    sources:
      - https://peruhike.com/popular-foods-in-peru-that-you-must-try
  - id: chifa
    topic: dining
    about: Chifa, the cooking of Peru's Chinese community, is eaten everywhere. Its staple is fried rice.
    names: [chifa, arroz chaufa, chaufa]
    cues:
      - a family eats at a Chinese-Peruvian restaurant
      - a cook tosses fried rice in a wok in Lima's Chinatown
      - un cocinero saltea arroz con sillao
    when: [Chinese, Chinatown, fried rice, wonton, Cantonese, Barrio Chino, sillao, wantán]
    unless: [New Year, dragon, lion]
    scene: {who: A family, does: eats at a chifa, where: in Lima}
    context:
      - aspect: food
        names: [arroz chaufa]
        expect:
          - a heap of soy-brown fried rice with egg and spring onion (chaufa)
          - shared platters of stir-fried noodles and fried wontons
        instead: [sushi rolls, tacos]
        weight: 2
    sources:
      - https://www.whatlatinamerica.com/food/peruvian-cuisine.html
  - id: foot-plough
    topic: everyday
    about: On steep Andean fields one farmer drives in a foot plough while a helper turns the sod and sets the seed potato.
    names: [chaquitaclla, chakitaqlla, foot plough, foot plow]
    cues:
      - farmers plant potatoes on a steep Andean field
      - villagers turn the soil together by hand
      - a couple sows potatoes with an ancient tool
      - los comuneros siembran papa en la ladera
    when: [plough, plow, plant, sow, till, sod, soil, siembran, siembra, barbecho]
    unless: [tractor, oxen, rice, harvest, offering]
    communities: [Quechua, Aymara, Andean]
    scene: {who: Farmers, does: plant potatoes by hand, where: on a steep field in the Andes}
    behavior:
      - aspect: action
        names: [chaquitaclla]
        expect:
          - a farmer stepping on a long wooden digging pole
          - a person setting seed potatoes into hand-turned sod on a slope
          - a long wooden digging pole with a footrest and curved handle
        instead: [a tractor ploughing a flat field]
        weight: 2
    sources:
      - https://www.agroinsight.com/blog/?p=5377
  - id: chuno
    topic: everyday
    about: On the high plain potatoes are spread out to freeze by night and dry by day, and then keep for years.
    names: [chuño]
    cues:
      - a family freeze-dries potatoes on the altiplano
      - a woman treads frozen potatoes barefoot
      - potatoes lie out in the frost
      - pisan las papas heladas en el altiplano
    when: [freeze-dry, freeze-dried, freeze, frozen, frost, tread, trample, dehydrate, helada, pisan]
    communities: [Aymara, Quechua]
    scene: {who: A family, does: makes chuño, where: on the high plain near Puno}
    context:
      - aspect: object
        expect: [a carpet of small dark potatoes spread on dry grass]
        instead: [potatoes on a factory conveyor]
        weight: 2
    behavior:
      - aspect: action
        expect: [people treading on potatoes with bare feet]
        instead: [people treading grapes in a vat]
        when: [tread, trample, stomp, barefoot, feet, pisan]
    sources:
      - https://international.astroawani.com/lifestyle/chuno-andean-secret-making-potatoes-last-decades-310238
  - id: combi
    topic: everyday
    about: Lima's small private buses carry a conductor, who hangs out of the door calling the route and takes the fares.
    names: [combi]
    cues:
      - a conductor shouts the route from a minibus
      - commuters squeeze into a van in Lima
      - a fare collector calls for passengers
      - la gente sube al micro en hora punta
    when: [minibus, van, conductor, fare, city bus, commuter, micro, paradero, pasaje, cobrador]
    unless: [train, Metropolitano, tourist]
    scene: {who: A conductor, does: calls for passengers for his combi, where: in Lima}
    context:
      - aspect: object
        expect:
          - a striped minibus with street names painted along its side
          - passengers squeezed inside a small van
        instead: [a red double-decker bus, a yellow school bus]
    behavior:
      - aspect: action
        expect: [a person leaning out of a minibus door and calling]
        instead: [a passenger tapping a card at a turnstile]
        when: [shout, call, hang, lean, yell, tout, grita, llama]
    sources:
      - https://doc-sophie.blogspot.com/2008/08/combis-lima-traffic.html
  - id: mototaxi
    topic: everyday
    about: Three-wheeled motorcycle taxis fill the streets of jungle cities and small towns.
    names: [mototaxi, motocarro, motokar]
    cues:
      - three-wheeled taxis swarm through Iquitos
      - a woman rides home from market in a motorcycle taxi
      - traffic in a jungle city
      - una señora toma una moto para ir al mercado
    when: [three-wheeled, three-wheeler, motorcycle taxi, tuk-tuk, rickshaw, Iquitos, Tarapoto, trimóvil]
    unless: [boat, canoe]
    scene: {who: A woman, does: takes a mototaxi, where: in Iquitos}
    context:
      - aspect: object
        expect:
          - a three-wheeled motorcycle with a canopied bench behind
          - a small enclosed three-wheeler covered in stickers
        instead: [a yellow saloon taxi, a pedal rickshaw]
        weight: 2
    sources:
      - https://es.gevgelija-tourism.com/blog/peru/guide-to-mototaxis-in-peru.html
  - id: limpia
    topic: religion
    about: To cure fright or bad luck a healer or grandmother rubs an egg, or a guinea pig, over the body.
    names: [pasar el huevo, pasada de huevo, limpia con cuy, limpia con huevo, shoqma]
    cues:
      - a grandmother cures a frightened child with an egg
      - a healer passes a guinea pig over a patient
      - a folk healer cleanses a man of bad luck
      - una curandera le pasa el huevo a un niño con susto
    when: [egg, cleanse, cleansing, fright, evil eye, cure, patient, curandero, curandera, susto, mal de ojo, guinea pig, heal, bad luck, cuy, limpia, huevo]
    unless: [ayahuasca, hospital, breakfast, doctor, nurse, clinic, coca, vet, bless]
    scene: {who: A grandmother, does: cures a child of susto, where: at home}
    behavior:
      - aspect: action
        expect:
          - a person rubbing a whole egg over someone's head and body
          - a healer passing a guinea pig or herbs over someone
          - a person studying a raw egg in a glass of water
        instead: [a doctor using a stethoscope]
        weight: 2
    sources:
      - https://foroeconomicoperu.com/2024/08/11/de-tradiciones-para-curarte-del-susto-que-culpa-tiene-el-cuycito
  - id: hatajo
    topic: dance
    about: At Christmas, Afro-Peruvian troupes of the Chincha coast go from crib to crib in white, singing and stamping with hand bells.
    names: [Hatajo de Negritos, Atajo de Negritos, Las Pallitas]
    cues:
      - boys tap dance before a nativity scene in El Carmen
      - an Afro-Peruvian Christmas dance to a violin
      - dancers in white stamp and ring bells in Chincha
      - los niños zapatean ante el nacimiento en Chincha
    when: [nativity, Christmas, hand bells, nacimiento, Navidad, campanillas, Virgen del Carmen, negritos, pallitas]
    unless: [cajón, harp, jawbone, quijada, contrapunto, trade steps, festejo, landó, peña, guitar, guitarra, familia afroperuana, rehearsal, ensayo]
    communities: [Afro-Peruvian]
    scene: {who: A troupe, does: dances the Hatajo de Negritos, where: in El Carmen}
    identity:
      - aspect: dress
        expect:
          - dancers in white with bright decorated sashes
          - girls in pale dresses and veils with decorated staffs
        instead: [dancers in feathered bikinis]
    behavior:
      - aspect: action
        expect: [two rows of dancers stamping with small hand bells or staffs]
        instead: [a couple dancing salsa]
        weight: 2
    sources:
      - https://infobae.com/peru/2023/08/22/dia-mundial-del-folclor-estos-son-los-cinco-bailes-peruanos-que-son-patrimonio-de-la-humanidad
  - id: retablo
    topic: everyday
    about: Ayacucho's artisans fill painted boxes with tiers of tiny figures, modelled from plaster and potato.
    names: [retablo ayacuchano, cajón de San Marcos, Ayacucho retablo]
    cues:
      - an artisan fills a painted box with tiny figures
      - a craftsman in Ayacucho models a portable altar
      - un artesano modela figuras para un retablo
    when: [retablo, painted box, tiny figures, figurine, portable altar, diorama, altarpiece, figuritas]
    unless: [cathedral, church]
    scene: {who: An artisan, does: finishes a retablo ayacuchano, where: in his workshop}
    context:
      - aspect: object
        names: [retablo ayacuchano]
        expect: [a box with flower-painted doors crowded with tiny figures (retablo)]
        instead: [a gilded church altar, painted nesting dolls]
        weight: 2
    sources:
      - https://momitokronomikon.blogspot.com
  - id: carved-gourds
    topic: everyday
    about: Carvers of the Mantaro valley engrave dried gourds with tiny scenes of village life, and shade them by burning.
    names: [mate burilado, mates burilados]
    cues:
      - an artisan engraves a story on a gourd
      - a carver in Cochas burns designs into a calabash
      - una artesana burila una calabaza
    when: [gourd, calabash, engrave, etch, Cochas, buril, calabaza]
    scene: {who: An artisan, does: works on a mate burilado, where: near Huancayo}
    context:
      - aspect: object
        names: [mate burilado]
        expect: [a dried gourd covered in tiny engraved brown scenes]
        instead: [a carved Halloween pumpkin]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person scratching fine lines into a gourd with a point]
        instead: [a person throwing clay on a wheel]
        when: [carve, engrave, etch, work, burila, talla]
    sources:
      - https://manos-amigas.com.pe/carved-gourds-mate-burilado/
  - id: maras
    topic: landmarks
    about: Families of Maras scrape salt from thousands of small terraced ponds, fed by a spring.
    names: [Salineras de Maras, Maras salt, salt ponds of Maras, salt mines of Maras, salt pans of Maras]
    cues:
      - workers harvest salt from terraced ponds
      - white pools cover a hillside in the Sacred Valley
    when: [Maras, salt, brine, salineras, salinas]
    scene: {who: A family, does: harvests salt, where: at the Salineras de Maras}
    context:
      - aspect: setting
        names: [Salineras de Maras]
        expect: [hundreds of small white and tan ponds terraced down a ravine]
        instead: [green rice terraces, an endless flat salt plain]
        weight: 2
    sources:
      - https://emorfes.com/2014/07/06/inca-salt-ponds/
  - id: rainbow-mountain
    topic: landmarks
    about: Minerals stripe the ridge of Vinicunca, at some 5,200 metres near Ausangate.
    names: [Rainbow Mountain, Vinicunca, Montaña de Siete Colores, Montaña de Colores, 彩虹山, レインボーマウンテン, 비니쿤카]
    cues:
      - hikers reach a striped mountain near Cusco
      - a ridge of many colours high in the Andes
    when: [rainbow, striped, multicoloured, multicolored, seven colours, seven colors]
    scene: {who: Hikers, does: reach Rainbow Mountain}
    context:
      - aspect: setting
        names: [Vinicunca]
        expect: ['a bare ridge striped red, gold and turquoise']
        instead: [green forested hills, a rainbow in the sky]
        weight: 2
    sources:
      - https://toplist.info/top/hike-the-rainbow-mountain-90240.htm
  - id: colca
    topic: landmarks
    about: Condors rise out of the Colca Canyon each morning, past the lookout of Cruz del Cóndor.
    names: [Colca Canyon, Cañón del Colca, Cruz del Cóndor]
    cues:
      - visitors watch condors soar over a deep canyon
      - a great bird rises from a gorge near Arequipa
    when: [condor, canyon, Colca, cañón]
    scene: {who: Visitors, does: watch for condors, where: at the Colca Canyon}
    context:
      - aspect: setting
        expect:
          - a very deep dry canyon with terraced slopes
          - a huge black bird with a white collar soaring over cliffs
        instead: [flat-topped red mesas, a bald eagle over pine forest]
        weight: 2
    sources:
      - http://www.tripadvisor.com/Travel-g294313-s407/Arequipa:Peru:Day.Trips.html
  - id: baby-in-a-manta
    topic: family
    about: In the highlands, as around Cusco and Puno, women carry babies on their backs in a bright woven cloth knotted at the front.
    names: [k'eperina]
    cues:
      - a highland mother carries her baby
      - a woman walks to market with her infant on her back
      - a grandmother wraps a toddler in a carrying cloth
      - a mother works in the field with her baby
      - una madre lleva a su bebé en la espalda
    when: [carry her baby, carry her infant, carry her child, carry her toddler, baby on her back, child on her back, infant on her back, carrying cloth, carga a su bebé, lleva a su bebé, wawa]
    unless: [Lima, Miraflores, Barranco, Callao, Trujillo, Piura, Chiclayo, Iquitos, Amazon, beach, stroller, pram, hospital, arms, bed, crib, baptism, tourist, father, dad, car, Arequipa, Tacna, Pucallpa, Tarapoto, apartment]
    scene: {who: A Quechua mother, does: carries her baby, where: along a village street}
    behavior:
      - aspect: action
        expect: [a woman with a baby on her back in a bright striped cloth]
        instead: [a woman pushing a pram, a baby in a padded front carrier]
        weight: 2
    sources:
      - https://hoppsaround.blogspot.com/2015/05/peru-10-mama-mia.html
      - http://www.incatrails.org/12-young-quechua-brother.html
  - id: ayahuasca
    topic: religion
    about: After dark an Amazonian healer hands each person a small cup of ayahuasca, then sings over them and blows tobacco smoke.
    names: [ayahuasca ceremony, ayahuasca ritual, ayahuasca session, ceremonia de ayahuasca, ayahuasquero]
    cues:
      - a jungle shaman leads a night ceremony
      - an Amazonian healer sings over a patient
      - a healer serves a bitter plant brew in a hut
      - a shaman blows tobacco smoke over a visitor
      - un chamán canta ícaros en la maloca
    when: [ayahuasca, icaro, maloca, maloka, mapacho, tobacco, plant medicine, jungle shaman, Amazonian shaman, Amazonian healer, Shipibo shaman, Shipibo healer]
    unless: [Pachamama, coca, boil, harvest]
    scene: {who: A healer, does: leads an ayahuasca ceremony, where: in a jungle village}
    behavior:
      - aspect: action
        expect:
          - a seated healer singing before people on mats in a dim hut
          - a healer blowing tobacco smoke over a seated person
          - a healer pouring a dark brew into a small cup
        instead: [people in feather war bonnets dancing around a bonfire]
        weight: 2
    sources:
      - https://ayah-tours.nl/en/de-ceremonies/
      - https://www.true-journey.net/shipibo-ceremony-peru
  - id: wititi
    topic: dance
    about: In the Colca Valley rows of young couples dance the wititi to a band. The men too wear long embroidered skirts.
    names: [wititi, witite]
    cues:
      - young couples dance at a feast in the Colca Valley
      - men in skirts dance in the square of Chivay
      - a courtship dance in which the men dress as women
      - los jóvenes bailan con polleras bordadas en el Colca
    when: [Colca, Chivay, Yanque, Cabanaconde, men in skirts, Collagua]
    unless: [condor, hike, trek]
    scene: {who: Young couples, does: dance the wititi, where: in a village square}
    identity:
      - aspect: dress
        expect: [dancers in long densely embroidered skirts and decorated hats]
        instead: [dancers in feathered carnival costumes]
    behavior:
      - aspect: action
        names: [wititi]
        expect: [rows of men and women all whirling in long embroidered skirts (wititi), men in long embroidered skirts and fringed helmet-like hats]
        instead: [a couple dancing in a close embrace]
        weight: 2
    sources:
      - https://ich.unesco.org/ar/RL/-01056?RL=01056
      - http://jeanrusspcperu.blogspot.com/2009/12/we-wititi.html
