//! Properties of random play on random levels.

use raycade_engine::{DynGame, Grid, Input, Level, Rng, Setup, Size, Status};

use crate::{GAME, find_cells, get_field, hold_input, make_input, start_game};

const IDLE_TICKS: u32 = 360;

fn generate_level(rng: &mut Rng, size: Size, letters: &[u8], density: f32) -> Level {
    let mut grid = Grid::from_fn(size, |_| {
        if rng.next_bool(density) { *rng.choose(letters.iter()).unwrap() } else { b'.' }
    });
    let mut positions: Vec<_> = size.positions().collect();
    rng.shuffle(&mut positions);
    (grid[positions[0]], grid[positions[1]]) = (b'S', b'E');
    Level::from_grid(GAME.spec, grid)
}

/// Steps with random input, and calls `inspect` after each tick that costs a life.
fn play_randomly(
    game: &mut dyn DynGame,
    rng: &mut Rng,
    ticks: u32,
    mut inspect: impl FnMut(&dyn DynGame),
) {
    let mut input = Input::default();
    for _ in 0..ticks {
        if rng.next_bool(0.04) {
            // The third button toggles bouncing at every landing.
            input = Input {
                buttons: rng.next_below(8) as u16,
                ..make_input(rng.next_below(3) as i16 - 1, false)
            };
        }
        let lives = get_field(game, "lives");
        game.step(&input, &mut Vec::new());
        if get_field(game, "lives") < lives && game.status() == Status::Playing {
            inspect(game);
        }
    }
}

/// Counts the respawns in random play, and those that lose another life with no input.
fn count_fatal_respawns(rules: u32) -> (u32, u32) {
    let (mut respawn_count, mut fatal_count) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::new(seed, 0);
        let level = generate_level(rng, Size::new(12, 8), b"###^^cc", 0.3);
        let setup =
            Setup { custom_levels: Some([level].into()), rules, ..GAME.spec.default_setup(0) };
        play_randomly(&mut *GAME.start(&setup), rng, 1500, |game| {
            let mut idle = game.clone_game();
            hold_input(&mut *idle, IDLE_TICKS, Input::default());
            respawn_count += 1;
            fatal_count += u32::from(get_field(&*idle, "lives") < get_field(game, "lives"));
        });
    }
    (respawn_count, fatal_count)
}

#[test]
fn no_respawn_dies_without_input() {
    let (respawn_count, fatal_count) = count_fatal_respawns(GAME.spec.rules);
    assert!(respawn_count > 300 && fatal_count == 0, "{fatal_count} of {respawn_count}");
    assert!(
        count_fatal_respawns(1).1 > 30,
        "rules 1 must keep its unsafe respawns, for its replays"
    );
}

/// This is why records from rules 1 are still compared with new times.
#[test]
fn no_built_in_start_or_checkpoint_has_a_spike_in_its_column() {
    for number in 1..=GAME.spec.last_level() {
        let level = &GAME.spec.load_levels(number)[0];
        for cell in find_cells(level, b'c').chain(find_cells(level, b'S')) {
            for step in [-1, 1] {
                let column =
                    (0..).map_while(|index| level.grid.get(cell.with_y(cell.y + index * step)));
                assert!(
                    column.take_while(|&&tile| tile != b'#').all(|&tile| tile != b'^'),
                    "{number}: {cell}"
                );
            }
        }
    }
}

#[test]
fn random_play_never_collects_a_hoop_reported_as_too_high() {
    let mut unreachable_count = 0;
    for seed in 0..300 {
        let rng = &mut Rng::new(seed, 1);
        let mut game = start_game(generate_level(rng, Size::new(7, 24), b"##ooc", 0.07));
        let count_remaining = |game: &dyn DynGame, cells: &[_]| {
            game.survey().iter().filter(|objective| cells.contains(&objective.cell)).count()
        };
        let objectives = game
            .survey()
            .into_iter()
            .filter(|objective| objective.name == "hoop" && objective.obstacle.is_some());
        let cells: Vec<_> = objectives.map(|objective| objective.cell).collect();
        play_randomly(&mut *game, rng, 3000, |_| ());
        assert_eq!(count_remaining(&*game, &cells), cells.len(), "seed {seed}");
        unreachable_count += cells.len();
    }
    assert!(unreachable_count > 100, "{unreachable_count}");
}
