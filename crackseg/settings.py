"""The typed form of a run's config. The values and their defaults are in `conf/`."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from crackseg.datasets.options import LabelOptions
from crackseg.inference.augmentation import Zooms
from crackseg.inference.card import Share as Share
from crackseg.inference.card import Side
from crackseg.inference.scales import Scales

Precision = Literal[
    "auto", "32", "32-true", "16", "16-mixed", "bf16", "bf16-mixed"
]  # fmt: skip

# Far beyond what any one device trains on.
MAX_BATCH_MEGAPIXELS = 256
MAX_TILES_PER_EPOCH, MAX_WORKERS = 10**8, 256


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Choice(BaseModel):
    """One of a kind by name, with arguments that are checked against its signature."""

    model_config = ConfigDict(extra="allow", frozen=True)

    name: str

    @property
    def arguments(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


class Augment(Section):
    flip: bool
    rotate: Share
    # Below 0.6, resampling can step over a crack one pixel wide.
    scale: tuple[Annotated[float, Field(ge=0.6, le=100)], Annotated[float, Field(ge=0.6, le=100)]]
    colour: Annotated[float, Field(ge=0, le=2)]
    blur: Share
    pipeline: list[Choice]


class Data(LabelOptions):
    val_share: Annotated[float, Field(ge=0, lt=1)]
    test_share: Annotated[float, Field(ge=0, lt=1)]
    split_seed: NonNegativeInt
    folds: Annotated[int, Field(ge=2)] | None
    fold: NonNegativeInt | None
    resize: tuple[Side, Side] | None
    sampling: Literal["random", "grid"]
    tile: Side
    crack_share: Share
    false_alarm_share: Share
    batch_size: PositiveInt
    replay: NonNegativeInt
    tiles_per_epoch: Annotated[int, Field(ge=1, le=MAX_TILES_PER_EPOCH)] | None
    workers: Annotated[int, Field(ge=0, le=MAX_WORKERS)] | None
    scenes: Share
    look_alikes: bool
    augment: Augment

    @field_validator("resize", mode="before")
    @classmethod
    def _as_square(cls, size: object) -> object:
        return (size, size) if isinstance(size, int) else size

    @model_validator(mode="after")
    def _leaves_photos_to_train_on(self) -> Self:
        if self.val_share + self.test_share >= 1:
            raise ValueError("val_share and test_share should add up to less than 1")
        return self

    @model_validator(mode="after")
    def _names_one_of_the_folds(self) -> Self:
        if self.folds is None and self.fold is not None:
            raise ValueError("data.fold needs data.folds, their number")
        if self.folds is not None and self.fold not in range(self.folds):
            raise ValueError(
                f"data.folds={self.folds} needs a data.fold from 0 to {self.folds - 1}. "
                f"To run them all, add -m 'data.fold=range({self.folds})'"
            )
        return self

    @model_validator(mode="after")
    def _batch_can_fit(self) -> Self:
        megapixels = self.batch_size * (1 + self.replay) * self.tile**2 / 1e6
        if megapixels > MAX_BATCH_MEGAPIXELS:
            raise ValueError(
                f"a batch of {megapixels:,.0f} MP is above the limit of {MAX_BATCH_MEGAPIXELS} MP. "
                "Lower data.batch_size or data.tile"
            )
        return self


class Schedule(Section):
    name: Literal["linear", "cosine", "poly", "step", "plateau"]
    warmup: Share
    decay: Share
    average: Share
    fine_tune: PositiveFloat
    encoder_factor: NonNegativeFloat
    # Only some schedules have these. Each does nothing as it stands here.
    power: PositiveFloat = 1.0
    milestones: list[Share] = []
    patience: PositiveInt | None = None
    factor: Share = 1.0


class Postprocess(Section):
    threshold: Annotated[float, Field(gt=0, le=1)] | None
    opening: NonNegativeInt
    closing: NonNegativeInt
    min_length: NonNegativeInt | None
    scales: Scales | None
    min_confidence: Share | None
    verifier: str | Literal[False] | None
    flips: bool
    zooms: Zooms

    @field_validator("opening", "closing")
    @classmethod
    def _has_a_centre(cls, side: int) -> int:
        if side and side % 2 == 0:
            raise ValueError("should be odd, or 0 for none")
        return side


class Trainer(BaseModel):
    """Lightning's own arguments. Those named here are the ones that crackseg reads too."""

    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)

    accelerator: Literal["auto", "cpu", "gpu", "cuda", "mps"]
    devices: PositiveInt | Literal[-1, "auto"] | list[NonNegativeInt]
    num_nodes: PositiveInt
    precision: Precision
    max_epochs: PositiveInt | None  # None where steps or minutes end the run
    max_steps: PositiveInt | Literal[-1]
    limit_train_batches: PositiveInt | Annotated[float, Field(gt=0, le=1)] | None
    limit_val_batches: NonNegativeInt | Annotated[float, Field(gt=0, le=1)] | None
    check_val_every_n_epoch: PositiveInt
    sync_batchnorm: bool

    @field_validator("precision", mode="before")
    @classmethod
    def _as_text(cls, precision: object) -> str:
        return str(precision)

    @property
    def is_one_process(self) -> bool:
        one_device = len(self.devices) == 1 if isinstance(self.devices, list) else self.devices == 1
        return one_device and self.num_nodes == 1


class Logger(Section):
    name: Literal["csv", "tensorboard", "wandb"]
    project: str | None = None
    entity: str | None = None
    offline: bool = False


class Inputs(Section):
    """What the command line gives outside Hydra."""

    data: list[str]
    crack_free: list[str] = []
    unlabelled: list[str] = []
    start_from: str | None = None
    teacher: str | None = None
    sweep: str | None = None
    code: str | None = None  # the digest of the --code file


class Settings(Section):
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    minutes: PositiveFloat | None
    keep_epochs: list[PositiveInt]
    keep_steps: list[PositiveInt]
    early_stopping: PositiveInt | None
    int8: bool
    test: bool
    teacher_weight: Share
    anchor_weight: NonNegativeFloat
    side_weight: NonNegativeFloat
    callbacks: dict[str, dict[str, Any] | None]
    inputs: Inputs
    model: Choice
    data: Data
    loss: Choice
    optimizer: Choice
    schedule: Schedule
    postprocess: Postprocess
    trainer: Trainer
    logger: Logger

    @model_validator(mode="after")
    def _has_validation_to_watch(self) -> Self:
        if self.watches_validation and self.trainer.limit_val_batches == 0:
            raise ValueError("early_stopping and schedule=plateau need validation")
        return self

    @model_validator(mode="after")
    def _has_a_start_to_anchor_to(self) -> Self:
        if self.anchor_weight and not self.inputs.start_from:
            raise ValueError("anchor_weight needs a model to stay near. Add --from")
        return self

    @property
    def watches_validation(self) -> bool:
        return bool(self.early_stopping or self.schedule.patience)


def flatten(config: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested settings under the dotted keys that a user types."""
    flat: dict[str, Any] = {}
    for key, value in config.items():
        if isinstance(value, dict) and value:
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat
