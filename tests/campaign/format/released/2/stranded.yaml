# A Misjump campaign. You may edit it, but keep the closing line, '# End of campaign'.
misjump_campaign: 2
name: The Long Odds
date: 028-1105 21:53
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
  colour: '#a5b4fc'
- name: Rosa
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 8, EDU: 7, SOC: 6}
  skills:
    Pilot (spacecraft): 1
    Gunner (turret): 0
    Streetwise: 1
  armour: 3
  colour: '#fda4af'
- name: Nikki
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
  skills:
    Engineer (J-drive): 2
    Mechanic: 1
    Jack-of-All-Trades: 1
  armour: 3
  colour: '#fcd34d'
- name: Captain Oyelaran
  characteristics: {STR: 6, DEX: 6, END: 7, INT: 9, EDU: 10, SOC: 10}
  skills:
    Tactics (naval): 1
    Leadership: 2
    Astrogation: 0
    Broker: 1
  armour: 3
  colour: '#b592f7'
  asleep_in: low berth
- name: Tamsin
  characteristics: {STR: 5, DEX: 9, END: 6, INT: 8, EDU: 6, SOC: 8}
  skills:
    Merrow: 0
  wounds: {STR: 3}
  armour: 3
  presence: ashore
  colour: '#f0abfc'
- name: Brask
  characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
  skills:
    Gunner (turret): 2
    Mechanic: 0
    Vacc Suit: 1
  armour: 6
  colour: '#fdba74'
  asleep_in: low berth
- name: Juno
  characteristics: {STR: 7, DEX: 11, END: 7, INT: 7, EDU: 8, SOC: 5}
  skills:
    Gunner (turret): 1
    Engineer (M-drive): 1
    Gambler: 2
  armour: 4
  colour: '#67e8f9'
  asleep_in: low berth
- name: Doc Halloran
  characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
  skills:
    Medic: 2
    Science (biology): 1
  armour: 3
  colour: '#f0abfc'
  asleep_in: low berth
- name: Ondine Sarr
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 9, EDU: 11, SOC: 6}
  skills:
    Pilot (spacecraft): 2
    Astrogation: 1
  colour: '#bef264'
stations:
  astrogation: Rosa
  pilot: Captain Oyelaran
  engineer: Nikki
battle_roles:
  Brask:
  - {role: gunner, room: Dorsal turret}
  Captain Oyelaran:
  - {role: captain}
  Doc Halloran:
  - {role: medic, room: bridge}
  Juno:
  - {role: gunner, room: Ventral turret}
  Milford:
  - {role: sensors}
  Nikki:
  - {role: engineer, room: m-drive}
  Rosa:
  - {role: pilot}
  Tamsin:
  - {role: co-pilot}
ships:
- name: Long Odds
  design: Far trader
  tons: 200
  jump: 2
  thrust: 2
  tank: 41
  fuel: 0.964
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
  hex: '3234'
  spot: {site: deep space}
  maintained: 019-1105 20:56
aboard: Long Odds
counts_fuel_and_flights: true
survival:
  power: cold
  part_burnt: 6600000
  air_used: 89472
  without_life_support: 60
  efforts:
    at: 0,0 3234
    search_left: 8634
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
    notes: The article's example. Only ice can save them in time.
  - name: Hishkimesh
    jump:
      outcome: misdirected
      from: 0,0 1326
      to: 0,0 1326
      actual: 0,0 2028
      hours_in_jump: 162
      fuel_spent: true
      decreed: true
      placed: true
  fuel:
  - sector: [0, 0]
    hex: '2325'
    kind: comet
  planning:
    end: 1,0 0235
    waypoints: ['0,0 2028']
    avoid_red: true
    empty_hexes: true
    anomalies: true
    days_at_stops: 7
universe:
  worlds:
  - sector: [1, 0]
    hex: '0639'
    name: Nopa
    uwp: E200316-9
    remarks: [Lo, Va]
    pbg: '402'
    stars: A2 V
    importance: '-2'
    economy: 520-1
    culture: '6145'
    worlds: 8
    resource_units: -10
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  ship: Long Odds
- date: 017-1105 02:28
  ship: Long Odds
  event: {kind: flight, at: '0,0 1326', minutes: 3988, to: Wayfarer IV}
- date: 019-1105 20:56
  ship: Long Odds
  event: {kind: flight, at: '0,0 1326', minutes: 3988, to: Wayfarer}
- date: 019-1105 20:56
  ship: Long Odds
  event: {kind: maintenance, at: '0,0 1326'}
- date: 019-1105 20:56
  ship: Long Odds
  event: {kind: refuelling, at: '0,0 1326', tons: 0.197, source: refined, credits: 98}
- date: 021-1105 02:17
  ship: Long Odds
  jump:
    outcome: no_jump
    from: 0,0 1326
    to: 0,0 1324
    actual: 0,0 1326
    minutes_to_prepare: 90
    minutes_out: 231
    spot: {site: jump point}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Rosa) rolled 3 on 1D6 → 30 minutes
    Astrogation (Rosa) rolled 2 on 3D6 keeping the highest 2 with EDU +0, Untrained −3, 2 parsecs −2 against 4 → critical failure; untrained, so the mishap stands
    Pilot time (Captain Oyelaran) rolled 6 on 1D6 → 60 minutes
    Pilot (Captain Oyelaran) rolled 5 on 2D6 (2 3) with DEX +0, Untrained −3, 2 parsecs −2, Task chain −3 against 4 → critical failure; untrained, so the mishap stands
    Engineer time (Nikki) rolled 4 on 1D6 → 40 minutes
    Engineer (Nikki) rolled 7 on 2D6 (1 6) with EDU +1, Engineer +2, 2 parsecs −2, Task chain −3 against 4 → success, Effect +1
- date: 021-1105 02:47
  ship: Long Odds
  jump:
    outcome: misdirected
    from: 0,0 1326
    to: 0,0 1526
    actual: 0,0 3235
    minutes_to_prepare: 30
    hours_in_jump: 162
    fuel_spent: true
    rolled: {from: '0,0 1326', turn: 30, parsecs: 19, to: '0,0 3235'}
    decreed: true
    spot: {site: star's limit, bearing: 147}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Rosa) rolled 3 on 1D6 → 30 minutes
    Direction rolled 3 on 2D6 (2 1) → 30° to starboard
    Distance rolled 9 on 2D6 (6 3) → 4D6 parsecs
    Parsecs rolled 19 on 4D6 (6 6 6 1) → 19 parsecs
    Time in jump rolled 22 on 6D6 (5 5 1 1 5 5) → 162 hours
- date: 027-1105 20:47
  ship: Long Odds
  event: {kind: survival, what: slept, who: [Doc Halloran, Captain Oyelaran]}
- date: 028-1105 20:47
  ship: Long Odds
  event: {kind: survival, what: cold}
- date: 028-1105 20:47
  ship: Long Odds
  event: {kind: survival, what: slept, who: [Brask, Juno]}
- date: 028-1105 20:47
  ship: Long Odds
  event: {kind: battle, ship: Long Odds, ending: surrender, result: win, status: fighting, turns: 1, minutes: 6, encounter: The corsair at the gas giant, out_of_the_fight: {Magpie: surrendered}}
- date: 028-1105 20:53
  ship: Long Odds
  event: {kind: survival, what: cold}
# End of campaign
