//! `raycade check` on edge cases of parsing and reachability.

use crate::harness::TestDirectory;

/// Returns all that `raycade check` prints for a level file that contains `text`.
fn check_text(text: impl AsRef<[u8]>) -> String {
    let directory = TestDirectory::new();
    directory.write("a.level", text);
    let output = directory.run("check a.level");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_verdict(game: &str, rows: &str, expected: &str) {
    let output = check_text(format!("game: {game}\n\n{}\n", rows.replace(' ', "\n")));
    assert!(output.contains(expected), "{rows}: {output}");
}

#[test]
fn indentation_is_not_part_of_the_grid() {
    for indent in ["    ", "\t"] {
        let output = check_text(format!("game: escape\n\n{indent}S..\n{indent}###\n{indent}E..\n"));
        let expected = format!("unwinnable: the exit at line 5, column {}", indent.len() + 1);
        assert!(output.contains(&expected), "{output}");
    }
}

#[test]
fn comments_among_the_keys_and_code_fences_change_nothing() {
    let expected = check_text("game: hunt\nname: A\n#S.E#\n");
    assert!(expected.contains(": winnable"));
    for text in [
        "# My level\ngame: hunt\n# note: short\nname: A\n#S.E#\n",
        "```text\ngame: hunt\nname: A\n#S.E#\n```\n",
    ] {
        assert_eq!(check_text(text), expected);
    }
}

#[test]
fn an_error_names_its_cause() {
    for (text, expected) in [
        (&b"game: hunt\nname: Caf\xe9\n#S.E#\n"[..], "line 2, column 7: the name is not in UTF-8"),
        (
            b"game: hunt\n#s.E#\n",
            "line 2, column 2: expected a grid with one S, the start; this letter is in lower case",
        ),
        (b"game: hunt\n# Very easy\n#S.E#\n", "a comment starts with //"),
        (b"game: hunt\n# note: easy\n#S.E#\n", "a comment starts with //"),
    ] {
        assert!(check_text(text).contains(expected), "{}", check_text(text));
    }
}

#[test]
fn the_autopilot_walks_between_pillars_but_not_between_a_pillar_and_a_wall() {
    assert_verdict("escape", "####### #..I..# #S.I.E# #..I..# #######", ": winnable");
    assert_verdict("escape", "S.III.K ..III.. L###### E......", ": winnable");
    assert_verdict("hunt", "S.I... E.I.#. ..I.#m", ": winnable");
    assert_verdict("escape", "S.I.E", "unproven");
}

#[test]
fn a_hoop_above_every_bounce_is_unwinnable_and_one_at_the_limit_is_not() {
    let empty_row = ".................... ";
    let build_level = |gap: usize| {
        format!(
            "{empty_row}.........o.......... {}.S................E. ####################",
            empty_row.repeat(gap)
        )
    };
    assert_verdict(
        "bounce",
        &build_level(5),
        "unwinnable: the hoop at line 4, column 10 is higher than any bounce",
    );
    assert_verdict("bounce", &build_level(2), ": winnable");
}

#[test]
fn a_boss_that_needs_more_ammo_than_the_level_has_is_reported() {
    let output = check_text("game: zero-day\n\n#######\n#S..z.E\n#######\n");
    let verdict = output.lines().next().unwrap();
    assert!(verdict.contains("rootkit") && verdict.contains("more ammo"), "{output}");
}

#[test]
fn maze_lab_reads_a_grid_of_blocks_as_it_is_drawn() {
    assert_verdict(
        "maze-lab",
        "####### #S.#.E# #######",
        "unwinnable: the finish at line 4, column 6",
    );
    let directory = TestDirectory::new();
    directory.write_level("maze-lab", "####### #S#...# #...#.# #####E# #######");
    assert_eq!(directory.run_script("a.level", "900")[0]["moves"], 8);
}

#[test]
fn a_checkpoint_over_spikes_costs_one_life() {
    let directory = TestDirectory::new();
    let empty_row = "#..................# ";
    directory.write_level("bounce", &format!("#################### {empty_row}{empty_row}#......c...........# {empty_row}#S.....^......^...E# ####################"));
    let end = directory
        .run_script("a.level", "31 right\n5 right bounce\n250 right\n1200\n")
        .pop()
        .unwrap();
    assert_eq!((&end["lives"], &end["y"]), (&2.into(), &5.5.into()));
}
