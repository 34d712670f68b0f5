"""Where training tiles are cut. A tile depends on its key alone, never on who cuts it."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import Dataset, Sampler

from crackseg.errors import CracksegError
from crackseg.imaging.arrays import Labels, Photo, Size
from crackseg.imaging.regions import crack_tiles
from crackseg.scenes.chance import seeded
from crackseg.scenes.composing import Recipe, draw_scene
from crackseg.settings import Data
from crackseg.training.augment import Augmenter
from crackseg.training.store import Entry, Store

Key = tuple[int, int]  # the step at which the epoch began, and the tile's number
Spot = tuple[Entry, NDArray[np.float64]]  # a photo, and the tile's centre in it

# An epoch of random tiles covers the photos about once, within these numbers of batches.
EPOCH_BATCHES = (50, 1000)
# In a run of fixed minutes an epoch has at least this many pixels for each of validation, or
# validating a few large photos would take a third of the time.
TRAINED_PER_VALIDATED = 8
ON_PHOTOS = 0.45  # the share of scenes that are drawn over a real tile
SCENES_WITH_CRACKS = 0.62
SCENE_LABEL_WIDTH = 2.6  # people label a hairline about this wide


class Tiles(Dataset[tuple[Photo, Labels]]):
    def __init__(self, store: Store, data: Data, seed: int) -> None:
        self.store, self.data, self.seed = store, data, seed
        self.entries = store.of("train")
        self._augment = Augmenter(data.augment, data.tile)

    def __len__(self) -> int:
        raise NotImplementedError

    def spot(self, number: int, rng: np.random.Generator) -> Spot:
        raise NotImplementedError

    def __getitem__(self, key: Key) -> tuple[Photo, Labels]:
        rng = seeded(self.seed, *key)
        entry, centre = self.spot(key[1], rng)
        is_scene = rng.random() < self.data.scenes
        tile = None
        if not is_scene or rng.random() < ON_PHOTOS:
            tile = self._augment(self.store.photo(entry), self.store.labels(entry), centre, rng)
        if tile and not is_scene:
            return tile
        recipe = Recipe(SCENES_WITH_CRACKS, self.data.look_alikes, SCENE_LABEL_WIDTH)
        scene = draw_scene(Size(self.data.tile, self.data.tile), rng, recipe, tile)
        return scene.photo, scene.labels


class RandomTiles(Tiles):
    """A set share of tiles is on a crack; the rest lie anywhere."""

    def __init__(self, store: Store, data: Data, seed: int, *, is_timed: bool = False) -> None:
        super().__init__(store, data, seed)
        self._is_timed = is_timed
        self._cracked = [entry for entry in self.entries if entry.crack_points]
        self._pixels = np.cumsum([entry.height * entry.width for entry in self.entries])

    def __len__(self) -> int:
        batch_pixels = self.data.tile**2 * self.data.batch_size
        batches = int(np.clip(self._pixels[-1] // batch_pixels, *EPOCH_BATCHES))
        if self._is_timed:
            validated = sum(entry.height * entry.width for entry in self.store.of("val"))
            batches = max(batches, TRAINED_PER_VALIDATED * validated // batch_pixels)
        return self.data.tiles_per_epoch or batches * self.data.batch_size

    def spot(self, number: int, rng: np.random.Generator) -> Spot:
        if rng.random() < self.data.crack_share:
            entry = self._cracked[rng.integers(len(self._cracked))]
            point = self.store.crack_points(entry)[rng.integers(entry.crack_points)]
            # Off centre, or the network would learn to look there; never so far as to lose it.
            reach = 0.35 * self.data.tile / max(1, *self.data.augment.scale)
            return entry, point + rng.uniform(-reach, reach, 2)
        entry = self.entries[np.searchsorted(self._pixels, rng.random() * self._pixels[-1])]
        return entry, rng.random(2) * (entry.height, entry.width)


class GridTiles(Tiles):
    """The steel paper's: a fixed grid without remainders, and only tiles that hold a crack."""

    def __init__(self, store: Store, data: Data, seed: int) -> None:
        super().__init__(store, data, seed)
        side = data.tile
        self._spots = [
            (entry, np.array([rows.start, columns.start]) + (side - 1) / 2)
            for entry in self.entries
            for rows, columns in crack_tiles(store.labels(entry), side)
        ]
        if not self._spots:
            raise CracksegError(
                f"No training photo holds a whole {side} px grid tile with a crack. "
                "Lower data.tile, or set data.sampling=random."
            )

    def __len__(self) -> int:
        return len(self._spots)

    def spot(self, number: int, rng: np.random.Generator) -> Spot:
        return self._spots[number]


class EpochKeys(Sampler[Key]):
    """One rank's share of an epoch. The step seeds it, so a resumed run draws the same tiles."""

    def __init__(self, tiles: int, seed: int, step: Callable[[], int], rank: int, ranks: int):
        self.tiles, self.seed, self.step, self.rank, self.ranks = tiles, seed, step, rank, ranks

    def __len__(self) -> int:
        return -(-self.tiles // self.ranks)

    def __iter__(self) -> Iterator[Key]:
        step = self.step()
        order = np.random.default_rng([self.seed, step]).permutation(self.tiles)
        evened = np.resize(order, len(self) * self.ranks)
        return ((step, int(number)) for number in evened[self.rank :: self.ranks])
