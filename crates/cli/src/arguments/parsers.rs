//! Parsers for option values.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use raycade_engine::{Frame, Size};
use raycade_raycast::SimdLevel;
use raycade_terminal::{GLYPH_SIZE, GraphicsMode, Protocol};

pub fn parse_resolution(text: &str) -> Result<Size, String> {
    parse_bounded_size(text, Frame::MAX_SIDE, Frame::MAX_SIDE)
}

pub fn parse_screen_size(text: &str) -> Result<Size, String> {
    let Size { width, height } = GLYPH_SIZE;
    parse_bounded_size(text, Frame::MAX_SIDE / width, Frame::MAX_SIDE / height)
}

fn parse_bounded_size(text: &str, max_width: u32, max_height: u32) -> Result<Size, String> {
    let size = Size::parse(text).ok_or("expected a width and a height, such as 320x200")?;
    let is_valid = (1..=max_width).contains(&size.width) && (1..=max_height).contains(&size.height);
    is_valid.then_some(size).ok_or(format!("the size must be from 1x1 to {max_width}x{max_height}"))
}

pub fn parse_maze_size(text: &str) -> Result<Size, String> {
    Size::parse(text).ok_or("expected a width and a height, such as 25x15".into())
}

pub fn parse_fraction(text: &str) -> Result<f32, String> {
    let fraction = text.parse().ok().filter(|fraction| (0.0..=1.0).contains(fraction));
    fraction.ok_or("expected a fraction from 0 to 1, such as 0.5".into())
}

pub fn parse_simd_level(text: &str) -> Result<SimdLevel, String> {
    let names: Vec<&str> = SimdLevel::iter_supported().map(SimdLevel::name).collect();
    let level = SimdLevel::iter_supported().find(|level| level.name().eq_ignore_ascii_case(text));
    level.ok_or(format!("this machine has {}", names.join(", ")))
}

pub fn build_graphics_parser() -> impl TypedValueParser<Value = GraphicsMode> {
    use GraphicsMode::{Auto, Blocks, Pixels};
    let modes = [Auto, Blocks, Pixels(Protocol::Kitty), Pixels(Protocol::Sixel)];
    build_choice_parser(["auto", "blocks", "kitty", "sixel"], modes)
}

/// Accepts one of `names`, and returns the element of `values` at the same index.
pub fn build_choice_parser<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    values: [T; N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).map(move |text| {
        values[names.iter().position(|name| name.eq_ignore_ascii_case(&text)).unwrap_or(0)]
    })
}
