"""One process of a run: `python -m crackseg.training RUN`. Lightning starts the others alike."""

import os
import sys
import threading
from pathlib import Path

from crackseg.console import run_as_process
from crackseg.runs import Run


def _end_with_launcher() -> None:
    """The launcher holds our standard input open, so even its `kill -9` leaves no orphan."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _train() -> None:
    from crackseg.training.job import run_job

    run_job(Run(Path(sys.argv[1])))


if __name__ == "__main__":
    threading.Thread(target=_end_with_launcher, daemon=True).start()
    raise SystemExit(run_as_process(_train))
