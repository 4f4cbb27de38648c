format: 1
code: US
name: United States
written_by: model
reviewed_by: []
demonyms: [American]
aliases: [United States of America, USA]
places: [New York City, Los Angeles, Chicago, Houston, Philadelphia, San Francisco, Seattle, Boston, Miami, Atlanta, Detroit, New Orleans, Nashville, Las Vegas, Denver, Dallas, Honolulu, Minneapolis, Albuquerque, Brooklyn, Manhattan, California, Texas, Florida, Alaska, Hawaii, Arizona, New Mexico, Louisiana, Ohio, Michigan, Tennessee, Kentucky, Oklahoma, Wyoming, Vermont, Pennsylvania, Wisconsin, Oregon, Utah, New England, Appalachia, Navajo Nation, Washington DC, Baltimore, Pittsburgh, Cleveland, Milwaukee, Kansas City, Louisville, San Antonio, San Diego, Charleston, Salt Lake City, Anchorage, Harlem, the Bronx, Times Square, Central Park, Hollywood, Waikiki, Maui, Oahu, Cape Cod, Lancaster County, Dearborn, Massachusetts, Maine, Colorado, Nevada, Iowa, Nebraska, Kansas, Minnesota, Illinois, Indiana, Missouri, Mississippi, Alabama, North Carolina, South Carolina, South Dakota, New Jersey, 纽约, ニューヨーク, 뉴욕, Нью-Йорк, Nueva York]
flags:
  - id: guns-in-daily-life
    kind: caricature
    shows: civilians brandishing guns
    unless: [gun, rifle, pistol, hunt, hunter, hunting, range, police, soldier, military, veteran, western, war, salute]
  - id: costume-war-bonnet
    kind: caricature
    shows: a large feathered war bonnet
    unless: [powwow, pow wow, Lakota, Cheyenne, Crow, Plains, chief, regalia, headdress, Mardi Gras, traditional]
    topics: [greetings, dining, homes, family, everyday, weddings]
  - id: cowboys-in-the-city
    kind: caricature
    shows: cowboys on horseback in a frontier town
    unless: [cowboy, western, ranch, rodeo, horse, frontier, Texas]
    topics: [signs, markets, everyday, greetings]
  - id: tiki-party
    kind: caricature
    shows: dancers in coconut bras
    unless: [tiki, costume, Tahitian]
    topics: [dance, dining, dress]
  - id: london-street
    kind: intrusion
    shows: red double-decker buses and red telephone boxes
    unless: [London, British, tour, sightseeing]
    topics: [signs, everyday, landmarks]
customs:
  - id: greeting-friends
    topic: greetings
    about: Friends and relatives hug, wave, shake hands or bump fists. A cheek kiss is usual in Miami, Hawaii and many Latino families.
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - two neighbors say hello
      - someone arrives at a friend's home and says hello
      - a family reunites at the airport
      - friends say goodbye after a visit
    when: [greeting, hello, goodbye, reunite, reunion, bump into, run into, fist bump, high five, dap]
    unless: [phone, video call, kiss her hand, kiss his hand, kiss the hand, hand kiss]
    scene: {who: Two friends, does: greet each other, where: outside a coffee shop}
    behavior:
      - use: [hug, wave, fist-bump, handshake]
    sources:
      - https://toplist.info/top/meeting-greeting-etiquette-74016.htm
  - id: introduction
    topic: etiquette
    about: Introductions at work begin with a firm handshake.
    cues:
      - colleagues greet each other at the office
      - two people are introduced for the first time
      - a candidate greets the interviewer
      - a new employee is introduced to the team
      - executives close a deal
      - business partners greet each other
    when: [introduce, introduction, colleague, coworker, interviewer, interview, client, business, executive, deal, first time, handshake, new employee]
    unless: [phone, video call, hijab, Orthodox]
    scene: {who: A manager, does: meets a new colleague, where: in an office}
    behavior:
      - use: [handshake, wave]
    sources:
      - https://aiesecaustin.wixsite.com/epguide/aboutgreetings
  - id: anthem
    topic: etiquette
    about: People commonly stand for the anthem or the Pledge of Allegiance with a hand over the heart. It is voluntary.
    names: [Pledge of Allegiance, national anthem, Star-Spangled Banner]
    cues:
      - pupils recite a pledge to the flag
      - a crowd stands to honor the flag
      - spectators rise for the anthem
      - a class salutes the flag in the morning
      - a class begins the school day by turning to the flag
      - children stand beside their desks and face the flag
    when: [anthem, pledge, allegiance, hand over, hand on, salute, recite, face the flag, to the flag, toward the flag, honor the flag, before the flag, for the flag]
    unless: [kneel, kneels, kneeling, protest, singer, band, soldier, hoist, raise the flag, lower the flag, fold]
    scene: {who: Fans, does: stand for the national anthem, where: at a stadium}
    context:
      - aspect: object
        expect: [a stars and stripes flag]
        instead: [a Union Jack]
        when: [flag, pledge, allegiance, classroom, color guard]
    behavior:
      - aspect: action
        expect: [people standing with a hand over the heart, people in uniform saluting a flag]
    sources:
      - https://www.liquisearch.com/united_states_flag_code/pledge_of_allegiance_and_national_anthem
  - id: family-dinner
    topic: dining
    about: Families eat an early evening meal from individual plates, with dishes from many cuisines.
    cues:
      - a family has dinner at home
      - a couple eats at the kitchen table
      - grandparents share supper with their grandchildren
      - relatives sit down to a weekend lunch
      - a guest joins the family table
      - a father serves a home-cooked meal
    when: [dinner, supper, meal, lunch, family table, kitchen table, home-cooked]
    unless: [Thanksgiving, floor, picnic, barbecue, cookout, car, Shabbat, Sabbath, pizza, burger, taco, couch, restaurant, chopsticks]
    scene: {who: A family, does: has dinner, where: at home}
    behavior:
      - aspect: eating
        expect:
          - people on chairs eating from their own plates with forks
          - people passing serving dishes around a dining table
        instead: [people on the floor eating from one platter]
    sources: ["http://bizandthebungalow.blogspot.com/2010/10/all-american.html"]
  - id: diner
    topic: dining
    about: Diners serve eggs, pancakes, burgers and refilled coffee at booths and a counter.
    names: [roadside diner, American diner, at a diner, in a diner, diner booth, diner counter]
    cues:
      - a waitress refills coffee at a booth
      - a trucker eats pancakes at a roadside counter
      - friends share milkshakes in a booth
      - regulars order breakfast at the counter
    when: [diner, booth, waitress, refill, milkshake, roadside, truck stop, jukebox, short-order, counter stool]
    scene: {who: A couple, does: has breakfast, where: at a roadside diner}
    context:
      - aspect: setting
        names: [American diner]
        expect:
          - padded booths and a long counter with stools
          - a booth table with coffee mugs and ketchup bottles
          - a low chrome-sided restaurant with a neon sign
        instead: [a formal dining room with white tablecloths]
        weight: 2
    behavior:
      - aspect: action
        expect: [a server refilling mugs from a glass coffee pot, people eating on stools along a counter]
        instead: [a waiter pouring wine]
        when: [refill, top up, pour, coffee pot, stool, counter]
    sources: ["https://forenglishfans.blogspot.com/2011/11/why-diner-is-ultimate-symbol-of-america.html"]
  - id: barbecue
    topic: food
    about: Backyard cookouts grill burgers and hot dogs, while barbecue in Texas, the Carolinas, Memphis and Kansas City means slowly smoked meat.
    names: [cookout, barbecue, BBQ]
    cues:
      - friends grill food in the backyard
      - a father cooks burgers outdoors
      - a pitmaster tends a smoker
      - neighbors grill on Labor Day
      - a cook slices smoked brisket
    when: [grill, smoker, pitmaster, brisket, ribs, pulled pork, burger, hot dog, charcoal, Labor Day]
    unless: [Korean, Chinese, Brazilian, sauce, chips]
    scene: {who: A family, does: has a cookout, where: in the backyard}
    context:
      - aspect: food
        expect: [burgers and hot dogs on a grill, "smoked brisket, ribs or pulled pork", a large black barrel smoker]
        instead: [meat on a vertical spit]
        weight: 2
        names: [cookout, American barbecue, Texas barbecue]
    behavior:
      - aspect: action
        expect:
          - a person flipping burgers on a backyard grill
          - a cook slicing smoked brisket on a board
          - people filling paper plates beside a grill
        instead: [diners grilling meat at their table with chopsticks]
        when: [flip, grill, cook, slice, serve, plate, cookout, tend]
    sources:
      - https://www.restaurantseating.com/blog/regional-flavors-of-the-united-states-part-2-bbq-nation/
  - id: gumbo
    topic: food
    about: Gumbo is Louisiana's Creole and Cajun stew of seafood, or chicken and sausage, served with rice.
    names: [gumbo]
    cues:
      - a cook serves Cajun stew with okra and sausage
      - a Louisiana cook stirs a dark roux stew
    communities: [Creole, Cajun]
    when: [roux, okra, stew, andouille, filé, Cajun pot]
    unless: [halal, food cart, jambalaya, étouffée, red beans, chili, chowder, curry, griddle, burrito]
    scene: {who: A cook, does: serves gumbo, where: in Louisiana}
    context:
      - aspect: food
        names: [gumbo]
        expect:
          - a dark brown stew with shrimp or sausage and rice (gumbo)
        instead: [a creamy white soup, yellow paella in a flat pan]
        weight: 2
    sources: ["https://metafilter.com/205734/An-American-Banquet"]
  - id: birthday
    topic: family
    about: Birthdays bring a frosted cake with candles, and in many families a piñata.
    cues:
      - a family celebrates a birthday
      - a child has a birthday party
      - friends surprise someone on her birthday
      - a grandfather turns eighty
      - a girl blows out her candles
      - colleagues bring a birthday cake
      - a baby smashes a first birthday cake
      - a girl celebrates her sweet sixteen
    when: [birthday, candles, turns eighty, turning, sweet sixteen, sweet 16, piñata, smash cake, make a wish, cumpleaños]
    unless: [quinceañera, 21st, twenty-first, bar]
    context:
      - aspect: object
        expect:
          - a frosted cake or cupcakes with candles
          - a hanging piñata
          - a party with balloons and wrapped presents
        cultural: false
    behavior:
      - use: [blowing-out-candles]
        when: [blow, candle, wish, cake]
    sources: ["https://www.robinage.com/knowledge/celebrating-birthdays.htm"]
  - id: quinceanera
    topic: family
    about: Many Latino families mark a daughter's fifteenth birthday with a Mass and a ball.
    names: [quinceañera, sus quince años, fiesta de quince años, quinceañero, XV años, fiesta de quince]
    cues:
      - a Latina girl celebrates her fifteenth birthday
      - a fifteen-year-old in a ball gown waltzes with her father
      - a Mexican American girl turns fifteen
      - a girl attends Mass for her fifteenth birthday
      - una joven celebra sus quince años
    communities: [Latino, Mexican]
    when: [fifteenth, fifteen, 15th, turns 15, quince, chambelanes, damas, last doll, vals]
    scene: {who: A family, does: celebrates a quinceañera, where: in Los Angeles}
    identity:
      - aspect: dress
        names: [quinceañera]
        expect: [a teenager in a wide ball gown and tiara, a girl in a huge full-skirted ball gown]
        instead: [a graduation gown and mortarboard]
        weight: 2
    behavior:
      - aspect: action
        expect: [a girl in a ball gown waltzing with her father, a girl in a ball gown kneeling at an altar]
        instead: [teenagers dancing in a nightclub]
        when: [dancing, waltz, vows]
      - aspect: action
        when: [shoes, heels, flats, zapatillas]
        expect: [a kneeling man fitting high heels on a girl in a ball gown]
        instead: [a clerk fitting sneakers in a store]
    sources:
      - "https://www.sandiegouniontribune.com/visual-storytelling/gallery/photos-the-dazzling-world-of-quinceaneras"
  - id: graduation
    topic: family
    about: High school and college graduates wear gowns and mortarboards.
    names: [graduation, commencement ceremony]
    cues:
      - students receive their diplomas
      - a family celebrates a graduate
      - seniors finish high school at a ceremony
      - graduates toss their caps
      - a valedictorian gives a speech
    when: [graduate, diploma, valedictorian, mortarboard, tassel, cap and gown, toss their caps, commencement, class of]
    unless: [military, academy, police, party, Navy, Army, Marine, boot camp]
    scene: {who: Students, does: attend their graduation, where: at a high school}
    identity:
      - aspect: dress
        expect:
          - graduates in gowns and mortarboards
        instead: [students in school blazers and ties]
        weight: 2
    behavior:
      - aspect: action
        expect: [a graduate crossing a stage to take a diploma, graduates tossing their caps in the air]
        instead: [graduates in laurel wreaths]
        when: [stage, diploma, cap, toss, throw, hat, mortarboard, very end, finale, hurl, fling, name is called, walk across]
    sources:
      - https://www.sxosbo.com/american-graduation-ceremony-culture.html
  - id: place-of-worship
    topic: religion
    about: Churches of many denominations are the commonest places of worship, alongside synagogues, mosques and temples.
    cues:
      - a place of worship
      - a congregation prays together
      - worshippers attend a religious service
      - a family arrives for worship
      - believers gather on a holy day
    when: [worship, worshipper, congregation, church, synagogue, mosque, sermon, religious service, Sunday service, pew, holy day]
    unless: [home, meal, tribal, Native, Amish, outdoor, team, dinner, temple, Buddhist, Hindu, Sikh, gurdwara, Mormon]
    context:
      - aspect: setting
        expect:
          - a church with a steeple or cross
          - a congregation in pews before a pulpit or stage
          - a synagogue with a Torah ark
          - a mosque with a carpeted prayer hall
        cultural: false
    sources:
      - "https://docest.com/doc/49505/introduction-religion-america-is-a-highly-religious-country-and-has-been-since-its-earliest"
  - id: gospel-choir
    topic: music
    about: Gospel choirs, rooted in Black churches, sway and clap as they sing, often in robes.
    names: [gospel choir]
    cues: [a robed choir sways and claps in church, singers lead praise at a Baptist service]
    communities: [African American]
    when: [choir, gospel, praise, Baptist, Black church, spirituals, hallelujah, AME]
    scene: {who: A gospel choir, does: sings, where: at a Sunday service in Atlanta}
    identity:
      - aspect: dress
        expect: [singers in matching long choir robes, a choir in matching Sunday dresses and suits]
        instead: [hooded monks]
        when: [performance, robe, Sunday, service]
    behavior:
      - aspect: action
        names: [gospel choir]
        expect: [a choir swaying and clapping, a choir singing with raised hands]
        instead: [hooded monks standing still]
        weight: 2
    sources: ["http://findyourfolks.blogspot.com/search/label/Choir%20Traditions"]
  - id: hanukkah
    topic: religion
    about: Jewish families light a nine-branched menorah on eight winter nights, eat latkes and spin dreidels.
    names: [Hanukkah, Chanukah, Hanukah, Chanukkah, חנוכה]
    cues:
      - a Jewish family lights a nine-branched menorah
      - children spin dreidels and eat latkes
      - a family lights candles for the eighth night
      - a grandmother fries latkes in December
    communities: [Jewish]
    when: [menorah, hanukkiah, dreidel, latke, gelt, eighth night, eight nights, shamash, sufganiyot, festival of lights]
    scene: {who: A family, does: celebrates Hanukkah, where: at home}
    context:
      - aspect: object
        expect: [a nine-branched menorah with candles, potato pancakes and small spinning tops]
        instead: [a wreath with four candles]
        weight: 2
    behavior:
      - use: [lighting-the-menorah]
        when: [light, candle, menorah, shamash, kindle, blessing]
    sources:
      - https://ramseyrampage.com/3178/news/winter-holiday-traditions/
  - id: thanksgiving
    topic: festivals
    about: On the fourth Thursday of November families share turkey, side dishes and pie. Some Native people keep it as a day of mourning.
    names: [Thanksgiving, Friendsgiving, Turkey Day, 感恩节, 感謝祭, サンクスギビング, 추수감사절, День благодарения, Día de Acción de Gracias, thanksgivng, thanksgivin]
    cues:
      - a family carves a turkey in November
      - relatives give thanks over turkey and pumpkin pie
      - a family gathers on the fourth Thursday of November
      - relatives say what they are thankful for at dinner
      - a cook bastes the holiday turkey
      - two children pull a wishbone
    when: [turkey, fourth Thursday, thankful, give thanks, pumpkin pie, wishbone, stuffing, cranberry, late November, pavo]
    unless: [parade, football, mourning, travel, airport, pardon, trot, school, Black Friday]
    scene: {who: A family, does: celebrates Thanksgiving, where: at home}
    context:
      - aspect: food
        expect:
          - a roast turkey with many side dishes
          - pumpkin, pecan or sweet potato pie
          - a table of leftovers with a carved turkey
          - a whole turkey being lowered into a tall outdoor pot
        instead: [a birthday cake with candles]
        weight: 2
        when: [eating, table, turkey, pie, carve, baste, oven, stuffing, celebrate, cena, pavo, fry, deep fry, fryer]
    behavior:
      - aspect: eating
        expect:
          - a person carving a roast turkey
          - people passing side dishes around a roast turkey
          - two people pulling a small wishbone
        instead: [people eating from one platter on the floor]
        when: [carve, pass, wishbone, slice]
    sources:
      - https://healthhearthtech.com/traditions-and-joy-await
  - id: independence-day
    topic: festivals
    about: The Fourth of July brings flags, parades, cookouts and fireworks.
    names: [Fourth of July, 4th of July, July 4th, Independence Day, July Fourth, July 4, 独立日, 独立記念日, Cuatro de Julio]
    cues:
      - people celebrate the nation's birthday
      - a small town holds a patriotic parade in July
      - a family watches fireworks on July 4
      - children wave sparklers on the Fourth
    when: [the Fourth, July, nation's birthday, America's birthday, patriotic, independence, '1776']
    unless: [morning after, day after]
    scene: {who: Neighbors, does: celebrate the Fourth of July, where: in a small town}
    identity:
      - aspect: dress
        expect: ["people dressed in red, white and blue"]
        instead: [people dressed in orange]
        when: [procession]
    context:
      - aspect: object
        expect: [stars and stripes flags or bunting, fireworks in a night sky, people with sparklers at dusk]
        instead: [Union Jack flags, a snowy street]
        weight: 2
        cultural: false
    behavior:
      - aspect: action
        expect:
          - people waving small stars and stripes flags at a parade
          - people on blankets watching fireworks
          - children waving sparklers
        instead: [soldiers parading with missiles]
        cultural: false
        when: [procession, firework, sparkler]
    sources:
      - https://worldlya.com/usa/major-us-holidays-festivals
  - id: halloween
    topic: festivals
    about: On 31 October children in costume collect candy from houses decorated with carved pumpkins.
    names: [Halloween, trick-or-treat, trick-or-treating, jack-o'-lantern, trunk-or-treat, 万圣节, ハロウィン, 할로윈, Хэллоуин, Noche de Brujas]
    cues:
      - children in costumes collect candy door to door
      - a family carves pumpkins
      - a porch decorated with ghosts and pumpkins
      - neighbors hand out candy on the last night of October
      - kids go door to door on October 31
      - friends dress up for a party on October 31
    when: [October 31, 31 October, October 31st, last night of October, candy, carve, spooky, ghost, haunted, witch, costume, door to door]
    unless: [morning after, day after]
    scene: {who: Children, does: celebrate Halloween, where: on a suburban street}
    identity:
      - aspect: dress
        expect: ["people in monster, witch or superhero costumes"]
        instead: [children with paper lanterns in everyday coats]
        when: [trick, costume, party]
    context:
      - aspect: object
        expect:
          - carved pumpkin lanterns
          - a house with fake cobwebs and skeletons
          - orange pumpkin-shaped buckets of candy
        weight: 2
    behavior:
      - aspect: action
        expect: [costumed children holding out bags for candy at a door, people carving pumpkins, candy dropping into a bag or pumpkin bucket]
        instead: [people decorating graves with marigolds]
        when: [trick, door, carve, candy, doorbell, porch, treat]
    sources:
      - https://worldlya.com/usa/major-us-holidays-festivals
  - id: christmas
    topic: festivals
    about: Christmas brings a decorated tree, stockings and lights on houses, with or without snow.
    names: [Christmas, Xmas, Navidad, 圣诞节, クリスマス]
    cues:
      - children open presents under the tree
      - a family decorates the tree in December
      - houses are covered in holiday lights
      - children leave cookies for Santa
      - a child meets Santa at the mall
      - a family hangs stockings on December 24
      - carolers sing at a door
    when: [Santa, stocking, December 24, December 25, ornament, under the tree, decorate the tree, holiday lights, caroler, reindeer, mistletoe, eggnog]
    unless: [farolito, luminaria, posada, tamales]
    context:
      - aspect: object
        expect:
          - a decorated Christmas tree
          - stockings hung on a mantel
          - a house or street covered in strings of lights
        cultural: false
    behavior:
      - aspect: action
        expect:
          - people unwrapping presents beside a decorated tree
          - "people hanging ornaments, stockings or lights"
          - a child talking to Santa Claus
        instead: [children hitting a star piñata]
        cultural: false
        when: [present, gift, unwrap, ornament, stocking, decorate, hang, Santa's lap, meets Santa, mall]
      - aspect: action
        when: [cookies, milk]
        expect: [a child setting out cookies and a glass of milk]
        instead: [a child filling a clog with hay]
    sources:
      - https://healthhearthtech.com/traditions-and-joy-await
  - id: juneteenth
    topic: festivals
    about: 19 June commemorates the end of slavery, announced at Galveston in 1865, with parades, cookouts and red food and drink.
    names: [Juneteenth]
    cues:
      - a community celebrates the end of slavery
      - an emancipation parade passes on June 19
      - families gather to celebrate freedom on June 19
      - neighbors share red drinks for Emancipation Day
    communities: [African American]
    when: [June 19, 19 June, June 19th, June nineteenth, emancipation, slavery, freedom, Galveston]
    scene: {who: Families, does: celebrate Juneteenth, where: in Houston}
    context:
      - aspect: object
        names: [Juneteenth]
        expect:
          - "red, black and green flags or clothing"
          - a red and blue flag with a bursting white star
          - a park cookout with red drinks
          - a street parade with drill teams or trail riders
        instead: [a Confederate battle flag]
    sources:
      - https://thepostnewspaper.net/2025/06/13/galveston-celebrates-juneteenth/
  - id: mardi-gras
    topic: festivals
    about: New Orleans krewes throw beads from floats before Lent, and the city dresses in purple, green and gold.
    names: [Mardi Gras, Fat Tuesday]
    cues:
      - riders throw beads from floats
      - a masked krewe parades before Lent
      - crowds catch throws at a carnival parade
      - New Orleans celebrates the day before Ash Wednesday
    when: [beads, krewe, float, king cake, carnival, Lent, Ash Wednesday, doubloon, throws]
    unless: [Cajun, courir, Indian, Indians, morning after, day after]
    scene: {who: Crowds, does: celebrate Mardi Gras, where: in New Orleans}
    identity:
      - aspect: dress
        expect: ["people wearing purple, green and gold beads", masked float riders in satin costumes]
        instead: [samba dancers in feathered bikinis]
        when: [crowd]
    context:
      - aspect: object
        expect: [parade floats with giant painted figures, "a ring cake with purple, green and gold sugar (king cake)"]
        instead: [samba dancers in a stadium parade]
        weight: 2
        when: [procession, cake]
    behavior:
      - aspect: action
        expect: [masked riders throwing beads from a float, a crowd reaching up to catch beads]
        instead: [samba dancers parading in a stadium]
        when: [procession, bead, throw, catch, krewe]
    sources:
      - https://en-academic.com/dic.nsf/enwiki/261287
  - id: wedding
    topic: weddings
    about: Most weddings have a white dress, attendants, vows and a reception with a cake. Many follow the family's own faith or heritage.
    cues:
      - a wedding
      - a couple gets married
      - a bride and groom exchange vows
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
      - newlyweds have their first dance
      - a father walks the bride down the aisle
    when: [wedding, bride, groom, marry, newlywed, vow, aisle, bridesmaid, officiant, flower girl, tie the knot, first dance]
    unless: [Native, Hindu, Sikh, nikah, Indian, Amish, Navajo, Nigerian, Chinese, Hmong, anniversary, proposal, courthouse, city hall, tosses the bouquet, tosses her bouquet, throws the bouquet, throws her bouquet, garter]
    scene: {who: A couple, does: gets married, where: in a garden}
    identity:
      - aspect: dress
        expect:
          - a bride in a white or ivory gown
          - a couple in suits or tuxedos
          - a bride in a richly embroidered ceremonial outfit
        cultural: false
    behavior:
      - aspect: action
        expect:
          - a bride walking down an aisle between seated guests
          - a couple exchanging rings between rows of matching attendants
          - newlyweds dancing alone in a ring of guests
        instead: [a couple circling a sacred fire]
        when: [aisle, ring, vow, first dance]
    sources:
      - https://blogs.transparent.com/english/american-wedding-traditions-part-ii
  - id: funeral
    topic: funerals
    about: Services are held at a funeral home, place of worship or graveside. A veteran's casket is covered with the flag.
    cues:
      - mourners attend a funeral
      - mourners gather at a graveside
      - a family attends a memorial service
      - friends pay their last respects
      - pallbearers carry a casket
      - relatives attend a viewing at a funeral home
    when: [funeral, mourner, casket, pallbearer, graveside, burial, memorial service, viewing, last respects, eulogy, hearse, laid to rest]
    unless: [jazz, ashes, shiva, repast]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: object
        expect:
          - a casket with flowers or a flag
          - mourners at a grave in a lawn cemetery
          - an urn and a portrait before seated mourners
        instead: [a burning wooden pyre]
        when: [coffin, service]
    behavior:
      - aspect: action
        expect:
          - pallbearers carrying a casket by its handles
          - mourners filing past a casket
          - mourners standing with bowed heads at a grave
        instead: [pallbearers dancing with a coffin]
        when: [coffin]
    sources: ["http://www.headbloom.com/index.php/resources/post/on_death_and_dying_in_america_part_3/"]
  - id: heritage-dress
    topic: dress
    about: There is no national costume. Heritage dress includes Western wear, the regalia of Native nations, Hawaiian dress and Amish plain clothes.
    cues:
      - people in traditional dress
      - a couple poses in heritage clothing
      - people wear traditional clothes at a festival
    when: [traditional dress, traditional clothes, traditional clothing, traditional attire, traditional outfit, heritage clothing, national costume, folk costume]
    unless: [Indian, Chinese, Mexican, Korean, Hmong, German, Irish, Nigerian, Japanese, Vietnamese, Filipino, Scottish, Polish, Greek, African, colonial]
    scene: {who: People, does: wear traditional dress, where: at a heritage festival}
    identity:
      - aspect: dress
        expect:
          - a cowboy hat with boots and a buckled belt
          - beaded regalia or a ribbon skirt
          - a floral dress or shirt with a lei
          - a plain long dress with a bonnet
    sources: ["https://internalsusa.com/usa-traditional-costume"]
  - id: powwow
    topic: dance
    about: At powwows, dancers from many Native nations circle an arena in regalia to a large shared drum.
    names: [powwow, pow wow, jingle dress dance, pow-wow, wacipi]
    cues:
      - Native dancers in regalia circle a drum
      - tribes gather for a grand entry
      - a girl dances in a dress of metal cones
    communities: [Native American]
    when: [regalia, grand entry, jingle, metal cones, fancy dancer, shawl, bustle, drum circle, intertribal, Native dancer, Native American dance, Lakota]
    scene: {who: Dancers, does: take part in a powwow, where: in Oklahoma}
    identity:
      - aspect: dress
        names: [powwow, powwow dancer]
        expect:
          - dancers in beaded regalia with feather bustles
          - dancers in dresses covered with metal cones
          - dancers in long fringed shawls
          - singers seated around one large drum at a dance arena
        instead: [samba dancers in sequined bikinis]
        weight: 2
        when: [performance, dancing, regalia, grand entry, jingle]
    behavior:
      - aspect: action
        expect:
          - dancers in regalia stepping and spinning around a circle
          - "singers seated around one large drum, beating it together"
          - people in beaded and feathered regalia beside a dance arena
        instead: [hula dancers swaying]
    sources:
      - https://websites.umich.edu/~powwow/visitors/regalia.html
  - id: hula
    topic: dance
    about: Native Hawaiian hula tells stories with the hands, in an older chanted style and a modern one.
    names: [hula, 草裙舞, フラダンス, 훌라, хула]
    cues: [Hawaiian dancers tell a story with their hands, dancers in leis sway to a chant]
    when: [Hawaiian, Hawaii, halau, kumu, ipu, Merrie Monarch, ti leaf, sway, Waikiki, Hilo]
    unless: [hoop, hooping, hooper, hula hoop]
    communities: [Hawaiian]
    scene: {who: A group, does: performs hula, where: in Honolulu}
    identity:
      - aspect: dress
        expect: [dancers in full skirts with leaf garlands and anklets, dancers in long dresses with flower leis]
        instead: [dancers in coconut bras and plastic skirts]
        when: [performance]
    behavior:
      - aspect: action
        names: [hula dance, hula kahiko]
        expect: [barefoot dancers swaying their hips with flowing hand gestures, barefoot dancers in full gathered skirts and leis]
        instead: [a dancer twirling fire, a belly dancer]
        weight: 2
    sources: ["http://www.polynesia.com/hawaii_festival/hula.htm"]
  - id: folk-dance
    topic: dance
    about: Traditional dances include square and line dancing, Appalachian clogging, swing, Native dances and hula.
    names: [square dance, square dancing, contra dance, line dance, line dancing, Texas two-step, two-stepping, country two-step]
    cues:
      - people perform a traditional dance
      - people dance at a barn dance
      - folk dancers perform at a county fair
      - a caller directs couples in squares
    when: [traditional dance, folk dance, folk dancer, barn dance, caller, do-si-do, hoedown, clogging, two-step, honky-tonk, dance hall]
    unless: [second line]
    scene: {who: A group, does: performs a traditional dance, where: at a community festival}
    behavior:
      - aspect: action
        expect:
          - couples swinging each other in squares or lines
          - dancers in boots or western hats stepping in rows or in pairs
          - dancers tapping or shuffling on a wooden hall floor
          - dancers in beaded regalia circling to a drum
        instead: [ballerinas in tutus]
        names: [American square dance, contra dance, country line dance]
    sources: ["https://en.wikipedia.org/wiki/American_folk_dance"]
  - id: roots-music
    topic: music
    about: Roots music includes bluegrass and country strings, blues guitar, jazz horns, Cajun and Tejano accordion and Native drum and flute.
    names: [bluegrass band, bluegrass music, zydeco]
    cues:
      - musicians play traditional music
      - a folk band plays on a porch
      - a musician plays a traditional instrument
      - friends pick banjo and fiddle at a jam
    when: [banjo, fiddle, mandolin, harmonica, bluegrass, blues, folk band, traditional music, traditional instrument, old-time, rubboard, washboard, Appalachian]
    scene: {who: Musicians, does: play traditional music, where: on a porch}
    context:
      - aspect: object
        expect: ["a banjo, fiddle or mandolin", a slide guitar or harmonica, an accordion with a metal rubboard]
        instead: [a sitar]
    behavior:
      - aspect: action
        expect:
          - "musicians picking banjo, fiddle and guitar in a close circle"
          - a seated guitarist playing with a harmonica player
          - an accordionist playing beside a person scraping a rubboard
        instead: [an orchestra with a conductor]
        when: [band, musicians, jam, group, friends, circle, together]
    sources:
      - http://www.musicdealers.com/blog/post/2013/02/new-music-monday-cajun-zydeco-genre/
      - https://likefm.org/es/tag/bluegrass
  - id: jazz
    topic: music
    about: Jazz grew out of Black New Orleans and is played on horns, piano, bass and drums.
    names: [jazz band, jazz club, jazz musician, jazz quartet]
    cues: [a trumpeter improvises in a club, a saxophone trio swings]
    when: [jazz, saxophone, saxophonist, trumpeter, trumpet, improvise, bebop, upright bass, trombone]
    scene: {who: A jazz band, does: plays, where: in a New Orleans club}
    context:
      - aspect: object
        expect: ["musicians playing saxophone, trumpet or trombone", a piano with an upright bass and drums]
        instead: [a DJ at turntables, a symphony orchestra]
        weight: 2
    behavior:
      - aspect: action
        expect: [a horn player taking a solo before a small band, a musician plucking an upright bass]
        instead: [a conductor leading an orchestra]
        when: [band, trio, quartet, quintet, solo, bass, club]
    sources:
      - https://www.706unionavenue.nl/94656939
  - id: football
    topic: games
    about: Football means the gridiron game, played in helmets and pads from high school up.
    names: [football, Super Bowl, touchdown, quarterback, 美式橄榄球, アメフト, 미식축구, fútbol americano]
    cues:
      - players in helmets and pads line up
      - a high school team plays under Friday night lights
      - a receiver dives into the end zone
      - a high school team runs onto the gridiron
    when: [gridiron, end zone, helmet, pads, Friday night lights, receiver, linebacker, huddle, scrimmage, NFL, field goal]
    unless: [soccer, flag, touch, fan, watch, watches, watching, backyard, catch, tailgate, toss, throws, parking lot, tailgating, party, cheerleader, halftime, marching band, fantasy, park, Thanksgiving, supporter, tossing, commercial, locker room, bar, bleachers, stands, bus]
    scene: {who: Two teams, does: play football, where: at a high school}
    identity:
      - aspect: dress
        expect: [players in caged helmets and shoulder pads, players in padded numbered jerseys holding caged helmets]
        instead: [players in shorts and thin jerseys]
    behavior:
      - aspect: action
        names: [American football, gridiron]
        expect:
          - helmeted players crouching in two lines over an oval ball
          - a helmeted player running or throwing with an oval ball
        instead: [players in shorts kicking a round ball]
        weight: 2
        when: [play, throw, run, tackle, snap, line up, pass, score, scrimmage]
    sources: ["https://www.wknofm.org/2014-11-05/americana-hot-dogs-apple-pie-and-football"]
  - id: baseball
    topic: games
    about: Baseball is played on a diamond from Little League to the majors.
    names: [baseball game, play baseball, plays baseball, playing baseball, Little League]
    cues:
      - a pitcher throws to a batter
      - a child hits a home run
      - a runner slides into home plate
      - an outfielder catches a fly ball
    when: [baseball, pitcher, batter, home run, home plate, outfielder, shortstop, catcher, dugout, mound, T-ball, béisbol]
    unless: [fan, watch, watches, watching, anthem, singer, hot dog, seventh-inning, spectator]
    scene: {who: Children, does: play baseball, where: at a town park}
    identity:
      - aspect: dress
        expect:
          - players in peaked caps, jerseys and belted trousers
          - players in casual clothes with baseball caps and mitts
        instead: [cricketers in whites and leg pads]
    behavior:
      - aspect: action
        expect:
          - a batter swinging a round bat at home plate
          - a pitcher throwing from a dirt mound
          - a fielder catching a ball in a leather mitt
        instead: [cricketers with flat bats and wickets]
        weight: 2
        when: [play, player, pitch, bat, hit, swing, catch, pitcher, batter, home run, throw]
    sources: ["https://sportsmedian.com/baseball-americas-favorite-pastime/"]
  - id: farmers-market
    topic: markets
    about: Growers sell produce under pop-up canopies at weekly farmers markets.
    names: [farmers market]
    cues:
      - people shop at a market
      - a vendor sells vegetables at a stall
      - a weekend outdoor food market
    when: [market, vendor, stall, farm stand, produce, grower]
    unless: [supermarket, stock, flea, fish, Christmas, craft, night, Chinatown]
    context:
      - aspect: setting
        expect: [produce on folding tables under pop-up canopies, a farm stand with crates and baskets]
        instead: [a desert bazaar with sacks of spices]
        cultural: false
    sources:
      - "https://www.usatoday.com/story/travel/experience/food-and-wine/2018/05/11/farmers-markets-each-state/595222002/"
  - id: street
    topic: signs
    about: Shop signs are mostly in English, and in Spanish, Chinese and other languages in many neighborhoods.
    cues:
      - a city street with shops
      - the main street of a small town
      - a row of storefronts with signs
    when: [storefront, main street, shops, shop signs, signs, downtown, city street, strip mall]
    unless: [Chinatown, Koreatown, Little Havana, Little Tokyo, Puerto Rico, Brighton Beach]
    scene: {where: A city street with shops and signs}
    context:
      - aspect: script
        expect: [shop signs in English, shop signs in English and Spanish]
        instead: [signs in Cyrillic letters]
      - aspect: setting
        expect:
          - brick storefronts along a wide street with parked cars
          - a strip mall with a parking lot
          - a grid avenue of skyscrapers with hanging traffic lights
        instead: [a medieval cobbled lane]
    sources: ["https://www.the50.store/culture-traditions"]
  - id: houses
    topic: homes
    about: Homes range from wood-sided houses with porches and ranch houses to row houses, log cabins and Southwestern adobe.
    cues:
      - a traditional house
      - a family home in the suburbs
      - an old house in a small town
    when: [house, suburb, suburban, porch, brownstone, farmhouse, picket fence, bungalow]
    unless: [apartment, Native, Navajo, Lakota, mobile, trailer, kitchen, bedroom, living room, basement, bathroom, attic, couch, inside, White House]
    scene: {where: A traditional house in a small town}
    context:
      - aspect: setting
        expect:
          - a wood-sided house with a front porch
          - a detached house with a lawn and driveway
          - brick or brownstone row houses with stoops
          - a flat-roofed adobe house
        instead: [a thatched stone cottage]
    sources: ["https://www.the50.store/culture-traditions"]
  - id: school-bus
    topic: everyday
    about: Many children ride to school on a long yellow bus.
    names: [school bus]
    cues:
      - children catch the bus to school
      - kids wait at the bus stop with backpacks
      - students get off the bus at school
      - a parent waves as the bus leaves for school
    when: [bus, bus stop, bus driver, yellow bus]
    unless: [city bus, subway, Manhattan, Brooklyn, New York, field trip]
    scene: {who: Children, does: catch the bus to school, where: in a suburb}
    context:
      - aspect: object
        expect:
          - a yellow school bus
          - rows of high-backed bench seats inside a school bus
        instead: [a red double-decker bus]
        weight: 2
    behavior:
      - aspect: action
        expect: [children with backpacks climbing into a yellow bus]
        instead: [children cycling to school]
        when: [board, climb, get on, catch, step onto]
    sources:
      - https://criticallyrated.com/2014/02/18/school-bus/
  - id: statue-of-liberty
    topic: landmarks
    about: The green copper Statue of Liberty raises a torch over New York Harbor.
    names: [Statue of Liberty, Lady Liberty, 自由女神像, 自由の女神, 자유의 여신상, Статуя Свободы, Estatua de la Libertad]
    cues: [a green statue raises a torch over a harbor, a ferry passes the copper statue in New York]
    when: [statue, Liberty Island, Ellis Island, New York Harbor]
    scene: {where: The Statue of Liberty seen from a ferry}
    context:
      - aspect: setting
        names: [Statue of Liberty]
        expect:
          - a green statue with a spiked crown and raised torch
        instead: [a white statue with outstretched arms]
        weight: 2
    sources: ["https://ritetopics.com/articles/exploring-the-iconic-landmarks-of-the-usa"]
  - id: passover
    topic: religion
    about: "Jewish families retell the Exodus at a seder, with matzah, wine and symbolic foods."
    names: [Passover, Pesach, seder, פסח]
    cues:
      - a Jewish family retells the Exodus at dinner
      - a child searches for the hidden matzah
      - the youngest child asks the four questions
      - a family dips bitter herbs at a spring meal
    communities: [Jewish]
    when: [matzah, matzo, afikoman, Haggadah, Exodus, four questions, bitter herbs, Elijah, unleavened, charoset]
    scene: {who: A family, does: holds a seder, where: at home}
    context:
      - aspect: food
        names: [seder plate, matzah]
        expect:
          - flat square matzah crackers on a table
          - a round plate with small portions of symbolic foods
          - clear soup with pale round dumplings
        instead: [a glazed ham, plaited bread loaves]
    behavior:
      - aspect: action
        expect:
          - a family reading from booklets at a table with wine glasses
          - a person holding up or breaking a flat square cracker
        instead: [a person carving a ham]
        when: [read, matzah, Haggadah, matzo, four questions, recite, retell]
    sources: ["https://www.joshuahammerman.com/2009/04/tbe-barbat-mitzvah-commentary-ben.html"]
  - id: kwanzaa
    topic: festivals
    about: From December 26 some African American families light seven candles over seven days.
    names: [Kwanzaa, kinara]
    cues:
      - "a family lights red, black and green candles"
      - a week-long celebration of African heritage in December
      - a family lights seven candles from December 26
      - a family passes the unity cup in late December
    communities: [African American]
    when: [seven candles, December 26, unity cup, African heritage, seven principles, Umoja, green candles, Habari Gani]
    scene: {who: A family, does: celebrates Kwanzaa, where: at home}
    identity:
      - aspect: dress
        expect: [people in bright patterned tunics or kente stoles]
        instead: [people in Santa hats]
        weight: 0.5
        when: [crowd]
    context:
      - aspect: object
        names: [kinara]
        expect: ["red, black and green candles in a wooden holder", "a table with a woven mat, corn, fruit and a cup"]
        instead: [a silver menorah with white candles]
    behavior:
      - aspect: action
        expect: ["a person lighting red, black and green candles"]
        instead: [a person lighting a silver menorah]
        when: [light, candle]
    sources:
      - https://ramseyrampage.com/3178/news/winter-holiday-traditions/
  - id: memorial-day
    topic: festivals
    about: "In late May the war dead are honored with flags on graves, wreaths and parades."
    names: [Memorial Day]
    cues:
      - small flags are placed on soldiers' graves
      - a town honors its war dead in May
      - a family visits a soldier's grave in late May
      - veterans lay a wreath on the last Monday of May
    when: [late May, last Monday, in May, war dead, fallen, soldier's grave, soldiers' graves, small flags, Arlington]
    unless: [barbecue, cookout, beach, sale, BBQ, pool, lake, weekend, picnic]
    scene: {who: A family, does: marks Memorial Day, where: at a cemetery}
    context:
      - aspect: object
        expect: [small stars and stripes flags beside rows of headstones, a wreath at a war memorial]
        when: [coffin, memorial, headstone, gravestone]
    behavior:
      - aspect: action
        expect: [a person planting a small flag at a grave, people laying a wreath or saluting at a memorial]
        instead: [people cheering at fireworks]
        when: [flag, wreath, salute]
    sources:
      - https://www.info-america-usa.com/us-holidays/?start=10
  - id: day-of-the-dead
    topic: festivals
    about: Many Mexican American families build altars for their dead on November 1 and 2.
    names: [Day of the Dead, Día de los Muertos, ofrenda, Día de Muertos, 亡灵节, 死者の日]
    cues:
      - a family builds an altar with marigolds and photos
      - sugar skulls are set out for dead relatives
      - a Latino family remembers its dead on November 2
      - relatives leave marigolds and bread at a grave
      - una familia pone un altar para sus difuntos
    communities: [Mexican]
    when: [marigold, sugar skull, calavera, catrina, altar, November 1, November 2, pan de muerto, cempasúchil, difuntos]
    scene: {who: A family, does: marks the Day of the Dead, where: in Los Angeles}
    context:
      - aspect: object
        expect:
          - an altar with marigolds, candles and photographs
          - decorated skulls and orange marigolds
          - people in skull make-up with flower crowns
        instead: [carved pumpkins]
    behavior:
      - aspect: action
        expect: ["people placing marigolds, bread and photographs on an altar or grave"]
        instead: [children collecting candy at a door]
        when: [place, decorate, build, arrange]
    sources: ["https://www.univision.com/local/philadelphia-wuvp/altar-dia-muertos-love-park-filadelfia-fotos"]
  - id: easter
    topic: festivals
    about: "Easter brings church services, dyed eggs and egg hunts."
    names: [Easter]
    cues:
      - children hunt for colored eggs on a lawn
      - a family dyes eggs in spring
      - children find baskets left by the bunny
      - a congregation celebrates the resurrection at sunrise
    when: [egg hunt, colored eggs, dye, bunny, eggs, resurrection, sunrise service, jelly beans, Pascua]
    unless: [Easter Island]
    scene: {who: A family, does: celebrates Easter, where: at home}
    context:
      - aspect: object
        expect:
          - colored eggs or baskets of eggs
          - a church decorated with white lilies
          - a person in a large rabbit costume
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect:
          - children with baskets searching a lawn for colored eggs
          - people dipping eggs in cups of dye
          - a congregation singing among white lilies
        instead: [hooded penitents in procession]
        when: [hunt, dye, church, search, find, hidden, color]
    sources:
      - https://kvfd.net/mec-category/other-us-holiday/
  - id: eid
    topic: religion
    about: "Muslims mark Eid with congregational prayer, best clothes and shared meals."
    names: [Eid, Eid al-Fitr, Eid al-Adha, عيد الفطر, عيد الأضحى]
    cues:
      - Muslims celebrate the end of Ramadan
      - families embrace after the festival prayer at a mosque
      - children receive gifts as the month of fasting ends
      - a congregation gathers for the morning prayer after Ramadan
    communities: [Muslim]
    when: [Ramadan, month of fasting, end of the fast, Mubarak, Eidi, festival prayer, Muslim holiday, عيد]
    unless: [iftar, suhoor]
    scene: {who: A family, does: celebrates Eid, where: in Michigan}
    identity:
      - aspect: dress
        expect: [people in festive long tunics and headscarves]
        instead: [people in Christmas sweaters]
    behavior:
      - aspect: action
        expect:
          - people praying in rows with foreheads to the floor
          - people in festive tunics embracing
          - elders handing children sweets or money
        instead: [people clinking beer glasses]
        when: [praying, greeting]
    sources:
      - "https://eu.freep.com/story/news/local/michigan/2024/04/05/eid-al-fitr-muslim-ramadan-april/73173089007/"
  - id: second-line
    topic: music
    about: "In New Orleans, social clubs, wedding parties and mourners follow a brass band through the streets, dancing."
    names: [second line parade, second line band, second line dancer, a second line, jazz funeral, second line rolls, second lining, second liner, Sunday second line]
    cues:
      - a New Orleans social club dances behind horns on Sunday
      - a wedding party follows a brass band waving handkerchiefs
      - a brass band leads mourners through New Orleans
    when: [brass band, parasol, handkerchief, umbrella, social club, tuba, sousaphone, Tremé, horns]
    scene: {who: Neighbors, does: join a second line, where: on a Sunday}
    identity:
      - aspect: dress
        expect:
          - dancers in matching bright suits with sashes and feather fans
          - brass players in white shirts and peaked caps
        instead: [samba dancers in feathered bikinis]
        weight: 0.5
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - a crowd dancing down a street with brass players
          - "dancers waving parasols, fans or handkerchiefs in a street"
          - a brass band leading a slow procession with a hearse
        weight: 2
    sources:
      - https://64parishes.org/?p=860
  - id: tailgate
    topic: games
    about: Fans grill and play games beside their vehicles before a game.
    names: [fans tailgating, go tailgating, tailgate party, tailgaters]
    cues:
      - supporters grill beside their trucks on game day
      - fans gather in the stadium parking lot before kickoff
      - fans toss beanbags beside their cars
      - fans party among parked cars before a game
    when: [tailgate, parking lot, parked, before the game, before kickoff, pregame, cornhole, beanbag, truck bed]
    unless: [highway, traffic, driver, freeway, farmer, ranch, sunset, lowers, loads, homecoming, graduation, concert, marching band]
    scene: {who: Fans, does: hold a tailgate party, where: outside a stadium}
    identity:
      - aspect: dress
        expect: [fans in team jerseys and caps, people in matching team or school colors]
        instead: [people in formal suits]
    context:
      - aspect: setting
        expect: ["canopies, coolers and folding chairs behind pickup trucks"]
        weight: 2
    behavior:
      - aspect: action
        expect: [fans grilling behind parked trucks, people tossing beanbags at a slanted board]
        instead: [fans marching with flares]
        when: [grill, toss, cornhole, beanbag, burger, barbecue]
    sources:
      - https://cliffsidecourier.wixsite.com/cphsnews/single-post/homecoming-traditions
  - id: paying-the-check
    topic: etiquette
    about: The server leaves the check at the table and diners add a tip.
    names: [leave a tip, leaves a tip, tipping the waiter]
    cues:
      - customers settle the bill and tip their server
      - a server brings the check
      - friends split the check after dinner
      - a customer adds a tip to the receipt
    when: [tip, the check, the bill, receipt, gratuity, pay, percent]
    scene: {who: A customer, does: leaves a tip, where: at a restaurant}
    behavior:
      - aspect: action
        expect:
          - a customer signing a receipt in a small folder
          - a customer leaving dollar bills on a restaurant table
          - a customer tapping a tip on a payment screen
        weight: 2
    sources: ["https://www.alleghenyinternational.org/american-customs.html"]
  - id: prom
    topic: family
    about: High school students dress formally for a spring dance and exchange flowers.
    names: [prom]
    cues:
      - teenagers pose before their formal school dance
      - a boy gives his date a corsage
      - seniors attend their formal spring dance
      - parents photograph teenagers before the big dance
    when: [corsage, boutonniere, school dance, formal dance, spring dance, big dance, tuxedo, limo, his date, her date]
    unless: [ask, poster, sign, shopping, morning after, day after]
    scene: {who: Teenagers, does: get ready for prom, where: on a porch}
    identity:
      - aspect: dress
        expect: [teenagers in formal gowns and tuxedos]
        instead: [teenagers in school uniforms]
        weight: 2
    behavior:
      - aspect: action
        expect: [a teenager slipping a flower corsage onto a wrist, formally dressed teenage couples posing in a row]
        instead: [graduates tossing caps]
        when: [corsage, pose, photo, boutonniere, wrist, picture]
    sources:
      - http://msrubiosblog.blogspot.com/2010/11/high-school-traditions.html
  - id: rodeo
    topic: games
    about: Riders compete on bulls and broncs and in roping and barrel racing.
    names: [bull riding, barrel racing, bronc riding, at a rodeo, at the rodeo, rodeo]
    cues:
      - cowboys compete in a dirt arena
      - a rider hangs on to a bucking bull
      - a cowgirl races around barrels
      - a cowboy ropes a calf against the clock
    when: [bull, bronc, bronco, bucking, barrel, lasso, rope, arena, chute, eight seconds, cowgirl]
    unless: [Rodeo Drive]
    scene: {who: A rider, does: competes, where: at a rodeo}
    identity:
      - aspect: dress
        expect:
          - riders in cowboy hats, jeans and chaps
          - a rider in a helmet with a padded vest and chaps
        instead: [a matador in an embroidered suit]
    behavior:
      - aspect: action
        expect:
          - a rider on a bucking horse or bull
          - a rider roping a calf
          - a rider turning a horse tightly around a barrel
        instead: [a matador with a red cape]
        weight: 2
        when: [ride, rope, race, rider, compete, buck, bull, bronc, lasso, barrel, chute, gate, eight seconds, thrown, hang on, cling, steer, calf]
    sources:
      - https://countyfairsusa.net/category/entertainment
  - id: bar-mitzvah
    topic: religion
    about: "Jewish children come of age by reading from the Torah, and a party follows."
    names: [bar mitzvah, bat mitzvah, b'nai mitzvah, בר מצווה, בת מצווה]
    cues:
      - a thirteen-year-old reads from the Torah
      - a Jewish girl comes of age at the synagogue
      - guests lift a thirteen-year-old on a chair
      - a Jewish boy celebrates turning thirteen
    communities: [Jewish]
    when: [thirteen, thirteenth, 13th, thirteen-year-old, Torah, comes of age, coming of age, bimah, haftarah]
    scene: {who: A teenager, does: celebrates a bar mitzvah, where: with family}
    identity:
      - aspect: dress
        expect: [a teenager in a striped prayer shawl, a boy in a suit and skullcap]
        instead: [a child in a white communion robe]
        when: [boy, son, bar mitzvah, Torah, synagogue, read]
    behavior:
      - aspect: action
        expect:
          - a teenager reading from a large scroll with a pointer
          - a teenager lifted on a chair among dancers
          - a teenager in a prayer shawl or skullcap among relatives
        weight: 2
    sources: ["http://folklore.usc.edu/tag/bat-mitzvah/"]
  - id: jumping-the-broom
    topic: weddings
    about: Many African American couples end the ceremony by jumping over a broom.
    names: [jumping the broom, jump the broom]
    cues:
      - newlyweds leap over a decorated broom
      - a couple ends the wedding by jumping a broom
    communities: [African American]
    when: [broom, broomstick]
    scene: {who: Newlyweds, does: jump the broom, where: in a garden}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a bride and groom stepping over a broom on the ground
        weight: 2
    sources:
      - https://blogs.transparent.com/english/american-wedding-traditions-part-ii
  - id: baby-shower
    topic: family
    about: Friends give an expectant mother presents at a daytime party.
    names: [baby shower]
    cues:
      - friends throw a party for an expectant mother
      - a pregnant woman opens presents with her friends
      - guests play games at a party for a mother-to-be
      - coworkers celebrate a colleague's coming baby
    when: [expectant, pregnant, mother-to-be, mom-to-be, diaper, onesie, coming baby, baby gifts]
    scene: {who: Friends, does: host a baby shower, where: at home}
    context:
      - aspect: object
        expect: [a party table with a diaper cake and pastel decorations, tiny baby clothes held up at a party]
        weight: 2
    behavior:
      - aspect: action
        expect: [a pregnant woman unwrapping presents in a circle of guests]
        instead: [a person blowing out birthday candles]
        when: [unwrap, present, gift]
    sources:
      - https://www.serendipityfood.com/what-is-a-gender-reveal-party/
  - id: crawfish-boil
    topic: food
    about: "In Louisiana, boiled crawfish are poured on a table with corn and potatoes."
    names: [crawfish boil]
    cues:
      - neighbors peel spicy crawfish at an outdoor table
    communities: [Cajun]
    when: [crawfish, crayfish, crawdad, mudbug, boil]
    scene: {who: Neighbors, does: share a crawfish boil, where: in a yard}
    context:
      - aspect: food
        expect:
          - a heap of red crawfish with corn and potatoes
          - red crawfish in a huge outdoor pot
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people peeling crawfish by hand at a paper-covered table
          - a cook tipping a basket of crawfish onto a table
        instead: [diners using knives and forks]
        when: [peel, eat, share, dump, pour, tip, feast, pinch]
    sources:
      - https://www.therdbcollection.com/post/270363453731/we-love-a-crawfish-boil
  - id: barn-raising
    topic: everyday
    about: Amish communities put up a neighbor's barn together.
    names: [barn raising]
    cues:
      - an Amish community builds a barn in a day
      - neighbors raise a timber barn frame by hand
    communities: [Amish]
    when: [barn, timber frame, beams, rafters, raise]
    unless: [dance, wedding, buggy]
    scene: {who: Neighbors, does: join a barn raising, where: on a farm}
    identity:
      - aspect: dress
        expect: ["men in straw hats, plain shirts and suspenders"]
        instead: [workers in hard hats and bright vests]
    behavior:
      - aspect: action
        expect: [dozens of men hammering on a tall timber barn frame]
        instead: [a crane lifting steel beams]
        weight: 2
    sources: ["https://www.motherearthnews.com/nature-and-environment/amish-barn-raising-zmaz78mjzhin"]
  - id: proposal
    topic: weddings
    about: A proposal is commonly made on one knee with a ring.
    names: [marriage proposal, pops the question, proposes marriage]
    cues:
      - a man proposes to his girlfriend
      - someone asks a partner to marry
      - a couple gets engaged
      - a woman is surprised with an engagement ring
    when: [propose, proposal, one knee, engagement ring, engaged, marry him, marry her, marry me, ring box]
    unless: [business, party]
    context:
      - aspect: object
        expect:
          - a ring in a small open box
          - a diamond ring on an outstretched hand
        instead: [trays of betrothal gifts]
        cultural: false
    behavior:
      - aspect: action
        expect: [a person on one knee holding out a ring, a person sliding a ring onto another's finger]
        weight: 2
        cultural: false
    sources: ["https://en.wikipedia.org/wiki/Marriage_proposal"]
  - id: wedding-reception
    topic: weddings
    about: "Receptions run through toasts, a first dance, the cutting of a tiered cake, a bouquet toss and a send-off."
    names: [wedding reception, bouquet toss, tosses the bouquet, tosses her bouquet, throws the bouquet, throws her bouquet, catches the bouquet]
    cues:
      - newlyweds cut their wedding cake
      - a bride throws her bouquet
      - the best man gives a toast
      - guests dance at a wedding reception
      - guests send off the newlyweds with sparklers
    when: [reception, wedding cake, bouquet, best man, maid of honor, toast, garter, send-off, sparklers, cut the cake]
    scene: {who: Guests, does: celebrate at a wedding reception, where: in a barn}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a couple cutting a tiered cake
          - a bride throwing a bouquet to guests
          - a formally dressed guest raising a glass in a speech
          - a couple passing between rows of cheering guests
        weight: 2
        when: [cake, bouquet, speech, toast, leave]
    sources:
      - https://ruthiephoto.com/2023/04/23/three-wedding-traditions-you-should-consider
  - id: jewish-wedding
    topic: weddings
    about: "Jewish couples marry under a canopy, a glass is broken underfoot, and guests lift the pair on chairs."
    names: [Jewish wedding, chuppah, huppah, חופה]
    cues:
      - a rabbi marries a couple
      - a groom stomps on a glass
      - guests lift the bride and groom on chairs
      - a Jewish couple gets married
    communities: [Jewish]
    when: [Jewish, rabbi, canopy, stomp, break the glass, breaks a glass, mazel tov, hora, ketubah, on chairs]
    scene: {who: A couple, does: has a Jewish wedding, where: in a garden}
    identity:
      - aspect: dress
        expect: [a groom in a suit with a skullcap or prayer shawl, a couple under a wedding canopy on four poles]
        instead: [a groom in a turban]
    context:
      - aspect: object
        names: [chuppah, huppah]
        expect: [a wedding canopy on four poles (chuppah)]
        instead: [an altar with a cross]
        when: [vows, canopy]
    behavior:
      - aspect: action
        expect:
          - a groom stamping on a wrapped glass
          - a bride and groom lifted on chairs
          - a couple standing before a rabbi under a canopy
        instead: [a couple before an altar with a cross]
        weight: 2
        when: [glass, chair, rabbi, vows]
    sources:
      - https://blogs.transparent.com/english/american-wedding-traditions-part-ii
  - id: military-funeral
    topic: funerals
    about: "At a veteran's funeral a bugler sounds Taps, and an honor guard folds the flag into a triangle for the next of kin."
    names: [military funeral, military honors, veteran's funeral]
    cues:
      - a veteran is buried with honors
      - an honor guard folds the flag at a grave
      - a widow receives a folded flag
      - a bugler plays Taps at a burial
      - a fallen soldier is laid to rest
    when: [veteran, honor guard, Taps, folded flag, fold, bugler, soldier, Marine, Arlington, flag-draped, rifle salute]
    scene: {who: An honor guard, does: serves at a veteran's funeral, where: in a cemetery}
    identity:
      - aspect: role
        expect: [an honor guard in dress uniform and white gloves]
        instead: [soldiers in camouflage]
    context:
      - aspect: object
        expect:
          - a casket draped in a stars and stripes flag
          - a flag folded into a starred blue triangle
          - guards holding a stars and stripes flag over a casket
        instead: [a casket draped in a Union Jack]
        weight: 2
    behavior:
      - aspect: action
        expect: [two guards folding a flag into a triangle, a kneeling guard handing a folded flag to a seated mourner]
        when: [flag, fold]
    sources:
      - https://www.militaryonesource.mil/military-life-cycle/veterans-military-funeral-honors/what-to-expect-during-military-funeral-honors/
  - id: gender-reveal
    topic: family
    about: Some expectant parents learn or announce the baby's sex at a party with a burst of pink or blue.
    names: [gender reveal]
    cues:
      - expectant parents reveal the baby's sex at a party
      - a couple pops a balloon to learn boy or girl
      - a cake's filling shows whether it's a girl
      - guests guess the baby's sex at a party
    when: [boy or girl, boy or a girl, pink or blue, baby's sex, baby's gender, reveal, it's a girl, it's a boy]
    scene: {who: A couple, does: holds a gender reveal, where: in the backyard}
    context:
      - aspect: object
        expect:
          - a burst of pink or blue confetti or smoke
          - pink and blue balloons at a party
          - a cut cake with pink or blue filling
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a couple popping a balloon of pink or blue confetti
          - a couple cutting a cake with pink or blue filling
        instead: [a child blowing out candles]
        when: [pop, balloon, cake, cut, slice]
    sources:
      - https://www.babymed.com/baby-shower/baby-shower-what-gender-reveal-party
  - id: baptism
    topic: religion
    about: "Some churches baptize infants at a font, while Baptists and many others immerse believers in a tank or river."
    names: [baptism, christening]
    cues:
      - a baby is baptized
      - a pastor immerses a believer
      - godparents hold a baby at the font
      - a congregation gathers at a river to baptize
    communities: [Christian]
    when: [baptize, baptise, christen, font, godparent, godmother, godfather, immerse, holy water, bautizo]
    unless: [ship, boat]
    scene: {who: A family, does: attends a baptism, where: at their church}
    identity:
      - aspect: dress
        expect: [a baby in a long white gown, a person in a white robe or T-shirt standing in water, a baby in white held beside a font]
        instead: [a baby in red silk clothes]
    behavior:
      - aspect: action
        expect: [a minister pouring water on a baby's head, a person being lowered backward into water]
        weight: 2
        when: [clergy, water, river, baptize, immerse, dunk, font, pour]
    sources: ["https://www.baldwinphotogallery.com/baptism"]
  - id: saying-grace
    topic: etiquette
    about: "Many families give thanks before eating, with heads bowed and often hands joined."
    names: [say grace, says grace, saying grace]
    cues:
      - a family prays before dinner
      - a grandfather blesses the meal
      - relatives join hands before eating
      - a child says the blessing at the table
    when: [grace, pray, prayer, bless, blessing, join hands, hold hands, bow their heads]
    unless: [Muslim, Hindu, Jewish, Shabbat, Buddhist]
    scene: {who: A family, does: says grace, where: at the dinner table}
    behavior:
      - aspect: action
        expect:
          - people at a table with bowed heads
          - people holding hands around a dining table
          - people with clasped hands before plates of food
        weight: 2
    sources: ["https://wwrn.org/articles/46969/"]
  - id: new-year
    topic: festivals
    about: "New Year's Eve brings a countdown, a toast and a kiss at midnight, and the lit ball drops in Times Square."
    names: [New Year's Eve, Times Square ball drop]
    cues:
      - friends celebrate New Year
      - a crowd counts down to midnight
      - a couple kisses at midnight on December 31
      - a family watches the ball drop
    when: [New Year, midnight, countdown, count down, December 31, ball drop, Auld Lang Syne]
    unless: [lunar, Chinese, Jewish, Persian, Hmong, Khmer, Cambodian, Lao, Thai, Songkran, Vietnamese, Tết, Korean, Tibetan, Losar, Nowruz, Ethiopian, Bengali, Rosh Hashanah]
    context:
      - aspect: object
        expect:
          - "people with party hats, confetti and sparkling wine"
          - a glowing ball on a pole above a crowded square
          - fireworks in a night sky
        instead: [red lanterns and a dragon dance]
        weight: 2
        cultural: false
    behavior:
      - aspect: action
        expect: [people cheering or kissing under falling confetti, people clinking flutes of sparkling wine at night]
        instead: [people handing out red envelopes]
        cultural: false
        when: [midnight, kiss, toast, cheer, countdown, count down, champagne]
    sources:
      - http://www.handipoints.com/fun-facts/american-holidays/new-years-eve.html
  - id: lunar-new-year
    topic: festivals
    about: "Chinese, Vietnamese and Korean communities keep Lunar New Year with family meals, gifts of money and street parades."
    names: [Lunar New Year, Chinese New Year, Tết, 春节, 农历新年, 설날]
    cues:
      - lion dancers perform in Chinatown
      - children receive red envelopes
      - a dragon parade winds through San Francisco
      - a family holds its Spring Festival reunion dinner
    communities: [Chinese, Vietnamese, Korean]
    when: [lion, dragon, red envelope, lunar, Spring Festival, zodiac, reunion dinner, firecracker, lucky money, 红包, 舞狮, 过年]
    scene: {who: A family, does: celebrates Lunar New Year, where: in San Francisco}
    context:
      - aspect: object
        expect:
          - red lanterns and red and gold decorations
          - small red envelopes with gold decoration
          - a lion or dragon costume
          - children in bright silk clothes before seated elders
        weight: 2
    behavior:
      - aspect: action
        expect:
          - dancers in a lion or dragon costume beside drummers
          - an elder handing a red envelope to a child
          - children in bright silk clothes bowing to elders
        instead: [people clinking flutes of sparkling wine]
        when: [dancing, envelope, bow]
    sources: ["https://share.lab.prod.getusinfo.com/topics/american-holidays/"]
  - id: thanksgiving-parade
    topic: festivals
    about: "On Thanksgiving morning giant character balloons, floats and bands pass through Manhattan."
    names: [Thanksgiving parade, Thanksgiving Day parade, Macy's parade]
    cues:
      - giant balloons float between skyscrapers in November
      - handlers steer a huge character balloon down an avenue
    when: [giant balloon, character balloon, huge balloon, Macy's, handler, Herald Square]
    scene: {who: Crowds, does: watch the Thanksgiving Day parade, where: in Manhattan}
    context:
      - aspect: object
        expect: [giant character balloons above a city street]
        instead: [hot air balloons over fields]
        weight: 2
    behavior:
      - aspect: action
        expect: [handlers walking with ropes under a giant balloon, a marching band passing crowds in winter coats]
        when: [balloon, band]
    sources:
      - http://video.ny.timeout.com/video/Thanksgiving-Parade-Features-Ro
  - id: st-patricks-day
    topic: festivals
    about: "On March 17 people wear green to parades and pubs, and Chicago dyes its river."
    names: [St. Patrick's Day, Saint Patrick's Day, St. Paddy's Day]
    cues:
      - people celebrate on March 17
      - a city dyes its river green
      - a parade celebrates Irish heritage
      - friends wear green to a pub in March
    communities: [Irish]
    when: [March 17, 17 March, March 17th, Irish, shamrock, wear green, river green, leprechaun, green beer]
    scene: {who: Crowds, does: celebrate St. Patrick's Day, where: in Chicago}
    identity:
      - aspect: dress
        expect: [people in green clothes and hats, bagpipers in kilts]
        instead: [people in orange hats]
        when: [crowd, friend, people, wear, pub, family, bagpiper]
    context:
      - aspect: object
        expect:
          - green shamrock decorations and Irish flags
          - a bright green river between city buildings
          - a crowd in green hats and beads
        weight: 2
    sources:
      - https://timetoast.com/timelines/usa-holidays-in-a-year
  - id: valentines-day
    topic: festivals
    about: "On February 14 couples give roses and chocolates, and schoolchildren swap small cards."
    names: [Valentine's Day]
    cues:
      - a couple celebrates on February 14
      - classmates exchange valentines
      - a man brings roses on February 14
      - children decorate boxes for heart-shaped cards
    when: [February 14, 14 February, February 14th, valentine, heart-shaped, Cupid, candy hearts]
    scene: {who: Children, does: celebrate Valentine's Day, where: in their classroom}
    context:
      - aspect: object
        expect: [red and pink heart-shaped cards or decorations, red roses or a box of chocolates]
        weight: 2
    behavior:
      - aspect: action
        expect: [children handing each other small heart-shaped cards, a person giving red roses to a partner]
        when: [give, card, rose]
    sources: ["https://share.lab.prod.getusinfo.com/topics/american-holidays/"]
  - id: groundhog-day
    topic: festivals
    about: "On February 2 a groundhog, most famously at Punxsutawney, is brought out to foretell the end of winter."
    names: [Groundhog Day, Punxsutawney Phil]
    cues:
      - a groundhog predicts six more weeks of winter
      - a crowd waits for an animal's shadow on February 2
    when: [groundhog, February 2, shadow, Punxsutawney, Gobbler's Knob, six more weeks, woodchuck]
    scene: {who: A crowd, does: marks Groundhog Day, where: in Pennsylvania}
    identity:
      - aspect: dress
        expect: [men in top hats and long black coats]
        instead: [zookeepers in khaki]
        when: [crowd, handler, official, Punxsutawney]
    context:
      - aspect: object
        expect:
          - a plump brown groundhog at a burrow or stump
          - a man in a top hat holding up a groundhog
        weight: 2
    behavior:
      - aspect: action
        expect: [a man holding up a groundhog before a crowd]
        when: [hold, lift]
    sources:
      - https://kvfd.net/mec-category/other-us-holiday/
  - id: veterans-day
    topic: festivals
    about: "November 11 honors all who served, with parades and school assemblies."
    names: [Veterans Day]
    cues:
      - a town honors its veterans on November 11
      - veterans march in a parade
      - pupils thank veterans at an assembly
      - a crowd waves flags for former soldiers
    when: [veteran, November 11, 11 November, former soldiers, served, VFW, American Legion]
    scene: {who: A town, does: marks Veterans Day, where: on its main street}
    identity:
      - aspect: dress
        expect: [veterans in service caps or dress uniforms]
        instead: [people with red poppies and berets]
        when: [crowd]
    context:
      - aspect: object
        expect:
          - stars and stripes flags along a street or stage
          - veterans in caps with medals and badges
        instead: [Union Jack flags]
        weight: 2
    behavior:
      - aspect: action
        expect: [veterans marching or saluting before a flag-waving crowd]
        instead: [tanks and missiles on parade]
        when: [procession, salute]
    sources:
      - https://timetoast.com/timelines/learning-the-holidays
  - id: county-fair
    topic: festivals
    about: "Summer and fall fairs combine livestock judging, rides, contests and fried food."
    names: [county fair, state fair]
    cues:
      - a teenager shows a prize steer
      - friends ride the Ferris wheel at the fair
      - judges award a blue ribbon to a pie
      - a family eats corn dogs on the midway
    when: [the fair, fairground, midway, Ferris wheel, blue ribbon, 4-H, corn dog, funnel cake, prize steer, livestock]
    scene: {who: A family, does: visits the county fair, where: in Ohio}
    context:
      - aspect: setting
        expect:
          - a Ferris wheel and brightly lit game stalls
          - food stands with corn dogs or funnel cakes
          - pies or giant vegetables with prize ribbons
          - livestock led around a show ring or barn
        weight: 2
    sources:
      - https://share.america.gov/state-fairs-in-photos-food-livestock-fun/
  - id: pumpkin-patch
    topic: everyday
    about: "In October families visit farms to pick pumpkins, ride hay wagons and walk corn mazes."
    names: [pumpkin patch, corn maze, hayride]
    cues:
      - a family picks pumpkins at a farm
      - children ride a hay wagon in October
      - friends get lost in a cornfield maze
      - a child chooses a pumpkin in a field
    when: [pumpkin, hay wagon, hay bale, maze, cornfield, gourd]
    unless: [carve, pie, latte]
    scene: {who: A family, does: visits a pumpkin patch, where: in October}
    context:
      - aspect: setting
        expect:
          - a field of orange pumpkins
          - paths between tall corn stalks
          - people on hay bales on a wagon behind a tractor
        weight: 2
    behavior:
      - aspect: action
        expect: [people lifting pumpkins in a field, people riding on hay bales in a wagon]
        instead: [people picking grapes]
        when: [pick, lift, ride, choose, wagon, hayride]
    sources: ["https://www.foxnews.com/travel/best-pumpkin-patches-visit-fall-us"]
  - id: homecoming
    topic: festivals
    about: "Each fall schools hold a pep rally, a parade, a football game and a dance, and crown a king and queen."
    names: [homecoming queen, homecoming king, homecoming game, homecoming dance, homecoming parade, homecoming mum, pep rally]
    cues:
      - students crown a queen at halftime
      - students cheer their team in the gym
      - alumni return for the fall game and parade
      - a school holds a rally before the big game
    when: [homecoming, crown, alumni, rally, spirit week, mum, school spirit, homecoming week]
    unless: [soldier, military, deployment]
    scene: {who: Students, does: crown their homecoming queen, where: at a high school}
    identity:
      - aspect: dress
        expect:
          - a student in a crown and sash
          - students in matching school colors
          - students wearing huge ribboned corsages
        instead: [students in blazers and ties]
        when: [crowd, queen, king, mum, student, crown]
    context:
      - aspect: setting
        expect: [a floodlit football field with bleachers, a school gym hung with team banners]
        weight: 2
        when: [game, halftime, field, gym, rally, stadium, crown]
    sources:
      - https://mumentousbook.com/blog/what-is-homecoming
  - id: cheer-and-band
    topic: games
    about: School and college games come with cheerleaders and a marching band that takes the field at halftime.
    names: [cheerleader, cheerleading, marching band, drumline]
    cues:
      - a squad with pom-poms leads the crowd
      - a school band marches at halftime
      - a squad tosses a flyer into the air
      - a drum major leads the band onto the field
    when: [pom-pom, squad, halftime, drum major, flyer, pyramid, sousaphone, majorette, school band, cheer routine]
    scene: {who: Cheerleaders, does: perform, where: at a high school game}
    identity:
      - aspect: dress
        expect: [cheerleaders in matching short uniforms, band members in plumed hats and braided jackets, uniformed band members with brass instruments and drums]
        instead: [dancers in carnival feathers]
    behavior:
      - aspect: action
        expect:
          - cheerleaders shaking pom-poms or lifting a teammate
          - musicians with brass and drums marching in formation
        weight: 2
        when: [halftime, routine, formation, stunt, pyramid, pom-pom, toss a flyer, band marches, marches onto, marches down, drum major, cheerleaders cheer, cheerleaders lift, performance]
    sources:
      - https://review.trendsmask.com/what-is-homecoming-party-27047.html
  - id: game-day-party
    topic: games
    about: "Friends watch the Super Bowl and other big games at home or in bars, in team jerseys, over wings, chips and pizza."
    names: [Super Bowl party, Super Bowl Sunday, watch the Super Bowl, watching the Super Bowl]
    cues:
      - friends watch the big football game on television
      - a family cheers a touchdown from the couch
      - fans watch football at a sports bar
      - a host sets out snacks for the big game
    when: [television, TV, couch, sports bar, living room, wings, nachos, big game, watch party]
    unless: [soccer, stadium, baseball, basketball, hockey]
    scene: {who: Friends, does: hold a Super Bowl party, where: in a living room}
    identity:
      - aspect: dress
        expect: [people in numbered team jerseys]
        instead: [fans in soccer scarves]
    context:
      - aspect: setting
        expect: ["a table of chicken wings, chips and dip", a television showing players in helmets]
        instead: [a television showing a soccer match]
        weight: 2
    sources:
      - https://outlook.monmouth.edu/2022/02/super-bowl-traditions/
  - id: ballpark
    topic: games
    about: "Baseball crowds wear team caps, eat hot dogs and stand to sing in the seventh inning."
    names: [seventh-inning stretch, baseball fans, at the ballpark]
    cues:
      - fans watch a baseball game
      - a father takes his child to a ball game
      - a spectator catches a foul ball
      - a vendor sells hot dogs in the stands
    when: [baseball, ball game, ballgame, ballpark, foul ball, inning, bleachers, Fenway, Wrigley, Cracker Jack]
    scene: {who: Fans, does: watch a baseball game, where: from the stands}
    identity:
      - aspect: dress
        expect: [spectators in baseball caps and team jerseys]
        instead: [spectators in soccer scarves]
    context:
      - aspect: setting
        expect:
          - a baseball diamond seen from the stands
          - rows of ballpark seats with fans holding hot dogs or mitts
        instead: [a cricket pitch with wickets]
        weight: 2
    sources: ["https://mywebermedia.com/2011/06/20/playin-in-purple"]
  - id: school
    topic: everyday
    about: "Most public school students wear their own clothes, and older ones change rooms along halls of lockers and lunch in a cafeteria."
    cues:
      - students walk the hall between classes
      - children sit in a classroom
      - students eat lunch in the school cafeteria
      - a teenager opens her locker
      - a class starts the first day of school
    when: [school, classroom, locker, cafeteria, hallway, between classes, teacher, homeroom]
    unless: [college, university, bus, homeschool, flag, pledge, graduation, prom]
    scene: {who: Students, does: change classes, where: at a high school}
    identity:
      - aspect: dress
        expect: [students in varied everyday clothes with backpacks]
        instead: [pupils in matching blazers and ties]
        cultural: false
    context:
      - aspect: setting
        expect:
          - a school hallway lined with metal lockers
          - "a classroom with desks, posters and a whiteboard"
          - students with trays at long cafeteria tables
        weight: 2
        when: [hall, hallway, locker, classroom, class, cafeteria, lunch, desk, lesson]
    sources: ["https://tumericalive.com/do-other-countries-have-school-uniforms/"]
  - id: lemonade-stand
    topic: markets
    about: In summer children sell cups of lemonade from a table by the sidewalk.
    names: [lemonade stand]
    cues:
      - children sell drinks on the sidewalk
      - a girl sells lemonade to her neighbors
      - kids earn pocket money with a pitcher and cups
      - a neighbor buys a cup from children's roadside stand
    when: [lemonade, pitcher, sell drinks, cold drinks, sidewalk stand, roadside stand]
    scene: {who: Children, does: run a lemonade stand, where: in a suburb}
    context:
      - aspect: object
        expect:
          - children at a small table with a pitcher and handmade sign
        weight: 2
    behavior:
      - aspect: action
        expect: [a child pouring lemonade into a paper cup at a sidewalk table]
        when: [pour]
    sources: ["http://happyfarmyard.com/?p=11041"]
  - id: yard-sale
    topic: markets
    about: Households sell unwanted things from the driveway or lawn on weekends.
    names: [yard sale, garage sale, stoop sale]
    cues:
      - a family sells old belongings on the driveway
      - neighbors browse used things on a lawn
      - a shopper haggles in someone's open garage
      - a couple prices old furniture on the front lawn
    when: [driveway, garage, old belongings, used things, secondhand, rummage, price stickers, old furniture, front lawn]
    scene: {who: A family, does: holds a yard sale, where: on a Saturday}
    context:
      - aspect: setting
        expect:
          - used household goods on tables outside a house
          - racks of clothes and boxes in an open garage
        weight: 2
    sources: ["https://www.lifeintheusa.com/services1/yardsales.htm"]
  - id: smores
    topic: food
    about: Campers toast marshmallows and press them with chocolate between graham crackers.
    names: [s'mores, smores]
    cues:
      - children toast marshmallows over a campfire
      - a camper squeezes chocolate and marshmallow between crackers
    when: [marshmallow, graham, campfire treat, campfire dessert]
    unless: [lei, graduation, hot chocolate, sweet potato, Peeps, cereal]
    scene: {who: A family, does: makes s'mores, where: at a campsite}
    context:
      - aspect: food
        names: [s'mores]
        expect:
          - marshmallows on sticks over a fire
          - melted marshmallow and chocolate between square crackers (s'more)
        weight: 2
    behavior:
      - aspect: action
        expect: [a person toasting a marshmallow on a stick, a person pressing a marshmallow between two crackers]
        when: [toast, roast, make, press, squeeze, sandwich, stick, assemble]
    sources: ["https://cooktoorder.com/web-stories/top-12-quintessential-american-foods-2/"]
  - id: soul-food
    topic: food
    about: "The Black Southern table has fried chicken or catfish, greens, macaroni and cheese and cornbread, above all on Sundays."
    names: [soul food]
    cues:
      - a Southern family shares fried chicken and collard greens
      - a grandmother serves cornbread and greens after church
    communities: [African American]
    when: [collard, greens, cornbread, fried chicken, catfish, black-eyed peas, mac and cheese, yams, Southern]
    scene: {who: A family, does: shares soul food, where: in Atlanta}
    context:
      - aspect: food
        names: [soul food]
        expect:
          - fried chicken or fish with greens and macaroni
          - "cornbread with beans, yams or smothered meat"
        weight: 2
    sources: ["https://www.mileles.com/post/soul-food-sundays-the-history-of-fried-chicken-and-collard-greens"]
  - id: lei-and-luau
    topic: dining
    about: "In Hawaii first birthdays, weddings and graduations are marked by a luau, with pork from an earth oven, poi, music and lei."
    names: [luau, lūʻau, kalua pig]
    cues:
      - a Hawaiian family holds a feast for a baby
      - men lift a pig from an underground oven
    communities: [Hawaiian]
    when: [imu, underground oven, earth oven, pig, poi, Hawaiian feast, Hawaiian family, laulau]
    scene: {who: A family, does: holds a luau, where: in Hawaii}
    identity:
      - aspect: dress
        expect: [people in flowered shirts or dresses with flower garlands]
        instead: [dancers in coconut bras]
        when: [family, guest, feast, party, celebrate, luau]
    context:
      - aspect: setting
        expect: [a pig wrapped in leaves in an earth pit, plates of shredded pork and purple paste]
        weight: 2
        when: [pig, eating]
    sources:
      - https://myfourandmore.com/hawaiian-culture-what-to-know-about-the-luau/
  - id: lei-greeting
    topic: greetings
    about: "In Hawaii a garland is placed round the neck to welcome, congratulate or say goodbye."
    names: [lei greeting, gives a lei, give a lei]
    cues:
      - a visitor is welcomed with a flower garland
      - a host in Honolulu hangs flowers around a guest's neck
      - relatives pile garlands on a graduate
      - a family greets arrivals at a Hawaii airport
      - a family welcomes a relative who lands in Honolulu
      - a host greets guests arriving in Hawaii
    when: [lei, garland, aloha, plumeria, flowers around, flower necklace, Honolulu airport, arrive in Hawaii, arrive in Honolulu, land in Honolulu, land in Hawaii, Hawaiian welcome, leis]
    unless: [Hindu, Indian]
    communities: [Hawaiian]
    scene: {who: A woman, does: welcomes her cousin with a lei, where: in Honolulu}
    context:
      - aspect: object
        expect:
          - a garland of flowers or leaves around a person's neck (lei)
        weight: 2
    behavior:
      - aspect: greeting
        expect: [a person placing a flower garland over another's head, a graduate with flower garlands piled up to the chin]
        instead: [two people bowing]
    sources:
      - https://islandhopperguides.com/hawaii/hawaiian-culture/luau-like-a-local-decoding-the-traditions-and-etiquette-beyond-the-tourist-show
  - id: navajo-weaving
    topic: everyday
    about: Diné weavers make geometric wool rugs on an upright loom.
    names: [Navajo weaving, Navajo weaver, Navajo rug, Diné weaver]
    cues:
      - a Navajo grandmother weaves at her loom
      - a Diné girl learns to weave a rug
    communities: [Navajo, Diné]
    when: [loom, weave, weaver, rug, yarn, spindle, wool]
    scene: {who: A Diné weaver, does: works on a rug, where: in Arizona}
    context:
      - aspect: object
        names: [Navajo rug]
        expect:
          - a wool rug with stepped diamond patterns
          - an upright loom holding a geometric wool rug
        instead: [a cone-shaped hide tent]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated weaver beating down yarn with a comb at an upright loom]
        instead: [a weaver working a pedal loom]
        when: [weave, weaver]
    sources: ["https://whyisarizonaso.com/tag/storm-pattern/"]
  - id: golden-gate
    topic: landmarks
    about: "The orange suspension bridge spans the mouth of San Francisco Bay, often in fog."
    names: [Golden Gate Bridge, 金门大桥, ゴールデンゲートブリッジ, 금문교, мост Золотые Ворота, puente Golden Gate]
    cues:
      - fog rolls over San Francisco's orange bridge
    when: [orange bridge, red bridge, suspension bridge, Golden Gate]
    scene: {where: The Golden Gate Bridge in the morning}
    context:
      - aspect: setting
        names: [Golden Gate Bridge]
        expect:
          - an orange-red suspension bridge with two tall towers
        instead: [a gray steel arch bridge, a stone bridge with Gothic towers]
        weight: 2
    sources: ["https://ritetopics.com/articles/exploring-the-iconic-landmarks-of-the-usa"]
  - id: grand-canyon
    topic: landmarks
    about: The Colorado River has cut a mile-deep canyon of layered rock through northern Arizona.
    names: [Grand Canyon, 科罗拉多大峡谷, グランドキャニオン, 그랜드 캐니언, Гранд-Каньон, Gran Cañón]
    cues:
      - visitors look over Arizona's mile-deep canyon
    when: [canyon, South Rim, North Rim, Colorado River]
    scene: {where: The Grand Canyon at sunset}
    context:
      - aspect: setting
        names: [Grand Canyon]
        expect:
          - a vast canyon of layered red rock
          - a river between towering red rock walls
        instead: [rolling sand dunes]
        weight: 2
    sources: ["https://ritetopics.com/articles/exploring-the-iconic-landmarks-of-the-usa"]
  - id: shabbat
    topic: religion
    about: Jewish households open the Sabbath on Friday evening with candles, wine and two braided loaves.
    names: [Shabbat dinner, Shabbat candles, Shabbos, Sabbath dinner, ארוחת שבת, נרות שבת, קבלת שבת]
    communities: [Jewish]
    cues:
      - a Jewish family gathers for Friday night dinner
      - a mother lights two candles before sundown on Friday
      - a father blesses the wine and braided bread
      - a family welcomes the Sabbath
      - a girl uncovers the challah
    when: [Shabbat, Sabbath, challah, kiddush, Friday night, Friday evening, sundown, braided bread, two candles]
    unless: [football, Hanukkah, synagogue]
    scene: {who: A family, does: begins Shabbat dinner, where: in Brooklyn}
    context:
      - aspect: object
        expect:
          - braided loaves and a wine cup on a table
          - a pair of white candles in tall candlesticks
        instead: [a glazed ham, a nine-branched menorah]
        weight: 2
    behavior:
      - aspect: action
        when: [light, candle, cover her eyes]
        expect:
          - a woman covering her eyes before lit candles
          - a woman lighting a pair of white candles
        instead: [a person blowing out birthday candles]
    sources:
      - https://www.jccmb.com/templates/articlecco_cdo/aid/1520377/jewish/Shabbat-Dinner.htm
  - id: amish-buggy
    topic: everyday
    about: The Amish travel by horse and buggy, in plain dress.
    names: [Amish buggy, Amish carriage]
    communities: [Amish]
    cues:
      - an Amish family drives to church
      - a horse and buggy trots along a country road
      - cars pass a carriage in Lancaster County
      - an Amish couple travels to market
      - buggies line up outside a farmhouse
    when: [buggy, carriage, horse-drawn, trot, Amish family, Amish couple, Lancaster County]
    unless: [Central Park, dune, barn raising, quilt, dinner]
    scene: {who: An Amish family, does: travels to church, where: in Lancaster County}
    identity:
      - aspect: dress
        when: [family, couple, man, woman, child, farmer]
        expect: [people in plain dark clothes with bonnets or broad hats]
        instead: [people in cowboy hats and jeans]
    context:
      - aspect: object
        expect: [a boxy black or gray carriage behind one horse]
        instead: [a covered wagon, a pickup truck]
        weight: 2
    sources:
      - http://www.swulinski.com/travels/LancasterCounty.html
  - id: step-show
    topic: dance
    about: Black fraternities and sororities compete in stepping, making rhythm with stomps, claps and chants.
    names: [step show, step team]
    communities: [African American]
    cues:
      - a fraternity stomps and claps in formation
      - sorority sisters perform a routine at an HBCU
      - students make rhythm with their bodies on the yard
      - a Divine Nine chapter performs at homecoming
    when: [fraternity, sorority, HBCU, Divine Nine, stepping, stomp, Howard University, Morehouse, Spelman]
    unless: [party, band, rush]
    scene: {who: A fraternity, does: performs at a step show, where: in Atlanta}
    identity:
      - aspect: dress
        expect: [performers in matching outfits with Greek letters or boots]
        instead: [dancers in togas]
    behavior:
      - aspect: action
        expect: [a line of performers stomping and clapping under raised knees]
        instead: [dancers in a line with arms stiff at their sides]
        weight: 2
        when: [performance, stomp, clap, step, routine, chant]
    sources:
      - https://www.ncdcr.gov/blog/2018/02/18/stepping-showing-out
  - id: gatorade-shower
    topic: games
    about: After a big win players tip the team's drink cooler over their coach.
    names: [Gatorade shower, Gatorade bath]
    cues:
      - players drench their coach after the win
      - a team sneaks up on the coach with the cooler
      - a coach is soaked on the sideline as the clock runs out
      - champions dump ice water on their coach
    when: [Gatorade, cooler, drench, douse, soak, dump, sports drink, ice water]
    unless: [tailgate, picnic]
    scene: {who: Players, does: give their coach a Gatorade shower, where: after a championship}
    behavior:
      - aspect: action
        expect: [players tipping a large drink cooler over a coach]
        instead: [players spraying champagne on a podium]
        weight: 2
    sources:
      - http://athleticopaper.com/gatorade-bath/
  - id: kentucky-derby
    topic: games
    about: On the first Saturday of May racegoers in Louisville wear big hats and drink mint juleps, and the winner is draped in roses.
    names: [Kentucky Derby, Churchill Downs, Run for the Roses]
    cues:
      - women in big hats watch the horse race in Louisville
      - racegoers sip mint juleps
      - the winning horse is draped in roses
      - a crowd dresses up for the races on the first Saturday in May
    when: [Derby, julep, Louisville, first Saturday, racegoer, horse race, winner's circle, thoroughbred]
    unless: [roller, demolition, soapbox]
    scene: {who: Racegoers, does: enjoy the Kentucky Derby}
    identity:
      - aspect: dress
        when: [racegoer, woman, spectator, crowd, guest, friend, hat, fan]
        expect:
          - women in huge decorated hats and spring dresses
          - men in pastel suits and bow ties
        instead: [spectators in team jerseys]
        weight: 2
    context:
      - aspect: object
        when: [winner, winning, roses]
        expect: [a racehorse draped in a blanket of red roses]
        instead: [a bucking rodeo horse]
      - aspect: food
        when: [julep, sip, drink, cocktail]
        expect: [a cup of crushed ice with a mint sprig]
        instead: [a large mug of beer]
    sources:
      - https://www.scrippsnews.com/sports/hats-mint-juleps-roses-kentucky-derby-staples-explained
