# Ranges, weapons and defences.

# What it takes to leave each band, either way.
thrust_to_leave: {adjacent: 1, close: 1, short: 2, medium: 5, long: 10, very long: 25, distant: 50}
# A missile's flight time. None can be launched at a band without one.
missile_turns: {short: 1, medium: 1, long: 2, very long: 5, distant: 10}

# "range" gives the DM at each band where the weapon can fire. These may be true:
#   laser      can stand point defence in a turret, and meets reflec
#   sand       is weakened by sand
#   radiation  also causes a radiation crew hit, with the target's armour as a negative DM
#   meson      ignores armour, for radiation too, and always strikes inside the hull
# "screen" is the screen that works against it.
beams:
  pulse laser:
    damage: 1D6
    range: {adjacent: -1, close: -1, short: 0, medium: -1, long: -2, very long: -3}
    laser: true
    sand: true
  beam laser:
    damage: 2D6
    range: {adjacent: -2, close: -1, short: -1, medium: 0, long: -1, very long: -1, distant: -2}
    laser: true
    sand: true
  particle beam:
    damage: 3D6
    bay_damage: 6D6
    range: {adjacent: -3, close: -2, short: -1, medium: -1, long: 0, very long: -1, distant: -1}
    sand: true
    radiation: true
  fusion gun:
    damage: 5D6
    range: {adjacent: -2, close: -2, short: -1, medium: 0, long: -1, very long: -1, distant: -2}
    sand: true
    radiation: true
    screen: nuclear damper
  meson gun:
    damage: 5D6
    range: {adjacent: -4, close: -3, short: -2, medium: -1, long: 0, very long: -1, distant: -2}
    meson: true
    radiation: true
    screen: meson screen
  sandcaster:
    damage: 1
    range: {adjacent: -2, close: 0, short: -2}

# Damage is from Cepheus Engine. That the first edition's book agrees is unverified.
missiles:
  missiles: {damage: 1D6}
  smart missiles: {damage: 1D6}
  nuclear missiles: {damage: 2D6, radiation: true, screen: nuclear damper}

missiles_per_rack: {turret: 1, bay: 12}

# What a missile needs on arrival, by the least Effect of its launch. The first row also covers
# anything worse.
missile_needs: {-6: 11, -5: 10, -1: 9, 0: 8, 1: 7, 6: 6}
smart_missile_needs: 8
smart_missile_turns: 10     # one that misses this long after its launch is lost

sand_stops: 1D6             # of each beam
screen_stops: 2D6           # plus Gunner (screens)
reflec_armour: 3            # against lasers
