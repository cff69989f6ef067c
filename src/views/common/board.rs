//! Puts a view on the one board, with the keys and the buttons that are the same in all.

use egui::{Key, Label, Rect, RichText, Ui};

use super::{
    command::{Command, FIRST, LAST, Shortcut, bare},
    context::UiContext,
    status::status,
};
use crate::{
    document::{Game, Reveal},
    game::{Board, Player, Position},
    session::{Moves, Session},
    text::{t, wording},
    widgets::{
        self, BoardFace, BoardInput, BoardPlaces, HEADLINE_HEIGHT, Headline, Tone, row,
        theme::type_size,
    },
    work::Lane,
};

pub const MOVE_BACK: Command = Command::new("move-back", &[bare(Key::ArrowLeft)]);
pub const MOVE_ON: Command = Command::new("move-on", &[bare(Key::ArrowRight)]);
pub const RESTART: Command = Command::new("restart", &[bare(Key::N)]);

/// The room for the buttons that step along the line.
const STEPS_WIDTH: f32 = 150.0;

/// Which of the board's commands apply.
#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is one button")]
pub struct Ways {
    pub back: bool,
    pub forward: bool,
    pub to_end: bool,
    pub restart: bool,
}

impl Ways {
    /// A view with the board has these first among its commands. Typed digits are then moves.
    pub fn shortcuts(self) -> Vec<Shortcut> {
        vec![
            MOVE_BACK.when(self.back).repeating(),
            MOVE_ON.when(self.forward).repeating(),
            FIRST.when(self.back),
            LAST.when(self.to_end),
            RESTART.when(self.restart),
        ]
    }
}

/// What a command of the board stands for, with this many moves `played`.
pub fn board_input(command: Command, played: usize) -> Option<BoardInput> {
    match command {
        MOVE_BACK => Some(BoardInput::GoBackTo(played.checked_sub(1)?)),
        MOVE_ON => Some(BoardInput::Forward),
        FIRST => Some(BoardInput::GoBackTo(0)),
        LAST => Some(BoardInput::Last),
        RESTART => Some(BoardInput::Restart),
        _ => None,
    }
}

/// Draws the headline, with a view's `buttons` at its right. The `remarks` are its small print, after
/// whose move it is.
pub fn show_heading(
    ui: &mut Ui,
    rect: Rect,
    cx: &mut UiContext<'_>,
    face: &BoardFace,
    buttons: impl FnOnce(&mut Ui, &mut UiContext<'_>),
    remarks: impl FnOnce(&mut Ui, &mut UiContext<'_>),
) {
    cx.board.typed.drop_unless_on(face.position.board());
    let buttons_left = row(ui, rect.with_max_y(rect.top() + HEADLINE_HEIGHT), |ui| {
        widgets::at_right(ui, "buttons", |ui| {
            let left = ui.cursor().left();
            if !cx.session.is_quiet() {
                buttons(ui, cx);
            }
            left
        })
    });
    let below = face.show_headline(ui, rect.with_max_x(buttons_left - 10.0));
    let below = below.with_max_x(rect.right());
    // What a large game would take needs the whole row, and there is nothing to step through yet.
    let is_asking = face.ahead.is_empty() && cx.session.awaits_consent(face.position.board());
    let has_steps = !is_asking && !cx.session.is_quiet();
    let steps_width = if has_steps { STEPS_WIDTH } else { 0.0 };
    row(ui, below.with_max_x(below.right() - steps_width), |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        face.show_standing(ui);
        if cx.board.typed.is_waiting() {
            cx.board.typed.prompt(ui);
        } else {
            remarks(ui, cx);
        }
    });
    if has_steps {
        row(ui, below, |ui| widgets::at_right(ui, "steps", |ui| step_buttons(ui, cx)));
    }
}

/// Draws the bar and the tiles, and returns what the user has done to them.
pub fn show_board(
    ui: &mut Ui,
    places: &BoardPlaces,
    cx: &mut UiContext<'_>,
    face: &BoardFace,
) -> Vec<BoardInput> {
    let mut inputs = Vec::new();
    inputs.extend(face.show_bar(ui, places.bar));
    inputs.extend(face.show_tiles(ui, places.tiles, cx.board));
    inputs
}

fn step_buttons(ui: &mut Ui, cx: &mut UiContext<'_>) {
    let spacing = ui.spacing_mut();
    spacing.item_spacing.x = 3.0;
    spacing.interact_size.y = 24.0;
    spacing.button_padding = egui::vec2(8.0, 2.0);
    cx.buttons(ui, &[FIRST, MOVE_BACK, MOVE_ON, LAST]);
}

// The rest is for the views that show the session's game.

/// The game with no answers.
pub fn game_face(game: &Game, headline: Headline) -> BoardFace {
    BoardFace { ahead: later_moves(game).to_vec(), ..BoardFace::new(game.position(), headline) }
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

/// Marks the moves that threw a win away, as far as the bar shows the game's own line.
pub fn add_slips(face: &mut BoardFace, moves: Moves<'_>) {
    let game = moves.session().game();
    let same_ahead =
        face.ahead.iter().zip(later_moves(game)).take_while(|(one, other)| one == other);
    let end = game.cursor() + same_ahead.count();
    for slip in moves.slips(game.line(), game.moves_nearby()) {
        let index = slip.before.moves() as usize;
        if index < end {
            face.slips.push(index);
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

/// A game that has ended has its result in plain sight. What is left to reveal is how it would have gone.
pub fn revealed_after_end(session: &Session) -> Option<Headline> {
    if !wording::has_ended(&session.game().position()) {
        return None;
    }
    let winner = session.revealed().told_verdicts()?.of(session.start())?.winner;
    let text = match winner.player() {
        Some(player) => t!("verdict-best-play", player),
        None => t!("verdict-nobody"),
    };
    Some(Headline { text, tone: Tone::Of(winner) })
}

/// The verdict, and the moves if there are any to win or lose with.
pub fn board_stages(board: Board) -> Vec<Reveal> {
    if board.foregone().is_some() {
        return vec![Reveal::Verdict];
    }
    vec![Reveal::Verdict, Reveal::Moves]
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
pub fn game_ways(game: &Game, ahead: &[u8]) -> Ways {
    let has_more = !ahead.is_empty();
    Ways { back: game.cursor() > 0, forward: has_more, to_end: has_more, restart: game.moves() > 0 }
}

/// Does to the game what the user has done to the board.
pub fn apply_to_game(cx: &mut UiContext<'_>, input: BoardInput, ahead: &[u8]) {
    match input {
        BoardInput::Pick(number) => cx.play(number),
        BoardInput::Point(_) => {}
        BoardInput::GoBackTo(moves) => cx.change(move |session| session.go_to_move(moves)),
        BoardInput::Follow { line, moves } => {
            cx.change(move |session| session.take_up_line(&line, moves));
        }
        BoardInput::Forward => step_ahead(cx, ahead, 1),
        BoardInput::Last => step_ahead(cx, ahead, ahead.len()),
        BoardInput::Restart => cx.change(|session| session.open_at_start(session.rules())),
    }
}

fn step_ahead(cx: &mut UiContext<'_>, ahead: &[u8], steps: usize) {
    let game = cx.session.game();
    let moves = game.cursor() + steps;
    if !ahead.is_empty()
        && let Ok(line) = game.position().play(ahead.iter().copied())
    {
        cx.change(move |session| session.take_up_line(&line, moves));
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
pub fn work_or_reason(ui: &mut Ui, cx: &mut UiContext<'_>) -> bool {
    if cx.revealed.verdicts.is_some()
        && let Some(reason) = wording::foregone(cx.session.rules())
    {
        ui.add(Label::new(RichText::new(reason).size(type_size::NOTE).weak()).wrap());
        return true;
    }
    cx.session.is_asking_about(cx.session.board()) && status(ui, cx, Lane::Table)
}
