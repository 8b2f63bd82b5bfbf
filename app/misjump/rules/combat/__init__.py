"""Ship combat with a role for every player, on first-edition Mongoose rules.

For programmers
---------------
Set up (``encounter``, ``battle``, ``play``)::

    rules = load_combat_rules()                      # rulebook.combat_rules
    encounter = Encounter("Ambush", (OtherShip(corsair, range=Band.LONG, brief=Brief(2, 1)),))
    battle = start_battle(rules, encounter, ship, crew, battle_roles)

Play. A Battle never changes, so undo is keeping the earlier one::

    battle = carry_on(battle)                        # unattended: the enemy, incidental dice
    ask = pending(battle)                            # None when it is over
    battle = apply(battle, answer)                   # BadInputError says why not

    ``asks``          ``answers``
    RollAsk           Throw or Decree (``ask.dice.roll(rng)``, ``typed_dice.read_roll``)
    ActionAsk         ``offer.action``; ``ask.impossible`` has the rest, each with ``why_not``
    ThrustAsk         Split, whose ``spent`` is what it costs
    ReactionAsk       Reaction, naming one of the volley's ``ask.shots`` or none
    PointDefenceAsk   PointDefence
    SharesAsk         Shares (in ``encounter``)
    WoundAsk          TakeWound
    RestoreAsk        Restore
    picks.PickAsk     Pick, for a jump's stations, a yielding or a boarding

``unattended.suggestion`` is a good default for any choice. Any ``answers.Ruling`` may be applied at
any time.

Show. ``board``: ``ships`` (rooms, people, damage), ``cost`` for a drag,
``odds_at`` for a post or a role card, ``figure_limits``. ``overview``: ``turn_order``, ``ranges``,
``flights``. ``battle.log``. ``news`` words the ``events`` that ``Fight.note`` records, for
``latest`` and ``turn_report``; ``final_report`` tells the end. ``prompts.prompt_for`` words what is
pending as a question with lettered options, ``prompts.typed`` reads the answer, and ``stakes`` has
what only the referee is told. ``holding``: who is passed over, or has held their go.
``players_view.players_view`` is all that the players' screen may be given.

Afterwards. ``aftermath``: ``results``, ``ship_after``, ``crew_after``, and ``minutes_elapsed``.
``recovery``: lasting repairs and healing. ``account``: the
ending in figures and in words. ``lone_hits``: damage taken outside a battle.

Goals. ``intent`` is what a ship wants, ``goals`` what follows, and ``breaking_off`` the steps.

Jumping out. ``jump_out`` holds a ``rules.jump`` Jump and its clock, ``escape`` plays it, and
``jump_outlook`` gives the count and the odds.

Inside, a battle is a ``state.Fight`` with an agenda of ``steps``. ``turn`` fills the agenda phase
by phase, and each step that is answered may put more on it. A new kind of step also needs a name
in ``campaign/format/battle_steps.py``.
"""
