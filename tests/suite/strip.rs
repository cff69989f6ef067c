//! The strip of totals after moves.

use can_i_win::{
    app::State,
    document::{Reveal, ViewId},
    game::{Position, Rules, Winner},
    launch::Launch,
    solver::Budget,
    work::{Lane, ask},
};

use crate::{
    at,
    driver::{Driver, launch},
    minimax::Oracle,
};

fn filled(launch: Launch) -> Driver {
    let mut app = Driver::new(launch, None);
    app.until(|state| !state.workspace.is_busy());
    app
}

#[test]
fn every_total_agrees_with_a_plain_minimax() {
    let mut oracle = Oracle::default();
    for code in [
        "10/40:4",
        "10/40:4,9,6",
        "9/30/misere:9,1",
        "5/21/reuse:2,2,5",
        "4/21/reuse/misere:3",
        "6/7:1,6",
    ] {
        let app = filled(launch(code, ViewId::Explore));
        let strip = app.session().revealed().strip.unwrap();
        let here = at(code);
        let rules = here.rules();
        for total in 0..=60 {
            let cell = strip.cell_from_here(total);
            if total <= here.sum() {
                assert_eq!(cell, None, "{code} at {total}");
                continue;
            }
            let cell = cell.unwrap();
            let other = Rules::new(rules.max(), total).unwrap().with_misere(rules.misere());
            let start = Position::new(other.with_reuse(rules.reuse()).unwrap());
            let position = start.play(here.played().iter().copied()).unwrap();
            let found = (cell.winner, cell.winning_openings.iter().collect());
            if !rules.reuse() && position.free().sum() < position.needed() {
                assert_eq!(found, (Winner::Nobody, Vec::new()), "{position}");
            } else {
                assert_eq!(
                    found,
                    (oracle.winner(&position).into(), oracle.winning_picks(&position)),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn a_new_move_cancels_the_work_on_the_last() {
    let is_working_on = |app: &Driver, picks: &[u8]| {
        (2..=528).any(|total| {
            let start = Position::new(Rules::new(32, total).unwrap());
            start.play(picks.iter().copied()).is_ok_and(|position| {
                let question = ask::OtherTotal { board: position.boards().last().unwrap() };
                app.session().question(Lane::Map) == Some(&question.into())
            })
        })
    };
    let mut app = Driver::open("32/100:1", ViewId::Explore);
    app.until(|state| state.session().is_sweeping());
    assert!(is_working_on(&app, &[1]));
    // The driver's own `change` would wait for the board.
    State::change(&mut app, |session| session.play(&[2]));
    assert!(!app.session().is_sweeping());
    app.until(|state| state.session().is_sweeping());
    assert!(is_working_on(&app, &[1, 2]));
}

#[test]
fn the_map_still_fills_after_the_strip() {
    let app = filled(Launch { solved: Vec::new(), ..launch("10/40:4", ViewId::Explore) });
    assert!(app.cell("5/9").is_some() && app.cell("24/150").is_some());
}

#[test]
fn totals_past_the_budget_stay_unknown_and_stop_no_others() {
    let app = filled(Launch { budget: Budget::new(1 << 20), ..launch("29/40:1", ViewId::Explore) });
    let strip = app.session().revealed().strip.unwrap();
    assert_eq!(
        [30, 250, 434].map(|total| strip.cell_from_here(total).is_some()),
        [true, false, true]
    );
}

#[test]
fn it_is_hidden_with_the_answers() {
    let mut app = filled(launch("10/40:4", ViewId::Explore));
    app.change(|session| session.set_reveal(Reveal::Moves));
    assert!(app.session().revealed().strip.is_none());
}
