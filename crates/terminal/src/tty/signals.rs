//! Forwards signals through a socket that the event loop can poll, while the tty is in raw mode.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{mem, ptr, thread};

use rustix::process;
use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::{flag, iterator, low_level};

use super::Signal;

const FATAL_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// The time that the event loop has to exit after a fatal signal. It cannot while it is blocked
/// writing to a terminal that has stopped reading.
const GRACE_PERIOD: Duration = Duration::from_secs(4);

/// A handler cannot be removed once it is installed, so these last as long as the process.
static SIGNALS: OnceLock<io::Result<Signals>> = OnceLock::new();
/// The modes to restore if `GRACE_PERIOD` expires. Signals are caught only while it is `Some`.
static COOKED_MODES: Mutex<Option<Termios>> = Mutex::new(None);

/// The signal handlers. Signals have their default actions until [`Self::set_catching`].
pub struct Signals {
    /// Receives one byte for each caught signal: its number.
    receiver: UnixStream,
    use_defaults: Arc<AtomicBool>,
}

impl Signals {
    pub fn get() -> io::Result<&'static Self> {
        let signals = SIGNALS.get_or_init(Self::install).as_ref();
        signals.map_err(|error| io::Error::new(error.kind(), error.to_string()))
    }

    /// `Some` starts catching, and `None` stops.
    pub fn set_catching(&self, cooked: Option<Termios>) {
        self.use_defaults.store(cooked.is_none(), Ordering::SeqCst);
        *COOKED_MODES.lock().unwrap_or_else(PoisonError::into_inner) = cooked;
    }

    /// Readable when [`read_signal`](Self::read_signal) would not block.
    pub fn poll_fd(&self) -> BorrowedFd<'_> {
        self.receiver.as_fd()
    }

    pub fn read_signal(&self) -> io::Result<Signal> {
        let mut number = [0];
        (&self.receiver).read_exact(&mut number)?;
        Ok(match number[0].into() {
            SIGWINCH => Signal::Resize,
            SIGTSTP => Signal::Suspend,
            SIGCONT => Signal::Continue,
            number => Signal::Terminate(number),
        })
    }

    fn install() -> io::Result<Self> {
        let (receiver, mut sender) = UnixStream::pair()?;
        let use_defaults = Arc::new(AtomicBool::new(true));
        for signal in FATAL_SIGNALS.into_iter().chain([SIGTSTP]) {
            flag::register_conditional_default(signal, Arc::clone(&use_defaults))?;
        }
        let mut caught =
            iterator::Signals::new(FATAL_SIGNALS.iter().chain(&[SIGTSTP, SIGCONT, SIGWINCH]))?;
        let get_modes = || COOKED_MODES.lock().unwrap_or_else(PoisonError::into_inner).clone();
        thread::Builder::new().name("signals".into()).spawn(move || {
            for signal in &mut caught {
                if get_modes().is_some() {
                    _ = sender.write_all(&[signal as u8]);
                }
                if FATAL_SIGNALS.contains(&signal) {
                    thread::sleep(GRACE_PERIOD);
                    if let Some(modes) = get_modes() {
                        _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes);
                    }
                    _ = raise_signal(signal);
                }
            }
        })?;
        Ok(Self { receiver, use_defaults })
    }
}

/// Terminates the process by the default action of `signal`.
pub fn raise_signal(signal: i32) -> io::Result<()> {
    low_level::emulate_default_handler(signal)
}

/// Sends SIGTSTP to the process group, and returns once it is continued. Unlike SIGSTOP, the kernel
/// ignores SIGTSTP where no shell could continue the job, as under `xterm -e`.
#[expect(unsafe_code, reason = "no safe wrapper can save and restore a signal handler")]
pub fn stop_job() -> io::Result<()> {
    // SAFETY: zeroes are a valid `sigaction` and `sigset_t`, every pointer is null or to a live
    // value, and the only handler that is set is the one that was there before. With a valid
    // signal none of these calls can fail.
    unsafe {
        let [mut default, mut handler]: [libc::sigaction; 2] = mem::zeroed();
        let [mut blocked, mut mask]: [libc::sigset_t; 2] = mem::zeroed();
        default.sa_sigaction = libc::SIG_DFL;
        libc::sigemptyset(&raw mut blocked);
        libc::sigaddset(&raw mut blocked, SIGTSTP);
        libc::sigaction(SIGTSTP, &raw const default, &raw mut handler);
        // The group's signal may go to another thread, and act only after the handler is restored.
        // One that is blocked in this thread acts when it is unblocked. SIGCONT discards whichever
        // of the two is still pending, so the process stops once.
        libc::pthread_sigmask(libc::SIG_BLOCK, &raw const blocked, &raw mut mask);
        libc::raise(SIGTSTP);
        let sent = process::kill_current_process_group(process::Signal::TSTP);
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const mask, ptr::null_mut());
        libc::sigaction(SIGTSTP, &raw const handler, ptr::null_mut());
        Ok(sent?)
    }
}
