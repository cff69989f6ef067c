//! What a user has made in one window survives any other.

use std::thread;

use can_i_win::{
    lessons::{Edit, LessonAction},
    session::{Action, GameAction, Link, PrefsAction, Theme, UserPattern, ViewId},
    views::explore::logic::ExploreAction,
};
use tempfile::{TempDir, tempdir};

use crate::{driver::Driver, rules, settings::open};

fn add_stop(app: &mut Driver, caption: &str) {
    app.apply(LessonAction::Edit(Edit::AddScreen));
    let last = app.lessons.own.stops.len() - 1;
    app.apply(LessonAction::Edit(Edit::SetCaption(last, caption.to_owned())));
}

fn save_pattern(app: &mut Driver, name: &str, filter: &str) {
    app.apply(ExploreAction::TypePattern(UserPattern::new(filter, "")));
    app.apply(ExploreAction::SavePattern(name.to_owned()));
}

fn captions(app: &Driver) -> Vec<&str> {
    app.lessons.own.stops.iter().map(|stop| stop.caption.as_str()).collect()
}

/// Opens two windows, lets each do its part and close in turn, and then opens a third.
fn after_both(home: &TempDir, one: impl Fn(&mut Driver), other: impl Fn(&mut Driver)) -> Driver {
    let mut first = open(home);
    let mut second = open(home);
    one(&mut first);
    drop(first);
    other(&mut second);
    drop(second);
    open(home)
}

#[test]
fn a_change_in_one_window_erases_nothing_of_the_other() {
    let app = after_both(
        &tempdir().unwrap(),
        |app| {
            app.apply(GameAction::LoadCode("9/30:1,2".to_owned()));
            add_stop(app, "Why?");
            app.apply(LessonAction::Edit(Edit::SetTitle("Mine".to_owned())));
            save_pattern(app, "Odd", "odd(max)");
            app.apply(PrefsAction::SetTheme(Theme::Dark));
        },
        |app| app.apply(Link::To(ViewId::Search)),
    );
    assert_eq!((captions(&app), app.lessons.own.title.as_str()), (vec!["Why?"], "Mine"));
    assert_eq!(app.session().prefs.patterns["Odd"].filter, "odd(max)");
    assert_eq!((app.code().as_str(), app.session().prefs.theme), ("9/30:1,2", Theme::Dark));
    assert_eq!(app.workspace.view(), ViewId::Search);
}

#[test]
fn where_both_make_something_both_are_kept() {
    let make = |name: &'static str, code: &'static str| {
        move |app: &mut Driver| {
            app.apply(GameAction::LoadCode(code.to_owned()));
            add_stop(app, name);
            save_pattern(app, "Same name", name);
            app.apply(ExploreAction::TypePattern(UserPattern::new(name, "half typed")));
        }
    };
    let mut app =
        after_both(&tempdir().unwrap(), make("first", "9/30:1,2"), make("second", "9/31:3"));
    assert_eq!(captions(&app), ["first", "second"]);
    assert_eq!(app.session().prefs.patterns["Same name"].filter, "second");
    assert_eq!(app.session().prefs.patterns["Same name (2)"].filter, "first");
    assert_eq!(app.session().prefs.unsaved_patterns.len(), 2);
    assert_eq!(app.code(), "9/31:3");
    app.apply(Action::SetRules(rules("9/30")));
    assert_eq!(app.code(), "9/30:1,2");
}

#[test]
fn what_one_window_deletes_the_other_does_not_bring_back() {
    let home = tempdir().unwrap();
    let mut app = open(&home);
    for name in ["a", "b", "c"] {
        add_stop(&mut app, name);
        save_pattern(&mut app, name, name);
    }
    drop(app);
    let app = after_both(
        &home,
        |app| {
            app.apply(LessonAction::Edit(Edit::Delete(0)));
            app.apply(ExploreAction::DeletePattern("a".to_owned()));
        },
        |app| {
            app.apply(LessonAction::Edit(Edit::SetCaption(1, "B".to_owned())));
            save_pattern(app, "d", "d");
        },
    );
    assert_eq!(captions(&app), ["B", "c"]);
    assert_eq!(app.session().prefs.patterns.keys().collect::<Vec<_>>(), ["b", "c", "d"]);
}

#[test]
fn windows_that_close_at_the_same_moment_take_turns() {
    let home = tempdir().unwrap();
    thread::scope(|scope| {
        for number in 0..8 {
            let home = &home;
            scope.spawn(move || add_stop(&mut open(home), &number.to_string()));
        }
    });
    let app = open(&home);
    let mut kept = captions(&app);
    kept.sort_unstable();
    assert_eq!(kept.concat(), "01234567");
}
