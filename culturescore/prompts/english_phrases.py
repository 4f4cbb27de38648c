"""The phrases of a prompt in English, each worded as a thing that a frame can show."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from culturescore.inputs.countries import is_a_namesake
from culturescore.prompts import context, english, spans, wording
from culturescore.prompts.gazetteer import is_a_town
from culturescore.prompts.labels import ACTIONS, ROLES, Kind
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.phrase import Phrase
from culturescore.prompts.request import Passage
from culturescore.prompts.spans import Span
from culturescore.records import Dimension, Reason

WEARING = english.word_set("wear dress clothe don sport without")
_BREED = re.compile(r"(?i)\b((?:German|Australian|Belgian) shepherd)(s?)\b(?! dog| pup)")  # a Romanian one is a person


def wanted(passages: Sequence[Passage], lexicon: Lexicon) -> Iterator[Phrase]:
    text = " ".join(f"{lexicon.plainly_cased(passage.text)}." for passage in passages)
    return _of_spans(spans.cut(_BREED.sub(r"\1 dog\2", text)), lexicon)


def unwanted(item: str, lexicon: Lexicon) -> Iterator[Phrase]:
    """It is known to be unwanted, so the tagger only says what kind of thing it is."""
    cut = spans.cut(f"no {lexicon.plainly_cased(item)}.")
    found = [span for span in cut if span.kind]
    if len(found) > 1:  # "cows on the road" rules out no road
        words = tuple(word for span in cut for word in span.words)[1:-1]
        found = [Span("thing", words, (ROLES[0],) * len(words))]
    return worded(replace(found[0], negated=True), "", lexicon) if found else iter([Phrase(item, negated=True)])


def _of_spans(given: Sequence[Span], lexicon: Lexicon) -> Iterator[Phrase]:
    said, worn = [".", "."], ""
    for span in context.in_context([*wording.with_sound_ends(given)], lexicon):
        if span.kind == "clothes" and span.words[0].lower() == "wearing" and len(span.words) > 1:
            said, span = ["", "wearing"], replace(span, words=span.words[1:], roles=span.roles[1:])
        before = said[-1]
        worn = "wearing" if (english.verb_base(before) or before) in WEARING else "in" if before == "in" else worn
        span = replace(span, kind=_kind_after(said, span, lexicon))
        is_clear = span.negated or (wording.stands_alone(span, lexicon) and not _is_a_towns_name(said, span))
        for phrase in worded(_opening_plainly(span, lexicon) if before == "." else span, worn, lexicon):
            yield replace(phrase, is_clear=is_clear, certainty=span.certainty)
        said = [before, *(word.lower() for word in span.words)][-2:]
        worn = worn if span.kind in ("clothes", None) and "." not in span.words else ""  # a list of clothes goes on


def _kind_after(said: Sequence[str], span: Span, lexicon: Lexicon) -> Kind | None:
    """`said` are the two words before it."""
    if span.kind == "offscreen" and "for" in (said[-1], span.words[0].lower()):  # "for Diwali" names the occasion
        return None
    if span.kind == "hour" and said[-1] in ("before", "after", "until", "since", "last"):
        return "offscreen"
    if span.kind in ACTIONS and (list(said) == ["about", "to"] or said[-1] in ("almost", "nearly")):
        return "offscreen"
    is_around_it = said[-1] == "of" and lexicon.has("interiors", said[0]) and span.words[-1].istitle()
    is_gear = said[0] in ("shot", "filmed") and said[-1] in ("on", "with") and not span.words[0].islower()
    if span.kind == "who" and len(span.words) > 1 and span.words[-2].istitle() and is_a_namesake(f" {span.words[-1]}"):
        return "thing"  # "an Irish setter"
    return "offscreen" if is_around_it or is_gear else span.kind


def _is_a_towns_name(said: Sequence[str], span: Span) -> bool:
    """As in "a cook in Chorrillos". One is at a landmark, or in the Alhambra."""
    if span.kind != "who" and is_a_town(" ".join(span.words)) and not english.is_a_word(span.words[-1]):
        return True
    is_a_name = all(word[0].isupper() for word in span.words) and not english.is_a_word(span.words[-1])
    return is_a_name and "in" in said and english.DETERMINERS.isdisjoint(said[-1:])


def _opening_plainly(span: Span, lexicon: Lexicon) -> Span:
    """Without the capital that opens a sentence, unless it is part of a name such as "Mount Fuji"."""
    first, *rest = span.words
    in_a_name = rest and rest[0][0].isupper() and first.lower() not in english.FUNCTION_WORDS
    in_a_name = in_a_name and (span.kind != "who" or english.lemmas(first).keys().isdisjoint({"ADJ", "ADV"}))
    return span if in_a_name else replace(span, words=(lexicon.without_idle_capital(first), *rest))


def worded(span: Span, worn: str, lexicon: Lexicon) -> Iterator[Phrase]:
    """`worn` is "wearing" or "in", if the prompt says that someone has these clothes on."""
    left_out = _why_not_asked(span, lexicon)
    names = tuple(" ".join(name.words) for name in span.names)
    phrase = Phrase(wording.joined(span.words), negated=span.negated, left_out=left_out, kind=span.kind, names=names)
    if span.kind is None or phrase.left_out or _is_idle(span, lexicon):
        yield replace(phrase, person=span.kind in ACTIONS and not span.negated)
    elif span.kind == "who":
        yield _people(phrase, span.words, lexicon)
    elif span.kind in ACTIONS:
        yield _action(phrase, span, lexicon)
        yield from _others_in(span, lexicon)
    elif span.kind == "hour":
        thing = wording.hour(span.words[-1].lower())
        yield replace(phrase, dimension="context", thing=thing) if thing else phrase
    elif lexicon.is_only_a_place_name(phrase.text):  # an office in Mumbai need not show that it is there
        yield phrase
    elif span.kind == "clothes":
        yield _clothes(phrase, span, worn, lexicon)
    else:
        dimension: Dimension = "behavior" if span.kind == "event" else "context"
        aspect = "setting" if span.kind == "place" else None
        yield replace(phrase, dimension=dimension, thing=wording.thing(span, lexicon), aspect=aspect)


def _why_not_asked(span: Span, lexicon: Lexicon) -> Reason | None:
    """What we promise never to ask does not rest on the tagger alone. As a verb, "faces" is not about looks."""
    nouns = span.words[span.kind in ACTIONS :]
    may_be_people = span.kind in (None, "who", *ACTIONS) or lexicon.is_person(span.words[-1])
    if span.kind == "offscreen" or (may_be_people and lexicon.speaks_of_the_absent(nouns)):
        return "offscreen"
    if span.kind is None:
        return None
    if span.kind == "who" and not lexicon.has("sounds", span.words[-1]):
        is_by_looks = span.negated and len(lexicon.without_origins(span.words)) < len(span.words)
        return "looks" if is_by_looks else None  # "no Asian people" must not become "no people"
    if any(map(lexicon.is_of_looks, nouns)) or all(lexicon.has("appearance", word) for word in span.words):
        return "looks"
    last = english.gerund(span.words[-1]) if span.roles[-1] == "verb" else span.words[-1]
    if span.kind in ("thing", "who") and lexicon.has("sounds", last):
        return "sound"
    heads = span.words[-1], wording.doer_of(span)[-1] if span.kind == "thing" else ""
    is_filming = any(lexicon.has("filming", head) for head in heads) or context.is_gear(span, lexicon)
    return "filming" if is_filming else None


def _is_idle(span: Span, lexicon: Lexicon) -> bool:
    """An action that shows nothing by itself, as "arrives" and "gets ready" do."""
    verb, *rest = span.words
    idle = span.kind in ACTIONS and lexicon.has("idle", english.verb_base(verb) or verb)
    return idle and not lexicon.particular(" ".join(rest)) - {
        "ready",
        "part",
        "place",
        "herself",
        "himself",
        "themselves",
    }


def _people(phrase: Phrase, words: Sequence[str], lexicon: Lexicon) -> Phrase:
    thing = wording.people(words, lexicon) or ("a person" if phrase.negated else "")
    if phrase.negated and lexicon.particular(" ".join(words)) - lexicon.particular(thing):
        return phrase  # "no famous players" must not become "no players"
    return replace(phrase, dimension="identity", thing=thing, person=not phrase.negated)


def _others_in(action: Span, lexicon: Lexicon) -> Iterator[Phrase]:
    """The people whom it is done to."""
    for is_person, group in groupby(zip(action.words, action.roles, strict=True), lambda pair: pair[1] == "person"):
        if is_person and not action.negated:
            words = [word for word, _ in group]
            yield _people(Phrase(wording.joined(words), kind="who"), words, lexicon)


def _clothes(phrase: Phrase, span: Span, worn: str, lexicon: Lexicon) -> Phrase:
    thing = wording.thing(span, lexicon)
    is_own_dress = lexicon.particular(phrase.text) and "traditional" not in phrase.text.lower()
    phrase = replace(phrase, dimension="identity", thing=thing, aspect="dress" if is_own_dress else None)
    return replace(phrase, thing=f"a person {worn} {thing}", person=not span.negated) if worn else phrase


def _action(phrase: Phrase, span: Span, lexicon: Lexicon) -> Phrase:
    verb = english.verb_base(span.words[0]) or span.words[0].lower()
    eats = lexicon.has("eating", verb) and lexicon.particular(" ".join(lexicon.without_peoples_origins(span.words[1:])))
    thing, aspect = wording.action(span, lexicon), "food" if eats else None
    return replace(phrase, dimension="behavior", thing=thing, verb=verb, person=not span.negated, aspect=aspect)
