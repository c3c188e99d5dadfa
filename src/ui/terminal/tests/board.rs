//! Pieces, marks and arrows can be told apart at every size, in every theme and on every terminal.

use std::collections::HashSet;

use ratatui::style::Color as TermColor;

use super::harness::*;
use crate::app::{Look, PieceStyle, Theme, View};
use crate::marks::{Mark, Marks};
use crate::rules::{Color, Role};
use crate::ui::terminal::capabilities::{Capabilities, ColourDepth};
use crate::ui::terminal::palette::{Accent, Palette};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const MARKS: [Mark; 11] = {
    use Mark::*;
    [
        LastMove, Attacked, Note, Reach, Target, Found, Selected, Victim, Check, Culprit, Forbidden,
    ]
};

fn marked(marks: Marks) -> View {
    let mut view = playing("4k3/8/8/8/3N4/8/8/4K3 w - - 0 1");
    view.board.as_mut().unwrap().marks = marks;
    view
}

#[test]
fn every_mark_has_a_shape_of_its_own_on_empty_and_occupied_squares() {
    for capabilities in [FULL, NO_COLOUR, CONSOLE] {
        for size in [(80, 24), (72, 18), (58, 14), (200, 60)] {
            for name in ["d4", "e4"] {
                let drawn = |marks| {
                    Harness::with(marked(marks), capabilities, Look::default(), size)
                        .emulator
                        .text()
                };
                let mut shapes = HashSet::from([drawn(Marks::default())]);
                for mark in MARKS {
                    let new = shapes.insert(drawn(Marks::default().with(mark, [square(name)])));
                    assert!(new, "{mark:?} on {name} at {size:?} with {capabilities:?}");
                }
            }
        }
    }
}

#[test]
fn paths_and_threats_differ_in_shape_for_every_kind_of_line() {
    for capabilities in [FULL, NO_COLOUR, CONSOLE] {
        for to in ["d8", "h4", "g7", "e6", "b3", "g5"].map(square) {
            let drawn = |marks| {
                Harness::with(marked(marks), capabilities, Look::default(), (80, 24))
                    .emulator
                    .text()
            };
            let culprit = Marks::default().with(Mark::Culprit, [square("d4")]);
            let shapes = [
                culprit.clone(),
                culprit.path(square("d4"), to),
                Marks::default().threats([square("d4")], to),
            ];
            assert_eq!(
                HashSet::from(shapes.map(drawn)).len(),
                3,
                "to {to} with {capabilities:?}"
            );
        }
    }
}

#[test]
fn a_knights_arrow_goes_round_the_pieces_that_it_jumps() {
    let passes = |fen, name| {
        let mut view = playing(fen);
        view.board.as_mut().unwrap().marks = Marks::default().path(square("c7"), square("a8"));
        !Harness::new(view)
            .symbols_in(name)
            .replace(['7', '8'], "")
            .trim()
            .is_empty()
    };
    assert!(
        passes("r7/2N5/8/8/8/8/8/8 b - - 0 1", "a7")
            && !passes("r7/2N5/8/8/8/8/8/8 b - - 0 1", "c8")
    );
    assert!(
        passes("r7/p1N5/8/8/8/8/8/8 b - - 0 1", "c8")
            && !passes("r7/p1N5/8/8/8/8/8/8 b - - 0 1", "b7")
    );
}

#[test]
fn several_threats_along_one_line_stay_dashed() {
    let shaft = |targets: &[&str]| {
        let marks = targets.iter().fold(Marks::default(), |marks, to| {
            marks.threats([square("a5")], square(to))
        });
        Harness::new(marked(marks.with(Mark::Forbidden, [square("g5")]))).symbols_in("c5")
    };
    assert_eq!(shaft(&["f5", "g5", "h5"]), shaft(&["h5"]));
}

#[test]
fn all_twelve_pieces_differ_without_colour() {
    let mut shapes = HashSet::new();
    for piece in Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL.map(|role| color.piece(role)))
    {
        let mut view = marked(Marks::default());
        view.board.as_mut().unwrap().board.put(square("e5"), piece);
        assert!(
            shapes
                .insert(Harness::with(view, NO_COLOUR, Look::default(), (80, 24)).symbols_in("e5")),
            "{piece:?}"
        );
    }
}

#[test]
fn coordinates_show_at_every_size_and_turn_with_the_board() {
    for size in [
        (58, 14),
        (30, 26),
        (72, 18),
        (80, 24),
        (60, 40),
        (100, 34),
        (120, 40),
        (200, 60),
    ] {
        for (bottom, expected) in [
            (Color::White, "87654321abcdefgh"),
            (Color::Black, "12345678hgfedcba"),
        ] {
            let mut view = View {
                board: playing(START).board,
                ..View::default()
            };
            view.board.as_mut().unwrap().bottom = bottom;
            let text = Harness::with(view, FULL, Look::default(), size)
                .emulator
                .text();
            assert_eq!(
                text.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), ""),
                expected,
                "{size:?}"
            );
        }
    }
}

#[test]
fn each_terminal_is_sent_only_codes_and_signs_that_it_has() {
    let everything = MARKS.into_iter().zip(crate::rules::Square::all().skip(16));
    let marks = everything.fold(Marks::default(), |marks, (mark, at)| marks.with(mark, [at]));
    let view = marked(
        marks
            .path(square("a1"), square("h8"))
            .threats([square("d4")], square("e6")),
    );
    for (colours, forbidden) in [
        (ColourDepth::Indexed, r"[34]8;2;"),
        (ColourDepth::Sixteen, r"[34]8;[25];"),
        (
            ColourDepth::Eight,
            r"[34]8;[25];|\[10\dm|[^\x00-\x7f▀▄▌▐░─·«√■]",
        ),
        (ColourDepth::None, r"\[(3|4|9|10)\d[m;]"),
    ] {
        let capabilities = Capabilities {
            colours,
            rich_font: colours != ColourDepth::Eight,
            ..FULL
        };
        let mut harness = Harness::with(view.clone(), capabilities, Look::default(), (80, 24));
        harness.emulator.frame = None;
        assert_eq!(
            regex::Regex::new(forbidden).unwrap().find(&harness.draw()),
            None,
            "{colours:?}"
        );
    }
}

fn luminance(colour: TermColor) -> f64 {
    let step = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match colour {
        TermColor::Rgb(red, green, blue) => [red, green, blue],
        TermColor::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        TermColor::Indexed(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(step)
        }
        other => panic!("{other:?} depends on the terminal"),
    };
    let [red, green, blue] = rgb.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The ratio that the web's accessibility guidelines use.
fn contrast(one: TermColor, other: TermColor) -> f64 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

#[test]
fn both_armies_stand_out_on_every_square_and_text_on_dark_and_light() {
    const HUES: [Accent; 5] = [
        Accent::Good,
        Accent::Bad,
        Accent::Warning,
        Accent::Hint,
        Accent::Gold,
    ];
    let mut weak = Vec::new();
    for colours in [ColourDepth::Full, ColourDepth::Indexed] {
        for theme in [
            Theme::Wood,
            Theme::Green,
            Theme::ColourBlind,
            Theme::HighContrast,
        ] {
            let palette = Palette::new(
                Capabilities { colours, ..FULL },
                Look {
                    theme,
                    ..Look::default()
                },
            );
            let mut check = |foreground, background, least| {
                if contrast(foreground, background) < least {
                    weak.push(format!(
                        "{theme:?}: {foreground} on {background} is {:.2}",
                        contrast(foreground, background)
                    ));
                }
            };
            let washes = HUES
                .into_iter()
                .flat_map(|accent| [30, 58, 85].map(|share| Some((accent, share))))
                .chain([None]);
            for background in
                washes.flat_map(|tint| [true, false].map(|light| palette.square(light, tint)))
            {
                for color in Color::ALL {
                    check(
                        palette.piece(color),
                        background,
                        if theme == Theme::HighContrast {
                            3.0
                        } else {
                            2.0
                        },
                    );
                }
            }
            for foreground in HUES
                .map(|accent| palette.text(accent))
                .into_iter()
                .chain([palette.faint()])
                .filter_map(|style| style.fg)
            {
                check(foreground, TermColor::Rgb(16, 16, 16), 3.0);
                check(foreground, TermColor::Rgb(255, 255, 255), 3.0);
            }
            for band in HUES[..4]
                .iter()
                .map(|&accent| palette.band(accent))
                .chain([palette.frame()])
            {
                check(band.fg.unwrap(), band.bg.unwrap(), 4.5);
            }
        }
    }
    assert!(weak.is_empty(), "{weak:#?}");
}

#[test]
fn the_board_in_each_style() {
    let marks = Marks::default()
        .with(Mark::Selected, [square("g1")])
        .with(Mark::Reach, ["f3", "h3"].map(square));
    let mut view = View {
        board: playing(START).board,
        ..View::default()
    };
    view.board.as_mut().unwrap().marks = marks
        .path(square("b1"), square("c3"))
        .threats([square("d8")], square("h4"));
    let style = |pieces| Look {
        pieces,
        ..Look::default()
    };
    for (name, capabilities, look, size) in [
        ("pictures", FULL, Look::default(), (80, 24)),
        ("large", FULL, Look::default(), (124, 42)),
        ("small", FULL, Look::default(), (72, 18)),
        ("letters", FULL, style(PieceStyle::Letters), (80, 24)),
        ("no_colour", NO_COLOUR, Look::default(), (80, 24)),
    ] {
        insta::assert_snapshot!(
            name,
            Harness::with(view.clone(), capabilities, look, size)
                .emulator
                .text()
        );
    }
}
