"""Fetches a list of sectors, keeping each as soon as it is whole."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError

from misjump.atlas.download.client import Client, FetchError
from misjump.atlas.download.site import Catalogue, fetch_sector
from misjump.atlas.download.store import Store
from misjump.frozen import frozen
from misjump.rules.hexes import SectorXY

_FAILURES_IN_A_ROW = 3


@frozen
class DownloadResult:
    fetched: int
    left: int
    failures: tuple[str, ...]


def fetch_sectors(
    client: Client,
    catalogue: Catalogue,
    wanted: Sequence[SectorXY],
    progress: Callable[[int, str], object],
) -> DownloadResult:
    """``progress`` hears how many are done and which is next.

    Raises BadInputError if the folder cannot be written or the site's certificate is not trusted.
    """
    store = Store(catalogue.milieu)
    # What an earlier download left stays noted, though it is not fetched now.
    unfinished = dict.fromkeys([*wanted, *store.unfinished()])
    store.note_unfinished(unfinished)
    failures: list[str] = []
    fetched = in_a_row = 0
    for done, position in enumerate(wanted):
        name = catalogue.outlines.sectors[position].name
        progress(done, name)
        try:
            files = fetch_sector(client, catalogue, position)
        except CancelledError:
            break
        except FetchError as error:
            failures.append(f"{name}: {error}")
            # A sector that the site lacks says nothing about the next; a dead line does.
            if error.may_pass:
                in_a_row += 1
                if in_a_row == _FAILURES_IN_A_ROW:
                    break
                continue
        else:
            store.keep(position, files)
            store.write_index(catalogue)
            fetched, in_a_row = fetched + 1, 0
        del unfinished[position]
        store.note_unfinished(unfinished)
    return DownloadResult(fetched, len(wanted) - fetched, tuple(failures))
