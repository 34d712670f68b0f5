"""Removing what thinning invents, and joining what the network broke."""

import math
from collections import defaultdict
from itertools import product

import networkx as nx
import numpy as np

from crackseg.measurement.curves import Curve
from crackseg.measurement.tracing import Skeleton

MAX_GAP_PX = 24
MAX_BEND = math.radians(35)


def prune(skeleton: Skeleton) -> None:
    """A bump on the outline grows a spur, and a pinhole a loop, each a few radii long at most."""
    graph, radii = skeleton.graph, skeleton.radii
    for _ in range(3):  # removing one kind bares another
        edges = sorted(graph.edges(keys=True, data="path"), key=lambda edge: -len(edge[3]))
        for a, b, key, path in edges:
            is_loop = a == b or graph.number_of_edges(a, b) > 1
            if is_loop and len(path) < 8 + 4 * max(radii[a], radii[b]):
                graph.remove_edge(a, b, key)
        for a, b, key, path in reversed(edges):
            if not graph.has_edge(a, b, key):
                continue
            tip, root = sorted((a, b), key=graph.degree)
            is_spur = graph.degree(tip) == 1 and graph.degree(root) > 2
            if is_spur and len(path) < 5 + 2 * radii[root]:
                graph.remove_node(tip)
        _merge_chains(skeleton)


def join_fragments(skeleton: Skeleton) -> None:
    """Bridge ends of different pieces that are close and point at each other, nearest first."""
    graph, points = skeleton.graph, skeleton.points
    headings = {node: _heading(skeleton, node) for node, degree in graph.degree if degree == 1}
    cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    candidates = []
    for end, heading in headings.items():
        x, y = (points[end] // MAX_GAP_PX).astype(int).tolist()
        for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            for other in cells[cell]:
                gap = points[other] - points[end]
                size = math.hypot(*gap)
                aim = min(heading @ gap, -headings[other] @ gap) / size
                if size <= MAX_GAP_PX + 2 * skeleton.radii[end] and aim >= math.cos(MAX_BEND):
                    candidates.append((size, end, other))
        cells[x, y].append(end)

    pieces = nx.utils.UnionFind()
    for a, b in graph.edges():
        pieces.union(a, b)
    for _, end, other in sorted(candidates):
        if graph.degree(end) == graph.degree(other) == 1 and pieces[end] != pieces[other]:
            pieces.union(end, other)
            graph.add_edge(end, other, path=[end, other], is_gap=True)


def _heading(skeleton: Skeleton, end: int) -> Curve:
    ((_, _, path),) = skeleton.graph.edges(end, data="path")
    inwards = skeleton.path_from(end, path)
    step = skeleton.points[end] - skeleton.points[inwards[: 12 + 2 * int(skeleton.radii[end])][-1]]
    return np.asarray(step / math.hypot(*step))


def _merge_chains(skeleton: Skeleton) -> None:
    graph = skeleton.graph
    for node in [node for node, degree in graph.degree if degree == 2]:
        edges = list(graph.edges(node, data="path"))
        if len(edges) == 2:  # not a ring
            first, second = (skeleton.path_from(node, path) for _, _, path in edges)
            graph.remove_node(node)
            graph.add_edge(first[-1], second[-1], path=first[::-1] + second[1:])
