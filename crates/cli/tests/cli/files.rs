use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::*;

#[test]
fn the_extension_picks_the_format_and_the_packing() {
    let folder = Folder::new();
    for name in ["out.jsonl", "out.CSV", "out.pgn", "out.jsonl.zst", "out.csv.gz"] {
        assert_eq!(folder.ok(&format!("tag puzzles.csv -o {name}")), "");
        assert_eq!(folder.ok(&format!("tag {name}")), folder.ok("tag puzzles.csv"), "{name}");
    }
    assert!(fs::read(folder.0.path().join("out.csv.gz")).unwrap().starts_with(&[0x1f, 0x8b]));
    folder.ok("tag puzzles.csv -o out.html");
    assert!(
        folder.read("out.html").to_lowercase().starts_with("<!doctype html>")
            && folder.read("out.html").contains("06k0H")
    );
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    let path = folder.0.path().join("puzzles.csv");
    fs::hard_link(&path, folder.0.path().join("link.csv")).unwrap();
    for args in [
        "tag puzzles.csv -o ./puzzles.csv",
        "tag puzzles.csv -o link.csv",
        "explain puzzles.csv --svg link.csv",
    ] {
        assert!(folder.refused(args).contains("is also an input"));
    }
    assert_eq!(
        Run::of(folder.command("tag -o puzzles.csv").stdin(File::open(&path).unwrap())).status,
        Some(2)
    );
    let appending = File::options().append(true).open(&path).unwrap();
    assert_eq!(Run::of(folder.command("tag puzzles.csv --to csv").stdout(appending)).status, Some(2));
    assert_eq!(folder.read("puzzles.csv"), PUZZLES);
}

#[test]
fn a_job_that_fails_leaves_the_old_file_and_no_other() {
    let folder = Folder::new();
    folder.write("out.txt", "old");
    let before = folder.names();
    folder.refused("explain puzzles.csv --id absent -o out.txt --svg out.svg");
    assert!(folder.refused("tag puzzles.csv -o absent/out.csv").contains("cannot write to absent/out.csv"));
    assert_eq!((folder.names(), folder.read("out.txt")), (before, "old".to_owned()));
}

#[test]
fn a_record_is_answered_before_the_next_comes_and_a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut command = folder.command("tag --to jsonl --threads 2");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    let line = format!("{{\"fen\": \"{DISTRACTION}\", \"moves\": \"g5 Nh5 Rxd5\"}}\n");
    input.write_all(line.as_bytes()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(objects(&answer)[0]["id"], "stdin:1");
    while input.write_all(line.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::new();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let run = Run::of(folder.command("tag puzzles.csv").stdout(full));
    assert!(run.status == Some(2) && run.err.contains("No space left"), "{}", run.err);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_half_file() {
    let folder = Folder::new();
    let before = folder.names();
    let mut child =
        folder.command("tag -o out.csv").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("{PUZZLES}bad\n").as_bytes()).unwrap();
    // The error shows that the job is under way.
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(folder.names().contains(&"out.csv.tactica.part".into()));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    fs::remove_file(folder.0.path().join("out.csv.resume")).unwrap();
    assert_eq!(folder.names(), before);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let private = folder.0.path().join("private.csv");
    folder.write("private.csv", "old");
    fs::set_permissions(&private, PermissionsExt::from_mode(0o600)).unwrap();
    symlink(&private, folder.0.path().join("link.csv")).unwrap();
    folder.ok("tag puzzles.csv -o link.csv");
    assert!(folder.read("private.csv").starts_with("PuzzleId"));
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn each_of_several_outputs_is_what_it_would_be_alone() {
    let folder = Folder::new();
    for job in ["tag puzzles.csv", "explain puzzles.csv", "review games.pgn --player Morphy"] {
        let formats = ["jsonl", "csv", "tsv", "pgn", "html"];
        let text =
            folder.ok(&formats.iter().fold(format!("{job} -o -"), |args, to| format!("{args} -o out.{to}")));
        assert_eq!(text, folder.ok(job));
        for to in formats {
            assert_eq!(
                folder.read(&format!("out.{to}")),
                folder.ok(&format!("{job} --to {to}")),
                "{job} {to}"
            );
        }
    }
    assert!(folder.refused("tag puzzles.csv -o twice.csv -o ./twice.csv").contains("more than once"));
    assert!(folder.refused("tag puzzles.csv -o - -o /dev/stdout").contains("more than once"));
}

#[test]
fn an_unknown_extension_is_refused_unless_the_format_is_given() {
    let folder = Folder::new();
    let before = folder.names();
    assert!(folder.refused("tag puzzles.csv -o a.csv -o a.xlsx.gz").contains("writes no .xlsx files"));
    assert_eq!(folder.names(), before);
    folder.ok("tag puzzles.csv --to jsonl -o a.csv -o a.dat");
    assert!(folder.read("a.csv").starts_with("PuzzleId,") && folder.read("a.dat").starts_with('{'));
    folder.ok("tag puzzles.csv --to jsonl -o a.csv");
    folder.ok("tag puzzles.csv -o plain");
    assert_eq!(
        [folder.read("a.csv"), folder.read("plain")],
        [folder.read("a.dat"), folder.ok("tag puzzles.csv")]
    );
}

#[test]
fn tsv_has_tabs_and_reads_back() {
    let folder = Folder::new();
    folder.write("own.csv", format!("Id;FEN;Moves;Remark\na;{DISTRACTION};g5 Nh5 Rxd5;one\ttwo, three\n"));
    for job in ["tag own.csv", "tag own.csv --to csv", "tag own.csv puzzles.csv", "review games.pgn"] {
        folder.ok(&format!("{job} -o a.tsv"));
        let header = folder.read("a.tsv").lines().next().unwrap().to_owned();
        assert!(header.contains("\tFEN\tMoves\t") && !header.contains([',', ';']), "{header}");
        let again = objects(&folder.ok("tag a.tsv --to jsonl"));
        assert!(job.starts_with("review") || again[0]["source"]["Remark"] == "one\ttwo, three");
    }
}

#[test]
fn a_run_in_which_every_record_fails_leaves_the_old_output() {
    let folder = Folder::new();
    folder.write("bad.csv", PUZZLES.replace(" b - - ", " w - - "));
    folder.write("bad.pgn", "1. e5 *\n");
    folder.write("out.jsonl", "old");
    let before = folder.names();
    for job in ["tag bad.csv", "review bad.pgn"] {
        let run = folder.run(&format!("{job} -o out.jsonl"));
        assert!(run.status == Some(1) && run.err.contains("out.jsonl is left as it was"), "{}", run.err);
        assert_eq!((&folder.names(), folder.read("out.jsonl")), (&before, "old".to_owned()));
    }
    folder.ok("tag puzzles.csv --theme smotheredMate -o out.jsonl");
    assert_eq!(folder.read("out.jsonl"), "");
}

#[test]
fn pgn_says_when_it_passes_a_studys_chapters() {
    let folder = Folder::new();
    for (rows, is_told) in [(64, false), (65, true)] {
        folder.write("many.csv", format!("FEN,Moves\n{}", format!("{DISTRACTION},g5\n").repeat(rows)));
        let run = folder.run("tag many.csv -o a.pgn");
        let told =
            "warning: a.pgn has 65 chapters, and a Lichess study takes 64; to import them all, split it\n";
        assert_eq!((run.status, run.err.as_str()), (Some(0), if is_told { told } else { "" }));
    }
}
