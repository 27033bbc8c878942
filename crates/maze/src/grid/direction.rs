//! The four compass directions, and bit sets of them.

use raycade_engine::{IVec2, Rng, WAYS};

/// East, south, west or north.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Direction(u8);

#[expect(missing_docs, reason = "the names are self-explanatory")]
impl Direction {
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(1);
    pub const WEST: Self = Self(2);
    pub const NORTH: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::EAST, Self::SOUTH, Self::WEST, Self::NORTH];

    /// The direction after `quarter_turns` clockwise turns of 90 degrees.
    #[inline]
    pub(crate) const fn turn_right(self, quarter_turns: u8) -> Self {
        Self(self.0.wrapping_add(quarter_turns) & 3)
    }

    /// The reverse direction.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turn_right(2)
    }

    /// The index in [`ALL`](Self::ALL) and in [`WAYS`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize & 3
    }

    /// The unit vector, with y pointing south.
    #[inline]
    pub const fn to_vector(self) -> IVec2 {
        WAYS[self.index()]
    }

    #[inline]
    pub(crate) const fn to_bit(self) -> u8 {
        1 << self.index()
    }
}

/// A set of directions, one bit each. It iterates clockwise from east.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct DirectionSet(pub(crate) u8);

/// The member chosen from each set by each draw in `0..12`. Every set size divides 12.
const CHOICES: [[Direction; 12]; 16] = {
    let (mut choices, mut index) = ([[Direction::EAST; 12]; 16], 12usize);
    while index < 16 * 12 {
        let (set, draw) = (index / 12, index % 12);
        let (mut bits, mut skip_count) = (set, draw * set.count_ones() as usize / 12);
        while skip_count > 0 {
            (bits, skip_count) = (bits & (bits - 1), skip_count - 1);
        }
        choices[set][draw] = Direction(bits.trailing_zeros() as u8);
        index += 1;
    }
    choices
};

impl DirectionSet {
    /// The bits of all four directions.
    pub(crate) const MASK: u8 = 0x0f;

    /// Whether `direction` is a member.
    #[inline]
    pub const fn contains(&self, direction: Direction) -> bool {
        self.0 & direction.to_bit() != 0
    }

    /// Whether the set has no members.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn is_single(&self) -> bool {
        self.0.is_power_of_two()
    }

    #[inline]
    pub(crate) const fn difference(&self, other: &Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// A uniformly random member. Always draws once from `rng`, even if the set is empty.
    #[inline]
    pub(crate) fn choose(&self, rng: &mut Rng) -> Option<Direction> {
        // The draw has no data dependency on the set, so the CPU can compute it early.
        let draw = rng.next_below(12) as usize;
        (!self.is_empty()).then(|| CHOICES[usize::from(self.0 & Self::MASK)][draw])
    }
}

impl Iterator for DirectionSet {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = (!self.is_empty()).then(|| Direction(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lookup_table_chooses_the_same_member_as_the_rng() {
        let [mut rng, mut reference_rng] = [(); 2].map(|()| Rng::new(1, 0));
        for directions in (0..16).cycle().take(2000).map(DirectionSet) {
            assert_eq!(directions.choose(&mut rng), reference_rng.choose(directions));
        }
    }
}
