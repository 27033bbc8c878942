//! The entry point, which runs the geometry stage and then the raster stage.

use alloc::vec::Vec;

use fearless_simd::dispatch;
use raycade_engine::{Canvas, Size};

use crate::geometry::billboards::{Billboard, project_sprites};
use crate::geometry::columns::WallColumns;
use crate::{Camera, PreparedFrame, Scene, SimdLevel};

/// Renders scenes. It reuses its buffers, so it allocates only when the frame size grows.
#[derive(Debug, Default)]
pub struct Renderer {
    simd_level: SimdLevel,
    columns: WallColumns,
    billboards: Vec<Billboard>,
}

impl Renderer {
    /// A renderer that uses `simd_level`. The default uses the fastest level.
    pub fn new(simd_level: SimdLevel) -> Self {
        Self { simd_level, ..Self::default() }
    }

    /// Renders `scene` to every pixel of `canvas`.
    pub fn draw(&mut self, scene: &Scene<'_>, camera: &Camera, canvas: &mut Canvas) {
        self.prepare_frame(scene, camera, canvas.size()).draw_rows(0, canvas.cells_mut());
    }

    /// Runs the geometry stage. Any number of threads can then rasterise rows of the result.
    pub fn prepare_frame<'a>(
        &'a mut self,
        scene: &Scene<'a>,
        camera: &Camera,
        size: Size,
    ) -> PreparedFrame<'a> {
        let projection = camera.get_projection(size);
        dispatch!(self.simd_level.0, simd => self.columns.cast_walls(simd, scene, &projection));
        project_sprites(scene, &projection, &self.columns.depths, &mut self.billboards);
        let Self { simd_level, columns, billboards } = self;
        PreparedFrame { simd_level: *simd_level, scene: *scene, projection, columns, billboards }
    }
}
