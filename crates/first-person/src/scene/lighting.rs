//! Point lights and ambient occlusion, baked into the per-corner lights of a [`Map`].

use raycade_engine::{IVec2, Rect, Rgb, Size, Vec2, cell_of};
use raycade_raycast::{Fill, Map, Obstacle, cast_ray};

/// A corner is lit if a shadow ray stops within this many cells of it. Without the bias, corners on
/// a wall would shadow themselves.
const OCCLUSION_BIAS: f32 = 0.1;

/// The light factor at a corner, indexed by the number of adjacent walls.
const AMBIENT_OCCLUSION: [f32; 5] = [1.1, 1.1, 0.92, 0.52, 0.52];

/// A light with quadratic falloff that casts shadows.
#[derive(Clone, Copy, Debug)]
pub struct PointLight {
    /// The position in cells. Must be outside any wall.
    pub position: Vec2,
    /// The light added at distance 0.
    pub colour: Rgb,
    /// The distance at which the light reaches zero, in cells.
    pub range: f32,
}

impl PointLight {
    /// Returns the cell corners in the light's bounding box.
    pub(super) fn get_corners(&self) -> impl Iterator<Item = IVec2> + use<> {
        Rect::new(cell_of(self.position), IVec2::ONE).inflate(self.range as i32 + 1).positions()
    }

    /// Adds the light to each corner of `map` that is in range and not occluded.
    pub fn add_to_map(&self, map: &mut Map) {
        let (origin, radius) = (cell_of(self.position), self.range as i32 + 1);
        for corner in self.get_corners() {
            let ray = corner.as_vec2() - self.position;
            let distance = ray.length();
            if distance >= self.range || !map.lights().size().contains(corner) {
                continue;
            }
            let hit = cast_ray(self.position, ray, |cell| {
                let is_near = cell.chebyshev_distance(origin) <= radius as u32;
                match map.cells().get(cell).map(|cell| cell.fill) {
                    Some(Fill::Open | Fill::Block(_)) if is_near => Obstacle::None,
                    _ => Obstacle::Solid,
                }
            });
            if hit.distance * distance > distance - OCCLUSION_BIAS {
                let strength = 1.0 - distance / self.range;
                let light = map.light_mut(corner);
                // Screen blending, so that overlapping lights keep their hue instead of clipping.
                let added = self.colour.scale(strength * strength);
                *light = light.zip_channels(added, |current, addend| {
                    current + (addend as u32 * (255 - current) as u32 / 255) as u8
                });
            }
        }
    }
}

/// Darkens each corner of `map` according to the number of adjacent walls.
pub fn apply_ambient_occlusion(map: &mut Map) {
    for corner in map.lights().size().positions() {
        let is_wall = |&offset: &IVec2| {
            map.cells().get(corner - offset).is_none_or(|cell| cell.fill != Fill::Open)
        };
        let wall_count = Size::square(2).positions().filter(is_wall).count();
        let light = map.light_mut(corner);
        *light = light.scale(AMBIENT_OCCLUSION[wall_count]);
    }
}

#[cfg(test)]
mod tests {
    use raycade_engine::{ivec2, vec2};
    use raycade_raycast::{Cell, NEUTRAL_LIGHT, Texture};

    use super::*;

    #[test]
    fn light_falls_off_and_stops_at_a_wall() {
        let texture = Texture::default();
        let mut map = Map::new(Size::square(9), |cell| Cell {
            fill: if cell.x == 5 { Fill::Wall(texture) } else { Fill::Open },
            ..Cell::open(texture, texture)
        });
        PointLight { position: vec2(4.5, 4.5), colour: Rgb(0x000070), range: 4.0 }
            .add_to_map(&mut map);
        let [far, near, face, behind] = [2, 3, 5, 6].map(|x| map.lights()[ivec2(x, 4)]);
        assert!(NEUTRAL_LIGHT < far && far < near && near < face);
        assert_eq!(behind, NEUTRAL_LIGHT);
    }

    #[test]
    fn a_corner_is_darker_the_more_walls_touch_it() {
        let mut map =
            Map::new(Size::square(4), |_| Cell::open(Texture::default(), Texture::default()));
        apply_ambient_occlusion(&mut map);
        assert!(
            [ivec2(0, 0), ivec2(0, 2), ivec2(2, 2)]
                .map(|corner| map.lights()[corner])
                .is_sorted_by(|a, b| a < b)
        );
    }
}
