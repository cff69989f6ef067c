//! The page of a game: what has just been taken and, with hints or after the end, who wins and why.

use egui::{PointerButton, Rect, Ui};

use super::{
    BACK_TO_GAME, GO_ON, Hints, Play, Seat, TAKE_BACK,
    game::Flow,
    page::{self, Message, Page},
    review, setup,
};
use crate::{
    document::ViewId,
    game::Position,
    session::{Moves, Session, Slip, Verdict},
    text::{self, t, wording},
    views::common::{
        board::{RESTART, add_outcomes, add_slips, result_headline, revealed_after_end},
        command::PAUSE,
        context::UiContext,
        request::Request,
    },
    widgets::{self, BoardFace, BoardInput, Headline, TileAccess, Tone},
};

impl Play {
    pub(super) fn show_page(&mut self, ui: &mut Ui, mut page: Rect, cx: &mut UiContext<'_>) {
        if let Some(code) = widgets::take_paste(ui.ctx()) {
            cx.change(move |session| session.open_code(&code));
        }
        let position = cx.session.game().position();
        let mut remarks = String::new();
        if !position.is_over() && self.verdict(cx.session).is_some() {
            remarks = t!("sentence", clause = wording::last_move(&position, self.scene.you()));
        }
        let (message, slip) = match cx.revealed.moves {
            Some(moves) if self.line.is_over() && position.rules().foregone().is_none() => {
                review::of(moves, &self.line, self.scene.you())
            }
            _ => (self.message(cx.session), None),
        };
        let contents = Page {
            face: self.face(cx.session),
            heading_buttons: &|ui, cx| self.heading_buttons(ui, cx),
            remarks,
            card: None,
            message,
            message_buttons: &|ui, cx| self.buttons(ui, cx, slip),
            has_few_controls: false,
        };
        for input in contents.show(ui, &mut page, cx) {
            if !is_second_click(ui, &input, &position) {
                self.take_input(input, cx);
            }
        }
        if !cx.session.is_quiet() {
            setup::show(ui, page, self, cx);
        }
    }

    /// Whether the page may tell who was winning all along the line. That would spoil a game, unless
    /// it is over, or has hints for every person, or a teacher has revealed the moves.
    pub(super) fn shows_analysis(&self, session: &Session) -> bool {
        let has_hints = self.scene.hints == Hints::Both
            || self.scene.you().is_some_and(|you| self.scene.hints_for(you));
        let revealed = session.revealed();
        self.line.is_over() || has_hints || (revealed.moves.is_some() && !revealed.everything)
    }

    fn face(&self, session: &Session) -> BoardFace {
        let mut face = BoardFace::new(session.game().position(), self.headline(session));
        face.ahead = self.later_moves(session).to_vec();
        face.you = self.scene.you();
        if face.turn == TileAccess::Open && !self.accepts_picks(session) {
            face.turn = TileAccess::Held;
        }
        if let Some(moves) = self.hints(session) {
            add_outcomes(&mut face, moves, hinted_move(moves));
        }
        if let Some(moves) = session.revealed().moves
            && self.shows_analysis(session)
        {
            add_slips(&mut face, moves);
        }
        face
    }

    fn heading_buttons(&self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        cx.button(ui, TAKE_BACK);
        if self.flow != Flow::Asking {
            cx.button(ui, RESTART);
        }
    }

    fn headline(&self, session: &Session) -> Headline {
        let position = session.game().position();
        let you = self.scene.you();
        if let Some(headline) = revealed_after_end(session).or(result_headline(&position, you)) {
            return headline;
        }
        match self.verdict(session) {
            Some(verdict) => {
                Headline { text: self.tell(verdict, &position), tone: Tone::Of(verdict.winner) }
            }
            None => {
                // The moves of a position that was studied are nobody's yet.
                let you = if self.flow == Flow::Asking { None } else { you };
                Headline { text: wording::last_move(&position, you), tone: Tone::Plain }
            }
        }
    }

    fn tell(&self, Verdict { winner, length }: Verdict, position: &Position) -> String {
        let played = position.board().moves();
        if let Some(you) = self.scene.you()
            && let Some(player) = winner.player()
            && !position.is_over()
        {
            let yours = player == you;
            return match length {
                Some(length) => t!("verdict-you-in", yours, moves = length - played),
                None => t!("verdict-you", yours),
            };
        }
        wording::verdict(winner, length, played)
    }

    fn verdict(&self, session: &Session) -> Option<Verdict> {
        // It is no secret if a teacher has revealed it, or nothing can change it.
        let is_told = self.hints(session).is_some()
            || !session.revealed().everything
            || session.rules().foregone().is_some();
        if is_told { session.verdict() } else { None }
    }

    /// Whether the player to move gets hints, once the moves are revealed. A teacher who reveals them
    /// means just that, but a lesson's stop says so itself.
    pub(super) fn would_hint(&self, session: &Session) -> bool {
        let is_demonstration = !session.revealed().everything && session.lesson.is_none();
        is_demonstration || self.scene.hints_for(session.board().mover())
    }

    /// The moves' values, if the player to move is given hints.
    fn hints<'a>(&self, session: &'a Session) -> Option<Moves<'a>> {
        if self.would_hint(session) { session.revealed().moves } else { None }
    }

    fn message(&self, session: &Session) -> Message {
        if self.flow == Flow::Asking {
            return Message::new(t!("arrival"), t!("arrival-why"));
        }
        let text = if revealed_after_end(session).is_some() {
            // The headline has given way to the verdict.
            t!("sentence", clause = wording::result(&session.game().position(), self.scene.you()))
        } else if session.board().is_over() {
            t!("game-over")
        } else if self.is_held(session) {
            t!("computer-paused")
        } else if let Some(advice) = self.hints(session).and_then(advice_in_words) {
            advice
        } else {
            page::how_to_play(session)
        };
        Message::new(self.players(), text)
    }

    fn players(&self) -> String {
        if let Some(player) = self.scene.you() {
            t!("players-you", player, perfect = self.scene.seat(player.other()) == Seat::Perfect)
        } else if self.scene.has_person() {
            t!("players-people")
        } else {
            t!("players-computers")
        }
    }

    /// A computer that is paused on a person's turn goes on by itself after their move.
    fn is_held(&self, session: &Session) -> bool {
        self.flow == Flow::Paused && self.is_computers_turn(session)
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut UiContext<'_>, slip: Option<Slip>) {
        if let Some(slip) = slip {
            self.slip_buttons(ui, cx, slip);
        }
        if self.flow == Flow::Asking {
            cx.toggle(ui, GO_ON, &t!("play-from-here"), true);
            cx.button(ui, RESTART);
        } else if self.is_held(cx.session) {
            cx.toggle(ui, PAUSE, &t!("computer-go-on"), true);
        } else if self.is_computers_turn(cx.session) && !self.scene.has_person() {
            cx.button(ui, PAUSE);
        }
        // The heading has no buttons then.
        if cx.session.is_quiet() && cx.session.board().is_over() {
            cx.button(ui, RESTART);
        }
        if cx.applies(BACK_TO_GAME) {
            cx.button(ui, BACK_TO_GAME);
        }
    }

    fn slip_buttons(&self, ui: &mut Ui, cx: &mut UiContext<'_>, slip: Slip) {
        let before = slip.before.moves() as usize;
        if ui.button(t!("try-again")).on_hover_text(t!("review-again-hint")).clicked() {
            cx.request(Request::Practise(Some(self.line.rewound(before))));
        }
        if ui.button(t!("review-why")).clicked() {
            // A slip that ended the game leaves nothing to prove, so the board before it is shown.
            let has_ended_game = slip.before.after(slip.pick).is_over();
            let moves = if has_ended_game { before } else { before + 1 };
            cx.change(move |session| session.go_to_move(moves));
            cx.request(Request::Open(ViewId::Strategy));
        }
    }
}

/// The adviser's move if the player to move wins, and else the one that holds out longest.
fn hinted_move(moves: Moves<'_>) -> Option<u8> {
    let position = moves.session().game().position();
    let best = moves.evaluation(position.board())?.best()?;
    if best.winner == position.mover() { moves.advice(&position)?.pick() } else { Some(best.pick) }
}

fn advice_in_words(moves: Moves<'_>) -> Option<String> {
    let position = moves.session().game().position();
    if moves.winning_picks(position.board())?.is_empty() {
        return None;
    }
    let theirs = position.played().last().copied().unwrap_or_default();
    let advice = moves.advice(&position)?;
    let mut all = vec![text::card::advice(position.board(), theirs, &advice)?];
    if advice.card().is_some() {
        all.push(t!("advice-see-card"));
    }
    Some(wording::sentences(all))
}

/// With reuse a tile stays free, so a double click would play it for both sides.
fn is_second_click(ui: &Ui, input: &BoardInput, position: &Position) -> bool {
    let BoardInput::Pick(number) = input else { return false };
    let is_repeated = ui.input(|input| {
        input.pointer.button_double_clicked(PointerButton::Primary)
            || input.pointer.button_triple_clicked(PointerButton::Primary)
    });
    is_repeated && position.played().last() == Some(number)
}
