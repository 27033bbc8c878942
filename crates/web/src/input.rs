//! Translates the page's input events into the runtime's.

mod gamepad;
mod pointer;

use alloc::collections::BTreeSet;

use raycade_engine::{Effect, IVec2, Key, ivec2, vec2};
use raycade_runtime::{DEAD_ZONE, Event, Runtime, apply_dead_zone, parse_key_code};

use self::gamepad::GamepadMapper;
use self::pointer::{DRAG_SENSITIVITY, MouseLook};
use crate::protocol::InputEvent;
use crate::view;

/// The touch stick sprints past this offset from its centre, in percent of its radius.
const SPRINT_THRESHOLD: i32 = 140;

#[derive(Debug, Default)]
pub struct InputMapper {
    held_keys: BTreeSet<Key>,
    is_sprinting: bool,
    mouse: MouseLook,
    gamepads: GamepadMapper,
}

impl InputMapper {
    /// Returns false if games do not use `event`, as with the Tab key.
    pub fn handle_event(&mut self, event: InputEvent, runtime: &mut Runtime) -> bool {
        let translated = match event {
            InputEvent::KeyDown { code, is_repeat } => parse_key_code(&code).map(|key| {
                self.held_keys.insert(key);
                if is_repeat { Event::KeyRepeat(key) } else { Event::KeyDown(key) }
            }),
            InputEvent::KeyUp { code } if code.starts_with("Meta") => {
                self.release_keys_after_meta(runtime);
                None
            }
            InputEvent::KeyUp { code } => parse_key_code(&code).map(|key| {
                self.held_keys.remove(&key);
                Event::KeyUp(key)
            }),
            InputEvent::KeyLabel { code, character } => {
                if let Some(Key::Char(key)) = parse_key_code(&code)
                    && let Ok(label) = character.parse()
                {
                    runtime.set_key_label(key, label);
                }
                None
            }
            InputEvent::MouseMove { x, y } => {
                Some(Event::Look(self.mouse.map_movement(vec2(x, y).as_ivec2())))
            }
            InputEvent::Drag { x, y } => Some(Event::Look(ivec2(x, y) * DRAG_SENSITIVITY)),
            InputEvent::Stick { x, y } => {
                let offset = vec2(x, y).as_ivec2();
                self.update_sprint(offset, runtime);
                Some(Event::Stick(apply_dead_zone(offset, DEAD_ZONE.default)))
            }
            InputEvent::Button { name, is_down } => {
                let effect = view::find_button_effect(runtime.session(), &name);
                effect.map(|effect| build_button_event(effect, is_down))
            }
            InputEvent::HoverItem { index } => Some(Event::HoverItem(index)),
            InputEvent::ActivateItem { index } => Some(Event::ActivateItem(index)),
            InputEvent::AdjustItem { index, steps } => Some(Event::AdjustItem(index, steps)),
            InputEvent::SetTouchMode { is_touch } => {
                runtime.set_touch_mode(is_touch);
                None
            }
            InputEvent::Blur => {
                // `Blur` pauses a player's run. A demo needs no focus, so `Focus` lets it continue.
                runtime.handle_event(Event::Blur);
                Some(Event::Focus)
            }
            InputEvent::Gamepad(state) => {
                let has_look = runtime.get_control_spec().input.look_axes.is_some();
                let gamepad = self.gamepads.map_state(&state, has_look && runtime.is_playing());
                Some(Event::Gamepad(gamepad))
            }
        };
        translated.map(|event| runtime.handle_event(event)).is_some()
    }

    /// macOS sends no `keyup` for a key that is released while Meta is down. It does for Shift and
    /// for mouse buttons.
    fn release_keys_after_meta(&mut self, runtime: &mut Runtime) {
        let may_be_stuck =
            |key: &Key| !matches!(key, Key::Shift | Key::LeftButton | Key::RightButton);
        for key in self.held_keys.extract_if(.., may_be_stuck) {
            runtime.handle_event(Event::KeyUp(key));
        }
    }

    fn update_sprint(&mut self, stick_offset: IVec2, runtime: &mut Runtime) {
        let is_sprinting = stick_offset.abs().max_element() > SPRINT_THRESHOLD;
        if is_sprinting != self.is_sprinting
            && let Some(button) = runtime.session().spec().input.shift_button
        {
            runtime.handle_event(build_button_event(Effect::Hold(button), is_sprinting));
        }
        self.is_sprinting = is_sprinting;
    }
}

const fn build_button_event(effect: Effect, is_down: bool) -> Event {
    if is_down { Event::ButtonDown(effect) } else { Event::ButtonUp(effect) }
}
