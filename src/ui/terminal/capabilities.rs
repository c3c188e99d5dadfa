//! What the terminal can show. It is read from the environment, since a query that goes unanswered costs seconds.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Colours {
    None,
    /// The Linux console, which has no bright backgrounds.
    Eight,
    Sixteen,
    Indexed,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capabilities {
    pub(super) colours: Colours,
    /// Whether the font has more than a console's few lines and half blocks.
    pub(super) rich_font: bool,
    /// Known only where the terminal says so. It matters only without colour, when shading is all that squares have.
    pub(super) light_background: bool,
}

impl Capabilities {
    pub(super) fn detect(variable: impl Fn(&str) -> Option<String>) -> Capabilities {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        let console = term.starts_with("linux") || term.starts_with("cons") || term == "ansi";
        let antique = ["vt1", "vt2", "dumb"]
            .iter()
            .any(|name| term.starts_with(name));
        let colours = if !value("NO_COLOR").is_empty() || antique || term.ends_with("-mono") {
            Colours::None
        } else if console {
            Colours::Eight
        } else if term.ends_with("-16color") || term.ends_with("-color") {
            Colours::Sixteen
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("-direct")
        {
            Colours::Full
        } else {
            Colours::Indexed
        };
        let light_background = matches!(value("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
        Capabilities {
            colours,
            rich_font: !console && !antique,
            light_background,
        }
    }

    /// The first sign, or the second where the font may lack it.
    pub(super) fn sign(self, rich: char, plain: char) -> char {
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
            ("TERM=xterm", Colours::Indexed, true),
            (
                "TERM=xterm-256color COLORTERM=truecolor",
                Colours::Full,
                true,
            ),
            (
                "TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1",
                Colours::None,
                true,
            ),
            ("TERM=xterm-256color NO_COLOR=", Colours::Indexed, true),
            ("TERM=xterm-16color", Colours::Sixteen, true),
            ("TERM=linux COLORTERM=truecolor", Colours::Eight, false),
            ("TERM=vt100", Colours::None, false),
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
