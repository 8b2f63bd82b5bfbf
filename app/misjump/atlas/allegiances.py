"""Names the polity behind an allegiance code."""

from functools import cache

from misjump.atlas.sector import Sector
from misjump.files.bundled import bundled
from misjump.files.yamlfile import read_yaml


def allegiance_name(sector: Sector | None, code: str) -> str:
    """By the sector's own metadata, else by the stock table, else the code itself."""
    own = sector.allegiances.get(code) if sector else None
    if own and own.name:
        return own.name
    family = _stock()["families"].get(code[:2]) if len(code) == 4 else None
    return _stock()["codes"].get(code) or family or code


def polity_name(sector: Sector | None, code: str) -> str:
    """Without the domain or faction that follows a comma or a bracket."""
    return allegiance_name(sector, code).partition(",")[0].partition(" (")[0]


@cache
def _stock() -> dict[str, dict[str, str]]:
    root = read_yaml(bundled("resources", "worlds", "allegiances.yaml")).only("codes", "families")
    return {
        key: {code: name.text() for code, name in table.mapping().items()}
        for key, table in root.mapping().items()
    }
