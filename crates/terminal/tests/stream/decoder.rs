//! Reads pixels back from the vt100 crate, which shares no code with the encoder.

use raycade_engine::{Canvas, Rgb, Size};
use vt100::{Color, Parser};

pub struct Decoder(Parser);

impl Decoder {
    pub fn new(cells: Size) -> Self {
        let side = |cells: u32| u16::try_from(cells).unwrap().try_into().unwrap();
        Self(Parser::new(side(cells.height), side(cells.width), 0))
    }

    /// Returns the screen's pixels after `bytes`. A text cell counts as its background colour.
    pub fn decode(&mut self, bytes: &[u8]) -> Canvas {
        self.0.process(bytes);
        let (rows, columns) = self.0.screen().size();
        Canvas::from_fn(Size::new(columns.get().into(), 2 * u32::from(rows.get())), |position| {
            let cell = self.0.screen().cell(position.y as u16 / 2, position.x as u16).unwrap();
            let is_foreground =
                matches!((cell.contents(), position.y % 2), ("█", _) | ("▀", 0) | ("▄", 1));
            to_rgb(if is_foreground { cell.fgcolor() } else { cell.bgcolor() })
        })
    }

    pub fn get_text(&self) -> String {
        self.0.screen().contents()
    }
}

/// By the formulas of xterm's `256colres.pl`.
fn to_rgb(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => Rgb::new([red, green, blue]),
        Color::Idx(index @ 232..) => Rgb::new([(index - 232) * 10 + 8; 3]),
        Color::Idx(index @ 16..) => {
            let steps = [36, 6, 1].map(|divisor| (index - 16) / divisor % 6);
            Rgb::new(steps.map(|step| if step == 0 { 0 } else { step * 40 + 55 }))
        }
        Color::Idx(_) | Color::Default => panic!("{colour:?} depends on the user's theme"),
    }
}

/// Returns the squared RGB distance of each pixel in `actual` from that in `expected`.
pub fn squared_errors<'a>(
    actual: &'a Canvas,
    expected: &'a Canvas,
) -> impl Iterator<Item = u32> + 'a {
    assert_eq!(actual.size(), expected.size());
    let differences =
        actual.cells().iter().zip(expected.cells()).map(|(a, b)| a.zip_channels(*b, u8::abs_diff));
    differences
        .map(|difference| difference.channels().map(|level| u32::from(level).pow(2)).iter().sum())
}

/// Returns the peak signal-to-noise ratio, in decibels.
pub fn compute_psnr(actual: &Canvas, expected: &Canvas) -> f64 {
    let total: f64 = squared_errors(actual, expected).map(f64::from).sum();
    10.0 * (255.0 * 255.0 * 3.0 * expected.size().area() as f64 / total).log10()
}
