"""From probabilities to the mask that a user gets."""

import math
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

from crackseg.imaging.arrays import Mask, Probabilities
from crackseg.parallel import cores, threaded

_BAND_ROWS = 256


@dataclass(frozen=True)
class Cleanup:
    """Applied in this order. Sizes are in pixels, and 0 turns a step off."""

    opening: int = 0  # erases every crack that is thinner
    closing: int = 0
    min_length: int = 0


def make_mask(probabilities: Probabilities, threshold: float, cleanup: Cleanup) -> Mask:
    mask = probabilities >= level_of(threshold)
    for operation, side in (cv2.MORPH_OPEN, cleanup.opening), (cv2.MORPH_CLOSE, cleanup.closing):
        if side:
            square = np.ones((side, side), np.uint8)
            mask = cv2.morphologyEx(mask.view(np.uint8), operation, square).view(bool)
    if cleanup.min_length:
        _drop_specks(mask, cleanup.min_length)
    return mask


def level_of(threshold: float) -> int:
    """The lowest 8-bit probability that reaches the threshold."""
    return math.ceil(round(threshold * 255, 6))


def _drop_specks(mask: Mask, min_length: int) -> None:
    """Judge a piece by its box's diagonal. By area, a hairline would go before a blot."""
    tops = range(0, len(mask), _BAND_ROWS)
    threads = min(cores(), len(tops))
    for specks in list(threaded(partial(_specks_in_band, mask, min_length), tops, threads)):
        mask.flat[specks] = False


def _specks_in_band(mask: Mask, min_length: int, top: int) -> NDArray[np.intp]:
    """Positions in the flattened mask. Bands keep the table of pieces small."""
    # A piece that the margin cuts is at least `min_length` long if it reaches the band itself.
    start = max(0, top - min_length)
    part = mask[start : top + _BAND_ROWS + min_length]
    where = np.flatnonzero(part)
    if not len(where):
        return where
    count, pieces = cv2.connectedComponents(part.view(np.uint8))
    piece = pieces.reshape(-1)[where].astype(np.intp)
    rows, columns = np.divmod(where, part.shape[1])
    extents = []
    for coordinate in rows, columns:
        low, high = np.full(count, part.size), np.zeros(count, np.int64)
        np.minimum.at(low, piece, coordinate)
        np.maximum.at(high, piece, coordinate)
        extents.append(high - low + 1)
    in_band = (rows >= top - start) & (rows < top - start + _BAND_ROWS)
    return np.asarray(
        where[(np.hypot(*extents) < min_length)[piece] & in_band] + start * mask.shape[1]
    )
