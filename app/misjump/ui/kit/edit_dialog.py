"""The frame of a dialog that ends in one edit of the campaign."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.campaign import Edit
from misjump.errors import BadInputError
from misjump.rules.words import sentence
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Problem
from misjump.ui.kit.theme import GAP
from misjump.ui.session import Session


class EditDialog(Dialog):
    """The button labelled ``verb`` makes the edit. If that is refused, the dialog says why."""

    def __init__(
        self, session: Session, title: str, parent: QWidget | None, verb: str = "Save"
    ) -> None:
        super().__init__(title, parent)
        self.session = session
        self.body = QVBoxLayout()
        self.body.setSpacing(GAP)
        self.problem = Problem()
        buttons = self.ok_and_cancel(verb)
        self._foot = QVBoxLayout()
        self._foot.addWidget(self.problem)
        self._foot.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.addLayout(self.body, stretch=1)
        # The edit was begun on a campaign that is no longer the open one.
        session.campaign_opened.connect(self.reject)

    def open(self) -> None:
        # Added last, so that the focus starts in the first field and Tab ends at the buttons.
        self.body.addLayout(self._foot)
        super().open()

    def edit(self) -> Edit:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self.session.do(self.edit())
        except BadInputError as error:
            self.problem.show_text(sentence(str(error)))
        else:
            super().accept()
