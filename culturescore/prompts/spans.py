"""Cuts a text into spans, by a tagger's labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from culturescore.prompts.english import FUNCTION_WORDS, LEADING_WORDS, could_be_verb, could_head_a_phrase, lemmas
from culturescore.prompts.labels import (
    ACTIONS,
    EDGES,
    FIRST,
    KINDS,
    LATER,
    NAME_SORTS,
    OUTSIDE,
    ROLES,
    Certainty,
    Kind,
    NameSort,
    Role,
)
from culturescore.prompts.tagger import FOR_ENGLISH, LONGEST_RUN, Tagger

# Added to the log-odds that a phrase in another language goes on. Cut short it is garbled, and too long it is not.
TO_GO_ON = 1.2


class Name(NamedTuple):
    """Of a particular thing of some culture."""

    words: tuple[str, ...]
    sort: NameSort


@dataclass(frozen=True)
class Span:
    kind: Kind | None  # None for the words between phrases
    words: tuple[str, ...]
    roles: tuple[Role, ...] = ()
    negated: bool = False
    names: tuple[Name, ...] = ()
    certainty: Certainty = field(default=Certainty(), compare=False)


@lru_cache(maxsize=16)  # a suite prompt's variants come one after another
def cut(text: str, tagger: Tagger = FOR_ENGLISH) -> tuple[Span, ...]:
    """Every word is in exactly one span."""
    runs = _runs(tagger.words_of(text), LONGEST_RUN)
    return tuple(span for words in runs for span in decode(words, tagger.labels(words), tagger is FOR_ENGLISH))


def decode(words: Sequence[str], labels: Sequence[np.ndarray], is_english: bool) -> Iterator[Span]:
    """`labels` has log-probabilities for each of LABELS, words by labels."""
    edges, kinds, roles, negations, names = labels
    leaning = np.array([0, 0, 0 if is_english else TO_GO_ON])
    path = _likeliest_edges(words, edges + leaning, _may_end(words, names, is_english))
    starts = [n for n, edge in enumerate(path) if edge == FIRST or (edge == OUTSIDE and (not n or path[n - 1]))]
    for start, end in pairwise([*starts, len(words)]):
        own = slice(start, end)
        named = tuple(_names_in(words[own], names[own]))
        if path[start] == OUTSIDE or (is_english and not any(map(could_head_a_phrase, words[own]))):
            yield Span(None, tuple(words[own]), names=named)
            continue
        ranked = (KINDS[index] for index in np.argsort(-kinds[own].sum(0), kind="stable"))
        may_act = not is_english or _opens_with_a_verb(words, start)
        kind = next(kind for kind in ranked if kind not in ACTIONS or may_act)
        yield Span(
            kind,
            tuple(words[own]),
            tuple(ROLES[index] for index in roles[own].argmax(1)),
            negated=bool(negations[own].sum(0).argmax()),
            names=named,
            certainty=_certainty(labels, own, kind),
        )


def _certainty(labels: Sequence[np.ndarray], span: slice, kind: Kind) -> Certainty:
    edges, kinds, _, negations, _ = (np.exp(own[span]) for own in labels)
    chances = (
        1 - edges[:, OUTSIDE].max(),
        1 - edges[:, OUTSIDE].mean(),
        edges[0, FIRST],
        edges[1:, LATER].min(initial=1),
        1 - np.exp(labels[0][span.stop :][:1, LATER]).sum(),
        kinds[:, KINDS.index(kind)].mean(),
        1 - kinds[:, KINDS.index("offscreen")].mean(),
        negations.mean(0).max(),
    )
    return Certainty(*map(float, chances))


def _names_in(words: Sequence[str], names: np.ndarray) -> Iterator[Name]:
    for is_a_name, group in groupby(range(len(words)), lambda at: _is_in_a_name(words[at], names[at])):
        if is_a_name and (places := list(group)):
            yield Name(tuple(words[at] for at in places), NAME_SORTS[names[places, 1:].sum(0).argmax()])


def _is_in_a_name(word: str, chances: np.ndarray) -> bool:
    return word[0].isalnum() and bool(chances[0] < np.log(0.5))


def _opens_with_a_verb(words: Sequence[str], start: int) -> bool:
    is_a_noun = start and words[start - 1] in ("in", "of", "with") and not words[start].endswith("ing")  # "in rows"
    return could_be_verb(words[start]) and not is_a_noun


def _likeliest_edges(words: Sequence[str], edges: np.ndarray, may_end: Sequence[bool]) -> list[int]:
    """Viterbi's search, among the cuts in which no phrase starts on a comma or ends unfinished."""
    best: dict[int, tuple[float, list[int]]] = {OUTSIDE: (0.0, [])}  # by its last edge, a path and its score
    closed = [OUTSIDE]  # the last edges after which a new span may begin
    for word, own, can_end in zip(words, edges, may_end, strict=True):
        may_follow = {OUTSIDE: closed, FIRST: closed if word[0].isalnum() else [], LATER: [FIRST, LATER]}
        leads = {edge: [best[last] for last in lasts if last in best] for edge, lasts in may_follow.items()}
        best = {edge: (max(ways)[0] + own[edge], [*max(ways)[1], edge]) for edge, ways in leads.items() if ways}
        closed = [*EDGES] if can_end else [OUTSIDE]
    return max(best[last] for last in closed if last in best)[1]


def _may_end(words: Sequence[str], names: np.ndarray, is_english: bool) -> list[bool]:
    """For each word, whether a phrase may end with it. None ends on a sign, or within a name."""
    sorts = [*names.argmax(1), 0]
    return [
        word[0].isalnum() and not 0 < sort == next_sort and (not is_english or _can_end_a_phrase(word, following))
        for (word, following), (sort, next_sort) in zip(pairwise([*words, "."]), pairwise(sorts), strict=True)
    ]


def _can_end_a_phrase(word: str, following: str) -> bool:
    """Not "the", nor the first word of "wooden drums", "girl's hat" or "Chaharshanbe Suri"."""
    if word.lower() in LEADING_WORDS:
        return False
    if not following[0].isalnum() or following.lower() in FUNCTION_WORDS:
        return True
    in_a_name = word[0].isupper() and following[0].isupper()
    return not (in_a_name or word.endswith(("'s", "’s")) or lemmas(word).keys() == {"ADJ"})


def _runs(words: list[str], longest: int) -> Iterator[list[str]]:
    """Whole sentences where they fit, and as many as fit: what "they" means stands in an earlier one."""
    while words:
        stops = [n for n, word in enumerate(words[:longest], 1) if word in ".!?"]
        end = stops[-1] if stops and len(words) > longest else longest
        yield words[:end]
        words = words[end:]
