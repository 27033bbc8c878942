//! A scrollable list of text rows and selectable items.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use core::iter::once;

use raycade_engine::{Anchor, Role, Text};

use super::action::Action;

/// The lines reserved for each notice, which may wrap.
const NOTICE_LINES: usize = 2;
/// The title and the scroll hint.
const SCROLL_FRAME_LINES: usize = 2;

#[derive(Debug)]
struct Row {
    text: String,
    detail: String,
    role: Role,
    /// `None` if the row cannot be selected.
    action: Option<Action>,
}

/// A position in a menu. It outlives the [`Menu`], which is rebuilt after every change.
#[derive(Clone, Copy, Debug, Default)]
pub struct MenuCursor {
    /// The selected item's index among the items.
    pub item_index: usize,
    /// The first visible row's index among all rows.
    pub scroll_offset: usize,
}

#[derive(Debug, Default)]
pub struct Menu {
    title: String,
    rows: Vec<Row>,
}

impl Menu {
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), rows: Vec::new() }
    }

    pub fn add_item(&mut self, label: &str, detail: impl Display, action: Action) {
        self.add_row(Role::Body, label, &detail, Some(action));
    }

    /// Adds a two-column row that cannot be selected.
    pub fn add_field(&mut self, label: &str, value: impl Display) {
        self.add_row(Role::Body, label, &value, None);
    }

    pub fn add_text(&mut self, role: Role, text: &str) {
        self.add_row(role, text, &"", None);
    }

    pub fn add_spacer(&mut self) {
        self.add_text(Role::Body, "");
    }

    fn add_row(&mut self, role: Role, text: &str, detail: &dyn Display, action: Option<Action>) {
        self.rows.push(Row { text: text.into(), detail: detail.to_string(), role, action });
    }

    /// Iterates over the row index and action of each item.
    fn iter_items(&self) -> impl Iterator<Item = (usize, Action)> {
        self.rows.iter().enumerate().filter_map(|(index, row)| Some((index, row.action?)))
    }

    /// Returns the row index and action of the selected item.
    pub fn find_selection(&self, cursor: MenuCursor) -> Option<(usize, Action)> {
        self.iter_items().nth(cursor.item_index)
    }

    /// Returns the selected item as a sentence.
    pub fn describe_selection(&self, cursor: MenuCursor) -> String {
        let row = self.find_selection(cursor).map(|(index, _)| &self.rows[index]);
        row.map_or_default(|row| format_sentence(&row.text, &row.detail))
    }

    /// Returns the title, `notices` and the text rows as sentences, each followed by a space.
    pub fn describe_text(&self, notices: &[String]) -> String {
        let headings = once(&self.title).chain(notices).map(|text| (text, ""));
        let rows = self.rows.iter().filter(|row| row.action.is_none());
        let lines = headings.chain(rows.map(|row| (&row.text, row.detail.as_str())));
        let lines = lines.filter(|(text, _)| !text.is_empty());
        lines.map(|(text, detail)| format_sentence(text, detail) + " ").collect()
    }

    /// Selects the item at `visible_index` among the visible items, and returns its action.
    pub fn select_visible(&self, cursor: &mut MenuCursor, visible_index: usize) -> Option<Action> {
        let hidden_count = self.iter_items().filter(|&(row, _)| row < cursor.scroll_offset).count();
        let item_index = visible_index.saturating_add(hidden_count);
        let (_, action) = self.iter_items().nth(item_index)?;
        cursor.item_index = item_index;
        Some(action)
    }

    /// Moves the selection cyclically. A menu with fewer than two items scrolls instead.
    pub fn move_cursor(&self, cursor: &mut MenuCursor, delta: isize) {
        let count = self.iter_items().count() as isize;
        if count < 2 {
            cursor.scroll_offset = cursor.scroll_offset.saturating_add_signed(delta);
        } else {
            cursor.item_index = (cursor.item_index as isize + delta).rem_euclid(count) as usize;
        }
    }

    /// Appends the title, `notices` and the rows to `text`. If they exceed `max_lines`, it scrolls
    /// the rows to keep the selection visible.
    pub fn write(
        &self,
        cursor: &mut MenuCursor,
        notices: &[String],
        max_lines: Option<usize>,
        text: &mut Text,
    ) {
        // `None` if every row fits.
        let scroll_rows = max_lines
            .map(|lines| lines.saturating_sub(NOTICE_LINES * notices.len()))
            .filter(|&lines| self.rows.len() >= lines)
            .map(|lines| lines.saturating_sub(SCROLL_FRAME_LINES).max(1));
        let row_count = scroll_rows.unwrap_or(self.rows.len());
        let selected_row = self.find_selection(*cursor).map(|(index, _)| index);
        let mut offset = cursor.scroll_offset;
        if let Some(row) = selected_row.filter(|_| self.iter_items().count() > 1) {
            offset = offset.min(row).max((row + 1).saturating_sub(row_count));
        }
        cursor.scroll_offset = offset.min(self.rows.len().saturating_sub(row_count));

        text.push_line(Anchor::Centre, Role::Title, &self.title);
        for notice in notices {
            text.push_line(Anchor::Centre, Role::Hint, notice);
        }
        let rows = self.rows.iter().enumerate();
        for (index, row) in rows.skip(cursor.scroll_offset).take(row_count) {
            let role = row.action.map_or(row.role, |action| Role::Item {
                selected: selected_row == Some(index),
                adjustable: action.is_adjustable(),
            });
            text.push_pair(Anchor::Centre, role, &row.text, &row.detail);
        }
        if scroll_rows.is_some() {
            text.push_line(Anchor::Centre, Role::Hint, "Up and Down show more");
        }
    }
}

fn format_sentence(text: &str, detail: &str) -> String {
    let mut sentence = [text, detail].join(if detail.is_empty() { "" } else { ": " });
    if !sentence.ends_with(['.', '!', '?']) {
        sentence.push('.');
    }
    sentence
}
