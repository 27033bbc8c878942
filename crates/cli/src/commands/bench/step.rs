//! Times a game's `step` and `draw`.

use std::time::Duration;

use anyhow::{Result, anyhow};
use raycade_engine::{Cartridge, Input, Level, Moment, STEPS_PER_SECOND, Settings, Size};
use raycade_runtime::Session;
use serde_json::json;

use super::{Measurement, time_call};
use crate::image::create_pixel_frame;

const RESOLUTION: Size = Size::new(320, 200);
/// Long enough for the enemies of a benchmark level to close in and attack.
const RUN_TICKS: u32 = 4 * STEPS_PER_SECOND;
const RUN_COUNT: u32 = 25;
const TICKS_PER_FRAME: u32 = 2;

pub fn measure_game(game: Cartridge) -> Result<Measurement> {
    let mut setup = game.spec.default_setup(1);
    if let Some(text) = game.tooling.benchmark_level {
        let level = Level::parse(text, &[game]).map_err(|error| anyhow!("{error}"))?;
        setup.custom_levels = Some([level].into());
    }
    let (settings, mut frame) = (Settings::default(), create_pixel_frame(RESOLUTION));
    let (mut step_time, mut draw_time, mut frame_count) = (Duration::ZERO, Duration::ZERO, 0);
    let input = Input::default();
    for _ in 0..RUN_COUNT {
        let mut session = Session::new(game, setup.clone(), None);
        // In a benchmark level the player stands still, so that all the enemies stay in view.
        session.set_autopilot(game.tooling.benchmark_level.is_none());
        session.draw(Moment::new(&settings), &mut frame);
        while session.ticks() < RUN_TICKS && !session.has_ended() {
            time_call(&mut step_time, || (0..TICKS_PER_FRAME).for_each(|_| session.step(&input)));
            time_call(&mut draw_time, || session.draw(Moment::new(&settings), &mut frame));
            frame_count += 1;
        }
    }

    let name = game.spec.name;
    let step_us = step_time.as_secs_f64() * 1e6 / f64::from(TICKS_PER_FRAME * frame_count);
    let draw_ms = draw_time.as_secs_f64() * 1e3 / f64::from(frame_count);
    let json = json!({
        "bench": "step", "game": name, "us_per_step": step_us,
        "width": RESOLUTION.width, "height": RESOLUTION.height, "ms_per_frame": draw_ms,
    });
    let timing = format!("us_per_step {step_us:.2}, ms_per_frame {draw_ms:.3}");
    Ok(Measurement { json, text: format!("step: {name}, {timing} at {RESOLUTION}") })
}
