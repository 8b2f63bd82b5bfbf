"""Where sectors come from: a source is listed from its shelf of files, then read as a layer."""
