"""Rewrites sectors/ from the generator. Run it with the Python in .venv."""

from pathlib import Path

from misjump.atlas.generator.starter import starter_files
from misjump.files.saving import save_bytes

FOLDER = Path(__file__).resolve().parents[1] / "sectors"


def main() -> None:
    files = starter_files()
    FOLDER.mkdir(exist_ok=True)
    for name, text in files.items():
        save_bytes(FOLDER / name, text.encode("utf-8"))
    print(f"Wrote {len(files)} files to {FOLDER}")
    for stray in sorted(path.name for path in FOLDER.iterdir() if path.name not in files):
        print(f"{stray} is no part of the setting: move or delete it")


if __name__ == "__main__":
    main()
