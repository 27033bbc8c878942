//! Paints a canvas on several threads.

use raycade_engine::{Canvas, RowExecutor, RowPainter};
use rayon::prelude::*;

/// The number of rows in one job.
const BAND_HEIGHT: usize = 32;
/// On a smaller canvas, waking the threads costs more time than it saves.
const MIN_PARALLEL_PIXELS: usize = 500_000;

/// Paints bands of rows on rayon's current thread pool.
#[derive(Debug)]
pub struct ParallelExecutor;

impl RowExecutor for ParallelExecutor {
    fn paint_bands(&self, canvas: &mut Canvas, paint: &RowPainter<'_>) {
        let size = canvas.size();
        if size.area() < MIN_PARALLEL_PIXELS || rayon::current_num_threads() == 1 {
            return paint(0, canvas.cells_mut());
        }
        let bands = canvas.cells_mut().par_chunks_mut(BAND_HEIGHT * size.width as usize);
        // Bands vary widely in cost, so rayon must not merge them into larger jobs.
        let jobs = bands.enumerate().with_max_len(1);
        jobs.for_each(|(index, rows)| paint((index * BAND_HEIGHT) as u32, rows));
    }
}
