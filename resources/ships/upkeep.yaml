# Power, air and being stranded. docs/ships.md says which of these are Misjump's own rulings.

# A ship whose plant is not given, and that has no preset's design, carries so many weeks of
# power beside the fuel for one full jump.
weeks_beside_a_jump: 4
jump_fuel: 0.1            # of the ship's tonnage, for each parsec
least_plant_fuel: 0.25    # tons a week

burns: {normal: 1, low: 0.5, cold: 0.01}  # shares of the plant's fuel

person_hours_a_stateroom: 5000
days_without_power: 14    # that the air lasts, and the low berths
damage_without_air: 1D6   # a minute
emergency_berth_holds: 4

search_days: 7
search: {skills: {Sensors: [], Electronics: [sensors]}, characteristic: INT, target: 10}
damaged_sensors_dm: -2
au_to_ice: 1D6

years_a_parsec: 3.26
days_a_rescuers_jump: 7
rescuers_jump: 2
rescuers_medic: 2
km_a_second_from_a_week_at_1g: 6048

# A ruleset's `revival` names one of these. A failure kills.
revivals:
  mongoose-1e:
    medic: {skills: {Medic: []}, target: 8}
    adds_sleepers: END
  mongoose-2e:
    medic: {skills: {Medic: []}, characteristic: INT, target: 6}
    emergency_dm: -1
    minutes: 1D6 x 10
  cepheus:
    medic: {skills: {Medic: []}, characteristic: EDU, target: 6}  # only an aid
    sleeper: {characteristic: END, target: 4}
