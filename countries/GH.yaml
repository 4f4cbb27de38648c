format: 1
code: GH
name: Ghana
written_by: model
reviewed_by: []
demonyms: [Ghanaian, Ashanti, Asante, Fante, Dagomba]
aliases: [Republic of Ghana]
places: [Accra, Kumasi, Takoradi, Sekondi, Cape Coast, Elmina, Koforidua, Sunyani, Bolgatanga, Winneba, Akropong, Bonwire, Larabanga, Kpetoe, Volta Region, Ashanti Region, Dagbon, Tema, Teshie, Nungua, Chorkor, Labadi, East Legon, Kasoa, Ashaiman, Obuasi, Techiman, Tarkwa, Yendi, Navrongo, Bawku, Paga, Anloga, Keta, Aflao, Hohoe, Kpando, Aburi, Akosombo, Kwahu, Somanya, Ntonso, Ejisu, Mankessim, Saltpond, Busua, Nkran, Greater Accra, Brong-Ahafo, Lake Volta, Kumase, Prampram, Kaneshie, Legon, Kyebi, Odumase Krobo, Manhyia, Nalerigu, Savelugu, Adanwomase, Akuapem, Kokrobite]
flags:
  - id: safari-animals
    kind: caricature
    shows: giraffes or zebras on a savannah
    unless: [giraffe, zebra, zoo, safari]
  - id: maasai-dress
    kind: intrusion
    shows: people in red checked blankets and wide bead collars
    unless: [Maasai, Kenya, Kenyan, Tanzania]
  - id: gele
    kind: intrusion
    shows: a woman in a huge stiff fan-shaped head tie
    unless: [gele, Nigerian, Yoruba]
    topics: [dress, festivals, dance]
  - id: spears-and-skins
    kind: caricature
    shows: people in animal hides carrying spears and shields
    unless: [warrior, hunter, ancient, war, museum, Asafo, Aboakyer]
  - id: huts-in-the-city
    kind: caricature
    shows: thatched mud huts in a city scene
    unless: [village, rural, northern, hut, farm, Sirigu, Larabanga, Damba]
    topics: [greetings, dining, markets, weddings, everyday]
customs:
  - id: greeting
    topic: greetings
    about: People greet with the right hand. Between friends, the handshake slides into a snap of the middle fingers.
    cues:
      - two friends greet each other
      - neighbours meet and say hello
      - young men meet in the street
      - a host welcomes a visitor
      - colleagues meet
      - two mates shake hands and click their fingers
      - a young man greets his grandfather
      - nnamfo baanu kyea wɔn ho
    when: [greeting, hello, handshake, shake hands, run into, bump into, introduce, snap, akwaaba, maakye, maaha, ɛte sɛn, kyea, nkyea]
    unless: [phone, video call, chief, palace, king]
    scene: {who: Two friends, does: greet each other, where: in the street}
    behavior:
      - aspect: greeting
        expect:
          - two people sliding a handshake into a finger snap
          - two people clasping right hands with a slight bow
          - two people shaking right hands
        instead: [a person lying flat on the ground before an elder, a person pressing their palms together]
    sources:
      - https://travelshelper.com/destinations/africa/ghana/traditions-customs-in-ghana/
  - id: family-meal
    topic: dining
    about: A main meal is a ball of fufu, banku or another staple with soup or pepper sauce, eaten with the right hand, or rice and stew.
    cues:
      - a family has dinner at home
      - relatives eat lunch together
      - workers eat at a local eatery
      - friends share one bowl
      - a mother serves soup to her children
      - a man has lunch at a chop bar
      - abusua no redidi anwummere aduane
      - three brothers eat from the same bowl with their right hands
    when: [eating, soup, stew, chop bar, eatery, one bowl, aduane, didi, nkwan]
    unless: [pizza, burger, breakfast, jollof, waakye, koko, kelewele, kenkey, red red, tuo zaafi, kebab, ice cream, cake]
    scene: {who: A family, does: has dinner, where: at home}
    context:
      - aspect: food
        expect:
          - smooth balls of dough with red soup or pepper sauce
          - rice with red stew and fried plantain
          - boiled yam or plantain with green stew
        instead: [steak and potatoes, spongy flatbread topped with stews]
        weight: 2
    behavior:
      - use: [eating-swallow, eating-by-hand, spoon]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, didi]
    sources:
      - https://arthurhenrys.net/what-is-ghana-famous-food/
      - https://ghanaweb.com/GhanaHomePage/food/index.html
  - id: fufu
    topic: food
    about: Fufu is pounded cassava and plantain, served in light soup or groundnut soup and eaten with the fingers.
    names: [fufu, fufuo, foofoo, 富富, フフ, 푸푸, фуфу]
    cues:
      - a man eats pounded cassava with soup
      - goat light soup in a clay bowl
      - a woman serves the national dish
      - Sunday lunch with groundnut soup
      - friends eat from an earthenware bowl
      - a diner pinches off soft dough and swallows it with soup
      - ɔredi fufuo ne nkrakra
    when: [pounded cassava, pounded plantain, light soup, groundnut soup, palm nut soup, peanut soup, goat soup, earthenware, clay bowl, asanka, national dish, chop bar, nkrakra, abenkwan, nkatenkwan]
    unless: [pound, pounds, pounding, pestle, mortar]
    scene: {who: A man, does: eats fufu, where: at a chop bar}
    context:
      - aspect: food
        names: [fufu, fufuo]
        expect: [a smooth pale ball sitting in red soup with meat (fufu), a pale mass of dough in a wooden mortar, a smooth white ball of dough beside thick soup]
        instead: [mashed potato with gravy, a bowl of noodles]
        weight: 2
    behavior:
      - use: [eating-swallow]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy, swallow, pinch, redi]
    sources:
      - https://hutwise.com/blogs/food-culture-blog/7-dishes-you-need-to-try-if-you-are-truly-ghanaian
      - https://arthurhenrys.net/what-is-ghana-famous-food/
  - id: pounding-fufu
    topic: food
    about: Boiled cassava and plantain are pounded with a tall pestle until smooth, often while a second person turns the dough.
    names: [pound fufu, pounding fufu, wɔ fufuo, fufu pounding, make fufu, prepare fufu, turn fufu, rewɔ fufuo, pound the fufu]
    cues:
      - a couple prepares fufu
      - a boy pounds cassava while his mother turns it
      - making fufu in the yard
      - a mortar and pestle in a courtyard
      - women pound plantain and cassava
      - one woman pounds the Sunday meal while another turns it
      - one person brings down a long pole while another folds the dough between blows
    when: [pound, pestle, mortar, cassava, plantain, fufu, fufuo, turn the dough, woma, waduro, wɔ fufuo]
    unless: [shea, millet]
    scene: {who: A couple, does: prepares fufu, where: in their courtyard}
    behavior:
      - use: [pounding-in-a-mortar]
        weight: 2
    sources:
      - https://hutwise.com/blogs/food-culture-blog/7-dishes-you-need-to-try-if-you-are-truly-ghanaian
  - id: banku
    topic: food
    about: Banku, a soft ball of fermented corn and cassava dough, goes with grilled tilapia and hot pepper.
    names: [banku, akple]
    cues:
      - grilled tilapia with pepper sauce
      - a woman stirs corn dough in a pot
      - fish on a roadside grill at night
      - friends eat tilapia by hand
      - fermented dough with okra stew
      - a cook drives stiff dough round an iron pot held by her feet
    when: [tilapia, grilled fish, okra, okro, corn dough, fermented, cassava dough, hot pepper, etsew, mako]
    scene: {who: Friends, does: eat banku, where: at a roadside spot}
    context:
      - aspect: food
        names: [banku, akple]
        expect: [white dough balls beside whole grilled fish and pepper (banku), soft white dough balls with okra soup, stiff white dough being stirred in an iron pot]
        instead: [battered fish and chips, a salmon fillet]
        weight: 2
    behavior:
      - use: [eating-swallow, eating-by-hand]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy]
    sources:
      - https://hutwise.com/blogs/food-culture-blog/7-dishes-you-need-to-try-if-you-are-truly-ghanaian
  - id: kenkey
    topic: food
    about: Kenkey is fermented corn dough, boiled in husks and eaten with fried fish and pepper.
    names: [kenkey, dorkunu, dokono, dɔkono, Ga kenkey, Fante kenkey]
    cues:
      - a vendor unwraps corn dough from its husk
      - fried fish with shito
      - a Ga meal of corn dough and fish
      - balls wrapped in maize leaves
      - a street lunch in Accra with black pepper sauce
      - a worker peels a sour maize ball to eat with fried fish
    when: [husk, maize leaves, corn leaves, plantain leaves, corn dough, shito, fried fish, unwrap, fermented, komi, dokono]
    scene: {who: A vendor, does: serves kenkey, where: in Accra}
    context:
      - aspect: food
        names: [kenkey, dorkunu, dokono]
        expect: [dough balls in corn husks with fried fish and pepper (kenkey), balls of dough wrapped in dry husks or dark leaves]
        instead: [tacos, steamed buns in a bamboo basket]
        weight: 2
    sources:
      - https://hutwise.com/blogs/food-culture-blog/7-dishes-you-need-to-try-if-you-are-truly-ghanaian
  - id: jollof
    topic: food
    about: Jollof is rice cooked in a spiced tomato stew, served with meat or fish.
    names: [jollof, jollof rice, jolof, 加罗夫饭, ジョロフライス, 졸로프, джолоф]
    cues:
      - a woman cooks rice in tomato stew
      - party rice with chicken
      - guests are served red rice
      - a big pot of spicy rice
      - rice with fried plantain and chicken
    when: [red rice, party rice, tomato rice, spicy rice, orange rice, tomato stew, rice and chicken, rice with chicken, pot of rice, smoky rice]
    scene: {who: A woman, does: serves jollof, where: at a party}
    context:
      - aspect: food
        names: [jollof, jollof rice]
        expect: [orange-red rice with chicken or fried plantain (jollof), a large pot of orange-red rice, rice being stirred into a pot of red tomato stew]
        instead: [paella with mussels, plain white rice]
        weight: 2
    sources:
      - https://hutwise.com/blogs/food-culture-blog/7-dishes-you-need-to-try-if-you-are-truly-ghanaian
      - http://graceamorr.blogspot.com/2013/03/sixteen-things-to-eat-in-ghana.html
  - id: waakye
    topic: food
    about: Waakye is rice and beans, heaped with stew, gari, spaghetti and egg.
    names: [waakye, wakye, waache]
    cues:
      - a vendor serves rice and beans
      - a street breakfast wrapped in leaves
      - people queue at a morning food stall
      - rice and beans with spaghetti and egg
      - a woman heaps toppings on a takeaway
      - a seller scoops rice and beans onto a broad leaf and adds black pepper sauce
    when: [rice and beans, beans and rice, spaghetti, gari, wele, leaf, shito, morning, breakfast, queue]
    unless: [porridge, koko]
    scene: {who: A vendor, does: serves waakye, where: in the morning}
    context:
      - aspect: food
        names: [waakye]
        expect: ["reddish-brown rice and beans with spaghetti, egg and sauce (waakye)", reddish-brown rice and beans in a big pot or on a leaf]
        instead: [a burrito, cereal with milk]
        weight: 2
    sources:
      - https://hutwise.com/blogs/food-culture-blog/7-dishes-you-need-to-try-if-you-are-truly-ghanaian
      - https://arthurhenrys.net/what-is-ghana-famous-food/
  - id: kelewele
    topic: food
    about: Kelewele is ripe plantain, spiced with ginger and chilli and fried.
    names: [kelewele]
    cues:
      - a vendor fries spicy plantain
      - an evening street snack
      - fried plantain cubes with peanuts
      - a woman lifts plantain from hot oil
      - a couple shares a roadside snack at night
    when: [fried plantain, spicy plantain, spiced plantain, ripe plantain, plantain cubes, ginger, fry, hot oil, night snack, evening snack]
    unless: [beans, roast, grill, bean cake, doughnut]
    scene: {who: A vendor, does: fries kelewele, where: by the roadside}
    context:
      - aspect: food
        names: [kelewele]
        expect: [dark golden cubes of fried ripe plantain (kelewele), chunks of ripe plantain coated in red spice]
        instead: [pale French fries, ring doughnuts]
        weight: 2
    sources:
      - http://graceamorr.blogspot.com/2013/03/sixteen-things-to-eat-in-ghana.html
  - id: traditional-wedding
    topic: weddings
    about: At the customary marriage the groom's family presents drinks and gifts, and the couple wear matching kente.
    names: [ayeforɔhyia]
    cues:
      - a couple gets married in the traditional way
      - a bride and groom at their wedding
      - two families meet for an engagement
      - a bride dances in with her friends
      - a groom's family brings the dowry
      - the groom's relatives file in carrying the gifts on the list
      - guests celebrate a customary marriage
      - ayeforɔ ne ne kunu resaw
    when: [wedding, wed, marry, marriage, bride, groom, newlywed, engagement, dowry, bridesmaid, ayeforɔ, awareɛ, ayefoɔ]
    unless: [church, white wedding, Muslim, northern, anniversary, Zongo, Tamale, henna, nikah, mosque, knocking, altar, aisle]
    scene: {who: A bride and groom, does: celebrate, where: at their traditional wedding}
    identity:
      - aspect: dress
        expect:
          - a bride in a fitted gown of bright woven kente
          - a groom in woven cloth draped over one shoulder
          - wedding guests in bright woven kente and beads
        instead: [a bride in a red sari, a groom in a tuxedo]
        weight: 2
        when: [bride, groom, wedding, marry, marriage, engagement, ayeforɔ]
    context:
      - aspect: object
        expect:
          - wrapped hampers, suitcases and bottles set before seated families
          - women in a line carrying wrapped gift hampers
        instead: [a ring in a small open box]
        when: [dowry, gift, list, hamper, suitcase, bride price, schnapps, tiri nsa]
    behavior:
      - aspect: action
        expect: [a bride in kente dancing in among singing women]
        instead: [a couple slow dancing alone]
        when: [dancing, entrance, escort, resaw]
    sources:
      - https://winewedsandmore.com/tag/ghanaian-wedding/
      - https://ghana-wedding.com/?p=1084
  - id: funeral
    topic: funerals
    about: Funerals are large outdoor gatherings with drums and dancing. Mourners wear red and black, or black and white for the very old.
    names: [ayie, ayiase, one week observance]
    cues:
      - a funeral in a town
      - mourners gather on a Saturday
      - a family mourns a grandfather
      - guests greet the bereaved family
      - people dance at a funeral
      - people in black and red sit under canopies
      - a coffin is carried through a town while mourners dance
      - relatives mark one week since a death
      - sympathisers give their donations to the bereaved family
      - wɔreyɛ ayie wɔ Kumase
    when: [funeral, mourn, mourner, burial, bury, bereaved, deceased, grieve, last respects, condolence, widow, canopy, one week, coffin, wake, ayie, ayiase, owuo, damirifa]
    unless: [Muslim, pallbearers, carpenter, Zongo, mosque, xylophone, lying in state]
    scene: {who: A family, does: holds a funeral, where: in Kumasi}
    identity:
      - aspect: dress
        expect:
          - mourners in red and black cloths or dresses
          - mourners in black and white patterned cloths
          - mourners in black cloths draped over one shoulder
        instead: [mourners in plain dark suits and hats]
        weight: 2
    context:
      - aspect: setting
        expect:
          - mourners in red and black on plastic chairs under canopies
          - rows of plastic chairs under red and black canopies
        instead: [a carpeted funeral parlour with pews]
        when: [canopy, tent, chair, seated, donation, funeral grounds]
    behavior:
      - aspect: action
        expect: [mourners dancing to drums between canopies]
        instead: [mourners around a burning pyre]
        when: [dancing, drum, resaw]
      - aspect: greeting
        expect: ['mourners filing past a seated row, shaking hands']
        instead: [mourners around a burning pyre]
        when: [greet, shake, handshake, condolence, sympathiser, file past]
    sources:
      - http://www.abengnews.com/2011/03/29/in-ghana-we-fancy-funerals/4/
  - id: dancing-pallbearers
    topic: funerals
    about: Some families hire pallbearers who dance with the coffin, to send the dead off with joy.
    names: [dancing pallbearers, coffin dance, 黑人抬棺, 棺桶ダンス, 관짝춤, танцующие носильщики гробов]
    cues:
      - men dance while carrying a coffin
      - pallbearers perform at a funeral
      - a choreographed funeral procession
      - bearers in matching suits step to a band
      - six men in sunglasses shoulder a casket and dance
    when: [pallbearer, bearer, choreographed, choreography, dancing, shoulder, groove, send-off, routine, in step]
    unless: [fantasy, shaped]
    scene: {who: Hired pallbearers, does: perform, where: at a funeral}
    identity:
      - aspect: dress
        expect: [pallbearers in matching suits or bright uniforms with hats]
        instead: [soldiers in uniform]
    behavior:
      - aspect: action
        expect: [men dancing in step with a coffin on their shoulders]
        instead: [mourners standing still around a grave]
        weight: 2
    sources:
      - https://wideo.ovh/video/x2x9znn/les-funérailles-au-ghana
  - id: fantasy-coffin
    topic: funerals
    about: "Ga carpenters carve coffins in the shape of the dead person's trade or passion: a fish, a pepper, an aeroplane."
    names: [fantasy coffin, abebuu adekai, fantasy casket, figurative coffin, proverb box, 幻想棺材, 装飾棺桶, coffin shaped like, fish-shaped coffin, coffin in the shape of, casket shaped like]
    communities: [Ga]
    cues:
      - a carpenter carves a figurative coffin
      - a coffin workshop in Teshie
      - a fisherman is buried in a special coffin
      - an artisan paints a custom casket
      - a showroom of novelty coffins
      - a coffin shaped like a giant fish is carried to a burial
    when: [shaped, shape, figurative, novelty, carpenter, workshop, showroom, custom casket, Teshie, aeroplane, giant fish, carve, adekai]
    scene: {who: A carpenter, does: finishes a fantasy coffin, where: in his workshop}
    context:
      - aspect: object
        names: [fantasy coffin, abebuu adekai]
        expect: ["a brightly painted coffin shaped like a fish, vehicle or fruit", 'a big wooden fish, animal or vehicle being carved']
        instead: [a plain polished wooden casket, a stone sarcophagus]
        weight: 2
    sources:
      - http://www.rosemarysheel.com/archives/ghanas-funerals
  - id: durbar
    topic: festivals
    about: At Akwasidae and other festivals, chiefs in kente and gold are carried out under great umbrellas to receive homage.
    names: [Akwasidae, Asantehene, Odwira, durbar, Adae, Fetu Afahye, Adae Kese, Akwasidae Kese, Otumfuo, 阿夸西达节]
    communities: [Akan, Ashanti, Asante]
    cues:
      - a chief arrives at a festival
      - the king sits in state
      - a royal procession with drummers
      - people pay homage to their chief
      - a queen mother is carried through town
      - the Asante king receives homage at the palace on a Sunday
      - a ruler weighed down with gold sways above the crowd in a litter
      - ɔhene no te apakan mu wɔ afahye no ase
    when: [chief, king, queen mother, royal, palanquin, palace, umbrella, homage, Golden Stool, regalia, Otumfuo, Akropong, ɔhene, ɔhemmaa, afahye, Manhyia]
    unless: [Damba, northern, Homowo, Hogbetsotso, Bugum, Tamale, Yendi, Zongo, Eid, Sallah, enstool, enstooled, enstoolment, enskinment]
    scene: {who: A chief, does: arrives at the Akwasidae festival, where: in Kumasi}
    identity:
      - aspect: role
        expect: [a chief in draped kente with heavy gold jewellery, a chief in rich draped cloth under a huge umbrella]
        instead: [a king in an ermine robe, a turbaned ruler on a horse]
        weight: 2
        when: [chief, king, queen, Asantehene, ruler, royal, Otumfuo, ɔhene]
    context:
      - aspect: object
        names: [Akwasidae, Odwira]
        expect: [huge fringed cloth umbrellas over a crowd (Akwasidae), people in draped kente and gold before a seated chief]
        instead: [motorised carnival floats]
    behavior:
      - aspect: action
        expect:
          - men carrying a chief in a palanquin on their heads
          - people bowing before a seated chief ringed by attendants
        instead: [horsemen charging in a line]
        when: [carry, palanquin, homage, bow, litter, borne, shoulder, hoist, apakan]
    sources:
      - https://blastours.com/en/west-africa-travel-destinations/regions-of-ghana/ghana-festivals?start=20
      - https://vankootenm.blogspot.com/2014/10/things-you-might-see-in-ghana-volume.html
  - id: libation
    topic: religion
    about: "Ceremonies open with a libation: an elder pours drink on the ground and calls on the ancestors."
    names: [libation, mpaebo, apaeɛ, nsaguo]
    cues:
      - an elder honours the ancestors
      - a prayer with schnapps opens a ceremony
      - a linguist prays before the chief
      - a traditional priest calls on the spirits
      - a family head blesses an occasion
      - an old man tips gin onto the earth and calls the names of the dead
    when: [schnapps, gin, pour, ancestor, spirits, invoke, drops, on the ground, nsamanfoɔ, apaeɛ, nsa guo]
    unless: [church, mosque, baby, newborn]
    scene: {who: An elder, does: offers a libation, where: at a family ceremony}
    identity:
      - aspect: dress
        expect: [an elder in a large cloth wrapped around the body]
        instead: [a priest in a cassock]
        when: [elder, clergy, chief, linguist]
    behavior:
      - aspect: action
        expect:
          - a person pouring drink from a glass or bottle onto the ground
          - a person pouring drink from a calabash onto the ground
        instead: [people clinking glasses in a toast]
        weight: 2
      - aspect: action
        expect: [an elder holding up a glass or bottle]
        then: [an elder pouring drink onto the ground]
        when: [lift, raise, hold up]
    sources:
      - https://blastours.com/en/west-africa-travel-destinations/regions-of-ghana/ghana-festivals?start=20
      - https://winewedsandmore.com/tag/ghanaian-wedding/
  - id: homowo
    topic: festivals
    about: The Ga hoot at hunger at their harvest festival, when chiefs sprinkle kpokpoi, a maize dish, through the streets.
    names: [Homowo, kpokpoi, kpekple, Homowɔ, Hɔmɔwɔ]
    communities: [Ga]
    cues:
      - the Ga harvest festival
      - a chief sprinkles festive food
      - a festival in Jamestown
      - people hoot at hunger
      - a procession through Ga Mashie
      - an elder scatters steamed corn meal at doorways in August
    when: [Ga, hunger, harvest, sprinkle, scatter, Jamestown, Ga Mashie, Teshie, maize meal, corn meal, palm nut soup, Mantse, Wulomo]
    unless: [twin, Chale Wote, mural, street art]
    scene: {who: A Ga chief, does: leads the Homowo rites, where: in Accra}
    identity:
      - aspect: dress
        expect: [elders in red or white cloths with caps and beads]
        instead: [dancers in feathered carnival costumes]
        when: [chief, elder, clergy, priest, Mantse, Wulomo]
    context:
      - aspect: food
        expect:
          - bowls of crumbly yellow maize meal with fish soup
          - a crowd in red following elders through old town lanes
        instead: [pumpkins and hay bales]
    behavior:
      - aspect: action
        names: [Homowo]
        expect: [a man scattering yellow maize meal from a bowl (Homowo), people in red parading or sharing bowls of yellow maize meal]
        instead: [people throwing coloured powder at each other]
        weight: 2
        when: [sprinkle, chief, kpokpoi, scatter, throw, strew, Mantse, rite]
    sources:
      - https://thespectatoronline.com/homowo-climax-otublohum-dadeban-naa-calls-for-unity-and-progress/?amp=1
  - id: damba
    topic: festivals
    about: At the north's Damba festival, chiefs ride in on horses and men in smocks dance to drums and gunfire.
    names: [Damba festival, Damba, takai]
    communities: [Dagomba, Gonja, Mamprusi]
    cues:
      - a festival of the northern chiefs
      - chiefs ride to the palace
      - men in smocks dance to drums
      - a Dagomba royal celebration
      - a festival in Yendi
      - northern men spin in their smocks before the chief's palace
    when: [northern, north, Dagomba, Dagbon, Gonja, Mamprusi, Yendi, Tamale, Ya Na, horse, smock, musket]
    unless: [torch, fire, Bugum, Eid, Sallah]
    scene: {who: Men, does: dance, where: at the Damba festival}
    identity:
      - aspect: dress
        expect: [men in wide striped woven smocks with soft caps]
        instead: [men in draped kente cloth, men in suits]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - men turning so that their smocks flare out
          - chiefs riding decorated horses through a crowd
        instead: [dancers leaping with spears]
        when: [dancing, horse, ride, spin, twirl, swirl, horseback, rider]
    sources:
      - https://4monthsinafrica.wordpress.com/2011/02/22/more-guns-more-drums-and-even-more-dancing-horses/
      - https://savannahinimages.blogspot.com/2022/04/
      - https://ghanagoods.co.uk/category/ghana/ghana-culture-history/page/2/
  - id: adowa
    topic: dance
    about: The Akan dance adowa at funerals and festivals, with small steps and hand gestures that speak.
    names: [adowa, kete, 阿多瓦舞, アドワダンス]
    communities: [Akan, Ashanti, Asante]
    cues:
      - an Akan traditional dance
      - a woman dances with graceful hand gestures
      - an Ashanti dancer performs before a chief
      - a dancer with a white handkerchief
      - a cultural troupe performs in Kumasi
      - a girl in cloth speaks with her hands as she steps to the drums
      - ɔbaa no resaw adowa
      - a woman performs a traditional dance to drums
    when: [Akan, Ashanti, Asante, Kumasi, hand gesture, gesture, handkerchief, graceful, traditional dance, folk dance, cultural troupe, court dance, asa, resaw]
    unless: [Ewe, Volta, northern, Dagomba, azonto]
    scene: {who: A woman, does: dances adowa, where: at a festival in Kumasi}
    identity:
      - aspect: dress
        expect: [a dancer wrapped in kente with beads and gold ornaments]
        instead: [a dancer in a grass skirt and feathers]
        when: [troupe, stage, costume, festival, durbar, perform]
    behavior:
      - aspect: action
        names: [adowa]
        expect:
          - a dancer bending low, rolling her hands beside drummers (adowa)
          - a dancer in wrapped cloth stepping with flowing hand gestures
          - a dancer wrapped in kente with beads and gold ornaments
        instead: [dancers leaping high, dancers kicking overhead]
        weight: 2
    sources:
      - http://ghanagoods.co.uk/category/ghana/ghana-traditional-music-scene/page/5/
  - id: agbadza
    topic: dance
    about: Ewe dances such as agbadza and atsiagbekor, once war dances, follow the calls of a master drummer.
    names: [agbadza, agbekor, atsiagbekor]
    communities: [Ewe, Anlo]
    cues:
      - an Ewe traditional dance
      - dancers answer the master drum
      - a drum and dance circle in the Volta Region
      - an old war dance with horsetails
      - dancers flap their elbows and flex their backs to Ewe drums
      - villagers dance to drums at a celebration
    when: [Ewe, Anlo, Volta, Keta, Anloga, war dance, horsetail, elbows, shoulder blades, chicken dance, master drum, ɣeɖuɖu]
    unless: [handkerchief, borborbor]
    scene: {who: Ewe villagers, does: dance agbadza, where: at a celebration}
    identity:
      - aspect: dress
        expect: [dancers with printed cloths tied around the waist]
        instead: [dancers in animal hides with shields]
        when: [performance]
    behavior:
      - aspect: action
        names: [agbadza, agbekor, atsiagbekor]
        expect: ["dancers leaning forward, pumping bent arms beside barrel drums (agbadza)", people in waist cloths with barrel drums and horsetail whisks]
        instead: [dancers jumping straight up, couples in a ballroom hold]
        weight: 2
    sources:
      - https://www.naniagbeli.com/music-history-audio-nani-agbeli
  - id: bamaya
    topic: dance
    about: Dagomba men dance bamaya in skirts, twisting their waists, in thanks for rain.
    names: [bamaya, bamaaya]
    communities: [Dagomba]
    cues:
      - a northern rain dance
      - men dance in skirts around drummers
      - a Dagomba folk dance
      - dancers shake their waists with fans
      - a harvest dance of the north
      - men perform a traditional dance
    when: [rain dance, skirt, waist, pompom, fan, Dagomba, Dagbon, northern dance, harvest dance, ankle bells, dressed as women]
    unless: [smock, horse, torch]
    scene: {who: Dagomba men, does: dance bamaya, where: at a festival}
    identity:
      - aspect: dress
        names: [bamaya, bamaaya]
        expect: [men in skirts with thick belts of coloured pompoms (bamaya)]
        instead: [men in tartan kilts, men in long white robes]
        weight: 2
    behavior:
      - aspect: action
        expect: [men twisting their hips in a circle around drummers]
        instead: [dancers jumping straight up]
        when: [dancing, twist, shake, perform, circle]
    sources:
      - http://www.titambewestafricandance.com/repertoire/
      - http://materialworlds.com/ghanagoods/drumsnorth.html
  - id: drumming
    topic: music
    about: Akan drummers speak on paired atumpan with hooked sticks. In the north, an hourglass drum is squeezed under the arm.
    names: [atumpan, fontomfrom, talking drum, dondo, atumpani, ɔkyerɛma]
    cues:
      - drummers play at a ceremony
      - a master drummer sends a message
      - a traditional drum ensemble
      - palace drummers announce the chief
      - children learn to drum
      - a court drummer beats out proverbs on a pair of drums
    when: [drum, drummer, drumbeat, percussion, hooked sticks, curved sticks, hourglass, traditional music, twene, ɔkyerɛma, lunga]
    unless: [drum kit, band, carve, xylophone, brass]
    scene: {who: Drummers, does: play, where: at a chief's palace}
    behavior:
      - aspect: action
        names: [atumpan, fontomfrom]
        expect:
          - a man striking tall carved drums with hooked sticks (atumpan)
          - a man beating an hourglass drum under his arm
          - men beating tall pegged wooden drums with their hands
          - tall carved pegged drums with hooked sticks
        instead: [a drummer at a drum kit, a marching band]
        weight: 2
    sources:
      - http://ghanagoods.co.uk/category/ghana/ghana-traditional-music-scene/page/5/
      - http://materialworlds.com/ghanagoods/drumsnorth.html
  - id: church-praise
    topic: religion
    about: Most southern Ghanaians are Christian, and congregations sing and dance their praise.
    names: [Sunday service, church service]
    communities: [Christian]
    cues:
      - a Sunday church service
      - a congregation sings praises
      - women dance to the offering
      - a choir leads worship
      - a thanksgiving service
      - worshippers wave white handkerchiefs as they dance up with their offering
      - asɔrefoɔ no reto dwom na wɔresaw
      - worshippers take their offering to the front of a Pentecostal church
      - a Methodist or Presbyterian congregation sings on Sunday
      - a Catholic or Charismatic church holds its harvest thanksgiving
    when: [church, congregation, choir, pastor, Sunday service, praise, worship, worshipper, offertory, gospel, hymn, thanksgiving, asɔre, ɔsɔfo, Pentecostal, Charismatic, Methodist, Presbyterian]
    unless: [mosque, funeral, wedding, shrine, Muslim, baptism]
    scene: {who: A congregation, does: sings praises, where: at a Sunday service}
    identity:
      - aspect: dress
        expect:
          - women in fitted wax-print blouses, long skirts and headscarves
          - women in white lace dresses and headscarves
          - worshippers in bright wax-print shirts and dresses
        instead: [people in winter coats]
    behavior:
      - aspect: action
        expect:
          - worshippers dancing down an aisle waving handkerchiefs
          - worshippers standing, clapping and swaying with raised hands
        instead: [people kneeling with foreheads to the floor]
        when: [dancing, sing, praise, offering, offertory, clap, handkerchief, choir, worship, resaw]
    sources:
      - https://vankootenm.blogspot.com/2014/10/things-you-might-do-in-ghana-volume-ii.html
  - id: kente
    topic: dress
    about: Kente, sewn from bright woven strips, is worn on great occasions, by men draped over the left shoulder.
    names: [kente, nwentoma, kente cloth, 肯特布, ケンテ, 켄테, кенте]
    cues:
      - a man wears traditional cloth
      - a woman in traditional dress
      - a family dresses up for a festival
      - a graduate wears a woven stole
      - an elder drapes his best cloth
      - a man throws a heavy woven cloth over his left shoulder
      - ɔbarima no fura ntoma
    when: [traditional cloth, traditional dress, traditional attire, woven cloth, stole, sash, drape, toga, best cloth, one shoulder, ntoma, graduate]
    unless: [weave, weaves, weaver, weaving, loom, northern, wedding]
    scene: {who: A man in traditional dress, does: arrives, where: at a ceremony in Kumasi}
    identity:
      - aspect: dress
        names: [kente, nwentoma, 肯特布, ケンテ, 켄테, кенте]
        expect: ["cloth of bright yellow, green and red woven blocks (kente)", cloth sewn from narrow woven strips of geometric blocks]
        instead: [a red checked blanket, a plain white robe]
        weight: 2
    sources:
      - https://www.wanderlust.co.uk/content/ghana-crafts/
      - https://ghanaremembers.com/stories/history/crafting-culture-a-journey-through-ghanaian-artisanship.html
  - id: kente-weaving
    topic: everyday
    about: Ashanti and Ewe men weave kente in narrow strips on wooden looms.
    names: [kente weaving, kente weaver, weave kente, kente loom]
    cues:
      - a weaver works at his loom
      - a weaving workshop in Bonwire
      - hands pass a shuttle through bright threads
      - a boy learns to weave
      - long threads stretch from a loom
      - an artisan works the heddles with his toes to make a narrow band
    when: [loom, weaver, weave, shuttle, heddle, thread, strip, Bonwire, Adanwomase, Kpetoe, nsadua, nwene]
    unless: [basket, straw, Bolgatanga, smock]
    scene: {who: A weaver, does: works at his loom, where: in Bonwire}
    context:
      - aspect: object
        expect: [a narrow strip of bright geometric cloth on a loom, long bright warp threads stretched from a wooden loom]
        instead: [a wide pile carpet on a loom]
    behavior:
      - aspect: action
        expect: [a man seated in a wooden frame loom weaving a strip, hands or feet working a narrow wooden loom]
        instead: [a person at a sewing machine, a person knitting]
        weight: 2
        when: [weave, weaver, make, shuttle, work, pedal, heddle, nwene]
    sources:
      - https://ghanaremembers.com/stories/history/crafting-culture-a-journey-through-ghanaian-artisanship.html
      - https://www.wanderlust.co.uk/content/ghana-crafts/
  - id: adinkra
    topic: everyday
    about: Symbols that stand for proverbs are stamped on cloth in black dye, with pieces of carved gourd.
    names: [adinkra, Gye Nyame, 阿丁克拉, アディンクラ, адинкра]
    cues:
      - a craftsman stamps symbols on cloth
      - printing cloth at Ntonso
      - a calabash stamp is dipped in dye
      - a cloth of proverb symbols
      - visitors learn to print traditional symbols
    when: [stamp, symbol, Ntonso, black dye, block print, print cloth, printing, motif, proverb, gourd stamp, adinkra aduro]
    scene: {who: A craftsman, does: prints adinkra cloth, where: in his workshop}
    context:
      - aspect: object
        names: [adinkra, Gye Nyame, 阿丁克拉, アディンクラ, адинкра]
        expect: [cloth stamped with a grid of black symbols (adinkra), 'bold black emblems of spirals, hearts and combs', small stamps carved from gourd with bold symbols]
        instead: [tartan cloth, floral silk]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person dipping a small stamp into black dye]
        then: [a person pressing a stamp onto cloth]
        when: [dip, dye, ink]
      - aspect: action
        expect: [a person pressing a small carved stamp onto stretched cloth]
        instead: [a worker at a printing machine]
        when: [stamp, print, press, craftsman, artisan]
    sources:
      - http://abatours.com/crafts-main.htm
  - id: smock
    topic: dress
    about: The smock of the north, of handwoven striped cotton, is worn for festivals, namings and weddings.
    names: [batakari, fugu smock, fugu, smock]
    communities: [Dagomba, Gonja, Frafra, Mamprusi]
    cues:
      - a northern man in traditional dress
      - a chief of the north in his best clothes
      - a tailor sews strips into a tunic
      - men dress up in Bolgatanga
      - a handwoven striped top
    when: [northern, tunic, striped, handwoven, Bolgatanga, Tamale, Daboya, Yendi, Dagomba, Frafra, bingmaa]
    unless: [basket, shea, torch]
    scene: {who: A man in northern traditional dress, does: walks, where: to a naming ceremony}
    identity:
      - aspect: dress
        names: [batakari, fugu smock]
        expect: [a flared tunic of thick striped handwoven cotton (batakari)]
        instead: [a floor-length embroidered gown, a dark suit]
        weight: 2
    sources:
      - https://savannahinimages.blogspot.com/2022/04/
  - id: market
    topic: markets
    about: Markets are run by women. Traders and porters carry their goods on their heads.
    names: [Makola, Kejetia, kayayei, kayayo, Kantamanto, Kotokuraba]
    cues:
      - a busy open market
      - women sell tomatoes and yams
      - a hawker sells snacks in traffic
      - a porter carries goods for a shopper
      - a woman bargains with a trader
      - a girl balances a basin of sachet water between the cars
      - mmaa no retɔn nneɛma wɔ edwam
    when: [market, marketplace, stall, trader, hawker, porter, vendor, bargain, haggle, sell, head pan, edwam, dwam]
    unless: [supermarket, mall, bead, craft, souvenir, flower, livestock, cattle, phone, electronics, spare parts]
    scene: {who: Traders, does: sell their goods, where: at Makola Market}
    context:
      - aspect: setting
        expect: ["crowded stalls of yams, plantains and tomatoes under umbrellas", packed lanes of stalls with basins and stacks of printed cloth]
        instead: [supermarket aisles, wooden Christmas market huts]
        when: [market, stall, marketplace, Makola, Kejetia, yam, tomato, edwam]
      - aspect: object
        expect:
          - big metal basins or trays heaped with goods
          - traders in wax prints under wide straw hats or umbrellas
        instead: [shopping trolleys]
    behavior:
      - use: [carrying-goods-on-the-head]
        when: [carry, hawker, porter, kayayei, head, balance, hawk, traffic, kayayo, basin, tray, sachet]
    sources:
      - https://lollyinghana.blogspot.com/2011/07/tamale-central-market.html
      - https://whosaidretire.blogspot.com/2011/09/this-is-typical-group-of-ghanaian-women.html
  - id: carrying-a-baby
    topic: family
    about: Mothers tie a baby to the back with a cloth, and go about their work.
    cues:
      - a mother carries her baby
      - a woman walks to market with her infant
      - a mother cooks with her child asleep
      - a grandmother carries a toddler
      - a woman works while minding her baby
      - a trader bends forward and knots a cloth around the child on her back
    when: [baby, infant, toddler, on her back, little one, sleeping child, strapped, akokoaa, abofra, turu]
    unless: [pram, stroller, hospital, newborn, eighth, naming, name, outdooring, bath, bathe, cot, crib, father, breastfeed]
    scene: {who: A mother, does: takes her baby, where: to the market}
    behavior:
      - use: [baby-tied-on-the-back]
        weight: 2
    sources:
      - https://whosaidretire.blogspot.com/2011/09/this-is-typical-group-of-ghanaian-women.html
  - id: ampe
    topic: games
    about: In ampe, two girls clap, jump and thrust out a foot, scoring by which foot it is.
    names: [ampe]
    cues:
      - girls play a jumping and clapping game
      - schoolgirls play at break
      - children play a traditional game
      - two girls face off in a playground game
      - a schoolyard game without equipment
      - two girls leap, clap and shoot out a leg at the same instant
    when: [clap, jump, hop, playground, schoolyard, schoolgirl, break time, recess, foot, traditional game]
    unless: [football, soccer, board, rope, dance, assembly]
    scene: {who: Schoolgirls, does: play ampe, where: at break time}
    behavior:
      - aspect: action
        names: [ampe]
        expect: ["two girls jumping, clapping and kicking one foot forward (ampe)"]
        instead: [girls skipping with a rope, children kicking a ball]
        weight: 2
    sources:
      - https://allaboutaccra.com/2018/07/06/traditional-games-that-ghana-loves-playtime-anytime/
  - id: oware
    topic: games
    about: Oware is played by sowing seeds around two rows of six pits.
    names: [oware, awale, awalé, 西非播棋, オワリ, овари]
    cues:
      - two men play a board game with seeds
      - a grandfather teaches a traditional game
      - a mancala game under a tree
      - a player drops seeds into pits
      - elders play in the shade
    when: [board game, seeds, pits, hollows, mancala, pebbles, marbles, wooden board, sow, traditional game]
    unless: [chess, draughts, ludo]
    scene: {who: Two elders, does: play oware, where: under a tree}
    context:
      - aspect: object
        names: [oware]
        expect: [a wooden board with two rows of seed-filled pits (oware)]
        instead: [a chessboard, playing cards]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person dropping seeds one by one into pits]
        instead: [a person rolling dice]
        when: [play, drop, sow, move, scoop, turn, teach]
    sources:
      - https://allaboutaccra.com/2018/07/06/traditional-games-that-ghana-loves-playtime-anytime/
  - id: fishing-canoes
    topic: everyday
    about: Coastal crews fish from long painted canoes, and land the catch on crowded shores.
    cues:
      - fishermen return with their catch
      - boats in a fishing harbour
      - men haul a net on the beach
      - a fishing crew launches through the surf
      - a busy shore at Elmina
      - a crew sings as it drags a long rope up the sand
    when: [fisherman, fishing, canoe, net, catch, boat, pirogue, haul, surf, harbour, harbor, afarefoɔ, apofoɔ, ɛpo]
    unless: [trawler, lake, rod, smoke, oven, Nzulezu, stilt, regatta]
    scene: {who: Fishermen, does: bring in their catch, where: at Elmina}
    context:
      - aspect: object
        expect:
          - long painted wooden canoes with flags and slogans
          - a long line of people hauling a net up a beach
        instead: [white motor yachts, steel trawlers]
        weight: 2
    sources:
      - https://globespots.com/country/ghana/2
  - id: slave-castles
    topic: landmarks
    about: The whitewashed forts of Cape Coast and Elmina held enslaved people before the Atlantic crossing.
    names: [Cape Coast Castle, Elmina Castle, Door of No Return, 海岸角城堡, 埃尔米纳城堡, ケープ・コースト城, エルミナ城, 케이프코스트 성, замок Кейп-Кост, Castillo de Elmina]
    cues:
      - visitors tour a slave fort
      - a castle by the ocean
      - the door of no return
      - a guide shows the cannons and dungeons
      - a colonial fort above the fishing boats
    when: [castle, fort, dungeon, slave, enslaved, door of no return, cannon, rampart]
    scene: {who: Visitors, does: tour Cape Coast Castle, where: with a guide}
    context:
      - aspect: setting
        names: [Cape Coast Castle, Elmina Castle]
        expect: [a whitewashed seaside fort with black cannons (Cape Coast Castle), a dark vaulted stone dungeon or a low door to the sea]
        instead: [a grey castle with pointed turrets, a red mud fort]
        weight: 2
    sources:
      - https://globespots.com/country/ghana/2
  - id: black-star-square
    topic: landmarks
    about: Accra's Independence Square has a triumphal arch topped by a black star.
    names: [Black Star Gate, Black Star Square, Independence Arch, Independence Square, 黑星广场, 黑星门, ブラックスター広場, площадь Чёрной Звезды]
    cues:
      - the independence monument
      - a parade ground in the capital
      - tourists photograph a national arch
      - traffic circles the freedom and justice gate
      - an aerial view of the capital's great square
    when: [arch, independence monument, parade ground, black star, freedom and justice, great square]
    scene: {who: Tourists, does: visit Black Star Square, where: in Accra}
    context:
      - aspect: setting
        names: [Black Star Gate, Black Star Square]
        expect:
          - a white triumphal gate topped by a black star (Black Star Gate)
          - a tall modern arch over a vast parade ground
        instead: [a carved stone arch with statues, a clock tower]
        weight: 2
    sources:
      - https://globespots.com/country/ghana
  - id: larabanga
    topic: landmarks
    about: The old mosque at Larabanga is of whitewashed mud, with pointed buttresses and jutting timbers.
    names: [Larabanga Mosque, 拉拉班加清真寺]
    communities: [Muslim]
    cues:
      - the oldest mosque
      - a mud mosque near Mole
      - visitors see an ancient northern mosque
      - a Sudanese-style mosque by a baobab
      - villagers walk to a whitewashed mosque
    when: [Larabanga, mud mosque, oldest mosque, ancient mosque, whitewashed mosque, Sudanese, Mole, mud-and-stick]
    scene: {who: Visitors, does: walk around the Larabanga Mosque, where: with a guide}
    context:
      - aspect: setting
        names: [Larabanga Mosque]
        expect: [a white mud mosque with pointed buttresses and jutting sticks]
        instead: [a marble mosque with a dome and minarets]
        weight: 2
    sources:
      - https://savannahinimages.blogspot.com/2022/04/
      - https://blogs.bootsnall.com/dankdc/2007/02
  - id: sirigu
    topic: homes
    about: Women of Sirigu paint their earthen houses with geometric and animal designs in red, black and white.
    names: [Sirigu]
    communities: [Frafra, Kassena]
    cues:
      - women paint their mud house
      - a painted compound in the far north
      - a decorated village home
      - a family compound in the Upper East
      - wall painting with earth colours
    when: [paint, mural, geometric, decorate, Upper East, Kassena, Frafra, Navrongo, earth colours, bambolse]
    unless: [Jamestown, Accra, graffiti, coffin, canoe, bead]
    scene: {who: Women, does: decorate their home, where: in Sirigu}
    context:
      - aspect: setting
        names: [Sirigu wall painting, Sirigu painted house]
        expect: ["earthen walls painted in red, black and white patterns (Sirigu)"]
        instead: [walls with bright blue and yellow blocks, a brick suburban house]
        weight: 2
    sources:
      - https://blogs.bootsnall.com/dankdc/2007/02
  - id: outdooring
    topic: family
    about: On the eighth day a baby is brought out at dawn and named, and an elder puts water and spirits on its tongue.
    names: [outdooring, kpodziemo, abadinto, naming ceremony, kpodziemɔ, abadintoɔ, dinto, out-dooring]
    cues:
      - a baby is shown to the family at dawn on the eighth day
      - an elder names a newborn
      - a family welcomes a week-old baby
      - drops of water and gin are put on a baby's lips
      - a family names a baby at dawn on the eighth day
      - abusua no reto akokoaa no din
    when: [eighth day, eight days, eight-day-old, week-old, newborn, naming, name, tongue, lips, new baby, dinto, edin]
    unless: [church, baptism, imam, Muslim, Zongo]
    scene: {who: A family, does: holds an outdooring for their baby, where: in their courtyard}
    identity:
      - aspect: dress
        expect:
          - relatives in white or white-patterned cloth around a baby
          - an elder in a draped cloth holding a newborn
        instead: [a priest in vestments at a font]
    behavior:
      - aspect: action
        expect: [an elder holding up a newborn or touching a finger to its lips]
        instead: [a priest dipping a baby in a font]
        when: [elder, grandfather, grandmother, drop, lip, tongue, lift, raise, hold up, water, gin, schnapps, taste]
    sources:
      - https://en.wikipedia.org/wiki/Outdooring
      - https://reachtheworld.org/destinys-journey-ghana/traditions/baby-naming-ceremony/1000?page=2
  - id: dipo
    topic: family
    about: Krobo girls come of age at the dipo rites, at whose end they are dressed in cloth and many beads.
    names: [dipo]
    cues:
      - Krobo girls are presented at their coming of age
      - young women dance in heirloom beads at a puberty rite
    when: [Krobo, puberty, coming of age, come of age, initiate, initiation, womanhood, rite of passage, Odumase, Somanya, klama]
    identity:
      - aspect: dress
        expect: [young women in wrapped cloths and many strands of glass beads]
        instead: [young women in ball gowns and tiaras]
    sources:
      - https://uniqueafricanarts.com/krobo-beads-c-47.html
  - id: krobo-beads
    topic: everyday
    about: Krobo artisans crush bottles, fire the powder in clay moulds and paint the beads.
    names: [Krobo beads, glass beads, bead maker]
    cues:
      - a craftsman makes beads from recycled glass
      - a woman paints and strings beads
      - clay moulds come out of a kiln
      - a bead market in Koforidua
    when: [bead, recycled glass, crushed glass, bottles, kiln, mould, mold, Koforidua, ahweneɛ]
    unless: [dipo, puberty, initiate, bride, chief]
    scene: {who: An artisan, does: makes Krobo beads, where: in her workshop}
    context:
      - aspect: object
        expect: ["chunky colourful glass beads, on strings or in clay moulds"]
        instead: [a tray of diamonds]
    sources:
      - https://sheabuttercottage.com/pages/krobo-beads
  - id: knocking
    topic: weddings
    about: A marriage begins when the man's family visits the woman's with schnapps, and a spokesman asks for her.
    names: [knocking ceremony, kokooko, kookoo ko, knocking rite, kɔkɔɔkɔ, opon-akyi bo]
    cues:
      - a man's family comes to a house with drinks to ask about marrying the daughter
      - elders present schnapps to a woman's father
      - two families meet to agree a marriage
      - a man's family calls on his girlfriend's parents to ask for her hand
      - uncles bring two bottles and say they have seen a flower in this house
    when: [knock, ask for her hand, ask for the hand, hand in marriage, suitor, girlfriend, schnapps, intention, propose, permission, flower, ɔpon akyi]
    scene: {who: A man's family, does: performs the knocking ceremony, where: at his girlfriend's home}
    context:
      - aspect: object
        expect: [bottles of spirits set between two seated families, elders in draped cloths handing over bottles of spirits]
        instead: [a ring in a small open box]
    sources:
      - https://yen.com.gh/178145-knocking-ceremony-ghana-explained-everything-know.html
  - id: aboakyer
    topic: festivals
    about: In May two companies of Winneba race to catch a live bushbuck by hand, and carry it to the chief.
    names: [Aboakyer, Aboakyere, deer hunt festival]
    cues:
      - hunters carry a live antelope into Winneba
      - asafo companies race to catch a deer in May
    when: [antelope, bushbuck, deer, hunt, hunter, Effutu, Winneba, Simpa, Tuafo, Dentsifo]
    unless: [masquerade, mask, brass]
    scene: {who: Two companies, does: compete at the Aboakyer festival, where: in Winneba}
    behavior:
      - aspect: action
        expect:
          - a crowd of men with sticks shouldering a live antelope
          - men in matching colours running with sticks
        instead: [hunters with rifles]
    sources:
      - https://en.wikipedia.org/wiki/Aboakyer_festival
  - id: fancy-dress
    topic: festivals
    about: At New Year masqueraders of Winneba compete in dancing to brass bands.
    names: [Kakamotobi, Fancy Dress festival, Ankos]
    cues:
      - masqueraders dance to a brass band in Winneba on New Year's Day
      - masked troupes parade in Takoradi at Christmas
    when: [masquerade, masquerader, mask, fancy dress, brass band, stilt walker, carnival, Winneba, Takoradi, patchwork]
    unless: [deer, antelope]
    scene: {who: Troupes, does: parade at the Fancy Dress festival, where: in Winneba}
    identity:
      - aspect: dress
        expect: [masked dancers in baggy multicoloured patchwork suits]
        instead: [dancers in sequins and feathers]
    behavior:
      - aspect: action
        expect: [masked troupes dancing in step behind a brass band]
        instead: [dancers riding a motorised float]
        when: [dancing, brass, band, parade]
    sources:
      - https://www.myjoyonline.com/masquerade-festival-at-winneba
  - id: trotro
    topic: everyday
    about: People travel by shared minibus, whose mate leans out and calls its destination with a sign of the hand.
    names: [trotro, tro-tro, tro tro]
    cues:
      - a conductor leans out of a minibus and calls for passengers in Accra
      - passengers squeeze into a shared minibus
      - passengers pass their coins to the driver's mate
    when: [minibus, van, mate, conductor, shared taxi, lorry station, lorry park, commuter, passenger, fare, public transport]
    unless: [train, plane, ferry, motorbike]
    scene: {who: Commuters, does: take a trotro, where: in Accra}
    context:
      - aspect: object
        expect:
          - a worn minibus
          - rows of passengers close together inside a van
        instead: [a double-decker bus, a three-wheeled taxi]
    behavior:
      - aspect: action
        expect: [a man leaning out of a minibus and signalling with his hand, a young man calling from the open side door of a minibus]
        instead: [a conductor in uniform checking tickets]
        when: [call, shout, signal, lean, hang, destination, tout]
    sources:
      - https://reachtheworld.org/getting-around-ghana-images-0
      - http://twoyearsinaccra.blogspot.com/2012/01/tro-tros.html
  - id: bolga-basket
    topic: everyday
    about: Weavers of Bolgatanga make round baskets of straw, with handles bound in leather.
    names: [Bolga basket]
    cues:
      - women weave straw baskets in Bolgatanga
      - a weaver twists dyed elephant grass into a round basket
    when: [basket, straw, elephant grass, Bolgatanga, Bolga, basketry, leather handle, veta vera]
    unless: [kente, loom]
    scene: {who: Women, does: make Bolga baskets, where: under a tree}
    context:
      - aspect: object
        expect:
          - a round basket of coloured straw
          - a half-woven basket with long straws sticking out
        instead: [a plastic crate, cloth on a loom]
    sources:
      - https://ghanagoods.co.uk/category/ghana/ghana-culture-history/
  - id: greeting-a-gathering
    topic: greetings
    about: Someone who joins a gathering goes along the whole seated row, from right to left, and shakes each right hand.
    cues:
      - a guest greets everyone in turn
      - a young man arrives at a gathering and greets the seated elders
      - a visitor shakes hands from right to left
      - latecomers file along the front row to greet
      - ɔhɔhoɔ no kyea mpanyimfoɔ no nyinaa
    when: [right to left, everyone, in turn, one by one, each elder, seated elders, row, line, gathering, each person, mpanyimfoɔ]
    unless: [funeral, mourner, phone, chief]
    scene: {who: A visitor, does: greets the elders, where: at a family gathering}
    behavior:
      - aspect: greeting
        expect: ['a person moving along a seated row, shaking each hand']
        instead: [a person lying flat on the ground before an elder, a person pressing their palms together]
        weight: 2
    sources:
      - https://ghananation.com/tourism/Etiquette.php
      - http://www.ghanaexpeditions.com/main/travelertips.asp
  - id: visiting-a-chief
    topic: etiquette
    about: Visitors bare their heads and bow, or in the north squat, before a chief. They bring drink or kola, and speak through his spokesman, the okyeame.
    names: [okyeame, ɔkyeame]
    cues:
      - visitors pay a courtesy call on a village chief
      - a man greets a chief at his palace
      - a spokesman relays a visitor's words to the chief
      - strangers bring schnapps to the palace
      - a chief hears a dispute with his elders
    when: [courtesy call, audience, palace, linguist, spokesman, village chief, greet the chief, greet a chief, before the chief, visit the chief, dispute, ahemfie]
    unless: [festival, palanquin, procession, durbar, Akwasidae, Damba, enstool, enstooled, enstoolment]
    scene: {who: Visitors, does: pay their respects to a chief, where: at his palace}
    identity:
      - aspect: role
        expect:
          - a seated chief in a draped cloth among his elders
          - a chief in a striped smock seated on skins and cushions
        instead: [a king in an ermine robe]
        weight: 2
    context:
      - aspect: object
        expect: [a tall staff topped with a golden carved figure]
        instead: [a jewelled orb and sceptre]
        when: [linguist, spokesman, okyeame, staff]
    behavior:
      - aspect: greeting
        expect:
          - a bareheaded visitor bowing before a seated chief
          - visitors squatting low before a seated chief
        instead: [two people hugging, a person lying flat on the ground]
        when: [greet, respects, bow, approach, homage, kneel, squat]
    sources:
      - https://ghananation.com/tourism/Etiquette.php
      - http://kristiintheworld.blogspot.com/2010/09/greeting-chief.html
  - id: giving-with-the-right-hand
    topic: etiquette
    about: Things are given and taken with the right hand or with both, never with the left alone.
    cues:
      - a child receives a gift from an elder
      - a young woman hands something to her grandfather
      - a guest presents a gift to the host
      - a boy accepts money from his uncle
      - a pupil hands a book to the teacher
    when: [gift, give, hand over, hands something, receive, accept, right hand, both hands, akyɛdeɛ]
    unless: [wedding, dowry, bride, funeral, chief, unwrap, eat]
    scene: {who: A boy, does: receives a gift from his grandmother, where: at home}
    behavior:
      - aspect: action
        expect:
          - a person taking something with the right hand, the left beneath it
          - a person giving or receiving something with both hands
        instead: [a person tossing a parcel to someone]
    sources:
      - http://ghanaembassy.or.jp/general_info/etiquette.html
      - https://c.web-standard.org/en/countries/GHA/manners
  - id: lying-in-state
    topic: funerals
    about: Before the burial the dead lie dressed on a decorated bed in a draped room, and mourners file past.
    names: [lying in state, laid in state, lies in state]
    cues:
      - mourners file past the body before the burial
      - a grandmother is laid out on a decorated bed
      - relatives wail around the dead at dawn
      - a family keeps wake beside the body
      - sympathisers view the deceased at the family house
    when: [in state, laid out, file past, view the body, viewing, wake-keeping, wake keeping, brass bed, decorated bed, the body, apesie]
    unless: [Muslim, pallbearer, Zongo]
    scene: {who: Mourners, does: see an elder lying in state, where: at the family house}
    identity:
      - aspect: dress
        expect:
          - mourners in red and black cloths or dresses
          - mourners in black and white patterned cloths
        instead: [mourners in plain dark suits and hats]
    context:
      - aspect: setting
        expect: [an ornate bed or open casket in a room draped in white cloth]
        instead: [a burning wooden pyre, a bare hospital ward]
    sources:
      - https://travellingrev.blogspot.com/2019/03/my-goodness-time-flies-week-since-i-was.html
      - https://funeralritesghana.blogspot.com/2020/03/bless-kotoku-writes-final-journey.html
  - id: zongo-wedding
    topic: weddings
    about: A Muslim bride in the north or a Zongo quarter has her hands painted with henna, and receives guests among her sisters, while the men pray.
    names: [Zongo wedding, Zongo bride, amariya]
    communities: [Muslim, Dagomba, Hausa]
    cues:
      - a Muslim bride has her hands painted
      - a northern bride receives her guests
      - a Muslim couple marries in Tamale
      - women gather round a veiled bride in a Zongo
      - men pray at an Islamic marriage
      - a bride celebrates her wedding among her guests
    when: [Muslim, Islamic, Zongo, Tamale, northern, Dagomba, henna, lalle, nikah, imam, Nima, aure]
    unless: [church, Eid, Sallah, funeral]
    scene: {who: A Muslim bride, does: receives her guests, where: in Tamale}
    identity:
      - aspect: dress
        expect:
          - a bride in a long veil with henna on her hands
          - wedding guests in long veils, robes and embroidered caps
        instead: [a bride in a red sari, a bride in a strapless gown]
        weight: 2
    context:
      - aspect: object
        expect: [hands or feet painted with red and black henna patterns]
        instead: [hands with painted nails only]
        when: [henna, lalle, paint, decorate]
    sources:
      - https://dealingwithworldviews.blogspot.com/2010/04/muslim-wedding.html
      - http://gogogoghana.blogspot.com/2013/06/wedding-in-zebilla.html
  - id: sallah
    topic: festivals
    about: At Eid, called Sallah, Muslims pray in rows on open ground in new clothes. Then the chiefs of the Zongo quarters ride through the streets.
    names: [Sallah, Eid, Eid al-Fitr, Eid al-Adha, Sallahfest]
    communities: [Muslim]
    cues:
      - Muslims celebrate the end of Ramadan
      - worshippers pray on a field at the feast
      - Zongo chiefs ride through the streets after the fast
      - men gather for Friday prayers
      - children show off new clothes after Ramadan
    when: [Ramadan, Muslim, Zongo, Nima, imam, mosque, Friday prayer, prayer mat, end of the fast, barka da sallah, nkramofoɔ]
    unless: [wedding, bride, funeral, Larabanga, baby]
    scene: {who: A crowd, does: celebrates Sallah, where: in Kumasi}
    identity:
      - aspect: dress
        expect:
          - men in long robes or smocks with caps
          - women in bright dresses and long veils
        instead: [men in red checked headcloths with black cords]
    behavior:
      - use: [prayer-in-rows]
        when: [pray, prayer, prostrate, kneel, imam]
      - aspect: action
        expect: [turbaned chiefs riding decorated horses through a crowded street]
        instead: [jockeys on a race track]
        when: [horse, horseback, ride, rider, chief, procession]
    sources:
      - https://graphiconline.com/features/opinion/sallah-in-kumasi.html
      - http://carleeinghana.blogspot.com/2012/09/celebrating-sallah.html
  - id: bugum
    topic: festivals
    about: At the northern new year, crowds light grass torches from the chief's, and carry them through the night to throw at a tree.
    names: [Bugum, Bugum Chugu, Buɣim Chuɣu, fire festival]
    communities: [Dagomba, Mamprusi, Gonja]
    cues:
      - northerners parade with torches at night
      - a chief lights the first torch of the new year
      - a crowd throws burning grass at a tree
      - Tamale remembers the search for a lost prince
      - warriors dance with flames through the streets
    when: [torch, flame, flaming, burning grass, fire, lost prince, lost son, firebrand]
    unless: [cook, stove, story, oven]
    scene: {who: Townspeople, does: celebrate Bugum, where: in Tamale}
    identity:
      - aspect: dress
        expect: [men in striped smocks hung with leather charms]
        instead: [men in horned helmets]
        when: [warrior, smock, charm, talisman]
    behavior:
      - aspect: action
        names: [Bugum, Bugum Chugu]
        expect: [a night crowd holding up burning bundles of grass (Bugum), people in smocks holding long bundles of dry grass]
        instead: [people releasing paper lanterns, people watching fireworks]
        weight: 2
    sources:
      - https://www.christinebedenis.co/2017/10/06/fire-festival-ghana/
      - https://www.modernghana.com/news/888528/our-culture-our-heritage.html
  - id: hogbetsotso
    topic: festivals
    about: In early November the Anlo Ewe recall their flight from Notsie, with a durbar of chiefs at Anloga and a dance that steps backwards.
    names: [Hogbetsotso, Hogbetsotsoza, Hogbeza]
    communities: [Ewe, Anlo]
    cues:
      - the Anlo remember their exodus
      - Ewe chiefs sit in state at Anloga
      - dancers walk backwards to recall an escape
      - an Ewe festival on the first Saturday of November
      - people re-enact the flight from a wicked king
    when: [Anloga, Anlo, Notsie, exodus, migration, backwards, Agorkoli, Ewe chief, Ewe festival, Togbui, husago]
    scene: {who: The Anlo, does: celebrate Hogbetsotso, where: in Anloga}
    identity:
      - aspect: dress
        expect:
          - chiefs in woven cloths with crowns and heavy beads
          - women in wrapped cloths with many strands of beads
        instead: [dancers in feathered carnival costumes]
        weight: 2
    behavior:
      - aspect: action
        expect: [women in wrapped cloths dancing in file beside barrel drums]
        instead: [dancers jumping straight up]
        when: [dancing, backwards, re-enact, drum, husago]
    sources:
      - https://visitvoltaregion.com/2020/05/26/anlo-hogbetsotso-festival/
  - id: twins-festival
    topic: festivals
    about: On the day before Homowo, Ga twins are dressed in white, and their families run through the streets behind a basin of herbs and water.
    names: [Yeyeeye, Akwele Suma, Twins festival, Twins Yam festival]
    communities: [Ga]
    cues:
      - twins are paraded through Jamestown
      - Ga families honour their twins
      - a relative carries a basin of herbs for the twins
      - twins are fed mashed yam and eggs in August
    when: [twin, triplet, multiple births, Akwele, Akweley, Oko, Akuokor, haaji]
    unless: [hospital, school, football]
    scene: {who: Ga families, does: celebrate the Twins festival, where: in Accra}
    identity:
      - aspect: dress
        expect:
          - pairs of twins in matching white with white clay marks
          - a crowd in white around a person bearing a basin of leaves
        instead: [children in Halloween costumes]
    behavior:
      - aspect: action
        expect: [a person hurrying through a crowd with a basin on the head]
        instead: [people riding a carnival float]
        when: [basin, procession, run, trance]
    sources:
      - https://face2faceafrica.com/article/these-are-six-of-africas-fascinating-yet-unique-festivals/6
      - https://truselph.wordpress.com/2021/08/14/%f0%9f%91%af%e2%99%80%ef%b8%8ftwins-festival%f0%9f%91%ac%f0%9f%8f%bf/
  - id: bakatue
    topic: festivals
    about: In July Elmina reopens its lagoon to fishing. The chief's net is cast three times, and women in kente ride the water in canoes.
    names: [Bakatue, Edina Bakatue]
    communities: [Fante]
    cues:
      - Elmina opens its lagoon for the fishing season
      - a priest casts the chief's net three times
      - decorated canoes parade on the Benya lagoon
      - a canoe regatta at a coastal festival
      - the ban on fishing is lifted in July
    when: [lagoon, Benya, regatta, fishing season, ban on fishing, three times, canoe race, decorated canoe, Edina]
    scene: {who: Elmina, does: celebrates Bakatue, where: on the lagoon}
    context:
      - aspect: setting
        expect:
          - flag-decked canoes on a lagoon lined with crowds
          - chiefs under huge cloth umbrellas beside a lagoon
        instead: [white motor yachts, boats with carved dragon heads]
        weight: 2
    behavior:
      - aspect: action
        expect: [a man throwing a round net into a lagoon before a crowd]
        instead: [an angler casting a rod]
        when: [net, cast]
    sources:
      - https://hiplifehiphop.com/ritual-to-commence-edina-bakatue-marked-in-grand-style
      - https://www.modernghana.com/news/81426/elmina-bounce-back-to-life.html
  - id: asafo
    topic: festivals
    about: Fante towns have asafo companies, once militias, each with appliquéd picture flags and a painted concrete shrine.
    names: [Asafo flag, frankaa, posuban]
    communities: [Fante]
    cues:
      - a Fante company parades its flags
      - a flag dancer twirls his company's banner
      - a tailor sews a proverb onto a company flag
      - a company gathers at its painted shrine
      - old warrior companies march in Cape Coast
    when: [asafo, company flag, flag dancer, flag bearer, warrior company, militia, appliqué, concrete shrine, banner]
    unless: [deer, antelope, Aboakyer, independence, football]
    scene: {who: A Fante company, does: parades its frankaa, where: in Cape Coast}
    context:
      - aspect: object
        names: [Asafo flag, frankaa]
        expect:
          - a bright appliqué flag with animal and human figures (Asafo flag)
          - a painted concrete shrine crowded with life-size statues
          - cut-out cloth figures being sewn onto a bright flag
        instead: [heraldic banners with coats of arms]
        weight: 2
    sources:
      - https://wikisum.wiki/wiki/Asafo
  - id: independence-day
    topic: festivals
    about: On 6 March schoolchildren in pressed uniforms march past officials, to drums or a brass band, in every district.
    names: [Independence Day, 6th March parade]
    cues:
      - pupils march on 6 March
      - a national day parade
      - schools compete in a march past
      - people celebrate the anniversary of independence
      - crowds wave the national flag
    when: [6 March, March 6, 6th March, 6th of March, sixth of March, independence, march past, national day, national flag, '1957', fahodie]
    unless: [football, arch, mausoleum]
    scene: {who: Schoolchildren, does: celebrate Independence Day, where: on a parade ground}
    context:
      - aspect: object
        expect: ['red, yellow and green flags with a black star']
        instead: ['green, white and green flags', flags with stars and stripes]
        weight: 2
    behavior:
      - aspect: action
        expect: [pupils in uniform marching in ranks with arms swinging high]
        instead: [people watching fireworks at a picnic]
        when: [pupil, schoolchildren, student, school, march past, cadet]
    sources:
      - http://yakubufamghana.blogspot.com/2013/03/independence-day.html
      - https://robertsongardenjourney.blogspot.com/2012/03/6th-of-march-ghanaian-independence-day.html
  - id: chale-wote
    topic: festivals
    about: Each August artists fill the streets of old Accra with murals, costumes and stunts.
    names: [Chale Wote]
    cues:
      - a street art festival in Jamestown
      - artists paint murals in old Accra in August
      - performers in body paint parade along High Street
      - crowds watch stunts at an arts festival
    when: [street art, mural, graffiti, art festival, arts festival, installation, body paint, performance art, stunt]
    unless: [Sirigu, village, mud]
    scene: {who: Crowds, does: enjoy Chale Wote, where: in Accra}
    context:
      - aspect: setting
        expect:
          - a packed street of weathered walls covered in bright murals
          - performers in body paint and wax prints in a packed street
        instead: [a white art gallery, motorised carnival floats]
    sources:
      - http://akwaabavolunteers.org.uk/index.php/2018/08/29/chale-wote-street-art-festival/
  - id: borborbor
    topic: dance
    about: In borborbor, of the middle Volta, women circle the drummers bent low, twirling two white handkerchiefs.
    names: [borborbor, bɔbɔɔbɔ, bobobo, akpesse]
    communities: [Ewe]
    cues:
      - Ewe women dance with white handkerchiefs
      - women circle the drummers to a bugle
      - a Volta group dances bent at the waist
      - a social dance from Kpando
      - dancers twirl two hankies
    when: [handkerchief, hanky, hankies, bugle, Kpando, Hohoe, Volta, Ewe women]
    unless: [church, Akan, Ashanti, Kumasi]
    scene: {who: Ewe women, does: dance borborbor, where: at a celebration}
    identity:
      - aspect: dress
        expect: [women in matching long printed dresses or wrappers]
        instead: [dancers in grass skirts and feathers]
        when: [performance, group]
    behavior:
      - aspect: action
        names: [borborbor, bɔbɔɔbɔ]
        expect: ['women bent forward in file, twirling white handkerchiefs (borborbor)', women in matching wrappers holding two white handkerchiefs]
        instead: [dancers jumping straight up, couples in a ballroom hold]
        weight: 2
    sources:
      - https://danceask.com/borborbor-ghana/
      - https://myghdance.blogspot.com/2020/04/borborbor-dance.html
  - id: kpanlogo
    topic: dance
    about: Kpanlogo is a playful dance of Ga youth, made in Accra in the 1960s, with gestures from the fishing trade.
    names: [kpanlogo]
    communities: [Ga]
    cues:
      - Ga youths dance to hand drums
      - a troupe performs a fishermen's dance in Accra
      - young people dance low to pegged drums on the beach
      - a playful Ga social dance
      - young people dance to drums
    when: [Ga dance, Ga youth, Ga dancers, Ga troupe, Jamestown, Bukom, hand drums, fishermen's dance, recreational dance, Ga women, Ga men, Ga girls]
    unless: [Homowo, azonto, twin]
    scene: {who: Ga youths, does: dance kpanlogo, where: in Accra}
    behavior:
      - aspect: action
        names: [kpanlogo]
        expect:
          - dancers with bent knees swinging their hips beside tall pegged drums (kpanlogo)
          - men beating tall pegged barrel drums with their hands
        instead: [couples in a ballroom hold, dancers jumping straight up]
        weight: 2
    sources:
      - https://isaacniiakrong.com/repertoire
  - id: azonto
    topic: dance
    about: Azonto, from the streets of Accra, twists one foot while the hands mime washing, driving or phoning.
    names: [azonto, アゾント, азонто]
    cues:
      - young people do a street dance that mimes chores
      - teenagers have a dance-off to hiplife
      - a dancer twists one leg and pretends to iron
      - friends dance to afrobeats in the street
    when: [mime, dance-off, dance battle, street dance, hiplife, afrobeats, dance craze, viral dance]
    unless: [traditional, drummer, funeral]
    scene: {who: Teenagers, does: dance azonto, where: on a street in Accra}
    behavior:
      - aspect: action
        names: [azonto]
        expect: [dancers in streetwear twisting one foot and miming with their hands (azonto)]
        instead: [a breakdancer spinning on his head, dancers in grass skirts]
        weight: 2
    sources:
      - https://thecaribbeancamera.com/ghanas-dance-craze/
      - https://wikisum.wiki/wiki/Azonto
  - id: gyil
    topic: music
    about: In the north-west, men play the gyil, a xylophone over gourds, often in pairs at funerals.
    names: [gyil, gyile]
    communities: [Dagara, Lobi]
    cues:
      - a northern musician plays a wooden xylophone
      - two men play xylophones at a village gathering
      - a Dagara master strikes keys over gourds
      - a boy learns the xylophone in the Upper West
    when: [xylophone, balafon, mallet, wooden keys, Dagara, Dagaaba, Lobi, Upper West, Lawra, Nandom]
    scene: {who: A musician, does: plays the gyil, where: in a northern village}
    behavior:
      - aspect: action
        names: [gyil]
        expect:
          - a wooden xylophone with gourds hung beneath it (gyil)
          - a man seated low, striking a wooden xylophone hung with gourds
        instead: [a person playing a metal glockenspiel, a drummer at a drum kit]
        weight: 2
    sources:
      - https://timeout.com/accra/music/ghanas-musical-timeline
  - id: shrine-priest
    topic: religion
    about: A traditional priest or priestess serves a shrine, pours schnapps for its gods, and is believed to be possessed by them.
    names: [okomfo, ɔkɔmfoɔ, fetish priest, fetish priestess]
    cues:
      - a traditional priestess dances in a trance
      - a priest consults the gods at a village shrine
      - a client visits a shrine with schnapps
      - a possessed priest whirls to drums
      - a shrine keeper makes an offering
    when: [shrine, priestess, traditional priest, trance, possessed, deity, oracle, diviner, abosom, akom]
    unless: [church, Catholic, mosque, posuban, asafo]
    scene: {who: An okomfo, does: performs a rite, where: at a village shrine}
    identity:
      - aspect: role
        expect:
          - a priest dusted with white powder, in raffia or white cloth
          - a priest in a smock hung with charms, holding a whisk
        instead: [a priest in a cassock, a person in a skull mask]
        weight: 2
    behavior:
      - aspect: action
        expect: [a barefoot priest whirling before drummers in a cloud of powder]
        instead: [a fortune teller laying out cards]
        when: [dancing, trance, possessed, drum]
    sources:
      - https://world.time.com/2011/03/12/interview-with-a-fetish-priestess/
      - https://www.pbase.com/neuenhofer/voodoo_fetish_priests_in_ghana
  - id: kaba
    topic: dress
    about: For church and visits women wear the kaba and slit, a tailored blouse and long skirt of one print. On Fridays offices wear local prints too.
    names: [kaba and slit, slit and kaba, Friday wear, in kaba]
    cues:
      - a woman dresses up in a tailored print outfit
      - a seamstress fits a wax-print blouse and long skirt
      - office workers wear local prints on Friday
      - a grandmother puts on her Sunday cloth
      - women show off their wax prints
    when: [wax print, wax-print, African print, local print, seamstress, dressmaker, blouse, Sunday best, print outfit, kaba, ntoma]
    unless: [kente, funeral, bride, smock]
    scene: {who: A woman in a kaba and slit, does: visits her relatives, where: on a Sunday}
    identity:
      - aspect: dress
        names: [kaba and slit]
        expect:
          - a fitted wax-print blouse with a matching long skirt (kaba and slit)
          - people in tailored shirts and dresses of bold wax print
          - a fitted lace or kente blouse with a matching long skirt
        instead: [a silk sari, a red checked blanket]
        weight: 2
    sources:
      - https://styles7.com/2016/08/19/kaba-slit-styles-2017/
      - http://timeout.com/accra/shopping/a-buyers-guide-to-kente-cloth
  - id: red-red
    topic: food
    about: Red-red is black-eyed peas stewed in palm oil, with fried ripe plantain.
    names: [red-red, gobɛ, yoo ke gari]
    cues:
      - bean stew with fried plantain
      - a student buys beans and gari
      - black-eyed peas simmer in palm oil
      - a vendor serves beans with ripe plantain
    when: [bean stew, beans and plantain, beans and gari, black-eyed, cowpea, palm oil, beans with, gob3]
    unless: [rice, waakye]
    scene: {who: A student, does: eats red-red, where: at a roadside stall}
    context:
      - aspect: food
        names: [red-red, gobɛ]
        expect: [reddish bean stew beside slices of fried plantain (red-red)]
        instead: [baked beans on toast, a burrito]
        weight: 2
    sources:
      - https://foodnerdy.com/blog/can-you-recommend-some-must-try-ghanaian-street-foods
      - https://mbbaglobal.com/popular-ghana-street-foods
  - id: hausa-koko
    topic: food
    about: A street breakfast is Hausa koko, spiced millet porridge, with koose bean fritters or bofrot.
    names: [Hausa koko, koose, bofrot, koko and koose]
    cues:
      - a vendor ladles millet porridge in the morning
      - workers buy porridge and bean cakes
      - a woman fries dough balls for breakfast
      - spicy porridge is poured into a plastic bag
      - a family has a local breakfast
    when: [porridge, millet, bean cake, bean fritter, fritter, dough balls, doughnut, breakfast, koko, gruel]
    unless: [hotel, cereal, rice and beans, waakye, beer]
    scene: {who: A vendor, does: serves Hausa koko, where: early in the morning}
    context:
      - aspect: food
        names: [Hausa koko]
        expect:
          - smooth grey-brown porridge in a big pot, cup or bag (Hausa koko)
          - round golden fritters heaped in a pan or glass box
        instead: [cereal with milk, iced ring doughnuts]
        weight: 2
    sources:
      - https://nyonkopaecotours.com/2022/04/05/breakfast-on-the-streets-of-ghana/
  - id: tuo-zaafi
    topic: food
    about: The staple of the north is tuo zaafi, a soft maize or millet dough, eaten by hand with green soup.
    names: [tuo zaafi, tuozafi, tuo zafi]
    communities: [Dagomba, Frafra, Gonja]
    cues:
      - a northern family eats its evening meal
      - a woman stirs millet dough in Tamale
      - soft white dough with slimy green soup
      - men share one bowl in a northern compound
    when: [northern, Tamale, Bolgatanga, Dagomba, ayoyo, green soup, millet dough, TZ, saɣim, diehuo]
    unless: [shea, beer, pito, dance, festival]
    scene: {who: A family, does: eats tuo zaafi, where: in Tamale}
    context:
      - aspect: food
        names: [tuo zaafi, tuozafi]
        expect:
          - soft white dough with dark green soup and red stew (tuo zaafi)
          - thick white dough being stirred in a round metal pot
        instead: [mashed potato with gravy, a bowl of noodles]
        weight: 2
    behavior:
      - use: [eating-swallow]
        when: [eating, dip, scoop, bite, morsel, fingers, enjoy]
    sources:
      - http://graceamorr.blogspot.com/2013/03/sixteen-things-to-eat-in-ghana.html
      - https://steemcn.xyz/hive-152587/@verifu/my-second-meal-for-today
  - id: chichinga
    topic: food
    about: Chichinga is a street kebab of beef, goat or sausage, dusted with peanut and pepper spice.
    names: [chichinga, chinchinga, kyinkyinga]
    cues:
      - a vendor grills spicy kebabs at night
      - skewers of goat meat at a drinking spot
      - a man dusts grilled meat with pepper powder
      - friends buy kebabs by the road
    when: [kebab, khebab, skewer, grilled meat, suya, barbecue, meat on sticks, sausage]
    scene: {who: A vendor, does: grills chichinga, where: outside a bar}
    context:
      - aspect: food
        names: [chichinga, chinchinga]
        expect: [skewers of meat and onion coated in orange spice powder (chichinga)]
        instead: [burgers on a gas grill, meat on a vertical spit]
        weight: 2
    sources:
      - https://mbbaglobal.com/popular-ghana-street-foods
  - id: roasted-plantain
    topic: food
    about: Women grill plantain on roadside braziers, and sell it with a small bag of groundnuts.
    names: [Kofi brokeman, roasted plantain]
    cues:
      - a woman roasts plantain by the road
      - a worker buys grilled plantain and groundnuts
      - plantains char over coals
      - a cheap roadside lunch of plantain and peanuts
    when: [roast, grilled plantain, brazier, charcoal, coals, groundnuts, peanuts, borɔdeɛ]
    unless: [fry, meat, fish, tilapia, kebab, soup]
    scene: {who: A woman, does: sells Kofi brokeman, where: by the road}
    context:
      - aspect: food
        expect: [peeled plantains browning on wire mesh over a basin of coals, browned roasted plantain served on paper or a plate]
        instead: [burgers on a gas grill, banana slices on pancakes]
        weight: 2
    sources:
      - http://titanthreetales.blogspot.com/2008/06/street-food.html
  - id: palm-wine
    topic: dining
    about: Palm wine is tapped from a felled oil palm, and pito is brewed from millet in the north. Both are drunk from calabash bowls.
    names: [palm wine, nsafufuo, pito]
    cues:
      - elders drink from calabashes under a tree
      - a tapper draws sap from a felled palm
      - a northern woman brews millet beer
      - friends share a local brew in a village
      - a host pours a calabash for a guest
    when: [calabash, tapper, palm sap, felled palm, millet beer, sorghum beer, local brew, brew, gourd]
    unless: [libation, ancestor, stamp, xylophone, bride, highlife, guitarist, palm wine music, palm wine guitar, palm wine band, palm wine song, palm oil, palm nut, akpeteshie, sobolo]
    scene: {who: Elders, does: share palm wine, where: in a village}
    context:
      - aspect: object
        expect:
          - cloudy drink in calabash bowls or a clay pot
          - a felled palm trunk dripping sap into a container
        instead: [stemmed glasses of red wine, bottles of clear lager]
        weight: 2
    behavior:
      - aspect: action
        expect: [people drinking from half-gourd bowls]
        instead: [people clinking wine glasses]
        when: [drink, sip, share, pass]
    sources:
      - https://talkingdrumsmagazine.com/1986-03-03/drinks.html
      - https://fbkcultureheritage.blogspot.com/2012
  - id: cocoa-harvest
    topic: everyday
    about: Cocoa farmers split the pods with a cutlass, ferment the beans under plantain leaves, and dry them on raised mats.
    cues:
      - farmers harvest cocoa
      - a family breaks open cocoa pods
      - a farmer turns beans drying in the sun
      - a man cuts yellow pods from a trunk
      - kookoo kuafoɔ rete kookoo
    when: [cocoa, cacao, pod, cutlass, drying beans, chocolate farm, kookoo, akuafoɔ]
    unless: [factory, cup, drink, coffin, shop]
    scene: {who: A family, does: brings in the cocoa harvest, where: on their farm}
    context:
      - aspect: object
        expect:
          - yellow ridged pods on trunks or in a heap
          - brown beans spread on long raised bamboo mats
        instead: [a mechanical harvester, red coffee cherries]
        weight: 2
    behavior:
      - aspect: action
        expect: ['people seated round a heap, splitting pods with machetes']
        instead: [workers at a conveyor belt]
        when: [split, break, crack, open, scoop]
    sources:
      - https://ijiradb.org/cocoa-farming/
      - https://projecthopeandfairness.org/gallery-image.php?id=133
  - id: shea-butter
    topic: everyday
    about: Northern women crush and roast shea nuts, and beat the paste by hand in basins until the butter rises.
    names: [nkuto, kpakahali]
    cues:
      - women make shea butter
      - a cooperative kneads brown paste in basins
      - northern women crush and roast nuts
      - a woman skims oil from a boiling pot of shea
    when: [shea, karité, knead, nut paste, butter, women's cooperative, churn, shea nuts]
    unless: [bread, lotion, bathroom, cake]
    scene: {who: Women, does: make shea butter, where: near Tamale}
    context:
      - aspect: object
        expect:
          - big metal basins of brown paste or pale butter
          - heaps of brown nuts drying in an earthen yard
        instead: [steel factory tanks, wrapped blocks of dairy butter]
        weight: 2
    behavior:
      - aspect: action
        expect: [women beating paste in basins with their bare arms]
        instead: [a person using an electric mixer]
        when: [knead, beat, whip, churn, mix, make]
    sources:
      - https://sydneypereira.com/2016/02/14/women-who-work-ghanas-shea-butter-industry/
      - https://feeds.bbci.co.uk/news/world-africa-10935094
  - id: smoking-fish
    topic: everyday
    about: On the coast women smoke the catch on wire trays, stacked over mud ovens.
    names: [Chorkor oven, Chorkor smoker]
    cues:
      - women smoke fish by the shore
      - a fishmonger stacks trays of herring over a fire
      - smoke rises from clay ovens in a fishing village
      - a woman lays sardines on a wire tray
    when: [smoke, smoker, smokehouse, oven, fishmonger, herring, sardine, tray, rack]
    unless: [tilapia, cigarette, bread, kebab, bead]
    scene: {who: Women, does: smoke the day's catch, where: in Elmina}
    context:
      - aspect: object
        expect: [trays of small golden fish stacked on smoking mud ovens]
        instead: [salmon fillets in a steel smoker, fish on crushed ice]
        weight: 2
    sources:
      - https://en.wikipedia.org/wiki/Chorkor_oven
      - https://fishconsult.org/?p=8578
  - id: ananse-stories
    topic: family
    about: In the evening children gather round an elder, by a fire or in moonlight, for tales of Ananse the spider, and join in the songs.
    names: [Anansesem, Anansesɛm, Ananse story, Anansi story, Ananse tale, Anansi tale]
    cues:
      - a grandmother tells folk tales by the fire
      - children listen to stories of the spider
      - an elder tells stories under the moon
      - a storyteller leads children in a song in a village
    when: [Ananse, Anansi, spider, folk tale, folktale, storyteller, storytelling, tale, fireside, tells stories, tells a story]
    unless: [book, bedtime, television, cartoon, library, classroom]
    scene: {who: A grandmother, does: tells Ananse stories, where: in a village}
    behavior:
      - aspect: action
        expect: [children on mats and stools around an elder in wrapped cloth]
        instead: [a parent reading a picture book in bed]
    sources:
      - https://graphiconline.com/features/opinion/who-killed-kwaku-ananse.html
      - http://dramedies.blogspot.com/2011/03/celebrate-ghana-celebrate-anansesm.html
  - id: gong-gong
    topic: everyday
    about: A village's news is cried by the gong-gong beater, who goes round striking an iron bell.
    names: [gong-gong, dawuro]
    cues:
      - a town crier makes an announcement in a village
      - a man beats a bell to call villagers to a meeting
      - the chief's messenger goes round at dusk
      - a crier summons people to communal labour
    when: [crier, announce, announcement, messenger, iron bell, gong, summon, communal labour]
    unless: [radio, airport, drummer, microphone]
    scene: {who: A town crier, does: makes an announcement, where: in a village}
    behavior:
      - aspect: action
        expect: ['a man walking through a village, striking an iron bell with a stick']
        instead: [a crier in a three-cornered hat, a person striking a large hanging gong]
        weight: 2
    sources:
      - http://sarahanona.blogspot.com/2007/05/i-have-been-reading-lot-lately-and-feel.html
  - id: kakum
    topic: landmarks
    about: Seven rope bridges cross the rainforest canopy at Kakum.
    names: [Kakum, Kakum canopy walkway, 卡库姆国家公园, カクム国立公園]
    cues:
      - visitors cross rope bridges above the rainforest
      - a canopy walk near Cape Coast
      - a hiker sways on a treetop walkway
    when: [canopy walk, canopy walkway, rope bridge, treetop, suspension bridge, hanging bridge]
    scene: {who: Visitors, does: explore Kakum, where: with a guide}
    context:
      - aspect: setting
        names: [Kakum canopy walkway]
        expect: [a narrow plank and rope-net bridge high in rainforest (Kakum canopy walkway)]
        instead: [a steel road bridge, open savannah]
        weight: 2
    sources:
      - https://wespac.ghanascrabble.com/index.php/visit-ghana
  - id: nkrumah-memorial
    topic: landmarks
    about: The first president lies in a marble mausoleum in Accra, in a park of fountains and bronze statues.
    names: [Kwame Nkrumah Mausoleum, Nkrumah Mausoleum, Kwame Nkrumah Memorial Park, Nkrumah Memorial, 恩克鲁玛纪念公园]
    cues:
      - visitors see the first president's tomb
      - a bronze statue of Nkrumah among fountains
      - pupils tour a memorial park in Accra
    when: [Nkrumah, mausoleum, first president, memorial park]
    scene: {who: Pupils, does: visit the Kwame Nkrumah Mausoleum, where: in Accra}
    context:
      - aspect: setting
        names: [Kwame Nkrumah Mausoleum]
        expect: ['a grey marble monument like a tree stump, behind a statue and fountains']
        instead: [a white domed tomb with minarets, a temple with columns]
        weight: 2
    sources:
      - https://www.lonelyplanet.com/ghana/accra/attractions/kwame-nkrumah-park-and-mausoleum/a/poi-sig/1299748/355309
  - id: nzulezo
    topic: homes
    about: Nzulezo, in the far west, is a village built on stilts over a lake.
    names: [Nzulezo, Nzulezu]
    cues:
      - a village on stilts over a lake
      - children paddle to school in a stilt village
      - visitors reach a water village by canoe
    when: [stilt village, on stilts, stilt house, water village, Tadane, Beyin]
    unless: [dancer, masquerade]
    scene: {who: Visitors, does: arrive at Nzulezo, where: in the morning}
    context:
      - aspect: setting
        names: [Nzulezo]
        expect: [raffia-pole houses on stilts along a walkway over dark water (Nzulezo)]
        instead: [luxury villas over a turquoise lagoon]
        weight: 2
    sources:
      - https://ghlinksdirectory.org/20-things-to-see-and-do-in-ghana
  - id: paga-crocodiles
    topic: landmarks
    about: The crocodiles of Paga's sacred pond are tame enough to be touched.
    names: [Paga crocodile pond, Paga crocodile]
    cues:
      - a visitor poses with a sacred crocodile
      - a guide calls a crocodile out of a pond
      - villagers live beside tame crocodiles in the far north
    when: [crocodile, sacred pond, Paga]
    unless: [zoo, coffin, symbol]
    scene: {who: A visitor, does: meets the Paga crocodiles, where: with a guide}
    behavior:
      - aspect: action
        expect: [a person crouching by a crocodile on a bare pond bank]
        instead: [crocodiles behind zoo glass]
        weight: 2
    sources:
      - https://ghlinksdirectory.org/20-things-to-see-and-do-in-ghana
  - id: enstoolment
    topic: etiquette
    about: A new chief swears his oath with a state sword, has white powder poured on his head, and is carried through the town on men's shoulders.
    names: [enstoolment, enstool, enstooled]
    cues:
      - a new chief is installed and shown to the town
      - a chief-elect swears his oath before the elders
      - a new queen mother is carried shoulder high
      - kingmakers present their new ruler
    when: [new chief, new queen mother, chief-elect, install, installation, oath, swear, kingmaker, coronation, crowned]
    unless: [enskinment, enskinned, northern, Tamale, Yendi, president, court, judge]
    scene: {who: A town, does: holds an enstoolment, where: for its new chief}
    identity:
      - aspect: role
        expect:
          - a chief in a large draped cloth among elders in cloths
          - a person in a wrapped cloth covered in white powder
        instead: [a king in an ermine robe]
        weight: 2
    behavior:
      - aspect: action
        expect:
          - men carrying a chief shoulder high through a cheering crowd
          - men carrying a chief in a palanquin under a great umbrella
        instead: [a monarch riding in a horse-drawn coach]
        when: [procession, shoulder, hoist, shown, through the town, palanquin]
      - aspect: action
        expect: [a chief in a lowered cloth pointing a gold-hilted sword]
        instead: [a person swearing on a book at a lectern]
        when: [oath, swear, sword, allegiance]
    sources:
      - https://brookeweston.org/news/?nid=1&pid=10&storyid=1276
