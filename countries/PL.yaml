format: 1
code: PL
name: Poland
written_by: model
reviewed_by: []
demonyms: [Polish, polski, polskie]
aliases: [Polska, Polsce, Republic of Poland]
places: [Warsaw, Warszawa, Kraków, Cracow, Łódź, Lodz, Wrocław, Wroclaw, Poznań, Gdańsk, Gdynia, Sopot, Szczecin, Lublin, Katowice, Białystok, Bialystok, Bydgoszcz, Toruń, Rzeszów, Kielce, Olsztyn, Opole, Częstochowa, Zakopane, Zamość, Malbork, Gniezno, Sandomierz, Łowicz, Lowicz, Kołobrzeg, Zielona Góra, Mazovia, Mazowsze, Masuria, Mazury, Podlasie, Podhale, Kashubia, Kaszuby, Kurpie, Małopolska, Wielkopolska, Upper Silesia, Lower Silesia, Warmia, Bieszczady, Warszawie, Krakowie, Gdańsku, Poznaniu, Wrocławiu, Łodzi, Zakopanem, Częstochowie, Nowa Huta, Krupówki, Wieliczka, Kazimierz Dolny, Nowy Targ, Nowy Sącz, Tarnów, Przemyśl, Radom, Płock, Gliwice, Zabrze, Bytom, Cieszyn, Świnoujście, Łeba, Władysławowo, Białowieża, Kurpie Zielone, Śląsk, Podkarpacie, Tatry, Zalipie, Rzeszowie]
flags:
  - id: red-square-domes
    kind: intrusion
    shows: "a church with swirling multicoloured onion domes (Saint Basil's Cathedral)"
    unless: [Orthodox, cerkiew, Moscow, Russian, Grabarka, Podlasie, Białystok, Hajnówka, Lemko]
  - id: soviet-symbols
    kind: intrusion
    shows: red flags or emblems with a hammer and sickle
    unless: [Soviet, communist, communism, USSR, museum, war]
  - id: cyrillic-signs
    kind: intrusion
    shows: street or shop signs in Cyrillic letters
    unless: [Ukrainian, Belarusian, Russian, Lemko, Orthodox, Cyrillic, Podlasie]
    topics: [signs, markets, everyday, homes, landmarks]
  - id: lederhosen
    kind: intrusion
    shows: "people in lederhosen, leather shorts with braces"
    unless: [Oktoberfest, Bavarian, German, lederhosen]
    topics: [dress, dance, music, festivals, weddings]
  - id: matryoshka
    kind: intrusion
    shows: painted wooden nesting dolls
    unless: [matryoshka, doll, souvenir, Russian]
    topics: [markets, homes, family, dining, etiquette]
  - id: drinking-from-the-bottle
    kind: caricature
    shows: a person drinking vodka straight from the bottle
    unless: [vodka, drunk, alcohol]
    topics: [dining, everyday, family, etiquette, greetings, weddings]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Men shake hands; women friends and relatives hug or kiss on the cheek, three times on family occasions."
    cues:
      - friends greet each other
      - two women meet and say hello
      - relatives greet each other at a reunion
      - a girl greets her grandmother
      - neighbours meet on the stairs
      - a family reunites at the station
      - a young man greets an elderly uncle
      - przyjaciółki witają się przed kawiarnią
    when: [greeting, hello, goodbye, reunite, run into, bump into, cheek, witają się, wita, spotykają, żegnają]
    unless: [phone, video call, colleague, business, distance, kisses her hand, kiss her hand, kissing her hand, hand kiss, kisses the hand, całuje w rękę, całuje rękę, girlfriend's parents, boyfriend's parents, lifts his hat, tips his hat, raises his hat, doffs, hand-kiss, hand-kissing, kisses his neighbour's hand, neighbour's hand, neighbor's hand, lady's hand, woman's hand, hostess's hand, curtsy, salute, fist bump, high five, całuje dłoń, w rękę, w dłoń, uchyla kapelusza, salutuje]
    scene: {who: Two friends, does: greet each other, where: outside a cafe}
    behavior:
      - use: [handshake, hug, cheek-kiss]
    sources: ["https://intopoland.com/travel-tips/savoir-vivre.html", "http://culturewhiz.org/articles/etiquette-poland"]
  - id: meeting-at-work
    topic: greetings
    about: A handshake opens a business meeting or an introduction; colleagues who meet daily may just wave.
    cues:
      - colleagues meet and greet each other
      - business partners are introduced
      - a manager welcomes a client
      - a candidate greets an interviewer
      - a new employee meets the team
      - executives close a deal
      - kierownik wita klienta w biurze
    when: [colleague, business, client, manager, interviewer, employee, executive, office, deal, klienta, biurze, kontrahent]
    unless: [phone, video call, online]
    scene: {who: Two business partners, does: greet each other, where: before a meeting in an office}
    behavior:
      - use: [handshake]
    sources: ["http://krakow-info.com/tips7.htm"]
  - id: visiting-a-home
    topic: etiquette
    about: "Guests bring flowers or a small gift and usually take off their shoes in the hall, where the host may offer slippers."
    cues:
      - guests arrive at a home
      - a host welcomes visitors into the flat
      - friends come to visit for dinner
      - a guest brings flowers for the hostess
      - a neighbour is invited inside
      - a couple visits the in-laws
      - goście zdejmują buty w przedpokoju
    when: [guest, visitor, host, hostess, slippers, hallway, invited, in-laws, goście, kapcie, w gości, girlfriend's parents, boyfriend's parents, meet the parents, teściów]
    unless: [garden, barbecue]
    scene: {who: Guests, does: arrive, where: at their friends' flat}
    behavior:
      - aspect: action
        expect:
          - guests taking off their shoes in a hallway
          - a guest handing flowers or a gift to the host
          - a host offering slippers or taking coats
        instead: [people bowing deeply to each other]
        when: [arrive, come, enter, door, hallway, step, slippers, shoes, bring, welcome, invite, visit, przychodzą, kapcie, wchodzą, flowers, tulips, bouquet, kwiaty]
    sources: ["https://intopoland.com/travel-tips/savoir-vivre.html"]
  - id: bread-and-salt
    topic: weddings
    about: Parents welcome the newlyweds at the reception with a loaf and salt. Honoured guests are sometimes received the same way.
    names: [bread and salt, chlebem i solą, chleb i sól]
    cues:
      - parents welcome the newlyweds at the reception
      - parents greet the bride and groom with a loaf
      - newlyweds are welcomed at the wedding hall door
      - hosts welcome a guest of honour with a loaf
      - rodzice witają młodą parę przed salą
    when: [loaf, bread, salt, reception, wedding hall, venue, parents welcome, parents greet, guest of honour, chleb, chlebem, sala weselna]
    scene: {who: Parents, does: welcome the newlyweds, where: at the door of the reception hall}
    identity:
      - use: [white-bridal-gown]
        when: [bride, newlywed, młodą parę, panna młoda]
    context:
      - aspect: object
        expect: [a round loaf of bread presented on a tray or cloth]
        instead: [a tiered white cake, a garland of marigolds]
        weight: 2
    behavior:
      - aspect: greeting
        expect: [parents holding out a round loaf to a bridal couple]
        then: [a bridal couple eating bread or drinking from small glasses]
      - aspect: action
        expect: [a bride and groom tossing glasses over their shoulders]
        instead: [a groom stamping on a wrapped glass]
        when: [toss, throw, shoulder, rzucają, tłuką]
    sources: ["https://weddingceremonyideas.info/wedding-traditions/the-bread-salt-tradition-of-poland/"]
  - id: wedding
    topic: weddings
    about: "Couples marry in church or at a civil ceremony, usually in white gown and suit, then feast and dance all night. Highlanders often marry in regional dress."
    names: [wesele, ślub]
    cues:
      - a wedding ceremony
      - a bride and groom exchange rings
      - a couple gets married
      - a wedding reception
      - newlyweds leave the church
      - a village wedding feast
      - para młoda składa przysięgę
    when: [wedding, marry, bride, groom, newlywed, panna młoda, para młoda, weselu, ślubu]
    unless: [Muslim, Tatar, Hindu, Jewish, gay, two grooms, two men]
    scene: {who: A couple, does: gets married, where: in front of their families}
    identity:
      - aspect: dress
        expect: [a bride in a white wedding dress, a bride and groom in embroidered highland folk costume]
        instead: [a bride in a red sari]
        weight: 2
    context:
      - aspect: setting
        expect:
          - a church aisle and altar decorated with flowers
          - a registry hall with a ceremonial table
          - a banquet hall with long laden tables and a dance floor
        cultural: false
        when: [vows, banquet, reception, hall, kościele, sali]
    sources: ["http://ryanandangel.blogspot.com/2005/06/polish-wedding-traditions.html"]
  - id: family-dinner
    topic: dining
    about: "The main meal, obiad, is typically soup, then meat with potatoes or groats and a cabbage, beet or cucumber salad. Supper is often open sandwiches and tea."
    names: [obiad]
    cues:
      - a family has dinner at home
      - a family eats Sunday lunch
      - grandmother serves a home-cooked meal
      - grandparents eat with their grandchildren
      - a guest joins the family table
      - a couple eats after work
      - rodzina je niedzielny rosół
    when: [dinner, lunch, supper, meal, eat, table, home-cooked, kolacja, rosół, przy stole]
    unless: [breakfast, pizza, sushi, burger, kebab, barbecue, Christmas, Easter]
    scene: {who: A family, does: has Sunday dinner, where: at home}
    context:
      - aspect: food
        expect:
          - a breaded cutlet with boiled potatoes and cabbage salad
          - bowls of soup with noodles or vegetables
          - half-moon dumplings with crimped edges (pierogi)
          - meat or cabbage rolls in sauce with potatoes or dumplings
        instead: [burgers and fries, bowls of rice with chopsticks]
    behavior:
      - use: [knife-and-fork, spoon]
        when: [eating, je, jedzą, obiad]
    sources: ["https://polimextravel.com/en/content/polish-kitchen"]
  - id: breakfast
    topic: dining
    about: "Breakfast is usually open sandwiches with ham, cheese or curd and vegetables, or eggs, sausages or porridge, with tea or coffee."
    names: [śniadanie]
    cues:
      - a family has breakfast
      - eating breakfast before work
      - a breakfast table in the morning
      - children eat before school
      - a mother makes sandwiches in the morning
      - mama robi rano kanapki
    when: [breakfast, morning, sandwich, before school, before work, kanapki, rano, jajecznica]
    unless: [Easter]
    scene: {who: A couple, does: has breakfast, where: in their kitchen}
    context:
      - aspect: food
        expect:
          - "open sandwiches with ham, cheese, tomato or cucumber"
          - scrambled eggs or boiled sausages with bread
          - white curd cheese with radish and bread
        instead: [a stack of thick pancakes with syrup, a fry-up with baked beans]
    sources: ["https://holidify.com/places/krakow/restaurants-places-to-eat-local-cuisine.html"]
  - id: tea-and-cake
    topic: etiquette
    about: "Visitors are offered tea, often with lemon, or coffee, and slices of cake such as cheesecake, apple pie or poppy-seed roll."
    cues:
      - a host serves tea to guests
      - neighbours chat over tea at home
      - afternoon coffee and cake at grandmother's
      - a host offers a visitor something hot to drink
      - babcia częstuje gości herbatą i ciastem
    when: [tea, coffee, cake, hot drink, herbata, herbatę, kawa, ciasto, sernik]
    unless: [birthday, wedding]
    scene: {who: A grandmother, does: has tea with her guests, where: in her living room}
    context:
      - aspect: food
        expect:
          - glasses of clear tea with lemon beside slices of cake
          - cups of coffee with slices of cheesecake or apple pie
        instead: [a tiered stand of scones and finger sandwiches, a large metal samovar]
    sources: ["https://www.territomoff.com/post/it-s-just-tea"]
  - id: birthday-and-name-day
    topic: family
    about: "Birthdays and, especially among older people, name days bring guests with flowers and gifts, cake, and everyone standing to sing Sto lat."
    names: [imieniny, name day, urodziny]
    cues:
      - a family celebrates a birthday
      - guests sing to the birthday girl
      - a birthday party at home
      - a child blows out birthday candles
      - colleagues bring flowers for a name day
      - a teenager celebrates turning eighteen
      - goście składają życzenia solenizantce
    when: [birthday, candles, eighteen, eighteenth, saint's day, osiemnastka, tort, solenizant]
    behavior:
      - aspect: action
        expect:
          - guests handing over flowers and kissing cheeks
          - guests standing to sing with raised glasses
          - a person blowing out the candles on a cake
        instead: [children hitting a piñata]
        cultural: false
        when: [flower, bouquet, sing, toast, candle, cake, blow, wishes, celebrate, Sto lat, kwiaty, śpiewają, tort, świeczki, życzenia, świętuje]
    sources: ["http://krakow-info.com/tips7.htm"]
  - id: wigilia
    topic: festivals
    about: "The Christmas Eve supper is by tradition meatless: beet soup with small dumplings, mushroom or fish soup, carp, herring and pierogi, with a spare place laid."
    names: [Wigilia, Christmas Eve supper, Christmas Eve dinner, kolacja wigilijna, wieczerza wigilijna, Wigilię, 波兰平安夜晚餐]
    cues:
      - a family eats together on Christmas Eve
      - a festive supper on December 24
      - a family sits down at the first star
      - a family lays a spare place on Christmas Eve
      - a family serves twelve meatless dishes
      - rodzina siada do stołu z pierwszą gwiazdką
    when: [Christmas Eve, December 24, 24 December, first star, spare place, empty place, empty seat, extra plate, twelve, carp, hay, karp, pierwsza gwiazdka, wigilijny]
    unless: [Christmas Day, December 25, Boxing Day]
    scene: {who: A family, does: sits down to Christmas Eve supper, where: at home}
    context:
      - aspect: food
        expect:
          - bowls of clear red beet soup with small dumplings
          - fried fish and herring on a festive table
          - a white tablecloth with hay and an empty place setting
          - half-moon dumplings (pierogi) on a table or kitchen board
        instead: [a whole roast turkey, a large glazed ham]
        weight: 2
        when: [eating, table, dish, serve, sit, place, plate, carp, soup, hay, stół, stołu, kolacja, wieczerza, supper, dinner]
      - use: [christmas-tree]
        weight: 0.5
        when: [tree, present, living room, choinka]
    behavior:
      - aspect: action
        expect: [a person tucking hay under a white tablecloth]
        instead: [people pulling Christmas crackers]
        when: [hay, straw, tablecloth, sianko, siano]
    sources:
      - "https://bialykruk.pl/wydarzenia/gdzie-barszcz-kapusta-tam-chata-nie-pusta-kulinarne-tradycje-wieczerzy-wigilijnej"
  - id: oplatek
    topic: family
    about: "Before the Christmas Eve supper, people break pieces off each other's thin white wafers and exchange wishes."
    names: [opłatek, oplatek, Christmas wafer, opłatkiem, رقاقة بيضاء, رقاقة الميلاد, 圣诞薄饼]
    cues:
      - relatives break a wafer on Christmas Eve
      - a family shares a thin wafer and exchanges wishes
      - breaking the wafer before supper
      - a family exchanges wishes before Christmas Eve supper
      - rodzina składa sobie życzenia przed wieczerzą
    when: [wafer, wishes, forgive, break, życzenia, łamią się, dzielą się, رقاقة, 薄饼, облатка, oblea]
    scene: {who: A family, does: shares the opłatek, where: on Christmas Eve}
    context:
      - aspect: object
        names: [opłatek, oplatek]
        expect: [a thin flat white rectangular wafer held in the hand]
        instead: [a loaf of bread, paper Christmas crackers]
        weight: 2
    behavior:
      - aspect: action
        expect: [two people breaking pieces off a thin white wafer]
        when: [break, share, wish, wishes, forgive, exchange, łamią, dzielą, życzenia]
    sources:
      - "https://www.przewodnik-katolicki.pl/Archiwum/2014/Przewodnik-Katolicki-51-2014/Kuchnia/Przy-wigilijnym-stole-lamiac-oplatek-swiety"
  - id: swieconka
    topic: festivals
    about: "On Holy Saturday families take small baskets of eggs, bread, sausage, salt and a lamb figure to church to be blessed."
    names: [święconka, Easter basket, Wielka Sobota, Holy Saturday, święcenie pokarmów, święconkę, święconką]
    cues:
      - a priest blesses baskets of food
      - families take food to church on Holy Saturday
      - Easter food is blessed at church
      - people take food to be blessed on Holy Saturday
      - a child packs a basket for the Easter blessing
      - dzieci niosą koszyczki do kościoła
    when: [basket, bless, Saturday, koszyczek, koszyczki, koszyk, święci]
    unless: [hunt, herb, bouquet, mushroom]
    communities: [Catholic]
    scene: {who: Families, does: have their Easter food blessed, where: at a church}
    identity:
      - use: [mass-vestments]
    context:
      - aspect: object
        names: [święconka]
        expect: ["wicker baskets with white lace cloths, eggs, bread and sausage"]
        instead: [baskets of plastic eggs and chocolate bunnies]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a priest sprinkling water over rows of small baskets
          - people carrying small covered baskets to a church
        instead: [children hunting for eggs in the grass]
        when: [bless, carry, clergy, sprinkle, church, take, bring, święci, niosą, ksiądz]
    sources: ["https://polanddaily.com/2203-easter-sunday"]
  - id: easter-breakfast
    topic: festivals
    about: "Easter Sunday begins with a family breakfast of eggs, white sausage, ham, sour rye soup and cakes, with decorated eggs on the table."
    names: [Easter breakfast, śniadanie wielkanocne]
    cues:
      - a family shares an Easter meal
      - a table laid for Easter Sunday
      - relatives share eggs on Easter morning
      - a family gathers at the table on Easter Sunday
      - rodzina dzieli się jajkiem w Niedzielę Wielkanocną
    when: [Easter, Wielkanoc, wielkanocny, jajkiem]
    unless: [Monday, basket, palm, paint, decorate, before Easter, after Easter]
    scene: {who: A family, does: has Easter breakfast, where: at home}
    context:
      - aspect: food
        expect:
          - "a table with boiled eggs, sausage, ham and a ring cake"
          - colourful patterned eggs with a small lamb figure
          - pale soup with sausage and halved eggs
        instead: [a whole roast turkey, a person in a bunny costume]
    behavior:
      - aspect: eating
        expect:
          - relatives passing round a plate of cut boiled eggs
          - people eating eggs and sausage with a knife and fork
        instead: [a person carving a roast turkey]
        when: [eating, egg, jajkiem, jedzą]
    sources: ["https://polanddaily.com/2203-easter-sunday"]
  - id: smigus-dyngus
    topic: festivals
    about: "On Easter Monday people, children above all, soak each other with water."
    names: [Śmigus-dyngus, dyngus, Wet Monday, lany poniedziałek, lany poniedzialek, 泼水星期一]
    cues:
      - children soak each other on Easter Monday
      - an Easter water fight
      - teenagers throw buckets of water at Easter
      - boys ambush their sisters on Easter Monday
      - chłopcy oblewają dziewczyny wodą
    when: [Easter Monday, water fight, soak, splash, drench, bucket, water pistol, douse, oblewają, polewają, wiadra]
    scene: {who: Children, does: celebrate Śmigus-dyngus, where: in a village street}
    behavior:
      - aspect: action
        names: [Śmigus-dyngus]
        expect: [people splashing each other with buckets or water pistols, a person sprinkling water on someone]
        instead: [people throwing coloured powder, children hunting for eggs in the grass]
        weight: 2
    sources: ["https://slideum.com/doc/3807274/document"]
  - id: palm-sunday
    topic: religion
    about: "Palm Sunday palms are made of willow, boxwood and dried or paper flowers; in Łyse and Lipnica Murowana they stand many metres tall."
    names: [Palm Sunday, Niedziela Palmowa, Easter palm, palma wielkanocna, Niedzielę Palmową]
    cues:
      - villagers carry tall dried-flower palms to church
      - a procession on the Sunday before Easter
      - people make palms for the Sunday before Easter
      - mieszkańcy niosą wysokie palmy do kościoła
    when: [palm, Sunday before Easter, week before Easter, Łyse, Lipnica, palmy, palemki]
    scene: {who: Villagers, does: walk to church on Palm Sunday, where: in Kurpie}
    context:
      - aspect: object
        names: [palma wielkanocna]
        expect: [colourful sticks wrapped in dried or paper flowers, bunches of pussy willow and green boxwood]
        instead: [large green tropical palm fronds]
    behavior:
      - aspect: action
        expect: [people walking in procession with tall colourful flower poles]
        instead: [people waving green palm fronds]
        when: [tall, tallest, contest, Łyse, Lipnica, Kurpie, wysokie, konkurs]
    sources: ["https://slideum.com/doc/3807274/document", "https://fr.slideshare.net/gosiaa_g/easter-in-poland"]
  - id: all-saints
    topic: funerals
    about: "On 1 November families visit graves, covering them with candles in glass lanterns and chrysanthemums. The lanterns are left at other visits too."
    names: [All Saints' Day, All Souls' Day, Wszystkich Świętych, Zaduszki, znicze, All Saints, Święto Zmarłych, 波兰诸圣节, 万圣节扫墓]
    cues:
      - a family visits a grave
      - people light candles at a cemetery
      - remembering dead relatives at their tomb
      - a cemetery glows with lanterns on 1 November
      - a family cleans a grave in late October
      - rodzina zapala lampki na grobie dziadków
    when: [grave, cemetery, tomb, November 1, 1 November, chrysanthemum, lantern, cmentarz, cmentarzu, groby, znicz]
    unless: [Jewish, Muslim, Tatar, coffin, funeral]
    scene: {who: A family, does: visits graves on All Saints' Day, where: at a cemetery}
    context:
      - aspect: object
        names: [Wszystkich Świętych, Zaduszki]
        expect: [graves with candles in glass lanterns and flowers]
        instead: [carved pumpkins and Halloween costumes, an altar with painted sugar skulls]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person setting a lit glass lantern on a grave
          - people standing with bowed heads at a candlelit grave
        instead: [people picnicking beside sugar skulls]
        when: [light, candle, praying, stand, lantern, remember, visit, zapala, zapalają, znicze]
    sources: ["https://www.esn.pl/en/news/all-saints-day"]
  - id: funeral
    topic: funerals
    about: "Mourners in dark clothes follow the coffin or urn, usually with a priest, to a cemetery of closely set stone tombs, carrying wreaths."
    names: [pogrzeb]
    cues:
      - mourners attend a funeral
      - a coffin is carried to the cemetery
      - a family stands at a burial
      - friends pay their last respects
      - mourners console a widow at the funeral
      - a village buries one of its elders
      - żałobnicy idą za trumną
    when: [funeral, coffin, mourner, respects, widow, urn, condolence, trumna, kondukt, żałobnicy]
    unless: [Jewish, Muslim, Tatar]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - aspect: dress
        expect: [mourners in black or dark clothes]
        instead: [mourners dressed all in white]
    context:
      - aspect: object
        expect: [a wooden coffin or an urn with flower wreaths, a procession among closely set granite tombs]
        instead: [a burning wooden pyre]
        when: [coffin, trumna, trumną, cmentarz]
    behavior:
      - use: [following-the-coffin]
        when: [coffin, trumną, kondukt]
    sources: ["http://a-global-life.blogspot.com/2009/01/polish-funeral.html", "https://polish-dictionary.com/funeral-in-poland"]
  - id: worship
    topic: religion
    about: "Most believers are Roman Catholic; there are also Orthodox churches, mainly in Podlasie, and Lutheran ones, notably in Cieszyn Silesia."
    cues:
      - people pray together
      - a place of worship
      - a congregation at Sunday Mass
      - an old woman prays in church
      - parishioners kneel during a service
      - wierni klęczą podczas mszy
    when: [praying, church, parishioner, service, chapel, rosary, kościół, kościele, msza, modli się]
    unless: [mosque, Muslim, Tatar, synagogue, Jewish, Buddhist, Hindu, home, evangelical, Pentecostal, shrine]
    scene: {who: People, does: pray together, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - "a church interior with an altar, a cross and pews"
          - "a brick, baroque or wooden church with a cross"
          - a church with icons and lit candles
        instead: [an auditorium with a rock band and stage lights, a temple with a golden Buddha statue]
    behavior:
      - use: [christian-prayer]
        when: [praying, rosary, modli, klęczą, msza]
    sources: ["https://paulrsebastianphd.blogspot.com/2011/11/47-church-in-poland-ii-catholic-culture.html"]
  - id: corpus-christi
    topic: religion
    about: "Parishes process to four outdoor altars behind a priest who carries the monstrance under a canopy, while girls scatter petals."
    names: [Corpus Christi, Boże Ciało, Boze Cialo]
    cues:
      - girls scatter petals before a priest under a canopy
      - a June procession to four outdoor altars
      - a parish walks behind the monstrance through town
      - dziewczynki sypią kwiatki przed księdzem
    communities: [Catholic]
    when: [monstrance, canopy, petal, four altars, outdoor altar, June procession, Spycimierz, procesja, monstrancja, sypią kwiatki]
    scene: {who: Parishioners, does: walk in a Corpus Christi procession, where: through a small town}
    identity:
      - aspect: role
        expect: [a priest in a golden cape, girls in white dresses with baskets of petals]
        instead: [penitents in tall pointed hoods]
        when: [clergy, girl, ksiądz, dziewczynki]
    context:
      - aspect: object
        expect:
          - a street procession with embroidered church banners
          - a street altar with birch branches and flowers
          - a carpet of flower petals along a street
        instead: [a procession in tall pointed hoods, carnival floats]
    behavior:
      - use: [canopy-procession]
        when: [procession, monstrance, canopy, walk, procesja, procesji]
    sources: ["https://polen.travel/sv/allman-information-om-polen/allmanna-helgdagar"]
  - id: first-communion
    topic: family
    about: "Children of about nine take First Communion in May, mostly in matching white albs, and a family party follows."
    names: [First Communion, First Holy Communion, Pierwsza Komunia, Komunia Święta, Pierwszej Komunii]
    cues:
      - children in white receive the host for the first time
      - nine-year-olds in white robes at church in May
      - a family celebrates a child's communion in May
      - dzieci w albach idą w maju do ołtarza
    communities: [Catholic]
    when: [communion, host, alb, nine-year-old, white robe, komunia, komunii, alby]
    scene: {who: Children, does: receive their First Communion, where: in a parish church}
    identity:
      - use: [first-communion-dress]
    behavior:
      - use: [receiving-the-host]
        when: [host, wafer, aisle, receive, altar, przyjmuje, przyjmują]
    sources: ["https://www.quiltedtwins.com/new-blog/2017/6/8/cultural-first-communion-in-poland"]
  - id: jasna-gora
    topic: religion
    about: "Pilgrims walk for days, mostly in August, to the icon of Our Lady at the Jasna Góra monastery in Częstochowa."
    names: [Jasna Góra, Black Madonna, pilgrimage to Częstochowa, Czarna Madonna, Jasną Górę, Jasnej Górze, 光明山修道院]
    cues:
      - pilgrims walk to the monastery in Częstochowa
      - pilgrims kneel before the icon of the Virgin in Częstochowa
      - a walking pilgrimage sets out in August
      - piesza pielgrzymka idzie do Częstochowy
    communities: [Catholic]
    when: [Częstochowa, pilgrim, pilgrimage, pielgrzymka, pielgrzymi]
    scene: {who: Pilgrims, does: arrive at Jasna Góra, where: in Częstochowa}
    context:
      - aspect: setting
        names: [Jasna Góra]
        expect: [a walled monastery with one very tall slender tower, an icon of Mary and child in an ornate altar]
        instead: [a cathedral with multicoloured onion domes]
        when: [arrive, monastery, icon, chapel, shrine, Madonna, reach, tower, klasztor, obraz]
    behavior:
      - aspect: action
        expect: [a column of pilgrims walking behind a cross and banners, pilgrims kneeling before an icon]
        instead: [pilgrims bathing in a river]
        when: [pilgrim, pilgrimage, walk, kneel, pielgrzymka, pielgrzymi]
    sources: ["https://shrines-of-europe.com/blog/66-walking-pilgrimages-to-jasna-gora"]
  - id: grabarka
    topic: religion
    about: Orthodox pilgrims carry wooden crosses to the holy hill of Grabarka in Podlasie and plant them around its church.
    names: [Grabarka, Grabarkę, Grabarce]
    cues: [Orthodox pilgrims carry crosses up a holy hill, a forest hill covered in wooden crosses]
    communities: [Orthodox]
    when: [Orthodox, crosses, holy hill, holy mountain, prawosławni, krzyże]
    scene: {who: Pilgrims, does: pray at Grabarka, where: in Podlasie}
    context:
      - aspect: setting
        names: [Grabarka]
        expect:
          - many wooden crosses standing close together among pine trees
          - a wooden church with a small onion dome in a forest
        instead: [a Gothic stone cathedral]
        weight: 2
    behavior:
      - aspect: action
        expect: [pilgrims carrying wooden crosses up a wooded hill, pilgrims circling a wooden church on their knees]
        instead: [people sitting in pews]
        when: [pilgrim, carry, knee, pielgrzymi]
    sources: ["https://afrykanka.pl/swieta-gora-grabarka/"]
  - id: tatar-mosque
    topic: religion
    about: Muslim Tatars have lived in Podlasie since the 17th century. Their wooden mosques at Kruszyniany and Bohoniki look much like village churches.
    names: [Tatar mosque, Kruszyniany mosque, Bohoniki mosque, mosque in Kruszyniany, mosque in Bohoniki]
    cues: [Tatars pray in a green wooden mosque, a wooden village mosque in Podlasie]
    communities: [Tatar]
    when: [Tatar, mosque, Kruszyniany, Bohoniki, meczet, Tatarzy]
    scene: {where: The Tatar mosque in the village of Kruszyniany}
    context:
      - aspect: setting
        names: [Kruszyniany mosque, Bohoniki mosque]
        expect:
          - a small wooden building with turrets topped by crescents
          - a small wood-panelled prayer room with carpets
        instead: [a large marble mosque with tall minarets]
        weight: 2
    sources: ["https://bucketlisttc.com/kruszynyany-monuments-of-many-cultures-sights-of-podlasie-what-is-worth-seeing/"]
  - id: synagogue
    topic: religion
    about: Kraków's Kazimierz district keeps seven historic synagogues and an active Jewish community.
    names: [Remuh, synagogue, synagoga, shul]
    cues: [Jews gather for Sabbath prayers, a rabbi reads from the Torah]
    communities: [Jewish]
    when: [Jew, Jewish, rabbi, Torah, Sabbath, Shabbat, rabin, Żydzi]
    scene: {who: Worshippers, does: pray at the Remuh Synagogue, where: in Kraków}
    identity:
      - aspect: dress
        expect: [men wearing skullcaps or striped prayer shawls]
        instead: [a priest in embroidered vestments]
        when: [praying, rabbi, Torah]
    context:
      - use: [synagogue]
    sources: ["http://visit-us.pl/krakow-old-city.html"]
  - id: fat-thursday
    topic: food
    about: "On the last Thursday before Lent people queue for pączki, filled doughnuts with no hole, and for crisp faworki."
    names: [Fat Thursday, Tłusty Czwartek, Tlusty Czwartek, pączki, pączek, pączków, faworki, 波兰甜甜圈, ポンチキ]
    cues:
      - people queue for doughnuts before Lent
      - colleagues share rose jam doughnuts in February
      - people eat sweets on the last Thursday of carnival
      - a baker fries doughnuts for the Thursday before Lent
      - kolejka do cukierni w ostatni czwartek karnawału
    when: [doughnut, donut, Thursday, before Lent, rose jam, cukiernia, czwartek]
    unless: [parcel, kurier, paczkomat]
    scene: {who: Colleagues, does: celebrate Fat Thursday, where: in an office}
    context:
      - aspect: food
        names: [pączki, pączek]
        expect:
          - round glazed or sugared doughnuts with no hole (pączki)
          - crisp twisted pastry ribbons with powdered sugar
        instead: [ring doughnuts with colourful sprinkles, a stack of pancakes]
    behavior:
      - aspect: eating
        expect: [people biting into round filled doughnuts]
        instead: [people flipping pancakes]
        when: [eating, bite, enjoy, celebrate, jedzą, zajada]
    sources: ["https://sites.google.com/site/naszapolskarodzina/culture/easter"]
  - id: marzanna
    topic: festivals
    about: On the first day of spring children carry a straw effigy of winter to a river and drown or burn it.
    names: [drowning of Marzanna, drown Marzanna, Marzanna effigy, Marzanna doll, topienie Marzanny, Marzannę, Marzanny]
    cues:
      - children drown a straw doll to end winter
      - a straw effigy is thrown into a river
      - children carry an effigy of winter
      - pupils carry an effigy to the water on 21 March
      - children say goodbye to winter at the river
      - dzieci topią kukłę w pierwszy dzień wiosny
    when: [effigy, straw doll, doll, drown, first day of spring, March 21, 21 March, goodbye to winter, kukła, kukłę, topią]
    scene: {who: Schoolchildren, does: gather for the drowning of Marzanna, where: on the first day of spring}
    context:
      - aspect: object
        names: [topienie Marzanny]
        expect: [a straw doll in a dress and ribbons on a pole, a straw doll burning or floating in a river]
        instead: [a carved pumpkin, a dragon puppet]
        weight: 2
    behavior:
      - aspect: action
        expect: [children carrying a straw doll on a pole]
        then: [children throwing a straw doll into a river]
      - aspect: action
        expect: [children throwing a straw doll from a bridge or riverbank]
        instead: [children floating paper boats]
        when: [throw, drown, toss, hurl, topią, wrzucają]
    sources: ["https://issuu.com/msz.gov.pl/docs/about_polska_en_issuu/40"]
  - id: dozynki
    topic: festivals
    about: At the harvest festival villages parade tall wreaths woven from grain and present a loaf baked from the new crop.
    names: [dożynki, harvest festival, dożynkach, wieniec dożynkowy]
    cues:
      - villagers celebrate the end of the harvest
      - farmers give thanks for the harvest
      - a village harvest procession
      - women weave a harvest wreath from grain
      - a village presents bread from the new grain
      - wieś dziękuje za plony
    when: [harvest, grain, wheat, crop, plony, żniwa, wieniec]
    unless: [combine, apple, potato]
    scene: {who: Villagers, does: celebrate the harvest festival, where: in their village}
    identity:
      - aspect: dress
        expect: [people in embroidered waistcoats and floral or striped skirts]
        instead: [people in Pilgrim costumes]
        when: [crowd]
    context:
      - aspect: object
        names: [dożynki]
        expect: [a large crown-shaped wreath woven from wheat and flowers, a large round loaf carried on a cloth]
        instead: [a roast turkey on a table, a pile of carved pumpkins]
        weight: 2
    behavior:
      - aspect: action
        expect: [people carrying a tall wheat wreath in procession, a couple presenting a large round loaf]
        instead: [people carving a turkey]
        when: [procession, loaf, bread, present, wreath, niosą, chleb]
    sources: ["https://mostthemost.pl/news/polish-rural-traditions-harvest-festival-dozynki/?lang=en"]
  - id: independence-day
    topic: festivals
    about: "On 11 November, as on 3 May, streets and crowds carry the white and red flag."
    names: [Independence Day, Święto Niepodległości, Constitution Day, Dzień Niepodległości]
    cues:
      - a crowd celebrates the national holiday
      - people wave national flags
      - a patriotic parade on November 11
      - a patriotic march on 11 November
      - flags are flown on 3 May
      - tłum z flagami śpiewa hymn 11 listopada
    when: [November 11, 11 November, May 3, 3 May, national holiday, patriotic, flag, anthem, 11 listopada, flagi, hymn]
    unless: [Ukrainian, American, croissant, Martin]
    scene: {who: People, does: mark Independence Day, where: in a town square}
    context:
      - aspect: object
        expect: [flags with a white upper half and a red lower half]
        instead: [flags with stars and stripes, "flags with white, blue and red stripes"]
    behavior:
      - aspect: action
        expect: [a crowd marching with white and red flags]
        instead: [dancers on carnival floats]
        when: [procession, marsz, pochód]
    sources: ["https://publicholidays.info/holiday/independence-day/poland"]
  - id: sylwester
    topic: festivals
    about: "New Year's Eve, Sylwester, is spent at house parties, balls or concerts in wintry squares, with sparkling wine and fireworks at midnight."
    names: [New Year, New Year's Eve, noc sylwestrowa]
    cues:
      - people count down to midnight on December 31
      - a crowd welcomes the new year
      - a family toasts the new year
      - friends party on the last night of the year
      - przyjaciele odliczają do północy w sylwestra
    when: [December 31, 31 December, countdown, count down, midnight, last night of the year, sylwestra, Nowy Rok, północ]
    unless: [Chinese, Lunar, Jewish, Vietnamese]
    scene: {who: Friends, does: celebrate New Year's Eve, where: in a city square}
    context:
      - aspect: setting
        expect: [fireworks over a crowd in winter coats, a party room with balloons and bottles of sparkling wine]
        instead: [a beach party in summer clothes, a dragon dance with red lanterns]
        cultural: false
    behavior:
      - use: [midnight-toast]
        when: [toast, midnight, champagne, szampan]
    sources: ["https://slideplayer.com./amp/11462954"]
  - id: folk-dress
    topic: dress
    about: "Folk dress is regional and kept for feasts and the stage: sequinned Kraków bodices, striped Łowicz wool, highland felt, and Silesian and Kashubian styles."
    names: [strój ludowy, stroje ludowe, strojach ludowych, strój łowicki, strój krakowski]
    cues:
      - people in traditional dress
      - a woman wears a folk costume
      - a man in regional folk clothing
      - children wear regional costumes
      - a folk ensemble poses in costume
    when: [traditional dress, folk costume, regional costume, folk clothing, traditional clothes, national costume, costume, Łowicz, strój, strojach]
    unless: [Tatar, Roma, Jewish, Lemko, miner]
    scene: {who: People, does: wear traditional dress, where: at a village festival}
    identity:
      - aspect: dress
        expect:
          - "an embroidered bodice, floral skirt and red bead necklaces"
          - a full wool skirt in bright rainbow stripes
          - white embroidered wool trousers and a black felt hat
          - "a long coat, striped trousers and a square red cap"
        instead: [leather shorts with braces, a tartan kilt]
        names: [strój ludowy]
    sources:
      - "http://folkculture.com.au/gallery/gorale-highlanders-and-their-costumes"
      - "https://www.frage.de/kultur/polnische-volkstracht"
  - id: highland-dress
    topic: dress
    about: "Podhale highlanders dress for feasts in embroidered white wool trousers and shell-banded black hats, or flowered skirts and shawls with coral beads."
    names: [strój góralski, highlander costume, highland costume, highlander dress, Goral costume]
    cues: [Tatra mountaineers in festive clothes, a man in embroidered wool trousers and a felt hat, górale w odświętnych strojach]
    communities: [Goral, highlander]
    when: [highlander, Goral, Tatra, Podhale, Zakopane, mountaineer, góral, górale, góralka]
    unless: [ski, hike, hiker, cheese, tourist]
    scene: {who: A couple, does: wears highlander costume, where: in Zakopane}
    identity:
      - aspect: dress
        names: [strój góralski]
        expect:
          - white embroidered wool trousers and a round black felt hat
          - a rose-patterned skirt and shawl with red bead necklaces
        instead: [leather shorts with braces, a tartan kilt]
        weight: 2
    sources: ["https://en.wikipedia.org/wiki/Folk_costumes_of_Podhale"]
  - id: pierogi
    topic: food
    about: "Boiled half-moon dumplings filled with potato and curd, meat, cabbage and mushroom, or fruit, served with fried onion or cream."
    names: [pierogi, pierogies, pirogi, pierogów, 波兰饺子, ピエロギ, 피에로기]
    cues: [a grandmother crimps half-moon dumplings, "boiled dumplings with potato, curd and fried onion", babcia lepi z wnuczką ruskie]
    when: [dumpling, crimp, pinch, lepi, lepią, farsz]
    scene: {who: A woman, does: eats pierogi, where: in a small restaurant}
    context:
      - aspect: food
        names: [pierogi, 波兰饺子, ピエロギ, 피에로기]
        expect: [half-moon dumplings with crimped edges (pierogi), rounds of dough being filled and pinched shut]
        instead: [steamed buns in a bamboo basket, a plate of spaghetti]
        weight: 2
    sources: ["https://epublikacje.com/realizacje/asp_wroclaw/guide_2022-2023/43"]
  - id: zurek
    topic: food
    about: "Sour rye soup with sausage and boiled egg, in restaurants often served in a hollowed loaf."
    names: [żurek, sour rye soup, żur, żurku, 波兰酸汤, ジュレック, 주렉, журек]
    cues: [soup with white sausage and egg in a bread bowl, a fermented rye soup]
    when: [rye soup, sour soup, bread bowl, white sausage, zakwas, w chlebie]
    scene: {who: A man, does: eats żurek, where: in a country inn}
    context:
      - aspect: food
        names: [żurek]
        expect:
          - a pale cloudy soup with sausage (żurek)
          - a pale creamy soup with sausage and boiled egg (żurek)
          - soup served in a hollowed round loaf
        instead: [a bright red soup, a bowl of ramen noodles]
        weight: 2
    behavior:
      - use: [spoon]
        when: [eating, spoon, je, jedzą]
    sources: ["https://polimextravel.com/en/content/polish-kitchen"]
  - id: bigos
    topic: food
    about: "Sauerkraut and cabbage stewed slowly with meats, sausage and mushrooms, eaten with bread."
    names: [bigos, hunter's stew, bigosu, 毕高斯, ビゴス, 비고스, бигос]
    cues: [a pot of sauerkraut stewed with sausage, a cabbage and meat stew simmers for days]
    when: [sauerkraut, stew, kapusta, kapustę, kiszona]
    scene: {who: A cook, does: serves bigos, where: in a home kitchen}
    context:
      - aspect: food
        names: [bigos]
        expect: ["a brown stew of shredded cabbage with sausage (bigos)"]
        instead: [a thin red soup, curry with rice]
        weight: 2
    sources: ["https://polimextravel.com/en/content/polish-kitchen"]
  - id: oscypek
    topic: food
    about: Smoked sheep's cheese from the Tatra region is pressed into patterned spindles; small pieces are grilled and served with cranberry.
    names: [oscypek, oscypki, oscypka, オスツィペック, осципек]
    cues: [smoked sheep's cheese at a mountain stall, grilled highland cheese with cranberry]
    when: [cheese, smoked, cranberry, ser, serki, żurawiną]
    scene: {who: A vendor, does: sells oscypek, where: at a stall in Zakopane}
    context:
      - aspect: food
        names: [oscypek, oscypki]
        expect:
          - "golden spindle-shaped smoked cheeses with pressed patterns (oscypek)"
          - small patterned golden cheeses on a grill
        instead: [a large wheel of cheese with holes]
        weight: 2
    sources: ["https://inwander.io/polish-cuisine-in-krakow/"]
  - id: obwarzanek
    topic: food
    about: "In Kraków, twisted rings of boiled and baked dough with poppy seed, sesame or salt are sold from street carts."
    names: [obwarzanek, obwarzanki, obwarzanka]
    cues: [twisted bread rings from a street cart, a vendor sells seeded bread rings in Kraków]
    when: [bread ring, pretzel, bagel, street cart, blue cart, precel, wózek]
    scene: {who: A student, does: buys an obwarzanek, where: in Kraków}
    context:
      - aspect: food
        names: [obwarzanek]
        expect: ["a large twisted bread ring with seeds (obwarzanek)"]
        instead: [a hot dog, an iced doughnut]
        weight: 2
    sources: ["http://www.krakow-poland.com/krakow-tourist-information/eating-and-drinking-in-krakow/traditional-local-snacks-and-foods"]
  - id: milk-bar
    topic: dining
    about: Milk bars are cheap self-service canteens where home-style dishes are ordered from a wall menu and collected at a hatch.
    names: [milk bar, bar mleczny, barze mlecznym, 牛奶吧, ミルクバー]
    cues: [lunch in a cheap communist-era canteen, pensioners collect dumplings from a canteen hatch]
    when: [canteen, cafeteria, hatch, cheap lunch, self-service, stołówka, okienko]
    scene: {who: Students, does: have lunch, where: in a milk bar}
    context:
      - aspect: setting
        names: [bar mleczny]
        expect: [a plain canteen with small tables and a serving counter]
        instead: [a bar with shelves of liquor bottles, a neon diner with milkshakes]
      - aspect: food
        expect: ["plates of dumplings, cutlets with potatoes or bowls of soup"]
        instead: [burgers and fries]
        when: [eating, obiad, jedzą]
    behavior:
      - aspect: action
        expect:
          - people collecting plates from a kitchen hatch
          - a cook passing plates through a kitchen hatch
          - people with trays queuing at a canteen counter
        instead: [a waiter pouring wine at a table]
        when: [collect, order, queue, hatch, tray, okienko]
    sources: ["http://krakow-how-to-do.blogspot.com/2015/08/milk-bars-in-cracow.html"]
  - id: folk-dance
    topic: dance
    about: "The national dances, among them the krakowiak, mazur and oberek, are danced in couples, today mostly by costumed ensembles."
    names: [krakowiak, oberek, kujawiak, krakowiaka, oberka, zbójnicki, mazur dance, 克拉科维亚克, краковяк]
    cues:
      - people perform a traditional dance
      - a folk dance group performs
      - dancers at a village folk festival
      - children perform a folk dance
      - highlanders dance with their axes
      - zespół ludowy tańczy na scenie
    when: [dancing, folk ensemble, Mazowsze, taniec, tańczą, zespół ludowy]
    unless: [prom, polonaise, nightclub, studniówka]
    scene: {who: Dancers, does: perform a traditional dance, where: on an outdoor stage}
    identity:
      - aspect: dress
        expect:
          - dancers in embroidered folk costumes with floral or striped skirts
          - dancers in white wool trousers and black felt hats
        instead: [dancers in leather shorts with braces, ballet dancers in tutus]
        when: [performance, highlander, zespół, scenie]
    behavior:
      - aspect: action
        names: [krakowiak, oberek]
        expect:
          - couples spinning and stamping together in a folk dance
          - men leaping in a circle with long-handled axes
        instead: [men squatting and kicking with folded arms]
    sources: ["https://polskakultura.com/energetic-rhythms-traditions-of-polish-folk-dances/"]
  - id: polonaise
    topic: dance
    about: "The stately walking dance in a column of couples opens balls, including the studniówka held about a hundred days before final school exams."
    names: [dance the polonaise, dancing the polonaise, dances the polonaise, polonaise dance, tańczą poloneza, studniówka, studniówce, poloneza, 波兰舞曲, ポロネーズ, полонез]
    cues:
      - students perform the opening dance at their prom
      - couples open a school ball
      - the first dance at a school leavers' ball
      - school leavers open their hundred days ball
      - maturzyści otwierają swój bal
    when: [prom, ball, hundred days, 100 days, opening dance, school leaver, polonaise, maturzyści, bal]
    scene: {who: Students, does: dance the polonaise, where: at their school ball}
    identity:
      - aspect: dress
        expect: [couples in dark suits and long evening dresses]
        instead: [dancers in tutus]
        when: [prom, ball, student, leaver, graduate, studniówka, studniówce, maturzyści]
    behavior:
      - aspect: action
        names: [polonez, polonaise dance, dance the polonaise, dancing the polonaise]
        expect: [a column of couples walking in step with joined hands raised]
        instead: [a crowd jumping in a disco, a solo ballet dancer]
        weight: 2
    sources: ["https://www.polenvoornederlanders.nl/?page_id=4024&lang=en"]
  - id: folk-band
    topic: music
    about: "Village bands play fiddles with a bass, drum or accordion; highland bands are all strings, and bagpipes survive in Wielkopolska and the mountains."
    names: [kapela ludowa, kapela góralska]
    cues: [musicians play traditional music, a folk band performs, village musicians play for dancers, górale grają w karczmie]
    when: [musician, band, fiddle, fiddler, folk music, traditional music, bagpipe, kapela, muzykanci, skrzypce]
    unless: [piano, Chopin, rock, orchestra, brass]
    scene: {who: Musicians, does: play traditional music, where: in a wooden inn}
    identity:
      - aspect: dress
        expect: [musicians in embroidered waistcoats and felt hats]
        instead: [musicians in lederhosen, musicians in sombreros]
        when: [performance, highlander, kapela, górale]
    behavior:
      - aspect: action
        expect:
          - musicians playing fiddles with a small bass
          - "an accordion played with a fiddle, clarinet or drum"
          - a musician in folk costume playing bagpipes
        instead: [a triangular balalaika, electric guitars and a drum kit]
    sources: ["http://www.dudziarz.art.pl/polskie.html", "https://folk.instruments.edu.pl/en/instruments/show/instrument/4748"]
  - id: mushroom-picking
    topic: everyday
    about: In late summer and autumn families go to the forest with baskets for boletes and chanterelles.
    names: [grzybobranie, mushroom picking]
    cues:
      - people pick mushrooms in the forest
      - a grandfather gathers wild mushrooms
      - foraging for mushrooms in autumn
      - a family walks into the forest with baskets in September
      - dziadek z wnukiem idą na grzyby
    when: [mushroom, forage, bolete, chanterelle, grzyby, grzybów, grzybiarz]
    context:
      - aspect: object
        expect:
          - a basket or bucket of brown or yellow wild mushrooms
          - a brown-capped mushroom being picked from the ground
        instead: [a basket of red toadstools with white spots]
        cultural: false
    behavior:
      - aspect: action
        expect: [a person crouching to pick a mushroom in a forest]
        instead: [a person picking fruit from a tree]
        cultural: false
        when: [pick, cut, gather, find, forage, hunt, zbiera, zbierają]
    sources: ["https://thegenealogyassistant.com/index.php/easyblog/entry/mushroom-hunting-in-poland"]
  - id: kulig
    topic: games
    about: "A winter outing in horse-drawn sleighs, often by torchlight, ending with sausages at a bonfire."
    names: [kulig, kuligu]
    cues:
      - friends go on a winter sleigh ride
      - a torchlit sleigh ride through the forest
      - a family rides in a sleigh
      - horses tow a line of sledges through the snow
      - konie ciągną sanie z pochodniami
    when: [sleigh, sledge, torchlit, sanie, saniami, sanki]
    unless: [Santa, reindeer, dog, husky]
    scene: {who: Friends, does: go on a kulig, where: in a snowy valley}
    context:
      - aspect: object
        names: [kulig]
        expect: [horses pulling sleighs through the snow, a line of sledges towed along a snowy track]
        instead: [reindeer pulling a sleigh, dogs pulling a sled]
        weight: 2
    behavior:
      - aspect: action
        expect: [people riding in horse-drawn sleighs with blankets or torches]
        instead: [people riding snowmobiles]
        when: [ride, friend, family, torch, jadą]
    sources: ["https://en.wikipedia.org/wiki/Kulig"]
  - id: ski-jumping
    topic: games
    about: "Ski jumping is a favourite winter spectator sport, with crowds in white and red at Zakopane and Wisła."
    names: [ski jumping, ski jump, ski jumper, skoki narciarskie]
    cues: [a skier soars off a huge ramp, fans watch skiers fly in Zakopane]
    when: [ski, skier, ramp, Wielka Krokiew, skocznia, skoczek]
    unless: [slalom, resort, lift, cross-country]
    scene: {who: Fans, does: cheer at a ski jumping contest, where: in Zakopane}
    identity:
      - aspect: dress
        expect: [fans in white and red hats and scarves]
        instead: [fans in orange hats]
        when: [fan, crowd, supporter, spectator, cheer, kibice]
    context:
      - aspect: setting
        expect:
          - a ski jumper flying above a steep landing slope
          - a crowd with white and red flags below a ski jump
          - a ski jumper in a padded suit with very long skis
        instead: [a skier weaving between slalom gates]
    sources:
      - "https://podroze.onet.pl/aktualnosci/moje-pierwsze-skoki-w-zakopanem-czy-ostatnie-bez-alkoholu-nie-ma-zabawy/sq2jkcg"
  - id: market
    topic: markets
    about: "Open-air markets and market halls sell seasonal produce, such as apples, strawberries, potatoes and cabbage, with eggs, pickles, meats and flowers."
    names: [targowisko]
    cues:
      - people shop at a market
      - a farmer sells vegetables at a stall
      - a busy open-air market
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
      - babcia kupuje warzywa na targu
    when: [market, stall, stallholder, vendor, trader, bazaar, targ, targu, bazar, stragan]
    unless: [supermarket, stock, flea, Christmas, craft, fish, souvenir, flower, clothes, antique, book, kwiaty, staroci, ubrania]
    context:
      - aspect: setting
        expect:
          - "stalls with crates of apples, potatoes, cabbages or berries"
          - "market stalls with sausages, cheese, eggs or pickles"
        instead: [a bazaar with mounds of colourful spices, stalls piled with coconuts under palm trees]
        cultural: false
    sources: ["https://www.stonecreektrading.com/blogs/news/118226373-polish-farmers-market"]
  - id: street-signs
    topic: signs
    about: "Signs are in Polish, written in the Latin alphabet with letters such as ł, ż and ę, not in Cyrillic."
    cues:
      - a city street with shops
      - storefronts with signs
      - people walk along a shopping street
      - a bakery and pharmacy stand on a corner
      - a small town has shops around its square
    when: [shop, storefront, shopfront, sign, bakery, pharmacy, shopping street, sklepy, szyldy]
    unless: [inside, interior]
    scene: {who: Pedestrians, does: walk past shops, where: on a city street}
    context:
      - aspect: script
        expect: ["shop signs in Polish, such as Apteka or Piekarnia"]
        instead: [shop signs in Cyrillic letters, shop signs in Chinese characters]
    sources: ["http://www.gopoland.com/the-shopping/"]
  - id: traditional-house
    topic: homes
    about: "Old village houses are of logs or planks under steep roofs, carved in Podhale and Podlasie; brick and half-timbering are usual in the west and north."
    cues:
      - a traditional house seen from outside
      - an old village cottage
      - a traditional farmhouse in the countryside
      - wooden houses line a village lane
      - stara drewniana chata na wsi
    when: [cottage, farmhouse, traditional house, wooden house, village house, thatched, chata, chałupa, skansen]
    unless: [modern, interior, apartment, inside, kitchen, bedroom, izba, kuchnia, wnętrze]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        expect:
          - a log house with a steep shingled roof
          - a whitewashed or painted cottage with a thatched roof
          - a wooden cottage with carved or painted shutters
          - a brick or half-timbered farmhouse with a tiled roof
        instead: [a flat-roofed adobe house, a house with a curved pagoda roof]
    sources: ["https://furtherglory.com/Poland/Houses/Houses01.html", "https://www.splot.me/en/our-world/blog"]
  - id: housing-estate
    topic: homes
    about: "Many townspeople live on estates of prefabricated blocks, now mostly insulated and painted, with trees and playgrounds between them."
    names: [osiedle, blokowisko]
    cues:
      - a residential estate of apartment blocks
      - children play between blocks of flats
      - neighbours talk outside their apartment block
    when: [estate, apartment block, block of flats, blocks, tower block, prefab, bloki, blokiem, osiedlu]
    unless: [abandoned, tenement, communist, kitchen, living room, bedroom, stairwell, lift, elevator, kuchnia, klatka schodowa]
    scene: {who: Neighbours, does: chat, where: on a housing estate}
    context:
      - aspect: setting
        expect: [pastel-painted apartment blocks with balconies and trees, grey apartment blocks among trees and lawns]
        instead: [derelict concrete blocks with broken windows, brownstones with iron fire escapes]
    sources: ["https://threadreaderapp.com/scrolly/1451991572686401538"]
  - id: school
    topic: everyday
    about: "Most schools have no uniform. For the first and last day of the year and for exams, pupils wear white tops with dark skirts or trousers."
    cues:
      - children at school
      - pupils in a classroom
      - children play at school break
      - a teacher gives a lesson to children
    when: [school, classroom, pupil, lesson, teacher, szkoła, lekcja, uczniowie]
    unless: [university, military, uniform]
    identity:
      - aspect: dress
        expect: [pupils in ordinary casual clothes, pupils in white shirts with dark skirts or trousers]
        instead: [pupils in matching blazers and striped ties, pupils in lace aprons with big white bows]
        cultural: false
    sources:
      - "http://k12academics.com/School%20Uniforms/school-uniforms-poland"
      - "https://eska.pl/news/rozpoczecie-roku-szkolnego-2022-23-czy-isc-w-garniturze-jak-sie-ubrac-aa-8JG2-sk7S-2BwZ.html"
  - id: baltic-beach
    topic: everyday
    about: "On sandy Baltic beaches holidaymakers mark out their spot with a striped fabric windbreak, the parawan."
    names: [parawan, parawaning]
    cues:
      - a family spends a summer day at the seaside
      - holidaymakers sunbathe on a Baltic beach
      - a crowded seaside beach in summer
      - a father stakes out a spot on the beach
      - tata rozstawia się rano na plaży nad Bałtykiem
    when: [beach, seaside, Baltic, windbreak, sunbathe, plaża, plaży, nad morzem, Bałtyk]
    unless: [lake, river, winter]
    scene: {who: Families, does: spend a summer day, where: on a Baltic beach}
    context:
      - aspect: setting
        names: [parawaning]
        expect: [a sandy beach with low colourful fabric windbreaks, a pale sandy beach backed by dunes and pine trees]
        instead: [a tropical beach with palm trees]
    sources:
      - "https://pomorska.pl/parawany-na-polskich-plazach-zdjecie-krola-parawaningu-podbija-internet-czy-za-ustawienie-parawanu-mozna-dostac-mandat/ar/c7-16522237"
  - id: krakow-main-square
    topic: landmarks
    about: Kraków's medieval square holds the arcaded Cloth Hall and the brick St Mary's Basilica with its two unequal towers.
    names: [Sukiennice, Cloth Hall, Kraków Main Square, Main Square in Kraków, Kościół Mariacki, Rynek Główny, 克拉科夫中央广场, クラクフ中央広場, Суконные ряды, hejnał, hejnal, St Mary's Basilica]
    cues: [the medieval market square of Kraków, a bugler plays from a brick church tower]
    when: [market square, main square, bugler, trumpeter, St Mary's, hejnał, rynek, bugle, trumpet, मुख्य चौक, तुरही]
    scene: {where: The Cloth Hall and main square of Kraków at sunrise}
    context:
      - aspect: setting
        names: [Sukiennice]
        expect:
          - a red brick church with two unequal towers on a square
          - a long arcaded Renaissance hall in a wide square
          - a trumpeter at a window of a tall brick tower
        instead: [a cathedral with multicoloured onion domes]
        weight: 2
    sources: ["http://visit-us.pl/krakow-old-city.html"]
  - id: wawel
    topic: landmarks
    about: The royal castle and cathedral stand behind brick walls on a hill above the Vistula in Kraków.
    names: [Wawel, Wawelu, 瓦维尔城堡, ヴァヴェル城, 바벨성, Вавель]
    cues: [the royal castle above the Vistula in Kraków, a hilltop royal cathedral in Kraków]
    when: [royal castle, castle, royal cathedral, zamek]
    unless: [dragon, chocolate, Malbork, Warsaw, Książ]
    scene: {where: Wawel Castle on a summer evening}
    context:
      - aspect: setting
        names: [Wawel Castle]
        expect:
          - "a hilltop castle with brick walls, red roofs and green spires"
          - a courtyard with three tiers of Renaissance arcades
          - a cathedral with green spires and a small golden dome
        instead: [a white fairy-tale castle among mountains, a cathedral with multicoloured onion domes]
        weight: 2
    sources: ["https://cheirourgia.blogspot.com/2015/05/krakow-part-ii-sukiennice-wawel.html"]
  - id: palace-of-culture
    topic: landmarks
    about: "Warsaw's tiered 1955 tower, with a clock and spire, now stands among glass skyscrapers."
    names: [Palace of Culture, Pałac Kultury, Palac Kultury, PKiN, 华沙科学文化宫, 文化科学宮殿, 문화과학궁전, Дворец культуры и науки]
    cues: [the Stalin-era tower of Warsaw, a tiered clock tower among Warsaw's skyscrapers]
    when: [Stalin, skyscraper, skyline, wieżowce, Warsaw, Warszawa, clock tower]
    unless: [Kraków, Krakow, Cracow, Gdańsk, Wrocław, Poznań, Toruń, church, cathedral, town hall, castle, trumpeter, bugler, lighthouse, kościół, ratusz, zamek, hejnał, क्राकोव, गिरजाघर, 克拉科夫, 教堂, كراكوف, Краков]
    scene: {where: The Palace of Culture and Science at dusk}
    context:
      - aspect: setting
        names: [Palace of Culture and Science, Pałac Kultury i Nauki]
        expect: [a tall tiered stone tower with a clock and spire]
        instead: [a low baroque palace with gardens, an iron lattice tower]
        weight: 2
    sources: ["https://jeznak.com/en/palace-culture-science-warsaw/"]
  - id: andrzejki
    topic: festivals
    about: On St Andrew's Eve people pour wax through a key into water and read its shadow.
    names: [Andrzejki, St Andrew's Eve, St Andrew's Day]
    cues:
      - girls pour hot wax through a key
      - fortune-telling games on 29 November
      - friends tell fortunes on the last night of November
      - girls line up their shoes to see who marries first
      - dziewczyny leją wosk przez dziurkę od klucza
    when: [wax, fortune, keyhole, November 29, 29 November, November 30, marries first, wosk, wróżby, klucz]
    scene: {who: Friends, does: celebrate Andrzejki, where: at home}
    context:
      - aspect: object
        names: [Andrzejki]
        expect:
          - melted wax poured into a bowl of water
          - a lump of wax casting a shadow on a wall
          - a line of shoes across a floor towards a door
        instead: [a crystal ball]
    behavior:
      - aspect: action
        expect: [a person pouring wax through a key into water, a person holding a lump of wax up to cast a shadow]
        when: [wax, pour, key, keyhole, shadow, wosk, leją]
      - aspect: action
        expect: [people moving a line of shoes across the floor towards a door]
        instead: [a person laying out tarot cards]
        when: [shoe, buty]
    sources: ["https://polishpoland.com/andrzejki/"]
  - id: three-kings
    topic: festivals
    about: On 6 January crowds in paper crowns follow the three kings through town.
    names: [Three Kings, Epiphany, Trzech Króli]
    cues:
      - a street procession in paper crowns on 6 January
      - the wise men lead a winter parade
      - a town celebrates the Magi on 6 January
      - orszak w papierowych koronach idzie przez miasto
    when: [January 6, 6 January, paper crown, wise men, Magi, kings, orszak, 6 stycznia]
    unless: [Orthodox, chalk, Mass, door, kreda]
    scene: {who: Families, does: join the Three Kings procession, where: in town}
    identity:
      - aspect: dress
        expect: [a crowd wearing paper crowns, people dressed as kings in robes and crowns]
        instead: [people in Halloween costumes]
        when: [procession, crown, king, magi, crowd, wise men, orszak, korony]
    behavior:
      - aspect: action
        expect: [a crowd walking through town behind three costumed kings]
        instead: [children knocking on doors in masks]
        when: [procession, follow, walk, orszak]
    sources: ["https://visitmalopolska.pl/en_GB/-/swieto-trzech-kroli"]
  - id: carollers
    topic: festivals
    about: After Christmas costumed carollers go from door to door with a star on a pole.
    names: [kolędnicy, kolędników, turoń]
    cues:
      - costumed carollers go from house to house
      - children carry a big star and sing at doors
      - carol singers visit village homes after Christmas
      - przebierańcy chodzą z gwiazdą po domach
    when: [carol, caroller, caroler, door to door, house to house, star, gwiazdą, po domach]
    scene: {who: Carollers, does: go from house to house, where: in a village}
    identity:
      - aspect: dress
        expect: ["singers dressed as angels, kings, shepherds or a horned beast"]
        instead: [singers in top hats and bonnets]
        when: [crowd, caroller, caroler, kolędnicy]
    context:
      - aspect: object
        names: [kolędnicy]
        expect:
          - a large colourful star on a pole
          - a shaggy horned beast costume with a snapping jaw
        instead: [singers in top hats and bonnets]
    behavior:
      - aspect: action
        expect: [people in nativity costumes singing at a house door]
        instead: [a choir singing on a stage]
        when: [door, sing, house, śpiewają]
    sources: ["https://christmas-celebrations.org/497-christmas-in-poland-gifts-and-carols.html"]
  - id: midnight-mass
    topic: religion
    about: Pasterka is the Mass held at midnight on Christmas Eve.
    names: [Pasterka, Midnight Mass, pasterkę, pasterce]
    cues:
      - a family goes to church on Christmas night
      - parishioners sing carols in church at midnight
      - villagers attend Mass at midnight on 24 December
      - rodzina idzie do kościoła w noc wigilijną
    communities: [Catholic]
    when: [midnight, Christmas night, Christmas Eve, 24 December, December 24, północy]
    scene: {who: A family, does: attends Pasterka, where: in their parish}
    identity:
      - use: [mass-vestments]
    context:
      - aspect: setting
        expect: [a crowded church with Christmas trees or a crib, people in winter coats walking to a church at night]
        instead: [a mosque with minarets]
    behavior:
      - aspect: action
        expect: [people in winter coats standing and singing in pews]
        instead: [people kneeling with foreheads to the floor]
        when: [sing, praying, carol, śpiewają]
    sources: ["https://blogs.transparent.com/polish/what-is-your-favorite-polish-christmas-tradition"]
  - id: baptism
    topic: family
    about: "Catholic babies are dressed in white and baptised at a font, with godparents holding a candle."
    names: [chrzest, chrzciny, baptism, christening, chrztu]
    cues: [a priest pours water on a baby's head, godparents bring a baby to church, a family has its baby christened, ksiądz polewa wodą główkę dziecka]
    when: [baptise, baptize, christen, font, godparent, godmother, godfather, chrzestni, chrzcielnica]
    unless: [adult, Chrzest Polski, Mieszko, ship, Orthodox]
    communities: [Catholic]
    scene: {who: Parents, does: attend their baby's baptism, where: in church}
    identity:
      - use: [mass-vestments]
    behavior:
      - use: [pouring-at-the-font]
        when: [clergy, font, water, baptise, baptize, pour, polewa, ksiądz]
    sources: ["http://www.muzeum-szreniawa.pl/imuzeum/web/app.php/vortal/chrzciny.html"]
  - id: wianki
    topic: festivals
    about: "On midsummer night flower wreaths are worn and floated on rivers, and bonfires are lit."
    names: [Noc Kupały, Kupala Night, Noc Świętojańska, puszczanie wianków, Wianki festival]
    cues:
      - girls float flower wreaths on a river
      - a midsummer night with bonfires and garlands
      - people celebrate the shortest night by the river
      - young people jump a bonfire on Saint John's Eve
      - dziewczyny puszczają kwiaty ze świeczką na rzece
    when: [wreath, garland, midsummer, shortest night, Saint John, St John, bonfire, solstice, wianki, sobótka, ognisko]
    scene: {who: Young women, does: celebrate Kupala Night, where: by a river}
    identity:
      - aspect: dress
        expect: [women wearing wreaths of wild flowers]
        instead: [women wearing tropical flower garlands]
        when: [woman, girl]
    context:
      - aspect: object
        expect: [flower wreaths with candles floating on water, a bonfire beside a river]
        instead: [paper sky lanterns]
    behavior:
      - aspect: action
        expect: [women setting flower wreaths afloat on a river, people jumping over a bonfire]
        instead: [people releasing sky lanterns]
        when: [float, jump, leap, river, water, puszczają, skaczą]
    sources: ["https://polishpoland.com/wianki/"]
  - id: warsaw-uprising
    topic: festivals
    about: "At five in the afternoon on 1 August, Warsaw stands still to remember the 1944 uprising."
    names: [Godzina W, Warsaw Uprising anniversary, rocznica Powstania Warszawskiego]
    cues:
      - Warsaw stands still as sirens sound on 1 August
      - people commemorate the 1944 uprising
      - traffic stops at five o'clock on 1 August
      - Warszawa staje na dźwięk syren
    when: [August 1, 1 August, siren, uprising, '1944', five o'clock, stand still, syreny, 1 sierpnia, powstanie]
    unless: [museum, Muzeum, battle, insurgent, barricade]
    scene: {who: A crowd, does: marks Godzina W, where: in Warsaw}
    context:
      - aspect: setting
        expect: [white and red flags amid red flare smoke, candles and wreaths at a memorial, cars and trams halted among motionless pedestrians]
        instead: [a carnival parade with floats]
        when: [flare, flag, smoke, crowd, memorial, candle, wreath, race, flagi]
    behavior:
      - aspect: action
        expect: [people standing still in a street beside stopped traffic]
        instead: [people dancing in a parade]
        when: [stand, stop, still, siren, silence, freeze, five, Godzina W, syreny, staje]
    sources: ["https://www.polonianews.com/2021/08/there-is-city.html"]
  - id: herb-blessing
    topic: religion
    about: "On 15 August bouquets of herbs, flowers and grain are blessed in church."
    names: [Matki Boskiej Zielnej, Our Lady of the Herbs]
    cues:
      - women bring bouquets of herbs to church
      - a priest blesses flowers and grain on 15 August
      - villagers carry bouquets to Mass on the Assumption
      - kobiety niosą zioła do poświęcenia
    communities: [Catholic]
    when: [herb, bouquet, August 15, 15 August, Assumption, zioła, bukiety, 15 sierpnia]
    scene: {who: Villagers, does: have their herbs blessed, where: at church}
    context:
      - aspect: object
        expect: ["bouquets of wildflowers, herbs and grain"]
        instead: [large tropical palm fronds]
    behavior:
      - aspect: action
        expect: [a priest sprinkling water over people holding bouquets]
        instead: [people laying garlands on a statue]
        when: [clergy, bless, sprinkle, święci, ksiądz]
    sources: ["https://radiokielce.pl/1219105/z-czego-zrobic-bukiet-na-swieto-matki-boskiej-zielnej"]
  - id: oczepiny
    topic: weddings
    about: "At midnight the bride throws her veil or bouquet, or in the old rite is given a married woman's cap."
    names: [oczepiny]
    cues:
      - the bride throws her veil at midnight
      - a bride's wreath is replaced by a cap
      - wedding guests gather for the midnight veil ritual
      - the groom throws his tie to the bachelors
      - panna młoda rzuca welon o północy
    when: [veil, midnight, cap, bonnet, tie, bachelors, unmarried, welon, czepiec, muszka]
    scene: {who: A bride, does: takes part in the oczepiny, where: at her reception}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        names: [oczepiny]
        expect: [a bride tossing her veil to a ring of women, women placing a cap on a seated bride's head, a groom tossing his tie to a ring of men]
        instead: [a bride being painted with henna]
    sources: ["http://ryanandangel.blogspot.com/2005/06/polish-wedding-traditions.html"]
  - id: pisanki
    topic: festivals
    about: "Easter eggs are dyed and patterned with wax, scratching or paper cut-outs."
    names: [pisanki, pisanka, kraszanki, pisankę, pisanek]
    cues:
      - children decorate Easter eggs
      - a woman draws wax patterns on an egg
      - a family dyes eggs in onion peel
      - a girl scratches a pattern on a dyed egg
      - dzieci malują jajka przed Wielkanocą
      - a family prepares its Easter eggs in the kitchen
    when: [egg, dye, onion peel, jajka, jajko, malują]
    unless: [breakfast, basket, scrambled]
    scene: {who: A grandmother, does: decorates pisanki, where: at her table}
    context:
      - aspect: object
        names: [pisanki, pisanka]
        expect: [dyed eggs with fine patterns]
        instead: [foil-wrapped chocolate eggs]
    behavior:
      - aspect: action
        expect: [a person drawing or scratching a pattern on an egg]
        instead: [children hunting for eggs in the grass]
        when: [paint, decorate, draw, scratch, wax, maluje, malują, zdobi]
    sources: ["https://sheilaingle.com/2020/03/28/pisanki-polish-easter-eggs/"]
  - id: golabki
    topic: food
    about: "Gołąbki are cabbage rolls of meat and rice, often in tomato sauce."
    names: [gołąbki, golabki, golumpki]
    cues: [cabbage rolls in tomato sauce, a cook wraps mince and rice in cabbage leaves]
    when: [cabbage roll, cabbage leaves, stuffed cabbage, liście kapusty]
    unless: [pigeon, dove, gołębie]
    scene: {who: A cook, does: serves gołąbki, where: at home}
    context:
      - aspect: food
        names: [gołąbki, golabki, holubtsi]
        expect:
          - cabbage leaves rolled round a filling
          - stuffed cabbage rolls on a plate or in a pot
        instead: [fried spring rolls]
    sources: ["https://inspiration4food.com/polish-golabki/"]
  - id: blogoslawienstwo
    topic: weddings
    about: "Before the ceremony the couple kneel or stand at the bride's home while their parents bless them, often with a crucifix and holy water."
    names: [błogosławieństwo rodziców]
    cues:
      - parents bless the couple at home before the wedding
      - a bride and groom kneel for their parents' blessing
      - a mother blesses her daughter before the church wedding
      - rodzice błogosławią młodych przed wyjściem do kościoła
    when: [bless, kneel, crucifix, holy water, błogosławią, błogosławieństwo, klękają]
    scene: {who: Parents, does: bless a bride and groom, where: at home}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a bride and groom kneeling before older relatives
          - an older person holding a crucifix before a couple
          - parents making the sign of the cross over a bridal couple
        weight: 2
    sources: ["https://sv.coffebreakblog.com/polish-wedding-traditions-287648"]
  - id: brama-weselna
    topic: weddings
    about: Neighbours block the wedding party's road until paid in vodka or sweets.
    names: [brama weselna, bramę weselną]
    cues:
      - neighbours block the wedding car for a ransom
      - the groom pays with vodka to pass a roadblock
      - villagers stop the wedding procession on the road
      - sąsiedzi zatrzymują samochód młodej pary
    when: [block, roadblock, ransom, toll, gate, barrier, rope, stop, brama, bramę, zatrzymują]
    scene: {who: Neighbours, does: set up a brama weselna, where: on a village road}
    context:
      - aspect: object
        expect: [a car decorated with flowers and ribbons]
        when: [car, limousine, convoy, drive, samochód, auto]
    behavior:
      - aspect: action
        expect:
          - people holding a ribbon or rope across a road before a wedding party
          - a man in a suit handing out bottles at a makeshift barrier
        instead: [police at a roadblock]
        weight: 2
    sources: ["http://wesela24.radom.pl/2014/09/"]
  - id: sto-lat
    topic: family
    about: Guests stand and sing Sto lat to wish someone a hundred years.
    names: [sto lat]
    cues: [guests sing to wish someone a hundred years, guests stand to sing for the person celebrating]
    when: [hundred years, sing, song, śpiewają]
    unless: [temu, ago, sto lat temu, ponad sto lat, przez sto lat]
    behavior:
      - aspect: action
        expect:
          - guests standing around a table singing with raised glasses
          - guests singing around a person with a cake
        instead: [guests sitting silently with bowed heads]
        weight: 2
        cultural: false
    sources: ["https://wilcoxwedding2025.com/us/agnieszka-jaskot-and-sheldon-wilcox-jun-2025/traditions"]
  - id: barborka
    topic: festivals
    about: On 4 December Silesian miners parade in black uniforms and plumed caps.
    names: [Barbórka, Barbórkę]
    cues:
      - miners celebrate their patron saint on 4 December
      - a miners' brass band marches on Saint Barbara's Day
      - miners put on dress uniform for their feast
      - orkiestra górnicza budzi osiedle 4 grudnia
    communities: [Silesian]
    when: [miner, December 4, 4 December, Barbara, górnicy, górnik, górnicza]
    unless: [underground, shaft]
    scene: {who: Miners, does: celebrate Barbórka, where: in a town}
    identity:
      - aspect: dress
        names: [Barbórka]
        expect: [men in black dress uniforms with tall plumed caps (Barbórka)]
        instead: [miners in hard hats and overalls]
        weight: 2
    behavior:
      - aspect: action
        expect: [a brass band in black uniforms marching through a street]
        instead: [people digging in a mine tunnel]
        when: [procession, band, orkiestra, pochód]
    sources: ["https://gosiablogs.blogspot.com/2015/12/the-miners-uniforms-in-upper-silesia.html"]
  - id: lajkonik
    topic: festivals
    about: "A week after Corpus Christi a bearded hobby-horse rider parades through Kraków, tapping people with a mace for luck."
    names: [Lajkonik]
    cues: [a hobby-horse rider taps onlookers with a mace, a bearded man on a wooden horse parades through Kraków]
    when: [hobby horse, hobby-horse, wooden horse, mace, Tatar rider, buława, konik]
    unless: [pretzel, paluszki, snack, bakery, tram]
    scene: {who: The Lajkonik, does: parades, where: through the old town of Kraków}
    identity:
      - aspect: dress
        expect: [a rider in a pointed hat wearing a decorated hobby horse]
        weight: 2
        names: [lajkonik]
    behavior:
      - aspect: action
        expect: [a costumed rider tapping onlookers with a mace]
        instead: [a knight jousting on a live horse]
        when: [tap, touch, mace, luck, strike, buławą]
    sources: ["https://krakow.travel/en/artykul/189/lajkonik"]
  - id: szopka
    topic: festivals
    about: Kraków makers show foil-covered cribs modelled on the city's towers each December.
    names: [szopka krakowska, szopki krakowskie, Kraków szopka, Kraków nativity scene, konkurs szopek]
    cues: [a contest of glittering towered nativity cribs, a craftsman builds a towered crib from coloured foil]
    when: [crib, nativity, foil, szopka, szopki]
    scene: {who: Makers, does: display their szopki krakowskie, where: on a square}
    context:
      - aspect: object
        names: [szopka krakowska]
        expect: [a model church with spires in bright shiny foil]
        weight: 2
    sources: ["https://krakow.travel/en/artykul/191/nativity-scene-competition"]
  - id: redyk
    topic: everyday
    about: Highland shepherds drive their flocks up in spring and back through the villages in autumn.
    names: [redyk]
    cues:
      - highland shepherds bring the flocks down in autumn
      - shepherds lead the sheep to the mountain pastures in spring
      - a huge flock passes through a highland town
      - baca prowadzi owce z hal przez wieś
    communities: [Goral, highlander]
    when: [shepherd, sheep, flock, owce, baca, juhasi]
    scene: {who: Shepherds, does: lead the redyk, where: through a village}
    identity:
      - aspect: dress
        expect: [shepherds in black felt hats and white wool trousers]
        instead: [cowboys in wide hats]
        when: [highlander, highland, village, town, autumn, spring, procession, redyk, górale]
    behavior:
      - aspect: action
        names: [redyk]
        expect: [shepherds in felt hats leading a large flock of sheep]
        weight: 2
    sources: ["https://krakow.naszemiasto.pl/owce-wracaja-z-hal-rozpoczynaja-sie-redyki-to-najstarsza/ar/c1-9473223"]
  - id: koleda-visit
    topic: religion
    about: After Christmas the parish priest visits each home to pray and bless it.
    names: [wizyta duszpasterska, ksiądz po kolędzie]
    cues:
      - the parish priest blesses a home in January
      - a family receives the priest after Christmas
      - a priest makes his yearly round of homes
      - rodzina przyjmuje księdza w styczniu
    communities: [Catholic]
    when: [priest, pastoral, ksiądz, księdza, kolęda, ministranci]
    unless: [church, wedding, baptism, basket]
    scene: {who: A priest, does: makes his yearly visit, where: to a family's flat}
    identity:
      - aspect: role
        expect: [a priest in a white surplice and stole]
        instead: [a monk in orange robes]
    context:
      - aspect: object
        expect: [a crucifix and candles on a white tablecloth]
        weight: 2
    behavior:
      - aspect: action
        expect: [a priest sprinkling holy water in a living room, a family praying with a priest beside a table]
        instead: [people burning incense at a shrine]
        when: [bless, sprinkle, praying, visit, receive, święci, modli]
    sources: ["https://www.pastoralcentre.pl/index.php/post-christmas-pastoral-koleda-visits"]
  - id: mikolajki
    topic: festivals
    about: "On 6 December children find small gifts from Saint Nicholas in their shoes or by the pillow, and classes swap presents."
    names: [Mikołajki 6 grudnia, prezent na mikołajki, St Nicholas Day, Saint Nicholas Day]
    cues:
      - children find gifts on the morning of 6 December
      - Saint Nicholas visits a kindergarten
      - classmates swap small presents on 6 December
      - dzieci znajdują prezenty w butach 6 grudnia
    when: [December 6, 6 December, Nicholas, Mikołaj, 6 grudnia, mikołajki]
    scene: {who: Children, does: wake up on Saint Nicholas Day, where: at home}
    context:
      - aspect: object
        expect: [small presents or sweets in shoes or by a pillow, a man in a red robe or bishop's mitre with gifts]
    sources: ["https://sites.google.com/site/naszapolskarodzina/culture/christmas"]
  - id: roraty
    topic: religion
    about: In Advent children carry lanterns to a Mass held before dawn.
    names: [roraty]
    cues: [children carry lanterns to Mass in Advent, a family goes to church before dawn in December, dzieci idą z lampionami do kościoła o świcie]
    communities: [Catholic]
    when: [Advent, lantern, before dawn, adwent, lampiony, lampionami]
    unless: [grave, cemetery]
    scene: {who: Children, does: go to roraty, where: on a December morning}
    context:
      - aspect: object
        expect: [a dark church lit by candles and lanterns]
        instead: [carved pumpkins and Halloween costumes]
    behavior:
      - aspect: action
        expect: [children carrying small lit lanterns to church in the dark]
        instead: [children in Halloween costumes with buckets]
    sources: ["https://docslib.org/doc/2951739/christmas-in-poland-by-pupils-of-primary-school-no"]
  - id: school-year-ceremony
    topic: everyday
    about: "The school year opens and closes with an assembly, to which pupils wear white tops and dark skirts or trousers. In June they bring teachers flowers."
    names: [rozpoczęcie roku szkolnego, zakończenie roku szkolnego, strój galowy, pasowanie na ucznia]
    cues:
      - pupils attend the opening of the school year
      - children go to school on 1 September
      - pupils thank their teacher on the last day of school
      - school leavers sit their final exam
      - uczniowie odbierają świadectwa na apelu
    when: [school year, September 1, 1 September, first day of school, last day of school, final exam, matura, assembly, apel, świadectwa]
    unless: [university, kindergarten]
    scene: {who: Pupils, does: attend the opening of the school year, where: in the school hall}
    identity:
      - aspect: dress
        expect: [pupils in white shirts with dark skirts or trousers]
        instead: [pupils in lace aprons with big white bows, students in graduation gowns]
    sources:
      - "https://eska.pl/news/rozpoczecie-roku-szkolnego-2022-23-czy-isc-w-garniturze-jak-sie-ubrac-aa-8JG2-sk7S-2BwZ.html"
  - id: toast
    topic: etiquette
    about: "At celebrations people raise small glasses of vodka, or wine or beer, and drink together to each other's health."
    names: [wznosić toast, wznoszą toast]
    cues:
      - guests raise a toast
      - friends drink to each other's health
      - a father gives a toast at dinner
      - relatives drink a round of vodka
      - goście piją za zdrowie gospodarza
    when: [toast, vodka, cheers, health, shot, raise glasses, na zdrowie, wódka, kieliszki]
    unless: [bread, breakfast]
    scene: {who: Relatives, does: drink to good news, where: at a family dinner}
    behavior:
      - aspect: action
        expect:
          - people raising small shot glasses together
          - people raising glasses of wine together
        instead: [people swigging straight from a bottle]
    sources: ["https://wilcoxwedding2025.com/us/agnieszka-jaskot-and-sheldon-wilcox-jun-2025/traditions"]
  - id: christmas-at-home
    topic: festivals
    about: "The tree is often dressed only on Christmas Eve, and presents are opened under it after that evening's supper."
    names: [choinka, ubieranie choinki, choinkę]
    cues:
      - a family decorates the Christmas tree
      - children open presents on Christmas Eve
      - a family sings carols by the tree
    when: [Christmas tree, tree, present, bauble, prezenty, bombki]
    context:
      - aspect: object
        expect: [a decorated Christmas tree]
        cultural: false
    sources: ["https://docslib.org/doc/2951739/christmas-in-poland-by-pupils-of-primary-school-no"]
  - id: sports-fans
    topic: games
    about: Fans of the national football and volleyball teams dress in white and red and hold up scarves.
    names: [biało-czerwoni]
    cues:
      - fans cheer for the national team
      - supporters watch the national volleyball team
      - friends watch the national football team play
      - kibice dopingują reprezentację
    when: [fan, supporter, national team, stadium, volleyball, football, kibice, reprezentacja, mecz]
    unless: [club, Legia, Lech, American football, player, goalkeeper, locker room, changing room, training, szatnia, trening]
    scene: {who: Fans, does: cheer for the national team, where: in a stadium}
    identity:
      - aspect: dress
        expect: [fans in white and red shirts or scarves]
        instead: [fans with stars and stripes flags]
    behavior:
      - aspect: action
        expect: [fans holding white and red scarves above their heads, fans waving white and red flags]
        instead: [fans waving stars and stripes flags]
        when: [scarf, flag, cheer, anthem, stadium, szaliki, dopingują]
    sources: ["https://3obieg.pl/brytyjczycy-zachwyceni-polskimi-kibicami"]
  - id: schabowy
    topic: food
    about: The classic Sunday dish is a breaded pork cutlet with potatoes and cabbage or cucumber salad.
    names: [schabowy, kotlet schabowy, schabowego]
    cues: [a cook pounds and breads a pork chop]
    when: [pork chop, cutlet, breaded, schnitzel, kotlet, kotlety]
    scene: {who: A family, does: eats kotlet schabowy, where: on Sunday}
    context:
      - aspect: food
        names: [kotlet schabowy, schabowy]
        expect: [a golden breaded cutlet with potatoes and salad, flattened pork cutlets being breaded or fried]
        instead: [a hamburger with fries]
    behavior:
      - use: [knife-and-fork]
        when: [eating, je, jedzą]
    sources: ["https://geekysis.blogspot.com/2015/11/food-typical-polish-lunch-kotlet.html"]
  - id: barszcz
    topic: food
    about: "Beetroot soup is eaten clear, often with small dumplings, or thick with vegetables. White barszcz is a pale sour soup with sausage."
    names: [barszcz, barszczu]
    cues: [a family eats clear beetroot soup, a cook ladles red soup over small dumplings]
    when: [beetroot, beet, red soup, uszka, uszkami, buraki]
    unless: [biały barszcz, barszcz biały, white barszcz]
    scene: {who: A family, does: eats barszcz, where: at the kitchen table}
    context:
      - aspect: food
        names: [barszcz, borscht]
        expect:
          - deep red beetroot soup
          - a bowl or cup of deep red beetroot soup
          - red soup with small dumplings in it
        instead: [a bowl of noodle soup with chopsticks]
    sources: ["https://polimextravel.com/en/content/polish-kitchen"]
  - id: wedding-coins
    topic: weddings
    about: Outside the church guests shower the couple with small coins, which the two then pick up.
    cues:
      - newlyweds come out of the church
      - a bride and groom gather coins from the steps
      - guests throw small change for luck
      - młoda para zbiera grosiki przed kościołem
    when: [coin, small change, rice, shower, come out, leave the church, exit, church steps, grosiki, monety, ryż]
    scene: {who: Newlyweds, does: come out of the church, where: to their waiting guests}
    identity:
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect:
          - a bride and groom crouching to pick coins off the ground
          - guests showering a couple with coins or rice at a church door
        instead: [a couple exchanging flower garlands]
        weight: 2
    sources:
      - http://thelinebetweenyouandme.blogspot.com/2010/05/polish-wedding-traditions-coin-toss.html
      - http://mybigfatpolishwedding.blogspot.com/2011/08/big-fat-polish-wedding-number-2.html
  - id: chalking-the-door
    topic: religion
    about: On 6 January households write K+M+B and the year on the door with blessed chalk.
    communities: [Catholic]
    cues:
      - a father marks the front door on January 6
      - a family writes the kings' initials with blessed chalk
      - ojciec pisze kredą na drzwiach w Trzech Króli
    when: [chalk, initials, door, doorframe, lintel, kreda, kredą, drzwiach]
    unless: [school, blackboard, carol, caroller]
    scene: {who: A father, does: marks the front door, where: on January 6}
    behavior:
      - aspect: action
        expect: [a person chalking letters and crosses at the top of a door]
        instead: [a person hanging a wreath on a door]
        weight: 2
    sources:
      - https://polishpoland.com/k-m-b/
  - id: wycinanki
    topic: everyday
    about: Coloured paper is folded, cut and layered into symmetrical flowers and roosters.
    names: [wycinanki, wycinanka, wycinankę]
    cues:
      - a folk artist cuts coloured paper in Łowicz
      - a grandmother makes paper roosters
      - twórczyni ludowa wycina koguty z papieru
    when: [paper cut, papercut, cut-out, cutout, coloured paper, colored paper, shears, scissors, wycina, papieru]
    scene: {who: A folk artist, does: makes wycinanki, where: in Łowicz}
    context:
      - aspect: object
        names: [wycinanki]
        expect: [symmetrical layered paper roosters and flowers in bright colours (wycinanki)]
        instead: [folded paper cranes]
        weight: 2
    sources:
      - http://mypicturepostcards.blogspot.com/2011_12_12_archive.html
  - id: zalipie
    topic: homes
    about: The women of Zalipie paint flowers over their cottages, stoves, fences and wells.
    names: [Zalipie, Zalipiu]
    cues:
      - a woman paints flowers on her cottage wall
      - a village where every house is painted with blossoms
      - gospodyni maluje kwiaty na ścianie chaty
    when: [painted village, painted cottage, paint, maluje, malowana]
    unless: [egg, canvas, graffiti]
    scene: {who: A woman, does: decorates her cottage, where: in Zalipie}
    context:
      - aspect: setting
        names: [Zalipie]
        expect: [cottage walls painted all over with bright folk flowers]
        instead: [a wall of spray-painted graffiti]
        weight: 2
    sources:
      - https://www.odditycentral.com/travel/zalipie-polands-fascinating-painted-village.html
  - id: st-martins-day
    topic: festivals
    about: On 11 November Poznań eats iced croissants filled with white poppy seed, and Saint Martin leads a parade on a white horse.
    names: [St Martin's croissant, Saint Martin's croissant, rogal świętomarciński, rogale świętomarcińskie, St Martin's Day]
    cues:
      - people queue for croissants in Poznań on November 11
      - a baker fills pastries with white poppy seed
      - poznaniacy jedzą rogale 11 listopada
    when: [croissant, white poppy, Saint Martin, St Martin, rogal, rogale, Marcina]
    scene: {who: A baker, does: sells Saint Martin's croissants, where: in Poznań}
    identity:
      - aspect: role
        expect: [a rider in Roman armour on a white horse]
        instead: [Santa Claus in a red suit]
        when: [parade, procession, horse, rider, korowód]
    context:
      - aspect: food
        names: [rogal świętomarciński]
        expect: [fat horseshoe pastries with white icing and chopped nuts]
        instead: [ring doughnuts with sprinkles]
        weight: 2
        when: [croissant, pastry, baker, bakery, eating, queue, rogal, rogale]
    sources:
      - http://kultura.poznan.pl/mim/kultura/en/news/culture,c,101/st-martin-street-nameday,125668.html
      - https://regionwielkopolska.pl/en/grater-poland-folk-culture-articles/the-legend-of-poznans-st-martin-croissants/
