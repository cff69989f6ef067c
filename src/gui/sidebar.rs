//! The game's settings, and the options of the current view.

use egui::{Button, Frame, Margin, ScrollArea, Ui, vec2};

use strum::VariantArray;

use super::{
    context::ViewContext,
    theme::Palette,
    widgets::{self, muted, section},
};
use crate::{
    game::{Player, Position, Rules, Variant, integer, limits, pool_sum},
    solver::Style,
    state::{Action, Command, Notice, SPEEDS, Seat, View},
    text::{about, name, t, wording},
};

pub const WIDTH: f32 = 252.0;

/// An id and a game code each.
const EXAMPLES: [(&str, &str); 9] = [
    ("one-move", "4/6"),
    ("small", "4/8"),
    ("lost", "10/11"),
    ("modulo", "10/40"),
    ("default", "15/100"),
    ("classic", "10/100/reuse"),
    ("twenty-one", "3/21/reuse/misere"),
    ("out-of-reach", "5/50"),
    ("large", "32/430"),
];

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(16, 8)).show(ui, |ui| {
            rules(ui, cx);
            view_options(ui, cx);
            let has_room = ui.ctx().content_rect().bottom() - ui.cursor().top()
                > 34.0 + 28.0 * EXAMPLES.len() as f32;
            if has_room && cx.state.settings.view == View::Explore {
                section(ui, t!("examples"));
                return examples(ui, cx);
            }
            ui.add_space(6.0);
            widgets::menu(ui, &t!("examples"), |ui| {
                ui.set_width(WIDTH - 32.0);
                examples(ui, cx);
            });
        });
    });
}

/// The same controls side by side, for the projector's low window.
pub fn show_wide(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    type Part = fn(&mut Ui, &mut ViewContext<'_>);
    let has_options = matches!(cx.state.settings.view, View::Play | View::Search);
    let columns: [&[Part]; 3] =
        [&[rules], &[view_options], &[|ui, _| section(ui, t!("examples")), examples]];
    ui.horizontal_top(|ui| {
        for (_, parts) in
            columns.into_iter().enumerate().filter(|&(index, _)| index != 1 || has_options)
        {
            ui.vertical(|ui| {
                ui.set_width(WIDTH - 32.0);
                for part in parts {
                    part(ui, cx);
                }
            });
            ui.add_space(12.0);
        }
    });
}

fn view_options(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    match cx.state.settings.view {
        View::Play => play_options(ui, cx),
        View::Search => search_options(ui, cx),
        View::Explore | View::Strategy | View::Check => {}
    }
}

fn rules(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let rules = cx.state.rules();
    let (mut max, mut total) = (Ok(i64::from(rules.max())), Ok(rules.total()));
    let last_total = (pool_sum(rules.max()) + 20).max(300);
    for (label, exact, what, value, range) in [
        (t!("max"), t!("max-exact"), "max", &mut max, 1..=limits::MAX.into()),
        (t!("total"), t!("total-exact"), "total", &mut total, 0..=last_total),
    ] {
        section(ui, &label);
        let shown = value.clone().unwrap_or_default();
        ui.horizontal(|ui| {
            if let Some(slid) =
                widgets::slider(ui, &label, shown, range, ui.available_width() - 66.0)
            {
                *value = Ok(slid);
            }
            if let Some(typed) = widgets::number_field(ui, &exact, shown) {
                *value = integer(what, &typed);
            }
        });
    }
    section(ui, t!("reuse"));
    let reuse = widgets::either(ui, &[t!("reuse-off"), t!("reuse-on")], rules.reuse());
    section(ui, t!("misere"));
    let misere = widgets::either(ui, &[t!("misere-off"), t!("misere-on")], rules.misere());
    match max.and_then(|max| Rules::of(max, total?, Variant { reuse, misere })) {
        Ok(chosen) if chosen == rules => {}
        Ok(chosen) => cx.act(Action::SetRules(chosen)),
        Err(error) => cx.act(Action::Notify(Some(Notice::BadInput(error)))),
    }
    // Play says the rules itself.
    if cx.state.settings.view != View::Play {
        ui.scope(|ui| {
            // Room for the longest wording, so that nothing below moves with the sliders.
            ui.set_min_height(72.0);
            muted(ui, wording::rules(rules));
        });
    }
}

fn examples(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, (id, code)) in EXAMPLES.into_iter().enumerate() {
        let Ok(rules) = code.parse().as_ref().map(Position::rules) else { continue };
        let name = if cx.shown.everything {
            name("example", id)
        } else {
            t!("examples-hidden", number = index + 1)
        };
        if list_row(
            ui,
            &name,
            &format!("{}, {}", rules.max(), rules.total()),
            rules == cx.state.rules(),
        ) {
            cx.act(Action::SetRules(rules));
        }
    }
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space(4.0);
}

/// A game to choose. That closes the projector's menu.
fn list_row(ui: &mut Ui, name: &str, detail: &str, current: bool) -> bool {
    let palette = Palette::of(ui);
    ui.spacing_mut().button_padding.x = 6.0;
    let button =
        Button::new(name).right_text(egui::RichText::new(detail).size(13.0).color(palette.muted));
    let button =
        button.truncate().min_size(vec2(ui.available_width(), 28.0)).frame_when_inactive(current);
    let clicked = ui
        .add(if current { button.fill(palette.wash).stroke((1.0, palette.wash)) } else { button })
        .clicked();
    ui.spacing_mut().button_padding.x = 11.0;
    if clicked {
        egui::Popup::close_all(ui.ctx());
    }
    clicked
}

fn play_options(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let settings = &cx.state.settings;
    let mut options = settings.play;

    for (player, seat) in
        [(Player::First, &mut options.first), (Player::Second, &mut options.second)]
    {
        section(ui, t!("Player", player));
        ui.horizontal(|ui| {
            for &choice in Seat::VARIANTS {
                let (button, full) = (
                    widgets::toggle(ui, &name("seat", choice), choice == *seat, true),
                    about("seat", choice, "full"),
                );
                if button
                    .accessible_name(t!("seating", player, seat = full))
                    .on_hover_text(full)
                    .clicked()
                {
                    *seat = choice;
                }
            }
        });
    }
    section(ui, t!("hint-choice"));
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        options.hints = widgets::choices(ui, "hints", options.hints).unwrap_or(options.hints);
    });
    section(ui, t!("pace-value", seconds = format!("{:.1}", f32::from(options.pace_ms) / 1000.0)));
    if let Some(tenths) = widgets::slider(
        ui,
        &t!("pace"),
        (options.pace_ms / 100).into(),
        0..=30,
        ui.available_width(),
    ) {
        options.pace_ms = tenths as u16 * 100;
    }
    if options != settings.play {
        cx.act(Action::SetPlay(options));
    }

    section(ui, t!("game-code"));
    let code = cx.state.games.current.position().to_string();
    if let Some(typed) = widgets::field(
        ui,
        &t!("game-code"),
        &code,
        ui.available_width(),
        egui::Align::LEFT,
        limits::CODE_CHARACTERS,
    ) {
        cx.act(Action::LoadCode(typed));
    }
    ui.horizontal(|ui| cx.buttons(ui, &[Command::CopyCode, Command::Paste]));
}

fn search_options(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let mut options = cx.state.settings.search;
    section(ui, t!("search-options"));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.radio_value(&mut options.style, Style::Bitmask, t!("search-bitmask"));
    ui.radio_value(&mut options.style, Style::CountDown, t!("search-count-down"));
    ui.checkbox(&mut options.memo, t!("search-memo"));
    ui.checkbox(&mut options.from_play, t!("search-from-play"));
    ui.spacing_mut().item_spacing.y = 6.0;
    section(ui, t!("speed-value", steps = options.steps_per_second));
    let speed = SPEEDS.partition_point(|&speed| speed < options.steps_per_second) as i64;
    if let Some(index) =
        widgets::slider(ui, &t!("speed"), speed, 0..=SPEEDS.len() as i64 - 1, ui.available_width())
    {
        options.steps_per_second = SPEEDS[index as usize];
    }
    if options != cx.state.settings.search {
        cx.act(Action::SetSearch(options));
    }
}
