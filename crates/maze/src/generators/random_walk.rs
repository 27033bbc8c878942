//! The Aldous-Broder and Wilson algorithms, which both sample a uniform spanning tree.

use alloc::vec::Vec;

use super::{Algorithm, Context};
use crate::{Cell, CellState, Direction, Maze, Watch};

#[derive(Clone, Debug, Default)]
pub struct AldousBroder {
    cell: Cell,
}

impl Algorithm for AldousBroder {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let Some(direction) = sample_direction(self.cell, context) else { return };
        let next = context.maze.get_neighbour(self.cell, direction);
        if context.maze.get_passages(next).is_empty() {
            context.toggle_wall(self.cell, direction);
        }
        self.cell = next;
        watch.visit(next);
    }
}

/// A random direction, or `None` if it leaves the maze. Rejection does not bias the walk, and the
/// draw has no data dependency on `cell`.
#[inline]
fn sample_direction(cell: Cell, context: &mut Context) -> Option<Direction> {
    let direction = Direction::ALL[context.rng.next_below(4) as usize];
    context.maze.get_inner_sides(cell).contains(direction).then_some(direction)
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
enum Label {
    Unvisited,
    OnWalk,
    InTree,
}

#[derive(Clone, Debug)]
pub struct Wilson {
    labels: Vec<Label>,
    /// The first cell of the walk. Every cell before it is in the tree.
    origin: Cell,
    /// The loop-erased moves from `origin` to `cell`.
    walk: Vec<Direction>,
    cell: Cell,
}

impl Wilson {
    /// Any root gives the same distribution, but walks reach the centre soonest.
    pub fn new(maze: &Maze) -> Self {
        let mut labels = alloc::vec![Label::Unvisited; maze.size().area()];
        let root = maze.get_cell(maze.size().end() / 2);
        labels[root as usize] = Label::InTree;
        Self { labels, origin: 0, walk: Vec::new(), cell: root }
    }

    #[inline]
    fn set_label(&mut self, cell: Cell, label: Label, watch: &mut impl Watch) {
        self.labels[cell as usize] = label;
        let state = if label == Label::OnWalk { CellState::Frontier } else { CellState::Unmarked };
        watch.set_state(cell, state);
    }

    #[inline]
    fn extend_walk(&mut self, context: &mut Context, watch: &mut impl Watch) {
        let Some(direction) = sample_direction(self.cell, context) else { return };
        let next = context.maze.get_neighbour(self.cell, direction);
        if self.labels[next as usize] == Label::OnWalk {
            while self.cell != next
                && let Some(erased) = self.walk.pop()
            {
                self.set_label(self.cell, Label::Unvisited, watch);
                self.cell = context.maze.get_neighbour(self.cell, erased.opposite());
            }
        } else {
            self.walk.push(direction);
            self.cell = next;
            if self.labels[next as usize] == Label::Unvisited {
                self.set_label(next, Label::OnWalk, watch);
            }
        }
    }
}

impl Algorithm for Wilson {
    #[inline]
    fn step(&mut self, context: &mut Context, watch: &mut impl Watch) {
        if self.labels[self.cell as usize] == Label::OnWalk {
            self.extend_walk(context, watch);
        } else if let Some(direction) = self.walk.pop() {
            // The walk has reached the tree, and is carved backwards from that end.
            self.cell = context.toggle_wall(self.cell, direction.opposite());
            self.set_label(self.cell, Label::InTree, watch);
        } else {
            while self.labels[self.origin as usize] == Label::InTree {
                self.origin += 1;
            }
            self.cell = self.origin;
            self.set_label(self.cell, Label::OnWalk, watch);
        }
        watch.visit(self.cell);
    }
}
