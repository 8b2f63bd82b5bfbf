"""One door for each awkward thing about files: finding, decoding and saving them."""
