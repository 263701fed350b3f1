//! Makes a worksheet from a player's review and files of puzzles.

mod puzzles;

use std::io::Write;

use tactica_choice::{Pupil, Worksheet};
use tactica_formats::{Batch, ReadOptions};
use tactica_record::{Replayed, Row, counted, printable};
use tactica_render::Explanation;
use tactica_review::ExerciseMaker;

use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::run::{Plan, Run, Share, Sink};
use crate::watcher::{Notice, go_on};
use crate::{Format, Job, Ratings, Source, Summary, Watcher};

/// What homework to set.
#[derive(Clone)]
#[non_exhaustive]
pub struct Homework {
    /// Puzzles in any format, read as the job says. Stored records are not tagged again. With none, the worksheet
    /// has only the player's own errors.
    pub puzzles: Vec<Source>,
    /// The title. The default names the player.
    pub title: Option<String>,
    /// How many exercises there are, from 1 to [`MOST_EXERCISES`](Homework::MOST_EXERCISES).
    pub exercises: usize,
    /// The ratings of the puzzles. The default is as near the player's own as can be.
    pub ratings: Option<Ratings>,
    /// Another seed draws other exercises.
    pub seed: u64,
}

impl Homework {
    /// As many as a page of the report shows and prints at once. They fit a Lichess study too.
    pub const MOST_EXERCISES: usize = 60;
}

impl Default for Homework {
    fn default() -> Homework {
        Homework {
            puzzles: Vec::new(),
            title: None,
            // Two printed sheets.
            exercises: 12,
            ratings: None,
            seed: 0,
        }
    }
}

impl Job<'_> {
    /// Writes a worksheet for the player whose review the sources hold, as JSON Lines: their own errors, and
    /// puzzles on their greatest weaknesses at their level, the easiest first. Each error is checked by the job's engine, or
    /// else by the built-in search.
    pub fn homework(mut self, homework: &Homework, watcher: &mut dyn Watcher) -> Result<Summary> {
        if !(1..=Homework::MOST_EXERCISES).contains(&homework.exercises) {
            refuse!(
                "a worksheet has from 1 to {} exercises, not {}",
                Homework::MOST_EXERCISES,
                homework.exercises
            );
        }
        self.refuse_no_engine("homework")?;

        let (pupil, counts) = read_review(&self.sources, homework.seed, watcher)?;
        let name = printable(pupil.name().unwrap_or_default()).into_owned();
        if let Some(other) = pupil.other_name() {
            watcher.warning(&format!(
                "the review has moments of both {name} and {}, and all count as one player's; review with --player",
                printable(other)
            ));
        }
        let title = homework.title.clone().unwrap_or_else(|| match pupil.other_name() {
            Some(_) => "Homework".to_owned(),
            None => format!("Homework for {name}"),
        });
        let lacks_blunders = !pupil.has_allowed();
        let mut sheet = Worksheet::new(pupil, homework.exercises, homework.ratings)?;

        let stories = self.tells_stories();
        let is_text = |format| matches!(format, Format::Text | Format::Explanation);
        let texts: Vec<_> = self.outputs.iter().map(|it| (is_text(it.format), it.colour)).collect();
        let shows_words = self.writes(|format| format.tells_stories(true) && format != Format::Jsonl);
        self.sources.extend(homework.puzzles.iter().cloned());
        let (maker, mut engine) = (ExerciseMaker::new().nodes(self.nodes_of_a_game()), self.engine());
        let mut run = Run::open(&mut self, Plan { title: Some(&title), ..Plan::default() }, watcher)?;
        run.summary.merge(counts);
        if !homework.puzzles.is_empty() {
            self.add_puzzles(&homework.puzzles, &mut sheet, stories, &mut run)?;
        }

        let exercises = sheet.finish_with(&title, |lesson| {
            go_on(run.watcher, run.summary.records, u64::MAX)?;
            match maker.exercise(lesson, &mut *engine) {
                Ok(exercise) => Ok(exercise),
                Err(error) => refuse!("{}: {error}", printable(&lesson.id)),
            }
        })?;
        let advice = match (lacks_blunders, homework.puzzles.is_empty()) {
            (true, true) => "; a review with --allowed, or a file of puzzles, would give more",
            (false, true) => "; a file of puzzles would give more",
            (_, false) => "",
        };
        if exercises.is_empty() {
            refuse!(
                "there is no exercise to set: no error of the player's own bears a deeper search, and no puzzle fits"
            );
        } else if exercises.len() < homework.exercises {
            let found = counted(exercises.len() as u64, "exercise");
            run.watcher
                .warning(&format!("the worksheet has {found} of the {} wanted{advice}", homework.exercises));
        }
        if shows_words && exercises.iter().flat_map(|it| it.point()).any(|found| found.text.is_empty()) {
            run.watcher.warning(
                "some lines were stored without --explain, so their solutions are named and not told",
            );
        }
        run.work(std::iter::once(Piece::last(())), |(), _, done| {
            for ((sink, share), &(is_text, colour)) in done.outputs().zip(&texts) {
                if is_text {
                    write_text(&title, &exercises, colour, sink, share);
                } else {
                    exercises.iter().for_each(|record| sink.line(record, None, None, share));
                }
            }
            (done.counts.labelled, done.counts.kept) = (exercises.len() as u64, exercises.len() as u64);
            exercises.iter().for_each(|record| done.counts.add_headline(record.headline.iter().cloned()));
        })?;
        run.finish()
    }
}

/// The positions come first, so that no solution is seen by accident.
fn write_text(title: &str, exercises: &[Replayed], colour: bool, sink: &Sink, share: &mut Share) {
    let _ = writeln!(share.bytes, "{}\n", printable(title));
    for (number, record) in (1..).zip(exercises) {
        let _ =
            writeln!(share.bytes, "({number}) {}", Explanation::of_record(record).colour(colour).question());
    }
    share.bytes.extend(b"Solutions\n\n");
    for (number, record) in (1..).zip(exercises) {
        let _ = write!(share.bytes, "({number}) ");
        sink.line(record, None, None, share);
        if let Some((game, played)) = record.field("OwnGame").zip(record.field("Played")) {
            share.bytes.pop();
            if let Some(exercise) = &record.exercise {
                let _ = writeln!(share.bytes, "  {}", printable(&exercise.answer));
            }
            let _ = writeln!(share.bytes, "  own game: {}; played: {}\n", printable(game), printable(played));
        }
    }
}

/// Reads the review that homework starts from.
fn read_review(sources: &[Source], seed: u64, watcher: &mut dyn Watcher) -> Result<(Pupil, Summary)> {
    const ADVICE: &str =
        "homework starts from what `tactica review GAMES --player NAME -o review.jsonl` writes";
    let (mut pupil, mut counts) = (Pupil::new(seed), Summary::default());
    for piece in Inputs::open(sources, &ReadOptions::default(), Wanted::Any)? {
        piece.notices.into_iter().for_each(|notice| counts.report(notice, watcher));
        let Some(batch) = piece.task else { continue };
        for (place, row) in batch.rows() {
            let is_foreign = !matches!(row, Ok(Row::Failure(_)));
            let moment = match row {
                Ok(Row::Record(record)) if record.moment.is_none() => {
                    Err("this line is no moment of a game".into())
                }
                Ok(Row::Record(record)) => record.replay().map_err(|error| error.to_string()),
                Ok(Row::Failure(failure)) => Err(printable(&failure.error).into_owned()),
                Err(error) => Err(error.to_string()),
            };
            counts.records += 1;
            match moment {
                Ok(moment) => pupil.see(moment),
                // Any other kind of file would give an error for each of its records.
                Err(_) if is_foreign && counts.records == 1 && !has_a_moment(&batch) => {
                    refuse!("{place}: this is no review; {ADVICE}")
                }
                Err(error) => counts.report(Notice::Error(format!("{place}: {error}")), watcher),
            }
        }
        go_on(watcher, counts.records, 0)?;
    }
    Ok((pupil, counts))
}

fn has_a_moment(batch: &Batch) -> bool {
    batch.rows().any(|(_, row)| matches!(row, Ok(Row::Record(record)) if record.moment.is_some()))
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/homework.md")]
struct Manual;
