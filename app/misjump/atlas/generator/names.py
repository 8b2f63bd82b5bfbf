"""Hands out names that can be said aloud at any table, each only once."""

import codecs
import re
from collections.abc import Iterable

from misjump.atlas.generator.chance import Chance
from misjump.atlas.generator.tongues import Tongue

# In ROT13, to spare the reader. A name may not hold any of these, even across a space.
_RUDE = codecs.decode(
    "nany|nahf|nefr|nff|onyyf|ovgpu|obare|obbo|ohgg|puvax|pyvg|pbpx|pbba|penc|phz|phag|qnza|"
    "qvpx|qvx|qvyq|qlxr|snt|sneg|sryng|shp|shx|shd|tbbx|ubzb|ubeal|wnc|wvm|wvunq|xnx|xvxr|xvx|"
    "xbx|xhz|xhag|xxx|ynovn|anmv|arte|avt|betnf|betl|cnxv|crqb|cravf|crei|cvff|cbb|cbea|cevpx|"
    "chor|chff|chgn|chgb|encr|encv|erpgh|ergneq|frzra|frk|funt|fung|fuvg|fuvm|fxnax|fyhg|fcnm|"
    "fcvp|fcrez|gvg|gheq|gjng|hevar|intva|ihyi|jnax|juber|zreq|zvys|zbeba|nyynu|fngna|"
    "uvgyre|vfvf|cvcv|chch|crcr|cbcb|ynzr|zhyngb|"
    "nfuub|ohz|xhx|chc|snex|anhgv|anzol|oerfg|ubef|dhvz|fhx|crqv|crqre|jbt|qntb",
    "rot13",
)
_FAMOUS = (
    "aramis|arden|aslan|capital|core|corridor|cronor|daibei|darrian|deneb|dingir|drinax|droyne|"
    "efate|egryn|fornast|frenzie|gateway|glisten|gram|hiver|ilelish|iderati|jewell|kusyu|lair|"
    "lanth|lunion|magyar|massilia|mire|mora|narsil|pavabid|querion|reference|reft|regina|"
    "rhylanor|sacnoth|solomani|sylea|tarsus|terra|theev|tobia|trin|vargr|vega|verge|vilani|"
    "vilis|vland|zhdant|zhodani|azun|farreach|meleto"
)
# Everyday words that the syllables hit upon, which would read as slips on a map.
_EVERYDAY = (
    "best|brisk|fast|firs|gorn|hark|held|horn|kite|maria|name|nape|nero|nest|nine|octane|radar|"
    "rest|rita|solo|stem|stir|stork|them|trim|trust|vest"
)
# Three of one letter, a stutter, or a mouthful of consonants or vowels.
_CLUMSY = r"(.)\1\1|(...?)\2|[^aeiouy]{5}|[aeiou]{4}|[^aeiou]r[aeiou]+r[^aeiou]|(au|ei)[^aeiouy]{3}"
_UNFIT = re.compile(f"{_CLUMSY}|{_RUDE}|^({_FAMOUS}|{_EVERYDAY})$")
_LENGTHS = range(4, 16)


def is_fit(name: str) -> bool:
    """Whether a name fits in a hex, can be pronounced, and is neither rude nor borrowed."""
    return len(name) in _LENGTHS and not _UNFIT.search(_letters(name))


def _letters(name: str) -> str:
    return name.lower().replace(" ", "").replace("'", "")


class Namer:
    """Remembers the names in use, so that one is enough to find a place."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(_letters, taken))

    def name(self, tongue: Tongue, chance: Chance) -> str:
        while True:
            name = tongue.word(chance)
            if _letters(name) not in self._taken and is_fit(name):
                self._taken.add(_letters(name))
                return name
