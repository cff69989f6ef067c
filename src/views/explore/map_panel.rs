//! The map's panel: which picture, its layer and its axes.

use egui::{Rect, Ui};

use super::{
    ENLARGE, Explore, MapInSight, MapPicture, Scene, StripeAxis, formulas,
    map::{self, Extent},
    openings, patterns, rows, strip, table, view_menu,
};
use crate::{
    text::{t, wording},
    views::common::context::UiContext,
    widgets::{self, Cut, menu, note, row},
    work::{Lane, Status},
};

/// The least that the table takes beside the picture.
const TABLE_WIDTH: f32 = 500.0;

pub fn show(
    ui: &mut Ui,
    mut rect: Rect,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
) {
    // The legend takes some of the panel's padding.
    rect.max.y += 4.0;
    if !cx.session.is_quiet() {
        let header = rect.cut_top(28.0, 8.0);
        let is_cramped = rect.height() < 440.0;
        row(ui, header, |ui| toolbar(ui, view, cx, map, is_cramped));
    } else if map.picture == MapPicture::EveryOpening {
        row(ui, rect.cut_top(22.0, 6.0), |ui| {
            widgets::title(ui, t!("openings-tab"));
            note(ui, moves_scope(cx));
        });
    }
    // The fields and their result need the whole view. A lesson has only a sentence for them.
    if map.judged_map().is_some() && !map.is_enlarged && cx.session.lesson.is_none() {
        row(ui, rect.cut_top(18.0, 8.0), |ui| note(ui, t!("pattern-folded")));
    } else if let Some(judged_map) = map.judged_map() {
        let height = widgets::within(ui, rect, |ui| {
            formulas::bar(ui, view, cx, map, judged_map);
            ui.min_rect().height()
        });
        rect.cut_top(height, 8.0);
    }
    let has_halted = matches!(cx.session.status(Lane::Map), Some(Status::Halted(_)));
    if cx.session.requested_rows.is_some() || has_halted {
        row(ui, rect.cut_top(28.0, 8.0), |ui| rows::progress(ui, cx, map));
    } else if view.difficulties.question.is_some() {
        row(ui, rect.cut_top(22.0, 6.0), |ui| {
            rows::difficulty_progress(ui, &mut view.difficulties, cx)
        });
    }
    if map.shows_table && rect.width() < map::NARROW {
        table::show(ui, rect, cx, map);
        return;
    }
    if map.shows_table {
        let table_width = (0.4 * rect.width()).max(TABLE_WIDTH);
        let picture = rect.cut_left(rect.width() - table_width, 20.0);
        table::show(ui, rect, cx, map);
        rect = picture;
    }
    if map.picture == MapPicture::EveryOpening {
        openings::draw(ui, rect, view, cx, map);
    } else {
        map::draw(ui, rect, view, cx, map, Extent::AsZoomed);
    }
}

fn toolbar(
    ui: &mut Ui,
    view: &mut Explore,
    cx: &mut UiContext<'_>,
    map: &MapInSight<'_>,
    is_cramped: bool,
) {
    let picture = map.picture;
    let is_narrow = ui.available_width() < map::NARROW;
    if is_narrow {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
    }
    picture_tabs(ui, &mut view.scene, map, is_cramped);
    if picture == MapPicture::EveryOpening {
        note(ui, moves_scope(cx));
    } else if cx.session.board().moves() > 0 && !is_narrow {
        note(ui, t!("map-from-start"));
    }
    // The strip has this button too, but an enlarged picture hides the strip.
    if picture == MapPicture::EveryOpening && map.is_enlarged {
        strip::compute_button(ui, view, cx);
    }
    widgets::at_right(ui, "menus", |ui| {
        if picture != MapPicture::EveryOpening {
            view_menu::show(ui, view, cx, map);
        }
        menu(ui, &t!("patterns"), |ui| patterns::menu(ui, view, cx));
        cx.switch(ui, ENLARGE, map.is_enlarged);
    });
}

fn moves_scope(cx: &UiContext<'_>) -> String {
    let position = cx.session.game().position();
    if position.played().is_empty() {
        t!("openings-for", max = position.rules().max())
    } else {
        t!("strip-after", picks = wording::moves_so_far(&position))
    }
}

fn picture_tabs(ui: &mut Ui, scene: &mut Scene, map: &MapInSight<'_>, is_cramped: bool) {
    let stripes = match map.picture {
        MapPicture::Stripes(axis) => MapPicture::Stripes(axis),
        _ => MapPicture::Stripes(StripeAxis::Rounds),
    };
    let tabs = [
        (MapPicture::EveryGame, t!("map")),
        (stripes, t!("stripes")),
        (MapPicture::EveryOpening, t!("openings-tab")),
    ];
    if let Some(picture) = widgets::segmented(ui, tabs, map.picture) {
        scene.set_picture(picture);
        // Two panels need more room than the map has below the game.
        scene.enlarged |= picture == stripes && is_cramped;
    }
}
