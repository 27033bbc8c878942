//! Parses tokens into keys, mouse reports and query responses.

use std::io::Write;

use raycade_engine::Size;
use termina::escape::csi::{Csi, Cursor, DecModeSetting, DecPrivateMode, DecPrivateModeCode, Mode};
use termina::event::{KeyCode, KeyEvent, MouseEvent};
use termina::{Event, Parser};

use super::tokenizer::Token;
use crate::capabilities::CapabilityReport;
use crate::{ColourMode, Protocol};

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum TerminalEvent {
    Key(KeyReport),
    Mouse(MouseEvent),
    /// Whether the terminal gained the focus or lost it.
    Focus(bool),
    /// The response to a cursor position query.
    CursorPosition,
    /// The response to a device attributes query (DA1), with whether it lists sixel support.
    DeviceAttributes(bool),
    Capability(CapabilityReport),
}

/// A key event, with the alternate keys of the kitty protocol.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct KeyReport {
    /// Under the kitty protocol, its code is that of the unshifted key.
    pub event: KeyEvent,
    /// The shifted character, if Shift is held.
    pub shifted: Option<char>,
    /// The character of the same physical key in the US layout, if that differs.
    pub base: Option<char>,
    /// Whether it arrived as plain text, which is never followed by a release.
    pub is_text: bool,
}

/// Wraps termina's parser, and adds the sequences and fields that termina drops.
#[derive(Debug, Default)]
pub struct InputParser {
    parser: Parser,
    /// A scratch buffer for `parse_kitty_key`.
    plain_key: Vec<u8>,
}

impl InputParser {
    pub fn parse(&mut self, Token { bytes, is_late }: Token<'_>) -> Option<TerminalEvent> {
        let event = self.parse_bytes(bytes)?;
        // The ESC of a late key sequence has already been handled as the Esc key.
        (!is_late || !matches!(event, TerminalEvent::Key(_))).then_some(event)
    }

    fn parse_bytes(&mut self, bytes: &[u8]) -> Option<TerminalEvent> {
        let text = str::from_utf8(bytes).unwrap_or_default();
        let strip = |prefix: &str, suffix: &str| text.strip_prefix(prefix)?.strip_suffix(suffix);
        let report = if let Some(style) = strip("\x1bP1$r", "m\x1b\\") {
            CapabilityReport::ColourMode(parse_colour_mode(style)?)
        } else if text == "\x1b_Gi=7430;OK\x1b\\" {
            // The image id is that of `QUERY_KITTY_GRAPHICS`.
            CapabilityReport::Graphics(Protocol::Kitty)
        } else if let Some(name) = strip("\x1bP>|", "\x1b\\")
            && (name.starts_with("Zellij") || name.starts_with("tmux"))
        {
            CapabilityReport::Multiplexer
        } else if let Some(count) = strip("\x1b[?1;0;", "S") {
            CapabilityReport::SixelRegisters(count.parse().ok()?)
        } else if let Some(size) = strip("\x1b[6;", "t")
            && let Some((height, width)) = size.split_once(';')
        {
            CapabilityReport::CellSize(Size::new(width.parse().ok()?, height.parse().ok()?))
        } else if let Some(flags) = strip("\x1b[?", "u") {
            // termina reads only the first digit.
            CapabilityReport::KeyboardFlags(flags.parse().ok()?)
        } else if let Some(features) = strip("\x1b[?", "c") {
            // The first number is the model, and feature 4 is sixel.
            let has_sixel = features.split(';').skip(1).any(|feature| feature == "4");
            return Some(TerminalEvent::DeviceAttributes(has_sixel));
        } else if let Some(fields) = strip("\x1b[", "u") {
            return self.parse_kitty_key(fields);
        } else {
            let event = parse_with_termina(&mut self.parser, bytes)?;
            return convert_event(&event, !bytes.starts_with(b"\x1b"));
        };
        Some(TerminalEvent::Capability(report))
    }

    /// Parses `code:shifted:base;modifiers:kind`. termina is given no alternate keys, because it
    /// would replace `code` with `shifted`, and a key's press and release might then differ.
    fn parse_kitty_key(&mut self, fields: &str) -> Option<TerminalEvent> {
        let (codes, rest) = fields.split_once(';').unwrap_or((fields, "1"));
        let mut codes = codes.split(':');
        let code: u32 = codes.next()?.parse().ok()?;
        self.plain_key.clear();
        write!(self.plain_key, "\x1b[{code};{rest}u").ok()?;
        let event = parse_with_termina(&mut self.parser, &self.plain_key)?;
        let Event::Key(event) = event else { return None };
        let mut alternate = || char::from_u32(codes.next()?.parse().ok()?);
        let (shifted, base) = (alternate(), alternate());
        Some(TerminalEvent::Key(KeyReport { event, shifted, base, is_text: false }))
    }
}

/// Returns the first event that `parser` produces from one complete token.
fn parse_with_termina(parser: &mut Parser, bytes: &[u8]) -> Option<Event> {
    parser.parse(bytes, false);
    let event = parser.pop();
    if event.is_none() || parser.pop().is_some() {
        // The parser is in an unknown sequence or out of sync, so reset it.
        *parser = Parser::default();
    }
    event
}

fn convert_event(event: &Event, is_text: bool) -> Option<TerminalEvent> {
    Some(match *event {
        // Either a key with Alt, or the remainder of a sequence that termina abandoned.
        Event::Key(KeyEvent { code: KeyCode::Char(_), .. }) if !is_text => return None,
        Event::Key(event) => {
            TerminalEvent::Key(KeyReport { event, shifted: None, base: None, is_text })
        }
        Event::Mouse(mouse) => TerminalEvent::Mouse(mouse),
        Event::FocusIn => TerminalEvent::Focus(true),
        Event::FocusOut => TerminalEvent::Focus(false),
        Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { .. })) => {
            TerminalEvent::CursorPosition
        }
        Event::Csi(Csi::Mode(Mode::ReportDecPrivateMode {
            mode: DecPrivateMode::Code(DecPrivateModeCode::SynchronizedOutput),
            setting,
        })) => {
            let is_supported = matches!(setting, DecModeSetting::Set | DecModeSetting::Reset);
            TerminalEvent::Capability(CapabilityReport::SynchronizedOutput(is_supported))
        }
        _ => return None,
    })
}

/// Infers the colour mode from the `style` that is read back (DECRQSS) after setting the background
/// to RGB 1, 2, 3. The separator is `:` or `;`, and some terminals return a constant.
fn parse_colour_mode(style: &str) -> Option<ColourMode> {
    let style = style.replace(':', ";");
    if style.contains("48;2;") && style.ends_with(";1;2;3") {
        Some(ColourMode::TrueColour)
    } else {
        style.contains("48;5;").then_some(ColourMode::Indexed)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::tokenizer::Tokenizer;
    use super::*;

    fn parse_all(bytes: &[u8]) -> Vec<TerminalEvent> {
        let (mut parser, mut events) = (InputParser::default(), Vec::new());
        let mut emit = |token: Token<'_>| events.extend(parser.parse(token));
        Tokenizer::default().feed(bytes, Duration::ZERO, &mut emit);
        events
    }

    #[test]
    fn capability_responses_are_parsed_in_each_format() {
        for (response, capability) in [
            ("\x1bP1$r0;48:2::1:2:3m\x1b\\", CapabilityReport::ColourMode(ColourMode::TrueColour)),
            ("\x1bP1$r0;48;2;1;2;3m\x1b\\", CapabilityReport::ColourMode(ColourMode::TrueColour)),
            ("\x1bP1$r0;48:5:16m\x1b\\", CapabilityReport::ColourMode(ColourMode::Indexed)),
            ("\x1b_Gi=7430;OK\x1b\\", CapabilityReport::Graphics(Protocol::Kitty)),
            ("\x1b[?1;0;16S", CapabilityReport::SixelRegisters(16)),
            ("\x1b[6;19;9t", CapabilityReport::CellSize(Size::new(9, 19))),
            ("\x1bP>|Zellij(4301)\x1b\\", CapabilityReport::Multiplexer),
            ("\x1bP>|tmux 3.5a\x1b\\", CapabilityReport::Multiplexer),
            ("\x1b[?15u", CapabilityReport::KeyboardFlags(15)),
            ("\x1b[?2026;2$y", CapabilityReport::SynchronizedOutput(true)),
            ("\x1b[?2026;0$y", CapabilityReport::SynchronizedOutput(false)),
        ] {
            assert_eq!(
                parse_all(response.as_bytes()),
                [TerminalEvent::Capability(capability)],
                "{response:?}"
            );
        }
    }

    #[test]
    fn an_unknown_sequence_is_dropped_without_affecting_the_next() {
        for noise in [
            "^[>41;379;0c",
            "^[?2;0;9;9S",
            "^[=1q",
            "^[=q",
            "^[-1;5R",
            "^[<0;-3;5M",
            "^[200~",
            "^O2Q",
            "^_Gi=1;OK^\\",
            "^P>|XTerm(379)^\\",
            "^P1$r0m^\\",
            "^[=1u",
            "^q",
        ] {
            let bytes = format!("{noise}^[1;1R").replace('^', "\x1b");
            assert_eq!(parse_all(bytes.as_bytes()), [TerminalEvent::CursorPosition], "{noise}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn ctrl_c_is_recognised_after_any_noise(
            noise in "(\x1b[\\[OP\\]]?|[0-9;:?<>$ Mmu~yR\\\\]|.){0,24}",
        ) {
            // The spaces complete any X10 mouse report, which accepts arbitrary bytes.
            let last = parse_all(format!("{noise}   \x03").as_bytes()).pop();
            let is_c = |key: KeyReport| key.event.code == KeyCode::Char('c');
            prop_assert!(matches!(last, Some(TerminalEvent::Key(key)) if is_c(key)), "{last:?}");
        }
    }
}
