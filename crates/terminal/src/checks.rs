//! The checks that `raycade selftest` runs on terminal output.

mod emulator;

use alloc::string::String;

use raycade_engine::{Anchor, Check, CheckResult, Frame, Rgb, Rng, Role, Size, ensure};

use self::emulator::Emulator;
use crate::{CellEncoder, ColourMode, create_frame};

/// The checks of terminal output. None needs a terminal.
pub const CHECKS: &[Check] = &[
    Check { name: "terminal output decodes to the picture at 40 dB", run: check_psnr },
    Check { name: "terminal output fits screens of absurd sizes", run: check_extreme_sizes },
    Check { name: "a still picture settles to exact, then sends nothing", run: check_convergence },
    Check { name: "text reaches a terminal as text", run: check_text },
];

const COLOUR_MODES: [ColourMode; 2] = [ColourMode::TrueColour, ColourMode::Indexed];
const SCREEN_SIZE: Size = Size::new(80, 22);
/// The mean squared error per channel at 40 dB.
const MAX_MSE: f64 = 255.0 * 255.0 / 10_000.0;
/// A quarter of a second.
const CONVERGENCE_FRAMES: u32 = 15;

fn check_psnr() -> CheckResult {
    for colour_mode in COLOUR_MODES {
        let mut loopback = Loopback::new(SCREEN_SIZE, colour_mode);
        for time in 0..20 {
            loopback.send_frame(&draw_test_pattern(SCREEN_SIZE, time))?;
        }
    }
    Ok(())
}

fn check_extreme_sizes() -> CheckResult {
    let sizes = [(1, 1), (1, 300), (1000, 1), (1000, 300)];
    for size in sizes.map(|(columns, rows)| Size::new(columns, rows)) {
        for colour_mode in COLOUR_MODES {
            let mut frame = draw_test_pattern(size, 0);
            frame.text.push_line(Anchor::Centre, Role::Title, "Too wide for some");
            Loopback::new(size, colour_mode).send_frame(&frame)?;
        }
    }
    Ok(())
}

fn check_convergence() -> CheckResult {
    let frame = draw_test_pattern(SCREEN_SIZE, 0);
    for colour_mode in COLOUR_MODES {
        let mut loopback = Loopback::new(SCREEN_SIZE, colour_mode);
        for _ in 0..CONVERGENCE_FRAMES {
            loopback.send_frame(&frame)?;
        }
        let is_exact = loopback.emulator.get_pixels()? == loopback.encoder.get_target_pixels();
        ensure!(is_exact, "not exact after {CONVERGENCE_FRAMES} frames");
        let bytes = loopback.send_frame(&frame)?;
        ensure!(bytes == 0, "{bytes} more bytes were sent");
    }
    Ok(())
}

fn check_text() -> CheckResult {
    for colour_mode in COLOUR_MODES {
        let mut loopback = Loopback::new(SCREEN_SIZE, colour_mode);
        let mut frame = draw_test_pattern(SCREEN_SIZE, 0);
        frame.text.push_pair(Anchor::TopLeft, Role::Hud, "Heading", "90°");
        loopback.send_frame(&frame)?;
        let text = loopback.emulator.get_text();
        ensure!(text.contains("Heading 90°"), "the HUD text is not on the screen");
        frame.text.clear();
        loopback.send_frame(&frame)?;
        let text = loopback.emulator.get_text();
        ensure!(!text.contains(char::is_alphanumeric), "stale text remains");
    }
    Ok(())
}

/// An encoder whose output goes to an emulator.
struct Loopback {
    encoder: CellEncoder,
    emulator: Emulator,
}

impl Loopback {
    fn new(size: Size, colour_mode: ColourMode) -> Self {
        Self { encoder: CellEncoder::new(colour_mode), emulator: Emulator::new(size) }
    }

    /// Sends `frame`, checks that its PSNR is at least 40 dB, and returns its length in bytes.
    fn send_frame(&mut self, frame: &Frame) -> Result<usize, String> {
        let bytes = self.encoder.encode(frame);
        let count = bytes.len();
        self.emulator.process(bytes)?;
        let (actual, expected) = (self.emulator.get_pixels()?, self.encoder.get_target_pixels());
        let pixels = actual.cells().iter().zip(expected.cells());
        let errors = pixels.flat_map(|(a, b)| a.zip_channels(*b, u8::abs_diff).channels());
        let total: u64 = errors.map(|error| u64::from(error).pow(2)).sum();
        let mean = total as f64 / (3 * expected.size().area()) as f64;
        ensure!(mean <= MAX_MSE, "the mean squared error is {mean:.1} at {}", frame.text_size());
        Ok(count)
    }
}

/// Draws scrolling gradients with hard edges, plus noise that stresses the total error bound.
fn draw_test_pattern(cells: Size, time: u32) -> Frame {
    let mut frame = create_frame(cells);
    let mut noise = Rng::new(time.into(), 0);
    frame.pixels.map_pixels(frame.pixels.size().into(), |position, _| {
        let (x, y) = (position.x as u32 + time, position.y as u32);
        Rgb::new([x * 3, y * 5, x + y].map(|ramp| (ramp % 240 + noise.next_below(12)) as u8))
    });
    frame
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_check_passes() {
        for check in super::CHECKS {
            assert_eq!((check.run)(), Ok(()), "{}", check.name);
        }
    }
}
