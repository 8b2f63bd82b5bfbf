"""Asks a site for one thing at a time, and believes only a reply that is whole."""

import os
import ssl
import time
import zlib
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from http.client import HTTPException, HTTPMessage, HTTPResponse
from threading import Event
from typing import IO, TypeVar
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, HTTPSHandler, ProxyHandler, Request, build_opener

import truststore

from misjump import __version__
from misjump.errors import BadInputError
from misjump.frozen import frozen

ADDRESS_VARIABLE = "MISJUMP_TRAVELLER_MAP"
USUAL_ADDRESS = "https://travellermap.com"
MOST_BYTES = 8 * 2**20
_HEADERS = {
    "User-Agent": f"Misjump/{__version__} (a desktop program for Traveller referees)",
    "Accept-Encoding": "gzip, deflate",
}
_THIS_COMPUTER = frozenset({"localhost", "127.0.0.1", "::1"})
# Traveller Map answers 400 to its own failures too, so that is worth another try.
_PASSING_STATUSES = frozenset({400, 408, 429, *range(500, 600)})
_LONGEST_WAIT = 60
_CHUNK = 2**16

_T = TypeVar("_T")


@frozen
class Timeouts:
    """In seconds."""

    silence: float = 20
    whole_reply: float = 120
    retries: tuple[float, ...] = (1, 3, 9)
    """The wait before each further try."""
    between_requests: float = 0.1


class FetchError(BadInputError):
    def __init__(self, reason: str, may_pass: bool = True, wait: float = 0) -> None:
        super().__init__(reason)
        self.may_pass, self.wait = may_pass, wait


def site_address(remembered: str = "") -> str:
    return os.environ.get(ADDRESS_VARIABLE) or remembered or USUAL_ADDRESS


def checked_address(typed: str) -> str:
    address = typed.strip()
    address = address if "://" in address else f"https://{address}"
    try:
        parts = urlsplit(address)
        is_site = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        is_site = False
    if not is_site or not address.isascii() or any(mark in address for mark in " \t\n?#@"):
        raise BadInputError(f"“{typed.strip()}” is not a web address such as {USUAL_ADDRESS}")
    return address.rstrip("/")


class Client:
    def __init__(
        self, address: str, timeouts: Timeouts, cancelled: Event, tell: Callable[[str], object]
    ) -> None:
        """``tell`` hears of each retry."""
        self._address = checked_address(address)
        self._timeouts, self._cancelled, self._tell = timeouts, cancelled, tell
        is_local = urlsplit(self._address).hostname in _THIS_COMPUTER
        # The system's own store: python.org's Python for macOS comes with no certificates.
        https = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        self._opener = build_opener(ProxyHandler({} if is_local else None), https, _SameSite())

    def fetch(self, path: str, query: Mapping[str, object], read: Callable[[bytes], _T]) -> _T:
        """A reply that ``read`` refuses with BadInputError is asked for again, like a lost one."""
        url = f"{self._address}{path}?{urlencode(query)}".rstrip("?")
        waits = list(self._timeouts.retries)
        self._pause(self._timeouts.between_requests)
        while True:
            try:
                return _checked(self._get(url), read)
            except FetchError as error:
                self._pause(0)
                if not (error.may_pass and waits):
                    raise
                wait = max(waits.pop(0), error.wait)
                self._tell(f"{error}; trying again in {wait:g} s")
                self._pause(wait)

    def _pause(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise CancelledError

    def _get(self, url: str) -> bytes:
        request = Request(url, headers=_HEADERS)
        try:
            with self._opener.open(request, timeout=self._timeouts.silence) as reply:
                return _inflated(self._body(reply), reply.headers.get("Content-Encoding", ""))
        except HTTPError as error:
            with error:
                asked = error.headers.get("Retry-After", "")
                wait = min(float(asked), _LONGEST_WAIT) if asked.isdecimal() else 0
                reason = f"the site answered {error.code} {str(error.reason)[:80]}"
                raise FetchError(reason, error.code in _PASSING_STATUSES, wait) from error
        except HTTPException as error:
            raise FetchError("the reply was cut off or garbled") from error
        except (OSError, ValueError) as error:
            cause = error.reason if isinstance(error, URLError) else error
            if isinstance(cause, ssl.SSLCertVerificationError):
                # Not a FetchError: neither another try nor another sector would fare better.
                raise BadInputError(_untrusted_words(self._address, cause)) from error
            if isinstance(cause, TimeoutError):
                raise FetchError("the site took too long to answer") from error
            words = cause.strerror if isinstance(cause, OSError) and cause.strerror else cause
            raise FetchError(f"{self._address} cannot be reached ({words})") from error

    def _body(self, reply: HTTPResponse) -> bytes:
        deadline = time.monotonic() + self._timeouts.whole_reply
        body = bytearray()
        while chunk := reply.read1(_CHUNK):
            self._pause(0)
            body += chunk
            _check_size(len(body) + (reply.length or 0))
            if time.monotonic() > deadline:
                raise TimeoutError
        self._pause(0)
        if reply.length:
            raise FetchError("the reply was cut off")
        return bytes(body)


class _SameSite(HTTPRedirectHandler):
    """The referee agreed to one site. A hotel's log-in page is not it, nor is plain HTTP."""

    def redirect_request(
        self, req: Request, fp: IO[bytes], code: int, msg: str, headers: HTTPMessage, newurl: str
    ) -> Request | None:
        old, new = urlsplit(req.full_url), urlsplit(newurl)
        if new.netloc != old.netloc or new.scheme not in {old.scheme, "https"}:
            fp.close()
            reason = f"the site sends its visitors on to {new.scheme}://{new.netloc[:80]}"
            raise FetchError(reason, may_pass=False)
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _untrusted_words(address: str, error: ssl.SSLCertVerificationError) -> str:
    reason = str(getattr(error, "verify_message", None) or error).strip().rstrip(".")
    return (
        f"this computer does not trust the certificate of {address} ({reason}). Check the "
        "computer's date, and log in to the network if it has a log-in page. An antivirus "
        "program that inspects secure connections can also be the cause."
    )


def _checked(body: bytes, read: Callable[[bytes], _T]) -> _T:
    if body.lstrip()[:20].lower().startswith((b"<!doctype html", b"<html")):
        raise FetchError("a web page came in place of the data")
    try:
        return read(body)
    except BadInputError as error:
        raise FetchError(str(error)) from error


def _inflated(body: bytes, encoding: str) -> bytes:
    if not body or encoding.lower() in {"", "identity"}:
        return body
    # Gzip or zlib by its header; then bare deflate, which is what Microsoft's server sends.
    for window in (zlib.MAX_WBITS | 32, -zlib.MAX_WBITS):
        inflater = zlib.decompressobj(window)
        try:
            whole = inflater.decompress(body, MOST_BYTES + 1)
        except zlib.error:
            continue
        _check_size(len(whole))
        if inflater.eof:
            return whole
    raise FetchError("the compressed reply was cut off or garbled")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        reason = f"the reply is larger than the limit of {MOST_BYTES // 2**20} MB"
        raise FetchError(reason, may_pass=False)
