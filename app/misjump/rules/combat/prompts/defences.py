"""What a ship is asked when it is shot at."""

from dataclasses import replace

from misjump.rules.combat.answers import PointDefence, Reaction
from misjump.rules.combat.asks import PointDefenceAsk, ReactionAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.prompts.prompt import (
    NOTHING,
    Option,
    Prompt,
    by_letter,
    mount_letters,
    needs,
    put_to,
)
from misjump.rules.combat.unattended import suggestion
from misjump.rules.words import counted


def reaction(battle: Battle, ask: ReactionAsk) -> Prompt:
    kinds = zip("ABC", Reaction._fields, (ask.dodge, ask.sand, ask.screen), strict=True)
    options = [
        Option(letter, each.title, "", needs(battle.rules, each.odds), Reaction(**{kind: True}))
        for letter, kind, each in kinds
        if not each.why_not
    ]
    options.append(Option(NOTHING, "Take it", answer=Reaction()))
    who = [name] if (name := ask.dodge.who or ask.sand.who) else []
    return put_to(ask, "", "do you answer it?", ask.title, options, options[0].answer, who)


def point_defence(battle: Battle, ask: PointDefenceAsk) -> Prompt:
    ready = [each for each in ask.mounts if not each.why_not]
    letters = mount_letters(battle.state.vessels[ask.ship].ship)
    options = by_letter(
        Option(
            letters[name],
            f"{who} stands point defence" if who else f"{name} stands point defence",
            f"{name} shoots at missiles until it misses, and does not attack",
            needs(battle.rules, odds),
            PointDefence((name,)),
            name,
            most=1,
            is_rolled_later=True,
        )
        for name, _, odds, _, who in ready
    )
    options.append(Option(NOTHING, "Let them come", "Every gun may attack", "", PointDefence()))
    gunners = [each.who for each in ready if each.who]
    question = "who shoots at the missiles?" if ready[1:] else "do you shoot at the missiles?"
    context = f"{counted(ask.missiles, 'missile')} will arrive this turn"
    prompt = put_to(ask, "Gunner", question, context, options, who=gunners)
    usual = suggestion(battle)
    assert isinstance(usual, PointDefence)
    picks = (each for option in options for each in option.variants if each.name in usual.mounts)
    return replace(prompt, points=len(ready), usual=tuple(picks))
