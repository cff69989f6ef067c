//! Strategy's rows.

use can_i_win::{
    analysis::{
        Solver,
        card::{Fallback, Step},
        strategy::Guide,
    },
    game::Position,
    session::{GameAction, Guidance, View},
    solver::Control,
    views::strategy::logic::{Proof, Reason, RowPlace, StrategyAction},
    work::{AnyQuestion, Lane, ask},
};

use crate::{at, card_player::PaperCard, driver::Driver};

fn open(code: &str) -> Driver {
    let mut app = Driver::open(code, View::Strategy);
    app.settle();
    app
}

fn proof(app: &Driver) -> Proof<'_> {
    app.proof().unwrap()
}

fn assert_guide_wins(guide: &Guide, start: &Position) {
    let card = guide.to_card(start.boards().last().unwrap());
    assert!(PaperCard::copied_from(&card).wins(start), "{start} {guide:?}");
}

#[test]
fn the_rows_follow_the_card_and_name_its_steps() {
    let mut app = open("15/100");
    let answer = |app: &Driver, depth: usize, pick| {
        let row = proof(app).rounds[depth].row(pick).unwrap();
        let Some(Reason::Step(step)) = row.reason else { panic!("{row:?}") };
        (row.answer.unwrap(), step)
    };
    assert_eq!(proof(&app).opening, Some(4));
    assert_eq!(answer(&app, 0, 3), (1, Step::Partner));
    assert_eq!(answer(&app, 0, 15), (5, Step::Spare { counts_as: 14 }));

    let row = proof(&app).rounds[0].row(3).unwrap().exchange();
    app.act(StrategyAction::OpenRow { depth: 0, row });
    assert_eq!(answer(&app, 1, 2), (15, Step::Otherwise(Fallback::Largest)));
}

/// Opens the rows along one defence after another, down to the end of the game.
#[test]
fn every_row_keeps_the_win_all_the_way_down() {
    for code in ["15/100", "10/40", "8/32", "9/21", "7/24", "9/30/misere", "12/58:1", "6/14/reuse"]
    {
        let mut app = open(code);
        for defence in 0..4 {
            for depth in 0.. {
                let proof = proof(&app);
                let round = &proof.rounds[depth];
                for row in round.rows.iter().filter(|row| !row.wins.is_empty()) {
                    assert!(row.wins.contains(row.answer.unwrap()), "{code} {row:?}");
                    assert!(row.reason.is_some(), "{code} {row:?}");
                }
                let rows = &round.rows;
                let Some(row) = rows.get((defence * 3 + depth) % rows.len().max(1)) else { break };
                let Some(exchange) = row.exchange() else { break };
                app.act(StrategyAction::OpenRow { depth, row: Some(exchange) });
            }
        }
    }
}

#[test]
fn without_a_card_each_row_leads_to_one() {
    let app = open("10/40");
    let proof = proof(&app);
    assert!(matches!(proof.guidance, Guidance::NotFound(tried) if tried.cards));
    for row in &proof.rounds[0].rows {
        assert_guide_wins(row.takeover().unwrap(), &at("10/40").play([row.pick]).unwrap());
    }
    assert_eq!(proof.rounds[0].common_answer(), Some((2, 9)));
}

#[test]
fn a_reply_after_which_a_rule_wins_comes_before_any_card() {
    for code in ["10/40", "10/42", "11/43", "12/50"] {
        let app = open(code);
        let proof = proof(&app);
        for row in &proof.rounds[0].rows {
            let tried = at(code).play(proof.opening).unwrap().play([row.pick]).unwrap();
            let has_rule = Solver::new(&Control::default()).strategy(&tried).unwrap().rule.found();
            assert_eq!(
                row.takeover().and_then(Guide::rule).is_some(),
                has_rule.is_some(),
                "{tried}"
            );
        }
    }
}

#[test]
fn past_24_numbers_the_rows_suggest_the_quickest_win() {
    for code in ["32/65", "26/72/misere"] {
        let app = open(code);
        let proof = proof(&app);
        assert!(matches!(proof.guidance, Guidance::NotFound(tried) if !tried.cards), "{code}");
        for row in &proof.rounds[0].rows {
            let tried = at(code).play(proof.opening).unwrap().play([row.pick]).unwrap();
            let truth = Solver::new(&Control::default()).evaluate(&tried).unwrap();
            let length = truth.value_of(row.answer.unwrap()).map(|value| value.length);
            assert_eq!(length, truth.length, "{tried}");
        }
    }
}

#[test]
fn the_rows_in_sight_are_worked_on_first() {
    let mut app = Driver::open("18/79", View::Strategy);
    app.until(|state| {
        state
            .session()
            .question(Lane::Search)
            .and_then(AnyQuestion::as_kind::<ask::EasiestReply>)
            .is_some()
    });
    let round = &proof(&app).rounds[0];
    let last = RowPlace { board: round.board, pick: round.rows.last().unwrap().pick };
    app.apply(StrategyAction::ScrollTo(vec![last]));
    let wanted = ask::EasiestReply { board: last.board, pick: last.pick };
    assert_eq!(app.session().question(Lane::Search), Some(&wanted.into()));
}

#[test]
fn another_opening_that_is_played_gets_a_search_of_its_own() {
    let mut app = open("9/30");
    let usual = proof(&app).opening;
    let mut cards = 0;
    for opening in app.moves().winning_picks(app.session().board()).unwrap() {
        app.act(GameAction::GoTo(0));
        app.act(GameAction::Play(vec![opening]));
        if let Some(guide) = proof(&app).guidance.guide() {
            assert_guide_wins(guide, &app.session().game().position());
            cards += usize::from(Some(opening) != usual);
        }
    }
    assert!(cards > 0);
}
