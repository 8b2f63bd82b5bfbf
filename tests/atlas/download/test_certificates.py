import sys
from threading import Event

import pytest

from misjump.atlas.download.client import Client
from misjump.atlas.download.fetching import fetch_sectors
from misjump.atlas.download.site import fetch_catalogue, fetch_milieux
from misjump.atlas.download.store import Store
from misjump.errors import BadInputError
from tests.atlas.download.stand_in import CERTIFICATE, EMBER, FAR, HASTY, StandIn

WANTED = [EMBER.position, FAR.position]


def client(site, tell=lambda _: None):
    return Client(site.address, HASTY, Event(), tell)


def test_an_untrusted_certificate_is_explained_at_once():
    retries = []
    with StandIn(is_secure=True) as site, pytest.raises(BadInputError) as refusal:
        fetch_milieux(client(site, retries.append))
    assert f"does not trust the certificate of {site.address}" in str(refusal.value)
    assert "_ssl.c" not in str(refusal.value)
    assert (retries, site.requests) == ([], [])


def test_it_stops_a_download_and_leaves_every_sector_to_fetch():
    with StandIn() as site:
        catalogue = fetch_catalogue(client(site), "M1105")
    with StandIn(is_secure=True) as site, pytest.raises(BadInputError, match="does not trust"):
        fetch_sectors(client(site), catalogue, WANTED, lambda *_: None)
    assert Store("M1105").unfinished() == WANTED


@pytest.mark.skipif(sys.platform != "linux", reason="would have to change the system's store")
def test_a_trusted_site_is_downloaded_from(monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(CERTIFICATE))
    with StandIn(is_secure=True) as site:
        catalogue = fetch_catalogue(client(site), "M1105")
        assert fetch_sectors(client(site), catalogue, WANTED, lambda *_: None).fetched == 2
