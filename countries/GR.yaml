format: 1
code: GR
name: Greece
written_by: model
reviewed_by: []
demonyms: [Greek, Hellenic, Cretan, Athenian, Έλληνας, Ελληνίδα, ελληνικός]
aliases: [Hellas, Hellenic Republic, Ελλάδα, Ελλάς, Ellada]
places: [Athens, Αθήνα, Thessaloniki, Θεσσαλονίκη, Piraeus, Πειραιάς, Patras, Πάτρα, Crete, Κρήτη, Heraklion, Ηράκλειο, Chania, Χανιά, Santorini, Σαντορίνη, Mykonos, Μύκονος, Rodos, Ρόδος, Corfu, Κέρκυρα, Naxos, Paros, Lesbos, Karpathos, Zakynthos, Cyclades, Peloponnese, Epirus, Ioannina, Nafplio, Meteora, Μετέωρα, Plaka, Oia, Monastiraki, Μοναστηράκι, Syntagma, Σύνταγμα, Psiri, Exarchia, Πλάκα, Οία, Fira, Rethymno, Ρέθυμνο, Anogia, Sfakia, Tinos, Τήνος, Chios, Χίος, Ikaria, Ικαρία, Kalymnos, Kefalonia, Κεφαλονιά, Lefkada, Skiathos, Skopelos, Skyros, Sifnos, Syros, Amorgos, Patmos, Samos, Symi, Aegina, Evia, Lesvos, Λέσβος, Νάξος, Πάρος, Ζάκυνθος, Κυκλάδες, Dodecanese, Δωδεκάνησα, Kalamata, Καλαμάτα, Volos, Βόλος, Kavala, Xanthi, Kastoria, Metsovo, Zagori, Pelion, Halkidiki, Χαλκιδική, Thessaly, Θεσσαλία, Πελοπόννησος, Ήπειρος, Ιωάννινα, Ναύπλιο, Monemvasia, Galaxidi, Λάρισα, Veria, Βέροια, Trikala, Τρίκαλα, Serres, Σέρρες, Λαμία, Mytilene, Μυτιλήνη, Anogeia, Ανώγεια, Ύδρα, Σπάρτη, Κόρινθος, Καβάλα, Arachova, Spetses]
flags:
  - id: togas
    kind: caricature
    shows: people in togas and laurel wreaths in a present-day scene
    unless: [ancient, toga, myth, god, goddess, philosopher, Olympic, theatre, costume]
  - id: plate-smashing
    kind: caricature
    shows: diners smashing plates at an ordinary meal
    unless: [smash, plates, break]
    topics: [dining, food, family, everyday]
  - id: onion-domes
    kind: intrusion
    shows: a church with colourful onion domes
    unless: [Russian, onion]
    topics: [religion, weddings, festivals, landmarks, funerals]
  - id: colosseum
    kind: intrusion
    shows: the Colosseum of Rome
    unless: [Rome, Roman, Colosseum]
    topics: [landmarks, everyday]
  - id: fez-and-belly-dance
    kind: intrusion
    shows: belly dancers and men in fezzes among hookahs
    unless: [belly, tsifteteli, hookah]
    topics: [dance, music, weddings, dining]
customs:
  - id: greeting-friends
    topic: greetings
    about: "Friends and relatives kiss on both cheeks, and strangers shake hands."
    cues:
      - friends greet each other
      - two neighbours say hello
      - a girl greets her grandmother
      - guests arrive and greet the hosts
      - relatives meet again
      - friends say goodbye
      - δύο φίλες χαιρετιούνται στον δρόμο
    when: [greeting, hello, goodbye, introduce, reunite, run into, bump into, cheek, χαιρετά, χαιρετιούνται, συναντιούνται, αγκαλιά, φιλί]
    unless: [phone, video call]
    scene: {who: Two friends, does: greet each other, where: in a village square}
    behavior:
      - use: [cheek-kiss, hug, handshake]
    sources:
      - https://langmedia.fivecolleges.edu/lbc-subtopic/123716
  - id: taverna
    topic: dining
    about: "At a taverna or a family table, many dishes go in the middle and everyone eats from them."
    names: [taverna, meze, mezedes, mezze, ταβέρνα, μεζέδες, ψαροταβέρνα, 希腊小酒馆, タベルナ, 타베르나]
    cues:
      - friends share dinner by the sea
      - a family has lunch together
      - a table full of small dishes
      - a long meal under a vine
      - a waiter brings plates to share
      - μια παρέα τρώει δίπλα στη θάλασσα
    when: [eating, small dishes, plates, waiter, restaurant, table, τραπέζι, φαγητό, τρώνε, γεύμα, δείπνο]
    unless: [breakfast, souvlaki, gyros, Easter, pizza, dance, χορεύει, χορεύουν, funeral, Christmas, Clean Monday, wash, smash]
    scene: {who: Friends, does: have dinner, where: at a seaside taverna}
    context:
      - aspect: food
        names: [mezedes]
        expect: ["shared plates of feta salad, dips, grilled fish and bread", small carafes of wine and little plates on paper-covered tables]
        instead: [plates of spaghetti and pizza, rice bowls with chopsticks]
        weight: 2
        when: [eating, dish, plate, food, waiter, meze, mezedes, μεζέδες, τρώνε, τρώει, τραπέζι]
    behavior:
      - aspect: eating
        expect: [people reaching with forks into shared plates mid-table]
        instead: [people eating with chopsticks, people eating on the floor]
        when: [eating, dip, fork, pass, τρώνε, μοιράζονται]
    sources:
      - https://worldairportsguide.blogspot.com/2011/01/top-10-things-must-do-when-visiting.html
      - https://hydraislandgreece.com/greek-cuisine-traditional-dishes/
  - id: souvlaki
    topic: food
    about: "Pork or chicken, grilled on skewers or shaved from a spit, is rolled in pita with tomato, onion, tzatziki and chips."
    names: [souvlaki, gyros, gyro, σουβλάκι, σουβλάκια, σουβλατζίδικο, 希腊烤肉卷, スブラキ, ギロピタ, 수블라키, 기로스, сувлаки, гирос, πίτα γύρο, πίτα με γύρο, γύρος χοιρινός]
    cues:
      - a cook wraps meat in pita
      - a street grill turns pork skewers
      - friends eat a quick wrap at night
      - shaving meat from a spit
      - a takeaway with tzatziki and chips
      - ο ψήστης τυλίγει μια πίτα με απ' όλα
    when: [pita, skewer, wrap, spit, tzatziki, takeaway, street food, grill, πίτα, καλαμάκι, τυλιχτό, τζατζίκι, γύρος]
    unless: [Easter, lamb, octopus, Tsiknopempti]
    scene: {who: A cook, does: makes souvlaki, where: at a street grill}
    context:
      - aspect: food
        names: [souvlaki, gyros, σουβλάκι, スブラキ, 수블라키, сувлаки, πίτα γύρο, πίτα με γύρο, γύρος χοιρινός]
        expect:
          - "a thick pita cone of meat, chips and white sauce (gyros)"
          - small skewers of grilled meat cubes with lemon (souvlaki)
          - a tall upright spit of stacked meat being shaved
        instead: [tacos, a burger]
        weight: 2
    sources:
      - https://athenstravelguides.com/posts/greek-food-guide-what-to-eat
      - https://meletitaalcursussen.nl/10-most-delicious-greek-foods
  - id: moussaka
    topic: food
    about: "Aubergine and minced meat are baked in layers under béchamel."
    names: [moussaka, mousaka, μουσακάς, μουσακά, 穆萨卡, 木莎卡, ムサカ, 무사카, мусака, musaca]
    cues:
      - a grandmother layers aubergine and mince
      - a baked dish comes out of the oven
      - a square of aubergine bake
      - spreading béchamel over a tray
      - a cook serves the famous casserole
      - η γιαγιά στρώνει μελιτζάνες και κιμά στο ταψί
    when: [aubergine, eggplant, béchamel, mince, casserole, μελιτζάνες, μπεσαμέλ, κιμά]
    scene: {who: A grandmother, does: serves moussaka, where: at home}
    context:
      - aspect: food
        names: [moussaka, μουσακάς, 穆萨卡, ムサカ, 무사카, мусака]
        expect: [a square of layered aubergine and mince under browned custard (moussaka), a baking tray layered with aubergine slices and white sauce]
        instead: [spaghetti with sauce, a stew in a clay cone]
        weight: 2
    sources:
      - https://meletitaalcursussen.nl/10-most-delicious-greek-foods
  - id: village-salad
    topic: food
    about: "The village salad is tomato, cucumber, onion and olives with a slab of feta, oil and oregano."
    names: [Greek salad, horiatiki, 希腊沙拉, ギリシャサラダ, 그릭 샐러드, греческий салат, ensalada griega, χωριάτικη σαλάτα]
    cues:
      - a cook tops a salad with feta
      - pouring olive oil over tomatoes and cucumber
      - a summer salad on a terrace
      - a woman chops a village salad
      - "a bowl of tomato, olives and white cheese"
      - κόβει ντομάτα και αγγούρι για σαλάτα
    when: [salad, feta, cucumber, oregano, σαλάτα, φέτα, αγγούρι, χωριάτικη]
    scene: {who: A cook, does: makes a village salad, where: in a taverna kitchen}
    context:
      - aspect: food
        names: [Greek salad, horiatiki, χωριάτικη σαλάτα, 希腊沙拉, греческий салат, ensalada griega]
        expect: ["chunks of tomato, cucumber and olives under a slab of feta"]
        instead: [lettuce with croutons, sliced mozzarella with basil]
        weight: 2
    sources:
      - https://hydraislandgreece.com/greek-cuisine-traditional-dishes/
      - https://athenstravelguides.com/posts/greek-food-guide-what-to-eat
  - id: spanakopita
    topic: food
    about: "Spinach and feta are baked in flaky filo."
    names: [spanakopita, tiropita, σπανακόπιτα, τυρόπιτα, 希腊菠菜派, スパナコピタ, спанакопита]
    cues:
      - a woman layers filo with spinach
      - a bakery sells cheese pies in the morning
      - cutting a tray of spinach pie
      - a grandmother rolls thin pastry
      - a flaky savoury pie for breakfast
      - η γιαγιά ανοίγει φύλλο για πίτα
    when: [spinach, filo, phyllo, cheese pie, savoury pie, pie, σπανάκι, φύλλο, πίτα]
    scene: {who: A baker, does: cuts spanakopita, where: in a village bakery}
    context:
      - aspect: food
        names: [spanakopita, σπανακόπιτα]
        expect: [flaky golden filo pie with green spinach filling (spanakopita), thin pastry sheets layered with spinach or white cheese in a tray, a round pan of thin pastry with chopped greens and white cheese]
        instead: [a pizza slice, a fruit pie]
        weight: 2
    sources:
      - https://meletitaalcursussen.nl/10-most-delicious-greek-foods
      - https://athenstravelguides.com/posts/greek-food-guide-what-to-eat
  - id: coffee
    topic: dining
    about: "Finely ground coffee is brought to a foam in a small long-handled pot and served in a little cup."
    names: [Greek coffee, briki, ελληνικός καφές, μπρίκι, ελληνικό καφέ, 希腊咖啡, кофе по-гречески, café griego]
    cues:
      - a grandmother brews coffee in a small pot
      - coffee heats on hot sand
      - a host serves a guest a little cup
      - traditional coffee with a glass of water
      - pouring thick coffee in the morning
      - η γιαγιά ψήνει καφεδάκι για τον επισκέπτη
    when: [coffee, small pot, hot sand, little cup, brew, καφές, καφέ, καφεδάκι, χόβολη]
    unless: [frappe, frappé, freddo, iced, espresso, fortune, grounds, future]
    scene: {who: A grandmother, does: makes coffee, where: for a guest}
    context:
      - aspect: object
        names: [Greek coffee, Turkish coffee, briki]
        expect:
          - a small long-handled metal pot and a tiny cup (briki)
          - a tiny cup of foamy black coffee beside a glass of water
        instead: [a large mug beside a glass filter jug, an espresso machine]
        weight: 2
    behavior:
      - aspect: action
        expect: [coffee foaming up in a small long-handled pot, a person pouring coffee into a tiny cup]
        when: [brew, make, pour, heat, boil, stove, sand, ψήνει, φτιάχνει, μπρίκι]
    sources:
      - https://www.c-plus.ch/all-tours
  - id: kafeneio
    topic: games
    about: "Older men pass the day in the village coffee house over backgammon, cards and small coffees."
    names: [kafeneio, kafenio, kafeneion, tavli, backgammon, καφενείο, τάβλι]
    cues:
      - old men play a board game at a cafe
      - pensioners pass the morning in the village coffee house
      - two men throw dice under a plane tree
      - regulars play cards over coffee
      - a traditional village cafe
      - δύο παππούδες ρίχνουν ζάρια στην πλατεία
    when: [coffee house, coffeehouse, cafe, board game, dice, cards, old men, pensioner, regulars, ζάρια, χαρτιά, γέροι, παππούδες]
    scene: {who: Two old men, does: play a game, where: at the village kafeneio}
    context:
      - aspect: setting
        expect: [small tables and rush-seated wooden chairs at a plain cafe]
        instead: [low cushions and carpets, a chain coffee shop]
        when: [village, cafe, kafeneio, outside, square, coffee house, plane tree, καφενείο, πλατεία]
    behavior:
      - aspect: action
        names: [tavli, τάβλι]
        expect:
          - an open wooden backgammon board with dice and counters
          - two people throwing dice into a wooden backgammon board
          - men playing cards over tiny coffee cups
        instead: [people playing mahjong]
        weight: 2
        when: [play, game, dice, card, backgammon, tavli, board, παίζουν, τάβλι, ζάρια]
    sources:
      - https://katakoloninsights.com/bars-cafes/the-greek-kafeneion/
      - https://elafonissos.org/italiano/attivit%C3%A0-1/curiosit%C3%A0-sulla-grecia
  - id: komboloi
    topic: everyday
    about: "Men flip and twirl a short loop of beads to pass the time. It has no religious meaning."
    names: [komboloi, worry beads, κομπολόι, κομπολόϊ, begleri, μπεγλέρι, комболои]
    cues:
      - an old man twirls his beads
      - a man fidgets with a string of amber
      - clicking beads on a bench
      - a pensioner passes the time with beads
      - a shop of amber bead strings
      - ένας παππούς παίζει τις χάντρες του
    when: [beads, amber, fidget, χάντρες, κεχριμπάρι]
    unless: [prayer, monk, rosary]
    scene: {who: An old man, does: plays with his komboloi, where: on a bench}
    behavior:
      - aspect: action
        names: [komboloi, κομπολόι]
        expect:
          - a short loose loop of large beads with a tassel (komboloi)
          - a person flipping a short loop of beads around the fingers
        instead: [a person kneeling in prayer with a rosary]
        weight: 2
    sources:
      - http://bigtdoghouse.blogspot.com/2008/04/sidenote-6.html
  - id: church
    topic: religion
    about: "On entering an Orthodox church, people light a thin candle, cross themselves and kiss the icons."
    names: [iconostasis]
    cues:
      - a woman prays in church
      - worshippers attend the Sunday liturgy
      - an old woman lights a candle in a chapel
      - a man kisses an icon
      - a priest swings a censer
      - μια γυναίκα ανάβει κερί και προσκυνά την εικόνα
    when: [church, chapel, liturgy, icon, praying, candle, censer, communion, ναός, κερί, εικόνα, λειτουργία, προσεύχεται, εκκλησία]
    unless: [wedding, baptism, Easter, funeral, mosque, Catholic, Ανάσταση, γάμος, γάμο, βάπτιση, Επιτάφιος, Πάσχα, Epitaphios, Anastasi]
    communities: [Orthodox]
    scene: {who: A woman, does: visits the village church, where: on Sunday}
    context:
      - aspect: setting
        expect: [a church interior with a screen of gilded icons]
        instead: [a Gothic nave with statues, a bare white chapel]
        when: [inside, liturgy, icon, service, nave, altar, censer, λειτουργία, εικόνα, τέμπλο]
    behavior:
      - aspect: action
        expect:
          - a person standing a thin candle in a tray of sand
          - a person bending to kiss a framed icon
          - a person making the sign of the cross
        instead: [people kneeling with foreheads to the floor]
        weight: 2
        when: [praying, candle, icon, enter, cross herself, cross himself, κερί, προσκυνά, σταυρό]
    sources:
      - https://www.holyapostlesgreekorthodox.org/etiquette-archive
  - id: monks
    topic: religion
    about: "The monks of Mount Athos wear black and full beards, and give most of their day to prayer."
    names: [Mount Athos, Άγιον Όρος, Agion Oros, Άγιο Όρος, 阿索斯山, Афон, Monte Athos]
    cues:
      - a monk walks through a monastery courtyard
      - monks chant by candlelight
      - a monk calls the brothers to prayer
      - monks work in a monastery garden
      - an old monk reads in his cell
      - μοναχοί πηγαίνουν στον εσπερινό
    when: [monk, monastery, abbot, Athos, hermit, μοναχός, μοναχοί, μοναστήρι, καλόγερος]
    unless: [Buddhist, Catholic, nun]
    communities: [Orthodox]
    scene: {who: Monks, does: go to evening prayer, where: on Mount Athos}
    identity:
      - aspect: role
        expect: [monks in long black robes and black caps]
        instead: [monks in orange robes, friars in brown habits]
        weight: 2
        when: [monk, abbot, hermit, brother, praying, μοναχός, μοναχοί, καλόγερος]
    behavior:
      - aspect: action
        expect: [a monk striking a long wooden plank with a mallet]
        instead: [a monk striking a bronze gong]
        when: [call, summon, plank, mallet, semantron, τάλαντο, σήμαντρο]
    sources:
      - https://studymode.com/essays/Mount-Agion-Oros-Research-Paper-6FC5A816F13B7DB0.html
  - id: wedding
    topic: weddings
    about: "The couple wear two crowns joined by a ribbon, which their sponsor swaps three times. The priest then leads them round the table under a shower of rice."
    names: [stefana, stephana, koumbaros, γάμος, γάμο, κουμπάρος, αλλάζει τα στέφανα, στέφανα γάμου]
    cues:
      - a couple marries in an Orthodox church
      - a priest blesses a bride and groom
      - the best man swaps the wedding crowns
      - a wedding ceremony on an island
      - newlyweds circle the altar
      - ένα ζευγάρι παντρεύεται σε ξωκλήσι
    when: [wedding, marry, bride, groom, crown, best man, altar, νύφη, γαμπρός, παντρεύονται, στεφάνωμα, στέφανα]
    unless: [reception, party, civil, dance, ancient, shave, bed, shoe, koufeta, sugared almonds, smash, χορεύει, χορεύουν, γλέντι, δεξίωση, ξυρίζουν, ξυρίζει, κρεβάτι, florist]
    communities: [Orthodox]
    scene: {who: A couple, does: marries, where: in an island church}
    identity:
      - aspect: dress
        names: [stefana, αλλάζει τα στέφανα, στέφανα γάμου]
        expect:
          - two thin wreaths joined by a ribbon (stefana)
          - a bride and groom in thin wreaths joined by a ribbon
        instead: [a couple in togas and laurel, a couple in heavy jewelled crowns]
        weight: 2
        when: [altar, ceremony, marry, priest, crown, wreath, stefana, koumbaros, best man, στέφανα, κουμπάρος, παντρεύεται]
      - aspect: role
        expect: [a priest in gold brocade vestments]
        instead: [a minister in a business suit]
        when: [clergy, altar, ceremony, παπάς, ιερέας]
      - use: [white-bridal-gown]
    behavior:
      - aspect: action
        expect: [a person crossing two wreaths over a couple's heads, a priest leading a couple round a small table]
        instead: [a couple exchanging flower garlands]
        when: [crown, wreath, circle, koumbaros, stefana, best man, swap, sponsor, Isaiah, στέφανα, κουμπάρος, three times, around the table, round the table, around the altar, first steps, exchange, Ησαΐα]
      - aspect: action
        expect: [guests throwing handfuls of rice over a bride and groom]
        instead: [a groom stamping on a glass]
        when: [rice, shower, leave, exit, come out, emerge, ρύζι]
    sources:
      - http://www.greekcathedral.com/Albums/75th-p0026.htm
      - https://lecture.nmjjxx.com/money/realestate/1001082708_2.html
  - id: baptism
    topic: religion
    about: "The baby is anointed with olive oil, dipped whole in the font and then dressed in white."
    names: [baptism, christening, βάπτιση, βαφτίζει, βαφτίσια]
    cues:
      - a priest baptises a baby
      - godparents hold a baby at the font
      - a baby is dipped in holy water
      - a family names its child in church
      - a godmother wraps a baby in a towel
      - η νονά αλείφει το μωρό με λάδι
    communities: [Orthodox]
    when: [baptise, baptize, font, godparent, godmother, godfather, godchild, anoint, κολυμπήθρα, νονά, νονός]
    scene: {who: A priest, does: baptises a baby, where: in a village church}
    identity:
      - aspect: role
        expect: [a priest in brocade vestments]
        instead: [a preacher in a business suit]
    behavior:
      - aspect: action
        expect: [a priest lowering a baby into a large metal font]
        instead: [an adult being dipped in a river]
        weight: 2
        when: [clergy, font, dip, water, immerse, plunge, baptise, baptize, κολυμπήθρα, βαφτίζει, παπάς]
      - aspect: action
        expect: [a godparent rubbing oil on a baby held in a white towel]
        instead: [a baby's head being shaved]
        when: [oil, anoint, λάδι]
    sources:
      - http://www.greekcathedral.com/Albums/75th-p0026.htm
      - http://chiosradio.gr/index.php?option=com_content&view=article&id=324:religious-traditions&catid=33&Itemid=217
  - id: memorial
    topic: funerals
    about: "At funerals and memorials the priest blesses koliva, boiled wheat with nuts and pomegranate under sugar."
    names: [koliva, kollyva, mnemosyno, κόλλυβα, μνημόσυνο]
    cues:
      - a family holds a memorial service
      - a widow brings wheat to church for her husband
      - a priest prays for the dead
      - relatives mark forty days after a death
      - η χήρα φέρνει σιτάρι στην εκκλησία για τα σαράντα
    when: [memorial, forty, fortieth, wheat, anniversary, souls, remembrance, σαράντα, σιτάρι, Ψυχοσάββατο]
    unless: [coffin, burial, war]
    communities: [Orthodox]
    scene: {who: A family, does: holds a memorial service, where: in church}
    identity:
      - use: [dark-mourning-clothes]
    context:
      - aspect: food
        names: [koliva, kollyva, κόλλυβα]
        expect: [a tray mounded with white sugar and marked with a cross (koliva)]
        instead: [a birthday cake, sugar skulls]
        weight: 2
        when: [wheat, memorial, forty, tray, koliva, fortieth, kollyva, souls, anniversary, κόλλυβα, μνημόσυνο, σιτάρι]
    sources:
      - https://storvatt.ch/where-to/greek-funeral-food
  - id: epitaphios
    topic: religion
    about: "On Good Friday evening the flower-covered bier of Christ is carried round the parish, followed by people with candles."
    names: [Epitaphios, Epitafios, Good Friday, Επιτάφιος, Μεγάλη Παρασκευή, Επιταφίου]
    cues:
      - a flowered bier is carried through the streets
      - a candlelit procession before Easter
      - villagers follow the tomb of Christ
      - a solemn Holy Week procession
      - a priest leads mourners through the town at night
      - η περιφορά περνά από τα στενά με κεριά
      - women cover the bier with flowers before dawn
      - girls prepare the bier with flowers on the morning of Good Friday
    communities: [Orthodox]
    when: [bier, tomb of Christ, Holy Week, Holy Friday, Friday, before Easter, lament, κουβούκλιο, περιφορά, Μεγάλη Εβδομάδα]
    scene: {who: Villagers, does: walk in the Good Friday procession}
    identity:
      - aspect: role
        expect: [a priest in brocade vestments with altar boys]
        instead: [penitents in tall pointed hoods]
        when: [clergy, παπάς, ιερέας]
    context:
      - aspect: object
        expect: [a carved wooden canopy covered all over in fresh flowers]
        instead: [a huge float with life-size statues]
    behavior:
      - aspect: action
        names: [Epitaphios]
        expect: [bearers carrying a flower-covered canopy ahead of people with candles, people with candles beside a flower-covered wooden canopy]
        instead: [bearers under a huge float with statues]
        weight: 2
        when: [procession, follow, walk, street, night, evening, candle, περιφορά, ακολουθούν]
    sources:
      - https://dinolingo.com/easter-national-anniversary-and-the-carnival-3-greek-festivalsholidays-you-need-to-know
      - http://blog.mailasail.com/muskrat/posts/2023/4/16/95-37-25-03n-23-07-85e
  - id: resurrection
    topic: festivals
    about: "At midnight on Holy Saturday the priest brings out one flame, and it passes from candle to candle through the crowd."
    names: [Anastasi, Holy Saturday, Holy Light, Christos Anesti, Ανάσταση, Easter midnight, Μεγάλο Σάββατο]
    cues:
      - a crowd gathers at church at midnight for Easter
      - people pass a flame from candle to candle
      - the Easter midnight service
      - fireworks over a church on Easter night
      - οι πιστοί παίρνουν το φως τα μεσάνυχτα
    when: [midnight, Easter night, flame, resurrection, Christ is risen, Easter candle, lambada, μεσάνυχτα, λαμπάδα, λαμπάδες, Άγιο Φως, Χριστός Ανέστη]
    unless: [Corfu, pots, doorway, lintel, doorframe, soup, New Year, morning, πρωί, Κέρκυρα, μαγειρίτσα, πόρτα]
    communities: [Orthodox]
    scene: {who: A parish, does: gathers for the Easter midnight service}
    behavior:
      - aspect: action
        expect: [a night crowd holding long lit candles outside a church, people passing a flame between long white candles at night]
        instead: [children hunting for eggs on a lawn]
        weight: 2
    sources:
      - https://dinolingo.com/easter-national-anniversary-and-the-carnival-3-greek-festivalsholidays-you-need-to-know
      - http://blog.mailasail.com/muskrat/posts/2023/4/16/95-37-25-03n-23-07-85e
  - id: easter-sunday
    topic: festivals
    about: "On Easter Sunday families roast a whole lamb on a spit and knock red eggs together."
    names: [Easter Sunday, Pascha, tsougrisma, red eggs, Πάσχα, οβελίας, κόκκινα αυγά]
    cues:
      - a family celebrates Easter in the village
      - a lamb turns on a spit in the yard
      - children crack dyed eggs
      - an Easter feast outdoors
      - relatives share Easter lunch
      - a family cooks in the garden on Easter Sunday
      - η οικογένεια ψήνει το αρνί στην αυλή
    when: [Easter, lamb, spit, crack, αρνί, τσούγκρισμα, τσουγκρίζουν, πασχαλινό, σούβλα]
    unless: [midnight, procession, candle, dye, Thursday, Friday, soup, before Easter, after Easter, βάφει, βάφουν, μεσάνυχτα, λαμπάδα]
    scene: {who: A family, does: celebrates Easter Sunday, where: in the village}
    context:
      - aspect: food
        expect:
          - a whole lamb on a long spit over coals
          - deep red eggs on a festive table
        instead: [chocolate bunnies and pastel eggs]
        weight: 2
    behavior:
      - aspect: action
        expect: [two people knocking red eggs together, a person turning a whole lamb on a spit]
        instead: [children hunting for eggs on a lawn]
        when: [crack, knock, tap, spit, turn, roast, clink, contest, winner, whose egg, lamb, τσουγκρίζουν, σούβλα, ψήνει]
    sources:
      - http://blog.mailasail.com/muskrat/posts/2023/4/16/95-37-25-03n-23-07-85e
      - http://www.cp-pc.ca/english/greece/holidays.html
  - id: epiphany
    topic: festivals
    about: "On 6 January the priest throws a cross into the sea, and swimmers race to bring it back."
    names: [Epiphany, Theophany, Theofania, Blessing of the Waters, Θεοφάνεια, Θεοφάνια, αγιασμός των υδάτων, των Φώτων]
    cues:
      - swimmers dive for a cross
      - a priest blesses the harbour in January
      - young men leap into the cold sea
      - a swimmer holds up a cross
      - a town gathers on the quay on 6 January
      - young men dive into the harbour on January 6
      - νέοι βουτούν για να πιάσουν τον σταυρό
    communities: [Orthodox]
    when: [January 6, 6 January, dive, swimmer, cross, bless the sea, blesses the waters, σταυρός, σταυρό, βουτούν, 6 Ιανουαρίου]
    scene: {who: A town, does: celebrates Epiphany, where: at the harbour}
    identity:
      - aspect: role
        expect: [a priest in gold vestments on a quay]
        instead: [a preacher in a business suit]
        when: [clergy, bless, παπάς, ιερέας]
    behavior:
      - aspect: action
        expect: [swimmers racing through the sea toward a floating cross, a swimmer holding a cross above the water, swimmers in trunks poised on a quay or in boats]
        instead: [a person dipping in a hole in the ice]
        weight: 2
        when: [dive, swim, swimmer, cross, leap, jump, sea, harbour, retrieve, race, plunge, young men, βουτούν, βουτάει, σταυρό]
      - aspect: action
        expect: [a priest throwing a cross into the water]
        then: [swimmers diving in from a quay]
    sources:
      - https://www.ekathimerini.com/culture/54455/the-epiphany-and-the-blessing-of-the-waters/
  - id: clean-monday
    topic: festivals
    about: "Lent opens with picnics of flat lagana bread, fish roe dip and shellfish, and with kites."
    names: [Clean Monday, Kathara Deftera, Koulouma, lagana, Καθαρά Δευτέρα, χαρταετός, Κούλουμα]
    cues:
      - families fly kites on the first day of Lent
      - a Lenten picnic on a hill
      - a father launches a kite with his child
      - a spring holiday after carnival
      - flatbread and olives on a picnic cloth
      - ο πατέρας πετάει αετό με το παιδί του
    when: [kite, Lent, Lenten, first day of Lent, taramasalata, halva, Filopappou, Σαρακοστή, λαγάνα, χαρταετό]
    unless: [flour, Galaxidi]
    scene: {who: Families, does: spend Clean Monday, where: on a hillside}
    behavior:
      - aspect: action
        expect: [people flying six-sided kites with long tails, people sharing a wide flat sesame loaf at a picnic]
        instead: [people grilling meat]
        weight: 2
        when: [kite, picnic, hill, family, fly, spend, celebrate, bread, χαρταετό, αετό, λαγάνα]
    sources:
      - https://blogs.sch.gr/9dimchalk/2015/04/15/easter-in-greece
      - http://greek.com/greek-easter-holiday
  - id: vasilopita
    topic: festivals
    about: "The New Year's cake hides a coin, which brings luck to whoever finds it."
    names: [vasilopita, vassilopita, βασιλόπιτα]
    cues:
      - a family cuts the New Year's cake
      - a child finds a coin in her slice
      - a father slices a cake on 1 January
      - colleagues share a lucky cake
      - a cake for Saint Basil's day
      - ο πατέρας κόβει την πίτα και το παιδί βρίσκει το φλουρί
    when: [coin, New Year's cake, lucky cake, cake, January 1, Saint Basil, φλουρί, Πρωτοχρονιά, πίτα]
    unless: [birthday, wedding, pomegranate]
    scene: {who: A father, does: cuts the vasilopita, where: on New Year's Day}
    context:
      - aspect: food
        names: [vasilopita, βασιλόπιτα]
        expect: [a plain round cake with the year written on top (vasilopita), a round sugar-dusted cake cut in wedges with a coin inside]
        instead: [a birthday cake with candles, a ring cake with candied fruit]
        weight: 2
    sources:
      - http://www.cp-pc.ca/english/greece/holidays.html
  - id: independence-day
    topic: festivals
    about: "The national days of 25 March and 28 October are marked with parades."
    names: [Independence Day, Ohi Day, Oxi Day, 25 March, 25η Μαρτίου, 28η Οκτωβρίου, μαθητική παρέλαση]
    cues:
      - pupils march on the national day
      - a parade on 28 October
      - children in costume parade with flags
      - a town remembers the revolution of 1821
      - a flag bearer leads a school parade
      - μαθητές παρελαύνουν με τη σημαία
    when: [March 25, 28 October, October 28, national day, national holiday, '1821', flag, school parade, pupils, παρέλαση, σημαία, εθνική επέτειος]
    scene: {who: Pupils, does: parade on Independence Day, where: in a small town}
    identity:
      - aspect: dress
        expect:
          - marchers in white shirts and navy skirts or trousers
          - marchers in pleated white kilts and embroidered waistcoats
        instead: [marchers in togas]
        when: [procession, pupil, student, schoolchildren, παρέλαση, παρελαύνουν]
    context:
      - aspect: object
        expect: [flags with blue and white stripes and a cross]
        instead: ["green, white and red flags"]
    behavior:
      - aspect: action
        expect: [ranks of marchers swinging their arms high behind a flag]
        instead: [dancers on carnival floats]
        when: [parade, marcher, marching, procession, παρέλαση, παρελαύνουν]
    sources:
      - http://www.cp-pc.ca/english/greece/holidays.html
      - http://greek.com/holidays-in-greece
  - id: evzones
    topic: dress
    about: "The presidential guards wear a pleated kilt and pompom shoes, and change over on the hour in slow high steps."
    names: [Evzones, Evzone, changing of the guard, presidential guard, Εύζωνες, τσολιάς, τσολιάδες, Εύζωνας, 希腊总统卫队, エヴゾネス, эвзоны]
    cues:
      - guards march outside parliament
      - soldiers guard the Tomb of the Unknown Soldier
      - tourists watch the guards in Syntagma Square
      - a sentry lifts his leg high
      - a ceremonial guard stands still
      - αλλαγή φρουράς μπροστά στη Βουλή
    when: [guard, sentry, parliament, Syntagma, Unknown Soldier, pompom, φρουρά, Σύνταγμα, Άγνωστο Στρατιώτη]
    scene: {who: The guard, does: changes, where: outside the parliament}
    identity:
      - aspect: dress
        names: [Evzones]
        expect: ["guards in red caps, pleated kilts and pompom shoes (Evzones)", guards in red caps and khaki or navy tunics with pompom shoes]
        instead: [guards in red tunics and tall fur hats, soldiers in crested bronze helmets]
        weight: 2
    behavior:
      - aspect: action
        expect: [guards stepping slowly with one leg raised straight and high]
        instead: [soldiers running]
        when: [procession, change, step, leg, relieve, drill, αλλαγή]
    sources:
      - https://xinjin.smugmug.com/Travel/The-Evzones-Athens-Greece/i-MP4Wh5p/
  - id: karpathos-dress
    topic: dress
    about: "In Olympos on Karpathos, women still wear the village's dress, with bright colours and rows of gold coins on feast days."
    names: [Olympos costume, Karpathian costume]
    cues:
      - women of Karpathos dress for a feast
      - girls wear gold coin necklaces in a mountain village
      - a festival in Olympos
      - island women in embroidered festive dress
      - a Karpathian woman bakes bread in a village oven
      - γυναίκες της Καρπάθου με τις γιορτινές φορεσιές τους
    communities: [Karpathian]
    when: [Karpathos, Karpathian, Olympos, coin necklace, gold coins, Κάρπαθος, Κάρπαθο]
    scene: {who: Women of Olympos, does: gather for a feast day, where: on Karpathos}
    identity:
      - aspect: dress
        names: [Karpathian costume]
        expect:
          - "women in bright dresses, flowered headscarves and rows of gold coins"
          - "women in dark headscarves, long open coats and flowered aprons"
        instead: [women in white togas]
        weight: 2
    sources:
      - https://www.justgreece.com/destinations/olympos-karpathos.php
  - id: kalamatianos
    topic: dance
    about: "At weddings and village feasts everyone joins hands in an open circle behind a leader."
    names: [kalamatianos, syrtos, panigiri, panigyri, καλαματιανός, πανηγύρι, καλαματιανό, συρτό, συρτός, Ikariotikos, ικαριώτικος, καλαματιανού]
    cues:
      - villagers dance at a summer feast
      - guests dance at a wedding
      - the bride leads a circle dance
      - a traditional dance in the square
      - people join hands and dance to a clarinet
      - όλο το χωριό χορεύει σε κύκλο στην πλατεία
    when: [dancing, circle, join hands, hold hands, village feast, clarinet, χορεύουν, χορός, κύκλο, γλέντι, κλαρίνο]
    unless: [Zorba, solo, nightclub, alone]
    scene: {who: Villagers, does: dance, where: at a summer feast}
    behavior:
      - aspect: action
        names: [kalamatianos, syrtos, καλαματιανός]
        expect: ["an open circle of dancers holding hands, stepping sideways", a spiral of dancers with linked arms in a village square]
        instead: [couples waltzing, a solo belly dancer]
        weight: 2
    sources:
      - http://zssochaczew.eu/greek-folk-dance-and-music
      - https://issuhub.com/view/index?id=3657&pageIndex=51
  - id: sirtaki
    topic: dance
    about: "In the dance made famous by Zorba, a few dancers hold each other's shoulders and step faster and faster."
    names: [sirtaki, syrtaki, Zorba, hasapiko, συρτάκι, 西尔塔基舞, シルタキ, 시르타키, сиртаки, χορεύουν χασάπικο, χορεύει χασάπικο]
    cues:
      - friends dance shoulder to shoulder
      - men dance in a line on the beach
      - waiters dance for the guests
      - a line dance that speeds up
      - the famous film dance
      - τρεις φίλοι χορεύουν πιασμένοι από τους ώμους
    when: [shoulder, line, speeds up, faster, side by side, waiters, film dance, ώμους, Ζορμπάς, χασάπικο]
    scene: {who: Three friends, does: dance the sirtaki, where: outside a taverna}
    behavior:
      - aspect: action
        names: [sirtaki, syrtaki, hasapiko, συρτάκι, シルタキ, сиртаки]
        expect: [a line of dancers with arms on each other's shoulders (sirtaki)]
        instead: [couples waltzing, dancers with arms stiff at their sides]
        weight: 2
    sources:
      - https://issuhub.com/view/index?id=3657&pageIndex=51
  - id: zeibekiko
    topic: dance
    about: "The zeibekiko is an improvised solo of slow turns, rooted in rebetiko song."
    names: [zeibekiko, zeimbekiko, ζεϊμπέκικο, ζεμπέκικο, ζεϊμπεκιά]
    cues:
      - a man dances alone while friends clap
      - a slow solo dance in a music hall
      - friends kneel around a dancer
      - a man turns with arms spread
      - a sorrowful improvised dance
      - ένας άντρας χορεύει μόνος και οι φίλοι χτυπούν παλαμάκια
      - a man takes the floor to dance by himself to a rebetiko song
    when: [alone, solo, lone, improvise, kneel, arms spread, arms outstretched, μόνος, παλαμάκια, rebetiko, rembetika, by himself, takes the floor, ρεμπέτικο]
    scene: {who: A man, does: dances a zeibekiko, where: at a family party}
    behavior:
      - aspect: action
        names: [zeibekiko, ζεϊμπέκικο]
        expect:
          - one dancer turning with arms spread while others kneel and clap
          - a lone dancer turning slowly, head bowed and arms spread
        instead: [a line of dancers holding hands, a breakdancer]
        weight: 2
    sources:
      - https://issuhub.com/view/index?id=3657&pageIndex=51
  - id: tsamiko
    topic: dance
    about: "In the stately tsamiko, danced in the fustanella on national days, the leader leaps while the next dancer steadies him."
    names: [tsamiko, tsamikos, τσάμικο]
    cues:
      - a folk troupe dances in national costume
      - a lead dancer leaps holding a handkerchief
      - men in kilts perform a mountain dance
      - a slow heroic dance
      - a folk dance show in traditional dress
      - ο πρωτοχορευτής με τη φουστανέλα κάνει φιγούρες
    when: [kilt, fustanella, handkerchief, lead dancer, national costume, folk troupe, Epirus, Roumeli, φουστανέλα, μαντήλι, πρωτοχορευτής]
    unless: [Crete, Cretan, island, Pontic]
    scene: {who: A folk troupe, does: dances the tsamiko, where: on a national holiday}
    identity:
      - aspect: dress
        names: [fustanella, foustanella, φουστανέλα]
        expect:
          - a white kilt of many pleats (fustanella)
          - men in pleated white kilts and embroidered waistcoats
        instead: [men in tartan kilts, men in togas]
        weight: 2
        when: [performance, kilt, fustanella, national day, φουστανέλα, φορεσιά]
    behavior:
      - aspect: action
        names: [tsamiko]
        expect: [a lead dancer leaping while gripping a neighbour's handkerchief, a slow line of men with joined hands raised and one knee lifted]
        instead: [couples waltzing]
    sources:
      - http://zssochaczew.eu/greek-folk-dance-and-music
      - https://geocities.datacellar.net/Athens/Atlantis/4151/dances.htm
  - id: pentozali
    topic: dance
    about: "Crete's pentozali is a fast line dance with high kicks and leaps."
    names: [pentozali, pentozalis, maleviziotiko, πεντοζάλη]
    cues:
      - Cretan men dance in a line
      - a dancer leaps and slaps his boot
      - a folk troupe performs on Crete
      - a fast island war dance
      - dancers follow a lyra player
      - men in black dance to the lyra in a Cretan village
      - Κρητικοί χορεύουν σε γλέντι
    communities: [Cretan]
    when: [Crete, Cretan, Chania, Heraklion, Rethymno, Anogia, Sfakia, boot, Κρήτη, κρητικός, Κρητικοί]
    scene: {who: A Cretan troupe, does: dances the pentozali, where: in a village square}
    identity:
      - aspect: dress
        expect: ["men in tall boots, baggy breeches and black fringed headscarves"]
        instead: [men in pleated white kilts, men in togas]
        when: [performance, traditional dress, φορεσιά, συγκρότημα]
    behavior:
      - aspect: action
        names: [pentozali]
        expect: [a line of dancers linked at the shoulders as the leader leaps, men in black shirts and tall boots linked at the shoulders]
        instead: [couples waltzing]
        weight: 2
    sources:
      - https://issuhub.com/view/index?id=3657&pageIndex=51
      - https://geocities.datacellar.net/Athens/Atlantis/4151/dances.htm
  - id: pontic-dance
    topic: dance
    about: "Pontic Greeks dance as one tight unit, with small quick steps, to the lyra and a large drum."
    names: [kotsari, Pontic dance, serra dance, χορεύουν ποντιακά, ποντιακός χορός]
    cues:
      - Pontic men dance in a tight line
      - a trembling war dance
      - dancers shake their shoulders to a narrow fiddle
      - a Black Sea refugees' dance
      - a Pontian club performs
      - Πόντιοι χορεύουν με λύρα και νταούλι
    communities: [Pontic, Pontian]
    when: [Pontic, Pontian, Pontus, Black Sea, Πόντιοι, ποντιακός, Πόντος, ποντιακά]
    scene: {who: A Pontic troupe, does: performs, where: at a festival}
    identity:
      - aspect: dress
        expect: ["men in black jackets, tight-legged breeches and knotted hoods"]
        instead: [men in pleated white kilts]
        when: [performance, traditional dress, φορεσιά, συγκρότημα]
    behavior:
      - aspect: action
        names: [kotsari]
        expect: ["a tight line of dancers with joined hands, shaking their shoulders"]
        instead: [couples waltzing]
        weight: 2
    sources:
      - http://saint-katherine.org/godance_regional.html
  - id: bouzouki
    topic: music
    about: "A bouzouki player leads the singing at a taverna table."
    names: [bouzouki, rebetiko, rembetika, μπουζούκι, ρεμπέτικο, 布祖基琴, ブズーキ, 부주키, бузуки, buzuki, baglamas, μπαγλαμάς, μπαγλαμά]
    cues:
      - a musician plays in a taverna
      - a band plays old urban songs
      - a man plucks a long-necked lute
      - friends sing along with a string player
      - live folk music at dinner
      - μια κομπανία παίζει παλιά λαϊκά
    when: [musician, band, lute, string, pluck, live music, folk music, μουσικός, κομπανία, πενιές]
    unless: [lyra, clarinet, bouzoukia, nightclub, dance, χορεύει, χορεύουν]
    scene: {who: A musician, does: plays, where: in a taverna}
    behavior:
      - aspect: action
        names: [bouzouki, μπουζούκι]
        expect:
          - a long-necked round-backed lute with an inlaid top (bouzouki)
          - a player picking a long-necked round-backed lute
        instead: [a person playing an ancient lyre, a person playing a sitar]
        weight: 2
    sources:
      - http://ernews.blogspot.com/2017/05/sakamaka-stories.html
      - https://issuhub.com/view/index?id=3657&pageIndex=51
  - id: olive-harvest
    topic: everyday
    about: "In early winter, olives are beaten from the branches onto mats spread under the trees."
    names: [olive harvest, μαζεύουν ελιές, μάζεμα ελιάς, μάζεμα της ελιάς, μαζεύει ελιές]
    cues:
      - a family picks olives
      - farmers beat olive branches
      - workers spread nets in a grove
      - filling sacks with olives
      - harvest time among old olive trees
      - η οικογένεια ραβδίζει τα δέντρα στον ελαιώνα
    when: [olive, grove, ελιές, ελαιώνας, λιόπανα, λιομάζωμα]
    unless: [salad, market, taverna]
    scene: {who: A family, does: harvests olives, where: in December}
    behavior:
      - aspect: action
        expect:
          - people beating olive branches with poles over spread nets
          - people gathering olives from nets into sacks
          - people combing olives from branches with small rakes
          - nets and sacks spread under olive trees
        instead: [people cutting grapes from vines]
        weight: 2
    sources:
      - https://tomwinnifrith.com/articles/10550/what-on-earth-are-my-fellow-harvesters-talking-about
  - id: island-village
    topic: homes
    about: "Cycladic houses are whitewashed cubes with blue shutters, and Santorini's villages cling to the rim of the caldera."
    names: [Oia, Santorini caldera, 伊亚小镇, イアの街, 이아 마을, Cycladic village, Cycladic house, Cycladic town]
    cues:
      - a walk through an island village
      - sunset over the caldera
      - a cat sleeps in a whitewashed lane
      - a woman paints her blue door
      - houses on a cliff above the Aegean
      - βόλτα στα ασβεστωμένα σοκάκια του νησιού
    when: [Santorini, Mykonos, Paros, Naxos, Cyclades, caldera, whitewashed, island village, blue dome, blue door, Σαντορίνη, Κυκλάδες, σοκάκι, Cycladic]
    unless: [Corfu, Rhodes, Crete, Symi, beach, boat, kitchen, bedroom, inside, ferry, port, nightclub, κουζίνα]
    scene: {who: A couple, does: walks through a village, where: on Santorini}
    context:
      - aspect: setting
        names: [Oia, Cycladic village]
        expect: [whitewashed cube houses with blue doors or domes]
        instead: [pastel houses with tiled roofs, blue-painted alleys]
        weight: 2
    sources:
      - http://blognews.site/?p=165
      - https://exploristica365.com/top-10-tourist-attractions-in-greece
  - id: acropolis
    topic: landmarks
    about: "The Parthenon crowns the ancient citadel above Athens."
    names: [Acropolis, Parthenon, Ακρόπολη, Παρθενώνας, 雅典卫城, 帕特农神庙, パルテノン神殿, アクロポリス, 파르테논, 아크로폴리스, Акрополь, Парфенон, Partenón]
    cues:
      - tourists climb to the ancient temple
      - marble ruins above Athens
      - sunset on the sacred rock
      - an aerial view of the citadel
      - a guide shows the temple of Athena
    when: [temple, ruins, citadel, sacred rock, Athena, Ιερός Βράχος]
    unless: [museum, Delphi, Sounion, Lindos]
    scene: {who: Tourists, does: visit the Acropolis}
    context:
      - aspect: setting
        names: [Parthenon, Acropolis, Παρθενώνας, 帕特农神庙, パルテノン神殿, 파르테논, Парфенон, Partenón]
        expect: [a ruined marble temple of columns on a rocky hilltop]
        instead: [a round arched amphitheatre, a domed temple]
        weight: 2
    sources:
      - https://exploristica365.com/top-10-tourist-attractions-in-greece
  - id: meteora
    topic: landmarks
    about: "Medieval monasteries stand on top of rock pillars above the plain of Thessaly."
    names: [Meteora, Μετέωρα, 迈泰奥拉, 梅黛奥拉, メテオラ, 메테오라, Метеоры]
    cues:
      - monasteries on top of cliffs
      - a monk climbs steps cut in rock
      - mist around rock pillars
      - an aerial view of a clifftop monastery
      - pilgrims visit monasteries in the sky
    when: [cliff, clifftop, rock pillar, pinnacle, Kalambaka, Thessaly, βράχοι]
    unless: [Athos]
    scene: {who: Visitors, does: climb to a monastery, where: at Meteora}
    context:
      - aspect: setting
        names: [Meteora, Μετέωρα, 迈泰奥拉, メテオラ, 메테오라, Метеоры]
        expect: [a red-roofed monastery on top of a sheer rock pillar]
        instead: [cave houses in cone-shaped rocks, a white temple with prayer flags]
        weight: 2
    sources:
      - https://exploristica365.com/top-10-tourist-attractions-in-greece
  - id: botides
    topic: festivals
    about: On Holy Saturday morning Corfu throws big clay pots of water from its balconies.
    names: [botides, μπότηδες]
    cues:
      - people throw clay pots from balconies in Corfu
      - jugs smash on the street at Easter
      - a crowd watches pots fall on Holy Saturday morning
      - πετούν στάμνες από τα μπαλκόνια στην Κέρκυρα
    when: [Corfu, pot, jug, pitcher, balcony, Κέρκυρα, στάμνες, κανάτια]
    behavior:
      - aspect: action
        expect: [big clay pots falling from balconies hung with red cloth]
        instead: [people smashing plates in a restaurant]
    sources:
      - https://www.mykerkyra.com/en/pasxa-kerkyra-mpotis/
  - id: kalanta
    topic: festivals
    about: On the eves of Christmas and New Year children go from door to door, singing to metal triangles.
    names: [kalanta, kalanda, κάλαντα, τρίγωνα και κάλαντα]
    cues:
      - children sing carols at a door on Christmas Eve
      - boys with triangles ask to sing in a shop
      - a grandmother gives coins to carol singers
      - παιδιά χτυπούν την πόρτα και ρωτούν να τα πούμε
    when: [carol, triangle, door to door, house to house, τρίγωνα, τρίγωνο, να τα πούμε]
    behavior:
      - aspect: action
        expect: [children singing while striking small metal triangles]
        instead: [a robed choir holding candles]
    sources:
      - https://christmas-celebrations.org/298-christmas-in-greece-carols.html
  - id: christmas-boat
    topic: festivals
    about: Islands and ports decorate a boat with lights for Christmas, as others do a tree.
    names: [karavaki, Christmas boat, χριστουγεννιάτικο καραβάκι, στολισμένο καραβάκι]
    cues:
      - a family decorates a wooden boat for Christmas
      - a ship of lights stands in a square in December
      - στολίζουν ένα καράβι με λαμπάκια τα Χριστούγεννα
    when: [boat, ship, καράβι, βάρκα, καραβάκι]
    context:
      - aspect: object
        expect: [a boat outlined in strings of lights]
        instead: [an inflatable Santa]
    sources:
      - https://greeceme.com/christmas-in-greece
  - id: tsiknopempti
    topic: festivals
    about: On a Thursday in carnival everyone grills meat, and the streets fill with smoke.
    names: [Tsiknopempti, Τσικνοπέμπτη, Smoky Thursday]
    cues:
      - neighbours grill meat in the street on the Thursday before Lent
      - shopkeepers set up grills on the pavement during carnival
      - ψησταριές στα πεζοδρόμια την Πέμπτη της Αποκριάς
    when: [Thursday, grill, barbecue, smoke, before Lent, ψησταριές, τσίκνα]
    unless: [Easter, Holy Thursday, octopus]
    context:
      - aspect: food
        expect: [skewers and chops on smoking charcoal grills in the open]
        instead: [pancakes in a pan]
    sources:
      - https://sunray22b.net/carnival_2013.htm
  - id: skyros-carnival
    topic: festivals
    about: At carnival the men of Skyros leap through town in black fleeces, goat masks and belts of bells.
    names: [Skyros carnival, koudounoforoi, κουδουνοφόροι]
    cues:
      - men in goatskins and bells run through a village at carnival
      - masked bell wearers jump in the lanes of Skyros
      - άντρες με προβιές και κουδούνια στα σοκάκια
    when: [Skyros, goat, goatskin, bells, fleece, Sohos, Σκύρος, κουδούνια]
    identity:
      - aspect: dress
        expect: [figures in shaggy dark fleeces with belts of big bells]
        instead: [dancers in sequins and feathers]
    sources:
      - https://maestraliaskyros.blogspot.com/2017/02
  - id: patras-carnival
    topic: festivals
    about: The carnival of Patras ends with a parade of floats and costumed crews, and the burning of the carnival king.
    names: [Patras Carnival, Apokries, Απόκριες, Πατρινό καρναβάλι]
    cues:
      - costumed crews parade through Patras
      - the carnival king is burnt at the harbour
      - τα πληρώματα παρελαύνουν στην Πάτρα
    when: [Patras, carnival, float, fancy dress, masquerade, Πάτρα, καρναβάλι, άρματα]
    unless: [Skyros, goat, bells, flour]
    identity:
      - aspect: dress
        expect:
          - large groups in matching bright fancy dress
          - revellers in varied fancy dress, wigs or masks
        instead: [dancers in feathered samba costumes]
    sources:
      - https://neoskosmos.com/en/?p=159074
  - id: rocket-war
    topic: festivals
    about: On Easter night, two parishes of Chios fire thousands of home-made rockets at each other's bell towers.
    names: [rocket war, rouketopolemos, ρουκετοπόλεμος]
    cues:
      - two churches on Chios fire rockets at each other at Easter
      - δύο ενορίες ρίχνουν ρουκέτες στον Βροντάδο
    when: [rocket, Chios, Vrontados, ρουκέτες, Χίος, Βροντάδος]
    context:
      - aspect: object
        expect: [streams of fiery trails crossing the night sky towards a church]
        instead: [round bursts of fireworks over a city skyline]
    sources:
      - https://eastnews.pl/zdjecie/29529481
      - https://u-cannect.com/explosive-easter-2/
  - id: tinos
    topic: religion
    about: For 15 August, pilgrims keep a vow to the Virgin by crawling from the port of Tinos up to her church.
    cues:
      - pilgrims crawl on their knees up to the church on Tinos
      - a woman keeps her vow to the Virgin on August 15
      - ανεβαίνει γονατιστή στην Παναγία της Τήνου
    when: [Tinos, crawl, on her knees, on their knees, hands and knees, Τήνος, Τήνο, τάμα, γονατιστή]
    unless: [procession, beach, dance]
    behavior:
      - aspect: action
        expect: [pilgrims crawling uphill on their hands and knees, a pilgrim carrying a very tall candle uphill]
        instead: [pilgrims walking with staffs and backpacks]
        when: [crawl, knee, pilgrim, pilgrimage, vow, Τήνο, τάμα, γονατιστή, προσκυνητές]
    sources:
      - https://michaelvaraklas.com/pilgrimage-on-the-knees-in-tinos/
  - id: spoon-sweet
    topic: etiquette
    about: A visitor is offered a spoonful of fruit preserved in syrup, on a tiny dish, with cold water and often coffee.
    names: [spoon sweet, glyko tou koutaliou, γλυκό του κουταλιού]
    cues:
      - a hostess offers a treat to a visitor who has dropped by
      - an old woman brings out a little something for her guest
      - a village woman treats a neighbour in her sitting room
      - η γιαγιά κερνάει την επισκέπτρια
    when: [treat, visitor, guest, syrup, preserve, hostess, drop by, κέρασμα, κερνάει, γλυκό]
    unless: [dinner, lunch, wedding, name day, grounds, fortune, dregs, reads the cup, κατακάθι, καφετζού]
    scene: {who: An old woman, does: offers a visitor a treat, where: in her village home}
    context:
      - aspect: food
        expect: [fruit in syrup on a tiny glass dish with a spoon and a glass of water, a tray with a tiny cup of coffee and a glass of water]
        instead: [a tiered stand of scones, a plate of doughnuts]
    sources:
      - https://facarospauls.com/apps/greek-food-decoder/23143/glyko-tou-koutaliou
      - https://awesome-events.gr/visit-greece/customs-traditions/spoon-sweets
  - id: funeral
    topic: funerals
    about: The dead are buried within a day or two. Mourners in black pass the open coffin with flowers and kiss an icon, and coffee and brandy follow.
    names: [κηδεία, Greek Orthodox funeral]
    communities: [Orthodox]
    cues:
      - mourners attend a funeral
      - a village buries one of its elders
      - relatives keep vigil by the coffin
      - neighbours pay their last respects
      - mourners have coffee after the burial
      - το χωριό αποχαιρετά τον νεκρό
    when: [funeral, coffin, mourner, vigil, wake, condolence, respects, φέρετρο, ταφή, νεκρό, συλλυπητήρια]
    unless: [Christ, Good Friday, forty, ancient, Muslim, memorial]
    scene: {who: Mourners, does: attend a funeral, where: in a village church}
    identity:
      - use: [dark-mourning-clothes]
      - aspect: role
        expect: [a priest in vestments with a censer]
        instead: [a minister in a business suit]
        when: [clergy, παπάς, ιερέας]
    context:
      - aspect: food
        expect: [tiny cups of coffee with small glasses of brandy and dry biscuits]
        instead: [a buffet of casseroles]
        when: [coffee, brandy, cognac, reception, καφές, κονιάκ]
    behavior:
      - aspect: action
        expect:
          - mourners bending to kiss an icon on a flower-filled open coffin
          - mourners in black following a priest and a coffin
          - mourners dropping flowers and earth into a grave
        instead: [people standing around a burning pyre]
        when: [coffin, vigil, wake, respects, farewell, service, φέρετρο, ταφή]
    sources:
      - https://classroom.synonym.com/funeral-etiquette-greek-orthodox-church-8141.html
      - http://anastasias-corner.blogspot.com/2011/10/greek-funeral.html
  - id: krevati
    topic: weddings
    about: Days before the wedding, relatives make the couple's bed, strew it with money, rice and petals, and roll a baby on it.
    names: [krevati, στρώσιμο του κρεβατιού]
    cues:
      - relatives make the couple's bed before the wedding
      - guests throw money on the marriage bed
      - a baby is rolled on the newlyweds' bed
      - οι συγγενείς στρώνουν το νυφικό κρεβάτι
      - women prepare the marriage bed days before the wedding
    when: [bed, sheets, mattress, bedroom, κρεβάτι]
    scene: {who: Relatives, does: hold the krevati, where: days before a wedding}
    context:
      - aspect: object
        names: [krevati]
        expect: ['a white double bed strewn with banknotes, rice and petals']
        instead: [a red bed with paper cut-outs]
        weight: 2
    behavior:
      - aspect: action
        expect: [relatives tossing banknotes or rolling a baby on a bed]
        instead: [a couple asleep in bed]
        when: [throw, toss, baby, child, money, relative, guest, μωρό, λεφτά]
    sources:
      - https://mosaicwedding.com/blog/greek-orthodox-customs-pregwedding-traditions/
  - id: groom-shaving
    topic: weddings
    about: On the wedding morning the best man shaves the groom, and his friends take turns to dress him.
    names: [ξύρισμα του γαμπρού]
    cues:
      - the best man shaves the groom
      - friends get the groom ready on the wedding morning
      - each friend does up one of the groom's buttons
      - οι φίλοι ξυρίζουν και ντύνουν τον γαμπρό
    when: [shave, razor, lather, groom ready, groom's friends, dress the groom, button, ξυρίζουν, ξυρίζει]
    scene: {who: Friends, does: get the groom ready, where: on his wedding morning}
    behavior:
      - aspect: action
        expect:
          - a seated man being lathered and shaved by friends at home
          - several men buttoning a groom's shirt and jacket
        instead: [a man alone at a bathroom mirror]
        weight: 2
    sources:
      - https://rhodesweddingdj.com/index.php/2017/01/11/a-traditional-greek-wedding-pt4-getting-married-in-the-morning/amp-on/
  - id: bridal-shoe
    topic: weddings
    about: The bride writes her unmarried friends' names on her sole, and says that the shoe is too big until the best man pads it with money.
    cues:
      - a bride writes her single friends' names before the wedding
      - the best man slips money into the bride's shoe
      - the bride says that her shoe does not fit
      - η νύφη γράφει τα ονόματα των φίλων της στη σόλα
    when: [shoe, sole, heel, single friends, unmarried friends, παπούτσι, σόλα, γόβα]
    scene: {who: A bride, does: writes down her single friends' names for luck, where: on her wedding morning}
    behavior:
      - aspect: action
        expect:
          - a woman writing with a pen on the sole of a white shoe
          - a kneeling man tucking banknotes into a bride's shoe
        instead: [a bride throwing a bouquet]
        weight: 2
    sources:
      - https://rhodesweddingdj.com/index.php/2017/01/11/a-traditional-greek-wedding-pt4-getting-married-in-the-morning/amp-on/
  - id: pomegranate
    topic: festivals
    about: On entering the house at New Year, someone smashes a pomegranate at the door, and the scattered seeds bring luck.
    names: [podariko, ποδαρικό, σπάσιμο του ροδιού]
    cues:
      - a father breaks a fruit on the doorstep at New Year
      - the first person enters the house on January 1
      - a family brings luck to their home for the new year
      - σπάει το ρόδι στο κατώφλι
    when: [pomegranate, doorstep, threshold, first to enter, first foot, right foot, ρόδι, κατώφλι]
    unless: [memorial, juice, market]
    scene: {who: A father, does: brings luck to the house, where: at the front door on New Year's Day}
    behavior:
      - aspect: action
        expect:
          - a person smashing a pomegranate on a doorstep
          - red seeds scattered from a burst pomegranate at a door
        instead: [a person smashing plates]
        weight: 2
    sources:
      - https://skiathian.blogspot.com/2020/01/new-years-traditions.html
      - https://insightsgreece.com/tag/greek-customs/
  - id: martis
    topic: festivals
    about: Through March, children wear a bracelet of twisted red and white thread, and then hang it on a tree.
    names: [martis bracelet, martaki, μαρτάκι, μαρτάκια]
    cues:
      - a grandmother ties a thread on a child's wrist on March 1
      - children make bracelets for the start of spring
      - a girl leaves her bracelet on a rose bush for the swallows
      - η γιαγιά δένει τον Μάρτη στο χέρι του παιδιού
    when: [bracelet, thread, wrist, March 1, 1 March, first of March, βραχιολάκι, κλωστή, Μάρτη]
    scene: {who: A grandmother, does: gives a girl her bracelet, where: on the first of March}
    context:
      - aspect: object
        expect: [a thin bracelet of twisted red and white thread]
        instead: [a gold bangle]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person tying a red and white thread on a wrist or branch]
        instead: [a person fastening a watch]
        when: [tie, give, knot, hang, δένει]
    sources:
      - https://insightsgreece.com/tag/greek-customs/
  - id: may-wreath
    topic: festivals
    about: On 1 May people pick wild flowers, make a wreath and hang it at their door until midsummer.
    names: [Protomagia, Πρωτομαγιά, μαγιάτικο στεφάνι]
    cues:
      - a family picks flowers on May Day
      - a woman hangs a wreath on her door on May 1
      - children weave wild flowers in a meadow
      - πλέκουν στεφάνι με αγριολούλουδα
    when: [May Day, May 1, 1 May, first of May, wreath, wildflower, στεφάνι, αγριολούλουδα]
    unless: [strike, protest, union, wedding, funeral, bonfire, απεργία, πορεία, rally, διαδήλωση]
    scene: {who: A family, does: celebrates the first of May, where: in the countryside}
    context:
      - aspect: object
        expect: [a round wreath of wild flowers in the hands or on a door]
        instead: [a maypole with ribbons]
        weight: 2
    sources:
      - https://alexander-edu.org/en/2016/04/799/
  - id: klidonas
    topic: festivals
    about: On Saint John's Eve in June the dried May wreaths are burnt in the street, and people jump over the fires.
    names: [Klidonas, Κλήδονας, φωτιές του Αϊ-Γιάννη]
    cues:
      - children jump over fires on Saint John's Eve
      - neighbours burn their May wreaths in June
      - a midsummer bonfire in the lane
      - πηδούν τις φωτιές του Αγιαννιού
    when: [Saint John, St John, June 23, June 24, midsummer, bonfire, φωτιές, πηδούν]
    scene: {who: Children, does: celebrate Saint John's Eve, where: in a village lane}
    behavior:
      - aspect: action
        expect:
          - people leaping over small fires in a lane at night
          - people throwing dried flower wreaths on a fire
        instead: [people dancing round a maypole]
        weight: 2
    sources:
      - https://alexander-edu.org/en/2016/04/799/
  - id: holy-thursday
    topic: festivals
    about: On Holy Thursday households dye eggs deep red and bake plaited sweet bread.
    names: [tsoureki, τσουρέκι, τσουρέκια]
    communities: [Orthodox]
    cues:
      - a grandmother dyes eggs before Easter
      - a mother plaits sweet Easter bread
      - a family bakes in Holy Week
      - η γιαγιά βάφει τα αυγά
      - women prepare the eggs and sweet bread in the kitchen on Holy Thursday
    when: [dye, braid, plait, Easter bread, Easter biscuits, koulourakia, Maundy Thursday, βάφει, βάφουν, κουλουράκια, Holy Thursday, Μεγάλη Πέμπτη]
    scene: {who: A grandmother, does: gets ready for Easter, where: in her kitchen on Holy Thursday}
    context:
      - aspect: food
        names: [tsoureki, τσουρέκι]
        expect:
          - a glossy plaited loaf topped with almonds or a red egg (tsoureki)
          - eggs all dyed one deep red in a pot or bowl
        instead: [chocolate bunnies and pastel eggs]
        weight: 2
    behavior:
      - aspect: action
        expect: [a person lifting red eggs from a pot or polishing them]
        instead: [children painting pastel eggs]
        when: [dye, colour, polish, βάφει, βάφουν]
    sources:
      - http://greeknewsagenda.blogspot.com/2014/04/easter-in-greece.html
  - id: holy-light-at-home
    topic: festivals
    about: Families take the Easter flame home, mark a cross over the door with its smoke, and break the fast with a lamb soup.
    names: [magiritsa, mageiritsa, μαγειρίτσα]
    communities: [Orthodox]
    cues:
      - a father marks the doorway with his candle on Easter night
      - a family carries lit candles home
      - a family breaks the fast after the midnight service
      - κάνει σταυρό με τη λαμπάδα πάνω από την πόρτα
    when: [doorway, lintel, doorframe, door, soot, soup, break the fast, home from church, candles home, flame home, πόρτα, σούπα]
    scene: {who: A father, does: blesses the doorway, where: on coming home from the Easter midnight service}
    context:
      - aspect: food
        names: [magiritsa, μαγειρίτσα]
        expect: [bowls of pale green herb soup beside deep red eggs (magiritsa)]
        instead: [chocolate bunnies and pastel eggs]
        when: [eating, soup, table, fast, magiritsa, μαγειρίτσα, σούπα]
    behavior:
      - aspect: action
        expect: [a person raising a lit candle to the top of a door frame]
        instead: [a person hanging a wreath on a door]
        weight: 2
        when: [door, doorway, lintel, doorframe, threshold, soot, mark, πόρτα]
      - aspect: action
        expect: [people shielding long lit candles along a dark street]
        instead: [children carrying pumpkin lanterns]
        when: [carry, walk, shield, way home]
    sources:
      - http://greeknewsagenda.blogspot.com/2014/04/easter-in-greece.html
  - id: evil-eye
    topic: everyday
    about: A blue glass eye wards off envy, and an older woman tests for it by dripping oil into a glass of water.
    names: [evil eye, xematiasma, ksematiasma, matiasma, ξεμάτιασμα, ξεματιάζει, ματόχαντρο]
    cues:
      - a grandmother lifts a curse from a girl with a headache
      - an old woman drips oil into water and whispers
      - a mother pins a blue charm on her baby
      - η γιαγιά διώχνει το μάτι
      - a grandmother protects a newborn baby from envious looks
    when: [curse, envy, jealous, charm, amulet, blue bead, oil into water, headache, ward off, mati, μάτι, ματάκι, protect, evil]
    scene: {who: A grandmother, does: cures her granddaughter of the evil eye, where: in the kitchen}
    context:
      - aspect: object
        expect: [a blue glass charm painted with a white and black eye]
        instead: [a dreamcatcher with feathers]
        when: [charm, amulet, bead, pin, hang, bracelet, necklace, protect, ματάκι, ματόχαντρο, newborn, crib, cot, pram, ward off, φυλαχτό]
    behavior:
      - aspect: action
        expect: [a person dripping oil from a finger into a glass of water]
        instead: [a person gazing into a crystal ball]
        weight: 2
        when: [cure, lift, remove, test, oil, headache, whisper, xematiasma, ξεμάτιασμα, ξεματιάζει, λάδι]
    sources:
      - https://skiathosbooks.wordpress.com/tag/mati/
  - id: coffee-reading
    topic: everyday
    about: The drained coffee cup is turned over on its saucer, and a friend reads the future in the grounds.
    names: [kafemandeia, καφεμαντεία, λέει το φλιτζάνι]
    cues:
      - an aunt tells a fortune after coffee
      - a woman reads her neighbour's cup
      - friends turn their cups over
      - η θεία διαβάζει το φλιτζάνι
    when: [fortune, grounds, future, dregs, upside down, reads the cup, φλιτζάνι, κατακάθι]
    scene: {who: An aunt, does: tells her niece's fortune, where: after coffee}
    behavior:
      - aspect: action
        expect:
          - a person peering into a tiny cup streaked with coffee grounds
          - a person turning a tiny cup upside down on its saucer
        instead: [a person laying out tarot cards]
        weight: 2
    sources:
      - http://local-kiwi-alien.blogspot.com/2025/03/reading-grounds-1.html
  - id: frappe
    topic: dining
    about: Iced coffee, whipped to a thick foam, is sipped slowly at any hour.
    names: [frappé, freddo, φραπέ, φραπές, φρέντο]
    cues:
      - friends linger over iced coffee
      - a waiter shakes a cold coffee
      - students spend the afternoon at a seafront cafe
      - πίνουν κρύο καφέ με καλαμάκι
    when: [iced coffee, cold coffee, iced, straw, κρύο καφέ, καφετέρια]
    scene: {who: Friends, does: linger over a frappé, where: at a seafront cafe}
    context:
      - aspect: food
        names: [Greek frappé, φραπές]
        expect: [a tall glass of iced coffee with thick foam and a straw]
        instead: [a milkshake with whipped cream and sprinkles]
        weight: 2
    sources:
      - https://www.saveur.com/article/Travels/Greek-Sweets/
  - id: ouzo
    topic: dining
    about: Aniseed ouzo turns milky with ice or water, and is sipped with small plates, often of octopus.
    names: [ouzo, ouzeri, ούζο, ουζάκι, ουζερί, 乌佐酒, ウーゾ, 우조, узо]
    cues:
      - friends sip an aniseed drink by the harbour
      - a man adds water to his aperitif
      - a clear drink turns cloudy
      - η παρέα τσουγκρίζει τα ποτηράκια δίπλα στο κύμα
    when: [aniseed, anise, aperitif, cloudy, milky, γλυκάνισο, ποτηράκια]
    scene: {who: Two friends, does: drink ouzo, where: by a harbour}
    context:
      - aspect: food
        names: [ouzo, ούζο]
        expect:
          - slim glasses of milky white drink beside small plates
          - a small clear bottle with slim glasses and ice
        instead: [mugs of beer, shot glasses with lime and salt]
        weight: 2
    sources:
      - https://www.thenationalherald.com/197338/ouzo-and-mezedes-the-traditional-taste-sensation/
  - id: octopus
    topic: food
    about: Island tavernas hang octopus in the sun for a day before grilling it.
    names: [htapodi]
    cues:
      - a fisherman hangs his catch of octopus to dry
      - octopus dries outside a harbour taverna
      - a cook grills tentacles over coals
      - ο ψαράς απλώνει την ψαριά στον ήλιο
    when: [octopus, tentacle, πλοκάμια, χταπόδι, χταπόδια]
    unless: [underwater, diver, aquarium]
    scene: {who: A fisherman, does: prepares his octopus, where: in an island harbour}
    context:
      - aspect: food
        expect:
          - octopuses hung over a line in the sun
          - charred octopus tentacles on a grill or plate with lemon
          - a person beating or rubbing an octopus on a stone quay or rock
        instead: [octopus balls in a tray]
        weight: 2
    sources:
      - https://atasteoftravelblog.com/sunday-photo-santorini-octopus/
  - id: koulouri
    topic: food
    about: A thin sesame bread ring from a street stand is the usual breakfast on the way to work.
    names: [koulouri, κουλούρι Θεσσαλονίκης, κουλουράς]
    cues:
      - a commuter buys a sesame ring
      - a street vendor stacks bread rings in the morning
      - αγοράζει ένα κουλούρι στον δρόμο
    when: [sesame, bread ring, κουλούρι, σουσάμι]
    scene: {who: A commuter, does: buys a koulouri, where: in Thessaloniki}
    context:
      - aspect: food
        names: [simit, koulouri]
        expect: [thin brown bread rings coated in sesame (koulouri)]
        instead: [iced ring doughnuts]
        weight: 2
    sources:
      - https://unfoldinggreece.com/web-stories/greek-street-food-you-must-try-story
  - id: bougatsa
    topic: food
    about: Custard in filo is chopped into squares and dusted with sugar and cinnamon, for breakfast.
    names: [bougatsa, μπουγάτσα]
    cues:
      - a baker chops a custard pie in Thessaloniki
      - warm cream pastry with cinnamon for breakfast
      - κόβει την πίτα με κρέμα και ρίχνει άχνη
    when: [custard, cream pie, cinnamon, κρέμα, άχνη]
    scene: {who: A baker, does: serves bougatsa, where: in Thessaloniki}
    context:
      - aspect: food
        names: [bougatsa, μπουγάτσα]
        expect: [small squares of flaky custard pie under sugar and cinnamon (bougatsa)]
        instead: [a croissant]
        weight: 2
    sources:
      - https://unfoldinggreece.com/web-stories/greek-street-food-you-must-try-story
  - id: loukoumades
    topic: food
    about: Balls of dough are fried and drenched in honey and cinnamon, at fairs above all.
    names: [loukoumades, λουκουμάδες, лукумадес]
    cues:
      - a vendor fries dough balls at a fair
      - children share honey doughnuts
      - ζεστά ζυμαράκια με μέλι και κανέλα
    when: [dough ball, doughnut, donut, honey puffs, fritter, μέλι]
    scene: {who: A vendor, does: serves loukoumades, where: at a summer fair}
    context:
      - aspect: food
        names: [loukoumades, λουκουμάδες]
        expect: [small golden fried dough balls dripping with honey (loukoumades)]
        instead: [ring doughnuts with pink icing]
        weight: 2
    sources:
      - https://toplist.info/top/loukoumades-147190.htm
  - id: dolmades
    topic: food
    about: Rice and herbs are rolled in vine leaves and served with lemon.
    names: [dolmades, dolmadakia, ντολμάδες, ντολμαδάκια]
    cues:
      - a grandmother rolls vine leaves
      - stuffed grape leaves are packed in a pot
      - η γιαγιά τυλίγει αμπελόφυλλα
    when: [vine leaf, vine leaves, grape leaf, grape leaves, αμπελόφυλλα]
    scene: {who: A grandmother, does: makes dolmades, where: at her kitchen table}
    context:
      - aspect: food
        expect:
          - small dark green rolls of stuffed vine leaves with lemon (dolmades)
          - rice being rolled up in a vine leaf
        instead: [fried spring rolls]
        weight: 2
    sources:
      - https://www.sunvil.co.uk/blog/gastronomy-of-greece-guest-blog-by-rebecca-hall
  - id: christmas-biscuits
    topic: food
    about: At Christmas homes are stocked with honey-soaked melomakarona and sugar-covered almond kourabiedes.
    names: [melomakarona, kourabiedes, kourambiedes, μελομακάρονα, κουραμπιέδες]
    cues:
      - a family bakes Christmas biscuits
      - a grandmother dips cookies in honey syrup
      - a child dusts almond cookies with sugar
      - φτιάχνουν τα χριστουγεννιάτικα γλυκά
    when: [cookie, biscuit, Christmas sweets, Christmas baking, Christmas treats, icing sugar, powdered sugar, χριστουγεννιάτικα γλυκά]
    unless: [Easter, funeral]
    scene: {who: A family, does: bakes Christmas biscuits, where: at home}
    context:
      - aspect: food
        names: [melomakarona, kourabiedes]
        expect:
          - oval brown syrupy biscuits topped with crushed walnuts (melomakarona)
          - a mound of round biscuits buried in powdered sugar (kourabiedes)
        instead: [iced gingerbread men]
        weight: 2
    sources:
      - https://graktuell.gr/articles/tourismus/818-unbekanntes-griechenlanddas-besondere
  - id: bouzoukia
    topic: music
    about: In live music clubs guests throw trays of carnations over the singer and dancers. Smashing plates is now rare.
    names: [skyladiko, σκυλάδικο, στα μπουζούκια]
    cues:
      - fans shower a singer with flowers in a nightclub
      - a night out at the bouzoukia
      - a woman dances on a table at a live music club
      - πετούν γαρύφαλλα στην πίστα
    when: [bouzoukia, nightclub, club, carnation, napkin, πίστα, γαρύφαλλα, λουλουδού]
    unless: [DJ, techno, beach club]
    scene: {who: Guests, does: cheer a singer, where: at a live music nightclub in Athens}
    behavior:
      - aspect: action
        expect:
          - people flinging trays of carnations at a singer
          - a singer on a stage heaped with flower heads
        instead: [a DJ at turntables]
        weight: 2
    sources:
      - http://www.thisisathens.org/node/203
      - https://en.wikipedia.org/wiki/Nightclubs_in_Greece
  - id: cretan-lyra
    topic: music
    about: Crete's small pear-shaped fiddle is bowed upright on the knee, beside a lute, to rhyming couplets.
    names: [Cretan lyra, κρητική λύρα, λυράρης]
    communities: [Cretan]
    cues:
      - a Cretan musician plays in a mountain village
      - old men trade sung couplets on Crete
      - a player bows a small fiddle on his knee
      - παίζει λύρα και λαούτο στο γλέντι
    when: [lyra, fiddle, couplet, laouto, Cretan musician, Cretan music, λύρα, λαούτο, mantinades, mantinada, μαντινάδες]
    unless: [Pontic, ancient]
    scene: {who: A Cretan musician, does: plays the lyra, where: in a mountain village}
    behavior:
      - aspect: action
        names: [Cretan lyra, κρητική λύρα]
        expect:
          - a small pear-shaped three-stringed fiddle (Cretan lyra)
          - a seated player bowing a small pear-shaped fiddle upright on the knee
        instead: [a person plucking an ancient lyre, a violinist with the violin under the chin]
        weight: 2
    sources:
      - https://we-love-crete.com/cretan-music.html
  - id: raki-still
    topic: everyday
    about: In autumn Cretan villagers distil grape skins in a wood-fired copper cauldron, and feast beside it.
    names: [rakokazano, rakokazana, kazanema, ρακοκάζανο, καζάνεμα]
    communities: [Cretan]
    cues:
      - villagers distil raki in November
      - friends taste the first spirit from the still
      - a feast around a copper cauldron on Crete
      - βγάζουν τσικουδιά στο καζάνι
    when: [distil, distill, distillery, copper still, cauldron, grape skins, καζάνι, απόσταξη]
    scene: {who: Villagers, does: distil raki, where: on Crete}
    context:
      - aspect: object
        expect: [a copper still over a wood fire dripping clear spirit]
        instead: [steel tanks in a factory]
        weight: 2
    sources:
      - https://www.uniquecreta.com/2022/10/21/the-rakokazana-process-of-producing-the-raki-in-crete/
  - id: school-blessing
    topic: religion
    about: The school year opens in the yard, where a priest sprinkles the pupils with holy water from a bunch of basil.
    names: [agiasmos]
    communities: [Orthodox]
    cues:
      - the first day of school in September
      - a priest blesses pupils in the schoolyard
      - a priest blesses a new shop
      - ο παπάς κάνει αγιασμό στο σχολείο
    when: [first day of school, school year, schoolyard, basil, sprinkle, new shop, September 11, αγιασμό, αγιασμός, βασιλικό]
    unless: [Epiphany, parade]
    scene: {who: Pupils, does: start the school year, where: in the schoolyard}
    identity:
      - aspect: role
        expect: [a priest in a black robe and embroidered stole]
        instead: [a preacher in a business suit]
    behavior:
      - aspect: action
        expect: [a priest flicking water over people with a bunch of basil]
        instead: [children boarding a yellow bus]
        weight: 2
    sources:
      - http://local-kiwi-alien.blogspot.com/2017/09/schools-in.html?m=1
  - id: name-day
    topic: family
    about: On the day of their saint, people keep open house and treat everyone who calls to sweets.
    names: [name day, ονομαστική εορτή, ονομαστική γιορτή]
    cues:
      - a woman treats her colleagues on her saint's day
      - friends drop in to wish a man many years
      - κερνάει γλυκά για τη γιορτή της
    when: [saint's day, nameday, many years, chronia polla, χρόνια πολλά, γιορτή του, γιορτή της]
    unless: [birthday]
    scene: {who: A woman, does: celebrates her name day, where: at the office}
    behavior:
      - aspect: action
        expect: [a person offering round a box or tray of small pastries]
        instead: [a person blowing out candles on a cake]
        weight: 2
        when: [treat, sweet, pastry, offer, box, tray, office, colleague, guest, κερνάει, γλυκά]
    sources:
      - https://www.xpatathens.com/what-s-on/itemlist/user/943-xpatathens?start=740
  - id: periptero
    topic: markets
    about: Tiny pavement kiosks, hung all over with goods, sell papers, drinks and sweets through a small window.
    names: [periptero, περίπτερο, περιπτεράς]
    cues:
      - a man buys a newspaper at a kiosk
      - a late-night stop for water and gum
      - a kiosk owner chats with a regular
      - αγοράζει εφημερίδα στη γωνία
    when: [kiosk, newsstand, newspaper, εφημερίδα]
    scene: {who: A man, does: buys a newspaper, where: at a kiosk in Athens}
    context:
      - aspect: setting
        names: [periptero]
        expect: [a tiny pavement kiosk under awnings crammed with goods and drinks fridges]
        instead: [a supermarket aisle]
        weight: 2
    sources:
      - https://onlycrete.com/Cretan%20Culture/periptero.htm
  - id: roadside-shrine
    topic: religion
    about: Miniature chapels stand by the road where someone died or was spared, with an icon and an oil lamp that the family tends.
    names: [kandylaki, kandylakia, proskynitari, προσκυνητάρι]
    communities: [Orthodox]
    cues:
      - a woman tends a roadside shrine
      - a mother lights a lamp at a bend in the road
      - a tiny chapel on a mountain road
      - ανάβει το καντήλι στην άκρη του δρόμου
    when: [roadside, shrine, wayside, miniature church, miniature chapel, bend, καντήλι, εκκλησάκι, εικονοστάσι]
    scene: {who: A woman, does: tends a roadside shrine, where: on a mountain road}
    context:
      - aspect: object
        names: [kandylakia]
        expect:
          - a miniature church on a post beside a road
          - a small glass-doored box with an icon and an oil lamp
        instead: [a stone Buddha statue]
        weight: 2
    sources:
      - https://plentyofroads.com/blog/greece-galleries
  - id: flour-war
    topic: festivals
    about: Galaxidi ends carnival on Clean Monday with a street battle of dyed flour.
    names: [flour war, alevromoutzouromata, αλευρομουτζουρώματα, αλευροπόλεμος]
    cues:
      - revellers pelt each other with flour in Galaxidi
      - a harbour town ends carnival in coloured clouds
      - πετούν αλεύρι στο Γαλαξίδι
    when: [flour, Galaxidi, αλεύρι, Γαλαξίδι]
    unless: [bake, dough, kitchen]
    scene: {who: Revellers, does: end the carnival, where: in Galaxidi}
    behavior:
      - aspect: action
        expect: [people in overalls and goggles hurling coloured flour by a harbour]
        instead: [people throwing tomatoes]
        weight: 2
    sources:
      - https://greekreporter.com/2017/02/28/check-out-the-annual-flour-war-in-the-small-fishing-town-of-galaxidi-video/
  - id: anastenaria
    topic: religion
    about: In May, in a few northern villages, devotees dance barefoot across burning coals.
    names: [Anastenaria, Anastenarides, Αναστενάρια, αναστενάρηδες]
    cues:
      - villagers walk on fire in May
      - barefoot dancers cross hot coals with icons
      - χορεύουν ξυπόλητοι στα κάρβουνα
    when: [firewalk, firewalker, walk on fire, coals, embers, Langadas, πυροβασία, κάρβουνα]
    unless: [grill, lamb, octopus]
    scene: {who: Villagers, does: keep the Anastenaria, where: near Serres}
    behavior:
      - aspect: action
        names: [Anastenaria]
        expect: [barefoot people stepping across glowing coals holding icons or kerchiefs, barefoot people dancing with icons and red kerchiefs]
        instead: [performers spinning flaming torches]
        weight: 2
    sources:
      - https://tourism.serres.gr/city_break_taxonomy/cultural-events/
  - id: olympic-flame
    topic: festivals
    about: Before each Games an actress as high priestess lights the torch from the sun, with a concave mirror, among the ruins of Olympia.
    names: [Olympic flame, Ολυμπιακή Φλόγα, 奥运圣火, 採火式]
    cues:
      - a priestess lights the torch at Olympia
      - the flame is kindled from the sun among ruins
      - η πρωθιέρεια ανάβει τη δάδα
    when: [Olympia, priestess, torch, Olympic, Ολυμπία, πρωθιέρεια, δάδα]
    unless: [runner, relay]
    scene: {who: A priestess, does: lights the Olympic flame, where: at Olympia}
    identity:
      - aspect: dress
        expect: [women in long pleated gowns among ruined columns]
        instead: [athletes in tracksuits]
    behavior:
      - aspect: action
        expect: [a kneeling woman holding a torch in a bowl-shaped mirror]
        instead: [a person striking a match]
        weight: 2
        when: [light, kindle, ignite, mirror, sun, ανάβει, αφή]
    sources:
      - https://visitgreece.gr/blog/visit-greece/445/olympic-flame-lighting
  - id: mastic
    topic: everyday
    about: Growers in southern Chios score the bark of mastic shrubs, and gather the drops of resin from whitened ground.
    names: [mastiha, masticha, μαστίχα]
    cues:
      - a farmer harvests mastic on Chios
      - women sort drops of resin outside their houses
      - κεντούν τους σχίνους στη Χίο
    when: [mastic, resin, Pyrgi, σχίνος, σχίνους]
    unless: [liqueur, gum, ice cream, λικέρ, παγωτό, τσίχλα]
    scene: {who: A farmer, does: harvests mastic, where: on Chios}
    context:
      - aspect: object
        expect:
          - low twisted trees dripping clear resin onto white powdered ground
          - small pale resin drops sorted on a wide tray
        instead: [buckets hanging on maple trees]
        weight: 2
    sources:
      - https://theworld.org/stories/2024/07/25/the-enduring-harvest-of-the-tears-of-chios
  - id: plate-smashing
    topic: dance
    about: At some weddings and taverna parties, cheap plaster plates are smashed at the dancers' feet.
    names: [plate smashing, smash plates, σπάσιμο πιάτων, σπάνε πιάτα]
    cues:
      - guests break plates on the dance floor
      - revellers shout opa and throw crockery at a dancer's feet
      - a waiter brings a stack of plates to be smashed
      - η παρέα σπάει πιάτα στο γλέντι
    when: [smash, shatter, crockery, break plates, break a plate, throw plates, opa, σπάει, σπάνε]
    unless: [kitchen, accident, accidentally, pomegranate, Corfu, funeral]
    scene: {who: Guests, does: smash plates, where: at a party in a taverna}
    behavior:
      - aspect: action
        expect:
          - people throwing white plates on the floor around dancers
          - a dancer stepping among shards of white plates
        instead: [a person sweeping a kitchen floor]
        weight: 2
    sources:
      - https://showcase.makehappymemories.com/?p=4666
  - id: koufeta
    topic: weddings
    about: Wedding guests are each given an odd number of white sugared almonds, tied up in tulle or lace.
    names: [koufeta, boubouniera, bonbonniere, κουφέτα, μπομπονιέρα, μπομπονιέρες]
    cues:
      - guests receive wedding favours outside the church
      - women prepare little bags of sugared almonds for a wedding
      - μοιράζουν τα κουφέτα στους καλεσμένους
    when: [almond, favour, favor, tulle, bomboniere, κουφέτα]
    scene: {who: Bridesmaids, does: hand out the koufeta, where: after a wedding}
    context:
      - aspect: food
        expect:
          - small tulle or lace pouches tied with ribbon
          - white sugared almonds on a tray
        instead: [slices of wedding cake]
        weight: 2
    sources:
      - https://www.olivehearts.gr/single-post/2018/01/25/bonbonnieres-and-koufeta
