"""What both screens draw of a battle."""

from misjump.rules.combat import news
from misjump.ui.kit.theme import Tone

NEWS_TONES = {
    news.Tone.BAD: Tone.HARM,
    news.Tone.THREAT: Tone.WARNING,
    news.Tone.GOOD: Tone.GOOD,
    news.Tone.PLAIN: Tone.PLAIN,
}


def side_tone(number: int) -> Tone:
    """Of ``overview.side_number``. Beyond the second enemy, only words tell the sides apart."""
    return {1: Tone.GOOD, 2: Tone.HARM}.get(number, Tone.WARNING)
