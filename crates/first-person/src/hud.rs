//! Widgets that are drawn over the scene.

mod minimap;

use core::fmt::Display;

use raycade_engine::{Anchor, Canvas, Frame, IVec2, Rect, Rgb, Role, Vec2, ivec2, vec2};

pub use self::minimap::Minimap;
use crate::{Bearing, Heading};

const COMPASS_FACE: Rgb = Rgb(0x0c0a14);
const COMPASS_RIM: Rgb = Rgb(0xb09a6a);
const COMPASS_TAIL: Rgb = Rgb(0x6a6478);

/// Draws a compass at the top left, with `label` below. The needle points up if `bearing` is 0.
pub fn draw_compass(frame: &mut Frame, bearing: Bearing, needle_colour: Rgb, label: impl Display) {
    let glyph = frame.glyph_size.end();
    let radius = (frame.pixels.size().end().min_element() / 14).max(5) as f32 + 0.5;
    let margin = libm::floorf(radius / 5.0).max(1.0);
    // Leave space for a centred label of 10 characters.
    let centre = vec2((radius + margin).max(5.0 * glyph.x as f32 + 0.5), radius + margin);
    let canvas = &mut frame.pixels;
    canvas.disc(centre, radius, COMPASS_RIM, 0.9);
    canvas.disc(centre, radius - (radius / 14.0).max(0.7), COMPASS_FACE, 0.92);

    let direction = -Heading::default().rotated_by(bearing.0).direction().perp();
    let (thick, thin) = ((radius / 6.0).max(1.1), 0.35);
    let (tail, tip) = (centre - direction * radius * 0.5, centre + direction * radius * 0.82);
    canvas.draw_line([centre, tail], [thick * 0.8, thin], COMPASS_TAIL, 1.0);
    canvas.draw_line([centre, tip], [thick, thin], needle_colour, 1.0);

    let label_position = (centre + Vec2::Y * radius).as_ivec2() + ivec2(0, glyph.y);
    frame.text.push_line(Anchor::At(label_position), Role::Goal, label);
}

/// Draws a crosshair at the centre of `canvas`.
pub fn draw_crosshair(canvas: &mut Canvas, colour: Rgb) {
    let centre = canvas.size().end() / 2;
    let width = (canvas.size().height as i32 / 300).max(1);
    let (gap, length) = (2 * width, (canvas.size().height as i32 / 80).max(1));
    for axis in [IVec2::X, IVec2::Y] {
        let extent = axis * (length - width) + width;
        for start in [centre + axis * gap, centre - axis * (gap + length - width)] {
            canvas.blend_rect(Rect::new(start - width / 2, extent), colour, 0.9);
        }
    }
}
