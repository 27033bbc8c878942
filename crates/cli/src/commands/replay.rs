//! `raycade replay`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use raycade_engine::{Cartridge, Input, Moment, STEPS_PER_SECOND, Settings, Size, TickDuration};
use raycade_runtime::replay::GameFile;
use raycade_runtime::{PollSet, rasterise_text};

use crate::arguments::{GivenOptions, ReplayOptions};
use crate::errors::format_path;
use crate::image::create_pixel_frame;
use crate::image::gif::{FRAMES_PER_SECOND, GifWriter};
use crate::input::game_file::read_game_file;
use crate::interactive;
use crate::launch::Launch;
use crate::output::{FileKind, Output, OutputRegistry};
use crate::progress::Progress;
use crate::report::{check_playback, format_status, print_state};

/// A GIF of a 3D game takes about 1 MB per second.
const MAX_GIF_TICKS: u32 = 600 * STEPS_PER_SECOND;
const DEFAULT_GIF_SIZE: Size = Size::new(480, 300);

/// Returns false on a checksum mismatch. A replay that is only watched is not checked.
pub fn run(games: &[Cartridge], options: &ReplayOptions, given: &GivenOptions) -> Result<bool> {
    given.check_replay(options)?;
    let file = read_game_file(&options.file, games)?;
    ensure!(file.replay.is_some(), "{} is a level, not a replay", format_path(&options.file));
    let mut outputs = OutputRegistry::new([&options.file]);
    let gif = outputs.claim_option(options.gif.as_deref(), FileKind::Gif)?;
    let should_verify = options.verify || options.json;
    if should_verify && !verify_replay(games, &file, options.json)? {
        return Ok(false);
    }
    if let Some(output) = gif {
        return write_gif(games, &file, output, options);
    }
    if !should_verify {
        interactive::check_display(&options.display, "--verify to check it")?;
        let launch = Launch { games, file: Some(file), ..Launch::default() };
        interactive::play(launch, &options.display, options.resolution, PollSet::default())?;
    }
    Ok(true)
}

/// Renders `file` as a GIF. On a checksum mismatch, writes nothing and returns false.
fn write_gif(
    games: &[Cartridge],
    file: &GameFile,
    mut output: Output,
    options: &ReplayOptions,
) -> Result<bool> {
    let to_ticks = |seconds: u32| seconds.saturating_mul(STEPS_PER_SECOND);
    let tick_count = file.replay.as_ref().map_or(0, |replay| replay.tick_count);
    let (start, end) = (to_ticks(options.from), options.to.map_or(tick_count, to_ticks));
    let end = end.min(tick_count);
    ensure!(start <= end, "--from is after the end, which is at {:#}", TickDuration(end));
    let is_in_range = end - start <= MAX_GIF_TICKS;
    ensure!(is_in_range, "a film lasts at most 10 minutes; choose a part with --from and --to");
    let mut session = file.start_session(games);
    session.seek_to(end);
    if !check_playback(&session)? {
        return Ok(false);
    }

    let mut session = file.start_session(games);
    session.seek_to(start);
    let size = options.resolution.unwrap_or(DEFAULT_GIF_SIZE);
    let (settings, mut frame) = (Settings::default(), create_pixel_frame(size));
    let progress = Progress::new("Filming", Some((end - start).into()));
    output.write_with(|out| {
        let mut gif = GifWriter::new(io::BufWriter::new(out), size)?;
        loop {
            session.draw(Moment::new(&settings), &mut frame);
            rasterise_text(&mut frame);
            gif.add_frame(&frame.pixels)?;
            progress.set_position((session.ticks() - start).into());
            if session.ticks() >= end || session.has_ended() {
                return gif.finish();
            }
            (0..STEPS_PER_SECOND / FRAMES_PER_SECOND).for_each(|_| session.step(&Input::default()));
        }
    })?;
    Ok(true)
}

/// Plays `file` to its end, prints the result, and returns whether its checksums matched.
fn verify_replay(games: &[Cartridge], file: &GameFile, as_json: bool) -> Result<bool> {
    let mut session = file.start_session(games);
    // Not `seek_to`, which would discard the narration that the state line includes.
    while !session.has_ended() {
        session.step(&Input::default());
    }
    let is_matching = check_playback(&session)?;
    if as_json {
        print_state(&mut session)?;
    } else if is_matching {
        writeln!(io::stdout(), "verified: {}, {}", session.spec().title, format_status(&session))?;
        for note in session.replay_player().iter().flat_map(|player| &player.notes) {
            writeln!(io::stdout(), "{note}")?;
        }
    }
    Ok(is_matching)
}
