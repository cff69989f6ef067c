use can_i_win::{
    analysis::{
        Solver,
        trace::{Count, Ending, Event, MemoCells, Trace, TraceStep, compare, curve},
    },
    game::{Board, Variant},
    solver::{Control, Method, SolveError, Style, search},
    text::{
        listing::{CodeLanguage, Listing},
        narration::narrate,
        notation::key,
    },
};

use crate::{at, rules};

fn record(code: &str, method: Method) -> Trace {
    Trace::record(&at(code), method, &Control::default()).unwrap()
}

/// Games of every kind, by every method.
fn traces() -> impl Iterator<Item = Trace> {
    let codes = [
        "1/1",
        "4/8",
        "6/16",
        "7/28",
        "9/40:9,1,2",
        "3/11/reuse",
        "4/12/reuse:2",
        "4/0",
        "4/11",
        "4/8/misere",
        "5/15/misere",
        "3/9/reuse/misere:1",
    ];
    let methods = [Style::Bitmask, Style::CountDown]
        .map(|style| [true, false].map(|memo| Method::new(style, memo)));
    codes
        .into_iter()
        .flat_map(move |code| methods.concat().into_iter().map(move |method| record(code, method)))
}

#[test]
fn a_trace_has_the_searchs_counts_and_the_tables_verdict() {
    for trace in traces() {
        let searched = search(&trace.start, trace.method, &Control::default()).unwrap();
        assert_eq!(trace.counters(trace.last_step()), searched.counters);
        assert_eq!(Ok(trace.winner), Solver::new(&Control::default()).winner(&trace.start));
    }
    assert_eq!(record("15/100", Method::default()).calls.len(), 10_016);
    assert_eq!(record("10/40", Method::new(Style::Bitmask, false)).calls.len(), 11_453);
}

#[test]
fn every_call_has_the_winner_of_its_position() {
    let mut solver = Solver::new(&Control::default());
    for trace in traces() {
        for (index, call) in (0..).zip(&trace.calls) {
            let position = trace.start.play(trace.path(index)).unwrap();
            assert_eq!(
                (solver.winner(&position), position.free()),
                (Ok(trace.winner_at(call).into()), trace.free(call))
            );
            if let Ending::Hit { first } = call.ending {
                let first = trace.call(first);
                assert!(
                    key(&trace, first) == key(&trace, call) && first.last_step < call.first_step
                );
            }
        }
    }
}

/// Plays the events forward into a stack and a memo, as the listing would, and compares that with
/// what the trace says when it is asked backwards and by jumps.
#[test]
fn a_step_is_the_same_however_it_is_reached() {
    for trace in traces() {
        let (mut stack, mut memo, mut counts, mut forwards) =
            (Vec::new(), Vec::new(), (0, 0), Vec::new());
        for &step in &trace.steps {
            let event =
                if let TraceStep::In(call, event) = step { Some((call, event)) } else { None };
            match event {
                Some((call, Event::Enter)) => (stack.insert(0, call), counts.0 += 1).0,
                Some((_, Event::Hit { .. })) => counts.1 += 1,
                Some((call, Event::Return { .. })) if trace.method.memo => memo.push(call),
                _ => {}
            }
            forwards.push((stack.clone(), memo.clone(), counts));
            if let Some((_, Event::Hit { .. } | Event::Over | Event::Return { .. })) = event {
                stack.remove(0);
            }
        }
        let count = trace.steps.len();
        for step in (0..count).rev().chain((0..count).map(|index| index * 7919 % count)) {
            let stack: Vec<u32> =
                trace.running(step).into_iter().flat_map(|call| trace.stack(call)).collect();
            let counters = trace.counters(step);
            assert_eq!(
                (stack, trace.memo(step).to_vec(), (counters.calls, counters.memo_hits)),
                forwards[step]
            );
        }
    }
}

#[test]
fn every_step_has_a_sentence_and_marks_its_line() {
    for trace in traces() {
        for (index, &step) in trace.steps.iter().enumerate() {
            assert!(narrate(&trace, index).ends_with(['.', '?']));
            let expected = match step {
                TraceStep::CheckTotal => "total <= 0",
                TraceStep::CheckReach => "< total",
                TraceStep::Answer => "return wins",
                TraceStep::In(_, Event::Enter | Event::Try(_)) => "wins",
                TraceStep::In(_, Event::Hit { .. } | Event::Miss) => "return memo",
                TraceStep::In(_, Event::Over) => "need <= 0",
                TraceStep::In(_, Event::Reach(_)) => ">= total",
                TraceStep::In(_, Event::Return { mover_wins }) => &mover_wins.to_string(),
            };
            for listing in listings(&trace) {
                let line = listing.lines[listing.line_of(step).unwrap()].code.to_lowercase();
                assert!(line.contains(expected), "{step:?} marks {line:?}");
                assert_eq!(listing.text().contains("memo"), trace.method.memo);
            }
        }
    }
}

fn listings(trace: &Trace) -> [Listing; 2] {
    let rules = trace.start.rules();
    let variant = Variant { reuse: rules.reuse(), misere: rules.misere() };
    [CodeLanguage::Python, CodeLanguage::Cpp]
        .map(|language| Listing::new(language, trace.method, variant))
}

#[test]
fn the_memos_cells_hold_what_is_stored_at_each_step() {
    for trace in
        traces().chain(["15/100", "3/9000/reuse"].map(|code| record(code, Method::default())))
    {
        let cells = MemoCells::of(&trace);
        assert!(cells.count() <= 4096 && cells.count() * cells.keys_per_cell >= cells.keys);
        for step in [0, trace.last_step() / 3, trace.last_step()] {
            let memo = trace.memo(step);
            let mut expected = vec![0; cells.count()];
            for &call in memo {
                expected[cells.cell_of(&trace, trace.call(call))] += 1;
            }
            for (cell, count) in expected.into_iter().enumerate() {
                assert_eq!(cells.filled(cell, memo.len()).len(), count);
                assert!(count <= cells.keys_per_cell, "no key is stored twice");
            }
        }
    }
}

#[test]
fn the_search_of_4_8_is_narrated_word_for_word() {
    let trace = record("4/8", Method::default());
    let narration: Vec<String> = (0..trace.steps.len()).map(|step| narrate(&trace, step)).collect();
    assert_eq!(narration, include_str!("../data/narration-4-8.txt").lines().collect::<Vec<_>>());
    assert_eq!(
        trace.steps[trace.step_over(4)],
        TraceStep::In(1, Event::Return { mover_wins: true })
    );
    assert_eq!(record("4/0", Method::default()).steps, [TraceStep::CheckTotal]);
    assert_eq!(
        record("4/11", Method::default()).steps,
        [TraceStep::CheckTotal, TraceStep::CheckReach]
    );
}

#[test]
fn past_the_limit_there_is_no_trace() {
    for (code, memo) in
        [("22/180", true), ("15/100", false), ("10/100/reuse", false), ("32/430", true)]
    {
        let method = Method::new(Style::Bitmask, memo);
        let error = Trace::record(&at(code), method, &Control::default()).unwrap_err();
        assert!(matches!(error, SolveError::TraceTooLong | SolveError::Input(_)));
    }
}

#[test]
fn a_count_that_was_cut_off_is_never_exact() {
    let games = [rules("10/40")].into_iter().chain(curve(rules("10/40")));
    let all: Vec<_> = games
        .map(|game| compare(Board::new(game), Style::Bitmask, &Control::default()).unwrap())
        .collect();
    assert_eq!(
        (all[0].with_memo, all[0].without_memo),
        (Count::Exactly(1147), Count::Exactly(11_453))
    );
    assert_eq!(
        (all.len(), all[10], all[16].without_memo),
        (17, all[0], Count::MoreThan(10_000_000))
    );
}

#[test]
fn every_step_is_reached_by_a_click_on_the_line_that_it_marks() {
    for trace in traces() {
        for listing in listings(&trace) {
            for step in 1..=trace.last_step() {
                let line = listing.line_of(trace.steps[step]).unwrap();
                assert_eq!(listing.step_that_runs(&trace, step - 1, line), Some(step));
            }
        }
    }
}
