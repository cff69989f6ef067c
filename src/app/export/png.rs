//! Paints our SVG, for a PNG file or for the clipboard.

use std::{
    io::{self, Write},
    sync::Arc,
};

use egui::ColorImage;
use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{
        Options, Tree,
        fontdb::{Database, Source},
    },
};

use crate::widgets::{svg::SCALE, theme};

pub fn write_png(svg: &str, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&paint(svg).encode_png()?)
}

pub fn image(svg: &str) -> ColorImage {
    let pixmap = paint(svg);
    let size = [pixmap.width() as usize, pixmap.height() as usize];
    ColorImage::from_rgba_premultiplied(size, pixmap.data())
}

fn paint(svg: &str) -> Pixmap {
    let options = Options { fontdb: Arc::new(fonts()), ..Options::default() };
    let tree = Tree::from_str(svg, &options).expect("we have written it");

    let width = tree.size().width() * SCALE;
    let height = tree.size().height() * SCALE;
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a slide has an area");
    pixmap.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
    pixmap
}

/// As in the window: our own, and after them the system's, for the characters that those lack.
fn fonts() -> Database {
    let mut fonts = Database::new();
    for font in theme::fonts().font_data.values() {
        fonts.load_font_source(Source::Binary(font.font.clone()));
    }
    fonts.load_system_fonts();
    fonts.set_monospace_family("Hack");
    fonts
}
