//! Plays a card from its JSON, as the manual words it. It shares no code with the search.

use std::collections::{HashMap, HashSet};

use can_i_win::game::Position;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaperCard {
    pub opening: Option<i64>,
    pub trap: bool,
    pub spare: bool,
    pub partners: HashMap<i64, i64>,
    pub otherwise: Vec<i64>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    /// In rising order.
    free: Vec<i64>,
    to_go: i64,
    misere: bool,
}

impl Table {
    fn after(&self, pick: i64) -> Self {
        assert!(self.free.contains(&pick), "{pick} is not free");
        let mut next = self.clone();
        next.free.retain(|&number| number != pick);
        next.to_go -= pick;
        next
    }

    fn finishes(&self, pick: i64) -> bool {
        if !self.misere {
            return pick >= self.to_go;
        }
        let mut others = self.free.iter().filter(|&&other| other != pick);
        pick < self.to_go && others.all(|other| pick + other >= self.to_go)
    }

    fn sets_trap(&self, pick: i64) -> bool {
        let left = self.free.iter().filter(|&&other| other != pick);
        let (Some(smallest), Some(largest)) = (left.clone().min(), left.max()) else {
            return false;
        };
        self.to_go - pick > *largest && self.to_go - pick <= largest + smallest
    }
}

impl PaperCard {
    pub fn copied_from(card: &impl serde::Serialize) -> Self {
        serde_json::from_str(&serde_json::to_string(card).unwrap()).unwrap()
    }

    /// Whether it wins against every defence, whichever trap is set where there are several.
    pub fn wins(&self, start: &Position) -> bool {
        let misere = start.rules().misere();
        let free = start.free().iter().map(i64::from).collect();
        let mut table = Table { free, to_go: start.needed(), misere };
        if let Some(opening) = self.opening {
            table = table.after(opening);
            if table.to_go <= 0 {
                return !misere;
            }
        }
        let has_forbidden_step = misere && (self.trap || self.spare);
        !has_forbidden_step && self.holds(&table, &mut HashSet::new())
    }

    /// The loser is to move.
    fn holds(&self, table: &Table, seen: &mut HashSet<Table>) -> bool {
        if !seen.insert(table.clone()) {
            return true;
        }
        for &theirs in &table.free {
            let tried = table.after(theirs);
            if tried.to_go <= 0 {
                if table.misere {
                    continue;
                }
                return false;
            }
            if tried.free.iter().any(|&pick| tried.finishes(pick)) {
                continue;
            }
            let answers = self.answers(&tried, theirs);
            if answers.is_empty()
                || !answers.iter().all(|&pick| self.holds(&tried.after(pick), seen))
            {
                return false;
            }
        }
        true
    }

    /// Steps 2 to 4.
    fn answers(&self, table: &Table, theirs: i64) -> Vec<i64> {
        let traps: Vec<i64> =
            table.free.iter().copied().filter(|&pick| table.sets_trap(pick)).collect();
        if self.trap && !traps.is_empty() {
            return traps;
        }
        let counts_as = match table.free.last() {
            Some(&next_largest) if self.spare && theirs > next_largest => next_largest,
            _ => theirs,
        };
        let wishes = self.partners.get(&counts_as).into_iter().chain(&self.otherwise).copied();
        wishes.filter(|pick| table.free.contains(pick) && *pick < table.to_go).take(1).collect()
    }
}
