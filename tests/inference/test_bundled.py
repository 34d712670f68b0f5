import json

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from support import QUICK, plain_crack, result_of, texture

import crackseg


@pytest.fixture(scope="module")
def model():
    return crackseg.load()


def test_it_is_small_and_its_card_speaks_for_it(model):
    assert sum(file.stat().st_size for file in model.path.iterdir()) < 25e6
    assert model.card.architecture == "compact"
    assert model.card.training["data"] and model.card.training["fails_on"] and model.card.scores


def test_it_is_the_default_of_predict_and_evaluate(cli, scenes, tmp_path):
    assert cli("predict", scenes / "test/images").status == 0
    assert len(list(tmp_path.glob("predictions/masks/*.png"))) == 5
    default, named, from_masks = (
        json.loads(cli("evaluate", scenes, "--json", *source).out)
        for source in ([], ["--model", "bundled"], ["--masks", "predictions/masks"])
    )
    assert default == named
    for mean, over_thresholds in ("pooled", ["ods", "ap"]), ("per_image", ["ods", "ois"]):
        for key in over_thresholds:  # which masks have none of
            del named[mean][key], named["intervals"][mean][key]
    assert named == from_masks


def test_it_finds_cracks_of_even_width(scenes):
    assert crackseg.evaluate(scenes).cl_iou > 0.8


@pytest.fixture(scope="module")
def new_scenes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    return crackseg.write_scenes(folder, 40, width=320, height=320, seed=99, look_alikes=False)


@pytest.mark.xfail(strict=True, reason="stubby gaps 16 to 40 px wide pass for paint: 0.34")
def test_it_finds_the_cracks_of_scenes_that_it_never_saw(new_scenes):
    assert crackseg.evaluate(new_scenes, split="all").pooled["recall"] > 0.8


@pytest.mark.xfail(strict=True, reason="straight and very faint ones are only possible: 0.65")
def test_it_finds_the_hairlines_of_scenes_that_it_never_saw(new_scenes):
    assert crackseg.evaluate(new_scenes, split="all").recall_by_width["under 4 px"] > 0.75


def test_those_hairlines_are_at_least_possible(new_scenes):
    with_possible = crackseg.evaluate(new_scenes, split="all", cleanup=False)
    assert with_possible.recall_by_width["under 4 px"] > 0.75


@pytest.mark.parametrize(
    "factor", [4, pytest.param(12, marks=pytest.mark.xfail(strict=True, reason="found in part"))]
)
def test_it_finds_a_crack_that_is_enlarged_into_a_gap(model, factor):
    photo, crack = plain_crack(3)
    photo = cv2.resize(photo, None, None, factor, factor, cv2.INTER_CUBIC)
    gap = cv2.resize(crack.view(np.uint8), photo.shape[1::-1]) > 0
    assert model.predict(photo).mask[gap].mean() > 0.7


@pytest.mark.parametrize(("ground", "filling"), [((190, 110, 40), 30), ((110, 110, 110), 235)])
def test_it_finds_a_crack_on_rust_and_one_filled_with_white(model, ground, filling):
    _, crack = plain_crack(3)
    photo = np.where(crack[..., None], filling, ground) + texture(0, *crack.shape) // 16
    assert (
        model.predict(cv2.GaussianBlur(photo.astype(np.uint8), (0, 0), 0.7)).mask[crack].mean()
        > 0.7
    )


def test_it_finds_a_crack_and_leaves_the_writing_beside_it(model):
    photo, crack = plain_crack(3, 300, 300)
    page = Image.new("1", (300, 300))
    ImageDraw.Draw(page).text((20, 190), "Pier 7: 0.3", 1, ImageFont.load_default(48))
    ink = np.array(page)
    photo[ink] = 25
    mask = model.predict(cv2.GaussianBlur(photo, (0, 0), 0.7)).mask
    assert mask[crack].mean() > 0.7
    assert mask[ink].mean() < 0.01


def test_it_flags_nothing_on_a_sound_surface(model):
    assert not model.predict(texture(0, 500, 700) // 6 + 140).mask.any()


def test_it_can_be_fine_tuned(cli, scenes, tmp_path):
    steps = "trainer.max_steps=3", "data.tile=96", "int8=false", "schedule.fine_tune=0.01"
    assert cli("train", scenes, "-o", "run", "--from", "bundled", *steps).status == 0
    assert result_of(tmp_path / "run")["test"]["cl_iou"] > 0.7


def test_fine_tuning_keeps_its_scenes_and_clean_up_unless_told_not_to(scenes, tmp_path):
    quick = QUICK[2:]
    kept = crackseg.train(scenes, tmp_path / "kept", quick, start_from="bundled")
    assert kept.read_config()["data"]["scenes"] == 0.5
    assert crackseg.load(kept).card.cleanup.closing == crackseg.load().card.cleanup.closing > 0
    told = [*quick, "data.scenes=0", "postprocess.closing=0"]
    plain = crackseg.train(scenes, tmp_path / "plain", told, start_from=kept).read_config()
    assert plain["data"]["scenes"] == plain["postprocess"]["closing"] == 0
