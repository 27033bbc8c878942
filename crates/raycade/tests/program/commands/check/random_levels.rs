//! `raycade check` on random levels, to which the autopilot was not tuned.

use raycade_engine::{Grid, IVec2, Rng, Size, WAYS, ivec2};

use crate::harness::TestDirectory;

/// The distance in cells between the corners of adjacent rooms.
const ROOM_PITCH: i32 = 7;

/// Generates a tree of rooms with pillars, joined by gaps, doors and push walls. The last room is
/// locked.
fn generate_level(seed: u64) -> String {
    let mut rng = Rng::new(seed, 0);
    let rooms = Size::new(2 + rng.next_below(4), 2 + rng.next_below(3));
    let size = Size::new(rooms.width * ROOM_PITCH as u32 + 1, rooms.height * ROOM_PITCH as u32 + 1);
    let mut grid = Grid::from_fn(size, |position| match (position % ROOM_PITCH).to_array() {
        [0, _] | [_, 0] => b"#1234"[rng.next_below(5) as usize],
        [2 | 5, 2 | 5] if rng.next_bool(0.3) => b'#',
        _ => b'.',
    });

    let mut order = vec![ivec2(rng.next_below(rooms.width) as i32, 0)];
    while order.len() < rooms.area() {
        let from = *rng.choose(order.iter()).unwrap();
        let direction = rng.choose(WAYS.into_iter()).unwrap();
        let to = from + direction;
        if rooms.contains(to) && !order.contains(&to) {
            order.push(to);
            let gap =
                from.max(to) * ROOM_PITCH + direction.perp().abs() * (3 + rng.next_below(2) as i32);
            grid[gap] = if order.len() == rooms.area() {
                b'L'
            } else {
                b"..DDDP"[rng.next_below(6) as usize]
            };
        }
    }

    let (game, enemies) =
        [("zero-day", "rg"), ("hunt", "m"), ("zero-day", "rrg"), ("escape", "")][seed as usize % 4];
    let mut add_letter = |room: IVec2, letter: u8, rng: &mut Rng| {
        // Offsets 3 and 4 stay empty, because push walls move along them.
        let is_free = |&position: &IVec2| {
            grid[room * ROOM_PITCH + position] == b'.'
                && !(position.cmpeq(IVec2::splat(3)) | position.cmpeq(IVec2::splat(4))).any()
        };
        let free: Vec<IVec2> =
            Size::square(6).positions().map(|position| position + 1).filter(is_free).collect();
        grid[room * ROOM_PITCH + rng.choose(free.into_iter()).unwrap()] = letter;
    };
    add_letter(order[0], b'S', &mut rng);
    add_letter(order[order.len() - 1], b'E', &mut rng);
    add_letter(order[rng.next_below(order.len() as u32 - 1) as usize], b'K', &mut rng);
    for &room in &order[1..] {
        for _ in 0..rng.next_below(3) {
            if let Some(enemy) = rng.choose(enemies.bytes()) {
                add_letter(room, enemy, &mut rng);
            }
        }
        add_letter(room, b"aaht"[rng.next_below(4) as usize], &mut rng);
    }
    let rows: Vec<&str> = (0..size.height).map(|y| str::from_utf8(grid.row(y)).unwrap()).collect();
    format!("game: {game}\n\n{}\n", rows.join("\n"))
}

#[test]
fn two_hundred_random_levels_are_all_winnable() {
    let sweep: u64 = std::env::var("RAYCADE_SWEEP").map_or(1, |factor| factor.parse().unwrap());
    for batch in 0..sweep {
        let directory = TestDirectory::new();
        let names = (200 * batch..200 * (batch + 1)).map(|seed| {
            directory.write(&format!("{seed}.level"), generate_level(seed));
            format!("{seed}.level")
        });
        let output = directory.run(&format!("check {}", names.collect::<Vec<_>>().join(" ")));
        let stdout = String::from_utf8(output.stdout).unwrap();
        let failures: Vec<&str> =
            stdout.lines().filter(|line| !line.contains(": winnable")).collect();
        assert_eq!((stdout.lines().count(), failures), (200, Vec::new()));
    }
}
