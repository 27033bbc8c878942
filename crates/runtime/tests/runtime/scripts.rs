//! Parsing script lines.

use raycade_engine::Game;
use raycade_escape::Escape;
use raycade_runtime::script::InputSpan;

fn parse(line: &str) -> Result<Option<InputSpan>, String> {
    InputSpan::parse(line, Escape::SPEC)
}

#[test]
fn case_spacing_and_comments_change_nothing() {
    let plain = parse("30 forward turn=-12");
    assert_eq!(plain.clone().unwrap().unwrap().input.axes, [100, 0, -12, 0]);
    for line in ["\t30  Forward TURN=-12 ", "+30 forward turn=-12 # go", "30 walk=100 turn=-12 //"]
    {
        assert_eq!(parse(line), plain, "{line}");
    }
    assert_eq!(["", "  ", "// 30 forward"].map(parse), [Ok(None), Ok(None), Ok(None)]);
}

#[test]
fn an_error_names_the_token_and_what_was_expected() {
    for (line, expected) in [
        ("forward", "expected a number of ticks"),
        ("-1", "found \"-1\""),
        ("10368001", "24 hours"),
        ("1 jump", "no action \"jump\"; it has forward, back"),
        ("1 turn=fast", "from -18000 to 18000, found \"fast\""),
        ("1 \x1b[2J", "\"\\u{1b}[2J\""),
    ] {
        let error = parse(line).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
