//! Creates, encodes and checksums images.

pub mod gif;

use std::num::Wrapping;

use anyhow::Result;
use raycade_engine::{Canvas, Checksum, Frame, Rgb, Size};

/// Creates a frame of `size` pixels, with the glyph size that `rasterise_text` expects.
pub fn create_pixel_frame(size: Size) -> Frame {
    Frame::new(size, raycade_runtime::get_glyph_size(size))
}

pub fn encode_png(canvas: &Canvas) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.size().width, canvas.size().height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let bytes: Vec<u8> = canvas.cells().iter().flat_map(|pixel| pixel.channels()).collect();
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(file)
}

pub fn compute_checksum(canvas: &Canvas) -> Checksum {
    // An odd weight for each column keeps the sum fast and sensitive to any single pixel.
    let weighted = |(pixel, x): (&Rgb, u32)| Wrapping(pixel.0) * Wrapping(2 * x + 1);
    let sum_row = |y| canvas.row(y).iter().zip(0..).map(weighted).sum::<Wrapping<u32>>().0.into();
    (0..canvas.size().height).map(sum_row).collect()
}
