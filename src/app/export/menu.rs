//! The Export menu, which offers what the current view shows.

use egui::{Button, Ui};

use super::Export;
use crate::{
    app::{State, commands::FrameAction},
    game::limits,
    text::{name, t},
    views::common::context::ViewContext,
    widgets,
};

pub fn menu(ui: &mut Ui, cx: &mut ViewContext<'_, State>) {
    // Text alone has no figures, and those of the view behind it are not on screen.
    if cx.session.shows_text() {
        item(ui, cx, Export::ViewPng);
        return;
    }
    let view = cx.view.workspace.current();
    let figures = view.figures(cx.session);
    if !figures.is_empty() {
        title_field(ui, cx);
    }
    egui::Grid::new("figures").spacing([4.0, 4.0]).show(ui, |ui| {
        for figure in &figures {
            figure_row(ui, cx, figure.id);
        }
    });
    item(ui, cx, Export::ViewPng);
    for file in view.files(cx.session) {
        item(ui, cx, Export::Data(file.id));
    }
}

fn item(ui: &mut Ui, cx: &mut ViewContext<'_, State>, export: Export) {
    if ui.add(Button::new(export.label()).frame_when_inactive(false)).clicked() {
        cx.act(FrameAction::Export(export));
        ui.close();
    }
}

fn title_field(ui: &mut Ui, cx: &mut ViewContext<'_, State>) {
    let name = t!("figure-title");
    let title = cx.memory.own_titles.entry(cx.view.workspace.view()).or_default();
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        let limit = limits::CAPTION_CHARACTERS;
        if let Some(typed) = widgets::text_field(ui, &name, title, 270.0, limit) {
            *title = typed;
        }
    });
    ui.add_space(4.0);
}

fn figure_row(ui: &mut Ui, cx: &mut ViewContext<'_, State>, id: &'static str) {
    let name = name("figure", id);
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.label(&name);
        ui.add_space(8.0);
    });
    for (export, format) in [
        (Export::Png(id), "PNG".to_owned()),
        (Export::Svg(id), "SVG".to_owned()),
        (Export::Copy(id), t!("export-copy")),
    ] {
        if ui.button(&format).accessible_name(format!("{name}: {format}")).clicked() {
            cx.act(FrameAction::Export(export));
            ui.close();
        }
    }
    ui.end_row();
}
