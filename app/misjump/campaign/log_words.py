"""A log entry in words. Places are named from the reader's own atlas, as it is now."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import supply_words
from misjump.atlas.jump_story import course_words
from misjump.atlas.places import place_name
from misjump.campaign.events import (
    EVENTS,
    Flight,
    Healing,
    Maintenance,
    Patient,
    Refuelling,
    Repairs,
)
from misjump.campaign.log import LogEntry
from misjump.campaign.survival_events import Incident, incident_words
from misjump.rules.combat.account import Account
from misjump.rules.combat.rooms import the
from misjump.rules.hexes import Hex
from misjump.rules.words import counted, duration, sentence, tons_words

_KINDS = {event: kind for kind, event in EVENTS.items()}


def entry_kind(entry: LogEntry) -> str:
    return "jump" if entry.jump else _KINDS.get(type(entry.event), "note")


def entry_words(atlas: Atlas, entry: LogEntry) -> str:
    """For the players, give it their atlas and the entry as ``players_log`` has it."""
    if own := entry.text or entry.old_text:
        return own
    if entry.jump:
        return course_words(atlas, entry.jump.origin, entry.jump.intended)
    match event := entry.event:
        case Refuelling():
            return _refuelling(atlas, event)
        case Flight():
            return f"{flight_words(event)}, in {duration(event.minutes)}."
        case Incident():
            return f"{incident_words(atlas, event)}."
        case Maintenance():
            return f"Maintenance done{_at(atlas, event.at)}."
        case Account():
            return _battle(event)
        case Repairs():
            return _repairs(entry.ship, event)
        case Healing():
            return _healing(event)
    return ""


def flight_words(event: Flight) -> str:
    return f"{'Towed' if event.towed else 'Flew'} {f'to {event.to}' if event.to else 'on'}"


def source_words(atlas: Atlas, event: Refuelling) -> str:
    return supply_words(None if event.at is None else atlas.world_at(event.at), event.source)


def _at(atlas: Atlas, hex_: Hex | None) -> str:
    return "" if hex_ is None else f" at {place_name(atlas, hex_)}"


def _refuelling(atlas: Atlas, event: Refuelling) -> str:
    free = f"free, in {duration(event.minutes)}" if event.minutes else "free"
    cost = f"for Cr{event.credits:,}" if event.credits else free
    fuel = f"{tons_words(event.tons)} of {source_words(atlas, event)}"
    return f"Took on {fuel}{_at(atlas, event.at)}, {cost}."


def _battle(account: Account) -> str:
    opening = f"{account.encounter or 'A battle'}: {account.headline} ({account.length})."
    return " ".join([opening, *account.fates, *account.losses, *account.casualties])


def _repairs(ship: str, event: Repairs) -> str:
    spares = f"{counted(event.spares, 'ton')} of spares (Cr{event.spares_credits:,})"
    costs = [spares] * bool(event.spares)
    costs += [f"Cr{event.shipyard_credits:,} at a shipyard"] * bool(event.shipyard_credits)
    costs += [f"{share}% of the price of {the(part)}" for part, share in event.replaced]
    time = f" in {duration(event.minutes)}" if event.minutes else ""
    bill = f"{time}, for {' and '.join(costs)}" if costs else time
    if not event.job:
        return f"{ship or 'The ship'} is fully repaired: {counted(event.jobs, 'job')}{bill}."
    if event.failed:
        after = f" after {duration(event.minutes)}" if event.minutes else ""
        return f"{event.job}: {event.worker or 'the work'} failed{after}."
    by = f" by {event.worker}" if event.worker else ""
    return f"{event.job}: done{by}{bill}."


def _healing(event: Healing) -> str:
    remedy = event.remedy
    what = f"{counted(event.days, 'day')} of {remedy}" if remedy.is_daily else sentence(remedy)
    by = f" by {event.medic}" if event.medic else ""
    return " ".join((f"{what}{by}.", *map(_change, event.patients)))


def _change(patient: Patient) -> str:
    health, gained = patient
    if health.is_dead:
        return f"{health.name} dies."
    if not health.is_wounded:
        return f"{health.name} is well again."
    change = f"{'regains' if gained > 0 else 'loses'} {counted(abs(gained), 'point')}"
    return f"{health.name} {change if gained else 'is no better'}: {health}."
