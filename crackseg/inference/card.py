"""The model folder: its files, and the card that says how to run them."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from crackseg.errors import CracksegError
from crackseg.files import read_json, write_json
from crackseg.inference.cleanup import Cleanup
from crackseg.inference.tiling import Tiling

FORMAT = 1

CARD = "card.json"
WEIGHTS = "weights.safetensors"
FLOAT_GRAPH = "model.onnx"
INT8_GRAPH = "int8.xml"
SPLIT_LISTS = "splits.json"


@dataclass(frozen=True)
class Card:
    architecture: str
    arguments: dict[str, Any]
    normalisation: dict[str, list[float]]  # for the record: graph and weights both hold it
    tiling: Tiling
    threshold: float = 0.5
    cleanup: Cleanup = field(default_factory=Cleanup)
    graph: str | None = None  # the file that a CPU runs; without one, torch runs the weights
    training: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}

    @classmethod
    def from_json(cls, data: Any, origin: Path) -> Self:
        try:
            fields = dict(data)
            if (version := fields.pop("format")) > FORMAT:
                raise CracksegError(
                    f"{origin}: has format {version}, and this crackseg reads up to {FORMAT}. "
                    "Upgrade crackseg."
                )
            fields.update(tiling=Tiling(**data["tiling"]), cleanup=Cleanup(**data["cleanup"]))
            card = cls(**fields)
            if card.graph not in (None, FLOAT_GRAPH, INT8_GRAPH):
                raise ValueError(f"unknown graph '{card.graph}'")
        except (KeyError, TypeError, ValueError) as error:
            raise CracksegError(
                f"{origin}: is not a crackseg model card ({error!r}). Restore it from a copy."
            ) from error
        return card

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls.from_json(read_json(folder / CARD), folder / CARD)

    def write(self, folder: Path) -> None:
        write_json(folder / CARD, self.to_json())
