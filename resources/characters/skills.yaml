# What the editions call their skills. Case, spaces, hyphens and a final "s" never matter, and a
# skill that is not listed is kept as it is written.

# Each skill that has specialities, with the usual ones.
specialities:
  Animals: [handling, training, veterinary, riding, farming]
  Art: [performer, holography, instrument, visual media, write]
  Athletics: [dexterity, endurance, strength, co-ordination]
  Drive: [hovercraft, mole, track, walker, wheel]
  Electronics: [comms, computers, remote ops, sensors]
  Engineer: [J-drive, M-drive, power, life support, electronics]
  Flyer: [airship, grav, ornithopter, rotor, wing]
  Gun Combat: [archaic, energy, slug]
  Gunner: [turret, ortillery, screen, capital, bay]
  Heavy Weapons: [artillery, man portable, vehicle]
  Language: []
  Melee: [unarmed, blade, bludgeon, natural]
  Pilot: [spacecraft, small craft, capital ships, high performance starship]
  Profession: []
  Science: []
  Seafarer: [ocean ships, personal, sail, submarine]
  Tactics: [naval, military]
  Trade: []

others: [
  Admin, Administration, Advocate, Air/Raft, Aircraft, Archery, Astrogation, ATV, Auto Pistol,
  Auto Rifle, Battle Dress, Blade, Blade Combat, Bludgeoning Weapons, Body Pistol, Brawling,
  Bribery, Broadsword, Broker, Carbine, Carouse, Carousing, Comms, Computers, Cutlass, Dagger,
  Deception, Demolitions, Diplomat, Energy Pistol, Energy Rifle, Explosives, Foil, Forgery,
  Forward Observer, Gambler, Gambling, Grav Vehicle, Gravitics, Instruction, Interrogation,
  Investigate, Jack-of-All-Trades, Laser Carbine, Laser Rifle, Leadership, Liaison, Life Science,
  Linguistics, Mechanic, Medic, Melee Combat, Natural Weapons, Navigation, Persuade,
  Physical Science, Piercing Weapons, Prospecting, Recon, Remote Operations, Revolver, Rifle,
  Sensors, Shotgun, Slashing Weapons, Slug Pistol, Slug Rifle, SMG, Social Science, Space Science,
  Stealth, Steward, Streetwise, Survival, Tracked Vehicle, Vacc Suit, Vehicle, Watercraft,
  Wheeled Vehicle, Zero-G,
]

# The name that Misjump's rules use, and what other editions and players call the same skill.
other_names:
  Astrogation: [Astro, Astrogator, Astronavigation]
  Comms: [Coms, Communications]
  Engineer: [Eng, Engineering, Engnrng]
  Engineer (J-drive): [J-drive, Jump Drive]
  Engineer (M-drive): [M-drive, Manoeuvre Drive, Maneuver Drive]
  Gunner: [Gunnery]
  Gunner (bay): [Bay Weapons]
  Gunner (capital): [Capital Weapons, Spinal Mounts, Spinal Weapons]
  Gunner (screen): [Screens]
  Gunner (turret): [Turret Weapons, Turrets]
  Jack-of-All-Trades:
    [JoT, JoAT, JofT, Jack-o-T, Jack-of-T, Jack-o-Trades, Jack-of-Trades, Jack-o-All-Trades]
  Leadership: [Leader]
  Mechanic: [Mech, Mechanical, Repair]
  Medic: [Medical, Medicine]
  Navigation: [Nav, Navigator]
  Pilot: [Piloting]
  Pilot (small craft): [Ship's Boat]
  Sensors: [Sensor Ops, Sensor Operations]
  Tactics (naval): [Ship Tactics, Fleet Tactics, Naval Tactics]
  Vacc Suit: [Vacc, Vac Suit, Vacuum Suit]

other_speciality_names:
  J-drive: [jump, jump drive]
  M-drive: [manoeuvre, maneuver, manoeuvre drive, maneuver drive]
  bay: [bay weapons]
  capital: [capital ships, capital weapons, spinal mounts]
  capital ships: [capital]
  man portable: [portable]
  power: [power plant]
  remote ops: [remote operations]
  spacecraft: [starship, spaceship]
  turret: [turret weapons]

# In GURPS, these have the specialities of another skill.
shared_specialities: {Mechanic: Engineer}

# Alien and optional characteristics, which no roll here uses.
extra_characteristics: [
  CHA, Charisma, FOL, LCK, Luck, MRL, Morale, PSI, PSR, Psionic Strength, Psionics, REP, Reputation,
  RES, SAN, Sanity, STY, TER, Territory, WLT, Wealth, Stamina, Lifeblood,
]

# Words that stand beside the skills on a roster, and are none.
not_skills: [
  M, F, Male, Female, Human, Aslan, Vargr, Vilani, Solomani, Zhodani, Agent, Army, Citizen, Drifter,
  Entertainer, Marine, Marines, Merchant, Merchants, Navy, Noble, Other, Rogue, Scholar, Scout,
  Scouts, Retired,
]
