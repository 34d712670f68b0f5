"""Draw labelled photos to try crackseg on."""

from argparse import ArgumentParser, Namespace

import crackseg

EXAMPLES = """
  crackseg scenes -o photos --count 60"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", required=True, metavar="DATA", help="a new folder")
    for name, default in ("count", 60), ("width", 640), ("height", 480), ("seed", 0):
        parser.add_argument(f"--{name}", type=int, default=default, help="default: %(default)s")


def run(arguments: Namespace) -> None:
    print(f"{crackseg.write_scenes(**vars(arguments))}: {arguments.count} scenes")
