from desktop.icons import write_icons
from PySide6.QtGui import QImage, QImageReader


def test_each_systems_icon_reads_back_at_every_size(qapp, tmp_path):
    write_icons(tmp_path / "icon")

    def sizes(name):
        reader = QImageReader(str(tmp_path / name))
        count = reader.imageCount()
        return sorted(reader.read().width() for n in range(count) if reader.jumpToImage(n))

    assert QImage(str(tmp_path / "icon.png")).width() == 256
    assert sizes("icon.ico") == [16, 24, 32, 48, 64, 256]
    assert sizes("icon.icns") == [32, 64, 128, 256, 512, 1024]
