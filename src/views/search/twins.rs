//! Why the sum is no key: two positions with the same sum and opposite winners.

use egui::{Label, Rect, RichText, Ui};

use super::Search;
use crate::{
    game::{Board, Player, Rules, print::joined},
    session::Verdicts,
    text::{t, wording},
    views::common::{context::UiContext, parts::still_tiles, request::Request},
    widgets::{
        self, Cut, row,
        theme::{self, Palette, type_size},
    },
};

pub fn show(ui: &mut Ui, rect: Rect, view: &Search, cx: &mut UiContext<'_>) {
    match view.twins.as_deref() {
        Some(&[left, right]) => side_by_side(ui, rect, cx, [left, right]),
        Some(_) => widgets::within(ui, rect, |ui| no_twins(ui, cx)),
        // They are still being looked for.
        None => {}
    }
}

fn sentence(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(type_size::SUBHEADING)).wrap());
}

/// Says that this game has none, and offers a small one that has.
fn no_twins(ui: &mut Ui, cx: &mut UiContext<'_>) {
    sentence(ui, t!("twins-none", reuse = cx.session.rules().reuse()));
    let small = Rules::new(4, 9).expect("it is within the limits");
    if ui.button(t!("search-try", max = small.max(), total = small.total())).clicked() {
        cx.request(Request::ShowTwins(small));
    }
}

fn side_by_side(ui: &mut Ui, mut rect: Rect, cx: &UiContext<'_>, twins: [Board; 2]) {
    let [board, _] = twins;
    let intro =
        t!("twins-intro", sum = board.sum(), needed = board.needed(), player = board.mover());
    row(ui, rect.cut_top(44.0, 8.0), |ui| sentence(ui, intro));
    rect.max.y = rect.max.y.min(rect.top() + 340.0);

    let winners = cx.revealed.verdicts.and_then(Verdicts::twins);
    row(ui, rect.cut_bottom(48.0, 8.0), |ui| {
        if winners.is_some() {
            sentence(ui, t!("twins-moral"));
        }
    });
    let left = rect.cut_left(rect.width() / 2.0 - 16.0, 32.0);
    for (index, half) in [left, rect].into_iter().enumerate() {
        let winner = winners.map(|winners| winners[index]);
        ui.push_id(index, |ui| twin(ui, half, twins[index], winner));
    }
}

fn twin(ui: &mut Ui, mut rect: Rect, board: Board, winner: Option<Player>) {
    let picks: Vec<u8> = board.used().iter().collect();
    let addition = format!("{} = {}", joined(&picks, " + "), board.sum());
    row(ui, rect.cut_top(32.0, 4.0), |ui| {
        ui.label(RichText::new(addition).font(theme::bold(type_size::DISPLAY)))
    });

    let palette = Palette::of(ui);
    let verdict = match winner {
        Some(winner) => {
            RichText::new(wording::verdict(winner.into(), None, 0)).color(palette.hue(winner).text)
        }
        None => RichText::new(t!("twins-who")).color(palette.ink),
    };
    row(ui, rect.cut_bottom(36.0, 4.0), |ui| {
        ui.label(verdict.font(theme::bold(type_size::DISPLAY)))
    });
    still_tiles(ui, rect, board.rules(), &picks);
}
