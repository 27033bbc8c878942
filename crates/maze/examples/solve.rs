//! Generates a maze with a few loops, prints a shortest route, and compares the solvers on it.
//!
//! ```sh
//! cargo run -p raycade-maze --example solve
//! ```

use raycade_engine::Size;
use raycade_maze::{Generator, Recipe, Search, Solver, text};

fn main() {
    // `braid` is the fraction of dead ends to open. At 0 there is exactly one route.
    let size = Size::new(16, 8);
    let puzzle = Recipe { generator: Generator::Wilson, size, seed: 7, braid: 0.3 }.make();

    let outcome = Solver::Bfs.solve(&puzzle);
    println!("{}", text::display(&puzzle, outcome.route()));

    for solver in Solver::ALL {
        // A smaller budget spreads the search over frames. Pass a `Watch` to observe each step.
        let mut search = Search::new(solver, &puzzle);
        search.run(u64::MAX, &mut ());
        let (name, explored) = (solver.name(), search.explored());
        match search.finish().route() {
            Some(route) => {
                println!("{name}: {} moves, {explored} cells explored", route.moves.len());
            }
            None => println!("{name}: no route found"),
        }
    }
}
