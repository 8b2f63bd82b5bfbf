"""Sets Misjump up in .venv if need be, then runs it.

python3 packaging/launch.py [misjump's arguments]
python3 packaging/launch.py --test [pytest's arguments]
python3 packaging/launch.py --lint
python3 packaging/launch.py --wheel
python3 packaging/launch.py --desktop
"""

# Even Python 2 must be able to read this file, to be told that it is too old.
import sys

OLDEST = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST:
        sys.exit(
            "Misjump needs Python 3.11 or later, and this is Python "
            + sys.version.split()[0]
            + ". Install a newer one (https://www.python.org/downloads/) and run this with it."
        )
    from launcher.jobs import main

    sys.exit(main(sys.argv[1:]))
