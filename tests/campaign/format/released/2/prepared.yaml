# A Misjump campaign. You may edit it, but keep the closing line, '# End of campaign'.
misjump_campaign: 2
name: Zoë's table
date: 014-1105 08:00
sectors:
- starter
- path: download
  milieu: M1105
- path: download/x40y-12.tab
  position: [44, -12]
  title: Second Ember
rules:
  house_rules: house.yaml
  rushed: false
  land_at: exact_hex
crew:
- name: Milford
  characteristics: {STR: 6, DEX: 7, END: 7, INT: 9, EDU: 10, SOC: 7}
  skills:
    Astrogation: 1
    Electronics (sensors): 2
    Pilot (small craft): 0
  armour: 3
  colour: '#a5b4fc'
  portrait: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAACXBIWXMAAA9hAAAPYQGoP6dpAAAAFElEQVQImWM0TpvJgA0wYRUdtBIA804BQkRtMXsAAAAASUVORK5CYII=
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
  fuel: 41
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
  maintained: 012-1105 08:00
aboard: Long Odds
secret_rolls: true
counts_fuel_and_flights: true
notes:
- sector: [0, 0]
  hex: '1427'
  text: Twelve tons of pump parts are due here by 030-1105.
  secret: false
- sector: [0, 0]
  hex: '1523'
  text: The quarantine is a cover. Something in the outer system answers hails in the crew's own voices.
  secret: true
hidden:
- {sector: [0, 0], hex: '1523'}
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
  voyages:
  - name: The long way
    waypoints: ['0,0 1326', '0,0 1922']
    avoid_red: true
    days_at_stops: 7
  planning:
    name: The long way
    end: 0,0 1922
    avoid_red: true
    days_at_stops: 7
    under_way:
      behind: ['0,0 1326']
universe:
  worlds:
  - sector: [0, 0]
    hex: '1427'
    name: Matchbox
    uwp: C552563-9
    remarks: [Ni, Po]
    pbg: '702'
    allegiance: NaHu
    stars: M0 V M6 V
    importance: '-1'
    economy: B41-4
    culture: 747B
    worlds: 7
    resource_units: -176
  removed:
  - {sector: [0, 0], hex: '1428'}
  generated:
  - sector: [2, 0]
    name: Tsekketl
    subsectors: {A: Tseke, B: Tchechi, C: Tsaki, D: Yaka, E: Chatle, F: Kriss, G: It'kren, H: Tsiquss, I: Ko'luss, J: Tsitu, K: Vetli, L: Ku'tlin, M: Ut'van, N: Xazakt, O: Kritlo, P: Ot'tekt}
    worlds: |-
      hex|name|uwp|bases|remarks|zone|pbg|allegiance|stars|importance|economy|culture|nobility|worlds|resource_units
      0101|Isoneon|E2437BA-4||Pi Po||400|NaHu|K7 V|-2|A63-4|7587||7|-720
      0102|Qetla|C977522-5||Ag Ni||601|NaHu|F9 V|-1|443+1|8417||5|48
      0104|Ek'yuk|D400412-A||Ni Va||400|NaHu|M8 III M9 V|-1|534+1|233A||8|60
systems:
- sector: [0, 0]
  hex: '1326'
  bodies:
    gas giant 1: {name: Big Bertha, orbit: 7, note: 'A base: berth #7'}
log:
- date: 012-1105 08:00
  ship: Long Odds
  old_text: Refitted at Wayfarer with a bigger M-drive and more armour, all of it on credit.
- date: 014-1105 10:50
  ship: Long Odds
  jump:
    outcome: astrogation_mishap
    from: 0,0 1326
    to: 0,0 1427
    actual: 0,0 1326
    minutes_to_prepare: 170
    hours_in_jump: 163
    fuel_spent: true
    emergence: beside a stray planetoid or comet
  rolls: |-
    Astrogation time (Milford) rolled 1 on 1D6 → 10 minutes
    Astrogation (Milford) rolled 3 on 2D6 (1 2) with EDU +1, Astrogation +1, 2 parsecs −2 against 5 → failure
    Milford tries again
    Astrogation time (Milford) rolled 5 on 1D6 → 50 minutes
    Astrogation, attempt 2 (Milford) rolled 2 on 2D6 (1 1) with EDU +1, Astrogation +1, 2 parsecs −2, 1 failed attempt −1 against 5 → critical failure; a mishap is pending
    Milford tries to catch it
    Astrogation, catching the mishap (Milford) rolled 5 on 2D6 (3 2) with EDU +1, Astrogation +1, 2 parsecs −2, 1 failed attempt −1 against 5 → not caught; the mishap stands
    Pilot time (Rosa) rolled 6 on 1D6 → 60 minutes
    Pilot (Rosa) rolled 5 on 2D6 (1 4) with DEX +1, Pilot +1, 2 parsecs −2, Task chain −2 against 5 → failure
    Rosa tries again
    Pilot time (Rosa) rolled 5 on 1D6 → 50 minutes
    Pilot, attempt 2 (Rosa) rolled 9 on 2D6 (3 6) with DEX +1, Pilot +1, 2 parsecs −2, Task chain −2, 1 failed attempt −1 against 5 → success by 1
    Engineer time (Nikki) rolled 3 on 1D6 → 30 minutes
    Engineer (Nikki) rolled 5 on 2D6 (2 3) with EDU +1, Engineer +2, 2 parsecs −2, Task chain −2 against 5 → failure
    Nikki tries again
    Engineer time (Nikki) rolled 1 on 1D6 → 10 minutes
    Engineer, attempt 2 (Nikki) rolled 5 on 2D6 (3 2) with EDU +1, Engineer +2, 2 parsecs −2, Task chain −2, 1 failed attempt −1 against 5 → failure
    Nikki tries again
    Engineer time (Nikki) rolled 6 on 1D6 → 60 minutes
    Engineer, attempt 3 (Nikki) rolled 8 on 2D6 (5 3) with EDU +1, Engineer +2, 2 parsecs −2, Task chain −2, 2 failed attempts −2 against 5 → success
    Astrogation mishap rolled 1 on 1D6 → the origin hex, beside a stray planetoid or comet
    Time in jump rolled 15 on 6D6 (2 2 2 2 6 1) → 163 hours
  old_text: Wayfarer to Tinderbox
- date: 021-1105 05:50
  ship: Long Odds
  jump:
    outcome: astrogation_mishap
    from: 0,0 1326
    to: 0,0 1427
    actual: 0,0 1326
    hours_in_jump: 177
    fuel_spent: true
    emergence: beside a stray planetoid or comet
    decreed: true
  rolls: |-
    Astrogation mishap rolled 1 on 1D6 → the origin hex, beside a stray planetoid or comet
    Time in jump rolled 29 on 6D6 (6 4 6 3 6 4) → 177 hours
  old_text: Wayfarer to Tinderbox
- date: 028-1105 14:50
  name: The Goofy Holler
  ship: Long Odds
  jump:
    outcome: misdirected
    from: 0,0 1326
    to: 0,0 1427
    actual: 1,0 0839
    hours_in_jump: 170
    fuel_spent: true
    rolled: {from: '0,0 1326', turn: -30, parsecs: 27, to: '1,0 0839'}
    decreed: true
  rolls: Time in jump rolled 22 on 6D6 (5 5 3 1 2 6) → 170 hours
  old_text: Wayfarer to Tinderbox
- date: 035-1105 16:50
  ship: Long Odds
  jump:
    outcome: disaster
    from: 0,0 1326
    to: 0,0 1427
    fate: lost
    decreed: true
  old_text: Wayfarer to Tinderbox
- date: 035-1105 16:50
  ship: Long Odds
  jump:
    outcome: disaster
    from: 0,0 1326
    to: 0,0 1427
    actual: 0,0 1326
    fuel_spent: true
    fate: damaged
    drive_hits: 1
    decreed: true
  old_text: Wayfarer to Tinderbox
# End of campaign
