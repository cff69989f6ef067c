//! What hangs below the board: the card or the rule, and why it works.

use egui::{Label, Rect, RichText, Ui, vec2};

use super::{GuideInForce, Proof, Reason, Round};
use crate::{
    analysis::{
        card::Step,
        strategy::{Argument, Following},
    },
    game::Board,
    session::Session,
    text::{
        argument::{self, Sides},
        card::Detail,
        strategy::{self, Summary},
        t,
        wording::{ranges, sentences},
    },
    views::common::{context::UiContext, status::work_status},
    widgets::{
        self, CardFace, Cut, TileGrid, row,
        theme::{self, Palette, type_size},
    },
};

/// The least that a card and its reason take on a page of ordinary width.
pub const CARD_HEIGHT: f32 = 210.0;
pub const SENTENCE_HEIGHT: f32 = 34.0;

pub fn drawn_card(proof: &Proof) -> Option<&Following> {
    proof.following().filter(|following| following.is_worth_drawing())
}

/// The box is the same for every position, so that nothing jumps from one move to the next.
pub fn reason_height(width: f32, scale: f32) -> f32 {
    if width < 900.0 * scale { 58.0 * scale } else { 46.0 * scale }
}

/// The arcs, the steps and the reason. `trap` is the one that the bar shows.
pub fn show_card(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut UiContext<'_>,
    proof: &Proof,
    tiles: TileGrid,
    trap: Option<Board>,
) {
    let scale = (rect.height() / 250.0).min(rect.width() / 950.0).clamp(1.0, 1.3);
    let Some(following) = drawn_card(proof) else {
        show_sentence(ui, rect, cx, proof, scale);
        return;
    };
    let reason_rect = rect.cut_bottom(reason_height(rect.width(), scale), 6.0 * scale);
    show_reason(ui, reason_rect, cx, proof, scale);

    let mut face = CardFace::at(following, &cx.session.game().position());
    face.example = proof.round.as_ref().map(|round| round.board);
    face.trap = trap;
    // On paper nobody can try a move to see its answer.
    let detail = if cx.is_figure { Detail::Partners } else { Detail::Usual };
    face.show(ui, rect, tiles, detail, scale);
}

/// The strategy in a sentence, and its reason if there is room.
pub fn show_sentence(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut UiContext<'_>,
    proof: &Proof,
    scale: f32,
) {
    let board = cx.session.board();
    let line = rect.cut_top(SENTENCE_HEIGHT * scale, 0.0);
    row(ui, line, |ui| {
        if let Some(summary) = summary(cx.session, proof) {
            let font = theme::bold((type_size::LARGE * scale).floor());
            let label = ui.add(Label::new(RichText::new(summary.sentence).font(font)).truncate());
            if !summary.small_print.is_empty() {
                label.on_hover_text(summary.small_print);
            }
        } else if !cx.session.is_asking_about(board) {
            // The board reports the work on its own table.
            work_status(ui, cx);
        }
    });
    if rect.height() > 0.0 && !proof.awaits_guide() {
        let height = reason_height(rect.width(), scale);
        show_reason(ui, rect.cut_top(height, 0.0), cx, proof, scale);
    }
}

/// `None` until the search for a guide has ended.
pub fn summary(session: &Session, proof: &Proof) -> Option<Summary> {
    let board = session.board();
    match proof.guide_in_force.as_ref()? {
        _ if board.is_over() => Some(Summary::alone(t!("strategy-over"))),
        GuideInForce::Found(following) if following.from == board => {
            Some(strategy::summary(board, &following.guide))
        }
        GuideInForce::Found(following) => Some(strategy::under_way(board, &following.guide)),
        GuideInForce::NotFound(tried) => Some(strategy::no_guide(board, *tried)),
    }
}

fn show_reason(ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, proof: &Proof, scale: f32) {
    ui.painter().rect_filled(rect, 7.0, Palette::of(ui).wash.gamma_multiply(0.45));
    let inside = rect.shrink2(vec2(12.0, 3.0));
    let board = cx.session.board();
    if board.is_over() {
        if !cx.is_figure && row(ui, inside, |ui| ui.button(t!("strategy-from-start")).clicked()) {
            cx.change(|session| session.go_to_move(0));
        }
        return;
    }
    let Some(round) = &proof.round else { return };
    let is_reason = proof.argument.is_some_and(|argument| argument != Argument::Tried);
    let title = if is_reason { t!("why-title") } else { String::new() };
    widgets::fitted_paragraph(ui, inside, &title, &reason(board, proof, round), 14.5 * scale);
}

fn reason(board: Board, proof: &Proof, round: &Round) -> String {
    let mut all = Vec::new();
    if let Some(pick) = proof.opening() {
        if round.board.is_over() {
            return t!("why-reaches", pick, needed = board.needed());
        }
        all.push(t!("why-after", pick, needed = round.board.needed()));
    }
    if let Some(argument) = proof.argument {
        all.push(argument::told(
            round.board,
            argument,
            Sides::by_turn(round.board.mover().other()),
        ));
    } else {
        all.push(t!("why-tried"));
        all.extend(about_rows(round));
    }
    sentences(all)
}

/// What the answers have in common, and where a rule or card takes over.
fn about_rows(round: &Round) -> Vec<String> {
    let mut all = Vec::new();
    if let Some(answer) = round.common_answer() {
        let others = round.picks(|row| row.answer != Some(answer));
        all.push(t!("rows-common", answer, others = ranges(others)));
    }
    let finishes = round.picks(|row| row.reason == Some(Reason::Step(Step::Finish)));
    if !finishes.is_empty() {
        all.push(t!("rows-finish", picks = ranges(finishes)));
    }
    for reason in [Reason::RuleTakesOver, Reason::CardTakesOver] {
        let picks = round.picks(|row| row.reason == Some(reason));
        if !picks.is_empty() {
            all.push(t!(
                "rows-take-over",
                picks = ranges(picks),
                rule = reason == Reason::RuleTakesOver
            ));
        }
    }
    all
}
