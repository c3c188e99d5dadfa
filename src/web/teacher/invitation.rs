//! The QR code and the short code: small on the teacher's page, and large for a projector.

use maud::{Markup, html};

use super::pupil_status::activity_if_here;
use crate::app::Context;
use crate::text::Translator;
use crate::web::network;
use crate::web::render::document::Document;
use crate::web::render::qr;
use crate::web::state::ServerState;

/// `network` counts this computer's addresses from 0.
pub(super) fn codes(network: usize, state: &ServerState, text: &Translator) -> Markup {
    let addresses = network::class_addresses(state.address);
    let Some(&address) = addresses.get(network).or(addresses.first()) else {
        return html! { p.warning { (text.say(&phrase!("serve-no-network"))) } };
    };
    let keys = state.keys().clone();
    html! {
        div.invitation {
            (qr::as_svg(&network::invitation(address, &keys.class), &text.say(&phrase!("teacher-qr-code"))))
            div {
                p { (text.say(&phrase!("teacher-scan-or-open"))) }
                p.address { (address) }
                p { (text.say(&phrase!("teacher-then-type"))) }
                p.code { (keys.spaced_code()) }
            }
        }
        @if addresses.len() > 1 {
            p.faint {
                (text.say(&phrase!("teacher-other-networks")))
                @for (index, other) in addresses.iter().enumerate() {
                    @if *other != address {
                        " " a href={ "?lang=" (text.tag()) "&network=" (index) } { (other.ip()) }
                    }
                }
            }
        }
    }
}

/// It shows who has come in, and nobody's results.
pub(super) fn page(network: usize, state: &ServerState, cx: &Context) -> String {
    let title = cx.text.say(&phrase!("teacher-join"));
    let mut present = state.setup.pupils();
    present.retain(|pupil| activity_if_here(pupil, state, cx.now.instant).is_some());
    let body = html! {
        main #live .projector {
            h1 { (title) }
            (codes(network, state, &cx.text))
            ul.present { @for pupil in &present { li { (pupil.name) } } }
        }
    };
    Document::of_class(&title, "teacher.js", body).into_html(&cx.text)
}
