//! Everything that a user can do, for tests to choose from at random.

use std::{
    fmt::{self, Debug},
    rc::Rc,
    sync::Arc,
};

use can_i_win::{
    analysis::practice::Level,
    app::{State, commands::REDO},
    document::{Lesson, Reveal, Stop, UserPattern, ViewId},
    formats::answers::Source,
    game::Rules,
    lessons::{
        Places,
        commands::{ADD_STOP, NOTES},
    },
    session::{By, Session},
    text::listing::CodeLanguage,
    views::common::algorithm::AlgorithmPage,
    views::{
        Views,
        common::{
            board::{MOVE_ON, RESTART},
            command::{Command, PAUSE, RETRY, STOP, UNDO},
            context::UiContext,
            request::Request,
        },
        explore::{Alignment, Explore, Layer, MapPicture, Parity, StripeAxis},
        play::{
            self, BACK_TO_GAME, GO_ON, HINT, Hints, PLAY_ON, SHOW_ME, SWAP_SIDES, Seat, TAKE_BACK,
            TRY_AGAIN,
        },
        search::Picture,
        strategy::Page,
    },
};
use proptest::{array::uniform2, collection::vec, option, prelude::*, sample::select};
use strum::VariantArray;

use crate::at;

// The names of those that tests tell from the others.
pub const TEACH: &str = "teach";
pub const END_LESSON: &str = "end the lesson";

#[derive(Clone)]
pub struct Action {
    pub name: &'static str,
    /// What it is done with, for the report of a failure.
    value: String,
    perform: Rc<dyn Fn(&mut State)>,
}

impl Action {
    /// Does it as one step of Undo, and waits for no work.
    pub fn apply(&self, state: &mut State) {
        state.workspace.session.end_step();
        (self.perform)(state);
    }
}

impl Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.value)
    }
}

type Actions = BoxedStrategy<Action>;

// Each of these makes an action of each of the `values`.

fn on_state<T: Clone + Debug + 'static>(
    name: &'static str,
    values: impl Strategy<Value = T> + 'static,
    perform: impl Fn(&mut State, T) + Copy + 'static,
) -> Actions {
    let action = move |value: T| Action {
        name,
        value: format!("{value:?}"),
        perform: Rc::new(move |state| perform(state, value.clone())),
    };
    values.prop_map(action).boxed()
}

fn on_views<T: Clone + Debug + 'static>(
    name: &'static str,
    values: impl Strategy<Value = T> + 'static,
    act: fn(&mut Views, &mut UiContext<'_>, T),
) -> Actions {
    on_state(name, values, move |state, value| state.act(|views, cx| act(views, cx, value)))
}

fn on_session<T: Clone + Debug + 'static>(
    name: &'static str,
    values: impl Strategy<Value = T> + 'static,
    change: fn(&mut Session, T),
) -> Actions {
    on_state(name, values, move |state, value| state.change(|session| change(session, value)))
}

fn on_lesson<T: Clone + Debug + 'static>(
    name: &'static str,
    values: impl Strategy<Value = T> + 'static,
    edit: fn(&mut Lesson, T),
) -> Actions {
    on_state(name, values, move |state, value| {
        state.change(|session| session.edit_lesson(|lesson| edit(lesson, value)));
    })
}

fn on_stop<T: Clone + Debug + 'static>(
    name: &'static str,
    values: impl Strategy<Value = T> + 'static,
    edit: fn(&mut Stop, T),
) -> Actions {
    on_state(name, (stop(), values), move |state, (index, value)| {
        let edit_stop = |lesson: &mut Lesson| lesson.edit_stop(index, |stop| edit(stop, value));
        state.change(|session| session.edit_lesson(edit_stop));
    })
}

fn request<T: Clone + Debug + 'static>(
    name: &'static str,
    values: impl Strategy<Value = T> + 'static,
    request: fn(T) -> Request,
) -> Actions {
    on_state(name, values, move |state, value| state.request(request(value)))
}

/// One of these commands. It does nothing where it does not apply.
fn run(commands: &'static [Command]) -> Actions {
    let ids: Vec<&str> = commands.iter().map(|command| command.id).collect();
    on_state("run", select(ids), move |state, id| {
        let command = commands.iter().find(|command| command.id == id).unwrap();
        state.act(|_, cx| cx.run(*command));
    })
}

/// The same actions, after opening the view whose commands they are.
fn in_view(view: ViewId, actions: Actions) -> Actions {
    on_state(view.into(), actions, move |state, action| {
        state.request(Request::Open(view));
        action.apply(state);
    })
}

pub fn any_action() -> Actions {
    prop_oneof![
        6 => shared_action(),
        3 => open_view(ViewId::VARIANTS),
        8 => game_action(),
        2 => link(),
        4 => explore_action(),
        6 => play_action(),
        4 => strategy_action(),
        6 => practice_action(),
        3 => search_action(),
        1 => request("mark", "[4-9],[0-9],(true|false|x)", |text| Request::Mark(Source::Text(text))),
        6 => lesson_action(),
        2 => run(&[UNDO, UNDO, REDO]),
    ]
    .boxed()
}

pub fn open_view(views: &'static [ViewId]) -> Actions {
    request("open", select(views), Request::Open)
}

pub fn reveal(stages: &'static [Reveal]) -> Actions {
    on_session("reveal", select(stages), Session::set_reveal)
}

fn small_game() -> impl Strategy<Value = Rules> {
    (1..=9_i64, -1..=50_i64, any::<bool>(), any::<bool>()).prop_map(
        |(max, total, reuse, misere)| {
            let total = if reuse { total / 3 } else { total };
            Rules::new(max, total).unwrap().with_reuse(reuse).unwrap().with_misere(misere)
        },
    )
}

fn place() -> impl Strategy<Value = usize> {
    select(&[0, 1, 3, usize::MAX][..])
}

fn stop() -> impl Strategy<Value = usize> {
    0..3_usize
}

fn shared_action() -> Actions {
    prop_oneof![
        6 => on_session("set the rules", small_game(), Session::set_rules),
        3 => reveal(Reveal::VARIANTS),
        3 => reveal(&[Reveal::Everything]),
        2 => run(&[STOP, RETRY]),
        1 => on_session("set the pace", Just(0), |session, pace| session.prefs.pace_ms = pace),
    ]
    .boxed()
}

fn game_action() -> Actions {
    let position = || "7/2[0-2](:[1-3](,[4-5](,[6-7])?)?)?".prop_map(|code| at(&code));
    let code = "[4-9]/[1-3][0-9](:[1-4],[3-9])?";
    prop_oneof![
        5 => on_session("play", vec(0..=9_u8, 1..3), |session, picks| session.play(&picks)),
        2 => on_session("go to move", place(), Session::go_to_move),
        2 => on_session("take up", (position(), place()), |session, (line, moves)| {
            session.take_up_line(&line, moves);
        }),
        1 => on_session("visit", position(), |session, position| session.visit(&position)),
        1 => on_session("remove", position(), |session, line| session.remove_line(&line)),
        1 => on_session("open the earlier game", 0..6_usize, Session::open_earlier),
        1 => on_session("open the code", code, |session, code| session.open_code(&code)),
        1 => on_session("restart", Just(()), |session, ()| session.open_at_start(session.rules())),
    ]
    .boxed()
}

fn link() -> Actions {
    let position = option::of("7/20(:[1-3](,[4-7])?)?".prop_map(|code| at(&code)));
    prop_oneof![
        request("practise", position, Request::Practise),
        request("show the search", small_game(), Request::ShowSearch),
        request("open a step", select(AlgorithmPage::VARIANTS), Request::OpenAlgorithm),
        request("show twins", small_game(), Request::ShowTwins),
    ]
    .boxed()
}

fn map_action() -> Actions {
    let pictures = &[
        MapPicture::EveryGame,
        MapPicture::Stripes(StripeAxis::Rounds),
        MapPicture::Stripes(StripeAxis::Slack),
        MapPicture::EveryOpening,
    ];
    let choices = (
        select(Layer::VARIANTS),
        select(Alignment::VARIANTS),
        select(Parity::VARIANTS),
        any::<bool>(),
        select(&pictures[..]),
        option::of([0..=42_u8, 0..=42]),
    );
    on_views("set up the map", choices, |views, cx, choices| {
        let (layer, alignment, parity, enlarged, picture, rows) = choices;
        views.explore.choose_axis(alignment, cx);
        let scene = &mut views.explore.scene;
        scene.layer = layer;
        scene.parity = parity;
        scene.enlarged = enlarged;
        scene.rows = rows;
        scene.set_picture(picture);
    })
}

fn pattern_action() -> Actions {
    let pattern = || {
        ("(openings = 1|odd\\(n|length > 2|)", "(first|t / 0 > 1|first\\(n \\+ 1, t\\)|)")
            .prop_map(|(filter, claim)| UserPattern { filter, claim })
    };
    prop_oneof![
        on_views("type", pattern(), |views, cx, typed| views.explore.type_pattern(typed, cx)),
        on_views("choose", pattern(), |views, cx, chosen| views.explore.choose_pattern(chosen, cx)),
        on_views("save as", "(a|b|other)", |views, cx, name| views.explore.save_pattern(name, cx)),
        on_views("delete", "(a|other)", |_, cx, name| Explore::delete_pattern(name, cx)),
        on_views("write a pattern", Just(()), |views, cx, ()| views.explore.write_pattern(cx)),
        on_views("close the pattern", Just(()), |views, cx, ()| views.explore.close_pattern(cx)),
    ]
    .boxed()
}

fn rows_action() -> Actions {
    prop_oneof![
        on_views("ask for rows", Just(20..=25), |views, cx, rows| {
            views.explore.request_rows(rows, cx);
        }),
        on_views("cancel the rows", Just(()), |_, cx, ()| Explore::cancel_rows(cx)),
        on_views("clear the rows", Just(()), |views, cx, ()| views.explore.clear_rows(cx)),
    ]
    .boxed()
}

fn explore_action() -> Actions {
    let axis = "(t / n|slack / \\(n - 3\\)|t %|)";
    prop_oneof![
        1 => on_views("point at", option::of(0..=10_u8), |views, _, tile| {
            views.explore.preview.pointed = tile;
        }),
        2 => map_action(),
        1 => on_views("type the axis", axis, |views, cx, text| views.explore.type_axis(text, cx)),
        5 => pattern_action(),
        2 => rows_action(),
    ]
    .boxed()
}

fn play_action() -> Actions {
    prop_oneof![
        5 => on_views("pick in Play", 0..=10_u8, |views, cx, number| views.play.pick(number, cx)),
        1 => on_views("seat", uniform2(select(Seat::VARIANTS)), |views, _, [first, second]| {
            views.play.scene = play::Scene { first, second, hints: Hints::Both };
        }),
        4 => in_view(ViewId::Play, run(&[MOVE_ON, SWAP_SIDES, PAUSE, TAKE_BACK, GO_ON, BACK_TO_GAME])),
    ]
    .boxed()
}

fn strategy_action() -> Actions {
    prop_oneof![
        on_views("colour", place(), |views, _, count| views.strategy.colour(count)),
        on_views("guess", -1..30_i64, |views, _, sum| views.strategy.sums.guess(sum)),
        on_views("show", select(Page::VARIANTS), |views, _, page| views.strategy.scene.page = page),
    ]
    .boxed()
}

fn practice_action() -> Actions {
    let level = prop_oneof![2 => (1..5_u32).prop_map(Level::Picks), 1 => Just(Level::WholeGame)];
    let actions = prop_oneof![
        5 => on_views("pick", 0..=10_u8, |views, cx, number| views.practice.pick(number, cx)),
        2 => on_views("step to", place(), |_, cx, moves| cx.change(move |session| session.go_to_move(moves))),
        2 => on_views("choose", level, |views, _, level| views.practice.choose_level(level)),
        3 => run(&[GO_ON, HINT, TRY_AGAIN, SHOW_ME, PLAY_ON, RESTART]),
        1 => on_views("clear progress", Just(()), |views, cx, ()| views.practice.clear_progress(cx)),
    ];
    in_view(ViewId::Practice, actions.boxed())
}

fn search_action() -> Actions {
    let options = (any::<[bool; 3]>(), select(Picture::VARIANTS));
    prop_oneof![
        on_views("set up the search", options, |views, _, ([memo, is_cpp, enlarged], picture)| {
            let scene = &mut views.search.scene;
            scene.memo = memo;
            scene.code = if is_cpp { CodeLanguage::Cpp } else { CodeLanguage::Python };
            scene.enlarged = enlarged;
            scene.picture = picture;
        }),
        on_views("go to step", place(), |views, _, step| views.search.go_to(step)),
        in_view(ViewId::Search, run(&[PAUSE])),
    ]
    .boxed()
}

fn edit_action() -> Actions {
    let line = "[a\"'\\\\ ]{0,3}";
    let paragraph = "[aA\"'\n]{0,3}";
    prop_oneof![
        4 => run(&[ADD_STOP]),
        1 => on_lesson("add text", Just(()), |own, ()| own.stops.push(Arc::new(Stop::blank_text()))),
        1 => on_lesson("set the title", line, |own, title| own.title = title),
        1 => on_lesson("swap", (stop(), stop()), |own, (one, other)| own.swap_stops(one, other)),
        1 => on_lesson("delete the stop", stop(), Lesson::delete_stop),
        1 => on_stop("set the caption", line, |stop, caption| stop.caption = caption),
        1 => on_stop("set the notes", paragraph, |stop, notes| stop.notes = notes),
        // The editor has this field only for a text, and the next two only for a game.
        1 => on_stop("set the text", paragraph, |stop, text| {
            if stop.text.is_some() {
                stop.text = Some(text);
            }
        }),
        1 => on_stop("set the places", "[0-2]-[2-4](,[0-9])?", |stop, text| {
            if stop.game.is_some() {
                Places::typed(&text, 0, 9).unwrap().write(stop);
            }
        }),
        1 => on_stop("set the stages", uniform2(select(Reveal::VARIANTS)), |stop, stages| {
            if stop.game.is_some() {
                stop.set_reveals(stages);
            }
        }),
        1 => request("replace the screen", stop(), Request::ReplaceScreen),
        1 => on_session("start a new lesson", Just(()), |session, ()| {
            session.change(By::User, |document| document.lessons.start_from(Lesson::default()));
        }),
    ]
    .boxed()
}

fn lesson_action() -> Actions {
    let lessons = &["playground", "tests/data/formats/lesson.v1.toml", "missing.toml"];
    let stage = (0..9_usize, 0..5_usize);
    prop_oneof![
        4 => edit_action(),
        2 => request(TEACH, select(&lessons[..]), |name| Request::TeachLesson(name.into())),
        1 => request(TEACH, stop(), Request::TeachOwnFrom),
        3 => request("show the stage", stage, |(stop, stage)| Request::ShowStage { stop, stage }),
        2 => request(END_LESSON, Just(()), |()| Request::EndLesson),
        1 => request("visit the stop", stop(), Request::VisitStop),
        1 => run(&[NOTES]),
        1 => request("edit", Just("playground"), |name| Request::EditLesson(name.into())),
    ]
    .boxed()
}
