# From the Cepheus Engine System Reference Document, which is Open Game Content but for its name.
extends: mongoose-1e
name: Cepheus Engine
description: >-
  By the book. The Navigator plots against 4, the Engineer diverts power against 8, and that
  Effect goes on a plain 2D6. Under 8, the ship takes a hit and the crew is ill.

stations:
  astrogation:
    title: Navigation
    skill: Navigation
    other_skill_names: [Astrogation]
    minutes: 1D6 x 1000 / 60   # 1D6 x 1,000 seconds
  engineer:
    skill: Engineering
    specialities: []

may_jump_on_failed_plot: true   # which is a certain misjump
ready_plot: {each_month_old: -1, credits_a_parsec: 1000}
ill_effects: {internal_hits: 1, sickness: true}

revival: cepheus
