"""Numbers as a referee says them."""


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def counted(number: float, unit: str) -> str:
    """``1 parsec``, ``27 parsecs``, ``2.5 tons``."""
    return f"{number:g} {unit}" if number == 1 else f"{number:g} {unit}s"


def duration(minutes: int) -> str:
    """``6 days 17 hours``, ``1 hour 20 minutes``."""
    hours, spare_minutes = divmod(minutes, 60)
    days, spare_hours = divmod(hours, 24)
    parts = ((days, "day"), (spare_hours, "hour"), (spare_minutes, "minute"))
    return " ".join(counted(number, unit) for number, unit in parts if number) or "no time"


def sentence(text: str) -> str:
    """With a capital, leaving the rest alone: ``str.capitalize`` would flatten a name."""
    return text[:1].upper() + text[1:]


def unbroken(phrase: object) -> str:
    """So that a line never breaks between a DM's name and its number."""
    return str(phrase).replace(" ", "\N{NO-BREAK SPACE}")
