"""Masks for a batch of photos."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

import crackseg
from crackseg.files import StrPath
from crackseg.imaging.overlays import RED, overlay
from crackseg.imaging.photos import MAX_MEGAPIXELS, read_photo
from crackseg.imaging.writing import write_grey, write_mask, write_photo
from crackseg.inference.model import Device, load
from crackseg.parallel import attempt_each
from crackseg.tasks.naming import Item, list_photos
from crackseg.tasks.outputs import OutputFolder

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Batch:
    folder: Path
    masks: dict[Path, Path]  # of each photo that was done
    with_cracks: list[Path]
    problems: list[str]  # a message for each that was not


def predict(
    photos: StrPath | Sequence[StrPath],
    model: StrPath,
    output: StrPath = "predictions",
    *,
    threshold: float | None = None,
    probabilities: bool = False,
    masks_only: bool = False,
    device: Device = "auto",
    max_megapixels: float = MAX_MEGAPIXELS,
) -> Batch:
    """Write a mask and an overlay for each photo. A bad file is named, and the rest are done."""
    problems: list[str] = []
    items = list_photos(photos, problems)
    loaded = load(model, device)
    threshold = loaded.threshold_or(threshold)
    out = OutputFolder(Path(output), [item.path for item in items])
    recipe = repr(
        (crackseg.__version__, loaded.fingerprint(), threshold, probabilities, masks_only)
    )

    def write(item: Item) -> tuple[list[Path], dict[str, Any]]:
        photo = read_photo(item.path, max_megapixels)
        found = loaded.predict(photo, threshold)
        files = [out.path("masks", item, ".png")]
        write_mask(files[-1], found.mask)
        if probabilities:
            files.append(out.path("probabilities", item, ".png"))
            write_grey(files[-1], found.probabilities)
        if not masks_only:
            files.append(out.path("overlays", item, ".jpg"))
            write_photo(files[-1], overlay(photo, (found.mask, RED)))
        return files, {"crack_pixels": int(np.count_nonzero(found.mask))}

    def process(item: Item) -> dict[str, Any]:
        return out.once(item, recipe, max_megapixels, write)

    done = dict(attempt_each(process, items, "Predicting", problems))
    return Batch(
        out.folder,
        {item.path: out.path("masks", item, ".png") for item in done},
        [item.path for item, findings in done.items() if findings["crack_pixels"]],
        problems,
    )
