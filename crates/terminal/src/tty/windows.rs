//! The tty on Windows: a console in virtual terminal mode.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use raycade_engine::Size;
use termina::{PlatformTerminal, Terminal};

use super::{READ_BUFFER_BYTES, Signal, TtyEvent};

/// The interval for polling the size, since a console's input stream has no resize event.
const SIZE_POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Whether `error` means that the console has been closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::UnexpectedEof | io::ErrorKind::BrokenPipe)
}

/// The console at standard input and output.
pub struct Tty {
    console: PlatformTerminal,
    known_size: Option<Size>,
    receiver: Receiver<Vec<u8>>,
    input: Vec<u8>,
}

#[expect(clippy::unused_self, reason = "the methods match those of the Unix `Tty`")]
impl Tty {
    pub fn open() -> io::Result<Self> {
        let mut console = PlatformTerminal::new()?;
        // A read keeps the mode that it began in, and cannot be given a timeout.
        console.enter_raw_mode()?;
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().name("input".into()).spawn(move || {
            let mut bytes = [0; READ_BUFFER_BYTES];
            // Ctrl-Z gives an empty read, so a count of zero is not the end of input.
            while let Ok(count) = io::stdin().read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self { console, known_size: None, receiver, input: Vec::new() })
    }

    pub fn enter_raw_mode(&mut self) -> io::Result<()> {
        self.known_size = self.size();
        self.console.enter_raw_mode()
    }

    pub fn leave_raw_mode(&mut self) -> io::Result<()> {
        self.console.enter_cooked_mode()
    }

    /// Without job control, no shell can reset the console's mode.
    pub fn is_raw(&self) -> bool {
        true
    }

    pub fn size(&self) -> Option<Size> {
        let size = self.console.get_dimensions().ok()?;
        Some(Size::new(size.cols.into(), size.rows.into()))
    }

    /// The console API has no size in pixels.
    pub fn pixel_size(&self) -> Size {
        Size::default()
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.console.write_all(bytes)?;
        self.console.flush()
    }

    pub fn wait_for_event(&mut self, timeout: Option<Duration>) -> io::Result<TtyEvent<'_>> {
        let size = self.size();
        if std::mem::replace(&mut self.known_size, size) != size {
            return Ok(TtyEvent::Signal(Signal::Resize));
        }
        let timeout = timeout.unwrap_or(Duration::MAX).min(SIZE_POLL_INTERVAL);
        match self.receiver.recv_timeout(timeout) {
            Ok(bytes) => {
                self.input = bytes;
                Ok(TtyEvent::Input(&self.input))
            }
            Err(RecvTimeoutError::Timeout) => Ok(TtyEvent::Timeout),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }
}

/// Windows has no job control, so a request to suspend only pauses.
#[expect(clippy::unnecessary_wraps, reason = "the signature matches the Unix function")]
pub fn stop_job() -> io::Result<()> {
    Ok(())
}

/// Exits with the status that shells report for `signal`.
pub fn raise_signal(signal: i32) -> io::Result<()> {
    std::process::exit(128 + signal)
}
