"""TensorBoard and Weights & Biases."""

from uuid import uuid4

from lightning.pytorch.loggers import Logger, TensorBoardLogger, WandbLogger

from crackseg.errors import CracksegError
from crackseg.files import write_text
from crackseg.imaging.arrays import Photo
from crackseg.imaging.overlays import ERROR_LEGEND
from crackseg.runs import Run
from crackseg.settings import Settings


def open_dashboard(run: Run, settings: Settings) -> Logger | None:
    match settings.logger.name:
        case "tensorboard":
            return TensorBoardLogger(run.folder, "tensorboard", "", default_hp_metric=False)
        case "wandb":
            return _open_wandb(run, settings)
    return None


def log_crops(dashboard: Logger, crops: dict[str, Photo], step: int) -> None:
    if isinstance(dashboard, WandbLogger):
        captions = [f"{name} ({ERROR_LEGEND})" for name in crops]
        dashboard.log_image("val/crops", list(crops.values()), step, caption=captions)
    elif isinstance(dashboard, TensorBoardLogger):
        for name, crop in crops.items():
            dashboard.experiment.add_image(f"val/{name}", crop, step, dataformats="HWC")


def close_dashboard(dashboard: Logger | None, scores: dict[str, float], *, failed: bool) -> None:
    if isinstance(dashboard, WandbLogger):
        dashboard.experiment.summary.update(scores)
        dashboard.experiment.finish(exit_code=int(failed))


def _open_wandb(run: Run, settings: Settings) -> WandbLogger:
    import wandb

    # A resumed run continues its own curves.
    if not (id_file := run.folder / "wandb" / "id").exists():
        write_text(id_file, uuid4().hex)
    options = settings.logger
    dashboard = WandbLogger(
        name=run.folder.name,
        save_dir=run.folder,
        id=id_file.read_text(),
        project=options.project,
        entity=options.entity,
        offline=options.offline,
        group=settings.inputs.sweep,
        config=settings.model_dump(mode="json"),
    )
    try:
        dashboard.experiment  # noqa: B018 (connects now, before any time is spent on training)
    except wandb.Error as error:
        raise CracksegError(
            f"Weights & Biases: {error} Run `wandb login`, or set logger.offline=true."
        ) from error
    return dashboard
