//! A runtime with a [`KeyReleaseEmulator`] and a simulated clock.

use std::time::Duration;

use raycade_bounce::Bounce;
use raycade_engine::{Cartridge, Field, Frame, Key, Size};
use raycade_escape::Escape;
use raycade_hunt::Hunt;
use raycade_runtime::replay::GameFile;
use raycade_runtime::{Event, PlatformCapabilities, Runtime, RuntimeConfig, StartMode, TextGrid};
use raycade_terminal::KeyReleaseEmulator;
use raycade_zero_day::ZeroDay;

pub const GAMES: [Cartridge; 4] = [
    Cartridge::of::<Escape>(),
    Cartridge::of::<Hunt>(),
    Cartridge::of::<ZeroDay>(),
    Cartridge::of::<Bounce>(),
];

pub struct Harness {
    pub runtime: Runtime,
    now: Duration,
}

impl Harness {
    /// Starts on a game's title screen, or wherever else `start` specifies.
    pub fn new(start: StartMode) -> Self {
        let platform = PlatformCapabilities { can_quit: true, ..PlatformCapabilities::default() };
        let mut runtime = Runtime::new(RuntimeConfig::in_memory(&GAMES, start), platform);
        runtime.set_held_key_estimator(Box::new(KeyReleaseEmulator::default()));
        runtime.advance(Duration::ZERO);
        Self { runtime, now: Duration::ZERO }
    }

    /// Starts in play, on the level whose file contains `text`.
    pub fn from_level(text: &str) -> Self {
        let GameFile { game_index, setup, .. } = GameFile::parse(text, &GAMES).unwrap();
        let mut harness = Self::new(StartMode::Game(game_index, setup));
        harness.press_and_release(Key::Enter);
        harness
    }

    pub fn advance_millis(&mut self, millis: u32) {
        for _ in 0..millis {
            self.now += Duration::from_millis(1);
            self.runtime.advance(self.now);
        }
    }

    /// Sends an unshifted press with no release.
    pub fn type_key(&mut self, key: Key) {
        self.runtime.handle_event(Event::Typed { key, shifted: false });
    }

    pub fn press_and_release(&mut self, key: Key) {
        self.runtime.handle_event(Event::KeyDown(key));
        self.runtime.handle_event(Event::KeyUp(key));
    }

    /// Returns the characters of an 80x22 terminal.
    pub fn render_text(&mut self) -> String {
        let mut frame = Frame::new(Size::new(80, 44), Size::new(1, 2));
        self.runtime.draw(&mut frame);
        let mut grid = TextGrid::default();
        grid.lay_out(&frame);
        let row = |y| grid.cells().row(y).iter().map(|cell| cell.map_or(' ', |c| c.character));
        (0..22).flat_map(|y| row(y).chain(['\n'])).collect()
    }

    /// Whether the screen contains `text`, with each run of whitespace read as one space.
    pub fn shows_text(&mut self, text: &str) -> bool {
        self.render_text().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    /// Returns the measurement that the game reports as `field_name`.
    pub fn get_measurement(&self, field_name: &str) -> f32 {
        let mut measurement = None;
        self.runtime.session().game().report(&mut |name, field| {
            if name == field_name
                && let Field::Measure(value) = field
            {
                measurement = Some(value);
            }
        });
        measurement.unwrap()
    }
}
