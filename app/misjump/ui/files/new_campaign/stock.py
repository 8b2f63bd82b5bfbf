"""Reads the stock ships and crew ahead of the page that offers them."""

from collections.abc import Iterator

from misjump.ui.kit.getting_ready import imports_of


def reading_the_stock() -> Iterator[object]:
    yield from imports_of(reading_the_stock)
    from misjump.campaign.beginning import STOCK_CREW
    from misjump.campaign.sheets.blocks import read_pasted
    from misjump.campaign.sheets.stock_crew import stock_characters
    from misjump.rulebook.presets import load_presets

    yield load_presets()
    yield read_pasted(STOCK_CREW)
    yield stock_characters()
