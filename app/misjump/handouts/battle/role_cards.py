"""Half a sheet for each of the crew, with all their battle roles and their own numbers."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageSize

from misjump.campaign.campaign import Campaign
from misjump.campaign.colours import crew_colours
from misjump.campaign.edits.ships import ship_aboard
from misjump.errors import BadInputError
from misjump.files.saving import save_bytes
from misjump.handouts.battle.role_actions import Holder, Section, duties_of
from misjump.handouts.battle.role_painter import RoleCard, paint_sheets
from misjump.handouts.output.paper import Table, local_paper, pdf_bytes
from misjump.rules.character import Character
from misjump.rules.combat.board import odds_at
from misjump.rules.combat.health import DEX
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.prompts.prompt import MOVE, NOTHING, Option
from misjump.rules.combat.rooms import extra_roles, posts_refusal
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.posts import Post
from misjump.rules.ship import Role, Ship
from misjump.rules.words import listed, signed, unbroken, whole_percent

_MOVE = Option(MOVE, "Go to another room", "It takes the whole turn.")
_NOTHING = Option(NOTHING, "Do nothing")
_COAST = Option(NOTHING, "Coast")
_TURN = Table(
    ("Each turn", "1", "2", "3", "4", "5"),
    [("in order", "Captain", "Pilot", "Everyone else", "Missiles", "Damage")],
)


def save_role_cards(
    path: Path, ship: str, cards: Sequence[RoleCard], size: QPageSize | None = None
) -> None:
    draw = partial(paint_sheets, cards)
    save_bytes(path, pdf_bytes(f"{ship} · battle roles", size or local_paper(), draw))


def role_cards(rules: CombatRules, campaign: Campaign) -> list[RoleCard]:
    """Raises BadInputError if there would be none."""
    ship, colours, cards = ship_aboard(campaign), crew_colours(campaign.crew), []
    for character in campaign.crew:
        posts = assignment_for(campaign.battle_roles.get(character.name, ())).posts
        if character.sits_out_battle or not posts:
            continue
        if reason := posts_refusal(ship, posts):
            raise BadInputError(f"{character.name} cannot take their battle roles: {reason}.")
        cards.append(_card(rules, ship, character, posts, colours[character.name]))
    if not cards:
        raise BadInputError("Nobody aboard has a battle role. Give them some first.")
    return cards


def _card(
    rules: CombatRules, ship: Ship, character: Character, posts: tuple[Post, ...], colour: str
) -> RoleCard:
    holders = [Holder(rules, ship, character, post, posts) for post in posts]
    duties = list(map(duties_of, holders))
    sections = [each.go for each in duties if each.go]
    if sections:
        # The Pilot's question has no move: theirs is a drag on the plan.
        can_move = any(post.role not in (Role.PILOT, Role.CO_PILOT) for post in posts)
        heading, options = sections[-1]
        sections[-1] = Section(heading, (*options, *((_MOVE, _NOTHING) if can_move else (_COAST,))))
    if reactions := tuple(option for each in duties for option in each.reactions):
        declining = () if sections else (Option(NOTHING, "Take it as it comes"),)
        sections.append(Section("When the ship is shot at", reactions + declining))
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
    """Where the numbers come from, on a card that has only one role to find room for."""
    if holders[1:]:
        return []
    (one,) = holders
    checks = odds_at(one.rules, one.ship, one.character, one.post).items()
    rows = [(title, ", ".join(map(unbroken, odds.dms))) for title, odds in checks]
    return [Table(("Check", "Your DMs"), rows)]


def _chances(rules: CombatRules) -> Table:
    totals = rules.dice.totals[2:]
    chances = (whole_percent(rules.chance(rules.target - total)) for total in totals)
    return Table(("Needs", *(f"{total}+" for total in totals)), [("Chance", *chances)])
