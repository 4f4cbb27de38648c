"""The phrase tagger's decoding, and its training."""

from itertools import pairwise, product

import numpy as np
import pytest
import torch

from culturescore.prompts import sorter, spans
from culturescore.prompts.labels import FIRST, LATER, OUTSIDE, SORTS
from culturescore.prompts.spans import Name, Span
from culturescore.prompts.tagger import FOR_ENGLISH, FOR_OTHERS
from training import marks, sort, train, variants

WORDS = ["a", "girl", ",", "waves", "at", "the", "crowd"]


def allowed(path):
    if path[0] == LATER or (OUTSIDE, LATER) in pairwise(path) or path[WORDS.index(",")] == FIRST:
        return False
    ends = [
        word for word, edge, after in zip(WORDS, path, [*path[1:], OUTSIDE], strict=True) if edge and after != LATER
    ]
    return not {"a", ",", "at", "the"} & set(ends)


@pytest.mark.parametrize("seed", range(10))
def test_the_cut_is_the_best_that_trying_every_cut_finds(seed):
    edges = np.random.default_rng(seed).normal(size=(len(WORDS), 3))
    paths = filter(allowed, product(spans.EDGES, repeat=len(WORDS)))
    best = max(paths, key=lambda path: edges[range(len(WORDS)), path].sum())
    assert spans._likeliest_edges(WORDS, edges, spans._may_end(WORDS, np.zeros((len(WORDS), 8)), True)) == list(best)


def test_marks_are_read():
    assert marks.parse("[A ~fed by {her aunt}], no [!T dogs *bark]") == [
        Span("act", ("fed", "by", "her", "aunt"), ("passive", "plain", "person", "person")),
        Span(None, (",", "no")),
        Span("thing", ("dogs", "bark"), ("plain", "verb"), negated=True),
    ]


@pytest.mark.parametrize(
    ("marked", "name"),
    [("[A 包<d 饺子>]", ("饺", "子")), ("[A <d 송편>을 빚는다]", ("송편을",)), ("de l'<d aligot> chaud", ("aligot",))],
)
def test_a_name_is_read_in_whole_words(marked, name):
    [span] = marks.parse(marked, FOR_OTHERS)
    assert span.names == (Name(name, "dish"),)


@pytest.mark.parametrize("tagger", [FOR_ENGLISH, FOR_OTHERS], ids=["english", "other"])
def test_every_marked_prompt_is_well_formed(tagger):
    lines = marks.lines_of(*marks.FILES[tagger], *[marks.WITHOUT_NAMES] * (tagger is FOR_ENGLISH))
    assert not {word for line in lines for word in train.words_of(marks.parse(line, tagger))} & set("[]{}*~<>")


def test_no_phrase_ends_within_a_name():
    words, names = ["eats", "jollof", "rice"], np.log(np.eye(8)[[0, 1, 1]] * 0.92 + 0.01)
    edges = np.log([[0.05, 0.9, 0.05], [0.05, 0.05, 0.9], [0.6, 0.05, 0.35]])
    [span] = spans.decode(words, [edges, np.eye(9)[[2] * 3], np.zeros((3, 4)), np.zeros((3, 2)), names], True)
    assert (span.words, span.names) == (tuple(words), (Name(("jollof", "rice"), "dish"),))


@pytest.mark.parametrize(
    "text",
    [
        "奶奶包饺子,爷爷喝茶.",
        "女の子がヨーヨーで遊ぶ",
        "l'homme boit, puis s'incline.",
        "महिलाएँ दीये जलाती हैं",
        "يصبّ القهوة",
    ],
)
def test_pieces_join_into_the_text_that_they_came_from(text):
    assert FOR_OTHERS.joined(FOR_OTHERS.words_of(text)) == text


def test_training_learns_the_prompts_that_it_is_given():
    torch.manual_seed(0)
    prompts = [marks.parse("[W A girl] [A eats <d pho>]"), marks.parse("no [!T cars] in [P a lane]")]
    examples = train.with_features(prompts, FOR_ENGLISH)
    assert train.measure(train.train(examples, epochs=60), examples, FOR_ENGLISH).count("100.0%") == 4


def test_a_sentence_is_also_learnt_as_tags_or_fields(monkeypatch):
    monkeypatch.setattr(variants, "ONE_IN", 1)
    made = [variants.variants_of(marks.parse(f"[W A {who}] [A holds a fan] in [P her yard].")) for who in "abcdefgh"]
    typed = {" ".join(train.words_of(spans)[-7:]) for [spans] in made if spans[0].words[0] != "A"}
    assert all(text.endswith(", holding fan , yard ,") for text in typed)
    assert 0 < len(typed) < len(made)


def test_the_sorter_learns_from_clauses_whose_sort_is_only_partly_known():
    torch.manual_seed(0)
    allowed = torch.tensor([[one == "scene" for one in SORTS], [one != "scene" for one in SORTS]] * 200)
    rows = allowed[:, :2].float() * 3 + torch.randn(400, 2) / 10 + 5
    weights = {f"x.{name}": array for name, array in sort.train(rows, allowed).items()}
    chosen = [sorter.choose(row) for row in sorter.chances(rows[:2].numpy(), weights, "x")]
    assert [sort == "scene" for sort in chosen] == [True, False]
