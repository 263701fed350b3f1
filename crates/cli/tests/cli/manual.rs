use crate::*;

const COMMANDS: [&str; 13] = [
    "",
    "tag",
    "explain",
    "judge",
    "threats",
    "annotate",
    "review",
    "puzzles",
    "homework",
    "convert",
    "themes",
    "completions",
    "man",
];

#[test]
fn every_example_in_the_help_runs() {
    let (folder, engine) = (Folder::new(), stockfish());
    for command in COMMANDS {
        let help = folder.ok(&format!("{command} --help"));
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  tactica ")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in
            examples.into_iter().filter(|example| engine.is_some() || !example.contains("--engine"))
        {
            folder.ok(&example
                .split(" > ")
                .next()
                .unwrap()
                .replace("--engine stockfish", engine.unwrap_or_default()));
        }
    }
}

#[test]
fn the_man_page_and_the_completions_have_every_flag() {
    let folder = Folder::new();
    let (man, bash) = (folder.ok("man").replace("\\-", "-"), folder.ok("completions bash"));
    for command in COMMANDS {
        let help = folder.ok(&format!("{command} --help"));
        for flag in help
            .lines()
            .filter_map(|line| line.trim().split(' ').next().filter(|word| word.starts_with("--")))
        {
            let flag = flag.trim_end_matches([',', ';', ']']);
            assert!(man.contains(flag) && bash.contains(flag), "{flag}");
        }
    }
    assert!(bash.contains("underPromotion"));
}

#[test]
fn every_theme_is_listed_with_its_definition() {
    let folder = Folder::new();
    let list = folder.ok("themes");
    assert!(tactica::themes().all(|theme| list.contains(theme.key()) && list.contains(theme.definition())));
    let entry = folder.ok("themes distraction");
    let command = entry.lines().find_map(|line| line.strip_prefix("  tactica ")).unwrap();
    assert!(folder.ok(command).contains("Distraction"));
}

#[test]
fn the_schema_is_json_of_version_1() {
    assert_eq!(serde_json::from_str::<Value>(&Folder::new().ok("schema")).unwrap()["version"], 1);
}
