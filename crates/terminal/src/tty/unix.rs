//! The tty on Unix, through termios and `poll`.

use std::io;
use std::time::Duration;

use raycade_engine::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, Termios};

use super::signals::Signals;
use super::stderr::StderrRedirect;
use super::{READ_BUFFER_BYTES, TtyEvent};

/// Whether `error` means that the terminal has been closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::UnexpectedEof
        || matches!(Errno::from_io_error(error), Some(Errno::IO | Errno::NXIO | Errno::PIPE))
}

/// The terminal at standard input and output.
pub struct Tty {
    cooked: Termios,
    signals: &'static Signals,
    stderr_redirect: Option<StderrRedirect>,
    input: [u8; READ_BUFFER_BYTES],
}

#[expect(clippy::unused_self, reason = "the methods match those of the Windows `Tty`")]
impl Tty {
    pub fn open() -> io::Result<Self> {
        let cooked = termios::tcgetattr(stdin())?;
        let signals = Signals::get()?;
        Ok(Self { cooked, signals, stderr_redirect: None, input: [0; READ_BUFFER_BYTES] })
    }

    /// Also starts to catch signals and to redirect standard error.
    pub fn enter_raw_mode(&mut self) -> io::Result<()> {
        // A background job stops here until it is in the foreground, and must still be killable.
        termios::tcdrain(stdin())?;
        self.signals.set_catching(Some(self.cooked.clone()));
        let mut raw = self.cooked.clone();
        raw.make_raw();
        termios::tcsetattr(stdin(), OptionalActions::Now, &raw)?;
        self.stderr_redirect = self.stderr_redirect.take().or_else(StderrRedirect::start);
        Ok(())
    }

    /// Undoes [`enter_raw_mode`](Self::enter_raw_mode), and discards unread input.
    pub fn leave_raw_mode(&mut self) -> io::Result<()> {
        let flushed = termios::tcflush(stdin(), QueueSelector::IFlush);
        let restored = termios::tcsetattr(stdin(), OptionalActions::Now, &self.cooked);
        self.stderr_redirect = None;
        self.signals.set_catching(None);
        Ok(flushed.and(restored)?)
    }

    pub fn is_raw(&self) -> bool {
        // A shell's line editor also clears ICANON and ECHO, but it keeps ISIG.
        termios::tcgetattr(stdin()).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ISIG))
    }

    pub fn size(&self) -> Option<Size> {
        let size = termios::tcgetwinsize(stdout()).ok()?;
        Some(Size::new(size.ws_col.into(), size.ws_row.into()))
    }

    pub fn pixel_size(&self) -> Size {
        let size = termios::tcgetwinsize(stdout());
        size.map_or_default(|size| Size::new(size.ws_xpixel.into(), size.ws_ypixel.into()))
    }

    /// Bypasses `io::Stdout`, whose line buffering would split a frame at its last newline.
    pub fn write_all(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        let wait_until_writable = || poll(&mut [PollFd::new(&stdout(), PollFlags::OUT)], None);
        while !bytes.is_empty() {
            match rustix::io::write(stdout(), bytes) {
                Ok(count) => bytes = &bytes[count..],
                // Another program has left the terminal non-blocking.
                Err(Errno::AGAIN) => _ = retry_on_intr(wait_until_writable)?,
                Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    pub fn wait_for_event(&mut self, timeout: Option<Duration>) -> io::Result<TtyEvent<'_>> {
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let mut sources =
            [self.signals.poll_fd(), stdin()].map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        let read = match poll(&mut sources, timeout.as_ref()) {
            Ok(0) => return Ok(TtyEvent::Timeout),
            Ok(_) if !sources[0].revents().is_empty() => {
                return self.signals.read_signal().map(TtyEvent::Signal);
            }
            Ok(_) => rustix::io::read(stdin(), &mut self.input),
            Err(error) => Err(error),
        };
        match read {
            Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(count) => Ok(TtyEvent::Input(&self.input[..count])),
            Err(Errno::INTR | Errno::AGAIN) => Ok(TtyEvent::Input(&[])),
            Err(error) => Err(error.into()),
        }
    }
}
