//! Practice on the board, with a game of its own.

use egui::{Direction, Layout, Ui, vec2};

use super::{
    Memory,
    commands::HINT,
    logic::{Attempt, Drill, Hint, Phase, Practice, PracticeAction},
};
use crate::{
    game::{Player, Position, Rules},
    session::Session,
    text::{t, wording},
    views::common::{
        board::{OnBoard, result_headline},
        command::{Command, Request, act, act_if},
        context::ViewContext,
    },
    widgets::{
        BoardFace, BoardInput, BoardMemory, Headline, Lines, Tile, TileAccess, TileNote, Tone, note,
    },
};

impl OnBoard for Practice {
    fn face(&self, session: &Session) -> BoardFace {
        let Some(InPlay { drill, attempt, position }) = self.in_play() else {
            return resting_face(session.rules(), self.resting_title(session));
        };
        let mut face = match self.looks_back_to {
            Some(moves) => earlier_face(position, moves),
            None => present_face(drill, attempt, position),
        };
        face.you = Some(attempt.side);
        face
    }

    /// In play, stepping only looks back, since a move that is taken back would spoil a streak.
    fn request(&self, session: &Session, input: BoardInput) -> Option<Request<PracticeAction>> {
        let InPlay { attempt, .. } = self.in_play()?;
        let played = self.played(session);
        if matches!(attempt.phase, Phase::Replaying { .. }) {
            return replay_request(&input, played);
        }
        let is_looking_back = self.looks_back_to.is_some();
        match input {
            BoardInput::Pick(pick) => act(PracticeAction::Pick(pick)),
            BoardInput::GoBackTo(moves) | BoardInput::Follow { moves, .. } => {
                act(PracticeAction::LookAt(moves))
            }
            BoardInput::Forward => act_if(is_looking_back, PracticeAction::LookAt(played + 1)),
            BoardInput::Last => act_if(is_looking_back, PracticeAction::LookAt(usize::MAX)),
            BoardInput::Restart => act(PracticeAction::Another),
            BoardInput::Point(_) | BoardInput::RemoveLine(_) => None,
        }
    }

    fn played(&self, _: &Session) -> usize {
        let present = self.in_play().map_or(0, |game| game.position.played().len());
        self.looks_back_to.unwrap_or(present)
    }

    fn board_memory(memory: &mut Memory) -> &mut BoardMemory {
        &mut memory.board
    }

    fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        let Some(InPlay { attempt, .. }) = cx.view.in_play() else { return };
        let label = if attempt.hint > Hint::None {
            t!("hint-pick")
        } else if attempt.level.is_some() && attempt.is_clean {
            t!("hint-ends-streak")
        } else {
            HINT.label()
        };
        // The button keeps its width, and so the headline its size.
        let layout = Layout::centered_and_justified(Direction::LeftToRight);
        ui.allocate_ui_with_layout(vec2(168.0, 28.0), layout, |ui| {
            cx.toggle(ui, HINT, &label, false)
        });
        cx.toggle(ui, Command::RESTART, &t!("practice-another"), false);
    }

    fn remarks(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        let Some(InPlay { drill, attempt, position }) = cx.view.in_play() else { return };
        if position.is_over()
            || cx.view.looks_back_to.is_some()
            || cx.memory.game_before_drag.is_none()
        {
            return;
        }
        let mut sentences = Vec::new();
        if !position.played().is_empty() {
            sentences
                .push(t!("sentence", clause = wording::last_move(position, Some(attempt.side))));
        }
        if attempt.accepts_picks()
            && let Some(count) = drill.winning_count
        {
            sentences.push(t!("winning-count", count));
        }
        note(ui, wording::sentences(sentences));
    }
}

/// The refutation of a slip is a line like any other, with `played` moves on the board.
fn replay_request(input: &BoardInput, played: usize) -> Option<Request<PracticeAction>> {
    match *input {
        BoardInput::Pick(pick) => act(PracticeAction::Defend(pick)),
        BoardInput::GoBackTo(moves) | BoardInput::Follow { moves, .. } => {
            act(PracticeAction::ReplayTo(moves))
        }
        BoardInput::Forward => act(PracticeAction::ReplayTo(played + 1)),
        BoardInput::Last => act(PracticeAction::ReplayTo(usize::MAX)),

        BoardInput::Restart => act(PracticeAction::Another),
        BoardInput::Point(_) | BoardInput::RemoveLine(_) => None,
    }
}

/// An attempt in which the user has their seat.
struct InPlay<'a> {
    drill: &'a Drill,
    attempt: &'a Attempt,
    position: &'a Position,
}

impl Practice {
    fn in_play(&self) -> Option<InPlay<'_>> {
        let drill = self.drill.as_ref()?;
        let attempt = drill.attempt.as_ref().filter(|attempt| attempt.phase != Phase::Seating)?;
        Some(InPlay { drill, attempt, position: drill.position.as_ref()? })
    }

    fn resting_title(&self, session: &Session) -> String {
        match &self.drill {
            Some(drill) if drill.trivial.is_some() => t!("practice-nothing"),
            Some(_) if session.awaits_consent(session.start()) => t!("large-game"),
            _ => t!("practice-title"),
        }
    }
}

/// While there is no position to play.
pub fn resting_face(rules: Rules, title: String) -> BoardFace {
    let headline = Headline { text: title, tone: Tone::Plain };
    BoardFace { turn: TileAccess::Closed, ..BoardFace::new(Position::new(rules), headline) }
}

fn earlier_face(present: &Position, moves: usize) -> BoardFace {
    let headline = Headline { text: t!("looking-back"), tone: Tone::Plain };
    BoardFace {
        turn: TileAccess::Closed,
        ahead: present.played()[moves..].to_vec(),
        lines: Lines::of_one(present.clone()),
        ..BoardFace::new(present.rewound(moves), headline)
    }
}

fn present_face(drill: &Drill, attempt: &Attempt, position: &Position) -> BoardFace {
    let mut face = BoardFace::new(position.clone(), headline(drill, attempt, position));
    mark(&mut face.tiles, drill);
    let mut takes_move = attempt.accepts_picks();
    if let Some(replay) = &drill.replay {
        face.ahead = replay.played()[position.played().len()..].to_vec();
        face.lines = Lines::of_one(replay.clone());
        face.lines.all[0].slips.push(attempt.position.played().len());
        takes_move = position.mover() == attempt.side;
    }
    if face.turn == TileAccess::Open && !takes_move {
        face.turn = TileAccess::Held;
    }
    face
}

fn headline(drill: &Drill, attempt: &Attempt, position: &Position) -> Headline {
    let of = |player: Player, text| Headline { text, tone: Tone::Of(player.into()) };
    let you = attempt.side;
    if let Phase::Replaying { slip, .. } = attempt.phase {
        let text =
            if position.is_over() { t!("they-have-won") } else { t!("after-slip", pick = slip) };
        return of(you.other(), text);
    }
    if let Some(result) = result_headline(position, Some(you)) {
        return result;
    }
    match drill.picks_left {
        Some(picks) if position.mover() == you => {
            // Where reaching the total loses, the computer makes the last move.
            let moves = 2 * picks - u32::from(!position.rules().misere());
            of(you, t!("verdict-you-in", yours = true, moves))
        }
        _ => of(you, t!("verdict-you", yours = true)),
    }
}

/// Marks the slip, or the pick that a hint has given away.
fn mark(tiles: &mut [Tile], drill: &Drill) {
    let Some(attempt) = drill.attempt.as_ref() else { return };
    let mut add_note = |pick: u8, note| {
        let tile = &mut tiles[usize::from(pick) - 1];
        tile.note = Some(note);
        tile.highlighted = true;
    };
    if let Phase::Slipped(slip) = attempt.phase {
        add_note(slip, TileNote::Slip);
    } else if attempt.accepts_picks()
        && attempt.hint == Hint::Pick
        && let Some(advice) = drill.advice.as_ref()
    {
        add_note(advice.pick, TileNote::Take);
    }
}
