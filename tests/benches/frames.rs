//! The UI thread's work for a frame: polling, layout and tessellation, without the GPU's part.

mod measure;

use std::{
    thread,
    time::{Duration, Instant},
};

use can_i_win::{
    analysis::{Detail, grid, sweep},
    app::App,
    document::{UserPattern, ViewId},
    game::Position,
    launch::Launch,
    solver::Control,
    views::{
        explore::{Layer, MapPicture, Scene, StripeAxis},
        play::HINT,
        strategy::Page,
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
    window.app.state.change(|session| session.set_rules(code.parse::<Position>().unwrap().rules()));
    while window.app.state.session().is_solving() {
        thread::sleep(Duration::from_millis(1));
        window.app.tick(&window.ctx);
    }
    started.elapsed().as_secs_f64()
}

fn practice(unit: Option<f64>) {
    let mut window = Window::open("15/100", ViewId::Practice);
    window.app.state.act(|_, cx| cx.run(HINT));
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
            window.app.state.change(|session| session.go_to_move(0));
            let started = Instant::now();
            window.app.state.change(|session| session.play(&[pick]));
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
    window.app.state.change(|session| session.play(&[1]));
    window.measure("a strip of max 32 filling", 4.0, unit, |_, _| {});
    for (name, layer) in [
        ("the Strategy layer filling", Layer::Strategy),
        ("the layer of calls filling", Layer::Calls),
    ] {
        let mut window = Window::open("15/100", ViewId::Explore);
        let scene = Scene { layer, enlarged: true, ..Scene::default() };
        window.app.state.act(|views, _| views.explore.scene = scene);
        window.measure(name, 4.0, unit, |_, _| {});
    }
    let mut window = Window::open("2/10000/reuse", ViewId::Explore);
    window.measure("a move a frame in 2/10000/reuse", 4.0, unit, |app, _| {
        app.state.change(|session| session.play(&[1]));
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
            app.state.act(|views, _| views.search.go_to(trace.last_step() * index / (FRAMES - 1)))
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
    window.app.state.change(|session| session.play(&[2, 31]));
    window.app.state.act(|views, _| views.strategy.scene.page = Page::Answers);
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
    window.app.state.act(|views, _| views.explore.scene.layer = Layer::Length);
    window.app.state.act(|views, cx| views.explore.request_rows(25..=32, cx));
    window
        .measure("all 32 rows shown, a sweep running", 4.0, unit, |app, _| assert!(app.is_busy()));

    let pattern = UserPattern::new("max >= 4", "second iff total % (max + 1) == 0");
    window.app.state.act(|views, cx| views.explore.choose_pattern(pattern, cx));
    window.app.state.act(|views, _| views.explore.scene.layer = Layer::Winner);
    window.app.state.act(|views, cx| views.explore.request_rows(25..=40, cx));
    window.measure("40 rows and a formula, a sweep running", 4.0, unit, |app, _| {
        assert!(app.is_busy())
    });
    window.app.state.act(|views, _| views.explore.scene.layer = Layer::Openings);
    window.measure("  on the layer of winning openings", 4.0, unit, |_, _| {});
    window.app.state.act(|views, _| {
        let scene = &mut views.explore.scene;
        scene.layer = Layer::Winner;
        scene.set_picture(MapPicture::Stripes(StripeAxis::Rounds));
        scene.enlarged = true;
    });
    window.measure("  as Stripes, enlarged", 4.0, unit, |_, _| {});
}
