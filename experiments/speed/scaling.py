"""Time each command and its Python twin on a small, a usual and ten times the usual input."""

import argparse
import json
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench import PHOTO, timed, write_mosaics
from tabulate import tabulate

import crackseg

TILE = 384, 384
BRIEFLY = ["trainer.max_steps=20", "logger=csv"]


@dataclass(frozen=True)
class Case:
    words: str  # of the command; {in} and {out} stand for folders
    call: str
    unit: str
    sizes: tuple[int, ...]
    make_input: Callable[[Path, Path, int], Path] | None = None


def tiles(data: Path, work: Path, count: int) -> Path:
    if not (folder := work / f"tiles{count}").exists():
        write_mosaics(data, folder, TILE, count)
    return folder


def photos(data: Path, work: Path, count: int) -> Path:
    if not (folder := work / f"photos{count}").exists():
        write_mosaics(data, folder, PHOTO, count)
    return folder


def runs(data: Path, work: Path, count: int) -> Path:
    """Copies of one run, as if from a sweep over rates with two seeds each."""
    run = crackseg.train(tiles(data, work, 300), work / "run", BRIEFLY, resume=True)
    config, result = run.read_config(), run.read_result()
    for number in range(count):
        copy = shutil.copytree(run.folder, work / f"runs{count}/{number}")
        config["optimizer"]["lr"] = 1 + number // 2
        for name, stored in ("config.yaml", config), ("result.json", result):
            (copy / name).write_text(json.dumps(stored | {"seed": number % 2}))
    return work / f"runs{count}"


TILES, PHOTOS = ("photos of 384 px", (30, 300, 3000), tiles), ("16 MP photos", (1, 3, 30), photos)
CASES = {
    "check": Case("check {in} -o {out}.jpg", "check('{in}', '{out}.jpg')", *TILES),
    "train": Case(
        "train {in} -o {out} " + " ".join(BRIEFLY), f"train('{{in}}', '{{out}}', {BRIEFLY})", *TILES
    ),
    "evaluate": Case("evaluate {in}", "evaluate('{in}')", *TILES),
    "compare": Case(
        "compare {in} -o {out}", "compare('{in}', '{out}')", "runs", (2, 12, 120), runs
    ),
    "predict": Case("predict {in}/images -o {out}", "predict('{in}/images', '{out}')", *PHOTOS),
    "measure": Case(
        "measure {in}/images --masks {in}/masks -o {out}",
        "measure('{in}/images', '{in}/masks', '{out}')",
        *PHOTOS,
    ),
    "scenes": Case(
        "scenes -o {out} --count {n}", "write_scenes('{out}', {n})", "scenes", (6, 60, 600)
    ),
    "marker": Case("marker -o {out}.pdf", "write_marker('{out}.pdf')", "page", (1,)),
}


def measure(case: Case, data: Path, work: Path) -> list[str]:
    cells = []
    for count in case.sizes:
        names = {"n": count, "in": case.make_input and case.make_input(data, work, count)}
        with tempfile.TemporaryDirectory(dir=work) as out:
            words = [word.format(**names, out=f"{out}/a") for word in case.words.split()]
            call = case.call.format(**names, out=f"{out}/b")
            both = timed("-m", "crackseg", *words), timed("-c", f"import crackseg; crackseg.{call}")
        seconds = " / ".join(f"{timing.seconds:.1f}" for timing in both)
        cells.append(f"{seconds} s, {max(timing.megabytes for timing in both):.0f} MB")
    return [f"{', '.join(map(str, case.sizes))} {case.unit}", *cells]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="labelled photos to make the inputs of")
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="crackseg-bench-") as work:
        rows = [
            [name, *measure(CASES[name], arguments.data, Path(work))] for name in arguments.only
        ]
    print(tabulate(rows, ["Command", "Inputs", "Small", "Usual", "Ten times"], "github"))


if __name__ == "__main__":
    main()
