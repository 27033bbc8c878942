//! Seeded randomness that is the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A PCG generator. Give each purpose its own stream, so that they do not affect each other.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Rng(Pcg32);

impl Rng {
    /// Creates the generator for `stream` of `seed`.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Hash the seed, because PCG's first outputs are correlated for nearby seeds.
        Self(Pcg32::new(crate::Checksum::from_iter([seed, stream]).0, stream))
    }

    /// Returns 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Returns an integer in `0..end`. The bias is less than `end` in 2³².
    pub fn next_below(&mut self, end: u32) -> u32 {
        ((self.next_u32() as u64 * end as u64) >> 32) as u32
    }

    /// Returns a number in `low..high`.
    pub fn next_between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Returns `true` with this `probability`.
    pub fn next_bool(&mut self, probability: f32) -> bool {
        self.next_between(0.0, 1.0) < probability
    }

    /// Returns a uniformly chosen item, or `None` if `choices` is empty.
    pub fn choose<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.next_below(count) as usize)
    }

    /// Shuffles `items` by the Fisher-Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.next_below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_choice_of_consecutive_seeds_is_uniform() {
        let mut counts = [0; 4];
        for seed in 0..4000 {
            counts[Rng::new(seed, 0).choose(0..4).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
