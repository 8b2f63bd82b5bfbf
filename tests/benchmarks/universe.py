"""What the benchmarks share: a universe of any size, and one way to print a figure."""

import math
import random
import shutil
import tempfile
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from misjump.atlas.export import milieu_files
from misjump.atlas.loading import load_atlas
from misjump.rules.hexes import Hex

_EDITION = 1
"""Raise it whenever the universe changes, so that no stale copy is reused."""


def universe_folder(worlds: int) -> Path:
    """A milieu's folder with exactly so many worlds, written on first use and then kept."""
    folder = Path(tempfile.gettempdir(), "misjump-benchmarks", f"universe-{_EDITION}-{worlds}")
    if not folder.is_dir():
        folder.parent.mkdir(exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        for name, text in milieu_files(universe_sectors(worlds), "Universe").items():
            (draft / name).write_text(text, encoding="utf-8", newline="\n")
        try:
            draft.rename(folder)
        except OSError:
            shutil.rmtree(draft)
            if not folder.is_dir():  # Otherwise another run finished it first.
                raise
    return folder


def universe_sectors(worlds: int):
    """The starter setting, with its borders and routes, repeated outwards under new names."""
    models = load_atlas().atlas.sectors
    xs, ys = zip(*models, strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    names = _names([world.name for model in models.values() for world in model.worlds.values()])
    for x, y in _outwards():
        if worlds == 0:
            return
        model = models[min(xs) + (x - min(xs)) % across, min(ys) + (y - min(ys)) % down]
        sector = _moved(model, (x, y), names, worlds)
        worlds -= len(sector.worlds)
        yield sector


def report(label: str, value: float, unit: str, target: float) -> None:
    """Print a figure beside its target, which it must not exceed."""
    verdict = "ok" if value <= target else "MISSED"
    print(f"\n{label:<68} {value:9.1f} {unit:<3} (target {target:g} {unit}) {verdict}", end="")
    assert value <= target, f"{label}: {value:.1f} {unit} is over the target of {target:g} {unit}"


def _outwards():
    for ring in count():
        side = range(-ring, ring + 1)
        rim = [(x, y) for x in side for y in side if max(abs(x), abs(y)) == ring]
        yield from sorted(rim, key=lambda position: math.hypot(*position))


def _names(models):
    """The start of one name joined to the end of another, without end."""
    chance = random.Random(1105)
    while True:
        first, second = chance.choices(models, k=2)
        yield first[: (len(first) + 1) // 2] + second[len(second) // 2 :].lower()


def _moved(model, position, names, most):
    shift = Hex.at(position, 1, 1).minus(Hex.at(model.position, 1, 1))
    worlds = (
        world._replace(hex=world.hex.plus(shift), name=next(names))
        for world in islice(model.worlds.values(), most)
    )
    return replace(
        model,
        position=position,
        name=f"{next(names)} {next(names)}",
        abbreviation="",
        prominent=position[0] % 3 == position[1] % 3 == 0,
        worlds={world.hex: world for world in worlds},
        subsector_names={letter: next(names) for letter in model.subsector_names},
        borders=tuple(
            replace(
                border,
                path=tuple(hex_.plus(shift) for hex_ in border.path),
                label_hex=border.label_hex and border.label_hex.plus(shift),
            )
            for border in model.borders
        ),
        routes=tuple(
            replace(route, start=route.start.plus(shift), end=route.end.plus(shift))
            for route in model.routes
        ),
        labels=tuple(replace(label, hex=label.hex.plus(shift)) for label in model.labels),
    )
