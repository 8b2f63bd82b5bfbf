# A Misjump campaign. You may edit it, but keep the closing line, '# End of campaign'.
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
encounters:
- name: The corsair at the gas giant
  notes: The Magpie has stripped her armour to carry more guns, and she wants the pump parts. Her captain hails once, then fires. She runs when her hull is gone, and would sooner yield than die.
  enemy_plays_itself: true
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
      scoops: true
      mounts:
      - {name: Bow turret, kind: turret, weapons: [beam laser, beam laser, beam laser]}
      - {name: Stern turret, kind: turret, weapons: [beam laser, missile rack, missile rack]}
      magazine: {missiles: 12}
    brief: {first: 2, second: 1, gunner: 1, dex: 8, engineer: 0}
- name: A call for help
  notes: A raider and her fighter have run down the mail scout Patience. The raider has a full crew, who take wounds and dodge as the players do.
  enemy_plays_itself: true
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
      Captain Voss: [{role: captain}, {role: sensors}]
      Corrigan: [{role: gunner, room: Top turret}]
      Ibbet: [{role: pilot}, {role: co-pilot}]
      Little Sef: [{role: gunner, room: Keel turret}]
      Marguerite: [{role: engineer, room: m-drive}]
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
  ranges:
  - {between: [Gnat, Patience], range: short}
battle:
  name: The corsair at the gas giant
  turn: 4
  phase: captains
  enemy_plays_itself: true
  ships:
  - ship:
      name: Long Odds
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
    side: Players
    status: fighting
    hull: 2
    structure: 4
    armour: 4
    fuel: 41
    magazine: {missiles: 9, sand canisters: 16}
    locks: {Milford: Magpie}
    last_split: {closing: {Magpie: 0}, dodges: 1, line_up: [Ventral turret]}
    standing_orders: {dodge: ask, sand: ask, screens: always, point_defence: ask}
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
      initiative: 3
      posts: [{role: sensors}]
    - character:
        name: Rosa
        characteristics: {STR: 7, DEX: 10, END: 8, INT: 8, EDU: 7, SOC: 6}
        skills:
          Pilot (spacecraft): 1
          Gunner (turret): 0
          Streetwise: 1
        armour: 3
      room: bridge
      initiative: 5
      posts: [{role: pilot}]
    - character:
        name: Nikki
        characteristics: {STR: 7, DEX: 10, END: 8, INT: 11, EDU: 9, SOC: 6}
        skills:
          Engineer (J-drive): 2
          Mechanic: 1
          Jack-of-All-Trades: 1
        armour: 3
      room: m-drive
      initiative: 5
      posts: [{role: engineer, room: m-drive}]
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
      initiative: 11
      posts: [{role: captain}]
    - character:
        name: Tamsin
        characteristics: {STR: 5, DEX: 9, END: 6, INT: 8, EDU: 6, SOC: 8}
        skills:
          Pilot (spacecraft): 1
          Steward: 1
          Electronics (comms): 0
        armour: 3
      room: bridge
      initiative: 8
      posts: [{role: co-pilot}]
    - character:
        name: Brask
        characteristics: {STR: 11, DEX: 9, END: 10, INT: 6, EDU: 5, SOC: 4}
        skills:
          Gunner (turret): 2
          Mechanic: 0
          Vacc Suit: 1
        armour: 6
      room: Dorsal turret
      initiative: 7
      posts: [{role: gunner, room: Dorsal turret}]
    - character:
        name: Juno
        characteristics: {STR: 7, DEX: 11, END: 7, INT: 7, EDU: 8, SOC: 5}
        skills:
          Gunner (turret): 1
          Engineer (M-drive): 1
          Gambler: 2
        armour: 4
      room: Ventral turret
      initiative: 4
      posts: [{role: gunner, room: Ventral turret}]
    - character:
        name: Doc Halloran
        characteristics: {STR: 5, DEX: 8, END: 6, INT: 10, EDU: 12, SOC: 9}
        skills:
          Medic: 2
          Science (biology): 1
        armour: 3
      room: bridge
      initiative: 8
      posts: [{role: medic}]
  - ship:
      name: Magpie
      fuel: 44
      design: Light corsair
      tons: 200
      jump: 2
      thrust: 2
      tank: 44
      scoops: true
      mounts:
      - {name: Bow turret, kind: turret, weapons: [beam laser, beam laser, beam laser]}
      - {name: Stern turret, kind: turret, weapons: [beam laser, missile rack, missile rack]}
      magazine: {missiles: 12}
    side: Enemy
    status: fighting
    hull: 4
    structure: 4
    armour: 0
    fuel: 43.2
    hits: {sensors: 2, fuel: 1}
    fuel_leak: 4
    magazine: {missiles: 8}
    brief: {first: 2, second: 1, gunner: 1, dex: 8, engineer: 0}
    shares: {guns: {Bow turret: 1, Stern turret: 1}, engineering: 1}
    initiative: 10
    last_split: {closing: {Long Odds: 0}}
    standing_orders: {dodge: ask, sand: ask, screens: always, point_defence: ask}
  ranges:
  - {between: [Long Odds, Magpie], range: medium}
  missiles:
  - {salvo: 5, ship: Long Odds, target: Magpie, kind: missiles, count: 1, needs: 10, launched: 3, arrives: 4}
  to_do:
  - {step: take a go, ship: Long Odds, who: Captain Oyelaran, post: {role: captain}}
  volleys:
  - {turn: 3, ship: Long Odds, text: 'Ventral turret at Magpie: missed; 1 missile away, arriving in 1 turn'}
  - {turn: 3, ship: Magpie, text: 'Missile at Long Odds (dodged): missed'}
  - {turn: 3, ship: Magpie, text: 'Missile at Long Odds: missed'}
  - {turn: 3, ship: Long Odds, text: 'Missile at Magpie: missed'}
  log:
  - {turn: 0, text: 'Milford rolls initiative: 3 on 2D6.'}
  - {turn: 0, text: 'Rosa rolls initiative: 4 on 2D6 + 1 DEX = 5.'}
  - {turn: 0, text: 'Nikki rolls initiative: 4 on 2D6 + 1 DEX = 5.'}
  - {turn: 0, text: 'Captain Oyelaran rolls initiative: 11 on 2D6.'}
  - {turn: 0, text: 'Tamsin rolls initiative: 7 on 2D6 + 1 DEX = 8.'}
  - {turn: 0, text: 'Brask rolls initiative: 6 on 2D6 + 1 DEX = 7.'}
  - {turn: 0, text: 'Juno rolls initiative: 3 on 2D6 + 1 DEX = 4.'}
  - {turn: 0, text: 'Doc Halloran rolls initiative: 8 on 2D6.'}
  - {turn: 0, secret: 'Magpie rolls initiative: 10 on 2D6.'}
  - {turn: 1, text: Turn 1 begins.}
  - {turn: 1, secret: 'Magpie shares out its +2/+1: +2 to Bow turret, +1 to Stern turret.'}
  - {turn: 1, text: 'Captain Oyelaran urges on Brask: 7 on 2D6 + 2 Leadership + 1 SOC = 10, needing 8. Brask has +1 on their next check this turn.'}
  - {turn: 1, secret: 'Magpie splits Thrust 2: none of it is used.'}
  - {turn: 1, text: 'Rosa splits Thrust 2: 1 to line up Dorsal turret, 1 for dodging.'}
  - {turn: 1, text: 'Rosa lines up a shot for Dorsal turret: 6 on 2D6 + 1 Pilot + 1 DEX = 8, needing 8. Its attack has +0 this turn.'}
  - {turn: 1, text: 'Tamsin dodges: 11 on 2D6 + 1 Pilot + 1 DEX = 13, needing 8. The attack is harder for it.'}
  - {turn: 1, text: 'Juno fires sand from Ventral turret: 7 on 2D6 + 1 Gunner + 1 DEX = 9, needing 8. The cloud is in the way.'}
  - {turn: 1, text: 'Magpie fires Bow turret at Long Odds: 9 on 2D6 + 1 Gunner + 2 Crew − 2 Dodged = 10, needing 8. A hit with 3 beam lasers.', players_see: Magpie fires Bow turret at Long Odds. A hit with 3 beam lasers.}
  - {turn: 1, text: 'Long Odds has sand in the beam''s way: 4 on 1D6. It stops 4.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 5 on 2D6 − 4 Sand and screens − 4 Armour = −3. No damage.'}
  - {turn: 1, text: 'Long Odds has sand in the beam''s way: 1 on 1D6. It stops 1.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 12 on 2D6 − 1 Sand and screens − 4 Armour = 7. 2 single hits.'}
  - {turn: 1, text: 'Long Odds has sand in the beam''s way: 4 on 1D6. It stops 4.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 8 on 2D6 − 4 Sand and screens − 4 Armour = 0. No damage.'}
  - {turn: 1, text: 'Juno fires sand from Ventral turret: 10 on 2D6 + 1 Gunner + 1 DEX = 12, needing 8. The cloud is in the way.'}
  - {turn: 1, text: 'Magpie fires Stern turret at Long Odds: 10 on 2D6 + 1 Gunner + 1 Crew = 12, needing 8. A hit with 1 beam laser. 2 missiles away, arriving in 1 turn.', players_see: 'Magpie fires Stern turret at Long Odds. A hit with 1 beam laser. 2 missiles away, arriving in 1 turn.'}
  - {turn: 1, secret: Each missile will need 7.}
  - {turn: 1, text: 'Long Odds has sand in the beam''s way: 3 on 1D6. It stops 3.'}
  - {turn: 1, text: 'Magpie rolls beam laser damage on Long Odds: 7 on 2D6 − 3 Sand and screens − 4 Armour = 0. No damage.'}
  - {turn: 1, text: Doc Halloran does nothing as Medic.}
  - {turn: 1, text: 'Brask fires Dorsal turret at Magpie: 3 on 2D6 + 2 Gunner + 1 DEX + 1 Leadership = 7, needing 8. A miss.'}
  - {turn: 1, text: Nikki does nothing as Engineer.}
  - {turn: 1, text: 'Juno fires Ventral turret at Magpie: 6 on 2D6 + 1 Gunner + 1 DEX − 1 Medium range = 7, needing 8. A miss. 1 missile away, arriving in 1 turn.'}
  - {turn: 1, text: Each missile will need 8.}
  - {turn: 1, text: 'Milford tries to lock on to Magpie: 5 on 2D6 + 2 Electronics + 1 INT = 8, needing 8. Locked on.'}
  - {turn: 1, text: 'Long Odds takes a single hit: 6 on 2D6. It strikes the hull.'}
  - {turn: 1, text: Long Odds is down to hull 3.}
  - {turn: 1, text: 'Long Odds takes a single hit: 6 on 2D6. It strikes the hull.'}
  - {turn: 1, text: Long Odds is down to hull 2.}
  - {turn: 2, text: Turn 2 begins.}
  - {turn: 2, text: Dorsal turret of Long Odds stands point defence.}
  - {turn: 2, secret: 'Magpie shares out its +2/+1: +2 to Bow turret, +1 to Stern turret.'}
  - {turn: 2, text: 'Captain Oyelaran urges on Brask: 8 on 2D6 + 2 Leadership + 1 SOC = 11, needing 8. Brask has +1 on their next check this turn.'}
  - {turn: 2, secret: 'Magpie splits Thrust 2: none of it is used.'}
  - {turn: 2, text: 'Rosa splits Thrust 2: 1 to line up Ventral turret, 1 for dodging.'}
  - {turn: 2, text: 'Rosa lines up a shot for Ventral turret: 5 on 2D6 + 1 Pilot + 1 DEX = 7, needing 8. Its attack has −1 this turn.'}
  - {turn: 2, text: 'Tamsin dodges: 6 on 2D6 + 1 Pilot + 1 DEX = 8, needing 8. The attack is harder for it.'}
  - {turn: 2, text: 'Juno fires sand from Ventral turret: 8 on 2D6 + 1 Gunner + 1 DEX = 10, needing 8. The cloud is in the way.'}
  - {turn: 2, text: 'Magpie fires Bow turret at Long Odds: 6 on 2D6 + 1 Gunner + 2 Crew − 2 Dodged = 7, needing 8. A miss.', players_see: Magpie fires Bow turret at Long Odds. A miss.}
  - {turn: 2, text: 'Juno fires sand from Ventral turret: 7 on 2D6 + 1 Gunner + 1 DEX = 9, needing 8. The cloud is in the way.'}
  - {turn: 2, text: 'Magpie fires Stern turret at Long Odds: 3 on 2D6 + 1 Gunner + 1 Crew = 5, needing 8. A miss. 2 missiles away, arriving in 1 turn.', players_see: 'Magpie fires Stern turret at Long Odds. A miss. 2 missiles away, arriving in 1 turn.'}
  - {turn: 2, secret: Each missile will need 10.}
  - {turn: 2, text: Doc Halloran does nothing as Medic.}
  - {turn: 2, text: Nikki does nothing as Engineer.}
  - {turn: 2, text: 'Juno fires Ventral turret at Magpie: 9 on 2D6 + 1 Gunner + 1 DEX − 1 Lined up + 1 Sensor lock − 1 Medium range = 10, needing 8. A hit with 1 pulse laser. 1 missile away, arriving in 1 turn.'}
  - {turn: 2, text: Each missile will need 7.}
  - {turn: 2, text: 'Juno rolls pulse laser damage on Magpie: 2 on 1D6. 1 single hit.', players_see: Juno rolls pulse laser damage on Magpie. 1 single hit.}
  - {turn: 2, text: 'Milford tries to lock on to Magpie: 4 on 2D6 + 2 Electronics + 1 INT = 7, needing 8. No lock.'}
  - {turn: 2, text: 'Brask fires Dorsal turret at a missile: 4 on 2D6 + 2 Gunner + 1 DEX + 1 Leadership = 8, needing 8. It is shot down.'}
  - {turn: 2, text: 'Brask fires Dorsal turret at a missile: 11 on 2D6 + 2 Gunner + 1 DEX − 1 Missiles already stopped = 13, needing 8. It is shot down.'}
  - {turn: 2, text: 'Long Odds rolls to hit Magpie with a missile: 11 on 2D6, needing 8. A hit.'}
  - {turn: 2, text: 'Long Odds rolls missile damage on Magpie: 6 on 1D6. 2 single hits.', players_see: Long Odds rolls missile damage on Magpie. 2 single hits.}
  - {turn: 2, text: 'Magpie takes a single hit: 3 on 2D6. It strikes the sensors.', players_see: Magpie takes a single hit. It strikes the sensors.}
  - {turn: 2, secret: 'Magpie now has 1 hit on the sensors: Sensors checks take −2.'}
  - {turn: 2, text: 'Magpie takes a single hit: 11 on 2D6. It strikes the sensors.', players_see: Magpie takes a single hit. It strikes the sensors.}
  - {turn: 2, secret: 'Magpie now has 2 hits on the sensors: disabled, with no attacks beyond Adjacent.'}
  - {turn: 2, text: 'Magpie takes a single hit: 9 on 2D6. It strikes the fuel tank.', players_see: Magpie takes a single hit. It strikes the fuel tank.}
  - {turn: 2, secret: 'Magpie now has 1 hit on the fuel tank: leaking.'}
  - {turn: 2, secret: 'Magpie springs a leak: 4 on 1D6. It loses 4 tons of fuel an hour.'}
  - {turn: 3, text: Turn 3 begins.}
  - {turn: 3, text: Dorsal turret of Long Odds stands point defence.}
  - {turn: 3, secret: 'Magpie shares out its +2/+1: +2 to Bow turret, +1 to Stern turret.'}
  - {turn: 3, text: 'Captain Oyelaran urges on Brask: 7 on 2D6 + 2 Leadership + 1 SOC = 10, needing 8. Brask has +1 on their next check this turn.'}
  - {turn: 3, secret: 'Magpie splits Thrust 2: none of it is used.'}
  - {turn: 3, text: 'Rosa splits Thrust 2: 1 to line up Ventral turret, 1 for dodging.'}
  - {turn: 3, text: 'Rosa lines up a shot for Ventral turret: 5 on 2D6 + 1 Pilot + 1 DEX = 7, needing 8. Its attack has −1 this turn.'}
  - {turn: 3, secret: Magpie does nothing as Gunner.}
  - {turn: 3, secret: Magpie does nothing as Gunner.}
  - {turn: 3, text: Doc Halloran does nothing as Medic.}
  - {turn: 3, text: Nikki does nothing as Engineer.}
  - {turn: 3, text: 'Juno fires Ventral turret at Magpie: 4 on 2D6 + 1 Gunner + 1 DEX − 1 Lined up − 1 Medium range = 4, needing 8. A miss. 1 missile away, arriving in 1 turn.'}
  - {turn: 3, text: Each missile will need 10.}
  - {turn: 3, text: 'Milford tries to lock on to Magpie: 8 on 2D6 + 2 Electronics + 1 INT = 11, needing 8. Locked on.'}
  - {turn: 3, text: 'Brask fires Dorsal turret at a missile: 2 on 2D6 + 2 Gunner + 1 DEX + 1 Leadership = 6, needing 8. A miss.'}
  - {turn: 3, text: 'Tamsin dodges: 7 on 2D6 + 1 Pilot + 1 DEX = 9, needing 8. The attack is harder for it.'}
  - {turn: 3, text: 'Magpie rolls to hit Long Odds with a missile: 5 on 2D6 − 2 Dodged = 3, needing 10. A miss.', players_see: Magpie rolls to hit Long Odds with a missile. A miss.}
  - {turn: 3, text: 'Magpie rolls to hit Long Odds with a missile: 7 on 2D6, needing 10. A miss.', players_see: Magpie rolls to hit Long Odds with a missile. A miss.}
  - {turn: 3, text: 'Long Odds rolls to hit Magpie with a missile: 5 on 2D6, needing 7. A miss.'}
  - {turn: 4, text: Turn 4 begins.}
  - {turn: 4, secret: 'Magpie shares out its +2/+1: +1 to Bow turret, +1 to Stern turret, +1 to engineering.'}
log:
- date: 012-1105 08:00
  text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
  ship: Long Odds
# End of campaign
