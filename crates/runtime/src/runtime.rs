//! The coordinator, and its interface for front ends.

mod actions;
mod clock;
mod dispatch;
mod game_loop;
mod transitions;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use raycade_engine::{Cartridge, Frame, Rng, STEPS_PER_SECOND, Settings, Spec};

pub use self::clock::get_next_frame_time;
use self::game_loop::{GameLoop, TickRunner};
use crate::input::{HeldKeyEstimator, InputDevice, InputRouter};
use crate::platform::{PlatformCapabilities, RuntimeEvent};
use crate::replay::GameFile;
use crate::session::{self, Location, RunKind, Session, SessionManager, StartMode};
use crate::storage::{Persistence, Preferences, Store};
use crate::ui::{Compositor, Exit, MenuStack, Screen};

/// The time from the end of a game that auto-continues to its title screen.
const AUTO_CONTINUE_TICKS: u32 = 4 * STEPS_PER_SECOND;

/// The launch parameters that do not depend on the platform.
pub struct RuntimeConfig<'a> {
    /// The available games. There must be at least one.
    pub games: &'a [Cartridge],
    /// What to show first.
    pub start: StartMode,
    /// Settings that override the stored ones until the player changes them.
    pub settings: Settings,
    /// Where settings, keys and progress persist.
    pub store: Box<dyn Store>,
    /// The source of all generated seeds.
    pub entropy: u64,
    /// The seed of the daily challenge: the date in UTC, such as 20270104.
    pub daily_seed: Option<u64>,
}

impl<'a> RuntimeConfig<'a> {
    /// A deterministic configuration with default settings and an empty in-memory store.
    pub fn in_memory(games: &'a [Cartridge], start: StartMode) -> Self {
        let store = Box::new(BTreeMap::new());
        Self { games, start, settings: Settings::default(), store, entropy: 0, daily_seed: None }
    }
}

/// Runs one of a list of games, with its menus, settings and records.
pub struct Runtime {
    platform: PlatformCapabilities,
    device: InputDevice,
    input: InputRouter,
    sessions: SessionManager,
    game_loop: GameLoop,
    preferences: Preferences,
    persistence: Persistence,
    menus: MenuStack,
    compositor: Compositor,
    has_quit: bool,
}

impl Runtime {
    /// Starts the game or screen in `config.start`.
    ///
    /// # Panics
    ///
    /// If the game index in `config.start` is out of range.
    pub fn new(config: RuntimeConfig<'_>, platform: PlatformCapabilities) -> Self {
        let RuntimeConfig { games, start, settings, store, entropy, daily_seed } = config;
        let first_screen = match start {
            StartMode::Home => Some(Screen::Home),
            StartMode::Game(..) => Some(Screen::Title),
            _ => None,
        };
        let is_resumed = matches!(start, StartMode::Resume(..));
        let mut runtime = Self {
            platform,
            device: InputDevice::default(),
            input: InputRouter::default(),
            sessions: SessionManager::new(games, start, entropy, platform.records_replays),
            game_loop: GameLoop::default(),
            preferences: Preferences::new(settings, platform),
            persistence: Persistence::new(store),
            menus: MenuStack::default(),
            compositor: Compositor::new(platform),
            has_quit: false,
        };
        runtime.set_daily_seed(daily_seed);
        runtime.load_preferences();
        if let Some(screen) = first_screen {
            runtime.show_screen(screen);
        } else if is_resumed {
            runtime.sessions.resume_from_replay();
            // The game's bindings replace those of playback.
            runtime.load_preferences();
            let has_ended = runtime.session().has_ended();
            runtime.show_screen(if has_ended { Screen::Ended } else { Screen::Paused });
        }
        runtime.refresh_menu();
        runtime
    }

    /// Derives from `entropy` a seed that is easy to type, for a game that is launched without one.
    pub fn generate_seed(entropy: u64) -> u64 {
        // Stream 0 belongs to the session manager.
        session::generate_seed(&mut Rng::new(entropy, 1))
    }

    /// The session that is on screen.
    pub fn session(&self) -> &Session {
        self.sessions.active()
    }

    /// Returns what is on screen. For a nested session, that is the game that opened it.
    pub fn get_location(&self) -> Location {
        if self.menus.root_screen() == Some(Screen::Home) {
            return Location::Home;
        }
        self.sessions.get_location()
    }

    /// Returns the spec whose controls apply: the game's, or the playback controls during a replay.
    #[inline]
    pub fn get_control_spec(&self) -> &'static Spec {
        self.sessions.get_control_spec()
    }

    /// The settings in effect.
    pub fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// The settings, for values that the front end detects. Changes are not stored.
    pub fn settings_mut(&mut self) -> &mut Settings {
        self.preferences.settings_mut()
    }

    /// Whether no menu is open, so that input goes to the game.
    pub fn is_playing(&self) -> bool {
        self.menus.top_screen().is_none()
    }

    /// Whether the list of games is the top screen.
    pub fn is_home(&self) -> bool {
        self.menus.top_screen() == Some(Screen::Home)
    }

    /// Whether the top of the frame has a logo.
    pub fn shows_logo(&self) -> bool {
        let has_logo = self.session().spec().presentation.logo.is_some();
        self.is_home() || has_logo && self.menus.top_screen() == Some(Screen::Title)
    }

    /// Whether the frame changes over time. If not, it needs no redraw until the next event.
    pub fn is_animating(&self) -> bool {
        let is_idle = self.session().is_idle() && !self.input.state().has_queued_invocation();
        let is_running = self.is_playing() || self.is_home() || self.is_auto_continuing();
        self.device.has_focus && is_running && !is_idle && !self.sessions.playback().is_paused()
    }

    /// Whether mouse movement turns the view, so that the pointer should be captured.
    pub fn is_mouse_look_active(&self) -> bool {
        let has_look = self.get_control_spec().input.look_axes.is_some();
        has_look && self.is_playing() && self.is_animating()
    }

    /// Whether the front end should exit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Quits without confirmation.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Restarts the run with the same seed, without confirmation.
    pub fn retry(&mut self) {
        self.exit_run(Exit::Retry);
    }

    /// Updates [`RuntimeConfig::daily_seed`]. Call it whenever the date may have changed.
    pub fn set_daily_seed(&mut self, seed: Option<u64>) {
        self.sessions.set_daily_seed(seed);
    }

    /// Selects whether screens describe touch controls or keys.
    pub fn set_touch_mode(&mut self, is_touch: bool) {
        self.device.is_touch = is_touch;
        self.rebuild_labels();
        self.refresh_menu();
    }

    /// Declares whether the keyboard reports releases, which changes the help text.
    pub fn set_key_releases(&mut self, has_key_releases: bool) {
        self.device.has_key_releases = has_key_releases;
        self.refresh_menu();
    }

    /// Declares the `label` that is printed at the position of `key` on a US keyboard.
    pub fn set_key_label(&mut self, key: char, label: char) {
        if key != label {
            self.device.layout.add_label(key, label);
            self.rebuild_labels();
            self.refresh_menu();
        }
    }

    /// Installs `estimator`. Without one, [`Event::Typed`](crate::Event::Typed) holds no key.
    pub fn set_held_key_estimator(&mut self, estimator: Box<dyn HeldKeyEstimator>) {
        self.input.set_estimator(estimator);
    }

    /// Shows or hides the HUD, the toolbar and messages.
    pub fn set_hud_visible(&mut self, is_visible: bool) {
        self.compositor.set_hud_visible(is_visible);
    }

    /// Runs the ticks that are due at `now`. Call it before handling events as well as before
    /// drawing, so that each event applies to the correct tick.
    pub fn advance(&mut self, now: Duration) {
        if !self.is_animating() {
            return self.game_loop.skip_to(now);
        }
        let can_nest = self.is_playing();
        if let Some(file) = self.borrow_runner().advance(now, can_nest) {
            return self.open_nested(file);
        }
        let session = self.session();
        if session.is_over() && self.sessions.is_demo() {
            let setup = self.sessions.create_reseeded_setup();
            self.start_session(self.sessions.game_index(), setup, RunKind::Demo);
        } else if session.is_over() && self.is_playing() {
            self.show_screen(Screen::Ended);
            self.refresh_menu();
        } else if self.is_auto_continuing() && session.ticks_since_end() > AUTO_CONTINUE_TICKS {
            self.exit_run(Exit::Title);
            self.refresh_menu();
        }
    }

    /// Returns the oldest pending event. Drain them after each [`advance`](Self::advance).
    pub fn poll_event(&mut self) -> Option<RuntimeEvent> {
        self.borrow_runner().poll_event()
    }

    /// Replaces the pixels and the text of `frame`.
    pub fn draw(&mut self, frame: &mut Frame) {
        let (settings, blend) = (self.preferences.settings(), self.game_loop.get_blend());
        self.compositor.draw(&mut self.sessions, &mut self.menus, settings, blend, frame);
    }

    /// Runs the first tick of a turn-based run. Returns its announcements and a description.
    pub fn begin_turns(&mut self) -> String {
        self.borrow_runner().begin_turns()
    }

    /// Runs all the ticks of the verb at `verb_index` at once, without sound. Returns its response.
    pub fn take_turn(&mut self, verb_index: usize, argument: Option<u32>) -> String {
        let response = self.borrow_runner().take_turn(verb_index, argument);
        self.refresh_menu();
        response
    }

    /// Whether the run has been won and another level follows.
    pub fn has_next_level(&self) -> bool {
        self.sessions.find_next_setup().is_some()
    }

    /// Starts the next level if [there is one](Self::has_next_level), and returns whether it did.
    pub fn start_next_level(&mut self) -> bool {
        let Some(setup) = self.sessions.find_next_setup() else { return false };
        self.restart_with(setup, RunKind::Continued);
        true
    }

    /// Switches to `file`, a new version of the level, at the same position if possible.
    pub fn reload_level(&mut self, file: GameFile) {
        // A player who has not left the title screen follows the start tile instead.
        self.sessions.reload(file, self.menus.top_screen() != Some(Screen::Title));
        self.menus.retain_screens(|screen| screen == Screen::Title);
        self.reset_for_session();
        self.set_level_errors(Vec::new());
    }

    /// Shows `lines` over the game until the next reload. From the first call on, the level counts
    /// as being edited, and a loss of focus does not open the pause screen.
    pub fn set_level_errors(&mut self, lines: Vec<String>) {
        self.compositor.set_level_errors(lines);
        self.refresh_menu();
    }

    /// Passes the run to [`Store::save_replay`](crate::Store::save_replay) if it is unsaved. Call
    /// it before exiting.
    pub fn save_replay(&mut self) {
        self.persistence.save_replay(&mut self.sessions);
    }

    /// Returns the session that [`save_replay`](Self::save_replay) would save now.
    pub fn get_unsaved_session(&self) -> Option<&Session> {
        self.sessions.get_unsaved()
    }

    fn is_auto_continuing(&self) -> bool {
        self.menus.top_screen() == Some(Screen::Ended)
            && self.session().spec().presentation.auto_continues
    }

    fn borrow_runner(&mut self) -> TickRunner<'_> {
        let Self { game_loop, sessions, input, preferences, persistence, .. } = self;
        TickRunner { game_loop, sessions, input, preferences, persistence }
    }
}
