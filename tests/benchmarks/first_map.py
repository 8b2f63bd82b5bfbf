"""What the probes share: Misjump, started as its command starts it, with its map watched."""

from misjump import __main__ as program


def run_and_watch(folder, drawn):
    """``drawn`` is called once, with the map's view, when it has first been painted with worlds."""
    import_qt, views = program._import_qt, []

    def import_and_watch():
        """Qt is imported only now, as in a real start."""
        import_qt()
        from misjump.ui.kit.map_view.view import MapView

        paint = MapView.paintEvent

        def paint_and_tell(view, event):
            paint(view, event)
            if not views and view.window().session.atlas.is_charted(view.middle_hex()):
                views.append(view)
                drawn(view)

        MapView.paintEvent = paint_and_tell

    program._import_qt = import_and_watch
    program.main(["--sectors", folder])
