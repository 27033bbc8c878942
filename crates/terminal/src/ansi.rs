//! Writes characters with the shortest cursor-movement and SGR (colour) sequences.

use alloc::vec::Vec;

use raycade_engine::Rgb;
use raycade_runtime::TextCell;
use unicode_width::UnicodeWidthChar;

use crate::palette::{self, Palette};

pub const SGR_RESET: &[u8] = b"\x1b[m";
const CSI: &[u8] = b"\x1b[";
const CRLF: &[u8] = b"\r\n";

/// The length of a control sequence without its parameters.
pub const CSI_OVERHEAD: u32 = 3;

/// For each channel value, its decimal digits and a semicolon, with their length.
static CHANNEL_DIGITS: [([u8; 4], u8); 256] = {
    let (mut levels, mut level) = ([([0; 4], 0); 256], 0);
    while level < 256 {
        let (text, count) = format_parameter(level as u32, b';');
        levels[level] = ((text as u32).to_le_bytes(), count as u8);
        level += 1;
    }
    levels
};

/// The colour depth of a terminal.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum ColourMode {
    /// 24-bit RGB.
    TrueColour,
    /// The xterm 256-colour palette.
    Indexed,
}

/// SGR attributes. The foreground or background is `None` if it is unknown or irrelevant.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub struct Style {
    pub fg: Option<Rgb>,
    pub bg: Option<Rgb>,
    pub is_bold: bool,
}

/// Tracks the cursor and style. Cells must be written in row-major order.
#[derive(Debug)]
pub struct AnsiWriter<'a> {
    bytes: &'a mut Vec<u8>,
    pub colour_mode: ColourMode,
    style: Style,
    /// The cursor's column and row. The column may be one past the last.
    cursor: Option<[u32; 2]>,
}

impl<'a> AnsiWriter<'a> {
    /// Creates a writer for a terminal whose style is `style` and whose cursor is unknown.
    pub fn new(bytes: &'a mut Vec<u8>, colour_mode: ColourMode, style: Style) -> Self {
        Self { bytes, colour_mode, style, cursor: None }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// Returns the length in bytes of the SGR parameters that select `colour`.
    pub fn get_colour_cost(&self, colour: Rgb) -> u32 {
        match self.colour_mode {
            ColourMode::TrueColour => {
                let [red, green, blue] =
                    colour.channels().map(|level| u32::from(CHANNEL_DIGITS[usize::from(level)].1));
                "38;2".len() as u32 + red + green + blue
            }
            ColourMode::Indexed => {
                "38;5;".len() as u32 + count_digits(palette::rgb_to_index(colour).into())
            }
        }
    }

    /// Returns the length in bytes of the cursor move to `cell`.
    pub fn get_move_cost(&self, cell: [u32; 2]) -> u32 {
        self.plan_move(cell).byte_len()
    }

    pub fn write_char(&mut self, cell: [u32; 2], character: char, style: Style) {
        self.write_move(self.plan_move(cell));
        self.write_style(style);
        let mut text = [0; 4];
        let count = character.encode_utf8(&mut text).len();
        self.write_prefix(text, count);
        self.cursor = Some([cell[0] + 1, cell[1]]);
    }

    pub fn write_text_cell(&mut self, cell: [u32; 2], text: TextCell) {
        let (fg, bg) = (Some(text.foreground), Some(text.background));
        self.write_char(cell, text.character, Style { fg, bg, is_bold: text.is_bold });
    }

    fn plan_move(&self, [column, row]: [u32; 2]) -> CursorMove {
        let next_row = CursorMove::NextRow(column);
        let absolute = CursorMove::Absolute([column, row]);
        match self.cursor {
            Some([x, y]) if y == row => CursorMove::Forward(column - x),
            Some([_, y]) if y + 1 == row && next_row.byte_len() < absolute.byte_len() => next_row,
            _ => absolute,
        }
    }

    fn write_move(&mut self, cursor_move: CursorMove) {
        match cursor_move {
            CursorMove::Forward(0) => {}
            CursorMove::Forward(columns) => {
                self.bytes.extend_from_slice(CSI);
                if columns > 1 {
                    self.write_parameter(columns, b'C');
                } else {
                    self.bytes.push(b'C');
                }
            }
            CursorMove::NextRow(column) => {
                self.bytes.extend_from_slice(CRLF);
                self.write_move(CursorMove::Forward(column));
            }
            CursorMove::Absolute([column, row]) => {
                self.bytes.extend_from_slice(CSI);
                self.write_parameter(row + 1, b';');
                self.write_parameter(column + 1, b'H');
            }
        }
    }

    /// Writes the attributes that differ from the current style, as one SGR sequence.
    fn write_style(&mut self, style: Style) {
        let fg = style.fg.filter(|_| style.fg != self.style.fg);
        let bg = style.bg.filter(|_| style.bg != self.style.bg);
        if fg.is_none() && bg.is_none() && style.is_bold == self.style.is_bold {
            return;
        }
        self.bytes.extend_from_slice(CSI);
        if style.is_bold != self.style.is_bold {
            self.bytes.extend_from_slice(if style.is_bold { b"1;" } else { b"22;" });
            self.style.is_bold = style.is_bold;
        }
        if let Some(fg) = fg {
            self.write_colour(*b"38;", fg);
            self.style.fg = Some(fg);
        }
        if let Some(bg) = bg {
            self.write_colour(*b"48;", bg);
            self.style.bg = Some(bg);
        }
        self.bytes.pop();
        self.bytes.push(b'm');
    }

    fn write_colour(&mut self, layer: [u8; 3], colour: Rgb) {
        self.bytes.extend_from_slice(&layer);
        match self.colour_mode {
            ColourMode::TrueColour => {
                self.bytes.extend_from_slice(b"2;");
                for level in colour.channels() {
                    let (text, count) = CHANNEL_DIGITS[usize::from(level)];
                    self.write_prefix(text, count.into());
                }
            }
            ColourMode::Indexed => {
                self.bytes.extend_from_slice(b"5;");
                self.write_parameter(palette::rgb_to_index(colour).into(), b';');
            }
        }
    }

    /// `core::fmt` is several times slower than this.
    #[inline]
    fn write_parameter(&mut self, number: u32, terminator: u8) {
        let (text, count) = format_parameter(number, terminator);
        self.write_prefix(text.to_le_bytes(), count);
    }

    /// Appends the first `count` of `bytes`. A fixed-size copy and a truncation need no branch.
    #[inline]
    fn write_prefix<const N: usize>(&mut self, bytes: [u8; N], count: usize) {
        let end = self.bytes.len() + count;
        self.bytes.extend_from_slice(&bytes);
        self.bytes.truncate(end);
    }
}

/// Quantises `text` to `palette`, and replaces a character that would shift the rest of the row:
/// one whose width is not 1, or U+FFFD, which some terminals drop as a decoding error.
pub fn sanitise_text(mut text: TextCell, palette: Option<&mut Palette>) -> TextCell {
    if text.character.width() != Some(1) || text.character == char::REPLACEMENT_CHARACTER {
        text.character = '?';
    }
    if let Some(palette) = palette {
        text.foreground = palette.find_nearest(text.foreground);
        text.background = palette.find_nearest(text.background);
    }
    text
}

/// No variant relies on auto-wrap, whose behaviour differs between terminals.
#[derive(Clone, Copy, Debug)]
enum CursorMove {
    /// Right by this many columns.
    Forward(u32),
    /// To this column of the row below.
    NextRow(u32),
    /// To this column and row.
    Absolute([u32; 2]),
}

impl CursorMove {
    fn byte_len(self) -> u32 {
        let forward = |columns| match columns {
            0 => 0,
            1 => CSI_OVERHEAD,
            _ => CSI_OVERHEAD + count_digits(columns),
        };
        match self {
            Self::Forward(columns) => forward(columns),
            Self::NextRow(column) => CRLF.len() as u32 + forward(column),
            Self::Absolute([column, row]) => {
                CSI_OVERHEAD + count_digits(row + 1) + 1 + count_digits(column + 1)
            }
        }
    }
}

/// Returns the digits of `number` and then `terminator` as little-endian bytes, with their count.
const fn format_parameter(number: u32, terminator: u8) -> (u64, usize) {
    let digits =
        (number / 1000) | (number / 100 % 10) << 8 | (number / 10 % 10) << 16 | (number % 10) << 24;
    let text = (digits + u32::from_le_bytes(*b"0000")) as u64 | (terminator as u64) << 32;
    (text >> (8 * (4 - count_digits(number))), count_digits(number) as usize + 1)
}

/// `number` is below 10,000, as is each side of a frame.
const fn count_digits(number: u32) -> u32 {
    1 + (number >= 10) as u32 + (number >= 100) as u32 + (number >= 1000) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_uses_the_shortest_sequence_and_has_the_predicted_cost() {
        let mut bytes = Vec::new();
        let mut writer = AnsiWriter::new(&mut bytes, ColourMode::TrueColour, Style::default());
        for cell in [[0, 0], [1, 0], [3, 0], [1004, 0], [0, 1], [50, 2], [0, 20], [7, 21]] {
            let expected = writer.bytes.len() + writer.get_move_cost(cell) as usize + 1;
            writer.write_char(cell, '.', Style::default());
            assert_eq!(writer.bytes.len(), expected);
        }
        let sequences = "^[1;1H..^[C.^[1000C.\r\n.^[3;51H.^[21;1H.\r\n^[7C.";
        assert_eq!(bytes, sequences.replace('^', "\x1b").as_bytes());
    }

    #[test]
    fn only_what_changes_is_sent() {
        let mut bytes = Vec::new();
        let mut writer = AnsiWriter::new(&mut bytes, ColourMode::TrueColour, Style::default());
        let style = Style { fg: Some(Rgb(0x010a64)), bg: Some(Rgb::BLACK), is_bold: true };
        writer.write_char([0, 0], 'a', style);
        writer.write_char([1, 0], 'b', Style { fg: None, ..style });
        writer.write_char([2, 0], 'c', Style { is_bold: false, ..style });
        assert_eq!(bytes, b"\x1b[1;1H\x1b[1;38;2;1;10;100;48;2;0;0;0mab\x1b[22mc");
    }
}
