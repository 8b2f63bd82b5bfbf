"""The skills of the common editions, to tell where a name ends and to catch a slip in spelling.

Any other skill is welcome too.
"""

import difflib
from collections.abc import Sequence

from misjump.rules.character import JACK_OF_ALL_TRADES, Skill, skill_key

_SPECIALITIES = {
    "Animals": "handling, training, veterinary, riding, farming",
    "Art": "performer, holography, instrument, visual media, write",
    "Athletics": "dexterity, endurance, strength, co-ordination",
    "Drive": "hovercraft, mole, track, walker, wheel",
    "Electronics": "comms, computers, remote ops, sensors",
    "Engineer": "J-drive, M-drive, power, life support, electronics",
    "Flyer": "airship, grav, ornithopter, rotor, wing",
    "Gun Combat": "archaic, energy, slug",
    "Gunner": "turret, ortillery, screen, capital, bay",
    "Heavy Weapons": "artillery, man portable, vehicle",
    "Language": "",
    "Melee": "unarmed, blade, bludgeon, natural",
    "Pilot": "spacecraft, small craft, capital ships, high performance starship",
    "Profession": "",
    "Science": "",
    "Seafarer": "ocean ships, personal, sail, submarine",
    "Tactics": "naval, military",
    "Trade": "",
}
_OTHERS = (
    "Admin, Advocate, Air/Raft, Astrogation, ATV, Battle Dress, Blade, Blade Combat, Brawling, "
    "Bribery, Broker, Carouse, Carousing, Comms, Computers, Cutlass, Dagger, Deception, Diplomat, "
    "Explosives, Forgery, Forward Observer, Gambler, Gambling, Investigate, Leadership, Liaison, "
    "Life Science, Mechanic, Medic, Navigation, Persuade, Physical Science, Recon, "
    "Remote Operations, Revolver, Rifle, Sensors, Ship's Boat, Ship Tactics, Shotgun, SMG, "
    "Social Science, Space Science, Stealth, Steward, Streetwise, Survival, Vacc Suit, Zero-G"
)
_SHORT = {
    "astro": "Astrogation",
    "astrogator": "Astrogation",
    "astronavigation": "Astrogation",
    "electronic": "Electronics",
    "eng": "Engineer",
    "mech": "Mechanic",
    "medicine": "Medic",
    "nav": "Navigation",
    "navigator": "Navigation",
    "piloting": "Pilot",
}
_NAMES = {
    skill_key(name): name for name in (*_SPECIALITIES, *_OTHERS.split(", "), JACK_OF_ALL_TRADES)
} | _SHORT
_MOST_WORDS = 4


def known_skill(name: str) -> str | None:
    """Its usual spelling."""
    return _NAMES.get(skill_key(name))


def leading_skill(words: Sequence[str]) -> int:
    """How many of the first words spell a known skill; 0 if none do."""
    lengths = range(min(len(words), _MOST_WORDS), 0, -1)
    return next((count for count in lengths if known_skill(" ".join(words[:count]))), 0)


def has_specialities(skill: str) -> bool:
    return skill in _SPECIALITIES


def known_speciality(skill: str, speciality: str) -> str | None:
    usual = _SPECIALITIES.get(skill, "").split(", ")
    return next((each for each in usual if each and skill_key(each) == skill_key(speciality)), None)


def like_skill(name: str) -> str | None:
    """The known skill that an unknown one may be a slip for."""
    close = difflib.get_close_matches(skill_key(name), _NAMES, n=1, cutoff=0.78)
    return _NAMES[close[0]] if close else None


def identity(skill: Skill) -> tuple[str, str]:
    return skill_key(skill.name), skill_key(skill.speciality)
