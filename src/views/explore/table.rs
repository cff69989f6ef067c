//! The games that the formulas choose, as a table.

use egui::{Id, Rect, Ui};
use strum::VariantArray;

use super::{MapInSight, SAVE_GAMES, exports};
use crate::{
    analysis::formula::{Conjecture, Judgement},
    game::{Position, Rules, print::joined},
    session::Notice,
    text::{name, proof, t, wording},
    views::common::{context::UiContext, family},
    widgets::{
        self, Table, TableColumn, placeholder,
        theme::{self, Palette, type_size},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FamilyColumn {
    Max,
    Total,
    Claim,
    Winner,
    Length,
    Openings,
    Proof,
}

impl FamilyColumn {
    /// The claim's result has one only where there is a claim.
    fn all(map: &MapInSight<'_>) -> Vec<Self> {
        let mut columns = Self::VARIANTS.to_vec();
        let conjecture = map.judged_map().and_then(|judged_map| judged_map.active());
        if !conjecture.is_some_and(Conjecture::has_claim) {
            columns.retain(|&column| column != Self::Claim);
        }
        columns
    }

    fn share(self) -> f32 {
        match self {
            Self::Max => 42.0,
            Self::Total | Self::Claim => 52.0,
            Self::Winner | Self::Length => 64.0,
            Self::Openings => 96.0,
            Self::Proof => 116.0,
        }
    }

    /// `None` if it is not computed.
    fn text(self, map: &MapInSight<'_>, game: Rules) -> Option<String> {
        let cell = map.revealed.cell(game)?;
        Some(match self {
            Self::Max => game.max().to_string(),
            Self::Total => game.total().to_string(),
            Self::Claim => t!("family-claim", holds = !is_exception(map, game)),
            Self::Winner => t!("legend-player", player = cell.winner.player()?),
            Self::Length => cell.length?.to_string(),
            Self::Openings if cell.winning_openings.is_empty() => t!("legend-none"),
            Self::Openings => wording::ranges(cell.winning_openings),
            Self::Proof => proof::in_a_word(game, map.cells.difficulty(game).cases?),
        })
    }

    /// As a term of a sequence: one number or word, or a set in braces.
    fn term(self, map: &MapInSight<'_>, game: Rules) -> Option<String> {
        match self {
            Self::Openings => {
                let openings = map.revealed.cell(game)?.winning_openings;
                Some(format!("{{{}}}", joined(openings, ", ")))
            }
            Self::Proof => Some(map.cells.difficulty(game).cases?.found()?.to_string()),
            _ => self.text(map, game),
        }
    }
}

/// What stands for a value that is not computed.
const UNKNOWN: &str = "?";

fn is_exception(map: &MapInSight<'_>, game: Rules) -> bool {
    let Some(judged_map) = map.judged_map() else { return false };
    judged_map.judgement(game.max(), game.total()) == Judgement::Fails
}

pub fn show(ui: &mut Ui, rect: Rect, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    let games = family::games(cx.session);
    if games.is_empty() {
        placeholder(ui, rect, t!("family-empty"));
        return;
    }
    let columns = FamilyColumn::all(map);
    let mut table = Table {
        id: Id::unique("family"),
        columns: Vec::new(),
        row_count: games.len(),
        current: family::place(cx.session).ok(),
    };
    for &column in &columns {
        table.columns.push(TableColumn { title: name("column", column), share: column.share() });
    }
    let paint =
        |ui: &Ui, index: usize, cells: &[Rect]| paint_row(ui, map, games[index], &columns, cells);
    if let Some(index) = table.show(ui, rect, paint) {
        let position = Position::new(games[index]);
        cx.change(move |session| session.visit(&position));
    }
}

fn paint_row(
    ui: &Ui,
    map: &MapInSight<'_>,
    game: Rules,
    columns: &[FamilyColumn],
    cells: &[Rect],
) -> String {
    let palette = Palette::of(ui);
    let winner = map.revealed.cell(game).and_then(|cell| cell.winner.player());
    let mut lines = Vec::new();
    for (&column, &cell) in columns.iter().zip(cells) {
        let text = column.text(map, game).unwrap_or(UNKNOWN.to_owned());
        lines.push(t!("family-value", column = name("column", column), value = text.as_str()));
        let (font, color) = match (column, winner) {
            (FamilyColumn::Winner, Some(player)) => {
                (theme::bold(type_size::SMALL), palette.hue(player).text)
            }
            (FamilyColumn::Claim, _) if is_exception(map, game) => {
                (theme::bold(type_size::SMALL), palette.error)
            }
            _ => (theme::regular(type_size::SMALL), palette.ink),
        };
        widgets::paint_line(ui, cell, text, font, color);
    }
    joined(lines, "\n")
}

/// Offers each column as a sequence, and the games as a file.
pub fn copy_menu(ui: &mut Ui, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    widgets::muted(ui, t!("family-copy-note"));
    for column in FamilyColumn::all(map) {
        if !ui.button(name("column", column)).clicked() {
            continue;
        }
        let games = family::games(cx.session);
        let term = |&game| column.term(map, game).unwrap_or(UNKNOWN.to_owned());
        ui.copy_text(joined(games.iter().map(term), ", "));
        cx.notify(Notice::ColumnCopied(games.len()));
        ui.close();
    }
    ui.separator();
    cx.toggle(ui, SAVE_GAMES, &name("export", exports::listed_games_id(map)), false);
}
