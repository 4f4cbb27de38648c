"""Which of a custom's checks a prompt calls for. A custom describes its fullest scene, and a prompt may ask less."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from culturescore.prompts.english import mentions, stems
from culturescore.prompts.labels import ACTIONS
from culturescore.prompts.language import ENGLISH, is_tagged
from culturescore.prompts.lexicon import Lexicon
from culturescore.prompts.meaning import stored_vectors, vectors
from culturescore.rubrics.calling import has_words_of
from culturescore.rubrics.choosing import OCCASIONS
from culturescore.rubrics.customs import ruling_out
from culturescore.rubrics.inflections import uninflected
from culturescore.rubrics.reading import Reading
from culturescore.rubrics.schema import Custom
from culturescore.rubrics.stated import Entry

ROLES = "bride", "groom", "clergy"  # these and the sexes are lists in rubrics/moments.yaml
SEXES = {"men", "women"}
HAVE_ASIDES = OCCASIONS | {"dance", "music", "games"}
TIED_TO_A_PLACE = {"dining", "markets"}
NEAR_IN_MEANING = 0.4  # the cosine at which a prompt speaks of a check in other words
NEAR_TO_ITS_MOMENT = 0.55  # the same, for an English prompt that has none of the words under the check's `when`
PARTICIPLE = re.compile(r"\b\w+ed\b")  # nobody is carving at a carved door, or packing in a packed street
LIVING_MEMORY = re.compile(r"\b(?:19\d\ds?|\d0s|20th|twentieth|soviet)\b(?! ?BC)", re.IGNORECASE)
DRESSED_AS_OF_OLD = OCCASIONS | {"dance", "music", "dress"}


@dataclass(frozen=True)
class Narrowing:
    """For one prompt and one custom."""

    reading: Reading
    custom: Custom
    moments: Mapping[str, Sequence[str]]
    lexicon: Lexicon

    def called_for(self, entries: list[Entry]) -> list[Entry]:
        """The custom's essence, and the checks of the prompt's moment. Failing both, the nearest check."""
        if self._is_elsewhere:
            return []
        possible = [entry for entry in entries if self._has_its_people(entry) and self._is_of_its_time(entry)]
        if self._says("out of doors"):
            possible = [one for one in possible if not mentions(one.check.expect[0], self.moments["within walls"])]
        kept = [entry for entry in possible if entry.check.avoid or self._is_at_its_moment(entry)]
        stated = [entry for entry in self.reading.stated if self._is_by_its_name(entry) and self.allows(entry)]
        if self._says("detail"):
            small = [entry for entry in kept if entry.aspect not in ("dress", "setting")]
            kept = small if small or stated else kept
        if self._is_aside or any(not entry.check.avoid for entry in stated + kept):
            return kept
        return kept + self._nearest([entry for entry in possible if not entry.check.avoid])

    def allows(self, stated: Entry) -> bool:
        """A festival's name stands for one of its checks, but whoever drives home for Diwali lights no lamps."""
        is_an_occasion = stated.sort == "festival" or (stated.topic in OCCASIONS and stated.when)
        if stated.check.avoid or not mentions(stated.text, self.custom.names):
            return True
        against = ruling_out(self.custom, self._text)
        if stated.sort in ("dish", "garment"):  # it is there whatever the occasion, unless it is crepe paper
            against = [words for words in against if mentions(words, self.custom.names)]
        if against:
            return False
        if not is_an_occasion:
            return True
        return self._is_at_its_moment(stated) or (not self._is_aside and bool(self._nearest([stated])))

    def _is_by_its_name(self, stated: Entry) -> bool:
        return stated.sort is not None and mentions(stated.text, self.custom.names)

    @cached_property
    def _text(self) -> str:
        return self.reading.in_the_picture

    def _says(self, *when: str) -> bool:
        """Talk of the camera counts, for a close-up."""
        of_filming = [one.text for one in self.reading.left_out if "detail" in when]
        return has_words_of(when, ". ".join([self._text, *of_filming]), self.moments)

    @cached_property
    def _is_named(self) -> bool:
        return mentions(uninflected(self.reading.scene), map(uninflected, self.custom.names))

    def _is_of_its_time(self, entry: Entry) -> bool:
        """The files describe the present. Clothes date first, and what is done and eaten last."""
        if not self.reading.period:
            return True
        if LIVING_MEMORY.search(self.reading.period):
            return entry.check.dimension != "identity" or self.custom.topic in DRESSED_AS_OF_OLD
        return self._is_named and (entry.check.dimension == "behavior" or entry.aspect == "food")

    def _is_at_its_moment(self, entry: Entry) -> bool:
        if entry.when and entry.aspect in ("action", "greeting") and self._has_own_moment:
            return has_words_of(entry.when, self._deeds, self.moments)
        if entry.when:
            return self._says(*entry.when)
        is_being_made = entry.aspect == "food" and any(self.lexicon.has("making", word) for word in stems(self._text))
        is_beside_the_table = entry.aspect == "food" and self.custom.topic == "festivals" and self._has_own_moment
        return is_being_made or (self._says("at table") if is_beside_the_table else not self._is_aside)

    @cached_property
    def _deeds(self) -> str:
        """All but the things and places: a grill in the scene does not say that anyone turns the meat."""
        seen = (one for one in self.reading.phrases if not (one.negated or one.left_out))
        return " ".join(f"{one.text} {one.gloss}" for one in seen if one.kind not in ("thing", "place", "clothes"))

    @cached_property
    def _is_aside(self) -> bool:
        """Shopping is beside a festival, unless that is what the custom is about."""
        own = self.custom.model_dump_json(exclude={"unless", "sources"})
        text = PARTICIPLE.sub("", self._text)
        asides = (word for word in self.moments["aside"] if mentions(text, [word]))
        return self.custom.topic in HAVE_ASIDES and any(not mentions(own, [word]) for word in asides)

    @cached_property
    def _has_own_moment(self) -> bool:
        """It says what is done, beyond the custom's name."""
        names = stems(" ".join(self.custom.names))
        deeds = (
            phrase
            for phrase in self.reading.phrases
            if phrase.kind in ACTIONS and phrase.dimension and not phrase.negated
        )
        return any(self.lexicon.particular(one.text, (*names, "gather", "hold")) for one in deeds)

    @property
    def _is_elsewhere(self) -> bool:
        """Lunch in a park is not the family's meal at home."""
        if self.custom.topic not in TIED_TO_A_PLACE or mentions(self._text, self.custom.names):
            return False
        settings = [one.text for one in self.reading.phrases if one.aspect == "setting" and not one.negated]
        places = self.lexicon.particular(" ".join(settings), ("home", "house", "kitchen", "table", "room", "village"))
        own = self.custom.model_dump_json(exclude={"unless", "sources"})
        open_air = self.moments["open air"]
        is_as_good = self.custom.topic == "dining" and all(mentions(text, open_air) for text in (own, *settings))
        return bool(places) and places.isdisjoint(stems(own)) and not is_as_good

    def _has_its_people(self, entry: Entry) -> bool:
        """The priest's robes need a priest in the prompt, and the women's saris a prompt that is not of men alone."""
        if entry.check.dimension != "identity" or not self.reading.has_people:
            return True
        roles = [self._people_in(text, ROLES) for text in entry.check.expect]
        if all(roles) and not entry.when:
            return any(self._says(*own) for own in roles)
        theirs = self._people_in(self._text, sorted(SEXES))
        wearers = [self._people_in(text, sorted(SEXES)) or SEXES for text in entry.check.expect]
        return not theirs or any(own & theirs for own in wearers)

    def _people_in(self, text: str, kinds: Sequence[str]) -> set[str]:
        return {kind for kind in kinds if mentions(text, self.moments[kind])}

    def _nearest(self, entries: list[Entry]) -> list[Entry]:
        """By meaning: a prompt may have no moment of its own, or say it in other words than those of `when`."""
        if not entries:
            return []
        [own] = vectors([self.reading.scene])
        cosines = [(stored_vectors(entry.check.expect) @ own).max().round(3) for entry in entries]
        return [entries[cosines.index(max(cosines))]] if max(cosines) >= self._near_enough else []

    @property
    def _near_enough(self) -> float:
        language = self.reading.request.language
        if language != ENGLISH:
            only_names_it = self._is_named and is_tagged(language) and not self._has_own_moment
            return -1 if only_names_it else NEAR_IN_MEANING
        return NEAR_TO_ITS_MOMENT if self._has_own_moment else -1
