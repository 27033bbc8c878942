//! Runs a game in a shell on a pseudo-terminal, and emulates the terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use raycade_engine::Cartridge;
use raycade_escape::Escape;
use raycade_maze_lab::MazeLab;
use raycade_runtime::{PollSet, RuntimeConfig, StartMode};
use raycade_terminal::{GraphicsMode, Options, Protocol};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{Color, MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

use crate::echo_game::Echo;
use crate::emulator::{Extensions, TerminalKind};

/// Set in the child copy of the test executable, which runs the game.
const CHILD_VARIABLE: &str = "RAYCADE_PTY_CHILD";
const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// A script that runs the game, prints its exit status, and echoes the next line of input.
pub const RUN_ONCE: &str =
    r#""$@"; echo "status $?."; read -r line; echo "read [$line]"; read -r line"#;

pub struct PtyHarness {
    pub parser: Parser<Extensions>,
    /// While this is set, responses to queries are queued and not sent.
    pub withholds_responses: bool,
    pub bytes_read: usize,
    /// All output so far.
    pub log: String,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    shell: ShellGuard,
    /// The termios settings from before the shell started.
    cooked: String,
    game_pid: Pid,
}

/// Kills the shell, and with it the game, however the test ends.
struct ShellGuard(Box<dyn Child + Send + Sync>);

impl Drop for ShellGuard {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }
}

impl PtyHarness {
    /// Starts the echo game, and enters play.
    pub fn start_playing(kind: TerminalKind) -> Self {
        Self::start(kind, RUN_ONCE).enter_play()
    }

    /// Runs `script` in a shell, where `"$@"` starts the echo game or the one that `GAME` names.
    /// That command reruns the calling test, in which this function plays instead of returning.
    pub fn start(kind: TerminalKind, script: &str) -> Self {
        if env::var_os(CHILD_VARIABLE).is_some() {
            run_child();
        }
        let pair = native_pty_system().openpty(to_pty_size(80, 24)).unwrap();
        let cooked = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script, "sh"]);
        command.arg(env::current_exe().unwrap());
        command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
        command.env_clear();
        command.env(CHILD_VARIABLE, "1");
        command.env("TERM", "xterm-256color");
        let shell = ShellGuard(pair.slave.spawn_command(command).unwrap());

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });

        // The child first prints its process id.
        let mut start = Vec::new();
        let game_pid = loop {
            start.extend(output.recv_timeout(TIMEOUT).unwrap());
            let text = String::from_utf8_lossy(&start);
            if let Some((number, _)) = text.split_once("game ").and_then(|(_, s)| s.split_once('.'))
            {
                break Pid::from_raw(number.parse().unwrap()).unwrap();
            }
        };
        let extensions = Extensions { kind, ..Extensions::default() };
        let mut parser =
            Parser::new_with_callbacks(to_non_zero(24), to_non_zero(80), 0, extensions);
        parser.process(&start);
        let (input, master) = (pair.master.take_writer().unwrap(), pair.master);
        Self {
            parser,
            withholds_responses: false,
            bytes_read: 0,
            log: String::new(),
            master,
            input,
            output,
            shell,
            cooked,
            game_pid,
        }
    }

    /// Leaves the title screen.
    pub fn enter_play(mut self) -> Self {
        self.wait_for_text("Shows its input.");
        self.send("\r");
        self.wait_for_ticks(1);
        self.wait_for_no_text("Shows its input.");
        self
    }

    /// Sends `input`, in which `^` is ESC.
    pub fn send(&mut self, input: &str) {
        self.input.write_all(input.replace('^', "\x1b").as_bytes()).unwrap();
    }

    pub fn send_signal(&self, signal: Signal) {
        kill_process(self.game_pid, signal).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(to_non_zero(rows), to_non_zero(columns));
        self.master.resize(to_pty_size(columns, rows)).unwrap();
    }

    /// Closes the terminal, and waits for the shell to end. Returns its exit status.
    pub fn close(self) -> ExitStatus {
        let Self { master, input, output, mut shell, .. } = self;
        drop((output, input, master));
        let started = Instant::now();
        loop {
            if let Some(status) = shell.0.try_wait().unwrap() {
                return status;
            }
            assert!(started.elapsed() < TIMEOUT, "the game outlived its terminal");
            thread::sleep(POLL_INTERVAL);
        }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn extensions(&self) -> &Extensions {
        self.parser.callbacks()
    }

    pub fn shows_text(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }

    /// Returns the background of the bottom right cell, which no text covers.
    pub fn get_corner_colour(&self) -> Color {
        let (rows, columns) = self.screen().size();
        self.screen().cell(rows.get() - 1, columns.get() - 1).unwrap().bgcolor()
    }

    /// Returns the echo game's counter `name`, if it is on the screen.
    pub fn read_counter(&self, name: &str) -> Option<i32> {
        let contents = self.screen().contents();
        contents.split_whitespace().skip_while(|&word| word != name).nth(1)?.parse().ok()
    }

    /// Processes output and sends responses for the duration `time`.
    pub fn pump_for(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while let Some(remaining) = deadline.checked_duration_since(Instant::now()) {
            if let Ok(bytes) = self.output.recv_timeout(remaining) {
                self.bytes_read += bytes.len();
                self.log.push_str(&String::from_utf8_lossy(&bytes));
                self.parser.process(&bytes);
            }
            if !self.withholds_responses {
                let responses = std::mem::take(&mut self.parser.callbacks_mut().responses);
                self.send(&responses.concat());
            }
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, description: &str, mut condition: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !condition(self) {
            assert!(
                started.elapsed() < TIMEOUT,
                "timed out waiting for: {description}\n{}",
                self.screen().contents()
            );
            self.pump_for(POLL_INTERVAL);
        }
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.shows_text(text));
    }

    #[track_caller]
    pub fn wait_for_no_text(&mut self, text: &str) {
        self.wait_until(&format!("no {text}"), |pty| !pty.shows_text(text));
    }

    #[track_caller]
    pub fn wait_for_counter(&mut self, name: &str, value: i32) {
        self.wait_until(&format!("{name} {value}"), |pty| pty.read_counter(name) == Some(value));
    }

    #[track_caller]
    pub fn wait_for_ticks(&mut self, ticks: i32) {
        let target = self.read_counter("ticks").unwrap_or(0) + ticks;
        self.wait_until("more ticks", |pty| pty.read_counter("ticks") >= Some(target));
    }

    /// Waits for an interval in which the game has no output and, on Linux, is not scheduled.
    #[track_caller]
    pub fn wait_until_idle(&mut self) {
        self.wait_until("idle", |pty| {
            let before = (pty.bytes_read, pty.get_scheduler_stats());
            pty.pump_for(Duration::from_millis(300));
            (pty.bytes_read, pty.get_scheduler_stats()) == before
        });
    }

    /// Waits for `text`, and asserts that the terminal has its original modes.
    #[track_caller]
    pub fn assert_restored(&mut self, text: &str) {
        self.wait_for_text(text);
        let (screen, extensions) = (self.screen(), self.extensions());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bold());
        assert_eq!([screen.fgcolor(), screen.bgcolor()], [Color::Default; 2]);
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(screen.mouse_protocol_encoding(), MouseProtocolEncoding::Default);
        assert!(
            extensions.keyboard_flags.is_empty() && extensions.changed_modes.is_empty(),
            "{extensions:?}"
        );
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.cooked);
    }

    /// Asserts that the game exited with `status`, and left no input for the shell.
    #[track_caller]
    pub fn assert_exit_status(&mut self, status: i32) {
        self.assert_restored(&format!("status {status}."));
        self.send("typed\r");
        self.wait_for_text("read [typed]");
    }

    /// Text that changes whenever one of the game's threads runs. It is empty without `/proc`.
    fn get_scheduler_stats(&self) -> String {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.game_pid.as_raw_nonzero()));
        let threads = threads.into_iter().flatten().flatten();
        let files =
            threads.flat_map(|thread| ["stat", "status"].map(|name| thread.path().join(name)));
        let text: String = files.filter_map(|file| std::fs::read_to_string(file).ok()).collect();
        // `stat` is one line, which includes the CPU time.
        text.lines().filter(|line| line.contains("ctxt") || line.contains(") ")).collect()
    }
}

fn run_child() -> ! {
    println!("game {}.", process::id());
    let frame_limit = env::var("FRAMES").ok().map(|frames| frames.parse().unwrap());
    let games = [Cartridge::of::<Echo>(), Cartridge::of::<MazeLab>(), Cartridge::of::<Escape>()];
    let game = env::var("GAME").map_or(0, |name| Cartridge::find_index(&games, &name).unwrap());
    let start = StartMode::Game(game, games[game].spec.default_setup(0));
    let graphics = match env::var("GRAPHICS").as_deref() {
        Ok("kitty") => GraphicsMode::Pixels(Protocol::Kitty),
        Ok("sixel") => GraphicsMode::Pixels(Protocol::Sixel),
        _ => GraphicsMode::Auto,
    };
    let options = Options { frame_limit, graphics, ..Options::default() };
    let config = RuntimeConfig::in_memory(&games, start);
    if let Err(error) = raycade_terminal::play(config, PollSet::default(), &options) {
        println!("{error}");
        process::exit(2);
    }
    process::exit(0)
}

fn to_pty_size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn to_non_zero(cells: u16) -> NonZeroU16 {
    cells.try_into().unwrap()
}
