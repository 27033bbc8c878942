//! Translates terminal key reports into runtime events.

use std::time::Duration;

use raycade_engine::Key;
use raycade_runtime::Event;
use termina::event::{KeyCode, KeyEventKind, ModifierKeyCode, Modifiers};

use super::parser::KeyReport;

/// The Russian layout and the US keys in the same positions, for terminals that report no base key.
const RUSSIAN_KEYS: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const US_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

/// After this long without a repeat, a press is new even if the release was lost.
const REPEAT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyAction {
    Event(Event),
    /// Ctrl-C. In raw mode, control keys arrive as input and raise no signal.
    Quit,
    /// Ctrl-Z.
    Suspend,
    /// Ctrl-L.
    Repaint,
}

/// Tracks the held keys, on a terminal that reports releases.
#[derive(Debug, Default)]
pub struct Keyboard {
    /// Each code with the key that it mapped to when pressed. Shift may change before its release.
    held: Vec<(KeyCode, Key)>,
    /// The last press or repeat other than a modifier's, and its time. Only that key can repeat.
    last_press: Option<(KeyCode, Duration)>,
}

impl Keyboard {
    pub fn translate_report(
        &mut self,
        report: KeyReport,
        has_key_releases: bool,
        now: Duration,
    ) -> Option<KeyAction> {
        let (code, modifiers) = (report.event.code, report.event.modifiers);
        if report.event.kind == KeyEventKind::Release {
            return self.record_release(code).map(|key| KeyAction::Event(Event::KeyUp(key)));
        }
        let key = map_key(report)?;
        if modifiers.contains(Modifiers::CONTROL) && matches!(key, Key::Char(_)) {
            return map_control_key(key);
        }
        if modifiers.intersects(Modifiers::ALT | Modifiers::SUPER) && key != Key::Shift {
            return None;
        }
        let is_unmarked_repeat = self.is_unmarked_repeat(code, now);
        if key != Key::Shift {
            self.last_press = Some((code, now));
        }
        let event = if !has_key_releases || report.is_text {
            Event::Typed { key, shifted: modifiers.contains(Modifiers::SHIFT) }
        } else if report.event.kind == KeyEventKind::Repeat || is_unmarked_repeat {
            Event::KeyRepeat(self.record_press(code, key))
        } else {
            Event::KeyDown(self.record_press(code, key))
        };
        Some(KeyAction::Event(event))
    }

    /// Forgets the held keys, whose releases will go to another window.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Whether a press of `code` at `now` is really a repeat, as `WezTerm` reports one.
    fn is_unmarked_repeat(&self, code: KeyCode, now: Duration) -> bool {
        let Some((last_code, time)) = self.last_press else { return false };
        let is_held = self.held.iter().any(|&(held_code, _)| held_code == code);
        is_held && last_code == code && now.saturating_sub(time) <= REPEAT_TIMEOUT
    }

    /// Marks `code` as held, and returns the key that it mapped to when first pressed.
    fn record_press(&mut self, code: KeyCode, key: Key) -> Key {
        match self.held.iter().find(|&&(held_code, _)| held_code == code) {
            Some(&(_, first_key)) => first_key,
            None => self.held.push_mut((code, key)).1,
        }
    }

    /// Returns the key that `code` releases, unless another code (the other Shift) still holds it.
    fn record_release(&mut self, code: KeyCode) -> Option<Key> {
        let (_, key) = self.held.swap_remove(self.held.iter().position(|held| held.0 == code)?);
        self.held.iter().all(|held| held.1 != key).then_some(key)
    }
}

fn map_control_key(key: Key) -> Option<KeyAction> {
    let typed = |key| KeyAction::Event(Event::Typed { key, shifted: false });
    match key {
        Key::Char('c') => Some(KeyAction::Quit),
        Key::Char('z') => Some(KeyAction::Suspend),
        Key::Char('l') => Some(KeyAction::Repaint),
        // What some terminals send for these two keys.
        Key::Char('h') => Some(typed(Key::Backspace)),
        Key::Char('j') => Some(typed(Key::Enter)),
        _ => None,
    }
}

fn map_key(report: KeyReport) -> Option<Key> {
    Some(match report.event.code {
        KeyCode::Char(character) => Key::Char(normalise_character(character, report)),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Key::Shift,
        _ => return None,
    })
}

/// Returns the key's character in lower case, or outside ASCII the US key in the same position.
fn normalise_character(plain: char, report: KeyReport) -> char {
    // These keys turn and select weapons, which must also work while Shift is held to sprint.
    let typed = report.shifted.filter(|_| !"123,.".contains(plain)).unwrap_or(plain);
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    if typed.is_ascii() {
        return typed;
    }
    let mut layout = RUSSIAN_KEYS.chars().zip(US_KEYS.chars());
    report.base.or_else(|| Some(layout.find(|pair| pair.0 == typed)?.1)).unwrap_or(typed)
}

#[cfg(test)]
mod tests {
    use super::super::parser::{InputParser, TerminalEvent};
    use super::super::tokenizer::Token;
    use super::*;

    /// Translates space-separated `sequences`, in which `^` is `ESC [`.
    fn translate_all(sequences: &str, has_key_releases: bool) -> Vec<KeyAction> {
        translate_at_interval(sequences, has_key_releases, Duration::from_millis(40))
    }

    fn translate_at_interval(
        sequences: &str,
        has_key_releases: bool,
        interval: Duration,
    ) -> Vec<KeyAction> {
        let mut now = Duration::ZERO;
        let (mut parser, mut keyboard) = (InputParser::default(), Keyboard::default());
        let translate = |sequence: &str| {
            now += interval;
            let sequence = sequence.replace('^', "\x1b[");
            match parser.parse(Token { bytes: sequence.as_bytes(), is_late: false }) {
                Some(TerminalEvent::Key(report)) => {
                    keyboard.translate_report(report, has_key_releases, now)
                }
                other => panic!("{sequence:?} is {other:?}"),
            }
        };
        sequences.split(' ').filter_map(translate).collect()
    }

    #[test]
    fn a_capital_is_its_letter_with_shift_in_any_layout() {
        let typed = |shifted| KeyAction::Event(Event::Typed { key: Key::Char('w'), shifted });
        assert_eq!(translate_all("w W ц Ц", false), [false, true, false, true].map(typed));
    }

    #[test]
    fn a_release_has_the_same_key_as_its_press() {
        let plus = Key::Char('+');
        let events = [Event::KeyDown(plus), Event::KeyRepeat(plus), Event::KeyUp(plus)];
        assert_eq!(
            translate_all("^61:43;2u ^61;1:2u ^61;5:3u", true),
            events.map(KeyAction::Event)
        );
    }

    #[test]
    fn a_second_press_without_a_release_is_a_repeat() {
        let events =
            [Event::KeyDown, Event::KeyRepeat, Event::KeyRepeat, Event::KeyUp, Event::KeyDown];
        let expected = events.map(|event| KeyAction::Event(event(Key::Enter)));
        assert_eq!(translate_all("^13;1u ^13;1u ^13;1u ^13;1:3u ^13;1u", true), expected);
    }

    #[test]
    fn a_lost_release_does_not_turn_a_later_press_into_a_repeat() {
        let [enter, up] = [Key::Enter, Key::Up].map(|key| KeyAction::Event(Event::KeyDown(key)));
        assert_eq!(translate_at_interval("^13u ^13u", true, 2 * REPEAT_TIMEOUT), [enter; 2]);
        assert_eq!(translate_all("^13u ^A ^13u", true), [enter, up, enter]);
    }

    #[test]
    fn shift_is_down_until_both_of_its_keys_are_up() {
        let events =
            [Event::KeyDown(Key::Shift), Event::KeyDown(Key::Shift), Event::KeyUp(Key::Shift)];
        let both = "^57441;2u ^57447;2u ^57441;2:3u ^57447;1:3u";
        assert_eq!(translate_all(both, true), events.map(KeyAction::Event));
    }

    #[test]
    fn ctrl_c_quits_in_latin_cyrillic_and_greek_and_with_caps_lock() {
        let encodings = "\x03 ^99;5u ^1089::99;5u ^1089;5u ^968::99;5u ^99;69u";
        assert_eq!(translate_all(encodings, true), [KeyAction::Quit; 6]);
    }

    #[test]
    fn a_shortcut_of_the_desktop_is_not_a_key_of_the_game() {
        assert_eq!(translate_all("^113;3u ^114;9u ^114;5u \x12", true), []);
    }

    #[test]
    fn pasted_text_does_not_leave_a_key_down() {
        let typed = Event::Typed { key: Key::Char('w'), shifted: false };
        assert_eq!(translate_all("w", true), [KeyAction::Event(typed)]);
    }
}
