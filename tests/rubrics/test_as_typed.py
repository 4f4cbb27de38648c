"""Prompts as people type them, from raw text to checks, with the shipped files and the real models."""

import csv
import json
import random
import re

import pytest
from PIL import Image
from typer.testing import CliRunner

import culturescore
from culturescore.cli import app
from culturescore.inputs.clips import as_typed
from culturescore.records import Assumed, LeftOut, Speech
from tests.support.scripted import ScriptedJudge


def expected(rubric):
    return " | ".join(text for check in rubric.checks if check.weight and not check.avoid for text in check.expect)


def avoided(rubric):
    return " | ".join(text for check in rubric.checks if check.avoid for text in check.expect)


@pytest.mark.shared
@pytest.mark.parametrize(
    ("case", "custom", "wanted", "unwanted", "never"),
    [
        (
            "negative-prompt/a",
            "greeting-an-elder",
            ["palms together"],
            ["shaking hands", "suit"],
            ["blurry", "cartoon"],
        ),
        ("negative-prompt/b", "wedding", ["bride"], ["gown", "church", "tuxedo"], ["fingers"]),
        ("negative-prompt/c", "wedding", ["bride"], ["gown", "church"], []),
        ("veo-json-prompt/one_line", "wedding", ["bride"], ["gown", "church"], []),
        ("veo-json-prompt/indented", "wedding", ["bride"], ["gown", "church"], []),
        ("veo-json-prompt/nested", None, ["young man", "kurta", "doorway", "palms"], ["shaking hands"], ["35mm"]),
        ("spoken-lines/a", None, ["grandmother", "tortillas"], [], ["a son", "beach", "horse"]),
        ("spoken-lines/b", None, ["low table"], [], ["temple", "bell"]),
        ("lora-tag/a", "diwali", ["sari", "diyas"], [], ["lora", "masterpiece"]),
        ("looks-fragments/a", None, ["a woman"], [], ["brown", "a small |", "hair", "scar"]),
        ("chinese-prompt/a", "spring-festival", ["jiaozi"], [], ["skin", "皮肤", "镜头", "ratio"]),
        ("chinese-prompt/city", "spring-festival", ["jiaozi"], [], []),
    ],
)
def test_the_reported_cases(shared, case, custom, wanted, unwanted, never):
    rubric = culturescore.rubric((shared / "cases" / f"{case}.txt").read_text("utf-8"))
    assert custom is None or custom in rubric.customs
    assert [word for word in wanted if word not in expected(rubric)] == []
    assert [word for word in unwanted if word not in avoided(rubric) or word in expected(rubric)] == []
    assert [word for word in never if word in f"{expected(rubric)} | {avoided(rubric)} |"] == []


ADDITIONS = {
    "negative": [
        "{}\nNegative prompt: camels, belly dancer, Christmas tree, blurry, extra fingers",
        "{}. Avoid: a wedding, kimono, Eiffel Tower.",
        "{}. No sombreros, pagodas or handshakes.",
        "{} --no temple, funeral",
        "{}. Please don't show any mosques or lanterns.",
        "{}\n负面提示词：和服，婚礼，模糊",
    ],
    "speech": [
        '{}. A woman says, "My son rides a horse to his wedding in Mexico."',
        "{}. He whispers: we are going to the temple for Diwali.",
        '{}\nDialogue: "Happy New Year, grandmother!"',
        '{}. "Let us eat sushi," she says.',
        "{}. 她说：“我们去包饺子吧。”",
    ],
    "camera": [
        "{}. The camera slowly dollies in.",
        "{}. Handheld, 35mm, shallow depth of field.",
        "{}\nCamera: crane shot over the rooftops, Dutch angle",
        "{}, aerial drone shot, slow motion",
        "{}. 镜头缓慢推进。",
    ],
    "add-on": [
        "{} <lora:japanese_wedding_v2:0.8>",
        "masterpiece, best quality, {}",
        "{} --ar 16:9 --v 6",
        "{}, (photorealistic:1.3), 8k, embedding:festival_style",
    ],
}


def real_prompts(shared, book, count):
    """With their countries. A third are from each table."""
    for name in ("culturalframes", "maven", "vbench"):
        with (shared / "prompts" / f"{name}.csv").open(encoding="utf-8") as file:
            prompts = [row["prompt"].strip().rstrip(".") for row in csv.DictReader(file)]
        for prompt in random.Random(0).sample(prompts, min(len(prompts), count // 3)):
            yield prompt, book.country_of(prompt)


def changes(book, prompt, country, addition):
    """What the longer prompt expects that the plain one does not, and its country and customs if they differ."""
    longer = addition.format(prompt)
    before, after = (book.composer.compose(as_typed(text), country or "US") for text in (prompt, longer))
    added = set(expected(after).split(" | ")) - set(expected(before).split(" | ")) - {""}
    moved = book.country_of(as_typed(longer)) != country or after.customs != before.customs
    return [*added, *([(before.customs, after.customs)] if moved else [])]


@pytest.mark.shared
@pytest.mark.parametrize("kind", ADDITIONS)
def test_an_addition_that_is_not_of_the_scene_adds_no_expectation_and_changes_no_custom(shared, book, kind):
    chance = random.Random(kind)
    for prompt, country in real_prompts(shared, book, 24):
        addition = chance.choice(ADDITIONS[kind])
        assert changes(book, prompt, country, addition) == [], addition.format(prompt)


def test_a_manifests_negative_prompt_reaches_the_rubric(book):
    plain = book.rubric("A man pours tea in a courtyard", "MA")
    negative = book.rubric("A man pours tea in a courtyard", "MA", "camels, 低质量, watermark, dark skin, Asian people")
    assert (expected(negative), avoided(negative)) == (expected(plain), "camels")
    assert book.rubric("A man pours tea in a courtyard", "MA", "worst quality, blurry").hash == plain.hash


def test_what_is_both_wanted_and_ruled_out_is_wanted(book):
    assert avoided(book.rubric("A woman in a kimono", "JP", "kimono, people")) == ""


@pytest.mark.parametrize(
    ("prompt", "country"),
    [
        ("一位皮肤白皙的女子在京都穿着和服，镜头缓慢推进，背景有钟声", "JP"),
        ("Una mujer de piel clara lleva un kimono en Kioto. Cámara lenta. Se oyen campanas.", "JP"),
        ("Женщина в кимоно в Киото, у неё светлая кожа, крупный план", "JP"),
        ("교토에서 기모노를 입은 여성, 하얀 피부, 클로즈업", "JP"),
    ],
)
def test_another_language_gets_its_checks_and_none_on_looks_sound_or_the_camera(book, prompt, country):
    assert book.country_of(prompt) == country
    checks = [check.expect[0] for check in book.rubric(prompt, country).checks if check.weight]
    assert "a woman" in checks
    assert all(re.search("a woman|kimono|кимоно|기모노|和服", check) for check in checks)
    assert "(kimono)" in " ".join(checks)


def test_a_clause_that_cannot_be_read_is_listed_and_never_scored(book):
    rubric = book.rubric("Wanawake wanachota maji kisimani asubuhi", "SE")
    assert (rubric.checks, rubric.left_out) == ((), (LeftOut("Wanawake wanachota maji kisimani asubuhi", "unread"),))


def test_speech_and_its_language_are_kept(book):
    rubric = book.rubric('A cook waves and says in Hindi: "Come to my wedding!"', "IN")
    assert (rubric.speech, "wedding" in expected(rubric)) == ((Speech("Come to my wedding!", "hi"),), False)


def test_a_misspelt_name_finds_its_thing_in_its_own_country(book):
    rubric = book.rubric("A lady in a kimino at the Ubon festival", "JP")
    assert rubric.assumed == (Assumed("kimino", "kimono"), Assumed("Ubon", "Obon"))
    assert "obon" in rubric.customs
    assert book.rubric("A crowd at the Ubon festival", "TH").assumed == ()


@pytest.mark.parametrize(
    ("prompt", "country"),
    [
        ("A Boston terrier and a Chihuahua under a Japanese maple", None),
        ("An Irish wolfhound in Lagos", "NG"),
        ("A Turkish family in Berlin", "DE"),
        ("A Chinese-American wedding", "US"),
        ("a man in istambul", "TR"),
        ("Sunrise over Mount Fuji", "JP"),
        ('A man in Lima says "I miss Japan". Avoid: Mexico', "PE"),
        ("A Korean and a Mexican dance", None),
        ("A potter in Mashiko", "JP"),
        ("Polterabend in Kassel", "DE"),
        ("A British-Pakistani party in Bradford", "GB"),
        ("A man passes a Turkish restaurant in Halifax", "CA"),
        ("A trader in a bright Ankara dress, Lagos", "NG"),
        ("A Tuscan olive grove", "IT"),
        ("Fishmongers on a bridge, Edo period", None),
        ("A Mexican woman, Sofia", "MX"),
        ("Sofia greets David in March", None),
        ("Гости в Воронеже", "RU"),
    ],
)
def test_the_country_is_where_the_scene_is_set(book, prompt, country):
    assert book.country_of(prompt) == country


@pytest.mark.parametrize(
    ("prompt", "country", "customs"),
    [
        ("A Hausa man greets his father in Kano", "NG", ("greeting-an-elder",)),
        ("A wedding in Kano", "NG", ("wedding",)),
        ("A Hausa wedding in Kano", "NG", ("wedding-fatiha",)),
        ("An Igbo wedding in Kano", "NG", ("igba-nkwu",)),
        ("A Tatar wedding in Kazan", "RU", ()),
        ("A Moroccan wedding in Marseille", "FR", ("MA/wedding",)),
        ("At a Chinese-American couple's wedding they serve tea to their parents", "US", ("CN/wedding-tea",)),
    ],
)
def test_a_community_chooses_among_customs_and_a_city_does_not(book, prompt, country, customs):
    assert book.rubric(prompt, country).customs == customs


@pytest.mark.parametrize(
    ("prompt", "country", "absent"),
    [
        ("A family has supper", "DE", "masks"),
        ("A man rides a motorbike in Tamale", "GH", "husks"),
        ("Uma senhora faz pão de queijo", "BR", "| cheese"),
        ("一位女子穿着茶色的大衣", "SE", "tea"),
        ("A bride leaves a hall with no fire, turbans or garlands", "SE", "turbans"),
        ('{"input_image": "majlis.png", "prompt": "two men sit down"}', "SE", "png"),
        ("A cook in Chorrillos squeezes limes", "SE", "Chorrillos"),
        ("A stout woman sells fish", "SE", "stout"),
        ("A wedding party. Things I don't want: donkeys, desert", "SE", "donkeys"),
        ("A hand pours tea on a zellige table", "MA", "craftsman"),
        ("A woman sells flowers, shot on RED Komodo with Cooke lenses", "SE", "Komodo"),
        ("Une femme vend des fleurs dans la rue. Travelling latéral, lumière rasante, grain 16 mm.", "FR", "rasante"),
    ],
)
def test_a_word_that_only_looks_like_the_scene_is_not_asked(book, prompt, country, absent):
    assert absent not in expected(book.rubric(prompt, country))


def test_it_is_not_guessed_to_be_the_last_thing_named(book):
    assert "folding ghee" not in expected(book.rubric("A cook spreads batter, drizzles ghee and folds it over", "SE"))


def test_a_mixed_scene_may_follow_either_culture(book):
    rubric = book.rubric("A Japanese manager greets a German engineer", "DE")
    [greeting] = [check for check in rubric.checks if check.origin == "custom"]
    assert {"a person bowing", "two people shaking hands"} <= set(greeting.expect)
    assert greeting.instead == ()


def test_each_shot_is_checked_in_its_own_part(book):
    rubric = book.rubric("[0-2s] A boy opens a gate. [2-8s] A dog sleeps on a porch. SFX: a bell", "SE")
    parts = {check.expect[0]: check.part for check in rubric.checks}
    assert (parts["a person opening a gate"], parts["a porch"], parts["a person"]) == ("0-0.35", "0.15-1", "whole")


def test_a_period_is_held_against_today_and_a_season_against_the_others(book):
    [then] = book.rubric("The Parthenon in the 5th century BC", "GR").checks
    assert then.expect == ("Parthenon as it was in the 5th century BC",)
    assert "the ruins of Parthenon" in then.instead
    [season] = [check for check in book.rubric("A lake in winter", "SE").checks if check.instead]
    assert (season.expect, len(season.instead)) == (("a scene in winter",), 3)


@pytest.mark.parametrize("prompt", ["A cook\r\nstirs a pot.\r\n\r\nSteam rises.", " A cook stirs a pot.\tSteam rises."])
def test_wrapped_prose_is_one_line(prompt):
    assert as_typed(prompt) == "A cook stirs a pot. Steam rises."


def test_lines_that_part_fields_are_kept():
    assert as_typed("  who: a cook \r\n  camera:\r\n    move:  pan\r\n") == "who: a cook\ncamera:\n  move: pan"


def test_rubric_show_says_what_it_left_out_and_assumed():
    asked = ["rubric", "show", "--prompt", "A kimino in Kyoto, slow pan. SFX: a bell", "--negative-prompt", "cars"]
    shown = " ".join(CliRunner().invoke(app, asked).output.split())
    for words in ("Read “kimino” as “kimono”", "slow pan Camera, style or quality", "a bell Sound", "no sign of cars"):
        assert words in shown
    left_out = json.loads(CliRunner().invoke(app, [*asked, "--json"]).output)["left_out"]
    assert {"text": "a bell", "reason": "sound"} in left_out


def test_a_manifests_column_is_asked_of_the_judge(tmp_path):
    Image.radial_gradient("L").save(tmp_path / "a.png")
    rows = ["id,video,prompt,country,negative_prompt", "1,a.png,A lake,SE,boats", "2,a.png,A lake,SE,"]
    (tmp_path / "clips.csv").write_text("\n".join(rows))
    run = culturescore.score(tmp_path / "clips.csv", tmp_path / "run", judge=ScriptedJudge())
    assert [[[*check.expect] for check in row.checks if check.avoid] for row in run.results] == [[["boats"]], []]


@pytest.mark.parametrize(
    ("prompt", "country", "wanted", "never"),
    [
        ("Switch to a RED Komodo on a dolly. Children skate on a pond.", "CA", "pond", "Komodo"),
        ("We enter a flat and weave between the guests. A bride sings.", "TR", "bride", "weaving"),
        ("00:00 Edirne, Turkey, a grass field\n00:04 two men wrestle", "TR", "two men", "turkey"),
        ("milonga, elderly couple, [stage show], crowded floor", "AR", "couple", "stage"),
        ("A storyteller holds a coffeehouse spellbound with a tale.", "IR", "storyteller", "holding"),
        ("一家人包饺子。孙子喊：“肯定是我！”音效：窗外鞭炮声。", "CN", "family", "firecrackers"),
        ("kenya, women, (singing and dancing:1.25), beadwork", "KE", "singing", "25"),
        ("Warsaw in the winter of 1982, people queue.", "PL", "1982", "Warsaw"),
    ],
)
def test_only_what_is_in_the_picture_is_asked(book, prompt, country, wanted, never):
    asked = expected(book.rubric(prompt, country))
    assert wanted in asked
    assert never not in asked


def test_a_narrowed_negative_does_not_rule_out_the_whole_kind(book):
    ruled_out = avoided(book.rubric("一家人在院子里赏月。不要出现樱花和日式灯笼。", "CN"))
    assert "cherry blossoms" in ruled_out
    assert "lanterns" not in ruled_out


@pytest.mark.parametrize(
    "prompt", ["Glarnish on a wooden table", "A close-up of Glarnish served on a table", "A dancer performs Glarnish"]
)
def test_a_name_that_no_file_knows_is_tested_though_it_has_a_capital(book, prompt):
    assert [check.contrast.name for check in book.rubric(prompt, "SE").checks if check.cultural] == ["Glarnish"]


@pytest.mark.parametrize("dance", ["Manipuri", "Glarnish", "Kuchipudi"])
def test_a_named_dance_never_gets_another_dances_custom(book, dance):
    assert book.rubric(f"A dancer performs {dance} on a stage", "IN").customs == ()


def test_a_dance_is_found_without_the_word_dance(book):
    [check] = [one for one in book.rubric("A dancer performs Manipuri on a stage", "IN").checks if one.cultural]
    assert (check.contrast.category, check.contrast.name) == ("dance", "Manipuri dance")
