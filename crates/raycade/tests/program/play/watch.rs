//! `--watch`, on a pseudo-terminal.

use std::fs;
use std::time::Duration;

use crate::harness::{PtySession, TestDirectory};

#[test]
fn a_reload_keeps_the_position_and_an_error_does_not_end_the_game() {
    let directory = TestDirectory::new();
    directory.write("a.level", "game: escape\nname: \x1b[2J<b>\nS....#....E\n");
    let mut session = PtySession::open(&directory, "a.level --watch", &[]);
    session.wait_for_text(&["Escape — ?[2J<b>"]);
    session.send_and_wait("\r", &["Gate 10"]);
    // Walk to the wall, which stops the player in the fifth cell.
    while !session.get_screen_text().contains("Gate 6") {
        std::thread::sleep(Duration::from_millis(40));
        session.send_keys("w");
        session.read_pending_output();
    }

    directory.write_level("escape", "S....#........E");
    session.wait_for_text(&["Reloaded.", "Gate 10", "line 3, column 15 is sealed off"]);
    directory.write_level("escape", "S.?..#..E");
    session.wait_for_text(&["Line 3, column 3:", "'?' means nothing", "Gate 10"]);
    fs::remove_file(directory.path("a.level")).unwrap();
    session.wait_for_text(&["cannot read a.level", "Gate 10"]);
    directory.write("temporary", "game: escape\nS....#.E");
    fs::rename(directory.path("temporary"), directory.path("a.level")).unwrap();
    session.wait_for_text(&["Gate 3", "!cannot read"]);
    // The player's cell becomes a wall.
    directory.write_level("escape", "S..###.E");
    session.wait_for_text(&["Gate 7"]);
    directory.write_level("bounce", "S.oE");
    session.wait_for_text(&["00000000", "!Gate"]);
}

#[test]
fn watch_needs_a_level_file() {
    TestDirectory::new().assert_refused("escape --watch", "needs a level file");
}
