//! The Export menu, which offers what the current view shows.

use egui::Ui;

use crate::{
    game::limits,
    lessons::menu::item,
    text::{name, t},
    views::{
        View,
        common::{
            context::UiContext,
            export::{Export, Format},
            request::Request,
        },
    },
    widgets,
};

/// `own_title` is what the user calls the view's figures.
pub fn menu(ui: &mut Ui, view: &dyn View, own_title: &mut String, cx: &mut UiContext<'_>) {
    // Text alone has no figures, and those of the view behind it are not on screen.
    let exports = if cx.session.shows_text() { Vec::new() } else { view.exports(cx.session) };
    if exports.is_empty() {
        widgets::muted(ui, t!("export-nothing"));
    }
    let (figures, files): (Vec<_>, Vec<_>) =
        exports.iter().partition(|export| matches!(export, Export::Figure { .. }));
    if !figures.is_empty() {
        title_field(ui, own_title);
    }
    egui::Grid::new("figures").spacing([4.0, 4.0]).show(ui, |ui| {
        for figure in figures {
            figure_row(ui, cx, figure.id());
        }
    });
    for file in files {
        if item(ui, name("export", file.id())) {
            cx.request(Request::Export(file.id(), Format::File));
        }
    }
}

fn title_field(ui: &mut Ui, title: &mut String) {
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        let limit = limits::CAPTION_CHARACTERS;
        if let Some(typed) = widgets::text_field(ui, &t!("figure-title"), title, 270.0, limit) {
            *title = typed;
        }
    });
    ui.add_space(4.0);
}

fn figure_row(ui: &mut Ui, cx: &mut UiContext<'_>, id: &'static str) {
    let name = name("figure", id);
    ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.label(&name);
        ui.add_space(8.0);
    });
    for (format, label) in [
        (Format::Png, "PNG".to_owned()),
        (Format::Svg, "SVG".to_owned()),
        (Format::Clipboard, t!("export-copy")),
    ] {
        if ui.button(&label).accessible_name(format!("{name}: {label}")).clicked() {
            cx.request(Request::Export(id, format));
            ui.close();
        }
    }
    ui.end_row();
}
