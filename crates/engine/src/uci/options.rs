//! The options that an engine offers. Engines ignore a setting that they cannot use, so we check first.

use crate::EngineError;

pub(super) const MULTI_PV: &str = "MultiPV";
pub(super) const CHESS960: &str = "UCI_Chess960";

/// The options that an engine has declared.
#[derive(Debug, Default)]
pub(super) struct Options(Vec<Declared>);

#[derive(Debug)]
struct Declared {
    name: String,
    values: Values,
}

#[derive(Debug)]
enum Values {
    Check,
    Spin { least: i64, most: i64 },
    Combo(Vec<String>),
    Button,
    Text,
}

impl Options {
    /// Notes the option in what follows `option name`.
    pub(super) fn declare(&mut self, words: &[&str]) {
        let Some(split) = words.iter().position(|&word| word == "type") else { return };
        let (name, rest) = (words[..split].join(" "), &words[split + 1..]);
        let number = |key| rest.windows(2).find(|pair| pair[0] == key).and_then(|pair| pair[1].parse().ok());
        let values = match rest.first().copied() {
            Some("check") => Values::Check,
            Some("spin") => Values::Spin {
                least: number("min").unwrap_or(i64::MIN),
                most: number("max").unwrap_or(i64::MAX),
            },
            Some("combo") => {
                Values::Combo(rest.split(|&word| word == "var").skip(1).map(|var| var.join(" ")).collect())
            }
            Some("button") => Values::Button,
            _ => Values::Text,
        };
        self.0.push(Declared { name, values });
    }

    /// The command that sets an option. Names and values are not case sensitive.
    pub(super) fn command(&self, name: &str, value: &str) -> Result<String, EngineError> {
        let refuse = |cause: String| Err(EngineError::option(name, cause));
        let Some(declared) = self.0.iter().find(|declared| declared.name.eq_ignore_ascii_case(name)) else {
            let names: Vec<_> = self.0.iter().map(|declared| declared.name.as_str()).collect();
            let offered = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            return refuse(format!("the engine has no such option; it has {}", offered.escape_debug()));
        };
        let value = match &declared.values {
            Values::Button => return Ok(format!("setoption name {}", declared.name)),
            Values::Text => value.to_owned(),
            Values::Check => match value.to_ascii_lowercase().parse::<bool>() {
                Ok(on) => on.to_string(),
                Err(_) => return refuse(format!("{value:?} is not true or false")),
            },
            Values::Spin { least, most } => match value.parse::<i64>() {
                Ok(number) if (*least..=*most).contains(&number) => number.to_string(),
                _ => return refuse(format!("{value:?} is not a whole number from {least} to {most}")),
            },
            Values::Combo(choices) => {
                match choices.iter().find(|choice| choice.eq_ignore_ascii_case(value)) {
                    Some(choice) => choice.clone(),
                    None => return refuse(format!("{value:?} is not one of {choices:?}")),
                }
            }
        };
        Ok(format!("setoption name {} value {value}", declared.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command(name: &str, value: &str) -> Result<String, String> {
        let mut options = Options::default();
        for declaration in [
            "Hash type spin default 16 min 1 max 1024",
            "Use NNUE type check default true",
            "Style type combo default Normal var Very Solid var Normal",
            "Clear Hash type button",
            "SyzygyPath type string default <empty>",
        ] {
            options.declare(&declaration.split(' ').collect::<Vec<_>>());
        }
        options.command(name, value).map_err(|error| error.to_string())
    }

    #[test]
    fn settings_are_sent_in_the_engines_own_spelling() {
        assert_eq!(command("hash", "64").unwrap(), "setoption name Hash value 64");
        assert_eq!(command("use nnue", "False").unwrap(), "setoption name Use NNUE value false");
        assert_eq!(command("Style", "very solid").unwrap(), "setoption name Style value Very Solid");
        assert_eq!(command("Clear Hash", "").unwrap(), "setoption name Clear Hash");
        assert_eq!(command("SyzygyPath", "My Tables").unwrap(), "setoption name SyzygyPath value My Tables");
    }

    #[test]
    fn settings_that_the_engine_would_ignore_are_refused() {
        assert!(command("Hahs", "64").unwrap_err().contains("no such option; it has Hash, Use NNUE"));
        assert!(command("Hash", "0").unwrap_err().contains("from 1 to 1024"));
        assert!(command("Use NNUE", "yes").unwrap_err().contains("true or false"));
        assert!(command("Style", "Wild").unwrap_err().contains("Very Solid"));
    }
}
