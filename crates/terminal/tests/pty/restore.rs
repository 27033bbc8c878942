//! Every exit path restores the terminal.

use std::time::Duration;

use rustix::process::Signal;

use crate::emulator::TerminalKind;
use crate::harness::{PtyHarness, RUN_ONCE};

/// A script with job control, which continues a stopped game after it reads a line.
const RUN_AS_JOB: &str = r#"set -m; "$@"; echo stopped; read -r line; fg; echo "status $?."
    read -r line; echo "read [$line]"; read -r line"#;

#[test]
fn quitting_from_the_menu_restores_the_terminal() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    assert!(pty.screen().alternate_screen() && pty.screen().hide_cursor());
    assert_eq!(pty.extensions().keyboard_flags, [15]);
    assert!(pty.extensions().changed_modes.contains(&1004));
    pty.send("^[27u^[27;1:3u^[113u");
    pty.assert_exit_status(0);
}

#[test]
fn no_late_response_or_release_reaches_the_shell() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    pty.withholds_responses = true;
    pty.wait_until("a query", |pty| !pty.extensions().responses.is_empty());
    pty.send("^[99;5u");
    pty.wait_until("the main screen", |pty| !pty.screen().alternate_screen());
    pty.pump_for(Duration::from_millis(200));
    pty.send("^[99;5:3u^[<35;4;4M");
    pty.withholds_responses = false;
    pty.assert_exit_status(0);
}

#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    pty.send("^[120u");
    pty.assert_exit_status(101);
    assert!(pty.shows_text("\nthe game broke\n"), "{}", pty.screen().contents());
}

#[test]
fn a_signal_restores_the_terminal_and_ends_the_process_by_that_signal() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
        pty.send_signal(signal);
        pty.assert_exit_status(128 + signal.as_raw());
    }
}

#[test]
fn closing_the_terminal_ends_the_process_with_or_without_a_signal() {
    // The signal goes to the first process on the terminal, and no further while that lives.
    let status = PtyHarness::start(TerminalKind::Basic, r#"exec "$@""#).enter_play().close();
    assert!(status.success() || status.signal().is_some_and(|name| name.contains("Hangup")));
    assert!(
        PtyHarness::start(TerminalKind::Basic, r#"trap "" HUP; "$@"; exit $?"#)
            .enter_play()
            .close()
            .success()
    );
}

#[test]
fn ctrl_z_restores_and_suspends_and_fg_resumes_paused() {
    for (kind, keys) in [
        (TerminalKind::Basic, "\x1a"),
        (TerminalKind::Kitty, "^[122;5u"),
        (TerminalKind::Kitty, ""),
    ] {
        let mut pty = PtyHarness::start(kind, RUN_AS_JOB).enter_play();
        if keys.is_empty() {
            pty.send_signal(Signal::TSTP);
        }
        pty.send(keys);
        pty.assert_restored("stopped");
        pty.send("\r");
        pty.wait_for_text("Paused");
        pty.wait_until("a repaint", |pty| pty.get_corner_colour() != vt100::Color::Default);
        pty.send(" ");
        pty.wait_for_ticks(1);
        pty.send("\x03");
        pty.assert_exit_status(0);
    }
}

#[test]
fn a_game_reacquires_the_terminal_after_sigstop() {
    let mut pty = PtyHarness::start(
        TerminalKind::Kitty,
        &RUN_AS_JOB.replace("echo stopped", "stty sane; echo stopped"),
    )
    .enter_play();
    pty.send_signal(Signal::STOP);
    pty.withholds_responses = true;
    pty.wait_for_text("stopped");
    pty.send("\r");
    pty.wait_until("the main screen", |pty| !pty.screen().alternate_screen());
    pty.withholds_responses = false;
    pty.wait_for_text("Paused");
    assert_eq!(pty.extensions().keyboard_flags, [15]);
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_resume() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send("\x1a");
    pty.wait_for_text("Paused");
    pty.send("\x03");
    pty.assert_exit_status(0);
}

#[test]
fn the_frame_limit_ends_play_even_on_a_static_screen() {
    let mut pty = PtyHarness::start(TerminalKind::Basic, &format!("FRAMES=30 {RUN_ONCE}"));
    pty.assert_exit_status(0);
}

#[test]
fn standard_error_waits_until_play_is_over() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send("e");
    pty.wait_for_counter("warnings", 1);
    assert!(!pty.shows_text("ALSA"));
    pty.send("\x03");
    pty.assert_exit_status(0);
    assert!(pty.shows_text("ALSA: underrun\n"));
}
