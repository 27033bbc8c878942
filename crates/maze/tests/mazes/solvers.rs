use std::collections::BTreeSet;

use raycade_maze::{
    CellState, CellStates, Generator, Outcome, Puzzle, Route, Search, Solver, text,
};

use crate::fixtures::{build_recipe, compute_distances, generate_random_puzzle};

#[track_caller]
fn assert_valid_route(puzzle: &Puzzle, route: &Route) {
    let cells: Vec<_> = route.iter_cells(&puzzle.maze).collect();
    assert!(cells[0] == puzzle.start && puzzle.goals.contains(cells.last().unwrap()));
    assert!(
        cells
            .iter()
            .zip(&route.moves)
            .all(|(&cell, &direction)| puzzle.maze.get_passages(cell).contains(direction))
    );
    assert_eq!(BTreeSet::from_iter(&cells).len(), cells.len(), "no cell is visited twice");
}

#[test]
fn every_solver_agrees_with_the_oracle_on_random_puzzles() {
    let (mut found_count, mut no_route_count, mut missed_count) = (0, 0, 0);
    for (seed, puzzle) in (0..3000).map(|seed| (seed, generate_random_puzzle(seed))) {
        let distances = compute_distances(&puzzle);
        let shortest = puzzle.goals.iter().filter_map(|&goal| distances[goal as usize]).min();
        for solver in Solver::ALL {
            let case = format!("{solver:?} {seed}");
            match solver.solve(&puzzle) {
                Outcome::Found(route) => {
                    assert_valid_route(&puzzle, &route);
                    let may_be_longer = matches!(solver, Solver::Dfs | Solver::WallFollower);
                    assert!(may_be_longer || Some(route.moves.len()) == shortest, "{case}");
                    found_count += 1;
                }
                Outcome::NoRoute => {
                    assert_eq!(shortest, None, "{case}");
                    no_route_count += 1;
                }
                Outcome::Cycle => {
                    assert_eq!(solver, Solver::WallFollower);
                    missed_count += usize::from(shortest.is_some());
                }
            }
        }
    }
    let outcome_counts = [found_count, no_route_count, missed_count];
    assert!(outcome_counts.iter().all(|&count| count > 100), "{outcome_counts:?}");
}

#[test]
fn every_solver_finds_the_unique_route_of_a_perfect_maze() {
    for puzzle in Generator::ALL.map(|generator| build_recipe(generator, 40, 30, 3).make()) {
        let outcome = Solver::Bfs.solve(&puzzle);
        assert_valid_route(&puzzle, outcome.route().unwrap());
        assert!(Solver::ALL.iter().all(|solver| solver.solve(&puzzle) == outcome));
    }
}

#[test]
fn single_stepping_gives_the_same_outcome_and_reports_every_explored_cell() {
    for puzzle in (0..200).map(generate_random_puzzle) {
        for solver in Solver::ALL {
            let (mut search, mut states) =
                (Search::new(solver, &puzzle), CellStates::new(&puzzle.maze));
            while search.run(1, &mut states) == 1 {}
            assert_eq!(search.outcome(), Some(&solver.solve(&puzzle)));
            // Depth-first search reports the cells on its current path as the frontier.
            let is_explored = |&&state: &&CellState| {
                state == CellState::Explored
                    || state == CellState::Frontier && solver == Solver::Dfs
            };
            assert_eq!(states.cells.iter().filter(is_explored).count(), search.explored() as usize);
        }
    }
}

#[test]
fn the_wall_follower_cycles_if_the_goal_touches_no_wall() {
    let room = "+---+---+---+\n|           |\n+   +   +   +\n|           |\n+   +   +   +\n|           |\n+---+---+---+";
    let puzzle = text::parse(room).unwrap();
    assert_eq!(Solver::WallFollower.solve(&puzzle), Outcome::Cycle);
    assert_eq!(Solver::AStar.solve(&puzzle).route().unwrap().moves.len(), 2);
}
