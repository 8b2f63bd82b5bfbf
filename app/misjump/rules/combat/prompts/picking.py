"""A pick as it is put: a jump station's choice, or the referee's on a ship that would yield."""

from dataclasses import replace

from misjump.rules.combat.answers import Pick
from misjump.rules.combat.picks import PickAsk
from misjump.rules.combat.prompts.prompt import Option, Prompt, put_to


def pick(ask: PickAsk) -> Prompt:
    options = (
        Option(
            each.key, each.title, each.detail, each.roll.call if each.roll else "", Pick(each.name)
        )
        for each in ask.options
    )
    prompt = put_to(ask, "", ask.title, ask.detail, options, Pick(ask.usual))
    return prompt if ask.players else replace(prompt, question=ask.title)
