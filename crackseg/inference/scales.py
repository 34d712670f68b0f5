"""What a network finds only in smaller copies of a photo: wide gaps, and cracks lost in texture."""

from collections.abc import Callable, Sequence
from typing import Annotated

import cv2
import numpy as np
from pydantic import AfterValidator, Field

from crackseg.imaging.arrays import Mask, Photo, Probabilities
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
# A narrower line stands only if it is this long, and the finer passes have under this share of it.
MIN_LINE_PX, LOST_BELOW = 64, 0.1

Scales = Annotated[
    tuple[Annotated[int, Field(ge=2, le=1024)], ...],
    AfterValidator(lambda factors: tuple(sorted(set(factors)))),
]

_DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (MIN_WIDTH_PX,) * 2)


def add_missed_cracks(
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
        if (coarse := network(photo)).max() < SURE:
            continue
        if (missed := _missed(photo, coarse, _shrunk(probabilities, size))).any():
            added = cv2.resize(missed, (width, height))
            probabilities = np.maximum(probabilities, added, out=added)
    return probabilities


def _shrunk(pixels: Photo, size: tuple[int, int]) -> Photo:
    # Halving is several times faster than any other factor of OpenCV's area filter.
    while pixels.shape[1] > 3 * size[0] // 2:
        half = pixels.shape[1] // 2, pixels.shape[0] // 2
        pixels = np.asarray(cv2.resize(pixels, half, interpolation=cv2.INTER_LINEAR))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR))


def _missed(photo: Photo, coarse: Probabilities, fine: Probabilities) -> Probabilities:
    """The part of a smaller copy's map to add. All three are of that copy's size."""
    clear = coarse * _stands_out(photo, coarse)
    cores = _gaps(clear) | _lost_lines(clear, fine)
    kept = coarse * cv2.dilate(cores.view(np.uint8), _DISC)
    covered, claimed = (cv2.blur(levels, (NEARBY_PX,) * 2) for levels in (fine, kept))
    return np.asarray(kept * (covered < np.float32(MISSED_BELOW) * claimed), np.uint8)


def _stands_out(photo: Photo, levels: Probabilities) -> Mask:
    grey, is_sound, box = as_grey(photo), levels < SURE // 4, (SURFACE_PX,) * 2
    sums = [cv2.boxFilter(a, cv2.CV_32F, box) for a in (grey * is_sound, is_sound.view(np.uint8))]
    return np.asarray(np.abs(grey * sums[1] - sums[0]) >= MIN_CONTRAST * sums[0])


def _gaps(levels: Probabilities) -> Mask:
    pieces = find_pieces(cv2.morphologyEx(levels, cv2.MORPH_OPEN, _DISC) >= SURE, MIN_WIDTH_PX)
    return pieces.painted(pieces.diagonals() >= MIN_LENGTH_PX)


def _lost_lines(levels: Probabilities, fine: Probabilities) -> Mask:
    """Shrinking evens out a rough surface, and leaves the crack in it."""
    pieces = find_pieces(levels >= SURE, MIN_WIDTH_PX)
    found_shares = pieces.mean(cv2.dilate(fine, _DISC).take(pieces.pixels) >= SURE // 4)
    return pieces.painted((pieces.diagonals() >= MIN_LINE_PX) & (found_shares < LOST_BELOW))
