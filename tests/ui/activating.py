"""For a test's own small window, which needs the focus to hear keys and shortcuts."""


def activated(qtbot, widget):
    qtbot.addWidget(widget)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    return widget
