format: 1
code: MX
name: Mexico
written_by: model
reviewed_by: []
demonyms: [Mexican, Oaxacan, Yucatecan]
aliases: [México, Estados Unidos Mexicanos]
places: [Mexico City, CDMX, Guadalajara, Monterrey, Puebla, Oaxaca, Tijuana, Veracruz, Cancún, Acapulco, Guanajuato, Querétaro, Morelia, Zacatecas, Toluca, Cuernavaca, Mazatlán, Hermosillo, Ciudad Juárez, San Miguel de Allende, San Cristóbal de las Casas, Pátzcuaro, Taxco, Coyoacán, Xochimilco, Jalisco, Chiapas, Yucatán, Michoacán, Sinaloa, Nuevo León, Campeche, Tlaxcala, Quintana Roo, Baja California, Papantla, Ciudad de México, Tulum, Playa del Carmen, Puerto Vallarta, Cozumel, Los Cabos, Cholula, Tepoztlán, Janitzio, Mixquic, Juchitán, Tehuantepec, Chiapa de Corzo, Tlaquepaque, Xalapa, Aguascalientes, San Luis Potosí, Saltillo, Culiacán, Iztapalapa, Nayarit, Tamaulipas, Coahuila, Huasteca, 墨西哥城, メキシコシティ, 멕시코시티, Мехико]
flags:
  - id: sleeper-under-sombrero
    kind: caricature
    shows: a man dozing against a wall or cactus under a huge sombrero
    unless: [sombrero, cartoon]
  - id: bandit
    kind: caricature
    shows: a bandit with crossed bullet belts and pistols
    unless: [revolution, bandit, Zapata, Pancho Villa, Adelita, parade, historical]
  - id: sombrero-in-daily-life
    kind: caricature
    shows: people in huge sombreros and striped blankets
    unless: [sombrero, sarape, serape, mariachi, charro, football, soccer, fan, souvenir]
    topics: [greetings, dining, food, everyday, etiquette, signs, funerals]
  - id: skull-makeup
    kind: caricature
    shows: people in painted skull makeup
    unless: [Day of the Dead, muertos, catrina, calavera, skull, Halloween, Xantolo]
    topics: [weddings, funerals, dress, dance, everyday, family]
  - id: hard-shell-tacos
    kind: intrusion
    shows: hard yellow taco shells filled with lettuce and grated cheddar
    unless: [hard shell, Tex-Mex, dorados]
    topics: [food, dining, markets]
  - id: flamenco
    kind: intrusion
    shows: a flamenco dancer in a tight polka-dot dress with castanets
    unless: [flamenco, Spanish]
    topics: [dance, dress, music]
retired: [blessing, temazcal]
customs:
  - id: friends-greeting
    topic: greetings
    about: Women greet friends with one kiss on the cheek. Men shake hands and often add a hug with pats on the back.
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - relatives say hello at a family party
      - neighbours say hello in the street
      - friends say goodbye after a party
      - someone arrives at a friend's home and says hello
      - a host greets guests at the door
      - a family reunites at the airport
      - dos amigas se saludan en la plaza
    when: [greeting, hello, goodbye, arrive, reunite, reunion, run into, bump into, cheek, saludo, saluda, saludan, saludarse, beso, abrazo, despiden]
    unless: [phone, video call, kiss her hand, kiss his hand, kiss the hand, hand kiss, godfather's hand, godmother's hand, grandmother's hand, grandfather's hand, sign of the cross, blessing, besa la mano, besar la mano, bendición, persigna]
    scene: {who: Two friends, does: greet each other, where: in a plaza}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - http://www.ask.com/question/how-do-mexicans-greet-each-other
  - id: work-greeting
    topic: etiquette
    about: "A newcomer greets each person present in turn, with a handshake or, where a woman knows the other person, a kiss on the cheek."
    cues:
      - colleagues greet each other at the office
      - two people are introduced for the first time
      - a candidate greets the interviewer
      - business partners are introduced
      - a new employee greets the team
      - a salesman meets a new client
      - dos colegas se saludan en la oficina
    when: [colleague, coworker, office, business, client, interview, interviewer, employee, manager, introduce, first time, meeting, oficina, colegas, cliente, entrevista]
    unless: [phone, video call]
    scene: {who: Two colleagues, does: greet each other, where: at the office}
    behavior:
      - use: [handshake, cheek-kiss, hug]
    sources:
      - http://on-mexican-time.blogspot.com/2011/01/greeting.html
  - id: family-meal
    topic: dining
    about: "The main meal is the afternoon comida, often soup and a stew with rice or beans, with warm tortillas and salsa. Supper is lighter."
    names: [comida corrida]
    cues:
      - a family has dinner at home
      - relatives share Sunday lunch
      - workers eat a set lunch at a small eatery
      - a grandmother serves lunch to her family
      - a guest joins the family table
      - three generations eat together
      - una familia come junta el domingo
    when: [eating, family table, set lunch, comida, comen, cena, cenan, almuerzo, fonda, sobremesa]
    unless: [pizza, burger, sushi, breakfast, Christmas, pasta, cake, seafood, New Year, barbecue, carne asada, dessert]
    scene: {who: A family, does: has lunch, where: at home}
    context:
      - aspect: food
        expect:
          - a stack of soft tortillas in a cloth or basket
          - plates of stew with rice and beans
          - bowls of soup with limes and salsa
        instead: [nachos covered in orange cheese, burgers and fries]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person scooping food with a piece of tortilla
          - a person taking a tortilla from a cloth and rolling it
          - a person squeezing lime over a bowl of soup
        instead: [a person eating with chopsticks]
        when: [eat, dine, scoop, tortilla, taste, have lunch, has lunch, has dinner, have dinner, comen, cenan]
    sources: ["https://mexico-yes.com/food-and-drink/daily-meals.html"]
  - id: tacos
    topic: food
    about: "Tacos are soft corn tortillas, or flour in the north, with a filling, onion, coriander and salsa. Pastor is carved from an upright spit."
    names: [taco, taquería, tacos al pastor, taquero, 墨西哥塔可, タコス, 타코, тако]
    cues:
      - a cook slices marinated pork from a spit
      - a street stand fills small tortillas with meat
      - customers add salsa and lime to filled tortillas
      - friends eat filled tortillas at a street stand
      - un puesto sirve carne del trompo en tortillas
    when: [spit, pastor, filled tortillas, street stand, street food, marinated pork, carnitas, trompo, suadero, puesto]
    unless: [dorados, Taco Bell, flautas]
    scene: {who: Friends, does: eat tacos, where: at a street stand}
    context:
      - aspect: food
        names: [tacos al pastor, taquería, 墨西哥塔可, タコス, 타코, тако]
        expect:
          - "small soft tortillas with meat, chopped onion and coriander"
          - red marinated pork on an upright spit
          - "soft folded tortillas with a filling, salsa and lime"
        instead: [hard yellow U-shaped shells with lettuce and cheddar, nachos covered in orange cheese]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person eating a small folded taco by hand with a tilted head
          - a cook shaving pork from a spit onto a tortilla
          - a person spooning salsa onto a taco
        instead: [a person eating a taco with knife and fork]
        when: [eat, bite, slice, shave, carve, salsa, taquero, devour, comen, corta, comiendo]
    sources:
      - https://decorwithstyle.com/what-are-3-traditional-mexican-foods
  - id: tortillas
    topic: food
    about: "Tortillas of lime-treated maize are pressed or patted and cooked on a comal, or bought hot from a tortillería. The north also rolls wheat ones."
    names: [tortillería, making tortillas, makes tortillas, make tortillas, handmade tortillas, tortilla press]
    cues:
      - a cook presses corn dough into thin rounds
      - a woman pats masa flat and griddles it
      - a grandmother teaches a child to shape tortillas
      - neighbours queue to buy fresh tortillas
      - una señora echa tortillas en el comal
    when: [tortilla, masa, comal, corn dough, maize dough, press, pat, griddle, nixtamal, tortear]
    scene: {who: A woman, does: makes tortillas, where: in her kitchen}
    context:
      - aspect: food
        names: [tortillería]
        expect:
          - thin round tortillas on a flat griddle
          - a ball of dough in a hinged press
          - a stack of soft tortillas on a scale or cloth
        instead: [a thick potato omelette, a stack of pancakes with syrup]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person pressing or patting dough into a thin round, a person laying a thin tortilla on a flat griddle]
        when: [make, press, pat, shape, flip, cook, griddle, comal, teach, echa, tortea, hace tortillas, hacen tortillas, haciendo tortillas, hace a mano]
    sources: ["http://www.cp-pc.ca/english/mexico/eating.html"]
  - id: tamales
    topic: food
    about: "Tamales are maize dough steamed in corn husks or, in the south, banana leaves. They are a street breakfast and the dish of Candelaria on 2 February."
    names: [tamales, tamal, tamale, tamalada, 墨西哥粽, タマレス, 타말레, тамале]
    cues:
      - a family spreads corn dough on husks
      - someone unwraps a steamed corn husk parcel
      - a vendor sells steamed husk parcels at dawn
      - a cook wraps corn dough in banana leaves
      - la familia unta masa en hojas de maíz
    when: [husk, banana leaf, banana leaves, steam, steamer, parcel, unwrap, wrap, hojas de maíz, vaporera, tamalero]
    scene: {who: A vendor, does: sells tamales, where: on a street corner}
    context:
      - aspect: food
        names: [tamales, tamal, 墨西哥粽, タマレス, 타말레, тамале]
        expect:
          - parcels of dough wrapped in corn husks (tamales)
          - flat parcels wrapped in green banana leaves
          - a large steaming metal pot filled with wrapped parcels
        instead: [a burrito in foil, dumplings in a bamboo steamer]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a vendor lifting wrapped parcels from a steaming pot
          - a person spreading dough on corn husks
          - a person unwrapping a corn husk parcel
        instead: [a person rolling a burrito in foil]
        when: [vendor, sell, spread, wrap, unwrap, make, prepare, steam, open, vende, preparan, tamalada]
    sources:
      - http://learnspanishinqueretaro.blogspot.com/2013/10/top-six-mexican-dishes-you-must-try.html
  - id: mole
    topic: food
    about: "Mole is a feast sauce of ground chillies, seeds and spices. Puebla's is dark brown, and Oaxaca has black, red, yellow and green kinds."
    names: [mole poblano, mole negro, mole sauce, chicken mole, pollo con mole, モーレ・ポブラーノ, моле поблано]
    cues:
      - chicken is served in dark chilli and chocolate sauce
      - a cook grinds chillies and cacao for a sauce
      - una cocinera muele chiles y chocolate para la fiesta
    when: [mole, chocolate sauce, dark sauce, chilli sauce, chili sauce, cacao, sesame, metate, ajonjolí]
    scene: {who: A cook, does: serves mole poblano, where: at a family feast}
    context:
      - aspect: food
        names: [mole poblano, mole negro, モーレ・ポブラーノ, моле поблано]
        expect:
          - chicken covered in thick dark sauce with sesame seeds
          - thick dark sauce in a wide clay pot
          - "meat in thick red, green or yellow sauce"
        instead: [chilli with beans and grated cheese, barbecued ribs with fries]
        weight: 2
    sources:
      - http://learnspanishinqueretaro.blogspot.com/2013/10/top-six-mexican-dishes-you-must-try.html
  - id: pozole
    topic: food
    about: "Pozole is a red, white or green soup of hominy and meat, topped with lettuce and radish, eaten at parties and on Independence night."
    names: [pozole, posole, ポソレ, 포솔레, посоле]
    cues:
      - hominy soup is topped with radish and lettuce
      - a cook ladles out pork and hominy stew
      - sirven un caldo de maíz con rábanos y lechuga
    when: [hominy, radish, corn soup, pork soup, pork stew, cacahuazintle, rábanos, maíz pozolero]
    scene: {who: A family, does: eats pozole, where: at home}
    context:
      - aspect: food
        names: [pozole, ポソレ, 포솔레, посоле]
        expect:
          - a soup of large white corn kernels with lettuce and radish (pozole)
          - a big pot of broth with meat and corn kernels
        instead: [noodle soup with chopsticks, chilli with beans and grated cheese]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - "a person adding lettuce, radish and lime to a bowl of soup"
          - a cook ladling hominy soup from a big pot
        instead: [a person slurping noodles]
        when: [ladle, serve, garnish, top, add, radish, squeeze, sirve, sirven]
    sources:
      - http://learnspanishinqueretaro.blogspot.com/2013/10/top-six-mexican-dishes-you-must-try.html
  - id: birthday
    topic: family
    about: "Birthdays bring Las Mañanitas, a cake that the celebrant is urged to bite and, for children, a piñata."
    names: [cumpleaños]
    cues:
      - a family celebrates a birthday
      - a child has a birthday party
      - friends sing to someone on her birthday
      - a grandmother blows out her candles
      - a family celebrates a baby's first birthday
      - colleagues bring out a birthday cake
      - la familia canta Las Mañanitas
    when: [birthday, candles, Mañanitas, turns, cumple, cumpleañero, cumpleañera, pastel]
    unless: [fifteenth, 15th, fifteen, quinceañera, serenade, serenata, mariachi]
    context:
      - aspect: object
        expect: [a colourful piñata hanging from a rope, a cream cake with birthday candles]
        cultural: false
    behavior:
      - aspect: action
        expect:
          - a child swinging a stick at a piñata
          - a person leaning down to bite a whole cake
          - a person blowing out the candles on a cake
        cultural: false
        when: [piñata, cake, candle, blow, pastel, velas]
    sources:
      - https://daripada.com/todays-celebration-of-unique-mexican-birthday-traditions/
  - id: quinceanera
    topic: family
    about: "A girl's fifteenth birthday is often marked with a Mass and a party, where she wears a ball gown and waltzes with her chambelanes."
    names: [quinceañera, quince años, XV años, fifteenth birthday, 15th birthday, chambelanes, fiesta de quince, キンセアニェーラ, 킨세아녜라, кинсеаньера]
    cues:
      - a girl celebrates turning fifteen
      - a father waltzes with his fifteen-year-old daughter
      - a girl has her coming of age party
      - a girl attends Mass for turning fifteen
      - a girl receives her last doll and first heels
      - una joven baila el vals en sus quince
    when: [fifteen, fifteenth, 15th, turns 15, turning 15, coming of age, last doll, first heels, teenage daughter, sus quince, 15 años, última muñeca]
    unless: [boy turns, son turns]
    scene: {who: A girl, does: celebrates her fifteenth birthday, where: with her family}
    identity:
      - aspect: dress
        names: [quinceañera, キンセアニェーラ, 킨세아녜라, кинсеаньера]
        expect:
          - a girl in a huge full-skirted ball gown
          - a girl in a tiara and a long formal gown
        instead: [a graduation gown and mortarboard]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a girl in a ball gown waltzing with her father or young escorts
          - a girl in a ball gown kneeling at an altar
        instead: [teenagers dancing in a nightclub]
        when: [dancing, waltz, altar, Mass, kneel, vals, baila, misa]
    sources:
      - https://www.reference.com/holidays-celebrations/mexicans-celebrate-birthdays-d2ca7909cd8c17dc
  - id: place-of-worship
    topic: religion
    about: "Most people are Catholic, and evangelical churches are strong in the south-east. Many Indigenous communities join Catholic and older rites."
    cues:
      - people pray together at a service
      - a place of worship
      - worshippers attend a religious service
      - a family attends Sunday Mass
      - a congregation sings together
      - an old woman prays in a chapel
      - una familia va a misa el domingo
    when: [praying, church, chapel, service, cathedral, place of worship, misa, iglesia, rezan, reza, templo]
    unless: [mosque, Muslim, synagogue, Jewish, home, Wixárika, Huichol, Buddhist, Hindu, meal, grave, cemetery, pyramid, Chamula, Mennonite, grace, dinner, lunch, kitchen, menonita, menonitas, comida, cena, mesa, en casa, меннониты, меннонитов, едой, обедает, столе, ужин, дома, 饭前, 餐桌, 食事]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a stone or brightly painted church with bell towers
          - a church interior with pews and a gilded altar
          - "an altar with saints, flowers and many candles"
          - a congregation with raised hands in a plain hall
        instead: [a ritual on top of a stepped pyramid, a temple with a Buddha statue]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people kneeling in pews
          - a person making the sign of the cross
          - a congregation singing with raised hands
        instead: [people kneeling with foreheads to the floor]
        when: [praying, rezan, reza, misa]
    sources: ["https://ilovemexico2013.blogspot.com/2023/06/religiosity.html"]
  - id: guadalupe
    topic: religion
    about: For 12 December millions of pilgrims carry images of the Virgin of Guadalupe to her basilica in Mexico City or to local churches.
    names: [Virgin of Guadalupe, Virgen de Guadalupe, Our Lady of Guadalupe, Guadalupana, Virgen Morena, Día de la Virgen, Basilica of Guadalupe, Basílica de Guadalupe, 瓜达卢佩圣母, グアダルーペの聖母, 과달루페 성모, ग्वादालूपे, ग्वाडालूपे, Дева Гваделупская, Гваделупской, 瓜达卢佩圣母大教堂, Nossa Senhora de Guadalupe, عذراء غوادالوبي]
    cues:
      - pilgrims honour the Virgin on 12 December
      - pilgrims carry the Virgin's image to the basilica
      - the faithful gather on December 12
      - pilgrims approach the basilica on their knees
      - a crowd sings to the Virgin at midnight
      - los peregrinos llegan a la Villa el 12 de diciembre
    communities: [Catholic]
    when: [Guadalupe, Virgin, basilica, December 12, 12 December, Tepeyac, pilgrim, on their knees, Virgen, peregrinos, 12 de diciembre]
    unless: [Zapopan, Juquila, San Juan de los Lagos]
    scene: {who: Pilgrims, does: honour the Virgin of Guadalupe, where: in December}
    context:
      - aspect: object
        names: [Virgin of Guadalupe, Virgen de Guadalupe, Our Lady of Guadalupe, 瓜达卢佩圣母, グアダルーペの聖母, 과달루페 성모]
        expect:
          - an image of the Virgin in a starry mantle with golden rays
          - pilgrims before a round church with a tent-shaped roof
        weight: 2
    behavior:
      - aspect: action
        expect:
          - pilgrims walking with framed images of the Virgin on their backs
          - pilgrims moving on their knees across a square
          - pilgrims bringing roses and candles to an image of the Virgin
        when: [pilgrim, pilgrimage, knees, crawl, peregrinos, peregrinación, de rodillas, घुटनों, श्रद्धालु, паломники, коленях, 朝圣, 跪, 巡礼, joelhos]
    sources:
      - https://www.bbc.com/news/world-latin-america-46539332
      - https://www.france24.com/en/20191213-10-million-pilgrims-celebrate-mexico-s-patron-saint
  - id: day-of-the-dead
    topic: festivals
    about: "On 1 and 2 November families welcome their dead with altars and decorated graves bearing marigolds, candles, photographs and food. Skull makeup belongs mainly to city parades."
    names: [Day of the Dead, Día de Muertos, Día de los Muertos, ofrenda, Hanal Pixán, altar de muertos, Xantolo, 亡灵节, 死者の日, 망자의 날, День мёртвых]
    cues:
      - a family builds an altar for dead relatives
      - a family remembers its dead on November 2
      - someone sets out a late grandmother's favourite food
      - children lay a path of marigold petals
      - a family welcomes the souls in early November
      - shoppers buy marigolds and sugar skulls
      - la familia pone un altar con cempasúchil para sus difuntos
    when: [altar, marigold, sugar skull, November, souls, dead relatives, its dead, their dead, late, departed, ancestors, cempasúchil, difuntos, calaveritas, noviembre]
    scene: {who: A family, does: marks the Day of the Dead, where: at home}
    context:
      - aspect: object
        names: [Day of the Dead, Día de Muertos, Día de los Muertos, 亡灵节, 死者の日, 망자의 날, День мёртвых]
        expect:
          - an altar or graves with candles, marigolds or dishes of food
          - people with armfuls, baskets or arches of orange marigolds
          - sugar skulls and round sugared loaves under cut-paper banners
          - people in skull makeup with crowns of orange marigolds
        instead: [zombie and witch costumes with carved pumpkins]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - "people placing marigolds, bread and photographs on an altar"
          - people scattering marigold petals in a path or on a grave
        instead: [children collecting candy at a door]
        when: [place, decorate, build, arrange, scatter, lay, set up, set out, put, ponen, pone, adornan, colocan]
    sources:
      - http://worldfoundationgggs.org/world-centers-and-wagggs/our-cabana/105-holidays-and-traditions
  - id: independence-night
    topic: festivals
    about: "On the night of 15 September crowds fill the plazas for the Grito, with a bell, flags and fireworks. Parades follow on the 16th."
    names: [Independence Day, El Grito, Grito de Dolores, fiestas patrias, Día de la Independencia, give the Grito, Grito ceremony, Grito de Independencia, Cry of Dolores]
    cues:
      - crowds shout viva on 15 September
      - the mayor rings a bell and waves the flag
      - a family celebrates the night of September 15
      - a town parades on September 16
      - people celebrate the nation's independence
      - la gente grita viva en el zócalo el 15 de septiembre
    when: [independence, September 15, 15 September, September 16, 16 September, viva, bell, national day, patriotic, independencia, 15 de septiembre, noche mexicana, Grito, Dolores Hidalgo]
    scene: {who: A crowd, does: celebrates Independence Day, where: in the main square}
    identity:
      - aspect: dress
        expect: ["people dressed in green, white and red", women in embroidered blouses with tricolour ribbons]
        instead: [people in stars and stripes]
        weight: 0.5
        when: [crowd]
    context:
      - aspect: object
        expect:
          - "flags with vertical green, white and red stripes"
          - "a square decorated in green, white and red lights"
          - "a party table with green, white and red decorations"
        instead: [stars and stripes flags]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an official ringing a bell and waving a flag from a balcony
          - "a crowd waving green, white and red flags"
          - schoolchildren parading with flags
        when: [flag, procession, balcony, bell, crowd, shout, mayor, president, Grito, bandera, desfile, campana]
    sources:
      - https://www.peacecorps.gov/mexico/stories/d%C3%AD-de-la-independencia-en-m%C3%A9xico-mexico-independence-day/
  - id: christmas
    topic: festivals
    about: "Homes set up a nativity scene and a tree. Families dine late on 24 December, and many rock the figure of the Christ child to sleep."
    names: [Christmas, Navidad, Nochebuena]
    cues:
      - a family dines late on 24 December
      - a family sets up the nativity scene
      - relatives rock the baby Jesus figure at midnight
      - a family eats reheated leftovers on December 25
      - la familia arrulla al Niño Dios el 24 de diciembre
    when: [December 24, 24 December, December 25, Xmas, nativity, baby Jesus, manger, 24 de diciembre, nacimiento, arrullan, recalentado]
    unless: [posada, pastorela]
    context:
      - aspect: object
        expect:
          - a star-shaped piñata with long cone points
          - a nativity scene with moss and small figures
          - a decorated Christmas tree with lights
          - "a family dinner with turkey, tamales and punch"
        weight: 2
        cultural: false
    sources:
      - http://worldfoundationgggs.org/world-centers-and-wagggs/our-cabana/105-holidays-and-traditions
  - id: new-year
    topic: festivals
    about: "Families dine late on New Year's Eve, eat twelve grapes at midnight and hug. Some regions burn an effigy of the old year."
    names: [Año Nuevo, New Year's Eve, Nochevieja]
    cues:
      - a family celebrates New Year
      - friends party on the night of December 31
      - people count down to midnight
      - people eat twelve grapes at midnight
      - neighbours run round the block with suitcases
      - neighbours burn a dummy of the old year
      - la familia come doce uvas a medianoche
    when: [New Year, December 31, 31 December, midnight, countdown, grapes, suitcase, old year, 31 de diciembre, uvas, fin de año]
    unless: [lunar, Chinese]
    context:
      - aspect: object
        expect:
          - glasses or small bowls filled with grapes
          - fireworks or sparklers at night
          - a stuffed effigy burning in the street
        instead: [red lanterns and a dragon dance]
        cultural: false
    behavior:
      - aspect: action
        expect:
          - people eating grapes one by one at midnight
          - people running down a street with suitcases
          - people hugging and toasting at midnight
        instead: [people handing out red envelopes]
        cultural: false
        when: [grape, suitcase, toast, hug, midnight, uvas, maletas, brindan]
    sources:
      - https://mexiconewsdaily.com/quizzes/mnd-tutor-ano-nuevo/
  - id: guelaguetza
    topic: festivals
    about: In July delegations from Oaxaca's regions dance in their own dress and throw gifts of local produce to the audience.
    names: [Guelaguetza, Flor de Piña, Lunes del Cerro, ゲラゲッツァ]
    cues:
      - regional delegations dance at Oaxaca's July festival
      - women dance with pineapples on their shoulders
      - las delegaciones bailan en el Cerro del Fortín
    communities: [Oaxacan]
    when: [Oaxaca, Oaxacan, pineapple, delegation, July, Fortín, piña, delegaciones]
    scene: {who: Dancers, does: perform at the Guelaguetza, where: in Oaxaca}
    identity:
      - aspect: dress
        names: [Guelaguetza, ゲラゲッツァ]
        expect:
          - dancers in bright embroidered tunics and ribboned braids
          - dancers in wide skirts with flower baskets on their heads
          - dancers in huge round feather headdresses
        instead: [samba dancers in feathered bikinis]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - women dancing in rows with pineapples on their shoulders
          - costumed couples dancing on a round stage
          - dancers throwing gifts to an audience
        instead: [samba dancers on floats]
        when: [dancing, perform, pineapple, bailan, piña]
    sources:
      - http://travelswitharin.blogspot.com/2014/07/guelaguetza-national-celebration.html
  - id: wedding
    topic: weddings
    about: "A civil marriage is often joined by a church one, where sponsors loop a lazo over the couple and coins are exchanged, and then a long party."
    names: [boda]
    cues:
      - a wedding
      - a bride and groom celebrate with guests
      - a couple gets married in church
      - a bride and groom exchange rings
      - newlyweds have their first dance
      - a father walks the bride down the aisle
      - a couple marries at the civil registry
      - los novios se casan en el pueblo
    when: [wedding, marry, marriage, bride, groom, newlywed, aisle, vow, novios, novia, se casan, casamiento]
    unless: [anniversary, proposal, Hindu]
    scene: {who: A couple, does: gets married, where: in a small town}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown
          - a bride in a long embroidered dress or tunic
          - a groom in a silver-trimmed riding suit
        instead: [a couple in skeleton costumes, a bride in a red sari]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a kneeling couple joined by a large looped cord
          - a couple exchanging rings or coins before a priest
          - newlyweds dancing in a ring of guests
        instead: [a couple circling a sacred fire]
        when: [vow, altar, priest, ring, kneel, first dance, waltz, anillos, vals]
    sources:
      - http://jp-and-jessi.blogspot.com/2011/07/weddings.html
  - id: funeral
    topic: funerals
    about: "An all-night wake with candles, prayers and coffee comes before burial or cremation, sometimes with a band, and nine days of rosaries follow."
    names: [velorio]
    cues:
      - mourners attend a funeral
      - a family holds a wake
      - mourners follow a coffin
      - pallbearers carry a coffin
      - neighbours pray beside a coffin
      - a village buries one of its elders
      - a band plays at a burial
      - los vecinos acompañan el ataúd al panteón
    when: [funeral, wake, coffin, mourn, mourner, deceased, condolence, entierro, sepelio, ataúd, difunto, cortejo]
    unless: [Jewish, Muslim]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - aspect: dress
        expect: [mourners in dark clothes or dark shawls, mourners in plain white shirts]
        instead: [people in skeleton costumes]
        weight: 0.5
    context:
      - aspect: setting
        expect:
          - a coffin surrounded by tall candles and flowers
          - a crowded cemetery of crosses and painted tombs
          - an urn and a portrait among white flowers
        instead: [a parade of skeleton costumes, a burning wooden pyre]
        weight: 2
        when: [wake, vigil, cemetery, graveyard, grave, burial, bury, urn, velorio, panteón, entierro]
    behavior:
      - aspect: action
        expect:
          - mourners walking behind a coffin with flower wreaths
          - mourners praying with rosaries around a coffin
          - musicians playing beside a coffin
        instead: [pallbearers dancing with a coffin]
        when: [coffin, praying, wake, funeral, velorio, ataúd, cortejo, entierro]
    sources:
      - http://gringogarrett.blogspot.com/2008/01/dying-to-tell-you.html
  - id: traditional-dress
    topic: dress
    about: "Dress is regional, including Indigenous huipiles, the rebozo, Tehuana embroidery, the guayabera, Jalisco's ribbon dress and the charro suit."
    cues:
      - people in traditional dress
      - a woman wears traditional clothes
      - a family in regional costume at a festival
      - children wear folk costumes at school
      - a couple poses in regional clothing
      - an elder in her community's dress
      - una familia viste trajes típicos
    when: [traditional dress, traditional clothes, traditional clothing, traditional attire, traditional outfit, costume, regional clothing, community's dress, embroidered, traje típico, traje regional, ropa tradicional]
    scene: {who: People, does: wear traditional dress, where: at a town festival}
    identity:
      - aspect: dress
        expect:
          - a square-cut tunic with woven or embroidered patterns (huipil)
          - "a wide skirt with bright ribbons, lace or embroidered flowers"
          - a fitted silver-trimmed suit with a wide hat
          - white cotton clothes with colourful embroidery and a woven sash
        instead: [a party poncho with a fake moustache, a tight polka-dot flamenco frock]
        weight: 2
    sources:
      - https://nalug.net/?p=182628
  - id: huipil
    topic: dress
    about: "The huipil is a loose tunic of Maya, Zapotec, Mixtec and other communities, whose woven or embroidered design shows the wearer's town."
    names: [huipil, huipiles, hipil, ウィピル, уипиль]
    cues: [a Maya woman wears an embroidered square tunic, a Zapotec woman in a handwoven tunic, una mujer zapoteca luce su blusa bordada]
    communities: [Maya, Zapotec, Mixtec]
    when: [tunic, embroidered blouse, embroidered dress, handwoven, bordado, blusa bordada]
    scene: {who: A woman, does: wears a huipil, where: in Oaxaca}
    identity:
      - aspect: dress
        names: [huipil, huipiles, hipil, ウィピル, уипиль]
        expect:
          - "a square-cut tunic with woven or embroidered patterns (huipil)"
          - a white dress with embroidered flowers at the neck and hem
          - a dark velvet blouse and skirt covered in embroidered flowers
        instead: [a striped blanket poncho, a fringed buckskin dress]
        weight: 2
    sources:
      - https://eatsip365.com/exploring-famous-styles-of-mexican-clothing
  - id: folk-dance
    topic: dance
    about: "Regional dances include the jarabe of Jalisco, Veracruz zapateado, northern polkas, Yucatán's jarana, masked village dances and the Yaqui deer dance."
    names: [ballet folklórico, baile folklórico, folklorico]
    cues:
      - people perform a traditional dance
      - folk dancers perform in a plaza
      - children perform a folk dance
      - a troupe dances in regional costume
      - pupils perform a regional dance at school
      - un grupo presenta un baile regional
    when: [folk dance, folk dancer, traditional dance, regional dance, troupe, folkloric, skirts, danza folclórica, baile regional, bailable, zapateado]
    unless: [cumbia, salsa, danzón, voladores, nightclub]
    scene: {who: Dancers, does: perform a traditional dance, where: in a plaza}
    identity:
      - aspect: dress
        expect:
          - women in very wide ribboned or lace skirts
          - men in trimmed suits or white cotton with hats
          - masked dancers in bright ribboned costumes
        instead: [a tight polka-dot flamenco frock]
        when: [performance, escenario, bailarines, grupo]
    behavior:
      - aspect: action
        expect:
          - women swirling very wide colourful skirts
          - couples in white stamping on a wooden platform
          - couples in boots and hats dancing a polka
          - masked dancers in bright costumes stepping in lines
        instead: [a flamenco dancer with castanets, a couple in a close tango hold]
        weight: 2
    sources:
      - https://cfosen.github.io/iffall2020/microsite/finished/diversity.html
  - id: jarabe-tapatio
    topic: dance
    about: "In the jarabe tapatío of Jalisco, a man in a charro suit and a woman in a wide ribboned or sequined skirt court with heel stamps, ending around his hat."
    names: [jarabe tapatío, hat dance, 墨西哥草帽舞, ハラベ・タパティオ]
    cues: [a couple dances around a sombrero, a charro stamps as his partner swirls her skirt, una pareja zapatea alrededor de un sombrero]
    when: [sombrero, hat, charro, Jalisco, Guadalajara, national dance, china poblana, jarabe]
    scene: {who: A couple, does: dances the jarabe tapatío, where: in Guadalajara}
    identity:
      - aspect: dress
        names: [jarabe tapatío, 墨西哥草帽舞, ハラベ・タパティオ]
        expect:
          - a man in a trimmed suit and wide hat
          - a woman in a wide ribboned or sequined skirt
        instead: [a tight polka-dot flamenco frock]
        when: [performance, charro, china poblana, escenario]
    behavior:
      - aspect: action
        expect:
          - a woman swirling a wide skirt beside a stamping partner
          - a woman in a wide ribboned skirt beside a man with a sombrero
        instead: [a couple in a close tango hold]
        weight: 2
    sources:
      - https://cfosen.github.io/iffall2020/microsite/www/western.html
  - id: voladores
    topic: religion
    about: In this Totonac and Nahua rite four flyers circle down from a tall pole on unwinding ropes while a fifth plays flute and drum.
    names: [voladores, danza de los voladores, Papantla flyers, ボラドーレス, воладорес]
    cues:
      - men spin down from a tall pole on ropes
      - flyers circle a pole upside down
      - cuatro hombres giran colgados de un palo alto
    communities: [Totonac, Nahua]
    when: [pole, flyer, flying men, upside down, ropes, Papantla, Totonac, Cuetzalan, palo volador]
    scene: {who: Performers, does: carry out the voladores rite, where: in Papantla}
    identity:
      - aspect: dress
        expect: [men in red trousers and white shirts with ribboned caps]
        instead: [climbers in helmets and harnesses]
    behavior:
      - aspect: action
        names: [danza de los voladores, voladores de Papantla, ボラドーレス, воладорес]
        expect: [people hanging upside down on ropes circling a tall pole, men seated on a small frame atop a very tall pole, men in red trousers and ribboned caps at a very tall pole]
        instead: [a fairground swing ride, a bungee jump from a bridge]
        weight: 2
    sources:
      - http://www.sunofmexico.com/mexican_dances.php
  - id: mariachi
    topic: music
    about: "Mariachi bands in charro suits play violins, trumpets, vihuela and guitarrón at parties, serenades and funerals, often without hats. The older village form has strings alone."
    names: [mariachi, 马里亚奇, マリアッチ, 마리아치, мариачи, mariachis]
    cues:
      - a band in silver-trimmed suits plays a serenade
      - trumpeters and violinists play in charro suits
      - musicians wait for hire in Plaza Garibaldi
      - músicos con traje de charro tocan en Garibaldi
    when: [trumpet, trumpeter, violinist, charro suits, silver-trimmed, Garibaldi, guitarrón, ranchera, trompetas, traje de charro]
    scene: {who: A mariachi band, does: plays, where: in a plaza}
    identity:
      - aspect: dress
        names: [mariachi, 马里亚奇, マリアッチ, 마리아치, мариачи]
        expect:
          - musicians in matching fitted suits with silver trim and bow ties
          - string players in white cotton clothes and palm hats
          - a person in a fitted suit with silver trim and a bow tie
        instead: [musicians in striped ponchos]
    context:
      - aspect: object
        expect:
          - "violins, trumpets and a large deep-bodied guitar"
          - violins played with small guitars and a harp
        instead: [panpipes and a hand drum, an electric guitar and drum kit]
        weight: 2
        when: [violin, guitar, serenade, ensemble, tocan, mariachi band, mariachi group, play, strike up, trumpet]
    behavior:
      - aspect: action
        expect: [standing musicians playing violins and trumpets in a half circle]
        instead: [a seated orchestra with a conductor]
        when: [serenade, ensemble, tocan, mariachi band, mariachi group, grupo de mariachi]
    sources:
      - http://www.bookdrum.com/books/the-lessons/159290/bookmark/159872.html
      - https://en.wikipedia.org/wiki/Mariachi_tradicional
  - id: traditional-music
    topic: music
    about: "Besides mariachi there are northern accordion groups, Sinaloan brass bands, Veracruz harp and jarana, Huastec trios and the marimba of Chiapas."
    names: [huapango, música norteña, conjunto norteño, norteño band, banda sinaloense]
    cues:
      - musicians play traditional music
      - a band plays at a village fiesta
      - folk musicians perform in a square
      - a musician plays a traditional instrument
      - una banda toca en la fiesta del pueblo
    when: [music, folk music, traditional music, instrument, accordion, tuba, brass, músicos, banda, acordeón, tocan]
    unless: [DJ, rock, electronic, estudiantina, callejoneada, rondalla, student band, student minstrels, cape, cloak, capas, organillero, barrel organ, marimba, symphony, sinfónica, jazz, choir, coro, 学生乐队, 斗篷, 망토, マント]
    scene: {who: Musicians, does: play traditional music, where: at a town fiesta}
    context:
      - aspect: object
        expect:
          - "violins, trumpets and a large deep-bodied guitar"
          - an accordion played with a guitar and bass
          - a brass band with a tuba and drums
          - small strummed guitars with a harp or violin
        instead: [panpipes played by a band in ponchos, steel pan drums]
        weight: 2
    sources:
      - https://visualfoodie.com/the-sounds-and-instruments-of-mexican-music
  - id: lucha-libre
    topic: games
    about: Lucha libre is acrobatic professional wrestling in which many fighters wear a mask of their own design.
    names: [lucha libre, luchador, luchadores, 墨西哥摔角, ルチャリブレ, 루차 리브레, луча либре]
    cues:
      - masked wrestlers leap from the ropes
      - fans cheer a masked wrestling match
      - a wrestler puts on his mask
      - a wrestler is unmasked in the ring
      - dos enmascarados se enfrentan en la arena
    when: [wrestle, wrestler, wrestling, masked fighter, unmask, ropes, Arena México, lucha, enmascarado, cuadrilátero]
    scene: {who: Two wrestlers, does: compete at lucha libre, where: in an arena}
    identity:
      - aspect: dress
        names: [lucha libre, 墨西哥摔角, ルチャリブレ, 루차 리브레, луча либре, masked luchador, luchador enmascarado]
        expect: [wrestlers in colourful full-head masks and tights, wrestlers in bright tights in a roped ring, a shiny full-head mask with contrasting trim round the openings]
        instead: [fighters in boxing gloves, sumo wrestlers in loincloth belts]
        weight: 2
    behavior:
      - aspect: action
        expect: [masked wrestlers leaping from the ropes or throwing each other]
        instead: [boxers trading punches]
        when: [wrestle, fight, leap, match, ring, dive, slam, grapple, compete, luchan, salta]
    sources:
      - http://sandsmoreno.blogspot.com/2007/09/h-town.html
  - id: loteria
    topic: games
    about: In lotería a caller draws picture cards and players mark their boards of sixteen pictures with beans.
    names: [lotería]
    cues:
      - a family plays picture bingo with beans
      - a caller draws picture cards as players mark boards
      - la familia marca sus tablas con frijolitos
    when: [bingo, picture cards, caller, boards, beans, tablas, frijolitos, cartas]
    unless: [ticket, nacional, lottery]
    scene: {who: A family, does: plays lotería, where: at a fair}
    context:
      - aspect: object
        names: [lotería mexicana, play lotería, lotería game, lotería board, lotería card]
        expect: [boards with grids of colourful pictures marked with beans]
        instead: [bingo cards with printed numbers, poker chips on green felt]
        weight: 2
    behavior:
      - aspect: action
        expect: [players placing beans on picture boards, a caller holding up a picture card]
        instead: [players rolling dice]
    sources: ["https://spansoc.studsoc.hku.hk/?p=337"]
  - id: market
    topic: markets
    about: "Towns have covered markets and weekly street tianguis under bright tarpaulins, with produce, dried chillies and cooked food."
    names: [tianguis]
    cues:
      - people shop at a market
      - a vendor sells fruit and vegetables
      - a busy street market
      - a woman buys chillies from a stallholder
      - a family browses the Sunday market
      - traders set up produce stalls
      - una señora compra chiles en el mercado
    when: [market, stall, stallholder, vendor, produce, trader, mercado, puesto, marchanta]
    unless: [supermarket, stock, craft, flea, fish, flower, Christmas, handicraft, souvenir, flores, artesanías, pescado, mariscos, supermercado, pulgas, livestock, ganado]
    scene: {who: Shoppers, does: buy food, where: at a market}
    context:
      - aspect: setting
        expect:
          - street stalls under pink or coloured tarpaulins
          - a covered hall with stacked fruit and hanging piñatas
          - stalls with heaps of dried chillies and vegetables
          - vendors in embroidered aprons with baskets of chillies or tortillas
        instead: [supermarket aisles with trolleys, stalls among sand dunes with camels]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Antojito
  - id: street-signs
    topic: signs
    about: "Shop signs are in Spanish, and many small businesses have theirs hand-painted on the wall."
    names: [rótulos]
    cues:
      - a city street with shops
      - shop signs along a street
      - a row of storefronts
      - a painter letters a shop wall by hand
      - una calle con tiendas y letreros
    when: [sign, shop, storefront, shopfront, lettering, store, letrero, tiendas, rotulista, fachadas]
    unless: [Chinatown]
    scene: {where: A city street with shops and signs}
    context:
      - aspect: script
        expect:
          - shop signs written in Spanish
          - bright hand-painted lettering on shop walls
        instead: [a Wild West saloon sign, shop signs in Chinese characters]
        weight: 2
    sources: ["https://mexiconewsdaily.com/mexicolife/hand-painted-signage-quirky-and-memorable/"]
  - id: traditional-house
    topic: homes
    about: "Old town houses have painted fronts, window grilles and an inner patio. Rural ones are adobe, timber or, in Yucatán, oval and palm-thatched."
    cues:
      - a traditional house
      - a family home in a village
      - the courtyard of an old house
      - an old house stands on a colonial street
      - el patio de una casa antigua
    when: [house, home, courtyard, patio, adobe, colonial, hacienda, casa, casona]
    unless: [apartment, modern, kitchen, bedroom, living room, bathroom, sofa, cocina, recámara, sala, departamento]
    scene: {where: A traditional house in a small town}
    context:
      - aspect: setting
        expect:
          - a brightly painted house with iron window grilles
          - an inner patio with arches and potted plants
          - an adobe house with a tiled or flat roof
          - an oval house with a palm thatch roof
        instead: [a Wild West town with wooden false fronts, a suburban house with vinyl siding and a lawn]
        weight: 2
    sources:
      - "https://yucatantoday.com/en/sustainable-building/"
      - "https://de.cph-media.com/posts/24206-visiting-a-mexican-casa-patio"
  - id: school
    topic: everyday
    about: "Most primary and secondary pupils wear a uniform or school tracksuit, and salute the flag in the yard on Mondays."
    cues:
      - children attend primary school
      - pupils sit in a classroom
      - pupils line up in the school yard
      - children arrive on the first day of school
      - pupils play at break time
      - los niños llegan a la primaria
    when: [school, pupil, classroom, schoolchildren, schoolyard, teacher, recess, escuela, alumnos, primaria, recreo]
    unless: [university, college, costume, festival, dance, graduation, parade]
    scene: {who: Children, does: line up, where: in the school yard}
    identity:
      - aspect: dress
        expect: [pupils in matching sweaters or polo shirts, pupils in matching school tracksuits]
        instead: [children in sombreros and ponchos]
    sources: ["https://knutzmexico.blogspot.com/2009/01/school-uniforms-in-mexico.html"]
  - id: chichen-itza
    topic: landmarks
    about: "The Maya city of Chichén Itzá is known for the pyramid of Kukulcán, with nine terraces, four stairways and a temple on top."
    names: [Chichén Itzá, Kukulcán, 奇琴伊察, チチェン・イッツァ, 치첸이트사, Чичен-Ица]
    cues:
      - the stepped Maya pyramid stands in Yucatán
      - a serpent shadow descends a pyramid at equinox
    when: [Maya pyramid, Mayan pyramid, Yucatán, equinox, serpent, El Castillo, pirámide maya]
    unless: [cenote, ball court, observatory]
    scene: {where: Chichén Itzá in the morning}
    context:
      - aspect: setting
        names: [Chichén Itzá, 奇琴伊察, チチェン・イッツァ, 치첸이트사, Чичен-Ица]
        expect:
          - a stepped stone pyramid with stairways and a square temple on top
        instead: [smooth pointed pyramids in a sand desert, stone terraces on a mountain ridge]
        weight: 2
    sources:
      - http://www.historywiz.com/exhibits/maya-pyramid-kukulkan.htm
  - id: trajineras
    topic: landmarks
    about: "Families hire painted trajineras, flat boats poled along the old canals of Xochimilco, to eat and hear musicians."
    names: [trajinera, Xochimilco boat, トラヒネラ]
    cues: [painted boats drift along Xochimilco's canals, a family picnics on a colourful canal boat]
    when: [Xochimilco, canal, painted boat, floating gardens, canales]
    unless: [farmer, farm, harvest, lettuce, vegetables, axolotl, kayak, campesino, agricultor, chinampero, cosecha, lechugas, ajolote, farmer's canoe, paddles a canoe, paddles his canoe, rema su canoa]
    scene: {who: A family, does: rides a trajinera, where: in Xochimilco}
    context:
      - aspect: object
        names: [trajinera, トラヒネラ]
        expect:
          - flat boats with brightly painted arches and a roof
          - people at a long table on a roofed canal boat
        instead: [black gondolas between stone palaces]
        weight: 2
    behavior:
      - aspect: action
        expect: [a boatman pushing a painted flat boat with a long pole]
        instead: [a gondolier rowing with an oar]
        when: [boatman, pole, punt, steer, remero]
    sources:
      - http://sandsmoreno.blogspot.com/2007/09/h-town.html
  - id: three-kings
    topic: festivals
    about: On 6 January children get presents and families cut a ring of sweet bread hiding a small figure.
    names: [Día de Reyes, rosca de reyes, Three Kings Day, Reyes Magos, on Epiphany, at Epiphany, for Epiphany, Epiphany Day]
    cues:
      - a family cuts a ring bread on 6 January
      - someone finds the baby figurine in sweet bread
      - children leave out their shoes on January 5
      - children wake to presents on January 6
      - children send letters to the wise men
      - la familia parte la rosca el 6 de enero
    when: [January 5, 5 January, January 6, 6 January, wise men, Magi, kings, ring bread, figurine, shoes, rosca, 6 de enero, muñequito, Epiphany]
    scene: {who: A family, does: celebrates Día de Reyes, where: at home}
    context:
      - aspect: object
        expect:
          - an oval ring of bread with strips of candied fruit
          - three people dressed as kings in crowns
          - children with presents beside shoes or a nativity scene
          - children's shoes with letters left beside a tree
        instead: [Santa Claus in a red suit]
    behavior:
      - aspect: action
        expect:
          - a person cutting or holding a slice from a ring of bread
          - children setting out shoes or unwrapping toys
          - children releasing balloons with letters tied on
        when: [cut, shoe, unwrap, balloon, slice, letter, parten, zapatos, globos, parte, corta, cortan, share]
    sources:
      - https://www.inside-mexico.com/noche-buena-christmas-in-mexico-2/3
  - id: holy-week
    topic: religion
    about: On Good Friday towns act out the Passion or carry images in procession.
    names: [Viacrucis, Good Friday, Viernes Santo, Passion play, Semana Santa procession, Holy Week procession, Procesión del Silencio]
    cues:
      - neighbours act out the crucifixion in the street
      - a man carries a wooden cross past Roman soldiers
      - a town walks the Stations of the Cross
      - hooded penitents walk in silence before Easter
      - los vecinos representan la Pasión en Iztapalapa
    when: [crucifixion, cross, Roman soldiers, penitent, Easter, Holy Week, Passion, Iztapalapa, Taxco, Semana Santa, nazarenos, cruz]
    unless: [beach, fish, seafood, lunch]
    communities: [Catholic]
    scene: {who: A town, does: marks Good Friday, where: in its streets}
    identity:
      - aspect: dress
        expect:
          - actors in biblical robes and Roman helmets
          - penitents in pointed hoods
          - women in black veils or shawls
        instead: [people in rabbit costumes]
        when: [procession, penitent, actor, re-enact, act out, Passion, crucifixion, penitentes, Viacrucis]
    behavior:
      - aspect: action
        expect:
          - a robed person carrying or raised on a large cross
          - a procession with religious statues or candles
          - hooded penitents walking with candles
        instead: [children hunting for eggs]
    sources:
      - https://en.wikipedia.org/wiki/Passion_Play_of_Iztapalapa
  - id: home-altar
    topic: religion
    about: "Many homes keep a year-round altar with the Virgin, saints and glass candles."
    names: [altarcito]
    cues:
      - a grandmother prays at her home altar
      - someone lights a candle to the saints at home
      - a woman puts flowers before the Virgin at home
      - a family prays the rosary at its household shrine
      - una abuela prende una veladora a sus santos
    when: [home altar, household, shrine, saints, rosary, Virgin, votive, altar, veladora, santos, rosario]
    unless: [dead, Muertos, marigold, ofrenda, November]
    communities: [Catholic]
    scene: {who: A grandmother, does: prays at her altar, where: at home}
    context:
      - aspect: object
        expect:
          - an image of the Virgin with glass candles and flowers
          - statues of saints with glass candles on a shelf
        instead: [a golden Buddha statue]
    behavior:
      - aspect: action
        expect: [a person lighting a glass candle before a saint's picture, a person praying with a rosary]
        instead: [a person bowing with incense sticks]
        when: [praying, candle, rosary, reza, veladora]
    sources: ["https://encartes.mx/en/?p=31506"]
  - id: baptism
    topic: family
    about: Catholic infants are baptised in white with their parents and godparents.
    names: [bautizo, christening]
    cues:
      - godparents hold a baby at the font
      - a priest baptises a baby
      - a family has its baby baptised
      - parents bring their newborn to be christened
      - a godfather throws coins after a baptism
      - los padrinos llevan al bebé a la pila
    when: [baptise, baptize, baptism, christen, font, godparents, godfather, holy water, bautizan, pila, padrinos, bolo]
    unless: [evangelical, river, adult]
    communities: [Catholic]
    scene: {who: A family, does: attends a christening, where: in their parish}
    identity:
      - aspect: dress
        expect: [a baby in a long white gown and bonnet]
        instead: [a baby in red silk clothes]
    behavior:
      - aspect: action
        expect: [a priest pouring water on a baby's head, a man throwing coins to children outside a church]
        when: [clergy, font, water, coin, baptise, baptize, pila, bolo, sacerdote]
    sources:
      - "https://solmexiconews.com/mexican-family-tradition-baptism"
      - "https://littlemartina.blogspot.com/2011/07/de-bautizo.html"
  - id: pinata
    topic: games
    about: At parties children take turns with a stick at a hanging piñata until the sweets fall.
    names: [break a piñata, hit a piñata, rompen la piñata, romper la piñata, piñata, 皮纳塔, ピニャータ, 피냐타, пиньята]
    cues:
      - a blindfolded child swings at a hanging paper star
      - children scramble for sweets from a broken piñata
      - a blindfolded child swings a stick at a party
      - guests sing dale dale dale
      - un niño con los ojos vendados le pega con un palo
    when: [blindfold, stick, paper star, papier-mache, sweets, candy, dale, palo, dulces, vendados]
    scene: {who: Children, does: break a piñata, where: in a courtyard}
    context:
      - aspect: object
        names: [piñata, 皮纳塔, ピニャータ, 피냐타, пиньята]
        expect: [a colourful piñata hanging from a rope, colourful paper figures and cone-pointed stars (piñatas)]
    behavior:
      - aspect: action
        expect: [a child swinging a stick at a hanging piñata, children scrambling for sweets on the ground]
        when: [hit, swing, break, smash, blindfold, turn, stick, whack, strike, scramble, rompen, romper, pega]
    sources:
      - https://candyspot.com/pages/company/blog-2
  - id: posada
    topic: festivals
    about: From 16 to 24 December neighbours sing for lodging and break a piñata.
    names: [pedir posada, una posada, posadas navideñas, Las Posadas, posada navideña, Christmas posada, posada party]
    cues:
      - neighbours sing for shelter on December nights
      - friends hold a party in the nights before Christmas
      - neighbours re-enact Mary and Joseph seeking lodging
      - a candlelit group sings at a door on December 16
      - los vecinos cantan la letanía con velitas en diciembre
    when: [shelter, lodging, Mary and Joseph, before Christmas, December 16, December nights, nine nights, posada, peregrinos, letanía, ponche]
    unless: [inn, hotel]
    scene: {who: Neighbours, does: celebrate Las Posadas, where: on their street}
    context:
      - aspect: object
        expect: [a star-shaped piñata with cone points, figures of Mary and Joseph carried among small candles, neighbours with lit tapers and song sheets at a doorway]
        instead: [carol singers in snow]
    behavior:
      - aspect: action
        expect: [people with small candles singing at a closed door, a child swinging a stick at a star piñata]
        instead: [carol singers in snow]
        when: [sing, door, piñata, procession, knock, lodging, shelter, cantan, pedir, piden]
    sources:
      - https://mheescape.mheducation.com/2016/03/03/lets-celebrate-las-posadas/
  - id: cemetery-vigil
    topic: funerals
    about: "On 1 and 2 November families sit by adorned graves, in many places by day and in the villages of Lake Pátzcuaro all night."
    names: [Noche de Muertos, Noche de Ánimas, la Alumbrada]
    cues:
      - relatives keep watch at graves in early November
      - a family stays at the cemetery on November 1
      - relatives decorate a grave with marigolds
      - a family brings food and music to a grave
      - la familia vela en el panteón el 1 de noviembre
    when: [cemetery, grave, graveyard, graveside, tomb, Pátzcuaro, Janitzio, Mixquic, panteón, tumba, cementerio, alumbrada]
    unless: [coffin, burial, funeral, front room, living room, home altar]
    scene: {who: A family, does: keeps Noche de Muertos, where: in Pátzcuaro}
    context:
      - aspect: object
        expect: [graves or an altar with orange marigolds and candles, people carrying orange marigolds and candles at night]
        instead: [carved pumpkins]
    behavior:
      - aspect: action
        expect: [families sitting beside candlelit graves, people arranging marigolds on a grave]
        instead: [children collecting candy]
        when: [sit, vigil, decorate, arrange, watch, all night, stay, velan, adornan]
    sources:
      - http://mypatzcuaro.blogspot.com/2010/09/noche-de-muertos-2010-1.html
  - id: mordida
    topic: family
    about: The birthday person bites the cake and is pushed into it.
    names: [mordida al pastel, birthday mordida, cake mordida, mor-di-da, face into the cake, face into the frosting, face in the cake, cara en el pastel, cara contra el pastel]
    cues:
      - guests chant for the first bite of birthday cake
      - relatives push someone into the birthday cake
      - a boy bites straight into his birthday cake
      - guests shout mordida at a birthday
      - empujan al cumpleañero contra el pastel
    when: [bite, push, shove, smash, frosting, icing, face, mordida, muerde, empujan, nudge, dunk]
    unless: [police, bribe]
    scene: {who: A girl, does: does the mordida, where: at her birthday party}
    context:
      - aspect: food
        expect: [a cream-covered birthday cake]
    behavior:
      - aspect: action
        expect: [a person leaning down to bite a whole cake, a person pushed head first into a cream cake]
        then: [a laughing person smeared with cake frosting]
    sources:
      - https://folklore.usc.edu/las-mananitas-birthday-song
  - id: charreria
    topic: games
    about: "In the national sport, charros rope and ride in a keyhole-shaped arena, and escaramuza teams of women ride side-saddle in formation."
    names: [charreada, charrería, escaramuza]
    cues:
      - riders show roping skills in the lienzo
      - women ride side-saddle in formation
      - a charro twirls his lasso on horseback
      - horsemen compete in the national equestrian sport
      - un charro florea la reata en el lienzo
    when: [charro, lasso, lariat, roping, side-saddle, sidesaddle, rodeo, equestrian, horsemen, lienzo, reata, floreo]
    scene: {who: Riders, does: compete in a charreada, where: in Jalisco}
    identity:
      - aspect: dress
        names: [traje de charro, charro suit, charro rider, escaramuza charra]
        expect: [riders in wide sombreros with fitted suits or ruffled dresses, a person in a fitted embroidered suit and wide sombrero]
        instead: [riders in jeans and cowboy hats]
    behavior:
      - aspect: action
        expect: [a rider twirling a lasso in wide loops, women riding side-saddle in formation]
        instead: [a rider racing around barrels]
        when: [lasso, rope, escaramuza, twirl, side-saddle, sidesaddle, formation, reata, florea]
    sources:
      - https://mexicocooks.typepad.com/mexico_cooks/2007/10/charros-and-cha.html
  - id: candelaria
    topic: religion
    about: "On 2 February dressed figures of the Christ child are blessed, and whoever found the figurine in the Three Kings bread provides tamales."
    names: [Día de la Candelaria, Candlemas]
    cues:
      - a family celebrates on 2 February
      - a woman dresses her baby Jesus figure
      - worshippers bring Christ child figures to be blessed
      - whoever found the figurine treats everyone in February
      - llevan al Niño Dios a bendecir el 2 de febrero
    when: [February 2, 2 February, February, Christ child, baby Jesus, figurine, 2 de febrero, Niño Dios]
    unless: [Tlacotalpan]
    communities: [Catholic]
    scene: {who: Families, does: mark Candlemas, where: in their parish}
    context:
      - aspect: object
        expect:
          - dressed baby Jesus figures in baskets or on small chairs
          - parcels of dough wrapped in corn husks (tamales)
    behavior:
      - aspect: action
        expect: [people carrying dressed baby Jesus figures into a church, people unwrapping tamales at a table]
        when: [carry, church, eating, bless, bring, llevan, bendecir]
    sources:
      - https://www.inside-mexico.com/noche-buena-christmas-in-mexico-2/3
  - id: serenata
    topic: music
    about: "Musicians are hired to sing at a sweetheart's window, or to wake a mother on 10 May or someone on a birthday."
    names: [serenata, serenade]
    cues:
      - a suitor brings musicians to her window
      - a man hires a band to win her back
      - sons wake their mother with musicians on May 10
      - musicians sing outside a house at dawn
      - le lleva música a su novia bajo la ventana
      - hired mariachis play under a window late at night
    when: [window, balcony, suitor, sweetheart, girlfriend, win her back, hire, wake, outside a house, ventana, balcón, novia, mariachi, shutter, Mañanitas, trio]
    scene: {who: A man, does: brings a serenata, where: at night}
    identity:
      - aspect: dress
        expect: [musicians in matching silver-trimmed suits, a guitar trio in matching suits or shirts]
        instead: [musicians in striped ponchos]
        weight: 0.5
        when: [performance, mariachi, trio]
    behavior:
      - aspect: action
        expect:
          - musicians with guitars or trumpets outside a house
          - musicians with guitars playing to a person indoors or on a balcony
    sources:
      - https://www.topics-mag.com/mothers-day-in-mexico/
  - id: concheros
    topic: dance
    about: Concheros dance in circles to drums and copal smoke.
    names: [concheros, danza azteca, Aztec dance]
    cues:
      - plumed dancers circle a drum in the plaza
      - dancers in ankle rattles perform amid copal smoke
      - danzantes con penacho bailan en el Zócalo
    when: [Aztec, Mexica, plumed, feather, headdress, copal, ankle rattles, conch, penacho, danzantes, huehuetl]
    scene: {who: Concheros, does: dance, where: in a square}
    identity:
      - aspect: dress
        names: [concheros, danza azteca]
        expect: [dancers in long feather headdresses and ankle rattles]
    behavior:
      - aspect: action
        expect: [plumed dancers stamping and spinning in a circle around a drum]
        instead: [dancers in beaded regalia with feather bustles]
        when: [dancing, performance, drum, bailan, danzan]
    sources:
      - https://wikimili.com/en/Concheros
  - id: lazo-and-arras
    topic: weddings
    about: "At a Catholic wedding sponsors loop a cord or double rosary over the kneeling couple, and thirteen coins pass between their hands."
    names: [lazo ceremony, lasso ceremony, wedding lasso, wedding lazo, arras]
    cues:
      - sponsors loop a cord over the bride and groom
      - a groom gives the bride thirteen coins
      - godparents join the kneeling couple with a rosary
      - a priest blesses the wedding coins
      - los padrinos ponen el lazo a los novios
    communities: [Catholic]
    when: [cord, lasso, rope, rosary, coins, loop, thirteen, lazo, monedas, padrinos de lazo]
    scene: {who: Sponsors, does: perform the lazo ceremony, where: at a church wedding}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [a bride and groom joined by a large looped cord, a groom pouring small coins into a bride's hands]
        weight: 2
    sources:
      - https://www.bridesmagazine.co.uk/article/global-wedding-traditions-mexican-ceremony
  - id: vibora-de-la-mar
    topic: weddings
    about: "At the reception the couple stand on chairs, joined by the veil, while a chain of guests runs beneath."
    names: [víbora de la mar, sea snake dance]
    cues:
      - wedding guests run in a chain under the veil
      - newlyweds stand on chairs as guests snake past
      - guests try to knock the groom off his chair
      - the groom holds the veil up like a bridge
      - los invitados pasan bajo el velo de la novia
    when: [chairs, chain, snake, veil, bridge, arch, conga, sillas, víbora, velo]
    scene: {who: Wedding guests, does: play the víbora de la mar, where: at a reception}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a bride and groom standing on chairs
          - a chain of guests running hand in hand at a party
        weight: 2
    sources:
      - http://jp-and-jessi.blogspot.com/2011/07/weddings.html
  - id: money-dance
    topic: weddings
    about: Guests pin banknotes on the newlyweds in return for a short dance.
    names: [baile del billete, money dance]
    cues:
      - guests pay to dance with the bride
      - guests pin money on the groom
      - newlyweds collect honeymoon money on the dance floor
      - guests pin banknotes on the bride's dress
      - los invitados prenden billetes a los novios
    when: [money, banknote, bills, pin, pay, cash, pesos, billetes, dinero, alfileres]
    scene: {who: Guests, does: join the baile del billete, where: at a wedding}
    identity:
      - use: [white-bridal-gown]
    context:
      - aspect: object
        expect:
          - banknotes pinned to a bride's dress or a groom's suit
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a guest pinning a banknote on a bride or groom
          - a guest dancing with a bride or groom covered in banknotes
        instead: [guests throwing rice]
    sources:
      - https://pateo2025.com/our-traditions
  - id: first-communion
    topic: religion
    about: "Catholic children take first communion in white or formal clothes, holding a candle and rosary."
    names: [first communion, primera comunión]
    cues:
      - a child takes communion for the first time
      - godparents give a child a communion candle
      - catechism pupils receive their first host
      - a family celebrates a daughter's first Eucharist
      - una niña recibe la hostia por primera vez
    communities: [Catholic]
    when: [communion, Eucharist, host, catechism, wafer, comunión, hostia, catecismo]
    scene: {who: Children, does: make their first communion, where: in their parish}
    identity:
      - aspect: dress
        expect:
          - a girl in a white dress holding a candle or rosary
          - a boy in a white shirt or suit in a church
          - children in white robes in a church
        weight: 2
    behavior:
      - use: [receiving-the-host]
        when: [host, wafer, aisle, receive, priest, recibe, hostia]
    sources: ["https://www.davidcoxmex.com/catholicism/"]
  - id: novenario
    topic: funerals
    about: "For nine days after a burial neighbours pray the rosary, in many towns around a cross of lime that is lifted on the last night."
    names: [novenario, levantada de cruz, levantamiento de cruz]
    cues:
      - neighbours pray for nine nights after a death
      - a family prays the rosary after the burial
      - godparents lift the lime cross
      - mourners gather on the ninth night
      - los vecinos rezan el rosario nueve noches
    communities: [Catholic]
    when: [nine nights, nine days, ninth, novena, rosary, after the burial, after the funeral, lime cross, rosario, cruz de cal, nueve días]
    scene: {who: Neighbours, does: attend a novenario, where: at a family's home}
    context:
      - aspect: object
        expect: [a cross on the floor with candles and white flowers, a portrait among candles and white flowers in a home]
        instead: [a parade of skeleton costumes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - seated people praying with rosaries before a portrait and candles
          - people sweeping up a cross of white powder from the floor
        when: [praying, rosary, lift, sweep, rezan, levantan]
    sources:
      - https://elsoldepuebla.com.mx/cultura/levantada-de-cruz-como-adornar-y-que-se-necesita-10300834.html
  - id: flag-ceremony
    topic: etiquette
    about: "On Mondays a colour guard of pupils carries the flag round the yard. Civilians salute with the right hand flat across the chest, palm down."
    names: [honores a la bandera, Día de la Bandera, Flag Day]
    cues:
      - pupils salute the flag on Monday morning
      - a school holds its flag ceremony
      - a pupil colour guard marches with the flag
      - pupils sing the national anthem in the yard
      - la escolta marcha con la bandera el lunes
    when: [flag, anthem, salute, colour guard, color guard, Monday, bandera, escolta, himno]
    scene: {who: Pupils, does: honour the flag, where: in the school yard}
    identity:
      - aspect: dress
        expect: ["pupils in matching uniforms, some in white gloves"]
        instead: [pupils in varied everyday clothes]
        when: [school, pupil, student, children, schoolchildren, schoolyard, escuela, alumnos, niños, escolta]
    behavior:
      - aspect: action
        expect:
          - people standing with a forearm held level across the chest
          - "a small group marching with a green, white and red flag"
        instead: [pupils before a stars and stripes flag]
        weight: 2
    sources:
      - https://theguadalajarareporter.net/index.php/columns/208-dale-palfrey/62672-honores-a-la-bandera
      - http://www.liquisearch.com/flag_of_mexico/protocol
  - id: patron-saint-fiesta
    topic: festivals
    about: "Each town honours its patron saint with a procession, dancers, a band and a fair, ending with a tower of spinning fireworks."
    names: [fiesta patronal, fiestas patronales, castillo fireworks, torito de fuego]
    cues:
      - a town celebrates its patron saint
      - villagers carry their saint through the streets
      - a tower of fireworks spins beside the church
      - a man runs with a firework bull
      - a village holds its yearly fiesta
      - el pueblo festeja a su santo patrono
    communities: [Catholic]
    when: [patron, saint, firework, firework bull, yearly fiesta, village fiesta, town fiesta, feast day, santo patrono, castillo, torito, cohetes]
    scene: {who: Villagers, does: celebrate their patron saint, where: in the square}
    context:
      - aspect: setting
        expect:
          - a tall frame tower of spinning fireworks
          - a crowded square under strings of cut-paper flags
          - a bull-shaped frame spraying sparks in a crowd
        weight: 2
    behavior:
      - aspect: action
        expect:
          - villagers carrying a saint's statue with flowers
          - costumed dancers or a brass band performing before a church
          - a man running under a bull-shaped frame of fireworks
        when: [procession, dancing, firework, statue, band, procesión, torito, danzantes]
    sources:
      - https://danestrom.com/mexican-firework-castles-castillos
      - http://www.earthyfamily.com/the-fesivals-of-mexico/
  - id: catrina
    topic: dress
    about: "For the Day of the Dead people dress as La Catrina, an elegant skeleton in a flowered hat, above all at city parades."
    names: [La Catrina, catrinas parade, catrina makeup, catrina costume, desfile de catrinas, 卡特里娜骷髅, ラ・カトリーナ]
    cues:
      - a woman dresses as an elegant skeleton
      - elegant skeletons parade down the avenue
      - an artist paints skull makeup on a girl
      - people parade in skull makeup in early November
      - una mujer se maquilla de calavera para el desfile
    when: [skeleton, skull, face paint, makeup, calavera, catrina, catrín, maquillaje]
    scene: {who: A woman, does: dresses as La Catrina, where: for a parade}
    identity:
      - aspect: dress
        names: [La Catrina, 卡特里娜骷髅, ラ・カトリーナ]
        expect:
          - ornate skull makeup with a flowered hat or crown
          - a skeleton figure in a long gown and wide hat
        instead: [a bloody zombie costume]
        weight: 2
    sources:
      - https://www.bostonglobe.com/lifestyle/travel/2019/10/16/coming-life-for-day-dead/EkIK1eKAAsyWPPDGYKExqK/story.html
  - id: pan-de-muerto
    topic: food
    about: Around the Day of the Dead bakeries sell round sweet loaves crossed with dough bones. Oaxaca's carry a small painted head.
    names: [pan de muerto, bread of the dead, 亡灵面包, パン・デ・ムエルト]
    cues:
      - a baker lays dough bones on a round loaf
      - a family shares sugared bone-topped bread in November
      - un panadero pone huesitos de masa sobre el pan
    when: [bones, bone-shaped, loaf, loaves, November, orange blossom, sugared bread, huesitos, azahar]
    scene: {who: A baker, does: makes pan de muerto, where: in a bakery}
    context:
      - aspect: food
        names: [pan de muerto, 亡灵面包, パン・デ・ムエルト]
        expect:
          - a round sugared loaf topped with crossed dough strips (pan de muerto)
          - round loaves with sesame seeds and a small figure
        instead: [a sliced sandwich loaf, a frosted layer cake]
        weight: 2
    behavior:
      - aspect: action
        expect: [a baker laying strips of dough across a round loaf, a baker rolling a round loaf in sugar]
        when: [baker, bake, make, shape, knead, dough, sprinkle, panadero, hornea, prepara]
    sources: ["http://spanish.china.org.cn/photos/txt/2008-11/04/content_16708413_2.htm"]
  - id: revolution-day
    topic: festivals
    about: "Around 20 November schools and sports clubs parade, with children dressed as revolutionaries and adelitas."
    names: [Revolution Day, Día de la Revolución]
    cues:
      - schoolchildren parade on November 20
      - children dress as revolutionaries for school
      - a town commemorates the 1910 revolution
      - girls dressed as adelitas march in November
      - los niños desfilan el 20 de noviembre
    when: [revolution, revolutionary, November 20, 20 November, adelita, Zapata, Pancho Villa, 20 de noviembre, revolucionarios]
    scene: {who: Schoolchildren, does: parade on Revolution Day, where: along the main street}
    identity:
      - aspect: dress
        expect: [children in straw hats with toy cartridge belts, "girls in long skirts, shawls and ribboned braids"]
        weight: 2
        when: [children, schoolchildren, pupil, dress, costume, adelita, revolutionary, niños]
    behavior:
      - aspect: action
        expect: [costumed schoolchildren marching in columns, pupils forming a human pyramid in a street]
        instead: [a column of tanks]
        when: [procession, desfile, desfilan]
    sources: ["https://accesslakechapala.com/2015/11/23/revolution-day-parade-in-ajijic"]
  - id: mothers-day
    topic: family
    about: "Mother's Day is always 10 May, with flowers, school shows, serenades and a family meal."
    names: [Mother's Day, Día de las Madres]
    cues:
      - a family celebrates on May 10
      - children honour their mother on 10 May
      - pupils perform for their mothers in May
      - a son brings his mother flowers on her day
      - los hijos festejan a su mamá el 10 de mayo
    when: [May 10, 10 May, her day, their mothers, honour their mother, honor their mother, celebrate their mother, 10 de mayo, festejan a su mamá, Día de la Madre, tenth of May, May 10th, diez de mayo]
    behavior:
      - aspect: action
        expect:
          - musicians with guitars serenading a woman
          - children dancing before seated mothers in a school yard
          - a person handing a mother a bouquet of roses
        weight: 2
        cultural: false
        when: [serenade, dancing, give]
      - aspect: action
        when: [Mañanitas, trio, mariachi, serenata]
        expect:
          - a guitar trio or musicians in silver-trimmed suits at a house
          - musicians with guitars playing to a woman at a window or door
    sources:
      - https://www.topics-mag.com/mothers-day-in-mexico/
  - id: calenda
    topic: festivals
    about: "In Oaxaca feasts and weddings are announced by a street parade with a band, giant puppets, a cloth globe and women bearing flower baskets."
    names: [calenda, monos de calenda, mojiganga]
    cues:
      - giant puppets dance through the streets
      - a wedding party follows giant puppets and a band
      - women parade with flower baskets on their heads
      - a street parade carries a huge cloth globe
      - monos gigantes bailan por las calles de Oaxaca
    communities: [Oaxacan]
    when: [puppet, giant, globe, flower baskets, Oaxaca, San Miguel de Allende, marmota, monos, canastas]
    scene: {who: Neighbours, does: join a calenda, where: in Oaxaca}
    identity:
      - aspect: dress
        expect: [women in bright satin skirts with ribboned braids]
        instead: [samba dancers in feathered bikinis]
        when: [baskets, chinas oaxaqueñas, canastas, skirts, faldas]
    context:
      - aspect: object
        names: [monos de calenda]
        expect: [giant papier-mache puppets dancing in a street, a huge cloth globe carried on a pole]
        instead: [samba dancers in feathered bikinis]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - women dancing down a street with flower baskets on their heads
          - a crowd dancing behind giant puppets and a brass band
        when: [dancing, procession, follow, bailan, desfile]
    sources:
      - https://graciouseconomiesandcorrugatedshadows.blogspot.com/2014/07/procession-parade-calenda.html
      - https://casita-colibri.blog/2013/10/05/marmotas-from-boys-to-men/
  - id: breakfast
    topic: dining
    about: "Breakfast may be chilaquiles, eggs with beans and tortillas, tamales, or just sweet bread and coffee."
    names: [desayuno]
    cues:
      - a family has breakfast at home
      - friends meet for breakfast
      - a mother serves the morning meal
      - a worker eats breakfast before his shift
      - una familia desayuna en la cocina
    when: [breakfast, morning meal, brunch, eggs, desayuna, desayunan, huevos rancheros]
    unless: [cereal, pancakes, hotel]
    scene: {who: A family, does: has breakfast, where: in the kitchen}
    context:
      - aspect: food
        expect:
          - tortilla chips in salsa with cream and white cheese (chilaquiles)
          - "eggs with beans, salsa and tortillas"
          - sweet bread rolls with mugs of coffee or milk
          - parcels of dough wrapped in corn husks (tamales)
        weight: 2
    sources: ["https://healthfunenergy.wordpress.com/2012/08/29/mexican-meals-and-customs/"]
  - id: chilaquiles
    topic: food
    about: "Chilaquiles are fried tortilla pieces softened in red or green salsa, with cream, fresh cheese and onion."
    names: [chilaquiles, チラキレス, чилакилес]
    cues:
      - a cook simmers tortilla chips in green salsa
      - una cocinera baña totopos en salsa verde
    when: [tortilla chips, fried tortillas, green salsa, red salsa, hangover, totopos, salsa verde]
    scene: {who: A cook, does: serves chilaquiles, where: in a market}
    context:
      - aspect: food
        names: [chilaquiles, チラキレス, чилакилес]
        expect:
          - tortilla chips in salsa with cream and white cheese (chilaquiles)
        instead: [a burrito in foil, a stack of pancakes with syrup]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Antojito
  - id: elote
    topic: food
    about: "Evening vendors sell corn on a stick or in a cup, with mayonnaise, cheese, lime and chilli."
    names: [elote, esquites, elotero, street corn]
    cues:
      - a vendor coats corn with mayonnaise and chilli
      - a couple buys corn from a street cart
      - a vendor spoons corn kernels into a cup
      - un vendedor unta mayonesa en una mazorca
    when: [corn on the cob, corn, cob, kernels, mayonnaise, mazorca, mayonesa]
    unless: [field, harvest, dough, husk]
    scene: {who: A vendor, does: prepares elotes, where: in a plaza}
    context:
      - aspect: food
        names: [elote, esquites]
        expect:
          - corn on a stick with white cheese and chilli (elote)
          - a cup of corn kernels with cheese and chilli (esquites)
          - corn cobs on a grill or in a steaming pot
        instead: [a tub of popcorn]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a vendor spreading mayonnaise on a corn cob
          - a vendor spooning corn kernels into a cup
          - a vendor sprinkling cheese and chilli on corn
        when: [vendor, prepare, coat, spread, sprinkle, spoon, slather, elotero, prepara, unta]
    sources:
      - https://www.rafaelparamo.blog/en/post/mexican-street-food-the-savory
  - id: chiles-en-nogada
    topic: food
    about: "Puebla's late-summer dish is a stuffed green chilli in white walnut sauce with pomegranate, the colours of the flag."
    names: [chiles en nogada, chile en nogada]
    cues:
      - a cook covers stuffed chillies with walnut sauce
      - a dish in the colours of the flag is served in Puebla
      - una cocinera baña chiles rellenos con salsa de nuez
    when: [walnut, pomegranate, stuffed chilli, stuffed chili, stuffed pepper, poblano, nogada, granada, nuez]
    scene: {who: A cook, does: serves chiles en nogada, where: in Puebla}
    context:
      - aspect: food
        names: [chiles en nogada, chile en nogada]
        expect:
          - a stuffed pepper in white sauce with pomegranate seeds (chile en nogada)
        instead: [chilli with beans and grated cheese]
        weight: 2
    sources:
      - https://www.rockypoint.com/mexican-independence-day-celebrations/
  - id: salsa-and-guacamole
    topic: food
    about: "Salsa and guacamole are ground in a molcajete, a three-legged mortar of volcanic stone."
    names: [molcajete]
    cues:
      - a cook grinds salsa in a stone mortar
      - a woman crushes roasted chillies and tomatoes by hand
      - someone mashes avocados in a stone bowl
      - una abuela muele chiles y jitomates para la salsa
    when: [mortar, pestle, stone bowl, volcanic, grind, crush, mash, guacamole, avocado, muele, tejolote]
    unless: [blender, metate]
    scene: {who: A grandmother, does: makes salsa in a molcajete, where: in her kitchen}
    context:
      - aspect: object
        names: [molcajete]
        expect:
          - a rough dark stone bowl on three legs (molcajete)
        instead: [an electric blender]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person grinding chillies or avocado in a dark stone bowl]
        instead: [a person using an electric blender]
        when: [grind, crush, mash, pound, make, prepare, muele, prepara, machaca]
    sources: ["http://www.imusausa.com/guacamole-de-molcajete/"]
  - id: carne-asada
    topic: dining
    about: "In the north, weekends and matches are marked by grilling beef over charcoal, with tortillas, onions and salsa."
    names: [carne asada, carnita asada]
    cues:
      - friends grill meat in the yard
      - a family has a weekend barbecue
      - a father tends the charcoal grill
      - neighbours grill beef before the match
      - los amigos prenden el asador en Monterrey
    when: [grill, barbecue, BBQ, charcoal, cookout, steak, asador, parrilla, carbón, arrachera]
    unless: [fish, burger, hot dog, barbacoa]
    scene: {who: Friends, does: have a carne asada, where: in Monterrey}
    context:
      - aspect: food
        expect:
          - thin steaks and onions on a charcoal grill
          - grilled beef with tortillas and salsa
        instead: [burgers and hot dogs in buns]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people folding grilled beef into tortillas beside a grill
          - a person turning thin steaks and onions over charcoal
        instead: [a person flipping burgers]
        when: [grill, turn, eating, tend, flip, asan, asador]
    sources: ["http://www.mexiconewsnetwork.com/gastronomy/carne-asada-norteno-tradition/"]
  - id: pan-dulce
    topic: food
    about: "Bakery customers pick sweet breads, such as shell-patterned conchas, with tongs and a metal tray."
    names: [pan dulce, panadería, concha bread]
    cues:
      - a customer picks sweet bread with tongs
      - a family buys bread at the neighbourhood bakery
      - someone dips sweet bread in hot chocolate
      - a baker sets out trays of sweet rolls
      - una señora escoge pan con charola y pinzas
    when: [bakery, sweet bread, sweet rolls, tongs, pastry, pastries, baker, concha, charola, pinzas]
    scene: {who: A woman, does: chooses pan dulce, where: in a bakery}
    context:
      - aspect: food
        names: [pan dulce mexicano, Mexican pan dulce, concha bread]
        expect:
          - round buns with a shell-patterned sugar crust (conchas)
          - assorted sweet breads on metal trays with tongs
        weight: 2
    behavior:
      - aspect: action
        expect: [a customer picking bread with tongs onto a round metal tray]
        instead: [a clerk serving from behind a glass counter]
        when: [choose, pick, select, customer, buy, tongs, escoge, compra, pinzas]
    sources: ["https://www.themijachronicles.com/tag/pan-dulce"]
  - id: aguas-frescas
    topic: food
    about: "Fruit, hibiscus and rice drinks are ladled from large clear barrel jars or served by the jug."
    names: [aguas frescas, agua fresca, agua de jamaica, agua de horchata]
    cues:
      - a vendor ladles fruit drinks from big jars
      - una vendedora sirve agua de sabor de un vitrolero
    when: [fruit drink, fruit water, hibiscus, horchata, tamarind, jars, rice drink, vitrolero, jamaica]
    scene: {who: A vendor, does: sells aguas frescas, where: at a market}
    context:
      - aspect: food
        names: [aguas frescas mexicanas, agua de jamaica, agua de horchata]
        expect:
          - large clear barrel jars of colourful drinks
          - a jug or glass of red or milky iced drink
        instead: [cups of bubble tea with black pearls]
        weight: 2
    behavior:
      - aspect: action
        expect: [a vendor ladling a bright drink from a large clear jar]
        when: [ladle, cucharón, vitrolero, sell aguas, sell agua, drink vendor, drink stall, vende aguas]
    sources: ["https://mexico-yes.com/food-and-drink/daily-meals.html"]
  - id: agave-spirits
    topic: food
    about: "Agave is trimmed to its heart with a round blade, cooked and distilled. Tequila is often sipped from narrow glasses and mezcal from small bowls."
    names: [jimador, agave harvest, mezcal, tequila tasting, tequila distillery]
    cues:
      - a worker cuts the leaves off an agave
      - a distiller roasts agave hearts in a pit
      - a horse pulls a millstone over roasted agave
      - friends sip an agave spirit
      - un trabajador corta las pencas del agave
    when: [agave, maguey, tequila, distiller, distillery, palenque, mezcalero, coa]
    unless: [cocktail, margarita]
    scene: {who: A jimador, does: harvests agave, where: in Jalisco}
    context:
      - aspect: object
        expect:
          - rows of spiky blue-green agave plants
          - trimmed agave hearts like giant pineapples
          - a stone wheel in a round pit of plant fibre
          - small glasses or gourd cups of clear or amber spirit
        weight: 2
    sources: ["https://tastetequila.com/2009/harvesting-blue-agave-with-a-jimador-video/"]
  - id: danza-de-los-viejitos
    topic: dance
    about: "In this Purépecha dance of Michoacán, dancers masked as old men stoop on canes and stamp in wooden-soled sandals."
    names: [danza de los viejitos, baile de los viejitos, dance of the old men]
    cues:
      - dancers masked as old men stamp with canes
      - danzantes con máscara de anciano zapatean con bastón
    communities: [Purépecha]
    when: [old men, old man, cane, walking stick, stoop, Michoacán, Purépecha, Pátzcuaro, viejitos, bastón]
    scene: {who: Dancers, does: perform the danza de los viejitos, where: in Pátzcuaro}
    identity:
      - aspect: dress
        names: [danza de los viejitos]
        expect: ["dancers in old-man masks, ribboned straw hats and bright ponchos"]
        instead: [dancers in tall feather headdresses]
        weight: 2
    behavior:
      - aspect: action
        expect: [stooped dancers stamping quickly while leaning on canes]
        instead: [dancers leaping with swords]
        when: [dancing, performance, stamp, bailan, zapatean]
    sources: ["https://travelier.mx/viejitos/"]
  - id: deer-dance
    topic: dance
    about: "The Yaqui and Mayo deer dancer wears a deer's head, shakes gourd rattles and moves like the animal."
    names: [danza del venado, deer dance]
    cues:
      - a dancer with rattles imitates a deer
      - un danzante yaqui imita a un venado
    communities: [Yaqui, Mayo]
    when: [deer, antlers, stag, Yaqui, Sonora, gourd rattles, venado, pascola]
    unless: [diablos, devil, Cuajinicuilapa, Costa Chica, tecuanes, tlacololeros, jaguar, matachines, concheros, viejitos, chinelos, parachicos]
    scene: {who: A dancer, does: performs the danza del venado, where: in Sonora}
    identity:
      - aspect: dress
        names: [danza del venado]
        expect: [a dancer wearing a deer head on top of his own]
        instead: [a large eagle-feather war bonnet]
        weight: 2
    behavior:
      - aspect: action
        expect: [a crouching dancer shaking two gourd rattles]
        instead: [a dancer beating a hand drum]
        when: [dancing, performance, rattle, baila, danza]
    sources: ["https://themazatlanpost.com/2019/08/11/danza-del-venado-video/?amp"]
  - id: son-jarocho
    topic: music
    about: In Veracruz players of small strummed jaranas gather round a wooden platform on which dancers stamp the rhythm. Stage groups wear white and add a harp.
    names: [son jarocho, fandango jarocho, jarana jarocha]
    cues:
      - musicians strum small guitars round a wooden dance platform
      - dancers in white lace stamp to a harp
      - los músicos tocan jaranas alrededor de la tarima
    when: [Veracruz, Tlacotalpan, jarana, wooden platform, harp, La Bamba, fandango, tarima, jarocho]
    scene: {who: Musicians, does: play son jarocho, where: in Veracruz}
    context:
      - aspect: object
        names: [son jarocho]
        expect: ["small narrow guitars, some with a harp (jaranas)"]
        instead: [a flamenco dancer with castanets]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - dancers stamping on a low wooden platform ringed by strummers
          - musicians strumming small guitars together
        instead: [a flamenco dancer with castanets]
    sources: ["https://folkloreinmexicoyollotl.blogspot.com"]
  - id: football-fans
    topic: games
    about: Football means soccer. The national team's fans wear green shirts and celebrate wins at the Angel of Independence.
    names: [El Tri, selección mexicana]
    cues:
      - fans cheer the national football team
      - supporters celebrate a World Cup goal
      - a family watches the national team play
      - fans celebrate the national team's win in the street
      - los aficionados celebran un gol de la selección
    when: [national team, national football team, national soccer team, World Cup, fan, supporter, goal, selección, Mundial, aficionados]
    unless: [baseball, American football, NFL, basketball, Chivas, Club América, Pumas, Cruz Azul, Tigres]
    scene: {who: Fans, does: cheer the national football team, where: in a stadium}
    identity:
      - aspect: dress
        expect: [fans in green football shirts, players in green football shirts]
        instead: [players in helmets and shoulder pads]
        weight: 2
    behavior:
      - aspect: action
        expect: ["fans waving green, white and red flags"]
        instead: [fans waving stars and stripes flags]
        when: [stadium, street, flag, wave, crowd, plaza, estadio, banderas]
    sources:
      - "http://theguadalajarareporter.net/index.php/news/197-sports/44248-world-cup-frenzy-mounts-as-mexico-us-qualify-for-knockout-stage"
  - id: alebrijes
    topic: everyday
    about: "Alebrijes are fantastic animals of papier-mâché or, in Oaxaca, carved wood, painted in bright patterns."
    names: [alebrije, アレブリヘ, 알레브리헤, алебрихе]
    cues:
      - an artisan paints a fantastic wooden animal
      - giant colourful paper monsters parade down the avenue
      - un artesano pinta un animal fantástico de madera
    when: [fantastic, fantastical, mythical, wooden animal, creature, monster, copal wood, Tilcajete, cartonería]
    scene: {who: An artisan, does: paints an alebrije, where: in a workshop}
    context:
      - aspect: object
        names: [alebrije, アレブリヘ, 알레브리헤, алебрихе]
        expect: [a fantastic animal figure painted in bright fine patterns (alebrije)]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person painting fine dots on a carved fantastic animal]
        instead: [a person throwing clay on a wheel]
        when: [paint, brush, decorate, pinta]
    sources:
      - https://latinpost.com/amp/articles/144311/20200322/beginner-s-guide-to-mexican-folk-art.htm
  - id: backstrap-loom
    topic: everyday
    about: "Maya, Mixtec, Amuzgo and other weavers tension a loom between a post and a strap round the hips."
    names: [backstrap loom, telar de cintura]
    cues:
      - a woman weaves with a loom tied round her waist
      - a village weaver teaches her daughter to weave
      - an artisan weaves cloth for a huipil
      - una tejedora trabaja con el telar atado a la cintura
    when: [weave, weaver, loom, textile, thread, teje, tejedora, telar]
    unless: [rug, pedal, basket, palm]
    communities: [Maya, Mixtec, Amuzgo, Zapotec]
    scene: {who: A woman, does: weaves on a backstrap loom, where: in Chiapas}
    identity:
      - aspect: dress
        expect: [a weaver in an embroidered blouse or square-cut tunic]
        instead: [a factory worker in overalls]
        weight: 0.5
    context:
      - aspect: object
        names: [telar de cintura]
        expect: [colourful threads stretched from a post to a weaver's waist]
        instead: [an industrial weaving machine]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated weaver leaning back against a strap to tighten a loom]
        instead: [a weaver working a pedal loom]
        when: [weave, weaver, teje, tejiendo, tejedora]
    sources: ["https://brazilsontour.com/index.php/tag/culture/"]
  - id: pottery
    topic: everyday
    about: "Well-known wares include Puebla's painted and glazed Talavera, Oaxaca's burnished black clay and plain red cooking pots."
    names: [talavera, barro negro]
    cues:
      - a potter makes traditional pottery
      - an artisan paints a glazed plate by hand
      - a potter burnishes a black clay jar
      - a stall sells handmade clay pots
      - un alfarero pule una olla de barro
    when: [pottery, potter, clay, ceramic, glaze, tile, kiln, alfarero, barro, cerámica]
    scene: {who: A potter, does: makes traditional pottery, where: in a workshop}
    context:
      - aspect: object
        expect:
          - white glazed pottery or tiles with blue and coloured patterns (Talavera)
          - shiny black clay pots with cut-out patterns (barro negro)
          - red-brown clay pots and jugs
        weight: 2
    sources:
      - https://oiloncanvas.app/quizzes/can-you-recognize-these-traditional-art-forms-from-mexico
  - id: teotihuacan
    topic: landmarks
    about: "Teotihuacan's broad, flat-topped pyramids of the Sun and Moon stand on a long avenue in a dry highland valley."
    names: [Teotihuacan, Pyramid of the Sun, Pyramid of the Moon, 特奥蒂瓦坎, テオティワカン, 테오티우아칸, Теотиуакан]
    cues:
      - balloons drift over the pyramids near the capital
      - visitors walk the Avenue of the Dead
    when: [pyramid, Avenue of the Dead, balloon, pirámides]
    unless: [Maya, Mayan, Yucatán, jungle, Cholula]
    scene: {where: Teotihuacan at sunrise}
    context:
      - aspect: setting
        names: [Teotihuacan, 特奥蒂瓦坎, テオティワカン, 테오티우아칸, Теотиуакан]
        expect:
          - a massive flat-topped stepped pyramid in a dry valley
          - a long wide avenue lined with stone platforms
        instead: [smooth pointed pyramids in a sand desert, a steep pyramid in dense jungle]
        weight: 2
    sources:
      - http://www.architecturecourses.org/teotihuacan
  - id: angel-of-independence
    topic: landmarks
    about: "A gilded winged figure tops a column on the capital's Paseo de la Reforma, where crowds gather to celebrate."
    names: [Angel of Independence, Ángel de la Independencia, 独立天使纪念碑]
    cues:
      - a golden angel stands on a column on Reforma
    when: [angel, Reforma, golden statue, column, winged]
    scene: {where: The Angel of Independence at dusk}
    context:
      - aspect: setting
        names: [Angel of Independence, Ángel de la Independencia, 独立天使纪念碑]
        expect:
          - a golden winged statue on a tall stone column
        instead: [a green statue with a raised torch]
        weight: 2
    sources:
      - "https://www.fmfstateofmind.com/2018/6/18/17473610/mexican-fans-take-to-the-streets-to-celebrate-their-victory-over-germany"
  - id: chinelos
    topic: dance
    about: At carnival in Morelos, chinelos in long robes, bearded masks and tall plumed hats hop through the streets to a brass band.
    names: [chinelos, brinco del chinelo]
    cues:
      - masked dancers hop through Tepoztlán at carnival
      - dancers in velvet robes mock the Spanish colonists
      - a carnival in Morelos
      - danzantes de barba puntiaguda brincan con la banda
    when: [Morelos, Tepoztlán, Tlayacapan, Yautepec, bearded mask, velvet, hop, brinco, brincan, terciopelo]
    scene: {who: Chinelos, does: dance at carnival, where: in Tepoztlán}
    identity:
      - aspect: dress
        names: [chinelos]
        expect: ['dancers in long robes, pointed-beard masks and tall flared hats']
        instead: [samba dancers in feathered bikinis, people in skull makeup]
        weight: 2
    behavior:
      - aspect: action
        expect: [robed masked dancers hopping along a street together]
        instead: [dancers posing on a float]
        when: [dancing, hop, jump, parade, brincan, bailan]
    sources:
      - https://uninterpress.mx/2011/09/09/morelos-cuna-de-la-danza-de-los-chinelos
  - id: parachicos
    topic: dance
    about: In January, Chiapa de Corzo fills with dancers in wooden masks and sarapes, who shake tin rattles for the saints.
    names: [parachicos]
    cues:
      - masked dancers fill Chiapa de Corzo in January
      - dancers shake tin rattles at a great feast in Chiapas
      - danzantes con montera y sonaja en la Fiesta Grande
    when: [Chiapa de Corzo, Chiapas, Fiesta Grande, tin rattles, wooden mask, montera, chinchín]
    scene: {who: Parachicos, does: dance through the streets, where: in Chiapa de Corzo}
    identity:
      - aspect: dress
        names: [parachicos]
        expect: ['dancers in lacquered masks, round bristly headpieces and striped sarapes']
        instead: [people in skull makeup, dancers in tall feather headdresses]
        weight: 2
    behavior:
      - aspect: action
        expect: [a throng of masked dancers shaking tin rattles]
        instead: [dancers posing on a float]
        when: [dancing, rattle, parade, bailan, danzan]
    sources:
      - https://cosbetramex.blogspot.com/2022/10/danza-de-los-parachicos.html
  - id: organillero
    topic: music
    about: Organ grinders in beige uniforms crank barrel organs in the capital's streets, while a partner holds out a cap for coins.
    names: [organillero, organillera, organillo, organ grinder]
    cues:
      - a street musician cranks a barrel organ
      - a uniformed busker plays an old music box downtown
      - a man holds out his cap beside a street organ
      - un hombre gira la manivela de su cilindro en el Centro
    when: [barrel organ, street organ, crank, hurdy-gurdy, music box, organ, manivela, cilindrero]
    unless: [church, cathedral organ]
    scene: {who: An organ grinder, does: plays, where: in the centre of Mexico City}
    identity:
      - aspect: dress
        expect: [a person in a beige uniform and peaked cap]
        instead: [a musician in a charro suit and sombrero]
    behavior:
      - aspect: action
        expect: [a person cranking a wooden box organ on a pole]
        instead: [a person playing a pipe organ keyboard]
        weight: 2
    sources:
      - https://matadornetwork.com/abroad/the-slow-demise-of-mexico-citys-organilleros/
