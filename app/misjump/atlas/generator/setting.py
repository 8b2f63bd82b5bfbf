"""Turns a plan into sectors: worlds, then capitals, routes and borders."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import pairwise

from misjump.atlas.generator.borders import grow_territories, outlines
from misjump.atlas.generator.chance import Chance
from misjump.atlas.generator.lanes import Lanes
from misjump.atlas.generator.names import Namer
from misjump.atlas.generator.plan import Polity, SettingPlan
from misjump.atlas.generator.sectors import CREDITS
from misjump.atlas.generator.starfield import Starfield, sector_hexes
from misjump.atlas.generator.systems import NON_ALIGNED, Society, complete_world, roll_world
from misjump.atlas.generator.tongues import FRONTIER, Tongue
from misjump.atlas.sector import Allegiance, Border, Route, Sector, Stroke
from misjump.atlas.world import World
from misjump.rules.hexes import SUBSECTOR, SUBSECTOR_LETTERS, Hex, SectorXY, first_hex

_TRADE = "Trade"
_TRADE_STROKE = Stroke("#D9B36C", "dashed")
_WILDS_PARSECS = 6
_WORLDS_FOR_A_HUB = 5
_WORLDS_FOR_A_CAPITAL = 10
_HEXES_FOR_A_LABEL = 60


def generate_setting(plan: SettingPlan) -> list[Sector]:
    """The plan's sectors. No name is used twice in all of them."""
    setting = _Setting(plan)
    return [setting.sector(position) for position in plan.sector_names]


class _Setting:
    def __init__(self, plan: SettingPlan) -> None:
        self._plan = plan
        self._polities = {polity.society.allegiance: polity for polity in plan.polities}
        self._landmarks = {world.hex: world for world in plan.landmarks}
        self._namer = Namer(
            [world.name for world in plan.landmarks]
            + [*plan.sector_names.values(), *plan.subsector_names.values()]
        )
        field = Starfield(plan.seed, plan.features)
        stars = {hex_ for position in plan.sector_names for hex_ in field.stars(position)}
        stars = stars - plan.voids | plan.stars | set(self._landmarks)
        seats = {code: polity.seats for code, polity in self._polities.items()}
        self._territories = grow_territories(seats, stars, plan.neutral)
        self._rulers = {
            hex_: self._polities[code] for code, held in self._territories.items() for hex_ in held
        }
        self._worlds = {hex_: self._world(hex_) for hex_ in sorted(stars)}
        self._routes = [route for code in self._polities for route in self._govern(code)]
        self._routes += self._trade_routes()

    def sector(self, position: SectorXY) -> Sector:
        name = self._plan.sector_names[position]
        worlds = {hex_: world for hex_, world in self._worlds.items() if hex_.sector == position}
        borders = tuple(self._borders(position))
        # Each sector lists the routes that touch it, so that it is whole when opened alone.
        routes = tuple(r for r in self._routes if position in (r.start.sector, r.end.sector))
        codes = {item.allegiance for items in (borders, routes) for item in items}
        present = {code: polity for code, polity in self._polities.items() if code in codes}
        styles = {("route", _TRADE): _TRADE_STROKE}
        for code, polity in present.items():
            styles["border", code] = Stroke(polity.colour)
            styles["route", code] = Stroke(polity.route_colour)
        return Sector(
            position,
            name,
            worlds,
            abbreviation=name.replace(" ", "")[:4],
            prominent=True,
            credits=CREDITS,
            subsector_names={s: self._subsector_name(position, s) for s in SUBSECTOR_LETTERS},
            allegiances={code: Allegiance(polity.name) for code, polity in present.items()}
            | {Society().allegiance: Allegiance(NON_ALIGNED)},
            borders=borders,
            routes=routes,
            labels=tuple(label for label in self._plan.labels if label.hex.sector == position),
            stylesheet=styles,
        )

    def _world(self, hex_: Hex) -> World:
        chance = Chance(self._plan.seed, "world", *hex_)
        society = self._society(hex_)
        if hex_ in self._landmarks:
            draft = self._landmarks[hex_]._replace(allegiance=society.allegiance)
            return complete_world(draft, chance)
        naming = Chance(self._plan.seed, "name", *hex_)
        tongue = self._tongue(hex_)
        if naming.happens(0.1 if hex_ in self._rulers else 0.45):
            tongue = FRONTIER
        return roll_world(hex_, self._namer.name(tongue, naming), society, chance)

    def _society(self, hex_: Hex) -> Society:
        if hex_ in self._rulers:
            return self._rulers[hex_].society
        if any(near in self._rulers for near in hex_.within(_WILDS_PARSECS)):
            return Society()
        return Society(settlement=-1, top_tech=11)

    def _tongue(self, hex_: Hex) -> Tongue:
        """That of its rulers, or else of the nearest people."""

        def remoteness(polity: Polity) -> int:
            return min(2 * hex_.parsecs_to(seat) - reach for seat, reach in polity.seats.items())

        return (self._rulers.get(hex_) or min(self._plan.polities, key=remoteness)).tongue

    def _subsector_name(self, position: SectorXY, letter: str) -> str:
        if (position, letter) in self._plan.subsector_names:
            return self._plan.subsector_names[position, letter]
        middle = SUBSECTOR.middle(first_hex(position, letter))
        chance = Chance(self._plan.seed, "subsector", *middle)
        return self._namer.name(self._tongue(middle), chance)

    def _govern(self, code: str) -> list[Route]:
        """Give a polity its subsector capitals, and return the routes that join them."""
        members = [world for world in self._worlds.values() if world.allegiance == code]
        hubs = [world.hex for world in members if world.is_capital]
        for province in _by_subsector(members):
            ports = [world for world in province if world.uwp[0] in "AB" and not world.zone]
            if not ports:
                continue
            chief = max(ports, key=lambda world: (world.is_capital, _standing(world)))
            if chief.is_capital or len(province) < _WORLDS_FOR_A_HUB:
                continue
            hubs.append(chief.hex)
            if len(province) >= _WORLDS_FOR_A_CAPITAL:
                self._worlds[chief.hex] = chief._replace(remarks=(*chief.remarks, "Cp"))
        for world in members:
            apart = all(world.hex.parsecs_to(hub) > 3 for hub in hubs)
            if apart and world.uwp[0] == "A" and not world.zone:
                hubs.append(world.hex)
        lanes = Lanes(members, self._worlds, jump=4)
        lanes.join_neighbours(hubs)
        return [Route(start, end, allegiance=code) for start, end in sorted(lanes.legs)]

    def _trade_routes(self) -> list[Route]:
        lanes = Lanes(self._worlds.values(), self._worlds, jump=3)
        official = {(route.start, route.end) for route in self._routes}
        lanes.legs |= official
        for ports in self._plan.trade_routes:
            for start, end in pairwise(ports):
                lanes.join(start, end)
        return [Route(start, end, kind=_TRADE) for start, end in sorted(lanes.legs - official)]

    def _borders(self, position: SectorXY) -> Iterator[Border]:
        # The margin tells a reader that the polity carries on next door.
        reach = set(sector_hexes(position, margin=1))
        for code, territory in self._territories.items():
            own = {hex_ for hex_ in territory & reach if hex_.sector == position}
            paths = outlines(territory & reach) if own else []
            for path in paths:
                named = len(own) >= _HEXES_FOR_A_LABEL and path == max(paths, key=len)
                spot = _label_spot(own, self._worlds) if named else None
                yield Border(path, code, show_label=named, wrap_label=named, label_hex=spot)


def _by_subsector(worlds: Iterable[World]) -> Iterable[list[World]]:
    groups = defaultdict(list)
    for world in worlds:
        groups[world.hex.sector, world.hex.subsector].append(world)
    return groups.values()


def _standing(world: World) -> tuple[int, str, str]:
    return int(world.importance), world.uwp[4], world.uwp[8]


def _label_spot(territory: Set[Hex], worlds: Mapping[Hex, World]) -> Hex:
    """A hex deep inside the territory, where a name would cover the fewest worlds."""

    def merit(hex_: Hex) -> int:
        depth = sum(near in territory for near in hex_.within(4))
        beside = (hex_, *hex_.ring(1), hex_.plus(Hex(2, -1)), hex_.plus(Hex(-2, 1)))
        return depth - 6 * sum(near in worlds for near in beside) - 12 * (hex_ in worlds)

    return max(sorted(territory), key=merit)
