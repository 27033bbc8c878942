//! The files that remain after a signal, a failed write or a concurrent recording.

use std::io::{BufRead, BufReader, Lines, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

use crate::harness::process::{
    SIGNALS, assert_no_temporary_file, create_signal_command, get_replay_ticks, send_signal,
    wait_until,
};
use crate::harness::{PtySession, TestDirectory};

const SCRIPT_ARGUMENTS: &str = "escape --headless --script - --record a.replay";
/// For each line-oriented mode: its arguments, the number of lines it prints first, and two inputs.
const LINE_MODES: [(&str, usize, [&str; 2]); 2] = [
    (SCRIPT_ARGUMENTS, 0, ["150 forward", "7 turn=90"]),
    ("hunt --seed 1 --narrate --record a.replay", 2, ["rest 1", "rest 1"]),
];

/// The program with pipes for standard input and output.
struct PipedProcess {
    child: Child,
    input: Option<ChildStdin>,
    output: Lines<BufReader<ChildStdout>>,
}

impl PipedProcess {
    fn start(directory: &TestDirectory, arguments: &str) -> Self {
        Self::spawn(&mut create_signal_command(directory, arguments))
    }

    fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (input, output) =
            (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()).lines());
        Self { child, input, output }
    }

    /// Sends `lines`, skips `skipped_count` lines of output, and reads one response for each.
    fn send_lines(&mut self, skipped_count: usize, lines: &[&str]) {
        for line in lines {
            writeln!(self.input.as_ref().unwrap(), "{line}").unwrap();
        }
        self.output.nth(skipped_count + lines.len() - 1).unwrap().unwrap();
    }

    fn close_input(&mut self) -> ExitStatus {
        self.input = None;
        self.child.wait().unwrap()
    }

    fn signal_and_wait(&mut self, signal_name: &str) -> ExitStatus {
        send_signal(self.child.id(), signal_name);
        wait_until("the exit", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }
}

impl Drop for PipedProcess {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_program_that_waits_for_input_saves_every_tick_on_any_signal() {
    for (arguments, skipped_count, lines) in LINE_MODES {
        let reference = TestDirectory::new();
        let mut process = PipedProcess::start(&reference, arguments);
        process.send_lines(skipped_count, &lines);
        assert!(process.close_input().success());
        let ticks = get_replay_ticks(&reference, "a.replay");
        assert!(ticks > 1);

        for (name, number) in SIGNALS {
            let directory = TestDirectory::new();
            let mut process = PipedProcess::start(&directory, arguments);
            process.send_lines(skipped_count, &lines);
            if name == "KILL" {
                wait_until("the periodic save", || {
                    get_replay_ticks(&directory, "a.replay") == ticks
                });
            }
            assert_eq!(process.signal_and_wait(name).signal(), Some(number), "{arguments}");
            assert_eq!(
                directory.read("a.replay"),
                reference.read("a.replay"),
                "{name}: {arguments}"
            );
            assert_no_temporary_file(&directory);
        }
    }
}

#[test]
fn a_headless_demo_is_saved_on_any_signal() {
    for (name, number) in SIGNALS {
        let directory = TestDirectory::new();
        let arguments =
            "escape --size 301x301 --headless --demo --resolution 640x400 --record a.replay";
        let mut process = PipedProcess::start(&directory, arguments);
        wait_until("the periodic save", || directory.path("a.replay").exists());
        let saved_ticks = get_replay_ticks(&directory, "a.replay");
        assert_eq!(process.signal_and_wait(name).signal(), Some(number));
        assert!(get_replay_ticks(&directory, "a.replay") >= saved_ticks.max(1));
        assert_no_temporary_file(&directory);
    }
}

#[test]
fn play_in_a_terminal_is_saved_on_any_signal() {
    for (name, _) in SIGNALS {
        let directory = TestDirectory::new();
        let mut session = PtySession::open(
            &directory,
            "escape --size 99x99 --demo --mute --record a.replay",
            &[],
        );
        session.wait_for_text(&["Autopilot"]);
        wait_until("the periodic save", || directory.path("a.replay").exists());
        let saved_ticks = get_replay_ticks(&directory, "a.replay");
        session.wait_for_later_frame();
        send_signal(session.process_id(), name);
        assert!(session.wait_for_exit().signal().is_some());
        let ticks = get_replay_ticks(&directory, "a.replay");
        assert!(ticks > saved_ticks || name == "KILL" && ticks == saved_ticks, "{name}: {ticks}");
        assert_no_temporary_file(&directory);
    }
}

#[test]
fn a_program_that_is_blocked_on_its_output_ends_and_leaves_a_replay() {
    let directory = TestDirectory::new();
    directory.write("moves", "1 turn=9\n".repeat(100_000));
    let mut process =
        PipedProcess::start(&directory, "escape --headless --script moves --record a.replay");
    wait_until("the periodic save", || get_replay_ticks(&directory, "a.replay") > 0);
    assert_eq!(process.signal_and_wait("TERM").signal(), Some(15));
    assert!(get_replay_ticks(&directory, "a.replay") > 0);
}

#[test]
fn nohup_still_protects_a_recording_from_sighup() {
    let directory = TestDirectory::new();
    let mut command = Command::new("nohup");
    command.arg(env!("CARGO_BIN_EXE_raycade")).args(SCRIPT_ARGUMENTS.split(' '));
    let mut process = PipedProcess::spawn(command.current_dir(directory.root()));
    process.send_lines(0, &["5"]);
    send_signal(process.child.id(), "HUP");
    process.send_lines(0, &["5"]);
    assert!(process.close_input().success());
    assert_eq!(get_replay_ticks(&directory, "a.replay"), 10);
}

#[test]
fn two_processes_that_record_to_one_name_leave_one_replay_each() {
    let directory = TestDirectory::new();
    let mut processes = [(); 2].map(|()| PipedProcess::start(&directory, SCRIPT_ARGUMENTS));
    for (process, (line, ticks)) in
        processes.iter_mut().zip([("130 forward", 130), ("140 back", 140)])
    {
        process.send_lines(0, &[line]);
        wait_until("the periodic save", || get_replay_ticks(&directory, "a.replay") == ticks);
    }
    for process in &mut processes {
        process.send_lines(0, &["100"]);
        assert!(process.close_input().success());
    }
    assert_eq!(directory.list_files(""), ["a-2.replay", "a.replay"]);
    assert_eq!(
        ["a-2.replay", "a.replay"].map(|name| get_replay_ticks(&directory, name)),
        [230, 240]
    );
}

#[test]
fn each_restart_is_recorded_under_an_unused_name() {
    let directory = TestDirectory::new();
    directory.write("a-2.replay", "taken");
    let mut process = PipedProcess::start(&directory, LINE_MODES[1].0);
    process.send_lines(2, &["rest 1", "restart", "rest 2"]);
    assert!(process.close_input().success());
    let [first, second] = ["a.replay", "a-3.replay"].map(|name| get_replay_ticks(&directory, name));
    assert!(1 < first && first < second && directory.read("a-2.replay") == b"taken");
}

#[cfg(target_os = "linux")]
#[test]
fn a_recording_that_cannot_be_written_gives_exit_status_2() {
    let directory = TestDirectory::new();
    for (arguments, skipped_count, lines) in LINE_MODES {
        for is_interrupted in [false, true] {
            let mut process =
                PipedProcess::start(&directory, &arguments.replace("a.replay", "/dev/full"));
            process.send_lines(skipped_count, &lines);
            let status =
                if is_interrupted { process.signal_and_wait("INT") } else { process.close_input() };
            assert_eq!(status.code(), Some(2), "{arguments}");
        }
    }
    let mut session = PtySession::open(&directory, "escape --demo --mute --record /dev/full", &[]);
    session.wait_for_text(&["Autopilot"]);
    session.wait_for_later_frame();
    session.send_and_wait("\x03", &["cannot write /dev/full"]);
    assert_eq!(session.wait_for_exit().exit_code(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_write_leaves_the_old_file_and_no_other() {
    let directory = TestDirectory::new();
    directory.assert_succeeds("maze gen --size 2x2 --output a.gif");
    let old_contents = directory.read("a.gif");
    for (name, number) in SIGNALS {
        let mut process = PipedProcess::start(&directory, "maze gen --size 400x400 --output a.gif");
        let descriptor_directory = format!("/proc/{}/fd", process.child.id());
        wait_until("a partly written file", || {
            let descriptors = std::fs::read_dir(&descriptor_directory).unwrap().flatten();
            descriptors.map(|entry| entry.path()).any(|path| {
                let is_temporary = path.read_link().is_ok_and(|target| {
                    target.starts_with(directory.root()) && !target.ends_with("a.gif")
                });
                is_temporary && path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
            })
        });
        assert_eq!(process.signal_and_wait(name).signal(), Some(number));
        assert_eq!(directory.list_files(""), ["a.gif"], "{name}");
        assert_eq!(directory.read("a.gif"), old_contents);
    }
}
