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
    pub fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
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
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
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
