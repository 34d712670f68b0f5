"""The `crackseg` command."""

import argparse
import atexit
import gc
import io
import sys
from collections.abc import Sequence

import crackseg
from crackseg.cli import (
    check,
    compare,
    evaluate,
    marker,
    measure,
    predict,
    report,
    review,
    scenes,
    study,
    track,
    train,
)
from crackseg.console import run_as_process
from crackseg.errors import unknown

_COMMANDS = {
    "train": train,
    "evaluate": evaluate,
    "compare": compare,
    "study": study,
    "check": check,
    "predict": predict,
    "measure": measure,
    "review": review,
    "report": report,
    "track": track,
    "scenes": scenes,
    "marker": marker,
}


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # any file name can be printed
        sys.stdout.reconfigure(errors="backslashreplace")
    return run_as_process(lambda: _dispatch(sys.argv[1:] if arguments is None else arguments))


def script() -> int:
    """As a process of its own, where two short cuts for `predict` harm nobody else."""
    if sys.argv[1:2] == ["predict"]:  # OpenVINO imports its converter only if it can, in 40 ms
        sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
        atexit.register(gc.freeze)  # no last collection; after training, triton would report leaks
    return main()


def _dispatch(arguments: Sequence[str]) -> None:
    listing = "\n".join(f"  {name:10}{module.__doc__}" for name, module in _COMMANDS.items())
    top = _parser("crackseg", crackseg.__doc__, f"commands:\n{listing}")
    top.add_argument("--version", action="version", version=crackseg.__version__)
    top.add_argument("command", help="one of those below; each has its own --help")
    name = top.parse_args(arguments[:1]).command
    if name not in _COMMANDS:
        raise unknown("command", name, _COMMANDS)
    command = _COMMANDS[name]
    parser = _parser(f"crackseg {name}", command.__doc__, f"examples:{command.EXAMPLES}")
    command.add_arguments(parser)
    # Subparsers could not mix options and overrides in any order.
    command.run(parser.parse_intermixed_args(arguments[1:]))


def _parser(name: str, description: str | None, epilog: str) -> argparse.ArgumentParser:
    layout = argparse.RawDescriptionHelpFormatter
    return argparse.ArgumentParser(name, None, description, epilog, formatter_class=layout)
