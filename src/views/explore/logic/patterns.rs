//! What goes into the fields of the formulas, and keeping what was in them before.
//!
//! Whatever the user types is listed as an unsaved pattern at once. So nothing that replaces the
//! fields can destroy it: not another pattern, a lesson's stop, or another window.

use super::Formulas;
use crate::{
    analysis::pattern::{PATTERNS, Pattern},
    game::Rules,
    session::{Prefs, UserPattern},
};

/// How many unsaved patterns can be had back.
const UNSAVED_PATTERNS: usize = 12;

fn is_same(known: &Pattern, typed: &UserPattern) -> bool {
    known.filter == typed.filter && known.claim == typed.claim
}

/// Whether a pattern would be lost if nothing but the fields held it.
fn is_unsaved(prefs: &Prefs, pattern: &UserPattern) -> bool {
    !pattern.is_blank()
        && !PATTERNS.iter().any(|known| is_same(known, pattern))
        && !prefs.patterns.values().any(|saved| saved == pattern)
}

/// Lists a pattern as the latest of the unsaved ones, if it is one.
fn remember(prefs: &mut Prefs, pattern: &UserPattern) {
    if is_unsaved(prefs, pattern) {
        forget(prefs, pattern);
        prefs.unsaved_patterns.insert(0, pattern.clone());
        prefs.unsaved_patterns.truncate(UNSAVED_PATTERNS);
    }
}

fn forget(prefs: &mut Prefs, pattern: &UserPattern) {
    prefs.unsaved_patterns.retain(|other| other != pattern);
}

impl Formulas {
    /// The built-in pattern for these rules that the fields hold unchanged.
    pub fn built_in_pattern(&self, rules: Rules) -> Option<&'static Pattern> {
        PATTERNS
            .iter()
            .find(|known| known.variant == rules.variant() && is_same(known, &self.pattern))
    }

    /// What the fields held stays listed, unless it `was_draft` or only gains its other half.
    pub(super) fn type_in(&mut self, prefs: &mut Prefs, typed: UserPattern, was_draft: bool) {
        let UserPattern { filter, claim } = &self.pattern;
        let gains_claim = claim.is_empty() && *filter == typed.filter;
        let gains_filter = filter.is_empty() && *claim == typed.claim;
        if was_draft || gains_claim || gains_filter {
            forget(prefs, &self.pattern);
        } else {
            remember(prefs, &self.pattern);
        }
        remember(prefs, &typed);
        self.pattern = typed;
    }

    pub(super) fn choose(&mut self, prefs: &mut Prefs, pattern: UserPattern) {
        // The fields may have come from an older settings file, or from a pattern since deleted.
        remember(prefs, &self.pattern);
        self.pattern = pattern;
        self.open = true;
    }

    /// Brings back what the user last wrote or, if that is on screen already, begins a new pattern.
    pub(super) fn write_own(&mut self, prefs: &mut Prefs) {
        let pattern = if !is_unsaved(prefs, &self.pattern) {
            prefs.unsaved_patterns.first().cloned().unwrap_or_default()
        } else if self.open {
            UserPattern::default()
        } else {
            self.pattern.clone()
        };
        self.choose(prefs, pattern);
    }

    pub(super) fn save(&self, prefs: &mut Prefs, name: String) {
        forget(prefs, &self.pattern);
        prefs.patterns.insert(name, self.pattern.clone());
    }
}
