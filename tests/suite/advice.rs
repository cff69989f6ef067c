//! The one adviser, as Strategy shows it.

use can_i_win::{
    analysis::{
        Reason, Solver,
        advice::{Advice, Grounds},
        card::Step,
    },
    app::State,
    document::ViewId,
    game::Rules,
    lessons::commands::ADD_STOP,
    solver::Control,
    text,
    views::{
        common::{board::MOVE_ON, request::Request},
        strategy::{LastMove, Page, Round},
    },
    work::Folders,
};
use tempfile::tempdir;

use crate::{
    at,
    card_player::PaperCard,
    driver::{Driver, launch, swept},
    learner::Learner,
    minimax::Oracle,
    sample,
};

impl Driver {
    pub fn round(&self) -> &Round {
        self.workspace.views.strategy.round(self.moves()).unwrap()
    }

    fn advice(&self) -> &Advice {
        &self.round().advice
    }

    fn open_page(&mut self, page: Page) {
        self.act(|views, _| views.strategy.scene.page = page);
    }
}

fn play(app: &mut Driver, picks: impl IntoIterator<Item = u8>) {
    let picks: Vec<u8> = picks.into_iter().collect();
    app.change(move |session| session.play(&picks));
}

fn open(code: &str) -> Driver {
    let mut app = Driver::open(code, ViewId::Strategy);
    app.settle();
    app
}

#[test]
fn the_card_stays_in_hand_and_names_its_steps() {
    let mut app = open("15/100");
    let answer = |app: &Driver, pick| {
        let take = app.advice().answer(pick).unwrap();
        (take.pick, take.step.unwrap())
    };
    let card = app.advice().card().cloned();
    assert_eq!(app.advice().pick(), Some(4));
    assert_eq!(answer(&app, 3), (1, Step::Partner));
    assert_eq!(answer(&app, 15), (5, Step::Spare { counts_as: 14 }));

    // No solving comes between a move and the next advice.
    State::change(&mut app, |session| session.play(&[4, 3]));
    assert_eq!(app.advice().pick(), Some(1));
    // Here a reason holds, and goes before the card.
    play(&mut app, [1]);
    assert!(matches!(app.advice().reason(), Some(Reason::Pairs { .. })));
    assert_eq!(open("15/100:4,6,13").advice().card(), card.as_ref());
}

/// Everything that is shown as a move for the winner, on the board or in the list or on the bar.
fn assert_advice_wins(app: &Driver, oracle: &mut Oracle) {
    let position = app.session().game().position();
    let advice = app.advice();
    let winning = oracle.winning_picks(&position);
    assert_eq!(advice.take.is_some(), !winning.is_empty(), "{position}");
    assert!(advice.pick().is_none_or(|pick| winning.contains(&pick)), "{position}");

    let opened = position.play(advice.pick()).unwrap();
    if !opened.is_over() {
        for pick in opened.free() {
            let tried = opened.play([pick]).unwrap();
            match advice.answer(pick) {
                Some(answer) => {
                    assert!(oracle.winning_picks(&tried).contains(&answer.pick), "{tried}")
                }
                None => assert!(tried.is_over() && tried.rules().misere(), "{tried}"),
            }
        }
    }
    // With the loser to move, a reason goes before any card.
    if advice.take.is_none() {
        assert_eq!(advice.reason().is_some(), Reason::of(advice.board).is_some(), "{position}");
    }
    assert_captions_are_true(advice);
    let end = position.play(app.round().example.iter().copied()).unwrap();
    assert_eq!(oracle.winner(&end), oracle.winner(&position), "{position}");
}

/// What the list says of each answer, and of the moves that it leaves out.
fn assert_captions_are_true(advice: &Advice) {
    let board = advice.board;
    if let Grounds::Cases { cases, .. } = &advice.grounds {
        let left_out: Vec<u8> = board
            .free()
            .iter()
            .filter(|&pick| cases.iter().all(|case| case.pick != pick))
            .collect();
        assert_eq!(text::proof::other_moves(board).is_some(), !left_out.is_empty());
        for pick in left_out {
            let answer = advice.answer(pick).map(|take| take.pick);
            assert_eq!(answer.is_none(), board.rules().misere());
            assert!(
                answer.is_none_or(|answer| board.after(pick).free().iter().max() == Some(answer))
            );
            assert!(board.after(pick).after_any(answer).is_over());
        }
    }
    let Some(card) = advice.card().map(|following| following.card.clone()) else { return };
    for theirs in board.free() {
        let Some(take) = advice.answer(theirs) else { continue };
        let tried = board.after(theirs);
        let is_true = match take.step.unwrap() {
            Step::Finish => tried.finishing_picks().contains(take.pick),
            Step::Trap => tried.after(take.pick).is_trap(),
            Step::Partner => card.partners.of(theirs) == Some(take.pick),
            Step::Spare { counts_as } => {
                tried.free().iter().max() == Some(counts_as)
                    && card.partners.of(counts_as) == Some(take.pick)
            }
            Step::Otherwise(_) => card.otherwise.contains(&take.pick),
        };
        assert!(is_true, "{board:?}: {theirs}, {take:?}");
    }
}

/// Each game is played three times: against the advice, with it, and with a bit of both.
#[test]
fn every_move_that_is_shown_as_advice_wins_in_every_game_to_max_14() {
    let mut games = Vec::new();
    for max in 1..=14 {
        for total in 1..=max * (max + 1) / 2 {
            let rules = Rules::new(max, total).unwrap();
            games.push(rules);
            if max <= 8 {
                let reusable = rules.with_reuse(true).unwrap();
                games.extend([rules.with_misere(true), reusable, reusable.with_misere(true)]);
            }
        }
    }
    let mut app = open("4/8");
    let mut random = fastrand::Rng::with_seed(464);
    for rules in sample(games) {
        let mut oracle = Oracle::default();
        app.change(move |session| session.set_rules(rules));
        for obedience in [0.0, 0.7, 1.0] {
            app.open_page(if random.bool() { Page::Card } else { Page::Proof });
            app.change(|session| session.go_to_move(0));
            while !app.session().board().is_over() {
                assert_advice_wins(&app, &mut oracle);
                let mut pick = random.choice(app.session().board().free()).unwrap();
                if random.f32() < obedience {
                    pick = app.advice().pick().unwrap_or(pick);
                }
                play(&mut app, [pick]);
            }
        }
    }
}

#[test]
fn a_position_with_no_card_gets_its_proof() {
    let app = open("18/79");
    let size = Solver::new(&Control::default()).proof(&at("18/79")).unwrap().cases;
    assert!(
        matches!(app.advice().grounds, Grounds::Cases { size: shown, .. } if Some(shown) == size)
    );
    assert_eq!(app.round().example, [15]);
}

/// Follows one defence after another to the end of the game, a move at a time.
#[test]
fn each_page_keeps_its_promises_all_the_way_down() {
    for code in ["10/40", "12/58:1", "13/62", "15/100", "9/30/misere", "27/56", "32/65", "20/194"] {
        for page in [Page::Proof, Page::Card] {
            let mut app = open(code);
            app.open_page(page);
            let start = app.session().game().cursor();
            for defence in 0..3 {
                app.change(move |session| session.go_to_move(start));
                let opening = app.advice().pick();
                play(&mut app, opening);
                // Without a card this page is the proof's, and going into a case opens that one.
                if matches!(app.advice().grounds, Grounds::Cases { .. }) {
                    app.open_page(Page::Proof);
                }
                while !app.session().board().is_over() {
                    let before = app.advice().clone();
                    let free = before.board.free();
                    let theirs = free.iter().nth((defence * 3 + 1) % free.len()).unwrap();
                    let promised = before.answer(theirs).map(|take| take.pick);
                    for pick in [Some(theirs), promised].into_iter().flatten() {
                        // Nothing is waited for.
                        State::change(&mut app, move |session| session.play(&[pick]));
                        let expected = if pick == theirs && !app.session().board().is_over() {
                            promised
                        } else {
                            None
                        };
                        assert_eq!(app.advice().pick(), expected, "{}", app.code());
                    }
                    assert!(!matches!(app.round().last_move, Some(LastMove::Left { .. })));
                    if let Grounds::Cases { cases, .. } = before.grounds
                        && let Some(case) = cases.iter().find(|case| case.pick == theirs)
                    {
                        let size = match app.advice().grounds {
                            Grounds::Cases { size, .. } => size,
                            _ => 0,
                        };
                        assert_eq!(size, case.size, "{}", app.code());
                    }
                }
            }
        }
    }
}

#[test]
fn stepping_into_a_case_stays_with_the_proof_though_a_card_wins_from_there() {
    let mut app = open("10/40");
    for _ in 0..6 {
        app.run(MOVE_ON);
        assert_eq!(app.advice().card(), None, "{}", app.code());
    }
    assert!(open("10/40:3,2").advice().card().is_some());
}

#[test]
fn a_short_game_or_a_reason_is_shown_at_any_max_with_no_consent_to_a_table() {
    let app = open("27/56");
    let mut traps = 0;
    for pick in app.advice().board.free() {
        let next = app.advice().board.after(pick).after(app.advice().answer(pick).unwrap().pick);
        traps += usize::from(next.is_trap());
    }
    assert_eq!(traps, 26, "every move but 14 is answered with a trap");

    let app = open("40/410");
    assert!(app.session().awaits_consent(app.session().board()));
    assert_eq!(app.advice().reason(), Some(Reason::Pairs { rounds: 10 }));
    assert!(matches!(open("26/200").advice().grounds, Grounds::Unproved(_)));
}

#[test]
fn the_advice_after_a_move_is_what_was_promised_however_the_position_was_come_to() {
    for code in ["10/40", "10/40:3,2", "12/58:1", "15/100:4", "9/30/misere"] {
        let before = open(code).advice().clone();
        if before.take.is_none() {
            for theirs in before.board.free() {
                let next = at(code).play([theirs]).unwrap().to_string();
                let promised = before.answer(theirs).map(|take| take.pick);
                assert_eq!(open(&next).advice().pick(), promised, "{next}");
            }
        }
    }
}

#[test]
fn right_plays_the_game_that_the_bar_shows() {
    for code in ["15/100", "19/40", "13/64:13,2", "8/34", "9/30/misere:4,9", "3/21/reuse"] {
        let mut app = open(code);
        let end = at(code).play(app.round().example.iter().copied()).unwrap();
        for _ in 0..app.round().example.len() {
            app.run(MOVE_ON);
        }
        assert_eq!(app.code(), end.to_string());
    }
}

#[test]
fn strategy_and_the_coach_give_the_same_advice() {
    for code in ["15/100:4,6", "15/100:4,6,10,2", "10/40:3", "10/40:1,2,5", "18/79", "6/14:2"] {
        let mut learner = Learner::open(code);
        learner.request(Request::Practise(Some(at(code))));
        assert_eq!(learner.notes().advice.as_ref(), Some(open(code).advice()), "{code}");
    }
}

#[test]
fn a_move_off_the_card_has_a_way_back_and_advice_of_its_own() {
    for (code, is_still_won) in [("15/100:4,6,10", true), ("15/100:4,6,9", false)] {
        let app = open(code);
        assert_eq!(app.round().last_move, Some(LastMove::Left { advised: 13, was_card: true }));
        assert_eq!(app.advice().take.is_none(), is_still_won);
        if let Some(following) = app.advice().card() {
            assert!(PaperCard::copied_from(&following.card).wins(&at(code)), "{code}");
        }
    }
    // Any finish will do.
    assert!(matches!(open("10/5:9").round().last_move, Some(LastMove::Kept(_))));
}

#[test]
fn a_stop_and_a_restart_keep_the_tempting_rules() {
    let home = tempdir().unwrap();
    let folders = || Some(Folders { config: home.path().into(), cache: home.path().join("cache") });
    let mut app = Driver::new(launch("4/8", ViewId::Strategy), folders());
    app.act(|views, _| views.strategy.scene.page = Page::Tempting);
    app.run(ADD_STOP);
    drop(app);

    let mut app = Driver::new(swept(), folders());
    assert_eq!(app.workspace.views.strategy.scene.page, Page::Tempting);

    app.act(|views, _| views.strategy.scene.page = Page::Card);
    app.request(Request::TeachOwnFrom(0));
    assert_eq!(app.workspace.views.strategy.scene.page, Page::Tempting);
}
