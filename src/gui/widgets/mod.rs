//! The pieces that the views are made of.

mod controls;
mod heatmap;
mod layout;
mod legend;
mod plot;
mod race_bar;
mod status;
mod tiles;

pub use controls::{field, is_slider, menu, number_field, segmented, slider, toggle};
pub use heatmap::{Axis, Heatmap, Paint, Zoom};
pub use layout::{
    Cut, at_right, card, describe, headline, muted, note, row, section, title, within,
};
pub use legend::{Swatch, legend, zoom_buttons};
pub use plot::plot;
pub use race_bar::race_bar;
pub use status::{progress, status};
pub use tiles::{Tile, tiles};
