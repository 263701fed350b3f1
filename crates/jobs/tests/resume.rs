//! A job that is stopped, and the file that saves its work.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use tactica_jobs::{Engines, Format, Job, JobError, Output, Reviewing, Source, Tagging, Watcher};
use tempfile::TempDir;

const OUTPUTS: [(&str, Format); 6] = [
    ("a.jsonl", Format::Jsonl),
    ("a.txt", Format::Text),
    ("told.txt", Format::Explanation),
    ("a.csv", Format::Csv),
    ("a.pgn.zst", Format::Pgn),
    ("a.html", Format::Html),
];

/// Scholar's mate, a missed mate, a mate in Chess960 after both sides have lost their rights, and a quiet game.
const GAMES: &str = "[Round \"1\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
    [Round \"2\"]\n\n1. f3 { [%eval -0.5] } e5 { [%eval -0.7] } 2. g4 { [%eval #-1] } d5 { [%eval -1.9] } (2... Qh4#) *\n\n\
    [Variant \"Chess960\"]\n[FEN \"1r4k1/5ppp/8/8/8/8/5PPP/1R1R2K1 b Bb - 0 1\"]\n\n1... Rb6 2. Kh1 Ra6 3. Rd8# 1-0\n\n\
    [Round \"4\"]\n\n1. e4 e5 *\n";

const LINES: &str = "FEN,Moves,Cp\n2q3k1/8/8/5N2/6P1/7K/8/8 w - -,Ne7+,\n2q3k1/8/8/5N2/6P1/7K/8/8 w - -,Ne7+,900\n\
    bad,row,\n6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -,g5,\n";

#[derive(Default)]
struct Listener {
    stops: bool,
    warnings: Vec<String>,
}

impl Watcher for Listener {
    fn warning(&mut self, message: &str) {
        self.warnings.push(message.to_owned());
    }

    fn error(&mut self, _: &str) {}

    fn progress(&mut self, _: u64, _: u64) -> ControlFlow<()> {
        if self.stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn journal(&self) -> PathBuf {
        self.0.path().join("a.jsonl.resume")
    }

    /// Reviews games or plays lines out, and gives the warnings.
    fn run(&self, input: &str, resume: bool, stops: bool) -> Result<Vec<String>, JobError> {
        let (mut job, mut tagging, mut listener) = (Job::default(), Tagging::default(), Listener::default());
        job.sources = vec![Source::bytes("input", input.as_bytes())];
        job.outputs = OUTPUTS.map(|(name, format)| Output::file(self.0.path().join(name), format)).into();
        (job.resume, job.threads, tagging.play_out, listener.stops) =
            (resume, NonZeroUsize::new(1), true, stops);
        job.engines = Some(Engines::none());
        match input.starts_with("FEN") {
            true => job.tag(&tagging, &mut listener)?,
            false => job.review(&Reviewing::default(), &mut listener)?,
        };
        Ok(listener.warnings)
    }

    /// Does all the work, is stopped before the files appear, and gives what was saved.
    fn stopped(&self, input: &str) -> String {
        assert!(matches!(self.run(input, false, true), Err(JobError::Stopped)));
        assert_eq!(fs::read_dir(self.0.path()).unwrap().count(), 1);
        fs::read_to_string(self.journal()).unwrap()
    }

    fn outputs(&self) -> [Vec<u8>; 6] {
        OUTPUTS.map(|(name, _)| fs::read(self.0.path().join(name)).unwrap())
    }
}

#[test]
fn a_job_that_was_cut_off_at_any_byte_ends_with_the_same_files() {
    for input in [GAMES, LINES] {
        let (whole, folder) = (Folder::new(), Folder::new());
        whole.run(input, false, false).unwrap();
        let saved = folder.stopped(input);
        let mut seed = 1_u64;
        let random = std::iter::repeat_with(|| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as usize % saved.len()
        });
        for length in [0, 5, 17, 30, saved.len() - 1, saved.len()].into_iter().chain(random.take(8)) {
            fs::write(folder.journal(), &saved.as_bytes()[..length]).unwrap();
            folder.run(input, true, false).unwrap();
            assert!(folder.outputs() == whole.outputs() && !folder.journal().exists(), "{length}");
        }
    }
}

#[test]
fn saved_work_is_used_wherever_its_game_has_moved_but_only_on_request() {
    let edited = format!("[Round \"0\"]\n\n1. d4 *\n\n{GAMES}");
    for (input, later) in [(GAMES, edited.as_str()), (LINES, LINES)] {
        for resume in [true, false] {
            let folder = Folder::new();
            let marked = folder.stopped(input).replace("\"themes\":[", "\"themes\":[\"saved\",");
            fs::write(folder.journal(), marked).unwrap();
            let warnings = folder.run(later, resume, false).unwrap();
            let records = String::from_utf8(folder.outputs()[0].clone()).unwrap();
            assert_eq!(records.matches("\"saved\"").count(), if resume { 3 } else { 0 });
            assert_eq!(warnings.iter().any(|warning| warning.contains("--resume would use them")), !resume);
        }
    }
}

#[test]
fn starting_afresh_drops_no_earlier_work() {
    let folder = Folder::new();
    let saved = folder.stopped(GAMES);
    assert!(folder.stopped(LINES).starts_with(&saved));
    assert_eq!(folder.run(GAMES, true, false).unwrap(), [""; 0]);
}

#[test]
fn a_damaged_result_is_worked_out_again() {
    let (whole, folder) = (Folder::new(), Folder::new());
    whole.run(GAMES, false, false).unwrap();
    fs::write(folder.journal(), folder.stopped(GAMES).replace("h5f7", "h5h8").replace("d8h4", "\0\0"))
        .unwrap();
    folder.run(GAMES, true, false).unwrap();
    assert!(folder.outputs() == whole.outputs());
}

#[test]
fn a_file_of_another_version_or_kind_is_refused_and_left() {
    let folder = Folder::new();
    let saved = folder.stopped(GAMES);
    assert!(saved.starts_with("tactica-resume 1\nsettings tactica "));
    let others = [
        (saved.replace("resume 1", "resume 2"), "not in version 1"),
        (saved.replace(" review", " tag"), "give the same flags"),
        ("my own notes".to_owned(), "is in the way"),
    ];
    for (other, cause) in others {
        fs::write(folder.journal(), &other).unwrap();
        assert!(folder.run(GAMES, true, false).unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read_to_string(folder.journal()).unwrap(), other);
    }
}

#[test]
fn plain_tagging_saves_its_work_only_if_it_is_started_to_be_resumed() {
    for resume in [false, true] {
        let (folder, mut job) = (Folder::new(), Job::default());
        job.sources = vec![Source::bytes("input", LINES.as_bytes())];
        job.outputs = vec![Output::file(folder.0.path().join("a.jsonl"), Format::Jsonl)];
        job.resume = resume;
        assert!(job.tag(&Tagging::default(), &mut Listener { stops: true, ..Listener::default() }).is_err());
        let results = fs::read_to_string(folder.journal()).ok().map(|saved| saved.matches("\"fen\"").count());
        assert_eq!(results, resume.then_some(3));
    }
}
