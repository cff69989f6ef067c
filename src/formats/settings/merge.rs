//! Lets several windows share one file of settings.
//!
//! A window writes only what it has changed since it last read or wrote the file. All else stays as
//! the other windows left it. Where two have changed the same option, the later one wins. Where two
//! have changed something that the user made, both versions are kept.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    hash::Hash,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::Settings;
use crate::document::{Document, Game, Games, Lesson, Lessons, Levels, Patterns, UserPattern};

/// Three versions of the settings, or of one part of them.
#[derive(Clone, Copy)]
pub struct Versions<T> {
    /// As this window last read or wrote it.
    pub before: T,
    /// As this window has it now.
    pub ours: T,
    /// As the file has it now.
    pub theirs: T,
}

impl<'a, T> Versions<&'a T> {
    fn part<P>(self, of: impl Fn(&'a T) -> &'a P) -> Versions<&'a P> {
        Versions { before: of(self.before), ours: of(self.ours), theirs: of(self.theirs) }
    }
}

impl<T: PartialEq + Copy> Versions<T> {
    fn latest(self) -> T {
        if self.ours == self.before { self.theirs } else { self.ours }
    }

    /// Whether [`Self::latest`] overrules a change by another window.
    fn is_conflict(self) -> bool {
        self.ours != self.before && self.theirs != self.before && self.theirs != self.ours
    }
}

pub fn merge(all: Versions<&Settings>) -> serde_json::Result<Settings> {
    Ok(Settings {
        prefs: merge_options(all.part(|all| &all.prefs))?,
        document: merge_document(all.part(|all| &all.document)),
        screen: merge_options(all.part(|all| &all.screen))?,
    })
}

fn merge_document(all: Versions<&Document>) -> Document {
    let games = all.part(|all| &all.games);
    let patterns = all.part(|all| &all.patterns);
    let lesson = all.part(|all| &all.lessons.own);
    Document {
        games: Games {
            current: games.part(|games| &games.current).latest().clone(),
            shelf: merge_shelf(games),
        },
        patterns: Patterns {
            named: merge_patterns(patterns.part(|patterns| &patterns.named)),
            unsaved: merge_list(patterns.part(|patterns| &patterns.unsaved)),
            axis: patterns.part(|patterns| &patterns.axis).latest().clone(),
        },
        levels: Levels { completed: merge_list(all.part(|all| &all.levels.completed)) },
        lessons: Lessons {
            own: Lesson {
                title: lesson.part(|lesson| &lesson.title).latest().clone(),
                file: lesson.part(|lesson| &lesson.file).latest().clone(),
                stops: merge_list(lesson.part(|lesson| &lesson.stops)),
            },
            earlier: merge_list(all.part(|all| &all.lessons.earlier)),
        },
    }
}

/// Each option by itself. It goes through JSON, so that a new option needs no line here.
fn merge_options<T: Serialize + DeserializeOwned>(all: Versions<&T>) -> serde_json::Result<T> {
    let before = serde_json::to_value(all.before)?;
    let ours = serde_json::to_value(all.ours)?;
    let theirs = serde_json::to_value(all.theirs)?;
    serde_json::from_value(merge_json(Versions { before: &before, ours: &ours, theirs: &theirs }))
}

fn merge_json(all: Versions<&Value>) -> Value {
    let (Some(ours), Some(theirs)) = (all.ours.as_object(), all.theirs.as_object()) else {
        return all.latest().clone();
    };
    let mut merged = serde_json::Map::new();
    for key in ours.keys().chain(theirs.keys()) {
        let value = merge_json(all.part(|version| &version[key]));
        if !value.is_null() {
            merged.insert(key.clone(), value);
        }
    }
    Value::Object(merged)
}

fn merge_patterns(all: Versions<&BTreeMap<String, UserPattern>>) -> BTreeMap<String, UserPattern> {
    let mut merged = BTreeMap::new();
    let mut overruled = BTreeMap::new();
    for name in all.ours.keys().chain(all.theirs.keys()) {
        let pattern = Versions {
            before: all.before.get(name),
            ours: all.ours.get(name),
            theirs: all.theirs.get(name),
        };
        if let Some(latest) = pattern.latest() {
            merged.insert(name.clone(), latest.clone());
        }
        if let Some(theirs) = pattern.theirs
            && pattern.is_conflict()
        {
            overruled.insert(name, theirs);
        }
    }
    for (name, pattern) in overruled {
        let mut free_name = name.clone();
        let mut number = 1;
        while merged.contains_key(&free_name) {
            number += 1;
            free_name = format!("{name} ({number})");
        }
        merged.insert(free_name, pattern.clone());
    }
    merged
}

/// Only one game can be on screen at the next start. Another window's joins the earlier games.
fn merge_shelf(all: Versions<&Games>) -> Vec<Game> {
    let mut shelf = merge_list(all.part(|all| &all.shelf));
    let game = all.part(|all| &all.current);
    if game.is_conflict() && !game.theirs.lines().is_empty() {
        // Two windows that take turns would otherwise shelve each game after every move.
        shelf.retain(|earlier| !game.theirs.continues(earlier));
        shelf.insert(0, game.theirs.clone());
    }
    shelf
}

/// An item of a list, and its index in the list as it was before, unless it is new or changed.
struct Traced<'a, T> {
    item: &'a T,
    origin: Option<usize>,
}

fn trace<'a, T: Eq + Hash>(list: &'a [T], before: &[T]) -> Vec<Traced<'a, T>> {
    let mut indices: HashMap<&T, VecDeque<usize>> = HashMap::new();
    for (index, item) in before.iter().enumerate() {
        indices.entry(item).or_default().push_back(index);
    }
    let mut traced = Vec::new();
    for item in list {
        let origin = indices.get_mut(item).and_then(VecDeque::pop_front);
        traced.push(Traced { item, origin });
    }
    traced
}

/// The list with what either side has added, and without what either has removed.
fn merge_list<T: Clone + Eq + Hash>(all: Versions<&Vec<T>>) -> Vec<T> {
    if !all.is_conflict() {
        return all.latest().clone();
    }
    let ours = trace(all.ours, all.before);
    let theirs = trace(all.theirs, all.before);
    // The list that is built upon keeps its order.
    let is_reordered = !ours.iter().filter_map(|entry| entry.origin).is_sorted();
    let merged = if is_reordered { apply(&theirs, ours) } else { apply(&ours, theirs) };
    merged.into_iter().map(|entry| entry.item.clone()).collect()
}

/// Makes in `list` the additions and removals that have led to `changed`.
fn apply<'a, T: Eq + Hash>(
    changed: &[Traced<'a, T>],
    mut list: Vec<Traced<'a, T>>,
) -> Vec<Traced<'a, T>> {
    let kept: HashSet<usize> = changed.iter().filter_map(|entry| entry.origin).collect();
    let added_already: HashSet<&T> =
        list.iter().filter(|entry| entry.origin.is_none()).map(|entry| entry.item).collect();
    // Where the next new item goes: after its neighbour, and after what the other side put there.
    let mut place = 0;
    for entry in changed {
        if entry.origin.is_some() {
            if let Some(index) = list.iter().position(|other| other.origin == entry.origin) {
                place = place.max(index + 1);
            }
        } else if !added_already.contains(entry.item) {
            while list.get(place).is_some_and(|other| other.origin.is_none()) {
                place += 1;
            }
            list.insert(place, Traced { item: entry.item, origin: None });
            place += 1;
        }
    }
    list.retain(|entry| entry.origin.is_none_or(|origin| kept.contains(&origin)));
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_keeps_the_changes_of_both_sides() {
        // A letter is an item, and its capital is that item after an edit.
        for [before, ours, theirs, expected] in [
            ["", "b", "a", "ab"],
            ["a", "ac", "ab", "abc"],
            ["a", "A", "ab", "Ab"],
            ["ab", "abc", "Ab", "Abc"],
            ["abc", "ac", "abcd", "acd"],
            ["abc", "bc", "ab", "b"],
            ["ab", "ba", "abc", "bac"],
            ["ab", "abc", "ba", "bac"],
            ["a", "X", "Y", "YX"],
            ["a", "", "A", "A"],
            ["aa", "aaa", "a", "aa"],
            ["a", "abc", "ab", "abc"],
        ] {
            let [before, ours, theirs] = [before, ours, theirs].map(|list| list.chars().collect());
            let merged = merge_list(Versions { before: &before, ours: &ours, theirs: &theirs });
            assert_eq!(String::from_iter(merged), expected, "{before:?} {ours:?} {theirs:?}");
        }
    }
}
