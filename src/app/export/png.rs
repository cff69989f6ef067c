//! Writes an image as PNG.

use std::io::{self, Write};

use egui::ColorImage;
use png::{ColorType, Encoder, EncodingError};

pub fn write_png(image: &ColorImage, out: &mut dyn Write) -> io::Result<()> {
    // The crate's own conversion loses the kind, by which a full disk is known.
    encode(image, out).map_err(|error| match error {
        EncodingError::IoError(error) => error,
        other => other.into(),
    })
}

fn encode(image: &ColorImage, out: &mut dyn Write) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(out, image.width() as u32, image.height() as u32);
    encoder.set_color(ColorType::Rgb);
    let pixels: Vec<u8> =
        image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()
}
