"""What `import upcard` offers: plain data and its own exceptions, in front of the internal modules.

Every import of the package runs these modules, so each imports the coach, and with it NumPy, only
inside the functions that need it.
"""
