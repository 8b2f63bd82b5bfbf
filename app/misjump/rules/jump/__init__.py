"""The jump procedure: from a plan, through its rolls, to where the ship comes out."""
