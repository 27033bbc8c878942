//! The xterm 256-colour palette, and perceptual nearest-colour search in it.
//!
//! The colour cube has no level between 0 and 95, so by RGB distance a dim brown wall breaks up
//! into dark red, olive and grey. Lost chroma is less noticeable than a wrong hue or lightness, so
//! the metric here weights it less, which maps dim colours to the finer grey ramp.

use alloc::vec;
use alloc::vec::Vec;

use raycade_engine::Rgb;

/// Lower indices depend on the user's theme.
const CUBE_START: u8 = 16;
const RAMP_START: u8 = 232;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

// Weights of squared CIELAB differences, relative to that of lightness.
const CHROMA_GAIN_WEIGHT: f32 = 0.4;
const HUE_WEIGHT: f32 = 0.6;
/// For a grey and for a vivid colour: dull stone may turn grey, but a torch-lit wall may not.
const CHROMA_LOSS_WEIGHTS: [f32; 2] = [0.05, 0.3];
const VIVID_CHROMA: f32 = 55.0;

/// The high bits of each channel that form a colour's key.
const KEY_BITS: u32 = 6;
const KEY_SHIFT: u32 = 8 - KEY_BITS;
pub const KEY_COUNT: usize = 1 << (3 * KEY_BITS);

/// Returns a table index below [`KEY_COUNT`], which nearly equal colours share.
#[inline]
pub fn to_key(colour: Rgb) -> usize {
    let high_bits = colour.channels().map(|level| usize::from(level >> KEY_SHIFT));
    high_bits.iter().fold(0, |key, bits| key << KEY_BITS | bits)
}

/// Returns the colour of palette entry `index`, which is at least 16.
pub fn index_to_rgb(index: u8) -> Rgb {
    if index >= RAMP_START {
        return Rgb::new([8 + 10 * (index - RAMP_START); 3]);
    }
    let offset = usize::from(index - CUBE_START);
    Rgb::new([offset / 36, offset / 6 % 6, offset % 6].map(|level| CUBE_LEVELS[level]))
}

/// The inverse of [`index_to_rgb`].
pub fn rgb_to_index(colour: Rgb) -> u8 {
    let [red, green, blue] = colour.channels();
    if red == green && green == blue && red % 10 == 8 {
        return RAMP_START + red / 10;
    }
    let level = |channel: u8| channel.saturating_sub(55) / 40;
    CUBE_START + 36 * level(red) + 6 * level(green) + level(blue)
}

/// Nearest-colour search with a lazy cache, since a game uses few distinct colours.
#[derive(Debug)]
pub struct Palette {
    /// The colours from `CUBE_START` on.
    entries: Vec<Lab>,
    /// The palette index for each key, or 0 if it has not been computed.
    cache: Vec<u8>,
}

impl Palette {
    pub fn new() -> Self {
        let entries = (CUBE_START..=u8::MAX).map(|index| Lab::from_rgb(index_to_rgb(index)));
        Self { entries: entries.collect(), cache: vec![0; KEY_COUNT] }
    }

    pub fn find_nearest(&mut self, target: Rgb) -> Rgb {
        let key = to_key(target);
        if self.cache[key] == 0 {
            let to_bin_centre = |level| level >> KEY_SHIFT << KEY_SHIFT | 1 << (KEY_SHIFT - 1);
            let centre = Lab::from_rgb(Rgb::new(target.channels().map(to_bin_centre)));
            let distances = self.entries.iter().map(|entry| centre.get_distance(entry));
            let nearest = distances.zip(CUBE_START..=u8::MAX).min_by(|a, b| a.0.total_cmp(&b.0));
            self.cache[key] = nearest.map_or(CUBE_START, |(_, index)| index);
        }
        index_to_rgb(self.cache[key])
    }
}

/// A colour in CIELAB.
#[derive(Debug)]
struct Lab {
    lightness: f32,
    /// The a* (green to red) and b* (blue to yellow) coordinates.
    ab: [f32; 2],
    chroma: f32,
}

impl Lab {
    fn from_rgb(colour: Rgb) -> Self {
        /// From linear sRGB to XYZ, with each row divided by that of white.
        const TO_XYZ: [[f32; 3]; 3] =
            [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];

        let [red, green, blue] = colour.channels().map(|level| match level as f32 / 255.0 {
            level @ ..0.04045 => level / 12.92,
            level => libm::powf((level + 0.055) / 1.055, 2.4),
        });
        let [x, y, z] = TO_XYZ.map(|row| match row[0] * red + row[1] * green + row[2] * blue {
            value @ ..0.008856 => 7.787 * value + 16.0 / 116.0,
            value => libm::cbrtf(value),
        });
        let ab = [500.0 * (x - y), 200.0 * (y - z)];
        Self { lightness: 116.0 * y - 16.0, ab, chroma: libm::hypotf(ab[0], ab[1]) }
    }

    /// Returns the perceptual error of showing `actual` instead of this colour.
    fn get_distance(&self, actual: &Self) -> f32 {
        let square = |value: f32| value * value;
        let chroma = square(actual.chroma - self.chroma);
        let ab_error = square(actual.ab[0] - self.ab[0]) + square(actual.ab[1] - self.ab[1]);
        let [dull, vivid] = CHROMA_LOSS_WEIGHTS;
        let loss_weight = dull + (vivid - dull) * (self.chroma / VIVID_CHROMA).min(1.0);
        let weight = if actual.chroma > self.chroma { CHROMA_GAIN_WEIGHT } else { loss_weight };
        let lightness = square(actual.lightness - self.lightness);
        lightness + weight * chroma + HUE_WEIGHT * (ab_error - chroma)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_palette_colour_maps_to_itself() {
        let mut palette = Palette::new();
        for expected in CUBE_START..=u8::MAX {
            assert_eq!(rgb_to_index(palette.find_nearest(index_to_rgb(expected))), expected);
        }
    }

    #[test]
    fn dim_stone_keeps_its_shading_and_gains_no_colour() {
        let mut palette = Palette::new();
        for stone in [0x5a4630, 0x604020, 0x303c58, 0x384838].map(Rgb) {
            for target in (0..=20).map(|step| stone.scale(step as f32 / 20.0)) {
                let actual = palette.find_nearest(target);
                assert!(actual.luma().abs_diff(target.luma()) <= 10, "{target:x?} as {actual:x?}");
                assert!(
                    Lab::from_rgb(actual).chroma <= Lab::from_rgb(target).chroma + 1.0,
                    "{actual:x?}"
                );
            }
        }
    }

    #[test]
    fn strong_colours_keep_their_hue() {
        let mut palette = Palette::new();
        let actual = [0xff9020, 0x30e070, 0xd02020].map(|target| palette.find_nearest(Rgb(target)));
        for (actual, strongest) in actual.iter().map(|actual| actual.channels()).zip([0, 1, 0]) {
            assert!(actual[strongest] >= 175 && actual[2] <= 135, "{actual:?}");
        }
    }
}
