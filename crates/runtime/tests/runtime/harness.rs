//! A runtime with real games, a simulated clock and an 80x22 text screen.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use raycade_bounce::Bounce;
use raycade_engine::{Cartridge, Field, Frame, Game, IVec2, Key, Role, Setup, Size, Status};
use raycade_escape::Escape;
use raycade_hunt::Hunt;
use raycade_runtime::replay::GameFile;
use raycade_runtime::{
    Event, PlatformCapabilities, Runtime, RuntimeConfig, RuntimeEvent, SoundEvent, StartMode,
    Store, TextGrid,
};
use raycade_zero_day::ZeroDay;

/// A maze whose start is at the end of a straight corridor of over twelve cells.
const LONG_CORRIDOR_SEED: u64 = 0;

pub const GAMES: [Cartridge; 4] = [
    Cartridge::of::<Escape>(),
    Cartridge::of::<Hunt>(),
    Cartridge::of::<ZeroDay>(),
    Cartridge::of::<Bounce>(),
];

/// An in-memory store whose clones share their values, so that it outlives a runtime.
#[derive(Clone, Default)]
pub struct SharedStore(Rc<RefCell<BTreeMap<String, String>>>);

impl Store for SharedStore {
    fn get(&self, name: &str) -> Option<String> {
        Store::get(&*self.0.borrow(), name)
    }

    fn set(&mut self, name: &str, value: Option<&str>) {
        self.0.borrow_mut().set(name, value);
    }
}

pub struct Harness {
    pub runtime: Runtime,
    pub frame: Frame,
    now: Duration,
}

impl Harness {
    pub fn from_start(start: StartMode) -> Self {
        Self::from_config(RuntimeConfig::in_memory(&GAMES, start))
    }

    /// Parses `level`, and dismisses its title screen.
    pub fn from_level(level: &str) -> Self {
        let GameFile { game_index, setup, .. } = GameFile::parse(level, &GAMES).unwrap();
        let mut harness = Self::from_start(StartMode::Game(game_index, setup));
        harness.press_key(Key::Enter);
        harness
    }

    pub fn from_config(config: RuntimeConfig) -> Self {
        let platform = PlatformCapabilities { can_quit: true, ..Default::default() };
        Self::with_platform(config, platform)
    }

    pub fn with_recording(config: RuntimeConfig) -> Self {
        let platform = PlatformCapabilities { records_replays: true, ..Default::default() };
        Self::with_platform(config, platform)
    }

    fn with_platform(config: RuntimeConfig, platform: PlatformCapabilities) -> Self {
        let runtime = Runtime::new(config, platform);
        let frame = Frame::new(Size::new(80, 44), Size::new(1, 2));
        let mut harness = Self { runtime, frame, now: Duration::ZERO };
        harness.runtime.advance(Duration::ZERO);
        harness
    }

    pub fn from_maze(seed: u64, side: u32) -> Self {
        let setup = Setup { size: Size::square(side), ..Escape::SPEC.default_setup(seed) };
        let mut harness = Self::from_start(StartMode::Game(0, setup));
        harness.press_key(Key::Enter);
        harness
    }

    pub fn from_corridor() -> Self {
        Self::from_maze(LONG_CORRIDOR_SEED, 31)
    }

    pub fn advance_millis(&mut self, millis: u32) {
        for _ in 0..millis {
            self.now += Duration::from_millis(1);
            self.runtime.advance(self.now);
        }
    }

    pub fn press_key(&mut self, key: Key) {
        self.runtime.handle_event(Event::KeyDown(key));
        self.runtime.handle_event(Event::KeyUp(key));
    }

    pub fn press_chars(&mut self, characters: &str) {
        characters.chars().for_each(|character| self.press_key(Key::Char(character)));
    }

    /// Moves the cursor down to the item labelled `text`, and presses Enter.
    #[track_caller]
    pub fn activate_item(&mut self, text: &str) {
        for _ in 0..40 {
            self.runtime.draw(&mut self.frame);
            let is_selected = |role| matches!(role, Role::Item { selected: true, .. });
            if self.frame.text.lines().any(|line| is_selected(line.role) && line.text == text) {
                return self.press_key(Key::Enter);
            }
            self.press_key(Key::Down);
        }
        panic!("no item {text:?} in\n{}", self.get_screen_text());
    }

    pub fn take_events(&mut self) -> Vec<RuntimeEvent> {
        std::iter::from_fn(|| self.runtime.poll_event()).collect()
    }

    /// Advances by `millis`, drains the events, and returns the sounds among them.
    pub fn collect_sounds(&mut self, millis: u32) -> Vec<SoundEvent> {
        self.advance_millis(millis);
        let sounds = self.take_events().into_iter().filter_map(|event| match event {
            RuntimeEvent::Sound(sound) => Some(sound),
            _ => None,
        });
        sounds.collect()
    }

    /// Wins the current level of a shooter by turns. Unlike the autopilot, turns set records.
    pub fn win_shooter_level(&mut self) {
        let runtime = &mut self.runtime;
        let (verbs, level) = (runtime.session().game().list_verbs(), runtime.session().level());
        let find_verb = |name| verbs.iter().position(|verb| verb.name == name).unwrap();
        for _ in 0..999 {
            if runtime.session().level() > level || runtime.session().has_ended() {
                break;
            }
            let response = runtime.take_turn(find_verb("face way"), None);
            let verb = if response.contains("Enemy") { "fire" } else { "ahead" };
            runtime.take_turn(find_verb(verb), None);
        }
        assert_ne!(runtime.session().game().status(), Status::Lost);
        self.advance_millis(1000);
    }

    pub fn draw_text_grid(&mut self) -> TextGrid {
        self.runtime.draw(&mut self.frame);
        let mut grid = TextGrid::default();
        grid.lay_out(&self.frame);
        grid
    }

    /// Draws a frame, and returns its text as on an 80x22 terminal.
    pub fn get_screen_text(&mut self) -> String {
        let grid = self.draw_text_grid();
        let row = |y| grid.cells().row(y).iter().map(|cell| cell.map_or(' ', |c| c.character));
        (0..22).flat_map(|y| row(y).chain(['\n'])).collect()
    }

    /// Whether the screen contains `text`, after collapsing its whitespace.
    pub fn shows_text(&mut self, text: &str) -> bool {
        self.get_screen_text().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    /// Returns the cell at which `text` starts.
    pub fn find_text(&mut self, text: &str) -> IVec2 {
        let screen = self.get_screen_text();
        let index = screen[..screen.find(text).unwrap()].chars().count() as i32;
        let row_length = self.frame.text_size().width as i32 + "\n".len() as i32;
        IVec2::new(index % row_length, index / row_length)
    }

    pub fn get_measurement(&self, field_name: &str) -> f32 {
        let mut found = None;
        self.runtime.session().game().report(&mut |name, field| {
            if name == field_name
                && let Field::Measure(value) = field
            {
                found = Some(value);
            }
        });
        found.unwrap()
    }

    /// The player's distance along the first corridor, in cells.
    pub fn get_distance(&self) -> f32 {
        self.get_measurement("x") + self.get_measurement("y") - 3.0
    }

    pub fn seed(&self) -> u64 {
        self.runtime.session().setup().seed
    }
}
