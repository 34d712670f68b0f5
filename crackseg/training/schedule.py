"""The learning rate and the end of a run, by steps or by the clock, whichever is further on."""

import math
import time
from typing import Any

import torch
from lightning import Callback, LightningModule, Trainer

from crackseg.settings import Settings


class Schedule(Callback):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.progress = 0.0  # of the whole run, from 0 to 1
        self.seconds = 0.0

    def rate_factor(self, progress: float) -> float:
        shape = self.settings.schedule
        rise = 0.01 + progress / shape.warmup if shape.warmup else 1
        fall = max(0, 1 - progress) / shape.decay if shape.decay else 1
        return min(rise, 1, fall) * (shape.fine_tune if self.settings.inputs.start_from else 1)

    def on_train_start(self, trainer: Trainer, module: LightningModule) -> None:
        self._started = time.perf_counter() - self.seconds
        has_limit = trainer.max_epochs != -1 or trainer.max_steps > 0
        self._steps = trainer.estimated_stepping_batches if has_limit else math.inf

    def on_train_batch_start(self, trainer: Trainer, *_: Any) -> None:
        for group in trainer.optimizers[0].param_groups:
            group["lr"] = group.setdefault("peak_lr", group["lr"]) * self.rate_factor(self.progress)

    def on_train_batch_end(self, trainer: Trainer, module: LightningModule, *_: Any) -> None:
        self.seconds = time.perf_counter() - self._started
        self.progress = trainer.global_step / self._steps
        if self.settings.minutes:
            if trainer.world_size > 1:  # one clock, or ranks would step and stop differently
                clock = torch.tensor(self.seconds, device=module.device)
                torch.distributed.broadcast(clock, src=0)
                self.seconds = clock.item()
            self.progress = max(self.progress, self.seconds / (60 * self.settings.minutes))
        if self.progress >= 1:
            # Unlike its own limits, this makes Lightning validate the last, partial epoch.
            trainer.should_stop, trainer.check_val_every_n_epoch = True, 1

    def state_dict(self) -> dict[str, Any]:
        return {"progress": self.progress, "seconds": self.seconds}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.progress, self.seconds = state["progress"], state["seconds"]
