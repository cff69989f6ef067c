//! What a view's page shows, in the form in which the settings and a lesson's stop keep it.
//!
//! Each view has a struct `Scene` of its own. Outside the view it is only a set of keys, so nothing
//! else needs to know a view's options, and a new one is one field.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// A page of the window. Files and the command line have these names too.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ViewId {
    #[default]
    Explore,
    Play,
    Strategy,
    Practice,
    #[serde(alias = "algorithm")]
    #[value(alias = "algorithm")]
    Search,
    Check,
}

/// In the order of the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Explore,
    Strategy,
    Play,
    Algorithm,
}

impl Tab {
    /// A new window opens it on the first.
    pub fn pages(self) -> &'static [ViewId] {
        match self {
            Self::Explore => &[ViewId::Explore],
            Self::Strategy => &[ViewId::Strategy],
            Self::Play => &[ViewId::Play, ViewId::Practice],
            Self::Algorithm => &[ViewId::Search, ViewId::Check],
        }
    }
}

impl ViewId {
    pub fn tab(self) -> Tab {
        match self {
            Self::Explore => Tab::Explore,
            Self::Strategy => Tab::Strategy,
            Self::Play | Self::Practice => Tab::Play,
            Self::Search | Self::Check => Tab::Algorithm,
        }
    }
}

/// A key that is left out has its default, whatever the user's own setting is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SceneKeys(pub(crate) Map<String, Value>);

/// Tells whether some view has a key, and can take its value. Whoever reads a file is given one.
pub type KeyCheck = fn(&str, &Value) -> Result<(), BadKey>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadKey {
    Unknown,
    /// With the parser's words for what is wrong.
    Value(String),
}

fn all_keys(scene: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(scene) {
        Ok(Value::Object(keys)) => keys,
        _ => Map::new(),
    }
}

impl SceneKeys {
    /// The fields of a scene that do not have their default.
    pub fn of<S: Serialize + Default + PartialEq>(scene: &S) -> Self {
        let usual = S::default();
        if *scene == usual {
            return Self::default();
        }
        let usual_keys = all_keys(&usual);
        let mut keys = all_keys(scene);
        keys.retain(|key, value| usual_keys.get(key) != Some(value));
        Self(keys)
    }

    /// The scene of one view. The keys of other views are passed over.
    pub fn read<S: DeserializeOwned + Default>(&self) -> S {
        // Every value was checked when its file was read.
        S::deserialize(&self.0).unwrap_or_default()
    }

    /// A [`KeyCheck`] for one view.
    ///
    /// # Errors
    /// If its scene has no such field, or the field cannot have this value.
    pub fn check<S>(key: &str, value: &Value) -> Result<(), BadKey>
    where
        S: Serialize + DeserializeOwned + Default,
    {
        if !all_keys(&S::default()).contains_key(key) {
            return Err(BadKey::Unknown);
        }
        let one_key = Map::from_iter([(key.to_owned(), value.clone())]);
        match S::deserialize(one_key) {
            Ok(_) => Ok(()),
            Err(error) => Err(BadKey::Value(error.to_string())),
        }
    }
}
