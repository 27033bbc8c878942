//! Resumable breadth-first search on a grid.

use alloc::collections::VecDeque;

use crate::{Grid, IVec2, Size, WAYS};

const UNREACHED: u32 = u32::MAX;

/// The 4-connected distance from each cell to the nearest source.
#[derive(Clone, Debug, Default)]
pub struct DistanceField {
    distances: Grid<u32>,
    frontier: VecDeque<IVec2>,
}

impl DistanceField {
    /// Creates a field that has reached only `source`.
    pub fn new(size: Size, source: IVec2) -> Self {
        let mut field = Self::default();
        field.reset(size);
        field.add_source(source);
        field
    }

    /// Computes the whole field from `source`, through the cells that satisfy `is_open`.
    pub fn compute(size: Size, source: IVec2, is_open: &dyn Fn(IVec2) -> bool) -> Self {
        let mut field = Self::new(size, source);
        field.expand(u32::MAX, is_open);
        field
    }

    /// Removes all sources and distances, reusing the allocations.
    pub fn reset(&mut self, size: Size) {
        self.distances.reset(size, UNREACHED);
        self.frontier.clear();
    }

    /// Adds a source. Call it before [`expand`](Self::expand).
    pub fn add_source(&mut self, source: IVec2) {
        self.distances[source] = 0;
        self.frontier.push_back(source);
    }

    /// Expands up to `budget` frontier cells, and returns whether the search is complete.
    pub fn expand(&mut self, budget: u32, is_open: &dyn Fn(IVec2) -> bool) -> bool {
        for _ in 0..budget {
            let Some(position) = self.frontier.pop_front() else { break };
            let next_distance = self.distances[position] + 1;
            for next in WAYS.map(|offset| position + offset) {
                if self.distances.get(next) == Some(&UNREACHED) && is_open(next) {
                    self.distances[next] = next_distance;
                    self.frontier.push_back(next);
                }
            }
        }
        self.frontier.is_empty()
    }

    /// Returns the distance of `position`, if the search has reached it.
    pub fn get_distance(&self, position: IVec2) -> Option<u32> {
        self.distances.get(position).copied().filter(|&distance| distance != UNREACHED)
    }

    /// Returns the neighbour with the smallest distance, if that is less than `position`'s.
    pub fn find_closer_neighbour(&self, position: IVec2) -> Option<IVec2> {
        let get_cost = |position: IVec2| self.get_distance(position).unwrap_or(UNREACHED);
        let neighbours = WAYS.into_iter().map(|offset| position + offset);
        let closest = neighbours.min_by_key(|&next| get_cost(next));
        closest.filter(|&next| get_cost(next) < get_cost(position))
    }
}

#[cfg(test)]
mod tests {
    use crate::ivec2;

    use super::*;

    #[test]
    fn incremental_expansion_finds_the_path_around_a_wall() {
        let is_open = |position: IVec2| position.x != 2 || position.y == 4;
        let mut field = DistanceField::new(Size::square(5), IVec2::ZERO);
        let call_count = (1..99).find(|_| field.expand(3, &is_open));
        assert_eq!(call_count, Some(7), "21 open cells, 3 at a time");
        assert_eq!(
            (field.get_distance(ivec2(4, 0)), field.get_distance(ivec2(2, 0))),
            (Some(12), None)
        );
        assert_eq!(
            core::iter::successors(Some(ivec2(4, 0)), |&position| field
                .find_closer_neighbour(position))
            .count(),
            13
        );
    }
}
