"""From raw text to a request, as far as that needs no model."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from culturescore.prompts.request import outline
from culturescore.records import Speech, shares_of

NESTED = {
    "shot": {"composition": "medium shot", "camera_motion": "slow pan"},
    "subject": {"name": "Ravi", "description": "a tea seller", "hair": "black", "wardrobe": "white kurta"},
    "action": "pours chai",
    "scene": {"location": {"name": "Howrah station"}},
    "audio": {"description": "a temple bell", "dialogue": "Chai, chai!"},
    "negativePrompt": ["a paper cup", "a coffee machine"],
    "seed": 7,
}


def wanted(prompt):
    return [passage.text for passage in outline(prompt).passages]


def avoided(prompt, negative_prompt=None):
    return [thing for passage in outline(prompt, negative_prompt).avoid for thing in passage.clauses]


@pytest.mark.parametrize(
    "prompt",
    [
        json.dumps(NESTED),
        json.dumps(NESTED, indent="\t"),
        f"```json\n{json.dumps(NESTED, indent=2)}\n```",
        json.dumps(NESTED, indent=2).replace(",\n", "\n"),
        json.dumps(NESTED)[:-3],
        json.dumps(NESTED).replace("}", ",}"),
        repr(NESTED),
        f"// exported by a tool\n{json.dumps(NESTED)}",
        yaml.safe_dump(NESTED, sort_keys=False).replace("a tea seller", "a tea seller&nbsp;  # or a cook"),
        yaml.safe_dump(NESTED, sort_keys=False),
        yaml.safe_dump(NESTED, sort_keys=False, default_flow_style=True, width=999).replace(
            "'Chai, chai!'", '"Chai, chai!"'
        ),
    ],
    ids=[
        "line",
        "tabs",
        "fenced",
        "no commas",
        "cut short",
        "last commas",
        "python",
        "remark",
        "comment",
        "yaml",
        "flow",
    ],
)
def test_fields_are_read_by_what_they_mean_however_they_are_written(prompt):
    assert wanted(prompt) == ["a tea seller, pours chai", "wearing white kurta", "Howrah station"]
    assert avoided(prompt) == ["a paper cup", "a coffee machine"]
    assert [line.text for line in outline(prompt).speech] == ["Chai, chai!"]


@pytest.mark.parametrize(
    "prompt",
    [
        "Scene: a riad\nCamera: slow pan\nAudio: an oud\nAvoid: camels",
        "Scene: a riad. Camera: slow pan. Audio: an oud. Things to avoid: camels.",
        "Scene: a riad Camera: slow pan Audio: an oud Negative prompt: camels",
        "**Setting:** a riad | **Lens:** 35mm | **SFX:** an oud | **Exclude:** camels",
        "[SCENE] a riad [LIGHTING] soft [NEGATIVE] camels",
        "## Scene\na riad\n## Sound\nan oud\n## Do not show\n- camels",
        "Location - a riad\nMusic - an oud\nNegative - camels",
        "Negative prompt: camels\na riad",
        "a riad <lora:oud:0.8> --ar 16:9 --no camels --v 6 #oud",
        "((a riad:1.3)), (camels:-1)",
        "a riad\nNegative prompt: camels\nSteps: 20, Sampler: Euler a, CFG scale: 7, Seed: 1",
    ],
)
def test_sections_and_tags(prompt):
    assert (wanted(prompt), avoided(prompt)) == (["a riad"], ["camels"])


def test_a_colon_in_prose_is_no_label_and_a_label_ends_where_the_scene_resumes():
    assert wanted("A wedding in Oslo: they dance") == ["A wedding in Oslo, they dance"]
    assert wanted("Style: noir. A man walks in the rain.") == ["A man walks in the rain"]


@pytest.mark.parametrize(
    ("prompt", "parts"),
    [
        ("[00:00-00:02] a gate [00:02-00:08] a bell", ["0-0.35", "0.15-1"]),
        ("0-2s: a gate 2-8s: a bell", ["0-0.35", "0.15-1"]),
        ("Shot 1 (2 sec): a gate. Shot 2 (6 sec): a bell.", ["0-0.35", "0.15-1"]),
        ('[{"time": "0-2s", "visual": "a gate"}, {"visual": "a bell", "time": "2-8s"}]', ["0-0.35", "0.15-1"]),
        ("Scene 1: a gate\nScene 2: a bell", ["0-0.6", "0.4-1"]),
        ("镜头1：a gate。镜头2：a bell。", ["0-0.6", "0.4-1"]),
        ("1. a gate\n2. a bell", ["0-0.6", "0.4-1"]),
        ("shots:\n  - a gate\n  - a bell\nstyle: noir", ["0-0.6", "0.4-1"]),
        ("At 0s a gate. At 4s a bell.", ["0-0.6", "0.4-1"]),
    ],
)
def test_each_shot_has_its_part_of_the_clip(prompt, parts):
    shots = outline(prompt).shots
    assert [(shot.passages[0].text, shot.part) for shot in shots] == list(zip(["a gate", "a bell"], parts, strict=True))


@pytest.mark.parametrize("prompt", ["They meet at 10:00-11:00, in a clip of 5-8 seconds", "[0-8s] a gate"])
def test_a_time_alone_makes_no_shots(prompt):
    assert [shot.part for shot in outline(prompt).shots] == ["whole"]


@pytest.mark.parametrize(
    "negative",
    [
        ". No camels, tents.",
        " -camels -tents",
        "\nWhat I don't want to see\n1. camels\n2. tents",
        " ~~camels~~ ~~tents~~",
        ", sans camels and tents",
        ", no camels or tents",
        ", without camels and tents",
        " (no camels, no tents)",
        ". Please avoid camels, tents.",
        ". Don't show any camels or tents!",
        ". I do not want camels, nor tents",
        ". Make sure there are no camels or tents",
        "\nneg prompt: (camels:1.4); tents",
    ],
)
def test_a_negative_is_never_wanted(negative):
    assert (wanted(f"A souk{negative}"), avoided(f"A souk{negative}")) == (["A souk"], ["camels", "tents"])


def test_a_negative_given_apart_is_the_same_and_one_tag_does_not_negate_the_next():
    assert avoided("A souk", "(camels:1.2), <lora:x:1> tents") == ["camels", "tents"]
    assert (wanted("no humans, torii, forest"), avoided("no humans, torii, forest")) == (["torii, forest"], ["humans"])


@pytest.mark.parametrize(
    ("prompt", "kept", "unwanted"),
    [
        ("街上很热闹，不要出现汽车、和服", "街上很热闹", ["汽车", "和服"]),
        ("Una plaza con una fuente, sin coches ni turistas", "Una plaza con una fuente", ["coches", "turistas"]),
        ("Uma roda de samba no quintal, sem carros", "Uma roda de samba no quintal", ["carros"]),
        ("Une place de village. Pas de voitures.", "Une place de village", ["voitures"]),
        ("Площадь зимой, без машин", "Площадь зимой", ["машин"]),
        ("静かな神社。車なし。", "静かな神社", ["車"]),
        ("조용한 마당, 자동차 없이", "조용한 마당", ["자동차"]),
        ("Una mujer sin zapatos entra en un templo de piedra", "Una mujer", []),
    ],
)
def test_negatives_in_other_languages(prompt, kept, unwanted):
    assert (wanted(prompt), avoided(prompt)) == ([kept], unwanted)


@pytest.mark.parametrize(
    ("prompt", "kept", "line"),
    [
        (
            'A cook waves and says in Hindi: "Come to the wedding!"',
            "A cook waves",
            Speech("Come to the wedding!", "hi"),
        ),
        ("A cook waves. He says: come to the wedding", "A cook waves", Speech("come to the wedding", "en")),
        ("A cook waves. “Ven a la boda”, a girl shouts.", "A cook waves", Speech("Ven a la boda", "es")),
        ("A cook waves. Girl: 'It's my wedding.'", "A cook waves", Speech("It's my wedding.", "en")),
        ('The old cook says, "Hello."', "The old cook", Speech("Hello.", "en")),
        ("厨师挥手。他说：“来参加婚礼吧”", "厨师挥手", Speech("来参加婚礼吧", "zh")),
        ("料理人が手を振り、「結婚式に来て」と言う。", "料理人が手を振り", Speech("結婚式に来て", "ja")),
        ("Повар машет и говорит: «Приходи на свадьбу»", "Повар машет", Speech("Приходи на свадьбу", "ru")),
    ],
)
def test_speech_is_kept_with_its_language_and_describes_nothing(prompt, kept, line):
    assert (wanted(prompt), outline(prompt).speech) == ([kept], (line,))


def test_a_quoted_name_and_a_sign_are_not_speech():
    request = outline('Men do the "haka" by a sign reading "Welcome home"')
    assert ([one.text for one in request.passages], request.speech) == (["Men do the haka by a sign"], ())


@pytest.mark.parametrize(
    ("prompt", "language"),
    [
        ("japanees tea cermony old lady in kimino wisking macha", "en"),
        ("hanfu, guzheng, pan de muerto, courtyard, full moon", "en"),
        ("A woman in a 浴衣 at a festival", "en"),
        ("Eine Familie feiert auf dem Oktoberfest", "de"),
        ("Deux amis jouent à la pétanque", "fr"),
        ("Ek ladki diya jala rahi hai", "hi-Latn"),
        ("خانواده‌ای کنار سفره", "fa"),
        ("Wanawake wanacheza ngoma kijijini usiku", "und"),
    ],
)
def test_the_language(prompt, language):
    assert outline(prompt).language == language


PIECES = [
    *"{}[]()<>\"'“”「」:,.;|\n-#*\\ ",
    "Shot 1",
    "0-2s",
    "9-1s",
    "[0s]",
    "0 sec",
    "no ",
    "says",
    "Camera",
    "a cat",
    "猫",
    "--no",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, '{"a":', "\\ud83d"]), max_size=25).map("".join))
def test_any_text_is_read_and_every_part_is_within_the_clip(prompt):
    for shot in outline(prompt, prompt).shots:
        start, end = shares_of(shot.part)
        assert 0 <= start < end <= 1
        assert all(passage.clauses and passage.text.encode() for passage in shot.passages)


@pytest.mark.parametrize("piece", ['{"a":', "[", "a: ", '"', "(a ", "says ", "no ", "1. ", " ", "0-1s ", "'a "])
def test_the_longest_and_deepest_prompt_is_read(piece):
    assert outline(piece * (4990 // len(piece)) + " a cat").language == "en"


@pytest.mark.parametrize(
    "prompt",
    [
        "Animate my photo of the Forbidden City: snow falls",
        "A reel at the Friday morning Ban Haw market: snow falls",
        "Carnaval do Recife nos anos 1950: snow falls",
        "A trucker, not looking up from his grits: snow falls on the roofs of the old town",
    ],
)
def test_a_negating_word_before_a_colon_need_not_rule_out(prompt):
    assert avoided(prompt) == []
    assert "snow falls" in " ".join(wanted(prompt))


@pytest.mark.parametrize(
    ("prompt", "unwanted"),
    [
        ("商店街の夕方。芸者、侍、富士山は出さないこと。", ["芸者", "侍", "富士山"]),
        ("조용한 마당. 자동차, 관광객 없이.", ["자동차", "관광객"]),
        ("A wedding. Without bridesmaids in pink, without an arch.", ["bridesmaids in pink", "an arch"]),
    ],
)
def test_a_denial_holds_for_its_whole_list(prompt, unwanted):
    assert (len(wanted(prompt)), avoided(prompt)) == (1, unwanted)


def test_labels_are_known_in_any_script_and_by_the_labels_around_them():
    assert wanted('{"दृश्य": "गाँव", "कैमरा": "धीमा"}') == ["गाँव"]
    assert wanted("Scene: a riad\nFinishing touch: a fountain") == ["a riad", "a fountain"]
