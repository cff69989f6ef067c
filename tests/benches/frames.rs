//! The UI thread's work for a frame: polling, layout and tessellation, without the GPU's part.

mod measure;

use std::{
    thread,
    time::{Duration, Instant},
};

use can_i_win::{
    analysis::{Detail, grid, sweep},
    app::App,
    game::Position,
    launch::Launch,
    session::{Action, GameAction, UserPattern, ViewId},
    solver::Control,
    views::{
        explore::logic::{ExploreAction, Layer, MapOptions, MapPicture},
        practice::logic::PracticeAction,
        search::logic::SearchAction,
        strategy::logic::{StrategyAction, Tab},
    },
};
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, vec2};
use measure::{median, peak_mib, report};

const FRAMES: usize = 400;

struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    fn open(code: &str, view: ViewId) -> Self {
        let ctx = Context::default();
        let game: Position = code.parse().unwrap();
        let app = App::new(
            &ctx,
            Launch { game: Some(game), view: Some(view), ..Launch::default() },
            None,
        );
        let mut window = Self { ctx, app };
        while window.app.is_busy() {
            window.frame(Vec::new());
            thread::sleep(Duration::from_millis(5));
        }
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1920.0, 1080.0)));
        let started = Instant::now();
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.app.tick(ui.ctx());
                self.app.show(ui);
            });
        output.textures_delta.clear();
        assert!(!self.ctx.tessellate(output.shapes, 1.0).is_empty());
        started.elapsed()
    }

    /// Times frames, each after `prepare`. `unit` is the median of the lightest view.
    fn measure(
        &mut self,
        what: &str,
        limit_ms: f64,
        unit: Option<f64>,
        prepare: impl Fn(&mut App, usize),
    ) -> f64 {
        let frames = (0..FRAMES).map(|index| {
            // A real window waits for the display between frames.
            thread::sleep(Duration::from_millis(8));
            prepare(&mut self.app, index);
            self.frame(Vec::new())
        });
        let mut times: Vec<Duration> = frames.collect();
        times.sort();
        let slow = times[FRAMES * 95 / 100].as_secs_f64() * 1e3;
        let usual = median(times).as_secs_f64() * 1e3;
        let figure = format!(
            "{:.1}× (median {usual:.2} ms, 95% {slow:.2} ms)",
            usual / unit.unwrap_or(usual)
        );
        report(what, &figure, &format!("under {limit_ms} ms"), slow < limit_ms);
        usual
    }
}

/// The time from choosing a game until a view has all its answers.
fn wait_for(code: &str, view: ViewId) -> f64 {
    let mut window = Window::open("4/8", view);
    let started = Instant::now();
    window.app.state.apply(Action::SetRules(code.parse::<Position>().unwrap().rules()));
    while window.app.state.session().is_solving() {
        thread::sleep(Duration::from_millis(1));
        window.app.tick(&window.ctx);
    }
    started.elapsed().as_secs_f64()
}

fn practice(unit: Option<f64>) {
    let mut window = Window::open("15/100", ViewId::Practice);
    window.app.state.apply(PracticeAction::Hint);
    window.measure("Practice with a hint's card", 4.0, unit, |_, _| {});

    for code in ["15/100", "10/40", "20/152", "24/150", "32/198", "32/430", "40/10000/reuse"] {
        let seconds = wait_for(code, ViewId::Practice);
        let ratio = seconds / wait_for(code, ViewId::Strategy);
        let figure = format!("{ratio:.1}× the wait in Strategy ({seconds:.3} s)");
        report(&format!("the levels of {code}"), &figure, "under 3 s", seconds < 3.0);
    }
}

/// The wait from a move until the strip is whole, against a sweep of that row from its start.
fn strip(unit: Option<f64>) {
    for (code, limit_ms) in [("20/152", 50.0), ("24/200", 250.0)] {
        let mut window = Window::open(code, ViewId::Explore);
        let max = window.app.state.session().rules().max();
        let mut waits = Vec::new();
        for pick in 1..=max {
            window.app.state.apply(GameAction::GoTo(0));
            let started = Instant::now();
            window.app.state.apply(GameAction::Play(vec![pick]));
            while window.app.is_busy() {
                thread::sleep(Duration::from_millis(1));
                window.app.tick(&window.ctx);
            }
            waits.push(started.elapsed());
            let strip = window.app.state.session().revealed().strip.unwrap();
            assert!((i64::from(pick) + 1..=300).all(|total| strip.cell_from_here(total).is_some()));
        }
        let row = grid(max.into()..=max.into(), None, false).unwrap();
        let started = Instant::now();
        sweep(&row, Detail::Winner, &Control::default()).unwrap();
        let row_ms = started.elapsed().as_secs_f64() * 1e3;

        let slowest_ms = waits.iter().max().unwrap().as_secs_f64() * 1e3;
        let usual_ms = median(waits).as_secs_f64() * 1e3;
        let figure = format!(
            "{:.1}× its row (median {usual_ms:.0} ms, most {slowest_ms:.0} ms)",
            usual_ms / row_ms
        );
        report(
            &format!("the strip after a move in {code}"),
            &figure,
            &format!("under {limit_ms} ms"),
            slowest_ms < limit_ms,
        );
    }

    let mut window = Window::open("32/100", ViewId::Explore);
    window.app.state.apply(GameAction::Play(vec![1]));
    window.measure("a strip of max 32 filling", 4.0, unit, |_, _| {});
    for (name, layer) in [
        ("the Strategy layer filling", Layer::Strategy),
        ("the layer of calls filling", Layer::Calls),
    ] {
        let mut window = Window::open("15/100", ViewId::Explore);
        let options = MapOptions { layer, enlarged: true, ..MapOptions::default() };
        window.app.state.apply(ExploreAction::SetMap(options));
        window.measure(name, 4.0, unit, |_, _| {});
    }
    let mut window = Window::open("2/10000/reuse", ViewId::Explore);
    window.measure("a move a frame in 2/10000/reuse", 4.0, unit, |app, _| {
        app.state.apply(GameAction::Play(vec![1]));
    });
}

fn main() {
    let unit = Some(Window::open("4/8", ViewId::Check).measure(
        "the empty Check view",
        4.0,
        None,
        |_, _| {},
    ));

    // The traces come first, so that the peak memory is theirs.
    for (code, calls) in [
        ("15/100", 10_016..=10_016),
        ("19/117", 900_000..=1_000_000),
        ("24/10000/reuse", 10_000..=1_000_000),
    ] {
        let mut window = Window::open(code, ViewId::Search);
        let trace = window.app.state.workspace.views.search.trace().unwrap().clone();
        assert!(calls.contains(&trace.calls.len()), "{code} makes {} calls", trace.calls.len());
        let scrub = |app: &mut App, index| {
            app.state.apply(SearchAction::GoTo(trace.last_step() * index / (FRAMES - 1)))
        };
        window.measure(&format!("scrubbing {code}, {} calls", trace.calls.len()), 8.0, unit, scrub);
        let fit = Event::Key {
            key: Key::Num0,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        window.frame(vec![fit]);
        window.measure("  with the whole tree in sight", 8.0, unit, scrub);
    }
    if let Some(peak) = peak_mib(std::process::id()) {
        report(
            "peak memory with those traces",
            &format!("{peak:.0} MiB"),
            "under 300 MiB",
            peak < 300.0,
        );
    }

    let mut window = Window::open("32/430", ViewId::Strategy);
    window.app.state.apply(GameAction::Play(vec![2, 31]));
    window.app.state.apply(StrategyAction::OpenTab(Tab::Answers));
    window.measure("Strategy for 32/430, every answer", 4.0, unit, |_, _| {});

    Window::open("24/150", ViewId::Strategy).measure(
        "Strategy with a card of 24 numbers",
        4.0,
        unit,
        |_, _| {},
    );

    practice(unit);
    strip(unit);

    let mut window = Window::open("15/100", ViewId::Explore);
    window
        .app
        .state
        .apply(ExploreAction::SetMap(MapOptions { layer: Layer::Length, ..MapOptions::default() }));
    window.app.state.apply(ExploreAction::RequestRows(25..=32));
    window
        .measure("all 32 rows shown, a sweep running", 4.0, unit, |app, _| assert!(app.is_busy()));

    let pattern = UserPattern::new("max >= 4", "second iff total % (max + 1) == 0");
    window.app.state.apply(ExploreAction::ChoosePattern(pattern));
    window.app.state.apply(ExploreAction::SetMap(MapOptions::default()));
    window.app.state.apply(ExploreAction::RequestRows(25..=40));
    window.measure("40 rows and a formula, a sweep running", 4.0, unit, |app, _| {
        assert!(app.is_busy())
    });
    window.app.state.apply(ExploreAction::SetMap(MapOptions {
        layer: Layer::Openings,
        ..MapOptions::default()
    }));
    window.measure("  on the layer of winning openings", 4.0, unit, |_, _| {});
    let odd_and_even =
        MapOptions { picture: MapPicture::OddAndEven, enlarged: true, ..MapOptions::default() };
    window.app.state.apply(ExploreAction::SetMap(odd_and_even));
    window.measure("  as Odd and even, enlarged", 4.0, unit, |_, _| {});
}
