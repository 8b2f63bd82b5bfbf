extends: interstellar-wars
name: Thursday rules
hours_in_jump: 148 + 6D6
modifiers:
  unrefined_fuel: -1
misjump:
  turn:
    rows: {8: 120}
options:
  long_jump: true
revival: cepheus
astrogation_mishap:
  rows:
    6: {hex: destination, place: other_body, where: over the wrong world}
