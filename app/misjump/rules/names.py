"""People's names, apart from the ranks and titles that stand before them."""

import re
from functools import lru_cache

_RANKS = re.compile(
    r"(?:(?:admiral|adm|baron(?:ess)?|brigadier|capt(?:ain)?|cpt|chief|colonel|col|commander|cmdr"
    r"|cdr|commodore|corporal|cpl|count(?:ess)?|dame|doctor|dr|duchess|duke|ensign|general|gen"
    r"|gunnery|lady|lance|lieutenant|lt|lord|major|maj|marquis|mr|mrs|ms|officer|petty|private|pvt"
    r"|prof(?:essor)?|scout|senior|sergeant|sgt|sir|spacehand|sub-?lieutenant|trooper"
    r"|army|marine|merchant|navy|(?:first|second|third|fourth)offc"
    r"|first|second|third|fourth|[1-4](?:st|nd|rd|th))\.?\s+)+(?=[^\W\d]{2})",
    re.IGNORECASE,
)


def without_rank(name: str) -> str:
    """``Mara Voss`` of ``Captain Mara Voss``. ``Trooper 2`` is all name."""
    name = name.strip()
    rank = _RANKS.match(name)
    return name[rank.end() :] if rank else name


@lru_cache(maxsize=2048)
def name_words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", without_rank(name).casefold()))
