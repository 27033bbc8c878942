//! The contents of each screen, as a pure function of [`ScreenData`].

mod preferences;
mod run;

use alloc::format;
use alloc::string::ToString;

use raycade_engine::{Effect, Role, SPOKEN_AIDS, Setting, Settings, SystemAction, TickDuration};

use super::action::{Action, Exit, Screen};
use super::menu::Menu;
use super::menu_stack::MenuStack;
use crate::assist::Assists;
use crate::input::{Bindings, InputDevice};
use crate::platform::PlatformCapabilities;
use crate::session::{Progress, Session, SessionManager};
use crate::settings::MUTE;

/// A read-only view of everything that a screen can show.
pub struct ScreenData<'a> {
    pub platform: &'a PlatformCapabilities,
    pub device: &'a InputDevice,
    pub sessions: &'a SessionManager,
    pub settings: &'a Settings,
    pub bindings: &'a Bindings,
    pub assists: &'a Assists,
    pub progress: Progress,
    pub menus: &'a MenuStack,
}

impl ScreenData<'_> {
    pub fn build_menu(&self, screen: Screen) -> Menu {
        match screen {
            Screen::Home => self.build_home(),
            Screen::Title => self.build_title(),
            Screen::Paused => self.build_paused(),
            Screen::MainMenu => self.build_main_menu(),
            Screen::Settings => self.build_settings(),
            Screen::Assists => self.build_assists(),
            Screen::Turns => self.build_turns(),
            Screen::Keys => self.build_keys(),
            Screen::Rebind(index) => self.build_rebind(index),
            Screen::Help => self.build_help(),
            Screen::Seed => self.build_seed(),
            Screen::Confirm(exit) => self.build_confirm(exit),
            Screen::Ended => self.build_ended(),
        }
    }

    fn build_home(&self) -> Menu {
        let (mut menu, games) = (Menu::new("Choose a game"), self.sessions.listed_games());
        let selected = games.get(self.menus.selected_index());
        menu.add_text(Role::Hint, selected.map_or(self.session().spec(), |game| game.spec).blurb);
        menu.add_spacer();
        for (index, game) in games.iter().enumerate() {
            menu.add_item(game.spec.title, "", Action::OpenGame(index));
        }
        menu.add_item("Settings", "", Action::Show(Screen::Settings));
        self.add_quit(&mut menu);
        menu
    }

    fn build_paused(&self) -> Menu {
        let mut menu = Menu::new("Paused");
        menu.add_spacer();
        self.add_shortcut_item(&mut menu, "Resume", "any key", Action::Back);
        self.add_shortcut_item(&mut menu, "Menu", "Esc", Action::Show(Screen::MainMenu));
        menu
    }

    fn build_main_menu(&self) -> Menu {
        let mut menu = Menu::new("Menu");
        menu.add_spacer();
        self.add_back(&mut menu, "Resume");
        if self.settings.is_on(&SPOKEN_AIDS) && self.session().is_player_controlled() {
            menu.add_item("Play by turns", "", Action::Show(Screen::Turns));
        }
        self.add_restart(&mut menu);
        if self.sessions.get_control_spec().offers_autopilot() {
            menu.add_item("Autopilot", "", Action::ToggleAutopilot);
        }
        menu.add_item("Settings", "", Action::Show(Screen::Settings));
        self.add_setting(&mut menu, &MUTE);
        menu.add_item("Help", "", Action::Show(Screen::Help));
        let setup = self.session().get_current_setup();
        if self.session().spec().depends_on_seed(&setup) {
            menu.add_item("Seed", setup.seed, Action::Show(Screen::Seed));
        }
        self.add_exits(&mut menu);
        menu
    }

    fn build_turns(&self) -> Menu {
        let (mut menu, verbs) = (Menu::new("Play by turns"), self.session().game().list_verbs());
        let response = Some(self.assists.turn_response()).filter(|text| !text.is_empty());
        menu.add_text(Role::Body, response.unwrap_or("Left and Right set a move's N."));
        for (verb_index, verb) in verbs.iter().enumerate() {
            let action = Action::TakeTurn { verb_index, has_argument: verb.max_argument > 0 };
            let argument = self.assists.get_turn_argument(verb_index);
            menu.add_item(verb.name, argument.map_or_default(|number| number.to_string()), action);
        }
        self.add_back(&mut menu, "Back");
        let selected = verbs.get(self.menus.selected_index());
        menu.add_text(Role::Hint, selected.map_or("Go on with the keys.", |verb| verb.help));
        menu
    }

    /// The digit items serve touch screens and gamepads.
    fn build_seed(&self) -> Menu {
        let mut menu = Menu::new("Seed");
        match self.menus.typed_seed() {
            Some(seed) => menu.add_field("New seed", seed),
            None => menu.add_field("Current seed", self.session().get_current_setup().seed),
        }
        menu.add_spacer();
        let action = Action::Exit(Exit::UseTypedSeed);
        self.add_shortcut_item(&mut menu, "Use this seed", "Enter", action);
        for digit in (1..=9).chain([0]) {
            menu.add_item(&digit.to_string(), "", Action::EditSeed(Some(digit)));
        }
        self.add_shortcut_item(&mut menu, "Delete", "Backspace", Action::EditSeed(None));
        self.add_back(&mut menu, "Back");
        menu
    }

    fn build_confirm(&self, exit: Exit) -> Menu {
        let mut menu = Menu::new("Give up this run?");
        menu.add_field("Time so far", format_args!("{:#}", TickDuration(self.session().ticks())));
        menu.add_spacer();
        self.add_back(&mut menu, "Keep playing");
        let label = match exit {
            Exit::Restart => {
                self.add_restart(&mut menu);
                return menu;
            }
            Exit::Retry => "Same seed again",
            Exit::UseTypedSeed => "Use this seed",
            Exit::Title => "Go to the title",
            Exit::Home => "Other games",
            Exit::Parent => "Go back",
            Exit::Quit => "Quit",
        };
        menu.add_item(label, "", Action::Exit(exit));
        menu
    }

    fn session(&self) -> &Session {
        self.sessions.active()
    }

    /// Adds an item that names its `key`, except on a touch screen.
    fn add_shortcut_item(&self, menu: &mut Menu, label: &str, key: &str, action: Action) {
        menu.add_item(label, if self.device.is_touch { "" } else { key }, action);
    }

    fn add_back(&self, menu: &mut Menu, label: &str) {
        self.add_shortcut_item(menu, label, "Esc", Action::Back);
    }

    fn add_setting(&self, menu: &mut Menu, setting: &'static Setting) {
        let value = self.settings.format_value(setting);
        menu.add_item(setting.label, value, Action::AdjustSetting(setting, 1));
    }

    /// A game's own label for its restart control applies only to its own levels.
    fn add_restart(&self, menu: &mut Menu) {
        let setup = self.session().get_current_setup();
        let mut controls = self.bindings.as_slice().iter().map(|binding| binding.control);
        let label = controls
            .find(|control| control.effect == Effect::System(SystemAction::Restart))
            .filter(|_| setup.custom_levels.is_none())
            .map_or("Restart", |control| control.label);
        menu.add_item(label, "", Action::Exit(Exit::Restart));
        if self.session().spec().depends_on_seed(&setup) {
            menu.add_item("Same seed again", "", Action::Exit(Exit::Retry));
        }
    }

    fn add_exits(&self, menu: &mut Menu) {
        let has_title = !self.sessions.get_control_spec().has_toolbar();
        if has_title && self.menus.root_screen() != Some(Screen::Title) {
            menu.add_item("Title", "", Action::Exit(Exit::Title));
        }
        if let Some(parent) = self.sessions.parent() {
            let label = format!("Back to {}", parent.spec().title);
            menu.add_item(&label, "", Action::Exit(Exit::Parent));
        }
        if self.sessions.listed_games().len() > 1 {
            menu.add_item("Other games", "", Action::Exit(Exit::Home));
        }
        self.add_quit(menu);
    }

    fn add_quit(&self, menu: &mut Menu) {
        if self.platform.can_quit {
            menu.add_item("Quit", "Q", Action::Exit(Exit::Quit));
        }
    }
}
