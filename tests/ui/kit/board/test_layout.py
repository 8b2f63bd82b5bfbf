from dataclasses import replace
from itertools import combinations, permutations

import pytest
from PySide6.QtCore import QObject, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle_roles import best_roles
from misjump.rulebook.presets import load_presets
from misjump.rules.ship import Mount
from misjump.ui.kit.board.hull import hull_outline
from misjump.ui.kit.board.layout import lay_out
from misjump.ui.kit.board.model import Move, Standing
from misjump.ui.kit.board.packing import Style
from misjump.ui.kit.board.posts import BattlePosts
from tests.ui.kit.board.plans import crowded

CROWDED = crowded()
SHIPS = [each.ship for each in load_presets()]
SHIPS.append(
    replace(SHIPS[0], design="Dreadnought", mounts=tuple(Mount(f"T{n}") for n in range(41)))
)
LAPTOP = QSizeF(630, 600)


def rooms_of(ship, crew, has_posts):
    model = BattlePosts(print, QObject())
    model.look_at(ship, crew, best_roles(model.rules, ship, crew) if has_posts else {})
    return model.rooms()


@pytest.mark.parametrize("ship", SHIPS, ids=lambda ship: ship.design)
@pytest.mark.parametrize(("aboard", "has_posts"), [(0, False), (1, True), (30, True), (30, False)])
def test_any_ship_holds_any_crew_with_nothing_overlapping(ship, aboard, has_posts):
    crew = CROWDED.crew[:aboard]
    rooms = rooms_of(ship, crew, has_posts)
    for space, scale in ((QSizeF(380, 540), 1), (LAPTOP, 1.3), (QSizeF(1180, 920), 1)):
        layout = lay_out(rooms, space, scale)
        hull = hull_outline(layout)
        page = QRectF(0, 0, space.width(), max(space.height(), layout.height))
        assert page.contains(hull.boundingRect())
        assert len(layout.rooms) == len(rooms)
        assert {cell.one.name for cell in layout.cells if cell.one} == {one.name for one in crew}
        for placed in layout.rooms:
            walls = QPainterPath()
            walls.addRoundedRect(placed.rect, 9, 9)
            assert hull.contains(walls), placed.room.title
            assert all(placed.rect.contains(cell.rect) for cell in placed.cells)
        for parts in (layout.rooms, layout.cells):
            for one, other in combinations(parts, 2):
                assert not one.rect.adjusted(1, 1, -1, -1).intersects(other.rect)


@pytest.mark.parametrize("has_posts", [True, False])
def test_thirty_aboard_with_eight_turrets_are_all_named_without_scrolling(has_posts):
    layout = lay_out(rooms_of(CROWDED.ship, CROWDED.crew, has_posts), LAPTOP, 1)
    assert layout.height <= LAPTOP.height()
    assert layout.scale == 1
    assert Style.TOKEN not in {cell.style for cell in layout.cells}


def test_no_single_move_changes_how_the_demos_bridge_is_drawn():
    demo, moved = demo_campaign(), []
    model = BattlePosts(moved.append, QObject())
    model.look_at(demo.ship, demo.crew, demo.battle_roles)
    seats = [seat for room in model.rooms() for seat in room.seats]
    for source, target in permutations(seats, 2):
        for one in source.occupants:
            model.apply(Move(one.name, source.id, target.id))
    assert len(moved) > 100
    for roles in moved:
        model.look_at(demo.ship, demo.crew, roles)
        assert lay_out(model.rooms(), QSizeF(630, 580), 1).cells[0].style is Style.TALL


@pytest.mark.parametrize("names_beside", [False, True])
@pytest.mark.parametrize("space", [QSizeF(400, 580), LAPTOP])
def test_rooms_keep_their_rows_when_someone_goes_to_the_quarters(space, names_beside):
    demo = demo_campaign()
    rooms = rooms_of(demo.ship, demo.crew, has_posts=True)

    def rows(*visitors):
        def visited(room):
            return room._replace(seats=(room.seats[-1]._replace(occupants=visitors),))

        shown = [visited(room) if room.title == "Quarters" else room for room in rooms]
        layout = lay_out(shown, space, 1, names_beside)
        return [[placed.room.title for placed in row] for row in layout.rows]

    assert rows() == rows(Standing("Doc")) == rows(Standing("Doc"), Standing("Ada"))
