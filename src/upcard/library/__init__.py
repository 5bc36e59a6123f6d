"""What `import upcard` offers: plain data and its own exceptions, in front of the internal modules.

Each module imports the coach, and with it NumPy, only inside the functions that need it, so that
playing a game starts quickly.
"""
