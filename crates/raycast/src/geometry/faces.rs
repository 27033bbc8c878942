//! Wall visibility: finds the screen columns of each face by bisection, with a few rays a face.

use core::ops::Range;

use raycade_engine::{IVec2, Rgb, Vec2, vec2};

use crate::scene::camera::{Projection, ceil_to_pixel};
use crate::{Fill, Hit, Obstacle, Scene, Texture, cast_ray};

/// One side of a wall in one cell. Vectors are in face space: x is normal to it and y along it.
pub struct Face {
    /// The screen columns in which the face is visible.
    pub columns: Range<u32>,
    pub texture: Texture,
    pub has_x_normal: bool,
    /// From the camera to the point where the texture's u is 0, in cells.
    pub uv_origin: Vec2,
    /// The camera's forward and right vectors.
    pub camera_axes: [Vec2; 2],
    /// From the edge of the cell to `uv_origin`, in cells. Nonzero only for blocks.
    pub u_offset: f32,
    /// The lights where the face's plane meets the two edges of its cell.
    pub lights: [Rgb; 2],
}

impl Face {
    /// The face visible in `column`, extended over the following columns that show it.
    #[inline]
    pub fn from_column(column: u32, scene: &Scene<'_>, projection: &Projection) -> Self {
        let (hit, is_direct) = cast_column(scene, projection, column);
        let (camera, width) = (&projection.camera, projection.size.width);
        let corner = hit.cell.as_vec2();
        let (texture, min, max) = match get_fill(scene, hit.cell) {
            Fill::Block(index) => {
                let block = &scene.blocks[index as usize];
                (block.texture, block.min, block.max)
            }
            Fill::Wall(texture) => (texture, corner, corner + 1.0),
            Fill::Open => unreachable!("a ray never stops in an open cell"),
        };
        let to_local = |v: Vec2| if hit.is_x_face { v } else { vec2(v.y, v.x) };
        let is_negative = to_local(projection.get_ray(column)).x < 0.0;
        let (corner, min) = (to_local(corner), to_local(min));
        let plane = if is_negative { to_local(max).x } else { min.x };
        let start_point = to_local(vec2(plane, corner.y));
        let end_point = to_local(vec2(plane, corner.y + 1.0));

        // A block can fit between two rays that hit one face, but a whole cell cannot. So bisect
        // only with direct rays, and otherwise advance one column at a time.
        let right = if is_negative == hit.is_x_face { start_point } else { end_point };
        let mut end = projection.project_x(right).map_or(width, |x| ceil_to_pixel(x, width));
        let mut verified = column + 1;
        let mut probe = end.saturating_sub(1);
        while verified < end {
            probe = if is_direct { probe } else { verified };
            let (other, is_direct) = cast_column(scene, projection, probe);
            let is_same_face = other.cell == hit.cell && other.is_x_face == hit.is_x_face;
            if is_same_face && (is_direct || probe == verified) {
                verified = probe + 1;
            } else {
                end = probe;
            }
            probe = verified.midpoint(end);
        }
        Self {
            columns: column..verified,
            texture,
            has_x_normal: hit.is_x_face,
            uv_origin: vec2(plane, min.y) - to_local(camera.position),
            camera_axes: [to_local(camera.direction), to_local(camera.direction.perp())],
            u_offset: min.y - corner.y,
            lights: [scene.map.sample_light(start_point), scene.map.sample_light(end_point)],
        }
    }
}

/// Casts the ray of `column`. The flag says whether it is direct: it crosses no block's cell.
#[inline(never)]
fn cast_column(scene: &Scene<'_>, projection: &Projection, column: u32) -> (Hit, bool) {
    let mut occupied_count = 0;
    let hit = cast_ray(projection.camera.position, projection.get_ray(column), |cell| {
        let obstacle = match get_fill(scene, cell) {
            Fill::Open => return Obstacle::None,
            Fill::Wall(_) => Obstacle::Solid,
            Fill::Block(index) => {
                let block = scene.blocks.get(index as usize);
                block.map_or(Obstacle::None, |block| Obstacle::Box(block.min, block.max))
            }
        };
        occupied_count += 1;
        obstacle
    });
    (hit, occupied_count == 1)
}

#[inline(always)]
fn get_fill(scene: &Scene<'_>, cell: IVec2) -> Fill {
    scene.map.cells().get(cell).map_or(Fill::Wall(Texture::default()), |cell| cell.fill)
}
