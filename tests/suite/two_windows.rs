//! What a user has made in one window survives any other.

use std::thread;

use can_i_win::{
    document::{UserPattern, ViewId},
    formats::settings::Theme,
    lessons::commands::ADD_STOP,
    views::{
        common::request::Request,
        explore::Explore,
        play::{Hints, Seat},
        strategy::Page,
    },
};
use tempfile::{TempDir, tempdir};

use crate::{
    driver::Driver,
    editing::{edit, set_caption},
    lessons::own,
    rules,
    settings::open,
};

fn add_stop(app: &mut Driver, caption: &str) {
    app.run(ADD_STOP);
    let last = own(app).stops.len() - 1;
    set_caption(app, last, caption);
}

fn save_pattern(app: &mut Driver, name: &str, filter: &str) {
    app.act(|views, cx| views.explore.type_pattern(UserPattern::new(filter, ""), cx));
    app.act(|views, cx| views.explore.save_pattern(name.to_owned(), cx));
}

fn captions(app: &Driver) -> Vec<&str> {
    own(app).stops.iter().map(|stop| stop.caption.as_str()).collect()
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
            app.change(|session| session.open_code("9/30:1,2"));
            add_stop(app, "Why?");
            edit(app, |lesson| lesson.title = "Mine".to_owned());
            save_pattern(app, "Odd", "odd(max)");
            app.change(|session| session.prefs.theme = Theme::Dark);
        },
        |app| app.request(Request::Open(ViewId::Search)),
    );
    assert_eq!((captions(&app), own(&app).title.as_str()), (vec!["Why?"], "Mine"));
    assert_eq!(app.session().document().patterns.named["Odd"].filter, "odd(max)");
    assert_eq!((app.code().as_str(), app.session().prefs.theme), ("9/30:1,2", Theme::Dark));
    assert_eq!(app.workspace.view(), ViewId::Search);
}

#[test]
fn where_both_make_something_both_are_kept() {
    let make = |name: &'static str, code: &'static str| {
        move |app: &mut Driver| {
            app.change(move |session| session.open_code(code));
            add_stop(app, name);
            save_pattern(app, "Same name", name);
            app.act(|views, cx| {
                views.explore.type_pattern(UserPattern::new(name, "half typed"), cx)
            });
        }
    };
    let mut app =
        after_both(&tempdir().unwrap(), make("first", "9/30:1,2"), make("second", "9/31:3"));
    assert_eq!(captions(&app), ["first", "second"]);
    assert_eq!(app.session().document().patterns.named["Same name"].filter, "second");
    assert_eq!(app.session().document().patterns.named["Same name (2)"].filter, "first");
    assert_eq!(app.session().document().patterns.unsaved.len(), 2);
    assert_eq!(app.code(), "9/31:3");
    app.change(|session| session.set_rules(rules("9/30")));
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
            edit(app, |lesson| lesson.delete_stop(0));
            app.act(|_, cx| Explore::delete_pattern("a".to_owned(), cx));
        },
        |app| {
            set_caption(app, 1, "B");
            save_pattern(app, "d", "d");
        },
    );
    assert_eq!(captions(&app), ["B", "c"]);
    assert_eq!(app.session().document().patterns.named.keys().collect::<Vec<_>>(), ["b", "c", "d"]);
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

#[test]
fn each_saved_option_is_merged_by_itself() {
    let home = tempdir().unwrap();
    open(&home).act(|views, _| views.play.scene.hints = Hints::First);
    let app = after_both(
        &home,
        |app| {
            app.act(|views, _| {
                views.play.scene.second = Seat::Person;
                views.strategy.scene.page = Page::Answers;
            });
        },
        |app| {
            app.act(|views, _| {
                views.play.scene.hints = Hints::Both;
                views.strategy.scene.page = Page::Tempting;
            });
        },
    );
    let views = &app.workspace.views;
    assert_eq!((views.play.scene.second, views.play.scene.hints), (Seat::Person, Hints::Both));
    assert_eq!(views.strategy.scene.page, Page::Tempting);
}
