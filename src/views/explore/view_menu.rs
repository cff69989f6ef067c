//! The one menu for how the map is shown: its layer, its axis and its rows.

use egui::{RichText, Ui};
use strum::VariantArray;

use super::{
    logic::{Alignment, Explore, ExploreAction, Layer, MapInSight, MapOptions, MapPicture, Parity},
    rows,
};
use crate::{
    analysis::formula::parse_axis,
    text::{formula, name, t},
    views::common::context::ViewContext,
    widgets::{self, section, theme::Palette, title},
};

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_, Explore>,
    map: MapInSight<'_>,
    options: &mut MapOptions,
) {
    widgets::menu(ui, &label(*options), |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().interact_size.y = 22.0;
                layers(ui, options);
                if cx.view.picture(cx.session) == MapPicture::EveryGame {
                    axes(ui, cx, options);
                }
            });
            ui.add_space(12.0);
            ui.vertical(|ui| rows::menu(ui, cx, map, options));
        });
    });
}

const WIDTH: f32 = 220.0;

/// Rows that are hidden could mislead, so that comes first. The legend tells the layer too.
fn label(options: MapOptions) -> String {
    let parity: &str = options.parity.into();
    match options.rows {
        Some([first, last]) => t!("view-rows", parity, first, last),
        None if options.parity != Parity::All => {
            t!("view-choice", choice = name("parity", options.parity))
        }
        None if options.layer != Layer::Winner => {
            t!("view-choice", choice = name("layer", options.layer))
        }
        None => t!("view"),
    }
}

fn layers(ui: &mut Ui, options: &mut MapOptions) {
    title(ui, t!("view-layer"));
    for &layer in Layer::VARIANTS {
        if ui.radio_value(&mut options.layer, layer, name("layer", layer)).clicked() {
            ui.close();
        }
    }
}

fn axes(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, options: &mut MapOptions) {
    section(ui, t!("axes-x"));
    for &alignment in Alignment::VARIANTS {
        let applies = !cx.session.rules().reuse() || alignment != Alignment::FromSum;
        ui.add_enabled_ui(applies, |ui| {
            ui.radio_value(&mut options.alignment, alignment, name("alignment", alignment))
        });
    }
    let mut typed = cx.view.options.formulas.axis.clone();
    let mistake = parse_axis(&typed).err();
    let mistake_at = mistake.as_ref().map(|error| error.at);
    let hint = t!("formula-example", formula = "(total - 1) / max");
    let field = widgets::live_field(ui, &t!("axes-formula"), &mut typed, &hint, WIDTH, mistake_at);
    if field.changed() {
        options.alignment = Alignment::Formula;
        cx.act(ExploreAction::SetAxisFormula(typed));
    }
    if let Some(error) = mistake {
        ui.label(RichText::new(formula::error(&error)).size(13.0).color(Palette::of(ui).error));
    }
}
