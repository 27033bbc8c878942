//! Builds the [`View`] of a frame.

use raycade_engine::{Anchor, Control, Effect, Frame, Line, Role, SystemAction};
use raycade_runtime::{MUTE, Runtime, Session};

use crate::protocol::{Button, ScreenKind, TextAnchor, TextLine, TextRole, View};

/// The buttons that are always shown. The page adds one for full screen.
static TOOLBAR: [Control; 3] = [
    Control::single("mute", "Mute", &[], Effect::Adjust(&MUTE, 1)),
    Control::single("restart", "Restart", &[], Effect::System(SystemAction::Restart)),
    Control::single("menu", "Menu", &[], Effect::System(SystemAction::Menu)),
];

const ACCESSIBILITY_NOTE: &str =
    "This game can be played without sight. Choose Assists, on its title or in its settings.";

/// The effect of the toolbar or touch button called `name`.
pub fn find_button_effect(session: &Session, name: &str) -> Option<Effect> {
    let mut controls = TOOLBAR.iter().chain(session.touch_buttons().iter().copied());
    controls.find(|control| control.name == name).map(|control| control.effect)
}

pub fn build_view(runtime: &Runtime, frame: &Frame) -> View {
    let (session, size) = (runtime.session(), frame.pixels.size());
    let screen = if runtime.is_playing() {
        ScreenKind::Play
    } else if runtime.shows_logo() {
        ScreenKind::Logo
    } else {
        ScreenKind::Menu
    };
    View {
        title: session.spec().title,
        width: size.width,
        height: size.height,
        screen,
        accessibility_note: ACCESSIBILITY_NOTE,
        is_animating: runtime.is_animating(),
        is_muted: runtime.settings().is_on(&MUTE),
        has_mouse_look: runtime.get_control_spec().input.look_axes.is_some(),
        has_stick: !runtime.get_control_spec().stick.is_empty(),
        lines: frame.text.lines().map(convert_line).collect(),
        toolbar_buttons: TOOLBAR.iter().map(convert_control).collect(),
        touch_buttons: session.touch_buttons().iter().copied().map(convert_control).collect(),
    }
}

const fn convert_control(control: &Control) -> Button {
    Button { name: control.name, label: control.label }
}

fn convert_line(line: Line<'_>) -> TextLine {
    let anchor = match line.anchor {
        Anchor::TopLeft => TextAnchor::TopLeft,
        Anchor::Top => TextAnchor::Top,
        Anchor::TopRight => TextAnchor::TopRight,
        Anchor::Centre => TextAnchor::Centre,
        Anchor::BottomLeft => TextAnchor::BottomLeft,
        Anchor::Bottom => TextAnchor::Bottom,
        Anchor::BottomRight => TextAnchor::BottomRight,
        Anchor::Toolbar => TextAnchor::Bar,
        Anchor::At(_) => TextAnchor::At,
    };
    let role = match line.role {
        Role::Hud => TextRole::Hud,
        Role::Goal => TextRole::Goal,
        Role::Message => TextRole::Message,
        Role::Title => TextRole::Title,
        Role::Body => TextRole::Body,
        Role::Hint => TextRole::Hint,
        Role::Item { adjustable: false, .. } => TextRole::Item,
        Role::Item { adjustable: true, .. } => TextRole::AdjustableItem,
    };
    TextLine {
        anchor,
        role,
        text: line.text.into(),
        detail: line.detail.into(),
        is_selected: matches!(line.role, Role::Item { selected: true, .. }),
        position: if let Anchor::At(pixel) = line.anchor { pixel.into() } else { [0, 0] },
    }
}
