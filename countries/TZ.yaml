format: 1
code: TZ
name: Tanzania
written_by: model
reviewed_by: []
demonyms: [Tanzanian, Zanzibari, Mtanzania, Watanzania]
aliases: [Jamhuri ya Muungano wa Tanzania]
places: [Dar es Salaam, Dodoma, Arusha, Mwanza, Moshi, Mbeya, Morogoro, Iringa, Tabora, Kigoma, Mtwara, Bukoba, Bagamoyo, Zanzibar, Unguja, Stone Town, Nungwi, Paje, Kariakoo, Serengeti, Ngorongoro, Kilwa, Lindi, Songea, Singida, Shinyanga, Musoma, Sumbawanga, Njombe, Kahama, Geita, Lushoto, Usambara, Pangani, Karatu, Marangu, Mto wa Mbu, Manyara, Tarangire, Lake Eyasi, Ujiji, Kinondoni, Temeke, Ilala, Kigamboni, Manzese, Jambiani, Kendwa, Kizimkazi, Makunduchi, Chake Chake, Mafia Island, Pemba Island, Sinza, Forodhani, Mwenge, Chamwino, Bujora, Tandale, Mbagala]
flags:
  - id: wildlife-in-town
    kind: caricature
    shows: lions, giraffes or elephants beside people's homes or streets
    unless: [safari, park, wildlife, lion, giraffe, elephant, Maasai, Serengeti, Ngorongoro, painting, Tingatinga, carving]
    topics: [greetings, dining, weddings, funerals, markets, family, religion]
  - id: everyone-a-warrior
    kind: caricature
    shows: townspeople in red blankets carrying spears
    unless: [Maasai, Masai, warrior, moran, cultural, herder, Datoga]
  - id: huts-in-the-city
    kind: caricature
    shows: thatched mud huts in a city scene
    unless: [village, rural, hut, farm, Maasai, Hadza, Chagga, beach]
    topics: [greetings, dining, markets, weddings, everyday]
  - id: kente
    kind: intrusion
    shows: people draped in bright woven kente cloth
    unless: [kente, Ghana, Ghanaian]
  - id: flag-of-kenya
    kind: intrusion
    shows: a black, red and green flag with a shield
    unless: [Kenya, Kenyan, border]
customs:
  - id: greeting
    topic: greetings
    about: Greetings are long, and hands stay clasped while people talk. The left hand on the right arm adds respect.
    cues:
      - two friends greet each other
      - neighbours meet and say hello
      - a visitor greets everyone in the room
      - a host welcomes a guest
      - colleagues meet and ask after each other
      - majirani wawili wanasalimiana barabarani
      - two men keep hold of each other's hand as they ask after the family
    when: [greeting, hello, handshake, shake hands, run into, bump into, introduce, jambo, hujambo, habari, karibu, salamu, wanasalimiana, kusalimiana, anamsalimia]
    unless: [phone, video call, Maasai]
    scene: {who: Two neighbours, does: greet each other, where: in the street}
    behavior:
      - aspect: greeting
        expect:
          - a person shaking hands while holding their own forearm
          - two people talking with their right hands still clasped
        instead: [a person pressing their palms together, a person bowing deeply from the waist]
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-608.html
      - http://cheetahdevelopment.blogspot.com/2009/06/cultural-observations-from-tanzania.html
  - id: shikamoo
    topic: family
    about: The young greet elders with shikamoo, and often a small curtsy or a two-handed handshake.
    names: [shikamoo, anamwamkia, anaamkia, anamsalimia mzee, anamsalimia bibi, anamsalimia babu]
    cues:
      - a child greets an elder
      - a girl greets her grandmother
      - a pupil greets a teacher
      - a young man pays respect to an old man
      - grandchildren arrive and greet their grandparents
      - mtoto anamwamkia bibi yake kwa heshima
    when: [elder, elderly, grandmother, grandfather, grandparent, grandma, old man, old woman, older, respect, teacher, in-law, aunt, uncle, curtsy, marahaba, mzee, bibi, babu, mwalimu, heshima]
    unless: [phone, video call, Maasai, story, cook, bao, harusi]
    scene: {who: A girl, does: greets her grandmother, where: in a village}
    behavior:
      - aspect: greeting
        expect:
          - a young person dipping the knees while greeting an elder
          - a person shaking hands while holding their own forearm
          - a child reaching up to touch an elder's head
          - an elder laying a hand on the head of a bowing child
        instead: [two people giving a high five, a person pressing their palms together]
        weight: 2
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-608.html
      - http://www.cp-pc.ca/english/tanzania/commun.html
  - id: washing-hands
    topic: etiquette
    about: Before a meal, someone pours warm water over each person's hands.
    names: [ananawisha, kunawa mikono, anawanawisha]
    cues:
      - guests wash their hands before eating
      - a girl brings water to the table
      - a host helps a visitor wash before lunch
      - a waitress brings a jug and basin
      - a family gets ready to eat
      - msichana anawamwagilia wageni maji kabla ya chakula
    when: [wash hands, wash their hands, wash his hands, wash her hands, handwashing, rinse, jug, pitcher, basin, warm water, kunawa, wananawa, anawanawisha, beseni, jagi]
    unless: [sink, tap, bathroom, hospital, laundry, clothes, dishes]
    scene: {who: A host, does: helps her guests wash their hands, where: before lunch}
    behavior:
      - aspect: action
        expect: [a person pouring water from a jug over hands held above a basin]
        instead: [a person wiping their hands with a hot towel]
        weight: 2
    sources:
      - http://cheetahdevelopment.blogspot.com/2009/06/cultural-observations-from-tanzania.html
  - id: ugali
    topic: dining
    about: The everyday meal is ugali with stew, beans or greens, shared and eaten with the right hand.
    names: [ugali, anapika ugali, 乌伽黎, 乌咖喱, ウガリ, 우갈리, угали]
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - a mother serves stiff porridge and greens
      - workers eat at a mama lishe stall
      - a guest joins the family for a meal
      - familia inakula chakula cha mchana pamoja
      - a woman stirs maize flour into boiling water
    when: [eating, stiff porridge, maize meal, cornmeal, greens, mama lishe, mama ntilie, chakula, mchicha, kula, anakula, wanakula, inakula, wakila]
    unless: [pizza, burger, breakfast, pilau, rice, chips, wedding, cake, Christmas, Eid, iftar, futari, roast, skewer, seafood, banana, wali, safari]
    scene: {who: A family, does: has lunch, where: at home}
    context:
      - use: [ugali]
        weight: 2
    behavior:
      - use: [eating-ugali]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, pinch, roll, kula, anakula, wanakula, inakula, wakila]
      - aspect: action
        expect: [a person turning stiff white dough with a flat wooden stick]
        instead: [a person tossing a wok]
        when: [cook, stir, maize flour, mwiko, anapika, anasonga, kupika]
    sources:
      - https://globaldiversityhub.com/famous-dish-in-tanzania/
      - http://msongo.blogspot.com/2012/07/misosi-foodsloved-in-tanzania.html
  - id: pilau
    topic: food
    about: Pilau, rice browned with cloves, cumin and cardamom, is the dish of Eid, Christmas and weddings.
    names: [pilau, pilau ya nyama]
    cues:
      - a woman cooks spiced rice for a feast
      - a holiday lunch
      - guests are served rice and meat
      - a big pot of fragrant rice
      - a festive meal on the coast
      - mama anapika wali wa viungo kwa sikukuu
    when: [spiced rice, fragrant rice, rice and meat, cardamom, cumin, cinnamon, holiday lunch, feast, viungo, sikukuu]
    unless: [farm, tour, harvest]
    scene: {who: A woman, does: serves pilau, where: at a family feast}
    context:
      - use: [swahili-pilau]
        weight: 2
    sources:
      - https://www.amozanzibartours.com/local-food-in-tanzania-and-zanzibar.html
      - http://msongo.blogspot.com/2012/07/misosi-foodsloved-in-tanzania.html
  - id: chipsi-mayai
    topic: food
    about: The favourite street food is an omelette full of chips.
    names: [chipsi mayai, chips mayai, chipsi zege, chips zege, チプシマヤイ, 薯条煎蛋]
    cues:
      - a vendor makes a chip omelette
      - eggs are poured over fries
      - a popular street snack
      - students eat fries and egg
      - a roadside chips stall at night
      - muuzaji anamimina mayai juu ya chipsi
    when: [chips, fries, omelette, omelet, egg, chipsi, mayai, kiepe, zege]
    scene: {who: A vendor, does: makes chipsi mayai, where: at a street stall}
    context:
      - aspect: food
        names: [chipsi mayai, chips mayai]
        expect: [a round omelette packed with French fries (chipsi mayai)]
        instead: [a burger with fries, a pizza]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - a cook pouring beaten egg over fries in a pan
          - a cook flipping a round omelette of fries in a small pan
        when: [make, cook, pour, flip, fry, crack, prepare, anakaanga, anapika, anatengeneza]
    sources:
      - https://www.amozanzibartours.com/local-food-in-tanzania-and-zanzibar.html
      - https://www.shadowsofafrica.com/sl/testing-traditional-tanzanian-food
  - id: mishkaki
    topic: food
    about: Mishkaki are skewers of marinated meat, grilled slowly over coals in the street.
    names: [mishkaki, mshikaki, mishikaki, mishakiki, mshakiki, ムシカキ]
    cues:
      - a vendor grills skewers
      - beef kebabs at a roadside grill
      - friends eat skewers at night
      - smoke rises from a street barbecue
      - marinated meat on sticks
    when: [skewer, kebab, on sticks, brochette, marinated, street barbecue, vijiti, anachoma]
    unless: [seafood, Forodhani, octopus]
    scene: {who: A vendor, does: grills mishkaki, where: in the evening}
    context:
      - aspect: food
        names: [mishkaki, mshikaki, mishikaki]
        expect: [skewers of small dark meat cubes over charcoal (mishkaki)]
        instead: [burgers on a gas grill, meat on a vertical spit]
        weight: 2
    sources:
      - https://globaldiversityhub.com/famous-dish-in-tanzania/
      - https://www.shadowsofafrica.com/sl/testing-traditional-tanzanian-food
  - id: nyama-choma
    topic: food
    about: Roast goat or beef is served chopped on a wooden board.
    names: [nyama choma, mbuzi choma, ニャマチョマ, 냐마초마, ньяма чома]
    cues:
      - friends share roast goat
      - a weekend barbecue in Arusha
      - a butcher grills ribs over charcoal
      - a waiter chops meat at the table
      - roast meat with grilled bananas
    when: [roast goat, roasted goat, goat meat, roast meat, grilled meat, barbecue, ribs, butcher, choma, mbuzi wa kuchoma]
    unless: [wedding, bride, skewer, ndafu]
    scene: {who: Friends, does: share nyama choma, where: in Arusha}
    context:
      - use: [nyama-choma]
        weight: 2
    behavior:
      - use: [eating-by-hand]
        when: [eating, bite, pick, dip, kula, anakula, wanakula, inakula, wakila]
    sources:
      - https://blog.touramigo.com/country/tanzania/tanzania-eats
      - https://globaldiversityhub.com/famous-dish-in-tanzania/
  - id: ndizi-nyama
    topic: food
    about: Green bananas are stewed with meat.
    names: [ndizi nyama, ndizi na nyama, mtori, machalari]
    cues:
      - a woman cooks banana stew
      - plantains simmer with beef
      - a dish from the slopes of Kilimanjaro
      - a grandmother peels green bananas
      - a Chagga family meal
      - bibi anapika ndizi mbichi na nyama
    when: [banana stew, green banana, cooking banana, plantain, banana soup, Chagga meal, Haya, ndizi, matoke, machalari]
    unless: [beer, brew, mbege]
    scene: {who: A grandmother, does: serves ndizi nyama, where: in Moshi}
    context:
      - aspect: food
        names: [ndizi nyama, ndizi na nyama, mtori]
        expect: [whole peeled green bananas stewed with beef (ndizi nyama), a thick pale soup of mashed bananas with beef]
        instead: [banana slices on pancakes, a clear noodle soup]
        weight: 2
    sources:
      - http://msongo.blogspot.com/2012/07/misosi-foodsloved-in-tanzania.html
      - https://www.shadowsofafrica.com/sl/testing-traditional-tanzanian-food
  - id: mandazi
    topic: food
    about: Mandazi, pieces of lightly sweet fried dough, go with the morning tea.
    names: [mandazi, maandazi, マンダジ, мандази]
    cues:
      - a woman fries dough for breakfast
      - morning tea with doughnuts
      - a breakfast stall
      - children buy a fried snack before school
      - a family has a traditional breakfast
      - mama anakaanga maandazi asubuhi
    when: [doughnut, donut, fried dough, fry dough, dough, breakfast, morning tea, kifungua kinywa, andazi, chai]
    unless: [hotel, cereal, rice cake, flatbread, chapati, vitumbua]
    scene: {who: A woman, does: fries mandazi, where: for breakfast}
    context:
      - use: [mandazi]
        weight: 2
    sources:
      - https://www.shadowsofafrica.com/sl/testing-traditional-tanzanian-food
  - id: forodhani
    topic: markets
    about: Stone Town's seafront fills at night with stalls of seafood skewers and folded, fried Zanzibar pizza.
    names: [Forodhani, Zanzibar pizza, 福罗达尼夜市, フォロダニ]
    cues:
      - a night food market by the sea
      - vendors grill seafood at dusk
      - tourists try street food in Stone Town
      - a cook folds a stuffed pancake
      - lamp-lit food stalls on the waterfront
    when: [night market, night food market, food market, seafood, waterfront, seafront, food stalls, stuffed pancake, lamp-lit, lobster, soko la usiku]
    unless: [dive, jump, leap, auction, Dar es Salaam, diver, flip, somersault, makachu]
    scene: {who: Visitors, does: eat at Forodhani Gardens, where: in the evening}
    context:
      - aspect: food
        names: [Forodhani night market, Zanzibar pizza]
        expect:
          - lamp-lit tables covered in rows of seafood skewers (Forodhani)
          - a folded square of stuffed dough on a griddle
        instead: [a round pizza from an oven, food trucks]
        weight: 2
    sources:
      - https://www.amozanzibartours.com/local-food-in-tanzania-and-zanzibar.html
      - https://globaldiversityhub.com/famous-dish-in-tanzania/
  - id: street-coffee
    topic: everyday
    about: Men gather on benches to argue over tiny cups of black coffee and peanut brittle.
    names: [kahawa, muuza kahawa]
    cues:
      - men drink coffee on a street corner
      - a coffee seller makes his round
      - old men chat on a bench over coffee
      - a vendor pours from a kettle
      - a morning at the baraza
      - a coffee seller pours small cups for men on a stone bench
      - wazee wanakunywa kahawa kijiweni
    when: [coffee, coffee seller, kettle, tiny cups, small cups, peanut brittle, stone bench, vikombe, birika, kashata, kijiwe]
    unless: [latte, espresso, barista, farm, harvest, pound, roast, mortar, plantation, Chagga, shamba, cherries, office, cafe]
    scene: {who: Men, does: drink coffee, where: on a street corner in Dar es Salaam}
    behavior:
      - aspect: action
        expect:
          - a vendor pouring coffee from a kettle into tiny cups
          - men on benches sipping from tiny handleless cups
          - a conical metal kettle on a small brazier beside tiny cups
        instead: [a barista pouring latte art]
        weight: 2
    sources:
      - https://mrhsglobal.blogspot.com/2019/02/happy-valentines-day-day-started-with.html
      - https://medium.com/barnies-notes/usazi-s01e02-kahawa-na-bao-kijiwe-fix-32746257dc99
  - id: wedding
    topic: weddings
    about: Guests dance up in lines with their gifts, and the couple carve a whole roast goat as a second cake.
    names: [ndafu, harusi]
    cues:
      - a couple gets married
      - a wedding reception in a hall
      - guests bring gifts to the newlyweds
      - a bride and groom feed each other
      - wageni wanacheza wakipeleka zawadi kwa maharusi
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, reception, maharusi, ndoa, ukumbi, ukumbini]
    unless: [Maasai, Muslim, Swahili, Zanzibar, beach, anniversary, henna, prepare, day before, nikah, mosque, msikitini, kitchen party, send-off, convoy, hina, mtarajiwa, vyombo]
    scene: {who: Guests, does: bring their gifts, where: at a wedding reception}
    identity:
      - aspect: dress
        expect:
          - a bride in a white gown among guests in bright matching colours
          - wedding guests in bright tailored wax prints
        instead: [a couple in kente cloth, a bride in a red sari]
    behavior:
      - aspect: action
        expect: ['guests dancing in a line, holding up gifts and cloths']
        instead: [a couple circling a sacred fire, guests showering banknotes on a dancer]
        weight: 2
        when: [gift, bring presents, their presents, zawadi, wanamtunza, kutunza]
      - aspect: action
        expect: [a bride and groom carving a whole roast goat]
        instead: [a couple circling a sacred fire]
        when: [goat, ndafu, carve, roast, mbuzi]
      - aspect: action
        expect: [a bride kneeling or stooping to feed someone a piece of cake]
        instead: [a couple circling a sacred fire]
        when: [feed, cake, keki, anamlisha]
    sources:
      - https://treeandbetty.blogspot.com/2010/06
      - https://watotonatembo.wordpress.com/2012/11/19/big-up-for-your-great-decision-a-tanzanian-wedding/
  - id: wedding-band
    topic: music
    about: A small brass band plays from the back of a pick-up at the head of the wedding convoy.
    names: [beni ngoma, matarumbeta]
    cues:
      - a wedding convoy drives through town
      - a band plays for a wedding procession
      - trumpeters lead the bridal cars
      - a weekend wedding parade in Arusha
      - musicians ride ahead of the newlyweds
    when: [brass, trumpet, trumpeter, trombone, convoy, motorcade, pick-up, pickup, band, tarumbeta, msafara]
    unless: [taarab, military]
    scene: {who: A band, does: leads a wedding convoy, where: through Arusha}
    behavior:
      - aspect: action
        expect: [men playing trumpets and drums in a pick-up truck, a small brass band leading dancing wedding guests]
        instead: [a string quartet, a marching band in plumed hats]
        weight: 2
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-612.html
      - https://treeandbetty.blogspot.com/2010/06
  - id: friday-prayer
    topic: religion
    about: Zanzibar and the coast are mostly Muslim, and the call to prayer marks the day.
    communities: [Muslim, Zanzibari, Swahili]
    cues:
      - men pray at a mosque
      - Friday prayers on the island
      - an imam leads the prayer
      - a father takes his son to the mosque
      - waumini wanaswali msikitini siku ya Ijumaa
    when: [mosque, imam, Friday prayer, Muslim, prayer mat, prostrate, call to prayer, msikiti, msikitini, swala, wanaswali, Ijumaa]
    unless: [church, Christian, Hindu, wedding, nikah, Eid, Idd, iftar, funeral]
    scene: {who: Men, does: attend Friday prayers, where: in Zanzibar}
    identity:
      - use: [kanzu-and-kofia]
    behavior:
      - use: [prayer-in-rows]
        weight: 2
        when: [praying, imam, rows, swala, wanaswali, kuswali]
    sources:
      - http://www.gallerytours.net/history-and-culture-of-zanzibar/
  - id: madrasa
    topic: religion
    about: Zanzibari children learn their prayers and manners at the neighbourhood madrasa.
    names: [madrasa, madrassa]
    communities: [Muslim, Zanzibari, Swahili]
    cues:
      - children study the Quran
      - a religious class on the island
      - pupils recite with their teacher
      - girls in headscarves learn to read Arabic
      - an afternoon Quran school
      - watoto wanasoma Kurani na ustadhi wao
    when: [Quran, Koran, Qur'an, Quranic, recite, Arabic, religious class, Islamic school, ustadh, Kurani, juzuu, chuoni]
    scene: {who: Children, does: study at a madrasa, where: in Zanzibar}
    identity:
      - aspect: dress
        expect:
          - boys in white robes and embroidered caps
          - girls in long matching headscarves
        instead: [children in blazers and ties]
        when: [child, pupil, boy, girl, student, class, recite, lesson, watoto, wanafunzi]
    context:
      - aspect: setting
        expect:
          - a room of floor mats with books on low folding stands
          - children in white robes and caps or long matching headscarves
    behavior:
      - aspect: action
        expect: [children sitting on floor mats reciting from books]
        instead: [children at computers]
        when: [recite, read, study, learn, memorise, memorize, chant, lesson, class, wanasoma]
    sources:
      - http://www.gallerytours.net/history-and-culture-of-zanzibar/
  - id: muslim-funeral
    topic: funerals
    about: Muslims are shrouded, prayed over by standing rows, and buried within a day.
    names: [mazishi, janaza, swala ya jeneza]
    communities: [Muslim, Zanzibari, Swahili]
    cues:
      - a Muslim funeral
      - men carry the dead from the mosque
      - a funeral on the coast
      - a funeral prayer
      - mourners bury a relative in Zanzibar
    when: [Muslim, mosque, shroud, bier, Zanzibar, Pemba, coast, Stone Town, imam, janaza, sanda, Kiislamu, msikitini]
    unless: [church, Christian, Maasai, kanisa, kanisani, mchungaji, padri, pastor, priest, choir]
    scene: {who: Neighbours, does: hold a funeral, where: in Zanzibar}
    identity:
      - use: [kanzu-and-kofia]
        when: [Muslim, mosque, Zanzibar, Pemba, coast, Stone Town, imam, shroud, bier, janaza, Kiislamu, msikitini]
      - aspect: dress
        expect: [mourners in embroidered caps or wrapped in printed cloths]
        instead: [mourners in black suits and veiled hats]
    behavior:
      - use: [funeral-prayer-and-bier]
        weight: 2
        when: [coffin, praying, shroud, sanda, wanabeba, wanaswali]
    sources:
      - https://isb.org/ufaqs/what-exactly-is-a-janaza-and-what-should-i-expect-if-i-attend-one/
      - http://www.gallerytours.net/history-and-culture-of-zanzibar/
  - id: church-choir
    topic: religion
    about: Church choirs, kwaya, sing in Swahili and step together as they sing.
    names: [kwaya, wanakwaya]
    communities: [Christian]
    cues:
      - a choir sings in church
      - a Sunday service
      - a gospel choir performs outdoors
      - singers rehearse hymns
      - a Christmas service
      - waimbaji wanaimba na kucheza kanisani Jumapili
    when: [choir, church, gospel, hymn, Sunday service, congregation, Mass, kanisa, kanisani, ibada, wanakwaya, injili]
    unless: [mosque, wedding, funeral, cathedral]
    scene: {who: A choir, does: sings, where: at a Sunday service}
    identity:
      - aspect: dress
        expect: [singers in matching outfits of bright printed cloth]
        instead: [choirboys in white ruffs and cassocks]
        when: [choir, kwaya, wanakwaya, singer, waimbaji]
      - aspect: dress
        expect:
          - churchgoers in bright tailored wax prints
          - singers in matching shirts, dresses or robes
        instead: [people in winter coats]
    behavior:
      - aspect: action
        expect: [rows of singers stepping and swinging their arms together]
        instead: [a choir standing still with folders]
        when: [choir, sing, kwaya, wanakwaya, hymn, wanaimba, inaimba]
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-612.html
      - http://www.cp-pc.ca/english/tanzania/arts.html
  - id: ngoma
    topic: dance
    about: Ngoma means both drum and dance. Each people has its own, danced to hand drums, rattles and whistles.
    names: [ngoma, sindimba, mdundiko]
    cues:
      - villagers perform a traditional dance
      - drummers and dancers at a celebration
      - a cultural troupe performs
      - women dance to drums
      - a dance at the Bagamoyo arts festival
      - rival troupes compete with drums after the harvest
      - kikundi kinacheza ngoma za asili kijijini
    when: [traditional dance, folk dance, tribal dance, troupe, drummer, drum, cultural dance, villagers dance, ngoma za asili, wanacheza, wacheza ngoma]
    unless: [Maasai, snake, mask, Bongo Flava, Gogo, Wagogo, brass, Maulidi, tambourine]
    scene: {who: A troupe, does: performs a traditional dance, where: at a festival}
    identity:
      - aspect: dress
        expect: [dancers with printed cloths or fibre skirts around the hips, dancers with ankle bells swinging hoes]
        instead: [dancers in leopard hides with shields, dancers in kente cloth]
        when: [performance]
    behavior:
      - aspect: action
        expect: [barefoot dancers rolling their hips beside hand drummers, drummers beating tall wooden hand drums for a ring of dancers, a troupe swinging hoes in unison beside big drums]
        instead: [couples dancing in a ballroom hold, men jumping straight up]
        weight: 2
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-611.html
      - https://govisitkenya.com/tanzanian-folklore.html
  - id: snake-dance
    topic: dance
    about: Sukuma troupes dance to drums with live snakes.
    names: [bugobogobo, gobogobo, snake dance]
    communities: [Sukuma]
    cues:
      - Sukuma dancers perform with snakes
      - a dancer handles a python
      - a snake coils round a dancer
      - a troupe shows its live snakes
      - drummers and a snake at Bujora
    when: [snake, python, serpent, Bujora, nyoka, chatu, live snakes, Wasukuma, Bulabo]
    unless: [zoo, park]
    scene: {who: Sukuma dancers, does: perform the snake dance, where: near Mwanza}
    behavior:
      - aspect: action
        names: [bugobogobo, gobogobo]
        expect:
          - dancers twirling hoes beside big drums (bugobogobo)
          - a dancer holding a large python beside drummers
        instead: [a man playing a pipe to a cobra in a basket]
        weight: 2
    sources:
      - https://govisitkenya.com/tanzanian-folklore.html
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-611.html
  - id: mapiko
    topic: dance
    about: Makonde dancers wear carved helmet masks at initiations.
    names: [mapiko, lipiko, Makonde mask dance, Makonde masquerade, Makonde initiation, Makonde masked dancer]
    communities: [Makonde]
    cues:
      - a Makonde masked dance
      - a masked dancer at an initiation
      - a spirit dancer in the south-east
      - a mask dance in Mtwara
      - a Makonde ceremony with drums
    when: [mask, masked, masquerade, spirit dancer, helmet, Makonde dance, Makonde ceremony, Mtwara, kinyago, Wamakonde]
    unless: [carve, carver, stall, shop]
    scene: {who: A Makonde dancer, does: performs mapiko, where: in a village}
    identity:
      - aspect: dress
        names: [mapiko, lipiko]
        expect:
          - a lifelike carved wooden helmet mask (mapiko)
          - a cloth-wrapped dancer in a carved wooden helmet mask
        instead: [a dancer in a feathered carnival mask]
        weight: 2
    behavior:
      - aspect: action
        expect: [a masked dancer stamping and shaking before drummers]
        instead: [dancers in a synchronised line]
        when: [dancing, perform, stamp, drum, anacheza]
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-611.html
      - https://govisitkenya.com/tanzanian-folklore.html
  - id: adumu
    topic: dance
    about: Young Maasai men take turns to leap straight up, to chanting and no drums.
    names: [adumu, jumping dance, aigus, 马赛跳跃舞, マサイジャンプ, Wamaasai wanaruka, Wamaasai wakiruka, Kimaasai wanaruka, Kimaasai wakiruka, ngoma ya Kimaasai]
    communities: [Maasai, Masai]
    cues:
      - Maasai warriors dance
      - young men compete to jump highest
      - morans chant and leap
      - a Maasai village welcomes visitors
      - vijana wa Kimaasai wanaruka juu wakiimba
      - men dance at a celebration
      - young men perform their traditional dance
    when: [jump, leap, moran, warrior, Maasai dance, Maasai men, highest, bounce, kuruka, wanaruka, Maasai dancer, Masai dancer, Masai dance, Masai men, Maasai youth, Samburu men, morani, wakiruka]
    unless: [shave, cattle, sea, women, woman, girls]
    scene: {who: Maasai men, does: dance, where: near Ngorongoro}
    identity:
      - use: [maasai-shuka]
    behavior:
      - use: [maasai-jumping]
        weight: 2
    sources:
      - https://www.wherearesueandmike.com/2011/10/jumping-with-maasai-warriors-in-tanzania/
      - https://www.globalfirstnations.com/peoples/maasai.html
  - id: maasai-women
    topic: dress
    about: Maasai women wear wide bead collars, and set them bouncing as they sing.
    names: [Maasai beadwork]
    communities: [Maasai, Masai]
    cues:
      - Maasai women sing and dance
      - a Maasai woman in traditional dress
      - women thread beads under a tree
      - Maasai women make jewellery
      - wanawake wa Kimaasai wanatunga shanga
      - women make jewellery in the shade
      - women sing and dance at a celebration
    when: [bead, beadwork, collar, necklace, jewellery, jewelry, Maasai woman, Maasai women, Maasai girl, shanga, ushanga]
    unless: [plaster, milk, Datoga, build]
    scene: {who: Maasai women in ceremonial dress, does: sing, where: at a celebration}
    identity:
      - use: [bead-collar]
        weight: 2
        when: [woman, girl, bride, collar, necklace, wear, adorn, mwanamke, wanawake, msichana]
    behavior:
      - aspect: action
        expect: [women bobbing so that their wide bead collars bounce]
        instead: [women twirling in full skirts]
        when: [dancing, bounce, wanacheza]
    sources:
      - https://www.wherearesueandmike.com/2011/10/jumping-with-maasai-warriors-in-tanzania/
      - https://www.globalfirstnations.com/peoples/maasai.html
  - id: maasai-herding
    topic: everyday
    about: Cattle are the Maasai's wealth. Herders in red or blue shukas walk them to grass and water.
    communities: [Maasai, Masai]
    cues:
      - a Maasai herder with his cattle
      - a boy tends goats on the savannah
      - herders lead cows to water
      - a Maasai man walks across the plain
      - cattle come home at dusk
      - Mmaasai anachunga ng'ombe wake
    when: [herd, herder, herdsman, cattle, cow, goat, graze, livestock, pastoralist, shepherd, ng'ombe, mbuzi, anachunga, mifugo]
    unless: [wildebeest, dairy, roast, Sukuma, Datoga, cart, coconut]
    scene: {who: A Maasai man, does: herds his cattle, where: on the plains}
    identity:
      - use: [maasai-shuka]
        weight: 2
    context:
      - aspect: setting
        expect: [open dry grassland with scattered thorn trees]
        instead: [a fenced green pasture with a red barn]
        when: [plain, savannah, savanna, grassland, graze]
    behavior:
      - aspect: action
        expect: [a herder with a long stick among humped cattle]
        instead: [a cowboy on horseback with a lasso]
        when: [cattle, cow, ng'ombe]
    sources:
      - https://www.globalfirstnations.com/peoples/maasai.html
      - https://www.archiboldclutterbuck.co.uk/maasai
  - id: boma
    topic: homes
    about: Maasai women build the houses of branches, mud and dung. Men ring the homestead with thorn.
    names: [boma, enkang, manyatta, enkaji]
    communities: [Maasai, Masai]
    cues:
      - a Maasai village
      - a woman plasters her house
      - a family outside their homestead on the plains
      - visitors enter a Maasai home
      - morning in a herders' settlement
      - women build a house
      - a woman repairs the walls of her house
    when: [homestead, hut, Maasai village, Maasai home, plaster, dung, thorn fence, kraal, settlement, enkaji, Maasai women, Maasai woman, Maasai house, Maasai family]
    unless: [Chagga, Hadza, Sukuma, beach, Zanzibar]
    scene: {who: A Maasai family, does: starts the day, where: at their homestead}
    context:
      - use: [maasai-homestead]
        weight: 2
        when: [manyatta, enkang, boma, enkaji, homestead, hut, village, home, settlement, kraal, fence]
    behavior:
      - aspect: action
        expect: [a woman smearing mud and dung on a low hut by hand]
        instead: [a builder laying bricks]
        when: [plaster, smear, dung, build, repair, anakandika]
    sources:
      - https://www.archiboldclutterbuck.co.uk/maasai
  - id: taarab
    topic: music
    about: Zanzibar's taarab is Swahili poetry, sung to an orchestra with Arab and Indian sounds.
    names: [taarab, kidumbak, taarabu, tarabu, 塔拉勃, ターラブ, таараб]
    communities: [Swahili, Zanzibari]
    cues:
      - a Swahili orchestra plays
      - a singer performs island music
      - a music club rehearses in Stone Town
      - musicians play zither and violins
      - an evening of Swahili love songs
      - an orchestra plays for women in bright dresses in Zanzibar
    when: [orchestra, oud, lute, violin, zither, qanun, Swahili song, Swahili love songs, island music, music club, udi, mwimbaji]
    unless: [dancing to taarab, dance to taarab, radio, loudspeaker, redio]
    scene: {who: An orchestra, does: plays taarab, where: in Zanzibar}
    behavior:
      - use: [taarab]
        weight: 2
    sources:
      - http://www.cp-pc.ca/english/tanzania/arts.html
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-612.html
  - id: kanga
    topic: dress
    about: Women wear kangas in pairs, one around the waist and one over the head or shoulders.
    names: [kanga, khanga, 康加布, カンガ, канга]
    cues:
      - a woman wears traditional dress
      - a woman ties a printed wrap
      - a shopper chooses cloths with proverbs
      - women in colourful wraps
      - a village woman in her best cloth
      - mwanamke anajifunga nguo yenye methali
    when: [wrap, wrapper, printed cloth, proverb, saying, sarong, traditional dress, best cloth, methali, ujumbe, leso]
    unless: [Maasai, man, men, kitenge, tailor, baby]
    scene: {who: A woman in traditional dress, does: walks, where: through her village}
    identity:
      - use: [kanga-cloth]
        weight: 2
        names: [kanga cloth, kanga, khanga]
    sources:
      - http://www.cp-pc.ca/english/tanzania/arts.html
      - https://passedports.wordpress.com/2009/09/03/notes-from-zanzibar/
  - id: tingatinga
    topic: everyday
    about: Tingatinga paintings show bright, stylised animals in glossy enamel.
    names: [Tingatinga, Tinga Tinga, 挺嘎挺嘎, ティンガティンガ, 팅가팅가, тингатинга]
    cues:
      - an artist paints colourful animals
      - a painters' cooperative
      - a stall sells bright paintings
      - a painter works with enamel
      - tourists buy local art
    when: [painter, painting, paint, enamel, canvas, artist, local art, mchoraji, anachora, michoro]
    unless: [henna, wall, house, boat, rock, cave]
    scene: {who: An artist, does: works on a Tingatinga painting, where: in Dar es Salaam}
    context:
      - aspect: object
        names: [Tingatinga, Tinga Tinga, 挺嘎挺嘎, ティンガティンガ, 팅가팅가, тингатинга]
        expect: [glossy paintings of bright dotted cartoon-like animals (Tingatinga), a painter brushing bright enamel animals on a square board]
        instead: [realistic oil portraits, black ink landscapes]
        weight: 2
    sources:
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-612.html
  - id: makonde-carving
    topic: everyday
    about: The Makonde carve blackwood into masks, spirits and towers of intertwined figures.
    names: [Makonde carving, Makonde sculpture, 马孔德木雕, マコンデ彫刻]
    communities: [Makonde]
    cues:
      - a carver works on ebony
      - a woodcarvers' market at Mwenge
      - a sculptor chisels dark wood
      - a family tree sculpture
      - a craftsman polishes a figure
      - mchongaji anachonga kinyago cha mpingo
    when: [carver, carve, carving, ebony, blackwood, sculptor, sculpture, chisel, woodcarver, Mwenge, vinyago, mchongaji, anachonga, mpingo]
    unless: [door, goat, boat, canoe, dhow, torch]
    scene: {who: A Makonde carver, does: works on a sculpture, where: in his workshop}
    context:
      - aspect: object
        names: [Makonde carving]
        expect:
          - black wood sculptures of intertwined figures (Makonde carving)
          - black wood carvings of animals or tall thin figures
        instead: [white marble statues, a painted totem pole]
        weight: 2
    behavior:
      - aspect: action
        expect: [a seated man chiselling a piece of black wood]
        instead: [a person at a potter's wheel]
        when: [carve, carver, chisel, sculptor, work, shape, mchongaji, anachonga]
    sources:
      - http://www.cp-pc.ca/english/tanzania/arts.html
      - http://what-when-how.com/Tutorial/topic-1685cjqf5/Tanzania-612.html
  - id: seaweed
    topic: everyday
    about: At low tide, Zanzibari women in kangas wade out to tend seaweed grown on ropes.
    names: [mwani, seaweed farm, seaweed farmer, seaweed harvest, harvest seaweed]
    cues:
      - women farm in the shallows
      - a harvest at low tide
      - women tie plants to ropes in the sea
      - a farmer carries her crop up the beach
      - women work in a lagoon
      - wanawake wanavuna mwani maji yakiwa yamekupwa
    when: [low tide, shallows, lagoon, wade, algae, ropes, stakes, Paje, Jambiani, baharini, seaweed]
    unless: [octopus, snorkel, kitesurf, fisherman, sushi]
    scene: {who: Women, does: harvest seaweed, where: in Zanzibar}
    identity:
      - aspect: dress
        expect: [women in bright long wraps and headscarves]
        instead: [people in wetsuits, women in bikinis]
        when: [women, wanawake, mwanamke]
    behavior:
      - aspect: action
        expect: [women bending over rows of stakes in shallow sea, women carrying or drying heaps of red and green seaweed, a woman in a bright wrap wading through turquoise shallows]
        instead: [divers swimming underwater]
        weight: 2
    sources:
      - https://www.robertogennaro.com/seaw-eed-man
      - https://passedports.wordpress.com/2009/09/03/notes-from-zanzibar/
  - id: dhow
    topic: everyday
    about: Fishermen sail wooden dhows and dugout outriggers.
    names: [dhow, ngalawa, jahazi, 独桅帆船, ダウ船, доу]
    cues:
      - a traditional sailing boat
      - fishermen sail home at sunset
      - sailors raise a big sail
      - tourists take a sunset sail
      - wavuvi wanarudi kwa mashua ya tanga
    when: [sail, sailor, sailing boat, sailboat, wooden boat, outrigger, lateen, fisherman, mashua, wavuvi, dau]
    unless: [yacht, speedboat, ferry, build, builder, boatbuilder, shipwright, hull, auction, lake, boatyard, shipyard, plank, caulk, adze, repair, half-built, boatbuilding, wanaunda, anaunda, fundi, Bootsbauer, Rumpf, Werft, Planke, chantier, astillero, 造船]
    scene: {who: Fishermen, does: sail home, where: to Nungwi}
    context:
      - use: [dhow]
        weight: 2
    sources:
      - https://passedports.wordpress.com/2009/09/03/notes-from-zanzibar/
  - id: stone-town
    topic: landmarks
    about: Zanzibar's old town is a maze of alleys, known for its carved wooden doors.
    names: [Mji Mkongwe, Zanzibar door, 桑给巴尔石头城, 石头城, ストーン・タウン, 스톤타운, Каменный город, Ciudad de Piedra]
    cues:
      - a walk through the old town of Zanzibar
      - a carved door with brass studs
      - tourists get lost in narrow alleys
      - a man cycles down an old lane
      - a historic Swahili quarter
    when: [alley, old town, carved door, brass studs, narrow lane, narrow street, lane, Swahili quarter, vichochoro, milango]
    unless: [coffee, wedding]
    scene: {who: A visitor, does: wanders, where: through Stone Town}
    context:
      - use: [swahili-doors]
        weight: 2
    sources:
      - https://kichanga.com/?p=3197
      - http://www.cp-pc.ca/english/tanzania/arts.html
  - id: bao
    topic: games
    about: Bao is played by sowing seeds around four rows of eight pits.
    names: [bao, wanacheza bao, mchezo wa bao]
    cues:
      - two men play a board game with seeds
      - a grandfather teaches a traditional game
      - a mancala game in the shade
      - a player drops seeds into pits
      - elders play on a stone bench
      - wazee wawili wanacheza mchezo wa kete kivulini
    when: [board game, seeds, pits, hollows, mancala, pebbles, wooden board, traditional game, kete, mashimo]
    unless: [chess, draughts, bun, buns, goal, goli, mpira, anafunga, steamed, dumpling, football]
    scene: {who: Two men, does: play bao, where: in the shade}
    context:
      - aspect: object
        names: [bao game, bao la kiswahili]
        expect: [a wooden board with four rows of seed-filled pits (bao game)]
        instead: [a chessboard, playing cards]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person dropping seeds one by one into pits]
        instead: [a person rolling dice]
        when: [play, drop, sow, move, scoop, turn, teach, wanacheza]
    sources:
      - http://zanzibar.net/specials/bao-game/
  - id: funeral
    topic: funerals
    about: Neighbours gather at the home every day until the burial. Women wear one kanga as a skirt and another as a shawl, and sit on the ground apart from the men.
    names: [msiba, matanga]
    cues:
      - mourners attend a funeral
      - neighbours come to give their condolences
      - women sit with a widow at her home
      - a village gathers to bury an elder
      - friends visit a bereaved family
      - majirani wamekusanyika kuwafariji wafiwa
    when: [funeral, mourn, mourner, burial, bury, bereaved, deceased, grieve, last respects, condolence, widow, coffin, maziko, matanga, rambirambi, waombolezaji, jeneza, marehemu]
    unless: [Zanzibar, Pemba, Muslim, Hindu, Maasai]
    scene: {who: Neighbours, does: come to mourn with a bereaved family, where: in a village near Arusha}
    identity:
      - aspect: dress
        expect: [women wrapped in printed cloths as skirts and shawls]
        instead: [women in black dresses and veiled hats]
    behavior:
      - aspect: action
        expect:
          - women in shawls sitting close together on the ground
          - mourners seated under an open-sided tent in a yard
        instead: [pallbearers dancing with a coffin, mourners filing past a casket in a carpeted parlour]
        when: [woman, widow, tent, sit, condolence, comfort, console, home, wanawake, wamekaa]
    sources:
      - http://callmebibi.blogspot.com/2014/03/cycle-of-life.html
      - http://mjohoro.blogspot.com/2008/08/our-first-funeral.html
  - id: market
    topic: markets
    about: The soko is a maze of stalls under tarpaulins, with goods laid on the ground, and grain, beans and spices heaped in big baskets.
    names: [Kariakoo Market, Darajani Market, soko la Kariakoo]
    cues:
      - a woman buys food at the market
      - traders sell bananas and mangoes at an open-air market
      - market day in a country town
      - a seller scoops beans from a sack for a customer
      - shoppers haggle over vegetables
      - mama ananunua matunda na mboga sokoni
    when: [market, marketplace, stall, vegetable, haggle, bargain, trader, seller, soko, sokoni, mboga, matunda, gulio, Kariakoo]
    unless: [supermarket, mall, Forodhani, livestock, fish, night, clothes, cloth, kanga, kitenge, carving, painting, derby, samaki, cattle, flower, bead, jewellery, jewelry, shoe, mitumba, second-hand, phone, electronics, souvenir, curio, nguo, viatu, simu, vitenge, mifugo, shanga, usiku]
    scene: {who: A woman, does: buys food, where: at a market in Morogoro}
    context:
      - aspect: setting
        expect:
          - big baskets and sacks heaped with rice, beans and spices
          - bananas and mangoes on tarpaulins on bare earth
          - crowded wooden stalls of tropical fruit under tarpaulins
        instead: [a supermarket aisle with trolleys, a vaulted bazaar hung with brass lamps]
    sources:
      - https://easttoafrica.blogspot.com/2012/06/soko-market.html
      - http://clareintheforest.blogspot.com/2006/01/kariakoo-market.html
  - id: maasai-greeting
    topic: greetings
    about: Maasai greet with a slow handshake or a bow of the head. A child offers its head, and the elder touches it.
    cues:
      - a Maasai child greets an old man
      - a Maasai elder greets the children
      - two Maasai men meet and greet each other
    communities: [Maasai]
    when: [greeting, bow, head, supa, sopa, takwenya, anamsalimia, wanasalimiana]
    unless: [jump, dance, tourist, shave]
    scene: {who: A Maasai child, does: greets an elder, where: at the homestead}
    identity:
      - use: [maasai-shuka]
    behavior:
      - aspect: greeting
        expect:
          - an elder laying a hand on a child's bowed head
          - two people lightly touching right palms
        instead: [a person pressing their palms together]
    sources:
      - https://sunsetafricasafari.com/understanding-maasai-greetings-in-kenya/
      - https://www.digitaljournal.com/life/when-in-kenya-dont-kiss-a-ladys-hand-spit-on-it/article/33316
  - id: mwaka-kogwa
    topic: festivals
    about: At the Shirazi new year in July the men of Makunduchi thrash each other with banana stalks, and a hut is burnt.
    names: [Mwaka Kogwa, Mwakakogwa]
    cues:
      - men in Makunduchi celebrate the new year in July
      - villagers fight with banana stems in Zanzibar
      - a thatched hut is burnt for the new year
    when: [Makunduchi, banana stalk, banana stem, Shirazi, mock fight, mock battle, new year, migomba, hut]
    unless: [fireworks, December, January, Maasai]
    scene: {who: Villagers, does: celebrate Mwaka Kogwa, where: in Makunduchi}
    behavior:
      - aspect: action
        expect:
          - men swinging banana stalks at each other in a field
          - a crowd around a small burning thatched hut
        instead: [people watching fireworks]
    sources:
      - http://www.lonelyplanet.com/tanzania/zanzibar-archipelago/travel-tips-and-articles/77254
  - id: hadza
    topic: everyday
    about: The Hadza of Lake Eyasi hunt with bows, gather honey and tubers, and make fire with a hand drill.
    names: [Hadza, Hadzabe, Wahadzabe, Hadzabe tribe, 哈扎人, ハッザ族, хадза]
    cues:
      - hunters track game with bows near Lake Eyasi
      - a man makes fire by twirling a stick
      - foragers collect honey from a baobab
    when: [hunter-gatherer, hunter, forager, forage, bow and arrow, arrow, Eyasi, wild honey, tuber, bushmen, wawindaji, upinde]
    unless: [Maasai, Datoga, blacksmith, lion]
    scene: {who: Hadza men, does: go hunting, where: near Lake Eyasi}
    context:
      - aspect: setting
        expect: [dry thorn bush with baobab trees]
        instead: [a rainforest]
    behavior:
      - aspect: action
        expect: [people carrying or drawing long wooden bows]
        instead: [a hunter with a rifle]
        when: [hunt, bow, arrow, track, shoot, stalk, aim, wanawinda]
      - aspect: action
        expect: [a person twirling a stick between the palms to make fire]
        instead: [a person striking a match]
        when: [fire, ember, twirl, moto]
    sources:
      - https://barakatrails.co.tz/itinerary/the-hadzabe-and-datoga-tribe/
  - id: banana-beer
    topic: dining
    about: Around Kilimanjaro beer is brewed from bananas and sprouted millet, and passed round in one big cup.
    names: [mbege, banana beer]
    cues:
      - Chagga elders share a local brew on Kilimanjaro
      - a woman brews beer from bananas and millet
      - neighbours pass a calabash round
    when: [beer, brew, millet, calabash, local brew, ferment, pombe, kata, ulezi]
    unless: [bottle, lager, bar, coffee, tea]
    scene: {who: Chagga elders, does: share mbege, where: near Moshi}
    context:
      - aspect: food
        expect: [a thick cloudy drink in a big calabash or plastic mug]
        instead: [bottles of clear lager]
    sources:
      - http://www.travelblog.org/Africa/Tanzania/North/Tarangire-National-Park/blog-1081354.html
  - id: swahili-bride
    topic: weddings
    about: Before a Swahili wedding the women scrub the bride with flowers and spices, and draw henna on her hands and feet.
    names: [singo, piko, Swahili bride, Zanzibari bride, bibi harusi wa Kiswahili]
    cues:
      - women prepare a bride in Stone Town the day before her wedding
      - a bride has henna painted in Zanzibar
      - a Swahili wedding on the coast
      - women sing around a bride wrapped in a kanga
      - bibi harusi anachorwa hina mikononi
    when: [henna, scrub, sandalwood, Swahili bride, Swahili wedding, Zanzibar, Zanzibari, Stone Town, coast, hina, somo, kungwi]
    unless: [groom, nikah, mosque, tourist, Eid]
    scene: {who: A Swahili bride, does: is prepared for her wedding, where: in Zanzibar}
    identity:
      - aspect: dress
        expect:
          - floral henna patterns on a woman's hands, arms or feet
          - a seated woman wrapped in a bright printed cloth
        instead: [a bride in a red sari]
    sources:
      - https://www.hotelmatlai.com/post/journey-into-tradition-exploring-the-riches-of-swahili-weddings
  - id: kitchen-party
    topic: weddings
    about: Before a wedding, women in matching cloth advise the bride, and dance up to her with gifts for her house.
    names: [kitchen party, send-off party, sendoff party]
    cues:
      - women bring kitchen gifts to a bride before her wedding
      - a bride's send-off in a decorated hall
      - a bride-to-be is given a farewell party by her family before the wedding
      - wanawake wanamletea bibi harusi mtarajiwa vyombo
    when: [send-off, sendoff, bride-to-be, bridal shower, farewell, kitchen gifts, utensils, pots and pans, household gifts, advice, advise, vyombo, kumuaga]
    unless: [office, colleague, retirement]
    scene: {who: Women, does: hold a kitchen party for a bride, where: in Dar es Salaam}
    identity:
      - aspect: dress
        expect:
          - women in bright long dresses of matching cloth or colour
          - a bride-to-be in a bright gown on a decorated stage
        instead: [women in saris]
    behavior:
      - aspect: action
        expect: [women dancing forward with household gifts]
        instead: [guests leaving parcels on a table]
        when: [gift, present, utensil, pot, pan, zawadi, vyombo]
    sources:
      - http://jesseunstuck.blogspot.com/2011/05/party-in-kitchen.html
      - http://lily.co.ke/2009/12/22/the-tz-wedding-the-ladies/
  - id: nikah
    topic: weddings
    about: A Zanzibari marriage is contracted among the men, usually at the mosque. Men and women then celebrate apart.
    names: [nikah, nikaha, akdi]
    communities: [Swahili, Zanzibari, Muslim]
    cues:
      - a groom makes his marriage vow before the sheikh
      - men witness a marriage at the mosque
      - halwa and coffee are served after a wedding contract
      - a Zanzibari groom clasps the imam's hand
      - bwana harusi anafunga ndoa msikitini
    when: [mosque, kadhi, sheikh, imam, contract, halwa, Zanzibari groom, Swahili groom, Muslim groom, Muslim wedding, dagger, msikitini]
    unless: [church, Hindu, henna]
    scene: {who: A groom, does: makes his nikah, where: in Zanzibar}
    identity:
      - aspect: dress
        expect: ['a groom in a white robe with a cloak, turban or embroidered cap']
        instead: [a groom in a tuxedo]
        weight: 2
    behavior:
      - aspect: action
        expect: [men in white robes seated close on the floor around a groom]
        instead: [a couple exchanging rings at an altar]
    sources:
      - https://fumba.town/in-love-with-tradition/
      - http://paulalanlevy.blogspot.com/2014/08/two-zanzibar-wedding-celebrations-first.html
  - id: eid
    topic: festivals
    about: Zanzibar keeps Eid, or Sikukuu, for four days, with new clothes, visits, and fairs on open grounds.
    names: [Eid, Idd, Eid al-Fitr, Eid el-Fitr, Eid al-Adha, Sikukuu ya Idi]
    communities: [Muslim, Zanzibari, Swahili]
    cues:
      - Muslims celebrate the end of Ramadan
      - girls show off new dresses after the month of fasting
      - families crowd a fairground after Ramadan
      - Waislamu wanasherehekea mwisho wa Ramadhani
    when: [end of Ramadan, after Ramadan, month of fasting, new moon, feast of sacrifice, Mnazi Mmoja, mwisho wa Ramadhani, Idi]
    scene: {who: Families, does: celebrate Eid, where: in Zanzibar}
    identity:
      - aspect: dress
        expect:
          - men and boys in white robes and embroidered caps
          - women and girls in bright new dresses and headscarves
        instead: [men in checked headcloths held by black cords]
        weight: 2
    behavior:
      - use: [prayer-in-rows]
        when: [pray, prayer, imam, swala, wanaswali]
    sources:
      - http://zanzibar.net/music_culture/festivals-events/religious-festivals-eid-ul-fitr/
  - id: futari
    topic: festivals
    about: The meal that breaks the Ramadan fast is called futari.
    names: [futari, iftar, iftari]
    communities: [Muslim, Zanzibari, Swahili]
    cues:
      - a family breaks the Ramadan fast
      - neighbours share the sunset meal in Ramadan
      - men eat dates and porridge outside a mosque at dusk
      - familia inafuturu jioni
    when: [Ramadan, Ramadhan, Ramadhani, break the fast, break their fast, fasting, dates, kufuturu, wanafuturu, inafuturu]
    unless: [Eid, Idd, end of Ramadan]
    scene: {who: A family, does: gathers for futari, where: in Zanzibar}
    context:
      - aspect: food
        expect: ['dates, cups of gruel and dishes of cassava or bananas']
        instead: [glasses of wine and beer]
    behavior:
      - aspect: eating
        expect: [people on a mat eating from shared dishes by hand]
        instead: [people eating with knives and forks]
        when: [eating, break, gather, wanafuturu, inafuturu]
    sources:
      - https://topic.finmail.com/blog/category/world-cuisine/african-cuisine/tanzanian-cuisine/page/3
  - id: maulidi
    topic: religion
    about: Zanzibaris sing the Prophet's praise to frame drums. In Maulidi ya Homu, a kneeling line of men sways like a wave.
    names: [Maulidi ya Homu, Maulidi, Maulid, Mawlid]
    communities: [Muslim, Zanzibari, Swahili]
    cues:
      - men chant and sway for the Prophet's birthday
      - a Sufi group performs on its knees
      - boys sing praise poems with tambourines
      - wanafunzi wanaimba kaswida kwa dufu
    when: [Prophet, Sufi, sway, qasida, kasida, kaswida, tambourine, frame drum, dufu, Mtume, dhikr]
    unless: [church, choir]
    scene: {who: Men, does: perform Maulidi ya Homu, where: in Zanzibar}
    identity:
      - use: [kanzu-and-kofia]
    behavior:
      - aspect: action
        expect:
          - a kneeling row of men in white swaying in unison
          - rows of boys in white chanting with frame drums
        instead: [dervishes whirling in tall hats]
        weight: 2
    sources:
      - https://trvl.com/zanzibar/zanzibar-maulid-dance
      - https://zanzibar.net/music_culture/music_styles/religious_music/
  - id: feeding-cake
    topic: family
    about: At a birthday, graduation or farewell, the person honoured feeds each guest a small piece of cake on a toothpick.
    names: [kulishana keki]
    cues:
      - a girl shares her birthday cake with the guests
      - a graduate feeds cake to his parents
      - guests come up one by one for a bite of cake
      - a family celebrates a birthday with cake
      - mtoto anawalisha wazazi keki
    when: [cake, toothpick, keki, anawalisha, anamlisha, kulisha, birthday cake, feed cake]
    unless: [wedding, bride, bake, bakery, rice cake, candles]
    scene: {who: A girl, does: shares her birthday cake, where: with her guests}
    behavior:
      - aspect: action
        expect: [a person putting a bit of cake on a toothpick into another's mouth]
        instead: [a child hitting a piñata]
        weight: 2
    sources:
      - https://themongers.blogspot.com/2014/11/whats-party-without-cake.html
  - id: graduation
    topic: family
    about: Families hang chains of silk flowers on a graduate, and picnic on mats in the school grounds.
    names: [mahafali]
    cues:
      - a family celebrates a son's graduation
      - a mother garlands her daughter after she graduates
      - relatives surround a school leaver
      - wazazi wanamvisha mhitimu shada
    when: [graduation, graduate, degree, diploma, school leaver, certificate, mhitimu, wahitimu, kuhitimu]
    unless: [Maasai, moran, cake, Kilimanjaro]
    scene: {who: Relatives, does: congratulate a graduate, where: after the ceremony}
    identity:
      - aspect: dress
        expect: [a graduate with bright silk-flower or tinsel garlands round the neck]
        instead: [students in white sailor caps]
        when: [family, relative, mother, parent, garland, congratulate, wazazi, shada]
    sources:
      - https://themongers.blogspot.com/2014/11/whats-party-without-cake.html
  - id: carrying-a-baby
    topic: family
    about: Babies ride on the back in a kanga or kitenge, knotted at the chest.
    cues:
      - a mother carries her baby
      - a woman works in the field with her infant
      - a girl carries her little brother
      - a mother ties her child on before going out
      - mama amembeba mtoto mgongoni
    when: [baby, infant, toddler, on her back, sling, little brother, little sister, mgongoni, amembeba, mtoto mchanga]
    unless: [pram, stroller, hospital, clinic, newborn, bath, cot, father, elephant, breastfeed]
    scene: {who: A mother, does: takes her baby, where: to the market}
    behavior:
      - use: [baby-tied-on-the-back]
        weight: 2
    sources:
      - https://kangacreative.wordpress.com/2012/05/13/kangas-in-action-in-tanzania/
  - id: fetching-water
    topic: everyday
    about: Where there are no taps, women and girls carry water home in buckets on their heads.
    cues:
      - women fetch water for the household
      - girls walk home from the well
      - a woman brings water from the river
      - villagers fill their buckets at a pump
      - wanawake wanachota maji kisimani
    when: [fetch water, collect water, carry water, draw water, bucket, well, borehole, pump, wanachota, kuchota, ndoo, kisimani]
    unless: [cattle, fish, laundry]
    scene: {who: Women, does: bring water home, where: in a village}
    context:
      - aspect: object
        expect: [bright plastic buckets or yellow jerrycans]
        instead: [brass water pots, a stone well with a roof and a winch]
    behavior:
      - aspect: action
        expect: [women walking with buckets balanced on their heads]
        instead: [a person with a yoke of wooden pails]
        when: [carry, walk, balance, home, head, wanabeba, kichwani]
    sources:
      - http://gregvogl.net/photo/joa-buckets
  - id: kitenge
    topic: dress
    about: Tailors sew kitenge, a bold wax print, into dresses and shirts for church and celebrations.
    names: [kitenge, vitenge, キテンゲ]
    cues:
      - a tailor sews a dress of wax print
      - a woman wears her best printed outfit
      - a customer chooses fabric for a new dress
      - fundi anashona gauni
    when: [wax print, wax-print, African print, tailor, seamstress, dressmaker, fabric, sewing machine, anashona, cherehani]
    unless: [kanga, proverb, cap, sail]
    scene: {who: A woman, does: collects her new kitenge dress, where: from a tailor}
    identity:
      - aspect: dress
        names: [kitenge, vitenge]
        expect: [tailored clothes or lengths of bold wax-print cloth (kitenge)]
        instead: [woven kente cloth, a silk sari]
        weight: 2
    sources:
      - https://chelseaintanzania.blogspot.com/2010/03/pole-samaki.html
  - id: swahili-dress
    topic: dress
    about: In Zanzibar and on the coast, men wear a white kanzu and an embroidered cap, and women go out in a buibui.
    names: [buibui, baibui, kofia ya kiua]
    communities: [Swahili, Zanzibari, Muslim]
    cues:
      - a Zanzibari man in traditional dress
      - Swahili women walk out in their long robes
      - an elder puts on his Friday clothes
      - a man wears the national robe and cap
    when: [Swahili dress, Swahili attire, Swahili man, Zanzibari man, Zanzibari woman, Zanzibari couple, robe, embroidered cap, kanzu, kofia, abaya]
    unless: [bride, groom, spider, dance, Maasai]
    scene: {who: A Zanzibari couple in traditional dress, does: walks, where: to a relative's home}
    identity:
      - aspect: dress
        expect:
          - men in long white robes and embroidered round caps
          - women in long black robes and headscarves
          - a man in an embroidered round cap
        instead: [people in red checked blankets, men in checked headcloths held by black cords]
        weight: 2
    sources:
      - https://www.dinolingo.com/swahili-culture-for-kids-swahili-attireclothing/
      - https://beachsafari.com/en/kb/traditional-clothing-in-zanzibari-culture
  - id: daladala
    topic: everyday
    about: Townspeople ride crowded minibuses with a conductor. In Zanzibar some are small lorries with two facing benches.
    names: [daladala, dala dala, dala-dala, ダラダラ]
    cues:
      - commuters squeeze into a minibus
      - a conductor calls out the route
      - passengers ride public transport to work
      - people sit face to face in the back of a small lorry
      - abiria wanapanda basi kituoni
    when: [minibus, bus, conductor, commuter, fare, public transport, bus stand, rush hour, konda, kondakta, abiria, kituoni]
    unless: [train, plane, ferry, school bus, safari, rapid, mwendokasi, coach, motorcycle, empty, treni, kivuko]
    scene: {who: Commuters, does: board a daladala, where: in Dar es Salaam}
    context:
      - aspect: object
        expect:
          - a crowded minibus with coloured bands and a painted route name
          - a small open-sided lorry with passengers on facing benches
          - passengers packed close inside a minibus
        instead: [a red double-decker bus, a yellow school bus]
        weight: 2
    behavior:
      - aspect: action
        expect: [a conductor leaning from a minibus door with coins in his hand]
        instead: [a conductor in a peaked cap punching tickets]
        when: [call, shout, hang, lean, jingle, tout, anaita]
    sources:
      - https://sw.m.wikipedia.org/wiki/Daladala
      - http://www.travelsnippets.co.za/search/label/dhow%20making%20Zanzibar
  - id: bajaji
    topic: everyday
    about: Short trips are made by bajaji, a three-wheeled taxi, or on the back of a motorcycle.
    names: [bajaji, bodaboda, boda boda]
    cues:
      - a passenger takes a three-wheeled taxi
      - a motorcycle taxi weaves through traffic
      - riders wait for customers at a junction
      - abiria anapanda pikipiki
    when: [three-wheeled, three-wheeler, tuk-tuk, rickshaw, bajaj, motorcycle, motorbike, pillion, pikipiki]
    unless: [race]
    scene: {who: A woman, does: takes a bajaji, where: in Dar es Salaam}
    context:
      - aspect: object
        expect:
          - a small three-wheeled taxi with a canvas roof
          - motorcycle taxis carrying passengers on a busy road
          - a rider beside a parked motorcycle taxi at the roadside
        instead: [a pedal rickshaw, a yellow saloon taxi]
    sources:
      - http://www.kajunason.com/2016/01/safely-travel-in-dar-es-salaam-city_22.html
  - id: uhuru-torch
    topic: festivals
    about: The Uhuru Torch, first lit on Kilimanjaro in 1961, is raced through every district each year.
    names: [Uhuru Torch, Mwenge wa Uhuru, mbio za Mwenge]
    cues:
      - runners carry the freedom torch through a town
      - villagers welcome the national torch
      - officials receive a flame on its yearly race
      - wananchi wanaupokea mwenge
    when: [torch, freedom torch, flame, relay, torchbearer, mwenge, wakimbiza mwenge]
    unless: [Olympic, cave, carving, market]
    scene: {who: Villagers, does: welcome the Uhuru Torch, where: to their district}
    behavior:
      - aspect: action
        expect: [uniformed runners carrying a flaming metal torch through a crowd]
        instead: [a crowd releasing paper lanterns]
        weight: 2
    sources:
      - https://www.sopadas.com/mwenge-wa-uhuru-urambo-tanzania-2024
  - id: independence-day
    topic: festivals
    about: On 9 December a stadium fills for parades, massed pupils and traditional dances.
    names: [Independence Day, Union Day, Sikukuu ya Uhuru, Siku ya Uhuru, Sikukuu ya Muungano]
    cues:
      - crowds celebrate the national day
      - a parade on 9 December
      - people wave the national flag in a stadium
      - wananchi wanapeperusha bendera uwanjani
    when: [9 December, December 9, 26 April, independence, national day, national flag, military parade, patriotic, bendera, gwaride]
    unless: [torch, school, summit]
    scene: {who: Crowds, does: celebrate Independence Day, where: in a stadium}
    context:
      - aspect: object
        expect: [green and blue flags with a black diagonal band]
        instead: ['black, red and green flags with a shield']
        weight: 2
    sources:
      - https://globalnyt.dk/?p=361797
      - https://www.4x4tanzania.com/tanzania-prepares-itself-for-the-independence-day-celebrations.html
  - id: school-parade
    topic: everyday
    about: Pupils sweep the school grounds each morning, then line up by class for the flag, the anthem and an inspection.
    names: [mchakamchaka]
    cues:
      - pupils line up for the morning assembly
      - schoolchildren sing the national anthem
      - students sweep the yard before lessons
      - a head teacher inspects the rows of pupils
      - wanafunzi wamesimama mstarini asubuhi
    when: [assembly, school parade, morning parade, anthem, head teacher, headmaster, schoolyard, school grounds, before lessons, mstarini, wanafunzi, wimbo wa taifa]
    unless: [parliament, stadium, madrasa, Quran, football, classroom, darasani]
    scene: {who: Pupils, does: attend the morning assembly, where: at a primary school}
    identity:
      - aspect: dress
        expect:
          - pupils in white shirts with matching skirts or shorts
          - pupils in matching school sweaters or headscarves
        instead: [children in assorted hoodies and jeans]
    behavior:
      - aspect: action
        expect: [rows of pupils standing on bare earth before a low school]
        instead: [pupils seated in an indoor gym]
        when: [assembly, line up, anthem, flag, rows, parade, inspect, mstarini]
      - aspect: action
        expect: [pupils stooping to sweep bare earth with short twig brooms]
        instead: [a janitor with a floor polisher]
        when: [sweep, broom, clean, wanafagia]
    sources:
      - http://mwalimumatt.blogspot.com/2010/12/morning-parades.html
      - https://tanzalongs.wordpress.com/2015/03/11/morning-sweep/
  - id: kariakoo-derby
    topic: games
    about: When Simba meet Yanga, Dar es Salaam divides into red and white, and yellow and green.
    names: [Kariakoo derby, Dar derby, Dar es Salaam derby, watani wa jadi]
    cues:
      - Simba and Yanga fans fill the stadium
      - football supporters cheer at the big derby
      - rival fans parade on match day
      - mashabiki wanashangilia timu yao uwanjani
    when: [Yanga, Young Africans, Simba SC, Simba fans, derby, Mkapa Stadium, rival fans, mashabiki]
    unless: [lion, Taifa Stars, national team]
    scene: {who: Fans, does: cheer at the Kariakoo derby, where: in Dar es Salaam}
    identity:
      - aspect: dress
        expect:
          - people in red and white football jerseys
          - people in yellow and green football jerseys
        instead: [fans in winter coats and scarves]
    sources:
      - https://globalvoices.org/2013/10/23/only-football-divides-tanzania/
  - id: gogo-music
    topic: music
    about: The Gogo of Dodoma sing in parts to thumb pianos and fiddles. In muheme, women dance with drums held between their thighs.
    names: [muheme, ilimba, irimba, Wagogo music]
    communities: [Gogo, Wagogo]
    cues:
      - Gogo women drum and dance
      - a musician plays a large thumb piano
      - a troupe from Dodoma sings in harmony
      - an old man bows a gourd fiddle
      - wanawake wa Kigogo wanapiga ngoma
      - women drum and dance at a celebration
    when: [Gogo, Wagogo, Kigogo, Cigogo, Chamwino, Dodoma, thumb piano, zeze, gourd fiddle, women drummers, kalimba]
    unless: [parliament, vineyard, market]
    scene: {who: Gogo musicians, does: perform, where: in a village near Dodoma}
    behavior:
      - aspect: action
        names: [muheme]
        expect:
          - standing women beating drums held between their thighs (muheme)
          - a musician plucking a large box thumb piano
          - a musician bowing a fiddle made from a gourd
        instead: [a drummer at a drum kit, a person playing a grand piano]
        weight: 2
    sources:
      - https://musicinafrica.net/magazine/zanzibari-music-academy-hold-drumming-workshop-women
      - http://www.singingwells.org/groups/chibite/
  - id: datoga-smiths
    topic: everyday
    about: Datoga smiths near Lake Eyasi melt scrap with skin bellows, and hammer it into arrowheads and bracelets.
    names: [Datoga blacksmith, Datooga blacksmith]
    communities: [Datoga, Barabaig]
    cues:
      - a blacksmith forges arrowheads near Lake Eyasi
      - a smith pumps skin bellows
      - scrap brass is melted into bracelets
      - mhunzi anafua mishale
    when: [blacksmith, smith, forge, bellows, arrowhead, scrap metal, anvil, brass bracelet, mhunzi, anafua]
    scene: {who: A Datoga smith, does: is at work, where: near Lake Eyasi}
    behavior:
      - aspect: action
        expect:
          - a man on the ground pumping leather bellows at a small fire
          - a seated man hammering an arrowhead on a stone
        instead: [a welder in a mask, a smith at a brick forge]
        weight: 2
    sources:
      - https://www.lonestarlovetz.org/post/handcrafted-bracelets
  - id: chagga-coffee
    topic: everyday
    about: On Kilimanjaro's slopes coffee grows under bananas. The Chagga roast it over a fire, and pound it in a mortar as they sing.
    communities: [Chagga]
    cues:
      - Chagga farmers make coffee by hand
      - villagers sing as they pound coffee beans
      - a farmer picks coffee under banana trees
      - visitors roast beans on a farm near Moshi
      - wakulima wanatwanga kahawa kwenye kinu
    when: [coffee beans, coffee farm, coffee cherries, coffee harvest, pick coffee, pound, mortar, roast, winnow, Materuni, wanatwanga, kinu, shamba la kahawa]
    unless: [maize, cassava, goat, meat, barista, cafe, cow, cattle, milk, banana beer, mbege, chicken, firewood, maziwa, kuku, kuni]
    scene: {who: Chagga farmers, does: make coffee from their own beans, where: near Moshi}
    context:
      - aspect: setting
        expect: [coffee bushes or an earthen yard among tall banana plants, coffee beans in a tall wooden mortar or a flat woven tray]
        instead: [an espresso bar, a mechanical harvester]
    behavior:
      - aspect: action
        expect: [a person pounding beans in a tall wooden mortar as others clap]
        instead: [a person using an electric grinder]
        when: [pound, grind, mortar, sing, make coffee, wanatwanga, kinu]
    sources:
      - https://wherestreve.com/tag/moshi/
      - https://charlieswanderings.blogspot.com/2018/05/materuni-falls-village.html
  - id: clove-harvest
    topic: everyday
    about: On Pemba, men climb for the clove buds, and families sort them and dry them on mats by the road.
    names: [karafuu]
    cues:
      - farmers harvest cloves
      - a family strips buds from their stalks
      - cloves dry in the sun by the roadside
      - a man climbs a tall tree to pick spice buds
    when: [clove, buds, spice harvest, drying spices, Pemba, mikarafuu, wanaanika, wanachuma]
    unless: [pilau, rice, tea, bride, market, tour, chai, jikoni, anapika]
    scene: {who: A family, does: brings in the clove harvest, where: on Pemba Island}
    context:
      - aspect: object
        expect:
          - mats spread with green, red and brown clove buds
          - bunches of small pink and green buds on a tall tree
        instead: [red coffee cherries, a mechanical harvester]
        weight: 2
    sources:
      - https://svpoznz.blogspot.com/2014/12/zanzibar-cloves-harvest-in-pictures.html
  - id: spice-tour
    topic: everyday
    about: On Zanzibar's spice farms guides cut open pods and nuts for visitors to smell, and a climber sings his way up a coconut palm.
    names: [spice tour, spice farm]
    cues:
      - a guide shows visitors how spices grow
      - a farmer opens a nutmeg for tourists
      - a man sings as he climbs a coconut palm
      - visitors smell cinnamon bark and vanilla
    when: [nutmeg, vanilla, cinnamon bark, spice plantation, spices grow, climb a coconut, coconut palm, coconut tree, mnazi, shamba la viungo]
    unless: [market, cook, beach, hammock]
    scene: {who: Visitors, does: take a spice tour, where: in Zanzibar}
    context:
      - aspect: setting
        expect:
          - a footpath among dense tropical trees, vines and palms
          - a hand holding fresh pods, roots or a split nutmeg
        instead: [jars on a supermarket shelf]
    behavior:
      - aspect: action
        expect: [a barefoot man climbing a tall palm with a rope loop round his feet]
        instead: [a worker in a cherry picker]
        when: [climb, climber, anapanda, anakwea]
    sources:
      - https://cccts.org/2016/01/zanzibar-spice-tour/
      - https://madgow.org/2015/04/05/spice-island/
  - id: grating-coconut
    topic: everyday
    about: Coastal cooks sit on the mbuzi, a folding stool with a toothed blade, to grate coconut for its milk.
    names: [mbuzi ya nazi, kibao cha mbuzi, anakuna nazi, kukuna nazi]
    cues:
      - a woman grates coconut for dinner
      - a cook makes coconut milk by hand
      - a girl scrapes a coconut on a stool
      - a Zanzibari grandmother prepares coconut rice
    when: [grate, grater, scrape, shred, coconut milk, coconut rice, anakuna, tui, wali wa nazi]
    unless: [cheese, carrot]
    scene: {who: A woman, does: grates coconut, where: in her kitchen in Zanzibar}
    behavior:
      - aspect: action
        expect: [a person on a low folding stool scraping a coconut on its blade]
        instead: [a person using a box grater, a person opening a tin]
        weight: 2
    sources:
      - https://atlasobscura.com/foods/coconut-grater-stool
      - http://www.darpost.com/2016/07/mbuzi-ya-nazi/?share=email
  - id: urojo
    topic: food
    about: Urojo, or Zanzibar mix, is a sour yellow soup with potatoes, fritters, egg and crisps.
    names: [urojo, Zanzibar mix]
    cues:
      - a vendor ladles yellow soup over fritters
      - a tangy street soup in Stone Town
      - a bowl of mango soup with potatoes and crisps
    when: [yellow soup, tangy soup, sour soup, mango soup, street soup, turmeric, bhajia, cassava crisps, mchanganyiko]
    scene: {who: A vendor, does: serves urojo, where: in Stone Town}
    context:
      - aspect: food
        names: [urojo, Zanzibar mix]
        expect: ['a bowl of yellow soup with potatoes, fritters and crisps (urojo)']
        instead: [a clear noodle soup, red tomato soup]
        weight: 2
    sources:
      - https://postcardtales.wordpress.com/2015/10/16/urojo-zanzibar-mix/
  - id: vitumbua
    topic: food
    about: Vitumbua are small cakes of rice and coconut batter, fried in round moulds for breakfast.
    names: [vitumbua, kitumbua]
    cues:
      - a woman fries rice cakes in the morning
      - batter is poured into a dimpled pan
      - a street seller turns small coconut cakes over charcoal
    when: [rice cake, rice pancake, rice batter, dimpled pan, moulds, molds, coconut cake, unga wa mchele]
    scene: {who: A woman, does: makes vitumbua, where: early in the morning}
    context:
      - aspect: food
        names: [vitumbua]
        expect: [small round golden-brown rice cakes in a dimpled pan or tray (vitumbua)]
        instead: [a stack of pancakes with syrup, iced ring doughnuts]
        weight: 2
    sources:
      - https://seracadventure.com/tanzania-foods-culinary
  - id: wali-maharage
    topic: food
    about: Rice with beans, often cooked in coconut milk, is eaten daily.
    names: [wali maharage, wali na maharage]
    cues:
      - a cook serves rice and beans
      - pupils eat rice with bean stew
      - a worker has rice and beans at a food stall
      - mama ntilie anapakua wali
    when: [rice and beans, beans and rice, rice with beans, bean stew, wali, maharage, ubwabwa]
    scene: {who: A cook, does: serves wali maharage, where: at a lunch stall}
    context:
      - aspect: food
        expect: [white rice with red bean stew and greens on a plate or tray]
        instead: [baked beans on toast, a burrito]
        weight: 2
    sources:
      - http://msongo.blogspot.com/2012/07/misosi-foodsloved-in-tanzania.html
  - id: fish-auction
    topic: markets
    about: At Kivukoni and on the beaches, the morning's catch is carried from wooden boats and auctioned to a ring of buyers.
    names: [Kivukoni Fish Market, Mzizima Fish Market, soko la samaki]
    cues:
      - buyers bid for the morning catch
      - a busy fish market in Dar es Salaam
      - women wait with buckets as the boats come in
      - an auctioneer sells a heap of fish
      - wachuuzi wananunua samaki mnadani
    when: [fish market, auction, auctioneer, bid, fishmonger, catch, Kivukoni, Feri, mnada, mnadani, samaki]
    unless: [cattle, night, Forodhani, restaurant]
    scene: {who: Buyers, does: gather at the fish market, where: in Dar es Salaam}
    context:
      - aspect: setting
        expect:
          - a crowd with plastic buckets around heaps of fish on low tables
          - fish laid on the sand before wooden boats and a crowd
        instead: [fish on crushed ice in a supermarket]
        weight: 2
    sources:
      - http://www.jessbopeep.com/
      - https://returntotz.blogspot.com/2007/03/soko-ya-samaki.html
  - id: dhow-building
    topic: everyday
    about: On the beach at Nungwi, shipwrights build dhows from planks with hand tools.
    names: [dhow builder, dhow building, dhow yard, kuunda jahazi]
    cues:
      - craftsmen build a wooden boat on the beach
      - a shipwright shapes a plank with an adze
      - boatbuilders caulk a hull in Nungwi
      - men build a dhow by hand
      - mafundi wanaunda jahazi ufukweni
    when: [boatbuilder, boat builder, shipwright, boatyard, hull, plank, adze, caulk, build a dhow, build a boat, wooden boat, wanaunda, Bootsbauer, Rumpf, Planke, 造船]
    unless: [sail home, sunset, cruise]
    scene: {who: Craftsmen, does: build a boat, where: in Nungwi}
    context:
      - aspect: object
        expect: ['a half-built wooden hull with bare ribs, propped on sand']
        instead: [a steel ship in a dry dock, a fibreglass yacht]
        weight: 2
    behavior:
      - aspect: action
        expect: [men working a wooden hull with adzes and hand drills]
        instead: [a welder in a mask]
        when: [build, builder, shipwright, work, drill, adze, hammer, caulk, shape, wanaunda, anaunda]
    sources:
      - http://www.zanzibar-travel-guide.com/bradt_guide.asp?bradt=1932
  - id: maasai-fire
    topic: everyday
    about: Maasai men make fire by twirling a stick on a flat piece of wood, and blowing the ember into dry dung.
    communities: [Maasai, Masai]
    cues:
      - Maasai men make fire without matches
      - a warrior twirls a stick until it smokes
      - a Maasai guide shows visitors how to light a fire
      - Wamaasai wanawasha moto kwa vijiti
    when: [make fire, light a fire, start a fire, without matches, friction, ember, kindle, twirl, rub sticks, fire, moto, vijiti]
    unless: [Hadza, Hadzabe, Eyasi, stove, cook, roast, campfire]
    scene: {who: Maasai men, does: make fire, where: in their village}
    identity:
      - use: [maasai-shuka]
    behavior:
      - aspect: action
        expect:
          - crouching men twirling a stick between their palms
          - a man blowing on a smoking handful of dry dung
        instead: [a person striking a match]
        weight: 2
    sources:
      - http://www.theroadtoanywhere.com/masai-man-making-fire-with-donkey-dung-lake-manyara-tanzania/?replytocom=3757
  - id: eunoto
    topic: family
    about: Maasai warriors become elders at eunoto, when their mothers shave off their long, ochred hair.
    names: [Eunoto, Enkipaata, Olng'esherr]
    communities: [Maasai, Masai]
    cues:
      - a Maasai coming-of-age ceremony
      - a mother shaves her warrior son's hair
      - morans graduate to elderhood
      - mama anamnyoa moran nywele
    when: [shave, ochre, coming of age, coming-of-age, initiation, initiate, age set, rite of passage, elderhood, junior elder, anamnyoa]
    unless: [barber, Makonde, mask, church]
    scene: {who: Maasai warriors, does: go through eunoto, where: near Arusha}
    identity:
      - aspect: dress
        expect:
          - young men in red cloths and beads, their heads red with ochre
          - a gathering of men or boys in red cloths and beads
        instead: [men in leopard hides with cowhide shields]
        weight: 2
    behavior:
      - aspect: action
        expect: [a woman in beads shaving a seated young man's head]
        instead: [a barber with electric clippers]
        when: [shave, hair, razor, locks, braids, anamnyoa]
    sources:
      - https://face2faceafrica.com/?p=90320
      - http://freeafricanphotos.com/kenya-maasai-mother-shave-her-son-hair/
  - id: kilimanjaro
    topic: landmarks
    about: Climbers go up Kilimanjaro with crews of porters, who carry the camp on their heads and sing for them at the end.
    names: [Mount Kilimanjaro, Mlima Kilimanjaro, Uhuru Peak, 乞力马扎罗山, キリマンジャロ, 킬리만자로, Килиманджаро]
    cues:
      - porters carry loads up the mountain
      - climbers reach the roof of Africa at sunrise
      - a mountain crew sings for the trekkers at camp
      - a snow-capped volcano rises above the plains
      - wapagazi wanapanda mlima na mizigo
    when: [porter, climber, trekker, summit, roof of Africa, snow-capped, highest mountain, Kibo, Machame, Barranco, wapagazi, kilele]
    unless: [coffee, banana, Chagga, beer, farm, market, wedding, school]
    scene: {who: Porters, does: climb Mount Kilimanjaro, where: with a party of trekkers}
    context:
      - aspect: setting
        expect:
          - a broad flat-topped volcano with a cap of snow
          - a trail or tents on high rocky moorland above the clouds
          - a wooden signpost on a bare summit beside glaciers
        instead: [jagged alpine peaks with pine forest, a ski slope]
        weight: 2
    behavior:
      - aspect: action
        expect: [porters walking uphill with big bags on their heads or necks]
        instead: [yaks carrying loads]
        when: [carry, load, haul, balance, porters climb, mizigo]
      - aspect: action
        expect: [a crew in fleeces singing and clapping beside tents]
        instead: [people at a ski lodge bar]
        when: [sing, song, dancing, wanaimba]
    sources:
      - https://akuoutdoor.us/blogs/stories/we-came-we-climbed-we-sang-asante-sana-to-the-humble-heroes-of-kilimanjaro
  - id: game-drive
    topic: landmarks
    about: Visitors watch the wildebeest migration on the Serengeti plains, and big game on the floor of Ngorongoro Crater.
    names: [game drive, Great Migration, Serengeti National Park, Ngorongoro Crater, 塞伦盖蒂, セレンゲティ, 세렝게티, Серенгети]
    cues:
      - tourists go on safari
      - wildebeest stream across the plains
      - a guide drives visitors into the crater
      - visitors watch lions from a jeep
      - watalii wanatazama wanyama mbugani
      - lions rest on the Serengeti plains
      - elephants and giraffes cross the savannah
    when: [safari, wildebeest, lion, elephant, zebra, giraffe, crater, national park, big five, wanyama, mbugani, nyumbu]
    unless: [painting, carving, zoo, Maasai, cattle, football, chimpanzee, Kilimanjaro]
    scene: {who: Visitors, does: go on a game drive, where: in the Serengeti}
    context:
      - aspect: setting
        expect:
          - wild herds or lions on open plains with flat-topped trees
          - a safari vehicle with a raised roof on open grassland
          - a vast grassy crater floor ringed by steep walls
        instead: [a tiger in a rainforest, animals behind zoo bars]
    sources:
      - https://benefactours.com/tanzania/
  - id: maasai-wedding
    topic: weddings
    about: A Maasai bride is dressed in her finest beads and blessed by her elders. She then walks slowly to her new home, escorted by women.
    names: [Maasai wedding, Maasai bride, Masai wedding, Masai bride, harusi ya Kimaasai]
    communities: [Maasai, Masai]
    cues:
      - a Maasai couple gets married
      - a father blesses his daughter on her wedding day
      - a bride leaves the homestead for the home of her husband
      - women dress a bride and escort her
    when: [Maasai couple, Maasai groom, Maasai father, Maasai mother, Maasai woman, Maasai women, Maasai girl, Maasai man, Maasai elder, Maasai family, Maasai village, Maasai marriage, Masai couple, Kimaasai, Wamaasai, manyatta, enkang]
    unless: [church, white wedding, tourist]
    scene: {who: A Maasai bride, does: leaves for her new home, where: on her wedding day}
    identity:
      - aspect: dress
        expect:
          - a bride in wide bead collars with long strings of beads
          - people in red cloths and beads at a thorn-fenced homestead
        instead: [a bride in a red sari, a couple in kente cloth]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - an elder sprinkling or spitting milk on a beaded bride
          - an elder bending over the bowed head of a beaded bride
        instead: [a couple exchanging rings at an altar]
        when: [bless, spit, milk, sprinkle]
      - aspect: action
        expect: [a beaded bride walking slowly among women in red cloths]
        instead: [a bride stepping into a limousine]
        when: [escort, procession, lead]
    sources:
      - https://face2faceafrica.com/article/6-unconventional-traditional-african-marriage-ceremonies-that-will-stun-you/5
      - https://c-escapes.blogspot.com/2010/09/of-meetings-and-weddings.html
  - id: singeli
    topic: dance
    about: Singeli is very fast dance music from Dar es Salaam, played by a DJ and an MC at all-night street parties.
    names: [singeli, kigodoro, vigodoro]
    cues:
      - young people dance to very fast beats at a street party
      - an MC raps over frantic music for a dancing crowd
      - vijana wanacheza mtaani usiku
    when: [street party, block party, MC, fast beats, Manzese, Tandale, mtaani]
    unless: [traditional, wedding, nightclub]
    scene: {who: Young people, does: dance to singeli, where: in Dar es Salaam}
    behavior:
      - aspect: action
        expect:
          - a tight crowd in streetwear dancing fast on sandy ground
          - an MC and dancers in streetwear beside a laptop and big speakers
          - a dancer in streetwear or a printed wrap shaking hips and legs very fast
        instead: [dancers in grass skirts with spears, couples in a ballroom hold]
        weight: 2
    sources:
      - https://en.m.wikipedia.org/wiki/Singeli
      - https://afdar.com/?p=20507
  - id: akamwani
    topic: etiquette
    about: A Haya host offers every guest boiled and dried coffee berries to chew.
    names: [akamwani, kamwani]
    communities: [Haya]
    cues:
      - a Haya host offers a visitor coffee berries to chew
      - guests chew dried coffee beans in Bukoba
    when: [chew, coffee berries, coffee beans, Haya, Kagera, Wahaya]
    unless: [roast, grind, harvest, farm, brew]
    scene: {who: A Haya host, does: offers akamwani to a guest, where: in Bukoba}
    context:
      - aspect: food
        expect: [a small basket or dish of whole dried brown coffee berries]
        instead: [cups of coffee from an espresso machine]
    sources:
      - http://madarakanyerere.blogspot.com/2012/10/akamwani-traditional-welcome-gesture-in.html
  - id: makachu
    topic: games
    about: Before dusk, young men of Stone Town take running dives off the sea wall at Forodhani, watched by a crowd.
    names: [makachu]
    cues:
      - young men dive off the sea wall at sunset
      - divers somersault into the harbour at Forodhani
      - vijana wanaruka baharini jioni
    when: [sea wall, seawall, dive off, jump off, leap off, somersault, backflip, flip, Forodhani]
    unless: [scuba, snorkel, pool, boat, dhow, stall, food]
    scene: {who: Young men, does: show off their makachu, where: in Stone Town}
    behavior:
      - aspect: action
        expect: [young men leaping off a stone sea wall before a crowd]
        instead: [a diver on a springboard over a pool]
        weight: 2
    sources:
      - https://fumba.town/sw/dive-dont-die/
