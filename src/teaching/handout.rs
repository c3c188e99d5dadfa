//! A lesson file as homework: it is copied into the data folder, and may set homework by itself.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::Context;
use crate::app::homework::{Assignee, Work};
use crate::app::practice::DRILLS_PER_ROUND;
use crate::files;
use crate::lesson::{Catalog, CatalogEntry, Lesson};
use crate::phrase::Phrase;
use crate::progress::Store;
use crate::tutor::NamedWork;

/// Inside the folder of lessons. It keeps the files that newer ones have replaced.
const REPLACED_FOLDER: &str = "replaced";

pub(crate) fn work_named(name: &str, count: usize, cx: &Context) -> Result<Work, Phrase> {
    Ok(match NamedWork::find(name, &cx.catalog)? {
        NamedWork::Lesson(entry) => match entry.load() {
            Ok(_) => Work::Lesson(entry.key.clone()),
            Err(problems) => return Err(problems[0].phrase()),
        },
        NamedWork::Drills(card) => Work::Drills {
            card: card.id().into(),
            count,
        },
        NamedWork::MixedTactics => Work::Mixed { count },
        NamedWork::Exam => Work::Exam,
    })
}

/// For everyone, that includes what was set for single pupils.
pub(crate) fn clear_homework(assignee: Assignee, store: &Store) {
    assignee.clear(store);
    if matches!(assignee, Assignee::Everyone) {
        for profile in store.profiles() {
            Assignee::One(profile.id).clear(store);
        }
    }
}

/// Copies the lesson among the data folder's own, and tells what was done.
pub(crate) fn install(entry: &CatalogEntry, cx: &mut Context) -> Result<Vec<Phrase>, Phrase> {
    let folder = cx
        .catalog
        .own_folder()
        .ok_or(phrase!("store-no-folder"))?
        .to_owned();
    let source = entry.source()?;
    let mut news = Vec::new();
    let mut path = folder.join(format!("{}.toml", entry.id));
    if let Some(old) = cx.catalog.own().iter().find(|old| old.key == entry.key)
        && let Some(old_path) = &old.path
    {
        if old.source().as_ref() == Ok(&source) {
            return Ok(news);
        }
        let kept_as = keep_aside(old_path, &entry.id, &folder)?;
        news.push(phrase!("homework-replaced", path = &kept_as));
        path.clone_from(old_path);
    }
    fs::create_dir_all(&folder).map_err(|error| files::trouble(&folder, &error))?;
    files::create_new(&path, source.as_bytes())?;
    news.insert(0, phrase!("homework-copied", path = &path));
    cx.catalog = Catalog::new(Some(folder));
    Ok(news)
}

fn keep_aside(path: &Path, id: &str, folder: &Path) -> Result<PathBuf, Phrase> {
    let replaced = folder.join(REPLACED_FOLDER);
    fs::create_dir_all(&replaced).map_err(|error| files::trouble(&replaced, &error))?;
    let mut number = 1;
    let kept_as = loop {
        let name = replaced.join(format!("{id}-{number}.toml"));
        if name.symlink_metadata().is_err() {
            break name;
        }
        number += 1;
    };
    fs::rename(path, &kept_as).map_err(|error| files::trouble(path, &error))?;
    Ok(kept_as)
}

/// The setting that keeps one file from setting its homework twice, and its value.
fn receipt(lesson: &Lesson) -> (String, String) {
    let mut parts: Vec<String> = lesson
        .steps
        .iter()
        .map(|step| step.fingerprint.to_string())
        .collect();
    parts.extend(lesson.homework.iter().flatten().cloned());
    (format!("handout:{}", lesson.key), parts.join(" "))
}

pub(crate) fn note_accepted(lesson: &Lesson, cx: &Context) {
    let (key, value) = receipt(lesson);
    cx.store.set_folder_setting(&key, &value);
}

/// If the lesson says that it is homework, sets it for everyone. A later edition sets it again.
pub(crate) fn accept(entry: &CatalogEntry, cx: &mut Context) {
    let Ok(lesson) = entry.load() else { return };
    let Some(names) = &lesson.homework else {
        return;
    };
    let (key, value) = receipt(&lesson);
    if cx.store.folder_setting(&key) == Some(value) {
        return;
    }
    if let Err(trouble) = install(entry, cx) {
        return cx.warnings.push(trouble);
    }
    let mut works = vec![Work::Lesson(entry.key.clone())];
    for name in names {
        match work_named(name, DRILLS_PER_ROUND, cx) {
            Ok(work) => works.push(work),
            Err(unknown) => cx.warnings.push(unknown),
        }
    }
    Assignee::Everyone.assign(&works, cx);
    note_accepted(&lesson, cx);
    cx.warnings
        .push(phrase!("homework-accepted", title = lesson.title));
}

pub(crate) fn accept_from_data_folder(cx: &mut Context) {
    for entry in cx.catalog.own().to_vec() {
        // Parsing every lesson would hold up the home screen.
        if entry
            .source()
            .is_ok_and(|source| source.to_lowercase().contains("homework"))
        {
            accept(&entry, cx);
        }
    }
}
