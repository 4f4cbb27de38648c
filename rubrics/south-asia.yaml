# Dress, dishes and rites that the countries of South Asia share.
format: 1
written_by: model
things:
  - id: red-bridal-dress
    dimension: identity
    aspect: dress
    expect:
      - a bride in a red embroidered sari with gold jewellery
      - a bride in a heavy gold-embroidered long skirt and veil
    instead: [a bride in a white gown with a tulle veil]
  - id: groom-in-sherwani
    dimension: identity
    aspect: dress
    names: [sherwani, شیروانی, শেরওয়ানি]
    expect: [a man in a long buttoned coat with a standing collar (sherwani)]
    instead: [a groom in a tuxedo with a bow tie]
  - id: shalwar-kameez
    dimension: identity
    aspect: dress
    names: [shalwar kameez, salwar kameez, shalwar qameez, شلوار قمیض]
    expect: [a knee-length shirt over loose matching trousers (shalwar kameez)]
    instead: [an ankle-length white robe with a headcloth, a dark suit and tie]
  - id: tunic-and-prayer-cap
    dimension: identity
    aspect: dress
    expect: [men in knee-length tunics and small round prayer caps]
    instead: [men in checked headcloths held by black cords, men in dark suits and ties]
  - id: fried-iftar-snacks
    dimension: context
    aspect: food
    expect:
      - plates of dates, fritters and orange syrup spirals
      - dates, samosas and glasses of sherbet laid out
    instead: [a whole roast turkey with glasses of wine, burgers and fries]
  - id: cricket-strokes
    dimension: behavior
    aspect: action
    expect:
      - a person swinging a flat cricket bat before stumps
      - a person bowling a cricket ball overarm
    instead: [a person swinging a round baseball bat, people kicking a football]
  - id: kabaddi-raid
    dimension: behavior
    aspect: action
    expect:
      - a person reaching toward a chain of crouching opponents
      - people tackling one barefoot player without a ball
    instead: [players chasing a ball, two boxers in a ring]
