//! Colour quantisation by repeatedly splitting the cluster with the largest variance.

use std::ops::Range;

use raycade_engine::Rgb;

use crate::palette::{KEY_COUNT, to_key};

/// The perceptual weights of squared differences in red, green and blue.
const WEIGHTS: [f64; 3] = [3.0, 5.0, 2.0];

/// Reduces an image to a palette.
#[derive(Debug, Default)]
pub struct Quantiser {
    /// For each key, its pixel count while the histogram is built, and then its palette index.
    table: Vec<u32>,
    /// The image's distinct colours, with their weights.
    histogram: Vec<(Rgb, f64)>,
    /// The result of [`build_palette`](Self::build_palette).
    pub palette: Vec<Rgb>,
}

/// A range of the histogram.
struct Cluster {
    range: Range<usize>,
    mean: [f64; 3],
    /// The channel with the largest weighted squared error.
    channel: usize,
    error: f64,
}

impl Quantiser {
    /// Chooses up to `max_colours` colours for `pixels`.
    pub fn build_palette(&mut self, pixels: &[Rgb], max_colours: usize) {
        self.table.resize(KEY_COUNT, 0);
        for (colour, _) in self.histogram.drain(..) {
            self.table[to_key(colour)] = 0;
        }
        for &pixel in pixels {
            let count = &mut self.table[to_key(pixel)];
            if *count == 0 {
                self.histogram.push((pixel, 0.0));
            }
            *count += 1;
        }
        // The square root lets small features, such as an enemy's eyes, get a colour.
        for (colour, weight) in &mut self.histogram {
            *weight = f64::from(self.table[to_key(*colour)]).sqrt();
        }

        let mut clusters = vec![self.measure_cluster(0..self.histogram.len())];
        while clusters.len() < max_colours
            && let Some(worst) = clusters.iter_mut().max_by(|a, b| a.error.total_cmp(&b.error))
            && worst.error > 0.0
        {
            let (Range { start, end }, channel) = (worst.range.clone(), worst.channel);
            let level = |&(colour, _): &(Rgb, f64)| colour.channels()[channel];
            self.histogram[start..end].sort_unstable_by_key(level);
            let below = self.histogram[start..end]
                .partition_point(|entry| f64::from(level(entry)) < worst.mean[channel]);
            let middle = (start + below).clamp(start + 1, end - 1);
            *worst = self.measure_cluster(start..middle);
            clusters.push(self.measure_cluster(middle..end));
        }
        self.palette.clear();
        for (index, cluster) in (0..).zip(clusters) {
            self.palette.push(Rgb::new(cluster.mean.map(|level| level.round() as u8)));
            for &(colour, _) in &self.histogram[cluster.range] {
                self.table[to_key(colour)] = index;
            }
        }
    }

    /// Returns the index in `palette` for `pixel`, which must be one of the quantised pixels.
    pub fn get_index(&self, pixel: Rgb) -> usize {
        self.table[to_key(pixel)] as usize
    }

    fn measure_cluster(&self, range: Range<usize>) -> Cluster {
        let (mut total, mut sums, mut squares) = (f64::MIN_POSITIVE, [0.0; 3], [0.0; 3]);
        for &(colour, weight) in &self.histogram[range.clone()] {
            total += weight;
            for (channel, level) in colour.channels().map(f64::from).into_iter().enumerate() {
                sums[channel] += weight * level;
                squares[channel] += weight * level * level;
            }
        }
        let error = |channel: usize| {
            WEIGHTS[channel] * (squares[channel] - sums[channel] * sums[channel] / total)
        };
        let errors = (0..3).map(|channel| (channel, error(channel)));
        let widest = errors.max_by(|a, b| a.1.total_cmp(&b.1));
        let (channel, error) = widest.filter(|_| range.len() > 1).unwrap_or_default();
        Cluster { range, mean: sums.map(|sum| sum / total), channel, error }
    }
}
