//! Times the backtracker against `knossos`, and breadth-first search against `pathfinding`.

use std::hint::black_box;
use std::thread;
use std::time::Instant;

use knossos::maze::{OrthogonalMazeBuilder, RecursiveBacktracking};
use raycade_engine::Size;
use raycade_maze::{Generator, Recipe, Solver};

const SIZE: Size = Size::square(1000);
/// Each round has its own seed, and runs every implementation once.
const ROUND_COUNT: u64 = 15;
/// `knossos` recurses once per cell of a passage.
const STACK_BYTES: usize = 1 << 30;

fn main() {
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(run_benchmark);
    worker.expect("the stack can be allocated").join().expect("the route lengths are equal");
}

/// Runs `work`, and adds its duration to `seconds`.
fn measure_time<T>(seconds: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *seconds += start.elapsed().as_secs_f64();
    result
}

fn run_benchmark() {
    let [mut knossos, mut backtracker, mut pathfinding, mut bfs] = [0.0; 4];
    for seed in 0..ROUND_COUNT {
        measure_time(&mut knossos, || {
            let builder = OrthogonalMazeBuilder::new().algorithm(Box::new(RecursiveBacktracking));
            let builder = builder.width(SIZE.width as usize).height(SIZE.height as usize);
            black_box(builder.seed(Some(seed)).build());
        });
        let recipe = Recipe { generator: Generator::Backtracker, size: SIZE, seed, braid: 0.0 };
        let puzzle = measure_time(&mut backtracker, || black_box(recipe).make());

        // `pathfinding` gets its fastest representation: cell indices, and no allocation per cell.
        let (maze, start, goal) = (&puzzle.maze, puzzle.start, puzzle.goals[0]);
        let successors =
            |&cell: &u32| maze.get_passages(cell).map(move |side| maze.get_neighbour(cell, side));
        let expected_length = measure_time(&mut pathfinding, || {
            let route = pathfinding::directed::bfs::bfs(&start, successors, |&cell| cell == goal);
            route.map(|cells| cells.len() - 1)
        });
        let length = measure_time(&mut bfs, || {
            Solver::Bfs.solve(&puzzle).route().map(|route| route.moves.len())
        });
        assert_eq!(length, expected_length);
    }
    println!("\nNanoseconds per cell at {SIZE}, over {ROUND_COUNT} mazes\n");
    print_row("backtracker", "knossos", [knossos, backtracker]);
    print_row("bfs", "pathfinding", [pathfinding, bfs]);
}

fn print_row(name: &str, peer: &str, seconds: [f64; 2]) {
    let [theirs, ours] =
        seconds.map(|total| total * 1e9 / (ROUND_COUNT as usize * SIZE.area()) as f64);
    let ratio = theirs / ours;
    println!("{name:<12}{peer:<12}{theirs:>6.1}   raycade {ours:>5.2}   {ratio:.1} times as fast");
}
