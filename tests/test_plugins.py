import re
from pathlib import Path

from support import QUICK, result_of, save_text

import crackseg


def test_the_documented_network_and_loss_work_from_another_package(
    cli, scenes, tmp_path, monkeypatch
):
    page = (Path(__file__).parents[1] / "docs/architecture.md").read_text()
    save_text(tmp_path / "site/mine.py", re.search("```python\n(.*?)```", page, re.S)[1])
    points = re.search("```toml\n(.*?)```", page, re.S)[1].replace("project.entry-points.", "")
    save_text(tmp_path / "site/mine-1.dist-info/entry_points.txt", points.replace('"', ""))
    save_text(tmp_path / "site/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n")
    monkeypatch.syspath_prepend(tmp_path / "site")

    chosen = "model=shallow", "+model.width=4", "loss=squared"
    assert cli("train", scenes, "-o", "run", *QUICK[2:], *chosen).status == 0
    assert result_of(tmp_path / "run")["weights"] == (3 * 81 + 1) * 4 + 5
    assert crackseg.load(tmp_path / "run").card.architecture == "shallow"
