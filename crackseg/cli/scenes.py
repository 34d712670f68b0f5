"""Draw photos of cracks and look-alikes, with exact labels."""

from argparse import ArgumentParser, Namespace

import crackseg

EXAMPLES = """
  crackseg scenes -o photos --count 60
  crackseg scenes -o large --count 6 --width 4928 --height 3264 --seed 1"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", required=True, metavar="DATA", help="a new folder")
    for name, default in ("count", 60), ("width", 640), ("height", 480), ("seed", 0):
        parser.add_argument(f"--{name}", type=int, default=default, help="default: %(default)s")
    parser.add_argument("--backgrounds", metavar="DIR", help="draw on these crack-free photos")
    parser.add_argument(
        "--no-look-alikes",
        dest="look_alikes",
        action="store_false",
        help="leave out handwriting, welds, rulers and the like",
    )


def run(arguments: Namespace) -> None:
    print(f"{crackseg.write_scenes(**vars(arguments))}: {arguments.count} scenes")
