//! The map's panel: which picture, its layer and its axes.

use egui::{Rect, RichText, Ui};
use strum::VariantArray;

use super::{
    commands::ENLARGE,
    formulas,
    logic::{Alignment, Explore, ExploreAction, Layer, MapInSight, MapOptions, MapPicture},
    map::{self, Extent},
    openings, patterns, rows, strip,
};
use crate::{
    analysis::formula::parse_axis,
    text::{formula, name, t, wording},
    views::common::context::ViewContext,
    widgets::{self, Cut, menu, note, row, theme::Palette, title},
    work::{Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>, map: MapInSight<'_>) {
    // The legend takes some of the panel's padding.
    rect.max.y += 4.0;
    let header = rect.cut_top(28.0, 8.0);
    let is_cramped = rect.height() < 300.0;
    row(ui, header, |ui| toolbar(ui, cx, map, is_cramped));
    if let Some(survey) = map.survey() {
        let height = widgets::within(ui, rect, |ui| {
            formulas::bar(ui, cx, map, survey);
            ui.min_rect().height()
        });
        rect.cut_top(height, 8.0);
    }
    let has_halted = matches!(cx.session.status(Lane::Map), Some(Status::Halted(_)));
    if cx.view.requested.is_some() || has_halted {
        row(ui, rect.cut_top(28.0, 8.0), |ui| rows::progress(ui, cx, map));
    }
    if cx.view.picture(cx.session) == MapPicture::EveryOpening {
        openings::draw(ui, rect, cx, map);
    } else {
        map::draw(ui, rect, cx, map, Extent::AsZoomed);
    }
}

fn toolbar(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, map: MapInSight<'_>, is_cramped: bool) {
    let mut options = cx.view.options.map;
    let picture = cx.view.picture(cx.session);
    let is_narrow = ui.available_width() < map::NARROW;
    if is_narrow {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
    }
    picture_tabs(ui, cx, &mut options, is_cramped);
    if picture == MapPicture::EveryOpening {
        note(ui, moves_scope(cx));
    } else if cx.session.board().moves > 0 && !is_narrow {
        note(ui, t!("map-from-start"));
    }
    // The strip has this button too, but an enlarged picture hides the strip.
    if picture == MapPicture::EveryOpening && options.enlarged {
        strip::compute_button(ui, cx);
    }
    widgets::at_right(ui, "menus", |ui| {
        if picture != MapPicture::EveryOpening {
            menu(ui, &name("layer", options.layer), |ui| layers(ui, &mut options));
            if picture == MapPicture::EveryGame {
                menu(ui, &t!("axes"), |ui| axes(ui, cx, &mut options));
            }
            menu(ui, &t!("axes-rows"), |ui| {
                ui.vertical(|ui| rows::menu(ui, cx, map, &mut options));
            });
        }
        menu(ui, &t!("patterns"), |ui| {
            let has_opened_fields = patterns::menu(ui, cx);
            // The fields and their text need more room than the map has below the game.
            if has_opened_fields && is_cramped {
                options.enlarged = true;
            }
        });
        cx.switch(ui, ENLARGE, options.enlarged);
    });
    if options != cx.view.options.map {
        cx.act(ExploreAction::SetMap(options));
    }
}

fn moves_scope(cx: &ViewContext<'_, Explore>) -> String {
    let position = cx.session.game().position();
    if position.played().is_empty() {
        t!("openings-for", max = position.rules().max())
    } else {
        t!("strip-after", picks = wording::moves_so_far(&position))
    }
}

fn picture_tabs(
    ui: &mut Ui,
    cx: &ViewContext<'_, Explore>,
    options: &mut MapOptions,
    is_cramped: bool,
) {
    let current = cx.view.picture(cx.session);
    let mut tabs = vec![(MapPicture::EveryGame, t!("map"))];
    if !cx.session.rules().reuse() {
        tabs.push((MapPicture::OddAndEven, t!("odd-and-even")));
    }
    tabs.push((MapPicture::EveryOpening, t!("openings-tab")));
    if let Some(picture) = widgets::segmented(ui, tabs, current) {
        options.picture = picture;
        // Two panels need more room than the map has below the game.
        options.enlarged |= picture == MapPicture::OddAndEven && is_cramped;
    }
}

fn layers(ui: &mut Ui, options: &mut MapOptions) {
    for &layer in Layer::VARIANTS {
        if ui.radio_value(&mut options.layer, layer, name("layer", layer)).clicked() {
            ui.close();
        }
    }
}

fn axes(ui: &mut Ui, cx: &mut ViewContext<'_, Explore>, options: &mut MapOptions) {
    ui.set_width(240.0);
    title(ui, t!("axes-x"));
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
    let field = widgets::live_field(ui, &t!("axes-formula"), &mut typed, &hint, 240.0, mistake_at);
    if field.changed() {
        options.alignment = Alignment::Formula;
        cx.act(ExploreAction::SetAxisFormula(typed));
    }
    if let Some(error) = mistake {
        ui.label(RichText::new(formula::error(&error)).size(13.0).color(Palette::of(ui).error));
    }
}
