"""What launch.py does. It runs before anything is installed, so: standard library only."""
