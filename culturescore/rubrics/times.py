"""Holds a period against the present day, and a season against the others."""

from dataclasses import replace

from culturescore.prompts.wording import hour
from culturescore.rubrics.stated import Entry, slug
from culturescore.scoring import Presence

# Spring and summer look too much alike to count against each other.
OTHER_SEASONS = {
    "spring": ("autumn", "winter"),
    "summer": ("autumn", "winter"),
    "autumn": ("spring", "summer", "winter"),
    "winter": ("spring", "summer", "autumn"),
}
_RIVALS = {(hour(season),): tuple(map(hour, others)) for season, others in OTHER_SEASONS.items()}


def in_their_time(entries: list[Entry], period: str | None) -> list[Entry]:
    """Under a period, a landmark is asked for as it was. The files describe it as it is now, perhaps a ruin."""
    entries = [_against_other_seasons(entry) for entry in entries]
    if not period:
        return entries
    wanted = [entry for entry in entries if not entry.check.avoid]
    landmarks = [entry for entry in wanted if _is_a_landmark(entry)]
    names = [entry.name for entry in landmarks if entry.name]
    instead: tuple[str, ...]
    if names:
        expect, instead = f"{names[0]} as it was in {period}", (f"{names[0]} today", f"the ruins of {names[0]}")
    else:
        expect, instead = f"a scene set in {period}", ("a scene in the present day",)
    then = Presence(id=slug(period), dimension="context", origin="prompt", expect=(expect,), instead=instead)
    return [*(entry for entry in entries if entry not in landmarks), Entry(then, text=period)]


def _is_a_landmark(entry: Entry) -> bool:
    contrast = entry.check.contrast
    is_a_named_place = contrast and contrast.category == "place" and (entry.name or "").split(" ")[-1][:1].isupper()
    return entry.topic == "landmarks" or (entry.topic is None and bool(is_a_named_place))


def _against_other_seasons(entry: Entry) -> Entry:
    if isinstance(entry.check, Presence) and entry.check.expect in _RIVALS:
        return replace(entry, check=replace(entry.check, instead=_RIVALS[entry.check.expect]))
    return entry
