# Dress, dishes and ways that Kenya and Tanzania share: the Swahili coast, and the Maasai.
format: 1
written_by: model
things:
  - id: ugali
    dimension: context
    aspect: food
    names: [ugali]
    expect: [a firm white mound of maize meal beside greens or stew (ugali)]
    instead: [spongy flatbread topped with stews, a bowl of noodles]
  - id: eating-ugali
    dimension: behavior
    aspect: eating
    expect: [a person rolling white dough in one hand to scoop stew]
    instead: [a person eating with chopsticks, a person cutting steak with a knife and fork]
  - id: nyama-choma
    dimension: context
    aspect: food
    names: [nyama choma]
    expect:
      - big cuts of goat meat on a charcoal grill (nyama choma)
      - chopped roast meat on a wooden board with tomato salad
    instead: [burgers on a gas grill, meat on a vertical spit]
  - id: mandazi
    dimension: context
    aspect: food
    names: [mandazi, maandazi, mahamri]
    expect: [puffy golden triangles of fried dough (mandazi)]
    instead: [iced ring doughnuts, croissants]
  - id: swahili-pilau
    dimension: context
    aspect: food
    names: [Swahili pilau, pilau ya nyama]
    expect: [brown spiced rice with meat and tomato-onion salad]
    instead: [paella with mussels, bright red tomato rice]
  - id: handshake-holding-the-forearm
    dimension: behavior
    aspect: greeting
    expect:
      - a person shaking hands while holding their own forearm
      - a person shaking hands with both hands and a slight bow
    instead: [a person pressing their palms together, a person lying flat on the ground before an elder]
  - id: pouring-water-for-hands
    dimension: behavior
    aspect: eating
    expect: [a person pouring water from a jug over another's hands]
    instead: [a person wiping their hands with a hot towel]
  - id: maasai-shuka
    dimension: identity
    aspect: dress
    names: [Maasai shuka, shuka]
    expect: [people draped in red checked cloths with beadwork (shuka)]
    instead: [people in leopard hides with cowhide shields, people in woven kente cloth]
  - id: bead-collar
    dimension: identity
    aspect: dress
    expect: [a woman in a wide flat collar of coloured beads]
    instead: [a woman in brass neck rings, a woman in a flower garland]
  - id: maasai-jumping
    dimension: behavior
    aspect: action
    names: [adumu]
    expect: [men in red jumping straight up within a half circle (adumu)]
    instead: [dancers kicking one leg overhead, dancers crouching around drums]
  - id: maasai-homestead
    dimension: context
    aspect: setting
    names: [manyatta, enkang]
    expect: [low mud-plastered huts inside a ring of thorn branches (manyatta)]
    instead: [brightly painted mural houses, round felt yurts]
  - id: kanga-cloth
    dimension: identity
    aspect: dress
    names: [kanga cloth, khanga]
    expect: [a bright printed wrap with a border and a proverb (kanga)]
    instead: [woven kente cloth, a silk sari]
  - id: kanzu-and-kofia
    dimension: identity
    aspect: dress
    names: [kanzu]
    expect: [men in long white robes and embroidered round caps (kanzu)]
    instead: [men in checked headcloths held by black cords, men in dark suits]
  - id: dhow
    dimension: context
    aspect: object
    names: [dhow, jahazi, ngalawa]
    expect: [a wooden boat with one slanted triangular sail (dhow)]
    instead: [a junk with ribbed red sails, a motor yacht]
  - id: taarab
    dimension: behavior
    aspect: action
    names: [taarab, taraab]
    expect: ["a singer before a seated band of lute, zither and violins (taarab)"]
    instead: [a rapper with a DJ, a circle of hand drummers]
  - id: swahili-doors
    dimension: context
    aspect: setting
    expect: [narrow lanes of coral stone houses with carved wooden doors]
    instead: [a street of glass towers, round thatched huts]
