# The ships that "Add a ship" offers. docs/campaign-file.md explains the keys that campaigns share.
#
#   name         of the type
#   crew         who usually flies it
#   source       where its tonnage, jump, thrust, tank, armour, sensors and mounts come from
#   own_choices  what that source leaves out, and Misjump has filled in
#   unverified   what could not be checked against a rulebook
#   tank         tons of fuel; processors are in tons too, and each refines 20 tons a day
#   plant_fuel   tons a week. With staterooms and berths, it is from the source for the scout, the
#                free and far traders and the frigate; the rest are worked out by Misjump
#   built_for    sets of battle roles that one person may work together without penalty
#
# Hull, Structure and hardpoints follow from the tonnage.

- name: Scout
  crew: a pilot, an astrogator and an engineer
  source: a fan transcription of Mongoose's second edition
  own_choices: scoops, processors, scout service, and a drive that takes unrefined fuel
  unverified: the first edition's figures may differ
  tons: 100
  jump: 2
  thrust: 2
  tank: 23
  plant_fuel: 0.25
  staterooms: 4
  takes_unrefined: true
  scoops: true
  processors: 2
  service: scout
  armour: 4
  mounts:
  - {name: Turret}
  built_for:  # any two roles that are worked from a console
  - [captain, pilot]
  - [captain, co-pilot]
  - [captain, gunner]
  - [captain, sensors]
  - [pilot, co-pilot]
  - [pilot, gunner]
  - [pilot, sensors]
  - [co-pilot, gunner]
  - [co-pilot, sensors]
  - [gunner, sensors]

- name: Free trader
  crew: a pilot, an astrogator, an engineer and a steward
  source: a fan transcription of Mongoose's second edition
  own_choices: scoops and processors
  unverified: the first edition's figures may differ
  tons: 200
  jump: 1
  thrust: 1
  tank: 21
  plant_fuel: 0.25
  staterooms: 10
  low_berths: 20
  scoops: true
  processors: 1
  armour: 2
  sensors_dm: -2

- name: Far trader
  crew: a pilot, an astrogator, an engineer and a steward
  source: a fan transcription of Mongoose's second edition
  own_choices: scoops and processors
  unverified: the first edition's figures may differ, and its armour is said to be 4
  tons: 200
  jump: 2
  thrust: 1
  tank: 41
  plant_fuel: 0.25
  staterooms: 10
  low_berths: 6
  scoops: true
  processors: 2
  armour: 2
  sensors_dm: -2
  mounts:
  - {name: Turret 1}
  - {name: Turret 2}

- name: Fat trader
  crew: a pilot, an engineer, a gunner and a steward, one of whom must astrogate
  source: a fan transcription of Mongoose's second edition
  own_choices: scoops and processors
  unverified: the first edition's figures may differ
  tons: 400
  jump: 1
  thrust: 1
  tank: 50
  plant_fuel: 2.5
  staterooms: 13
  low_berths: 9
  scoops: true
  processors: 1
  armour: 2
  sensors_dm: -2
  mounts:
  - {name: Turret 1}
  - {name: Turret 2}

- name: Yacht
  crew: a pilot, an engineer and a steward, one of whom must astrogate
  source: a fan transcription of Mongoose's second edition
  own_choices: no scoops and no processors
  unverified: the first edition's figures may differ
  tons: 200
  jump: 1
  thrust: 1
  tank: 30
  plant_fuel: 2.5
  staterooms: 10
  sensors_dm: -2

- name: Patrol corvette
  crew: a pilot, a sensor operator, 2 engineers, 4 gunners and 8 marines, one of whom must astrogate
  source: a fan transcription of Mongoose's second edition
  own_choices: scoops, processors, the magazine, naval service, and a drive that takes unrefined fuel
  unverified: the first edition's figures may differ, and the transcription has two versions
  tons: 400
  jump: 3
  thrust: 4
  tank: 124
  plant_fuel: 1
  staterooms: 12
  low_berths: 4
  takes_unrefined: true
  scoops: true
  processors: 4
  service: naval
  armour: 4
  mounts:
  - {name: Turret 1, weapons: [pulse laser, pulse laser, pulse laser]}
  - {name: Turret 2, weapons: [pulse laser, pulse laser, pulse laser]}
  - {name: Turret 3, weapons: [missile rack, missile rack, missile rack]}
  - {name: Turret 4, weapons: [missile rack, missile rack, missile rack]}
  magazine: {missiles: 48}

- name: Mercenary cruiser
  crew: a pilot, a sensor operator, 3 engineers, 8 gunners and 25 marines, one of whom must astrogate
  source: a fan transcription of Mongoose's second edition
  own_choices: the magazine, processors, and no scoops
  unverified: the first edition's figures may differ, and the transcription has two versions
  tons: 800
  jump: 3
  thrust: 3
  tank: 252
  plant_fuel: 3
  staterooms: 25
  processors: 6
  armour: 4
  mounts:
  - {name: Turret 1, weapons: [pulse laser, pulse laser, pulse laser]}
  - {name: Turret 2, weapons: [pulse laser, pulse laser, pulse laser]}
  - {name: Turret 3, weapons: [missile rack, missile rack, missile rack]}
  - {name: Turret 4, weapons: [missile rack, missile rack, missile rack]}
  - {name: Turret 5, weapons: [pulse laser, beam laser, sandcaster]}
  - {name: Turret 6, weapons: [pulse laser, beam laser, sandcaster]}
  - {name: Turret 7, weapons: [beam laser, beam laser, sandcaster]}
  - {name: Turret 8, weapons: [beam laser, beam laser, sandcaster]}
  magazine: {missiles: 72, sand canisters: 80}

- name: Corsair
  crew: a pilot, an astrogator, 3 engineers, a medic and 3 gunners
  source: no printed listing
  own_choices: scoops and processors
  unverified: every figure but its tonnage
  tons: 400
  jump: 2
  thrust: 3
  tank: 120
  plant_fuel: 1
  staterooms: 10
  scoops: true
  processors: 4
  armour: 4
  mounts:
  - {name: Turret 1, weapons: [beam laser]}
  - {name: Turret 2, weapons: [beam laser]}
  - {name: Turret 3, weapons: [beam laser]}

- name: Patrol frigate
  crew: a captain, a pilot, an astrogator, 2 engineers, 3 gunners, 2 fighter pilots and 10 marines
  source: the Cepheus Engine SRD
  own_choices: scoops, processors, naval service, and a drive that takes unrefined fuel
  tons: 300
  jump: 2
  thrust: 4
  tank: 84
  plant_fuel: 6
  staterooms: 10
  emergency_berths: 5
  takes_unrefined: true
  scoops: true
  processors: 4
  service: naval
  armour: 8
  sensors_dm: 1
  stealth: true
  mounts:
  - {name: Turret 1, weapons: [missile rack, missile rack, missile rack]}
  - {name: Turret 2, weapons: [missile rack, missile rack, missile rack]}
  - {name: Turret 3, weapons: [beam laser, beam laser, beam laser]}
  magazine: {smart missiles: 120}

- name: Ship's boat
  crew: a pilot
  source: the Cepheus Engine SRD
  own_choices: scoops, and no processors
  tons: 30
  jump: 0
  thrust: 6
  tank: 1.2
  plant_fuel: 0.3
  scoops: true
  sensors_dm: -4

- name: Fighter
  crew: a pilot
  source: the Cepheus Engine SRD
  own_choices: naval service, no scoops or processors, and the fixed laser counting as a turret
  tons: 10
  jump: 0
  thrust: 6
  tank: 1.5
  plant_fuel: 0.375
  service: naval
  sensors_dm: -4
  mounts:
  - {name: Fixed mount, weapons: [pulse laser]}
  built_for:
  - [pilot, gunner]
