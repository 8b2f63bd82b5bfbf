"""Numbers as a referee says them."""

import math
from collections.abc import Sequence
from fractions import Fraction

from misjump.rules.calendar import DAY, HOUR, WEEK, YEAR


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def counted(number: float, unit: str) -> str:
    """``1 parsec``, ``27 parsecs``, ``2.5 tons``."""
    return f"{number:g} {unit}" if number == 1 else f"{number:g} {unit}s"


def percent(chance: Fraction) -> str:
    """``75.7%``, ``0.012%``. Only the impossible is 0%, and only the certain 100%."""
    if chance.denominator == 1:
        return f"{chance * 100}%"
    value = 100 * chance.numerator / chance.denominator
    margin = min(value, 100 - value)
    if margin < 0.001:
        return "under 0.001%" if value < 50 else "over 99.999%"
    return f"{value:.{1 if margin >= 1 else 2 if margin >= 0.1 else 3}f}%"


def whole_percent(chance: Fraction) -> str:
    """``97%``, with decimals only where it would otherwise read as certain or impossible."""
    whole = round(100 * chance)
    return f"{whole}%" if 0 < whole < 100 else percent(chance)


def rounded_percent(chance: Fraction, decimals: int = 0) -> str:
    """``97%``, or ``under 1%`` and ``over 99%`` for what would read as impossible or certain."""
    scale = 10**decimals
    steps = round(100 * scale * chance)
    if chance.denominator > 1 and steps in (0, 100 * scale):
        return f"over {100 - 1 / scale:g}%" if steps else f"under {1 / scale:g}%"
    return f"{steps / scale:g}%"


def tons_figure(tons: float) -> str:
    """``0.76``, ``21``, ``1,200``."""
    return f"{tons:,.2f}".rstrip("0").rstrip(".")


def tons_words(tons: float) -> str:
    """``0.76 tons``, ``1 ton``."""
    figure = tons_figure(tons)
    return "1 ton" if figure == "1" else f"{figure} tons"


def whole_percents(parts: Sequence[Fraction] | Sequence[int]) -> list[int]:
    """Each part's share of them all, rounded so that the shares add up to 100."""
    exact = [Fraction(100 * part, sum(parts)) for part in parts]
    wholes = [int(share) for share in exact]
    # The largest is always rounded truly, so that it reads the same however the rest is grouped.
    largest = exact.index(max(exact))
    wholes[largest] = round(exact[largest])
    rest = (at for at in range(len(parts)) if at != largest)
    # A tie goes to the larger part, so that the order of the parts does not matter.
    nearest = sorted(rest, key=lambda at: (wholes[at] - exact[at], -exact[at]))
    for at in nearest[: 100 - sum(wholes)]:
        wholes[at] += 1
    return wholes


def span(totals: Sequence[int]) -> str:
    """``7``, ``2–5``."""
    return str(totals[0]) if len(totals) == 1 else f"{totals[0]}–{totals[-1]}"


def duration(minutes: int) -> str:
    """``6 days 17 hours``, ``1 hour 20 minutes``."""
    hours, spare_minutes = divmod(minutes, 60)
    days, spare_hours = divmod(hours, 24)
    parts = ((days, "day"), (spare_hours, "hour"), (spare_minutes, "minute"))
    return " ".join(counted(number, unit) for number, unit in parts if number) or "no time"


def short_duration(minutes: int) -> str:
    """``1 day 20 h``, ``6 h 17 min``, ``40 min``."""
    if minutes < 24 * 60:
        hours, spare = divmod(minutes, 60)
        parts = f"{hours} h" * bool(hours), f"{spare} min" * bool(spare or not hours)
    else:
        days, spare = divmod(round(minutes / 60), 24)
        parts = counted(days, "day"), f"{spare} h" * bool(spare)
    return " ".join(filter(None, parts))


def lasting(minutes: float) -> str:
    """A span in its one natural unit: ``5 hours``, ``10 days``, ``3 weeks``, ``6.5 years``."""
    if math.isinf(minutes):
        return "ever"
    if minutes >= 2 * YEAR:
        years = minutes / YEAR
        return counted(round(years, 1), "year") if years < 100 else f"{years:,.0f} years"
    for least, size, unit in (
        (20 * DAY, WEEK, "week"),
        (DAY - HOUR / 2, DAY, "day"),
        (HOUR, HOUR, "hour"),
    ):
        if minutes >= least:
            count = round(minutes / size)
            in_weeks = unit == "day" and not count % 7
            return counted(count // 7, "week") if in_weeks else counted(count, unit)
    return counted(round(minutes), "minute") if round(minutes) > 0 else "no time"


def time_left(minutes: float) -> str:
    """Like ``lasting``, but never more than there is, since a crew may count on all of it."""
    if math.isinf(minutes):
        return lasting(minutes)
    minutes = round(minutes)
    if DAY <= minutes < 6 * WEEK and minutes // DAY % 7:
        return counted(minutes // DAY, "day")
    units = ((100 * YEAR, YEAR), (2 * YEAR, YEAR / 10), (WEEK, WEEK), (HOUR, HOUR))
    unit = next((size for least, size in units if minutes >= least), 1)
    return lasting(minutes // unit * unit)


def km_words(km: float) -> str:
    """``9,600 km``, ``1.28 million km``."""
    for unit, name in ((10**9, "billion"), (10**6, "million")):
        if km >= 0.9995 * unit:
            return f"{km / unit:.3g} {name} km"
    return f"{km:,.0f} km"


def and_more(count: int, unit: str = "") -> str:
    """``and 1,200 more``, ``and 1 more line``, ``and 3 more lines``."""
    return f"and {count:,} more" + (f" {unit}{'s' * (count != 1)}" if unit else "")


def first_few(items: Sequence[str], most: int, unit: str = "") -> list[str]:
    """No more than ``most``, of which the last counts any that are left out."""
    if len(items) <= most:
        return list(items)
    return [*items[: most - 1], and_more(len(items) - most + 1, unit)]


def listed(names: Sequence[str], most: int = 3) -> str:
    """``Rosa, Juno and Brask``, or with too many to name, ``Rosa, Juno and 4 more``."""
    if len(names) > most:
        *named, rest = first_few(names, most)
        return f"{', '.join(named)} {rest}"
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def sentence(text: str) -> str:
    """With a capital, leaving the rest alone: ``str.capitalize`` would flatten a name."""
    return text[:1].upper() + text[1:]


def unbroken(phrase: object) -> str:
    """So that a line never breaks between a DM's name and its number."""
    return str(phrase).replace(" ", "\N{NO-BREAK SPACE}")


def clipped(name: str, most: int = 40) -> str:
    """So that a very long name cannot crowd out the words around it. It is on one line."""
    name = " ".join(name.split())
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"
