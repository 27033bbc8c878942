//! Edits to a level's text.

use raycade_catalog::GAMES;
use raycade_engine::{Size, ivec2};
use raycade_level_tools::LevelDocument;

const ROOM: &str = "game: hunt\n// Mine.\n\n#####\n#S.m#\n// Half way.\n#.E\n#####\n";

fn parse_document(text: &str) -> LevelDocument<'_> {
    LevelDocument::parse(text, GAMES).unwrap()
}

#[test]
fn a_line_is_continuous_and_preserves_the_comments_the_start_and_the_exit() {
    let painted = parse_document(ROOM).paint_line([ivec2(-2, 2), ivec2(9, 2)], 'D');
    assert_eq!(painted, ROOM.replace("#.E\n", "DDEDD\n"));
}

#[test]
fn the_start_moves_and_a_single_cell_stroke_erases_it() {
    assert_eq!(
        parse_document(ROOM).paint_line([ivec2(0, 0), ivec2(2, 1)], 'S'),
        ROOM.replace("S.", ".S")
    );
    assert_eq!(parse_document(ROOM).paint_line([ivec2(1, 1); 2], '.'), ROOM.replace('S', "."));
    assert_eq!(parse_document(ROOM).paint_line([ivec2(7, 7); 2], 'S'), ROOM);
}

#[test]
fn the_start_and_the_exit_do_not_overwrite_each_other() {
    assert_eq!(parse_document(ROOM).paint_line([ivec2(2, 2); 2], 'S'), ROOM);
    assert_eq!(parse_document(ROOM).paint_line([ivec2(2, 2), ivec2(1, 1)], 'E'), ROOM);
}

#[test]
fn a_walled_level_grows_inside_its_walls_and_an_open_one_grows_at_the_top() {
    let grown = parse_document(ROOM).resize(Size::new(6, 5));
    assert_eq!(
        grown,
        "game: hunt\n// Mine.\n\n######\n#S.m.#\n// Half way.\n#.E###\n#..###\n######\n"
    );
    let open_level = parse_document("game: bounce\n....\nS^oE\n####").resize(Size::new(4, 4));
    assert_eq!(open_level, "game: bounce\n....\n....\nS^oE\n####\n");
    assert_eq!(
        parse_document(&parse_document(ROOM).resize(Size::new(9999, 0))).size(),
        Size::new(1024, 1)
    );
}

#[test]
fn a_key_is_added_or_replaced_and_stays_on_one_line() {
    let named = parse_document(ROOM).set_key("name", "A\nB");
    assert_eq!(named, ROOM.replace("hunt\n", "hunt\nname: A B\n"));
    assert_eq!(
        parse_document(&named).set_key("name", "C"),
        ROOM.replace("hunt\n", "hunt\nname: C\n")
    );
    assert_eq!(
        parse_document("game: hunt\nS\nname: E").set_key("name", "C"),
        "game: hunt\nname: C\nS\nname: E"
    );
}

#[test]
fn a_text_position_maps_to_a_cell_past_comments_and_indentation() {
    assert_eq!(parse_document(ROOM).find_cell(7, 3), Some(ivec2(2, 2)));
    assert_eq!(parse_document(ROOM).find_cell(6, 3), None);
    assert_eq!(parse_document("game: hunt\n  S.E").find_cell(2, 5), Some(ivec2(2, 0)));
}
