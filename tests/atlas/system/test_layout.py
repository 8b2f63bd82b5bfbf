import pytest

from misjump.atlas.loading import load_atlas
from misjump.atlas.system.layout import lay_out
from misjump.atlas.system.stars import read_stars
from misjump.atlas.world import World
from misjump.rules.hexes import Hex
from misjump.rules.star_system import AU_KM, BodyChange, BodyKind, Point, flight_km, flight_seconds
from tests.support import real_data


def row(name, size, pbg, count, stars, *remarks):
    hex_ = Hex.at((0, 0), 18, 27)
    uwp = f"A{size}67A69-F"
    return World(hex_, name, uwp, remarks=remarks, pbg=pbg, stars=stars, world_count=count)


TERRA = row("Terra", 8, "114", 10, "G2 V")
SHULGIILI = row("Shulgiili", 6, "902", 7, "M0 V M4 V")
SHURUPPAK = row("Shuruppak", 0, "833", 10, "M0 V")
REGINA = row("Regina", 7, "703", 9, "F7 V BD M3 V", "Sa")


@pytest.mark.parametrize(
    ("world", "habitable", "orbits"),
    [
        (TERRA, 3, [[3], [6, 7, 8, 9], [5], [2, 4, 1, 10], []]),
        (SHULGIILI, 0, [[0], [3, 4], [], [1, 2, 5, 6], [10]]),
        (SHURUPPAK, 0, [[0], [3, 4, 5], [2, 8, 7], [1, 6, 0.5], []]),
        (REGINA, 4, [[4], [4, 7, 8], [], [3, 5, 2, 6, 9], [14, 15]]),
    ],
)
def test_the_rules_test_rows(world, habitable, orbits):
    system = lay_out(world)
    assert system.habitable == habitable
    assert [[body.orbit for body in system.placed(kind)] for kind in BodyKind] == orbits


@pytest.mark.parametrize(
    ("star", "habitable", "limit_au", "is_inside"),
    [
        ("A0", 6, 2.05, False),
        ("A5", 5, 1.86, False),
        ("F0", 5, 1.58, False),
        ("F5", 4, 1.40, False),
        ("G0", 3, 1.02, True),
        ("G5", 3, 0.88, False),
        ("K0", 2, 0.84, True),
        ("K5", 1, 0.74, True),
        ("M0", 0, 0.65, True),
        ("M5", 0, 0.19, False),
    ],
)
def test_habitable_orbits_and_stars_limits(star, habitable, limit_au, is_inside):
    system = lay_out(TERRA._replace(stars=f"{star} V"))
    assert (system.habitable, system.masked) == (habitable, is_inside)
    assert system.primary.limit_km / AU_KM == pytest.approx(limit_au, abs=0.005)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("G2 V", (1.04, 1.152, 1.02)),
        ("G2V", (1.04, 1.152, 1.02)),
        ("K3 IV", (6, 23, 1.5)),
        ("M0 IV", (0.7, 0.082, 0.5)),
        ("M9 V", (0.1, 0.00029, 0.08)),
        ("BD", (0.1, 0.0001, 0.05)),
        *((dwarf, (0.01, 0.001, 0.6)) for dwarf in ("D", "DM", "M4 D", "G2 VII", "NS", "BH")),
    ],
)
def test_a_stars_figures(text, figures):
    (star,) = read_stars(text)
    assert (star.radius, star.luminosity, star.mass) == pytest.approx(figures)


@pytest.mark.parametrize(
    ("km", "expected_km", "seconds"),
    [
        (1_274_200, 1_274_200, (22_576, 15_964)),
        (lay_out(TERRA).jump_km(stars_mask=True), 1_280_000, (22_627, 16_000)),
        (lay_out(SHULGIILI).jump_km(stars_mask=True), 67_478_426, (164_291, 116_171)),
        (lay_out(TERRA).on_stars_limit(90).km_to(Point(1, 0)), 208_132_731, (288_536, 204_026)),
        (lay_out(REGINA).jump_km(), 11_913_770, (69_033, 48_813)),
    ],
)
def test_the_rules_flights(km, expected_km, seconds):
    assert round(km) == expected_km
    assert (flight_seconds(km, 1), flight_seconds(km, 2)) == seconds
    assert flight_km(seconds[1], 2) == pytest.approx(km, rel=1e-4)


def test_thrust_0_never_arrives():
    assert flight_seconds(1000, 0) is None


def test_masking_counts_only_when_asked_for():
    system = lay_out(SHULGIILI)
    assert system.masked
    assert system.jump_point().km_to(system.mainworld.point) == pytest.approx(960_000)


@pytest.mark.parametrize(
    ("remarks", "orbit"),
    [("Ho", 2), ("Tr", 2), ("Co", 4), ("Tu Ho", 4), ("Fr Co", 5), ("Fr Tz", 1)],
)
def test_remarks_move_the_mainworld(remarks, orbit):
    assert lay_out(TERRA._replace(remarks=tuple(remarks.split()))).mainworld.orbit == orbit


def test_a_mainworld_is_never_inside_its_star():
    assert lay_out(TERRA._replace(stars="M5 III", remarks=("Tz",))).mainworld.orbit == 3


def test_bearings_and_names():
    terra, regina = lay_out(TERRA), lay_out(REGINA)
    assert [body.bearing for body in terra.bodies[:3]] == [27, 164.5, 302]
    assert regina.mainworld.bearing == regina.body("gas giant 1").bearing
    assert [body.name for body in terra.bodies[:2]] == ["Terra", "Terra V"]
    assert terra.body("belt 1").name == "Terra Belt"
    assert regina.bodies[-1].name == "Regina Star C"


def test_a_row_with_nothing_known_takes_the_fallbacks():
    system = lay_out(World(TERRA.hex, "", "???????-?", remarks=("Sa",), stars="what"))
    (world,) = system.bodies
    assert (world.name, world.diameter_km, world.moon_of) == ("1827", 8000, "")
    assert (system.primary.type, system.primary.is_assumed) == ("G2 V", True)


def test_bodies_with_no_slot_are_listed_without_an_orbit():
    system = lay_out(SHULGIILI._replace(world_count=10**9))
    assert len(system.placed()) == 17 + 1
    assert system.body("world 150").orbit is None


def test_a_giant_takes_its_moon_along_and_a_moved_moon_is_a_planet():
    system = lay_out(REGINA)
    carried = system.changed({"gas giant 1": BodyChange(orbit=6.5)}).mainworld
    assert (carried.orbit, carried.au, carried.moon_of) == (6.5, 7.6, "gas giant 1")
    assert system.changed({"mainworld": BodyChange(orbit=1)}).jump_km() == 1_120_000


@pytest.mark.parametrize("milieu", ["IW", "M0", "M1105", "M1120"])
def test_every_real_row_is_laid_out(milieu):
    for world in load_atlas(real_data("sectors", milieu)).atlas.worlds():
        system = lay_out(world)
        planets = [body for body in system.placed() if not (body.star or body.moon_of)]
        assert len({body.orbit for body in planets}) == len(planets), world
        assert len({body.name for body in system.bodies}) == len(system.bodies), world
        assert system.jump_km(stars_mask=True) >= system.mainworld.limit_km > 0, world
