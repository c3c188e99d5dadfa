//! The questions of a `legal` step: is this move allowed, and if not, why not?

use super::quiz::{Question, Quiz};
use crate::analysis::motifs::{self, LineupKind};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Attempt, CastleSide, Game, Illegal, Move, Reason, Role, Square, SquareSet, attacks};
use crate::tutor::explain;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) fn legality(game: Game, attempt: Attempt) -> Quiz {
    let mut asked = explain::requested(game.position(), attempt);
    let words = asked.lines.remove(0);
    let ruling = game.referee(attempt);
    let castles = ruling.as_ref().map_or_else(|illegal| illegal.castle, |mv| mv.castle()).is_some();
    let idea = if castles { phrase!("idea-legal-castling") } else { phrase!("idea-legal") };
    let first = |yes: Verdict, no: Verdict| Question {
        ask: vec![phrase!("legal-question", words = words.clone())],
        options: vec![(phrase!("legal-yes"), yes), (phrase!("legal-no"), no)],
        idea: Some(idea.clone().into()),
    };
    let questions = match ruling {
        Ok(mv) => {
            let why = why_legal(&game, mv);
            let played = Explanation { marks: Marks::default(), ..why.clone() }.playing(game.position(), &[mv]);
            vec![first(
                Verdict::new(Ruling::Passed, played),
                Verdict::new(Ruling::Missed, why).because("refused-legal-move"),
            )]
        }
        Err(illegal) => {
            let truth =
                |ruling: Ruling| Verdict::new(ruling, explain::illegal(&illegal)).because(illegal.reason().id());
            let mut reasons = false_reasons(&game, &illegal);
            reasons.push((illegal.reason(), phrase!("legal-no")));
            reasons.sort_by_key(|&(reason, _)| reason as u8);
            let option = |(reason, denial): (Reason, Phrase)| {
                let wrong = Verdict::new(Ruling::Missed, denial).because(illegal.reason().id());
                (explain::reason_label(reason), if reason == illegal.reason() { truth(Ruling::Passed) } else { wrong })
            };
            let pointer = Explanation::new(
                phrase!("hint-look-at", squares = pointers(&illegal)),
                Marks::default().with(Mark::Note, pointers(&illegal)),
            );
            let why = Question {
                ask: vec![phrase!("legal-why", words = words.clone())],
                options: reasons.into_iter().map(option).collect(),
                idea: Some(pointer),
            };
            match why.options.len() {
                1 => vec![first(truth(Ruling::Missed), truth(Ruling::Passed))],
                _ => vec![first(truth(Ruling::Missed), Verdict::new(Ruling::Onward, Explanation::default())), why],
            }
        }
    };
    Quiz { game, marks: asked.marks, questions }
}

fn pointers(illegal: &Illegal) -> SquareSet {
    let squares = illegal.squares();
    if squares.is_empty() {
        illegal.path.iter().flat_map(|&(from, to)| [from, to]).collect()
    } else {
        squares.into_iter().collect()
    }
}

/// Why a move is allowed, meeting the doubt that the position invites.
pub(crate) fn why_legal(game: &Game, mv: Move) -> Explanation {
    let position = game.position();
    let (board, us) = (position.board(), position.turn());
    let piece = us.piece(mv.role());
    if let Some(wing) = mv.castle() {
        let corner = wing.rook_from(us);
        let mut why = Explanation::from(phrase!("legal-castling")).citing("3.8.2");
        let rook_only = attacks::between(wing.king_to(us), corner).with(corner);
        if let Some(square) = rook_only.iter().find(|&square| !board.attackers(square, !us).is_empty()) {
            let marks = Marks::default().threats(board.attackers(square, !us), square);
            why = why.then(Explanation::new(phrase!("legal-castling-rook-attacked", square = square), marks));
        } else if game.plies().iter().any(|(before, _)| before.turn() == us && before.is_check()) {
            why = why.then(phrase!("legal-castling-earlier-check"));
        }
        return why;
    }
    let loose_pin = motifs::lineups(board, !us)
        .into_iter()
        .find(|lineup| lineup.near == mv.from() && lineup.kind == LineupKind::Pin);
    let shielded = loose_pin.filter(|_| piece.role != Role::Pawn).and_then(|lineup| board.role_at(lineup.far));
    let (line, article) = match mv.capture_square() {
        Some(square) if mv.is_en_passant() => (phrase!("legal-en-passant", square = square), "3.7.3.1"),
        _ if position.is_check() => (phrase!("legal-ends-check"), "3.9.2"),
        _ if position.pinned().contains(mv.from()) => (phrase!("legal-along-pin", piece = piece), "3.9.2"),
        _ if let Some(far) = shielded.filter(|_| board.has_both_kings()) => {
            (phrase!("legal-loose-pin", piece = piece, far = far), "3.9.2")
        }
        _ if mv.promotion().is_some() => (phrase!("legal-promotion"), "3.7.3.3"),
        _ if mv.is_double_step() => (phrase!("legal-double-step"), "3.7.2"),
        Some(_) if mv.role() == Role::Pawn => (phrase!("legal-pawn-capture"), "3.7.3"),
        _ => (phrase!("legal-plain", piece = piece, to = mv.to()), mv.role().article()),
    };
    Explanation::from(line).citing(article)
}

/// Up to two reasons that sound likely and are certainly untrue here, each with its denial.
fn false_reasons(game: &Game, illegal: &Illegal) -> Vec<(Reason, Phrase)> {
    let Some(((from, to), role)) = illegal.path.zip(illegal.role) else { return Vec::new() };
    let candidates = if illegal.castle.is_some() {
        castling_doubts(game, illegal)
    } else {
        step_doubts(game, illegal, role, from, to)
    };
    let mut untrue: Vec<_> =
        candidates.into_iter().filter(|(reason, is_untrue, _)| *is_untrue && *reason != illegal.reason).collect();
    if illegal.castle.is_some() && !untrue.is_empty() {
        // Varied by the position, so that the right option has no habitual place.
        let turns = game.position().board().occupied().0 % 251 % untrue.len() as u64;
        untrue.rotate_left(turns as usize);
    }
    untrue.into_iter().take(2).map(|(reason, _, denial)| (reason, denial)).collect()
}

fn castling_doubts(game: &Game, illegal: &Illegal) -> Vec<(Reason, bool, Phrase)> {
    let (position, us) = (game.position(), illegal.side);
    let Some((wing, (king, to))) = illegal.castle.zip(illegal.path) else { return Vec::new() };
    let (board, crossed, corner) = (position.board(), wing.rook_to(us), wing.rook_from(us));
    let is_safe = |square: Square| board.attackers(square, !us).is_empty();
    let has_stayed = |square: Square| {
        game.start().castling().has(us, wing)
            && game.plies().iter().all(|(_, mv)| {
                mv.from() != square && mv.to() != square && mv.castle().is_none_or(|_| mv.from() != king)
            })
    };
    let is_home = king == CastleSide::king_from(us);
    vec![
        (Reason::CastleKingMoved, is_home && has_stayed(king), phrase!("untrue-king-moved")),
        (Reason::CastleOutOfCheck, is_safe(king), phrase!("untrue-check")),
        (Reason::CastleRookMoved, is_home && has_stayed(corner), phrase!("untrue-rook-moved", corner = corner)),
        (Reason::CastleThroughCheck, is_safe(crossed), phrase!("untrue-attacked", square = crossed)),
        (
            Reason::CastleBlocked,
            (attacks::between(king, corner) & board.occupied()).is_empty(),
            phrase!("untrue-blocked"),
        ),
        (Reason::CastleIntoCheck, is_safe(to), phrase!("untrue-attacked", square = to)),
    ]
}

fn step_doubts(game: &Game, illegal: &Illegal, role: Role, from: Square, to: Square) -> Vec<(Reason, bool, Phrase)> {
    let (position, us, reason) = (game.position(), illegal.side, illegal.reason);
    let board = position.board();
    let is_past = |rule: Reason| reason as u8 > rule as u8;
    let beside = Square::new(to.file(), from.rank());
    let is_passing = role == Role::Pawn
        && is_past(Reason::PawnBlocked)
        && reason != Reason::PawnNoCapture
        && from.file() != to.file()
        && board.role_at(to).is_none();
    let arrival = game.plies().iter().rposition(|(_, mv)| mv.to() == beside).filter(|_| is_passing);
    let is_about_king = (is_passing || is_past(Reason::CaptureKing)) && board.king(us).is_some();
    let has_shape = is_past(Reason::WrongShape) && (role != Role::Pawn || is_past(Reason::CaptureKing) && !is_passing);
    vec![
        (
            Reason::EnPassantExpired,
            arrival.is_some_and(|ply| ply + 1 == game.plies().len()),
            phrase!("untrue-expired", square = beside),
        ),
        (
            Reason::EnPassantNoDoubleStep,
            arrival.is_some_and(|ply| game.plies()[ply].1.is_double_step()),
            phrase!("untrue-single-step", square = beside),
        ),
        (Reason::CheckIgnored, is_about_king && !position.is_check(), phrase!("untrue-check")),
        (Reason::WrongShape, has_shape, phrase!("untrue-shape", piece = us.piece(role))),
        (
            Reason::Blocked,
            reason != Reason::PawnBlocked && (attacks::between(from, to) & board.occupied()).is_empty(),
            phrase!("untrue-blocked"),
        ),
        (Reason::OwnPiece, !board.side(us).contains(to), phrase!("untrue-own-piece", square = to)),
        (Reason::NotYourTurn, board.side(us).contains(from), phrase!("untrue-turn", side = us)),
    ]
}
