//! The games of a PGN file, or the chapters of a Lichess study.

use std::io::{self, Read};

use super::chapter::{Chapter, ChapterContent, tidy_name};
use super::lesson_builder::LessonBuilder;
use crate::lesson::{fen_fault, pgn_fault_at, pgn_notice};
use crate::notation::Alphabet;
use crate::notation::pgn::{
    AnnotatedLine, FilePosition, NoticeKind, PgnError, PgnErrorKind, PgnReader, Replay, Tag,
};
use crate::phrase::Phrase;
use crate::rules::{Color, Position};
use crate::tutor::explain;

/// A longer line from a set position is a game to watch, such as one at odds.
const LONGEST_SOLUTION_PLIES: usize = 40;
/// What Lichess calls the chapters that are played and not read.
const INTERACTIVE_MODES: [&str; 3] = ["gamebook", "conceal", "practice"];

pub(super) fn read(
    input: impl Read,
    letters: Option<Alphabet>,
    builder: &mut LessonBuilder,
) -> io::Result<()> {
    let mut reader = PgnReader::new(input, FilePosition::default())?;
    while builder.wants_more()
        && let Some(record) = reader.next_game()?
    {
        let replay = Replay::of(record, letters);
        if builder.title.is_none() {
            builder.title = study_name(&replay).and_then(tidy_name);
        }
        if replay.letters != Alphabet::English {
            builder.file_letters = Some(replay.letters);
        }
        let chapter = chapter(&replay, builder.title.as_deref());
        builder.add(chapter);
    }
    Ok(())
}

/// Older studies have it only in the event, before the chapter's name.
fn study_name(replay: &Replay) -> Option<&str> {
    if let Some(name) = replay.tags.get(Tag::StudyName) {
        return Some(name);
    }
    let (study, _) = replay.tags.get(Tag::Event)?.rsplit_once(": ")?;
    let is_study = replay.tags.get(Tag::Site)?.contains("/study/");
    is_study.then_some(study)
}

fn chapter_name(replay: &Replay, study: Option<&str>) -> Option<String> {
    let tag = |tag: Tag| replay.tags.get(tag);
    let in_study = || tag(Tag::Event)?.strip_prefix(study?)?.strip_prefix(": ");
    if let Some(name) = tag(Tag::ChapterName).or_else(in_study) {
        return tidy_name(name);
    }
    let players: Vec<&str> = [Tag::White, Tag::Black]
        .into_iter()
        .filter_map(tag)
        .collect();
    tidy_name(&players.join(" – ")).or_else(|| tidy_name(tag(Tag::Event)?))
}

fn chapter(replay: &Replay, study: Option<&str>) -> Chapter {
    let mut faults = Vec::from_iter(replay.main.fault.as_ref().map(in_words));
    let has_nothing = replay.main.moves.is_empty() && replay.tags.get(Tag::Fen).is_none();
    let line = AnnotatedLine::of(&replay.main);
    let content = match &replay.game {
        Some(game) if !has_nothing || faults.is_empty() && !line.introduction.is_empty() => {
            Ok(content(replay, *game.start(), line))
        }
        _ => Err(faults.pop().unwrap_or(phrase!("import-empty-chapter"))),
    };
    for notice in &replay.notices {
        // A lesson has no use for results.
        if !matches!(
            notice.kind,
            NoticeKind::NoResult
                | NoticeKind::TwoResults { .. }
                | NoticeKind::ResultAgainstBoard { .. }
        ) {
            faults.push(pgn_notice(notice));
        }
    }
    Chapter {
        name: chapter_name(replay, study),
        id: None,
        content,
        faults,
    }
}

fn content(replay: &Replay, start: Position, line: AnnotatedLine) -> ChapterContent {
    let lower = |tag: Tag| replay.tags.get(tag).map(str::to_lowercase);
    let is_interactive =
        lower(Tag::ChapterMode).is_some_and(|mode| INTERACTIVE_MODES.contains(&mode.as_str()));
    let is_set_position = start.board() != Position::initial().board();
    // With no moves, arrows and marks make a diagram that explains something.
    let is_diagram = line.moves.is_empty() && line.introduction.draws();
    let is_problem = is_set_position && line.moves.len() <= LONGEST_SOLUTION_PLIES && !is_diagram;
    ChapterContent {
        start,
        line,
        is_task: is_interactive || is_problem,
        side: lower(Tag::Orientation).and_then(|side| Color::from_id(&side)),
    }
}

fn in_words(fault: &PgnError) -> Phrase {
    let details = match &fault.cause {
        PgnErrorKind::Illegal(_, illegal) => explain::illegal(illegal).lines,
        PgnErrorKind::Fen(error) => error.faults.iter().map(fen_fault).collect(),
        _ => Vec::new(),
    };
    details
        .into_iter()
        .fold(pgn_fault_at(fault), Phrase::followed_by)
}
