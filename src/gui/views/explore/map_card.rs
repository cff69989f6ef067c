//! The map's card: which picture, its layer and its axes.

use egui::{Rect, RichText, Ui};
use strum::VariantArray;

use super::commands::ENLARGE;
use super::{formulas, map, openings, patterns, rows, strip};
use crate::{
    analysis::formula::parse_axis,
    gui::{
        context::ViewContext,
        theme::Palette,
        widgets::{self, Cut, menu, row, title},
    },
    state::{
        Map,
        explore::{Alignment, ExploreAction, Layer, MapOptions},
    },
    text::{formula, name, t},
    work::{Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>, map: Map<'_>) {
    let state = cx.state;
    rect.max.y += 4.0;
    let header = rect.cut_top(28.0, 8.0);

    row(ui, header, |ui| toolbar(ui, cx, map, rect.height() < 300.0));
    if let Some(survey) = map.survey() {
        let height = widgets::within(ui, rect, |ui| {
            formulas::bar(ui, cx, map, survey);
            ui.min_rect().height()
        });
        rect.cut_top(height, 8.0);
    }
    if state.explore.requested.is_some()
        || matches!(state.status(Lane::Map), Some(Status::Halted(_)))
    {
        row(ui, rect.cut_top(28.0, 8.0), |ui| rows::request(ui, cx, map));
    }
    if state.screen.explore.map.openings {
        openings::draw(ui, rect, cx, map)
    } else {
        map::draw(ui, rect, cx, map)
    }
}

fn toolbar(ui: &mut Ui, cx: &mut ViewContext<'_>, map: Map<'_>, is_cramped: bool) {
    let mut options = cx.state.screen.explore.map;
    if ui.available_width() < 800.0 {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 7.0);
    }
    let second = if options.openings {
        t!("openings-map", max = cx.state.rules().max())
    } else {
        t!("openings-tab")
    };
    options.openings =
        widgets::segmented(ui, [(false, t!("map")), (true, second)], options.openings)
            .unwrap_or(options.openings);
    if options.openings && options.enlarged {
        strip::compute_button(ui, cx);
    }
    widgets::at_right(ui, "menus", |ui| {
        if !options.openings {
            menu(ui, &name("layer", options.layer), |ui| {
                for &layer in Layer::VARIANTS {
                    if ui.radio_value(&mut options.layer, layer, name("layer", layer)).clicked() {
                        ui.close();
                    }
                }
            });
            menu(ui, &t!("axes"), |ui| axes(ui, cx, &mut options));
            menu(ui, &t!("axes-rows"), |ui| {
                drop(ui.vertical(|ui| rows::menu(ui, cx, map, &mut options)))
            });
        }
        // The fields and their text need more room than the map has below the game.
        menu(ui, &t!("patterns"), |ui| options.enlarged |= patterns::menu(ui, cx) && is_cramped);
        cx.switch(ui, ENLARGE, options.enlarged);
    });
    if options != cx.state.screen.explore.map {
        cx.act(ExploreAction::SetMap(options));
    }
}

fn axes(ui: &mut Ui, cx: &mut ViewContext<'_>, options: &mut MapOptions) {
    ui.set_width(240.0);
    title(ui, t!("axes-x"));
    for &alignment in Alignment::VARIANTS {
        let applies = !cx.state.rules().reuse() || alignment != Alignment::FromSum;
        ui.add_enabled_ui(applies, |ui| {
            ui.radio_value(&mut options.alignment, alignment, name("alignment", alignment))
        });
    }
    let mut formulas = cx.state.screen.explore.formulas.clone();
    let mistake = parse_axis(&formulas.axis).err();
    if widgets::live_field(
        ui,
        &t!("axes-formula"),
        &mut formulas.axis,
        &t!("formula-example", formula = "(total - 1) / max"),
        240.0,
        mistake.as_ref().map(|error| error.at),
    )
    .changed()
    {
        options.alignment = Alignment::Formula;
        cx.act(ExploreAction::SetAxisFormula(formulas.axis));
    }
    if let Some(error) = mistake {
        ui.label(RichText::new(formula::error(&error)).size(13.0).color(Palette::of(ui).error));
    }
}
