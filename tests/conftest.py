import logging
import os
import re
import shutil
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings
from support import grey, plain_crack, save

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
    """20 train, 5 val and 5 test photos, plain enough to be learnt in seconds."""
    root = tmp_path_factory.mktemp("scenes")
    for number, split in enumerate(["train"] * 20 + ["val"] * 5 + ["test"] * 5):
        photo, mask = plain_crack(number)
        save(root / split / "images" / f"scene{number:04}.jpg", photo, quality=90)
        save(root / split / "masks" / f"scene{number:04}.png", grey(mask))
    return root


@pytest.fixture(scope="session")
def trained(scenes, tmp_path_factory):
    """A run that has learnt the scenes, with the default network and its int8 graph."""
    overrides = ["data.tile=96", "data.augment.scale=[0.9,1.2]", "trainer.max_epochs=3"]
    overrides += ["data.batch_size=4"]
    overrides += ["keep_epochs=[1,3]", "keep_steps=[5]"]
    return crackseg.train(scenes, tmp_path_factory.mktemp("trained"), overrides)


@pytest.fixture
def open_page():
    """Open a file in Chromium. A script error, an alert or a missing or remote file fails."""
    from playwright.sync_api import sync_playwright

    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for event in "pageerror", "dialog", "requestfailed":
            page.on(event, lambda fault: faults.append(fault))
        page.route(re.compile("^http"), lambda route: route.abort())

        def open_file(path):
            page.goto(Path(path).as_uri())
            return page

        yield open_file
    assert faults == []
