//! Data that past releases stored must load without loss. See `tests/releases/README.md`.

use std::fs;

use crate::harness::TestDirectory;

const RELEASE_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0");

fn read_fixture(name: &str) -> String {
    fs::read_to_string(format!("{RELEASE_DIRECTORY}/{name}")).unwrap()
}

#[test]
fn every_released_replay_ends_in_its_recorded_state() {
    let (directory, expected_rows) = (TestDirectory::new(), read_fixture("replays.tsv"));
    assert_eq!(expected_rows.lines().count(), 11);
    for expected in expected_rows.lines() {
        let name = expected.split('\t').next().unwrap();
        directory.write(name, read_fixture(name));
        let state = directory.get_json(&format!("replay {name} --verify --json"));
        let actual =
            format!("{name}\t{}\t{}\t{}", state["status"], state["tick"], state["checksum"]);
        assert_eq!(actual.replace('"', ""), expected);
    }
}

#[test]
fn a_level_that_the_released_editor_saved_is_winnable() {
    let directory = TestDirectory::new();
    directory.write("editor.level", read_fixture("editor.level"));
    let report = directory.get_json("check editor.level --json");
    assert_eq!([&report["verdict"], &report["name"]], ["winnable", "Café closet, revised"]);
}

#[cfg(target_os = "linux")]
mod stored_files {
    use super::*;
    use crate::harness::PtySession;

    const PATHS: [(&str, &str); 2] =
        [("settings.toml", ".config/raycade"), ("records.toml", ".local/share/raycade")];

    fn create_home() -> TestDirectory {
        let home = TestDirectory::new();
        for (name, parent) in PATHS {
            home.write(&format!("{parent}/{name}"), read_fixture(name));
        }
        home
    }

    #[test]
    fn settings_keys_and_progress_apply() {
        let home = create_home();
        let mut hunt = PtySession::open(&home, "hunt --mute", &[]);
        hunt.wait_for_text(&["Best depth", "T S or Down"]);
        hunt.send_and_wait("\r", &["Health"]);
        hunt.send_and_wait("\x1b", &["Resume"]);
        hunt.choose_menu_item("Settings");
        hunt.wait_for_text(&["72°", "110%", "120%"]);
        PtySession::open(&home, "zero-day --mute", &[]).wait_for_text(&["Continue", "level 6"]);
    }

    #[test]
    fn a_write_keeps_every_stored_line() {
        let home = create_home();
        let mut escape = PtySession::open(&home, "escape --mute --size 7x7 --seed 1", &[]);
        escape.send_and_wait("\r", &["0:0"]);
        escape.send_and_wait("\x1b", &["Resume"]);
        escape.choose_menu_item("Mute");
        escape.wait_for_text(&["< off >"]);
        drop(escape);
        let mut narrated = PtySession::open(&home, "escape --narrate --size 7x7 --seed 1", &[]);
        narrated.send_and_wait(&"face way\nahead\n".repeat(20), &["You have won"]);
        for (name, parent) in PATHS {
            let stored = home.read_text(&format!("{parent}/{name}"));
            assert_ne!(stored, read_fixture(name));
            for line in read_fixture(name).lines() {
                assert!(stored.lines().any(|other| other == line), "{name} lost {line}");
            }
        }
    }
}
