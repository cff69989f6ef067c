//! The one menu for how the map is shown: its layer, its axis and its rows.

use egui::{RichText, Ui};
use strum::VariantArray;

use super::{Alignment, Explore, Layer, MapInSight, MapPicture, Parity, Scene, StripeAxis, rows};
use crate::{
    analysis::formula::parse_axis,
    text::{formula, name, t},
    views::common::context::UiContext,
    widgets::{
        self, section,
        theme::{Palette, type_size},
        title,
    },
};

pub fn show(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>, map: &MapInSight<'_>) {
    widgets::menu(ui, &label(&view.scene), |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().interact_size.y = 22.0;
                layers(ui, &mut view.scene.layer);
                match map.picture {
                    MapPicture::EveryGame => axes(ui, view, cx),
                    MapPicture::Stripes(_) if !map.has_reuse() => stripe_axes(ui, &mut view.scene),
                    _ => {}
                }
            });
            ui.add_space(12.0);
            ui.vertical(|ui| rows::menu(ui, view, cx, map));
        });
    });
}

const WIDTH: f32 = 220.0;

/// Rows that are hidden could mislead, so that comes first. The legend tells the layer too.
fn label(scene: &Scene) -> String {
    let parity: &str = scene.parity.into();
    match scene.rows {
        Some([first, last]) => t!("view-rows", parity, first, last),
        None if scene.parity != Parity::All => {
            t!("view-choice", choice = name("parity", scene.parity))
        }
        None if scene.layer != Layer::Winner => {
            t!("view-choice", choice = name("layer", scene.layer))
        }
        None => t!("view"),
    }
}

fn layers(ui: &mut Ui, chosen: &mut Layer) {
    title(ui, t!("view-layer"));
    for &layer in Layer::VARIANTS {
        if ui.radio_value(chosen, layer, name("layer", layer)).clicked() {
            ui.close();
        }
    }
}

fn stripe_axes(ui: &mut Ui, scene: &mut Scene) {
    section(ui, t!("axes-x"));
    for &axis in StripeAxis::VARIANTS {
        ui.radio_value(&mut scene.stripes, Some(axis), name("stripe-axis", axis));
    }
}

fn axes(ui: &mut Ui, view: &mut Explore, cx: &mut UiContext<'_>) {
    section(ui, t!("axes-x"));
    let mut chosen = view.scene.alignment();
    for &alignment in Alignment::VARIANTS {
        let applies = !cx.session.rules().reuse() || alignment != Alignment::Slack;
        ui.add_enabled_ui(applies, |ui| {
            ui.radio_value(&mut chosen, alignment, name("alignment", alignment))
        });
    }
    if chosen != view.scene.alignment() {
        view.choose_axis(chosen, cx);
    }
    let own = &cx.session.document().patterns.axis;
    let mut typed = view.scene.axis_formula.as_ref().unwrap_or(own).clone();
    let mistake = parse_axis(&typed).err();
    let find_flaw = |text: &str| Some(parse_axis(text).err()?.at);
    let hint = t!("formula-example", formula = "(total - 1) / max");
    let field = widgets::live_field(ui, &t!("axes-formula"), &mut typed, &hint, WIDTH, find_flaw);
    if field.changed() {
        view.type_axis(typed, cx);
    }
    if let Some(error) = mistake {
        ui.label(
            RichText::new(formula::error(&error))
                .size(type_size::SMALL)
                .color(Palette::of(ui).error),
        );
    }
}
