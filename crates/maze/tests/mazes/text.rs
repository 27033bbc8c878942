use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use raycade_engine::Size;
use raycade_maze::text::{Parser, display, parse};
use raycade_maze::{Puzzle, Solver, level};

use crate::fixtures::generate_random_puzzle;

const SAMPLE: &str = "\
o---o---o---o
| S     |   |
o---o   o   o
|         G |
o---o---o---o
";

fn count_moves(text: &str) -> Option<usize> {
    Some(Solver::Bfs.solve(&parse(text).unwrap()).route()?.moves.len())
}

#[test]
fn a_puzzle_round_trips_with_or_without_its_route() {
    for puzzle in (0..300).map(generate_random_puzzle) {
        assert_eq!(level::from_grid(&level::to_grid(&puzzle)), puzzle);
        if !puzzle.goals.contains(&puzzle.start) {
            for route in [None, Solver::Bfs.solve(&puzzle).route()] {
                assert_eq!(parse(&display(&puzzle, route).to_string()).unwrap(), puzzle);
            }
        }
    }
}

#[test]
fn every_format_variant_parses_to_the_same_puzzle() {
    let variants = [
        SAMPLE.replace('o', "+"),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', "  \t\n"),
        SAMPLE.to_lowercase(),
        SAMPLE.trim_end().into(),
        format!("\u{feff}{SAMPLE}\n\n \n"),
        format!("one of ours, 2019\n-----\n\n{SAMPLE}\nDrawn on a train.\n"),
        format!("+++ Finale – über +++\n{SAMPLE}"),
        format!("```\n{SAMPLE}```\n"),
        format!("    {}", SAMPLE.replace('\n', "\n    ")),
        SAMPLE.replace("|   |", ".   |").replace("o---o   o", "o . o   o"),
    ];
    for variant in variants {
        assert_eq!(parse(&variant), parse(SAMPLE), "{variant}");
    }
    assert_eq!(count_moves(SAMPLE), Some(3));
}

#[test]
fn the_default_start_is_bottom_left_and_the_default_goal_is_the_centre() {
    for (width, height, goals) in
        [(4, 4, vec![5, 6, 9, 10]), (3, 3, vec![4]), (3, 2, vec![1, 4]), (1, 1, vec![0])]
    {
        let puzzle =
            Puzzle::corner_to_corner(raycade_maze::Maze::new_closed(Size::new(width, height)));
        let parsed = parse(&display(&puzzle, None).to_string().replace(['S', 'G'], " ")).unwrap();
        assert_eq!((parsed.start, parsed.goals), (width * (height - 1), goals));
    }
}

#[test]
fn an_unknown_wall_is_solid_and_the_nearest_goal_counts() {
    assert_eq!(count_moves(&SAMPLE.replace("o---o   o", "o---o . o")), None);
    assert_eq!(count_moves(&SAMPLE.replace("S     |", "S   G |")), Some(1));
}

#[test]
fn invalid_text_is_rejected_with_its_line_and_column() {
    let cases = [
        (SAMPLE.replace('G', "X"), 4, 11, "found 'X'"),
        (SAMPLE.replace('G', "S"), 4, 11, "only one S"),
        (SAMPLE.replace("  G", "G  "), 4, 9, "found 'G'"),
        (SAMPLE.replace("|   |", "|"), 2, 13, "the line ends"),
        (SAMPLE.replace("|   |", "|   |   |"), 2, 14, "where the top wall does"),
        (SAMPLE.replace("| S", "  S"), 2, 1, "outer wall"),
        (SAMPLE.replace("o---o   o", "o-- o   o"), 3, 4, "three spaces"),
        (SAMPLE.replace("o---o   o", "o---é   o"), 3, 5, "U+00E9"),
        (SAMPLE.replace("o---o   o   o\n", ""), 3, 1, "a post"),
        (SAMPLE.replace("   o\n", "   o\n\n"), 4, 1, "blank line"),
        (SAMPLE.replacen("o---o---o", "o---o   o", 1), 1, 6, "gap"),
        (SAMPLE.replacen('o', "x", 1), 1, 1, "found 'x'"),
        (SAMPLE[14..].into(), 1, 1, "top wall"),
        (SAMPLE[..56].into(), 5, 1, "cut short"),
        (SAMPLE[..42].into(), 3, 6, "cut short"),
        (format!("{SAMPLE}\n{SAMPLE}"), 6, 1, "only one maze"),
        ("A title alone".into(), 1, 1, "expected a maze"),
        ("x".repeat(2 << 20), 1, 1, "1 MiB"),
    ];
    for (text, line, column, message) in cases {
        let error = parse(&text).unwrap_err();
        assert!(
            error.message.contains(message) && (error.line, error.column) == (line, column),
            "{message}: {error:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn corrupt_text_parses_the_same_in_chunks_of_any_size(
        edits in prop::collection::vec((0..70usize, 0..3usize, "[-o+| .SG*\r\né]{0,4}"), 0..4),
        chunk_size in 1..20usize,
    ) {
        let mut characters: Vec<char> = SAMPLE.chars().collect();
        for (index, length, inserted) in edits {
            let end = characters.len();
            characters.splice(index.min(end)..(index + length).min(end), inserted.chars());
        }
        let (text, mut parser) = (String::from_iter(characters), Parser::default());
        let result = text.as_bytes().chunks(chunk_size).try_for_each(|chunk| parser.feed(chunk));
        let outcome = result.and_then(|()| parser.finish());
        prop_assert_eq!(&outcome, &parse(&text));
        if let Ok(puzzle) = outcome {
            prop_assert_eq!(parse(&display(&puzzle, None).to_string()).unwrap().maze, puzzle.maze);
        }
    }
}
