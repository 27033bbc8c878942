//! Parsing and limits of level files.

use crate::harness::TestDirectory;
use crate::harness::inputs::encode_for_windows;

const LEVEL_TEXT: &str =
    "game: zero-day\nname: Closet\nfacing: west\n\n#########\n#E.L K.S\n#########\n";
const DEMO_ARGUMENTS: &str = "a.level --headless --demo --json";

#[test]
fn encoding_line_endings_case_and_comments_do_not_change_a_level() {
    let directory = TestDirectory::new();
    directory.write("a.level", LEVEL_TEXT);
    let expected = directory.get_stdout(DEMO_ARGUMENTS);
    assert!(expected.contains("won") && expected.contains("Closet"), "{expected}");
    let variants: [Vec<u8>; 5] = [
        LEVEL_TEXT.replace('\n', "\r").into(),
        LEVEL_TEXT
            .replace("game: zero-day", "GAME :Zero-Day")
            .replace("facing: west", "Facing: WEST")
            .into(),
        format!("\n// Mine.\n{}\n\n  \n", LEVEL_TEXT.replace("\n\n", "\n \n\n")).into(),
        LEVEL_TEXT.replace("\n\n", "\n").replace("S\n", "S#\n// A note.\n").into(),
        LEVEL_TEXT.trim_end().into(),
    ];
    let with_trailing_tabs = LEVEL_TEXT.replace('\n', " \t\n");
    for bytes in encode_for_windows(&with_trailing_tabs).into_iter().chain(variants) {
        directory.write("a.level", &bytes);
        assert_eq!(
            directory.get_stdout(DEMO_ARGUMENTS),
            expected,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_parse_error_gives_its_line_and_column() {
    let directory = TestDirectory::new();
    for (from, to, expected) in [
        ("zero-day", "doom", "line 1, column 7: expected the name of a game"),
        ("name", "title", "line 2, column 1: expected game, name or facing"),
        ("name", "game", "line 2, column 1: this key was already given"),
        ("west", "up", "line 3, column 9: expected north, east, south or west"),
        ("game: zero-day", "", "line 5, column 1: expected a line such as"),
        ("K", "m", "line 6, column 6: 'm' means nothing in Zero Day; expected one of #.SE"),
        ("L ", "L\t", "line 6, column 5: a tab means nothing"),
        ("K", "k", "line 6, column 6: 'k' means nothing in Zero Day; expected 'K'"),
        ("K", "é", "line 6, column 6: the character U+00E9"),
        ("K", "S", "line 6, column 8: expected only one S"),
        ("#E", "#.", "line 5, column 1: expected a grid with one E"),
    ] {
        directory.write("a.level", LEVEL_TEXT.replace(from, to));
        directory.assert_refused(DEMO_ARGUMENTS, &format!("a.level, {expected}"));
    }
}

#[test]
fn a_level_past_a_limit_is_refused() {
    let directory = TestDirectory::new();
    for (rows, expected) in [
        (format!("SE{}", ".".repeat(1023)), "column 1025: the grid is at most 1024x1024"),
        (format!("SE{}", " .".repeat(1024)), "the grid is at most 1024x1024"),
        (format!("SE{}", " mmmm".repeat(1023) + "mmmmm"), "at most 4096 actors"),
        (format!("SE {}", "/".repeat(4 << 20)), "limit of 4 MiB"),
    ] {
        directory.write_level("hunt", &rows);
        directory.assert_refused(DEMO_ARGUMENTS, expected);
    }
}

#[test]
fn control_characters_in_a_file_never_reach_the_terminal() {
    let directory = TestDirectory::new();
    for text in
        [LEVEL_TEXT.replace("Closet", "\x1b[2J\u{9b}"), LEVEL_TEXT.replace("west", "\x1b[2J\u{9b}")]
    {
        directory.write("a.level", text);
        for arguments in ["check a.level", DEMO_ARGUMENTS] {
            let output = directory.run(arguments);
            let combined = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(
                combined.contains("[2J") && !combined.contains(['\x1b', '\u{9b}']),
                "{combined}"
            );
        }
    }
}

#[test]
fn minimal_and_unwinnable_levels_play_and_draw() {
    let directory = TestDirectory::new();
    for (game, rows) in
        [("escape", "SE"), ("hunt", "S#E"), ("zero-day", "S D P E"), ("escape", "tDK LSP 3hE")]
    {
        directory.write_level(game, rows);
        let states = directory.run_script("a.level --png a.png", "200 forward use turn=90\n");
        assert_eq!(states[0]["game"], game);
    }
}
