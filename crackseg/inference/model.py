"""A trained model, ready to find cracks."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol, Self

import numpy as np

from crackseg.errors import CracksegError
from crackseg.files import StrPath, digest
from crackseg.imaging.arrays import Mask, Photo, Probabilities
from crackseg.imaging.photos import MAX_MEGAPIXELS, decode_photo
from crackseg.imaging.pieces import find_pieces
from crackseg.inference.augmentation import mean_over_flips, mean_over_zooms
from crackseg.inference.card import Card
from crackseg.inference.cleanup import make_mask
from crackseg.inference.confidence import GAP_PX, Candidates, gather_evidence, most_at_stake
from crackseg.inference.resizing import resize_mask, resize_nearest, resize_pixels
from crackseg.inference.scales import add_missed_cracks
from crackseg.inference.tiling import run_tiled
from crackseg.inference.verifier import Verifier


class Runtime(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def streams(self) -> int:
        """How many windows it can run at once."""

    def __call__(self, window: Photo) -> Probabilities: ...


@dataclass(frozen=True)
class Prediction:
    mask: Mask  # true on cracks, the size of the upright photo
    probabilities: Probabilities  # 0 to 255
    possible: Mask  # true on doubtful cracks, which are not in `mask`
    confidence: Probabilities  # of the piece that a pixel of either mask belongs to; elsewhere 0

    def resized(self, size: tuple[int, int], unseen: Mask | None) -> Prediction:
        mask, possible = resize_mask(self.mask, size), resize_mask(self.possible, size)
        levels = resize_pixels(self.probabilities, size), resize_nearest(self.confidence, size)
        if unseen is not None:
            for plane in mask, possible, *levels:
                plane[unseen] = 0
        return Prediction(mask, levels[0], possible, levels[1])


@dataclass(frozen=True)
class Model:
    card: Card
    runtime: Runtime
    verifier: Verifier | None = None
    path: Path | None = None
    digests: tuple[str, ...] = ()  # of the files that it runs

    def predict(
        self,
        photo: StrPath | Photo,
        threshold: float | None = None,
        *,
        unseen: Mask | None = None,
        max_megapixels: float = MAX_MEGAPIXELS,
    ) -> Prediction:
        """Find the cracks in a photo file, or in an 8-bit RGB or grey array.

        `unseen` marks the pixels of an array that hold no data. A file brings its own.
        """
        threshold = self.threshold_or(threshold)
        if isinstance(photo, str | os.PathLike):
            decoded = decode_photo(Path(photo), max_megapixels)
            photo, unseen = decoded.pixels, decoded.unseen
        photo = _as_rgb(photo)
        if (size := self.card.resize) and size != photo.shape[:2]:
            hidden = None if unseen is None else resize_mask(unseen, size)
            found = self.predict(resize_pixels(photo, size), threshold, unseen=hidden)
            return found.resized((photo.shape[0], photo.shape[1]), unseen)
        probabilities = self.probabilities(photo)
        if unseen is not None:
            probabilities[unseen] = 0
        return self.judge(photo, probabilities, threshold)

    def probabilities(self, photo: Photo) -> Probabilities:
        return add_missed_cracks(self.one_pass(photo), self.one_pass, photo, self.card.scales)

    def one_pass(self, photo: Photo) -> Probabilities:
        network = partial(mean_over_flips, self.runtime) if self.card.flips else self.runtime
        tiled = partial(run_tiled, network, tiling=self.card.tiling, threads=self.runtime.streams)
        zooms = self.card.zooms
        return tiled(photo) if zooms == (1,) else mean_over_zooms(tiled, photo, zooms)

    def candidates(
        self, photo: Photo, probabilities: Probabilities, threshold: float
    ) -> Candidates:
        pieces = find_pieces(make_mask(probabilities, threshold, self.card.cleanup), GAP_PX)
        evidence = gather_evidence(pieces, probabilities)
        if not self.verifier:
            return Candidates(pieces, evidence, np.zeros(0, np.intp), np.zeros(0))
        asked = most_at_stake(pieces, self.card.calibration.without_verifier(evidence))
        return Candidates(pieces, evidence, asked, self.verifier(photo, pieces, asked))

    def judge(self, photo: Photo, probabilities: Probabilities, threshold: float) -> Prediction:
        """Cut the map into pieces, and tell the found cracks from the possible ones."""
        candidates = self.candidates(photo, probabilities, threshold)
        pieces, confidences = candidates.pieces, self.card.calibration.confidences(candidates)
        is_found = confidences >= self.card.min_confidence
        levels = np.rint(255 * confidences).astype(np.uint8)
        return Prediction(
            pieces.painted(is_found),
            probabilities,
            pieces.painted(~is_found),
            pieces.painted(levels),
        )

    def with_card(self, **fields: Any) -> Self:
        return replace(self, card=self.card.changed(**fields))

    def fingerprint(self) -> str:
        """Changes with anything that could change a mask."""
        steering = self.card.model_dump_json(exclude={"training", "scores"})
        return digest(*(part.encode() for part in (steering, self.runtime.name, *self.digests)))

    def threshold_or(self, chosen: float | None) -> float:
        if chosen is not None and not 0 < chosen <= 1:
            raise CracksegError(
                f"The threshold is a probability above 0 and up to 1, not {chosen}."
            )
        return self.card.threshold if chosen is None else chosen


def _as_rgb(photo: Photo) -> Photo:
    photo = np.asarray(photo)
    if photo.ndim == 2:
        photo = np.dstack([photo] * 3)
    if photo.dtype != np.uint8 or photo.ndim != 3 or photo.shape[2] != 3 or not photo.size:
        raise CracksegError(
            f"A photo is a uint8 array of height x width x RGB, not {photo.dtype} {photo.shape}."
        )
    return photo
