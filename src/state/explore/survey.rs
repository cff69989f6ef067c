//! The user's conjecture, judged against every game of the map.
//!
//! A row is judged again only when its cells change, and only a frame's worth at a time.

use crate::{
    analysis::formula::{Conjecture, Counts, FormulaError, Judgement, Part},
    game::{Rules, Variant, limits},
    work::{Cells, row_games},
};

/// About how many steps of evaluation fit in a few milliseconds.
const STEPS: usize = 250_000;

pub struct Survey {
    subject: (String, String, Variant),
    pub conjecture: Result<Conjecture, (Part, FormulaError)>,
    rows: Vec<Row>,
    is_done: bool,
}

#[derive(Clone, Default)]
struct Row {
    /// The revision of the cells that it was judged on.
    revision: Option<u64>,
    /// By total − 1.
    judgements: Vec<Judgement>,
    counts: Counts,
}

fn active<E>(parsed: &Result<Conjecture, E>) -> Option<&Conjecture> {
    parsed.as_ref().ok().filter(|conjecture| conjecture.size() > 0)
}

impl Survey {
    /// Keeps a survey of this subject, and takes it further.
    pub(in crate::state) fn follow(
        survey: &mut Option<Self>,
        subject: Option<(String, String, Variant)>,
        cells: &Cells,
    ) {
        survey.take_if(|survey| Some(&survey.subject) != subject.as_ref());
        let Some(subject) = subject else { return };
        let survey = survey.get_or_insert_with(|| Self {
            conjecture: Conjecture::parse(&subject.0, &subject.1),
            subject,
            rows: vec![Row::default(); limits::MAX.into()],
            is_done: true,
        });
        let Some(conjecture) = active(&survey.conjecture) else { return };
        let (mut steps, variant) = (0, survey.subject.2);
        survey.is_done = (1..).zip(&mut survey.rows).all(|(max, row)| {
            let revision = Some(cells.revision(max));
            if row.revision != revision && steps < STEPS {
                let judgements: Vec<_> = row_games(max, variant)
                    .map(|rules| conjecture.judge(rules, cells.get(rules)))
                    .collect();
                steps += judgements.len() * conjecture.size();
                *row = Row { revision, counts: judgements.iter().copied().collect(), judgements };
            }
            row.revision == revision
        });
    }

    /// Whether every row has been judged on its present cells.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The conjecture, unless it is blank or has a mistake.
    pub fn active(&self) -> Option<&Conjecture> {
        active(&self.conjecture)
    }

    #[inline]
    pub fn judgement(&self, max: u8, total: i64) -> Judgement {
        let row = &self.rows[usize::from(max) - 1].judgements;
        usize::try_from(total - 1)
            .ok()
            .and_then(|at| row.get(at))
            .copied()
            .unwrap_or(Judgement::Outside)
    }

    pub fn counts(&self, max: u8) -> Counts {
        self.rows[usize::from(max) - 1].counts
    }

    /// The games of these rows that have this judgement.
    pub fn games(
        &self,
        maxes: Vec<u8>,
        judgement: Judgement,
    ) -> impl Iterator<Item = Rules> + Clone {
        let maxes = maxes.into_iter().filter(move |&max| self.counts(max)[judgement] > 0);
        maxes.flat_map(move |max| {
            let found = (1..)
                .zip(&self.rows[usize::from(max) - 1].judgements)
                .filter(move |&(_, &other)| other == judgement);
            found.flat_map(move |(total, _)| Rules::of(max, total, self.subject.2))
        })
    }

    /// The games that the map lists: a claim's exceptions, or a filter's matches.
    pub fn listed(&self) -> Judgement {
        if self.active().is_some_and(Conjecture::has_claim) {
            Judgement::Fails
        } else {
            Judgement::Holds
        }
    }
}
