"""The other two kinds of metadata, checked against the XML that says the same."""

from dataclasses import asdict

import pytest

from misjump.atlas.formats.metadata import parse_metadata, read_metadata
from misjump.atlas.formats.report import Report
from misjump.atlas.loading import load_atlas
from misjump.errors import BadInputError
from tests.atlas.sector_files import DATA, element, summary, write

XML = """<Sector><Name>Far Reach</Name><Subsector Index="C">Ash</Subsector>
<Allegiance Code="Fr">Free Ports</Allegiance>
<Border Color="teal">0101 0201 0102 0101</Border><Region>0909</Region>
<Route Start="0102" End="3202" EndOffsetX="-1" Color="pink"/>
<Label Hex="0505" Size="large" Color="lime" OffsetY="-0.3">The Gap</Label></Sector>"""
JSON = """{"Names": [{"Text": "Far Reach"}], "X": 3, "Y": -2, "DataFile": {"Milieu": "M0"},
"Subsectors": [{"Name": "Ash", "Index": "C", "IndexNumber": 2}], "Credits": null,
"Allegiances": [{"Name": "Free Ports", "Code": "Fr"}],
"Borders": [{"Color": "teal", "Path": "0101 0201 0102 0101"}], "Regions": [{"Path": "0909"}],
"Routes": [{"Start": "0102", "End": "3202", "EndOffsetX": -1, "Color": "pink"}],
"Labels": [{"Hex": "0505", "Size": "large", "Color": "lime", "OffsetY": -0.3, "Text": "The Gap"}]}
"""
MSEC = """# Notes
SECTOR Far Reach
domain Nowhere
b
C Ash
ally Fr Free Ports
border 0101 0201
   0102 0101 teal
region 0909
route 0102 -1 0 3202 pink
label 0505,large,left,-30,lime The Gap
0412 A longer name
"""


def read(text):
    report = Report("a")
    return asdict(read_metadata(parse_metadata(text, report), (3, -2), report)), report.warnings


@pytest.mark.parametrize(
    "text",
    [
        JSON,
        JSON.replace("-0.3", "-3E-01").replace("-1}", "-1.0}"),
        MSEC,
        MSEC.replace("ally", "\x1b[1mally"),
    ],
)
def test_it_says_what_the_xml_says(text):
    assert read(text) == (read(XML)[0], [])


@pytest.mark.parametrize("opened", ["", "a.tab", "a.meta"])
@pytest.mark.parametrize(("text", "position"), [(JSON, (3, -2)), (MSEC, (0, 0))])
def test_it_is_known_by_content_and_pairs_with_its_data(tmp_path, opened, text, position):
    loaded = load_atlas(write(tmp_path, {"a.tab": DATA, "a.meta": text}) / opened)
    assert (summary(loaded), loaded.warnings) == ([("Far Reach", position, 1)], ())


def test_xml_is_preferred_and_other_json_is_left_alone(tmp_path):
    files = {"a.json": JSON, "a.msec": MSEC, "a.xml": element("Best", 1), "b.json": '{"a": 1}'}
    loaded = load_atlas(write(tmp_path, {"a.tab": DATA, **files}))
    assert (summary(loaded), loaded.warnings) == ([("Best", (1, 1), 1)], ())


def test_a_bad_msec_line_warns_with_its_number():
    sector, warnings = read("sector Reach\nroute 0101\nborder 01x1 red\nboarder 0101\n")
    assert sector["name"] == "Reach"
    assert [warning.split(":")[0] for warning in warnings] == [f"a, line {n}" for n in (2, 3, 4)]


def test_half_a_surrogate_pair_cannot_reach_a_name():
    assert read(r'{"Names": ["A\ud800"], "X": ' + "9" * 5000 + "}")[0]["name"] == "A?"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"X":\n,}', "line 2: is not well-formed"),
        ("[" * 100_000, "limit of 64 levels"),
        ("{}", "no Names"),
    ],
    ids=["broken", "deep", "empty"],
)
def test_refused_json(text, reason):
    with pytest.raises(BadInputError, match=reason):
        read(text)
