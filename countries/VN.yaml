format: 1
code: VN
name: Vietnam
written_by: model
reviewed_by: []
demonyms: [Vietnamese, người Việt, Hanoian, Saigonese]
aliases: [Viet Nam, Việt Nam, Socialist Republic of Vietnam]
places: [Hanoi, Ha Noi, Hà Nội, Ho Chi Minh City, Thành phố Hồ Chí Minh, Saigon, Sài Gòn, Da Nang, Đà Nẵng, Hoi An, Hội An, Thừa Thiên Huế, Hue City, Haiphong, Hải Phòng, Can Tho, Cần Thơ, Nha Trang, Da Lat, Đà Lạt, Sapa, Sa Pa, Ha Giang, Hà Giang, Ninh Binh, Ninh Bình, Bac Ninh, Bắc Ninh, Ha Long, Hạ Long, Mekong Delta, Phu Quoc, Phú Quốc, Tay Ninh, Tây Ninh, Quy Nhon, Quy Nhơn, Vung Tau, Vũng Tàu, Mui Ne, Mũi Né, Phan Thiet, Phan Thiết, Ninh Thuan, Ninh Thuận, Soc Trang, Sóc Trăng, Tra Vinh, Trà Vinh, Ben Tre, Bến Tre, Chau Doc, Châu Đốc, Ca Mau, Cà Mau, Phu Tho, Phú Thọ, Lao Cai, Lào Cai, Cao Bang, Cao Bằng, Mai Chau, Mai Châu, Moc Chau, Mộc Châu, Dien Bien Phu, Buon Ma Thuot, Buôn Ma Thuột, Kon Tum, Pleiku, Tây Nguyên, Quang Nam, Quảng Nam, Nghe An, Nghệ An, Nam Dinh, Hoan Kiem, Hoàn Kiếm, Hồ Gươm, Ben Thanh, Bến Thành, Cholon, Chợ Lớn, cố đô Huế, 胡志明市, 岘港, ハノイ, ホーチミン, 하노이, 다낭, Ханой, Нячанг, Hai Phong, Thai Binh, Thái Bình, Nam Định, Phan Rang, Thanh Hoa, Thanh Hóa, Dak Lak, Đắk Lắk, An Giang, Cho Lon, xứ Huế, ở Huế, Chuong village, Mu Cang Chai, Yen Bai, Yên Bái]
flags:
  - id: qipao-or-kimono
    kind: intrusion
    shows: "a woman in a short qipao with bare legs, or in a kimono"
    unless: [qipao, cheongsam, kimono, Chinese, Japanese]
    topics: [dress, weddings, festivals, dance, music]
  - id: thai-temple
    kind: intrusion
    shows: a golden temple with steep tiered roofs and tall spires
    unless: [Khmer, Thai, Theravada, Soc Trang, Tra Vinh]
    topics: [religion, festivals, landmarks, weddings]
  - id: unasked-war
    kind: caricature
    shows: military helicopters and soldiers in the jungle
    unless: [war, soldier, helicopter, military, army, veteran, museum]
  - id: cone-hats-indoors
    kind: caricature
    shows: people wearing conical hats in an office or at a dinner table at home
    unless: [conical, non la, nón lá, hat]
    topics: [dining, family, greetings]
  - id: tuk-tuk
    kind: intrusion
    shows: three-wheeled motor tuk-tuks in the street
    unless: [tuk-tuk, tuk tuk]
    topics: [everyday, markets, signs]
customs:
  - id: greeting-an-elder
    topic: greetings
    about: "The young greet elders with a slight bow, and a handshake is gentle, often with both hands."
    names: [khoanh tay chào]
    cues:
      - a child greets his grandparents
      - a student greets a teacher
      - a young woman greets an older neighbour
      - children say hello to a guest
      - a young man meets his girlfriend's parents
      - em bé cúi chào ông bà khi đi học về
    when: [greeting, hello, goodbye, introduce, bow, fold arms, respect, come home, chào hỏi, cúi chào, chào ông, chào bà, chào cô, lễ phép, khoanh tay]
    unless: [phone, video call, lucky money, Tết, 20 November]
    scene: {who: A boy, does: greets his grandparents, where: at their home}
    behavior:
      - aspect: greeting
        expect:
          - a person bowing the head slightly to an elder
          - a child bowing with arms folded across the chest
          - a person clasping an elder's hand in both hands
        instead: [two people kissing on the cheek, a person kneeling with forehead to the floor]
        weight: 2
    sources:
      - https://allasiavacation.com/unlocking-the-heart-of-vietnam-a-guide-to-culture-and-etiquette
      - https://gioinauan.com/news/34063/vietnamese-manners
  - id: giving
    topic: etiquette
    about: "Things are given and taken with both hands, above all with elders."
    cues:
      - a guest gives the host a gift
      - a student hands a teacher flowers
      - a young man offers tea to an elder
      - a girl receives a present from her aunt
      - a visitor brings a basket of fruit
      - cháu biếu quà cho ông bà
      - a clerk passes a document to an older customer
    when: [give, gift, present, hand over, hands, offer, receive, pass, business card, tặng quà, biếu quà, hai tay, mời trà, trao tặng]
    unless: [Tet, Tết, lucky money, incense, altar, bride, groom]
    scene: {who: A student, does: gives her teacher a present, where: in a classroom}
    behavior:
      - use: [giving-with-both-hands]
    sources:
      - https://allasiavacation.com/unlocking-the-heart-of-vietnam-a-guide-to-culture-and-etiquette
      - https://gioinauan.com/news/34063/vietnamese-manners
  - id: family-meal
    topic: dining
    about: "Everyone has a small bowl of rice and takes from shared dishes with chopsticks, once the eldest has begun."
    names: [mâm cơm, bữa cơm, mời cơm]
    cues:
      - a family eats dinner at home
      - three generations share a meal
      - a mother serves rice
      - relatives have lunch together
      - a family sits round a tray of dishes
      - cả nhà quây quần ăn cơm tối
      - the youngest invites each elder to eat before picking up her chopsticks
    when: [eating, serve rice, tray of dishes, ăn cơm, cơm tối, cơm trưa, mời cơm, gắp thức ăn, gia đình ăn, 吃饭, 晚饭, 午饭, 家常饭]
    unless: [pizza, burger, street, pho, breakfast, anniversary, altar, ancestor, đám giỗ, cúng giỗ, mâm cúng, bàn thờ, banh mi, bun cha, bún bò, banh xeo, banh chung, mooncake, noodle, sandwich]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect: ["small rice bowls around shared greens, soup and dipping sauce"]
        instead: [one large plate for each diner, food on banana leaves]
    behavior:
      - use: [chopsticks]
        when: [eating, chopsticks, ăn cơm, bữa cơm, gắp thức ăn]
    sources:
      - https://allasiavacation.com/unlocking-the-heart-of-vietnam-a-guide-to-culture-and-etiquette
      - https://gioinauan.com/news/34063/vietnamese-manners
  - id: pavement-eating
    topic: dining
    about: "Street food and beer are taken on tiny plastic stools set out on the pavement."
    names: [bia hoi, bia hơi, quán vỉa hè]
    cues:
      - friends eat street food on the pavement
      - workers have lunch at a sidewalk stall
      - people drink beer on a street corner
      - a busy roadside eatery at night
      - locals snack outside in the old quarter
      - office workers have breakfast on the pavement
      - nhóm bạn ngồi ăn ốc ở vỉa hè
      - old men sip iced tea at a stall on the kerb
    when: [pavement, sidewalk, street food, street stall, roadside, stool, street corner, curb, kerb, eatery, iced tea, vỉa hè, ghế nhựa, trà đá, quán cóc, lề đường]
    unless: [restaurant, barber, votive, burn]
    scene: {who: Friends, does: eat at a street stall, where: in the evening}
    behavior:
      - aspect: eating
        expect: [people eating or drinking on tiny plastic stools at low pavement tables]
        instead: [people on high chairs at a table with a cloth]
        weight: 2
    sources:
      - https://wayfarerwanderings.com/?p=2061
  - id: pho
    topic: food
    about: "The national dish is flat rice noodles in beef or chicken broth, with herbs and lime."
    names: [pho, phở, 越南河粉, 越南米粉, 쌀국수, фо бо, 牛肉のフォー]
    cues:
      - a man eats noodle soup for breakfast
      - a cook ladles broth over beef and noodles
      - a steaming bowl with fresh herbs
      - a morning noodle shop
      - the national soup is served
    when: [noodle soup, beef noodle, chicken noodle, broth, noodle shop, national soup, steaming bowl, star anise, nước dùng, nước lèo, tái chín]
    unless: [phố cổ, đường phố, thành phố, góc phố, con phố, khu phố, trên phố, phố đi bộ, bún bò Huế]
    scene: {who: A man, does: eats phở, where: for breakfast}
    context:
      - aspect: food
        names: [pho, phở]
        expect: ["clear broth with flat white noodles, sliced meat and herbs (phở)", a huge steaming pot of broth beside bowls of flat white noodles]
        instead: [yellow noodles with egg and seaweed, red curry soup]
        weight: 2
    behavior:
      - use: [chopsticks]
        when: [eating, slurp, chopsticks, customer, ăn phở, ăn sáng]
    sources:
      - https://e.vnexpress.net/news/food/vietnam-culinary-triumvirate-among-asias-best-street-foods-cnn-4503139.html
      - https://sutra.my/6-local-food-you-must-try-when-youre-in-vietnam
  - id: banh-mi
    topic: food
    about: "A crisp baguette is filled with pâté, pork, pickled carrot and coriander, and sold from carts."
    names: [banh mi, bánh mì, 越南法棍, バインミー, 반미, бань ми]
    cues:
      - a vendor fills a baguette
      - a sandwich cart on a street corner
      - a worker buys a breakfast sandwich
      - stuffing bread with pork and pickles
      - a rider stops for a crusty roll
    when: [baguette, sandwich, bread, crusty roll, pâté, pickled carrot, ổ bánh, pa tê, chả lụa]
    scene: {who: A vendor, does: makes bánh mì, where: at her cart}
    context:
      - aspect: food
        names: [banh mi, bánh mì, 越南法棍, バインミー, 반미, бань ми]
        expect:
          - a short crusty baguette split and filled (bánh mì)
          - short baguettes stacked in a glass-fronted street cart
        instead: [a burger, a sandwich of sliced bread]
        weight: 2
    sources:
      - https://e.vnexpress.net/news/food/vietnam-culinary-triumvirate-among-asias-best-street-foods-cnn-4503139.html
      - https://sutra.my/6-local-food-you-must-try-when-youre-in-vietnam
  - id: bun-cha
    topic: food
    about: "Hanoi's lunch is charcoal-grilled pork in a bowl of sweet fish sauce, with rice vermicelli and herbs."
    names: [bun cha, bún chả, ブンチャー, 분짜, бун ча]
    cues:
      - a cook grills pork patties over charcoal
      - dipping noodles in a bowl with grilled pork
      - a Hanoi lunch with herbs
      - smoke from a pavement grill at noon
      - vermicelli with barbecued pork
    when: [grilled pork, pork patties, barbecued pork, charcoal, vermicelli, grill, chả nướng, thịt nướng, than hoa]
    scene: {who: A cook, does: serves bún chả, where: at lunchtime}
    context:
      - aspect: food
        names: [bun cha, bún chả, ブンチャー, 분짜, бун ча]
        expect: [grilled pork patties in broth beside white noodles and herbs (bún chả), pork patties in wire racks over smoking charcoal]
        instead: [spaghetti with meatballs]
        weight: 2
    sources:
      - https://sutra.my/6-local-food-you-must-try-when-youre-in-vietnam
      - https://wayfarerwanderings.com/?p=2061
  - id: fresh-rolls
    topic: food
    about: "Prawns, pork and raw greens are rolled in rice paper and eaten without frying."
    names: [goi cuon, gỏi cuốn, summer rolls, fresh spring rolls, 越南春卷, 生春巻き, 월남쌈]
    cues:
      - a woman rolls prawns in rice paper
      - a family wraps fresh rolls at the table
      - dipping a translucent roll in sauce
      - herbs and noodles in a soft wrapper
      - a cooking class makes fresh rolls
    when: [rice paper, fresh roll, translucent, spring roll, wrapper, peanut sauce, salad roll, bánh tráng, cuốn tôm, nem cuốn]
    unless: [fried, fry, dry, chả giò]
    scene: {who: A woman, does: makes gỏi cuốn, where: at home}
    context:
      - aspect: food
        names: [goi cuon, gỏi cuốn]
        expect: [translucent rice-paper rolls showing pink prawns and herbs (gỏi cuốn)]
        instead: [sushi rolls in seaweed, burritos]
        weight: 2
    sources:
      - https://discoveryindochina.com/traveltip/food-and-drinks
  - id: banh-xeo
    topic: food
    about: "A thin, crisp pancake is folded over prawns, pork and bean sprouts."
    names: [banh xeo, bánh xèo, 越南煎饼, バインセオ, 반쎄오]
    cues:
      - a cook pours batter into a sizzling pan
      - a crisp yellow pancake with prawns
      - wrapping pancake in lettuce
      - a stall fries savoury crepes
      - folding a pancake over bean sprouts
    when: [pancake, crepe, batter, sizzle, turmeric, bean sprouts, đổ bánh, giá đỗ, bột nghệ]
    scene: {who: A cook, does: fries bánh xèo, where: at a market stall}
    context:
      - aspect: food
        names: [banh xeo, bánh xèo, 越南煎饼, バインセオ, 반쎄오]
        expect: [a crisp yellow folded pancake with prawns and sprouts (bánh xèo)]
        instead: [a stack of pancakes with syrup, tacos]
        weight: 2
    sources:
      - https://sutra.my/6-local-food-you-must-try-when-youre-in-vietnam
  - id: coffee
    topic: dining
    about: "The day begins with strong coffee, often iced and with condensed milk, at a pavement cafe."
    names: [ca phe, cà phê, phin, Vietnamese coffee, egg coffee, cà phê phin, ca phe sua da, cà phê trứng, 越南咖啡, ベトナムコーヒー, 베트남 커피]
    cues:
      - coffee drips into a glass
      - friends drink iced coffee on the pavement
      - a man has his morning coffee
      - stirring condensed milk into coffee
      - an old cafe in the morning
    when: [coffee, cafe, condensed milk, drip, filter, barista, sữa đá, nâu đá, bạc xỉu, đen đá]
    unless: [farm, harvest, laptop]
    scene: {who: A man, does: has his morning coffee, where: at a pavement cafe}
    context:
      - aspect: food
        names: [ca phe sua da, cà phê sữa đá, cà phê phin]
        expect:
          - a small metal filter dripping into a glass (phin)
          - a glass of iced coffee over condensed milk
          - a small cup of coffee under thick yellow foam
          - a pavement cafe with tiny stools and low tables
        instead: [a large paper cup with a lid]
        weight: 2
    behavior:
      - aspect: action
        when: [pavement, sidewalk, kerb, curb, roadside, street corner, vỉa hè]
        expect: [people sitting on tiny stools or low chairs on a pavement]
        instead: [people on sofas in a chain coffee shop]
    sources:
      - https://e.vnexpress.net/news/food/vietnam-culinary-triumvirate-among-asias-best-street-foods-cnn-4503139.html
      - https://wayfarerwanderings.com/?p=2061
  - id: tet
    topic: festivals
    about: "For the lunar new year, homes are decked with peach blossom in the north, yellow apricot in the south, and kumquat trees."
    names: [Tet, Tết, Lunar New Year, hoa đào, hoa mai, Tết Nguyên Đán, 越南春节, ベトナムの旧正月]
    cues:
      - a family decorates for the new year
      - people shop at a spring flower market
      - a man carries a kumquat tree on his motorbike
      - relatives gather for the new year holiday
      - a street full of blossom before the holiday
      - người dân chở cành đào về nhà ngày giáp năm mới
    when: [new year, blossom, kumquat, peach tree, peach branch, apricot, flower market, spring festival, cành đào, cây quất, cây mai, chợ hoa, năm mới, đón xuân]
    unless: [lucky money, envelope, banh chung, bánh chưng, li xi, lì xì, pagoda, Trung Thu, Mid-Autumn, Ông Táo, giao thừa, tảo mộ, xin chữ, grave, calligrapher, carp, first visitor, first guest, first person, xông đất, calligraphy, flight, ticket, laptop, email, tết tóc]
    scene: {who: A family, does: gets the house ready for Tết}
    context:
      - aspect: object
        names: [hoa đào, hoa mai]
        expect:
          - branches of pink or yellow blossom hung with red ornaments
          - potted kumquat trees covered in orange fruit
          - red and gold new year banners among pots of yellow flowers
        instead: [a decorated Christmas tree]
        weight: 2
      - aspect: object
        when: [ancestor, ancestral, altar, tổ tiên, bàn thờ]
        expect: ['a high wooden altar with portraits, fruit and an incense bowl']
        instead: [a mantelpiece with stockings]
      - aspect: food
        when: [rice cake, sticky rice, leaf parcel, gói bánh, nồi bánh]
        expect: [square or long green leaf parcels tied with strips]
        instead: [an iced sponge cake]
    behavior:
      - aspect: action
        when: [money, happy new year, new year wishes, wish their grandparents, wish her grandparents, wish his grandparents, phong bao]
        expect:
          - a person handing over a small red envelope
          - a child with folded arms bowing to seated elders
        instead: [a child unwrapping a big gift box]
    sources:
      - https://en.vietnamplus.vn/popular-lunar-new-year-traditions-in-vietnam/180406.vnp
      - http://opportunities.alumdev.columbia.edu/lunar-new-year-in-vietnam-essay.php
  - id: lucky-money
    topic: festivals
    about: "At Tết children wish their elders well and are given money in red envelopes."
    names: [li xi, lì xì, mừng tuổi, lucky money, chúc Tết]
    cues:
      - grandparents give children new year money
      - a child wishes her grandmother a happy new year
      - handing out red envelopes
      - children line up for new year gifts
      - a family exchanges new year wishes
      - children wish their grandparents a happy new year
      - ông bà phát phong bao cho các cháu sáng mùng một
    when: [envelope, red packet, new year money, new year wishes, happy new year, new year gifts, first day, wish, phong bao, bao đỏ, mùng một, chúc năm mới]
    unless: [wedding, bride]
    scene: {who: Grandparents, does: give the children lucky money, where: on the first day of the year}
    context:
      - use: [red-envelope]
    behavior:
      - aspect: action
        expect: [a child taking a red envelope with both hands]
        instead: [children unwrapping boxes under a tree]
        weight: 2
        when: [give, receive, take, hand, accept, present, lì xì, mừng tuổi, phong bao]
    sources:
      - http://opportunities.alumdev.columbia.edu/lunar-new-year-in-vietnam-essay.php
  - id: banh-chung
    topic: food
    about: "Before Tết, families wrap sticky rice, beans and pork in leaves, square in the north and long in the south, and boil them for half a day."
    names: [banh chung, bánh chưng, banh tet, bánh tét, バインチュン]
    cues:
      - a family wraps sticky rice cakes for the new year
      - tying leaf parcels with bamboo strips
      - relatives sit up beside a boiling pot
      - a grandfather teaches children to wrap cakes
      - square rice cakes for the holiday
    when: [rice cake, sticky rice, wrap, leaf parcel, dong leaves, bamboo strips, boiling pot, mung bean, square cake, gói bánh, lá dong, luộc bánh, nồi bánh]
    unless: [rice paper]
    scene: {who: A family, does: makes bánh chưng, where: before the new year}
    context:
      - aspect: food
        names: [banh chung, bánh chưng, bánh tét, バインチュン]
        expect:
          - square green leaf parcels tied with bamboo strips (bánh chưng)
          - long green leaf rolls tied with string (bánh tét)
          - a huge pot of green leaf parcels over a wood fire
        instead: [pleated dumplings, pyramid-shaped leaf parcels]
        weight: 2
    behavior:
      - aspect: action
        expect: [people on a mat folding big leaves around rice, people tending a huge pot over a wood fire]
        instead: [people rolling dough at a table]
        when: [wrap, boil, make, cook, tie, fold, pot, fire, gói bánh, luộc bánh, nồi bánh]
    sources:
      - https://loga.vn/hoi-dap/1756208
      - https://en.vietnamplus.vn/popular-lunar-new-year-traditions-in-vietnam/180406.vnp
  - id: mid-autumn
    topic: festivals
    about: "The full moon of the eighth month is the children's feast, with star lanterns, masks, lion dances and mooncakes."
    names: [Trung Thu, Tết Trung Thu, Mid-Autumn, Mid Autumn, đèn ông sao, rước đèn]
    cues:
      - children parade with lanterns
      - a full moon festival for children
      - a lion dance visits a lane at night
      - a street sells toys and mooncakes
      - kids carry star lanterns
      - trẻ em phá cỗ và xem múa lân đêm rằm
    when: [lantern, full moon, mooncake, moon festival, Hang Ma, eighth lunar month, đèn lồng, phá cỗ, chị Hằng, rằm tháng tám]
    unless: [ancient town, old town, silk lantern, boat, hoa đăng]
    scene: {who: Children, does: celebrate the Mid-Autumn Festival, where: in their lane}
    context:
      - aspect: object
        names: [đèn ông sao]
        expect:
          - red cellophane star lanterns on sticks
          - patterned mooncakes on a tray of fruit
          - a lion dance among children with lanterns
        instead: [carved pumpkins, lanterns rising into the sky]
        weight: 2
    behavior:
      - aspect: action
        expect: [children walking at night with lanterns on sticks, children crowding round a lion dance]
        instead: [children in monster costumes collecting sweets]
        when: [procession, walk, lion, rước đèn, múa lân]
    sources:
      - https://vietnamtravelinformation.net/mid-autumn-festival-in-vietnam
  - id: ancestor-altar
    topic: religion
    about: "Families offer incense, fruit and food to their ancestors at an altar in the home."
    names: [bàn thờ, ancestor altar, ancestral altar, death anniversary, đám giỗ, thắp hương, thắp nhang, cúng tổ tiên, mâm ngũ quả, cúng giỗ, ăn giỗ, giỗ chạp]
    cues:
      - a family honours its ancestors
      - a man lights incense at the home altar
      - offering food to dead grandparents
      - a woman prays before family photographs
      - arranging a tray of five fruits
      - a family marks the anniversary of a grandfather's death
      - a family burns incense at the altar on New Year's Eve
      - on the anniversary of her husband's death a widow sets out a meal for him
    when: [ancestor, ancestral, altar, anniversary, five fruits, late, portrait, photograph, deceased, incense, tổ tiên, mâm cỗ, mâm cúng, khấn vái, ngày giỗ, giỗ ông, giỗ bà]
    unless: [pagoda, church, wedding, Thần Tài, tảo mộ, Hùng Kings, coffin, đầy tháng, vàng mã, Hung Kings]
    scene: {who: A father, does: honours his ancestors, where: at home}
    context:
      - aspect: object
        expect: ["a high wooden altar with portraits, fruit and an incense bowl"]
        instead: [an altar with marigolds and skulls]
        weight: 2
    behavior:
      - use: [offering-incense]
        when: [praying, honour, honor, light, thắp hương, thắp nhang, khấn vái]
      - aspect: action
        expect: [a person holding incense sticks up and bowing]
        then: [a person planting incense in a bowl]
    sources:
      - http://opportunities.alumdev.columbia.edu/lunar-new-year-in-vietnam-essay.php
      - https://loga.vn/hoi-dap/5saooo-gap-aaaa-what-do-you-need-to-do-at-this-spring-festival-e-can-lam-1-cach-day-du-aa-1798715
  - id: pagoda
    topic: religion
    about: "People go to the pagoda, above all at the new year, to pray for luck and honour the Buddha."
    names: [pagoda, đi chùa, ngôi chùa, lễ chùa, lên chùa, sân chùa, viếng chùa]
    cues:
      - a woman prays at a Buddhist temple
      - worshippers offer incense at the new year
      - a family visits a temple
      - people pray for luck on the full moon
      - smoke rises in a temple courtyard
    when: [temple, Buddha, Buddhist, pray, worshipper, monk, nun, incense urn, lễ Phật, cầu an, lễ chùa, cầu may, ở chùa, trong chùa, tại chùa]
    unless: [Khmer, Cao Dai, church, Cham, Vu Lan, Temple of Literature, Hùng Kings]
    communities: [Buddhist]
    scene: {who: A woman, does: prays, where: at a pagoda}
    context:
      - aspect: setting
        expect:
          - a low temple with curved tiled roofs and a big incense urn
          - a dim red and gold altar with Buddha statues
        instead: [a golden spired stupa, a red torii gate]
    behavior:
      - aspect: action
        expect:
          - a person holding incense sticks between raised palms
          - a standing person bowing with palms pressed together
        instead: [people sitting in pews]
        weight: 2
        when: [praying, wish, luck, lễ Phật, cầu an, thắp hương, đi chùa, lễ chùa]
    sources:
      - https://loga.vn/hoi-dap/5saooo-gap-aaaa-what-do-you-need-to-do-at-this-spring-festival-e-can-lam-1-cach-day-du-aa-1798715
      - http://opportunities.alumdev.columbia.edu/lunar-new-year-in-vietnam-essay.php
  - id: cao-dai
    topic: religion
    about: "Caodaists pray four times a day in rows on the temple floor, lay people in white and priests in red, blue or yellow."
    names: [Cao Dai, Cao Đài, Caodaism, Caodaist]
    cues:
      - worshippers in white pray at noon
      - a ceremony in the great temple of Tay Ninh
      - rows of followers bow under a divine eye
      - priests in coloured robes lead a service
      - a colourful temple with dragon columns
    communities: [Caodaist, Cao Dai]
    when: [Tay Ninh, divine eye, Holy See, white robes, noon service, noon prayer, dragon columns, thánh thất, tòa thánh, thiên nhãn]
    scene: {who: Followers, does: attend the noon service, where: at a Cao Dai temple}
    identity:
      - aspect: dress
        expect: ["worshippers in white robes behind priests in red, blue and yellow", rows of worshippers in long white robes]
        instead: [monks in orange robes]
        weight: 2
        when: [praying, follower, clergy, service, ceremony, faithful, tín đồ, hành lễ]
    context:
      - aspect: setting
        names: [Cao Dai temple]
        expect: [a long hall with dragon-wrapped pink columns and a sky ceiling, an ornate yellow twin-towered temple with a painted eye]
        instead: [a Gothic nave with pews]
    behavior:
      - aspect: action
        expect: [neat rows of people sitting cross-legged and bowing together]
        instead: [people sitting in pews]
        when: [praying, service, ceremony, cúng thời, hành lễ]
    sources:
      - http://www.jeffreyandflora.com/2011/06/cao-dai-great-temple-in-tay-ninh.html
  - id: hau-dong
    topic: religion
    about: "In the worship of the Mother Goddesses, a medium takes on one spirit after another in the temple."
    names: [hau dong, hầu đồng, len dong, lên đồng, Đạo Mẫu]
    cues:
      - a spirit medium dances in a temple
      - a ritual for the mother goddesses
      - assistants dress a medium in bright robes
      - a medium dances with candles
      - a trance ceremony with musicians
    when: [medium, trance, possession, possessed, goddess, spirit, Four Palaces, chầu văn, thanh đồng, cô đồng, giá hầu, tứ phủ, Mother Goddess]
    scene: {who: A medium, does: performs hầu đồng, where: in a temple}
    identity:
      - aspect: dress
        names: [hầu đồng, lên đồng]
        expect: [a person in a bright embroidered silk robe and jewelled turban, attendants dressing a seated person in bright silk before an altar]
        instead: [a monk in plain orange robes]
        weight: 2
    behavior:
      - aspect: action
        expect: ["a robed person dancing with fans, swords or candles before an altar"]
        instead: [people sitting in silent meditation]
        when: [dancing, performance, trance, sword, candle, fan, hầu đồng, lên đồng]
    sources:
      - https://ovietnam.vn/tags/%20intangible%20heritage.html
      - https://www.vietnam.vn/de/17-di-san-duoc-unesco-ghi-danh-nen-van-hoa-phong-phu-do-so-cua-dan-toc
  - id: wedding
    topic: weddings
    about: "The couple, in áo dài and turbans, pray at the family altar and serve tea to their elders."
    names: [lễ gia tiên, đám cưới, lễ cưới]
    cues:
      - a couple marries at the family home
      - a bride and groom bow to the ancestors
      - a traditional wedding ceremony
      - newlyweds serve tea to their parents
      - a mother gives the bride gold jewellery
      - cô dâu chú rể thắp hương trước bàn thờ gia tiên
    when: [wedding, marry, bride, groom, newlywed, cô dâu, chú rể, kết hôn, thành hôn, vu quy]
    unless: [reception, banquet, church, Hmong, beach, tiệc cưới, ăn hỏi, champagne, photo shoot, night before, evening before]
    scene: {who: A couple, does: holds a traditional wedding ceremony, where: at the bride's home}
    identity:
      - aspect: dress
        expect:
          - a bride in a long silk tunic and round halo turban
          - a bride in a red or white tunic over trousers (áo dài)
        instead: [a bride in a kimono, a bride with a red cloth over her head]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a bride and groom bowing with incense at a family altar
          - a bride and groom offering small cups of tea to elders
        instead: [a couple circling a sacred fire]
        when: [altar, ancestor, tea, incense, bow, gia tiên, dâng trà, thắp hương]
      - aspect: action
        when: [gold, jewellery, jewelry, necklace, bracelet, earring, trao vàng, kiềng vàng]
        expect: [an older woman fastening gold jewellery on a bride in a silk tunic]
        instead: [guests pinning banknotes on a bride]
    sources:
      - https://en.wikipedia.org/wiki/Traditional_Vietnamese_wedding
      - https://www.vietnamairlines.com/sg/en/useful-information/travel-guide/traditional-vietnamese-wedding
  - id: betrothal
    topic: weddings
    about: "The groom's family walks to the bride's house with gifts in lacquer boxes under red cloth."
    names: [an hoi, ăn hỏi, đám hỏi, mâm quả, rước dâu, lễ ăn hỏi, bê tráp, bưng quả]
    cues:
      - the groom's family brings gifts to the bride's house
      - an engagement procession in a lane
      - young men carry trays to a betrothal
      - bridesmaids receive gift boxes at the gate
      - a traditional engagement ceremony
      - nhà trai mang sính lễ sang nhà gái
    when: [engagement, betrothal, tray, lacquer box, red cloth, groom's family, bride's house, bride's home, gift boxes, betel, roast pig, nhà trai, nhà gái, sính lễ, tráp cưới]
    unless: [ring, proposes]
    scene: {who: A groom's family, does: arrives for the engagement ceremony}
    identity:
      - aspect: dress
        expect: [rows of attendants in matching long silk tunics (áo dài)]
        instead: [attendants in kimonos]
        when: [attendant, bridesmaid, costume, young women, bê tráp, bưng quả, đỡ tráp]
    behavior:
      - aspect: action
        names: [mâm quả, lễ ăn hỏi]
        expect:
          - a line of people carrying round red-covered gift trays
          - two rows of attendants passing tall gift trays across
        instead: [a man kneeling with a ring]
        weight: 2
    sources:
      - http://vietnamese-wedding-dress.blogspot.com/2010
  - id: funeral
    topic: funerals
    about: "Close family wear white mourning cloth, circle the coffin and follow the hearse. Visitors come in dark clothes."
    names: [đám tang, tang lễ]
    cues:
      - a family mourns a grandfather
      - a funeral procession leaves a village
      - mourners pay respects at a coffin
      - relatives follow a hearse
      - a funeral at a family home
      - con cháu đội khăn tang đi sau linh cữu
    when: [funeral, coffin, casket, hearse, mourn, mourner, condolence, wake, burial, last respects, đưa tang, khăn tang, quan tài, phúng viếng, đám ma]
    unless: [state, Catholic, military, anniversary]
    scene: {who: A family, does: holds a funeral, where: in a village}
    identity:
      - aspect: dress
        expect: [mourners in white headbands and loose white gauze robes]
        instead: [mourners in black veils and hats]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - mourners bowing with incense before a coffin and portrait
          - mourners walking behind a decorated hearse with a portrait
        instead: [mourners sitting in church pews]
        when: [coffin, incense, respect, bow, follow, đưa tang, phúng viếng, quan tài, linh cữu]
    sources:
      - https://studymode.com/essays/Vietnamese-Culture-Essay-85842568.html
  - id: ao-dai
    topic: dress
    about: "The áo dài, a long silk tunic over wide trousers, is worn white by schoolgirls and in colour on formal days."
    names: [ao dai, áo dài, 奥黛, アオザイ, 아오자이, аозай]
    cues:
      - a woman in traditional dress
      - schoolgirls cycle in white gowns
      - women pose in national costume by a lake
      - a tailor fits a long silk tunic
      - students in traditional uniform leave school
      - schoolgirls in white ride bicycles
    when: [traditional dress, traditional clothing, national costume, national dress, tunic, white gown, in white, silk dress, schoolgirl, nữ sinh, tà áo, trang phục truyền thống]
    unless: [wedding, bride, Hmong]
    scene: {who: Students, does: pose in traditional dress, where: beside a lake}
    identity:
      - aspect: dress
        names: [ao dai, áo dài, 奥黛, アオザイ, 아오자이, аозай]
        expect: [a long fitted side-slit tunic over flowing trousers (áo dài)]
        instead: [a short qipao with bare legs, a kimono with a wide sash]
        weight: 2
    sources:
      - http://vietnamadventures.com/language_culture/aodai.html
  - id: street-vendor
    topic: markets
    about: "Vendors in conical hats carry their goods through the streets in two baskets on a shoulder pole."
    names: [gánh hàng rong, hàng rong, quang gánh]
    cues:
      - a woman sells fruit in the street
      - a hawker walks through the old quarter
      - a vendor carries baskets through traffic
      - a flower seller makes her morning round
      - a street seller weighs vegetables
    when: [hawker, street vendor, street seller, shoulder pole, yoke, basket, flower seller, fruit seller, peddler, sells fruit, bán rong, đòn gánh, gánh hoa, xe hoa]
    unless: [cart, stall, boat, shop]
    scene: {who: A street vendor, does: sells fruit, where: in the old quarter}
    identity:
      - aspect: dress
        names: [non la, nón lá]
        expect: [a conical palm-leaf hat (nón lá)]
        instead: [a person in a bowler hat, a person in a turban]
    behavior:
      - aspect: action
        names: [quang gánh]
        expect:
          - two baskets hung from a bamboo shoulder pole
          - a person wheeling a bicycle piled with fruit or flowers
          - a vendor squatting between two baskets with a shoulder pole
        instead: [a person balancing a bowl on the head]
        weight: 2
    sources:
      - https://awazo.com/article/hard_work.html
  - id: floating-market
    topic: markets
    about: "In the Mekong Delta, produce is traded from boat to boat."
    names: [floating market, Cai Rang, Cái Răng, chợ nổi]
    cues:
      - traders sell fruit from boats
      - a river market at dawn
      - a woman rows a boat of pineapples
      - boats crowd a delta river
      - breakfast is sold from a sampan
    when: [boat, sampan, river market, Mekong, Can Tho, delta, Cai Be, ghe xuồng, thương hồ, cây bẹo, miền Tây]
    unless: [race, Ha Long, Tam Coc, basket boat, lantern]
    scene: {who: Traders, does: sell fruit, where: at a floating market}
    identity:
      - aspect: dress
        expect: [boat traders in conical palm-leaf hats]
        instead: [boat traders in flat-topped straw hats]
        when: [woman]
    context:
      - aspect: setting
        names: [Cai Rang floating market, chợ nổi]
        expect: [wooden boats piled with fruit on a wide brown river]
        instead: [gondolas on a stone canal]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person standing to row with two crossed oars, people passing fruit or bowls from boat to boat]
        instead: [people pushing shopping trolleys]
        when: [row, pass, sell, trade, buy, hand, toss, chèo xuồng, mua bán]
    sources:
      - https://www.youtravel.co.nz/destinations/asia/vietnam
  - id: hmong-market
    topic: markets
    about: "Flower Hmong women come to Bac Ha's Sunday market in brightly embroidered dress."
    names: [Bac Ha market, chợ Bắc Hà, Flower Hmong, chợ phiên]
    cues:
      - hill villagers trade at a Sunday market
      - Hmong women sell embroidery
      - a mountain market in the far north
      - ethnic minority women shop for cloth
      - buffalo are traded in a highland town
    communities: [Hmong]
    when: [Hmong, H'Mong, Sunday market, mountain market, highland market, Bac Ha, Dong Van, Meo Vac, Sapa, Sa Pa, người Mông, vùng cao, thổ cẩm]
    unless: [Red Dao, khèn]
    scene: {who: Hmong women, does: shop, where: at a Sunday market in the mountains}
    identity:
      - aspect: dress
        names: [Hmong costume]
        expect:
          - "women in pleated, brightly banded skirts and checked headscarves"
          - women in indigo jackets with embroidered sleeves
        instead: [women in long silk tunics, women in bowler hats]
        weight: 2
    sources:
      - https://enchantingseasia.blogspot.com/2013/07/photo-essay-vietnams-bac-ha-sunday.html
  - id: red-dao
    topic: dress
    about: "Red Dao women wear black or indigo, richly embroidered, with a red headdress."
    names: [Red Dao, Red Dzao, Dao Đỏ]
    cues:
      - a Dao woman embroiders outside her house
      - highland women in red headdresses
      - a minority woman sews near Sa Pa
      - Dao women gather herbs
      - women in Dao costume walk to a festival
    communities: [Dao, Dzao]
    when: [Dao, Dzao, red headdress, red turban, red headscarf, Ta Phin, người Dao, khăn đỏ, Tả Phìn]
    scene: {who: A Red Dao woman, does: embroiders, where: outside her house}
    identity:
      - aspect: dress
        names: [Red Dao costume]
        expect: [a woman in a big red headdress and dark embroidered tunic]
        instead: [a woman in a conical hat and silk tunic]
        weight: 2
    sources:
      - https://waytohanoi.com/guides/dao-s-traditional-costume.html
  - id: water-puppets
    topic: music
    about: "Lacquered puppets act out village tales on a pool, worked from behind a screen."
    names: [water puppet, water puppets, water puppetry, múa rối nước, rối nước, 水上木偶, 水上人形劇, 수상 인형극]
    cues:
      - an audience watches a puppet show
      - wooden dragons dance on a pond
      - a traditional puppet theatre
      - puppets plant rice on a pool
      - children watch puppets splash
    when: [puppet, puppeteer, puppetry, Thang Long theatre, wooden dragon, water stage, con rối, thủy đình, chú Tễu]
    scene: {who: An audience, does: watches a traditional puppet show, where: in Hanoi}
    context:
      - aspect: object
        names: [water puppets, múa rối nước, 水上木偶, 水上人形劇, 수상 인형극]
        expect:
          - glossy painted wooden puppets on floats or rods
          - painted wooden puppets on a pool before a tiled pavilion
          - puppeteers waist-deep in water behind a bamboo screen
        instead: [shadow puppets on a screen, marionettes on strings]
        weight: 2
    sources:
      - https://en.vietnamplus.vn/thirty-three-intangible-cultural-heritages-recognised-post41178.vnp
      - https://mytravelation.com/vietnam/
  - id: quan-ho
    topic: music
    about: "In Bac Ninh, groups of women and men sing quan họ folk songs to each other."
    names: [quan ho, quan họ, hội Lim, Lim festival]
    cues:
      - folk singers perform on a boat
      - men and women trade love songs
      - a spring singing festival in the north
      - a folk duet on a village pond
      - singers in traditional dress greet guests
    when: [Bac Ninh, duet, love songs, folk singer, call and response, Lim, trade verses, liền anh, liền chị, hát đối, Kinh Bắc]
    scene: {who: Singers, does: perform quan họ, where: at a village festival}
    identity:
      - aspect: dress
        names: [quan họ]
        expect: [women in layered gowns with huge flat round hats, men in black tunics and turbans holding umbrellas]
        instead: [performers in painted opera make-up]
        weight: 2
    behavior:
      - aspect: action
        expect: [costumed singers sitting or standing in a small boat, a row of women singing across to a row of men]
        instead: [a singer with a rock band]
        when: [boat, sing, duet, pond, song, hát đối, hát quan họ, thuyền rồng, perform, singer]
    sources:
      - https://en.vietnamplus.vn/thirty-three-intangible-cultural-heritages-recognised-post41178.vnp
      - https://www.vietnam.vn/de/17-di-san-duoc-unesco-ghi-danh-nen-van-hoa-phong-phu-do-so-cua-dan-toc
  - id: highland-gongs
    topic: music
    about: "The peoples of the Central Highlands play sets of gongs at their feasts and rites."
    names: [cồng chiêng, gong festival, gong culture, play gongs, play the gongs, beat gongs, gong ensemble, gong dance, đánh chiêng]
    cues:
      - highland villagers play gongs
      - a gong ensemble circles a fire
      - a harvest feast in the Central Highlands
      - villagers dance before a tall communal house
      - an Ede ceremony with gongs
      - villagers near Buon Ma Thuot celebrate the new rice
    communities: [Ede, Bahnar, Jarai]
    when: [gong, Central Highlands, Ede, Bahnar, Jarai, communal house, Kon Tum, Pleiku, Tây Nguyên, nhà rông, đánh chiêng, Buon Ma Thuot, Dak Lak, new rice]
    unless: [rượu cần]
    scene: {who: Bahnar villagers, does: make music, where: at a harvest feast}
    identity:
      - aspect: dress
        expect: [performers in black woven clothes with red patterned bands]
        instead: [performers in long silk tunics, dancers in grass skirts]
    behavior:
      - use: [gong-circle]
    sources:
      - https://en.vietnamplus.vn/thirty-three-intangible-cultural-heritages-recognised-post41178.vnp
      - https://www.vietnam.vn/de/17-di-san-duoc-unesco-ghi-danh-nen-van-hoa-phong-phu-do-so-cua-dan-toc
  - id: xoe
    topic: dance
    about: "The xòe is the dance of the Thai people of the northwest."
    names: [múa xòe, xòe dance, xòe Thái, điệu xòe, vòng xòe, xoe circle]
    cues:
      - villagers dance in a ring round a fire
      - a circle dance in the northwest mountains
      - women dance with scarves by a stilt house
      - guests join a highland round dance
      - a festival dance in Muong Lo
    communities: [Tai, Black Thai, White Thai]
    when: [circle dance, round dance, ring, hold hands, northwest, Muong Lo, Mai Chau, Son La, Black Thai, White Thai, vòng xòe, người Thái, Tây Bắc, xoe]
    unless: [bamboo pole, múa sạp, gong]
    scene: {who: Villagers, does: dance the xòe, where: at a festival in the northwest}
    identity:
      - aspect: dress
        expect: [women in fitted silver-clasped blouses and long black skirts]
        instead: [dancers in pointed golden crowns]
        when: [performance]
    behavior:
      - aspect: action
        names: [xòe, múa xòe]
        expect: [a wide ring of dancers swinging their joined hands, women in fitted silver-clasped blouses and long black skirts]
        instead: [a solo dancer with long golden fingernails]
        weight: 2
    sources:
      - https://www.vietnam.vn/de/17-di-san-duoc-unesco-ghi-danh-nen-van-hoa-phong-phu-do-so-cua-dan-toc
  - id: rice-terraces
    topic: landmarks
    about: "Rice terraces climb the northern mountains at Sa Pa, Mu Cang Chai and Hoang Su Phi."
    names: [Mu Cang Chai, Mù Cang Chải, rice terraces, ruộng bậc thang]
    cues:
      - golden terraces at harvest time
      - a farmer walks along mountain paddies
      - an aerial view of stepped fields
      - trekkers cross a valley near Sa Pa
      - mist over terraced hills
    when: [terrace, terraced, stepped fields, mountain paddies, Sapa, Sa Pa, Hoang Su Phi, lúa chín, bậc thang]
    scene: {who: Farmers, does: harvest rice, where: in the mountains near Sa Pa}
    identity:
      - aspect: dress
        when: [Hmong, H'Mong, người Mông]
        expect:
          - women in embroidered pleated skirts and checked headscarves
          - people in indigo or black jackets with embroidered sleeves
        instead: [women in long split silk tunics]
    context:
      - use: [wet-rice-terraces]
    sources:
      - https://moitruongdulich.vn/en/index.php/cat/30/47
  - id: ha-long
    topic: landmarks
    about: "Thousands of limestone islands rise from the green water of Ha Long Bay."
    names: [Ha Long Bay, Halong Bay, Halong, vịnh Hạ Long, 下龙湾, ハロン湾, 하롱베이, бухта Халонг, bahía de Ha Long]
    cues:
      - a boat cruises among limestone islands
      - kayakers paddle below sea cliffs
      - sunrise over a bay of rocky peaks
      - a junk sails on emerald water
      - an aerial view of the famous bay
    when: [bay, limestone, karst, junk, cruise, islet, kayak, Cat Ba, Lan Ha, du thuyền, đảo đá]
    unless: [Ninh Binh, Tam Coc]
    scene: {who: A boat, does: cruises through Ha Long Bay}
    context:
      - aspect: setting
        names: [Ha Long Bay, Halong Bay, 下龙湾, ハロン湾, 하롱베이, бухта Халонг, bahía de Ha Long]
        expect: [steep green limestone islets rising from calm sea]
        instead: [a fjord with snowy peaks, a flat sandy beach]
        weight: 2
    sources:
      - https://eratour.vn/blog/top-attractions/destinations-not-to-be-missed-in-vietnam-b65.html
      - https://mytravelation.com/vietnam/
  - id: hoi-an
    topic: landmarks
    about: "The old port of Hoi An keeps its tile-roofed houses and lantern-lit streets."
    names: [Hoi An ancient town, Hoi An old town, phố cổ Hội An, 会安古城, ホイアン旧市街, 호이안 올드타운]
    cues:
      - lanterns light an old riverside town
      - a couple strolls through the ancient town
      - boats with lanterns drift at night
      - a cyclist passes yellow houses
      - a shop full of silk lanterns
      - a couple sets paper candle lanterns on the river in Hoi An
    when: [Hoi An, silk lantern, ancient town, yellow house, yellow wall, Thu Bon, riverside town, sông Hoài, hoa đăng, đèn lồng]
    unless: [beach, tailor]
    scene: {who: A couple, does: strolls through Hoi An ancient town, where: at dusk}
    context:
      - aspect: setting
        names: [Hoi An ancient town, phố cổ Hội An, 会安古城, ホイアン旧市街, 호이안 올드타운]
        expect:
          - yellow tile-roofed houses hung with many-coloured silk lanterns
          - small boats with coloured lanterns on a night river
        instead: [grey brick lanes with only red lanterns]
        weight: 2
    behavior:
      - aspect: action
        when: [release, float, candle, wish, hoa đăng, thả đèn]
        expect: [a person lowering a small paper candle lantern onto a river]
        instead: [people releasing lanterns into the sky]
    sources:
      - https://eratour.vn/blog/top-attractions/destinations-not-to-be-missed-in-vietnam-b65.html
      - https://mytravelation.com/vietnam/
      - https://metrorb.com/the-golden-bridge-and-more-breathtaking-sights-in-vietnam/
  - id: hue-citadel
    topic: landmarks
    about: "The citadel of Hue holds the palaces of the last emperors."
    names: [Hue Citadel, Imperial City, Imperial Citadel, Đại Nội, Kinh thành Huế, 顺化皇城, フエ王宮]
    cues:
      - visitors enter the old imperial palace
      - a gate of the former royal capital
      - a moat around an ancient citadel
      - tourists explore the emperors' halls
      - a walk through the royal enclosure
    when: [citadel, imperial, emperor, royal palace, moat, Nguyen dynasty, Ngọ Môn, hoàng thành, cố đô]
    unless: [Thang Long, Hanoi]
    scene: {who: Visitors, does: enter the Imperial City, where: in Hue}
    context:
      - aspect: setting
        names: [Hue Citadel, Đại Nội, 顺化皇城, フエ王宮]
        expect: [a weathered stone gate under low yellow-tiled pavilions by a moat, red lacquered columns and doors under yellow-tiled roofs]
        instead: [vast red walls around a paved court, golden spires]
        weight: 2
    sources:
      - https://mytravelation.com/vietnam/
      - https://moitruongdulich.vn/en/index.php/cat/30/47
  - id: kitchen-gods
    topic: festivals
    about: A week before Tết families release live carp, on which the Kitchen Gods ride to heaven.
    names: [Ong Tao, Ông Táo, Táo Quân, Kitchen God, thả cá chép, Ông Công Ông Táo, Kitchen Gods, 灶君, 灶王爷, 送灶, tiễn ông Táo]
    cues:
      - a woman goes to the lake with a bag of fish a week before the new year
      - a family releases carp into the river
      - a father and son set goldfish free before Tet
    when: [carp, goldfish, bag of fish, release fish, live fish, stove god, 23rd, week before, cá chép, tháng Chạp, chầu trời]
    context:
      - aspect: object
        expect: [small red-gold carp in a bowl or plastic bag, 'an altar with bright paper hats and boots, food and incense']
        instead: [floating paper lanterns]
    behavior:
      - aspect: action
        expect: [a person tipping live fish into a lake or river]
        instead: [a person fishing with a rod]
        when: [release, free, lake, river, pond, tip, bridge, thả cá]
    sources:
      - https://en.vietnamplus.vn/carp-release-on-ong-cong-ong-tao-a-cultural-beauty-of-vietnamese-people/221171.vnp
  - id: hat-making
    topic: everyday
    about: Villages such as Chuông sew conical hats from palm leaves on rings of bamboo.
    names: [chằm nón, làm nón, Chuong village, hat maker]
    cues:
      - a woman makes a conical hat
      - villagers stitch palm leaves onto a bamboo frame
      - an artisan sews a non la in Hue
    when: [conical hat, non la, palm leaves, bamboo frame, stitch, hat village, poem hat, khâu nón, làng Chuông, nón bài thơ]
    unless: [wear, dance, farmer, vendor]
    context:
      - aspect: object
        expect: [pale conical leaf hats and a cone-shaped bamboo frame]
        instead: [felt hats on wooden blocks]
    sources:
      - https://en.vietnamplus.vn/vinh-thinh-conical-hat-making-village/197472.vnp
  - id: calligraphy
    topic: everyday
    about: At Tết people ask a calligrapher, in a long tunic and turban, for a lucky word on red paper.
    names: [ông đồ, ong do, xin chữ, thư pháp]
    cues:
      - a calligrapher writes for visitors at the Temple of Literature
      - a student asks an old scholar for a lucky word at the new year
      - a man brushes characters on red paper
    when: [calligrapher, calligraphy, brush, ink, red paper, scholar, lucky word, couplet, câu đối, cho chữ, giấy đỏ]
    behavior:
      - aspect: action
        expect: [a person brushing large black letters on red or yellow paper, a man in a long tunic and turban among red paper scrolls]
        instead: [a person writing with a fountain pen]
    sources:
      - https://en.vietnamplus.vn/seeking-calligraphy-a-beautiful-custom-during-tet-post196515.vnp
  - id: dan-bau
    topic: music
    about: The đàn bầu has one string, whose pitch the player bends with an upright rod.
    names: [dan bau, đàn bầu, monochord]
    cues:
      - a musician plays a one-stringed instrument
      - a woman bends a note on a long zither with a single string
    when: [one-stringed, single string, one string, single-stringed, bends a note, độc huyền, một dây]
    behavior:
      - aspect: action
        expect: [a player plucking a long narrow box while bending an upright rod, a long narrow one-stringed box with an upright rod and gourd]
        instead: [a person strumming a guitar]
    sources:
      - https://en.vietnamplus.vn/artisan-student-share-passion-for-folk-music-post135114.vnp
  - id: tai-tu
    topic: music
    about: Small groups sing to the moon lute, the zither and wooden clappers, as in the Mekong Delta's đờn ca tài tử.
    names: [don ca tai tu, đờn ca tài tử, ca tru, ca trù, đàn tranh, dan tranh, đàn nguyệt]
    cues:
      - amateur musicians play in an orchard in the Mekong Delta
      - a singer performs with a lute player and clappers
      - a traditional chamber ensemble
    when: [lute, zither, clappers, chamber, ensemble, traditional music, folk music, amateur musicians, vọng cổ, nhạc cụ dân tộc, đàn kìm, đàn đáy]
    context:
      - aspect: object
        expect:
          - a long-necked lute with a round or square body
          - a long curved zither with many bridges
        instead: [a drum kit and electric bass]
    sources:
      - http://traditionalmusicinmekongdelta.visitwonders.com/en/activities-detail/traditional-music-1-107-167.html
  - id: basket-boat
    topic: everyday
    about: Fishermen of the central coast paddle round boats of woven bamboo with one oar.
    names: [basket boat, thung chai, thúng chai, thuyền thúng, coconut boat, coracle, 簸箕船, 바구니배]
    cues:
      - a fisherman paddles a round boat near Hoi An
      - a boatman spins a round bamboo boat among water palms
    when: [round boat, round bamboo boat, circular boat, woven boat, bamboo boat, water palm, coconut forest, Cam Thanh, lắc thúng, rừng dừa]
    context:
      - aspect: object
        expect: [a round bowl-shaped boat]
        instead: [a long narrow canoe, a motor yacht]
    behavior:
      - aspect: action
        expect: [a person in a round boat working a single paddle]
        instead: [a person rowing with two oars]
        when: [paddle, row, spin, steer, twirl, chèo thúng, lắc thúng]
    sources:
      - https://www.43km.co/travel-stories/the-basket-boats-of-hoi-an
  - id: incense-village
    topic: everyday
    about: Makers dip bamboo sticks in red or pink dye, and fan the bundles out on the ground to dry.
    names: [Quang Phu Cau, Quảng Phú Cầu, incense village]
    cues:
      - a worker spreads bundles of red incense sticks to dry in the sun
      - villagers make incense sticks by hand
    when: [incense sticks, bundle, dye, dry, incense maker, Thuy Xuan, làng hương, phơi hương, tăm hương, chân hương]
    unless: [pagoda, altar, temple, burn, pray, lights incense]
    context:
      - aspect: object
        expect: [bundles of red or pink sticks fanned out like flowers]
        instead: [bunches of cut flowers, wax candles]
    sources:
      - https://e.vnexpress.net/news/travel/places/hanoi-incense-village-has-blazed-pink-for-100-years-and-counting-3960102.html
  - id: first-birthday
    topic: family
    about: On the first birthday, a baby picks from a tray of things that stand for trades, which foretells its future.
    names: [thôi nôi]
    cues:
      - a family celebrates a baby's first birthday
      - a one-year-old chooses an object to foretell her future
    when: [first birthday, one-year-old, turns one, foretell, future career, tray of objects, bốc đồ, một tuổi, đầy năm]
    unless: [cake, candle]
    scene: {who: A family, does: marks a baby's first birthday, where: at home}
    behavior:
      - aspect: action
        expect: [a baby reaching into a tray of small tools and objects as relatives watch]
        instead: [a baby smashing a cake]
    sources:
      - https://folklore.usc.edu/tag/milestones
      - https://linda-hoang.com/how-we-celebrated-baby-benjimins-one-year-birthday-vietnamese-thoi-noi/
  - id: shuttlecock
    topic: games
    about: In parks and on pavements, people keep a feathered shuttlecock in the air with their feet.
    names: [đá cầu, kick a shuttlecock]
    cues:
      - friends kick a shuttlecock around in the park
      - pupils keep a feathered toy in the air with their feet
    when: [shuttlecock, feathered, keep in the air, jianzi, hacky sack, foot badminton, quả cầu, tâng cầu]
    unless: [badminton, racket, football]
    scene: {who: Friends, does: play da cau, where: in a Hanoi park}
    behavior:
      - aspect: action
        expect: [people kicking a small feathered shuttlecock to each other]
        instead: [people hitting a shuttlecock with rackets, people kicking a football]
    sources:
      - https://reachingvietnam.com/2017/07/da-cau
  - id: new-years-eve-offering
    topic: festivals
    about: At midnight on the eve of Tết families set a tray of offerings outdoors and light incense to see the old year out.
    names: [cúng giao thừa, mâm cúng giao thừa]
    cues:
      - a father makes the midnight offering outside the door on lunar new year's eve
      - a family sets a boiled chicken on a table in the yard as the year turns
      - a woman prays to the sky at midnight before Tet
      - bố thắp hương ngoài sân lúc nửa đêm
    when: [midnight, outdoor offering, offering tray, year turns, boiled chicken, rooster, old year, giao thừa, nửa đêm, ngoài trời]
    unless: [firework, countdown, pagoda, pháo hoa]
    scene: {who: A father, does: makes the midnight offering, where: on the eve of Tết}
    context:
      - aspect: object
        weight: 2
        expect: ['a small table with a whole boiled chicken, fruit and incense']
        instead: [champagne glasses and party hats]
    behavior:
      - aspect: action
        when: [praying, light, thắp hương, khấn vái]
        expect: [a person bowing with incense sticks before a table of offerings]
        instead: [people clinking glasses]
    sources:
      - https://vi10.ilovetranslation.com/lGO-Apz1Pbr=d
      - http://www.vtctravel.net/en/Vietnam-Culture/traditional-festivals.php
  - id: first-visitor
    topic: festivals
    about: The first person through the door at Tết sets the year's luck, so families invite a fortunate guest.
    names: [xông đất, xông nhà, xong dat]
    cues:
      - the first visitor of the new year steps into the house
      - a chosen uncle arrives just after midnight to bring luck
      - a family welcomes its first guest on the morning of Tet
    when: [first visitor, first guest, first person, first caller, first-foot, first to enter, first to cross, khách đầu tiên, đạp đất]
    scene: {who: A family, does: welcomes its first visitor, where: on the morning of Tết}
    context:
      - aspect: object
        expect: [a room with a pink or yellow blossom tree hung with red ornaments]
        instead: [a decorated Christmas tree]
    behavior:
      - aspect: greeting
        expect:
          - a guest clasping the host's hands at a door with red decorations
          - a guest handing out red envelopes at a door
        instead: [a guest carrying a lump of coal, people kissing on the cheek]
    sources:
      - http://www.vtctravel.net/en/Vietnam-Culture/traditional-festivals.php
  - id: grave-tending
    topic: funerals
    about: Before Tết families weed their graves and light incense there, to invite the dead home.
    names: [tảo mộ, chạp mộ, tiết thanh minh]
    cues:
      - a family cleans its ancestors' graves before the new year
      - a man lights incense at his parents' tomb in the rice fields
      - relatives visit a cemetery
      - con cháu dọn cỏ và thắp hương ở phần mộ
    when: [grave, tomb, cemetery, graveyard, headstone, weed, phần mộ, nghĩa trang, viếng mộ, ngôi mộ]
    unless: [coffin, funeral, Catholic, emperor, royal, mausoleum]
    scene: {who: A family, does: tends its ancestors' graves, where: before the new year}
    context:
      - aspect: setting
        expect: [raised tiled or painted tombs with incense sticks and fruit]
        instead: [a lawn with stone crosses]
    behavior:
      - aspect: action
        when: [incense, praying, clean, weed, sweep, tend, thắp hương, dọn cỏ, tảo mộ]
        expect:
          - people planting incense sticks at a tomb
          - people weeding and sweeping round a raised tomb
        instead: [a person making the sign of the cross]
    sources:
      - http://www.vtctravel.net/en/Vietnam-Culture/traditional-festivals.php
  - id: votive-paper
    topic: religion
    about: On the first and fifteenth of the lunar month people burn paper money and paper goods for the dead, often on the pavement.
    names: [vàng mã, votive paper, joss paper, lễ hóa vàng]
    cues:
      - a woman burns paper money on the pavement
      - a family sends paper clothes to its ancestors
      - a shopkeeper feeds fake banknotes into a tin at the full moon
    when: [paper money, fake money, ghost money, paper offerings, paper clothes, votive, burn paper, fake banknotes, brazier, đốt vàng, tiền âm phủ, hóa vàng]
    scene: {who: A woman, does: sends offerings to her ancestors, where: outside her Hanoi shop}
    behavior:
      - use: [burning-paper-offerings]
        when: [burn, fire, flame, feed, send, brazier, đốt vàng, hóa vàng]
    context:
      - aspect: object
        expect: [bright paper banknotes and paper clothes for burning]
        instead: [a pile of fallen leaves]
    sources:
      - https://en.vietnamplus.vn/votive-offering-sales-slump-post157873.vnp
      - http://alexandra_aubertin.blogspot.com/2005/06/vietnamese-buddhists-take-great-care.html
  - id: vu-lan
    topic: religion
    about: At the seventh full moon people honour their parents at the pagoda, wearing a red rose if the mother is alive and a white one if not.
    names: [Vu Lan, bông hồng cài áo]
    communities: [Buddhist]
    cues:
      - people honour their mothers at the pagoda in the seventh lunar month
      - a volunteer pins a rose on a weeping woman
      - the Buddhist festival of filial piety
    when: [rose, filial, seventh lunar month, seventh month, honour their mothers, honor their mothers, gratitude to parents, rằm tháng bảy, hoa hồng, cài hoa, báo hiếu]
    unless: [teacher, Valentine, vendor]
    scene: {who: Worshippers, does: mark Vu Lan, where: at a pagoda}
    identity:
      - aspect: dress
        weight: 2
        expect: [people with a red or white rose pinned to the chest, worshippers in grey robes at a pagoda or with candle lanterns]
        instead: [people wearing flower garlands]
    behavior:
      - aspect: action
        when: [pin, rose, cài hoa, cài áo]
        expect: [a person pinning a rose on a worshipper in a grey robe or shirt]
        instead: [a person handing over a bouquet]
      - aspect: action
        when: [lantern, float, river, hoa đăng]
        expect: [people setting lotus-shaped candle lanterns on water]
        instead: [people releasing lanterns into the sky]
    sources:
      - https://amp.vov.vn/en/society/buddhist-celebrate-vu-lan-festival-327899.vov
  - id: god-of-wealth
    topic: religion
    about: Shops keep a small altar on the floor for the gods of wealth and of the earth, with incense every morning.
    names: [Thần Tài, Ông Địa, God of Wealth]
    cues:
      - a shopkeeper lights incense before opening for the day
      - a cafe owner sets fruit at the little shrine on the floor
      - a trader prays for good business
    when: [shopkeeper, shop owner, shop altar, floor altar, good business, prosperity, earth god, on the floor, before opening, khai trương, buôn may, chủ quán]
    unless: [lion, múa lân, queue, mua vàng, lion dance]
    scene: {who: A shopkeeper, does: makes her morning offering, where: in her Saigon shop}
    context:
      - aspect: object
        weight: 2
        expect: ['a small floor-level shrine with two figurines, fruit and incense']
        instead: [a miniature temple on a pillar, a crucifix on a wall]
    behavior:
      - aspect: action
        when: [praying, light, place, thắp hương, thắp nhang]
        expect: [a person crouching to put incense in a shrine on the floor]
        instead: [a person making the sign of the cross]
    sources:
      - https://scootersaigontour.com/god-of-wealth-or-than-tai/
  - id: wedding-banquet
    topic: weddings
    about: At the banquet guests drop envelopes in a box, the couple fill a tower of glasses, and they then toast every table.
    names: [tiệc cưới]
    cues:
      - newlyweds toast each table at their reception
      - guests hand in envelopes at a wedding hall
      - a bride and groom pour a champagne tower
      - a wedding feast under a marquee in the street
      - cô dâu chú rể đi từng bàn mời rượu
    when: [reception, banquet, wedding feast, wedding party, each table, table to table, champagne, wedding hall, marquee, envelope, phong bì, cỗ cưới, rạp cưới, mời rượu]
    scene: {who: Newlyweds, does: go round their guests, where: at the wedding banquet}
    context:
      - aspect: setting
        when: [table, feast, banquet, toast, eating, cỗ cưới, tiệc cưới]
        expect: ['round tables with shared dishes, small bowls and glasses of beer']
        instead: [long tables with plated courses]
    behavior:
      - aspect: action
        expect:
          - a bride and groom clinking glasses with guests standing at a round table
          - a bride and groom pouring wine into a misty tower of glasses
          - guests dropping envelopes into a heart-shaped box
        instead: [a couple lifted on chairs]
    sources:
      - http://worldwindow.blogspot.com/2010/02/vietnamese-weddings.html
      - https://shannabright.com/5-star-wedding/
  - id: beer-toast
    topic: etiquette
    about: Drinkers count one, two, three and shout together, then clink and often drain their glasses.
    names: [một hai ba dô, mot hai ba yo, mot hai ba dzo, đi nhậu, ăn nhậu, quán nhậu]
    cues:
      - friends count to three and shout a toast
      - colleagues drink together after work
      - men raise their beers at a seafood place
      - cả bàn cụng ly
    when: [toast, cheers, clink, raise their glasses, raise their beers, bottoms up, drinking session, cụng ly, nâng ly, trăm phần trăm]
    unless: [wedding, bride, cocktail, wine bar, jar]
    scene: {who: Colleagues, does: drink a toast, where: after work in Saigon}
    behavior:
      - aspect: action
        expect: [a group clinking beer glasses together over shared dishes and chopsticks]
        instead: [people raising cocktails at a bar]
    sources:
      - http://jetsetzero.tv/2008/10/07/the_vietnamese_wedding_party__100/
  - id: full-month
    topic: family
    about: When a baby is a month old the family thanks the twelve Midwives with twelve little portions of sweet soup and sticky rice, and a chicken.
    names: [đầy tháng, cúng Mụ, le day thang]
    cues:
      - a family celebrates a baby's first month
      - a grandmother makes offerings for a month-old baby
      - relatives gather to name a newborn
    when: [one month, first month, month-old, full month, newborn, midwives, twelve bowls, bà mụ, một tháng tuổi, xôi chè]
    scene: {who: A family, does: marks a baby's first month, where: at home}
    context:
      - aspect: object
        weight: 2
        expect: [rows of little bowls and sticky rice round a boiled chicken and incense]
        instead: [a baptismal font, a cake with balloons alone]
    sources:
      - https://gastronomyblog.com/2015/01/20/ngay-day-thang/
      - https://afamilytoday.com/article/learn-how-to-make-a-full-month-offering-to-your-baby/22218222
  - id: teachers-day
    topic: etiquette
    about: On 20 November pupils, past and present, bring their teachers flowers.
    names: [Ngày Nhà giáo, Teachers' Day]
    cues:
      - pupils bring their teacher flowers on 20 November
      - former students visit an old teacher with a bouquet
      - a class thanks its teacher
      - học sinh tặng hoa cô giáo
    when: [20 November, November 20, November 20th, 20/11, teacher, bouquet, cô giáo, thầy giáo, thầy cô, tặng hoa]
    unless: [lesson, blackboard, drum]
    scene: {who: Pupils, does: honour their teacher, where: on 20 November}
    identity:
      - aspect: dress
        when: [school, class, classroom, her teacher, female teacher, cô giáo]
        expect: [a teacher in a long silk tunic over trousers]
        instead: [a teacher in a kimono]
    behavior:
      - aspect: action
        weight: 2
        expect: [pupils handing bouquets to a teacher with both hands]
        instead: [pupils kneeling with heads to the floor, a pupil handing over an apple]
    sources:
      - https://en.vietnamplus.vn/flowers-for-teachers-day/164011.vnp
  - id: school-opening
    topic: everyday
    about: On 5 September pupils gather in the yard among flags, and the head or a guest beats a big drum to open the school year.
    names: [khai giảng, trống trường]
    cues:
      - the head teacher opens the school year
      - pupils attend the ceremony on the first day of school
      - children salute the flag in the schoolyard on Monday
      - học sinh chào cờ ở sân trường
    when: [school year, first day of school, opening ceremony, September 5, 5 September, school drum, schoolyard, assembly, salute the flag, principal, chào cờ, sân trường, năm học mới]
    scene: {who: A head teacher, does: opens the school year, where: on 5 September}
    identity:
      - aspect: dress
        expect:
          - pupils in white shirts with red neck scarves
          - schoolgirls in long white tunics over trousers
        instead: [pupils in sailor-style uniforms]
    behavior:
      - aspect: action
        when: [drum, principal, head teacher, headmaster, open, signal, đánh trống, hiệu trưởng]
        expect: [a person striking a big barrel drum before rows of pupils]
        instead: [a person ringing a hand bell]
    sources:
      - https://tuoitrenews.vn/news/audio/20160907/in-vietnam-the-first-day-of-school-is-a-nationwide-festival/36466.html
  - id: motorbike-traffic
    topic: everyday
    about: City streets flow with scooters, which carry whole families and bulky loads. Walkers cross at a steady pace as riders part round them.
    names: [xe ôm]
    cues:
      - rush hour at a city junction
      - a woman crosses a street full of motorbikes
      - a family of four rides one scooter
      - commuters ride through the rain in ponchos
      - dòng xe máy giờ tan tầm
    when: [motorbike, scooter, moped, motorcycle, traffic, rush hour, cross the street, cross the road, junction, intersection, commuter, xe máy, giao thông, tắc đường, kẹt xe]
    unless: [mountain, loop, football, kumquat, peach, repair, village, Hai Van, mechanic, dinner, meal, indoors, kitchen, bedroom, living room, showroom, parked, ăn cơm, bữa cơm, trong nhà, phòng khách, 吃饭, 晚饭, 屋里, 客厅]
    scene: {who: Commuters, does: ride to work, where: in Saigon}
    context:
      - aspect: setting
        expect:
          - a stream of scooters with riders in small open helmets
          - a scooter loaded with a family or a towering load
        instead: [lanes of cars on a freeway, three-wheeled tuk-tuks]
    behavior:
      - aspect: action
        when: [cross the street, cross the road, pedestrian, on foot, walk across, sang đường, qua đường]
        expect: [a person walking steadily across a road as scooters flow round]
        instead: [people waiting at an empty crossing]
    sources:
      - http://www.greenglobaltrek.com/2013/08/street-life-in-hanoi.html
      - http://ssquah.blogspot.com/2014/06/hanois-nightly-street-scene.html
  - id: street-storming
    topic: games
    about: After a national football win, fans flood the streets on motorbikes with red flags.
    names: [đi bão, street storming]
    cues:
      - fans celebrate the national team's victory in the streets
      - supporters ride through the night after a football final
      - a crowd cheers the national side
    when: [football, soccer, national team, victory, fan, supporter, championship, final, bóng đá, cổ động viên, vô địch, đội tuyển]
    unless: [children play, fan dance, paper fan, changing room, training, coach, phòng thay đồ]
    scene: {who: Football fans, does: celebrate a national victory, where: in Hanoi at night}
    context:
      - aspect: object
        expect: [red flags and shirts with one big yellow star]
        instead: [red flags with five small stars]
    behavior:
      - aspect: action
        when: [street, ride, motorbike, scooter, night, đi bão, xuống đường]
        expect: [a crowd on scooters waving red flags at night]
        instead: [fans on an open-top bus]
    sources:
      - http://www.xinhuanet.com/english/2018-08/30/c_137431651.htm
  - id: cyclo
    topic: everyday
    about: The cyclo is a pedal taxi whose passenger sits in front of the driver.
    names: [cyclo, xích lô, シクロ, 씨클로]
    cues:
      - a tourist is pedalled through the old quarter
      - an old driver waits with his pedal taxi
      - a line of rickshaws tours the city
    when: [rickshaw, pedicab, pedal taxi, trishaw, tricycle, three-wheeled, pedalled, pedaled]
    scene: {who: A visitor, does: rides a cyclo, where: in Hanoi's old quarter}
    context:
      - aspect: object
        weight: 2
        names: [cyclo, xích lô]
        expect: [a pedal tricycle with the passenger seat in front (cyclo)]
        instead: [a motor tuk-tuk, a hand-pulled rickshaw]
    sources:
      - http://www.360travelguide.com/360VirtualTour.asp?iCode=hoi03
  - id: train-street
    topic: landmarks
    about: In Hanoi a railway runs down a narrow lane of cafes, which clear their stools for each train.
    names: [Train Street, phố đường tàu, cà phê đường tàu]
    cues:
      - a train squeezes between houses as cafe customers lean back
      - people drink coffee beside the tracks in Hanoi
    when: [train, track, railway, rail, đường tàu, đường ray, tàu hỏa]
    unless: [station, sleeper, carriage, platform, countryside, coast, ticket]
    scene: {who: Visitors, does: wait for the train, where: on Hanoi's Train Street}
    context:
      - aspect: setting
        weight: 2
        names: [Hanoi Train Street]
        expect: [a railway track between narrow houses and cafe stools]
        instead: [a station platform, a train in open fields]
    sources:
      - https://turystyka.wp.pl/slynna-atrakcja-wietnamu-znowu-zamknieta-powodem-glupota-turystow-6814706325920576a
  - id: hung-kings
    topic: festivals
    about: In the third lunar month, and at village feasts, processions carry palanquins and rice cakes to the temple behind flags and drums.
    names: [Hung Kings, Hùng Kings, Đền Hùng, rước kiệu, Giỗ Tổ Hùng Vương]
    cues:
      - pilgrims honour the nation's founders in Phu Tho
      - villagers carry a palanquin to the communal house
      - a procession for the village's guardian god
    when: [palanquin, Phu Tho, founder, founding kings, sedan, guardian god, tutelary, third lunar month, village festival, hội làng, thành hoàng, vua Hùng, giỗ tổ, Hùng Vương]
    unless: [wrestle, swing, singer, chess]
    scene: {who: Villagers, does: join the Hùng Kings procession, where: in Phú Thọ}
    identity:
      - aspect: dress
        expect: ['people in red, yellow or blue silk tunics and wound turbans']
        instead: [bearers in short cotton coats and headbands]
        when: [procession, palanquin, ceremony, rite, elder, offering, rước kiệu, dâng hương, tế lễ]
    behavior:
      - aspect: action
        weight: 2
        when: [procession, palanquin, shoulder, rước kiệu, đoàn rước]
        expect: [bearers shouldering a red and gold palanquin among square festival flags]
        instead: [a motor float with dancers]
    sources:
      - https://en.qdnd.vn/culture-sports/culture/palanquin-procession-held-in-celebration-of-hung-kings-temple-festival-540081
  - id: bamboo-swing
    topic: games
    about: At spring festivals in the north, one or two people stand on a swing of tall bamboo poles and drive it high.
    names: [đánh đu, chơi đu]
    cues:
      - a young couple swings high at a spring festival
      - villagers watch a giant bamboo swing
    when: [swing, bamboo frame, swinging, cây đu, đu tiên, đu tre]
    unless: [playground, hammock, hat, dance]
    scene: {who: A young couple, does: rides the swing, where: at a village spring festival}
    behavior:
      - aspect: action
        weight: 2
        expect: [people standing on a high swing of tall bamboo poles]
        instead: [a child sitting on a playground swing]
    sources:
      - http://www.vietnamguider.com/viet-nam-country-people/culture/festivals-folkgames/2011/06/bamboo-swings.html
  - id: village-wrestling
    topic: games
    about: At new year festivals village men wrestle to a drum, in a ring with flags and no ropes.
    names: [hội vật, vật cổ truyền]
    cues:
      - men wrestle at a village festival
      - two wrestlers circle as a drum beats
    when: [wrestle, wrestler, wrestling, grapple, đô vật, sới vật, đấu vật]
    scene: {who: Two men, does: wrestle, where: at a village festival}
    behavior:
      - aspect: action
        expect: [bare-chested wrestlers in coloured waist sashes grappling among festival flags, bare-chested men in coloured sashes beside a round ring and a big drum]
        instead: [wrestlers in a roped ring, sumo wrestlers]
    sources:
      - https://vietnam-concierge.webnode.vn/archive/news/newscbm_545569/597
  - id: human-chess
    topic: games
    about: At festivals thirty-two costumed people stand as the pieces on a board marked out in the temple yard.
    names: [human chess, đánh cờ người, hội cờ người, thi cờ người]
    cues:
      - costumed villagers act as chess pieces
      - a giant chess game in the temple courtyard
    when: [living chess, chess pieces, giant chess, giant board, living pieces, quân cờ, cờ người]
    scene: {who: Villagers, does: play human chess, where: at a spring festival}
    behavior:
      - aspect: action
        expect: [costumed people holding signs on poles on a giant ground grid]
        instead: [two people at a small chequered board]
    sources:
      - https://vanhoaviet.info/games.htm
  - id: o-an-quan
    topic: games
    about: Children sow pebbles round ten squares and two half-circles drawn on the ground.
    names: [ô ăn quan]
    cues:
      - children play a pebble game on the ground
      - two girls move stones between chalk squares in a courtyard
    when: [pebble, chalk, stones, squares, mancala, folk game, viên sỏi, trò chơi dân gian]
    unless: [hopscotch, tug]
    scene: {who: Two children, does: play ô ăn quan, where: in a courtyard}
    behavior:
      - aspect: action
        expect: [squatting children dropping pebbles into two rows of drawn squares]
        instead: [children hopping along a hopscotch grid]
    sources:
      - https://vntravellive.com/en/nhung-tro-choi-dan-gian-thu-vi-ngay-tet-d28720.html
  - id: bamboo-pole-dance
    topic: dance
    about: In the northern highlands dancers step between bamboo poles that others clap in time.
    names: [múa sạp, nhảy sạp]
    cues:
      - guests hop between bamboo poles at a highland village
      - a dance over clapping poles in Mai Chau
    when: [bamboo pole, clapping poles, bamboo dance, between poles, bamboo sticks, sạp tre]
    unless: [vendor, shoulder, swing]
    scene: {who: Villagers and guests, does: dance the múa sạp, where: in Mai Châu}
    behavior:
      - aspect: action
        weight: 2
        expect: [dancers stepping hand in hand over a long row of clapping poles]
        instead: [dancers bending under a limbo bar]
    sources:
      - https://vietexplorer.com/photos/introducing-how-to-make-instruments-of-kho-mu-people-in-hanoi
  - id: hmong-pipes
    topic: music
    about: Hmong men play the khèn, six bamboo pipes in a wooden wind chest, and dance as they blow.
    names: [múa khèn, khèn Mông, thổi khèn, qeej]
    communities: [Hmong]
    cues:
      - a Hmong man spins while playing his pipes
      - a young man courts a girl with a bamboo mouth organ in Ha Giang
    when: [khèn, panpipe, pan-pipe, mouth organ, reed pipe, bamboo pipes, pipes, tiếng khèn]
    scene: {who: A Hmong man, does: plays the khèn, where: at a festival in Hà Giang}
    identity:
      - aspect: dress
        expect: [a man in a black or indigo jacket and wide trousers]
        instead: [a man in a striped poncho]
    behavior:
      - aspect: action
        weight: 2
        expect: [a man stooping and turning while blowing long curved bamboo pipes, a person holding a bundle of long curved bamboo pipes]
        instead: [a man playing a side-blown flute]
    sources:
      - https://hanoitimes.vn/pan-pipe-festival-on-dong-van-plateau-17015.html
  - id: jar-wine
    topic: dining
    about: Highland hosts and guests drink rice wine together from one jar, through long bent bamboo straws.
    names: [rượu cần]
    communities: [Ede, Bahnar, Jarai, Muong]
    cues:
      - villagers share rice wine from a jar
      - a guest is invited to drink in a highland stilt house
      - elders sip through long reeds
    when: [jar, straw, reed, rice wine, bamboo tube, ché rượu, vò rượu, cần tre]
    scene: {who: Ede villagers, does: welcome a guest with rượu cần, where: in a longhouse}
    behavior:
      - aspect: action
        weight: 2
        expect: [people sipping from one clay jar through long bamboo straws]
        instead: [people clinking glasses]
    sources:
      - http://www.discovery-vn.com/food-drink/ruou-can.html
  - id: kate-festival
    topic: festivals
    about: In autumn the Cham bring their deities' robes and offerings in procession to the old brick towers, with drums and horns.
    names: [Kate Festival, lễ hội Katê, Mbang Kate]
    communities: [Cham]
    cues:
      - Cham people go up to their towers for the yearly festival
      - Cham women dance before a brick temple in Ninh Thuan
    when: [Cham, Ninh Thuan, Phan Rang, Po Klong Garai, Po Nagar, brick tower, người Chăm, tháp Chăm]
    unless: [mosque, Muslim, pottery, snorkel]
    scene: {who: Cham villagers, does: celebrate the Kate Festival, where: in Ninh Thuận}
    identity:
      - aspect: dress
        expect:
          - men in white robes and white turbans with red tassels
          - women in long tunics with brocade sashes across the chest
        instead: [monks in orange robes]
    context:
      - aspect: setting
        expect: [tiered red-brick temple towers on a hill]
        instead: [a pagoda with curved tiled roofs]
    sources:
      - http://vietnamtourism-info.com/en/index.php/news/items/5993
  - id: ngo-boat-race
    topic: games
    about: At their moon festival the Khmer of the Mekong Delta race painted boats with crews of fifty or more.
    names: [ghe ngo, Ok Om Bok, Ooc Om Bok, ngo boat]
    communities: [Khmer]
    cues:
      - Khmer crews race long boats in Soc Trang
      - a river race at the delta's moon festival
    when: [boat race, race, crew, paddler, Soc Trang, Tra Vinh, đua ghe, đua thuyền]
    unless: [ox, bull, motorbike, basket boat]
    scene: {who: Khmer crews, does: race at Ok Om Bok, where: in Sóc Trăng}
    behavior:
      - aspect: action
        weight: 2
        expect: [dozens of paddlers in matching shirts driving a long painted boat, a very long narrow boat painted with bright scale patterns]
        instead: [rowers facing backwards in a racing shell]
    sources:
      - https://en.vietnamplus.vn/boat-race-opens-within-ok-om-bok-festival-post120521.vnp
  - id: to-he
    topic: everyday
    about: Craftsmen in parks and at festivals model toy figures from coloured rice dough on bamboo sticks.
    names: [nặn tò he, con tò he, to he figurine, con giống bột]
    cues:
      - an old man shapes toy figures from coloured dough for children
      - a stall of rice-paste animals on sticks by the lake
    when: [figurine, rice dough, coloured dough, colored dough, rice paste, toy maker, Xuan La, bột màu, bột gạo]
    scene: {who: A craftsman, does: makes rice-dough toys for children, where: in a Hanoi park}
    context:
      - aspect: object
        weight: 2
        expect: [tiny brightly coloured dough figures on thin sticks]
        instead: [balloon animals, round lollipops]
    behavior:
      - aspect: action
        when: [shape, make, mould, mold, knead, sculpt, nặn]
        expect: [a person pinching coloured dough onto a thin stick]
        instead: [a person at a potter's wheel]
    sources:
      - https://en.vietnamplus.vn/making-to-he-folk-culture-in-vietnams-rural-areas/247105.vnp
  - id: dong-ho-prints
    topic: everyday
    about: Đông Hồ village prints folk pictures for the new year by hand, from woodblocks.
    names: [tranh Đông Hồ, Dong Ho painting, Dong Ho print, Dong Ho folk painting]
    cues:
      - an artisan prints folk pictures of pigs and roosters
      - a family presses woodblocks onto handmade paper
    when: [woodblock, woodcut, folk print, folk painting, folk picture, tranh dân gian, giấy điệp, ván khắc]
    scene: {who: An artisan, does: makes Dong Ho paintings, where: in Bắc Ninh}
    context:
      - aspect: object
        expect: ['bold flat prints of pigs, roosters or children on coloured paper']
        instead: [oil paintings on canvas]
    behavior:
      - aspect: action
        when: [press, make, stamp, ink, artisan, in tranh, nghệ nhân]
        expect: [a person pressing a carved wooden block onto paper]
        instead: [a person painting at an easel]
    sources:
      - https://vietcraft.org.vn/mdl/craftbasedtour/action/craftvillagesinvietnam
  - id: betel
    topic: etiquette
    about: Betel leaf with areca nut and lime is offered to guests and at weddings, and old village women still chew it.
    names: [trầu cau, têm trầu, nhai trầu, mời trầu]
    cues:
      - a grandmother prepares a quid of betel
      - old women chew betel on a porch
      - a host offers areca nuts to her guests
    when: [betel, areca, quid, lime paste, lime pot, miếng trầu, lá trầu, quả cau]
    unless: [groom, engagement]
    scene: {who: A grandmother, does: prepares betel for her guests, where: in a village house}
    context:
      - aspect: object
        expect: [glossy folded green leaves and small green nuts on a tray]
        instead: [a plate of biscuits]
    sources:
      - https://vietvisiontravel.com/post/vietnamese-customs-of-chewing-betel-areca-nuts-smoking-thuoc-lao
  - id: lotus-tea
    topic: dining
    about: In early summer Hanoians scent green tea in the lotus flowers of West Lake.
    names: [trà sen, chè sen ướp, lotus tea]
    cues:
      - a woman fills lotus blossoms with tea leaves at dawn
      - a family scents tea beside West Lake
    when: [lotus, scent tea, scented tea, stamen, West Lake, ướp trà, hoa sen, Hồ Tây]
    unless: [pagoda, pose, lantern]
    scene: {who: A woman, does: makes lotus tea, where: beside West Lake in Hanoi}
    context:
      - aspect: object
        expect: [pink lotus flowers with dry tea leaves or tiny teacups]
        instead: [tea bags in a mug]
    behavior:
      - aspect: action
        when: [fill, scent, make, stuff, tie, ướp trà]
        expect: [a person tucking dry tea leaves into a pink lotus flower]
        instead: [a person whisking green powder in a bowl]
    sources:
      - http://www.vietnamheritage.com.vn/pages/en/2561810428343-A-pleasant-idleness.html
  - id: fried-rolls
    topic: food
    about: Minced pork and mushroom are rolled in rice paper and deep-fried, above all for Tết and family feasts.
    names: [chả giò, nem rán]
    cues:
      - a mother fries spring rolls for a feast
      - crisp rolls are dipped in fish sauce
    when: [fried roll, fried spring roll, fry spring rolls, crispy roll, crisp roll, deep-fried, rán nem, cuốn nem]
    scene: {who: A woman, does: fries nem rán, where: for a family feast}
    context:
      - aspect: food
        weight: 2
        names: [chả giò, nem rán]
        expect: [small blistered golden rolls with lettuce and dipping sauce (chả giò)]
        instead: [sushi rolls in seaweed, burritos]
    sources:
      - http://1uptravel.com/international/asia/vietnam/cuisine.html
  - id: bun-bo-hue
    topic: food
    about: Huế's soup is round rice noodles and beef in a spicy lemongrass broth.
    names: [bún bò Huế, bún bò]
    cues:
      - a spicy beef noodle soup with lemongrass
      - a vendor in Hue ladles red broth over thick noodles
    when: [lemongrass, spicy beef, spicy noodle, red broth, pork knuckle, giò heo, mắm ruốc]
    unless: [Nam Bộ]
    scene: {who: A vendor, does: serves bún bò Huế, where: in the morning}
    context:
      - aspect: food
        weight: 2
        names: [bún bò Huế]
        expect: [red-orange broth with thick round noodles and beef (bún bò Huế)]
        instead: [yellow noodles with egg and seaweed]
    sources:
      - https://www.wiki3.en-us.nina.az/Vietnamese_cuisine.html
  - id: tam-coc
    topic: landmarks
    about: At Tam Cốc small boats pass between rice fields and limestone cliffs, and are rowed with the feet.
    names: [Tam Cốc, 三谷碧洞, 땀꼭]
    cues:
      - a woman rows a boat with her feet
      - a sampan glides between cliffs and rice fields in Ninh Binh
    when: [Ninh Binh, Trang An, with her feet, with his feet, with their feet, Ngo Dong, bằng chân, chèo đò]
    unless: [shuttlecock, kick]
    scene: {who: A boatwoman, does: takes visitors through Tam Cốc}
    context:
      - aspect: setting
        weight: 2
        names: [Tam Cốc]
        expect: [small rowing boats on a narrow river between limestone cliffs]
        instead: [a cruise ship at sea]
    behavior:
      - aspect: action
        when: [feet, foot, legs, bằng chân]
        expect: [a person leaning back and working two oars with their feet]
        instead: [a person standing with a pole]
    sources:
      - https://travelgumbo.com/?p=183817
  - id: golden-bridge
    topic: landmarks
    about: In the Bà Nà hills above Đà Nẵng, two giant hands seem to hold up a golden footbridge.
    names: [Golden Bridge, Cầu Vàng, 佛手桥, 골든브릿지]
    cues:
      - tourists walk a bridge held by giant stone hands
      - a golden walkway in the clouds near Da Nang
    when: [giant hands, stone hands, golden walkway, hand bridge, bàn tay, Ba Na Hills]
    unless: [French village, cable car]
    scene: {who: Tourists, does: cross the Golden Bridge, where: near Da Nang}
    context:
      - aspect: setting
        weight: 2
        names: [Golden Bridge of Da Nang, Ba Na Golden Bridge, Cầu Vàng]
        expect: [a curved golden footbridge held by two giant stone hands]
        instead: [a red suspension bridge]
    sources:
      - https://metrorb.com/the-golden-bridge-and-more-breathtaking-sights-in-vietnam/
  - id: lion-dance
    topic: dance
    about: Troupes dance the lân, a lion, to drums at the new year and when a business opens, led by the round-bellied earth spirit with his fan.
    names: [lion dance, lion dancer, unicorn dance, múa lân, lân sư rồng]
    cues:
      - a troupe dances for luck at the opening of a shop
      - drummers lead two dancers in one furry costume down the street
      - đoàn lân biểu diễn mừng khai trương
    when: [lion, unicorn, grand opening, shop opening, furry costume, đoàn lân, đội lân, con lân]
    unless: [stone lion, zoo]
    scene: {who: A troupe, does: performs a lion dance, where: at the opening of a shop}
    identity:
      - use: [lion-dance-costume]
    behavior:
      - use: [lion-dancing]
        when: [perform, leap, jump, pole, drum, rear, biểu diễn, mai hoa thung]
    sources:
      - https://www.lingohut.com/blog/vietnam-starts-business-with-good-luck/
      - https://vietexplorer.com/lifestyle/the-dance-of-luck
