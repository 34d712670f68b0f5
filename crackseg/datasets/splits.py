"""Dividing a data set by source photo. Given splits stand; validation never comes out of test."""

import random

from crackseg.datasets.samples import CRACK_FREE, SPLITS, Dataset, Sample
from crackseg.datasets.sources import by_source
from crackseg.errors import CracksegError
from crackseg.imaging.arrays import CRACK

REDRAWS = 20


def split_with_cracks(
    dataset: Dataset, val_share: float, test_share: float, seed: int
) -> dict[str, list[Sample]]:
    """Of a few photos, one draw can leave train or val without a crack. Then another is made."""
    is_cracked: dict[str, bool] = {}

    def has_crack(sample: Sample) -> bool:
        if sample.name not in is_cracked:
            is_labelled = sample.label is not CRACK_FREE
            is_cracked[sample.name] = is_labelled and CRACK in sample.read_labels()
        return is_cracked[sample.name]

    for draw in range(1 + REDRAWS):
        splits = split(dataset, val_share, test_share, f"{seed}/{draw}" if draw else seed)
        if all(any(map(has_crack, splits[name])) for name in ("train", "val")):
            return splits
    return split(dataset, val_share, test_share, seed)


def split(
    dataset: Dataset, val_share: float, test_share: float, seed: int | str
) -> dict[str, list[Sample]]:
    splits = {name: [s for s in dataset.samples if s.split == name] for name in SPLITS}
    # Photos outside the split folders, such as a crack-free folder, are for training.
    pool = [sample for sample in dataset.samples if sample.split in (None, "train")]
    wanted = {} if splits["val"] else {"val": val_share}
    if not any(splits.values()) and test_share:
        wanted["test"] = test_share

    sources = [members for _, members in sorted(by_source(pool).items())]
    random.Random(seed).shuffle(sources)
    if len(sources) <= len(wanted) and any(s.label is not CRACK_FREE for s in dataset.samples):
        raise CracksegError(
            f"{dataset.root}: its {len(pool)} photos to train on come from {len(sources)} "
            f"source(s), too few for {' and '.join(['train', *wanted])}. Add photos, give split "
            "folders, or set data.group=null if each file is a photo of its own."
        )
    if len(sources) > len(wanted):
        for done, (name, share) in enumerate(wanted.items()):
            splits[name] = _take(sources, share * len(pool), keep=len(wanted) - done)
    splits["train"] = [sample for members in sources for sample in members]
    return {name: sorted(members, key=lambda s: s.name) for name, members in splits.items()}


def _take(sources: list[list[Sample]], target: float, keep: int) -> list[Sample]:
    """Remove whole sources that add up to about `target` photos: at least one, leaving `keep`."""
    taken: list[Sample] = []
    rest: list[list[Sample]] = []
    for position, members in enumerate(sources):
        spare = len(rest) + len(sources) - position > keep
        if spare and len(taken) + len(members) <= round(target):
            taken += members
        else:
            rest.append(members)
    if not taken:
        taken = min(rest, key=len)
        rest.remove(taken)
    sources[:] = rest
    return taken
