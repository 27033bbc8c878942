//! Properties that must hold for any input text. `fuzz/` checks them too.

use raycade_catalog::GAMES;
use raycade_engine::level::split_lines;
use raycade_engine::{Frame, Input, Level, Moment, ParseError, Settings, Size, ivec2};
use raycade_level_tools::LevelDocument;
use raycade_maze::{Solver, text};
use raycade_runtime::Session;
use raycade_runtime::replay::GameFile;

/// `error` must point into `text` or just past its end, and contain no control characters.
fn assert_valid_error(error: &ParseError, text: &str) {
    assert!((1..=split_lines(text).count() as u32 + 1).contains(&error.line), "{error:?}");
    assert!(error.column >= 1 && !error.message.contains(char::is_control), "{error:?}");
}

/// Plays the first 40 ticks of `file`, which must not panic.
fn play_file(file: GameFile, should_draw: bool) {
    let mut session = Session::new(GAMES[file.game_index], file.setup, file.replay);
    session.game().survey();
    for _ in 0..40 {
        session.step(&Input { buttons: u16::MAX, axes: [90; 4], invocation: None });
    }
    if should_draw {
        let mut frame = Frame::new(Size::new(24, 16), Size::new(1, 2));
        session.draw(Moment::new(&Settings::default()), &mut frame);
    }
}

/// A level is rejected with a position, or else plays and round-trips. Any level can be edited.
pub fn check_level(text: &str) {
    if let Ok(document) = LevelDocument::parse(text, GAMES) {
        let size = Size::new(5, 4);
        assert_eq!(
            LevelDocument::parse(&document.resize(size), GAMES).unwrap().raw.spec.name,
            document.raw.spec.name
        );
        LevelDocument::parse(&document.paint_line([ivec2(-3, 9), ivec2(2, 0)], '#'), GAMES)
            .unwrap();
        assert_eq!(
            LevelDocument::parse(&document.set_key("name", "A: b"), GAMES).unwrap().raw.name,
            "A: b"
        );
    }
    match Level::parse(text, GAMES) {
        Err(error) => assert_valid_error(&error.into(), text),
        Ok(level) => {
            let reparsed = Level::parse(&level.to_string(), GAMES).unwrap();
            assert_eq!(
                (&reparsed.name, reparsed.facing, &reparsed.grid),
                (&level.name, level.facing, &level.grid)
            );
            // Generating the art is 1000 times slower than the rest, so 1 input in 64 is drawn.
            play_file(GameFile::parse(text, GAMES).unwrap(), text.len() % 64 == 7);
        }
    }
}

/// A replay is rejected with a position, or else plays.
pub fn check_replay(text: &str) {
    match GameFile::parse(text, GAMES) {
        Err(error) => assert_valid_error(&error, text),
        Ok(file) => play_file(file, false),
    }
}

/// A maze is rejected with a position, or else round-trips and the optimal solvers agree on it.
pub fn check_maze(text: &str) {
    match text::parse(text) {
        Err(error) => assert_valid_error(&error, text),
        Ok(puzzle) => {
            assert_eq!(
                text::parse(&text::display(&puzzle, None).to_string()).unwrap().maze,
                puzzle.maze
            );
            let move_counts = Solver::ALL
                .map(|solver| solver.solve(&puzzle).route().map(|route| route.moves.len()));
            assert_eq!(move_counts[..3], [move_counts[0]; 3]);
            if raycade_maze::level::check_size(puzzle.maze.size()).is_ok() {
                Level::parse(&raycade_maze::level::format_level(&puzzle, "escape"), GAMES).unwrap();
            }
        }
    }
}
