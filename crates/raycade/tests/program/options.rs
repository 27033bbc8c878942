//! Every option of every command is applied or refused, in each mode of that command.

mod fixture;
mod tables;
#[cfg(unix)]
mod terminal;

use std::collections::{BTreeMap, BTreeSet};

use self::fixture::Fixture;
use self::tables::{BENCH, CHECK, MAZE_GEN, MAZE_SOLVE, NEW, PLAY, REPLAY, TABLES, Table};
use crate::harness::TestDirectory;

fn get_option_name(option: &str) -> &str {
    option.split(' ').next().unwrap()
}

/// `arguments` without the option that has the name of `option`, and without its value.
fn remove_option(arguments: &str, option: &str) -> String {
    let mut tokens: Vec<&str> = arguments.split_whitespace().collect();
    if let Some(index) = tokens.iter().position(|&token| token == get_option_name(option)) {
        tokens.drain(index..index + option.split(' ').count());
    }
    tokens.join(" ")
}

fn check_table(table: &Table) {
    let (mut fixture, mut failures) = (Fixture::new(), Vec::new());
    for &(option, subject, accepting) in table.rows {
        let accepting: Vec<&str> = accepting.split_whitespace().collect();
        for name in accepting.iter().map(|name| name.trim_start_matches('=')) {
            assert!(table.contexts.iter().any(|context| context.0 == name), "{option}: {name}");
        }
        for &(name, context) in table.contexts {
            let context = format!("{} {}", table.command, context.replace("{}", subject));
            let without_option = remove_option(&context, option);
            let arguments = format!("{without_option} {option}");
            // Only on Linux does the environment decide whether a window can open.
            if !cfg!(target_os = "linux") && arguments.contains("--window") {
                continue;
            }
            let observation = fixture.observe_run(&arguments);
            let expectation = accepting.iter().find(|other| other.trim_start_matches('=') == name);
            let failure = match expectation {
                None if !observation.is_refused => "is not refused",
                None if !observation.stderr.contains(get_option_name(option)) => "is not named",
                None if !observation.files.is_empty() => "is refused after a write",
                Some(_) if observation.is_refused => "is refused",
                Some(name) if !name.starts_with('=') => {
                    let baseline =
                        if context.contains(option) { &without_option } else { &context };
                    if fixture.observe_run(baseline.trim()) != observation {
                        continue;
                    }
                    "has no effect"
                }
                _ => continue,
            };
            failures.push(format!("{arguments}: {option} {failure}. {}", observation.stderr));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_tables_have_exactly_the_options_of_the_command_line() {
    let mut declared = BTreeSet::new();
    let mut commands = vec![(String::new(), raycade_cli::build_command(raycade_catalog::GAMES))];
    while let Some((path, command)) = commands.pop() {
        for argument in command.get_arguments().filter(|argument| !argument.is_positional()) {
            declared.insert(format!("{path} --{}", argument.get_long().unwrap()));
        }
        for subcommand in command.get_subcommands() {
            let path = format!("{path} {}", subcommand.get_name());
            commands.push((path.trim().into(), subcommand.clone()));
        }
    }
    let list_options = |table: &&'static Table| {
        let command = table.command;
        table.rows.iter().map(move |row| format!("{command} {}", get_option_name(row.0)))
    };
    assert_eq!(declared, TABLES.iter().flat_map(list_options).collect());
}

#[test]
fn a_command_refuses_the_options_of_the_other_commands() {
    let directory = TestDirectory::new();
    let all_options: BTreeMap<&str, &str> = TABLES
        .iter()
        .flat_map(|table| table.rows)
        .map(|row| (get_option_name(row.0), row.0))
        .collect();
    let commands = TABLES.iter().map(|table| {
        let context = table.contexts[0].1.replace("{}", table.rows[0].1);
        (format!("{} {context}", table.command), table.rows)
    });
    let without_options = ["selftest", "completions bash"].map(|command| (command.into(), &[][..]));
    for (command, rows) in commands.chain(without_options) {
        for (&name, option) in &all_options {
            if rows.iter().all(|row| get_option_name(row.0) != name) {
                directory.assert_refused(&format!("{command} {option}"), name);
            }
        }
    }
}

#[test]
fn play_applies_or_refuses_each_option() {
    check_table(&PLAY);
}

#[test]
fn new_check_and_replay_apply_or_refuse_each_option() {
    for table in [&NEW, &CHECK, &REPLAY] {
        check_table(table);
    }
}

#[test]
fn the_maze_commands_apply_or_refuse_each_option() {
    check_table(&MAZE_GEN);
    check_table(&MAZE_SOLVE);
    TestDirectory::new()
        .assert_refused("maze gen --solution --output a.gif", "--solution has no effect");
}

#[test]
fn bench_applies_or_refuses_each_option() {
    check_table(&BENCH);
}

#[test]
fn an_option_is_accepted_for_the_one_game_or_output_that_uses_it() {
    let mut fixture = Fixture::new();
    fixture.add_input("roll.txt", "40 right\n");
    fixture.add_input("ring.level", "game: bounce\n.....\n.o.o.\nS*..E\n#####");
    for (context, option) in [
        ("maze-lab --headless --json", "--screen 40x12"),
        ("ring.level --headless --script roll.txt --png out.png", "--aids"),
        ("escape --headless --dump out --png out.png", "--resolution 64x40"),
    ] {
        let observation = fixture.observe_run(&format!("{context} {option}"));
        assert!(!observation.is_refused, "{context} {option}: {}", observation.stderr);
        assert!(observation != fixture.observe_run(context), "{context} {option}");
    }
    TestDirectory::new()
        .assert_refused("escape --headless --dump out --resolution 64x40", "--screen");
}
