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
