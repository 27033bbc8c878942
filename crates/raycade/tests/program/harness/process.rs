//! Signals the running program, and polls for conditions.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::TestDirectory;

pub const TIMEOUT: Duration = Duration::from_secs(30);
/// Names and numbers. The program saves its recording on each signal but KILL, which leaves only
/// the last periodic save.
pub const SIGNALS: [(&str, i32); 4] = [("HUP", 1), ("INT", 2), ("TERM", 15), ("KILL", 9)];

pub fn send_signal(process_id: u32, name: &str) {
    let status = Command::new("sh").args(["-c", &format!("kill -{name} {process_id}")]).status();
    assert!(status.unwrap().success());
}

#[track_caller]
pub fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    let start_time = Instant::now();
    while !condition() {
        assert!(start_time.elapsed() < TIMEOUT, "timed out: {description}");
        thread::sleep(Duration::from_millis(30));
    }
}

/// A command that resets every signal to its default action, even if the tests run under `nohup`.
pub fn create_signal_command(directory: &TestDirectory, arguments: &str) -> Command {
    let mut command = Command::new("/usr/bin/env");
    command.args(cfg!(target_os = "linux").then_some("--default-signal"));
    command.arg(env!("CARGO_BIN_EXE_raycade")).args(arguments.split(' '));
    command.current_dir(directory.root()).env_clear().env("HOME", directory.root());
    command
}

/// Verifies a replay and returns its length in ticks, or 0 if it does not exist.
#[track_caller]
pub fn get_replay_ticks(directory: &TestDirectory, name: &str) -> u64 {
    if !directory.path(name).exists() {
        return 0;
    }
    directory.get_json(&format!("replay {name} --verify --json"))["tick"].as_u64().unwrap()
}

#[track_caller]
pub fn assert_no_temporary_file(directory: &TestDirectory) {
    let names = directory.list_files("");
    // Temporary files are hidden, and no test writes a hidden file of its own.
    let is_hidden_file = |name: &String| name.starts_with('.') && directory.path(name).is_file();
    assert!(!names.iter().any(is_hidden_file), "{names:?}");
}
