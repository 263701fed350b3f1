use crate::choosing::LINES;
use crate::*;

/// White, who is rated 1000, misses Nc7+ in one game and Rd8# in the other.
const MISSES: &str = "[White \"Pupil\"]\n[Black \"Rival\"]\n[WhiteElo \"1000\"]\n[Date \"2024.05.01\"]\n\
    [FEN \"r4k2/pp4pp/8/3N4/8/8/PP4PP/4K2B b - - 0 1\"]\n\n\
    1... Ke8 { [%eval 3.5] } 2. h3 { [%eval -0.5] } (2. Nc7+ Kd7 3. Nxa8) 2... Kd7 { [%eval -0.5] } *\n\n\
    [White \"Pupil\"]\n[Black \"Rival\"]\n[WhiteElo \"1000\"]\n\
    [FEN \"r5k1/5ppp/8/8/8/7P/5PP1/3R2K1 b - - 0 1\"]\n\n\
    1... Ra2 { [%eval #1] } 2. g3 { [%eval 0.0] } (2. Rd8#) 2... h6 { [%eval 0.0] } *\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("lines.csv", LINES);
    folder.write("misses.pgn", MISSES);
    folder.ok("review misses.pgn --player Pupil --explain -o review.jsonl");
    folder
}

fn exercises(folder: &Folder, args: &str) -> Vec<Value> {
    objects(&folder.ok(&format!("homework review.jsonl {args} --to jsonl")))
}

/// The ids of the exercises that are not the player's own, in the order of the alphabet.
fn puzzles(exercises: &[Value]) -> Vec<&str> {
    let others = exercises.iter().filter(|exercise| exercise["source"]["OwnGame"].is_null());
    let mut ids: Vec<_> = others.map(|exercise| exercise["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn the_readmes_two_commands_lead_from_games_to_a_worksheet() {
    let readme = include_str!("../../../../README.md");
    let section = readme.split_once("## If you coach").unwrap().1;
    let commands: Vec<_> = section.split("```").nth(1).unwrap().lines().skip(1).collect();
    assert_eq!(commands.len(), 2);
    let folder = Folder::new();
    folder.write("games.pgn", MISSES.replace("Pupil", "Player"));
    for command in commands {
        let run = Run::of(folder.command(command.strip_prefix("tactica ").unwrap()).env("PATH", ""));
        assert_eq!(run.status, Some(0), "{command}: {}", run.err);
    }
    let page = folder.read("homework.html");
    assert!(["<h1>Homework for Player</h1>", "Nc7+ forks", "Rd8#"].iter().all(|text| page.contains(text)));
}

#[test]
fn own_misses_are_mixed_with_puzzles_on_their_motifs_easiest_first() {
    let sheet = exercises(&folder(), "lines.csv");
    assert_eq!(puzzles(&sheet), ["back", "ladder", "pawn", "rook", "royal", "turned"]);
    let own: Vec<_> = sheet.iter().filter(|exercise| exercise["source"]["OwnGame"].is_string()).collect();
    let fork = own.iter().find(|exercise| exercise["san"][0] == "Nc7+").unwrap();
    assert_eq!(own.len(), 2);
    assert_eq!([&fork["source"]["OwnGame"], &fork["source"]["Played"]], ["Pupil - Rival, 2024.05.01", "h3"]);
    let rating = |exercise: &Value| {
        let given = ["Rating", "EstimatedRating"].iter().find_map(|name| exercise["source"][name].as_str());
        given.unwrap().parse::<u32>().unwrap()
    };
    assert!(sheet.iter().map(rating).is_sorted());
}

#[test]
fn puzzles_are_the_nearest_to_the_players_rating_or_within_the_range_given() {
    let folder = folder();
    let few = exercises(&folder, "lines.csv --limit 3");
    let ids = puzzles(&few);
    assert!(few.len() == 3 && ids.len() == 2 && ids.contains(&"back") && !ids.contains(&"ladder"), "{ids:?}");
    assert_eq!(puzzles(&exercises(&folder, "lines.csv --rating 400..900")), ["back", "ladder", "rook"]);
}

#[test]
fn the_seed_alone_decides_the_draw() {
    let folder = folder();
    folder.ok("tag lines.csv --explain -o lines.jsonl");
    let draw = |file, seed, threads| {
        exercises(&folder, &format!("{file} --limit 3 --seed {seed} --threads {threads}"))
    };
    let draws: Vec<_> = (0..6).map(|seed| draw("lines.csv", seed, 1)).collect();
    assert!(draws.iter().any(|other| *other != draws[0]));
    assert_eq!(draws[3], draw("lines.csv", 3, 4));
    assert_eq!(draws[3], draw("lines.jsonl", 3, 2));
}

#[test]
fn no_position_is_set_twice_and_stored_labels_are_kept() {
    let folder = folder();
    assert_eq!(exercises(&folder, "lines.csv lines.csv review.jsonl").len(), 8);
    let stored =
        folder.ok("tag lines.csv --headline distraction --to jsonl").replace("\"distraction\"", "\"fork\"");
    folder.write("stored.jsonl", stored);
    assert_eq!(puzzles(&exercises(&folder, "stored.jsonl")), ["chase"]);
}

#[test]
fn every_format_has_the_title_and_text_keeps_the_solutions_for_the_end() {
    let folder = folder();
    let names = ["a.txt", "a.csv", "a.tsv", "a.jsonl", "a.pgn", "a.html"];
    folder.ok(&format!("homework review.jsonl lines.csv --title \"Week <2>\" -o {}", names.join(" -o ")));
    assert!(names[..5].iter().all(|name| folder.read(name).contains("Week <2>")));
    assert!(
        folder.read("a.html").contains("<h1>Week &lt;2&gt;</h1>") && !folder.read("a.html").contains("<2>")
    );
    let text = folder.read("a.txt");
    let (questions, solutions) = text.split_once("Solutions").unwrap();
    assert!(questions.matches(" to move").count() == 8 && !questions.contains("Nc7"), "{questions}");
    assert!(solutions.contains("own game: Pupil - Rival, 2024.05.01; played: h3"), "{solutions}");
    for command in ["tag a.csv", "tag a.pgn", "convert a.jsonl"] {
        assert_eq!(objects(&folder.ok(&format!("{command} --to jsonl"))).len(), 8);
    }
}

#[test]
fn what_is_lacking_or_bad_is_said_and_the_rest_is_set() {
    let folder = folder();
    folder.write("lines.csv", LINES.replace("Qb8#", "Qb9").replace(",600,", ",easy,"));
    let run = folder.run("homework review.jsonl lines.csv --to jsonl");
    assert_eq!((run.status, objects(&run.out).len()), (Some(1), 6));
    for said in
        ["lines.csv:2: the Rating", "lines.csv:8: ", "weakness \"Checkmate\"", "6 exercises of the 12"]
    {
        assert!(run.err.contains(said), "{said}: {}", run.err);
    }
}

#[test]
fn what_cannot_be_homework_is_refused() {
    let folder = folder();
    folder.write("empty.jsonl", "");
    folder.ok("tag lines.csv -o lines.jsonl");
    let refusals = [
        ("misses.pgn", "this is no review"),
        ("lines.jsonl", "this is no review"),
        ("empty.jsonl lines.csv", "nothing to practise"),
        ("review.jsonl --limit 61", "from 1 to 60"),
        ("review.jsonl none.csv", "none.csv"),
        ("review.jsonl lines.csv -o lines.csv", "lines.csv"),
        ("- -", "more than once"),
    ];
    for (args, expected) in refusals {
        let message = folder.refused(&format!("homework {args}"));
        assert!(message.contains(expected), "{args}: {message}");
    }
    assert_eq!(folder.read("lines.csv"), LINES);
}
