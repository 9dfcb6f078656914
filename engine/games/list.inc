// The list of games. Each line names the function, in namespace tablier, that gives a GameEntry.

// Deterministic, in common play
TABLIER_GAME(dames_game)
TABLIER_GAME(moulin_game)

// Deterministic, less known

// Dice
TABLIER_GAME(pachisi_game)

// Hidden cards and tiles
TABLIER_GAME(dominoes_game)

// Pucks
