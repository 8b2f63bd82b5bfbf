"""Shows one page: Markdown with its pictures, or a licence as plain text."""

from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from misjump.ui.shell.help.pages import read_page
from misjump.ui.shell.help.typesetting import anchors, fit_pictures, typeset

_MARGIN = 22
# Otherwise a placeholder in angle brackets would swallow the rest of its page.
_DIALECT = (
    QTextDocument.MarkdownFeature.MarkdownDialectGitHub
    | QTextDocument.MarkdownFeature.MarkdownNoHTML
)


def fill(document: QTextDocument, path: Path) -> None:
    if path.suffix == ".md":
        document.setMarkdown(read_page(path), _DIALECT)
    else:
        document.setPlainText(read_page(path))


class PageView(QTextBrowser):
    followed = Signal(Path, str)
    """A link to a page, and to a heading on it or none."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.setAccessibleName("Page")
        self.setProperty("kind", "page")
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self._refit = QTimer(self, singleShot=True, interval=50)
        self._refit.timeout.connect(self._fit_pictures)
        self.path = path
        self.show_page(path)

    def show_page(self, path: Path, anchor: str = "") -> None:
        self.path = path
        document = self.document()
        document.clear()
        fill(document, path)
        document.setDocumentMargin(_MARGIN)
        typeset(document, self.palette())
        self._fit_pictures()
        cursor = QTextCursor(document)
        cursor.setPosition(anchors(document).get(anchor, 0))
        self.setTextCursor(cursor)
        top = document.documentLayout().blockBoundingRect(cursor.block()).top()
        self.scroll_to(round(top) - _MARGIN)

    def scroll_to(self, height: int) -> None:
        # A long page is laid out bit by bit; asking for its size finishes the job.
        self.document().size()
        self.verticalScrollBar().setValue(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            typeset(self.document(), self.palette())

    def _fit_pictures(self) -> None:
        # Room for the scroll bar is always left, or its coming and going would never settle.
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 3 * _MARGIN
        fit_pictures(self.document(), self.path.parent, max(1, width), self.devicePixelRatioF())

    def _follow(self, link: QUrl) -> None:
        if not link.isRelative():
            QDesktopServices.openUrl(link)
            return
        path = (self.path.parent / link.path()).resolve() if link.path() else self.path
        self.followed.emit(path, link.fragment())
