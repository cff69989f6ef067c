//! Making a lesson of one's own.

use std::sync::Arc;

use can_i_win::{
    app::State,
    document::{Lesson, Reveal, Stop, ViewId},
    formats::lesson::to_text,
    lessons::{
        Places,
        commands::{ADD_STOP, EDIT_LESSON},
        editing::add_stops,
    },
    session::By,
    views::common::{command::UNDO, request::Request},
};

use crate::{
    driver::Driver,
    lessons::{own, read, see_each_stage, teach},
};

pub fn edit(app: &mut Driver, edit: impl FnOnce(&mut Lesson) + 'static) {
    app.change(|session| session.edit_lesson(edit));
}

fn edit_stop(app: &mut Driver, index: usize, change: impl FnOnce(&mut Stop) + 'static) {
    edit(app, move |lesson| lesson.edit_stop(index, change));
}

pub fn set_caption(app: &mut Driver, index: usize, caption: &str) {
    let caption = caption.to_owned();
    edit_stop(app, index, |stop| stop.caption = caption);
}

fn add_text(app: &mut Driver) {
    app.change(|session| assert!(add_stops(session, &[Arc::new(Stop::blank_text())])));
}

/// What `look` sees at each stage of the user's lesson, after that has been through its file.
fn stages<T>(app: &mut Driver, look: impl Fn(&Driver) -> T) -> Vec<T> {
    let text = to_text(own(app)).unwrap();
    teach(app, &text);
    let seen = see_each_stage(app, look);
    app.request(Request::EndLesson);
    seen
}

#[test]
fn an_added_game_steps_from_its_start_to_the_present_move() {
    let mut app = Driver::open("4/8:1,2", ViewId::Play);
    app.run(ADD_STOP);
    assert_eq!(stages(&mut app, Driver::code), ["4/8", "4/8:1", "4/8:1,2"]);
}

#[test]
fn added_safe_sums_step_from_none_to_those_that_are_coloured() {
    let mut app = Driver::open("3/21/reuse", ViewId::Strategy);
    app.act(|views, _| views.strategy.colour(3));
    app.run(ADD_STOP);
    assert_eq!(
        stages(&mut app, |app| app.workspace.views.strategy.sums.coloured_count()),
        [0, 1, 2, 3]
    );
}

#[test]
fn an_added_search_stays_at_its_step() {
    let mut app = Driver::open("4/8", ViewId::Search);
    app.settle();
    app.act(|views, _| views.search.go_to(17));
    app.run(ADD_STOP);
    assert_eq!(stages(&mut app, |app| app.workspace.views.search.step), [17]);
}

#[test]
fn an_added_screen_of_explore_keeps_its_moves() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.act(|_, cx| cx.play(2));
    app.run(ADD_STOP);
    assert_eq!(stages(&mut app, Driver::code), ["4/8:2"]);
}

#[test]
fn a_stops_places_come_before_its_reveals() {
    let mut app = Driver::open("4/8:1,2,3", ViewId::Play);
    app.run(ADD_STOP);
    edit_stop(&mut app, 0, |stop| Places::typed("0-1, 3", 0, 3).unwrap().write(stop));
    edit_stop(&mut app, 0, |stop| stop.set_reveals([Reveal::Nothing, Reveal::Verdict]));
    let seen = stages(&mut app, |app| format!("{} {:?}", app.code(), app.session().reveal));
    assert_eq!(seen, ["4/8 Nothing", "4/8:1 Nothing", "4/8:1,2,3 Nothing", "4/8:1,2,3 Verdict"]);
}

#[test]
fn a_stop_is_visited_changed_and_replaced_and_keeps_its_words() {
    let mut app = Driver::open("4/8:1", ViewId::Play);
    app.run(ADD_STOP);
    set_caption(&mut app, 0, "What now?");
    edit_stop(&mut app, 0, |stop| stop.notes = "2 wins.".to_owned());
    app.change(|session| session.open_code("9/30"));
    app.request(Request::Open(ViewId::Explore));

    app.request(Request::VisitStop(0));
    assert_eq!((app.code().as_str(), app.workspace.view()), ("4/8:1", ViewId::Play));
    app.change(|session| session.open_code("4/8:2"));
    app.request(Request::ReplaceScreen(0));
    let stop = &own(&app).stops[0];
    assert_eq!((stop.caption.as_str(), stop.notes.as_str()), ("What now?", "2 wins."));
    assert_eq!(stages(&mut app, Driver::code), ["4/8", "4/8:2"]);
}

#[test]
fn starting_from_another_lesson_can_be_undone_and_a_bad_file_changes_nothing() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.run(EDIT_LESSON);
    add_text(&mut app);
    let before = own(&app).clone();
    app.request(Request::EditLesson("missing.toml".into()));
    assert_eq!((own(&app), app.session().notice.is_some()), (&before, true));

    app.request(Request::EditLesson("playground".into()));
    assert_eq!(own(&app).title, "The race to 21");
    app.change(|session| {
        session.change(By::User, |document| document.lessons.start_from(Lesson::default()));
    });
    assert!(own(&app).stops.is_empty());
    for _ in 0..2 {
        app.run(UNDO);
    }
    assert_eq!(own(&app), &before);
}

#[test]
fn undo_takes_back_all_that_was_typed_into_one_field() {
    /// The window ends a step of Undo when the cursor goes to another field, and not at each key.
    fn type_in_field(state: &mut State, word: &str, set: fn(&mut Lesson, String)) {
        state.workspace.session.end_step();
        for end in 1..=word.len() {
            state.change(|session| {
                session.edit_lesson(|lesson| set(lesson, word[..end].to_owned()))
            });
        }
    }
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.run(EDIT_LESSON);
    app.run(ADD_STOP);
    type_in_field(&mut app, "Why", |lesson, typed| lesson.title = typed);
    type_in_field(&mut app, "How", |lesson, typed| {
        lesson.edit_stop(0, |stop| stop.caption = typed)
    });
    app.run(UNDO);
    let lesson = own(&app);
    assert_eq!((lesson.title.as_str(), lesson.stops[0].caption.as_str()), ("Why", ""));
}

#[test]
fn a_finished_game_has_no_stage_that_shows_nothing_new() {
    for (view, last) in [(ViewId::Play, Reveal::Moves), (ViewId::Strategy, Reveal::Verdict)] {
        let mut app = Driver::open("4/7:3,4", view);
        app.change(|session| session.set_reveal(Reveal::Nothing));
        app.run(ADD_STOP);
        let mut reveals = stages(&mut app, |app| app.session().reveal);
        reveals.dedup();
        assert_eq!(reveals, [Reveal::Nothing, last]);
    }
}

#[test]
fn a_stop_of_text_comes_back_the_same_from_its_file() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    add_text(&mut app);
    for caption in ["", "Why?"] {
        set_caption(&mut app, 0, caption);
        assert_eq!(&read(to_text(own(&app)).unwrap()).unwrap(), own(&app));
    }
}

#[test]
fn a_lesson_that_is_being_taught_follows_its_edits() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.run(ADD_STOP);
    app.change(|session| session.set_rules(crate::rules("5/9")));
    app.run(ADD_STOP);
    app.request(Request::TeachOwnFrom(1));

    set_caption(&mut app, 1, "Who wins?");
    let teaching = app.teaching.as_ref().unwrap();
    assert_eq!((teaching.stop().caption.as_str(), teaching.has_wandered), ("Who wins?", false));

    edit(&mut app, |lesson| lesson.stops.swap(0, 1));
    let teaching = app.teaching.as_ref().unwrap();
    assert_eq!((teaching.at.stop, teaching.has_wandered), (0, false));

    edit(&mut app, |lesson| drop(lesson.stops.remove(0)));
    let teaching = app.teaching.as_ref().unwrap();
    assert_eq!((teaching.at.stop, teaching.has_wandered), (0, true));
    assert_eq!(teaching.lesson, *own(&app));
}

#[test]
fn a_search_that_is_added_with_its_answers_hidden_leads_to_its_end() {
    let mut app = Driver::open("4/8", ViewId::Search);
    app.settle();
    let last_step = app.workspace.views.search.step;
    app.change(|session| session.set_reveal(Reveal::Nothing));
    app.run(ADD_STOP);
    assert_eq!(stages(&mut app, |app| app.workspace.views.search.step), [0, last_step]);
}
