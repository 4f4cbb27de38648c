"""Chooses the customs that a prompt calls for, from its own country's file and its people's. The wrong custom is
worse than none."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from culturescore.inputs.countries import find_country
from culturescore.prompts.cultures import Cultures
from culturescore.prompts.english import Names, mentions, stems
from culturescore.prompts.language import ENGLISH
from culturescore.prompts.lexicon import Lexicon
from culturescore.rubrics.calling import has_words_of
from culturescore.rubrics.customs import Finder, Match, ruling_out, texts_of
from culturescore.rubrics.library import Country, Library
from culturescore.rubrics.reading import Reading
from culturescore.rubrics.schema import Custom

TOPICS_OF_THINGS = {"dress", "food", "landmarks", "homes", "markets"}  # naming one says nothing of the occasion
TOPICS_OF_KINDS = {"festivals", "dance", "music", "games"}  # one of these is never another: Diwali is not Canada Day
# A prompt that names a thing of these sorts has said what it is about: whoever bows is not drawing a bow.
SETTLED_BY = {
    "food": ("dish",),
    "dress": ("garment",),
    "landmarks": ("place",),
    "festivals": ("festival",),
    "dance": ("dance", "festival", "gesture"),
    "music": ("instrument", "gesture"),
    "games": ("gesture",),
}
RITES = {"weddings", "funerals", "religion", "family"}  # a city or a community alone never calls for one
OCCASIONS = RITES | {"festivals"}
CARRIED_ABROAD = OCCASIONS | {"dance", "music", "greetings"}
OF_A_FAMILY = {"weddings", "funerals"}  # held as its people hold them, wherever they live
OWN_RITE, OWN_CUSTOM, ANOTHERS_RITE = 6.0, 2.5, -3.0  # added to a custom's log-odds
OUTWEIGHS_A_NAME = 0.95  # a bear dance "between Christmas and New Year" is not Christmas
MAX_GUESTS = 2


class Chosen(NamedTuple):
    country: str
    custom: Custom
    is_named: bool = True


@dataclass(frozen=True)
class Folk:
    """Whose scene it is."""

    communities: frozenset[str]
    guests: tuple[str, ...]  # the other countries whose people it has, or whose file has its community
    has_hosts: bool  # the country's own people are named beside them


class Chooser:
    def __init__(self, library: Library, cultures: Cultures, lexicon: Lexicon) -> None:
        self._library, self._cultures, self._lexicon = library, cultures, lexicon
        self.finder = cache(self._finder_for)

    def _folk_of(self, reading: Reading, home: str) -> Folk:
        text = reading.in_the_picture
        communities = _besides_its_own(self._cultures.communities_in(text), home)
        peoples = self._cultures.peoples_in(text)
        guests = [code for code in peoples if code != home]
        guests = guests or [code for name in sorted(communities) if (code := self._keeper_abroad(name, home))]
        return Folk(communities, tuple(dict.fromkeys(guests))[:MAX_GUESTS], home in peoples)

    def choose(self, reading: Reading, home: str) -> list[Chosen]:
        """At home alone, unless the prompt has guests: then theirs come first, and a mixed scene gets both."""
        folk = self._folk_of(reading, home)
        at_home = self._of_country(reading, home, folk)
        named = self.finder(home).named(reading.in_the_picture)
        names_its_own = any(custom.topic in CARRIED_ABROAD - OF_A_FAMILY for custom in named)
        is_theirs = any(folk.communities & set(one.custom.communities) for one in at_home)
        if not folk.guests or names_its_own or is_theirs:
            return at_home
        brought = [one for code in folk.guests for one in self._of_country(reading, code, folk)[:1]]
        brought = [one for one in brought if self._is_carried(one, reading)]
        replaced = ({one.custom.topic for one in brought} | OF_A_FAMILY) - {"greetings"}
        return brought + [one for one in at_home if folk.has_hosts or one.custom.topic not in replaced]

    def _is_carried(self, chosen: Chosen, reading: Reading) -> bool:
        """A Mexican who dances abroad need not dance a Mexican dance, unless the prompt names it."""
        topic, finder = chosen.custom.topic, self.finder(chosen.country)
        is_meant = topic not in ("dance", "music") or chosen.custom in finder.named(reading.in_the_picture)
        return topic in CARRIED_ABROAD and is_meant

    def _finder_for(self, code: str) -> Finder:
        library = self._library
        return Finder(library.countries.get(code, Country()), library.no_custom, library.moments, self._lexicon)

    def _keeper_abroad(self, community: str, home: str) -> str | None:
        """The country with the most customs of a community that the home file does not know."""
        countries = self._library.countries.items()
        kept = Counter(code for code, one in countries for own in one.customs.values() if community in own.communities)
        is_worldwide = self._lexicon.has("faiths", community) and community not in ("Hindu", "Sikh", "Jewish", "Shinto")
        return None if home in kept or is_worldwide else max(sorted(kept), key=kept.__getitem__)

    def _of_country(self, reading: Reading, code: str, folk: Folk) -> list[Chosen]:
        """A named custom is the surer one. One found by meaning must be about something else, or beyond doubt."""
        finder, folk = self.finder(code), replace(folk, communities=_besides_its_own(folk.communities, code))
        named = [one for one in finder.named(reading.in_the_picture) if not _is_only_heard(one, reading)]
        named_topics = {one.topic for one in named}
        chosen = [Chosen(code, custom) for custom in named]
        match = self._by_meaning(finder, reading, folk) if finder.cued and reading.scene.strip() else None
        if not match or match.custom in named or self._is_doubted(match, bool(named), reading):
            return chosen
        meant = Chosen(code, match.custom, is_named=False)
        if named_topics <= TOPICS_OF_THINGS and match.custom.topic not in named_topics:
            return [*chosen, meant]
        if match.chance >= OUTWEIGHS_A_NAME and match.custom.topic not in TOPICS_OF_THINGS:
            return [meant, *(one for one in chosen if one.custom.topic in TOPICS_OF_THINGS)]
        return chosen

    def _by_meaning(self, finder: Finder, reading: Reading, folk: Folk) -> Match | None:
        """The word that rules one custom out may be its neighbour's own: who pounds fufu is not eating it."""
        log_odds = self._log_odds(finder, reading, folk)
        log_odds[:-1][self.impossible(finder, reading)] = -np.inf
        match = finder.likeliest(log_odds)
        words = ruling_out(match.custom, reading.words) if match else []
        if not match or not words:
            return match
        log_odds[finder.cued.index(match.custom)] = -np.inf
        neighbour = finder.likeliest(log_odds)
        return neighbour if neighbour and mentions(". ".join(texts_of(neighbour.custom)), words) else None

    def impossible(self, finder: Finder, reading: Reading) -> list[bool]:
        """For each cued custom. Seated elders are at no funeral, unless an English prompt speaks of a death."""
        moments = self._library.moments if reading.request.language == ENGLISH else {}
        topics = {custom.topic for custom in finder.cued} & moments.keys()
        unspoken = {topic for topic in topics if not has_words_of([topic], reading.words, moments)}
        return [custom.topic in unspoken for custom in finder.cued]

    def _log_odds(self, finder: Finder, reading: Reading, folk: Folk) -> np.ndarray:
        """What is done calls for a rite, and a community only chooses among those that are called for."""
        bare = _without(reading.scene, folk.communities)
        with_names = finder.log_odds(reading.scene, reading.words)
        is_changed = folk.communities and any(map(str.isalpha, bare))
        without_names = finder.log_odds(bare, reading.words) if is_changed else with_names
        occasion = finder.sure_topic(without_names)
        known_in = {custom.topic for custom in finder.cued if not folk.communities.isdisjoint(custom.communities)}
        weighed = []
        for custom, named, unnamed in zip(finder.cued, with_names, without_names, strict=False):
            is_a_stranger = bool(folk.communities) and custom.topic in RITES - known_in  # its own way may be another
            plain = min(named, unnamed) if is_a_stranger else unnamed
            weighed.append(plain + self._leaning(custom, occasion, folk))
        return np.array([*weighed, with_names[-1]])

    def _leaning(self, custom: Custom, occasion: str | None, folk: Folk) -> float:
        """What whose scene it is adds to a custom's log-odds. `occasion` is the topic that the deeds call for."""
        if not folk.communities.isdisjoint(custom.communities):
            if custom.topic in OCCASIONS:
                return OWN_RITE if custom.topic == occasion else 0
            return OWN_CUSTOM
        if self._kinds(custom.communities) & self._kinds(tuple(folk.communities)):
            return -np.inf
        is_anothers = custom.topic in RITES and custom.communities and (folk.communities or folk.guests)
        return ANOTHERS_RITE if is_anothers else 0

    def _kinds(self, communities: tuple[str, ...]) -> set[str]:
        """A people rules out other peoples, and a faith other faiths."""
        return {"faith" if self._lexicon.has("faiths", name.split()[0]) else "people" for name in communities}

    def _is_doubted(self, match: Match, beside_a_named_one: bool, reading: Reading) -> bool:
        custom = match.custom
        if ruling_out(custom, reading.words):
            return True
        own = texts_of(custom) if match.certain else []  # a thing that its own cues have settles nothing
        others = [one for one in reading.stated if not one.check.avoid and one.custom != custom]
        wanted = [one for one in others if not mentions(". ".join(own), [one.text])]
        if any(entry.sort in SETTLED_BY.get(custom.topic, ()) for entry in wanted):
            return True
        if custom.topic in TOPICS_OF_KINDS and any(entry.topic == custom.topic for entry in wanted):
            return True
        if custom.topic in ("dance", "music") and any(entry.names_an_unknown for entry in wanted):
            return True  # it may be what is performed
        if custom.topic == "landmarks" and self._is_elsewhere_than(custom, reading):
            return True
        return not match.certain and (beside_a_named_one or self._has_names_unknown_to(custom, reading))

    def _is_elsewhere_than(self, landmark: Custom, reading: Reading) -> bool:
        """A cathedral in Siena is not Milan's."""
        places = self._lexicon.places_in(reading.in_the_picture)
        own = self._lexicon.places_in(". ".join([landmark.about, landmark.scene.text, *landmark.names, *landmark.cues]))
        return bool(places and own) and places.isdisjoint(own)

    def _has_names_unknown_to(self, custom: Custom, reading: Reading) -> bool:
        """The hora is not Canada's nearest dance, and a tulou is not China's nearest house."""
        wanted = [phrase for phrase in reading.phrases if phrase.language == ENGLISH and not phrase.negated]
        names = {
            stem for one in wanted if one.dimension for name in one.names for stem in self._lexicon.particular(name)
        }
        return bool(names) and names.isdisjoint(stems(custom.model_dump_json(exclude={"unless", "sources"})))


def _is_only_heard(custom: Custom, reading: Reading) -> bool:
    """Music that is named outside every phrase, in a scene that has people doing something else."""
    within = (one.text for one in reading.phrases if one.kind and not one.left_out)
    has_deeds = any(one.verb for one in reading.phrases)
    return custom.topic == "music" and has_deeds and not mentions(" ".join(within), custom.names)


def _besides_its_own(communities: Iterable[str], code: str) -> frozenset[str]:
    """Moroccans are a community in France, and not in Morocco."""
    return frozenset(name for name in communities if find_country(name) != code)


def _without(text: str, names: frozenset[str]) -> str:
    for _, name, _, _ in list(Names((name, True) for name in names).around(text)):
        text = text.replace(f"{name} ", "").replace(name, "")
    return text
