# How a system is laid out from its world's row. docs/systems.md gives the rules and their sources.

# Radius, luminosity and mass, with the Sun as 1. A size that is left out has no such stars.
stars:
  O0:
    Ia: [25, 3400000, 200]
    Ib: [24, 3200000, 150]
    II: [22, 2700000, 130]
    III: [21, 2400000, 110]
    V: [20, 2200000, 90]
    VI: [0.18, 180, 2]
  O5:
    Ia: [22, 1100000, 80]
    Ib: [20, 900000, 60]
    II: [18, 730000, 40]
    III: [15, 510000, 30]
    V: [12, 330000, 60]
    VI: [0.18, 73, 1.5]
  B0:
    Ia: [20, 290000, 60]
    Ib: [14, 140000, 40]
    II: [12, 100000, 30]
    III: [10, 72000, 20]
    IV: [8, 46000, 20]
    V: [7, 35000, 18]
    VI: [0.2, 29, 0.5]
  B5:
    Ia: [60, 160000, 30]
    Ib: [25, 28000, 25]
    II: [14, 8800, 20]
    III: [6, 1600, 10]
    IV: [5, 1100, 10]
    V: [3.5, 550, 5]
    VI: [0.5, 11, 0.4]
  A0:
    Ia: [120, 130000, 20]
    Ib: [50, 22000, 15]
    II: [30, 8000, 14]
    III: [5, 220, 8]
    IV: [4, 140, 4]
    V: [2.2, 43, 2.2]
  A5:
    Ia: [180, 120000, 15]
    Ib: [75, 20000, 13]
    II: [45, 7300, 11]
    III: [5, 90, 6]
    IV: [3, 33, 2.3]
    V: [2, 15, 1.8]
  F0:
    Ia: [210, 120000, 13]
    Ib: [85, 20000, 12]
    II: [50, 7000, 10]
    III: [5, 70, 4]
    IV: [3, 25, 2]
    V: [1.7, 8.1, 1.5]
  F5:
    Ia: [280, 120000, 12]
    Ib: [115, 20000, 10]
    II: [66, 6900, 8]
    III: [5, 39, 3]
    IV: [2, 6, 1.5]
    V: [1.5, 3.5, 1.3]
  G0:
    Ia: [330, 120000, 12]
    Ib: [135, 20000, 10]
    II: [77, 6800, 8]
    III: [10, 120, 2.5]
    IV: [3, 10, 1.7]
    V: [1.1, 1.4, 1.1]
    VI: [0.8, 0.73, 0.8]
  G5:
    Ia: [360, 110000, 13]
    Ib: [150, 20000, 11]
    II: [90, 7000, 10]
    III: [15, 200, 2.4]
    IV: [4, 14, 1.2]
    V: [0.95, 0.78, 0.9]
    VI: [0.7, 0.43, 0.7]
  K0:
    Ia: [420, 110000, 14]
    Ib: [180, 21000, 12]
    II: [110, 7800, 10]
    III: [20, 260, 1.1]
    IV: [6, 23, 1.5]
    V: [0.9, 0.52, 0.8]
    VI: [0.6, 0.23, 0.6]
  K5:
    Ia: [600, 120000, 18]
    Ib: [260, 22000, 13]
    II: [160, 8400, 12]
    III: [40, 530, 1.5]
    V: [0.8, 0.21, 0.7]
    VI: [0.5, 0.083, 0.5]
  M0:
    Ia: [900, 130000, 20]
    Ib: [380, 24000, 15]
    II: [230, 8800, 14]
    III: [60, 600, 1.8]
    V: [0.7, 0.082, 0.5]
    VI: [0.4, 0.027, 0.4]
  M5:
    Ia: [1200, 100000, 25]
    Ib: [600, 26000, 20]
    II: [350, 8800, 16]
    III: [100, 720, 2.4]
    V: [0.2, 0.0029, 0.16]
    VI: [0.1, 0.00072, 0.12]
  M9:
    Ia: [1800, 90000, 30]
    Ib: [800, 19000, 25]
    II: [500, 7300, 18]
    III: [200, 1200, 8]
    V: [0.1, 0.00029, 0.08]
    VI: [0.08, 0.00019, 0.075]
white_dwarf: [0.01, 0.001, 0.6]  # Also neutron stars, pulsars and black holes.
brown_dwarf: [0.1, 0.0001, 0.05]
assumed_star: G2 V

# In AU, from orbit 0.
orbits: [0.2, 0.4, 0.7, 1, 1.6, 2.8, 5.2, 10, 20, 40, 77,
         154, 308, 615, 1230, 2500, 4900, 9800, 19500, 39500, 78700]
last_slot: 18

# Orbits counted from the habitable one.
from_habitable:
  first_slot: -2
  last_slot: 8
  gas_giants: 3
  first_belt: 2
  further_belts: 8
  companions: 10
  remarks: {Fr: 2, Co: 1, Tu: 1, Ho: -1, Tr: -1}  # The first of these that the mainworld has.
last_twilight_orbit: 1

km_per_size: 1600
largest_size: 15
assumed_size: 5
size_s_km: 600
belt_rock_km: 800
earth_km: 12742
gas_giant_earths: [11, 9, 4]  # The last repeats.
other_world_sizes: [7, 4, 3, 1]  # All repeat.
moon_diameters: {Lk: 5, Sa: 15}  # Of its gas giant, from that giant.
most_other_worlds: 150
