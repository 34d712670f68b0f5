"""What scenes and look-alikes each add, and what fine-tuning gains on ten labelled photos."""

import argparse
import shutil
from pathlib import Path

from build import RECIPE, labelled_set
from score import Scorer, add_sources, load_cases
from sources import labelled
from tabulate import tabulate

import crackseg
from crackseg.inference.cleanup import Cleanup

STEPS, FINE_TUNING_STEPS = 2000, 400
VARIANTS = {
    "real-photos": ["data.scenes=0"],
    "with-scenes": ["data.look_alikes=false"],
    "with-look-alikes": [],
}


def contributions(data: Path, fonts: Path, work: Path) -> None:
    photos = labelled_set(data, work / "photos-1", None)
    cases, rows = load_cases(data, "val", sorted(fonts.iterdir())), []
    for name, changes in VARIANTS.items():
        overrides = [*RECIPE, f"trainer.max_steps={STEPS}", *changes]
        run = crackseg.train(photos, work / name, overrides, resume=True)
        rows.append({"": name} | Scorer(crackseg.load(run), cases)(0.5, Cleanup(min_length=24)))
    print(tabulate(rows, "keys", "github"))


def fine_tuning(data: Path, work: Path) -> None:
    """Eight of the ten photos train and two validate."""
    rows = []
    for name in "bridges", "deepcrack":
        samples, ten = labelled(data, name, "train"), work / f"ten-{name}"
        for number, sample in enumerate(samples[:: len(samples) // 10][:10]):
            split = "val" if number % 5 == 4 else "train"
            for kind, file in ("images", sample.photo), ("masks", sample.label.path):
                (ten / split / kind).mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, ten / split / kind / file.name)
        models = {"bundled": "bundled"}
        for label, start in ("from-nothing", None), ("from-bundled", "bundled"):
            steps = [
                f"trainer.max_steps={FINE_TUNING_STEPS}",
                "data.scenes=0",
                "postprocess.closing=0",
            ]
            run = work / f"ten-{name}-{label}"
            models[label] = crackseg.train(ten, run, steps, start_from=start, resume=True)
        for label, model in models.items():
            scores = crackseg.evaluate(data / name, model)
            rows.append([name, label, scores.pooled["f1"], scores.cl_iou])
    print(tabulate(rows, ["Test set", "Model", "F1", "Centre-line IoU"], "github", floatfmt=".3f"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=["contributions", "fine-tuning"])
    add_sources(parser)
    parser.add_argument("--work", type=Path, default=Path("runs/bundled"))
    arguments = parser.parse_args()
    if arguments.study == "contributions":
        contributions(arguments.data, arguments.fonts, arguments.work)
    else:
        fine_tuning(arguments.data, arguments.work)


if __name__ == "__main__":
    main()
