//! Invalid entries in `settings.toml` and `records.toml`.

use crate::harness::{PtySession, TestDirectory};

const RECORDS_PATH: &str = ".local/share/raycade/records.toml";

#[test]
fn a_file_with_no_version_is_read_and_its_errors_are_reported_by_line() {
    let home = TestDirectory::new();
    home.write(".config/raycade/settings.toml", "quality = \"low\"\nfvo = 3\nfov = 500\n");
    let mut session = PtySession::open(&home, "escape --mute", &[]);
    session.wait_for_text(&["\"fov\" in settings.toml, line 3,", "120"]);
    session.send_and_wait("\x1b", &["Resume"]);
    session.choose_menu_item("Settings");
    session.wait_for_text(&["< low >"]);

    let mut command = home.create_command("escape --narrate");
    let output = command.env_clear().env("HOME", home.root()).output().unwrap();
    let warning = String::from_utf8(output.stderr).unwrap();
    assert!(
        warning.contains("\"fvo\" in settings.toml, line 2, is not a setting")
            && warning.contains(" fov, "),
        "{warning}"
    );
}

#[test]
fn an_invalid_record_is_preserved_and_new_records_are_still_saved() {
    let home = TestDirectory::new();
    let records = "version = 1\n[records]\n\"escape.1.7x7\" = \"12x\"\n\"hunt.1.normal\" = 7.5\n";
    home.write(RECORDS_PATH, records);
    let mut session = PtySession::open(&home, "escape --narrate --size 7x7 --seed 1", &[]);
    session.send_and_wait(&"face way\nahead\n".repeat(20), &["You have won"]);
    let stored = home.read_text(RECORDS_PATH);
    assert!(
        stored.contains("\"escape.1.7x7.damaged\" = \"12x\"") && stored.contains("= 7.5"),
        "{stored}"
    );
    let new_record = stored.lines().find_map(|line| line.strip_prefix("\"escape.1.7x7\" = "));
    assert!(new_record.unwrap().parse::<u32>().is_ok(), "{stored}");
}
