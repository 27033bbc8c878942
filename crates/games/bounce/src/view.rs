//! Draws the level, the ball and the HUD at low resolution, and scales them up to the frame.

pub mod layout;
mod tiles;

use raycade_engine::{
    Anchor, Canvas, Frame, IVec2, Moment, REDUCE_MOTION, Rect, Rgb, Role, Size, Vec2, View,
    cell_of, direction_of, ivec2, vec2,
};

use self::layout::{Layout, MAX_TILE_SIZE, MIN_TILE_SIZE};
use crate::physics::ball::BOUNCE_HEIGHT;
use crate::rules::{BURST_TICKS, Bounce};

const BORDER: Rgb = Rgb(0x07060c);
const BALL: Rgb = Rgb(0xff2a2a);
const HIGHLIGHT: Rgb = Rgb(0xffe0d8);

/// A HUD narrower than this many glyphs omits the "Hoops" label.
const MIN_LABEL_GLYPHS: i32 = 24;
/// The ball's deformation, in tiles, per tile per second of impact speed and of vertical speed.
const SQUASH: f32 = 0.022;
const STRETCH: f32 = 0.009;
/// The ball stretches only once its last impact has decayed below this speed.
const MAX_STRETCH_IMPACT: f32 = 2.0;
const FRAGMENT_COUNT: i32 = 10;
/// How far the fragments of a burst ball fly, in tiles.
const BURST_RADIUS: f32 = 2.2;

#[derive(Debug)]
pub struct BounceView {
    /// The unscaled image.
    canvas: Canvas,
}

impl View<Bounce> for BounceView {
    fn new(_: &Bounce) -> Self {
        Self { canvas: Canvas::default() }
    }

    fn draw(&mut self, game: &Bounce, moment: &Moment<'_>, frame: &mut Frame) {
        let size = frame.pixels.size();
        let Layout { scale, tile_size, viewport, hud_height } =
            if moment.shows_hud { Layout::with_hud(size) } else { Layout::without_hud(size) };
        self.canvas.reset(Size::from_extent(viewport + ivec2(0, hud_height)), BORDER);
        self.draw_level(game, moment, viewport, tile_size);

        let origin = (size.end() - self.canvas.size().end() * scale) / 2;
        if moment.shows_hud {
            self.canvas.fill(Rect::new(ivec2(0, viewport.y), viewport.with_y(hud_height)), BORDER);
            let hud_y = viewport.y + hud_height / 2;
            let icon_size = (hud_height - 2).clamp(MIN_TILE_SIZE, MAX_TILE_SIZE);
            for life in 0..game.lives {
                let centre = ivec2(icon_size / 2 + 1 + life * (icon_size + 1), hud_y);
                self.draw_ball(centre, IVec2::splat(icon_size), false);
            }
            let (width, glyph_width) = (viewport.x * scale, frame.glyph_size.width as i32);
            let anchor = |x: i32| Anchor::At(origin + ivec2(x, hud_y * scale));
            if width < MIN_LABEL_GLYPHS * glyph_width {
                frame.text.push_line(anchor(width * 2 / 5), Role::Hud, game.hoops_left);
            } else {
                frame.text.push_pair(anchor(width * 11 / 20), Role::Hud, "Hoops", game.hoops_left);
            }
            let score_x = width - glyph_width * 9 / 2 - scale;
            frame.text.push_line(anchor(score_x), Role::Hud, format_args!("{:08}", game.score));
        }
        frame.pixels.cells_mut().fill(BORDER);
        frame.pixels.draw_scaled(&self.canvas, origin, scale as u32);
    }
}

impl BounceView {
    fn draw_level(&mut self, game: &Bounce, moment: &Moment<'_>, viewport: IVec2, tile_size: i32) {
        let (previous, current) = (game.animation.previous, game.animation.current);
        let to_pixels = |tiles: Vec2| cell_of(tiles * tile_size as f32 + 0.5);
        // The ball and the camera's lag are rounded separately, so a constant lag does not jitter.
        let ball = to_pixels(previous.ball.lerp(current.ball, moment.blend));
        let camera = previous.camera.lerp(current.camera, moment.blend);
        let camera = to_pixels(camera - vec2(0.0, BOUNCE_HEIGHT / 2.0));
        // A level smaller than the viewport has a negative `max_scroll`, and is centred.
        let max_scroll = game.map.tiles.size().end() * tile_size - viewport;
        let scroll = (ivec2(ball.x - camera.x, camera.y) - viewport / 2)
            .clamp(max_scroll.min(IVec2::ZERO) / 2, max_scroll.max(max_scroll / 2));
        tiles::draw_tiles(&mut self.canvas, game, scroll, tile_size);

        if let Some(ticks) = game.burst_ticks {
            let radius = BURST_RADIUS * (ticks as f32 + moment.blend) / BURST_TICKS as f32;
            for fragment in (0..FRAGMENT_COUNT).filter(|_| ticks < BURST_TICKS) {
                let speed = if fragment % 2 == 0 { 1.0 } else { 0.7 };
                let velocity = direction_of((360 * fragment / FRAGMENT_COUNT) as f32) * speed;
                let start = ball - scroll + to_pixels(velocity * radius);
                self.canvas.fill(Rect::new(start, IVec2::splat(tile_size / 4)), BALL);
            }
        } else {
            let stretch = if current.impact < MAX_STRETCH_IMPACT { STRETCH } else { 0.0 };
            let squash = current.impact * SQUASH - game.ball.velocity.y.abs() * stretch;
            let squash = if moment.settings.is_on(&REDUCE_MOTION) { 0.0 } else { squash };
            // The width changes symmetrically, and the bottom edge stays in place.
            let change = to_pixels(Vec2::splat(squash)).x;
            let extent = ivec2(tile_size + change / 2 * 2, tile_size - change);
            let centre = ball - scroll + ivec2(0, (tile_size + 1) / 2 - (extent.y + 1) / 2);
            self.draw_ball(centre, extent, game.auto_bounces);
        }
    }

    /// Draws an ellipse. `has_band` replaces its highlight with the stripe that marks auto-bounce.
    fn draw_ball(&mut self, centre: IVec2, extent: IVec2, has_band: bool) {
        let start = centre - extent / 2;
        self.canvas.map_pixels(Rect::new(start, extent), |pixel, background| {
            let offset = (2 * (pixel - start) + 1 - extent).as_vec2() / extent.as_vec2();
            let is_band = has_band && pixel.y == centre.y;
            let is_spot = !has_band && extent.x > MIN_TILE_SIZE && pixel == start + extent / 3;
            match offset.length_squared() {
                1.0.. => background,
                _ if is_band || is_spot => HIGHLIGHT,
                _ => BALL,
            }
        });
    }
}
