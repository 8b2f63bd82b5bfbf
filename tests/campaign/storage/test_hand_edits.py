"""What a referee types into a campaign is read as meant, or warned of and kept."""

from dataclasses import replace

import pytest

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.backups import LATEST_KEPT, list_kept
from misjump.campaign.storage.file import (
    CampaignFile,
    create_file,
    open_file,
    save_file,
    with_lost_words,
)
from misjump.campaign.storage.text import CampaignWriter
from misjump.errors import BadInputError
from misjump.files import yamlfile
from misjump.rulebook.rulesets import ruleset_warnings

TYPED = (
    "misjump_campaign: 2\nname: Zoë\ndate: 001-1105\nsectors: [starter]\nlog:\n- date: 001-1105\n"
)


@pytest.fixture
def path(tmp_path):
    return tmp_path.resolve() / "game.yaml"


def with_text(path, text):
    path.write_bytes(TYPED.encode() + b"  text: " + text + b"\n")
    return path


@pytest.mark.parametrize(
    ("text", "words", "label"),
    [
        (b"caf\xe9", "“é” on line 7, so it was read as Windows-1252, and each “ë”", "Windows-1252"),
        (b"Berth #7 is ours", "line 7: “#7 is ours” was left out", "as typed"),
        (b"Berth # 7", 'quotes: "Berth # 7"', "as typed"),
        (b"#7 is ours", 'quotes: "#7 is ours"', "as typed"),
        (b"Our\n    berth #7", "line 8: “#7” was left out", "as typed"),
        (b"!URGENT call home", "line 7: “!URGENT” was left out", "as typed"),
        (b"&c and so on", 'quotes: "&c and so on"', "as typed"),
        (b"Paid # in cash", "line 7: saving will drop this comment,", "with comments"),
        (
            b"| # why\n    Berth #7\n# a # b",
            "line 7: saving will drop this comment and 1",
            "with comments",
        ),
    ],
)
def test_what_a_save_would_lose_is_warned_of_and_kept_for_good(path, text, words, label):
    typed, copy = with_text(path, text).read_bytes(), path.with_name(f"game ({label}).yaml")
    campaign, file = open_file(path)
    (notice,) = file.notices
    assert (words in notice, copy.name in notice, copy.exists()) == (True, True, False)
    for number in range(LATEST_KEPT + 2):
        file = save_file(replace(campaign, name=str(number)), file, CampaignWriter())
        assert file.kept_as == (None if number else copy)
    assert ([each.path for each in list_kept(path)], copy.read_bytes()) == ([copy], typed)


@pytest.mark.parametrize(
    "text",
    [b"'Berth #7'", b'"a\n    #7"', b"|\n    #7 !x", b"C#7", b"!!str 7", b"&a x\n  notes: *a"],
)
def test_text_that_is_read_whole_raises_no_warning(path, text):
    assert open_file(with_text(path, text))[1].warnings == ()


@pytest.mark.parametrize(
    "text", ["Cargo: twelve tons", "Cargo:", "[secret] plan", "@home", "- one"]
)
def test_text_that_cannot_be_read_gets_a_hint_to_quote_it(path, text):
    with pytest.raises(BadInputError, match=r"line 7: .*Put the text in quotes") as refusal:
        open_file(with_text(path, text.encode()))
    assert str(refusal.value).endswith(f'"{text}"')


def test_a_refusal_that_the_encoding_caused_says_so(path):
    with pytest.raises(BadInputError, match="“é” on line 7"):
        open_file(with_text(path, "“Hi”".encode() + b" caf\xe9"))


def test_saving_over_a_file_that_was_never_opened_keeps_its_comments(path):
    with_text(path, b"Paid # in cash")
    saved = save_file(Campaign("Other"), CampaignFile(path), CampaignWriter(), overwrite=True)
    assert b"in cash" in saved.kept_as.read_bytes()


def test_a_campaign_without_its_closing_line_opens(path):
    create_file(Campaign("Whole"), path)
    path.write_bytes(path.read_bytes().removesuffix(b"# End of campaign\n"))
    campaign, file = open_file(path)
    assert (campaign.name, "closing line" in file.warnings[0]) == ("Whole", True)


def test_house_rules_are_warned_of_lost_words_but_not_of_comments(path):
    path.write_text("# Ours\nextends: mongoose # the usual\nname: Table #2\n", "utf-8")
    (warning,) = ruleset_warnings(str(path))
    assert "line 3: “#2” was left out" in warning


def test_too_many_values_are_refused_before_any_is_built(path, monkeypatch):
    monkeypatch.setattr(yamlfile, "MOST_VALUES", 1000)
    assert open_file(with_text(path, b"a," * 2000))[0].log[0].text == "a," * 2000
    monkeypatch.delattr(yamlfile, "_Builder")
    with pytest.raises(BadInputError, match="holds more than the limit"):
        open_file(with_text(path, b"[" + b"a," * 2000 + b"]"))


@pytest.mark.parametrize(
    ("sectors", "written", "moves"),
    [
        ("home/games/traveller/night/maps", "maps", True),
        ("home/games/maps", "../../maps", True),
        ("home/games/traveller/night/~/maps", "./~/maps", True),
        ("home/maps", "~/maps", False),
        ("disk/maps", None, False),
    ],
)
def test_near_sectors_move_with_the_campaign_and_far_ones_stay(
    path, monkeypatch, sectors, written, moves
):
    top = path.parent
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(top / "home"))
    game = top / "home/games/traveller/night/game.yaml"
    game.parent.mkdir(parents=True)
    create_file(Campaign("A", sectors=(SectorSource(top / sectors),)), game)
    assert f"path: {written or (top / sectors).as_posix()}\n" in game.read_text("utf-8")
    (top / "home/games").rename(top / "moved")
    (source,) = open_file(top / "moved/traveller/night/game.yaml")[0].sectors
    assert source.path == top / (sectors.replace("home/games", "moved") if moves else sectors)


def test_a_far_path_as_format_1_wrote_it_still_opens(path):
    game = path.parent / "a/b/c/d/game.yaml"
    game.parent.mkdir(parents=True)
    game.write_text("misjump_campaign: 1\nname: A\ndate: 001-1105\nsectors: [../../../../maps]")
    assert open_file(game)[0].sectors == (SectorSource(path.parent / "maps"),)


@pytest.mark.parametrize("text", ['Berth #7 "B\\"', "#7 is ours", "!URGENT call #2", "&c so on"])
def test_lost_words_can_be_had_back(path, text):
    assert with_lost_words(open_file(with_text(path, text.encode()))[1]).log[0].text == text


@pytest.mark.parametrize("text", [b"Our\n    berth #7", b"!URGENT call\n    home", b"Paid # cash"])
def test_no_repair_is_offered_that_would_be_a_guess(path, text):
    assert with_lost_words(open_file(with_text(path, text))[1]) is None
