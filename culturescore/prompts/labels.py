"""What the tagger says of each word. training/README.md says what each label means."""

from typing import Literal, NamedTuple, get_args

Kind = Literal["who", "clothes", "act", "acts", "event", "place", "thing", "hour", "offscreen"]
Role = Literal["plain", "verb", "passive", "person"]
NameSort = Literal["dish", "garment", "place", "dance", "instrument", "festival", "object"]  # a game is a "dance"
EDGES = OUTSIDE, FIRST, LATER = 0, 1, 2
KINDS: tuple[Kind, ...] = get_args(Kind)
ROLES: tuple[Role, ...] = get_args(Role)
NEGATED = False, True
NAME_SORTS: tuple[NameSort, ...] = get_args(NameSort)
LABELS = EDGES, KINDS, ROLES, NEGATED, (None, *NAME_SORTS)  # each word gets one of each
ACTIONS: tuple[Kind, ...] = "act", "acts"


class Certainty(NamedTuple):
    """The tagger's chances for one span."""

    within: float = 1.0  # that its least sure word is in a phrase
    mostly: float = 1.0  # the same, on average
    start: float = 1.0  # that a phrase begins where it does
    whole: float = 1.0  # that it is one phrase
    end: float = 1.0  # that it goes no further
    kind: float = 1.0
    seen: float = 1.0  # that it is not off the screen
    stance: float = 1.0  # that it is wanted, or that it is ruled out


# What the sorter says of a whole clause. The scene comes first.
Sort = Literal["scene", "filming", "sound", "looks", "instruction", "denial"]
SORTS: tuple[Sort, ...] = get_args(Sort)


class Sorted(NamedTuple):
    sort: Sort
    scene: float  # the chance that the clause is of the scene
