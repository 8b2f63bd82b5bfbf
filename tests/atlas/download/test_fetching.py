import gzip
import zlib
from dataclasses import replace
from threading import Event

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.download.client import MOST_BYTES, Client, checked_address, site_address
from misjump.atlas.download.fetching import fetch_sectors
from misjump.atlas.download.site import fetch_catalogue, fetch_milieux
from misjump.atlas.download.store import Store
from misjump.atlas.loading import load_atlas
from misjump.errors import BadInputError
from tests.atlas.download.stand_in import EMBER, FAR, HASTY, ODD, RUMOUR, StandIn, reply, stall

DATA = "/api/sec?sx=40&sy=-12"
METADATA = "/api/metadata?sx=40&sy=-12"
GZIP = {"Content-Encoding": "gzip"}
ALL = [EMBER.position, ODD.position, RUMOUR.position, FAR.position]


@pytest.fixture
def site():
    with StandIn() as server:
        yield server


def client(site, timeouts=HASTY, cancelled=None, tell=lambda _: None):
    return Client(site.address, timeouts, cancelled or Event(), tell)


def download(site, wanted=ALL, progress=lambda *_: None, **options):
    catalogue = fetch_catalogue(client(site), "M1105")
    return fetch_sectors(client(site, **options), catalogue, wanted, progress)


def send_elsewhere(handler, _):
    """To the same server under another name."""
    handler.send(b"", 302, Location=f"http://localhost:{handler.server.server_port}/login")


def files():
    return {path.name: path.read_bytes() for path in Store("M1105").folder.iterdir()}


def opened():
    loaded = load_atlas(Store("M1105").folder)
    assert loaded.warnings == ()
    return loaded.atlas


def test_tests_cannot_reach_the_real_site(dead_address):
    address = site_address("https://remembered.invalid")
    assert address == dead_address
    # macOS stays silent where the others refuse.
    with pytest.raises(BadInputError, match=r"cannot be reached|too long"):
        fetch_milieux(Client(address, HASTY, Event(), lambda _: None))


def test_milieux_come_with_the_usual_first_and_none_that_is_a_path(site):
    assert fetch_milieux(client(site)) == ["M1105", "IW"]
    assert site.requests[0][1]["User-Agent"].startswith("Misjump/")


def test_a_download_opens_offline_with_its_credits(site):
    assert download(site).fetched == 4
    sectors = opened().sectors
    for sector in (EMBER, ODD, RUMOUR, FAR):
        assert vars(sectors[sector.position]) == vars(sector)
    assert len(sectors) == 4
    assert Store("M1105").unfinished() == []


def test_the_layout_never_changes(site, private_home):
    download(site, [EMBER.position, RUMOUR.position])
    assert Store("M1105").folder == private_home / "downloads" / "Traveller Map M1105"
    assert set(files()) == {"index.xml", "x40y-12.tab", "x40y-12.xml", "x40y-11.xml"}
    unfetched = opened().sectors[FAR.position]
    assert (unfetched.name, unfetched.has_data) == ("Far Core", False)


def test_places_and_their_surroundings(site):
    catalogue = fetch_catalogue(client(site), "M1105")
    for place in ("ember reach", "Embe", "40, −12", "Ember Reach Prime"):
        assert catalogue.find(place, Atlas([EMBER])) == EMBER.position
    with pytest.raises(BadInputError, match="Did you mean Rumour"):
        catalogue.find("Rumor", Atlas())
    assert catalogue.around(ODD.position, 0) == [ODD.position]
    assert catalogue.around(ODD.position, 1) == [ODD.position, EMBER.position, RUMOUR.position]


FAULTS = {
    "error": (DATA, reply(b"oops", 400), "answered 400"),
    "busy": (DATA, reply(b"", 503), "answered 503"),
    "empty": (DATA, reply(), "was empty"),
    "page": (DATA, reply(b"<!DOCTYPE html><html>Log in</html>"), "web page"),
    "prose": (DATA, reply(b"Down for repairs\n"), "not a table"),
    "short": (DATA, lambda h, body: h.send(body, **{"Content-Length": 9999}), "cut off"),
    "unmeasured": (DATA, lambda h, b: h.send(b[:-9], **{"Content-Length": None}), "cut off"),
    "half a gzip": (DATA, lambda h, b: h.send(gzip.compress(b)[:-9], **GZIP), "cut off"),
    "hung up": (DATA, lambda *_: None, "cut off"),
    "half the xml": (METADATA, lambda h, body: h.send(body[:-20]), "not well-formed"),
    "no xml": (METADATA, reply(), "not well-formed"),
    "other xml": (METADATA, reply(b"<Error/>"), "not a sector's metadata"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_reply_is_tried_again_and_never_harms_what_was_there(site, name):
    part, fault, reason = FAULTS[name]
    download(site, [EMBER.position])
    before = files()
    site.milieux["M1105"][0] = revised = replace(EMBER, worlds={}, credits="Revised")
    site.faults[part] = [fault] * 4
    [failure] = download(site, [EMBER.position]).failures
    assert failure.startswith("Ember Reach: ")
    assert reason in failure
    assert files() == before
    assert Store("M1105").unfinished() == [EMBER.position]
    assert download(site, [EMBER.position]).failures == ()
    assert vars(opened().sectors[EMBER.position]) == vars(revised)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (reply(b"gone", 404), "404"),
        (reply(b"x", **{"Content-Length": MOST_BYTES + 1}), "limit of 8 MB"),
        (reply(gzip.compress(bytes(MOST_BYTES + 1)), **GZIP), "limit of 8 MB"),
        (send_elsewhere, "sends its visitors on"),
    ],
)
def test_what_will_not_pass_is_asked_for_once_and_the_rest_goes_on(site, fault, reason):
    site.faults[DATA] = [fault]
    outcome = download(site)
    assert (outcome.fetched, outcome.left, site.asked(DATA)) == (3, 1, 1)
    assert reason in outcome.failures[0]
    assert Store("M1105").unfinished() == []


@pytest.mark.parametrize("window", [zlib.MAX_WBITS, -zlib.MAX_WBITS])
def test_both_kinds_of_deflate(site, window):
    headers = {"Content-Encoding": "deflate"}
    site.faults[DATA] = [lambda h, body: h.send(zlib.compress(body, wbits=window), **headers)]
    download(site, [EMBER.position])
    assert (site.asked(DATA), opened().sectors[EMBER.position].worlds) == (1, EMBER.worlds)


def test_silence_times_out(site):
    site.faults["milieux"] = [stall]
    with pytest.raises(BadInputError, match="too long"):
        fetch_milieux(client(site, replace(HASTY, silence=0.05, retries=())))


def test_waits_grow_and_heed_the_site(site):
    waits = []

    class Unhurried(Event):
        def wait(self, seconds):
            waits.append(seconds)

    site.faults["milieux"] = [reply(status=500), reply(status=429, **{"Retry-After": 7}), reply()]
    assert fetch_milieux(client(site, replace(HASTY, retries=(1, 3, 9)), Unhurried()))
    assert list(filter(None, waits)) == [1, 7, 9]


def test_a_dead_line_stops_the_download(site):
    site.faults["/api/sec"] = [reply(status=500)] * 99
    outcome = download(site)
    assert (outcome.fetched, outcome.left, len(outcome.failures)) == (0, 4, 3)
    assert Store("M1105").unfinished() == ALL


def test_cancelling_keeps_what_came_and_notes_the_rest(site):
    cancelled = Event()
    download(site, progress=lambda done, _: done == 2 and cancelled.set(), cancelled=cancelled)
    assert Store("M1105").unfinished() == ALL[2:]
    assert len(list(opened().worlds())) == 2


def test_worlds_outlast_a_site_that_drops_them(site):
    download(site)
    site.milieux["M1105"] = [replace(EMBER, has_data=False)]
    download(site, [EMBER.position])
    assert len(list(opened().worlds())) == 3
    assert opened().sectors[FAR.position].name == "Far Core"


@pytest.mark.parametrize("body", [b"[]", b'{"Sectors":[1]}', b'{"Sectors":[{"X":"a"}]}', b"{"])
def test_a_list_that_is_none(site, body):
    site.faults["universe"] = [reply(body)] * 3
    with pytest.raises(BadInputError, match="the reply"):
        fetch_catalogue(client(site), "M1105")


def test_an_unknown_milieu(site):
    with pytest.raises(BadInputError, match="no sectors for M9"):
        fetch_catalogue(client(site), "M9")


def test_addresses():
    assert checked_address(" mirror.invalid/map/ ") == "https://mirror.invalid/map"
    for typed in ("", "file:///tmp", "http://", "http://a:b", "http://a b", "http://[", "a?b"):
        with pytest.raises(BadInputError, match="not a web address"):
            checked_address(typed)
