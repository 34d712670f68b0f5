"""Parts of a photo that hold a crack."""

from itertools import product

import numpy as np

from crackseg.imaging.arrays import CRACK, Labels

Region = tuple[slice, slice]


def crack_tiles(labels: Labels, side: int) -> list[Region]:
    """The tiles of a grid from the top left that hold a crack. Remainders are dropped."""
    rows, columns = (
        [slice(start, start + side) for start in range(0, length - side + 1, side)]
        for length in labels.shape
    )
    return [tile for tile in product(rows, columns) if (labels[tile] == CRACK).any()]


def crack_window(labels: Labels, side: int) -> Region:
    """A square around the middle crack pixel, for showing a result at full resolution."""
    cracks = np.flatnonzero(labels == CRACK)
    centre = np.unravel_index(cracks[len(cracks) // 2] if len(cracks) else 0, labels.shape)
    top, left = (
        max(0, min(int(at) - side // 2, length - side))
        for at, length in zip(centre, labels.shape, strict=True)
    )
    return slice(top, top + side), slice(left, left + side)
