//! Times the renderer along a fixed camera path.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use raycade_engine::{Canvas, Checksum, Rgb, RowExecutor};
use raycade_raycast::Renderer;
use rayon::ThreadPoolBuilder;
use serde_json::json;

use super::Measurement;
use super::scene::{BenchmarkScene, get_camera};
use crate::arguments::BenchOptions;
use crate::image::{compute_checksum, encode_png};
use crate::output::{FileKind, OutputRegistry};
use crate::parallel_render::ParallelExecutor;

pub fn measure_renderer(options: &BenchOptions) -> Result<Measurement> {
    let BenchOptions { resolution: size, frames, threads, .. } = *options;
    let png = OutputRegistry::new([]).claim_option(options.png.as_deref(), FileKind::Png)?;
    let pool = ThreadPoolBuilder::new().num_threads(threads.into()).use_current_thread().build();
    let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
    let (scene, level) = (BenchmarkScene::new(), options.simd.unwrap_or_default());
    let (mut renderer, mut canvas) = (Renderer::new(level), Canvas::filled(size, Rgb::BLACK));
    let mut draw = |lap: f32, canvas: &mut Canvas| {
        let camera = get_camera(lap);
        let start_time = Instant::now();
        let prepared = renderer.prepare_frame(&scene.as_scene(), &camera, size);
        let paint = |first_row, rows: &mut [Rgb]| prepared.draw_rows(first_row, rows);
        pool.install(|| ParallelExecutor.paint_bands(canvas, &paint));
        start_time.elapsed()
    };

    // As in the C baseline, an untimed first frame takes the page faults.
    draw(0.0, &mut canvas);
    let (mut elapsed, mut checksum) = (Duration::ZERO, Checksum::default());
    for frame in 0..frames {
        elapsed += draw(frame as f32 / frames as f32, &mut canvas);
        checksum.add(compute_checksum(&canvas).0);
    }
    if let Some(mut output) = png {
        draw(0.5, &mut canvas);
        output.write_bytes(&encode_png(&canvas)?)?;
    }

    let ms_per_frame = elapsed.as_secs_f64() * 1e3 / f64::from(frames);
    let ns_per_pixel = ms_per_frame * 1e6 / size.area() as f64;
    let json = json!({
        "bench": "render", "width": size.width, "height": size.height, "frames": frames,
        "threads": threads, "simd": level.name(), "ns_per_pixel": ns_per_pixel,
        "ms_per_frame": ms_per_frame, "checksum": checksum.to_string(),
    });
    let text = format!(
        "render: {frames} frames of {size}, threads {threads}, simd {level}: \
         ns_per_pixel {ns_per_pixel:.3}, ms_per_frame {ms_per_frame:.3}"
    );
    Ok(Measurement { json, text })
}
