//! What the terminal can show. It is read from the environment, since a query that goes unanswered
//! costs seconds.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ColourDepth {
    None,
    /// The Linux console, which has no bright backgrounds.
    Eight,
    Sixteen,
    Indexed,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capabilities {
    pub(super) colours: ColourDepth,
    /// Whether the font has more than a console's few lines and half blocks.
    pub(super) rich_font: bool,
    /// Known only where the terminal says so. It matters only without colour, when shading is all
    /// that squares have.
    pub(super) light_background: bool,
}

impl Capabilities {
    pub(super) fn detect(variable: impl Fn(&str) -> Option<String>) -> Capabilities {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        let is_console = term.starts_with("linux") || term.starts_with("cons") || term == "ansi";
        let is_monochrome_terminal = ["vt1", "vt2", "dumb"]
            .iter()
            .any(|name| term.starts_with(name));
        let colours =
            if !value("NO_COLOR").is_empty() || is_monochrome_terminal || term.ends_with("-mono") {
                ColourDepth::None
            } else if is_console {
                ColourDepth::Eight
            } else if term.ends_with("-16color") || term.ends_with("-color") {
                ColourDepth::Sixteen
            } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
                || term.ends_with("-direct")
            {
                ColourDepth::Full
            } else {
                ColourDepth::Indexed
            };
        let light_background = matches!(value("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
        Capabilities {
            colours,
            rich_font: !is_console && !is_monochrome_terminal,
            light_background,
        }
    }

    /// `rich`, or `plain` where the font may lack it.
    pub(super) fn symbol(self, rich: char, plain: char) -> char {
        if self.rich_font { rich } else { plain }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_background_is_light_only_if_the_terminal_says_so() {
        let is_light = |value: &str| {
            Capabilities::detect(|name| (name == "COLORFGBG").then(|| value.into()))
                .light_background
        };
        assert_eq!(
            ["0;15", "0;default;7", "15;0", ""].map(is_light),
            [true, true, false, false]
        );
    }

    #[test]
    fn the_environment_decides() {
        for (environment, colours, rich_font) in [
            ("TERM=xterm", ColourDepth::Indexed, true),
            (
                "TERM=xterm-256color COLORTERM=truecolor",
                ColourDepth::Full,
                true,
            ),
            (
                "TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1",
                ColourDepth::None,
                true,
            ),
            ("TERM=xterm-256color NO_COLOR=", ColourDepth::Indexed, true),
            ("TERM=xterm-16color", ColourDepth::Sixteen, true),
            ("TERM=linux COLORTERM=truecolor", ColourDepth::Eight, false),
            ("TERM=vt100", ColourDepth::None, false),
        ] {
            let pairs = || {
                environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='))
            };
            let capabilities = Capabilities::detect(|name| {
                pairs()
                    .find(|pair| pair.0 == name)
                    .map(|pair| pair.1.into())
            });
            assert_eq!(
                capabilities,
                Capabilities {
                    colours,
                    rich_font,
                    light_background: false
                },
                "{environment}"
            );
        }
    }
}
