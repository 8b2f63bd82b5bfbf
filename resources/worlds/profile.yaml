# What each digit and letter of a world's profile means, as a world's card words it.
# Digits are keyed by value, so eHex A is 10. A value with no entry is shown as non-standard.

starport:
  A: Excellent. Refined fuel; builds starships.
  B: Good. Refined fuel; builds spacecraft.
  C: Routine. Unrefined fuel; major repairs.
  D: Poor. Unrefined fuel; minor repairs.
  E: Frontier landing field. No fuel or repairs.
  F: Good spaceport. Unrefined fuel; minor repairs.
  G: Poor spaceport. Unrefined fuel.
  H: Primitive spaceport. No fuel or repairs.
  X: None. No fuel or repairs.
  Y: No spaceport. No fuel or repairs.

# Diameter is 1,600 km for each point. Gravity is typical for the size.
size:
  0: Asteroid belt
  1: 1,600 km across, about 0.05 g
  2: 3,200 km across, about 0.15 g
  3: 4,800 km across, about 0.25 g
  4: 6,400 km across, about 0.35 g
  5: 8,000 km across, about 0.45 g
  6: 9,600 km across, about 0.7 g
  7: 11,200 km across, about 0.9 g
  8: 12,800 km across, about 1 g
  9: 14,400 km across, about 1.25 g
  10: 16,000 km across, about 1.4 g
  11: 17,600 km across
  12: 19,200 km across
  13: 20,800 km across
  14: 22,400 km across
  15: 24,000 km across

atmosphere:
  0: Vacuum; needs a vacc suit
  1: Trace; needs a vacc suit
  2: Very thin, tainted; needs a respirator and filter
  3: Very thin; needs a respirator
  4: Thin, tainted; needs a filter
  5: Thin, breathable
  6: Standard, breathable
  7: Standard, tainted; needs a filter
  8: Dense, breathable
  9: Dense, tainted; needs a filter
  10: Exotic; needs an air supply
  11: Corrosive; needs a vacc suit
  12: Insidious; eats through a suit in hours
  13: Very dense; breathable on high ground
  14: Very thin; breathable in the lowlands
  15: Unusual

# The exponent. Used alone when the data gives no multiplier.
population:
  0: Uninhabited
  1: Tens
  2: Hundreds
  3: Thousands
  4: Tens of thousands
  5: Hundreds of thousands
  6: Millions
  7: Tens of millions
  8: Hundreds of millions
  9: Billions
  10: Tens of billions
  11: Hundreds of billions
  12: Trillions
  13: Tens of trillions
  14: Hundreds of trillions

government:
  0: None
  1: Corporation
  2: Participating democracy
  3: Self-perpetuating oligarchy
  4: Representative democracy
  5: Feudal technocracy
  6: Captive government or colony
  7: Balkanised among rival states
  8: Civil service bureaucracy
  9: Impersonal bureaucracy
  10: Charismatic dictator
  11: Non-charismatic leader
  12: Charismatic oligarchy
  13: Religious dictatorship
  14: Religious autocracy
  15: Totalitarian oligarchy

# Each level also bans what the lower ones do.
law:
  0: No restrictions
  1: Low; bans explosives, gas and hidden guns
  2: Low; bans energy weapons
  3: Low; bans military weapons
  4: Moderate; bans light assault weapons
  5: Moderate; bans concealable weapons
  6: Moderate; bans firearms but shotguns
  7: High; bans all firearms
  8: High; bans blades too
  9: High; bans any weapon outside the home
  10: Extreme; bans all weapons
  11: Extreme; movement is controlled
  12: Extreme; there is no privacy
  13: Extreme; paramilitary policing
  14: Extreme; a police state
  15: Extreme; daily life is controlled
  16: Extreme; petty offences are harshly punished
  17: Extreme; oppression is lawful
  18: Extreme; oppression is routine

tech_level:
  0: Stone tools
  1: Bronze and iron
  2: Sail and printing
  3: Early steam
  4: Industry and railways
  5: Electricity and radio
  6: Fission and early computers
  7: Satellites
  8: Travel to nearby planets
  9: Gravitics and the first jump drives
  10: Early stellar; jump-1
  11: Early stellar; jump-2
  12: Average stellar; jump-3
  13: Average stellar; jump-4
  14: Average stellar; jump-5
  15: High stellar; jump-6
  16: Beyond the Imperium's usual best
  17: Far beyond the Imperium's best

bases:
  C: Corsair base
  D: Naval depot
  E: Embassy
  F: Ruins
  H: Hiver supply base
  I: Interface
  K: Naval base
  M: Military base
  N: Naval base
  O: Outpost
  R: Aslan clan base
  S: Scout base
  T: Tlaukhu base
  V: Exploration base
  W: Way station

zone:
  A: "Amber: travel with care"
  R: "Red: travel is forbidden"
  U: "Unabsorbed: treat as amber"
  F: "Forbidden: treat as red"
  B: "Blue: no warning to travellers"

# Remarks that bear on trade. Remarks match in any case.
trade_codes:
  Ag: Agricultural
  As: Asteroid
  Ba: Barren
  De: Desert
  Fl: Fluid oceans
  Ga: Garden
  He: Hellworld
  Hi: High population
  Ht: High technology
  Ic: Ice-capped
  In: Industrial
  Lo: Low population
  Lt: Low technology
  Na: Non-agricultural
  Ni: Non-industrial
  Oc: Ocean world
  Pa: Pre-agricultural
  Ph: Pre-high population
  Pi: Pre-industrial
  Po: Poor
  Pr: Pre-rich
  Ri: Rich
  Va: Vacuum
  Wa: Water world

remarks:
  Ab: Data repository
  An: Ancient site
  Bo: Boiling
  Capital: Capital
  Co: Cold
  Cp: Subsector capital
  Cs: Sector capital
  Cx: Capital of its polity
  Cy: Colony
  Da: Dangerous
  Di: Died back
  Ex: Exile camp
  Fa: Farming
  Fo: Forbidden
  Fr: Frozen
  Ho: Hot
  Lk: Tidally locked moon
  Mi: Mining
  Mr: Military rule
  Pe: Penal colony
  Px: Prison or exile camp
  Pz: Puzzling
  Re: Reserve
  Rs: Research station
  Sa: Moon of a larger world
  Tr: Tropical
  Tu: Tundra
  Tz: Twilight zone
  Xb: Xboat station
  "{Anomaly}": "Anomaly: not an ordinary system"
  "{Fuel}": Sells unrefined fuel

# The letter after Rs.
research_stations: {A: Alpha, B: Beta, G: Gamma, D: Delta, E: Epsilon, Z: Zeta, H: Eta, T: Theta, O: Omicron}

# The four letters of a remark such as Varg4. Others are shown as they stand.
sophonts:
  Asla: Aslan
  Bwap: Bwaps
  Chir: Chirpers
  Dary: Darrians
  Dolp: Dolphins
  Droy: Droyne
  Flor: Floriani
  Hive: Hivers
  Huma: Humans
  Kkre: K'kree
  Luri: Luriani
  Solo: Solomani
  Syle: Syleans
  Varg: Vargr
  Vega: Vegans
  Vila: Vilani
  Zhod: Zhodani

nobility:
  B: Knight
  c: Baronet
  C: Baron
  D: Marquis
  e: Viscount
  E: Count
  f: Duke
  F: Subsector duke
  G: Archduke
  H: Emperor

star_colours: {O: blue, B: blue-white, A: white, F: yellow-white, G: yellow, K: orange, M: red}

star_sizes:
  Ia: bright supergiant
  Ib: supergiant
  II: bright giant
  III: giant
  IV: subgiant
  V: main-sequence star
  VI: subdwarf

# Written with no colour or size.
other_stars: {D: white dwarf, BD: brown dwarf, NS: neutron star, PSR: pulsar, BH: black hole}

# The same digits in two or three words, for the top of the card.
brief_starport:
  A: Refined fuel
  B: Refined fuel
  C: Unrefined fuel
  D: Unrefined fuel
  E: No fuel
  F: Unrefined fuel
  G: Unrefined fuel
  H: No fuel
  X: None
  Y: None

brief_atmosphere:
  0: Vacuum
  1: Trace
  2: Very thin, tainted
  3: Very thin
  4: Thin, tainted
  5: Thin
  6: Standard
  7: Tainted
  8: Dense
  9: Dense, tainted
  10: Exotic
  11: Corrosive
  12: Insidious
  13: Very dense
  14: Thin, low
  15: Unusual

brief_law:
  0: No restrictions
  1: No explosives
  2: No energy arms
  3: No military arms
  4: No assault arms
  5: No concealed arms
  6: Shotguns only
  7: No firearms
  8: No guns or blades
  9: No arms outdoors
  10: No weapons
  11: Travel controlled
  12: No privacy
  13: Paramilitary police
  14: Police state
  15: Life controlled
  16: Harsh penalties
  17: Oppressive
  18: Oppressive

brief_tech_level:
  0: Stone tools
  1: Bronze and iron
  2: Sail and printing
  3: Early steam
  4: Industrial
  5: Radio
  6: Fission
  7: Satellites
  8: Pre-stellar
  9: First jump drives
  10: Early stellar
  11: Early stellar
  12: Average stellar
  13: Average stellar
  14: Average stellar
  15: High stellar
  16: Very advanced
  17: Very advanced
