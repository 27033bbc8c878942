//! Times the terminal encoders on a game's demo, and simulates a slow link.

use std::time::Duration;

use raycade_engine::{Cartridge, Frame, Size};
use raycade_runtime::{PlatformCapabilities, Runtime, RuntimeConfig, StartMode};
use raycade_terminal::link::{Link, Simulation};
use raycade_terminal::{CellEncoder, ColourMode, GraphicsEncoder, Protocol, create_frame};
use serde_json::json;

use super::{Measurement, time_call};
use crate::arguments::BenchOptions;

/// Screen sizes are in cells, and `CELL_SIZE` is in pixels.
const BLOCK_SCREEN: Size = Size::new(200, 50);
const PIXEL_SCREEN: Size = Size::new(100, 30);
const CELL_SIZE: Size = Size::new(9, 19);
const COLOUR_MODE: ColourMode = ColourMode::TrueColour;
const SIXEL_REGISTERS: u16 = 256;
const LINK: Link = Link { megabits: 10.0, round_trip: Duration::from_millis(40) };

/// Returns a function that advances the demo by `1 / fps` seconds and draws it.
fn start_demo(game: Cartridge, fps: u32) -> impl FnMut(&mut Frame) {
    let (games, start) = ([game], StartMode::Demo(0, game.spec.default_setup(1)));
    let config = RuntimeConfig::in_memory(&games, start);
    let mut runtime = Runtime::new(config, PlatformCapabilities::default());
    let mut now = Duration::ZERO;
    move |frame| {
        now += Duration::from_secs(1) / fps;
        runtime.advance(now);
        while runtime.poll_event().is_some() {}
        runtime.draw(frame);
    }
}

/// Returns the mean milliseconds to draw and to `encode` a frame, and the mean encoded size.
fn measure_frames(
    game: Cartridge,
    options: &BenchOptions,
    mut frame: Frame,
    mut encode: impl FnMut(&Frame) -> usize,
) -> (f64, f64, usize) {
    let mut draw = start_demo(game, options.fps);
    // The first frame also computes the level's lighting, so it is not timed.
    draw(&mut frame);
    let (mut draw_time, mut encode_time, mut bytes) = (Duration::ZERO, Duration::ZERO, 0);
    for _ in 0..options.frames {
        time_call(&mut draw_time, || draw(&mut frame));
        bytes += time_call(&mut encode_time, || encode(&frame));
    }
    let get_mean_ms = |time: Duration| time.as_secs_f64() * 1e3 / f64::from(options.frames);
    (get_mean_ms(draw_time), get_mean_ms(encode_time), bytes / options.frames as usize)
}

pub fn measure_blocks(game: Cartridge, options: &BenchOptions) -> Measurement {
    let (name, frame) = (game.spec.name, create_frame(BLOCK_SCREEN));
    let mut encoder = CellEncoder::new(COLOUR_MODE);
    let (draw_ms, encode_ms, bytes) =
        measure_frames(game, options, frame, |frame| encoder.encode(frame).len());

    let (mut draw, mut simulation) = (start_demo(game, 60), Simulation::new(LINK, BLOCK_SCREEN));
    // The first second lets the encoder adapt to the link, and is not measured.
    simulation.run(LINK, 0..1, &mut draw);
    let link = simulation.run(LINK, 1..11, &mut draw);
    let ([key_ms, worst_key_ms], fps) = (link.key_millis, link.fps);
    let json = json!({
        "bench": "terminal", "game": name, "draw_ms": draw_ms, "encode_ms": encode_ms,
        "bytes_per_frame": bytes, "link_fps": fps, "key_ms": key_ms, "worst_key_ms": worst_key_ms,
    });
    let text = format!(
        "terminal: {name} at {BLOCK_SCREEN}, draw_ms {draw_ms:.3}, encode_ms {encode_ms:.3}, \
         bytes_per_frame {bytes}; at 10 Mbit/s, link_fps {fps:.0}, key_ms {key_ms:.0}"
    );
    Measurement { json, text }
}

pub fn measure_pixels(game: Cartridge, protocol: Protocol, options: &BenchOptions) -> Measurement {
    let mut encoder =
        GraphicsEncoder::new(protocol, PIXEL_SCREEN, CELL_SIZE, COLOUR_MODE, SIXEL_REGISTERS);
    let (name, frame) = (game.spec.name, encoder.create_frame(1));
    let size = frame.pixels.size();
    let (draw_ms, encode_ms, bytes) =
        measure_frames(game, options, frame, |frame| encoder.encode(frame).len());
    let protocol = if matches!(protocol, Protocol::Kitty) { "kitty" } else { "sixel" };
    let json = json!({
        "bench": "pixels", "game": name, "protocol": protocol, "draw_ms": draw_ms,
        "encode_ms": encode_ms, "bytes_per_frame": bytes,
    });
    let text = format!(
        "pixels: {name} at {size} by {protocol}, draw_ms {draw_ms:.3}, encode_ms {encode_ms:.3}, \
         bytes_per_frame {bytes}"
    );
    Measurement { json, text }
}
