//! Runs the ticks of the active session, and produces their sounds, events and records.

use alloc::collections::VecDeque;
use alloc::string::String;
use core::time::Duration;

use raycade_engine::{Input, SPOKEN_AIDS, TurnResult, to_printable};

use super::clock::Clock;
use crate::assist::Assists;
use crate::audio::VoiceAllocator;
use crate::input::InputRouter;
use crate::platform::RuntimeEvent;
use crate::replay::GameFile;
use crate::session::SessionManager;
use crate::settings::{GAME_SPEED, INVERT_LOOK, MUTE, WAIT_FOR_INPUT};
use crate::storage::{Persistence, Preferences, progress};

/// The state that runs alongside a session, and the queue of events for the front end.
#[derive(Debug, Default)]
pub struct GameLoop {
    clock: Clock,
    assists: Assists,
    voices: VoiceAllocator,
    events: VecDeque<RuntimeEvent>,
}

impl GameLoop {
    pub fn assists(&self) -> &Assists {
        &self.assists
    }

    pub fn assists_mut(&mut self) -> &mut Assists {
        &mut self.assists
    }

    pub fn skip_to(&mut self, now: Duration) {
        self.clock.skip_to(now);
    }

    /// The interpolation factor between the last two ticks, from 0 to 1.
    pub fn get_blend(&self) -> f32 {
        if self.assists.is_waiting() { 1.0 } else { self.clock.get_blend() }
    }

    pub fn push_event(&mut self, event: RuntimeEvent) {
        self.events.push_back(event);
    }
}

/// A [`GameLoop`] with the other parts of the runtime that a tick uses, borrowed for one call.
pub struct TickRunner<'a> {
    pub game_loop: &'a mut GameLoop,
    pub sessions: &'a mut SessionManager,
    pub input: &'a mut InputRouter,
    pub preferences: &'a mut Preferences,
    pub persistence: &'a mut Persistence,
}

impl TickRunner<'_> {
    /// Runs the ticks that are due at `now`. If `can_nest` and a tick requests another game's
    /// level, it stops there and returns that level.
    pub fn advance(&mut self, now: Duration, can_nest: bool) -> Option<GameFile> {
        let speed_percent = if self.sessions.active().is_player_controlled() {
            self.preferences.settings().get(&GAME_SPEED) as u32
        } else {
            self.sessions.playback().speed_percent()
        };
        for _ in 0..self.game_loop.clock.advance(now, speed_percent) {
            self.step();
            if can_nest && let Some(file) = self.sessions.parse_level_request() {
                return Some(file);
            }
        }
        None
    }

    fn step(&mut self) {
        let session = self.sessions.active();
        let is_look_inverted = self.preferences.settings().is_on(&INVERT_LOOK);
        let input = self.input.step(session.spec(), is_look_inverted);
        if session.is_player_controlled() {
            self.run_assisted_tick(input);
        } else {
            self.game_loop.assists = Assists::default();
            self.run_tick(&input);
        }
        self.play_cues();
    }

    fn run_assisted_tick(&mut self, player_input: Input) {
        let (session, settings) = (self.sessions.active_mut(), self.preferences.settings());
        let is_held = self.input.state().has_held_input();
        let can_wait =
            settings.is_on(&WAIT_FOR_INPUT) && session.ticks() > 0 && !session.spec().has_toolbar();
        let verb_input = self.game_loop.assists.step(&player_input, is_held, can_wait);
        let mut input = verb_input.unwrap_or(player_input);
        if self.game_loop.assists.is_waiting() {
            session.skip_tick();
        } else {
            if verb_input.is_none() {
                session.adjust_input(settings, &mut input);
            }
            self.update_replay_notes();
            self.run_tick(&input);
        }
        let session = self.sessions.active_mut();
        session.emit_assist_cues(self.preferences.settings(), &input, verb_input.is_none());
        if verb_input.is_some() {
            session.announce(&self.game_loop.assists.take_verb_response());
        }
    }

    fn update_replay_notes(&mut self) {
        self.preferences.update_replay_notes(self.persistence, self.sessions.active_mut());
    }

    /// Steps the game with `input`, and handles the start of the run, a new level and the end.
    fn run_tick(&mut self, input: &Input) {
        let Self { game_loop, sessions, persistence, .. } = self;
        let session = sessions.active_mut();
        let (previous_level, had_ended) = (session.level(), session.has_ended());
        session.step(input);
        if sessions.is_demo() {
            return;
        }
        if sessions.mark_started() && sessions.is_live() {
            game_loop.push_event(RuntimeEvent::RunStarted);
        }
        let session = sessions.active();
        if session.cues().iter().any(|cue| cue.releases_latches) {
            self.input.release_estimated_keys();
        }
        if session.level() != previous_level {
            progress::save_reached_level(persistence, sessions, session.level());
        }
        if session.has_ended() && !had_ended {
            if sessions.is_live() {
                game_loop.push_event(RuntimeEvent::RunEnded);
            }
            progress::save_result(persistence, sessions);
            persistence.save_replay(sessions);
        }
    }

    fn play_cues(&mut self) {
        if !self.sessions.is_demo() {
            let is_muted = self.preferences.settings().is_on(&MUTE);
            let cues = if is_muted { &[] } else { self.sessions.active().cues() };
            let GameLoop { voices, events, .. } = self.game_loop;
            voices.step(cues, &mut |sound| events.push_back(RuntimeEvent::Sound(sound)));
        }
    }

    /// Runs tick 1 with no input. Returns its announcements and the game's description.
    pub fn begin_turns(&mut self) -> String {
        self.run_tick(&Input::default());
        let session = self.sessions.active_mut();
        let mut text: String =
            session.take_narration().into_iter().map(|text| text + " ").collect();
        session.game().describe(&mut text);
        text
    }

    /// Runs all the ticks of a verb at once, without sounds or announcements. Returns its response.
    pub fn take_turn(&mut self, verb_index: usize, argument: Option<u32>) -> String {
        let session = self.sessions.active_mut();
        let TurnResult { inputs, text, .. } = session.game().simulate_verb(verb_index, argument);
        if !inputs.is_empty() {
            session.add_replay_note("Played by turns");
        }
        for input in &inputs {
            self.run_tick(input);
        }
        self.sessions.active_mut().clear_messages();
        text
    }

    /// Takes a turn from the turns screen, with the argument that is set there.
    pub fn take_menu_turn(&mut self, verb_index: usize) {
        self.game_loop.assists.cancel_verb();
        self.update_replay_notes();
        let argument = self.game_loop.assists.get_turn_argument(verb_index);
        let response = self.take_turn(verb_index, argument);
        self.sessions.active_mut().announce(&response);
        self.game_loop.assists.set_turn_response(response);
    }

    /// Starts the verb called `name` in real time.
    pub fn start_verb(&mut self, name: &str) {
        let session = self.sessions.active();
        let verb_index = session.game().list_verbs().iter().position(|verb| verb.name == name);
        let result = verb_index.map_or_default(|index| session.game().simulate_verb(index, None));
        match result.inputs[..] {
            [] => {}
            // A one-tick verb runs immediately, so that none of several quick snap turns is lost.
            [input] if session.is_player_controlled() => {
                self.game_loop.assists.cancel_verb();
                self.update_replay_notes();
                self.run_tick(&input);
                self.play_cues();
            }
            _ => return self.game_loop.assists.start_verb(result),
        }
        self.sessions.active_mut().announce(&result.text_without_cues);
    }

    /// Emits `text` as speech, if the spoken aids are on.
    pub fn push_speech(&mut self, text: &str) {
        if self.preferences.settings().is_on(&SPOKEN_AIDS) {
            let text = text.chars().map(to_printable).collect();
            self.game_loop.push_event(RuntimeEvent::Speech(text));
        }
    }

    /// Queues the active session's new announcements, and returns the oldest event.
    pub fn poll_event(&mut self) -> Option<RuntimeEvent> {
        let narration = self.sessions.active_mut().take_narration();
        let is_demo = self.sessions.is_demo();
        for text in narration.into_iter().filter(|_| !is_demo) {
            self.push_speech(&text);
            self.game_loop.push_event(RuntimeEvent::Announcement(text));
        }
        self.game_loop.events.pop_front()
    }
}
