//! Strategy on the board: who wins whatever the other does, and the move to begin with.

use egui::Ui;

use super::{
    Memory,
    logic::{Proof, Strategy, StrategyAction},
};
use crate::{
    analysis::practice::Trivial,
    session::{Link, Session, Verdict},
    text::{strategy, t},
    views::common::{
        board::{
            OnBoard, add_outcomes, add_slips, game_face, game_request, headline_without_verdict,
            later_moves, moves_so_far, work_or_reason,
        },
        command::Request,
        context::ViewContext,
        parts::reveal_button,
    },
    widgets::{BoardFace, BoardInput, BoardMemory, Headline, Tone},
};

impl OnBoard for Strategy {
    fn face(&self, session: &Session) -> BoardFace {
        let mut face = game_face(session.game(), headline(session));
        face.ahead = self.ahead(session);
        if let Some(moves) = session.shown().moves {
            add_outcomes(&mut face, moves, self.opening(session));
            add_slips(&mut face, moves);
        }
        face
    }

    fn request(&self, session: &Session, input: BoardInput) -> Option<Request<StrategyAction>> {
        game_request(session, input, &self.ahead(session))
    }

    fn board_memory(memory: &mut Memory) -> &mut BoardMemory {
        &mut memory.board
    }

    fn buttons(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        if cx.shown.moves.is_none() {
            reveal_button(ui, cx);
        } else if cx.session.board().foregone().is_none() && cx.session.verdict().is_some() {
            practise_button(ui, cx);
        }
    }

    fn remarks(ui: &mut Ui, cx: &mut ViewContext<'_, Self>) {
        if !work_or_reason(ui, cx) {
            moves_so_far(ui, cx.session);
        }
    }
}

impl Strategy {
    /// The rest of the line or, at its end, the winner's move.
    fn ahead(&self, session: &Session) -> Vec<u8> {
        let later = later_moves(session.game());
        if later.is_empty() { self.opening(session).into_iter().collect() } else { later.to_vec() }
    }

    fn opening(&self, session: &Session) -> Option<u8> {
        Proof::of(self, session.shown().moves?)?.opening
    }
}

fn headline(session: &Session) -> Headline {
    match session.verdict() {
        Some(Verdict { winner, .. }) => {
            Headline { text: strategy::headline(session.board(), winner), tone: Tone::Of(winner) }
        }
        None => headline_without_verdict(session, t!("who-wins-how")),
    }
}

/// From the start of a game it leads to the levels, and from its middle to this very position.
fn practise_button(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>) {
    let position = cx.session.game().position();
    let is_at_start = position.played().is_empty();
    if is_at_start && Trivial::of(position.rules()).is_some() {
        return;
    }
    if ui.button(t!("practise-it")).on_hover_text(t!("practise-it-hint")).clicked() {
        cx.send(Link::Practise(if is_at_start { None } else { Some(position) }));
    }
}
