//! The solver against the textbook search, measured in the same run. Every answer is asserted.

mod measure;

use std::{
    fmt::Write,
    hint::black_box,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use can_i_win::{
    analysis::{Detail, Solver, grid, sweep, trace::Trace},
    game::{Position, Winner},
    solver::{Budget, Control, Method, SolveError, search},
};
use measure::{median, peak_mib, report};
use serde_json::Value;

/// The baseline: the memoized search as a plain function, with one byte per mask, that walks only
/// the free numbers.
fn baseline(max: u32, total: i32) -> bool {
    fn wins(free: u32, needed: i32, memo: &mut [u8]) -> bool {
        if memo[free as usize] != 0 {
            return memo[free as usize] == 2;
        }
        let mut rest = free;
        while rest != 0 {
            let bit = rest.trailing_zeros();
            let pick = bit as i32 + 1;
            if pick >= needed || !wins(free ^ 1 << bit, needed - pick, memo) {
                memo[free as usize] = 2;
                return true;
            }
            rest &= rest - 1;
        }
        memo[free as usize] = 1;
        false
    }
    total <= 0
        || (max * (max + 1) / 2) as i32 >= total
            && wins((1 << max) - 1, total, &mut vec![0; 1 << max])
}

/// The median time in seconds, and the last result.
fn timed<T>(runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut last = None;
    let times = (0..runs).map(|_| {
        let started = Instant::now();
        last = Some(black_box(work()));
        started.elapsed()
    });
    (median(times.collect()).as_secs_f64(), last.unwrap())
}

fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_can-i-win"));
    command.args(arguments.split(' '));
    command
}

fn output(arguments: &str) -> String {
    let output = program(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

fn memory(arguments: &str, limit_mib: f64) {
    let mut child = program(arguments).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = peak_mib(child.id()).or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    if let Some(peak) = peak {
        report(
            "  its peak memory",
            &format!("{peak:.0} MiB"),
            &format!("at most {limit_mib} MiB"),
            peak <= limit_mib,
        );
    }
}

fn classic_range() {
    let (slow, expected) = timed(3, || {
        let mut csv = "max,total,winner\n".to_owned();
        for (max, total) in (1..=20).flat_map(|max| (0..=300).map(move |total| (max, total))) {
            let loser = if total as u32 > max * (max + 1) / 2 { "nobody" } else { "second" };
            writeln!(
                csv,
                "{max},{total},{}",
                if baseline(black_box(max), total) { "first" } else { loser }
            )
            .unwrap();
        }
        csv
    });
    let (fast, printed) = timed(101, || output("sweep --max 1-20 --total 0-300"));
    assert_eq!(printed, expected);
    let figure = format!("{:.0}× faster ({:.1} ms against {slow:.2} s)", slow / fast, fast * 1e3);
    report("sweep --max 1-20 --total 0-300", &figure, "at least 100×", slow / fast >= 100.0);
}

fn max_32() {
    let (unit, answer) = timed(5, || baseline(black_box(24), 190));
    let json = |arguments| serde_json::from_str::<Value>(&output(arguments)).unwrap();
    assert_eq!(json("solve 24 190 --json")["can_i_win"], answer);

    let (verdict_time, verdict) = timed(7, || json("solve 32 430 --verdict-only --json"));
    let figure = format!("{:.2}× ({verdict_time:.2} s against {unit:.2} s)", verdict_time / unit);
    report(
        "solve 32 430 --verdict-only ÷ baseline 24 190",
        &figure,
        "at most 3×",
        verdict_time <= 3.0 * unit,
    );
    memory("solve 32 430 --verdict-only", 90.0);

    let (full_time, full) = timed(5, || json("solve 32 430 --json"));
    let figure = format!("{:.1}× ({full_time:.2} s)", full_time / verdict_time);
    report("solve 32 430 ÷ its verdict", &figure, "at most 10×", full_time <= 10.0 * verdict_time);
    memory("solve 32 430", 90.0);

    // Too large for the baseline as a whole, the answer is checked by playing out its line: from
    // the eighth move on, the memoized search over what is left must agree on the winner.
    let line: Vec<i64> = serde_json::from_value(full["line"].clone()).unwrap();
    let end = "32/430".parse::<Position>().unwrap().play(line.iter().copied()).unwrap();
    assert!(end.is_over() && end.played().len() % 2 == 1 && full["length"] == line.len());
    assert!(verdict["winner"] == "first" && full["winner"] == "first");
    let free: Vec<i64> = (1..=32).filter(|number| !line[..8].contains(number)).collect();
    assert!(mover_wins(&free, 430 - line[..8].iter().sum::<i64>(), 0, &mut vec![None; 1 << 24]));
}

/// `HUGE=1` adds a game that takes 12.3 GiB.
fn beyond_max_32() {
    let (unit, _) = timed(5, || output("solve 32 430 --verdict-only"));
    let mut games = vec![
        ("solve 40 130", 5, 90.0),
        ("solve 40 796", 5, 90.0),
        ("solve 37 600 --verdict-only", 1, 2048.0),
    ];
    games.extend(
        std::env::var_os("HUGE")
            .map(|_| ("solve 40 670 --verdict-only --memory 14000", 1, 14_000.0)),
    );
    for (arguments, runs, limit_mib) in games {
        let (time, _) = timed(runs, || output(arguments));
        report(
            arguments,
            &format!("{:.2}× the verdict of 32/430 ({time:.2} s)", time / unit),
            "completes",
            true,
        );
        memory(arguments, limit_mib);
    }
    let table = include_str!("../data/beyond-32.csv").lines().skip(1);
    for row in table.filter(|row| std::env::var_os("HUGE").is_some() || !row.starts_with("40,670"))
    {
        let fields: Vec<&str> = row.split(',').collect();
        let mut solver = Solver::new(&Control::with_budget(Budget::new(14_000 << 20)));
        let picks = solver.winning_picks(&fields[..2].join("/").parse().unwrap()).unwrap();
        assert_eq!(
            picks,
            fields[3].split_whitespace().map(|pick| pick.parse().unwrap()).collect(),
            "{row}"
        );
    }
}

fn mover_wins(numbers: &[i64], needed: i64, mask: usize, memo: &mut [Option<bool>]) -> bool {
    let known = memo[mask].unwrap_or_else(|| {
        let mut picks = numbers.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 0);
        picks.any(|(bit, &pick)| {
            pick >= needed || !mover_wins(numbers, needed - pick, mask | 1 << bit, memo)
        })
    });
    *memo[mask].insert(known)
}

/// Both totals are the same share of their pool's sum, and each run maps its memory afresh.
fn growth() {
    let per_subset = |runs, code: &str, expected| {
        let start: Position = code.parse().unwrap();
        let (time, winner) =
            timed(runs, || Solver::new(&Control::default()).winner(&start).unwrap());
        assert_eq!(winner.can_i_win(), expected);
        time / 2_f64.powi(start.rules().max().into()) * 1e12
    };
    let (small, large) =
        (per_subset(101, "24/244", baseline(24, 244)), per_subset(7, "32/430", true));
    let figure = format!("{:.2}× ({large:.0} ps against {small:.0} ps)", large / small);
    report("time per subset, max 32 ÷ max 24", &figure, "at most 2×", large <= 2.0 * small);
}

/// The longest wait, over stops at several moments, for the thread to end and the memory to go.
fn stopping(what: &str, work: impl Fn(&Control) -> Result<(), SolveError> + Sync) {
    let waits = [5, 20, 60, 120, 400, 2000].into_iter().filter_map(|after_ms| {
        let budget = Budget::new(2 << 30);
        let control = Control::with_budget(budget.clone());
        thread::scope(|scope| {
            let worker = scope.spawn(|| work(&control));
            thread::sleep(Duration::from_millis(after_ms));
            let stopped = Instant::now();
            control.stop();
            let was_running = worker.join().unwrap() == Err(SolveError::Stopped);
            assert_eq!(budget.held_bytes(), 0);
            was_running.then(|| stopped.elapsed())
        })
    });
    let longest =
        waits.max().expect("the work lasts long enough to be stopped").as_secs_f64() * 1e3;
    report(
        &format!("stopping {what}"),
        &format!("{longest:.1} ms"),
        "within 100 ms",
        longest <= 100.0,
    );
}

/// How many games to max 20 get a rule or a card, and how long the searches for cards take.
fn cards() {
    let mut solver = Solver::new(&Control::default());
    let first_game: Position = "15/100".parse().unwrap();
    let (unit, _) = timed(5, || baseline(24, 190));
    let (time, card) = timed(9, || solver.card(&first_game).unwrap());
    assert_eq!(card.unwrap().opening, Some(4));
    let figure =
        |time: f64| format!("{:.2}× the baseline's 24/190 ({:.0} ms)", time / unit, time * 1e3);
    report("the card for 15/100", &figure(time), "within 100 ms", time <= 0.1);

    let mut rules = 0;
    let mut cards = 0;
    let mut slowest_time = 0.0;
    let mut slowest_game = first_game;
    for game in grid(1..=20, None, false).unwrap() {
        let start = Position::new(game);
        if solver.strategy(&start).unwrap().rule.found().is_some() {
            rules += 1;
            continue;
        }
        let (time, card) = timed(1, || solver.card(&start).unwrap());
        cards += usize::from(card.is_some());
        if time > slowest_time {
            slowest_time = time;
            slowest_game = start;
        }
    }
    let count = format!("{} ({rules} rules, {cards} cards)", rules + cards);
    report(
        "games to max 20 with a rule or a card",
        &count,
        "at least 1,130",
        rules + cards >= 1130,
    );
    let what = format!("the slowest search for a card, {slowest_game}");
    report(&what, &figure(slowest_time), "within 3 s", slowest_time <= 3.0);
}

/// The size of every proof to max 20, and the slowest single proofs of three rows.
fn proofs() {
    let (cards, _) = timed(1, || output("sweep --max 1-20 --with strategy"));
    let (sizes, csv) = timed(3, || output("sweep --max 1-20 --with cases"));
    assert!(csv.contains("\n20,194,second,335112832\n"));
    let figure =
        format!("{:.2}× --with strategy ({sizes:.1} s against {cards:.1} s)", sizes / cards);
    report("every size to max 20", &figure, "at most 0.3×", sizes <= 0.3 * cards);

    let (unit, _) = timed(5, || baseline(24, 190));
    let mut solver = Solver::new(&Control::default());
    for (max, totals, limit) in [(20, 1..=210, 0.1), (24, 270..=300, 1.0), (40, 1..=82, 0.1)] {
        let mut slowest: f64 = 0.0;
        for game in grid(max..=max, Some(&totals), false).unwrap() {
            let (time, proof) = timed(1, || solver.proof(&Position::new(game)).unwrap());
            assert!(proof.cases.is_some(), "{game}");
            slowest = slowest.max(time);
        }
        let figure =
            format!("{:.2}× the baseline's 24/190 ({:.0} ms)", slowest / unit, slowest * 1e3);
        let what = format!("the slowest proof of max {max}, totals {totals:?}");
        report(&what, &figure, &format!("within {limit} s"), slowest <= limit);
    }
    memory("prove 24 288", 160.0);
}

fn main() {
    classic_range();
    proofs();
    cards();
    max_32();
    beyond_max_32();
    growth();
    let at = |code: &str| code.parse::<Position>().unwrap();
    stopping("solve 32 430", |control| {
        let evaluation = Solver::new(control).evaluate(&at("32/430"))?;
        assert_eq!(evaluation.winner, Winner::First);
        Ok(())
    });
    stopping("solve 37 600", |control| Solver::new(control).winner(&at("37/600")).map(drop));
    stopping("a sweep of row 32", |control| {
        sweep(&grid(32..=32, Some(&(300..=528)), false)?, Detail::Length, control).map(drop)
    });
    stopping("a search for a card", |control| Solver::new(control).card(&at("20/180")).map(drop));
    stopping("a proof", |control| Solver::new(control).proof(&at("24/288")).map(drop));
    stopping("the memoized search", |control| {
        search(&at("24/190"), Method::default(), control).map(drop)
    });
    stopping("a recording", |control| {
        Trace::record(&at("24/190"), Method::default(), control).map(drop)
    });
}
