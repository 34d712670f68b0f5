"""Photos that look the same though resized, recompressed, brightened, mirrored or turned."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from crackseg.imaging.arrays import Photo
from crackseg.imaging.photos import as_grey

SIDE = 24
# Unrelated photos of straight cracks reach about 0.9.
MIN_CORRELATION = 0.96

Signature = NDArray[np.float32]


def signature(photo: Photo) -> Signature:
    """A thumbnail without its shading, which many different photos of one wall share."""
    grey = as_grey(photo)
    small = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    detail = small - cv2.GaussianBlur(small, (0, 0), 1.5)
    # The root keeps one strong line from outweighing all texture.
    detail = np.sign(detail) * np.sqrt(np.abs(detail))
    return np.asarray(detail / (np.linalg.norm(detail) + 1), np.float32)


def lookalikes(these: Signature, those: Signature) -> Iterator[tuple[int, int]]:
    """For each of `these` that has one, its index and that of its twin among `those`."""
    flat = those.reshape(len(those), -1)
    for start in range(0, len(these), 256):
        block = these[start : start + 256]
        turned = [np.rot90(b, turn, (1, 2)) for b in (block, block[:, ::-1]) for turn in range(4)]
        likeness = np.max([view.reshape(len(block), -1) @ flat.T for view in turned], axis=0)
        for row in np.flatnonzero(likeness.max(axis=1) >= MIN_CORRELATION):
            yield start + int(row), int(likeness[row].argmax())
