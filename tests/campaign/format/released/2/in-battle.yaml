# A Misjump campaign. You may edit it, but keep the closing line, '# End of campaign'.
misjump_campaign: 2
name: The Long Odds
date: 055-1105 09:33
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
  asleep_in: low berth
- name: Rosa
  characteristics: {STR: 7, DEX: 10, END: 8, INT: 8, EDU: 7, SOC: 6}
  skills:
    Pilot (spacecraft): 1
    Gunner (turret): 0
    Streetwise: 1
  armour: 3
  asleep_in: low berth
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
  wounds: {STR: 5, DEX: 9, END: 6}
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
  asleep_in: low berth
- name: Doc Halloran
  characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
  skills:
    Medic: 2
    Science (biology): 1
  armour: 3
- name: Senna Okafor
  characteristics: {STR: 6, DEX: 9, END: 7, INT: 10, EDU: 8, SOC: 7}
  skills:
    Pilot: 2
    Zero-G: 1
stations:
  astrogation: Milford
  pilot: Captain Oyelaran
  engineer: Doc Halloran
battle_roles:
  Milford:
  - {role: sensors}
  Rosa:
  - {role: co-pilot}
  Nikki:
  - {role: engineer, room: m-drive}
  Captain Oyelaran:
  - {role: captain}
  Tamsin:
  - {role: engineer, room: m-drive}
  Brask:
  - {role: gunner, room: Ventral turret}
  Juno:
  - {role: gunner, room: Dorsal turret}
  Doc Halloran:
  - {role: medic}
  Senna Okafor:
  - {role: pilot}
ships:
- name: Long Odds
  design: Far trader
  tons: 200
  jump: 2
  thrust: 2
  tank: 41
  fuel: 0.036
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
  hex: '0823'
  spot: {site: deep space}
  maintained: 014-1105 08:00
aboard: Long Odds
counts_fuel_and_flights: true
survival:
  part_burnt: 2890000
  air_used: 349911
  revival:
    names: [Juno]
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
- name: The corsair at the gas giant 2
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
battle:
  name: The corsair at the gas giant 2
  ships:
  - ship:
      name: Long Odds
      design: Far trader
      tons: 200
      jump: 2
      thrust: 2
      tank: 41
      fuel: 0.036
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
      hex: '0823'
      spot: {site: deep space}
      maintained: 014-1105 08:00
    side: Players
    hull: 4
    structure: 4
    armour: 4
    fuel: 0.036
    magazine: {missiles: 11, sand canisters: 18}
    crew:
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
      initiative: 5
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
      initiative: 2
      has_had_go_as: [captain]
      has_acted: true
    - character:
        name: Brask
        characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
        skills:
          Gunner (turret): 2
          Mechanic: 0
          Vacc Suit: 1
        armour: 6
      room: Ventral turret
      posts:
      - {role: gunner, room: Ventral turret}
      initiative: 9
      has_had_go_as: [gunner]
      has_acted: true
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
      initiative: 3
    - character:
        name: Senna Okafor
        characteristics: {STR: 6, DEX: 9, END: 7, INT: 10, EDU: 8, SOC: 7}
        skills:
          Pilot: 2
          Zero-G: 1
      room: quarters
      initiative: 6
    standing_orders: {point_defence: always}
    posts_used:
    - {role: captain}
    - {role: gunner, room: Ventral turret}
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
    magazine: {missiles: 10}
    brief: {first: 2, second: 1, dex: 8, engineer: 0}
    shares: {guns: {Bow turret: 2, Stern turret: 1}}
    initiative: 10
    last_split: {closing: {Long Odds: 0}}
    intent: {goal: disable and board, runs: structure damaged, yields: half structure gone}
    closing:
      Long Odds: 0
    posts_used:
    - {role: gunner, room: Bow turret}
    - {role: gunner, room: Stern turret}
    - {role: pilot}
  ranges:
  - {between: [Long Odds, Magpie], range: medium}
  turn: 1
  phase: everyone else
  agenda:
  - {step: take a go, ship: Long Odds, who: Doc Halloran, post: {role: medic}}
  - {step: take a go, ship: Long Odds, who: Nikki, post: {role: engineer, room: m-drive}}
  damage_to_come:
  - {step: roll location, ship: Long Odds, hits: 1}
  - {step: roll location, ship: Long Odds, hits: 1}
  missiles:
  - {salvo: 1, ship: Magpie, target: Long Odds, kind: missiles, count: 2, needs: 7, launched: 1, arrives: 2}
  - {salvo: 2, ship: Long Odds, target: Magpie, kind: missiles, count: 1, needs: 7, launched: 1, arrives: 2}
  next_roll:
    dms:
    - {name: Referee, dm: -1}
  limit: {turns: 4}
  program_rolls: [enemy, incidental, players]
  seed: 437887593
  thrown: {Leadership Long Odds Captain Oyelaran: 1, Sand Long Odds Brask: 2, CalledCheck Long Odds Brask: 1, Attack Magpie Magpie Bow turret: 1, DamageRoll Magpie Magpie Bow turret: 3, Attack Magpie Magpie Stern turret: 1, SandCloud Long Odds Magpie Stern turret: 1, DamageRoll Magpie Magpie Stern turret: 1, Attack Long Odds Brask Long Odds Ventral turret: 1}
  events:
  - {turn: 1, kind: fired, ship: Magpie, other: Long Odds, part: Bow turret, amount: 3}
  - {turn: 1, kind: fired, ship: Magpie, other: Long Odds, part: Stern turret, amount: 1}
  - {turn: 1, kind: launched, ship: Magpie, other: Long Odds, part: Stern turret, amount: 2}
  - {turn: 1, kind: launched, ship: Long Odds, other: Magpie, who: Brask, part: Ventral turret, amount: 1}
  last_roll: {turn: 1, events: 4, who: Brask, title: Brask fires Ventral turret at Magpie, working: '6 on 2D6 + 2 Gunner + 1 DEX + 1 Leadership = 10, against 8', text: '1 missile away, arriving in 1 turn.'}
  log:
  - {turn: 0, text: 'Nikki rolls initiative: 5 on 2D6 + 1 DEX − 1 Referee = 5.'}
  - {turn: 0, text: Senna Okafor now has no post.}
  - {turn: 0, text: 'Captain Oyelaran rolls initiative: 2 on 3D6 keeping the highest 2.'}
  - {turn: 0, text: 'Brask rolls initiative: 9 on 2D6 + 1 DEX − 1 Referee = 9.'}
  - {turn: 0, text: 'Doc Halloran rolls initiative: 3 on 2D6.'}
  - {turn: 0, text: 'Senna Okafor rolls initiative: 5 on 2D6 + 1 DEX = 6.'}
  - {turn: 0, secret: 'Magpie rolls initiative: 10 on 2D6.'}
  - {turn: 1, text: Turn 1 begins.}
  - {turn: 1, secret: 'Magpie shares out its +2/+1: +2 to Bow turret, +1 to Stern turret.'}
  - {turn: 1, text: 'Captain Oyelaran urges on Brask: 7 on 2D6 + 2 Leadership + 1 SOC = 10, against 8. Brask has +1 on their action this turn.'}
  - {turn: 1, secret: 'Magpie splits Thrust 2: none of it is used.'}
  - {turn: 1, text: 'Brask fires sand from Ventral turret: 2 on 2D6 + 2 Gunner + 1 DEX = 5, against 8. The cloud goes wide.'}
  - {turn: 1, text: 'Brask checks INT: 3 on 2D6, against 8. Failure, Effect −5.'}
  - {turn: 1, text: 'Brask fires sand from Ventral turret: 10 on 2D6 + 2 Gunner + 1 DEX = 13, against 8. The cloud is in the way.'}
  - {turn: 1, text: 'Magpie fires Bow turret at Long Odds: 7 on 2D6 + 1 Gunner + 2 Crew = 10, against 8. A hit with 3 beam lasers.', players_see: Magpie fires Bow turret at Long Odds. A hit with 3 beam lasers.}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 4 on 2D6 − 4 Armour = 0. No damage.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 5 on 2D6 − 4 Armour = 1. 1 single hit.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 4 on 2D6 − 4 Armour = 0. No damage.'}
  - {turn: 1, text: 'Magpie fires Stern turret at Long Odds: 7 on 2D6 + 1 Gunner + 1 Crew = 9, against 8. A hit with 1 beam laser. 2 missiles away, arriving in 1 turn.', players_see: 'Magpie fires Stern turret at Long Odds. A hit with 1 beam laser. 2 missiles away, arriving in 1 turn.'}
  - {turn: 1, secret: Each missile will need 7.}
  - {turn: 1, text: 'Long Odds has sand in the beam''s way: 2 on 1D6. It stops 2.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 7 on 2D6 − 2 Sand and screens − 4 Armour = 1. 1 single hit.'}
  - {turn: 1, text: 'Brask fires Ventral turret at Magpie: 6 on 2D6 + 2 Gunner + 1 DEX + 1 Leadership = 10, against 8. 1 missile away, arriving in 1 turn.'}
  - {turn: 1, text: Each missile will need 7.}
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
  planning:
    start: 0,0 1328
    end: 0,0 0829
    avoid_red: true
    anomalies: true
    days_at_stops: 7
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  ship: Long Odds
- date: 014-1105 08:00
  ship: Long Odds
  event: {kind: maintenance, at: '0,0 1326'}
- date: 017-1105 02:28
  ship: Long Odds
  event: {kind: flight, at: '0,0 1326', minutes: 3988, to: Wayfarer IV}
- date: 017-1105 03:28
  ship: Long Odds
  event: {kind: refuelling, at: '0,0 1326', tons: 0.1, source: skimmed, minutes: 60}
- date: 019-1105 21:56
  ship: Long Odds
  event: {kind: flight, at: '0,0 1326', minutes: 3988, to: Wayfarer}
- date: 019-1105 21:56
  ship: Long Odds
  event: {kind: refuelling, at: '0,0 1326', tons: 0.099, source: refined, credits: 50}
- date: 021-1105 02:51
  ship: Long Odds
  jump:
    outcome: arrived
    from: 0,0 1326
    to: 0,0 1127
    actual: 0,0 1127
    minutes_to_prepare: 90
    hours_in_jump: 164
    fuel_spent: true
    minutes_out: 1645
    spot: {site: jump point}
    minutes_in: 283
    flown_to: {site: body}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Milford) rolled 3 on 1D6 → 30 minutes
    Astrogation (Milford) rolled 5 on 2D6 (4 1) with EDU +1, Astrogation +1, 2 parsecs −2 against 4 → success, Effect +1
    Pilot time (Senna Okafor) rolled 6 on 1D6 → 60 minutes
    Pilot (Senna Okafor) rolled 5 on 2D6 (2 3) with DEX +1, Pilot +2, 2 parsecs −2, Task chain +1 against 4 → success, Effect +3
    Engineer time (Doc Halloran) rolled 4 on 1D6 → 40 minutes
    Engineer (Doc Halloran) rolled 7 on 2D6 (1 6) with EDU +2, Untrained −3, 2 parsecs −2, Task chain +1 against 4 → success, Effect +1
    Time in jump rolled 24 on 6D6 (4 6 1 1 6 6) → 164 hours
- date: 028-1105 09:34
  ship: Long Odds
  event: {kind: refuelling, at: '0,0 1127', tons: 40.303, source: water, minutes: 360}
- date: 028-1105 15:17
  ship: Long Odds
  jump:
    outcome: misdirected
    from: 0,0 1127
    to: 0,0 1128
    actual: 0,0 1331
    minutes_to_prepare: 60
    hours_in_jump: 161
    fuel_spent: true
    rolled: {from: '0,0 1127', turn: -30, parsecs: 5, to: '0,0 1331'}
    decreed: true
    minutes_out: 283
    spot: {site: deep space}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Milford) rolled 6 on 1D6 → 60 minutes
    Direction rolled 6 on 2D6 (2 4) → 30° to port
    Distance rolled 5 on 2D6 (1 4) → 2D6 parsecs
    Parsecs rolled 5 on 2D6 (1 4) → 5 parsecs
    Time in jump rolled 21 on 6D6 (4 6 3 3 2 3) → 161 hours
- date: 035-1105 09:17
  ship: Long Odds
  jump:
    outcome: misdirected
    from: 0,0 1331
    to: 0,0 1230
    actual: 0,0 0823
    minutes_to_prepare: 60
    hours_in_jump: 162
    fuel_spent: true
    rolled: {from: '0,0 1331', turn: 30, parsecs: 10, to: '0,0 0823'}
    decreed: true
    spot: {site: deep space}
  rules: Freelance Traveller house rule
  rolls: |-
    Astrogation time (Milford) rolled 6 on 1D6 → 60 minutes
    Direction rolled 5 on 2D6 (2 3) → 30° to starboard
    Distance rolled 5 on 2D6 (4 1) → 2D6 parsecs
    Parsecs rolled 10 on 2D6 (4 6) → 10 parsecs
    Time in jump rolled 22 on 6D6 (6 5 4 2 3 2) → 162 hours
- date: 055-1105 09:33
  ship: Long Odds
  event: {kind: survival, what: slept, who: [Rosa, Nikki, Captain Oyelaran, Tamsin, Brask, Juno]}
- date: 055-1105 09:33
  ship: Long Odds
  event: {kind: survival, what: cold}
- date: 055-1105 09:33
  ship: Long Odds
  rolls: 'Revive Nikki: Doc Halloran rolls 7, Medic +2, Sleeper''s END +0, against 8: Effect +1'
  event: {kind: survival, what: revived, who: [Nikki]}
- date: 055-1105 09:33
  ship: Long Odds
  rolls: 'Revive Rosa: Doc Halloran rolls 9, Medic +2, Sleeper''s END +0, against 8: Effect +3'
  event: {kind: survival, what: revived, who: [Rosa]}
- date: 055-1105 09:33
  ship: Long Odds
  rolls: 'Revive Captain Oyelaran: Doc Halloran rolls 10, Medic +2, Sleeper''s END +0, against 8: Effect +4'
  event: {kind: survival, what: revived, who: [Captain Oyelaran]}
- date: 055-1105 09:33
  ship: Long Odds
  event: {kind: survival, what: normal power}
- date: 055-1105 09:33
  ship: Long Odds
  event: {kind: survival, what: slept, who: [Rosa]}
- date: 055-1105 09:33
  ship: Long Odds
  rolls: 'Revive Tamsin: Doc Halloran rolls 5, Medic +2, Sleeper''s END +0, against 8: Effect −1'
  event: {kind: survival, what: died waking, who: [Tamsin]}
- date: 055-1105 09:33
  ship: Long Odds
  event: {kind: survival, what: slept, who: [Milford]}
- date: 055-1105 09:33
  ship: Long Odds
  rolls: 'Revive Brask: Doc Halloran rolls 9, Medic +2, Sleeper''s END +1, against 8: Effect +4'
  event: {kind: survival, what: revived, who: [Brask]}
# End of campaign
