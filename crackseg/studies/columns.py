"""The figures that a study's tables can show, each with its definition."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from crackseg.evaluation.lines import WIDTH_CLASSES
from crackseg.evaluation.metrics import Scores, plain
from crackseg.evaluation.tally import Tally


@dataclass(frozen=True, kw_only=True)
class Column:
    header: str
    note: str = ""  # with {tolerance} and {size} to fill in
    decimals: int | None = 3  # None for three significant digits
    unit: float = 1  # what a 1 in the table stands for
    best: Callable[[list[float]], float] | None = max

    def format(self, figure: float) -> str:
        figure, decimals = figure / self.unit, self.decimals
        if decimals is None:
            decimals = max(0, 2 - math.floor(math.log10(figure or 1)))
        return f"{figure:.{decimals}f}"


@dataclass(frozen=True, kw_only=True)
class Score(Column):
    """From the counts of the test photos."""

    group: Callable[[Tally, Scores], dict[str, Scores]]
    name: str

    def resampled(self, tally: Tally, weights: Scores) -> Scores:
        return self.group(tally, weights).get(self.name, np.full(len(weights), np.nan))

    def of(self, tally: Tally) -> float | None:
        return plain(self.resampled(tally, np.ones((1, len(tally))))[0])


_POOLED = "Pixel counts are pooled over the test photos, unless a column says per image."
_PER_IMAGE = "Per image: the mean of the photos' own scores."
_NOT_BLIND = "† The threshold is chosen on the test photos."
_LINES = (
    "Line scores count pixels of centre line, within 4 px of the other mask or 1/400 of the "
    "photo's longer side."
)
_BY_PIXEL = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "crack_iou": "IoU",
    "miou": "mIoU",
    "pixel_accuracy": "Pixel accuracy",
    "mean_pixel_accuracy": "Mean pixel accuracy",
}
_MATCHED = {"precision": "precision", "recall": "recall", "f1": "F1"}
_OVER_THRESHOLDS = {
    "ods": ("ODS†", f"ODS: the best pooled F1 at one threshold, without clean-up. {_NOT_BLIND}"),
    "image_ods": (
        "ODS per image†",
        f"ODS per image: the best mean of the photos' F1 at one threshold. {_NOT_BLIND}",
    ),
    "ois": ("OIS†", f"OIS: the mean of each photo's F1 at its own best threshold. {_NOT_BLIND}"),
    "ap": ("AP", "AP: the area under the pooled precision-recall steps."),
}

BY_WIDTH = {
    "recall_" + re.sub(r"\W+", "_", widths): Score(
        header=f"Recall {widths}",
        note=f"Recall by width is of the labelled centre line, by the label's width. {_LINES}",
        group=Tally.recall_by_width,
        name=widths,
    )
    for widths in WIDTH_CLASSES
}

# Each lies between 0 and 1.
SHARES = {
    **{
        name: Score(header=header, note=_POOLED, group=Tally.pooled, name=name)
        for name, header in _BY_PIXEL.items()
    },
    **{
        name: Score(header=header, note=note, group=Tally.over_thresholds, name=name)
        for name, (header, note) in _OVER_THRESHOLDS.items()
    },
    **{
        f"image_{name}": Score(
            header=f"{header} per image", note=_PER_IMAGE, group=Tally.per_image, name=name
        )
        for name, header in _BY_PIXEL.items()
    },
    **{
        f"tolerant_{name}": Score(
            header=f"Tolerant {header}",
            note="Tolerant: pooled; a pixel within {tolerance:g} px of the other mask is a hit.",
            group=Tally.tolerant,
            name=name,
        )
        for name, header in _MATCHED.items()
    },
    **{
        f"line_{name}": Score(header=f"Line {header}", note=_LINES, group=Tally.by_line, name=name)
        for name, header in _MATCHED.items()
    },
    "cl_iou": Score(
        header="clIoU",
        note="clIoU: the IoU of the centre lines, within 4 px.",
        group=Tally.by_line,
        name="cl_iou",
    ),
    **BY_WIDTH,
}

SCORES = SHARES | {
    name: Score(header=header, decimals=2, best=min, group=Tally.by_line, name=name)
    for name, header in (
        ("false_cracks_per_photo", "False cracks per photo"),
        ("pieces_per_crack", "Pieces per crack"),
    )
}

TRAINING = {
    "steps": Column(header="Steps", decimals=0, best=None),
    "epochs": Column(header="Epochs", decimals=0, best=None),
    "best_epoch": Column(header="Best epoch", decimals=0, best=None),
    "minutes": Column(
        header="Minutes",
        note="Minutes of training include validation, but not decoding or export.",
        decimals=1,
        best=None,
    ),
    "val_f1": Column(header="Val F1", note="Val F1 is that of the exported model."),
    "late_gain": Column(
        header="Late gain",
        note="Late gain: what the last quarter of the steps added to the best validation F1.",
        best=None,
    ),
}

COSTS = {
    "weights": Column(header="Weights (M)", decimals=None, unit=1e6, best=min),
    "flops": Column(
        header="GFLOPs",
        note="FLOPs are of one pass over {size} px, by torch's counter: a multiply-add is two.",
        decimals=None,
        unit=1e9,
        best=min,
    ),
    "speed": Column(
        header="MP/s",
        note="MP/s is from photo to probabilities at {size} px, with all of the model's passes.",
        decimals=None,
    ),
}

COLUMNS: dict[str, Column] = {**SCORES, **TRAINING, **COSTS}
