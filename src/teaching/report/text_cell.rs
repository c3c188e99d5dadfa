//! Keeps a spreadsheet from taking a name for a formula, a number, a date or a truth value.

/// The words of a date in English, Finnish, Esperanto and Thai. A spreadsheet also accepts the
/// start of one. Finnish months are in the form that a date has them in.
const DATE_WORDS: &str = "\
    january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta \
    syyskuuta lokakuuta marraskuuta joulukuuta \
    januaro februaro marto aprilo majo junio julio aŭgusto septembro oktobro novembro decembro \
    มกราคม กุมภาพันธ์ มีนาคม เมษายน พฤษภาคม มิถุนายน กรกฎาคม สิงหาคม กันยายน ตุลาคม พฤศจิกายน ธันวาคม";

const TRUTH_VALUES: [&str; 4] = ["true", "false", "tosi", "epätosi"];

/// The text, with an apostrophe wherever a spreadsheet needs one to keep it as text.
pub(super) fn as_text_cell(text: &str) -> String {
    let mut cell = String::new();
    if looks_like_a_value(text) {
        cell.push('\'');
    }
    // A spreadsheet that splits on the other separator starts a cell after each `,` or `;`.
    let mut is_at_cell_start = cell.is_empty();
    for c in text.chars() {
        if is_at_cell_start && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        cell.push(c);
        match c {
            ',' | ';' => is_at_cell_start = true,
            ' ' | '"' => {}
            _ => is_at_cell_start = false,
        }
    }
    cell
}

fn looks_like_a_value(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    if text.is_empty() {
        return false;
    }
    // Errors such as `#N/A` are values too.
    if !text.contains(char::is_alphabetic)
        || text.starts_with('#')
        || TRUTH_VALUES.contains(&text.as_str())
    {
        return true;
    }
    let mut words = text.split(|c: char| !c.is_alphabetic());
    text.contains(char::is_numeric) && words.all(may_be_part_of_a_value)
}

/// A short word may be an exponent, a currency, `PM` or part of an abbreviated Thai month.
fn may_be_part_of_a_value(word: &str) -> bool {
    word.chars().count() <= 2 || DATE_WORDS.split(' ').any(|known| known.starts_with(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_a_spreadsheet_would_convert_is_guarded() {
        for name in [
            "May 1",
            "1-Sept",
            "Monday, March 3, 2025",
            "1. toukokuuta",
            "1 ม.ค.",
            "5 กุมภาพันธ์",
            "๑๒",
            "1e5",
            "1E-5",
            "9 PM",
            "2025-01-02T10:00",
            "007",
            "50%",
            "TRUE",
            "False",
            "EPÄTOSI",
            "#N/A",
            "#DIV/0!",
            "=A1",
            "-x",
        ] {
            assert_eq!(as_text_cell(name), format!("'{name}"));
        }
    }

    #[test]
    fn ordinary_names_are_left_alone() {
        for name in [
            "",
            "May",
            "April Jones",
            "Jani 2",
            "Aino 5B",
            "Trueman",
            "สมชาย 2",
            "Bo",
        ] {
            assert_eq!(as_text_cell(name), name);
        }
    }
}
