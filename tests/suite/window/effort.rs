//! The window does nothing that nobody has asked for.

use std::{
    cell::OnceCell,
    fs,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use can_i_win::{
    app::{App, State},
    document::ViewId,
    launch::Launch,
    session::Session,
    solver::Budget,
    work::{Folders, Halt, Lane, Status},
};
use egui::{Key, Modifiers, pos2};
use egui_kittest::{Harness, kittest::Queryable};
use strum::VariantArray;
use tempfile::{TempDir, tempdir};

use super::Window;
use crate::driver::{launch, swept};

fn saving_in(home: &TempDir, launch: Launch) -> Window {
    let folders = Folders { config: home.path().into(), cache: home.path().join("cache") };
    let builder = Harness::builder().with_size([1280.0, 800.0]);
    let mut window = Window(
        builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch, Some(folders))),
    );
    window.settle();
    window
}

#[test]
fn a_hover_changes_neither_the_document_nor_the_settings_file() {
    for &view in ViewId::VARIANTS {
        let home = tempdir().unwrap();
        // Closing a window waits for its last write.
        drop(saving_in(&home, launch("6/14:1,2", view)));
        let path = home.path().join("settings.json");
        let file = || (fs::read(&path).unwrap(), fs::metadata(&path).unwrap().modified().unwrap());
        let saved = file();

        let mut window = saving_in(&home, swept());
        let revision = window.state().session().revision();
        for x in (40..1280_u16).step_by(200) {
            for y in (20..800_u16).step_by(110) {
                window.0.hover_at(pos2(x.into(), y.into()));
                window.0.step();
            }
        }
        if view == ViewId::Explore {
            window.0.get_by_label_contains("Pick 3").hover();
            window.settle();
            assert_eq!(window.state().workspace.views.explore.preview.pointed, Some(3));
        }
        assert_eq!(window.state().session().revision(), revision, "{view:?}");
        drop(window);
        assert!(file() == saved, "{view:?}");
    }
}

/// Counts the threads of one window's jobs, from their first news until they end. Other tests have
/// threads in this process too, so the system's count is of no use.
#[derive(Default)]
struct JobThreads(Arc<()>);

impl JobThreads {
    fn note_current(&self) {
        thread_local!(static TOKEN: OnceCell<Arc<()>> = const { OnceCell::new() });
        if thread::current().name() == Some("job") {
            TOKEN.with(|token| {
                token.get_or_init(|| Arc::clone(&self.0));
            });
        }
    }

    fn count(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

/// A window with its jobs' threads and their memory.
fn watched(code: &str, view: ViewId) -> (Window, Arc<JobThreads>, Budget) {
    let budget = Budget::default();
    let threads = Arc::new(JobThreads::default());
    let noted = threads.clone();
    let mut window = Window::open("4/8", ViewId::Explore);
    let launch = Launch { budget: budget.clone(), ..launch(code, view) };
    window.0.state_mut().state = State::new(launch, None, move || noted.note_current());
    (window, threads, budget)
}

/// Draws frames until `done`. The time limit leaves room for a machine that is busy with other tests.
#[track_caller]
fn soon(window: &mut Window, done: impl Fn(&Session) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(10);
    while !done(window.state().session()) {
        assert!(Instant::now() < deadline, "it has not happened in time");
        window.0.step();
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn work_that_is_no_longer_read_frees_its_thread_and_its_memory() {
    let go_back = (Modifiers::NONE, Key::Home);
    let open_check = (Modifiers::COMMAND, Key::Num4);
    for (modifiers, key) in [go_back, open_check] {
        // At max 40 the strip after a move takes most of a minute.
        let (mut window, threads, budget) = watched("40/50:1", ViewId::Explore);
        soon(&mut window, |session| {
            session.is_sweeping() && threads.count() > 0 && budget.held_bytes() > 0
        });

        window.0.key_press_modifiers(modifiers, key);
        window.0.step();
        soon(&mut window, |_| threads.count() == 0 && budget.held_bytes() == 0);
    }
}

/// The table is on its job's stack, so it is freed only as that thread leaves the work.
#[test]
fn stopped_work_frees_its_table_and_stays_stopped() {
    let (mut window, _, budget) = watched("36/540", ViewId::Explore);
    window.0.state_mut().state.change(|session| session.allow(Lane::Table));
    soon(&mut window, |_| budget.held_bytes() > 100 << 20);

    window.0.key_press(Key::Escape);
    window.0.step();
    assert!(!window.state().session().is_solving());
    soon(&mut window, |_| budget.held_bytes() == 0);
    window.settle();
    assert_eq!(window.state().session().status(Lane::Table), Some(Status::Halted(&Halt::Stopped)));
}
