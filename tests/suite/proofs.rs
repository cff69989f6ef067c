//! Proofs, against a checker that shares no code with the search.

use std::collections::HashMap;

use can_i_win::{
    analysis::{Proof, Solver},
    game::{Position, Rules, Winner},
    solver::{Budget, Control, SolveError},
};
use serde_json::{Value, json};

use crate::{
    at,
    cli::{run, run_with},
    minimax::Oracle,
    sample,
};

fn prove(position: &Position) -> Proof {
    Solver::new(&Control::default()).proof(position).unwrap()
}

/// A position with the loser to move, as the mathematics has it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain {
    free: Vec<i64>,
    to_go: i64,
    misere: bool,
}

impl Plain {
    fn of(position: &Position) -> Self {
        let free = position.free().iter().map(i64::from).collect();
        Self { free, to_go: position.needed(), misere: position.rules().misere() }
    }

    fn after(&self, number: i64) -> Self {
        assert!(self.to_go > 0 && self.free.contains(&number));
        let free = self.free.iter().copied().filter(|&other| other != number).collect();
        Self { free, to_go: self.to_go - number, misere: self.misere }
    }

    fn ordinary(&self) -> Self {
        if !self.misere {
            return self.clone();
        }
        let added = self.free.last().unwrap() + 1;
        Self { free: [&self.free[..], &[added]].concat(), to_go: self.to_go + added, misere: false }
    }

    fn mover_wins_at_once(&self) -> bool {
        self.to_go <= 0 || (!self.misere && self.to_go <= *self.free.last().unwrap())
    }

    fn has_race(&self, rounds: usize, smallest: usize) -> bool {
        let Self { free, to_go, .. } = self.ordinary();
        let low = |count| free.iter().take(count).sum::<i64>();
        let top = |count| free.iter().rev().take(count).sum::<i64>();
        smallest < rounds
            && free.len() >= 2 * rounds
            && low(smallest) + top(2 * rounds - 1 - smallest) < to_go
            && to_go <= top(rounds - smallest) + low(rounds + smallest)
    }

    fn has_pairs(&self, rounds: usize) -> bool {
        let Self { mut free, to_go, .. } = self.ordinary();
        let largest = *free.last().unwrap();
        if free.len() % 2 == 1 {
            free.pop();
        }
        let mut sums: Vec<i64> =
            (0..free.len() / 2).map(|index| free[index] + free[free.len() - 1 - index]).collect();
        sums.sort_unstable();
        sums.len() >= rounds
            && sums.iter().rev().take(rounds - 1).sum::<i64>() + largest < to_go
            && to_go <= sums.iter().take(rounds).sum::<i64>() + largest - free.last().unwrap()
    }

    fn has_reason(&self) -> bool {
        (1..=self.free.len()).any(|rounds| {
            self.has_pairs(rounds) || (0..rounds).any(|smallest| self.has_race(rounds, smallest))
        })
    }

    /// Returns how many cases the proof has.
    fn check(&self, proof: &Value) -> u64 {
        assert!(!self.mover_wins_at_once());
        if let Some(reason) = proof.get("reason") {
            let number = |key: &str| reason[key].as_u64().unwrap() as usize;
            match reason["id"].as_str().unwrap() {
                "race" => assert!(self.has_race(number("rounds"), number("smallest"))),
                "pairs" => assert!(self.has_pairs(number("rounds"))),
                other => panic!("{other}"),
            }
            return 0;
        }
        let mut cases = proof["cases"].as_array().unwrap().iter();
        let mut size = 0;
        for &pick in &self.free {
            if !self.after(pick).mover_wins_at_once() {
                let case = cases.next().unwrap();
                assert_eq!(case["pick"], pick);
                size += 1 + self.after(pick).after(case["answer"].as_i64().unwrap()).check(case);
            }
        }
        assert!(cases.next().is_none());
        size
    }

    /// The definition of the size. `None` if the mover wins.
    fn size(&self, known: &mut HashMap<Self, Option<u64>>) -> Option<u64> {
        if self.mover_wins_at_once() {
            return None;
        }
        if self.has_reason() {
            return Some(0);
        }
        if let Some(&size) = known.get(self) {
            return size;
        }
        let tried = self.free.iter().map(|&pick| self.after(pick));
        let cases = tried.filter(|tried| !tried.mover_wins_at_once());
        let size = cases.map(|tried| Some(1 + tried.size_after_best(known)?)).sum();
        known.insert(self.clone(), size);
        size
    }

    fn size_after_best(&self, known: &mut HashMap<Self, Option<u64>>) -> Option<u64> {
        if self.mover_wins_at_once() {
            return Some(0);
        }
        self.free.iter().filter_map(|&answer| self.after(answer).size(known)).min()
    }
}

/// Checks the whole proof, if it is listed, and returns its size.
fn check(position: &Position) -> Option<u64> {
    let proof = prove(position);
    let opened = position.play(proof.opening).unwrap();
    let cases = proof.cases?;
    if opened.is_over() {
        assert_eq!((cases, &proof.proof), (0, &None), "{position}");
        return Some(0);
    }
    assert_eq!(proof.winner, opened.mover().other().into(), "{position}");
    let json = serde_json::to_value(&proof).unwrap();
    assert_eq!(json.get("proof").is_none(), cases > 10_000, "{position}");
    if let Some(tree) = json.get("proof") {
        assert_eq!(Plain::of(&opened).check(tree), cases, "{position}");
    }
    Some(cases)
}

fn games(maxes: std::ops::RangeInclusive<i64>) -> Vec<Rules> {
    can_i_win::analysis::grid(maxes, None, false).unwrap()
}

#[test]
fn the_sizes_to_max_13_are_those_of_a_separate_program() {
    let mut printed = String::new();
    for line in run("sweep --max 1-13 --with cases").lines() {
        let [max, total, _, cases] = line.split(',').collect::<Vec<_>>()[..] else { panic!() };
        printed += &[max, total, cases].join(",");
        printed.push('\n');
    }
    assert_eq!(printed, include_str!("../data/proof-sizes.csv").replace('\r', ""));
}

#[test]
fn every_game_to_max_20_has_a_proof_and_every_listed_one_holds() {
    let sizes: Vec<u64> =
        games(1..=20).into_iter().map(|rules| check(&Position::new(rules)).unwrap()).collect();
    let at_most = |limit| sizes.iter().filter(|&&size| size <= limit).count();
    assert_eq!([0, 50, 1_000, 10_000].map(at_most), [845, 996, 1_158, 1_291]);
    assert_eq!(sizes.iter().max(), Some(&335_112_832));
}

#[test]
fn proofs_from_the_middle_of_games_are_the_shortest_under_both_goals() {
    let mut random = fastrand::Rng::with_seed(464);
    let mut known = HashMap::new();
    let mut largest = 0;
    for _ in 0..600 {
        let max = random.i64(1..=40);
        let mut numbers: Vec<i64> = (1..=max).collect();
        random.shuffle(&mut numbers);
        let (played, free) = numbers.split_at(numbers.len().saturating_sub(random.usize(1..=12)));
        let total = played.iter().sum::<i64>() + random.i64(1..=free.iter().sum());
        let rules = Rules::new(max, total).unwrap().with_misere(random.bool());
        let position = Position::new(rules).play(played.iter().copied()).unwrap();

        let plain = Plain::of(&position);
        let size = plain.size(&mut known).or_else(|| plain.size_after_best(&mut known));
        assert_eq!(check(&position), size, "{position}");
        assert_eq!(prove(&position).winner, Oracle::default().winner(&position).into());
        largest = largest.max(size.unwrap());
    }
    assert!(largest > 200, "the table must be tested, as well as the search");
}

#[test]
fn short_games_and_those_with_a_reason_are_proved_at_any_max_without_a_table() {
    let no_memory = Control::with_budget(Budget::new(0));
    let mut codes = vec!["40/820".to_owned(), "40/410".to_owned(), "40/411/misere".to_owned()];
    for max in 21..=40 {
        codes.extend((1..=2 * max + 2).map(|total| format!("{max}/{total}")));
    }
    for code in sample(codes) {
        let proof = Solver::new(&no_memory).proof(&at(&code)).unwrap();
        assert_eq!(proof.cases, Some(check(&at(&code)).unwrap()), "{code}");
    }
}

#[test]
fn of_equally_good_answers_a_case_has_the_one_that_serves_most() {
    let json = serde_json::to_value(prove(&at("10/40"))).unwrap();
    let cases = json["proof"]["cases"].as_array().unwrap();
    let answers: Vec<&Value> = cases.iter().map(|case| &case["answer"]).collect();
    assert_eq!(answers, [2, 1, 2, 2, 2, 2, 2, 2, 5, 5], "1 is as good against 3 to 6");
    assert_eq!(cases[0], json!({"pick": 1, "answer": 2, "reason": {"id": "pairs", "rounds": 3}}));
}

#[test]
fn a_table_keeps_to_the_budget_and_can_be_stopped() {
    let small = Control::with_budget(Budget::new(1 << 20));
    let refusal = Solver::new(&small).proof(&at("20/194"));
    assert_eq!(refusal, Err(SolveError::OverBudget(8 << 20, 1 << 20)));

    let budget = Budget::new(1 << 30);
    let control = Control::with_budget(budget.clone());
    std::thread::scope(|scope| {
        let work = scope.spawn(|| Solver::new(&control).proof(&at("24/281")));
        while budget.held_bytes() == 0 {
            std::thread::yield_now();
        }
        control.stop();
        assert_eq!(work.join().unwrap(), Err(SolveError::Stopped));
    });
    assert_eq!(budget.held_bytes(), 0);
}

#[test]
fn prove_prints_the_documented_json_at_every_edge() {
    let modulo = json!({"reason": {"id": "modulo"}});
    for (arguments, winner, opening, cases, proof) in [
        ("5 50", "nobody", None, None, Value::Null),
        ("5 0", "first", None, Some(0), Value::Null),
        ("5 3", "first", Some(3), Some(0), Value::Null),
        ("4 8 --moves 3,1,4", "first", None, Some(0), Value::Null),
        ("4 4 --misere --moves 4", "second", None, Some(0), Value::Null),
        ("10 100 --reuse", "first", Some(1), Some(0), modulo.clone()),
        ("3 21 --reuse --misere", "second", None, Some(0), modulo),
        ("30 200", "second", None, None, Value::Null),
    ] {
        let printed: Value = run(&format!("prove {arguments} --json")).parse().unwrap();
        let expected =
            json!({"winner": winner, "opening": opening, "cases": cases, "proof": proof});
        assert_eq!(printed, expected, "{arguments}");
    }
    assert_eq!(prove(&at("20/194")).winner, Winner::Second);
    assert_eq!(run_with("prove 41 5", "").0, 2);
}

#[test]
fn prove_writes_every_case_and_every_sum() {
    let text = run("prove 10 40");
    assert_eq!(text.lines().filter(|line| line.trim_start().starts_with("If ")).count(), 110);
    assert!(text.contains("\nIf 1, take 2. 37 to go, with 3–10 free.\n    The answer to a number"));
    assert!(text.contains("13 + 13 + 10 = 36, short of 37"));
    assert!(text.contains("13 + 13 + 13 = 39, which reaches 37"));

    let large = run("prove 20 194");
    assert_eq!(large.lines().filter(|line| line.contains("more cases")).count(), 20);
    assert!(run("prove 30 200").contains("There is none so short"));
}

#[test]
fn cases_is_a_number_in_formulas_and_undefined_without_a_proof() {
    let chosen = run("sweep --max 10 --where cases==110 --with cases,calls");
    assert!(chosen.starts_with("max,total,winner,cases,calls\n10,40,second,110,"), "{chosen}");
    assert!(run("sweep --max 26 --total 200 --with cases").ends_with(",\n"));
    let (status, _, error) = run_with("sweep --max 26 --total 200 --claim cases>0", "");
    assert!(status == 2 && error.contains("undefined"), "{error}");
}
