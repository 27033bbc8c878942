//! Tests of Bounce through the engine's interface.

mod autopilot;
mod collision;
mod levels;
mod random_levels;
mod verbs;
mod view;

use raycade_bounce::Bounce;
use raycade_engine::{Cartridge, DynGame, Field, IVec2, Input, Level, Setup};

const GAME: Cartridge = Cartridge::of::<Bounce>();

fn start_game(level: Level) -> Box<dyn DynGame> {
    GAME.start(&Setup { custom_levels: Some([level].into()), ..GAME.spec.default_setup(0) })
}

/// Parses a level from `rows`, which are separated by spaces.
fn parse_level(rows: &str) -> Level {
    Level::parse(&format!("game: bounce\n{}", rows.replace(' ', "\n")), &[GAME]).unwrap()
}

fn load_level_1() -> Level {
    GAME.spec.load_levels(1).remove(0)
}

/// Runs `check` on each built-in level, in a thread named after the level.
fn for_each_level(check: impl Fn(&Level) + Sync) {
    std::thread::scope(|scope| {
        for number in 1..=GAME.spec.last_level() {
            let (thread, check) =
                (std::thread::Builder::new().name(format!("level {number}")), &check);
            thread.spawn_scoped(scope, move || check(&GAME.spec.load_levels(number)[0])).unwrap();
        }
    });
}

fn find_cells(level: &Level, letter: u8) -> impl Iterator<Item = IVec2> {
    level.grid.size().positions().filter(move |&cell| level.grid[cell] == letter)
}

/// A copy of `level` whose start is at `cell`.
fn move_start(level: &Level, cell: IVec2) -> Level {
    let (old, mut level) = (level.find(b'S').unwrap(), level.clone());
    (level.grid[old], level.grid[cell]) = (b'.', b'S');
    level
}

fn make_input(roll: i16, bounces: bool) -> Input {
    Input { buttons: bounces.into(), axes: [100 * roll, 0, 0, 0], invocation: None }
}

fn hold_input(game: &mut dyn DynGame, ticks: u32, input: Input) {
    (0..ticks).for_each(|_| game.step(&input, &mut Vec::new()));
}

fn get_field(game: &dyn DynGame, field_name: &str) -> f32 {
    let mut found = f32::NAN;
    game.report(&mut |name, field| match field {
        Field::Measure(measure) if name == field_name => found = measure,
        Field::Count(count) if name == field_name => found = count as f32,
        _ => {}
    });
    found
}
