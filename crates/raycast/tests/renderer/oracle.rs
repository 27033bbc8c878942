//! The reference renderer: per pixel, in floating point, intersecting every wall in the world.

use raycade_engine::{IVec2, Rgb, Size, Vec2, ivec2, vec2};
use raycade_raycast::{Camera, Fill, Projection, Scene, Texel, Texture};

/// The maximum sample position error from fixed-point stepping, in pixels.
const POSITION_TOLERANCE: f32 = 0.15;
/// The maximum channel error from 8-bit rounding at each stage.
const CHANNEL_TOLERANCE: f32 = 11.0;

type Colour = [f32; 3];

/// Whether `actual` matches the reference colour of the pixel at `position`, within tolerance.
pub fn is_match(scene: &Scene, camera: &Camera, size: Size, position: IVec2, actual: Rgb) -> bool {
    let oracle = Oracle { scene, camera, projection: camera.get_projection(size) };
    [0.0, -POSITION_TOLERANCE, POSITION_TOLERANCE].into_iter().any(|dx| {
        [0.0, -POSITION_TOLERANCE, POSITION_TOLERANCE].into_iter().any(|dy| {
            let expected = oracle.trace_pixel(position.as_vec2() + 0.5 + vec2(dx, dy));
            expected.iter().zip(to_floats(actual)).all(|(a, b)| (a - b).abs() <= CHANNEL_TOLERANCE)
        })
    })
}

fn to_floats(colour: Rgb) -> Colour {
    colour.channels().map(f32::from)
}

fn select_mip_level(texels_per_pixel: f32) -> u32 {
    (0..6).find(|level| texels_per_pixel < 1.5 * (1 << level) as f32).unwrap_or(6)
}

/// The index and centre of the texel that contains `position`, which is from 0 to 1.
fn snap_to_texel(position: f32, level: u32) -> (i32, f32) {
    let count = (64 >> level) as f32;
    let index = (position * count).floor().clamp(0.0, count - 1.0);
    (index as i32, (index + 0.5) / count)
}

struct Oracle<'a> {
    scene: &'a Scene<'a>,
    camera: &'a Camera,
    projection: Projection,
}

/// One side of a box.
#[derive(Clone, Copy)]
struct Face {
    depth: f32,
    min: Vec2,
    /// The unit tangent, towards increasing x or y.
    axis: Vec2,
    texture: Texture,
}

impl Oracle<'_> {
    fn trace_pixel(&self, position: Vec2) -> Colour {
        let Projection { camera, focal_length, centre_x, horizon_y, .. } = self.projection;
        let ray =
            camera.direction + camera.direction.perp() * (position.x - centre_x) / focal_length;
        let slope = (position.y - horizon_y) / focal_length;
        let face = self.find_nearest_face(ray);
        let height = self.camera.eye_height - slope * face.depth;
        let mut colour = if (0.0..=1.0).contains(&height) {
            self.shade_wall(ray, face, height)
        } else {
            self.shade_plane(ray, slope)
        };

        let sprites = self.scene.sprites.iter();
        let mut sprites: Vec<_> =
            sprites.map(|sprite| (self.get_depth(sprite.position), sprite)).collect();
        sprites.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (depth, sprite) in sprites {
            let offset = self.camera.position + ray * depth - sprite.position;
            let vertical_offset = sprite.height - (self.camera.eye_height - slope * depth);
            let uv =
                vec2(offset.dot(self.camera.direction.perp()), vertical_offset) / sprite.size + 0.5;
            let is_inside = uv.min_element() >= 0.0 && uv.max_element() < 1.0;
            if is_inside && (0.1..face.depth).contains(&depth) {
                let level = select_mip_level(64.0 * depth / focal_length / sprite.size);
                let position = ivec2(snap_to_texel(uv.x, level).0, snap_to_texel(uv.y, level).0);
                let texel =
                    self.scene.atlas.get_texel(sprite.texture, sprite.phase, [level; 2], position);
                let source = self.shade_texel(texel, sprite.position, depth, 1.0);
                let alpha = texel.opacity() as f32 / 15.0;
                colour = [0, 1, 2].map(|c| source[c] * alpha + colour[c] * (1.0 - alpha));
            }
        }
        colour
    }

    fn find_nearest_face(&self, ray: Vec2) -> Face {
        let cells = self.scene.map.cells();
        let with_border = Size::new(cells.size().width + 2, cells.size().height + 2);
        let boxes = with_border.positions().filter_map(|position| {
            let corner = (position - 1).as_vec2();
            match cells.get(position - 1).map_or(Fill::Wall(Texture::default()), |cell| cell.fill) {
                Fill::Open => None,
                Fill::Wall(texture) => Some((corner, corner + 1.0, texture)),
                Fill::Block(index) => {
                    let block = self.scene.blocks[index as usize];
                    Some((block.min, block.max, block.texture))
                }
            }
        });
        let faces = boxes.flat_map(|(min, max, texture)| {
            [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)].into_iter().filter_map(
                move |(normal, axis)| {
                    let near = if ray.dot(normal) > 0.0 { min } else { max };
                    let start = near * normal + min * axis;
                    let depth = (start - self.camera.position).dot(normal) / ray.dot(normal);
                    let u = (self.camera.position + ray * depth - start).dot(axis);
                    let is_hit = depth > 0.0 && (-1e-5..=(max - min).dot(axis) + 1e-5).contains(&u);
                    is_hit.then_some(Face { depth, min: start, axis, texture })
                },
            )
        });
        faces.min_by(|a, b| a.depth.total_cmp(&b.depth)).unwrap()
    }

    fn shade_wall(&self, ray: Vec2, face: Face, height: f32) -> Colour {
        let step = 64.0 * face.depth / self.projection.focal_length;
        let levels =
            [select_mip_level(step / ray.perp_dot(face.axis).abs()), select_mip_level(step)];
        let u = (self.camera.position + ray * face.depth - face.min).dot(face.axis);
        let (column, u_centre) = snap_to_texel(u, levels[0]);
        let runs_right = ray.perp_dot(face.axis) > 0.0;
        let column = if runs_right { column } else { (64 >> levels[0]) - 1 - column };
        let position = ivec2(column, snap_to_texel(1.0 - height, levels[1]).0);
        let texel = self.scene.atlas.get_texel(face.texture, self.scene.phase, levels, position);
        let centre = face.min + face.axis * u_centre;
        let exposure = if face.axis == Vec2::Y { 1.0 } else { 0.72 };
        self.shade_texel(texel, centre, self.get_depth(centre), exposure)
    }

    fn shade_plane(&self, ray: Vec2, slope: f32) -> Colour {
        let vertical_offset =
            if slope > 0.0 { self.camera.eye_height } else { 1.0 - self.camera.eye_height };
        let depth = vertical_offset / slope.abs();
        if depth >= self.scene.fog.range {
            return self.shade_texel(Texel::TRANSPARENT, Vec2::ZERO, depth, 0.0);
        }
        let point = self.camera.position + ray * depth;
        let cells = self.scene.map.cells();
        let corner = point.floor().clamp(Vec2::ZERO, (cells.size().end() - 1).as_vec2());
        let cell = cells[corner.as_ivec2()];
        let level = select_mip_level(
            64.0 * depth / self.projection.focal_length * (depth / vertical_offset).sqrt().max(1.0),
        );
        let (u, v) =
            (snap_to_texel(point.x - corner.x, level), snap_to_texel(point.y - corner.y, level));
        let (levels, position) = if self.scene.has_floor_textures {
            ([level; 2], ivec2(u.0, v.0))
        } else {
            ([6; 2], IVec2::ZERO)
        };
        let texture = if slope > 0.0 { cell.floor } else { cell.ceiling };
        let texel = self.scene.atlas.get_texel(texture, self.scene.phase, levels, position);
        self.shade_texel(texel, corner + vec2(u.1, v.1), depth, 1.0)
    }

    fn get_depth(&self, point: Vec2) -> f32 {
        (point - self.camera.position).dot(self.camera.direction)
    }

    fn shade_texel(&self, texel: Texel, point: Vec2, depth: f32, exposure: f32) -> Colour {
        let lights = self.scene.map.lights();
        let (tint, tint_opacity) = self.scene.tint;
        let remaining = (1.0 - depth / self.scene.fog.range).clamp(0.0, 1.0);
        let visibility = remaining * remaining;
        [0, 1, 2].map(|channel| {
            let corners =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| point.as_ivec2() + ivec2(x, y));
            let weighted = corners.map(|corner| {
                let weight = (1.0 - (point - corner.as_vec2()).abs()).element_product();
                lights.get(corner).map_or(0.0, |&light| to_floats(light)[channel]) * weight
            });
            let light =
                weighted.iter().sum::<f32>() / 128.0 * visibility * exposure * (1.0 - tint_opacity);
            let gain = (light * self.scene.brightness).min(2.0).max(texel.glow() as f32 / 15.0);
            let inscatter = to_floats(self.scene.fog.colour)[channel]
                * (1.0 - visibility)
                * self.scene.brightness;
            let inscatter =
                inscatter * (1.0 - tint_opacity) + to_floats(tint)[channel] * tint_opacity;
            (to_floats(texel.colour())[channel] * gain + inscatter).min(255.0)
        })
    }
}
