"""Augmentation at test time: the mean of a network's maps over changed copies of a photo."""

from collections.abc import Callable, Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from crackseg.imaging.arrays import Photo, Probabilities
from crackseg.inference.resizing import resize_pixels

Zooms = Annotated[
    tuple[Annotated[float, Field(ge=0.25, le=2)], ...], Field(min_length=1, max_length=8)
]


def mean_over_flips(network: Callable[[Photo], Probabilities], window: Photo) -> Probabilities:
    total = network(window).astype(np.uint16)
    for axes in (0,), (1,), (0, 1):
        total += np.flip(network(np.ascontiguousarray(np.flip(window, axes))), axes)
    return ((total + 2) // 4).astype(np.uint8)


def mean_over_zooms(
    network: Callable[[Photo], Probabilities], photo: Photo, zooms: Sequence[float]
) -> Probabilities:
    height, width = photo.shape[:2]
    total = np.zeros((height, width), np.uint16)
    for zoom in zooms:
        size = max(1, round(height * zoom)), max(1, round(width * zoom))
        total += resize_pixels(network(resize_pixels(photo, size)), (height, width))
    return ((total + len(zooms) // 2) // len(zooms)).astype(np.uint8)
