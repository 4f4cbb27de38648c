format: 1
code: CL
name: Chile
written_by: model
reviewed_by: []
demonyms: [Chilean, chileno, chilena]
aliases: [Republic of Chile, República de Chile]
places: [Santiago, Valparaíso, Viña del Mar, Antofagasta, Iquique, Arica, Calama, Copiapó, La Serena, Coquimbo, Rancagua, Talca, Curicó, Chillán, Talcahuano, Temuco, Valdivia, Osorno, Puerto Montt, Puerto Varas, Pucón, Ancud, Coyhaique, Punta Arenas, Puerto Natales, Pichilemu, Chiloé, Atacama, Araucanía, Biobío, Maule, Ñuble, Aysén, Tarapacá, Colchagua, Rapa Nui, Easter Island, Hanga Roa, Andacollo, San Pedro de Atacama, Pomaire, Quinchamalí, Chimbarongo, Frutillar, Villarrica, Dalcahue, Valle de Elqui, Cajón del Maipo, Ñuñoa, Maipú, Isla Negra, Isla de Pascua, Putre, Carretera Austral, 瓦尔帕莱索, 复活节岛, バルパライソ, イースター島, 이스터섬, Вальпараисо, остров Пасхи]
flags:
  - id: charro-sombrero
    kind: intrusion
    shows: a huge sombrero with a tall pointed crown and an upturned brim
    unless: [sombrero, mariachi, charro, ranchera, Mexican]
  - id: sugar-skulls
    kind: intrusion
    shows: painted sugar skulls and skeleton costumes among marigolds
    unless: [skull, skeleton, Halloween, Mexican]
    topics: [funerals, festivals, religion]
  - id: tacos
    kind: intrusion
    shows: tacos and nachos on the table
    unless: [taco, nacho, Mexican]
    topics: [food, dining, family, markets]
  - id: samba-costume
    kind: intrusion
    shows: samba dancers in sequinned bikinis with huge feather backpieces
    unless: [samba, carnival, Rapa Nui, Easter Island, Tapati]
    topics: [dance, festivals, music]
  - id: war-bonnet
    kind: caricature
    shows: a long feathered war bonnet worn beside tipis
    unless: [tipi, teepee]
    topics: [dress, religion, festivals, homes, games]
  - id: llamas-in-town
    kind: caricature
    shows: llamas walking along a city street
    unless: [llama, alpaca, Atacama, altiplano, Aymara]
    topics: [markets, signs, everyday, greetings]
retired: [baptism, floreo, home-shrine, palm-sunday, palo-ensebado, porotos-granados]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Women greet women and men with one kiss on the right cheek. Men shake hands, and friends add a hug with pats on the back."
    cues:
      - friends greet each other
      - two neighbours say hello in the street
      - a girl greets her grandmother
      - relatives meet again after a long time
      - friends say goodbye after a party
      - a woman is introduced to a friend's cousin
      - dos amigas se saludan en la calle
    when: [greeting, hello, goodbye, introduce, reunite, reunion, run into, bump into, cheek, saludo, saluda, saludan, saludarse, beso, abrazo, despiden]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - https://issuhub.com/view/index/22954?pageIndex=93
  - id: meeting-at-work
    topic: greetings
    about: "A handshake opens a business meeting, and a single cheek kiss is also common when a woman is greeted."
    cues:
      - colleagues meet at the office
      - business partners introduce themselves
      - a manager welcomes a client
      - a candidate greets the interviewer
      - a new employee meets the team
      - two executives close a deal
      - dos colegas se saludan en la oficina
    when: [colleague, coworker, office, business, client, interview, interviewer, employee, manager, executive, deal, oficina, colegas, reunión, cliente]
    unless: [phone, video call]
    scene: {who: Two colleagues, does: meet for the first time, where: in an office}
    behavior:
      - use: [handshake, cheek-kiss]
    sources:
      - https://issuhub.com/view/index/22954?pageIndex=276
  - id: arriving-as-a-guest
    topic: etiquette
    about: "Guests greet everyone present in turn and often bring wine, a dessert or flowers. Shoes usually stay on."
    cues:
      - guests arrive at a home
      - a host welcomes visitors at the door
      - friends arrive for a dinner party
      - in-laws arrive for Sunday lunch
      - a visitor brings the host a gift
      - a neighbour drops by for a visit
      - las visitas llegan a la casa con una botella de vino
    when: [guest, host, visitor, visit, door, doorstep, in-laws, drop by, dinner party, visitas, invitados, anfitrión, puerta]
    scene: {who: Guests, does: arrive for lunch, where: at a friend's house}
    behavior:
      - aspect: greeting
        expect:
          - people greeting with a kiss on the cheek
          - people hugging at the door
          - a guest handing over a bottle of wine or a cake
        instead: [people bowing from the waist, people greeting with palms pressed together]
    sources:
      - https://issuhub.com/view/index/22954?pageIndex=93
      - https://issuhub.com/view/index/22954?pageIndex=276
  - id: toast
    topic: etiquette
    about: "Glasses are raised with a \"salud\", commonly of wine, pisco sour, beer or pisco with cola."
    names: [pisco sour, piscola]
    cues:
      - friends raise a toast
      - guests clink glasses at a celebration
      - a family drinks to good news
      - a father gives a toast at dinner
      - colleagues raise their glasses
      - people say cheers before drinking
      - la familia hace un salud
    when: [toast, clink, cheers, glasses, drink to, salud, brindis, brindan, copas]
    unless: [bartender, mixes, shakes]
    context:
      - aspect: food
        expect: ["glasses of red, white or sparkling wine", small stemmed glasses of a pale frothy cocktail, tall glasses of cola with ice and spirit]
        instead: [tequila shots with salt and lime, small ceramic sake cups]
        cultural: false
    behavior:
      - use: [toast]
        when: [toast, clink, cheers, raise, drink to, salud, brindis, brindan]
    sources:
      - https://www.tastingtable.com/1435586/dining-chile-best-avoid-eating-with-hands/
      - http://www.cp-pc.ca/english/chile/eating.html
  - id: family-meal
    topic: dining
    about: "Lunch is the main meal, eaten at the table with cutlery and served with bread and salad. The evening meal is often a lighter one of bread and tea."
    names: [almuerzo familiar]
    cues:
      - a family has dinner at home
      - a family eats Sunday lunch together
      - people share a meal at the table
      - grandparents host a family lunch
      - a mother serves lunch to her children
      - workers eat a set lunch
      - una familia almuerza el domingo
    when: [lunch, dinner, meal, supper, dine, almuerzo, almuerza, almuerzan, comida, cena]
    unless: [sushi, pizza, burger, picnic, breakfast, barbecue, asado, street food, market]
    scene: {who: A family, does: has lunch, where: at home on a Sunday}
    context:
      - aspect: food
        expect:
          - "bowls of soup with meat, potato and corn"
          - "bread rolls with avocado, cheese and cups of tea"
          - meat or fish with rice or potatoes on plates
        instead: [tacos and tortillas with salsa, small rice bowls with chopsticks]
    behavior:
      - aspect: eating
        expect: [people eating with knives and forks, people eating soup with spoons]
        instead: [people eating with chopsticks]
        when: [eat, dine, has lunch, have lunch, has dinner, have dinner, share, almuerza, almuerzan, comen]
    sources:
      - https://geo.northeastern.edu/blog/chilean-mealtime/
  - id: la-once
    topic: dining
    about: "Once is the early evening meal of tea or coffee with marraqueta or hallulla bread, mashed avocado, ham, cheese or cake. Breakfast is much the same."
    names: [la once, tomar once, tomando once, marraqueta, hallulla, pan con palta]
    cues:
      - a family has evening tea together
      - a family has breakfast at home
      - afternoon tea with grandmother
      - a family has bread and tea in the evening
      - a neighbour is invited for once
      - a mother sets the table for teatime
      - la familia toma té con pan y palta en la tarde
    when: [tea, teatime, breakfast, bread, avocado, evening snack, for once, tecito, palta, desayuno, toman once]
    unless: [a las once]
    scene: {who: A family, does: shares evening tea, where: at the kitchen table}
    context:
      - aspect: food
        names: [marraqueta, hallulla]
        expect:
          - crusty split or flat round bread rolls
          - crusty split bread rolls in a basket or beside cups of tea
          - bread spread with mashed avocado
          - flat round bread rolls with ham and cheese
        instead:
          - a tiered stand of scones and finger sandwiches
          - a stack of pancakes with syrup
          - tacos and tortillas with salsa
        weight: 2
    behavior:
      - aspect: eating
        expect: [people spreading mashed avocado on bread rolls, people at a table drinking tea with bread rolls]
        instead: [people eating tacos]
        when: [eating, drink, spread, sip, has, have, toman, toma, comparten]
    sources: ["https://www.chileanfoodandgarden.com/chilean-once/"]
  - id: asado
    topic: family
    about: "Families and friends gather around a charcoal grill for beef, pork, chicken and sausages in bread. In Patagonia a whole lamb is roasted on a stake."
    names: [asado, choripán, cordero al palo, parrillada]
    cues:
      - a family barbecue in the backyard
      - friends grill meat at the weekend
      - a man tends the grill at a party
      - relatives gather around the grill
      - ranchers roast a lamb on a stake
      - los amigos tiran carne a la parrilla
    when: [barbecue, BBQ, grill, charcoal, lamb, stake, cookout, parrilla, quincho, cordero, longaniza]
    scene: {who: A family, does: has a barbecue, where: in the back yard}
    context:
      - aspect: food
        expect:
          - large cuts of meat and sausages on a charcoal grill
          - a whole lamb on a stake beside a fire
          - grilled sausages in crusty bread rolls
        instead: [hamburger patties on a gas grill, tacos and tortillas with salsa]
    behavior:
      - aspect: action
        expect: [a person turning large cuts of meat over charcoal, a person slicing grilled meat on a board]
        instead: [a person flipping burger patties]
        when: [grill, turn, slice, carve, tend, flip, parrillero, corta]
    sources: ["https://lacuarta.com/cronica/noticia/como-celebramos-el-18/289261"]
  - id: birthday
    topic: family
    about: "Birthdays centre on a layered cake, often filled with manjar, with candles and singing. Children's parties may have a piñata."
    names: [cumpleaños]
    cues:
      - a birthday celebration
      - a child's birthday party at home
      - a family celebrates grandmother's birthday
      - friends sing happy birthday
      - a boy blows out his candles
      - a baby's first birthday party
      - la familia canta el cumpleaños feliz
    when: [birthday, candles, turns, cumple, cumpleañero, torta, velas]
    context:
      - aspect: object
        expect:
          - a layered birthday cake with candles
          - a party with balloons, paper hats or a piñata
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [blow, candle, wish, sopla, velas]
    sources: ["https://issuhub.com/view/index/22954?pageIndex=104"]
  - id: place-of-worship
    topic: religion
    about: "Most believers are Catholic, and a large minority are evangelical, mostly Pentecostal, with services in plain halls."
    cues:
      - a place of worship
      - people pray together
      - worshippers attend a Sunday service
      - an old woman prays in church
      - a family attends Mass
      - a congregation sings hymns
      - una familia va a misa el domingo
    when: [praying, church, chapel, service, hymn, place of worship, misa, iglesia, rezan, reza, templo]
    unless: [mosque, synagogue, Muslim, Jewish, Mapuche, Bahai, Buddhist, home, bed, Aymara, Rapa Nui, meal, table, cemetery, street]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - "a church with an altar, a cross and pews"
          - a plain hall with a pulpit and rows of benches
          - a church front with a bell tower and a cross
        instead: [a stepped stone pyramid, a temple with Buddha statues]
    behavior:
      - aspect: action
        expect: [people praying with clasped or raised hands, a person making the sign of the cross]
        instead: [people kneeling with foreheads to the floor]
        when: [praying, rezan, reza, oran]
    sources:
      - "https://www.taylorfrancis.com/chapters/mono/10.4324/9780203955789-5/chile-eric-patterson?context=ubx&refId=f1be19aa-b5af-47c6-9528-c175b28abeb0"
  - id: evangelical-preaching
    topic: religion
    about: "Pentecostal congregations preach and sing hymns on street corners, often in formal clothes and with guitars, mandolins or accordions."
    names: [evangelical service, evangelical preacher, Pentecostal service, Pentecostal congregation, culto evangélico]
    cues: [street preachers sing hymns with guitars, a pastor preaches with a Bible on a corner, los evangélicos predican con guitarras en una esquina]
    communities: [Evangelical, Pentecostal]
    when: [preach, preacher, pastor, evangelical, Pentecostal, hymn, Bible, predicador, predican, evangélicos, alabanzas]
    scene: {who: A Pentecostal congregation, does: sings hymns, where: on a street corner}
    identity:
      - aspect: dress
        expect: ["men in suits and ties, and women in long skirts"]
        instead: [a priest in embroidered vestments]
        when: [preach, preacher, predicador, predican]
    behavior:
      - aspect: action
        expect: ["a group singing with guitars, mandolins or accordions", a person preaching with a Bible in hand]
        instead: [a procession carrying a statue of a saint, a priest swinging an incense burner]
    sources:
      - https://www.new-directions.sps.ed.ac.uk/guerrero-the-street-is-free/
  - id: la-tirana
    topic: religion
    about: "Each July, dance brotherhoods in bright costumes and devil masks dance with brass bands for the Virgen del Carmen in the desert village of La Tirana."
    names: [La Tirana, diablada]
    cues:
      - masked devils dance for the Virgin in the desert
      - dance brotherhoods honour the Virgin on 16 July
      - pilgrims celebrate the Virgen del Carmen in the desert
      - los diablos bailan para la Virgen del Carmen en la pampa
    communities: [Catholic]
    when: [devil, desert, July 16, 16 July, Carmen, Tarapacá, Iquique, Tamarugal, diablos, Chinita, 16 de julio]
    scene: {who: Devotees, does: dance at the feast of La Tirana, where: in the village square}
    identity:
      - aspect: dress
        names: [Fiesta de La Tirana, diablada]
        expect:
          - dancers in large horned devil masks and embroidered capes
          - rows of dancers in matching bright satin and sequinned costumes
        instead: [samba dancers in feathered bikinis, dancers in skeleton costumes]
        weight: 2
    context:
      - aspect: setting
        expect: [a square before a church in a desert village, "a dusty street with crowds, banners and a brass band"]
        instead: [a tropical beach with palm trees]
        when: [square, street, church, village, plaza, pueblo]
    behavior:
      - aspect: action
        expect: [rows of costumed dancers leaping in step to a brass band, masked dancers gathered among pilgrims outside a sanctuary]
        instead: [samba dancers on floats]
        when: [leap, jump, perform, are dancing, dance for, dance before, dance in, dances, bailan, bailando, saltan]
    sources: ["https://revistaenfoque.cl/fiestas-religiosas-en-chile"]
  - id: cuasimodo
    topic: religion
    about: "On the Sunday after Easter in the central valley, riders in white headscarves and short capes escort the priest who takes communion to the sick."
    names: [Cuasimodo, cuasimodista, Quasimodo festival]
    cues:
      - riders escort a priest on the Sunday after Easter
      - horsemen in headscarves take communion to the sick
      - riders accompany the priest's carriage after Easter
      - los huasos escoltan al cura que lleva la comunión a los enfermos
    communities: [Catholic]
    when: [after Easter, escort, communion, the sick, carriage, headscarves, comunión, enfermos, correr a Cristo]
    scene: {who: Riders, does: escort the priest for Cuasimodo, where: along a country road}
    identity:
      - aspect: dress
        names: [cuasimodista, Fiesta de Cuasimodo]
        expect: [riders wearing white or yellow headscarves and short capes]
        instead: [riders in cowboy hats, people in tall pointed hoods]
        weight: 2
    behavior:
      - aspect: action
        expect: [riders on decorated horses or bicycles escorting a carriage]
        instead: [horses racing on a track]
        when: [escort, ride, gallop, carriage, procession, accompany, escoltan, corren, galopan]
    sources: ["https://www.sigpa.cl/ficha-colectivo/comite-de-cuasimodo-de-lo-barnechea"]
  - id: mapuche-ceremony
    topic: religion
    about: "Mapuche communities gather outdoors for the nguillatun prayer ceremony and for We Tripantu, the new year at the June solstice, with the kultrun drum and dancing around a rewe."
    names: [nguillatun, ngillatun, guillatún, We Tripantu, Wiñol Tripantu, Mapuche New Year, Mapuche ceremony, We Xipantu, Wetripantu]
    cues:
      - a Mapuche community welcomes the winter solstice
      - people pray with branches around a carved wooden altar
      - a Mapuche community prays for rain and harvest
      - Mapuche families greet the new year on 24 June
      - una comunidad mapuche hace una rogativa al amanecer
    when: [Mapuche, solstice, rewe, machi, June 24, 24 June, canelo, rogativa, solsticio]
    unless: [school, river, bathe]
    communities: [Mapuche]
    scene: {who: A Mapuche community, does: celebrates We Tripantu, where: in a field at dawn}
    identity:
      - aspect: dress
        expect: [women in dark shawls with silver ornaments and headscarves, men in woven wool ponchos and headbands]
        instead: [people in feathered war bonnets, people in bright feather and gold costumes]
    context:
      - aspect: object
        names: [We Tripantu, nguillatun]
        expect: [a carved wooden post decorated with leafy branches, a shallow hand drum painted with a cross]
        instead: [a tall painted totem pole, a stepped stone pyramid]
        when: [post, drum, rewe, kultrun, altar, branches, machi, canelo]
    behavior:
      - aspect: action
        expect:
          - people circling a wooden post with leafy branches
          - people standing towards the sunrise while a hand drum is beaten
        instead: [people dancing around a totem pole]
        when: [dancing, circle, sunrise, dawn, pray, purrun, amanecer, bailan, prayer, rogativa]
    sources:
      - "https://futawillimapu.org/archivo/2010/06/28/we-tripantu-en-pualwe2010/"
      - "https://troykuyen.com/2021/06/17/sabes-que-es-el-we-tripantu-o-winol-tripantu/"
  - id: fiestas-patrias
    topic: festivals
    about: "Around 18 September flags hang everywhere and people fill fondas, temporary fairground halls, for cueca, empanadas and grilled meat."
    names: [Fiestas Patrias, el Dieciocho, del Dieciocho, fonda, ramada, Independence Day, September 18, 18 September, 18 de septiembre, dieciochero]
    cues:
      - people celebrate the national holiday
      - a family celebrates the September national holidays
      - a family celebrates on the eighteenth of September
      - a school holds its September patriotic show
      - neighbours hang flags in September
      - las familias celebran el 18 en el parque
    when: [September, national holiday, independence, patriotic, eighteenth, national day, septiembre, el 18, patrias]
    scene: {who: Families, does: celebrate Fiestas Patrias, where: in a park}
    context:
      - aspect: object
        expect:
          - white and red flags with one star on a blue square
          - "red, white and blue garlands over stalls or tables"
          - an open shelter roofed with leafy branches
          - people in flat-brimmed hats and flowered dresses with handkerchiefs
        instead: ["green, white and red flags"]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - couples dancing apart with white handkerchiefs raised
          - people eating empanadas at a festive stall
          - people flying paper kites in a park
          - children in flat-brimmed hats and flowered dresses twirling handkerchiefs
        instead: [people hitting a piñata]
        when: [dancing, kite, empanada, cueca, bailan, volantín]
    sources:
      - "https://en.wikipedia.org/wiki/Fondas"
      - "https://lacuarta.com/cronica/noticia/como-celebramos-el-18/289261"
  - id: christmas
    topic: festivals
    about: "Christmas falls in summer. Families dine late on the 24th, with a tree, a nativity scene, pan de pascua and cola de mono, and open gifts at midnight."
    names: [Christmas, Navidad, Nochebuena, Viejito Pascuero]
    cues:
      - a family opens presents on Christmas Eve
      - children wait for Santa Claus
      - a family decorates the tree in December
      - a family has dinner on 24 December
      - los niños abren los regalos a medianoche el 24 de diciembre
    when: [December 24, 24 December, December 25, Xmas, Santa, nativity, tree, 24 de diciembre, pesebre, árbol de Pascua]
    unless: [beach, mass, church]
    scene: {who: A family, does: celebrates Christmas Eve, where: at home}
    identity:
      - aspect: dress
        expect: [people in light summer clothes]
        instead: [people in thick wool sweaters and scarves]
    context:
      - aspect: setting
        expect: [deep snow covering streets and roofs outside]
        avoid: true
      - aspect: object
        expect: [a decorated Christmas tree with a nativity scene, a Christmas tree in a room with summer light]
        when: [tree, home, present, gift, decorate, árbol, regalos]
    sources: ["https://travelthepathlesstrodden.blogspot.com/2015/12/time-capsule-december-1990-christmas-in.html"]
  - id: new-year
    topic: festivals
    about: "At midnight on 31 December, in summer, everyone hugs and toasts with sparkling wine. Crowds watch fireworks, most famously over the bay of Valparaíso."
    names: [New Year, New Year's Eve, Año Nuevo]
    cues:
      - people celebrate at midnight on the last day of December
      - a family counts down to midnight
      - crowds watch midnight fireworks over the bay
      - relatives hug at midnight on 31 December
      - people eat lentils and grapes for luck at midnight
      - la familia se abraza a las doce el 31 de diciembre
    when: [December 31, 31 December, midnight, countdown, count down, fireworks, lentils, last day of December, 31 de diciembre, medianoche, fuegos artificiales]
    unless: [Mapuche, Aymara, Chinese, lunar, Jewish]
    behavior:
      - aspect: action
        expect:
          - people hugging each other at a night party
          - people toasting with glasses of sparkling wine
          - people watching fireworks in the night sky
        instead: [people in winter coats celebrating in the snow, a dragon dance under red lanterns]
        cultural: false
        when: [hug, toast, firework, midnight, abrazo, brindan, fuegos]
    sources: ["http://freshstartinchile.blogspot.com/2009/01/summer-carols.html"]
  - id: vendimia
    topic: festivals
    about: "Wine towns of the central valleys hold harvest festivals from late February to April, with tastings, grape-treading contests and cueca."
    names: [vendimia, grape harvest, wine harvest]
    cues:
      - workers pick grapes in a vineyard
      - stomping grapes at a harvest festival
      - a wine town celebrates its harvest in March
      - pickers carry crates of grapes
      - pisan uva en la fiesta de la cosecha
    when: [grape, vineyard, vine, wine town, winery, harvest festival, uva, viña, parras]
    scene: {who: Locals, does: celebrate the grape harvest, where: in a wine valley}
    context:
      - aspect: object
        expect:
          - baskets or crates heaped with grapes
          - rows of vines below dry hills or mountains
          - barefoot people treading grapes in a wooden vat
        instead: [fields of blue agave, tropical palm plantations]
    behavior:
      - aspect: action
        expect: [people treading grapes in a wooden vat, people cutting bunches of grapes from vines]
        instead: [people cutting agave plants]
        when: [tread, stomp, pick, cut, picker, crush, pisan, cosechan]
    sources:
      - "https://www.estrellavalpo.cl/impresa/2018/04/03/full/cuerpo-principal/8/"
      - "https://onemagazine.cl/2024/04/18/fiesta-de-la-vendimia-de-curico-2024"
  - id: wedding
    topic: weddings
    about: "Couples marry before a civil registrar and often in church. The bride usually wears white, and a long party opens with a waltz."
    names: [matrimonio, boda]
    cues:
      - a wedding celebration
      - a bride and groom get married
      - newlyweds dance at their reception
      - a couple exchanges rings
      - a father walks the bride down the aisle
      - guests congratulate the newlyweds
      - los novios bailan el vals
    when: [wedding, marry, marriage, bride, groom, newlywed, aisle, vow, novios, novia, se casan]
    unless: [Mapuche, Rapa Nui, Easter Island, Aymara, huaso, huasa]
    scene: {who: A bride and groom, does: celebrate their wedding, where: with their families}
    identity:
      - aspect: dress
        expect: [a bride in a white or ivory dress]
        instead: [a groom in a charro suit and wide sombrero, a bride in a red sari]
    behavior:
      - aspect: action
        expect: [a bride and groom exchanging rings before a priest or registrar, a bride and groom dancing a waltz]
        instead: [a couple circling a sacred fire]
        when: [ring, vow, waltz, first dance, argollas, vals]
    sources: ["https://issuhub.com/view/index/22954?pageIndex=104"]
  - id: funeral
    topic: funerals
    about: "A wake with flower wreaths and candles around the coffin, at home or in a church, is followed by a service and a procession to the cemetery."
    names: [velorio, velatorio]
    cues:
      - people attend a funeral
      - mourners gather at a wake
      - a funeral procession to the cemetery
      - relatives say farewell beside the coffin
      - pallbearers carry a coffin
      - a burial in a small town
      - el cortejo acompaña el ataúd al cementerio
    when: [funeral, wake, coffin, mourn, mourner, deceased, condolence, entierro, ataúd, cortejo, difunto]
    unless: [Mapuche, Jewish, Muslim]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: object
        expect:
          - a wooden coffin with flower wreaths
          - a hearse covered in flowers
          - a grave or wall niche covered with flowers
        instead: [a burning wooden pyre, an altar with sugar skulls and marigolds]
        when: [coffin, wake, funeral, velorio, ataúd]
    behavior:
      - use: [following-the-coffin]
        when: [coffin, funeral, cortejo, ataúd]
    sources:
      - https://issuhub.com/view/index/22954?pageIndex=108
  - id: all-saints
    topic: funerals
    about: "On 1 November families visit cemeteries to clean graves and wall niches and leave flowers, which in the desert north are often of paper or tin."
    names: [All Saints, Todos los Santos, Day of the Dead, Día de los Muertos, Día de Todos los Santos]
    cues:
      - a family visits a grave
      - people bring flowers to the cemetery
      - a widow tends her husband's grave
      - families decorate graves on 1 November
      - relatives clean a tomb on All Saints' Day
      - una familia lleva flores al cementerio
    when: [grave, tomb, cemetery, graveyard, niche, November 1, 1 November, tumba, cementerio, 1 de noviembre]
    unless: [coffin, burial, funeral]
    scene: {who: A family, does: visits a grave on All Saints' Day, where: at the town cemetery}
    context:
      - aspect: setting
        expect:
          - graves with crosses and bunches of flowers
          - a cemetery wall of niches decorated with flowers
          - desert graves with wreaths of paper flowers
        instead: [an altar with sugar skulls and marigolds, a parade of skeleton costumes]
    behavior:
      - aspect: action
        expect: [people cleaning a grave or putting flowers in a wall niche]
        instead: [people parading in skeleton costumes]
        when: [clean, flower, tend, decorate, flores, limpian]
    sources: ["https://issuhub.com/view/index/22954?pageIndex=108"]
  - id: animita
    topic: religion
    about: "Small house-shaped shrines mark where someone died suddenly, and passers-by leave candles, flowers and plaques of thanks."
    names: [animita]
    cues:
      - a small roadside shrine for someone who died
      - a driver lights a candle at a roadside memorial
      - a tiny memorial house with candles beside the road
      - a passer-by leaves flowers at a roadside shrine
      - una mujer prende velas en una casita junto a la carretera
    when: [roadside, shrine, memorial, highway, accident, crash, tiny house, carretera, casita, gruta]
    scene: {who: A woman, does: leaves a candle at an animita, where: beside a highway}
    context:
      - aspect: object
        names: [animita]
        expect: ["a tiny house-shaped roadside shrine with a cross, candles and flowers"]
        instead: [an altar with sugar skulls and marigolds, a golden Buddha shrine]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person lighting a candle at a tiny roadside shrine]
        instead: [a person burning incense sticks]
        when: [candle, light, vela, prende]
    sources: ["https://www.marcocasino.com/portfolios/animitas/"]
  - id: traditional-dress
    topic: dress
    about: "Folk dress varies by region, from the huaso's hat and poncho and the flowered cueca dress to Mapuche silver, Chilote wool, Aymara weaving and Rapa Nui feathers."
    names: [traje típico]
    cues:
      - people in traditional dress
      - a couple wears national costume
      - children dressed in folk costumes
      - a man poses in regional clothing
      - a woman wears her community's ceremonial dress
      - a parade in folk costumes
      - una pareja posa con ropa típica
    when: [traditional dress, traditional clothes, traditional clothing, traditional attire, national costume, folk costume, regional clothing, ceremonial dress, ropa típica, vestimenta]
    unless: [Rapa Nui, Easter Island, Chiloé]
    scene: {who: A couple, does: poses in traditional dress, where: in a town square}
    identity:
      - aspect: dress
        expect:
          - a flat-brimmed hat with a short striped poncho
          - a flowered knee-length dress with a full skirt
          - a dark wrap dress with a large silver chest ornament
          - bright woven shawls with full skirts and felt hats
        instead: [a charro suit with a huge sombrero, a polka-dot flamenco frock with a long ruffled train]
        names: [traje típico chileno]
    sources:
      - http://walobuby.com/Folclore.html
      - http://www.memoriachilena.cl/temas/dest.asp?id=latradiciontextilindumentaria
  - id: huaso
    topic: dress
    about: "The huaso, the horseman of the central valley, wears a flat-brimmed straw or felt hat, a short jacket, a short manta or chamanto, and large spurs."
    names: [huaso, chamanto, huasa]
    cues: [a horseman in a flat hat and short poncho, a central valley cowboy in festive dress, un jinete con manta y espuelas cabalga por el campo]
    when: [horseman, cowboy, rider, poncho, spurs, flat hat, horseback, jinete, espuelas, manta]
    unless: [Patagonia, Aysén, Magallanes]
    scene: {who: A huaso, does: rides his horse, where: along a country lane}
    identity:
      - aspect: dress
        names: [huaso, chamanto]
        expect:
          - a flat-brimmed, flat-topped straw or felt hat
          - a short finely woven striped poncho
          - a flowered dress with a full skirt and petticoat
          - a long black skirt with a short jacket and flat hat
        instead: [a charro suit with a huge sombrero, a curled cowboy hat with a denim jacket]
        weight: 2
    sources: ["https://it.frwiki.wiki/wiki/Huaso_(cavalier)"]
  - id: mapuche-dress
    topic: dress
    about: "For ceremonies Mapuche women wear a dark wrap dress and shawl with a silver headband and chest ornament, and men a woven poncho and headband."
    names: [Mapuche dress, Mapuche clothing, Mapuche jewellery, Mapuche jewelry, Mapuche silver, trarilonko, trarilonco, trapelacucha, trapelakucha, trarilonko de plata, trarilonco de plata, joyas mapuche, platería mapuche]
    cues: [a Mapuche woman wears her silver ornaments, a woman in a black shawl and silver coin headband, una mujer mapuche se pone sus joyas de plata]
    communities: [Mapuche]
    when: [Mapuche, silver, headband, breastplate, chest ornament, platería, küpam, makuñ]
    scene: {who: A woman, does: puts on her Mapuche silver, where: before a ceremony}
    identity:
      - aspect: dress
        names: [trarilonko, trapelacucha, trapelakucha]
        expect:
          - a headband of silver coins
          - a large flat silver chest ornament with chains
          - a dark dress and shawl with silver ornaments
          - a wool poncho with stepped geometric patterns and a woven headband
        instead: [a feathered war bonnet and fringed buckskin, a bowler hat with a wide layered skirt]
        weight: 2
    sources:
      - http://www.memoriachilena.cl/temas/dest.asp?id=latradiciontextilindumentaria
      - http://www.arauconovel.com/in-search-of-the-aboriginal-mapuche-machi-ii-the-kultrun/
  - id: empanada
    topic: food
    about: "The best-known empanada is large, baked and folded at the edges, filled with beef, onion, egg and an olive. Fried ones hold cheese or seafood."
    names: [empanada, empanada de pino, 恩潘纳达, エンパナーダ, 엠파나다, эмпанада]
    cues: ["baking turnovers filled with beef, egg and olive", meat pastries come out of a clay oven, masas rellenas de pino salen del horno de barro]
    when: [turnover, meat pastry, meat pastries, meat pie, hand pie, clay oven, pino, horno de barro]
    scene: {who: A woman, does: serves empanadas, where: at a family lunch}
    context:
      - aspect: food
        names: [empanada de pino, empanadas, 恩潘纳达, エンパナーダ, 엠파나다, эмпанада]
        expect: [large golden baked pastry turnovers with folded edges, golden fried half-moon pastry turnovers, rounds of raw dough being filled and folded into turnovers]
        instead: [tacos with salsa, a burrito wrapped in foil]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person biting a large turnover held in the hand, a person folding dough over a filling]
        instead: [a person eating a taco]
        when: [eat, bite, fold, fill, make, prepare, comen, prepara, rellena, comiendo]
    sources: ["https://www.cosasdechile.com/platos-tipicos-chilenos-que-debes-probar/"]
  - id: pastel-de-choclo
    topic: food
    about: "This summer dish of beef, chicken, egg and olives under ground fresh corn is baked until brown, usually in a clay bowl."
    names: [pastel de choclo, corn pie]
    cues: [a sweetcorn and beef bake in a clay bowl, spreading ground corn over a meat filling, una paila de greda con choclo molido dorado]
    when: [sweetcorn, ground corn, corn topping, corn casserole, corn bake, clay bowl, choclo, paila de greda]
    scene: {who: A man, does: eats pastel de choclo, where: in a country restaurant}
    context:
      - aspect: food
        names: [pastel de choclo]
        expect:
          - a browned golden corn topping in a clay bowl (pastel de choclo)
          - a baking dish of browned golden corn pie
        instead: [a slice of frosted layer cake, tacos with salsa]
        weight: 2
    behavior:
      - use: [spoon]
        when: [eat, taste, spoon, comen, comiendo]
    sources: ["https://www.recetaschilenas.cl/platos-principales/pastel-de-choclo/"]
  - id: cazuela
    topic: food
    about: "Cazuela is a clear soup served with one large piece each of meat, potato, squash and corn on the cob."
    names: [cazuela]
    cues: ["a broth with chicken, pumpkin and corn on the cob", a winter soup with whole potato and squash, un caldo de pollo con papa y zapallo]
    when: [soup, broth, stew, squash, pumpkin, sopa, caldo, zapallo]
    unless: [fish, seafood, conger, beans, fry]
    scene: {who: A grandmother, does: serves cazuela, where: in her kitchen}
    context:
      - aspect: food
        names: [cazuela de vacuno, cazuela de ave]
        expect:
          - "clear soup with big pieces of meat, squash, potato and corn cob"
        instead: [a thick red chilli with beans, a bowl of ramen noodles]
        weight: 2
    behavior:
      - use: [spoon]
        when: [eat, taste, spoon, sip, toma, comiendo]
    sources:
      - https://gobeauty.space/en/blog/article/a-taste-of-chile-exploring-the-top-five-main-cuisines/
  - id: completo
    topic: food
    about: "The completo is a hot dog buried in toppings. The popular italiano has chopped tomato, mashed avocado and mayonnaise."
    names: [completo, completo italiano, completada, hot dog]
    cues: [a sausage bun loaded with avocado and mayonnaise, a frankfurter with tomato and mashed avocado, una vienesa con palta y mayo]
    when: [sausage, frankfurter, wiener, bun, mayonnaise, vienesa, italiano, fuente de soda]
    unless: [cuerpo completo, por completo, día completo, tiempo completo, traje completo, plano completo, uniforme completo, equipo completo]
    scene: {who: A student, does: eats a completo, where: at a lunch counter}
    context:
      - aspect: food
        names: [completo italiano]
        expect:
          - "a hot dog heaped with mashed avocado, tomato and mayonnaise"
          - "a hot dog covered in sauerkraut, chopped tomato and thick mayonnaise"
        instead: [a plain hot dog with a line of mustard, a hamburger with fries]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person biting a hot dog overflowing with toppings]
        instead: [a person eating a taco]
        when: [eat, bite, devour, comen, muerde, comiendo]
    sources: ["https://www.cosasdechile.com/platos-tipicos-chilenos-que-debes-probar/"]
  - id: sopaipillas
    topic: food
    about: "Flat rounds of fried dough, made with squash in the centre of the country, are sold from street carts with pebre or mustard and made at home on rainy days."
    names: [sopaipilla, sopaipa]
    cues: [frying pumpkin dough on a rainy day, a cart sells fried pumpkin flatbreads, un carrito vende masas fritas con pebre]
    when: [pumpkin dough, fried pumpkin, fried dough, flatbread, cart, street snack, pebre, carrito, masa de zapallo]
    scene: {who: A vendor, does: sells sopaipillas, where: from a street cart}
    context:
      - aspect: food
        names: [sopaipilla chilena, Chilean sopaipilla]
        expect: [flat round golden discs of fried dough (sopaipillas), fried dough discs soaked in dark syrup]
        instead: [ring doughnuts with icing, long ridged churros]
        weight: 2
    sources: ["https://bkpk.me/ricas-sopaipillas"]
  - id: mote-con-huesillo
    topic: food
    about: "This cold summer drink, sold from carts, is a glass of cooked wheat and dried peaches in sweet amber syrup, taken with a spoon."
    names: [mote con huesillo]
    cues: [a cold drink of dried peach and wheat, a cart sells peach juice with husked wheat, un vaso helado de jugo con durazno seco y trigo]
    when: [peach, wheat, husked, summer drink, cold drink, mote, huesillo, durazno]
    unless: [thresh, field]
    scene: {who: A boy, does: has a mote con huesillo, where: at a park kiosk}
    context:
      - aspect: food
        names: [mote con huesillo]
        expect:
          - a glass of amber drink with a whole peach and wheat grains
        instead: [a milkshake with whipped cream, a cocktail with a paper umbrella]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person eating from a tall glass with a spoon]
        instead: [a person sipping a milkshake through a straw]
        when: [eat, spoon, taste, comiendo, cuchara, cucharea]
    sources:
      - https://conocechilels.blogspot.com/2016/09/comida-tipica-de-chile.html
  - id: curanto
    topic: food
    about: "In Chiloé shellfish, meats, potatoes and potato dumplings are steamed over hot stones in a pit under giant nalca leaves, or in a pot."
    names: [curanto, pulmay]
    cues: [shellfish and meat steam in a pit under leaves, islanders uncover an earth oven of mussels, los chilotes destapan un hoyo con mariscos]
    communities: [Chilote]
    when: [shellfish, mussels, pit, earth oven, hot stones, giant leaves, nalca, hoyo, mariscos, milcao]
    scene: {who: Neighbours, does: uncover a curanto, where: in a field by the sea}
    context:
      - aspect: food
        names: [curanto, pulmay]
        expect:
          - "a steaming heap of mussels, clams, sausages and potatoes"
          - a steaming pit in the ground covered with giant leaves
        instead: [a flat pan of yellow paella rice, burgers on a barbecue grill]
        weight: 2
    behavior:
      - aspect: action
        expect: [people lifting giant leaves off a steaming pit, people picking mussels and meat out of a pit, people laying shellfish and giant leaves over hot stones]
        when: [uncover, lift, pit, dig, open, cover, destapan, hoyo]
    sources:
      - https://gobeauty.space/en/blog/article/a-taste-of-chile-exploring-the-top-five-main-cuisines/
  - id: patagonian-mate
    topic: dining
    about: "In Aysén and the rural south, mate is sipped through a metal straw and passed around beside the wood stove."
    names: [yerba mate, mateada, drinks mate, drinking mate, share mate, tomar mate]
    cues:
      - herders share a gourd of tea through a metal straw
      - passing a herb gourd around the wood stove
      - a host in Patagonia passes the mate around
      - los puesteros toman mate junto a la cocina a leña
    when: [mate, gourd, metal straw, herb, yerba, bombilla, matear]
    scene: {who: Ranch workers, does: share mate, where: beside a wood stove}
    context:
      - aspect: object
        expect: [a small gourd or cup of herbs with a metal straw]
        instead: [porcelain teacups on saucers, paper coffee cups with lids]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person sipping from a gourd through a metal straw, a person refilling a gourd and passing it on]
        instead: [a person drinking from a teacup]
        when: [drink, sip, share, pass, refill, toman, comparten]
    sources: ["http://www.cp-pc.ca/english/chile/eating.html"]
  - id: folk-music
    topic: music
    about: "Folk music uses guitar, accordion, harp and tambourine in the centre and south, panpipes and charango in the north, Mapuche drums and horns, and the ukulele on Rapa Nui."
    names: [trutruka, trutruca, trompe mapuche, toca el trompe, pifilka]
    cues:
      - musicians play traditional music
      - a folk group performs
      - a woman sings a folk song
      - an old man plays a folk instrument
      - a band plays at a village fiesta
      - neighbours sing with guitars
      - un conjunto folclórico toca tonadas
    when: [music, folk music, traditional music, folk song, folk group, instrument, guitar, conjunto folclórico, tonada, cantora, tocan]
    scene: {who: Musicians, does: play folk music, where: at a village gathering}
    identity:
      - aspect: dress
        expect: [musicians in flat-brimmed hats or woven ponchos, women in flowered dresses or dark shawls]
        instead: [musicians in charro suits and huge sombreros]
        when: [performance, conjunto, escenario]
    behavior:
      - aspect: action
        expect:
          - musicians playing guitars with an accordion or a harp
          - musicians playing panpipes and a tiny guitar
          - a musician playing a painted hand drum or long cane horn
          - a person plucking a small jaw harp at the mouth
        instead: [a mariachi band in charro suits and sombreros, steel pan drums]
    sources:
      - https://icarito.cl/2009/12/366-3827-9-musica-y-danza-chilena.shtml
      - http://walobuby.com/Folclore.html
  - id: chinchinero
    topic: music
    about: "The chinchinero, who often works with an organ grinder, spins and dances while beating a bass drum on his back and working cymbals with a cord tied to his foot."
    names: [chinchinero]
    cues: [a street performer spins with a drum on his back, a busker dances while beating a drum strapped behind him, a whirling street drummer beside an organ grinder, un artista callejero gira con un bombo en la espalda]
    when: [drum on his back, strapped, busker, street drummer, street performer, organ grinder, one-man band, bombo, organillero]
    scene: {who: A chinchinero, does: performs, where: in a town square}
    context:
      - aspect: object
        names: [chinchinero]
        expect:
          - a performer with a bass drum and cymbals strapped on the back
        instead: [a drummer seated at a drum kit, a person playing conga drums]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a street performer spinning and dancing with long drumsticks
        when: [dancing, spin, perform, play, whirl, beat, gira, baila, toca]
    sources:
      - https://en.wikipedia.org/wiki/Chinchinero
  - id: kultrun
    topic: music
    about: "The kultrun is the Mapuche ceremonial drum, a wooden bowl with a painted head that maps the four quarters of the world, beaten with one stick."
    names: [kultrun, cultrun, kultrung]
    cues: [a Mapuche healer beats her painted drum, a shallow ceremonial drum painted with a cross, una machi toca su tambor]
    communities: [Mapuche]
    when: [drum, machi, healer, shaman, ceremonial drum, tambor]
    scene: {who: A woman, does: plays the kultrun, where: outside her home}
    identity:
      - aspect: dress
        expect: [a woman in a dark shawl with silver ornaments, a person in a woven poncho and headband]
        instead: [a person in a feathered war bonnet]
        when: [performance, machi, ceremony, healer, ceremonia]
    context:
      - aspect: object
        names: [kultrun, cultrun, kultrung]
        expect:
          - a shallow bowl-shaped hand drum painted with a cross and symbols
        instead: [a pair of tall conga drums, a modern drum kit]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person beating a shallow hand drum with one stick]
        instead: [a person playing a drum with both hands]
        when: [play, beat, strike, perform, toca, golpea, tocando]
    sources:
      - https://reachtheworld.org/mapuche-people-music-and-environment-images
  - id: traditional-dance
    topic: dance
    about: "The cueca is danced nationwide. The north also has Andean troupe dances, Chiloé its own waltz and lively couple dances, the Mapuche the purrun, and Rapa Nui its Polynesian dances."
    cues:
      - people perform a traditional dance
      - folk dancers at a festival
      - a couple dances a folk dance
      - children perform a folk dance at school
      - villagers dance in the square
      - a troupe dances in regional costume
      - un grupo presenta un baile folclórico
    when: [folk dance, traditional dance, folk dancers, regional costume, troupe, villagers dance, baile típico, danza folclórica, baile folclórico]
    scene: {who: Dancers, does: perform a traditional dance, where: in a town square}
    identity:
      - aspect: dress
        expect:
          - "dancers in flat-brimmed hats, short ponchos and flowered dresses"
          - dancers in bright embroidered costumes or masks
          - dancers in wool ponchos and dark shawls
          - dancers in feather or fibre skirts
        instead: [dancers in charro suits, dancers in polka-dot flamenco frocks]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - "a couple dancing apart, each waving a handkerchief"
          - rows of dancers in bright embroidered costumes or masks
          - people in ponchos and dark shawls dancing in a circle
          - dancers in feather or fibre skirts swaying their hips
        instead:
          - a couple dancing tango in a close embrace
          - a flamenco dancer in a ruffled dress
          - samba dancers in feathered bikinis
    sources:
      - http://ivnmadariagale.blogspot.com/2008/04/folklore-de-la-zona-norte-el-norte-de.html
  - id: cueca
    topic: dance
    about: "In the national dance, partners circle each other without touching, twirling handkerchiefs and stamping. It is danced in huaso dress or in ordinary clothes."
    names: [cueca, cueca brava, 奎卡舞, クエッカ, 쿠에카, куэка]
    cues:
      - a couple dances waving white handkerchiefs
      - a couple performs the national dance
      - partners circle each other twirling handkerchiefs
      - pupils dance the national dance in September
      - a huaso courts his partner with a handkerchief
      - una pareja baila con pañuelos en la fonda
    when: [handkerchief, national dance, courtship, huaso, September, rooster, pañuelo, baile nacional, zapateo]
    scene: {who: A couple, does: dances the cueca, where: at a neighbourhood party}
    behavior:
      - aspect: action
        names: [cueca, 奎卡舞, クエッカ, 쿠에카, куэка]
        expect: ["a couple dancing apart, each waving a handkerchief", a dancer holding up a white handkerchief]
        instead: [a couple dancing tango in a close embrace, a flamenco dancer in a ruffled dress]
        weight: 2
    sources:
      - "https://supertravelr.com/fr/trip/chile/a-complete-guide-to-chiles-most-important-holiday-fiestas-patrias-FFB9AF2FCE"
  - id: rapa-nui-dance
    topic: dance
    about: "Rapa Nui dances, central to the Tapati festival each February, are Polynesian, with swaying hips and costumes of feathers, plant fibre and shells."
    names: [Tapati, sau sau, Rapa Nui dance, baile pascuense]
    cues: [islanders dance in feather skirts and shells, a Polynesian dance at a February island festival, bailarines pascuenses mueven las caderas con trajes de plumas]
    when: [Rapa Nui, Easter Island, Polynesian, islander, feather, Hanga Roa, Isla de Pascua, pascuense]
    unless: [canoe, race, sled, triathlon, haka pei, carving, swim]
    communities: [Rapa Nui]
    scene: {who: Dancers, does: perform at the Tapati festival, where: by the sea}
    identity:
      - aspect: dress
        names: [Tapati Rapa Nui]
        expect:
          - dancers in feather or plant fibre skirts and feather headdresses
          - dancers with painted body patterns and shell necklaces
        instead: [dancers in wool ponchos and felt hats, samba dancers in sequinned bikinis]
        weight: 2
        when: [performance]
    behavior:
      - aspect: action
        expect: [dancers swaying their hips with flowing arm movements, dancers stamping in a row with bent knees, people in feather or fibre costumes with painted body patterns]
    sources: ["https://triptipedia.com/tip/Wzin451/tapati-festival-easter-island-traditions-and-culture"]
  - id: rodeo
    topic: games
    about: "In the rodeo two riders in huaso dress steer a steer around a crescent-shaped arena and stop it against a padded wall. There is no roping or bull riding, and the sport is contested on animal welfare grounds."
    names: [rodeo, medialuna de rodeo, in the medialuna, en la medialuna]
    cues: [two riders pin a steer against a padded wall, horsemen drive a steer around a crescent arena, una collera ataja un novillo en la medialuna]
    when: [steer, calf, bull, arena, padded wall, crescent, medialuna, novillo, collera, atajada]
    scene: {who: Two riders, does: compete in a rodeo, where: in a country town}
    identity:
      - aspect: dress
        expect:
          - riders in flat-brimmed hats and short striped ponchos
        instead: [riders in curled cowboy hats and denim, a matador in a sequinned suit]
    behavior:
      - aspect: action
        names: [Chilean rodeo, rodeo chileno]
        expect:
          - two riders on horseback driving a steer along an arena wall
          - riders in ponchos on horseback in a round wooden arena
          - a rider in a flat hat and short poncho beside a horse
        instead: [a rider on a bucking bull, a matador waving a cape at a bull]
        weight: 2
    sources:
      - https://issuhub.com/view/index/22954?pageIndex=188
      - https://www.elciudadano.com/actualidad/conflicto-en-la-medialuna-los-millonarios-aportes-publicos-detras-del-rodeo/09/15/
  - id: traditional-games
    topic: games
    about: "September brings kite flying, spinning tops, the emboque cup-and-ball, sack races and rayuela, in which metal weights are thrown at a string over a clay bed."
    names: [volantín, volantines, emboque, trompo, rayuela]
    cues:
      - children play traditional games
      - people play folk games at a fair
      - children play old-fashioned games in a park
      - children fly kites in September
      - a boy spins a wooden top
      - a sack race at a village fair
      - los niños juegan juegos típicos en septiembre
    when: [game, kite, spinning top, wooden top, cup-and-ball, sack race, juegos típicos, juegos criollos, encumbran]
    unless: [video game, football, soccer]
    scene: {who: Children, does: play traditional games, where: in a park in September}
    behavior:
      - aspect: action
        expect:
          - people flying small square paper kites
          - a child playing with a wooden top or cup-and-ball
          - people hopping in sacks or climbing a greased pole
          - people throwing metal discs at a box of clay
        instead: [children playing baseball with a bat, children holding console controllers]
    sources: ["https://es.paperblog.com/tradiciones-y-juegos-populares-de-chile-255231"]
  - id: palin
    topic: games
    about: Palín is a Mapuche team game played with curved wooden sticks and a small ball on a long narrow field.
    names: [palín, juego de chueca, juegan chueca, play chueca]
    cues: [Mapuche teams play with curved sticks and a ball, an Indigenous hockey-like game on grass, dos comunidades mapuche juegan con bastones curvos]
    communities: [Mapuche]
    when: [curved sticks, sticks, hockey, Mapuche game, Mapuche teams, chueca, wiño]
    scene: {who: Two Mapuche teams, does: play palín, where: on a grass field}
    behavior:
      - aspect: action
        names: [palín mapuche]
        expect: [players chasing a small ball with curved wooden sticks on grass, people holding curved wooden sticks on a grass field]
        instead: [ice hockey players in helmets, players on horseback with mallets]
        weight: 2
    sources: ["https://paliwe.cl/reglas-para-jugar-palin-mapuche"]
  - id: street-market
    topic: markets
    about: "Neighbourhood ferias take over a street on set days, with stalls of fruit, vegetables and fish under awnings and prices written by hand."
    names: [feria libre, Vega Central]
    cues:
      - people shop at a market
      - a vendor sells fruit at a stall
      - a busy street market in the morning
      - a woman buys vegetables from a stallholder
      - a family browses the weekend market
      - vendors set up produce stalls
      - una señora compra verduras en la feria
    when: [market, stall, stallholder, vendor, produce, feria, feriante, puesto, casero]
    unless: [stock, supermarket, craft, artesanal, book, flea, fish, Christmas, libro, artesanía, Fiestas Patrias, flower, clothes, antique, flores, ropa, persa]
    context:
      - aspect: setting
        expect:
          - street stalls under awnings piled with fruit and vegetables
          - a market hall with crates of fruit and vegetables
        instead: [supermarket aisles with trolleys, boats loaded with fruit on a canal]
        cultural: false
    sources: ["https://tdix1985.wordpress.com/2011/05/24/to-market-to-market/"]
  - id: fish-market
    topic: markets
    about: "Fishing coves and city markets sell hake, conger, mussels, clams and sea urchins fresh from the boats."
    names: [caleta de pescadores, Angelmó]
    cues: [a fish market by the harbour, fishermen sell their catch, a vendor sells fresh seafood, los pescadores venden la pesca en la caleta]
    when: [fish, seafood, catch, fishmonger, shellfish, caleta, pescado, mariscos, Mercado Central]
    context:
      - aspect: food
        expect:
          - whole fish and piles of mussels or clams on counters
          - crates of fresh fish beside small painted boats
          - strings of smoked mussels hanging at a stall
        instead: [trays of packaged sushi, a tropical beach with palm trees]
        cultural: false
    sources: ["http://www.chicagotribune.com/features/food/chi-0609130057sep13,0,3144376.story"]
  - id: street-signs
    topic: signs
    about: "Shop and street signs are in Spanish, with brand names often in English."
    cues:
      - a city street with shops
      - shop signs along a busy road
      - storefronts in a small town
      - pedestrians pass stores downtown
      - a corner shop with its sign
      - a shopping street at night
      - una calle con tiendas y letreros
    when: [sign, shop, storefront, store, shopping street, letreros, tiendas, almacén, locales]
    scene: {where: A busy street lined with shops}
    context:
      - aspect: script
        expect:
          - shop signs written in Spanish
        instead: [signs written only in English, signs in Chinese characters]
        weight: 2
    sources: ["https://travelerstable.blog/2017/04/14/fish-in-santiago/"]
  - id: school-day
    topic: everyday
    about: "Most pupils wear a uniform, classically grey trousers or a navy pinafore with a white shirt, or the school tracksuit. Young ones wear a smock over it."
    cues:
      - children at school
      - pupils in a classroom
      - students play in the schoolyard
      - children walk to school
      - a teacher gives a lesson to children
      - pupils line up before class
      - los alumnos juegan en el recreo
    when: [school, pupil, classroom, schoolyard, teacher, lesson, recess, colegio, escuela, alumnos, recreo]
    unless: [university, college, costume]
    scene: {who: Children, does: attend a lesson, where: at a primary school}
    identity:
      - aspect: dress
        expect:
          - pupils in navy or grey uniforms with white shirts
          - pupils in matching school tracksuits or polo shirts
          - children in beige or blue checked smocks
        instead: [children in ponchos and knitted earflap hats, pupils in sailor-style uniforms]
    sources:
      - https://en.wikipedia.org/wiki/Chilean_school_uniform
  - id: traditional-house
    topic: homes
    about: "Old houses are of adobe with tiled roofs and verandas in the central valley, of shingled wood in the south, of adobe or stone in the north, and clad in painted metal sheet in the ports."
    cues:
      - a traditional house
      - an old family home in the countryside
      - a lane of old houses in a village
      - an old farmhouse with a veranda
      - the courtyard of an old home
      - a typical house in a small town
      - una casona de campo con corredor
    when: [house, home, farmhouse, veranda, courtyard, adobe, casa, casona, corredor]
    unless: [apartment, Rapa Nui, Easter Island, kitchen, bedroom, living room, bathroom, indoors, interior, cocina, dormitorio, comedor]
    scene: {where: A traditional family house in the countryside}
    context:
      - aspect: setting
        expect:
          - a low adobe house with a tiled roof and long veranda
          - a wooden house covered in shingles
          - colourful houses clad in corrugated metal
          - a low mud-brick or stone house in the desert
        instead: [a palm-thatched hut on a tropical beach, a suburban house with a lawn and double garage]
    sources:
      - "https://clinapolloni.wordpress.com/2018/06/26/casa-de-campo-oil-painting-by-clina-polloni-chile/"
      - "https://www.spamchronicles.com/houses-with-scales-lasting-up-to-100-years-are-a-tradition-on-one-chilean-island/"
  - id: chiloe-palafitos
    topic: homes
    about: "On Chiloé, above all in Castro, painted wooden houses stand on stilts over the tide."
    names: [palafito, stilt house]
    cues: [colourful wooden homes on stilts over the tide, island houses on poles above the shore]
    when: [stilts, poles, tide, Castro, Chiloé, pilotes]
    scene: {where: The palafitos of Chiloé at high tide}
    context:
      - aspect: setting
        names: [palafitos de Castro, palafitos of Chiloé]
        expect:
          - brightly painted wooden houses on stilts over the water
        instead: [thatched bungalows over a turquoise lagoon, stone palaces along a canal]
        weight: 2
    sources:
      - http://www.interpatagonia.com/castro/palafittes-chiloe-island.html
  - id: ruka
    topic: homes
    about: "The ruka is the traditional Mapuche house, of timber and thatch around a central hearth, now kept mainly for gatherings and guests."
    names: [ruka, ruca, Mapuche house]
    cues: [a thatched Mapuche dwelling, a family around the hearth of a thatched Indigenous house, una familia mapuche se reúne junto al fogón]
    communities: [Mapuche]
    when: [thatch, thatched, dwelling, hearth, hut, Mapuche home, fogón, paja]
    scene: {where: A Mapuche ruka on a misty morning}
    context:
      - aspect: setting
        names: [Mapuche ruka]
        expect:
          - a large rounded house thatched with grass or reeds
          - a plank-walled house with a steep thatched roof
          - a dim thatched room with a fire on the earth floor
        instead: [a conical tipi of poles and hide, a stone ruin on mountain terraces]
        weight: 2
    sources:
      - http://museomapuchecanete.gob.cl/aid/73259
      - https://issuu.com/miap/docs/marikuga_ok/168
  - id: valparaiso-hills
    topic: landmarks
    about: "Valparaíso climbs steep hills above its port, with painted houses, murals, stairways and old funiculars."
    names: [Cerro Alegre, Cerro Concepción, hills of Valparaíso, Valparaíso hills, Valparaíso funicular]
    cues: [an old funicular climbs past colourful houses, painted stairways on steep hills above a port]
    when: [Valparaíso, funicular, hills, stairway, mural, ascensor, cerros]
    scene: {where: The hills of Valparaíso in the afternoon}
    context:
      - aspect: setting
        names: [Cerro Alegre, hills of Valparaíso]
        expect:
          - colourful houses packed on steep hills above a port
          - an old boxy funicular on a steep track
          - steep stairways and lanes covered in murals
          - a wooden funicular cabin with windows over a port
        instead: [white houses with blue domes, a tropical beach with palm trees]
        weight: 2
    sources:
      - https://wetu.com/Itinerary/Destinations/50848d24-1adb-43dd-a21a-5775346af85c
  - id: moai
    topic: landmarks
    about: The Rapa Nui people carved moai from volcanic rock and raised them on stone platforms. Many remain half buried at the Rano Raraku quarry.
    names: [moai, Tongariki, Rano Raraku, Easter Island statue, Easter Island head, 摩艾, モアイ, 모아이, моаи]
    cues: [giant stone heads on a Pacific island, a row of stone statues by the ocean]
    when: [stone heads, statue, monolith, Easter Island, Rapa Nui, ahu, estatuas]
    scene: {where: The moai of Rapa Nui at sunrise}
    context:
      - aspect: object
        names: [moai, Tongariki, Rano Raraku, 摩艾, モアイ, 모아이, моаи]
        expect:
          - "giant stone statues with long heads on open grassland (moai)"
        instead: [a stepped stone pyramid in jungle, a circle of plain standing stones]
        weight: 2
    sources:
      - https://www.allianz-assicurazioneviaggio.it/blog/destinazioni/natura-citta-cile.html
  - id: torres-del-paine
    topic: landmarks
    about: Granite towers and horns rise over glacial lakes and windswept steppe in this Patagonian park.
    names: [Torres del Paine, Cuernos del Paine, 百内国家公园, トーレス・デル・パイネ, 토레스 델 파이네, Торрес-дель-Пайне]
    cues: [granite towers above a Patagonian lake, hikers reach three granite spires]
    when: [granite, towers, spires, Patagonia, Patagonian, Paine]
    scene: {where: Torres del Paine at dawn}
    context:
      - aspect: setting
        names: [Torres del Paine, Cuernos del Paine, 百内国家公园, トーレス・デル・パイネ, 토레스 델 파이네, Торрес-дель-Пайне]
        expect:
          - sheer granite towers above a turquoise lake
          - jagged snowy rock peaks above open grassland
        instead: [stone ruins on green mountain terraces, a tropical rainforest with palms]
        weight: 2
    sources:
      - https://gotraveldaily.com/ultimate-nature-escape-chile-gotraveldaily
  - id: atacama
    topic: landmarks
    about: "The Atacama is a nearly rainless desert of eroded ridges, dunes and salt flats below Andean volcanoes."
    names: [Atacama Desert, Valle de la Luna, Salar de Atacama, Desierto de Atacama, Valley of the Moon, 阿塔卡马沙漠, アタカマ砂漠, 아타카마 사막, пустыня Атакама]
    cues: [salt flats below volcanoes in the driest desert, a moon-like desert valley at sunset]
    when: [desert, salt flat, Atacama, dunes, desierto, salar]
    unless: [bloom, flowering, flower, telescope, observatory, geyser]
    scene: {where: The Atacama Desert at sunset}
    context:
      - aspect: setting
        names: [Atacama Desert, Salar de Atacama, 阿塔卡马沙漠, アタカマ砂漠, 아타카마 사막, пустыня Атакама]
        expect:
          - barren reddish rock ridges and dunes crusted with salt
          - a salt flat or bare plain below distant volcanoes
        instead: [camels crossing sand dunes, lush green forest]
        weight: 2
    sources:
      - https://shannonobrientravel.com/2018/03/17/the-best-of-chile/
  - id: san-pedro
    topic: festivals
    about: On 29 June fishing coves take Saint Peter's statue out in decorated boats.
    names: [Fiesta de San Pedro, Feast of Saint Peter, San Pedro y San Pablo]
    cues:
      - fishermen take their patron saint out to sea
      - a procession of decorated boats on 29 June
      - a fishing cove honours Saint Peter
      - fishermen decorate their boats for their patron saint
      - los pescadores pasean a su santo en bote
    communities: [Catholic]
    when: [Saint Peter, St Peter, fishermen, boats, June 29, 29 June, cove, pescadores, botes, 29 de junio]
    scene: {who: Fishermen, does: honour their patron saint, where: in a cove}
    context:
      - aspect: object
        expect: [fishing boats decorated with flags and flowers]
        instead: [gondolas on a canal]
        when: [boat, harbour, harbor, sea, botes, lanchas]
    behavior:
      - aspect: action
        expect: [fishermen carrying a saint's statue to a boat, decorated boats sailing in a line behind a statue]
        instead: [crews racing dragon boats]
    sources: ["https://irinatraveling.com/celebration-of-saint-peter-in-chile"]
  - id: minga
    topic: homes
    about: "On Chiloé neighbours move a whole wooden house with oxen or boats, and are thanked with a feast."
    names: [tiradura de casa, minga de tiradura]
    cues:
      - neighbours haul a whole house with oxen
      - boats tow a wooden house across the water
      - islanders help a neighbour move his whole house
      - los vecinos tiran una casa con yuntas de bueyes
    communities: [Chilote]
    when: [oxen, tow, haul, drag, whole house, move a house, moving a house, minga, bueyes, yuntas]
    scene: {who: Neighbours, does: join a tiradura de casa, where: on Chiloé}
    behavior:
      - aspect: action
        names: [tiradura de casa]
        expect:
          - a whole wooden house being hauled over land or water
          - oxen or a tractor pulling a whole wooden house
          - a wooden house towed through water
        instead: [people loading boxes into a van]
    sources: ["https://expressdigest.com/chiloe-in-chile-where-residents-literally-move-houses/"]
  - id: navy-day
    topic: festivals
    about: On 21 May sailors and school bands parade for the 1879 battle of Iquique.
    names: [Glorias Navales, Navy Day]
    cues:
      - sailors parade on 21 May
      - school bands march in honour of Arturo Prat
      - a port honours the heroes of Iquique
      - pupils parade for the navy in May
      - los marinos desfilan el 21 de mayo
    when: [navy, naval, sailor, May 21, 21 May, Prat, Iquique, marinos, 21 de mayo, Armada]
    scene: {who: Cadets, does: mark Navy Day, where: in Valparaíso}
    identity:
      - aspect: dress
        expect: [sailors in dark naval uniforms with white caps, pupils in school uniforms with white gloves]
        instead: [dancers in feathers]
        when: [crowd, sailor, cadet, march, marinos, desfilan]
    behavior:
      - aspect: action
        expect: [sailors or school bands marching in ranks, people laying wreaths at a monument or on the sea]
        instead: [carnival dancers in feathers]
        when: [procession, wreath, desfile, desfilan]
    sources:
      - "https://www.elmartutino.cl/noticia/sociedad/este-sabado-se-realizara-en-valparaiso-el-desfile-de-estudiantes-mas-grande-de-chil"
  - id: lo-vasquez
    topic: religion
    about: For 8 December pilgrims walk or cycle the closed highway to the shrine of Lo Vásquez.
    names: [Lo Vásquez]
    cues:
      - pilgrims walk the highway to a shrine on 8 December
      - a pilgrim crawls to the Virgin to keep a vow
      - cyclists ride to the Virgin's shrine in December
      - los peregrinos caminan por la ruta 68 a pagar una manda
    communities: [Catholic]
    when: [pilgrim, pilgrimage, December 8, 8 December, crawl, vow, Route 68, peregrinos, manda, 8 de diciembre]
    scene: {who: Pilgrims, does: travel to Lo Vásquez, where: in December}
    behavior:
      - aspect: action
        expect: [crowds walking or cycling along a highway, a pilgrim crawling on hands and knees]
    sources:
      - "https://eldinamo.cl/pais/2017/12/07/peregrinacion-a-lo-vasquez-cierran-ruta-68-para-impedir-el-paso-de-vehiculos-motorizados"
  - id: aymara-new-year
    topic: festivals
    about: At the June solstice Aymara communities make offerings and greet the sunrise.
    names: [Machaq Mara, Willka Kuti, Aymara New Year]
    cues:
      - an Aymara community greets the solstice sunrise
      - offering coca leaves to Pachamama at dawn
      - highland villagers welcome the sun on 21 June
      - una comunidad aymara recibe los primeros rayos del sol
    communities: [Aymara]
    when: [Aymara, coca, Pachamama, June 21, 21 June, altiplano, highland, Putre, pawa]
    scene: {who: A community, does: celebrates Machaq Mara, where: near Arica}
    identity:
      - aspect: dress
        expect: ["people in striped ponchos, woven shawls and felt hats"]
        instead: [people in feathered war bonnets]
    context:
      - aspect: object
        names: [Machaq Mara, Willka Kuti]
        expect: [offerings and coca leaves on a striped woven cloth, rainbow chequered flags]
        instead: [fireworks over a city]
        when: [offering, flag, coca, Pachamama, ofrenda]
    behavior:
      - aspect: action
        expect:
          - people raising their open palms to the rising sun
          - people kneeling to lay coca leaves on a woven cloth
        instead: [people clinking champagne glasses]
        when: [sun, sunrise, offering, dawn, coca, sol, amanecer]
    sources: ["https://visitatarapaca.cl/ano-nuevo-aymara-machaq-mara"]
  - id: trilla
    topic: festivals
    about: "In summer, central villages thresh wheat by running mares around a ring."
    names: [trilla a yegua suelta, trilla a yegua]
    cues:
      - horses run in a circle to thresh wheat
      - riders drive mares over heaps of straw
      - a village holds its summer threshing with horses
      - las yeguas corren en la era sobre el trigo
    when: [thresh, threshing, mares, wheat, straw, chaff, trilla, yeguas, trigo]
    scene: {who: Farmers, does: hold a trilla a yegua suelta, where: in Maule}
    identity:
      - aspect: dress
        expect: [riders in flat-brimmed straw hats]
        instead: [riders in curled cowboy hats]
        when: [rider, huaso, horsemen, jinetes]
    behavior:
      - aspect: action
        names: [trilla a yegua suelta]
        expect: [horses running in a ring over straw, heaps of wheat straw in a fenced ring with horses]
        instead: [a combine harvester]
    sources: ["https://colinacultura.cl/trilla-a-yegua-suelta/"]
  - id: humitas
    topic: food
    about: Humitas are fresh ground corn and basil boiled in tied husks.
    names: [humita]
    cues: [wrapping fresh corn paste in husks, tied corn husk parcels with tomato salad, una familia envuelve choclo molido en sus hojas]
    when: [husk, corn paste, fresh corn, parcel, basil, hojas de choclo, albahaca]
    unless: [corbata, bow tie, traje, camisa]
    scene: {who: A family, does: makes humitas, where: in summer}
    context:
      - aspect: food
        names: [humitas, humita]
        expect: [corn husk parcels tied around the middle, yellow corn paste in an open husk]
        instead: [tacos, burritos]
    behavior:
      - aspect: action
        expect: [a person spooning corn paste into green husks, a person tying a husk parcel around the middle]
        when: [make, wrap, tie, fill, prepare, fold, preparan, envuelve, amarra]
    sources: ["https://www.enmicocinahoy.cl/humitas-receta-chilena/comment-page-1/"]
  - id: cola-de-mono
    topic: food
    about: "December brings a spiced fruit loaf and a cold drink of milk, coffee and spirit."
    names: [cola de mono, colemono, pan de pascua]
    cues:
      - serving spiced fruit cake with a milky coffee liqueur
      - slicing a round Christmas fruit loaf
      - a host pours the Christmas milk punch
      - sirven un ponche de leche con café en diciembre
    when: [fruit cake, fruitcake, fruit loaf, milk punch, coffee liqueur, eggnog, Christmas drink, Christmas bread, ponche]
    scene: {who: A host, does: serves pan de pascua, where: at home}
    context:
      - aspect: food
        names: [pan de pascua, cola de mono]
        expect: [a round dark cake with nuts and candied fruit, glasses of a milky pale brown drink]
    sources: ["https://www.chile-reise.com/en/christmas-in-chile/"]
  - id: rainy-day-food
    topic: food
    about: "When it rains, families fry sopaipillas, ring-shaped picarones or twisted calzones rotos, often served in dark syrup."
    names: [picarones, calzones rotos]
    cues:
      - a family fries a treat because it is raining
      - a grandmother makes a rainy-day snack
      - a family fries dough on a wet winter afternoon
      - llueve y la mamá fríe masas para la once
    when: [rain, rainy, wet, drizzle, storm, downpour, lluvia, llueve, chancaca]
    unless: [soup, cazuela, stew]
    scene: {who: A mother, does: makes a rainy-day snack, where: at home}
    context:
      - aspect: food
        expect: [flat round golden discs of fried dough, fried dough rings or twists, fried dough soaked in dark syrup]
        instead: [tacos]
    sources:
      - "https://mundo.sputniknews.com/20210423/en-chile-se-capea-el-frio-con-estas-deliciosas-frituras-de-invierno-1111528708.html"
  - id: terremoto-drink
    topic: food
    about: "The terremoto, served at fondas and old bars, is young pipeño wine with pineapple ice cream and often grenadine."
    names: [terremoto cocktail, terremoto drink, drink terremoto, vaso de terremoto, pipeño con helado]
    cues:
      - a September drink of wine and pineapple ice cream
      - friends drink a terremoto at a fonda
      - a bartender scoops pineapple ice cream into wine
      - sirven pipeño con helado de piña en la fonda
    when: [pineapple, ice cream, pipeño, grenadine, La Piojera, helado de piña, terremoto]
    unless: [earthquake, sismo, escombros]
    scene: {who: Friends, does: drink pipeño with ice cream, where: at a stall}
    context:
      - aspect: food
        names: [terremoto cocktail]
        expect: [a large cup of drink topped with ice cream]
        instead: [tequila shots]
    sources: ["https://www.terciopelomedio.cl/?p=5911"]
  - id: bailes-chinos
    topic: religion
    about: "In the Norte Chico and the centre, brotherhoods leap in two rows while blowing flutes for a saint. Chino here comes from a Quechua word for servant."
    names: [baile chino, bailes chinos]
    cues: [flute-playing devotees leap before the Virgin, a brotherhood hops and blows wooden flutes for its saint, una cofradía salta tocando flautas ante la Virgen]
    when: [flute, brotherhood, Andacollo, hop, leap, flautas, cofradía, alférez]
    unless: [dragon, dragón, lion, león]
    scene: {who: Devotees, does: perform a baile chino, where: in Andacollo}
    identity:
      - aspect: dress
        expect: [dancers in matching embroidered suits with caps and sashes]
        instead: [dancers under a dragon costume]
    behavior:
      - aspect: action
        names: [bailes chinos, baile chino]
        expect: [two rows of dancers hopping low while blowing wooden flutes]
        instead: [a dragon dance]
    sources: ["http://chileparaninos.gob.cl/639/w3-article-348455.html"]
  - id: quema-de-judas
    topic: festivals
    about: At Easter Valparaíso neighbourhoods burn a Judas effigy.
    names: [quema de Judas, burning of Judas]
    cues:
      - neighbours burn a coin-stuffed dummy at Easter
      - children collect coins for their Judas dummy
      - a neighbourhood burns an effigy on Easter Sunday
      - los vecinos queman un muñeco con monedas en Semana Santa
    when: [Judas, effigy, dummy, burn, coin-stuffed, muñeco, queman]
    unless: [New Year]
    scene: {who: Children, does: watch the quema de Judas, where: in Valparaíso}
    context:
      - aspect: object
        names: [quema de Judas]
        expect: [a stuffed dummy hanging or burning in a street]
    sources: ["https://identidadyfuturo.cl/2012/04/10/la-quema-del-judas-tradicion-que-no-se-apaga/"]
  - id: mapuche-weaving
    topic: everyday
    about: Mapuche weavers work wool on an upright loom.
    names: [witral, telar mapuche]
    cues: [a Mapuche weaver works at her loom, a Mapuche woman weaves a wool poncho, una tejedora mapuche trabaja la lana en su telar]
    communities: [Mapuche]
    when: [weave, weaver, loom, wool, textile, telar, teje, tejedora, lana]
    scene: {who: A woman, does: weaves at a witral, where: near Temuco}
    context:
      - aspect: object
        names: [witral]
        expect: [an upright wooden loom with patterned wool]
        instead: [a sewing machine]
    behavior:
      - aspect: action
        expect: [a woman passing wool through an upright loom by hand]
        instead: [a person working a sewing machine]
        when: [weave, weaver, work, teje, tejiendo]
    sources: ["https://bitacoraresidencias.cultura.gob.cl/tejer-el-tiempo"]
  - id: haka-pei
    topic: games
    about: On Rapa Nui racers slide downhill on banana trunks.
    names: [haka pei]
    cues: [islanders sled down a volcano on tree trunks, a racer rides banana trunks down a hill, un isleño se desliza cerro abajo sobre troncos de plátano]
    communities: [Rapa Nui]
    when: [banana trunk, trunks, sled, slide, toboggan, downhill, troncos de plátano, desliza]
    unless: [snow, sand]
    scene: {who: Islanders, does: race in the haka pei, where: on Rapa Nui}
    identity:
      - aspect: dress
        expect: [men in body paint and loincloths]
        instead: [riders in helmets and snowsuits]
    behavior:
      - aspect: action
        names: [haka pei]
        expect: [a person sliding down a grassy hill on logs, a sled of two lashed banana trunks on a grassy hill]
        instead: [a sled on snow]
    sources: ["https://imaginarapanui.com/en/haka-pei-the-extreme-sport-of-easter-island/"]
  - id: football
    topic: games
    about: "Football is the main sport, from neighbourhood pichangas to the national team, whose fans wear red."
    names: [pichanga de fútbol, fútbol, Colo-Colo]
    cues:
      - children play football in the street
      - fans cheer at a football match
      - friends watch the national team play
      - supporters celebrate a goal
      - los hinchas celebran un gol de la Roja
    when: [football, soccer, goal, national team, fan, supporter, La Roja, pichanga, hinchas, gol]
    unless: [American football, table football, tennis, rugby]
    identity:
      - aspect: dress
        expect: [fans in red soccer shirts, fans or players in soccer club shirts]
        instead: [players in helmets and shoulder pads]
        cultural: false
        when: [fan, supporter, national team, stadium, club, La Roja, hinchas, estadio, Colo-Colo]
    sources:
      - "http://cnnchile.com/noticia/2016/09/02/ni-las-pifias-ni-que-cortaran-el-himno-y-tocaran-otro-silencio-a-los-chilenos-en-paraguay"
  - id: military-parade
    topic: festivals
    about: "On 19 September the armed forces parade in Santiago's Parque O'Higgins, with huaso riders offering chicha in a horn."
    names: [Parada Militar, Glorias del Ejército]
    cues:
      - soldiers parade on 19 September
      - families watch the great military parade
      - the army marches past the president
      - las tropas desfilan en el Parque O'Higgins
    when: [soldier, army, military, troops, September 19, 19 September, O'Higgins, soldados, ejército, 19 de septiembre]
    scene: {who: Soldiers, does: march in the Parada Militar, where: in Santiago}
    identity:
      - aspect: dress
        expect:
          - soldiers in grey dress uniforms with peaked caps or plumed helmets
          - sailors in dark uniforms with white caps
        instead: [soldiers in red tunics and bearskin hats]
    behavior:
      - aspect: action
        expect: [ranks of soldiers in dress uniforms marching, a military band or mounted troops on parade]
        instead: [carnival dancers in feathers]
    sources: ["https://cnnchile.com/pais/parada-militar-2024-galeria-fotos-imagenes-gabriel-boric_20240919"]
  - id: la-moneda
    topic: landmarks
    about: "The presidential palace in Santiago is a long, low, pale neoclassical building between two squares."
    names: [Palacio de La Moneda, La Moneda Palace, 拉莫内达宫, モネダ宮殿]
    cues: [guards change outside the presidential palace]
    when: [presidential, palace, guard, La Moneda, cambio de guardia]
    unless: [inside, interior, office]
    scene: {where: La Moneda Palace in the morning}
    context:
      - aspect: setting
        names: [Palacio de La Moneda, 拉莫内达宫, モネダ宮殿]
        expect: [a long low white neoclassical palace on a square]
        instead: [a pink palace, a capitol with a large dome]
    sources: ["https://latinamerica1988.blogspot.com/2022/05/palacio-de-la-moneda.html"]
  - id: mechoneo
    topic: family
    about: In March older students rip and smear the clothes of first-years, who must beg coins in the street to get their things back. Many universities now discourage it.
    names: [mechoneo]
    cues:
      - seniors haze the university freshmen
      - dirty first-year students ask for coins in the street
      - new students go through their initiation in March
      - los mechones piden monedas en la calle
    when: [freshman, freshmen, fresher, hazing, haze, initiation, first-year, new students, mechones, novatos]
    scene: {who: First-year students, does: go through the mechoneo, where: near their university}
    identity:
      - aspect: role
        expect: [young people in ripped clothes smeared with paint and flour]
        instead: [students in graduation caps and gowns]
        weight: 2
    behavior:
      - aspect: action
        expect: [paint-smeared students holding out cups to passers-by]
        instead: [students sitting in a lecture hall]
        when: [coin, beg, money, collect, monedas, piden]
    sources:
      - https://www.biobiochile.cl/noticias/2015/03/15/el-origen-del-mechoneo-y-las-apuestas-originales-de-algunas-universidades.shtml
  - id: greda
    topic: everyday
    about: Pomaire makes smooth red-brown clay bowls and pots, and Quinchamalí black figures with white lines.
    names: [greda de Pomaire, Pomaire pottery, Quinchamalí pottery, loza de Quinchamalí, chanchito de greda]
    cues:
      - a potter shapes clay bowls in Pomaire
      - a stall sells clay piggy banks
      - a woman scratches white flowers on black pottery
      - una alfarera pule una paila de greda
    when: [potter, pottery, clay, ceramic, Pomaire, Quinchamalí, greda, alfarera, alfarero]
    unless: [oven, corn, Diaguita]
    scene: {who: A potter, does: finishes her wares, where: in Pomaire}
    context:
      - aspect: object
        expect:
          - plain polished red-brown clay bowls and pigs
          - black clay figures with fine white incised flowers
          - hands shaping a bowl of red-brown clay
        instead: [blue and white glazed porcelain]
        weight: 2
    sources:
      - http://zonacentrochile.blogspot.com/2009_09_01_archive.html
  - id: crin
    topic: everyday
    about: Women of Rari weave dyed horsehair into tiny butterflies, flowers and ladies.
    names: [crin de Rari, artesanía en crin, tejido en crin]
    cues:
      - a woman weaves tiny figures from horsehair
      - an artisan in Rari makes a colourful butterfly
      - una artesana teje mariposas de crin
    when: [horsehair, horse hair, Rari, Panimávida, miniature, butterfly, crin]
    scene: {who: An artisan, does: works on crin de Rari, where: on her porch}
    context:
      - aspect: object
        names: [crin de Rari]
        expect: [tiny translucent woven butterflies and flowers in bright colours]
        instead: [large wicker baskets]
        weight: 2
    behavior:
      - aspect: action
        expect: [fingers weaving fine coloured hairs into a tiny disc]
        instead: [a person at a large loom]
        when: [weave, make, work, teje]
    sources:
      - http://artepopular.cl/2013/10/17/una-cesteria-en-miniatura/
  - id: paya
    topic: music
    about: Payadores duel in improvised ten-line verses, to the guitar.
    names: [payador, payadores, guitarrón chileno]
    cues:
      - two country singers duel in improvised verse
      - a huaso makes up rhymes with his guitar
      - dos cantores improvisan décimas
    when: [improvise, verse, rhyme, singing duel, paya, décimas, contrapunto, improvisan]
    unless: [rap, freestyle]
    scene: {who: Two payadores, does: trade verses, where: at a country fair}
    behavior:
      - aspect: action
        expect:
          - singers in ponchos or flat hats taking turns with guitars
          - a seated singer playing a wide guitar with many strings
        instead: [a rapper with a microphone, a mariachi band]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Payada
