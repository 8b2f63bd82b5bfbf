# A Misjump campaign. You may edit it, but keep the closing line, '# End of campaign'.
misjump_campaign: 2
name: The Long Odds
date: 114-1105 01:25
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
- name: Captain Oyelaran
  characteristics: {STR: 6, DEX: 6, END: 7, INT: 9, EDU: 10, SOC: 10}
  skills:
    Tactics (naval): 1
    Leadership: 2
    Astrogation: 0
    Broker: 1
  armour: 3
- name: Tamsin
  characteristics: {STR: 5, DEX: 9, END: 6, INT: 8, EDU: 6, SOC: 8}
  skills:
    Pilot (spacecraft): 1
    Steward: 1
    Electronics (comms): 0
  armour: 3
- name: Brask
  characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
  skills:
    Gunner (turret): 2
    Mechanic: 0
    Vacc Suit: 1
  armour: 6
- name: Juno
  characteristics: {STR: 7, DEX: 11, END: 7, INT: 7, EDU: 8, SOC: 5}
  skills:
    Gunner (turret): 1
    Engineer (M-drive): 1
    Gambler: 2
  armour: 4
- name: Doc Halloran
  characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
  skills:
    Medic: 2
    Science (biology): 1
  armour: 3
- name: Merchant 3rd Officer Odalys Fenn
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
  skills:
    Medic: 1
    Navigation: 2
    Pilot: 1
stations:
  astrogation: Merchant 3rd Officer Odalys Fenn
  pilot: Rosa
  engineer: Nikki
battle_roles:
  Captain Oyelaran:
  - {role: captain}
  Doc Halloran:
  - {role: medic, room: bridge}
  Milford:
  - {role: sensors}
  Nikki:
  - {role: engineer, room: m-drive}
  Rosa:
  - {role: pilot}
  Tamsin:
  - {role: co-pilot}
ships:
- name: Scout
  design: Scout
  tons: 100
  jump: 2
  thrust: 2
  tank: 23
  fuel: 23
  scoops: true
  processors: 2
  plant_fuel: 0.25
  staterooms: 4
  service: scout
  armour: 4
  mounts:
  - {name: Turret}
  built_for:
  - [captain, pilot]
  - [captain, co-pilot]
  - [captain, gunner]
  - [captain, sensors]
  - [co-pilot, pilot]
  - [gunner, pilot]
  - [pilot, sensors]
  - [co-pilot, gunner]
  - [co-pilot, sensors]
  - [gunner, sensors]
  sector: [0, 0]
  hex: '2719'
  spot: {site: deep space}
  maintained: 014-1105 08:00
aboard: Scout
counts_fuel_and_flights: true
stars_mask_worlds: true
survival:
  part_burnt: 8770000
  air_used: 1199997
  efforts:
    at: 0,0 2719
    search_left: 10080
    call:
      to: 0,0 2618
      sent: 028-1105 08:43
      rescue: 130-1108 00:00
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
battle:
  name: The corsair at the gas giant
  ships:
  - ship:
      name: Scout
      design: Scout
      tons: 100
      jump: 2
      thrust: 2
      tank: 23
      fuel: 23
      scoops: true
      processors: 2
      plant_fuel: 0.25
      staterooms: 4
      service: scout
      armour: 4
      mounts:
      - {name: Turret}
      built_for:
      - [captain, pilot]
      - [captain, co-pilot]
      - [captain, gunner]
      - [captain, sensors]
      - [co-pilot, pilot]
      - [gunner, pilot]
      - [pilot, sensors]
      - [co-pilot, gunner]
      - [co-pilot, sensors]
      - [gunner, sensors]
      sector: [0, 0]
      hex: '2719'
      spot: {site: deep space}
      maintained: 014-1105 08:00
    side: Players
    hull: 2
    structure: 2
    armour: 4
    fuel: 23
    crew:
    - character:
        name: Milford
        characteristics: {STR: 6, DEX: 7, END: 7, INT: 9, EDU: 10, SOC: 7}
        skills:
          Astrogation: 1
          Electronics (sensors): 2
          Pilot (small craft): 0
        armour: 3
      room: bridge
      posts:
      - {role: sensors}
      initiative: 6
    - character:
        name: Rosa
        characteristics: {STR: 7, DEX: 10, END: 8, INT: 8, EDU: 7, SOC: 6}
        skills:
          Pilot (spacecraft): 1
          Gunner (turret): 0
          Streetwise: 1
        armour: 3
      room: bridge
      posts:
      - {role: pilot}
      initiative: 7
      has_had_go_as: [pilot]
      has_acted: true
    - character:
        name: Nikki
        characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
        skills:
          Engineer (J-drive): 2
          Mechanic: 1
          Jack-of-All-Trades: 1
        armour: 3
      room: m-drive
      posts:
      - {role: engineer, room: m-drive}
      initiative: 7
    - character:
        name: Captain Oyelaran
        characteristics: {STR: 6, DEX: 6, END: 7, INT: 9, EDU: 10, SOC: 10}
        skills:
          Tactics (naval): 1
          Leadership: 2
          Astrogation: 0
          Broker: 1
        armour: 3
      room: bridge
      posts:
      - {role: captain}
      initiative: 10
      has_had_go_as: [captain]
      has_acted: true
    - character:
        name: Tamsin
        characteristics: {STR: 5, DEX: 9, END: 6, INT: 8, EDU: 6, SOC: 8}
        skills:
          Pilot (spacecraft): 1
          Steward: 1
          Electronics (comms): 0
        armour: 3
      room: bridge
      posts:
      - {role: co-pilot}
      - {role: gunner, room: Turret}
      initiative: 7
      changing_to:
        posts:
        - {role: gunner, room: Turret}
      on_the_move: true
    - character:
        name: Brask
        characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
        skills:
          Gunner (turret): 2
          Mechanic: 0
          Vacc Suit: 1
        armour: 6
      room: quarters
      initiative: 7
    - character:
        name: Juno
        characteristics: {STR: 7, DEX: 11, END: 7, INT: 7, EDU: 8, SOC: 5}
        skills:
          Gunner (turret): 1
          Engineer (M-drive): 1
          Gambler: 2
        armour: 4
      room: quarters
      initiative: 6
    - character:
        name: Doc Halloran
        characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
        skills:
          Medic: 2
          Science (biology): 1
        armour: 3
      room: bridge
      posts:
      - {role: medic}
      initiative: 7
    - character:
        name: Merchant 3rd Officer Odalys Fenn
        characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
        skills:
          Medic: 1
          Navigation: 2
          Pilot: 1
      room: quarters
      initiative: 9
    standing_orders: {sand: never}
    last_split: {closing: {Magpie: -2}}
    tactics: 2
    closing:
      Magpie: -2
    posts_used:
    - {role: captain}
    - {role: pilot}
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
    hull: 4
    structure: 4
    armour: 1
    fuel: 44
    magazine: {missiles: 12}
    brief: {first: 2, second: 1, dex: 8, engineer: 0}
    shares: {guns: {Bow turret: 2, Stern turret: 1}}
    initiative: 9
    last_split: {closing: {Scout: 0}}
    intent: {goal: disable and board, runs: structure damaged, yields: half structure gone}
    closing:
      Scout: 0
    posts_used:
    - {role: pilot}
  - ship:
      name: Magpie 2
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
    hull: 4
    structure: 4
    armour: 1
    fuel: 44
    magazine: {missiles: 12}
    brief: {first: 2, second: 1, dex: 8, engineer: 0}
    shares: {guns: {Bow turret: 2, Stern turret: 1}}
    initiative: 11
    intent: {goal: disable and board, runs: structure damaged, yields: half structure gone}
  ranges:
  - {between: [Scout, Magpie], range: medium, closed: -2}
  - {between: [Scout, Magpie 2], range: medium}
  turn: 1
  phase: everyone else
  agenda:
  - {step: take a go, ship: Scout, who: Milford, post: {role: sensors}}
  - {step: take a go, ship: Magpie, who: '', post: {role: gunner, room: Stern turret}}
  - {step: take a go, ship: Magpie, who: '', post: {role: gunner, room: Bow turret}}
  - {step: take a go, ship: Scout, who: Doc Halloran, post: {role: medic}}
  - {step: take a go, ship: Scout, who: Tamsin, post: {role: gunner, room: Turret}}
  - {step: take a go, ship: Scout, who: Nikki, post: {role: engineer, room: m-drive}}
  jump:
    rules:
      name: Freelance Traveller house rule
      description: Three stations roll 2D6 against 4. The article's house rule for Mongoose Traveller (November/December 2021), not either rulebook's own procedure.
      procedure: stations
      check: {style: roll-over, dice: 2D6, target: 4, critical_dice: 2, critical_effect: -6}
      stations:
        astrogation: {title: Astrogation, skill: Astrogation, characteristic: EDU, minutes: 1D6 × 10, other_skill_names: [Navigation]}
        pilot: {title: Pilot, skill: Pilot, characteristic: DEX, minutes: 1D6 × 10, specialities: [spacecraft, capital ships]}
        engineer: {title: Engineer, skill: Engineer, characteristic: EDU, minutes: 1D6 × 10, specialities: [J-drive]}
      modifiers:
        each_parsec: -1
        each_month_overdue: -1
        unrefined_fuel: -2
        inside_100_diameters: -4
        inside_10_diameters: -8
        each_failed_attempt: -1
        damaged_drive: -2
        untrained: -3
      task_chain: [{effect: -6, dm: -3}, {effect: -5, dm: -2}, {effect: -1, dm: -1}, {effect: 0, dm: 0}, {effect: 1, dm: 1}, {effect: 6, dm: 2}]
      anyone_may_catch: false
      long_jump: {margin: 2, days: 1D6}
      engineer_mishap: {dice: 1D6, rows: {1: no_jump, 2: no_jump, 3: failed_jump, 4: failed_jump, 5: misdirected, 6: misdirected}}
      empty_hexes_allowed: true
      longest_jump: 6
      drive_hits_to_disable: 2
      days_between_maintenance: 28
      fuel_per_parsec: 0.1
      hours_in_jump: 140 + 6D6
      astrogation_mishap: {dice: 1D6, rows: {1: {hex: origin, where: beside a stray planetoid or comet, place: rock}, 2: {hex: destination, where: at the wrong planet or gas giant, place: other_body}, 3: {hex: destination, where: at the wrong planet or gas giant, place: other_body}, 4: {hex: destination, where: somewhere on the star's 100-diameter limit, place: stars_limit}, 5: {hex: destination, where: somewhere on the star's 100-diameter limit, place: stars_limit}, 6: {hex: destination, where: somewhere on the star's 100-diameter limit, place: stars_limit}}}
      misjump:
        method: rotation
        turn: {dice: 2D6, rows: {2: 0, 3: 30, 4: -30, 5: 30, 6: -30, 7: 60, 8: 180, 9: -60, 10: -60, 11: 30, 12: 60}}
        parsecs: {dice: 2D6, rows: {2: 1D6 ÷ 2, 3: 1D6, 4: 1D6, 5: 2D6, 6: 2D6, 7: 3D6, 8: 3D6, 9: 4D6, 10: 3D6, 11: 5D6, 12: 5D6}}
    from: 0,0 2719
    to: 0,0 2619
    operators:
      astrogation:
        name: Merchant 3rd Officer Odalys Fenn
        dms:
        - name: EDU
          dm: 1
        - name: Astrogation
          dm: 2
      pilot:
        name: Rosa
        dms:
        - name: DEX
          dm: 1
        - name: Pilot
          dm: 1
      engineer:
        name: Nikki
        dms:
        - name: EDU
          dm: 1
        - name: Engineer
          dm: 2
    conditions:
      months_overdue: 3
      service: scout
      under_fire: true
    drive:
      rating: 2
      tons: 100
      fuel: 23
    progress: {step: attempt, minutes: {astrogation: 30}}
    record:
    - {kind: roll, ship: '', who: Merchant 3rd Officer Odalys Fenn, players: true, title: Astrogation time, dice: 1D6, incidental: true, name: astrogation-time, station: astrogation, total: 3, faces: [3], verdict: 30 minutes}
    seed: 432767067
    staff: {astrogation: Merchant 3rd Officer Odalys Fenn, pilot: Rosa, engineer: Nikki}
    due: 30
    armed_misjump: 1,0 0839
  limit: {turns: 4}
  seed: 432767067
  thrown: {Tactics Scout Captain Oyelaran: 1, Initiative Magpie 2: 1}
  events:
  - {turn: 1, kind: joined, ship: Magpie 2}
  last_roll: {turn: 1, events: 0, who: Rosa, title: Rosa spends 2 Thrust, working: '', text: 2 to draw away from Magpie}
  log:
  - {turn: 0, text: The stations begin on a jump of 1 parsec.}
  - {turn: 0, text: Tamsin is now Co-Pilot and Gunner in Turret.}
  - {turn: 0, text: 'Milford rolls initiative: 6 on 2D6.'}
  - {turn: 0, text: 'Rosa rolls initiative: 6 on 2D6 + 1 DEX = 7.'}
  - {turn: 0, text: 'Nikki rolls initiative: 6 on 2D6 + 1 DEX = 7.'}
  - {turn: 0, text: 'Captain Oyelaran rolls initiative: 10 on 2D6.'}
  - {turn: 0, text: 'Tamsin rolls initiative: 6 on 2D6 + 1 DEX = 7.'}
  - {turn: 0, text: 'Brask rolls initiative: 6 on 2D6 + 1 DEX = 7.'}
  - {turn: 0, text: 'Juno rolls initiative: 5 on 2D6 + 1 DEX = 6.'}
  - {turn: 0, text: 'Doc Halloran rolls initiative: 7 on 2D6.'}
  - {turn: 0, text: 'Merchant 3rd Officer Odalys Fenn rolls initiative: 8 on 2D6 + 1 DEX = 9.'}
  - {turn: 0, secret: 'Magpie rolls initiative: 9 on 2D6.'}
  - {turn: 1, text: Turn 1 begins.}
  - {turn: 1, secret: 'Magpie shares out its +2/+1: +2 to Bow turret, +1 to Stern turret.'}
  - {turn: 1, text: 'Tamsin sets out for Turret, which takes the turn.'}
  - {turn: 1, text: 'Captain Oyelaran uses Tactics: 8 on 2D6 + 1 Tactics + 1 EDU = 10, against 8. The crew has +2 initiative this turn.'}
  - {turn: 1, text: 'Rosa splits Thrust 2: 2 to draw away from Magpie.'}
  - {turn: 1, secret: 'Magpie splits Thrust 2: none of it is used.'}
  - {turn: 1, text: 'Magpie 2 joins the battle, at Medium range.'}
  - {turn: 1, secret: 'Magpie 2 rolls initiative: 11 on 2D6.'}
  - {turn: 1, secret: 'Magpie 2 shares out its +2/+1: +2 to Bow turret, +1 to Stern turret.'}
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
  armed: The Goofy Holler
  fuel:
  - sector: [0, 0]
    hex: '2719'
    kind: fuel cache
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  notes: ' '
  ship: Long Odds
- date: 014-1105 13:21
  name: Rosa
  ship: Scout
  jump:
    outcome: failed_jump
    from: 0,0 1326
    to: 0,0 1324
    actual: 0,0 1326
    minutes_to_prepare: 30
    hours_in_jump: 162
    fuel_spent: true
    decreed: true
    minutes_out: 231
    spot: {site: jump point}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Merchant 3rd Officer Odalys Fenn) rolled 3 on 1D6 → 30 minutes
    Time in jump rolled 22 on 6D6 (6 3 4 1 2 6) → 162 hours
- date: 021-1105 11:12
  ship: Scout
  event: {kind: flight, at: '0,0 1326', minutes: 231, to: Wayfarer}
- date: 021-1105 11:12
  ship: Scout
  event: {kind: refuelling, at: '0,0 1326', tons: 20.253, source: refined, credits: 10126}
- date: 021-1105 15:43
  ship: Scout
  jump:
    outcome: misdirected
    from: 0,0 1326
    to: 0,0 1525
    actual: 0,0 2719
    minutes_to_prepare: 40
    hours_in_jump: 161
    fuel_spent: true
    rolled: {from: '0,0 1326', turn: 0, parsecs: 14, to: '0,0 2719'}
    decreed: true
    minutes_out: 231
    spot: {site: deep space}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Merchant 3rd Officer Odalys Fenn) rolled 4 on 1D6 → 40 minutes
    Direction rolled 2 on 2D6 (1 1) → straight ahead
    Distance rolled 9 on 2D6 (4 5) → 4D6 parsecs
    Parsecs rolled 14 on 4D6 (2 3 6 3) → 14 parsecs
    Time in jump rolled 21 on 6D6 (4 1 2 6 3 5) → 161 hours
- date: 028-1105 08:43
  ship: Scout
  event: {kind: survival, what: cold}
- date: 028-1105 08:43
  ship: Scout
  event: {kind: survival, what: called, at: '0,0 2719'}
- date: 042-1105 08:43
  ship: Scout
  event: {kind: survival, what: normal power}
- date: 114-1105 01:25
  ship: Scout
  event: {kind: refuelling, at: '0,0 2719', tons: 22.811, source: fuel cache}
# End of campaign
