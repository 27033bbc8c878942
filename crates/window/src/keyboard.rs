//! Translates winit's key events by physical position, so that bindings work on any layout.

use std::collections::BTreeSet;

use raycade_engine::Key;
use raycade_runtime::{Event, Runtime, parse_key_code};
use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub enum KeyAction {
    Event(Event),
    /// F11, or Alt-Enter.
    ToggleFullScreen,
    /// Ctrl-C.
    Quit,
}

#[derive(Debug, Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// The keys whose labels the runtime has received. winit reports a label only with a key press.
    labelled_keys: BTreeSet<char>,
}

impl Keyboard {
    pub fn translate_event(
        &mut self,
        event: &KeyEvent,
        runtime: &mut Runtime,
    ) -> Option<KeyAction> {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        // The variants of `KeyCode` have the names of the W3C's `KeyboardEvent.code` values.
        let key = parse_key_code(&format!("{code:?}"));
        if !event.state.is_pressed() {
            return key.map(Event::KeyUp).map(KeyAction::Event);
        }
        let label = event.key_without_modifiers().to_text().and_then(|text| text.chars().next());
        if code == KeyCode::F11 || code == KeyCode::Enter && self.modifiers.alt_key() {
            return (!event.repeat).then_some(KeyAction::ToggleFullScreen);
        }
        if self.modifiers.intersects(!ModifiersState::SHIFT) {
            let is_c =
                label.filter(char::is_ascii).map_or(code == KeyCode::KeyC, |label| label == 'c');
            return (is_c && self.modifiers.control_key()).then_some(KeyAction::Quit);
        }
        if let (Some(Key::Char(position)), Some(label)) = (key, label)
            && label.is_ascii_graphic()
            && self.labelled_keys.insert(position)
        {
            runtime.set_key_label(position, label);
        }
        key.map(if event.repeat { Event::KeyRepeat } else { Event::KeyDown }).map(KeyAction::Event)
    }
}
