import logging
import os
import signal
from dataclasses import dataclass

import pytest
from hypothesis import settings

import crackseg
from crackseg.cli.main import main

os.environ["HF_HUB_OFFLINE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run the real command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    handler = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, handler)
    logging.getLogger("crackseg").handlers.clear()


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    """20 train, 5 val and 5 test photos."""
    return crackseg.write_scenes(tmp_path_factory.mktemp("scenes"), 30, width=192, height=144)


@pytest.fixture(scope="session")
def trained(scenes, tmp_path_factory):
    """A run that has learnt the scenes, with the default network and its int8 graph."""
    overrides = ["data.tile=96", "data.augment.scale=[0.9,1.2]", "trainer.max_epochs=3"]
    overrides += ["keep_epochs=[1,3]", "keep_steps=[5]"]
    return crackseg.train(scenes, tmp_path_factory.mktemp("trained"), overrides)
