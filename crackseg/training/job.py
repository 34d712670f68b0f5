"""One run, from its config to its result. Every rank of it comes through here."""

import logging
import os
import shutil
import signal
import warnings
from pathlib import Path
from typing import Any

import torch
from lightning import Callback, Trainer
from lightning.fabric.plugins.environments.lightning import LightningEnvironment
from lightning.fabric.utilities.exceptions import MisconfigurationException

from crackseg.arguments import check_arguments
from crackseg.errors import CracksegError, Stopped
from crackseg.files import digest, write_json, write_text
from crackseg.inference.card import Card
from crackseg.inference.cleanup import Cleanup
from crackseg.inference.model import Device, locate_model
from crackseg.inference.tiling import Tiling
from crackseg.inference.torch_runtime import load_network, place, read_checkpoint
from crackseg.models.registry import build_network
from crackseg.parallel import cores
from crackseg.runs import FORMAT, Run
from crackseg.settings import Settings
from crackseg.training import provenance
from crackseg.training.checkpoints import AtomicCheckpointIO, Checkpoints, drop_optimizer_state
from crackseg.training.dashboards import close_dashboard, open_dashboard
from crackseg.training.datamodule import TileDataModule
from crackseg.training.finishing import finish
from crackseg.training.hardware import resolve_accelerator, resolve_precision
from crackseg.training.history import History
from crackseg.training.module import CrackModule
from crackseg.training.preparation import prepare_data
from crackseg.training.schedule import Schedule

log = logging.getLogger(__name__)


def run_job(run: Run) -> None:
    settings = Settings.model_validate(run.read_config())
    is_leader = all(os.environ.get(rank, "0") == "0" for rank in ("NODE_RANK", "LOCAL_RANK"))
    dashboard, scores = None, dict[str, float]()
    try:
        module = _build_module(settings, run)
        schedule = Schedule(settings)
        history = History(run, schedule)
        trainer = _build_trainer(
            settings, run, [schedule, history, Checkpoints(run, settings, history)]
        )
        if is_leader:
            prepare_data(run, settings)
            trainer.logger = dashboard = open_dashboard(run, settings)
        _fit(trainer, module, run, schedule, history)
        if is_leader:
            result = _conclude(trainer, run, settings, history)
            scores = {
                f"final/{s}_f1": result[s]["pooled"]["f1"] for s in ("val", "test") if result[s]
            }
    except CracksegError as error:
        write_text(run.error, f"{error}\n")  # for a launcher in another process
        raise
    finally:
        close_dashboard(dashboard, scores, failed=not scores)
        if is_leader:
            shutil.rmtree(run.cache, ignore_errors=True)


def _build_module(settings: Settings, run: Run) -> CrackModule:
    torch.manual_seed(settings.seed)
    is_fresh = not run.last_checkpoint.exists()
    if is_fresh and settings.inputs.start_from:
        _, network = load_network(locate_model(settings.inputs.start_from))
    else:
        network = build_network(settings.model.name, settings.model.arguments, download=is_fresh)
    wanted, data = settings.postprocess, settings.data
    card = Card(
        settings.model.name,
        settings.model.arguments,
        {name: getattr(network, name).flatten().tolist() for name in ("mean", "std")},
        Tiling(network.stride, network.margin, network.window),
        wanted.threshold or 0.5,
        Cleanup(wanted.opening, wanted.closing, wanted.min_length or 0),
        training={"scenes": data.scenes} | ({"grid": data.tile} if data.sampling == "grid" else {}),
    )
    module = CrackModule(place(network, "cpu").train(), card, settings)
    module.configure_optimizers()  # a mistyped value fails now, before the photos are decoded
    return module


def _build_trainer(settings: Settings, run: Run, callbacks: list[Callback]) -> Trainer:
    for name in "lightning.pytorch", "lightning.fabric":
        logging.getLogger(name).setLevel(logging.WARNING)
    warnings.filterwarnings("ignore", module=r"lightning\.")
    options = settings.trainer.model_dump()
    options |= check_arguments(Trainer, settings.trainer.model_extra or {}, "trainer")
    accelerator = resolve_accelerator(settings.trainer.accelerator)
    options |= {
        "accelerator": accelerator,
        "precision": resolve_precision(settings.trainer.precision, accelerator),
        "max_epochs": settings.max_epochs,
    }
    if options["strategy"] == "auto" and not settings.trainer.is_one_process:
        # Encoders keep layers that a decoder does not use.
        options["strategy"] = "ddp_find_unused_parameters_true"
    try:
        trainer = Trainer(
            **options,
            default_root_dir=run.folder,
            callbacks=callbacks,
            # One process a node starts the others, under SLURM too.
            plugins=[AtomicCheckpointIO(), LightningEnvironment()],
            logger=False,
            enable_checkpointing=False,
            enable_progress_bar=False,
            enable_model_summary=False,
            use_distributed_sampler=False,
            inference_mode=False,
            num_sanity_val_steps=0,
        )
    except (MisconfigurationException, ValueError, TypeError) as error:
        raise CracksegError(f"trainer: {error}") from error
    torch.set_num_threads(max(1, cores() // trainer.num_devices))
    return trainer


def _fit(
    trainer: Trainer, module: CrackModule, run: Run, schedule: Schedule, history: History
) -> None:
    resume_from = run.last_checkpoint if run.last_checkpoint.exists() else None
    if resume_from:
        states = read_checkpoint(resume_from)["callbacks"]
        for callback in schedule, history:
            callback.load_state_dict(states[callback.state_key])
        log.info("Resuming after epoch %d", len(history.rows))
    if schedule.progress >= 1:
        return
    data = TileDataModule(run, module.settings)
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    advice = "Repeat the command with --resume to continue."
    try:
        trainer.fit(module, data, ckpt_path=resume_from, weights_only=True)
    except SystemExit as stop:  # Lightning's answer to both signals; to SIGTERM with status 0
        for number, handler in handlers.items():
            signal.signal(number, handler)
        raise (Stopped if trainer.received_sigterm else KeyboardInterrupt)(advice) from stop
    if torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


def _conclude(trainer: Trainer, run: Run, settings: Settings, history: History) -> dict[str, Any]:
    last, best = history.rows[-1], history.best
    assert best, "the last epoch is always validated"
    waited = sum(row["data_wait_seconds"] for row in history.rows)
    training = {
        "seed": settings.seed,
        "world_size": trainer.world_size,
        "steps": last["step"],
        "epochs": last["epoch"],
        "best_epoch": best["epoch"],
        "seconds": last["seconds"],
        "data_wait_share": round(waited / last["seconds"], 4),
        "precision": trainer.precision,
        "data": [Path(folder).name for folder in settings.inputs.data],
        "data_fingerprint": digest(run.splits.read_bytes()),
        "commit": provenance.commit(),
        "versions": provenance.versions(),
    }
    device: Device = "cuda" if trainer.strategy.root_device.type == "cuda" else "cpu"
    torch.set_num_threads(cores())
    result = {"format": FORMAT} | training | finish(run, settings, device, training)
    drop_optimizer_state(run, int(last["epoch"]))
    write_json(run.result, result)
    return result
