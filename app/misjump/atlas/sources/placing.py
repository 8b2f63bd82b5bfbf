"""Puts a lone sector or subsector where the referee wants it, over what was there."""

from dataclasses import replace

from misjump.atlas.sector import Sector
from misjump.rules.hexes import Hex, SectorXY, first_hex


def only_subsector(sector: Sector) -> str | None:
    """The letter of the subsector that holds all its worlds, if one does."""
    letters = {hex_.subsector for hex_ in sector.worlds}
    return letters.pop() if len(letters) == 1 else None


def placed(sector: Sector, position: SectorXY, letter: str | None = None) -> Sector:
    """Moved with its borders, routes and labels. A letter takes data of one subsector."""
    own = only_subsector(sector) if letter else None
    shift = first_hex(position, own and letter).minus(first_hex(sector.position, own))
    names = sector.subsector_names
    if own and letter:
        names = {letter: names.get(own, sector.name)}
    worlds = (world._replace(hex=world.hex.plus(shift)) for world in sector.worlds.values())
    return replace(
        sector,
        position=position,
        worlds={world.hex: world for world in worlds},
        subsector_names=names,
        borders=tuple(
            replace(
                border,
                path=tuple(hex_.plus(shift) for hex_ in border.path),
                label_hex=border.label_hex and border.label_hex.plus(shift),
            )
            for border in sector.borders
        ),
        routes=tuple(
            route._replace(start=route.start.plus(shift), end=route.end.plus(shift))
            for route in sector.routes
        ),
        labels=tuple(replace(label, hex=label.hex.plus(shift)) for label in sector.labels),
    )


def laid_over(below: Sector, above: Sector, letter: str | None = None) -> Sector:
    """With a letter, only that subsector is replaced, and the routes that led into it go."""
    if not above.has_data:
        return below if below.has_data else above
    if letter is None or only_subsector(above) != letter:
        return above

    def stays(hex_: Hex) -> bool:
        return hex_.subsector != letter or hex_.sector != below.position

    worlds = {hex_: world for hex_, world in below.worlds.items() if stays(hex_)}
    routes = (route for route in below.routes if stays(route.start) and stays(route.end))
    return replace(
        below,
        has_data=True,
        worlds={**worlds, **above.worlds},
        credits="\n".join(filter(None, (below.credits, above.credits))),
        subsector_names={**below.subsector_names, **above.subsector_names},
        allegiances={**above.allegiances, **below.allegiances},
        borders=below.borders + above.borders,
        routes=(*routes, *above.routes),
        labels=(*(label for label in below.labels if stays(label.hex)), *above.labels),
        stylesheet={**above.stylesheet, **below.stylesheet},
    )
