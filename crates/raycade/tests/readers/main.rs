//! Property tests of the level, replay and maze parsers, on valid files with random corruption.

mod properties;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use raycade_catalog::GAMES;

const MAZE: &str = "Title\n+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
const REPLAY: &str = "raycade replay: 1\ngame: hunt\nrules: 2\nseed: 7\nlevel: 1\ndifficulty: easy\n\
    | game: hunt\n| #S.m.E#\n9 walk=100 fire\ncheck 9 0\n3 turn=-5\nend 12 0\n";

fn corrupt_text(valid_texts: Vec<String>) -> impl Strategy<Value = String> {
    let replacement = prop_oneof![
        "[-+o|#.SEGDLKPmrg^*?: =0-9\r\n]{0,3}",
        ".{0,2}",
        select(&["//", "game: bounce\n", "| game: hunt\n", "\u{feff}", "4294967296", "\x1b["][..])
            .prop_map(String::from),
    ];
    (select(valid_texts), prop::collection::vec((any::<Index>(), 0..4usize, replacement), 0..4))
        .prop_map(|(text, edits)| {
            let mut characters: Vec<char> = text.chars().collect();
            for (index, length, inserted) in edits {
                let start = index.index(characters.len());
                characters.splice(start..(start + length).min(characters.len()), inserted.chars());
            }
            characters.into_iter().collect()
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_level_plays_or_is_rejected_with_a_position(text in corrupt_text(GAMES.iter().map(|game| format!("game: {}\n{}", game.spec.name, game.guide.starter_grid)).collect())) {
        properties::check_level(&text);
    }

    #[test]
    fn a_replay_plays_or_is_rejected_with_a_position(text in corrupt_text(vec![REPLAY.into()])) {
        properties::check_replay(&text);
    }

    #[test]
    fn a_maze_is_solved_or_is_rejected_with_a_position(text in corrupt_text(vec![MAZE.into()])) {
        properties::check_maze(&text);
    }
}
