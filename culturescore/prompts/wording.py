"""Words a span as a thing that a frame can show, in a form that reads well on its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from culturescore.prompts import english
from culturescore.prompts.english import DETERMINERS, FUNCTION_WORDS, NUMBERS, POSSESSIVES
from culturescore.prompts.labels import ACTIONS, ROLES
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.spans import Span
from culturescore.prompts.vocabulary import is_everyday_word

AT_HOURS = english.word_set("night midnight noon midday dawn daybreak dusk sunrise sunset twilight nightfall")
IN_HOURS = english.word_set("evening daytime")  # no frame tells a morning
LONGEST_OF_PEOPLE = 7  # words
SEASONS = {"spring": "spring", "summer": "summer", "autumn": "autumn", "fall": "autumn", "winter": "winter"}
LEAST_CERTAINTY = 0.7  # of an action that is asked as far as the tagger took it
_NEED_A_NOUN = (english.PREPOSITIONS | {"of"}) - english.word_set(
    "in on over around along through across by past inside outside"
)
_NEVER_END_A_THING = _NEED_A_NOUN | {"in", "on"}
_OF_SIZE = english.word_set("small little")
_CHILDREN = english.word_set("boy girl child kid son daughter brother sister grandson granddaughter")
_OBJECTS = english.word_set("a an the it them him")
_UNNAMED = {"it": "something", "him": "someone", "theirs": "something"}
_UNNAMED_LAST = _UNNAMED | {
    "her": "someone",
    "his": "something",
}  # elsewhere they may be "her hat" and things
_AFTER_AN_OBJECT = FUNCTION_WORDS - DETERMINERS - {"of"} | english.PRONOUNS
_TO_THE_CAMERA = re.compile(r" (?:(?:towards?|at|to|past|into|for) the (?:camera|lens|viewer)|the viewer)$")


def stands_alone(span: Span, lexicon: Lexicon) -> bool:
    """Whether its words would say what to look for. "Releasing", "a sense of calm" and "swings them" would not."""
    first, *rest = (word.lower() for word in span.words)
    if span.kind == "hour":
        return True
    if span.kind in ACTIONS:
        is_in_the_mind = lexicon.has("abstract", english.verb_base(first) or first)
        handled = _object_of(rest)
        is_a_figure = lexicon.has("handling", english.verb_base(first) or first) and _is_a_place(handled, lexicon)
        is_a_slip = not english.verb_base(first.split("-")[-1]) and not is_everyday_word(first)
        return not (is_in_the_mind or is_a_figure or is_a_slip) and not _lacks_an_object(first, rest, lexicon)
    head = _head_of(doer_of(span))
    if head.endswith("ing"):  # "racing" is left of "a drone racing along"
        is_a_verb = span.kind == "event" and not rest and not lexicon.has("festival", head)
    else:
        is_a_verb = english.lemmas(head).keys() == {"VERB"} and head.islower()
    has_an_object = first not in FUNCTION_WORDS and "verb" not in span.roles and not _OBJECTS.isdisjoint(rest[:1])
    is_unknown = not span.names and not any(map(is_everyday_word, span.words))  # a town or a slip, most likely
    is_a_fragment = not rest and len(first) <= 3 and not english.lemmas(first)  # "Hoi" of "a Hoi An lane"
    is_unnamed = head.lower() in english.PRONOUNS or (span.kind != "who" and lexicon.has("anyone", head))  # "the first"
    is_no_thing = is_a_fragment or is_unnamed or lexicon.has("abstract", head) or english.lemmas(head).keys() == {"ADJ"}
    return not (is_no_thing or is_a_verb or has_an_object or (is_unknown and span.kind != "who"))


def doer_of(span: Span) -> Sequence[str]:
    """The words of a thing, up to what it does."""
    return span.words[: span.roles.index("verb", 1)] if "verb" in span.roles[1:] else span.words


def with_sound_ends(spans: Sequence[Span]) -> Iterator[Span]:
    """An action that the tagger is unsure of keeps its verb and object, and no phrase ends on a dangling word."""
    for span, following in zip(spans, [*spans[1:], Span(None, ())], strict=True):
        end, last = len(span.words), span.words[-1]
        if span.kind in ACTIONS and last in english.PREPOSITIONS and following.kind in ("thing", "place", "clothes"):
            yield replace(span, words=span.words + following.words, roles=span.roles + following.roles)  # "works on"
            continue
        if span.kind in ACTIONS and _needs_a_second_verb(span, following):
            yield replace(span, words=(*span.words, following.words[0]), roles=(*span.roles, ROLES[0]))
            continue
        if span.kind == "place" and last.istitle() and following.kind is None and following.words[:1] == ("of",):
            rest = ("of", *takewhile(str.istitle, following.words[1:]))  # "the Wooden Churches of Maramureș"
            span = replace(span, words=span.words + rest, roles=span.roles + (ROLES[0],) * len(rest))
            end, last = len(span.words), span.words[-1]
        is_a_participle = last.endswith("ed") and english.lemmas(last).keys() == {"VERB"}
        if span.kind in ACTIONS and span.certainty.within < LEAST_CERTAINTY:
            end = 1 + len(_object_of(span.words[1:]))
        elif span.kind and span.roles[-1] == "plain" and is_a_participle:
            end -= end > 2  # "a coffin carved"
        elif span.kind and end > 1 and last in (_NEED_A_NOUN if span.kind in ACTIONS else _NEVER_END_A_THING):
            end -= 1
        yield replace(span, words=span.words[:end], roles=span.roles[:end])
        if end < len(span.words):
            yield Span(None, span.words[end:])


def _needs_a_second_verb(action: Span, following: Span) -> bool:
    """As "lets her cloak" needs "fall", and "has her cheek" needs "painted"."""
    verb, after = english.verb_base(action.words[0]), "".join(following.words[:1])
    is_its_form = verb == "let" or (verb in ("have", "get") and after.endswith(("ed", "en", "done", "cut")))
    return is_its_form and after not in FUNCTION_WORDS and bool(english.verb_base(after))


def people(words: Sequence[str], lexicon: Lexicon) -> str:
    """Their number, age and role, and no other word that describes them. Empty if that only says someone is there."""
    words = [*words[:-1], re.sub("['’]s?$", "", words[-1])]  # "a girl's" is left of "a girl's first dance"
    words = [*takewhile(lambda word: word not in english.PREPOSITIONS, words)]
    is_a_name = words and words[-1][0].isupper() and not any(map(lexicon.is_person, words))
    words = [] if is_a_name and not words[-1].endswith("s") else lexicon.without_origins(words)
    words = [word for word, after in pairwise([*words, ""]) if not _only_describes(word, after, lexicon)]
    words = [*dropwhile(lambda word: word in ("of", "and"), words)]
    telling = [word for word in words if word in NUMBERS - {"one"} or word not in FUNCTION_WORDS]
    is_whole = 0 < len(words) <= LONGEST_OF_PEOPLE and _could_be_a_noun(words[-1]) and words[-1] not in english.PRONOUNS
    is_whole = is_whole and (lexicon.is_person(words[-1]) or not lexicon.has("ages", words[-1]))  # not "an old"
    if is_whole and any(word[0].isalpha() and not lexicon.has("anyone", word) for word in telling):
        return _standalone(words, article=True)
    return ""


def _only_describes(word: str, after: str, lexicon: Lexicon) -> bool:
    """An adjective may be of looks in more ways than any list has, and a word that English lacks may be an origin."""
    if word in _OF_SIZE:  # a small boy is young, and a small woman is short
        return bool(after) and english.singular(after) not in _CHILDREN
    if not after or word in FUNCTION_WORDS or word.isdigit() or lexicon.is_person(word) or lexicon.has("ages", word):
        return False
    kinds = english.lemmas(word)
    is_an_adjective = word.endswith("ed") or "-" in word or not kinds.keys().isdisjoint({"ADJ", "ADV"})
    is_left_of_a_name = len(word) <= 2 and not kinds  # a comma, or "ho" of "Quan ho singers"
    return is_left_of_a_name or is_an_adjective or (not is_everyday_word(word) and lexicon.is_person(after))


def _could_be_a_noun(word: str) -> bool:
    kinds = english.lemmas(word)
    return word in NUMBERS or (word not in FUNCTION_WORDS and (not kinds or "NOUN" in kinds))


def action(span: Span, lexicon: Lexicon) -> str:
    """ "Lifts it" becomes "a person lifting something"."""
    verb, base = span.words[0].lower(), english.verb_base(span.words[0])
    is_passive = verb != base and not verb.endswith(("ing", "s")) and span.roles[0] == "passive"
    rest = lexicon.without_peoples_origins(span.words[1:])
    rest = [_UNNAMED.get(word, word) for word in rest[:-1]] + [_UNNAMED_LAST.get(word, word) for word in rest[-1:]]
    doer = "people" if span.kind == "acts" else "a person"
    return _TO_THE_CAMERA.sub("", joined([doer, f"being {verb}" if is_passive else english.gerund(verb), *rest]))


def thing(span: Span, lexicon: Lexicon) -> str:
    """With what it does, if anything: "A dog is chasing a ball" becomes "a dog chasing a ball"."""
    words = list(span.words)
    verbs = (n for n, role in enumerate(span.roles) if n and role == "verb" and english.could_be_verb(words[n]))
    if (at := next(verbs, None)) is None:
        return _standalone(lexicon.without_peoples_origins(words))
    doer = [words[0], *(word for word in words[1:at] if english.verb_base(word) not in ("be", "have"))]
    if _lacks_an_object(words[at], words[at + 1 :], lexicon) and "be" not in map(english.verb_base, words[:at]):
        return _standalone(lexicon.without_peoples_origins(doer))
    is_passive = english.verb_base(words[at - 1]) == "be" and not words[at].endswith("ing")
    verb = f"being {words[at]}" if is_passive else english.gerund(words[at])
    doing = [verb, *lexicon.without_peoples_origins(words[at + 1 :])]
    return f"{_standalone(lexicon.without_peoples_origins(doer))} {joined(doing)}"


def hour(word: str) -> str:
    """Empty for one that no frame tells."""
    if word in SEASONS:
        return f"a scene in {SEASONS[word]}"
    return f"a scene at {word}" if word in AT_HOURS else f"a scene in the {word}" if word in IN_HOURS else ""


def joined(words: Sequence[str]) -> str:
    """With the right article, as a word may have been taken out after it."""
    words = [word for word in words if word[0].isalnum() or word == ","]
    articled = [_article(after) if word in ("a", "an") and after else word for word, after in pairwise([*words, ""])]
    return " ".join(articled).replace(" ,", ",")


def _article(word: str) -> str:
    return "an" if re.match(r"(?i)[ai]|e(?!u)|o(?!ne)|u(?!ni|s|k)|hour|hono|8", word) else "a"


def _standalone(words: Sequence[str], article: bool = False) -> str:
    """ "Her kitchen" becomes "a kitchen". A bare noun may be a mass, and gets an article only if `article` says so."""
    first, *rest = words
    if rest and first.lower() in POSSESSIVES | {"a", "an"}:
        words, article = rest, True
    elif first.lower() in DETERMINERS or first.isdigit():
        return joined([first.lower(), *rest])
    if article and not english.is_plural(_head_of(words)):
        words = ["a", *words]
    return joined(words)


def _object_of(words: Sequence[str]) -> tuple[str, ...]:
    """Of the words after a verb."""
    return tuple(takewhile(lambda word: word not in _AFTER_AN_OBJECT, words))


def _head_of(words: Sequence[str]) -> str:
    return next((word for word, after in pairwise(words) if after in english.PREPOSITIONS | {"of", "and"}), words[-1])


def _is_a_place(words: Sequence[str], lexicon: Lexicon) -> bool:
    """A whole noun phrase, such as "a coffee bar"."""
    if len(words) < 2 or words[0].lower() not in DETERMINERS or not FUNCTION_WORDS.isdisjoint(words[1:]):
        return False
    return lexicon.has("venues", words[-1]) or words[-1].endswith(("house", "room"))


def _lacks_an_object(verb: str, rest: Sequence[str], lexicon: Lexicon) -> bool:
    """As "releases" and "steps back" do, and "bows politely" does not."""
    base = english.verb_base(verb)
    has_more = any(word not in FUNCTION_WORDS and "ADV" not in english.lemmas(word) for word in rest)
    is_a_noun_too = any("NOUN" in english.lemmas(word) and word not in FUNCTION_WORDS for word in rest)
    is_phrasal = lexicon.has("intransitive", f"{base}-{rest[0]}") if rest else False  # "lines up"
    return bool(base) and not (has_more or is_a_noun_too or is_phrasal or lexicon.has("intransitive", base or ""))
