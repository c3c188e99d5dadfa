//! What the public types implement. A private field could take any of it away unnoticed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use chess_tutor::notation::{Alphabet, FenError, MoveError};
use chess_tutor::rules::{
    Attempt, CastleSide, Claim, Color, Game, Illegal, Move, Piece, Position, Reason, Role, Square,
    Status,
};

/// Fails to compile unless each of the types meets the bounds.
macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Game: 'static);
implement!(Alphabet, Attempt, Claim, Position, Status: Copy);
implement!(CastleSide, Color, Piece, Reason: Copy + Hash);
implement!(Role: Copy + Hash + Ord);
implement!(Move: Copy + Hash + Display);
implement!(Square: Copy + Hash + Ord + Display);
implement!(FenError, Illegal, MoveError: Error + 'static);
