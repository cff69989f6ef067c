//! The pieces that the views are made of. They know nothing of the state.

mod buttons;
mod chip;
mod field;
mod focus;
mod heatmap;
mod layout;
mod missed_field;
mod path;
mod plot;
mod race_bar;
mod slider;
mod strategy_card;
mod tiles;
mod typed_pick;

pub use buttons::{choices, either, menu, segmented, toggle};
pub use chip::{chip_button, chips, paint_chip};
pub use field::{
    field, limit, live_field, number_field, paragraph_field, select_all, take_paste, take_refusal,
    text_field,
};
pub use focus::{ARROWS, steer, steering_keys};
pub use heatmap::{
    AxisRange, Band, ColorStep, Heatmap, Legend, Paint, Panel, PlacedPanel, RowAxis, Swatch,
    VisibleCells, Zoom,
};
pub use layout::{
    Cut, GAP, HEADLINE_HEIGHT, at_right, describe, headline, muted, note, paint_line, panel,
    placeholder, progress, remember, row, section, title, within,
};
pub use missed_field::drop_stray_typing;
pub use path::shorten_path;
pub use plot::plot;
pub use race_bar::race_bar;
pub use slider::{range_slider, slider};
pub use strategy_card::{CardFocus, strategy_card};
pub use tiles::{Tile, plain_tiles, pointed_tile, tiles};
pub use typed_pick::TypedPick;
