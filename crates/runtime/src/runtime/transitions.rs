//! Changes the session or the screen, and updates the parts that depend on them.

use alloc::string::String;

use raycade_engine::Setup;

use super::Runtime;
use crate::assist::Assists;
use crate::replay::GameFile;
use crate::session::{Progress, RunKind};
use crate::storage::progress;
use crate::ui::{Exit, Screen, ScreenData};

impl Runtime {
    pub(super) fn exit_run(&mut self, exit: Exit) {
        let setup = match exit {
            Exit::Restart => self.sessions.create_restart_setup(),
            Exit::Retry => self.sessions.create_retry_setup(None),
            Exit::UseTypedSeed => self.sessions.create_retry_setup(self.menus.typed_seed()),
            Exit::Title => self.sessions.create_title_setup(),
            Exit::Home => return self.open_home(),
            Exit::Parent => return self.return_to_parent(),
            Exit::Quit => return self.quit(),
        };
        self.restart_with(setup, RunKind::New);
        if exit == Exit::Title {
            self.show_screen(Screen::Title);
        }
    }

    fn open_home(&mut self) {
        let game_index = self.sessions.game_index();
        self.sessions.discard_parent();
        self.start_game(game_index, RunKind::Demo);
        self.menus.clear();
        self.menus.push(Screen::Home, game_index);
    }

    /// Switches the demo behind the home screen to the selected game.
    pub(super) fn update_home_demo(&mut self) {
        let index = self.menus.selected_index();
        let is_game = index < self.sessions.listed_games().len();
        if self.is_home() && is_game && index != self.sessions.game_index() {
            self.start_game(index, RunKind::Demo);
        }
    }

    pub(super) fn open_nested(&mut self, file: GameFile) {
        self.save_replay();
        self.sessions.open_nested(file);
        self.reset_for_session();
        self.show_screen(Screen::Title);
        self.refresh_menu();
    }

    fn return_to_parent(&mut self) {
        self.save_replay();
        self.sessions.close_nested();
        self.menus.clear();
        self.load_preferences();
    }

    pub(super) fn start_game(&mut self, game_index: usize, kind: RunKind) {
        let setup = self.sessions.create_default_setup(game_index);
        self.start_session(game_index, setup, kind);
    }

    pub(super) fn restart_with(&mut self, setup: Setup, kind: RunKind) {
        self.start_session(self.sessions.game_index(), setup, kind);
        self.menus.clear();
    }

    pub(super) fn start_session(&mut self, game_index: usize, setup: Setup, kind: RunKind) {
        self.save_replay();
        self.sessions.start(game_index, setup, kind);
        self.reset_for_session();
    }

    pub(super) fn reset_for_session(&mut self) {
        *self.game_loop.assists_mut() = Assists::default();
        self.input.release_all();
        self.load_preferences();
    }

    pub(super) fn load_preferences(&mut self) {
        self.preferences.load(&mut self.persistence, &self.sessions);
        self.rebuild_labels();
    }

    pub(super) fn load_progress(&self) -> Progress {
        progress::load_snapshot(&self.persistence, self.session())
    }

    pub(super) fn rebuild_labels(&mut self) {
        self.compositor.rebuild_labels(&self.sessions, self.preferences.bindings(), &self.device);
    }

    /// A game with a toolbar has no title screen.
    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.input.release_all();
        if screen != Screen::Title || !self.session().spec().has_toolbar() {
            self.menus.push(screen, 0);
        }
    }

    pub(super) fn show_notice(&mut self, notice: String) {
        self.sessions.active_mut().announce(&notice);
        self.menus.add_notice(notice);
    }

    /// Collects storage errors, rebuilds the top screen, and speaks what has changed on it.
    pub(super) fn refresh_menu(&mut self) {
        if self.is_playing() {
            self.menus.clear_notices();
        }
        while let Some(error) = self.persistence.take_error() {
            self.show_notice(error);
        }
        if let Some(screen) = self.menus.top_screen() {
            let shows_progress = matches!(screen, Screen::Title | Screen::Ended);
            let data = ScreenData {
                platform: &self.platform,
                device: &self.device,
                sessions: &self.sessions,
                settings: self.preferences.settings(),
                bindings: self.preferences.bindings(),
                assists: self.game_loop.assists(),
                progress: if shows_progress { self.load_progress() } else { Progress::default() },
                menus: &self.menus,
            };
            self.menus.set_menu(data.build_menu(screen));
        }
        if let Some(text) = self.menus.take_speech() {
            self.borrow_runner().push_speech(&text);
        }
    }
}
