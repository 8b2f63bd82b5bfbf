# What the crew rolls in a battle, and what happens to them. Mongoose Traveller, first edition.
edition: Mongoose Traveller, first edition

dice: 2D6
target: 8
untrained: -3
minutes_per_turn: 6
drawn_after_turns: 100
brief_repairs_every: 2      # an enemy in brief repairs on turns that divide by this

# A ship that runs by her goal is gone after so many turns:
turns_to_get_away: 3        # in a row, each opening the range from every enemy
turns_to_jump_away: 5       # if she is by then clear of the limit
fuel_to_jump_away: 0.1      # what that takes, as a share of her tonnage
hurried_jump_dm: -2         # on a jump station's roll that is made before its time is up

# Of a check that the referee calls for.
difficulties:
  {simple: 6, easy: 4, routine: 2, average: 0, difficult: -2, very difficult: -4, formidable: -6}

# What one check's Effect gives the check that it helps. A row holds from its Effect up to the
# next row's, and the first also covers anything worse.
task_chain:
  - {effect: -6, dm: -3}
  - {effect: -5, dm: -2}
  - {effect: -1, dm: -1}
  - {effect: 0, dm: 0}
  - {effect: 1, dm: 1}
  - {effect: 6, dm: 2}

# The best of the skills listed counts. Each speciality listed gives its full level, and any
# other gives level 0. Second-edition names stand beside the first edition's.
tasks:
  tactics: {characteristic: EDU, skills: {Tactics: [naval]}}
  leadership: {characteristic: SOC, skills: {Leadership: []}}
  pilot: {characteristic: DEX, skills: {Pilot: [spacecraft, capital ships]}}
  pilot small craft: {characteristic: DEX, skills: {Pilot: [small craft]}}
  repair: {characteristic: EDU, skills: {Mechanic: []}}
  push: {characteristic: EDU, skills: {Engineer: [M-drive]}}
  turret: {characteristic: DEX, skills: {Gunner: [turret]}}
  bay: {characteristic: DEX, skills: {Gunner: [capital weapons, capital, bay]}}
  screens: {characteristic: DEX, skills: {Gunner: [screens]}}   # only the skill is used
  first aid: {characteristic: INT, skills: {Medic: []}}
  lock: {characteristic: INT, skills: {Sensors: [], Electronics: [sensors]}}
  jam: {characteristic: EDU, skills: {Sensors: [], Electronics: [sensors]}}

# Each DM, under the name that the screen and the log give it.
modifiers:
  most_thrust: {name: Most Thrust, dm: 1}                 # initiative; not when tied
  extra_role: {name: Extra role, dm: -1}                  # for each
  docking_resisted: {name: Docking resisted, dm: -2}
  dodged: {name: Dodged, dm: -2}
  second_hit: {name: Two hits, dm: -2}                    # repairs
  pushing: {name: Pushing the drive, dm: -2}              # both rolls
  own_patient: {name: Treating oneself, dm: -2}
  locked_on: {name: Sensor lock, dm: 1}
  jammed: {name: Jammed, dm: -1}
  stealth: {name: Stealth, dm: -4}                        # locking on
  jamming_missiles: {name: Smart missiles, dm: -2}
  further_missile: {name: Missiles already stopped, dm: -1}   # for each, by jamming or laser
  failed_waking: {name: Earlier tries, dm: 1}             # for each
  damaged_mount: {name: Damaged mount, dm: -2}            # its attacks
  damaged_sensors: {name: Damaged sensors, dm: -2}
  disabled_bridge: {name: Bridge disabled, dm: -2}        # attacks

# Points restored for each point of Effect, by how many turns ago the wound was taken.
first_aid:
  - {within_turns: 1, times: 2}
  - {within_turns: 10, times: 1}

# END lost for good from so many rads. From Cepheus Engine: the first edition's SRD has no table.
radiation_sickness: {100: 1, 200: 3, 600: 6, 1000: 10}
