"""The players' view of a battle, in words."""

from misjump.campaign.knowledge import STAND_BY
from misjump.handouts.battle.range_chart import range_chart
from misjump.handouts.battle.ship_figures import damage, ship_figures, troubles
from misjump.rules.combat.overview import Progress, Slot
from misjump.rules.combat.players_view import PlayersView
from misjump.rules.combat.rooms import post_title
from misjump.rules.words import counted, sentence

_LINES_COPIED = 3


def battle_headline(view: PlayersView) -> str:
    if view.ending:
        return f"The battle is over: {view.ending}"
    now = own_goes(view, Progress.NOW)
    return view.waiting_for or (f"{now[0].who}, {post_title(now[0].post)}" if now else STAND_BY)


def battle_clock(view: PlayersView) -> str:
    if not view.turn:
        return sentence(view.phase)
    return f"Turn {view.turn}" if view.ending else f"Turn {view.turn}: {view.phase}"


def own_goes(view: PlayersView, progress: Progress) -> list[Slot]:
    ours = view.ship.ship.name
    return [slot for slot in view.order if slot.ship == ours and slot.progress is progress]


def yet_to_act(view: PlayersView) -> str:
    names = dict.fromkeys(slot.who for slot in own_goes(view, Progress.TO_COME))
    return f"Yet to act: {', '.join(names)}" if names and view.turn else ""


def jump_words(view: PlayersView) -> str:
    count = view.jump
    if count is None or view.ending:
        return ""
    if count.blocked_by:
        return f"No jump: {count.blocked_by}"
    ready, clear = count.turns_until_ready, count.turns_to_limit
    stations = f"Jump ready in {counted(ready, 'turn')}" if ready else "Ready to jump"
    limit = f"{counted(clear, 'turn')} to 100 diameters" if clear else "clear of 100 diameters"
    return f"{stations}, {limit}"


def volley_lines(view: PlayersView) -> list[str]:
    """Those of the latest turn in which another ship fired."""
    latest = max((volley.turn for volley in view.volleys), default=0)
    return [
        f"{volley.ship}, turn {volley.turn} · {line}"
        for volley in view.volleys
        if volley.turn == latest
        for line in volley.lines
    ]


def battle_text(view: PlayersView) -> str:
    """How things stand, what has just happened, and last what is asked, for a chat."""
    ship = view.ship
    figures = ", ".join(f"{each.title} {each.text}" for each in ship_figures(ship))
    harm = [f"{r.title}: {hits}" for r in ship.rooms if (hits := damage(r.parts, r.name))]
    people = (one for room in ship.rooms for one in room.people)
    hurt = [f"{one.character.name}: {words}" for one in people if (words := troubles(one))]
    lines = (
        battle_clock(view),
        f"{ship.ship.name}: {figures}",
        "; ".join(harm + hurt),
        *range_chart(view, {}).sentences(),
        jump_words(view),
        *volley_lines(view),
        *view.log[-_LINES_COPIED:],
        battle_headline(view),
    )
    return "\n".join(filter(None, lines))
