//! Translates mouse reports into mouse look during play, and into hovers and clicks in menus.
//!
//! A terminal cannot capture the pointer, so a turn would end at the window's edge. Instead the
//! view keeps turning for as long as the pointer stays there.

use std::time::Duration;

use raycade_engine::{IVec2, Key, Size, ivec2};
use raycade_runtime::{Event, Runtime, TextGrid};
use termina::event::{MouseButton, MouseEvent, MouseEventKind};

/// The yaw and pitch for crossing the whole window, in hundredths of a degree.
const SWEEP_ANGLES: IVec2 = ivec2(18_000, 6_000);
/// The turn rate while the pointer is at an edge, in hundredths of a degree per second.
const EDGE_SPEED: f32 = 12_000.0;
/// An edge zone is the window's width divided by this. A pointer that leaves the window quickly is
/// last reported some columns short of the edge.
const EDGE_DIVISOR: i32 = 25;
/// The maximum time step of an edge turn, so that a stall does not spin the view.
const MAX_EDGE_INTERVAL: Duration = Duration::from_millis(250);

/// The pointer's state since play last started or resumed.
#[derive(Debug, Default)]
pub struct Mouse {
    position: Option<IVec2>,
    /// Edge turning starts only after the pointer has been outside the edge zones.
    has_left_edge: bool,
    last_edge_turn: Option<Duration>,
}

impl Mouse {
    /// Resets the state unless mouse look is active. Call it after anything that may end that.
    pub fn reset_if_inactive(&mut self, runtime: &Runtime) {
        if !runtime.is_mouse_look_active() {
            *self = Self::default();
        }
    }

    /// Sends `runtime` the events for `report`. `text` is the text on the screen.
    pub fn handle_report(&mut self, report: MouseEvent, text: &TextGrid, runtime: &mut Runtime) {
        let position = ivec2(report.column.into(), report.row.into());
        let window = text.cells().size();
        let look =
            if runtime.is_mouse_look_active() { self.move_to(position, window) } else { None };
        let tap = |key| [Some(Event::KeyDown(key)), Some(Event::KeyUp(key))];
        let click = text.get_click_event(position);
        let events = match report.kind {
            MouseEventKind::Down(MouseButton::Left) if click.is_some() => [click, None],
            MouseEventKind::Down(button) => [look, map_button(button).map(Event::KeyDown)],
            MouseEventKind::Up(button) => [look, map_button(button).map(Event::KeyUp)],
            MouseEventKind::ScrollUp => tap(Key::WheelUp),
            MouseEventKind::ScrollDown => tap(Key::WheelDown),
            MouseEventKind::Moved if !runtime.is_playing() => {
                [text.get_hover_event(position), None]
            }
            _ => [look, None],
        };
        events.into_iter().flatten().for_each(|event| runtime.handle_event(event));
    }

    fn move_to(&mut self, position: IVec2, window: Size) -> Option<Event> {
        // A drag may be reported from far outside the window.
        let position = position.min(window.end());
        self.has_left_edge |= get_edge_side(position, window) == 0;
        let from = self.position.replace(position)?;
        // The pointer left the window on one side and re-entered on the other.
        if get_edge_side(from, window) * get_edge_side(position, window) < 0 {
            self.has_left_edge = false;
            return None;
        }
        // Subtract absolute angles, so that rounding errors do not accumulate.
        let angle = |position: IVec2| position * SWEEP_ANGLES / window.end().max(IVec2::ONE);
        Some(Event::Look((angle(position) - angle(from)) * ivec2(1, -1)))
    }

    /// Returns the turn for the time since the last call, if the pointer is at an edge.
    pub fn update_edge_turn(&mut self, now: Duration, window: Size) -> Option<Event> {
        let position = self.position.filter(|_| self.has_left_edge);
        let side = position.map_or(0, |position| get_edge_side(position, window));
        let previous = std::mem::replace(&mut self.last_edge_turn, (side != 0).then_some(now));
        let elapsed = now.saturating_sub(previous.filter(|_| side != 0)?).min(MAX_EDGE_INTERVAL);
        Some(Event::Look(ivec2(side * (EDGE_SPEED * elapsed.as_secs_f32()).round() as i32, 0)))
    }
}

/// Returns -1 in the left edge zone, 1 in the right, and 0 between them.
fn get_edge_side(position: IVec2, window: Size) -> i32 {
    let columns = window.width as i32;
    let margin = (columns / EDGE_DIVISOR).max(1);
    i32::from(position.x >= columns - margin) - i32::from(position.x < margin)
}

fn map_button(button: MouseButton) -> Option<Key> {
    match button {
        MouseButton::Left => Some(Key::LeftButton),
        MouseButton::Right => Some(Key::RightButton),
        MouseButton::Middle => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Size = Size::new(100, 30);

    /// Returns the edge turn over 100 ms, after the pointer has visited `columns`.
    fn get_edge_turn(columns: &[i32]) -> Option<Event> {
        let mut mouse = Mouse::default();
        for &column in columns {
            mouse.move_to(ivec2(column, 9), WINDOW);
        }
        mouse.update_edge_turn(Duration::ZERO, WINDOW);
        mouse.update_edge_turn(Duration::from_millis(100), WINDOW)
    }

    #[test]
    fn the_first_report_only_sets_the_position() {
        let mut mouse = Mouse::default();
        assert_eq!(mouse.move_to(ivec2(50, 20), WINDOW), None);
        assert_eq!(mouse.move_to(ivec2(60, 19), WINDOW), Some(Event::Look(ivec2(1800, 200))));
    }

    #[test]
    fn a_drag_outside_the_window_turns_no_farther_than_its_edge() {
        let mut mouse = Mouse::default();
        mouse.move_to(ivec2(50, 20), WINDOW);
        assert_eq!(mouse.move_to(ivec2(65_000, 20), WINDOW), Some(Event::Look(ivec2(9000, 0))));
    }

    #[test]
    fn the_view_keeps_turning_only_at_an_edge_that_the_pointer_was_moved_to() {
        assert_eq!(get_edge_turn(&[50, 99]), Some(Event::Look(ivec2(1200, 0))));
        assert_eq!(get_edge_turn(&[50, 1]), Some(Event::Look(ivec2(-1200, 0))));
        for columns in [&[50, 99, 80][..], &[99], &[98, 99], &[50, 99, 0]] {
            assert_eq!(get_edge_turn(columns), None, "{columns:?}");
        }
    }
}
