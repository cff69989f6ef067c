//! The language that a thread speaks. Whoever starts a thread that makes sentences passes it on.

use std::{cell::Cell, env};

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

thread_local!(static SPOKEN: Cell<Language> = const { Cell::new(Language::En) });

impl Language {
    pub fn current() -> Self {
        SPOKEN.get()
    }

    /// The one that the user has chosen for the whole system.
    pub fn of_system() -> Self {
        if cfg!(target_os = "linux") {
            Self::of_variables(|name| env::var(name).ok())
        } else {
            Self::preferred(sys_locale::get_locales())
        }
    }

    /// As gettext reads the environment. sys-locale lists the locales that are overruled, too.
    fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).filter(|value| !value.is_empty());
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value).unwrap_or_default();
        if locale == "C" || locale == "POSIX" {
            return Self::En;
        }
        let wishes = value("LANGUAGE").unwrap_or_default();
        Self::preferred(wishes.split(':').chain([locale.as_str()]))
    }

    /// The first that we have of the locales, such as `zh-CN` or `en_GB.UTF-8`, that a user prefers.
    fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or_default()
    }

    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        let ignore_case = true;
        clap::ValueEnum::from_str(code, ignore_case).ok()
    }

    /// As HTML and SVG name it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-CN",
        }
    }

    /// Makes this thread speak it from now on.
    pub fn adopt(self) {
        SPOKEN.set(self);
    }

    /// Makes this thread speak it for one piece of work.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        before.adopt();
        result
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::Language;

    #[test]
    fn the_first_known_locale_is_the_systems_language() {
        let lists: [&[&str]; 4] =
            [&["zh-Hans-CN"], &["fr", "zh_TW.UTF-8"], &["en-GB", "zh"], &["de"]];
        assert_eq!(
            lists.map(Language::preferred),
            [Language::Zh, Language::Zh, Language::En, Language::En]
        );
    }

    #[test]
    fn a_locale_variable_overrules_those_below_it() {
        for (environment, language) in [
            ("LANG=zh_CN.UTF-8", Language::Zh),
            ("LC_ALL=C LANG=zh_CN", Language::En),
            ("LC_ALL=C LANGUAGE=zh_CN", Language::En),
            ("LC_ALL= LANG=zh_CN", Language::Zh),
            ("LC_MESSAGES=de_DE LANG=zh_CN", Language::En),
            ("LANGUAGE=fr:zh LANG=en_GB", Language::Zh),
        ] {
            let variables: BTreeMap<&str, &str> =
                environment.split(' ').filter_map(|setting| setting.split_once('=')).collect();
            let variable = |name: &str| variables.get(name).map(ToString::to_string);
            assert_eq!(Language::of_variables(variable), language, "{environment}");
        }
    }
}
