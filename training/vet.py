"""Fits the vetter's weights on the labelled checks, and measures them on prompts that the fit did not see."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import mannwhitneyu

from culturescore.inputs.clips import as_typed
from culturescore.records import digest
from culturescore.rubrics.book import RubricBook
from culturescore.rubrics.signs import Signs
from culturescore.rubrics.stated import Entry
from culturescore.rubrics.vetting import BIAS, FORMAT, Source, Weights, risk_of, source_of, vetted
from culturescore.storage.locations import VETTER, data_folder

LABELLED = Path(__file__).with_name("checks.jsonl")
FAULT_OF = {"+": 0, "D": 0.3, "W": 1, "G": 1, "L": 1}  # good, doubtful, wrong, garbled, about looks
FOLDS = 5
SHRINKAGE = 1.0


class Case(NamedTuple):
    entry: Entry
    signs: Signs
    marks: str  # one from each labeller

    def share(self, marks: str) -> float:
        return sum(mark in marks for mark in self.marks) / len(self.marks)


def read_prompts() -> Iterator[tuple[int, list[Case]]]:
    """Each prompt's fold, and those of its checks that are still made as they were when they were labelled."""
    composer = RubricBook().composer
    for row in map(json.loads, LABELLED.read_text("utf-8").splitlines()):
        reading = composer.read(as_typed(row["prompt"]), row["country"], row.get("negative_prompt"))
        signs = composer.signs(reading, row["country"])
        entries = composer.candidates(reading, row["country"]).entries
        named = {"NO " * entry.check.avoid + entry.check.expect[0]: entry for entry in reversed(entries)}
        cases = [Case(one, signs.of(one), row["checks"][text]) for text, one in named.items() if text in row["checks"]]
        yield int(digest(row["prompt"]), 16) % FOLDS, cases


def fit(cases: Sequence[Case]) -> Weights:
    """A logistic regression."""
    names = sorted({name for case in cases for name, value in case.signs.items() if value})
    table = np.array([[1, *(case.signs.get(name, 0) for name in names)] for case in cases], float)
    faults = np.array([np.mean([FAULT_OF[mark] for mark in case.marks]) for case in cases])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds, shrunk = table @ weights, np.array([0, *weights[1:]])
        value = (np.logaddexp(0, log_odds) - faults * log_odds).sum() + SHRINKAGE * shrunk @ shrunk / 2
        return value, table.T @ (expit(log_odds) - faults) + SHRINKAGE * shrunk

    weights = minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip([BIAS, *names], weights.round(2).tolist(), strict=True))


def fit_each(cases: Sequence[Case]) -> dict[Source, Weights]:
    return {source: fit([one for one in cases if source_of(one.entry) == source]) for source in get_args(Source)}


def held_out(prompts: list[tuple[int, list[Case]]]) -> Iterator[tuple[Case, float, bool]]:
    """Each check with its risk, by weights that were fitted without its prompt, and whether it is then asked."""
    for fold in range(FOLDS):
        weights = fit_each([case for own, cases in prompts if own != fold for case in cases])
        for cases in (cases for own, cases in prompts if own == fold):
            risks = [risk_of(case.signs, weights[source_of(case.entry)]) for case in cases]
            kept, _ = vetted([case.entry for case in cases], risks)
            yield from ((case, risk, case.entry in kept) for case, risk in zip(cases, risks, strict=True))


def measure(prompts: list[tuple[int, list[Case]]]) -> None:
    results = list(held_out(prompts))
    for source in get_args(Source):
        own = [(case, risk, is_kept) for case, risk, is_kept in results if source_of(case.entry) == source]
        risks, kept = np.array([risk for _, risk, _ in own]), np.array([is_kept for *_, is_kept in own])
        good, bad = (np.array([case.share(marks) for case, *_ in own]) for marks in ("+", "WGL"))
        faulty, sound = risks[bad > 0], risks[good == 1]
        auroc = mannwhitneyu(faulty, sound).statistic / len(faulty) / len(sound)
        print(f"{source}: {len(own)} checks, {bad.mean():.1%} faulty, AUROC {auroc:.2f}.", end=" ")
        print(
            f"It keeps {kept @ good / good.sum():.0%} of the good ones and {kept @ bad / bad.sum():.0%} of the faulty"
        )


def main() -> None:
    prompts = list(read_prompts())
    measure(prompts)
    weights = fit_each([case for _, cases in prompts for case in cases])
    (data_folder() / VETTER).write_text(json.dumps({"format": FORMAT, "weights": weights}, indent=1) + "\n")


if __name__ == "__main__":
    main()
