"""Every figure of a ship as a form, for the campaign's ships and for an encounter's."""
