"""Figures computed without this project's code, as expected gains for each unit of the first bet.

Casino: Eric Farmer's analyser (github.com/possibly-wrong/blackjack, commit a1f7dbb). Its hands
are from a full shoe less the cards shown, given that the dealer has no Blackjack, with at most two
hands after splitting and no surrender.

Classic and Duel: a plain exhaustive recursion over the rules, for one player in Classic.

Duel with hidden hits: a linear program over each player's chance of stopping on each total.
"""

CLASSIC_EDGES = {"fixed": -0.05096505, "flexible": -0.04799742}
DUEL_EDGE = -0.12025869

# With hidden hits: Player 1's opening total, Player 2's, Player 1's gain.
HIDDEN_DUEL = [
    (10, 15, 0.277721789),
    (16, 13, -0.147186147),
    (14, 17, -0.026296018),
    (11, 7, 0.094552925),
    (5, 20, -0.541972143),
]
HIDDEN_DUEL_MIXED = 72  # Of the 400 pairs of openings.

# With fixed Aces: hand, upcard, stand, hit.
CLASSIC_HANDS = [
    ("10 6", "10", -0.542951854, -0.506929243),
    ("A 5", "6", -0.10759562, -0.44755289),
    ("A 6", "10", -0.417782532, -0.574324622),
    ("10 2", "4", -0.168903597, -0.17328316),
    ("9 2", "A", -0.37917239, 0.268395686),
    ("A A", "7", -0.45247945, -0.22493005),
]

# Decks, hit_soft_17, double_after_split, max_hands, surrender, blackjack_pays, the player's gain.
CASINO_EDGES = [
    (6, False, True, 2, False, "3:2", -0.00456885),
    (8, True, True, 2, True, "3:2", -0.00607615),
    (2, True, False, 2, False, "3:2", -0.00552045),
    (6, False, True, 4, False, "3:2", -0.00402862),
    (6, True, True, 4, True, "3:2", -0.0052719),
    (8, True, True, 4, True, "6:5", -0.01910986),
    (2, True, True, 4, False, "3:2", -0.00380234),
]

# The same, with double_on, resplit_aces, hole_card and hit_split_aces before the gain. The analyser
# has no option for the last two, so their rows come from a small change to it.
MORE_RULES_EDGES = [
    (1, False, True, 2, False, "3:2", "9-11", False, True, False, 0.00009338),
    (1, True, True, 2, True, "3:2", "10-11", False, True, False, -0.00298964),
    (2, True, True, 2, False, "3:2", "9-11", False, True, False, -0.00545520),
    (6, False, True, 2, False, "3:2", "9-11", False, True, False, -0.00551997),
    (6, False, True, 2, True, "3:2", "10-11", False, True, False, -0.00573674),
    (8, False, False, 2, False, "3:2", "10-11", False, True, False, -0.00776802),
    (1, False, True, 4, False, "3:2", "any", True, True, False, 0.00214649),
    (1, True, False, 4, False, "3:2", "9-11", False, True, False, -0.00297375),
    (2, False, False, 4, True, "3:2", "9-11", True, True, False, -0.00321262),
    (6, False, True, 4, True, "3:2", "any", True, True, False, -0.00261393),
    (6, False, True, 4, True, "3:2", "10-11", False, True, False, -0.00522303),
    (8, False, False, 4, False, "3:2", "9-11", True, True, False, -0.00588667),
    (6, False, True, 3, True, "3:2", "any", True, True, False, -0.00278688),
    (1, False, True, 2, False, "3:2", "any", False, False, False, 0.00047371),
    (6, False, True, 2, False, "3:2", "any", False, False, False, -0.00566078),
    (8, False, True, 2, False, "3:2", "any", False, False, False, -0.00595554),
    (6, False, True, 4, True, "3:2", "any", False, False, False, -0.00435288),
    (8, True, True, 4, False, "3:2", "any", False, False, False, -0.00755966),
    (1, False, True, 2, False, "3:2", "any", False, True, True, 0.00285502),
    (6, False, True, 2, False, "3:2", "any", False, True, True, -0.00276374),
    (8, True, True, 4, True, "3:2", "any", False, True, True, -0.00373298),
    (6, True, True, 4, False, "3:2", "any", False, False, False, -0.00726941),
]

# Decks, hit_soft_17, double_after_split, hand, upcard, stand, hit, double, split.
CASINO_HANDS = [
    (1, False, True, "10 6", "10", -0.542951854, -0.506929243, -1.013858485, None),
    (1, False, True, "10 2 A", "2", -0.300727949, -0.300667654, None, None),
    (1, False, True, "8 8", "10", -0.518291103, -0.511755198, -1.023510395, -0.451738557),
    (1, False, True, "7 3", "4", -0.160912203, 0.285178694, 0.570357388, None),
    (1, False, True, "10 2", "4", -0.211838882, -0.193955439, -0.387910879, None),
    (1, False, False, "8 8", "4", -0.215265876, -0.461145695, -0.92229139, 0.105595894),
    (1, False, False, "9 6", "10", -0.53924815, -0.509826715, -1.0239305, None),
    (1, True, True, "6 2", "5", -0.101494376, 0.129947016, 0.130020886, None),
    (1, True, True, "6 5 A", "2", -0.243808052, -0.244214582, None, None),
    (1, True, True, "5 2 A A", "2", 0.377207812, 0.094429886, None, None),
    (1, True, True, "A A", "2", -0.270690672, 0.093909479, -0.017396516, 0.56537186),
    (1, True, False, "6 6", "7", -0.493436957, -0.264853866, -0.598513511, -0.269899102),
    (1, True, False, "6 6", "A", -0.570140381, -0.403721196, -0.832165713, -0.680040424),
    (1, True, False, "9 4 3 2", "8", 0.094179985, -0.622693961, None, None),
    (2, False, True, "6 A", "2", -0.14268585, 0.003148296, 0.002555629, None),
    (2, False, True, "7 7", "8", -0.525780645, -0.389533112, -0.810925227, -0.388898172),
    (2, False, True, "2 A", "2", -0.287971326, 0.043116385, -0.056758826, None),
    (2, False, True, "5 3 2 2 2", "4", -0.181004221, -0.348829247, None, None),
    (2, False, False, "2 2", "3", -0.250141007, -0.081419017, -0.500282013, -0.084517604),
    (2, False, False, "3 3", "A", -0.663013699, -0.319065212, -1.300533399, -0.464879623),
    (2, True, True, "10 6", "A", -0.59649665, -0.5357114, -1.071422799, None),
    (2, True, True, "5 5 2", "3", -0.224309553, -0.224448432, None, None),
    (2, True, True, "8 8", "A", -0.58690333, -0.53132123, -1.062642459, -0.499517114),
    (2, True, True, "3 2", "6", -0.103190741, 0.027607214, -0.206381481, None),
    (2, True, True, "2 2", "6", -0.104437033, 0.038383853, -0.208874066, 0.263909437),
    (2, True, False, "8 8", "A", -0.58690333, -0.53132123, -1.062642459, -0.505293803),
    (2, True, False, "4 3", "A", -0.590338332, -0.362211904, -1.077576507, None),
    (6, False, True, "10 2", "4", -0.211115306, -0.210364258, -0.420728516, None),
    (6, False, True, "9 3 2 2", "10", -0.541792051, -0.541749987, None, None),
    (6, False, True, "2 2 2 2 A", "6", 0.489850039, 0.235206876, None, None),
    (6, False, True, "A A", "10", -0.538796729, -0.066309801, -0.50665025, 0.181987617),
    (6, False, False, "3 3", "4", -0.203004602, -0.068783136, -0.38631185, -0.05961433),
    (6, False, False, "A A", "A", -0.666458249, -0.022205704, -0.620238516, 0.127143796),
    (6, True, True, "10 6", "A", -0.597991219, -0.540015209, -1.080030418, None),
    (6, True, True, "10 A A", "4", -0.203881671, -0.209405816, None, None),
    (6, True, True, "8 8", "A", -0.594826736, -0.538560945, -1.07712189, -0.517931261),
    (6, True, True, "6 4", "4", -0.196755676, 0.239377992, 0.478755984, None),
    (6, True, True, "2 2", "6", -0.11561089, 0.030230455, -0.23122178, 0.234061001),
    (6, True, False, "2 2", "6", -0.11561089, 0.030230455, -0.23122178, 0.111104085),
    (6, True, False, "7 3", "10", -0.538500544, 0.026087869, -0.005043272, None),
    (8, False, True, "2 A", "5", -0.161365474, 0.136330906, 0.136359865, None),
    (8, False, True, "8 7 A", "10", -0.537002845, -0.537115071, None, None),
    (8, False, True, "5 2 A", "8", 0.108741263, 0.038897635, None, None),
    (8, False, True, "A A", "2", -0.290603444, 0.083334623, -0.065178688, 0.482040453),
    (8, False, False, "2 2", "4", -0.208518248, -0.047417125, -0.417036496, -0.039398656),
    (8, False, False, "7 7", "A", -0.662761291, -0.44651148, -0.943492573, -0.61943669),
    (8, True, True, "10 6", "A", -0.598165841, -0.540542848, -1.081085697, None),
    (8, True, True, "10 A A", "4", -0.204378027, -0.210521695, None, None),
    (8, True, True, "8 8", "A", -0.595795657, -0.53945306, -1.078906119, -0.520178443),
    (8, True, True, "6 3", "3", -0.24388196, 0.103891976, 0.127204114, None),
    (8, True, True, "2 2", "6", -0.116983058, 0.029217725, -0.233966117, 0.23039464),
    (8, True, False, "2 2", "3", -0.245899349, -0.08027091, -0.491798697, -0.095886951),
    (8, True, False, "10 7", "10", -0.418772258, -0.581173432, -1.162346865, None),
]

# Don Schlesinger's Hi-Lo indices for several decks, with the dealer standing on soft 17, as others
# republish them. Hand, upcard, index, the play at or above it, and the play below.
ILLUSTRIOUS_18 = [
    ("insurance", "A", 3, "insure", "decline"),
    ("16", "10", 0, "stand", "hit"),
    ("15", "10", 4, "stand", "hit"),
    ("10,10", "5", 5, "split", "stand"),
    ("10,10", "6", 4, "split", "stand"),
    ("10", "10", 4, "double", "hit"),
    ("12", "3", 2, "stand", "hit"),
    ("12", "2", 3, "stand", "hit"),
    ("11", "A", 1, "double", "hit"),
    ("9", "2", 1, "double", "hit"),
    ("10", "A", 4, "double", "hit"),
    ("9", "7", 3, "double", "hit"),
    ("16", "9", 5, "stand", "hit"),
    ("13", "2", -1, "stand", "hit"),
    ("12", "4", 0, "stand", "hit"),
    ("12", "5", -2, "stand", "hit"),
    ("12", "6", -1, "stand", "hit"),
    ("13", "3", -2, "stand", "hit"),
]
FAB_4 = [
    ("14", "10", 3, "surrender", "hit"),
    ("15", "10", 0, "surrender", "hit"),
    ("15", "9", 2, "surrender", "hit"),
    ("15", "A", 1, "surrender", "hit"),
]
