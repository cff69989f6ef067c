//! Why the sum is no key: two positions with the same sum and opposite winners.

use egui::{Label, Rect, RichText, Ui};

use crate::{
    game::{Board, Player, Rules, limits, print::joined},
    gui::{
        context::ViewContext,
        theme::{self, Palette},
        views::parts::still_tiles,
        widgets::{self, Cut, row},
    },
    state::{Link, search::Steps},
    text::{t, wording},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) {
    let sentence =
        |ui: &mut Ui, text: String| ui.add(Label::new(RichText::new(text).size(17.0)).wrap());
    let (rules, twins) = (cx.state.rules(), Steps::of(cx.state).twins());
    let Some(&[left, right]) = twins.as_deref() else {
        if twins.is_some() || rules.max() > limits::SEARCH_MAX {
            widgets::within(ui, rect, |ui| {
                sentence(ui, t!("twins-none", reuse = rules.reuse()));
                if let Ok(small) = Rules::new(4, 9)
                    && ui
                        .button(t!("search-try", max = small.max(), total = small.total()))
                        .clicked()
                {
                    cx.act(Link::ShowTwins(small));
                }
            });
        }
        return;
    };
    let winners = cx.shown.verdicts.and_then(crate::state::Verdicts::twins);
    row(ui, rect.cut_top(44.0, 8.0), |ui| {
        sentence(
            ui,
            t!("twins-intro", sum = left.sum, needed = left.needed(), player = left.mover()),
        )
    });
    rect.max.y = rect.max.y.min(rect.top() + 340.0);
    row(ui, rect.cut_bottom(48.0, 8.0), |ui| winners.map(|_| sentence(ui, t!("twins-moral"))));
    let first = rect.cut_left(rect.width() / 2.0 - 16.0, 32.0);
    for (index, (rect, board)) in [(first, left), (rect, right)].into_iter().enumerate() {
        ui.push_id(index, |ui| position(ui, rect, board, winners.map(|winners| winners[index])));
    }
}

fn position(ui: &mut Ui, mut rect: Rect, board: Board, winner: Option<Player>) {
    let palette = Palette::of(ui);
    let terms = format!("{} = {}", joined(board.used, " + "), board.sum);
    row(ui, rect.cut_top(32.0, 4.0), |ui| ui.label(RichText::new(terms).font(theme::bold(22.0))));
    let (text, color) = match winner {
        Some(winner) => (wording::verdict(winner.into(), None, 0), palette.hue(winner).text),
        None => (t!("twins-who"), palette.ink),
    };
    row(ui, rect.cut_bottom(36.0, 4.0), |ui| {
        ui.label(RichText::new(text).font(theme::bold(24.0)).color(color))
    });
    still_tiles(ui, rect, board.rules, &board.used.iter().collect::<Vec<_>>());
}
