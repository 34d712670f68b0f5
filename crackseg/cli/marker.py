"""Make a scale marker to print."""

from argparse import ArgumentParser, Namespace

import crackseg

EXAMPLES = """
  crackseg marker -o marker.pdf --marker-mm 50"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", default="marker.pdf", metavar="FILE.pdf")
    parser.add_argument(
        "--marker-mm", type=float, default=50, metavar="S", help="its side (default: %(default)s)"
    )


def run(arguments: Namespace) -> None:
    path = crackseg.write_marker(arguments.output, arguments.marker_mm)
    print(f"{path}: print it at 100%, then use --marker-mm {arguments.marker_mm:g}")
