//! What can be practised.

use crate::phrase::Phrase;

macro_rules! skills {
    ($($name:ident $id:literal $lesson:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Skill {
            $($name,)*
        }

        impl Skill {
            /// In the order of the menu: the special moves first.
            pub(crate) const ALL: &[Skill] = &[$(Skill::$name,)*];

            pub(crate) const fn id(self) -> &'static str {
                match self {
                    $(Skill::$name => $id,)*
                }
            }

            /// The first lesson that teaches it.
            pub(crate) const fn lesson(self) -> &'static str {
                match self {
                    $(Skill::$name => $lesson,)*
                }
            }
        }
    };
}

skills! {
    Castling "castling" "castling",
    EnPassant "en-passant" "en-passant",
    Promotion "promotion" "promotion",
    Coordinates "coordinates" "coordinates",
    PieceMoves "piece-moves" "rook",
    Captures "captures" "capture",
    EscapeCheck "escape-check" "escape-check",
    MateOrStalemate "mate-or-stalemate" "checkmate",
    MateInOne "mate-in-one" "checkmate",
    MateInTwo "mate-in-two" "mate-in-two",
    Fork "fork" "fork",
    Pin "pin" "pin",
    Skewer "skewer" "skewer",
    DiscoveredCheck "discovered-check" "discovered-check",
    Threats "threats" "threats",
    Draws "draws" "repetition",
    Notation "notation" "read-moves",
    TouchMove "touch-move" "touch-move",
}

impl Skill {
    pub(crate) fn from_id(id: &str) -> Option<Skill> {
        Skill::ALL.iter().copied().find(|skill| skill.id() == id)
    }

    pub(crate) fn label(self) -> Phrase {
        Phrase::named(format!("skill-{}", self.id()))
    }
}
