//! The colours of each theme, at each depth of colour.
//!
//! Text keeps the terminal's own background, which may be dark or light. So coloured text is a mid-tone,
//! and whatever must stand out brings its own background.

use ratatui::style::{Color as Paint, Style};

use super::capabilities::{Capabilities, Colours};
use crate::app::{Look, PieceStyle, Theme};
use crate::rules::Color;

type Rgb = [u8; 3];

/// What a colour means. Nothing is told by its hue alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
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

const CREAM: Rgb = [255, 250, 238];
const SOOT: Rgb = [20, 16, 14];

impl Palette {
    pub(super) fn new(capabilities: Capabilities, look: Look) -> Palette {
        let pieces = if capabilities.colours >= Colours::Sixteen {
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
        self.capabilities.colours != Colours::None
    }

    fn is_fine(self) -> bool {
        self.capabilities.colours >= Colours::Indexed
    }

    /// `rgb` as nearly as the terminal can show it, or `basic` where it has sixteen colours or fewer.
    fn paint(self, rgb: Rgb, basic: Paint) -> Paint {
        match self.capabilities.colours {
            Colours::Full => Paint::Rgb(rgb[0], rgb[1], rgb[2]),
            Colours::Indexed => Paint::Indexed(nearest_index(rgb)),
            Colours::Sixteen | Colours::Eight => basic,
            Colours::None => Paint::Reset,
        }
    }

    /// The light squares, the dark squares and the frame. Squares are mid-tones, so that both armies show on both.
    fn timber(self) -> [Rgb; 3] {
        // The nearest of 256 colours would turn wood pink, so that depth has its own choices.
        match (self.theme, self.capabilities.colours == Colours::Full) {
            (Theme::Wood, true) => [[192, 158, 112], [144, 102, 64], [78, 52, 34]],
            (Theme::Wood, false) => [[215, 175, 135], [175, 135, 95], [58, 58, 58]],
            (Theme::Green, true) => [[160, 174, 126], [92, 124, 78], [40, 66, 44]],
            (Theme::Green, false) => [[175, 175, 135], [95, 135, 95], [58, 58, 58]],
            (Theme::ColourBlind, true) => [[160, 168, 178], [104, 114, 130], [44, 54, 72]],
            (Theme::ColourBlind, false) => [[168, 168, 168], [118, 118, 118], [58, 58, 58]],
            (Theme::HighContrast, _) => [[148, 148, 148], [98, 98, 98], [0, 0, 0]],
        }
    }

    fn rgb(self, hue: Hue) -> Rgb {
        match (hue, self.theme) {
            (Hue::Good, Theme::ColourBlind) => [0, 120, 215],
            (Hue::Bad, Theme::ColourBlind) => [213, 84, 0],
            (Hue::Warning, Theme::ColourBlind) => [176, 138, 0],
            (Hue::Hint, Theme::ColourBlind) => [170, 100, 170],
            (Hue::Good, _) => [44, 150, 46],
            (Hue::Bad, _) => [222, 56, 48],
            (Hue::Warning, _) => [224, 110, 16],
            (Hue::Hint, _) => [56, 128, 214],
            (Hue::Gold, _) => [186, 160, 24],
        }
    }

    /// Among 256 colours, where blends come out muddy: on a light square, on a dark one, and as ink.
    fn indices(self, hue: Hue) -> [u8; 3] {
        match (hue, self.theme) {
            (Hue::Good, Theme::ColourBlind) => [33, 32, 19],
            (Hue::Bad, Theme::ColourBlind) => [166, 130, 88],
            (Hue::Warning, Theme::ColourBlind) => [172, 136, 94],
            (Hue::Hint, Theme::ColourBlind) => [134, 133, 54],
            (Hue::Good, _) => [71, 28, 22],
            (Hue::Bad, _) => [167, 160, 124],
            (Hue::Warning, _) => [208, 166, 130],
            (Hue::Hint, _) => [68, 32, 25],
            (Hue::Gold, _) => [142, 136, 94],
        }
    }

    fn basic(self, hue: Hue) -> Paint {
        match hue {
            Hue::Good if self.theme == Theme::ColourBlind => Paint::Blue,
            Hue::Good => Paint::Green,
            Hue::Bad => Paint::Red,
            Hue::Warning | Hue::Hint => Paint::Magenta,
            Hue::Gold => Paint::Yellow,
        }
    }

    /// A square, with so many per cent of a hue washed over it.
    pub(super) fn square(self, light: bool, wash: Option<(Hue, u8)>) -> Paint {
        let wood = self.timber()[usize::from(!light)];
        let dark = if self.capabilities.colours == Colours::Eight {
            Paint::Blue
        } else {
            Paint::DarkGray
        };
        let plain = if light { Paint::Cyan } else { dark };
        // In high contrast a square is plain or boldly coloured, and never so light that White fades on it.
        let stark = self.theme == Theme::HighContrast;
        let Some((hue, share)) = wash.filter(|&(_, share)| !stark || share > 50) else {
            return self.paint(wood, plain);
        };
        if self.capabilities.colours == Colours::Indexed && share > 50 {
            return Paint::Indexed(self.indices(hue)[usize::from(!light || stark)]);
        }
        let shade = if light && !stark { 0 } else { 10 };
        let washed = mix(wood, mix(self.rgb(hue), SOOT, shade), share);
        self.paint(washed, if share > 50 { self.basic(hue) } else { plain })
    }

    pub(super) fn piece(self, color: Color) -> Paint {
        let stark = self.theme == Theme::HighContrast;
        match color {
            Color::White if self.capabilities.colours == Colours::Eight => Paint::Gray,
            Color::White => self.paint(if stark { [255; 3] } else { CREAM }, Paint::White),
            Color::Black => self.paint(if stark { [0; 3] } else { SOOT }, Paint::Black),
        }
    }

    /// For signs and the cursor on the board.
    pub(super) fn chalk(self) -> Paint {
        self.paint(CREAM, Paint::White)
    }

    /// A hue dark enough to draw with on any square.
    pub(super) fn deep(self, hue: Hue) -> Paint {
        if self.capabilities.colours == Colours::Indexed {
            return Paint::Indexed(self.indices(hue)[2]);
        }
        let basic = if hue == Hue::Bad && self.capabilities.colours == Colours::Sixteen {
            Paint::LightRed
        } else {
            Paint::LightYellow
        };
        self.paint(mix(self.rgb(hue), [0; 3], 42), basic)
    }

    /// For stars on the board, and the cursor.
    pub(super) fn shining(self) -> Paint {
        self.paint([255, 222, 60], Paint::LightYellow)
    }

    pub(super) fn coordinate(self, dark_ink: bool) -> Paint {
        if dark_ink {
            self.paint([36, 26, 18], Paint::Black)
        } else {
            self.chalk()
        }
    }

    /// The board's frame, the title and the keys.
    pub(super) fn frame(self) -> Style {
        if self.is_fine() {
            Style::new()
                .fg(self.chalk())
                .bg(self.paint(self.timber()[2], Paint::Reset))
        } else {
            Style::new().reversed()
        }
    }

    /// A headline on its own background.
    pub(super) fn band(self, hue: Hue) -> Style {
        if !self.is_fine() {
            let ink = if self.basic(hue) == Paint::Green {
                Paint::Black
            } else {
                Paint::White
            };
            return if self.has_colour() {
                Style::new().fg(ink).bg(self.basic(hue))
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
            .fg(self.chalk())
            .bg(self.paint(mix(self.rgb(hue), [0; 3], shade), Paint::Reset))
            .bold()
    }

    /// Coloured text on the terminal's background.
    pub(super) fn text(self, hue: Hue) -> Style {
        // The basic yellow cannot be read on white.
        let (rgb, basic) = if hue == Hue::Gold {
            ([192, 134, 16], Paint::Reset)
        } else {
            (self.rgb(hue), self.basic(hue))
        };
        if self.theme == Theme::HighContrast {
            Style::new()
        } else {
            Style::new().fg(self.paint(rgb, basic))
        }
    }

    pub(super) fn faint(self) -> Style {
        let grey = self.paint([128; 3], Paint::Reset);
        if self.theme == Theme::HighContrast {
            Style::new()
        } else {
            Style::new().fg(grey)
        }
    }

    /// How text in this ink looks in the item under the cursor. Meters and stars keep their colours.
    pub(super) fn chosen(self, ink: Paint) -> Style {
        match ink {
            _ if !self.is_fine() || self.theme == Theme::HighContrast => {
                Style::new().fg(Paint::Reset).reversed()
            }
            Paint::Reset => self.frame(),
            _ if self.faint().fg == Some(ink) => self.frame().fg(self.square(true, None)),
            _ => self.frame().fg(ink),
        }
    }
}

fn mix(base: Rgb, other: Rgb, percent: u8) -> Rgb {
    let share = u16::from(percent);
    [0, 1, 2].map(|part| {
        ((u16::from(base[part]) * (100 - share) + u16::from(other[part]) * share) / 100) as u8
    })
}

const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The nearest in the colour cube or the grey ramp. The first sixteen are left out, as users change them.
fn nearest_index(rgb: Rgb) -> u8 {
    let steps = rgb.map(|part| {
        (0..6)
            .min_by_key(|&step| CUBE[step].abs_diff(part))
            .unwrap_or(0)
    });
    let grey = ((rgb.iter().map(|&part| usize::from(part)).sum::<usize>() / 3).saturating_sub(3)
        / 10)
        .min(23) as u8;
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
