//! Makes a maze with a few loops, compares the solvers on it, and prints a shortest route.
//!
//! ```sh
//! cargo run -p raycade-maze --example solve
//! ```

use raycade_engine::Size;
use raycade_maze::{Generator, Recipe, Search, Solver, text};

fn main() {
    let size = Size::new(16, 8);
    let puzzle = Recipe { generator: Generator::Wilson, size, seed: 7, braid: 0.3 }.make();
    println!("{}", text::display(&puzzle, Solver::Bfs.solve(&puzzle).route()));

    for solver in Solver::ALL {
        // A smaller budget would spread the search over frames, and a `Watch` would see each step.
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
