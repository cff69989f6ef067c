use can_i_win::game::Position;
use proptest::prelude::*;

use crate::{at, seeded};

#[test]
fn codes_of_every_format_open_and_print_unchanged() {
    for code in
        [include_str!("../data/formats/codes.v1.txt"), include_str!("../data/formats/codes.v2.txt")]
            .concat()
            .lines()
    {
        assert_eq!(at(code).to_string(), code);
    }
    let position = at("10/100/reuse:1,10");
    let rules = position.rules();
    assert_eq!(
        (rules.max(), rules.total(), rules.reuse(), position.played()),
        (10, 100, true, &[1, 10][..])
    );
}

#[test]
fn untidy_codes_read_like_clean_ones() {
    for code in [
        " 15 / 100 : 1, 2 ,3 \n",
        "15/100:1,2,3,",
        "15/100:1,2,3, ",
        "１５／１００：１，２、３",
        "\u{feff}15/100:\u{3000}1,2,3",
    ] {
        assert_eq!(at(code), at("15/100:1,2,3"), "{code:?}");
    }
    assert_eq!(
        [at("15/100:"), at("15/100,"), at("10/100/ Reuse "), at("3/21/Misère/reuse")],
        [at("15/100"), at("15/100"), at("10/100/reuse"), at("3/21/reuse/misere")]
    );
}

#[test]
fn a_bad_code_names_the_part_that_is_wrong() {
    for (code, cause) in [
        ("", "starts with max/total"),
        ("15", "starts with \"15\""),
        ("x/100", "The max must be a whole number, not \"x\""),
        ("41/100", "Max must be from 1 to 40, not 41"),
        ("15/100/misere/misere", "once each, not \"misere\""),
        ("15/1e2", "The total must be a whole number"),
        ("15/99999999999999999999", "limited to 64 bits"),
        ("15/100/again", "not \"again\""),
        ("15/10001/reuse", "limited to 10,000"),
        ("15/100:1,,2", "The move must be a whole number"),
        ("15/100:1 2", "not \"1 2\""),
        ("15/100:16", "The move 16 is out of range"),
        ("15/100:4,4", "The move 4 is repeated"),
        ("4/5:4,1,2", "The move 2 is played after the end"),
    ] {
        let error = code.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{code:?}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_parses_survives_a_round_trip(code in "[0-9 ]{1,2}[/／]-?[0-9]{1,3}(/reuse)?(/misere)?(:[0-9,， ]{0,9})?|\\PC{0,12}") {
        if let Ok(position) = code.parse::<Position>() {
            prop_assert_eq!(at(&position.to_string()), position);
        }
    }
}
