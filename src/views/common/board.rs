//! Puts a view on the one board, with the keys and the buttons that are the same in all.

use egui::{Key, Label, Rect, RichText, Ui};

use super::{
    command::{Command, Request, bare, send, send_if},
    context::{Part, ViewContext},
    status::status,
};
use crate::{
    game::{Player, Position},
    session::{Game, GameAction, Moves, Session},
    text::{t, wording},
    widgets::{
        self, BoardFace, BoardInput, BoardMemory, BoardPlaces, HEADLINE_HEIGHT, Headline, Line,
        Lines, Tone, row,
    },
    work::Lane,
};

pub trait OnBoard: Part {
    fn face(&self, session: &Session) -> BoardFace;

    /// What an input stands for just now. Most views leave that to [`game_request`].
    fn request(&self, session: &Session, input: BoardInput) -> Option<Request<Self::Action>>;

    fn board_memory(memory: &mut Self::Memory) -> &mut BoardMemory;

    /// What stands at the right of the headline.
    fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Self>);

    /// The small print, after whose move it is.
    fn remarks(ui: &mut Ui, cx: &mut ViewContext<'_, Self>);

    /// How many moves are on the board.
    fn played(&self, session: &Session) -> usize {
        session.game().cursor()
    }
}

impl<V: OnBoard> Command<V> {
    pub const ON_BOARD: [Self; 5] =
        [Self::MOVE_BACK, Self::MOVE_ON, Self::TO_START, Self::TO_END, Self::RESTART];

    pub const MOVE_BACK: Self =
        Self::new("move-back", &[bare(Key::ArrowLeft)], |view: &V, session| {
            view.request(session, BoardInput::GoBackTo(view.played(session).checked_sub(1)?))
        })
        .repeating();

    pub const MOVE_ON: Self =
        Self::new("move-on", &[bare(Key::ArrowRight)], |view: &V, session| {
            view.request(session, BoardInput::Forward)
        })
        .repeating();

    const TO_START: Self = Self::first(|view, session| {
        if view.played(session) == 0 {
            return None;
        }
        view.request(session, BoardInput::GoBackTo(0))
    });

    const TO_END: Self = Self::last(|view, session| view.request(session, BoardInput::Last));

    pub const RESTART: Self = Self::new("restart", &[bare(Key::N)], |view: &V, session| {
        view.request(session, BoardInput::Restart)
    });
}

/// Takes its room off the top of the page.
pub fn show_board<V: OnBoard>(ui: &mut Ui, page: &mut Rect, cx: &mut ViewContext<'_, V>) {
    let face = cx.view.face(cx.session);
    show_face(ui, page, cx, &face);
}

pub fn show_face<V: OnBoard>(
    ui: &mut Ui,
    page: &mut Rect,
    cx: &mut ViewContext<'_, V>,
    face: &BoardFace,
) -> BoardPlaces {
    let places = BoardPlaces::cut_from(ui, page, face.height_below);
    heading(ui, places.heading, cx, face);
    let on_bar = face.show_bar(ui, places.bar);
    let on_tiles = face.show_tiles(ui, places.tiles, V::board_memory(cx.memory));
    let lines = places.lines.with_max_x(left_of_steps(ui, places.lines, cx));
    let on_lines = face.show_lines(ui, lines, V::board_memory(cx.memory));
    for input in [on_bar, on_tiles, on_lines].into_iter().flatten() {
        cx.ask(cx.view.request(cx.session, input));
    }
    places
}

/// The board folded away, for a picture that needs the page.
pub fn show_heading<V: OnBoard>(ui: &mut Ui, page: &mut Rect, cx: &mut ViewContext<'_, V>) {
    let rect = BoardPlaces::cut_heading_from(ui, page);
    heading(ui, rect, cx, &cx.view.face(cx.session));
}

fn heading<V: OnBoard>(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, V>, face: &BoardFace) {
    V::board_memory(cx.memory).typed.drop_unless_on(face.position.board());
    let buttons_left = row(ui, rect.with_max_y(rect.top() + HEADLINE_HEIGHT), |ui| {
        widgets::at_right(ui, "buttons", |ui| {
            let left = ui.cursor().left();
            V::buttons(ui, cx);
            left
        })
    });
    let below = face.show_headline(ui, rect.with_max_x(buttons_left - 10.0));
    row(ui, below.with_max_x(rect.right()), |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        face.show_standing(ui);
        let typed = &V::board_memory(cx.memory).typed;
        if typed.is_waiting() {
            typed.prompt(ui);
        } else {
            V::remarks(ui, cx);
        }
    });
}

/// Ends the row of lines with its buttons, and returns where they begin.
fn left_of_steps<V: OnBoard>(ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_, V>) -> f32 {
    row(ui, rect, |ui| {
        widgets::at_right(ui, "steps", |ui| {
            let left = ui.cursor().left();
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 8.0;
            cx.buttons(
                ui,
                &[Command::TO_START, Command::MOVE_BACK, Command::MOVE_ON, Command::TO_END],
            );
            left - 10.0
        })
    })
}

// The rest is for the views that show the session's game.

/// The game with its lines, and no answers.
pub fn game_face(game: &Game, headline: Headline) -> BoardFace {
    let mut lines = Lines { all: Vec::new(), current: game.line().clone() };
    for moves in game.lines() {
        lines.all.push(Line { known: game.known_moves_of(&moves), moves, slips: Vec::new() });
    }
    BoardFace {
        lines,
        ahead: later_moves(game).to_vec(),
        ..BoardFace::new(game.position(), headline)
    }
}

/// Those of the line that can be redone.
pub fn later_moves(game: &Game) -> &[u8] {
    &game.line().played()[game.cursor()..]
}

/// Says on each free tile who wins after it. `best` is the one to stand out.
pub fn add_outcomes(face: &mut BoardFace, moves: Moves<'_>, best: Option<u8>) {
    for tile in &mut face.tiles {
        if tile.taken_by.is_none() {
            tile.outcome = moves.outcome(face.position.board(), tile.number);
            tile.highlighted = best == Some(tile.number);
        }
    }
}

/// Marks the moves that threw a win away.
pub fn add_slips(face: &mut BoardFace, moves: Moves<'_>) {
    for line in &mut face.lines.all {
        for slip in moves.slips(&line.moves, moves.session().game().moves_nearby()) {
            line.slips.push(slip.before.moves as usize);
        }
    }
}

/// The result of a game that has ended, or what stands in for a verdict that is hidden or not known.
pub fn headline_without_verdict(session: &Session, question: String) -> Headline {
    let position = session.game().position();
    if let Some(headline) = result_headline(&position, None) {
        headline
    } else if session.revealed().verdicts.is_none() {
        Headline { text: question, tone: Tone::Plain }
    } else if session.awaits_consent(position.board()) {
        Headline { text: t!("large-game"), tone: Tone::Plain }
    } else {
        Headline { text: t!("no-verdict"), tone: Tone::Waiting }
    }
}

/// `None` unless the game has ended, which hides nothing.
pub fn result_headline(position: &Position, you: Option<Player>) -> Option<Headline> {
    if !wording::has_ended(position) {
        return None;
    }
    Some(Headline {
        text: wording::result(position, you),
        tone: Tone::Of(position.board().foregone()?),
    })
}

/// `ahead` are the moves that stepping forward plays.
pub fn game_request<A>(session: &Session, input: BoardInput, ahead: &[u8]) -> Option<Request<A>> {
    let game = session.game();
    let played = game.cursor();
    let follow_ahead = |moves| {
        let line = game.position().play(ahead.iter().copied()).ok()?;
        send_if(!ahead.is_empty(), GameAction::Follow { line, moves })
    };
    match input {
        BoardInput::Pick(pick) => send(GameAction::Play(vec![pick])),
        BoardInput::Point(_) => None,
        BoardInput::GoBackTo(moves) => send(GameAction::GoTo(moves)),
        BoardInput::Follow { line, moves } => send(GameAction::Follow { line, moves }),
        BoardInput::RemoveLine(line) => send(GameAction::RemoveLine(line)),
        BoardInput::Forward => follow_ahead(played + 1),
        BoardInput::Last => follow_ahead(played + ahead.len()),
        BoardInput::Restart => send_if(game.moves() > 0, GameAction::Restart),
    }
}

/// Adds to a row the moves of a game that is under way.
pub fn moves_so_far(ui: &mut Ui, session: &Session) {
    let position = session.game().position();
    if !position.played().is_empty() && !position.is_over() {
        widgets::note(ui, t!("after-moves", picks = wording::moves_so_far(&position)));
    }
}

/// Adds to a row the work on this very board, or why the game needs none. Returns whether there
/// was anything to say.
pub fn work_or_reason(ui: &mut Ui, cx: &mut ViewContext<'_, impl Part>) -> bool {
    if cx.revealed.verdicts.is_some()
        && let Some(reason) = wording::foregone(cx.session.rules())
    {
        ui.add(Label::new(RichText::new(reason).size(12.0).weak()).wrap());
        return true;
    }
    cx.session.is_asking_about(cx.session.board()) && status(ui, cx, Lane::Table)
}
