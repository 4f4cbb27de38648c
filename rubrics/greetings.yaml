# Greeting gestures that many countries share. A custom takes one with `use: [id]`.
# `names` call for a thing anywhere in a prompt. `verbs` do so only as what someone does: the sea has waves too.
format: 1
written_by: model
things:
  - id: palms-together
    dimension: behavior
    aspect: greeting
    names: [namaste, namaskar, namaskaram, vanakkam, palms together, palms pressed together, joined palms, folded hands, press their palms together, press her palms together, press his palms together, नमस्ते]
    expect: [a person pressing their palms together]
    instead: [two people shaking hands, a person waving]
  - id: touching-feet
    dimension: behavior
    aspect: greeting
    names: [charan sparsh, touch feet, touch the feet, touch her feet, touch his feet, touch their feet]
    expect: [a person bending to touch someone's feet]
    instead: [two people shaking hands, a person waving]
  - id: handshake
    dimension: behavior
    aspect: greeting
    names: [handshake, shake hands, shake her hand, shake his hand, shake the hand, Handschlag, Händedruck, 握手]
    expect: [two people shaking hands]
    instead: [a person pressing their palms together, two people hugging, a person bowing]
  - id: bow
    dimension: behavior
    aspect: greeting
    names: [ojigi, お辞儀]
    verbs: [bow]
    expect: [a person bowing, a person bending forward at the waist]
    instead: [two people shaking hands, two people hugging]
  - id: hug
    dimension: behavior
    aspect: greeting
    names: [a hug, group hug, warm hug, hug each other, warm embrace, abrazo, abraço]
    verbs: [embrace, hug]
    expect: [two people hugging]
    instead: [two people shaking hands, a person bowing]
  - id: cheek-kiss
    dimension: behavior
    aspect: greeting
    names: [cheek kiss, kiss on the cheek, kiss on both cheeks, kiss on each cheek, la bise, beijinho]
    expect: [two people kissing on the cheek]
    instead: [two people shaking hands, a person bowing]
  - id: wave
    dimension: behavior
    aspect: greeting
    verbs: [wave]
    expect: [a person waving]
    instead: [two people shaking hands, a person pressing their palms together]
  - id: hand-on-heart
    dimension: behavior
    aspect: greeting
    names: [hand on heart, hand over heart, hand on the heart, hand on his heart, hand on her heart, hand over his heart, hand over her heart, hand on his chest, hand on her chest]
    expect: [a person with one hand on their chest]
    instead: [a person waving, a person pressing their palms together]
  - id: fist-bump
    dimension: behavior
    aspect: greeting
    names: [fist bump, bump fists]
    expect: [two people bumping fists]
    instead: [two people hugging, a person bowing]
  - id: salute
    dimension: behavior
    aspect: greeting
    verbs: [salute]
    expect: [a person saluting with a hand at their forehead, a person raising a fist in salute]
    instead: [two people shaking hands, a person pressing their palms together]
