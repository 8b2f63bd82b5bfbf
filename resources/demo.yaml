misjump_campaign: 1
name: The Long Odds
date: 014-1105 08:00
sectors:
- starter
rules:
  ruleset: mongoose
crew:
- name: Milford
  characteristics: {STR: 6, DEX: 7, END: 7, INT: 9, EDU: 10, SOC: 7}
  skills: {Astrogation: 1, Electronics (sensors): 2, Pilot (small craft): 0}
  armour: 3
- name: Rosa
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 8, EDU: 7, SOC: 6}
  skills: {Pilot (spacecraft): 1, Gunner (turret): 0, Streetwise: 1}
  armour: 3
- name: Nikki
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
  skills: {Engineer (J-drive): 2, Mechanic: 1, Jack-of-All-Trades: 1}
  armour: 3
- name: Captain Oyelaran
  characteristics: {STR: 6, DEX: 6, END: 7, INT: 9, EDU: 10, SOC: 10}
  skills: {Tactics (naval): 1, Leadership: 2, Astrogation: 0, Broker: 1}
  armour: 3
- name: Tamsin
  characteristics: {STR: 5, DEX: 9, END: 6, INT: 8, EDU: 6, SOC: 8}
  skills: {Pilot (spacecraft): 1, Steward: 1, Electronics (comms): 0}
  armour: 3
- name: Brask
  characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
  skills: {Gunner (turret): 2, Mechanic: 0, Vacc Suit: 1}
  armour: 6
- name: Juno
  characteristics: {STR: 7, DEX: 11, END: 7, INT: 7, EDU: 8, SOC: 5}
  skills: {Gunner (turret): 1, Engineer (M-drive): 1, Gambler: 2}
  armour: 4
- name: Doc Halloran
  characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
  skills: {Medic: 2, Science (biology): 1}
  armour: 3
stations:
  astrogation: Milford
  pilot: Rosa
  engineer: Nikki
battle_roles:
  Brask: [{role: gunner, room: Dorsal turret}]
  Captain Oyelaran: [{role: captain}]
  Doc Halloran: [{role: medic, room: bridge}]
  Juno: [{role: gunner, room: Ventral turret}]
  Milford: [{role: sensors}]
  Nikki: [{role: engineer, room: m-drive}]
  Rosa: [{role: pilot}]
  Tamsin: [{role: co-pilot}]
ships:
- name: Long Odds
  sector: [0, 0]
  hex: '1326'
  fuel: 41
  maintained: 012-1105 08:00
  design: Far trader
  tons: 200
  jump: 2
  thrust: 2
  tank: 41
  scoops: true
  processors: 2
  armour: 4
  sensors_dm: -2
  mounts:
  - {name: Dorsal turret, kind: turret, weapons: [beam laser, beam laser]}
  - {name: Ventral turret, kind: turret, weapons: [pulse laser, missile rack, sandcaster]}
  magazine: {missiles: 12, sand canisters: 20}
aboard: Long Odds
notes:
- sector: [0, 0]
  hex: '1427'
  secret: false
  text: Twelve tons of pump parts are due here by 030-1105.
- sector: [0, 0]
  hex: '1523'
  secret: true
  text: The quarantine is a cover. Something in the outer system answers hails in the crew's own voices.
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  ship: Long Odds
