//! Key and mouse input, and sequences that must not be mistaken for it.

use std::time::Duration;

use crate::emulator::TerminalKind;
use crate::harness::PtyHarness;

#[test]
fn a_held_key_walks_on_through_fire_until_it_is_released() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    pty.send("^[119u^[32u^[32;1:3u");
    pty.wait_for_counter("shots", 1);
    pty.wait_for_ticks(120);
    assert_eq!([pty.read_counter("speed"), pty.read_counter("firing")], [Some(100), Some(0)]);
    pty.send("^[119;1:3u");
    pty.wait_for_counter("speed", 0);
}

#[test]
fn without_releases_a_held_key_walks_on_through_fire_and_then_stops() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.wait_until("full speed", |pty| {
        pty.send("w");
        pty.read_counter("speed") == Some(100)
    });
    // Fire stops the repeats of W. The second shot comes after their timeout would have expired.
    pty.send("ww ");
    pty.wait_for_counter("shots", 1);
    pty.wait_for_ticks(20);
    pty.send(" ");
    pty.wait_for_counter("shots", 2);
    pty.wait_for_counter("speed-at-shot", 100);
    pty.wait_for_counter("speed", 0);
}

#[test]
fn a_press_and_its_release_act_once_in_a_menu() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    pty.send("^[27u^[27;1:3u");
    pty.send(&"^[B^[1;1:3B".repeat(3));
    pty.send("^[13u^[13;1:3u");
    pty.wait_until("mute on", |pty| {
        pty.screen()
            .contents()
            .lines()
            .any(|line| line.contains("> Mute") && line.contains("< on >"))
    });
}

#[test]
fn a_split_sequence_is_one_key() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Kitty);
    // No query response may be inserted into the split sequence.
    pty.withholds_responses = true;
    for part in ["^", "[", "5", "~"] {
        pty.send(part);
        pty.pump_for(Duration::from_millis(150));
    }
    pty.withholds_responses = false;
    pty.wait_for_counter("shots", 1);
    assert!(!pty.shows_text("Menu"));
}

#[test]
fn a_sequence_that_is_split_for_too_long_neither_quits_nor_restarts() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Unresponsive);
    pty.send(" ");
    pty.wait_for_counter("shots", 1);
    pty.send("^");
    pty.wait_for_text("Menu");
    pty.send("OQ\r^[12;");
    pty.wait_for_no_text("Menu");
    pty.send("1R ");
    pty.wait_for_counter("shots", 2);
}

#[test]
fn responses_and_negative_mouse_positions_are_never_keys() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send(" ");
    pty.wait_for_counter("shots", 1);
    pty.wait_for_counter("firing", 0);
    pty.send("^[7;9R^[?62;4c^[>41;379;0c^P>|XTerm(379)^\\^_Gi=1;error^\\^]11;rgb:e/e/e\x07");
    pty.send("^[<35;-12;5M^[<0;3;-1m^[?1;0;256S^[Mxxx^[5~");
    pty.wait_for_counter("shots", 2);
    assert_eq!(pty.read_counter("warnings"), Some(0));
    assert!(!pty.shows_text("Mute") && !pty.shows_text("Menu"));
}

#[test]
fn a_cyrillic_layout_still_plays_and_quits() {
    for (kind, up, quit) in
        [(TerminalKind::Basic, "^[A", "\x03"), (TerminalKind::Kitty, "^[1;129A", "^[1089::99;5u")]
    {
        let mut pty = PtyHarness::start_playing(kind);
        pty.send(up);
        pty.wait_until("a step forward", |pty| pty.read_counter("speed") > Some(0));
        pty.send(quit);
        pty.assert_exit_status(0);
    }
}

#[test]
fn the_mouse_looks_fires_and_keeps_turning_at_the_edge() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send("^[<35;41;10M^[<35;61;10M^[<0;61;10M");
    pty.wait_for_counter("heading", 4500);
    pty.wait_for_counter("firing", 1);
    pty.send("^[<0;61;10m^[<35;80;10M");
    pty.wait_for_counter("firing", 0);
    pty.wait_until("a long turn", |pty| pty.read_counter("heading") > Some(12_000));
}

#[test]
fn a_pointer_left_at_the_edge_does_not_turn_the_view_after_a_pause() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send("^[<35;41;10M^[<35;80;10Mp");
    pty.wait_for_text("Paused");
    pty.wait_until_idle();
    let heading = pty.read_counter("heading");
    pty.send("p^[<35;79;10M");
    pty.wait_for_ticks(30);
    assert_eq!(pty.read_counter("heading"), heading);
}

#[test]
fn the_mouse_points_and_clicks_in_menus() {
    let mut pty = PtyHarness::start_playing(TerminalKind::Basic);
    pty.send("^");
    pty.wait_for_text("Quit");
    let row = pty.screen().rows(0, 80).position(|row| row.contains("Quit")).unwrap() + 1;
    pty.send(&format!("^[<35;40;{row}M"));
    pty.wait_for_text("> Quit");
    pty.send(&format!("^[<0;40;{row}M^[<0;40;{row}m"));
    pty.assert_exit_status(0);
}
