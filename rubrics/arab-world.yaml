# Rites, dress and dishes of the Arab world, many of which Muslims elsewhere share.
format: 1
written_by: model
things:
  - id: prayer-in-rows
    dimension: behavior
    aspect: action
    expect:
      - people in straight rows kneeling with foreheads to the ground
      - people standing shoulder to shoulder in prayer rows
    instead: [people sitting in church pews, people offering incense before a statue]
  - id: open-palms-prayer
    dimension: behavior
    aspect: action
    expect: [people praying with open palms raised before them]
    instead: [people praying with palms pressed together, a person making the sign of the cross]
  - id: funeral-prayer-and-bier
    dimension: behavior
    aspect: action
    expect:
      - men carrying a cloth-draped bier on their shoulders
      - men standing in prayer rows behind a covered bier
      - men lowering a white-shrouded body into a grave
    instead: [mourners in pews before an open casket, a burning wooden pyre]
  - id: sacrificial-animals
    dimension: context
    aspect: object
    expect:
      - cattle, goats or sheep led on ropes for sacrifice
      - heaps of fresh meat being divided into shares
    instead: [a pig roasting on a spit, a decorated Christmas tree]
  - id: henna-hands
    dimension: identity
    aspect: dress
    expect: [hands covered in fine brown henna patterns]
    instead: [arms with coloured ink tattoos]
  - id: plucking-the-oud
    dimension: behavior
    aspect: action
    expect: [a person plucking a pear-shaped lute with a bent-back neck]
    instead: [a person strumming a guitar, a person playing a long-necked sitar]
  - id: thobe-and-headcloth
    dimension: identity
    aspect: dress
    names: [shemagh, ghutra, شماغ, غترة]
    expect: [men in ankle-length robes with red-checked or white headcloths, a man in a red-checked or white headcloth]
    instead: [men in turbans and knee-length tunics, men in dark suits and ties]
  - id: scooping-with-flatbread
    dimension: behavior
    aspect: eating
    expect: [a person scooping food with a piece of flatbread]
    instead: [a person eating with chopsticks, a person cutting steak with a knife and fork]
