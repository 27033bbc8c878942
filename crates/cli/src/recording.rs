//! `--record`: saves each run when it ends, when a signal arrives, and periodically until then.
//!
//! The game thread takes snapshots of the replay's text, and a background thread writes them.

use std::cell::Cell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::{Result, ensure};
use raycade_runtime::{PollSource, Runtime, Session};

use crate::errors::{EXIT_BAD_INPUT, format_path, is_broken_pipe};
use crate::output::Output;
use crate::system::{lock_mutex, signals};

/// The longest time between two snapshots, and between two writes. Twice this must be under the ten
/// seconds of play that SIGKILL may lose.
const MAX_INTERVAL: Duration = Duration::from_secs(4);
const MIN_WRITE_INTERVAL: Duration = Duration::from_millis(500);
/// A longer replay is rewritten less often, to stay near this rate.
const WRITE_BYTES_PER_SECOND: f64 = 100e3;

/// Determines the interval between snapshots.
#[derive(Clone, Copy)]
struct Schedule {
    min_interval: Duration,
    /// The interval as a multiple of the time that the last snapshot took.
    cost_factor: u32,
}

/// For play in real time, where a snapshot takes part of a frame.
const REAL_TIME: Schedule = Schedule { min_interval: Duration::from_secs(1), cost_factor: 500 };
/// For scripts and text mode, which may block on output at any line. Snapshots take 2% of the time.
const UNTIMED: Schedule = Schedule { min_interval: Duration::ZERO, cost_factor: 50 };

/// A shared handle that records every run of this process.
#[derive(Clone)]
pub struct Recording {
    shared: Arc<Shared>,
    snapshot_notifier: SyncSender<()>,
    is_stream: bool,
    next_snapshot_time: Cell<Instant>,
    is_failure_reported: Cell<bool>,
}

struct Shared {
    /// Lock before `snapshot`, so that an old snapshot never replaces a finished replay.
    output: Mutex<Output>,
    /// The newest text that has not been written.
    snapshot: Mutex<Option<String>>,
    /// The tick count of the running game at its last snapshot.
    snapshot_ticks: AtomicU32,
    has_failed: AtomicBool,
}

impl Recording {
    pub fn start(output: Output) -> Result<Self> {
        let is_stream = output.is_stream();
        let (snapshot, snapshot_ticks, has_failed) = Default::default();
        let shared =
            Arc::new(Shared { output: Mutex::new(output), snapshot, snapshot_ticks, has_failed });
        let (snapshot_notifier, notifications) = mpsc::sync_channel(1);
        let writer = Arc::clone(&shared);
        thread::Builder::new().name("recording".into()).spawn(move || {
            for () in notifications {
                let length = writer.write_snapshot();
                let interval = Duration::from_secs_f64(length as f64 / WRITE_BYTES_PER_SECOND);
                let deadline = Instant::now() + interval.clamp(MIN_WRITE_INTERVAL, MAX_INTERVAL);
                while Instant::now() < deadline && !signals::is_pending() {
                    thread::sleep(signals::POLL_INTERVAL);
                }
            }
        })?;
        Ok(Self {
            shared,
            snapshot_notifier,
            is_stream,
            next_snapshot_time: Cell::new(Instant::now()),
            is_failure_reported: Cell::new(false),
        })
    }

    /// Call frequently, also while waiting for input, with the unsaved `session`. After a
    /// [deferred](signals::defer_signals) signal, saves `session` and ends the process.
    pub fn update(&self, session: Option<&Session>) {
        self.update_on_schedule(session, UNTIMED);
    }

    /// Saves the complete replay of `session`. The next run goes to another file.
    pub fn save_run(&self, session: &Session) {
        let (shared, mut output) = (&self.shared, lock_mutex(&self.shared.output));
        *lock_mutex(&shared.snapshot) = None;
        shared.snapshot_ticks.store(0, Ordering::SeqCst);
        let path = session.get_replay_text().and_then(|text| shared.write_text(&mut output, &text));
        output.close_file();
        let Some(path) = path else { return };
        if path != output.path() {
            _ = writeln!(io::stderr(), "note: this run is recorded in {}", format_path(&path));
        }
        if session.is_replay_full() {
            _ = writeln!(io::stderr(), "warning: {} stops at a replay's limit", format_path(&path));
        }
    }

    /// Returns true once, after the first write that failed.
    pub fn take_failure(&self) -> bool {
        self.shared.has_failed.load(Ordering::SeqCst) && !self.is_failure_reported.replace(true)
    }

    /// Waits for any write in progress, and fails if any write failed.
    pub fn finish(&self) -> Result<()> {
        let (shared, output) = (&self.shared, lock_mutex(&self.shared.output));
        *lock_mutex(&shared.snapshot) = None;
        let has_failed = shared.has_failed.load(Ordering::SeqCst);
        ensure!(!has_failed, "the recording to {} failed", format_path(output.path()));
        Ok(())
    }

    fn update_on_schedule(&self, session: Option<&Session>, schedule: Schedule) {
        if signals::is_pending() {
            session.inspect(|session| self.save_run(session));
            if self.finish().is_err() {
                process::exit(EXIT_BAD_INPUT.into());
            }
            signals::exit_if_pending();
        }
        let snapshot_ticks = &self.shared.snapshot_ticks;
        let is_changed =
            |session: &&Session| session.ticks() != snapshot_ticks.load(Ordering::SeqCst);
        let Some(session) = session.filter(is_changed).filter(|_| !self.is_stream) else { return };
        let start_time = Instant::now();
        if start_time < self.next_snapshot_time.get() {
            return;
        }
        let text = session.get_replay_text();
        *lock_mutex(&self.shared.snapshot) = text;
        _ = self.snapshot_notifier.try_send(());
        let interval = start_time.elapsed() * schedule.cost_factor;
        snapshot_ticks.store(session.ticks(), Ordering::SeqCst);
        self.next_snapshot_time
            .set(start_time + interval.clamp(schedule.min_interval, MAX_INTERVAL));
    }
}

impl PollSource for Recording {
    fn poll(&mut self, runtime: &mut Runtime) -> bool {
        self.update_on_schedule(runtime.get_unsaved_session(), REAL_TIME);
        false
    }

    fn poll_interval(&self) -> Option<Duration> {
        Some(Duration::from_millis(200))
    }
}

impl Shared {
    /// Writes the newest snapshot, if there is one, and returns its length in bytes.
    fn write_snapshot(&self) -> usize {
        let mut output = lock_mutex(&self.output);
        let Some(text) = lock_mutex(&self.snapshot).take() else { return 0 };
        // While this run is a prefix of the existing replay, it may end as an identical copy. Skip
        // the write, which would move the existing file to a numbered path. The prefix ends with
        // the last checksum line, or else before the last line of the embedded levels.
        let last_check = text.rfind("\ncheck ").map(|index| index + 1);
        let last_check_end = last_check.and_then(|start| Some(start + text[start..].find('\n')?));
        let prefix_length = last_check_end.or_else(|| text.rfind("\n|")).unwrap_or(text.len());
        if !output.has_old_file_with_prefix(&text.as_bytes()[..prefix_length]) {
            self.write_text(&mut output, &text);
        }
        text.len()
    }

    /// Returns the path that was written. The first error is printed at once, because a signal may
    /// end the process before [`Recording::finish`].
    fn write_text(&self, output: &mut Output, text: &str) -> Option<PathBuf> {
        // Do not delay the exit for a pipe, which may block indefinitely.
        let _guard = (!output.is_stream()).then(signals::delay_exit);
        let result = output.rewrite_file(|writer| Ok(writer.write_all(text.as_bytes())?));
        if let Err(error) = &result
            && !is_broken_pipe(error)
            && !self.has_failed.swap(true, Ordering::SeqCst)
        {
            _ = writeln!(io::stderr(), "error: {error:#}");
        }
        result.ok()
    }
}
