//! `raycade maze`.

use std::fs::File;

use serde_json::json;

use crate::harness::TestDirectory;
use crate::harness::inputs::{LOOPED_MAZE, encode_for_windows};

#[test]
fn gen_prints_text_that_solve_reads() {
    let directory = TestDirectory::new();
    let text = directory.get_stdout("maze gen --size 7x3 --seed 5 --algorithm Prim --solution");
    assert!(text.lines().count() == 7 && text.lines().all(|line| line.len() == 29), "{text}");
    assert!(text.contains("| S ") && text.contains(" G |"));
    directory.write("a.txt", &text);
    let piped = directory
        .create_command("maze solve - --json")
        .stdin(File::open(directory.path("a.txt")).unwrap())
        .output();
    let result: serde_json::Value = serde_json::from_slice(&piped.unwrap().stdout).unwrap();
    assert_eq!(result["moves"], text.matches('*').count() + 1);
    assert!(directory.get_stdout("maze solve a.txt").starts_with(&text));
    assert_ne!(directory.get_stdout("maze gen"), directory.get_stdout("maze gen"));
}

#[test]
fn solve_gives_the_same_result_for_every_encoding() {
    let directory = TestDirectory::new();
    let titled = format!("The final\n\n{LOOPED_MAZE}\n");
    for bytes in encode_for_windows(&titled).into_iter().chain([LOOPED_MAZE.into()]) {
        directory.write("a.maze", bytes);
        for solver in ["bfs", "astar", "bidirectional"] {
            let result =
                &directory.get_json(&format!("maze solve a.maze --json --solver {solver}"));
            let fields = ["width", "height", "moves", "dead_ends"].map(|name| result[name].clone());
            assert_eq!(fields, [4, 3, 4, 2].map(|number| json!(number)));
        }
    }
}

#[test]
fn solve_distinguishes_no_route_from_a_solver_cycle() {
    let directory = TestDirectory::new();
    directory.write("a.txt", LOOPED_MAZE.replace("|     G |", "|   | G |"));
    assert!(directory.get_failure_output("maze solve a.txt --json").contains(r#""moves":null"#));
    assert!(directory.get_failure_output("maze solve a.txt").contains("There is no route"));
    assert!(
        directory
            .get_failure_output("maze solve a.txt --solver wall-follower")
            .contains("round in a circle")
    );
}

#[test]
fn bad_input_is_refused_with_its_cause_and_writes_nothing() {
    let directory = TestDirectory::new();
    directory.write("bad.txt", LOOPED_MAZE.replace('S', "\x1b"));
    directory.assert_succeeds("maze gen --size 2x2 --output old.png");
    let old_png = directory.read("old.png");
    // A sparse file of 4 GiB, with data only in its first line.
    directory.write("huge.txt", format!("+{}\n", "---+".repeat(20_000)));
    File::options()
        .append(true)
        .open(directory.path("huge.txt"))
        .unwrap()
        .set_len(4 << 30)
        .unwrap();
    for (arguments, expected) in [
        (
            "maze solve bad.txt --output old.png",
            "bad.txt, line 6, column 3: expected a space, S or G, found the character U+001B",
        ),
        ("maze solve huge.txt", "400 million cells"),
        ("maze solve none.txt", "cannot read none.txt"),
        ("maze gen --size 20001x20000", "400 million cells"),
        ("maze gen --size 0x4", "from 1x1"),
        ("maze gen --size 4097x2 --algorithm wilson", "at most 4096"),
        ("maze gen --braid 1.5", "from 0 to 1"),
        ("maze gen --algorithm maze", "hunt-and-kill"),
        ("maze gen --output a.pdf", ".txt, .svg, .png, .gif or .level"),
        ("maze gen --size 512x9 --output a.level", "at most 511x511"),
        ("maze gen --size 30000x9 --output old.png", "at most 20000x20000"),
        ("hunt --maze bad.txt --headless", "--maze has no use in Hunt"),
    ] {
        directory.assert_refused(arguments, expected);
    }
    assert_eq!(directory.read("old.png"), old_png);
}

#[test]
fn a_png_has_the_walls_of_the_text() {
    let directory = TestDirectory::new();
    // The image is tall enough to be rendered in several bands.
    let arguments = "maze gen --size 40x60 --seed 3 --braid 0.5 --solution";
    let text = directory.get_stdout(arguments);
    directory.assert_succeeds(&format!("{arguments} --output a.png"));
    let ((width, height), palette_indices) = directory.read_png("a.png");
    assert_eq!((width, height), (40 * 64 + 74, 60 * 64 + 74));
    for (y, line) in text.lines().enumerate() {
        for (x, character) in line.chars().step_by(2).enumerate() {
            let palette_index = palette_indices[(37 + 32 * y) * width as usize + 37 + 32 * x];
            assert!(
                character == '+' || "-|".contains(character) == (palette_index == 1),
                "{x}, {y}"
            );
            assert!(
                x % 2 == 0 || y % 2 == 0 || (character == '*') == (palette_index == 2),
                "{x}, {y}"
            );
        }
    }
}

#[test]
fn an_svg_has_the_walls_and_the_route() {
    let directory = TestDirectory::new();
    directory.write("a.txt", LOOPED_MAZE);
    directory.assert_succeeds("maze solve a.txt --output a.SVG --solver dfs");
    let svg = directory.read_text("a.SVG");
    let paths: Vec<_> =
        svg.split(" d=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(
        paths,
        ["M0 0h4v3H0z", "M1 1h1M3 0v1", "M1 1v1M1 2h1M2 1v1M3 2h1", "", "M0.5 2.5h2v-1h1"]
    );
}

#[test]
fn a_gif_carves_for_two_seconds_and_holds_its_last_frame() {
    let directory = TestDirectory::new();
    directory.assert_succeeds("maze gen --seed 1 --output a.gif");
    let (_, delays) = directory.read_gif("a.gif");
    assert!(
        delays.len() > 60 && delays[..40] == [5; 40] && delays.last() > Some(&200),
        "{delays:?}"
    );
}

#[test]
fn any_maze_converts_to_a_winnable_level() {
    let directory = TestDirectory::new();
    directory.write("a.txt", LOOPED_MAZE);
    assert_eq!(directory.get_json("escape --maze a.txt --demo --headless --json")["status"], "won");
    for size in ["1x1", "2x1", "3x3", "9x6"] {
        let text = directory.get_stdout(&format!("maze gen --size {size} --seed 2"));
        for text in [
            text.replace(['S', 'G'], " "),
            text.replace(['S', 'G'], " ").replacen("|   |", "| S |", 1),
            text,
        ] {
            directory.write("b.txt", text);
            directory.assert_succeeds("maze solve b.txt --output b.level");
            assert!(directory.get_stdout("check b.level").contains("winnable"));
        }
    }
}
