"""Opens and saves the campaign, and keeps unsaved work safe."""
