use std::{fs, path::Path};

use can_i_win::{
    state::{Action, Command, Launch, Lesson, Reveal, Theme, View},
    work::Folders,
};
use tempfile::tempdir;

use crate::driver::Driver;

const FORMAT_1: &str = include_str!("../data/formats/lesson.v1.toml");

fn read(bytes: impl AsRef<[u8]>) -> Result<Lesson, String> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lesson.toml"), bytes).unwrap();
    Lesson::find(&folder.path().join("lesson.toml")).map_err(|error| error.to_string())
}

fn run(app: &mut Driver, command: Command) -> bool {
    app.action(command).map(|action| app.act(action)).is_some()
}

#[test]
fn a_lesson_of_format_1_opens_whole_however_it_was_saved() {
    let lesson = read(FORMAT_1).unwrap();
    assert_eq!(lesson.to_file().unwrap(), FORMAT_1);
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16, FORMAT_1.replace('\n', "\r").into_bytes()] {
        assert_eq!(read(bytes).as_ref(), Ok(&lesson));
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (right, wrong, told) in [
        ("version = 1", "version = 2", "Line 1: This lesson has version 2"),
        ("\"10/40\"", "\"10/40:3,3\"", "Line 6: The move 3 is repeated"),
        ("\"explore\"", "\"map\"", "Line 7: unknown variant `map`"),
        ("layer =", "layers =", "Line 12: unknown field `layers`"),
        ("even(max)", "evn(max)", "Line 18: At character 1: \"evn\" is not known"),
        ("\"A game\"", "“A game”", "Line 22: "),
        ("game = \"4/9\"\n", "", "Line 38: missing field `game`"),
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
    let open = |lesson| {
        Driver::new(
            Launch { lesson, ..Launch::default() },
            Some(Folders { config: home.path().into(), cache: home.path().into() }),
        )
    };
    let mut app = open(None);
    for action in [
        Action::LoadCode("9/30:1,2".into()),
        Action::LoadCode("12/50:3,4".into()),
        Action::SetTheme(Theme::Dark),
    ] {
        app.act(action);
    }
    let own = (app.games.clone(), app.settings.clone());
    drop(app);

    // Closed in the middle of a lesson, and then ended properly.
    for ends in [false, true] {
        let mut app = open(Lesson::find(Path::new("memoization")).ok());
        app.act(Action::Pick(3));
        app.act(Action::OpenLesson("playground".into()));
        run(&mut app, Command::NextStage);
        if ends {
            app.act(Action::EndLesson);
        } else {
            drop(app);
            app = open(None);
        }
        assert_eq!((&app.games, &app.settings), (&own.0, &own.1));
    }
}

#[test]
fn the_teacher_can_wander_off_and_come_back() {
    let mut app = Driver::open("9/30", View::Explore);
    app.act(Action::Teach(read(FORMAT_1).unwrap().into()));
    let mut reveals = vec![app.settings.reveal];
    while app.settings.view == View::Explore && run(&mut app, Command::NextStage) {
        reveals.push(app.settings.reveal);
    }
    assert_eq!(
        reveals,
        [Reveal::Verdict, Reveal::Moves, Reveal::Strip, Reveal::Map, Reveal::Everything]
    );
    assert_eq!(
        (app.games.current.line().to_string().as_str(), app.has_wandered()),
        ("4/8/misere:3", false)
    );
    app.act(Action::Pick(4));
    assert!(app.has_wandered());
    run(&mut app, Command::NextStage);
    assert_eq!((app.code().as_str(), app.has_wandered()), ("4/8/misere:3,1", false));
    (0..2).for_each(|_| assert!(run(&mut app, Command::LastStage)));
    assert_eq!((app.code().as_str(), app.settings.reveal), ("10/40", Reveal::Map));
}

#[test]
fn a_screen_that_is_added_comes_back_the_same_from_its_file() {
    let mut app = Driver::open("9/30", View::Explore);
    app.act(Action::Teach(read(FORMAT_1).unwrap().into()));
    let look = |app: &Driver| {
        (app.code(), app.settings.clone(), app.replay.step, app.outline.coloured, app.preview())
    };
    let mut seen = Vec::new();
    for stop in 0..4 {
        app.act(Action::ShowStage(stop, 1));
        app.act(Action::AddStop);
        seen.push(look(&app));
    }
    app.act(Action::EndLesson);
    app.act(Action::Teach(read(app.own_lesson.to_file().unwrap()).unwrap().into()));
    for (stop, seen) in seen.into_iter().enumerate() {
        app.act(Action::ShowStage(stop, 0));
        assert_eq!(look(&app), seen);
    }
}
