//! The column beside the map, with a count for each row.

use egui::{Align2, Rangef, Rect, Role, Sense, Ui, pos2};

use super::{JudgedMap, Layer, MapInSight, MapPicture};
use crate::{
    analysis::{
        difficulty::Explanation,
        formula::{Conjecture, Judgement},
    },
    formats::csv::RowCount,
    game::limits,
    text::{about, name, t},
    widgets::{
        self, PlacedPanel,
        theme::{self, Palette, type_size},
    },
    work::row_length,
};

pub const WIDTH: f32 = 140.0;
/// The numbers end this far into the column, where the bars begin.
const NUMBERS_WIDTH: f32 = 104.0;
/// Lower rows have only bars, and their numbers under the pointer.
const LOWEST_NUMBERED_ROW: f32 = 9.0;

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Counted {
    SecondWins,
    /// The games that have neither a rule nor a card.
    NoneFound,
    /// The games that pass a filter, or in which a claim holds.
    Matches,
    Exceptions,
}

impl MapInSight<'_> {
    pub fn counted(&self) -> Counted {
        match self.active_judged_map() {
            None if self.layer == Layer::Strategy => Counted::NoneFound,
            None => Counted::SecondWins,
            Some(judged_map) if judged_map.listed() == Judgement::Fails => Counted::Exceptions,
            Some(_) => Counted::Matches,
        }
    }

    /// For each row in sight, from the lowest up.
    pub fn row_counts(&self) -> Vec<RowCount> {
        let mut all = Vec::new();
        for max in self.rows() {
            let count = match self.active_judged_map() {
                Some(judged_map) => self.judged(judged_map, max),
                None if self.counted() == Counted::NoneFound => self.unexplained(max),
                None => self.second_wins(max),
            };
            all.push(count);
        }
        all
    }

    /// A claim is counted among the games that it covers, and a filter among all.
    fn judged(&self, judged_map: &JudgedMap, max: u8) -> RowCount {
        let counts = judged_map.counts(max);
        let mut games = counts.covered();
        if !judged_map.active().is_some_and(Conjecture::has_claim) {
            let row = row_length(max, self.session.rules().variant()) as usize;
            games = row - counts.unsettled() - counts[Judgement::Undefined];
        }
        let is_complete = judged_map.is_done() && counts.unsettled() == 0;
        RowCount { max, count: counts[judged_map.listed()], games, is_complete }
    }

    fn second_wins(&self, max: u8) -> RowCount {
        let variant = self.session.rules().variant();
        let tally = self.cells.row_tally(variant, max);
        let is_complete = tally.known as i64 == row_length(max, variant);
        RowCount { max, count: tally.second_wins, games: tally.known, is_complete }
    }

    fn unexplained(&self, max: u8) -> RowCount {
        let variant = self.session.rules().variant();
        let mut row = RowCount { max, count: 0, games: 0, is_complete: false };
        for game in self.cells.difficulties.row(variant, max).iter().flatten() {
            match game.difficulty.explanation {
                Some(Explanation::Rule(_) | Explanation::Card) => row.games += 1,
                Some(Explanation::NoneFound) => {
                    row.games += 1;
                    row.count += 1;
                }
                Some(Explanation::NoRule | Explanation::PastLimit) | None => {}
            }
        }
        row.is_complete = row.games as i64 == row_length(max, variant);
        row
    }
}

/// The first screen has none, since they would take room from its map. Nor have rows that are too
/// low for a bar, where the picture gets only this `height`.
pub fn are_shown(map: &MapInSight<'_>, height: f32) -> bool {
    let is_wanted = map.is_enlarged
        || map.picture == MapPicture::OddAndEven
        || map.active_judged_map().is_some();
    // The layer of calls marks each row's hardest game, and has nothing to count.
    let has_count = map.layer != Layer::Calls || map.active_judged_map().is_some();
    is_wanted && has_count && height >= 70.0 + 4.5 * map.rows().len() as f32
}

/// Returns whether any row is not fully computed.
pub fn show(ui: &Ui, column: Rangef, map: &MapInSight<'_>, panels: &[PlacedPanel]) -> bool {
    let palette = Palette::of(ui);
    let counted = map.counted();
    let mut counts = map.row_counts();
    // Where there is nothing to count, a 0 would read as a finding.
    counts.retain(|row| row.games > 0);
    let share = |row: &RowCount| row.count as f32 / row.games as f32;
    let largest_share = counts.iter().map(share).fold(f32::MIN_POSITIVE, f32::max);
    let reuse = map.has_reuse();
    let color = if counted == Counted::SecondWins { palette.second.solid } else { palette.muted };
    for panel in panels {
        let corner = pos2(column.max, panel.rect.top() - 3.0);
        let title = t!(
            "counted-title",
            what = name("counted", counted),
            reuse,
            limit = limits::REUSE_TOTAL
        );
        ui.painter().text(
            corner,
            Align2::RIGHT_BOTTOM,
            title,
            theme::regular(type_size::NOTE),
            palette.muted,
        );
        for placed in &panel.rows {
            let Some(&row) = counts.iter().find(|row| row.max == placed.band.y) else { continue };
            let rect = Rect::from_x_y_ranges(column, placed.span);
            let room = rect.with_min_x(rect.left() + NUMBERS_WIDTH + 4.0);
            let length = room.width() * share(&row) / largest_share;
            let bar = room.with_max_x(room.left() + length);
            let margin = (rect.height() * 0.16).max(0.5);
            ui.painter().rect_filled(bar.shrink2(egui::vec2(0.0, margin)), 0.0, color);
            number(ui, rect, row, counted);
        }
    }
    counts.iter().any(|row| !row.is_complete)
}

fn number(ui: &Ui, rect: Rect, row: RowCount, counted: Counted) {
    let RowCount { max, count, games, is_complete } = row;
    let sentence = || {
        let what = about("counted", counted, "short");
        t!("row-count", max, count, games, what, complete = is_complete)
    };
    let response = ui.interact(rect, ui.make_persistent_id(("count", max)), Sense::hover());
    widgets::describe(&response, Role::Label, sentence);
    response.on_hover_ui(|ui| {
        ui.label(sentence());
    });

    let text = match (rect.height() >= LOWEST_NUMBERED_ROW, is_complete) {
        (true, true) => t!("row-share", count, games),
        (true, false) => format!("{}+", t!("row-share", count, games)),
        (false, true) => return,
        (false, false) => "+".to_owned(),
    };
    let font = theme::regular((rect.height() + 1.0).min(12.0).floor());
    let at = pos2(rect.left() + NUMBERS_WIDTH, rect.center().y);
    ui.painter().text(at, Align2::RIGHT_CENTER, text, font, Palette::of(ui).muted);
}
