//! `raycade new`.

use crate::harness::TestDirectory;

#[test]
fn a_new_level_of_each_game_is_winnable_and_overwrites_nothing() {
    let directory = TestDirectory::new();
    for game in ["escape", "hunt", "zero-day", "bounce", "maze-lab"] {
        assert!(directory.get_stdout(&format!("new {game} {game}.level")).contains("--watch"));
        let text = directory.read_text(&format!("{game}.level"));
        assert!(text.contains("S  Start") && !text.contains(" \n"), "{text}");
        let stdout = directory.get_stdout(&format!("check {game}.level"));
        assert!(stdout.contains("(My level): winnable") && !stdout.contains("warning"));
    }
    directory.write("old.level", "mine");
    directory.assert_refused("new hunt old.level", "already exists");
    directory.assert_refused("new doom a.level", "the games are escape");
    assert_eq!(directory.read_text("old.level"), "mine");
}

#[test]
fn a_generated_level_plays_the_same_from_its_file_and_a_title_can_name_its_game() {
    let directory = TestDirectory::new();
    directory.assert_succeeds("new Escape a.level --seed 7 --size 15x15");
    let [generated, loaded] = ["escape --size 15x15", "a.level"]
        .map(|game| directory.get_json_lines(&format!("{game} --seed 7 --headless --demo --json")));
    assert_eq!(generated, loaded);
    directory.write_level("Zero Day", "S.E");
    assert!(directory.get_stdout("check a.level").contains("winnable"));
}
