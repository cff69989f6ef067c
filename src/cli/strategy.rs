//! `can-i-win strategy`.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::{
    args::PositionArgs,
    error::{CliError, tell},
    progress::with_bar,
};
use crate::{
    analysis::{
        Analyst, Beaten, Card, Finding, Replies, ShortRule, Solver, Strategy, card::may_have_card,
        strategy::Lookahead,
    },
    formats::json_line,
    game::{Board, Position, print::joined},
    solver::{Control, SolveError},
    text::{
        card,
        card::{Detail, Examples},
        errors, strategy, t, wording,
    },
};

#[derive(Args)]
pub struct StrategyArgs {
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, help = t!("arg-json"))]
    json: bool,
}

/// All that the command tells. It serializes as its JSON.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    strategy: Strategy,
    #[serde(skip_serializing_if = "Finding::is_unchecked")]
    card: Finding<Card>,
}

impl StrategyArgs {
    pub fn run(self, control: &Control, out: &mut dyn Write) -> Result<(), CliError> {
        let position = self.position.parse()?;
        let board = position.board();
        let strategy =
            with_bar(t!("doing-replies"), control, || Solver::new(control).strategy(&position))?;
        let card = if strategy.rule.found().is_none() && may_have_card(board) {
            find_card(&position, control)?
        } else {
            Finding::NotChecked
        };
        let mut report = Report { strategy, card };
        if let Finding::Found(card) = &report.card {
            let ahead = Lookahead::of(board, &mut Analyst::new(control))?;
            report.strategy.opening = card.opening;
            report.strategy.replies = ahead.replies(card.opening).to_vec();
        }
        if self.json {
            return Ok(json_line(out, &report)?);
        }
        Ok(write(board, &report, out)?)
    }
}

/// A budget that is enough for the rest of the strategy, but not for a card, costs only the card.
fn find_card(position: &Position, control: &Control) -> Result<Finding<Card>, SolveError> {
    match with_bar(t!("doing-card"), control, || Solver::new(control).card(position)) {
        Ok(Some(card)) => Ok(Finding::Found(card)),
        // It is null in the JSON, which for a card means only that none was found.
        Ok(None) => Ok(Finding::NoneExists),
        Err(error @ (SolveError::OverBudget(..) | SolveError::OutOfMemory(_))) => {
            tell(&t!("cli-no-card", reason = errors::solve(&error)));
            Ok(Finding::NotChecked)
        }
        Err(error) => Err(error),
    }
}

fn write(board: Board, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let found = &report.strategy;
    writeln!(out, "{}", t!("sentence", clause = strategy::headline(board, found.winner)))?;
    if board.foregone().is_some() {
        if let Some(reason) = wording::foregone(board.rules()) {
            writeln!(out, "{reason}")?;
        }
        return Ok(());
    }
    for line in how_to_win(board, report) {
        writeln!(out, "{line}")?;
    }
    if !found.replies.is_empty() {
        write_replies(&found.replies, out)?;
    }
    write_tempting(board, &found.beaten, out)
}

fn how_to_win(board: Board, Report { strategy: found, card }: &Report) -> Vec<String> {
    if let Finding::Found(rule) = found.rule {
        return strategy::rule(board, found.opening, rule);
    }
    if let Finding::Found(card) = card {
        let opening = match card.opening {
            Some(pick) => t!("card-opening", pick, moves = board.moves()),
            None => t!("card-follow"),
        };
        let mut lines = vec![opening, t!("rule-checked")];
        let steps = card::steps(card, board, Detail::Partners, Examples::default());
        lines.extend(card::numbered(steps));
        return lines;
    }
    let mut lines = strategy::no_card(board, !found.rule.is_unchecked(), !card.is_unchecked());
    if let Some(pick) = found.opening {
        lines.push(t!("rule-opening", pick, moves = board.moves()));
    }
    lines
}

fn write_replies(replies: &[Replies], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", t!("cli-replies-header"))?;
    for row in replies {
        let answers =
            if row.wins.is_empty() { t!("answer-not-needed") } else { joined(row.wins, " ") };
        writeln!(out, "{:>4}  {answers}", row.pick)?;
    }
    Ok(())
}

fn write_tempting(board: Board, beaten: &Beaten, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", t!("cli-tempting"))?;
    let refutations = [
        (ShortRule::Largest, &beaten.largest),
        (ShortRule::Smallest, &beaten.smallest),
        (ShortRule::Modulo, &beaten.modulo),
    ];
    for (rule, refutation) in refutations {
        let fate = strategy::fate(refutation);
        let picks = match refutation {
            Finding::Found(picks) => wording::line_in_brief(picks),
            _ => String::new(),
        };
        let line = t!("cli-fate", rule = strategy::tempting(board, rule), fate, picks);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
