//! Prints the results of a session that is not displayed.

use std::io::{self, Write};
use std::time::Duration;

use raycade_engine::{Canvas, Size, TickDuration};
use raycade_runtime::{Session, StateLine};

use crate::image::compute_checksum;

/// Characters from dark to bright.
const SHADES: &[u8] = b" .:-=+*#%@";
const MAX_PREVIEW_COLUMNS: u32 = 100;
const MAX_PREVIEW_ROWS: u32 = 50;

/// Prints the state of `session` as one line of JSON, and flushes standard output.
pub fn print_state(session: &mut Session) -> io::Result<()> {
    let narration = session.take_narration();
    let line = serde_json::to_string(&StateLine::new(session, narration));
    writeln!(io::stdout(), "{}", line.map_err(io::Error::other)?)?;
    io::stdout().flush()
}

/// Returns whether the replay's checksums have matched so far, and prints the first mismatch.
pub fn check_playback(session: &Session) -> io::Result<bool> {
    let mismatch_tick = session.replay_player().and_then(|player| player.mismatch_tick);
    let Some(tick) = mismatch_tick else { return Ok(true) };
    writeln!(io::stderr(), "the replay differs: the checksum at tick {tick} is not as recorded")?;
    Ok(false)
}

pub fn format_status(session: &Session) -> String {
    format!("{} at {}", session.game().status().name(), TickDuration(session.ticks()))
}

/// Prints an ASCII preview of `canvas`, the game's status, the timing and the pixel checksum.
pub fn print_summary(
    session: &Session,
    canvas: &Canvas,
    frame_count: u32,
    elapsed: Duration,
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    print_preview(canvas, &mut out)?;
    let mut description = String::new();
    session.game().describe(&mut description);
    let (title, seed) = (session.spec().title, session.setup().seed);
    writeln!(out, "{title}, seed {seed}, {}. {description}", format_status(session))?;
    let (seconds, plural) = (elapsed.as_secs_f64(), if frame_count == 1 { "" } else { "s" });
    let timing = format!("{seconds:.3} s, {:.3} ms each", seconds * 1e3 / f64::from(frame_count));
    writeln!(out, "{frame_count} frame{plural} of {} in {timing}", canvas.size())?;
    writeln!(out, "pixel checksum {}", compute_checksum(canvas))
}

fn print_preview(canvas: &Canvas, out: &mut impl Write) -> io::Result<()> {
    let Size { width, height } = canvas.size();
    let stride =
        width.div_ceil(MAX_PREVIEW_COLUMNS).max(height.div_ceil(2 * MAX_PREVIEW_ROWS)) as usize;
    // The square root spreads the dark tones, which make up most of an image.
    let get_shade = |luma: u8| SHADES[(usize::from(luma) * 256).isqrt() * SHADES.len() / 256];
    // A character is twice as tall as it is wide.
    (0..height).step_by(2 * stride).try_for_each(|y| {
        let row = canvas.row(y).iter().step_by(stride).map(|pixel| get_shade(pixel.luma()));
        writeln!(out, "{}", row.map(char::from).collect::<String>())
    })
}
