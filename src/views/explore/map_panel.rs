//! The map's panel: which picture, its layer and its axes.

use egui::{Rect, Ui};

use super::{
    commands::ENLARGE,
    formulas,
    logic::{Explore, ExploreAction, MapInSight, MapOptions, MapPicture},
    map::{self, Extent},
    openings, patterns, rows, strip, view_menu,
};
use crate::{
    text::{t, wording},
    views::common::context::ViewContext,
    widgets::{self, Cut, menu, note, row},
    work::{Lane, Status},
};

pub fn show(ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_, Explore>, map: MapInSight<'_>) {
    // The legend takes some of the panel's padding.
    rect.max.y += 4.0;
    let header = rect.cut_top(28.0, 8.0);
    let is_cramped = rect.height() < 300.0;
    row(ui, header, |ui| toolbar(ui, cx, map, is_cramped));
    // The fields and their result would leave a low panel no map. A lesson has only a sentence for them.
    if map.judged_map().is_some() && rect.height() < 220.0 && cx.session.lesson.is_none() {
        row(ui, rect.cut_top(18.0, 2.0), |ui| note(ui, t!("pattern-folded")));
    } else if let Some(judged_map) = map.judged_map() {
        let height = widgets::within(ui, rect, |ui| {
            formulas::bar(ui, cx, map, judged_map);
            ui.min_rect().height()
        });
        rect.cut_top(height, 8.0);
    }
    let has_halted = matches!(cx.session.status(Lane::Map), Some(Status::Halted(_)));
    if cx.view.requested.is_some() || has_halted {
        row(ui, rect.cut_top(28.0, 8.0), |ui| rows::progress(ui, cx, map));
    } else if cx.view.difficulty.is_some() {
        row(ui, rect.cut_top(22.0, 6.0), |ui| rows::difficulty_progress(ui, cx));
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
            view_menu::show(ui, cx, map, &mut options);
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
