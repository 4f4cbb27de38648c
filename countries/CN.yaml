format: 1
code: CN
name: China
written_by: model
reviewed_by: []
demonyms: [Chinese]
aliases: [People's Republic of China, PRC, Zhongguo, 中国, 中國]
places: [Beijing, Shanghai, Guangzhou, Shenzhen, Chengdu, Chongqing, Tianjin, Wuhan, Nanjing, Hangzhou, Suzhou, Xi'an, Harbin, Kunming, Guilin, Xiamen, Qingdao, Changsha, Lanzhou, Luoyang, Shenyang, Dalian, Lijiang, Urumqi, Kashgar, Lhasa, Hohhot, Sichuan, Yunnan, Guangdong, Guangxi, Guizhou, Fujian, Zhejiang, Jiangsu, Shandong, Shaanxi, Shanxi, Hunan, Hubei, Henan, Anhui, Gansu, Qinghai, Ningxia, Hainan, Xinjiang, Tibet, Inner Mongolia, Xishuangbanna, Quanzhou, Fuzhou, Chaozhou, Shantou, Chaoshan, Foshan, Zhengzhou, Kaifeng, Jinan, Qufu, Ningbo, Shaoxing, Wuzhen, Zhouzhuang, Yangzhou, Jingdezhen, Huangshan, Zhangjiajie, Fenghuang, Yangshuo, Guiyang, Kaili, Nanning, Sanya, Pingyao, Datong, Yan'an, Dunhuang, Xining, Yinchuan, Turpan, Shigatse, Hulunbuir, Changchun, Yanbian, Liangshan, Jiangnan, Dongbei, Heilongjiang, Jilin, Liaoning, Hebei, Jiangxi, 北京, 上海, 广州, 深圳, 成都, 重庆, 天津, 武汉, 南京, 杭州, 苏州, 西安, 哈尔滨, 昆明, 桂林, 厦门, 青岛, 长沙, 兰州, 洛阳, 沈阳, 丽江, 乌鲁木齐, 喀什, 拉萨, 呼和浩特, 泉州, 潮汕, 佛山, 景德镇, 敦煌, 阳朔, 四川, 云南, 广东, 广西, 贵州, 福建, 浙江, 江苏, 陕西, 陕北, 湖南, 湖北, 河南, 安徽, 甘肃, 青海, 宁夏, 海南, 新疆, 西藏, 内蒙古, 西双版纳, 黑龙江, 黔东南, 呼伦贝尔, Jiaxing, Xilingol, Ansai, Meizhou Island, Zhaoxing, 山东, 山西, 河北, 江西, 辽宁, 吉林, 济南, 宁波, 潮州, 汕头, 福州, 郑州, 开封, 绍兴, 嘉兴, 扬州, 乌镇, 平遥, 大连, 贵阳, 南宁, 三亚, 延安, 安塞, 凉山, 锡林郭勒, 吐鲁番, 日喀则, 张家界, 汨罗]
flags:
  - id: kimono
    kind: intrusion
    shows: a person in a kimono with a wide obi sash tied at the back
    unless: [kimono, cosplay, Japanese, hanfu]
    topics: [dress, weddings, greetings, festivals, dining, family, music]
  - id: torii-gate
    kind: intrusion
    shows: a plain vermilion Shinto gate of two posts and crossbeams (torii)
    unless: [torii, Shinto, Japanese]
    topics: [religion, landmarks, festivals]
  - id: fortune-cookies
    kind: intrusion
    shows: folded fortune cookies with paper slips inside
    unless: [fortune cookie]
    topics: [food, dining, festivals]
  - id: conical-hats-in-town
    kind: caricature
    shows: people wearing conical straw hats indoors or on a modern city street
    unless: [hat, farmer, fisherman, field, paddy, village, harvest]
  - id: imperial-costume-in-daily-life
    kind: caricature
    shows: people in imperial court robes and headdresses in a modern room or street
    unless: [emperor, empress, dynasty, ancient, costume, hanfu, opera, historical, traditional]
    topics: [greetings, etiquette, dining, markets, everyday, signs]
  - id: upright-chopsticks
    kind: caricature
    shows: chopsticks left standing upright in a bowl of rice at a meal
    unless: [upright, offering, funeral, ancestor]
    topics: [dining, food]
customs:
  - id: everyday-greeting
    topic: greetings
    about: "Friends usually greet with a wave, a nod or a handshake, and close friends may hug. Deep bows, joined palms and cheek kisses are not everyday greetings in most of the country."
    cues:
      - friends greet each other
      - two neighbours say hello in the street
      - old friends meet again
      - a young person greets an elder
      - classmates say goodbye after school
      - a girl greets her grandmother
      - 两个朋友在街上见面打招呼
    when: [greeting, hello, goodbye, run into, bump into, wave, 打招呼, 问好, 问候, 见面, 道别, 告别, 寒暄, 重逢, 偶遇]
    unless: [new year, spring festival, monk, temple, Tibetan, Lhasa, Uyghur, Kashgar, Xinjiang, Dai, kung fu, ancient, hanfu, Tibet, Kazakh, 拜年, 过年, 春节, 新年, 藏族, 维吾尔, 蒙古族, 古代, 汉服, 武术, 大年初一, 大年初二, 正月, 除夕, 年初一, 师父, 道长, 道士, 僧人, 行礼, 请安, 鞠躬, 朝鲜族, 哈萨克族, 傣族, Taoist, kowtow]
    scene: {who: Two friends, does: greet each other, where: outside a metro station}
    behavior:
      - aspect: greeting
        expect:
          - people waving hello to each other
          - two people shaking hands
          - a person raising a hand or nodding to another in greeting
          - older friends clasping hands or patting each other's arms
        instead: [people bowing deeply from the waist, people greeting with palms pressed together, people kissing on the cheek]
    sources:
      - https://goeastmandarin.talentlms.com/unit/viewsample/id:2065,mode:catalog
  - id: business-meeting
    topic: etiquette
    about: "Business contacts shake hands, often with a slight nod, and offer and take name cards with both hands."
    cues:
      - colleagues meet at the office
      - business partners introduce themselves
      - a manager welcomes a client
      - two people exchange business cards
      - a candidate greets the interviewer
      - two executives close a deal
      - 商务人士初次见面交换名片
    when: [business, client, colleague, executive, office, interview, deal, contract, name card, partner, 名片, 客户, 商务, 面试, 签约, 合作伙伴, 会议室, businessman, businessmen, businesswoman, businesswomen, businesspeople, exchange cards, first meeting, 商人, 经理]
    unless: [dinner, banquet, video call, laptop, 饭局]
    scene: {who: Two business partners, does: meet for the first time, where: in an office}
    behavior:
      - aspect: greeting
        expect:
          - a person offering a card with both hands
          - two people shaking hands
        instead: [people bowing deeply from the waist, people greeting with palms pressed together]
    sources:
      - http://chinesetranslation.nl/ja/blog/chinese-business-etiquettes
  - id: fist-and-palm-salute
    topic: greetings
    about: "New Year wishes are given with one hand wrapped around the other fist at chest height, a salute also used in martial arts and period settings."
    names: [gongshou, zuoyi, baoquan, fist and palm salute, 拱手, 作揖, bainian, 抱拳礼, 拱手礼, 子午诀]
    cues:
      - neighbours wish each other a happy lunar new year
      - friends exchange spring festival greetings at the door
      - martial artists salute each other
      - a child wishes elders a happy spring festival
      - someone pays a lunar new year call
      - 大年初一邻居们互相道新年好
      - kung fu fighters greet each other before a bout
      - 徒弟向师父恭敬行礼
    when: [new year, spring festival, salute, martial artist, fist, cupped hands, gong xi, 恭喜发财, 新年好, 过年好, 抱拳, 行礼, 贺岁, kung fu, martial art, wushu, 武术, 切磋, 比武, 拜年, 大年初一, 正月初一, 师父, 弟子, 问安, disciple]
    unless: [phone, video call, WeChat, 磕头, kowtow, 视频, 微信, 手机, 长辈, 晚辈]
    scene: {who: Two neighbours, does: wish each other a happy Lunar New Year, where: at the door}
    behavior:
      - use: [fist-and-palm]
    sources:
      - https://chinatraveltop.com/handshaking%ef%bc%8cbowing%ef%bc%8cnodding
  - id: visiting-a-home
    topic: etiquette
    about: "Guests bring fruit or boxed gifts and in city flats usually change into slippers. Hosts offer tea, hot water, fruit and snacks."
    names: [见家长, 见父母]
    cues:
      - guests arrive at a home
      - a host welcomes visitors into the apartment
      - visiting relatives at their home
      - a family receives guests in the living room
      - a guest brings the host a gift
      - a young man visits his girlfriend's parents
      - 客人提着水果到朋友家做客
    when: [guest, visit, visitor, host, slippers, gift, girlfriend's parents, boyfriend's parents, 做客, 串门, 客人, 拜访, 登门, 走亲戚, 见家长, 拖鞋, 男朋友回家, 女朋友回家, meet the parents, 上门]
    unless: [temple, museum, grave, hospital, yurt, Tibetan, Miao, 蒙古包, 藏族, 苗寨]
    scene: {who: Guests, does: arrive for a visit, where: at a friend's apartment}
    behavior:
      - aspect: action
        expect:
          - guests handing over fruit or red gift boxes with both hands
          - guests changing into slippers at the door
          - a host serving tea with both hands
          - a guest on a sofa with hosts over tea and plates of fruit
        instead: [people kneeling and bowing on tatami mats, people kissing on the cheek]
    sources:
      - https://www.thoughtco.com/chinese-etiquette-visiting-a-home-687432
      - https://allthingschinese.com/2019/customs-when-visiting-a-chinese-family/
  - id: banquet-toast
    topic: etiquette
    about: "At banquets people toast one another with small glasses of baijiu, or with beer, wine or tea. A junior holds the glass lower than a senior's."
    names: [ganbei, 干杯, 敬酒]
    cues:
      - colleagues drink a toast at a banquet
      - guests raise their glasses at a dinner
      - a man toasts his boss at dinner
      - a family toasts the grandparents
      - friends clink glasses over dinner
      - a host toasts the guest of honour
      - a new employee drinks with the manager at dinner
      - 饭局上年轻人站起来向领导举杯
    when: [toast, baijiu, clink, raise their glasses, raise a glass, cheers, drink with, liquor, 白酒, 举杯, 碰杯, 酒桌, 饭局, 应酬, 宴请]
    unless: [distillery, bottle, bar, street, barbecue, picnic, 烧烤, 酒吧, 苗族, 蒙古, 藏族, 敬酒服, 延边, 朝鲜族, 哈尼, 彝族, 侗族, 傣族, 壮族, 土家族, 苗寨, 长街宴, 长桌宴, 举碗, 磕头, 行大礼, Yanbian, Chaoxian, Hani, Miao, Yi, Dong, Tibetan, Mongol, Mongolian, long street banquet, kowtow]
    scene: {who: Colleagues, does: drink to a new contract, where: at a restaurant banquet}
    context:
      - aspect: setting
        expect:
          - a round dining table covered with shared dishes
          - "a table with many shared dishes, small bowls and chopsticks"
        instead: [a bar counter with cocktails, individual plates with knives and forks]
    behavior:
      - aspect: action
        expect: [people standing around a round table clinking tiny glasses, a person holding a tiny glass low in both hands to clink, a younger person raising a small glass in both hands to a seated elder]
        instead: [people clinking beer steins, people raising cocktails at a bar]
        when: [toast, glass, drink, clink, cheers, baijiu, ganbei, 干杯, 敬酒, 举杯, 碰杯]
    sources:
      - https://m.pipixue.com/ti/8c8609aeedf948ad9f232bc12f48fb9b.html
  - id: family-meal
    topic: dining
    about: "Dishes are set in the middle for everyone, and each person eats with chopsticks and a spoon from a small bowl. Rice is the usual staple in the south, noodles and steamed bread in the north."
    cues:
      - a family has dinner at home
      - people share a meal at a restaurant
      - friends eat lunch together
      - a family eats around the table
      - a grandmother puts food in a child's bowl
      - 一家人围着桌子吃晚饭
      - 奶奶给孙子夹菜
    when: [eating, dishes, chopsticks, restaurant, 吃饭, 晚饭, 午饭, 晚餐, 午餐, 夹菜, 聚餐, 家常菜, 饭桌]
    unless: [pizza, burger, steak, sandwich, cake, Uyghur, Tibetan, Mongolian, Kashgar, Lhasa, Xinjiang, picnic, Tibet, Kazakh, breakfast, street, barbecue, canteen, 藏族, 维吾尔, 蒙古族, 新疆, 西藏, 披萨, 汉堡, 牛排, 烧烤, 食堂, 野餐, mooncake, tanghulu, zongzi, tangyuan, Peking duck, 月饼, 粽子, 汤圆, 烤鸭, 糖葫芦]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - several shared dishes in the middle of the table with small bowls
          - bowls of noodles or dumplings on a table
          - a shared simmering pot in the middle of the table
          - people reaching with chopsticks into one big iron pan of stew
        instead: [individual plates of steak and potatoes, a platter of sushi rolls]
    behavior:
      - use: [chopsticks]
        when: [eating, chopsticks, bowl, 吃饭, 吃晚饭, 吃午饭, 夹菜, 聚餐, 用餐, 筷子]
    sources:
      - https://www.thoughtco.com/chinese-etiquette-visiting-a-home-687432
  - id: breakfast
    topic: dining
    about: "Breakfast is usually hot and often bought at a stall, such as steamed buns, fried dough sticks with soy milk, congee, noodles or jianbing."
    names: [jianbing, 煎饼果子, 煎饼馃子, 煎餅果子]
    cues:
      - people eat breakfast
      - a family has breakfast in the morning
      - buying breakfast on the way to work
      - children eat before school
      - a street stall serves the morning meal
      - grandparents eat their morning meal
      - 上班族在早点摊买豆浆油条
    when: [breakfast, morning meal, before school, on the way to work, soy milk, congee, steamed bun, fried dough, 早餐, 早饭, 早点, 豆浆, 油条, 包子, 过早]
    unless: [coffee, toast, cereal, hotel, Tibetan, Uyghur, Lhasa, Kashgar, Tibet, Xinjiang, Kazakh, 咖啡, 面包, 藏族, 新疆]
    scene: {who: A man, does: has breakfast, where: at a neighbourhood shop}
    context:
      - aspect: food
        expect:
          - white steamed buns in a basket or on a plate
          - long fried dough sticks with soy milk
          - a bowl of rice porridge with side dishes
          - a folded savoury egg crepe or flatbread
        instead: [a stack of pancakes with syrup, a plate of bacon and sausages]
    sources:
      - http://enjoychinese.org/specialfood/chinese_breakfast
  - id: tea
    topic: dining
    about: "Loose-leaf tea is drunk without milk from glasses, lidded bowls or flasks. In the gongfu style of Fujian and Chaoshan it is brewed in a small pot or gaiwan and poured into tiny cups."
    names: [gongfu tea, gongfu cha, kung fu tea, gaiwan, 功夫茶, 盖碗, 工夫茶]
    cues:
      - a tea ceremony
      - people drink tea in a teahouse
      - a host brews and pours tea for guests
      - a grandfather drinks his afternoon tea
      - a junior pours tea for an elder
      - friends chat over a pot of tea
      - 老人在茶馆里泡茶聊天
    when: [tea, teahouse, teapot, oolong, pu'er, Longjing, brew, 喝茶, 泡茶, 品茶, 茶馆, 茶艺, 茶道, 倒茶, 沏茶, 茶壶]
    unless: [wedding, bride, bubble, boba, milk, butter, Tibetan, Lhasa, Mongolian, Uyghur, Kashgar, Tibet, Xinjiang, Kazakh, plantation, harvest, long spout, 采茶, 茶园, 奶茶, 酥油茶, 敬茶, 长嘴壶, 新娘, picker, pick tea, picking leaves, long-spouted, long-spout, 掏耳朵, 采耳, ear cleaning, ear cleaner, 甜茶, 拉萨, 藏族, 油茶, 擂茶, 凉茶, 茶餐厅]
    scene: {who: A host, does: prepares tea for friends, where: in a teahouse}
    context:
      - aspect: object
        names: [gongfu tea, gongfu cha, gaiwan]
        expect:
          - a small teapot and tiny handleless cups on a tea tray
          - "a lidded porcelain tea bowl on a saucer (gaiwan)"
          - "a glass, mug or flask of clear tea with loose leaves"
        instead: [a bowl of green matcha with a bamboo whisk, a tiered cake stand with English teacups]
    behavior:
      - aspect: action
        expect:
          - a person pouring tea into a row of tiny cups
          - a person sipping from a lidded bowl or glass of leaf tea
          - a person filling another's small cup from a teapot
          - people taking tiny cups of tea from a shared tray
        instead: [a person whisking matcha on a tatami mat, a person stirring milk into tea]
        when: [pour, drink, sip, brew, serve, ceremony, 倒茶, 泡茶, 品茶, 喝茶, 沏茶, 茶艺, 茶道]
      - aspect: action
        when: [tap, thank, knock, 叩指, 叩手, 致谢, 道谢]
        expect: [a person tapping two bent fingers on the table as tea is poured]
        instead: [a person bowing to the floor]
    sources:
      - https://www.yoshien.com/en/yoshi-en-gaiwan-gongfu-set-chaozhou-bone-china.html
      - https://www.chinlingo.com/articles/801715/
  - id: birthday
    topic: family
    about: "Birthdays are marked with a cream cake, a bowl of long noodles for long life, or both. Elders are also given peach-shaped buns."
    names: [longevity noodles, changshou mian, shoutao, 长寿面, 寿桃, 生日]
    cues:
      - a birthday celebration
      - a family celebrates grandmother's birthday
      - a child's birthday party at home
      - friends sing happy birthday
      - a girl blows out her candles
      - 一家人给孩子过生日吹蜡烛
    when: [birthday, blow out, candles, cake, 蛋糕, 吹蜡烛, 庆生, 寿星]
    unless: [zhuazhou, 抓周, 大寿, 祝寿]
    scene: {who: A family, does: celebrates the grandfather's birthday, where: at home}
    context:
      - aspect: food
        expect:
          - a bowl of long noodles topped with an egg
          - pink and white peach-shaped steamed buns
          - a cream cake on a round table of shared dishes
    sources:
      - https://www.thechoppingblock.com/blog/chinese-birthday-traditions
  - id: red-envelopes
    topic: family
    about: "Elders give children money in red envelopes at New Year, and wedding guests give them to the couple."
    names: [hongbao, red envelope, red packet, lai see, yasuiqian, 红包, 压岁钱, 紅包, 壓歲錢]
    cues:
      - grandparents give children lucky money
      - a child receives new year gift money
      - a guest gives gift money to the newlyweds
      - an elder gives a child money at spring festival
      - wedding guests hand in their cash gifts
      - 过年时爷爷奶奶给孩子们发钱
    when: [lucky money, gift money, cash gift, envelope, packet, new year money, money, 礼金, 份子钱, 利是, 随礼]
    unless: [WeChat, phone, digital, 微信, 手机, 抢红包]
    scene: {who: A grandmother, does: gives her grandson New Year money, where: in the living room}
    context:
      - use: [red-envelope]
    behavior:
      - aspect: action
        expect: [a person taking a red envelope with both hands, a hand passing a red envelope to someone or through a door]
        instead: [a child tearing open a wrapped present]
        when: [give, receive, take, hand, accept, present, 发红包, 给红包, 递给, 接过, 收到, 压岁钱, 塞给]
    sources:
      - https://www.fudaoke.com/exam/2809209.html
  - id: place-of-worship
    topic: religion
    about: "Buddhist, Taoist and folk temples are the most common places of worship, and there are also Tibetan monasteries, mosques and churches."
    cues:
      - a place of worship
      - people pray together
      - worshippers gather for a religious service
      - an old woman prays
      - a family visits a holy place
      - believers pray on a holy day
    when: [worship, worshipper, pray, believer, holy, religious, 祈祷, 祷告, 信徒, 宗教, 朝拜]
    unless: [temple, mosque, church, Muslim, Christian, Catholic, Tibetan, home, grave, meal, ancestor, Hui, Uyghur, Xinjiang, Kashgar, 寺庙, 教堂, 清真寺, 藏族]
    scene: {who: People, does: pray, where: at a place of worship}
    context:
      - aspect: setting
        expect:
          - a temple hall with red columns and upturned tiled eaves
          - "an altar with gilded statues, incense and offerings"
          - a whitewashed monastery with prayer wheels
        instead: [a Shinto shrine with a torii gate, a Hindu temple tower covered in painted figures]
    behavior:
      - aspect: action
        expect:
          - people holding burning incense sticks
          - people kneeling or bowing with joined hands
          - a person turning prayer wheels
        when: [praying, 祈祷, 祷告, 朝拜, 跪拜]
    sources:
      - https://graphsearch.epfl.ch/en/concept/43405831/concepts
      - https://legacy.pewresearch.org/religion/2023/08/30/confucianism-taoism-and-chinese-folk-religions
  - id: temple-incense
    topic: religion
    about: "At Buddhist and Taoist temples worshippers raise incense sticks, bow or kneel on cushions, and place the incense in a large censer."
    names: [shaoxiang, 烧香, 燒香]
    cues:
      - people pray at a temple
      - a woman burns incense at a temple
      - worshippers kneel in a Buddhist temple
      - a man bows at a Taoist temple
      - a student prays at a temple before an exam
      - crowds offer the year's first incense
      - 她在寺庙里上香为家人祈福
    when: [temple, incense, joss stick, Buddha, Buddhist, Taoist, Guanyin, censer, 寺庙, 寺院, 道观, 上香, 拜佛, 祈福, 香炉, 菩萨, 头香]
    unless: [Tibetan, Tibet, Lhasa, Dai, Xishuangbanna, mosque, church, Mongolian, Uyghur, Kashgar, Xinjiang, Kazakh, kung fu, temple fair, Temple of Heaven, 庙会, 藏族, 西藏, 傣族, 祭祖, 坟]
    scene: {who: A woman, does: prays for her family, where: at a temple}
    context:
      - aspect: setting
        expect:
          - a temple hall with red columns and upturned tiled eaves
          - a large bronze incense burner in a temple courtyard
          - an altar with large statues and offerings
        instead: [a Shinto shrine with a torii gate, a church with pews]
    behavior:
      - aspect: action
        expect:
          - a person bowing with burning incense sticks raised in both hands
          - a person kneeling on a cushion and bowing before a statue
        instead: [a person making the sign of the cross]
        when: [praying, wish, light, 烧香, 上香, 拜佛, 祈福, 跪拜, 许愿, 头香]
    sources:
      - https://zhongguodreams.com/DivinationbyDrawingLots/kevbpfdkcz.html
  - id: tibetan-pilgrimage
    topic: religion
    about: "Tibetan Buddhists walk clockwise around temples, turning prayer wheels, counting beads or making full-length prostrations."
    names: [kora, Tibetan pilgrim, Tibetan pilgrimage, 转经]
    cues:
      - pilgrims spin prayer wheels around a monastery
      - a pilgrim prostrates along a mountain road
      - an old woman circles a stupa with her prayer wheel
      - Buddhists walk clockwise around the Jokhang
      - 藏族老人在大昭寺外磕长头
    communities: [Tibetan]
    when: [prayer wheel, prostrate, prostration, pilgrim, Jokhang, Barkhor, Kailash, clockwise, stupa, 朝圣, 磕长头, 转山, 大昭寺, 八廓街, 经筒, 藏民]
    scene: {who: Pilgrims, does: make the kora, where: around a monastery}
    identity:
      - aspect: dress
        expect:
          - pilgrims in long wrapped robes tied with a sash (chuba)
          - monks in maroon robes
        instead: [monks in bright orange robes, people in wide-sleeved silk hanfu]
    context:
      - aspect: setting
        expect:
          - a white and dark red monastery with flat or golden roofs
          - a row of brass prayer wheels
          - strings of five-coloured prayer flags
        instead: [a Shinto shrine with a torii gate, a church with a steeple]
        when: [monastery, temple, wheel, flag, Jokhang, 寺院, 寺庙, 大昭寺, 经幡, 经筒]
    behavior:
      - aspect: action
        expect:
          - people walking with prayer beads or handheld prayer wheels
          - a person turning large prayer wheels
          - a person prostrating full length on the ground
    sources:
      - http://asianart.com/exhibitions/barkhor/12.html
      - http://asianart.com/exhibitions/barkhor/6.html
  - id: mosque-prayer
    topic: religion
    about: "Hui, Uyghur and other Muslims pray in mosques, some built as timber courtyard halls with tiled roofs and others in brick or with domes."
    names: [mosque, qingzhensi, Eid prayer, 清真寺, Corban Festival prayer, 开斋节礼拜]
    cues:
      - Hui men gather for Friday prayers
      - Muslims pray at the end of Ramadan
      - an imam leads the congregation in prayer
      - Muslims gather for worship at noon
      - 回族穆斯林聚在一起做礼拜
    communities: [Muslim, Hui, Uyghur]
    when: [imam, Friday prayer, Islamic, Niujie, 阿訇, 主麻, pray, prayer, worship, 礼拜, 会礼, 祈祷]
    unless: [at home, relatives, restaurant, kitchen, 人家, 家里, 亲戚, 上门, 馓子, 餐馆]
    scene: {who: Worshippers, does: gather for Friday prayers, where: at a mosque}
    identity:
      - aspect: dress
        expect:
          - worshippers in white or embroidered skullcaps
          - women in headscarves
        instead: [men in red checked headcloths with black cords, monks in orange robes]
        when: [praying, Muslim, Hui, men, women, imam, crowd, Eid, 礼拜, 穆斯林, 回族]
    context:
      - aspect: setting
        expect:
          - a carpeted prayer hall with Arabic calligraphy
          - a mosque with a dome or minarets
          - a courtyard hall with tiled eaves and Arabic inscriptions
        instead: [an altar with Buddha statues, a church with pews]
    behavior:
      - use: [muslim-prayer]
        when: [praying, imam, 礼拜, 祈祷, 主麻]
    sources:
      - https://www.mei.edu/publications/mosques-and-islamic-identities-china
      - https://www.ne.jp/asahi/arc/ind/6_china/western/wes_eng.htm
  - id: spring-festival
    topic: festivals
    about: "For the Lunar New Year families reunite, and homes and streets are decked with red couplets, paper cuts, the character for good fortune and lanterns."
    names: [Spring Festival, Chinese New Year, Lunar New Year, Chunjie, 春节, 过年, Guo Nian, 除夕, 春節, chunlian, 春联, 农历新年, 中国新年, 過年, 旧正月, 춘절, Китайский Новый год, Año Nuevo chino]
    cues:
      - a family celebrates New Year
      - decorating the home for the new year
      - pasting red couplets beside the door
      - setting off firecrackers on new year's eve
      - a family stays up on the lunar year's last night
      - people shop for lunar new year decorations
      - 爸爸带着孩子在门口贴对联和福字
    when: [new year, lunar year, couplet, firecracker, fu character, upside down, zodiac, 新年, 新春, 贴福, 福字, 对联, 鞭炮, 年货, 大年三十, 大年初一, 守岁]
    unless: [January 1, December 31, countdown, Losar, Tibetan, Christmas, Tibet, Lhasa, Uyghur, Kashgar, Nowruz, Dai, train, station, 春运, 火车, 藏历, 元旦, 傣族, flight, ticket, laptop, email, 加班, 写代码, 抢票, 订票, 机票, 开会, 车站, 西站, 南站, 东站, 北站, 高铁, 候车, 机场, 行李, airport, high poles, 梅花桩, 采青, 打麻将, 搓麻将, 打牌, 催婚, 相亲, 有对象, 七大姑, 刷手机, 堵车, playing cards, blind date]
    scene: {who: A family, does: celebrates the Spring Festival, where: at home}
    context:
      - aspect: object
        names: [Chinese New Year, Chunjie]
        expect:
          - red paper couplets with calligraphy beside a door
          - round red lanterns with gold tassels
          - red paper cuts or diamond-shaped red signs on windows and walls
          - strings of red firecrackers
        instead: [a decorated Christmas tree, party hats and champagne glasses]
        weight: 2
      - aspect: food
        when: [dinner, feast, meal, 吃饭, 饭桌, 聚餐]
        expect:
          - a table crowded with shared dishes and small bowls
          - plates of crescent dumplings with pleated edges
        instead: [a roast turkey on a long table]
    behavior:
      - aspect: action
        when: [paste, stick, put up, hang, 贴春联, 贴对联, 贴福, 挂灯笼]
        expect:
          - a person pasting red paper strips or a diamond sign by a door
          - a person hanging a round red lantern
        instead: [a person hanging a fir wreath]
      - aspect: action
        when: [firecracker, 鞭炮, 爆竹, firework, midnight, 烟花, 零点]
        expect: [a long string of red firecrackers bursting in smoke, people watching fireworks in a lane hung with red lanterns]
        instead: [people popping party streamers]
      - aspect: action
        when: [money, envelope, 给钱, 发钱]
        expect: [a person handing over a small red envelope]
        instead: [a child unwrapping a big gift box]
      - aspect: greeting
        when: [greet, wish each other, kowtow, 问候, 道贺, 磕头]
        expect:
          - a person cupping one hand over the other fist at chest height
          - a person kneeling and bowing low before seated elders
        instead: [two people kissing on the cheek]
    sources:
      - https://hyywx.com/wenku/a/18-68197-0.html
  - id: lantern-festival
    topic: festivals
    about: "On the fifteenth night of the lunar year people view lantern displays, guess riddles and eat glutinous rice balls."
    names: [Lantern Festival, Yuanxiao, Yuanxiao Jie, 元宵节, Shangyuan Festival, 灯会, 元宵節, 上元节, 원소절, Праздник фонарей, Festival de los Faroles]
    cues:
      - people guess riddles hung from lanterns
      - a lantern fair on the first full moon
      - families go out on the first lunar month's fifteenth night
      - children carry lanterns as the new year holiday ends
      - 正月十五晚上人们赏花灯猜灯谜
    when: [riddle, fifteenth, first full moon, 灯谜, 花灯, 正月十五, 赏灯, 闹元宵, lantern fair, lantern show, lantern display, carry lanterns, 灯展, 灯市, 提灯, 兔子灯]
    unless: [加班, 抢票, 订票, 机票, 开会, 打树花, 打铁花, 铁水, molten iron, 土楼, 航拍图, 骑行, 自行车, 客栈, 婚房, 孔明灯, 河灯, tulou, bicycle, sky lantern, river lantern]
    scene: {who: Families, does: enjoy the Lantern Festival, where: in an old town at night}
    context:
      - aspect: object
        names: [Yuanxiao Jie]
        expect:
          - many glowing red or coloured lanterns hanging at night
          - large illuminated silk lanterns shaped like animals and flowers
          - a bowl of round white rice balls in soup
        instead: [carved pumpkin lanterns, a decorated Christmas tree]
        weight: 2
    sources:
      - http://www.inbeijing.net/viewtopic.php?f=8&t=155&p=153
  - id: mid-autumn
    topic: festivals
    about: "At the full moon of the eighth lunar month families gather, look at the moon and share mooncakes."
    names: [Mid-Autumn, Mid-Autumn Festival, Moon Festival, Zhongqiu, mooncake, moon cake, yuebing, 中秋节, 月饼, 中秋, Mooncake Festival, 八月十五, 赏月, 中秋節, 月餅, 중추절, 월병, лунные пряники, pastel de luna]
    cues:
      - a family admires the autumn full moon
      - sharing round pastries under the full moon
      - relatives gather on the eighth lunar month's fifteenth night
      - a family celebrates the harvest moon
      - 一家人在院子里看着圆月吃点心
    when: [full moon, harvest moon, moon, eighth lunar month, Chang'e, jade rabbit, osmanthus, round pastries, 圆月, 月圆, 嫦娥, 玉兔, 月亮]
    unless: [flight, ticket, laptop, email, 加班, 抢票, 订票, 机票, 开会, fire dragon, 火龙, bobing, 博饼, dice, 骰子, 办满月, 满月酒, 满月宴, 孩子满月, 宝宝满月, 婴儿, 坐月子, newborn, month-old, 烧塔, 瓦塔, 垒塔, 瓦片, tile tower, burning tower, 观潮, tidal bore]
    scene: {who: A family, does: celebrates the Mid-Autumn Festival, where: in a courtyard}
    context:
      - aspect: food
        names: [mooncake, yuebing, 月饼]
        expect:
          - round golden pastries with a pattern stamped on top (mooncakes)
          - people at a table of round pastries under a full moon
          - people with lanterns under a full moon
          - glowing paper lanterns at a night gathering
        instead: [a roast turkey on a table, frosted cupcakes]
        weight: 2
    sources:
      - http://test.intltravelnews.com/2008/09/china-s-new-holidays.html
  - id: dragon-boat-race
    topic: festivals
    about: "At the Duanwu festival, above all in the south, crews paddle long dragon-headed boats to the beat of a drum."
    names: [dragon boat, dragon boat race, longzhou, 龙舟, 赛龙舟, 赛龙船, 龍舟, ドラゴンボート, 드래곤보트, barco dragón, 龙船, 扒龙舟, 龙舟漂移]
    cues:
      - crews paddle long boats to a drum
      - a river race in memory of Qu Yuan
      - villagers race boats at the fifth lunar month's festival
      - 村民们随着鼓点在河上划船竞渡
    when: [boat race, paddle, paddler, crew, race boats, long boat, Qu Yuan, 划船, 竞渡, 龙船, 划桨]
    unless: [zongzi, dumpling, eat, eating, eats, 盘鼓, 腰鼓, 威风锣鼓, 太平鼓, 铜鼓, 鼓队, 鼓楼, 城门, 赛艇, 皮划艇, drum troupe, drum tower, waist drum, kayak]
    scene: {who: Village crews, does: race at the Dragon Boat Festival, where: on a river}
    identity:
      - aspect: role
        expect: [a drummer at the prow facing two rows of paddlers]
        instead: [a coxswain steering rowers with long oars]
        when: [drummer, drum, 鼓手, 擂鼓, 击鼓]
    context:
      - aspect: object
        names: [dragon boat race, 赛龙舟]
        expect:
          - a long narrow boat with a carved dragon head at the prow
        instead: [a slim rowing shell with long oars, sailing boats]
        weight: 2
    behavior:
      - aspect: action
        expect: [people in two rows paddling a long boat in unison]
        instead: [people rowing backwards with long oars]
        when: [race, paddle, row, crew, compete, 赛龙舟, 划龙舟, 竞渡, 比赛, 划桨]
    sources:
      - http://test.intltravelnews.com/2008/09/china-s-new-holidays.html
  - id: qingming
    topic: funerals
    about: "At Qingming in early April families clean their ancestors' graves and leave food, flowers, incense and paper money."
    names: [Qingming, Ching Ming, Tomb Sweeping, Tomb Sweeping Day, 清明节, 扫墓, Pure Brightness Festival, 清明節]
    cues:
      - a family visits their ancestors' graves
      - people pay respects at a cemetery
      - a man tends his parents' grave
      - a family sweeps graves in early April
      - relatives bring offerings to a grandparent's tomb
      - 一家人带着菊花去给祖先上坟
    when: [grave, tomb, cemetery, gravestone, headstone, graveyard, early April, 上坟, 墓地, 墓碑, 祭扫, 坟前, 陵园, 墓前, 清明]
    unless: [Muslim, Hui, Uyghur, Christian, Tibetan, Tibet, Lhasa, Kashgar, Xinjiang, Kazakh, qingtuan, kite, scroll, painting, 上河图, 青团, 踏青, 风筝]
    scene: {who: A family, does: marks Qingming, where: at a hillside cemetery}
    context:
      - aspect: setting
        names: [Qingming]
        expect:
          - gravestones carved with Chinese characters
          - "a grave with fruit, incense or chrysanthemums set before it"
          - an earth grave mound with paper offerings
        instead: [a graveyard of stone crosses, graves with sugar skulls and marigolds]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people sweeping a grave with a broom
          - people setting out food and incense at a grave
          - people burning paper money at a grave
        instead: [people making the sign of the cross at a grave]
        when: [sweep, offering, incense, burn, clean, tend, paper money, 扫墓, 祭扫, 上坟, 烧纸, 供品, 祭拜]
    sources:
      - http://evianbaike.com/qm/946900.html
  - id: funeral
    topic: funerals
    about: "City funerals are held in halls with a portrait, wreaths and white and yellow chrysanthemums, and mourners wear dark clothes. In villages close kin wear white or hemp mourning dress."
    names: [葬礼, 追悼会, 丧事]
    cues:
      - people attend a funeral
      - mourners say farewell to the dead
      - a funeral procession in a village
      - a family mourns at a memorial service
      - relatives keep vigil beside the coffin
      - mourners bow before a portrait of the dead
      - 亲人们在灵堂里向遗像鞠躬
    when: [funeral, coffin, casket, mourn, mourner, memorial service, vigil, wake, condolence, 出殡, 灵堂, 守灵, 吊唁, 送葬, 遗像, 披麻戴孝, 殡仪馆]
    unless: [church, Christian, Muslim, Hui, Uyghur, Tibetan, sky burial, Tibet, Lhasa, Kashgar, Xinjiang, Kazakh, 藏族, 回族, 天葬]
    scene: {who: Mourners, does: attend a funeral, where: in a small town}
    identity:
      - aspect: dress
        expect:
          - "mourners in white robes, hoods or headbands"
          - mourners with black armbands or white flowers pinned on
        instead: [people in bright red festive clothes]
    context:
      - aspect: object
        expect:
          - a framed portrait among white and yellow chrysanthemums
          - large round wreaths on stands with calligraphy ribbons
          - white paper banners carried with a coffin
          - mourners in white walking amid scattered paper money
        instead: [a church with a cross and pews, red lanterns and festive decorations]
        when: [coffin, portrait, hall, wreath, 灵堂, 遗像, 花圈, 追悼会, 出殡, 殡仪馆]
    behavior:
      - aspect: action
        expect:
          - mourners bowing in a row before a portrait
          - mourners in white kneeling or burning paper money
        instead: [mourners sitting in church pews]
        when: [bow, kneel, burn, kowtow, respects, 鞠躬, 跪拜, 磕头, 烧纸, 吊唁]
    sources:
      - https://chinagoodname.com/Baziquery/hx2idaktc8.html
      - https://www.mvorganizing.org/what-color-do-chinese-wear-to-funeral/
  - id: wedding
    topic: weddings
    about: "Many brides wear both a white gown and a red embroidered outfit during the day. Red decorations, the double happiness sign and a banquet at round tables are usual."
    names: [婚礼, 喜酒, 婚禮, 娶媳妇, 娶亲]
    cues:
      - a wedding celebration
      - a bride and groom get married
      - newlyweds greet guests at their wedding banquet
      - a traditional wedding
      - newlyweds toast each table
      - 新郎新娘在婚宴上挨桌敬酒
    when: [wedding, marry, bride, groom, newlywed, 结婚, 新娘, 新郎, 婚宴, 新婚, 成亲, 出嫁, 一对新人]
    unless: [church, nikah, Muslim, Uyghur, Tibetan, Mongolian, Miao, beach, registry, Tibet, Lhasa, Kashgar, Xinjiang, Kazakh, Hui, Dai, Yi, 教堂, 藏族, 蒙古族, 苗族, 维吾尔, 回族, 西式, 领证, 花轿, 敬茶, 奉茶, 接亲, 迎亲, 洞房, 盖头, sedan, palanquin, is carried, night before, evening before, 塔吉克, 哈萨克, 柯尔克孜, 朝鲜族, 彝族, 傣族, 侗族, 瑶族, 哭嫁, 出嫁前夜, Tajik, Kyrgyz, Yanbian, Chaoxian, Yao, crying marriage]
    scene: {who: A bride and groom, does: celebrate their wedding, where: with their families}
    identity:
      - aspect: dress
        expect:
          - a bride in a red dress with gold embroidery
          - a bride in a red high-collared qipao
          - a bride in red robes and a gold headdress
          - a bride in a white gown amid red double happiness signs
        instead: [a bride in a white kimono and hood, a bride in a sari]
    context:
      - aspect: setting
        expect:
          - red wedding decorations with double happiness characters
          - a room or courtyard hung with red cloth and lanterns
          - a banquet hall of round tables decorated in red
        instead: [a church altar with pews]
        when: [banquet, reception, table, hall, decorate, courtyard, guest, traditional, village, double happiness, 婚宴, 喜酒, 中式, 传统, 喜字, 布置]
    behavior:
      - aspect: action
        when: [toast, each table, table to table, 敬酒, 挨桌]
        expect: [a bride and groom raising tiny glasses with guests at a round table]
        instead: [a best man speaking at a long head table]
    sources:
      - https://www.theweddingfilmmakers.co.uk/wedding-videographer-london/chinese-wedding-videography-london
  - id: wedding-tea
    topic: weddings
    about: "The couple, usually in red, kneel or bow and serve tea to their parents, who give red envelopes or jewellery in return."
    names: [wedding tea ceremony, jingcha, 敬茶]
    cues:
      - a bride and groom serve tea to their parents
      - newlyweds offer tea to the elders
      - a tea ceremony at a wedding
      - a bride first calls her in-laws mum and dad
      - newlyweds kneel to thank their parents
      - 新人跪着给父母奉茶改口
    when: [tea, teacup, in-law, mum and dad, mom and dad, kneel, 奉茶, 改口, 公婆, 茶杯]
    scene: {who: A bride and groom, does: hold the wedding tea ceremony, where: in the family home}
    identity:
      - aspect: dress
        names: [qun kwa, xiuhe, 秀禾服, 裙褂]
        expect:
          - a red two-piece dress with gold embroidery (qun kwa)
          - a bride in a red two-piece dress with gold embroidery (qun kwa)
        instead: [a bride in a kimono]
        when: [qun kwa, xiuhe, traditional, red, embroidered, 秀禾服, 裙褂, 中式]
    behavior:
      - use: [serving-wedding-tea]
      - aspect: action
        expect: [a bride and groom holding out cups of tea]
        then: [seated elders drinking from small cups]
    sources:
      - https://cintialovelywedding.blogspot.com/search/label/Chinese%20Customs
      - https://cintialovelywedding.blogspot.com/search/label/Chinese%20Customs
  - id: traditional-dress
    topic: dress
    about: "Traditional dress, worn for occasions and photographs, includes hanfu, the qipao and knot-buttoned jackets, and the distinct clothing of Tibetan, Mongol, Uyghur, Miao and other peoples."
    names: [民族服装]
    cues:
      - people in traditional dress
      - a woman wears traditional clothing
      - a family poses in traditional costumes
      - children wear folk costumes at a festival
      - a couple poses in period clothing
      - an elder wears regional dress
      - 人们穿着传统服饰拍照
    when: [traditional dress, traditional clothing, traditional clothes, traditional costume, traditional attire, folk costume, period clothing, regional dress, ethnic, 传统服饰, 传统服装, 民族服饰, 盛装]
    unless: [Yanbian, Chaoxian, hanbok, Dai, 延边, 延吉, 朝鲜族, 韩服, 傣族, 维吾尔, 塔吉克, 哈萨克, 回族, 黎族, Yanji, Uyghur, Tajik, Kazakh, Hui]
    scene: {who: People, does: pose in traditional dress, where: in an old town}
    identity:
      - aspect: dress
        expect:
          - flowing hanfu robes with wide sleeves and long skirts
          - a fitted dress with a high collar (qipao)
          - embroidered clothes with a large silver headdress
          - a long sashed robe with brocade or fur trim
        instead: [a kimono with a wide obi sash]
    sources:
      - http://qisu.qisuen.cn/app/reading/detail?id=51813
  - id: qipao
    topic: dress
    about: "The qipao or cheongsam, fashionable in Shanghai from the 1920s, is a high-collared dress with knotted buttons and side slits, now worn for occasions."
    names: [qipao, cheongsam, 旗袍, chipao, チャイナドレス, 치파오, ципао]
    cues: [a woman in a fitted high-collared silk dress, a tailor fits a slit dress with knotted buttons]
    when: [high-collared, mandarin collar, slit, knotted buttons, fitted dress, silk dress, old Shanghai, 盘扣, 立领, 开衩, 老上海]
    scene: {who: A woman in a qipao, does: walks, where: along a tree-lined street}
    identity:
      - aspect: dress
        names: [qipao, cheongsam, 旗袍, チャイナドレス, 치파오, ципао]
        expect:
          - "a fitted dress with a high collar and knotted buttons (qipao)"
        instead: [a kimono with a wide obi sash, a strapless ball gown]
        weight: 2
    sources:
      - https://madamshanghai.com/blogs/ultimate-guide-of-chinese-wedding-tradition/all-you-need-to-know-about-chinese-traditional-clothing-and-dresses
  - id: hanfu
    topic: dress
    about: "Young people have revived hanfu, historical Han clothing with crossed collars, wide sleeves and long skirts, for outings and photographs."
    names: [hanfu, mamianqun, 汉服, 马面裙, 漢服, 한푸, ханьфу]
    cues:
      - young people wear flowing ancient-style robes
      - a girl in Tang dynasty robes takes photos
      - students dress in historical robes for a spring outing
      - 女孩穿着古装在园林里拍照
    when: [ancient-style, flowing robes, Tang dynasty, Ming dynasty, Song dynasty, historical robes, wide sleeves, horse-face skirt, 古装, 襦裙, 古风, 齐胸]
    scene: {who: Two students, does: take photos in hanfu, where: in a classical garden}
    identity:
      - aspect: dress
        names: [hanfu, 汉服, 漢服, 한푸, ханьфу]
        expect:
          - "flowing layered robes with wide sleeves and a long skirt (hanfu)"
          - a crossed-collar blouse with a long pleated brocade skirt
        instead: [a kimono with a wide obi sash, a short fitted dress with side slits]
        weight: 2
    sources:
      - https://madamshanghai.com/blogs/ultimate-guide-of-chinese-wedding-tradition/all-you-need-to-know-about-chinese-traditional-clothing-and-dresses
  - id: miao-festival-dress
    topic: dress
    about: "At festivals in south-east Guizhou, Miao women wear embroidered clothes with silver headdresses and neck rings, and dance to lusheng reed pipes."
    names: [Miao dress, Miao costume, Miao festival, Miao silver, Sisters' Meal Festival, 苗族服饰, Hmong dress]
    cues: [women wear huge silver horned headdresses, village girls in Guizhou put on silver neck rings, 苗族姑娘戴着银冠盛装过节]
    communities: [Miao, Hmong]
    when: [Miao, Hmong, silver headdress, silver horn, neck ring, Xijiang, Kaili, 苗族, 苗寨, 银饰, 银冠, 姊妹节, 苗年]
    scene: {who: Women, does: gather for a Miao festival, where: in a mountain village}
    identity:
      - aspect: dress
        names: [Miao silver]
        expect:
          - a large silver headdress with silver neck rings
          - a richly embroidered jacket and pleated skirt with silver ornaments
        instead: [a fitted silk qipao, a feathered war bonnet]
        weight: 2
    sources:
      - https://www.vanishingculturesphotography.com/p413208135?customize=3
  - id: jiaozi
    topic: food
    about: "Families, especially in the north, wrap and boil jiaozi together at New Year and the winter solstice, and dip them in vinegar."
    names: [jiaozi, shuijiao, dumpling, 饺子, 包饺子, 餃子, 자오쯔, цзяоцзы]
    cues:
      - a family folds minced pork into dough wrappers
      - pleating crescent parcels to boil
      - a family wraps dumplings on new year's eve
      - a grandmother rolls out small round wrappers
      - 一家人在厨房里擀皮调馅
    when: [wrapper, pleat, fold, crescent, filling, rolling pin, minced pork, 擀皮, 水饺, 馅儿, 和面, 蘸醋]
    unless: [soup dumpling, rice dumpling, sweet, zongzi, tangyuan, xiaolongbao, dim sum, wonton, bao, soup dumplings, 小笼包]
    scene: {who: A family, does: makes jiaozi, where: at the kitchen table}
    context:
      - aspect: food
        names: [jiaozi, shuijiao, 饺子]
        expect:
          - "pale crescent dumplings with pleated edges (jiaozi)"
          - small round dough wrappers with a bowl of minced filling
        instead: [spaghetti with tomato sauce, sushi rolls]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people pleating small round wrappers around filling by hand
          - a person lifting a dumpling with chopsticks
        instead: [a person eating with a knife and fork]
        when: [make, wrap, fold, pleat, fill, roll, eating, dip, 包饺子, 吃饺子, 擀皮]
    sources:
      - https://www.emojiall.com/en/node/157
  - id: hot-pot
    topic: food
    about: "Diners cook sliced meat and vegetables in a shared pot at the table, in red chilli broth in Sichuan and Chongqing and in a copper chimney pot in Beijing."
    names: [hot pot, hotpot, huoguo, 火锅, huo guo, 火鍋, 훠궈, хого]
    cues:
      - friends dip meat in a shared boiling broth
      - cooking at the table in spicy red soup
      - diners cook raw slices in a bubbling pot
      - 朋友们围着红油锅涮毛肚
    when: [broth, bubbling pot, simmering pot, boiling pot, dip, spicy red soup, copper pot, tripe, 涮羊肉, 鸳鸯锅, 毛肚, 涮肉, 红油, 九宫格]
    scene: {who: Friends, does: share hot pot, where: in a busy restaurant}
    context:
      - aspect: food
        names: [huoguo, 火锅, 火鍋, 훠궈, хого]
        expect:
          - a simmering pot of broth surrounded by plates of raw ingredients
          - a divided pot of red chilli broth and pale broth
          - a copper chimney pot with thinly sliced meat
        instead: [a pot of cheese fondue with bread cubes, meat on a barbecue grill]
        weight: 2
    behavior:
      - aspect: eating
        expect: [people dipping food into a shared simmering pot with chopsticks]
        instead: [people dipping bread on long forks, people eating with knives and forks]
        when: [eating, dip, cook, friend, family, diner, swish, 吃火锅, 涮肉, 涮羊肉, 毛肚, 围坐, 聚餐]
    sources:
      - https://feedback.slowly.app/stamp-requests/p/chinatraditional-chinese-food
  - id: dim-sum
    topic: food
    about: "Cantonese morning tea comes with small dishes of dumplings and buns, many served in bamboo steamers."
    names: [dim sum, yum cha, har gow, siu mai, 早茶, dianxin, 饮茶, 飲茶, 딤섬, димсам]
    cues: [a Cantonese brunch of small bamboo steamers, a trolley of steamer baskets at morning tea, 广州的老人在茶楼里吃虾饺]
    communities: [Cantonese]
    when: [Cantonese, morning tea, trolley, brunch, shrimp dumpling, Guangzhou, 茶楼, 虾饺, 烧卖, 一盅两件, 广式, bamboo steamer, steamer basket]
    unless: [流水席, 坝坝宴, 九大碗, 乡宴, 大席, 馒头, 花馍, 包子铺, village banquet, mantou]
    scene: {who: Grandparents, does: have dim sum, where: in a large restaurant}
    context:
      - aspect: food
        names: [dim sum, yum cha, 딤섬, димсам]
        expect:
          - "small dumplings and buns in round bamboo steamers (dim sum)"
        instead: [a platter of sushi rolls, a tiered stand of cakes and sandwiches]
        weight: 2
    behavior:
      - use: [chopsticks]
        when: [eating, chopsticks, 吃早茶, 喝早茶, 品尝]
    sources:
      - https://www.theworldofchinese.com/2013/03/rise-and-shine-its-breakfast-time/
  - id: peking-duck
    topic: food
    about: "Beijing roast duck is carved into thin slices and rolled in thin pancakes with spring onion, cucumber and sweet bean sauce."
    names: [Peking duck, Beijing duck, Beijing roast duck, 北京烤鸭, 烤鸭, 北京ダック, 베이징덕, 북경오리, утка по-пекински, pato pekinés, pato laqueado]
    cues: [a chef carves roast duck at the table, wrapping duck slices in thin pancakes]
    when: [duck, crispy skin, thin pancake, Quanjude, 片鸭, 鸭皮, 荷叶饼, 全聚德]
    scene: {who: A chef, does: serves Peking duck, where: in a restaurant}
    context:
      - aspect: food
        names: [Peking duck, Beijing duck, 北京烤鸭, 北京ダック, 베이징덕, 북경오리, утка по-пекински, pato pekinés, pato laqueado]
        expect:
          - "a whole glossy red-brown roast duck (Peking duck)"
          - thin slices of roast duck with thin pancakes and cucumber strips
        instead: [a stuffed turkey with potatoes, battered fried chicken]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a chef carving thin slices from a glossy roast duck
          - a person rolling duck slices in a thin pancake
        instead: [a person eating a drumstick by hand]
        when: [carve, slice, wrap, roll, chef, eating, serve, 片鸭, 切片, 卷饼, 厨师, 师傅]
    sources:
      - https://www.travelchengdu.com/blog/top-10-chinese-dishes-must-try-for-foreign-travelers
  - id: hand-pulled-noodles
    topic: food
    about: "Lanzhou beef noodles, associated with Hui cooks, are pulled by hand to order and served in clear broth with radish, coriander and chilli oil."
    names: [lamian, hand-pulled noodles, Lanzhou noodles, Lanzhou beef noodles, 兰州拉面, 拉面]
    cues: [a cook stretches dough into long strands, swinging and folding dough to make noodles, 师傅把面团抻成细细的面条]
    when: [stretch, pull, strand, 抻面, 牛肉面, 甩面, 扯面, beef noodle, pulled noodle]
    unless: [instant, knife, birthday, 刀削, 长寿面, 泡面, 削面, 热干面, 芝麻酱, 炸酱面, 担担面, 重庆小面, 阳春面, 云吞面, 米线, 米粉, 螺蛳粉, 凉皮, 冷面, 挂面, 卷帘门, 打烊, 擦桌子, knife-cut, shaved, hot dry noodles, sesame paste, dan dan, zhajiang, rice noodle, wonton, cold noodle, shutter, closing time]
    scene: {who: A cook, does: makes lamian, where: in a small noodle shop}
    context:
      - aspect: food
        names: [lamian, 兰州拉面]
        expect:
          - long strands of noodle dough stretched between two hands
          - a bowl of noodles in clear broth with beef and chilli oil
        instead: [a metal pasta machine, spaghetti with tomato sauce]
        weight: 2
    behavior:
      - aspect: action
        expect: [a cook stretching dough into strands between outspread arms]
        instead: [a cook feeding dough through a pasta machine]
        when: [stretch, pulls, make, swing, twist, fold, dough, cook, chef, 抻面, 面团, 制作, 做拉面, 拉面师傅, 甩面, 扯面]
    sources:
      - https://feedback.slowly.app/stamp-requests/p/chinatraditional-chinese-food
  - id: zongzi
    topic: food
    about: "Zongzi, glutinous rice wrapped in bamboo or reed leaves, are eaten at the Duanwu festival."
    names: [zongzi, sticky rice dumpling, 粽子, rice dumpling, 쭝쯔, цзунцзы]
    cues: [wrapping sticky rice in bamboo leaves, tying leaf parcels of rice with string, 奶奶用箬叶裹糯米]
    when: [bamboo leaves, reed leaves, leaf parcel, 粽叶, 箬叶]
    unless: [五色糯米饭, 五色饭, 竹筒饭, 八宝饭, 糯米鸡, 饭团, 糍粑, 青团, 酿酒, five-colour rice, five-colored rice, bamboo tube, lotus leaf]
    scene: {who: A grandmother, does: makes zongzi, where: in her kitchen}
    context:
      - aspect: food
        names: [zongzi, 粽子, 쭝쯔, цзунцзы]
        expect:
          - "pyramid-shaped green leaf parcels tied with string (zongzi)"
          - a cone of sticky rice on an opened leaf
        instead: [sushi rolls, white steamed buns]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person folding long green leaves into a cone around rice]
        instead: [a person rolling sushi on a bamboo mat]
        when: [make, wrap, fold, tie, fill, 包粽子, 粽叶, 裹粽]
    sources:
      - http://www.inbeijing.net/viewtopic.php?f=8&t=155&p=153
  - id: traditional-music
    topic: music
    about: "Traditional ensembles use the bowed erhu, the pipa lute, zithers, bamboo flutes and the suona. Regions have their own instruments, such as the horsehead fiddle and the rawap."
    names: [民乐]
    cues:
      - musicians play traditional music
      - a folk ensemble performs
      - a woman plays a traditional instrument
      - old men play folk instruments in a park
      - a village band plays at a festival
      - a child practises a traditional instrument
      - 乐手们用传统乐器合奏
    when: [traditional music, traditional instrument, folk instrument, folk music, ensemble, folk band, village band, pipa, guqin, 民族乐器, 传统乐器, 传统音乐, 琵琶, 古琴, 锣鼓]
    unless: [piano, violin, guitar, suona, dizi, flute, 唢呐, 笛子, 马头琴, 芦笙, 飞天, 反弹琵琶, 壁画, 琵琶舞, 编钟, 葫芦丝, 冬不拉, 锁呐, apsara, mural, bronze bells, hulusi, dombra]
    scene: {who: Musicians, does: play traditional music, where: in a teahouse}
    context:
      - aspect: object
        expect:
          - a thin two-stringed fiddle held upright on the lap (erhu)
          - a pear-shaped lute held upright (pipa)
          - a long wooden zither lying flat
          - red drums, gongs and flared reed horns
        instead: [electric guitars and a drum kit, a grand piano with violins]
    sources:
      - https://twoonealpha.blogspot.com/2017/09/traditional-chinese-instruments.html
  - id: erhu
    topic: music
    about: "The erhu is a two-stringed fiddle with a small soundbox, rested upright on the thigh and played with a bow."
    names: [erhu, 二胡, 얼후, эрху]
    cues: [a busker bows a two-stringed fiddle, a man plays an upright fiddle on his knee]
    when: [two-stringed, fiddle, two strings, busker, 胡琴, 拉琴, 二泉映月]
    unless: [horse-head, horsehead, Mongolian]
    scene: {who: An old man, does: plays the erhu, where: in a park}
    context:
      - aspect: object
        names: [erhu, 二胡, 얼후, эрху]
        expect:
          - "a thin upright two-stringed fiddle with a small soundbox (erhu)"
        instead: [a violin held under the chin, an acoustic guitar]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated person bowing a thin fiddle held upright on the thigh]
        instead: [a person playing a violin under the chin]
        when: [play, bow, perform, practise, practice, busker, musician, 拉二胡, 演奏, 拉着, 拉起]
    sources:
      - https://www.chineseartsandmusic.org/instruments
  - id: guzheng
    topic: music
    about: "The guzheng is a long zither, usually of 21 strings over movable bridges, plucked with picks taped to the fingers."
    names: [guzheng, 古筝, gu zheng, 古箏, 고쟁, гучжэн]
    cues: [a woman plucks a long zither, playing a zither with taped finger picks]
    when: [zither, pluck, finger picks, bridges, 弹筝, 拨弦, 琴弦]
    unless: [guqin, 古琴, 古筝伴奏, 古筝配乐, 古筝背景, 古筝轻轻响起, 古筝响起, 古筝声, 古筝音乐, 古筝BGM, 配乐古筝, guzheng music, guzheng score, guzheng soundtrack]
    scene: {who: A student, does: plays the guzheng, where: at a recital}
    context:
      - aspect: object
        names: [guzheng, 弹古筝, 弹奏古筝, 演奏古筝, 古筝演奏, 一架古筝, 彈古箏, 고쟁, гучжэн]
        expect:
          - "a long flat wooden zither with many strings and bridges (guzheng)"
        instead: [a tall upright harp, a piano keyboard]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated person plucking a long flat zither with both hands]
        instead: [a person playing an upright harp, a person playing a piano]
        when: [play, pluck, perform, practise, practice, musician, 弹古筝, 弹奏, 演奏, 弹着]
    sources:
      - https://ar.scribd.com/document/248758862/Gu-Zheng
  - id: peking-opera
    topic: music
    about: Peking opera is sung and mimed on a nearly bare stage in embroidered robes with long white sleeves and elaborate headdresses.
    names: [Peking opera, Beijing opera, Chinese opera, jingju, 京剧, 京劇, 경극, Пекинская опера, ópera de Pekín]
    cues: [opera performers in embroidered robes and headdresses, a stage warrior with flags on his back, 花旦在戏台上甩着水袖唱戏]
    when: [opera, water sleeves, stage warrior, painted face, Kunqu, 戏曲, 唱戏, 花旦, 武生, 昆曲, 脸谱]
    unless: [变脸, 藏戏, face changing, face-changing, mask changing, Sichuan opera, 川剧, 皮影, 木偶, 布袋戏, 竹签, 操纵, 相声, 评书, 杂技, 二人转, puppet, puppeteer, crosstalk]
    scene: {who: Performers, does: stage a Peking opera, where: in an old theatre}
    identity:
      - aspect: dress
        names: [Peking opera, Beijing opera, jingju, 京剧, 京劇, 경극, Пекинская опера, ópera de Pekín]
        expect:
          - a performer in bold painted opera make-up
          - a performer in embroidered silk robes and a jewelled headdress with pompoms
          - a performer in embroidered armour with flags on the back
          - a performer in a robe with very long white sleeves
        instead: [a singer in a tuxedo or evening gown, a kimono with a wide obi sash]
        weight: 2
    behavior:
      - aspect: action
        expect: [performers posing with flung sleeves or spears on a bare stage]
        instead: [singers standing at microphones, ballet dancers on their toes]
        when: [sing, fight, 表演, 舞台, 登台, 演出, 亮相, 唱戏, perform, audience, on stage, onstage]
    sources:
      - https://www.localiiz.com/post/culture-music-theatre-history-culture-meanings-behind-chinese-cantonese-opera
      - https://forums.bellaonline.com/ubbthreads.php/topics/450706/introduction-of-beijing-opera-costume
  - id: traditional-dance
    topic: dance
    about: "Traditional dance covers classical long-sleeve and fan dances, northern yangge, lion and dragon dances, and the circle and solo dances of many minority peoples."
    cues:
      - people perform a traditional dance
      - folk dancers at a festival
      - a woman performs a classical dance
      - children perform a folk dance
      - villagers dance at a harvest celebration
      - a troupe dances in regional costume
      - 村民们在节日里跳民间舞蹈
    when: [dancing, 跳舞, 舞蹈, 民族舞, 古典舞, 扇子舞, 起舞, 舞者]
    unless: [ballet, hip hop, ballroom, Tibetan, Uyghur, peacock, Mongolian, 芭蕾, 街舞, 藏族, 维吾尔, 孔雀舞, 蒙古族]
    scene: {who: Dancers, does: perform a traditional dance, where: at a festival}
    identity:
      - aspect: dress
        expect:
          - dancers in flowing silk robes with very long sleeves
          - dancers in bright red or green silk suits with sashes
          - dancers in embroidered dress with silver ornaments
        instead: [dancers in kimonos with obi sashes, ballet dancers in tutus]
        when: [performance, classical, 表演, 舞台, 演出, 古典舞]
    behavior:
      - aspect: action
        expect:
          - dancers in flowing silk with long sleeves or ribbons
          - "dancers waving bright fans, handkerchiefs or waist drums"
          - performers dancing with a lion costume or long dragon
          - dancers in embroidered folk dress moving in a circle
        instead: [dancers in kimonos with obi sashes, ballet dancers in tutus]
    sources:
      - https://www.shakuhachi.net/why-does-the-chinese-perform-the-dance-yang-ge-in-the-streets/
  - id: lion-dance
    topic: dance
    about: Two performers share one lion costume and dance to drums and cymbals at New Year and shop openings.
    names: [lion dance, lion dancer, wushi, 舞狮, 醒狮, 舞獅, 中国獅子舞, 사자춤, танец льва, danza del león, lion on the high poles, lion on high poles]
    cues:
      - two performers leap in one furry costume
      - a costumed lion blesses a shop opening
      - drummers lead dancing lions through the street
      - 店铺开业时狮子随着锣鼓采青
    when: [lion, furry costume, shop opening, lettuce, high poles, 狮子, 狮头, 采青, 梅花桩, 开业, opening day, grand opening, new shop, 开张, 新店]
    unless: [stone lion, 石狮]
    scene: {who: A troupe, does: performs a lion dance, where: outside a new shop}
    identity:
      - use: [lion-dance-costume]
    behavior:
      - use: [lion-dancing]
        when: [dancing, performance, leap, jump, pole, drum, rear, 舞狮, 表演, 采青, 梅花桩, 开业, 助兴, 锣鼓]
    sources:
      - https://www.shakuhachi.net/why-does-the-chinese-perform-the-dance-yang-ge-in-the-streets/
  - id: dragon-dance
    topic: dance
    about: "A team carries a long dragon on poles and makes it coil and ripple, often chasing a ball that stands for a pearl."
    names: [dragon dance, dragon dancer, 舞龙, 舞龍, 龍舞, 용춤, танец дракона, danza del dragón, 舞火龙, fire dragon dance]
    cues: [a team carries a long dragon on poles, a cloth dragon chases a pearl through the street, 村民们举着长龙在街上游走]
    when: [dragon, pearl, on poles, 长龙, 龙灯, 巨龙, 龙珠, 火龙, 板凳龙]
    unless: [boat, kite, sugar, 龙舟]
    scene: {who: Villagers, does: perform a dragon dance, where: in the main street}
    identity:
      - aspect: dress
        expect: [performers in matching red or yellow silk suits with sashes]
        instead: [people in medieval armour, people in carnival feathers]
        when: [costume, troupe, uniform, silk, 队服, 舞龙队]
    context:
      - aspect: object
        names: [Chinese dragon dance, 舞龙]
        expect:
          - a long dragon puppet held up on poles by a line of people
          - a long straw dragon studded with glowing incense sticks
        instead: [a winged dragon breathing fire]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - people running in a line, swinging a long dragon on poles
          - people holding a long dragon on poles
        instead: [two dancers inside one lion costume]
    sources:
      - https://www.shakuhachi.net/why-does-the-chinese-perform-the-dance-yang-ge-in-the-streets/
  - id: square-dancing
    topic: dance
    about: "Groups, mostly of middle-aged and retired women, dance in rows to a loudspeaker in squares and parks in the morning and evening."
    names: [square dance, square dancing, guangchangwu, plaza dancing, dancing grannies, 广场舞]
    cues: [retired women dance together in a public square, older neighbours dance in a plaza in the evening, aunties dance for exercise outdoors, retirees do group dance routines on a plaza, 傍晚大妈们在广场上跟着音乐跳舞]
    when: [retired women, retiree, auntie, granny, plaza, public square, loudspeaker, middle-aged women, 大妈, 阿姨, 广场, 小区]
    scene: {who: Retired women, does: dance together, where: in a public square in the evening}
    behavior:
      - aspect: action
        names: [guangchangwu, 广场舞, square dancing aunties, square dancing grannies, Chinese square dancing]
        expect:
          - rows of people dancing the same steps in an open square
        instead: [couples swinging each other in a barn]
        weight: 2
    sources:
      - https://www.echineselearning.com/blog/how-chinas-older-generations-relax-in-the-park
  - id: mahjong
    topic: games
    about: "Four players sit at a square table and draw and discard thick tiles, at home, in teahouses and on the street."
    names: [mahjong, mah-jongg, majiang, 麻将, 麻將, マージャン, 마작, маджонг]
    cues:
      - four players shuffle tiles at a square table
      - grandmothers draw and discard tiles
      - relatives play a tile game after dinner
      - neighbours build walls of tiles in a teahouse
      - 四个老人围着牌桌摸牌
    when: [tile, tile game, four players, 搓麻, 牌桌, 胡牌, 摸牌, 棋牌室]
    scene: {who: Four neighbours, does: play mahjong, where: in a teahouse}
    context:
      - aspect: object
        names: [mahjong, majiang, 麻将, マージャン, 마작, маджонг]
        expect:
          - "rows of small thick tiles on a square table (mahjong)"
        instead: [playing cards and poker chips, a chessboard with pieces]
        weight: 2
    behavior:
      - aspect: action
        expect: [four people drawing and discarding tiles at a square table]
        instead: [people holding fans of playing cards]
        when: [play, draw, discard, shuffle, game, win, 打麻将, 搓麻, 摸牌, 胡牌]
    sources:
      - https://mom.girlstalkinsmack.com/travel/beijing-s-top-10---outdoor-activities---top-10-parks.aspx
  - id: park-games
    topic: games
    about: "In parks and lanes people gather around xiangqi, go, cards and mahjong. Xiangqi uses flat round pieces marked with characters."
    names: [xiangqi, Chinese chess, 象棋]
    cues:
      - old men play a board game in the park
      - neighbours play a traditional game at a table
      - retired men play chess on the street
      - onlookers crowd round two chess players in a lane
      - 两位大爷在公园里下棋
    when: [chess, board game, weiqi, chessboard, traditional game, 下棋, 棋盘, 围棋, 对弈, 棋子, 观棋]
    unless: [international chess, video, computer, 国际象棋]
    scene: {who: Two old men, does: play a board game, where: in a park}
    context:
      - aspect: object
        expect:
          - a lined board with flat round pieces marked with characters
          - a grid board with black and white stones
          - mahjong tiles on a square table
        instead: [a chequered chessboard with tall carved pieces]
    sources:
      - http://blogs.brighton.ac.uk/sunnyecp2018/2018/11/08/social-life-for-the-retired-people-in-china/
  - id: tai-chi
    topic: everyday
    about: "People practise the slow, continuous movements of taijiquan in parks in the morning, in loose suits or everyday clothes."
    names: [tai chi, taiji, taijiquan, 太极拳, t'ai chi ch'uan, 太極拳, 태극권, тайцзи, taichí, 打太极, 练太极]
    cues:
      - elders practise slow flowing movements in a park
      - a slow martial exercise at dawn
      - retirees do slow morning exercises in unison
      - 清晨老人们在公园里缓缓打拳
    when: [slow, flowing movements, morning exercise, martial exercise, qigong, in unison, 晨练, 打拳, 气功, 八段锦, 太极]
    scene: {who: Retired people, does: practise tai chi, where: in a park at dawn}
    behavior:
      - aspect: action
        names: [tai chi, taijiquan, 太极拳, 太極拳, 태극권, тайцзи, taichí]
        expect:
          - people standing with bent knees and softly raised arms (tai chi)
          - people in loose suits posing slowly with swords or fans
        instead: [people doing yoga on mats, fighters kicking and punching each other]
        weight: 2
    sources:
      - http://www.journalismwithoutwalls.com/china2012/?p=85
  - id: school-day
    topic: everyday
    about: "Most pupils wear a tracksuit-style uniform, and primary pupils a red scarf. They sit in rows in class and exercise together in the yard."
    names: [眼保健操, 广播体操, 课间操, school eye exercises, classroom eye exercises]
    cues:
      - children at school
      - pupils in a classroom
      - students do morning exercises in the schoolyard
      - children walk to school
      - a teacher gives a lesson to children
      - pupils attend the flag raising
      - 小学生们在操场上排队做操
      - pupils do their eye exercises at their desks
    when: [school, pupil, classroom, schoolchildren, lesson, schoolyard, red scarf, 学生, 教室, 上课, 操场, 校服, 红领巾, 上学, 放学, 升旗, 课间]
    unless: [university, college, kindergarten, international, graduation, 大学, 幼儿园, 毕业, 武校, rehearsal, dance studio, 排练厅]
    scene: {who: Children, does: attend a lesson, where: at a primary school}
    identity:
      - aspect: dress
        expect:
          - pupils in matching tracksuit or polo shirt uniforms
          - pupils in loose zipped school jackets with coloured panels
          - children with red scarves tied at the neck
        instead: [pupils in sailor-style uniforms, children in long ancient robes]
    behavior:
      - aspect: action
        when: [eye exercise, rub their eyes, massage, 眼保健操]
        expect: [pupils at desks rubbing round their closed eyes in unison]
        instead: [pupils asleep on their desks]
      - aspect: action
        when: [morning exercise, calisthenics, drill, 做操, 广播体操, 课间操, 早操]
        expect: [pupils in evenly spaced rows exercising in unison in a yard]
        instead: [children running about a playground]
    sources:
      - http://www.conqueror-international.com/nd.jsp?fromColId=109&id=21
      - http://chinasights.blogspot.com/2007/08/morning-warm-up.html
      - https://beijing-kids.com/blog/2007/12/11/healthy-peepers
  - id: market
    topic: markets
    about: "Neighbourhood markets sell loose greens, tofu, meat and live fish, and night markets sell cooked snacks. Most stalls display a QR code for payment."
    names: [caishichang, wet market, night market, 菜市场, 夜市, 早市, 菜市, 农贸市场, morning market]
    cues:
      - people shop at a market
      - a vendor sells vegetables at a stall
      - a busy street food market
      - a customer pays at a market stall
      - a grandmother haggles over vegetables
      - friends buy snacks from stalls at night
      - 奶奶一早去菜场买菜
    when: [market, stall, vendor, haggle, bargain, street food, 买菜, 摊主, 小摊, 集市, 赶集, 小吃街, 菜场, 讨价还价, 砍价, 摆摊, 菜摊, 地摊]
    unless: [stock, supermarket, antique, flower, Christmas, clothes, Yanbian, Yanji, Xishuangbanna, 花市, 花卉, 鲜花, 花鸟, 古玩, 旧货, 服装, 批发市场, 超市, 股市, 牛羊, 牲畜, livestock, cattle, bird market, flea, fabric, clothing, electronics, jade, wholesale, 北宋, 南宋, 唐代, 唐朝, 宋代, 宋朝, 明代, 明朝, 清代, 清朝, 古代, 汴京, dynasty, 野生菌, 菌子, 药材, 茶叶市场, 冻梨, 冻鱼, 冻货, mushroom, herb market, frozen]
    scene: {who: Shoppers, does: buy food, where: at a neighbourhood market}
    context:
      - aspect: setting
        expect:
          - stalls or ground sheets piled with loose produce
          - food stalls with steamers, woks or grilled skewers
          - counters of meat, tofu or fish in a market hall
          - diners on low stools at tables beside street stalls
        instead: [supermarket aisles with trolleys, stalls of cheese wheels and baguettes]
        cultural: false
      - aspect: script
        expect:
          - signs or price cards in Chinese characters
          - printed QR codes displayed at a stall
          - bamboo steamers, woks or a round crepe griddle at a stall
          - loose greens in bamboo baskets or under red lampshades
        instead: [signs in Korean Hangul, signs in Thai script]
        weight: 0.5
    sources:
      - https://www.thebittenword.com/thebittenword/2012/01/inside-a-chinese-market-video.html
      - http://english.shpt.gov.cn/news/news/1700.shtml
  - id: street-signs
    topic: signs
    about: "Shop and road signs are in simplified characters, often with pinyin or English, and in autonomous regions with a local script as well."
    cues:
      - a city street with shops
      - shop signs along a busy road
      - a shopping street at night
      - storefronts in a small town
      - pedestrians pass stores downtown
      - a row of small restaurants with signs
      - 夜晚的商业街上招牌林立
    when: [shop, storefront, sign, shopping street, neon, downtown, high street, 招牌, 商业街, 步行街, 店铺, 街景, 霓虹]
    unless: [Yanbian, Yanji, Xishuangbanna, Koreatown, inside, interior, 店内, 店里]
    scene: {where: Shops line a busy street}
    context:
      - aspect: script
        expect:
          - shop signs written in Chinese characters
        instead: [signs written only in English, signs in Korean Hangul, signs in Thai script]
        weight: 2
    sources:
      - https://www.echinacities.com/news/No-More-English-Shijiazhuang-to-Stop-Using-Bilingual-Road-Signs
  - id: traditional-house
    topic: homes
    about: "Old houses vary by region, among them northern courtyards, whitewashed houses of the Yangtze delta, Fujian tulou, loess cave homes, southern stilt houses and highland earth or stone houses."
    cues:
      - a traditional house
      - an old family home in a village
      - a lane of old houses
      - an old farmhouse in the countryside
      - the courtyard of an ancestral home
      - old homes in a mountain village
      - 古村里的老宅和民居
    when: [traditional house, old house, old home, farmhouse, ancestral home, family home, village house, tulou, stilt house, 老宅, 民居, 老房子, 古村, 土楼, 吊脚楼, 徽派]
    unless: [yurt, ger, grassland, apartment, cave, 窑洞, 蒙古包, kitchen, bedroom, living room, 厨房, 卧室, 客厅, 屋里]
    scene: {where: A traditional family house in a village}
    context:
      - aspect: setting
        expect:
          - a brick courtyard house with grey tiled roofs
          - whitewashed houses with dark tiled roofs
          - a large round earthen building with a tiled roof
          - wooden stilt houses with tiled roofs
        instead: [a room with tatami mats and sliding paper screens, a suburban house with a lawn and garage]
    sources:
      - https://www.re-thinkingthefuture.com/architectural-styles/a2171-vernacular-architecture-styles-of-china/
  - id: hutong
    topic: homes
    about: "Old Beijing is made of hutongs, narrow lanes between single-storey grey brick courtyard houses called siheyuan."
    names: [hutong, siheyuan, 胡同, 四合院]
    cues: [a narrow grey brick alley in old Beijing, life in an old Beijing courtyard home]
    when: [alley, alleyway, lane, old Beijing, grey brick, gray brick, 老北京, 大杂院, Beijing courtyard]
    unless: [Shanghai, 上海, 弄堂, 胡同口, Sichuan, Langzhong, Chengdu, Suzhou, Pingyao, Lijiang, Kashgar, Guangzhou, 四川, 阆中, 成都, 苏州, 平遥, 丽江, 喀什, 广州]
    scene: {who: Neighbours, does: chat, where: in a hutong}
    context:
      - aspect: setting
        names: [hutong, siheyuan, 胡同, 四合院]
        expect:
          - grey brick walls and grey tiled roofs along a lane
          - a narrow lane of low grey brick houses with tiled roofs
          - a grey brick courtyard with red doors and tiled roofs
        instead: [a street of glass skyscrapers, a lane of painted European townhouses]
        weight: 2
    sources:
      - https://cits.net/china-travel-guide/top-6-folk-house-styles-in-china.html
  - id: great-wall
    topic: landmarks
    about: "The best-known stretches of the Great Wall, built under the Ming, follow mountain ridges north of Beijing with battlements and watchtowers."
    names: [Great Wall, Badaling, Mutianyu, 长城, 万里长城, 長城, 万里の長城, 만리장성, Великая Китайская стена, Gran Muralla, Jinshanling, Simatai, Jiankou, 金山岭, 司马台, 箭扣, Великая стена, Китайская стена, Цзиньшаньлин, Бадалин, Мутяньюй]
    cues: [an ancient wall winds over mountain ridges, hikers climb between watchtowers on a long wall]
    when: [wall, watchtower, battlement, rampart, Jinshanling, 烽火台, 八达岭, 慕田峪]
    unless: [city wall, 城墙]
    scene: {where: The Great Wall on an autumn morning}
    context:
      - aspect: setting
        names: [Great Wall of China, Badaling, Mutianyu, 长城, 長城, 万里の長城, 만리장성, Великая Китайская стена, Gran Muralla]
        expect:
          - a stone wall with watchtowers winding over mountain ridges (the Great Wall)
          - worn grey brick steps between battlements
          - an arched brick watchtower on a ridge
        instead: [a European castle with round turrets]
        weight: 2
    sources:
      - https://chinaservicesinfo.com/s/201804/19/WS5ce7590b498e079e680218d5/mutianyu-great-wall_2.html
  - id: forbidden-city
    topic: landmarks
    about: "The Ming and Qing palace in Beijing has red walls, yellow glazed roofs and white marble terraces around vast courtyards."
    names: [Forbidden City, Gugong, 故宫, 紫禁城, Palace Museum, 故宮, 자금성, Запретный город, Ciudad Prohibida]
    cues: [the imperial palace in Beijing, vast red palace courtyards under yellow roofs]
    when: [imperial palace, palace, emperor, Meridian Gate, yellow roofs, 太和殿, 皇宫, 午门, 红墙]
    unless: [Summer Palace, Potala, 台北]
    scene: {where: The Forbidden City on a clear day}
    context:
      - aspect: setting
        names: [Forbidden City, 紫禁城, 故宮, 자금성, Запретный город, Ciudad Prohibida]
        expect:
          - "red palace halls with yellow tiled roofs (the Forbidden City)"
        instead: [a white castle with stacked grey roofs, a temple with pointed golden spires]
        weight: 2
    sources:
      - http://luxingjia.com/gallery2.htm
  - id: naadam
    topic: festivals
    about: "Mongol communities in Inner Mongolia hold Naadam gatherings on the grassland, mostly in summer, with wrestling, horse racing and archery."
    names: [Naadam, Nadam, 那达慕]
    cues:
      - "herders compete in wrestling, archery and horse racing"
      - a summer sports gathering on the Mongol grassland
      - Mongol wrestlers enter a grassland arena
      - 蒙古族汉子在草原上摔跤赛马
    communities: [Mongol, Mongolian]
    when: [wrestle, wrestler, archery, horse race, horse racing, bökh, 摔跤, 搏克, 赛马, 射箭]
    scene: {who: Herders, does: compete at a Naadam, where: on the grassland}
    identity:
      - aspect: dress
        expect:
          - people in long sashed robes and boots
          - wrestlers in studded leather vests and baggy trousers
        instead: [sumo wrestlers in loincloths, riders in cowboy hats and jeans]
        when: [crowd, wrestle, wrestler, archer, 那达慕, festival, 摔跤, 搏克, 射箭]
    context:
      - aspect: setting
        expect:
          - open grassland with round white felt tents
          - "a grassy arena with horses, flags and spectators"
          - a snowy plain with horses or camels racing
        instead: [an indoor boxing ring]
    behavior:
      - aspect: action
        expect:
          - wrestlers in studded leather vests gripping each other on grass
          - riders racing horses across open grassland
          - people in long robes shooting bows
          - wrestlers in leather vests walking or prancing into an arena
        instead: [sumo wrestlers in a clay ring, cowboys riding bulls]
        when: [wrestle, race, archery, archer, compete, 摔跤, 搏克, 赛马, 射箭, 比赛]
    sources:
      - http://epaper.chinadaily.com.cn/a/202308/11/WS64d55c1ca310a478839f798b.html
  - id: uyghur-meshrep
    topic: dance
    about: "At a meshrep, Uyghur neighbours gather for food, muqam music and dancing, with long-necked lutes and frame drums."
    names: [meshrep, meshrap, muqam, Uyghur dance, Uyghur music, 麦西热甫, mäshräp, 木卡姆, 维吾尔族舞, sanam dance]
    cues:
      - Uyghur neighbours dance to lutes and frame drums
      - a Uyghur music gathering in a courtyard
      - 维吾尔族乡亲们在葡萄架下打着手鼓跳舞
    communities: [Uyghur]
    when: [rawap, dutar, frame drum, 新疆舞, 手鼓, 热瓦普, sanam, Uyghur dancer, Uyghurs dance, Uyghur musician, dance, lute, 跳舞, 起舞, 歌舞, 弹唱, 都塔尔]
    unless: [bread, naan, kebab, pilaf, bazaar, 烤馕, 抓饭, 羊肉串, 巴扎]
    scene: {who: Villagers, does: dance at a meshrep, where: in a courtyard}
    identity:
      - aspect: dress
        expect:
          - people wearing small square embroidered caps (doppa)
          - a woman in a bright ikat silk dress
        instead: [a belly dance costume with a bare midriff, wide-sleeved hanfu robes]
    behavior:
      - aspect: action
        expect:
          - people dancing and turning with raised arms
          - musicians playing long-necked lutes and frame drums
        when: [dancing, music, performance, play, lute, rawap, dutar, meshrep, muqam, sanam, 跳舞, 起舞, 歌舞, 舞蹈, 新疆舞, 维吾尔族舞, 弹唱, 演奏, 手鼓, 热瓦普, 都塔尔, 麦西热甫, 木卡姆]
    sources:
      - https://archive.shine.cn/news/Uygur-Meshrep-lives-on-in-desert-oasis-and-through-new-bearers/shdaily.shtml
  - id: ghost-festival
    topic: religion
    about: In the seventh lunar month people burn paper money for the dead and float lanterns.
    names: [Ghost Festival, Zhongyuan, Hungry Ghost, 中元节, 七月半]
    cues:
      - burning paper money at a street corner at night
      - floating river lanterns for the dead
      - people remember the dead in the seventh lunar month
      - a family burns offerings by the roadside
      - 七月十五夜里人们在路口烧纸
    when: [ghost, seventh lunar month, paper money, joss paper, river lantern, roadside, crossroads, 烧纸, 纸钱, 河灯, 鬼节, 七月十五, 路口]
    scene: {who: A family, does: marks the Ghost Festival, where: at night}
    context:
      - aspect: object
        expect:
          - paper offerings burning in a small fire
          - lotus lanterns floating on water
          - food offerings with incense and candles
        instead: [carved pumpkins and monster costumes]
    behavior:
      - use: [burning-paper-offerings]
        when: [burn, paper money, joss, fire, 烧纸, 纸钱, 焚烧]
    sources:
      - "http://en.chinaculture.org/2016-08/17/content_859880_2.htm"
  - id: ancestor-altar
    topic: family
    about: "Many homes and clan halls keep tablets or portraits of ancestors, honoured with incense and food."
    names: [ancestral altar, ancestor worship, ancestral tablet, 祭祖]
    cues:
      - a family offers incense at the home altar
      - descendants bow in the clan hall
      - a family honours its ancestors before the new year meal
      - someone sets food before a late parent's portrait
      - 族人在祠堂里给祖先牌位上香
    when: [ancestor, ancestral, altar, clan hall, tablet, portrait, lineage, 祠堂, 牌位, 祖先, 供桌, 宗祠, 祖宗]
    unless: [grave, tomb, cemetery, 扫墓, 上坟]
    scene: {who: A family, does: honours its ancestors, where: at home}
    context:
      - aspect: object
        expect:
          - an altar with incense and food before tablets or portraits
          - a household shrine with statues and red candles
        instead: [an altar with a crucifix]
    behavior:
      - aspect: action
        expect:
          - people bowing with incense sticks before an altar
          - people kneeling and bowing low before an altar
        instead: [a person making the sign of the cross]
        when: [praying, honour, honor, kowtow, 祭祖, 上香, 跪拜, 磕头, 祭拜]
    sources:
      - https://graphsearch.epfl.ch/en/concept/43405831/concepts
      - https://factsanddetails.com/china/cat3/sub8/entry-7467.html
  - id: national-day
    topic: festivals
    about: For the 1 October holiday streets are hung with red flags.
    names: [National Day, Guoqing, 国庆节]
    cues:
      - crowds wave flags on 1 October
      - a flag raising on the national holiday
      - people celebrate the founding of the People's Republic
      - streets are decorated for the first of October
      - 人们在天安门广场挥舞国旗
    when: [October 1, 1 October, first of October, October 1st, national holiday, Golden Week, flag, founding, Tiananmen, 国庆, 五星红旗, 国旗, 天安门]
    unless: [train, station, traffic, 加班, 抢票, 订票, 机票, 开会, 堵车]
    scene: {who: Crowds, does: celebrate National Day, where: in a square}
    context:
      - aspect: object
        expect: [red flags with five yellow stars]
        instead: [white flags with a red disc]
    sources:
      - https://english.cctv.com/2024/09/30/VIDEIs6pOv31L9iZN01OQuKx240930.shtml
  - id: duanwu
    topic: festivals
    about: "On the fifth day of the fifth lunar month people eat zongzi, hang mugwort and race boats."
    names: [Dragon Boat Festival, Duanwu, 端午节, 端午, 端午節]
    cues:
      - hanging mugwort on the door in the fifth lunar month
      - children wear herb sachets and five-coloured threads
      - a family marks the fifth day of the fifth lunar month
      - people commemorate the poet Qu Yuan
      - 五月初五家家门上挂艾草
    when: [mugwort, sachet, five-coloured, five-colored, fifth lunar month, Qu Yuan, calamus, realgar, 艾草, 香囊, 五彩绳, 屈原, 五月初五, 菖蒲]
    unless: [加班, 抢票, 订票, 机票, 开会]
    scene: {who: A family, does: marks Duanwu, where: in a river town}
    context:
      - aspect: object
        expect:
          - green leaf parcels of rice tied with string
          - long boats with carved dragon heads
          - bunches of green herbs hung by a door
          - children wearing small embroidered sachets and coloured wrist threads
        instead: [round stamped mooncakes]
    behavior:
      - aspect: action
        when: [race, paddle, crew, compete, 比赛, 竞渡, 划船, 划桨]
        expect: [people in two rows paddling a long dragon-headed boat]
        instead: [rowers facing backwards in a racing shell]
    sources: ["https://wodedreams.com/jieqizhishi/9vwtmzub6e.html"]
  - id: tangyuan
    topic: food
    about: "Glutinous rice balls are eaten at the Lantern Festival and, in the south, at the winter solstice."
    names: [tangyuan, tang yuan, 汤圆, 湯圓]
    cues: [a family eats sweet rice balls in soup, rolling glutinous rice balls with sesame filling]
    when: [rice ball, sesame filling, sweet dumpling, glutinous, 糯米团, 芝麻馅, 吃元宵, 煮元宵, 滚元宵]
    scene: {who: A family, does: eats tangyuan, where: at home}
    context:
      - aspect: food
        names: [tangyuan, tang yuan, 汤圆]
        expect:
          - small smooth round balls of white rice dough (tangyuan)
          - smooth round white rice balls in a bowl of soup
          - hands rolling small white or pink dough balls over a tray
        instead: [meatballs in tomato sauce]
    sources: ["http://vermontchineseschool.org/winter-solstice-festival.html"]
  - id: winter-solstice
    topic: festivals
    about: At Dongzhi northerners eat dumplings or mutton soup and southerners rice balls.
    names: [Dongzhi, winter solstice, 冬至]
    cues:
      - a family meal on the longest night of the year
      - relatives cook together for the December solstice
      - a family eats together on 21 or 22 December
      - people mark the shortest day of the year
    when: [solstice, longest night, shortest day, 21 December, 22 December, December 21, December 22, 数九, 交九]
    unless: [New Year, lunar year, 除夕]
    scene: {who: A family, does: marks Dongzhi, where: at home}
    context:
      - aspect: food
        expect:
          - crescent dumplings with pleated edges
          - round rice balls in soup
          - small white or pink dough balls on a bamboo tray
          - steaming bowls of mutton soup or wontons
        instead: [a roast turkey]
    sources: ["http://en.people.cn/n3/2021/1221/c90000-9935649.html"]
  - id: zhuazhou
    topic: family
    about: On a first birthday a baby picks from objects that hint at a future calling.
    names: [zhuazhou, 抓周]
    cues:
      - a baby picks an object to foretell her future
      - a one-year-old chooses between an abacus and a brush
      - relatives lay out objects for a baby to grab
      - a family holds a traditional first birthday ritual
      - 周岁宝宝在一堆物件里伸手去抓算盘
    when: [first birthday, one-year-old, foretell, abacus, grab, future, 周岁, 算盘, 一岁]
    scene: {who: A baby, does: takes part in zhuazhou, where: at home}
    identity:
      - aspect: dress
        expect: [a baby in a red embroidered silk outfit]
        instead: [a baby in a white christening gown, a baby in a paper party hat]
        when: [costume]
    behavior:
      - aspect: action
        names: [zhuazhou, 抓周]
        expect: [a baby reaching for a brush or abacus among laid-out objects]
        instead: [a baby smashing a cake]
    sources:
      - "https://home.wangjianshuo.com/20080603_zhuazhou_-_gift_picking_at_1_year_old.htm"
  - id: water-splashing
    topic: festivals
    about: Dai communities in Yunnan welcome their April new year by splashing one another.
    names: [Water Splashing Festival, Dai New Year, 泼水节]
    cues:
      - Dai villagers splash each other in April
      - crowds throw basins of water for the new year
      - Dai people drench each other at their spring festival
      - a Dai town holds a new year water fight
      - 傣族群众在街头互相泼水祝福
    communities: [Dai]
    when: [Dai, splash, water fight, drench, basin, Xishuangbanna, Jinghong, 傣族, 泼水, 西双版纳, 傣历]
    unless: [peacock, 孔雀]
    scene: {who: Crowds, does: celebrate Dai New Year, where: in Xishuangbanna}
    identity:
      - aspect: dress
        expect: [women in fitted blouses and long bright tube skirts]
        instead: [people in swimsuits, people in wide-sleeved hanfu]
        when: [crowd, woman, girl, 姑娘, 妇女, 少女, 筒裙, 人群]
    behavior:
      - aspect: action
        expect:
          - people throwing water from basins or water guns
          - people pouring water over a Buddha statue
          - an elder sprinkling water from a leafy sprig
        instead: [people throwing coloured powder]
    sources: ["http://www.bbc.com/travel/story/20110414-the-dai-water-splashing-festival-china-meets-southeas"]
  - id: torch-festival
    topic: festivals
    about: Yi and Bai communities light torches and dance around bonfires in the sixth lunar month.
    names: [Torch Festival, 火把节]
    cues:
      - Yi villagers carry torches on a summer night
      - a circle dance around a giant torch
      - villagers parade flaming torches round their fields
      - 彝族村民举着火把围着篝火跳舞
    communities: [Yi, Bai]
    when: [torch, bonfire, sixth lunar month, 火把, 篝火]
    unless: [火塘, 坨坨肉, 彝族年, 彝历新年, 漆器, 刺绣, 三道茶, 扎染, hearth, lacquer, tie-dye, Olympic, 奥运]
    scene: {who: Villagers, does: celebrate the Torch Festival, where: in Yunnan}
    identity:
      - aspect: dress
        expect: ["people in brightly embroidered jackets, pleated skirts and headdresses"]
        instead: [people in wide-sleeved hanfu, people in Viking helmets]
        when: [Yi, costume, 彝族, 盛装, 百褶裙]
    behavior:
      - aspect: action
        expect:
          - people carrying tall burning torches at night
          - people dancing hand in hand around a bonfire
          - people gathered round a giant burning torch
        instead: [people releasing paper sky lanterns]
    sources: ["http://chinatouradvisors.com/culture/The-Torch-Festival-34.html"]
  - id: khata
    topic: greetings
    about: Tibetans and Mongols honour guests with a silk scarf offered in both hands.
    names: [khata, khatag, 哈达]
    cues:
      - a host offers a guest a white silk scarf
      - a Tibetan family welcomes an honoured visitor
      - Mongol herders welcome an honoured guest
      - a pilgrim presents a scarf to a lama
    communities: [Tibetan, Mongol, Mongolian]
    when: [scarf, white silk, blue silk, honoured guest, honored guest, ceremonial cloth, hada, 敬献, 贵客, 白色丝巾]
    scene: {who: A Tibetan host, does: offers a khata, where: at the door}
    identity:
      - aspect: dress
        expect: [a host in a long wrapped robe tied with a sash]
        instead: [a host in a fitted qipao, a host in a kimono]
        when: [monk, lama, host, Tibetan, Mongol, herder, 藏族, 蒙古族, 牧民]
    context:
      - aspect: object
        names: [khata, khatag, 哈达]
        expect: [a long white or blue silk scarf (khata)]
        instead: [a flower garland]
    behavior:
      - aspect: greeting
        expect:
          - a person offering a long silk scarf across both hands
          - a person draping a silk scarf around a bowing guest's neck
        instead: [a person hanging a flower garland on a guest]
    sources: ["https://www.nepalemarket.com/products/tibetan-khada"]
  - id: losar
    topic: festivals
    about: For Losar Tibetans set out barley offerings and fried pastries and renew prayer flags.
    names: [Losar, Tibetan New Year, 藏历新年]
    cues:
      - a Tibetan family welcomes the new year
      - offering a box of barley flour to new year guests
      - a Tibetan household celebrates the new year
      - Tibetans share guthuk on the year's last nights
    communities: [Tibetan]
    when: [Tibetan family, Tibetan household, Tibetans, guthuk, chemar, khapse, barley flour, 藏历, 切玛, 古突, 卡塞]
    unless: [butter tea, prayer wheel, 酥油茶]
    scene: {who: A family, does: celebrates Losar, where: in Lhasa}
    identity:
      - aspect: dress
        names: [chuba]
        expect: [people in long sashed robes with brocade or fur trim (chuba)]
        instead: [people in red qipaos, people in kimonos]
    context:
      - aspect: object
        expect:
          - a painted wooden box of barley with coloured stalks
          - stacked fried pastries and butter lamps
          - strings of five-coloured prayer flags
    sources: ["https://en.tibet3.com/culture/2016-10-27/1530.html"]
  - id: calligraphy
    topic: everyday
    about: "Characters are written with brush and ink, or with water on park paving."
    names: [calligraphy, shufa, 书法, 書法]
    cues:
      - a grandfather teaches brush writing
      - a man writes with water on the pavement
      - a child practises writing with brush and ink
      - a man brushes couplets on red paper
      - 爷爷教孙子用毛笔写字
    when: [calligrapher, write characters, rice paper, with water, 写字, 宣纸, 挥毫, 练字, 地书, 写春联, brush writing, write, couplet, 毛笔字, 书写]
    unless: [Arabic, Tibetan, Uyghur, museum, pen, Mongolian, landscape, 山水画, 国画, porcelain, pottery, vase, ceramic, ink painting, 青花, 瓷瓶, 陶工, 素坯, 泥坯, 瓷器, 勾画, 水墨画, 工笔]
    scene: {who: A man, does: practises calligraphy, where: at his desk}
    context:
      - aspect: script
        expect:
          - large black brushed Chinese characters
          - Chinese characters written in water on paving
        instead: [cursive Latin letters, Korean Hangul letters]
    behavior:
      - use: [brush-writing]
        when: [write, brush, practise, practice, teach, 写字, 书写, 毛笔, 挥毫, 练习, 练字, 地书, 写春联, 写书法]
    sources:
      - https://dianthomas.com/?p=9173
      - http://www.nomadicminds.org/blogs/2008/01/caligraphers-at-the-park/
  - id: paying-the-bill
    topic: etiquette
    about: "Hosts, relatives and friends often compete to pay for the whole table, though many younger people split the bill."
    names: [抢着买单, 抢单, 买单]
    cues:
      - diners each insist on paying
      - the bill arrives after a dinner with friends
      - relatives argue over who treats
      - a host slips away to pay for dinner
      - 饭后几个朋友争着结账
    when: [bill, the check, insist, treat, pay for dinner, who pays, 结账, 请客, 争着付, 抢着付, 埋单]
    unless: [split, alone, AA]
    scene: {who: Friends, does: settle the bill, where: in a restaurant}
    behavior:
      - aspect: action
        expect:
          - diners holding back each other's arms to reach the bill
          - a diner scanning a QR code with a phone
        instead: [diners each counting out coins]
    sources: ["http://www.globaltimes.cn/content/1156010.shtml"]
  - id: reunion-dinner
    topic: dining
    about: "Families cook and eat together on lunar New Year's Eve, with dumplings in the north."
    names: [reunion dinner, 团圆饭, nianyefan, 年夜饭, 团年饭, 團圓飯, 年夜飯]
    cues:
      - relatives cook for lunar New Year's Eve
      - the family feast that ends the lunar year
      - a family eats together on Spring Festival eve
      - three generations share the new year's eve meal
      - 大年三十全家人围坐吃饭
    when: [new year's eve, festival eve, lunar year, reunion, whole fish, 除夕, 大年三十, 团圆, 年三十]
    scene: {who: A family, does: shares the reunion dinner, where: at home}
    context:
      - aspect: food
        expect:
          - a round table crowded with shared dishes and a whole fish
          - plates of crescent dumplings with pleated edges
        instead: [a roast turkey]
    behavior:
      - use: [chopsticks]
        when: [eating, chopsticks, 吃年夜饭, 吃团圆饭, 夹菜, 围坐]
    sources: ["https://en.wikipedia.org/wiki/Reunion_dinner"]
  - id: elder-birthday
    topic: family
    about: "An elder's milestone birthday brings a family banquet with long noodles, peach-shaped buns or a cake, often under the character for long life."
    names: [祝寿, 大寿, 寿宴]
    cues:
      - a longevity banquet for an elder
      - a grandmother turns seventy or eighty
      - a family celebrates a grandfather's eightieth birthday
      - descendants wish an elder a long life
      - 儿孙们给八十岁的奶奶拜寿
    when: [longevity, long life, sixtieth, seventieth, eightieth, ninetieth, 60th, 70th, 80th, 90th, seventy, eighty, ninety, 寿星, 拜寿, 八十岁, 七十岁, 九十岁, 过寿]
    scene: {who: A family, does: celebrates a grandmother turning ninety, where: at a banquet}
    context:
      - aspect: object
        expect:
          - pink peach-shaped steamed buns
          - a bowl of long noodles
          - a red hanging with a large gold character
    sources:
      - https://cctv.com/english/TouchChina/School/Culture/20030225/100336.html
  - id: fetching-the-bride
    topic: weddings
    about: The groom passes bridesmaids' door games to collect the bride.
    names: [接亲, 迎亲, door games, jieqin]
    cues:
      - bridesmaids block the groom at the door
      - the groom comes to collect his bride
      - a groom fetches his bride from her home
      - a groom hunts for the bride's hidden shoes
      - groomsmen pass red envelopes under a door
      - 伴娘们堵着门让新郎做游戏
    when: [bridesmaid, groomsmen, block, door, hidden shoes, fetch, collect, pick up, bride's home, 堵门, 伴娘, 伴郎, 婚鞋, 接新娘, 塞红包]
    unless: [花轿]
    scene: {who: A groom, does: fetches his bride, where: at her home}
    identity:
      - aspect: dress
        expect:
          - a bride in a red dress with gold embroidery
          - a bride in white seated on red bedding
        instead: [a bride in a white kimono and hood, a bride in a sari]
        when: [bed, shoe, carry, kneel, bedroom, lead, 婚鞋, 床上, 抱起, 背着]
    behavior:
      - aspect: action
        expect:
          - bridesmaids blocking a groom at a door with red decorations
          - a groom kneeling before a bride seated on a red bed
          - groomsmen doing silly tasks in a room with red decorations
          - a bride in red escorted to or on a decorated car, sedan chair or mount
        instead: [a bride walking down a church aisle]
    sources: ["https://www.shuangxile.com/categories/Wedding-Day/10"]
  - id: full-month
    topic: family
    about: "A baby's first full month, or hundredth day, is marked with a family feast, gifts and in many regions red eggs."
    names: [满月酒, manyue, red egg party, 百日宴, 满月宴, 办满月, 做满月, 过满月, 摆满月, 孩子满月, 宝宝满月, 百天宴, 滿月酒]
    cues:
      - a feast for a month-old baby
      - a family celebrates a newborn's first month
      - relatives celebrate a baby's hundredth day
      - parents hand out red eggs after a birth
      - 家人为宝宝办满月分红鸡蛋
    when: [month-old, first month, one month, full month, hundredth day, 100 days, hundred days, red eggs, newborn, 满月, 百天, 红鸡蛋, 红蛋]
    scene: {who: A family, does: holds a manyue feast, where: at home}
    context:
      - aspect: object
        expect:
          - eggs dyed red
          - a baby dressed in red with red envelopes
          - relatives handing red envelopes to a swaddled baby
          - a baby shown round a feast of round tables with red decorations
        instead: [a baptismal font]
    sources:
      - http://cn.chinesemenu.com/learningcenter/301168540.html
  - id: double-ninth
    topic: festivals
    about: On the ninth of the ninth month people climb hills and honour elders.
    names: [Double Ninth, Chongyang, 重阳节]
    cues:
      - elders climb a hill on the autumn seniors' festival
      - people honour elders on the ninth lunar month's ninth day
      - a family marks Seniors' Day
      - 九月初九老人们登高赏菊
    when: [ninth lunar month, ninth day, Seniors' Day, seniors' festival, chrysanthemum, dogwood, 重阳, 登高, 九月初九, 茱萸, 赏菊]
    unless: [晒秋, 晒匾, 竹匾, 晾晒, 秋收, 加班, drying crops, harvest]
    scene: {who: Elders, does: celebrate the Chongyang festival, where: in autumn}
    context:
      - aspect: object
        expect:
          - chrysanthemum flowers
          - layered steamed rice cakes
          - older people climbing stone steps to a hilltop pavilion
    sources: ["http://en.chinaculture.org/2018-09/24/content_1271602_8.htm"]
  - id: laba
    topic: festivals
    about: "Porridge of mixed grains, beans and dried fruit is shared on the eighth of the twelfth lunar month, when northerners also pickle garlic."
    names: [Laba, 腊八, 腊八粥]
    cues:
      - a temple hands out porridge in midwinter
      - a family cooks eight-treasure porridge before the new year
      - people mark the twelfth lunar month's eighth day
    when: [porridge, congee, eight-treasure, twelfth lunar month, eighth day, green garlic, 八宝粥, 施粥, 腊月初八]
    scene: {who: Volunteers, does: serve Laba porridge, where: at a temple}
    context:
      - aspect: food
        expect:
          - dark porridge with beans and red dates
          - jars of green garlic cloves in vinegar
    sources: ["http://www.ecns.cn/visual/hd/2018/01-24/152416.shtml"]
  - id: jianzi
    topic: games
    about: People keep a feathered shuttlecock aloft with their feet.
    names: [jianzi, 踢毽子, 毽子]
    cues:
      - kicking a shuttlecock in the park
      - retirees keep a feathered toy aloft with their feet
      - children kick a shuttlecock in a circle
    when: [shuttlecock, feathered, hacky sack, aloft, 毽球, 踢毽]
    unless: [badminton, racket, 羽毛球]
    scene: {who: Retirees, does: play jianzi, where: in a park}
    behavior:
      - aspect: action
        names: [jianzi, 毽子]
        expect:
          - a small weighted shuttlecock with upright feathers (jianzi)
          - people kicking a feathered shuttlecock
        instead: [people with badminton rackets]
    sources:
      - http://www.chinaperformancegroup.com/2013/01/popular-chinese-leisure-activities-you-probably-did-not-know-about/
  - id: chunyun
    topic: everyday
    about: "Before the Spring Festival, workers and students crowd trains and stations to travel home with luggage and gifts."
    names: [chunyun, 春运, Spring Festival travel rush]
    cues:
      - workers travel home for the lunar new year
      - a station fills before the spring festival
      - students take the train home for spring festival
      - migrants queue with luggage before the new year
      - 春节前火车站里挤满了返乡的人
    when: [travel home, head home, migrant, hometown, 返乡, 回家过年, 回老家, new year, spring festival, holiday rush, 春节, 过年, 年前, 行李]
    unless: [car, motorbike, drive, Mid-Autumn, online, 中秋, 加班]
    scene: {who: Travellers, does: head home for the lunar new year, where: at a railway station}
    context:
      - aspect: setting
        expect:
          - a vast station hall packed with travellers under Chinese signs
          - travellers with red gift boxes and sacks beside a train
        instead: [a steam locomotive]
    sources: ["http://english.cctv.com/2020/01/16/ARTIKUVk0O3VPuIdvFO4WGRF200116.shtml"]
  - id: gaokao
    topic: everyday
    about: "In June, school leavers sit the national university entrance exam while parents wait at the gates, some with flowers or in a lucky qipao."
    names: [gaokao, 高考]
    cues:
      - students sit the university entrance exam
      - parents wait outside an exam hall in June
      - teenagers revise for the college entrance exam
      - pupils run out after their final national exam
      - 家长们在考场外等待考生
    when: [entrance exam, national exam, exam hall, exam, examination, 考场, 考生, 高三, 送考, 备考]
    scene: {who: Students, does: arrive for the gaokao, where: at a school gate}
    context:
      - aspect: setting
        expect:
          - parents crowding a school gate under red banners
          - students at single desks piled high with books
          - students streaming out of a school gate towards waiting parents
        instead: [graduates in gowns and mortarboards]
    sources: ["https://www.shine.cn/opinion/2506068449"]
  - id: mobile-payment
    topic: everyday
    about: "Most small purchases are paid by scanning a QR code with a phone, even at street stalls."
    names: [Alipay, WeChat Pay, 扫码支付, 支付宝, 微信支付]
    cues:
      - a customer pays a street vendor
      - someone pays at a shop counter
      - a shopper scans a code to pay
      - a commuter pays for a snack
      - 顾客在小摊前扫二维码付款
    when: [pay, scan, QR, payment, checkout, 扫码, 付款, 二维码, 付钱, 手机支付]
    unless: [cash, coin, banknote, card, ancient, dynasty, respect, 现金]
    scene: {who: A customer, does: pays for fruit, where: at a street stall}
    behavior:
      - aspect: action
        expect:
          - a person holding a phone up to a QR code
          - a person holding out a QR code on a phone
        instead: [a person writing a cheque, a person counting out coins]
    sources:
      - https://www.yunzhan365.com/basic/28040400.html
  - id: terracotta-army
    topic: landmarks
    about: "Thousands of life-size clay soldiers stand in pits near Xi'an, buried for the first emperor."
    names: [Terracotta Army, Terracotta Warriors, 兵马俑, 兵馬俑, 병마용, Терракотовая армия, guerreros de terracota, terracotta soldier, terra-cotta warrior, 秦俑, 秦陵陶俑]
    cues: [rows of clay soldiers stand in a pit, visitors view the first emperor's buried army]
    when: [clay soldier, clay warrior, terracotta, first emperor, buried army, Qin Shi Huang, 秦始皇, 陶俑]
    scene: {where: The Terracotta Army in its excavation hall}
    context:
      - aspect: object
        names: [Terracotta Army, Terracotta Warriors, 兵马俑, 兵馬俑, 병마용, Терракотовая армия, guerreros de terracota]
        expect: [life-size grey-brown clay soldiers in armour (Terracotta Army)]
        instead: [white marble statues in togas, knights in steel armour]
    sources: ["https://transindus.co.uk/highlight/the-terracotta-army"]
  - id: sichuan-mask-changing
    topic: music
    about: In Sichuan opera a caped performer switches painted silk masks in an instant behind a fan or sleeve.
    names: [bian lian, bianlian, 变脸, 川剧变脸, 變臉, 変面, 변검, mask changing, face changing opera, face-changing performer, face-changing opera, Sichuan opera face changing, Sichuan face changing, face changing show, face changing act]
    cues: [an opera performer switches masks in an instant, a caped actor changes masks behind a fan]
    when: [mask, face-changing, face changing, change faces, Sichuan opera, cape, 川剧, 面具, 脸谱]
    scene: {who: A performer, does: presents bian lian, where: in a teahouse}
    identity:
      - aspect: dress
        names: [bian lian, bianlian, 川剧变脸]
        expect: ["a performer in a brightly painted mask, headdress and embroidered cape"]
        instead: [a circus clown with a red nose]
    behavior:
      - aspect: action
        expect: [a caped performer sweeping a fan or sleeve across a mask]
        instead: [a magician pulling a rabbit from a hat]
        when: [switch, change, fan, sleeve, 变脸, 表演, perform, stage, audience]
      - aspect: action
        expect: [a performer hiding a painted mask behind a fan or cape]
        then: [a performer showing a mask of another colour]
    sources:
      - https://www.jcyeo.com/show/mask-changing/
  - id: wedding-bows
    topic: weddings
    about: "In the traditional rite the couple, in red, bow to heaven and earth, to their ancestors and parents, and then to each other."
    names: [baitang, bai tiandi, 拜堂, 拜天地]
    cues:
      - a bride and groom bow to heaven and earth
      - newlyweds make the three bows
      - a couple bows to each other in an old-style wedding
      - a bride and groom kneel before the ancestral tablets
      - a couple performs the wedding bows before their parents
      - 新郎新娘在高堂前夫妻对拜
    when: [bow, heaven and earth, three bows, kowtow, ancestral tablets, 夫妻对拜, 高堂, 三拜, 跪拜]
    scene: {who: A bride and groom, does: perform the baitang rite, where: in an old courtyard house}
    identity:
      - aspect: dress
        expect: [a bride in red embroidered robes with a red veil or gold crown]
        instead: [a bride in a white gown, a bride in a white kimono and hood]
    behavior:
      - aspect: action
        expect: [a bride and groom in red bowing low together]
        instead: [a bride and groom kissing at an altar]
    sources:
      - http://www.i-china.org/news.asp?type=6&id=94
  - id: bridal-sedan
    topic: weddings
    about: In the old-style wedding the veiled bride rides in a red sedan chair behind gongs and horns, and steps over a brazier at the groom's door.
    names: [花轿, 花轎, huajiao sedan, bridal sedan, 跨火盆]
    cues:
      - bearers carry the bride through the village
      - an old-style wedding procession with gongs and horns
      - a bride steps over a fire basin at the groom's gate
      - 新郎骑着马带着轿子去迎娶新娘
      - a bride is carried to her husband's house as in the old days
    when: [sedan, palanquin, bearer, wedding procession, brazier, fire basin, fire pan, suona, 轿子, 抬轿, 轿夫, 火盆, 迎亲队伍, is carried, being carried, groom's home, groom's house, groom's village]
    scene: {who: A bride, does: is carried to the groom's house, where: in an old-style wedding procession}
    identity:
      - aspect: dress
        when: [step, alight, walk, brazier, fire basin, 下轿, 上轿, 火盆]
        expect: [a bride in red embroidered robes with a red veil or gold crown]
        instead: [a bride in a white gown]
    behavior:
      - aspect: action
        weight: 2
        expect:
          - men shouldering a curtained red sedan chair on poles
          - a bride in red stepping over a small basin of fire
          - a bride in red stepping from a curtained red sedan chair
        instead: [a white horse-drawn carriage]
    sources:
      - http://iml.jou.ufl.edu/projects/fall09/zhang_x/preceremony.html
      - https://wodezhubaowang.com/Weddingsupplies/oqxpeblhrz.html
  - id: bridal-chamber
    topic: weddings
    about: In the bridal chamber the groom lifts the red veil with a steelyard, and the couple drink wine with their arms linked.
    names: [红盖头, 掀盖头, 挑盖头, 合卺, 洞房]
    cues:
      - a groom lifts his bride's red veil
      - newlyweds drink with their arms linked
      - a bride waits on the bed by red candles
      - 新郎用秤杆挑起新娘头上的红布
    when: [veil, unveil, red cloth, bridal chamber, wedding night, linked arms, arms linked, cross-cupped, intertwine, 盖头, 秤杆, 花烛, 婚房, 交杯酒]
    unless: [church, white veil, 教堂]
    scene: {who: A groom, does: unveils his bride, where: after a traditional wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in red embroidered robes with a red veil or gold crown
          - a bride in a red high-collared qipao
        instead: [a bride in a white kimono and hood]
    behavior:
      - aspect: action
        when: [veil, unveil, lift, red cloth, 盖头, 秤杆]
        expect: [a groom lifting a square red cloth from a bride's head]
        instead: [a groom lifting a white tulle veil]
      - aspect: action
        when: [drink, wine, cup, arms, 交杯酒, 合卺]
        expect: [a bride and groom drinking from small cups with arms linked]
        instead: [a couple cutting a cake]
    sources:
      - https://slideplayer.com./amp/16795802
      - https://wodezhubaowang.com/Weddingsupplies/oqxpeblhrz.html
  - id: coming-of-age
    topic: family
    about: In the revived Confucian rite, young people in hanfu kneel as an elder pins up a girl's hair or caps a boy.
    names: [笄礼, 冠礼, 及笄, 加冠, guan li ceremony, ji li ceremony, hairpin ceremony, capping ceremony]
    cues:
      - a traditional coming-of-age ceremony
      - a mother pins up her daughter's hair to mark adulthood
      - students come of age at a Confucian temple
      - 学生们在文庙举行传统成人礼
    when: [coming-of-age, come of age, adulthood, hairpin, capping, 成人礼, 成年礼, 发簪, 成人仪式]
    unless: [suit, 西装]
    scene: {who: Students, does: take part in a traditional coming-of-age rite, where: at a Confucian temple}
    identity:
      - aspect: dress
        expect: [young people in wide-sleeved robes with crossed collars]
        instead: [young women in kimonos with fur collars, girls in ball gowns]
    behavior:
      - aspect: action
        weight: 2
        expect:
          - an elder fixing a hairpin or black cap on a kneeling youth
          - rows of robed youths bowing with hands joined before them
        instead: [graduates throwing mortarboards]
    sources:
      - http://www.szdaily.com/content/2010-11/09/content_5067309.htm
  - id: kitchen-god
    topic: festivals
    about: At Little New Year, a week before the Spring Festival, sticky sweets are set before the Kitchen God's picture by the stove.
    names: [Kitchen God, 祭灶, 灶王爷, 灶神, 送灶]
    cues:
      - a grandmother offers malt candy by the stove a week before the new year
      - a family sends the stove god to heaven
      - 腊月二十三奶奶在灶台前摆上糖瓜
    when: [stove god, Little New Year, Xiaonian, malt candy, twenty-third, 23rd, 小年, 灶台, 糖瓜, 灶糖, 腊月二十三]
    scene: {who: A grandmother, does: sees off the Kitchen God, where: in a village kitchen}
    context:
      - aspect: object
        expect: [a bright paper god's picture over a stove with sweets and incense]
        instead: [stockings over a fireplace]
    sources:
      - http://english.anhuinews.com/newscenter/e/202102/t20210205_5111181.html
  - id: temple-fair
    topic: festivals
    about: New Year temple fairs fill parks and temple grounds with red lanterns, snacks, crafts, stilt walkers and dancers.
    names: [temple fair, miaohui, 庙会, 廟會]
    cues:
      - families stroll among stalls and performers during the new year holiday
      - crowds at Ditan Park at Spring Festival
      - stilt walkers parade through a village fair
      - 春节里人们看踩高跷逛集会
    when: [fair, Ditan, stilt walker, stilts, pinwheel, 地坛, 高跷, 社火]
    unless: [trade fair, book fair, job fair, stilt house]
    scene: {who: Families, does: visit a temple fair, where: in Beijing at the new year}
    context:
      - aspect: setting
        expect:
          - crowded stalls under masses of red lanterns
          - performers in bright opera costumes among a street crowd
        instead: [a funfair with a Ferris wheel]
    behavior:
      - aspect: action
        when: [stilts, stilt walker, 高跷]
        expect: [performers in bright silk costumes walking on wooden stilts]
        instead: [a clown on a unicycle]
    sources:
      - https://wap.lnd.com.cn/licc/system/2024/03/05/030456520.shtml
      - http://mundinews.com/2018/02/a-guide-to-new-year-temple-fairs-in-beijing/
  - id: pounding-rice-cakes
    topic: food
    about: Before the new year villagers pound steamed sticky rice with heavy wooden mallets to make rice cakes.
    names: [打年糕, 打糍粑, 舂糍粑, 打糕]
    cues:
      - villagers pound sticky rice before the new year
      - two men take turns with mallets to make niangao
      - 村民们抡起木槌捶打蒸熟的糯米
    when: [pound, mallet, pestle, niangao, ciba, rice cake, 年糕, 糍粑, 木槌, 石臼]
    unless: [eat, fry, 炒年糕]
    scene: {who: Villagers, does: make niangao by hand, where: before the new year}
    behavior:
      - aspect: action
        weight: 2
        expect: [people swinging wooden mallets into white dough in a trough]
        instead: [a person using an electric mixer]
    sources:
      - https://archive.shine.cn/feature/Pounding-rice-and-honoring-Kitchen-God/shdaily.shtml
  - id: iron-flowers
    topic: festivals
    about: At the new year performers hit or fling molten iron into the night, where it bursts into showers of sparks.
    names: [datiehua, da tie hua, dashuhua, 打铁花, 打树花, iron flower show, iron flower performance, molten iron flower]
    cues:
      - a man hurls molten iron into the night sky
      - a village's fireworks made of hot metal
      - 表演者把铁水击向夜空
    when: [molten, liquid iron, hot metal, sparks, Nuanquan, 铁水, 铁花, 火树银花, iron flower]
    unless: [factory, steelworks, welder, foundry, 工厂]
    scene: {who: Performers, does: put on a datiehua show, where: in Henan}
    behavior:
      - aspect: action
        weight: 2
        expect: [a person under a huge shower of golden sparks at night]
        instead: [coloured fireworks high in the sky]
    sources:
      - http://en.people.cn/n3/2022/1213/c90000-10183672.html
  - id: yingge
    topic: dance
    about: In Chaoshan, troupes made up as the heroes of the Water Margin dance through the streets, clashing a short stick in each hand.
    names: [yingge, 英歌舞, 英歌队, 英歌槌]
    communities: [Teochew]
    cues:
      - warriors in opera make-up dance with sticks through a Chaoshan street
      - a war dance of the Water Margin heroes in Puning
      - 潮汕小伙画着脸谱敲着短棒巡游
    when: [Water Margin, short sticks, clash sticks, war dance, 英歌, 梁山好汉, 双槌, Chaoshan dance, Teochew dance, opera make-up, 短棒, 脸谱, 战舞]
    unless: [tea, 功夫茶, 火锅, stall, shop, market, 档口, 老板娘, 生意]
    scene: {who: A troupe, does: dances the yingge, where: in Shantou}
    identity:
      - aspect: dress
        expect: [dancers in bold opera make-up and plumed warrior headdresses]
        instead: [dancers in white with bells and straw hats]
        when: [costume, make-up, painted, parade, procession, 脸谱, 巡游, 盛装, 表演, 演出]
    behavior:
      - aspect: action
        weight: 2
        names: [yingge, 英歌舞]
        expect:
          - ranks of dancers clashing two short sticks each (yingge)
          - dancers in bold opera make-up holding two short sticks
        instead: [dancers waving silk fans]
    sources:
      - http://cardozapub.com/CateringFranchise/hbasjzjoyh.html
      - https://womendesports.com/Slimmingmenandwomen/daljzrkfvr.html
  - id: waist-drums
    topic: dance
    about: On the loess plateau of Shaanxi, massed dancers in white head towels leap as they beat drums tied at the waist.
    names: [安塞腰鼓, Ansai waist drum, Ansai drum]
    cues:
      - hundreds of drummers leap in the dust of the loess plateau
      - villagers in northern Shaanxi drum in the new year
      - 陕北汉子在黄土高原上打鼓起舞
    when: [waist drum, Ansai, drum, drummer, 腰鼓, 打鼓, 鼓手, 安塞]
    unless: [cave, 窑洞, 吹唢呐, 吹锁呐, 唢呐手, 放羊, 信天游, 民歌, 说书, 送葬, 盘鼓, 威风锣鼓, suona player, shepherd, folk song, storyteller]
    scene: {who: Villagers, does: perform the Ansai waist drum dance, where: in Shaanxi}
    identity:
      - aspect: dress
        when: [Ansai, loess, Shaanxi, 安塞, 陕北, 黄土]
        expect: [drummers with white towels knotted on their heads and red sashes]
        instead: [drummers in peaked caps and braid]
    behavior:
      - aspect: action
        weight: 2
        names: [waist drum dance, 安塞腰鼓]
        expect:
          - dancers with small red drums tied at the hip
          - dancers leaping and beating small red drums at the hip
        instead: [drummers standing behind huge barrel drums]
    sources:
      - http://en.chinaculture.org/focus/2008-12/11/content_318471_2.htm
  - id: paper-cutting
    topic: everyday
    about: Lacy pictures are cut from red paper with scissors or a knife, and are pasted on windows and walls.
    names: [jianzhi, 剪纸, 剪紙, 窗花, paper cutting, papercut]
    cues:
      - a grandmother snips patterns from red paper
      - a girl unfolds a cut-out flower for the window
      - 奶奶用剪刀在红纸上剪出图案
    when: [scissors, snip, cut-out, cut red paper, window flower, cut paper, 剪刀, 剪出]
    unless: [barber, ribbon, style, 风格, haircut, 理发]
    scene: {who: A grandmother, does: makes window decorations by hand, where: in a Shaanxi village}
    context:
      - aspect: object
        weight: 2
        names: [jianzhi, 窗花]
        expect: [a lacy picture cut from red paper (jianzhi)]
        instead: [white paper snowflakes, folded paper cranes]
    behavior:
      - aspect: action
        when: [scissors, snip, make, knife, 剪刀, 剪出, 剪窗花]
        expect: [a person cutting folded red paper with small scissors]
        instead: [a person folding paper cranes]
    sources:
      - https://wikisum.wiki/wiki/Chinese_Folk_Art
  - id: shadow-play
    topic: music
    about: Jointed figures of dyed hide are worked on rods behind a lit screen, to singing.
    names: [piying, 皮影, shadow puppet, shadow puppetry, shadow play, shadow theatre, shadow theater, 皮影戏, 皮影戲, 影子戏]
    cues:
      - villagers watch a shadow puppet show
      - an old puppeteer moves leather figures behind a screen
      - 老艺人在幕布后操纵影人
    when: [shadow puppet, shadow play, shadow theatre, shadow theater, shadow puppetry, leather figure, puppeteer, 影人, 幕布, 灯影, 竹签, 操纵]
    scene: {who: Puppeteers, does: perform a shadow play, where: in a Shaanxi village}
    context:
      - aspect: object
        weight: 2
        names: [piying, 皮影]
        expect:
          - translucent coloured jointed figures on a glowing white screen (piying)
          - flat jointed figures of dyed hide on rods
        instead: [marionettes on strings, hand shadows on a wall]
    sources:
      - https://wikisum.wiki/wiki/Chinese_Folk_Art
  - id: sugar-painting
    topic: food
    about: Street artists drizzle hot sugar from a ladle onto a slab to draw an animal, and lift it on a stick.
    names: [sugar painting, tanghua, 糖画, 糖畫]
    cues:
      - a street artist draws a dragon in melted sugar
      - a child spins the wheel and waits for a caramel animal
      - 老师傅用勺子舀起糖浆画出一条龙
    when: [melted sugar, molten sugar, hot sugar, caramel, syrup, drizzle, 糖浆, 糖稀, 糖人]
    unless: [hawthorn, 山楂]
    scene: {who: A street artist, does: makes a sugar painting, where: in a Chengdu park}
    context:
      - aspect: food
        weight: 2
        names: [tanghua, 糖画]
        expect: [a flat animal drawn in lines of amber sugar (tanghua)]
        instead: [pink candyfloss, a round lollipop]
    behavior:
      - aspect: action
        when: [draw, drizzle, pour, make, ladle, artist, 师傅, 艺人, 勺子, 制作, 画出]
        expect: [a person drizzling amber syrup from a ladle onto a white slab]
        instead: [a person piping icing on a cake]
    sources:
      - http://china.org.cn/travel/2012-03/14/content_24892445.htm
  - id: tanghulu
    topic: food
    about: Fruit in a hard sugar coat, classically red hawthorn, is sold on sticks at fairs and in winter streets.
    names: [tanghulu, 糖葫芦, 糖葫蘆, 탕후루, タンフル]
    cues:
      - a child buys candied hawthorn on a winter street
      - a vendor wheels a bundle of glazed fruit skewers
    when: [hawthorn, candied, glazed fruit, sugar-coated, fruit skewer, 山楂, 冰糖]
    scene: {who: A child, does: buys tanghulu, where: in Beijing in winter}
    context:
      - aspect: food
        weight: 2
        names: [tanghulu, 糖葫芦]
        expect: [small glossy sugar-glazed fruits stacked on a skewer (tanghulu)]
        instead: [one big toffee apple, grilled meat skewers]
    sources:
      - https://wap.lnd.com.cn/licc/system/2024/03/05/030456520.shtml
  - id: xiaolongbao
    topic: food
    about: Shanghai's small pleated buns hold hot broth. They come in a bamboo steamer, and are lifted onto a spoon.
    names: [xiaolongbao, xiao long bao, soup dumpling, 小笼包, 小籠包, 灌汤包, 샤오룽바오]
    cues:
      - a diner sips the broth from a steamed dumpling in Shanghai
      - a cook pleats tiny buns filled with soup
    when: [soup-filled, broth-filled, filled with soup, sip the broth, Nanxiang, 汤包, 汤汁, 南翔]
    unless: [roujiamo, 肉夹馍, burger, noodle, 面条]
    scene: {who: A woman, does: eats xiaolongbao, where: in Shanghai}
    context:
      - aspect: food
        weight: 2
        names: [xiaolongbao, 小笼包]
        expect: [small round buns with twisted pleated tops in a bamboo steamer (xiaolongbao)]
        instead: [ravioli in sauce, sushi rolls]
    behavior:
      - aspect: eating
        when: [eating, sip, bite, spoon, 吃小笼包, 品尝, 咬开]
        expect: [a person lifting a dumpling onto a spoon with chopsticks]
        instead: [a person eating with a knife and fork]
    sources:
      - https://cn.hujiang.com/new/p400840
  - id: kung-fu
    topic: games
    about: At Shaolin and in martial arts schools, monks and pupils drill forms in unison, bare-handed or with staffs.
    names: [wushu, 武僧, Shaolin kung fu, 少林功夫, 少林武术]
    cues:
      - monks practise kung fu in a temple courtyard
      - children drill at a martial arts school
      - a master teaches his pupil a staff form
      - 孩子们在武校里扎马步练功夫
    when: [kung fu, martial art, warrior monk, horse stance, Dengfeng, 武术, 练武, 马步, 武校, 习武, Shaolin, 少林]
    unless: [tea, panda, tai chi, salute, 太极, 功夫茶, greet, 抱拳, 行礼, 水袖, 把杆, 舞蹈, 芭蕾, 戏校, 戏曲, 杂技, 体操, water sleeves, barre, ballet, opera, acrobat, gymnast]
    scene: {who: Young monks, does: train, where: at the Shaolin Temple}
    identity:
      - aspect: dress
        when: [monk, 武僧, 和尚, 僧人]
        expect: [shaven-headed monks in orange or grey suits with bound shins]
        instead: [fighters in white jackets with black belts]
    behavior:
      - aspect: action
        weight: 2
        expect:
          - people in loose suits holding deep stances with fists or staffs
          - a person in a loose suit leaping in a high kick
          - pupils in loose suits with bound shins in a temple courtyard
          - rows of pupils in matching tracksuits drilling punches or staffs
        instead: [boxers in gloves in a ring]
    sources:
      - http://clarkopolos.blogspot.com/2008/05/day-6-shaolin-temple.html
  - id: diabolo
    topic: games
    about: In parks people spin and toss a humming diabolo on a cord between two sticks.
    names: [kongzhu, diabolo, 空竹, 扯铃, Chinese yo-yo]
    cues:
      - an old man spins a humming toy on a string in the park
      - a girl tosses a spinning spool and catches it on a cord
    when: [yo-yo, spool, two sticks, humming top, spinning top, 抖嗡, 风葫芦]
    unless: [whip, erhu, fiddle, flute, sing, hums along, kite, birdcage, 二胡, 笛子, 唱戏, 风筝, 陀螺, 遛鸟]
    scene: {who: A retired man, does: plays with a kongzhu, where: in a Beijing park}
    behavior:
      - aspect: action
        weight: 2
        expect: [a person spinning an hourglass-shaped top on a cord between two sticks]
        instead: [a person juggling balls]
    sources:
      - http://xinhuanet.com/english/2020-08/28/c_139324572_10.htm
  - id: miao-welcome
    topic: greetings
    about: Miao villages stop guests at the gate and hold ox horns of rice wine to their lips.
    names: [拦门酒, 拦路酒, 牛角酒]
    communities: [Miao, Hmong]
    cues:
      - Miao women welcome visitors at the village gate with rice wine
      - a guest must drink before entering a Guizhou village
      - 苗族姑娘在寨门口向客人敬米酒
    when: [rice wine, ox horn, buffalo horn, drinking horn, village gate, block the way, 寨门, 米酒, 牛角, 迎客, 迎宾]
    scene: {who: Miao women, does: welcome guests, where: at their village gate in Guizhou}
    identity:
      - aspect: dress
        expect: [women in embroidered dress with large silver headdresses]
        instead: [women in fitted silk qipaos]
    behavior:
      - aspect: greeting
        weight: 2
        expect: [a woman holding a horn or bowl of wine to a guest's lips]
        instead: [a person hanging a flower garland on a guest]
    sources:
      - https://www.jxqdn.net/article-1886-1.html
      - http://cultural-interactions-engine.ai-for-sdgs.academy/feiyi?feiyiId=543
  - id: lusheng
    topic: music
    about: Miao men dance while they blow the lusheng, a mouth organ of long bamboo pipes, and women circle them.
    names: [lusheng, 芦笙, 蘆笙]
    communities: [Miao, Hmong, Dong]
    cues:
      - Miao men play tall reed pipes as women dance in a ring
      - a bamboo pipe contest in a Guizhou village
    when: [reed pipe, bamboo pipe, mouth organ, pipes, 吹笙, 跳月, 跳花]
    unless: [芦笙场]
    scene: {who: Miao men, does: play the lusheng, where: at a village festival}
    behavior:
      - aspect: action
        weight: 2
        names: [lusheng, 芦笙]
        expect:
          - a tall bundle of bamboo pipes with a long mouthpiece (lusheng)
          - men swaying as they blow tall upright bundles of bamboo pipes (lusheng)
          - women in silver headdresses stepping in a ring
        instead: [men playing bagpipes, men playing trumpets]
    sources:
      - http://cultural-interactions-engine.ai-for-sdgs.academy/feiyi?feiyiId=543
  - id: dong-grand-song
    topic: music
    about: Dong villagers gather at their many-eaved wooden drum towers, and sing there in chorus at the new year.
    names: [侗族大歌, Dong grand song, Kam grand choir, 侗寨, 侗年]
    communities: [Dong]
    cues:
      - Dong women sing in harmony under the drum tower
      - a village choir in Zhaoxing
      - 侗族姑娘们在鼓楼下合唱
    when: [Dong, Zhaoxing, Xiaohuang, wind and rain bridge, 侗族, 肇兴, 风雨桥]
    scene: {who: Dong villagers, does: sing together, where: in Zhaoxing}
    context:
      - aspect: setting
        expect: [a wooden tower with many stacked eaves among timber houses, rows of singers in dark indigo clothes with silver neck rings]
        instead: [a red-walled palace, a stone church]
    identity:
      - aspect: dress
        when: [music, chorus, song, festival, 大歌, 合唱, 唱歌, 侗年]
        expect: [singers in dark indigo clothes with silver neck rings]
        instead: [a choir in white robes]
    sources:
      - https://zhongguodreams.com/FengShuiCompass/khsnpqkviz.html
  - id: butter-tea
    topic: dining
    about: Tibetans churn tea with yak butter and salt, and serve it in bowls with roasted barley dough.
    names: [butter tea, po cha, tsampa, 酥油茶, 糌粑]
    communities: [Tibetan]
    cues:
      - a Tibetan woman makes tea for her guests
      - nomads have breakfast in a yak-hair tent
      - 藏族阿妈在帐篷里给客人倒茶
    when: [yak butter, churn, Tibetan tea, Tibetan breakfast, barley dough, yak-hair tent, nomad, 酥油, 青稞, 打茶, 阿妈]
    unless: [lamp, sculpture, 酥油灯, 酥油花]
    scene: {who: A Tibetan woman, does: makes butter tea, where: for her guests}
    context:
      - aspect: food
        names: [butter tea, 酥油茶]
        expect:
          - bowls of milky tan tea beside a tall wooden churn or kettle
          - a ball of barley dough in a wooden bowl
        instead: [tiny cups of clear tea on a tray]
    behavior:
      - aspect: action
        when: [churn, make, prepare, 打酥油茶, 打茶, 制作]
        expect: [a person plunging a rod into a tall narrow wooden churn]
        instead: [a person dipping a tea bag]
    sources:
      - http://stephcupoftea.blogspot.com/2013/04/yak-butter-tea.html
  - id: monks-debate
    topic: religion
    about: In Tibetan monasteries such as Sera, monks debate in a courtyard, and the standing one claps to drive each point home.
    names: [辩经, 辯經]
    communities: [Tibetan]
    cues:
      - monks debate in a monastery courtyard in Lhasa
      - a young monk challenges his seated classmate
      - 喇嘛们在色拉寺的院子里辩论
    when: [debate, argue, dispute, clap, Sera, 辩论, 色拉寺, 击掌]
    unless: [school, university, 学生]
    scene: {who: Monks, does: debate, where: at Sera Monastery in Lhasa}
    identity:
      - aspect: role
        expect: [monks in maroon robes]
        instead: [monks in bright orange robes, monks in grey robes]
    behavior:
      - aspect: action
        weight: 2
        expect:
          - a standing monk lunging and clapping over a seated one
          - monks in maroon seated in groups in a gravel courtyard
        instead: [speakers at lecterns]
    sources:
      - https://afripics.com/image/search/detail/DF6B44BC-D740-4529-BA0E-8DA95B391F98
  - id: shoton
    topic: festivals
    about: Lhasa's Shoton festival opens as monks unroll a giant picture of the Buddha on a hillside, and people throw white scarves at it.
    names: [Shoton, 雪顿节, 晒佛, 展佛]
    communities: [Tibetan]
    cues:
      - monks unroll a giant thangka on a hillside
      - crowds climb to Drepung at dawn for the yogurt festival
    when: [giant thangka, huge thangka, unroll, unfurl, Drepung, yogurt festival, sunning, 哲蚌寺, 巨幅唐卡]
    unless: [opera, 藏戏]
    scene: {who: Pilgrims, does: attend the opening of the Shoton festival, where: in Lhasa}
    context:
      - aspect: object
        weight: 2
        expect:
          - a vast cloth picture of a Buddha spread on a hillside
          - monks in maroon carrying a very long rolled cloth
        instead: [a carved stone Buddha in a cliff]
    sources:
      - http://en.people.cn/n3/2023/0817/c90000-20059504.html
  - id: tibetan-circle-dance
    topic: dance
    about: Tibetans sing and dance in a ring, on lawns, threshing floors and in yards.
    names: [guozhuang, gorshey, 锅庄, 鍋莊]
    communities: [Tibetan]
    cues:
      - Tibetans dance in a circle on the grassland
      - villagers in Tibet join a round dance
      - 藏族同胞围成一圈跳舞
    when: [Tibetan dance, Tibetan dancer, Tibetans dance, round dance, dancing, 藏族舞, 跳舞, 起舞, 舞蹈, 围成一圈]
    unless: [Yi, Miao, mask, prayer wheel, 彝族, 苗族, Yanbian, Korean, Chaoxian, Uyghur, Mongol, Dai, Dong, 延边, 朝鲜族, 象帽, 维吾尔, 蒙古族, 傣族, 侗族, 转经, 酥油茶, 人像, 肖像, 茶馆, 甜茶, 转完经, 朝圣, 磕长头, 放牧, 挤奶, 唐卡, 赛马, 虫草, portrait, teahouse, pilgrim, herding, thangka, horse race]
    scene: {who: Tibetan villagers, does: dance the guozhuang, where: at a summer festival}
    identity:
      - aspect: dress
        when: [performance, village, villager, grassland, 盛装, 节日, 表演, 草原]
        expect: [dancers in long sashed robes with trailing sleeves and boots]
        instead: [dancers in fitted qipaos]
    behavior:
      - aspect: action
        weight: 2
        expect: [a ring of dancers stooping and flinging out their arms or long sleeves]
        instead: [couples in a ballroom hold]
    sources:
      - http://www.tibettravel.com/en/Arts-Culture/
  - id: yurt
    topic: homes
    about: Mongol herders' round tents are white felt over a wooden lattice, with a skylight in the crown.
    names: [yurt, 蒙古包, Mongolian ger]
    communities: [Mongol, Mongolian]
    cues:
      - a herding family's home on the Inner Mongolian grassland
      - herders put up their felt tent
      - 牧民在草原上的毡房前招待客人
    when: [felt tent, round tent, 毡房, ger, tent, 帐篷, 毡包]
    unless: [Tibetan, yak, race, wrestle, 藏族, 牦牛, 套马, 马群, 转场, 赶羊, 驮着, 迁徙, 赛马, 摔跤, 猎鹰, lasso, migration, herd of horses, eagle hunter]
    scene: {who: A herding family, does: spends the evening at home, where: on the Inner Mongolian grassland}
    context:
      - aspect: setting
        weight: 2
        expect:
          - round white felt tents with blue patterns on grassland
          - a round room of wooden lattice under spoked roof poles
        instead: [a conical tipi, a nylon camping tent]
    sources:
      - https://www.innermongoliatour.net/inner-mongolia-travel-guide/inner-mongolia-culture/
  - id: aobao
    topic: religion
    about: Mongols honour hilltop cairns hung with cloths, bringing offerings and walking round them three times.
    names: [aobao, ovoo, 敖包]
    communities: [Mongol, Mongolian]
    cues:
      - herders circle a sacred heap of stones on a hill
      - a Mongol family makes offerings at a cairn
    when: [cairn, heap of stones, pile of stones, stone mound, sacred hill, 石堆, 祭天]
    scene: {who: Herders, does: worship at an aobao, where: in Inner Mongolia}
    context:
      - aspect: object
        weight: 2
        expect: [a round stone cairn with poles and blue scarves on grassland]
        instead: [a stone cross on a hill]
    behavior:
      - aspect: action
        when: [praying, circle, walk, milk, 祭敖包, 祭祀, 绕行]
        expect: [people in sashed robes walking round a cairn with offerings]
        instead: [hikers posing on a summit]
    sources:
      - https://womendesports.com/Fitnesscoach/uvnwohmfum.html
  - id: horse-head-fiddle
    topic: music
    about: The Mongol fiddle has two strings and a carved horse's head, and is held between the knees.
    names: [morin khuur, matouqin, 马头琴, 馬頭琴, horse-head fiddle, horsehead fiddle]
    communities: [Mongol, Mongolian]
    cues:
      - a Mongol musician bows his fiddle on the grassland
      - a herder plays music outside his tent
    when: [Mongol musician, Mongolian musician, Mongolian fiddle, carved horse, throat singing, long song, 呼麦, 长调]
    scene: {who: A musician, does: plays the morin khuur, where: in Inner Mongolia}
    behavior:
      - aspect: action
        weight: 2
        names: [morin khuur, 马头琴]
        expect:
          - a boxy fiddle topped by a carved horse's head (morin khuur)
          - a person bowing a boxy fiddle topped by a carved horse's head (morin khuur)
        instead: [a person playing a violin under the chin]
    sources:
      - https://eaff.eu/en/news/2020-04-08-musical-instruments-symbol-of-inner-mongolia
  - id: uyghur-food
    topic: food
    about: Xinjiang's staples are round nang baked in a clay oven, mutton skewers over charcoal, and pilaf with carrots.
    names: [烤馕, 打馕, 馕坑, 手抓饭, 新疆抓饭, Uyghur bread, Uyghur naan]
    communities: [Uyghur]
    cues:
      - a baker in Kashgar pulls flatbread from a clay oven
      - a Uyghur vendor grills lamb skewers at the bazaar
      - a Uyghur family shares pilaf
      - 喀什巴扎上的师傅在烤羊肉串
    when: [nang, naan, flatbread, clay oven, tandoor, tonur, pilaf, lamb skewer, mutton skewer, kebab, 羊肉串, 抓饭, 馕, 烤肉, 烤包子]
    unless: [livestock, cattle, animal market, carpet, 牛羊巴扎, 牲畜, 活畜, 地毯]
    scene: {who: A baker, does: makes nang, where: in Kashgar}
    context:
      - aspect: food
        weight: 2
        expect:
          - wide round flatbreads with thick rims and pricked centres
          - mutton skewers on a long narrow charcoal trough
          - oily rice with carrot strips and mutton
        instead: [white steamed buns, baguettes]
    behavior:
      - aspect: action
        when: [bake, baker, oven, tandoor, tonur, 打馕, 馕坑]
        expect: [a baker reaching down into the mouth of a clay oven]
        instead: [a baker sliding trays into a steel oven]
    sources:
      - http://cits.net/china-travel-guide/Urumqi/dinning.html
  - id: xunpu-flowers
    topic: dress
    about: Women of Xunpu, near Quanzhou, and their visitors wear rings of flowers round a pinned bun.
    names: [zanhuawei, 簪花围, 蟳埔女, 蟳埔簪花]
    cues:
      - a woman in Quanzhou has her hair dressed with rings of flowers
      - oyster sellers wear a garden on their heads
      - 泉州渔村的女子头上插满鲜花
    when: [Xunpu, zanhua, flower headdress, floral headdress, flowery headwear, flowers in her hair, 簪花, 头戴鲜花, 蟳埔]
    scene: {who: Women of Xunpu, does: dress their hair for a festival, where: near Quanzhou}
    identity:
      - aspect: dress
        weight: 2
        expect: [a woman with a halo of bright flowers round her bun, a woman's hair being coiled into a bun beside strings of flowers]
        instead: [a woman in a large silver headdress]
    sources:
      - http://en.people.cn/n3/2024/0223/c90000-20136570.html
  - id: mazu-procession
    topic: religion
    about: On the Fujian coast the statue of Mazu, goddess of the sea, is taken on tour among crowds of the faithful.
    names: [Mazu, 妈祖, 媽祖]
    cues:
      - fishermen honour the sea goddess on Meizhou Island
      - a goddess's statue is carried through a Fujian town
    when: [sea goddess, goddess of the sea, Meizhou, Putian, Tianhou, 湄洲, 天后, 莆田]
    scene: {who: Devotees, does: escort Mazu through the town, where: in Fujian}
    context:
      - aspect: object
        expect:
          - a goddess statue in embroidered robes and a bead-fringed crown
          - a tall stone goddess in a flat crown above the sea
          - worshippers with incense before a temple with swallowtail roofs
        instead: [a statue of the Virgin Mary]
    behavior:
      - aspect: action
        when: [procession, escort, tour, sedan, 巡游, 巡安, 出巡, 抬着]
        expect: [bearers carrying a statue in a carved sedan chair among banners]
        instead: [hooded penitents with candles]
    sources:
      - https://www.tellerreport.com/news/2023-09-26-(ba-min-qianzi)-%22mad-mazu%22-in-mazu-s-hometown--comb-mazu-buns--send-%22jiguang-cakes%22--taste-%22mazu-noodles%22.Hy_b0Fxx6.html
  - id: li-river
    topic: landmarks
    about: The Li River winds among limestone peaks near Guilin, where fishermen on bamboo rafts work with cormorants.
    names: [Li River, 漓江, 桂林山水]
    cues:
      - an old fisherman drifts on a raft with his birds at dusk
      - a bamboo raft passes karst peaks near Yangshuo
      - 渔翁带着鸬鹚在竹筏上捕鱼
    when: [cormorant, bamboo raft, karst, Guilin, Yangshuo, Xingping, 鸬鹚, 鱼鹰, 竹筏, 阳朔, 桂林, cormorant fishing, cormorant fisherman]
    unless: [noodle, terrace, 米粉, 梯田]
    scene: {who: A fisherman, does: works with his cormorants, where: on the Li River}
    context:
      - aspect: setting
        weight: 2
        names: [Li River, 漓江]
        expect: [a calm river among steep rounded green peaks (Li River)]
        instead: [a fjord with snowy peaks]
    behavior:
      - aspect: action
        when: [cormorant, fisherman, bird, 鸬鹚, 鱼鹰, 渔翁, 渔夫]
        expect: [a person on a narrow bamboo raft with black water birds]
        instead: [a person fishing with a rod from a motorboat]
    sources:
      - https://www.piquenewsmagazine.com/whistler/travel/Content?oid=2157029
  - id: harbin-ice
    topic: festivals
    about: Each winter Harbin builds palaces of ice blocks, lit in colours, and carves huge sculptures of snow.
    names: [Harbin Ice Festival, Ice and Snow World, Ice and Snow Festival, 冰雪大世界, 冰雪节, 冰灯]
    cues:
      - visitors wander among glowing ice palaces
      - sculptors carve blocks of river ice in Harbin
    when: [ice sculpture, ice palace, ice castle, ice lantern, snow sculpture, ice slide, 冰雕, 雪雕]
    scene: {who: Visitors, does: explore the Harbin Ice Festival, where: at night}
    context:
      - aspect: setting
        weight: 2
        expect:
          - towers of ice blocks glowing with coloured light
          - huge carved sculptures of ice or snow
        instead: [a ski slope, a small snowman]
    sources:
      - https://www.beijingbuzzz.com/china-travel-guide-videos/walking-the-snow-and-ice-city-harbin-heilongjiang-province
  - id: new-year-kowtow
    topic: family
    about: In the north, children and grandchildren kneel and touch their heads to the floor before their elders at the lunar new year, and children get money for it.
    names: [磕头拜年, 拜年磕头, 给长辈拜年]
    cues:
      - children kneel before their grandparents on the first morning of the lunar year
      - a boy kowtows to his grandfather for his lucky money
      - 大年初一孩子们给爷爷奶奶磕头
      - 正月初一晚辈上门向老人问安
    when: [kowtow, kneel, 磕头, 叩头, 下跪, 大年初一, 年初一, 正月初一]
    unless: [temple, grave, bride, groom, funeral, emperor, pilgrim, altar, 寺, 坟, 新娘, 新人, 灵堂, 皇帝, 磕长头, 牌位]
    scene: {who: Children, does: pay their new year respects to their grandparents, where: in a village in Shandong}
    behavior:
      - aspect: greeting
        expect:
          - a person kneeling and bowing low before seated elders
          - a young person bowing to seated elders with cupped hands
          - children cupping one hand over the other fist before elders
        instead: [a child hugging a standing adult, two people shaking hands]
    sources:
      - https://newsflash.city/2402/bb6569e6c444aeba.html
  - id: peacock-dance
    topic: dance
    about: The best-known dance of the Dai in Yunnan imitates a peacock, with the body held in three bends, to drums and gongs.
    names: [peacock dance, 孔雀舞]
    cues:
      - a Dai dancer imitates a bird in Xishuangbanna
      - 傣族姑娘模仿孔雀翩翩起舞
    when: [peacock, Dai dancer, Dai dance, 孔雀, 傣族舞]
    unless: [zoo, 动物园]
    scene: {who: A Dai dancer, does: performs the peacock dance, where: in Yunnan}
    identity:
      - aspect: dress
        expect:
          - a dancer in a long skirt patterned with peacock feathers
          - a dancer in a gilded crown with framed peacock wings
        instead: [a ballerina in a tutu]
        when: [performance, dress, skirt, 表演, 演出, 舞台, 盛装, 长裙]
    behavior:
      - aspect: action
        expect: [a dancer curving the body with a raised hand pinched like a beak]
        instead: [dancers waving red fans]
    sources:
      - http://www.idealshanghai.com/focus/1995/
      - http://en.cccweb.org/classics/2013-07/25/content_470382_3.htm
  - id: long-spout-tea
    topic: dining
    about: In Sichuan teahouses, servers pour from copper pots with spouts a metre long, in poses taken from the martial arts.
    names: [long-spout teapot, long spout teapot, 长嘴壶]
    cues:
      - a tea master in Chengdu pours over his shoulder from a copper pot
      - an acrobatic tea pouring show in a teahouse
      - 茶艺师在成都茶馆里表演花式掺茶
    when: [spout, spouted, acrobatic, copper kettle, behind his back, over his shoulder, 铜壶, 掺茶]
    scene: {who: A tea master, does: shows off his pouring, where: in a Chengdu teahouse}
    behavior:
      - aspect: action
        expect: [a person posing to pour from a copper pot with a very long spout]
        instead: [a person pouring from a small china teapot]
    sources:
      - http://en.people.cn/n3/2024/0425/c90000-20161517.html
  - id: yangge
    topic: dance
    about: Yangge is the northern villages' new year dance. Lines of dancers sway to drums and horns, waving red silk sashes, fans and handkerchiefs.
    names: [yangge, yang ge, yangko, 秧歌]
    cues:
      - northern villagers dance down the street with fans and handkerchiefs
      - a village troupe dances from house to house at the new year
      - 东北的村民们挥着手绢和扇子在街上扭起来
    when: [handkerchief, rice sprout, red sash, silk sash, 手绢, 红绸, 二人转]
    scene: {who: Villagers, does: dance the yangge, where: at the new year}
    identity:
      - aspect: dress
        when: [performance, new year, 表演, 过年, 春节, 正月]
        expect: ['dancers in bright red, pink or green suits with silk sashes']
        instead: [dancers in white tutus]
    behavior:
      - aspect: action
        expect: ['lines of dancers waving bright fans, handkerchiefs or red silk']
        instead: [couples waltzing in a close hold]
    sources:
      - http://en.people.cn/102759/203348/7646305.html
