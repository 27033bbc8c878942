//! A digest that is the same on every platform.

use core::fmt;

use glam::Vec2;

/// A running 64-bit digest, shown as sixteen hexadecimal digits. It detects accidents, not forgery.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Checksum(pub u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0x243f_6a88_85a3_08d3)
    }
}

impl Checksum {
    /// Adds an integer.
    pub const fn add(&mut self, value: u64) {
        // Each operation is invertible, so changing any one value always changes the digest.
        self.0 = (self.0 ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    /// Adds the exact bits of a position.
    pub const fn add_point(&mut self, point: Vec2) {
        self.add((point.x.to_bits() as u64) << 32 | point.y.to_bits() as u64);
    }
}

impl FromIterator<u64> for Checksum {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut sum = Self::default();
        values.into_iter().for_each(|value| sum.add(value));
        sum
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digest_depends_on_order_and_length() {
        assert_ne!(Checksum::from_iter([1, 2]), Checksum::from_iter([2, 1]));
        assert_ne!(Checksum::from_iter([0]), Checksum::from_iter([0, 0]));
    }
}
