use std::collections::BTreeSet;

use super::*;

fn count_cells(level: &Level, letter: u8) -> usize {
    find_cells(level, letter).count()
}

#[test]
fn level_1_has_six_hoops_two_checkpoints_and_one_crystal() {
    assert_eq!(b"oc*".map(|letter| count_cells(&load_level_1(), letter)), [6, 2, 1]);
}

#[test]
fn there_are_eight_levels_with_unique_names() {
    let names: BTreeSet<_> =
        (1..=8).flat_map(|number| GAME.spec.load_levels(number)).map(|level| level.name).collect();
    assert_eq!((GAME.spec.last_level(), names.len()), (8, 8));
}

#[test]
fn each_level_is_one_screen_tall_and_several_wide_with_hoops_checkpoints_and_one_crystal() {
    for_each_level(|level| {
        let (size, [hoops, checkpoints, crystals]) =
            (level.grid.size(), b"oc*".map(|letter| count_cells(level, letter)));
        assert!(size.height == 16 && (64..=150).contains(&size.width), "{size:?}");
        assert!(hoops >= 6 && checkpoints >= 2 && crystals == 1);
    });
}

#[test]
fn each_respawn_cell_has_safe_floor_on_both_sides() {
    for_each_level(|level| {
        for respawn in find_cells(level, b'c').chain(find_cells(level, b'S')) {
            for cell in [respawn - IVec2::X, respawn, respawn + IVec2::X] {
                assert!(!b"#^".contains(&level.grid[cell]), "{cell}");
                assert_eq!(level.grid[cell + IVec2::Y], b'#', "{cell}");
            }
        }
    });
}
