"""Prompts that are not in English, with the shipped files and the real models."""

import pytest

from culturescore.judges import calibrations
from culturescore.scoring import Probe


def asked(rubric):
    return {check.expect[0]: check for check in rubric.checks if check.weight and not check.avoid}


@pytest.mark.parametrize(
    ("prompt", "action"),
    [
        ("一位老人在院子里修理自行车，镜头缓慢推进", "修理自行车"),
        ("Una mujer de ojos verdes afila un cuchillo en el patio. Cámara lenta.", "afila un cuchillo"),
        ("Мальчик чинит велосипед во дворе, крупный план", "чинит велосипед"),
        ("Ein Mann streicht einen Zaun, Zeitlupe", "streicht einen Zaun"),
    ],
)
def test_an_action_that_the_glossary_lacks_is_asked_in_its_own_words(book, prompt, action):
    checks = asked(book.rubric(prompt, "SE"))
    check = checks[action]
    assert (check.dimension, check.cultural, check.is_english) == ("behavior", False, False)
    assert all(own.is_english for own in checks.values() if own.dimension == "identity")


def test_a_name_outside_every_phrase_still_has_its_files_wording(book):
    assert "grey brick walls" in " ".join(asked(book.rubric("北京胡同里，一位老人在修理自行车", "CN")))


def test_only_the_recognizer_is_asked_about_it():
    kind = Probe("修理自行车", is_english=False).kind
    assert kind not in calibrations.JUDGE_BESIDE_THE_RECOGNIZER
    assert kind in calibrations.RECOGNIZER_BESIDE_A_JUDGE.keys() & calibrations.RECOGNIZER_ALONE.keys()


@pytest.mark.parametrize(
    ("prompt", "country", "absent"),
    [
        ("المسحراتي يمشي في حارة في السيدة زينب", "EG", "a woman"),
        ("一家人给宝宝办满月酒", "US", "moon"),
        ("一位老师傅在打铁", "SE", "teacher"),
        ("爷爷在院子里过寿。严禁出现西式蛋糕、白色菊花", "CN", "菊花"),
        ("faz um gaucho tomando chimarrão, n qro praia", "BR", "beach"),
        ("韩国的两个孩子在春节给爷爷行礼", "KR", "couplets"),
        ("Muchachas con huipil y trenzas con listones bailan en fila", "MX", "trenzas"),
        ("一个女孩在跳舞，瓜子脸，长发，有个酒窝", "SE", "酒窝"),
    ],
)
def test_a_word_within_a_name_or_a_negative_is_not_asked(book, prompt, country, absent):
    assert absent not in " ".join(asked(book.rubric(prompt, country)))


def test_a_thing_that_is_ruled_out_does_not_take_its_feast_with_it(book):
    [avoided] = [check for check in book.rubric("一家人猜灯谜。不要出现月饼。", "CN").checks if check.avoid]
    assert ["mooncakes" in text for text in avoided.expect] == [True]


@pytest.mark.parametrize(
    ("prompt", "country"),
    [("Família de brasileiros canta no Japão", "JP"), ("Comen ensalada rusa en un bodegón de Rosario", None)],
)
def test_a_word_made_from_a_countrys_name_does_not_outweigh_a_place(book, prompt, country):
    assert book.country_of(prompt) == country
