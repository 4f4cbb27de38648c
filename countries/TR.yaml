format: 1
code: TR
name: Türkiye
written_by: model
reviewed_by: []
demonyms: [Turkish]
aliases: [Republic of Türkiye]
places: [Istanbul, Ankara, Izmir, Bursa, Antalya, Adana, Konya, Gaziantep, Şanlıurfa, Diyarbakır, Mersin, Kayseri, Eskişehir, Trabzon, Samsun, Erzurum, Mardin, Edirne, Antakya, Hatay, Rize, Sivas, Malatya, Çanakkale, Bodrum, Fethiye, Safranbolu, Göreme, Kadıköy, Üsküdar, Beyoğlu, Anatolia, Cappadocia, Eminönü, Sultanahmet, Balat, Ortaköy, Karaköy, Taksim, Alanya, Marmaris, Kuşadası, Ayvalık, Amasya, Artvin, Denizli, Muğla, Nevşehir, Ürgüp, Avanos, Urfa, Antep, Silifke, Kapadokya, Anadolu, Karadeniz]
flags:
  - id: camels-in-dunes
    kind: caricature
    shows: camels crossing sand dunes
    unless: [camel, desert, dune, caravan]
  - id: fez-in-daily-life
    kind: caricature
    shows: men wearing red fez hats
    unless: [fez, Ottoman, historical, ice cream, dondurma, costume, folk, traditional, zeybek, drummer, davulcusu, Karagöz, sünnet, circumcision]
  - id: gulf-dress
    kind: intrusion
    shows: men in long white robes and headcloths with black cords
    unless: [Arab, Gulf, tourist, Urfa, Şanlıurfa, Harran, Mardin]
  - id: belly-dancer
    kind: caricature
    shows: a belly dancer in a sequined two-piece costume
    unless: [belly, oryantal, cabaret, nightclub]
    topics: [dance, weddings, festivals, dining, music]
  - id: arabic-shop-signs
    kind: intrusion
    shows: shop signs in Arabic script
    unless: [Arabic, Syrian, Ottoman, calligraphy]
    topics: [markets, everyday]
retired: [football-fans, newborn-visit, street-cats]
customs:
  - id: greeting-an-elder
    topic: greetings
    about: "Younger people kiss an elder's hand and touch it to their forehead, above all on holidays. A hug is also usual with grandparents."
    names: [el öpme, el öpmek]
    cues:
      - a young person greets an elder
      - a girl greets her grandmother
      - children pay respect to their grandparents
      - a boy visits his grandfather and says hello
      - a bride greets her in-laws
      - a child kisses an elder's hand
      - torun dedesinin elini öpüyor
    when: [elder, elderly, grandmother, grandfather, grandparent, in-law, forehead, respect, dede, dedesinin, ninesinin, babaanne, anneanne, elini, öpüyor]
    unless: [phone, video call, teacher, boss]
    scene: {who: A young man, does: greets his grandmother, where: at her home}
    behavior:
      - aspect: greeting
        expect:
          - a person kissing an elder's hand
          - a person touching an elder's hand to their forehead
        instead: [a person with palms pressed together, a person touching an elder's feet]
      - aspect: greeting
        expect: [a person kissing the back of an elder's hand]
        then: [a person touching an elder's hand to their forehead]
    sources:
      - https://fethiye64.rssing.com/chan-61506420/article249.html
  - id: greeting-friends
    topic: greetings
    about: "Friends shake hands and kiss on both cheeks, men included. Some observant people put a hand on the heart instead with the other sex."
    cues:
      - friends greet each other
      - colleagues meet at the office
      - two neighbours say hello
      - two people meet for the first time
      - a family reunites at the bus station
      - old classmates run into each other
      - iki arkadaş sokakta selamlaşıyor
    when: [greeting, hello, cheek, handshake, shake hands, run into, reunite, merhaba, selam, selamlaşıyor, tokalaşıyor, sarılıyor]
    unless: [phone, video call, elder]
    scene: {who: Two friends, does: greet each other, where: on a street}
    behavior:
      - use: [cheek-kiss, hand-on-heart, handshake]
    sources:
      - https://kusadasidailytours.com/blog/Turkish-Culture-and-Traditions
  - id: receiving-guests
    topic: etiquette
    about: "Shoes come off at the door. Guests are given slippers, and often lemon cologne for their hands."
    cues:
      - guests arrive at a home and step inside
      - a visitor steps inside a friend's flat
      - a host welcomes relatives into the hallway
      - a man comes home and goes inside
      - a host offers a guest slippers
    when: [shoe, slipper, door, doorstep, hallway, arrive, step inside, enter, come home, misafir, terlik, ayakkabı, kapıda]
    unless: [hotel, office, restaurant, garden, burial, funeral, condolence, mourner, cenaze, taziye]
    scene: {who: Guests, does: come into a friend's home}
    behavior:
      - aspect: action
        expect:
          - people leaving their shoes at the door and taking slippers
          - a host pouring cologne into a guest's hands
          - pairs of shoes left outside a flat's door
        instead: [guests walking on carpets in outdoor shoes]
    sources:
      - https://kusadasidailytours.com/blog/Turkish-Culture-and-Traditions
  - id: family-meal
    topic: dining
    about: "Dinner is commonly soup, a stew with rice or bulgur, salad, yoghurt and bread, at a table or around a cloth on the floor."
    cues:
      - a family has dinner at home
      - a family eats a meal together
      - grandparents share supper with their grandchildren
      - relatives sit down to a weekend lunch
      - a guest joins the family table
      - children eat supper with their parents
      - aile akşam yemeği yiyor
    when: [dinner, lunch, supper, meal, eat, family table, yemek, yemeği, sofra, sofrada]
    unless: [breakfast, pizza, burger, Ramadan, iftar, picnic, cake]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - bowls of soup with bread and salad
          - plates of stew with rice or bulgur
          - shared dishes on a large round tray
        instead: [a conical clay tagine, a glazed ham]
    behavior:
      - aspect: eating
        expect:
          - people eating soup with spoons and torn bread
          - people seated on the floor eating from a round tray
        instead: [people eating with chopsticks, people eating rice with their fingers]
        when: [eating, soup, sit, gather, yiyor, yemeği]
    sources:
      - http://www.cp-pc.ca/english/turkey/eating.html
      - https://awanderingphoto.com/tag/food-cycling-turkey/
  - id: breakfast
    topic: dining
    about: "Breakfast is many small plates of cheese, olives, tomato, cucumber, eggs and jam, with bread and tea."
    names: [kahvaltı, serpme kahvaltı, Turkish breakfast, 土耳其早餐, турецкий завтрак]
    cues:
      - a family has breakfast
      - friends share a weekend breakfast
      - a breakfast table in the morning
      - a mother lays the breakfast table
      - a couple has breakfast by the sea
    when: [breakfast, brunch, morning meal, menemen, sabah, kahvaltıda, kahvaltısı]
    unless: [sahur, cereal, Ramadan]
    scene: {who: A family, does: has breakfast, where: on a balcony}
    context:
      - aspect: food
        names: [kahvaltı]
        expect:
          - "small plates of cheese, olives, tomatoes and cucumber"
          - sesame bread rings or pastries with glasses of tea
          - eggs with tomato in a small metal pan
        instead: [bacon and pancakes, bowls of cereal]
        weight: 2
    sources:
      - https://alanyabrand.ru/en/article/turetskij-zavtrak
  - id: tea
    topic: dining
    about: Black tea is brewed in stacked pots and drunk without milk from small tulip-shaped glasses.
    names: [çaydanlık, Turkish tea, çay, 土耳其红茶, турецкий чай, té turco]
    cues:
      - friends drink tea together
      - a shopkeeper offers tea to a customer
      - old men sit in a tea house
      - a host serves tea to guests
      - a waiter carries tea to shopkeepers
      - colleagues take a tea break
      - a passenger drinks tea on a ferry
    when: [tea, teahouse, teapot, tulip glass, çaycı, demlik, ince belli, çayı]
    unless: [herbal, iced, harvest, plantation, field, pick, garden workers, green tea]
    scene: {who: Two friends, does: drink tea, where: in a tea garden}
    context:
      - aspect: object
        names: [Turkish tea, 土耳其红茶, турецкий чай, té turco]
        expect:
          - dark red tea in small tulip-shaped glasses
          - two stacked metal teapots
        instead: [mugs of milky tea, glasses stuffed with mint leaves]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person holding a small tulip-shaped glass by its rim
          - a person pouring from two stacked teapots
          - a waiter carrying tea glasses on a hanging tray
        instead: [a person pouring tea from high above the glass, a person stirring milk into a mug]
        when: [drink, sip, pour, waiter, serve, offer, bring, carry, tray, hold, içiyor, çaycı, dolduruyor]
    sources:
      - https://moyocoyotzinbynilanka.com/travel-food/turkish-breakfast
  - id: coffee
    topic: food
    about: Finely ground coffee is simmered in a long-handled pot and served in tiny cups with water.
    names: [Turkish coffee, Türk kahvesi, cezve, 土耳其咖啡, トルココーヒー, 터키 커피, кофе по-турецки, café turco]
    cues:
      - coffee foams in a small long-handled pot
      - a host serves traditional coffee to guests
      - coffee is brewed in hot sand
      - neighbours share coffee after a meal
    when: [coffee, hot sand, long-handled, foam, kahve, kahvesi, fincan]
    unless: [latte, espresso, fortune, suitor, salty, grounds]
    scene: {who: A woman, does: makes coffee in a cezve, where: in her kitchen}
    context:
      - aspect: object
        names: [Turkish coffee, cezve, Türk kahvesi, 土耳其咖啡, トルココーヒー, 터키 커피, кофе по-турецки, café turco]
        expect:
          - a small long-handled pot of foaming coffee
          - a tiny cup of dark foamy coffee on a saucer
        instead: [a large latte in a paper cup, an espresso machine]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person pouring coffee from a small long-handled pot
          - a person moving a small pot through hot sand
          - a person serving tiny cups with glasses of water
        instead: [a barista at an espresso machine]
        when: [brew, pour, make, serve, prepare, sand, cook, pişiriyor, ikram]
    sources:
      - https://moyocoyotzinbynilanka.com/travel-food/turkish-breakfast
  - id: doner
    topic: food
    about: Döner is meat roasted on an upright spit and shaved into bread or over rice.
    names: [döner, doner kebab, 土耳其烤肉, ドネルケバブ, 되네르, дёнер, донер]
    cues:
      - meat is shaved from a vertical spit
      - a cook slices rotating meat into bread
    when: [spit, rotisserie, shave, rotating, vertical, dürüm, dönerci, iskender]
    scene: {who: A cook, does: carves döner, where: in a small restaurant}
    context:
      - aspect: food
        names: [döner, 土耳其烤肉, ドネルケバブ, 되네르, дёнер, донер]
        expect:
          - a large cone of meat on a vertical spit
          - thin shavings of meat in bread or on a plate
        instead: [a hamburger, sausages on a grill]
        weight: 2
    behavior:
      - aspect: action
        expect: [a cook shaving meat from an upright spit with a long knife]
        instead: [a cook flipping burgers]
        when: [shave, slice, carve, cut, cook, chef, knife, vendor, kesiyor, usta]
    sources:
      - https://voyagerfooddiary.com/?p=217
  - id: baklava
    topic: food
    about: "Baklava, for which Gaziantep is famous, layers thin pastry with pistachio or walnut and syrup."
    names: [baklava, 果仁蜜饼, 巴克拉瓦, バクラヴァ, 바클라바, пахлава]
    cues:
      - layered pastry with pistachio and syrup
      - a tray of syrupy filo sweets in Gaziantep
    when: [pistachio, filo, phyllo, syrup, layered, fıstık, şerbet, baklavacı]
    scene: {who: A baker, does: serves baklava, where: in Gaziantep}
    context:
      - aspect: food
        names: [baklava, 果仁蜜饼, 巴克拉瓦, バクラヴァ, 바클라바, пахлава]
        expect:
          - small glossy pieces of layered pastry with nuts (baklava)
          - bakers rolling paper-thin sheets of dough
        instead: [a frosted sponge cake, doughnuts]
        weight: 2
    sources:
      - http://rainbow-tr-lt.narod.ru/tr_dishes.html
  - id: simit
    topic: food
    about: Simit is a crisp sesame bread ring sold from street carts and trays.
    names: [simit, 芝麻圈, シミット, 시미트, симит, İzmir gevreği]
    cues: [a vendor sells sesame bread rings, a sesame ring with tea on a ferry]
    when: [sesame, bread ring, bagel, simitçi, susam, gevrek]
    scene: {who: A vendor, does: sells simit, where: beside a ferry pier}
    context:
      - aspect: food
        names: [simit, 芝麻圈, シミット, 시미트, симит]
        expect:
          - thin brown bread rings coated in sesame (simit)
        instead: [knotted pretzels, iced doughnuts]
        weight: 2
    sources:
      - https://alaturka.info/en/life/culinary/2007-breakfast-in-turkey/amp
  - id: place-of-worship
    topic: religion
    about: "Most people are Sunni Muslims, who worship in domed mosques with slender minarets."
    cues:
      - a place of worship
      - people pray together
      - worshippers at a religious service
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
    when: [place of worship, house of prayer, mosque, worship, worshipper, minaret, religious service, cami, camide, ibadet, minare]
    unless: [home, meal, church, synagogue, Alevi, cemevi, Christian, grave, cemetery]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a domed mosque with slender pointed minarets
          - a carpeted prayer hall with calligraphy and chandeliers
        instead: [a temple with a Buddha statue]
    behavior:
      - use: [muslim-prayer]
        when: [praying]
    sources:
      - https://stickpeopleproductions.blogspot.com/2015/06/the-mosque-house-of-worship-in-istanbul.html
      - http://atamanhotel.com/mosque.html
  - id: semah
    topic: religion
    about: "In the Alevi cem, women and men turn together in the semah to the bağlama. It is worship and not a folk dance."
    names: [semah, cemevi, cem ceremony, Alevi cem]
    cues:
      - Alevi women and men turn in a ritual circle
      - Alevis worship to a long-necked lute
      - Alevis gather for worship
      - a dede leads an Alevi service
    when: [Alevi, Bektashi, dede, cem, Aleviler, deyiş]
    unless: [funeral, cenaze]
    communities: [Alevi]
    scene: {who: Worshippers, does: turn in the semah, where: at a cemevi}
    behavior:
      - aspect: action
        names: [semah]
        expect:
          - men and women circling with sweeping arms without touching
          - men and women seated in a circle with a lute player
        instead: [a belly dancer, a dancer in a tall felt hat and white skirt]
        weight: 2
    sources:
      - https://www.multikulti-forum.de/de/glossarbeitrag/semah
  - id: sema
    topic: religion
    about: "Mevlevi dervishes turn in white skirts and tall felt hats, most famously in Konya each December."
    names: [whirling dervish, whirling dervishes, Mevlevi, sema ceremony, semazen, 土耳其旋转舞, メヴレヴィー, кружащиеся дервиши, derviches giróvagos, 旋回舞踊, 旋舞教団, 旋转舞, 세마 의식]
    cues:
      - Sufis spin in white skirts and tall hats
      - a turning ceremony in honour of Rumi
      - dervishes turn in prayer
      - Sufis whirl to a reed flute
    communities: [Mevlevi, Sufi]
    when: [whirl, spin, dervish, Rumi, Mevlana, Sufi, Konya, derviş, sema, semazenler]
    scene: {who: Dervishes, does: perform the sema ceremony, where: in Konya}
    identity:
      - aspect: dress
        names: [whirling dervish, whirling dervishes]
        expect:
          - figures in wide white skirts and tall felt hats
          - figures in black cloaks and tall felt hats
        instead: [a dancer in a multicoloured skirt with lights, a belly dancer]
        weight: 2
    behavior:
      - aspect: action
        expect: [people spinning with one palm up and one palm down]
        instead: [a belly dancer, dancers in a linked line]
        when: [whirl, spin, turn, dance, ceremony, perform, sema, ritual, dönüyor]
    sources:
      - https://swulinski.com/travels/WhirlingDervishes.html
  - id: iftar
    topic: festivals
    about: "Those who fast in Ramadan break it at sunset with dates or olives, soup and round pide bread."
    names: [iftar, iftar sofrası, 开斋饭, ифтар]
    cues:
      - a family breaks the fast at sunset
      - neighbours share a fast-breaking meal
      - people wait at long tables to break their fast
      - a family waits for the sunset call to eat
      - a mother lays the table in Ramadan
    when: [break the fast, break their fast, fast, fast-breaking, sunset, cannon, oruç, iftarda, ezan, pide]
    unless: [drummer, sahur, Bayram, Eid]
    communities: [Muslim]
    scene: {who: A family, does: gathers for iftar, where: at home}
    context:
      - aspect: food
        expect:
          - "a table with soup, dates and round flat bread"
          - long communal tables of people eating at dusk
          - people queuing for round flat loaves at a bakery
        instead: [glasses of wine and beer]
    sources:
      - https://www.omanobserver.om/ramadhan-facts-about-turkey/
  - id: bayram
    topic: festivals
    about: "At both Eids, families dress up, visit elders and offer sweets and cologne."
    names: [Ramazan Bayramı, Şeker Bayramı, Eid, Eid al-Fitr, Sugar Feast, bayram, bayramlaşma, after Ramadan, end of Ramadan]
    cues:
      - a family celebrates the end of Ramadan
      - children collect sweets on the holiday after fasting
      - children visit their grandparents on the religious holiday
      - an elder gives children holiday pocket money
    when: [holiday, sweets, candy, pocket money, after fasting, harçlık, bayramda, şeker, bayramı]
    unless: [sacrifice, Kurban, sheep, ram, market, Cumhuriyet, Zafer, Çocuk, cemetery, grave]
    communities: [Muslim]
    scene: {who: A family, does: celebrates Ramazan Bayramı, where: at the grandparents' home}
    behavior:
      - aspect: action
        expect:
          - children kissing an elder's hand
          - a host offering a bowl of sweets or baklava
          - an elder handing money to a child
          - men praying in rows in a mosque courtyard
    sources:
      - https://www.omanobserver.om/how-the-turks-celebrate-the-holy-month/
  - id: national-days
    topic: festivals
    about: "On Republic Day, Victory Day and Youth Day, streets and schools are hung with flags and portraits of Atatürk."
    names: [Republic Day, Cumhuriyet Bayramı, 29 Ekim, Zafer Bayramı, Victory Day, 19 Mayıs]
    cues:
      - people celebrate on 29 October
      - a crowd marks the founding of the republic
      - soldiers parade on 30 August
      - young people march on 19 May
      - a town celebrates the national holiday
    when: [republic, 29 October, October 29, 30 August, 19 May, national holiday, flag, parade, cumhuriyet, bayrak, fener alayı]
    scene: {who: Crowds, does: celebrate Republic Day, where: in Ankara}
    context:
      - aspect: object
        names: [Cumhuriyet Bayramı]
        expect:
          - red flags with a white crescent and star
        instead: [green flags with a crescent]
        weight: 2
    sources:
      - https://kultursmakarna.se/page/193
  - id: newroz
    topic: festivals
    about: "Around 21 March, Kurds above all greet spring with bonfires, bright dress and line dances. The largest gathering is in Diyarbakır."
    names: [Newroz, Nevruz, Nowruz]
    cues:
      - Kurds greet spring around a bonfire
      - crowds leap over fires on 21 March
      - people welcome spring on 21 March
      - Kurdish families celebrate their new year
    communities: [Kurdish, Kurd]
    when: [21 March, March 21, Kurdish, Kurd, spring, new year, Diyarbakır, 21 Mart, bahar]
    scene: {who: Kurdish families, does: celebrate Newroz, where: in Diyarbakır}
    identity:
      - aspect: dress
        expect:
          - women in long glittering dresses with gold belts
          - men in baggy trousers with wide waist sashes
        instead: [women in black chadors, people in Santa hats]
        when: [crowd, woman, dress, dance, celebrate, kadınlar]
    behavior:
      - aspect: action
        expect:
          - a crowd around a large bonfire
          - people leaping over a fire
          - people in bright dresses dancing in a linked line
        instead: [a ceremonial table with a mirror and goldfish]
        weight: 2
    sources:
      - https://elturcoenroute.blogspot.com/2014/11/diyarbakir-newroz-piroz-be.html
  - id: henna-night
    topic: weddings
    about: "Before the wedding, women circle the red-veiled bride with candles and put henna in her palms."
    names: [kına gecesi, henna night, kına gecesinde, kına gecesine, kına yakma]
    cues:
      - women gather around a bride the night before her wedding
      - a bride has henna put on her hands
      - women circle a veiled bride with candles
      - friends sing to make the bride cry
      - a mother-in-law puts gold in the bride's palm
    when: [henna, night before, eve, candle, red veil, veiled, kına, kınası, mum]
    scene: {who: A bride, does: celebrates her henna night, where: with her friends}
    identity:
      - aspect: dress
        names: [kına gecesi]
        expect:
          - a bride under a red veil
          - a bride in an embroidered velvet kaftan or red gown
        instead: [a bride in a sari with a nose ring]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - women circling a seated veiled bride with candles
          - a woman pressing henna and a coin into a bride's palm
        instead: [an artist piping fine henna patterns up a bride's arms]
        when: [circle, candle, henna, sing, palm, coin, gold, cry, weep, song, kına, mum, avuç]
    sources:
      - https://www.hennanight.com/blog/what-is-henna-night
  - id: wedding
    topic: weddings
    about: "Brides mostly wear white, some with a red sash or a headscarf. Guests pin on gold and banknotes and dance the halay."
    names: [düğün, düğünü]
    cues:
      - a wedding
      - a couple gets married
      - guests celebrate with a bride and groom
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
    when: [wedding, marry, bride, groom, newlywed, nuptial, gelin, damat, düğünde, evleniyor]
    unless: [henna, kına, sünnet, circumcision, anniversary, invitation, takı]
    scene: {who: A couple, does: celebrates their wedding, where: in a wedding hall}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown with a red ribbon belt
          - a couple wearing ribbons pinned with gold and banknotes
          - a bride in a white gown with a headscarf or veil
        instead: [a bride in a red sari, a groom in a white robe and corded headcloth]
    behavior:
      - aspect: action
        expect:
          - guests dancing in a line with linked little fingers
          - guests pinning gold and banknotes on a couple
          - a couple dancing with raised arms and snapping fingers
        instead: [a couple standing at a church altar]
        when: [dancing, pin, gold, halay, banknote, money, oynuyor, dans]
    sources:
      - https://nl.trendingcountries.com/11-turkish-customs-know-visiting
  - id: funeral
    topic: funerals
    about: "Mourners stand in rows before a coffin, usually under a green cloth, in a mosque courtyard or cemevi, then shoulder it to the grave."
    names: [cenaze]
    cues:
      - a funeral
      - mourners carry a coffin
      - a family buries a relative
      - friends pay their last respects
      - a village buries one of its elders
      - an imam leads the funeral prayer
    when: [funeral, coffin, casket, bury, burial, last respects, body, tabut, defin, cenazesi, musalla]
    unless: [church, Christian, Armenian, Jewish, Syriac, helva, halva, fortieth, condolence, taziye]
    communities: [Muslim]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    context:
      - aspect: object
        expect: [a closed coffin draped in green cloth or a flag]
        instead: [an open casket in a chapel, a burning wooden pyre]
        weight: 2
        when: [casket, funeral, carry, shoulder, courtyard, hearse, cenaze, tabut]
    behavior:
      - aspect: action
        expect:
          - rows of people standing before a coffin in a courtyard
          - mourners passing a draped coffin from shoulder to shoulder
          - mourners at a grave with their palms raised
        instead: [mourners sitting in church pews]
    sources:
      - https://toursinistanbul.nl/hergebruik-van-lijkkist/
  - id: circumcision-feast
    topic: family
    about: "For his circumcision feast a boy is dressed as a little prince with a cape, plumed cap and sceptre."
    names: [sünnet, sünnet düğünü, circumcision feast, circumcision celebration]
    cues:
      - a boy dressed as a prince with cape and sceptre
      - a boy in a plumed hat is paraded for his rite of passage
      - a family celebrates a boy's circumcision
      - guests pin gold on a newly circumcised boy
    when: [circumcision, circumcise, prince, cape, sceptre, scepter, plumed, little sultan, maşallah, kirve, sünneti]
    unless: [hospital, surgery]
    communities: [Muslim]
    scene: {who: A family, does: holds a sünnet celebration, where: for their son}
    identity:
      - aspect: dress
        names: [sünnet düğünü]
        expect:
          - a boy in a satin cape and plumed cap
          - a boy in an embroidered kaftan with a sash and sceptre
        weight: 2
    sources:
      - https://mutludeveci.com/masallah.html
  - id: traditional-dress
    topic: dress
    about: Folk dress varies by region and is worn mainly for dances and weddings. Baggy şalvar and edged headscarves remain everyday wear in many villages.
    names: [bindallı, şalvar, üçetek]
    cues:
      - people in traditional dress
      - a couple poses in folk costume
      - villagers wear their regional clothes
      - children wear folk costumes
    when: [traditional dress, traditional clothes, traditional clothing, costume, attire, regional clothes, yöresel, kıyafet, geleneksel]
    scene: {who: A couple, does: poses in traditional dress, where: in a village}
    identity:
      - aspect: dress
        expect:
          - baggy trousers, or a headscarf edged with tiny lace flowers
          - a velvet robe with gold embroidery
          - a layered striped dress with a coin-trimmed headscarf
          - a short embroidered jacket with knee breeches and boots
        instead: [a sequined belly dance costume, a white robe and corded headcloth]
        weight: 2
    sources:
      - http://www.akyaka.com/folk-dances/
      - https://www.excursioninmarmaris.com/post/turkish-folk-dances
  - id: folk-dance
    topic: dance
    about: "Regional dances include the halay of the east and centre, the Black Sea horon, the Aegean zeybek and spoon dances."
    names: [halk oyunları]
    cues:
      - villagers perform a traditional dance
      - a folk dance group performs
      - children perform a folk dance
      - dancers perform in regional costume
    when: [folk dance, traditional dance, folk dancer, dancer, troupe, halk oyunu, folklor]
    unless: [dervish, belly, semah, whirl, Mevlevi, Sufi, derviş, semazen, 旋回, 旋转舞, セマー, 세마]
    scene: {who: A group, does: performs a traditional dance, where: in a town square}
    identity:
      - aspect: dress
        expect:
          - "dancers in embroidered waistcoats, sashes and baggy trousers"
          - dancers in layered dresses with coin-trimmed headscarves
        instead: [a sequined belly dance costume, men in white pleated kilts with pompom shoes]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - a line of dancers with linked hands or shoulders
          - a dancer stepping slowly with arms spread wide
          - costumed dancers clacking wooden spoons
        instead: [a belly dancer, a couple in a ballroom hold]
        weight: 2
    sources:
      - http://www.akyaka.com/folk-dances/
      - https://sites.google.com/fundacionsafa.es/yourculture-myculture/turkish-culture-english/dance
  - id: halay
    topic: dance
    about: "The halay, govend in Kurdish, is danced in a linked line behind a leader waving a handkerchief."
    names: [halay, govend, халай]
    cues:
      - guests dance in a line with linked fingers
      - a line dancer leads with a handkerchief
      - wedding guests dance in a line to drum and shawm
      - düğünde davul zurna ile oynuyorlar
    when: [line, linked, little finger, pinky, handkerchief, shoulder to shoulder, shawm, mendil, zurna, halaybaşı]
    scene: {who: Neighbours, does: dance the halay, where: in a village square}
    behavior:
      - aspect: action
        names: [halay, govend]
        expect:
          - a line of dancers with linked fingers behind a handkerchief waver
          - a line of dancers stepping shoulder to shoulder to a drum
        instead: [a belly dancer, a couple in a ballroom hold]
        weight: 2
    sources:
      - https://sites.google.com/fundacionsafa.es/yourculture-myculture/turkish-culture-english/dance
  - id: zeybek
    topic: dance
    about: The Aegean zeybek is a slow, proud dance with outspread arms and dips to one knee.
    names: [zeybek, harmandalı]
    cues: [a slow Aegean dance with outspread arms, a man dances like an eagle and drops to one knee]
    when: [Aegean, efe, eagle, one knee, outspread, outstretched, İzmir, Aydın, Ege, efeler]
    scene: {who: A man, does: dances the zeybek, where: in Izmir}
    identity:
      - aspect: dress
        expect:
          - "a dancer in a short embroidered jacket, knee breeches and boots"
          - a dancer in a red cap wound with lace flowers
        instead: [a dancer in a white pleated kilt, a dervish in a tall felt hat]
        when: [costume, troupe, stage, efe, festival, folk dance group, kostüm]
    behavior:
      - aspect: action
        names: [zeybek]
        expect:
          - a dancer stepping slowly with arms spread wide
          - a dancer dropping to one knee with raised arms
          - a man in a short embroidered jacket, knee breeches and boots
        instead: [a dancer spinning in a white skirt, a belly dancer]
        weight: 2
    sources:
      - https://sites.google.com/fundacionsafa.es/yourculture-myculture/turkish-culture-english/dance
  - id: traditional-music
    topic: music
    about: "The bağlama leads folk song, drum and zurna play outdoors, and the ud, kanun and ney belong to classical music."
    names: [bağlama, saz, davul zurna]
    cues:
      - a musician plays a traditional instrument
      - folk musicians perform
      - a concert of traditional music
      - a minstrel sings with his lute
    when: [musician, instrument, lute, minstrel, bard, folk music, folk song, zurna, türkü, aşık, ozan, çalıyor, kemençe]
    scene: {who: Musicians, does: play traditional music, where: in a courtyard}
    context:
      - aspect: object
        expect:
          - a long-necked lute with a pear-shaped body (bağlama)
          - a large bass drum with a wooden shawm
          - a flat zither plucked on the lap
          - a narrow upright fiddle
        instead: [a sitar, a rock drum kit]
    sources:
      - http://www.kultur.gov.tr/EN,98659/traditionallocal-musical-instruments.html
      - https://newsfound.site/?p=1595
  - id: tavla
    topic: games
    about: Tavla, or backgammon, and the tile game okey are the usual games in coffee houses.
    names: [tavla, backgammon, play okey, playing okey]
    cues:
      - men play a game in a coffee house
      - two friends play a board game at a cafe
      - old men play a table game over tea
    when: [board game, dice, tile, okey, coffee house, coffeehouse, table game, zar, kahvehane, kıraathane]
    unless: [chess, cards, fortune]
    scene: {who: Two men, does: play tavla, where: in a coffee house}
    context:
      - aspect: object
        expect:
          - an open backgammon board with counters and dice
          - numbered tiles on wooden racks
        instead: [a roulette wheel]
        weight: 2
    sources:
      - http://www.cp-pc.ca/english/turkey/sports.html
  - id: oil-wrestling
    topic: games
    about: At Kırkpınar near Edirne, oiled wrestlers in leather breeches compete on grass.
    names: [oil wrestling, yağlı güreş, Kırkpınar, 涂油摔跤, ヤールギュレシ, масляная борьба]
    cues: [oiled men in leather breeches grapple on grass, wrestlers pour olive oil over themselves]
    when: [wrestler, wrestle, oiled, grapple, leather breeches, pehlivan, güreş, güreşçi]
    scene: {who: Two wrestlers, does: compete at Kırkpınar, where: in Edirne}
    identity:
      - aspect: dress
        names: [yağlı güreş, kispet, kıspet, 涂油摔跤, ヤールギュレシ, масляная борьба]
        expect: [oiled wrestlers in dark leather breeches]
        instead: [wrestlers in singlets, sumo wrestlers in loincloths]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - oiled wrestlers grappling on an open grass field
          - a person pouring oil over a wrestler
          - oiled wrestlers striding across grass and slapping their thighs
        instead: [wrestlers on a mat, fighters in a roped ring]
        when: [wrestle, grapple, oil, wrestler, bout, match, compete, fight, güreş, pehlivan]
    sources:
      - http://www.cp-pc.ca/english/turkey/sports.html
  - id: market
    topic: markets
    about: "Neighbourhoods have weekly produce markets under awnings, and old cities have covered bazaars."
    names: [Grand Bazaar, Kapalıçarşı, Spice Bazaar, Mısır Çarşısı, 大巴扎, グランドバザール, 그랜드 바자르, Гранд-базар, Gran Bazar]
    cues:
      - people shop at a market
      - a busy bazaar
      - a vendor sells vegetables at a stall
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
    when: [market, bazaar, stall, stallholder, vendor, trader, pazar, pazarda, çarşı, tezgah]
    unless: [supermarket, stock, livestock, sheep, cattle, mall, fish, flower, clothes, flea, book, balık, çiçek, bit pazarı]
    context:
      - aspect: setting
        expect:
          - stalls of neatly piled produce under awnings
          - a vaulted bazaar lined with small shops
          - "shops with spices, nuts and dried fruit"
          - "shops hung with lamps, carpets or gold jewellery"
        instead: [tents and camels in a desert]
        weight: 2
        cultural: false
    sources:
      - http://bitsofturkishdelight.blogspot.com/2009/10/things-i-love-about-turkey-pazar.html
      - http://etiennecalamessays.blogspot.com/2011/11/marketplace.html
  - id: street
    topic: signs
    about: "Turkish has been written in Latin letters since 1928, with ç, ğ, ı, ö, ş and ü."
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a row of storefronts
      - pedestrians pass shops downtown
      - a grocer's sign hangs over the door
    when: [sign, storefront, shopfront, city street, downtown, shopping street, tabela, cadde, dükkan]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect: [shop signs in Turkish in Latin letters]
        instead: [signs in Arabic script, signs in Cyrillic letters]
        weight: 2
    sources:
      - http://eulingual.com/turkish/turkish-alphabet
  - id: traditional-house
    topic: homes
    about: "Ottoman town houses have jutting timber upper floors. The south-east builds in stone, and the Aegean coast in whitewash."
    cues:
      - a traditional house
      - an old house in a village
      - a street of historic homes
      - a family lives in an Ottoman mansion
    when: [house, mansion, historic home, Safranbolu, konak, yalı, cumba, köy evi]
    unless: [apartment, kitchen, bedroom, bathroom, mutfak]
    scene: {where: A traditional house in an old town}
    context:
      - aspect: setting
        expect:
          - a house with an overhanging upper floor and tiled roof
          - a wooden house with bay windows
          - a flat-roofed stone or mud-brick house
          - a room with low cushioned benches and rugs
        instead: [a tent among sand dunes, a palace with onion domes]
    sources:
      - https://www.taylorfrancis.com/books/9781315714684/chapters/10.4324/9781315714684-24
      - http://www.exploreturkey.com/exptur.phtml?id=344
  - id: hamam
    topic: everyday
    about: "In a hamam, bathers in cotton wraps are scrubbed on a heated marble platform under a dome."
    names: [hamam, hammam, Turkish bath, 土耳其浴, хамам, baño turco]
    cues:
      - a bather is scrubbed on heated marble
      - a foam massage in a domed bathhouse
      - a man visits a historic bathhouse
      - an attendant scrubs a bather with a mitt
    when: [bathhouse, bath, bather, scrub, foam, marble slab, mitt, kese, tellak, göbek taşı, hamamda]
    scene: {who: A bather, does: is scrubbed, where: in a historic hamam}
    identity:
      - aspect: dress
        names: [peştemal, peshtemal]
        expect: [a thin checked or striped cotton wrap with fringes (peştemal)]
        instead: [a person in a white towelling bathrobe, a person in a swimsuit]
        when: [bather, bathe, scrub, massage, lie, relax, kese]
    context:
      - aspect: setting
        names: [Turkish bath]
        expect:
          - a domed marble bath hall with a central platform
          - marble basins with brass taps and metal bowls
          - a domed changing hall with wooden cubicles and checked wraps
        instead: [a wooden sauna, a swimming pool with loungers]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an attendant covering a bather in foam on a marble slab
          - a person pouring water from a metal bowl
        instead: [a person beating a bather with birch twigs]
        when: [scrub, foam, wash, pour, attendant, massage, rinse, soap, kese, köpük, tellak]
    sources:
      - http://www.dubaistandard.com/travelling-to-turkey%e2%80%89here-are-5-things-to-experience-when-there/
  - id: hagia-sophia
    topic: landmarks
    about: Hagia Sophia, built as a Byzantine cathedral and now a mosque, has a broad dome, reddish buttressed walls and four minarets.
    names: [Hagia Sophia, Ayasofya, 圣索菲亚, アヤソフィア, 아야 소피아, Айя-София, Santa Sofía]
    cues: [the great Byzantine dome of Istanbul, a former cathedral with minarets and mosaics]
    when: [Byzantine, cathedral, basilica, mosaic, Justinian, Bizans]
    unless: [Trabzon, Iznik]
    scene: {where: Hagia Sophia at sunrise}
    context:
      - aspect: setting
        names: [Ayasofya, 圣索菲亚, アヤソフィア, 아야 소피아, Айя-София, Santa Sofía de Estambul]
        expect:
          - a massive reddish building with a broad dome and four minarets
          - a vast golden domed hall with round calligraphy panels
        instead: [a white marble tomb with an onion dome]
        weight: 2
    sources:
      - https://shannonobrientravel.com/2018/03/09/the-best-of-turkey/
  - id: fairy-chimneys
    topic: landmarks
    about: Cappadocia's soft rock is worn into cones and hollowed into homes and churches. Balloons fly over it at dawn.
    names: [fairy chimneys, peri bacaları, 精灵烟囱, 妖精の煙突, chimeneas de hadas]
    cues:
      - hot air balloons rise over rock valleys
      - cone-shaped rocks with cave dwellings
      - balloons drift over rock spires at dawn
    when: [balloon, Cappadocia, Göreme, rock, cave, spire, balon, Kapadokya]
    unless: [Pamukkale]
    scene: {where: The fairy chimneys of Cappadocia at dawn}
    context:
      - aspect: setting
        names: [fairy chimneys, peri bacaları, 精灵烟囱, 妖精の煙突, chimeneas de hadas]
        expect:
          - pale cone-shaped rock towers in a valley
          - rock cones with carved doors and windows
        instead: [sand dunes, a green forested valley]
        weight: 2
    sources:
      - http://openblog.budgetotraveler.com/2019/07/an-awesome-country-turkey-and-cappadocia/
  - id: cologne
    topic: etiquette
    about: "Hosts pour lemon cologne into the hands of guests, often followed by sweets."
    names: [kolonya, lemon cologne]
    cues:
      - a host pours scent on guests' hands
      - guests are offered cologne and sweets
      - a waiter refreshes diners' hands after a meal
      - a bus attendant offers passengers cologne
    when: [cologne, scent, lemon, fragrance, refresh, kolonyası, ikram]
    scene: {who: A host, does: offers kolonya, where: to her guests}
    context:
      - aspect: object
        expect:
          - a clear bottle of pale yellow cologne
          - cologne poured from a bottle into cupped hands
        instead: [a bottle of wine]
    behavior:
      - aspect: action
        expect:
          - a person pouring liquid from a bottle into cupped hands
          - a person rubbing their hands beside someone holding a bottle
        instead: [a person pouring wine into glasses]
        when: [pour, offer, hands, palm, guest, sprinkle, rub, refresh, ikram, döküyor, misafir]
      - aspect: action
        expect: [a person pouring from a bottle into someone's cupped hands]
        then: [a person rubbing their hands together]
    sources:
      - https://anadventures.wordpress.com/2013/10/20/iyi-bayramlar-family-friends-and-food/
  - id: asking-for-her-hand
    topic: weddings
    about: "The man's family visits to ask for the bride, who serves coffee, by custom salted for him."
    names: [kız isteme, tuzlu kahve]
    cues:
      - a bride-to-be serves her suitor salty coffee
      - a family visits to ask for a daughter's hand
      - the groom's family pays a formal marriage proposal visit
      - a suitor brings flowers and chocolates to her parents
      - damat adayı ailesiyle kız istemeye geliyor
    when: [suitor, salt, salty, salted, ask for, her hand, daughter's hand, proposal, permission, isteme, istemeye, tuzlu]
    scene: {who: Two families, does: meet for kız isteme, where: at home}
    context:
      - aspect: object
        expect:
          - tiny coffee cups with glasses of water on a tray
          - a silver tray of chocolates beside a large bouquet
          - two formally dressed families facing each other in a living room
        instead: [a man kneeling with a ring in a restaurant]
    behavior:
      - aspect: action
        expect:
          - a young woman serving tiny coffee cups to two seated families
          - "a suitor in a suit sipping from a tiny cup, watched by relatives"
        instead: [a man kneeling with a ring in a restaurant]
        when: [coffee, salt, salty, cup, sip, serve, kahve, tuzlu]
    sources:
      - https://thedizispell.blogspot.com/2022/12/red-ribbons-salted-coffee-and-crying-oh.html
  - id: asure
    topic: food
    about: "In the month of Muharrem, a pudding of grains, pulses and fruit is shared with neighbours."
    names: [aşure, Noah's pudding]
    cues:
      - neighbours share bowls of wheat and fruit pudding
      - a grain pudding topped with pomegranate and nuts
    when: [pudding, Noah, Muharrem, Muharram, grain, cauldron, aşuresi, kazan]
    scene: {who: A woman, does: brings aşure, where: to her neighbours}
    context:
      - aspect: food
        names: [aşure, ashure]
        expect:
          - bowls of pudding topped with nuts and pomegranate seeds
          - a large cauldron of grain pudding being stirred
        instead: [a frosted cake]
    sources:
      - http://sirkecirestaurants.com/what-is-asure-sirkeci-restaurants-istanbul/
  - id: water-for-a-traveller
    topic: family
    about: "Water is poured behind a departing traveller, to wish a smooth return."
    names: [arkasından su dökmek]
    cues:
      - a mother pours water behind a departing car
      - a neighbour throws water after a traveller
      - a mother performs the farewell ritual as her son drives off
      - a grandmother wishes a traveller a smooth return with water
    when: [water, jug, bucket, splash, see off, send off, farewell, departing, su, uğurluyor, yolcu, arkasından]
    unless: [airport, station, ferry]
    scene: {who: A mother, does: sees her son off on a long journey, where: outside their house}
    behavior:
      - aspect: action
        expect:
          - a person throwing water from a bowl or jug onto the road
        instead: [a person washing a car with a hose]
    sources:
      - https://statiqly.com/turkish-superstitions-and-folk-beliefs
  - id: taki
    topic: weddings
    about: Guests pin gold and banknotes on ribbons worn by the couple.
    names: [takı töreni, takı merasimi]
    cues:
      - wedding guests pin gold coins on the couple
      - the gift ceremony at a wedding reception
      - guests line up to give the newlyweds gifts
      - a relative pins money on the bride
    when: [pin, gold coin, gold, banknote, money, bracelet, bangle, gift, takı, altın, bilezik]
    scene: {who: Guests, does: join the takı töreni, where: in a wedding hall}
    identity:
      - aspect: dress
        expect: [a couple wearing ribbons pinned with gold and banknotes]
        instead: [a couple wearing flower garlands]
    behavior:
      - aspect: action
        expect:
          - a guest pinning a gold coin or banknote on a bride or groom
          - a guest putting a gold bangle on a bride
        instead: [a table piled with wrapped presents]
        weight: 2
    sources:
      - https://www.anews.com.tr/gallery/life/everything-you-should-know-about-a-turkish-wedding/9
  - id: gelin-alma
    topic: weddings
    about: "The groom's party fetches the bride with drum and shawm, after a relative ties a red ribbon round her waist."
    names: [gelin alma, gelin çıkarma]
    cues:
      - the groom's family fetches the bride from her home
      - a brother ties a ribbon round the bride's waist
      - a bride leaves her parents' house
      - a wedding convoy arrives for the bride
    when: [fetch, red ribbon, sash, waist, convoy, leave, parents' house, father's house, collect, kuşak, kurdele, konvoy, baba evi]
    scene: {who: A groom's family, does: fetches the bride, where: from her parents' house}
    identity:
      - aspect: dress
        expect: [a bride in white with a red ribbon belt or red veil]
        instead: [a bride in a red sari]
    behavior:
      - aspect: action
        expect:
          - a man tying a red ribbon around a bride's waist
          - a drummer and a shawm player leading a bride from a house
        instead: [a bride walking down a church aisle]
        weight: 2
        when: [tie, ribbon, sash, waist, drum, drummer, lead, fetch, leave, kuşak, kurdele, davul]
    sources:
      - https://firsttimesinturkey.blogspot.com/2012/07
  - id: abdest
    topic: religion
    about: "Before praying, Muslims wash hands, head and feet, often at a mosque's fountain."
    names: [abdest, şadırvan, wudu, ablution]
    cues:
      - worshippers wash at the mosque fountain before praying
      - a man washes before prayer
      - a father teaches his son to wash for prayer
      - a worshipper rinses his feet in the mosque courtyard
    communities: [Muslim]
    when: [wash, rinse, fountain, purify, tap, abdesti, musluk]
    scene: {who: A worshipper, does: performs abdest, where: outside a mosque}
    behavior:
      - aspect: action
        expect:
          - a person washing arms or feet at a low tap
          - people seated around a roofed fountain with taps
        instead: [a person ladling water with a bamboo dipper]
        weight: 2
    sources:
      - http://www.pbase.com/dosseman/image/83033671
  - id: dondurma
    topic: food
    about: Sellers of stretchy Maraş ice cream tease buyers with a long metal rod.
    names: [dondurma, dondurmacı, Maraş ice cream, 土耳其冰淇淋, トルコアイス, 터키 아이스크림, дондурма, helado turco]
    cues:
      - an ice cream seller teases a customer
      - a vendor plays tricks with an ice cream cone
      - an ice cream seller teases a tourist
    when: [ice cream, ice-cream, cone, Maraş, külah]
    scene: {who: A seller, does: serves dondurma, where: at a stall}
    identity:
      - aspect: dress
        expect: [a seller in an embroidered waistcoat and red fez]
        instead: [a seller in a white paper hat]
        when: [seller, vendor, tease, trick, stall, dondurmacı]
    context:
      - aspect: food
        expect:
          - thick stretchy ice cream on a long metal paddle or cone
          - a firm block of white ice cream with pistachio on a plate
        instead: [soft-serve swirling from a machine]
    behavior:
      - aspect: action
        names: [dondurma, дондурма]
        expect:
          - a seller whisking a cone away on the end of a long rod
          - a seller lifting stretchy ice cream on a long metal paddle
          - a person eating thick ice cream from a cone or plate
        instead: [a person filling a cone from a soft-serve machine]
        weight: 2
        when: [tease, trick, seller, vendor, stretch, prank, rod, serve, dondurmacı]
    sources:
      - https://paulinapub.blogspot.com/2021/01/dossing-with-dondurma.html
  - id: asker-ugurlama
    topic: family
    about: "Friends see off a conscript with drums, flags and dancing."
    names: [asker uğurlama, asker uğurlaması]
    cues:
      - friends send a young man off to military service
      - a family sees off their son to the army
      - a conscript leaves from the bus station
      - friends celebrate the night before a conscript leaves
    when: [military, army, conscript, soldier, recruit, enlist, asker, askere, askerlik]
    scene: {who: Friends, does: see off a conscript, where: at a bus station}
    identity:
      - aspect: dress
        expect: [a young man with a red crescent flag over his shoulders]
        instead: [soldiers in combat gear with rifles]
        when: [friend, crowd, flag, drum, conscript, celebrate, toss, send-off, send off, see off, uğurlama, asker]
    behavior:
      - aspect: action
        expect:
          - friends tossing a young man into the air
          - people dancing in a line beside a drummer
          - a crowd waving red flags around a young man
          - a young man kissing his parents' hands beside a coach
        weight: 2
        when: [friend, crowd, toss, dancing, drum, flag, party, coach, bus, station, send-off, celebrate, farewell, uğurlama]
    sources:
      - https://uniqrealestate.com/turkish-traditions/an-honored-farewell-to-the-soldiers
      - https://www.hurriyetdailynews.com/opinion/yusuf-kanli/the-biggest-soldier-18326
  - id: kahve-fali
    topic: everyday
    about: The cup is turned over to cool and a fortune read in the grounds.
    names: [kahve falı, coffee reading, coffee fortune telling, falcı]
    cues:
      - a woman reads a fortune in coffee grounds
      - friends turn over their coffee cups
      - an aunt tells a fortune after coffee
      - a fortune teller looks into a cup
    when: [fortune, grounds, future, upside down, turn over, read, fal, falı, telve]
    unless: [newspaper, book]
    scene: {who: A woman, does: does a coffee reading, where: for a friend}
    context:
      - aspect: object
        expect:
          - a tiny cup upside down on a saucer
          - a small cup streaked inside with coffee grounds
        instead: [a crystal ball]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person peering into a tiny cup and pointing at the grounds
          - a person turning a tiny cup over on its saucer
        instead: [a person laying out tarot cards]
        when: [read, peer, look, turn, point, tell, bakıyor, kapatıyor]
    sources:
      - https://www.turkeyfromtheinside.com/?p=12128
  - id: ramadan-drummer
    topic: festivals
    about: Drummers wake the neighbourhood for the meal before dawn.
    names: [Ramazan davulcusu, Ramadan drummer]
    cues:
      - a drummer wakes the street before dawn
      - a man wakes the neighbourhood for sahur
      - a drummer walks the streets in Ramadan
      - a drummer collects tips in Ramadan
    communities: [Muslim]
    when: [drum, drummer, wake, before dawn, pre-dawn, davul, davulcu, mani, woken]
    unless: [wedding, bride]
    scene: {who: A Ramadan drummer, does: makes his round, where: before dawn}
    behavior:
      - aspect: action
        expect: [a man beating a large shoulder-slung drum in a dark street, a man with a large shoulder-slung drum at a door]
        instead: [a marching band in daylight]
        weight: 2
    sources:
      - https://www.timaskitab.com/would-you-like-a-drummer-to-wake-you-up-to-suhoor.html
  - id: horon
    topic: dance
    about: Black Sea dancers link hands and shake their shoulders to the kemençe.
    names: [horon]
    cues:
      - a fast Black Sea line dance
      - dancers shake their shoulders to a narrow fiddle
      - friends dance to the kemençe on a high pasture
    when: [Black Sea, Trabzon, Rize, kemençe, fiddle, bagpipe, tulum, Karadeniz, Laz]
    unless: [harvest]
    scene: {who: A folk dance group, does: performs the horon, where: on a high pasture}
    identity:
      - aspect: dress
        expect:
          - "men in black with silver chains, hoods and boots"
          - women in striped aprons and patterned headscarves
        instead: [men in white pleated kilts, a belly dancer]
        when: [troupe, ensemble, stage, costume, perform, performer, competition, ekip]
    context:
      - aspect: object
        names: [kemençe player, play the kemençe, kemençeci]
        expect: [a small narrow fiddle held upright and bowed (kemençe)]
        instead: [a violin held under the chin]
        when: [fiddler, kemençe player, kemençeci, to the kemençe]
    behavior:
      - aspect: action
        names: [horon]
        expect:
          - a line of dancers with linked raised hands stepping quickly
          - a ring of dancers holding hands around a fiddler or piper
          - men in black with silver chains and boots in a row
        weight: 2
    sources:
      - https://sites.google.com/fundacionsafa.es/yourculture-myculture/turkish-culture-english/dance
      - http://www.akyaka.com/folk-dances/
  - id: hidirellez
    topic: festivals
    about: On the night of 5 May people leap over fires and leave wishes on rose bushes.
    names: [Hıdırellez, Hıdrellez, Kakava]
    cues:
      - people tie wishes to rose bushes in May
      - neighbours jump over fires on 5 May
      - a woman buries a wish under a rose bush
      - Roma celebrate spring in Edirne
    when: [rose bush, wish, 5 May, May 5, 6 May, May 6, Roma, Hızır, dilek, gül ağacı]
    scene: {who: Neighbours, does: celebrate Hıdırellez, where: in a park}
    behavior:
      - aspect: action
        expect:
          - people leaping over a small bonfire
          - a person tying a note or red ribbon to a rose bush
          - people dancing to a drum and clarinet around a fire
        weight: 2
    sources:
      - https://jinhaagency.com/en/all-news/content/view/8907
  - id: ramadan
    topic: festivals
    about: "Ramadan brings lit messages between minarets, queues for pide, a meal before dawn, shared iftars and night prayers."
    names: [Ramadan, Ramazan, mahya, sahur, teravih]
    cues:
      - lights spell a message between minarets
      - a family eats before dawn to fast
      - people queue for bread before breaking the fast
      - crowds stroll by the mosque on a fasting night
    when: [fasting, holy month, minaret, before dawn, pre-dawn, pide, oruç, ramazanda, sahurda]
    unless: [iftar, drummer, davulcusu, Bayram, Eid, wake, woken]
    communities: [Muslim]
    scene: {who: A neighbourhood, does: spends a Ramadan evening, where: in Istanbul}
    context:
      - aspect: object
        expect:
          - illuminated lettering strung between two minarets
          - "a family at a table with soup, olives or round flat bread"
          - long communal tables of people eating at dusk
          - round flat loaves with a lattice pattern
        instead: [glasses of wine and beer]
        weight: 2
    sources:
      - https://www.timaskitab.com/would-you-like-a-drummer-to-wake-you-up-to-suhoor.html
  - id: kurban-bayrami
    topic: festivals
    about: "At the Feast of Sacrifice families buy a sheep or a share in cattle, give away part of the meat and visit their elders."
    names: [Kurban Bayramı, Feast of Sacrifice, Eid al-Adha, kurban pazarı, 宰牲节, Курбан-байрам]
    cues:
      - a family buys a ram for the sacrifice
      - neighbours share out sacrificial meat
      - a buyer and a herder shake hands over a ram
      - a family fries meat on the morning of the sacrifice
    communities: [Muslim]
    when: [sacrifice, sacrificial, ram, sheep, livestock, cattle, kurban, kurbanlık, koç, kavurma]
    scene: {who: A family, does: keeps Kurban Bayramı, where: in a village}
    context:
      - aspect: object
        expect:
          - rams or cattle in pens, or portions of fresh meat
          - a pan of fried meat cubes on a family table
          - relatives kissing an elder's hand beside a dish of meat
        instead: [a pig roasting on a spit]
    behavior:
      - aspect: action
        expect:
          - a buyer and a herder pumping hands beside a ram
          - people sharing out portions of meat
          - children kissing an elder's hand
        instead: [a decorated Christmas tree]
        weight: 2
        when: [buy, market, meat, greeting, child, bargain, haggle, shake, deal, share, pazarlık]
    sources:
      - http://www.landoflights.net/haber/kurban-bayrami-sacrifice-holiday-137.html
  - id: childrens-day
    topic: festivals
    about: "On 23 April, National Sovereignty and Children's Day, pupils perform in costume in flag-hung schoolyards."
    names: [23 Nisan, Children's Day, Çocuk Bayramı]
    cues:
      - children perform on 23 April
      - pupils celebrate the children's national holiday
      - a child takes the mayor's seat for a day
      - a school holds its April festival show
    when: [23 April, April 23, sovereignty, children's festival, children's holiday, mayor's seat, April, egemenlik]
    scene: {who: Pupils, does: celebrate 23 Nisan, where: in a schoolyard}
    identity:
      - aspect: dress
        expect: [children in folk costumes or matching red and white outfits]
        instead: [children in Halloween costumes]
        when: [crowd, child, pupil, dance, perform, çocuklar, öğrenciler]
    context:
      - aspect: object
        expect: [rows of red flags with a white crescent and star]
        instead: [green flags with a crescent]
        weight: 2
    sources:
      - http://travel2abroad.com/TopEvents/282/TopEventDetail/National_Sovereignty_Turkey
      - https://letyourlanguagespeak.wordpress.com/2012/05/14/23rd-april-childerens-day-turkey/
  - id: ataturk-remembrance
    topic: festivals
    about: "At 9:05 on 10 November, the time of Atatürk's death, traffic stops and people stand still."
    names: [10 Kasım, Atatürk Remembrance Day, Atatürk Memorial Day]
    cues:
      - people stand still on 10 November
      - traffic stops at five past nine
      - a city remembers Atatürk's death
      - drivers leave their cars for a minute's silence
    when: [10 November, November 10, Atatürk, 9:05, five past nine, siren, silence, stand still, saygı duruşu, Anıtkabir]
    scene: {who: Passers-by, does: mark 10 Kasım, where: on a city avenue}
    behavior:
      - aspect: action
        expect:
          - people standing motionless in a street or schoolyard
          - drivers standing beside their stopped cars
          - people laying flowers before a portrait or monument
        instead: [people dancing under fireworks]
        weight: 2
    sources:
      - https://www.hurriyetdailynews.com/nation-remembers-ataturk-flocks-to-anitkabir-dolmabahce-palace-178390
  - id: engagement
    topic: weddings
    about: "At the söz or nişan the couple put on rings joined by a red ribbon, which an elder cuts."
    names: [nişan töreni, söz kesme, söz töreni, nişan yüzüğü]
    cues:
      - a couple holds their engagement ceremony
      - an elder cuts the ribbon between two rings
      - a couple exchanges engagement rings before their families
      - relatives celebrate a betrothal
    when: [engagement, engaged, betrothal, ring, ribbon, scissors, nişan, yüzük, kurdele]
    unless: [proposes, kneels]
    scene: {who: A couple, does: holds their engagement ceremony, where: at home}
    context:
      - aspect: object
        expect:
          - two rings joined by a red ribbon
          - a decorated tray with rings and scissors
        instead: [a man kneeling with a ring in a restaurant]
        weight: 2
    behavior:
      - aspect: action
        expect: [an elder cutting a red ribbon between a couple's hands]
        instead: [a man kneeling with a ring in a restaurant]
        when: [cut, ribbon, scissors, elder, ring, kurdele, kesiyor]
    sources:
      - http://carolynsnowabiad.blogspot.com/2010/07/rules-of-engagement.html
  - id: civil-marriage
    topic: weddings
    about: "The legal marriage is made at a table before witnesses and a registrar in a red robe, who hands over a red family booklet."
    names: [nikah töreni, nikah memuru, nikah dairesi, resmi nikah]
    cues:
      - a couple signs the marriage register
      - a registrar marries a couple
      - a bride says yes before witnesses
      - a bride holds up the marriage booklet
    when: [registrar, register, registry, civil, witness, booklet, sign, foot, official, nikah, şahit, evlilik cüzdanı]
    unless: [imam, church, mosque]
    scene: {who: A couple, does: signs the marriage register, where: at the town hall}
    identity:
      - aspect: role
        expect: [an official in a red robe with a high gold collar]
        instead: [a priest in vestments, a judge in a black gown]
        when: [official, registrar, officiant, mayor, memur, memuru]
    behavior:
      - aspect: action
        expect:
          - a bride holding up a small red booklet
          - a couple signing a large register at a table with witnesses
          - a bride and groom at a table with a red-robed official
        instead: [a priest at a church altar]
        weight: 2
    sources:
      - http://tastytreatsoftime.blogspot.com/2009/05/wedding-witnesses.html
  - id: first-tooth
    topic: family
    about: "For a baby's first tooth, boiled wheat is served and sprinkled, and the baby picks an object that foretells a trade."
    names: [diş buğdayı, diş hediği, tooth wheat]
    cues:
      - a family celebrates a baby's first tooth
      - relatives sprinkle wheat over a baby
      - a baby picks an object to foretell a career
      - a mother holds a teething party
    when: [tooth, teeth, teething, wheat, diş, buğday]
    scene: {who: A family, does: celebrates a baby's first tooth, where: at home}
    context:
      - aspect: object
        expect:
          - bowls of boiled wheat decorated with nuts and sweets
          - a party table with tooth-shaped decorations
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person sprinkling grain over a baby under a cloth
          - a baby reaching for a pen or scissors laid out before it
        instead: [a baby smashing a cake]
        when: [sprinkle, choose, reach, pick, grab, object, pour, seçiyor]
    sources:
      - https://www.tucegul.com/about-tooth-guidance/
  - id: condolences
    topic: funerals
    about: "The bereaved receive visitors for days, with Quran readings, and give out helva or lokma for the soul of the dead."
    names: [taziye, cenaze evi, ölü helvası, hayır lokması, after a burial, after the burial, condolence visit]
    cues:
      - neighbours visit a bereaved family
      - women cook helva for the dead
      - a family marks the fortieth day after a death
      - mourners pray at the home of the dead
    when: [condolence, bereaved, helva, halva, lokma, fortieth, seventh day, mourner, console, soul, başsağlığı, mevlit, helvası, after a burial, after the burial, after the funeral, respects]
    unless: [church, Christian, Jewish, cemetery]
    communities: [Muslim]
    scene: {who: Neighbours, does: pay a condolence visit, where: at a family home}
    behavior:
      - aspect: action
        expect:
          - mourners in headscarves seated together or raising their palms
          - people cooking or handing out brown helva or fried dough balls
          - men seated in rows on plastic chairs under a tent
          - many pairs of shoes left outside a flat's door
        instead: [an open casket in a chapel, people raising glasses of wine]
        weight: 2
    sources:
      - http://en.bursa.bel.tr/bursa/bursa-a-city-of-immigrant/funeral-customs-605.html
  - id: grave-visit
    topic: funerals
    about: "Families visit graves, above all on the eve of a bayram, to pray with open palms and water the plants."
    names: [mezar ziyareti, kabir ziyareti, mezarlık ziyareti]
    cues:
      - a family visits a relative's grave
      - a widow prays at her husband's grave
      - people visit the cemetery before the holiday
      - a son waters his mother's grave
    when: [grave, cemetery, graveyard, tombstone, headstone, mezar, mezarlık, mezarı, kabir]
    unless: [Christian, Armenian, Jewish, Anzac, Gallipoli, burial, bury, funeral]
    communities: [Muslim]
    scene: {who: A family, does: visits a relative's grave, where: on the eve of a holiday}
    context:
      - aspect: setting
        expect: [raised white marble graves with plants growing on top]
        instead: [a cemetery with crosses]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person praying with open palms beside a grave
          - a person pouring water on a planted grave
        instead: [a person making the sign of the cross]
        when: [praying, water, Fatiha, recite, visit, dua, suluyor]
    sources:
      - https://www.northamerica-ten.com/post/2019/02/04/turkish-funeral-traditions
  - id: namaz
    topic: religion
    about: "Muslims pray in rows at the mosque, above all on Friday, or on a mat at home."
    names: [namaz, cuma namazı, Friday prayer]
    cues:
      - men pray in rows at a mosque
      - a grandmother prays on her mat at home
      - an imam leads the midday prayer
      - a father teaches his son to pray
    when: [praying, mat, imam, seccade, secde, cemaat, kılıyor, namazı]
    unless: [funeral, cenaze, church, Alevi, after, before, wash]
    communities: [Muslim]
    scene: {who: Worshippers, does: perform namaz, where: in a neighbourhood mosque}
    behavior:
      - use: [muslim-prayer]
      - aspect: action
        expect: [people standing in rows with folded hands]
        then: [people kneeling with foreheads to the floor]
    sources:
      - https://stickpeopleproductions.blogspot.com/2015/06/the-mosque-house-of-worship-in-istanbul.html
  - id: nazar
    topic: everyday
    about: "A blue glass bead is hung on doors, cars and babies' clothes to turn away envy."
    names: [nazar boncuğu, nazar boncuk, nazar bead, nazar amulet, 土耳其蓝眼睛, ナザールボンジュウ, 나자르 본주, назар бонджук, ojo turco, evil eye bead, evil eye amulet, evil eye charm]
    cues:
      - a woman hangs a charm against bad luck
      - a mother pins a protective bead on her baby
      - a glassmaker shapes blue amulets
      - blue charms hang from a tree
    when: [bead, amulet, charm, talisman, blue glass, bad luck, envy, nazar, boncuk, evil eye]
    unless: [lead, molten]
    scene: {who: A woman, does: hangs a nazar boncuğu, where: in her new home}
    context:
      - aspect: object
        names: [nazar boncuğu, 土耳其蓝眼睛, ナザールボンジュウ, 나자르 본주, назар бонджук, ojo turco]
        expect:
          - a round blue glass bead with white and black rings (nazar)
        instead: [a feathered dreamcatcher, a horseshoe on its own]
        weight: 2
    sources:
      - https://www.turkeyfromtheinside.com/?p=12128
  - id: raki-table
    topic: dining
    about: "Rakı, which turns white with water, is sipped slowly over small plates of meze in a meyhane."
    names: [rakı, rakı sofrası, meyhane]
    cues:
      - friends share meze and aniseed spirit
      - a drink turns white as water is added
      - friends spend the evening at a traditional tavern
      - diners toast over meze and fish
    when: [meze, aniseed, anise, tavern, lion's milk, milky, cloudy, şerefe, kadeh, meyhanede]
    unless: [beer, wine]
    scene: {who: Friends, does: share rakı, where: in a meyhane}
    context:
      - aspect: food
        names: [rakı sofrası]
        expect:
          - narrow straight glasses of milky white drink
          - a table covered with small plates of dips and white cheese
        instead: [pints of beer with burgers, shot glasses with lime]
        weight: 2
    sources:
      - https://www.whatsonintrnc.com/foodie-1/raki
  - id: mangal
    topic: dining
    about: "Weekend picnics centre on a small charcoal grill, with a rug on the grass and tea brewing."
    names: [mangal]
    cues:
      - a family has a barbecue in a park
      - a father grills meatballs at a picnic
      - friends barbecue by the shore
      - a family brews tea at a weekend picnic
    when: [barbecue, grill, picnic, charcoal, meatball, piknik, köfte, mangalda]
    scene: {who: A family, does: has a barbecue, where: in a park}
    context:
      - aspect: object
        expect:
          - "meatballs, chicken or peppers on a small charcoal grill"
          - a rug on the grass with a smoking tea samovar
        instead: [hot dogs on a large gas grill]
        weight: 2
    sources:
      - http://www.lonelyplanet.com/turkey/travel-tips-and-articles/76000?affil=twit
  - id: kebab
    topic: food
    about: "Adana and şiş kebabs are grilled on long skewers over charcoal and served with flatbread, onion and charred peppers."
    names: [Adana kebab, Adana kebap, şiş kebap, shish kebab, Urfa kebab, ocakbaşı]
    cues:
      - a cook grills minced lamb on flat skewers
    when: [skewer, kebab, minced lamb, charcoal, kebap, şiş, kebapçı]
    scene: {who: A cook, does: grills Adana kebab, where: in a restaurant}
    context:
      - aspect: food
        names: [Adana kebab]
        expect:
          - long skewers of meat over a charcoal trough
          - grilled meat on flatbread with charred tomatoes and peppers
        instead: [burgers and sausages on a grill]
        weight: 2
    sources:
      - http://www.pinkmagaline.com/2016/05/taste-turkish.html
  - id: lahmacun
    topic: food
    about: Lahmacun is a thin round of dough baked with minced meat and rolled up with parsley and lemon.
    names: [lahmacun, ラフマジュン, лахмаджун]
    cues:
      - a thin minced meat flatbread is rolled with parsley
    when: [minced meat, flatbread, parsley, thin pizza, maydanoz, kıymalı]
    scene: {who: A student, does: eats lahmacun, where: in a small restaurant}
    context:
      - aspect: food
        names: [lahmacun, ラフマジュン, лахмаджун]
        expect:
          - a very thin round flatbread spread with minced meat (lahmacun)
          - a rolled thin flatbread with parsley and lemon
          - thin rounds of dough with mince on a long oven paddle
        instead: [a thick pizza with melted cheese]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person eating a rolled thin flatbread by hand
          - a person squeezing lemon over parsley on a flatbread
        instead: [a person eating a wedge of pizza]
        when: [eating, roll, squeeze, lemon, bite, yiyor]
    sources:
      - http://www.pinkmagaline.com/2016/05/taste-turkish.html
  - id: manti
    topic: food
    about: "Mantı are tiny meat dumplings, best known from Kayseri, served under garlic yoghurt and red butter."
    names: [mantı]
    cues:
      - women fold tiny dumplings to serve with yoghurt
    when: [dumpling, ravioli, yoghurt, yogurt, Kayseri, yoğurt, mantısı]
    scene: {who: A grandmother, does: makes mantı, where: in Kayseri}
    context:
      - aspect: food
        names: [mantı]
        expect:
          - tiny dumplings under white yoghurt and red butter (mantı)
          - small squares of dough being pinched around meat
        instead: [large dumplings in a bamboo steamer]
        weight: 2
    sources:
      - https://voyagerfooddiary.com/?p=217
  - id: gozleme
    topic: food
    about: "Dough is rolled thin with a long pin, filled and cooked on a domed griddle."
    names: [gözleme, yufka açma, ギョズレメ, гёзлеме]
    cues:
      - village women roll thin dough for a domed griddle
    when: [griddle, rolling pin, thin dough, flatbread, pancake, sac, oklava, yufka]
    scene: {who: A woman, does: makes gözleme, where: at a village stall}
    context:
      - aspect: food
        names: [gözleme, ギョズレメ, гёзлеме]
        expect:
          - thin folded flatbread with brown spots (gözleme)
          - thin flatbread on a domed iron griddle
        instead: [a stack of pancakes with syrup]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a seated woman rolling dough with a long thin pin
          - a woman turning flatbread on a domed griddle
        instead: [a cook tossing a pancake in a pan]
        when: [roll, make, cook, turn, flip, prepare, bake, açıyor, pişiriyor]
    sources:
      - http://jonathanredshaw.blogspot.com/2008/03/market-day.html
  - id: lokum
    topic: food
    about: "Lokum is a soft sweet, cut in cubes or rolls with nuts, offered with coffee and on holidays."
    names: [lokum, Turkish delight, 土耳其软糖, ロクム, 로쿰, рахат-лукум, delicia turca]
    cues:
      - a confectioner cuts soft sweets dusted with sugar
    when: [confectioner, sweets, candy, powdered sugar, rose-flavoured, cube, şekerci, lokumu]
    scene: {who: A shopkeeper, does: offers lokum, where: in a sweet shop}
    context:
      - aspect: food
        names: [lokum, Turkish delight, 土耳其软糖, ロクム, 로쿰, рахат-лукум, delicia turca]
        expect:
          - soft sweet cubes dusted with white powder (lokum)
          - stacked logs of soft sweets with nuts
        instead: [chocolate bars, a frosted cake]
        weight: 2
    sources:
      - https://voyagerfooddiary.com/?p=217
  - id: ferry
    topic: everyday
    about: "Istanbul commuters cross the Bosphorus by ferry, drinking tea and throwing simit to the gulls."
    names: [vapur, Bosphorus ferry, Istanbul ferry]
    cues:
      - commuters take the ferry across the strait
      - a passenger feeds gulls from a ferry
      - a ferry crosses between Europe and Asia
      - people board a ferry to work
    when: [ferry, Bosphorus, Bosporus, gull, seagull, strait, martı, Boğaz, vapurda, iskele]
    scene: {who: Commuters, does: cross the Bosphorus by ferry, where: in the morning}
    context:
      - aspect: setting
        expect:
          - a white passenger ferry before a skyline of domes and minarets
          - ferry benches with tulip tea glasses and gulls alongside
          - passengers at a ferry rail with gulls and a minaret skyline
        instead: [gondolas on a canal, a wooden boat with a triangular sail]
        weight: 2
    sources:
      - https://www.uncharted101.com/life-on-the-bosphorus/
  - id: ebru
    topic: everyday
    about: "In ebru, paints are flicked onto thickened water, drawn into patterns and lifted onto paper."
    names: [ebru art, ebru marbling, ebru sanatı, paper marbling]
    cues:
      - an artist paints on water
      - an artist lifts marbled paper from a tray
      - a craftsman draws a tulip in floating paint
      - a student learns traditional marbling
    when: [marbling, marbled, on water, floating paint, ebru, tekne, kitre]
    scene: {who: An artist, does: practises ebru marbling, where: in a studio}
    context:
      - aspect: object
        names: [ebru marbling]
        expect:
          - swirls of paint floating in a shallow tray
          - paper with a swirling marbled pattern
        instead: [a canvas on an easel]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person flicking or combing paint on a tray of water
          - a person lifting marbled paper from a tray
        instead: [a person painting at an easel]
        when: [artist, paint, make, drop, flick, comb, lift, swirl, sprinkle, draw, sanatçı, yapıyor]
    sources:
      - https://handcrafts.goturkiye.com/top-picks-5-uniquely-turkish-handcrafts
  - id: carpet-weaving
    topic: everyday
    about: Carpets are knotted and kilims woven by hand on upright looms.
    names: [carpet weaving, kilim weaving, halı dokuma]
    cues:
      - a woman weaves a carpet
      - a weaver knots wool on a loom
      - village women make a kilim
      - a mother teaches her daughter to weave
    when: [weave, weaver, loom, knot, dokuyor, dokuma, tezgah, düğüm]
    unless: [factory]
    scene: {who: A woman, does: weaves a carpet, where: in a village workshop}
    context:
      - aspect: object
        expect:
          - an upright loom with a patterned wool rug
          - skeins of dyed wool beside patterned kilims
        instead: [a sewing machine, rows of factory machines]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a seated weaver tying knots by hand on an upright loom
          - a weaver beating down wool with a heavy comb
        instead: [a person using an electric tufting gun]
        when: [weave, knot, weaver, loom, make, teach, dokuyor, dokuma]
    sources:
      - https://handcrafts.goturkiye.com/top-picks-5-uniquely-turkish-handcrafts
  - id: karagoz
    topic: games
    about: "Karagöz and Hacivat are shadow puppets of coloured hide, worked on rods behind a lit screen."
    names: [Karagöz, Hacivat]
    cues:
      - children watch a traditional shadow play
      - a puppeteer moves figures behind a lit screen
    when: [shadow, puppet, puppeteer, gölge oyunu, kukla, perde]
    scene: {who: Children, does: watch Karagöz and Hacivat, where: at a fair}
    context:
      - aspect: object
        names: [Hacivat]
        expect:
          - flat colourful translucent puppets on a backlit screen
          - flat jointed puppets of painted hide on rods
        instead: [marionettes on strings, fuzzy glove puppets]
        weight: 2
    sources:
      - https://turkish.co.uk/unesco-intangible-cultural-heritage-in-turkey/
  - id: blue-mosque
    topic: landmarks
    about: "The Sultan Ahmed Mosque is of grey stone, with cascading domes and six minarets. Its blue is in the tiles inside."
    names: [Blue Mosque, Sultan Ahmed Mosque, Sultanahmet Mosque, Sultanahmet Camii, 蓝色清真寺, ブルーモスク, 블루 모스크, Голубая мечеть, Mezquita Azul]
    cues:
      - a great mosque with six minarets rises over Istanbul
    when: [six minarets, Sultanahmet, blue tile, altı minare]
    scene: {where: The Blue Mosque at dusk}
    context:
      - aspect: setting
        names: [Sultan Ahmed Mosque, Sultanahmet Camii, 蓝色清真寺, ブルーモスク, 블루 모스크, Голубая мечеть, Mezquita Azul]
        expect:
          - a grey stone mosque with cascading domes and slender minarets
          - a vast domed prayer hall with blue patterned tiles
        instead: [a mosque with a bright turquoise onion dome]
        weight: 2
    sources:
      - https://amp.onedio.co/content/iconic-turkish-landmarks-a-guide-to-turkey-s-most-famous-sites-24336
  - id: pamukkale
    topic: landmarks
    about: Hot springs at Pamukkale have built white terraces that hold shallow pools.
    names: [Pamukkale, 棉花堡, パムッカレ, 파묵칼레, Памуккале]
    cues:
      - visitors wade in white mineral terraces
    when: [travertine, terrace, mineral, thermal, cotton castle, traverten]
    unless: [Hierapolis, theatre, ruins]
    scene: {where: Pamukkale at sunset}
    context:
      - aspect: setting
        names: [Pamukkale, 棉花堡, パムッカレ, 파묵칼레, Памуккале]
        expect:
          - white stone terraces with shallow turquoise pools
        instead: [a ski slope with skiers, green rice terraces]
        weight: 2
    sources:
      - https://amp.onedio.co/content/iconic-turkish-landmarks-a-guide-to-turkey-s-most-famous-sites-24336
  - id: ephesus
    topic: landmarks
    about: "The ruined city of Ephesus keeps its marble streets, great theatre and the two-storey front of the Library of Celsus."
    names: [Ephesus, Library of Celsus, Efes Antik Kenti, 以弗所, エフェソス, 에페소스, Эфес, Éfeso]
    cues:
      - visitors walk a marble street to an ancient library
    when: [library, marble street, Selçuk, ancient city, Roman, Efes, antik kent]
    unless: [Virgin Mary, museum]
    scene: {where: The ruins of Ephesus in the morning}
    context:
      - aspect: setting
        names: [Library of Celsus, 以弗所, エフェソス, 에페소스, Эфес, Éfeso]
        expect:
          - a two-storey ruined marble front with columns
          - a marble street lined with broken columns
          - a huge ancient stone theatre on a hillside
        instead: [pyramids in a desert]
        weight: 2
    sources:
      - https://amp.onedio.co/content/iconic-turkish-landmarks-a-guide-to-turkey-s-most-famous-sites-24336
  - id: tea-harvest
    topic: everyday
    about: "Around Rize, tea is cut on steep wet slopes with shears that have a bag attached."
    names: [çay hasadı]
    cues:
      - women harvest tea on a hillside
      - a farmer cuts tea leaves with shears
      - pickers carry sacks of tea leaves
      - a family works in its tea plantation
    when: [harvest, plantation, tea leaves, picker, shears, hillside, tea field, çaylık, topluyor, hasat]
    scene: {who: Women, does: harvest tea, where: near Rize}
    context:
      - aspect: setting
        expect: [low green tea bushes on a steep misty hillside]
        instead: [a combine harvester on a flat field]
        weight: 2
    behavior:
      - aspect: action
        expect: [pickers clipping bushes with shears that have a bag attached]
        instead: [pickers plucking leaves into baskets on their backs]
        when: [pick, harvest, clip, cut, shears, gather, work, topluyor, hasadı]
    sources:
      - https://www.worldwidenews.ca/tea-plant-harvesting-in-turkeys-rize/
  - id: mehter
    topic: music
    about: "The mehter, the revived Ottoman military band, marches in long robes and tall headgear with shawms, cymbals and great drums."
    names: [mehter, mehteran, Janissary band, Ottoman military band]
    cues:
      - an Ottoman army band marches
      - musicians in Janissary costume parade
      - a historic military band plays at a palace
      - robed drummers march with horsetail standards
      - a ceremonial band plays Ottoman marches
    when: [Janissary, Ottoman, military band, marching band, army band, yeniçeri, Osmanlı, kös]
    scene: {who: A mehter band, does: performs, where: outside a palace}
    identity:
      - aspect: dress
        names: [mehter, mehteran]
        expect: [musicians in long red or green robes and turban-wrapped hats (mehter)]
        instead: [musicians in peaked caps and braided uniforms, pipers in kilts]
    behavior:
      - aspect: action
        expect: ["robed musicians marching with shawms, cymbals and large drums", robed musicians standing in a crescent with shawms and great drums]
        instead: [a brass band marching with tubas]
        when: [play, march, procession, perform, drum, çalıyor, yürüyor]
    sources:
      - http://www.ottomansouvenir.com/Music/Mehter_Army_Band.htm
  - id: spoon-dance
    topic: dance
    about: "From Konya to Silifke, brightly dressed women and men dance while clicking a pair of wooden spoons in each hand."
    names: [kaşık oyunu, kaşık havası, spoon dance]
    cues:
      - dancers click wooden spoons
      - a folk dance with spoons from Silifke
      - women and men dance facing each other with spoons
      - a troupe keeps time with spoons in both hands
      - a spoon game at a village festival
    when: [spoon, Silifke, kaşık, kaşıklarla]
    unless: [eat, soup]
    scene: {who: A folk dance group, does: performs the kaşık oyunu, where: at a festival}
    identity:
      - aspect: dress
        expect: ["dancers in baggy trousers, sashes and embroidered waistcoats"]
        instead: [a sequined belly dance costume, dancers in ruffled flamenco frockes]
        when: [performance]
    behavior:
      - aspect: action
        names: [kaşık oyunu]
        expect: [dancers clicking a pair of wooden spoons in each raised hand, people in folk costume holding pairs of wooden spoons]
        instead: [dancers in a linked line, a flamenco dancer with castanets]
    sources:
      - http://www.akyaka.com/folk-dances/
  - id: sword-and-shield
    topic: dance
    about: "In Bursa's sword and shield dance, men in early Ottoman battle dress keep time by clashing their weapons, without music."
    names: [kılıç kalkan, sword and shield dance]
    cues:
      - men dance with swords and shields
      - a warrior dance from Bursa
      - dancers clash swords in rhythm
      - a troupe re-enacts the conquest of Bursa in dance
      - a battle dance without music
    when: [sword, shield, warrior, battle dance, kılıç, kalkan]
    scene: {who: A troupe, does: performs kılıç kalkan, where: in a town square}
    identity:
      - aspect: dress
        expect: ["men in short embroidered jackets, sashes and knee breeches"]
        instead: [knights in plate armour, gladiators in helmets]
        when: [performance]
    behavior:
      - aspect: action
        names: [kılıç kalkan]
        expect: [dancers leaping and striking swords on small round shields, men in knee breeches holding swords and small round shields]
        instead: [fencers with thin foils]
    sources:
      - http://www.akyaka.com/folk-dances/
  - id: imam
    topic: dress
    about: "While they lead prayers, imams wear a long robe, mostly cream, and a fez wound with a white turban cloth."
    names: [cübbe, sarık]
    cues:
      - an imam gives the Friday sermon
      - an imam recites the Quran
      - a hoca leads the congregation
      - an imam preaches from the pulpit
      - a prayer leader stands at the niche
    when: [imam, hoca, sermon, pulpit, preach, prayer leader, hutbe, vaaz, minber]
    unless: [Alevi, dede, cafe, tea, street]
    communities: [Muslim]
    scene: {who: An imam, does: gives the Friday sermon, where: in a mosque}
    identity:
      - aspect: dress
        expect: [a man in a long cream robe and white-wrapped fez]
        instead: [a man in a black turban and brown cloak, a man in a red checked headcloth]
    sources:
      - http://tuerkeimonitor.blogspot.com/2008/09/kein-schwarz-fr-trkische-imame.html
  - id: kars-dance
    topic: dance
    about: "In Kars and Ardahan, near the Caucasus, the lezginka is danced: men leap in fitted coats, and women glide in long gowns."
    names: [Kafkas dance, Kafkas oyunu, lezginka]
    cues:
      - a Caucasian folk dance from Kars
      - men dance on their toes while women glide
      - dancers in long coats and wool hats leap
      - a troupe performs a dance of the Caucasus
      - a couple dances the lezginka
    when: [Caucasian, Caucasus, Kars, Ardahan, toes, glide, Kafkas, Circassian]
    scene: {who: A troupe, does: performs a Kafkas dance, where: at a festival in Kars}
    identity:
      - aspect: dress
        expect: [men in fitted coats with cartridge pockets and women in long gowns]
        instead: [men in baggy trousers and fezzes, a belly dancer]
        when: [performance]
    behavior:
      - aspect: action
        expect: [men leaping or dancing on their toes around gliding women, a man in a long belted coat stepping fast with arms flung out, men in fitted coats with cartridge pockets and wool hats]
        instead: [dancers in a linked line, couples in a ballroom hold]
    sources:
      - https://www.hubbry.com/Dance_of_Turkey
  - id: grooms-shave
    topic: weddings
    about: On the wedding day a barber shaves the groom in front of his friends, and expects a large tip.
    names: [damat tıraşı, damat traşı]
    cues:
      - a barber shaves the groom before the wedding
      - friends cheer as the groom is lathered
      - a groom is shaved in the village square to a drum
      - berber damadı tıraş ediyor
    when: [shave, barber, razor, lather, berber, tıraş]
    scene: {who: A groom, does: gets his wedding-day shave, where: among his friends}
    behavior:
      - aspect: action
        expect:
          - a barber shaving a seated man ringed by cheering friends
          - a seated lathered man beside a drummer and a shawm player
        instead: [a man shaving alone at a bathroom mirror]
        weight: 2
    sources:
      - http://www.photo-latte.com/wedding-photographer-turkey/wedding-traditions-in-turkey/
  - id: brides-shoe
    topic: weddings
    about: The bride writes her single friends' names on the sole of her shoe. Whoever's name wears off will marry next.
    cues:
      - a bride writes her friends' names under her shoe
      - single friends sign the sole of a wedding shoe
      - a bride checks whose name has rubbed off
      - gelin ayakkabısının altına isim yazıyor
    when: [shoe, sole, heel, ayakkabı, ayakkabısının]
    scene: {who: A bride, does: keeps the custom of the shoe with her single friends, where: before the wedding}
    context:
      - aspect: object
        expect: [handwritten names on the sole of a bridal shoe]
        instead: [a bouquet flying through the air]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman writing with a pen on the sole of a shoe]
        instead: [a bride throwing a bouquet]
        when: [write, sign, pen, scribble, yazıyor]
    sources:
      - http://www.photo-latte.com/wedding-photographer-turkey/wedding-traditions-in-turkey/
  - id: lead-pouring
    topic: everyday
    about: Against the evil eye, a woman pours molten lead into a bowl of water held over someone who sits under a sheet.
    names: [kurşun dökme, kurşun dökmek, kurşun döktürme]
    cues:
      - an old woman pours molten lead against the evil eye
      - a girl sits under a sheet while metal hisses in water
      - a healer reads shapes in cooled lead
      - yaşlı kadın nazara karşı kurşun döküyor
    when: [molten, melted lead, pour lead, lead pouring, under a sheet, healer, kurşun]
    scene: {who: An old woman, does: pours lead for a neighbour, where: in a village home}
    behavior:
      - aspect: action
        expect: [a woman tipping a ladle into a bowl above a sheet-covered person]
        instead: [a fortune teller at a crystal ball]
        weight: 2
    sources:
      - https://www.wishtreeofanatolia.com/post/pouring-lead-to-repel-evil-eye
  - id: balik-ekmek
    topic: food
    about: At Eminönü, fish is grilled on ornate rocking boats and handed ashore in half a loaf.
    names: [balık ekmek, balik-ekmek]
    cues:
      - cooks grill fish sandwiches on a boat
      - friends eat fish in bread by the Galata Bridge
      - a mackerel sandwich is passed to the quay
    when: [fish sandwich, mackerel, grilled fish, fish in bread, Eminönü, uskumru]
    unless: [raki, meze]
    scene: {who: Friends, does: buy balık ekmek, where: at Eminönü}
    context:
      - aspect: food
        names: [balık ekmek]
        expect:
          - a grilled fish fillet with onion in half a loaf (balık ekmek)
          - cooks grilling rows of fish on an ornate gilded boat
        instead: [battered fish with chips]
        weight: 2
    sources:
      - https://www.everythingturkish.net/tag/streetfood/
