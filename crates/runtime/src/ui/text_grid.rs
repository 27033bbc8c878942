//! Lays out a frame's text on a grid of character cells, and maps clicks back to menu items.

use core::ops::Range;

use raycade_engine::{Anchor, Frame, Grid, IVec2, Line, Rgb, Role, Size, ivec2};

use crate::input::Event;

// These are all in the 256-colour palette, so text looks the same with and without true colour.
const BACKGROUND: Rgb = Rgb(0x121212);
const LIGHT_GREY: Rgb = Rgb(0xdadada);
const GREY: Rgb = Rgb(0x9e9e9e);
const GOLD: Rgb = Rgb(0xffd75f);
const BLUE: Rgb = Rgb(0x87d7ff);
const GREEN: Rgb = Rgb(0x5fff87);

/// One empty row above a panel's lines and one below.
pub const PANEL_PADDING_ROWS: u32 = 2;
/// The empty columns at each side of a panel, and between a line's text and its detail.
const MARGIN: i32 = 3;
/// The columns of one arrow beside an adjustable value in a panel, including a space.
const ARROW_WIDTH: i32 = 2;
const MIN_PANEL_TEXT_WIDTH: i32 = 22;

/// A character and its style.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct TextCell {
    /// Never a control character.
    pub character: char,
    /// The colour of the character.
    pub foreground: Rgb,
    /// The colour of the rest of the cell.
    pub background: Rgb,
    /// Whether the character is bold.
    pub is_bold: bool,
}

impl TextCell {
    /// A space in the default style.
    pub const BLANK: Self =
        Self { character: ' ', foreground: LIGHT_GREY, background: BACKGROUND, is_bold: false };

    /// A space in the style of `role`.
    const fn from_role(role: Role) -> Self {
        let (foreground, background, is_bold) = match role {
            Role::Hud | Role::Body | Role::Item { selected: false, .. } => return Self::BLANK,
            Role::Goal => (GREEN, BACKGROUND, true),
            Role::Message => (Rgb::WHITE, BACKGROUND, true),
            Role::Title => (GOLD, BACKGROUND, true),
            Role::Hint => (GREY, BACKGROUND, false),
            Role::Item { selected: true, .. } => (BACKGROUND, GOLD, false),
        };
        Self { character: ' ', foreground, background, is_bold }
    }

    /// Sets the foreground, except in a selected item, where it would be illegible.
    fn with_accent(self, foreground: Rgb) -> Self {
        if self.background == BACKGROUND { Self { foreground, ..self } } else { self }
    }
}

/// The text layer of a frame. Its buffers are reused from one layout to the next.
#[derive(Debug, Default)]
pub struct TextGrid {
    cells: Grid<Option<TextCell>>,
    click_events: Grid<Option<Event>>,
}

impl TextGrid {
    /// The text in each cell, or `None` where the pixels show.
    pub fn cells(&self) -> &Grid<Option<TextCell>> {
        &self.cells
    }

    /// Returns the [`Event::ActivateItem`] or [`Event::AdjustItem`] for a click on `position`.
    pub fn get_click_event(&self, position: IVec2) -> Option<Event> {
        *self.click_events.get(position)?
    }

    /// Returns the [`Event::HoverItem`] for a pointer over `position`.
    pub fn get_hover_event(&self, position: IVec2) -> Option<Event> {
        let event = self.get_click_event(position)?;
        let (Event::ActivateItem(index) | Event::AdjustItem(index, _)) = event else { return None };
        Some(Event::HoverItem(index))
    }

    /// Replaces the contents with the text of `frame`. Prose is wrapped, and other text is clipped.
    pub fn lay_out(&mut self, frame: &Frame) {
        let size = frame.text_size();
        self.cells.reset(size, None);
        self.click_events.reset(size, None);
        let lines = frame.text.lines().flat_map(|line| wrap_line(line, size.width));
        let toolbar = lines.clone().filter(|line| line.anchor == Anchor::Toolbar);
        let toolbar_rows = count_toolbar_rows(toolbar.clone(), size.width as i32);
        for (index, line) in lines.clone().enumerate() {
            let has_same_anchor = |other: &Line<'_>| other.anchor == line.anchor;
            let above = lines.clone().take(index).filter(has_same_anchor).count() as i32;
            let below = lines.clone().skip(index + 1).filter(has_same_anchor).count() as i32;
            self.draw_overlay(line, frame.glyph_size, above, below + toolbar_rows);
        }
        self.draw_toolbar(toolbar, toolbar_rows);
        self.draw_panel(lines.filter(|line| line.anchor == Anchor::Centre));
    }

    /// Draws `line` at its anchor, leaving `rows_above` or `rows_below` for other lines.
    fn draw_overlay(&mut self, line: Line<'_>, glyph_size: Size, rows_above: i32, rows_below: i32) {
        let extent = self.cells.size().end();
        let padding = if let Anchor::At(_) = line.anchor { 0 } else { 1 };
        let width = measure_line(line, 1) + 2 * padding;
        let (right, bottom) = (extent.x - width, extent.y - 1 - rows_below);
        let origin = match line.anchor {
            Anchor::Centre | Anchor::Toolbar => return,
            Anchor::TopLeft => ivec2(0, rows_above),
            Anchor::Top => ivec2(right / 2, rows_above),
            Anchor::TopRight => ivec2(right, rows_above),
            Anchor::BottomLeft => ivec2(0, bottom),
            // One row up, to avoid the corners on a narrow screen.
            Anchor::Bottom => ivec2(right / 2, bottom - 1),
            Anchor::BottomRight => ivec2(right, bottom),
            Anchor::At(pixel) => pixel.div_euclid(glyph_size.end()) - ivec2(width / 2, 0),
        };
        let style = TextCell::from_role(line.role);
        self.fill_row(origin, width, style);
        let end = self.write(origin + ivec2(padding, 0), line.text, style);
        self.write(end + IVec2::X, line.detail, TextCell { foreground: GOLD, ..style });
    }

    fn draw_toolbar<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>, row_count: i32) {
        let extent = self.cells.size().end();
        let top = extent.y - row_count;
        for y in top..extent.y {
            self.fill_row(ivec2(0, y), extent.x, TextCell::BLANK);
        }
        for (index, (offset, line)) in lay_out_toolbar(lines, extent.x).enumerate() {
            let (origin, style) = (offset + ivec2(0, top), TextCell::from_role(line.role));
            let [left_arrow, right_arrow] = if is_adjustable(line) { ["<", ">"] } else { ["", ""] };
            let arrow = self.write(origin + IVec2::X, line.text, style) + IVec2::X;
            let mut position = arrow;
            for (text, colour) in [(left_arrow, BLUE), (line.detail, GOLD), (right_arrow, BLUE)] {
                position = self.write(position, text, style.with_accent(colour));
            }
            // The left arrow's target includes the cell on each side of it.
            let decrease_columns =
                if is_adjustable(line) { arrow.x - 1..arrow.x + 2 } else { 0..0 };
            self.add_click_target(origin, measure_toolbar_item(line), index, decrease_columns);
        }
    }

    fn draw_panel<'a>(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone) {
        let Some(text_width) = lines.clone().map(measure_panel_line).max() else { return };
        let extent = self.cells.size().end();
        let width = (text_width.max(MIN_PANEL_TEXT_WIDTH) + 2 * MARGIN).min(extent.x);
        let height = lines.clone().count() as i32 + PANEL_PADDING_ROWS as i32;
        let corner = (extent - ivec2(width, height)) / 2;
        for row in 0..height {
            self.fill_row(corner + ivec2(0, row), width, TextCell::BLANK);
        }
        let mut item_index = 0;
        for (row, line) in (1..).zip(lines) {
            let (origin, style) = (corner + ivec2(0, row), TextCell::from_role(line.role));
            if let Role::Item { .. } = line.role {
                self.draw_item(origin, width, line, item_index);
                item_index += 1;
            } else if line.detail.is_empty() {
                let indent = (width - measure_text(line.text)) / 2;
                self.write(origin + ivec2(indent, 0), line.text, style);
            } else {
                self.draw_columns(origin, width, line, BLUE);
            }
        }
    }

    fn draw_item(&mut self, origin: IVec2, width: i32, line: Line<'_>, item_index: usize) {
        let style = TextCell::from_role(line.role);
        let (inset, accent) = if is_adjustable(line) { (ARROW_WIDTH, BLUE) } else { (0, GREY) };

        self.fill_row(origin + IVec2::X, width - 2, style);
        if let Role::Item { selected: true, .. } = line.role {
            self.write(origin + IVec2::X, ">", style);
        }
        let detail = self.draw_columns(origin, width - inset, line, accent);
        if is_adjustable(line) {
            self.write(detail - ivec2(inset, 0), "<", style.with_accent(accent));
            self.write(origin + ivec2(width - MARGIN - 1, 0), ">", style.with_accent(accent));
        }
        self.add_click_target(origin, width, item_index, detail.x - 2 * inset..detail.x);
    }

    /// Aligns the text of `line` left and its detail right. Returns where the detail starts.
    fn draw_columns(&mut self, origin: IVec2, width: i32, line: Line<'_>, accent: Rgb) -> IVec2 {
        let detail = origin + ivec2(width - MARGIN - measure_text(line.detail), 0);
        let style = TextCell::from_role(line.role);
        self.write(origin + ivec2(MARGIN, 0), line.text, style);
        self.write(detail, line.detail, style.with_accent(accent));
        detail
    }

    /// Makes `width` cells activate the item at `index`, or decrease it within `decrease_columns`.
    fn add_click_target(
        &mut self,
        origin: IVec2,
        width: i32,
        index: usize,
        decrease_columns: Range<i32>,
    ) {
        for x in origin.x..origin.x + width {
            if let Some(event) = self.click_events.get_mut(ivec2(x, origin.y)) {
                *event = Some(if decrease_columns.contains(&x) {
                    Event::AdjustItem(index, -1)
                } else {
                    Event::ActivateItem(index)
                });
            }
        }
    }

    fn fill_row(&mut self, origin: IVec2, width: i32, style: TextCell) {
        for x in 0..width {
            self.write(origin + ivec2(x, 0), " ", style);
        }
    }

    /// Returns the position after the last character.
    fn write(&mut self, mut position: IVec2, text: &str, style: TextCell) -> IVec2 {
        for character in text.chars() {
            if let Some(cell) = self.cells.get_mut(position) {
                *cell = Some(TextCell { character, ..style });
            }
            position.x += 1;
        }
        position
    }
}

fn is_adjustable(line: Line<'_>) -> bool {
    matches!(line.role, Role::Item { adjustable: true, .. })
}

fn measure_text(text: &str) -> i32 {
    text.chars().count() as i32
}

/// The width of the text and any detail, with `gap` columns between them.
fn measure_line(line: Line<'_>, gap: i32) -> i32 {
    let detail_width = if line.detail.is_empty() { 0 } else { gap + measure_text(line.detail) };
    measure_text(line.text) + detail_width
}

fn measure_panel_line(line: Line<'_>) -> i32 {
    measure_line(line, if is_adjustable(line) { MARGIN + 2 * ARROW_WIDTH } else { MARGIN })
}

/// Includes any arrows, and a space on each side.
fn measure_toolbar_item(line: Line<'_>) -> i32 {
    let arrows = if is_adjustable(line) { "<>" } else { "" };
    measure_line(line, 1) + measure_text(arrows) + 2
}

/// Breaks a message or a panel's prose at spaces, so that it fits in `column_count` columns.
fn wrap_line(line: Line<'_>, column_count: u32) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_prose = matches!(
        (line.anchor, line.role, line.detail),
        (_, Role::Message, "") | (Anchor::Centre, Role::Body | Role::Hint, "")
    );
    // There is a space on each side.
    let max_chars = (column_count as usize).saturating_sub(2);
    let mut remainder = Some(line.text);
    core::iter::from_fn(move || {
        let mut text = remainder.take()?;
        if is_prose
            && let Some((offset, first_excess)) = text.char_indices().nth(max_chars)
            && let Some(space) = text[..offset + first_excess.len_utf8()].rfind(' ')
        {
            (text, remainder) = (&text[..space], Some(&text[space + 1..]));
        }
        Some(Line { text, ..line })
    })
}

/// Pairs each toolbar item with its offset. Items wrap onto further rows like words.
fn lay_out_toolbar<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    column_count: i32,
) -> impl Iterator<Item = (IVec2, Line<'a>)> {
    lines.scan(IVec2::ZERO, move |next, line| {
        let width = measure_toolbar_item(line);
        let fits = next.x == 0 || next.x + width <= column_count;
        let offset = if fits { *next } else { ivec2(0, next.y + 1) };
        *next = offset + ivec2(width, 0);
        Some((offset, line))
    })
}

pub fn count_toolbar_rows<'a>(lines: impl Iterator<Item = Line<'a>>, column_count: i32) -> i32 {
    lay_out_toolbar(lines, column_count).last().map_or(0, |(offset, _)| offset.y + 1)
}

#[cfg(test)]
mod tests {
    use alloc::string::String;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_long_message_wraps_at_spaces() {
        let mut frame = Frame::new(Size::new(14, 3), Size::square(1));
        frame.text.push_line(Anchor::Top, Role::Message, "Café north 4. Door east 12.");
        let mut grid = TextGrid::default();
        grid.lay_out(&frame);
        let rows = grid.cells().cells().chunks(14);
        let rows = rows.map(|row| row.iter().flatten().map(|cell| cell.character).collect());
        assert_eq!(rows.collect::<Vec<String>>(), [" Café north ", " 4. Door east ", " 12. "]);
    }
}
