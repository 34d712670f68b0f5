"""Training the bundled model. Stopped at any point, it continues."""

import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from blending import blend
from labels import write_set
from marking import UNSURE
from relabelling import relabel

import crackseg
from crackseg.files import write_bytes
from crackseg.runs import Run

# The commits whose bundled models label the photos. Training starts from the later one.
LABELLER, START = "075fd98", "91a429f"
RECIPE = [
    "seed=1",
    "trainer.max_steps=19000",
    "schedule.fine_tune=0.45",
    "data.crack_class=255",
    f"data.ignore={UNSURE}",
    "data.group=null",
    "data.tile=256",
    "data.tiles_per_epoch=6000",
    "data.crack_share=0.5",
    "data.false_alarm_share=0.12",
    "data.scenes=0.55",
    "data.augment.rotate=0.3",
    "data.augment.scale=[0.6,2]",
    "data.augment.colour=0.5",
    "loss=length",
    "loss.line_weight=0.15",
    "optimizer.weight_decay=0.03",
    "postprocess.threshold=0.5",
    "postprocess.closing=5",
    "postprocess.min_length=16",
    "postprocess.scales=[4,16]",
    "postprocess.verifier=mobilenetv3_large_100.ra_in1k",
    "trainer.check_val_every_n_epoch=1000",  # the last epoch is the model
    "int8=false",  # the blend is quantised
    "test=false",
    "logger=csv",
]


def train(data: Path, work: Path) -> Path:
    labeller, start = (_bundled_at(commit, work / commit) for commit in (LABELLER, START))
    run = Run(work / "run")
    if not run.is_finished:
        models = [*map(crackseg.load, (labeller, start))]
        first = _once(work / "first", lambda folder: write_set(data, folder, models[0]))
        photos = _once(work / "second", lambda folder: relabel(first, folder, models))
        crackseg.train(photos, run, RECIPE, start_from=start, resume=True)
    return _once(work / "blended", lambda folder: blend(start, run.model, data, folder))


def _bundled_at(commit: str, folder: Path) -> Path:
    def git(*arguments: str) -> bytes:
        return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parents[2])

    for name in git("ls-tree", "--name-only", f"{commit}:crackseg/bundled").decode().split():
        write_bytes(folder / name, git("show", f"{commit}:crackseg/bundled/{name}"))
    return folder


def _once(folder: Path, write: Callable[[Path], None]) -> Path:
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        write(partial)
        partial.rename(folder)
    return folder
