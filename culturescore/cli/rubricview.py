"""One prompt's rubric in the terminal, with how the prompt was read."""

from culturescore.cli.output import out, plain, table
from culturescore.cli.runview import role_of
from culturescore.inputs.countries import country_name
from culturescore.records import WHOLE, Reason, shares_of
from culturescore.rubrics.library import Library
from culturescore.scoring import Check, Rubric
from culturescore.scoring.languages import WELL_KNOWN, language_name
from culturescore.scoring.speech import Welcome
from culturescore.statistics.grouping import grouped

REASONS: dict[Reason, str] = {
    "filming": "Camera, style or quality",
    "sound": "Sound",
    "speech": "Speech",
    "writing": "Words on the screen",
    "looks": "Looks, which are never judged",
    "instruction": "An instruction to the generator",
    "setting": "A title or a setting",
    "offscreen": "Out of the picture",
    "unseen": "Nothing to see was found",
    "unread": "Unchecked: not put into English",
    "denial": "Ruled out, but not read as a list",
    "unsure": "Too unsure to ask",
    "surplus": "Too many things to avoid",
}


def show_rubric(rubric: Rubric, prompt: str, code: str, library: Library) -> None:
    out.print(plain(f"{prompt} ({country_name(code)})", "bold"))
    _show_checks(rubric)
    for name in rubric.customs:
        owner, _, custom = name.rpartition("/")
        out.print(plain(f"Custom {name}: {library.countries[owner or code].customs[custom].about}"))
    if rubric.flags:
        out.print(plain("Flagged if seen: " + "; ".join(flag.shows for flag in rubric.flags)))
    _show_languages(rubric, code)
    for assumed in rubric.assumed:
        out.print(plain(f"Read “{assumed.typed}” as “{assumed.meant}”."))
    _show_left_out(rubric)
    if not rubric.tests_culture:
        out.print("No check is cultural, so a clip for this prompt is untested: it gets adherence, and no score.")
    if rubric.prompt_only:
        out.print(f"{country_name(code)} has no country file, so only the prompt is checked.")
    out.print(f"Looks and sound are not scored. Rubric {rubric.hash}", style="dim")


def _show_languages(rubric: Rubric, code: str) -> None:
    welcome = Welcome.of(rubric, code).languages & WELL_KNOWN
    foreign = WELL_KNOWN - welcome
    if len(welcome) <= len(foreign):
        but = f" (not {_names(welcome)})" if welcome else ""
        out.print(f"Flagged if heard: speech in a well-known foreign language{but}")
    elif foreign:
        out.print(f"Flagged if heard: speech in {_names(foreign)}")


def _names(languages: frozenset[str]) -> str:
    return ", ".join(sorted(map(language_name, languages)))


def _show_checks(rubric: Rubric) -> None:
    checks = table("Dimension", "Check", "Expects any of", "And not, in its place", numbers=("Weight",))
    for check in rubric.checks:
        lists = plain(_expected(check)), plain("\n".join(check.instead))
        checks.add_row(check.dimension.title(), role_of(check), *lists, f"{check.weight:g}", end_section=True)
    if rubric.checks:
        out.print(checks)


def _expected(check: Check) -> str:
    lines = [f"{'no sign of ' * check.avoid}{thing}" for thing in check.expect]
    lines += [f"and also {thing}" for thing in check.also] + [f"then {thing}" for thing in check.then]
    if check.part != WHOLE:
        lines.append("(from {:.0%} to {:.0%} of the clip)".format(*shares_of(check.part)))
    return "\n".join(lines)


def _show_left_out(rubric: Rubric) -> None:
    left_out = table("Left out", "Why")
    for reason, own in grouped(rubric.left_out, lambda one: one.reason).items():
        left_out.add_row(plain("; ".join(dict.fromkeys(one.text for one in own))), REASONS[reason])
    if rubric.left_out:
        out.print(left_out)
