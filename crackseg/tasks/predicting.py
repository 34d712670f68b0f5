"""From a batch of photos to masks, measurements and a report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from crackseg.files import StrPath
from crackseg.imaging.photos import MAX_MEGAPIXELS, read_photo
from crackseg.imaging.writing import write_grey, write_mask
from crackseg.inference.model import BUNDLED, Device, Model, Prediction, load
from crackseg.tasks.naming import Item, list_photos
from crackseg.tasks.outputs import Batch, Findings, OutputFolder


def predict(
    photos: StrPath | Sequence[StrPath],
    output: StrPath = "predictions",
    *,
    model: StrPath = BUNDLED,
    threshold: float | None = None,
    probabilities: bool = False,
    masks_only: bool = False,
    device: Device = "auto",
    max_megapixels: float = MAX_MEGAPIXELS,
    **options: Any,
) -> Batch:
    """A bad file is named, and the rest are done. `options` are those of `Measuring`."""
    problems: dict[Path, str] = {}
    items = list_photos(photos, problems)
    inspection = None
    if options or not masks_only:
        # Masks alone do without these imports, which are a tenth of a one-photo command.
        from crackseg.tasks.inspection import Inspection, Measuring

        inspection = Inspection(Measuring(**options), items, Path(output))
    loaded = load(model, device)
    threshold, fingerprint = loaded.threshold_or(threshold), loaded.fingerprint()
    out = OutputFolder(Path(output), "predict", items, max_megapixels)

    def recipe(item: Item) -> str:
        measured = inspection and inspection.recipe(item)
        return repr((fingerprint, threshold, probabilities, masks_only, measured))

    def write_maps(item: Item, found: Prediction) -> None:
        write_mask(out.claim("masks", item, ".png"), found.mask)
        if probabilities:
            write_grey(out.claim("probabilities", item, ".png"), found.probabilities)

    def write(item: Item) -> Findings:
        if not inspection:  # given the path, the model frees the photo as early as it can
            write_maps(item, loaded.predict(item.path, threshold, max_megapixels=max_megapixels))
            return {}
        photo = read_photo(item.path, max_megapixels)
        found = loaded.predict(photo, threshold)
        scaled = inspection.find_scale(item, photo, found.mask)
        write_maps(item, found)
        inspection.write_labels(out, item, photo, found.mask)
        return {} if masks_only else inspection.write(out, item, photo, found.mask, scaled)

    done = out.process(items, recipe, write, problems)
    reports = []
    if inspection and not masks_only:
        reports = inspection.report(out, done, problems, _settings(loaded, fingerprint, threshold))
    return Batch(out.folder, [item.path for item in done], reports, list(problems.values()))


def _settings(model: Model, fingerprint: str, threshold: float) -> dict[str, Any]:
    card = model.card
    steps = [f"{name} {px} px" for name, px in vars(card.cleanup).items() if px]
    return {
        "Model": f"{card.architecture}, {fingerprint}",
        "Trained on": ", ".join(card.training.get("data", ["not recorded"])),
        "Run by": model.runtime.name,
        "Threshold": threshold,
        "Clean-up": ", ".join(steps).replace("_", " ") or "none",
    }
