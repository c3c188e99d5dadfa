//! Speed as ratios to a peer.

fn main() {}
