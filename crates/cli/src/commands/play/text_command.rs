//! Parses the commands of `--narrate`, and formats their help.

use raycade_engine::VerbSyntax;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum TextCommand {
    /// The index of a game's verb, and its numeric argument.
    Verb(usize, Option<u32>),
    Help,
    Next,
    Restart,
    Quit,
}

impl TextCommand {
    /// Ignores case and spacing. The number may precede or follow the verb's name or initials.
    /// `previous` is the command that `again` repeats.
    pub fn parse(line: &str, verbs: &[VerbSyntax], previous: Option<Self>) -> Result<Self, String> {
        let line = line.trim().trim_end_matches([',', '.']).to_lowercase();
        let is_numeric = |character: char| character.is_ascii_digit() || ".-".contains(character);
        let name = line.replace(is_numeric, " ").split_whitespace().collect::<Vec<_>>().join(" ");
        let digits = line.replace(|character| !is_numeric(character), " ");
        match &*name {
            "help" | "?" => return Ok(Self::Help),
            "again" => return previous.ok_or_else(|| "There is no command to repeat yet.".into()),
            "next" => return Ok(Self::Next),
            "restart" => return Ok(Self::Restart),
            "quit" => return Ok(Self::Quit),
            _ => {}
        }
        let exact_match = verbs.iter().position(|verb| verb.name == name);
        let index = exact_match.or_else(|| find_by_initials(&name, verbs));
        let index = index.ok_or("That is no command. Type help.")?;
        let VerbSyntax { name, max_argument: max, .. } = verbs[index];
        match digits.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
            [] => Ok(Self::Verb(index, None)),
            [Ok(number)] if (1..=max).contains(&number) => Ok(Self::Verb(index, Some(number))),
            _ if max == 0 => Err(format!("The command {name} takes no number.")),
            _ => Err(format!("The command {name} takes one whole number, from 1 to {max}.")),
        }
    }
}

fn get_initials(verb: &VerbSyntax) -> String {
    verb.name.split(' ').filter_map(|word| word.chars().next()).collect()
}

fn find_by_initials(initials: &str, verbs: &[VerbSyntax]) -> Option<usize> {
    verbs.iter().position(|verb| get_initials(verb) == initials)
}

/// Formats one line for each of `verbs`, then one for the built-in commands.
pub fn format_help(verbs: &[VerbSyntax]) -> String {
    let lines = verbs.iter().enumerate().map(|(index, verb)| {
        let number = if verb.max_argument > 0 { " N" } else { "" };
        let initials = get_initials(verb);
        let has_alias = find_by_initials(&initials, verbs) == Some(index);
        let alias = if has_alias { format!(", or {initials}") } else { String::new() };
        format!("{}{number}{alias}: {}", verb.name, verb.help)
    });
    let footer =
        "There are also again, which repeats your last command, help, next, restart and quit.";
    lines.chain([footer.into()]).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERBS: [VerbSyntax; 3] = [
        VerbSyntax { name: "hop left", help: "Hop.", max_argument: 4 },
        VerbSyntax { name: "look", help: "See.", max_argument: 0 },
        VerbSyntax { name: "left", help: "Roll.", max_argument: 9 },
    ];

    #[test]
    fn parsing_ignores_case_spacing_and_argument_order() {
        for line in ["hop left 3", "  HOP\tLeft  3.", "hl3", "3 hl", "hop left 3,"] {
            assert_eq!(
                TextCommand::parse(line, &VERBS, None),
                Ok(TextCommand::Verb(0, Some(3))),
                "{line}"
            );
        }
    }

    #[test]
    fn again_repeats_the_last_verb() {
        let last_verb = TextCommand::Verb(2, Some(3));
        assert_eq!(TextCommand::parse("Again", &VERBS, Some(last_verb)), Ok(last_verb));
        assert!(TextCommand::parse("again", &VERBS, None).is_err());
    }

    #[test]
    fn an_invalid_number_is_rejected_with_the_valid_range() {
        for line in ["hl 5", "hl 0", "hl -1", "hl 1.5", "hl 1 2", "hl 99999999999"] {
            assert!(
                TextCommand::parse(line, &VERBS, None).unwrap_err().contains("from 1 to 4"),
                "{line}"
            );
        }
        assert!(TextCommand::parse("look 2", &VERBS, None).unwrap_err().contains("no number"));
    }

    #[test]
    fn help_lists_initials_only_for_the_verb_that_they_select() {
        assert_eq!(TextCommand::parse("l", &VERBS, None), Ok(TextCommand::Verb(1, None)));
        assert!(
            format_help(&VERBS)
                .starts_with("hop left N, or hl: Hop.\nlook, or l: See.\nleft N: Roll.\n")
        );
    }
}
