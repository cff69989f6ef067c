//! Making a lesson of one's own.

use can_i_win::{
    app::AnyAction,
    lessons::{Edit, Lesson, LessonAction, Places},
    session::{Action, GameAction, Link, Reveal, ViewId},
    views::{search::logic::SearchAction, strategy::logic::StrategyAction},
};

use crate::{driver::Driver, lessons::read};

fn edit(app: &mut Driver, edit: Edit) {
    app.act(LessonAction::Edit(edit));
}

/// What `look` sees at each stage of the user's lesson, after that has been through its file.
fn stages<T>(app: &mut Driver, look: impl Fn(&Driver) -> T) -> Vec<T> {
    let lesson = read(app.lessons.own.to_file().unwrap()).unwrap();
    app.act(LessonAction::Teach(lesson));
    let mut seen = vec![look(app)];
    while let Some(next) = app.lessons.teaching.as_ref().unwrap().next_stage {
        app.act(LessonAction::Show(next));
        seen.push(look(app));
    }
    app.act(LessonAction::End);
    seen
}

#[test]
fn an_added_game_steps_from_its_start_to_the_present_move() {
    let mut app = Driver::open("4/8:1,2", ViewId::Play);
    edit(&mut app, Edit::AddScreen);
    assert_eq!(stages(&mut app, Driver::code), ["4/8", "4/8:1", "4/8:1,2"]);
}

#[test]
fn added_safe_sums_step_from_none_to_those_that_are_coloured() {
    let mut app = Driver::open("3/21/reuse", ViewId::Strategy);
    app.act(StrategyAction::Colour(3));
    edit(&mut app, Edit::AddScreen);
    assert_eq!(stages(&mut app, |app| app.workspace.views.strategy.coloured), [0, 1, 2, 3]);
}

#[test]
fn an_added_search_stays_at_its_step() {
    let mut app = Driver::open("4/8", ViewId::Search);
    app.settle();
    app.act(SearchAction::GoTo(17));
    edit(&mut app, Edit::AddScreen);
    assert_eq!(stages(&mut app, |app| app.workspace.views.search.step), [17]);
}

#[test]
fn an_added_screen_of_explore_keeps_its_moves() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.act(GameAction::Play(vec![2]));
    edit(&mut app, Edit::AddScreen);
    assert_eq!(stages(&mut app, Driver::code), ["4/8:2"]);
}

#[test]
fn a_stops_places_come_before_its_reveals() {
    let mut app = Driver::open("4/8:1,2,3", ViewId::Play);
    edit(&mut app, Edit::AddScreen);
    edit(&mut app, Edit::SetPlaces(0, Places::typed("0-1, 3", 0, 3).unwrap()));
    edit(&mut app, Edit::SetReveals(0, [Reveal::Nothing, Reveal::Verdict]));
    let seen = stages(&mut app, |app| format!("{} {:?}", app.code(), app.session().reveal));
    assert_eq!(seen, ["4/8 Nothing", "4/8:1 Nothing", "4/8:1,2,3 Nothing", "4/8:1,2,3 Verdict"]);
}

#[test]
fn a_stop_is_visited_changed_and_replaced_and_keeps_its_words() {
    let mut app = Driver::open("4/8:1", ViewId::Play);
    edit(&mut app, Edit::AddScreen);
    edit(&mut app, Edit::SetCaption(0, "What now?".to_owned()));
    edit(&mut app, Edit::SetNotes(0, "2 wins.".to_owned()));
    app.act(GameAction::LoadCode("9/30".into()));
    app.act(Link::To(ViewId::Explore));

    app.act(LessonAction::Visit(0));
    assert_eq!((app.code().as_str(), app.workspace.view()), ("4/8:1", ViewId::Play));
    app.act(GameAction::LoadCode("4/8:2".into()));
    edit(&mut app, Edit::ReplaceScreen(0));
    let stop = &app.lessons.own.stops[0];
    assert_eq!((stop.caption.as_str(), stop.notes.as_str()), ("What now?", "2 wins."));
    assert_eq!(stages(&mut app, Driver::code), ["4/8", "4/8:2"]);
}

#[test]
fn starting_from_another_lesson_can_be_undone_and_a_bad_file_changes_nothing() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    edit(&mut app, Edit::AddText);
    let own = app.lessons.own.clone();
    app.act(LessonAction::OpenToEdit("missing.toml".into()));
    assert_eq!((&app.lessons.own, app.session().notice.is_some()), (&own, true));

    app.act(LessonAction::OpenToEdit("playground".into()));
    assert_eq!(app.lessons.own.title, "The race to 21");
    edit(&mut app, Edit::StartFrom(Lesson::default()));
    assert!(app.lessons.own.stops.is_empty());
    for _ in 0..2 {
        app.act(AnyAction::Undo);
    }
    assert_eq!(app.lessons.own, own);
}

#[test]
fn undo_takes_back_all_that_was_typed_into_one_field() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    app.apply(LessonAction::Edit(Edit::AddScreen));
    for typed in ["W", "Wh", "Why"] {
        app.apply(LessonAction::Edit(Edit::SetTitle(typed.to_owned())));
    }
    for typed in ["H", "Ho", "How"] {
        app.apply(LessonAction::Edit(Edit::SetCaption(0, typed.to_owned())));
    }
    app.apply(AnyAction::Undo);
    let lesson = &app.lessons.own;
    assert_eq!((lesson.title.as_str(), lesson.stops[0].caption.as_str()), ("Why", ""));
}

#[test]
fn a_finished_game_has_no_stage_that_shows_nothing_new() {
    for (view, last) in [(ViewId::Play, Reveal::Moves), (ViewId::Strategy, Reveal::Verdict)] {
        let mut app = Driver::open("4/7:3,4", view);
        app.act(Action::SetReveal(Reveal::Nothing));
        edit(&mut app, Edit::AddScreen);
        let mut reveals = stages(&mut app, |app| app.session().reveal);
        reveals.dedup();
        assert_eq!(reveals, [Reveal::Nothing, last]);
    }
}

#[test]
fn a_stop_of_text_comes_back_the_same_from_its_file() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    for change in [Edit::AddText, Edit::SetCaption(0, "Why?".to_owned())] {
        edit(&mut app, change);
        assert_eq!(read(app.lessons.own.to_file().unwrap()).unwrap(), app.lessons.own);
    }
}
