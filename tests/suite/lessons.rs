use std::{fs, path::Path};

use can_i_win::{
    formats::lesson::{FoundLesson, find},
    launch::Launch,
    lessons::{Bookmark, Edit, Lesson, LessonAction},
    session::{GameAction, Notice, PrefsAction, Reveal, Theme, UserPattern, ViewId},
    solver::Style,
    views::{
        explore::logic::{Alignment, ExploreAction, Layer, MapOptions, MapPicture, Parity},
        play::logic::{Hints, PlayAction, PlayOptions, Seat},
        search::logic::Panel,
    },
    work::Folders,
};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, swept};

const FORMAT_1: &str = include_str!("../data/formats/lesson.v1.toml");
const FORMAT_2: &str = include_str!("../data/formats/lesson.v2.toml");

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Lesson, String> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lesson.toml"), bytes).unwrap();
    Lesson::find(&folder.path().join("lesson.toml")).map_err(|error| error.to_string())
}

/// A lesson whose file is just within the limit.
pub fn largest_lesson() -> Lesson {
    let stop = format!("\n[[stop]]\ncaption = \"{}\"\ngame = \"4/8\"\n", "?".repeat(50));
    read(format!("version = 1\n{}", stop.repeat(((1 << 20) - 12) / stop.len()))).unwrap()
}

fn teaching(lesson: Lesson) -> Driver {
    let mut app = Driver::open("9/30", ViewId::Explore);
    app.act(LessonAction::Teach(lesson));
    app
}

fn at_stop(lesson: &Lesson, stop: usize) -> Driver {
    let mut app = teaching(lesson.clone());
    app.act(LessonAction::Show(Bookmark { stop, stage: 0 }));
    app
}

fn page_down(app: &mut Driver) {
    app.act(LessonAction::Show(app.lessons.teaching.as_ref().unwrap().next_stage.unwrap()));
}

fn open(home: &TempDir, lesson: Option<FoundLesson>) -> Driver {
    let folders = Folders { config: home.path().into(), cache: home.path().into() };
    Driver::new(Launch { lesson, ..swept() }, Some(folders))
}

#[test]
fn a_lesson_of_format_1_opens_whole() {
    let lesson = read(FORMAT_1).unwrap();
    assert_eq!(lesson.title, "Every key, \"quoted\" and 中文");
    let [map, game, search] = [0, 1, 3].map(|stop| at_stop(&lesson, stop));
    let explore = &map.workspace.views.explore;
    let options = MapOptions {
        layer: Layer::Length,
        alignment: Alignment::Formula,
        parity: Parity::Even,
        enlarged: true,
        picture: MapPicture::EveryGame,
        rows: Some([4, 20]),
    };
    assert_eq!((explore.options.map, map.code().as_str()), (options, "10/40:3"));
    assert_eq!(explore.options.formulas.pattern, UserPattern::new("even(max)", "first"));
    assert_eq!(
        game.workspace.views.play.options,
        PlayOptions { first: Seat::Person, second: Seat::Fallible, hints: Hints::Both }
    );
    let search = search.workspace.views.search.options;
    assert_eq!((search.style, search.memo, search.panel), (Style::CountDown, false, Panel::Stack));

    let expected = FORMAT_1.replace("version = 1", "version = 3").replace("opening = 3\n", "");
    assert_eq!(lesson.to_file().unwrap(), expected.replacen("10/40", "10/40:3", 1));
}

#[test]
fn a_lesson_of_format_2_opens_whole_and_is_written_the_same() {
    let lesson = read(FORMAT_2).unwrap();
    assert_eq!(lesson.stops[0].view(), ViewId::Practice);
    assert_eq!(
        at_stop(&lesson, 1).workspace.views.explore.options.map.picture,
        MapPicture::OddAndEven
    );
    assert_eq!(lesson.stops[0].notes, "3, which makes 15 with their 12.");
    assert_eq!(lesson.stops[2].text.as_deref(), Some("One line.\nAnother, with \"quotes\"."));
    assert!(lesson.stops[3].is_caption_alone());
    assert_eq!(lesson.to_file().unwrap(), FORMAT_2.replace("version = 2", "version = 3"));
}

#[test]
fn keys_and_values_are_read_in_any_case_and_words_keep_theirs() {
    let loud = r#"
        VERSION = 2
        Title = "My Title"
        [[Stop]]
        Caption = "View = Strategy"
        NOTES = "Say It"
        Game = "3/21/Reuse"
        View = "Strategy"
        Reveal-To = 'MOVES'
        Grid = True
    "#;
    let lesson = read(loud).unwrap();
    let stop = &lesson.stops[0];
    assert_eq!(
        [&lesson.title, &stop.caption, &stop.notes],
        ["My Title", "View = Strategy", "Say It"]
    );
    let quiet = read(loud.to_lowercase()).unwrap();
    assert_eq!((&stop.screen, stop.reveals()), (&quiet.stops[0].screen, quiet.stops[0].reveals()));
}

#[test]
fn a_lesson_opens_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16, FORMAT_1.replace('\n', "\r").into_bytes()] {
        assert_eq!(read(bytes).unwrap(), read(FORMAT_1).unwrap());
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (right, wrong, told) in [
        ("version = 1", "version = 4", "Line 1: This lesson has version 4"),
        ("\"10/40\"", "\"10/40:3,3\"", "Line 6: The move 3 is repeated"),
        ("\"explore\"", "\"map\"", "Line 7: unknown variant `map`"),
        ("layer =", "layers =", "Line 12: unknown field `layers`"),
        ("even(max)", "evn(max)", "Line 18: At character 1: \"evn\" is not known"),
        ("\"A game\"", "“A game”", "Line 22: "),
        ("game = \"4/9\"\n", "", "Line 38: This stop needs a game"),
        (
            "game = \"4/9\"",
            "game = \"4/9\"\ntext = \"Hi\"",
            "Line 38: A stop has either text or a game",
        ),
        (
            "game = \"4/9\"",
            &format!("notes = \"{}\"", "?".repeat(1001)),
            "Line 40: A stop's text and its notes",
        ),
        ("Sums", &"long ".repeat(50), "Line 32: A title or caption is limited to 200"),
    ] {
        let error = read(FORMAT_1.replace(right, wrong)).unwrap_err();
        assert!(error.starts_with(told), "{error}");
    }
    assert!(read("version = 1\nstop = []").unwrap_err().contains("at least one stop"));
    assert!(read("#".repeat(2 << 20)).unwrap_err().contains("limited to 1,024 KiB"));
    assert!(Lesson::find(Path::new("tests")).is_err());
}

#[test]
fn teaching_never_costs_the_users_own_game_or_settings() {
    let home = tempdir().unwrap();
    let mut app = open(&home, None);
    app.act(GameAction::LoadCode("9/30:1,2".into()));
    app.act(GameAction::LoadCode("12/50:3,4".into()));
    app.act(PrefsAction::SetTheme(Theme::Dark));
    let own = (app.workspace.screen(), app.session().prefs.clone());
    drop(app);

    // Closed in the middle of a lesson, and then ended properly.
    for ends in [false, true] {
        let mut app = open(&home, find(Path::new("memoization")).ok());
        app.act(PlayAction::Pick(3));
        app.act(LessonAction::Open("playground".into()));
        page_down(&mut app);
        if ends {
            app.act(LessonAction::End);
        } else {
            drop(app);
            app = open(&home, None);
        }
        // The game that was played in the lesson has joined the earlier ones.
        let mut screen = app.workspace.screen();
        assert_eq!(screen.0.shelf.remove(0).code.played().first(), Some(&3));
        assert_eq!((screen, app.session().prefs.clone()), own);
    }
}

#[test]
fn what_is_made_or_preferred_during_a_lesson_outlasts_closing_the_window() {
    let home = tempdir().unwrap();
    let mut app = open(&home, find(Path::new("memoization")).ok());
    app.apply(ExploreAction::TypePattern(UserPattern::new("odd(max)", "first")));
    app.apply(ExploreAction::SavePattern("Odd".to_owned()));
    app.apply(ExploreAction::TypePattern(UserPattern::new("even(max", "")));
    app.apply(PrefsAction::SetTheme(Theme::Dark));
    app.apply(PrefsAction::SetFolder("exports".to_owned()));
    app.apply(LessonAction::Edit(Edit::AddScreen));
    page_down(&mut app);
    drop(app);

    let app = open(&home, None);
    assert_eq!(app.session().prefs.patterns["Odd"], UserPattern::new("odd(max)", "first"));
    assert_eq!(app.session().prefs.unsaved_patterns, [UserPattern::new("even(max", "")]);
    assert_eq!(
        (app.session().prefs.theme, app.session().prefs.folder.as_deref()),
        (Theme::Dark, Some("exports"))
    );
    assert_eq!((app.lessons.own.stops.len(), app.code().as_str()), (1, "15/100"));
}

#[test]
fn the_teacher_can_wander_off_and_come_back() {
    let mut app = teaching(read(FORMAT_1).unwrap());
    let mut reveals = vec![app.session().reveal];
    while app.workspace.view() == ViewId::Explore {
        page_down(&mut app);
        reveals.push(app.session().reveal);
    }
    assert_eq!(
        reveals,
        [Reveal::Verdict, Reveal::Moves, Reveal::Strip, Reveal::Map, Reveal::Everything]
    );
    assert_eq!(app.session().game().line().to_string(), "4/8/misere:3");
    assert!(!app.lessons.teaching.as_ref().unwrap().has_wandered);
    app.act(PlayAction::Pick(4));
    assert!(app.lessons.teaching.as_ref().unwrap().has_wandered);
    page_down(&mut app);
    assert_eq!(
        (app.code().as_str(), app.lessons.teaching.as_ref().unwrap().has_wandered),
        ("4/8/misere:3,1", false)
    );
    for _ in 0..2 {
        app.act(LessonAction::Show(app.lessons.teaching.as_ref().unwrap().previous_stage.unwrap()));
    }
    assert_eq!((app.code().as_str(), app.session().reveal), ("10/40:3", Reveal::Map));
}

#[test]
fn a_search_stop_is_not_cut_short_by_the_search_before_it() {
    let stop = "[[stop]]\ngame = \"4/8\"\nview = \"search\"\n";
    let mut app = teaching(
        read(format!("version = 1\n{stop}{stop}style = \"count-down\"\nfrom = 60")).unwrap(),
    );
    assert_eq!(app.workspace.views.search.trace().unwrap().last_step(), 55);
    page_down(&mut app);
    assert_eq!(app.workspace.views.search.step, 60);
}

#[test]
fn a_screen_that_is_added_comes_back_the_same_from_its_file() {
    let mut app = teaching(read(FORMAT_1).unwrap());
    let look = |app: &Driver| {
        (
            app.workspace.screen(),
            app.workspace.views.search.step,
            app.workspace.views.strategy.coloured,
        )
    };
    let mut seen = Vec::new();
    for stop in 0..4 {
        app.act(LessonAction::Show(Bookmark { stop, stage: 1 }));
        app.act(LessonAction::Edit(Edit::AddScreen));
        seen.push(look(&app));
    }
    app.act(LessonAction::End);
    app.act(LessonAction::Teach(read(app.lessons.own.to_file().unwrap()).unwrap()));
    for (stop, seen) in seen.into_iter().enumerate() {
        app.act(LessonAction::Show(Bookmark { stop, stage: 0 }));
        // A game and the safe sums step up to where they were.
        while look(&app) != seen
            && app
                .lessons
                .teaching
                .as_ref()
                .unwrap()
                .next_stage
                .is_some_and(|next| next.stop == stop)
        {
            page_down(&mut app);
        }
        assert_eq!(look(&app), seen);
    }
}

#[test]
fn a_lesson_cannot_grow_past_what_can_be_opened() {
    let mut app = teaching(largest_lesson());
    app.apply(LessonAction::Edit(Edit::AddLesson));
    assert!(app.lessons.own.stops.len() > 12_000);
    for _ in 0..5 {
        app.apply(LessonAction::Edit(Edit::AddScreen));
    }
    assert_eq!(app.session().notice, Some(Notice::LessonFull));
    let full = app.lessons.own.clone();
    assert_eq!(read(full.to_file().unwrap()).unwrap(), full);
    app.apply(LessonAction::Edit(Edit::AddLesson));
    assert_eq!(app.lessons.own, full);

    // What is typed is kept, and then it is the file that is refused.
    app.apply(LessonAction::Edit(Edit::SetCaption(0, "!".repeat(200))));
    assert_eq!((app.lessons.own.stops[0].caption.len(), app.lessons.own.to_file()), (200, None));
}

#[test]
fn a_handout_starts_from_the_rows_that_are_computed() {
    let mut app = Driver::open("4/8", ViewId::Explore);
    let launch = app.launch_for(&read(FORMAT_2).unwrap());
    assert!(launch.solved.contains(&app.cell("24/150").unwrap()));
}

#[test]
fn an_opening_is_read_as_that_move_played() {
    for (keys, codes) in [
        ("game = '4/8'\nopening = 1", &["4/8:1"][..]),
        ("game = '4/8:2'\nopening = 1", &["4/8:1"]),
        ("game = '4/8:2'\nopening = 1\nview = 'strategy'", &["4/8:2,1"]),
        ("game = '4/8:2'\nopening = 1\nview = 'play'", &["4/8:2,1"]),
        ("game = '4/8:2'\nopening = 1\nview = 'play'\nto = 1", &["4/8", "4/8:2", "4/8:2,1"]),
        ("game = '4/8:2'\nopening = 2\nview = 'strategy'", &["4/8:2"]),
        ("game = '4/8'\nopening = 9", &["4/8"]),
    ] {
        let lesson = read(format!("version = 2\n[[stop]]\ncaption = 'C'\n{keys}")).unwrap();
        assert!(!lesson.to_file().unwrap().contains("opening"), "{keys}");
        let mut app = teaching(lesson);
        let mut seen = vec![app.code()];
        while app.lessons.teaching.as_ref().unwrap().next_stage.is_some() {
            page_down(&mut app);
            seen.push(app.code());
        }
        assert_eq!(seen, codes, "{keys}");
    }
}

#[test]
fn a_lesson_of_format_3_opens_whole_and_is_written_the_same() {
    let text = include_str!("../data/formats/lesson.v3.toml");
    let lesson = read(text).unwrap();
    let ticks: Vec<_> = lesson.stops.iter().map(|stop| stop.worksheet).collect();
    assert_eq!(ticks, [Some(false), Some(true), Some(true)]);
    assert_eq!(lesson.to_file().unwrap(), text);
}
