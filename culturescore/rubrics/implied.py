"""The checks that a prompt's customs imply. What the prompt says outranks them."""

from dataclasses import dataclass, replace

from culturescore.prompts.english import mentions, stems
from culturescore.prompts.language import ENGLISH, is_tagged
from culturescore.prompts.lexicon import Lexicon
from culturescore.records import DIMENSIONS
from culturescore.rubrics.atlas import ASPECT_OF_ONE_THING, CATEGORY_OF_TOPIC
from culturescore.rubrics.choosing import TOPICS_OF_THINGS, Chosen
from culturescore.rubrics.library import Library
from culturescore.rubrics.narrowing import Narrowing
from culturescore.rubrics.reading import Reading
from culturescore.rubrics.schema import Custom
from culturescore.rubrics.stated import Entry, entry_for
from culturescore.scoring import Presence
from culturescore.scoring.evidence import Category
from culturescore.statistics.grouping import grouped

MAX_IMPLIED = 5
AT_A_MEAL = {"sit", "gather"}  # people who do this at one will eat it
# Beside a custom, any other unknown name is likely that custom's or one of its parts', and its checks stand for it.
TOLD_BY_NAME = {"dish", "garment", "place", "instrument"}
OUTRANKED_ASPECTS = {"dress", "food", "greeting", "eating", "setting"}  # a prompt that gives its own is held to that
NO_RIVALS = "village town first usual ordinary daily main morning evening it"  # these give no dish or setting
LEFT_AT_HOME = {"setting", "script"}  # a custom that is kept abroad has another country's streets and signs
TOPICS_OF_BACKDROPS = {"homes", "markets"}  # behind another custom, little of them need be seen
TOPICS_OF_PLACES = TOPICS_OF_BACKDROPS | {"landmarks", "signs"}
TOPICS_WITH_PEOPLE = {"greetings", "weddings", "dress", "dance", "games"}


@dataclass(frozen=True)
class ImpliedChecks:
    """For one prompt."""

    reading: Reading
    country: str
    library: Library
    lexicon: Lexicon

    def entries(self, customs: list[Chosen], *, outranked: bool) -> list[Entry]:
        """The prompt's own, then its customs'.

        `outranked` is False for the suite's prompts, whose wording is made for their custom.
        """
        implied: list[Entry] = []
        foremost = [one for one in customs if one.custom.topic not in TOPICS_OF_BACKDROPS] or customs
        for alike in grouped(foremost, lambda one: one.custom.topic).values():
            own = [self._of(chosen, outranked) for chosen in alike]
            for entries in [_either_way(own)] if len({one.country for one in alike}) > 1 else own:
                taken = {entry.aspect for entry in implied} - {None}
                implied += [entry for entry in entries if entry.aspect not in taken]
        if not outranked:
            return self.reading.stated + implied
        stated = [one for one in self.reading.stated if not one.custom or self._narrowing(one.custom).allows(one)]
        if any(one.custom.topic not in TOPICS_OF_THINGS for one in customs) and implied:
            stated = [one for one in stated if not one.is_guessed or one.sort in TOLD_BY_NAME]
        return stated + implied[:MAX_IMPLIED]

    def _of(self, chosen: Chosen, outranked: bool) -> list[Entry]:
        custom, entries = chosen.custom, []
        for dimension, _, spec in custom.checks():
            entry = entry_for(
                spec, dimension, "custom", f"{custom.id}-{dimension}", self.library, custom, chosen.country
            )
            is_said = any(set(entry.check.expect) <= set(one.check.expect) for one in self._wanted)
            is_left = chosen.country != self.country and entry.aspect in LEFT_AT_HOME
            if not (is_said or is_left or (outranked and self._is_outranked(entry, custom))):
                entries.append(self._tied_to_its_thing(entry))
        return self._narrowing(custom).called_for(entries) if outranked else entries

    def _narrowing(self, custom: Custom) -> Narrowing:
        return Narrowing(self.reading, custom, self.library.moments, self.lexicon)

    @property
    def _wanted(self) -> list[Entry]:
        return [entry for entry in self.reading.stated if not entry.check.avoid]

    def _tied_to_its_thing(self, entry: Entry) -> Entry:
        """If the dance is not Odissi, a costume much like Odissi's earns nothing."""
        for named in self._wanted if entry.topic in ASPECT_OF_ONE_THING else ():
            needs_as_many_people = named.check.dimension != "context" or entry.check.dimension == "context"
            is_its_thing = named.custom is entry.custom or named.sort == CATEGORY_OF_TOPIC[entry.topic or ""]
            if is_its_thing and needs_as_many_people:
                return replace(entry, check=replace(entry.check, requires=named.check.id))
        return entry

    def _is_outranked(self, entry: Entry, custom: Custom) -> bool:
        if entry.check.then:  # a prompt that does not ask for both steps commonly gets one
            return True
        phrases = self.reading.phrases
        has_deeds = any((one.dimension == "behavior" or " being " in one.thing) and not one.negated for one in phrases)
        language = self.reading.request.language
        may_be_unread = not is_tagged(language) or (bool(entry.when) and language != ENGLISH)
        if entry.check.dimension != "context" and not (self.reading.has_people or has_deeds or may_be_unread):
            nobody = any(phrase.negated and phrase.thing == "a person" for phrase in phrases)
            if nobody or (custom.context and custom.topic not in TOPICS_WITH_PEOPLE):
                return True
        is_of_a_meal = custom.topic in ("food", "dining") or entry.aspect == "eating"
        if (
            entry.check.dimension == "behavior"
            and is_of_a_meal
            and (entry.aspect == "eating" or not entry.when)
            and self._does_otherwise(entry)
        ):
            return True
        if custom.topic in ASPECT_OF_ONE_THING and self._names_another(CATEGORY_OF_TOPIC[custom.topic], entry):
            return True
        if entry.aspect not in OUTRANKED_ASPECTS or (entry.aspect == "setting" and custom.topic in TOPICS_OF_PLACES):
            return False
        rivals = [one for one in self._wanted if one.aspect == entry.aspect]
        return any(one.check.instead or not self._agrees(one.text, entry, custom) for one in rivals)

    def _agrees(self, text: str, entry: Entry, custom: Custom) -> bool:
        """It names the custom ("at a Shinto wedding"), or says a part of the check ("an ice hole") or of its cues."""
        words = [*entry.check.expect, *custom.communities, *custom.cues, custom.about, NO_RIVALS]
        own = [*stems(" ".join(words)), *(word for word in stems(text) if self.lexicon.has("idle", word))]
        return mentions(text, custom.names) or not self.lexicon.particular(text, own)

    def _names_another(self, category: Category, entry: Entry) -> bool:
        """A custom may go by the names of several dishes or garments, and the prompt has said which."""
        others = (one for one in self._wanted if not one.custom and one.name != entry.name)
        return any(one.sort == category and one.aspect == entry.aspect for one in others)

    def _does_otherwise(self, entry: Entry) -> bool:
        """Whoever cooks a dish is not eating it, and whoever eats it is not making it."""
        deeds = [phrase for phrase in self.reading.phrases if phrase.verb and not phrase.negated]
        verbs = [phrase.verb for phrase in deeds if phrase.verb]
        if entry.aspect == "eating":
            meanwhile = stems(" ".join(word for one in deeds for word in one.text.split() if word.endswith("ing")))
            eats = any(self.lexicon.has("consuming", verb) for verb in (*verbs, *meanwhile))  # "sits eating"
            may_do_more = self.reading.request.language != ENGLISH or entry.topic == "food"
            others = [verb for verb in verbs if not self.lexicon.has("idle", verb) and verb not in AT_A_MEAL]
            is_a_meal = bool(entry.when) or not AT_A_MEAL.intersection(verbs)
            return not eats and (may_do_more or bool(others) or not is_a_meal)
        return entry.topic == "food" and not any(self.lexicon.has("making", verb) for verb in verbs)


def _either_way(of_each: list[list[Entry]]) -> list[Entry]:
    """A scene of two cultures may follow either. So it is asked only what both ask, and either's way is right."""
    shared = []
    for dimension in DIMENSIONS:
        sides = [[one for one in own if one.check.dimension == dimension and not one.check.avoid] for own in of_each]
        if all(sides):
            first = sides[0][0].check
            expect = tuple(dict.fromkeys(text for side in sides for text in side[0].check.expect))
            contrast = first.contrast if first.contrast and first.contrast.category == "gesture" else None
            either = Presence(id=first.id, dimension=dimension, origin="custom", expect=expect, contrast=contrast)
            either = replace(either, aspect=first.aspect, weight=first.weight, cultural=first.cultural)
            shared.append(replace(sides[-1][0], check=either))
    return shared
