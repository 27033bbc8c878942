//! Physical key codes, which make the controls independent of the keyboard layout.

use raycade_engine::Key;

const NAMED_KEYS: [(&str, Key); 27] = [
    ("ArrowUp", Key::Up),
    ("ArrowDown", Key::Down),
    ("ArrowLeft", Key::Left),
    ("ArrowRight", Key::Right),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Enter", Key::Enter),
    ("NumpadEnter", Key::Enter),
    ("Escape", Key::Escape),
    ("Backspace", Key::Backspace),
    ("ShiftLeft", Key::Shift),
    ("ShiftRight", Key::Shift),
    ("Space", Key::Char(' ')),
    ("Comma", Key::Char(',')),
    ("Period", Key::Char('.')),
    ("Slash", Key::Char('/')),
    ("Semicolon", Key::Char(';')),
    ("Quote", Key::Char('\'')),
    ("BracketLeft", Key::Char('[')),
    ("BracketRight", Key::Char(']')),
    ("Minus", Key::Char('-')),
    ("Equal", Key::Char('=')),
    ("Backslash", Key::Char('\\')),
    // Not W3C codes: front ends report mouse buttons and the wheel under these names.
    ("Mouse0", Key::LeftButton),
    ("Mouse2", Key::RightButton),
    ("WheelUp", Key::WheelUp),
    ("WheelDown", Key::WheelDown),
];

/// Converts a W3C `KeyboardEvent.code`. Returns `None` for keys that are left to the platform, such
/// as Tab and the function keys.
pub fn parse_key_code(code: &str) -> Option<Key> {
    let suffix = ["Key", "Digit", "Numpad"].iter().find_map(|prefix| code.strip_prefix(prefix));
    match suffix.map(str::as_bytes) {
        Some(&[character]) => Some(Key::Char(character.to_ascii_lowercase().into())),
        _ => NAMED_KEYS.iter().find(|&&(name, _)| name == code).map(|&(_, key)| key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letters_digits_and_named_keys_are_parsed() {
        let codes = ["KeyW", "Digit4", "Numpad4", "NumpadEnter"];
        let expected = [Key::Char('w'), Key::Char('4'), Key::Char('4'), Key::Enter];
        assert_eq!(codes.map(parse_key_code), expected.map(Some));
        assert_eq!(["Tab", "F5", "NumpadAdd", "Key", ""].map(parse_key_code), [None; 5]);
    }
}
