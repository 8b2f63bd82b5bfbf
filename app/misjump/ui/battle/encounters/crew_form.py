"""An enemy's full crew: a typed line for each, and the board of their posts."""

from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.encounters import usual_crew
from misjump.campaign.sheets.blocks import read_pasted
from misjump.campaign.sheets.sheet import recruit
from misjump.errors import BadInputError
from misjump.rules.character import Character
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.posts import BattleRoles
from misjump.rules.ship import Ship
from misjump.rules.words import sentence
from misjump.ui.kit.board.roles import RolesBoard
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.crew_words import upp
from misjump.ui.kit.labels import OneLine, Problem
from misjump.ui.kit.theme import Tone

_LINES_SHOWN = 5


class CrewForm(QWidget):
    def __init__(
        self, rules: CombatRules, ship: Ship, crew: tuple[Character, ...], roles: BattleRoles
    ) -> None:
        super().__init__()
        self._rules = rules
        self._ship = ship
        self._crew = crew
        self._given = {_line(each): each for each in crew}
        self._unread = ""
        self.lines = QPlainTextEdit("\n".join(self._given))
        self.lines.setAccessibleName("The crew, one to a line")
        self.lines.setPlaceholderText("Ibbet 6A7764 Pilot (spacecraft)-2, Gunner-0, armour 3")
        self.lines.setTabChangesFocus(True)
        self.lines.setFixedHeight(_LINES_SHOWN * self.fontMetrics().lineSpacing() + 22)
        self.usual = Button("Use an average crew", self._use_usual, "In place of those typed here")
        self.problem = Problem()
        self.board = RolesBoard(ship, crew, roles)
        hint = OneLine(
            "Type or paste a name, a UPP and skills on each line. Then give them posts.",
            tone=Tone.QUIET,
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(hint, self.usual, stretch=hint))
        layout.addWidget(self.lines)
        layout.addWidget(self.problem)
        layout.addWidget(self.board, stretch=1)
        self._posts = dict(self.board.roles)
        """Also of those whose lines are missing for the moment, as in a cut and paste."""
        self.board.changed.connect(self._remember_posts)
        self.lines.textChanged.connect(self._read)

    def crew(self) -> tuple[Character, ...]:
        if self._unread:
            raise BadInputError(f"its crew cannot be read: {self._unread}")
        if self._crew and not any(self.board.roles.values()):
            raise BadInputError("none of its crew has a post; drag them to some, or use Best crew")
        return self._crew

    def show_ship(self, ship: Ship, roles: BattleRoles) -> None:
        self._ship = ship
        self._show(self._crew, roles)

    def _show(self, crew: tuple[Character, ...], roles: BattleRoles) -> None:
        self._crew = crew
        self.board.show_crew(self._ship, crew, roles)
        self._remember_posts()

    def _remember_posts(self) -> None:
        self._posts |= {each.name: self.board.roles.get(each.name, ()) for each in self._crew}

    def _use_usual(self) -> None:
        crew, roles = usual_crew(self._rules, self._ship)
        # Not setPlainText, which could not be undone.
        self.lines.selectAll()
        self.lines.insertPlainText("\n".join(map(_line, crew)))
        self._show(self._crew, roles)

    def _read(self) -> None:
        text = self.lines.toPlainText()
        reading, lines = read_pasted(text), dict(enumerate(text.splitlines(), start=1))
        # An import passes over a line that is no person, but here it would lose one unseen.
        unused = {each.strip() for sheet in reading.sheets for each in sheet.unused} - {""}
        strays = (f"line {n} needs a name and a UPP" for n in lines if lines[n].strip() in unused)
        self._unread = next(iter(reading.problems), "") or next(strays, "")
        self.problem.show_text(sentence(self._unread))
        if self._unread:
            return
        crew = []
        for sheet in reading.sheets:
            typed = recruit(Campaign(""), sheet).character
            # A line cannot hold all that a file can, such as wounds.
            given = self._given.get(lines.get(sheet.line, ""), typed)
            crew.append(given if given.skills == typed.skills else typed)
        self._show(tuple(crew), self._following(crew))

    def _following(self, crew: list[Character]) -> BattleRoles:
        """Someone whose name is being changed keeps their posts."""
        old, new = [each.name for each in self._crew], [each.name for each in crew]
        if len(old) == len(new):
            pairs = zip(old, new, strict=True)
            self._posts |= {b: self._posts[a] for a, b in pairs if a not in new and b not in old}
        return {name: self._posts[name] for name in new if self._posts.get(name)}


def _line(character: Character) -> str:
    armour = [f"armour {character.armour}"] if character.armour else []
    rest = ", ".join((*map(str, character.skills), *armour))
    return f"{character.name} {upp(character)} {rest}".strip()
