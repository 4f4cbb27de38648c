format: 1
code: KR
name: South Korea
written_by: model
reviewed_by: []
demonyms: [South Korean, Korean]
aliases: [Korea, Republic of Korea, Hanguk, 대한민국, 한국, 韩国, 韓国, Южная Корея, Corea del Sur]
places: [Seoul, Busan, Incheon, Daegu, Daejeon, Gwangju, Ulsan, Suwon, Jeonju, Gyeongju, Andong, Gangneung, Sokcho, Chuncheon, Yeosu, Mokpo, Pohang, Tongyeong, Jeju, Seogwipo, Gangwon, Gyeonggi, Jeolla, Gyeongsang, Chungcheong, Gangnam, Hongdae, Myeongdong, Itaewon, Insadong, 서울, 부산, 제주, Bukchon, Jongno, Gwanghwamun, Dongdaemun, Yeouido, Jamsil, Haeundae, Gwangalli, Hahoe, Boseong, Damyang, Suncheon, Jinju, Changwon, Cheongju, Pyeongchang, Seoraksan, Hallasan, 인천, 광주, 울산, 수원, 전주, 안동, 강릉, 여수, 강원도, 강남, 홍대, 명동, 인사동, 북촌, 종로, 해운대, 首尔, 釜山, 济州岛, ソウル, 済州島, Сеул, Пусан, Seúl, Mapo, Cheongdo, Imsil, Namwon, Miryang, 대전에서, 대구에서, 진도에서, 임실, 남원, 서귀포, 속초, 춘천, 목포, 통영, 여의도, 광화문]
flags:
  - id: kimono
    kind: intrusion
    shows: a kimono with a wide stiff obi sash
    unless: [kimono, yukata, Japanese]
  - id: qipao
    kind: intrusion
    shows: "a tight silk dress with a high collar and side slits (qipao)"
    unless: [qipao, cheongsam, Chinese, Chinatown]
  - id: torii
    kind: intrusion
    shows: "a red gate of two pillars and two crossbeams (torii)"
    unless: [torii, Japanese, hongsalmun, royal tomb, Confucian]
    topics: [religion, landmarks, festivals, homes]
  - id: red-lanterns
    kind: intrusion
    shows: rows of round red lanterns with gold tassels
    unless: [Chinese, Chinatown, lantern, Buddha, temple]
    topics: [festivals, weddings, signs, homes, dining]
  - id: leader-portraits
    kind: intrusion
    shows: giant portraits of leaders above a mass military parade
    unless: [North, Pyongyang]
    topics: [festivals, landmarks, signs, everyday]
  - id: upright-chopsticks
    kind: caricature
    shows: chopsticks stuck upright in a bowl of rice
    unless: [jesa, charye, ancestor, funeral, offering]
    topics: [dining, food]
retired: [enlistment, graduation]
customs:
  - id: greeting-with-a-bow
    topic: greetings
    about: "People bow to elders, teachers, neighbours and customers with hands at the sides or folded in front. Joined palms are a Buddhist greeting."
    cues:
      - a young person greets an elder
      - a student greets a teacher
      - two neighbours greet each other
      - a shopkeeper welcomes a customer
      - an employee greets the boss
      - a man meets his girlfriend's parents
      - a junior passes a senior in the corridor
      - a child says hello to a neighbour
      - 학생이 선생님께 인사한다
    when: [greeting, hello, bow, goodbye, thank, pass, apologise, see off, 인사, 목례, 맞이]
    unless: [phone, video call, friend, monk, grandmother, grandfather, New Year, Seollal]
    scene: {who: A student, does: greets a teacher, where: outside a school}
    behavior:
      - use: [bow]
    sources:
      - https://www.lonelyplanet.com/south-korea/songdo-international-city/practical-information/directory/etiquette/a/nar/61503f33-7012-498a-985b-7a389814417b/1342528
  - id: friends-meeting
    topic: greetings
    about: "Friends of the same age wave, and close friends or relatives may hug. Cheek kisses are not customary."
    cues:
      - friends greet each other
      - two friends meet outside a station
      - a girl greets her grandmother
      - classmates say goodbye after school
      - old friends meet again
      - cousins greet each other at a reunion
      - a grandson says hello to his grandfather
      - 친구들이 만나서 반갑게 인사한다
    when: [greeting, hello, goodbye, wave, reunion, run into, spot, 인사, 만나, 반갑]
    unless: [phone, video call, couple]
    scene: {who: Two friends, does: greet each other, where: outside a subway station}
    behavior:
      - use: [wave, bow]
    sources:
      - https://rice-keikeu.blogspot.com/p/customs-and-courtesies.html
  - id: business-greeting
    topic: etiquette
    about: "At work a bow often comes with a handshake, the junior using both hands or supporting the right forearm."
    cues:
      - business people introduce themselves
      - a salesman meets a new client
      - a candidate greets the interviewer
      - two executives close a deal
      - colleagues greet each other at the office
      - a new hire is introduced to the team
      - 거래처 사람과 처음 만나 악수한다
    when: [client, business, interviewer, executive, deal, handshake, shake hands, introduce, greet, new hire, 악수, 거래처, 면접, 바이어]
    unless: [phone, video call]
    scene: {who: A salesman, does: meets a new client, where: in an office}
    behavior:
      - aspect: greeting
        expect:
          - a person bowing from the waist
          - a person bowing while shaking hands with both hands
        instead: [two people hugging, a person pressing their palms together]
    sources:
      - https://sdlapur.ning.com/profiles/blogs/sdlc-105-learning-journal-2-5
  - id: entering-a-home
    topic: etiquette
    about: "Shoes are left in the lowered entryway, since people sit and often sleep on the heated floor."
    names: [hyeongwan]
    cues:
      - a visitor steps inside a friend's apartment
      - a man comes home from work and goes inside
      - children come home from school and go inside
      - guests take off their shoes at the door
      - guests arrive and step into a home
      - someone is invited in at a friend's door
      - 집에 들어오며 신발을 벗는다
    when: [shoes, enter, step inside, step into, come home, come in, go inside, arrive, doorway, entryway, front door, slipper, 신발, 들어, 귀가, 현관]
    unless: [housewarming, hotel]
    scene: {who: Two guests, does: come into a friend's apartment}
    context:
      - aspect: setting
        expect:
          - a small tiled entryway with shoes left below a step
          - shoes left on a stone step below a wooden veranda
        weight: 0.5
    behavior:
      - aspect: action
        expect:
          - a person slipping off shoes in a small entryway
          - a person stepping up into a room in socks or slippers
        instead: [a person walking into a living room in outdoor shoes]
      - aspect: action
        expect: [a person taking off shoes in an entryway]
        then: [a person walking indoors in socks or slippers]
    sources:
      - https://www.lonelyplanet.com/south-korea/songdo-international-city/practical-information/directory/etiquette/a/nar/61503f33-7012-498a-985b-7a389814417b/1342528
  - id: family-meal
    topic: dining
    about: "Each person has rice and soup and shares kimchi and other banchan, using a long spoon and chopsticks, usually metal. Bowls stay on the table."
    names: [banchan, bapsang, 반찬]
    cues:
      - a family has dinner at home
      - grandparents share a meal with their grandchildren
      - a mother serves dinner to her children
      - a family waits for the eldest to start eating
      - a couple shares a home-cooked meal
      - a family sits down to a meal
      - a guest joins the family for dinner
      - 가족이 둘러앉아 저녁을 먹는다
    when: [eating, side dish, home-cooked, rice, 식사, 밥상, 저녁, 집밥, 아침밥]
    unless: [pizza, burger, fried chicken, sandwich, cake, pasta, bread, toast, salad, steak, picnic, barbecue, Koryo-saram, 고려인]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - bowls of rice and soup with many small side dishes
          - a bubbling stew pot among small side dishes
          - meat on a table grill with lettuce leaves
          - lidded tubs of kimchi and small side dishes
        instead: [a platter of sushi, a whole roast turkey on a platter]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - people reaching into small side dishes with chopsticks
          - a person eating rice or stew with a long metal spoon
          - a person eating a lettuce wrap at a table of side dishes
        instead: [a person eating with a knife and fork, a person eating with their fingers]
        when: [eating, chopsticks, spoon, bite, enjoy, 먹는, 식사]
    sources:
      - https://trifood.com/intro.asp
  - id: pouring-a-drink
    topic: everyday
    about: "People fill each other's glasses, most often with soju or beer, and always with food on the table. Team dinners after work are called hoesik."
    names: [hoesik, 회식, soju, somaek, 소주, 소맥, ソジュ, соджу, 韩国烧酒]
    cues:
      - colleagues go for drinks after work
      - coworkers drink together at a team dinner
      - friends share a bottle over dinner
      - an office team toasts at a company dinner
    when: [drink, drinking, after work, team dinner, company dinner, toast, bottle, shot, cheers, 술자리, 건배, 술잔, 한잔]
    unless: [wine, cocktail, coffee, tea, whisky, champagne, distillery, 개회식, 폐회식, 탬버린, 열창, tambourine]
    scene: {who: Colleagues, does: share drinks after work, where: in a restaurant}
    context:
      - aspect: object
        expect:
          - small green bottles and shot glasses on a table
          - bowls of milky rice wine with a kettle
        instead: [ceramic sake flasks with tiny cups, cocktails in martini glasses]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people filling each other's shot glasses from a green bottle
          - seated people clinking small shot glasses over shared dishes
        instead: [a person swigging straight from a bottle, people raising cocktails at a bar]
        when: [pour, toast, fill, clink, cheers, refill, share, raise, 건배, 따르, 따라]
      - aspect: action
        when: [pour for, pours for, both hands, two hands, turns away, turns aside, father-in-law, 두 손, 고개를 돌, 따라 드, 잔을 받]
        expect:
          - a person holding out a small glass with both hands
          - a person pouring from a bottle with both hands
          - a person turning their head aside to drink
        instead: [a person drinking straight from a bottle]
    sources:
      - https://www.lonelyplanet.com/south-korea/songdo-international-city/practical-information/directory/etiquette/a/nar/61503f33-7012-498a-985b-7a389814417b/1342528
  - id: barbecue
    topic: food
    about: "Pork belly or beef is grilled at the table, cut with scissors and wrapped in leaves with garlic and paste."
    names: [samgyeopsal, Korean barbecue, Korean BBQ, 삼겹살, bulgogi, 불고기, 고깃집, 韩式烤肉, サムギョプサル, プルコギ, самгёпсаль, пулькоги, barbacoa coreana]
    cues:
      - friends grill meat at a restaurant
      - a family goes out for a barbecue dinner
      - diners wrap grilled pork in lettuce
      - a diner cuts grilled pork belly with scissors
      - colleagues cook meat at their table
    when: [grill, barbecue, BBQ, pork belly, lettuce, meat, beef, galbi, 고기, 상추, 불판, 갈비]
    scene: {who: Friends, does: grill meat, where: at a restaurant}
    context:
      - aspect: food
        names: [samgyeopsal, Korean barbecue, Korean BBQ, 삼겹살, 韩式烤肉, サムギョプサル]
        expect:
          - strips of meat on a tabletop grill with side dishes
          - grilled meat being wrapped in a lettuce leaf
          - thin slices of marinated beef sizzling in a pan
        instead: [burgers and hot dogs on a garden grill]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person wrapping grilled meat in a lettuce leaf
          - a person cutting meat with scissors over a table grill
          - people taking meat from a table grill with chopsticks
        instead: [a person cutting a steak with a knife and fork]
        when: [eating, grill, wrap, cut, scissors, cook, flip, 먹는, 굽는, 구워, 상추]
    sources:
      - https://aboutkorea.tipmate.net/2025/05/what-to-eat-in-korea-local-food-guide.html
  - id: kimjang
    topic: food
    about: In late autumn families and neighbours rub chilli paste into salted cabbages to make the winter's kimchi.
    names: [kimjang, gimjang, making kimchi, make kimchi, makes kimchi, 김장, 김장을, 김장하는, 김치 담그기, キムジャン, кимджан, 腌泡菜, 越冬泡菜]
    cues:
      - neighbours rub chilli paste into cabbages
      - a family pickles cabbage for the winter
      - relatives salt heaps of cabbages in November
      - a grandmother teaches how to season winter cabbage
    when: [cabbage, chilli paste, chili paste, pickle, winter, rubber gloves, salt, 배추, 양념, 절임, 담그]
    scene: {who: Neighbours, does: gather for kimjang, where: in a courtyard}
    context:
      - aspect: food
        names: [kimjang, gimjang]
        expect:
          - cabbages coated in red chilli paste in large tubs
          - heaps of halved cabbages being salted in tubs
          - red cabbage halves being packed into boxes or jars
        instead: [shredded pale cabbage in glass jars]
        weight: 2
    behavior:
      - aspect: action
        expect: [people in gloves rubbing red paste between cabbage leaves]
        instead: [people shredding cabbage into glass jars]
        when: [rub, smear, spread, stuff, coat, season, make, paste, gather, prepare, kimjang, gimjang, 양념, 버무, 담그, 김장]
    sources:
      - https://travelkorea365.blogspot.com/2022/01
  - id: bibimbap
    topic: food
    about: "Bibimbap, a speciality of Jeonju, is rice under arranged vegetables, egg and chilli paste, mixed and eaten with a spoon."
    names: [bibimbap, 비빔밥, bibim bap, 韩式拌饭, 石锅拌饭, ビビンバ, пибимпап]
    cues:
      - mixing rice with vegetables and chilli paste
      - "a hot stone bowl of rice, vegetables and egg"
    when: [mix, stone bowl, mixed rice, rice bowl, vegetables, Jeonju, gochujang, 비벼, 비비, 돌솥, 나물]
    scene: {who: A woman, does: eats bibimbap, where: in Jeonju}
    context:
      - aspect: food
        names: [bibimbap, 비빔밥, 韩式拌饭, 石锅拌饭, ビビンバ, пибимпап]
        expect:
          - a rice bowl topped with sections of colourful vegetables (bibimbap)
          - rice mixed with vegetables and red paste in a bowl
        instead: [a bowl of noodle soup, a platter of sushi]
        weight: 2
    behavior:
      - aspect: eating
        expect: [a person mixing or eating a rice bowl with a long spoon]
        instead: [a person eating with a knife and fork, a person eating with their fingers]
        when: [eating, mix, stir, spoon, 먹는, 비벼, 비비]
    sources:
      - https://aboutkorea.tipmate.net/2025/05/what-to-eat-in-korea-local-food-guide.html
  - id: tteokbokki
    topic: food
    about: "Tteokbokki, rice cakes in red chilli sauce, is sold at snack shops and street stalls beside fish cake skewers."
    names: [tteokbokki, topokki, ddeokbokki, 떡볶이, dukbokki, 辣炒年糕, トッポッキ, トッポギ, токпокки]
    cues:
      - rice cakes simmer in spicy red sauce
      - students eat spicy rice cakes at a stall
    when: [rice cake, spicy, red sauce, snack shop, gochujang, simmer, 분식, 매운, 고추장]
    scene: {who: Students, does: eat tteokbokki, where: at a street stall}
    context:
      - aspect: food
        names: [tteokbokki, topokki, 떡볶이, 辣炒年糕, トッポッキ, トッポギ, токпокки]
        expect:
          - short thick rice cake cylinders in red sauce (tteokbokki)
        instead: [fried noodles in a carton, dumplings in a bamboo steamer]
        weight: 2
    sources:
      - https://aboutkorea.tipmate.net/2025/05/what-to-eat-in-korea-local-food-guide.html
  - id: birthday
    topic: family
    about: "Birthdays bring a cake with thin candles and, at home, a bowl of seaweed soup."
    names: [생일]
    cues:
      - a family celebrates a birthday
      - friends surprise someone on her birthday
      - a child's birthday party
      - a grandmother blows out her candles
      - colleagues sing happy birthday
    when: [birthday, candle, cake, turns, 생신, 케이크, 촛불, 축하]
    unless: [first birthday, Buddha, dol, 60th, 70th, 80th, sixtieth, seventieth, breakfast, soup, 첫 생일, 첫돌, 돌잔치, 백일, 환갑, 칠순, 팔순, 1st birthday, turns one, hundred days, primer cumpleaños, primeiro aniversário, premier anniversaire, ersten Geburtstag, 周岁]
    scene: {who: A family, does: celebrates a birthday, where: at home}
    context:
      - aspect: food
        expect:
          - a bowl of dark green seaweed soup
          - a cream cake with thin candles among small side dishes
        instead: [a platter of peach-shaped steamed buns]
        when: [home, family, table, mother, grandmother, grandfather, meal, dinner, 가족, 생일상]
    sources:
      - https://www.koreanhabits.com/2025/05/culture-koreanbirthday-20250521-1-5.html
  - id: doljanchi
    topic: family
    about: "At the first birthday feast the baby, often in hanbok, picks from objects such as thread, money and a brush that foretell the future."
    names: [doljanchi, doljabi, first birthday, 돌잔치, 돌잡이, 돌잔치에서, 돌잡이를, トルジャンチ, 抓周, 周岁宴, 첫 생일, 첫돌, primer cumpleaños, primeiro aniversário]
    cues:
      - a baby turns one and the family celebrates
      - a baby picks an object to foretell her future
      - a party for a one-year-old
      - a family celebrates a baby's first birthday
      - guests watch which object a baby grabs
    when: [turns one, one-year-old, one year old, 1st birthday, foretell, future, object, thread, dol, 첫돌, 돌상, 첫 생일]
    unless: [cake smash]
    scene: {who: A family, does: celebrates a baby's first birthday, where: in a banquet hall}
    identity:
      - aspect: dress
        expect: [a baby in a bright hanbok with a cap]
        instead: [a baby in a paper party hat, a baby in a red silk suit]
        when: [celebrate, party, hanbok, dress, pose, feast, banquet, 돌잔치, 한복, jeogori, saekdong, bokgeon, 색동]
    context:
      - aspect: object
        expect: [a decorated table with stacks of rice cakes and fruit, a baby in hanbok among relatives or before a tray of objects, a baby in a rainbow-sleeved hanbok and cap]
        instead: [a table of cupcakes and balloons]
    behavior:
      - aspect: action
        names: [doljabi, 돌잡이]
        expect: ["a baby reaching for thread, money or a brush on a tray", a baby in hanbok before a tray of small objects]
        instead: [a baby smashing a cake]
        when: [pick, choose, grab, reach, doljabi, future, foretell, object, crawl, select, thread, 돌잡이, 잡는, 고른, 고르, 골라, 집는, 집어, 잡으, 잡아, 잡을, 물건, 抓周]
    sources:
      - https://www.koreanhabits.com/2025/05/culture-koreanbirthday-20250521-1-5.html
  - id: seollal
    topic: festivals
    about: "At lunar New Year families gather, eat sliced rice cake soup and play yut, and children bow to the floor before elders. Some wear hanbok."
    names: [Seollal, Lunar New Year, tteokguk, 설날, 떡국, 설날에, ソルラル, Соллаль, 春节, 旧正月, 설 명절, New Year's morning]
    cues:
      - a family celebrates the lunar new year
      - relatives gather for the new year holiday
      - a family spends New Year's morning with grandparents
      - a family eats new year soup together
      - children receive new year money from elders
    when: [new year, lunar, rice cake soup, first day of the year, 새해, 명절, 정초]
    unless: [countdown, midnight, sunrise, December, bell, fireworks, Eve, traffic, highway, train, station]
    scene: {who: A family, does: celebrates Seollal, where: at home}
    context:
      - aspect: object
        expect:
          - bowls of white soup with oval rice cake slices
          - a low table of stacked offerings before a folding screen
          - a family in colourful hanbok at home
        instead: [red lanterns and a lion dance, champagne glasses and party hats]
        weight: 2
        when: [celebrate, gather, eating, soup, table, rite, tteokguk, 떡국, 차례, breakfast, 아침상, 年糕汤, dressed up, hanbok, 한복, 설빔]
    behavior:
      - aspect: action
        expect:
          - children bowing to the floor before seated elders
          - a family throwing four wooden sticks on a mat
          - a family eating white rice cake soup with long spoons
        instead: [people setting off firecrackers, people clinking champagne glasses]
        when: [bow, eating, game, elder, grandparent, play, soup, 세배, 먹는, 윷놀이, greet, 절을, 절하, 拜年]
    sources:
      - https://www.k-foodtrade.or.kr/brd/m_139/view.do?seq=306
  - id: sebae
    topic: greetings
    about: "Sebae is the New Year bow, made kneeling with the head lowered to the hands. Elders answer with a blessing and money."
    names: [sebae, keunjeol, 세배, 큰절, 세배를, 세배하는, 拜年, 岁拜, セベ]
    cues:
      - children bow to their grandparents at New Year
      - grandchildren give a deep new year bow
      - a couple bows to the floor before their parents
      - a child greets elders on lunar new year morning
      - 손주들이 할아버지께 새해 절을 올린다
    when: [bow, kneel, new year, lucky money, blessing, 절하, 절을, 새해, 세뱃돈, 덕담]
    scene: {who: Children, does: perform sebae, where: in their grandparents' living room}
    identity:
      - aspect: dress
        expect: [children in bright hanbok]
        instead: [children in red silk jackets, children in kimonos]
        when: [hanbok, New Year, Seollal, sebae, 한복, 설날, 세배, 설빔]
    behavior:
      - aspect: action
        names: [sebae, 세배]
        expect:
          - a person kneeling and bowing with forehead to hands on the ground
          - a person kneeling and bowing to the floor before seated elders
          - a person in hanbok kneeling with head lowered to the hands
        instead: [people shaking hands, a standing person with palms pressed together]
        weight: 2
      - aspect: action
        expect: [a standing person with hands folded together]
        then: [a kneeling person bowing to the floor]
    sources:
      - https://www.k-foodtrade.or.kr/brd/m_139/view.do?seq=306
  - id: chuseok
    topic: festivals
    about: "At the autumn harvest holiday families travel home, make half-moon songpyeon and tend graves. Many hold an ancestral rite, while many Protestants pray instead."
    names: [Chuseok, Hangawi, songpyeon, 추석, 송편, 한가위, 추석에, 송편을, チュソク, 秋夕, Чхусок, 中秋节, 韩国松饼]
    cues:
      - a family shapes half-moon rice cakes
      - relatives gather for the autumn harvest holiday
      - a family celebrates the harvest full moon
      - a family steams rice cakes on pine needles
    when: [harvest, half-moon, pine needle, thanksgiving, autumn holiday, full moon, 보름달, 솔잎, 명절, 松饼]
    unless: [traffic, train, highway, station, shop, supermarket, grave]
    scene: {who: A family, does: celebrates Chuseok, where: at home}
    context:
      - aspect: food
        names: [songpyeon, 송편]
        expect:
          - "small half-moon rice cakes in white, green and pink (songpyeon)"
          - a table of stacked fruit and dishes before a folding screen
        instead: [round brown mooncakes with stamped tops, a whole roast turkey]
        weight: 2
        when: [celebrate, gather, eating, make, shape, steam, table, food, rice cake, rite, songpyeon, 송편, 차례, 음식, 松饼]
    behavior:
      - aspect: action
        expect:
          - people pinching small half-moon rice cakes by hand
          - people bowing to the floor before a table of offerings
          - women in hanbok dancing in a ring
        instead: [people carving a turkey, people carrying paper lanterns]
        when: [make, shape, bow, dancing, rite, pinch, fill, fold, ancestor, 빚는, 빚어, 차례]
    sources:
      - https://indonesian.korea.net/NewsFocus/Korea_in_photos/view?articleId=220419
  - id: jesa
    topic: religion
    about: "In the Confucian memorial rite a family lays food in rows before an ancestor's tablet, pours liquor and bows to the floor."
    names: [jesa, charye, 제사, 차례상, 제사를, 차례를, 祭祖]
    cues:
      - a family honours its ancestors at home
      - a family marks a grandfather's death anniversary
      - relatives offer food to their ancestors
      - a son pours liquor at the ancestral table
      - a family sets the table for an ancestral rite
    when: [ancestor, ancestral, death anniversary, memorial, tablet, offering, rite, late, 조상, 기일, 제삿날, 제사상, Ahnentisch, Ahnen, ancêtres, antepasados]
    unless: [Protestant, church, Christian, grave, Jongmyo, cemetery, pig's head, gosa]
    scene: {who: A family, does: honours its ancestors, where: at home}
    context:
      - aspect: object
        names: [charye, 차례상]
        expect:
          - a low table with rows of food on footed dishes
          - stacked fruit and candles before a folding screen
        instead: [paper money burning in a metal drum]
        weight: 2
    behavior:
      - use: [bow-to-the-floor]
        when: [bow, praying, rite, honour, honor, respects, kneel, perform, 절하, 절을, 지내]
      - aspect: action
        expect: [a kneeling person setting a cup on a table of offerings]
        then: [a person bowing to the floor]
    sources:
      - https://www.k-foodtrade.or.kr/brd/m_139/view.do?seq=306
  - id: place-of-worship
    topic: religion
    about: "About half of people have no religion. The rest are mainly Protestant, Buddhist or Catholic, with a few Muslims and Won Buddhists."
    cues:
      - a place of worship
      - worshippers attend a religious service
      - a family attends weekly worship
      - an old woman prays on a holy day
      - people pray at a place of worship
    when: [worship, worshipper, religious, service, pray, prayer, holy day, 기도, 예배, 신자]
    unless: [mosque, Muslim, shaman, home, Confucian, meal, church, temple, exam]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a wooden temple hall with green and red painted eaves
          - a hall with golden Buddha statues and floor cushions
          - a congregation in a large auditorium with a choir
          - a church steeple with a red neon cross
        instead: [a shrine with a red torii gate, a temple with pointed golden spires]
        weight: 2
    sources:
      - https://wiki-gateway.eudic.net/wikipedia_en/Religion_in_South_Korea.html
      - https://kasonline.net/teaching-resources/pdf-8-koreas-religious-places/
  - id: buddhist-temple
    topic: religion
    about: "Temples, many in the mountains, have timber halls painted in dancheong and stone pagodas. Monks and nuns wear grey."
    names: [Buddhist temple, temple stay, templestay, Bulguksa, Haeinsa, Jogyesa, 사찰, 불국사, 해인사, 조계사, 템플스테이, 佛国寺]
    cues:
      - monks chant at a mountain temple
      - a woman makes 108 bows before the Buddha
      - a monk strikes the temple bell at dawn
      - visitors stay overnight with monks
    when: [monk, nun, Buddha, Buddhist, temple, '108', meditate, sutra, 스님, 법당, 예불, 부처, 산사]
    unless: [food, meal, Buddha's Birthday]
    communities: [Buddhist]
    scene: {who: A monk, does: prays, where: at a Buddhist temple in the mountains}
    identity:
      - aspect: dress
        expect: [monks or nuns in grey robes]
        instead: [monks in bright orange robes, monks in maroon robes]
    context:
      - aspect: setting
        expect:
          - a wooden temple hall with green and red painted eaves
          - a stone pagoda in a temple courtyard
          - a hall with golden Buddha statues and hanging lanterns
        instead: [a shrine with a red torii gate, a temple with pointed golden spires]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a person bowing to the floor on a cushion before a Buddha
          - a monk tapping a round wooden hand bell
          - a person bowing with joined palms in a painted hall
          - a grey-robed monk striking a huge drum or bronze bell
        instead: [a person turning prayer wheels, a person clapping before a shrine]
        when: [meditate, '108', 예불, 기도, 절을, pray, prayer, bow, kneel, prostrate, chant, 절하]
    sources:
      - https://lightraveling.blogspot.com/2007/09/tour-in-korean-temples.html
      - http://americanadeutsch.blogspot.com/2012/12/temple-stay.html
  - id: church
    topic: religion
    about: "Christians are the largest religious group. Protestant churches range from upstairs rooms to vast halls, and many show a red neon cross at night."
    names: [church, Catholic Mass, 교회, 성당]
    cues:
      - a pastor preaches at Sunday service
      - a choir sings hymns before a cross
    when: [pastor, hymn, choir, cross, sermon, Sunday service, Christian, Protestant, priest, 목사, 예배, 찬송, 미사]
    unless: [wedding, funeral]
    communities: [Christian, Protestant, Catholic]
    scene: {who: A congregation, does: gathers at church, where: in Seoul}
    context:
      - use: [church]
    sources:
      - https://kasonline.net/teaching-resources/pdf-8-koreas-religious-places/
      - https://wiki-gateway.eudic.net/wikipedia_en/Religion_in_South_Korea.html
  - id: lotus-lantern-festival
    topic: festivals
    about: "For Buddha's birthday in spring, temples are roofed with coloured lanterns and a lantern parade crosses central Seoul."
    names: [Yeondeunghoe, Lotus Lantern Festival, Buddha's Birthday, 연등회, 부처님 오신 날, 석가탄신일, 부처님오신날, 초파일, 연등축제]
    cues:
      - a night parade of lotus-shaped lanterns
      - a temple hangs colourful lanterns in May
      - worshippers celebrate the birth of the Buddha
    communities: [Buddhist]
    when: [lotus, lantern, Buddha, birth of the Buddha, Jogyesa, 연등, 연꽃, 등불]
    unless: [Jinju]
    scene: {who: Crowds, does: celebrate Yeondeunghoe, where: in Seoul}
    context:
      - aspect: object
        names: [Yeondeunghoe, Lotus Lantern Festival]
        expect:
          - a canopy of many-coloured paper lanterns
          - large glowing paper lantern floats
          - pink paper lanterns shaped like lotus flowers
        instead: [sky lanterns rising into the night]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people parading with lotus lanterns on sticks
          - a person ladling water over a small Buddha statue
        instead: [people releasing sky lanterns]
        when: [procession, bathe, walk, pour, ladle, 행렬, 관불]
    sources:
      - http://ustwoingwangju.blogspot.com/2013/07/buddahs-birthday.html
  - id: wedding
    topic: weddings
    about: "Most weddings are short ceremonies in a wedding hall, with a white gown and the two mothers in hanbok. Some couples choose the old rite."
    names: [결혼식]
    cues:
      - a couple holds their wedding
      - a bride and groom walk down the aisle
      - a couple get married before their families
      - newlyweds pose with their guests
      - a couple exchanges vows in a wedding hall
      - a bride greets friends before the ceremony
    when: [wedding, marry, marriage, bride, groom, newlywed, aisle, vow, 결혼, 신부, 신랑, 예식장, 웨딩]
    unless: [traditional, pyebaek, envelope, buffet, 축의금, squid, hamjinabi]
    scene: {who: A couple, does: gets married, where: in Seoul}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown with mothers in pastel hanbok
          - a couple in red and blue ceremonial hanbok
          - a bride in a white gown in a spotlit wedding hall
        instead: [a bride in a white hooded kimono, a bride in a red qipao]
        weight: 2
    sources:
      - https://melissaenderle.blogspot.com/2014/06/a-maybe-wedding.html
  - id: traditional-wedding
    topic: weddings
    about: "In the old rite, and the pyebaek bows to parents after a modern one, the bride wears a wide-sleeved robe and coronet and the groom an official's robe and winged hat."
    names: [pyebaek, paebaek, traditional wedding, 폐백, 전통혼례, 전통 혼례, 전통 결혼식, 传统婚礼, 伝統婚礼, 폐백실, 폐백을, 폐백에서, 사모관대, 연지곤지, 활옷, 幣帛]
    cues:
      - a traditional marriage ceremony
      - newlyweds bow to their parents in ceremonial robes
      - parents toss dates and chestnuts to the bride
      - a bride catches chestnuts in a cloth
      - a groom presents a wooden goose before the wedding
    when: [traditional, chestnut, jujube, dates, goose, duck, ceremonial robe, in-law, piggyback, palanquin, 대추, 혼례, 기러기, 족두리, 폐백, 활옷, 연지, 사모관대, 시부모]
    scene: {who: A couple, does: holds a traditional wedding, where: in a courtyard}
    identity:
      - aspect: dress
        names: [pyebaek, paebaek]
        expect:
          - a bride in a wide-sleeved red or green robe and coronet
          - a groom in a blue robe and black winged hat
        instead: [a bride in a white hooded kimono, a bride under a red veil]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a bride and groom bowing deeply across a table
          - a bride holding her joined sleeves up to her brow
          - a couple catching dates and chestnuts in a white cloth
        instead: [a bride and groom kissing at an altar, a couple serving tea]
        when: [bow, vows, toss, throw, catch, chestnut, jujube, 대추, 절을, 맞절, greet, parents, in-law, 인사, 절하, 시부모, 밤을]
    sources:
      - https://viewer.joomag.com/korean-history-and-culture-seminar-for-american-educators-handbook-2017-nks-seminar-handbook-final-with-daniel/0229254001498426709?page=49
  - id: funeral
    topic: funerals
    about: "Funerals last three days, mostly in hospital funeral halls. Visitors in black bow to the floor before the portrait or, as many Protestants do, lay a white chrysanthemum."
    names: [jangnyesik, 장례식]
    cues:
      - a family holds a funeral
      - mourners attend a funeral
      - a bereaved family keeps vigil in the funeral hall
      - a son leads the funeral procession
      - relatives carry the coffin to the hearse
    when: [funeral, coffin, hearse, mourner, bereaved, vigil, chief mourner, 장례, 발인, 운구, 상주, 빈소]
    scene: {who: Mourners, does: pay their respects, where: at a funeral}
    identity:
      - aspect: dress
        expect:
          - mourners in black suits with striped hemp armbands
          - women in plain black hanbok
          - mourners in undyed hemp robes
        instead: [mourners in black kimonos, mourners in black veils and hats]
    context:
      - aspect: setting
        expect:
          - a framed portrait surrounded by white chrysanthemums
          - tall stands of white flowers with long ribbons
          - a framed portrait with black ribbons across its corners
        instead: [an open casket with a body on view, a burning wooden pyre]
        weight: 2
        when: [portrait, hall, altar, vigil, respects, wake, 빈소, 영정, 장례식장]
    behavior:
      - aspect: action
        expect:
          - mourners bowing to the floor before a portrait
          - a mourner laying a white chrysanthemum before a portrait
          - a person carrying a framed portrait ahead of a coffin
        instead: [mourners filing past an open casket]
        when: [bow, coffin, flower, respects, chrysanthemum, lead, 발인, 운구, 헌화]
    sources:
      - https://koreajoongangdaily.joins.com/news/2024-11-16/why/WHY-1-envelope-2-bows-3-days-How-to-attend-a-funeral-in-Korea/2177590
      - http://tsfinulsan.blogspot.com/2007/06
  - id: hanbok
    topic: dress
    about: "Hanbok is a ribbon-tied jacket with a full high skirt or loose trousers, worn at holidays, weddings and palace visits."
    names: [hanbok, 한복을, 韩服, 韓服, チマチョゴリ, ハンボク, ханбок, 한복 차림, 한복 입은, 한복에, 한복이, 한복은]
    cues:
      - people in traditional dress
      - a woman wears traditional clothes
      - friends in traditional costume visit a palace
      - children wear festive traditional costumes
      - a couple poses in ceremonial dress
      - a grandmother dresses up for a holiday
    when: [traditional dress, traditional clothes, traditional clothing, costume, attire, ceremonial dress, dress up, outfit, 전통 의상, 저고리, 전통 옷]
    scene: {who: Two friends, does: wear traditional dress, where: at a palace}
    identity:
      - aspect: dress
        names: [hanbok, 韩服, 韓服, チマチョゴリ, ханбок, 한복을, 한복 차림, 한복 입은]
        expect:
          - a short ribbon-tied jacket over a full high-waisted skirt (hanbok)
          - "a man in a tied jacket, vest and baggy trousers"
          - a man in a long robe and wide-brimmed black hat
        instead: [a kimono with a wide obi sash, a tight qipao with side slits]
        weight: 2
    sources:
      - https://korean-electronics.com/2024/06/26/gyeongbokgung
  - id: traditional-dance
    topic: dance
    about: "Dances include the fan dance, masked talchum, the long-sleeved monk's dance, the ganggangsullae ring and farmers' drum dances."
    names: [seungmu, salpuri, 승무를, 승무춤, 승무 공연]
    cues:
      - dancers perform a traditional dance
      - folk dancers perform on stage
      - villagers perform a folk dance at a festival
      - a woman dances a slow classical dance
    when: [traditional dance, folk dance, classical dance, folk dancer, court dance, dance, dancer, 전통 춤, 전통 무용, 한국무용]
    unless: [K-pop, ballet, hip hop]
    scene: {who: Dancers, does: perform a traditional dance, where: on an outdoor stage}
    identity:
      - aspect: dress
        expect:
          - dancers in hanbok with short jackets and full skirts
          - dancers in white with long sleeves or coloured sashes
        instead: [dancers in kimono with obi sashes, ballet dancers in tutus]
        when: [performance]
    behavior:
      - aspect: action
        expect:
          - dancers in hanbok waving large feathered fans
          - dancers flinging long white sleeves or a white scarf
          - women in hanbok circling or turning with lifted arms
          - drummers dancing with long ribbons spinning from their hats
        instead: [dancers in kimono with obi sashes, a lion dance with red lanterns]
        weight: 2
    sources:
      - https://www.hellokoreadaily.com/2025/08/the-magic-of-korean-arts-samulnori-fan.html
  - id: buchaechum
    topic: dance
    about: "In the fan dance, created in the 1950s, women in hanbok join feather-edged fans into flowers and waves."
    names: [buchaechum, fan dance, 부채춤, プチェチュム]
    cues:
      - dancers form a flower with pink fans
      - women make waves with feathered fans
    when: [fan, feathered, pink fans, flower shape, peony, butterfly, 부채, 꽃 모양]
    unless: [shaman, pansori, tightrope, electric fan, mask dance, 무녀, 무당, 풍어제, 방울, 소리꾼, 줄타기, 탈춤, 부채질]
    scene: {who: A troupe, does: performs buchaechum, where: on a stage}
    identity:
      - aspect: dress
        expect: [dancers in bright hanbok with small jewelled coronets]
        instead: [dancers in kimono with obi sashes, dancers in fitted qipaos]
        when: [performance]
    behavior:
      - aspect: action
        names: [buchaechum, 부채춤]
        expect:
          - dancers holding large pink feather-edged fans
          - dancers joining large pink feather-edged fans into waves and flowers
        instead: [dancers in kimono with small paper fans, flamenco dancers in ruffled dresses]
        weight: 2
    sources:
      - https://www.mokastory.com/culture-coree/jinstory-les-differentes-danses-traditionnelles-9820
  - id: traditional-music
    topic: music
    about: "Gugak includes the gayageum zither, haegeum fiddle, bamboo flute, hourglass drum and pansori, sung by one performer with a drummer."
    names: [gugak, gayageum, 국악, geomungo, haegeum, daegeum, janggu, 가야금, 伽倻琴, カヤグム, каягым, 거문고]
    cues:
      - a musician plays a traditional instrument
      - a concert of traditional music
      - folk musicians perform together
    when: [traditional instrument, traditional music, folk musician, zither, flute, fiddle, court music, hourglass drum, 전통 악기, 전통 음악, 연주]
    unless: [piano, guitar, violin]
    scene: {who: Musicians, does: play traditional music, where: in a small hall}
    identity:
      - aspect: dress
        expect:
          - musicians in hanbok with ribbon-tied jackets
          - drummers in white with coloured sashes
        instead: [musicians in kimono, musicians in fitted qipaos]
        when: [performance]
    context:
      - aspect: object
        expect:
          - a long wooden zither plucked by a seated player
          - an hourglass-shaped drum (janggu)
          - a long bamboo flute held sideways
          - a small upright two-stringed fiddle
        instead: [an acoustic guitar, a drum kit with cymbals]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - musicians playing while seated on a floor mat
          - drummers striking both ends of hourglass drums
          - a player with a long zither across the lap
        instead: [an orchestra seated on chairs]
        when: [play, pluck, strike, perform, concert, 연주]
    sources:
      - https://void.ai/wiki/traditional+Korean+music
  - id: pungmul
    topic: music
    about: "Farmers' bands parade with two kinds of gong, hourglass drums and barrel drums. Samulnori is the seated stage form."
    names: [pungmul, nongak, samulnori, samul nori, 풍물놀이, 사물놀이, 농악, 풍물패, サムルノリ]
    cues:
      - farmers' drummers spin ribbons on their hats
      - a village band parades with gongs and drums
    when: [drummer, drum, gong, ribbon, farmers' band, percussion, 상모, 꽹과리, 장구]
    scene: {who: A band, does: plays pungmul, where: in a village square}
    identity:
      - aspect: dress
        expect:
          - "white clothes with red, blue and yellow sashes"
          - white clothes with black or coloured vests
        instead: [people in marching band uniforms, drummers in happi coats]
        when: [performance]
    context:
      - aspect: object
        names: [pungmul, nongak, samulnori]
        expect: [hourglass drums and small brass gongs]
        instead: [a marching band with brass horns]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - "drummers dancing in a circle, spinning long ribbons from their hats"
          - players striking both ends of hourglass drums
        instead: [a marching band with brass horns]
        when: [play, dancing, procession, perform, drum, spin, strike, beat, 연주, 공연, 상모, 치며, 치는, 돌리]
    sources:
      - https://www.mokastory.com/culture-coree/jinstory-les-differentes-danses-traditionnelles-9820
  - id: yunnori
    topic: games
    about: "In yut nori, a New Year game, teams throw four half-round sticks and move counters around a board."
    names: [yunnori, yutnori, yut nori, yut, 윷놀이, 윷놀이를, ユンノリ]
    cues:
      - a family throws four wooden sticks in a game
      - a new year board game with tossed sticks
      - relatives toss sticks and move counters at New Year
    when: [sticks, board game, counter, toss, throw, four wooden, 윷가락, 윷판, 말판]
    scene: {who: A family, does: plays yut nori, where: in the living room}
    context:
      - aspect: object
        names: [yunnori, yutnori, yut nori]
        expect:
          - four wooden sticks thrown onto a mat
        instead: [mahjong tiles on a table, playing cards and dice]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person tossing four wooden sticks into the air over a mat]
        instead: [people rolling dice, people drawing mahjong tiles]
        when: [play, throw, toss, turn, game, 던지, 던진, 던져, 윷놀이]
    sources:
      - https://www.k-foodtrade.or.kr/brd/m_139/view.do?seq=306
  - id: taekwondo
    topic: games
    about: "Taekwondo, the national martial art, is known for high and spinning kicks, and many children learn it after school."
    names: [taekwondo, tae kwon do, 태권도, 跆拳道, テコンドー, тхэквондо]
    cues:
      - children in white uniforms practise high kicks
      - a martial artist breaks boards with a kick
    when: [kick, martial, black belt, board, dojang, dobok, spar, 발차기, 격파, 도복, 품새]
    scene: {who: Children, does: practise taekwondo, where: in a gym}
    identity:
      - aspect: dress
        names: [taekwondo, 태권도, 跆拳道, テコンドー, тхэквондо]
        expect:
          - white martial arts uniforms with belts
          - fighters in red and blue chest guards and helmets
        instead: [orange monk robes, boxing shorts and gloves]
    behavior:
      - aspect: action
        expect:
          - barefoot people kicking at head height
          - a person breaking a board with a kick
        instead: [people throwing each other on a mat, people boxing with gloves]
        when: [kick, practise, practice, spar, break, train, demonstrate, compete, fight, 발차기, 격파, 겨루기, 연습]
    sources:
      - https://www.stevenagetaekwondo.co.uk/taekwondo-uniform
      - https://issuhub.com/view/index?id=4487&pageIndex=642
  - id: market
    topic: markets
    about: "Traditional markets are often roofed arcades with side dishes, seafood and cooked food stalls. Country towns keep five-day open markets."
    names: [sijang, Gwangjang Market, Namdaemun Market, Jagalchi, 전통시장, 광장시장, 남대문시장, 자갈치, 재래시장]
    cues:
      - people shop at a market
      - a busy food market
      - a vendor sells fish and vegetables
      - a woman buys vegetables from a stallholder
      - friends eat snacks at market stalls
      - traders set up their market stalls at dawn
    when: [market, stall, stallholder, vendor, trader, haggle, 시장, 상인, 장터, 오일장]
    unless: [supermarket, stock, flea, Christmas, flower, clothes, Koryo-saram, Koryoin, Uzbek, 고려인, fabric, antique, 꽃시장, 꽃 시장, 옷가게, 원단, 벼룩시장, 주식]
    scene: {who: Shoppers, does: buy food, where: at a market}
    context:
      - aspect: setting
        expect:
          - a roofed arcade lined with small stalls
          - stalls with tubs of kimchi and side dishes
          - tanks, basins or crates of live seafood on a wet floor
          - food stalls with benches, pans and steaming pots
        instead: [vendors selling from boats, heaped cones of coloured spices]
        weight: 2
      - aspect: script
        expect: [signs or price cards in Korean hangul]
        instead: [signs in Japanese kana, signs in Thai script]
        weight: 0.5
        when: [sign, price, banner, stall, shop, arcade, alley, browse, 간판, 가격, 골목, 가게, 좌판]
    sources:
      - https://www.koreatimes.co.kr/www/culture/2023/03/141_197360.html
      - https://laseoulguy.blogspot.com/2016/12/gwangjang-traditional-market-in-seoul.html
  - id: street-signs
    topic: signs
    about: "Signs are in hangul, often with English, and are stacked on every floor of commercial buildings."
    cues:
      - a city street with shops
      - shop signs along a busy street
      - a downtown street at night
      - people walk past shops and restaurants downtown
    when: [street, sign, signboard, neon, downtown, storefront, alley, 간판, 거리, 골목, 번화가]
    unless: [Chinatown]
    scene: {where: Shops and signs line a city street}
    context:
      - aspect: script
        expect:
          - shop signs in Korean hangul
        instead: [shop signs in Japanese kana and kanji, shop signs in Thai script]
        weight: 2
    sources:
      - https://vivskoreanadventures.wordpress.com/2015/12/28/signs-and-billboards/
      - https://syn-k.com/finding-a-city-covered-in-signs
  - id: hanok
    topic: homes
    about: "A hanok is a low timber house with paper doors, heated floors and a tiled or thatched roof around a yard. Jeju houses use black stone."
    names: [hanok, 한옥, 韩屋, 韓屋, ханок]
    cues:
      - a traditional house
      - an old village of traditional homes
      - a room in a traditional home
    when: [traditional house, traditional home, old house, tiled roof, thatched, courtyard, paper door, Bukchon, old village, 기와집, 초가집, 고택, 대청]
    unless: [apartment]
    scene: {where: A traditional house in a village}
    context:
      - aspect: setting
        names: [hanok, 한옥, 韩屋, 韓屋, ханок]
        expect:
          - a low timber house with a curved grey tiled roof (hanok)
          - a low thatched house with earthen or black stone walls
          - a room with paper lattice doors and a bare smooth floor
          - a courtyard with a wooden veranda and large brown jars
        instead: [a room with tatami mats, a palace with yellow roof tiles]
        weight: 2
    sources:
      - https://www.gayatravel.com.my/explore-the-surroundings-of-gyeongbokgung-palace-in-hanbok/
  - id: gyeongbokgung
    topic: landmarks
    about: Gyeongbokgung in Seoul was the main Joseon palace. Its throne hall stands on a stone terrace below Bugaksan.
    names: [Gyeongbokgung, Gyeongbok Palace, 경복궁, 景福宫, 景福宮, Кёнбоккун]
    cues:
      - the main royal palace in Seoul
      - visitors walk through the courtyards of the main palace
    when: [palace, throne hall, Gwanghwamun, Joseon, 궁궐, 근정전, 고궁]
    scene: {where: Gyeongbokgung on an autumn morning}
    context:
      - aspect: setting
        names: [Gyeongbokgung, Gyeongbok Palace, 경복궁, 景福宫, 景福宮, Кёнбоккун]
        expect:
          - a palace hall with dark tiled roofs and green painted eaves
          - a stone gate with three arches under a two-tiered roof
        instead: [a palace with yellow roof tiles and red walls, a tall white castle keep]
        weight: 2
    sources:
      - https://www.gayatravel.com.my/explore-the-surroundings-of-gyeongbokgung-palace-in-hanbok/
  - id: liberation-day
    topic: festivals
    about: "Flags are flown and waved on 15 August and on 1 March, the days of liberation and of the independence movement."
    names: [Gwangbokjeol, Liberation Day, Samiljeol, Independence Day, 광복절, 삼일절, Taegukgi, Taegeukgi, 태극기]
    cues:
      - people wave flags on 15 August
      - a march recalls the 1919 independence movement
      - a family hangs the national flag on 1 March
      - crowds celebrate the anniversary of liberation
    when: [liberation, independence, August 15, 15 August, March 1, 1 March, '1919', 만세, 독립, 광복, 국기, national flag, Korean flag, wave flags]
    unless: [sports day, flags of the world, bunting, fishing boat, shaman, golf, 운동회, 만국기, 어선, 오색 깃발]
    scene: {who: Crowds, does: mark Liberation Day, where: in Seoul}
    context:
      - aspect: object
        names: [Taegeukgi, 태극기]
        expect: [white flags with a red and blue circle and black bars]
        instead: [white flags with a plain red disc]
    sources:
      - https://sdlapur.ning.com/profiles/blogs/cultural-post-7-with-artifact
  - id: parents-day
    topic: family
    about: "On 8 May children give their parents red carnations, and on 15 May pupils give them to teachers."
    names: [Parents' Day, Eobeoinal, 어버이날, Teachers' Day, 스승의 날, 어버이날에]
    cues:
      - children thank their parents on 8 May
      - a daughter pins a flower on her father's chest
      - pupils thank their teacher on 15 May
      - a child makes a paper flower for her parents
    when: [carnation, May 8, 8 May, May 15, 15 May, flower, thank, pin, 카네이션, 감사]
    scene: {who: A daughter, does: visits her parents on Parents' Day, where: at their home}
    context:
      - aspect: object
        expect:
          - "red or pink carnations in a basket, bouquet or buttonhole"
        instead: [a bunch of sunflowers]
    behavior:
      - use: [giving-with-both-hands]
        when: [give, hand, present, offer, 드리, 드린]
      - aspect: action
        when: [pin, chest, lapel, 달아]
        expect: [a person pinning a red carnation on an elder's chest]
        instead: [a person hanging a garland round a neck]
    sources:
      - https://chrissantosra.wordpress.com/tag/dianthus-caryophyllus/
  - id: two-hands
    topic: etiquette
    about: Things are given to and taken from an elder with both hands.
    cues:
      - a young person hands a gift to an elder
      - a student receives something from a teacher
      - an employee hands a document to the boss
      - a child accepts pocket money from a grandparent
      - two people exchange business cards
    when: [give, hand, receive, accept, gift, offer, present, business card, exchange, 두 손, 건네, 드리, 명함]
    scene: {who: A young man, does: hands a gift to an elder, where: in a living room}
    behavior:
      - use: [giving-with-both-hands]
    sources:
      - https://33foramomentbackup.blogspot.com/2010/04/korean-housewarming-gift.html
  - id: gut
    topic: religion
    about: In a gut a shaman in bright robes dances with fan and bells before offerings.
    names: [mudang, gut ritual, 무당]
    cues:
      - a shaman dances with bells and a fan
      - a shaman calls spirits before a table of offerings
    when: [shaman, shamanic, spirits, trance, exorcism, 굿판, 굿을, 무속, 신내림, 무녀, 만신, 풍어제, 별신굿]
    unless: [fortune, 무당벌레, Jongmyo, Confucian, court dance, monk, mask dance, pungmul, 종묘, 제례악, 일무, 석전, 궁중, 승무, 탈춤, 풍물]
    scene: {who: A mudang, does: performs a rite, where: at a shrine}
    identity:
      - aspect: dress
        names: [mudang]
        expect: ["a shaman in layered red, blue and striped robes with a hat (mudang)"]
        instead: [a shrine maiden in white and red, a dancer in furs and antlers]
    context:
      - aspect: object
        expect: [an altar of stacked fruit and rice cakes before painted deities]
        instead: [a red gate of two pillars and two crossbeams (torii)]
        when: [altar, offering]
    behavior:
      - aspect: action
        expect: ["a robed person jumping and whirling with a fan, bells or flags"]
        instead: [a seated person reading tarot cards]
        when: [dancing, rite, ritual, perform, trance, jump, shake, call, 굿판, 굿을, 춤을]
    sources:
      - https://wikivisually.com/wiki/Religion_in_South_Korea
  - id: gimbap
    topic: food
    about: "Gimbap is rice and fillings rolled in seaweed and sliced, the usual picnic food."
    names: [gimbap, kimbap, 김밥, 紫菜包饭, キンパ, кимпап]
    cues:
      - rolling rice and vegetables in seaweed for a picnic
      - a mother slices seaweed rice rolls
    when: [seaweed, roll, picnic, slice, bamboo mat, lunchbox, 소풍, 도시락, 김말이]
    scene: {who: A mother, does: makes gimbap, where: in her kitchen}
    context:
      - aspect: food
        names: [gimbap, kimbap, 김밥, 紫菜包饭, キンパ, кимпап]
        expect:
          - seaweed rice rolls with colourful vegetable and egg fillings (gimbap)
          - rice and strips of vegetables on a sheet of seaweed
          - a triangle of rice wrapped in dark seaweed
        instead: [slices of raw fish on rice]
    sources:
      - https://www.cnn.com/travel/gallery/best-south-korea-foods/index.html
  - id: condolence-call
    topic: funerals
    about: "Callers offer a flower or incense, then bow to the portrait and family."
    names: [조문, 문상, jomun]
    cues:
      - a guest offers condolences at the memorial altar
      - a coworker pays respects at a wake
      - mourners bow before a portrait of the dead
      - a visitor pays respects to a bereaved family
    when: [condolence, respects, wake, portrait, chrysanthemum, incense, altar, bereaved, 빈소, 영정, 헌화, 분향]
    scene: {who: A guest, does: offers condolences, where: at a wake}
    identity:
      - aspect: dress
        expect:
          - mourners in black suits with striped hemp armbands
          - women in plain black hanbok
          - a visitor in a black suit before a portrait among white chrysanthemums
        instead: [mourners in black kimonos, mourners in white hoods]
    behavior:
      - aspect: action
        expect:
          - a person in black bowing to the floor before a portrait
          - a person placing a white chrysanthemum or incense before a portrait
        instead: [people at an open coffin]
        when: [condolence, respects, bow, lay, place, offer, light, portrait, 조문, 문상, 헌화, 분향]
    sources:
      - http://tsfinulsan.blogspot.com/2007/06
  - id: jangdokdae
    topic: homes
    about: Sauces ferment in clay jars on an outdoor terrace.
    names: [onggi, jangdokdae, 장독대, 옹기 항아리, 옹기를]
    cues:
      - soy paste ferments in crocks outdoors
      - a grandmother ladles soy sauce from an earthen jar
      - a woman lifts the lid of a sauce crock
    when: [jar, crock, earthen, earthenware, ferment, soy paste, soybean paste, soy sauce, doenjang, 항아리, 된장, 간장, 장독]
    scene: {who: A woman, does: checks her onggi, where: in the yard}
    context:
      - aspect: object
        names: [onggi, jangdokdae, 장독대]
        expect:
          - a large dark brown glazed clay jar (onggi)
          - rows of large dark brown lidded clay jars
          - a big wide-shouldered wet clay jar on a low wheel
        instead: [blue and white porcelain vases]
    sources:
      - https://trek.zone/en/south-korea/cuisine/jangdokdae
  - id: ssireum
    topic: games
    about: Wrestlers grip each other's sashes in a sand ring.
    names: [ssireum, 씨름, シルム, ссирым]
    cues:
      - folk wrestlers compete on sand
      - two men grip each other's sashes in a sand ring
      - 모래판에서 두 선수가 샅바를 잡는다
    when: [wrestle, wrestler, wrestling, sand, sash, grapple, 샅바, 모래판, 천하장사]
    scene: {who: Two men, does: compete at ssireum, where: at a fair}
    identity:
      - aspect: dress
        expect: [wrestlers in shorts with red or blue sashes around one thigh]
        instead: [wrestlers in thick loincloth belts, wrestlers in singlets]
    behavior:
      - aspect: action
        names: [ssireum, 씨름]
        expect: ["two wrestlers locked shoulder to shoulder, gripping sashes on sand", wrestlers with red or blue thigh sashes at a sand ring]
        instead: [fighters punching in a roped ring, sumo wrestlers charging on clay]
    sources:
      - https://combatpit.com/martial-arts-terms-glossary/ssireum
  - id: seongmyo
    topic: funerals
    about: Around Chuseok and the lunar New Year families trim the grass on their ancestors' mounds and bow there. Many now visit a columbarium instead.
    names: [seongmyo, beolcho, 성묘, 벌초]
    cues:
      - a family visits ancestral graves in autumn
      - relatives cut the grass on their ancestors' graves
      - a family bows at a grandfather's grave
      - a family brings food and liquor to a grave
    when: [grave, mound, tomb, cemetery, burial mound, columbarium, graveside, 산소, 무덤, 묘소, 납골당]
    unless: [고양이]
    scene: {who: A family, does: performs seongmyo, where: on a hill}
    context:
      - aspect: object
        expect:
          - rounded grassy burial mounds
          - a wall of glass-fronted niches holding urns
    behavior:
      - aspect: action
        expect:
          - people bowing to the ground on a mat before a grave
          - people trimming the grass on a burial mound
        instead: [people burning paper money, a person making the sign of the cross]
        when: [bow, trim, clean, praying, cut, mow, weed, respects, seongmyo, beolcho, 벌초, 성묘, 절을, 절하, 절한, 풀을]
    sources:
      - https://weten.site/?p=2799531
  - id: daeboreum
    topic: festivals
    about: "At the first full moon of the lunar year people crack nuts, eat five-grain rice, light bonfires and whirl cans of embers."
    names: [Daeboreum, 정월대보름, 달집태우기, 쥐불놀이, Jeongwol Daeboreum, jwibulnori, 대보름]
    cues:
      - villagers greet the year's first full moon
      - children swing cans of fire in a winter field
      - a family cracks nuts on the first full moon
    when: [first full moon, bonfire, cans, ember, nuts, five-grain, moon house, 달집, 부럼, 오곡밥, 깡통]
    scene: {who: Villagers, does: mark Daeboreum, where: in a field}
    context:
      - aspect: object
        expect:
          - a tall cone-shaped bonfire
          - nuts and mixed grain rice
        when: [bonfire, burn, nut, rice, eating, villager, 달집, 부럼, 오곡밥]
    behavior:
      - aspect: action
        expect:
          - people swinging cans of fire in circles at night
          - people circling a tall bonfire with drums
        instead: [people releasing sky lanterns]
        when: [swing, whirl, spin, fire, bonfire, field, burn, night, 쥐불놀이, 달집, 깡통]
    sources:
      - https://lingokorean.com/tasteofkoreanculture/-great-full-moon
  - id: suneung
    topic: everyday
    about: "On the November day of the college entrance exam juniors cheer at school gates, parents pray and police rush latecomers in."
    names: [Suneung, 수능, 수학능력시험, CSAT]
    cues:
      - students arrive for the college entrance exam
      - juniors cheer seniors on university exam day
      - a mother prays for her child's college entrance exam
      - police rush a late student to the exam
      - parents wait at the gate on exam day
    when: [exam, examination, entrance, test day, test-taker, 수험생, 시험장, 입시]
    unless: [study, library, classroom, desk]
    scene: {who: Students, does: arrive for the Suneung, where: at school}
    behavior:
      - aspect: action
        expect:
          - teenagers cheering with placards at a school gate
          - students in padded coats at a school gate with hangul banners
          - a student stepping off a police motorcycle or car
          - parents praying or hugging a student at a school gate
    sources:
      - https://heraldk.com/en/2015/11/12/superstitions-and-cheering-squads-on-suneung-day
  - id: jjimjilbang
    topic: everyday
    about: Bathhouse guests lounge in issued clothes on warm floors.
    names: [jjimjilbang, 찜질방, 汗蒸房, チムジルバン, чимчильбан]
    cues:
      - friends relax in a sauna's common room
      - friends eat baked eggs at a bathhouse
      - a family naps on a sauna's heated floor
    when: [sauna, bathhouse, spa, baked egg, towel, sikhye, 사우나, 양머리, 식혜, 불가마]
    unless: [changing room, locker, scrub, bathtub, 탈의실, 때밀이, 세신, 목욕탕]
    scene: {who: Friends, does: rest, where: at a jjimjilbang}
    identity:
      - aspect: dress
        expect:
          - people in matching loose T-shirts and shorts
          - people with towels rolled into buns on their heads
        instead: [people in white bathrobes]
    behavior:
      - aspect: action
        expect: [people lying or sitting on a bare floor in a large hall]
        instead: [people lying on massage tables or sun loungers]
        when: [lie, rest, relax, sit, nap, sleep, lounge, eating, chat, 누워, 쉬는]
    sources:
      - http://www.kpopnews.org/2012/09/jjimjilbang-jjimjilbang-culture-korean_6.html
  - id: haenyeo
    topic: everyday
    about: Jeju women dive for shellfish without tanks.
    names: [haenyeo, 해녀, ヘニョ, хэнё]
    cues:
      - elderly women dive for shellfish without tanks
      - women divers bring their catch ashore
      - a grandmother free-dives for abalone
    when: [dive, diver, free-dive, abalone, shellfish, sea women, wetsuit, sea urchin, 물질, 전복, 잠수]
    unless: [scuba]
    scene: {who: A haenyeo, does: dives for shellfish, where: off Jeju}
    identity:
      - aspect: dress
        names: [haenyeo, 해녀]
        expect: [a diver in a black hooded wetsuit and oval mask (haenyeo), a diver in white cotton with a round float and net, elderly women at a seaside shrine with round floats or offerings]
        instead: [divers with air tanks, swimmers in bikinis]
    context:
      - aspect: object
        expect: [a round orange or white float with a net bag]
        instead: [a scuba tank]
        when: [surface, shore, ashore, catch, carry, float, net, swim, walk, haul, 테왁, 망사리]
    sources:
      - http://thewindingspiralcase.blogspot.com/2017/08/south-korea-day-6-jeju-island.html
  - id: drinking-with-a-senior
    topic: etiquette
    about: "A junior pours for a senior and takes a drink from one with both hands, then turns the head aside to drink it."
    cues:
      - a junior pours a drink for his boss
      - a manager offers a new hire a drink
      - a young man drinks with his father-in-law
      - an elder fills a younger person's glass
      - a student drinks alcohol in front of a professor
      - a daughter pours liquor for her father
    when: [pour, drink, glass, liquor, soju, alcohol, shot, refill, 술을, 술잔, 따르, 따라]
    unless: [coffee, tea, water, juice]
    scene: {who: A new employee, does: shares a drink with her manager, where: at a team dinner}
    behavior:
      - aspect: action
        expect:
          - a person holding out a small glass with both hands
          - a person pouring from a bottle with both hands
          - a person turning their head aside to drink
        instead: [a person drinking straight from a bottle]
        weight: 2
      - aspect: action
        expect: [a person holding out a small glass with both hands]
        then: [a person turning their head aside to drink]
    sources:
      - https://uofhorang.com/how-to-politely-drink-soju-in-korea/
  - id: seaweed-soup
    topic: food
    about: "Seaweed soup is eaten on birthday mornings, and by mothers in the weeks after giving birth."
    names: [miyeokguk, miyeok guk, seaweed soup, 미역국, 미역국을]
    cues:
      - a mother serves a birthday breakfast
      - someone cooks the traditional birthday soup
      - a new mother is served soup after giving birth
      - a son eats breakfast on his birthday
    when: [birthday, seaweed, giving birth, new mother, postpartum, childbirth, 생일, 미역, 산모, 산후]
    scene: {who: A mother, does: serves her son his birthday breakfast, where: at home}
    context:
      - aspect: food
        names: [miyeokguk, 미역국]
        expect:
          - a bowl of dark green seaweed soup
          - dark green seaweed simmering in a pot
        instead: [a stack of pancakes with candles, a bowl of long noodles]
        weight: 2
    sources:
      - http://joshuainkorea.blogspot.com/2006/11/korean-birthday.html
  - id: baegil
    topic: family
    about: "A baby's hundredth day is marked with a small family feast, white rice cakes and photographs at a decorated table."
    names: [baegil, baek-il, baekil, 백일잔치, 백일상]
    cues:
      - a family celebrates a baby's hundredth day
      - a baby turns 100 days old
      - parents share rice cakes for their baby's 100th day
      - a baby poses for a hundred-day photo
    when: [hundredth, 100th, 100 days, hundred days, hundred-day, 100-day, 백일, 100일, 백설기]
    unless: [couple, dating]
    scene: {who: A family, does: celebrates a baby turning 100 days old, where: at home}
    context:
      - aspect: object
        expect:
          - a baby propped up behind a table of rice cakes and fruit
          - white rice cakes on a decorated table
        instead: [a baptismal font, a tray of red-dyed eggs]
        weight: 2
    sources:
      - http://birthdaycelebrations.net/koreanbirthdays.htm
  - id: hwangap
    topic: family
    about: "Children honour a parent's sixtieth birthday, and today more often the seventieth, with a banquet or family dinner and deep bows."
    names: [hwangap, chilsun, 환갑, 환갑잔치, 칠순, 칠순잔치]
    cues:
      - a family celebrates a father's sixtieth birthday
      - a grandmother turns seventy and the family gathers
      - children hold a banquet for a parent's 70th birthday
      - relatives honour a grandfather on his 80th birthday
    when: [sixtieth, seventieth, eightieth, 60th, 70th, 80th, sixty, seventy, eighty, 회갑, 고희, 팔순]
    scene: {who: A family, does: celebrates a grandmother's seventieth birthday, where: in a banquet room}
    context:
      - aspect: object
        expect:
          - an elder seated behind a table of fruit and rice cakes
          - a banquet table under a banner in hangul
        instead: [a platter of peach-shaped steamed buns]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - adults bowing to the floor before seated elders
          - a person offering a cup to a seated elder with both hands
        instead: [people hitting a piñata]
        when: [bow, offer, honour, honor, pour, kneel, 절을, 헌수]
    sources:
      - https://www.oocities.org/ypmljulia/cooking/hwangap.htm
  - id: wedding-gift-money
    topic: weddings
    about: "Wedding guests hand cash in a white envelope to a desk outside the hall, sign the book and are given a meal ticket."
    names: [chuguigeum, 축의금, 축의금을]
    cues:
      - a guest hands over a wedding gift
      - guests sign in at a wedding reception desk
      - a guest gives congratulatory money at a wedding
      - a coworker prepares cash for a wedding
    when: [envelope, cash, money, gift, reception desk, guest book, sign in, meal ticket, 봉투, 방명록, 식권]
    scene: {who: A guest, does: hands over a wedding gift, where: in a wedding hall lobby}
    context:
      - aspect: object
        expect:
          - a white envelope being handed over at a desk
          - banknotes being put into a white envelope
        instead: [red envelopes with gold characters, a table piled with wrapped presents]
        weight: 2
    sources:
      - https://darcymittelstaedt.substack.com/p/etiquette-of-gift-giving-at-asian
  - id: talchum
    topic: dance
    about: "In mask dance dramas such as those of Hahoe and Bongsan, players in wood or paper masks mock nobles and monks."
    names: [talchum, mask dance, Hahoe mask, 탈춤, 하회탈, 탈놀이, タルチュム]
    cues:
      - masked dancers mock a nobleman in a village yard
      - performers in smiling wooden masks dance
    when: [mask, masked, Hahoe, Andong, Bongsan, satire, 가면, 탈을, 양반]
    scene: {who: Performers, does: dance talchum, where: in Andong}
    identity:
      - aspect: dress
        names: [talchum, Hahoe mask, 탈춤]
        expect:
          - a grinning carved wooden or painted paper mask (talchum)
          - dancers in grinning wooden or paper masks and loose robes
        instead: [glittering carnival masks with feathers, an actor in a pale mask and brocade kimono]
    behavior:
      - aspect: action
        expect:
          - masked dancers lifting their knees and flinging long white sleeves
          - masked players swaying and miming in an open yard
        instead: [people carrying a dragon on poles]
        when: [dancing, perform, mock, mime, sway, 춤을, 춘다, 추는, 공연, 마당]
    sources:
      - https://en.wikipedia.org/wiki/Talchum
  - id: ganggangsullae
    topic: dance
    about: "In this ring dance from the south-west, women join hands and circle, by custom under the harvest full moon."
    names: [ganggangsullae, ganggangsuwollae, 강강술래]
    cues:
      - women dance in a ring under the full moon
      - women circle hand in hand at the harvest festival
    when: [ring, circle, hand in hand, join hands, holding hands, full moon, moonlit, 손잡고, 손을 잡고, 보름달, 원을]
    scene: {who: Village women, does: dance ganggangsullae, where: on a moonlit field}
    identity:
      - aspect: dress
        expect: [women in hanbok with short jackets and full skirts]
        instead: [women in yukata with sashes]
        when: [performance]
    behavior:
      - aspect: action
        names: [ganggangsullae, 강강술래]
        expect: [women circling hand in hand in a wide ring]
        instead: [dancers in kimono around a drum tower]
        weight: 2
    sources:
      - https://fiveable.me/introduction-to-premodern-korean-literature-and-culture/unit-11/traditional-korean-performing-arts-talchum-ganggangsullae/study-guide/gHigI5qILHiJbu23
  - id: pansori
    topic: music
    about: "Pansori is a long story sung by one standing performer with a fan, to the beat of one seated drummer."
    names: [pansori, 판소리, 판소리를, 盘索里, パンソリ, пхансори, 소리꾼]
    cues:
      - a singer with a fan tells an epic beside a drummer
      - a lone drummer accompanies a sung story
    when: [epic, storyteller, sung story, singer, narrative, lone drummer, 소리꾼, 명창, 고수, 춘향가]
    scene: {who: A singer, does: performs pansori, where: in Jeonju}
    identity:
      - aspect: dress
        expect: [a singer in hanbok or a long robe and wide black hat]
        instead: [a singer in an evening gown, a performer in heavy makeup and a huge headdress]
        when: [performance]
    behavior:
      - aspect: action
        names: [pansori, 판소리]
        expect:
          - a singer gesturing with a folding fan
          - a standing singer gesturing with a fan beside a seated drummer
          - a singer beside a barrel drum on a floor mat
        instead: [an opera singer with an orchestra, a performer in heavy stage makeup and a huge headdress]
        weight: 2
    sources:
      - http://www.allaboutk-entertainmenttraditional.blogspot.com
  - id: new-years-eve
    topic: festivals
    about: "At midnight on 31 December crowds hear the Bosingak bell struck 33 times, and many go on to a coast or summit for the first sunrise."
    names: [New Year's Eve, Bosingak, 보신각, 제야의 종, 새해 해돋이]
    cues:
      - crowds count down to midnight on 31 December
      - people watch the first sunrise of the year
      - a great bell rings in the new year
      - friends welcome 1 January on a beach
    when: [midnight, countdown, count down, December 31, 31 December, January 1, 1 January, first sunrise, bell, 타종, 새해 첫, 일출, 카운트다운, 해돋이]
    unless: [lunar, Seollal, home]
    scene: {who: Crowds, does: see in the new year, where: on the night of 31 December}
    context:
      - aspect: setting
        expect:
          - a huge bronze bell struck with a hanging log
          - a night crowd in padded coats before a tiled bell pavilion
          - people in padded coats watching the sun rise over the sea
        instead: [a dragon dance with red lanterns]
        weight: 2
        when: [bell, Bosingak, Jongno, crowd, sunrise, dawn, 보신각, 제야, 타종, 해돋이]
    sources:
      - http://worldcup2014.hani.co.kr/arti/english_edition/e_national/181441.html
  - id: dongji
    topic: festivals
    about: "At the winter solstice people eat red bean porridge with small rice balls, once thought to keep off evil spirits."
    names: [Dongji, patjuk, 동지팥죽, 팥죽, 동짓날]
    cues:
      - a family eats porridge on the winter solstice
      - a grandmother cooks for the year's longest night
      - a temple serves red bean porridge in December
      - neighbours share porridge on 22 December
    when: [solstice, longest night, red bean, porridge, December 22, 22 December, 동지, 새알심]
    scene: {who: A family, does: shares a meal on the winter solstice, where: at home}
    context:
      - aspect: food
        names: [patjuk, 팥죽]
        expect: [thick dark red porridge with small white rice balls (patjuk)]
        instead: [crescent dumplings on a plate]
        weight: 2
    sources:
      - http://www.theasian.asia/archives/tag/solstice
  - id: dano
    topic: festivals
    about: "On the fifth day of the fifth lunar month, above all in Gangneung, women ride tall swings and rinse their hair in sweet flag water, and men wrestle."
    names: [Dano, Danoje, 단오, 단오제]
    cues:
      - women rinse their hair in iris water
      - a woman stands on a tall rope swing at a festival
    when: [swing, iris, sweet flag, fifth day, Gangneung, rinse, 그네, 창포, 수릿날]
    scene: {who: Locals, does: celebrate Dano, where: in Gangneung}
    identity:
      - aspect: dress
        expect:
          - women in bright hanbok
          - wrestlers in shorts with red or blue sashes
        instead: [women in yukata with sashes]
        when: [crowd]
    behavior:
      - aspect: action
        expect:
          - a woman standing on a tall rope swing
          - women rinsing their hair over basins of green leaves
          - wrestlers gripping cloth sashes on sand
        instead: [people paddling dragon boats]
        when: [swing, hair, wrestle, wash, rinse, celebrate, 그네, 창포, 씨름]
    sources:
      - https://k-odyssey.com/news/newsview.php?ncode=1065591695343479
  - id: pepero-day
    topic: festivals
    about: "On 11 November friends and couples swap boxes of chocolate-dipped biscuit sticks, which look like the date."
    names: [Pepero, Pepero Day, 빼빼로, 빼빼로데이]
    cues:
      - classmates swap snacks on 11 November
      - a couple exchanges gifts on November 11
      - friends give each other chocolate biscuit sticks
    when: [November 11, 11 November, 11/11, biscuit stick, cookie stick, chocolate stick, 11월 11일, 막대 과자]
    scene: {who: Classmates, does: swap treats on 11 November, where: at school}
    context:
      - aspect: food
        names: [Pepero, 빼빼로]
        expect:
          - thin biscuit sticks dipped in chocolate
          - slim boxes of biscuit sticks tied with ribbon
        instead: [a heart-shaped box of pralines]
        weight: 2
    sources:
      - https://chincha.co.uk/2011/11/11-11-11-share-the-love/
  - id: jajangmyeon
    topic: food
    about: "Noodles in black bean sauce are the classic delivery meal, eaten on moving day and by single people on 14 April."
    names: [jajangmyeon, jjajangmyeon, Black Day, 짜장면, 자장면, 짜장면을, 韩式炸酱面, チャジャンミョン, чачжанмён]
    cues:
      - single friends eat noodles together on 14 April
      - a family orders noodles on moving day
      - a diner mixes noodles with black bean sauce
    when: [black bean, black sauce, black noodles, moving day, April 14, 14 April, delivery, 짜장, 중국집, 이삿날]
    scene: {who: Friends, does: eat jajangmyeon, where: in a new apartment}
    context:
      - aspect: food
        names: [jajangmyeon, jjajangmyeon, 짜장면]
        expect:
          - noodles under glossy black sauce (jajangmyeon)
        instead: [spaghetti with tomato sauce, a bowl of clear noodle soup]
        weight: 2
    behavior:
      - use: [chopsticks]
        when: [eating, slurp, mix, 먹는, 비벼]
    sources:
      - http://mypinkkorea.blogspot.com/2015/04/black-day.html
  - id: samgyetang
    topic: food
    about: On the three hottest days of summer people eat a whole young chicken stuffed with rice and ginseng in hot broth.
    names: [samgyetang, boknal, chobok, ginseng chicken soup, 삼계탕, 복날, 초복, 参鸡汤, サムゲタン, самгетхан]
    cues:
      - people eat hot soup on summer's hottest day
      - a whole chicken with ginseng boils in a bowl
    when: [ginseng, whole chicken, chicken soup, hottest, dog days, heat, 인삼, 보양식, 말복, 중복]
    scene: {who: Colleagues, does: eat samgyetang, where: on a hot July day}
    context:
      - aspect: food
        names: [samgyetang, 삼계탕]
        expect:
          - a whole small chicken in a bowl of pale broth (samgyetang)
          - a restaurant with steaming black stone bowls on its tables
          - a queue outside a restaurant with hangul signs and chicken soup pictures
        instead: [a browned roast chicken on a platter]
        weight: 2
    sources:
      - https://www.cnn.com/travel/gallery/best-south-korea-foods/index.html
  - id: kimchi
    topic: food
    about: "Kimchi, most often cabbage or radish fermented with chilli, comes with nearly every meal and goes into stews and fried rice."
    names: [kimchi, kimchi jjigae, 김치, 김치를, 김치찌개, 韩国泡菜, 辛奇, キムチ, кимчи]
    unless: [kimjang, gimjang, fridge, refrigerator, white, pancake, Koryo-saram, carrot, 고려인, 당근김치, 당근 김치, 백김치, 물김치, 동치미, 김치냉장고, 김치 냉장고, 김치전]
    scene: {who: A man, does: eats kimchi, where: at his kitchen table}
    context:
      - aspect: food
        names: [kimchi, 韩国泡菜, キムチ, кимчи, 배추김치]
        expect:
          - cabbage leaves coated in red chilli paste (kimchi)
          - cubes of radish in red chilli paste
          - a bubbling red stew with cabbage and tofu
          - fried rice stained red with chopped cabbage
        instead: [pale shredded sauerkraut, a fresh green salad]
        weight: 2
    behavior:
      - use: [chopsticks]
        when: [chopsticks, bite, pick up, 젓가락, 집어]
    sources:
      - https://www.cnn.com/travel/gallery/best-south-korea-foods/index.html
  - id: naengmyeon
    topic: food
    about: "Thin buckwheat noodles are served cold, in icy broth or chilli sauce, usually in a metal bowl, and cut with scissors."
    names: [naengmyeon, 냉면, 냉면을, 韩式冷面, ネンミョン, нэнмён]
    cues:
      - a diner eats buckwheat noodles in icy broth
      - a server snips cold noodles with scissors
    when: [cold noodles, icy, buckwheat, chilled, iced broth, snip, 메밀, 살얼음, 육수]
    scene: {who: A woman, does: eats naengmyeon, where: in a restaurant}
    context:
      - aspect: food
        names: [naengmyeon, 냉면]
        expect:
          - thin noodles in icy broth with egg and cucumber (naengmyeon)
          - thin noodles with red sauce in a steel bowl
        instead: [noodles on a bamboo tray with a dipping cup]
        weight: 2
    behavior:
      - aspect: eating
        expect:
          - a person lifting noodles from a steel bowl with chopsticks
          - a person cutting noodles in a bowl with scissors
        instead: [a person twirling noodles on a fork]
        when: [eating, slurp, snip, cut, scissors, 먹는, 자르]
    sources:
      - https://southkorean-cuisine.blogspot.com/2010/07/famous-food.html
  - id: makgeolli
    topic: food
    about: "Cloudy rice wine is drunk from bowls, with scallion pancakes on rainy days and after a hike."
    names: [makgeolli, makkoli, pajeon, 막걸리, 파전, 막걸리를, マッコリ, макколи]
    cues:
      - friends share rice wine on a rainy day
      - hikers drink rice wine after the climb
      - friends eat scallion pancakes while it rains
    when: [rice wine, scallion pancake, pancake, rainy, kettle, milky, 동동주, 부침개, 주전자]
    scene: {who: Friends, does: share makgeolli, where: on a rainy evening}
    context:
      - aspect: food
        names: [makgeolli, makkoli, 막걸리, マッコリ, макколи]
        expect:
          - milky white rice wine in shallow bowls (makgeolli)
          - a dented metal kettle pouring milky rice wine
          - a wide golden scallion pancake on a platter
        instead: [ceramic sake flasks with tiny cups, stemmed glasses of wine]
        weight: 2
    behavior:
      - aspect: action
        expect: [people clinking or drinking from shallow bowls, people sharing milky rice wine in bowls or paper cups]
        instead: [people clinking stemmed glasses]
        when: [drink, share, toast, clink, sip, cheers, 마시, 건배]
    sources:
      - https://www.kulturaustausch.de/en/archive?tx_amkulturaustausch_pi1%5Bauid%5D=3168&tx_amkulturaustausch_pi1%5Bview%5D=ARTICLE&cHash=8cab0aebfda68f34f300cbce644a1c32
  - id: han-river-picnic
    topic: everyday
    about: "People in Seoul spread mats in the Han River parks and have fried chicken and beer delivered, or cook instant noodles there."
    names: [Han River picnic, Hangang picnic, 한강 피크닉]
    cues:
      - friends picnic by the Han River
      - friends order fried chicken to a riverside park
      - a couple eats instant noodles by the river
    when: [Han River, Hangang, riverside, river, riverbank, Yeouido, Banpo, 한강, 돗자리]
    scene: {who: Friends, does: have a picnic, where: by the Han River}
    context:
      - aspect: setting
        expect:
          - people on mats on a lawn beside a wide city river
          - takeaway food on a riverbank with bridges and towers behind
        instead: [a wicker hamper in a country meadow]
        weight: 2
    sources:
      - https://anuglobalprograms.wordpress.com/2018/07/05/wandering-around-in-seoul-by-sharon-mang/
  - id: chimaek
    topic: food
    about: "Fried chicken, plain or in red glaze, is shared with beer and cubes of pickled radish."
    names: [chimaek, chicken and beer, 치맥, 치맥을, チメク, Korean fried chicken]
    cues:
      - friends share fried chicken with beer
      - fans order fried chicken and beer for the match
    when: [fried chicken, chicken, drumstick, wings, glazed, 치킨, 맥주, 양념치킨]
    scene: {who: Friends, does: share chimaek, where: after work}
    context:
      - aspect: food
        names: [chimaek, 치맥]
        expect:
          - crisp or red-glazed fried chicken pieces with beer
          - red-glazed fried chicken with cubes of pickled radish
        instead: [a whole roast chicken on a platter]
        weight: 2
    sources:
      - https://www.hallokorea.kr/14?category=1268108
  - id: pojangmacha
    topic: markets
    about: "Street carts and tented stalls sell fish cake skewers, rice cakes and, in winter, fish-shaped buns, and some serve soju late into the night."
    names: [pojangmacha, tent bar, bungeoppang, hotteok, eomuk, 포장마차, 붕어빵, 호떡]
    cues:
      - people eat at a street food stall
      - friends drink in a roadside tent at night
      - a vendor sells hot snacks on a winter street
      - passers-by eat fish cake skewers at a cart
    when: [stall, tent, cart, street food, fish cake, fish-shaped, street vendor, snack, 어묵, 오뎅, 노점, 길거리 음식]
    scene: {who: Office workers, does: stop at a street food stall, where: on a winter night}
    context:
      - aspect: setting
        names: [pojangmacha, 포장마차]
        expect:
          - a stall under an orange or clear plastic tent (pojangmacha)
          - a cart with trays of red rice cakes and skewers in broth
          - fish-shaped buns or round pancakes on a street griddle
          - a filled golden pancake or fish-shaped bun in paper
        instead: [a hot dog cart with mustard bottles]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Pojangmacha?oldid=721599259
  - id: noraebang
    topic: everyday
    about: "Karaoke is sung in small private rooms rented by the hour, with a screen, coloured lights and tambourines."
    names: [noraebang, karaoke, 노래방, 노래방에서]
    cues:
      - friends sing in a private singing room
      - colleagues go singing after a team dinner
      - teenagers sing in a coin booth
    when: [sing, singing room, microphone, tambourine, booth, song, 노래, 마이크, 탬버린]
    context:
      - aspect: setting
        expect:
          - people with microphones in a small room with a screen
          - people on sofas with tambourines under coloured lights
        instead: [a singer on a pub stage before a crowd]
        weight: 2
        cultural: false
      - aspect: script
        when: [screen, lyrics, score, 화면, 가사, 점수]
        expect: [a karaoke screen with words in Korean hangul]
        instead: [a karaoke screen with Japanese kana]
    sources:
      - http://images.worldtravelguide.net/seoul/things-to-do
  - id: housewarming
    topic: homes
    about: "Guests at a housewarming bring big packs of toilet paper or detergent, a wish for ease and prosperity, and stay for a meal."
    names: [jipdeuri, housewarming, 집들이, 집들이에]
    cues:
      - friends bring gifts to a new apartment
      - a guest brings a present to someone who just moved
      - newlyweds show friends their new home
      - a couple hosts a party after moving in
    when: [new apartment, new home, new flat, new house, moved, move in, toilet paper, detergent, 새집, 이사, 휴지]
    scene: {who: Friends, does: bring housewarming gifts, where: to a new apartment}
    context:
      - aspect: object
        expect:
          - a large pack of toilet rolls given as a gift
          - a bottle or box of laundry detergent as a gift
        weight: 2
        when: [gift, present, bring, arrive, guest, hand, carry, toilet paper, detergent, 선물, 휴지]
    sources:
      - https://www.learningkr.com/2025/07/korean-housewarming-and-jipdeuri-culture.html?m=0
  - id: school-lunch
    topic: everyday
    about: "Schools serve a hot lunch of rice, soup, kimchi and side dishes on a steel tray with compartments."
    names: [geupsik, 급식, 급식실]
    cues:
      - pupils eat lunch at school
      - students queue in the school cafeteria
      - children are served a school meal
      - classmates sit down for school lunch
    when: [school, cafeteria, canteen, pupil, classmate, tray, 학교, 식판, 점심시간]
    unless: [picnic, university, lunchbox, trip]
    scene: {who: Pupils, does: eat lunch, where: at school}
    context:
      - aspect: food
        expect:
          - "steel compartment trays with rice, soup and side dishes"
        instead: [sandwiches in paper bags, pizza slices and fries]
        weight: 2
    behavior:
      - aspect: eating
        expect: [pupils eating from steel trays with long spoons and chopsticks]
        instead: [pupils eating sandwiches by hand]
        when: [eating, sit, 먹는, 점심]
    sources:
      - https://allyaroundtheworld.blogspot.com/2012/12
  - id: baseball-fans
    topic: games
    about: "Baseball crowds stand, sing and dance through the game in team shirts, led by a cheer master and cheerleaders on a stage."
    names: [야구 응원, KBO fans]
    cues:
      - fans cheer at a baseball game
      - a crowd sings for a batter in the stands
      - cheerleaders lead a ballpark crowd
      - baseball supporters dance in the stands
    when: [baseball, ballpark, batter, cheerleader, inning, home run, KBO, 야구, 치어리더, 잠실, 사직]
    unless: [dugout, locker room, batting cage, 더그아웃, 라커룸]
    scene: {who: Fans, does: cheer at a baseball game, where: in Busan}
    behavior:
      - aspect: action
        expect:
          - a crowd waving cheering sticks or towels in unison
          - cheerleaders dancing on a stage in the stands
          - fans in baseball jerseys holding cheering sticks
        weight: 2
    sources:
      - https://www.korea.net/NewsFocus/Sports/view?articleId=249218
  - id: red-devils
    topic: games
    about: Supporters of the national football team wear red and fill city squares to watch big matches on screens.
    names: [붉은악마, 거리응원]
    cues:
      - fans cheer for the national football team
      - crowds watch a World Cup match in a square
      - supporters celebrate the national soccer team's goal
    when: [football, soccer, World Cup, national team, goal, Red Devils, 축구, 월드컵, 국가대표]
    unless: [baseball, Manchester]
    scene: {who: Fans, does: cheer for the national football team, where: in a city square}
    identity:
      - aspect: dress
        expect:
          - fans in red shirts
          - fans wearing glowing red horn headbands
        instead: [a crowd in blue shirts]
        weight: 2
    sources:
      - https://coreasur.com/contents/k-culture/red-devils/?page=1
  - id: folk-games
    topic: games
    about: "At holidays children kick a tasselled jegi, jump on a standing seesaw, toss arrows into a jar and flip folded paper tiles."
    names: [jegichagi, neolttwigi, tuho, ddakji, 제기차기, 널뛰기, 투호, 딱지치기]
    cues:
      - children play traditional games in a courtyard
      - girls jump on a standing seesaw
      - a boy slams a folded paper tile to flip another
      - a boy keeps a tasselled shuttlecock up with his foot
    when: [traditional game, folk game, seesaw, shuttlecock, paper tile, arrows, jegi, 전통 놀이, 민속놀이, 제기, 딱지]
    unless: [yut, yutnori, kite, video]
    scene: {who: Children, does: play traditional games, where: in a courtyard}
    behavior:
      - aspect: action
        expect:
          - a person kicking a small tasselled shuttlecock
          - two people jumping on the ends of a plank
          - people tossing arrows into a narrow jar
          - a player throwing a folded paper square at the ground
        instead: [mahjong tiles on a table]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Neolttwigi
      - http://www.exodusdmc.com/culture/folk.html
  - id: k-pop
    topic: music
    about: "Idol groups dance tightly matched routines, and fans answer with the group's own light stick."
    names: [K-pop concert, Kpop concert, idol concert, 아이돌 콘서트, random play dance, K-pop dance, Kpop dance, 랜덤플레이댄스, 随机舞蹈]
    cues:
      - fans wave light sticks at an idol show
      - an idol group performs on stage
    when: [idol, K-pop, Kpop, light stick, lightstick, boy band, girl group, fandom, 아이돌, 응원봉, 케이팝]
    scene: {who: Fans, does: enjoy a K-pop concert, where: in an arena}
    context:
      - aspect: setting
        expect: [a crowd holding glowing light sticks]
        instead: [a seated symphony orchestra]
        weight: 2
        when: [concert, fan, arena, light stick, 콘서트, 응원봉, 팬들]
    behavior:
      - aspect: action
        expect:
          - a group dancing in tight unison on a lit stage
          - fans waving matching light sticks in unison
          - young people dancing one routine in unison in a street or studio
        instead: [a rock band playing guitars]
    sources:
      - https://m.koreaherald.com/article/10385887
  - id: seoul-tower
    topic: landmarks
    about: "N Seoul Tower stands on wooded Namsan in the middle of Seoul, and couples fix padlocks to its terrace fences."
    names: [N Seoul Tower, Namsan Tower, Seoul Tower, 남산타워, 남산서울타워, 首尔塔, ソウルタワー, N서울타워]
    cues:
      - a couple hangs a love lock on Namsan
      - a cable car climbs to the tower above Seoul
    when: [tower, Namsan, love lock, padlock, cable car, 남산, 자물쇠]
    scene: {where: N Seoul Tower at dusk}
    context:
      - aspect: setting
        names: [N Seoul Tower, Namsan Tower]
        expect:
          - a slim white tower with an observation pod on a wooded hill
          - fences covered in colourful padlocks above a city
        instead: [a red and white steel lattice tower]
        weight: 2
    sources:
      - https://www.niraballena.com/2016/06/lock-it-up-with-love.html
  - id: dol-hareubang
    topic: landmarks
    about: "Jeju's stone grandfathers are guardians carved from porous basalt, with a round hat and hands on the belly."
    names: [dol hareubang, dolhareubang, hareubang, stone grandfather, 돌하르방, トルハルバン]
    cues:
      - volcanic stone guardians stand at an island gate
    when: [statue, stone guardian, basalt, volcanic stone, stone figure, 석상, 현무암]
    scene: {where: A dol hareubang beside a lane on Jeju}
    context:
      - aspect: object
        names: [dol hareubang, dolhareubang, 돌하르방]
        expect:
          - a squat porous grey stone figure with a round hat
        instead: [giant long-headed stone statues on a grassy slope, a golden Buddha statue]
        weight: 2
    sources:
      - https://jeju-island.site/culture
  - id: palace-guards
    topic: dress
    about: "At the gates of Seoul's palaces, guards in Joseon uniforms re-enact the changing of the watch with flags and drums."
    names: [sumunjang, changing of the guard, 수문장 교대식]
    cues:
      - guards change at the palace gate
      - royal guards march with flags and drums
      - a gatekeeper stands watch at a palace
      - tourists watch the royal guard ceremony
      - palace guards parade in the old uniform
    when: [guard, gatekeeper, sentry, watch, sentinel, 수문장, 교대식, 수문군]
    scene: {who: Royal guards, does: change the watch, where: at a palace gate}
    identity:
      - aspect: dress
        names: [sumunjang, 수문장]
        expect: [guards in red or blue robes and wide feathered black hats]
        instead: [guards in red tunics and tall bearskin hats, samurai in plated armour]
    behavior:
      - aspect: action
        expect: ["robed guards marching with tall flags, drums and long blades"]
        instead: [soldiers marching with rifles]
        when: [procession, change, ceremony, shift, drum, 교대식]
    sources:
      - https://ethnoscopes.blogspot.com/2016/01/changing-of-guards-gyeongbokgung.html
      - https://www.pling.no/publications/new-zealand-woman-s-weekly/31277/issues/445918/articles
  - id: gosa
    topic: religion
    about: For a new shop, car or film, people bow to a table with a pig's head and rice cake, and tuck banknotes into its mouth.
    names: [gosa ritual, gosa ceremony, 고사상, 개업 고사, 고사를 지내]
    cues:
      - staff bow to a pig's head to open a new business
      - a film crew prays for luck before shooting
      - a family blesses its new car with rice wine
      - guests tuck money into a pig's mouth
      - 개업식에서 돼지머리에 절을 한다
    when: [pig, pig's head, new business, new shop, new car, opening, first day of filming, dried pollack, good luck, 돼지머리, 개업, 시루떡]
    unless: [ribbon, ancestor]
    scene: {who: A shop's staff, does: hold a gosa ceremony, where: on opening day}
    context:
      - aspect: object
        expect:
          - a pig's head with banknotes on a table of offerings
          - a low table with red bean rice cake and a dried fish
        instead: [a ribbon being cut with large scissors]
        weight: 2
    behavior:
      - use: [bow-to-the-floor]
        when: [bow, pray, kneel, ceremony, 절을, 절하]
    sources:
      - https://shamanism.sgarrigues.net/nothing-says-lucky-like-a-swine-head.html
      - https://parlour.digital/modern-gosa-korean-shamanic-ritual-with-pigs-head/
  - id: wedding-chest
    topic: weddings
    about: Before the wedding the groom's friends bring a chest of gifts to the bride's house. Its bearer, masked with a dried squid, must be coaxed in with money.
    names: [hamjinabi, hamjabi, 함진아비, 함 사세요, 함들이]
    cues:
      - the groom's friends sell a gift box at the bride's house
      - a man in a squid mask carries a chest on his back
      - the bride's family lures the box bearer with envelopes
      - a noisy delivery of gifts before the wedding
      - 신랑 친구들이 신부 집에 함을 지고 온다
    when: [chest, gift box, wedding box, squid, bearer, groom's friends, hahm, 함을, 오징어, 신랑 친구]
    scene: {who: A groom's friends, does: deliver the wedding chest, where: to the bride's house}
    identity:
      - aspect: dress
        when: [mask, squid, friend, bearer, hamjinabi, 함진아비, 오징어]
        expect: [a man wearing a flat dried squid as a mask]
        instead: [a man in a carnival mask]
    behavior:
      - aspect: action
        expect: [a man carrying a cloth-wrapped chest strapped to his back]
        instead: [a courier handing over a cardboard parcel]
        weight: 2
    sources:
      - http://seoulsisters.com/magazines/issue%2020/wedding2.htm
      - https://kompasiana.com/amp/lakeisha/5db1b4ed097f36096d40a3a2/beginilah-seserahan-pernikahan-di-korea
  - id: coming-of-age
    topic: family
    about: On the third Monday of May new adults are given roses and perfume. In the old rite, men receive a horsehair hat and women a hairpin.
    names: [Coming-of-Age Day, Coming of Age Day, gwallye, 성년의 날, 성년례, 성년식]
    cues:
      - young people take part in a coming-of-age ceremony
      - an elder fixes a hairpin in a young woman's bun
      - a young man receives his first horsehair hat
      - a student gets roses on becoming an adult
      - 스무 살 청년들이 전통 성인식을 치른다
    when: [coming of age, coming-of-age, adulthood, become an adult, turn twenty, turn nineteen, hairpin, 성인식, 비녀, 스무 살]
    scene: {who: Students, does: take part in a traditional coming-of-age ceremony, where: in Seoul}
    identity:
      - aspect: dress
        when: [ceremony, rite, traditional, hairpin, hat, gwallye, 성년례, 성년식, 전통]
        expect:
          - young women in hanbok with long hairpins or coronets
          - young men in long robes and wide black hats
        instead: [young women in long-sleeved kimonos with fur stoles]
        weight: 2
    context:
      - aspect: object
        when: [gift, give, rose, perfume, boyfriend, girlfriend, 장미, 향수]
        expect: [a bunch of roses with a bottle of perfume]
        instead: [a large ceremonial key]
    sources:
      - https://stageorigin.mid-day.com/news/world-news/article/No-longer-kids--South-Korea-marks-traditional--coming-of-age--day-17239154?button=next
      - http://roboseyo.blogspot.com/2009/05/coming-of-age-in-korea.html
  - id: tea-rite
    topic: etiquette
    about: In darye a host seated on the floor brews leaf tea in a small pot and serves it in little cups.
    names: [darye, Korean tea ceremony, 다례, 다도 체험]
    cues:
      - a host performs a tea ceremony
      - a woman serves green tea in a hanok
      - a monk pours tea for visitors
      - children learn tea manners
      - 한옥에서 차를 우려 대접한다
    when: [tea, teapot, teacup, brew, steep, teahouse, 녹차, 찻잔, 다기, 차를 우]
    unless: [bubble, cafe, plantation, field, iced]
    scene: {who: A host, does: performs darye, where: for two guests}
    behavior:
      - aspect: action
        expect: [a person seated at a low table pouring tea into tiny cups, a low wooden table with a small teapot and handleless cups]
        instead: [a person in a kimono whisking a bowl of green froth]
        weight: 2
    sources:
      - https://de.wikial.top/wiki/Korean_tea_ceremony
      - http://sarahinkoreacambodia.blogspot.com/2012/07/traditional-korean-family-life.html
  - id: ramyeon
    topic: food
    about: Spicy instant noodles are eaten straight from a thin yellow pot, off its lid, or from a cup at a convenience store.
    names: [ramyeon, ramyun, 컵라면, 라면을, рамён]
    cues:
      - a student eats instant noodles from the pot
      - friends slurp cup noodles at a convenience store
      - a man cooks a late-night packet of noodles
      - noodles are cooled on a pot lid
      - 편의점에서 라면 먹는 학생
    when: [instant noodles, cup noodles, ramen, convenience store, pot lid, packet, 편의점, 냄비, 야식, 양은냄비]
    unless: [Japanese, black bean]
    scene: {who: A student, does: eats ramyeon, where: late at night}
    context:
      - aspect: food
        names: [ramyeon, ramyun]
        expect:
          - curly noodles in red broth in a thin metal pot (ramyeon)
          - curly noodles in red broth in a paper bowl
        instead: [pale ramen with sliced pork and seaweed]
        weight: 2
    behavior:
      - use: [chopsticks]
        when: [eating, slurp, 먹는]
    sources:
      - https://koreancultureblog.com/2015/01/07/koreans-favourite-food-instant-noodles/
      - http://shoheinakamura.net/?p=208
