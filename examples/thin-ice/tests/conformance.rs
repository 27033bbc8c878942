//! Runs the conformance suite on the game.

#[test]
fn the_game_conforms() {
    for (name, result) in raycade_conformance::self_test(thin_ice::GAMES) {
        assert_eq!(result, Ok(()), "{name}");
    }
}
