//! Owns the active session, and replaces it on a restart, a change of game or a reload.

use alloc::vec::Vec;

use raycade_engine::{Cartridge, Input, Rng, STEPS_PER_SECOND, Setup, Spec, Status};

use super::Session;
use super::level_select::{Destination, Progress, get_first_endless_level};
use crate::replay::{GameFile, PLAYBACK_CONTROLS, ReplayPlayback, ReplayPlayer};

/// Generated seeds are below this, so they are easy to read out and type.
const SEED_LIMIT: u32 = 1_000_000;
/// A run that is longer than this counts as progress.
const MIN_PROGRESS_TICKS: u32 = 60 * STEPS_PER_SECOND;

/// What the runtime shows first. Each `usize` is an index into the list of games.
#[derive(Clone, Debug)]
pub enum StartMode {
    /// The list of games.
    Home,
    /// A game's title screen.
    Game(usize, Setup),
    /// A game played by its autopilot, repeatedly, until the player takes control.
    Demo(usize, Setup),
    /// A replay, from its start.
    Replay(usize, Setup, ReplayPlayer),
    /// The state at the end of a replay, paused, for the player to continue.
    Resume(usize, Setup, ReplayPlayer),
}

/// What is on screen, with the parameters that would open it again.
#[derive(Clone, Debug)]
pub enum Location {
    /// The list of games.
    Home,
    /// A replay of this game.
    Replay(&'static Spec),
    /// This game. The setup has the current level.
    Game(&'static Spec, Setup),
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum RunKind {
    /// The player starts afresh.
    New,
    /// The player continues from the run that they have just won.
    Continued,
    /// The autopilot plays, with no sound, events or records.
    Demo,
}

#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub struct SessionManager {
    games: Vec<Cartridge>,
    game_index: usize,
    active: Session,
    /// The game index and session that opened `active` as a nested session.
    parent: Option<(usize, Session)>,
    playback: ReplayPlayback,
    seed_rng: Rng,
    daily_seed: Option<u64>,
    /// The level of the last run that was not [`RunKind::Continued`].
    first_level: u32,
    records_replays: bool,
    is_demo: bool,
    has_started: bool,
    is_replay_unsaved: bool,
}

pub fn generate_seed(rng: &mut Rng) -> u64 {
    rng.next_below(SEED_LIMIT).into()
}

/// Returns the games that the home screen offers: those before the first unlisted one.
pub fn get_listed_games(games: &[Cartridge]) -> &[Cartridge] {
    &games[..games.iter().take_while(|game| game.is_listed).count()]
}

impl SessionManager {
    pub fn new(games: &[Cartridge], start: StartMode, entropy: u64, records_replays: bool) -> Self {
        let mut rng = Rng::new(entropy, 0);
        let is_demo = matches!(start, StartMode::Home | StartMode::Demo(..));
        let is_replay_unsaved = !matches!(start, StartMode::Home);
        let (game_index, setup, replay) = match start {
            StartMode::Home => (0, games[0].spec.default_setup(generate_seed(&mut rng)), None),
            StartMode::Game(index, setup) | StartMode::Demo(index, setup) => (index, setup, None),
            StartMode::Replay(index, setup, replay) | StartMode::Resume(index, setup, replay) => {
                (index, setup, Some(replay))
            }
        };
        let mut manager = Self {
            games: games.into(),
            game_index,
            active: Session::new(games[game_index], setup, replay),
            parent: None,
            playback: ReplayPlayback::default(),
            seed_rng: rng,
            daily_seed: None,
            first_level: 1,
            records_replays,
            is_demo,
            has_started: false,
            is_replay_unsaved,
        };
        manager.initialise_active();
        manager
    }

    pub fn listed_games(&self) -> &[Cartridge] {
        get_listed_games(&self.games)
    }

    pub fn game_index(&self) -> usize {
        self.game_index
    }

    #[inline]
    pub fn active(&self) -> &Session {
        &self.active
    }

    pub fn active_mut(&mut self) -> &mut Session {
        &mut self.active
    }

    pub fn parent(&self) -> Option<&Session> {
        self.parent.as_ref().map(|(_, session)| session)
    }

    pub fn playback(&self) -> ReplayPlayback {
        self.playback
    }

    pub fn playback_mut(&mut self) -> &mut ReplayPlayback {
        &mut self.playback
    }

    pub fn first_level(&self) -> u32 {
        self.first_level
    }

    pub fn is_demo(&self) -> bool {
        self.is_demo
    }

    /// The spec whose controls apply: the game's, or the playback controls during a replay.
    #[inline]
    pub fn get_control_spec(&self) -> &'static Spec {
        if self.active.is_replay() { &PLAYBACK_CONTROLS } else { self.active.spec() }
    }

    /// The location of the outermost session.
    pub fn get_location(&self) -> Location {
        let session = self.parent().unwrap_or(&self.active);
        if session.is_replay() {
            return Location::Replay(session.spec());
        }
        let setup = Setup { level: session.level(), ..session.get_current_setup() };
        Location::Game(session.spec(), setup)
    }

    /// Whether the active session is neither a demo nor a replay.
    pub fn is_live(&self) -> bool {
        !self.is_demo && !self.active.is_replay()
    }

    /// Whether discarding the run would lose a minute's play, a cleared level, or an endless run
    /// that can continue.
    pub fn has_progress(&self) -> bool {
        let session = &self.active;
        let can_continue_endless = self.is_endless_run(session.setup())
            && session.game().status() != Status::Lost
            && (session.level() > self.first_level || session.has_ended());
        let is_in_progress = !session.has_ended()
            && (session.ticks() > MIN_PROGRESS_TICKS || session.game().get_level_index() > 0);
        self.is_live() && (can_continue_endless || is_in_progress)
    }

    /// Marks the run as started. Returns whether it was not already.
    pub fn mark_started(&mut self) -> bool {
        !core::mem::replace(&mut self.has_started, true)
    }

    /// The active session, if its replay has yet to be saved.
    pub fn get_unsaved(&self) -> Option<&Session> {
        // Text mode runs tick 1 automatically, which is no reason to overwrite a replay file.
        (self.is_replay_unsaved && self.active.ticks() > 1).then_some(&self.active)
    }

    pub fn mark_saved(&mut self) {
        self.is_replay_unsaved = false;
    }

    /// Toggles the autopilot. A demo becomes the player's own run.
    pub fn toggle_autopilot(&mut self) {
        let is_on = !self.active.is_autopilot_on();
        (self.is_demo, self.is_replay_unsaved) = (false, true);
        self.active.set_autopilot(is_on);
        self.active.announce(if is_on { "Move to take over." } else { "You have control." });
    }

    pub fn stop_autopilot(&mut self) {
        if self.active.is_autopilot_on() {
            self.toggle_autopilot();
        }
    }

    /// Replaces the active session. A replay is rewound if `setup` still has its levels.
    pub fn start(&mut self, game_index: usize, setup: Setup, kind: RunKind) {
        let replay = self.active.replay_player().filter(|_| setup.custom_levels.is_some());
        let replay = replay.map(ReplayPlayer::to_rewound);
        self.active = Session::new(self.games[game_index], setup, replay);
        self.game_index = game_index;
        self.is_demo = kind == RunKind::Demo;
        self.is_replay_unsaved = !self.is_demo;
        let previous_first_level = self.first_level;
        self.initialise_active();
        if kind == RunKind::Continued {
            self.first_level = previous_first_level;
        }
    }

    /// Returns the level of another game that the last tick asked to open, if any.
    pub fn parse_level_request(&mut self) -> Option<GameFile> {
        let text = self.active.game().get_level_request().filter(|_| !self.active.is_replay())?;
        let file = GameFile::parse(text, &self.games).ok();
        if file.is_none() {
            self.active.announce("That needs a game which this build does not include.");
        }
        file
    }

    /// Suspends the active session, and starts the level in `file` with the same seed.
    pub fn open_nested(&mut self, GameFile { game_index, setup, .. }: GameFile) {
        let setup = Setup { seed: self.active.setup().seed, ..setup };
        let nested = Session::new(self.games[game_index], setup, None);
        self.parent = Some((self.game_index, core::mem::replace(&mut self.active, nested)));
        (self.game_index, self.is_replay_unsaved) = (game_index, true);
        self.initialise_active();
    }

    /// Returns to the parent session, if there is one.
    pub fn close_nested(&mut self) {
        if let Some(parent) = self.parent.take() {
            (self.game_index, self.active) = parent;
            self.is_replay_unsaved = true;
        }
    }

    pub fn discard_parent(&mut self) {
        self.parent = None;
    }

    /// Replaces the active session with one on `file`, a new version of its level.
    pub fn reload(&mut self, file: GameFile, restores_position: bool) {
        let GameFile { game_index, setup, .. } = file;
        let Setup { seed, difficulty, options, .. } = self.active.get_current_setup();
        let setup = Setup { seed, difficulty, options, ..setup };
        let mut session = Session::new(self.games[game_index], setup, None);
        if restores_position && game_index == self.game_index {
            session.restore_position(&self.active);
        }
        // The game's own message at tick 1 would replace the announcement.
        session.step(&Input::default());
        session.announce("Reloaded.");
        (self.game_index, self.active, self.parent) = (game_index, session, None);
        self.initialise_active();
    }

    /// Implements [`StartMode::Resume`].
    pub fn resume_from_replay(&mut self) {
        self.active.resume_from_replay();
        self.has_started = self.active.ticks() > 0;
    }

    /// Moves a replay by `tick_offset`. Seeking backward simulates it again from tick 0.
    pub fn seek_replay(&mut self, tick_offset: i16) {
        let target_tick = self.active.ticks().saturating_add_signed(tick_offset.into());
        let playback = self.playback.after_seek(tick_offset);
        if tick_offset < 0 {
            self.start(self.game_index, self.active.setup().clone(), RunKind::New);
        }
        self.active.seek_to(target_tick);
        self.playback = playback;
    }

    fn initialise_active(&mut self) {
        (self.has_started, self.playback) = (false, ReplayPlayback::default());
        self.first_level = self.active.setup().level;
        self.active.set_autopilot(self.is_demo);
        if self.records_replays {
            self.active.start_recording();
        }
    }

    pub fn set_daily_seed(&mut self, seed: Option<u64>) {
        self.daily_seed = seed;
    }

    /// Returns the setup that starts `destination`, if that is available.
    pub fn find_setup(&self, destination: Destination, progress: &Progress) -> Option<Setup> {
        let (spec, mut setup) = (self.active.spec(), self.active.setup().clone());
        match destination {
            _ if setup.custom_levels.is_some() => return None,
            Destination::Next => {
                setup.level = self.active.level() + 1;
                if self.active.game().status() != Status::Won || setup.level > spec.last_level() {
                    return None;
                }
            }
            Destination::Latest => (setup.level, setup.difficulty) = progress.latest?,
            Destination::Current => setup.level = self.active.level(),
            Destination::Daily => {
                let (level, difficulty) = (spec.progression.daily?.level, setup.difficulty);
                setup = Setup { level, difficulty, ..spec.default_setup(self.daily_seed?) };
            }
        }
        Some(setup)
    }

    /// [`Destination::Next`] does not depend on stored progress.
    pub fn find_next_setup(&self) -> Option<Setup> {
        self.find_setup(Destination::Next, &Progress::default())
    }

    /// Returns the default setup of a game, with a new seed.
    pub fn create_default_setup(&mut self, game_index: usize) -> Setup {
        self.games[game_index].spec.default_setup(generate_seed(&mut self.seed_rng))
    }

    /// Returns the current setup, with a new seed if the levels depend on it.
    pub fn create_reseeded_setup(&mut self) -> Setup {
        let mut setup = self.active.get_current_setup();
        if self.active.spec().depends_on_seed(&setup) {
            setup.seed = generate_seed(&mut self.seed_rng);
        }
        setup
    }

    /// An endless run restarts from the first endless level if it began there, else from level 1.
    pub fn create_restart_setup(&mut self) -> Setup {
        let spec = self.active.spec();
        let mut setup = if spec.parameters.restart_keeps_seed {
            self.active.get_current_setup()
        } else {
            self.create_reseeded_setup()
        };
        if self.is_endless_run(&setup) {
            let began_endless = self.first_level == get_first_endless_level(spec);
            setup.level = if began_endless { self.first_level } else { 1 };
        }
        setup
    }

    /// Returns the current setup with `seed`, if given. An endless run goes back to the first
    /// endless level that it played.
    pub fn create_retry_setup(&self, seed: Option<u64>) -> Setup {
        let mut setup = self.active.get_current_setup();
        setup.seed = seed.unwrap_or(setup.seed);
        if self.is_endless_run(&setup) {
            setup.level = self.first_level.max(get_first_endless_level(self.active.spec()));
        }
        setup
    }

    /// After a win the title screen offers the next level, except in an endless game.
    pub fn create_title_setup(&mut self) -> Setup {
        let is_finite = self.active.spec().progression.endless.is_none();
        let next = self.find_next_setup().filter(|_| is_finite);
        next.unwrap_or_else(|| self.create_restart_setup())
    }

    fn is_endless_run(&self, setup: &Setup) -> bool {
        self.active.spec().is_endless_level(setup) && setup.custom_levels.is_none()
    }
}
