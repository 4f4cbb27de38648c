"""Kinds of wording that would give a wrong or a broken check, with the shipped files and the real models."""

import pytest

from culturescore.rubrics.calling import keys_in, keys_of


def texts(rubric, avoid=False):
    return [check.expect[0] for check in rubric.checks if check.weight and check.avoid == avoid]


@pytest.mark.parametrize(
    ("prompt", "wanted", "never"),
    [
        ("Slow motion, low angle: two wrestlers stamp their feet", "two wrestlers", "angle"),
        ("<scene>A man rakes a lawn</scene><audio>a fiddle</audio><negative>snow</negative>", "a man", "snow|fiddle"),
        ("A man rakes a lawn. unwanted elements = tractors, tacos", "a man", "tacos"),
        ("PROMPT → Troupes parade down a street\nAUDIO → banjos", "troupes", "banjo"),
        ("Regulars play cards in a pub, so skip the pretzels", "regulars", "pretzel"),
        ("A man rakes a lawn ❌ samurai ❌ cherry blossom", "a man", "samurai"),
        ("#1 a harbour at dusk\n#2 boys dive off a wall", "boys", "2 boys"),
        ("A French bulldog in a bandana watches a game", "bulldog", "a person"),
        ("People leave a bakery before sunrise", "bakery", "sunrise"),
        ("A pot-bellied, sun-creased captain waves a flag", "a captain", "bellied|creased"),
        ("A falconer in his sixties lifts a hawk", "a falconer", "falconer in"),
        ("Two weavers work on a sari", "two weavers", "draped"),
        ("A rider gallops. Spaghetti-western close-up of her boots.", "a rider", "pasta"),
        ("a famly prepairing food at the markit", "market", "markit|prepairing"),
        ("traditional Indian clothing", "clothing", "kimono"),
        ("A man rakes a lawn. Things to leave out: lanterns, tractors", "a man", "lanterns"),
        ("## Scene\nA man rakes a lawn\n## Not wanted\nEiffel Tower, berets", "a man", "Eiffel"),
        ("A woman sells bread ♪ amapiano from a car ♪", "a woman", "footwork"),
        ("A man is about to drop a bottle into a bin", "a man", "dropping"),
        ("An old gaúcho pours water into a gourd", "pouring", "an old"),
        ("A woman waves from her canga", "a woman", "kanga"),
        ("A T'boli woman weaves", "a woman", "plantain"),
        ("Trẻ em đi trên phố cổ, ăn bánh mì", "", "broth"),
    ],
)
def test_only_what_is_meant_is_asked(book, prompt, wanted, never):
    asked = " | ".join(texts(book.rubric(prompt, "SE")))
    assert wanted in asked
    assert [word for word in never.split("|") if word in asked] == []


@pytest.mark.parametrize(
    ("prompt", "avoided"),
    [
        ("A Nigerian dish such as suya", []),
        ("A man waits for a bus. Avoid: cows on the road", ["cows on the road"]),
        ("A host pours coffee into small cups, never with the cup in his left hand", []),
    ],
)
def test_nothing_is_ruled_out_but_what_the_prompt_rules_out(book, prompt, avoided):
    assert texts(book.rubric(prompt, "SE"), avoid=True) == avoided


@pytest.mark.parametrize("prompt", ["A family has Sunday breakfast", "Puppets in a Hanoi theatre", "A lil cart"])
def test_a_day_a_town_or_a_slip_is_no_things_name(book, prompt):
    assert not book.rubric(prompt, "SE").tests_culture


@pytest.mark.parametrize(
    ("prompt", "country", "custom"),
    [
        ("A troupe in bearskins stamps to drums between Christmas and New Year", "RO", "bear-dance"),
        ("Ottawa, November 11, eleven in the morning", "CA", "remembrance-day"),
        ("Two sumo wrestlers throw salt at the arena", "JP", "sumo"),
        ("The two people in the photo greet each other", "JP", "greeting-with-a-bow"),
    ],
)
def test_the_custom_is_what_the_scene_is_about(book, prompt, country, custom):
    assert book.rubric(prompt, country).customs == (custom,)


@pytest.mark.parametrize(
    ("prompt", "country", "absent"),
    [
        ("A dog steals a skewer of picanha at a churrasco while the uncles play cards", "BR", "slicing"),
        ("Homowo in Accra: the chief walks through the streets sprinkling kpokpoi", "GH", "fish soup"),
        ("A family toasts at the reunion dinner", "CN", "chopsticks"),
    ],
)
def test_a_thing_in_the_scene_does_not_call_for_what_is_done_with_it(book, prompt, country, absent):
    rubric = book.rubric(prompt, country)
    assert rubric.customs
    assert absent not in " ".join(texts(rubric))


@pytest.mark.parametrize(
    ("when", "text", "is_met"),
    [
        ("carry", "The bier is carried out", True),
        ("third day", "on the third day of mourning", True),
        ("third day", "a day in the third week", False),
        ("January 5", "on the fifth of January", True),
        ("January 5", "on January 6", False),
        ("eating", "They have lunch", True),
        ("包饺子", "奶奶在包饺子呢", True),
    ],
)
def test_a_word_under_when_is_met_in_any_form(when, text, is_met):
    assert bool(keys_of([when], {"eating": ["lunch"]}) & keys_in(text)) == is_met


@pytest.mark.parametrize(
    ("prompt", "meant"),
    [
        ("A gaucho sharpens his facón.", []),
        ("A vendor fries panelle in a pot.", []),
        ("Women sing a bhajan.", []),
        ("A weding in a village.", ["wedding"]),
        ("grandpas playin chess by candels", ["playing", "candles"]),
    ],
)
def test_a_lone_unknown_word_is_mended_only_into_a_common_one(book, prompt, meant):
    assert [mend.meant for mend in book.rubric(prompt, "SE").assumed] == meant


@pytest.mark.parametrize(
    "denial",
    [
        "I'd rather not see domes, camels or tents.",
        "Camels and tents are not wanted.",
        "Things to keep out: camels, tents",
        "Without hats, camels or tents.",
        "Camels shouldn't be in the shot.",
    ],
)
def test_a_denial_in_other_words_is_never_required(book, denial):
    asked = " ".join(texts(book.rubric(f"A man pours tea in a courtyard. {denial}", "SE")))
    assert "pouring tea" in asked
    assert "camel" not in asked.lower()


@pytest.mark.parametrize("looks", ["broad", "small", "heavy-set"])
def test_nobodys_build_is_asked(book, looks):
    assert looks not in " ".join(texts(book.rubric(f"A {looks} woman sells fish to a little boy", "SE")))


def test_a_clause_that_is_only_a_name_is_of_the_scene(book):
    assert book.rubric("event: King's Day\ncity: Utrecht\nsubjects: two kids", "NL").customs == ("kings-day",)
