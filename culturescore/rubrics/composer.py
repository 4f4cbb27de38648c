"""Makes one prompt's rubric: raw text to a request, the request to phrases, and those to checks.

What the prompt states comes first, and then what its customs imply. The checks that are too unsure are left out.
"""

from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from culturescore.inputs.countries import countries_named, names_and_demonyms
from culturescore.prompts.cultures import Cultures
from culturescore.prompts.english import mentions, stems, tokens
from culturescore.prompts.language import ENGLISH
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.request import outline, read_request
from culturescore.prompts.spelling import Speller
from culturescore.records import Flag, LeftOut, Origin
from culturescore.rubrics import fitting
from culturescore.rubrics.atlas import Atlas
from culturescore.rubrics.choosing import Chooser, Chosen
from culturescore.rubrics.implied import ImpliedChecks
from culturescore.rubrics.library import Country, Library
from culturescore.rubrics.naming import Naming
from culturescore.rubrics.openings import TOPIC_OF, Opening, Openings, with_openings, without_stand_ins
from culturescore.rubrics.reading import Reading, read, respelled
from culturescore.rubrics.schema import PromptSpec
from culturescore.rubrics.signs import SignReader
from culturescore.rubrics.stated import Entry, StatedChecks, entry_for
from culturescore.rubrics.times import in_their_time
from culturescore.rubrics.vetting import risk_as_shipped, vetted
from culturescore.rubrics.welcome import welcome_languages
from culturescore.scoring import AnyCheck, Presence, Rubric

LONGEST_WHOLE = 8  # words of a prompt that is asked as it stands


class Candidates(NamedTuple):
    customs: list[Chosen]
    openings: list[Opening]
    entries: list[Entry]


class Composer:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.lexicon = lexicon_of(library)
        countries = library.countries.items()
        places = [(name, code) for code, one in countries for name in (*one.places, *one.landmarks)]
        communities = [(name, code) for code, one in countries for name in one.communities]
        self.cultures = Cultures(places, communities, self.lexicon)
        self.chooser = Chooser(library, self.cultures, self.lexicon)
        self._stated_checks, self._speller = cache(self._stated_checks_for), cache(self._speller_for)
        self._names = cache(lambda code: set(map(stems, self._names_in(code))))

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.library)

    @cached_property
    def naming(self) -> Naming:
        return Naming(self.atlas, self.lexicon)

    @cached_property
    def _spellers_of_places(self) -> list[Speller]:
        """Countries come first: there are so many towns that some word is near one by chance."""
        towns = [name for one in self.library.countries.values() for name in (*one.places, *one.communities)]
        return [Speller(names, lambda: self.library.words_used) for names in (names_and_demonyms(), towns)]

    def country_of(self, prompt: str) -> str | None:
        """Needs no model. What is spoken of, or ruled out, does not count."""
        request = outline(prompt)
        if as_typed := self.cultures.country_of(request.passages):
            return as_typed
        mended = (respelled(request, speller)[0] for speller in self._spellers_of_places)
        return next(filter(None, (self.cultures.country_of(one.passages) for one in mended)), None)

    def read(self, prompt: str, code: str, negative_prompt: str | None = None) -> Reading:
        request = read_request(prompt, negative_prompt, self._names(code))
        return read(request, self._speller(code), self._stated_checks(code), self.lexicon)

    def compose(self, prompt: str, code: str, custom: str | None = None, negative_prompt: str | None = None) -> Rubric:
        """The rubric of a prompt that has no checks of its own.

        Args:
            prompt: As it was typed.
            code: Its country's.
            custom: The id of its custom, for the suite's prompts. Any other's customs are found.
            negative_prompt: What the generator was given apart, to keep out of the clip.
        """
        reading = self.read(prompt, code, negative_prompt)
        customs, openings, entries = self.candidates(reading, code, custom)
        entries, unsure = (entries, []) if custom else vetted(entries, self._risks(entries, reading, code))
        entries = in_their_time(entries, reading.period)
        checks = fitting.without_clashes(with_openings(entries, openings), reading, self.lexicon)
        if all(check.avoid for check in checks):
            checks += self._the_scene_whole(reading)
        checks, surplus = fitting.within_limits(checks, sentences=len(reading.request.passages))
        checks = fitting.with_preconditions(checks, self.library.wording.someone if reading.has_people else ())
        asked = {text for check in checks for text in check.expect}
        left_out = [LeftOut(one.check.expect[0], "unsure") for one in unsure if one.check.expect[0] not in asked]
        left_out += [LeftOut(check.expect[0], "surplus") for check in surplus]
        return replace(
            self._rubric(checks, reading.words, code, customs),
            speech=reading.request.speech,
            languages=welcome_languages(prompt, reading.request, reading.words, code, self.lexicon),
            left_out=(*reading.left_out, *dict.fromkeys(left_out)),
            assumed=tuple(reading.assumed),
        )

    def candidates(self, reading: Reading, code: str, custom: str | None = None) -> Candidates:
        """All that the prompt may be held to, before it is vetted."""
        if custom:
            customs, openings = [Chosen(code, self.library.countries[code].customs[custom])], []
        else:
            customs = self.chooser.choose(reading, code)
            openings = Openings(self.atlas, self.lexicon, self.cultures).find(reading, code, customs)
            customs = without_stand_ins(customs, openings)
        entries = ImpliedChecks(reading, code, self.library, self.lexicon).entries(customs, outranked=not custom)
        return Candidates(customs, openings, entries)

    def signs(self, reading: Reading, code: str) -> SignReader:
        return SignReader(reading, code, self.chooser.finder(code), self.library, self.lexicon)

    def _risks(self, entries: list[Entry], reading: Reading, code: str) -> list[float]:
        """The vetter has learnt from the shipped files. A user's own custom is asked as it is written."""
        signs = self.signs(reading, code)
        return [
            0 if one.custom and not self.library.is_as_shipped(one.custom) else risk_as_shipped(one, signs.of(one))
            for one in entries
        ]

    def given(self, spec: PromptSpec, code: str, origin: Origin) -> Rubric:
        """The rubric of a prompt that has its own checks."""
        checks = [
            replace(
                entry_for(own, own.dimension, origin, own.id, self.library, country=code).check, requires=own.requires
            )
            for own in spec.checks
        ]
        request = outline(spec.prompt)
        wanted = ". ".join(passage.text for passage in request.passages)
        languages = welcome_languages(spec.prompt, request, wanted, code, self.lexicon)
        rubric = self._rubric(checks, wanted, code, [])
        return replace(rubric, prompt_only=False, speech=request.speech, languages=languages)

    def _the_scene_whole(self, reading: Reading) -> list[AnyCheck]:
        """For "India" or "rural life", in which no phrase was found: all that can be asked is whether that is shown."""
        is_all_seen = not any(phrase.left_out and not phrase.negated for phrase in reading.phrases)
        words = reading.scene.split()
        if reading.request.language != ENGLISH or not is_all_seen or any(map(self.lexicon.is_of_looks, words)):
            return []
        if len(words) > LONGEST_WHOLE:
            return []
        scene = " ".join(self.lexicon.without_origins(words) if reading.has_people else words)
        whole = Presence(id="scene", dimension="context", origin="prompt", expect=(scene,), cultural=False)
        return [whole] if scene.strip(" .,") else []

    def _stated_checks_for(self, code: str) -> StatedChecks:
        return StatedChecks(self.library, code, self.lexicon, self.naming)

    def _speller_for(self, code: str) -> Speller:
        """A word may be meant for one of this country's places or things, and for no other's."""
        return Speller([*self._names_in(code), *names_and_demonyms()], lambda: self.library.words_used)

    def _names_in(self, code: str) -> list[str]:
        country = self.library.countries.get(code, Country())
        customs = country.customs.values()
        checks = [spec for one in customs for *_, spec in one.checks()]
        specs = [*customs, *checks, *(self.library.things[used] for spec in checks for used in spec.use)]
        things = [thing for own in self.atlas.things.values() for thing in own if code in thing.countries]
        names = [name for one in (*specs, *things) for name in one.names]  # type: ignore[attr-defined]
        return [*names, *country.places, *country.communities]

    def _rubric(self, checks: list[AnyCheck], wanted: str, code: str, customs: list[Chosen]) -> Rubric:
        """`wanted` is the prompt's text, less what it rules out or only speaks of."""
        country = self.library.countries.get(code)
        topics = [one.custom.topic for one in customs]
        topics += [TOPIC_OF[check.contrast.category] for check in checks if check.contrast and check.contrast.is_open]
        has_guests = any(one.country != code for one in customs)
        flags = [
            Flag(id=flag.id, kind=flag.kind, shows=flag.shows)
            for flag in (country.flags.values() if country else ())
            if (not flag.topics or set(topics) & set(flag.topics))
            and not mentions(wanted, flag.unless)
            and not (has_guests and flag.kind == "intrusion")
        ]
        return Rubric(
            checks=fitting.finished(checks),
            flags=tuple(flags),
            customs=tuple(
                one.custom.id if one.country == code else f"{one.country}/{one.custom.id}" for one in customs
            ),
            topic=topics[0] if topics else None,
            prompt_only=country is None and not customs,
            home=None if self._is_foreign(wanted, code, checks, customs) else code,
        )

    def _is_foreign(self, wanted: str, code: str, checks: list[AnyCheck], customs: list[Chosen]) -> bool:
        """The prompt names another country or one of its things, or a community that came from one."""
        words = " ".join([wanted, *(community for one in customs for community in one.custom.communities)])
        places = countries_named(words) | self.lexicon.countries_of_places(words) | {one.country for one in customs}
        contrasts = [check.contrast for check in checks if check.contrast and not check.avoid]
        things = [thing for one in contrasts if one.name for thing in self.atlas.find(one.name, one.category)]
        from_abroad = any(thing.countries and code not in thing.countries for thing in things)
        of_a_diaspora = any(self.lexicon.has("abroad", word) for word in tokens(words))
        return bool(places - {code}) or from_abroad or of_a_diaspora


def lexicon_of(library: Library) -> Lexicon:
    places = ((name, code) for code, one in library.countries.items() for name in (*one.places, *one.demonyms))
    return Lexicon(library.words, places, (name for one in library.countries.values() for name in one.communities))
