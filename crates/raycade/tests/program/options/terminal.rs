//! The options whose effect needs a terminal.

use crate::harness::process::TIMEOUT;
use crate::harness::{PtySession, TestDirectory};

#[test]
fn the_display_options_change_what_a_terminal_receives() {
    let directory = TestDirectory::new();
    directory.run_script("escape --record a.replay", "9000 turn=50");
    for command in ["escape --demo", "replay a.replay"] {
        for (options, expected) in
            [("--256", "8;5;"), ("--truecolor", "8;2;"), ("--graphics kitty", "\x1b_Ga=T")]
        {
            let arguments = format!("{command} {options}");
            let mut session = PtySession::open(&directory, &arguments, &[("SSH_TTY", "none")]);
            let mut received = String::new();
            while !received.contains(expected) {
                let bytes = session.read_output(TIMEOUT);
                received.push_str(&String::from_utf8_lossy(&bytes.expect(&arguments)));
                assert!(received.len() < 1 << 20, "{arguments}");
            }
        }
        let arguments = format!("{command} --frames 3");
        let mut session = PtySession::open(&directory, &arguments, &[("SSH_TTY", "none")]);
        assert!(session.wait_for_exit().success(), "{arguments}");
    }
}
