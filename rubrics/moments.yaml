# What a word under a check's `when` stands for. A prompt with any word of a list is at that moment.
format: 1
written_by: model
moments:
  performance: [perform, performer, performance, dancer, troupe, ensemble, stage, show, costume, festival, contest, competition, compete, parade]
  dancing: [dance, dancer, spin, whirl, twirl, troupe]
  music: [sing, singer, musician, band, drum, drummer, choir, serenade]
  eating: [eat, dine, meal, breakfast, lunch, dinner, supper, feast, taste, share]
  at table: [eat, dine, meal, breakfast, lunch, dinner, supper, feast, taste, share, table, picnic, food, serve, plate, dish, snack, treat]
  praying: [pray, prayer, worship, worshipper, devotee, congregation, kneel, bow, prostrate, chant, incense, offering, mass, liturgy]
  procession: [procession, parade, march, marcher, carry, bearer, float]
  greeting: [greet, embrace, hug, kiss, visit, welcome, meet, wish]
  crowd: [crowd, parade, procession, dancer, reveller, reveler, costume, troupe, performer, pilgrim, devotee, worshipper]
  vows: [vow, altar, ceremony, marry, church, priest, ring]
  coffin: [coffin, casket, bier, bury, burial, hearse, procession, carry, pallbearer, cemetery, graveyard, grave]
  # A check of dress that is about one of these people needs them in the prompt, with no `when`.
  bride: [bride, bridal, couple, newlywed, get married]
  groom: [groom, bridegroom, couple, newlywed, get married]
  clergy: [priest, pastor, preacher, bishop, deacon, imam, rabbi, monk, nun, lama]
  # One about either of these is not asked of a prompt that has only the other.
  men: [man, boy, father, grandfather, son, brother, uncle, husband, schoolboy, groom]
  women: [woman, girl, mother, grandmother, daughter, sister, aunt, wife, schoolgirl, bride, lady]
  # Beside an occasion or a performance, and not at it. Such a prompt gets only the checks whose `when` it meets.
  aside:
    [cook, fry, bake, kitchen, shop, buy, sell, market, drive, traffic, train, bus, airport, backstage, prepare, get ready, pack,
     sew, rehearse, practise, practice, lesson, makeup, face paint, mirror, workshop, carve, repair, tune, wax, clean, sleep, television,
     before the show, before the performance, before the parade]
  # The scene may be before its custom's own moment, or after it.
  before or after:
    [before, after, aftermath, about to, wait, yet, is over, are over, ended, finished, done, rest, backstage, behind the scenes, eve of,
     preparation, prepare, get ready, pack up, set up, warm up, leftover, clean up, way home, walk home, go home, between, rehearse,
     之前, 之后, 以后, 前一天, 前夕, 前夜, 结束, 散场, 刚散, 过后, 准备, 后台, 出发前, 开始前, 收摊, 收拾, 休息, 候场, 等待, 排练, 入场,
     のあと, の後, の前に, 直後, 直前, 前日, 終わ, 終え, 準備, 帰り, 片付, 楽屋, 開演前, 支度, 休憩, 끝난, 끝나, 마친, 직전, 직후, 준비, 전날,
     대기, 돌아간, 뒤풀이, के बाद, से पहले, तैयारी, ख़त्म, खत्म, इंतज़ार, ke baad, se pehle, после, перед, накануне, до начала, закончился, закончилась,
     готовится, готовятся, ждут, ждёт, за кулисами, قبل, بعد, انتهاء, تحضير, استعداد, كواليس, antes, después, tras, víspera, terminó, termina,
     esperan, acaban de, depois, após, dps, véspera, acabou, esperam, bastidores, avant, après, veille, coulisses, attendent, fini,
     bevor, vorher, nachdem, nach dem, vor dem, vorbei, warten, Vorabend, Vorbereitung]
  # A custom of one of these topics is found by meaning only in a prompt that has one of its words.
  funerals:
    [funeral, dead, death, die, deceased, departed, late, loss, lost, passed away, passing, mourn, mourner, grieve, grief, bereaved,
     bereavement, widow, widower, condolence, respects, farewell, goodbye, wake, vigil, body, coffin, casket, bier, hearse, pallbearer,
     bury, burial, rest, cremate, cremation, pyre, ash, urn, grave, graveside, graveyard, cemetery, tomb, gravestone, headstone,
     mausoleum, ancestor, ancestral, soul, spirit, saint, altar, ofrenda, memorial, memory, remember, remembrance, commemorate,
     commemoration, anniversary, wreath, veteran, soldier, fallen, war, silence, November]
  weddings:
    [wedding, wed, marry, marriage, bride, bridal, groom, bridegroom, bridesmaid, newlywed, couple, husband, wife, fiancé, fiancée,
     girlfriend, boyfriend, suitor, in-law, engaged, engagement, betrothal, propose, proposal, dowry, hand, vow, ring, aisle,
     reception, henna, nuptial, big day]
  # A check with a word of the first list is not asked of a prompt with a word of the second.
  within walls: [interior]
  out of doors: [outside, outdoors, churchyard, έξω]
  # The scene is within walls, where no house front or street is seen.
  indoors: [room, kitchen, hall, interior, inside, indoors, stairwell, corridor, bedroom, flat, apartment, workshop, sofa, counter, office, studio]
  # A meal that is taken in one of these may be taken in another.
  open air: [park, beach, riverbank, riverside, lakeside, shore, plaza, square, bench, porch, lawn, grass]
  # It shows too little to hold a whole costume or a setting.
  detail: [close-up, closeup, macro]
