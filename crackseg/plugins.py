"""Networks and losses from other installed packages."""

from importlib.metadata import EntryPoint, entry_points

# Each config group that can be extended, and the entry-point group that extends it.
GROUPS = {"model": "crackseg.networks", "loss": "crackseg.losses"}


def installed(config_group: str) -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=GROUPS[config_group])}
