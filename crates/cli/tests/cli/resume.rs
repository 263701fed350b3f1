#![cfg(unix)]

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use crate::*;

const OUTPUTS: [&str; 7] = ["a.jsonl", "a.txt", "a.csv", "a.tsv", "a.pgn.gz", "a.jsonl.zst", "a.html"];

/// A game that cannot be read. Its error shows that all before it is done.
const BAD_GAME: &str = "[Event \"bad\"]\n\n1. e5 *\n\n";

/// Answers with the ladder's mate and notes each question, but dies at move 2 while the file `frail` is there.
const ENGINE: &str = r#"#!/bin/sh
while read -r word rest; do case $word in
uci) echo "id name Ladder"; echo uciok;;
isready) echo readyok;;
position) position=$rest;;
go) case $position in *" 2") [ -e frail ] && exit;; esac
    echo "$position" >>asked; echo "info depth 1 score mate 1 pv b7b8"; echo "bestmove b7b8";;
esac; done
"#;

fn rounds(count: usize) -> Vec<String> {
    let round = |round| GAMES.replace("[White ", &format!("[Round \"{round}\"]\n[White ")) + "\n" + BAD_GAME;
    (0..count).map(round).collect()
}

fn review() -> String {
    OUTPUTS.iter().fold("review --engine none --explain --threads 2".to_owned(), |args, name| {
        format!("{args} -o {name}")
    })
}

impl Folder {
    fn outputs(&self) -> [Vec<u8>; 7] {
        OUTPUTS.map(|name| fs::read(self.0.path().join(name)).unwrap())
    }

    /// `tactica`, started by a shell after `prelude`.
    fn after(&self, prelude: &str, args: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{prelude}; exec \"$0\" {args}"), env!("CARGO_BIN_EXE_tactica")]);
        shell.current_dir(self.0.path());
        shell
    }

    fn fed(&self, mut command: Command, input: &str) -> Run {
        self.write("input", input);
        Run::of(command.stdin(fs::File::open(self.0.path().join("input")).unwrap()))
    }
}

/// Starts a job, gives it some rounds, and returns when the first is done. The others are then under way.
fn begin(command: Command, rounds: &[String]) -> Child {
    begin_with(command, &(rounds.concat() + "[Event \"next\"]\n"))
}

/// Starts a job, gives it some input, and returns when it reports a bad record.
fn begin_with(mut command: Command, start: &str) -> Child {
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let input = child.stdin.as_mut().unwrap();
    input.write_all(start.as_bytes()).unwrap();
    let mut messages = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(messages.any(|line| line.unwrap().starts_with("error: stdin:")));
    child
}

fn signal(child: &Child, name: &str) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success()
    );
}

#[test]
fn a_review_that_is_stopped_anywhere_and_resumed_gives_the_same_bytes() {
    let (whole, rounds) = (Folder::new(), rounds(8));
    let unbroken = whole.fed(whole.command(&review()), &rounds.concat());
    for (name, fed) in [("KILL", 1), ("KILL", 7), ("INT", 3), ("TERM", 5)] {
        let folder = Folder::new();
        let mut child = begin(folder.command(&review()), &rounds[..fed]);
        let _input = child.stdin.take();
        signal(&child, name);
        let stopped = child.wait_with_output().unwrap();
        if name != "KILL" {
            assert_eq!(stopped.status.code(), Some(130));
            assert!(String::from_utf8_lossy(&stopped.stderr).contains("The same command goes on"));
        }
        assert!(
            folder.names().contains(&"a.jsonl.resume".into()) && !folder.names().contains(&"a.jsonl".into())
        );

        let resumed = folder.fed(folder.command(&(review() + " --resume")), &rounds.concat());
        assert!(folder.outputs() == whole.outputs(), "{name} in round {fed}");
        assert_eq!((resumed.status, &resumed.err, folder.names()), (Some(1), &unbroken.err, whole.names()));
    }
}

#[test]
fn plain_tagging_that_is_stopped_goes_on_with_no_flag_and_leaves_no_parts() {
    let tag = OUTPUTS.iter().fold("tag --threads 2".to_owned(), |args, name| format!("{args} -o {name}"));
    let start = format!("{PUZZLES}bad,row,e2e4,1,1,\n");
    let all = format!("{start}last,{DISTRACTION},g1h2 f6g4,1500,1,\n");
    let whole = Folder::new();
    whole.fed(whole.command(&tag), &all);
    for name in ["INT", "TERM", "KILL"] {
        let folder = Folder::new();
        let mut child = begin_with(folder.command(&tag), &start);
        let _input = child.stdin.take();
        signal(&child, name);
        let stopped = child.wait_with_output().unwrap();
        let parts = folder.names().iter().filter(|name| name.ends_with(".part")).count();
        assert_eq!(parts, if name == "KILL" { OUTPUTS.len() } else { 0 });
        let said = String::from_utf8_lossy(&stopped.stderr);
        assert!(name == "KILL" || said.contains("a.jsonl.resume. The same command goes on"), "{said}");

        let again = folder.fed(folder.command(&tag), &all);
        assert!(again.err.contains("holds 2 results"), "{}", again.err);
        assert!(folder.outputs() == whole.outputs(), "{name}");
        assert_eq!(folder.names(), whole.names());
    }
}

#[test]
fn a_filter_that_is_stopped_says_how_to_save_its_work() {
    let folder = Folder::new();
    let mut command = folder.command("tag");
    command.stdout(Stdio::piped());
    let mut child = begin_with(command, &format!("{PUZZLES}bad,row,e2e4,1,1,\n"));
    let _input = child.stdin.take();
    signal(&child, "INT");
    let stopped = child.wait_with_output().unwrap();
    assert_eq!(stopped.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&stopped.stdout).contains("00008"));
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("saves its work with -o FILE"));
}

#[test]
fn a_full_disk_loses_no_work_and_no_old_file() {
    let (whole, folder, games) = (Folder::new(), Folder::new(), rounds(8).concat());
    whole.fed(whole.command(&review()), &games);
    folder.write("a.csv", "old");
    let full = folder.fed(folder.after("trap '' XFSZ; ulimit -f 24", &review()), &games);
    assert_eq!((full.status, folder.read("a.csv")), (Some(2), "old".to_owned()), "{}", full.err);
    assert!(full.err.contains("error: cannot write to a.") && full.err.contains("--resume"), "{}", full.err);
    let resumed = folder.fed(folder.command(&(review() + " --resume")), &games);
    assert!(folder.outputs() == whole.outputs() && !resumed.err.contains("from the beginning"));
}

#[test]
fn a_job_under_nohup_survives_the_hang_up() {
    let folder = Folder::new();
    let mut child = begin(folder.after("trap '' HUP", "review --engine none -o a.csv"), &rounds(1));
    signal(&child, "HUP");
    child.stdin.take().unwrap().write_all(b"\n1. f3 e5 2. g4 Qh4# 0-1\n").unwrap();
    let status = child.wait_with_output().unwrap().status;
    assert_eq!((status.signal(), status.code()), (None, Some(1)));
    assert!(folder.read("a.csv").lines().last().unwrap().contains(",Black,found,Qh4#,played,"));
}

#[test]
fn two_jobs_do_not_share_a_file() {
    let folder = Folder::new();
    folder.ok("tag puzzles.csv -o stored.jsonl");
    let child = begin(folder.command("review --engine none -o first.txt -o a.csv"), &rounds(1));
    for other in ["review games.pgn --resume", "tag puzzles.csv", "convert stored.jsonl -o b.csv"] {
        assert!(folder.refused(&format!("{other} -o ./a.csv")).contains("still running"), "{other}");
    }
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1));
    assert!(folder.read("a.csv").contains("Morphy"));
    assert_eq!(
        folder.names(),
        ["a.csv", "first.txt", "games.pgn", "positions.epd", "puzzles.csv", "stored.jsonl"]
    );
}

#[test]
fn an_engine_is_asked_again_only_where_it_failed() {
    let folder = Folder::new();
    let epd = |number| format!("5k2/1QR5/8/8/8/8/8/3K4 w - - fmvn {number}; id \"n{number}\";\n");
    folder.write("three.epd", [1, 2, 3].map(epd).concat());
    // Made by a shell: a file that this process has had open for writing can be busy when it is run.
    folder.write("text", ENGINE);
    let tag = "tag three.epd --engine ./ladder -o a.csv";
    let first = Run::of(&mut folder.after("cp text ladder; chmod +x ladder; touch frail", tag));
    assert!(first.status == Some(1) && first.err.contains("a.csv.resume keeps the work"), "{}", first.err);

    let other = folder.refused(&format!("{tag} --resume --nodes 7"));
    assert!(other.contains("--engine \"Ladder\" --nodes 200000`") && other.contains("--nodes 7`"), "{other}");
    let resumed = Run::of(&mut folder.after("rm frail asked", &format!("{tag} --resume")));
    assert_eq!((resumed.status, resumed.err.as_str()), (Some(0), ""));
    assert!(folder.read("asked").lines().all(|position| position.ends_with(" 2")));
    assert_eq!(folder.read("a.csv"), folder.ok("tag three.epd --engine ./ladder --to csv"));
    assert!(!folder.names().contains(&"a.csv.resume".into()));
}

#[test]
fn resuming_a_stream_needs_a_file() {
    let folder = Folder::new();
    let run = folder.fed(folder.command("review --resume"), GAMES);
    assert!(run.status == Some(2) && run.err.contains("name it with -o"), "{}", run.err);
}
