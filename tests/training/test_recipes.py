"""Schedules, losses and protocols that papers use."""

import json
import math
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import ndimage
from support import QUICK, grey, metrics, pairs, plain_crack, result_of, save, stripe

import crackseg
from crackseg.inference.resizing import resize_labels
from crackseg.inference.tiling import Tiling, run_tiled
from crackseg.launch.composing import configure
from crackseg.settings import Choice
from crackseg.training.augment import Tile
from crackseg.training.losses import BCE, DeepSupervision, build_loss
from crackseg.training.module import CrackModule
from crackseg.training.pipelines import Pipeline
from crackseg.training.replay import Replay
from crackseg.training.schedule import Schedule

LEARNS = [*QUICK, "trainer.limit_train_batches=50", "trainer.max_epochs=2", "data.batch_size=4"]
FROZEN = [*QUICK[2:], "schedule.fine_tune=1e-9"]


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("cosine", lambda o: torch.optim.lr_scheduler.CosineAnnealingLR(o, 20)),
        ("poly", lambda o: torch.optim.lr_scheduler.PolynomialLR(o, 20, 0.9)),
        ("step", lambda o: torch.optim.lr_scheduler.MultiStepLR(o, [10, 15], 0.1)),
    ],
)
def test_schedules_are_torchs(tmp_path, name, reference):
    schedule = Schedule(configure(tmp_path, [f"schedule={name}", "schedule.warmup=0"]))
    optimizer = torch.optim.SGD([torch.zeros(1)], lr=1)
    scheduler = reference(optimizer)
    for step in range(20):
        assert schedule.rate_factor(step / 20) == pytest.approx(scheduler.get_last_lr()[0])
        optimizer.step()
        scheduler.step()


@pytest.mark.parametrize("flip", [True, False])
def test_replay_adds_earlier_tiles_whose_labels_still_fit(flip):
    torch.manual_seed(0)
    replay, seen, turned = Replay(3, flip), [], 0
    for _ in range(20):
        labels = torch.randint(2, (2, 8, 8), dtype=torch.uint8)
        seen += [*labels]
        photos, joined, targets = replay([torch.stack([labels] * 3, 3), labels, labels * 255])
        assert len(joined) == 8 and joined[:2].equal(labels)
        assert photos[..., 0].equal(joined) and targets.equal(joined * 255)
        for tile in joined:
            views = [view.rot90(turns) for view in (tile, tile.T) for turns in range(4)]
            assert any(view.equal(earlier) for view in views for earlier in seen)
            turned += not any(map(tile.equal, seen))
    assert bool(turned) == flip


def test_a_stalled_run_lowers_its_rate_and_then_stops(scenes, tmp_path):
    stalled = [*QUICK, "postprocess.threshold=1", "trainer.max_epochs=20", "schedule.warmup=0"]
    stalled += ["optimizer.lr=2e-6", "optimizer.adam_lr=1e-6"]
    overrides = [*stalled, "schedule=plateau", "schedule.patience=2", "early_stopping=5"]
    rows = metrics(crackseg.train(scenes, tmp_path, overrides).folder)
    assert [float(row["lr"]) for row in rows] == [2e-6, 2e-6, 2e-6, 1e-6, 1e-6, 5e-7]


def test_lightnings_callbacks_see_the_scores(scenes, tmp_path):
    overrides = [*QUICK, "postprocess.threshold=1", "trainer.max_epochs=9"]
    overrides += ["+callbacks.EarlyStopping={monitor:val/f1,mode:max,patience:2}"]
    overrides += ["+callbacks.LearningRateMonitor={}", "+callbacks.ModelCheckpoint.filename=mine"]
    assert crackseg.train(scenes, tmp_path, overrides).read_result()["epochs"] == 3
    assert list(tmp_path.rglob("mine.ckpt"))


@pytest.mark.parametrize("optimizer", ["muon", "sgd"])
def test_the_encoder_has_its_own_rate(tmp_path, optimizer):
    overrides = [*QUICK, f"optimizer={optimizer}", "schedule.encoder_factor=0"]
    module = CrackModule(configure(tmp_path, overrides))
    before = {name: values.clone() for name, values in module.network.named_parameters()}
    module.network(255 * torch.rand(2, 3, 32, 32)).square().mean().backward()
    module.configure_optimizers().step()
    for name, values in module.network.named_parameters():
        assert values.equal(before[name]) == name.startswith("down."), name


@pytest.mark.parametrize(
    "choice",
    [
        {"name": "cldice", "alpha": 0.5, "iterations": 5},
        {"name": "skeleton_recall", "line_weight": 1, "by_tile": 0},
    ],
)
def test_a_gap_costs_more_than_as_many_pixels_off_the_edge(choice):
    target = torch.tensor(stripe(10, thickness=9)[None]).float()
    gap, narrowed = target.clone(), target.clone()
    gap[:, 10:19, 25:29], narrowed[:, 10, 10:46] = 0, 0
    assert gap.sum() == narrowed.sum()
    loss, weight = build_loss(Choice(**choice)), torch.ones_like(target)
    perfect, edge, broken = (loss(40 * t - 20, target, weight) for t in (target, narrowed, gap))
    assert perfect == pytest.approx(0, abs=1e-4)
    assert broken > edge + 0.005


def test_by_length_a_missed_hairline_costs_as_much_as_a_missed_wide_crack():
    def line_term(found):
        logits = 10 * found - 5
        with_line, without = (
            build_loss(Choice(name="length", line_weight=share, by_tile=0)) for share in (1, 0)
        )
        batch = logits, hairline + wide, torch.ones_like(wide)
        return with_line(*batch) - without(*batch)

    hairline, wide = torch.zeros(2, 1, 120, 600)
    hairline[:, 20:22], wide[:, 70:90] = 1, 1
    # Half of 1,200 px is missed at -log(p) = 5, over that length and the allowance of 200 px.
    assert line_term(wide) == pytest.approx(5 * 600 / 1400, rel=0.03)
    assert line_term(hairline) == pytest.approx(5 * 600 / 1400, rel=0.03)


def test_side_outputs_learn_the_mask_and_a_centre_line_head_its_line():
    target = torch.tensor(stripe(10, thickness=5)[None]).float()
    sure, unsure = 40 * target[:, None] - 20, torch.zeros(1, 1, 40, 56)
    loss, weight = DeepSupervision(BCE(), side_weight=0.4), torch.ones_like(target)
    sides = {"crack": sure, "side1": unsure, "side2": sure}
    assert loss(sides, target, weight) == pytest.approx(0.4 * math.log(2))
    loss({"crack": sure, "centre_line": unsure.requires_grad_()}, target, weight).backward()
    assert (unsure.grad[0, 0] < 0).nonzero()[:, 0].unique().tolist() == [12]


def test_a_pipeline_is_seeded_for_each_tile_and_moves_labels_with_the_photo():
    pipeline = Pipeline([Choice(name="Affine", translate_px=[-20, 20], fill=200, p=1)])
    photo, crack = plain_crack(0)
    tiles = [pipeline(Tile.of(photo, crack.astype(np.uint8)), [seed]) for seed in (1, 2, 1)]
    assert (tiles[0].photo == tiles[2].photo).all() and (tiles[0].photo != tiles[1].photo).any()
    for photo, labels, targets in tiles:
        assert photo[labels == 1].max() < photo[labels == 0].min()
        assert (targets == 255 * labels).all()


@given(ends=st.tuples(*[st.integers(0, 199)] * 4), size=st.tuples(*[st.integers(32, 150)] * 2))
def test_a_resized_hairline_stays_in_one_piece(ends, size):
    drawn = Image.new("L", (200, 200))
    ImageDraw.Draw(drawn).line(ends, 1)
    assert ndimage.label(resize_labels(np.array(drawn), size), np.ones((3, 3)))[1] == 1


def test_a_resizing_model_is_scored_at_its_size_and_predicts_at_the_photos(scenes, tmp_path):
    run = crackseg.train(scenes, tmp_path, [*LEARNS, "data.resize=[96,112]"])
    scores = crackseg.evaluate(scenes, run)
    assert scores.pooled == run.read_result()["test"]["pooled"]
    assert sum(scores.by_photo[0][count] for count in ("tp", "fp", "fn", "tn")) == 96 * 112
    photo, crack = plain_crack(99)
    mask = crackseg.load(run).predict(photo).mask
    assert (mask & crack).sum() / (mask | crack).sum() > 0.5


def test_flips_make_the_map_of_a_mirror_image_the_mirrored_map(scenes, trained, tmp_path):
    run = crackseg.train(scenes, tmp_path, [*FROZEN, "postprocess.flips=true"], start_from=trained)
    photo = plain_crack(99, 160)[0]
    for model, is_symmetric in (crackseg.load(run), True), (crackseg.load(trained), False):
        mirrored = model.one_pass(photo[:, ::-1].copy())[:, ::-1]
        assert (model.one_pass(photo) == mirrored).all() == is_symmetric


def test_zooms_give_the_mean_of_the_maps_at_those_sizes(scenes, trained, tmp_path):
    overrides = [*FROZEN, "postprocess.zooms=[0.5,1]"]
    model = crackseg.load(crackseg.train(scenes, tmp_path, overrides, start_from=trained))
    plain, photo = model.with_card(zooms=[1]).one_pass, plain_crack(99, 160)[0]
    half = Image.fromarray(plain(np.asarray(Image.fromarray(photo).reduce(2))))
    enlarged = np.asarray(half.resize(photo.shape[1::-1], Image.Resampling.BILINEAR), float)
    assert np.abs(enlarged - plain(photo)).max() > 50
    assert np.abs(model.one_pass(photo) - (enlarged + plain(photo)) / 2).max() < 4
    assert model.predict(photo[:1, :1]).mask.shape == (1, 1)


@given(height=st.integers(1, 400), width=st.integers(1, 400), side=st.sampled_from([64, 224]))
def test_a_network_of_one_size_gets_only_that(height, width, side):
    def network(window):
        assert window.shape == (side, side, 3)
        return window[..., 0]

    photo = np.random.default_rng(0).integers(256, size=(height, width, 3), dtype=np.uint8)
    assert (run_tiled(network, photo, Tiling.of_size(side)) == photo[..., 0]).all()


@pytest.mark.slow
@pytest.mark.parametrize("model", ["fcn", "smp"])
def test_swin_trains_and_is_exported(tmp_path, model):
    overrides = [*QUICK[3:], f"model={model}", "model.encoder=swin_tiny_patch4_window7_224"]
    overrides += ["model.pretrained=false", "trainer.limit_train_batches=1", "test=false"]
    run = crackseg.train(pairs(tmp_path / "data", "abcd"), tmp_path / "run", overrides)
    assert run.read_result()["runtime"] == "OpenVINO, model.onnx"
    assert crackseg.load(run).predict(plain_crack(0, 150, 300)[0]).mask.shape == (150, 300)


def test_without_validation_the_last_epoch_is_the_model(cli, scenes, tmp_path):
    data = shutil.copytree(scenes, tmp_path / "data", ignore=shutil.ignore_patterns("val"))
    outcome = cli("train", data, "-o", "run", *LEARNS, "data.val_share=0", "keep_epochs=[1]")
    assert outcome.status == 0, outcome.err
    result, lists = result_of(Path("run")), json.loads(Path("run/splits.json").read_text())
    assert (result["val"], result["best_epoch"], len(lists["train"])) == (None, 2, 20)
    assert result["test"]["pooled"]["f1"] > 0.6
    assert cli("evaluate", data, "--model", "run", "--checkpoints", "-o", "epochs").status == 0
    assert cli("compare", "run").status == 0
    assert "above 0" in cli("train", data, *QUICK, "data.val_share=0", "early_stopping=2").err


def test_logged_scores_are_those_of_evaluate(trained, scenes):
    logged = metrics(trained.folder)
    scores = crackseg.evaluate(scenes, trained.checkpoints / "epoch-001.ckpt", split="val")
    expected = {"cl_iou": scores.cl_iou, **scores.pooled}
    for name in "precision", "recall", "cl_iou":
        assert float(logged[0][f"val/{name}"]) == pytest.approx(expected[name], abs=1e-6)
    assert 0 < float(logged[-1]["val/loss"]) < float(logged[0]["val/loss"])


def test_a_finished_run_is_made_longer(cli, scenes, tmp_path):
    data = shutil.copytree(scenes, tmp_path / "data")
    words, run = ("train", data, "-o", "run"), tmp_path / "run"
    assert cli(*words, *LEARNS, "schedule.warmup=0", "schedule.decay=1").status == 0
    first, result = metrics(run), result_of(run)
    assert "only a limit may rise" in cli(*words, "--resume", "trainer.max_epochs=1").err
    save(data / "train/masks/scene0003.png", grey(stripe(3, 144, 192)))
    assert "has changed" in cli(*words, "--resume", "trainer.max_epochs=4").err
    assert result_of(run) == result

    assert cli("train", scenes, "-o", "run", "--resume", "trainer.max_epochs=4").status == 0
    rows = metrics(run)
    assert rows[:2] == first and [row["step"] for row in rows[2:]] == ["150", "200"]
    assert float(rows[2]["lr"]) == pytest.approx(0.02 * (1 - 149 / 200))
    assert float(rows[2]["train/loss"]) < float(rows[0]["train/loss"])
    assert cli("train", scenes, "-o", "run", "--resume", "int8=true").status == 0
    assert "int8" in result_of(run)["val_f1_by_graph"] and metrics(run) == rows
