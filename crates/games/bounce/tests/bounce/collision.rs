use raycade_engine::{Grid, Rng, Size, cell_of, vec2};

use super::*;

fn generate_level(rng: &mut Rng) -> Level {
    let size = Size::new(2 + rng.next_below(24), 1 + rng.next_below(24));
    let density = rng.next_between(0.0, 0.45);
    let mut grid = Grid::from_fn(size, |_| {
        if rng.next_bool(density) {
            b'#'
        } else {
            b"........................c*^"[rng.next_below(27) as usize]
        }
    });
    let mut cells: Vec<_> = size.positions().collect();
    rng.shuffle(&mut cells);
    for (&cell, &letter) in cells.iter().zip(b"SEooo") {
        grid[cell] = letter;
    }
    Level::from_grid(GAME.spec, grid)
}

#[test]
fn no_input_on_any_level_takes_the_ball_into_a_block_out_of_the_world_or_past_its_speeds() {
    let sweep: u64 = std::env::var("RAYCADE_SWEEP").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..600 * sweep {
        let rng = &mut Rng::new(seed, 0);
        let level = generate_level(rng);
        let (mut game, mut input) = (start_game(level.clone()), Input::default());
        for tick in 0..1500 {
            if rng.next_bool(0.04) {
                input = make_input(rng.next_below(3) as i16 - 1, rng.next_bool(0.5));
            }
            hold_input(&mut *game, 1, input);
            let [x, y, vx, vy] = ["x", "y", "vx", "vy"].map(|name| get_field(&*game, name));
            let centre = vec2(x, y);
            for tile in Size::square(3).positions().map(|offset| cell_of(centre) + offset - 1) {
                let gap = centre.distance(centre.clamp(tile.as_vec2(), tile.as_vec2() + 1.0));
                let is_block = level.grid.get(tile).is_none_or(|&letter| letter == b'#');
                assert!(
                    !is_block || gap > 0.499,
                    "seed {seed}, tick {tick}: {centre} is {gap} from {tile}"
                );
            }
            assert!(vx.abs() <= 6.0 && (-11.5..=14.0).contains(&vy), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn the_ball_rolls_over_seams_and_through_a_tunnel_at_full_speed() {
    let row = |start: &str, fill: &str| start.to_owned() + &fill.repeat(4090);
    let mut game = start_game(parse_level(&format!("{} {}", row("E#...", "#"), row("o#S..", "."))));
    hold_input(&mut *game, 41, make_input(1, false));
    for _ in 0..80_000 {
        hold_input(&mut *game, 1, make_input(1, false));
        assert_eq!(
            ["vx", "y"].map(|name| get_field(&*game, name).to_bits()),
            [6.0, 1.5].map(f32::to_bits)
        );
    }
}

#[test]
fn walls_have_no_friction() {
    let fall = |roll| {
        let mut game = start_game(parse_level(&format!(".S#E{}", " ..#o".repeat(40))));
        hold_input(&mut *game, 300, make_input(roll, false));
        get_field(&*game, "y").to_bits()
    };
    assert_eq!(fall(1), fall(0));
}

#[test]
fn the_ball_never_sticks_on_a_corner() {
    for ticks in 20..50 {
        let mut game = start_game(parse_level("S........#E #........## #........#o #........##"));
        hold_input(&mut *game, ticks, make_input(1, false));
        hold_input(&mut *game, 900, make_input(0, false));
        let [x, y] = ["x", "y"].map(|name| get_field(&*game, name));
        assert!(y > 3.49 || x <= 1.0, "after {ticks} ticks the ball is stuck at {x}, {y}");
    }
}

#[test]
fn no_run_up_climbs_a_wall_of_four_tiles() {
    for run_up in 0..160 {
        let mut game = start_game(parse_level(
            "...........o ...........E ........#### ........#### ........#### S.......####",
        ));
        hold_input(&mut *game, run_up, make_input(1, false));
        for _ in 0..600 {
            hold_input(&mut *game, 1, make_input(1, true));
            assert!(get_field(&*game, "y") > 2.48);
        }
    }
}
