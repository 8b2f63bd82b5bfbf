# What fuel costs, and how long it takes to get and to refine.

prices: {refined: 500, unrefined: 100}  # credits a ton; any other fuel is free
hours_to_gather: 1D6                    # from a gas giant, a sea or a comet
tons_a_day_per_processor: 20            # for each ton of fuel processors
