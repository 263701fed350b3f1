use crate::*;

/// A knight forks king and queen in `royal` and, with the board turned over, in `turned`. In `rook` it forks king
/// and rook, and in `pawn` a pawn forks. `chase` is a distraction, and the other two are mates.
pub(crate) const LINES: &str = "Id,FEN,Moves,Rating,Popularity,Themes\n\
    back,6k1/5ppp/8/8/8/8/8/3R2K1 w - -,Rd8#,600,90,mate\n\
    rook,r3k3/p7/8/3N4/8/8/PP6/4K3 w - -,Nc7+ Kd7 Nxa8,900,95,fork\n\
    royal,8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -,Nf5+ Kd7 Nxe7,1100,-5,fork\n\
    chase,6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -,g5 Nh5 Rxd5,1700,,\n\
    pawn,6k1/6pp/2r1r3/8/3PP3/8/6PP/R4NK1 w - -,d5 Rxe4 dxc6,1000,80,fork\n\
    turned,8/8/6k1/6p1/7p/3K1P2/4Q1n1/8 b - -,Nf4+ Kd2 Nxe2,1100,70,fork\n\
    ladder,5k2/1QR5/8/8/8/8/8/3K4 w - -,Qb8#,400,99,mate\n";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("lines.csv", LINES);
    folder.ok("tag lines.csv -o lines.jsonl");
    folder
}

fn ids(jsonl: &str) -> String {
    objects(jsonl).iter().map(|record| record["id"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// The ids that the flags choose, which must be the same from the sheet and from its stored records.
#[track_caller]
fn chosen(folder: &Folder, flags: &str) -> String {
    let tagged = folder.ok(&format!("tag lines.csv --to jsonl {flags}"));
    assert_eq!(tagged, folder.ok(&format!("convert lines.jsonl --to jsonl {flags}")), "{flags}");
    ids(&tagged)
}

#[test]
fn lines_are_chosen_by_their_labels_and_their_rating() {
    let folder = folder();
    assert_eq!(chosen(&folder, "--headline mate --headline distraction"), "back chase ladder");
    assert_eq!(chosen(&folder, "--without fork --without backRankMate"), "chase ladder");
    assert_eq!(chosen(&folder, "--rating 900..1000"), "rook pawn");
    assert_eq!(chosen(&folder, "--rating 1100.. --theme fork"), "royal turned");
    assert_eq!(chosen(&folder, "--rating ..599"), "ladder");
    assert_eq!(chosen(&folder, "--headline fork --limit 2"), "rook royal");
}

#[test]
fn lines_are_sorted_and_equals_keep_their_order() {
    let folder = folder();
    assert_eq!(chosen(&folder, "--sort rating"), "ladder back rook pawn royal turned chase");
    assert_eq!(chosen(&folder, "--sort -rating --limit 3"), "chase royal turned");
    assert_eq!(chosen(&folder, "--sort length --limit 3"), "back ladder rook");
    assert_eq!(chosen(&folder, "--sort popularity"), "royal turned pawn back rook ladder chase");
    assert_eq!(chosen(&folder, "--sort -popularity"), "ladder rook back pawn turned royal chase");
    let [one, other] = [1, 2].map(|seed| chosen(&folder, &format!("--sort random --seed {seed}")));
    assert!(one != other && one.len() == other.len(), "{one}, {other}");
    assert!(one.starts_with(&chosen(&folder, "--sort random --seed 1 --limit 3")));
}

#[test]
fn sorted_lines_are_written_as_they_are_when_the_input_has_that_order() {
    let folder = folder();
    let mut rows: Vec<_> = LINES.lines().collect();
    rows[1..].sort_by_key(|row| row.split(',').nth(3).unwrap().parse::<u32>().unwrap());
    let commands =
        ["csv", "jsonl", "pgn", "text", "html"].map(|to| format!("tag lines.csv --explain --to {to}"));
    let commands = [&commands[..], &["explain lines.csv --why-not pin".to_owned()]].concat();
    let sorted: Vec<_> =
        commands.iter().map(|command| folder.ok(&format!("{command} --sort rating"))).collect();
    folder.write("lines.csv", rows.join("\n"));
    commands.iter().zip(sorted).for_each(|(command, sorted)| assert_eq!(sorted, folder.ok(command)));
}

#[test]
fn like_gives_the_same_idea_with_the_same_man_nearest_first() {
    let folder = folder();
    assert_eq!(chosen(&folder, "--like royal"), "turned rook");
    assert_eq!(chosen(&folder, "--like royal --sort rating"), "rook turned");
}

#[test]
fn like_takes_a_line_and_a_stream() {
    let folder = folder();
    let line = "--like \"3k3r/7p/8/4N3/8/8/6PP/3K4 w - - 0 1 1. Nf7+ Ke7 2. Nxh8\"";
    assert_eq!(chosen(&folder, &format!("{line} --limit 1")), "rook");
    let input = fs::File::open(folder.0.path().join("lines.csv")).unwrap();
    let run = Run::of(folder.command("tag --like turned --to jsonl").stdin(input));
    assert_eq!(ids(&run.out), "royal rook");
}

#[test]
fn a_limit_ends_the_reading_at_the_same_row_on_any_number_of_threads() {
    let folder = Folder::new();
    let row = |number: usize| {
        let moves = if number.is_multiple_of(700) { "Qb9" } else { "Qb8#" };
        format!("{number},5k2/1QR5/8/8/8/8/8/3K4 w - -,{moves},{}\n", number % 100)
    };
    folder.write("long.csv", "Id,FEN,Moves,Rating\n".to_owned() + &(1..4000).map(row).collect::<String>());
    for threads in [1, 4] {
        let run = folder
            .run(&format!("tag long.csv none.csv --rating 1..1 --limit 14 --to jsonl --threads {threads}"));
        let expected: Vec<_> = (0..14).map(|hundreds| (100 * hundreds + 1).to_string()).collect();
        assert_eq!((ids(&run.out), run.status), (expected.join(" "), Some(1)));
        assert!(run.err.contains("long.csv:701") && run.err.lines().count() == 1, "{}", run.err);
    }
}

#[test]
fn changed_says_what_was_added_and_removed_in_every_format() {
    let folder = Folder::new();
    let sheet = "Id,FEN,Moves,Themes\n\
        same,6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -,g5 Nh5 Rxd5,short endgame crushing master\n\
        other,8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -,Nf5+ Kd7 Nxe7,pin short endgame\n";
    folder.write("db.csv", sheet);
    let told = [
        ("csv", "Themes,TacticaHeadline,TacticaThemes,TacticaAdded,TacticaRemoved\nother,"),
        ("csv", ",fork,pin\n"),
        ("jsonl", r#""changes":{"added":["fork"],"removed":["pin"]}"#),
        ("pgn", "[TacticaAdded \"fork\"]\n[TacticaRemoved \"pin\"]"),
        ("text", "changes: +fork -pin"),
        ("html", r#"["Changes","+fork -pin"]"#),
    ];
    for (to, expected) in told {
        let out = folder.ok(&format!("tag db.csv --changed --to {to}"));
        assert!(out.contains(expected) && !out.contains("Rxd5"), "{to}: {out}");
    }
    folder.ok("tag db.csv --changed -o changed.csv -o changed.jsonl");
    assert_eq!(folder.ok("tag changed.csv --changed --to csv"), folder.read("changed.csv"));
    assert!(folder.ok("convert changed.jsonl --changed --to csv").ends_with(",fork,pin\n"));
    assert!(folder.ok("explain db.csv --changed --vocabulary all").contains("+distraction"));
}

#[test]
fn a_bad_field_is_that_rows_error_and_a_missing_rating_is_estimated() {
    let folder = Folder::new();
    folder.write(
        "lines.csv",
        LINES.replace(",900,", ",easy,").replace(",600,", ",,").replace(",400,", ",#N/A,"),
    );
    let run = folder.run("tag lines.csv --rating 0..5000 --to jsonl");
    assert_eq!((ids(&run.out).as_str(), run.status), ("back royal chase pawn turned ladder", Some(1)));
    assert!(
        run.err.contains("lines.csv:3: the Rating \"easy\"") && run.err.contains("estimate"),
        "{}",
        run.err
    );
}

#[test]
fn stored_labels_are_not_made_again() {
    let folder = folder();
    folder.write("lines.jsonl", folder.read("lines.jsonl").replace("\"distraction\"", "\"skewer\""));
    assert_eq!(ids(&folder.ok("convert lines.jsonl --headline skewer --sort rating --to jsonl")), "chase");
}

#[test]
fn the_moments_of_a_review_are_chosen_from_too() {
    let folder = Folder::new();
    folder.ok("review games.pgn -o review.jsonl");
    let shortest =
        objects(&folder.ok("convert review.jsonl --headline mate --sort length --limit 1 --to jsonl"));
    assert_eq!((shortest.len(), &shortest[0]["san"][0]), (1, &Value::from("Qh4#")));
}

#[test]
fn a_senseless_choice_is_refused() {
    let folder = folder();
    folder.write("bare.csv", "FEN,Moves\n5k2/1QR5/8/8/8/8/8/3K4 w - -,Qb8#\n");
    let refusals = [
        ("lines.csv --headline short", "never a headline"),
        ("lines.csv --theme fork --without fork", "both asked for and left out"),
        ("lines.csv --rating 1600..1200", "the lower comes first"),
        ("lines.csv --rating 1500", "is not like 1200..1600"),
        ("lines.csv --sort age", "is none of rating"),
        ("lines.csv --limit 0", "--limit"),
        ("lines.csv --like nobody", "no record has the id \"nobody\""),
        ("lines.csv --like \"5k2/1QR5/8/8/8/8/8/3K4 w - - Qb9\"", "Qb9"),
        ("lines.csv --like \"5k2/1QR5/8/8/8/8/8/3K4 w - -\"", "and then its moves"),
        ("lines.csv --like \"5k2/8/8/8/8/8/8/3K3R w - - Kd2\"", "no idea to look for"),
        ("bare.csv --changed", "no column Themes"),
    ];
    for (args, expected) in refusals {
        let message = folder.refused(&format!("tag {args}"));
        assert!(message.contains(expected), "{args}: {message}");
    }
}

#[test]
fn flawed_keeps_the_rows_in_which_a_defence_holds() {
    let folder = Folder::new();
    let rows = ["a,r3k3/8/3b4/3N4/8/8/P7/6K1 w - -", "b,r3k3/8/8/3N4/8/8/P7/6K1 w - -"];
    folder.write("own.csv", format!("Id,FEN,Moves\n{},Nc7+ Kd7 Nxa8\n{},Nc7+ Kd7 Nxa8\n", rows[0], rows[1]));
    let flawed = objects(&folder.ok("tag own.csv --flawed --to jsonl"));
    assert_eq!(flawed.len(), 1);
    assert_eq!(flawed[0]["flaw"], serde_json::json!({"ply": 1, "moves": ["d6c7"]}));
    assert_eq!(folder.ok("tag own.csv --flawed --to csv").lines().count(), 2);
    assert!(folder.ok("tag own.csv --flawed --to pgn").replace('\n', " ").contains("( 1... Bxc7 )"));
}
