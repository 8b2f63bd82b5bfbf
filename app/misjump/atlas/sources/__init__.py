"""Where sectors come from: a source is listed from its tree of files, then read as a layer."""
