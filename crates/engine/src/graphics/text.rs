//! The text of a frame. A terminal prints it and a browser builds DOM elements from it. Only a
//! window or an image file rasterises it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};

use glam::IVec2;

/// The position of a line. Lines with the same anchor stack from top to bottom.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    /// In a panel at the centre.
    Centre,
    BottomLeft,
    Bottom,
    BottomRight,
    /// In the rows of buttons at the bottom.
    Toolbar,
    /// Centred on this pixel.
    At(IVec2),
}

/// The purpose of a line. The front end chooses its style.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Role {
    /// A value that stays on screen during play.
    Hud,
    /// A label on the player's objective.
    Goal,
    /// A transient message.
    Message,
    /// The heading of a screen.
    Title,
    /// Prose, or a row of a table.
    Body,
    /// Secondary text.
    Hint,
    /// A menu item.
    Item {
        /// Whether the cursor is on the item.
        selected: bool,
        /// Whether the detail is a value that can be stepped up and down.
        adjustable: bool,
    },
}

/// One line of a [`Text`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Line<'a> {
    /// The line's position.
    pub anchor: Anchor,
    /// The line's purpose.
    pub role: Role,
    /// The first column.
    pub text: &'a str,
    /// The second column, such as a setting's value. Usually empty.
    pub detail: &'a str,
}

/// Lines without control characters. Clearing and refilling reuses the allocations.
#[derive(Clone, Debug, Default, Eq, PartialEq)]
pub struct Text {
    buffer: String,
    spans: Vec<Span>,
}

/// A line, with the offsets in `buffer` of its text, its detail and its end.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
struct Span(Anchor, Role, [usize; 3]);

impl Text {
    /// Removes every line.
    pub fn clear(&mut self) {
        self.buffer.clear();
        self.spans.clear();
    }

    /// Adds a line.
    pub fn push_line(&mut self, anchor: Anchor, role: Role, text: impl Display) {
        self.push_span(anchor, role, &text, &"");
    }

    /// Adds a line of two columns.
    pub fn push_pair(
        &mut self,
        anchor: Anchor,
        role: Role,
        text: impl Display,
        detail: impl Display,
    ) {
        self.push_span(anchor, role, &text, &detail);
    }

    /// Iterates over the lines in insertion order.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = Line<'_>> + Clone {
        self.spans.iter().map(|&Span(anchor, role, [start, middle, end])| Line {
            anchor,
            role,
            text: &self.buffer[start..middle],
            detail: &self.buffer[middle..end],
        })
    }

    fn push_span(&mut self, anchor: Anchor, role: Role, text: &dyn Display, detail: &dyn Display) {
        let offsets = [self.buffer.len(), self.append(text), self.append(detail)];
        self.spans.push(Span(anchor, role, offsets));
    }

    fn append(&mut self, text: &dyn Display) -> usize {
        // Writing to a string cannot fail.
        _ = write!(Printable(&mut self.buffer), "{text}");
        self.buffer.len()
    }
}

/// Replaces a control character, which a terminal would interpret, with U+FFFD.
pub fn to_printable(character: char) -> char {
    if character.is_control() { '\u{fffd}' } else { character }
}

struct Printable<'a>(&'a mut String);

impl Write for Printable<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().map(to_printable));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_never_reach_a_front_end() {
        let mut text = Text::default();
        text.push_pair(Anchor::Top, Role::Hud, "a\x1b[2J", format_args!("é{}", '\u{9b}'));
        let line = text.lines().next().unwrap();
        assert_eq!((line.text, line.detail), ("a\u{fffd}[2J", "é\u{fffd}"));
    }
}
