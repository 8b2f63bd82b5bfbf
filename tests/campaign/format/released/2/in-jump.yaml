# A Misjump campaign. You may edit it, but keep the closing line, '# End of campaign'.
misjump_campaign: 2
name: The Long Odds
date: 014-1105 20:03
sectors: [starter]
rules:
  ruleset: mongoose
crew:
- name: Milford
  characteristics: {STR: 6, DEX: 7, END: 7, INT: 9, EDU: 10, SOC: 7}
  skills:
    Astrogation: 1
    Electronics (sensors): 2
    Pilot (small craft): 0
  armour: 3
- name: Rosa
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 8, EDU: 7, SOC: 6}
  skills:
    Pilot (spacecraft): 1
    Gunner (turret): 0
    Streetwise: 1
  armour: 3
- name: Nikki
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
  skills:
    Engineer (J-drive): 2
    Mechanic: 1
    Jack-of-All-Trades: 1
  armour: 3
  asleep_in: low berth
- name: Captain Oyelaran
  characteristics: {STR: 6, DEX: 6, END: 7, INT: 9, EDU: 10, SOC: 10}
  skills:
    Tactics (naval): 1
    Leadership: 2
    Astrogation: 0
    Broker: 1
  armour: 3
  asleep_in: low berth
- name: Tamsin
  characteristics: {STR: 5, DEX: 9, END: 6, INT: 8, EDU: 6, SOC: 8}
  skills:
    Pilot (spacecraft): 1
    Steward: 1
    Electronics (comms): 0
  armour: 3
  asleep_in: low berth
- name: Brask
  characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
  skills:
    Gunner (turret): 2
    Mechanic: 0
    Vacc Suit: 1
  armour: 6
  asleep_in: low berth
- name: Juno
  characteristics: {STR: 7, DEX: 11, END: 7, INT: 7, EDU: 8, SOC: 5}
  skills:
    Gunner (turret): 1
    Engineer (M-drive): 1
    Gambler: 2
  armour: 4
  asleep_in: low berth
- name: Doc Halloran
  characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
  skills:
    Medic: 2
    Science (biology): 1
  armour: 3
stations:
  astrogation: Milford
  pilot: Rosa
  engineer: Nikki
battle_roles:
  Milford:
  - {role: sensors}
  Rosa:
  - {role: pilot}
  Captain Oyelaran:
  - {role: captain}
  Tamsin:
  - {role: co-pilot}
  Brask:
  - {role: gunner, room: Dorsal turret}
  Juno:
  - {role: gunner, room: Ventral turret}
  Doc Halloran:
  - {role: medic}
ships:
- name: Long Odds
  design: Far trader
  tons: 200
  jump: 2
  thrust: 2
  tank: 41
  fuel: 0.994
  scoops: true
  processors: 2
  plant_fuel: 0.25
  staterooms: 10
  low_berths: 6
  armour: 4
  sensors_dm: -2
  mounts:
  - {name: Dorsal turret, weapons: [beam laser, beam laser]}
  - {name: Ventral turret, weapons: [pulse laser, missile rack, sandcaster]}
  magazine: {missiles: 12, sand canisters: 20}
  sector: [0, 0]
  hex: '1326'
  spot: {site: jump point}
  maintained: 012-1105 08:00
aboard: Long Odds
transit:
  entry:
    date: 014-1105 20:03
    ship: Long Odds
    jump:
      outcome: misdirected
      from: 0,0 1326
      to: 0,0 1427
      actual: 0,0 1728
      minutes_to_prepare: 30
      hours_in_jump: 164
      fuel_spent: true
      rolled: {from: '0,0 1326', turn: -30, parsecs: 4, to: '0,0 1728'}
      decreed: true
      minutes_out: 231
      spot: {site: star's limit, bearing: 256}
    rules: Freelance Traveller house rule
    rolls: |-
      Astrogation time (Milford) rolled 3 on 1D6 → 30 minutes
      Direction rolled 6 on 2D6 (2 4) → 30° to port
      Distance rolled 4 on 2D6 (1 3) → 1D6 parsecs
      Parsecs rolled 4 on 1D6 → 4 parsecs
      Time in jump rolled 24 on 6D6 (4 6 1 1 6 6) → 164 hours
  stage: in jump
counts_fuel_and_flights: true
survival:
  part_burnt: 4770000
  air_used: 783
  revival:
    names: [Captain Oyelaran]
    failed: true
    rolls: ['Revive Captain Oyelaran: Doc Halloran rolls 5, Medic +2, Sleeper''s END +0, Referee −1, against 8: Effect −2']
notes:
- sector: [0, 0]
  hex: '1427'
  text: Twelve tons of pump parts are due here by 030-1105.
  secret: false
- sector: [0, 0]
  hex: '1523'
  text: The quarantine is a cover. Something in the outer system answers hails in the crew's own voices.
  secret: true
encounters:
- name: The corsair at the gas giant
  ships:
  - ship:
      name: Magpie
      design: Light corsair
      tons: 200
      jump: 2
      thrust: 2
      tank: 44
      fuel: 44
      scoops: true
      armour: 1
      mounts:
      - {name: Bow turret, weapons: [beam laser, beam laser, beam laser]}
      - {name: Stern turret, weapons: [beam laser, missile rack, missile rack]}
      magazine: {missiles: 12}
    side: Enemy
    range: medium
    brief: {first: 2, second: 1, dex: 8, engineer: 0}
    intent: {goal: disable and board, runs: structure damaged, yields: half structure gone}
  notes: The Magpie carries more guns than any honest ship, and she wants the pump parts. Her captain hails once, then fires, and would sooner yield than die.
  limit: {turns: 4}
  players_intent: {goal: drive off, runs: hull gone, yields: half structure gone}
- name: A call for help
  ships:
  - ship:
      name: Red Ledger
      design: Raider
      tons: 300
      jump: 2
      thrust: 3
      tank: 66
      fuel: 66
      scoops: true
      armour: 2
      mounts:
      - {name: Top turret, weapons: [beam laser, beam laser, sandcaster]}
      - {name: Keel turret, weapons: [beam laser, missile rack, missile rack]}
      magazine: {smart missiles: 8, sand canisters: 6}
    side: Enemy
    range: medium
    crew:
    - name: Captain Voss
      characteristics: {STR: 7, DEX: 8, END: 8, INT: 9, EDU: 9, SOC: 5}
      skills:
        Tactics (naval): 1
        Leadership: 1
        Sensors: 2
      armour: 4
    - name: Ibbet
      characteristics: {STR: 6, DEX: 10, END: 7, INT: 7, EDU: 6, SOC: 4}
      skills:
        Pilot (spacecraft): 2
      armour: 3
    - name: Corrigan
      characteristics: {STR: 9, DEX: 9, END: 9, INT: 6, EDU: 5, SOC: 3}
      skills:
        Gunner (turret): 1
      armour: 4
    - name: Little Sef
      characteristics: {STR: 10, DEX: 8, END: 8, INT: 7, EDU: 6, SOC: 4}
      skills:
        Gunner (turret): 2
      armour: 4
    - name: Marguerite
      characteristics: {STR: 6, DEX: 7, END: 8, INT: 9, EDU: 9, SOC: 6}
      skills:
        Mechanic: 1
        Engineer (M-drive): 1
      armour: 3
    battle_roles:
      Captain Voss:
      - {role: captain}
      - {role: sensors}
      Corrigan:
      - {role: gunner, room: Top turret}
      Ibbet:
      - {role: pilot}
      - {role: co-pilot}
      Little Sef:
      - {role: gunner, room: Keel turret}
      Marguerite:
      - {role: engineer, room: m-drive}
    intent: {goal: destroy, runs: hull gone, yields: half structure gone}
  - ship:
      name: Gnat
      design: Fighter
      tons: 10
      jump: 0
      thrust: 6
      tank: 1.5
      fuel: 1.5
      sensors_dm: -4
      mounts:
      - {name: Fixed mount, weapons: [pulse laser]}
      built_for:
      - [gunner, pilot]
    side: Enemy
    range: short
    brief: {first: 1, second: 0, dex: 9}
    intent: {goal: destroy, runs: damaged}
  - ship:
      name: Patience
      design: Scout
      tons: 100
      jump: 2
      thrust: 2
      tank: 23
      fuel: 23
      service: scout
      armour: 4
      mounts:
      - {name: Turret, weapons: [beam laser]}
    side: Players
    range: medium
    brief: {first: 0, second: 1, gunner: 0, engineer: 1}
    intent: {goal: drive off, runs: hull gone}
  notes: A raider and her fighter have run down the mail scout Patience. The raider has a full crew, who take wounds and dodge as the players do.
  ranges:
  - {between: [Gnat, Patience], range: short}
  players_intent: {goal: drive off, runs: hull gone, yields: half structure gone}
plans:
  misjumps:
  - name: The Goofy Holler
    jump:
      outcome: misdirected
      from: 0,0 1326
      to: 0,0 1427
      actual: 1,0 0839
      hours_in_jump: 168
      fuel_spent: true
      rolled: {from: '0,0 1326', turn: -30, parsecs: 27, to: '1,0 0839'}
      decreed: true
    notes: '1427'
  - name: Rosa
    jump:
      outcome: misdirected
      from: 0,0 1326
      to: 0,0 1125
      actual: 1,0 0839
      minutes_to_prepare: 30
      hours_in_jump: 164
      fuel_spent: true
      decreed: true
      placed: true
      minutes_out: 231
      spot: {site: deep space}
  - name: Ahrabad
    jump:
      outcome: misdirected
      from: 0,0 1326
      to: 0,0 1326
      actual: 0,0 1827
      hours_in_jump: 162
      fuel_spent: true
      decreed: true
      placed: true
  armed: The Goofy Holler
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  ship: Long Odds
- date: 014-1105 08:00
  ship: Long Odds
  event: {kind: survival, what: slept, who: [Nikki, Captain Oyelaran, Tamsin, Brask, Juno]}
- date: 014-1105 11:51
  ship: Long Odds
  event: {kind: flight, at: '0,0 1326', minutes: 231, to: the jump point of Wayfarer}
- date: 014-1105 15:42
  ship: Long Odds
  event: {kind: flight, at: '0,0 1326', minutes: 231, to: Wayfarer}
- date: 014-1105 15:42
  ship: Long Odds
  event: {kind: refuelling, at: '0,0 1326', tons: 0.011, source: refined, credits: 6}
# End of campaign
