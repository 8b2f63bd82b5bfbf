# Figures only: Mongoose's second edition is not open content.
name: Mongoose 2nd edition
description: >-
  By the book, with the 2022 task chain. The Astrogator plots and the Engineer makes the jump,
  each against 4. The Engineer has no second try.

procedure: by-the-book
dice: 2D6
targets: {astrogation: 4, engineer: 4}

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
    minutes: 1D6 x 10

# Only a plot that succeeds is used, so the chain needs no row below 0.
task_chain:
  - {effect: 0, dm: 1}
  - {effect: 1, dm: 2}
  - {effect: 6, dm: 3}
least_for: {arrived: 0, late: -1, inaccurate: -2}   # the Engineer's Effect; any lower is a misjump

modifiers:
  each_parsec: -1            # on the plot; the rest are on the Engineer's check
  each_month_overdue: -1
  unrefined_fuel: -2
  inside_100_diameters: -4
  inside_10_diameters: -4    # in all: these rules have no inner band
  damaged_drive: -2          # a ruling, to agree with ship combat
  untrained: -3

empty_hexes_allowed: true
longest_jump: 6
drive_hits_to_disable: 2
days_between_maintenance: 28
fuel_per_parsec: 0.1
hours_in_jump: 148 + 6D6
days_late: 1D6
inaccurate_diameters: 1D6 x 100

# 1D6 x 1D6 parsecs along a random hexside.
misjump:
  method: scatter
  parsecs:
    dice: 1D6
    rows: {1: 1D6, 2: 1D6 x 2, 3: 1D6 x 3, 4: 1D6 x 4, 5: 1D6 x 5, 6: 1D6 x 6}

revival: mongoose-2e
