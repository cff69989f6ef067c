//! The Strategy view: why the winner wins from the position on the board.

mod board;
mod card;
mod commands;
mod figures;
mod grid;
pub mod logic;
mod offer;
mod row;
mod rows;
mod summary;
mod sums;
mod tempting;

use std::{cell::RefCell, ops::Range};

use egui::{Rect, Ui};

use self::{
    card::DrawnCard,
    grid::ReplyCell,
    logic::{Proof, Strategy, StrategyAction, Sums, Tab},
};
use super::common::{
    board::show_board,
    command::Command,
    context::{Part, ViewContext},
    figure::Figure,
    page::{Layout, Page},
    parts::rules_panel,
};
use crate::{
    session::{Moves, Session},
    text::t,
    widgets::{self, BoardMemory, Cut, GAP, note, panel, row, title},
};

#[derive(Clone, Default)]
pub struct Memory {
    board: BoardMemory,
    /// The card that the last game had.
    card: CardKind,
    /// The keyboard's place in the grid.
    grid_cursor: ReplyCell,
    /// The rows that were last scrolled into sight.
    rows_to_see: Range<usize>,
    /// Whether the first row is to get the focus.
    wants_focus: bool,
}

impl Part for Strategy {
    type Action = StrategyAction;
    type Memory = Memory;

    fn memory(&self) -> &RefCell<Memory> {
        &self.memory
    }
}

impl Page for Strategy {
    const LAYOUT: Layout = Layout::USUAL;
    const COMMANDS: &[Command<Self>] = commands::ALL;
    const BOARD_COMMANDS: &[Command<Self>] = &Command::ON_BOARD;
    const FIGURES: &[Figure<Self>] = figures::FIGURES;

    fn page(ui: &mut Ui, mut page: Rect, cx: &mut ViewContext<'_, Self>) {
        show_board(ui, &mut page, cx);
        let board = cx.session.board();
        let proof = cx.shown.moves.and_then(|moves| Proof::of(cx.view, moves));
        // The panel stands before its answers come, so that nothing jumps under a slider.
        let expects_proof =
            board.foregone().is_none() && (proof.is_some() || !cx.session.awaits_consent(board));
        if expects_proof && let Some(moves) = cx.shown.moves {
            with_proof(ui, page, cx, moves, proof.as_ref());
        } else if let Some(sums) = Sums::of(cx.view) {
            let mut rect = panel(ui, page);
            row(ui, rect.cut_top(28.0, 6.0), |ui| {
                title(ui, t!("sums"));
                sums::buttons(ui, cx, sums);
            });
            sums::draw(ui, rect, cx, sums);
        } else if !offer::show(ui, page, cx) {
            rules_panel(ui, page, board.rules);
        }
    }

    fn on_paper(&self, session: &Session) -> Option<Figure<Self>> {
        Some(figures::on_paper(self, session))
    }
}

/// On a page with this much room below the board, a card stands above the answers.
const CARD_AND_ANSWERS: f32 = 560.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum CardKind {
    #[default]
    None,
    /// It takes over in one of the rows.
    Later,
    FromHere,
}

fn with_proof(
    ui: &mut Ui,
    page: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    moves: Moves<'_>,
    proof: Option<&Proof<'_>>,
) {
    let mut rect = panel(ui, page);
    let small_print = if page.height() > 280.0 { summary::SMALL_PRINT_HEIGHT } else { 0.0 };
    summary::show(ui, rect.cut_top(summary::SENTENCE_HEIGHT + small_print, 6.0), cx, proof);

    let card = proof.and_then(|proof| DrawnCard::of(proof, cx.session.board()));
    let mut kind = card_kind(ui, cx, card.as_ref());
    if kind != CardKind::None && page.height() >= CARD_AND_ANSWERS && !cx.session.rules().reuse() {
        let above = rect.cut_top(rect.height() * 0.42, GAP);
        if let Some(card) = &card {
            card.show(ui, above);
        }
        kind = CardKind::None;
    }
    let tab = open_tab(cx, kind);
    let left_share = if cx.session.rules().reuse() { 0.46 } else { 0.56 };
    let left_width = (left_share * rect.width()).clamp(340.0, 760.0);
    let tabs_rect = rect.with_max_y(rect.top() + 28.0);
    row(ui, tabs_rect, |ui| tabs(ui, cx, tab, kind));
    let below = rect.with_min_y(tabs_rect.bottom() + 4.0);
    match tab {
        Tab::Card => {
            if let Some(card) = &card {
                card.show(ui, below);
            }
        }
        Tab::Answers => {
            let left = rect.cut_left(left_width, 24.0);
            rows::show(ui, left.with_min_y(below.top()), cx, proof);
            picture(ui, rect, cx, proof);
        }
        Tab::Tempting => tempting::show(ui, below, cx, moves),
    }
}

/// The last game's holds while a card may still come, and while a slider is held, so that the tabs
/// stand still.
fn card_kind(ui: &Ui, cx: &mut ViewContext<'_, Strategy>, card: Option<&DrawnCard>) -> CardKind {
    let is_unsettled = cx.session.is_solving() || ui.input(|input| input.pointer.any_down());
    cx.memory.card = match card {
        Some(card) if card.caption.is_some() => CardKind::Later,
        Some(_) => CardKind::FromHere,
        None if is_unsettled => cx.memory.card,
        None => CardKind::None,
    };
    cx.memory.card
}

/// Until the user chooses, it is the one that says most.
fn open_tab(cx: &ViewContext<'_, Strategy>, kind: CardKind) -> Tab {
    let is_about_picture = cx.session.rules().reuse() || cx.view.options.prefers_grid;
    match cx.view.tab {
        Some(Tab::Card) if kind == CardKind::None => Tab::Answers,
        Some(tab) => tab,
        None if kind == CardKind::FromHere && !is_about_picture => Tab::Card,
        None => Tab::Answers,
    }
}

fn tabs(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>, open: Tab, kind: CardKind) {
    let mut tabs = vec![(Tab::Answers, t!("rows-title")), (Tab::Tempting, t!("tempting"))];
    if kind != CardKind::None {
        tabs.push((Tab::Card, t!("card-tab")));
    }
    ui.spacing_mut().button_padding.x = 8.0;
    if let Some(tab) = widgets::segmented(ui, tabs, open) {
        cx.act(StrategyAction::OpenTab(tab));
    }
}

/// The grid or, in a game that has them, the safe sums.
fn picture(
    ui: &mut Ui,
    mut rect: Rect,
    cx: &mut ViewContext<'_, Strategy>,
    proof: Option<&Proof<'_>>,
) {
    let sums = Sums::of(cx.view);
    if let Some(sums) = sums
        && !cx.view.options.prefers_grid
    {
        row(ui, rect.cut_top(28.0, 6.0), |ui| {
            picture_tabs(ui, cx);
            sums::buttons(ui, cx, sums);
        });
        sums::draw(ui, rect, cx, sums);
        return;
    }
    row(ui, rect.cut_top(28.0, 2.0), |ui| {
        if sums.is_some() {
            picture_tabs(ui, cx);
        } else {
            title(ui, t!("grid"));
        }
        if ui.available_width() > 200.0 {
            note(ui, t!("grid-note"));
        }
    });
    if let Some(proof) = proof {
        grid::show(ui, rect, cx, proof);
    }
}

fn picture_tabs(ui: &mut Ui, cx: &mut ViewContext<'_, Strategy>) {
    let tabs = [(false, t!("sums")), (true, t!("grid-short"))];
    if let Some(shows_grid) = widgets::segmented(ui, tabs, cx.view.options.prefers_grid) {
        cx.act(StrategyAction::ShowGrid(shows_grid));
    }
}
