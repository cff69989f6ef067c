//! Plays random games that the winner wins, and collects the winner's turns near their ends.

use fastrand::Rng;
use foldhash::{HashMap, HashSet};

use super::Skill;
use crate::{
    analysis::{Analyst, Card, LENGTH_PASSES, strategy::LongestDefence},
    game::{Board, Player, Pool, Position},
    solver::{Control, SolveError, table::Subsets},
};

const SEED: u64 = 464;
const GAMES: u64 = 300;

/// Without a card, each game takes about a pass over the table. So a large table gets only as many
/// games as this much work pays for, but no fewer than a level needs.
const UNITS_FOR_GAMES: u64 = 1 << 20;
const FEWEST_GAMES: u64 = 12;

pub struct Samples {
    /// How many picks the winner needs from the start.
    pub whole_game_picks: u32,
    /// Each board once. Every lower count of picks occurs, up to the most that was asked for.
    pub positions: Vec<Sample>,
}

/// A position with the winner to move.
pub struct Sample {
    pub position: Position,
    /// How many picks the winner needs against the longest defence.
    pub picks: u32,
    pub winning: Pool,
    pub skill: Option<Skill>,
}

/// How many of the moves from a board to the end of a game of this length are one player's.
fn picks_in(board: Board, length: u32, player: Player) -> u32 {
    let moves = length - board.moves();
    if board.mover() == player { moves.div_ceil(2) } else { moves / 2 }
}

impl Samples {
    /// From games in which the winner follows the card.
    pub(super) fn following(
        card: &Card,
        start: Board,
        most_picks: u32,
        analyst: &mut Analyst,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let opened = start.after_any(card.opening);
        let mut defence = LongestDefence::new(card, opened, control);
        let whole_game_picks = opened.moves() + defence.picks_left(opened)?;
        let winner = opened.mover().other();

        let mut random = Rng::with_seed(SEED);
        let mut seen = HashSet::default();
        let mut positions = Vec::new();
        for number in 0..GAMES {
            // Careless defences give variety, and only stubborn ones reach the highest levels.
            let stubbornness = 1.0 - number as f32 / GAMES as f32;
            let game = game_by_card(card, start, stubbornness, &mut defence, &mut random)?;
            for board in turns_from_the_end(&game, winner) {
                let pick = game.played()[board.moves() as usize];
                let picks = 1 + defence.picks_left(board.after(pick))?;
                if picks > most_picks {
                    break;
                }
                if seen.insert(board) {
                    let position = game.rewound(board.moves() as usize);
                    let skill = skill_for(card, &position);
                    positions.push(Sample { position, picks, winning: Pool::default(), skill });
                }
            }
        }
        fill_in_winning_picks(&mut positions, start, analyst)?;
        Ok(Self { whole_game_picks, positions })
    }

    /// From games in which the winner takes any winning pick. Picks are counted by best play.
    pub(super) fn of_winning_play(
        start: Board,
        most_picks: u32,
        analyst: &mut Analyst,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let openings = analyst.winning_picks(start)?;
        analyst.plan(start, LENGTH_PASSES);
        let best = analyst.best(start, openings)?.expect("a game that is not trivial has moves");
        // Best play passes through every count of picks, which random play may not.
        let mut best_game = Position::new(start.rules());
        for pick in analyst.line(start, best)? {
            best_game.push(pick);
        }

        let count = (UNITS_FOR_GAMES / Subsets::of(start).units()).clamp(FEWEST_GAMES, GAMES);
        analyst.plan(start, count);
        let mut play = WinningPlay { analyst, winner: best.winner, winning: HashMap::default() };
        play.winning.insert(start, openings);
        let mut random = Rng::with_seed(SEED);
        let mut games = vec![best_game];
        for _ in 0..count {
            control.check()?;
            games.push(play.random_game(start, &mut random)?);
        }
        let whole_game_picks = picks_in(start, best.length, best.winner);
        Ok(Self { whole_game_picks, positions: play.samples(&games, most_picks)? })
    }
}

/// What the answer to the last move takes.
fn skill_for(card: &Card, position: &Position) -> Option<Skill> {
    let (before, theirs) = position.last_move()?;
    Skill::of(card, theirs, card.reply(before, theirs)?)
}

/// `stubbornness` is the chance that a pick of the loser is one that holds out longest.
fn game_by_card(
    card: &Card,
    start: Board,
    stubbornness: f32,
    defence: &mut LongestDefence<'_>,
    random: &mut Rng,
) -> Result<Position, SolveError> {
    let mut game = Position::new(start.rules());
    if let Some(opening) = card.opening {
        game.push(opening);
    }
    while !game.is_over() {
        let board = game.board();
        let is_stubborn = random.f32() < stubbornness;
        let choices = if is_stubborn { defence.defences(board)? } else { board.free() };
        let theirs = random.choice(choices).expect("an unfinished game has a pick");
        game.push(theirs);
        if let Some(reply) = card.reply(board, theirs) {
            game.push(reply.pick);
        }
    }
    Ok(game)
}

/// The boards on which the winner has moved, the last first. The opening is left out, since it is
/// the whole game.
fn turns_from_the_end(game: &Position, winner: Player) -> Vec<Board> {
    let mut turns: Vec<Board> = game.boards().skip(1).collect();
    turns.retain(|board| board.mover() == winner && !board.is_over());
    turns.reverse();
    turns
}

/// One pass over the game's table answers for all the samples.
fn fill_in_winning_picks(
    samples: &mut [Sample],
    start: Board,
    analyst: &mut Analyst,
) -> Result<(), SolveError> {
    let mut asked = Vec::new();
    for sample in samples.iter() {
        asked.extend(sample.position.board().children());
    }
    analyst.plan(start, 1);
    let mut is_lost = analyst.lost(start, &asked)?.into_iter();
    for sample in samples {
        let free = sample.position.free();
        sample.winning = free.select(is_lost.by_ref().take(free.len()));
    }
    Ok(())
}

struct WinningPlay<'a> {
    analyst: &'a mut Analyst,
    winner: Player,
    /// The early boards come up in many games, and cost the most.
    winning: HashMap<Board, Pool>,
}

impl WinningPlay<'_> {
    fn winning_picks(&mut self, board: Board) -> Result<Pool, SolveError> {
        if let Some(&known) = self.winning.get(&board) {
            return Ok(known);
        }
        let children: Vec<Board> = board.children().collect();
        let winning = board.free().select(self.analyst.lost(board, &children)?);
        self.winning.insert(board, winning);
        Ok(winning)
    }

    fn random_game(&mut self, start: Board, random: &mut Rng) -> Result<Position, SolveError> {
        let mut game = Position::new(start.rules());
        while !game.is_over() {
            let is_winners_turn = game.mover() == self.winner;
            let choices =
                if is_winners_turn { self.winning_picks(game.board())? } else { game.free() };
            game.push(random.choice(choices).expect("the winner has a winning pick"));
        }
        Ok(game)
    }

    fn samples(&mut self, games: &[Position], most_picks: u32) -> Result<Vec<Sample>, SolveError> {
        let mut seen = HashSet::default();
        let mut samples = Vec::new();
        for game in games {
            for board in turns_from_the_end(game, self.winner) {
                if !seen.insert(board) {
                    continue;
                }
                let winning = self.winning_picks(board)?;
                let best = self.analyst.best(board, winning)?.expect("the winner has a pick");
                let picks = picks_in(board, best.length, self.winner);
                let position = game.rewound(board.moves() as usize);
                samples.push(Sample { position, picks, winning, skill: None });
                // The turns before this one are unlikely to be of use, and cost four times as much.
                if picks >= most_picks {
                    break;
                }
            }
        }
        Ok(samples)
    }
}
