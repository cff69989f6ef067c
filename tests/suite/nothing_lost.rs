//! Roundabout ways to lose work or to give an answer away, where lessons, Undo and saving meet.

use can_i_win::{
    document::{UserPattern, ViewId},
    lessons::commands::{ADD_STOP, EDIT_LESSON, NEXT_STAGE},
    session::By,
    views::{
        common::{command::UNDO, request::Request},
        explore::Explore,
        play::{Hints, Seat},
    },
};
use tempfile::tempdir;

use crate::{
    driver::Driver,
    lessons::{own, teach},
    settings::open,
};

#[test]
fn undo_keeps_the_file_that_the_lesson_was_last_saved_to() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.run(ADD_STOP);
    app.change(|session| session.set_lesson_file("a.toml"));
    app.run(ADD_STOP);
    app.change(|session| session.set_lesson_file("b.toml"));
    app.run(EDIT_LESSON);
    app.run(UNDO);
    assert_eq!((own(&app).stops.len(), own(&app).file.as_deref()), (1, Some("b.toml")));
}

#[test]
fn a_stop_with_hidden_answers_covers_what_other_views_had_uncovered() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    let stops = "[[stop]]\ngame = '4/8'\nview = 'search'\nfrom = 9999\n\
                 [[stop]]\ngame = '4/8'\nreveal = 'nothing'";
    teach(&mut app, &format!("version = 4\n{stops}"));
    assert!(app.workspace.views.search.step > 0);
    app.run(NEXT_STAGE);
    app.request(Request::Open(ViewId::Search));
    assert_eq!(app.workspace.views.search.step, 0);
}

#[test]
fn changing_a_stops_axis_leaves_the_users_own() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.act(|views, cx| views.explore.type_axis("total - max".to_owned(), cx));
    teach(&mut app, "version = 4\n[[stop]]\ngame = '4/8'\naxis-formula = 'total / 2'");
    app.act(|views, cx| views.explore.type_axis("total / 3".to_owned(), cx));
    assert_eq!(app.session().document().patterns.axis, "total - max");
}

#[test]
fn a_deleted_pattern_comes_back_after_a_look_at_another_tab() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.change(|session| {
        let pattern = UserPattern::new("max > 3", "");
        session.change(By::User, |document| document.patterns.save("mine".to_owned(), pattern));
    });
    app.act(|_, cx| Explore::delete_pattern("mine".to_owned(), cx));
    app.request(Request::Open(ViewId::Strategy));
    app.run(UNDO);
    assert!(app.session().document().patterns.named.contains_key("mine"));
}

#[test]
fn undo_of_going_to_a_stop_gives_the_seats_back() {
    let mut app = Driver::open("15/100:1", ViewId::Play);
    app.run(ADD_STOP);
    app.act(|views, _| views.play.scene.second = Seat::Person);
    app.request(Request::VisitStop(0));
    assert_eq!(app.workspace.views.play.scene.second, Seat::Perfect);
    app.run(UNDO);
    assert_eq!(app.workspace.views.play.scene.second, Seat::Person);
}

#[test]
fn two_new_windows_each_keep_their_own_option() {
    let home = tempdir().unwrap();
    let mut one = open(&home);
    let mut other = open(&home);
    one.act(|views, _| views.play.scene.second = Seat::Fallible);
    drop(one);
    other.act(|views, _| views.play.scene.hints = Hints::Both);
    drop(other);
    let scene = open(&home).workspace.views.play.scene;
    assert_eq!((scene.second, scene.hints), (Seat::Fallible, Hints::Both));
}
