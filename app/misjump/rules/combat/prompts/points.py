"""The questions that are answered by handing out points: Thrust, first aid, an enemy's shares."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from misjump.rules.combat import health
from misjump.rules.combat.answers import Answer, PointDefence, Reassign, Restore
from misjump.rules.combat.asks import Course, RestoreAsk, SharesAsk, ThrustAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Shares
from misjump.rules.combat.mounts import why_silent
from misjump.rules.combat.moves import usual_posts
from misjump.rules.combat.piloting import Dock, LineUp
from misjump.rules.combat.prompts.actions import SCORE_LETTERS, move_option, silent_guns
from misjump.rules.combat.prompts.prompt import (
    NOTHING,
    Option,
    Prompt,
    by_letter,
    mount_letters,
    needs,
    put_to,
)
from misjump.rules.combat.prompts.rolls import what_it_does
from misjump.rules.combat.rooms import rooms_of
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Split, Vessel
from misjump.rules.words import counted, signed

CLOSE, RUN, DODGE, LINE_UP, DOCK, CO_PILOT = "ABCDEF"
INITIATIVE, REPAIRS = "IR"


def thrust(battle: Battle, ask: ThrustAsk) -> Prompt:
    """Enter repeats the last split. It must not waste Thrust that a push has added, or that has
    lost its old use, so that goes where the rest does."""
    usual = suggestion(battle)
    assert isinstance(usual, Split)
    prompt = _thrust(battle, ask, ask.last_split or usual)
    if len(prompt.usual) == ask.thrust:
        return prompt
    picks = _topped_up(prompt.usual, ask.thrust)
    return replace(prompt, usual=picks) if picks else _thrust(battle, ask, usual)


def _thrust(battle: Battle, ask: ThrustAsk, wanted: Split) -> Prompt:
    """A letter alone means the ship or the gun that ``wanted`` has."""
    fight, rules, most = battle.state, battle.rules, ask.thrust
    vessel = fight.vessels[ask.ship]
    silent = {mount.name: why_silent(fight, vessel, mount) for mount in vessel.ship.mounts}
    wanted = replace(wanted, line_up=tuple(gun for gun in wanted.line_up if not silent.get(gun)))
    courses = sorted(ask.courses, key=lambda each: each.other not in wanted.closing)
    guns = sorted(ask.line_ups, key=lambda gun: (gun.name not in wanted.line_up, silent[gun.name]))
    uses = [use for course in courses for use in _courses(course, most)]
    if not ask.dodge.why_not:
        who = "you" if ask.dodge.who == ask.who else ask.dodge.who
        does = f"Each point lets {who} try to dodge one shot"
        uses.append(Option(DODGE, "Keep it for dodging", does, "", Split(dodges=1), most=most))
    for name, title, odds, why_not, _ in guns:
        if not why_not:
            does, call = what_it_does(fight, LineUp(ask.ship, ask.who, name)), needs(rules, odds)
            does = f"It cannot fire for now: {silent[name]}" if silent[name] else does
            uses.append(Option(LINE_UP, title, does, call, Split(line_up=(name,)), name, most=1))
    for name, title, odds, why_not, _ in ask.docking:
        if not why_not:
            dock = Dock(ask.ship, ask.who, name)
            call = needs(rules, odds) if dock.resister(fight) is None else "opposed"
            does = what_it_does(fight, dock)
            uses.append(Option(DOCK, title, does, call, Split(dock=name), name, most=1))
    options = by_letter(uses)
    if ask.take_co_pilot:
        does = f"To dodge. An extra role is {signed(rules.dm.extra_role.value)} on your rolls"
        options.append(Option(CO_PILOT, "Be Co-Pilot too", does, answer=ask.take_co_pilot))
    options += move_option(_moves(vessel, ask.who), {})
    options.append(Option(NOTHING, "Coast", answer=Split()))
    context = silent_guns(fight, vessel) or "Share it out as you like" * (most > 1)
    if ask.pushed:
        context = f"{ask.pushed} of it is from the push, and lasts only this turn"
    prompt = put_to(ask, "Pilot", f"how do you spend {most} Thrust?", context, options)
    prompt = replace(prompt, points=most, unit="Thrust")
    return replace(prompt, usual=_picks(prompt, _points_of(wanted)))


def _moves(vessel: Vessel, who: str) -> dict[str, Answer]:
    """By room. A move takes the whole turn, so not for a Pilot who has acted in another role."""
    if not who or vessel.crew[who].has_acted:
        return {}
    rooms = (room for room in rooms_of(vessel.ship) if room != vessel.crew[who].room)
    return {room: Reassign(vessel.name, who, usual_posts(vessel, who, room)) for room in rooms}


def first_aid(battle: Battle, ask: RestoreAsk) -> Prompt:
    usual = suggestion(battle)
    assert isinstance(usual, Restore)
    options = by_letter(
        Option(SCORE_LETTERS[each], each, f"{lost} lost", "", Restore({each: 1}), most=lost)
        for each, lost in ask.lost.items()
    )
    now = health.condition(battle.state.vessels[ask.ship].crew[ask.who].character)
    question = f"where do you get back {counted(ask.points, 'point')}?"
    prompt = replace(put_to(ask, "", question, now, options), points=ask.points, unit="points")
    wanted = (Restore({each: 1}) for each in Counter(usual.points).elements())
    return replace(prompt, usual=_picks(prompt, wanted))


def shares(battle: Battle, ask: SharesAsk) -> Prompt:
    usual, total = suggestion(battle), ask.first + ask.second
    assert isinstance(usual, Shares)
    letters = mount_letters(battle.state.vessels[ask.ship].ship)
    options = by_letter(
        Option(letters[gun], gun, "", "", Shares({gun: 1}), gun, most=total) for gun in ask.guns
    )
    if ask.second:
        second = "From the second number alone"
        repair = second if ask.repairs_this_turn else "No repair is due this turn"
        options += [
            Option(INITIATIVE, "Initiative", second, "", Shares({}, 1), most=ask.second),
            Option(REPAIRS, "Repairs", repair, "", Shares({}, 0, 1), most=ask.second),
        ]
    options.append(Option(NOTHING, "None of it", answer=Shares()))
    question = f"how do you share +{ask.first}/+{ask.second}?"
    prompt = replace(put_to(ask, "", question, "", options), points=total, unit="points")
    wanted = [Shares({gun: 1}) for gun in Counter(usual.guns).elements()]
    wanted += [Shares({}, 1)] * usual.initiative + [Shares({}, 0, 1)] * usual.engineering
    return replace(prompt, usual=_picks(prompt, wanted))


def answer_of(prompt: Prompt, picks: Sequence[Option]) -> Answer:
    """The one answer that these options make. With none, it is the prompt's last."""
    first, *rest = [each.answer for each in picks or prompt.options[-1:]]
    assert first is not None
    for each in rest:
        first = _added(first, each)
    return first


def _added(one: Answer, other: Answer | None) -> Answer:
    match one, other:
        case Split() as a, Split() as b:
            closing = Counter(a.closing)
            closing.update(b.closing)
            return Split(
                dict(closing), a.dodges + b.dodges, a.line_up + b.line_up, a.dock or b.dock
            )
        case Shares() as a, Shares() as b:
            guns = dict(Counter(a.guns) + Counter(b.guns))
            return Shares(guns, a.initiative + b.initiative, a.engineering + b.engineering)
        case Restore() as a, Restore() as b:
            return Restore(dict(Counter(a.points) + Counter(b.points)))
        case PointDefence() as a, PointDefence() as b:
            return PointDefence(a.mounts + b.mounts)
    raise ValueError(f"{one} and {other} make no one answer")


def _courses(course: Course, most: int) -> Iterable[Option]:
    """The Thrust still needed counts what both Pilots have spent in earlier turns."""
    foe, place = course.other, BANDS.index(course.band)
    if place:
        does = f"{BANDS[place - 1].title()} range is {course.to_close} Thrust away"
        yield Option(CLOSE, f"Close with {foe}", does, "", Split({foe: 1}), foe, most=most)
    beyond = f"{BANDS[place + 1].title()} range" if BANDS[place + 1 :] else "Escape"
    does = f"{beyond} is {course.to_open} Thrust away"
    yield Option(RUN, f"Run from {foe}", does, "", Split({foe: -1}), foe, most=most)


def _points_of(split: Split) -> list[Split]:
    """Never docking, which is tried afresh each time."""
    return [
        *(Split({foe: n // abs(n)}) for foe, n in split.closing.items() for _ in range(abs(n))),
        *[Split(dodges=1)] * split.dodges,
        *(Split(line_up=(mount,)) for mount in split.line_up),
    ]


def _picks(prompt: Prompt, wanted: Iterable[Answer]) -> tuple[Option, ...]:
    """As many of these points as are on offer, and as there is room for."""
    variants = [each for option in prompt.options for each in option.variants if each.most]
    picks = [each for point in wanted for each in variants if each.answer == point]
    return tuple(picks[: prompt.points])


def _topped_up(picks: tuple[Option, ...], points: int) -> tuple[Option, ...]:
    """With the spare Thrust on the first of them that can take more; empty if none can."""
    takes_more = next((each for each in picks if each.most > 1), None)
    return (*picks, *[takes_more] * (points - len(picks))) if takes_more else ()
