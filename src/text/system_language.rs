//! The languages that the user has asked the operating system for.

/// Language tags, the most preferred first. None means that the user wants no translation.
pub(super) fn preferred() -> Vec<String> {
    if cfg!(all(unix, not(target_vendor = "apple"))) {
        // sys-locale takes these variables for a list of fallbacks, but each overrides the next.
        from_environment(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locales().collect()
    }
}

/// As GNU gettext does it: the first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set gives the
/// locale. Unless that is the C locale, the list in `LANGUAGE` is tried before it.
fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let value = |name| variable(name).filter(|value| !value.is_empty());
    let is_c_locale = |tag: &str| matches!(tag.split('.').next(), Some("C" | "POSIX"));
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(value);
    if locale.as_deref().is_some_and(is_c_locale) {
        return Vec::new();
    }
    let list = value("LANGUAGE").unwrap_or_default();
    list.split_terminator(':')
        .map(String::from)
        .chain(locale)
        .take_while(|tag| !is_c_locale(tag))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_locale_variable_overrides_the_next() {
        for (environment, expected) in [
            ("LANG=fi_FI.UTF-8", "fi_FI.UTF-8"),
            ("LC_ALL=sv_SE LANG=fi_FI", "sv_SE"),
            ("LC_MESSAGES=sv_SE LANG=fi_FI", "sv_SE"),
            ("LC_ALL=th_TH LC_MESSAGES=fi_FI", "th_TH"),
            ("LC_ALL= LANG=fi_FI", "fi_FI"),
            ("LANGUAGE=sv:eo LANG=fi_FI", "sv eo fi_FI"),
            ("LANGUAGE=eo", "eo"),
            ("LANGUAGE=sv:C:eo LANG=fi_FI", "sv"),
            ("LC_ALL=C LANGUAGE=eo LANG=fi_FI", ""),
            ("LC_ALL=C.UTF-8 LANGUAGE=eo", ""),
            ("LC_MESSAGES=POSIX LANG=fi_FI", ""),
            ("", ""),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
            };
            assert_eq!(
                from_environment(variable).join(" "),
                expected,
                "{environment}"
            );
        }
    }
}
