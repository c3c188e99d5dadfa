//! The class's QR code.

use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

fn encode(link: &str) -> QrCode {
    QrCode::encode_text(link, QrCodeEcc::Medium).expect("an address and a key fit in a QR code")
}

pub(in crate::web) fn as_svg(link: &str, label: &str) -> Markup {
    let code = encode(link);
    let side = code.size() + 2 * QUIET_ZONE;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) fill="#000" {}
        }
    }
}

/// Lines for a terminal, black on white whatever its own colours are. A character is two modules high.
pub(crate) fn as_text(link: &str) -> Vec<String> {
    let code = encode(link);
    let range = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let mut lines = Vec::new();
    for y in range.clone().step_by(2) {
        let character = |x: i32| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        let row: String = range.clone().map(character).collect();
        lines.push(format!("\x1b[30;107m{row}\x1b[0m"));
    }
    lines
}
