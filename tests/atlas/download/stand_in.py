"""A loopback server that answers as Traveller Map's API is documented to, with invented sectors."""

import gzip
import json
import ssl
from collections import defaultdict
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

from misjump.atlas.download.client import Timeouts
from misjump.atlas.export.texts import metadata_xml, tab_text
from misjump.atlas.sector import Border, Sector
from misjump.atlas.world import World
from misjump.rules.hexes import Hex

CERTIFICATE = Path(__file__).with_name("stand_in.pem")
"""Self-signed for 127.0.0.1, with its key, which guards nothing."""
HASTY = Timeouts(silence=5, whole_reply=5, retries=(0, 0), between_requests=0)


def invented(position, name):
    world = World(Hex.at(position, 4, 12), f"{name} Prime", "B565677-9", "N", ("Ag",), pbg="412")
    return Sector(position, name, {world.hex: world}, credits=f"Drawn for {name}\nAuthor: Åsa")


EMBER = invented((40, -12), "Ember Reach")
ODD = invented((41, -12), "../Con: 'Odd'!")
RUMOUR = Sector((40, -11), "Rumour", has_data=False, borders=(Border((Hex.at((40, -11), 2, 2),)),))
FAR = invented((0, 0), "Far Core")
LEGEND = replace(invented((99, 99), "Legend"), tags=frozenset({"meta"}))


class StandIn(ThreadingHTTPServer):
    def __init__(self, is_secure=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"{'https' if is_secure else 'http'}://127.0.0.1:{self.server_port}"
        if is_secure:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(CERTIFICATE)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.milieux = {"IW": [FAR], "M1105": [EMBER, ODD, RUMOUR, FAR, LEGEND]}
        self.requests = []
        self.faults = defaultdict(list)
        """By a part of the URL: what answers in place of the site, once each."""
        self.stalled, self.released = Event(), Event()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""

    def asked(self, part):
        return sum(part in path for path, _ in self.requests)

    def answer(self, path, query):
        if path == "/api/milieux":
            codes = [*self.milieux, "../escape"]
            return 200, json.dumps([{"Code": c, "IsDefault": c == "M1105"} for c in codes])
        sectors = self.milieux.get(query.get("milieu", "M1105"), [])
        if path == "/api/universe":
            listed = [each for each in sectors if each.has_data or query.get("requireData") != "1"]
            return 200, json.dumps({"Sectors": list(map(_listing, listed))})
        if "sx" not in query:
            return 400, "No sector specified."
        position = int(query["sx"]), int(query["sy"])
        sector = next((each for each in sectors if each.position == position), None)
        if sector is None:
            return 404, "The specified sector was not found."
        if path == "/api/metadata":
            return 200, metadata_xml(sector) if query.get("accept") == "text/xml" else "{}"
        if query.get("type") != "TabDelimited":
            return 200, "# Not the tab format\r\n"
        return 200, tab_text(sector).replace("\n", "\r\n") if sector.has_data else ""


def _listing(sector):
    x, y = sector.position
    return {"X": x, "Y": y, "Tags": " ".join(sector.tags), "Names": [{"Text": sector.name}]}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        url = urlsplit(self.path)
        status, text = self.server.answer(url.path, dict(parse_qsl(url.query)))
        for part, faults in list(self.server.faults.items()):
            if part in self.path and faults:
                faults.pop(0)(self, text.encode())
                return
        self.send(gzip.compress(text.encode()), status, **{"Content-Encoding": "gzip"})

    def send(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def reply(body=b"", status=200, **headers):
    return lambda handler, _: handler.send(body, status, **headers)


def stall(handler, body):
    handler.server.stalled.set()
    handler.server.released.wait(20)
    handler.send(body)
