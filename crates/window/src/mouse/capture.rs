//! Captures the pointer inside the window.

use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

/// The pointer operations of a window. Tests substitute a mock.
pub trait Cursor {
    fn move_to_centre(&self);

    /// Returns whether the system accepted `mode`.
    fn set_grab(&self, mode: CursorGrabMode) -> bool;

    fn set_hidden(&self, is_hidden: bool);
}

impl Cursor for Window {
    fn move_to_centre(&self) {
        let size = self.inner_size();
        // Wayland refuses, but its lock applies only while the pointer is over the window.
        _ = self.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
    }

    fn set_grab(&self, mode: CursorGrabMode) -> bool {
        self.set_cursor_grab(mode).is_ok()
    }

    fn set_hidden(&self, is_hidden: bool) {
        self.set_cursor_visible(!is_hidden);
    }
}

#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub enum Capture {
    #[default]
    Released,
    /// The system refused the grab, so each update retries it.
    Pending,
    Active,
}

impl Capture {
    /// Captures the pointer if `is_requested`, and otherwise releases it.
    pub fn update_grab(&mut self, is_requested: bool, cursor: &impl Cursor) {
        match (*self, is_requested) {
            (Self::Released, false) | (Self::Active, true) => return,
            (_, false) => {
                cursor.set_grab(CursorGrabMode::None);
                *self = Self::Released;
            }
            (_, true) => {
                // Windows and macOS lock the pointer where it is, even over another program's
                // window. The move comes first, because on macOS it cancels the lock.
                if *self == Self::Released {
                    cursor.move_to_centre();
                }
                // macOS has only the first mode, and X11 only the second.
                let is_grabbed = cursor.set_grab(CursorGrabMode::Locked)
                    || cursor.set_grab(CursorGrabMode::Confined);
                *self = if is_grabbed { Self::Active } else { Self::Pending };
            }
        }
        cursor.set_hidden(*self == Self::Active);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Behaves as macOS does: it locks in place, and a move cancels the lock.
    #[derive(Default)]
    struct MockCursor {
        refuses_grab: Cell<bool>,
        move_count: Cell<u32>,
        is_locked: Cell<bool>,
        is_hidden: Cell<bool>,
    }

    impl Cursor for MockCursor {
        fn move_to_centre(&self) {
            self.move_count.update(|count| count + 1);
            self.is_locked.set(false);
        }

        fn set_grab(&self, mode: CursorGrabMode) -> bool {
            let is_accepted = mode != CursorGrabMode::Confined && !self.refuses_grab.get();
            if is_accepted {
                self.is_locked.set(mode == CursorGrabMode::Locked);
            }
            is_accepted
        }

        fn set_hidden(&self, is_hidden: bool) {
            self.is_hidden.set(is_hidden);
        }
    }

    impl MockCursor {
        fn get_state(&self) -> (u32, bool, bool) {
            (self.move_count.get(), self.is_locked.get(), self.is_hidden.get())
        }
    }

    #[test]
    fn each_capture_centres_the_pointer_before_locking_it() {
        let (mut capture, cursor) = (Capture::default(), MockCursor::default());
        for (is_requested, move_count) in [(false, 0), (true, 1), (true, 1), (false, 1), (true, 2)]
        {
            capture.update_grab(is_requested, &cursor);
            assert_eq!(cursor.get_state(), (move_count, is_requested, is_requested));
        }
    }

    #[test]
    fn a_refused_grab_is_retried_without_moving_the_pointer_again() {
        let (mut capture, cursor) = (Capture::default(), MockCursor::default());
        cursor.refuses_grab.set(true);
        capture.update_grab(true, &cursor);
        assert_eq!((capture, cursor.get_state()), (Capture::Pending, (1, false, false)));
        cursor.refuses_grab.set(false);
        capture.update_grab(true, &cursor);
        assert_eq!((capture, cursor.get_state()), (Capture::Active, (1, true, true)));
    }
}
