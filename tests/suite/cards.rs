//! The search for cards.

use can_i_win::{
    analysis::{Card, Solver},
    game::{Player, Position},
    solver::{Budget, Control, SolveError},
};
use proptest::prelude::*;
use serde_json::json;

use crate::{at, card_player::PaperCard, engines::late_position, sample, seeded};

fn card(position: &Position) -> Option<Card> {
    Solver::new(&Control::default()).card(position).unwrap()
}

fn has_rule(position: &Position) -> bool {
    Solver::new(&Control::default()).strategy(position).unwrap().rule.found().is_some()
}

/// The games in the data that have a card, with that card.
fn known_cards() -> Vec<(Position, PaperCard)> {
    let number = |text: &str| text.parse::<i64>().unwrap();
    let mut cards = Vec::new();
    for line in include_str!("../data/cards.csv").lines().skip(1) {
        let fields: Vec<&str> = line.split(',').collect();
        let [max, total, opening, trap, spare, partners, otherwise] = fields[..] else { panic!() };
        if trap.is_empty() {
            continue;
        }
        let partners = partners.split_whitespace().map(|pair| pair.split_once('>').unwrap());
        let card = PaperCard {
            opening: opening.parse().ok(),
            trap: trap == "true",
            spare: spare == "true",
            partners: partners.map(|(from, to)| (number(from), number(to))).collect(),
            otherwise: otherwise.split_whitespace().map(number).collect(),
        };
        cards.push((at(&format!("{max}/{total}")), card));
    }
    cards
}

#[test]
fn the_tests_player_passes_the_known_cards_and_fails_a_spoilt_one() {
    for (start, card) in known_cards() {
        assert!(card.wins(&start), "{start}");
    }
    let start = at("15/100");
    let right = PaperCard::copied_from(&card(&start));
    assert!(right.wins(&start));
    assert!(!PaperCard { spare: false, ..right.clone() }.wins(&start));
    assert!(!PaperCard { otherwise: (1..=15).collect(), ..right.clone() }.wins(&start));
    assert!(!PaperCard { opening: Some(15), ..right }.wins(&start));
}

/// Plays the game's card, and returns whether it has one.
fn has_winning_card(start: &Position) -> bool {
    let Some(card) = card(start) else { return false };
    assert!(PaperCard::copied_from(&card).wins(start), "{start} {card:?}");
    true
}

fn games_without_a_rule(kind: &str) -> Vec<Position> {
    let mut games = Vec::new();
    for max in 1..=14 {
        games.extend((1..=max * (max + 1) / 2).map(|total| at(&format!("{max}/{total}{kind}"))));
    }
    sample(games).into_iter().filter(|start| !has_rule(start)).collect()
}

#[test]
fn every_card_to_max_14_wins_and_no_known_one_is_missed() {
    let known: Vec<Position> = known_cards().into_iter().map(|(start, _)| start).collect();
    for start in games_without_a_rule("") {
        assert!(has_winning_card(&start) || !known.contains(&start), "{start}");
    }
}

#[test]
fn every_misere_card_to_max_14_wins() {
    let games = games_without_a_rule("/misere");
    let found = games.iter().filter(|start| has_winning_card(start)).count();
    assert!(found > sample(0..80).len(), "{found}");
    assert!(has_winning_card(&at("14/85/misere")));
}

#[test]
fn the_first_game_gets_the_card_of_the_manual() {
    let partners = json!({"1": 2, "2": 1, "3": 1, "5": 14, "14": 5, "6": 13, "13": 6, "7": 12,
        "12": 7, "8": 11, "11": 8, "9": 10, "10": 9});
    assert_eq!(
        json!(card(&at("15/100"))),
        json!({"opening": 4, "trap": false, "spare": true, "partners": partners,
            "otherwise": [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 3, 2, 1]})
    );
    assert_eq!(
        json!(card(&at("14/85/misere"))),
        json!({"opening": 4, "trap": false, "spare": false, "partners": partners,
            "otherwise": [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 3, 2, 1]})
    );
}

#[test]
fn a_card_has_no_step_that_it_wins_without() {
    for start in known_cards().into_iter().map(|(start, _)| start).step_by(3) {
        let card = PaperCard::copied_from(&card(&start));
        let less = [
            (card.trap, PaperCard { trap: false, ..card.clone() }),
            (card.spare, PaperCard { spare: false, ..card.clone() }),
            (!card.otherwise.is_empty(), PaperCard { otherwise: Vec::new(), ..card.clone() }),
        ];
        for (had_step, without) in less {
            assert!(!had_step || !without.wins(&start), "{start} {without:?}");
        }
    }
}

#[test]
fn cards_are_looked_for_with_up_to_24_numbers_free() {
    let picks = 1..=16;
    let start = at("40/188").play(picks.clone()).unwrap();
    assert_eq!(start.free().len(), 24);
    assert!(PaperCard::copied_from(&card(&start).unwrap()).wins(&start));
    for code in ["25/26", "10/40/reuse", "5/50", "4/8:3,1,4", "4/0"] {
        assert_eq!(card(&at(code)), None, "{code}");
    }
}

#[test]
fn the_search_can_be_stopped_and_keeps_to_the_budget() {
    let start = at("20/152");
    let stopped = Control::default();
    stopped.stop();
    assert_eq!(Solver::new(&stopped).card(&start), Err(SolveError::Stopped));

    let refused = Solver::new(&Control::with_budget(Budget::new(1 << 20))).card(&start);
    let Err(SolveError::OverBudget(needed, _)) = refused else { panic!("{refused:?}") };
    let budget = Budget::new(needed);
    let control = Control::with_budget(budget.clone());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| Solver::new(&control).card(&start));
        while control.progress().fraction == 0.0 {
            std::thread::yield_now();
        }
        assert_eq!(budget.held_bytes(), needed);
        control.stop();
        assert_eq!(search.join().unwrap(), Err(SolveError::Stopped));
    });
    assert_eq!(budget.held_bytes(), 0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_card_from_the_middle_of_a_game_wins_for_the_winner(position in late_position()) {
        if let Some(found) = card(&position) {
            prop_assert!(PaperCard::copied_from(&found).wins(&position));
            let side: Player = if found.opening.is_some() { position.mover() } else { position.mover().other() };
            prop_assert_eq!(Solver::new(&Control::default()).winner(&position), Ok(side.into()));
            prop_assert_eq!(card(&position), Some(found));
        }
    }
}
