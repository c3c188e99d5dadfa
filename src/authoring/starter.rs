//! A first lesson to edit, with its words and comments in the teacher's language.

use std::path::{Path, PathBuf};

use crate::files;
use crate::lesson::quoted;
use crate::phrase::Phrase;
use crate::text::{Translator, wrap::wrap};

const COMMENT_COLUMNS: usize = 76;

/// Gives the path written, which ends in `.toml` so that a folder of lessons shows it.
pub(crate) fn write_lesson(path: &Path, toml: &str) -> Result<PathBuf, Phrase> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(files::trouble(
            path,
            &std::io::ErrorKind::IsADirectory.into(),
        ));
    }
    let is_toml = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let path = if is_toml {
        path.into()
    } else {
        path.with_added_extension("toml")
    };
    files::create_new(&path, toml.as_bytes()).map(|()| path)
}

/// The phrase as lines of TOML that begin with `#`.
pub(super) fn remark(phrase: &Phrase, text: &Translator) -> String {
    let lines = wrap(&text.say(phrase), COMMENT_COLUMNS, text.unbreakable());
    lines.iter().map(|line| format!("# {line}\n")).collect()
}

pub(crate) fn starter(text: &Translator) -> String {
    let comment = |phrase: Phrase| remark(&phrase, text);
    let words = |key: &str, phrase: Phrase| format!("{key} = {}\n", quoted(&text.say(&phrase)));
    let step = |about: Phrase, keys: &str| format!("\n{}[[step]]\n{keys}\n", comment(about));
    [
        comment(phrase!("starter-about")),
        format!("format = 1\nlanguage = \"{}\"\n", text.tag()),
        words("title", phrase!("starter-title")),
        words("recap", phrase!("starter-recap")),
        step(
            phrase!("starter-show.remark"),
            "id = \"welcome\"\nwhite = \"Rd4\"\nreach = \"d4\"",
        ),
        words("say", phrase!("starter-show")),
        step(
            phrase!("starter-stars.remark"),
            "id = \"stars\"\nwhite = \"Ra1\"\nopponent = \"still\"\nmoves = 2",
        ),
        "goal = { visit = [\"a5\", \"f5\"] }\n".into(),
        words("say", phrase!("starter-stars")),
        step(
            phrase!("starter-mate.remark"),
            "id = \"mate\"\nwhite = \"Kg1 f2 g2 h2\"\nblack = \"Kg8 Ra8 f7 g7 h7\"",
        ),
        "turn = \"black\"\ngoal = \"checkmate\"\n".into(),
        words("say", phrase!("starter-mate")),
        words("hint", phrase!("starter-mate.hint")),
        step(
            phrase!("starter-legal.remark"),
            "id = \"may-castle\"\nkind = \"legal\"\nwhite = \"Ke1 Rh1\"",
        ),
        "black = \"Kg8 Rf8\"\nmove = \"O-O\"\n".into(),
        words("say", phrase!("starter-legal")),
        format!("\n{}", comment(phrase!("starter-more"))),
    ]
    .concat()
}
