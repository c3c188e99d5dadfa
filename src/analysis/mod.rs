//! What a move achieves: motifs, mate and material search, endgames and the opponent.
