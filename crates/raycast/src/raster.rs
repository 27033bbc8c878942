//! The raster stage. It draws in bands of rows, so pixels stay in cache from layer to layer.

mod planes;
mod sprites;
mod walls;

use fearless_simd::{Simd, dispatch};
use raycade_engine::Rgb;

use crate::geometry::billboards::Billboard;
use crate::geometry::columns::WallColumns;
use crate::simd::lane_count;
use crate::{Projection, Scene, SimdLevel};

/// The output of the geometry stage, ready to rasterise.
#[derive(Debug)]
pub struct PreparedFrame<'a> {
    pub(crate) simd_level: SimdLevel,
    pub(crate) scene: Scene<'a>,
    pub(crate) projection: Projection,
    pub(crate) columns: &'a WallColumns,
    pub(crate) billboards: &'a [Billboard],
}

impl PreparedFrame<'_> {
    /// Rasterises whole `rows` from `first_row` down. Any split of a frame gives the same pixels.
    pub fn draw_rows(&self, first_row: u32, rows: &mut [Rgb]) {
        let rows = bytemuck::cast_slice_mut(rows);
        dispatch!(self.simd_level.0, simd => draw_bands(simd, self, first_row, rows));
    }

    /// The depth buffer: the wall depth of each screen column, in cells.
    pub fn depths(&self) -> &[f32] {
        &self.columns.depths[..self.projection.size.width as usize]
    }
}

/// The screen rows `top..bottom`: at most one for each SIMD lane.
struct Band<'a> {
    pixels: &'a mut [u32],
    width: usize,
    top: u32,
    bottom: u32,
}

impl Band<'_> {
    #[inline(always)]
    fn row_mut(&mut self, y: u32) -> &mut [u32] {
        &mut self.pixels[(y - self.top) as usize * self.width..][..self.width]
    }
}

#[inline(always)]
fn draw_bands<S: Simd>(simd: S, frame: &PreparedFrame<'_>, first_row: u32, pixels: &mut [u32]) {
    let (width, lanes) = ((frame.projection.size.width as usize).max(1), lane_count::<S>());
    let mut strip = [0; planes::STRIP_LENGTH];
    for (top, pixels) in (first_row..).step_by(lanes).zip(pixels.chunks_mut(width * lanes)) {
        let band = &mut Band { top, bottom: top + (pixels.len() / width) as u32, pixels, width };
        // A separate function for each layer gives its loops the best register allocation.
        simd.vectorize(
            #[inline(always)]
            || planes::draw_planes(simd, frame, band, &mut strip),
        );
        simd.vectorize(
            #[inline(always)]
            || walls::draw_walls(simd, frame.columns, band),
        );
        for billboard in frame.billboards {
            sprites::draw_sprite(simd, frame, billboard, band);
        }
    }
}
