//! Extruded dot-matrix logos for the home screen and for each game's title screen.

use font8x8::legacy::BASIC_LEGACY;
use raycade_engine::art::sample_gradient;
use raycade_engine::{Canvas, IVec2, Logo, Rect, Rgb, ivec2};

/// The rows of the Raycade logo. `#` is a lit dot.
pub const BITMAP: [&[u8; 48]; 7] = [
    b"#####...####..##..##..####...####..#####..######",
    b"##..##.##..##.##..##.##..##.##..##.##..##.##....",
    b"##..##.##..##.##..##.##.....##..##.##..##.##....",
    b"#####..######..####..##.....######.##..##.#####.",
    b"####...##..##...##...##.....##..##.##..##.##....",
    b"##.##..##..##...##...##..##.##..##.##..##.##....",
    b"##..##.##..##...##....####..##..##.#####..######",
];
/// The colour of each row of [`BITMAP`].
pub const ROW_COLOURS: [Rgb; 7] = [
    Rgb(0xfff6c8),
    Rgb(0xffe27a),
    Rgb(0xffc247),
    Rgb(0xff9a3c),
    Rgb(0xff6f4a),
    Rgb(0xf0476a),
    Rgb(0xc9358c),
];
const SIDE_COLOUR: Rgb = Rgb(0x4a1450);
const OUTLINE_COLOUR: Rgb = Rgb(0x140a22);
/// How far the letters are extruded downward and rightward, as a fraction of a dot.
const EXTRUSION: f32 = 0.7;

/// Draws the Raycade logo as large as fits in the top `max_height` pixels of `canvas`.
pub(super) fn draw_main_logo(canvas: &mut Canvas, max_height: u32) {
    let is_lit = |dot: IVec2| BITMAP[dot.y as usize][dot.x as usize] == b'#';
    let extent = ivec2(BITMAP[0].len() as i32, BITMAP.len() as i32);
    draw_dots(canvas, max_height, extent, &is_lit, &ROW_COLOURS, SIDE_COLOUR);
}

/// Like [`draw_main_logo`], for a game's text in the 8x8 font.
pub(super) fn draw_game_logo(canvas: &mut Canvas, max_height: u32, Logo { text, colours }: &Logo) {
    let is_lit = |dot: IVec2| {
        let bitmap = BASIC_LEGACY[usize::from(text.as_bytes()[dot.x as usize / 8])];
        bitmap[dot.y as usize] >> (dot.x % 8) & 1 == 1
    };
    // The last column and row of a capital letter are empty.
    let extent = ivec2(8 * text.len() as i32 - 1, 7);
    draw_dots(canvas, max_height, extent, &is_lit, &colours[..3], colours[3]);
}

fn draw_dots(
    canvas: &mut Canvas,
    max_height: u32,
    extent: IVec2,
    is_lit: &dyn Fn(IVec2) -> bool,
    face_gradient: &[Rgb],
    side_colour: Rgb,
) {
    let available = ivec2(canvas.size().width as i32, max_height as i32);
    // The logo takes at most 90% of the width, and leaves one dot free above and below.
    let scale = (available.x * 9 / 10 / extent.x).min(available.y / (extent.y + 2));
    let origin = (available - extent * scale) / 2;
    let (extrusion, outline_width) = ((scale as f32 * EXTRUSION) as i32, (scale + 4) / 5);
    let iter_dots = || {
        let lit = Rect::new(IVec2::ZERO, extent).positions().filter(|&dot| is_lit(dot));
        lit.map(|dot| Rect::new(origin + dot * scale, IVec2::splat(scale)))
    };
    let extrude = |dot: Rect| Rect { end: dot.end + extrusion, ..dot };
    for dot in iter_dots() {
        canvas.fill(extrude(dot).inflate(outline_width), OUTLINE_COLOUR);
    }
    for dot in iter_dots() {
        canvas.fill(extrude(dot), side_colour);
    }
    for dot in iter_dots() {
        for y in dot.start.y..dot.end.y {
            let fraction = (y - origin.y) as f32 / (extent.y * scale - 1) as f32;
            let row = Rect::new(ivec2(dot.start.x, y), ivec2(scale, 1));
            canvas.fill(row, sample_gradient(face_gradient, fraction));
        }
    }
}
