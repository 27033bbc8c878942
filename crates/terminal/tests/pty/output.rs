//! Colour detection, pacing, resizing, and the absence of output while idle.

use std::time::Duration;

use vt100::Color;

use crate::echo_game::BACKGROUND;
use crate::emulator::TerminalKind;
use crate::harness::{PtyHarness, RUN_ONCE};

fn wait_for_true_colour(pty: &mut PtyHarness) {
    let [red, green, blue] = BACKGROUND.channels();
    pty.wait_until("24-bit colour", |pty| pty.get_corner_colour() == Color::Rgb(red, green, blue));
}

fn wait_for_indexed_colour(pty: &mut PtyHarness) {
    pty.wait_until("256 colours", |pty| matches!(pty.get_corner_colour(), Color::Idx(16..)));
}

#[test]
fn a_terminal_without_24_bit_colour_defaults_to_256_and_t_switches() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    wait_for_indexed_colour(&mut pty);
    pty.send("t");
    wait_for_true_colour(&mut pty);
}

#[test]
fn the_environment_or_a_response_enables_24_bit_colour() {
    wait_for_true_colour(
        &mut PtyHarness::start(TerminalKind::Basic, &format!("COLORTERM=truecolor {RUN_ONCE}"))
            .enter_play(),
    );
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send("^P1$r0;48:2::1:2:3m^\\");
    wait_for_true_colour(&mut pty);
}

#[test]
fn frames_are_synchronized_only_where_the_terminal_can() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    pty.wait_until("synchronized frames", |pty| pty.extensions().synchronized_frames > 2);
    assert_eq!(PtyHarness::start_playing(TerminalKind::Basic).extensions().synchronized_frames, 0);
}

#[test]
fn an_unresponsive_terminal_still_plays() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Unresponsive);
    pty.wait_for_ticks(60);
    pty.send("\x03");
    pty.assert_exit_status(0);
}

#[test]
fn frames_wait_for_acks_and_resume_even_if_those_are_lost() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.withholds_responses = true;
    pty.wait_until("a fence", |pty| {
        pty.extensions().responses.iter().any(|response| response.ends_with('c'))
    });
    let bytes = pty.bytes_read;
    pty.pump_for(Duration::from_millis(200));
    assert_eq!(pty.bytes_read, bytes);
    pty.parser.callbacks_mut().responses.retain(|response| response.ends_with('c'));
    pty.withholds_responses = false;
    pty.wait_for_ticks(1);
    pty.wait_for_ticks(30);
}

#[test]
fn any_size_is_handled_and_a_small_one_is_reported() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.resize(60, 20);
    pty.wait_for_text("Too small: needs 80x22");
    pty.wait_for_ticks(5);
    pty.resize(1, 1);
    pty.wait_until_idle();
    pty.resize(20, 4);
    pty.wait_for_text("Needs 80x22");
    pty.resize(120, 40);
    pty.wait_for_text("Paused");
    wait_for_indexed_colour(&mut pty);
    assert!(!pty.shows_text("small"));
}

#[test]
fn a_title_a_pause_a_menu_and_a_lost_focus_are_idle() {
    let mut pty = PtyHarness::start(TerminalKind::Kitty, RUN_ONCE);
    pty.wait_for_text("Shows its input.");
    pty.wait_until_idle();
    for (keys, text) in [("\rp", "Paused"), ("^[27u^[27;1:3u", "Quit"), ("^[27u^[O", "Paused")] {
        pty.send(keys);
        pty.wait_for_text(text);
        pty.wait_until_idle();
    }
}
