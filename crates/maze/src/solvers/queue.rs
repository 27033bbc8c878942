//! A FIFO queue of cells with a branchless conditional push, which `VecDeque` lacks.

use alloc::vec::Vec;

use crate::Cell;

/// The number of free slots that [`Queue::pop`] guarantees.
const MAX_PUSHES_PER_POP: usize = 4;

#[derive(Clone, Debug)]
pub struct Queue {
    /// A ring buffer that is never full. Its length is a power of two.
    ring: Vec<Cell>,
    pop_count: usize,
    push_count: usize,
}

impl Queue {
    pub fn new(cells: &[Cell]) -> Self {
        let mut ring = cells.to_vec();
        ring.resize((cells.len() + MAX_PUSHES_PER_POP).next_power_of_two(), 0);
        Self { ring, pop_count: 0, push_count: cells.len() }
    }

    pub const fn len(&self) -> usize {
        self.push_count - self.pop_count
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Cell> {
        if self.len() + MAX_PUSHES_PER_POP > self.ring.len() {
            // Duplicating the contents keeps every index valid under the wider mask.
            self.ring.extend_from_within(..);
        }
        let first = (self.len() > 0).then(|| self.ring[self.pop_count & (self.ring.len() - 1)]);
        self.pop_count += usize::from(first.is_some());
        first
    }

    #[inline]
    pub fn push_if(&mut self, condition: bool, cell: Cell) {
        let index = self.push_count & (self.ring.len() - 1);
        self.ring[index] = cell;
        self.push_count += usize::from(condition);
    }
}
