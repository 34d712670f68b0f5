"""Rebuild the bundled model. Stopped at any point, the same command continues."""

import argparse
import shutil
from itertools import chain
from pathlib import Path

from cases import Case, enlarged, load_cases
from recipe import START, train
from score import add_sources, all_scores, mask_scores

import crackseg
from crackseg.inference.confidence import Calibration, Candidates
from crackseg.inference.loading import BUNDLED
from crackseg.inference.model import Model
from crackseg.training.calibration import calibrate

MIN_CONFIDENCES = 0.25, 0.3, 0.35, 0.4
WIDE = (4, 30), (8, 15), (12, 8)  # how many times DeepCrack's photos are enlarged, and how many
TRAINED_ON = [
    "generated scenes",
    "Roboflow Universe crack-bphdr (polygons narrowed by a rule)",
    "SDNET2018 (cracked tiles model-labelled)",
    "Passos et al., road frames (model-labelled within their loose labels)",
    "Bianchi and Hebdon, steel bridges (as background; cracks in concrete model-labelled)",
    "STORM, streets with graffiti (as background; cracks model-labelled)",
    "ImageNet, through the verifier's MobileNetV3",
]
FAILS_ON = [
    "Long, ragged formwork seams, and seams that touch a crack, can be reported as cracks.",
    "Straight cracks, short ones and very faint ones are often only possible, or missed.",
    "Sharp hairlines on blotchy concrete or rough render can be missed whole.",
    "Thin pen lines, creases in welds and worn spray paint can be flagged.",
    "It has seen no real crack in steel, timber or masonry.",
]


def merit(scores: dict[str, float]) -> float:
    """Whole photos first. A false alarm costs only beyond its target."""
    found = 2 * scores["whole_line_f1"] + 0.3 * scores["steel_cl_iou"]
    found += 0.5 * sum(scores[f"{name}_cl_iou"] for name in ("formwork", "bridges", "deepcrack"))
    shortfalls = (
        2 * (scores["sound_tiles_flagged"] - 0.01),
        3 * (scores["ink_called_crack"] - 0.008),
        0.3 * (0.84 - scores["hairlines_found"]),
        0.3 * (0.7 - scores["girders_without_a_crack"]),
    )
    return found - sum(max(0, shortfall) for shortfall in shortfalls)


def tuned(model: Model, cases: dict[str, list[Case]]) -> Model:
    """Calibrate the confidence, and choose its lower limit by merit."""

    def candidates(case: Case) -> Candidates:
        return model.candidates(case.photo, model.probabilities(case.photo), model.card.threshold)

    # Only enlarged photos show the calibration what a very wide crack is.
    wide = [case for factor, count in WIDE for case in enlarged(cases["deepcrack"], factor, count)]
    groups = cases | {"wide": wide}
    found = {name: [*map(candidates, group)] for name, group in groups.items()}
    labels = [case.labels for case in chain(*groups.values())]
    examples = zip(chain(*found.values()), labels, strict=True)
    calibration = calibrate(model.with_card(calibration=Calibration()), examples)

    def merit_at(least: float) -> float:
        masks = {
            name: [c.pieces.painted(calibration.confidences(c) >= least) for c in found[name]]
            for name in cases
        }
        return merit(mask_scores(cases, masks))

    least = max(MIN_CONFIDENCES, key=merit_at)
    return model.with_card(calibration=calibration, min_confidence=least)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_sources(parser)
    parser.add_argument("--work", type=Path, default=Path("runs/bundled"))
    parser.add_argument("--test", action="store_true", help="add the final figures to the card")
    arguments = parser.parse_args()
    data, fonts = arguments.data, sorted(arguments.fonts.iterdir())

    trained = train(data, arguments.work)
    cases = load_cases(data, "val", fonts)
    model = tuned(crackseg.load(trained, "cpu"), cases)
    scores = {"val": all_scores(model, cases)}
    if arguments.test:
        scores["test"] = all_scores(model, load_cases(data, "test", fonts))
    print(model.card.min_confidence, scores)

    target = Path(crackseg.__file__).with_name(BUNDLED)
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(trained, target)
    record = {"data": TRAINED_ON, "fails_on": FAILS_ON, "start": START}
    model.card.changed(training=model.card.training | record, scores=scores).write(target)


if __name__ == "__main__":
    main()
