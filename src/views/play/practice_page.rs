//! The page of Practice: the board, what the coach says, and the levels.

use egui::{Direction, Layout, Rect, Ui, vec2};

use super::{
    Attempt, GO_ON, HINT, Hint, PLAY_ON, Phase, Practice, SHOW_ME, hint, levels,
    page::{self, Message, Page},
    setup, words,
};
use crate::{
    analysis::practice::Trivial,
    document::ViewId,
    game::{Position, Rules},
    session::Session,
    text::{practice, t, wording},
    views::common::{
        board::{RESTART, game_face, result_headline},
        context::UiContext,
    },
    widgets::{self, BoardFace, CardFace, Headline, TileAccess, TileNote, Tone},
};

impl Practice {
    pub(super) fn show_page(&mut self, ui: &mut Ui, mut page: Rect, cx: &mut UiContext<'_>) {
        let session = cx.session;
        // A position for every game that a slider passes would only flash.
        let is_sliding = self.is_sliding(ui, session.rules());
        let attempt = if is_sliding { None } else { self.attempt(session) };
        let seated = attempt.filter(|attempt| attempt.phase != Phase::Seating);
        let level = attempt.and_then(|attempt| attempt.level);
        let is_lessons_stop = session.lesson.is_some() && level.is_none();
        let has_levels = attempt.is_some() && !is_lessons_stop && !self.ladder.is_empty();
        let mut contents = Page {
            face: resting_face(session, is_sliding),
            heading_buttons: &|ui, cx| heading_buttons(ui, cx, seated),
            remarks: String::new(),
            card: None,
            message: self.resting_message(session, is_sliding),
            message_buttons: &|ui, cx| self.buttons(ui, cx),
            has_few_controls: is_lessons_stop,
        };
        if let Some(attempt) = seated {
            contents.face = face(attempt, session);
            contents.message = words::about(attempt, &self.ladder, session);
            if attempt.is_on_board(session) {
                contents.remarks = words::remarks(attempt);
                contents.card = card(attempt);
            }
        }
        for input in contents.show(ui, &mut page, cx) {
            self.take_input(input, cx);
        }
        if !session.is_quiet() {
            self.show_controls(ui, page, cx, has_levels);
        }
    }

    /// Whether a slider is being dragged, and has changed the game.
    fn is_sliding(&mut self, ui: &Ui, rules: Rules) -> bool {
        if ui.ctx().dragged_id().is_none() {
            self.game_before_drag = Some(rules);
        } else if self.game_before_drag != Some(rules) {
            self.game_before_drag = None;
        }
        self.game_before_drag.is_none()
    }

    fn resting_message(&self, session: &Session, is_sliding: bool) -> Message {
        let rules = session.rules();
        if is_sliding {
            Message::new(String::new(), t!("ladder-sliding"))
        } else if !self.has_begun(session) {
            Message::new(t!("practice-hidden"), t!("practice-hidden-why"))
        } else if let Some(trivial) = Trivial::of(rules) {
            // The board says why a game is foregone.
            let reason = rules.foregone().is_none().then(|| practice::trivial(trivial));
            let text = wording::sentences(reason.into_iter().chain([t!("practice-other")]));
            Message::new(t!("practice-no-choice"), text)
        } else {
            Message::default()
        }
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut UiContext<'_>) {
        if !self.has_begun(cx.session) {
            cx.toggle(ui, GO_ON, &t!("practice-start"), true);
        } else if cx.applies(SHOW_ME) {
            cx.toggle(ui, GO_ON, &t!("try-again"), true);
            cx.buttons(ui, &[SHOW_ME, PLAY_ON]);
        } else if cx.applies(GO_ON) {
            cx.toggle(ui, GO_ON, &t!("practice-next"), true);
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, has_levels: bool) {
        let note = has_levels.then(|| t!("ladder-note"));
        let rest = page::show_controls(ui, rect, cx, ViewId::Practice, note, |ui, cx| {
            setup::pace(ui, cx);
            ui.add_space(6.0);
            let clear = ui.horizontal(|ui| ui.button(t!("ladder-clear"))).inner;
            if clear.on_hover_text(t!("ladder-clear-hint")).clicked() {
                self.clear_progress(cx);
            }
        });
        let current = self.attempt(cx.session).and_then(|attempt| attempt.level);
        if !has_levels {
            if rest.is_positive() {
                widgets::placeholder(ui, rest, t!("ladder-about"));
            }
        } else if let Some(level) = levels::show(ui, rest, cx.session, &self.ladder, current) {
            self.choose_level(level);
            ui.request_repaint();
        }
    }
}

/// While there is no position to play.
fn resting_face(session: &Session, is_sliding: bool) -> BoardFace {
    let is_large = session.awaits_consent(session.start()) && !is_sliding;
    let text = if is_large { t!("large-game") } else { t!("practice-title") };
    let face = BoardFace::new(Position::new(session.rules()), Headline { text, tone: Tone::Plain });
    BoardFace { turn: TileAccess::Closed, ..face }
}

fn face(attempt: &Attempt, session: &Session) -> BoardFace {
    let mut face = game_face(session.game(), headline(attempt, session));
    face.you = Some(attempt.side);
    if face.turn == TileAccess::Open && !attempt.accepts_picks(session.board()) {
        face.turn = TileAccess::Held;
    }
    if let Some(slip) = attempt.slip() {
        face.slips.push(slip.before.moves() as usize);
    }
    if let Some(advice) = &attempt.notes.advice
        && attempt.hint == Hint::Pick
        && attempt.is_on_board(session)
        && let Some(pick) = advice.pick()
    {
        let tile = &mut face.tiles[usize::from(pick) - 1];
        tile.note = Some(TileNote::Take);
        tile.highlighted = true;
    }
    face
}

fn headline(attempt: &Attempt, session: &Session) -> Headline {
    let position = session.game().position();
    let you = attempt.side;
    if let Some(result) = result_headline(&position, Some(you)) {
        return result;
    }
    if !attempt.is_on_board(session) || attempt.phase == Phase::Judging {
        return Headline { text: wording::last_move(&position, Some(you)), tone: Tone::Plain };
    }
    let yours = attempt.slip().is_none();
    let winner = if yours { you } else { you.other() };
    Headline { text: t!("verdict-you", yours), tone: Tone::Of(winner.into()) }
}

fn heading_buttons(ui: &mut Ui, cx: &mut UiContext<'_>, attempt: Option<&Attempt>) {
    let Some(attempt) = attempt else { return };
    let label = if attempt.hint > Hint::None {
        t!("hint-pick")
    } else if attempt.level.is_some() && attempt.is_clean {
        t!("hint-ends-streak")
    } else {
        HINT.label()
    };
    // The button keeps its width, and so the headline its size.
    let layout = Layout::centered_and_justified(Direction::LeftToRight);
    ui.allocate_ui_with_layout(vec2(168.0, 28.0), layout, |ui| cx.toggle(ui, HINT, &label, false));
    cx.toggle(ui, RESTART, &t!("practice-another"), false);
}

/// That of a hint or, after a win, the game's own. The computer's card would read as advice.
fn card(attempt: &Attempt) -> Option<CardFace> {
    if let Some(advice) = &attempt.notes.advice
        && attempt.hint > Hint::None
    {
        let following = hint::card_of(&attempt.line, advice)?;
        return Some(CardFace::at(&following, &attempt.line));
    }
    Some(CardFace::whole(attempt.games_card()?))
}
