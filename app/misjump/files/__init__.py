"""Finding, decoding and saving files, each in one place."""
