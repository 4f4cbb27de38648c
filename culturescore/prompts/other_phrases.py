"""The phrases of a prompt that is not in English.

One that the glossary has whole is put into English. Any other is asked in its own words, which loses nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from culturescore.prompts import english, english_phrases, glossary, pieces, spans
from culturescore.prompts.gazetteer import is_a_town
from culturescore.prompts.glossary import Term
from culturescore.prompts.labels import ACTIONS, ROLES, Kind
from culturescore.prompts.language import ENGLISH, is_tagged
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.phrase import Phrase
from culturescore.prompts.request import Passage
from culturescore.prompts.spans import Span
from culturescore.prompts.tagger import FOR_OTHERS
from culturescore.records import Dimension

ONLY_IN_ENGLISH: tuple[Kind, ...] = "who", "hour"  # the words for people may hold their looks or origins
SEEN: tuple[Kind, ...] = "who", "clothes", "act", "place", "thing", "hour"  # the glossary's tables of visible things
PLACED: dict[Kind | None, tuple[Dimension, str | None]] = {
    "clothes": ("identity", "dress"),
    "act": ("behavior", None),
    "acts": ("behavior", None),
    "event": ("behavior", None),
    "place": ("context", "setting"),
}


def wanted(passages: Sequence[Passage], language: str, lexicon: Lexicon) -> Iterator[Phrase]:
    """In a language that the tagger was not taught, each clause is a phrase in which only names are looked for."""
    if not is_tagged(language):
        yield from (Phrase(clause, language=language) for passage in passages for clause in passage.clauses)
        return
    for span in spans.cut(" ".join(f"{passage.text}." for passage in passages), FOR_OTHERS):
        for phrase in _of_span(span, language, lexicon):
            typed = pieces.joined(span.words) if phrase.language == ENGLISH else ""
            yield replace(phrase, typed=typed, certainty=span.certainty)


def unwanted(item: str, language: str, lexicon: Lexicon) -> Iterator[Phrase]:
    """Only what the glossary or a country file has whole: "Japanese lanterns" are not all lanterns."""
    yield Phrase(item, negated=True, language=language)
    if glossary.is_one_term(item, language):
        yield from _in_english(glossary.terms_in(item, language), lexicon, negated=True)


def _of_span(span: Span, language: str, lexicon: Lexicon) -> Iterator[Phrase]:
    words = pieces.trimmed(span.words) if span.kind else span.words
    text = pieces.joined(words)
    terms = glossary.terms_in(text, language)
    tables = {term.table for term in terms}
    names = tuple(pieces.joined(name.words) for name in span.names)
    typed = Phrase(text, kind=span.kind, names=names, language=language)
    if span.kind == "offscreen" or span.negated:  # what is clearly ruled out has been set apart already
        yield replace(typed, left_out="offscreen")
    elif "looks" in tables and span.kind != "who":
        yield replace(typed, left_out="looks")
    elif "filming" in tables and span.kind:
        yield replace(typed, left_out="filming")
    elif span.kind is None:
        yield replace(typed, gloss=_gloss(terms))
    elif span.kind in ONLY_IN_ENGLISH or (glossary.is_one_term(text, language) and tables == {span.kind}):
        yield replace(typed, gloss=_gloss(terms), person=span.kind == "who")
        yield from _in_english(glossary.head_of(text, language, span.kind), lexicon, negated=False)
    else:
        is_by_origin = {"who", "name"} <= tables  # "greets a Japanese tourist"
        is_clear = len(text) > 1 and not (is_by_origin or _is_a_place_name(text, language, tables))
        yield replace(_in_its_own_words(typed, terms), is_clear=is_clear)


def _is_a_place_name(text: str, language: str, tables: set[glossary.Table]) -> bool:
    return is_a_town(text) or (bool(tables) and tables <= {"city", "name"} and glossary.is_one_term(text, language))


def _in_its_own_words(typed: Phrase, terms: list[Term]) -> Phrase:
    dimension, aspect = PLACED.get(typed.kind, ("context", None))
    is_done = typed.kind in ACTIONS
    verbs = (english.verb_base(term.english.split()[0]) for term in terms if term.table == "act" and is_done)
    return replace(
        typed,
        dimension=dimension,
        thing=typed.text,
        aspect=aspect,
        verb=next(verbs, None),
        person=is_done,
        gloss=_gloss(terms),
    )


def _in_english(terms: list[Term], lexicon: Lexicon, negated: bool) -> Iterator[Phrase]:
    for kind, words in ((kind, term.english.split()) for term in terms for kind in SEEN if kind == term.table):
        yield from english_phrases.worded(Span(kind, tuple(words), (ROLES[0],) * len(words), negated), "", lexicon)


def _gloss(terms: list[Term]) -> str:
    return ", ".join(term.english for term in terms if term.table != "filming")
