//! The pieces that the views are made of. They know nothing of the session.

mod board;
mod buttons;
mod chip;
mod field;
mod focus;
mod heatmap;
mod layout;
mod missed_field;
mod plot;
mod slider;
mod strategy_card;
pub mod svg;
mod table;
pub mod theme;

pub use self::{
    board::{
        BoardFace, BoardInput, BoardMemory, BoardPlaces, Headline, Tile, TileAccess, TileGrid,
        TileNote, Tone, plain_tiles, race_bar, tiles,
    },
    buttons::{choices, delete_button, either, menu, segmented, toggle},
    chip::{chips, paint_chip},
    field::{
        field, is_entered, live_field, number_field, paragraph_field, prepare_field, select_all,
        take_paste, take_refusal, text_field,
    },
    focus::{ARROWS, steer, steering_keys},
    heatmap::{
        AxisRange, Band, ColorStep, Heatmap, HeatmapMemory, Legend, Paint, Panel, RowAxis, Swatch,
        VisibleCells, Zoom,
    },
    layout::{
        Cut, GAP, HEADLINE_HEIGHT, SIDEBAR_WIDTH, at_right, describe, fitted_paragraph, footnote,
        headline, label, muted, note, paint_bracket, paint_line, panel, placeholder, progress, row,
        section, title, within,
    },
    missed_field::drop_stray_typing,
    plot::plot,
    slider::{range_slider, slider},
    strategy_card::CardFace,
    table::{Table, TableColumn},
};
