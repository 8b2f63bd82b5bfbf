"""The Imperial calendar: 365 days of 24 hours, and no leap years."""

import re
from dataclasses import dataclass

from misjump.errors import BadInputError

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 365 * DAY
_WEEKDAYS = ("Wonday", "Tuday", "Thirday", "Forday", "Fiday", "Sixday", "Senday")
_DATE = re.compile(r"(\d{1,3})\s*[-–/]\s*([-−]?\d{1,6})(?:[\s,]+(\d{1,2}):(\d\d))?")


@dataclass(frozen=True, order=True, slots=True)
class Date:
    minutes: int
    """Since the start of year 0."""

    @staticmethod
    def of(day: int, year: int, hour: int = 0, minute: int = 0) -> "Date":
        return Date(year * YEAR + (day - 1) * DAY + hour * HOUR + minute)

    @staticmethod
    def parse(text: str) -> "Date":
        match = _DATE.fullmatch(text.strip())
        if not match:
            raise BadInputError(f"expected a date such as 001-1105 or 001-1105 08:30, not '{text}'")
        day, year, hour, minute = (int(part.replace("−", "-")) for part in match.groups("0"))
        if not 1 <= day <= 365:
            raise BadInputError(f"'{text}': the day comes first, and a year has days 001 to 365")
        if hour > 23 or minute > 59:
            raise BadInputError(f"'{text}': the time of day runs from 00:00 to 23:59")
        return Date.of(day, year, hour, minute)

    def __str__(self) -> str:
        return f"{self.day:03}-{self.year}"

    @property
    def year(self) -> int:
        return self.minutes // YEAR

    @property
    def day(self) -> int:
        return self.minutes % YEAR // DAY + 1

    @property
    def weekday(self) -> str:
        return "Holiday" if self.day == 1 else _WEEKDAYS[(self.day - 2) % 7]

    @property
    def with_time(self) -> str:
        return f"{self} {self.minutes % DAY // HOUR:02}:{self.minutes % HOUR:02}"

    def after(self, minutes: int) -> "Date":
        return Date(self.minutes + minutes)

    def days_since(self, earlier: "Date") -> int:
        """By the calendar, whatever the hour."""
        return self.minutes // DAY - earlier.minutes // DAY
