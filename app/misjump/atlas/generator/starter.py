"""The plan of the starter setting. After a change here, run ``packaging/make_starter.py``."""

from misjump.atlas.export.texts import milieu_files
from misjump.atlas.generator import tongues
from misjump.atlas.generator.plan import Polity, SettingPlan
from misjump.atlas.generator.setting import generate_setting
from misjump.atlas.generator.starfield import Feature
from misjump.atlas.generator.systems import Society
from misjump.atlas.sector import Label
from misjump.atlas.world import World
from misjump.rules.hexes import Hex

MILIEU = "Starter"

_SECTOR_NAMES = {
    (-1, -1): "Aurelane",
    (0, -1): "Crown Stars",
    (1, -1): "Skarnmark",
    (-1, 0): "Velisar",
    (0, 0): "Lantern Reach",
    (1, 0): "Hollow Marches",
    (-1, 1): "Moanati",
    (0, 1): "Zahrun",
    (1, 1): "Ixtekal",
}


def starter_files() -> dict[str, str]:
    """The text of each file in ``sectors/``, by name."""
    return milieu_files(generate_setting(_PLAN), MILIEU)


def _hexes(places: str) -> tuple[Hex, ...]:
    """Places such as ``1326``, in the middle sector, or ``-1,0/1326``."""
    found = []
    for place in places.split():
        sector, _, number = place.rpartition("/")
        x, y = (sector or "0,0").split(",")
        found.append(Hex.at((int(x), int(y)), int(number[:2]), int(number[2:])))
    return tuple(found)


def _hex(place: str) -> Hex:
    return _hexes(place)[0]


def _seats(reaches: dict[str, int]) -> dict[Hex, int]:
    return {_hex(place): reach for place, reach in reaches.items()}


def _landmark(place: str, name: str, figures: str, remarks: str = "") -> World:
    """``figures`` are the UWP, bases, zone and PBG, with a dash for a blank."""
    uwp, bases, zone, pbg = (figure.strip("-") for figure in figures.split())
    return World(_hex(place), name, uwp, bases, tuple(remarks.split()), zone, pbg)


_POLITIES = (
    Polity(
        "Aurelian Concord",
        Society("AuCo", settlement=1, top_tech=15, navy="N", has_scouts=True),
        tongues.COURTLY,
        colour="#E32736",
        route_colour="#1FA34A",
        seats=_seats(
            {"-1,-1/2630": 24, "0,-1/0928": 17, "-1,0/2210": 19, "0709": 16, "0620": 11}
            | {"1023": 5, "1225": 3}
        ),
    ),
    Polity(
        "Skarn Holds",
        Society("SkHo", top_tech=13),
        tongues.NORTHERN,
        colour="#4C8DFF",
        route_colour="#8FB8FF",
        seats=_seats({"1,-1/1424": 19, "1,-1/0636": 12, "1,0/0605": 9, "1,-1/2214": 11}),
    ),
    Polity(
        "Zahrun Ascendancy",
        Society("ZaAs", settlement=1, top_tech=14),
        tongues.CARAVAN,
        colour="#FF9A2E",
        route_colour="#E8822A",
        seats=_seats({"0,1/1912": 19, "2036": 11, "1730": 4, "0,1/2222": 12}),
    ),
    Polity(
        "Moanati League",
        Society("MoLe", top_tech=13, has_scouts=True),
        tongues.FLOWING,
        colour="#22C3B0",
        route_colour="#5FD9CB",
        seats=_seats({"-1,1/1620": 15, "-1,1/2314": 10, "-1,1/1228": 9}),
    ),
    Polity(
        "Ixtek Chorus",
        Society("IxCh", top_tech=14),
        tongues.CLICKING,
        colour="#B46BF2",
        route_colour="#C99BF5",
        seats=_seats({"1,1/2026": 13, "1,1/2316": 8}),
    ),
    Polity(
        "Free Ports",
        Society("FrPo", settlement=1, top_tech=12),
        tongues.FRONTIER,
        colour="#C8D44A",
        route_colour="#C8D44A",
        seats=_seats({"2518": 7}),
    ),
)

_LANDMARKS = (
    _landmark("-1,-1/2630", "Aurelia", "A867A86-F NS - 314", "Cx"),
    _landmark("0,-1/0928", "Tiravane", "A676945-E NW - 603", "Cs"),
    _landmark("-1,0/2210", "Belisande", "A5689A7-E NS - 412", "Cs"),
    _landmark("0709", "Castellane", "A766866-E NW - 722", "Cs"),
    _landmark("-1,0/2703", "Muster", "A310568-F D A 513"),
    _landmark("1,-1/1424", "Hrimgard", "A7549A9-D KM - 803", "Cx"),
    _landmark("0,1/1912", "Qasrabad", "A8629BB-E KM - 511", "Cx"),
    _landmark("-1,1/1620", "Teavanui", "A78A844-D KS - 904", "Cx"),
    _landmark("1,1/2026", "Tlixochek", "A9799DA-E KM - 202", "Cx"),
    _landmark("2518", "Exchange", "A000812-C K - 632", "Cx"),
    # The subsector that a first start shows.
    _landmark("1326", "Wayfarer", "A667744-C NS - 513", "Cp"),
    _landmark("1427", "Tinderbox", "C552563-9 - - 702"),
    _landmark("1023", "Corvanne", "A7749A8-D N - 304"),
    _landmark("1225", "Merrow", "B58A654-B S - 411"),
    _landmark("1124", "Slagheap", "C000487-B - - 930"),
    _landmark("1523", "Hush", "X766700-2 - R 402"),
    _landmark("1128", "Schism", "D657879-7 - A 610"),
    _landmark("1629", "Darzesh", "B6448AB-B KM - 323"),
    _landmark("1525", "Parley", "B441622-A - - 214"),
    _landmark("0929", "Gallows Rock", "E200310-8 C A 801"),
    _landmark("1621", "Long Vigil", "D310266-A - - 503", "RsA"),
    _landmark("0921", "Orisande", "B565756-B S - 402"),
    _landmark("0927", "Pellucid", "C8A5538-A S - 621"),
    _landmark("1125", "Tamsara", "B6878A6-B - - 620"),
    _landmark("1221", "Amaranth", "C74866A-8 - - 132", "O:1023"),
    _landmark("1324", "Bastion", "B331569-C N - 403"),
    _landmark("1325", "Gleaning", "C564542-8 - - 301"),
    _landmark("1228", "Nobody's Fault", "C455610-7 - - 811"),
    _landmark("1526", "Throng", "C9719CC-9 - - 200"),
    _landmark("1230", "Tollhouse", "B645587-A - - 112"),
    # The nearest system to where the replayed misjump ends.
    _landmark("1,0/0837", "Half a Hope", "D564430-6 - - 302"),
)

_RIFT, _CLUSTER = 0.03, 0.68
_FEATURES = (
    Feature(_hexes("1,0/3008 1,0/2020 1,0/1234 1,1/0608 1,1/0322 0,1/2838"), 3.5, _RIFT),
    Feature(_hexes("-1,0/0222 -1,0/1431 -1,0/2638 0,1/0308"), 2.5, _RIFT),
    Feature(_hexes("0,-1/2402 0,-1/2716 0,-1/2530"), 2, _RIFT),
    Feature(_hexes("-1,-1/0710"), 4.5, _RIFT),
    Feature(_hexes("-1,-1/2630"), 4, _CLUSTER),
    Feature(_hexes("2518"), 2.5, _CLUSTER),
    Feature(_hexes("-1,1/1620 -1,1/2215"), 2.5, _CLUSTER),
    Feature(_hexes("1,1/2026"), 3, _CLUSTER),
    Feature(_hexes("1,0/2119"), 0.5, _CLUSTER),
)
_LABELS = (
    Label(_hex("1,0/1628"), "The Hollow", "#8FA3BF", "large"),
    Label(_hex("1,1/0415"), "The Hollow", "#8FA3BF", "large"),
    Label(_hex("-1,0/1431"), "Widow's Rift", "#8FA3BF", "large"),
    Label(_hex("0,-1/2716"), "The Moat", "#8FA3BF", "large"),
    Label(_hex("-1,-1/0710"), "The Long Quiet", "#8FA3BF", "large", wrap=True),
    Label(_hex("-1,-1/2636"), "Diadem Cluster", size="small", wrap=True),
    Label(_hex("2523"), "Purse Cluster", size="small", wrap=True),
    Label(_hex("-1,1/2220"), "The Shoals", size="small", wrap=True),
    Label(_hex("1,1/2031"), "Choir Cluster", size="small", wrap=True),
    Label(_hex("1,0/2123"), "The Castaways", size="small", wrap=True),
)

_HOME_SUBSECTOR = {Hex.at((0, 0), column, row) for column in range(9, 17) for row in range(21, 31)}
_REPLAY_LANDING = _hex("1,0/0839")

_PLAN = SettingPlan(
    seed=1,
    sector_names=_SECTOR_NAMES,
    subsector_names={((0, 0), "J"): "Threshold"},
    features=_FEATURES,
    labels=_LABELS,
    polities=_POLITIES,
    landmarks=_LANDMARKS,
    stars=frozenset(
        _hexes(
            "0922 0925 1022 1026 1030 1121 1127 1322 1329 1422 1428 1430 1530 1623 1625 1627 1630"
        )
    ),
    voids=frozenset({*_HOME_SUBSECTOR, *_REPLAY_LANDING.within(2), *(x.hex for x in _LABELS)}),
    neutral=frozenset(_hexes("1427 1428 1525 1526 1523 1422 1128 1127 1228 1329 0929 1627")),
    trade_routes=(
        _hexes("1326 1427 1629 0,1/1912"),
        _hexes("1326 1525 2518 1,-1/1424"),
        _hexes("2518 0,1/1912 -1,1/1620"),
        _hexes("0,-1/0928 1,-1/1424"),
    ),
)
