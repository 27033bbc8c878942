//! Dispatches each input event to the game, the toolbar or the top screen.

use raycade_engine::{Effect, IVec2, Key, SystemAction};

use super::Runtime;
use crate::input::{Event, Gamepad, InputSource, KeyPress, PressKind};
use crate::settings::{DEAD_ZONE, MOUSE_SPEED};
use crate::ui::Screen;

impl Runtime {
    /// Passes `event` to the top screen, or to the game if no screen is open.
    pub fn handle_event(&mut self, event: Event) {
        match event {
            Event::KeyDown(key) => self.press_key(key, PressKind::Down),
            Event::KeyRepeat(key) => self.press_key(key, PressKind::Repeat),
            Event::Typed { key, shifted } => self.press_key(key, PressKind::Typed { shifted }),
            Event::KeyUp(key) => return self.input.release(InputSource::Key(key)),
            Event::ButtonDown(effect) => self.press_button(effect),
            Event::ButtonUp(effect) => return self.input.release(InputSource::Button(effect)),
            Event::Look(_) | Event::Stick(_) if !self.is_playing() => return,
            Event::Look(delta) => {
                self.input.add_mouse_look(delta, self.settings().get(&MOUSE_SPEED));
            }
            Event::Stick(deflection) => {
                self.input.set_stick(deflection);
                if deflection != IVec2::ZERO {
                    self.sessions.stop_autopilot();
                }
            }
            Event::Gamepad(gamepad) => self.handle_gamepad(gamepad),
            Event::HoverItem(index) => _ = self.menus.select_item(index),
            Event::ActivateItem(index) => self.click_item(index, None),
            Event::AdjustItem(index, step_count) => self.click_item(index, Some(step_count)),
            Event::Blur => self.lose_focus(),
            Event::Focus => self.device.has_focus = true,
        }
        self.update_home_demo();
        self.refresh_menu();
    }

    pub(super) fn press_key(&mut self, key: Key, kind: PressKind) {
        // A front end may report a loss of focus but not its return.
        self.device.has_focus = true;
        let press = KeyPress { key, kind, control: self.preferences.bindings().find_control(key) };
        if self.is_playing() {
            let has_toolbar = self.get_control_spec().has_toolbar();
            if let Some(effect) = self.input.press_key(press, has_toolbar) {
                self.perform_effect(effect);
            }
        } else if let Some(action) = self.menus.handle_key(press, self.platform.can_quit) {
            self.perform_action(action);
        }
    }

    fn press_button(&mut self, effect: Effect) {
        if self.is_playing() || matches!(effect, Effect::Adjust(..)) {
            self.input.press_button(effect);
            self.perform_effect(effect);
        } else if self.is_home() && effect == Effect::System(SystemAction::Menu) {
            // The item after the games is Settings.
            self.click_item(self.sessions.listed_games().len(), None);
        } else if let Effect::System(action) = effect
            && let Some(action) = self.menus.handle_button(action)
        {
            self.perform_action(action);
        }
    }

    fn click_item(&mut self, index: usize, step_count: Option<i8>) {
        self.device.has_focus = true;
        if self.is_playing() {
            if let Some(effect) = self.compositor.toolbar_mut().find_effect(index, step_count) {
                self.press_button(effect);
            }
        } else if let Some(action) = self.menus.handle_click(index, step_count) {
            self.perform_action(action);
        }
    }

    fn handle_gamepad(&mut self, gamepad: Gamepad) {
        let change = self.input.update_gamepad_buttons(gamepad);
        // The system reports a gamepad to every program, whichever has the focus.
        if !self.device.has_focus {
            return;
        }
        let key = change.find_menu_key();
        if !self.is_playing() || key == Some(Key::Escape) {
            let is_rebinding = matches!(self.menus.top_screen(), Some(Screen::Rebind(_)));
            if let Some(key) = key.filter(|&key| key == Key::Escape || !is_rebinding) {
                self.handle_event(Event::KeyDown(key));
            }
        } else if self.get_control_spec().has_toolbar() {
            let toolbar = self.compositor.toolbar_mut();
            if let Some(effect) = key.and_then(|key| toolbar.handle_gamepad_key(key)) {
                self.press_button(effect);
            }
        } else {
            let dead_zone = self.settings().get(&DEAD_ZONE);
            self.handle_event(Event::Stick(gamepad.get_movement(dead_zone)));
            self.input.set_look_stick(gamepad, dead_zone);
            for (effect, is_down) in change.iter_effects(self.session().spec()) {
                let source = InputSource::Button(effect);
                if is_down { self.press_button(effect) } else { self.input.release(source) }
            }
        }
    }

    fn lose_focus(&mut self) {
        self.device.has_focus = false;
        self.input.release_all();
        // A level that is being edited must stay visible while the editor has the focus.
        let stays_visible = self.compositor.is_level_watched() || self.sessions.is_demo();
        if self.is_playing() && !stays_visible && !self.get_control_spec().has_toolbar() {
            self.show_screen(Screen::Paused);
        }
    }
}
