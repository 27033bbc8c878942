//! `raycade check`: its verdicts and warnings.

mod edge_cases;
mod output;
mod random_levels;

use crate::harness::TestDirectory;

#[test]
fn every_built_in_level_is_proved_at_every_difficulty() {
    for difficulty in ["easy", "normal", "hard"] {
        let verdicts =
            TestDirectory::new().get_json_lines(&format!("check --json --difficulty {difficulty}"));
        let levels: Vec<String> = verdicts
            .iter()
            .map(|line| format!("{} {}", line["game"].as_str().unwrap(), line["level"]))
            .collect();
        let games = [("escape", 1), ("hunt", 6), ("zero-day", 8), ("bounce", 8), ("maze-lab", 1)];
        let expected =
            games.map(|(game, last)| (1..=last).map(move |level| format!("{game} {level}")));
        assert_eq!(levels, expected.into_iter().flatten().collect::<Vec<_>>());
        assert!(verdicts.iter().all(|line| line["warnings"] == serde_json::json!([])));
        assert!(
            verdicts
                .iter()
                .all(|line| line["verdict"] == "winnable" && line["ticks"].as_u64() > Some(0))
        );
    }
}

#[test]
fn an_unwinnable_verdict_gives_the_cause_and_its_position() {
    let directory = TestDirectory::new();
    for (game, rows, cause) in [
        ("zero-day", "S.#E", "the exit at line 3, column 4 is sealed off"),
        ("escape", "S.# ##E", "the exit at line 4, column 3 is sealed off"),
        ("zero-day", "S.L.K.E", "the keycard at line 3, column 5 is behind the door that it opens"),
        ("zero-day", "K#S.L.E", "the keycard at line 3, column 1 is sealed off"),
        ("zero-day", "S.L.E", "the locked door at line 3, column 3 has no keycard"),
        ("hunt", "S..E #### #m.#", "the monster at line 5, column 2 is walled in"),
        ("hunt", "S.P ##E", "the exit at line 4, column 3 is sealed off"),
    ] {
        directory.write_level(game, rows);
        assert_eq!(
            directory.get_failure_output("check a.level"),
            format!("a.level: unwinnable: {cause}\n")
        );
    }
}

#[test]
fn a_level_that_the_autopilot_does_not_win_is_unproven() {
    let directory = TestDirectory::new();
    directory.write_level("escape", "S.P...E");
    let output = directory.get_failure_output("check a.level --json");
    assert!(output.contains(r#""verdict":"unproven","ticks":null,"cause":"the autopilot did not reach the exit at line 3, column 7""#));
    directory.write_level("zero-day", "S.rrrrrrrrr.E");
    assert!(
        directory
            .get_failure_output("check a.level")
            .contains("unproven: the autopilot died before it reached the exit")
    );
}

#[test]
fn a_wall_is_pushed_from_the_side_that_leaves_the_path_open() {
    let directory = TestDirectory::new();
    // If pushed along the corridor, the wall would stop in front of the exit.
    for rows in ["...#### S.P...E ##.#### ##.####", ".S.## ...## .P... #.### #.### #.### #E###"] {
        directory.write_level("escape", rows);
        assert!(directory.get_stdout("check a.level").contains(": winnable"));
    }
}

#[test]
fn a_pickup_out_of_reach_is_a_warning() {
    let directory = TestDirectory::new();
    directory.write_level("zero-day", "a#S.hE");
    let output = directory.get_stdout("check a.level");
    assert!(
        output.ends_with("\n  warning: the ammo at line 3, column 1 is out of reach\n"),
        "{output}"
    );
}

#[test]
fn a_crystal_is_a_warning_only_if_it_is_too_high_for_a_bounce() {
    let directory = TestDirectory::new();
    // The closed door is a platform two tiles high.
    for (height, is_warned) in [(3, false), (5, false), (7, true)] {
        directory.write_level("bounce", &format!("..*.. {}S.o.E", "..... ".repeat(height - 1)));
        let output = directory.get_stdout("check a.level");
        let warning = "warning: the crystal at line 3, column 3 seems out of reach";
        assert_eq!(output.contains(warning), is_warned, "{output}");
    }
}

#[test]
fn a_pickup_that_a_game_does_not_use_is_parsed_as_floor() {
    let directory = TestDirectory::new();
    for (game, rows) in [("escape", "ah#S.E"), ("hunt", "a#S.E")] {
        directory.write_level(game, rows);
        assert!(!directory.get_stdout("check a.level").contains("warning"), "{game}");
    }
}

#[test]
fn a_push_wall_that_can_only_block_the_path_is_a_warning() {
    let directory = TestDirectory::new();
    for (rows, warning) in [
        ("SP... E##a#", "the ammo at line 4, column 4 seems out of reach"),
        ("SP..E", "the push wall at line 3, column 2 seems to block the way"),
        ("SP... E#a##", ""),
    ] {
        directory.write_level("zero-day", rows);
        let output = String::from_utf8(directory.run("check a.level").stdout).unwrap();
        assert!(
            output.contains(warning) && output.contains("warning") != warning.is_empty(),
            "{output}"
        );
    }
}
