use raycade_engine::{Grid, IVec2, Rng, Size, Status, ivec2};

use super::*;

/// Plays the autopilot's whole plan, and returns the final game and the inputs.
fn run_autopilot(level: Level, attempt: u32) -> (Box<dyn DynGame>, Vec<Input>) {
    let (mut game, mut inputs) = (start_game(level), Vec::new());
    game.reset_autopilot(attempt);
    while let Some(input) = game.steer(16_000_000).filter(|_| game.status() == Status::Playing) {
        hold_input(&mut *game, 1, input);
        inputs.push(input);
    }
    (game, inputs)
}

#[test]
fn each_level_is_won_without_dying_with_and_without_the_crystal_by_keys_that_change_every_100_ms() {
    for_each_level(|level| {
        for (attempt, lives) in [(0, 3), (1, 4)] {
            let (game, inputs) = run_autopilot(level.clone(), attempt);
            assert_eq!((game.status(), get_field(&*game, "lives") as i32), (Status::Won, lives));
            assert!(inputs.chunks(12).all(|chunk| chunk.iter().all(|input| *input == chunk[0])));
        }
    });
}

fn is_resting_cell(level: &Level, cell: IVec2) -> bool {
    b".cSo*".contains(&level.grid[cell]) && level.grid.get(cell + IVec2::Y) == Some(&b'#')
}

fn assert_won_from(level: &Level, cell: IVec2) {
    let (game, inputs) = run_autopilot(move_start(level, cell), 0);
    let (mut replay, mut lives) = (start_game(move_start(level, cell)), 3.0);
    for input in inputs {
        hold_input(&mut *replay, 1, input);
        let before = std::mem::replace(&mut lives, get_field(&*replay, "lives"));
        assert!(lives >= before, "a death from {cell}");
    }
    assert_eq!(game.status(), Status::Won, "from {cell}");
}

#[test]
fn level_1_is_won_from_anywhere_that_the_ball_can_rest() {
    let level = load_level_1();
    for cell in level.grid.size().positions().filter(|&cell| is_resting_cell(&level, cell)) {
        assert_won_from(&level, cell);
    }
}

#[test]
fn each_level_is_won_from_each_checkpoint() {
    for_each_level(|level| find_cells(level, b'c').for_each(|cell| assert_won_from(level, cell)));
}

/// The ball can roll along a floor segment, so testing from one end covers all of it.
#[test]
fn no_floor_segment_traps_the_ball_or_makes_a_hoop_unreachable() {
    for_each_level(|level| {
        let is_end = |&cell: &IVec2| {
            is_resting_cell(level, cell) && !is_resting_cell(level, cell - IVec2::X)
        };
        for cell in level.grid.size().positions().filter(is_end) {
            assert_won_from(level, cell);
        }
    });
}

#[test]
fn the_autopilot_reverses_takes_a_run_up_and_collects_a_far_hoop_before_a_drop() {
    let cliff = format!("o..........S...{} ############o.E", " ############...".repeat(5));
    for rows in ["o...........S..o...E", ".......S^^^^^.o.E", &cliff] {
        assert_eq!(
            run_autopilot(parse_level(&format!(". . . . {rows}")), 0).0.status(),
            Status::Won,
            "{rows}"
        );
    }
}

/// Generates terraces that are one bounce apart, with spikes, hoops and a random start.
fn generate_terraces(rng: &mut Rng) -> Level {
    let (mut columns, mut floor): (Vec<(i32, u8)>, i32) = (Vec::new(), 13);
    for _ in 0..3 + rng.next_below(8) {
        columns.extend((0..3 + rng.next_below(4)).map(|_| (floor, b'.')));
        columns.extend((0..rng.next_below(4)).map(|_| (floor, b'^')));
        columns.extend([(floor, b'.'); 2]);
        floor = (floor + rng.next_below(5) as i32 - 2).clamp(7, 15);
    }
    let mut grid =
        Grid::from_fn(Size::new(columns.len() as u32, 16), |cell| match columns[cell.x as usize] {
            (floor, _) if cell.y > floor => b'#',
            (floor, letter) if cell.y == floor => letter,
            _ => b'.',
        });
    let mut cells: Vec<_> = (0..)
        .zip(&columns)
        .filter(|(_, column)| column.1 == b'.')
        .map(|(x, column)| ivec2(x, column.0))
        .collect();
    grid[cells.pop().unwrap()] = b'E';
    rng.shuffle(&mut cells);
    grid[cells[0]] = b'S';
    for cell in &cells[1..7] {
        grid[cell - IVec2::Y * rng.next_below(4) as i32] = b'o';
    }
    Level::from_grid(GAME.spec, grid)
}

#[test]
fn the_autopilot_wins_generated_levels() {
    for seed in 0..200 {
        let level = generate_terraces(&mut Rng::new(seed, 0));
        assert_eq!(run_autopilot(level.clone(), 0).0.status(), Status::Won, "{level}");
    }
}
