//! The UCI driver against scripted engines.
#![cfg(unix)]

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tactica::shakmaty::Chess;
use tactica::{Line, Score};
use tactica_engine::{Engine, EngineError, Search, UciConfig, UciEngine, Variation};
use tempfile::TempDir;

/// Long enough for a shell to start on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(2);

struct Fake {
    folder: TempDir,
    config: UciConfig,
}

impl Fake {
    fn new(fault: &str) -> Fake {
        let folder = TempDir::new().unwrap();
        let link = folder.path().join(fault);
        symlink(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fake-engine.sh"), &link).unwrap();
        Fake { folder, config: UciConfig::new(link).timeout(TIMEOUT) }
    }

    fn engine(&self) -> UciEngine {
        UciEngine::new(self.config.clone())
    }

    fn log(&self, name: &str) -> Vec<String> {
        fs::read_to_string(self.folder.path().join(name))
            .unwrap_or_default()
            .lines()
            .map(Into::into)
            .collect()
    }

    fn heard(&self, command: &str) -> usize {
        self.log("commands").iter().filter(|heard| *heard == command).count()
    }

    fn crash_on_next_search(&self) {
        fs::write(self.folder.path().join("crash"), "").unwrap();
    }

    fn leaves_no_process(&self) -> bool {
        eventually(|| !self.log("pids").iter().any(|pid| is_running(pid)))
    }
}

/// A zombie has ended, though in a container nothing may reap it.
fn is_running(pid: &str) -> bool {
    if cfg!(target_os = "linux") {
        return fs::read_to_string(format!("/proc/{pid}/status"))
            .is_ok_and(|status| !status.contains("State:\tZ"));
    }
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..400).any(|_| {
        thread::sleep(Duration::from_millis(50));
        holds()
    })
}

fn opening(engine: &mut UciEngine) -> Result<Vec<Variation>, EngineError> {
    engine.search(Search::new(&Chess::default(), 1000))
}

/// The error of a search, once it is clear that the engine was restarted once and is gone.
fn failure(fault: &str) -> String {
    let fake = Fake::new(fault);
    let mut engine = fake.engine();
    let error = opening(&mut engine).unwrap_err();
    assert_eq!(fake.heard("uci"), 2);
    assert!(fake.leaves_no_process());
    error.to_string()
}

#[test]
fn the_conversation_follows_the_protocol() {
    let fake = Fake::new("sound");
    let mut engine = UciEngine::new(fake.config.clone().option_text("syzygypath=a=b $(c); d").unwrap());
    assert_eq!(engine.name().unwrap(), "Fake 1.0");
    engine.reset().unwrap();
    let found = engine.search(Search::new(&Chess::default(), 0).variations(2)).unwrap();
    let scores: Vec<_> = found.iter().map(|variation| variation.score).collect();
    assert_eq!(scores, [Score::Centipawns(31), Score::Centipawns(25)]);
    assert_eq!(
        fake.log("commands"),
        [
            "uci",
            "setoption name SyzygyPath value a=b $(c); d",
            "isready",
            "ucinewgame",
            "isready",
            "setoption name MultiPV value 2",
            "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            "go nodes 1",
        ]
    );
    drop(engine);
    assert!(fake.leaves_no_process());
}

#[test]
fn chess960_is_switched_on_and_off_as_needed() {
    let line = Line::parse("bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1", "").unwrap();
    let fake = Fake::new("sound");
    let mut engine = fake.engine();
    engine.search(Search::new(line.end(), 1000)).unwrap();
    assert_eq!(fake.heard("setoption name UCI_Chess960 value true"), 1);
    opening(&mut engine).unwrap();
    assert_eq!(fake.heard("setoption name UCI_Chess960 value false"), 1);

    let plain = Fake::new("plain");
    let error = plain.engine().search(Search::new(line.end(), 1000)).unwrap_err();
    assert!(error.to_string().contains("\"UCI_Chess960\": the engine has no such option"), "{error}");
}

#[test]
fn a_finished_game_never_reaches_the_engine() {
    let mated = Line::parse("R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "").unwrap();
    let fake = Fake::new("sound");
    assert_eq!(fake.engine().search(Search::new(mated.end(), 1000)).unwrap(), []);
    assert_eq!(fake.heard("uci"), 0);
}

#[test]
fn bad_options_are_refused() {
    let fake = Fake::new("sound");
    for text in ["Hash", "Hash=1\ngo infinite", "Hash\rquit=1", "multipv=3", "UCI_Chess960=true"] {
        assert!(matches!(fake.config.clone().option_text(text), Err(EngineError::Option { .. })), "{text}");
    }
    let mut engine = UciEngine::new(fake.config.clone().option("Hash value 1", "2").unwrap());
    assert!(matches!(engine.name(), Err(EngineError::Option { .. })));
    assert_eq!(fake.log("commands"), ["uci"]);
}

#[test]
fn a_missing_engine_is_named() {
    let fake = Fake::new("sound");
    let error = UciEngine::new(UciConfig::new(fake.folder.path().join("absent"))).reset().unwrap_err();
    assert!(matches!(error, EngineError::Start { .. }));
    assert!(error.to_string().contains("absent"), "{error}");
}

#[test]
fn a_program_that_does_not_speak_uci_times_out() {
    assert_eq!(failure("mute"), "the engine did not say \"uciok\" within 2.0 s");
}

#[test]
fn a_hanging_engine_times_out() {
    assert_eq!(failure("hangs"), "the engine did not say \"bestmove\" within 2.0 s");
}

#[test]
fn endless_output_times_out_too() {
    assert_eq!(failure("babbles"), "the engine did not say \"bestmove\" within 2.0 s");
    assert_eq!(failure("floods"), "the engine did not say \"bestmove\" within 2.0 s");
}

#[test]
fn a_dying_engine_is_an_error() {
    assert_eq!(failure("dies"), "the engine stopped before it said \"bestmove\"");
}

#[test]
fn the_reason_that_an_engine_gives_for_failing_is_passed_on() {
    assert!(failure("explains").ends_with("\"bestmove\" (it said: ERROR: no network file / giving up)"));
    assert!(failure("crashes").contains("SIGTERM"));
    assert!(failure("objects").ends_with("is not legal (it said: invalid position)"));
}

#[test]
fn nonsense_is_an_error() {
    assert!(failure("illegal").ends_with("its best move \"e2e5\" is not legal"));
    assert!(failure("resigns").ends_with("its best move \"(none)\" is not legal"));
    assert!(failure("scoreless").contains("no score"));
}

#[test]
fn each_record_has_one_restart_and_a_failure_spoils_no_other() {
    let fake = Fake::new("sound");
    let mut engine = UciEngine::new(fake.config.clone().option("Hash", "8").unwrap());
    for _record in 0..2 {
        engine.reset().unwrap();
        fake.crash_on_next_search();
        assert!(opening(&mut engine).is_ok());
        fake.crash_on_next_search();
        assert!(matches!(opening(&mut engine), Err(EngineError::Died { .. })));
    }
    assert_eq!((fake.heard("uci"), fake.heard("setoption name Hash value 8")), (4, 4));
}

/// The test runs a copy of itself as the owner of the engine, and kills that.
#[test]
fn a_hung_engine_ends_with_the_process_that_started_it() {
    const ENGINE: &str = "TACTICA_TEST_HUNG_ENGINE";
    if let Some(program) = env::var_os(ENGINE) {
        opening(&mut UciEngine::new(UciConfig::new(program).timeout(Duration::from_secs(60)))).ok();
        return;
    }
    let fake = Fake::new("hangs");
    let mut owner = Command::new(env::current_exe().unwrap())
        .arg("a_hung_engine_ends_with_the_process_that_started_it")
        .env(ENGINE, fake.folder.path().join("hangs"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let is_hung = eventually(|| fake.log("pids").len() == 2);
    owner.kill().unwrap();
    owner.wait().unwrap();
    assert!(is_hung);
    assert!(fake.leaves_no_process());
}

#[test]
fn the_moves_that_could_repeat_are_sent_and_huge_counters_are_not() {
    let fake = Fake::new("sound");
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    let line = Line::parse(&format!("{start} 40000 200000"), "Nf3 Nf6 Ng1 Ng8").unwrap();
    fake.engine().search(Search::after(&line, 1000)).unwrap();
    assert_eq!(fake.heard(&format!("position fen {start} 100 10000 moves g1f3 g8f6 f3g1 f6g8")), 1);
}
