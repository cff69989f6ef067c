//! What goes into the fields of the formulas, and keeping what was in them before.
//!
//! Whatever the user types is listed as an unsaved pattern at once. So nothing that replaces the
//! fields can destroy it: not another pattern, a lesson's stop, or another window.

use crate::{
    analysis::pattern::{PATTERNS, Pattern},
    session::{Prefs, State, UserPattern},
};

/// How many unsaved patterns can be had back.
const UNSAVED_PATTERNS: usize = 5;

/// The built-in pattern for the current rules that the fields hold unchanged.
pub fn built_in_pattern(state: &State) -> Option<&'static Pattern> {
    let typed = &state.screen.explore.formulas.pattern;
    let variant = state.rules().variant();
    PATTERNS.iter().find(|known| known.variant == variant && is_same(known, typed))
}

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

pub fn type_in(state: &mut State, typed: UserPattern) {
    let fields = &mut state.screen.explore.formulas.pattern;
    forget(&mut state.prefs, fields);
    remember(&mut state.prefs, &typed);
    *fields = typed;
}

pub fn choose(state: &mut State, pattern: UserPattern) {
    let formulas = &mut state.screen.explore.formulas;
    // The fields may have come from an older settings file, or from a pattern since deleted.
    remember(&mut state.prefs, &formulas.pattern);
    formulas.pattern = pattern;
    formulas.open = true;
}

/// Brings back what the user last wrote or, if that is on screen already, begins a new pattern.
pub fn write_own(state: &mut State) {
    let formulas = &state.screen.explore.formulas;
    let pattern = if !is_unsaved(&state.prefs, &formulas.pattern) {
        state.prefs.unsaved_patterns.first().cloned().unwrap_or_default()
    } else if formulas.open {
        UserPattern::default()
    } else {
        formulas.pattern.clone()
    };
    choose(state, pattern);
}

pub fn save(state: &mut State, name: String) {
    let pattern = &state.screen.explore.formulas.pattern;
    forget(&mut state.prefs, pattern);
    state.prefs.patterns.insert(name, pattern.clone());
}
