extends: mongoose
name: GURPS Traveller
description: Three stations roll 3D6 at or under their skill. Distance does not count, and there is no task chain.

check:
  style: roll-under
  dice: 3D6
  least_skill: 3        # a lower effective skill cannot succeed
  always_succeeds: 4
  always_fails: 17      # and fails critically, below expert_skill
  critical_margin: 10   # missing by this much is critical
  expert_skill: 16

stations:
  astrogation:
    title: Navigation
    skill: Navigation
    other_skill_names: [Astrogation]
    specialities: [hyperspace]
    characteristic: ""
  pilot:
    title: Piloting
    skill: Piloting
    specialities: [high performance starship]
    characteristic: ""
  engineer:
    title: Mechanic
    skill: Mechanic
    specialities: [J-drive]
    characteristic: ""

modifiers:
  each_parsec: 0
task_chain: []
anyone_may_catch: true
