"""Finding gaps that are too wide for a network, in smaller copies of the photo."""

from collections.abc import Callable, Sequence
from typing import Annotated

import cv2
import numpy as np
from pydantic import AfterValidator, Field

from crackseg.imaging.arrays import Photo, Probabilities
from crackseg.imaging.photos import as_grey
from crackseg.imaging.pieces import find_pieces

# A network marks a hairline about three pixels wide at any scale, so anything narrower than this
# in a smaller copy may be a thin crack, which that copy would fatten.
MIN_WIDTH_PX = 5
# A coarse finding stands where the finer ones cover less than this share of it, nearby.
MISSED_BELOW, NEARBY_PX = 0.6, 9
MIN_SIDE_PX = 24
# In a smaller copy, a stain along a crack or a blot of paint often passes for a gap.
SURE = 200  # of 255
MIN_CONTRAST, SURFACE_PX = 0.17, 41  # against the sound surface in a square of this side
MIN_LENGTH_PX = 32

Scales = Annotated[
    tuple[Annotated[int, Field(ge=2, le=1024)], ...],
    AfterValidator(lambda factors: tuple(sorted(set(factors)))),
]

_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (MIN_WIDTH_PX,) * 2)


def add_wide_cracks(
    probabilities: Probabilities,
    network: Callable[[Photo], Probabilities],
    photo: Photo,
    scales: Sequence[int],
) -> Probabilities:
    """To the map of a photo at full size. `scales` are rising factors to shrink the photo by."""
    height, width = photo.shape[:2]
    for scale in scales:
        if min(height, width) < scale * MIN_SIDE_PX:
            break
        size = round(width / scale), round(height / scale)
        photo = _shrunk(photo, size)
        if (gaps := _gaps(photo, network(photo))).any():
            added = cv2.resize(_missed(gaps, _shrunk(probabilities, size)), (width, height))
            probabilities = np.maximum(probabilities, added, out=added)
    return probabilities


def _shrunk(pixels: Photo, size: tuple[int, int]) -> Photo:
    # Halving is several times faster than any other factor of OpenCV's area filter.
    while pixels.shape[1] > 3 * size[0] // 2:
        half = pixels.shape[1] // 2, pixels.shape[0] // 2
        pixels = np.asarray(cv2.resize(pixels, half, interpolation=cv2.INTER_LINEAR))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR))


def _gaps(photo: Photo, levels: Probabilities) -> Probabilities:
    """The part of a smaller copy's map that is wide, long, sure and unlike its surroundings."""
    if levels.max() < SURE:
        return np.zeros_like(levels)
    grey, is_sound, box = as_grey(photo), levels < SURE // 4, (SURFACE_PX,) * 2
    sums = [cv2.boxFilter(a, cv2.CV_32F, box) for a in (grey * is_sound, is_sound.view(np.uint8))]
    stands_out = np.abs(grey * sums[1] - sums[0]) >= MIN_CONTRAST * sums[0]
    wide = cv2.morphologyEx(levels * stands_out, cv2.MORPH_OPEN, _DISC)
    pieces = find_pieces(wide >= SURE, MIN_WIDTH_PX)
    cores = pieces.painted(np.uint8(255) * (pieces.diagonals() >= MIN_LENGTH_PX))
    return np.minimum(levels, cv2.dilate(cores, _DISC))


def _missed(coarse: Probabilities, fine: Probabilities) -> Probabilities:
    covered, claimed = (cv2.blur(levels, (NEARBY_PX,) * 2) for levels in (fine, coarse))
    return np.asarray(coarse * (covered < np.float32(MISSED_BELOW) * claimed), np.uint8)
