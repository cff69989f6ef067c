//! How the board and the pages below it share the room.

use egui::{Rect, RichText, Ui};
use strum::VariantArray;

use super::{Page, Round, Strategy, grid, lists, offer, reason, sums, tempting};
use crate::{
    analysis::{Replies, advice::Grounds, strategy::Following},
    game::Board,
    session::Moves,
    text::{self, card::Detail, name, t, wording::sentences},
    views::common::{
        context::UiContext,
        family::{self, NEXT_GAME, PREVIOUS_GAME},
        parts::rules_panel,
        status::work_status,
    },
    widgets::{
        self, BoardPlaces, CardFace, Cut, GAP, TileGrid, note, panel, row,
        theme::{self, type_size},
        title,
    },
    work::ask,
};

/// The least that a card takes on a page of ordinary width.
const CARD_HEIGHT: f32 = 150.0;
/// With less room than this below a card, the tiles alone give its answers.
const LEAST_LIST: f32 = 140.0;
/// What a reason takes above the safe sums, in brief and in full.
const SHORT_REASON: f32 = 44.0;
const WHOLE_REASON: f32 = 130.0;
const TABS_HEIGHT: f32 = 28.0;

/// What hangs from the tiles on the first two pages.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Hanging {
    #[default]
    Nothing,
    Card,
    Reason,
}

pub fn show(ui: &mut Ui, mut rect: Rect, view: &mut Strategy, cx: &mut UiContext<'_>) {
    // The panels stand before their answers come, so that nothing jumps under a slider.
    if let Some(moves) = cx.revealed.moves
        && cx.session.rules().foregone().is_none()
        && (view.round(moves).is_some() || !cx.session.awaits_consent(cx.session.board()))
    {
        with_answers(ui, rect, view, cx, moves);
        return;
    }
    let face = view.face(cx.session);
    view.show_board(ui, &mut rect, cx, &face);
    if view.sums.count() > 0 {
        sums::show(ui, panel(ui, rect), view, cx);
    } else if !offer::show(ui, rect, cx) {
        rules_panel(ui, rect, cx.session);
    }
}

fn with_answers(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Strategy,
    cx: &mut UiContext<'_>,
    moves: Moves<'_>,
) {
    let round = view.round(moves).cloned();
    if let Some(round) = &round {
        view.hanging = match round.advice.grounds {
            Grounds::Card(_) => Hanging::Card,
            Grounds::Reason(_) => Hanging::Reason,
            _ => Hanging::Nothing,
        };
    }
    // The tabs stand at the foot of the page, since a card or a reason must hang right from the tiles.
    let tabs = if cx.session.is_quiet() { None } else { Some(TABS_HEIGHT) };
    let room = rect.height() - BoardPlaces::height_on(rect) - tabs.map_or(0.0, |tabs| GAP + tabs);
    let has_safe_sums = view.sums.count() > 0;
    let mut face = view.face(cx.session);
    face.height_below = match view.hanging {
        _ if !view.scene.page.explains() => 0.0,
        Hanging::Nothing => 0.0,
        Hanging::Reason if has_safe_sums && room < 2.5 * WHOLE_REASON => SHORT_REASON,
        Hanging::Reason if has_safe_sums => (0.28 * room).max(WHOLE_REASON),
        Hanging::Card if room >= CARD_HEIGHT + GAP + LEAST_LIST => (room / 2.0).min(380.0),
        Hanging::Card | Hanging::Reason => room,
    };
    let places = view.show_board(ui, &mut rect, cx, &face);
    let tabs = tabs.map(|height| rect.cut_bottom(height, GAP));
    let below = if rect.height() > 0.0 { Some(panel(ui, rect)) } else { None };

    match (view.scene.page, &round, below) {
        // No rule can lose a game that is over, however it has ended.
        (Page::Tempting, Some(round), Some(below)) if round.position.is_over() => {
            show_end(ui, below, cx, round);
        }
        (Page::Tempting, _, Some(below)) => tempting::show(ui, below, cx, moves),
        (Page::Answers, Some(round), Some(below)) => answers(ui, below, view, cx, round, moves),
        (_, Some(round), _) => {
            let tiles = places.tile_grid(cx.session.rules().max());
            hang(ui, places.below, cx, round, tiles, face.trap);
            if let Some(below) = below {
                explain(ui, below, view, cx, round);
            }
        }
        (_, None, _) => {
            // The board reports the work on its own table.
            if !cx.session.is_asking_about(cx.session.board()) {
                let line = below.unwrap_or(places.below).cut_top(TABS_HEIGHT, 0.0);
                row(ui, line, |ui| work_status(ui, cx));
            }
        }
    }
    let Some(tabs) = tabs else { return };
    row(ui, tabs, |ui| {
        show_tabs(ui, view, round.as_ref());
        if family::place(cx.session).is_ok() {
            widgets::at_right(ui, "family", |ui| {
                family::show_place(ui, cx.session);
                cx.buttons(ui, &[PREVIOUS_GAME, NEXT_GAME]);
            });
        }
    });
}

fn show_tabs(ui: &mut Ui, view: &mut Strategy, round: Option<&Round>) {
    let shows_card = round.is_some_and(|round| round.advice.card().is_some());
    let open = match view.scene.page {
        Page::Card if !shows_card => Page::Proof,
        page => page,
    };
    for &page in Page::VARIANTS {
        let is_offered = page != Page::Card || view.has_card;
        if is_offered
            && widgets::toggle(ui, &name("strategy-tab", page), page == open, true).clicked()
        {
            view.scene.page = page;
            ui.request_repaint();
        }
    }
}

/// Draws a card or a reason below the tiles. `trap` is the one that the bar shows.
pub fn hang(
    ui: &mut Ui,
    rect: Rect,
    cx: &UiContext<'_>,
    round: &Round,
    tiles: TileGrid,
    trap: Option<Board>,
) {
    let advice = &round.advice;
    match &advice.grounds {
        Grounds::Card(following) => show_card(ui, rect, cx, round, following, tiles, trap),
        Grounds::Reason(reason) if rect.height() <= SHORT_REASON => {
            let mut all = Vec::new();
            if let Some(pick) = advice.pick() {
                all.push(t!("why-after", pick, needed = advice.board.needed()));
            }
            all.push(text::reason::in_brief(advice.board, *reason));
            widgets::fitted_paragraph(ui, rect, "", &sentences(all), type_size::LARGE);
        }
        Grounds::Reason(reason) => reason::show(ui, rect, advice, *reason, tiles),
        _ => {}
    }
}

fn show_card(
    ui: &Ui,
    rect: Rect,
    cx: &UiContext<'_>,
    round: &Round,
    following: &Following,
    tiles: TileGrid,
    trap: Option<Board>,
) {
    let mut face = CardFace::at(following, &round.position);
    face.example = Some(round.advice.board);
    face.trap = trap;
    // On paper nobody can try a move to see its answer.
    let detail = if cx.is_figure { Detail::Partners } else { Detail::Usual };
    let scale = (rect.height() / 200.0).min(rect.width() / 950.0).clamp(1.0, 1.3);
    face.show(ui, rect, tiles, detail, scale);
}

/// The panel below the board, on the page of the card or of the proof.
fn explain(ui: &mut Ui, rect: Rect, view: &mut Strategy, cx: &mut UiContext<'_>, round: &Round) {
    let advice = &round.advice;
    match advice.grounds {
        Grounds::GameOver => show_end(ui, rect, cx, round),
        Grounds::Reason(_) => sums::show(ui, rect, view, cx),
        Grounds::Card(_) => lists::steps(ui, rect, cx, advice),
        Grounds::Cases { .. } | Grounds::Unproved(_) => {
            if lists::cases(ui, rect, cx, advice) {
                view.stay_on_proof();
            }
        }
    }
}

/// The winner finishes, or the game is over.
fn show_end(ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, round: &Round) {
    let sentence = match round.advice.pick() {
        Some(pick) => text::proof::finish(round.position.board(), pick),
        None => t!("strategy-over"),
    };
    let middle = Rect::from_center_size(rect.center(), egui::vec2(rect.width(), 70.0));
    widgets::within(ui, middle, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(sentence).font(theme::bold(type_size::TITLE)));
            if !round.position.played().is_empty() && ui.button(t!("strategy-from-start")).clicked()
            {
                cx.change(|session| session.go_to_move(0));
            }
        });
    });
}

/// The list, and beside it the grid.
fn answers(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Strategy,
    cx: &mut UiContext<'_>,
    round: &Round,
    moves: Moves<'_>,
) {
    if round.advice.board.is_over() {
        show_end(ui, rect, cx, round);
        return;
    }
    let Some(replies) = replies(moves, round) else { return };
    let list_width = (0.6 * rect.width()).clamp(340.0, 1000.0);
    lists::all_answers(ui, rect.cut_left(list_width, 24.0), cx, &round.advice, replies);
    row(ui, rect.cut_top(26.0, 4.0), |ui| {
        title(ui, t!("grid"));
        if ui.available_width() > 16.0 * theme::legible(ui, type_size::SMALL) {
            note(ui, t!("grid-note"));
        }
    });
    grid::show(ui, rect, cx, &round.advice, replies, &mut view.grid_cursor);
}

/// Every answer that keeps the win, to each move of the loser on the advice's board.
pub fn replies<'a>(moves: Moves<'a>, round: &Round) -> Option<&'a [Replies]> {
    let ahead = moves.answer(&ask::Lookahead { board: round.position.board() })?;
    Some(ahead.replies(round.advice.pick()))
}
