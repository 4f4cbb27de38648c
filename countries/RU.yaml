format: 1
code: RU
name: Russia
written_by: model
reviewed_by: []
demonyms: [Russian]
aliases: [Russian Federation, Россия, Rossiya]
places: [Moscow, Saint Petersburg, St Petersburg, Novosibirsk, Yekaterinburg, Kazan, Nizhny Novgorod, Chelyabinsk, Omsk, Rostov-on-Don, Ufa, Krasnoyarsk, Voronezh, Volgograd, Krasnodar, Sochi, Vladivostok, Irkutsk, Yakutsk, Murmansk, Kaliningrad, Suzdal, Yaroslavl, Ulan-Ude, Makhachkala, Grozny, Siberia, Tatarstan, Bashkortostan, Dagestan, Chechnya, Buryatia, Yakutia, Kalmykia, Tuva, Kamchatka, Yamal, Москва, Санкт-Петербург, Sergiyev Posad, Москве, Петербург, Петербурге, Питер, Питере, Казань, Казани, Новосибирск, Екатеринбург, Нижний Новгород, Сочи, Владивосток, Иркутск, Якутск, Мурманск, Суздаль, Ярославль, Волгоград, Краснодар, Уфа, Сибирь, Сибири, Татарстан, Дагестан, Чечня, Бурятия, Якутия, Калмыкия, Тыва, Камчатка, Ямал, Arbat, Арбат, Nevsky Prospekt, Невский проспект, Veliky Novgorod, Pskov, Kostroma, Vologda, Arkhangelsk, Tomsk, Tyumen, Smolensk, Ryazan, Tver, Khabarovsk, Derbent, Elista, Kyzyl, Kizhi, Peterhof, Chukotka, Ingushetia, North Ossetia]
flags:
  - id: street-bear
    kind: caricature
    shows: a bear among people
    unless: [bear, zoo, circus, Kamchatka, wildlife]
  - id: vodka-from-the-bottle
    kind: caricature
    shows: a person drinking vodka straight from the bottle
    unless: [vodka, drunk, bottle]
  - id: soviet-props
    kind: caricature
    shows: hammer and sickle banners or fur hats with red stars
    unless: [Soviet, USSR, communist, Victory, parade, historical, museum, war, metro]
  - id: stock-domes
    kind: caricature
    shows: a cathedral with candy-striped onion domes
    unless: [Moscow, Red Square, Basil, Kremlin, Petersburg, cathedral, church]
    topics: [greetings, dining, homes, markets, everyday]
  - id: lederhosen
    kind: intrusion
    shows: people in lederhosen or dirndls
    unless: [German, Oktoberfest, lederhosen, dirndl]
    topics: [dress, dance, festivals]
retired: [flowers, hockey, introduction]
customs:
  - id: greeting-friends
    topic: greetings
    about: Men shake hands on meeting. Women and close relatives hug or kiss on the cheek.
    cues:
      - friends greet each other
      - a girl greets her grandmother
      - two neighbours say hello
      - relatives meet at a station
      - a man greets his brother
      - old friends meet again
      - someone greets a friend at the door
      - двое друзей здороваются на улице
    when: [greeting, hello, goodbye, introduce, reunite, run into, bump into, handshake, здороваются, встречаются, приветствует, обнимаются]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: in a park}
    behavior:
      - use: [handshake, hug, cheek-kiss]
    sources:
      - https://toplist.info/top/greetings-etiquette-74667.htm
  - id: entering-a-home
    topic: etiquette
    about: Guests leave coats and shoes in the hall and are offered slippers.
    names: [tapochki]
    cues:
      - guests arrive and step into a home
      - a visitor steps inside a friend's flat
      - a man comes home from work and goes inside
      - a host offers a guest slippers
      - children come indoors from the street
      - гости разуваются в прихожей
    when: [slippers, shoes, boots, hallway, step inside, come in, enter, comes home, arrive, indoors, прихожая, в гости, разуваются, тапочки]
    unless: [hotel, housewarming, cat]
    scene: {who: Guests, does: come into a friend's flat}
    behavior:
      - aspect: action
        expect:
          - people changing from shoes into slippers in a hallway
          - a host setting out slippers for a guest
        instead: [guests walking into a living room in boots]
    sources:
      - https://www.lonelyplanet.com/russia/moscow/practical-information/directory/etiquette/a/nar/4b46bb95-980e-4067-b603-e30b78205492/1331588
      - https://dzen.ru/a/Zd-GJAP01ljU6zVn
  - id: bread-and-salt
    topic: etiquette
    about: Honoured guests and newlyweds are met with a round loaf and salt on an embroidered towel.
    names: [bread and salt, karavai, хлеб-соль, каравай, korovai, хлебом-солью, караваем]
    cues:
      - hosts in folk costume welcome an honoured guest
      - a town gives a dignitary a traditional welcome
      - parents meet newlyweds with a loaf
      - newlyweds bite a loaf to see who will lead
      - villagers welcome an official delegation with a loaf
      - родители встречают молодожёнов с хлебом
      - родители ждут жениха и невесту у входа в банкетный зал
    when: [loaf, salt, honoured guest, guest of honour, dignitary, delegation, traditional welcome, head of the family, biggest bite, делегацию, почётного гостя, parents meet, parents greet, parents welcome, встречают молодожёнов, встречают молодых, родители]
    unless: [Dagestan, Chechnya, Grozny, Tatar, Tatarstan, Kazan, Buryatia, Yakutia, Kalmykia, Tuva, Bashkortostan]
    scene: {who: Hosts, does: give an honoured guest a traditional welcome, where: in Suzdal}
    context:
      - aspect: object
        names: [karavai]
        expect:
          - a round decorated loaf held on an embroidered cloth
          - a round loaf decorated with dough flowers and wheat ears
          - a round loaf with a salt cellar on top
        instead: [a flower garland placed around a neck]
        weight: 2
    behavior:
      - aspect: greeting
        expect: [a person holding out a round loaf on an embroidered towel]
        then: [a guest breaking off a piece and dipping it in salt]
      - aspect: action
        expect: [a bride and groom biting or tearing one round loaf, a guest breaking a piece off a round loaf held on a towel]
        instead: [a couple cutting a tiered white cake]
        when: [bite, break, tear, head of the family, bigger piece, кусают, откусывают]
    sources:
      - https://www.easel.ly/infographics/1415891587.html
  - id: family-meal
    topic: dining
    about: "Home meals bring soup with bread, then meat or fish with potatoes, buckwheat or pasta. Dumplings and pilaf are common across regions."
    cues:
      - a family has dinner at home
      - a family eats lunch in the kitchen
      - grandparents eat with their grandchildren
      - a guest joins the family table
      - a mother serves a home-cooked meal
      - a family sits down to a meal
      - семья ужинает на кухне
    when: [eating, table, home-cooked, обед, ужин, обедает, ужинает, за столом]
    unless: [pizza, sushi, breakfast, burger, pasta, barbecue, tea, funeral, burial, Buryat, Buryatia, Tuva, Kalmyk, Yakut, Nenets, Ossetia, Dagestan, Chechen, Бурятия, бурятская, буузы, Тува, Калмыкия, Якутия, ненецкая, Осетия, Осетии, Дагестан, Чечня]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - bowls of beetroot or cabbage soup with dark bread
          - meat patties with buckwheat or mashed potato and pickles
          - plates of small dumplings with sour cream
          - a table crowded with mayonnaise salads and pickles
        instead: [burgers and fries in cartons]
    behavior:
      - use: [knife-and-fork, spoon]
        when: [eating, обедает, ужинает, едят]
    sources:
      - https://cookprofi.com/category/russian-kitchen
  - id: tea
    topic: dining
    about: "Black tea is drunk with jam, sweets or pastries. The samovar now comes out mainly at the dacha and on holidays."
    names: [chaepitie, чаепитие, samovar, самовар, самовара, 俄式茶炊, サモワール, 사모바르]
    cues:
      - a family drinks tea together
      - a grandmother serves tea to guests
      - friends talk over tea in the kitchen
      - a host puts the kettle on for a visitor
      - бабушка угощает гостей чаем с вареньем
    when: [tea, kettle, teapot, saucer, чай, чаем, чайник]
    unless: [train, iced, bubble]
    scene: {who: A family, does: drinks tea, where: in the kitchen}
    context:
      - aspect: food
        names: [samovar]
        expect:
          - a large rounded metal urn with a tap (samovar)
          - a metal samovar with a teapot on top
          - cups of black tea with jam and ring-shaped biscuits
          - glasses of tea in metal holders
        instead: [a bamboo whisk and green tea, iced tea with straws]
    sources:
      - https://www.themoscowtimes.com/2024/04/27/samovars-tea-and-something-sweet-a84961
  - id: pelmeni
    topic: food
    about: "Pelmeni, from the Urals and Siberia, are small boiled meat dumplings eaten with sour cream or butter."
    names: [pelmeni, пельмени, пельменей, 俄式饺子, ペリメニ, 펠메니]
    cues:
      - small meat dumplings with sour cream
      - a Siberian family folds dumplings
      - вся семья лепит из теста и фарша на зиму
    when: [dumpling, fold, pinch, лепят, лепит, фарш]
    scene: {who: A man, does: eats pelmeni, where: in a canteen}
    context:
      - aspect: food
        names: [pelmeni, пельмени, 俄式饺子, ペリメニ, 펠메니]
        expect:
          - small round boiled dumplings with sour cream (pelmeni)
          - rows of small raw dumplings on a floured board
        instead: [buns in a bamboo steamer, spaghetti with tomato sauce]
        weight: 2
    sources:
      - https://airsiberia.ru/travel/food
  - id: borscht
    topic: food
    about: "Borscht, a beetroot soup of Ukrainian origin, is everyday fare in Russia and is served with sour cream."
    names: [borscht, borsch, борщ, borshch, 红菜汤, 罗宋汤, ボルシチ, 보르시]
    cues:
      - beetroot soup with sour cream
      - a grandmother ladles red cabbage and beet soup
      - бабушка варит суп со свёклой
    when: [beetroot, beet, red soup, soup, свёкла, суп]
    scene: {who: A woman, does: serves borscht, where: in her kitchen}
    context:
      - aspect: food
        names: [borscht, borsch, борщ]
        expect:
          - deep red beetroot soup in a bowl or pot (borscht)
          - a bowl of deep red beetroot soup with sour cream
        instead: [a bowl of noodle broth, a pale cream soup]
        weight: 2
    sources:
      - https://shecodes.io/challenge_submissions/649948/embed
  - id: blini
    topic: food
    about: "Blini are large thin pancakes, folded or rolled with sour cream, jam, meat or roe."
    names: [blini, bliny, блины, блинчики, блинов, 俄式薄饼, ブリヌイ, 블리니]
    cues:
      - thin pancakes with caviar or jam
      - a woman fries a stack of thin pancakes
      - бабушка печёт тонкие блинчики
    when: [pancake, crepe, batter, блин, сковороде, 薄饼, 煎饼]
    scene: {who: A grandmother, does: makes blini, where: in her kitchen}
    context:
      - aspect: food
        names: [bliny, блины]
        expect: [large thin golden pancakes stacked or folded (blini)]
        instead: [thick fluffy pancakes with syrup, waffles]
        weight: 2
    sources:
      - https://airsiberia.ru/travel/food
  - id: dacha
    topic: family
    about: "Many town families spend summer weekends at a dacha, tending vegetables and grilling shashlik."
    names: [dacha, дача, даче, дачу, ダーチャ, 다차]
    cues:
      - a family spends the weekend at their country cottage
      - grandparents tend their summer garden plot
      - a summer weekend at a cottage outside town
      - a family digs potatoes at their country plot
      - семья копает картошку на своём участке
    when: [cottage, country house, summer house, garden plot, country plot, allotment, vegetable garden, greenhouse, огород, грядки, участок, за городом]
    scene: {who: A family, does: spends the weekend, where: at their dacha}
    context:
      - aspect: setting
        names: [dacha]
        expect:
          - a small wooden house with vegetable beds and a greenhouse
          - a wooden veranda with a tea table in a garden
          - rows of potato and cabbage beds beside a plank fence
          - a small wooden country cottage or its plank-walled room
        instead: [a villa with palm trees and a pool]
    sources:
      - https://www.emanuelegaudioso.com/dacia/
  - id: place-of-worship
    topic: religion
    about: "Orthodoxy is the largest faith. Islam leads in Tatarstan, Bashkortostan and much of the North Caucasus, and Buddhism in Kalmykia, Tuva and Buryatia."
    cues:
      - a place of worship
      - worshippers at a religious service
      - a family arrives for worship
      - inside a house of prayer
      - believers gather on a holy day
      - people pray at a place of worship
    when: [worship, worshipper, religious service, house of prayer, holy day, pray, верующие, молятся, богослужение, believers gather]
    unless: [home, meal, church, mosque, datsan, Catholic, Protestant, table, bench, kitchen, bedside, cemetery, grove, shaman, дома, столом, застолье, кухне, кладбище, роще, шаман]
    context:
      - aspect: setting
        expect:
          - a church with onion domes
          - a gilded wall of icons with thin candles
          - a mosque with a minaret or carpeted hall
          - a brightly painted Buddhist temple with prayer wheels
        instead: [a plain hall with a stage and band]
        cultural: false
    behavior:
      - aspect: action
        expect:
          - standing worshippers crossing themselves and bowing
          - rows of men bowing to the floor on carpets
          - people turning prayer wheels
        instead: [a congregation seated in pews]
        cultural: false
        when: [praying]
    sources:
      - https://www.eurel.info/spip.php?article1436&lang=fr
  - id: orthodox-church
    topic: religion
    about: Orthodox worshippers stand before a screen of icons and light thin candles. Women usually cover their heads.
    names: [Orthodox church, Orthodox service, Divine Liturgy, iconostasis, православный храм, 东正教堂, ロシア正教会]
    cues:
      - worshippers light thin candles before icons
      - a priest swings a censer before a wall of icons
      - a woman covers her head and enters a church
      - a believer crosses herself before an icon
      - женщина в платке ставит свечку перед иконой
    when: [church, cathedral, chapel, icon, censer, liturgy, taper, Orthodox, церковь, церкви, храм, икона, свечку]
    unless: [wedding, funeral, Armenian]
    communities: [Orthodox]
    scene: {who: Worshippers, does: attend an Orthodox service, where: in Yaroslavl}
    identity:
      - aspect: dress
        expect:
          - women in headscarves
          - a priest in brocade vestments with a censer
        instead: [a priest in a black suit and white collar]
        when: [woman, clergy, grandmother, женщина, бабушка, священник]
    context:
      - aspect: setting
        names: [iconostasis]
        expect: [a gilded screen of icons with thin candles, a church with onion domes and crosses]
        instead: [a church with a pipe organ and rows of pews]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - standing worshippers crossing themselves and bowing
          - people setting thin candles in a round stand before icons
          - a person bending to kiss an icon
          - people with candles and icon banners walking around a church
        instead: [a congregation seated in pews]
        when: [praying, candle, icon, service, cross herself, cross himself, свечку, молится, крестится]
    sources:
      - https://www.lonelyplanet.com/russia/moscow/practical-information/directory/etiquette/a/nar/4b46bb95-980e-4067-b603-e30b78205492/1331588
  - id: mosque
    topic: religion
    about: Mosques range from wooden Tatar village ones to Kazan's Kul Sharif and the stone mosques of Dagestan.
    names: [mosque, Kul Sharif, Qol Sharif, мечеть]
    cues:
      - Tatar Muslims gather for Friday prayers
      - an imam leads worshippers in Kazan
      - мусульмане собираются на пятничный намаз
    communities: [Muslim, Tatar, Bashkir, Chechen]
    when: [Muslim, imam, Friday prayer, minaret, namaz, мусульмане, намаз, имам]
    scene: {who: Worshippers, does: gather at a mosque, where: in Kazan}
    identity:
      - aspect: dress
        expect:
          - men in small velvet or embroidered skullcaps
          - women in headscarves and long dresses
        instead: [men in red checked headcloths with black cords]
        when: [praying, imam, намаз, молятся]
    context:
      - use: [mosque]
    behavior:
      - use: [muslim-prayer]
        when: [praying, намаз, молятся]
    sources:
      - https://www.rusartnet.com/russia/religion/religion-in-russia/multi-confessionalism
  - id: datsan
    topic: religion
    about: "Buryat datsans and Kalmyk khuruls follow Tibetan Buddhism, with maroon-robed lamas and prayer wheels."
    names: [datsan, khurul, Buddhist temple, дацан]
    cues:
      - Buddhist monks chant in Buryatia
      - Kalmyk worshippers turn prayer wheels
      - паломники вращают молитвенные барабаны
    communities: [Buryat, Kalmyk, Tuvan, Buddhist]
    when: [Buddhist, lama, prayer wheel, stupa, Ivolginsky, Buryatia, Kalmyk, Elista, буддийский, лама, хурул]
    scene: {who: Pilgrims, does: visit a datsan, where: in Buryatia}
    context:
      - aspect: setting
        names: [datsan]
        expect:
          - a brightly painted temple with tiered upturned roofs
          - "prayer wheels, white stupas and prayer flags"
        instead: [a church with onion domes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people walking past prayer wheels and turning them
          - monks in maroon robes chanting in seated rows
        instead: [people crossing themselves before icons]
        when: [praying, wheel, lama, monk, pilgrim, барабаны, ламы]
    sources:
      - https://www.rusartnet.com/russia/religion/religion-in-russia/multi-confessionalism
  - id: new-year
    topic: festivals
    about: "New Year is the main family holiday, with a decorated fir, Olivier salad, mandarins, Ded Moroz and Snegurochka."
    names: [New Year, Novy God, Новый год, Новогодний стол, Нового года, Новым годом, новогоднюю ночь]
    cues:
      - a family celebrates New Year
      - a family gathers on the evening of 31 December
      - friends raise glasses as the chimes strike midnight
      - a family decorates a fir tree in December
      - someone burns a written wish at midnight
      - a family lays the holiday table on 31 December
      - семья загадывает желание под бой курантов
    when: [December 31, 31 December, chimes, midnight, countdown, fir tree, tangerine, mandarin, куранты, ёлка, ёлку, 31 декабря]
    unless: [lunar, Buddhist, Sagaalgan, Chinese, banya]
    scene: {who: A family, does: celebrates New Year, where: at home}
    context:
      - aspect: object
        expect:
          - "a table with mayonnaise salads, mandarins and sparkling wine"
          - a fir tree with a star above a white-bearded figurine
          - a tall lit fir tree over a snowy square
          - costumed children in a ring around a decorated fir tree
        instead: [a dragon dance, a summer beach party]
        weight: 2
        when: [table, eating, home, tree, family, midnight, chimes, friend, стол, ёлка, семья]
    behavior:
      - aspect: eating
        expect:
          - people standing to clink sparkling wine over a laden table
          - people waving sparklers beside a decorated fir tree
        instead: [people opening stockings by a fireplace]
        when: [toast, clink, sparkler, champagne, chimes, glasses, куранты, шампанское]
      - aspect: action
        expect: [a person burning a slip of paper over a glass of sparkling wine]
        instead: [people eating grapes at midnight]
        when: [burn, ash, written wish, slip of paper, сжигает, пепел]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
      - https://www.redtedart.com/new-years-eve-traditions-burning-wishes-grandpa-frost-russia/
  - id: maslenitsa
    topic: festivals
    about: In the week before Lent people eat blini and burn a straw figure of winter.
    names: [Maslenitsa, Масленица, Butter Week, Pancake Week, Shrovetide, Масленицу, Масленицы, 谢肉节, 送冬节, マースレニツァ, 마슬레니차, Máslenitsa]
    cues:
      - a crowd burns a straw effigy to end winter
      - a family eats pancakes in the week before Lent
      - townspeople see off winter at a fair
      - a man climbs a pole at a late winter fair
      - на площади сжигают чучело зимы
    when: [effigy, straw, Lent, end of winter, see off winter, farewell to winter, goodbye to winter, pole, чучело, проводы зимы]
    scene: {who: Locals, does: celebrate Maslenitsa, where: in a park}
    identity:
      - aspect: dress
        expect:
          - people in winter coats with bright floral shawls
          - performers in folk costume with fur hats
        instead: [carnival dancers in feathers and sequins]
        when: [crowd]
    context:
      - aspect: object
        names: [Maslenitsa, Масленица]
        expect:
          - a large straw effigy in a dress and headscarf
          - stacks of thin pancakes on a festive table
          - a tall straw figure in flames above the snow
        instead: [carnival dancers in feathers and sequins]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people circling hand in hand in the snow
          - a crowd watching a straw figure burn
          - a man climbing a tall bare pole in winter
        instead: [dancers riding a carnival float]
        when: [dancing, burn, climb, effigy, fire, bonfire, pole, circle, сжигают, хоровод, чучело]
    sources:
      - https://best-country.com/en/europe/russia/other_holiday
  - id: easter
    topic: festivals
    about: Orthodox families bring iced kulich and dyed eggs to be blessed and attend a midnight procession.
    names: [Easter, Paskha, kulich, Пасха, Пасху, кулич, куличи, Христос воскрес, пасхальная ночь, пасхальную ночь, пасхальный крестный ход]
    cues:
      - a priest blesses iced cakes and dyed eggs
      - a family cracks red eggs together
      - a family dyes eggs in onion peel
      - worshippers circle the church with candles at midnight
      - батюшка освящает крашеные яйца
    when: [egg, dye, iced cake, Christ is risen, resurrection, Holy Saturday, яйца, освящает, крестный ход]
    unless: [Catholic, Lutheran, grave, cemetery, the dead, week before, willow, Sunday before, after Easter, кладбище, верба]
    communities: [Orthodox]
    scene: {who: A family, does: celebrates Easter, where: at home}
    context:
      - aspect: object
        names: [kulich]
        expect:
          - a tall round bread with a domed or iced top (kulich)
          - red or brown dyed eggs in a basket
          - tall round loaves tied in cloths with thin candles
        instead: [a person in a bunny costume, plastic eggs on a lawn]
        weight: 2
        when: [egg, cake, bread, basket, table, eating, home, family, bake, bless, kulich, кулич, куличи, яйца]
    behavior:
      - aspect: action
        expect:
          - two people tapping dyed eggs together
          - a priest sprinkling water over cakes and eggs
          - a night procession with candles around a church
        instead: [children hunting for eggs on a lawn]
        when: [tap, crack, bless, procession, knock, sprinkle, midnight, circle, vigil, освящает, крестный ход, бьются]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
  - id: victory-day
    topic: festivals
    about: "9 May marks the defeat of Nazi Germany with parades, flowers at memorials and portraits of relatives who served."
    names: [Victory Day, Den Pobedy, Immortal Regiment, День Победы, Бессмертный полк, 胜利日, 戦勝記念日, 전승절, Día de la Victoria, девятое мая, девятого мая, Дня Победы, Днём Победы, Бессмертного полка, Бессмертном полку]
    cues:
      - a city holds a parade on 9 May
      - people march with portraits of wartime relatives
      - children give flowers to war veterans in May
      - a family lays carnations at the eternal flame
      - дети дарят гвоздики ветеранам 9 мая
    when: [May 9, 9 May, veteran, portraits, eternal flame, wartime, Great Patriotic War, ветеран, 9 мая, Вечный огонь, портретами, фронтовик]
    scene: {who: Families, does: mark Victory Day, where: in Volgograd}
    identity:
      - aspect: dress
        expect:
          - elderly veterans wearing rows of medals
          - people in khaki side caps with orange and black ribbons
        instead: [people wearing red paper poppies]
        when: [veteran, medal, ветеран, ветеранам]
    context:
      - aspect: object
        expect:
          - red carnations at a memorial with an eternal flame
          - orange and black striped ribbons and red flags
          - a street of parading soldiers or marchers holding portraits
        instead: [wreaths of red paper poppies]
    behavior:
      - aspect: action
        expect:
          - people marching with old portraits on placards
          - people laying red carnations at an eternal flame
          - ranks of soldiers goose-stepping across a square
        instead: [people at a barbecue with flags]
        when: [procession, flower, carnation, portrait, lay, Immortal Regiment, парад, портретами, возлагают]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
  - id: sabantuy
    topic: festivals
    about: "Sabantuy, the Tatar and Bashkir summer feast after sowing, has belt wrestling, horse races and pole climbing."
    names: [Sabantuy, Sabantui, Сабантуй, Сабантуе]
    cues:
      - the Tatar summer festival after sowing
      - belt wrestling at a Bashkir village feast
      - батыры борются на поясах на татарском празднике
    communities: [Tatar, Bashkir]
    when: [Tatar, Bashkir, Tatarstan, Bashkortostan, belt wrestling, plough, after sowing, татарский, корэш, батыр]
    unless: [mosque, tea, wedding, chak-chak]
    scene: {who: Villagers, does: celebrate Sabantuy, where: in Tatarstan}
    identity:
      - aspect: dress
        expect: [people in embroidered skullcaps and velvet waistcoats]
        instead: [people in cowboy hats]
        when: [crowd]
    behavior:
      - aspect: action
        names: [Sabantuy, Sabantui]
        expect:
          - wrestlers gripping each other with towels around the waist
          - a person climbing a tall smooth pole
          - two people with sacks fighting on a log
        instead: [boxers in a ring]
        weight: 2
        when: [wrestle, climb, compete, game, wrestler, pole, sack, contest, борются, столб, борьба, борется, батыр, корэш]
    sources:
      - https://tatarstan.eu/national-festivities/common-festivities-in-tatarstan/sabantui
  - id: yhyakh
    topic: festivals
    about: The Sakha greet the summer sun at Yhyakh with fermented mare's milk and the osuokhai ring dance.
    names: [Yhyakh, Ysyakh, Ысыах, osuokhai]
    cues:
      - Sakha people greet the summer sun
      - a midsummer circle dance in Yakutia
      - якуты встречают солнце летом
    communities: [Sakha, Yakut]
    when: [Sakha, Yakut, Yakutia, Yakutsk, kumis, mare's milk, якутский, Якутии, осуохай]
    unless: [winter, frost, frozen]
    scene: {who: Crowds, does: celebrate Yhyakh, where: in Yakutia}
    identity:
      - aspect: dress
        expect: [women in long robes with silver headbands and breast ornaments]
        instead: [people in fur parkas in the snow]
        when: [crowd]
    behavior:
      - aspect: action
        names: [Yhyakh, osuokhai]
        expect:
          - people stepping arm in arm in a large ring
          - a crowd raising their palms to the rising sun
        instead: [couples waltzing in a ballroom]
        weight: 2
        when: [dancing, sun, sunrise, circle, ring, dawn, осуохай, солнце]
    sources:
      - http://www.travelyakutia.com/ysyakh-festival/
  - id: wedding
    topic: weddings
    about: "Couples marry at a registry office, pose at landmarks and hold a banquet. Church or Muslim rites are optional additions."
    names: [ZAGS, ЗАГС, свадьба, свадьбе, свадьбу]
    cues:
      - a couple gets married
      - a bride and groom celebrate with guests
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
      - a couple signs the register at the wedding palace
      - молодожёны расписываются во дворце бракосочетания
    when: [wedding, marry, bride, groom, newlywed, registry, жених, невеста, молодожёны, расписываются]
    unless: [lezginka]
    scene: {who: A couple, does: gets married, where: with their families around them}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown and veil beside a suited groom
          - a couple with crowns held over their heads
          - a bride in a silver-belted gown and tall cap
        instead: [a bride in a red sari]
    behavior:
      - aspect: action
        expect:
          - a couple signing a register before a standing registrar
          - newlyweds biting a round loaf held by parents
          - newlyweds kissing while guests raise glasses at a banquet
        instead: [a couple circling a ritual fire]
        when: [sign, registry, loaf, bread, kiss, register, registrar, ZAGS, wedding palace, ЗАГС, расписываются]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
  - id: funeral
    topic: funerals
    about: "Mourners bring an even number of flowers, and the coffin is often open. Muslim communities bury promptly in a shroud."
    names: [похороны, похоронах]
    cues:
      - a family holds a funeral
      - mourners gather at a burial
      - a family buries a relative
      - friends pay their last respects
      - mourners console a widow at the funeral
      - mourners throw earth into a grave
      - родные прощаются с покойным у гроба
    when: [funeral, coffin, mourner, respects, widow, condolence, гроб, хоронят, прощание]
    unless: [wake, pominki, поминки, поминках, сороковой день, сорок дней, девятый день, memorial meal, fortieth day]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - aspect: dress
        expect: [women in black headscarves and dark coats]
        instead: [mourners in white robes]
        when: [woman, widow, вдова, женщины]
    context:
      - aspect: object
        expect:
          - a grave with oval wreaths and a cross or portrait
          - an open cloth-covered coffin with red carnations
          - men in caps carrying a shrouded bier
        instead: [a burning wooden pyre]
        when: [coffin, гроб, кладбище]
    behavior:
      - aspect: action
        expect:
          - mourners laying carnations on a coffin
          - mourners throwing handfuls of earth into a grave
          - mourners standing with thin candles around an open coffin
        instead: [pallbearers dancing with a coffin]
        when: [coffin, earth, farewell, respects, гроб, могилу]
    sources:
      - https://www.lonelyplanet.com/russia/moscow/practical-information/directory/etiquette/a/nar/4b46bb95-980e-4067-b603-e30b78205492/1331588
  - id: traditional-dress
    topic: dress
    about: The sarafan and side-buttoned shirt are Russian folk dress. Tatars and the peoples of the Caucasus and Siberia have their own.
    cues:
      - people in traditional dress
      - a couple poses in folk costume
      - performers wear national costume
      - a woman wears traditional clothes
      - children dress in folk costume for a festival
      - пара позирует в народных костюмах
    when: [traditional dress, folk costume, national costume, traditional clothes, traditional attire, folk dress, costume, народный костюм, национальных костюмах]
    scene: {who: A couple, does: poses in traditional dress, where: at a folk festival}
    identity:
      - aspect: dress
        expect:
          - a long pinafore dress with a headdress or floral shawl
          - a belted embroidered shirt with boots
          - a velvet waistcoat with an embroidered skullcap
          - a fitted long coat with cartridge loops on the chest
        instead: [lederhosen and a feathered hat, a military greatcoat]
        weight: 2
    sources:
      - https://app.investmentguruindia.com/newsdetail/timeless-elegance-of-russian-traditional-attire-sarafan-kosovorotka724143
      - https://tatarstan.eu/customs-traditions/customs-and-traditions-of-tatars-in-tatarstan/traditional-tatar-clothes/
  - id: folk-dance
    topic: dance
    about: Folk dances include the khorovod ring dance and lively stamping and squatting solos. Other peoples have their own ring and couple dances.
    names: [khorovod, хоровод, kazachok, Cossack dance, Barynya, prisyadka, вприсядку, 俄罗斯民间舞, コサックダンス]
    cues:
      - dancers perform a traditional dance
      - a folk ensemble dances on stage
      - villagers perform a folk dance at a festival
      - people join hands in a ring dance
      - a man squats and kicks in a folk dance
      - ансамбль пляшет на сцене
    when: [dancing, ensemble, squat, ring dance, circle, Beryozka, танец, танцуют, пляшут, пляска]
    unless: [Dagestan, Chechnya, Caucasus, lezginka, ballet]
    scene: {who: An ensemble, does: performs a traditional dance, where: on a stage}
    identity:
      - aspect: dress
        expect:
          - women in long pinafore dresses and crest-shaped headdresses
          - men in belted embroidered shirts and high boots
        instead: [dancers in lederhosen]
        when: [performance, ансамбль, сцене]
    behavior:
      - aspect: action
        names: [khorovod, prisyadka]
        expect:
          - women in long dresses gliding hand in hand in a ring
          - men in belted shirts squatting and kicking
          - couples stamping and spinning with waving kerchiefs
          - dancers in long pinafore dresses or belted shirts and boots
        instead: [ballerinas in tutus, a flamenco dancer]
        weight: 2
    sources:
      - http://allrussias.com/az/folklore_3.asp
  - id: lezginka
    topic: dance
    about: "In the North Caucasus lezginka, men step fast with sharp arm movements while women glide, without touching."
    names: [lezginka, лезгинка, лезгинку, 列兹金卡, レズギンカ]
    cues:
      - a fast dance from the Caucasus
      - a man dances on his toes in Dagestan
      - джигит танцует на кавказской свадьбе
    communities: [Dagestani, Chechen, Lezgin, Circassian, Ossetian]
    when: [Caucasus, Caucasian, Dagestan, Chechen, Chechnya, Grozny, Makhachkala, Ossetian, Circassian, Кавказ, Дагестан, кавказский]
    scene: {who: A couple, does: dances the lezginka, where: in Dagestan}
    identity:
      - aspect: dress
        names: [cherkeska]
        expect:
          - a man in a fitted coat with cartridge loops (cherkeska)
          - a woman in a floor-length gown with a veil
        instead: [a man in a belted embroidered shirt]
        when: [performance, ансамбль, черкеске]
    behavior:
      - aspect: action
        names: [lezginka]
        expect:
          - a man stepping fast with one arm outstretched and one bent
          - a woman in a long dress gliding with raised arms
          - dancers in fitted coats with cartridge loops and long gowns
        instead: [a couple in a ballroom hold, a belly dancer]
        weight: 2
    sources:
      - https://www.uspinmeround.com/do-russians-dance-lezginka/
  - id: ballet
    topic: dance
    about: Classical ballet is centred on the Bolshoi and Mariinsky theatres.
    names: [ballet, балет, 芭蕾, バレエ, 발레]
    cues:
      - dancers in tutus perform Swan Lake
      - a ballerina on the Bolshoi stage
    when: [ballerina, tutu, Swan Lake, Bolshoi, Mariinsky, Nutcracker, pointe, балерина, Лебединое озеро]
    unless: [class, lesson, rehearsal, studio, audience, school, backstage, ticket, shoes]
    identity:
      - aspect: role
        expect:
          - ballerinas in tutus and pointe shoes
          - a male dancer in tights and a fitted tunic
        instead: [folk dancers in boots and shawls]
        cultural: false
        when: [performance, ballerina, Swan Lake, балерина]
    behavior:
      - aspect: action
        expect:
          - ballerinas dancing on the tips of their toes
          - a dancer in tights leaping across a stage
        instead: [folk dancers in boots squatting and kicking]
        weight: 2
        cultural: false
    sources:
      - https://cottonline.blogspot.com/2018/08/travel-blogging-viii.html
      - http://sometimes.radioritual.ru/6258764981231649.html
  - id: folk-music
    topic: music
    about: "The balalaika and button accordion lead Russian folk music. The Bashkir flute, Sakha jaw harp and Tuvan fiddle belong to other regions."
    names: [balalaika, балалайка, гармонь, bayan, garmon, gusli, баян, балалайке, гармошка, гармони, 巴拉莱卡, バラライカ, 발랄라이카, balalaica, частушки, chastushki]
    cues:
      - musicians play traditional music
      - a musician plays a folk instrument
      - a village band performs
      - гармонист играет частушки на лавочке
    when: [musician, folk music, folk instrument, traditional music, band, accordion, spoons, музыкант, гармонист, частушки, chastushka, гармошке, баяне]
    scene: {who: Musicians, does: play traditional music, where: in a village hall}
    identity:
      - aspect: dress
        expect: [musicians in embroidered shirts or long folk dresses]
        instead: [musicians in leather jackets]
        when: [performance]
    context:
      - aspect: object
        names: [balalaika, bayan accordion]
        expect:
          - a lute with a triangular body (balalaika)
          - a button accordion with wide bellows
          - painted wooden spoons or a lap zither
        instead: [electric guitars, tartan bagpipes]
    behavior:
      - aspect: action
        expect:
          - a musician strumming a triangular lute
          - a musician playing a button accordion
          - musicians clacking wooden spoons
          - women in headscarves singing beside an accordion player
        instead: [a guitarist at a microphone]
        when: [play, strum, perform, musician, band, играет, играют, гармонист]
    sources:
      - http://allrussias.com/az/folklore_3.asp
  - id: market
    topic: markets
    about: "Markets sell produce, pickles, dairy, honey and dried fruit from counters in halls or outdoor rows."
    cues:
      - people shop at a market
      - a vendor sells vegetables at a stall
      - a busy food market
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
      - бабушка покупает соленья на рынке
    when: [market, stall, stallholder, vendor, trader, bazaar, рынок, рынке, прилавок, продавщица]
    unless: [supermarket, stock, flea, Christmas, flower, clothes, book, souvenir, car, цветы, цветочный, вещевой, блошиный, одежда, сувениры, супермаркет, Yakutsk, Yakutia, Sakha, frozen fish, stroganina, Якутск, Якутске, Якутия, мороженая рыба, замороженная рыба, замороженную рыбу, строганина, bird market, птичий рынок, ёлочный базар, авторынок, книжный, радиорынок]
    scene: {who: Shoppers, does: buy food, where: at a market}
    context:
      - aspect: setting
        expect:
          - a covered hall with tubs of pickles and white curd cheese
          - "stalls with jars of pickles, berries or honey"
          - stalls of smoked fish and red roe
          - stalls of potatoes and cabbages with bunches of dill
        instead: [vendors selling from boats on a canal]
      - aspect: script
        expect: [price cards or signs in Cyrillic letters]
        instead: [signs in Arabic script]
        weight: 0.5
    sources:
      - https://guide-guru.com/blog/st-petersburg-farmers-market/
      - http://emailfromtheembassy.blogspot.com/2014/09/vegetable-shopping-moscow-style.html
  - id: street
    topic: signs
    about: "Signs are in Cyrillic, bilingual in many republics, with some brand names in Latin letters."
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a row of storefronts
      - people walk past shops and cafes downtown
    when: [shop, storefront, shopfront, sign, downtown, high street, вывески, магазины, витрины]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - shop signs in Cyrillic letters
        instead: [shop signs only in English, signs in Chinese characters]
        weight: 2
    sources:
      - https://www.rbth.com/education/336058-latin-alphabet-russia
  - id: traditional-house
    topic: homes
    about: "The izba is a log house with carved window frames and a masonry stove. Stone villages, yurts and reindeer herders' tents belong to other regions."
    names: [izba, изба, избе]
    cues:
      - a traditional house
      - an old house in a village
      - a room in a traditional home
      - деревенский дом с резными наличниками
    when: [traditional house, village house, log house, old house, wooden house, traditional home, stove, carved window, наличники, печь, деревенский дом]
    unless: [apartment]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        names: [izba]
        expect:
          - a log or plank house with carved window frames
          - a log-walled room with benches or a large whitewashed stove
          - flat-roofed stone houses on a mountainside
          - a round felt yurt or conical hide tent
        instead: [a half-timbered house, a house topped with onion domes]
    sources:
      - http://welcometoaban.blogspot.com/2008/01/siberian-culture-is-unique-because-it.html
  - id: banya
    topic: everyday
    about: "In the banya, bathers steam in felt hats and swat each other with leafy birch or oak whisks."
    names: [banya, баня, venik, бане, баню, 俄式桑拿, バーニャ, 바냐, баней, банный веник, берёзовый веник]
    cues:
      - bathers swat each other with birch branches
      - men in felt hats in a steam bath
      - friends steam in a wooden bathhouse
      - a bather runs from the steam room into snow
      - мужики парятся и выбегают в снег
    when: [steam, bathhouse, sauna, birch, whisk, bather, felt hat, парная, парятся, парилка, веник]
    scene: {who: Friends, does: steam in a banya, where: at a country house}
    identity:
      - aspect: dress
        expect: [bathers in bell-shaped felt hats]
        instead: [bathers in swimming caps and goggles]
        when: [hat, шапках]
    context:
      - aspect: setting
        names: [Russian banya]
        expect:
          - a wooden steam room with bundles of leafy twigs
          - a small log bathhouse with a smoking chimney
          - a wood-lined rest room with felt hats and bundles of twigs
        instead: [a marble bath hall with a dome, a hot tub with jets]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person swatting a lying bather with leafy twigs
          - steaming bathers plunging into snow or cold water
        instead: [a person having an oil massage]
        when: [beat, whip, swat, plunge, lash, whisk each other, into snow, into the snow, in the snow, парит, хлещет, хлещут, парятся, в снег, в сугроб, в прорубь]
    sources:
      - http://siberialife.blogspot.com/search/label/cabin
  - id: first-of-september
    topic: everyday
    about: School begins on 1 September with an assembly where smartly dressed pupils bring flowers for teachers.
    names: [Knowledge Day, День знаний, 1 сентября, первое сентября, первого сентября, Дня знаний]
    cues:
      - children arrive for the first day of school
      - a child starts first grade
      - pupils line up for the opening of the school year
      - pupils bring their teacher flowers on 1 September
      - первоклассники идут на линейку с букетами
    when: [September 1, 1 September, first of September, first day of school, first grade, first-grader, school year, первоклассник, линейка, первый класс]
    scene: {who: Children, does: arrive for their first day of school, where: in September}
    identity:
      - aspect: dress
        expect: ["pupils in dark suits, and girls with large white bows"]
        instead: [children in hoodies and jeans]
    behavior:
      - aspect: action
        expect:
          - pupils lined up in a schoolyard holding bouquets
          - a small girl carried on a shoulder ringing a handbell
        instead: [children boarding a yellow school bus, children holding big paper cones]
        when: [line, bell, ceremony, assembly, arrive, flower, bouquet, schoolyard, shoulder, линейка, линейке, букетами]
    sources:
      - https://russianstepbystep.com/category/russian-holidays
  - id: red-square
    topic: landmarks
    about: Red Square lies between the brick Kremlin wall and the patterned domes of St Basil's Cathedral.
    names: [Red Square, St Basil's Cathedral, Saint Basil's Cathedral, Красная площадь, Красной площади, Храм Василия Блаженного, 红场, 圣瓦西里大教堂, 赤の広場, 붉은 광장, Plaza Roja]
    cues:
      - colourful onion domes beside the Kremlin
      - the main square of Moscow
    when: [Kremlin, onion domes, main square, Кремль]
    scene: {where: Red Square on a clear morning}
    context:
      - aspect: setting
        names: [Red Square, St Basil's Cathedral, Saint Basil's Cathedral, Красная площадь, 红场, 赤の広場, 붉은 광장, Plaza Roja]
        expect:
          - a red brick cathedral with colourful patterned onion domes
          - a cobbled square beside red brick walls and pointed towers
        instead: [a white marble domed palace, a Gothic cathedral]
        weight: 2
    sources:
      - http://www.slrbc.lk/tourism/russia-tourism/
  - id: epiphany
    topic: religion
    about: On 19 January many Orthodox believers dip in holes cut in the ice.
    names: [Epiphany, Kreshchenie, Крещенские купания, Крещение Господне, 主显节]
    cues:
      - believers plunge into a cross-shaped ice hole
      - people bathe in icy water on 19 January
      - a priest blesses an ice hole in January
      - a man dips three times in an ice hole
      - верующие окунаются в прорубь
    communities: [Orthodox]
    when: [ice hole, icy water, January 19, 19 January, plunge, dip, frozen, прорубь, иордань, окунается]
    unless: [fishing, angler, banya]
    scene: {who: Believers, does: bathe at Epiphany, where: at a lake}
    context:
      - aspect: setting
        expect: [a cross-shaped or square hole cut in lake ice]
        instead: [a heated swimming pool]
    behavior:
      - aspect: action
        expect: [a person crossing themselves while standing in an ice hole]
        then: [a person ducking under the water of an ice hole]
      - aspect: action
        expect: [a person in swimwear or a white shirt dipping in an ice hole]
        instead: [swimmers racing for a cross in the sea]
        when: [plunge, dip, bathe, immerse, submerge, swim, lower, окунается, окунаются, ныряет]
    sources:
      - https://www.semissourian.com/world/photo-collection-epiphany-f0858c81
      - https://europerenaissance.com/category/ethnic-traditions/
  - id: womens-day
    topic: festivals
    about: "On 8 March women are given flowers, often tulips or mimosa."
    names: [Women's Day, 8 Марта, International Women's Day, Восьмое марта, восьмого марта]
    cues:
      - men congratulate female colleagues on 8 March
      - a boy brings his mother flowers on March 8
      - men queue for flowers in early March
      - pupils congratulate their teacher on 8 March
      - мужчины поздравляют коллег с тюльпанами
    when: [March 8, 8 March, eighth of March, tulip, mimosa, тюльпаны, мимоза]
    scene: {who: Colleagues, does: mark Women's Day, where: in an office}
    context:
      - aspect: object
        expect: [bunches of tulips or yellow mimosa]
        instead: [protest placards]
    behavior:
      - aspect: action
        expect: [a man or boy handing tulips or mimosa to a woman]
        instead: [women marching with placards]
        when: [give, hand, congratulate, bring, present, surprise, дарят, поздравляют]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
  - id: icon-corner
    topic: religion
    about: Orthodox homes often keep icons and a small lamp in a corner.
    names: [icon corner, krasny ugol, красный угол]
    cues:
      - a grandmother prays before icons at home
      - a lamp is lit before the family's icons
      - a believer crosses herself before icons in her room
      - бабушка молится дома перед иконами
    communities: [Orthodox]
    when: [icon, corner, oil lamp, икона, иконами, лампада, лампадку]
    unless: [church, cathedral, monastery]
    scene: {who: A grandmother, does: prays, where: at her icon corner}
    identity:
      - aspect: dress
        expect: [a woman in a headscarf]
        instead: [a woman in a brimmed hat]
        when: [woman, grandmother]
    context:
      - aspect: object
        names: [krasny ugol]
        expect: [painted icons and a small lamp on a corner shelf]
        instead: [a statue of Buddha]
    behavior:
      - aspect: action
        expect: [a person crossing themselves and bowing before icons]
        instead: [a person holding up incense sticks]
        when: [praying, cross herself, cross himself, молится, крестится]
    sources:
      - https://mediawiki.middlebury.edu/RUSS0151a_s09/Icon
  - id: sitting-before-a-journey
    topic: etiquette
    about: Before a journey everyone sits down together for a silent moment.
    names: [na dorozhku, присесть на дорожку, посидеть на дорожку, присели на дорожку, садятся на дорожку, сидят на дорожку]
    cues:
      - a family sits in silence before a journey
      - travellers sit on their suitcases before leaving home
      - a family pauses for luck before leaving on a trip
      - everyone sits down briefly before a departure
      - семья молча присела перед отъездом
    when: [journey, trip, suitcase, luggage, before leaving, departure, set off, дорогой, чемоданах, отъездом, на дорожку]
    scene: {who: A family, does: sits for a moment before a journey, where: in the hallway}
    behavior:
      - aspect: action
        expect:
          - people sitting quietly indoors beside luggage
        instead: [people running with suitcases]
    sources:
      - https://liankaintheus.com/my-5-favorite-russian-superstitions/
  - id: olivier-salad
    topic: food
    about: "Olivier, diced potato, egg, peas and meat in mayonnaise, is the usual holiday salad."
    names: [Olivier salad, Russian salad, оливье, 奥利维耶沙拉, オリヴィエサラダ, ensaladilla rusa]
    cues:
      - a bowl of diced potato and pea salad with mayonnaise
      - a family dices vegetables for the holiday salad
      - мама режет новогодний салат
    when: [salad, mayonnaise, dice, peas, салат, майонез]
    scene: {who: A father, does: makes Olivier salad, where: in the kitchen}
    context:
      - aspect: food
        names: [Olivier salad, оливье]
        expect:
          - a creamy white salad of small cubes and peas (Olivier salad)
          - "finely diced potato, carrot, egg and peas in a bowl"
        instead: [a leafy green salad]
    sources:
      - https://tasteatlas.com/best-dishes-in-moscow
  - id: gorko
    topic: weddings
    about: Wedding guests call out that the drink is bitter until the couple stand and kiss.
    names: [gorko]
    cues:
      - newlyweds must kiss when the guests call out bitter
      - wedding guests chant for the couple to kiss
      - guests count aloud while the newlyweds kiss
      - гости кричат горько молодым
    when: [bitter, kiss, chant, count aloud, горько, целуются]
    scene: {who: Newlyweds, does: answer calls of gorko, where: at their table}
    behavior:
      - aspect: action
        expect: [a bride and groom standing to kiss at a banquet table]
        instead: [a bride throwing her bouquet]
        weight: 2
    sources:
      - https://www.buenevento.com/ar/nota/si-quiero/7/
  - id: vykup
    topic: weddings
    about: The bride's friends set the groom tasks and take a mock ransom before letting him in.
    names: [vykup, bride ransom, выкуп невесты, выкупает невесту]
    cues:
      - bridesmaids make the groom pay to reach the bride
      - a groom answers riddles to reach the bride's door
      - a groom comes to collect his bride from her flat
      - the bride's friends demand a ransom
      - подружки невесты не пускают жениха в подъезд
    when: [ransom, pay, riddle, task, challenge, stairwell, bridesmaid, collect, block, выкуп, подъезде, подружки]
    scene: {who: A groom, does: goes through the vykup, where: in a stairwell}
    behavior:
      - aspect: action
        expect:
          - women blocking a doorway before a man in a suit
          - a groom doing tasks in a stairwell with posters and balloons
        instead: [a bride walking down a church aisle]
        weight: 2
    sources:
      - https://www.buenevento.com/ar/nota/si-quiero/7/
  - id: venchanie
    topic: weddings
    about: In an Orthodox wedding the couple hold candles and are crowned.
    names: [venchanie, венчание, Orthodox wedding, church wedding]
    cues:
      - a priest crowns a couple in church
      - a couple marries in church
      - witnesses hold crowns over a bride and groom
      - священник держит венцы над молодыми
    when: [church, cathedral, priest, crown, Orthodox, венчаются, венцы, храме]
    unless: [Catholic, Lutheran, Protestant]
    communities: [Orthodox]
    scene: {who: A couple, does: has a venchanie, where: in a cathedral}
    identity:
      - aspect: dress
        names: [venchanie]
        expect: [ornate crowns on or above a couple's heads]
        instead: [a couple with flower garlands around their necks]
        when: [crown, clergy, ceremony, altar, marry, witness, venchanie, венчание, венчаются, венцы]
    behavior:
      - aspect: action
        expect:
          - a bride and groom holding candles before a priest
          - a priest leading a crowned couple around a lectern
        instead: [a couple kissing under a flower arch]
    sources:
      - https://www.crazftzy.com/daha-once-boyle-bir-rus-dugunune-sahit-oldunuz-mu/
  - id: baptism
    topic: family
    about: "Orthodox babies are immersed three times in a font, attended by godparents."
    names: [крестины, christening, baptism]
    cues:
      - a priest dips a baby in the font
      - godparents bring a baby to be christened
      - a priest anoints a baby in church
      - батюшка окунает младенца в купель
    when: [baptise, baptize, christen, font, godparent, godmother, godfather, anoint, купель, крестят, крёстная]
    unless: [Baptist, Catholic, Protestant, adult, river]
    communities: [Orthodox]
    scene: {who: Godparents, does: attend a christening, where: in a church}
    identity:
      - aspect: role
        expect: [a priest in brocade vestments with a large cross]
        instead: [a pastor in a business suit]
    behavior:
      - aspect: action
        expect:
          - a priest dipping a baby in a large metal font
          - godparents with candles carrying a baby around a font
        instead: [an adult being immersed in a river]
        weight: 2
        when: [clergy, font, dip, water, immerse, godparent, baptise, baptize, купель, крестит, крестят]
    sources:
      - https://pokrove.com/en/the-rite-of-baptism-a-65.html
  - id: last-bell
    topic: festivals
    about: In late May school leavers wear sashes and a first-grader rings a handbell.
    names: [Last Bell, последний звонок]
    cues:
      - school leavers celebrate their final day in May
      - a first-grader rings a bell for the graduating class
      - pupils waltz in the schoolyard on their last day
      - graduates say goodbye to their teachers in May
      - выпускники танцуют вальс во дворе школы
    when: [school leaver, graduate, graduating, last day of school, final day, May 25, sash, выпускники, выпускница]
    unless: [university, sails]
    scene: {who: Students, does: celebrate the Last Bell, where: in a schoolyard}
    identity:
      - aspect: dress
        expect:
          - school leavers with wide sashes over formal clothes
          - school leavers in dark dresses with white aprons and bows
        instead: [graduates in gowns and mortarboards]
        when: [leaver, graduate, student, pupil, teenager, class, выпускники, выпускница]
    behavior:
      - aspect: action
        expect:
          - a small girl carried on a shoulder ringing a handbell
          - pairs of pupils waltzing in a schoolyard
        instead: [graduates throwing their caps]
        when: [bell, dancing, waltz, shoulder, first-grader, вальс, колокольчик]
    sources:
      - https://travelexperts.justgorussia.co.uk/2011/05/24/last-school-bell-celebration-on-may-25/
      - https://www.rt.com/news/graduate-school-teen-bell/
  - id: radonitsa
    topic: funerals
    about: On the ninth day after Easter families tend graves and leave eggs and cake.
    names: [Radonitsa, Радоница, Радоницу, родительский день]
    cues:
      - a family brings food to a grave after Easter
      - relatives tidy family graves in spring
      - a family visits the cemetery on parents' day
      - relatives remember the dead nine days after Easter
      - семья убирает могилы после Пасхи
    communities: [Orthodox]
    when: [grave, cemetery, after Easter, parents' day, graveside, кладбище, могила, могилу]
    unless: [coffin, funeral, лагерь, summer camp]
    scene: {who: A family, does: keeps Radonitsa, where: at a cemetery}
    context:
      - aspect: setting
        expect:
          - graves with portraits inside low metal fences
          - dyed eggs and iced cake on a grave
        instead: [rows of flat plaques on a lawn]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people laying dyed eggs and cake on a grave
          - relatives eating at a small table beside a grave
        instead: [people burning paper money at a grave]
        when: [lay, leave, eating, food, egg, bring, кладут, поминают]
    sources:
      - https://euroradio.by/en/russian-orthodox-christians-observe-radonitsa
  - id: ice-fishing
    topic: everyday
    about: Anglers sit for hours by holes drilled in frozen rivers.
    names: [ice fishing, зимняя рыбалка]
    cues:
      - men fish through holes in a frozen river
      - an angler drills a hole in a frozen lake
      - рыбак сидит у лунки
    when: [fish, angler, fisherman, auger, drill, рыбак, лунка, рыбалка]
    unless: [market, stall, seller, shop, kitchen, restaurant, trawler, рынок, рынке, продавщица, магазин, кухне, траулер]
    behavior:
      - aspect: action
        expect:
          - a person sitting by a small hole in the ice
          - a person drilling ice with a hand auger
        instead: [an angler casting from a boat]
        weight: 2
        cultural: false
    sources:
      - https://www.themoscowtimes.com/2019/02/19/ice-fishing-on-a-russian-river
  - id: nenets-camp
    topic: homes
    about: Nenets herders move with their reindeer and live in conical tents.
    names: [Nenets camp, чум]
    cues:
      - reindeer herders camp on the tundra
      - a herding family puts up its tent in Yamal
      - a herder drives a reindeer sledge
      - оленеводы кочуют по тундре
    communities: [Nenets]
    when: [reindeer, tundra, Nenets, Yamal, herder, оленеводы, тундра, ненцы, олени]
    scene: {who: Nenets herders, does: drive reindeer past their camp, where: on the tundra}
    identity:
      - aspect: dress
        names: [malitsa, yagushka]
        expect: [a long reindeer fur coat with a hood or fur collar (malitsa)]
        instead: [people in ski suits]
        when: [herder, family, man, woman, child, winter, snow, оленеводы, ненцы]
    context:
      - aspect: setting
        expect: [conical hide tents with wooden sledges on open tundra]
        instead: [an igloo of snow blocks]
        weight: 2
        when: [camp, tent, chum, home, чум, стойбище]
    behavior:
      - aspect: action
        expect:
          - a herder driving a reindeer sledge with a long pole
          - a herder throwing a lasso among reindeer
        instead: [a musher driving a dog sled]
        when: [lasso, drive, ride, race, catch, упряжка, аркан, тынзян, хорей, едет, едут, погоняет, ловит]
    sources:
      - https://amaroqexplorers.com/en/yamalia-and-the-nenets-the-herders-of-the-end-of-the-world-2nd-part/
  - id: ivan-kupala
    topic: festivals
    about: At midsummer people float wreaths and leap over fires.
    names: [Ivan Kupala, Kupala Night, Иван Купала, Ивана Купалы]
    cues:
      - girls float wreaths on midsummer night
      - young people leap over a midsummer bonfire
      - girls weave flower crowns on the night of 6 July
      - девушки пускают венки по реке
    when: [midsummer, solstice, wreath, flower crown, bonfire, July 6, 6 July, fern, венки, костёр]
    scene: {who: Friends, does: celebrate Ivan Kupala, where: by a river}
    identity:
      - aspect: dress
        expect: [women in flower wreaths and long linen dresses]
        instead: [people in Halloween costumes]
        when: [woman, girl, девушки]
    behavior:
      - aspect: action
        expect:
          - people leaping over a bonfire
          - women setting flower wreaths afloat on a river
        instead: [people dancing around a maypole]
        when: [jump, leap, float, bonfire, fire, river, water, celebrate, прыгают, пускают, костёр]
    sources:
      - https://speakerdeck.com/maximov/spotlight-9-10-priezientatsiia-traditional-russian-holidays-and-celebrations
  - id: ded-moroz
    topic: festivals
    about: "Gifts come at New Year from Ded Moroz, in a long coat with a staff, and his granddaughter Snegurochka. Children recite a poem to earn them."
    names: [Ded Moroz, Father Frost, Grandfather Frost, Snegurochka, Snow Maiden, Дед Мороз, Деда Мороза, Деду Морозу, Снегурочка, 严寒老人, ジェド・マロース, 제드 마로즈]
    cues:
      - a bearded gift-bringer visits children at New Year
      - a child recites a poem to earn a New Year present
      - a winter wizard and his granddaughter hand out gifts
      - ребёнок читает стишок на утреннике
    when: [gift-bringer, poem, recite, wizard, Santa, kindergarten party, matinee, утренник, стишок]
    unless: [opera, ballet]
    scene: {who: Children, does: meet Ded Moroz, where: at a kindergarten party}
    identity:
      - aspect: dress
        names: [Ded Moroz, Дед Мороз]
        expect:
          - a white-bearded figure in an ankle-length coat with a staff
          - a young woman in a long pale blue fur-trimmed coat
        instead: [Santa Claus in a short red jacket and trousers, elves in green costumes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - children circling a fir tree hand in hand
          - a child reciting before a white-bearded figure with a staff
        instead: [a child sitting on Santa's lap in a mall]
        when: [dancing, recite, poem, circle, stool, хоровод, стишок]
    sources:
      - http://liubluemonkey.blogspot.com/2008/12/new-year.html
      - https://www.redtedart.com/new-years-eve-traditions-burning-wishes-grandpa-frost-russia/
  - id: christmas
    topic: festivals
    about: "Orthodox Christmas falls on 7 January and is quieter than New Year, with a night service, a family supper with kutya and, in places, carolling."
    names: [Christmas, Rozhdestvo, Рождество, Сочельник, колядки]
    cues:
      - a family celebrates on 7 January
      - believers attend the night service on 6 January
      - carollers carry a star from house to house
      - a family waits for the first star before supper
      - семья ждёт первую звезду 6 января
    when: [January 7, 7 January, January 6, 6 January, first star, carol, caroller, kutya, 7 января, кутья, колядуют]
    unless: [Catholic, Lutheran, market, fortune, гадают]
    communities: [Orthodox]
    scene: {who: A family, does: keeps Christmas, where: on 7 January}
    context:
      - aspect: object
        expect:
          - a gilded wall of icons with fir trees and candles
          - a table with candles and a bowl of grain porridge
          - a church with onion domes in the snow
        instead: [Santa Claus with stockings at a fireplace]
        weight: 2
        when: [church, service, table, eating, family, home, храм, служба, стол]
    behavior:
      - aspect: action
        expect:
          - standing worshippers holding thin candles and crossing themselves
          - carollers carrying a large star on a pole
          - a family sharing grain porridge by candlelight
        instead: [children opening stockings by a fireplace]
        when: [praying, carol, eating, service, caroller, star, колядуют, служба]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
  - id: palm-sunday
    topic: religion
    about: "A week before Easter believers bring pussy willow, in place of palms, to be blessed."
    names: [Palm Sunday, Willow Sunday, Verbnoye, Вербное воскресенье]
    cues:
      - a priest blesses branches a week before Easter
      - believers carry pussy willow to church
      - a woman sells willow twigs outside a church
      - прихожане освящают вербу
    communities: [Orthodox]
    when: [willow, catkin, twig, week before Easter, Sunday before Easter, верба, вербу]
    scene: {who: Worshippers, does: mark Palm Sunday, where: outside a church}
    identity:
      - aspect: dress
        expect: [women in headscarves and spring coats]
        instead: [women in summer dresses and brimmed hats]
        when: [woman]
    context:
      - aspect: object
        expect:
          - bunches of thin twigs with fluffy grey buds (pussy willow)
        instead: [long green palm fronds]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a priest sprinkling water over raised bunches of twigs
          - worshippers holding up bunches of willow twigs
        instead: [people waving long palm fronds]
        when: [clergy, bless, hold, sprinkle, освящает, освящают]
    sources:
      - https://russianreport.wordpress.com/2012/04/08/pussywillow-sunday-in-russia/
  - id: defender-day
    topic: festivals
    about: "On 23 February women and children congratulate men and boys with cards and small gifts, and flowers are laid at memorials."
    names: [Defender of the Fatherland Day, 23 февраля, День защитника Отечества, двадцать третье февраля, двадцать третьего февраля]
    cues:
      - women congratulate male colleagues on 23 February
      - a child gives father a card on February 23
      - girls give boys presents on 23 February
      - a wife gives her husband a gift on 23 February
      - девочки поздравляют мальчиков в феврале
    when: [February 23, 23 February, men's day, defender, Fatherland, защитника]
    scene: {who: Colleagues, does: mark 23 February, where: in an office}
    context:
      - aspect: object
        expect:
          - cards with a red star and striped ribbon
          - red carnations laid at a war memorial
          - men receiving small gifts of socks and shaving foam
        instead: [heart-shaped balloons]
    sources:
      - https://best-country.com/en/europe/russia/other_holiday
  - id: pominki
    topic: funerals
    about: "A memorial meal follows the burial and is repeated on the ninth and fortieth days. Kutya and blini are served, glasses are not clinked and one is left under a slice of bread."
    names: [pominki, поминки, поминках, сороковины, сороковой день, поминальный обед]
    cues:
      - a family holds a memorial meal after a funeral
      - relatives gather forty days after a death
      - relatives sit down to eat after a burial
      - mourners drink to the dead without clinking glasses
      - a widow sets a glass by her husband's portrait
      - родные поминают деда на сороковой день
    when: [memorial meal, wake, forty, fortieth, ninth day, after the funeral, after the burial, without clinking, portrait, поминают, сорок дней, не чокаясь]
    unless: [Muslim, Tatar, Chechnya, Dagestan]
    scene: {who: Relatives, does: share a memorial meal, where: forty days after a death}
    context:
      - aspect: object
        expect:
          - a small glass covered with a slice of dark bread
          - a portrait with a black ribbon beside a candle
          - a table with a bowl of grain porridge and thin pancakes
          - a mirror covered with a cloth
        instead: [people laughing and clinking glasses]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - mourners raising small glasses in silence without clinking
          - mourners spooning grain porridge from one bowl
          - sombre people in dark clothes at a table with small glasses
        instead: [people laughing and clinking glasses]
        when: [drink, eating, toast, glass, vodka, не чокаясь, поминают]
    sources:
      - https://folkways.today/funeral-lunches/
      - https://folklore.usc.edu/russian-death-custom
  - id: sarafan
    topic: dress
    about: "The sarafan is a long pinafore over a wide-sleeved shirt, worn by folk performers with a crest-shaped kokoshnik."
    names: [sarafan, kokoshnik, кокошник, кокошнике, 萨拉凡, サラファン, 사라판, 코코시니크]
    scene: {who: A singer, does: wears a sarafan and kokoshnik, where: at a folk festival}
    identity:
      - aspect: dress
        names: [kokoshnik, кокошник]
        expect:
          - a tall crest-shaped beaded headdress (kokoshnik)
          - a long pinafore dress over a blouse (sarafan)
        instead: [a laced bodice with a short skirt and apron (dirndl)]
        weight: 2
    sources:
      - https://infinitelexicon.com/kokoshnik
      - https://app.investmentguruindia.com/newsdetail/timeless-elegance-of-russian-traditional-attire-sarafan-kosovorotka724143
  - id: throat-singing
    topic: music
    about: "Singers in Tuva and Altai sound two pitches at once, often playing a two-stringed fiddle or lute."
    names: [throat singing, throat singer, khoomei, горловое пение, 呼麦, ホーメイ, хоомей]
    cues:
      - a singer in Tuva performs with a horse-head fiddle
      - a herder sings two notes at once on the steppe
    when: [Tuva, Tuvan, Altai, overtone, throat, two notes, horse-head, тувинский, Тыва]
    unless: [Chukchi, Chukotka, Inuit]
    communities: [Tuvan, Altai]
    scene: {who: A musician, does: performs throat singing, where: in Tuva}
    identity:
      - aspect: dress
        expect: [a singer in a silk wrap robe with a sash]
        instead: [a singer in a belted embroidered shirt]
        when: [performance, ансамбль, сцене]
    behavior:
      - aspect: action
        names: [khoomei, igil]
        expect:
          - a seated singer bowing an upright fiddle between the knees
          - a seated singer plucking a long-necked lute
          - a singer in a silk robe singing with barely parted lips
        instead: [a musician strumming a triangular lute]
    sources:
      - https://en.wikipedia.org/wiki/Tuvan_throat_singing
      - https://azhykmaa.com/2014/04/24/throat-singing-styles/
  - id: love-locks
    topic: weddings
    about: "After the registry office newlyweds tour the town for photographs, lay flowers at a memorial and often fix a padlock to a bridge."
    cues:
      - newlyweds tour the city after the registry office
      - newlyweds hang a padlock on a bridge
      - a groom carries his bride across a bridge
      - newlyweds lay flowers at a war memorial
      - молодожёны вешают замочек на мосту
    when: [padlock, lock, war memorial, eternal flame, замок, замочек, carries his bride, carries the bride, несёт невесту, Вечный огонь, Вечному огню]
    unless: [graduate, school leaver, veteran, drawbridge, canal lock, выпускники, выпускников, ветеран, разведённым, развод мостов, шлюз, рыбак]
    scene: {who: Newlyweds, does: tour the city after the ceremony, where: in Yaroslavl}
    behavior:
      - aspect: action
        expect:
          - a bride and groom fastening a padlock to a railing
          - a groom carrying a bride across a bridge
          - a bride and groom laying flowers at a war memorial
        instead: [newlyweds driving off with tin cans behind]
    sources:
      - http://www.cp-pc.ca/english/russia/holidays.html
  - id: vypiska
    topic: family
    about: "Relatives meet mother and newborn at the maternity hospital door with flowers and balloons, the baby bundled in a quilted wrap tied with a ribbon."
    names: [vypiska, выписка из роддома, из роддома]
    cues:
      - a father collects his newborn from the maternity hospital
      - a family meets a mother and baby leaving hospital
      - a nurse hands a swaddled newborn to the father
      - relatives wait with flowers outside the maternity ward
      - отец забирает жену с малышом из роддома
    when: [maternity, hospital, newborn, discharge, роддом, новорождённого, выписка, роддома]
    scene: {who: A family, does: meets a mother and newborn, where: outside the maternity hospital}
    context:
      - aspect: object
        expect: [a newborn bundled in a quilted wrap with a big ribbon]
        instead: [a baby in a car seat]
        weight: 2
    behavior:
      - aspect: action
        expect: [a nurse handing a ribbon-tied bundle to a father]
        instead: [a mother leaving in a wheelchair]
        when: [nurse, hand, father, collect, receive, медсестра, отец]
    sources:
      - http://mobile.dudasite.com/site/sibmama/default?url=http%3A%2F%2Fsibmama.ru%2F10-idey-vstrecha-rd.htm
  - id: birthday
    topic: family
    about: "The person whose birthday it is feeds the guests, who bring flowers and take turns to make toasts before the cake."
    names: [день рождения, дне рождения]
    cues:
      - a family celebrates a birthday at home
      - guests toast a woman on her birthday
      - relatives gather for a grandfather's jubilee
      - a child blows out birthday candles
      - гости поздравляют именинника за столом
    when: [birthday, jubilee, candles, именинник, юбилей]
    scene: {who: A family, does: celebrates a birthday, where: at home}
    context:
      - aspect: object
        expect: ["a table crowded with mayonnaise salads, cold cuts and pickles"]
        instead: [a pinata being hit with a stick]
        when: [table, eating, home, guest, relative, family, toast, стол, гости]
    behavior:
      - aspect: eating
        expect: [a guest standing with a raised glass at a laden table]
        instead: [guests standing about with paper plates]
        when: [toast, speech, glass, тост]
    sources:
      - https://eatsip365.com/how-russians-celebrate-a-happy-birthday
  - id: toast
    topic: dining
    about: "At a festive table people drink together after someone gives a toast, and follow each glass with pickles or other cold snacks."
    names: [zastolye, zakuski, застолье]
    cues:
      - a guest makes a toast at a family feast
      - friends drink vodka together at a table
      - an uncle stands to speak with his glass raised
      - friends follow a shot with a pickle
      - дядя произносит тост за столом
    when: [toast, vodka, shot, cheers, clink, glass raised, raise glasses, тост, водка, рюмки, чокаются, закуски]
    unless: [funeral, wake, memorial, breakfast]
    scene: {who: A guest, does: makes a toast, where: at a family feast}
    context:
      - aspect: food
        names: [zakuski]
        expect: ['small plates of pickles, herring and dark bread (zakuski)']
        instead: [red plastic cups and crisps, shot glasses with lime and salt]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people clinking small glasses over a laden table]
        then: [people draining small glasses in one gulp]
      - aspect: eating
        expect: [people raising small glasses together over a laden table]
        instead: [a person swigging from a bottle]
        when: [toast, cheers, clink, raise, drink, тост, чокаются]
    sources:
      - https://h2g2.com/forum/F43906/thread/T59908/page/1/P552315
      - https://news.itmo.ru/en/features/life_in_russia/news/9040/
  - id: scarlet-sails
    topic: festivals
    about: In June Saint Petersburg honours school leavers with fireworks and a tall ship under red sails on the Neva.
    names: [Scarlet Sails, Alye Parusa, Алые паруса, 红帆节]
    cues:
      - graduates watch a ship with red sails
      - school leavers celebrate by the Neva at night
      - выпускники смотрят на корабль на Неве
    when: [sails, tall ship, Neva, паруса, корабль]
    scene: {who: Graduates, does: watch Scarlet Sails, where: in Saint Petersburg}
    context:
      - aspect: object
        names: [Scarlet Sails, Алые паруса]
        expect: [a tall ship with bright red sails on a river]
        instead: [a ship with white sails]
        weight: 2
    sources:
      - http://en.people.cn/n3/2022/0626/c90000-10115040.html
  - id: uraza-bayram
    topic: festivals
    about: "Muslims end Ramadan with morning prayers, which overflow into the streets in big cities, then visit relatives. In the Caucasus children collect sweets."
    names: [Uraza Bayram, Kurban Bayram, Eid, Ураза-байрам, Курбан-байрам]
    cues:
      - Muslims celebrate the end of Ramadan
      - worshippers fill the street for holiday prayers
      - children collect sweets after the fasting month
      - мусульмане празднуют окончание поста
    communities: [Muslim, Tatar, Bashkir, Chechen]
    when: [Ramadan, fasting month, end of the fast, holiday prayers, sacrifice, Muslim, Рамадан, байрам]
    scene: {who: Families, does: celebrate Uraza Bayram, where: in Kazan}
    identity:
      - aspect: dress
        expect: [men in small skullcaps and women in headscarves]
        instead: [men in red checked headcloths with black cords]
        when: [crowd]
    behavior:
      - aspect: action
        expect:
          - rows of men bowing on mats in a mosque or street
          - a family praying with open palms at a laden table
          - children collecting sweets in bags from door to door
        instead: [people clinking glasses of wine]
        when: [praying, child, sweets, table, mosque, намаз, молятся]
    sources:
      - https://tass.com/russia/809278/amp
      - https://en.shafaqna.com/262875/russia-muslims-in-moscow-celebrate-eid-al-fitr-photos/
  - id: sagaalgan
    topic: festivals
    about: "Buryats, Kalmyks and Tuvans open the lunar year with temple prayers, dairy foods and visits to elders, who are offered silk scarves."
    names: [Sagaalgan, Shagaa, Tsagan Sar, Сагаалган, Шагаа]
    cues:
      - a Buryat family celebrates the White Month
      - young people offer elders blue scarves at lunar new year
      - буряты встречают Белый месяц
    communities: [Buryat, Kalmyk, Tuvan]
    when: [White Month, lunar, Buryat, Kalmyk, Tuvan, khadag, blue scarf, Белый месяц, хадак]
    scene: {who: A family, does: celebrates Sagaalgan, where: in Buryatia}
    identity:
      - aspect: dress
        names: [degel]
        expect: [people in silk wrap robes and fur-trimmed hats]
        instead: [people in red high-collared jackets with fans]
        when: [crowd, greeting, dress, wear, robe, hat, дэгэл]
    context:
      - aspect: object
        names: [buuz]
        expect:
          - a table of steamed dumplings and white dairy foods
          - a plate of round pleated steamed dumplings
        instead: [a dragon dance with red lanterns]
        weight: 2
        when: [eating, table, dumpling, buuz, white food, стол, столом, буузы, белая пища]
    behavior:
      - aspect: greeting
        expect:
          - a person offering a blue silk scarf on both hands
          - a person holding their forearms under an elder's arms
        instead: [a person handing over a red envelope]
        when: [greeting, elder, scarf, offer, хадак]
    sources:
      - https://hida-amin.blogspot.com/2007/02/sagaalgan-month-of-white-moon.html
      - https://tourismen.gitlab.io/russia657/holiday-of-the-white23504.html
  - id: shashlik
    topic: food
    about: "From the May holidays on, friends grill marinated meat on long metal skewers over a box of coals."
    names: [shashlik, shashlyk, mangal, шашлык, шашлыки, мангал, 俄式烤肉串, シャシリク, 샤슬릭]
    cues:
      - friends grill meat outdoors in May
      - a family has a barbecue in the countryside
      - a father turns skewers over coals
      - friends have a barbecue by a lake
      - друзья жарят мясо на природе в майские
    when: [grill, barbecue, skewer, coals, kebab, шампуры, жарят мясо]
    unless: [burger, sausage, fish, steak]
    scene: {who: Friends, does: grill meat, where: by a lake in May}
    context:
      - aspect: food
        names: [shashlik, shashlyk]
        expect: [chunks of meat on long metal skewers over coals (shashlik)]
        instead: [burgers and hot dogs on a gas grill]
        weight: 2
    behavior:
      - aspect: action
        expect: [a man turning long skewers over a metal box of coals]
        instead: [a man flipping burgers on a gas grill]
        when: [grill, barbecue, turn, cook, fan, roast, жарит, жарят]
    sources:
      - https://thelovelyplanet.net/food/2011/05/29/tasty-grilled-shashlyk-from-russian-cuisine
      - https://russianlife.com/the-russia-file/shashlik-responsibly
  - id: herring-under-a-fur-coat
    topic: food
    about: "This holiday salad layers herring, grated vegetables and mayonnaise under a top of beetroot."
    names: [herring under a fur coat, dressed herring, shuba salad, селёдка под шубой, сельдь под шубой, селёдку под шубой]
    cues:
      - a cook layers grated beetroot over herring
    when: [herring, layered salad, beetroot salad, селёдка, сельдь]
    scene: {who: A woman, does: makes herring under a fur coat, where: in her kitchen}
    context:
      - aspect: food
        names: [shuba salad, selyodka pod shuboy]
        expect: [a layered salad with a bright purple top, grated beetroot being spread over layers in a dish]
        instead: [a whole grilled fish]
        weight: 2
    sources:
      - https://marlis.ru/news/what-to-eat-in-russia/
  - id: pirozhki
    topic: food
    about: "Pirozhki are small baked or fried buns filled with cabbage, potato, meat or fruit."
    names: [pirozhki, piroshki, pirozhok, пирожки, пирожков, ピロシキ, 피로시키]
    cues:
      - a grandmother bakes small buns stuffed with cabbage
      - бабушка печёт булочки с капустой
    when: [bun, pie, pastry, stuffed, пирожок, с капустой]
    scene: {who: A grandmother, does: bakes pirozhki, where: in her kitchen}
    context:
      - aspect: food
        names: [pirozhki, piroshki]
        expect:
          - small oval golden filled buns (pirozhki)
          - rounds of dough being filled and pinched closed
        instead: [boiled dumplings with crimped edges, croissants]
        weight: 2
    sources:
      - https://artgasparov.wixsite.com/rus-a/russian-food-pirozhki
  - id: syrniki
    topic: food
    about: "Syrniki are small thick curd cheese cakes, fried for breakfast and eaten with sour cream or jam."
    names: [syrniki, sirniki, сырники]
    cues:
      - a mother fries curd cheese patties for breakfast
      - мама жарит завтрак из творога
    when: [curd, cottage cheese, cheese pancake, творог, творога]
    scene: {who: A mother, does: makes syrniki, where: in the morning}
    context:
      - aspect: food
        names: [syrniki, сырники]
        expect:
          - small thick round golden patties with sour cream or jam
          - small thick round patties frying in a pan
        instead: [a slice of cheesecake, waffles]
        weight: 2
    sources:
      - https://airsiberia.ru/travel/food
  - id: kvass
    topic: food
    about: "Kvass, a brown drink of fermented rye bread, is sold on summer streets and poured over chopped vegetables as okroshka."
    names: [kvass, okroshka, квас, окрошка, 格瓦斯, クワス, 크바스, окрошку]
    cues:
      - a vendor pours a bread drink from a yellow tank
      - a family eats cold soup of chopped cucumber and egg
    when: [bread drink, yellow tank, barrel, cold soup, fermented, бочка, бочки]
    scene: {who: A vendor, does: sells kvass, where: on a summer street}
    context:
      - aspect: food
        names: [kvass, okroshka]
        expect:
          - a glass or mug of dark brown foamy drink (kvass)
          - a yellow tank or barrel stall with a tap
          - a bowl of cold soup with diced vegetables and dill
        instead: [cans of cola]
        weight: 2
    sources:
      - https://marlis.ru/news/what-to-eat-in-russia/
  - id: chak-chak
    topic: food
    about: Tatars and Bashkirs welcome guests and celebrate weddings with a mound of fried dough pieces in honey.
    names: [chak-chak, chakchak, чак-чак, 恰克恰克, チャクチャク]
    cues:
      - hosts in Kazan welcome a guest with a honey sweet
      - гостей в Казани встречают медовым угощением
    communities: [Tatar, Bashkir]
    when: [honey, honeyed, Tatar, Kazan, Bashkir, мёд, татарское]
    scene: {who: Hosts, does: offer chak-chak, where: in Kazan}
    identity:
      - aspect: dress
        names: [kalfak, tubeteika]
        expect:
          - a small embroidered velvet cap
          - hosts in embroidered velvet caps and waistcoats
        instead: [hosts in crest-shaped headdresses]
        when: [host, welcome]
    context:
      - aspect: food
        names: [chak-chak, чак-чак]
        expect:
          - a mound of small golden dough sticks glazed with honey
        instead: [diamond-cut layered pastry (baklava)]
        weight: 2
    behavior:
      - aspect: greeting
        expect: [a host holding out a honeyed mound on a platter]
        instead: [a host placing a garland on a guest]
        when: [host, welcome, offer]
    sources:
      - https://true-news4u.ro/en/ce-este-sabantui-și-de-ce-este-sarbatorit-in-toata-rusia.html
  - id: mushroom-picking
    topic: everyday
    about: In late summer and autumn whole families go to the forest with baskets and knives to gather mushrooms.
    names: [mushroom picking, mushroom hunting, за грибами, тихая охота]
    cues:
      - a family gathers mushrooms in the forest
      - a grandfather teaches a child to find mushrooms
      - a woman walks the autumn woods with a basket
      - дед с внуком собирают грибы
    when: [mushroom, forage, bolete, chanterelle, грибы, грибник, under the cap, porcini, penny bun, fly agaric, подосиновик, подберёзовик, боровик, лисички, опята]
    context:
      - aspect: setting
        expect: [a basket or bucket of wild mushrooms among birches and pines]
        instead: [trays of white mushrooms on an indoor farm]
        weight: 2
        cultural: false
    behavior:
      - aspect: action
        expect: [a person crouching to cut a wild mushroom with a knife]
        instead: [a person picking apples from a tree]
        cultural: false
        when: [cut, knife, penknife, срезает, срезают, ножом, ножик]
    sources:
      - https://artgasparov.wixsite.com/rus-a/mushrooms-picking-in-russia
  - id: preserves
    topic: family
    about: "Households put up cucumbers, tomatoes, cabbage and jam in big glass jars for the winter."
    names: [zagotovki, varenye, заготовки на зиму, варит варенье, варят варенье]
    cues:
      - a grandmother pickles cucumbers for the winter
      - a family cans vegetables from their garden
      - a woman boils berry jam in summer
      - a man fetches jars from the cellar
      - бабушка закатывает огурцы на зиму
    when: [pickle, jar, jam, preserve, cellar, sauerkraut, canning, банки, соленья, огурцы, закатывает, варенье]
    scene: {who: A grandmother, does: prepares preserves for winter, where: in her kitchen}
    context:
      - aspect: food
        expect:
          - large glass jars of cucumbers or tomatoes with dill
          - berry jam in a wide pan or glass jars
        instead: [cabbages coated in red chilli paste]
        weight: 2
    sources:
      - https://www.russianlife.com/the-russia-file/canning-worth-its-salt/
  - id: long-distance-train
    topic: everyday
    about: "On overnight trains passengers make up bunks, share food and drink tea from glasses in metal holders, brought by the carriage attendant."
    names: [platzkart, platskart, Trans-Siberian, podstakannik, плацкарт, подстаканник, Транссиб, 西伯利亚大铁路, シベリア鉄道, 시베리아 횡단열차, Transiberiano]
    cues:
      - passengers drink tea on an overnight train
      - strangers share food in a sleeper carriage
      - an attendant hands out bed linen on a train
      - a traveller spends days on a train
      - проводница приносит чай в купе
    when: [train, sleeper, carriage, bunk, compartment, поезд, поезде, купе, проводница]
    unless: [highway, Sapsan]
    scene: {who: Passengers, does: drink tea, where: on an overnight train}
    context:
      - aspect: setting
        names: [platzkart, podstakannik]
        expect:
          - a train carriage with upper and lower bunks
          - a tea glass in a metal holder by a train window
          - a tea glass in an ornate metal holder
        instead: [a bullet train with rows of airline seats]
        weight: 2
        when: [passenger, traveller, inside, tea, bunk, compartment, carriage, attendant, platzkart, window, купе, плацкарт, чай]
    sources:
      - http://finaltransit.com/blog/30-hours-in-platskartny-part-2-journey/
  - id: metro
    topic: landmarks
    about: The older stations of the Moscow and Saint Petersburg metros are deep marble halls with chandeliers and mosaics. Newer ones are plainer.
    names: [Moscow Metro, Petersburg Metro, московское метро, 莫斯科地铁, モスクワ地下鉄, 모스크바 지하철, metro de Moscú]
    cues:
      - commuters cross an ornate underground station
      - passengers ride a very long metro escalator
    when: [metro, subway, underground, escalator, метро, эскалатор]
    unless: [long-distance, sleeper, overnight, Trans-Siberian]
    scene: {who: Commuters, does: wait for a train, where: in the Moscow Metro}
    context:
      - aspect: setting
        names: [Moscow Metro]
        expect:
          - a vaulted marble station hall with chandeliers or mosaics
          - a very long escalator in a round tunnel
          - a clean stone platform with Cyrillic signs
          - a metro carriage with long side benches and Cyrillic signs
        instead: [a graffiti-covered station with steel columns]
        weight: 2
    sources:
      - http://idlinginc.blogspot.com/2006/12/magic-in-metro.html
  - id: hermitage
    topic: landmarks
    about: The green and white Winter Palace on Palace Square in Saint Petersburg houses the Hermitage Museum.
    names: [Hermitage, Winter Palace, Palace Square, Эрмитаж, Зимний дворец, 冬宫, 艾尔米塔什, エルミタージュ, 에르미타주]
    cues:
      - a green and white palace stands by the Neva
    when: [palace, museum, Neva, Дворцовая]
    unless: [monk, garden]
    scene: {where: The Winter Palace in Saint Petersburg}
    context:
      - aspect: setting
        names: [Winter Palace, Эрмитаж, 冬宫, エルミタージュ, 에르미타주]
        expect:
          - a long green and white baroque palace with columns
          - gilded palace halls with paintings and a grand staircase
        instead: [a cathedral with candy-striped onion domes, a glass pyramid]
        weight: 2
    sources:
      - https://travel2unlimited.com/russia-saint-petersburg-winter-palace-hermitage/
  - id: white-nights
    topic: landmarks
    about: "In June it hardly gets dark in Saint Petersburg, and people stay up to watch the Neva bridges open."
    names: [White Nights, Palace Bridge, белые ночи, развод мостов, белая ночь, белую ночь, Дворцовый мост, Дворцового моста, разводные мосты, 冬宫桥]
    cues:
      - crowds watch the bridges open over the Neva
      - a couple strolls through Petersburg on a June night
    when: [drawbridge, bridge, Neva, June night, never gets dark, мосты, Нева]
    unless: [ballet, theatre, Kizhi, Karelia, Solovki, Valaam, Arkhangelsk, Murmansk, Yakutia, tundra, village, forest, Кижи, Кижский, Карелия, Карелии, Соловки, Соловках, Валаам, Архангельск, Мурманск, Якутия, тундра, деревня, лесу]
    scene: {who: Friends, does: stay up for the White Nights, where: in Saint Petersburg}
    context:
      - aspect: setting
        names: [Palace Bridge]
        expect:
          - a drawbridge with raised halves over a wide river
          - a river embankment with palaces under a pale twilight sky
          - a wide river with ships or bridges under a pale night sky
        instead: [a skyline of glass skyscrapers under a black sky]
        weight: 2
    sources:
      - https://www.tampabay.com/archive/1993/06/23/st-petersburg-bridges-herald-joy-of-summer/
  - id: baikal
    topic: landmarks
    about: "Lake Baikal freezes into clear, cracked ice in winter. On Olkhon island Buryats tie ribbons to posts by Shaman Rock."
    names: [Baikal, Olkhon, Байкал, Байкале, 贝加尔湖, バイカル湖, 바이칼]
    cues:
      - people walk on the clear ice of the deepest lake
    when: [deepest lake, clear ice, transparent ice, Shaman Rock, Ольхон]
    unless: [за Байкалом, плацкартный, плацкарт, купе, перрон, перрона, вокзал, beyond Baikal, past Baikal, platzkart, station platform]
    scene: {where: Lake Baikal in February}
    context:
      - aspect: setting
        names: [Lake Baikal, Байкал, 贝加尔湖, バイカル湖, 바이칼]
        expect:
          - clear blue lake ice with white cracks
          - a vast lake with a twin-peaked rock by the shore
          - wooden posts tied with coloured ribbons above a lake
          - a vast clear lake ringed by forested mountains
        instead: [a tropical beach with palm trees]
        weight: 2
    sources:
      - https://www.hiis.ee/kuva/2020/2020/the-offering-poles-of-shamanka-rock-at-night-5632
      - https://elenaumansky.com/2025/08/14/olkhon-island
  - id: matryoshka
    topic: markets
    about: "Matryoshka dolls are turned from wood, painted and nested one inside another."
    names: [matryoshka, matrioshka, nesting doll, матрёшка, матрёшки, матрёшку, 套娃, マトリョーシカ, 마트료시카, matrioska]
    cues:
      - a child opens wooden dolls hidden inside each other
      - an artisan paints a set of nested dolls
    when: [doll, nested, one inside, кукла, куклы]
    scene: {who: An artisan, does: paints matryoshka dolls, where: in a workshop}
    context:
      - aspect: object
        names: [matryoshka, matrioshka, матрёшка, 套娃, マトリョーシカ, 마트료시카, matrioska]
        expect:
          - a rounded painted wooden doll (matryoshka)
          - rounded painted wooden dolls in decreasing sizes
          - a rounded wooden doll being painted or turned
        instead: [porcelain dolls in lace dresses]
        weight: 2
    sources:
      - https://lidenz.ru/tag/matryoshka/
  - id: cossack-sabre-dance
    topic: dance
    about: "Cossack ensembles sing and dance in uniform coats and fur hats, twirling sabres."
    names: [flankirovka, Kuban Cossack Choir, фланкировка, казачий ансамбль, казачий танец, крутит шашку, Cossack ensemble]
    cues:
      - a Cossack twirls a sabre
      - Cossacks dance with swords
      - a Cossack choir performs
      - a Cossack woman spins two blades
      - Cossacks perform at a village festival
      - казак крутит шашку
    communities: [Cossack]
    when: [Cossack, sabre, saber, sword, blade, Kuban, казак, казаки, шашка]
    scene: {who: Cossacks, does: dance with sabres, where: at a festival in Krasnodar}
    identity:
      - aspect: dress
        names: [papakha]
        expect:
          - men in fur hats and long coats with cartridge loops
          - men in peaked caps and trousers with red stripes
          - a person in a tall sheepskin hat
        instead: [fencers in white suits and masks]
        when: [performance, Cossack, казак, казаки]
    behavior:
      - aspect: action
        names: [flankirovka]
        expect: [a dancer twirling a sabre in fast circles (flankirovka)]
        instead: [fencers lunging with foils]
        when: [sabre, saber, sword, blade, twirl, spin, flankirovka, шашка, шашкой, фланкировка]
    sources:
      - https://www.rbth.com/articles/2012/07/25/kuban_cossack_choir_16671.html
      - https://br.gw2ru.com/cultura/230054-a-fascinante-arte-da-danca-espada-jovem-russa-video
  - id: orthodox-clergy
    topic: religion
    about: "Orthodox priests wear a long cassock and a cross on the chest. Monks and bishops add the klobuk, a tall veiled hat."
    names: [klobuk]
    cues:
      - an Orthodox priest walks to his church
      - monks cross a monastery yard
      - a bishop greets the faithful
      - a village priest talks with parishioners
      - a monk rings the monastery bells
      - монах идёт по монастырскому двору
    when: [priest, monk, bishop, patriarch, monastery, священник, батюшка, монах, монастырь]
    unless: [Buddhist, Catholic, lama, datsan, wedding, baptism, Easter, буддийский, католический, лама]
    communities: [Orthodox]
    scene: {who: An Orthodox monk, does: crosses a monastery yard, where: in Sergiyev Posad}
    identity:
      - aspect: role
        names: [klobuk]
        expect:
          - a monk in black robes and a tall veiled hat (klobuk)
          - a priest in a long black cassock with a chest cross
          - a priest in gold brocade vestments
        instead: [a friar in a brown hooded habit, a priest in a black suit and white collar]
    sources:
      - https://memim.com/klobuk.html
      - https://gosfordrussianchurch.org.au/vestments
  - id: honour-guard
    topic: landmarks
    about: "Two sentries of the Kremlin Regiment stand by the eternal flame at the Tomb of the Unknown Soldier and are relieved every hour."
    names: [Kremlin Regiment, Presidential Regiment]
    cues:
      - the guard changes by the Kremlin wall
      - sentries stand at the eternal flame
      - soldiers guard the Tomb of the Unknown Soldier
      - tourists watch the changing of the guard
      - an honour guard marches in Alexander Garden
      - смена караула у Вечного огня
    when: [guard, sentry, Unknown Soldier, Alexander Garden, караул, часовые]
    scene: {who: Sentries, does: change the guard, where: at the Tomb of the Unknown Soldier}
    identity:
      - aspect: role
        expect: [sentries in dress uniform with wide peaked caps or fur hats]
        instead: [guards in red tunics and tall bearskin hats]
    behavior:
      - aspect: action
        expect: [soldiers marching slowly with straight legs kicked high]
        instead: [soldiers jogging in formation]
        when: [procession, change, relieve, step, смена]
    sources:
      - https://sussle.org/t/Guard_Mounting
      - https://www.rbth.com/multimedia/slideshows/2013/03/29/kremlins_guard_of_honour_23355
  - id: housewarming-cat
    topic: homes
    about: For luck, a cat is let into a new home before the people.
    names: [novoselye, новоселье]
    cues:
      - a family moves into a new flat and lets their pet in first
      - a couple opens the door of their new home for luck
      - who crosses the threshold first at a housewarming
      - в новую квартиру первой пускают кошку
    when: [housewarming, new flat, new apartment, new home, new house, move in, новую квартиру, новый дом]
    unless: [party, toast, furniture]
    scene: {who: A family, does: enters their new flat the lucky way}
    behavior:
      - aspect: action
        expect: [a cat stepping through a doorway while people wait behind]
        instead: [a man carrying a woman over a threshold]
        weight: 2
        when: [cat, pet, first, luck, lucky, threshold, door, enter, кошку, кота, порог]
    sources:
      - https://www.expat.com/forum/viewtopic.php?id=875886
      - http://from-russia.blogspot.com/2006/10/koshkee.html
  - id: svyatki
    topic: festivals
    about: Between Christmas and Epiphany young women tell fortunes by night, with wax in water, mirrors and shadows.
    names: [Svyatki, Святки, святочные гадания]
    cues:
      - girls tell fortunes on a January night
      - a young woman tries to see her future husband
      - friends drip wax into water
      - девушки гадают на суженого
    when: [fortune, divination, future husband, wax, foretell, Yuletide, гадают, гадание, суженого]
    unless: [carol, mummer, колядуют, колядки, колядовать, ряженые, вертеп]
    scene: {who: Young women, does: tell fortunes, where: on a night in early January}
    behavior:
      - aspect: action
        expect:
          - women dripping candle wax into a bowl of water
          - a woman gazing into a mirror between candles in the dark
          - women studying a shadow cast on a wall by a candle
        instead: [a person gazing into a crystal ball]
        weight: 2
        when: [fortune, divination, future husband, wax, mirror, foretell, shadow, гадают, гадание, гадания, суженого]
    sources:
      - http://taipeitimes.com/News/world/archives/2011/01/21/2003494077
  - id: troika
    topic: games
    about: Three horses pull a sleigh abreast, the middle one under a tall wooden arch.
    names: [troika ride, troika sleigh, Russian troika, русская тройка, тройка лошадей, 三套车]
    cues:
      - three horses pull a sleigh through the snow
      - a family takes a traditional sleigh ride
      - bells jingle as a sleigh races past
      - катание на санях с бубенцами
    when: [troika, three horses, sleigh, тройке, санях, бубенцы]
    unless: [reindeer, dog, husky, dance]
    scene: {who: A family, does: goes on a troika ride, where: in Suzdal}
    context:
      - aspect: object
        names: [Russian troika]
        expect:
          - three horses abreast pulling a sleigh (troika)
          - a sleigh horse under a tall painted wooden arch
        instead: [reindeer pulling Santa through the sky]
        weight: 2
    sources:
      - http://russiapedia.blogspot.com/2009/02/winter-fun-in-russia-part-iii-russian.html
  - id: paratroopers-day
    topic: festivals
    about: On 2 August former paratroopers meet in parks in their berets and striped vests, and wade into the fountains.
    names: [Paratroopers' Day, Paratrooper Day, Airborne Forces Day, День ВДВ]
    cues:
      - former paratroopers celebrate in a park
      - veterans jump into a fountain on August 2
      - десантники купаются в фонтане
    when: [paratrooper, airborne, August 2, 2 August, десантники, ВДВ]
    unless: [parachute, battle]
    scene: {who: Former paratroopers, does: celebrate their day, where: in Gorky Park}
    identity:
      - aspect: dress
        names: [telnyashka]
        expect:
          - a blue and white striped vest or shirt (telnyashka)
          - men in sky-blue berets and blue-striped vests
        instead: [soldiers in red tunics]
        weight: 2
    behavior:
      - aspect: action
        expect: [men in berets wading in a city fountain]
        instead: [swimmers racing in a pool]
        when: [fountain, splash, bathe, swim, jump, фонтан, фонтане]
    sources:
      - https://themoscowtimes.com/photogalleries/party-time-for-russias-paratroopers-photos-62428
