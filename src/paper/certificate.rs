//! The certificate for a passed exam.

use maud::html;

use crate::app::practice::ExamResult;
use crate::html::Page;
use crate::rules::{Color, Role};
use crate::text::Translator;

const BACK_RANK: [Role; 8] = [
    Role::Rook,
    Role::Knight,
    Role::Bishop,
    Role::Queen,
    Role::King,
    Role::Bishop,
    Role::Knight,
    Role::Rook,
];

/// An empty name leaves a line to write on.
pub(crate) fn certificate(name: &str, result: &ExamResult, text: &Translator) -> String {
    let pieces = |color: Color| {
        html! {
            svg viewBox="0 0 800 100" aria-hidden="true" {
                @for (file, role) in BACK_RANK.iter().enumerate() {
                    use href={ "#" (color.id()) "-" (role.id()) } x=(100 * file) width="100" height="100" {}
                }
            }
        }
    };
    let title = text.say(&phrase!("certificate-title"));
    let score = phrase!(
        "certificate-score",
        right = result.right,
        total = result.total
    );
    let body = html! {
        main {
            (pieces(Color::Black))
            h1 { (title) }
            div {
                p.name { (name) }
                p.passed { (text.say(&phrase!("certificate-passed"))) }
                p { (text.say(&score)) }
            }
            footer {
                p { span { (result.at.local_date()) } (text.say(&phrase!("certificate-date"))) }
                p { span {} (text.say(&phrase!("certificate-teacher"))) }
            }
            (pieces(Color::White))
        }
    };
    Page {
        language: text.tag(),
        title: &title,
        style: include_str!("certificate.css"),
        body,
    }
    .into_html()
}
