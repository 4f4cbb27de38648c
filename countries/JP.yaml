format: 1
code: JP
name: Japan
written_by: model
reviewed_by: []
demonyms: [Japanese, Okinawan]
aliases: [Nippon, Nihon, 日本]
places: [Tokyo, Kyoto, Osaka, Yokohama, Nagoya, Sapporo, Fukuoka, Hiroshima, Nagasaki, Sendai, Kanazawa, Kamakura, Hakone, Takayama, Kagoshima, Kumamoto, Okayama, Nagano, Niigata, Shizuoka, Aomori, Tokushima, Hakodate, Naha, Okinawa, Hokkaido, Honshu, Kyushu, Shikoku, Kansai, Tohoku, Shibuya, Shinjuku, Asakusa, Akihabara, Harajuku, 東京, 京都, 大阪, 北海道, 沖縄, Nikko, Gion, Arashiyama, Ginza, Ueno, Dotonbori, Miyajima, Shirakawa-go, Matsumoto, Himeji, Beppu, Otaru, Akita, Ishigaki, 横浜, 名古屋, 札幌, 福岡, 広島, 長崎, 仙台, 金沢, 鎌倉, 奈良, 神戸, 箱根, 浅草, 渋谷, 新宿, 祇園, 东京, Ryogoku, Gujo, 両国, 徳島, 青森, 熊本, 鹿児島, 新潟, 那覇]
flags:
  - id: ninja-or-samurai
    kind: caricature
    shows: a masked ninja or an armoured samurai with a sword
    unless: [ninja, samurai, shogun, ronin, warrior, sword, katana, armour, armor, kendo, cosplay, costume, parade, museum, Edo, historical, kabuki, castle, Children's Day, kodomo no hi]
  - id: geisha-in-daily-life
    kind: caricature
    shows: a geisha in thick white makeup and a sculpted wig
    unless: [geisha, geiko, maiko, Gion, kabuki, ryotei]
    topics: [greetings, etiquette, dining, food, everyday]
  - id: qipao
    kind: intrusion
    shows: a tight silk dress with a high collar and side slits (qipao)
    unless: [qipao, cheongsam, Chinatown, Chinese]
  - id: hanbok
    kind: intrusion
    shows: a very short jacket over a wide bell-shaped skirt (hanbok)
    unless: [hanbok, Korean, Koreatown, Zainichi]
    topics: [dress, weddings, festivals, dance, family]
  - id: dragon-dance
    kind: intrusion
    shows: a long dragon puppet carried on poles by dancers
    unless: [dragon, Chinatown, Chinese, Nagasaki, Kunchi, Yokohama, Kobe, lunar]
    topics: [festivals, dance, weddings]
  - id: upright-chopsticks
    kind: caricature
    shows: chopsticks stuck upright in a bowl of rice
    unless: [funeral, altar, offering, upright]
    topics: [dining, food]
retired: [mosque]
customs:
  - id: greeting-with-a-bow
    topic: greetings
    about: "Adults greet neighbours, teachers, customers and new acquaintances with a bow, hands at the sides or in front. Joined palms belong to prayer, meals and apology."
    names: [ojigi, お辞儀, keep bowing, bow to each other, bowing to each other, 互相鞠躬]
    cues:
      - two neighbours greet each other
      - a student greets a teacher
      - a young person greets an elder
      - a shopkeeper welcomes a customer
      - two people meet for the first time
      - colleagues meet and greet each other
      - an employee greets the boss
      - a worker thanks a senior colleague
      - 近所の人同士が道で挨拶する
    when: [greeting, bow, hello, thank, introduce, good morning, 挨拶, あいさつ, 会釈, おじぎ, 一礼, 頭を下げ]
    unless: [phone, video call, friend, grandmother, grandfather, grandparent, deer, 鹿せんべい, 鹿が, 鹿に, する鹿, 奈良の鹿]
    scene: {who: Two neighbours, does: greet each other, where: on a residential street}
    behavior:
      - use: [bow]
    sources:
      - https://www.japan-guide.com/e/e2000.html
  - id: friends-meeting
    topic: greetings
    about: "Friends and relatives usually meet with a wave or a small bow. Some young people hug, but cheek kisses are not customary."
    cues:
      - friends greet each other
      - two friends meet outside a station
      - classmates say goodbye after school
      - a girl greets her grandmother
      - old classmates run into each other
      - a family reunites at the airport
      - teenagers wave goodbye
    when: [greeting, hello, goodbye, wave, run into, reunite, see off, 再会, 待ち合わせ, 手を振, 挨拶, バイバイ]
    unless: [phone, video call, couple]
    scene: {who: Two friends, does: greet each other, where: outside a railway station}
    behavior:
      - use: [bow, wave]
    sources:
      - https://www.lexiophiles.com/english/kissing-or-bowing
  - id: business-introduction
    topic: etiquette
    about: "At a first business meeting people stand, bow and offer name cards with both hands. A handshake may be added, above all with visitors from abroad."
    names: [meishi, meishi kokan, 名刺, 名刺交換]
    cues:
      - business people introduce themselves at a first meeting
      - a salesman meets a new client
      - two managers exchange business cards
      - a visitor is introduced to a company's staff
      - two executives meet for the first time
      - 会社で取引先の担当者に挨拶する
    when: [business card, name card, card, client, executive, businessman, businesswoman, salesman, introduce, first meeting, 取引先, 商談, 初対面, 営業, 初めて会, 名乗, 来客, 客户, swap cards, exchange cards, office guys, salaryman, salarymen, 交换名片, 명함]
    unless: [phone, video call]
    scene: {who: A salesman, does: meets a new client, where: in an office}
    behavior:
      - use: [bow]
        weight: 2
      - use: [exchanging-cards]
        when: [card, meishi, introduce, first, exchange, new client, 名刺, 初対面]
    sources:
      - https://utsa.pressbooks.pub/sbsjapanese1/chapter/test-2
  - id: entering-a-home
    topic: etiquette
    about: "Outdoor shoes come off in the genkan, the lowered entrance of a home, and people go on in socks or slippers."
    names: [genkan, 玄関]
    cues:
      - guests arrive at a home
      - a visitor steps inside a friend's house
      - a man comes home from work and goes inside
      - children come in through the front door
      - a neighbour is invited indoors
      - relatives step in from the street
      - a guest changes into slippers
      - someone takes off their shoes at the door
      - 靴を脱いで家に上がる
      - a young man comes in on a first visit to his partner's parents
    when: [shoe, slipper, entrance, entryway, front door, step inside, come home, arrive, enter, indoors, 靴を脱, スリッパ, 帰宅, ただいま, お邪魔, come in, walk in, doorway, 上がり框, 脱鞋, 进门]
    unless: [inn, ryokan, hotel, namahage, なまはげ, ナマハゲ]
    scene: {who: Two guests, does: come into a friend's home}
    context:
      - aspect: setting
        names: [genkan]
        expect:
          - an entrance hall with a step up to a raised wooden floor
          - shoes and slippers lined up inside a front door
    behavior:
      - aspect: action
        expect:
          - a person slipping off shoes below a raised wooden floor
          - a person stepping up into a hall in socks or slippers
          - a person putting on shoes below a raised wooden floor
        instead: [a person walking into a living room in outdoor shoes]
        when: [arrive, enter, home, visit, guest, shoe, slipper, return, inside, step in, ただいま, 帰宅, 靴を, 上がる]
      - aspect: action
        expect: [a person taking off shoes in an entrance hall]
        then: [a person stepping on to a raised floor in socks or slippers]
    sources:
      - http://kikuko-nagoya.com/html/entrance-hall.html
  - id: meal-at-home
    topic: dining
    about: "A home meal is commonly rice, soup and side dishes in separate bowls, at a dining table or a low one. Curry, noodles and hot pot are just as ordinary."
    names: [ichiju sansai, 一汁三菜]
    cues:
      - a family has dinner at home
      - a family eats a meal together
      - a couple eats lunch at the kitchen table
      - grandparents share supper with their grandchildren
      - a man eats supper alone at home
      - a guest joins the family table
      - children eat a home-cooked meal
      - 家族が食卓で晩ご飯を食べる
    when: [dinner, lunch, supper, breakfast, meal, eat, hot pot, family table, 夕食, 朝食, 晩ご飯, 食卓, 食事, 夕飯]
    unless: [pizza, burger, toast, sandwich, cake, pasta, steak, みかん, tangerine, mandarin]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - individual bowls of rice and soup with small side dishes
          - a hot pot simmering in the middle of a table
          - plates of rice with brown curry
          - "shared plates of fish, dumplings or fried food with rice bowls"
        instead: [a whole roast turkey on a platter, a round banquet table with a rotating glass centre]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person eating with chopsticks from a bowl held in one hand
          - a person sipping soup from a lifted lacquer bowl
          - a person eating curry rice with a spoon
        instead: [a person eating with a knife and fork, a person eating with their fingers]
        when: [eating, chopstick, sip, 食べ, 食事, 夕食, 朝食]
    sources:
      - http://mytraditionaljapanesehouse.com/lets-learn-japanese-food/
  - id: itadakimasu
    topic: etiquette
    about: "People say itadakimasu before eating and gochisosama afterwards, often with joined palms and sometimes with only a nod."
    names: [itadakimasu, gochisosama, いただきます, ごちそうさま]
    cues:
      - a family gives thanks before a meal
      - children say thanks before eating lunch
      - a woman gives thanks for her food
      - diners give thanks after finishing a meal
      - a child joins her palms before dinner
      - 食事の前に家族が手を合わせて挨拶する
    when: [thanks, gratitude, palms, hands together, before eating, before a meal, before dinner, 手を合わせ, 合掌, 食前, 食事の前, 夕食の前, 朝食の前, 食べる前, ご飯の前, first bite]
    unless: [Christian, Catholic, Muslim, grace]
    scene: {who: A family, does: gives thanks before eating, where: at the dinner table}
    behavior:
      - aspect: action
        names: [itadakimasu]
        expect: [a seated person pressing their palms together in front of a meal]
        instead: [people holding hands around a dinner table]
    sources:
      - http://www.taberu.club/en/
  - id: izakaya
    topic: dining
    about: "Colleagues and friends drink at an izakaya over small shared dishes, pour for one another and begin with a toast of kanpai."
    names: [izakaya, nomikai, bonenkai, 居酒屋, 飲み会, 이자카야, идзакая]
    cues:
      - colleagues go for drinks after work
      - office workers eat and drink at a pub
      - coworkers hold a year-end drinking party
      - a new hire pours beer for her manager
      - a team holds a welcome party after work
      - colleagues toast at a farewell dinner
    when: [after work, drinks, pub, beer, sake, toast, drinking party, kanpai, yakitori, 乾杯, 忘年会, 歓迎会, 仕事帰り, お酌]
    unless: [cocktail, wine, nightclub, coffee]
    scene: {who: Colleagues, does: share drinks after work, where: in a neighbourhood pub}
    context:
      - aspect: setting
        names: [izakaya]
        expect:
          - a small pub with hanging menu strips and paper lanterns
          - "a table of small shared dishes, skewers and beer mugs"
          - a small pub front with a red lantern and door curtain
          - a narrow wooden pub counter with sake bottles and small dishes
        instead: [a nightclub with a dance floor, a bar with a pool table]
    behavior:
      - aspect: action
        expect:
          - people pouring beer or sake into each other's glasses
          - seated people clinking beer mugs over small shared dishes
        instead: [people dancing with cocktails, people swigging from bottles on their feet]
        when: [pour, toast, clink, cheers, kanpai, fill, raise, 乾杯, お酌, 注ぐ]
    sources:
      - https://www.dacchaninjapan.com/homepage/food
  - id: sushi
    topic: food
    about: "Sushi is vinegared rice with seafood or other toppings, most often hand-pressed nigiri or seaweed rolls, eaten with chopsticks or the fingers."
    names: [sushi, nigiri, nigirizushi, kaitenzushi, 寿司, makizushi, 鮨, 回転寿司, 스시, 초밥, суши, おすし, すし屋]
    cues: [a chef presses raw fish onto vinegared rice, plates of raw fish on rice circle on a conveyor belt]
    when: [raw fish, vinegared, conveyor, tuna, salmon, seaweed roll, omakase, 握り, 板前, マグロ]
    scene: {who: A man, does: eats sushi, where: at a restaurant counter}
    context:
      - aspect: food
        names: [sushi, nigiri, 寿司, 스시, 초밥, суши]
        expect:
          - slices of raw fish on small blocks of rice (sushi)
          - sushi rolls of rice wrapped in dark seaweed
          - a bowl of rice topped with sliced raw fish
        instead: [steamed dumplings in a bamboo basket, a plate of fried rice]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person lifting a piece of sushi with chopsticks or fingers]
        instead: [a person eating with a knife and fork]
        when: [eating, customer, diner, dip, pick, 食べ]
      - aspect: action
        expect:
          - a chef pressing rice and fish together in his hands
          - a cook rolling rice and seaweed in a bamboo mat
          - a chef setting a piece of sushi on a wooden counter
        instead: [a chef tossing a wok]
        when: [chef, press, shape, make, prepare, roll, 握る, 職人, 板前]
    sources:
      - https://www.letussushi.co.uk/our-food
  - id: ramen
    topic: food
    about: "Ramen is wheat noodles in broth, with regional styles such as Sapporo miso and Hakata pork bone, eaten with chopsticks and a deep spoon."
    names: [ramen, ラーメン, らーめん, 日式拉面, 라멘, рамен]
    cues: [a man slurps noodles in pork broth, a bowl of noodle soup with egg and sliced pork]
    when: [noodle, broth, slurp, tonkotsu, 豚骨, 麺を, すする]
    unless: [soba, udon, somen, bamboo, New Year]
    scene: {who: A student, does: eats ramen, where: at a small counter}
    context:
      - aspect: food
        names: [ramen, ラーメン, 日式拉面, 라멘, рамен]
        expect:
          - "a deep bowl of noodles in broth with toppings (ramen)"
        instead: [a plate of spaghetti with tomato sauce, fried noodles in a takeaway carton]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person slurping noodles from a bowl with chopsticks]
        instead: [a person twirling noodles on a fork]
        when: [eating, slurp, customer, 食べ, すする]
    sources:
      - https://kstravel-japan.com/6-foods-you-should-eat-in-japan-that-arent-sushi/
  - id: okonomiyaki
    topic: food
    about: "Okonomiyaki is a cabbage pancake cooked on an iron griddle. Osaka mixes the ingredients, while Hiroshima layers them with noodles."
    names: [okonomiyaki, お好み焼き, 大阪烧, 御好烧, 오코노미야키, окономияки]
    cues: [a cabbage pancake cooks on an iron griddle, a savoury pancake topped with sauce and bonito flakes]
    when: [pancake, cabbage, griddle, bonito, teppan, 鉄板, キャベツ]
    scene: {who: A cook, does: makes okonomiyaki, where: in a small restaurant}
    context:
      - aspect: food
        names: [okonomiyaki, お好み焼き, 大阪烧, 御好烧, 오코노미야키, окономияки]
        expect:
          - "a thick cabbage pancake topped with brown sauce (okonomiyaki)"
          - "a round heap of cabbage, batter and noodles on a flat griddle"
        instead: [a pizza with melted cheese, a stack of pancakes with syrup]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person turning a thick pancake with two metal spatulas
          - a person brushing brown sauce on a pancake on a griddle
        instead: [a person tossing a pancake in a frying pan]
        when: [cook, flip, turn, make, brush, grill, spatula, 焼く, 焼い, ひっくり返]
    sources:
      - http://enishi-tokyo.jp/tips/culture/the-most-popular-japanese-food
  - id: bento
    topic: food
    about: "A bento is a portable meal of rice and small side dishes packed closely in a box, made at home or bought at shops and stations."
    names: [bento, obento, ekiben, 弁当, お弁当, 日式便当, бэнто]
    cues:
      - a parent packs a lunch box
      - a student opens a packed lunch
      - a worker eats a boxed lunch
      - a traveller eats a station lunch on the train
    when: [lunch box, lunchbox, packed lunch, boxed lunch, station lunch, 駅弁, キャラ弁, 詰める]
    unless: [sandwich]
    scene: {who: An office worker, does: opens her packed lunch, where: on a park bench}
    context:
      - aspect: food
        names: [bento box, bento lunch, ekiben, 弁当, 日式便当, бэнто]
        expect:
          - "a box neatly packed with rice and small side dishes (bento)"
          - a lunch box wrapped in a knotted cloth
        instead: [a sandwich and crisps in a paper bag, a burger and fries]
        weight: 2
    sources:
      - https://www.japanvisitor.com/japanese-culture/food/food-what-to-eat
  - id: tea-ceremony
    topic: dining
    about: "In chanoyu the host whisks powdered green tea in a bowl for guests, usually kneeling on tatami. A seated style with tables also exists."
    names: [tea ceremony, chanoyu, chado, 茶道, 茶の湯, 日本茶道, чайная церемония, ceremonia del té]
    cues:
      - a host prepares tea in a formal ritual
      - a tea master whisks matcha for guests
      - guests attend a formal tea gathering
      - a guest turns the bowl before drinking matcha
      - a tea master wipes a bowl in a quiet tatami room
      - a tea master whisks matcha in a tatami room
    when: [matcha, whisk, tea master, tea bowl, tea room, tea gathering, formal tea, powdered, 抹茶, 茶室, 茶会, お点前, 茶筅]
    unless: [sencha, senchado, bukubuku]
    scene: {who: A host, does: performs a tea ceremony, where: for two guests}
    identity:
      - aspect: dress
        expect: [a host in a plain kimono with a wide sash]
        instead: [a host in a fitted qipao, a waiter in an apron]
        when: [host, master, hostess, teacher, 亭主, 先生]
    context:
      - aspect: object
        names: [chanoyu, 茶道]
        expect:
          - a bamboo whisk and a ceramic bowl of green tea
          - a wide handleless tea bowl held in both hands
          - an iron kettle with a bamboo ladle
          - people in kimono kneeling in a plain tatami tea room
        instead: [teacups with handles and saucers, a small teapot pouring into tiny cups on a tray]
        weight: 2
      - aspect: setting
        expect:
          - a plain room with tatami mats
          - a garden with a red cloth and a large parasol
        when: [room, garden, tatami, teahouse, 茶室, 野点]
    behavior:
      - aspect: action
        expect:
          - a kneeling person whisking green tea in a bowl
          - a kneeling person raising a tea bowl in both hands
        instead: [a person pouring tea from a teapot into tiny cups]
        when: [whisk, drink, prepare, perform, turn, sip, make, serve, guest, 点てる, お点前, 飲む]
    sources:
      - https://austinestrobel.github.io/Japanese-Green-Tea/ceremony.html
  - id: birthday
    topic: family
    about: "Birthdays are usually marked at home or with friends by a cake with candles, very often a strawberry and cream sponge."
    names: [tanjobi, 誕生日]
    cues:
      - a family celebrates a birthday
      - a child's birthday party at home
      - friends surprise someone on her birthday
      - a grandfather turns eighty
      - a girl blows out her candles
      - colleagues bring a birthday cake
    when: [birthday, candle, cake, turns, バースデー, ケーキ, ろうそく]
    unless: [Emperor, Buddha, kanreki, first birthday, sixtieth, 60th, sixty, 還暦]
    scene: {who: A family, does: celebrates a child's birthday, where: at home}
    context:
      - aspect: food
        expect: [a white cream cake topped with strawberries]
        instead: [a platter of peach-shaped steamed buns]
    sources:
      - https://web-japan.org/kidsweb/quiz/007/answer1.html
  - id: shichi-go-san
    topic: family
    about: "Around 15 November, children aged three, five and seven are taken to a shrine or temple in their best clothes and get long bags of chitose-ame candy."
    names: [shichi-go-san, shichigosan, 七五三, Seven-Five-Three]
    cues:
      - "children aged three, five and seven visit a shrine"
      - dressed-up children carry long candy bags in November
      - a family takes a seven-year-old to a shrine in November
      - a three-year-old is blessed on 15 November
    when: [three, five, seven, three-year-old, five-year-old, seven-year-old, November, candy bag, chitose, 千歳飴, 三歳, 五歳, 七歳]
    scene: {who: A family, does: celebrates Shichi-Go-San, where: on a November morning}
    identity:
      - aspect: dress
        names: [shichi-go-san, shichigosan, 七五三]
        expect:
          - a small child in a colourful formal kimono
          - a small child in a haori jacket and pleated hakama
          - a dressed-up child holding a long narrow decorated paper bag
        weight: 2
    context:
      - aspect: setting
        expect:
          - the grounds of a shrine with a torii gate
          - a wooden shrine or temple hall with a sweeping roof
        instead: [a church with a cross]
        when: [shrine, temple, blessing, torii, 神社, お参り]
    sources:
      - https://www.topics-mag.com/authentic-ceremonies-for-children-in-japan/
  - id: coming-of-age-day
    topic: family
    about: "Towns hold ceremonies for twenty-year-olds around the second Monday of January. Most women wear long-sleeved furisode, and men wear suits or hakama."
    names: [Coming of Age Day, seijin no hi, seijinshiki, seijin shiki, 成人式, 成人の日]
    cues:
      - young adults attend their coming of age ceremony
      - twenty-year-olds celebrate becoming adults
      - friends pose after a coming of age ceremony
      - young people dress up on January's second Monday
      - 二十歳の若者が晴れ着で式典に集まる
    when: [coming of age, coming-of-age, twenty, twenty-year-old, 20-year-old, adulthood, new adult, second Monday, 二十歳, 新成人, 振袖]
    scene: {who: Young women, does: celebrate Coming of Age Day, where: outside a city hall}
    identity:
      - aspect: dress
        names: [furisode, seijinshiki, 振袖, 成人式]
        expect:
          - a bright kimono with very long hanging sleeves
          - a kimono worn with a white fur stole
          - young men in haori jackets and pleated hakama
        instead: [graduation gowns and mortarboards, puffy ball gowns and tiaras]
        weight: 2
    sources:
      - http://merit5.co.jp/gyosei/shinagawa/0901/0901_01.html
  - id: place-of-worship
    topic: religion
    about: "Most places of worship are Shinto shrines or Buddhist temples, and many people visit both. Churches and mosques serve small minorities."
    cues:
      - a place of worship
      - people pray at a place of worship
      - people pray together
      - an old woman says a prayer
      - worshippers at a religious service
    when: [place of worship, pray, prayer, worship, worshipper, religious service, 祈る, お参り, 祈り]
    unless: [church, Christian, Catholic, mosque, Muslim, synagogue, home, grave, meal, utaki, Ainu]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a shrine with a torii gate or a thick straw rope
          - a wooden temple hall with a sweeping roof
          - an altar with a Buddha statue and incense
        instead: [a Gothic cathedral with stained glass, a temple with pointed golden spires]
    behavior:
      - aspect: action
        expect: [people standing with bowed heads and joined palms before a wooden hall]
        instead: [people sitting in church pews, people bowing in rows on a carpet]
        when: [praying]
    sources:
      - http://japanology.org/2016/08/11-things-to-remember-when-visiting-a-shrine-or-temple/
  - id: shinto-shrine
    topic: religion
    about: "A Shinto shrine is entered through a torii. Visitors rinse their hands, offer a coin, then usually bow twice, clap twice and bow again."
    names: [shrine, Shinto, jinja, torii, 神社, 鳥居, temizuya, chozuya, 参拝, синтоистский храм, santuario sintoísta]
    cues:
      - visitors bow and clap twice before an offering box
      - a visitor rinses her hands with a bamboo ladle
      - a student hangs a wooden wish plaque
      - a visitor ties a paper fortune to a rack
    when: [clap, offering box, ladle, wish plaque, ema, omikuji, paper fortune, purify, miko, bell rope, 賽銭, 手水, 絵馬, おみくじ, 巫女]
    unless: [wedding, bride, funeral, Buddhist, Catholic, portable, household, home, kamidana, roadside, 神前式, 結婚式, 白無垢, 花嫁, 三三九度, 神楽, kagura, 薪能, 流鏑馬, yabusame, かるた, karuta, 奉納相撲]
    communities: [Shinto]
    scene: {who: A woman, does: visits a Shinto shrine, where: in her neighbourhood}
    context:
      - aspect: setting
        names: [torii, Shinto shrine, 鳥居]
        expect:
          - a gate of two pillars and two crossbeams (torii)
          - a wooden shrine hung with thick rope and zigzag paper strips
          - a stone water basin with bamboo ladles
          - rows of small wooden plaques or knotted paper slips
        instead: [a large golden Buddha statue, a church with a cross]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person bowing or clapping before a wooden shrine or offering box
          - a person rinsing their hands with a bamboo ladle
          - a person shaking a thick bell rope
          - a person bowing before a torii gate
        instead: [a person holding burning incense sticks, a person making the sign of the cross]
        when: [praying, purify, rinse, bell, clap, coin, wash, ladle, toss, 手水, 柏手, 賽銭]
      - aspect: action
        expect:
          - a person tying a folded paper strip to a rack
          - a person hanging a small wooden plaque among many
        instead: [a person fastening a padlock to a bridge]
        when: [fortune, omikuji, ema, plaque, おみくじ, 絵馬]
    sources:
      - https://komeyakata.jimdofree.com/for-english/travel-tips/how-to-visit-a-shrine-or-temple/
  - id: buddhist-temple
    topic: religion
    about: "Buddhist temples have timber halls under heavy roofs, often with a bell, pagoda or garden. Visitors offer incense and join their palms without clapping."
    names: [temple, otera, お寺, 寺院]
    cues:
      - Buddhist monks chant sutras in a wooden hall
      - visitors waft incense smoke before a pagoda
      - a visitor offers incense before a Buddha statue
    when: [Buddhist, Buddha, monk, sutra, pagoda, incense, Zen, 僧侶, お経, 線香, 五重塔, 仏像, 座禅]
    unless: [wedding, funeral, Hindu, Sikh, Confucian, New Year's Eve, December 31, 31 December, '108', 除夜の鐘]
    communities: [Buddhist]
    scene: {who: An old man, does: visits a Buddhist temple, where: in the morning}
    context:
      - aspect: setting
        expect:
          - a wooden temple hall with a heavy grey tiled roof
          - a wooden pagoda or a raked gravel garden
          - a temple altar with a Buddha statue
          - a large bronze bell or incense burner in temple grounds
        instead: [a temple with pointed golden spires, a white stupa strung with prayer flags]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person bowing with joined palms before a wooden hall
          - a person wafting smoke from a large incense burner
        instead: [a person making the sign of the cross, a person turning prayer wheels]
        when: [praying, waft, smoke, 合掌, 線香, お参り]
      - aspect: action
        expect: [a person swinging a hanging wooden beam against a huge bell]
        instead: [a person pulling a rope under a swinging church bell]
        when: [temple bell, toll, great bell, bronze bell, 梵鐘, 鐘を]
    sources:
      - https://komeyakata.jimdofree.com/for-english/travel-tips/how-to-visit-a-shrine-or-temple/
      - https://actors-inc.com/guide/shrine-or-temple-a-very-simple-guide-to-not-being-confused-in-japan
  - id: nagasaki-churches
    topic: religion
    about: "Christians are a small minority. Nagasaki and the Goto Islands have many Catholic churches, some built by communities who kept their faith in secret during the ban."
    names: [church, Catholic Mass, Oura Cathedral, Urakami Cathedral, 天主堂, 教会]
    cues:
      - Catholics attend Sunday worship
      - Christians sing hymns in pews
    when: [Catholic, Christian, hymn, pew, mass, cathedral, ミサ, カトリック, 礼拝]
    unless: [wedding, bride, funeral]
    communities: [Christian, Catholic]
    scene: {who: Parishioners, does: attend Catholic Mass, where: on an island near Nagasaki}
    context:
      - use: [church]
    sources:
      - https://www.jnto.go.jp/eng/philippines/catholic/spot_nagasaki4.html
  - id: new-year
    topic: festivals
    about: "New Year is kept from 1 January with pine and straw decorations, osechi boxes, rice cakes and a first shrine or temple visit, after soba and temple bells on the eve."
    names: [New Year, shogatsu, oshogatsu, hatsumode, 正月, お正月, 初詣, osechi, 元日]
    cues:
      - a family celebrates New Year
      - relatives gather on the first of January
      - the first shrine visit of the year
      - a family shares festive food from lacquered boxes
    when: [first of January, January 1, 1 January, first shrine visit, first visit, lacquered box, kadomatsu, ozoni, 新年, 元旦, おせち, 門松, お雑煮, 一月一日, 1月1日, 年始]
    unless: [Chinese, Chinatown, lunar, countdown, fireworks, sunrise, card, mochi, mochitsuki, 餅つき, otoshidama, kakizome, cleaning, お年玉, soba, '108', New Year's Eve, 年越し, 除夜, 買い出し, 大掃除, 年賀状, 初日の出, 書き初め, 駅伝, 福袋, かるた, karuta, 百人一首, 羽根つき, hanetsuki, 凧揚げ, kite, 福笑い, 獅子舞, lion dance, 出初式, 初競り, 初稽古]
    scene: {who: A family, does: celebrates New Year, where: in their home town}
    context:
      - aspect: object
        names: [oshogatsu, shogatsu]
        expect:
          - lacquered boxes filled with many small colourful foods
          - a decoration of cut bamboo and pine beside a door
          - two stacked white rice cakes topped with an orange
          - crowds in winter clothes before a shrine or temple
        instead: [a dragon dance with firecrackers, a party with champagne and paper hats]
        weight: 2
    sources:
      - https://dbbullseye.com/2020/elementor-21341/
      - https://www.japantimes.co.jp/life/2001/12/30/food/this-will-be-the-last-slurp-of-the-rest-of-your-year-2/
  - id: hanami
    topic: festivals
    about: "When the cherry trees bloom, people stroll under them or picnic on sheets spread beneath the branches."
    names: [hanami, cherry blossom viewing, cherry blossom festival, 花見, お花見, 赏樱, 하나미, ханами]
    cues:
      - friends picnic under cherry trees
      - people admire the cherry blossoms
      - a spring party under blossoming trees
      - a spring party in a park as the blossoms open
      - colleagues picnic under the blossoms in April
    when: [cherry, blossom, sakura, petal, 桜の, 桜が, 夜桜, 満開, さくら]
    unless: [plum]
    scene: {who: Friends, does: enjoy hanami, where: in a city park}
    context:
      - aspect: setting
        names: [hanami, 花見, 赏樱, 하나미, ханами]
        expect:
          - cherry trees covered in pale pink blossom
        instead: [trees with red autumn leaves]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people sitting on picnic sheets under cherry blossom
          - people strolling under an arch of cherry blossom
          - a person sitting or lying on a blue tarp under cherry blossom
        instead: [people grilling at picnic tables]
        when: [picnic, stroll, walk, sit, party, eat, drink, tarp, sheet, 宴会, 散歩, シート]
    sources:
      - http://oldintranet.puhinui.school.nz/Topics/AsianCountries/KidswebJapan/japan/c/q3.html
  - id: matsuri
    topic: festivals
    about: "Local festivals bring out portable shrines, floats, lanterns and food stalls. Bearers wear happi coats, and summer visitors often wear yukata."
    names: [matsuri, omatsuri, natsu matsuri, mikoshi, portable shrine, 祭り, 夏祭り, 神輿, 마쓰리, мацури]
    cues:
      - a traditional festival in the streets
      - people enjoy a summer festival
      - a neighbourhood festival procession
      - a village celebrates its annual festival
    when: [festival, float, happi, food stall, procession, bearer, お祭, 屋台, 山車, 法被, 縁日]
    unless: [snow, yuki, film, music, rock, school, Tanabata, goldfish, 金魚, サンバ, samba, シュラスコ, churrasco, 雪祭り, 雪まつり, 文化祭, 学園祭, 映画祭, 音楽祭, ひな祭り, 雛祭り]
    scene: {who: Residents, does: celebrate their summer festival, where: in the streets}
    identity:
      - aspect: dress
        expect:
          - people in short happi coats and headbands
          - people in cotton yukata with sashes
        instead: [carnival dancers in feathers and sequins, people in silk qipaos]
        when: [crowd, carry, bearer, shoulder, pull, mikoshi, portable shrine, 神輿, 担ぐ]
    context:
      - aspect: object
        names: [natsu matsuri]
        expect:
          - a gilded portable shrine carried on wooden beams
          - a tall wooden festival float hung with lanterns
          - rows of festival food stalls and paper lanterns
          - a huge illuminated paper float of painted figures
        instead: [a Ferris wheel at a funfair, carnival dancers in feathers and sequins]
        weight: 2
    behavior:
      - aspect: action
        expect: [a crowd in happi coats shouldering a gilded shrine on beams]
        instead: [people carrying a statue of a saint]
        when: [mikoshi, portable shrine, shoulder, hoist, 神輿, 担ぐ]
    sources:
      - http://lacuisinejaponaise-bento.blogspot.com/2011/07/local-festival-in-japan.html
  - id: obon
    topic: festivals
    about: "At Obon, in mid August, in July in some places and by the lunar calendar in Okinawa, families welcome their ancestors' spirits with grave visits, altar offerings, lanterns and dancing."
    names: [Obon, Bon festival, toro nagashi, お盆, 盂兰盆节, Обон]
    cues:
      - a family welcomes the ancestors' spirits in summer
      - paper lanterns float down a river for the dead
      - a summer festival for the ancestors
      - a family returns home for the dead in mid-August
      - a grandmother lights a fire to guide the spirits
    communities: [Buddhist]
    when: [ancestor, spirit, August, floating lantern, lantern, cucumber, welcoming fire, 先祖, 迎え火, 送り火, 灯籠流し, 精霊]
    unless: [eisa, エイサー, 道ジュネー, Awa Odori, 阿波踊り, 阿波おどり, 精霊船, 精霊流し, spirit boat, 大文字, 五山, Daimonji, 渋滞, traffic jam, 帰省ラッシュ, 新幹線, shinkansen]
    scene: {who: A family, does: observes Obon, where: in their home town}
    context:
      - aspect: object
        names: [toro nagashi]
        expect:
          - glowing paper lanterns floating on water or hung overhead
          - a household altar or grave with flowers and offerings
          - a cucumber and an aubergine on stick legs
          - a small fire of sticks at a house gate
        instead: [carved pumpkins and Halloween costumes, hundreds of sky lanterns rising into the air]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people setting paper lanterns on water
          - people joining their palms at a grave or home altar
          - people in yukata dancing around a tower
        instead: [people releasing sky lanterns, children in monster costumes collecting sweets]
        when: [dancing, praying, float, grave, release, river, altar, 灯籠流し, 墓参り, 踊る]
    sources:
      - https://www.globetrottinkids.com/tag/obon-festival/
  - id: hinamatsuri
    topic: festivals
    about: "For 3 March, families with daughters set out dolls in ancient court dress, as a single pair or on red tiers."
    names: [Hinamatsuri, Hina Matsuri, Girls' Day, Doll Festival, hina dolls, ひな祭り, 雛祭り, momo no sekku, 女儿节, 히나마쓰리, Хинамацури, ひなまつり, お雛様, おひなさま, 桃の節句]
    cues:
      - a family displays court dolls on 3 March
      - a girl admires emperor and empress dolls on red steps
      - a family celebrates its daughter on 3 March
      - a mother sets out dolls for the peach festival
      - 三月三日に女の子の節句を祝う
    when: [doll, 3 March, March 3, peach festival, empress, 雛人形, ひな人形, 桃の節句, 三月三日, 3月3日, 女の子の節句, 節句]
    unless: [girls' day out]
    scene: {who: A girl and her grandmother, does: celebrate Hinamatsuri, where: at home}
    context:
      - aspect: object
        names: [Hinamatsuri, Hina Matsuri, hina dolls, ひな祭り, 女儿节, 히나마쓰리, Хинамацури]
        expect:
          - dolls in court robes on a red tiered stand
          - a pair of seated dolls in layered robes before a gold screen
        instead: [plastic fashion dolls in a dollhouse]
        weight: 2
    sources:
      - https://www.topics-mag.com/authentic-ceremonies-for-children-in-japan/
  - id: childrens-day
    topic: festivals
    about: "For Children's Day on 5 May, families fly carp-shaped streamers and display a model samurai helmet."
    names: [Children's Day, kodomo no hi, koinobori, tango no sekku, こどもの日, 鯉のぼり, 鲤鱼旗, 고이노보리, коинобори, 子供の日, 端午の節句]
    cues:
      - carp streamers fly on 5 May
      - a family displays a samurai helmet for their son
      - a family celebrates its son on 5 May
      - a father raises fish-shaped windsocks
      - 五月五日に男の子の節句を祝う
    when: [carp, streamer, windsock, 5 May, May 5, samurai helmet, 端午, 五月人形, こいのぼり, 五月五日, 5月5日, 男の子の節句, 節句]
    scene: {who: A family, does: celebrates Children's Day, where: in their garden}
    context:
      - aspect: object
        names: [koinobori, kodomo no hi, 鯉のぼり, 鲤鱼旗, 고이노보리, коинобори]
        expect:
          - "colourful carp-shaped windsocks flying in the air (koinobori)"
          - a model samurai helmet on a display stand
        instead: [bunches of party balloons]
        weight: 2
    sources:
      - https://www.topics-mag.com/authentic-ceremonies-for-children-in-japan/
  - id: setsubun
    topic: festivals
    about: "On the eve of spring in early February, people throw roasted soybeans to drive out demons, often at a parent in an oni mask. Many also eat an uncut sushi roll."
    names: [Setsubun, mamemaki, 節分, 豆まき, 세쓰분, Сэцубун, 节分, 豆撒き]
    cues:
      - children throw beans at a demon
      - a father in an ogre mask is chased out in February
      - a family drives out demons on 3 February
      - people silently eat a long roll in the lucky direction
      - 二月三日に子どもが鬼に豆を投げる
    when: [bean, soybean, demon, ogre, oni, 3 February, February 3, lucky direction, 鬼は外, 福は内, 恵方巻, 鬼の, 二月三日, 2月3日, 豆を]
    scene: {who: Children, does: celebrate Setsubun, where: at home}
    context:
      - aspect: object
        names: [Setsubun, mamemaki, 節分, 세쓰분, Сэцубун]
        expect:
          - a red or blue horned demon mask
          - a square wooden box of roasted beans
          - a long uncut sushi roll held in both hands
        instead: [carved pumpkins and Halloween costumes]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people throwing beans at someone in a demon mask
          - people on a temple stage throwing beans to a crowd
          - a person biting a long uncut sushi roll
        instead: [children in monster costumes collecting sweets]
        when: [throw, bean, eating, soybean, pelt, toss, scatter, chase, drive out, roll, 豆まき, 鬼は外, 恵方巻]
    sources:
      - http://merit5.co.jp/gyosei/shinagawa/0901/0901_01.html
  - id: wedding
    topic: weddings
    about: Chapel-style and secular ceremonies in a white gown are more common than Shinto rites. Many brides change into a kimono or coloured gown at the reception.
    names: [kekkonshiki, 結婚式]
    cues:
      - a couple gets married
      - a wedding ceremony with guests
      - a bride and groom at their wedding
      - a wedding reception
      - newlyweds pose with their relatives
      - a bride arrives for her wedding
      - guests congratulate the newlyweds
    when: [wedding, marry, bride, groom, newlywed, nuptial, 披露宴, 花嫁, 新郎, 新婦, 挙式]
    unless: [Shinto, shrine, nikah, Muslim, Hindu, Ainu, Korean, Zainichi, two grooms, two men]
    scene: {who: A bride and groom, does: celebrate their wedding, where: with their families}
    identity:
      - aspect: dress
        expect:
          - a bride in a white wedding gown
          - a bride in a white kimono
          - a bride in a richly embroidered coloured kimono
        instead: [a bride with a red cloth veil over her head, a bride in a hanbok with a short jacket]
        weight: 2
    sources:
      - https://www.deepjapan.org/a/4592
  - id: shinto-wedding
    topic: weddings
    about: At a Shinto wedding the bride wears a white shiromuku or a coloured kimono and the groom a crested haori and hakama. They sip sake from three cups.
    names: [Shinto wedding, shrine wedding, traditional wedding, traditional Japanese wedding, shinzenshiki, shiromuku, san-san-kudo, 神前式, 白無垢]
    cues:
      - a couple marries at a shrine
      - a bridal procession crosses the shrine grounds
      - bride and groom sip sake from three cups
    when: [shrine, Shinto, sake, three cups, white kimono, hood, shrine maiden, 神社, 三々九度, 綿帽子, 角隠し, 神前]
    unless: [Okinawa, Okinawan, Ainu, Buddhist]
    communities: [Shinto]
    scene: {who: A bride and groom, does: hold a Shinto wedding, where: with their families}
    identity:
      - aspect: dress
        names: [shiromuku, Shinto wedding, 白無垢]
        expect:
          - a bride in a white kimono and a large white hood
          - a bride in a heavy embroidered kimono
        instead: [a bride in a strapless gown and tulle veil, a bride with a red cloth veil over her head]
        weight: 2
      - aspect: dress
        names: [montsuki, haori hakama, 紋付袴]
        expect:
          - a black crested jacket over long pleated trousers (haori and hakama)
          - a person in a wide-sleeved haori jacket and pleated hakama
        instead: [a groom in a tuxedo]
    context:
      - aspect: setting
        expect:
          - a wooden shrine hall or courtyard
          - an altar with green branches and zigzag paper strips
        instead: [a chapel with pews and a cross]
        when: [shrine, altar, 神社, 神前]
    behavior:
      - aspect: action
        expect:
          - a bride or groom sipping from a flat red cup
          - a couple walking in procession under a large red parasol
          - a couple in kimono bowing before an altar
        instead: [a bride and groom kissing at an altar]
        when: [sake, procession, bow, vows, sip, cup, walk, parasol, 三々九度, 参進]
    sources:
      - https://en.famarry.com/articles/A-Glimpse-Into-A-Traditional-Japanese-Wedding
  - id: funeral
    topic: funerals
    about: "Most funerals are Buddhist, with a wake, incense and then cremation. Whatever the rite, mourners wear black and gather before a portrait set among flowers."
    names: [ososhiki, soshiki, otsuya, 葬式, お葬式, 通夜, お通夜, 告別式, 葬礼, похороны]
    cues:
      - mourners attend a funeral
      - a family holds a wake
      - relatives say farewell at a funeral service
      - a funeral ceremony
      - friends pay their last respects
      - mourners offer incense beside a coffin
    when: [funeral, wake, coffin, casket, last respects, mourner, deceased, 葬儀, 告別式, 喪服, 祭壇, 遺影, condolence, widow, 弔問, 香典, お悔やみ, прощание, прощания, соболезнования, умершим, поминки, 守灵]
    unless: [Muslim, mosque, church, Christian, bone, urn, crematorium]
    scene: {who: Mourners, does: attend a funeral, where: for their grandfather}
    identity:
      - aspect: dress
        expect:
          - mourners in plain black suits and dresses
          - a mourner in a plain black kimono
        instead: [mourners in white robes and hoods]
    context:
      - aspect: setting
        expect:
          - an altar covered in flowers around a framed portrait
          - a priest in robes before an altar with incense
          - a pale wooden coffin surrounded by flowers indoors
        instead: [a coffin being lowered into a grave on a lawn, a burning wooden pyre]
        weight: 2
        when: [coffin, altar, clergy, portrait, hall, service, flower, 祭壇, 遺影]
    behavior:
      - aspect: action
        expect:
          - mourners in black bowing with joined palms and prayer beads
          - mourners laying flowers in an open wooden coffin
          - mourners in black bowing to one another
        instead: [mourners throwing earth into a grave, mourners burning paper money]
        when: [praying, coffin, flower, farewell, respects, 合掌, 献花, take turns, turn, 焼香, 手を合わせ]
    sources:
      - https://en.wikipedia.org/wiki/Japanese_funeral
      - http://allsands.com/travel/places/travel/places/japanesefuneral_zza_gn.htm
  - id: grave-visit
    topic: funerals
    about: "Families wash the family gravestone and leave flowers and incense, above all at the equinoxes and Obon. Okinawan tombs are shaped like houses or turtle shells."
    names: [ohakamairi, hakamairi, ohigan, お墓参り, 墓参り]
    cues:
      - a family visits a grave
      - a woman pays respects at her ancestors' grave
      - people clean a gravestone in a cemetery
      - relatives go to the cemetery at the equinox
    when: [grave, gravestone, tombstone, cemetery, graveyard, tomb, equinox, お墓, 墓石, 彼岸, 墓地]
    unless: [Christian, Muslim, war]
    scene: {who: A family, does: visits their ancestors' grave, where: on a spring day}
    context:
      - aspect: setting
        expect:
          - closely set granite pillar gravestones with carved characters
          - a polished gravestone with flower vases and incense
          - a large stone tomb shaped like a small house
        instead: [a lawn cemetery with rows of crosses]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person ladling water over a gravestone
          - people crouching with joined palms before a gravestone
        instead: [a person making the sign of the cross at a grave]
        when: [praying, wash, water, clean, ladle, pour, scrub, respects, 手を合わせ, 掃除, 墓参り]
    sources:
      - https://yamatopeople.blogspot.com/2019/08/dance-ritual-for-ancestors-obon-week-in.html
  - id: traditional-dress
    topic: dress
    about: "The kimono is a straight-cut robe wrapped left over right and tied with an obi, worn mostly on special occasions. Okinawans and the Ainu have robes of their own."
    names: [kimono, yukata, wafuku, furisode, hakama, 着物, 浴衣, 和服, 기모노, 유카타, кимоно, юката]
    cues:
      - people in traditional dress
      - a woman wears traditional clothing
      - a couple poses in traditional costume
      - a man in formal traditional clothes
    when: [traditional dress, traditional clothes, traditional clothing, costume, attire, obi, sash, 和服, 和装, 着付け]
    unless: [Ainu, Okinawa, Okinawan, Ryukyu, アイヌ, 阿伊努, 琉球, 琉装]
    scene: {who: Two women in traditional dress, does: walk, where: along an old street}
    identity:
      - aspect: dress
        names: [kimono, yukata, furisode, 着物, 浴衣, 和服, 기모노, 유카타, кимоно, юката]
        expect:
          - "a straight wrapped robe tied with a wide sash (kimono)"
          - "a light patterned cotton robe with a sash (yukata)"
          - a wide-sleeved top with long pleated hakama trousers
          - a straight-cut patterned robe spread out or hanging on a stand
        instead: [a tight silk gown with a high collar and side slits, a hanbok with a short jacket and bell-shaped skirt]
        weight: 2
    sources:
      - https://www.timeout.com/tokyo/shopping/guide-to-traditional-japanese-attire
  - id: ryukyuan-dress
    topic: dress
    about: "Okinawa's ryuso is a loose robe with open sleeves. For court-style dance and weddings it is dyed in bright bingata patterns, and dancers may add a large flower hat."
    names: [ryuso, ryusou, Ryukyuan dress, Ryukyuan dance, Ryukyu dance, traditional Okinawan dress, 琉装, 琉球舞踊, bingata robe, bingata kimono, bingata costume]
    cues: [a woman in an Okinawan court costume, a dancer wears a large flower-shaped hat]
    communities: [Okinawan, Ryukyuan]
    when: [Okinawan, Okinawa, Ryukyu, flower hat, flower-shaped hat, 琉球, 紅型, 花笠, bingata]
    unless: [drum, eisa]
    scene: {who: A dancer, does: performs in ryuso, where: on a stage}
    identity:
      - aspect: dress
        names: [ryuso, 琉装]
        expect:
          - a loose robe dyed with bright flowers and birds
          - a large red and blue hat shaped like a flower
        instead: [a grass skirt with a flower garland, a tight silk dress with a high collar and side slits]
        weight: 2
    sources:
      - https://photoguide.jp/pix/displayimage.php?album=307&pid=6302
      - http://portraitsofanislandpeople.blogspot.com/2009/11/tiny-dancer.html
  - id: ainu-dress-and-dance
    topic: dance
    about: "The Ainu, Indigenous to Hokkaido and nearby lands, wear robes with bold appliqué and embroidery for ceremonies and dances, and ordinary modern clothes day to day."
    names: [Ainu dance, Ainu dancer, Ainu ceremony, Ainu robe, Ainu dress, Ainu clothing, traditional Ainu, attus, rimse, アイヌ古式舞踊]
    cues: [Indigenous people of Hokkaido dance in patterned robes, an Indigenous ceremony in Hokkaido]
    communities: [Ainu]
    when: [Ainu, Indigenous, Upopoy, アイヌ, 先住民]
    scene: {who: A group, does: performs an Ainu dance, where: at a village festival}
    identity:
      - aspect: dress
        names: [Ainu dance, Ainu robe]
        expect:
          - a robe with bold symmetrical spiral and bracket patterns
          - a wide cloth headband embroidered with swirling patterns
        instead: [a floral silk kimono with a wide sash, a feathered war bonnet]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - dancers in patterned robes clapping and stepping in a circle
          - dancers bending and swinging their long hair
          - dancers flapping their robes like wings
          - women in patterned robes singing and tapping a round lacquer lid
        instead: [dancers with folding fans, dancers in feathered bustles]
        when: [dancing, 踊り, 踊る, 舞踊]
    sources:
      - https://www3.nhk.or.jp/nhkworld/en/ondemand/audio/j_art-20160609-1/
      - https://ainuglobal.com/about-4-2
  - id: traditional-dance
    topic: dance
    about: Traditional dance ranges from summer Bon dances and street processions such as Awa Odori to classical fan dances and masked kagura.
    names: [nihon buyo, kagura, 日本舞踊]
    cues:
      - people perform a traditional dance
      - a folk dance at a festival
      - a dancer performs a classical dance on stage
      - villagers perform their local folk dance
    when: [traditional dance, folk dance, classical dance, fan dance, dancer, 舞踊, 神楽, 民謡, 踊り]
    unless: [ballet, hip hop, Ainu, Okinawa, Okinawan, lion, dragon]
    scene: {who: A group, does: performs a traditional dance, where: at a festival}
    identity:
      - aspect: dress
        expect:
          - dancers in kimono or cotton yukata with sashes
          - dancers in short happi coats and headbands
          - masked dancers in heavy brocade robes
        instead: [dancers in flowing chiffon with long silk ribbons, ballet dancers in tutus]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - people dancing in a ring around a lantern tower
          - rows of dancers in cotton robes or straw hats moving their arms in unison
          - a dancer moving slowly with a folding fan
          - a masked dancer performing on a wooden stage
        instead: [couples dancing in a ballroom hold]
    sources:
      - https://mai-ko.com/travel/culture-in-japan/classic-dancing/japanese-traditional-dance
  - id: bon-odori
    topic: dance
    about: "At summer Bon dances anyone may join, in yukata or everyday clothes, usually circling a lantern-hung tower. In Tokushima's Awa Odori, troupes dance down the street instead."
    names: [bon odori, Bon dance, Awa Odori, 盆踊り, 阿波踊り, bonodori, 盂兰盆舞, 본오도리, бон-одори, Obon dance, Awa dance, Gujo Odori, 阿波おどり, 郡上おどり]
    cues: [people dance around a lantern tower in summer, neighbours in yukata dance in a circle]
    when: [tower, yagura, circle, ring, summer dance, Tokushima, yukata, やぐら, 輪になって, 徳島]
    unless: [Okinawa, Okinawan, fireworks]
    scene: {who: Neighbours, does: join a bon odori, where: on a summer evening}
    behavior:
      - aspect: action
        names: [bon odori, 盆踊り]
        expect:
          - people dancing in a ring around a tower strung with lanterns
          - lines of dancers in cotton robes stepping with raised hands
          - dancers in cotton robes with folded straw hats or headcloths
        instead: [couples dancing in a ballroom hold, a crowd jumping at a rock concert]
        weight: 2
    sources:
      - https://kelphil.com.ph/trivia-about-obon/
  - id: eisa
    topic: dance
    about: "Eisa is Okinawa's Bon dance, performed in the streets by youth groups, most with hand-held drums and sanshin players."
    names: [eisa, エイサー]
    cues: [Okinawan youths dance with drums, a drum dance for the ancestors in Okinawa]
    communities: [Okinawan]
    when: [Okinawa, Okinawan, Naha, 沖縄, パーランクー, 道ジュネー]
    unless: [dress, house, beach]
    scene: {who: A youth group, does: dances eisa, where: on a street in Okinawa}
    identity:
      - aspect: dress
        expect:
          - "dancers in head cloths, sleeveless coats and striped leggings"
          - dancers in short plain kimono and headbands
        when: [performance]
    behavior:
      - aspect: action
        names: [eisa dance, エイサー]
        expect:
          - dancers beating red barrel drums slung from the shoulder
          - rows of dancers striking small hand-held drums
          - youths in head cloths and striped leggings holding red drums
        instead: [hula dancers in grass skirts, a marching band with brass instruments]
        weight: 2
    sources:
      - http://furusatomatsuritokyo.com/okinawa-zento-eisa-matsuri/
  - id: kabuki
    topic: dance
    about: "Kabuki is stylised theatre with dance, heavy costumes and white stage makeup, striped in red or blue for heroes and villains."
    names: [kabuki, 歌舞伎, 가부키, кабуки]
    cues: [an actor in red and white make-up strikes a pose, classical theatre with men in women's roles]
    when: [actor, theatre, theater, make-up, makeup, onnagata, pose, 隈取, 見得, 女形, 役者]
    unless: [Noh, mask, puppet, 歌舞伎町, 가부키초]
    scene: {who: An actor, does: performs kabuki, where: in a theatre}
    identity:
      - aspect: dress
        names: [kabuki, 歌舞伎, 가부키, кабуки]
        expect:
          - an actor in an elaborate kimono and white stage makeup (kabuki)
          - an actor in bulky robes and bold red-lined stage makeup
          - an actor at a mirror brushing on white and red stage makeup
        instead: [an opera performer with flags on the back and a pompom headdress]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an actor freezing in a wide-legged pose with outspread hand
          - an actor in a trailing kimono dancing with a fan
        instead: [acrobats tumbling with spears, singers standing at microphones]
        when: [performance, pose, actor, dance, 見得, 舞台]
    sources:
      - https://en.wikipedia.org/wiki/Kumadori
  - id: taiko
    topic: music
    about: "Taiko groups strike large barrel drums with thick wooden sticks and wide arm movements, at festivals and on stage."
    names: [taiko, wadaiko, 和太鼓, 太鼓, 다이코, тайко]
    cues:
      - drummers play traditional drums
      - a festival drumming performance
      - a troupe beats huge barrel drums
    when: [drum, drummer, drumming, drumstick, バチ, 大太鼓]
    unless: [Okinawa, Okinawan, eisa, 阿波おどり, 阿波踊り, Awa Odori, エイサー, 沖縄, 神楽, kagura, 鉦と太鼓, 笛と太鼓, 太鼓の音, 太鼓橋, でんでん太鼓]
    scene: {who: A group, does: plays taiko, where: at a festival}
    identity:
      - aspect: dress
        expect: [drummers in happi coats or sleeveless tops with headbands]
        instead: [drummers in marching band uniforms]
        when: [performance]
    context:
      - aspect: object
        names: [taiko, wadaiko, 和太鼓, 다이코, тайко]
        expect: [large wooden barrel drums on stands (taiko)]
        instead: [a drum kit with cymbals, hand-played conga drums]
        weight: 2
    behavior:
      - aspect: action
        expect: [drummers in a wide stance swinging thick sticks overhead]
        instead: [a seated person playing a drum kit, people playing drums with their hands]
        when: [play, beat, strike, pound, drummer, perform, troupe, 叩く, 打つ, 演奏]
    sources:
      - https://www.japan-experience.com/to-know/understanding-japan/traditional-instruments
  - id: traditional-music
    topic: music
    about: "The main traditional instruments are the three-stringed shamisen, the koto zither, bamboo flutes and drums, with the sanshin in Okinawa."
    names: [hogaku, wagakki, 和楽器]
    cues:
      - a musician plays a traditional instrument
      - a concert of traditional music
      - folk musicians perform together
    when: [instrument, musician, koto, shakuhachi, zither, flute, traditional music, 尺八, 邦楽, 演奏, お琴]
    unless: [Ainu, piano, guitar, violin, gagaku]
    scene: {who: Musicians, does: play traditional music, where: in a small hall}
    identity:
      - aspect: dress
        expect:
          - musicians in kimono or hakama
          - drummers in happi coats
        instead: [musicians in qipaos or flowing hanfu]
        when: [performance]
    context:
      - aspect: object
        expect:
          - a long-necked three-stringed lute with a square body (shamisen)
          - a long wooden zither with white bridges (koto)
          - a bamboo flute being played
          - large wooden barrel drums on stands
        instead: [an acoustic guitar, a violin played with a bow]
        weight: 2
    sources:
      - https://thejapanmedia.com/archives/japanese-instruments
  - id: shamisen
    topic: music
    about: "The shamisen is a fretless three-stringed lute with a squarish body, struck with a large plectrum."
    names: [shamisen, 三味線, samisen, 샤미센, сямисэн]
    cues: [a three-stringed lute is struck with a large plectrum, a musician plays a square-bodied lute]
    when: [three-stringed, plectrum, lute, banjo, Tsugaru, 津軽, 三絃]
    scene: {who: A musician, does: plays the shamisen, where: on a small stage}
    context:
      - aspect: object
        names: [shamisen, 三味線, 샤미센, сямисэн]
        expect:
          - "a long-necked three-stringed lute with a square body (shamisen)"
        instead: [an acoustic guitar, a violin played with a bow]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person striking a thin lute with a large fan-shaped plectrum]
        instead: [a person bowing a fiddle, a person strumming a guitar]
        when: [play, pluck, strike, strum, perform, musician, practise, 弾く, 演奏]
    sources:
      - http://www.gejsza-art.pl/en/24,Instruments.html
  - id: sumo
    topic: games
    about: Sumo wrestlers in mawashi belts try to force each other down or out of a straw-edged ring on a clay platform.
    names: [sumo, rikishi, 相撲, 大相撲, 相扑, 스모, сумо]
    cues: [huge wrestlers clash in a clay ring, a wrestler throws salt before a bout]
    when: [wrestler, wrestle, clay ring, dohyo, yokozuna, bout, 力士, 土俵, 横綱, 四股]
    unless: [fans, spectators, chanko, eat, eats, street, 相撲中継, 紙相撲, 腕相撲]
    scene: {who: Two wrestlers, does: compete in a sumo bout, where: at a tournament}
    identity:
      - aspect: dress
        names: [sumo wrestler, sumo wrestling, sumo bout, rikishi, 相扑, 스모, сумо, 大相撲, 力士]
        expect: [large wrestlers wearing thick loincloth belts (sumo), very large men with oiled topknots in cotton robes]
        instead: [wrestlers in singlets, fighters in boxing gloves]
        weight: 2
    context:
      - aspect: setting
        expect:
          - a round ring marked on a clay floor
        instead: [a square ring with ropes]
        when: [bout, match, ring, dohyo, tournament, wrestle, fight, clash, grapple, stamp, salt, practise, practice, 土俵, 取組, 稽古]
    behavior:
      - aspect: action
        expect:
          - two large wrestlers pushing and gripping each other's belts
          - a wrestler stamping with one leg raised high
        instead: [fighters punching each other, wrestlers rolling on a mat]
        when: [wrestle, bout, match, fight, stamp, clash, grapple, push, charge, train, practise, 取組, 四股, 稽古]
      - aspect: action
        expect: [two large wrestlers crouching with their fists on the clay]
        then: [two large wrestlers pushing against each other]
      - aspect: action
        expect: [a large wrestler tossing a handful of salt over a ring]
        instead: [a boxer raising his gloves]
        when: [salt, purify, 塩を, 塩まき]
    sources:
      - https://wikisum.wiki/wiki/Dohy%C5%8D
  - id: shogi
    topic: games
    about: "Shogi is a chess-like game on a nine-by-nine board, with flat five-sided pieces of one colour that are told apart by their written characters."
    names: [shogi, 将棋, Japanese chess, 쇼기, сёги]
    cues: [two men play chess with wedge-shaped wooden tiles, a player drops a captured tile on the board]
    when: [chess, wedge, tile, board game, 棋士, 対局, 王手]
    unless: [go stones, mahjong]
    scene: {who: Two old men, does: play shogi, where: in a community hall}
    context:
      - aspect: object
        names: [shogi, 将棋, 쇼기, сёги]
        expect:
          - "flat wedge-shaped wooden tiles on a wooden grid board (shogi)"
        instead: [upright chess pieces on a chequered board, round black and white stones on a board]
        weight: 2
    sources:
      - https://www.shogi.cloud/en/introduction-to-shogi/
  - id: market
    topic: markets
    about: "People shop at covered shopping arcades, fish markets and morning produce markets, where goods carry handwritten price cards."
    names: [shotengai, Tsukiji, Nishiki Market, asaichi, 商店街]
    cues:
      - people shop at a market
      - a busy food market
      - a vendor sells fish at a stall
      - a woman buys vegetables from a stallholder
      - a customer pays a stallholder
      - traders set out their produce in the morning
      - a grandmother buys food at the market
    when: [market, stall, stallholder, vendor, arcade, fishmonger, trader, 市場, 朝市, 八百屋, 魚屋]
    unless: [supermarket, stock, flea, Christmas, auction, department store, boutique, convenience store, konbini, mall, 競り, セリ, 仲卸, 仲買, 卸売, wholesale, 拍卖, スーパー, コンビニ, デパート, 蚤の市, 骨董, 花市場, flower, antique, 株式, 明石焼, たこ焼, たい焼, お好み焼, takoyaki, taiyaki, akashiyaki]
    scene: {who: Shoppers, does: buy food, where: at a market}
    context:
      - aspect: setting
        expect:
          - a covered arcade lined with small shops
          - stalls with seafood laid out in trays and foam boxes
          - stalls of neatly packed produce with handwritten price cards
          - small food stalls with cloth curtains and lanterns
        instead: [vendors selling from boats on a canal, open sacks heaped with colourful spices]
        weight: 2
      - aspect: script
        expect:
          - signs or price cards in Japanese kana and kanji
        instead: [signs in Korean hangul, signs in Thai script]
        weight: 0.5
    sources:
      - https://gowithguide.com/blog/four-wonderful-markets-ja-832
      - https://athome.kimvallee.com/nishiki-market-in-kyoto
  - id: street-signs
    topic: signs
    about: "Shop signs mix kanji, hiragana, katakana and some Latin letters, and are often written downwards on boards, banners and door curtains."
    names: [kanban sign, 看板]
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a downtown street at night
      - a row of storefronts and restaurants
    when: [sign, neon, storefront, shopfront, city street, downtown, billboard, 繁華街, ネオン, 街並み]
    unless: [Chinatown, Koreatown, Shin-Okubo]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - shop signs in Japanese kana and kanji
          - vertical signboards with Japanese writing
          - a split shop curtain or paper lantern with Japanese writing
        instead: [signs in Korean hangul, signs in Thai script]
        weight: 2
    sources:
      - https://hiraganatimes.com/highlights/signage-that-leads-the-eye-to-a-wonderland
  - id: traditional-house
    topic: homes
    about: "Traditional houses are timber-framed with tiled or thatched roofs, tatami floors and sliding screens. Okinawan ones have red tiles and stone walls."
    names: [minka, kominka, machiya, washitsu, tatami room, ryokan, gassho-zukuri, 古民家, 和室]
    cues:
      - a traditional house
      - inside an old family house
      - an old farmhouse in a village
      - a room in a traditional home
    when: [traditional house, old house, farmhouse, tatami, shoji, sliding door, thatched, veranda, traditional home, family house, 縁側, 障子, 町家, 茅葺]
    unless: [Ainu, apartment, Okinawa, Okinawan, okami, 女将]
    scene: {where: A traditional house in a small town}
    context:
      - aspect: setting
        expect:
          - a room with tatami mats and sliding paper screens
          - a low wooden house with a grey tiled roof
          - a wooden townhouse with a latticed front
          - a farmhouse with a steep thatched roof
        instead: [a palace with red columns and yellow roof tiles, a brick house with a front lawn]
        weight: 2
    sources:
      - http://mytraditionaljapanesehouse.com/uniqueness-traditional-japanese-house/
  - id: onsen
    topic: everyday
    about: At hot springs and public baths people wash first at seated showers and then soak quietly in a shared bath.
    names: [onsen, rotenburo, sento, 温泉, 銭湯, онсэн]
    cues:
      - an outdoor hot spring bath
      - steam rises at a hot spring inn
      - inside a public bathhouse
      - friends soak in a hot spring
    when: [hot spring, bathhouse, public bath, bath, soak, 露天風呂, 湯船, 入浴]
    unless: [monkey, macaque, town, street, egg, 温泉街, 温泉卵, 温泉たまご, 足湯, footbath, 猿が, サル, 休憩所, 休憩室, コーヒー牛乳, 風呂上がり, 湯上がり, lounge, after the bath, after a bath, Ginzan, 銀山温泉, canal, geta, 下駄, 外湯めぐり, 湯畑, 銭湯の前, 銭湯帰り, 銭湯の帰り, 通りの向かい, outside a bathhouse, outside the bathhouse, 温泉まんじゅう, 温泉駅]
    scene: {where: An outdoor onsen at a mountain inn}
    context:
      - aspect: setting
        names: [rotenburo, onsen bath, 露天風呂]
        expect:
          - a steaming bath of rock, wood or tile set into the ground
          - a row of low stools and taps in a bathhouse
          - guests in cotton robes at a wooden inn
          - a bathhouse lobby with split curtains, wooden lockers or a raised desk
        instead: [a swimming pool with sun loungers, a plastic hot tub with jets]
        weight: 2
    sources:
      - https://likejapan.com/en/life/10-etiquettes-in-onsen
  - id: school-day
    topic: everyday
    about: Primary pupils mostly wear their own clothes and walk to school with boxy randoseru backpacks. Most secondary pupils wear uniforms.
    names: [randoseru, ランドセル]
    cues:
      - children at school
      - children walk to school
      - pupils in a classroom
      - students arrive at school in the morning
    when: [school, pupil, classroom, schoolchild, student, backpack, 登校, 小学生, 教室, 通学, 制服]
    unless: [university, college, kindergarten, sports, swimming, graduation, cleaning, clean, 掃除, 雑巾, 給食, 運動会, 体育, 水泳, プール, 卒業式, 大学, 幼稚園, 保育園, 部活, lunch]
    scene: {who: Children, does: arrive at school, where: in the morning}
    identity:
      - aspect: dress
        names: [randoseru, ランドセル]
        expect:
          - a stiff boxy leather backpack with a long flap (randoseru)
          - students in blazers, sailor collars or dark high-collared uniforms
          - children in yellow caps walking in a line
          - pupils in white indoor slippers at single wooden desks
        instead: [pupils in tracksuits with red scarves, teenagers in hoodies and jeans]
    sources:
      - https://tjf.or.jp/shogakusei/kentaro/morning/m04_e.html
  - id: shinkansen
    topic: everyday
    about: Shinkansen bullet trains link the main cities. They have long streamlined noses and rows of reclining seats.
    names: [shinkansen, bullet train, 新幹線, 新干线, 신칸센, синкансэн, tren bala]
    cues: [a high-speed train glides into a station, a long-nosed express speeds past rice fields]
    when: [high-speed, express, long-nosed, Nozomi, のぞみ, 高速鉄道]
    unless: [inside, aboard, carriage, seat, passenger]
    scene: {where: A shinkansen pulls into a station}
    context:
      - aspect: object
        names: [shinkansen, 新幹線, 新干线, 신칸센, синкансэн, tren bala]
        expect: [a sleek train with a long pointed nose (shinkansen), a bright train cabin with rows of three and two reclining seats]
        instead: [a steam locomotive, a boxy diesel locomotive]
        weight: 2
    sources:
      - https://transportgeography.org/contents/chapter1/the-setting-of-global-transportation-systems/shinkansen-class-0/
  - id: mount-fuji
    topic: landmarks
    about: "Mount Fuji, the highest peak, is a lone symmetrical volcano, snow-capped for much of the year and bare in late summer."
    names: [Mount Fuji, Mt Fuji, Fujisan, Fuji-san, 富士山, Fujiyama, 후지산, Фудзияма, гора Фудзи, monte Fuji]
    cues: [a snow-capped volcano reflected in a lake, the country's highest peak at dawn]
    when: [Fuji, volcano, highest peak, snow-capped, Kawaguchi, 富士, 河口湖]
    unless: [summit, climb, climbing, climber, 壁画, ペンキ絵, 銭湯, mural, bathhouse]
    scene: {where: Mount Fuji seen across a lake}
    context:
      - aspect: setting
        names: [Mount Fuji, Mt Fuji, Fujisan, 富士山, 후지산, Фудзияма, гора Фудзи, monte Fuji]
        expect:
          - "a lone symmetrical cone with a snowy top (Mount Fuji)"
          - "a lone dark volcanic cone with broad gentle slopes (Mount Fuji)"
          - a painting of a lone snow-topped cone (Mount Fuji)
        instead: [a range of jagged rocky peaks]
        weight: 2
    sources:
      - http://blog.99mustsee.com/beautiful-mount-fuji-highest-mountain-in-japan/
  - id: fushimi-inari
    topic: landmarks
    about: "At Fushimi Inari shrine in Kyoto, thousands of donated vermilion gates form tunnels up the hillside."
    names: [Fushimi Inari, Fushimi Inari Shrine, Fushimi Inari Taisha, senbon torii, 伏見稲荷, 伏见稻荷, 후시미 이나리, Фусими Инари]
    cues: [a tunnel of thousands of vermilion gates, a path of red gates guarded by stone foxes]
    when: [vermilion, red gates, orange gates, tunnel, fox, Inari, 千本鳥居, 稲荷]
    scene: {who: Visitors, does: walk through Fushimi Inari, where: in Kyoto}
    context:
      - aspect: setting
        names: [Fushimi Inari, senbon torii, 伏見稲荷, 伏见稻荷, 후시미 이나리, Фусими Инари]
        expect:
          - a tunnel of closely spaced vermilion torii gates
          - a vermilion shrine gate guarded by stone foxes
        instead: [a grey stone archway, a temple with pointed golden spires]
        weight: 2
    sources:
      - http://japanology.org/2016/08/11-things-to-remember-when-visiting-a-shrine-or-temple/
  - id: hiroshima-peace-memorial
    topic: landmarks
    about: "Hiroshima's Peace Memorial Park, with the ruined dome and an arched cenotaph, commemorates those killed by the atomic bomb on 6 August 1945."
    names: [Hiroshima Peace Memorial, Peace Memorial Park, Atomic Bomb Dome, A-Bomb Dome, Genbaku Dome, 原爆ドーム, 平和記念公園, 原爆圆顶, 원폭 돔]
    cues: [people remember the atomic bombing on 6 August, paper cranes are offered in Hiroshima]
    when: [atomic, A-bomb, 6 August, August 6, paper crane, cenotaph, peace, 原爆, 千羽鶴, 慰霊碑]
    unless: [Okinawa, Nagasaki, museum]
    scene: {who: Visitors, does: pay their respects, where: at the Hiroshima Peace Memorial}
    context:
      - aspect: setting
        names: [Hiroshima Peace Memorial, Atomic Bomb Dome, Genbaku Dome]
        expect:
          - a ruined brick building topped by a bare steel dome frame
          - a saddle-shaped stone arch over a memorial with flowers
          - strings of colourful folded paper cranes at a monument
        instead: [an intact white domed palace]
        weight: 2
    sources:
      - https://alljapantours.com/japan/travel/where-to-go/hiroshima-peace-memorial-park/
  - id: butsudan
    topic: religion
    about: "Many homes keep a Buddhist cabinet altar where the dead are offered incense, flowers and food."
    names: [butsudan, 仏壇, お仏壇, 佛坛, буцудан]
    cues:
      - a woman prays at the family altar at home
      - offering rice and incense to a late relative's photograph
      - a child greets a late grandfather at the home altar
      - someone rings a small bell before a memorial tablet
    when: [altar, memorial tablet, photograph, late, small bell, 位牌, おりん, お供え, 遺影]
    unless: [Shinto, Christian, funeral, wake]
    communities: [Buddhist]
    scene: {who: A widow, does: prays, where: at her family altar}
    context:
      - aspect: object
        names: [butsudan, 仏壇]
        expect:
          - a wooden cabinet altar with candles and offerings
          - a framed photograph with incense and a small bowl bell
        instead: [a crucifix on a wall]
    behavior:
      - aspect: action
        expect: [a person kneeling with joined palms before a cabinet altar]
        instead: [a person making the sign of the cross]
        when: [praying, palms, bell, ring, greet, offer, 手を合わせ, 線香, お供え]
    sources: ["https://japanpitt.pitt.edu/glossary/butsudan"]
  - id: kamidana
    topic: religion
    about: "A kamidana is a miniature Shinto shrine on a high shelf, given daily offerings."
    names: [kamidana, god shelf, 神棚]
    cues:
      - a shopkeeper claps before a miniature shrine on a shelf
      - offerings at a household Shinto altar
      - a family sets rice and sake on the god shelf
    communities: [Shinto]
    when: [shelf, miniature shrine, household shrine, household Shinto, home shrine, sakaki, お札, お神酒]
    scene: {who: A shopkeeper, does: makes an offering, where: at the kamidana}
    context:
      - aspect: object
        names: [kamidana, 神棚]
        expect: [a miniature plain wooden shrine on a high shelf]
        instead: [a red altar with golden statues]
    behavior:
      - aspect: action
        expect:
          - a standing person clapping or bowing below a high shrine shelf
          - a person reaching up to set small dishes on a shrine shelf
        instead: [a person waving incense sticks]
        when: [praying, clap, offer, set, place, 柏手, お供え]
    sources: ["https://teshima.group/how-to/kamidana/"]
  - id: tanabata
    topic: festivals
    about: "For Tanabata, in July or August, wishes on paper strips are tied to bamboo."
    names: [Tanabata, Star Festival, tanzaku, 七夕, 타나바타, Танабата]
    cues:
      - children tie paper wishes to bamboo
      - a celebration of the star lovers on 7 July
      - people write wishes on paper strips in July
      - streamers hang over an arcade in Sendai
      - 七月七日に笹に願い事を飾る
    when: [bamboo, paper strip, wish, 7 July, July 7, star, Orihime, streamer, 短冊, 笹の, 織姫, 願い事, 七月七日, 7月7日]
    scene: {who: Children, does: celebrate Tanabata, where: at school}
    context:
      - aspect: object
        expect:
          - colourful paper strips hanging from bamboo branches
          - long colourful paper streamers hanging over a street
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: action
        expect: [a person tying a coloured paper strip to a bamboo branch]
        instead: [a person hanging baubles on a fir tree]
        when: [tie, hang, attach, 結ぶ, 飾る, 吊る]
    sources: ["https://japanold.com/2016/12/13/1011/"]
  - id: tsukimi
    topic: festivals
    about: The autumn full moon is viewed with rice dumplings and pampas grass.
    names: [tsukimi, otsukimi, jugoya, お月見, 月見団子, 十五夜]
    cues:
      - a family admires the harvest moon with dumplings
      - an autumn moon-viewing evening
      - a family sets out pampas grass in September
      - people view the mid-autumn full moon
    when: [moon, moon-viewing, pampas, susuki, 十五夜, 満月, すすき, 名月, 月見]
    unless: [udon, soba, burger]
    scene: {who: A family, does: enjoys tsukimi, where: on the veranda}
    context:
      - aspect: object
        names: [tsukimi dango, 月見団子]
        expect: [a stack of round white dumplings beside pampas grass (tsukimi dango)]
        instead: [patterned brown mooncakes]
    sources: ["https://chirimenbunny.com/archives/185"]
  - id: mochitsuki
    topic: food
    about: "Around New Year, steamed rice is pounded into mochi with heavy mallets."
    names: [mochitsuki, mochi pounding, 餅つき, pound mochi, pounding mochi, 餅搗き, もちつき, 捣年糕, моти-цуки]
    cues:
      - neighbours pound steamed rice with wooden mallets
      - one man swings a mallet while another turns the rice dough
      - a village makes rice cakes at the year's end
    when: [mallet, pound, mortar, rice cake, mochi, 杵で, 臼で, お餅]
    scene: {who: Neighbours, does: hold a mochitsuki, where: in a yard}
    context:
      - aspect: object
        expect: [a large wooden mallet and a mortar of white dough]
        instead: [an electric stand mixer]
    behavior:
      - aspect: action
        names: [mochitsuki, 餅つき]
        expect: [a person swinging a big wooden mallet into a mortar, people shaping white rice dough beside a big wooden mortar]
        instead: [a person kneading dough on a table]
    sources: ["https://www.thankjapan.com/culture/mochi-pounding"]
  - id: omiyamairi
    topic: family
    about: "A baby of about a month is taken to a shrine, often under a draped ceremonial kimono."
    names: [omiyamairi, miyamairi, お宮参り]
    cues:
      - a newborn's first visit to a shrine
      - a grandmother carries a baby to a shrine for a blessing
      - parents present a month-old baby at a shrine
      - a priest blesses a newborn
      - 生後一か月の赤ちゃんを連れてお参りする
    communities: [Shinto]
    when: [newborn, baby, infant, month-old, 赤ちゃん, 初宮, 産着]
    unless: [feed, meal]
    scene: {who: A family, does: makes an omiyamairi, where: in the morning}
    identity:
      - aspect: dress
        expect: [a baby held under a draped patterned kimono]
        instead: [a baby in a christening gown at a font]
    context:
      - aspect: setting
        expect: [a wooden shrine hall with a thick rope or torii gate]
        instead: [a church with a font]
    sources: ["https://yjc.tokyo/japaneseculture-omiyamairi/"]
  - id: giving-a-gift
    topic: etiquette
    about: "Gifts are neatly wrapped, and given and taken with both hands and a small bow."
    names: [temiyage, ochugen, oseibo, お中元, お歳暮, omiyage]
    cues:
      - a guest presents a gift to the host
      - a worker hands souvenir sweets to colleagues
      - a traveller brings back sweets for the office
      - a visitor hands over a wrapped box
    when: [gift, present, souvenir, wrapped, sweets, お土産, 手土産, 贈り物, 菓子折]
    unless: [Christmas, birthday, shop, shopping, buys, Valentine]
    scene: {who: A guest, does: presents a gift, where: to her host}
    behavior:
      - use: [giving-with-both-hands]
    sources:
      - https://blog.jlist.com/your-friend-in-japan/handing-gifts-in-japan
  - id: apology
    topic: etiquette
    about: "A formal apology is made with a deep, held bow."
    names: [shazai, dogeza, 謝罪]
    cues:
      - an employee apologises to a customer
      - executives make a public apology
      - a worker says sorry to the boss for a mistake
      - staff apologise for a delay
    when: [apologise, apologize, apology, sorry, forgiveness, mistake, scandal, お詫び, 謝る, 申し訳]
    unless: [phone, friend]
    scene: {who: An employee, does: apologises to a customer, where: in a shop}
    behavior:
      - aspect: action
        expect: [a person bowing deeply from the waist with a straight back, a person kneeling with forehead and palms on the floor]
        instead: [two people shaking hands, a person shrugging with open hands]
    sources:
      - https://happyjappy.com/customs_etiquette/bowing.html
  - id: otoshidama
    topic: family
    about: At New Year adults give children money in small decorated envelopes.
    names: [otoshidama, お年玉]
    cues:
      - children receive New Year money from grandparents
      - an uncle hands a child a small money envelope
      - relatives give children cash on the first of January
      - a child opens a New Year envelope
    when: [envelope, money, cash, ポチ袋, ぽち袋, お小遣い]
    unless: [wedding, funeral, condolence]
    scene: {who: A grandfather, does: gives otoshidama, where: to his grandchildren}
    context:
      - aspect: object
        expect: [a small decorated paper money envelope]
        instead: [a pile of wrapped presents under a tree]
    behavior:
      - aspect: action
        expect: [a child taking a small envelope with both hands and a bow]
        instead: [a child tearing open a wrapped present]
        when: [give, receive, take, hand, present, accept, 渡す, もらう, あげる]
    sources: ["http://joshneebs.blogspot.com/2015/12/otoshidama-new-years-money-gift.html"]
  - id: hanabi
    topic: festivals
    about: Summer brings riverside fireworks displays and hand-held sparklers.
    names: [hanabi taikai, senko hanabi, 花火大会, hanabi, 線香花火, 烟花大会, 花火大會]
    cues:
      - friends in yukata watch summer fireworks
      - crowds gather by a river for summer fireworks
      - children light sparklers on a summer night
      - a couple goes to a fireworks festival
    when: [firework, sparkler, 花火, 打ち上げ]
    scene: {who: Friends, does: watch summer fireworks, where: by a river}
    identity:
      - aspect: dress
        names: [yukata, 浴衣]
        expect: [people in light cotton robes with sashes (yukata)]
        instead: [people in silk qipaos, people in winter coats]
        when: [yukata, festival, crowd, 浴衣, 花火大会]
    context:
      - aspect: object
        expect:
          - fireworks over a river lined with lanterns and food stalls
          - thin hand-held sparklers burning low to the ground
          - fireworks above a crowd in cotton summer robes
    sources:
      - https://tokyofeed.com/start-circling-the-dates-for-fireworks-season-now
      - https://missyinjapan.blogspot.com/2006/08/hanabifire-flowers.html
  - id: takoyaki
    topic: food
    about: "Takoyaki, from Osaka, are batter balls with octopus, turned in a dimpled griddle."
    names: [takoyaki, たこ焼き, 章鱼烧, 章鱼小丸子, 타코야키, такояки]
    cues: [a vendor turns octopus balls with a pick, round octopus dumplings with sauce in Osaka]
    when: [octopus, batter ball, dimpled, タコ, たこ焼]
    scene: {who: A vendor, does: makes takoyaki, where: at a stall}
    context:
      - aspect: food
        names: [takoyaki, たこ焼き, 章鱼烧, 章鱼小丸子, 타코야키, такояки]
        expect: [small round batter balls in a dimpled griddle or tray (takoyaki)]
        instead: [a whole grilled octopus]
    behavior:
      - aspect: action
        expect: [a cook turning batter balls in a griddle with picks]
        instead: [a cook flipping burgers with a spatula]
        when: [cook, turn, flip, make, vendor, grill, stall, 焼く, 焼い, 屋台]
    sources:
      - https://tokyofeed.com/start-circling-the-dates-for-fireworks-season-now
  - id: moving-in-greeting
    topic: etiquette
    about: Newcomers call on the neighbours with a small wrapped gift such as towels or sweets.
    names: [hikkoshi aisatsu, 引っ越しの挨拶, 引越し挨拶, 引っ越し挨拶]
    cues:
      - new residents bring the neighbours a small gift
      - newcomers introduce themselves after moving house
      - a family greets the people next door after moving in
      - a new tenant rings the neighbour's bell
    when: [move in, moving, newcomer, new resident, new tenant, new neighbour, new neighbor, next door, 引っ越し, 引越し]
    scene: {who: New residents, does: introduce themselves, where: at a neighbour's door}
    behavior:
      - use: [bow]
      - use: [giving-with-both-hands]
    sources:
      - http://pocketcultures.com/2013/03/06/moving-in-gift-giving-in-japan/
  - id: kyudo
    topic: games
    about: "Kyudo archers in hakama shoot a bow taller than themselves, gripped below its middle."
    names: [kyudo, 弓道, кюдо]
    cues: [ceremonial archery with a very tall bow, a school archery club practises in hakama]
    when: [archery, archer, arrow, longbow, target, 弓を, 矢を, 射る]
    unless: [horseback, yabusame]
    scene: {who: An archer, does: practises kyudo, where: in a wooden hall}
    identity:
      - aspect: dress
        expect: [an archer in a white top and long pleated hakama]
        instead: [an archer in sportswear with a cap]
    behavior:
      - aspect: action
        names: [kyudo, 弓道]
        expect:
          - an archer pulling the string of a bow far taller than themselves
          - an archer in hakama holding a bow far taller than themselves
        instead: [a person shooting a compound bow with pulleys]
        when: [draw, shoot, aim, release, practise, practice, archer, loose, 引く, 射る, 弓道]
    sources:
      - https://pop-japan.com/culture/the-way-of-the-bow
      - https://shecodes.io/challenge_submissions/432741/embed
  - id: kendo
    topic: games
    about: Kendo is fenced barefoot in indigo armour with bamboo swords.
    names: [kendo, 剣道, 剑道, 검도, кэндо]
    cues: [armoured students fence with bamboo swords, pupils in armour spar at a sword club]
    when: [bamboo sword, shinai, fence, fencer, armour, armor, spar, 竹刀, 防具, 素振り]
    unless: [kendo bag, kendo gear, shinai bag, 防具袋, 竹刀袋, 剣道部の帰り, station, bus stop, way home, 帰り道]
    scene: {who: Students, does: practise kendo, where: in a gym}
    identity:
      - aspect: dress
        names: [kendo match, kendo practice, kendo fencer, kendoka, 剣道の試合, 剣道の稽古, 剑道比赛]
        expect: ["fencers in dark armour, grilled helmets and pleated hakama (kendo)", people in indigo jackets and pleated hakama with bamboo swords]
        instead: [fencers in white suits with thin foils]
    behavior:
      - aspect: action
        expect: [barefoot fencers striking with bamboo swords held in both hands]
        instead: [fencers lunging with thin foils in one hand]
        when: [strike, spar, fence, fight, match, practise, practice, train, duel, swing, 稽古, 試合, 打ち]
    sources:
      - https://ryosmuttering.blogspot.com/2008/07/about-kendo-21.html
  - id: shop-service
    topic: etiquette
    about: "Shop staff take payment on a small tray, hand over purchases with both hands and bow as customers leave."
    names: [omiokuri]
    cues:
      - a shop assistant thanks a departing customer
      - a cashier hands over a purchase in a store
      - a clerk gives a customer change
      - staff see a customer to the shop door
    when: [shop assistant, cashier, clerk, customer, checkout, change, purchase, convenience store, 店員, レジ, 接客, お釣り, 会計, お見送り]
    scene: {who: A shop assistant, does: thanks a customer, where: in a boutique}
    behavior:
      - aspect: action
        expect:
          - a shop assistant bowing to a customer
          - a person handing over a bag with both hands
          - money or a card on a small tray
        instead: [a shop assistant waving or shaking hands]
        weight: 2
    sources:
      - https://happyjappy.com/customs_etiquette/bowing.html
      - https://www.japan-guide.com/e/e2000.html
  - id: school-lunch
    topic: dining
    about: Pupils serve lunch to each other and eat the same meal at their desks.
    names: [kyushoku, 給食]
    cues:
      - pupils serve and eat school lunch at their desks
      - children eat lunch at primary school
      - pupils on duty dish out the class meal
    when: [school lunch, lunch, class meal, lunch duty, dish out, 配膳, 当番, 昼食]
    unless: [bento, packed, university, high school, 掃除, 給食のあと, 給食の後, 給食が終わ, after lunch]
    scene: {who: Pupils, does: have school lunch, where: at primary school}
    context:
      - aspect: food
        expect: ["identical lunch trays with rice, soup and milk on classroom desks"]
        instead: [a cafeteria line with burgers and fries]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - children in white smocks and caps serving food to classmates
          - children eating with chopsticks at classroom desks
        instead: [children queueing at a cafeteria counter]
    sources: ["https://aboutjapan.japansociety.org/school_lunch"]
  - id: shoko
    topic: funerals
    about: "At Buddhist wakes each mourner bows, drops a pinch of incense on the burner and joins the palms."
    names: [oshoko, 焼香, お焼香]
    cues:
      - mourners take turns offering incense at a wake
      - a mourner steps up to the incense burner
      - a guest prays before the portrait at a Buddhist funeral
      - relatives take pinches of incense beside the coffin
      - mourners take turns at the altar during a wake
    communities: [Buddhist]
    when: [incense, pinch, burner, censer, 抹香, 香炉, 数珠, take turns, one by one, in turn, 順番]
    scene: {who: Mourners, does: perform shoko, where: at a wake}
    identity:
      - aspect: dress
        expect: [mourners in plain black holding prayer beads]
        instead: [mourners in white robes and hoods]
    behavior:
      - aspect: action
        expect:
          - a mourner in black pinching incense at an altar
          - a mourner in black bowing with joined palms
        instead: [a mourner waving long incense sticks, a mourner making the sign of the cross]
        weight: 2
    sources:
      - https://japanese-wiki-corpus.github.io/Buddhism/Shoko.html
  - id: undokai
    topic: games
    about: "On sports day, red and white teams run relays, pull ropes and toss balls into baskets."
    names: [undokai, tamaire, 運動会, 玉入れ]
    cues:
      - a school holds its annual sports day
      - red and white teams compete at school
      - parents cheer a school relay race
      - pupils toss beanbags into a tall basket
    when: [sports day, field day, sports festival, relay, tug of war, tug-of-war, beanbag, red and white, 体育祭, リレー, 綱引き, 紅白]
    scene: {who: Pupils, does: compete at sports day, where: in a schoolyard}
    identity:
      - aspect: dress
        expect: [children in gym clothes with red or white caps or headbands]
        instead: [children in assorted football jerseys]
    behavior:
      - aspect: action
        expect:
          - children throwing small balls at a basket on a pole
          - children in red and white caps racing or pulling a rope
        weight: 2
        when: [race, run, relay, throw, toss, pull, tug, compete, 玉入れ, リレー, 綱引き, 走る]
    sources: ["https://japanime.tv/tag/field-day/"]
  - id: school-cleaning
    topic: everyday
    about: Pupils clean their own classrooms and corridors each day.
    names: [掃除の時間, soji time, 掃除時間, そうじの時間, 掃除当番, 雑巾がけ]
    cues:
      - pupils clean their classroom after lessons
      - children tidy the school after lunch
      - students wipe the corridor floor
    when: [clean, sweep, wipe, mop, broom, tidy, rag, 掃除, 雑巾, ほうき]
    scene: {who: Pupils, does: do the daily cleaning, where: at school}
    behavior:
      - aspect: action
        expect:
          - children wiping a floor with cloths
          - children sweeping a classroom with brooms
        weight: 2
    sources: ["https://risingsunpost.com/archives/982"]
  - id: shodo
    topic: everyday
    about: "Calligraphy is brushed in black ink on thin paper, notably as the year's first writing."
    names: [shodo, kakizome, 書道, 書き初め, calligraphy, 習字, сёдо]
    cues:
      - a student practises brush calligraphy
      - children brush their first characters of the year
      - a master writes with brush and ink
    when: [brush, ink, calligrapher, kanji, character, 毛筆, 半紙, 墨を, 筆で]
    scene: {who: A student, does: practises shodo, where: at a low desk}
    context:
      - aspect: script
        expect: [large black brushed kanji or kana on white paper, a brush and black inkstone beside thin white paper]
        instead: [cursive Latin letters on parchment]
        weight: 2
    behavior:
      - use: [brush-writing]
        when: [write, brush, paint, practise, practice, stroke, draw, 書く, 書い, 筆で]
    sources:
      - https://yunomi.info/tag/shodo
  - id: graduation
    topic: family
    about: "Graduation is in March. Pupils attend in uniform, and at university most women wear hakama and men suits, though some universities use gowns."
    names: [sotsugyoshiki, 卒業式]
    cues:
      - students attend their graduation ceremony
      - a pupil receives a diploma from the principal
      - graduates pose for photos in March
      - classmates say farewell on graduation day
    when: [graduation, graduate, diploma, commencement, 卒業, 証書]
    unless: [kindergarten, international]
    scene: {who: Students, does: celebrate their graduation, where: outside the hall}
    identity:
      - aspect: dress
        expect:
          - young women in kimono with long pleated skirts (hakama)
          - students in uniforms or suits holding black diploma tubes
    behavior:
      - aspect: action
        expect: [a pupil taking a certificate with both hands and bowing]
        instead: [graduates throwing mortarboards in the air]
        when: [principal, headteacher, headmaster, podium, lectern, stage, receive a diploma, receive her diploma, receive his diploma, receive their diploma, certificate, 授与, 校長, 壇上, 証書を受け取]
    sources: ["https://hsaa-studyabroad.jimdo.com/2017/03/23/today-is-graduation-day/"]
  - id: okuizome
    topic: family
    about: "Around the hundredth day, a family pretends to feed a baby a formal meal with sea bream, wishing it a life without hunger."
    names: [okuizome, お食い初め]
    cues:
      - a family celebrates a baby's hundredth day
      - a grandparent pretends to feed a baby a feast
      - a baby has a symbolic first meal
    when: [hundredth, hundred days, 100 days, 100th, first meal, sea bream, pretend, 百日, 歯固め]
    scene: {who: A family, does: holds an okuizome, where: at home}
    context:
      - aspect: food
        expect:
          - a baby beside a tray of small lacquered bowls
          - a whole grilled red fish in front of a baby
        instead: [a baby smashing a frosted cake]
    behavior:
      - aspect: action
        expect: [an adult holding chopsticks to a baby's mouth]
        instead: [a baby smashing a frosted cake]
        when: [feed, pretend, chopstick, offer, 食べさせ, 真似]
    sources: ["https://u-planet.co.jp/taga/okuizome/"]
  - id: commuter-train
    topic: everyday
    about: "City commuters queue at marked spots on the platform and ride quietly, standing with straps or seated along the sides."
    names: [満員電車, 通勤電車, Yamanote Line]
    cues:
      - commuters wait for a train
      - people ride the train at rush hour
      - an office worker takes the subway home
      - passengers board a crowded train
    when: [commuter, commute, rush hour, subway, metro, platform, train, 電車, 通勤, 地下鉄, ホーム, last train, carriage, 終電]
    unless: [shinkansen, bullet, steam, rural, 始発, 無人駅, ローカル線, 一両, 踏切, ベンチ, 誰もいない, 新幹線, 運転士, 車掌, 駅員, 改札, ホームビデオ, 老人ホーム, empty, deserted, alone, bench, level crossing, driver, conductor, ticket gate, countryside]
    scene: {who: Commuters, does: wait for their train, where: in the morning rush}
    behavior:
      - aspect: action
        expect:
          - people queueing in straight lines at marks on a platform
          - passengers standing in rows holding hanging straps
          - passengers seated in rows along the sides of a carriage
          - a platform with yellow tactile strips and signs in kana and kanji
        instead: [passengers riding on a train roof, a crowd jostling at a train door]
    sources:
      - https://www.jrkyushu.co.jp/english/guide/manners/
  - id: christmas
    topic: festivals
    about: "Christmas is a secular evening for couples and families, with illuminations, fried or roast chicken and strawberry cream cake."
    names: [Christmas, クリスマス]
    cues:
      - a family eats dinner on 24 December
      - a couple goes on a date on Christmas Eve
      - people queue for fried chicken in late December
    when: [24 December, December 24, 25 December, fried chicken, Santa, illumination, Xmas, 聖夜, イルミネーション]
    unless: [church, Mass]
    context:
      - aspect: object
        expect:
          - a white cream cake topped with strawberries
          - fried or roast chicken pieces on a table
          - streets and trees covered in small lights
        cultural: false
    sources: ["https://www.musubi-jp.com/merry-christmas/"]
  - id: radio-taiso
    topic: everyday
    about: "Workers, pupils and neighbours do the same short broadcast routine of arm swings and bends in the morning."
    names: [rajio taiso, radio taiso, radio calisthenics, ラジオ体操]
    cues:
      - workers do morning exercises together before a shift
      - neighbours stretch to the radio in a park
      - children do group exercises on a summer morning
    when: [exercise, calisthenics, stretch, radio, warm-up, 体操, 朝礼]
    scene: {who: Workers, does: do their morning exercises, where: outside a factory}
    behavior:
      - aspect: action
        expect: [a standing group swinging their arms or bending in unison]
        instead: [people doing yoga on mats, people lifting barbells]
    sources:
      - https://pen-online.com/culture/radio-calisthenics-japans-wake-up-call-for-exercise/
  - id: omisoka
    topic: festivals
    about: On 31 December families eat buckwheat noodles, and around midnight temples strike their great bell 108 times.
    names: [omisoka, joya no kane, toshikoshi soba, 大晦日, 除夜の鐘, 年越しそば]
    cues:
      - a temple bell is rung 108 times at midnight
      - a family eats noodles on New Year's Eve
      - monks swing a beam at a bell on the last night of the year
      - people see out the old year on 31 December
      - 家族でそばを食べて年を越す
      - a monk rings the temple bell at midnight on December 31
      - the bell tolls 108 times on New Year's Eve
      - 大みそかの夜にお寺で鐘をつく
    when: [New Year's Eve, 31 December, December 31, '108', last night of the year, year's end, old year, midnight, 年越し, 除夜, 年末, 大みそか, 12月31日, 十二月三十一日]
    unless: [countdown, fireworks, cleaning, なまはげ, ナマハゲ, namahage, 買い出し, 買い物, アメ横, 市場, 大掃除, 帰省, 紅白, カウントダウン, 花火, 前日, shopping, market, day before]
    scene: {who: People, does: see out the old year, where: at a temple}
    context:
      - aspect: object
        expect:
          - a huge bronze bell under a wooden roof at night
          - bowls of brown noodles in broth on a family table
        instead: [champagne glasses and party hats]
        weight: 2
    behavior:
      - aspect: action
        expect: [people swinging a hanging wooden beam against a huge bell]
        instead: [a person pulling a church bell rope]
        when: [bell, ring, strike, toll, '108', 除夜, 鐘を]
      - aspect: eating
        expect: [people slurping brown noodles from bowls with chopsticks]
        instead: [people eating grapes at midnight]
        when: [soba, noodle, eat, slurp, そば, 蕎麦]
    sources:
      - https://www.tjf.or.jp/clicknippon/en/365/event/omisoka/
  - id: kotsuage
    topic: funerals
    about: After cremation, relatives lift the bones into the urn with long chopsticks, often two people to one piece.
    names: [kotsuage, 骨上げ, 収骨, お骨拾い]
    cues:
      - relatives pick bones from the ashes with chopsticks
      - a family fills the urn at the crematorium
      - two mourners lift a fragment together after the cremation
      - 火葬場で遺骨を骨壺に納める
    when: [bone, urn, crematorium, cremation, ashes, remains, 火葬, 遺骨, 骨壺]
    unless: [scatter, sea]
    scene: {who: A family, does: gathers their grandfather's remains, where: at a crematorium}
    identity:
      - aspect: dress
        expect: [mourners in plain black suits and dresses]
        instead: [mourners in white robes]
    behavior:
      - aspect: action
        expect: [mourners lifting white fragments into an urn with long chopsticks]
        instead: [people scattering ashes on a river]
        weight: 2
    sources:
      - https://funeral.com/blogs/the-journal/kotsuage-in-japan-the-bone-picking-ceremony-after-cremation-what-to-expect-and-why-it-matters
  - id: kanreki
    topic: family
    about: At sixty the calendar cycle begins again, and the family dresses the celebrant in a red cap and padded vest.
    names: [kanreki, 還暦]
    cues:
      - a family celebrates a father's sixtieth birthday
      - a grandmother turns sixty and is dressed in red
      - children give their father a red vest and cap
      - 父の六十歳を家族で祝う
    when: [sixty, sixtieth, 60th, '60', red vest, chanchanko, 六十歳, 60歳, ちゃんちゃんこ]
    scene: {who: A family, does: celebrates their father's kanreki, where: at home}
    identity:
      - aspect: dress
        expect: [an older person in a red padded vest and soft red cap]
        instead: [a person in a paper cone party hat]
        weight: 2
    sources:
      - https://pop-japan.com/culture/on-turning-60-kanreki-and-celebration-of-rebirth
  - id: suikawari
    topic: games
    about: In summer a blindfolded player, steered by shouts, tries to split a watermelon with a stick.
    names: [suikawari, スイカ割り, すいか割り]
    cues:
      - a blindfolded child swings at a watermelon
      - friends split a melon on the beach
      - children shout directions in a summer game
    when: [watermelon, melon, blindfold, スイカ, すいか, 目隠し]
    unless: [veranda, market]
    scene: {who: Children, does: play suikawari, where: on a beach}
    behavior:
      - aspect: action
        expect: [a blindfolded person raising a stick over a watermelon on the ground]
        instead: [a child hitting a hanging piñata]
        weight: 2
    sources:
      - http://www.deepjapan.org/a/852
  - id: goldfish-scooping
    topic: games
    about: At summer festival stalls, players catch goldfish with a paper scoop until it tears.
    names: [kingyo sukui, kingyosukui, goldfish scooping, 金魚すくい, 捞金鱼]
    cues:
      - a child scoops goldfish at a festival stall
      - a girl's paper net tears over a tank of fish
      - friends try to catch little fish at a summer fair
    when: [goldfish, paper scoop, paper net, poi, 金魚, ポイ]
    unless: [aquarium, pond]
    scene: {who: A child, does: tries kingyo sukui, where: at a summer festival}
    behavior:
      - aspect: action
        expect: [a crouching person dipping a round paper scoop into a goldfish tub]
        instead: [a person fishing with a rod]
        weight: 2
    sources:
      - https://omakase-tokyo.com/fr/blogs/nouvelles/experience-summer-in-japan-traditional-festival-activities-guide
  - id: nagashi-somen
    topic: food
    about: In summer thin noodles are sent down a split bamboo with cold water, and caught with chopsticks.
    names: [nagashi somen, nagashi soumen, 流しそうめん, 流水素面]
    cues:
      - children catch noodles sliding down a bamboo chute
      - a family eats flowing noodles in the garden
      - cold noodles rush along a bamboo gutter
    when: [chute, flume, slide, flowing, gutter, somen, catch, そうめん, 素麺]
    scene: {who: A family, does: enjoys nagashi somen, where: on a summer day}
    behavior:
      - aspect: eating
        expect: [people catching white noodles from a sloping bamboo chute with chopsticks]
        instead: [a person twirling spaghetti on a fork]
        weight: 2
    sources:
      - https://japanstories.fr/en/article/zcpbr6c2ivlc
  - id: maiko
    topic: dress
    about: Kyoto's geiko and their apprentices, the maiko, go to engagements in white make-up, silk kimono and ornamented hair.
    names: [geiko, geisha, 舞妓, 芸妓, 芸者, 艺伎, 게이샤, гейша, a maiko, two maiko, young maiko]
    cues:
      - an apprentice entertainer hurries through Gion at dusk
      - a woman in white make-up dances at a teahouse banquet
      - 花街を歩いてお座敷へ向かう
    when: [Gion, Pontocho, apprentice, okiya, hanamachi, white make-up, white makeup, 花街, お座敷, 祇園]
    unless: [float, festival, kabuki, coffee]
    scene: {who: A maiko, does: walks to an engagement, where: in Gion}
    identity:
      - aspect: dress
        expect: ['a woman in white make-up, silk kimono and ornamented upswept hair']
        instead: [a woman in a short satin robe with chopsticks in her hair, a woman in a high-collared fitted dress]
        weight: 2
    sources:
      - https://www.afar.com/places/gion-higashiyama-ward
  - id: kotatsu
    topic: family
    about: In winter the household sits on the floor with its legs under a heated, quilted low table, often peeling mandarins.
    names: [kotatsu, こたつ, コタツ, 炬燵, 被炉, 코타츠, котацу]
    cues:
      - a family keeps warm around a heated table
      - children peel tangerines at the low table in winter
      - a grandmother dozes with her legs under the table's quilt
      - a cosy winter evening on the living room floor
      - 冬の夜に家族がみかんを食べながら暖まる
    when: [heated table, quilt, keep warm, mikan, tangerine, mandarin, みかん]
    scene: {who: A family, does: keeps warm at the kotatsu, where: on a winter evening}
    context:
      - aspect: object
        names: [kotatsu, こたつ, 炬燵, 코타츠, котацу]
        expect: [a low table with a thick quilt under its top (kotatsu)]
        instead: [a sofa beside a fireplace, a dining table with chairs]
    behavior:
      - aspect: action
        expect: [a person on the floor with their legs under a quilted table]
        instead: [people sitting on dining chairs]
        when: [sit, family, warm, doze, nap, eating, peel, gather, 家族, 入って, 食べ]
    sources:
      - https://jp-jpsalon.com/?p=37
  - id: inn-welcome
    topic: etiquette
    about: At a traditional inn the landlady (okami) and the room attendants, in kimono, bow to arriving guests at the entrance.
    names: [okami-san, ryokan okami, 仲居, 旅館の女将, 宿の女将, 若女将]
    cues:
      - the landlady of a ryokan welcomes her guests
      - staff greet travellers arriving at a traditional inn
      - an innkeeper sees guests off at the entrance
      - an attendant shows a couple to their room at a hot spring inn
      - 旅館の玄関でお客様を出迎える
    when: [okami, landlady, innkeeper, proprietress, attendant, hostess, 出迎え]
    unless: [izakaya, sumo, apartment, flight, 銭湯, sento, bathhouse, 居酒屋, 食堂, 相撲部屋, 屋台]
    scene: {who: The landlady, does: welcomes guests, where: at a traditional inn}
    identity:
      - aspect: dress
        expect: [a woman in a plain kimono with a wide sash]
        instead: [a receptionist in a blazer]
    behavior:
      - aspect: greeting
        expect:
          - a woman in a kimono bowing to guests
          - a woman in a kimono kneeling with her hands on the floor
        instead: [people shaking hands, people hugging]
        when: [greeting, bow, arrive, receive, see off, 出迎え, 迎える, 見送, お辞儀]
    sources:
      - https://web-japan.org/nipponia/nipponia39/en/feature/feature03.html
