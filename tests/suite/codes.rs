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

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_parses_survives_a_round_trip(code in "[0-9 ]{1,2}[/／]-?[0-9]{1,3}(/reuse)?(/misere)?(:[0-9,， ]{0,9})?|\\PC{0,12}") {
        if let Ok(position) = code.parse::<Position>() {
            prop_assert_eq!(at(&position.to_string()), position);
        }
    }
}
