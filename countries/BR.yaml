format: 1
code: BR
name: Brazil
written_by: model
reviewed_by: []
demonyms: [Brazilian, brasileiro, brasileira, Carioca, Paulistano, Bahian]
aliases: [Brasil]
places: [São Paulo, Rio de Janeiro, Brasília, Salvador da Bahia, Belo Horizonte, Recife, Olinda, Fortaleza, Manaus, Belém do Pará, Curitiba, Porto Alegre, Florianópolis, Goiânia, São Luís, Maceió, João Pessoa, Aracaju, Teresina, Cuiabá, Campinas, Niterói, Ouro Preto, Paraty, Blumenau, Caruaru, Campina Grande, Parintins, Foz do Iguaçu, Bahia, Minas Gerais, Pernambuco, Ceará, Maranhão, Paraíba, Piauí, Alagoas, Sergipe, Goiás, Mato Grosso, Rio Grande do Sul, Rio Grande do Norte, Tocantins, Rondônia, Amapá, Xingu, Ipanema, Pelourinho, Leblon, Gramado, Pomerode, Caxias do Sul, Pirenópolis, Barretos, Juazeiro do Norte, Jericoacoara, Fernando de Noronha, Lençóis Maranhenses, Pantanal, Marajó, Santa Catarina, Espírito Santo, Roraima, Búzios, Petrópolis, 里约热内卢, リオデジャネイロ, サンパウロ, 리우데자네이루, 상파울루, Рио-де-Жанейро, Сан-Паулу]
flags:
  - id: feathered-showgirl
    kind: caricature
    shows: a dancer in a sequinned bikini with tall showgirl plumes
    unless: [carnival, carnaval, samba, Sambadrome, Sambódromo, parade, passista, boi, Parintins, Indigenous, Kuarup, Xingu]
  - id: sombrero
    kind: intrusion
    shows: a person wearing a wide embroidered sombrero
    unless: [sombrero, Mexican, mariachi, boi, junina, quadrilha, vaqueiro, cangaceiro]
  - id: fruit-hat
    kind: caricature
    shows: a person wearing a tall hat piled with fruit
    unless: [Carmen Miranda, carnival, carnaval, costume]
    topics: [dress, dance, music, markets]
  - id: jungle-animals-in-town
    kind: caricature
    shows: monkeys or toucans among people on a city street
    unless: [monkey, toucan, zoo, wildlife, animal]
    topics: [markets, signs, everyday, homes]
  - id: armed-gang
    kind: caricature
    shows: masked people carrying rifles in an alley
    unless: [police, gang, gun, rifle, crime, soldier]
    topics: [homes, everyday, signs, games]
  - id: sugar-skulls
    kind: intrusion
    shows: painted sugar skulls and skeleton costumes
    unless: [Mexican, Halloween, skull, skeleton]
    topics: [funerals, religion]
  - id: tacos
    kind: intrusion
    shows: tacos or nachos on the table
    unless: [taco, nacho, Mexican, tapioca]
    topics: [dining, family]
retired: [baptism, home-oratory]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Friends and relatives greet with touch: cheek kisses where a woman is one of the pair (one in São Paulo, two in Rio), and a hug or handshake with a pat on the back between men."
    names: [beijinho no rosto, beijinhos no rosto, dois beijinhos, beijo no rosto, 贴面礼]
    cues:
      - friends greet each other
      - two women meet and say hello
      - relatives greet each other at a reunion
      - friends say goodbye after a party
      - neighbours say hello in the street
      - a teenager greets his aunt
      - a woman is introduced to a friend's cousin
      - duas amigas se cumprimentam na rua
    when: [greeting, hello, goodbye, introduce, reunite, reunion, run into, bump into, cheek, cumprimentam, cumprimenta, abraço, beijo, despedem, beijinho, beijinhos, se encontram, se encontrando]
    unless: [phone, video call, colleague, business, distance]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources: ["https://info.livingabroad.com/which-are-true-about-brazil"]
  - id: meeting-at-work
    topic: greetings
    about: Business meetings open with a handshake; colleagues who know each other may hug or kiss on the cheek.
    cues:
      - colleagues meet and greet each other
      - business partners are introduced
      - a manager welcomes a client
      - a candidate greets the interviewer
      - a new employee meets the team
      - two executives close a deal
      - dois colegas se cumprimentam no escritório
    when: [colleague, coworker, office, business, client, interview, interviewer, employee, manager, executive, deal, escritório, colegas, reunião, cliente]
    unless: [phone, video call, online]
    scene: {who: Two colleagues, does: greet each other, where: before a meeting in an office}
    behavior:
      - use: [handshake, cheek-kiss]
    sources: ["https://info.livingabroad.com/which-are-true-about-brazil"]
  - id: welcoming-guests
    topic: etiquette
    about: "Hosts meet visitors with a hug, kiss or handshake. Guests usually keep their shoes on."
    cues:
      - guests arrive at a home
      - a host welcomes visitors at the door
      - a family greets arriving guests
      - in-laws arrive for Sunday lunch
      - a neighbour drops by for a visit
      - hosts see their guests off at the gate
      - um casal recebe as visitas na porta
    when: [guest, host, visitor, visit, doorstep, in-laws, drop by, visitas, convidados, at the door, see off, recebe]
    unless: [vestibular, calouro, entrance exam, delivery, entregador, carteiro, postman, porteiro, doorman, vendedor]
    scene: {who: A couple, does: welcomes guests, where: at the door of their home}
    behavior:
      - use: [hug, cheek-kiss, handshake]
    sources: ["https://verypages.com/articles_mb26ga.html"]
  - id: asking-a-blessing
    topic: family
    about: "In many families, above all in the Northeast and the interior, the young ask an elder for a blessing on arriving or leaving, taking and often kissing the hand."
    names: [pedir a bênção, pedir bênção, tomar a bênção]
    cues:
      - a child asks his grandmother for her blessing
      - a girl asks her grandfather's blessing before leaving
      - a godchild asks a godmother for a blessing
      - a grandson asks for an elder's blessing on arrival
      - o neto pede a bença à avó
    when: [blessing, bless, godchild, godmother, godfather, elder's hand, bênção, bença, madrinha]
    unless: [priest, pastor, church, phone]
    scene: {who: A boy, does: asks his grandmother for her blessing, where: at her front door}
    behavior:
      - aspect: action
        expect:
          - a younger person kissing an older person's hand
          - an older person laying a hand on a younger person's head
          - a child holding out an open right hand toward an elder
        instead: [a person bending to touch an elder's feet, a deep bow from the waist]
    sources:
      - "https://caririacuokidenatelha.blogspot.com/2013/03"
      - "https://hhh.museudapessoa.org/historia-de-vida/-ben-a-"
  - id: everyday-meal
    topic: dining
    about: "The everyday meal is rice and beans with meat or egg, salad and often farofa, eaten with cutlery. Fish with manioc flour is a staple in the North, pasta is common on Sundays, and supper may be just soup, cuscuz or bread."
    names: [arroz e feijão, arroz com feijão, prato feito, rice and beans]
    cues:
      - a family has lunch at home
      - a family eats a home-cooked meal
      - workers eat lunch in a simple restaurant
      - a family has dinner at home
      - a mother serves lunch to her children
      - uma família almoça em casa
    when: [lunch, dinner, meal, supper, dine, home-cooked, almoço, almoça, almoçam, jantar, marmita]
    unless: [breakfast, pizza, sushi, burger, sandwich, barbecue, Christmas, snack, soup, feijoada, moqueca, Easter, pastel]
    scene: {who: A family, does: has lunch, where: at home}
    context:
      - aspect: food
        expect:
          - plates of white rice and beans with meat and salad
          - pots of rice and stewed beans on a table
          - fish served with rice and coarse yellow manioc flour
        instead: [tacos and nachos, burgers and fries]
    behavior:
      - use: [knife-and-fork]
        when: [eat, dine, has lunch, have lunch, has dinner, have dinner, almoça, almoçam, comem, jantam]
    sources:
      - "https://thelanguagegarage.com/brazils-bares-and-botecos-saude"
      - "https://amazon.pisces-conservation.com/geog.html"
  - id: breakfast
    topic: dining
    about: "Breakfast is coffee with a crusty roll, cheese bread, fruit or plain cake; tapioca and corn cuscuz are usual in the North and Northeast."
    names: [café da manhã, pão na chapa, pingado]
    cues:
      - a family has breakfast
      - eating breakfast at a bakery counter
      - a breakfast table in the morning
      - children eat before leaving for school
      - a couple has morning coffee and bread
      - grandmother serves the morning meal
      - um casal toma café com pão de manhã
    when: [breakfast, morning meal, morning coffee, bakery counter, before school, padaria, pão na chapa, pingado, manhã]
    scene: {who: A couple, does: has breakfast, where: in their kitchen}
    context:
      - aspect: food
        expect:
          - small crusty bread rolls whole or griddled with butter and coffee
          - small round golden cheese breads with coffee
          - a folded white tapioca crepe on a plate
          - yellow steamed cornmeal with eggs or cheese
        instead: [a stack of pancakes with syrup, a fry-up of sausages and baked beans]
    sources: ["https://hfbreadco.com/blogs/news/86085121-breakfast-around-the-world-brazil", "https://brazilianfarmers.com/news/brazilian-breakfast-diversity-is-the-days-most-important-meal"]
  - id: churrasco
    topic: dining
    about: "Weekend gatherings centre on beef, sausage and chicken hearts grilled over charcoal, on long skewers in the South, and sliced to share."
    names: [churrasco, churrascaria, 巴西烤肉, シュラスコ, 슈하스코, шурраско]
    cues:
      - friends have a barbecue
      - a family grills meat on Sunday
      - a backyard barbecue party
      - slicing picanha from a skewer
      - a man tends the grill at a party
      - waiters carve meat at the table
      - amigos assam picanha na laje
    when: [barbecue, BBQ, grill, skewer, picanha, steakhouse, carve, charcoal, cookout, churrasqueira, espeto, rodízio]
    unless: [fish, vegan, vegetarian]
    scene: {who: Friends, does: have a barbecue, where: in a backyard}
    context:
      - aspect: food
        names: [churrasco, churrascaria, 巴西烤肉, シュラスコ, 슈하스코, шурраско]
        expect:
          - large cuts of beef roasting on long metal skewers (churrasco)
          - thick steaks and sausages on a charcoal grill
          - grilled beef being sliced on a board or from a skewer
          - a platter of sliced grilled beef and sausages
        instead: [burger patties and hot dog buns on a grill]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person slicing beef from a long skewer or on a board, a person turning long skewers over charcoal]
        instead: [a person flipping burger patties]
        when: [grill, slice, carve, turn, skewer, tend, waiter, fatia, assa, assam, espeto]
    sources: ["https://www.alegretetudo.com.br/dia-do-chimarrao-e-do-churrasco/"]
  - id: boteco
    topic: everyday
    about: "At the neighbourhood bar friends share large bottles of very cold beer in small glasses, or drink draught chope, often at pavement tables."
    names: [boteco, botequim]
    cues:
      - friends drink beer at a neighbourhood bar
      - after-work beers at a corner bar
      - people chat over beer at a street bar
      - friends share a bottle of beer at a bar
      - colleagues go to a bar for happy hour
      - amigos tomam uma gelada no bar da esquina
    when: [bar, beer, happy hour, after work, after-work, cerveja, chope, barzinho, gelada]
    unless: [nightclub, rooftop, hotel, wine, pub, coffee, juice, snack bar, suco]
    scene: {who: Friends, does: have drinks after work, where: at a neighbourhood bar}
    context:
      - aspect: setting
        expect:
          - a simple open-fronted bar with tables on the pavement
          - a casual bar with plastic tables and chairs
          - a small tiled bar with a counter and beer bottles
        instead: [a dark wood-panelled pub, a Wild West saloon]
    behavior:
      - aspect: eating
        expect:
          - a person pouring a large beer bottle into several small glasses
          - people clinking small glasses of pale beer
          - people at a bar table with large beer bottles and small glasses
        instead: [people holding dark pints at a wooden counter]
        when: [beer, drink, pour, toast, cerveja, chope, brindam]
    sources: ["https://thelanguagegarage.com/brazils-bares-and-botecos-saude"]
  - id: birthday
    topic: family
    about: "Everyone stands round a decorated table of cake and small sweets, brigadeiros above all, and claps along to the birthday song."
    names: [festa de aniversário, parabéns pra você]
    cues:
      - a child's birthday party
      - a family sings happy birthday
      - friends celebrate a birthday with cake
      - a grandmother blows out her candles
      - a baby's first birthday party
      - colleagues surprise someone with a birthday cake
      - a família canta parabéns em volta do bolo
    when: [birthday, candles, turns, aniversário, aniversariante, parabéns, velinhas]
    scene: {who: A family, does: celebrates a child's birthday, where: at home}
    context:
      - aspect: food
        expect: [a birthday cake surrounded by small round sweets in paper cups]
        when: [cake, table, candle, sweets, bolo, mesa]
    behavior:
      - aspect: action
        expect: [people standing and clapping around a birthday cake]
        instead: [a child hitting a piñata]
        weight: 0.5
        cultural: false
        when: [sing, candle, clap, parabéns]
    sources: ["http://www.maria-brazil.org/brazilian_birthdays.htm", "http://www.kitchencorners.com/2012/02/brazilian-birthday-party.html"]
  - id: wedding
    topic: weddings
    about: "Catholic, evangelical and outdoor weddings alike usually have a bride in white and a groom in a suit, flanked by several couples of padrinhos."
    names: [casamento]
    cues:
      - a wedding ceremony
      - a bride and groom exchange rings
      - a couple gets married
      - a wedding reception
      - a father walks the bride down the aisle
      - newlyweds have their first dance
      - os noivos trocam alianças no altar
    when: [wedding, marry, marriage, bride, groom, newlywed, aisle, vow, noivos, noiva, se casam]
    unless: [Indigenous, Candomblé, Umbanda, Muslim, Jewish, Hindu, Pomeranian, gay, junina, caipira, civil, registry, cartório, two grooms, two men, gravata do noivo, corte da gravata, despedida de solteiro, bachelor party, pomerano, pomerana, pomeranos, indígena, judaico, muçulmano, cigano, Romani]
    scene: {who: A couple, does: gets married, where: in front of their families}
    identity:
      - aspect: dress
        expect: [a bride in a white wedding dress]
        instead: [a bride in a red sari, a bride in a ruffled flamenco frock]
        weight: 2
    context:
      - aspect: setting
        expect:
          - a church aisle and altar decorated with flowers
          - an outdoor wedding altar decorated with flowers
          - a reception hall with flowers and tables of sweets
          - newlyweds among guests at a church door
        cultural: false
        when: [vows]
    sources: ["http://zynamic-gala.blogspot.com/2007/04/my-first-brazilian-wedding-party.html"]
  - id: velorio
    topic: funerals
    about: "The wake is held at once and burial usually follows in about a day. Mourners come in plain everyday clothes, and large wreaths carry ribbons with messages."
    names: [velório, enterro]
    cues:
      - mourners attend a funeral
      - a family keeps vigil at a wake
      - a coffin is carried to the cemetery
      - relatives say farewell beside the coffin
      - neighbours bring wreaths to a wake
      - a burial in a small town
      - parentes se despedem ao lado do caixão
    when: [funeral, wake, coffin, mourn, mourner, deceased, condolence, wreath, caixão, sepultamento, luto]
    unless: [Indigenous, Kuarup, Jewish, Muslim, Candomblé]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    context:
      - aspect: object
        expect:
          - a wooden coffin with large flower wreaths on stands
          - a coffin carried between raised tombs in a cemetery
          - an open wooden coffin with candles in a plain room
        instead: [a burning wooden pyre, an altar with painted sugar skulls]
        when: [coffin, wake, funeral, velório, caixão, enterro]
    behavior:
      - aspect: action
        expect: [mourners standing close around an open coffin, mourners carrying a coffin between raised tombs, women with rosaries praying around a coffin]
        instead: [people standing around a burning pyre]
        when: [coffin, wake, funeral, velório, caixão, enterro]
    sources: ["https://commonthought.net/funerals-in-brazil-a-time-of-mourning-and-unity/", "https://thebrazilbusiness.com/article/funeral-customs-in-brazil"]
  - id: finados
    topic: funerals
    about: "On 2 November families clean graves and leave flowers and candles. It is a quiet day, without the skulls and costumes of the Mexican one."
    names: [Finados, All Souls' Day, Day of the Dead, Dia dos Mortos]
    cues:
      - a family visits a grave
      - people leave flowers at a cemetery
      - remembering dead relatives at their tomb
      - families light candles at graves on 2 November
      - a widow cleans her husband's tomb
      - uma família leva flores ao túmulo
    when: [grave, tomb, cemetery, graveyard, November 2, 2 November, túmulo, cemitério, 2 de novembro]
    unless: [Jewish, Muslim, coffin, burial, funeral]
    scene: {who: A family, does: visits a relative's grave on All Souls' Day, where: at a cemetery}
    context:
      - aspect: setting
        expect: [graves with fresh flowers and white candles in a cemetery]
        instead: [an altar with painted sugar skulls, a parade of skeleton costumes]
    behavior:
      - aspect: action
        expect: [people washing a tomb or laying flowers on it, people lighting white candles at a grave]
        instead: [people parading in skeleton costumes]
        when: [flower, candle, clean, wash, tend, lay, flores, velas, limpa]
    sources: ["https://publicholidays.info/holiday/all-souls-day/brazil"]
  - id: worship
    topic: religion
    about: "Most people are Catholic or evangelical, and worship in anything from baroque churches to plain halls. Afro-Brazilian terreiros and Spiritist centres are widespread too."
    cues:
      - people pray together
      - a place of worship
      - a congregation at a religious service
      - a family attends Sunday Mass
      - worshippers sing hymns
      - an old woman prays in a chapel
      - uma família vai à missa de domingo
    when: [praying, church, chapel, service, hymn, place of worship, missa, igreja, rezam, reza, fiéis]
    unless: [mosque, Muslim, synagogue, Jewish, Buddhist, Hindu, home, beach, Indigenous, Spiritist, meal, table, bed, football, procession, Bonfim, fitinha, gradil, escadaria, fachada, facade, steps, churchyard, procissão, praia, em casa, Бонфин, ленточки, ribbon, railing, fitinhas, fita, pilgrimage, romaria, adro, outside, 丝带]
    scene: {who: People, does: pray together, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - "a church interior with an altar, a cross and pews"
          - a plain worship hall with rows of chairs and a pulpit
          - a hall with drums and worshippers dressed in white
        instead: [a temple with a golden Buddha statue, a stepped stone pyramid]
    sources: ["https://wwrn.org/articles/43395/"]
  - id: evangelical-service
    topic: religion
    about: "Over a quarter of the population is evangelical, mostly Pentecostal. Services are held in halls without images of saints, with preaching and sung praise."
    names: [evangelical, Pentecostal, culto evangélico, Assembleia de Deus, igreja evangélica]
    cues:
      - a pastor preaches as worshippers raise their hands
      - a gospel band leads praise in a storefront church
      - believers attend a Pentecostal service
      - a congregation sings praise with a band
      - o pastor prega e os fiéis levantam as mãos
    when: [pastor, preach, preacher, gospel, praise, storefront church, megachurch, raise their hands, culto, louvor, crentes]
    unless: [street, march, baptism, river, home]
    communities: [Evangelical, Pentecostal]
    scene: {who: A congregation, does: worships, where: at an evangelical service}
    identity:
      - aspect: role
        expect: [a preacher in a suit or shirt holding a microphone]
        instead: [a priest in embroidered vestments]
        when: [pastor, preach, preacher, sermon, prega, pregação]
    context:
      - aspect: setting
        expect: [a plain worship hall with rows of seats and a pulpit, a church auditorium with a stage and a band]
        instead: [a gilded altar with statues of saints]
    behavior:
      - aspect: action
        expect: [a congregation singing or praying with raised hands, a preacher with a microphone and a Bible]
        when: [praying, sing, preach, praise, louvor, oram, prega]
    sources: ["https://wwrn.org/articles/43395/"]
  - id: candomble-umbanda
    topic: religion
    about: "In Candomblé and Umbanda, Afro-Brazilian religions, worshippers mostly in white with bead necklaces sing and dance to atabaque drums in a terreiro."
    names: [Candomblé, Umbanda, orixá, orisha, 坎东布雷, カンドンブレ, кандомбле]
    cues: [worshippers in white dance to sacred drums, initiates in white with beads honour African deities, filhos de santo dançam ao som dos atabaques]
    when: [Afro-Brazilian, deity, deities, initiate, trance, sacred drums, priestess, atabaque, mãe de santo, pai de santo, gira, terreiro]
    unless: [samba, coffee, farm]
    communities: [Afro-Brazilian]
    scene: {who: Worshippers, does: hold a Candomblé ceremony, where: in Salvador}
    identity:
      - aspect: dress
        names: [Candomblé, Umbanda, 坎东布雷, カンドンブレ, кандомбле]
        expect:
          - worshippers in white clothes with head wraps and bead necklaces
          - dancers in full ceremonial skirts with beaded crowns
        instead: [feathered carnival bikinis, black hooded robes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people in white dancing in a circle in a hall
          - men beating tall wooden drums
          - people in white laying offerings of flowers and food
        instead: [people sitting in church pews]
        when: [dancing, music, offering, ceremony, ritual, atabaque, dançam, gira]
    sources: ["https://www.latimes.com/archives/la-xpm-2005-jan-02-adfg-brazil2-story.html"]
  - id: iemanja
    topic: religion
    about: "Devotees in white and blue bring flowers to Iemanjá, orixá of the sea, on 2 February in Salvador and around New Year in Rio."
    names: [Iemanjá, Yemanjá, Yemoja, Iemanjá Day, Rainha do Mar, Queen of the Sea]
    cues:
      - devotees offer flowers to the sea goddess
      - small boats of offerings go to sea on 2 February
      - people bring gifts to the sea on 2 February
      - fishermen honour the queen of the sea
      - devotos levam oferendas ao mar em 2 de fevereiro
    communities: [Afro-Brazilian]
    when: [sea goddess, goddess, February 2, 2 February, offering, gifts to the sea, Rio Vermelho, oferendas, 2 de fevereiro, Odoyá]
    scene: {who: Devotees, does: honour Iemanjá, where: on a beach in Salvador}
    identity:
      - aspect: dress
        expect:
          - people dressed in white and light blue
          - people dressed all in white
        instead: [feathered carnival costumes]
    context:
      - aspect: object
        names: [Iemanjá]
        expect:
          - flowers and baskets of offerings at the edge of the sea
          - small boats loaded with flowers
          - a statue of a woman in a blue gown with flowers
        weight: 2
    behavior:
      - aspect: action
        expect: [people wading in to set flowers on the sea, people carrying baskets of flowers to boats]
        instead: [people sunbathing on towels]
        when: [wade, flower, rose, waves, shore, flores, rosas, presentes, oferendas, balaio, gifts]
    sources: ["https://face2faceafrica.com/article/new-years-eve-traditions-in-africa-and-the-diaspora/2"]
  - id: cirio-de-nazare
    topic: religion
    about: "Each October in Belém a vast crowd accompanies a small image of Our Lady of Nazareth, many barefoot and gripping a long rope."
    names: [Círio de Nazaré, Círio, Taper of Our Lady of Nazareth]
    cues: [pilgrims pull a long rope in an October procession, crowds follow the Virgin's carriage through Belém, promesseiros seguram a corda em Belém]
    communities: [Catholic]
    when: [Belém, rope, Nazareth, Nazaré, Pará, corda, berlinda, promesseiros]
    scene: {who: Pilgrims, does: walk in the Círio de Nazaré, where: in Belém}
    context:
      - aspect: object
        names: [Círio de Nazaré]
        expect: [a small statue in a flower-covered glass carriage above a huge crowd, a packed street of barefoot pilgrims along a thick rope]
        instead: [a carnival float with feathered dancers, a procession in tall pointed hoods]
        weight: 2
    behavior:
      - aspect: action
        expect: [a dense barefoot crowd gripping a long thick rope]
        instead: [penitents walking in tall pointed hoods]
        when: [rope, pull, grip, corda]
    sources: ["https://fruturos.museudoamanha.org.br/en/somosamazonia/the-cirio-de-nazare-rope"]
  - id: carnival
    topic: festivals
    about: "Most people spend Carnival in street blocos in light, improvised costumes; Salvador follows sound trucks, Olinda giant puppets, and samba schools parade in Rio and São Paulo."
    names: [Carnival, Carnaval, bloco de rua, trio elétrico, 巴西狂欢节, 里约狂欢节, リオのカーニバル, 리우 카니발, бразильский карнавал]
    cues:
      - revellers at a pre-Lent street party
      - a costumed crowd follows a street band
      - a crowd dances behind a sound truck
      - friends join a street bloco in February
      - people party in costume on Shrove Tuesday
      - foliões seguem um bloquinho na rua
    when: [Lent, bloco, reveller, reveler, street party, sound truck, Shrove Tuesday, costume, glitter, foliões, bloquinho, fantasia, folia]
    unless: [sew, workshop, rehearsal, makeup, home, school party]
    scene: {who: A crowd, does: celebrates Carnival, where: in the street}
    identity:
      - aspect: dress
        expect: [revellers in light summer costumes with glitter, dancers in sequinned and feathered parade costumes]
        instead: [masked figures in heavy cloaks]
        when: [crowd, friends, bloco, foliões, fantasia]
    context:
      - aspect: setting
        expect:
          - a street packed with revellers and confetti
          - a huge truck with a band on top above a crowd
          - giant floats or giant puppets above a crowd
        instead: [masked figures in heavy cloaks beside a canal]
        weight: 2
        when: [street, crowd, bloco, truck, rua, trio elétrico]
    behavior:
      - aspect: action
        expect: [a crowd dancing and jumping together, drummers playing in a street parade, costumed dancers parading ahead of a giant float, costumed revellers throwing streamers and confetti]
        when: [dancing, music, crowd, jump, pulam, dançam, foliões]
    sources: ["http://www.eu-ando-pelo-mundo.com/mas-e-carnaval/"]
  - id: samba-school-parade
    topic: festivals
    about: "Samba schools parade between grandstands with huge floats, a drum corps, a flag bearer and wings in matching costumes."
    names: [Sambadrome, Sambódromo, samba school parade, desfile de escola de samba, السامبودرومو, 桑巴大道, самбодром]
    cues:
      - giant floats and costumed dancers parade past grandstands
      - a flag bearer twirls in the carnival parade avenue
      - a porta-bandeira gira na Sapucaí
    when: [samba school, float, grandstand, flag bearer, drum queen, Sapucaí, escola de samba, carro alegórico, porta-bandeira, passista]
    unless: [rehearsal, workshop, ensaio, warehouse, barracão, galpão, ateliê, Cidade do Samba, glue, sew, weld, sculpt, seamstress, costureira, aderecista, apuração, weeks before]
    scene: {who: A samba school, does: parades, where: at the Sambadrome}
    identity:
      - aspect: dress
        expect:
          - ranks of dancers in elaborate matching costumes
          - a dancer in a sequinned costume with a feather headdress
          - dancers spinning in huge hooped skirts
        instead: [ruffled flamenco frocks]
    context:
      - aspect: setting
        names: [Sambadrome, Sambódromo]
        expect: [a floodlit parade avenue with giant floats between packed grandstands]
        instead: [a narrow canal with gondolas]
        weight: 2
        when: [procession, Sambadrome, avenue, grandstand, Sapucaí, desfile, Sambódromo]
    behavior:
      - aspect: action
        expect:
          - ranks of costumed dancers doing samba down an avenue
          - a flag bearer spinning with her partner
          - a massed corps of drummers marching
        instead: [soldiers marching in step]
        when: [procession, dancing, drummer, desfile, desfila, bateria]
    sources: ["http://www.eu-ando-pelo-mundo.com/mas-e-carnaval/"]
  - id: festa-junina
    topic: festivals
    about: "The June saints are celebrated, most grandly in the Northeast, with paper flags, bonfires, corn dishes and the quadrilha danced in country costume."
    names: [Festa Junina, festas juninas, festa de São João, quadrilha junina, arraiá, June festival, festa julina, Saint John's festival, arraial junino, フェスタ・ジュニーナ, 巴西六月节, véspera de São João, noite de São João, dia de São João, fogueira de São João, São João de Caruaru]
    cues:
      - a June country party with bonfire and bunting
      - children in straw hats square dance at a mock wedding
      - a school holds its June party
      - neighbours celebrate Saint John on 24 June
      - couples dance the quadrilha
      - a town lights bonfires on the night of 23 June
      - as crianças dançam quadrilha em volta da fogueira
    when: [June, bonfire, bunting, straw hats, square dance, mock wedding, Saint John, St John, São João, quadrilha, fogueira, caipira, bandeirinhas]
    scene: {who: Neighbours, does: celebrate Festa Junina, where: in a town square}
    identity:
      - aspect: dress
        expect: [people in checked shirts and straw hats, dancers in colourful frilled or patchwork dresses]
        instead: [feathered carnival costumes]
        weight: 0.5
        when: [dancing, costume, children, mock wedding, quadrilha, caipira]
    context:
      - aspect: object
        names: [Festa Junina, festas juninas, フェスタ・ジュニーナ, 巴西六月节]
        expect:
          - strings of small colourful paper flags overhead
          - a log bonfire beside decorated food stalls
          - "a table of corn cakes, popcorn and peanut sweets"
        weight: 2
    behavior:
      - aspect: action
        expect: [couples in country costume dancing in two rows, couples ducking through a tunnel of raised arms]
        instead: [dancers in a samba parade]
        when: [square dance, quadrilha, couples dance, dancers, troupe, children dance]
    sources:
      - "https://brazilianexperience.com/festa-junina"
      - "https://www.opopular.com.br/noticias/ludovica/comportamento/checklist-garanta-uma-festa-junina-completa-1.1816050"
  - id: reveillon
    topic: festivals
    about: "New Year falls in summer. Many wear white, watch fireworks and, on the coast, jump seven waves."
    names: [Réveillon, Ano Novo, New Year, New Year's Eve, virada do ano]
    cues:
      - people count down to midnight on December 31
      - a crowd welcomes the new year
      - a family toasts the new year
      - friends dress for the last night of the year
      - a multidão espera a virada na praia
    when: [December 31, 31 December, countdown, count down, midnight, last night of the year, fireworks, virada, 31 de dezembro, meia-noite]
    unless: [Chinese, Lunar, Jewish, Japanese]
    scene: {who: Friends, does: celebrate New Year's Eve, where: on a beach}
    identity:
      - aspect: dress
        expect: [people dressed in white summer clothes]
        instead: [people in winter coats and scarves]
    context:
      - aspect: setting
        expect: [fireworks over a beach or a city at night]
        instead: [a snowy city square]
        cultural: false
        when: [firework, midnight, countdown, fogos, meia-noite]
    behavior:
      - aspect: action
        expect:
          - people in white hugging under fireworks
          - people in white hopping over small waves at night
          - people in white clinking glasses of sparkling wine
        instead: [people in winter coats counting down]
        when: [hug, wave, toast, embrace, brindam, abraçam, water, sea, surf, ondas, mar]
    sources: ["https://theresalongroadawinding.blogspot.com/2021/12"]
  - id: christmas
    topic: festivals
    about: "Christmas is a summer feast, with a late supper on the 24th of roast poultry, rice, farofa, panettone and rabanada."
    names: [Christmas, ceia de Natal, Feliz Natal, noite de Natal]
    cues:
      - a family shares Christmas supper
      - opening presents by the Christmas tree
      - relatives gather on the night of December 24
      - a family exchanges gifts at midnight on December 24
      - a família se reúne para a ceia em 24 de dezembro
    when: [December 24, 24 December, December 25, Xmas, nativity, Natal, 24 de dezembro, ceia, amigo secreto]
    unless: [Gramado, Santa Claus, Mass]
    scene: {who: A family, does: celebrates Christmas Eve, where: at home}
    identity:
      - aspect: dress
        expect: [people in light summer clothes]
        instead: [people in thick wool sweaters and scarves]
    context:
      - aspect: object
        expect:
          - a decorated Christmas tree with lights
          - "a festive table with roast poultry, rice and fruit"
          - a nativity scene with small figures
        instead: [snow outside the window]
        cultural: false
        when: [crowd, family, tree, dinner]
    sources: ["https://christmas-celebrations.org/378-christmas-in-brazil-visits-and-christmas-dinner.html"]
  - id: bumba-meu-boi
    topic: festivals
    about: In Maranhão a performer dances inside a richly embroidered ox among ribboned and feathered figures; Parintins in Amazonas stages its own boi-bumbá.
    names: [Bumba meu boi, boi-bumbá, Parintins festival, bumba-boi]
    cues: [a dancer under an embroidered ox costume, performers act out the death and revival of an ox, o boi bordado dança em São Luís]
    when: [ox, bull, Maranhão, São Luís, Parintins, Garantido, Caprichoso, boi, matraca]
    unless: [rodeo, herd, cattle]
    scene: {who: Performers, does: dance Bumba meu boi, where: in São Luís}
    identity:
      - aspect: dress
        expect: [performers in wide hats with long ribbons, performers in large feathered costumes]
        when: [crowd]
    context:
      - aspect: object
        names: [Bumba meu boi, boi-bumbá]
        expect: [a large decorated ox puppet dancing among costumed performers]
        instead: [a live bull in a bullring, a long dragon puppet]
        weight: 2
    behavior:
      - aspect: action
        expect: [a dancer spinning under an embroidered ox costume]
        instead: [a matador waving a cape at a bull]
        when: [dancing, perform, dança, brincantes]
    sources: ["https://g1.globo.com/ma/maranhao/vem-ver-pequeno/noticia/2020/06/30/dia-nacional-do-bumba-meu-boi-e-comemorado-nesta-terca-dia-30-de-junho.ghtml"]
  - id: traditional-dress
    topic: dress
    about: "There is no single national costume: best known are the baiana of Bahia, the gaúcho of the South, the leather-clad vaqueiro and June festival clothes."
    names: [traje típico]
    cues:
      - people in traditional dress
      - a woman wears a traditional costume
      - a man in regional folk clothing
      - children wear folk costumes at school
      - a couple poses in regional dress
      - a parade of regional costumes
      - pessoas vestem roupas típicas numa festa
    when: [traditional dress, traditional clothes, traditional clothing, traditional costume, traditional attire, folk costume, folk clothing, regional dress, regional costume, roupa típica, trajes regionais]
    unless: [German, Italian, Japanese, Ukrainian, Polish, Oktoberfest, Carnival, alemã, alemão, alemães, italiana, italianos, japonesa, japoneses, ucraniana, ucranianos, polonesa, poloneses, Blumenau, Pomerode, Indigenous, indígena, pomerano, pomeranos, pomerana, Pomeranian, Dutch, holandeses, Holambra, açorianos, Azorean]
    scene: {who: People, does: wear traditional dress, where: at a regional festival}
    identity:
      - aspect: dress
        expect:
          - "a white lace blouse, full skirt and head wrap"
          - "baggy riding trousers, boots, neckerchief and a brimmed hat"
          - a leather jacket and a leather hat
          - long colourful floral skirts with ruffled blouses
        instead: [a wide sombrero and a striped serape, a matador suit]
    sources: ["http://forum.nationalclothing.org/viewtopic.php?f=33&t=21&view=print"]
  - id: gaucho-pilcha
    topic: dress
    about: "In Rio Grande do Sul the pilcha is bombacha trousers, boots, a neckerchief and hat for men, and a long prenda dress for women."
    names: [pilcha, bombacha, gaúcho costume, gaúcho dress, Semana Farroupilha]
    cues: [southern horsemen in baggy trousers and neckerchiefs, riders of the pampas parade on 20 September, cavaleiros desfilam no 20 de setembro]
    communities: [Gaúcho]
    when: [gaucho, pampas, Rio Grande do Sul, baggy trousers, neckerchief, September 20, 20 September, prenda, Farroupilha, CTG]
    scene: {who: A horseman in his pilcha, does: rides, where: across the pampas}
    identity:
      - aspect: dress
        names: [pilcha gaúcha]
        expect:
          - "baggy riding trousers with boots and a neckerchief (bombachas)"
          - a wool poncho and a flat-brimmed hat
          - a long full dress with sleeves and ruffles
        instead: [a wide embroidered sombrero, blue jeans with fringed chaps]
        weight: 2
    sources: ["https://resposta.org/pergunta/53728454"]
  - id: acaraje
    topic: food
    about: "In Bahia, baianas in white lace, head wraps and beads sell black-eyed pea fritters fried in palm oil and filled with vatapá and shrimp."
    names: [acarajé, アカラジェ, акараже]
    cues: [a vendor in white lace fries bean fritters, bean fritters in palm oil stuffed with shrimp, uma baiana frita bolinhos no dendê]
    when: [fritter, black-eyed pea, palm oil, baiana, shrimp, dendê, vatapá, tabuleiro]
    scene: {who: A vendor, does: serves acarajé, where: at a stall in Salvador}
    identity:
      - aspect: dress
        names: [baiana de acarajé]
        expect: [a vendor in white lace with a head wrap and beads (baiana)]
        instead: [a cook in a chef's hat]
        when: [vendor, baiana, sell, stall, vende, tabuleiro]
    context:
      - aspect: food
        names: [acarajé, アカラジェ, акараже]
        expect:
          - a split orange-brown fritter stuffed with paste and shrimp (acarajé)
          - round fritters frying in orange palm oil
        instead: [tacos, a hot dog]
        weight: 2
    behavior:
      - aspect: action
        expect: [a vendor frying fritters in orange oil, a vendor splitting and filling a fritter]
        when: [fry, vendor, fill, stuff, split, prepare, make, serve, frita, recheia]
    sources: ["https://brasilll.com/typical-and-specialty-foods-of-brazil/"]
  - id: feijoada
    topic: food
    about: "A stew of black beans and pork, served with rice, shredded collard greens, farofa and orange, typically for Saturday lunch."
    names: [feijoada, 巴西黑豆炖肉, フェイジョアーダ, 페이조아다, фейжоада]
    cues: [a Saturday lunch of black bean and pork stew, black bean stew with orange slices and collard greens, almoço de sábado com feijão preto e couve]
    when: [black bean, bean stew, pork stew, national dish, Saturday lunch, collard, feijão preto, couve]
    scene: {who: A family, does: eats feijoada, where: on a Saturday afternoon}
    context:
      - aspect: food
        names: [feijoada, 巴西黑豆炖肉, フェイジョアーダ, 페이조아다, фейжоада]
        expect: [a dark black bean stew with pork and sausage (feijoada), black beans and cuts of pork in a large pot]
        instead: [a pan of yellow paella, tacos]
        weight: 2
      - aspect: food
        expect: ["white rice, shredded greens and orange slices on the side"]
        weight: 0.5
        when: [side, plate, serve, table, prato, mesa]
    behavior:
      - use: [knife-and-fork]
        when: [eat, dine, taste, comem, almoçam, comendo]
    sources: ["https://origin.ckbk.com/features/authentic-brazilian-cuisine-savory-traditions-from-moqueca-to-feijoada"]
  - id: moqueca
    topic: food
    about: "Fish stew with tomato and coriander, brought to the table in a clay pot: with coconut milk and palm oil in Bahia, with annatto in Espírito Santo."
    names: [moqueca, muqueca, ムケッカ, мокека]
    cues: [fish stew with coconut milk in a clay pot, a cook simmers seafood in red palm oil, peixe cozido com leite de coco na panela de barro]
    when: [fish stew, seafood stew, coconut milk, clay pot, palm oil, panela de barro, leite de coco, peixe]
    scene: {who: A cook, does: serves moqueca, where: at a seaside restaurant}
    context:
      - aspect: food
        names: [moqueca, ムケッカ, мокека]
        expect: ["an orange fish stew in a wide clay pot (moqueca)"]
        instead: [battered fish and chips, a platter of sushi]
        weight: 2
    sources: ["https://brasilll.com/typical-and-specialty-foods-of-brazil/"]
  - id: pao-de-queijo
    topic: food
    about: "Small chewy rolls of cassava starch and cheese, from Minas Gerais and eaten everywhere with coffee."
    names: [pão de queijo, pães de queijo, cheese bread, 巴西芝士面包, ポンデケージョ, 빵 지 케이주]
    cues: [baking little cassava cheese balls, chewy cheese puffs served with coffee, uma mineira assa bolinhas de polvilho com queijo]
    when: [cheese balls, cheese puffs, cheese rolls, cheese buns, cassava starch, Minas Gerais, polvilho, queijo]
    scene: {who: A woman, does: serves pão de queijo, where: in a farmhouse kitchen}
    context:
      - aspect: food
        names: [pão de queijo, pães de queijo, 巴西芝士面包, ポンデケージョ, 빵 지 케이주]
        expect: [small round golden cheese bread balls (pão de queijo)]
        instead: [a sliced loaf of bread, croissants]
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Brazilian_cuisine"]
  - id: coxinha
    topic: food
    about: "The standard snack-bar savoury is shredded chicken in dough, shaped to a point, breaded and fried."
    names: [coxinha, コシーニャ, 코시냐, кошинья]
    cues: [a teardrop-shaped chicken croquette, shaping dough around shredded chicken to fry, um salgado de frango na lanchonete]
    when: [croquette, teardrop, shredded chicken, snack bar, fried snack, salgado, salgadinho, lanchonete]
    scene: {who: A student, does: eats a coxinha, where: at a snack bar}
    context:
      - aspect: food
        names: [coxinha, コシーニャ, 코시냐, кошинья]
        expect: [a golden teardrop-shaped breaded croquette (coxinha)]
        instead: [a burrito, a hamburger]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person biting a croquette held in a paper napkin]
        instead: [a person eating a burrito]
        when: [eat, bite, taste, morde, comendo]
    sources: ["https://xmas.thesoupspoon.com/taste-brazil-street-foods/"]
  - id: acai
    topic: food
    about: "In Pará açaí is a thick purple pulp eaten with manioc flour and fish; elsewhere it is mostly frozen and sweet, with fruit and granola."
    names: [açaí, 巴西莓, アサイー, 아사이, асаи, paneiro de açaí, paneiros de açaí]
    cues: [a bowl of frozen purple berry pulp, purple palm berries sold by the basket, uma tigela de polpa roxa com granola]
    when: [purple, berry, berries, pulp, granola, smoothie bowl, tigela, polpa]
    unless: [harvest, tree, climb, plantation]
    scene: {who: A man, does: eats açaí, where: at a market in Belém}
    context:
      - aspect: food
        names: [açaí, 巴西莓, アサイー, 아사이, асаи]
        expect: [a bowl or cup of thick dark purple pulp (açaí), baskets of small round dark purple berries, tall thin palms with hanging bunches of dark berries]
        instead: [a bowl of white porridge, a green smoothie]
        weight: 2
    behavior:
      - use: [spoon]
        when: [eat, spoon, taste, enjoy, toma, comendo]
    sources: ["https://brazilianfarmers.com/news/brazilian-breakfast-diversity-is-the-days-most-important-meal"]
  - id: caipirinha
    topic: food
    about: "The national cocktail is lime crushed with sugar, cachaça and ice, in a short glass."
    names: [caipirinha, 卡琵莉亚, カイピリーニャ, 카이피리냐, кайпиринья]
    cues: [muddling lime and sugar with cane spirit, a bartender mixes cachaça with crushed limes, o barman amassa limão com açúcar e cachaça]
    when: [cocktail, cachaça, lime, muddle, bartender, cane spirit, limão, drinque]
    scene: {who: A bartender, does: makes a caipirinha, where: at a beach kiosk}
    context:
      - aspect: food
        names: [caipirinha, 卡琵莉亚, カイピリーニャ, 카이피리냐, кайпиринья]
        expect: [a short glass of crushed lime wedges and ice (caipirinha)]
        instead: [a stemmed cocktail glass with a salted rim, a glass of red wine]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person crushing limes in a glass with a pestle, a person adding ice and clear spirit to a glass]
        when: [make, mix, muddle, crush, prepare, bartender, barman, prepara, amassa]
    sources: ["https://origin.ckbk.com/features/authentic-brazilian-cuisine-savory-traditions-from-moqueca-to-feijoada"]
  - id: chimarrao
    topic: etiquette
    about: "In the South hot green mate is sipped from a gourd through a metal straw, refilled from a flask and passed round the group."
    names: [chimarrão, yerba mate, erva-mate, cuia de mate]
    cues:
      - friends share a gourd of tea through a metal straw
      - passing a gourd of hot green herb tea around
      - neighbours pass the mate around
      - a man refills his mate gourd from a flask
      - os amigos passam a cuia na roda
      - people in Porto Alegre pass a warm drink around on a cold day
      - southerners in Rio Grande do Sul share their usual hot drink
    when: [mate, gourd, metal straw, flask, thermos, herb tea, cuia, bomba, erva, hot drink, bitter tea, bebida quente, chima]
    unless: [tereré, iced, plantation, harvest, coffee, chocolate, quentão, mulled, gelado, mate gelado, Ipanema, Copacabana, Leblon]
    communities: [Gaúcho]
    scene: {who: Friends, does: share chimarrão, where: in a park in Porto Alegre}
    context:
      - aspect: object
        names: [chimarrão]
        expect: [a gourd cup of green mate with a metal straw]
        instead: [a porcelain teacup and saucer, a paper coffee cup]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person sipping from a gourd through a metal straw
          - a person refilling a gourd from a flask and passing it on
        instead: [a person drinking from a teacup]
        when: [drink, sip, share, pass, refill, tomam, toma, roda]
    sources: ["https://www.alegretetudo.com.br/dia-do-chimarrao-e-do-churrasco/"]
  - id: roda-de-samba
    topic: music
    about: "Everyday samba is played by musicians in ordinary clothes round a table, on cavaquinho, pandeiro and drums, with listeners singing around them."
    names: [roda de samba, pagode, samba circle, samba band, samba musicians]
    cues: [musicians around a bar table play tambourine and cavaquinho, a crowd sings around a table of samba players, sambistas tocam em volta de uma mesa de bar]
    when: [samba, tambourine, cavaquinho, pandeiro, Pedra do Sal, Lapa, sambistas, batucada]
    unless: [choro, chorinho, bossa nova, forró, capoeira, jongo, samba de roda, repentista]
    scene: {who: Musicians, does: play in a roda de samba, where: at a bar}
    context:
      - aspect: object
        names: [roda de samba]
        expect: ["a tambourine, hand drums and a small four-string guitar"]
        instead: [a mariachi band with trumpets and sombreros, a rock band with electric guitars]
        weight: 2
    behavior:
      - aspect: action
        expect: [musicians playing seated around a table among singing listeners]
        instead: [a band playing on a high stage]
        when: [table, circle, bar, roda, mesa, boteco, around]
    sources: ["http://sambamasterclass.com/index.php?option=com_content&view=section&id=9&Itemid=438"]
  - id: traditional-music
    topic: music
    about: "Regional bands are built on different instruments: pandeiro and cavaquinho, accordion with triangle and zabumba, ten-string viola, or massed drums."
    cues:
      - musicians play traditional music
      - a folk band performs
      - street musicians play local music
      - an old man plays a folk instrument
      - a band plays at a village festival
      - neighbours sing folk songs with instruments
      - músicos tocam música regional na praça
    when: [music, folk music, traditional music, local music, instrument, folk songs, músicos, tocam, viola, banda]
    unless: [Indigenous, rock, funk, rap, piano, orchestra]
    scene: {who: Musicians, does: play traditional music, where: in a town square}
    behavior:
      - aspect: action
        expect:
          - musicians playing a tambourine and a small four-string guitar
          - "musicians playing an accordion, a triangle and a drum"
          - a group beating large colourful drums
          - a person playing a tall musical bow with a gourd
        instead: [a mariachi band in sombreros, steel pan drums]
    sources: ["https://www.teachy.app/en/summaries/high-school/12th-grade/physical-education-en/dances-or-content-summary-cornell-method"]
  - id: traditional-dance
    topic: dance
    about: "Folk dance is regional: samba, forró in couples, frevo with small umbrellas, and circle dances in wide skirts such as carimbó and samba de roda."
    cues:
      - people perform a traditional dance
      - a folk dance group performs
      - dancers at a regional festival
      - children perform a folk dance at school
      - villagers dance in the square
      - women dance in regional costume
      - um grupo apresenta uma dança folclórica
    when: [folk dance, traditional dance, regional dance, folk dancers, regional festival, regional costume, villagers dance, dança folclórica, dança típica, grupo folclórico]
    scene: {who: Dancers, does: perform a traditional dance, where: in a town square}
    identity:
      - aspect: dress
        expect:
          - dancers in long wide floral or white lace skirts
          - dancers in short bright costumes with ribbons or sequins
          - dancers in checked shirts and straw hats
        instead: [dancers in wide sombreros, dancers in polka-dot flamenco frocks]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers doing quick samba steps to drums
          - couples dancing close together to an accordion
          - dancers leaping with small colourful umbrellas
          - dancers twirling wide skirts in a circle
        instead: [a flamenco dancer with a fan, a ballet dancer in a tutu]
    sources: ["https://www.teachy.app/en/summaries/high-school/12th-grade/physical-education-en/dances-or-content-summary-cornell-method"]
  - id: samba-dance
    topic: dance
    about: "Samba is danced alone with fast small steps and hip movement, in couples as gafieira, or in a ring in Bahia. Feathered costume belongs only to parades and shows."
    names: [dances samba, dance samba, dancing samba, samba dance, samba dancer, samba no pé, samba de roda, gafieira, sambar, 桑巴舞, サンバダンス, 삼바 춤]
    cues: [a woman dances with fast steps to carnival drums, friends samba at a backyard party, uma mulher samba na festa de rua]
    when: [samba, fast steps, quick steps, hips, carnival drums, sambando, sambam, passista]
    scene: {who: A woman, does: dances samba, where: at a street party}
    behavior:
      - aspect: action
        names: [samba no pé, samba dance, 桑巴舞, サンバダンス, 삼바 춤]
        expect:
          - a person dancing samba with quick steps and swinging hips
          - a couple dancing a lively samba
          - a dancer in the middle of a clapping circle
        instead: [a flamenco dancer with a fan, a ballet dancer on pointe]
    sources: ["https://lalaue.com/learn-capoeira/samba-de-roda"]
  - id: forro
    topic: dance
    about: "A close couple dance from the Northeast, traditionally to accordion, triangle and zabumba drum."
    names: [forró, forró pé de serra, フォホー, форро]
    cues: [couples dance close to accordion and triangle, a northeastern couples' dance with an accordion trio, casais dançam agarradinhos ao som da sanfona]
    when: [accordion, triangle, northeastern, Northeast, zabumba, sanfona, xote, baião, sanfoneiro]
    unless: [eletrônico]
    scene: {who: Couples, does: dance forró, where: at a village party}
    behavior:
      - aspect: action
        names: [forró, フォホー, форро]
        expect:
          - couples dancing in a close embrace with small quick steps
          - "a trio playing accordion, triangle and bass drum"
        instead: [a solo dancer in a feathered carnival costume, rows of people line dancing]
        weight: 2
    sources: ["https://appliquegarden.com/patterns/festa-junina"]
  - id: frevo
    topic: dance
    about: "The fast, acrobatic Carnival dance of Recife and Olinda is performed with a tiny multicoloured umbrella."
    names: [frevo]
    cues: [dancers leap with tiny colourful umbrellas, an acrobatic carnival dance with a little parasol, passistas pulam com sombrinhas coloridas em Olinda]
    when: [umbrella, parasol, Recife, Olinda, acrobatic, sombrinha, passista]
    unless: [rain, beach]
    scene: {who: Dancers, does: perform frevo, where: in Olinda}
    identity:
      - aspect: dress
        expect: [dancers in short bright multicoloured costumes]
        instead: [dancers in large feather headdresses]
        when: [performance]
    context:
      - aspect: object
        names: [frevo]
        expect:
          - tiny multicoloured umbrellas held by dancers (frevo)
          - a brass band in a packed street of colourful old houses
        instead: [dancers with large feather headdresses]
        weight: 2
    behavior:
      - aspect: action
        expect: [dancers leaping and squatting while twirling a tiny umbrella]
        instead: [dancers swaying slowly with parasols]
        when: [dancing, leap, jump, squat, passista, passistas, sombrinha, dança, dançam, dançando, salta]
    sources: ["https://www.teachy.app/en/summaries/high-school/12th-grade/physical-education-en/dances-or-content-summary-cornell-method"]
  - id: capoeira
    topic: games
    about: "In this Afro-Brazilian game of fight and dance, two players trade sweeping kicks and dodges inside a ring of singers led by the berimbau."
    names: [capoeira, capoeirista, 卡波耶拉, カポエイラ, 카포에이라, капоэйра]
    cues: [two players trade kicks and cartwheels inside a clapping circle, a martial dance to a musical bow, dois jogadores gingam ao som do berimbau]
    when: [martial, kick, cartwheel, berimbau, musical bow, spar, dance-fight, ginga, mestre]
    unless: [football, soccer, jiu-jitsu, karate]
    scene: {who: Two people, does: play capoeira, where: in a square}
    identity:
      - aspect: dress
        expect: [players in long white trousers with a cord belt]
        instead: [fighters in boxing gloves and shorts, fighters in thick jackets with black belts]
        when: [roda, circle, group, class, academy, mestre, perform, uniform, batizado, grupo]
    context:
      - aspect: setting
        expect: [a circle of people clapping around two players, musicians holding tall musical bows with gourds]
        weight: 0.5
        when: [roda, circle, berimbau]
    behavior:
      - aspect: action
        names: [capoeira, 卡波耶拉, カポエイラ, 카포에이라, капоэйра]
        expect: ["sweeping kicks, low dodges and cartwheels (capoeira)", people in white trousers in a ring with tall musical bows]
        instead: [boxers punching with gloves, wrestlers grappling on a mat]
        weight: 2
    sources: ["http://capoeiraacademy.ca/roda-de-capoeira/"]
  - id: football
    topic: games
    about: "Football means soccer, from stadiums to pickup peladas on streets, sand and fenced courts."
    names: [pelada de futebol, futebol, futsal, futebol de várzea, pelada de domingo, jogam pelada, jogando pelada]
    cues:
      - children play football in the street
      - friends play a soccer match
      - kids kick a ball around
      - boys play barefoot with flip-flops for goalposts
      - meninos jogam bola na rua
    when: [football, soccer, kick, ball, goalposts, dribble, pitch, bola, pelada, campinho]
    unless: [American football, fans, watch, television, table, supporter, crowd, torcida, torcedor, stadium, sticker]
    behavior:
      - aspect: action
        expect: [people kicking a round soccer ball, players on a bare earth pitch with small goals]
        instead: [players in helmets carrying an oval ball]
        cultural: false
    sources:
      - "https://www.thenationalnews.com/world/in-pictures-brazilians-take-to-the-streets-to-play-peladas-ahead-of-world-cup-2014-1.247752"
  - id: feira
    topic: markets
    about: "Weekly street feiras sell fruit and vegetables under awnings, with fried pastel and cane juice; cities also have covered municipal markets."
    names: [feira livre]
    cues:
      - people shop at a market
      - a vendor sells fruit at a stall
      - a busy open-air market
      - a woman buys vegetables from a stallholder
      - a family browses the Sunday market
      - vendors set up produce stalls at dawn
      - uma senhora compra frutas na feira
    when: [market, stall, stallholder, vendor, produce, feira, feirante, banca, barraca]
    unless: [supermarket, stock, flea, fish, craft, flower, clothes, antique, book, peixe, flores, roupas, artesanato, antiguidades, livros, repentista, repentistas, cordel, embolada, violeiro, busker, cattle, gado]
    scene: {who: People, does: shop, where: at a street market}
    context:
      - aspect: setting
        expect:
          - street stalls under awnings piled with fruit and vegetables
          - "a covered market hall with fruit, fish or cheese stalls"
        instead: [boats selling food in a floating market, stalls hung with red paper lanterns]
        cultural: false
      - aspect: food
        expect: ["piles of bananas, papayas, mangoes and pineapples", large flat rectangular fried pastries, tropical fruit heaped on a stall or in plastic basins]
        weight: 0.5
        when: [fruit, produce, banana, mango, pastry, pastel, frutas]
    sources: ["http://www.gringoes.com/brazil-feira-food/", "http://www.maria-brazil.org/at_the_feira.htm"]
  - id: street-signs
    topic: signs
    about: "Shop and street signs are in Portuguese, not Spanish."
    cues:
      - a city street with shops
      - storefronts with signs
      - people walk along a shopping street
      - a bakery and pharmacy on a corner
      - a downtown avenue with shop signs
      - a small town's main street
      - uma rua de comércio com lojas e placas
    when: [sign, shop, storefront, shopping street, main street, pharmacy, store, lojas, placas, letreiros, comércio]
    unless: [Liberdade, Chinatown]
    scene: {who: Pedestrians, does: walk past shops, where: on a busy city street}
    context:
      - aspect: script
        expect: ["shop signs in Portuguese, such as Padaria or Farmácia"]
        instead: [shop signs in Chinese characters, shop signs in Arabic script]
    sources: ["http://www.activitybucket.com/fun-facts-brazil-independence-day"]
  - id: houses
    topic: homes
    about: "Most homes are plastered masonry houses with tiled roofs, often behind a wall and gate, or flats. Colonial rows, Amazon stilt houses, thatched Indigenous houses and southern wooden houses are regional."
    cues:
      - a traditional house seen from outside
      - houses on a residential street
      - the front of a family house
      - an old farmhouse in the countryside
      - a lane of village homes
      - neighbours chat outside their house
      - casas numa rua tranquila do interior
    when: [house, home, farmhouse, residential, veranda, casa, casarão, sítio, varanda]
    unless: [apartment, Indigenous, mansion, modernist, favela, interior, living room, kitchen, bedroom, bathroom, inside, indoors, sala, cozinha, quarto, banheiro, sofá, dentro de casa, apartamento, velório, quintal, backyard]
    scene: {where: A traditional house on a quiet street}
    context:
      - aspect: setting
        expect:
          - a plastered house with a clay tile roof and a veranda
          - colourful colonial row houses with tall wooden shutters
          - a house behind a wall and a metal gate
          - a wooden house on stilts beside a river
        instead: [a clapboard suburban house with grey shingles and a picket fence, a house with a curved pagoda roof]
    sources: ["https://www.archdaily.com/912905/brazilian-houses-16-projects-with-tile-roofs"]
  - id: school
    topic: everyday
    about: "Pupils in public and private schools mostly wear a T-shirt with the school crest, and jeans, shorts or track trousers; some schools have no uniform."
    cues:
      - children at school
      - pupils in a classroom
      - students arrive at school in the morning
      - a teacher gives a lesson to children
      - children play at school break
      - pupils line up in the schoolyard
      - alunos assistem à aula na escola
    when: [school, pupil, classroom, schoolyard, teacher, lesson, recess, escola, alunos, sala de aula, recreio]
    unless: [university, college, military, samba, Indigenous, empty, vazia, staffroom, sala dos professores, faculdade, universidade]
    scene: {who: Children, does: attend a lesson, where: at school}
    identity:
      - aspect: dress
        expect: [pupils wearing simple school T-shirts or polo shirts, pupils in matching tracksuit jackets]
        instead: [pupils in blazers and ties, pupils in sailor-style uniforms]
    sources: ["https://etesansfin.wordpress.com/2018/09/07/saudades-2/", "https://www.k12academics.com/School%20Uniforms/school-uniforms-brazil"]
  - id: beach-day
    topic: everyday
    about: "Beach days mean swimwear, folding chairs under umbrellas, kiosks, coconut water and ball games such as footvolley."
    cues:
      - friends spend a day at a busy beach
      - a crowded beach on a summer weekend
      - a family relaxes on a city beach
      - vendors sell snacks to sunbathers on the sand
      - amigos passam o domingo na praia
    when: [beach, sand, sunbather, sunbathe, seaside, Ipanema, Copacabana, praia, areia]
    unless: [deserted, empty, night, surf, surfer, fisherman, fishermen, pescador, pescadores, jangada, deserta, noite, dawn, amanhecer, ciranda, lua cheia, luar, luau, moonlit, full moon, bonfire, fogueira, Iemanjá, réveillon, capoeira, wedding, casamento, footvolley, futevôlei, turtle, tartaruga]
    scene: {who: Friends, does: spend a day, where: at a city beach}
    context:
      - aspect: setting
        expect: [a sandy beach with umbrellas and folding chairs, a beach kiosk selling green coconuts]
        instead: [a cold grey pebble beach]
    behavior:
      - aspect: action
        expect:
          - people keeping a football in the air on the sand
          - people drinking from green coconuts through straws
          - people sitting on low folding chairs in swimwear
        instead: [people huddled behind windbreaks]
        when: [ball, coconut, chair, relax, sunbathe, coco, bola, cadeira]
    sources: ["https://feistyredhair.wordpress.com/2014/12/09/this-is-how-you-go-to-the-beach-in-brazil/"]
  - id: kuarup
    topic: funerals
    about: "The peoples of the Upper Xingu honour notable dead with painted, adorned tree trunks in the village plaza, long flutes and huka-huka wrestling."
    names: [Kuarup, Quarup, Kwarup, huka-huka]
    cues: [a Xingu village honours its dead with painted logs, Indigenous wrestlers compete at a rite for the dead, uma aldeia do Xingu homenageia seus mortos]
    communities: [Xingu]
    when: [Xingu, logs, trunks, wrestle, wrestler, Indigenous, Kamayurá, Yawalapiti, troncos, indígenas, aldeia]
    scene: {who: A village, does: holds the Kuarup ceremony, where: in the Upper Xingu}
    identity:
      - aspect: dress
        expect: [people in black and red body paint with feather ornaments]
        instead: [people in fringed buckskin and war bonnets]
    context:
      - aspect: object
        names: [Kuarup, Quarup]
        expect: [short upright painted logs adorned with feathers and cotton bands]
        instead: [tall carved totem poles]
        weight: 2
        when: [log, trunk, mourn, weep, tronco]
      - aspect: setting
        expect: [an earth plaza ringed by large rounded thatched houses]
        instead: [cone-shaped tipis, a stepped stone pyramid]
        when: [village, plaza]
    behavior:
      - aspect: action
        expect: [pairs of men playing very long flutes, two wrestlers grappling on their knees on bare earth]
        instead: [people dancing around a totem pole]
        when: [flute, wrestle, wrestler, huka-huka, flautas, luta]
    sources: ["https://www.ecoamazonia.org.br/2022/10/ritual-kuarup-reforca-lacos-familiares-culturais-indigenas-xingu/"]
  - id: amazon-river-life
    topic: homes
    about: Riverside communities of the Amazon live in wooden houses on stilts or floats and travel by canoe and motorboat.
    names: [ribeirinho]
    cues:
      - a riverside community in the Amazon
      - a family travels by canoe on a rainforest river
      - stilt houses along a jungle river
      - children go to school by boat in the Amazon
      - uma família volta de canoa para sua palafita
    when: [Amazon, riverside, canoe, stilt, rainforest river, jungle river, Amazônia, canoa, palafita, igarapé]
    unless: [Canoa Quebrada, jangada, jangadeiro, Ceará, sea, ocean, surf, o mar, no mar, ondas, caiçara, Pantanal, São Francisco, lagoa, lagoon, canoa havaiana, outrigger]
    scene: {who: A family, does: travels home, where: in a riverside community in the Amazon}
    context:
      - aspect: setting
        expect:
          - wooden houses on stilts beside a wide forest river
          - a narrow wooden boat on a wide forest river
          - floating wooden houses on a river
          - a river boat deck hung with rows of hammocks
        instead: [gondolas on a stone-lined canal, terraced rice fields]
    behavior:
      - aspect: action
        expect: [people travelling in a narrow wooden boat on a wide river, a small covered river boat at a wooden jetty on stilts]
        instead: [a gondolier rowing along a canal]
        when: [canoe, paddle, row, canoa, rema, remando, rabeta]
    sources:
      - "https://www.gov.br/mds/pt-br/acoes-e-programas/acesso-a-alimentos-e-a-agua/articulacao-de-politicas-publicas-de-san-para-povos-e-comunidades-tradicionais/ribeirinhos"
  - id: christ-the-redeemer
    topic: landmarks
    about: "The pale Art Deco statue stands with outstretched arms on Corcovado, above Rio de Janeiro."
    names: [Christ the Redeemer, Cristo Redentor, Corcovado, 里约基督像, 救世基督像, コルコバードのキリスト像, 리우 예수상, Христос-Искупитель]
    cues: [the giant statue with open arms above Rio, tourists below the mountaintop statue of Jesus]
    when: [statue, open arms, outstretched, Jesus, Christ, estátua]
    scene: {where: Christ the Redeemer at sunrise}
    context:
      - aspect: setting
        names: [Christ the Redeemer, Cristo Redentor, 里约基督像, 救世基督像, コルコバードのキリスト像, 리우 예수상, Христос-Искупитель]
        expect: ["a huge pale statue with outstretched arms (Christ the Redeemer)"]
        instead: [a green statue holding up a torch, a giant seated Buddha]
        weight: 2
    sources: ["https://www.kensingtontours.com/tours/south-america/brazil"]
  - id: sugarloaf
    topic: landmarks
    about: "A bare granite peak at the mouth of Guanabara Bay in Rio, reached by cable car."
    names: [Sugarloaf, Sugar Loaf, Morro do Pão de Açúcar, 糖面包山, ポン・ヂ・アスーカル, bondinho do Pão de Açúcar, Sugarloaf cable car]
    cues: [a cable car climbs the granite peak in Rio, the rounded rock peak over Guanabara Bay]
    when: [cable car, granite, peak, Guanabara, Urca, bondinho, Pão de Açúcar]
    scene: {where: Sugarloaf Mountain seen from across the bay}
    context:
      - aspect: setting
        names: [Pão de Açúcar mountain, Morro do Pão de Açúcar, 糖面包山, ポン・ヂ・アスーカル]
        expect: [a steep rounded granite peak rising from a bay, a glass cable car high above a bay and granite peaks]
        instead: [a snow-capped mountain, a flat-topped mountain]
        weight: 2
    sources: ["https://laurenhuyettinteriors.com/2014/11/13/rio-de-janeiro/"]
  - id: iguacu-falls
    topic: landmarks
    about: Hundreds of falls drop in tiers through subtropical forest on the border between Paraná and Argentina.
    names: [Iguaçu Falls, Iguazu Falls, Iguassu Falls, Cataratas do Iguaçu, 伊瓜苏瀑布, イグアスの滝, 이과수 폭포, Игуасу]
    cues: [huge jungle waterfalls on the Argentine border, a walkway over the Devil's Throat falls]
    when: [waterfall, falls, Devil's Throat, cataratas]
    scene: {where: Iguaçu Falls on a sunny morning}
    context:
      - aspect: setting
        names: [Iguaçu Falls, Iguazu Falls, 伊瓜苏瀑布, イグアスの滝, 이과수 폭포, Игуасу]
        expect: [a very wide chain of tiered waterfalls in dense green forest]
        instead: [a waterfall beside high-rise hotels, a single thin waterfall]
        weight: 2
    sources: ["https://www.kensingtontours.com/tours/south-america/brazil"]
  - id: national-congress
    topic: landmarks
    about: Oscar Niemeyer's Congress in Brasília has twin towers between a dome and an upturned bowl.
    names: [National Congress, Congresso Nacional]
    cues: [the parliament building with twin towers and two bowls, Niemeyer's parliament seen from the lawn]
    when: [parliament, congress, Niemeyer, twin towers, Brasília]
    unless: [inside, chamber, debate, vote, session]
    scene: {where: The National Congress building at dusk}
    context:
      - aspect: setting
        names: [Congresso Nacional]
        expect: [twin slim towers between a white dome and a white bowl]
        instead: [a classical capitol with columns, a Gothic parliament with a clock tower]
    sources: ["https://touristlandmarks.com/landmarks-congresso-nacional_brasilia"]
  - id: cosme-e-damiao
    topic: festivals
    about: "Around 27 September, above all in Rio, devotees of the twin saints give children bags of sweets."
    names: [Cosme e Damião, Cosmas and Damian]
    cues:
      - children collect bags of sweets on 27 September
      - handing out candy in honour of the twin saints
      - neighbours give children sweets on 27 September
      - a grandmother fills sweet bags for the twin saints
      - vizinhos distribuem saquinhos de doces às crianças
    when: [September 27, 27 September, twin saints, bags of sweets, bags of candy, sweet bags, 27 de setembro, saquinhos, doces]
    scene: {who: Neighbours, does: mark Cosme e Damião, where: on their street}
    context:
      - aspect: object
        expect: [small paper or plastic bags of sweets, a table of sweets with statues of twin saints]
        instead: [carved pumpkins and monster costumes]
    behavior:
      - aspect: action
        expect: [adults handing small bags of sweets to children in a street]
        instead: [children in monster costumes knocking on doors]
        when: [give, hand, distribute, collect, distribuem, entregam]
    sources: ["https://latin-american.news/faith-and-joy-mark-cosme-and-damiao-day-in-rio-de-janeiro"]
  - id: corpus-christi
    topic: religion
    about: For Corpus Christi parishes cover the procession route with pictures in dyed sawdust or salt.
    names: [Corpus Christi, tapete de serragem]
    cues:
      - volunteers make coloured sawdust carpets on the street
      - a procession walks over pictures made of dyed salt
      - parishioners decorate the street for a June procession
      - voluntários fazem tapetes coloridos na rua
    when: [sawdust, carpet, dyed salt, coloured sand, colored sand, decorate the street, serragem, tapetes]
    unless: [Mass]
    communities: [Catholic]
    scene: {who: Parishioners, does: prepare for Corpus Christi, where: in an old town}
    context:
      - aspect: object
        names: [tapete de serragem]
        expect: [a street carpeted with colourful pictures in sawdust or sand]
        instead: [a plain red carpet]
    behavior:
      - aspect: action
        expect:
          - people kneeling to spread coloured sawdust on a street
          - a priest under a canopy walking over a coloured carpet
        instead: [people throwing coloured powder]
        when: [make, spread, priest, create, lay, decorate, procession, fazem, espalham, procissão]
    sources: ["https://jornaldaorla.com.br/noticias/14399-a-arte-dos-tapetes-de-rua-no-corpus-christi"]
  - id: independence-day
    topic: festivals
    about: On 7 September soldiers and schools parade among green and yellow flags.
    names: [Independence Day, Sete de Setembro, 7 de Setembro]
    cues:
      - a civic parade on 7 September
      - crowds wave flags on the national day
      - schools march on 7 September
      - people celebrate the country's independence
      - escolas marcham no desfile cívico
    when: [independence, September 7, 7 September, national day, civic parade, military parade, independência, desfile cívico]
    unless: [Bahia]
    scene: {who: Crowds, does: watch the Independence Day parade}
    context:
      - aspect: object
        expect: [green flags with a yellow diamond and blue globe]
        instead: [flags with stars and stripes]
    behavior:
      - aspect: action
        expect: [soldiers or school bands marching along an avenue]
        instead: [dancers on carnival floats]
        when: [procession, desfile, marcham]
    sources: ["https://transculturalgroup.com/september-7-brazil-independence-day/"]
  - id: aparecida
    topic: religion
    about: "On 12 October pilgrims honour the patron saint, a small dark statue in a blue mantle, at her brick basilica."
    names: [Nossa Senhora Aparecida, Our Lady of Aparecida]
    cues:
      - pilgrims honour the national patron saint on 12 October
      - devotees carry a small dark Virgin in a blue mantle
      - pilgrims walk the highway to Aparecida
      - a family keeps a vow at the national shrine
      - romeiros caminham pela Dutra até o santuário
    communities: [Catholic]
    when: [Aparecida, October 12, 12 October, patron saint, patroness, national shrine, blue mantle, padroeira, romeiros, romaria]
    scene: {who: Pilgrims, does: honour Our Lady of Aparecida, where: in October}
    context:
      - aspect: object
        names: [Nossa Senhora Aparecida]
        expect: [a small dark statue in a blue mantle and crown, a huge red brick basilica with a dome, walkers with backpacks and a small blue-robed statue on a highway]
        instead: [an altar with sugar skulls]
    behavior:
      - aspect: action
        expect: [pilgrims walking along a highway, pilgrims holding candles or moving on their knees]
        instead: [pilgrims bathing in a river]
        when: [pilgrim, walk, knees, candle, romeiros, caminham]
    sources: ["https://wherewewalked.info/feasts/10-October/10-12.htm"]
  - id: bonfim
    topic: religion
    about: "In Salvador people knot wish ribbons at the Bonfim church, whose steps women in white wash each January."
    names: [Lavagem do Bonfim, Senhor do Bonfim, fita do Bonfim, Igreja do Bonfim, Basílica do Bonfim, Bonfim church, fitinha do Bonfim, fitinhas do Bonfim, 邦芬教堂, Бонфин]
    cues:
      - women in white wash the church steps with scented water
      - tying colourful wish ribbons to church railings
      - a visitor knots a ribbon and makes three wishes
      - baianas lavam a escadaria com água de cheiro
    when: [ribbon, wish, church steps, scented water, railings, Bonfim, fitinha, escadaria, lavagem]
    scene: {who: Devotees, does: visit Senhor do Bonfim, where: in Salvador}
    context:
      - aspect: object
        names: [fita do Bonfim]
        expect:
          - many thin colourful ribbons tied to church railings
          - a white church with two towers above wide steps
          - a thin colourful lettered ribbon tied round a wrist
        instead: [padlocks on a bridge]
    behavior:
      - aspect: action
        expect: [a person knotting a thin ribbon on a railing or wrist, women in white lace washing church steps]
        instead: [a couple fixing a padlock to a bridge]
        when: [wash, tie, knot, amarra, amarram, amarrando, lavam, lavagem, завязывают]
    sources:
      - "https://gazetadopovo.com.br/vida-e-cidadania/tradicional-lavagem-das-escadarias-do-bonfim-reune-milhares-eiwuvlsz5zcs2wyrzip2e6qtq/amp"
  - id: folia-de-reis
    topic: festivals
    about: "Until 6 January rural bands take a banner of the Magi from house to house, often with masked clowns."
    names: [Folia de Reis, Dia de Reis, Three Kings Day, reisado]
    cues:
      - singers carry a banner of the Magi between houses
      - masked clowns and guitarists visit homes on 6 January
      - a family receives the singers of the Three Kings
      - villagers celebrate the Magi on 6 January
      - os foliões levam a bandeira dos Santos Reis de casa em casa
    when: [Magi, Three Kings, wise men, Epiphany, January 6, 6 January, banner, Santos Reis, 6 de janeiro, palhaços]
    scene: {who: Musicians, does: keep the Folia de Reis, where: in a village}
    identity:
      - aspect: dress
        expect: [masked clowns in bright ribboned costumes, musicians in matching shirts with ribboned hats]
        instead: [musicians in sombreros]
        when: [crowd]
    context:
      - aspect: object
        names: [Folia de Reis]
        expect: [a ribboned banner carried with guitars and drums]
        instead: [a mariachi band in sombreros]
    behavior:
      - aspect: action
        expect: [musicians with guitars and drums singing at a house]
        instead: [a band playing on a high stage]
        when: [music, guitarist, house to house, cantam]
    sources: ["https://visiteobrasil.com.br/norte/tocantins/festas-populares/conheca/folia-dos-reis"]
  - id: easter
    topic: festivals
    about: "Easter gifts are large chocolate eggs in shiny wrapping, hung overhead in shops. Salt cod is eaten above all on Good Friday."
    names: [Páscoa, ovo de Páscoa]
    cues:
      - children get big chocolate eggs at Easter
      - a family has Easter lunch
      - a shopper picks an Easter egg
      - children hunt for eggs on Easter Sunday
      - a family eats fish on Good Friday
      - as crianças ganham ovos de chocolate
    when: [Easter, chocolate egg, Good Friday, salt cod, coelhinho, bacalhau, Sexta-feira Santa]
    unless: [Mass, procession, church, Passion, Jewish, judaica]
    scene: {who: A family, does: celebrates Easter, where: at home}
    context:
      - aspect: food
        expect: ["large chocolate eggs, bare or in shiny wrapping", a baking dish of salt cod with potatoes and olives]
    sources: ["http://charityg.blogspot.com/2012/04/"]
  - id: festa-de-quinze-anos
    topic: family
    about: "Many girls mark turning fifteen with a ball, a gown and a waltz with their father."
    names: [festa de 15 anos, festa de quinze anos, baile de debutante]
    cues:
      - a girl has her fifteenth birthday ball
      - a father waltzes with his fifteen-year-old daughter
      - a debutante enters her party
      - a girl turns fifteen with a big party
      - a debutante dança a valsa com o pai
    when: [fifteen, fifteenth, 15th, turns 15, turning 15, debutante, coming of age, quinze anos, 15 anos]
    unless: [boy, son]
    scene: {who: A girl, does: celebrates turning fifteen, where: in a party hall}
    identity:
      - aspect: dress
        expect: [a girl in a ball gown or sparkling party dress]
    behavior:
      - aspect: action
        expect: [a girl in a ball gown waltzing with an older man]
        instead: [a girl hitting a piñata]
        when: [dancing, waltz, valsa, dança]
    sources: ["https://www.vozdoplanalto.com.br/debutante/"]
  - id: cafezinho
    topic: etiquette
    about: "Visitors to homes and offices are offered a small strong coffee, often from a flask."
    names: [cafezinho]
    cues:
      - a host offers a visitor coffee
      - colleagues take a coffee break
      - a receptionist offers a client coffee
      - a grandmother strains coffee for a guest
      - people have coffee after lunch
      - a avó passa um café para a visita
    when: [coffee, coffee break, cloth filter, espresso, café, coador, garrafa térmica]
    unless: [iced, takeaway, cappuccino, latte, plantation]
    scene: {who: A woman, does: offers a guest coffee, where: in her kitchen}
    context:
      - aspect: object
        expect:
          - a tiny cup or small glass of black coffee
          - tiny cups of black coffee beside a flask
          - coffee dripping through a cloth filter
        instead: [a large takeaway cup with a lid]
    behavior:
      - aspect: action
        expect: [a host pouring coffee from a flask into tiny cups, a person pouring black coffee from a pot into a small cup or glass]
        instead: [a host pouring tea from a teapot]
        when: [pour, serve, offer, oferece]
    sources: ["https://www.newworlder.com/article/5171/5171"]
  - id: brigadeiro
    topic: food
    about: Brigadeiros are condensed milk and cocoa balls rolled in sprinkles.
    names: [brigadeiro, ブリガデイロ, 브리가데이루, бригадейро]
    cues: [rolling chocolate fudge balls in sprinkles, making party sweets from condensed milk and cocoa, mãe e filha enrolam docinhos de chocolate]
    when: [fudge, truffle, sprinkles, condensed milk, party sweets, chocolate balls, granulado, leite condensado, docinhos]
    unless: [Avenida, avenue]
    scene: {who: A girl, does: makes brigadeiros, where: with her mother}
    context:
      - aspect: food
        names: [brigadeiro, ブリガデイロ, 브리가데이루, бригадейро]
        expect: [small chocolate balls covered in sprinkles]
        instead: [frosted cupcakes]
    behavior:
      - aspect: action
        expect: [a person rolling fudge into balls between their palms, a person rolling chocolate balls in sprinkles]
        when: [roll, make, shape, prepare, enrola, enrolam, fazem]
    sources: ["https://www.cafebrasil.ee/en/post/brigadeiro-1"]
  - id: altinha
    topic: games
    about: "On the beach people keep a football aloft without their hands, in a ring (altinha) or over a net (futevôlei)."
    names: [altinha, futevôlei, footvolley]
    cues:
      - a ring of friends keeps a ball aloft on sand
      - volleyball played with feet and heads
      - friends juggle a football at the water's edge
      - amigos mantêm a bola no ar na beira do mar
    when: [aloft, juggle, keepy-uppy, in the air, feet and heads, volleyball, net, embaixadinha, areia]
    scene: {who: Friends, does: play altinha, where: by the sea}
    behavior:
      - aspect: action
        names: [altinha, futevôlei]
        expect:
          - people keeping a ball in the air with feet or heads
          - barefoot people kicking a football on sand
        instead: [people spiking a volleyball with their hands]
    sources: ["https://suorebemestar.com/nao-pode-cair-entre-eles-e-elas-na-altinha-nao-tem-bola-dividida/"]
  - id: pastel-de-feira
    topic: food
    about: Market stalls sell fried pastel with pressed cane juice.
    names: [pastel de feira, caldo de cana, garapa]
    cues:
      - a stall sells fried pastry and sugarcane juice
      - a shopper eats a pastel at the market
      - a vendor presses sugarcane for juice
      - um casal come pastel na feira
    when: [pastel, fried pastry, sugarcane, sugar cane, cane juice, pastéis, cana]
    unless: [plantation, harvest]
    scene: {who: A couple, does: orders pastel de feira, where: at a stall}
    context:
      - aspect: food
        names: [pastel de feira]
        expect: [large flat rectangular fried pastries, cups of cloudy yellow-green juice]
        instead: [tacos]
    sources: ["http://www.gringoes.com/brazil-feira-food/"]
  - id: sunday-lunch
    topic: family
    about: "Relatives gather for a long Sunday lunch, around a charcoal grill or big shared dishes such as roast chicken, pasta or feijoada."
    names: [almoço de domingo, almoço em família]
    cues:
      - relatives gather for a long Sunday lunch
      - three generations share Sunday lunch
      - grandmother cooks for the whole family on Sunday
      - a family has a big weekend lunch
      - a família se reúne na casa da avó no domingo
    when: [Sunday, weekend lunch, three generations, extended family, whole family, domingo, família reunida]
    unless: [pizza, sushi, burger]
    scene: {who: Relatives, does: share Sunday lunch, where: in the yard}
    context:
      - aspect: food
        expect:
          - meat and sausages on a charcoal grill
          - "shared dishes of rice, beans, chicken or pasta"
          - a pot of black bean stew with rice
          - stews in stone or iron pots on a wood stove
        instead: [tacos]
    sources: ["https://fogodechao.com/guide/etiquette-lessons-dining-in-brazil/"]
  - id: seven-waves
    topic: festivals
    about: At New Year people in white hop seven waves and offer flowers.
    names: [sete ondas, sete ondinhas, seven waves]
    cues:
      - people hop waves for luck at New Year
      - people give flowers to the ocean on 31 December
      - friends make wishes in the sea at midnight
      - people in white jump waves at midnight
      - amigos de branco pulam ondas à meia-noite
    when: [waves, hop, jump, ocean, sea, water's edge, ondas, pulam, mar]
    unless: [surf, surfer]
    scene: {who: Friends, does: make their New Year wishes, where: at the water's edge}
    identity:
      - aspect: dress
        expect: [people dressed all in white]
        instead: [people in winter coats]
    behavior:
      - aspect: action
        expect: [people jumping over small waves at night, people throwing flowers into the sea]
        instead: [people diving into icy water]
    sources: ["https://www.portobay.com/en/in-portobay-blog/new-years-eve-brazilian-style/"]
  - id: maracatu
    topic: music
    about: "Pernambuco has two kinds of maracatu. In Recife a royal court parades to big drums, and in the cane country lancers dance in sequinned capes and tinsel wigs."
    names: [maracatu, caboclo de lança]
    cues: [a costumed royal court parades to huge drums, lancers in tinsel wigs dance at Carnival, batuqueiros tocam alfaias no Recife]
    when: [royal court, lancer, tinsel, huge drums, Pernambuco, Nazaré da Mata, alfaia, calunga, caboclo]
    scene: {who: A group, does: performs maracatu, where: in Recife}
    identity:
      - aspect: dress
        expect: [a king and queen in court dress under a parasol, dancers in huge tinsel wigs and sequinned capes]
        instead: [dancers in feathered bikinis]
        when: [performance]
    context:
      - aspect: object
        names: [maracatu]
        expect:
          - large rope-tuned wooden drums
          - long ribboned lances and huge tinsel wigs
        instead: [a mariachi band]
        when: [drum, drummer, percussion, Recife, alfaia, batuque, nação]
    behavior:
      - aspect: action
        expect: [drummers marching and beating big wooden drums, dancers whirling long ribboned lances, a person wearing or putting on a huge sequinned cape]
        instead: [a mariachi band playing trumpets]
    sources:
      - "https://www.em.com.br/app/noticia/nacional/2018/02/12/interna_nacional,937389/no-interior-de-pernambuco-tradicao-do-maracatu-rural-e-estrela-do-car.shtml"
  - id: congada
    topic: religion
    about: "Afro-Brazilian Catholic brotherhoods, above all in Minas Gerais, drum and dance for Our Lady of the Rosary and crown a king and queen."
    names: [congada, congado]
    cues: [brotherhoods drum for Our Lady of the Rosary, drummers escort a Congo king and queen to church, a irmandade dança para Nossa Senhora do Rosário]
    communities: [Afro-Brazilian]
    when: [Rosary, brotherhood, Congo, king and queen, Saint Benedict, Rosário, reinado, São Benedito, irmandade]
    scene: {who: Devotees, does: join a congada, where: in Minas Gerais}
    identity:
      - aspect: dress
        expect:
          - drummers in white with ribboned hats
          - a crowned king and queen in capes
          - marchers in matching bright satin with ribbons
        instead: [dancers in feathered bikinis]
    behavior:
      - aspect: action
        names: [congada, congado]
        expect: [drummers dancing in procession behind a saint's banner, people in ribboned hats and sashes with drums]
        instead: [dancers in feathered bikinis]
    sources: ["http://imphic.ning.com/group/patrimonioimaterial/forum/topics/reinado-do-rosario"]
  - id: vaqueiro
    topic: dress
    about: Herders of the northeastern backlands ride in leather against the thorns. Elsewhere a vaqueiro wears ordinary work clothes.
    names: [vaqueiro, pega de boi]
    cues: [herders chase cattle through the thorny sertão, a herder in leather rides through the caatinga, um homem de gibão corre atrás do boi na caatinga]
    when: [sertão, caatinga, backlands, leather, thorny, scrub, herder, cowboy, gibão, couro]
    unless: [Pantanal, Marajó, Goiás, Mato Grosso, pampas, rodeo, Barretos]
    scene: {who: A vaqueiro, does: rides, where: through the scrub}
    identity:
      - aspect: dress
        names: [gibão de couro]
        expect:
          - a rider in a leather jacket and small leather hat
          - a herder in a rounded leather hat with a chin strap
        instead: [a rider in a huge sombrero]
    sources: ["http://www.terrabrasileira.net/folclore/regioes/7tipos/vacanod.html"]
  - id: carimbo
    topic: dance
    about: Pará's circle dance is done in wide skirts to log drums.
    names: [carimbó]
    cues: [barefoot Amazon dancers whirl to log drums, women in Pará twirl floral skirts to log drums, mulheres giram saias floridas ao som do curimbó]
    when: [Pará, Belém, Marajó, Amazon, log drums, floral skirts, curimbó, saias rodadas]
    scene: {who: Couples, does: dance carimbó, where: in Belém}
    identity:
      - aspect: dress
        expect: [barefoot women in long wide floral skirts]
        instead: [dancers in feathered bikinis]
        when: [performance]
    behavior:
      - aspect: action
        names: [carimbó]
        expect: [dancers whirling long wide colourful skirts, drummers sitting astride long log drums]
        instead: [dancers in feathered bikinis]
    sources: ["https://www.todamateria.com.br/carimbo/"]
  - id: trote
    topic: family
    about: "Students who win a university place are daubed with paint by friends or seniors, and young men may have their heads shaved."
    names: [trote universitário, trote dos calouros, trote de calouros, passar no vestibular, passou no vestibular]
    cues:
      - seniors initiate the university freshmen
      - friends paint a student who passed the entrance exam
      - freshmen go through their welcome prank
      - older students paint the new students on enrolment day
      - veteranos pintam os calouros
    when: [freshman, freshmen, fresher, hazing, initiate, entrance exam, new students, first-year, calouro, vestibular, veteranos]
    scene: {who: Seniors, does: initiate the freshmen, where: on a university campus}
    behavior:
      - aspect: action
        expect: [young people smeared with colourful paint or flour, a student having his head shaved by friends]
        instead: [students in graduation caps and gowns]
    sources:
      - "https://g1.globo.com/sp/sao-carlos-regiao/noticia/2013/02/usp-de-sao-carlos-recebe-calouros-de-engenharia-com-tinta-e-lama.html"
  - id: football-fans
    topic: games
    about: "Fans follow football in the stands, in bars and at home, in club shirts or in yellow and green for the national team."
    names: [Copa do Mundo, torcida organizada]
    cues:
      - fans cheer at a football match
      - friends watch the World Cup
      - supporters celebrate a goal
      - a family watches the national team play
      - a torcida comemora um gol da seleção
    when: [fan, supporter, World Cup, national team, goal, stadium, Maracanã, torcida, torcedores, seleção, gol, Copa, pênalti, penalty shootout]
    unless: [American football, NFL, volleyball, basketball, pelada, campinho, várzea]
    identity:
      - aspect: dress
        expect: [fans in yellow and green soccer shirts, fans in soccer club shirts]
        instead: [fans in helmets and padded jerseys]
        cultural: false
    sources: ["https://veja.abril.com.br/placar/nas-ruas-a-redencao-da-amarelinha-na-copa-do-mundo/"]
  - id: favela
    topic: homes
    about: "Favelas are self-built working neighbourhoods of brick houses with flat roofs, shops and narrow lanes, on hillsides or level ground."
    names: [favela, Rocinha, Paraisópolis, ファベーラ, 파벨라, фавела]
    cues: [self-built brick houses climb a hillside, neighbours chat on a roof slab above the hillside community]
    when: [hillside, self-built, slum, shantytown, roof slab, Vidigal, morro, comunidade, laje]
    unless: [inside, kitchen, living room, bedroom, classroom]
    scene: {who: Neighbours, does: chat, where: in a favela}
    context:
      - aspect: setting
        names: [favela, ファベーラ, 파벨라, фавела]
        expect:
          - densely packed red brick or painted houses
          - a narrow lane or stairway between brick houses
          - flat concrete rooftops with blue water tanks
        instead: [detached houses with lawns, thatched huts]
    sources:
      - "https://fdocuments.net/document/favelaas-houses-as-design-reference-using-shape-2018-09-30-favelaas-houses.html"
  - id: tapioca
    topic: food
    about: "Damp cassava starch is set in a hot pan into a white crepe and folded over cheese, coconut or meat."
    names: [tapioca crepe, beiju, tapioca recheada]
    cues: [a vendor makes tapioca in a frying pan, a cook folds a white cassava crepe, uma vendedora espalha goma na frigideira]
    when: [tapioca, cassava crepe, manioc crepe, cassava pancake, starch, goma, tapioqueira]
    unless: [pearl, pudding, bubble tea]
    scene: {who: A vendor, does: makes a tapioca crepe, where: at a stall in Olinda}
    context:
      - aspect: food
        names: [beiju, tapioca crepe]
        expect:
          - a round white grainy cassava flatbread
          - a folded white grainy crepe with a filling
        instead: [a stack of pancakes with syrup, bubble tea]
    behavior:
      - aspect: action
        expect: [a cook spreading white starch in a hot pan, a cook folding a white crepe over a filling, a cook turning a huge white flatbread on a clay griddle]
        when: [make, cook, prepare, spread, fold, sift, vendor, faz, prepara]
    sources: ["https://thelatinkitchen.com/how-make-beiju-aka-brazilian-pancakes-3-simple-steps"]
  - id: cutting-the-tie
    topic: weddings
    about: At the reception the groom's friends take him from table to table, and sell snippets of his tie to pay for the honeymoon.
    names: [corte da gravata, gravata do noivo, hora da gravata]
    cues:
      - groomsmen sell pieces of the groom's tie
      - friends collect honeymoon money from table to table
      - guests pay for a snip of a necktie
      - os padrinhos passam a gravata entre as mesas
    when: [necktie, groom's tie, his tie, scissors, snip, auction, honeymoon, gravata, lua de mel]
    scene: {who: Groomsmen, does: raise honeymoon money with the corte da gravata, where: at a wedding reception}
    behavior:
      - aspect: action
        expect:
          - men cutting a groom's necktie with scissors
          - guests putting banknotes on a tray beside pieces of a tie
          - men in suits taking a cut necktie from table to table
        instead: [a bride tossing a bouquet]
        weight: 2
    sources:
      - https://casamenteiras.casare.me/2015/12/16/gravata-do-noivo-cortar-ou-nao-cortar/
  - id: oktoberfest-blumenau
    topic: festivals
    about: Blumenau, settled by Germans, holds its own Oktoberfest, with parades, folk dances and costumes.
    names: [Oktoberfest]
    cues:
      - a German beer festival in Santa Catarina
      - descendants of German settlers parade in Blumenau
      - a southern town raises beer mugs in October
      - desfile da festa alemã em Blumenau
    when: [Blumenau, Pomerode, German, beer festival, lederhosen, dirndl, alemã, festa do chope]
    communities: [German]
    scene: {who: Townspeople, does: celebrate Oktoberfest, where: in Blumenau}
    identity:
      - aspect: dress
        expect: [people in dirndls or short trousers with braces and felt hats]
        instead: [dancers in feathered bikinis]
        weight: 2
    behavior:
      - aspect: action
        expect: [people raising big mugs of beer]
        instead: [people sipping cocktails]
        when: [beer, toast, drink, mug, chope, brindam]
    sources:
      - https://brazilacountryrichinculture.blogspot.com/2012
  - id: cavalhadas
    topic: festivals
    about: At the feast of the Holy Spirit, in Pirenópolis and other towns, two teams of riders stage a tournament of Christians and Moors.
    names: [Cavalhadas]
    cues:
      - riders stage a medieval battle in Pirenópolis
      - knights in red and blue joust after Pentecost
      - masked horsemen ride through a town in Goiás
      - cavaleiros encenam a batalha de mouros e cristãos
    when: [Pirenópolis, Moors, knight, joust, medieval, masked horsemen, mouros, mascarados, cavaleiros]
    scene: {who: Riders, does: stage the Cavalhadas, where: in Pirenópolis}
    identity:
      - aspect: dress
        names: [Cavalhadas]
        expect:
          - riders in embroidered red or blue velvet capes and plumed helmets
          - riders in flowered ox-head masks
        instead: [cowboys in jeans and Stetsons]
        weight: 2
    behavior:
      - aspect: action
        expect: [caped riders galloping at each other with lances]
        instead: [a rider on a bucking bull]
        when: [battle, joust, charge, gallop, tournament, lance, batalha]
    sources:
      - http://tanamao.com.br/artigo/1242/festas+por+todo+o+brasil
  - id: barretos-rodeo
    topic: games
    about: Each August, Barretos holds the country's great rodeo, with bull riding and country music.
    names: [Festa do Peão, rodeio, Barretos rodeo]
    cues:
      - a cowboy rides a bull at a rodeo
      - the big August rodeo in Barretos
      - a rider prays before the chute opens
      - um peão monta um touro na arena
    when: [rodeo, Barretos, bull riding, bull rider, bucking, chute, peão, montaria, touro]
    unless: [gaúcho, Rio Grande do Sul]
    scene: {who: A rider, does: competes at the Festa do Peão, where: in Barretos}
    behavior:
      - aspect: action
        expect: [a rider in fringed chaps on a bucking bull or horse]
        instead: [a matador waving a cape]
        weight: 2
        when: [ride, rider, compete, bull, buck, monta, montaria, touro]
    identity:
      - aspect: dress
        expect: ['people in cowboy hats, jeans and big belt buckles']
        instead: [a matador in a sequinned suit, a charro in a huge sombrero]
    sources:
      - https://br.mundo.com/cultura/conheca-os-festivais-nas-diferentes-regioes-brasileiras/
