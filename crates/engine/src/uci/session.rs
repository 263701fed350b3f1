//! The conversation with one run of an engine.

use std::io::ErrorKind;
use std::mem::take;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Instant;

use shakmaty::Position;

use super::UciConfig;
use super::options::{CHESS960, MULTI_PV, Options};
use super::process::Process;
use super::remarks::Remarks;
use super::report::Report;
use crate::error::because;
use crate::{EngineError, Search, Variation};

/// A program that has introduced itself and taken our options.
#[derive(Debug)]
pub(super) struct Session {
    process: Process,
    config: UciConfig,
    name: String,
    options: Options,
    variations: usize,
    chess960: bool,
    /// What it has said beside the protocol since the last question.
    remarks: Remarks,
}

impl Session {
    pub(super) fn open(config: &UciConfig) -> Result<Session, EngineError> {
        let process = Process::spawn(&config.program)
            .or_else(|error| match config.in_games_folder() {
                Some(program) if error.kind() == ErrorKind::NotFound => Process::spawn(&program),
                _ => Err(error),
            })
            .map_err(|cause| EngineError::Start { program: config.program.clone(), cause })?;
        let mut session = Session {
            process,
            config: config.clone(),
            name: config.program.display().to_string(),
            options: Options::default(),
            variations: 1,
            chess960: false,
            remarks: Remarks::default(),
        };
        session.introduce()?;
        config.options.iter().try_for_each(|(name, value)| session.set(name, value))?;
        session.await_ready()?;
        Ok(session)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    fn introduce(&mut self) -> Result<(), EngineError> {
        let (mut name, mut options) = (self.name.clone(), Options::default());
        self.process.send("uci");
        self.listen("uciok", 0, |words| match words {
            ["id", "name", rest @ ..] => name = rest.join(" ").replace(char::is_control, ""),
            ["option", "name", rest @ ..] => options.declare(rest),
            _ => {}
        })?;
        (self.name, self.options) = (name, options);
        Ok(())
    }

    fn set(&self, name: &str, value: &str) -> Result<(), EngineError> {
        self.options.command(name, value).map(|command| self.process.send(&command))
    }

    fn await_ready(&mut self) -> Result<(), EngineError> {
        self.process.send("isready");
        self.listen("readyok", 0, |_| {}).map(drop)
    }

    pub(super) fn new_game(&mut self) -> Result<(), EngineError> {
        self.process.send("ucinewgame");
        self.await_ready()
    }

    pub(super) fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let chess960 = search.position.castles().mode().is_chess960();
        if chess960 != self.chess960 {
            self.set(CHESS960, &chess960.to_string())?;
        }
        if search.variations != self.variations {
            self.set(MULTI_PV, &search.variations.to_string())?;
        }
        (self.chess960, self.variations) = (chess960, search.variations);

        let (fen, moves) = search.history();
        let moves: String = moves.iter().map(|played| format!(" {played}")).collect();
        let keyword = if moves.is_empty() { "" } else { " moves" };
        self.process.send(&format!("position fen {fen}{keyword}{moves}\ngo nodes {}", search.nodes));
        let mut report = Report::new(search.variations);
        let best_move = self.listen("bestmove", search.nodes, |words| report.hear(words))?;
        report
            .variations(search.position, &best_move)
            .map_err(|fault| EngineError::Nonsense(fault + &because(&self.complaints())))
    }

    fn complaints(&mut self) -> Option<String> {
        take(&mut self.remarks).complaints().followed_by(self.process.errors()).quoted()
    }

    fn last_words(&mut self) -> Option<String> {
        let signal = self.process.await_end();
        let said = take(&mut self.remarks).followed_by(self.process.errors()).quoted();
        signal.into_iter().chain(said).reduce(|signal, said| format!("{signal}; {said}"))
    }

    /// Hands the words of each line to `hear`, up to the line that starts with `awaited`, and gives the word
    /// after that. The protocol has us ignore lines that we do not know.
    fn listen(
        &mut self,
        awaited: &'static str,
        nodes: u64,
        mut hear: impl FnMut(&[&str]),
    ) -> Result<String, EngineError> {
        let (started, limit) = (Instant::now(), self.config.time_for(nodes));
        self.remarks = Remarks::default();
        while let Some(left) = limit.checked_sub(started.elapsed()) {
            let line = match self.process.receive(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(EngineError::Died { awaited, reason: self.last_words() });
                }
            };
            let words: Vec<_> = line.split_whitespace().collect();
            if words.first() == Some(&awaited) {
                return Ok(words.get(1).copied().unwrap_or_default().to_owned());
            }
            self.remarks.hear(&words);
            hear(&words);
        }
        Err(EngineError::Timeout { awaited, limit, reason: self.complaints() })
    }
}
