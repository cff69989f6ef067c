//! What must be on screen in any state.

use can_i_win::{
    analysis::Solver,
    document::{Reveal, Tab, ViewId},
    game::Position,
    lessons::commands::NEXT_STAGE,
    solver::Control,
    text::{name, wording},
    work::Lane,
};
use egui::{Role, accesskit::Toggled};
use egui_kittest::kittest::{NodeT, Queryable};
use strum::VariantArray;

use super::Window;

pub fn assert_screen_agrees_with_state(window: &Window) {
    if !window.state().session().is_quiet() {
        assert_the_views_tab_is_on(window);
    }
    assert_the_fields_show_the_game(window);
    assert_a_caption_is_there_only_in_a_lesson(window);
    if window.state().workspace.view() == ViewId::Explore {
        assert_verdicts_are_revealed_and_true(window);
    }
}

fn assert_the_views_tab_is_on(window: &Window) {
    for &named in Tab::VARIANTS {
        let label = name("command", named);
        // A page may have a button of the same name, but the top bar comes first.
        let tab = window.0.get_all_by_role_and_label(Role::Button, &label).next().unwrap();
        let is_on = tab.accesskit_node().toggled() == Some(Toggled::True);
        assert_eq!(is_on, named == window.state().workspace.view().tab(), "the tab {label}");
    }
}

fn assert_the_fields_show_the_game(window: &Window) {
    let state = window.state();
    let has_sidebar = !state.session().prefs.projector && state.workspace.view() != ViewId::Check;
    let rules = state.session().rules();
    for (label, number) in [("Exact max", rules.max().into()), ("Exact total", rules.total())] {
        let field = window.0.query_by_role_and_label(Role::TextInput, label);
        assert_eq!(field.is_some(), has_sidebar, "{label}");
        if let Some(field) = field {
            assert_eq!(field.value(), Some(number.to_string()), "{label}");
        }
    }
}

fn assert_a_caption_is_there_only_in_a_lesson(window: &Window) {
    let teaching = window.state().teaching.as_ref();
    let expected = teaching.map(|teaching| teaching.lesson.stops[teaching.at.stop].caption.clone());
    assert_eq!(caption(window), expected);
}

/// The first label in the bar that has the lesson's End button.
fn caption(window: &Window) -> Option<String> {
    let end = window.0.query_by_role_and_label(Role::Button, &NEXT_STAGE.hint())?.rect();
    let mut labels = window.0.query_all_by_role(Role::Label);
    let caption = labels.find(|label| label.rect().y_range().contains(end.center().y)).unwrap();
    Some(caption.value().unwrap_or_default())
}

fn assert_verdicts_are_revealed_and_true(window: &Window) {
    let state = window.state();
    let spoken = window.spoken();
    let verdicts: Vec<&str> = spoken.lines().filter(|line| is_verdict(line)).collect();
    if state.session().reveal == Reveal::Nothing {
        assert!(verdicts.is_empty() && !spoken.contains("canIWin("), "given away:\n{spoken}");
        return;
    }
    let position = state.session().game().position();
    if state.workspace.views.explore.scene.enlarged && state.session().reveal >= Reveal::Map {
        assert!(verdicts.is_empty(), "the map is about no one game:\n{spoken}");
        return;
    }
    if wording::has_ended(&position) && state.session().reveal == Reveal::Everything {
        window.sees(&wording::result(&position, None));
        return;
    }
    if wording::has_ended(&position) {
        let start =
            Solver::new(&Control::default()).evaluate(&Position::new(position.rules())).unwrap();
        match start.winner.player() {
            Some(player) => window.sees(&format!("With best play, {player} wins")),
            None => window.sees("Nobody can win"),
        }
        return;
    }
    let Some((headline, others)) = verdicts.split_first() else {
        let known = state.session().revealed().verdicts.unwrap().of(state.session().board());
        assert_eq!(known, None, "not told:\n{spoken}");
        return;
    };

    let rules = position.rules();
    let played = position.played().len() as u32;
    let truth = Solver::new(&Control::default()).evaluate(&position).unwrap();
    // The winner may be known before the length is.
    let true_sentences =
        [truth.length, None].map(|length| wording::verdict(truth.winner, length, played));
    assert!(true_sentences.iter().any(|sentence| sentence == headline), "{rules:?}: {headline}");
    if played == 0
        && !state.session().is_quiet()
        && wording::foregone(rules).is_none()
        && state.session().status(Lane::Table).is_none()
        && let Some(call) = wording::leetcode(rules, truth.winner)
    {
        window.sees(&call);
    }
    // Any other verdict is a tile's.
    for other in others {
        assert!(state.session().reveal >= Reveal::Moves, "given away: {other}");
        let pick = named_pick(other).expect(other);
        let opening = truth.value_of(pick).unwrap();
        let other = other.trim_end_matches('.');
        let true_sentences = [Some(opening.length), None]
            .map(|length| wording::verdict(opening.winner.into(), length, played));
        assert!(true_sentences.iter().any(|ending| other.ends_with(ending)), "{rules:?}: {other}");
    }
}

/// The 3 of "Pick 3: …".
fn named_pick(line: &str) -> Option<u8> {
    let (before, _) = line.split_once(':')?;
    before.rsplit(' ').next()?.parse().ok()
}

fn is_verdict(line: &str) -> bool {
    ["player wins", "Nobody can win"].iter().any(|words| line.contains(words))
}
