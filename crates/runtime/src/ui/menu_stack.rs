//! The stack of open screens. It handles navigation, and converts other input into [`Action`]s.

use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Effect, Key, SystemAction, Text};

use super::action::{Action, Exit, Screen};
use super::menu::{Menu, MenuCursor};
use crate::input::{KeyPress, PressKind};
use crate::settings::MUTE;

/// How far Page Up and Page Down move the cursor.
const PAGE_ROWS: isize = 8;

#[derive(Debug, Default)]
pub struct MenuStack {
    /// Empty during play. Only the last screen is visible.
    entries: Vec<(Screen, MenuCursor)>,
    /// The contents of the top screen. They are cached, so drawing does not allocate.
    menu: Menu,
    /// Messages that every screen shows under its title, until play resumes.
    notices: Vec<String>,
    /// The digits entered on [`Screen::Seed`].
    typed_seed: Option<u64>,
    /// The screen and the item that [`take_speech`](Self::take_speech) last described.
    last_spoken: (Option<Screen>, String),
}

impl MenuStack {
    pub fn top_screen(&self) -> Option<Screen> {
        self.entries.last().map(|&(screen, _)| screen)
    }

    pub fn root_screen(&self) -> Option<Screen> {
        self.entries.first().map(|&(screen, _)| screen)
    }

    pub fn selected_index(&self) -> usize {
        self.entries.last().map_or(0, |(_, cursor)| cursor.item_index)
    }

    /// Opens `screen` with the item at `item_index` selected.
    pub fn push(&mut self, screen: Screen, item_index: usize) {
        if screen == Screen::Seed {
            self.typed_seed = None;
        }
        self.entries.push((screen, MenuCursor { item_index, scroll_offset: 0 }));
    }

    pub fn pop(&mut self) {
        self.entries.pop();
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }

    pub fn retain_screens(&mut self, predicate: fn(Screen) -> bool) {
        self.entries.retain(|&(screen, _)| predicate(screen));
    }

    pub fn set_menu(&mut self, menu: Menu) {
        self.menu = menu;
    }

    pub fn add_notice(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    pub fn typed_seed(&self) -> Option<u64> {
        self.typed_seed
    }

    /// Performs [`Action::EditSeed`], ignoring a `digit` that would overflow. Returns the new seed.
    pub fn edit_seed(&mut self, digit: Option<u8>) -> Option<u64> {
        let seed = self.typed_seed.unwrap_or(0);
        self.typed_seed = match digit {
            Some(digit) => {
                let appended = seed.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
                appended.or(self.typed_seed)
            }
            None => (seed >= 10).then_some(seed / 10),
        };
        self.typed_seed
    }

    /// Describes what has changed since the last call: all of a new screen, or else the selection.
    pub fn take_speech(&mut self) -> Option<String> {
        let (screen, entry) = (self.top_screen(), self.entries.last());
        let selection = entry.map_or_default(|&(_, cursor)| self.menu.describe_selection(cursor));
        let (last_screen, last_selection) =
            core::mem::replace(&mut self.last_spoken, (screen, selection.clone()));
        if Some(screen?) == last_screen {
            (selection != last_selection).then_some(selection)
        } else {
            Some(self.menu.describe_text(&self.notices) + &selection)
        }
    }

    /// Appends the top screen to `text`, in at most `max_lines` lines.
    pub fn write(&mut self, max_lines: Option<usize>, text: &mut Text) {
        if let Some((_, cursor)) = self.entries.last_mut() {
            self.menu.write(cursor, &self.notices, max_lines, text);
        }
    }

    /// Selects the item at `visible_index` among the visible items, and returns its action.
    pub fn select_item(&mut self, visible_index: usize) -> Option<Action> {
        self.menu.select_visible(&mut self.entries.last_mut()?.1, visible_index)
    }

    /// Handles a click on an item, or on one of its arrows if there is a `step_count`.
    pub fn handle_click(&mut self, visible_index: usize, step_count: Option<i8>) -> Option<Action> {
        let action = self.select_item(visible_index)?;
        step_count.map_or(Some(action), |step_count| action.to_adjustment(step_count))
    }

    /// Handles an on-screen button, which can be pressed over any screen. Menu toggles the menu.
    pub fn handle_button(&mut self, action: SystemAction) -> Option<Action> {
        let menu_index = self.entries.iter().position(|&(screen, _)| screen == Screen::MainMenu);
        if let (SystemAction::Menu, Some(index)) = (action, menu_index) {
            self.entries.truncate(index);
            return None;
        }
        let is_blocked = matches!(self.top_screen(), Some(Screen::Confirm(_)))
            || self.root_screen() == Some(Screen::Home);
        (!is_blocked).then_some(Action::Effect(Effect::System(action)))
    }

    pub fn handle_key(&mut self, press: KeyPress, can_quit: bool) -> Option<Action> {
        let (key, is_repeat) = (press.key, press.kind == PressKind::Repeat);
        let &(screen, cursor) = self.entries.last()?;
        let selected = self.menu.find_selection(cursor).map(|(_, action)| action);
        let is_adjustable = selected.is_some_and(Action::is_adjustable);
        match (screen, key) {
            (Screen::Rebind(_), _) if is_repeat => None,
            (Screen::Rebind(_), Key::Escape) => Some(Action::Back),
            (Screen::Rebind(index), _) => Some(Action::BindKey(index, key)),
            (Screen::Seed, Key::Char(digit @ '0'..='9')) => {
                Some(Action::EditSeed(Some(digit as u8 - b'0')))
            }
            (Screen::Seed, Key::Backspace) => Some(Action::EditSeed(None)),
            (_, Key::Up | Key::WheelUp) if screen != Screen::Paused => self.move_cursor(-1),
            (_, Key::Down | Key::WheelDown) if screen != Screen::Paused => self.move_cursor(1),
            (_, Key::PageUp) => self.move_cursor(-PAGE_ROWS),
            (_, Key::PageDown) => self.move_cursor(PAGE_ROWS),
            (_, Key::Left) if is_adjustable => selected?.to_adjustment(-1),
            (_, Key::Right) if is_adjustable => selected?.to_adjustment(1),
            _ if is_repeat => None,
            // The player may still be pressing Space to fire.
            (Screen::Ended, Key::Char(' ')) => None,
            (_, Key::Enter | Key::Char(' ')) => selected,
            (Screen::Home | Screen::MainMenu | Screen::Ended, Key::Char('q')) if can_quit => {
                Some(Action::Exit(Exit::Quit))
            }
            _ => map_bound_key(screen, press),
        }
    }

    /// Always returns `None`, since navigation needs no action from the runtime.
    fn move_cursor(&mut self, delta: isize) -> Option<Action> {
        self.menu.move_cursor(&mut self.entries.last_mut()?.1, delta);
        None
    }
}

/// Maps a key that menus do not use, according to its effect during play.
fn map_bound_key(screen: Screen, press: KeyPress) -> Option<Action> {
    use SystemAction::{Autopilot, Help, Menu, Pause, Restart, SeekReplay};

    let effect = press.control.map(|control| control.effect);
    let system_action = if let Some(Effect::System(action)) = effect { Some(action) } else { None };
    let is_movement = matches!(effect, Some(Effect::Push(..)));
    Some(match (screen, system_action) {
        (Screen::Ended, Some(action @ (Restart | SeekReplay(..0))))
        | (Screen::Title | Screen::Paused | Screen::Ended, Some(action @ (Menu | Help)))
        | (Screen::MainMenu, Some(action @ Help)) => Action::Effect(Effect::System(action)),
        // Restart only resumes here, because "any key" must not discard the run.
        (Screen::Paused, Some(Pause | Restart)) | (Screen::Help, Some(Help)) => Action::Back,
        (_, Some(Menu)) if screen != Screen::Home => Action::Back,
        // A click that resumes must not also fire.
        (Screen::Title | Screen::Paused, _) if press.key == Key::LeftButton => Action::Resume,
        (Screen::Paused, _) | (Screen::Title, Some(Autopilot)) => Action::ResumeWithKey(press),
        (Screen::Title, _) if is_movement => Action::ResumeWithKey(press),
        _ if effect == Some(Effect::Adjust(&MUTE, 1)) => Action::Effect(effect?),
        _ => return None,
    })
}
