"""The glossary, misspelt words and periods."""

import csv

import pytest

from culturescore.prompts.english import mentions
from culturescore.prompts.glossary import LANGUAGES, terms_in
from culturescore.prompts.periods import period_in
from culturescore.prompts.spelling import Speller
from culturescore.records import Assumed
from culturescore.rubrics.faults import LOOKS
from culturescore.storage.locations import GLOSSARY, data_folder


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh", "皮肤白皙的女子在京都的市场跳舞"),
        ("ja", "色白の女性が京都の市場で踊っている"),
        ("ko", "여성들이 교토의 시장에서 춤춘다"),
        ("hi", "गोरी महिलाएँ क्योटो के बाज़ार में नाचती हैं"),
        ("ru", "Женщины в Киото на рынке танцуют"),
        ("ar", "النساء في كيوتو بالسوق وترقص"),
        ("es", "Mujeres rubias de Kioto, en los mercados, bailan"),
        ("pt", "Mulheres de Quioto nos mercados dançam"),
    ],
)
def test_the_glossary_gives_what_it_knows_whatever_the_endings_and_nothing_else(language, text):
    seen = [term.english for term in terms_in(text, language) if term.table != "looks"]
    assert seen == ["a woman", "Japan", "a market", "dances"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "チリソース"),
        ("ko", "차가운 바람"),
        ("sw", "soko"),
        ("es", "casado"),
        ("ru", "семьдесят лет"),
        ("zh", "茶色"),
    ],
)
def test_a_piece_of_a_word_is_not_that_word(language, text):
    assert terms_in(text, language) == []


@pytest.mark.parametrize(("language", "text", "country"), [("ru", "под Псковом", "Russia"), ("ar", "بفاس", "Morocco")])
def test_a_town_is_known_with_what_is_written_on_to_it(language, text, country):
    assert [term.english for term in terms_in(text, language)] == [country]


def test_the_glossary_is_whole_and_asks_nothing_about_looks():
    for table in (data_folder() / GLOSSARY).iterdir():
        header, *rows = csv.reader(table.read_text("utf-8").splitlines())
        assert header == ["english", *LANGUAGES]
        assert all(len(row) == len(header) and (table.stem == "looks" or not LOOKS.search(row[0])) for row in rows)


SPELLER = Speller(
    ["kimono", "Obon", "pierogi", "Kyoto", "manti", "panti", "Kenja"],
    lambda: dict.fromkeys(["family", "lighting", "koto", "Ubon"], 1),
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("kimino", "kimono"), ("pirogies", "pierogi"), ("famly", "family"), ("liting", "lighting"), ("kyotto", "Kyoto")],
)
def test_a_misspelt_word_is_mended_and_the_assumption_is_kept(typed, meant):
    assert SPELLER.respelled(f"a {typed}, by night") == (f"a {meant}, by night", [Assumed(typed, meant)])


def test_a_short_name_is_mended_only_before_its_kind():
    assert SPELLER.respelled("the Ubon festival in Ubon")[0] == "the Obon festival in Ubon"


@pytest.mark.parametrize("text", ["a koto", "some zanti", "Kenji bows", "the Zorblat Festival", "a simon"])
def test_a_word_that_is_right_or_doubtful_is_left(text):
    assert SPELLER.respelled(text) == (text, [])


@pytest.mark.parametrize(
    ("text", "period"),
    [
        ("the Parthenon in the 5th century BC", "the 5th century BC"),
        ("A harbour in 1890", "1890"),
        ("1920s street with trams", "the 1920s"),
        ("A teahouse during the Qing dynasty", "the Qing dynasty"),
        ("Senators in ancient Rome", "ancient times"),
        ("Berlin in den 1920er Jahren", "the 1920s"),
        ("A temple built in the 12th century", None),
        ("A 12th-century temple", None),
        ("A Ming dynasty vase on a table", None),
        ("A man in his 40s, in 1080p", None),
        ("Tourists at an ancient temple in the modern era", None),
    ],
)
def test_a_period_is_when_the_scene_is_and_not_how_old_a_thing_is(text, period):
    assert period_in(text) == period


def test_a_korean_name_is_not_made_of_two_words_ends():
    assert (mentions("낡은 스위스 시계", ["스시"]), mentions("회전스시를 먹는다", ["스시"])) == (False, True)
