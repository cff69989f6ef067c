//! What goes into the fields of the formulas, and keeping what was in them before.
//!
//! Whatever the user types goes into the document at once, so nothing that replaces the fields can
//! destroy it.

use std::mem;

use super::{Alignment, Explore};
use crate::{
    document::{Patterns, UserPattern},
    session::By,
    views::common::context::UiContext,
};

/// How the pattern's fields are being used. Their text is in the scene.
#[derive(Clone, Default)]
pub struct Fields {
    /// Whether they hold what is still being typed, which the next key replaces in the list.
    pub is_draft: bool,
    /// Whether the list has gained a pattern, for which the oldest may have to go once it is finished.
    needs_room: bool,
    /// Whether the first of them is to get the cursor, once it is on screen.
    pub wants_cursor: bool,
    /// The stop of a lesson at which they have been unfolded.
    pub unfolded_stop: Option<usize>,
    /// The name that is being typed for the pattern.
    pub name: String,
    /// The max up to which the user would have it tested.
    pub compute_to: u8,
}

fn change_patterns(cx: &mut UiContext<'_>, edit: impl FnOnce(&mut Patterns) + 'static) {
    cx.change(|session| session.change(By::User, |document| edit(&mut document.patterns)));
}

impl Explore {
    /// The user has typed in the fields, which now hold this. What they held stays listed, unless it
    /// was a draft or only gains its other half.
    pub fn type_pattern(&mut self, typed: UserPattern, cx: &mut UiContext<'_>) {
        let before = self.scene.pattern().unwrap_or_default();
        let gains_claim = before.claim.is_empty() && before.filter == typed.filter;
        let gains_filter = before.filter.is_empty() && before.claim == typed.claim;
        let is_replaced = self.fields.is_draft || gains_claim || gains_filter;
        // Typing may pass through an earlier pattern, which the next key must not take away.
        self.fields.is_draft = !cx.session.document().patterns.unsaved.contains(&typed);
        self.fields.needs_room = true;
        self.scene.set_pattern(typed.clone());
        change_patterns(cx, move |patterns| {
            if is_replaced {
                patterns.forget(&before);
            } else {
                patterns.remember(&before);
            }
            patterns.remember(&typed);
        });
    }

    /// What the fields hold is finished, so that typing over it begins another pattern.
    pub fn finish_pattern(&mut self, cx: &mut UiContext<'_>) {
        self.fields.is_draft = false;
        // Otherwise a pattern that Undo has put back would go again, with nothing new in its place.
        if mem::take(&mut self.fields.needs_room) {
            change_patterns(cx, Patterns::make_room);
        }
    }

    /// Opens the fields with a known, a saved or an earlier pattern. They need the whole view.
    pub fn choose_pattern(&mut self, pattern: UserPattern, cx: &mut UiContext<'_>) {
        if let Some(before) = self.scene.pattern() {
            // It is not listed yet if it has come from a stop, or from a pattern since deleted.
            let patterns = &cx.session.document().patterns;
            if patterns.needs_keeping(&before) && !patterns.unsaved.contains(&before) {
                self.fields.needs_room = true;
            }
            change_patterns(cx, move |patterns| patterns.remember(&before));
        }
        self.finish_pattern(cx);
        self.scene.set_pattern(pattern);
        self.scene.enlarged = true;
    }

    /// Brings back what the user last wrote or, if their own is on screen already, begins a new pattern.
    pub fn write_pattern(&mut self, cx: &mut UiContext<'_>) {
        let patterns = &cx.session.document().patterns;
        let pattern = match self.scene.pattern() {
            Some(on_screen) if patterns.needs_keeping(&on_screen) => UserPattern::default(),
            _ => patterns.unsaved.first().cloned().unwrap_or_default(),
        };
        self.choose_pattern(pattern, cx);
    }

    pub fn close_pattern(&mut self, cx: &mut UiContext<'_>) {
        // An unsaved one becomes the latest, so that it is the one to come back.
        if let Some(closed) = self.scene.pattern()
            && cx.session.document().patterns.unsaved.contains(&closed)
        {
            change_patterns(cx, move |patterns| patterns.remember(&closed));
        }
        self.finish_pattern(cx);
        self.scene.filter = None;
        self.scene.claim = None;
        self.scene.table = false;
    }

    /// Saves what the fields hold under this name.
    pub fn save_pattern(&self, name: String, cx: &mut UiContext<'_>) {
        if let Some(pattern) = self.scene.pattern() {
            change_patterns(cx, |patterns| patterns.save(name, pattern));
        }
    }

    pub fn delete_pattern(name: String, cx: &mut UiContext<'_>) {
        change_patterns(cx, move |patterns| {
            patterns.named.remove(&name);
        });
    }

    /// Choosing the formula brings back what the user last wrote for it.
    pub fn choose_axis(&mut self, alignment: Alignment, cx: &UiContext<'_>) {
        self.scene.set_axis(alignment, &cx.session.document().patterns.axis);
    }

    /// Typing a formula for the axis chooses it too.
    pub fn type_axis(&mut self, formula: String, cx: &mut UiContext<'_>) {
        // Changing a formula that a stop has brought must not cost the user their own.
        let own = &cx.session.document().patterns.axis;
        let in_field = self.scene.axis_formula.as_ref();
        let is_own = own.is_empty() || in_field.is_none_or(|in_field| in_field == own);
        self.scene.set_axis(Alignment::Formula, &formula);
        if is_own {
            change_patterns(cx, |patterns| patterns.axis = formula);
        }
    }
}
