"""A check that a faithful clip is too likely to fail is left out, and listed."""

import json
import random

import pytest
from scipy.special import expit

from culturescore.prompts.phrase import Phrase
from culturescore.records import LeftOut
from culturescore.rubrics.book import RubricBook
from culturescore.rubrics.stated import Entry
from culturescore.rubrics.vetting import FOR_THE_MAIN, FORMAT, MOST_RISK, risk_of, source_of, vetted
from culturescore.scoring import Presence
from culturescore.storage.locations import VETTER, data_folder
from training import vet

AFTERWARDS = "After the sema has ended, dervishes in Konya put their cloaks back on and file out"


def entry(name, dimension="context", source="words"):
    check = Presence(id=name, dimension=dimension, origin="prompt", expect=(name,), cultural=source != "words")
    return Entry(check, phrase=None if source == "custom" else Phrase(name), said=(name,) * (source == "name"))


def names(entries):
    return [one.check.id for one in entries]


def test_the_risk_is_a_logistic_regression_in_which_an_unknown_sign_is_nothing():
    assert risk_of({"a": 0.5, "new": 1}, {"bias": -2, "a": 3, "b": 9}) == pytest.approx(expit(-0.5), abs=1e-3)
    assert json.loads((data_folder() / VETTER).read_bytes())["format"] == FORMAT


@pytest.mark.parametrize(("dimension", "source"), [("behavior", "words"), ("context", "custom"), ("identity", "name")])
def test_the_only_deed_or_cultural_check_may_be_riskier_but_not_without_limit(dimension, source):
    entries, most = [entry(name, dimension, source) for name in "ab"], MOST_RISK[source]
    assert names(vetted(entries, [most * 2, most * 1.5])[0]) == ["b"]
    assert names(vetted(entries, [most, most * 1.5])[0]) == ["a"]
    assert vetted(entries, [most * (FOR_THE_MAIN + 0.1)] * 2) == ([], entries)


def test_every_check_is_kept_or_listed_and_a_sure_one_is_kept():
    for seed in range(200):
        chance = random.Random(seed)
        kinds = [(chance.choice(["context", "behavior"]), chance.choice([*MOST_RISK])) for _ in range(6)]
        entries = [entry(f"check-{number}", *kind) for number, kind in enumerate(kinds)]
        risks = [chance.random() ** 4 for _ in entries]
        kept, unsure = vetted(entries, risks)
        sure = [one for one, risk in zip(entries, risks, strict=True) if risk <= MOST_RISK[source_of(one)]]
        assert sorted(names(kept + unsure)) == names(entries)
        assert set(names(sure)) <= set(names(kept))
        assert len(kept) <= len(sure) + 2


def test_a_customs_deed_is_not_asked_once_it_is_over(book):
    [spinning] = book.library.countries["TR"].customs["sema"].behavior[0].expect[:1]
    during, after = book.rubric("Men spin at the sema ceremony in Konya", "TR"), book.rubric(AFTERWARDS, "TR")
    assert spinning in [check.expect[0] for check in during.checks]
    assert spinning not in [check.expect[0] for check in after.checks]


def test_a_check_that_is_too_unsure_is_listed(book):
    prompt = "After the Bisket Jatra pull, men coil the thick ropes and children climb onto the parked chariot"
    rubric = book.rubric(prompt, "NP")
    assert LeftOut("a crowd hauling on thick ropes", "unsure") in rubric.left_out


def test_a_users_own_custom_is_asked_as_it_is_written(tmp_path):
    custom = {
        "id": "sema",
        "topic": "dance",
        "names": ["sema", "dervishes"],
        "behavior": [{"expect": ["men whirling"]}],
    }
    (tmp_path / "TR.yaml").write_text(json.dumps({"code": "TR", "customs": [custom]}))
    assert ("men whirling",) in [check.expect for check in RubricBook(tmp_path).rubric(AFTERWARDS, "TR").checks]


def test_the_fit_finds_the_weights_that_made_its_labels():
    chance = random.Random(0)
    signs = [{"a": chance.random(), "b": chance.random()} for _ in range(5000)]
    cases = [vet.Case(None, own, "W" if chance.random() < expit(3 * own["a"] - 2) else "+") for own in signs]
    assert vet.fit(cases) == pytest.approx({"bias": -2, "a": 3, "b": 0}, abs=0.3)
