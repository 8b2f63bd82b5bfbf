# From damage to hits, where they land and whom they hurt.

# By the least damage left after sand, screens and armour. Each number is one location roll,
# which puts that many hits there.
hits:
  1: [1]
  5: [1, 1]
  9: [2]
  13: [1, 1, 1]
  17: [1, 1, 2]
  21: [2, 2]
  25: [3]
  29: [3, 1]
  33: [3, 2]
  37: [3, 2, 1]
  41: [3, 3]
# Past the table, a double for each full 6 points, and a single if 3 or more are left.
table_ends: 44
extra_double: 6
extra_single: 3

small_craft_under_tons: 100

# By 2D6. A ship takes external hits while it has hull left.
# From Cepheus Engine. That the first edition's book agrees is unverified.
locations:
  2: {external: hull, internal: structure, small_craft: hull}
  3: {external: sensors, internal: power plant, small_craft: power plant}
  4: {external: m-drive, internal: j-drive, small_craft: hold}
  5: {external: turret, internal: bay, small_craft: fuel}
  6: {external: hull, internal: structure, small_craft: hull}
  7: {external: armour, internal: crew, small_craft: armour}
  8: {external: hull, internal: structure, small_craft: hull}
  9: {external: fuel, internal: hold, small_craft: turret}
  10: {external: m-drive, internal: j-drive, small_craft: m-drive}
  11: {external: sensors, internal: power plant, small_craft: crew}
  12: {external: hull, internal: bridge, small_craft: bridge}

# What each of a system's three hits does, as the log tells it, and where hits go after that,
# or when the ship has no such system.
systems:
  turret: {hits: [its attacks take −2, disabled, destroyed], then: hull}
  bay: {hits: [its attacks take −2, disabled, destroyed], then: structure}
  j-drive: {hits: [the Engineer takes −2 to jump, disabled, destroyed], then: structure}
  m-drive: {hits: [Thrust is 1 lower, Thrust is halved, disabled], then: hull}
  power plant:
    hits: [damaged but working, leaking radiation, "destroyed, which disables the ship"]
    then: structure
  sensors:
    hits: [Sensors checks take −2, "disabled, with no attacks beyond Adjacent", destroyed]
    then: hull
  bridge:
    hits: [damaged but working, "disabled, with no piloting, sensors or jump", destroyed]
    then: structure
  fuel: {hits: [leaking, holed, tank destroyed], then: structure}
  hold: {hits: [some cargo lost, more cargo lost, destroyed with its cargo], then: structure}

thrust_lost_to_first_hit: 1
thrust_divisor_at_second_hit: 2
fuel_leak: 1D6              # tons an hour, from the first hit
fuel_lost: 1D6 x 10         # per cent, at the second
cargo_lost: 1D6 x 10        # per cent of what is left, at the first and the second

room_damage: 2D6            # to each person in a room that is hit

# By the least total of 2D6. Below the first row nobody is hurt.
crew_damage:
  5: {everyone: false, dice: 2D6}
  9: {everyone: false, dice: 4D6}
  11: {everyone: true, dice: 2D6}
  12: {everyone: true, dice: 4D6}
rads_per_point: 10          # a radiation hit gives the same dice times this, in rads
