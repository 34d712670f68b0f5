"""A batch's output folder, with a record of what is done."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path
from threading import Lock
from typing import Any

from crackseg.errors import CracksegError
from crackseg.files import digest, read_json, write_json
from crackseg.imaging.listing import OUTPUT_FOLDERS, OUTPUT_MARK
from crackseg.imaging.photos import read_bytes, read_header
from crackseg.tasks.naming import Item

Findings = dict[str, Any]
Writer = Callable[[Item], tuple[list[Path], Findings]]

# Larger photos take turns, so that memory is that of one.
GIANT_PIXELS = 40_000_000


class OutputFolder:
    def __init__(self, folder: Path, inputs: Sequence[Path]) -> None:
        self.folder = folder
        self._records = folder / OUTPUT_MARK
        self._one_giant = Lock()
        owned = [(folder / name).resolve() for name in OUTPUT_FOLDERS]
        for parent in {path.resolve().parent for path in inputs}:
            if any(parent.is_relative_to(own) for own in owned):
                raise CracksegError(
                    f"{parent}: holds inputs, and outputs would go there. Choose another -o."
                )
        if not self._records.exists():
            for own in owned:
                if own.exists() and (own.is_file() or any(own.iterdir())):
                    raise CracksegError(
                        f"{own}: was not written by crackseg, and is never overwritten. "
                        "Choose another -o."
                    )
        self._records.mkdir(parents=True, exist_ok=True)

    def path(self, kind: str, item: Item, suffix: str) -> Path:
        assert kind in OUTPUT_FOLDERS
        return self.folder / kind / f"{item.name}{suffix}"

    def once(self, item: Item, recipe: str, max_megapixels: float, write: Writer) -> Findings:
        """Call `write`, unless this very photo went through this recipe and its files are whole."""
        record = self._read(item)
        sizes = {self.folder / name: size for name, size in record.get("files", {}).items()}
        try:
            height, width = read_header(item.path, max_megapixels).size
            key = digest(recipe.encode(), read_bytes(item.path))
        except CracksegError:
            self._forget(item, sizes)
            raise
        is_whole = all(path.is_file() and path.stat().st_size == n for path, n in sizes.items())
        if record.get("key") == key and is_whole:
            return dict(record["findings"])
        self._forget(item, sizes)
        with self._one_giant if height * width > GIANT_PIXELS else nullcontext():
            files, findings = write(item)
        written = {path.relative_to(self.folder).as_posix(): path.stat().st_size for path in files}
        write_json(self._record(item), {"key": key, "files": written, "findings": findings})
        return findings

    def _forget(self, item: Item, files: Iterable[Path]) -> None:
        """No output of an earlier model or photo may stand among the new ones."""
        self._record(item).unlink(missing_ok=True)
        for path in files:
            if path.resolve().is_relative_to(self.folder.resolve()):
                path.unlink(missing_ok=True)

    def _record(self, item: Item) -> Path:
        return self._records / f"{digest(os.fsencode(item.name))}.json"

    def _read(self, item: Item) -> dict[str, Any]:
        try:
            record: dict[str, Any] = read_json(self._record(item))
        except CracksegError:  # none yet, or cut short by a power failure
            return {}
        return record
