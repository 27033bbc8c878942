//! Performs the effects of controls and the actions of menu items.

use alloc::format;
use alloc::string::ToString;

use raycade_engine::{Effect, Key, Setting, SystemAction};

use super::Runtime;
use crate::assist::AssistCommand;
use crate::platform::RuntimeEvent;
use crate::session::{Destination, RunKind};
use crate::settings::{ASSISTS, MUTE};
use crate::ui::{Action, Exit, Screen};

impl Runtime {
    /// Performs the part of `effect` that is not input to the game.
    pub(super) fn perform_effect(&mut self, effect: Effect) {
        match effect {
            Effect::Hold(_) => {}
            Effect::Push(..) | Effect::Invoke(_) => self.sessions.stop_autopilot(),
            Effect::Adjust(setting, step_count) => {
                self.adjust_setting(setting, step_count);
                self.sessions.active_mut().announce(&self.preferences.describe_setting(setting));
            }
            Effect::System(action) => self.perform_system_action(action),
        }
    }

    fn perform_system_action(&mut self, action: SystemAction) {
        match action {
            SystemAction::Menu => self.perform_action(Action::Show(Screen::MainMenu)),
            SystemAction::Restart => self.perform_action(Action::Exit(Exit::Restart)),
            SystemAction::Pause => self.show_screen(Screen::Paused),
            SystemAction::Help => self.show_screen(Screen::Help),
            SystemAction::EnterSeed => self.show_screen(Screen::Seed),
            SystemAction::Autopilot => self.sessions.toggle_autopilot(),
            SystemAction::AssistCommand(index) => match AssistCommand::from_index(index) {
                AssistCommand::OpenTurns => self.show_screen(Screen::Turns),
                AssistCommand::Wait => self.game_loop.assists_mut().start_grace_period(),
                AssistCommand::Verb(name) => self.borrow_runner().start_verb(name),
            },
            SystemAction::PauseReplay => self.sessions.playback_mut().toggle_pause(),
            SystemAction::ChangeReplaySpeed(step_count) => {
                self.sessions.playback_mut().change_speed(step_count);
            }
            SystemAction::SeekReplay(tick_offset) => {
                self.sessions.seek_replay(tick_offset);
                self.menus.clear();
                if tick_offset < 0 {
                    self.reset_for_session();
                }
            }
        }
    }

    pub(super) fn perform_action(&mut self, action: Action) {
        match action {
            Action::Resume => self.menus.clear(),
            Action::ResumeWithKey(press) => {
                self.menus.clear();
                self.press_key(press.key, press.kind);
            }
            Action::ToggleAutopilot => {
                self.menus.clear();
                self.sessions.toggle_autopilot();
            }
            Action::Back => self.menus.pop(),
            Action::Show(screen) => {
                // The screen replaces the pause screen, so that closing it resumes play.
                self.menus.retain_screens(|screen| screen != Screen::Paused);
                self.show_screen(screen);
            }
            Action::OpenGame(game_index) => {
                self.start_game(game_index, RunKind::New);
                self.menus.clear();
                self.show_screen(Screen::Title);
            }
            Action::GoTo(Destination::Next) => _ = self.start_next_level(),
            Action::GoTo(destination) => {
                if let Some(setup) = self.sessions.find_setup(destination, &self.load_progress()) {
                    self.restart_with(setup, RunKind::New);
                }
            }
            Action::Exit(exit) => {
                let is_confirmed = matches!(self.menus.top_screen(), Some(Screen::Confirm(_)));
                if self.sessions.has_progress() && !is_confirmed {
                    self.show_screen(Screen::Confirm(exit));
                } else {
                    self.exit_run(exit);
                }
            }
            Action::AdjustParameter(parameter, step_count) => {
                let (progress, session) = (self.load_progress(), self.session());
                if let Some(setup) = progress.cycle_parameter(session, parameter, step_count) {
                    self.start_session(self.sessions.game_index(), setup, RunKind::New);
                }
            }
            Action::AdjustSetting(setting, step_count) => self.adjust_setting(setting, step_count),
            Action::SetAllAssists(is_on) => self.set_all_assists(is_on),
            Action::BindKey(index, key) => self.bind_key(index, key),
            Action::ResetKeys => {
                self.preferences.clear_custom_keys(&mut self.persistence);
                self.load_preferences();
            }
            Action::EditSeed(digit) => {
                let seed = self.menus.edit_seed(digit);
                let text = seed.map_or("No digits".into(), |seed| seed.to_string());
                self.sessions.active_mut().announce(&text);
            }
            Action::TakeTurn { verb_index, .. } => {
                self.borrow_runner().take_menu_turn(verb_index);
                if self.session().has_ended() {
                    // Speak the selected verb before its screen closes.
                    self.refresh_menu();
                    self.menus.clear();
                }
            }
            Action::AdjustArgument(verb_index, delta) => {
                let verbs = self.session().game().list_verbs();
                self.game_loop.assists_mut().adjust_turn_argument(&verbs, verb_index, delta);
            }
            Action::Effect(effect) => self.perform_effect(effect),
        }
    }

    fn adjust_setting(&mut self, setting: &Setting, step_count: i8) {
        self.settings_mut().adjust(setting, step_count.into());
        let spec = self.session().spec();
        self.preferences.save_setting(&mut self.persistence, spec, setting);
        if *setting == MUTE && self.settings().is_on(&MUTE) {
            self.game_loop.push_event(RuntimeEvent::Muted);
        }
        // The assists add and remove controls.
        if self.menus.top_screen() == Some(Screen::Assists) {
            self.load_preferences();
        }
    }

    fn set_all_assists(&mut self, is_on: bool) {
        let spec = self.session().spec();
        for (setting, preset) in ASSISTS {
            self.settings_mut().set(setting, if is_on { preset } else { setting.default });
            self.preferences.save_setting(&mut self.persistence, spec, setting);
        }
        self.load_preferences();
        let message = if is_on { "The aids are on. Help lists their keys." } else { "No assists." };
        self.sessions.active_mut().announce(message);
    }

    fn bind_key(&mut self, index: usize, key: Key) {
        let previous_index = self.preferences.bindings().find_index(key);
        self.preferences.save_custom_key(&mut self.persistence, index, key);
        self.load_preferences();
        if let Some(other) = previous_index.filter(|&other| other != index) {
            let binding = &self.preferences.bindings().as_slice()[other..=other];
            let label = binding[0].control.label;
            let keys = self.device.layout.format_all_keys(binding);
            self.show_notice(format!("That key was taken from {label}, which now has {keys}."));
        }
        self.menus.pop();
    }
}
