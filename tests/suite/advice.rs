//! The one adviser, as Strategy shows it.

use can_i_win::{
    analysis::{
        Solver,
        card::{Fallback, Step},
        strategy::Advice,
    },
    app::State,
    document::ViewId,
    game::{Position, Rules},
    lessons::commands::ADD_STOP,
    solver::Control,
    views::{
        common::request::Request,
        strategy::{GuideInForce, Page, Proof, Reason, Round},
    },
    work::Folders,
};
use tempfile::tempdir;

use crate::{
    at,
    card_player::PaperCard,
    driver::{Driver, launch, swept},
    minimax::Oracle,
    sample,
};

impl Driver {
    pub fn proof(&self) -> Option<&Proof> {
        self.workspace.views.strategy.proof(self.moves())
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

fn proof(app: &Driver) -> &Proof {
    app.proof().unwrap()
}

fn round(app: &Driver) -> &Round {
    proof(app).round.as_ref().unwrap()
}

#[test]
fn the_card_stays_in_hand_and_names_its_steps() {
    let mut app = open("15/100");
    let answer = |app: &Driver, pick| {
        let row = round(app).row(pick).unwrap();
        let Some(Reason::Step(step)) = row.reason else { panic!("{row:?}") };
        (row.answer.unwrap(), step)
    };
    let card = proof(&app).guide_in_force.clone();
    assert_eq!(proof(&app).advice, Some(Advice { pick: 4, step: None }));
    assert_eq!(answer(&app, 3), (1, Step::Partner));
    assert_eq!(answer(&app, 15), (5, Step::Spare { counts_as: 14 }));

    // No solving comes between a move and the next advice.
    State::change(&mut app, |session| session.play(&[4, 3]));
    assert_eq!(proof(&app).advice, Some(Advice { pick: 1, step: Some(Step::Partner) }));
    play(&mut app, [1]);
    assert_eq!(answer(&app, 2), (15, Step::Otherwise(Fallback::Largest)));
    assert_eq!(proof(&app).guide_in_force, card);
    assert_eq!(proof(&open("15/100:4,3,1")).guide_in_force, card);
}

/// Everything that is shown as a move for the winner, on the board or in the list or on the bar.
fn assert_advice_wins(app: &Driver, oracle: &mut Oracle) {
    let position = app.session().game().position();
    let proof = proof(app);
    let winning = oracle.winning_picks(&position);
    assert_eq!(proof.advice.is_some(), !winning.is_empty(), "{position}");
    assert!(proof.opening().is_none_or(|pick| winning.contains(&pick)), "{position}");

    let opened = position.play(proof.opening()).unwrap();
    let rows = &round(app).rows;
    assert_eq!(rows.len(), if opened.is_over() { 0 } else { opened.free().len() }, "{position}");
    for row in rows {
        let tried = opened.play([row.pick]).unwrap();
        match row.answer {
            Some(answer) => assert!(oracle.winning_picks(&tried).contains(&answer), "{tried}"),
            None => assert!(tried.is_over() && tried.rules().misere(), "{tried}"),
        }
    }
    let end = position.play(proof.example.iter().copied()).unwrap();
    assert_eq!(oracle.winner(&end), oracle.winner(&position), "{position}");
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
            app.change(|session| session.go_to_move(0));
            while !app.session().board().is_over() {
                assert_advice_wins(&app, &mut oracle);
                let mut pick = random.choice(app.session().board().free()).unwrap();
                if random.f32() < obedience {
                    pick = proof(&app).opening().unwrap_or(pick);
                }
                play(&mut app, [pick]);
            }
        }
    }
}

#[test]
fn a_position_with_no_card_gets_its_one_win_and_no_other_branch() {
    let app = open("18/79");
    assert!(
        matches!(proof(&app).guide_in_force, Some(GuideInForce::NotFound(tried)) if tried.cards)
    );
    assert_eq!((proof(&app).opening(), &proof(&app).example[..]), (Some(15), &[15][..]));
}

/// Follows the list along one defence after another, to the end of the game.
#[test]
fn the_list_keeps_its_promises_all_the_way_down() {
    for code in ["10/40", "12/58:1", "13/62", "9/30/misere", "32/65"] {
        let mut app = open(code);
        let start = app.session().game().cursor();
        for defence in 0..4 {
            app.change(move |session| session.go_to_move(start));
            let mut departure = proof(&app).departure.clone();
            while !app.session().board().is_over() {
                let rows = &round(&app).rows;
                let row = rows.get((defence * 3 + 1) % rows.len().max(1)).copied();
                let picks = [proof(&app).opening(), row.map(|row| row.pick)];
                play(&mut app, picks.into_iter().flatten());
                let Some(row) = row.filter(|row| row.answer.is_some()) else { break };
                play(&mut app, row.answer);

                let guide = proof(&app).following().map(|following| &following.guide);
                let is_rule = guide.map(|guide| guide.rule().is_some());
                match row.reason {
                    Some(Reason::RuleTakesOver) => {
                        assert_eq!(is_rule, Some(true), "{}", app.code())
                    }
                    Some(Reason::CardTakesOver) => {
                        assert_eq!(is_rule, Some(false), "{}", app.code())
                    }
                    Some(Reason::Step(_)) => {
                        assert_eq!(proof(&app).departure, departure, "{}", app.code())
                    }
                    None => departure = proof(&app).departure.clone(),
                }
            }
        }
    }
}

#[test]
fn a_reply_after_which_a_rule_wins_comes_before_any_card() {
    for code in ["10/40", "10/42", "11/43", "12/50"] {
        let app = open(code);
        for row in &round(&app).rows {
            let tried = at(code).play(proof(&app).opening()).unwrap().play([row.pick]).unwrap();
            let rule = Solver::new(&Control::default()).strategy(&tried).unwrap().rule.found();
            assert_eq!(row.reason == Some(Reason::RuleTakesOver), rule.is_some(), "{tried}");
        }
    }
}

#[test]
fn a_move_off_the_card_has_a_way_back_and_a_card_of_its_own() {
    for (code, is_still_won) in [("15/100:4,6,10", true), ("15/100:4,6,9", false)] {
        let app = open(code);
        let position: Position = at(code);
        assert_eq!(proof(&app).departure.as_ref().unwrap().way_back, at("15/100:4,6,13"));
        assert_eq!(proof(&app).advice.is_none(), is_still_won);
        let card = proof(&app).following().unwrap().card();
        assert!(PaperCard::copied_from(&card).wins(&position), "{code}");
    }
    // Any finish keeps to a rule.
    assert_eq!(proof(&open("10/5:9")).departure, None);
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

    app.act(|views, _| views.strategy.show_why());
    app.request(Request::TeachOwnFrom(0));
    assert_eq!(app.workspace.views.strategy.scene.page, Page::Tempting);
}
