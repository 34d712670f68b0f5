"""Find the cracks in photos."""

from argparse import ArgumentParser, Namespace

import crackseg
from crackseg.cli.options import add_model
from crackseg.errors import CracksegError, raise_problems

EXAMPLES = """
  crackseg predict card/DCIM --model runs/first -o predictions
  crackseg predict deck.jpg --model runs/first --masks-only --probabilities"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("photos", nargs="+", metavar="PHOTO_OR_DIR")
    parser.add_argument(
        "-o", "--output", default="predictions", metavar="OUT", help="default: %(default)s"
    )
    add_model(parser)
    parser.add_argument("--probabilities", action="store_true", help="also write 8-bit maps")
    parser.add_argument("--masks-only", action="store_true", help="write no overlays")
    parser.add_argument(
        "--max-megapixels",
        type=float,
        default=250,
        metavar="MP",
        help="refuse larger photos (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    if not arguments.model:
        raise CracksegError("Give a model with --model. `crackseg train DATA -o RUN` makes one.")
    batch = crackseg.predict(**vars(arguments))
    print(f"{batch.folder}: {len(batch.masks)} photos done, {len(batch.with_cracks)} with cracks")
    raise_problems(batch.problems)
