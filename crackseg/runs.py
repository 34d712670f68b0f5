"""Where things lie in a run folder."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crackseg.errors import CracksegError
from crackseg.files import read_json, read_yaml

FORMAT = 2

SWEEP_FILE = "sweep.json"  # marks a folder of runs
CODE_FILE = "code.py"  # a run's or a sweep's copy of --code
# In a job's environment: the folder in which a sweep's jobs share decoded photos.
SHARED_CACHE = "CRACKSEG_SHARED_CACHE"


@dataclass(frozen=True)
class Run:
    folder: Path

    def __fspath__(self) -> str:
        return str(self.folder)

    @property
    def config(self) -> Path:
        return self.folder / "config.yaml"

    @property
    def code(self) -> Path:
        return self.folder / CODE_FILE

    @property
    def splits(self) -> Path:
        return self.folder / "splits.json"

    @property
    def metrics(self) -> Path:
        return self.folder / "metrics.csv"

    @property
    def cache(self) -> Path:
        return self.folder / "cache"

    @property
    def checkpoints(self) -> Path:
        return self.folder / "checkpoints"

    @property
    def last_checkpoint(self) -> Path:
        return self.checkpoints / "last.ckpt"

    @property
    def best_checkpoint(self) -> Path:
        return self.checkpoints / "best.ckpt"

    @property
    def inherited_verifier(self) -> Path:
        return self.checkpoints / "verifier.onnx"

    @property
    def model(self) -> Path:
        return self.folder / "model"

    @property
    def samples(self) -> Path:
        return self.folder / "samples"

    @property
    def error(self) -> Path:
        return self.folder / "error.txt"

    @property
    def result(self) -> Path:
        return self.folder / "result.json"

    @property
    def is_finished(self) -> bool:
        return self.result.is_file()

    def read_result(self) -> dict[str, Any]:
        result: dict[str, Any] = read_json(self.result)
        if result["format"] > FORMAT:
            raise CracksegError(f"{self.folder}: is from a later crackseg. Upgrade crackseg.")
        return result

    def read_history(self) -> list[dict[str, float]]:
        """A row for each epoch, without the figures that it lacks."""
        rows = csv.DictReader(self.metrics.read_text(encoding="utf-8").splitlines())
        return [{key: float(cell) for key, cell in row.items() if cell} for row in rows]

    def read_error(self) -> str:
        if self.error.is_file():
            return self.error.read_text(encoding="utf-8").strip()
        return "it was stopped, or never started. Continue it with --resume."

    def read_config(self) -> dict[str, Any]:
        return read_config(self.config)


def read_config(path: Path) -> dict[str, Any]:
    try:
        return _from_format_1(read_yaml(path))
    except (LookupError, TypeError, AttributeError) as error:
        raise CracksegError(
            f"{path}: is not the config.yaml of a run. Restore it, or give a file of your own "
            "settings as an experiment under --config-dir."
        ) from error


def fill_in_max_epochs(config: dict[str, Any], default: int) -> None:
    """A run without any limit ends at its last kept epoch, or else at `default`."""
    trainer = config["trainer"]
    if trainer.get("max_epochs") in (None, -1):
        is_limited = config["minutes"] or trainer.get("max_steps") != -1
        trainer["max_epochs"] = None if is_limited else max(config["keep_epochs"], default=default)


def _from_format_1(config: dict[str, Any]) -> dict[str, Any]:
    """Spell out what those runs did without a setting for it."""

    def add(section: dict[str, Any], **implied: Any) -> None:
        section |= implied | section

    add(config, teacher_weight=0.5, side_weight=1.0, early_stopping=None, callbacks={})
    add(config, anchor_weight=0.0)
    add(config["inputs"], unlabelled=[], teacher=None, code=None)
    add(config["data"], false_alarm_share=0.0, resize=None, use_unchecked=False)
    add(config["data"], folds=None, fold=None, replay=0)
    add(config["data"]["augment"], pipeline=[])
    add(config["postprocess"], scales=[], min_confidence=0.0, verifier=None)
    add(config["postprocess"], flips=False, zooms=[1.0])
    add(config["schedule"], name="linear", encoder_factor=1.0)
    add(config["schedule"], power=1.0, milestones=[], patience=None, factor=1.0)
    if config["loss"]["name"] in ("bce", "bce_dice"):
        add(config["loss"], pos_weight=1.0)
    if config["model"]["name"] in ("deeplabv3plus", "dense_deeplabv3plus"):
        add(config["model"], width=256)
    fill_in_max_epochs(config, default=60)
    return config
