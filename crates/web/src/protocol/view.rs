//! The text, buttons and flags that accompany a frame's pixels.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub struct View {
    pub title: &'static str,
    /// The size of the picture, in its own pixels.
    pub width: u32,
    pub height: u32,
    pub screen: ScreenKind,
    /// The first text that a screen reader announces.
    pub accessibility_note: &'static str,
    /// If false, the picture stays the same until the next input event.
    pub is_animating: bool,
    pub is_muted: bool,
    pub has_mouse_look: bool,
    pub has_stick: bool,
    pub lines: Vec<TextLine>,
    pub toolbar_buttons: Vec<Button>,
    pub touch_buttons: Vec<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ScreenKind {
    Play,
    /// A menu that must leave the top third of the picture uncovered.
    Logo,
    Menu,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TextLine {
    pub anchor: TextAnchor,
    pub role: TextRole,
    pub text: String,
    /// A second column, such as a setting's value.
    pub detail: String,
    pub is_selected: bool,
    /// The line's centre in the picture's pixels, if `anchor` is "at".
    pub position: [i32; 2],
}

/// Each serialises as the CSS classes that position a line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TextAnchor {
    #[serde(rename = "top left")]
    TopLeft,
    Top,
    #[serde(rename = "top right")]
    TopRight,
    Centre,
    #[serde(rename = "bottom left")]
    BottomLeft,
    Bottom,
    #[serde(rename = "bottom right")]
    BottomRight,
    Bar,
    At,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TextRole {
    Hud,
    Goal,
    Message,
    Title,
    Body,
    Hint,
    Item,
    AdjustableItem,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub name: &'static str,
    pub label: &'static str,
}
