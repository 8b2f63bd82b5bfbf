"""A page for each battle role that someone holds, with that character's own numbers."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.ships import ship_aboard
from misjump.errors import BadInputError
from misjump.handouts.battle.role_actions import Holder, role_blocks
from misjump.handouts.output.paper import Block, Figure, Heading, Paragraph, Table, save_paper
from misjump.rules.character import Character, Characteristic
from misjump.rules.combat.health import DEX, END, STR, with_scores
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.rooms import extra_roles, post_title, posts_refusal
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.posts import Post
from misjump.rules.ship import Role
from misjump.rules.words import signed
from misjump.starmap.lettering import map_font

_TRACKS = (END, STR, DEX)
_TRACK_HEIGHT = 44
_BOX = 30
_LABEL_WIDTH = 44
_OTHER_DMS = range(-4, 5)
_WHEN = {
    Role.CAPTAIN: "You act first in each turn, with the other Captains.",
    Role.PILOT: "You act after the Captains, and before everyone else.",
    Role.CO_PILOT: "You act whenever an attack comes in.",
}


def save_role_cards(path: Path, ship: str, cards: Sequence[Block]) -> None:
    save_paper(path, f"{ship} · battle roles", cards)


def role_cards(rules: CombatRules, campaign: Campaign) -> list[Block]:
    """Raises BadInputError if there would be none."""
    ship, blocks = ship_aboard(campaign), []
    for character in campaign.crew:
        posts = assignment_for(campaign.battle_roles.get(character.name, ())).posts
        if character.sits_out_battle:
            continue
        if reason := posts_refusal(ship, posts):
            raise BadInputError(f"{character.name} cannot take their battle roles: {reason}.")
        for post in posts:
            blocks += _card(Holder(rules, ship, character, post, posts))
    if not blocks:
        raise BadInputError("Nobody aboard has a battle role. Give them some first.")
    return blocks


def _card(holder: Holder) -> list[Block]:
    rules, character = holder.rules, holder.character
    scores = "  ".join(f"{each} {character.full(each)}" for each in Characteristic)
    about = (holder.ship.name, character.player and f"played by {character.player}", scores)
    initiative = f"{rules.dice} {signed(character.characteristic_dm(DEX).value)}"
    when = _WHEN.get(holder.post.role, "You act on your initiative, after Captains and Pilots.")
    return [
        Heading(f"{character.name}: {_title(holder.post)}", level=1, starts_page=True),
        Paragraph(" · ".join(filter(None, about))),
        Paragraph(f"{when} Your initiative is {initiative}, rolled once.{_other_roles(holder)}"),
        *role_blocks(holder),
        Heading("With help or hindrance"),
        _other_dms(holder),
        Heading("Wounds"),
        Paragraph(
            f"A hit on your room does {rules.room_damage}, less your armour of {character.armour}. "
            "Cross off END first, then STR or DEX. Under the first box left is your DM. With STR "
            "or DEX gone you are unconscious, and with all three gone, dead."
        ),
        Figure(len(_TRACKS) * _TRACK_HEIGHT, partial(_paint_tracks, character)),
        Paragraph(
            f"{rules.edition}. A check is {rules.dice} plus DMs against {rules.target}, and its "
            "Effect is the margin. Going to another room takes a whole turn.",
            is_small=True,
        ),
    ]


def _title(post: Post) -> str:
    return post_title(post) if post.role is Role.GUNNER else post.role.title()


def _other_roles(holder: Holder) -> str:
    others = [_title(post) for post in holder.posts if post != holder.post]
    if not others:
        return ""
    penalty = holder.rules.dm.extra_role.value * extra_roles(holder.ship, holder.posts)
    cost = f"the {signed(penalty)} is counted below" if penalty else "the ship is built for that"
    return f" You also act as {' and '.join(others)}: {cost}."


def _other_dms(holder: Holder) -> Table:
    rows = [
        (title, *(holder.needs(odds.dm + dm, with_chance=True) for dm in _OTHER_DMS))
        for title, odds in holder.odds.items()
    ]
    return Table(("Further DM", *map(signed, _OTHER_DMS)), rows)


def _paint_tracks(character: Character, painter: QPainter, width: int, _height: int) -> None:
    """A box for each point, the highest first. Those already lost are crossed off."""
    middle = Qt.AlignmentFlag.AlignCenter
    painter.setPen(QColor("black"))
    for place, each in enumerate(_TRACKS):
        top, full = place * _TRACK_HEIGHT + 1, character.full(each)
        painter.setFont(map_font(12, bold=True))
        painter.drawText(
            QRectF(0, top, _LABEL_WIDTH, _BOX - 4), Qt.AlignmentFlag.AlignVCenter, each
        )
        step = min(_BOX, (width - _LABEL_WIDTH) / max(1, full))
        painter.setFont(map_font(11 if step > _BOX / 2 else 6))
        for score in range(full, 0, -1):
            box = QRectF(_LABEL_WIDTH + (full - score) * step, top, step * 0.87, _BOX - 4)
            dm = with_scores(character, {each: score}).characteristic_dm(each).value
            painter.drawRect(box)
            painter.drawText(box, middle, str(score))
            painter.drawText(QRectF(box.left(), box.bottom(), box.width(), 14), middle, signed(dm))
            if score > character.current(each):
                painter.drawLine(box.topLeft(), box.bottomRight())
                painter.drawLine(box.bottomLeft(), box.topRight())
