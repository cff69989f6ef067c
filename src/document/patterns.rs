//! The formulas that the user has written.
//!
//! Whatever they type is kept here at once. So nothing that replaces the fields can destroy it: not
//! another pattern, a lesson's stop, or another window.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::pattern::{PATTERNS, Pattern};

/// How many unsaved patterns can be had back, besides one that is being typed.
pub(super) const UNSAVED_PATTERNS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Patterns {
    #[serde(rename = "patterns")]
    pub named: BTreeMap<String, UserPattern>,
    /// Those with no name, the latest first.
    #[serde(rename = "unsaved-patterns")]
    pub unsaved: Vec<UserPattern>,
    /// What the user has last written for the map's x axis.
    #[serde(rename = "axis-formula")]
    pub axis: String,
}

/// A claim about the games that pass a filter, as the user typed the two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct UserPattern {
    #[serde(rename = "where")]
    pub filter: String,
    pub claim: String,
}

impl UserPattern {
    pub fn new(filter: &str, claim: &str) -> Self {
        Self { filter: filter.to_owned(), claim: claim.to_owned() }
    }

    pub fn is_blank(&self) -> bool {
        self.filter.trim().is_empty() && self.claim.trim().is_empty()
    }

    pub fn is_same_as(&self, built_in: &Pattern) -> bool {
        built_in.filter == self.filter && built_in.claim == self.claim
    }
}

impl Patterns {
    /// Whether a pattern would be lost if nothing but the fields held it.
    pub fn needs_keeping(&self, pattern: &UserPattern) -> bool {
        !pattern.is_blank()
            && !PATTERNS.iter().any(|built_in| pattern.is_same_as(built_in))
            && !self.named.values().any(|named| named == pattern)
    }

    /// Lists a pattern as the latest of the unsaved ones, if it needs keeping.
    pub fn remember(&mut self, pattern: &UserPattern) {
        if self.needs_keeping(pattern) {
            self.forget(pattern);
            self.unsaved.insert(0, pattern.clone());
        }
    }

    pub fn forget(&mut self, pattern: &UserPattern) {
        self.unsaved.retain(|other| other != pattern);
    }

    /// Drops the oldest unsaved patterns past the limit. It waits until the fields move on, since
    /// what they hold may yet be deleted, or given a name.
    pub fn make_room(&mut self) {
        self.unsaved.truncate(UNSAVED_PATTERNS);
    }

    pub fn save(&mut self, name: String, pattern: UserPattern) {
        self.forget(&pattern);
        self.named.insert(name, pattern);
    }
}
