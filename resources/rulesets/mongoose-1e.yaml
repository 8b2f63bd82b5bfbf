# From the Traveller System Reference Document, which is Open Game Content.
name: Mongoose 1st edition
description: >-
  By the book. The Astrogator plots against 4, the Engineer diverts power against 8, and that
  Effect goes on a plain 2D6: 8 or more is accurate, and 0 or less a misjump.

procedure: by-the-book
dice: 2D6
targets: {astrogation: 4, engineer: 8}

stations:
  astrogation:
    title: Astrogation
    skill: Astrogation
    other_skill_names: [Navigation]
    characteristic: EDU
    minutes: 1D6 x 10
  engineer:
    title: Engineer
    skill: Engineer
    specialities: [J-drive]
    characteristic: EDU
    minutes: 1D6 x 10 / 60   # 10 to 60 seconds; the calendar counts whole minutes

jump_roll: 2D6
least_for: {arrived: 8, inaccurate: 1}   # any lower is a misjump
ready_plot: {each_month_old: 0}          # a plot may be made in advance

modifiers:
  each_parsec: -1            # on the plot
  damaged_drive: -2          # on the Engineer's check
  each_drive_hit: -2         # this and the next three are on the jump roll
  unrefined_fuel: -2
  inside_100_diameters: -8
  inside_10_diameters: -8    # in all: these rules have no inner band
  untrained: -3

empty_hexes_allowed: true
longest_jump: 6
drive_hits_to_disable: 2
days_between_maintenance: 28
fuel_per_parsec: 0.1
hours_in_jump: 148 + 6D6
inaccurate_days: 1D6         # the flight in; Cepheus's figure, since this edition gives none

# 1D6 x 1D6 parsecs along a random hexside.
misjump:
  method: scatter
  parsecs:
    dice: 1D6
    rows: {1: 1D6, 2: 1D6 x 2, 3: 1D6 x 3, 4: 1D6 x 4, 5: 1D6 x 5, 6: 1D6 x 6}
