misjump_campaign: 2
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
  plant_fuel: 0.25
  staterooms: 10
  low_berths: 6
  scoops: true
  processors: 2
  armour: 4
  sensors_dm: -2
  mounts:
  - {name: Dorsal turret, kind: turret, weapons: [beam laser, beam laser]}
  - {name: Ventral turret, kind: turret, weapons: [pulse laser, missile rack, sandcaster]}
  magazine: {missiles: 12, sand canisters: 20}
aboard: Long Odds
counts_fuel_and_flights: true
notes:
- sector: [0, 0]
  hex: '1427'
  secret: false
  text: Twelve tons of pump parts are due here by 030-1105.
- sector: [0, 0]
  hex: '1523'
  secret: true
  text: The quarantine is a cover. Something in the outer system answers hails in the crew's own voices.
encounters:
- name: The corsair at the gas giant
  notes: The Magpie carries more guns than any honest ship, and she wants the pump parts. Her
    captain hails once, then fires, and would sooner yield than die.
  enemy_plays_itself: true
  limit: {turns: 4}
  players_intent: {goal: drive off, runs: hull gone, yields: half structure gone}
  ships:
  - side: Enemy
    range: medium
    ship:
      name: Magpie
      fuel: 44
      design: Light corsair
      tons: 200
      jump: 2
      thrust: 2
      tank: 44
      armour: 1
      scoops: true
      mounts:
      - {name: Bow turret, kind: turret, weapons: [beam laser, beam laser, beam laser]}
      - {name: Stern turret, kind: turret, weapons: [beam laser, missile rack, missile rack]}
      magazine: {missiles: 12}
    brief: {first: 2, second: 1, gunner: 1, dex: 8, engineer: 0}
    intent: {goal: disable and board, runs: structure damaged, yields: half structure gone}
- name: A call for help
  notes: A raider and her fighter have run down the mail scout Patience. The raider has a full crew,
    who take wounds and dodge as the players do.
  enemy_plays_itself: true
  players_intent: {goal: drive off, runs: hull gone, yields: half structure gone}
  ships:
  - side: Enemy
    range: medium
    ship:
      name: Red Ledger
      fuel: 66
      design: Raider
      tons: 300
      jump: 2
      thrust: 3
      tank: 66
      scoops: true
      armour: 2
      mounts:
      - {name: Top turret, kind: turret, weapons: [beam laser, beam laser, sandcaster]}
      - {name: Keel turret, kind: turret, weapons: [beam laser, missile rack, missile rack]}
      magazine: {smart missiles: 8, sand canisters: 6}
    crew:
    - name: Captain Voss
      characteristics: {STR: 7, DEX: 8, END: 8, INT: 9, EDU: 9, SOC: 5}
      skills: {Tactics (naval): 1, Leadership: 1, Sensors: 2}
      armour: 4
    - name: Ibbet
      characteristics: {STR: 6, DEX: 10, END: 7, INT: 7, EDU: 6, SOC: 4}
      skills: {Pilot (spacecraft): 2}
      armour: 3
    - name: Corrigan
      characteristics: {STR: 9, DEX: 9, END: 9, INT: 6, EDU: 5, SOC: 3}
      skills: {Gunner (turret): 1}
      armour: 4
    - name: Little Sef
      characteristics: {STR: 10, DEX: 8, END: 8, INT: 7, EDU: 6, SOC: 4}
      skills: {Gunner (turret): 2}
      armour: 4
    - name: Marguerite
      characteristics: {STR: 6, DEX: 7, END: 8, INT: 9, EDU: 9, SOC: 6}
      skills: {Mechanic: 1, Engineer (M-drive): 1}
      armour: 3
    battle_roles:
      Captain Voss: [{role: captain}, {role: sensors}]
      Corrigan: [{role: gunner, room: Top turret}]
      Ibbet: [{role: pilot}, {role: co-pilot}]
      Little Sef: [{role: gunner, room: Keel turret}]
      Marguerite: [{role: engineer, room: m-drive}]
    intent: {goal: destroy, runs: hull gone, yields: half structure gone}
  - side: Enemy
    range: short
    ship:
      name: Gnat
      fuel: 1.5
      design: Fighter
      tons: 10
      jump: 0
      thrust: 6
      tank: 1.5
      sensors_dm: -4
      mounts:
      - {name: Fixed mount, kind: turret, weapons: [pulse laser]}
      built_for:
      - [pilot, gunner]
    brief: {first: 1, second: 0, gunner: 1, dex: 9}
    intent: {goal: destroy, runs: damaged}
  - side: Players
    range: medium
    ship:
      name: Patience
      fuel: 23
      design: Scout
      tons: 100
      jump: 2
      thrust: 2
      tank: 23
      service: scout
      armour: 4
      mounts:
      - {name: Turret, kind: turret, weapons: [beam laser]}
    brief: {first: 0, second: 1, gunner: 0, dex: 7, engineer: 1}
    intent: {goal: drive off, runs: hull gone}
  ranges:
  - {between: [Gnat, Patience], range: short}
plans:
  misjumps:
  - name: The Goofy Holler
    notes: The article's example. Only ice can save them in time.
    jump:
      outcome: misdirected
      from: 0,0 1326
      to: 0,0 1427
      actual: 1,0 0839
      hours_in_jump: 168
      fuel_spent: true
      rolled: {from: '0,0 1326', turn: -30, parsecs: 27, to: '1,0 0839'}
      decreed: true
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  ship: Long Odds
