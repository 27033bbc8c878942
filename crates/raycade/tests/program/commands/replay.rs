//! `--record` and `raycade replay`.

use std::fs;

#[cfg(unix)]
use crate::harness::PtySession;
use crate::harness::TestDirectory;
use crate::harness::inputs::encode_for_windows;

const FROZEN_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays");
const VERIFY_ARGUMENTS: &str = "replay a.replay --verify --json";

fn record_replay() -> (TestDirectory, String) {
    let directory = TestDirectory::new();
    directory.run_script(
        "zero-day --seed 9 --record a.replay",
        "200 forward\n100 fire turn=-7\n70 back sprint\n",
    );
    let text = directory.read_text("a.replay");
    (directory, text)
}

/// Frozen replays detect a change to the rules, for which an autopilot would compensate.
#[test]
fn each_frozen_replay_ends_with_the_status_in_its_name() {
    let mut count = 0;
    for entry in fs::read_dir(FROZEN_DIRECTORY).unwrap() {
        let (directory, path) = (TestDirectory::new(), entry.unwrap().path());
        fs::copy(&path, directory.path("a.replay")).unwrap();
        let end = directory.get_json(VERIFY_ARGUMENTS);
        let name = format!("{}-{}", end["game"].as_str().unwrap(), end["status"].as_str().unwrap());
        assert_eq!(path.file_prefix().unwrap(), &*name);
        count += 1;
    }
    assert_eq!(count, 7);
}

#[test]
fn a_replay_ends_in_the_same_state_as_the_recorded_run() {
    let directory = TestDirectory::new();
    for game in ["escape --size 9x9", "hunt", "zero-day --difficulty hard", "zero-day --level 2"] {
        let played =
            directory.get_json_lines(&format!("{game} --headless --demo --json --record a.replay"));
        assert_eq!(played, directory.get_json_lines(VERIFY_ARGUMENTS));
    }
}

#[test]
fn a_replay_that_was_saved_on_windows_still_verifies() {
    let (directory, text) = record_replay();
    let expected = directory.get_stdout(VERIFY_ARGUMENTS);
    for bytes in encode_for_windows(&format!("\n{text}\n")) {
        directory.write("a.replay", bytes);
        assert_eq!(directory.get_stdout(VERIFY_ARGUMENTS), expected);
    }
}

#[test]
fn a_changed_input_or_level_is_detected_at_the_next_checksum() {
    let (directory, text) = record_replay();
    for (from, to, tick) in
        [("turn=-7", "turn=-8", 240), ("sprint", "", 360), ("| 2a.h.2", "| 2a...2", 120)]
    {
        directory.write("a.replay", text.replace(from, to));
        assert!(
            directory.get_failure_output(VERIFY_ARGUMENTS).contains(&format!("at tick {tick} ")),
            "{from}"
        );
    }
}

#[test]
fn a_newer_or_malformed_replay_is_refused_with_its_cause() {
    let (directory, text) = record_replay();
    for (from, to, expected) in [
        (
            "replay: 1",
            "replay: 2",
            "line 1, column 1: a newer Raycade made this replay: it has format 2",
        ),
        (
            "rules: 3",
            "rules: 7",
            "line 3, column 1: a newer Raycade made this replay: it has rules 7",
        ),
        ("seed: 9", "seed: x", "line 4, column 1: seed must be a whole number"),
        ("| 2S", "| 2$", "line 13, column 4: '$' means nothing"),
        (" sprint", " fly", "no action \"fly\""),
        ("end 370", "check 370", "cut short"),
        ("end 370", "end 371", "expected \"end 370\""),
        ("end 370", "10368000\nend 370", "24 hours"),
    ] {
        directory.write("a.replay", text.replacen(from, to, 1));
        directory.assert_refused(VERIFY_ARGUMENTS, expected);
    }
}

#[test]
fn a_missing_script_leaves_an_existing_replay_unchanged() {
    let (directory, text) = record_replay();
    directory.assert_refused(
        "hunt --headless --script missing --record a.replay",
        "cannot read missing",
    );
    assert_eq!(directory.read_text("a.replay"), text);
}

#[test]
fn a_replay_that_differs_fails_however_it_is_played() {
    let (directory, text) = record_replay();
    directory.write("a.replay", text.replace("turn=-7", "turn=-8"));
    for arguments in ["replay a.replay --json", "a.replay --headless --frames 999 --json"] {
        assert!(
            directory.get_failure_output(arguments).contains("the replay differs"),
            "{arguments}"
        );
    }
}

#[test]
fn a_replay_past_a_limit_is_refused() {
    let directory = TestDirectory::new();
    let header = "raycade replay: 1\ngame: hunt\nrules: 2\nseed: 1\nlevel: 1\ndifficulty: easy\n";
    let ragged = format!("| game: hunt\n| SE{}\n{}", ".".repeat(1022), "| .\n".repeat(1023));
    for (levels, expected) in [
        (ragged.repeat(16), "16 million cells"),
        ("| game: hunt\n| SE\n".repeat(1001), "at most 1000 levels"),
        (format!("| game: hunt\n| SE\n{}", "| // A note.\n".repeat(400_000)), "at most 4 MiB"),
    ] {
        directory.write("a.replay", format!("{header}{levels}end 0 0\n"));
        directory.assert_refused("replay a.replay --verify", expected);
    }
}

#[test]
fn a_gif_lasts_as_long_as_its_range_of_the_replay() {
    let directory = TestDirectory::new();
    directory.run_script("escape --record a.replay", "600 turn=50");
    directory.assert_succeeds("replay a.replay --gif a.gif --resolution 64x40 --from 1 --to 3");
    let (size, delays) = directory.read_gif("a.gif");
    assert_eq!(size, (64, 40));
    assert_eq!(delays, [&[5; 40][..], &[305]].concat());
    directory.assert_refused("replay a.replay --gif a.gif --from 9", "which is at 0:05");

    let text = directory.read_text("a.replay");
    directory.write("a.replay", text.replace("turn=50", "turn=51"));
    assert!(directory.get_failure_output("replay a.replay --gif b.gif").contains("differs"));
    assert!(!directory.path("b.gif").exists());
}

#[cfg(unix)]
#[test]
fn playback_can_pause_seek_and_change_speed() {
    let directory = TestDirectory::new();
    directory.run_script("escape --record a.replay", "12000 turn=9");
    let mut session = PtySession::open(&directory, "replay a.replay", &[]);
    session.wait_for_text(&["Pause (P) off", "/ 1:40"]);
    let (left, right, page_down) = ("\x1b[D", "\x1b[C", "\x1b[6~");
    session.send_and_wait("p\x1b[5~", &["Pause (P) on", "0:00.00"]);
    session.send_and_wait(&[right, right, page_down, left, "..."].concat(), &["1:05.05"]);
    session.send_and_wait(",", &["1:05.03"]);
    session.send_and_wait("====p", &["1600%"]);
    session.wait_for_text(&["The replay ends here."]);
    session.send_and_wait(&[left, "p"].concat(), &["Pause (P) on", "1:35.", "!ends here"]);
}
