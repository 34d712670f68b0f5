"""Time crackseg beside the peer, from JPEG file to mask file. Linux only; use an idle machine."""

import argparse
import compileall
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from PIL import Image
from tabulate import tabulate

import crackseg
from crackseg.datasets.discovery import find_dataset
from crackseg.datasets.options import LabelOptions
from crackseg.imaging.arrays import CRACK
from crackseg.imaging.writing import write_mask
from crackseg.inference.loading import locate_model

PHOTO, GIANT = (3264, 4928), (8200, 12200)
FOLDER_PHOTOS, SMALL_PHOTOS, PEER_PHOTOS, REPEATS = 40, 5000, 2, 5
# A child's peak memory starts at its parent's, so a small parent stands between.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    output: list[str]


def timed(*words: object) -> Timing:
    command = [sys.executable, "-c", _MEASURE, sys.executable, *map(str, words)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    *output, last = done.stdout.splitlines()
    seconds, kilobytes = map(float, last.split())
    return Timing(seconds, kilobytes * 1.024e-3, output)


def write_mosaics(data: Path, folder: Path, shape: tuple[int, int], number: int) -> list[Path]:
    """Large photos with real texture everywhere, and their labels. From test photos, if any."""
    samples = find_dataset(data, LabelOptions()).samples
    samples = [sample for sample in samples if sample.split == "test"] or samples
    pieces = [np.dstack([sample.read_photo(), sample.read_labels()]) for sample in samples[:240]]
    pieces = [p if p.shape[0] <= p.shape[1] else p.swapaxes(0, 1) for p in pieces]
    height, width = np.min([piece.shape[:2] for piece in pieces], axis=0)
    rng = np.random.default_rng(0)
    (folder / "images").mkdir(parents=True)
    for index in range(number):
        grid = rng.integers(len(pieces), size=(-(-shape[0] // height), -(-shape[1] // width)))
        rows = [np.hstack([pieces[n][:height, :width] for n in row]) for row in grid]
        mosaic = np.vstack(rows)[: shape[0], : shape[1]]
        Image.fromarray(mosaic[..., :3]).save(folder / "images" / f"p{index:05}.jpg", quality=90)
        write_mask(folder / "masks" / f"p{index:05}.png", mosaic[..., 3] == CRACK)
    return sorted((folder / "images").iterdir())


def bench(work: Path, data: Path, model: str, peer: Path, real: list[Path]) -> None:
    photos = write_mosaics(data, work / "many", PHOTO, FOLDER_PHOTOS)
    few = write_mosaics(data, work / "few", PHOTO, PEER_PHOTOS)
    giant = write_mosaics(data, work / "giant", GIANT, 1)
    write_mosaics(data, work / "small", (256, 256), SMALL_PHOTOS)
    outputs = (work / f"out{number}" for number in count())

    def predict(*inputs: object, using: object = model, repeats: int = 1) -> Timing:
        words = "-m", "crackseg", "predict", *inputs, "--model", using, "-o"
        runs = [timed(*words, next(outputs)) for _ in range(repeats)]
        return sorted(runs, key=lambda run: run.seconds)[repeats // 2]

    def f1(*source: object) -> float:
        scored = timed("-m", "crackseg", "evaluate", work / "few", "--json", *source)
        return round(json.loads(scored.output[0])["pooled"]["f1"], 4)

    usual = timed(Path(__file__).with_name("peer.py"), peer, work / "peer", *few)
    each = min(map(float, usual.output))  # once warm
    rows: list[list[object]] = [["The peer, per photo", each, 1, usual.megabytes]]

    def add(name: str, timing: Timing, per: int = 1, *, ratio: bool = True) -> None:
        seconds = timing.seconds / per
        rows.append([name, seconds, each / seconds if ratio else None, timing.megabytes])

    masks, first = "--masks-only", (real or photos)[0]
    add(f"Per photo in a folder of {len(photos)}", predict(*photos, masks, repeats=3), len(photos))
    add("Per photo in a folder of 10", predict(*photos[:10], masks, repeats=3), 10)
    add("One cold command on one photo", predict(first, masks, repeats=REPEATS))
    add("The peer's weights in crackseg, per photo", predict(*few, masks, using=peer), len(few))
    loaded, seconds = crackseg.load(model), []
    for photo in photos[:REPEATS]:
        started = time.perf_counter()
        loaded.predict(photo)
        seconds.append(time.perf_counter() - started)
    warm = statistics.median(seconds)
    rows.append(["Python, model.predict(file)", warm, each / warm, None])
    add("One photo of 100 MP", predict(*giant, masks), ratio=False)
    add("With measuring and report, one photo", predict(first, repeats=3))
    add("With measuring and report, per photo", predict(*photos[:10]), 10, ratio=False)
    if real:
        add(f"Per real photo, of {len(real)}", predict(*real, masks, repeats=3), len(real))
        add("The same with measuring and report", predict(*real, repeats=3), len(real))
    scoring = timed("-m", "crackseg", "evaluate", work / "many", "--model", model)
    add("evaluate, per photo", scoring, len(photos), ratio=False)
    add(f"{SMALL_PHOTOS} photos of 256 px", predict(work / "small/images", masks), ratio=False)
    checking = timed("-m", "crackseg", "check", work / "small", "-o", work / "sheet.jpg")
    add(f"check on those {SMALL_PHOTOS}", checking, ratio=False)
    add("--help", timed("-m", "crackseg", "--help"), ratio=False)

    headings = "What", "Seconds", "Times the peer's speed", "Peak MB"
    print(tabulate(rows, headings, "github", floatfmt=("", ".3f", ".1f", ".0f")))
    print(f"\nF1 on the {len(few)} mosaics that the peer ran:")
    print(f"- the peer: {f1('--masks', work / 'peer')}")
    print(f"- its weights in crackseg: {f1('--model', peer)}")
    print(f"- the model: {f1('--model', model)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="labelled photos (default: generated scenes)")
    parser.add_argument("--model", default="bundled")
    parser.add_argument("--peer", type=Path, help="a run of model=smp (default: train one briefly)")
    parser.add_argument("photos", nargs="*", type=Path, help="real photos of 16 MP to time too")
    arguments = parser.parse_args()
    compileall.compile_dir(Path(crackseg.__file__).parent, quiet=1)  # as pip does on installing
    work = Path(tempfile.mkdtemp(prefix="crackseg-bench-"))
    try:
        data = arguments.data or crackseg.write_scenes(work / "scenes")
        overrides = ["model=smp", "model.pretrained=false"]
        peer = arguments.peer or crackseg.train(data, work / "smp", overrides, minutes=2)
        bench(work, data, arguments.model, locate_model(peer), arguments.photos)
    finally:
        shutil.rmtree(work)


if __name__ == "__main__":
    main()
