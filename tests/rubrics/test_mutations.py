"""Any prompt, and any damaged rubric file, gives a rubric or one of our errors."""

import os
import random
from contextlib import suppress

import numpy as np
import pytest
from scipy.special import log_softmax

from culturescore import CultureScoreError, scoring
from culturescore.prompts import sorter, spans
from culturescore.prompts.english import FUNCTION_WORDS
from culturescore.prompts.labels import LABELS, Sorted
from culturescore.prompts.tagger import FOR_ENGLISH
from culturescore.rubrics import customs
from culturescore.rubrics.book import RubricBook
from culturescore.rubrics.composer import Composer
from culturescore.rubrics.library import load_library

COUNT = int(os.environ.get("CULTURESCORE_MUTATIONS", 60))
WORDS = """
man women she we Indian India Tokyo's Canadians grandma's wearing dressed bows waves eats running said namaste sushi
red sari night camera face home 7 3rd culture hand close-up group Taj Mahal is has , , . ; ( ) - ' { } é 花見 😀 <image>
Korean Tamil wedding Avoid: Shot 1: 0-2s: " kimino 1920s 不要 una la
"""
RUBRIC = """format: 1
code: IN
remove: [holi]
flags:
  - {id: cobra, kind: caricature, shows: a cobra, unless: [snake], topics: [everyday]}
customs:
  - id: kolam
    topic: everyday
    names: [kolam]
    cues: [a woman draws on the ground]
    scene: {who: A woman, does: draws a kolam}
    context:
      - {aspect: object, names: [kolam], expect: [a white pattern], instead: [a hopscotch grid], weight: 2}
    behavior:
      - use: [bow]
prompts:
  - prompt: A visitor prays
    country: JP
    checks:
      - {id: visitor, dimension: identity, expect: [a visitor]}
      - {dimension: behavior, expect: [a bow], then: [a clap], requires: visitor}
"""


@pytest.fixture(autouse=True)
def _no_models(monkeypatch):
    """Random labels reach cuts that the real tagger would seldom make."""
    chance = np.random.default_rng(0)
    for name in ("vectors", "stored_vectors"):
        monkeypatch.setattr(customs, name, lambda texts: np.full((len(texts), 2), 0.6))
    monkeypatch.setattr(sorter, "sorts_of", lambda clauses, *_: [Sorted("scene", 1.0)] * len(clauses))

    def cut(prompt, tagger=FOR_ENGLISH):
        words = tagger.words_of(prompt)
        labels = [log_softmax(3 * chance.normal(size=(len(words), len(own))), axis=1) for own in LABELS]
        return tuple(spans.decode(words, labels, tagger is FOR_ENGLISH))

    monkeypatch.setattr(spans, "cut", cut)


def assert_scorable(rubric):
    assert len({check.id for check in rubric.checks}) == len(rubric.checks)
    assert all(text.strip() for check in rubric.checks for text in check.expect)
    score = scoring.score_clip(rubric, dict.fromkeys(rubric.probes(), scoring.Evidence(1.0))).score
    assert 0 <= score <= 1 if rubric.tests_culture else score is None


def test_any_jumble_of_words_gets_a_rubric():
    composer, words = RubricBook().composer, WORDS.split() * 2 + sorted(FUNCTION_WORDS)
    for seed in range(20 * COUNT):
        chance = random.Random(seed)
        prompt = " ".join(chance.choices(words, k=chance.choice([1, 2, 3, 6, 15])))
        assert_scorable(composer.compose(prompt, "IN"))


def test_a_damaged_rubric_file_is_used_or_refused(tmp_path):
    path, used = tmp_path / "mine.yaml", 0
    for seed in range(COUNT):
        chance = random.Random(seed)
        start = chance.randrange(len(RUBRIC))
        patch = chance.choice(["", " ", "\n", "[]", "0", "'", ":", "é", "x", "\t", "{thing}"])
        path.write_text(RUBRIC[:start] + patch + RUBRIC[start + chance.choice([0, 1, 1, 5]) :], encoding="utf-8")
        with suppress(CultureScoreError):
            library = load_library(path)
            composer = Composer(library)
            assert_scorable(composer.compose("A woman draws a kolam", "IN"))
            for (_, code), (spec, _) in library.prompts.items():
                assert_scorable(composer.given(spec, code, "user"))
            used += 1
    assert 0 < used < COUNT
