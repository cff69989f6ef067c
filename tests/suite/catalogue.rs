//! The source and the catalogue agree on every key and variable.

use std::collections::{BTreeMap, BTreeSet};

use can_i_win::{
    analysis::{
        check::{Mistake, OtherGame, Zone},
        pattern::PATTERNS,
    },
    app::{State, commands},
    document::{Reveal, ViewId},
    formats::settings::Theme,
    game::InputError,
    launch::Launch,
    lessons::{BuiltInLesson, LESSONS, find},
    solver::SolveError,
    text::{Language, about, errors, name},
    views::common::algorithm::AlgorithmPage,
    views::{
        explore::{Alignment, Counted, FamilyColumn, Layer, Parity, StripeAxis},
        play::{Hints, Seat},
        strategy::Page,
    },
};
use proc_macro2::{TokenStream, TokenTree};
use strum::VariantArray;

use crate::sources;

/// The text of each message, by key.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let source = match language {
        Language::En => include_str!("../../assets/text/en.ftl"),
        Language::Zh => include_str!("../../assets/text/zh.ftl"),
    };
    let (mut all, mut key) = (BTreeMap::<_, String>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
        }
        all.entry(key).or_default().push_str(line);
    }
    all
}

/// A message's variables, and the keys of it and of those that it refers to.
fn needs(key: &str, all: &BTreeMap<&str, String>, keys: &mut BTreeSet<String>) -> BTreeSet<String> {
    keys.insert(key.to_owned());
    let text = all.get(key).unwrap_or_else(|| panic!("the catalogue lacks {key}"));
    let words = text.split("{ ").skip(1).map(|rest| rest.split(' ').next().unwrap());
    words
        .flat_map(|word| {
            word.strip_prefix('$')
                .map_or_else(|| needs(word, all, keys), |name| [name.to_owned()].into())
        })
        .collect()
}

/// The key and the variables' names of every `t!`, and the family of every name that is looked up.
fn uses(tokens: TokenStream, found: &mut Vec<(String, Option<BTreeSet<String>>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<String> =
            group.stream().into_iter().map(|token| token.to_string()).collect();
        let before: Vec<String> =
            tokens[index.saturating_sub(2)..index].iter().map(ToString::to_string).collect();
        if let Some(key) = inside
            .iter()
            .find(|token| token.starts_with('"'))
            .map(|key| key.trim_matches('"').to_owned())
        {
            if before == ["t", "!"] {
                found.push((
                    key,
                    Some(
                        inside
                            .split(|token| token == ",")
                            .skip(1)
                            .filter_map(|part| part.first().cloned())
                            .collect(),
                    ),
                ));
            } else if before
                .last()
                .is_some_and(|called| ["name", "choices"].contains(&called.as_str()))
            {
                found.push((key + "-", None));
            }
        }
        uses(group.stream(), found);
    }
}

#[test]
fn every_use_has_its_message_and_variables_and_every_message_a_use() {
    let (all, mut found, mut used) =
        (messages(Language::En), Vec::new(), BTreeSet::from([String::new()]));
    for (_, text) in sources("src") {
        uses(text.parse().unwrap(), &mut found);
    }
    for (key, given) in found {
        match given {
            Some(given) => assert_eq!(needs(&key, &all, &mut used), given, "{key}"),
            None => {
                for member in all.keys().filter(|other| other.starts_with(&key)) {
                    needs(member, &all, &mut used);
                }
            }
        }
    }
    assert_eq!(all.keys().find(|key| !used.contains(**key)), None);
}

#[test]
fn chinese_has_every_message_with_the_values_that_english_prints() {
    let (english, chinese, mut used) =
        (messages(Language::En), messages(Language::Zh), BTreeSet::new());
    for (key, text) in &english {
        let (given, needed) =
            (needs(key, &english, &mut BTreeSet::new()), needs(key, &chinese, &mut used));
        let is_lost =
            |name: &&String| text.contains(&format!("{{ ${name} }}")) && !needed.contains(*name);
        assert!(needed.is_subset(&given) && !given.iter().any(|name| is_lost(&name)), "{key}");
    }
    assert_eq!(chinese.keys().find(|key| !used.contains(**key)), None);
}

#[test]
fn all_the_words_of_the_built_in_lessons_are_translated() {
    for BuiltInLesson { name, .. } in &LESSONS {
        let english = find(name.as_ref()).unwrap();
        let chinese = Language::Zh.during(|| find(name.as_ref())).unwrap();
        assert!(!chinese.title.is_ascii(), "{name}");
        for (english, chinese) in english.stops.iter().zip(&chinese.stops) {
            assert!(!english.notes.is_empty(), "{}", english.caption);
            assert_ne!(english.caption, chinese.caption);
            let is_code = english.notes.starts_with("class Solution");
            assert!(is_code || !chinese.notes.is_ascii(), "{}", english.caption);
            assert!(is_code || english.text.is_none() || english.text != chinese.text);
            assert_eq!(english.is_on_worksheet(), chinese.is_on_worksheet());
        }
    }
}

#[test]
fn every_member_of_a_family_has_its_name_and_attributes() {
    for language in Language::VARIANTS {
        language.during(families);
    }
}

fn families() {
    fn family<T: Copy + Into<&'static str>>(family: &str, members: &[T], attributes: &[&str]) {
        for &member in members {
            let texts = attributes.iter().map(|attribute| about(family, member, attribute));
            assert!(
                texts.chain([name(family, member)]).all(|text| !text.starts_with(family)),
                "{family}"
            );
        }
    }
    let state = State::new(Launch::default(), None, || ());
    for &view in ViewId::VARIANTS {
        let shortcuts = commands::in_view(&state, view, true);
        family(
            "command",
            &shortcuts.iter().map(|shortcut| shortcut.command.id).collect::<Vec<_>>(),
            &["hint"],
        );
    }
    family("mistake", Mistake::VARIANTS, &["explanation"]);
    family("pattern", &PATTERNS.each_ref().map(|pattern| pattern.id), &["claim", "standing"]);
    family("algorithm", AlgorithmPage::VARIANTS, &["idea"]);
    family("strategy-tab", Page::VARIANTS, &[]);
    family("counted", Counted::VARIANTS, &[]);
    family("column", FamilyColumn::VARIANTS, &[]);
    family("stripe-axis", StripeAxis::VARIANTS, &["title"]);
    family("other-game", OtherGame::VARIANTS, &[]);
    family("zone", Zone::VARIANTS, &[]);
    family("layer", Layer::VARIANTS, &["title"]);
    family("alignment", Alignment::VARIANTS, &[]);
    family("seat", Seat::VARIANTS, &[]);
    family("parity", Parity::VARIANTS, &[]);
    family("revealed", Reveal::VARIANTS, &[]);
    family(
        "places",
        &[ViewId::Play, ViewId::Strategy, ViewId::Practice, ViewId::Search],
        &["hint"],
    );
    family("handout", &["worksheet", "answer-key"], &["title"]);
    family("hints", Hints::VARIANTS, &[]);
    family("language", Language::VARIANTS, &[]);
    family("theme", Theme::VARIANTS, &[]);
}

#[test]
fn the_librarys_errors_read_the_same_in_the_catalogue() {
    use InputError as E;
    let text = || "a\tb".to_owned();
    let input = [
        E::Max(1234),
        E::SearchMax(25),
        E::ReuseTotal(12_345),
        E::PickOutOfRange(1234, 5),
        E::PickRepeated(1),
        E::PickAfterEnd(1),
        E::NotANumber("max", text()),
        E::Overflow("total", text()),
        E::CodeShape(text()),
        E::CodeOption(text()),
        E::ReversedRange(2000, 1000),
        E::SweepCells(u128::MAX),
    ];
    let others = [
        SolveError::Stopped,
        SolveError::OverBudget(3 << 30, 2 << 30),
        SolveError::OutOfMemory(3 << 30),
        SolveError::TraceTooLong,
    ];
    for error in input.map(SolveError::Input).into_iter().chain(others) {
        assert_eq!(errors::solve(&error), error.to_string());
    }
}
