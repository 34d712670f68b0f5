"""Choosing scales, threshold, clean-up and confidence on validation photos."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

import numpy as np
from numpy.typing import NDArray

from crackseg.errors import raise_problems
from crackseg.evaluation.counts import PixelCounts, count_pixels
from crackseg.evaluation.curves import counts_by_level
from crackseg.evaluation.metrics import pixel_scores, resample
from crackseg.imaging.arrays import Labels, Photo, Probabilities
from crackseg.inference.cleanup import level_of, make_mask
from crackseg.inference.model import Model
from crackseg.inference.scales import add_missed_cracks
from crackseg.parallel import attempt_each
from crackseg.settings import Postprocess
from crackseg.training.calibration import calibrate
from crackseg.training.store import Store

# Each in order of preference, after what a model that is fine-tuned came with.
SCALES = ((4, 16), (), (2, 4, 16))
THRESHOLDS = sorted((step / 20 for step in range(1, 20)), key=lambda t: round(abs(t - 0.5), 2))
MIN_LENGTHS = (16, 8, 24, 0)  # all keep a crack of 1 x 30 px
MIN_CONFIDENCES = (0.0, 0.3, 0.5)
# A gain in F1 below this is the noise of a small validation set, and moves no choice.
NOISE = 0.0005


@dataclass(frozen=True)
class ValidationMaps:
    """Probabilities for all validation photos, computed once and kept on disk."""

    store: Store
    folder: Path

    @classmethod
    def of(cls, store: Store, compute: Callable[[int, Photo], Probabilities]) -> Self:
        maps, entries = cls(store, Path(mkdtemp(dir=store.folder))), store.of("val")

        def write(number: int) -> None:
            np.save(maps.folder / f"{number}.npy", compute(number, store.photo(entries[number])))

        problems: dict[int, str] = {}
        list(attempt_each(write, range(len(entries)), "Validating", problems))
        raise_problems([*problems.values()][:1])
        return maps

    def __getitem__(self, number: int) -> Probabilities:
        return np.asarray(np.load(self.folder / f"{number}.npy"))

    def __iter__(self) -> Iterator[tuple[Photo, Probabilities, Labels]]:
        for number, entry in enumerate(self.store.of("val")):
            yield self.store.photo(entry), self[number], self.store.labels(entry)

    def counts_by_level(self) -> NDArray[np.int64]:
        """Photos x levels x counts."""
        return np.array([counts_by_level(levels, labels) for _, levels, labels in self])


def tune(model: Model, store: Store, wanted: Postprocess) -> tuple[Model, ValidationMaps]:
    """Fill in whatever the user left open. The maps are those of the chosen scales."""
    card = model.card
    fine = ValidationMaps.of(store, lambda _, photo: model.one_pass(photo))

    def at(scales: Sequence[int]) -> ValidationMaps:
        def widen(number: int, photo: Photo) -> Probabilities:
            return add_missed_cracks(fine[number], model.one_pass, photo, scales)

        return ValidationMaps.of(store, widen) if scales else fine

    options = (
        [card.scales] if wanted.scales is not None else [*filter(None, [card.scales]), *SCALES]
    )
    by_scales = {scales: at(scales) for scales in dict.fromkeys(options)}
    by_level = np.stack([maps.counts_by_level() for maps in by_scales.values()], axis=1)
    chosen = first_not_clearly_worse(by_level[:, :, level_of(card.threshold)])
    scales, maps = list(by_scales.items())[chosen]
    model = model.with_card(scales=scales)

    if wanted.threshold is None:
        counts = by_level[:, chosen, [*map(level_of, THRESHOLDS)]]
        model = model.with_card(threshold=THRESHOLDS[first_not_clearly_worse(counts)])
    threshold = model.card.threshold
    if wanted.min_length is None:
        cleanups = [replace(card.cleanup, min_length=length) for length in MIN_LENGTHS]
        counted = [
            [count_pixels(make_mask(levels, threshold, cleanup), labels) for cleanup in cleanups]
            for _, levels, labels in maps
        ]
        model = model.with_card(cleanup=_choose(cleanups, counted))
    examples = ((model.candidates(photo, levels, threshold), y) for photo, levels, y in maps)
    model = model.with_card(calibration=calibrate(model, examples))
    if wanted.min_confidence is None:
        limits, lenient = [card.min_confidence, *MIN_CONFIDENCES], model.with_card(min_confidence=0)
        judged = ((lenient.judge(photo, levels, threshold), y) for photo, levels, y in maps)
        counted = [
            [count_pixels(found.mask & (found.confidence >= 255 * limit), y) for limit in limits]
            for found, y in judged
        ]
        model = model.with_card(min_confidence=_choose(limits, counted))
    return model, maps


def _choose[Choice](choices: Sequence[Choice], counts: list[list[PixelCounts]]) -> Choice:
    return choices[first_not_clearly_worse(np.array(counts))]


def first_not_clearly_worse(counts: NDArray[np.int64]) -> int:
    """Of choices, given photos x choices x counts. A few odd photos must not decide for all."""
    best = int(np.nanargmax(pixel_scores(counts.sum(axis=0))["f1"]))
    f1 = pixel_scores(np.tensordot(resample(len(counts)), counts, 1))["f1"]
    least_gaps = np.nanpercentile(f1[:, [best]] - f1, 2.5, axis=0)
    return int(np.argmax(least_gaps <= NOISE))
