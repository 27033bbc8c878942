//! The screens before and after a run: the title and the results.

use alloc::format;
use core::fmt::Display;

use raycade_engine::{Role, Status, TickDuration};

use super::{Action, Exit, Menu, Screen, ScreenData};
use crate::session::{Destination, Parameter};

impl ScreenData<'_> {
    pub(super) fn build_title(&self) -> Menu {
        let (spec, setup) = (self.session().spec(), self.session().setup());
        let names_level = spec.presentation.title_names_level || setup.custom_levels.is_some();
        let level_name = if names_level { &self.session().game().levels()[0].name } else { "" };
        let separator = if level_name.is_empty() { "" } else { " — " };
        let mut menu = Menu::new(&format!("{}{separator}{level_name}", spec.title));
        menu.add_text(Role::Body, spec.blurb);
        if let Some((mode, level)) = spec.progression.endless.zip(self.progress.best_endless_level)
        {
            menu.add_field(mode.best_label, level);
        }
        self.add_best_time(&mut menu);
        menu.add_spacer();
        if self.device.is_touch {
            self.add_touch_help(&mut menu);
        } else {
            for (name, group) in self.bindings.iter_bound_groups() {
                if spec.first_keys.contains(&name) {
                    menu.add_field(name, self.device.layout.format_all_keys(group));
                }
            }
            let [with_releases, without_releases] = spec.input.key_hints;
            let hint = if self.device.has_key_releases { with_releases } else { without_releases };
            if !hint.is_empty() {
                menu.add_text(Role::Hint, hint);
            }
        }
        menu.add_spacer();
        self.add_shortcut_item(&mut menu, "Start", spec.presentation.start_key, Action::Resume);
        if let Some(latest) = self.sessions.find_setup(Destination::Latest, &self.progress) {
            let action = Action::GoTo(Destination::Latest);
            menu.add_item("Continue", format_args!("level {}", latest.level), action);
        }
        self.add_parameters(&mut menu);
        if let Some(daily) = spec.progression.daily {
            self.add_destination(&mut menu, daily.label, Destination::Daily);
        }
        menu.add_item("Assists", "play without sight, or slower", Action::Show(Screen::Assists));
        menu
    }

    fn add_parameters(&self, menu: &mut Menu) {
        let session = self.session();
        let (spec, setup) = (session.spec(), session.setup());
        let mut add_item = |label, value: &dyn Display, parameter| {
            menu.add_item(label, value, Action::AdjustParameter(parameter, 1));
        };
        if spec.depends_on_size(setup) {
            add_item("Size", &setup.size, Parameter::Size);
        }
        if self.progress.cycle_parameter(session, Parameter::Level, 1).is_some() {
            let name = &session.game().levels()[0].name;
            let name = if spec.presentation.title_names_level { "" } else { name };
            let value = format!("{} {name}", setup.level);
            add_item("Level", &value.trim_ascii_end(), Parameter::Level);
        }
        if spec.parameters.has_difficulty {
            add_item("Difficulty", &setup.difficulty.name(), Parameter::Difficulty);
        }
    }

    pub(super) fn build_ended(&self) -> Menu {
        let session = self.session();
        let (spec, setup, status) = (session.spec(), session.setup(), session.game().status());
        let has_mismatch =
            session.replay_player().is_some_and(|replay| replay.mismatch_tick.is_some());
        let mut menu = Menu::new(match status {
            _ if has_mismatch => "This replay does not play as it was recorded.",
            Status::Playing => "The replay ends here.",
            Status::Won => spec.get_victory_text(setup.level),
            Status::Lost => spec.presentation.defeat,
        });
        menu.add_spacer();
        self.add_results(&mut menu);
        menu.add_spacer();
        if spec.presentation.auto_continues {
            self.add_shortcut_item(&mut menu, "Continue", "Enter", Action::Exit(Exit::Title));
            return menu;
        }
        // The first item is the default: Restart on level 1, and the next level after that.
        if setup.level == 1 {
            self.add_restart(&mut menu);
        }
        let next_label = match spec.progression.endless {
            Some(mode) => mode.next_label,
            None if spec.progression.episodes.is_empty() => "Next level",
            None => "Next episode",
        };
        self.add_destination(&mut menu, next_label, Destination::Next);
        if setup.level > 1 {
            self.add_restart(&mut menu);
        }
        let has_cleared_level = session.level() > setup.level && !session.has_used_autopilot();
        if status == Status::Lost && has_cleared_level {
            self.add_destination(&mut menu, "Try this level again", Destination::Current);
        }
        self.add_exits(&mut menu);
        menu
    }

    fn add_results(&self, menu: &mut Menu) {
        let session = self.session();
        let (spec, setup) = (session.spec(), session.setup());
        menu.add_field("Time", TickDuration(session.ticks()));
        self.add_best_time(menu);
        session.game().report_results(&mut |label, value| menu.add_field(label, value));
        if let Some((mode, best)) = spec.progression.endless.zip(self.progress.best_endless_level)
            && spec.is_endless_level(setup)
        {
            menu.add_field(mode.level_label, format_args!("{}, best {best}", setup.level));
        }
        if spec.depends_on_seed(setup) {
            menu.add_field("Seed", setup.seed);
        }
        if spec.depends_on_size(setup) {
            menu.add_field("Size", setup.size);
        }
        if session.has_used_autopilot() {
            menu.add_text(Role::Hint, "The autopilot helped, so this sets no record.");
        }
        for note in session.replay_player().map_or(&[][..], |replay| &replay.notes) {
            menu.add_text(Role::Hint, note);
        }
    }

    fn add_best_time(&self, menu: &mut Menu) {
        if let Some(ticks) = self.progress.best_ticks {
            menu.add_field("Best", TickDuration(ticks));
        }
    }

    /// Adds nothing if `destination` is not available.
    fn add_destination(&self, menu: &mut Menu, label: &str, destination: Destination) {
        if self.sessions.find_setup(destination, &self.progress).is_some() {
            menu.add_item(label, "", Action::GoTo(destination));
        }
    }
}
