from dataclasses import replace

from misjump.atlas.export.texts import milieu_files, tab_text
from misjump.atlas.generator.sectors import generate_sector
from misjump.atlas.loading import load_atlas
from misjump.atlas.sector import Allegiance, Border, Label, Route, Sector, Stroke
from misjump.atlas.world import World
from misjump.rules.hexes import Hex
from tests.support import real_data

HERE = (40, -12)


def at(column, row):
    return Hex.at(HERE, column, row)


WORLDS = [
    World(
        at(4, 12), 'Pört "Ember" #1 & <Co>', "B565677-9", "NS", ("Ag", "(Tall Folk)4"), "U",
        "412", "El", "K1 V M4 V", "-2", "A55+2", "6859", "BcC", 9, -500,
    ),
    World(at(2, 2), '"Here, There"', "B565677-9"),
    World(at(32, 40), "", "???????-?"),
    World(at(1, 1), "Nought", "X000000-0", importance="0", world_count=0, resource_units=0),
]  # fmt: skip
EVERYTHING = Sector(
    HERE,
    "Ember & <Reach>",
    {world.hex: world for world in WORLDS},
    abbreviation="Embr",
    other_names=("Kashuu", "Åsh"),
    map_label="The Embers",
    prominent=True,
    tags=frozenset({"Unofficial", "Faraway"}),
    credits="By <nobody> &amp; friends\nTitle: Embers; Author: A; B\nRef: x",
    subsector_names={"E": "Cinder"},
    allegiances={"El": Allegiance("Ember League", "Im"), "Fr": Allegiance("Free")},
    borders=(
        Border(
            (at(0, 0), at(1, 1), at(0, 0)), "El", Stroke("#33AA88", "dashed", 1.5), False,
            "The League", False, True, at(4, 13), (0.5, -1.25),
        ),
        Border((at(33, 41),), is_region=True),
    ),
    routes=(
        Route(at(1, 12), at(-1, 12), "El", "Core Route", Stroke("orange", "none", 2.0)),
        Route(at(3, 42), at(3, 40)),
    ),
    labels=(Label(at(6, 14), "Ash Gap", "cyan", "small", True, (0.0, 0.5)),),
    stylesheet={
        ("border", ""): Stroke("red"),
        ("route", "Core Route"): Stroke("purple", "dotted", 0.5),
        ("border", "J-"): Stroke(width=2.0),
    },
)  # fmt: skip


def read_back(sectors, folder):
    for name, text in milieu_files(sectors, "Mine").items():
        (folder / name).write_bytes(text.encode())
    loaded = load_atlas(folder, "Mine")
    assert loaded.warnings == ()
    return [loaded.atlas.sector_at(Hex.at(sector.position, 1, 1)) for sector in sectors]


def test_nothing_is_lost(tmp_path):
    sectors = [
        EVERYTHING,
        Sector((0, 0), "Only a Name", has_data=False, abbreviation="Only"),
        Sector((0, 1), "Empty", abbreviation="Empt"),
        replace(generate_sector((-3, 2), seed=4), abbreviation="Gene"),
    ]
    assert list(map(vars, read_back(sectors, tmp_path))) == list(map(vars, sectors))


def test_published_sectors_survive(tmp_path):
    atlas = load_atlas(real_data("sectors", "IW")).atlas
    sectors = list({atlas.sector_at(world.hex) for world in atlas.worlds()})
    for before, after in zip(sectors, read_back(sectors, tmp_path), strict=True):
        assert vars(after) == vars(before)


def test_file_names_are_safe_and_distinct():
    names = ["Mine", "../A: b?", "a B", "CON", "星"]
    sectors = [Sector((x, 0), name, has_data=False) for x, name in enumerate(names)]
    stems = ["mine", "mine-2", "a-b", "a-b-2", "con-sector", "sector"]
    assert list(milieu_files(sectors, "Mine")) == [f"{stem}.xml" for stem in stems]


def test_control_characters_break_neither_format(tmp_path):
    world = World(at(1, 1), "Two\tcells\r\nand a line", "X000000-0")
    sector = Sector(HERE, "Bell\x07tower", {world.hex: world})
    assert len(tab_text(sector).splitlines()) == 2
    [back] = read_back([sector], tmp_path)
    assert (back.name, back.worlds[world.hex].name) == ("Bell tower", "Two cells and a line")
