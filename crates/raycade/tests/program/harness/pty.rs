//! Runs the program on a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::Parser;

use super::TestDirectory;
use super::process::{TIMEOUT, wait_until};

pub struct PtySession {
    terminal: Parser,
    output: Receiver<Vec<u8>>,
    input: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
}

impl PtySession {
    /// Starts the program with only `variables` in its environment, and `directory` as its home.
    pub fn open(directory: &TestDirectory, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_raycade"));
        command.args(arguments.split(' '));
        command.cwd(directory.root());
        command.env_clear();
        command.env("HOME", directory.root());
        for (name, value) in variables {
            command.env(name, value);
        }
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let child = pty.slave.spawn_command(command).unwrap();
        let input = pty.master.take_writer().unwrap();
        Self { terminal: Parser::default(), output, input, child, _master: pty.master }
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The text on the screen, as of the output that has been read so far.
    pub fn get_screen_text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn send_keys(&mut self, keys: &str) {
        self.input.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits for the next output, applies it to the screen and returns it. Returns `None` at the
    /// end of the output, or after `timeout`.
    pub fn read_output(&mut self, timeout: Duration) -> Option<Vec<u8>> {
        self.output.recv_timeout(timeout).ok().inspect(|bytes| self.terminal.process(bytes))
    }

    pub fn read_pending_output(&mut self) {
        self.output.try_iter().for_each(|bytes| self.terminal.process(&bytes));
    }

    /// Waits until the screen contains each of `patterns`. A pattern that starts with `!` must be
    /// absent instead.
    #[track_caller]
    pub fn wait_for_text(&mut self, patterns: &[&str]) {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let text = self.get_screen_text();
            let is_satisfied = |pattern: &&str| match pattern.strip_prefix('!') {
                Some(absent) => !text.contains(absent),
                None => text.contains(pattern),
            };
            if patterns.iter().all(is_satisfied) {
                return;
            }
            let output = self.read_output(deadline.saturating_duration_since(Instant::now()));
            assert!(output.is_some(), "the screen never matched {patterns:?}:\n{text}");
        }
    }

    #[track_caller]
    pub fn send_and_wait(&mut self, keys: &str, patterns: &[&str]) {
        self.send_keys(keys);
        self.wait_for_text(patterns);
    }

    /// Sleeps for a few ticks, then waits for the next output.
    pub fn wait_for_later_frame(&mut self) {
        thread::sleep(Duration::from_millis(50));
        self.read_pending_output();
        self.read_output(TIMEOUT).unwrap();
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_until("the exit", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Moves a menu's cursor down to the item called `label`, and presses Enter.
    #[track_caller]
    pub fn choose_menu_item(&mut self, label: &str) {
        self.wait_for_text(&[label]);
        for _ in 0..40 {
            let text = self.get_screen_text();
            let selected = text.split("> ").nth(1).unwrap().split("  ").next().unwrap();
            if selected.starts_with(label) {
                return self.send_keys("\r");
            }
            self.send_and_wait("\x1b[B", &[&format!("!> {selected}")]);
        }
        panic!("no menu item is called {label}");
    }
}

impl Drop for PtySession {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}
