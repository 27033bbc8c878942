//! One run of a game, and the lifecycle of runs.

mod flash_limiter;
mod level_select;
mod manager;
mod message_queue;
mod state_line;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{
    Anchor, Cartridge, Control, Cue, DynGame, Frame, Input, Moment, REDUCE_MOTION, Role,
    SPOKEN_AIDS, STEPS_PER_SECOND, Settings, Setup, Size, Spec, Status, Urgency,
};

use self::flash_limiter::FlashLimiter;
pub use self::level_select::{
    Destination, Parameter, Progress, count_selectable_levels, get_first_endless_level,
};
pub use self::manager::{
    Location, RunKind, SessionManager, StartMode, generate_seed, get_listed_games,
};
use self::message_queue::MessageQueue;
pub use self::state_line::StateLine;
use crate::replay::{GameFile, Recorder, ReplayPlayer};

/// The autopilot's search budget per tick, in nodes. It takes a small fraction of a frame.
const SEARCH_BUDGET: u32 = 20_000;
/// The delay from the end of a game to the end screen, during which the player releases their keys.
const EPILOGUE_TICKS: u32 = 3 * STEPS_PER_SECOND / 4;

/// One run of a game, with its source of input, its recording and its announcements.
pub struct Session {
    spec: &'static Spec,
    setup: Setup,
    game: Box<dyn DynGame>,
    ticks: u32,
    ticks_since_end: u32,
    is_autopilot_on: bool,
    has_used_autopilot: bool,
    replay_player: Option<ReplayPlayer>,
    recorder: Option<Recorder>,
    touch_buttons: Vec<&'static Control>,
    cues: Vec<Cue>,
    messages: MessageQueue,
    flashes: FlashLimiter,
    viewport_cells: Size,
    /// Whether `viewport_cells` has changed since it was last sent to the game.
    is_viewport_pending: bool,
}

impl Session {
    /// Starts a run. If there is a `replay`, it supplies the input of every tick.
    pub fn new(cartridge: Cartridge, setup: Setup, mut replay: Option<ReplayPlayer>) -> Self {
        let game = cartridge.start(&setup);
        if let Some(player) = &mut replay {
            player.advance_to(0, &*game);
        }
        Self {
            spec: cartridge.spec,
            setup,
            touch_buttons: find_touch_buttons(cartridge.spec, &*game),
            game,
            ticks: 0,
            ticks_since_end: 0,
            is_autopilot_on: false,
            has_used_autopilot: false,
            replay_player: replay,
            recorder: None,
            cues: Vec::new(),
            messages: MessageQueue::default(),
            flashes: FlashLimiter::default(),
            viewport_cells: Size::default(),
            is_viewport_pending: false,
        }
    }

    /// The game's static description.
    #[inline]
    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    /// The setup that the run started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Returns the setup, updated with any parameters that the player has changed inside the game.
    pub(crate) fn get_current_setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        if !self.is_replay() {
            self.game.update_setup(&mut setup);
        }
        setup
    }

    /// The game's current state.
    pub fn game(&self) -> &dyn DynGame {
        &*self.game
    }

    /// The current level's number, from 1.
    pub fn level(&self) -> u32 {
        self.setup.level + self.game.get_level_index()
    }

    /// The number of ticks so far. It stops increasing when the game ends.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The cues of the last tick.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// The controls that need buttons on a touch screen.
    pub fn touch_buttons(&self) -> &[&'static Control] {
        if self.is_replay() { &[] } else { &self.touch_buttons }
    }

    /// The source of input, if this session plays a replay.
    pub fn replay_player(&self) -> Option<&ReplayPlayer> {
        self.replay_player.as_ref()
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.replay_player.is_some()
    }

    /// Whether the game has been won or lost, or its replay has stopped.
    pub fn has_ended(&self) -> bool {
        self.game.status() != Status::Playing
            || self.replay_player().is_some_and(|player| player.peek_input().is_none())
    }

    /// Whether the run has ended and its epilogue has finished.
    pub fn is_over(&self) -> bool {
        self.ticks_since_end >= EPILOGUE_TICKS
    }

    pub(crate) fn ticks_since_end(&self) -> u32 {
        self.ticks_since_end
    }

    /// Whether ticks would change nothing until there is input.
    pub(crate) fn is_idle(&self) -> bool {
        self.game.is_idle()
            && !self.is_viewport_pending
            && !self.is_autopilot_on
            && !self.is_replay()
            && self.messages.visible_message().is_none()
    }

    /// Whether the next tick takes its input from the player.
    pub(crate) fn is_player_controlled(&self) -> bool {
        !self.is_autopilot_on && !self.is_replay() && !self.has_ended()
    }

    /// Whether the autopilot supplies the input.
    pub fn is_autopilot_on(&self) -> bool {
        self.is_autopilot_on
    }

    /// Whether the autopilot has supplied the input of any tick.
    pub fn has_used_autopilot(&self) -> bool {
        self.has_used_autopilot
    }

    /// Turns the autopilot on or off, and discards its plan.
    pub fn set_autopilot(&mut self, is_on: bool) {
        self.is_autopilot_on = is_on;
        self.game.reset_autopilot(0);
    }

    /// Returns the autopilot's next input, or `None` if its search needs more than `budget` nodes.
    /// `attempt` selects a strategy, and is read only by the first call at tick 0.
    pub fn get_autopilot_input(&mut self, attempt: u32, budget: u32) -> Option<Input> {
        if self.ticks == 0 && !self.has_used_autopilot {
            self.has_used_autopilot = true;
            self.game.reset_autopilot(attempt);
        }
        self.game.steer(budget)
    }

    /// Sets the viewport's size in character cells. The next tick sends any change to the game.
    pub fn set_viewport_cells(&mut self, cells: Size) {
        self.is_viewport_pending |= cells != self.viewport_cells;
        self.viewport_cells = cells;
    }

    /// Starts to record a replay. Call it before the first tick.
    pub fn start_recording(&mut self) {
        self.recorder = Some(Recorder::new(self.spec, &self.setup, &*self.game));
    }

    pub(crate) fn add_replay_note(&mut self, note: &str) {
        if let Some(recorder) = &mut self.recorder {
            recorder.add_note(note);
        }
    }

    /// Returns a complete replay of the run so far, if it is being recorded.
    pub fn get_replay_text(&self) -> Option<String> {
        Some(self.recorder.clone()?.into_text(self.ticks, &*self.game))
    }

    /// Whether the recording has stopped at its size or duration limit.
    pub fn is_replay_full(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::is_full)
    }

    /// Steps until `tick` or the end, and discards the messages and flashes of those ticks.
    pub fn seek_to(&mut self, tick: u32) {
        while !self.has_ended() && self.ticks < tick {
            self.step(&Input::default());
        }
        (self.messages, self.flashes) = Default::default();
    }

    /// Plays the replay to its end, and hands control to the player.
    pub(crate) fn resume_from_replay(&mut self) {
        self.seek_to(u32::MAX);
        self.replay_player = None;
    }

    /// Moves the player to their position in `previous`, a run on an older version of the level.
    fn restore_position(&mut self, previous: &Self) {
        if let Some(levels) = self.setup.custom_levels.clone().filter(|_| !previous.has_ended()) {
            self.game = previous.game.reload_levels(&self.setup, levels);
        }
    }

    /// Advances one tick. A replay, or else an active autopilot, overrides `input`.
    pub fn step(&mut self, input: &Input) {
        self.cues.clear();
        self.messages.step();
        if self.has_ended() {
            self.ticks_since_end = self.ticks_since_end.saturating_add(1);
        } else {
            self.step_game(input);
        }
        self.flashes.step(self.cues.iter().filter_map(|cue| cue.flash));
        // Progress messages are queued first, so that they suppress the tick's other messages.
        for is_progress in [true, false] {
            for cue in &self.cues {
                if (cue.urgency == Urgency::Progress) == is_progress {
                    self.messages.push(&cue.text, cue.urgency);
                }
            }
        }
    }

    fn step_game(&mut self, player_input: &Input) {
        let mut input = *player_input;
        if self.is_autopilot_on {
            self.has_used_autopilot = true;
            input = self.game.steer(SEARCH_BUDGET).unwrap_or_default();
        }
        if let Some([column_axis, row_axis]) = self.spec.input.viewport_axes
            && core::mem::take(&mut self.is_viewport_pending)
        {
            input.push(column_axis, self.viewport_cells.width as i32);
            input.push(row_axis, self.viewport_cells.height as i32);
        }
        let input = self.replay_player().and_then(ReplayPlayer::peek_input).unwrap_or(input);
        self.game.step(&input, &mut self.cues);
        self.ticks += 1;
        if let Some(player) = &mut self.replay_player {
            player.advance_to(self.ticks, &*self.game);
        }
        if let Some(recorder) = &mut self.recorder
            && recorder.record_tick(&input, self.ticks, &*self.game)
        {
            self.announce("The replay has reached its limit, and stops here.");
        }
    }

    /// Advances messages and flashes by one tick, without stepping the game.
    pub(crate) fn skip_tick(&mut self) {
        self.cues.clear();
        self.messages.step();
        self.flashes.step(core::iter::empty());
    }

    /// Lets the game's assist modify the `input` of the next tick.
    pub(crate) fn adjust_input(&mut self, settings: &Settings, input: &mut Input) {
        self.game.adjust_input(settings, input);
    }

    /// Appends the cues of the game's assist to the last tick's, with their text if `announces`.
    pub(crate) fn emit_assist_cues(&mut self, settings: &Settings, input: &Input, announces: bool) {
        let first_index = self.cues.len();
        self.game.emit_cues(settings, input, &mut self.cues);
        for cue in self.cues[first_index..].iter().filter(|_| announces) {
            self.messages.push(&cue.text, cue.urgency);
        }
    }

    /// Shows `text` briefly, and adds it to the narration.
    pub fn announce(&mut self, text: &str) {
        self.messages.push(text, Urgency::Progress);
    }

    /// Returns the announcements since the last call.
    pub fn take_narration(&mut self) -> Vec<String> {
        self.messages.take_narration()
    }

    pub(crate) fn clear_messages(&mut self) {
        self.messages = MessageQueue::default();
    }

    /// Draws the game and the current message. The session supplies the flash and the epilogue of
    /// `moment`.
    pub fn draw(&mut self, moment: Moment<'_>, frame: &mut Frame) {
        let (settings, presentation) = (moment.settings, &self.spec.presentation);
        let moment = Moment {
            blend: if self.has_ended() { 1.0 } else { moment.blend },
            flash: self.flashes.get_visible_flash().filter(|_| !settings.is_on(&REDUCE_MOTION)),
            epilogue: self.ticks_since_end.min(EPILOGUE_TICKS) as f32 / EPILOGUE_TICKS as f32,
            ..moment
        };
        self.game.draw(&moment, frame);
        if !moment.shows_hud {
            return;
        }
        if self.is_autopilot_on || self.is_replay() {
            let label = if self.is_autopilot_on { "Autopilot" } else { "Replay" };
            frame.text.push_line(presentation.status_anchor, Role::Hud, label);
        }
        if let Some(message) = self.messages.visible_message()
            && (presentation.shows_messages || settings.is_on(&SPOKEN_AIDS))
        {
            frame.text.push_line(Anchor::Top, Role::Message, message);
        }
    }
}

impl GameFile {
    /// Starts a session on this file, which plays its replay if it has one.
    pub fn start_session(&self, games: &[Cartridge]) -> Session {
        Session::new(games[self.game_index], self.setup.clone(), self.replay.clone())
    }

    /// Starts a session on this file's levels, ignoring any replay.
    pub fn start_live_session(&self, games: &[Cartridge]) -> Session {
        Session::new(games[self.game_index], self.setup.clone(), None)
    }
}

/// Returns the touch buttons of `spec`, without those whose required tiles no level of `game` has.
fn find_touch_buttons(spec: &Spec, game: &dyn DynGame) -> Vec<&'static Control> {
    let has_tile = |&tile: &u8| game.levels().iter().any(|level| level.find(tile).is_some());
    let is_useful = |tiles: &[u8]| tiles.is_empty() || tiles.iter().any(has_tile);
    let find_control = |&name: &&str| {
        let mut controls = spec.controls.iter();
        controls.find(|control| control.name == name && is_useful(control.required_tiles))
    };
    spec.input.touch_buttons.iter().filter_map(find_control).collect()
}
