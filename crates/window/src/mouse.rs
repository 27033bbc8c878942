//! Translates mouse events: mouse look while the pointer is captured, and clicks in menus.

mod capture;
mod raw_motion;

use std::mem;

use raycade_engine::{IVec2, Key, Vec2, vec2};
use raycade_runtime::{Event, TextGrid};
use winit::event::{ElementState, MouseButton, MouseScrollDelta};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use self::capture::Capture;
use self::raw_motion::RawMotion;

/// The rotation per mouse count, rightward and upward, in hundredths of a degree.
const TURN_PER_COUNT: Vec2 = vec2(8.0, -8.0);
/// Converts a touchpad's scroll distance to wheel steps.
const PIXELS_PER_WHEEL_STEP: f32 = 40.0;

#[derive(Debug, Default)]
pub struct Mouse {
    /// The text cell under the pointer.
    cell: IVec2,
    capture: Capture,
    /// `None` on the systems where raw motion is always relative.
    raw_motion: Option<RawMotion>,
    /// X11 reports each motion of a confined pointer twice.
    has_duplicate_motion: bool,
    /// The last sample, until its duplicate arrives.
    expected_duplicate: Option<Vec2>,
    /// Fractions of a turn unit and of a wheel step, carried over to the next event.
    turn_remainder: Vec2,
    scroll_remainder: f32,
}

impl Mouse {
    pub fn new(window: &Window) -> Self {
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let is_x11 = matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)));
        let raw_motion = (is_x11 || cfg!(windows)).then(RawMotion::default);
        Self { raw_motion, has_duplicate_motion: is_x11, ..Self::default() }
    }

    pub fn set_captured(&mut self, is_requested: bool, window: &Window) {
        self.capture.update_grab(is_requested, window);
        if self.capture != Capture::Active {
            self.expected_duplicate = None;
        }
    }

    /// Translates a raw motion sample to a look event, if the pointer is captured.
    pub fn translate_motion(&mut self, (x, y): (f64, f64)) -> Option<Event> {
        let sample = vec2(x as f32, y as f32);
        if self.has_duplicate_motion && self.expected_duplicate.take() == Some(sample) {
            return None;
        }
        // Samples from menus also identify the device, so they are converted too.
        let motion = self.raw_motion.as_mut().map_or(sample, |raw| raw.convert_sample(sample));
        if self.capture != Capture::Active {
            return None;
        }
        self.expected_duplicate = Some(sample);
        self.turn_remainder += motion * TURN_PER_COUNT;
        let whole_turn = self.turn_remainder.as_ivec2();
        self.turn_remainder -= whole_turn.as_vec2();
        Some(Event::Look(whole_turn))
    }

    /// Returns a hover event if the pointer has entered a new `cell` of a menu item.
    pub fn translate_hover(&mut self, cell: IVec2, text_grid: &TextGrid) -> Option<Event> {
        let has_moved = mem::replace(&mut self.cell, cell) != cell;
        text_grid.get_hover_event(cell).filter(|_| has_moved)
    }

    pub fn translate_button(
        &self,
        button: MouseButton,
        state: ElementState,
        text_grid: &TextGrid,
    ) -> Option<Event> {
        let key = match button {
            MouseButton::Left => Key::LeftButton,
            MouseButton::Right => Key::RightButton,
            _ => return None,
        };
        // A captured pointer is hidden, so it does not click the text under it.
        let can_click = key == Key::LeftButton && self.capture != Capture::Active;
        let click = text_grid.get_click_event(self.cell).filter(|_| can_click);
        Some(match state {
            ElementState::Pressed => click.unwrap_or(Event::KeyDown(key)),
            ElementState::Released => Event::KeyUp(key),
        })
    }

    /// Accumulates `delta`, and returns a wheel key once it amounts to a whole step.
    pub fn translate_scroll(&mut self, delta: MouseScrollDelta) -> Option<Key> {
        self.scroll_remainder += match delta {
            MouseScrollDelta::LineDelta(_, steps) => steps,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_WHEEL_STEP,
        };
        if self.scroll_remainder.abs() < 1.0 {
            return None;
        }
        let is_upward = mem::take(&mut self.scroll_remainder) > 0.0;
        Some(if is_upward { Key::WheelUp } else { Key::WheelDown })
    }
}
