//! A strict terminal emulator that accepts only the sequences that the encoder should emit.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use raycade_engine::{Canvas, CheckResult, Grid, IVec2, Rgb, Size, ensure, ivec2};

use crate::{GLYPH_SIZE, palette};

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    character: char,
    fg: Option<Rgb>,
    bg: Option<Rgb>,
}

/// Treats wrapping, scrolling and unknown sequences as errors.
#[derive(Debug)]
pub struct Emulator {
    cells: Grid<Cell>,
    cursor: IVec2,
    style: Cell,
}

impl Emulator {
    pub fn new(size: Size) -> Self {
        let style = Cell::default();
        Self { cells: Grid::filled(size, style), cursor: IVec2::ZERO, style }
    }

    pub fn process(&mut self, bytes: &[u8]) -> CheckResult {
        let mut rest = str::from_utf8(bytes).map_err(|error| format!("{error}"))?;
        while let Some(character) = rest.chars().next() {
            if let Some(sequence) = rest.strip_prefix("\x1b[") {
                let end = sequence.find(char::is_alphabetic).ok_or("a sequence has no end")?;
                self.execute_csi(&sequence[..end], sequence.as_bytes()[end])?;
                rest = &sequence[end + 1..];
            } else if let Some(after) = rest.strip_prefix("\r\n") {
                (self.cursor, rest) = (ivec2(0, self.cursor.y + 1), after);
            } else {
                ensure!(!character.is_control(), "{character:?} was sent");
                let cell =
                    self.cells.get_mut(self.cursor).ok_or("a character is off the screen")?;
                *cell = Cell { character, ..self.style };
                self.cursor.x += 1;
                rest = &rest[character.len_utf8()..];
            }
        }
        Ok(())
    }

    /// Returns the pixels on the screen. A text cell counts as its background colour.
    pub fn get_pixels(&self) -> Result<Canvas, String> {
        let mut pixels = crate::create_frame(self.cells.size()).pixels;
        for position in pixels.size().positions() {
            let cell = self.cells[position / GLYPH_SIZE.end()];
            let is_foreground =
                matches!((cell.character, position.y % 2), ('█', _) | ('▀', 0) | ('▄', 1));
            let colour = if is_foreground { cell.fg } else { cell.bg };
            pixels[position] =
                colour.ok_or_else(|| format!("pixel {position} was never given a colour"))?;
        }
        Ok(pixels)
    }

    /// Returns the characters on the screen, in row-major order.
    pub fn get_text(&self) -> String {
        self.cells.cells().iter().map(|cell| cell.character).collect()
    }

    fn execute_csi(&mut self, parameters: &str, command: u8) -> CheckResult {
        let numbers: Result<Vec<i32>, _> =
            parameters.split_terminator(';').map(str::parse).collect();
        match (command, numbers.as_deref()) {
            (b'H', Ok(&[row, column])) => self.cursor = ivec2(column, row) - 1,
            (b'C', Ok([])) => self.cursor.x += 1,
            (b'C', Ok([columns])) => self.cursor.x += columns,
            (b'm', Ok([])) => self.style = Cell::default(),
            (b'm', Ok(numbers)) => self.apply_sgr(numbers)?,
            _ => return Err(format!("CSI {parameters}{} was sent", command as char)),
        }
        Ok(())
    }

    fn apply_sgr(&mut self, numbers: &[i32]) -> CheckResult {
        let (layer, colour, rest) = match numbers {
            [] => return Ok(()),
            [1 | 22, rest @ ..] => return self.apply_sgr(rest),
            [layer @ (38 | 48), 2, red @ 0..256, green @ 0..256, blue @ 0..256, rest @ ..] => {
                (layer, Rgb::new([red, green, blue].map(|&level| level as u8)), rest)
            }
            [layer @ (38 | 48), 5, index @ 16..256, rest @ ..] => {
                (layer, palette::index_to_rgb(*index as u8), rest)
            }
            _ => return Err(format!("the style {numbers:?} was sent")),
        };
        *(if *layer == 38 { &mut self.style.fg } else { &mut self.style.bg }) = Some(colour);
        self.apply_sgr(rest)
    }
}
