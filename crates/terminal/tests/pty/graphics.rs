//! When a graphics protocol is selected, and that its image is cleared afterwards.

use std::time::Duration;

use raycade_terminal::Protocol;

use crate::emulator::TerminalKind;
use crate::harness::{PtyHarness, RUN_ONCE};

const KINDS: [(TerminalKind, &str, Protocol); 2] = [
    (TerminalKind::Graphical, "\x1b_Ga=T", Protocol::Kitty),
    (TerminalKind::Sixel, "\x1bP0;1q", Protocol::Sixel),
];

#[test]
fn a_graphical_terminal_gets_images_and_text_and_is_cleared_on_exit() {
    for (kind, image_prefix, protocol) in KINDS {
        let mut pty = PtyHarness::start_playing(kind);
        pty.send("\x03");
        pty.assert_exit_status(0);
        let (_, after) = pty.log.rsplit_once(image_prefix).unwrap();
        assert!(after.contains(protocol.clear_sequence()));
    }
}

#[test]
fn a_multiplexer_is_not_queried() {
    for variable in ["TERM=tmux-256color", "ZELLIJ=0"] {
        let mut pty = PtyHarness::start(TerminalKind::Graphical, &format!("{variable} {RUN_ONCE}"))
            .enter_play();
        pty.wait_for_ticks(9);
        assert!(!pty.log.contains("\x1b_G") && !pty.log.contains("\x1bP0;1q"), "{variable}");
    }
}

#[test]
fn a_requested_protocol_is_used_unless_the_terminal_denies_it() {
    for (kind, name, image_prefix) in [
        (TerminalKind::Graphical, "kitty", "\x1b_Ga=T"),
        (TerminalKind::Graphical, "sixel", "\x1bP0;1q"),
        (TerminalKind::Unresponsive, "sixel", "\x1bP0;1q"),
    ] {
        let mut pty = PtyHarness::start(kind, &format!("GRAPHICS={name} {RUN_ONCE}"));
        pty.wait_until("an image", |pty| pty.log.contains(image_prefix));
    }
}

#[test]
fn an_unsupported_protocol_is_refused_and_the_terminal_is_restored() {
    for (kind, variables, expected) in [
        (
            TerminalKind::Graphical,
            "TERM=tmux-256color GRAPHICS=kitty",
            "kitty is unavailable: tmux",
        ),
        (TerminalKind::Sixel, "GRAPHICS=kitty", "kitty is unavailable: the terminal"),
        (TerminalKind::Basic, "GRAPHICS=sixel", "sixel is unavailable: the terminal"),
    ] {
        let mut pty = PtyHarness::start(kind, &format!("{variables} {RUN_ONCE}"));
        pty.wait_for_text(expected);
        pty.assert_exit_status(2);
    }
}

#[test]
fn a_dumb_terminal_is_refused_without_escape_sequences() {
    let mut pty = PtyHarness::start(TerminalKind::Unresponsive, &format!("TERM=dumb {RUN_ONCE}"));
    pty.wait_for_text("--narrate");
    pty.assert_exit_status(2);
    assert!(!pty.log.contains('\x1b'), "{:?}", pty.log);
}

#[test]
fn sixels_follow_the_cell_size_after_a_font_change() {
    let mut pty = PtyHarness::start(TerminalKind::Sixel, &format!("GRAPHICS=sixel {RUN_ONCE}"));
    // The raster attributes give the width: 80 columns of 10 pixels, then 100 of 6.
    pty.wait_until("the default width", |pty| pty.log.contains("\"1;1;800;"));
    pty.parser.callbacks_mut().cell_size = Some([6, 12]);
    pty.resize(100, 30);
    pty.wait_until("the new width", |pty| pty.log.contains("\"1;1;600;"));
}

#[test]
fn a_slow_terminal_falls_back_to_blocks_and_its_image_is_cleared() {
    for (kind, image_prefix, protocol) in KINDS {
        let mut pty = PtyHarness::start(kind, r#"GAME=escape "$@""#);
        pty.wait_for_text("Start");
        pty.send("g");
        pty.wait_until("blocks", |pty| {
            pty.withholds_responses = true;
            pty.pump_for(Duration::from_millis(500));
            pty.withholds_responses = false;
            pty.pump_for(Duration::from_millis(1));
            pty.shows_text("▄")
        });
        assert!(pty.log.rsplit_once(image_prefix).unwrap().1.contains(protocol.clear_sequence()));
    }
}
