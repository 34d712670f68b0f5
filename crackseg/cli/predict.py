"""Find and measure the cracks in photos, and write a report."""

from argparse import ArgumentParser, Namespace

import crackseg
from crackseg.cli.batches import add_batch, summarise
from crackseg.cli.options import add_model

EXAMPLES = """
  crackseg predict card/DCIM -o inspection --marker-mm 50
  crackseg predict deck.jpg --model runs/first --masks-only --probabilities"""


def add_arguments(parser: ArgumentParser) -> None:
    add_batch(parser)
    add_model(parser)
    parser.set_defaults(model="bundled")
    parser.add_argument("--probabilities", action="store_true", help="also write 8-bit maps")
    parser.add_argument("--masks-only", action="store_true", help="measure and report nothing")


def run(arguments: Namespace) -> None:
    summarise(crackseg.predict(**vars(arguments)))
