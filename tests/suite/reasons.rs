//! Each reason is played against every defence, and all that is said of it is held against that play.

use std::collections::HashSet;

use can_i_win::{
    analysis::{Reason, advice::Advice, proof::Sums},
    game::{Board, Position, Rules},
    text::{self, Language},
};

use crate::{at, numbers_in};

/// What one reason promises, counted from the board on which it holds.
struct Promise {
    start: Board,
    moves: u32,
    most: i64,
    least: i64,
}

impl Promise {
    /// The loser is to move. Returns how many games were played to their end.
    fn play_out(&self, position: &Position, seen: &mut HashSet<Board>) -> usize {
        let board = position.boards().last().unwrap();
        if !seen.insert(board) {
            return 0;
        }
        let mut games = 0;
        for theirs in position.free() {
            let mut next = position.play([theirs]).unwrap();
            self.check(&next);
            if !next.is_over() {
                let take = Advice::at_sight(&next).unwrap().take.unwrap();
                assert!(take.by_reason.is_some(), "{next}");
                let promised = Advice::at_sight(position).unwrap().answer(theirs);
                assert_eq!(promised, Some(take), "{next}");
                next = next.play([take.pick]).unwrap();
                self.check(&next);
            }
            games += if next.is_over() { 1 } else { self.play_out(&next, seen) };
        }
        games
    }

    fn check(&self, position: &Position) {
        let added = position.sum() - self.start.sum();
        if position.played().len() as u32 - self.start.moves() < self.moves {
            assert!(added <= self.most && !position.is_over(), "{position}");
        } else {
            assert!(added >= self.least && position.is_over(), "{position}");
        }
    }
}

/// The value of "13 + 13 + 10", "5 × 9 − 8" or "1 + 2 + … + 6".
fn value_of(expression: &str) -> i64 {
    let expression = expression.replace("− ", "+ -");
    let terms: Vec<&str> = expression.split(" + ").collect();
    let mut sum = 0;
    for (index, term) in terms.iter().enumerate() {
        let number = |text: &str| text.parse::<i64>().unwrap();
        sum += match term.split_once(" × ") {
            Some((count, each)) => number(count) * number(each),
            None if *term == "…" => {
                (number(terms[index - 1]) + 1..number(terms[index + 1])).sum()
            }
            None => number(term),
        };
    }
    sum
}

fn check_words(advice: &Advice, reason: Reason, promise: &Promise) {
    let board = advice.board;
    let texts = text::reason::sums(board, reason);
    for (text, bound) in texts.iter().rev().zip([promise.least, promise.most]) {
        let (equation, _) = text.sum.split_once(", ").unwrap();
        assert!(equation.split(" = ").all(|side| value_of(side) == bound), "{}", text.sum);
        assert_eq!(numbers_in(&text.sum).last(), Some(&board.needed()));
    }

    // Every pair that the plan names is one that the winner answers with.
    let plan = text::reason::plan(board, reason);
    let Some((_, pairs)) = plan.split_once("partner: ") else { return };
    for group in pairs.split('.').next().unwrap().split("; ") {
        let (pairs, sum) = group.rsplit_once(" = ").unwrap();
        for pair in pairs.split(" = ").filter(|&pair| pair != "…") {
            let [low, high] = numbers_in(pair)[..] else { panic!("{plan}") };
            assert_eq!((low + high).to_string(), sum, "{plan}");
            assert_eq!(i64::from(advice.answer(low as u8).unwrap().pick), high, "{plan}");
            assert_eq!(i64::from(advice.answer(high as u8).unwrap().pick), low, "{plan}");
        }
    }
}

/// Returns the reason, if one holds.
fn check(position: &Position) -> Option<Reason> {
    let advice = Advice::at_sight(position).filter(|advice| advice.take.is_none())?;
    let reason = advice.reason()?;
    let start = advice.board;
    let Sums { moves, most, least } = Sums::of(start, reason);
    let promise = Promise { start, moves, most: most.iter().sum(), least: least.iter().sum() };
    assert!(promise.most < start.needed() && start.needed() <= promise.least, "{position}");
    assert_eq!(moves % 2 == 1, position.rules().misere(), "the last move decides: {position}");
    assert!(promise.play_out(position, &mut HashSet::new()) > 0);
    check_words(&advice, reason, &promise);
    Some(reason)
}

#[test]
fn every_reason_among_ten_numbers_wins_as_its_sums_say_under_both_goals() {
    for misere in [false, true] {
        let mut kinds = [0; 3];
        for mask in 0..1023 {
            let played: Vec<i64> =
                (1..=10).filter(|number| mask >> (number - 1) & 1 == 1).collect();
            for total in played.iter().sum::<i64>() + 1..=55 {
                let start = Position::new(Rules::new(10, total).unwrap().with_misere(misere));
                match check(&start.play(played.iter().copied()).unwrap()) {
                    Some(Reason::Race { rounds: 1, .. }) => kinds[0] += 1,
                    Some(Reason::Race { .. }) => kinds[1] += 1,
                    Some(_) => kinds[2] += 1,
                    None => {}
                }
            }
        }
        assert!(kinds.iter().all(|&count| count > 300), "{kinds:?}");
    }
}

#[test]
fn long_reasons_and_those_with_reuse_do_too() {
    let codes =
        ["20/210", "18/171/misere:1", "15/61", "13/91:1", "10/99/reuse", "3/21/reuse/misere"];
    for code in codes {
        assert!(check(&at(code)).is_some(), "{code}");
    }
}

#[test]
fn a_race_is_not_dropped_for_pairs_that_come_to_hold_on_the_way() {
    let mut switches = 0;
    for total in 1..=120 {
        for opening in 1..=15 {
            let Ok(position) = at(&format!("15/{total}")).play([opening]) else { continue };
            let Some(advice) = Advice::at_sight(&position).filter(|advice| advice.take.is_none())
            else {
                continue;
            };
            let Some(Reason::Race { rounds: 3.., .. }) = advice.reason() else { continue };
            for theirs in position.free() {
                let next = position.play([theirs, advice.answer(theirs).unwrap().pick]).unwrap();
                let advice = Advice::at_sight(&next).unwrap();
                assert!(matches!(advice.reason(), Some(Reason::Race { .. })), "{next}");
                switches +=
                    usize::from(matches!(Reason::of(advice.board), Some(Reason::Pairs { .. })));
            }
        }
    }
    assert!(switches > 0);
}

#[test]
fn a_reason_has_the_same_sums_in_chinese() {
    for code in ["15/61", "9/30/misere:1,2", "10/11", "10/99/reuse"] {
        let advice = Advice::at_sight(&at(code)).unwrap();
        let sums_in = |language: Language| {
            language.adopt();
            let texts = text::reason::sums(advice.board, advice.reason().unwrap());
            texts.iter().map(|text| numbers_in(&text.sum)).collect::<Vec<_>>()
        };
        assert_eq!(sums_in(Language::Zh), sums_in(Language::En), "{code}");
    }
}
