"""Outside figures for the fast simulator to match.

They are for the default Casino table, one player, Hi-Lo, chart play and no insurance, measured
with github.com/mhluska/blackjack-simulator over 35 million rounds.
"""

RAMP = (1, 1, 4, 7, 10)
MEAN = 0.0127
STANDARD_ERROR = 0.00055
SD = 3.233
