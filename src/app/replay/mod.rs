//! Stepping through recorded games.
