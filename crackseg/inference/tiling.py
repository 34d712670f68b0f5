"""Running a network over a photo of any size, a window at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Annotated, NamedTuple, Self

import cv2
import numpy as np
from pydantic import Field

from crackseg.imaging.arrays import Photo, Probabilities
from crackseg.parallel import threaded

# Neighbouring windows fade into each other over this many pixels. That hides what difference is
# left for networks that see further than their margin.
FADE = 16


@dataclass(frozen=True)
class Tiling:
    stride: Annotated[int, Field(ge=1, le=1024)]  # sides must be multiples of this
    margin: Annotated[int, Field(ge=0, le=4096)]  # context around the part that is kept
    window: Annotated[int, Field(ge=1, le=16384)]  # the longest side given to the network
    fixed: bool = False  # the network takes whole windows only

    @classmethod
    def of_size(cls, side: int) -> Self:
        return cls(stride=1, margin=max(FADE // 2, side // 8), window=side, fixed=True)


class _Span(NamedTuple):
    """Along one axis: the network sees `seen`, of which `kept` is used."""

    seen: slice
    kept: slice

    @property
    def kept_in_window(self) -> slice:
        return slice(self.kept.start - self.seen.start, self.kept.stop - self.seen.start)


def run_tiled(
    network: Callable[[Photo], Probabilities], photo: Photo, tiling: Tiling, threads: int = 1
) -> Probabilities:
    """Windows start on multiples of the stride, so they pool the same pixels as the whole photo."""
    windows = list(product(_spans(photo.shape[0], tiling), _spans(photo.shape[1], tiling)))

    def run(window: tuple[_Span, _Span]) -> Probabilities:
        rows, columns = window
        pixels = _pad(
            photo[rows.seen, columns.seen], tiling.window if tiling.fixed else tiling.stride
        )
        return network(pixels)[rows.kept_in_window, columns.kept_in_window]

    result = np.empty(photo.shape[:2], np.uint8)
    outputs = threaded(run, windows, min(threads, len(windows)))
    for (rows, columns), kept in zip(windows, outputs, strict=True):
        target = result[rows.kept, columns.kept]
        if rows.kept.start:
            _fade_in(kept, target)
        if columns.kept.start:
            _fade_in(kept.T, target.T)
        target[:] = kept
    return result


def _spans(length: int, tiling: Tiling) -> list[_Span]:
    """As few windows as fit, of nearly equal size."""
    stride = tiling.stride
    margin = math.ceil(tiling.margin / stride) * stride
    inner = max(stride, 2 * FADE, (tiling.window - 2 * margin) // stride * stride)
    count = 1 if length <= tiling.window else math.ceil((length - 2 * margin) / inner)
    step = math.ceil((length - 2 * margin) / count / stride) * stride
    cuts = [0, *(margin + step * index for index in range(1, count)), length]
    return [
        _Span(
            seen=slice(max(0, start - margin), min(length, stop + margin)),
            kept=slice(max(0, start - FADE // 2), min(length, stop + FADE // 2)),
        )
        for start, stop in pairwise(cuts)
    ]


def _pad(pixels: Photo, stride: int) -> Photo:
    # Black would draw a dark edge, which is what a crack looks like.
    below, right = -pixels.shape[0] % stride, -pixels.shape[1] % stride
    return np.asarray(cv2.copyMakeBorder(pixels, 0, below, 0, right, cv2.BORDER_REPLICATE))


def _fade_in(new: Probabilities, old: Probabilities) -> None:
    weight = (np.arange(FADE, dtype=np.float32)[:, None] + 0.5) / FADE
    new[:FADE] = np.rint(new[:FADE] * weight + old[:FADE] * (1 - weight))
