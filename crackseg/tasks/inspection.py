"""What `predict` and `measure` share: from a photo and its mask to their place in the report."""

import json
import logging
import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from crackseg.errors import CracksegError, raise_problems
from crackseg.files import StrPath, write_text
from crackseg.imaging.arrays import Mask, Photo
from crackseg.imaging.metadata import read_time_and_place
from crackseg.imaging.overlays import RED, numbered, overlay, thumbnail
from crackseg.imaging.writing import write_photo
from crackseg.measurement.classes import DEFAULT_LIMITS_MM, WidthClasses
from crackseg.measurement.cracks import Crack, measure_cracks
from crackseg.measurement.marker import ACCURATE_SIDE_PX, find_markers
from crackseg.measurement.scale import Scale
from crackseg.reports.inspection import (
    CRACKS_ON_PAGE,
    Failure,
    PhotoReport,
    write_report,
    write_viewer_data,
)
from crackseg.reports.labelme import write_labelme
from crackseg.tasks.naming import Item
from crackseg.tasks.outputs import SUMMARIES, Findings, OutputFolder

log = logging.getLogger(__name__)

THUMBNAIL_SIDE = 720


@dataclass(frozen=True)
class Measuring:
    """How to measure and report. At most one of the first three gives the scale."""

    mm_per_px: float | None = None
    marker_mm: float | None = None
    scales: StrPath | None = None
    width_classes: Sequence[float] = DEFAULT_LIMITS_MM
    labelme: bool = False
    time_and_place: bool = False

    def __post_init__(self) -> None:
        if sum(way is not None for way in (self.mm_per_px, self.marker_mm, self.scales)) > 1:
            raise CracksegError("Give one of --mm-per-px, --marker-mm and --scales.")
        for option, value in ("--mm-per-px", self.mm_per_px), ("--marker-mm", self.marker_mm):
            if value is not None and not 0 < value < math.inf:
                raise CracksegError(f"{option} is a number above zero, not {value}.")


@dataclass(frozen=True)
class Scaled:
    scale: Scale | None
    flags: list[str]


class Inspection:
    def __init__(self, measuring: Measuring, items: Sequence[Item], output: Path) -> None:
        self.measuring = measuring
        self.classes = WidthClasses(measuring.width_classes)
        self._labels = {item.path: item.label for item in items}
        self._scales: dict[Path, Scale] = {}
        if measuring.mm_per_px:
            given = Scale.uniform(measuring.mm_per_px, "--mm-per-px")
            self._scales = {item.path: given for item in items}
        elif measuring.scales:
            from crackseg.measurement.scale_table import read_scales

            table = Path(measuring.scales)
            # photos.csv has the right columns, and so invites typing the scales into it.
            if table.resolve() in [(output / name).resolve() for name in SUMMARIES]:
                raise CracksegError(f"{table}: is written anew each time. Give a copy of it.")
            self._scales = read_scales(table, [item.path for item in items])

    def recipe(self, item: Item) -> str:
        """All that changes this photo's files."""
        how, scale = self.measuring, self._scales.get(item.path)
        given = scale and (scale.homography.tolist(), scale.source)
        return repr((given, how.marker_mm, how.labelme, how.time_and_place))

    def find_scale(self, item: Item, photo: Photo, mask: Mask) -> Scaled:
        """Markers are erased from `mask` on the way."""
        if not self.measuring.marker_mm:
            return Scaled(self._scales.get(item.path), [])
        markers = find_markers(photo)
        if not markers:
            return Scaled(None, ["no_marker_found"])
        for marker in markers:
            marker.erase_from(mask)
        doubts = {
            "small_marker": markers[0].side_px < 0.85 * ACCURATE_SIDE_PX,
            "several_markers": len(markers) > 1,
        }
        flags = [name for name, applies in doubts.items() if applies]
        return Scaled(markers[0].scale(self.measuring.marker_mm), flags)

    def write_labels(self, out: OutputFolder, item: Item, photo: Photo, mask: Mask) -> None:
        if self.measuring.labelme:  # never claimed, so never removed: it may hold corrections
            write_labelme(out.path("labelme", item, ".json"), photo, mask)

    def write(
        self, out: OutputFolder, item: Item, photo: Photo, mask: Mask, scaled: Scaled
    ) -> Findings:
        scale = scaled.scale
        with ThreadPoolExecutor(1) as beside:  # encoding leaves Python free to measure
            pictures = beside.submit(_write_pictures, out, item, photo, mask)
            try:
                cracks = measure_cracks(photo, mask, scale)
            except CracksegError as error:
                raise CracksegError(f"{item.path}: {error}") from error
        _write_thumbnail(out, item, pictures.result(), cracks, mask.shape[1])
        records = [{"crack": number, **vars(crack)} for number, crack in enumerate(cracks, start=1)]
        lines = {"photo": item.label, "width_unit": "mm" if scale else "px", "cracks": records}
        write_text(out.claim("centre_lines", item, ".json"), json.dumps(lines))
        write_viewer_data(out.claim("report/cracks", item, ".js"), item.name, records)

        height, width = mask.shape
        middle = np.array([[width / 2, height / 2]])
        report = PhotoReport(
            item.label,
            item.name,
            width,
            height,
            scale.source if scale else None,
            float(f"{scale.mm_per_px(middle)[0]:.6g}") if scale else None,
            [{k: v for k, v in r.items() if k not in ("branches", "widths")} for r in records],
            scaled.flags,
            read_time_and_place(item.path) if self.measuring.time_and_place else {},
        )
        return vars(report)

    def report(
        self,
        out: OutputFolder,
        done: dict[Item, Findings],
        problems: dict[Path, str],
        settings: dict[str, Any],
        masks: Path | None = None,
    ) -> list[PhotoReport]:
        photos = [
            replace(PhotoReport(**findings), label=item.label) for item, findings in done.items()
        ]
        if unscaled := [photo.label for photo in photos if not photo.mm_per_px]:
            log.warning(
                "No %s for %d photo(s), such as %s, so their sizes are in pixels.",
                "marker found" if self.measuring.marker_mm else "scale",
                len(unscaled),
                unscaled[0],
            )
        limits = {"Width class limits, mm": ", ".join(f"{x:g}" for x in self.classes.limits)}
        folders = [out.folder.absolute(), *filter(None, [masks])]
        failures = [
            Failure(self._labels.get(path, path.name), _cause(message, path, folders))
            for path, message in problems.items()
        ]
        try:
            write_report(out.folder, photos, failures, settings | limits, self.classes)
        except CracksegError as error:  # the photos that failed must still be named
            raise_problems([*problems.values(), str(error)])
        return photos


def _cause(message: str, photo: Path, folders: list[Path]) -> str:
    """The report is handed to others, and where the files lie is not their business."""
    cause = message.removeprefix(f"{photo}: ")
    for path in photo, *folders:
        cause = cause.replace(str(path), path.name)
    return cause


def _write_pictures(out: OutputFolder, item: Item, photo: Photo, mask: Mask) -> Photo:
    """Write the photo with and without its overlay, and give a small version."""
    # Encoded anew, so that the copy is upright and has no time or position in it.
    write_photo(out.claim("report/photos", item, ".jpg"), photo, quality=85)
    write_photo(out.claim("overlays", item, ".jpg"), overlay(photo, (mask, RED)), quality=85)
    return thumbnail(photo, THUMBNAIL_SIDE, (mask, RED))


def _write_thumbnail(
    out: OutputFolder, item: Item, small: Photo, cracks: list[Crack], full_width: int
) -> None:
    shrink = small.shape[1] / full_width
    middles = [crack.widths[len(crack.widths) // 2][:2] for crack in cracks[:CRACKS_ON_PAGE]]
    spots = [(round(x * shrink), round(y * shrink)) for x, y in middles]
    write_photo(out.claim("report/thumbnails", item, ".jpg"), numbered(small, spots), quality=80)
