from random import Random


class Sixes(Random):
    """Every die shows its best, so every leg arrives."""

    def random(self):
        return 0.999
