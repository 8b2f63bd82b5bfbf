"""What the referee writes on the map, and what is kept from the players."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.log import Note
from misjump.rules.hexes import Hex


def write_note(campaign: Campaign, hex_: Hex, note: Note, place: str = "") -> Edit:
    """A note with no words is removed. ``place`` names the hex for Undo."""
    notes = {**campaign.notes, hex_: note}
    if not note.text.strip():
        del notes[hex_]
    name = f"Note on {place or hex_.number}"
    return Edit(name, replace(campaign, notes=notes), merges=f"note {hex_}")


def delete_note(campaign: Campaign, hex_: Hex) -> Edit:
    deleted = write_note(campaign, hex_, Note("")).campaign
    return Edit(f"Delete the note on {hex_.number}", deleted)


def set_note_secret(campaign: Campaign, hex_: Hex, is_secret: bool) -> Edit:
    changed = write_note(campaign, hex_, Note(campaign.notes[hex_].text, is_secret)).campaign
    return Edit(f"Make the note on {hex_.number} {'secret' if is_secret else 'public'}", changed)


def set_hidden(campaign: Campaign, hex_: Hex, is_hidden: bool) -> Edit:
    hidden = campaign.hidden | {hex_} if is_hidden else campaign.hidden - {hex_}
    name = f"{'Hide' if is_hidden else 'Reveal'} the world at {hex_.number}"
    return Edit(name, replace(campaign, hidden=hidden))


def set_secret_rolls(campaign: Campaign, are_secret: bool) -> Edit:
    name = "Roll in secret" if are_secret else "Roll in the open"
    return Edit(name, replace(campaign, secret_rolls=are_secret))
