"""The figures in ``resources/worlds/systems.yaml``."""

from collections.abc import Mapping
from functools import cache

from misjump.files.bundled import bundled
from misjump.files.converter import Converter
from misjump.files.yamlfile import read_yaml
from misjump.frozen import frozen


@frozen
class FromHabitable:
    first_slot: int
    last_slot: int
    gas_giants: int
    first_belt: int
    further_belts: int
    companions: int
    remarks: Mapping[str, int]


@frozen
class SystemFigures:
    stars: Mapping[str, Mapping[str, tuple[float, ...]]]
    white_dwarf: tuple[float, ...]
    brown_dwarf: tuple[float, ...]
    assumed_star: str
    orbits: tuple[float, ...]
    last_slot: int
    from_habitable: FromHabitable
    last_twilight_orbit: int
    km_per_size: int
    largest_size: int
    assumed_size: int
    size_s_km: int
    belt_rock_km: int
    earth_km: int
    gas_giant_earths: tuple[int, ...]
    other_world_sizes: tuple[int, ...]
    moon_diameters: Mapping[str, int]
    most_other_worlds: int


@cache
def system_figures() -> SystemFigures:
    listed = read_yaml(bundled("resources", "worlds", "systems.yaml"))
    return Converter({}).read(SystemFigures, listed)
