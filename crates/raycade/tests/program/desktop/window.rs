//! Input, rendering and errors of `--window`, on Xvfb.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use super::ChildGuard;
use crate::harness::TestDirectory;
use crate::harness::process::{
    SIGNALS, assert_no_temporary_file, create_signal_command, get_replay_ticks, send_signal,
    wait_until,
};

const WIDTH: usize = 960;
const HEIGHT: usize = 540;

struct XvfbSession {
    directory: TestDirectory,
    display: String,
    _server: ChildGuard,
}

impl XvfbSession {
    fn new() -> Self {
        let directory = TestDirectory::new();
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0".split(' '));
        command.arg(format!("{WIDTH}x{HEIGHT}x24")).arg("-fbdir").arg(directory.root());
        let mut server = ChildGuard::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { directory, display: format!(":{number}"), _server: server }
    }

    fn open_game(&self, arguments: &str) -> ChildGuard {
        let mut command =
            self.directory.create_command(&format!("{arguments} --window --resolution 960x540"));
        let game = ChildGuard::spawn(
            command.env_clear().env("DISPLAY", &self.display).env("HOME", self.directory.root()),
        );
        wait_until("the title", || self.is_menu_visible());
        self.run_xdotool("search --onlyvisible --name . windowfocus --sync");
        game
    }

    /// Runs xdotool, and returns its standard output.
    fn run_xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        let output =
            command.args(arguments.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns the screen as RGB bytes. Xvfb's framebuffer file ends with the pixels, as BGRX.
    fn read_screen(&self) -> Vec<u8> {
        let file = self.directory.read("Xvfb_screen0");
        let pixels = file[file.len() - 4 * WIDTH * HEIGHT..].as_chunks().0;
        pixels.iter().flat_map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// The top left pixel of the gold bar that marks the selected menu item.
    fn find_menu_cursor(&self) -> Option<(usize, usize)> {
        let (screen, bar) = (self.read_screen(), [0xff, 0xd7, 0x5f].repeat(120));
        let index = screen.windows(bar.len()).step_by(3).position(|pixels| pixels == bar)?;
        Some((index % WIDTH, index / WIDTH))
    }

    fn is_menu_visible(&self) -> bool {
        self.find_menu_cursor().is_some()
    }
}

/// The fraction of samples that differ by more than 12 of 255.
fn get_differing_fraction(actual: &[u8], expected: &[u8]) -> f32 {
    actual.iter().zip(expected).filter(|(left, right)| left.abs_diff(**right) > 12).count() as f32
        / actual.len() as f32
}

#[test]
fn keys_move_the_player_each_mouse_motion_counts_once_and_pixels_match_headless() {
    let xvfb = XvfbSession::new();
    xvfb.directory.write_level("escape", "1111# 1S..2 13.32 13.E2 11112");
    // The expected view: against the east wall, turned 90 degrees to the right.
    xvfb.directory.run_script(
        "a.level --seed 1 --png end.png --resolution 960x540",
        "200 forward\n1 turn=9000",
    );
    xvfb.directory
        .run_script("a.level --seed 1 --png wall.png --resolution 960x540", "200 forward");
    let matches_png =
        |name| get_differing_fraction(&xvfb.read_screen(), &xvfb.directory.read_png(name).1) < 0.03;

    let mut game = xvfb.open_game("a.level --seed 1 --record a.replay");
    let (x, y) = xvfb.find_menu_cursor().unwrap();
    xvfb.run_xdotool(&format!("mousemove {} {} click 1", x + 30, y + 4));
    wait_until("play", || !xvfb.is_menu_visible());
    assert!(!matches_png("wall.png"));
    xvfb.run_xdotool("keydown w");
    wait_until("the wall", || matches_png("wall.png"));
    xvfb.run_xdotool("keyup w");
    // 25 identical motions make 1,125 counts of 0.08 degrees, and go far past the window's edge.
    xvfb.run_xdotool(["mousemove_relative 45 0"; 25].join(" ").as_str());
    wait_until("the turn", || matches_png("end.png"));

    xvfb.run_xdotool("key ctrl+c");
    assert!(game.0.wait().unwrap().success());
    let end = xvfb.directory.get_json("replay a.replay --verify --json");
    // A turn is smoothed over several ticks, and the last may not have run.
    let [heading, x] = ["heading", "x"].map(|name| end[name].as_f64().unwrap());
    assert!((89.0..=90.0).contains(&heading) && x > 3.7, "{end}");
}

#[test]
fn losing_focus_pauses_and_the_frame_follows_a_resize() {
    let xvfb = XvfbSession::new();
    let _game = xvfb.open_game("hunt");
    xvfb.run_xdotool("key Return");
    wait_until("play", || !xvfb.is_menu_visible());
    xvfb.run_xdotool("search --maxdepth 0 --name ^$ windowfocus");
    wait_until("the pause", || xvfb.is_menu_visible());
    let before = xvfb.find_menu_cursor().unwrap();
    xvfb.run_xdotool("search --name Hunt windowsize 760 340");
    wait_until("the smaller frame", || {
        xvfb.find_menu_cursor().is_some_and(|(x, y)| x.abs_diff(before.0 - 100) < 9 && y < before.1)
    });
}

#[test]
fn the_captured_pointer_is_centred_at_the_start_of_play_and_after_a_resize() {
    let xvfb = XvfbSession::new();
    let _game = xvfb.open_game("escape");
    xvfb.run_xdotool("mousemove 5 5 key Return");
    wait_until("the centre", || xvfb.run_xdotool("getmouselocation").starts_with("x:480 y:270 "));
    xvfb.run_xdotool("search --name Escape windowsize 760 340");
    wait_until("the new centre", || {
        xvfb.run_xdotool("getmouselocation").starts_with("x:380 y:170 ")
    });
}

#[test]
fn a_library_that_cannot_be_loaded_is_named_in_an_error() {
    let xvfb = XvfbSession::new();
    for library in ["libxkbcommon-x11", "libxkbcommon", "libXcursor"] {
        // The loader stops at an invalid file, so an empty one hides the installed library.
        let directory = TestDirectory::new();
        for suffix in ["so", "so.0", "so.1"] {
            directory.write(&format!("{library}.{suffix}"), "");
        }
        let mut command = directory.create_command("escape --window --frames 1");
        command.env_clear().env("DISPLAY", &xvfb.display).env("HOME", directory.root());
        let output = command.env("LD_LIBRARY_PATH", directory.root()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains(library), "{message}");
    }
}

#[test]
fn a_recording_survives_each_signal() {
    let xvfb = XvfbSession::new();
    for (name, number) in SIGNALS {
        let directory = TestDirectory::new();
        let mut command = create_signal_command(
            &directory,
            "escape --size 99x99 --demo --window --resolution 320x200 --record a.replay",
        );
        let mut game = ChildGuard::spawn(command.env("DISPLAY", &xvfb.display));
        xvfb.run_xdotool("search --sync --onlyvisible --name . windowfocus --sync");
        wait_until("the periodic save", || directory.path("a.replay").exists());
        let saved_ticks = get_replay_ticks(&directory, "a.replay");
        std::thread::sleep(std::time::Duration::from_millis(50));
        send_signal(game.0.id(), name);
        assert_eq!(game.0.wait().unwrap().signal(), Some(number));
        let ticks = get_replay_ticks(&directory, "a.replay");
        assert!(ticks > saved_ticks || name == "KILL" && ticks == saved_ticks, "{name}: {ticks}");
        assert_no_temporary_file(&directory);
        wait_until("the window to close", || xvfb.read_screen().iter().all(|&sample| sample == 0));
    }
}

#[test]
fn a_recording_that_cannot_be_written_gives_exit_status_2() {
    let xvfb = XvfbSession::new();
    xvfb.directory.write_level("escape", "S.E");
    let mut game = xvfb.open_game("a.level --record /dev/full");
    xvfb.run_xdotool("key Return");
    wait_until("play", || !xvfb.is_menu_visible());
    xvfb.run_xdotool("keydown w");
    wait_until("the end screen", || xvfb.is_menu_visible());
    xvfb.run_xdotool("keyup w key ctrl+c");
    assert_eq!(game.0.wait().unwrap().code(), Some(2));
}

#[test]
fn a_missing_display_is_reported() {
    let output =
        TestDirectory::new().create_command("escape --window").env_clear().output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no display"));
}
