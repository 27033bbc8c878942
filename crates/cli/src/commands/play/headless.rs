//! `--headless`: runs a game without a terminal, as fast as possible.

use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use raycade_engine::{Frame, Input, Moment, STEPS_PER_SECOND, Settings, Size};
use raycade_runtime::script::{InputSpan, MAX_TICKS};
use raycade_runtime::{Session, rasterise_text};
use raycade_terminal::{CellEncoder, ColourMode, GraphicsMode, create_frame};

use crate::arguments::PlayOptions;
use crate::image::{create_pixel_frame, encode_png};
use crate::input::lines::LineReader;
use crate::launch::Launch;
use crate::output::{FileKind, FrameDirectory, OutputRegistry};
use crate::recording::Recording;
use crate::report::{check_playback, print_state, print_summary};
use crate::system::signals;

const TICKS_PER_FRAME: u32 = STEPS_PER_SECOND / 60;
const MAX_FRAMES: u64 = (MAX_TICKS / TICKS_PER_FRAME) as u64;
const DEFAULT_SCREEN: Size = Size::new(100, 40);
const DEFAULT_PNG_SIZE: Size = Size::new(1280, 720);

/// Returns false if a replay's checksums do not match.
pub fn run(launch: Launch<'_>, options: &PlayOptions, mut outputs: OutputRegistry) -> Result<bool> {
    let PlayOptions { headless, display, .. } = options;
    let Launch { games, file, ref settings, recording, .. } = launch;
    let file = file.context("--headless needs a game")?;
    let is_open_ended = options.demo || headless.script.is_some() || file.replay.is_some();
    let max_frames = display.frames.unwrap_or(if is_open_ended { MAX_FRAMES } else { 1 });
    let is_in_range = max_frames <= MAX_FRAMES;
    ensure!(is_in_range, "--frames must be at most {MAX_FRAMES}, which is 24 hours of play");
    let is_pixel_mode = matches!(display.graphics, Some(GraphicsMode::Pixels(_)));
    ensure!(!is_pixel_mode, "--headless draws only in blocks; for real pixels use --png");

    let screen = headless.screen.unwrap_or(DEFAULT_SCREEN);
    let colour_mode = display.colour_mode().unwrap_or(ColourMode::TrueColour);
    let png = outputs.claim_option(headless.png.as_deref(), FileKind::Png)?;
    let dump = headless.dump.as_ref().map(|path| outputs.claim_frames(path, max_frames));
    let dump = dump.transpose()?;
    let script = headless.script.as_ref().map(|path| LineReader::open(path, recording.is_some()));
    let script = script.transpose()?;
    let dump = dump.map(|directory| FrameDump::new(directory, screen, colour_mode)).transpose()?;

    let mut session = Session::new(games[file.game_index], file.setup, file.replay);
    session.set_autopilot(options.demo);
    if let Some(cells) = headless.screen {
        session.set_viewport_cells(cells);
    }
    if recording.is_some() {
        signals::defer_signals()?;
        session.start_recording();
    }
    let last_tick = max_frames as u32 * TICKS_PER_FRAME;
    let mut runner = Runner { session, settings, last_tick, dump, recording };
    let result = match (script, options.resolution) {
        (Some(script), _) => runner.run_script(script),
        (None, _) if headless.json => runner.run_without_preview(),
        (None, Some(size)) => runner.run_with_preview(create_pixel_frame(size)),
        (None, None) => runner.run_with_preview(create_frame(screen)),
    };

    // Save the replay even after an invalid script line or a broken pipe, if any tick has run.
    let mut session = runner.session;
    if let Some(recording) = recording.filter(|_| result.is_ok() || session.ticks() > 0) {
        recording.save_run(&session);
    }
    result?;
    if let Some(mut output) = png {
        let mut frame = create_pixel_frame(options.resolution.unwrap_or(DEFAULT_PNG_SIZE));
        session.draw(Moment::new(settings), &mut frame);
        rasterise_text(&mut frame);
        output.write_bytes(&encode_png(&frame.pixels)?)?;
    }
    Ok(check_playback(&session)?)
}

/// Steps a session, and keeps its frame dump and recording up to date.
struct Runner<'a> {
    session: Session,
    settings: &'a Settings,
    last_tick: u32,
    dump: Option<FrameDump>,
    recording: Option<&'a Recording>,
}

impl Runner<'_> {
    fn is_over(&self) -> bool {
        self.session.has_ended() || self.session.ticks() >= self.last_tick
    }

    fn update_recording(&self) {
        if let Some(recording) = self.recording {
            recording.update(Some(&self.session).filter(|session| session.ticks() > 0));
        }
    }

    /// Runs one tick, and returns whether it completes a frame.
    fn step(&mut self, input: &Input) -> Result<bool> {
        self.session.step(input);
        let ticks = self.session.ticks();
        let ends_frame = ticks.is_multiple_of(TICKS_PER_FRAME) || self.session.has_ended();
        if let Some(dump) = self.dump.as_mut().filter(|_| ends_frame) {
            self.session.draw(Moment::new(self.settings), &mut dump.frame);
            dump.write_frame()?;
        }
        if self.dump.is_some() || ticks.is_multiple_of(STEPS_PER_SECOND) {
            self.update_recording();
        }
        Ok(ends_frame)
    }

    fn run_without_preview(&mut self) -> Result<()> {
        while !self.is_over() {
            self.step(&Input::default())?;
        }
        self.update_recording();
        Ok(print_state(&mut self.session)?)
    }

    fn run_with_preview(&mut self, mut frame: Frame) -> Result<()> {
        let start_time = Instant::now();
        while !self.is_over() {
            if self.step(&Input::default())? {
                self.update_recording();
                self.session.draw(Moment::new(self.settings), &mut frame);
            }
        }
        let frame_count = self.session.ticks().div_ceil(TICKS_PER_FRAME);
        Ok(print_summary(&self.session, &frame.pixels, frame_count, start_time.elapsed())?)
    }

    /// Prints the state after each line of `script`, before reading the next.
    fn run_script(&mut self, mut script: LineReader) -> Result<()> {
        while !self.is_over()
            && let Some(line) = script.read_line(|| self.update_recording())?
        {
            let span = self.parse_script_line(&line).with_context(|| script.describe_location())?;
            let Some(span) = span else { continue };
            for input in span.iter_inputs() {
                if self.is_over() {
                    break;
                }
                self.step(&input)?;
            }
            self.update_recording();
            print_state(&mut self.session)?;
        }
        Ok(())
    }

    fn parse_script_line(&self, line: &str) -> Result<Option<InputSpan>> {
        let span = InputSpan::parse(line, self.session.spec()).map_err(|error| anyhow!(error))?;
        if let Some(InputSpan { ticks, input }) = span {
            let fits = self.session.ticks() + ticks <= MAX_TICKS;
            ensure!(fits, "a script may last 24 hours of play, which is {MAX_TICKS} ticks");
            let is_ignored = self.session.is_autopilot_on() && input != Input::default();
            ensure!(!is_ignored, "with --demo the autopilot plays, so a line can give only ticks");
        }
        Ok(span)
    }
}

/// `--dump`: saves each frame as terminal output and as the pixels that the output encodes.
struct FrameDump {
    directory: FrameDirectory,
    frame: Frame,
    encoder: CellEncoder,
}

impl FrameDump {
    fn new(mut directory: FrameDirectory, screen: Size, colour_mode: ColourMode) -> Result<Self> {
        directory.prepare_directory()?;
        Ok(Self { directory, frame: create_frame(screen), encoder: CellEncoder::new(colour_mode) })
    }

    fn write_frame(&mut self) -> Result<()> {
        let ansi = self.encoder.encode(&self.frame).to_vec();
        self.directory.write_frame(&ansi, &encode_png(&self.encoder.get_target_pixels())?)
    }
}
