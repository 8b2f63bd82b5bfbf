"""What both screens draw of a battle."""

from misjump.rules.combat import news
from misjump.ui.kit.theme import Tone

NEWS_TONES = {
    news.Tone.BAD: Tone.HARM,
    news.Tone.THREAT: Tone.WARNING,
    news.Tone.GOOD: Tone.GOOD,
    news.Tone.PLAIN: Tone.PLAIN,
}
