"""Opening, saving, importing and downloading, and handouts."""
