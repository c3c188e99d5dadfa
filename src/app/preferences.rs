//! The language, the piece letters and the look: from the command line, else from the profile.

use super::look::{Look, Motion, PieceStyle, Setting, Theme};
use crate::notation::Alphabet;
use crate::progress::{ProfileId, Store};
use crate::text::{Locales, Translator};

pub(super) const LANGUAGE: &str = "language";
pub(super) const LETTERS: &str = "letters";

/// Choices made on the command line. They hold for this run and are not saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) language: Option<String>,
    pub(crate) letters: Option<Alphabet>,
}

pub(crate) struct Preferences {
    /// None until one is chosen.
    pub(super) language: Option<String>,
    /// None while the letters follow the language.
    pub(super) letters: Option<Alphabet>,
    pub(super) look: Look,
}

impl Preferences {
    pub(crate) fn of(learner: Option<(&Store, ProfileId)>, overrides: &Overrides) -> Preferences {
        let keys = [LANGUAGE, LETTERS, PieceStyle::KEY, Theme::KEY, Motion::KEY];
        let [language, letters, pieces, theme, motion] = learner
            .map(|(store, profile)| store.settings(profile, keys))
            .unwrap_or_default();
        Preferences {
            language: overrides.language.clone().or(language),
            letters: overrides.letters.or_else(|| Alphabet::from_id(&letters?)),
            look: Look {
                pieces: Setting::from_stored(pieces),
                theme: Setting::from_stored(theme),
                motion: Setting::from_stored(motion),
            },
        }
    }

    /// In the system's language if none is chosen, or the chosen one is gone.
    pub(crate) fn text(&self, locales: &Locales) -> Translator {
        let language = self.language.as_ref().and_then(|tag| locales.find(tag));
        locales.text(
            &language.unwrap_or_else(|| locales.system_language()),
            self.letters,
        )
    }
}
