use can_i_win::{
    analysis::{
        Cell, Detail,
        formula::{Conjecture, Counts, Facts, Judgement, judge_all, parse_axis, parse_truth},
        grid,
        pattern::{PATTERNS, Standing},
        sweep,
    },
    app::State,
    document::{UserPattern, ViewId},
    game::Rules,
    solver::Control,
    text::formula::error,
    views::explore::MapInSight,
};
use proptest::{prelude::*, sample::select};

use crate::{driver::Driver, rules, seeded};

impl Driver {
    pub fn map(&self) -> MapInSight<'_> {
        self.workspace.views.explore.map(self.session()).unwrap()
    }
}

fn solved(games: &[Rules], detail: Detail) -> Vec<Cell> {
    sweep(games, detail, &Control::default()).unwrap()
}

/// How many games are covered, and the exceptions among them.
fn tally(filter: &str, claim: &str, games: &[Rules]) -> (usize, Vec<String>) {
    let conjecture = Conjecture::parse(filter, claim).unwrap();
    let judged = judge_all(&conjecture, games, Detail::Winner, &Control::default()).unwrap();
    let counts: Counts = judged.iter().map(|judged| judged.judgement).collect();
    assert_eq!(counts.unsettled(), 0);
    let exceptions = judged.iter().filter(|judged| judged.judgement == Judgement::Fails);
    (counts.covered(), exceptions.map(|judged| judged.game.cell.rules.to_string()).collect())
}

#[test]
fn conjectures_cover_and_fail_as_in_the_data() {
    let games = grid(1..=24, None, false).unwrap();
    let mut data = csv::Reader::from_reader(&include_bytes!("../data/conjectures.csv")[..]);
    let rows: Vec<csv::StringRecord> = data.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let (covered, exceptions) = tally(&row[0], &row[1], &games);
        let first = exceptions.first().cloned().unwrap_or_default();
        let found = [covered.to_string(), exceptions.len().to_string(), first];
        assert_eq!(found, [&row[2], &row[3], &row[4]], "{row:?}");
    }
}

#[test]
fn only_the_wrong_patterns_have_exceptions() {
    let games = [
        grid(1..=26, None, false).unwrap(),
        grid(1..=40, None, true).unwrap(),
        ["28/352", "30/407", "31/426", "32/466"].map(rules).to_vec(),
    ];
    for pattern in &PATTERNS {
        let mut own = games.concat();
        own.retain(|game| game.reuse() == pattern.variant.reuse);
        for game in &mut own {
            *game = game.with_misere(pattern.variant.misere);
        }
        let (covered, exceptions) = tally(pattern.filter, pattern.claim, &own);
        assert!(covered >= 8, "{}", pattern.id);
        let first_exception = match pattern.standing {
            Standing::Wrong { max, total } => Some(format!("{max}/{total}")),
            Standing::Proved | Standing::Observed => None,
        };
        assert_eq!(exceptions.first(), first_exception.as_ref(), "{}", pattern.id);
    }
}

#[test]
fn formulas_mean_what_the_manual_says() {
    use Judgement::{Fails, Holds, NeedsLength, NeedsOther, Undefined};
    let known = solved(&[rules("4/8"), rules("10/40")], Detail::Winner);
    let winner_of = |game| Some(known.iter().find(|cell| cell.rules == game)?.winner);
    let cell = known[0];
    for (claim, judgement) in [
        ("1 + 2 * 3 == 7 and (1 + 2) * 3 == 9 and 7 - 2 - 1 == 4 and 8 / 2 / 2 == 2", Holds),
        ("total / 3 * 3 == total and 7 / 2 == 3.5 and 0.1 + 0.2 == 0.3", Holds),
        ("-7 % 3 == 2 and 7 % -3 == -2 and 3.5 % 1 == 0.5", Holds),
        ("1 < max <= 4 < total != 9", Holds),
        ("1 < total <= 5", Fails),
        ("not max == 5 and first or second iff first", Holds),
        ("second and first iff second", Holds),
        ("T = 2N && !Second || ｍａｘ ≥ 9", Holds),
        ("t / 2n = 1 and 2(n − 1) = 6 and n × 2 mod 5 ≠ 0 and n ≤ 4", Holds),
        ("sum = 10 and slack = 2 and openings = 2 and v2(t) = 3 and even(-2) and odd(-3)", Holds),
        (
            "opens(3) and not opens(2) and not opens(3.5) and not opens(-253) and not opens(259)",
            Holds,
        ),
        ("1 / (max - 4) > 0", Undefined),
        ("v2(0) > 0 or even(1 / 2) or 1 % 0 == 0", Undefined),
        ("99999999999 * 99999999999 > 0", Undefined),
        ("1 / 0 > 0 and max != 4", Fails),
        ("length == 3", NeedsLength),
        ("n in {3, 2 + 2} and not t - 1 in {8} and -n in {-4} and n in {1 / 0, 4}", Holds),
        ("n in {1 / 0, 5}", Undefined),
        ("n 《 5 and n 》= 4 and n in ｛4，5｝ and 2……3 = 8", Holds),
        ("second implies second implies second", Holds),
        ("first or first implies second", Fails),
        ("second implies first iff second", Fails),
        ("(second implies 1 / 0 > 0) and (1 / 0 > 0 implies first)", Holds),
        ("first implies 1 / 0 > 0", Undefined),
        (
            "2n^2 = 32 and -2^2 = -4 and 2^3^2 = 512 and 2^-2 = 0.25 and 2^2n = 16 and 0^0 = 1",
            Holds,
        ),
        ("(-1)^999999999999999 = -1 and (2 / 3)^-2 = 2.25 and 2^62 > 0", Holds),
        ("2^63 > 0 or (-2)^63 < 0 or 0.5^999999999999999 > 0 or 0^-1 > 0 or 4^0.5 > 0", Undefined),
        ("floor(-3.5) = -4 and floor(t / 3) = 2 and abs(n - t) = 4 and abs(0.5) = 0.5", Holds),
        ("(n + 1)(n - 1) = 15 and n(n + 1) / 2 = sum and 40 / n(n + 1) = 2 and v2(t)n = 12", Holds),
        ("first(n, t) and second(10, 40) and not first(n + 6, 5t)", Holds),
        ("first(0, 1) or first(41, 1) or first(n, 0) or second(n, 11) or first(n, 1.5)", Undefined),
        ("first(n, t + 1)", NeedsOther),
        ("first(n, t + 1) iff 1 / 0 > 0", Undefined),
    ] {
        assert_eq!(
            Conjecture::parse("", claim).unwrap().judge(Facts {
                cell: Some(cell),
                winner_of: &winner_of,
                ..Facts::unknown(cell.rules)
            }),
            judgement,
            "{claim}"
        );
    }
}

#[test]
fn a_mistake_is_told_with_its_place() {
    for (text, message) in [
        (
            "max > 3 and totl == 4",
            "At character 13: \"totl\" is not known. The nearest name is total.",
        ),
        ("n ≥ 3 and open(2)", "At character 11: \"open\" is not known. The nearest name is opens."),
        ("max > > 3", "At character 7: \">\" does not fit"),
        ("max # 2 > 3", "At character 5: \"#\" does not fit"),
        ("max(3) > 1", "At character 4: \"(\" does not fit"),
        ("n in {}", "At character 7: \"}\" does not fit"),
        ("n in {1,}", "At character 9: \"}\" does not fit"),
        ("n in (1, 2)", "At character 6: \"(\" does not fit"),
        ("1 < n in {2}", "At character 1: this is true or false"),
        ("n in {2} < 3", "At character 1: this is true or false"),
        ("first(n)", "At character 8: \")\" does not fit"),
        ("first(n, t + length)", "At character 10: the max and the total of another game"),
        ("maximum > 1", "The nearest name is max."),
        ("lenght > 1", "The nearest name is length."),
        ("winner", "\"winner\" is not known. Use max"),
        ("prime(n)", "\"prime\" is not known. Use max"),
        ("x > 1", "\"x\" is not known. Use max"),
        ("index > 1", "\"index\" is not known. Use max"),
        ("first)", "At character 6: \")\" does not fit"),
        ("first and", "ends too soon"),
        ("odd(max", "ends too soon"),
        ("max + first > 1", "At character 7: this is true or false"),
        ("(1 < 2) < 3", "At character 1: this is true or false"),
        ("first and total", "At character 11: this is a number"),
        ("max > 1234567890123456", "15 digits"),
        (
            &format!("{}first{}", "(".repeat(33), ")".repeat(33)),
            "At character 33: a formula is limited to 32 levels",
        ),
        (&"first or ".repeat(200), "limited to 1,000 characters"),
    ] {
        let told = error(&parse_truth(text).unwrap_err());
        assert!(told.contains(message), "{text}: {told}");
    }
    for longest in [
        "!".repeat(995) + "first",
        "-".repeat(995) + "1 < 0",
        "1^".repeat(498) + "1>0",
        format!("2^{}1>0", "-".repeat(995)),
        "1+".repeat(498) + "1>0",
        format!("{}first{}", "(".repeat(32), ")".repeat(32)),
    ] {
        assert!(parse_truth(&longest).is_ok());
    }
    let axes = [
        "(total - 1) / max",
        "slack",
        "t * v2(n)",
        "total % max",
        "max / total",
        "t * t",
        "t + length",
        "max",
    ];
    assert_eq!(
        axes.map(|axis| parse_axis(axis).is_ok()),
        [true, true, true, false, false, false, false, false]
    );
}

#[test]
fn just_the_larger_games_that_a_claim_covers_are_computed() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.act(|views, cx| {
        views.explore.choose_pattern(UserPattern::new("total == 2 * max + 1", "length < 9"), cx)
    });
    app.act(|views, cx| views.explore.request_covered(40, cx));
    app.until(|state| !state.workspace.is_busy());
    let map = app.map();
    let judged_map = map.judged_map().unwrap();
    assert_eq!((25..=40).map(|max| judged_map.counts(max).covered()).sum::<usize>(), 16);
    assert_eq!((app.cell("40/82"), &app.session().requested_rows), (None, &None));
}

#[test]
fn a_test_is_not_complete_for_rows_that_wait_to_be_judged() {
    let mut app = Driver::open("3/21/reuse", ViewId::Explore);
    app.until(|state| !state.workspace.is_busy());
    let pattern = UserPattern::new("", "second iff total mod (max + 1) == 0");
    State::act(&mut app, |views, cx| views.explore.choose_pattern(pattern, cx));
    let map = app.map();
    let judged_map = map.judged_map().unwrap();
    let judged_rows = (1..=40).filter(|&max| judged_map.counts(max).covered() > 0).count();
    assert!(judged_rows < 40);
    assert_eq!(usize::from(judged_map.complete_to()), judged_rows);
}

#[test]
fn a_game_that_needs_another_is_counted_apart_until_that_is_computed_too() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    let pattern = UserPattern::new("max in {23, 25} and slack == 0", "first iff first(n + 4, t)");
    app.act(|views, cx| views.explore.choose_pattern(pattern, cx));
    let counts = |app: &mut Driver| {
        app.until(|state| !state.workspace.is_busy());
        let map = app.map();
        let judged_map = map.judged_map().unwrap();
        let counts: Counts = (1..=40).map(|max| judged_map.counts(max)).sum();
        [counts.covered(), counts[Judgement::NeedsOther], counts[Judgement::Open]]
    };
    assert_eq!(counts(&mut app), [0, 1, 1]);
    let wanted: Vec<Rules> = app.map().covered_rows(40).unwrap().games().collect();
    assert_eq!(wanted, ["25/325", "27/276", "29/325"].map(rules));
    app.act(|views, cx| views.explore.request_covered(40, cx));
    assert_eq!(counts(&mut app), [2, 0, 0]);
    app.act(|views, cx| views.explore.clear_rows(cx));
    assert_eq!(counts(&mut app), [0, 1, 1]);
}

fn any_truth() -> impl Strategy<Value = String> {
    let join = |operators: &'static [&str], part: BoxedStrategy<String>| {
        (part.clone(), select(operators), part).prop_map(|(a, sign, b)| format!("{a} {sign} {b}"))
    };
    let wrap = |before: &'static [&str], part: BoxedStrategy<String>| {
        (select(before), part).prop_map(|(before, inner)| format!("{before}({inner})"))
    };
    let number = "max|T|slack|openings|[0-9]{1,11}|0\\.[0-9]{1,6}|2n"
        .prop_recursive(3, 8, 2, move |inner| {
            prop_oneof![
                join(&["+", "-", "*", "/", "mod", "^"], inner.clone()),
                wrap(&["", "-", "v2", "3", "n", "floor", "abs"], inner)
            ]
        })
        .boxed();
    let chain = (join(&["<", "=", "≥", "!="], number.clone()), number.clone())
        .prop_map(|(left, right)| format!("{left} <= {right}"));
    let truth = prop_oneof![
        "first|second",
        join(&["<", "=="], number.clone()),
        chain,
        (number.clone(), number.clone()).prop_map(|(a, b)| format!("{a} in {{{b}, 1}}")),
        "(first|second)\\(n \\+ [0-9], t\\)",
        wrap(&["even", "opens"], number)
    ];
    truth.prop_recursive(2, 4, 2, move |inner| {
        prop_oneof![
            join(&["and", "||", "iff", "implies", "and not"], inner.clone()),
            wrap(&["", "!"], inner)
        ]
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_a_formula_or_a_place_within_it(text in "(max|first|not|and|odd|v2|in|implies|[0-9.]|[-+*/%()<>=!&|^{},n ]|≤|（){0,24}|\\PC{0,20}") {
        if let Err(mistake) = parse_truth(&text) {
            prop_assert!(mistake.at <= text.chars().count());
        }
    }

    #[test]
    fn printing_and_parsing_agree_and_judging_never_panics(text in any_truth()) {
        let formula = parse_truth(&text).unwrap().unwrap();
        prop_assert_eq!(parse_truth(&formula.to_string()), Ok(Some(formula)));
        let cell = solved(&[rules("4/8")], Detail::Length)[0];
        prop_assert_ne!(Conjecture::parse("", &text).unwrap().judge(Facts { cell: Some(cell), ..Facts::unknown(cell.rules) }), Judgement::Open);
    }
}
