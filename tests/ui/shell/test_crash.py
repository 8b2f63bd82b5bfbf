import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from shiboken6 import delete

from misjump.campaign.storage.file import open_file
from misjump.ui.shell.crash import install_crash_handler
from tests.ui.files.campaigns.bare_window import BareWindow

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def edited(qtbot, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    window = BareWindow()
    window.campaigns.start(None)
    window.rename("Unsaved")
    yield window
    delete(window)


def fault():
    raise ValueError("<b>broken</b>")


def in_slots():
    for slot in (fault, fault, lambda: 1 / 0):
        QTimer.singleShot(0, slot)


def in_a_thread():
    threading.Thread(target=fault).start()


@pytest.mark.parametrize("cause", [in_slots, in_a_thread])
def test_faults_save_the_work_are_logged_and_are_told_once(qtbot, edited, private_home, cause):
    install_crash_handler(edited, edited.campaigns.rescue)
    cause()
    qtbot.waitUntil(lambda: bool(edited.findChildren(QMessageBox)))
    qtbot.wait(20)
    text, log = edited.answer("Copy the report"), private_home / "crash.log"
    (copy,) = private_home.glob("unsaved/*.yaml")
    assert open_file(copy)[0].name == "Unsaved"
    assert copy.name in text
    assert str(log) in text
    assert "<b>broken</b>" in QApplication.clipboard().text()
    assert log.read_text(encoding="utf-8").count("ValueError: <b>broken</b>") == 1


@pytest.mark.parametrize("rescue", [fault, lambda: None])
def test_a_rescue_that_fails_is_not_called_safe(qtbot, edited, rescue):
    install_crash_handler(edited, rescue)
    in_slots()
    qtbot.waitUntil(lambda: bool(edited.findChildren(QMessageBox)))
    assert "could not be copied" in edited.answer("Close")
