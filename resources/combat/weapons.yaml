# Ranges, weapons and defences.

# "thrust" is what it takes to leave the band, either way. "missile_turns" is the flight time;
# no missile can be launched at a band without one.
bands:
  adjacent: {thrust: 1}
  close: {thrust: 1}
  short: {thrust: 2, missile_turns: 1}
  medium: {thrust: 5, missile_turns: 1}
  long: {thrust: 10, missile_turns: 2}
  very long: {thrust: 25, missile_turns: 5}
  distant: {thrust: 50, missile_turns: 10}

# "range" gives the DM at each band from adjacent to distant; x cannot fire. "traits" may hold:
#   laser      can stand point defence in a turret, and meets reflec
#   sand       is weakened by sand
#   radiation  also causes a radiation crew hit, with the target's armour as a negative DM
#   meson      ignores armour, for radiation too, and always strikes inside the hull
# "screen" is the screen that works against it.
beams:
  pulse laser: {damage: 1D6, range: [-1, -1, 0, -1, -2, -3, x], traits: [laser, sand]}
  beam laser: {damage: 2D6, range: [-2, -1, -1, 0, -1, -1, -2], traits: [laser, sand]}
  particle beam:
    damage: 3D6
    bay_damage: 6D6
    range: [-3, -2, -1, -1, 0, -1, -1]
    traits: [sand, radiation]
  fusion gun:
    damage: 5D6
    range: [-2, -2, -1, 0, -1, -1, -2]
    traits: [sand, radiation]
    screen: nuclear damper
  meson gun:
    damage: 5D6
    range: [-4, -3, -2, -1, 0, -1, -2]
    traits: [meson, radiation]
    screen: meson screen
  sandcaster: {damage: 1, range: [-2, 0, -2, x, x, x, x]}

# Damage is from Cepheus Engine. That the first edition's book agrees is unverified.
missiles:
  missiles: {damage: 1D6}
  smart missiles: {damage: 1D6}
  nuclear missiles: {damage: 2D6, traits: [radiation], screen: nuclear damper}

missiles_per_rack: {turret: 1, bay: 12}

# What a missile needs on arrival, by the least Effect of its launch. The first row also covers
# anything worse.
missile_needs: {-6: 11, -5: 10, -1: 9, 0: 8, 1: 7, 6: 6}
smart_missile_needs: 8
smart_missile_turns: 10     # one that misses this long after its launch is lost

sand_stops: 1D6             # of each beam
screen_stops: 2D6           # plus Gunner (screens)
reflec_armour: 3            # against lasers
