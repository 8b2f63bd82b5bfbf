"""Half a sheet for each of the crew, with all their battle roles and their own numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QPageSize

from misjump.campaign.campaign import Campaign
from misjump.campaign.colours import crew_colours
from misjump.campaign.edits.ships import ship_aboard
from misjump.errors import BadInputError
from misjump.files.saving import save_bytes
from misjump.handouts.battle.role_actions import Holder, Section, duties_of
from misjump.handouts.battle.role_painter import RoleCard, painting_sheets
from misjump.handouts.output.paper import Table, local_paper, new_pdf
from misjump.rules.asks import RollAsk
from misjump.rules.character import Character
from misjump.rules.combat.board import odds_at
from misjump.rules.combat.escape import JUMP
from misjump.rules.combat.health import DEX
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.prompts.prompt import MOVE, NOTHING, Option
from misjump.rules.combat.rooms import extra_roles, posts_refusal
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.hexes import Hex
from misjump.rules.jump.operators import operator_at
from misjump.rules.jump.plan import Conditions, Plan
from misjump.rules.jump.play import Jump, pending
from misjump.rules.jump.procedure import End, Progress, Step
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.posts import Post, Station
from misjump.rules.ship import Role, Ship
from misjump.rules.words import listed, signed, unbroken, whole_percent

_MOVE = Option(MOVE, "Go to another room", "It takes the whole turn.")
_NOTHING = Option(NOTHING, "Do nothing")
_COAST = Option(NOTHING, "Coast")
_TURN = Table(
    ("Each turn", "1", "2", "3", "4", "5"),
    [("in order", "Captain", "Pilot", "Everyone else", "Missiles", "Damage")],
)


def saving_role_cards(
    path: Path, ship: str, cards: Sequence[RoleCard], size: QPageSize | None = None
) -> Iterator[float]:
    """In short steps, each of which gives the share done. Only the last writes the file."""
    pdf, buffer = new_pdf(f"{ship} · battle roles", size or local_paper())
    yield from painting_sheets(cards, pdf)
    yield 1.0
    save_bytes(path, bytes(buffer.data().data()))


def role_cards(rules: CombatRules, jump_rules: Ruleset, campaign: Campaign) -> list[RoleCard]:
    """Raises BadInputError if there would be none."""
    ship, colours, cards = ship_aboard(campaign), crew_colours(campaign.crew), []
    for character in campaign.crew:
        posts = assignment_for(campaign.battle_roles.get(character.name, ())).posts
        if character.sits_out_battle or not posts:
            continue
        if reason := posts_refusal(ship, posts):
            raise BadInputError(f"{character.name} cannot take their battle roles: {reason}.")
        card = _card(rules, ship, character, posts, colours[character.name])
        stations = [each for each, who in campaign.stations.items() if who == character.name]
        if rolls := tuple(_jump_rolls(rules, jump_rules, character, stations if ship.jump else ())):
            jumping = Section("Jumping out: at the end of a turn", rolls)
            card = replace(card, sections=(*card.sections, jumping))
        cards.append(card)
    if not cards:
        raise BadInputError("Nobody aboard has a battle role. Give them some first.")
    return cards


def _jump_rolls(
    rules: CombatRules, jump_rules: Ruleset, character: Character, stations: Sequence[Station]
) -> Iterator[Option]:
    """For one parsec, clear of the limit, with no help from the station before."""
    does = f"For jump-1, clear of the limit. Hurrying is {signed(rules.hurried_jump_dm)}."
    for place, station in enumerate(jump_rules.procedure.STATIONS):
        if station in stations:
            plan = Plan(
                *(Hex(0, 0), Hex(0, 1)),
                operators={station: operator_at(jump_rules, station, character)},
                conditions=Conditions(under_fire=True),
            )
            progress = Progress(ends=(End.SUCCESS,) * place, step=Step.ATTEMPT)
            roll = pending(Jump(jump_rules, plan, progress=progress))
            assert isinstance(roll, RollAsk)
            yield Option(JUMP, f"Roll {roll.title} for the jump", does, roll.call)


def _card(
    rules: CombatRules, ship: Ship, character: Character, posts: tuple[Post, ...], colour: str
) -> RoleCard:
    holders = [Holder(rules, ship, character, post, posts) for post in posts]
    duties = list(map(duties_of, holders))
    sections = [each.go for each in duties if each.go]
    if sections:
        only_flies = all(post.role in (Role.PILOT, Role.CO_PILOT) for post in posts)
        heading, options = sections[-1]
        sections[-1] = Section(heading, (*options, _MOVE, _COAST if only_flies else _NOTHING))
    if reactions := tuple(option for each in duties for option in each.reactions):
        heading = "When the ship is shot at: the screen gives the letter"
        if sections:
            sections.append(Section(heading, reactions))
        else:
            declining = Option(NOTHING, "Take it as it comes")
            sections = [
                Section(heading, (*reactions, declining)),
                Section("If you speak up", (_MOVE,)),
            ]
    penalty = rules.dm.extra_role.value * extra_roles(ship, posts)
    about = (
        ship.name,
        character.player and f"played by {character.player}",
        f"initiative {rules.dice} {signed(character.characteristic_dm(DEX).value)}",
        f"{signed(penalty)} for extra roles is counted in" if penalty else "",
    )
    return RoleCard(
        character,
        colour,
        roles=listed([post.role.title() for post in posts], most=len(Role)),
        about=" · ".join(filter(None, about)),
        sections=tuple(sections),
        tables=(*(table for each in duties for table in each.tables), *_own_dms(holders)),
        strips=(_chances(rules), _TURN),
        wounds=(
            f"A hit on your room does {rules.room_damage}, less your armour of {character.armour}. "
            "Cross off END, then STR or DEX; your DM is under the first box left. With STR or DEX "
            "gone you are unconscious, and with all three, dead."
        ),
        foot=(
            f"“Needs” is on {rules.dice} alone, before help and damage, which the screen adds. "
            f"{rules.edition}."
        ),
    )


def _own_dms(holders: Sequence[Holder]) -> list[Table]:
    """Where the numbers come from, on a card with room: one role, and not the Engineer's."""
    if holders[1:] or holders[0].post.role is Role.ENGINEER:
        return []
    (one,) = holders
    checks = odds_at(one.rules, one.ship, one.character, one.post).items()
    rows = [(title, ", ".join(map(unbroken, odds.dms))) for title, odds in checks]
    return [Table(("Check", "Your DMs"), rows)]


def _chances(rules: CombatRules) -> Table:
    totals = rules.dice.totals[2:]
    chances = (whole_percent(rules.chance(rules.target - total)) for total in totals)
    return Table(("Needs", *(f"{total}+" for total in totals)), [("Chance", *chances)])
