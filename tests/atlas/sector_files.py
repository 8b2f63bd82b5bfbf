"""Small sector files, written for a test."""

import zipfile

DATA = "Hex\tName\tUWP\n0412\tCafé\tB565677-9\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def element(name, x, inside="", attributes=""):
    return f"<Sector {attributes}><Name>{name}</Name><X>{x}</X><Y>1</Y>{inside}</Sector>"


def index(*sectors):
    return f"<Sectors>{''.join(sectors)}</Sectors>"


def summary(loaded):
    return [(s.name, s.position, len(s.worlds)) for s in loaded.atlas.sectors.values()]
