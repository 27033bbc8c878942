//! Compares rays and frames with analytically derived values.

use raycade_engine::{Canvas, IVec2, Rgb, Size, Vec2, WAYS, ivec2, vec2};
use raycade_raycast::{
    Atlas, Block, Camera, Cell, Fill, Fog, Map, Obstacle, Renderer, Scene, Sprite, Texel, cast_ray,
};

/// Casts `ray` in an 8 by 8 room with one solid cell at (5, 2).
fn cast_in_room(origin: Vec2, ray: Vec2) -> (f32, IVec2, bool) {
    let is_solid = |cell: IVec2| cell == ivec2(5, 2) || !Size::square(8).contains(cell);
    let hit =
        cast_ray(origin, ray, |cell| if is_solid(cell) { Obstacle::Solid } else { Obstacle::None });
    ((hit.distance * 1000.0).round() / 1000.0, hit.cell, hit.is_x_face)
}

#[test]
fn a_perpendicular_ray_stops_at_the_face_before_it() {
    let hits = WAYS.map(|direction| cast_in_room(vec2(1.25, 2.5), direction.as_vec2()));
    let expected = [
        (3.75, ivec2(5, 2), true),
        (5.5, ivec2(1, 8), false),
        (1.25, ivec2(-1, 2), true),
        (2.5, ivec2(1, -1), false),
    ];
    assert_eq!(hits, expected);
}

#[test]
fn a_diagonal_ray_has_its_euclidean_length() {
    // A 3-4-5 triangle: 3 east and 4 north to the solid cell's south face.
    assert_eq!(cast_in_room(vec2(2.5, 7.0), vec2(0.6, -0.8)), (5.0, ivec2(5, 2), false));
}

#[test]
fn a_grazing_ray_hits_a_wall_only_if_it_crosses_the_face() {
    assert_eq!(cast_in_room(vec2(0.5, 3.005), vec2(1.0, -0.001)), (5.0, ivec2(5, 2), false));
    assert_eq!(cast_in_room(vec2(0.5, 3.006), vec2(1.0, -0.001)), (7.5, ivec2(8, 2), true));
}

#[test]
fn a_ray_into_a_concave_corner_stops_there() {
    for origin in [vec2(4.5, 4.5), vec2(4.5001, 4.5), vec2(4.5, 4.5001)] {
        assert!((cast_in_room(origin, Vec2::ONE).0 - 3.5).abs() < 1e-3);
    }
}

#[test]
fn rays_at_a_convex_corner_hit_one_face_or_the_other_or_pass_it() {
    let ray = vec2(1.0, -1.0);
    assert_eq!(cast_in_room(vec2(3.0, 4.99), ray), (2.0, ivec2(5, 2), true));
    assert_eq!(cast_in_room(vec2(3.0, 5.01), ray), (2.01, ivec2(5, 2), false));
    assert_eq!(cast_in_room(vec2(3.0, 3.99), ray), (3.99, ivec2(6, -1), false));
}

const RED: Rgb = Rgb(0xff0000);
const BLUE: Rgb = Rgb(0x0000ff);
const SIZE: Size = Size::new(200, 100);

/// Renders `scene`, and returns whether each pixel of the middle row is more red than blue.
fn render_middle_row(scene: &Scene, camera: &Camera) -> Vec<bool> {
    let mut canvas = Canvas::filled(SIZE, Rgb::BLACK);
    Renderer::default().draw(scene, camera, &mut canvas);
    canvas.row(50).iter().map(|pixel| pixel.channels()[0] > pixel.channels()[2]).collect()
}

const THIN_FOG: Fog = Fog { colour: Rgb::BLACK, range: 99.0 };

#[test]
fn a_texture_reads_from_left_to_right_on_each_of_the_four_faces() {
    let mut atlas = Atlas::default();
    let halves = atlas.add(|position| Texel::new(if position.x < 32 { RED } else { BLUE }));
    let map = Map::new(Size::square(1), |_| Cell::open(halves, halves));
    for direction in WAYS {
        let row = render_middle_row(
            &Scene::new(&atlas, &map, THIN_FOG),
            &Camera::new(Vec2::splat(0.5), direction.as_vec2()),
        );
        assert!(
            row[..99].iter().all(|&is_red| is_red) && !row[101..].contains(&true),
            "{direction}"
        );
    }
}

#[test]
fn a_closed_door_occludes_all_of_a_sprite_and_a_pillar_part_of_it() {
    let mut atlas = Atlas::default();
    let [blue, red] = [BLUE, RED].map(|colour| atlas.add(move |_| Texel::new(colour)));
    let map = Map::new(Size::new(6, 1), |position| Cell {
        fill: if position.x == 2 { Fill::Block(0) } else { Fill::Open },
        ..Cell::open(blue, blue)
    });
    let sprites =
        &[Sprite { position: vec2(4.5, 0.5), height: 0.5, size: 0.8, texture: red, phase: 0.0 }];
    let count_visible = |block: Option<(Vec2, Vec2)>| {
        let blocks = &Vec::from_iter(block.map(|(min, max)| Block { min, max, texture: blue }));
        let scene = Scene { blocks, sprites, ..Scene::new(&atlas, &map, THIN_FOG) };
        let row = render_middle_row(&scene, &Camera::new(vec2(0.5, 0.5), Vec2::X));
        [&row[..100], &row[100..]].map(|half| half.iter().filter(|&&is_red| is_red).count())
    };
    // The focal length is 88.9 / tan 33° = 136.9, so half the sprite is 0.4 * 136.9 / 4 = 13.7 px.
    assert_eq!(count_visible(None), [14, 14]);
    assert_eq!(count_visible(Some((vec2(2.4, 0.0), vec2(2.6, 1.0)))), [0, 0]);
    assert_eq!(count_visible(Some((vec2(2.3, 0.5), vec2(2.7, 0.9)))), [14, 0]);
}
