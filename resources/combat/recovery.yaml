# Lasting repairs and healing, after a battle.

repair_hours: 1D6                 # a point of hull or armour, or one hit on a system
spares_per_hull_point: 1          # tons
credits_per_ton_of_spares: 10000
# Tons of spares for one hit on a system, by the least Effect of the check.
spares_by_effect: {0: 1, 2: 0.8, 3: 0.6, 4: 0.4, 5: 0.2, 6: 0}
shipyard_weeks: 1D6               # a point of structure
credits_per_structure_point: 500000
replacement_cost: 2D6 x 10        # a destroyed system, in per cent of its price

own_surgery_dm: -4
medical_care: 2                   # a day, plus END DM and the doctor's Medic
resting: 1D6                      # a day, plus END DM
active: 1                         # a day, plus END DM
