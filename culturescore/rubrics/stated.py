"""The checks for what a prompt says. A thing that it names takes its wording from the rubric files."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from culturescore.inputs.countries import find_country
from culturescore.prompts.english import Names, lemmas, stems, tokens
from culturescore.prompts.gazetteer import towns_in
from culturescore.prompts.labels import ACTIONS
from culturescore.prompts.language import ENGLISH, is_latin
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.phrase import Phrase
from culturescore.records import WHOLE, Dimension, Origin
from culturescore.rubrics.atlas import category_of, latin_first, names_of
from culturescore.rubrics.inflections import uninflected
from culturescore.rubrics.library import Country, Library
from culturescore.rubrics.naming import ASPECT_OF, DIMENSION_OF, Naming, is_in_a_name
from culturescore.rubrics.schema import CheckSpec, Custom, Thing
from culturescore.rubrics.things import spelled_out
from culturescore.scoring import Absence, AnyCheck, Order, Presence
from culturescore.scoring.checks import as_absence
from culturescore.scoring.evidence import Category, Contrast


@dataclass(frozen=True)
class Entry:
    """A check on its way into a rubric."""

    check: AnyCheck
    custom: Custom | None = None  # that it comes from
    text: str = ""  # the words of the prompt that it stands for
    when: tuple[str, ...] = ()  # the moments of its custom that it belongs to
    is_guessed: bool = False  # it names a thing that no file has
    phrase: Phrase | None = None  # that states it
    said: tuple[str, ...] = ()  # the stems of the words in that phrase that name its thing

    @property
    def topic(self) -> str | None:
        return self.custom.topic if self.custom else None

    @property
    def name(self) -> str | None:
        return self.check.contrast.name if self.check.contrast else None

    @property
    def sort(self) -> Category | None:
        """The category of the one thing that it names, or "gesture". "A Nigerian dish" names none."""
        contrast = self.check.contrast
        is_one_thing = contrast and ((contrast.name and not contrast.country) or contrast.category == "gesture")
        return contrast.category if contrast and is_one_thing else None

    @property
    def names_an_unknown(self) -> bool:
        """A thing of which not even the category is known."""
        contrast = self.check.contrast
        return bool(contrast and contrast.name and not contrast.category)

    @property
    def aspect(self) -> str | None:
        """The one that it fills. What a prompt rules out fills none."""
        return None if self.check.avoid and self.check.origin == "prompt" else self.check.aspect


Said = tuple[tuple[str, ...], Entry]  # with the stems of the words that name it


def slug(text: str) -> str:
    unaccented = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    words = [word for word in re.findall("[a-z0-9]+", unaccented) if word not in ("a", "an", "the", "person")]
    return "-".join(words[:4])


def entry_for(
    spec: CheckSpec,
    dimension: Dimension,
    origin: Origin,
    name: str | None,
    library: Library,
    custom: Custom | None = None,
    country: str | None = None,
) -> Entry:
    """`custom` is the one that the check comes from, and `country` keeps that custom."""
    names = latin_first(names_of(spec, custom) if custom else spec.names)
    spec = spelled_out(spec, library.things).model_copy(update={"names": names})
    about: dict[str, Any] = {"id": name or slug(spec.expect[0]), "dimension": dimension, "origin": origin}
    about |= {"expect": spec.expect, "aspect": spec.aspect, "weight": spec.weight, "cultural": spec.cultural}
    about["contrast"] = _contrast(spec, custom, country)
    if spec.avoid:
        return Entry(Absence(**about), custom, when=spec.when)
    if spec.then:
        return Entry(Order(**about, then=spec.then), custom, when=spec.when)
    shares_the_table = spec.aspect == "food"  # a table holds many dishes, and one is much like another
    return Entry(Presence(**about, instead=spec.instead, exclusive=not shares_the_table), custom, when=spec.when)


def _contrast(spec: CheckSpec, custom: Custom | None, country: str | None) -> Contrast | None:
    """A shared thing, such as a bow or a church, is known by its looks. So is each step of an order."""
    if not spec.cultural or not (category := category_of(spec, custom)):
        return None
    if category == "gesture":
        return Contrast(category)
    is_shared = isinstance(spec, Thing) and not spec.examples and category not in ("dish", "garment")
    if spec.names and category != "script" and not is_shared and not spec.then:
        return Contrast(category, spec.names[0])
    return Contrast(category, country=country)


def _as_said(check: AnyCheck, phrase: Phrase) -> AnyCheck:
    """In the phrase's shot. If the phrase is ruled out, so is the thing itself, and not what may stand in for it."""
    check = replace(check, part=phrase.part)
    return as_absence(replace(check, expect=check.expect[:1])) if phrase.negated else check


class _Listed(NamedTuple):
    name: str
    entry: Entry
    is_at_home: bool
    is_first: bool  # of its thing's names


def _listed_names(library: Library, home: str) -> Iterator[_Listed]:
    for code, country in sorted(library.countries.items()):
        for custom in country.customs.values():
            for dimension, index, spec in custom.checks():
                names = names_of(spec, custom) if code == home else spec.names
                if custom.topic == "landmarks" and (dimension, index) == ("context", 0):
                    # At home, a landmark's every name is its first check's. Abroad, "lavender field" is none of them.
                    names += tuple(name for name in custom.names if code == home or name in country.landmarks)
                if names:
                    entry = entry_for(spec, dimension, "prompt", slug(names[0]) or custom.id, library, custom, code)
                    yield from (_Listed(name, entry, code == home, name == names[0]) for name in names)


def _travels(entry: Entry) -> bool:
    """A kimono is one anywhere. The Chinese word for New Year is also said of Korea's, which has no red couplets."""
    return entry.topic != "festivals" or entry.check.aspect in ("dress", "food")


class StatedChecks:
    """For one country. Any country's things can be named.

    A name that several have is this country's, or else that of the thing whose first name it is.
    """

    def __init__(self, library: Library, code: str, lexicon: Lexicon, naming: Naming) -> None:
        self.code, self.lexicon, self.naming = code, lexicon, naming
        shared = [
            (thing, entry_for(thing, thing.dimension, "prompt", thing.id, library, country=code))
            for thing in library.things.values()
        ]
        self.verbs = {verb: entry for thing, entry in shared for verb in thing.verbs}
        listed = sorted(_listed_names(library, code), key=lambda one: (one.is_at_home, one.is_first))
        named = [(one.name, one.entry) for one in listed]
        self.names = Names(named + [(name, entry) for thing, entry in shared for name in thing.names])
        native = (one for one in listed if one.is_at_home or (not is_latin(one.name) and _travels(one.entry)))
        self.native_names = Names((uninflected(one.name), one.entry) for one in native)  # "hora" is also Spanish
        home = library.countries.get(code, Country())
        self._home = list(home.customs.values())
        self.customs = Names((name, custom) for custom in home.customs.values() for name in custom.names)

    def entries(self, phrase: Phrase) -> Iterator[Entry]:
        """The things that a phrase names are cultural. If it says more than their names, its own words are plain."""
        found = [(said, entry) for said, entry in self._described(phrase) if self._is_meant(said, entry, phrase)]
        if phrase.dimension or phrase.language != ENGLISH:
            found += self._undescribed(phrase, [stem for said, _ in found for stem in said])
        if phrase.negated and phrase.language != ENGLISH:  # a kimono that is worn wrongly is not every kimono
            found = [(said, entry) for said, entry in found if len(said) + 1 >= len(stems(phrase.text))]
        if self.lexicon.has("crafting", phrase.verb or ""):
            found = [(said, entry) for said, entry in found if entry.check.dimension != "identity"]
        for said, entry in found:
            is_the_occasion = entry.sort == "festival"  # named in one shot, it is that of them all
            said_in = replace(phrase, part=WHOLE) if is_the_occasion else phrase
            yield replace(entry, check=_as_said(entry.check, said_in), text=phrase.text, phrase=phrase, said=said)
        if phrase.dimension and phrase.thing and phrase.is_clear and self._says_more(phrase, found):
            own = Presence(
                id=slug(phrase.thing) or slug(phrase.gloss),
                dimension=phrase.dimension,
                origin="prompt",
                expect=(phrase.thing,),
                aspect=phrase.aspect,
                cultural=False,
                is_english=phrase.language == ENGLISH,
            )
            yield Entry(_as_said(own, phrase), text=phrase.text, phrase=phrase)

    def _described(self, phrase: Phrase) -> list[Said]:
        """The things of the rubric files."""
        if phrase.language == ENGLISH:
            return [*self.names.find(phrase.text), *self._gestures(phrase)]
        found = dict(self.native_names.find(uninflected(phrase.text)))
        borrowed = dict(one for name in phrase.names if is_latin(name) for one in self.names.find(name))
        return list((borrowed | found).items())

    def _is_meant(self, said: tuple[str, ...], entry: Entry, phrase: Phrase) -> bool:
        """The country of Turkey is no bird. Between phrases, "for Diwali" counts and "spaghetti western" does not."""
        if said in (stems(word) for word in tokens(phrase.text) if word.istitle() and find_country(word) == self.code):
            return False
        if entry.custom and entry.custom not in self._home and said in dict(self.customs.find(phrase.text)):
            return False  # a Colombian tamal is not wrapped as Mexico's is
        if phrase.kind or phrase.negated or phrase.language != ENGLISH or entry.sort == "gesture":
            return True
        is_a_town = said in (stems(town.name) for town in towns_in(phrase.text) if town.code == self.code)
        return entry.topic == "landmarks" or (
            entry.topic not in (None, "music") and is_in_a_name(said, phrase) and not is_a_town
        )

    def _says_more(self, phrase: Phrase, found: list[Said]) -> bool:
        if found and phrase.negated:
            return False
        if phrase.language != ENGLISH:
            return not found or phrase.kind in ACTIONS
        rest = self.lexicon.particular(phrase.text, tuple(stem for said, _ in found for stem in said))
        return bool(rest) or not any(entry.check.dimension == phrase.dimension or not phrase.verb for _, entry in found)

    def _undescribed(self, phrase: Phrase, besides: list[str]) -> Iterator[Said]:
        echoes = [stem for name, _ in self.customs.find(phrase.text) for stem in name]
        for said, contrast in self.naming.named_in(phrase, self.code, besides, echoes):
            name = contrast.name or phrase.thing
            check = Presence(
                id=slug(name),
                dimension=DIMENSION_OF.get(contrast.category, "context"),
                origin="prompt",
                expect=(name,),
                aspect=ASPECT_OF.get(contrast.category),
                contrast=contrast,
            )
            yield said, Entry(check, is_guessed=not self.naming.atlas.find(name, contrast.category))

    def _gestures(self, phrase: Phrase) -> Iterator[Said]:
        """Takes "waves warmly to a friend" and "greets her with a bow", but not "waves a flag"."""
        manner = stems(" ".join(word for word in tokens(phrase.text) if "ADV" in lemmas(word)))
        for verb, entry in self.verbs.items():
            done = phrase.verb == verb or re.search(rf"\bwith an? (\w+ )?{re.escape(verb)}\b", phrase.text)
            if done and not self.lexicon.particular(phrase.text, (verb, "hand", "head", *manner)):
                yield (verb,), entry
