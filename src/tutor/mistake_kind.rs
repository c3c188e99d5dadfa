//! The kinds of mistake that the progress store tells apart.

use crate::phrase::Phrase;
use crate::rules::Reason;

macro_rules! mistake_kinds {
    ($($name:ident $id:literal $label:expr,)*) => {
        /// Why an answer was wrong. The ids are stored with each attempt, so they never change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum MistakeKind {
            /// A rule that the learner broke or misjudged.
            Rule(Reason),
            $($name,)*
        }

        impl MistakeKind {
            pub(crate) fn from_id(id: &str) -> Option<MistakeKind> {
                match id {
                    $($id => Some(MistakeKind::$name),)*
                    _ => Reason::from_id(id).map(MistakeKind::Rule),
                }
            }

            pub(crate) const fn id(self) -> &'static str {
                match self {
                    MistakeKind::Rule(reason) => reason.id(),
                    $(MistakeKind::$name => $id,)*
                }
            }

            /// A few words for the teacher's report.
            pub(crate) fn label(self) -> Phrase {
                match self {
                    MistakeKind::Rule(reason) => reason_label(reason),
                    $(MistakeKind::$name => $label,)*
                }
            }
        }
    };
}

mistake_kinds! {
    MissedCastle "missed-castle" phrase!("mistake-missed-castle"),
    MissedEnPassant "missed-en-passant" phrase!("mistake-missed-en-passant"),
    MissedPromotion "missed-promotion" phrase!("mistake-missed-promotion"),
    MissedCapture "missed-capture" phrase!("mistake-missed-capture"),
    MissedCheck "missed-check" phrase!("mistake-missed-check"),
    MissedMate "missed-mate" phrase!("mistake-missed-mate"),
    MissedEscape "missed-escape" phrase!("mistake-missed-escape"),
    MissedFork "missed-fork" phrase!("mistake-missed-fork"),
    MissedPin "missed-pin" phrase!("mistake-missed-pin"),
    MissedSkewer "missed-skewer" phrase!("mistake-missed-skewer"),
    MissedMaterial "missed-material" phrase!("mistake-missed-material"),
    MissedThreat "missed-threat" phrase!("mistake-missed-threat"),
    MissedDraw "missed-draw" phrase!("mistake-missed-draw"),
    MissedGoal "missed-goal" phrase!("mistake-other"),
    GaveStalemate "gave-stalemate" phrase!("mistake-gave-stalemate"),
    WrongClaim "wrong-claim" phrase!("mistake-wrong-claim"),
    TouchMove "touch-move" phrase!("mistake-touch-move"),
    Notation "notation" phrase!("mistake-notation"),
    MisjudgedCheck "misjudged-check" phrase!("mistake-misjudged-check"),
    MisjudgedDraw "misjudged-draw" phrase!("mistake-misjudged-draw"),
    RefusedLegalMove "refused-legal-move" phrase!("mistake-refused-legal-move"),
}

/// A rule in a few words, true of any position where it is broken.
pub(crate) fn reason_label(reason: Reason) -> Phrase {
    Phrase::named(format!("reason-{}", reason.id()))
}
