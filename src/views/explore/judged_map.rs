//! The user's conjecture, judged against every game of the map.
//!
//! A row is judged again only when its cells change, and only a frame's worth at a time.

use std::sync::Arc;

use crate::{
    analysis::{
        formula::{Conjecture, ConjecturePart, Counts, Facts, FormulaError, Judgement, LeftOut},
        pattern::{PATTERNS, Pattern},
    },
    document::UserPattern,
    game::{Rules, Variant, limits},
    session::Session,
    work::{AUTOMATIC_ROWS, Cells, row_games},
};

/// About how many steps of evaluation fit in a few milliseconds.
const STEPS: usize = 250_000;

/// Keeps the judged map while the pattern's fields are open. That tells of every row, so it is handed
/// out only while the map is revealed.
#[derive(Clone, Default)]
pub struct Judge {
    judged_map: Option<Arc<JudgedMap>>,
}

#[derive(Clone)]
pub struct JudgedMap {
    pub pattern: UserPattern,
    variant: Variant,
    pub conjecture: Result<Conjecture, (ConjecturePart, FormulaError)>,
    pub left_out: LeftOut,
    /// By max − 1.
    rows: Vec<JudgedRow>,
    is_done: bool,
}

#[derive(Clone, Default)]
struct JudgedRow {
    /// The revision of the cells that it was judged on.
    revision: Option<u64>,
    /// By total − 1.
    judgements: Vec<Judgement>,
    counts: Counts,
}

impl Judge {
    /// Judges more of the map by what the fields hold. Returns whether nothing is left to do.
    pub fn judge_more(&mut self, pattern: Option<UserPattern>, session: &mut Session) -> bool {
        let Some(pattern) = pattern else {
            self.judged_map = None;
            return true;
        };
        let variant = session.rules().variant();
        self.judged_map.take_if(|old| old.pattern != pattern || old.variant != variant);
        let shared =
            self.judged_map.get_or_insert_with(|| Arc::new(JudgedMap::new(&pattern, variant)));
        let judged_map = Arc::make_mut(shared);
        judged_map.is_done = judged_map.judge_some_rows(session.all_cells());
        judged_map.is_done
    }

    pub fn revealed(&self, session: &Session) -> Option<Arc<JudgedMap>> {
        session.revealed().map?;
        self.judged_map.clone()
    }

    /// The conjecture, unless the fields are closed or blank, or have a mistake.
    pub fn active(&self) -> Option<&Conjecture> {
        self.judged_map.as_deref()?.active()
    }
}

/// A number that changes whenever any cell or difficulty does.
pub fn revision_of_all(cells: &Cells) -> u64 {
    (1..=limits::MAX).map(|max| cells.revision(max)).sum()
}

impl JudgedMap {
    fn new(pattern: &UserPattern, variant: Variant) -> Self {
        let conjecture = Conjecture::parse(&pattern.filter, &pattern.claim);
        let mut left_out = LeftOut::default();
        if let Ok(conjecture) = &conjecture {
            left_out = LeftOut::of_rows(conjecture, 1..=limits::MAX, variant);
        }
        Self {
            pattern: pattern.clone(),
            variant,
            conjecture,
            left_out,
            rows: vec![JudgedRow::default(); limits::MAX.into()],
            is_done: false,
        }
    }

    /// Returns whether every row is now up to date.
    fn judge_some_rows(&mut self, cells: &Cells) -> bool {
        let conjecture = match &self.conjecture {
            Ok(conjecture) if conjecture.size() > 0 => conjecture,
            _ => return true,
        };
        let mut steps = 0;
        let winner_of = |other| Some(cells.get(other)?.winner);
        // A formula that names other games may depend on any row.
        let all_revisions = revision_of_all(cells);
        let depends_on_all = conjecture.names_other_games();
        for (max, row) in (1..).zip(&mut self.rows) {
            let revision = Some(if depends_on_all { all_revisions } else { cells.revision(max) });
            if row.revision == revision {
                continue;
            }
            if steps >= STEPS {
                return false;
            }
            let games = row_games(max, self.variant);
            let judge = |rules| {
                let difficulty = &cells.difficulty(rules);
                conjecture.judge(Facts {
                    rules,
                    cell: cells.get(rules),
                    difficulty,
                    winner_of: &winner_of,
                })
            };
            row.judgements = games.map(judge).collect();
            row.counts = row.judgements.iter().copied().collect();
            row.revision = revision;
            steps += row.judgements.len() * conjecture.size();
        }
        true
    }

    /// Whether every row has been judged on its present cells.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The built-in pattern for these rules that the fields hold unchanged.
    pub fn built_in_pattern(&self) -> Option<&'static Pattern> {
        PATTERNS
            .iter()
            .find(|known| known.variant == self.variant && self.pattern.is_same_as(known))
    }

    /// The conjecture, unless it is blank or has a mistake.
    pub fn active(&self) -> Option<&Conjecture> {
        self.conjecture.as_ref().ok().filter(|conjecture| conjecture.size() > 0)
    }

    #[inline]
    pub fn judgement(&self, max: u8, total: i64) -> Judgement {
        let Ok(index) = usize::try_from(total - 1) else { return Judgement::Outside };
        self.row(max).judgements.get(index).copied().unwrap_or(Judgement::Outside)
    }

    pub fn counts(&self, max: u8) -> Counts {
        self.row(max).counts
    }

    #[inline]
    fn row(&self, max: u8) -> &JudgedRow {
        &self.rows[usize::from(max) - 1]
    }

    /// The games of these rows that have this judgement.
    pub fn games(&self, maxes: Vec<u8>, judgement: Judgement) -> impl Iterator<Item = Rules> {
        let with_any = maxes.into_iter().filter(move |&max| self.counts(max)[judgement] > 0);
        with_any.flat_map(move |max| self.games_in_row(max, judgement))
    }

    /// In whichever row.
    pub fn exceptions(&self) -> impl Iterator<Item = Rules> {
        self.games((1..=limits::MAX).collect(), Judgement::Fails)
    }

    /// The games of these rows that pass the filter, and in which the claim is decided.
    pub fn covered_games(&self, maxes: &[u8]) -> Vec<Rules> {
        let mut games = Vec::new();
        for &max in maxes {
            let judgements = &self.row(max).judgements;
            for (game, judgement) in row_games(max, self.variant).zip(judgements) {
                if matches!(judgement, Judgement::Holds | Judgement::Fails) {
                    games.push(game);
                }
            }
        }
        games
    }

    fn games_in_row(&self, max: u8, judgement: Judgement) -> impl Iterator<Item = Rules> {
        let games = row_games(max, self.variant);
        games.filter(move |game| self.judgement(max, game.total()) == judgement)
    }

    /// Whether computing larger games would settle anything.
    pub fn is_unsettled(&self) -> bool {
        let is_unsettled = |max| match max {
            // These rows fill by themselves.
            ..=AUTOMATIC_ROWS => self.counts(max)[Judgement::NeedsOther] > 0,
            _ => self.counts(max).unsettled() > 0,
        };
        !self.variant.reuse && (1..=limits::MAX).any(is_unsettled)
    }

    /// The games in the larger rows that the conjecture may cover, or that its formulas name, and
    /// that are not computed. Only the games up to max `last` are considered, whichever they name.
    pub(super) fn larger_games(&self, cells: &Cells, last: u8) -> Vec<Rules> {
        let Some(conjecture) = self.active() else { return Vec::new() };
        let winner_of = |other| Some(cells.get(other)?.winner);
        let names_other_games = conjecture.names_other_games();
        let mut games = Vec::new();
        for judgement in Judgement::UNSETTLED {
            for game in self.games((1..=last).collect(), judgement) {
                if judgement != Judgement::NeedsOther || conjecture.needs_length() {
                    games.push(game);
                }
                if names_other_games {
                    let difficulty = &cells.difficulty(game);
                    let facts = Facts {
                        rules: game,
                        cell: cells.get(game),
                        difficulty,
                        winner_of: &winner_of,
                    };
                    games.extend(conjecture.missing_games(facts));
                }
            }
        }
        games.retain(|game| game.max() > AUTOMATIC_ROWS);
        games.sort_by_key(|game| game.place());
        games.dedup();
        games
    }

    /// The highest max up to which no game is left to judge, or 0.
    pub fn complete_to(&self) -> u8 {
        let is_complete =
            |max| self.row(max).revision.is_some() && self.counts(max).unsettled() == 0;
        (1..=limits::MAX).take_while(|&max| is_complete(max)).last().unwrap_or(0)
    }

    /// Those of all the rows together.
    pub fn total_counts(&self) -> Counts {
        self.rows.iter().map(|row| row.counts).sum()
    }

    /// The games that stand out on the map, and are saved as a list: a claim's exceptions if it has any, in
    /// whichever row, and else the games that are covered.
    pub fn listed(&self) -> Judgement {
        let has_exceptions = self.rows.iter().any(|row| row.counts[Judgement::Fails] > 0);
        if has_exceptions { Judgement::Fails } else { Judgement::Holds }
    }
}
