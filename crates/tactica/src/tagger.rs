//! Runs the detectors over a line and hands their findings to the arbiter.

use shakmaty::{Chess, Move};
use tactica_analysis::{Analysis, Effort, Scores};
use tactica_conventions::Description;
use tactica_motif::{Class, Detector, Finding, Part, Rejection, Theme};
use tactica_replay::Line;
use tactica_story::Story;

use crate::registry::Chosen;
use crate::selection::{Found, Selection};
use crate::verdict::Tagged;
use crate::{Verdict, branches, registry, second_look};

/// What an engine, or the input, knows about a line.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// Evaluations, which decide first-move under-promotions, zugzwang and the size of the advantage.
    pub scores: Scores,
    /// Best play after the line. A tagger that plays lines out follows it, for as long as it is legal and
    /// forcing, in place of its own search.
    pub continuation: Option<Vec<Move>>,
}

/// A set of detectors, and how to run them.
#[derive(Debug, Clone, Default)]
pub struct Tagger {
    added: Vec<&'static Detector>,
    effort: Effort,
    play_out: bool,
    explain: bool,
    only: Option<Selection>,
}

impl Tagger {
    /// The built-in detectors, on the line as it is given.
    pub fn new() -> Tagger {
        Tagger::default()
    }

    /// How hard the judge works. At [`Effort::Quick`] nothing is searched, so no line is played out or told.
    ///
    /// ```
    /// use tactica::{Effort, Line, Tagger};
    ///
    /// let quick = Tagger::new().effort(Effort::Quick);
    /// let fork = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - -", "Nf5+ Kd7 Nxe7")?;
    /// assert!(quick.tag(&fork).has("fork"));
    /// // Only a search shows that the queen falls.
    /// assert!(!quick.tag(&fork.truncated(1)).has("fork") && tactica::tag(&fork.truncated(1)).has("fork"));
    /// # Ok::<(), tactica::ReplayError>(())
    /// ```
    #[must_use]
    pub fn effort(self, effort: Effort) -> Tagger {
        Tagger { effort, ..self }
    }

    /// Whether to continue a line that stops before its payoff. That only adds labels, and marks them implied.
    #[must_use]
    pub fn play_out(self, play_out: bool) -> Tagger {
        Tagger { play_out, ..self }
    }

    /// Whether each verdict comes with its [`story`](Verdict::story). That changes no label.
    #[must_use]
    pub fn explain(self, explain: bool) -> Tagger {
        Tagger { explain, ..self }
    }

    /// Gives only these themes, and saves the time of the others. A verdict's themes are those of a full run, cut
    /// down to these. Its headline is the best of them, which need not be the point of the line.
    ///
    /// ```
    /// use tactica::{Line, Tagger};
    ///
    /// let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5")?;
    /// let verdict = Tagger::new().only(tactica::lichess_themes()).tag(&line);
    /// assert!(verdict.has("endgame") && !verdict.has("distraction"));
    /// # Ok::<(), tactica::ReplayError>(())
    /// ```
    #[must_use]
    pub fn only<'t>(self, themes: impl IntoIterator<Item = &'t Theme>) -> Tagger {
        Tagger { only: Some(Selection::of(themes.into_iter().map(Theme::key).collect())), ..self }
    }

    /// Adds a detector, whose findings are ranked with the others.
    #[must_use]
    pub fn with_detector(mut self, detector: &'static Detector) -> Tagger {
        self.added.push(detector);
        self
    }

    /// The detectors that it runs.
    pub fn detectors(&self) -> impl Iterator<Item = &'static Detector> {
        registry::detectors().chain(self.added.iter().copied())
    }

    /// The id and the English of every message that its findings and stories can have. Blanks are in braces.
    pub fn catalogue(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.detectors().flat_map(Detector::catalogue).chain(Finding::catalogue()).chain(Story::catalogue())
    }

    /// Tags a line.
    pub fn tag<'a>(&self, line: &'a Line) -> Verdict<'a> {
        self.tag_with(line, &Hints::default())
    }

    /// Tags a line of which more is known than its moves.
    pub fn tag_with<'a>(&self, line: &'a Line, hints: &Hints) -> Verdict<'a> {
        let analysis = self.analysis(line, hints);
        self.told(&analysis, self.verdict(line, &analysis, hints))
    }

    /// The positions off the line that the verdict on it rests on, and that `hints` has no forecast for. An
    /// engine's answers go in [`Scores::forecasts`], and may raise further questions.
    ///
    /// A story's questions come only when the labels have none left, so that an engine which remembers its
    /// searches gives the labels the same answers with and without it.
    pub fn questions(&self, line: &Line, hints: &Hints) -> Vec<Chess> {
        let analysis = self.analysis(line, hints);
        let verdict = self.verdict(line, &analysis, hints);
        if analysis.judge().questions().is_empty() {
            self.told(&analysis, verdict);
        }
        analysis.judge().questions()
    }

    fn analysis<'a>(&self, line: &'a Line, hints: &'a Hints) -> Analysis<'a> {
        Analysis::new(line).with_scores(&hints.scores).with_effort(self.effort)
    }

    fn verdict<'a>(&self, line: &'a Line, analysis: &Analysis, hints: &Hints) -> Verdict<'a> {
        let Found { mut findings, looks_further, has_others } = match self.selection() {
            Some(only) => only.find(analysis),
            None => {
                Found { findings: self.find(analysis), looks_further: analysis.searches(), has_others: true }
            }
        };
        if looks_further {
            branches::add(self.detectors(), analysis, &mut findings);
            second_look::add(self.detectors(), analysis, &mut findings);
        }
        let mut tagged = Tagged::Given(line);
        if self.play_out && analysis.searches() && !line.is_empty() {
            let longer = match &hints.continuation {
                Some(best_play) => tactica_analysis::play_along(line, best_play),
                None => tactica_analysis::play_out(line),
            };
            self.add_implied(&analysis.variation(&longer).with_given_plies(line.len()), &mut findings);
            tagged = Tagged::Own(Box::new(longer));
        }
        let mut ruling = tactica_arbiter::arbitrate(findings);
        let mut conventions = Description::ALL;
        if let Some(only) = &self.only {
            if has_others {
                ruling.retain(|key| only.has(key));
            }
            conventions = only.conventions;
        }
        let description = conventions.holding_for(analysis);
        Verdict { line: tagged, given_plies: line.len(), ruling, description, story: None }
    }

    /// The themes to which the search can be narrowed. A continuation's findings are ruled on together with the line's, so
    /// neither knows its rivals alone, and an added detector may be the rival of any.
    fn selection(&self) -> Option<&Selection> {
        if self.play_out || !self.added.is_empty() { None } else { self.only.as_ref() }
    }

    fn gives(&self, key: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.has(key))
    }

    /// Adds the story, if one is wanted. `analysis` is of the given line, and holds the searches made so far.
    fn told<'a>(&self, analysis: &Analysis, verdict: Verdict<'a>) -> Verdict<'a> {
        if !self.explain || !analysis.searches() {
            return verdict;
        }
        let story = match verdict.line() {
            longer if longer.len() > analysis.len() => {
                Story::tell(&analysis.variation(longer).with_given_plies(analysis.len()), verdict.motifs())
            }
            _ => Story::tell(analysis, verdict.motifs()),
        };
        Verdict { story: Some(Box::new(story)), ..verdict }
    }

    fn find(&self, line: &Analysis) -> Vec<Finding> {
        let mut findings = Vec::new();
        registry::find_into(line, Chosen::ALL, &mut findings);
        self.added.iter().for_each(|detector| detector.find_into(line, &mut findings));
        findings
    }

    /// Adds what shows only in the continuation.
    fn add_implied(&self, longer: &Analysis, findings: &mut Vec<Finding>) {
        let given_plies = longer.given_plies();
        let mut implied = self.find(longer);
        implied.retain(|new| {
            !findings.iter().any(|known| known.motif() == new.motif() && known.ply() == new.ply())
        });
        implied.retain(|new| belongs_to_the_line(new, given_plies));
        findings.extend(implied.into_iter().map(Finding::into_implied));
    }

    /// Why a verdict lacks the motif or pattern `key`: the closest candidate, and the condition that it
    /// failed. Its sentence is told against [`Verdict::line`].
    ///
    /// `None` if the verdict has it, if it was found and suppressed, if it was not [asked for](Tagger::only), or if no
    /// detector has that key, as for a convention.
    pub fn why_not(&self, verdict: &Verdict, hints: &Hints, key: &str) -> Option<Rejection> {
        if verdict.has(key) || verdict.suppressed().iter().any(|dropped| dropped.finding().motif() == key) {
            return None;
        }
        let detector = self.detectors().find(|detector| detector.theme().key() == key && self.gives(key))?;
        let line = self.analysis(verdict.line(), hints).with_given_plies(verdict.given_plies());
        // A motif that only the continuation has, and that was left out, has no candidate there that failed.
        if detector.find(&line).is_empty() {
            return detector.closest_miss(&line);
        }
        let given = verdict.line().truncated(verdict.given_plies());
        detector.closest_miss(&line.variation(&given))
    }
}

/// Whether a finding in a continuation tells of the given line. A side effect does not, nor a branch of the
/// continuation, nor an idea that starts after our first added move or our third move: those are the search's own.
fn belongs_to_the_line(implied: &Finding, given_plies: usize) -> bool {
    let is_the_goal = implied.theme().class() == Class::Pattern || implied.motif() == "promotion";
    let is_early = implied.start() <= given_plies + 1 && implied.ply() < Analysis::HORIZON;
    is_the_goal || (implied.part() >= Part::Leading && is_early && !implied.is_declined())
}
