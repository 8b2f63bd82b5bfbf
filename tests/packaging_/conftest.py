import sys

from tests.support import ROOT

# Where launch.py finds its package when it is run as a script.
sys.path.append(str(ROOT / "packaging"))
