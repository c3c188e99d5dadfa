//! The colours of each theme, at each depth of colour.
//!
//! Text keeps the terminal's own background, which may be dark or light. So coloured text is a
//! mid-tone, and whatever must stand out brings its own background.

use ratatui::style::{Color as TermColor, Style};

use super::capabilities::{Capabilities, ColourDepth};
use crate::app::{Look, PieceStyle, Theme};
use crate::rules::Color;

type Rgb = [u8; 3];

/// What a colour means. The same is always shown by a shape or words too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accent {
    Good,
    Bad,
    Warning,
    Hint,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette {
    pub(super) capabilities: Capabilities,
    /// As chosen, unless the terminal can show only letters.
    pub(super) pieces: PieceStyle,
    theme: Theme,
}

const OFF_WHITE: Rgb = [255, 250, 238];
const OFF_BLACK: Rgb = [20, 16, 14];

impl Palette {
    pub(super) fn new(capabilities: Capabilities, look: Look) -> Palette {
        let pieces = if capabilities.colours >= ColourDepth::Sixteen {
            look.pieces
        } else {
            PieceStyle::Letters
        };
        Palette {
            capabilities,
            pieces,
            theme: look.theme,
        }
    }

    pub(super) fn has_colour(self) -> bool {
        self.capabilities.colours != ColourDepth::None
    }

    fn has_256_colours(self) -> bool {
        self.capabilities.colours >= ColourDepth::Indexed
    }

    /// `rgb` as nearly as the terminal can show it, or `basic` where it has sixteen colours or
    /// fewer.
    fn nearest_colour(self, rgb: Rgb, basic: TermColor) -> TermColor {
        match self.capabilities.colours {
            ColourDepth::Full => TermColor::Rgb(rgb[0], rgb[1], rgb[2]),
            ColourDepth::Indexed => TermColor::Indexed(nearest_index(rgb)),
            ColourDepth::Sixteen | ColourDepth::Eight => basic,
            ColourDepth::None => TermColor::Reset,
        }
    }

    /// The light squares, the dark squares and the frame. Squares are mid-tones, so that both
    /// armies show on both.
    fn board_colours(self) -> [Rgb; 3] {
        // The nearest of 256 colours would turn wood pink, so that depth has its own choices.
        match (self.theme, self.capabilities.colours == ColourDepth::Full) {
            (Theme::Wood, true) => [[192, 158, 112], [144, 102, 64], [78, 52, 34]],
            (Theme::Wood, false) => [[215, 175, 135], [175, 135, 95], [58, 58, 58]],
            (Theme::Green, true) => [[160, 174, 126], [92, 124, 78], [40, 66, 44]],
            (Theme::Green, false) => [[175, 175, 135], [95, 135, 95], [58, 58, 58]],
            (Theme::ColourBlind, true) => [[160, 168, 178], [104, 114, 130], [44, 54, 72]],
            (Theme::ColourBlind, false) => [[168, 168, 168], [118, 118, 118], [58, 58, 58]],
            (Theme::HighContrast, _) => [[148, 148, 148], [98, 98, 98], [0, 0, 0]],
        }
    }

    fn rgb(self, accent: Accent) -> Rgb {
        match (accent, self.theme) {
            (Accent::Good, Theme::ColourBlind) => [0, 120, 215],
            (Accent::Bad, Theme::ColourBlind) => [213, 84, 0],
            (Accent::Warning, Theme::ColourBlind) => [176, 138, 0],
            (Accent::Hint, Theme::ColourBlind) => [170, 100, 170],
            (Accent::Good, _) => [44, 150, 46],
            (Accent::Bad, _) => [222, 56, 48],
            (Accent::Warning, _) => [224, 110, 16],
            (Accent::Hint, _) => [56, 128, 214],
            (Accent::Gold, _) => [186, 160, 24],
        }
    }

    /// Picked by hand from the 256 colours, where blends look muddy: for a light square, a dark
    /// square and a symbol.
    fn indices(self, accent: Accent) -> [u8; 3] {
        match (accent, self.theme) {
            (Accent::Good, Theme::ColourBlind) => [33, 32, 19],
            (Accent::Bad, Theme::ColourBlind) => [166, 130, 88],
            (Accent::Warning, Theme::ColourBlind) => [172, 136, 94],
            (Accent::Hint, Theme::ColourBlind) => [134, 133, 54],
            (Accent::Good, _) => [71, 28, 22],
            (Accent::Bad, _) => [167, 160, 124],
            (Accent::Warning, _) => [208, 166, 130],
            (Accent::Hint, _) => [68, 32, 25],
            (Accent::Gold, _) => [142, 136, 94],
        }
    }

    fn basic(self, accent: Accent) -> TermColor {
        match accent {
            Accent::Good if self.theme == Theme::ColourBlind => TermColor::Blue,
            Accent::Good => TermColor::Green,
            Accent::Bad => TermColor::Red,
            Accent::Warning | Accent::Hint => TermColor::Magenta,
            Accent::Gold => TermColor::Yellow,
        }
    }

    /// The colour of a square. `tint` is an accent to blend in, and its share in per cent.
    pub(super) fn square(self, light: bool, tint: Option<(Accent, u8)>) -> TermColor {
        let base = self.board_colours()[usize::from(!light)];
        let dark = if self.capabilities.colours == ColourDepth::Eight {
            TermColor::Blue
        } else {
            TermColor::DarkGray
        };
        let plain = if light { TermColor::Cyan } else { dark };
        // In high contrast a square is plain or boldly coloured, and never so light that White
        // fades on it.
        let is_high_contrast = self.theme == Theme::HighContrast;
        let (accent, share) = match tint {
            Some((accent, share)) if !is_high_contrast || share > 50 => (accent, share),
            _ => return self.nearest_colour(base, plain),
        };
        if self.capabilities.colours == ColourDepth::Indexed && share > 50 {
            return TermColor::Indexed(
                self.indices(accent)[usize::from(!light || is_high_contrast)],
            );
        }
        let shade = if light && !is_high_contrast { 0 } else { 10 };
        let tinted = mix(base, mix(self.rgb(accent), OFF_BLACK, shade), share);
        self.nearest_colour(
            tinted,
            if share > 50 {
                self.basic(accent)
            } else {
                plain
            },
        )
    }

    pub(super) fn piece(self, color: Color) -> TermColor {
        let is_high_contrast = self.theme == Theme::HighContrast;
        match color {
            Color::White if self.capabilities.colours == ColourDepth::Eight => TermColor::Gray,
            Color::White => self.nearest_colour(
                if is_high_contrast {
                    [255; 3]
                } else {
                    OFF_WHITE
                },
                TermColor::White,
            ),
            Color::Black => self.nearest_colour(
                if is_high_contrast { [0; 3] } else { OFF_BLACK },
                TermColor::Black,
            ),
        }
    }

    /// For symbols and coordinates on the board.
    pub(super) fn board_text(self) -> TermColor {
        self.nearest_colour(OFF_WHITE, TermColor::White)
    }

    /// An accent dark enough to draw with on any square.
    pub(super) fn dark_accent(self, accent: Accent) -> TermColor {
        if self.capabilities.colours == ColourDepth::Indexed {
            return TermColor::Indexed(self.indices(accent)[2]);
        }
        let basic = if accent == Accent::Bad && self.capabilities.colours == ColourDepth::Sixteen {
            TermColor::LightRed
        } else {
            TermColor::LightYellow
        };
        self.nearest_colour(mix(self.rgb(accent), [0; 3], 42), basic)
    }

    /// For stars on the board, and the cursor.
    pub(super) fn bright_yellow(self) -> TermColor {
        self.nearest_colour([255, 222, 60], TermColor::LightYellow)
    }

    pub(super) fn coordinate(self, is_dark: bool) -> TermColor {
        if is_dark {
            self.nearest_colour([36, 26, 18], TermColor::Black)
        } else {
            self.board_text()
        }
    }

    /// The board's frame, the title and the keys.
    pub(super) fn frame(self) -> Style {
        if self.has_256_colours() {
            Style::new()
                .fg(self.board_text())
                .bg(self.nearest_colour(self.board_colours()[2], TermColor::Reset))
        } else {
            Style::new().reversed()
        }
    }

    /// A headline on its own background.
    pub(super) fn band(self, accent: Accent) -> Style {
        if !self.has_256_colours() {
            let foreground = if self.basic(accent) == TermColor::Green {
                TermColor::Black
            } else {
                TermColor::White
            };
            return if self.has_colour() {
                Style::new().fg(foreground).bg(self.basic(accent))
            } else {
                self.frame().bold()
            };
        }
        let shade = if self.theme == Theme::HighContrast {
            45
        } else {
            26
        };
        Style::new()
            .fg(self.board_text())
            .bg(self.nearest_colour(mix(self.rgb(accent), [0; 3], shade), TermColor::Reset))
            .bold()
    }

    /// Coloured text on the terminal's background.
    pub(super) fn text(self, accent: Accent) -> Style {
        // The basic yellow cannot be read on white.
        let (rgb, basic) = if accent == Accent::Gold {
            ([192, 134, 16], TermColor::Reset)
        } else {
            (self.rgb(accent), self.basic(accent))
        };
        if self.theme == Theme::HighContrast {
            Style::new()
        } else {
            Style::new().fg(self.nearest_colour(rgb, basic))
        }
    }

    pub(super) fn faint(self) -> Style {
        let grey = self.nearest_colour([128; 3], TermColor::Reset);
        if self.theme == Theme::HighContrast {
            Style::new()
        } else {
            Style::new().fg(grey)
        }
    }

    /// How text of this colour looks in the item under the cursor. Meters and stars keep their
    /// colours.
    pub(super) fn chosen(self, foreground: TermColor) -> Style {
        match foreground {
            _ if !self.has_256_colours() || self.theme == Theme::HighContrast => {
                Style::new().fg(TermColor::Reset).reversed()
            }
            TermColor::Reset => self.frame(),
            _ if self.faint().fg == Some(foreground) => self.frame().fg(self.square(true, None)),
            _ => self.frame().fg(foreground),
        }
    }
}

fn mix(base: Rgb, other: Rgb, percent: u8) -> Rgb {
    let share = u16::from(percent);
    [0, 1, 2].map(|part| {
        ((u16::from(base[part]) * (100 - share) + u16::from(other[part]) * share) / 100) as u8
    })
}

/// The levels of red, green and blue in the 256-colour cube.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The nearest in the colour cube or the grey ramp. The first sixteen are left out, as users change
/// them.
fn nearest_index(rgb: Rgb) -> u8 {
    let steps = rgb.map(|part| {
        (0..6)
            .min_by_key(|&step| CUBE[step].abs_diff(part))
            .unwrap_or(0)
    });
    let brightness = rgb.iter().map(|&part| usize::from(part)).sum::<usize>() / 3;
    // The ramp has 24 greys, from 8 in steps of 10.
    let grey = (brightness.saturating_sub(3) / 10).min(23) as u8;
    let error = |other: Rgb| {
        (0..3)
            .map(|part| u32::from(rgb[part].abs_diff(other[part])).pow(2))
            .sum::<u32>()
    };
    if error([8 + 10 * grey; 3]) < error(steps.map(|step| CUBE[step])) {
        232 + grey
    } else {
        16 + (36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}
