name: Test
turn: 1
phase: everyone else
enemy_plays_itself: true
ships:
- ship:
    name: Trader
    fuel: 40
    tons: 200
    jump: 2
    thrust: 3
    tank: 40
    armour: 2
    mounts:
    - {name: Top, kind: turret, weapons: [beam laser, pulse laser]}
    - {name: Keel, kind: turret, weapons: [beam laser, missile rack, sandcaster]}
    magazine: {missiles: 12, smart missiles: 12, nuclear missiles: 12, sand canisters: 12}
  side: Players
  status: fighting
  hull: 4
  structure: 4
  armour: 2
  fuel: 40
  magazine: {missiles: 11, smart missiles: 12, nuclear missiles: 12, sand canisters: 12}
  locks: {Sen: Raider}
  last_split: {closing: {Raider: -1}, dodges: 2}
  standing_orders: {dodge: ask, sand: ask, screens: always, point_defence: ask}
  this_turn:
    closing: {Raider: -1}
    dodges: 1
    posts_used: [{role: engineer, room: m-drive}, {role: gunner, room: Keel}, {role: gunner, room: Top}, {role: pilot}, {role: sensors}]
  crew:
  - character:
      name: Pia
      characteristics: {STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7}
      skills:
        Pilot (spacecraft): 2
    room: bridge
    initiative: 7
    posts: [{role: pilot}]
    has_had_go_as: [pilot]
    has_acted: true
  - character:
      name: Cole
      characteristics: {STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7}
      skills:
        Pilot (spacecraft): 1
    room: bridge
    initiative: 7
    posts: [{role: co-pilot}]
    has_acted: true
  - character:
      name: Sen
      characteristics: {STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7}
      skills:
        Electronics (sensors): 1
    room: bridge
    initiative: 7
    posts: [{role: sensors}]
    has_had_go_as: [sensors]
    has_acted: true
  - character:
      name: Eng
      characteristics: {STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7}
      skills:
        Engineer (M-drive): 2
        Mechanic: 1
    room: m-drive
    initiative: 7
    posts: [{role: engineer, room: m-drive}]
    changing_to: {posts: [{role: engineer, room: j-drive}]}
    on_the_move: true
    has_had_go_as: [engineer]
  - character:
      name: Gus
      characteristics: {STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7}
      skills:
        Gunner (turret): 2
    room: Top
    initiative: 7
    posts: [{role: gunner, room: Top}]
    has_had_go_as: [gunner]
    has_acted: true
  - character:
      name: Gil
      characteristics: {STR: 7, DEX: 7, END: 7, INT: 7, EDU: 7, SOC: 7}
      skills:
        Gunner (turret): 1
    room: Keel
    initiative: 7
    posts: [{role: gunner, room: Keel}]
    has_had_go_as: [gunner]
    has_acted: true
- ship:
    name: Raider
    fuel: 120
    tons: 400
    jump: 2
    thrust: 3
    tank: 120
    armour: 4
    mounts:
    - {name: Gun, kind: turret, weapons: [beam laser]}
    magazine: {missiles: 24, smart missiles: 24, nuclear missiles: 24, sand canisters: 24}
  side: Enemy
  status: fighting
  hull: 8
  structure: 8
  armour: 4
  fuel: 120
  magazine: {missiles: 24, smart missiles: 24, nuclear missiles: 24, sand canisters: 24}
  brief: {first: 2, second: 1, gunner: 0, dex: 7}
  initiative: 2
  standing_orders: {dodge: ask, sand: ask, screens: always, point_defence: ask}
  this_turn:
    posts_used: [{role: gunner, room: Gun}, {role: pilot}]
ranges:
- {between: [Trader, Raider], range: medium, closed: -1}
missiles:
- {salvo: 1, ship: Trader, target: Raider, kind: missiles, count: 1, needs: 7, launched: 1, arrives: 2}
jump: {ready_at_minute: 30, clear_of_100_at_minute: 120, clear_of_10_at_minute: 0, stations_take_minutes: 30}
attack:
  ship: Raider
  target: Trader
  mount: Gun
  beams: [beam laser]
  dodged: true
to_do:
- {step: roll to hit, ship: Raider}
- {step: finish the attack}
damage_to_come:
- {step: roll location, ship: Raider, hits: 1, internal: false}
- {step: roll location, ship: Raider, hits: 1, internal: false}
volleys:
- {turn: 1, ship: Trader, text: 'Top at Raider: 2 single hits'}
- {turn: 1, ship: Trader, text: 'Keel at Raider: 1 missile away, arriving in 1 turn'}
log:
- {turn: 0, text: 'Pia rolls initiative: 7 by the referee''s ruling.'}
- {turn: 0, text: 'Cole rolls initiative: 7 by the referee''s ruling.'}
- {turn: 0, text: 'Sen rolls initiative: 7 by the referee''s ruling.'}
- {turn: 0, text: 'Eng rolls initiative: 7 by the referee''s ruling.'}
- {turn: 0, text: 'Gus rolls initiative: 7 by the referee''s ruling.'}
- {turn: 0, text: 'Gil rolls initiative: 7 by the referee''s ruling.'}
- {turn: 0, secret: 'Raider rolls initiative: 2 by the referee''s ruling.'}
- {turn: 1, text: Turn 1 begins.}
- {turn: 1, text: 'A jump is plotted: 30 minutes until the stations are ready, and 2 hours to the 100-diameter limit.'}
- {turn: 1, secret: 'Raider shares out its +2/+1: nothing.'}
- {turn: 1, text: 'Pia splits Thrust 3: 1 to draw away from Raider, 2 for dodging.'}
- {turn: 1, secret: 'Raider splits Thrust 3: none of it is used.'}
- {turn: 1, text: 'Sen tries to lock on to Raider: 9 on 2D6 + 1 Electronics = 10, needing 8. Locked on.'}
- {turn: 1, text: 'Eng sets out for the J-drive, which takes the turn.'}
- {turn: 1, text: 'Gus fires Top at Raider: 8 on 2D6 + 2 Gunner + 1 Sensor lock = 11, needing 8. A hit with 1 beam laser.'}
- {turn: 1, text: 'Gus rolls beam laser damage on Raider: 9 on 2D6 − 4 Armour = 5. 2 single hits.', players_see: Gus rolls beam laser damage on Raider. 2 single hits.}
- {turn: 1, text: 'Gil fires Keel at Raider: 8 on 2D6 + 1 Gunner + 1 Sensor lock = 10, needing 8. 1 missile away, arriving in 1 turn.'}
- {turn: 1, text: Each missile will need 7.}
- {turn: 1, text: 'Cole dodges: 9 on 2D6 + 1 Pilot = 10, needing 8. The attack is harder for it.'}
