//! The camera and its perspective projection.

use fearless_simd::prelude::*;
use raycade_engine::{Size, Vec2, direction_of};

/// Beyond this aspect ratio the horizontal field of view grows, and the vertical one stays fixed.
const MAX_ASPECT_RATIO: f32 = 16.0 / 9.0;
/// tan 70°, which limits the horizontal field of view to 140 degrees.
const MAX_HALF_FOV_TANGENT: f32 = 2.75;

/// A viewpoint. World x runs east and y south, in cells; walls are one cell high.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// World position, in cells.
    pub position: Vec2,
    /// The view direction, a unit vector.
    pub direction: Vec2,
    /// Height of the eye: 0 at the floor and 1 at the ceiling.
    pub eye_height: f32,
    /// Tangent of the upward pitch. It is applied by y-shearing, so walls stay vertical.
    pub tilt: f32,
    /// Horizontal field of view, in degrees.
    pub field_of_view: f32,
}

impl Camera {
    /// A camera at half height with no tilt and a field of view of 66 degrees.
    pub const fn new(position: Vec2, direction: Vec2) -> Self {
        Self { position, direction, eye_height: 0.5, tilt: 0.0, field_of_view: 66.0 }
    }

    /// The projection onto a viewport of `size` pixels.
    pub fn get_projection(&self, size: Size) -> Projection {
        let extent = size.end().as_vec2();
        let fov_width = extent.x.min(extent.y * MAX_ASPECT_RATIO);
        let edge_ray = direction_of(self.field_of_view / 2.0);
        let focal_length = fov_width * edge_ray.x / edge_ray.y;
        let focal_length = focal_length.max(extent.x / MAX_HALF_FOV_TANGENT) / 2.0;
        let (centre_x, horizon_y) = (extent.x / 2.0, extent.y / 2.0 + self.tilt * focal_length);
        Projection { camera: *self, size, focal_length, centre_x, horizon_y }
    }
}

/// A [`Camera`]'s mapping from world space to screen space.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// The camera.
    pub camera: Camera,
    /// Viewport size, in pixels.
    pub size: Size,
    /// Focal length, in pixels: one cell at `depth` covers `focal_length / depth` pixels.
    pub focal_length: f32,
    /// Screen x of the view direction.
    pub centre_x: f32,
    /// Screen y of the horizon.
    pub horizon_y: f32,
}

impl Projection {
    /// The ray through the centre of `column`, scaled so that `ray * t` has depth `t`.
    #[inline]
    pub(crate) fn get_ray(&self, column: u32) -> Vec2 {
        let view_x = (column as f32 + 0.5 - self.centre_x) / self.focal_length;
        self.camera.direction + self.camera.direction.perp() * view_x
    }

    /// The distance to `point` along the view direction, in cells.
    #[inline]
    pub(crate) fn get_depth(&self, point: Vec2) -> f32 {
        (point - self.camera.position).dot(self.camera.direction)
    }

    /// The screen x of `point`, or `None` if it is behind the camera.
    #[inline]
    pub(crate) fn project_x(&self, point: Vec2) -> Option<f32> {
        let depth = self.get_depth(point);
        let lateral = self.camera.direction.perp_dot(point - self.camera.position);
        (depth > 0.0).then(|| self.centre_x + lateral * (self.focal_length / depth))
    }

    /// The screen y of world `height`, at a depth where one cell covers `scale` pixels.
    #[inline]
    pub(crate) fn project_y(&self, height: f32, scale: f32) -> f32 {
        self.horizon_y + (self.camera.eye_height - height) * scale
    }
}

/// The first pixel whose centre is at or past `edge`: `ceil(edge - 0.5)`, clamped to `0..=count`.
#[inline]
pub fn ceil_to_pixel(edge: f32, count: u32) -> u32 {
    let edge = (edge - 0.5).clamp(0.0, count as f32);
    edge as u32 + u32::from((edge as u32 as f32) < edge)
}

/// [`ceil_to_pixel`] for each lane.
#[inline(always)]
pub fn ceil_to_pixels<S: Simd>(edges: S::f32s, count: u32) -> S::f32s {
    (edges - 0.5).max(0.0).min(count as f32).ceil()
}
