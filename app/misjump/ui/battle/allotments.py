"""The asks that are answered by handing out points: Thrust, shares, first aid, point defence."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from misjump.errors import BadInputError
from misjump.rules.combat import overview
from misjump.rules.combat.answers import Decision, PointDefence, Restore
from misjump.rules.combat.asks import Option, PointDefenceAsk, RestoreAsk, SharesAsk, ThrustAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Shares
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Split
from misjump.rules.words import sentence
from misjump.ui.battle.choices import letters, odds_in_words

Points = tuple[int, ...]
"""How many each use has."""


@dataclass(frozen=True)
class Use:
    title: str
    most: int
    detail: str = ""
    excludes: str = ""
    """Of the uses with the same word here, only one may have points."""


@dataclass(frozen=True)
class Allotment:
    unit: str
    total: int
    uses: tuple[Use, ...]
    first: Sequence[int]
    """What to begin with, which need not be legal."""
    answer: Callable[[Points], Decision]
    forecast: Callable[[Points], str] = lambda _: ""
    impossible: tuple[str, ...] = ()

    @property
    def keys(self) -> list[str]:
        return [key for key, _ in zip(letters(), self.uses, strict=False)]

    def start(self) -> Points:
        points = (0,) * len(self.uses)
        for place, wanted in enumerate(self.first):
            points = self.given(points, place, min(wanted, self.total - sum(points)))
        return points

    def given(self, points: Points, place: int, wanted: int) -> Points:
        """With so many on one use, taken from the others, last first, if none are left."""
        use, after = self.uses[place], list(points)
        for other, each in enumerate(self.uses):
            if wanted and use.excludes and each.excludes == use.excludes:
                after[other] = 0
        after[place] = max(0, min(wanted, use.most, self.total))
        for other in reversed(range(len(after))):
            if other != place:
                after[other] -= min(after[other], max(0, sum(after) - self.total))
        return tuple(after)

    def read(self, typed: str) -> Points:
        """``A2 C``, or ``aac``: a point for each letter. X alone hands out none."""
        text, keys, points = "".join(typed.upper().split()), self.keys, [0] * len(self.uses)
        if not re.fullmatch(r"([A-Z]\d{0,3},?)+", text):
            raise BadInputError("type a letter for each point, such as AAB or A2 B1, or X for none")
        for key, count in re.findall(r"([A-Z])(\d*)", text.removeprefix("X")):
            if key not in keys:
                raise BadInputError(f"nothing here has the letter {key}")
            points[keys.index(key)] += int(count or 1)
        for use, count in zip(self.uses, points, strict=True):
            if count > use.most:
                raise BadInputError(f"{use.title} takes at most {use.most}")
        if sum(points) > self.total:
            raise BadInputError(f"that is {sum(points)}, and there is only {self.total}")
        rivals = [u.excludes for u, n in zip(self.uses, points, strict=True) if n and u.excludes]
        if len(set(rivals)) < len(rivals):
            raise BadInputError("two of those rule each other out")
        return tuple(points)


def thrust(battle: Battle, ask: ThrustAsk) -> Allotment:
    usual = ask.last_split or suggestion(battle)
    assert isinstance(usual, Split)
    foes, most = [course.other for course in ask.courses], ask.thrust
    dodges, guns, docks = (_possible(each) for each in ([ask.dodge], ask.line_ups, ask.docking))
    uses, first = [], []
    for foe in foes:
        uses += [Use(f"{way} {foe}", most, "", f"to {foe}") for way in ("Close with", "Run from")]
        first += [max(0, way * usual.closing.get(foe, 0)) for way in (1, -1)]
    uses += [Use("Keep for dodging", most, odds_in_words(each.odds)) for each in dodges]
    uses += [Use(each.title, 1, odds_in_words(each.odds)) for each in guns]
    uses += [Use(each.title, 1, odds_in_words(each.odds), "dock") for each in docks]
    first += [usual.dodges for _ in dodges] + [int(each.name in usual.line_up) for each in guns]

    def answer(points: Points) -> Split:
        given = iter(points)
        closing = {foe: next(given) - next(given) for foe in foes}
        dodging = sum([next(given) for _ in dodges])
        lined_up = tuple([each.name for each in guns if next(given)])
        docking = "".join([each.name for each in docks if next(given)])
        return Split({foe: n for foe, n in closing.items() if n}, dodging, lined_up, docking)

    def forecast(points: Points) -> str:
        closing = answer(points).closing
        return "\n".join(_range_after(battle, ask, foe, closing.get(foe, 0)) for foe in foes)

    barred = _impossible((ask.dodge, *ask.line_ups, *ask.docking))
    return Allotment("Thrust", most, tuple(uses), first, answer, forecast, barred)


def shares(battle: Battle, ask: SharesAsk) -> Allotment:
    usual, total = suggestion(battle), ask.first + ask.second
    assert isinstance(usual, Shares)
    second = "From the second number alone"
    repair = second if ask.repairs_this_turn else "No repair is due this turn"
    uses = (
        *(Use(gun, total) for gun in ask.guns),
        Use("Initiative", ask.second, second),
        Use("Engineering", ask.second, repair),
    )

    def answer(points: Points) -> Shares:
        *guns, initiative, engineering = points
        return Shares(dict(zip(ask.guns, guns, strict=True)), initiative, engineering)

    first = [*(usual.guns.get(gun, 0) for gun in ask.guns), usual.initiative, usual.engineering]
    return Allotment("Points", total, uses, first, answer)


def first_aid(battle: Battle, ask: RestoreAsk) -> Allotment:
    usual = suggestion(battle)
    assert isinstance(usual, Restore)
    return Allotment(
        "Points",
        ask.points,
        tuple(Use(each.value, lost, f"{lost} lost") for each, lost in ask.lost.items()),
        [usual.points.get(each, 0) for each in ask.lost],
        lambda points: Restore(dict(zip(ask.lost, points, strict=True))),
    )


def point_defence(battle: Battle, ask: PointDefenceAsk) -> Allotment:
    usual, mounts = suggestion(battle), _possible(ask.mounts)
    assert isinstance(usual, PointDefence)
    return Allotment(
        "Turrets",
        len(mounts),
        tuple(Use(_manned(each), 1, odds_in_words(each.odds)) for each in mounts),
        [int(each.name in usual.mounts) for each in mounts],
        lambda points: PointDefence(
            tuple(each.name for each, n in zip(mounts, points, strict=True) if n)
        ),
        lambda _: "A turret that stands point defence gives up its attack for this turn.",
        _impossible(ask.mounts),
    )


def _manned(mount: Option) -> str:
    return f"{mount.title} ({mount.who})" if mount.who else mount.title


def _possible(options: Sequence[Option]) -> list[Option]:
    return [each for each in options if not each.why_not]


def _impossible(options: Sequence[Option]) -> tuple[str, ...]:
    titles: dict[str, list[str]] = {}
    for each in options:
        titles.setdefault(each.why_not, []).append(each.title)
    return tuple(f"{', '.join(names)}: {why}." for why, names in titles.items() if why)


def _range_after(battle: Battle, ask: ThrustAsk, foe: str, closing: int) -> str:
    now = next(course.band for course in ask.courses if course.other == foe)
    after = overview.course_after(battle, ask.ship, foe, closing)
    if after is None:
        return f"Unless {foe} follows, the ship gets away from it."
    band = f"{'stays' if after.band is now else 'becomes'} {after.band.title()}"
    inwards = "" if after.to_close is None else f"{after.to_close} more to close a band, "
    return sentence(f"unless {foe} moves, the range {band}: {inwards}{after.to_open} to open one.")
