# Every figure that a jump uses. To change one, write a house-rules file that extends this.
name: Freelance Traveller house rule
description: >-
  Three stations roll 2D6 against 4. The article's house rule for Mongoose Traveller
  (November/December 2021), not either rulebook's own procedure.

# "stations", "single-throw" as in classic.yaml, or "by-the-book" as in mongoose-1e.yaml.
procedure: stations

check:
  style: roll-over
  dice: 2D6
  target: 4
  critical_dice: 2      # dice showing this or less always fail critically
  critical_effect: -6   # and so does this Effect or worse

# Each of the listed specialities gives its full level. Any other counts as level 0.
stations:
  astrogation:
    title: Astrogation
    skill: Astrogation
    other_skill_names: [Navigation]
    characteristic: EDU
    minutes: 1D6 x 10
  pilot:
    title: Pilot
    skill: Pilot
    specialities: [spacecraft, capital ships]
    characteristic: DEX
    minutes: 1D6 x 10
  engineer:
    title: Engineer
    skill: Engineer
    specialities: [J-drive]
    characteristic: EDU
    minutes: 1D6 x 10

modifiers:
  each_parsec: -1
  each_month_overdue: -1
  unrefined_fuel: -2
  inside_100_diameters: -4
  inside_10_diameters: -8   # in all, not on top of the line above
  each_failed_attempt: -1
  damaged_drive: -2         # the Engineer alone
  untrained: -3
  naval_ship: 0
  scout_ship: 0

# What Astrogation's Effect gives the Pilot and the Engineer. A row holds from its Effect
# up to the next row's, and the first also covers anything worse. [] means no chain.
task_chain:
  - {effect: -6, dm: -3}
  - {effect: -5, dm: -2}
  - {effect: -1, dm: -1}
  - {effect: 0, dm: 0}
  - {effect: 1, dm: 1}
  - {effect: 6, dm: 2}

anyone_may_catch: false     # false: only a trained operator may
empty_hexes_allowed: true   # as a destination
longest_jump: 6             # when no ship is named
drive_hits_to_disable: 2
days_between_maintenance: 28
fuel_per_parsec: 0.1        # share of the hull's tonnage
hours_in_jump: 140 + 6D6    # the article's figure; the Mongoose book has 148 + 6D6

# Used with the long_jump option, when the Engineer's catch misses by this margin or more.
long_jump: {margin: 2, days: 1D6}

engineer_mishap:
  dice: 1D6
  rows: {1: no_jump, 2: no_jump, 3: failed_jump, 4: failed_jump, 5: misdirected, 6: misdirected}

astrogation_mishap:
  dice: 1D6
  rows:
    1: {hex: origin, place: rock, where: beside a stray planetoid or comet}
    2: {hex: destination, place: other_body, where: at the wrong planet or gas giant}
    3: {hex: destination, place: other_body, where: at the wrong planet or gas giant}
    4: {hex: destination, place: stars_limit, where: somewhere on the star's 100-diameter limit}
    5: {hex: destination, place: stars_limit, where: somewhere on the star's 100-diameter limit}
    6: {hex: destination, place: stars_limit, where: somewhere on the star's 100-diameter limit}

misjump:
  # "rotation" turns the intended course; "scatter" picks a hexside, as in classic.yaml.
  method: rotation
  # Degrees in steps of 30. Plus is starboard (clockwise on the map), minus is port.
  turn:
    dice: 2D6
    rows: {2: 0, 3: 30, 4: -30, 5: 30, 6: -30, 7: 60, 8: 180, 9: -60, 10: -60, 11: 30, 12: 60}
  # A second throw picks the dice that give the parsecs. Halves round up.
  parsecs:
    dice: 2D6
    rows:
      {2: 1D6 / 2, 3: 1D6, 4: 1D6, 5: 2D6, 6: 2D6, 7: 3D6, 8: 3D6, 9: 4D6, 10: 3D6, 11: 5D6, 12: 5D6}

options:
  rushed: false          # a plain failure also leaves a mishap pending
  long_jump: false
  measure_from: origin   # or destination: where a misjump's parsecs are counted from
  land_at: exact_hex     # or nearest_system
