//! Practice on the board, with a game of its own.

use egui::{Direction, Layout, Ui, vec2};

use super::{Attempt, Drill, HINT, Hint, Phase, Practice};
use crate::{
    game::{Player, Position, Rules},
    session::Session,
    text::{t, wording},
    views::common::{
        board::{RESTART, Ways, result_headline, show_board, show_heading},
        context::UiContext,
    },
    widgets::{
        BoardFace, BoardInput, BoardPlaces, Headline, Tile, TileAccess, TileNote, Tone, note,
    },
};

impl Practice {
    /// Returns what the user has done to it.
    pub(super) fn show_board(
        &self,
        ui: &mut Ui,
        places: &BoardPlaces,
        cx: &mut UiContext<'_>,
        face: &BoardFace,
    ) -> Vec<BoardInput> {
        show_heading(
            ui,
            places.heading,
            cx,
            face,
            |ui, cx| self.buttons(ui, cx),
            |ui, _| self.remarks(ui),
        );
        show_board(ui, places, cx, face)
    }

    pub(super) fn face(&self, session: &Session) -> BoardFace {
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

    pub(super) fn ways(&self) -> Ways {
        let Some(InPlay { attempt, .. }) = self.in_play() else { return Ways::default() };
        let has_more = self.looks_back_to.is_some() || attempt.is_replaying();
        Ways { back: self.moves_on_board() > 0, forward: has_more, to_end: has_more, restart: true }
    }

    /// Does what the user has done to the board. Returns whether that means anything here.
    pub(super) fn take_input(&mut self, input: &BoardInput, cx: &mut UiContext<'_>) -> bool {
        if self.in_play().is_none() {
            return false;
        }
        match *input {
            BoardInput::Pick(number) => self.pick(number, cx),
            BoardInput::GoBackTo(moves) | BoardInput::Follow { moves, .. } => self.step_to(moves),
            BoardInput::Forward => self.step_to(self.moves_on_board() + 1),
            BoardInput::Last => self.step_to(usize::MAX),
            BoardInput::Restart => self.leave_attempt(),
            BoardInput::Point(_) => return false,
        }
        true
    }

    pub(super) fn moves_on_board(&self) -> usize {
        let present = self.in_play().map_or(0, |game| game.position.played().len());
        self.looks_back_to.unwrap_or(present)
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        let Some(InPlay { attempt, .. }) = self.in_play() else { return };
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
        cx.toggle(ui, RESTART, &t!("practice-another"), false);
    }

    fn remarks(&self, ui: &mut Ui) {
        let Some(InPlay { drill, attempt, position }) = self.in_play() else { return };
        if position.is_over() || self.looks_back_to.is_some() || self.game_before_drag.is_none() {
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

/// An attempt in which the user has their seat.
struct InPlay<'a> {
    drill: &'a Drill,
    attempt: &'a Attempt,
    position: &'a Position,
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
        ..BoardFace::new(present.rewound(moves), headline)
    }
}

fn present_face(drill: &Drill, attempt: &Attempt, position: &Position) -> BoardFace {
    let mut face = BoardFace::new(position.clone(), headline(drill, attempt, position));
    mark(&mut face.tiles, drill);
    let mut takes_move = attempt.accepts_picks();
    if let Some(replay) = &drill.replay {
        face.ahead = replay.played()[position.played().len()..].to_vec();
        face.slips.push(attempt.position.played().len());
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
