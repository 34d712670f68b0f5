"""Folders that an earlier release wrote. The files are never made anew."""

import shutil
from pathlib import Path

import pytest
from support import plain_crack

import crackseg

STORED = Path(__file__).parent / "files/format-1"


@pytest.mark.parametrize("part", ["", "model", "checkpoints/best.ckpt", "checkpoints/last.ckpt"])
def test_a_stored_model_still_finds_its_cracks(part):
    photo, crack = plain_crack(99)
    mask = crackseg.load(STORED / part).predict(photo).mask
    assert (mask & crack).sum() / (mask | crack).sum() > 0.7


def test_a_stored_run_can_be_compared_scored_and_fine_tuned(cli, scenes, tmp_path):
    shutil.copytree(STORED, tmp_path / "old")
    assert cli("compare", "old").status == 0
    assert cli("evaluate", scenes, "--model", "old", "--checkpoints").status == 0
    assert cli("train", scenes, "-o", "old", "--resume").status == 0
    assert cli("train", scenes, "--from", "old", "trainer=debug", "int8=false").status == 0
