//! Paints our SVG into an image, and writes an image as PNG.

use std::{
    io::{self, Write},
    sync::Arc,
};

use egui::ColorImage;
use resvg::{
    tiny_skia::{Color, Pixmap, PixmapRef, Transform},
    usvg::{
        Options, Tree,
        fontdb::{Database, Source},
    },
};

use crate::widgets::{svg::SCALE, theme};

pub fn paint(svg: &str) -> ColorImage {
    let options = Options { fontdb: Arc::new(fonts()), ..Options::default() };
    let tree = Tree::from_str(svg, &options).expect("we have written it");

    let width = tree.size().width() * SCALE;
    let height = tree.size().height() * SCALE;
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a slide has an area");
    pixmap.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
    ColorImage::from_rgba_premultiplied([width as usize, height as usize], pixmap.data())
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

pub fn write_png(image: &ColorImage, out: &mut dyn Write) -> io::Result<()> {
    let pixmap = PixmapRef::from_bytes(image.as_raw(), image.width() as u32, image.height() as u32);
    let bytes = pixmap.expect("an image has an area").encode_png()?;
    out.write_all(&bytes)
}
