"""An Optuna search on the validation F1. Its state is the trials' folders and one JSON file."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import optuna
from hydra.core.override_parser.types import IntervalSweep, Override
from optuna.distributions import (
    BaseDistribution,
    CategoricalDistribution,
    FloatDistribution,
    IntDistribution,
)
from pydantic import PositiveInt

from crackseg.arguments import explained
from crackseg.errors import CracksegError
from crackseg.files import read_json, write_json
from crackseg.launch.composing import parse
from crackseg.launch.launching import Job
from crackseg.settings import Section

TRIALS_FILE = ".trials.json"


class Search(Section):
    trials: PositiveInt
    at_once: PositiveInt
    space: list[str]


def run_search(
    folder: Path,
    config: dict[str, Any],
    seed: int,
    fixed: list[str],
    swept: list[Override],
    plan: Callable[[str, list[str]], Job],
    launch: Callable[[list[Job]], None],
) -> list[Job]:
    with explained("search"):
        search = Search.model_validate(config)
    pinned = {override.key_or_group for override in parse(fixed)}
    axes = swept or [axis for axis in parse(search.space) if axis.key_or_group not in pinned]
    space = {axis.get_key_element(): _distribution(axis) for axis in axes}
    record = folder / TRIALS_FILE
    stored: Any = read_json(record) if record.exists() else {"space": repr(space), "trials": []}
    if stored["space"] != repr(space):
        raise CracksegError(
            f"{folder}: cannot resume with another search space. It was {stored['space']}."
        )
    trials: list[dict[str, Any]] = stored["trials"]

    planned: list[Job] = []
    while len(planned) < search.trials:
        numbers = range(len(planned), min(len(planned) + search.at_once, search.trials))
        while len(trials) < numbers.stop:
            trials.append(_suggest(space, trials, planned, seed + len(trials)))
        batch = [
            plan(f"trial-{n:03}", [*fixed, *(f"{key}={value}" for key, value in trials[n].items())])
            for n in numbers
        ]
        write_json(record, stored)
        launch(batch)
        planned += batch
    return planned


def _suggest(
    space: dict[str, BaseDistribution], trials: list[dict[str, Any]], done: list[Job], seed: int
) -> dict[str, Any]:
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    for params, job in zip(trials, done, strict=False):
        # A failed trial scores zero, which steers the search away from what diverges.
        f1 = job.run.read_result()["val"]["pooled"]["f1"] if job.run.is_finished else 0
        study.add_trial(optuna.trial.create_trial(params=params, distributions=space, value=f1))
    return study.ask(space).params


def _distribution(axis: Override) -> BaseDistribution:
    sweep = axis.value()
    if not isinstance(sweep, IntervalSweep):
        return CategoricalDistribution(list(axis.sweep_string_iterator()))
    assert sweep.start is not None and sweep.end is not None
    try:
        if isinstance(sweep.start, int) and isinstance(sweep.end, int):  # int(interval(...))
            return IntDistribution(sweep.start, sweep.end, log="log" in sweep.tags)
        return FloatDistribution(sweep.start, sweep.end, log="log" in sweep.tags)
    except ValueError as error:
        raise CracksegError(f"{axis.input_line}: {error}") from error
