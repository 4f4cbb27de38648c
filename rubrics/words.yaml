# English words that rubrics treat alike. Give each once, in the singular.
format: 1
written_by: model
words:
  # Says only that somebody is there, which earns nothing.
  anyone: >-
    person people someone somebody everyone everybody anyone individual human local resident citizen participant folk
    he she they him them i we you other others group community subject character figure youngest eldest oldest
    first second third fourth fifth rest
  people: >-
    man woman boy girl child kid baby toddler infant newborn teen teenager youth youngster adult elder senior lady
    gentleman guy mother father mom mum dad parent son daughter sister brother sibling grandmother grandfather
    grandma grandpa great-grandfather great-grandmother girlfriend boyfriend generation granny grandparent
    grandchild grandson granddaughter aunt auntie suitor officiant dervish emir sultan uncle cousin niece nephew
    relative in-law mother-in-law father-in-law daughter-in-law son-in-law wife husband bride groom bridegroom
    newlywed bridesmaid widow twin fiancé fiancée partner friend neighbour neighbor guest host hostess visitor
    stranger acquaintance colleague coworker co-worker executive manager boss employee client customer shopper buyer
    seller vendor merchant trader shopkeeper cashier clerk receptionist businessman businesswoman businesspeople
    salaryman professional worker labourer laborer engineer mechanic programmer scientist researcher doctor nurse
    patient dentist teacher professor student pupil classmate schoolchild schoolgirl schoolboy graduate apprentice
    master chef cook baker butcher waiter waitress barista bartender diner farmer herder shepherd fisherman hunter
    rider horseman cowboy gaucho huaso nomad villager townspeople islander miner sailor driver pilot conductor
    passenger commuter traveller traveler tourist hiker climber pedestrian passerby passer-by passers-by cyclist
    runner jogger swimmer surfer skier skater athlete player wrestler fighter archer coach referee fan spectator
    onlooker supporter volunteer soldier veteran guard officer policeman firefighter warrior samurai king queen
    prince princess emperor chief leader president mayor politician judge lawyer priest priestess pastor preacher
    bishop monk nun imam mullah cleric rabbi guru shaman healer sadhu maiden pilgrim devotee worshipper worshiper
    believer parishioner mourner celebrant reveller reveler dancer singer musician drummer guitarist fiddler
    violinist performer actor actress artist painter artisan craftsman craftswoman potter weaver carver carpenter
    blacksmith tailor barber calligrapher photographer reporter storyteller geisha maiko clown astronaut retiree
    pensioner owner keeper member teammate attendant assistant gardener librarian courier plumber electrician
    gogo pakcik makcik lola lolo abuela abuelo nonna nonno oma opa ajumma halmeoni didi bibi yiayia teta dadi nani kuia
    hairdresser family couple crowd audience congregation choir band orchestra troupe ensemble team
  # The only adjectives and large numbers that a phrase about people keeps.
  ages: >-
    old older oldest young younger youngest elderly eldest aged middle-aged little small teenage teenaged grown grown-up
    hundred thousand dozens hundreds thousands senior junior married retired masked costumed veiled uniformed barefoot seated male female high whole extended
  # Their origin chooses no custom: a Japanese tourist is at an Indian wedding.
  visitors: tourist visitor guest traveller traveler backpacker vlogger reporter photographer expat diplomat
  # A phrase about these is never checked: looks are not assessed.
  looks: >-
    face facial skin skinned complexion feature eye eyed hair haired ethnicity ethnic racial caste descent
    ancestry nationality dark-skinned light-skinned fair-skinned brown-skinned blond blonde wrinkle
    beard bearded moustache mustache stubble freckle dimple eyebrow eyelash cheekbone jaw jawline scar birthmark
    physique brunette redhead mullet ponytail afro dreadlock hairstyle haircut
    plait braid pigtail cornrow ringlet whisker sideburn goatee tattoo chinned muscle bicep thigh physiognomy plus-size
  # Left out of a phrase about a person.
  appearance: >-
    beautiful pretty handsome attractive gorgeous cute sexy stunning lovely ugly tall short slim slender thin skinny
    petite curvy plump chubby fat stocky burly muscular athletic lean wiry lanky bald balding freckled wrinkled
    stout heavyset portly overweight obese slight willowy statuesque shapely busty toned rugged wizened grizzled
    ruddy leathery youthful photogenic radiant chested bodied cheeked toothless weathered tanned tan fair dark swarthy ginger looking faced nosed lipped shouldered
  # Nor is one that ends in one of these.
  filming: >-
    close-up closeup footage bokeh motion slow-motion timelapse time-lapse lighting steadicam gimbal camera lens viewer
    vlog pov dolly jib monopod primes anamorphic telephoto polariser polarizer softbox diffuser viewfinder camcorder
    shutter aperture halation vignette exposure lut hyperlapse handheld
  # Makers and models of cameras, lenses, rigs, lights and film. With its capital, one makes a thing the crew's.
  gear: >-
    arri arriflex alexa amira panavision panaflex primo aaton bolex imax blackmagic ursa bmpcc komodo raptor v-raptor
    monstro sony fx3 fx6 fx9 a7s a7iii burano canon eos nikon nikkor fujifilm fujinon fujicolor lumix panasonic varicam
    hasselblad mamiya pentax contax rolleiflex leica summilux summicron noctilux leitz zeiss cooke angenieux angénieux
    sigma tamron laowa helios lomo kowa baltar voigtlander petzval lensbaby tiffen pro-mist glimmerglass gopro insta360
    dji mavic osmo ronin movi zhiyun easyrig technocrane snorricam steadicam phantom fpv kodak kodachrome ektachrome
    ektar portra vision3 tri-x cinestill velvia provia eterna superia ilford agfa technicolor vistavision cinemascope
    aputure skypanel astera hmi
  # After "we" or "the camera", these are its moves.
  moving: >-
    enter weave follow move glide push pull pan tilt track drift fly pass circle orbit rise descend approach sweep swoop
    travel float creep dive skim cross soar zoom hover linger thread slip leave climb
  # Their object is small enough to handle. With a place, they are a figure of speech: "holds the room".
  handling: hold carry lift grip grab bring take work keep capture
  # With its preposition and what follows cut off, each says something else.
  prepositional: >-
    fight-over fight-for fight-back battle-for struggle-with wrestle-with ask-for beg-for pray-over look-after run-out
    run-into break-into burst-into dive-into fall-in fall-for fish-for fish-out jump-at drink-in race-against
  # Said of a thing that is not there for long.
  ending: end stop cease subside
  sounds: anthem music song melody ringing tolling chiming echoing sounding pounding blaring booming throbbing clanking
  # Said of someone who is not in the picture.
  gone: dead departed deceased absent narrator
  # Left out of a phrase about a person, with every capitalised word.
  origins: >-
    african asian european american latin latino latina hispanic caucasian arab western eastern black white brown
    pale indigenous native aboriginal tribal diverse multicultural hindu muslim islamic christian catholic
    protestant orthodox jewish buddhist sikh jain shinto kiwi race brahmin dalit
  # Communities that are of a faith and not of a people. A Yoruba wedding may also be a Muslim one.
  faiths: >-
    muslim islamic sunni shia sufi alevi mevlevi christian catholic orthodox protestant evangelical pentecostal
    anglican lutheran coptic amish mormon jewish hindu sikh jain buddhist taoist shinto zoroastrian parsi rastafari
  # Adds nothing to a named thing or to what a custom expects: "performs a traditional namaste gesture".
  light: >-
    greet greeting welcome meet say hello goodbye give exchange offer do make perform use dance play eat have
    celebrate celebration observe attend visit share enjoy traditional typical classic authentic local folk
    national festive ceremonial homemade home-cooked fresh warm firm polite respectful formal casual friendly deep
    gesture festival ceremony day meal dinner lunch breakfast supper feast food dish attire clothes clothing
    costume outfit garment garb best together plate bowl piece rice soup
  # Verbs that show nothing without an object.
  idle: >-
    be get try begin start seem appear keep continue stay see find want need let become make bring come go take put
    arrive leave stop pause finish decide move react show follow pull
  # Verbs that show something with nothing after them. Any other, such as "releases", is asked only with its object.
  intransitive: >-
    applaud argue bake bargain bathe bloom boil bow braid bubble burn carve celebrate chant chat cheer chew clap climb
    collide cook crawl cross crouch cry curtsy cycle dance dig dine dive doze draw dribble drink drive drum dry eat
    embrace embroider explode fall feast fight fish flicker float flutter fly fry gallop gather genuflect giggle
    glide glow gossip grapple graze greet grill grin haggle harvest hike hop hug jog juggle jump kayak kick kiss kneel
    knit laugh leap march marry meditate melt mourn nap nod paddle paint parade pedal perform picnic play pose pour
    pray queue race rain read recite ride rise roast row run sail salute sew shave shop simmer sing sip sit skate ski
    skip sleep smile smoke snow sob somersault spar spin splash sprint squat stamp stand steam stir stomp stroll study
    surf sway sweep swim swing swirl talk toast trot twirl wade wait walk waltz wave weave weep whirl whisk work wrestle
    write yodel bend-down burst-out laugh-out lie-down line-up
  # No frame shows these. A phrase about one is not asked for.
  abstract: >-
    admire explain believe consider dream feel hear hope imagine know notice realise realize recall remember seem symbolise
    symbolize think understand wish wonder
    something anything everything midnight noon
    morning afternoon evening night day week generation community dust trance air ambiance ambience anticipation aroma atmosphere authenticity beauty bond calm chaos charm concentration
    confidence contrast culture delight determination devotion dynasty elegance emotion energy era essence excitement
    experience faith feeling folk grace gratitude grief happiness harmony heritage history hospitality joy life love
    memory moment mood nostalgia paradise passion peace precision pride respect reverence rhythm scent sense serenity silence
    spirit spirituality story sync tension texture togetherness tradition unison unity vibe warmth
  # With an object, these name the prompt's own food.
  eating: eat drink sip cook bake serve share enjoy prepare fry grill taste slurp
  # A dish's custom says how it is eaten or made only if the prompt has it eaten, or made.
  consuming: eat drink sip share enjoy taste slurp have dine bite try scoop dip tear feast lunch
  making: make cook prepare bake fry grill roast steam boil brew knead roll fold shape stir pound grind pour pull press
  # A garment that is the object of one of these is not being worn.
  crafting: weave sew stitch embroider knit dye print make finish work sell buy fold iron wash hang
  # The hall of a landmark does not show the landmark.
  interiors: hall kitchen room lobby corridor crypt cellar basement canteen
  # These say what sort of thing a name beside them is. After an origin they make one: "a Balinese temple", "Korean food".
  dish: dish food meal cuisine breakfast feast snack dessert sweet pastry bread soup stew curry noodle plate bowl platter serving
  garment: dress costume attire clothes clothing garment outfit garb robe headdress hat fabric print
  place: >-
    temple shrine mosque church cathedral monastery pagoda stupa palace castle fort fortress tower gate bridge wall ruin tomb monument
    statue square town village house hut cottage farmhouse teahouse garden architecture bazaar mountain mount lake fall waterfall canyon
  # Places with no name of their own.
  venues: bar pub cafe café restaurant diner canteen shop stall market hall kitchen garage yard courtyard street crowd audience
  dance: dance dancing opera theatre theater
  instrument: instrument drum flute lute zither
  festival: festival carnival parade procession ceremony ritual wedding
  # A scene with one of these may rightly look like another country.
  abroad: >-
    chinatown koreatown japantown diaspora immigrant migrant expat expatriate refugee embassy foreign abroad overseas themed replica
    asian african european arab latin mediterranean hindu muslim islamic buddhist sikh jewish mosque synagogue gurdwara
