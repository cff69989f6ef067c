//! The `sweep` command: its columns, its formulas, and games after given moves.

use can_i_win::game::{Position, Rules, Winner};

use crate::{
    cli::{run, run_with, solve},
    minimax::Oracle,
};

#[test]
fn sweep_prints_csv() {
    assert_eq!(
        run("sweep --max 1-2"),
        "max,total,winner\n1,1,first\n2,1,first\n2,2,first\n2,3,second\n"
    );
    let detailed = "max,total,winner,length,winning_openings\n2,-1,first,0,\n2,0,first,0,\n2,1,first,1,1 2\n2,2,first,1,2\n2,3,second,2,\n2,4,nobody,,\n";
    assert_eq!(run("sweep --max 2 --total -1-4 --detail"), detailed);
    assert_eq!(run("sweep --max 3 --total -2--1"), "max,total,winner\n3,-2,first\n3,-1,first\n");
    assert_eq!(
        run("sweep --max 2 --misere"),
        "max,total,winner\n2,1,second\n2,2,first\n2,3,first\n"
    );
    assert_eq!(run("sweep --max 10 --reuse").lines().count(), 301);
    let [one, three] = [1, 3].map(|threads| {
        run(&format!("sweep --max 23-25 --total 190-200 --detail --threads {threads}"))
    });
    assert_eq!(one, three);
}

#[test]
fn a_sweep_says_which_chosen_games_it_has_left_out() {
    let (status, _, err) = run_with("sweep --max 1-9 --where t==n+1 --claim second", "");
    assert_eq!(status, 0);
    assert!(err.ends_with("One chosen game is left out, since nobody wins it: max 1 (total 2).\n"));
    let (_, _, err) = run_with("sweep --max 3 --total 0-20 --where even(t)", "");
    let expected = "7 chosen games are left out, since nobody wins them. \
                    One chosen game is left out, since its total is below 1.\n";
    assert!(err.ends_with(expected), "{err}");
    assert_eq!(run_with("sweep --max 3 --where even(t)", "").2, "");
}

#[test]
fn sweep_filters_and_tests_claims() {
    assert_eq!(
        run("sweep --max 4 --total 0-11 --where length==4"),
        "max,total,winner\n4,9,second\n4,10,second\n"
    );
    assert_eq!(
        run("sweep --max 39-40 --where t=2n+1 --detail").lines().last().unwrap().rsplit(',').next(),
        Some("20")
    );
    let holds = "Holds in all 6 games tested. The test is complete for max 1 to 6.\n";
    assert_eq!(
        run_with("sweep --max 1-6 --where slack=0 --claim length=max", ""),
        (0, "max,total,winner\n".to_owned(), holds.to_owned())
    );
    let (status, out, err) = run_with("sweep --max 3 --claim 1/(t-1)>0&&first", "");
    assert_eq!((status, out.as_str()), (1, "max,total,winner\n3,4,second\n"));
    assert_eq!(
        err,
        "Fails in 1 of 5 games tested, first at max 3 (total 4). The test is complete for max 3. Totals out of reach are left out, since nobody wins them. It is undefined in one game.\n"
    );
}

#[test]
fn a_claim_names_its_totals_and_is_no_success_where_it_tested_nothing() {
    let (_, _, err) = run_with("sweep --max 2-3 --reuse --claim total<=300", "");
    assert_eq!(
        err,
        "Holds in all 600 games tested. The test is complete for max 2 to 3, with totals 1 to 300.\n"
    );
    for nothing in [
        "--max 4 --where max=5 --claim first",
        "--max 25 --total 1-9 --claim calls>0",
        "--max 4 --total 11 --claim first",
    ] {
        let (status, out, err) = run_with(&format!("sweep {nothing}"), "");
        assert_eq!((status, out.as_str()), (2, ""), "{nothing}");
        assert!(err.starts_with("error: The claim was tested in no game"), "{err}");
    }
}

#[test]
fn sweep_adds_calls_and_strategy_last_and_in_the_order_given() {
    let calls = |game| solve(&format!("{game} --engine memo"))["search"]["calls"].to_string();
    assert_eq!(
        run("sweep --max 10 --total 39-40 --with strategy,calls"),
        format!(
            "max,total,winner,strategy,calls\n10,39,first,card,{}\n10,40,second,none,{}\n",
            calls("10 39"),
            calls("10 40")
        )
    );
    assert!(
        run("sweep --max 4 --total 8 --detail --with strategy")
            .ends_with("winning_openings,strategy\n4,8,first,3,3 4,finish\n")
    );
    // Calls end at max 24, and so do cards. Nothing explains a game that nobody wins.
    assert_eq!(
        run("sweep --max 25 --total 26 --with calls,strategy"),
        "max,total,winner,calls,strategy\n25,26,second,,finish\n"
    );
    assert!(run("sweep --max 32 --total 65 --with strategy").ends_with(",\n"));
    assert!(run("sweep --max 4 --total 11 --with calls,strategy").ends_with("nobody,0,\n"));
    assert_eq!(run_with("sweep --max 4 --moves 1 --with calls", "").0, 2);
}

#[test]
fn formulas_know_calls_rules_and_cards() {
    assert_eq!(
        run("sweep --max 1-20 --where calls>3666514 --with calls"),
        "max,total,winner,calls\n20,132,second,3666515\n"
    );
    assert_eq!(run("sweep --max 1-20 --where rule").lines().count(), 1 + 875);
    assert!(run("sweep --max 1-10 --where !rule&&!card").starts_with("max,total,winner\n10,37,"));
    let (_, out, err) = run_with("sweep --max 32 --total 64-65 --where !card", "");
    assert_eq!(out, "max,total,winner\n32,64,first\n");
    assert!(err.ends_with("It is undefined in one game.\n"), "{err}");
}

/// It takes half a minute of work, so a plain run stops at max 14.
#[test]
fn the_strategy_column_finds_every_card_that_is_known() {
    let (max, counts) =
        if crate::is_thorough() { (20, [418, 457, 277, 388]) } else { (14, [208, 192, 111, 49]) };
    let printed = run(&format!("sweep --max 1-{max} --with strategy"));
    let count = |word| printed.lines().filter(|line| line.ends_with(word)).count();
    assert_eq!([",finish", ",rule", ",card", ",none"].map(count), counts);
}

#[test]
fn a_sweep_after_moves_agrees_with_a_plain_minimax() {
    let mut oracle = Oracle::default();
    for (flags, reuse, misere) in [
        ("", false, false),
        ("--misere", false, true),
        ("--reuse", true, false),
        ("--reuse --misere", true, true),
    ] {
        for (text, moves) in [("4", &[4][..]), ("7,1", &[7, 1]), ("3,1,2", &[3, 1, 2])] {
            let mut expected = "max,total,winner,length,winning_openings\n".to_owned();
            for (max, total) in (1..=9).flat_map(|max| (0..=47).map(move |total| (max, total))) {
                let rules = Rules::new(max, total).unwrap().with_misere(misere);
                let start = Position::new(rules.with_reuse(reuse).unwrap());
                if let Ok(position) = start.play(moves.iter().copied())
                    && position.needed() > 0
                {
                    expected += &sweep_row(&position, &mut oracle);
                }
            }
            let printed =
                run(&format!("sweep --max 1-9 --total 0-47 --detail --moves {text} {flags}"));
            assert_eq!(printed, expected, "{text} {flags}");
        }
    }
}

fn sweep_row(position: &Position, oracle: &mut Oracle) -> String {
    let rules = position.rules();
    let game = format!("{},{}", rules.max(), rules.total());
    if !rules.reuse() && position.free().sum() < position.needed() {
        return format!("{game},nobody,,\n");
    }
    let winner =
        if Winner::from(oracle.winner(position)) == Winner::First { "first" } else { "second" };
    let length = position.played().len() as u32 + oracle.moves_left(position);
    let winning: Vec<String> = oracle.winning_picks(position).iter().map(u8::to_string).collect();
    format!("{game},{winner},{length},{}\n", winning.join(" "))
}

#[test]
fn a_sweep_after_moves_keeps_its_order_among_large_tables() {
    let printed = run("sweep --max 26-28 --total 199-200 --moves 5");
    let mut expected = "max,total,winner\n".to_owned();
    for game in ["26 199", "26 200", "27 199", "27 200", "28 199", "28 200"] {
        let solved = solve(&format!("{game} --moves 5 --verdict-only"));
        let winner = solved["winner"].as_str().unwrap();
        expected = expected + &game.replace(' ', ",") + "," + winner + "\n";
    }
    assert_eq!(printed, expected);
}

#[test]
fn a_sweep_refuses_moves_that_no_game_has_and_moves_with_a_formula() {
    for (arguments, cause) in [
        ("--moves 4,4", "The move 4 is repeated"),
        ("--moves 0", "The move 0 is out of range"),
        ("--moves 41", "The move 41 is out of range"),
        ("--moves x", "must be a whole number"),
        ("--moves 4 --where first", "cannot be used with"),
        ("--moves 4 --claim first", "cannot be used with"),
        ("--moves 4 --max 36 --total 540 --memory 8", "MiB"),
    ] {
        let max = if arguments.contains("--max") { "" } else { "--max 5" };
        let (status, out, err) = run_with(&format!("sweep {max} {arguments}"), "");
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}
