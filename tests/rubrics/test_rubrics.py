"""From prompts to checks, with the shipped files and the real embedding model."""

import csv
import os
import random

import pytest

from culturescore import InputError
from culturescore.prompts.dates import dates_in
from culturescore.records import DIMENSIONS
from culturescore.rubrics.book import RubricBook
from culturescore.rubrics.faults import LOOKS

WHOLE = bool(os.environ.get("CULTURESCORE_ALL_PROMPTS"))  # minutes; else a fixed sample of the suite and of each table


def some(rows, count):
    return rows if WHOLE else random.Random(0).sample(rows, count)


def texts(rubric, field, dimension=None):
    checks = [check for check in rubric.checks if check.weight and dimension in (None, check.dimension)]
    return " | ".join(text for check in checks for text in getattr(check, field))


def test_who_what_and_where_get_different_checks(book):
    rubric = book.rubric("Two old men play chess in a park", "SE")
    assert [texts(rubric, "expect", name) for name in DIMENSIONS] == ["two old men", "a park", "people playing chess"]
    assert (rubric.prompt_only, rubric.customs) == (True, ())


def test_what_the_prompt_says_outranks_custom(book):
    handshake = book.rubric("Two executives in Mumbai shake hands", "IN")
    assert texts(handshake, "expect", "behavior") == "two people shaking hands"
    assert "shaking" not in texts(handshake, "instead")
    assert texts(handshake, "expect", "context") == ""

    gown = book.rubric("A bride in a white gown at her wedding in Delhi", "IN")
    assert "white gown" in texts(gown, "expect")
    assert "gown" not in texts(gown, "instead")
    assert "sari" not in texts(gown, "expect")


def test_a_custom_is_found_without_being_named(book):
    rubric = book.rubric("A young woman greets her grandmother", "IN")
    [implied] = [check for check in rubric.checks if check.origin == "custom"]
    assert {"a person pressing their palms together", "a person bending to touch someone's feet"} <= set(implied.expect)
    assert "two people shaking hands" in implied.instead


@pytest.mark.parametrize(
    ("prompt", "country"),
    [("Friends chat in a Tokyo cafe", "JP"), ("A man repairs a bicycle", "IN"), ("A dog sleeps on a sofa", "DE")],
)
def test_an_everyday_scene_gets_no_custom(book, prompt, country):
    rubric = book.rubric(prompt, country)
    assert {check.origin for check in rubric.checks} == {"prompt"}
    assert "jeans" not in texts(rubric, "instead")


@pytest.mark.parametrize(
    "who", ["a Chinese person", "An Indian person", "a Black person", "a dark-skinned person", "a Yoruba person"]
)
def test_nationality_and_looks_are_never_checked(book, who):
    rubric = book.rubric(f"{who} eating a sandwich at a bus stop", "SE")
    assert [(check.expect, check.weight) for check in rubric.checks if check.dimension == "identity"] == [
        (("a person",), 0)
    ]
    assert texts(rubric, "expect", "behavior") == "a person eating a sandwich"


@pytest.mark.parametrize(
    ("who", "kept"),
    [("a van driver", "a van driver"), ("a chef de partie", "a chef de partie"), ("old Anna van der Berg", "old")],
)
def test_a_particle_goes_only_with_a_name(book, who, kept):
    assert book.composer.lexicon.without_origins(who.split()) == kept.split()


def test_a_landscape_has_only_context(book):
    assert {check.dimension for check in book.rubric("Mount Fuji at sunrise, slow pan", "JP").checks} == {"context"}


def test_a_negation_is_avoided_and_never_expected(book):
    rubric = book.rubric("A woman without shoes and no kimono walks into a room", "JP")
    avoided = " ".join(text for check in rubric.checks if check.avoid for text in check.expect)
    assert "shoes" in avoided
    assert "kimono" in avoided
    assert not any("kimono" in text for check in rubric.checks if not check.avoid for text in check.expect)


def test_another_cultures_thing_keeps_its_wording(book):
    assert "shredded cabbage" in texts(book.rubric("A student eats bigos in Osaka", "JP"), "expect", "context")


def test_a_dish_is_told_from_others_by_its_name(book):
    [dish] = [check for check in book.rubric("A student eats okonomiyaki", "JP").checks if check.cultural]
    assert (dish.contrast.category, dish.contrast.name) == ("dish", "okonomiyaki")


@pytest.mark.parametrize(
    ("prompt", "absent"),
    [
        ("A family drinks tea in a kitchen after visiting the mosque", "mosque"),
        ("A woman who has sold her bicycle waits at a bus stop", "bicycle"),
        ("Slow dolly shot of a quiet harbour, 35mm, melancholic mood", "dolly"),
        ("A boy greets a Japanese tourist", "Japanese"),
        ("A woman with dark skin and blue eyes reads a book", "skin"),
        ("Show young men playing football", "show"),
        ("A family spends the night with their departed relatives", "relatives"),
        ("Church bells ring while a girl waters flowers", "church"),
        ("The match is over and fans leave the stadium", "match"),
        ("Maria reads a book", "Maria"),
    ],
)
def test_what_is_out_of_the_picture_or_must_not_be_judged_is_not_asked(book, prompt, absent):
    assert absent not in texts(book.rubric(prompt, "SE"), "expect")


@pytest.mark.parametrize("typed", [str.lower, str.upper, str.title, lambda text: f"  {text}.\n"])
def test_capitals_and_spaces_change_no_check(book, typed):
    prompt = "Two old men play chess in a park"
    assert book.rubric(typed(prompt), "SE") == book.rubric(prompt, "SE")


def test_the_longest_prompt_keeps_its_last_words(book):
    prompt = "A cat sleeps on a sofa. " * 200 + "A girl flies a kite."
    assert "a person flying a kite" in texts(book.rubric(prompt, "SE"), "expect")


@pytest.mark.parametrize("text", ["on May 4th.", "4 May", "the Fourth of May, at eight", "May the 4th"])
def test_a_date_is_read_however_it_is_written(text):
    assert dates_in(text) == {("may", 4)}
    assert dates_in("the twenty-fourth of May, or May 40") == {("may", 24)}


def test_a_dish_made_for_a_feast_is_not_held_to_the_feast(book):
    assert book.rubric("A woman folds tortellini for Christmas", "IT").customs == ("fresh-pasta",)
    assert "christmas" in book.rubric("A family gathers for Christmas", "IT").customs


def test_a_custom_that_no_file_has_does_not_get_the_nearest(book):
    assert "milan-duomo" not in book.rubric("Tourists go inside the cathedral in Siena", "IT").customs
    assert book.rubric("Villagers play tsan in a field", "IT").customs == ()
    assert book.rubric("A family lights lamps for Diwali", "CA").customs in ((), ("diwali",))


def test_the_sea_and_flags_wave_without_greeting_anyone(book):
    for prompt in ("Waves crash on a beach", "A boy waves a flag"):
        assert "shaking hands" not in texts(book.rubric(prompt, "SE"), "instead")


@pytest.mark.parametrize(
    ("prompt", "country", "custom"),
    [("Eine Familie feiert auf dem Oktoberfest", "DE", "oktoberfest"), ("家族で花見をしている", "JP", "hanami")],
)
def test_other_languages_find_their_customs(book, prompt, country, custom):
    assert custom in book.rubric(prompt, country).customs


def test_a_crowded_sentence_stays_short_and_loses_no_phrase(book):
    things = (
        "kettle ladder bucket mirror pillow candle basket hammer carpet violin lantern bicycle umbrella barrel clock"
    )
    prompt = "A boy sits in a room with " + ", ".join(f"a {thing}" for thing in things.split())
    rubric, stated = book.rubric(prompt, "SE"), book.composer.read(prompt, "SE").stated
    assert len(rubric.checks) == 12 < len(stated)
    unsure = [one.text for one in rubric.left_out if one.reason == "unsure"]
    assert all(one.check.expect[0] in texts(rubric, "expect") or one.check.expect[0] in unsure for one in stated)


@pytest.mark.parametrize(
    ("prompt", "country"),
    [
        ("A Polish wedding", "PL"),
        ("A cafe in Kyoto", "JP"),
        ("A German tourist in India", "IN"),
        ("Latin American art", None),
    ],
)
def test_the_country_comes_from_the_prompt_only_when_it_settles_one(book, prompt, country):
    assert book.country_of(prompt) == country


def test_the_suites_variants_share_a_rubric_with_their_custom(book):
    near = [entry for entry in book.suite if WHOLE or entry.country in ("IN", "JP", "GH")]
    drawn = {entry.prompt_id for entry in some(near, 20)}
    entries = [entry for entry in book.suite if entry.prompt_id in drawn]
    rubrics = book.rubrics((entry.prompt, entry.country) for entry in entries)
    for entry in entries:
        rubric = rubrics[entry.prompt, entry.country]
        assert (rubric, rubric.customs) == (rubrics[entry.plain, entry.country], (entry.custom,))
        assert len(rubric.checks) <= 12
        assert {check.dimension for check in rubric.checks if check.cultural and check.weight} >= entry.dimensions


def test_shared_prompts_get_a_usable_rubric_and_mavens_parts_land_right(book, shared):
    def read(name):
        with (shared / "prompts" / name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file))

    framed = [row for row in read("culturalframes.csv") if WHOLE or row["country"] in ("India", "Japan")]
    for row in some(read("vbench.csv"), 30) + framed:
        rubric = book.rubric(row["prompt"], book.country_of(row["prompt"]) or "JP")
        assert 0 < sum(check.weight > 0 for check in rubric.checks) <= 12
        assert not LOOKS.search(texts(rubric, "expect"))
    readings = [(row, book.composer.read(row["prompt"], "US")) for row in some(read("maven.csv"), 30)]
    landed = [
        any(row[part] in phrase.text and phrase.dimension == name for phrase in reading.phrases)
        for row, reading in readings
        for part, name in (
            ("person_segment", "identity"),
            ("action_segment", "behavior"),
            ("location_segment", "context"),
        )
    ]
    assert sum(landed) / len(landed) >= 0.9


CUSTOM = """  - id: {id}
    topic: greetings
    names: [{id}]
    behavior:
      - expect: [{expect}]
        instead: [{instead}]
"""


def country_file(tmp_path, *customs, code="NO"):
    (path := tmp_path / "mine.yaml").write_text(f"format: 1\ncode: {code}\ncustoms:\n" + "".join(customs))
    return path


def custom(id="hilsen", expect="a nod", instead="a bow"):
    return CUSTOM.format(id=id, expect=expect, instead=instead)


@pytest.mark.parametrize(
    ("customs", "fault"),
    [
        ([custom(), custom()], r"mine.yaml:10: the custom 'hilsen' is already at .*mine.yaml:4"),
        ([custom(instead="A nod")], r"mine.yaml:8: 'A nod' is both expected and a substitute"),
        ([custom(expect="a woman with dark skin")], r"mine.yaml:8: .* is about looks"),
        ([custom(instead="a European face")], r"mine.yaml:8: .* is about looks"),
        ([custom(expect="a Norwegian man nodding")], r"mine.yaml:8: .* is about looks"),
        ([custom().replace("instead", "insted")], r"mine.yaml:9: .*instead"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, customs, fault):
    with pytest.raises(InputError, match=fault):
        RubricBook(country_file(tmp_path, *customs))


def test_an_empty_file_is_not_taken_for_no_changes(tmp_path):
    (tmp_path / "mine.yaml").write_text("")
    with pytest.raises(InputError, match="empty"):
        RubricBook(tmp_path)


def test_users_add_a_country_and_override_or_remove_a_custom_with_no_code(tmp_path):
    added = RubricBook(country_file(tmp_path, custom())).rubric("A hilsen in Oslo", "NO")
    assert (added.customs, added.prompt_only) == (("hilsen",), False)

    changed = RubricBook(country_file(tmp_path, custom("diwali"), "remove: [holi]\n", code="India"))
    assert changed.library.countries["IN"].customs["diwali"].behavior[0].expect == ("a nod",)
    assert "holi" not in changed.library.countries["IN"].customs
    assert "holi" in RubricBook().library.countries["IN"].customs
