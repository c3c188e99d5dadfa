//! The settings that decide how the screen looks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) pieces: PieceStyle,
    pub(crate) theme: Theme,
    pub(crate) motion: Motion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PieceStyle {
    /// Pictures wherever they fit, and glyphs in a small window.
    #[default]
    Pictures,
    Glyphs,
    Letters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Wood,
    Green,
    ColourBlind,
    HighContrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Motion {
    #[default]
    On,
    Off,
}

/// A setting with a few named values.
pub(crate) trait Setting: Copy + Default + PartialEq + 'static {
    const KEY: &'static str;
    const VALUES: &'static [(Self, &'static str)];

    fn index(self) -> usize {
        Self::VALUES
            .iter()
            .position(|&(value, _)| value == self)
            .unwrap_or(0)
    }

    fn id(self) -> &'static str {
        Self::VALUES[self.index()].1
    }

    fn next(self) -> Self {
        Self::VALUES[(self.index() + 1) % Self::VALUES.len()].0
    }

    /// A value that this version does not know gives the default.
    fn from_stored(id: Option<String>) -> Self {
        let id = id.unwrap_or_default();
        Self::VALUES
            .iter()
            .find(|(_, own)| *own == id)
            .map(|&(value, _)| value)
            .unwrap_or_default()
    }
}

impl Setting for PieceStyle {
    const KEY: &'static str = "pieces";
    const VALUES: &'static [(Self, &'static str)] = &[
        (Self::Pictures, "pictures"),
        (Self::Glyphs, "glyphs"),
        (Self::Letters, "letters"),
    ];
}

impl Setting for Theme {
    const KEY: &'static str = "theme";
    const VALUES: &'static [(Self, &'static str)] = &[
        (Self::Wood, "wood"),
        (Self::Green, "green"),
        (Self::ColourBlind, "colour-blind"),
        (Self::HighContrast, "high-contrast"),
    ];
}

impl Setting for Motion {
    const KEY: &'static str = "motion";
    const VALUES: &'static [(Self, &'static str)] = &[(Self::On, "on"), (Self::Off, "off")];
}
