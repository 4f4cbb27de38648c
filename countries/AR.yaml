format: 1
code: AR
name: Argentina
written_by: model
reviewed_by: []
demonyms: [Argentine, Argentinian, Argentinean, argentino, porteño, porteña]
aliases: [Argentine Republic, República Argentina]
places: [Buenos Aires, Mendoza, Mar del Plata, Tucumán, Salta, Jujuy, Bariloche, Ushuaia, El Calafate, El Chaltén, Neuquén, Corrientes, Misiones, Entre Ríos, Chubut, Santiago del Estero, Catamarca, Gualeguaychú, Humahuaca, Tilcara, Purmamarca, Cafayate, San Telmo, La Boca, San Antonio de Areco, Puerto Madryn, Puerto Madero, Cosquín, Villa General Belgrano, Gaiman, Trelew, Esquel, San Martín de los Andes, Villa La Angostura, Villa Carlos Paz, Puerto Iguazú, Tandil, Pinamar, Villa Gesell, Bahía Blanca, Luján, Liniers, Mataderos, Cachi, Iruya, Tafí del Valle, Comodoro Rivadavia, Río Gallegos, Península Valdés, Aconcagua, Iberá, 布宜诺斯艾利斯, ブエノスアイレス, 부에노스아이레스, Буэнос-Айрес, Junín de los Andes, Lanús, Quilmes, Famaillá, Laborde, Boedo, La Bombonera, Plaza de Mayo]
flags:
  - id: charro-sombrero
    kind: intrusion
    shows: a huge sombrero with a tall pointed crown and an upturned brim
    unless: [sombrero, mariachi, Mexican]
  - id: tacos
    kind: intrusion
    shows: tacos and nachos on the table
    unless: [taco, nacho, Mexican]
    topics: [food, dining, family, markets]
  - id: flamenco-dress
    kind: intrusion
    shows: a flamenco dancer in a ruffled polka-dot dress with castanets
    unless: [flamenco, Spanish]
    topics: [dance, music, festivals, weddings]
  - id: rose-in-teeth
    kind: caricature
    shows: a dancer with a rose clenched in the teeth
    unless: [rose]
    topics: [dance, music]
  - id: wild-west
    kind: intrusion
    shows: cowboys in Stetsons outside a Wild West saloon
    unless: [saloon, Western, Stetson]
    topics: [dress, games, everyday, festivals]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Friends, relatives and new acquaintances give one kiss on the cheek, men with men too, often with a hug."
    cues:
      - friends greet each other
      - two men say hello in the street
      - a girl greets her grandmother
      - guests arrive and greet the hosts
      - friends say goodbye after a party
      - relatives meet again
      - two friends run into each other on the street
      - a new colleague is introduced at the office
      - dos amigos se saludan en la calle
    when: [greeting, hello, goodbye, introduce, arrive, reunite, reunion, run into, bump into, cheek, saludo, saluda, saludan, saludarse, beso, abrazo, despiden]
    unless: [phone, video call, business, interview, client]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - use: [cheek-kiss, hug]
    sources:
      - https://www.exoticca.com/us/blog/the-10-argentine-traditions-that-will-impress-you
      - http://www.viajejet.com/costumbres-argentina/
  - id: mate
    topic: dining
    about: "Mate is drunk through a metal straw from one gourd. The server refills it with hot water and hands it to each person in turn."
    names: [yerba mate, drink mate, drinks mate, drinking mate, share mate, sharing mate, mate gourd, mate tea, bombilla, mateada, tomar mate, cebar mate, ceba mate, ceba un mate, toman mate, tomando mate, pass a mate, pass the mate, prepare mate, sip mate, pour mate, unos mates, ronda de mate, cebador, ceba mates, toman unos mates, comparten un mate, 马黛茶, マテ茶, 마테차, off the mate, sip of mate, cup of mate, mate and thermos, thermos and mate, el mate, un mate, yerba pack, paquete de yerba]
    cues:
      - friends pass the mate around
      - friends share the national drink in a park
      - a woman refills a gourd from a flask
      - colleagues share herbal tea through a metal straw
      - a family drinks mate in the afternoon
      - coworkers pass a mate back and forth
      - friends sit in a park with a thermos and share a drink
      - a woman fills a gourd and hands it to a neighbour on the porch
      - students share a hot drink by the river
      - a grandmother prepares the usual morning drink
      - unos amigos toman mate en la plaza
      - a woman tops up the drink from a kettle and hands it over
      - relatives pass the gourd around the living room
      - a driver is handed the gourd in the car
      - friends refill the gourd on a terrace or balcony
    when: [mate, yerba, gourd, straw, thermos, flask, herbal, infusion, national drink, hot drink, bitter, sip, morning drink, share a drink, hot water, kettle, termo, matear, cebar, ceba, pava, herb, traditional drink]
    unless: [Welsh, teahouse, tea house, teapot, Gaiman, fernet, beer, wine, cocktail, jaque, ajedrez]
    scene: {who: Friends, does: share mate, where: in a park}
    context:
      - aspect: object
        names: [yerba mate, mate gourd, chimarrão, 马黛茶, マテ茶, 마테차]
        expect: [a gourd cup of green leaves with a metal straw (mate), a packet or jar of chopped dry green leaves beside a gourd]
        instead: [a teapot with china cups, paper coffee cups]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person sipping from a gourd through a metal straw
          - people passing one gourd with a straw between them
          - a person filling a gourd of leaves from a flask
        instead: [people each drinking from their own mug]
        when: [drink, sip, share, pass, hand, round, circle, offer, toma, toman, tomando, comparten, ronda]
    sources:
      - http://www.viajejet.com/costumbres-argentina/
  - id: asado
    topic: dining
    about: "At the weekend barbecue one cook grills beef ribs, chorizo and blood sausage slowly over wood embers on a wide grate."
    names: [asado, parrillada, parrilla, asador, 阿根廷烤肉, アサード, 아사도, асадо]
    cues:
      - a family has a Sunday barbecue
      - friends grill meat in the backyard
      - a man tends beef over embers
      - a family gathers for Sunday lunch around the grill
      - a steakhouse cook grills ribs and sausages
      - a man tends the grill for his family on a Sunday
      - friends wait on a rooftop or a terrace while the meat cooks
      - the host tends the fire for Sunday lunch and the guests applaud him
      - una familia hace carne a las brasas el domingo
    when: [barbecue, barbeque, BBQ, grill, embers, coals, charcoal, steak, steakhouse, ribs, beef, meat, Sunday lunch, cookout, brasas, carne, quincho, achuras, Sunday roast, sausages, vacío, costillas]
    unless: [cordero, whole lamb, a la cruz, con cuero, cutlet, breaded, sandwich, turnover, stew, penales, penalty shootout, televisor, television, cross stake, iron cross, estaca, 십자, 十字, на кресте]
    scene: {who: A family, does: has a Sunday barbecue, where: in the backyard}
    context:
      - aspect: food
        names: [asado argentino, parrillada, 阿根廷烤肉, アサード, 아사도, асадо]
        expect:
          - long strips of beef ribs and sausages on a wide grate (asado)
          - beef and sausages on a grill over embers
          - grilled beef ribs and sausages on a wooden board
          - meat splayed on an iron cross beside a fire
        instead: [burgers and hot dogs on a gas grill, small meat skewers]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person shovelling glowing embers under a wide grate
          - a person carving grilled beef on a wooden board
          - a person turning slabs of beef over embers
          - a person bringing a board of grilled ribs and sausages
        instead: [a person flipping burgers on a gas grill]
        when: [turn, carve, tend, slice, shovel, rake, flip, da vuelta, corta, grilling, cooks meat, cooks beef, tongs, prepare, cocinando, prepara]
    sources:
      - https://blog.grabr.io/en/the-travelers-guide-to-argentina-customs-and-traditions/
      - https://www.exoticca.com/us/blog/the-10-argentine-traditions-that-will-impress-you
  - id: roast-on-the-cross
    topic: food
    about: "In the countryside and Patagonia a whole lamb or side of beef is spread on an iron cross and roasted for hours beside an open fire."
    names: [cordero patagónico, cordero al asador, asado a la cruz, asado con cuero, Patagonian lamb]
    cues:
      - ranch hands roast a whole lamb
      - a lamb roasts beside an open fire
      - gauchos cook meat over a campfire
      - a side of beef roasts on a ranch
      - a country feast of roast lamb
      - un cordero se asa a la estaca junto al fuego
    when: [lamb, iron cross, stake, spit, side of beef, whole animal, open fire, campfire, goat, cordero, chivito, costillar, estaca, a la cruz]
    scene: {who: Ranch hands, does: roast a whole lamb, where: on an estancia}
    context:
      - aspect: food
        names: [cordero al asador, asado a la cruz]
        expect:
          - a splayed lamb upright on an iron cross beside a fire
          - whole racks of beef ribs on stakes around a fire
        instead: [a pig turning on a horizontal spit, steaks on a gas grill]
        weight: 2
    sources:
      - https://artsandculture.google.com/story/8QXh8Pwux8avdA
  - id: empanadas
    topic: food
    about: "Hand-sized turnovers, baked or fried, are filled with beef, onion and egg. Each province has its own kind."
    names: [empanada, 恩潘纳达, エンパナーダ, 엠파나다, эмпанада]
    cues:
      - a woman folds meat turnovers
      - a family makes filled pastries together
      - a tray of baked beef pastries
      - a baker crimps little meat pies
      - friends share a dozen savoury pastries
      - una abuela hace el repulgue
    when: [turnover, crimp, fold, meat pie, hand pie, savoury pastry, savory pastry, beef pastry, meat pastry, filled pastry, stuffed pastry, dough discs, half-moon, repulgue, tapas de masa]
    scene: {who: A grandmother, does: makes empanadas, where: in her kitchen}
    context:
      - aspect: food
        names: [empanada, empanada criolla, empanada salteña, empanada tucumana, 恩潘纳达, エンパナーダ, 엠파나다, эмпанада]
        expect:
          - half-moon pastries with a rope-crimped edge (empanadas)
          - discs of dough being filled with meat and crimped
          - golden fried half-moon turnovers
        instead: [tacos with salsa, steamed dumplings in a basket]
        weight: 2
    sources:
      - https://artsandculture.google.com/story/8QXh8Pwux8avdA
  - id: milanesa
    topic: food
    about: "A thin breaded cutlet with chips or mash is the everyday favourite, often topped with ham and cheese."
    names: [milanesa, ミラネサ, миланеса]
    cues:
      - a mother fries breaded cutlets
      - a waiter serves a breaded steak with chips
      - a cook coats beef in breadcrumbs
      - a breaded cutlet topped with ham and cheese
      - a boy eats a cutlet with mashed potato
      - un mozo sirve una napolitana con papas fritas
    when: [breaded, cutlet, breadcrumbs, schnitzel, escalope, napolitana, bodegón, pan rallado, suprema]
    scene: {who: A waiter, does: serves a milanesa, where: in a neighbourhood restaurant}
    context:
      - aspect: food
        names: [milanesa, milanesa napolitana, ミラネサ, миланеса]
        expect:
          - a large thin breaded cutlet with chips or mash (milanesa)
          - a breaded cutlet under tomato sauce and melted cheese
          - thin slices of beef coated in breadcrumbs
        instead: [a thick grilled steak, fried chicken drumsticks]
        weight: 2
    sources:
      - https://chefcorner.space/top-10-must-try-argentine-delights-a-culinary-adventure
  - id: choripan
    topic: food
    about: "A grilled chorizo in crusty bread with chimichurri is the street food of stalls and stadiums."
    names: [choripán, choripan, choripanes, チョリパン, 초리판, чорипан]
    cues:
      - a street vendor grills sausage sandwiches
      - a fan buys a snack outside the stadium
      - a man spoons chimichurri on a sausage roll
      - people eat street food by the river
      - a stall sells chorizo in bread
      - un puesto vende chorizo al pan en la cancha
    when: [sausage, chorizo, chimichurri, sandwich, street food, snack, food cart, Costanera, chori, carrito]
    scene: {who: A vendor, does: sells choripán, where: outside a stadium}
    context:
      - aspect: food
        names: [choripán, choripan, チョリパン, 초리판, чорипан]
        expect: [a split grilled sausage in crusty bread with green sauce (choripán)]
        instead: [a hot dog with yellow mustard, tacos with salsa]
        weight: 2
    sources:
      - https://artsandculture.google.com/story/8QXh8Pwux8avdA
  - id: locro
    topic: food
    about: "A thick stew of white corn, squash and meat is eaten in winter, above all on the patriotic holidays."
    names: [locro]
    cues:
      - a family eats stew on a national holiday
      - a cook stirs a big pot of corn and squash stew
      - neighbours ladle out a winter stew
      - a thick hominy stew with sausage
      - the holiday lunch of Independence Day
      - los vecinos sirven un guiso patrio de una olla grande
      - a family has the usual lunch of May 25
      - relatives eat together on July 9
      - the patriotic dish is served on a national day
    when: [stew, hominy, squash, big pot, cauldron, ladle, holiday lunch, patriotic lunch, July 9, 9 July, May 25, 25 May, Independence Day, guiso, olla, 9 de Julio, 25 de Mayo, May Revolution, Revolution Day, national holiday, patriotic, May 1, fecha patria, día patrio]
    unless: [school, pupil, parade, avenue, avenida, flag, anthem, dance, soldier, hot chocolate, churros]
    scene: {who: Neighbours, does: serve locro, where: at a community lunch}
    context:
      - aspect: food
        names: [locro]
        expect: [a bowl of thick yellow corn and squash stew (locro), a big pot of thick yellow stew with sausage]
        instead: [red chilli con carne, clear noodle soup]
        weight: 2
    sources:
      - https://artsandculture.google.com/story/8QXh8Pwux8avdA
  - id: alfajores
    topic: food
    about: "Two soft biscuits are joined with dulce de leche and rolled in coconut or coated in chocolate."
    names: [alfajor, alfajores, アルファホール, 알파호르, альфахор]
    cues:
      - a baker fills biscuits with dulce de leche
      - a child eats a caramel sandwich biscuit
      - sweets served with afternoon coffee
      - rolling filled cookies in coconut
      - a bakery tray of caramel cookies
      - una panadera une tapitas de maicena con dulce de leche
    when: [biscuit, cookie, coconut, cornstarch, shortbread, maicena, tapitas, galletitas, coco]
    scene: {who: A baker, does: makes alfajores, where: in a small bakery}
    context:
      - aspect: food
        names: [alfajores, alfajor, アルファホール, 알파호르, альфахор]
        expect:
          - round sandwich biscuits thick with caramel and edged with coconut (alfajores)
          - round chocolate-coated biscuits with a caramel centre
        instead: [pastel macarons, churros]
        weight: 2
    sources:
      - https://chefcorner.space/top-10-must-try-argentine-delights-a-culinary-adventure
  - id: tango
    topic: dance
    about: "Tango is danced by a couple in a close embrace, with long walking steps, in dance halls called milongas and in the streets of San Telmo."
    names: [tango, milonga, tanguero, milonguero, 探戈, タンゴ, 탱고, танго]
    cues:
      - a couple dances in a close embrace
      - street dancers perform for tourists
      - an elderly couple dances in an old dance hall
      - a couple performs the famous national dance
      - dancers glide across a ballroom at night
      - a man nods across the hall to invite a woman to dance
      - una pareja baila abrazada en San Telmo
    when: [embrace, dance hall, ballroom, national dance, couple dances, street dancers, San Telmo, Buenos Aires, La Boca, nod, cheek to cheek, passionate, cabeceo, tanda, abrazo, pareja baila, ochos, abrazo cerrado]
    unless: [orchestra, singer, musician, payador, payada, cobbler, shoemaker, bandoneonista, bandoneon player, bandoneonist, plays the bandoneon, plays the bandoneón, toca el bandoneón, cantor, cantante, zapatero, orquesta, músico, bellows, fuelle, fueye, on the bandoneon, on a bandoneon, his bandoneon, her bandoneon, his bandoneón, her bandoneón, su bandoneón, gaucho, guitar picks, milonga campera, milonga surera, fogón, campfire, guitarreada, chacarera, zamba, chamamé, cumbia, cuarteto]
    scene: {who: A couple, does: dances the tango, where: in an old dance hall}
    identity:
      - aspect: dress
        expect: [a dancer in a slit dress and strappy high heels, a dancer in a dark suit and polished dance shoes]
        instead: [a dancer in a ruffled polka-dot dress, dancers in feathered carnival costumes]
        when: [perform, performer, performance, stage, show, professional, championship, competition, tourists, espectáculo, escenario]
    behavior:
      - aspect: action
        names: [Argentine tango, tango argentino, 探戈, タンゴ, 탱고, танго]
        expect:
          - a couple dancing chest to chest with long gliding steps (tango)
          - a dancer hooking her leg around her partner's
          - people in strappy heels and dark suits at tables round a dance floor
        instead: [a couple dancing apart with raised arms, a solo dancer stamping with castanets]
        weight: 2
    sources:
      - https://www.exoticca.com/us/blog/the-10-argentine-traditions-that-will-impress-you
      - https://cameroncress.com/blog/argentine-customs-chapter-1-traditions
  - id: bandoneon
    topic: music
    about: "Tango's voice is the bandoneón, a square button concertina that a seated player stretches across the knee."
    names: [bandoneón, bandoneon, tango orchestra, tango musician, orquesta típica, 班多钮, バンドネオン, 반도네온, бандонеон]
    cues:
      - a musician plays tango music
      - an old man plays a squeezebox in a cafe
      - a tango band performs in a bar
      - a street musician plays a melancholy tune
      - a player stretches a concertina over his knee
      - un músico toca un tango con el fuelle
    when: [concertina, squeezebox, bellows, tango music, tango band, tango quartet, melancholy, Piazzolla, accordion, fueye, fuelle, bandoneonista]
    unless: [Corrientes, chamamé, milonga, ochos, cabeceo, bailan, bailarines, dancers, dance floor, suena]
    scene: {who: A musician, does: plays tango music, where: in an old cafe}
    behavior:
      - aspect: action
        names: [bandoneón, bandoneon, 班多钮, バンドネオン, 반도네온, бандонеон]
        expect:
          - a square black concertina with long bellows (bandoneón)
          - a seated player stretching a square black concertina over one knee
        instead: [a standing player with a piano accordion, a mariachi trumpeter]
        weight: 2
    sources:
      - https://cameroncress.com/blog/argentine-customs-chapter-1-traditions
  - id: chacarera
    topic: dance
    about: "In this quick folk dance from Santiago del Estero, partners circle apart with arms raised, and the man stamps while the woman swings her skirt."
    names: [chacarera, peña folklórica]
    cues:
      - couples dance a lively folk dance
      - people dance at a folk club
      - villagers dance to guitar and drum
      - a man stamps while his partner swirls her skirt
      - folk dancing in a courtyard
      - parejas bailan folclore en una peña
    when: [folk dance, folk dancing, folk club, folklore, Santiago del Estero, snap, stamp, skirt, courtyard, peña, folclore, zapateo, zarandeo]
    unless: [handkerchief, tango, accordion, zamba]
    scene: {who: Couples, does: dance the chacarera, where: at a folk club}
    behavior:
      - aspect: action
        names: [chacarera]
        expect:
          - "partners circling apart with arms raised, snapping their fingers (chacarera)"
          - a man stamping while a woman swings her wide skirt
        instead: [a couple dancing tango in a close embrace]
        weight: 2
    sources:
      - https://www.serargentino.com/en/argentine/cambalache-en/5-typical-dances-of-our-folklore
      - https://www.elpugli.com/the-chacarera/
  - id: zamba
    topic: dance
    about: "The zamba is a slow courtship dance in which partners never touch and speak with their handkerchiefs."
    names: [zamba]
    cues:
      - a couple dances slowly with handkerchiefs
      - a slow folk courtship dance
      - a man courts a woman with a handkerchief
      - partners circle each other waving white cloths
      - a romantic folk dance in the north
      - una pareja baila despacio con pañuelos
    when: [handkerchief, kerchief, scarf, white cloth, courtship, court, slow dance, flirt, pañuelo, cortejo]
    unless: [Mothers, Madres, headscarf]
    scene: {who: A couple, does: dances a zamba, where: at a village festival}
    behavior:
      - aspect: action
        names: [zamba argentina]
        expect: ["partners circling slowly apart, each twirling a handkerchief (zamba)"]
        instead: [samba dancers in feathers, a couple dancing tango in a close embrace]
        weight: 2
    sources:
      - https://www.serargentino.com/en/argentine/cambalache-en/5-typical-dances-of-our-folklore
  - id: malambo
    topic: dance
    about: "Malambo is a contest of fast footwork, danced in gaucho dress to guitar and drum."
    names: [malambo, boleadoras dance, baile con boleadoras]
    cues:
      - a gaucho dances with fast footwork
      - men stamp their boots in a dance contest
      - a dancer whirls weighted cords
      - a solo stamping dance to drums
      - a troupe of men drums and stamps on stage
      - un gaucho zapatea en un escenario
    when: [footwork, stamp, stomp, tap, weighted cords, bolas, solo dance, dance duel, dance contest, gaucho dances, Laborde, zapateo, zapatea, boleadoras]
    scene: {who: A dancer, does: performs a malambo, where: on a festival stage}
    identity:
      - aspect: dress
        expect:
          - "a dancer in baggy trousers, high boots and a wide belt"
          - a dancer in a wrapped loincloth over fringed white trousers
        instead: [a dancer in a tight embroidered charro suit, a dancer in jeans and a Stetson]
        when: [performance, gaucho, championship, escenario, concurso]
    behavior:
      - aspect: action
        names: [malambo]
        expect:
          - a dancer stamping and kicking in boots with a still torso (malambo)
          - a dancer whirling two weighted cords
          - a dancer in baggy trousers and high boots with a coin-studded belt
        instead: [a couple dancing tango in a close embrace]
        weight: 2
    sources:
      - https://definizione.info/134/malambo
      - https://www.serargentino.com/en/argentine/cambalache-en/5-typical-dances-of-our-folklore
  - id: pericon
    topic: dance
    about: "The pericón of the pampas is danced by at least four couples, who follow a caller through chains and rings. Troupes perform it in country dress on national days."
    names: [pericón, pericon]
    cues:
      - a folk troupe performs on a national day
      - costumed couples dance in a big ring
      - a folk ballet performs in traditional dress
      - pupils perform the national folk dance
      - couples form a chain with blue and white scarves
      - un ballet folklórico baila en ronda con pañuelos celestes y blancos
    when: [troupe, folk ballet, chain, big ring, caller, blue and white scarves, folk dance, traditional dance, national day, bastonero, ballet folklórico, danza tradicional]
    scene: {who: A folk troupe, does: dances the pericón, where: in a town square}
    identity:
      - aspect: dress
        expect: ["men in baggy trousers and boots, women in long flounced dresses"]
        instead: [dancers in feathered carnival costumes, men in huge sombreros]
        when: [performance, ballet, escenario, acto]
    behavior:
      - aspect: action
        names: [pericón nacional]
        expect: [couples in a large ring linking blue and white scarves, couples weaving hand over hand around a ring, several couples in country dress dancing in a ring]
        instead: [a single couple dancing tango]
    sources:
      - https://www.serargentino.com/en/argentine/cambalache-en/5-typical-dances-of-our-folklore
  - id: chamame
    topic: dance
    about: "Chamamé, from the river country of Corrientes, is danced in a closed embrace to accordion and guitar."
    names: [chamamé, chamame]
    cues:
      - couples dance to an accordion at a country dance
      - an accordion band plays by the river
      - a riverside dance in the northeast
      - villagers dance cheek to cheek on a dirt floor
      - a folk accordionist plays for dancers
      - parejas bailan al son del acordeón en Corrientes
    when: [accordion, accordionist, Corrientes, northeast, Litoral, Misiones, Chaco, Entre Ríos, riverside dance, acordeón, sapucai, bailanta]
    unless: [carnival, carnaval]
    scene: {who: Couples, does: dance chamamé, where: at a country festival}
    behavior:
      - aspect: action
        names: [chamamé]
        expect: [couples dancing cheek to cheek with bent knees near an accordionist (chamamé), a button accordionist playing beside guitarists in country dress]
        instead: [dancers in a line with raised arms, samba dancers in feathers]
    sources:
      - http://folkdancecamp.org/all-individual-dances?category=Argentina
  - id: bombo
    topic: music
    about: "Folk music keeps time on the bombo legüero, a hollowed trunk with hide heads, struck on head and rim."
    names: [bombo legüero, bombo leguero, Marcha de los Bombos]
    cues:
      - a folk musician beats a big wooden drum
      - a folk group plays guitar and drum
      - drummers march at a folk festival
      - a singer accompanies herself on a hide drum
      - musicians play folklore around a table
      - un conjunto folklórico toca guitarra y bombo
    when: [drum, drummer, folk group, folk band, folk musician, folk music, folklore, bombo, bombisto, guitarreada, folclore]
    unless: [murga, carnival, stadium, protest, fans, supporters, panpipes]
    scene: {who: A folk group, does: plays, where: in a courtyard}
    behavior:
      - aspect: action
        names: [bombo legüero]
        expect:
          - a tall rope-laced wooden drum with hide heads (bombo)
          - a person beating a tall rope-laced hide drum with two sticks
        instead: [a person playing congas by hand, a person at a rock drum kit]
    sources:
      - https://www.elpugli.com/the-chacarera/
  - id: gaucho
    topic: dress
    about: "Horsemen of the pampas wear baggy bombachas, a beret or flat hat, a neckerchief and a coin-studded belt, with a poncho in the cold."
    names: [gaucho, gauchos, Día de la Tradición, Fiesta de la Tradición, 高乔人, ガウチョ, 가우초, гаучо]
    cues:
      - a horseman herds cattle on the plains
      - a rider works on a ranch
      - horsemen parade on Tradition Day
      - a man in traditional country dress
      - a cowboy rides across the pampas
      - riders in ponchos parade through San Antonio de Areco
      - un paisano arrea vacas a caballo
    when: [horseman, rider, horseback, cowboy, ranch, ranch hand, cattle, herd, pampas, country dress, poncho, Tradition Day, Areco, estancia, paisano, jinete, arreo, a caballo]
    unless: [Gauchito, malambo, pato, lamb, jineteada, doma, polo, sortija]
    scene: {who: A gaucho, does: herds cattle, where: on the pampas}
    identity:
      - aspect: dress
        names: [pilcha gaúcha, bombachas, gaucho costume, 高乔人, ガウチョ, 가우초, гаучо]
        expect:
          - "a person in a beret, neckerchief and baggy trousers (bombachas)"
          - a person in a wool poncho and flat-brimmed hat
          - a rider in a beret or flat hat on a sheepskin saddle
        instead: [a cowboy in a Stetson and leather chaps, a charro in a huge sombrero]
        weight: 2
    sources:
      - https://gauchoday.com.ar/tag/gaucho-apparel/
      - http://vinesofmendoza.com/blog/2018/march/28/top-5-gaucho-essentials/?lang=pt
  - id: pato
    topic: games
    about: "In pato, the national sport, teams on horseback snatch a ball with leather handles and throw it through an upright ring."
    names: [juego del pato, play pato, plays pato, playing pato, pato match, game of pato]
    cues:
      - riders play the national sport
      - horsemen fight over a ball with handles
      - a rider leans down to pick up a ball at a gallop
      - a horseback ball game
      - a rider throws a ball through a hoop
      - jinetes se disputan una pelota con manijas
    when: [national sport, handles, hoop, horseback ball, ball game, leather ball, snatch, pato, deporte nacional, manijas]
    unless: [polo, football, soccer, basketball, sortija]
    scene: {who: Two teams, does: play pato, where: on a country field}
    identity:
      - aspect: role
        expect: ["riders in helmets, team shirts and white breeches"]
        instead: [cowboys in Stetsons and chaps]
    behavior:
      - aspect: action
        names: [juego del pato]
        expect:
          - galloping riders tugging at a ball with handles (pato)
          - a rider throwing a ball through an upright ring
          - a rider holding a leather ball with six handles
        instead: [riders swinging polo mallets, people playing football]
        weight: 2
    sources:
      - https://questions.llc/questions/2102635
      - http://madariagaxxi.com/entretenimientos/
  - id: football-fans
    topic: games
    about: "Fans stand, sing and jump through the whole match in their team's colours; the national side's are sky blue and white."
    names: [hinchada, Albiceleste, hinchas, La Bombonera, Superclásico, Boca fans, River fans]
    cues:
      - fans cheer for the national football team
      - supporters celebrate a World Cup win
      - a crowd sings in a football stadium
      - fans celebrate a goal
      - soccer fans fill the streets
      - Boca or River supporters sing and jump in the stands
      - los hinchas alientan en la cancha
      - people in a bar watch the national team's match
    when: [fan, supporter, stadium, World Cup, goal, national team, terraces, Boca Juniors, River Plate, derby, football match, soccer match, hincha, cancha, selección, Mundial, gol, penales, penalty shootout, celeste y blanca, vamos Argentina]
    unless: [children, kids]
    scene: {who: Fans, does: cheer for the national football team, where: in a stadium}
    identity:
      - aspect: dress
        expect: [fans in sky-blue and white striped shirts]
        instead: [fans in yellow and green shirts, fans in red shirts]
        when: [national, World Cup, Copa América, selección, Messi, Mundial, Albiceleste, camiseta argentina, camiseta de Argentina, Argentina shirt, Argentina jersey, celeste y blanca]
    behavior:
      - aspect: action
        expect: [packed standing fans jumping and swinging their arms under banners, fans in matching football shirts with drums and long banners]
        instead: [spectators sitting quietly in their seats]
        when: [stadium, stands, terraces, Bombonera, Monumental, tribuna, cancha, estadio]
    sources:
      - https://blog.grabr.io/en/the-travelers-guide-to-argentina-customs-and-traditions/
  - id: murga
    topic: festivals
    about: "In Buenos Aires's carnival, neighbourhood murgas in satin frock coats and top hats leap and kick to bass drums topped with cymbals."
    names: [murga, murguero, corso porteño]
    cues:
      - a neighbourhood carnival troupe dances in the street
      - street carnival in the capital
      - dancers leap to bass drums and whistles
      - a troupe parades on a February night
      - drummers lead a local carnival band
      - una comparsa de barrio baila con bombos y levitas
    when: [carnival, troupe, bass drum, whistle, tailcoat, top hat, February, corso, carnaval, levita, platillo]
    unless: [Gualeguaychú, Corrientes, Humahuaca, Jujuy, Tilcara, La Rioja, float, feather, Andean, Andes]
    scene: {who: A murga, does: performs, where: in a neighbourhood street}
    identity:
      - aspect: dress
        expect: [dancers in bright satin tailcoats with sequin patches and top hats, bright satin tailcoats with sequin patches beside painted bass drums]
        instead: [dancers in feathered bikinis, people in Venetian masks]
        weight: 2
    behavior:
      - aspect: action
        names: [murga porteña]
        expect: [dancers crouching and leaping with high kicks beside bass drummers (murga)]
        instead: [dancers posing on a tall float]
    sources:
      - http://hostelbuenosaires.blogspot.com/2012/02/porteno-carnival.html
      - http://tangocherie.blogspot.com/2009/01/murgas-and-carnivals-in-argentina.html
  - id: river-carnival
    topic: festivals
    about: "Gualeguaychú and Corrientes hold the biggest carnival parades, with huge floats and troupes in sequins and feathers."
    names: [Gualeguaychú carnival, Carnaval del País, Corrientes carnival, corsódromo]
    cues:
      - a big carnival parade with floats
      - feathered dancers parade at night
      - a carnival queen rides a float
      - samba troupes pass the grandstands
      - the country's biggest carnival
      - comparsas con plumas desfilan entre carrozas
    when: [Gualeguaychú, Corrientes, Entre Ríos, float, feather, sequin, samba, grandstand, carnival queen, biggest carnival, carnival parade, comparsa, carroza, plumas]
    unless: [murga, Humahuaca, Jujuy, Tilcara, Buenos Aires, La Rioja]
    scene: {who: Troupes, does: parade at the Gualeguaychú carnival}
    identity:
      - aspect: dress
        expect: [dancers in sequins with huge feather backpieces]
        instead: [dancers in wool ponchos, people in Venetian masks]
    context:
      - aspect: setting
        expect: [huge lit floats on a parade avenue between grandstands]
        instead: [a dusty village lane]
        when: [float, grandstand, avenue, corsódromo, carroza, tribuna]
    sources:
      - https://argentinaphotoworkshops.com/?p=31463
  - id: humahuaca-carnival
    topic: festivals
    about: "In Jujuy's Quebrada de Humahuaca the carnival devil is dug up, and masked devils dance down into the villages."
    names: [Humahuaca carnival, carnaval jujeño, desentierro del diablo, Tilcara carnival, Jujuy carnival]
    cues:
      - masked devils dance at a mountain carnival
      - villagers dig up the carnival devil
      - an Andean carnival in the northwest
      - devils run down a hillside
      - a highland village celebrates carnival
      - revellers throw talc in Tilcara at carnival
      - los diablos bajan del cerro en el carnaval de la Quebrada
    communities: [Kolla, Andean]
    when: [devil, Humahuaca, Jujuy, Tilcara, Uquía, Maimará, Quebrada, Andean, northwest, highland, mountain, talc, diablo, desentierro, talco, carnavalito]
    unless: [La Rioja, Holy Week, Semana Santa, Virgin]
    scene: {who: Villagers, does: celebrate the Humahuaca carnival}
    identity:
      - aspect: dress
        names: [diablos de Humahuaca]
        expect: [dancers in horned masks and bright suits sewn with mirrors, 'revellers dusted with talc, with streamers round their necks']
        instead: [dancers in feathered bikinis, people in Venetian masks]
        weight: 2
    context:
      - aspect: setting
        expect: ["adobe houses under bare, many-coloured mountains", a bare rocky hillside with tall cacti]
        instead: [a floodlit parade avenue, a tropical beach]
        when: [village, street, hillside, pueblo, cerro]
    sources:
      - https://argentinaphotoworkshops.com/?p=31463
  - id: pachamama
    topic: religion
    about: "Each August, families in the northwest open a hole in the ground and feed Mother Earth with coca leaves, food and drink."
    names: [Pachamama, corpachada, 帕查玛玛, パチャママ]
    cues:
      - a family makes an offering to Mother Earth
      - villagers feed the earth in August
      - people bury food and coca leaves
      - an Andean thanksgiving ritual
      - an elder pours wine into the ground
      - una familia da de comer a la tierra el primero de agosto
    communities: [Kolla, Diaguita, Andean]
    when: [Mother Earth, earth, ground, hole, pit, coca, August, offering, Madre Tierra, tierra, ofrenda, agosto, pozo]
    unless: [San Cayetano, caña con ruda]
    scene: {who: A family, does: honours Pachamama, where: in a mountain village}
    behavior:
      - use: [offering-to-the-earth]
    sources:
      - https://argentinaphotoworkshops.com/?p=31463
  - id: gauchito-gil
    topic: religion
    about: "Red shrines to the folk saint Gauchito Gil stand along the roads, hung with red flags. Travellers stop to leave gifts."
    names: [Gauchito Gil, Gaucho Gil]
    cues:
      - a truck driver stops at a roadside shrine
      - travellers leave offerings to a folk saint
      - a shrine beside the highway
      - pilgrims honour the outlaw saint
      - a driver lights a candle for a safe journey
      - un camionero para en un santuario con banderas rojas
    when: [roadside, shrine, red flag, red ribbon, folk saint, outlaw, January 8, 8 January, santuario, ermita, banderas rojas, gauchito]
    unless: [Difunta Correa, Virgin, Luján, San Cayetano, Maradona, bottles of water, water bottle]
    scene: {who: A truck driver, does: stops at a shrine to Gauchito Gil, where: beside a highway}
    context:
      - aspect: object
        names: [Gauchito Gil]
        expect: [a small red roadside shrine surrounded by red flags, statues of a gaucho among red candles and ribbons]
        instead: [strings of five-coloured prayer flags, an altar with marigolds and skulls]
        weight: 2
    sources:
      - http://familyonbikes.org/blog/2012/11/gauchito-gil-red-flags-roadside-shrines-argentina/
  - id: vendimia
    topic: festivals
    about: "Mendoza marks the grape harvest in March with parades, folk shows and the crowning of a harvest queen."
    names: [Vendimia, Fiesta de la Vendimia]
    cues:
      - a parade at the grape harvest festival
      - the harvest queen waves from a float
      - a wine festival crowns its queen
      - a city celebrates the wine harvest
      - queens toss grapes to the crowd
      - las reinas de Mendoza arrojan uvas desde los carros
    when: [harvest festival, wine festival, harvest queen, queen, float, grape festival, harvest parade, harvest celebration, reina, carrusel, vía blanca]
    unless: [pickers, tasting, carnival, cosechan, cosechadores]
    scene: {who: The harvest queens, does: parade at the Vendimia festival}
    identity:
      - aspect: role
        expect: ['a woman in a crown, sash and cape']
        instead: [dancers in feathered bikinis]
        when: [queen, crown, coronation, reina]
    context:
      - aspect: object
        expect: ["a parade float decorated with grapes, vines and barrels", hundreds of folk dancers on a huge open-air stage below hills, a crowned woman in a sash and cape among bunches of grapes]
        instead: [a paper dragon on poles]
        when: [float, parade, carrusel, desfile, carro, carroza, 花车]
    sources:
      - http://gotvrl.blogspot.com/2013/04/argentina-festivals-calendar.html
  - id: school-ceremony
    topic: festivals
    about: "On patriotic days such as 25 May, pupils line up in their smocks, the best student carries the flag with two escorts, and the youngest act in colonial costume."
    names: [acto escolar, guardapolvo]
    cues:
      - pupils attend a school flag ceremony
      - children celebrate the May Revolution at school
      - schoolchildren sing the anthem in the yard
      - a school marks Flag Day
      - primary pupils line up in the morning
      - los alumnos izan la bandera en el patio de la escuela
      - children put on a play for 25 de Mayo
    when: [school, pupil, schoolchildren, schoolyard, classroom, student, flag bearer, Flag Day, smock, escuela, alumnos, acto, promesa a la bandera, abanderado, abanderada]
    unless: [university, private school, secondary school, high school, graduation]
    scene: {who: Pupils, does: mark a national holiday, where: at a state primary school}
    identity:
      - aspect: dress
        names: [guardapolvo]
        expect:
          - a white knee-length buttoned smock (guardapolvo)
          - children in colonial gowns, tall combs and top hats
        instead: [children in blazers and ties, children in sailor uniforms]
        weight: 2
    context:
      - aspect: object
        expect: [a sky-blue and white flag with a golden sun]
        instead: ["a green, white and red flag"]
        when: [flag, anthem, bandera, pledge, flagpole, himno, izan]
    behavior:
      - aspect: action
        expect: [a pupil with a sash carrying the flag between two escorts, pupils standing in rows before a flagpole]
        instead: [pupils sitting at desks]
        when: [flag, anthem, line up, pledge, assembly, bandera, himno, abanderado, abanderada, formados]
    sources:
      - http://www.aliciasown.com/2016/05/el-25-de-mayo/
  - id: graduation
    topic: family
    about: "After the last university exam, friends and family wait outside and cover the graduate with eggs, flour, paint and foam."
    names: [fiesta de recibida, la recibida, su recibida]
    cues:
      - friends celebrate a student's last exam
      - a student finishes her degree
      - a family celebrates a new graduate outside the faculty
      - friends throw eggs and flour at a graduate
      - a student passes his final university exam
      - friends wait outside the faculty for a student after her last exam
      - los amigos esperan a una estudiante que se recibe
    when: [exam, graduate, degree, thesis, faculty, university, final, se recibe, recibido, último final, facultad, egresado, dissertation, last subject, recibirse, se recibió, recibida]
    unless: [diploma, ceremony, stage, school]
    scene: {who: Friends, does: celebrate a student's last exam, where: outside the university}
    identity:
      - aspect: role
        expect: ["a young person plastered with flour, egg and confetti"]
        instead: [a graduate in a cap and gown]
    behavior:
      - aspect: action
        expect: ["people pouring flour, eggs or foam over a laughing friend"]
        instead: [graduates tossing their caps]
        weight: 2
        when: [throw, flour, egg, friend, pelt, cover, douse, foam, paint, tiran, harina, huevos, amigos]
    sources:
      - https://globalpressjournal.com/americas/argentina/argentine-student-messy-celebration
  - id: wedding-party
    topic: weddings
    about: "The reception lasts until dawn. The couple waltz with their relatives and are tossed in the air, and late at night everyone gets silly hats and lights."
    names: [cotillón]
    cues:
      - guests dance at a wedding reception
      - a wedding party late at night
      - newlyweds celebrate with their friends
      - friends toss the groom in the air
      - the dance floor at a wedding
      - los invitados bailan de madrugada en un casamiento
    when: [reception, wedding party, dance floor, dancing, toss, props, dawn, late at night, carioca, fiesta de casamiento, pista, bailan]
    unless: [church, altar, vows, registry, civil, waltz, vals, first dance]
    scene: {who: Guests, does: dance at a wedding party, where: late at night}
    behavior:
      - use: [wedding-party-props]
        when: [hora loca, carioca, cotillón, late, dawn, props, hats, glow, wild, madrugada, in the morning, wildest, peak, novelty, masks, foam, carnival, carnaval]
    sources:
      - https://thetappingsolution.com/blog/best-wedding-ever/comment-page-1
      - http://buenosaireseveryday.blogspot.com/2011/06/weddings.html
  - id: civil-wedding
    topic: weddings
    about: "Couples marry first at the civil registry, simply dressed and with two witnesses. Guests throw rice as they come out."
    names: [registro civil]
    cues:
      - newlyweds leave the registry office
      - a couple comes out after a civil wedding
      - guests greet the newlyweds at the door
      - a bride and groom leave the ceremony
      - family congratulates a couple just married
      - les tiran arroz a los novios a la salida del civil
    when: [registry, civil, city hall, town hall, registrar, rice, just married, witnesses, arroz, libreta, testigos]
    unless: [reception, party, dance]
    scene: {who: Newlyweds, does: leave the registry office}
    behavior:
      - aspect: action
        expect: [guests throwing handfuls of rice over a couple at a doorway]
        instead: [a couple exchanging flower garlands, a couple bowing to their parents]
        when: [leave, exit, come out, step out, emerge, rice, door, outside, shower, salen, salida, arroz]
    sources:
      - https://www.lecube-receptions.com/se-dire-oui-en-argentine/
  - id: obelisco
    topic: landmarks
    about: "A white obelisk of 1936, 67 metres tall, stands where two great avenues cross in Buenos Aires."
    names: [Obelisco, Obelisk, Avenida 9 de Julio, 布宜诺斯艾利斯方尖碑]
    cues:
      - traffic circles the capital's obelisk
      - the widest avenue of the capital
      - crowds gather at the downtown monument
      - an aerial view of the city's main avenue
      - the capital's best-known monument at night
    when: [monument, widest avenue, main avenue, downtown, 9 de Julio, monumento]
    scene: {who: Traffic, does: passes the Obelisco, where: at dusk}
    context:
      - aspect: setting
        names: [Obelisco de Buenos Aires, 布宜诺斯艾利斯方尖碑]
        expect: [a plain white obelisk in a very wide city avenue]
        instead: [an obelisk on a lawn with a reflecting pool, a column with a golden angel]
        weight: 2
    sources:
      - http://www.argentinawanderer.com/top-5-landmarks-of-argentina/
  - id: casa-rosada
    topic: landmarks
    about: "The president's pink palace closes one end of the Plaza de Mayo."
    names: [Casa Rosada, 玫瑰宫, カサ・ロサーダ, 카사 로사다, Каса-Росада]
    cues:
      - tourists visit the presidential palace
      - a crowd gathers before the government house
      - the president speaks from the balcony
      - the capital's main square
      - guards stand at the president's office
    when: [presidential, president, government house, palace, main square, casa de gobierno, Plaza de Mayo, Pink House]
    unless: [Madres, Abuelas, Mothers, headscarf, headscarves]
    scene: {who: Tourists, does: photograph the Casa Rosada}
    context:
      - aspect: setting
        names: [Casa Rosada, 玫瑰宫, カサ・ロサーダ, 카사 로사다, Каса-Росада]
        expect: [a salmon-pink palace with a central arch and balconies]
        instead: [a white mansion with columns, a domed grey parliament]
        weight: 2
    sources:
      - https://thefreegeography.com/argentina-major-landmarks
      - https://www.starsinsider.com/amp/527286
  - id: caminito
    topic: landmarks
    about: "Caminito, in the old port quarter of La Boca, is a lane of houses painted in blocks of strong colour."
    names: [Caminito, 卡米尼托, カミニート, Каминито]
    cues:
      - tourists stroll through a colourful old port quarter
      - painted tin houses in the capital
      - artists sell pictures in a bright lane
      - a walk through the streets of La Boca
      - brightly painted tenements with balconies
    when: [La Boca, port quarter, tin houses, corrugated, tenement, painted houses, colourful, colorful, conventillo]
    unless: [stadium, Bombonera]
    scene: {who: Tourists, does: stroll along Caminito}
    context:
      - aspect: setting
        names: [Caminito de La Boca, 卡米尼托, カミニート, Каминито]
        expect: [corrugated metal houses painted in blocks of bright colour]
        instead: [whitewashed houses with tiled roofs, glass office towers]
        weight: 2
    sources:
      - https://www.starsinsider.com/amp/527286
  - id: iguazu
    topic: landmarks
    about: "Some 275 falls drop through the forest on the border with Brazil."
    names: [Iguazú, Iguazu, Iguazu Falls, Iguazú Falls, Garganta del Diablo, 伊瓜苏瀑布, イグアスの滝, 이과수 폭포, Игуасу]
    cues:
      - visitors see the great waterfalls
      - a walkway leads to a huge jungle waterfall
      - a boat heads into the spray of the falls
      - mist rises from waterfalls on the border
      - an aerial view of falls in the rainforest
    when: [waterfall, falls, cascade, Devil's Throat, cataratas]
    scene: {who: Visitors, does: look out over Iguazú Falls}
    context:
      - aspect: setting
        names: [Iguaçu Falls, Iguazu Falls, Cataratas del Iguazú, 伊瓜苏瀑布, イグアスの滝, 이과수 폭포, Игуасу]
        expect: [a very wide chain of tiered waterfalls in dense green forest]
        instead: [a single thin waterfall on a cliff, a waterfall beside city towers]
        weight: 2
    sources:
      - http://www.argentinawanderer.com/top-5-landmarks-of-argentina/
  - id: perito-moreno
    topic: landmarks
    about: "The Perito Moreno Glacier ends in a wall of blue ice some sixty metres high, which breaks off into Lago Argentino."
    names: [Perito Moreno, 莫雷诺冰川, ペリト・モレノ, 페리토 모레노, Перито-Морено]
    cues:
      - ice breaks off a glacier into a lake
      - tourists watch a wall of ice from a walkway
      - a boat approaches a Patagonian glacier
      - hikers in crampons cross blue ice
      - an aerial view of a great glacier
    when: [glacier, ice, Calafate, crampons, glaciar, hielo, Los Glaciares]
    scene: {who: Visitors, does: watch the Perito Moreno Glacier}
    context:
      - aspect: setting
        names: [Perito Moreno Glacier, 莫雷诺冰川, ペリト・モレノ, 페리토 모레노, Перито-Морено]
        expect: [a long jagged wall of blue ice above a milky lake, a field of blue ice ridges and crevasses]
        instead: [a ski slope, flat sea ice with penguins]
        weight: 2
    sources:
      - https://krafftworld.blogspot.com/2014/03/perito-moreno-argentina.html
  - id: recoleta
    topic: funerals
    about: "Recoleta's dead lie above ground in ornate family mausoleums, set along narrow streets."
    names: [Recoleta Cemetery, Cementerio de la Recoleta, 雷科莱塔公墓, レコレータ墓地, кладбище Реколета]
    cues:
      - a visitor walks among mausoleums
      - tourists look for Evita's tomb
      - a woman leaves flowers at a family vault
      - a famous old cemetery in the capital
      - marble angels over tombs
    when: [Recoleta, mausoleum, vault, Evita, Eva Perón, marble, famous cemetery, old cemetery, crypt, bóveda, mausoleo]
    scene: {who: A woman, does: visits a family tomb, where: in Recoleta Cemetery}
    context:
      - aspect: setting
        names: [Recoleta Cemetery, 雷科莱塔公墓, レコレータ墓地, кладбище Реколета]
        expect: [narrow paved lanes of tall marble mausoleums with statues]
        instead: [headstones on a grass lawn, graves covered in marigolds]
        weight: 2
    sources:
      - http://automovelweb.com/blog/famous-landmarks-in-argentina/
  - id: truco
    topic: games
    about: Truco is a loud card game of bluffs and secret signs, played in pairs with a Spanish deck.
    names: [game of truco, play truco, truco game, truco player, truco match, al truco, partida de truco, partido de truco]
    cues:
      - old men play cards and bluff in a neighbourhood bar
      - friends play a card game after the asado
      - partners signal to each other over a hand of cards
      - a noisy card game at a club
      - a grandfather deals the cards
      - cuatro amigos juegan a las cartas y cantan envido
    when: [cards, card game, bluff, deck, deal, naipes, cartas, envido, baraja, truco]
    unless: [poker, casino, tarot]
    context:
      - aspect: object
        expect: ["narrow playing cards with swords, clubs, cups and coins"]
        instead: [poker chips on green felt]
    sources:
      - https://www.pagat.com/national/argentina.html
  - id: gnocchi-day
    topic: food
    about: On the 29th of each month people eat gnocchi, with a banknote under the plate for prosperity.
    names: [ñoquis, noquis, gnocchi]
    cues:
      - a family has lunch on the 29th of the month
      - diners slip money under their plates
      - a grandmother rolls potato dumplings on a fork
      - the lucky meal at the end of the month
      - a family has its usual lunch on the 29th of the month
      - el 29 ponen un billete bajo el plato
    when: [29th, '29', twenty-ninth, end of the month, dumplings, banknote, under the plate, under their plates, fin de mes, bajo el plato]
    context:
      - aspect: food
        expect: ["small ridged potato dumplings, plain or in sauce (ñoquis)"]
        instead: [a plate of tacos]
    sources:
      - http://www.agensur.info/search/label/%C3%B1oquis?m=0
  - id: jineteada
    topic: games
    about: In a jineteada a rider tries to stay on an untamed horse for some seconds. The biggest is at Jesús María in January.
    names: [jineteada, Festival de Jesús María, festival de doma, doma y folklore]
    cues:
      - a gaucho rides a bucking horse
      - a rider clings to a wild colt at a country festival
      - a rodeo on the pampas
      - a horse rears as it is let off the post
      - un jinete monta un potro que corcovea
    when: [buck, rodeo, bronco, colt, untamed, wild horse, unbroken, rear, Jesús María, potro, bagual, palenque, doma]
    identity:
      - aspect: dress
        expect: ["a rider in a beret or flat hat, baggy trousers and soft boots"]
        instead: [a rider in a cowboy hat and fringed chaps]
    behavior:
      - aspect: action
        expect: [a rider on a bucking horse with one arm swinging a short whip, riders in berets around a blindfolded horse tied to a post]
        instead: [a rider on a bucking bull]
    sources:
      - https://prensapolo.net/single-post/fotos-de-festival-doma-y-folklore-jesus-maria-2020
      - https://argentinaecuestre.blogspot.com/2009/10/sin-editar7.html
  - id: fileteado
    topic: everyday
    about: Fileteado is the capital's sign painting, with bright spirals, flowers, ribbons and ornate letters, on buses and shop fronts.
    names: [fileteado, filete porteño, fileteador]
    cues:
      - an artist paints a decorative sign with curling lines
      - a sign painter works in San Telmo
      - ornate lettering is painted on an old bus
      - a craftsman paints scrolls and flowers with a long brush
      - un artista pinta un cartel con volutas y flores
    when: [sign, signboard, lettering, scroll, curl, swirl, flourish, ornate, brush, filete, cartel, pincel]
    unless: [mural, graffiti]
    context:
      - aspect: object
        expect: ["a painted sign of bright symmetrical scrolls, flowers and ornate letters"]
        instead: [spray-painted graffiti]
    sources:
      - https://turismo.buenosaires.gob.ar/en/atractivo/330pm-%E2%80%93-bar-del-filete
      - http://therealargentina.com/en/tag/lunfardo/
  - id: medialunas
    topic: food
    about: Breakfast in a café is milky coffee with small glazed croissants and a glass of soda water.
    names: [medialunas, facturas dulces, docena de facturas, café con facturas]
    cues:
      - a man has breakfast in an old café
      - a waiter brings coffee and pastries
      - a baker glazes small croissants
      - an afternoon snack of coffee with milk and pastries
      - un mozo trae café con leche para el desayuno
    when: [breakfast, croissant, crescent, pastries, coffee, café, afternoon snack, desayuno, merienda, café con leche, confitería, facturas]
    unless: [mate, toast, Welsh, rain, rainy]
    context:
      - aspect: food
        expect: [small glossy crescent pastries (medialunas), a tray of small sweet pastries with custard and caramel (facturas)]
        instead: [a plate of eggs and bacon]
        names: [medialunas argentinas, medialunas de manteca, medialunas de grasa, docena de facturas]
    sources:
      - http://gaelstat.blogspot.com/2008/08/la-vida-cotidiana.html
  - id: polo
    topic: games
    about: Argentina leads the world at polo.
    names: [polo match, polo player, play polo, polo pony]
    cues:
      - riders chase a ball with mallets
      - a match at the Palermo polo ground
      - horsemen play on an estancia's lawn
      - jinetes persiguen la bocha con sus tacos
    when: [polo, mallet, chukka, chukker, pony, Palermo Open, polista, bocha, Abierto de Palermo]
    identity:
      - aspect: role
        expect: ["riders in helmets, numbered shirts and white breeches"]
        instead: [riders in cowboy hats]
    behavior:
      - aspect: action
        expect: [galloping riders swinging long mallets at a ball]
        instead: [riders throwing lassos]
        when: [play, match, gallop, chase, swing, hit, compete, tournament, chukka, juegan, partido]
    sources:
      - https://www.argentinafestival.org.hk/about-argentina
  - id: madres
    topic: everyday
    about: Every Thursday, the mothers of the disappeared walk round the Plaza de Mayo in white headscarves.
    names: [Madres de Plaza de Mayo, Mothers of the Plaza de Mayo, Mothers of Plaza de Mayo, Abuelas de Plaza de Mayo]
    cues:
      - old women in white headscarves march with photographs of their children
      - mothers of the disappeared circle the square on Thursday
      - mujeres con pañuelos blancos marchan por los desaparecidos
    when: [headscarf, headscarves, kerchief, disappeared, dictatorship, Thursday, missing children, pañuelos blancos, desaparecidos, dictadura, Plaza de Mayo, Madres, Abuelas]
    identity:
      - aspect: dress
        expect: [elderly women in white headscarves tied under the chin]
        instead: [women in black veils]
    sources:
      - http://youparle.eu/the-mothers-of-the-plaza-de-mayo
  - id: difunta-correa
    topic: religion
    about: Travellers leave bottles of water at roadside shrines to the Difunta Correa, who died of thirst in the desert.
    names: [Difunta Correa]
    cues:
      - a driver leaves water at a desert shrine in San Juan
      - travellers leave bottles of water at a roadside shrine
      - un camionero deja botellas de agua junto a la ruta
    when: [bottle, water, thirst, San Juan, Vallecito, desert shrine, botellas, agua, difunta]
    unless: [Gauchito, gym, runner, supermarket]
    scene: {who: A lorry driver, does: stops at a shrine to the Difunta Correa, where: in San Juan}
    context:
      - aspect: object
        expect: [a tiny shrine among heaps of plastic water bottles]
        instead: [a stone temple with incense burners]
    sources:
      - https://www.wherearesueandmike.com/2009/02/difunta-correa-in-argentina/
      - http://familyonbikes.org/educate/lessons/difunta_correa.htm
  - id: tortas-fritas
    topic: food
    about: When it rains, families fry flat rounds of dough in fat, sprinkle them with sugar and eat them with mate.
    names: [torta frita, tortas fritas]
    cues:
      - a grandmother makes the usual rainy-day snack
      - a family fries dough because it is raining
      - a rainy afternoon with mate and something fried
      - a mother cooks a treat while it pours outside
      - llueve y la abuela fríe masa para el mate
    when: [rain, rainy, drizzle, downpour, storm, wet afternoon, fried dough, fries dough, fry bread, lard, lluvia, llueve, lluvioso]
    unless: [umbrella, stew, soup, bus, taxi, traffic, football, soccer]
    scene: {who: A grandmother, does: makes a snack on a rainy afternoon, where: in her kitchen}
    context:
      - aspect: food
        names: [torta frita, tortas fritas]
        expect:
          - puffy fried dough rounds with a slit in the middle (tortas fritas)
          - flat rounds of dough frying in a pot of fat
        instead: [iced ring doughnuts, a stack of pancakes with syrup]
        weight: 2
    sources:
      - https://radiorafaela.com.ar/amp/torta-frita-y-lluvia-donde-nacio-esta-tradicion.htm
  - id: pastelitos
    topic: food
    about: On patriotic days such as 25 May people eat star-shaped fried puff pastries filled with quince or sweet potato paste.
    names: [pastelitos criollos, pastelitos de membrillo, pastelitos de batata, pastelitos patrios]
    cues:
      - a vendor sells fried quince pastries on 25 May
      - a family shares the sweet of the May Revolution holiday
      - a baker folds puff pastry into stars
      - hot chocolate and pastries on a patriotic morning
      - una vendedora ofrece pastelitos el 25 de Mayo
    when: [quince paste, quince pastry, puff pastry, sweet potato paste, syrup, star-shaped, patriotic sweet, pastries, pastelito, membrillo, batata]
    unless: [beef, meat, breakfast, café]
    scene: {who: A woman, does: sells pastelitos de membrillo, where: at a fair on 25 May}
    context:
      - aspect: food
        names: [pastelitos criollos]
        expect: [flaky fried pastries opened like stars around red paste (pastelitos)]
        instead: [frosted cupcakes, churros]
        weight: 2
    sources:
      - https://blog.cookpad.com/ar/celebrando-con-tradicion-y-sabor
  - id: christmas-eve
    topic: festivals
    about: Christmas falls in summer. Families share a late cold supper with vitel toné and potato salad, or grilled meat, and toast with cider at midnight.
    names: [Christmas, Navidad, Nochebuena, vitel toné]
    cues:
      - a family has dinner on 24 December
      - relatives toast at midnight on a hot December night
      - a family lays the holiday table in the patio
      - children wait for Santa Claus
      - la familia brinda a las doce el 24 de diciembre
    when: [December 24, 24 December, December 25, Xmas, Santa, holiday dinner, holiday table, cider, 24 de diciembre, Papá Noel, sidra, pan dulce]
    unless: [Mass, church]
    scene: {who: A family, does: has dinner on Christmas Eve, where: in the patio}
    identity:
      - aspect: dress
        expect: [people in short sleeves and summer dresses]
        instead: [people in thick wool sweaters and scarves]
    context:
      - aspect: food
        expect:
          - cold sliced beef under pale creamy sauce with capers (vitel toné)
          - a tall domed fruit loaf beside glasses of cider
          - platters of grilled beef and potato salad
        instead: [a gingerbread house, a flaming plum pudding]
        when: [eating, table, dish, food, serve, vitel toné, cena, mesa, cenan, toast, brindis, brindan, sit down]
    sources:
      - https://www.hyaip.com/es/espacio/como-son-las-navidades-en-argentina/
  - id: shoes-for-the-kings
    topic: festivals
    about: On the night of 5 January children put out their shoes, with grass and water for the camels of the Three Kings, and find presents there in the morning.
    names: [Noche de Reyes, Día de Reyes, Reyes Magos, Three Kings, Three Wise Men]
    cues:
      - children get ready for bed on January 5
      - a girl leaves something for the camels
      - children put their shoes by the door
      - children wake to presents on January 6
      - los chicos dejan pasto y agua para los camellos
    when: [January 5, 5 January, January 6, 6 January, camel, Magi, wise men, Epiphany, shoes, camellos, pasto, zapatos, 5 de enero, 6 de enero]
    unless: [parade, rosca, tango, cobbler, shoemaker, shoe shop]
    scene: {who: Children, does: get ready for the Three Kings, where: at home on the night of 5 January}
    context:
      - aspect: object
        expect:
          - children's shoes beside bowls of grass and water
          - wrapped presents on top of children's shoes
          - three people dressed as kings in crowns
        instead: [stockings over a fireplace]
        weight: 2
    behavior:
      - aspect: action
        expect: ['a child setting shoes, grass or water on the floor']
        instead: [a child hanging a stocking]
        when: [leave, put out, set out, place, prepare, get ready, camel, dejan, deja, preparan]
    sources:
      - https://travelswithbaby.com/blog/argentinas-tradition-of-three-kings-and-their-thirsty-camels
      - http://gringanada.blogspot.com/2012/01/los-reyes-magos.html
  - id: fiesta-de-quince
    topic: family
    about: A girl's fifteenth birthday is a night-long party. She enters on her father's arm, waltzes with him and dedicates fifteen candles.
    names: [fiesta de quince, fiesta de 15, cumple de quince, cumpleaños de quince, quinceañera, fifteenth birthday, 15th birthday]
    cues:
      - a girl celebrates turning fifteen
      - a father waltzes with his teenage daughter at her party
      - a girl enters her coming of age party
      - a girl lights fifteen candles for those she loves
      - una chica baila el vals en sus quince
    when: [fifteen, fifteenth, 15th, turns 15, turning 15, coming of age, teenage daughter, sus quince, quince años, 15 años]
    unless: [boy turns, son turns]
    scene: {who: A girl, does: dances with her father, where: at her fifteenth birthday party}
    identity:
      - aspect: dress
        expect:
          - a girl in a full-skirted ball gown
          - a girl in a tiara and a sparkling gown
        instead: [a graduation gown and mortarboard]
        weight: 2
    behavior:
      - aspect: action
        expect: [a girl in a gown waltzing with an older man]
        instead: [a girl hitting a piñata]
        when: [waltz, dancing, vals, baila]
    sources:
      - https://foodforthought.oxil.io/news/day-19/224
  - id: birthday-ear-pull
    topic: family
    about: Relatives tug a birthday child's earlobe once for each year.
    names: [tirón de orejas, tirones de oreja]
    cues:
      - an uncle pulls a boy's ear on his birthday
      - relatives count out a child's years on her earlobe
      - a birthday girl gets one tug for each year
      - le tiran de las orejas al cumpleañero
    when: [ear, earlobe, tug, each year, every year of, count, oreja, tirón]
    scene: {who: An uncle, does: gives a boy his tirón de orejas, where: at a birthday party}
    behavior:
      - aspect: action
        expect: [a person tugging a laughing child's earlobe]
        instead: [a child hitting a piñata]
        weight: 2
    sources:
      - https://www.theholidayspot.com/birthday/traditions/south_america.htm
  - id: lujan-pilgrimage
    topic: religion
    about: Each October huge crowds walk some sixty kilometres from Buenos Aires to the neo-Gothic basilica of Our Lady of Luján.
    names: [peregrinación a Luján, Luján pilgrimage, pilgrimage to Luján, Virgen de Luján, Our Lady of Luján, Virgin of Luján, Basílica de Luján, Luján Basilica]
    cues:
      - young people walk all night to the basilica
      - pilgrims honour the country's patron Virgin in October
      - the faithful walk sixty kilometres from the capital
      - tired pilgrims reach a basilica at dawn
      - miles de peregrinos caminan a Luján
    when: [Luján, basilica, pilgrim, pilgrimage, patroness, patron Virgin, peregrinos, peregrinación]
    unless: [Salta, Jujuy, Tilcara, Itatí, Catamarca, Gauchito, Difunta, San Cayetano, Cuyo]
    communities: [Catholic]
    scene: {who: Pilgrims, does: arrive on foot at the end of the Luján pilgrimage}
    context:
      - aspect: object
        expect:
          - a small Virgin in a triangular sky-blue and white mantle
          - a Gothic basilica with two tall spires
          - a road filled with walkers in sports clothes and backpacks
        instead: [penitents in tall pointed hoods, a golden temple]
    behavior:
      - aspect: action
        expect: [a stream of people walking with backpacks and sticks]
        instead: [pilgrims bathing in a river]
        when: [walk, on foot, trek, road, highway, caminan, caminata, a pie]
    sources:
      - https://ciudadimaginaria.com.ar/2024/10/06/caminata-a-lujan/
      - https://exhibitist.net/tag/lujan/
  - id: san-cayetano
    topic: religion
    about: On 7 August people queue for hours at the shrine in Liniers to ask Saint Cajetan for bread and work. His emblem is an ear of wheat.
    names: [San Cayetano, Saint Cajetan, St Cajetan]
    cues:
      - the faithful queue on August 7 to pray for work
      - an unemployed man asks the saint for a job
      - devotees hold ears of wheat outside a church
      - people camp outside the shrine in Liniers
      - los fieles piden pan y trabajo
    when: [August 7, 7 August, Liniers, wheat, bread and work, for work, job, unemployed, 7 de agosto, espigas, pan y trabajo]
    communities: [Catholic]
    scene: {who: Devotees, does: wait to ask San Cayetano for work, where: outside his church}
    context:
      - aspect: object
        expect:
          - ears of wheat tied to small pictures of a saint
          - a statue of a black-robed saint holding a child
        instead: [incense sticks before a golden statue]
        weight: 2
    behavior:
      - aspect: action
        expect: [people in winter coats queuing along barriers outside a church]
        instead: [dancers in a street parade]
        when: [queue, line, wait, camp, fila, cola, esperan]
    sources:
      - https://barrioscomuna9.com.ar/san-cayetano-por-paz-pan-tierra-techo-y-trabajo/
  - id: milagro-de-salta
    topic: religion
    about: On 15 September Salta follows the images of the Lord and the Virgin of the Miracle, waving handkerchiefs. Many pilgrims walk for days from the highlands.
    names: [Señor del Milagro, Virgen del Milagro, Fiesta del Milagro, Procesión del Milagro]
    cues:
      - a huge procession fills Salta on September 15
      - pilgrims walk down from the Puna to Salta's cathedral
      - a city renews its pact of faith against earthquakes
      - los salteños saludan a sus patronos con pañuelos
    when: [Salta, September 15, 15 September, pact, earthquake, miracle, salteños, 15 de septiembre, milagro]
    communities: [Catholic]
    scene: {who: Crowds, does: join the Procesión del Milagro, where: in Salta}
    behavior:
      - aspect: action
        expect:
          - a dense crowd around a tall crucifix on a bed of flowers
          - a crowd waving white handkerchiefs at a holy statue
          - pilgrims with banners walking a dry mountain road
        instead: [penitents in tall pointed hoods, dancers on a carnival float]
        weight: 2
    sources:
      - https://www.imago.com.ar/tag/procesion-religiosa
      - https://issuu.com./lucasalascio/docs/peregrinos
  - id: sikuris
    topic: religion
    about: In Holy Week thousands of panpipe players and drummers climb from Tilcara to Punta Corral and bring the Virgin down the mountain.
    names: [sikuris, banda de sikuris, Punta Corral, Mamita del Cerro]
    cues:
      - panpipe bands bring the Virgin down the mountain
      - Holy Week in Tilcara
      - musicians climb to a shrine in the Jujuy hills
      - an Andean band marches with panpipes and drums
      - las bandas bajan a la Virgen del cerro
    when: [panpipes, pan flute, Tilcara, Tumbaya, Jujuy, Quebrada, Copacabana, siku, zampoña, cerro]
    unless: [carnival, carnaval, devil]
    communities: [Kolla, Andean]
    scene: {who: Bands of sikuris, does: accompany the Virgin down to Tilcara}
    behavior:
      - aspect: action
        expect: [files of musicians blowing cane panpipes with bass drums]
        instead: [a mariachi band with trumpets, a pipe band in kilts]
        weight: 2
    sources:
      - https://elsubmarinojujuy.com.ar/arranca-la-peregrinacion-a-punta-corral-desde-tilcara/amp
  - id: chaya
    topic: festivals
    about: La Rioja's carnival, the Chaya, is played with flour and sprigs of basil, to folk songs.
    names: [Fiesta de la Chaya, Chaya riojana, Chaya festival]
    cues:
      - neighbours throw flour at carnival in La Rioja
      - revellers wear basil behind the ear
      - a February festival of flour and basil
      - los riojanos se tiran harina con albahaca en la oreja
    when: [La Rioja, basil, flour, chaya, albahaca, harina, riojanos, topamiento]
    unless: [exam, graduate, kitchen, dough, pesto, Jujuy]
    scene: {who: Neighbours, does: celebrate the Chaya riojana, where: in their street}
    identity:
      - aspect: role
        expect: [revellers white with flour and wearing sprigs of basil]
        instead: [dancers in feathered bikinis]
        weight: 2
    behavior:
      - aspect: action
        expect: [people throwing handfuls of white flour at each other]
        instead: [people throwing tomatoes, people throwing pink and green powder]
        when: [throw, flour, play, celebrate, tiran, harina, festejan]
    sources:
      - https://turismo12ar.com/2021/02/26/las-mejores-fiestas-argentinas-que-se-llevaran-a-cabo-durante-marzo-del-2021/
  - id: quema-de-munecos
    topic: festivals
    about: In La Plata neighbours build giant papier-mâché figures, often cartoon characters, and burn them in the first hours of the New Year.
    names: [quema de muñecos, muñecos de fin de año, quema de momos]
    cues:
      - neighbours in La Plata see in the New Year
      - a giant papier-mache figure burns in the street
      - teenagers build a huge effigy in December
      - los platenses queman un muñeco gigante en Año Nuevo
    when: [La Plata, effigy, effigies, papier-mache, giant figure, giant doll, dummy, muñeco, momo, platenses]
    scene: {who: Neighbours, does: watch the quema de muñecos, where: in La Plata}
    context:
      - aspect: object
        expect:
          - a towering painted papier-mache figure at a street corner
          - a giant figure in flames before a night crowd
        instead: [a glittering ball dropping above a snowy square]
        weight: 2
    sources:
      - https://meer.com/es/13085-quema-de-munecos-en-la-plata
  - id: welsh-tea
    topic: dining
    about: In the Welsh towns of Chubut, teahouses serve tea from china pots in knitted cosies with scones, cream tart and dark fruit cake.
    names: [Welsh tea, Welsh teahouse, Welsh tea house, té galés, torta galesa, torta negra galesa]
    cues:
      - visitors have afternoon tea in Gaiman
      - descendants of Welsh settlers serve tea and cakes
      - a teahouse in the Chubut valley
      - a hostess slices black fruit cake in Patagonia
      - una casa de té en Gaiman
    when: [Welsh, Gaiman, Trevelin, Chubut, teahouse, tea house, tearoom, teapot, scones, afternoon tea, casa de té, galés, galesa]
    communities: [Welsh]
    scene: {who: A hostess, does: serves a Welsh tea, where: in Gaiman}
    context:
      - aspect: food
        expect:
          - a china teapot in a knitted cosy beside plates of cakes
          - china teacups with scones and slices of dark fruit cake
        instead: [a gourd with a metal straw, paper coffee cups]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pouring tea from a teapot into china cups]
        instead: [a person filling a gourd from a flask]
        when: [pour, serve, hostess, waitress, sirve]
    sources:
      - https://fodors.fodors.com/world/south-america/argentina/patagonia/experiences/gaimans-teahouses-206416790
  - id: corrida-de-sortija
    topic: games
    about: Riders gallop under an arch and try to spear a small hanging ring with a short stick.
    names: [corrida de sortija, carrera de sortija]
    cues:
      - a gaucho gallops to catch a tiny ring
      - riders compete at a ring race
      - a horseman stands in his stirrups and aims at a ring
      - gaucho games at the Mataderos fair
      - un jinete ensarta la sortija al galope
    when: [ring, arch, spear, stirrups, gaucho games, Mataderos, sortija, argolla, ensartar]
    unless: [ball, wedding, carousel, calesita]
    scene: {who: A rider, does: competes in a corrida de sortija, where: at a country fair}
    identity:
      - aspect: dress
        expect: ['a rider in a beret or flat hat, neckerchief and baggy trousers']
        instead: [a knight in armour, a cowboy in a Stetson and chaps]
    behavior:
      - aspect: action
        names: [corrida de sortija]
        expect: [a galloping rider reaching a small stick up under an arch, riders in berets near a tall arch with a tiny hanging ring]
        instead: [knights jousting with long lances, riders swinging polo mallets]
        weight: 2
    sources:
      - https://testimoniosba.com/2022/10/11/corridas-de-sortija
  - id: taba
    topic: games
    about: In this country game players toss a cow's knucklebone across a strip of earth, and bet on which side lands up.
    names: [juego de la taba, taba]
    cues:
      - gauchos toss a knucklebone and bet
      - ranch hands play a game with a cow bone
      - men gamble on a thrown bone
      - los paisanos tiran el hueso y apuestan
    when: [knucklebone, bone, anklebone, bet, gamble, wager, hueso, apuestan]
    unless: [cards, dog, casino]
    scene: {who: Ranch hands, does: play taba, where: behind a country store}
    behavior:
      - aspect: action
        expect: [a person tossing a small bone underarm onto bare earth]
        instead: [people rolling dice on green felt]
        weight: 2
    sources:
      - https://orzanmagui610.blogspot.com/p/juegos-y-deportes.html
  - id: payada
    topic: music
    about: Payadores improvise sung verses to the guitar, often two of them in a duel of question and answer.
    names: [payada, payador, payadores]
    cues:
      - two gauchos duel in improvised verse
      - a country singer makes up rhymes with his guitar
      - a gaucho sings by the fire
      - a singing contest in a country store
      - dos cantores improvisan décimas con guitarra
    when: [improvise, verse, rhyme, singing duel, troubadour, minstrel, gaucho sings, pulpería, contrapunto, décimas, improvisan]
    unless: [rap, freestyle]
    scene: {who: Two payadores, does: face each other, where: in a country bar}
    identity:
      - aspect: dress
        expect:
          - singers in neckerchiefs with berets or flat hats
          - a singer with a wool poncho over one shoulder
        instead: [musicians in charro suits and huge sombreros]
    behavior:
      - aspect: action
        expect: [a man in a neckerchief singing to his own acoustic guitar]
        instead: [a rapper with a microphone, a band with trumpets]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Payada
  - id: pizza-portena
    topic: food
    about: Buenos Aires bakes its pizza thick, in a pan, under a great deal of cheese. Fugazzeta is topped with onion.
    names: [fugazzeta, fugazza, pizza porteña, pizza de molde, fainá]
    cues:
      - people eat pizza standing at a counter on Corrientes Avenue
      - an old pizzeria in the capital
      - a cook cuts a thick pizza heaped with cheese and onion
      - amigos comen una porción de muzzarella de parado
    when: [pizza, pizzeria, mozzarella, slice, muzzarella, muzza, porción]
    unless: [Neapolitan, thin crust, pepperoni]
    scene: {who: Friends, does: share a fugazzeta, where: in an old pizzeria}
    context:
      - aspect: food
        names: [fugazzeta]
        expect:
          - a thick pan pizza overflowing with cheese and onion (fugazzeta)
          - a thick cheese pizza dotted with whole green olives
        instead: [a thin pepperoni pizza]
        weight: 2
    sources:
      - https://thatch.co/guide/2f466fwmvcb25/view
  - id: dulce-de-leche
    topic: food
    about: Milk and sugar are boiled down to a thick caramel, which goes on toast, pancakes and flan, or is eaten by the spoonful.
    names: [dulce de leche, ドゥルセ・デ・レチェ, дульсе де лече]
    cues:
      - a child spreads milk caramel on toast
      - a grandmother stirs milk and sugar until it browns
      - a waiter brings flan with a spoonful of caramel
      - a boy eats caramel straight from the jar
    when: [caramel, milk jam, flan, pancake, toffee, spread, panqueque, tostada]
    unless: [alfajor, alfajores, biscuit, cookie, ice cream, helado]
    scene: {who: A child, does: has dulce de leche on toast, where: at the kitchen table}
    context:
      - aspect: food
        expect:
          - thick glossy brown caramel on a spoon or in a jar
          - thick brown caramel on toast or beside flan
        instead: [dark chocolate spread, red jam]
        weight: 2
    sources:
      - https://beagletours.com/news-details.php?id=121
      - https://agustinasanmartin.neocities.org/tp1
  - id: fernet
    topic: dining
    about: The drink of parties and barbecues is bitter fernet with cola and plenty of ice.
    names: [fernet, fernet con coca, fernet and coke]
    cues:
      - friends mix a bitter liqueur with cola
      - students share a dark drink before going out
      - a man fills a cut plastic bottle with ice and cola
      - amigos preparan un trago en la previa
    when: [cola, Coke, liqueur, amaro, cut bottle, plastic bottle, pregame, previa, trago, viajero]
    scene: {who: Friends, does: mix fernet, where: at a party in Córdoba}
    context:
      - aspect: food
        names: [fernet con coca]
        expect:
          - a tall near-black iced drink with thick tan foam (fernet)
          - a cut-off plastic bottle of dark foaming drink
        instead: [tequila shots with lime, a margarita with a salted rim]
        weight: 2
    sources:
      - https://icefotolog.it/gli-argentini
      - https://agustinasanmartin.neocities.org/tp1
  - id: lost-child-clapping
    topic: etiquette
    about: A child lost on a crowded beach is lifted onto someone's shoulders, and everyone around claps in time until the parents come.
    cues:
      - a child is lost on a crowded beach
      - beachgoers help a boy find his parents
      - sunbathers clap for a lost girl
      - a lifeguard looks for a lost child's family
      - un nene se pierde en la playa y todos aplauden
    when: [lost, missing, find his parents, find her parents, separated, wander off, perdido, perdida, se pierde]
    unless: [dog, hiker, match]
    scene: {who: Beachgoers, does: help a lost child find his parents, where: in Mar del Plata}
    behavior:
      - aspect: action
        expect:
          - people clapping around a child held on someone's shoulders
          - a crowd in swimwear clapping as a child is led past
        instead: [a guard speaking into a loudspeaker]
        weight: 2
    sources:
      - http://landingpadba.com/argentinean-beach-clap/
  - id: cacerolazo
    topic: everyday
    about: People protest by banging pots and pans, from their balconies or in the street.
    names: [cacerolazo]
    cues:
      - neighbours protest from their balconies
      - people bang pots against the government
      - residents make noise with kitchenware in protest
      - los vecinos golpean cacerolas en la esquina
    when: [pots, pans, saucepan, bang, kitchenware, balcony, balconies, cacerolas, ollas, balcones]
    unless: [cook, stew, tango]
    scene: {who: Neighbours, does: join a cacerolazo, where: on a street corner at night}
    behavior:
      - aspect: action
        names: [cacerolazo]
        expect: [people banging saucepans and lids with spoons]
        instead: [people holding candles in silence]
        weight: 2
    sources:
      - https://www.batimes.com.ar/news/argentina/pot-banging-protests-ring-out-across-buenos-aires.phtml
  - id: dog-walkers
    topic: everyday
    about: Professional walkers in Buenos Aires take ten or more dogs out at once.
    names: [paseaperros, paseador de perros, paseadores de perros]
    cues:
      - a professional dog walker crosses a park in Palermo
      - a dog walker does his morning round
      - a young woman walks her clients' dogs
      - un paseador lleva a los perros a la plaza
    when: [dog walker, dogwalker, pack of dogs, dogs for a living, clients, dozen dogs, many dogs, leashes, paseador, paseadora]
    unless: [his dog, her dog, their dog]
    scene: {who: A professional dog walker, does: does his morning round, where: in Buenos Aires}
    behavior:
      - aspect: action
        expect: [one person walking a tight pack of many leashed dogs]
        instead: [a person running with a single dog]
        weight: 2
    sources:
      - https://nyunews.com/2012/09/26/brown-2
  - id: bus-queue
    topic: etiquette
    about: In Buenos Aires people wait for the colectivo in single file along the pavement. The buses are brightly painted and trimmed.
    names: [parada de colectivo, parada del colectivo]
    cues:
      - commuters wait for the bus
      - people queue at a bus stop in the capital
      - a woman flags down a city bus
      - passengers board the morning bus
      - la gente hace fila para el colectivo
    when: [bus stop, city bus, wait for the bus, waiting for a bus, commuter, queue, colectivo, parada]
    unless: [coach, terminal, school bus, bank, empty, alone, vacía]
    scene: {who: Commuters, does: wait for the bus, where: in Buenos Aires}
    context:
      - aspect: object
        expect: [a brightly striped city bus with a big route number]
        instead: [a red double-decker bus, a yellow school bus]
        when: [board, arrive, flag down, get on, pull up, bondi, sube, suben]
    behavior:
      - aspect: action
        expect: [people standing in single file along the kerb]
        instead: [a crowd pushing at a bus door]
        when: [wait, queue, line, esperan, fila, parada]
    sources:
      - http://sixweeks.se/argentina.html
      - http://rainbowsalad.com/streets-pets-vehicles-and-buildings/
  - id: maradona-murals
    topic: everyday
    about: Murals and small shrines to Diego Maradona are found all over Buenos Aires.
    names: [Maradona mural, mural of Maradona, mural de Maradona, Maradona shrine, shrine to Maradona]
    cues:
      - fans leave tributes to their dead football idol
      - an artist paints the great number ten on a wall
      - a man touches a mural of a football legend
      - un hincha deja una camiseta en el santuario de Diego
    when: [Maradona, Diego, idol, legend, number ten, number 10, La Paternal, ídolo, D10S]
    scene: {who: Fans, does: stop at a Maradona mural, where: in La Paternal}
    context:
      - aspect: object
        expect:
          - a huge wall painting of a footballer in a striped shirt
          - a shrine of football shirts and photographs with candles
        instead: [an altar with sugar skulls and marigolds]
        weight: 2
    sources:
      - https://www.letemps.ch/sport/buenos-aires-culte-maradona-pelerinage
      - https://lanaimages.com/photo/show/125032?lang=en
  - id: church-wedding
    topic: weddings
    about: After the civil marriage many couples marry in church in the evening, with no bridesmaids or groomsmen.
    names: [casamiento por iglesia]
    cues:
      - a couple gets married
      - a wedding ceremony in church
      - a father walks the bride down the aisle
      - a bride and groom exchange rings
      - los novios se casan por iglesia
    when: [wedding, marry, bride, groom, aisle, vow, altar, casamiento, boda, novia, se casan]
    unless: [civil, registry, reception, party, Jewish, Mapuche, two grooms, dress shop, fitting, anniversary, proposal]
    scene: {who: A couple, does: gets married, where: in church in the evening}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a bride and groom standing or kneeling before a priest
          - a bride walking up a church aisle on an older man's arm
        instead: [a couple circling a sacred fire]
        when: [vows, aisle, iglesia, cura, anillos]
    sources:
      - http://ohnoemblog.blogspot.com/2009/11/
  - id: seven-colours
    topic: landmarks
    about: The adobe village of Purmamarca lies under a hill banded in many colours.
    names: [Cerro de los Siete Colores, Hill of Seven Colours, Hill of Seven Colors, Seven Colors Hill, Seven Colours Hill]
    cues:
      - a striped hill rises behind an adobe village in Jujuy
      - morning light on the coloured mountain of Purmamarca
    when: [Purmamarca, striped hill, coloured mountain, colored mountain, rainbow, multicoloured, multicolored]
    scene: {where: The Cerro de los Siete Colores in the morning}
    context:
      - aspect: setting
        names: [Cerro de los Siete Colores]
        expect: ['a bare hill banded red, purple and green above adobe houses']
        instead: [green forested hills, snowy peaks with chalets]
        weight: 2
    sources:
      - https://sobrelibrosycultura.com/cerro-de-los-siete-colores/
  - id: velorio
    topic: funerals
    about: Relatives and friends sit with the coffin for some hours in a funeral parlour, then take it by the handles to the hearse and follow it to a grave or wall niche.
    names: [velorio, velatorio, sala velatoria]
    cues:
      - a family holds a wake for a relative
      - mourners gather at a funeral parlour
      - friends pay their last respects beside the coffin
      - relatives carry a coffin to the hearse
      - a funeral reaches the cemetery
      - la familia despide al abuelo en la casa velatoria
    when: [funeral, wake, coffin, casket, mourn, mourner, deceased, condolence, burial, bury, hearse, pallbearer, last respects, entierro, sepelio, ataúd, féretro, velan, cortejo]
    unless: [Jewish, Muslim, Mapuche, carnival, devil, angelito, ashes]
    scene: {who: A family, does: holds a wake for their grandfather, where: at a funeral parlour}
    behavior:
      - aspect: action
        expect:
          - mourners standing or sitting around a wooden coffin
          - relatives carrying a wooden coffin low by its handles
          - mourners before a coffin at a grave or wall niche
          - mourners seated in a candlelit room with wreaths and a crucifix
        instead: [people standing around a burning pyre, pallbearers dancing with a coffin]
        when: [coffin, wake, vigil, funeral, respects, velorio, velatorio, velan, ataúd, féretro, entierro]
    sources:
      - https://clarin.diariomaranhense.net/informacion-general/diferencia-funeral-velorio_0_b9wdiMsxz2.html
      - http://doscontinentes2008.blogspot.com/2008/07/relato-del-cortejo-fnebre.html
  - id: mapuche-new-year
    topic: religion
    about: At the June solstice Mapuche communities of Patagonia greet the dawn around a rewe, with a fire, hand drums and horns.
    names: [Wiñoy Xipantu, Wiñoy Xipantv, Wiñoy Tripantu, We Tripantu, We Xipantu, Mapuche New Year, año nuevo mapuche]
    communities: [Mapuche]
    cues:
      - a Mapuche community greets the return of the sun
      - an indigenous new year at dawn on June 24
      - Mapuche elders lead a prayer ceremony outdoors
      - families gather round a fire for the winter solstice
      - una comunidad mapuche hace una rogativa al amanecer
    when: [Mapuche, solstice, rewe, kultrun, June 24, rogativa, nguillatun, camaruco, solsticio]
    unless: [weave, loom, protest, school, wedding, funeral]
    scene: {who: A Mapuche community, does: celebrates Wiñoy Xipantu, where: beside a river}
    identity:
      - aspect: dress
        expect:
          - people in woven wool ponchos and headbands
          - women in dark dresses with silver ornaments
        instead: [people in feather war bonnets]
    behavior:
      - aspect: action
        expect:
          - people in ponchos gathered around a fire or wooden altar
          - a person beating a shallow painted hand drum outdoors
        instead: [people watching fireworks with glasses of sparkling wine]
        when: [dawn, sunrise, sun, ceremony, celebrate, welcome, greet, praying, fire, drum, amanecer, ceremonia, rogativa, celebra]
    sources:
      - https://www.elfederal.com.ar/neuquen-mapuches-celebraron-el-inicio-de-un-nuevo-ciclo/
      - https://vacabonsai.org/2018/11/11/winoy-xipantu-otra-vuelta-al-sol/
