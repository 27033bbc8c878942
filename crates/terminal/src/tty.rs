//! The operating system's terminal interface: raw mode, reads and writes, window size and signals.

cfg_select! {
    unix => {
        mod signals;
        mod stderr;
        mod unix;

        pub use signals::{raise_signal, stop_job};
        pub use unix::{Tty, is_hang_up};
    }
    windows => {
        mod windows;

        pub use windows::{Tty, is_hang_up, raise_signal, stop_job};
    }
}

const READ_BUFFER_BYTES: usize = 4096;

/// The result of waiting on the tty.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum TtyEvent<'a> {
    /// Empty if the wait was interrupted.
    Input(&'a [u8]),
    Signal(Signal),
    Timeout,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
pub enum Signal {
    Resize,
    Suspend,
    Continue,
    /// A fatal signal, with its number.
    Terminate(i32),
}
