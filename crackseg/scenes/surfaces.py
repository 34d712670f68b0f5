"""Sound surfaces. Each is a colour, a pattern on it, and a relief under slanting light."""

from collections.abc import Callable

import cv2
import numpy as np

from crackseg.imaging.arrays import Size
from crackseg.scenes.chance import Chance, Field

RUST = (0.4, 0.25, 0.17)


def concrete(size: Size, chance: Chance) -> Field:
    zoom = chance.log_uniform(0.7, 2.5)
    tone = _mottle(size, chance, chance.log_uniform(0.012, 0.09), zoom)
    tone += _relief(_mottle(size, chance, chance.log_uniform(0.02, 0.2), 1.5 * zoom), chance)
    if chance.happens(0.6):  # pores
        pits = _blotches(size, chance, chance.log_uniform(2.5, 14), chance.uniform(2.1, 3.2), 3)
        tone += chance.uniform(0.1, 0.5) * _relief(pits, chance) - chance.uniform(0.2, 1.2) * pits
    if chance.happens(0.3):  # trowel and broom marks, or rain streaks
        streaks = chance.noise(size, chance.log_uniform(1.5, 10), chance.log_uniform(5, 60))
        tone += chance.log_uniform(0.015, 0.09) * streaks
    if chance.happens(0.3):  # stains, and skins that flake off
        skin = _blotches(size, chance, chance.log_uniform(25, 150), chance.uniform(0, 1.5), 12)
        tone += chance.normal(-0.1, 0.2) * skin + chance.uniform(0, 0.25) * _relief(skin, chance)
    if chance.happens(0.25):  # the spots that release oil and bleeding water leave on a cast face
        spots = _blotches(size, chance, chance.log_uniform(5, 22), chance.uniform(0.8, 2), 4)
        tone -= chance.uniform(0.08, 0.35) * spots
    return _tinted(tone, _stone_colour(chance, 0.62), chance)


def render(size: Size, chance: Chance) -> Field:
    """Rough plaster, whose shadows are short, dark and crooked."""
    grain = chance.log_uniform(2.5, 12)
    height = chance.noise(size, grain, chance.log_uniform(1, 2.5)) + 0.5 * chance.noise(
        size, grain / 2
    )
    height = np.tanh(chance.log_uniform(0.4, 2) * (height + chance.normal(0, 0.8)))
    tone = chance.log_uniform(0.015, 0.08) * grain**0.7 * _relief(height, chance)
    tone = np.minimum(tone, 0.6 * tone) + chance.uniform(0, 0.05) * height
    colour = _paint_colour(chance) if chance.happens(0.3) else _stone_colour(chance, 0.7)
    return _tinted(tone + _mottle(size, chance, 0.025, 1), colour, chance)


def aggregate(size: Size, chance: Chance) -> Field:
    """Asphalt and exposed concrete."""
    diameter = chance.log_uniform(2, chance.one_of([12, 16, 50]))
    stones = chance.stones(size, diameter)
    tone = chance.log_uniform(0.15, 1.1) * (stones ** chance.log_uniform(0.6, 3) - 0.45)
    tone += chance.uniform(0, 0.4) * _relief(stones, chance)
    tone += _mottle(size, chance, chance.log_uniform(0.03, 0.13), chance.log_uniform(0.7, 1.5))
    if chance.happens(0.5):
        voids = _blotches(size, chance, max(2, 0.6 * diameter), chance.uniform(1.2, 2.4), 2)
        tone -= chance.uniform(0.3, 1.2) * voids
    return _tinted(tone, _stone_colour(chance, chance.uniform(0.22, 0.62)), chance)


def grooved(size: Size, chance: Chance) -> Field:
    """A tined deck, ribbed formwork or wood grain."""
    heading, period = chance.heading(), chance.log_uniform(7, 45)
    rows, columns = (np.arange(side, dtype=np.float32) / period for side in size)
    phase = rows[:, None] * heading.real - columns * heading.imag
    phase += chance.uniform(0, 0.1) * chance.noise(size, period, 8, heading)
    grooves = ((1 + np.cos(np.float32(2 * np.pi) * phase)) / 2) ** chance.log_uniform(1, 8)
    grooves *= (1 + 0.35 * chance.noise(size, period / 2, 5, heading)).clip(0, 1.5)
    base = chance.one_of([concrete, aggregate])(size, chance)
    return np.asarray(base * (1 - chance.uniform(0.1, 0.45) * grooves)[..., None])


def painted_steel(size: Size, chance: Chance) -> Field:
    peel = chance.noise(size, chance.log_uniform(4, 25), chance.one_of([1, 1, 12]))
    slopes = _relief(peel, chance)
    tone = chance.log_uniform(0.02, 0.2) * slopes + _mottle(
        size, chance, chance.log_uniform(0.004, 0.03), 1
    )
    if chance.happens(0.3):  # glints of the flash
        tone += (slopes / (slopes.std() + 1e-6) - chance.uniform(1.3, 2.6)).clip(0, 0.4)
    if chance.happens(0.5):  # dirt
        specks = _blotches(size, chance, chance.log_uniform(2, 7), chance.uniform(2.3, 3.6), 3)
        tone -= chance.uniform(0.3, 1.3) * specks
    if chance.happens(0.2):  # grime and mill scale, drawn out by rolling or by rain
        grime = chance.noise(size, chance.log_uniform(2.5, 9), chance.log_uniform(2, 8))
        tone -= chance.log_uniform(0.04, 0.25) * (grime - chance.uniform(0, 1.5)).clip(0, 2)
    return _tinted(tone, _paint_colour(chance), chance)


def weld_metal(size: Size, chance: Chance) -> Field:
    """A bead from close by: soft lumps with folds between them, and highlights."""
    grain = chance.log_uniform(20, 110)
    lumps = chance.noise(size, grain, chance.log_uniform(1.1, 4)) + 0.12 * chance.noise(
        size, grain / 4
    )
    height = cv2.GaussianBlur(np.abs(lumps), (0, 0), chance.log_uniform(1.2, 5))
    slopes = _relief(height, chance)
    slopes /= slopes.std() + 1e-6
    folds = np.exp(-height * grain / 8) * (0.5 + chance.noise(size, grain)).clip(0, 1.5)
    tone = chance.log_uniform(0.02, 0.12) * slopes - chance.uniform(0, 0.35) * folds
    tone += chance.uniform(0, 0.4) * (slopes - 1.3).clip(0, 1)
    return np.asarray(painted_steel(size, chance) * np.exp(tone)[..., None])


def galvanised_steel(size: Size, chance: Chance) -> Field:
    spangles = chance.log_uniform(0.08, 0.35) * (
        chance.stones(size, chance.log_uniform(15, 70)) - 0.5
    )
    tone = spangles + _mottle(size, chance, chance.log_uniform(0.01, 0.04), 1)
    return _tinted(tone, chance.colour((0.58, 0.6, 0.63), 0.12), chance)


def rusty_steel(size: Size, chance: Chance) -> Field:
    tone = _mottle(size, chance, chance.log_uniform(0.05, 0.18), chance.log_uniform(1, 2))
    rust = _tinted(tone + _relief(tone, chance), chance.colour(RUST, 0.25), chance)
    bare = _blotches(
        size,
        chance,
        chance.log_uniform(8, 120),
        chance.uniform(-1.5, 1.6),
        chance.log_uniform(1, 9),
    )
    paint = painted_steel(size, chance)
    return np.asarray(cv2.blendLinear(rust, paint, bare, 1 - bare))


SURFACES: dict[Callable[[Size, Chance], Field], float] = {
    concrete: 28,
    render: 14,
    aggregate: 24,
    grooved: 6,
    painted_steel: 22,
    weld_metal: 7,
    galvanised_steel: 3,
    rusty_steel: 5,
}
STEEL = painted_steel, weld_metal, galvanised_steel, rusty_steel


def _mottle(size: Size, chance: Chance, strength: float, zoom: float) -> Field:
    weights = (strength * chance.uniform(0.2, 1, 3)).tolist()
    fine, middle, coarse = (chance.noise(size, grain * zoom) for grain in (1.5, 5, 25))
    return np.asarray(weights[0] * fine + 0.7 * (weights[1] * middle + weights[2] * coarse))


def _blotches(size: Size, chance: Chance, grain: float, rarity: float, edge: float) -> Field:
    """From 0 to 1, where ragged noise exceeds `rarity` standard deviations."""
    noise = 0.93 * chance.noise(size, grain, chance.log_uniform(1, 1.6) if grain < 40 else 1)
    noise += 0.3 * chance.noise(size, max(1.5, grain / 4))
    return np.asarray((edge * (noise - rarity)).clip(0, 1))


def _relief(height: Field, chance: Chance) -> Field:
    light = chance.heading()
    slope = np.outer([1, 2, 1], [-1, 0, 1]) / 4
    return np.asarray(cv2.filter2D(height, -1, light.real * slope + light.imag * slope.T))


def _stone_colour(chance: Chance, brightness: float) -> Field:
    warmth = chance.normal(0.03, 0.06)
    return chance.colour(brightness * np.exp([warmth, 0, -1.3 * warmth]), 0.1)


def _paint_colour(chance: Chance) -> Field:
    paints = [(0.7, 0.71, 0.66), (0.55, 0.57, 0.6), (0.8, 0.8, 0.78), (0.45, 0.36, 0.24)]
    return chance.colour(chance.one_of([*paints, chance.uniform(0.2, 0.8, 3).tolist()]), 0.15)


def _tinted(tone: Field, colour: Field, chance: Chance) -> Field:
    """Dark and light parts differ a little in hue too."""
    gains = np.exp(chance.normal(0, 0.08, 3)).tolist()
    planes = [level * np.exp(gain * tone) for level, gain in zip(colour, gains, strict=True)]
    return np.asarray(cv2.merge(planes))
