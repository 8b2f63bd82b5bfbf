"""The players' view of a battle, in words."""

from collections.abc import Iterator

from misjump.campaign.knowledge import STAND_BY
from misjump.handouts.battle.range_chart import players_chart
from misjump.handouts.battle.ship_figures import damage, ship_figures, troubles
from misjump.rules.combat.overview import Progress
from misjump.rules.combat.players_view import PlayersView
from misjump.rules.combat.prompts.prompt import Prompt
from misjump.rules.words import listed


def battle_headline(view: PlayersView) -> str:
    if view.ending:
        return view.ending.headline
    return view.prompt.question if view.prompt else STAND_BY


def battle_clock(view: PlayersView) -> str:
    return f"Turn {view.turn}" if view.turn else "Initiative"


def next_to_go(view: PlayersView) -> list[str]:
    """There is no order until the first turn."""
    names = (slot.who for slot in view.order if slot.progress is Progress.TO_COME)
    return list(dict.fromkeys(names)) if view.turn else []


def speak_up_words(view: PlayersView) -> str:
    return f"{listed(view.passed_over)}: speak up for a go" if view.passed_over else ""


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
        *players_chart(view).sentences(),
        ". ".join(view.jump or ()),
        speak_up_words(view),
        *(map(str, view.report.items) if view.report else ()),
        *(each.as_latest for each in view.latest),
        battle_headline(view),
        *(_asked(view.prompt) if view.prompt else ()),
        *((view.ending.detail, *map(str, view.ending.costs)) if view.ending else ()),
    )
    return "\n".join(filter(None, lines))


def _asked(prompt: Prompt) -> Iterator[str]:
    yield prompt.context
    for each in prompt.options:
        parts = (each.letter, each.title, each.does, each.alternatives, each.needs)
        yield " · ".join(filter(None, parts))
