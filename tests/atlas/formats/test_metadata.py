import pytest

from misjump.atlas.formats.metadata import parse_metadata, read_metadata
from misjump.atlas.formats.report import Report
from misjump.atlas.sector import Allegiance, Border, Label, Route, Stroke
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex


def read(inside):
    report = Report("reach.xml")
    element = parse_metadata(f"<Sector>{inside}</Sector>", report)
    return read_metadata(element, (5, 5), report), report.warnings


def at(column, row, sector=(5, 5)):
    return Hex.at(sector, column, row)


def test_names_credits_and_labels():
    sector, warnings = read(
        """<Name>Reach</Name><Name Lang="vi">Kasu</Name><DataFile Author="The club"/>
        <Credits><![CDATA[<b>Drawn</b> &amp; inked<br>twice]]></Credits>
        <Subsectors><Subsector Index="e">Ash</Subsector><Subsector Index="F"/></Subsectors>
        <Allegiances><Allegiance Code="El" Base="Im">League</Allegiance></Allegiances>
        <Labels><Label Hex="0614" Size="Small" OffsetY="-.5">Gap</Label></Labels>"""
    )
    assert (sector.name, sector.other_names, warnings) == ("Reach", ("Kasu",), [])
    assert sector.credits == "Drawn & inked twice\nAuthor: The club"
    assert sector.subsector_names == {"E": "Ash"}
    assert sector.allegiances == {"El": Allegiance("League", "Im")}
    assert sector.labels == (Label(at(6, 14), "Gap", size="small", offset=(0, -0.5)),)


def test_routes_reach_next_door_by_offset_or_by_number():
    sector, _ = read(
        """<Routes><Route Start="0112" End="3212" EndOffsetX="-1" Style="Dashed"/></Routes>
        <Routes><Route Start="0032" End="2242" Type="Trade" Width="2"/></Routes>"""
    )
    assert sector.routes == (
        Route(at(1, 12), at(32, 12, (4, 5)), stroke=Stroke(style="dashed")),
        Route(at(32, 32, (4, 5)), at(22, 2, (5, 6)), kind="Trade", stroke=Stroke(width=2)),
    )


def test_an_unclosed_border_is_closed():
    sector, _ = read(
        """<Borders><Border Allegiance="El" ShowLabel="False">0412 0513</Border></Borders>
        <Regions><Region Color="teal">0101</Region></Regions>"""
    )
    assert sector.borders == (
        Border((at(4, 12), at(5, 13), at(4, 12)), "El", show_label=False),
        Border((at(1, 1),), stroke=Stroke("teal"), is_region=True),
    )


def test_stylesheet():
    sector, warnings = read(
        r"""<Stylesheet>/* a } */ route, route.Core\ Route { color: #33AA88; style: Dotted; }
        route { width: 1.5; color: red } world { color: red }</Stylesheet>"""
    )
    assert sector.stylesheet == {
        ("route", ""): Stroke("red", "dotted", 1.5),
        ("route", "Core Route"): Stroke("#33AA88", "dotted"),
    }
    assert len(warnings) == 1


def test_a_bad_element_warns_with_its_line_and_the_rest_loads():
    sector, warnings = read('\n<Route Start="x" End="0102"/><Route Start="0101" End="0102"/>')
    assert warnings == ["reach.xml, line 2: 'x' is not a hex such as 0412; route skipped"]
    assert len(sector.routes) == 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("\n<Sector>\n<Name></Sector>", "line 3: is not well-formed"),
        ('<!DOCTYPE Sector [<!ENTITY a "b">]><Sector>&a;</Sector>', "entity"),
        ("<html/>", "not sector metadata"),
        ("<Sector>" + "<a/>" * 200_000 + "</Sector>", "limit"),
    ],
    ids=["malformed", "entity", "other XML", "too many elements"],
)
def test_refused_xml(text, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_metadata(text, Report("reach.xml"))
