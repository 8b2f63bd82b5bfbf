extends: mongoose
name: Classic Traveller
description: One throw of 2D6 and no stations. 13 or more is a misjump of up to 36 parsecs; 16 or more is a disaster.

procedure: single-throw
single_throw: {dice: 2D6, misdirected_from: 13, disaster_from: 16}

# High is bad here, so the hazards are pluses.
modifiers:
  each_parsec: 0
  each_month_overdue: 0
  unrefined_fuel: 1
  inside_100_diameters: 5
  inside_10_diameters: 15
  naval_ship: -1
  scout_ship: -2

# The distance has two second-hand sources, and the weeks one.
misjump:
  method: scatter
  parsecs:
    dice: 1D6
    rows: {1: 1D6, 2: 2D6, 3: 3D6, 4: 4D6, 5: 5D6, 6: 6D6}
  weeks: 1D6
