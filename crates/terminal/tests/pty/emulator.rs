//! Adds query responses and private mode tracking to the vt100 emulator.

use std::collections::BTreeSet;

use vt100::{Callbacks, Screen};

/// The only tracked mode that is initially set.
const AUTO_WRAP: u16 = 7;

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub enum TerminalKind {
    /// Responds only to the oldest queries, as Terminal.app does.
    #[default]
    Basic,
    /// Also has the kitty keyboard protocol and synchronized output.
    Kitty,
    /// Has the kitty graphics protocol, and sixels.
    Graphical,
    /// Has only sixels.
    Sixel,
    Unresponsive,
}

#[derive(Debug, Default)]
pub struct Extensions {
    pub kind: TerminalKind,
    /// Responses that have not been sent yet.
    pub responses: Vec<String>,
    pub keyboard_flags: Vec<u16>,
    /// The response to a cell size query, as width and height.
    pub cell_size: Option<[u32; 2]>,
    pub synchronized_frames: u32,
    /// The private modes that differ from their initial values.
    pub changed_modes: BTreeSet<u16>,
}

impl Callbacks for Extensions {
    fn unhandled_csi(
        &mut self,
        _: &mut Screen,
        first: Option<u8>,
        second: Option<u8>,
        parameters: &[&[u16]],
        command: char,
    ) {
        let number = parameters.first().map_or(0, |parameter| parameter[0]);
        let is_kitty = self.kind == TerminalKind::Kitty;
        let mut respond = |response: &str| self.responses.push(format!("\x1b[{response}"));
        match ([first, second], number, command) {
            _ if self.kind == TerminalKind::Unresponsive => {}
            ([None, None], 6, 'n') => respond("12;1R"),
            ([None, None], 16, 't') => {
                if let Some([width, height]) = self.cell_size {
                    respond(&format!("6;{height};{width}t"));
                }
            }
            // vt100 does not report the kitty graphics query, which precedes this one.
            ([None, None], 0, 'c') if self.kind == TerminalKind::Graphical => {
                self.responses.push("\x1b_Gi=7430;OK\x1b\\\x1b[?62;4c".into());
            }
            ([None, None], 0, 'c') if self.kind == TerminalKind::Sixel => respond("?62;4;22c"),
            ([None, None], 0, 'c') => respond("?62;22c"),
            ([Some(b'?'), None], _, 'u') if is_kitty => {
                respond(&format!("?{}u", self.keyboard_flags.last().unwrap_or(&0)));
            }
            ([Some(b'?' | b'$'), Some(b'?' | b'$')], 2026, 'p') if is_kitty => respond("?2026;2$y"),
            ([Some(b'>'), None], flags, 'u') if is_kitty => self.keyboard_flags.push(flags),
            ([Some(b'<'), None], _, 'u') if is_kitty => _ = self.keyboard_flags.pop(),
            ([Some(b'?'), None], mode, 'h' | 'l') => {
                self.synchronized_frames += u32::from((mode, command) == (2026, 'l'));
                if (command == 'h') == (mode == AUTO_WRAP) {
                    self.changed_modes.remove(&mode);
                } else {
                    self.changed_modes.insert(mode);
                }
            }
            _ => {}
        }
    }
}
