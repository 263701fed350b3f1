//! One position that comes from no file, into its record, its verdict or its threats.

use tactica::{Effort, Line};
use tactica_coach::Coach;
use tactica_engine::Engine;
use tactica_formats::{InputRecord, RecordError};

use crate::lines;
use crate::settings::{Searcher, Settings};
use crate::step::{Fault, Step, Work};

type Answer = fn(&OneLine, &mut dyn Engine, &mut Step) -> Result<(), Fault>;

pub(crate) struct OneLine {
    call: Answer,
    record: InputRecord<'static>,
    settings: Settings,
    coach: Coach,
}

impl OneLine {
    pub(crate) fn new(call: &str, fen: &str, moves: &str, mut settings: Settings) -> Result<OneLine, String> {
        let (work, id): (Answer, _) = match call {
            "tag" => (OneLine::tag, "line"),
            "judge" => (OneLine::judge, "move"),
            _ => (OneLine::threats, "position"),
        };
        let effort = settings.effort()?;
        let coach = settings.nodes().into_iter().fold(Coach::new().effort(effort), Coach::nodes);
        let id = settings.id.take().unwrap_or_else(|| id.to_owned());
        let record =
            InputRecord::parse_in(settings.letters()?, id, fen, moves, settings.setup_move == Some(true));
        if call == "tag" && record.bare_position().is_some() && effort != Effort::Quick {
            settings.engine.get_or_insert(Searcher::Builtin);
        }
        Ok(OneLine { call: work, record: record.with_cp(settings.cp), settings, coach })
    }

    fn tag(&self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        lines::tag(self.record.clone(), &self.settings, engine, step)
    }

    fn judge(&self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        let (line, coach, has_engine) = (self.record.line()?, &self.coach, self.settings.has_engine());
        let mut judged = if has_engine { coach.judge_with(line, 0, engine) } else { coach.judge(line, 0) }?;
        self.record.describe_judgement(&mut judged, false, has_engine);
        step.give(&judged);
        Ok(())
    }

    fn threats(&self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        let (line, coach) = (position_of(&self.record)?, &self.coach);
        let mut threats = match self.settings.has_engine() {
            true => coach.threats_with(line.end(), engine),
            false => coach.threats(line.end()),
        }?;
        self.record.describe_threats(&mut threats, line, line.len());
        step.give(&threats);
        Ok(())
    }
}

impl Work for OneLine {
    fn advance(&mut self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault> {
        step.done = true;
        (self.call)(self, engine, step)
    }
}

/// A record's line, which may have no moves.
pub(crate) fn position_of<'r>(record: &'r InputRecord) -> Result<&'r Line, &'r RecordError> {
    record.line().or_else(|error| record.bare_position().ok_or(error))
}
