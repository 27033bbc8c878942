//! The proofs and maps that `raycade check` saves.

use crate::harness::TestDirectory;

#[test]
fn a_proof_verifies_and_is_accepted_but_an_unfinished_replay_is_not() {
    let directory = TestDirectory::new();
    let ticks = &directory.get_json("check hunt --json --proof a.replay")["ticks"];
    let end = directory.get_json("replay a.replay --verify --json");
    assert_eq!((&end["status"], &end["tick"]), (&"won".into(), ticks));
    assert_eq!(&directory.get_json("check a.replay --json")["ticks"], ticks);
    directory.assert_succeeds("hunt --headless --demo --frames 99 --record b.replay");
    assert!(
        directory
            .get_failure_output("check b.replay")
            .contains("unproven: the replay did not reach the monster")
    );
}

#[test]
fn a_proof_that_cannot_be_saved_is_reported() {
    let directory = TestDirectory::new();
    directory.run_script("hunt --record lost.replay", "9 forward");
    assert!(
        directory.get_failure_output("check lost.replay --proof y").contains("no win for --proof")
    );
    assert!(!directory.path("y").exists());
}

#[test]
fn one_bad_file_does_not_stop_the_others_from_being_checked() {
    let directory = TestDirectory::new();
    directory.write_level("hunt", "S.E");
    directory.write("bad.level", "game: hunt\nS?E");
    let output = directory.run("check bad.level a.level escape --difficulty hard --proof p.replay");
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!((output.status.code(), stdout.matches(": winnable").count()), (Some(2), 2));
    assert!(
        stderr.contains("bad.level, line 2, column 2") && stderr.contains("1 of 3"),
        "{stderr}"
    );
    let games = ["p", "p-2"]
        .map(|name| directory.get_json_lines(&format!("replay {name}.replay --verify --json")));
    assert_eq!([&games[0][0]["game"], &games[1][0]["game"]], ["hunt", "escape"]);
}

#[test]
fn the_map_shows_the_route_the_reachable_cells_and_the_cause() {
    let directory = TestDirectory::new();
    let sample_colours = |rows: &str| {
        directory.write_level("zero-day", rows);
        directory.run("check a.level --png a.png");
        let ((width, height), samples) = directory.read_png("a.png");
        // The centre and corner of cell 2, the corner of cell 4, and a pixel just above cell 5.
        [(-32, 0), (-44, -12), (20, -12), (64, -19)].map(|(x, y)| {
            let offset =
                3 * ((height as i32 / 2 + y) * width as i32 + width as i32 / 2 + x) as usize;
            u32::from_be_bytes([0, samples[offset], samples[offset + 1], samples[offset + 2]])
        })
    };
    let [route, reached, floor, cause, background] =
        [0xffdf4f, 0x172c58, 0x1d1b2b, 0xff4040, 0x121212];
    assert_eq!(sample_colours("S...E"), [route, reached, reached, background]);
    assert_eq!(sample_colours("S.#.E"), [reached, reached, floor, cause]);
}
