"""A log entry at a glance, and in full."""

from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import consequence, course_words, deviation, story
from misjump.atlas.places import place_name
from misjump.campaign.events import Flight, Healing, Maintenance, Refuelling, Repairs
from misjump.campaign.log import LogEntry
from misjump.campaign.log_words import entry_words, flight_words, source_words
from misjump.campaign.survival_events import Deed, Incident, incident_words
from misjump.rules.combat import aftermath
from misjump.rules.combat.account import Account
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.words import counted, duration, listed, sentence, tons_words
from misjump.ui.kit.theme import Tone

_LONGEST_HEADLINE = 90
_JUMP_LOOKS = {
    Outcome.ARRIVED: ("route", Tone.PLAIN),
    Outcome.LATE: ("clock", Tone.WARNING),
    Outcome.ABORTED: ("close", Tone.QUIET),
    Outcome.NO_JUMP: ("close", Tone.QUIET),
    Outcome.MISDIRECTED: ("warning", Tone.HARM),
    Outcome.DISASTER: ("warning", Tone.HARM),
}
_INCIDENT_LOOKS = {
    Deed.SLEPT: ("person", Tone.PLAIN),
    Deed.REVIVED: ("heart", Tone.GOOD),
    Deed.SEARCHED: ("search", Tone.QUIET),
    Deed.FOUND: ("search", Tone.GOOD),
    Deed.SET_OUT: ("ship", Tone.PLAIN),
    Deed.CALLED: ("signal", Tone.PLAIN),
    Deed.RAN_DRY: ("fuel", Tone.HARM),
    **dict.fromkeys((Deed.REFUELLED_BY_RESCUERS, Deed.CARRIED_BY_RESCUERS), ("ship", Tone.GOOD)),
    **dict.fromkeys((Deed.DIED_WAKING, Deed.SUFFOCATED, Deed.BERTHS_FAILED), ("heart", Tone.HARM)),
}
_BATTLE_TONES = {
    aftermath.Result.WIN: Tone.GOOD,
    aftermath.Result.DIE: Tone.HARM,
    aftermath.Result.YIELD: Tone.HARM,
}


class Summary(NamedTuple):
    icon: str
    tone: Tone
    headline: str
    detail: str = ""


def summary(atlas: Atlas, entry: LogEntry) -> Summary:
    found = _jump(atlas, entry.jump) if entry.jump else _event(atlas, entry)
    name = f"“{entry.name.strip()}”" if entry.name.strip() else ""
    return found._replace(detail=" · ".join(filter(None, (name, found.detail))))


def paragraphs(atlas: Atlas, entry: LogEntry) -> list[str]:
    """What the summary leaves out, a sentence or so at a time."""
    own = entry.text or entry.old_text
    if jump := entry.jump:
        is_course = own == course_words(atlas, jump.origin, jump.intended)
        return [*[own] * bool(own and not is_course), *story(atlas, jump)]
    if isinstance(account := entry.event, Account) and not own:
        return [*account.fates, *account.losses, *account.casualties]
    words = entry_words(atlas, entry)
    is_all_said = words.removesuffix(".") == _event(atlas, entry).headline.removesuffix(".")
    return [] if is_all_said or (isinstance(entry.event, Flight) and not own) else [words]


def place_of(entry: LogEntry) -> Hex | None:
    """Of an entry that is not a jump."""
    event = entry.event
    return event.at if isinstance(event, Refuelling | Flight | Maintenance | Incident) else None


def _jump(atlas: Atlas, jump: Result) -> Summary:
    icon, tone = _JUMP_LOOKS.get(jump.outcome, ("turn", Tone.WARNING))
    parsecs = counted(jump.origin.parsecs_to(jump.intended), "parsec")
    if jump.outcome is Outcome.ARRIVED:
        detail = f"From {place_name(atlas, jump.origin)} · {parsecs}"
    else:
        course = course_words(atlas, jump.origin, jump.intended)
        detail = f"{course} · {deviation(jump) or jump.outcome.words}"
    return Summary(icon, tone, consequence(atlas, jump), detail)


def _event(atlas: Atlas, entry: LogEntry) -> Summary:
    hex_ = place_of(entry)
    at = "" if hex_ is None else f" at {place_name(atlas, hex_)}"
    match event := entry.event:
        case Refuelling():
            detail = f"{tons_words(event.tons)} of {source_words(atlas, event)}"
            return Summary("fuel", Tone.PLAIN, f"Refuelled{at}", detail)
        case Flight():
            return Summary("ship", Tone.PLAIN, flight_words(event), duration(event.minutes))
        case Incident():
            icon, tone = _INCIDENT_LOOKS.get(event.what, ("hourglass", Tone.PLAIN))
            return Summary(icon, tone, incident_words(atlas, event))
        case Maintenance():
            return Summary("wrench", Tone.PLAIN, f"Maintenance done{at}")
        case Account():
            detail = " · ".join(filter(None, (event.encounter, event.length)))
            tone = _BATTLE_TONES.get(event.result, Tone.WARNING)
            return Summary("target", tone, event.headline, detail)
        case Repairs():
            done = f"{event.job}: {'failed' if event.failed else 'done'}"
            took = duration(event.minutes) if event.minutes else ""
            detail = " · ".join(filter(None, (event.worker, took)))
            return Summary("wrench", Tone.PLAIN, done if event.job else "Fully repaired", detail)
        case Healing():
            return _healing(event)
    first, _, rest = entry_words(atlas, entry).strip().partition("\n")
    if len(first) > _LONGEST_HEADLINE:
        first = f"{first[:_LONGEST_HEADLINE].rsplit(' ', 1)[0]}…"
    return Summary("note", Tone.PLAIN, first, rest.strip().partition("\n")[0])


def _healing(event: Healing) -> Summary:
    patients = ", ".join(each.health.name for each in event.patients)
    if dead := [each.health.name for each in event.patients if each.health.is_dead]:
        headline = f"{listed(dead)} {'die' if dead[1:] else 'dies'}"
        return Summary("heart", Tone.HARM, headline, sentence(event.remedy))
    return Summary("heart", Tone.PLAIN, sentence(event.remedy), patients)
