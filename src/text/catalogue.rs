//! The Fluent catalogue.

use std::{path::Path, sync::LazyLock};

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber,
};

use super::Language;
use crate::game::{Player, print::grouped};

/// The message with this key, given its variables: `t!("game-name", max, total = rules.total())`.
#[doc(hidden)]
#[macro_export]
macro_rules! t {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::message($key, None, [$((stringify!($name), $crate::t!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::t!(@ $name $name) };
    (@ $name:ident $value:expr) => { $crate::text::Value::value(&$value) };
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> =
    LazyLock::new(|| bundle("en", include_str!("../../assets/text/en.ftl")));
static CHINESE: LazyLock<Bundle> =
    LazyLock::new(|| bundle("zh", include_str!("../../assets/text/zh.ftl")));

fn bundle(locale: &str, source: &str) -> Bundle {
    let language = locale.parse().expect("it is a language");
    let resource = FluentResource::try_new(source.to_owned()).expect("it parses");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    bundle.add_resource(resource).expect("no key repeats");
    // The marks that isolate right-to-left text would be copied along with game codes and paths.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as i64)),
        _ => None,
    }));
    bundle
}

/// A message, or one of its attributes. The catalogue's tests see to it that none is missing.
pub fn message<const N: usize>(
    key: &str,
    attribute: Option<&str>,
    values: [(&str, FluentValue<'static>); N],
) -> String {
    fill_in(key, attribute, &FluentArgs::from_iter(values))
}

fn fill_in(key: &str, attribute: Option<&str>, values: &FluentArgs<'_>) -> String {
    let bundle: &Bundle = match Language::current() {
        Language::En => &ENGLISH,
        Language::Zh => &CHINESE,
    };
    let Some(message) = bundle.get_message(key) else { return key.to_owned() };
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute).map(|attribute| attribute.value()),
        None => message.value(),
    };
    let Some(pattern) = pattern else { return key.to_owned() };
    let mut errors = Vec::new();
    bundle.format_pattern(pattern, Some(values), &mut errors).into_owned()
}

/// The name of one of a family of things, under the key `family-id`.
pub fn name(family: &str, id: impl Into<&'static str>) -> String {
    message(&format!("{family}-{}", id.into()), None, [])
}

/// An attribute that every one of the family has.
pub fn about(family: &str, id: impl Into<&'static str>, attribute: &str) -> String {
    message(&format!("{family}-{}", id.into()), Some(attribute), [])
}

/// What a message's variable can hold.
pub trait Value {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Value + ?Sized> Value for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

impl Value for Path {
    /// A long one loses its middle. Whole, it could push the rest of its message off the screen.
    fn value(&self) -> FluentValue<'static> {
        const START: usize = 60;
        const END: usize = 100;
        let whole = self.display().to_string();
        let length = whole.chars().count();
        if length <= START + END {
            return whole.into();
        }
        let start: String = whole.chars().take(START).collect();
        let end: String = whole.chars().skip(length - END).collect();
        format!("{start}…{end}").into()
    }
}

macro_rules! values {
    (words: $($word:ty),*; numbers: $($number:ty),*) => {
        $(impl Value for $word {
            fn value(&self) -> FluentValue<'static> {
                self.to_string().into()
            }
        })*
        $(impl Value for $number {
            /// Fluent's numbers are floats, which would round a 64-bit total.
            fn value(&self) -> FluentValue<'static> {
                let number = FluentNumber::from(*self);
                if number.value.abs() < 1e15 { number.into() } else { grouped(self).into() }
            }
        })*
    };
}

values!(words: str, String, bool, Player; numbers: u8, u16, u32, u64, u128, usize, i64);

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_have_their_plurals_and_all_their_digits() {
        assert_eq!(
            [0, 1, 1200, i64::MIN].map(|moves| t!("moves", moves)),
            ["0 moves", "1 move", "1,200 moves", "-9,223,372,036,854,775,808 moves"]
        );
    }
}
