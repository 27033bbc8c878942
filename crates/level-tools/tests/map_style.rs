//! The map's colours, route and markers.

use raycade_engine::{Guide, Rgb, ivec2, vec2};
use raycade_level_tools::map_style::{CellStyle, ERROR_COLOUR, iter_markers, split_route};
use raycade_level_tools::{Diagnostic, Report, Verdict};

#[test]
fn an_object_stands_on_floor_and_an_unlisted_digit_is_a_wall() {
    let find_style = |letter| CellStyle::find(&Guide::BARE, letter);
    let start = CellStyle { object: Some(Rgb(0xffffff)), ..CellStyle::FLOOR };
    let wall = CellStyle { terrain: Rgb(0x7b7f94), object: None };
    let expected = [Some(CellStyle::FLOOR), Some(start), Some(wall), Some(wall), None];
    assert_eq!(b".S#7?".map(find_style), expected);
}

#[test]
fn a_route_breaks_where_its_points_are_four_cells_apart() {
    let route = [0.0, 3.9, 8.0, 9.0].map(|x| vec2(x, 0.0));
    assert!(split_route(&route).eq([&route[..2], &route[2..]]));
}

#[test]
fn the_cause_is_marked_after_each_warning_that_has_a_cell() {
    let build_diagnostic = |cell| Diagnostic { message: String::new(), cell };
    let report = Report {
        verdict: Verdict::Unwinnable(build_diagnostic(Some(ivec2(3, 4)))),
        warnings: [None, Some(ivec2(1, 2))].map(build_diagnostic).into(),
        route: Vec::new(),
        reachable_cells: Vec::new(),
    };
    let expected = [(ivec2(1, 2), Rgb(0xff9d00)), (ivec2(3, 4), ERROR_COLOUR)];
    assert!(iter_markers(&report).eq(expected));
}
