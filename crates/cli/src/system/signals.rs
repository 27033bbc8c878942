//! Ends the process on SIGINT, SIGTERM or SIGHUP with its recording saved and no temporary file.
//!
//! Play in a terminal must not install these handlers: `raycade_terminal` has its own, which save
//! the replay and restore the terminal.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::{consts, flag, low_level};

use super::{atomic_write, lock_mutex};

const SIGNALS: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];
/// How often a waiting thread checks [`is_pending`].
pub const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a deferred signal waits for the main thread, which may be blocked on a full pipe.
const DEFERRAL_TIMEOUT: Duration = Duration::from_secs(3);

/// The number of the signal that was received, or 0.
static PENDING_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_INSTALLED: AtomicBool = AtomicBool::new(false);
static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static EXIT_LOCK: Mutex<()> = Mutex::new(());

/// After this call, a signal deletes the temporary files before it ends the process.
pub fn install_handlers() -> io::Result<()> {
    if IS_INSTALLED.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    for &signal in SIGNALS {
        #[cfg(unix)]
        if is_ignored(signal) {
            continue;
        }
        flag::register_usize(signal, Arc::clone(&PENDING_SIGNAL), signal as usize)?;
    }
    // signal-hook has no blocking wait on Windows.
    let wait_for_signal = || {
        while !is_pending() {
            thread::sleep(POLL_INTERVAL);
        }
        if IS_DEFERRED.load(Ordering::SeqCst) {
            thread::sleep(DEFERRAL_TIMEOUT);
        }
        exit_if_pending();
    };
    thread::Builder::new().name("signals".into()).spawn(wait_for_signal).map(drop)
}

/// As [`install_handlers`], for a caller that polls [`is_pending`] and calls [`exit_if_pending`].
pub fn defer_signals() -> io::Result<()> {
    IS_DEFERRED.store(true, Ordering::SeqCst);
    install_handlers()
}

pub fn is_pending() -> bool {
    PENDING_SIGNAL.load(Ordering::SeqCst) != 0
}

/// Keeps a signal from ending the process until the result is dropped.
pub fn delay_exit() -> impl Sized {
    lock_mutex(&EXIT_LOCK)
}

/// Ends the process by the signal that was received, if any.
pub fn exit_if_pending() {
    if let signal @ 1.. = PENDING_SIGNAL.load(Ordering::SeqCst) as c_int {
        let _guards = (delay_exit(), atomic_write::remove_temp_files());
        _ = low_level::emulate_default_handler(signal);
        process::exit(128 + signal);
    }
}

/// Makes a write past `ulimit -f` fail with an error. By default SIGXFSZ would end the process.
#[cfg(unix)]
pub fn catch_file_size_signal() {
    _ = flag::register(consts::SIGXFSZ, Arc::default());
}

/// Whether the parent process, such as `nohup`, set `signal` to be ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe wrapper reads a signal's disposition")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with a null new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
