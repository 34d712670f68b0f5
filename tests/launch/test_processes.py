"""Sweeps, several ranks, signals and dashboards, each with real processes."""

import json
import os
import signal
import socket
import subprocess
import time

import pytest
import yaml
from support import (
    COMMAND,
    QUICK,
    command,
    hear_ctrl_c,
    metrics,
    pairs,
    result_of,
    same_weights,
    save_text,
)

import crackseg

pytestmark = pytest.mark.slow

LONGER = [*QUICK, "trainer.max_epochs=12", "trainer.limit_train_batches=20"]
# Notes which file holds a job's pixels, and crashes the job with seed 7.
WITNESS = """
import os, lightning

class Witness(lightning.Callback):
    def on_train_start(self, trainer, module):
        pixels = (trainer.datamodule.run.cache / "pixels.bin").stat()
        with open(LOG, "a") as log:
            print(pixels.st_ino, pixels.st_mtime_ns, file=log)
        if module.settings.seed == 7:
            os.kill(os.getpid(), 9)
"""


def start(*arguments, **options):
    words = [*COMMAND, *map(str, arguments)]
    options["preexec_fn"] = hear_ctrl_c
    return subprocess.Popen(words, stderr=subprocess.PIPE, text=True, **options)


def wait_for(path, process):
    while not path.exists():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.02)


def config_of(run):
    return yaml.safe_load((run / "config.yaml").read_text())


@pytest.fixture(scope="module")
def unbroken(scenes, tmp_path_factory):
    run = tmp_path_factory.mktemp("unbroken")
    done = command("train", scenes, "-o", run, *LONGER)
    assert done.returncode == 0 and "leaked" not in done.stderr, done.stderr
    return run


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=repr)
def test_a_stopped_run_resumes_to_the_same_weights(scenes, unbroken, tmp_path, stop):
    run = tmp_path / "run"
    process = start("train", scenes, "-o", run, *LONGER)
    wait_for(run / "checkpoints/last.ckpt", process)
    process.send_signal(stop)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode != 0
    assert not (run / "result.json").exists()
    assert command("train", scenes, "-o", run, "--resume").returncode == 0
    assert same_weights(run, unbroken)


def test_a_killed_sweep_skips_what_is_done_and_continues_the_rest(scenes, unbroken, tmp_path):
    sweep = tmp_path / "swëep (1)"
    words = "train", scenes, "-m", "-o", sweep, *LONGER, "data.split_seed=0", "seed=1,0"
    process = start(*words)
    wait_for(sweep / "seed=0/checkpoints/last.ckpt", process)
    process.kill()
    process.communicate(timeout=60)
    finished = (sweep / "seed=1/result.json").stat().st_mtime_ns
    assert "tile was 32 and is now 64" in command(*words, "data.tile=64", "--resume").stderr
    resumed = command("train", scenes, "-o", sweep, "--resume")
    assert resumed.returncode == 0
    assert "Resuming after epoch" in resumed.stderr
    assert (sweep / "seed=1/result.json").stat().st_mtime_ns == finished
    assert same_weights(sweep / "seed=0", unbroken)
    assert "Skipping 2 finished" in command(*words, "--resume").stderr
    assert "is a sweep" in command("evaluate", scenes, "--model", sweep).stderr


def test_a_failed_job_stops_no_other_and_is_named(scenes, tmp_path):
    words = *QUICK, "optimizer=adam", "optimizer.lr=1e30,0.001", "--gpus", "0,1"
    done = command("train", scenes, "-m", "-o", tmp_path, *words, "trainer.accelerator=cpu")
    assert done.returncode == 1
    assert "job optimizer.lr=1e+30 failed" in done.stderr
    assert [path.parent.name for path in tmp_path.glob("*/result.json")] == ["optimizer.lr=0.001"]


def test_a_search_on_two_ranks_scores_as_one_process_does(scenes, tmp_path):
    words = *QUICK, "search=optuna", "search.trials=2", "trainer.devices=2"
    words += "postprocess.threshold=0.05", "postprocess.min_length=0"
    done = command("train", scenes, "-m", "-o", tmp_path, *words)
    assert done.returncode == 0, done.stderr
    trials = sorted(tmp_path.glob("trial-*"))
    assert len({config_of(trial)["optimizer"]["lr"] for trial in trials}) == 2
    for trial in trials:
        assert (result_of(trial)["world_size"], result_of(trial)["test"]) == (2, None)
        # Five photos do not divide by two. Scoring one twice would change the pooled figure.
        alone = crackseg.evaluate(scenes, trial / "checkpoints/best.ckpt", split="val")
        logged = metrics(trial)[-1]["val/f1"]
        assert float(logged) == pytest.approx(alone.pooled["f1"], abs=1e-6)
        assert float(logged) > 0


def test_two_nodes_train_one_run_over_loopback(scenes, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        meeting = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free.getsockname()[1])}
    words = "train", scenes, "-o", tmp_path / "run", *QUICK, "trainer.num_nodes=2"
    nodes = [start(*words, env=os.environ | meeting | {"NODE_RANK": rank}) for rank in "10"]
    errors = [node.communicate(timeout=300)[1] for node in nodes]
    assert [node.returncode for node in nodes] == [0, 0], errors
    assert result_of(tmp_path / "run")["world_size"] == 2


def test_tensorboard_gets_curves_and_crops(trained):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
    from tensorboard.plugins.hparams.metadata import parse_session_start_info_plugin_data

    events = EventAccumulator(str(trained.folder / "tensorboard")).Reload()
    last = metrics(trained.folder)[-1]
    for name in "f1", "loss", "precision", "recall", "cl_iou":
        logged = events.Scalars(f"val/{name}")
        assert [each.step for each in logged] == [50, 100, 150]
        assert logged[-1].value == pytest.approx(float(last[f"val/{name}"]))
    for name in "train/step_loss", "train/lr":
        assert [each.step for each in events.Scalars(name)] == [*range(10, 151, 10)]
    assert len(events.Tags()["images"]) == 4
    test_f1 = trained.read_result()["test"]["pooled"]["f1"]
    assert events.Scalars("final/test_f1")[0].value == pytest.approx(test_f1)
    (session,) = events.PluginTagToContent("hparams").values()
    assert parse_session_start_info_plugin_data(session).hparams["data.tile"].number_value == 96


def test_wandb_offline_groups_a_sweep_and_logs_crops(scenes, tmp_path):
    words = *QUICK[:-1], "logger=wandb", "logger.offline=true", "seed=0,1"
    home = {f"WANDB_{kind}_DIR": str(tmp_path / "home") for kind in ("CACHE", "CONFIG", "DATA")}
    done = command(
        "train", scenes, "-m", "-o", tmp_path / "my-study", *words, env=os.environ | home
    )
    assert done.returncode == 0, done.stderr
    logs = sorted(tmp_path.glob("my-study/*/wandb/offline-run-*/*.wandb"))
    assert len(logs) == 2
    for log in logs:
        assert all(word in log.read_bytes() for word in (b"my-study", b"val/f1", b"false alarm"))
        assert list(log.parent.glob("files/media/images/val/*.png"))
    assert json.loads((tmp_path / "my-study/sweep.json").read_text())["overrides"][-1] == "seed=0,1"


def test_jobs_share_decoded_photos_across_splits_and_the_sweep_grows(tmp_path):
    data = pairs(tmp_path / "data", "abcdefghijkl")
    code = save_text(tmp_path / "mine.py", WITNESS.replace("LOG", repr(str(tmp_path / "log"))))
    overrides = [*QUICK, "+callbacks.Witness={}", "seed=7,0", "data.split_seed=0,1"]
    sweep = crackseg.sweep(data, tmp_path / "sweep", overrides, code=code)
    assert [run.folder.name[:6] for run in sweep.failed] == ["seed=7"] * 2
    assert "was killed" in sweep.failed[0].read_error()
    files = (tmp_path / "log").read_text().splitlines()
    assert len(files) == 4 and len(set(files)) == 1
    assert not (sweep.folder / ".cache").exists()
    alone = crackseg.train(data, tmp_path / "alone", [*QUICK, "data.split_seed=1"])
    assert alone.splits.read_bytes() == sweep.runs[-1].splits.read_bytes()
    assert same_weights(alone.folder, sweep.runs[-1].folder)

    code.unlink()
    longer = crackseg.sweep(data, sweep, ["trainer.max_epochs=2"], resume=True)
    assert [run.read_result()["epochs"] for run in longer.runs[2:]] == [2, 2]


def test_a_search_of_format_1_resumes_into_optunas_storage(scenes, tmp_path):
    import optuna
    from optuna.storages.journal import JournalFileBackend, JournalStorage

    overrides = [*QUICK[:-2], "search=optuna", "search.trials=2", "optimizer.lr=interval(0.01,0.1)"]
    save_text(
        tmp_path / "sweep.json", {"overrides": overrides, "minutes": None, "start_from": None}
    )
    space = "{'optimizer.lr': FloatDistribution(high=0.1, log=False, low=0.01, step=None)}"
    save_text(tmp_path / ".trials.json", {"space": space, "trials": [{"optimizer.lr": 0.0123}]})
    runs = crackseg.sweep(scenes, tmp_path, resume=True).runs
    assert config_of(runs[0].folder)["optimizer"]["lr"] == 0.0123
    assert config_of(runs[1].folder)["int8"] is True
    assert crackseg.sweep(scenes, tmp_path, resume=True).runs == runs
    storage = JournalStorage(JournalFileBackend(str(tmp_path / ".optuna.log")))
    trials = optuna.load_study(study_name="crackseg", storage=storage).trials
    assert [t.value for t in trials] == [run.read_result()["val"]["pooled"]["f1"] for run in runs]
    with pytest.raises(crackseg.CracksegError, match="another search space"):
        crackseg.sweep(scenes, tmp_path, [*overrides, "seed=1,2"], resume=True)
