"""The model folder: its files, and the card that says how to run them."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypedDict

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    with_config,
)

from crackseg.errors import CracksegError
from crackseg.files import digest, read_json, write_json
from crackseg.inference.augmentation import Zooms
from crackseg.inference.cleanup import Cleanup
from crackseg.inference.confidence import Calibration
from crackseg.inference.scales import Scales
from crackseg.inference.tiling import Tiling

FORMAT = 2  # format 1 lacks scales, confidence and digests

CARD = "card.json"
WEIGHTS = "weights.safetensors"
SPLIT_LISTS = "splits.json"
VERIFIER = "verifier.onnx"
Graph = Literal["model.onnx", "int8.xml"]
FLOAT_GRAPH: Graph = "model.onnx"
INT8_GRAPH: Graph = "int8.xml"
GRAPH_FILES: dict[Graph, list[str]] = {
    FLOAT_GRAPH: [FLOAT_GRAPH],
    INT8_GRAPH: [INT8_GRAPH, "int8.bin"],
}

Share = Annotated[float, Field(ge=0, le=1)]
Side = Annotated[int, Field(ge=16, le=8192)]  # far beyond what any one device trains on


@with_config(ConfigDict(extra="allow"))
class Training(TypedDict, total=False):
    """How the model was trained. The keys named here steer behaviour; the rest is a record."""

    data: list[str]
    scenes: Share  # fine-tuning keeps drawing these
    grid: PositiveInt | None  # the side of the tiles that `--crack-tiles` scores
    fold: NonNegativeInt | None  # with one, its own split lists go before those of the data


class Card(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    architecture: str
    arguments: dict[str, Any]
    normalisation: dict[str, list[float]]  # for the record: graph and weights both hold it
    tiling: Tiling
    resize: tuple[Side, Side] | None = None  # every photo is seen at this height and width
    flips: bool = False  # the map is the mean over four mirror images
    zooms: Zooms = (1,)  # and over copies of the photo that are resized by these factors
    scales: Scales = ()
    threshold: Annotated[float, Field(gt=0, le=1)] = 0.5
    cleanup: Cleanup = Cleanup()
    calibration: Calibration = Calibration()
    min_confidence: Share = 0  # a crack below it is only possible
    graph: Graph | None = None  # the file that a CPU runs; without one, torch runs the weights
    digests: dict[str, str] = {}  # of the folder's files
    training: Training = Training()
    scores: dict[str, Any] = {}

    def changed(self, **fields: Any) -> Self:
        return self.model_validate(dict(self) | fields)

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **self.model_dump(mode="json")}

    @classmethod
    def from_json(cls, data: Any, origin: Path) -> Self:
        match data:
            case {"format": int(version), **fields} if version <= FORMAT:
                try:
                    return cls.model_validate(fields)
                except ValidationError as error:
                    first = error.errors()[0]
                    cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
            case {"format": int(version)}:
                raise CracksegError(
                    f"{origin}: has format {version}, and this crackseg reads up to {FORMAT}. "
                    "Upgrade crackseg."
                )
            case _:
                cause = "it has no format"
        raise CracksegError(
            f"{origin}: is not a crackseg model card ({cause}). Restore it from a copy."
        )

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls.from_json(read_json(folder / CARD), folder / CARD)

    def write(self, folder: Path) -> None:
        """With the digests of the files that are in the folder now."""
        names = WEIGHTS, VERIFIER, FLOAT_GRAPH, *GRAPH_FILES[INT8_GRAPH]
        digests = {name: file_digest(folder / name) for name in names if (folder / name).exists()}
        write_json(folder / CARD, self.changed(digests=digests).to_json())

    def check(self, path: Path) -> str:
        """The digest of one of the folder's files, if it is the one that the card was made for."""
        found = file_digest(path)
        if self.digests.get(path.name, found) != found:
            raise damaged(path)
        return found


def file_digest(path: Path) -> str:
    try:
        return digest(path.read_bytes())
    except OSError as error:
        raise damaged(path) from error


def damaged(path: Path) -> CracksegError:
    return CracksegError(f"{path}: is missing or damaged. Copy the whole model folder again.")
