//! Cuts a plan into stages, each ending as soon as it has gained something that can be put into words.

use spider_core::Move;

use super::reason::Goal;
use super::sight::Sight;

pub struct Stage {
    pub goal: Goal,
    pub moves: usize,
}

/// The first stage of `plan`, which ends in a turned card, a finished run or a deal.
pub fn first_stage(start: &Sight, plan: &[Move]) -> Stage {
    let before = Tidiness::of(start);
    let mut sight = start.clone();
    for (played, &play) in plan.iter().enumerate() {
        let Move::Shift { from, to, count } = play else { break };
        if only_fills_for_deal(&sight, &plan[played..]) {
            let (goal, moves) = if played == 0 { (Goal::FillGap, plan.len() - 1) } else { (Goal::PrepareDeal, played) };
            return Stage { goal, moves };
        }
        sight = sight.shifted(play);

        let (source, target) = (&sight.columns[usize::from(from)], &sight.columns[usize::from(to)]);
        let mut landing = target.up.iter().rev().skip(usize::from(count) - 1).copied();
        let (head, base) = (landing.next(), landing.next());
        let joined = head.zip(base).filter(|&(head, base)| head.follows(base));
        let now = Tidiness::of(&sight);
        let gaps_kept = now.gaps >= before.gaps;
        let next_uses_source =
            matches!(plan.get(played + 1), Some(&Move::Shift { from: a, to: b, .. }) if a == from || b == from);

        let goal = if let Some(suit) = target.whole_run().or(source.whole_run()) {
            Goal::FinishRun(suit)
        } else if source.up.is_empty() && source.hidden > 0 {
            Goal::TurnCard { column: from }
        } else if now.gaps > before.gaps {
            Goal::FreeColumn { column: from }
        } else if let Some((head, _)) = joined
            && gaps_kept
            && now.run_weight[head.suit() as usize] > before.run_weight[head.suit() as usize]
        {
            Goal::JoinSuit(head.suit())
        } else if gaps_kept && now.in_order > before.in_order {
            match source.up.last() {
                Some(&card) if next_uses_source => Goal::Uncover(card),
                _ => Goal::PutInOrder,
            }
        } else {
            continue;
        };
        return Stage { goal, moves: played + 1 };
    }
    match plan.len() {
        0 | 1 => Stage { goal: Goal::Deal, moves: 1 },
        length => Stage { goal: Goal::PrepareDeal, moves: length - 1 },
    }
}

/// Whether `plan` is a deal, after just one move for each gap that stands in its way.
fn only_fills_for_deal(sight: &Sight, plan: &[Move]) -> bool {
    !sight.rules.relaxed && plan.last() == Some(&Move::Deal) && plan.len() == sight.gaps() + 1
}

struct Tidiness {
    gaps: usize,
    /// Cards that lie on the next higher rank.
    in_order: usize,
    /// For each suit, the squares of its runs' lengths, summed: it grows when a run gains at a shorter one's expense.
    run_weight: [usize; 4],
}

impl Tidiness {
    fn of(sight: &Sight) -> Self {
        let mut tidiness = Self { gaps: sight.gaps(), in_order: 0, run_weight: [0; 4] };
        for column in &sight.columns {
            tidiness.in_order += column.up.windows(2).filter(|pair| pair[1].fits_on(pair[0])).count();
            for run in column.up.chunk_by(|&base, card| card.follows(base)) {
                tidiness.run_weight[run[0].suit() as usize] += run.len().pow(2);
            }
        }
        tidiness
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use spider_core::{Card, Column, Event, Game, Position, Refusal, Rules, Suit, Suits, Variant};

    use super::super::network::Network;
    use super::super::plan::Plan;
    use super::super::search::{Budget, find_plans};
    use super::*;

    fn count_pairs(position: &Position, linked: impl Fn(Card, Card) -> bool) -> usize {
        let pairs = position.columns().iter().flat_map(|column| column.up().windows(2));
        pairs.filter(|pair| linked(pair[1], pair[0])).count()
    }

    /// Plays the stage by the real rules, and says whether it did what its goal claims.
    fn is_true(start: &Position, plan: &[Move], stage: &Stage) -> bool {
        let mut game = Game::from_position(start.clone());
        plan[..stage.moves].iter().for_each(|&play| game.play(play).unwrap());
        let (end, rest) = (game.position(), &plan[stage.moves..]);
        let happened = |test: &dyn Fn(Event) -> bool| game.events().iter().copied().any(test);
        let gaps = |position: &Position| position.columns().iter().filter(|column| column.is_empty()).count();
        let last_card = |column: u8| end.columns()[usize::from(column)].up().last().copied();
        let joined_at = |to: u8, count: u8, suit: Suit| {
            let column: &Column = &end.columns()[usize::from(to)];
            column.suited_run() > count.into() && last_card(to).is_some_and(|card| card.suit() == suit)
                || end.rules().variant.mixed_runs_move()
                    && column.up()[column.up().len() - usize::from(count) - 1].suit() == suit
        };
        match (stage.goal, plan[stage.moves - 1]) {
            (Goal::FinishRun(suit), _) => end.completed()[start.completed().len()..].contains(&suit),
            (Goal::TurnCard { column }, _) => {
                happened(&|event| matches!(event, Event::Turned { column: turned, .. } if turned == column))
            }
            (Goal::FreeColumn { column }, _) => last_card(column).is_none() && gaps(end) > gaps(start),
            (Goal::JoinSuit(suit), Move::Shift { to, count, .. }) => joined_at(to, count, suit),
            (Goal::Uncover(card), Move::Shift { from: bared, .. }) => {
                last_card(bared) == Some(card)
                    && matches!(rest[0], Move::Shift { from, to, .. } if from == bared || to == bared)
            }
            (Goal::PutInOrder, _) => count_pairs(end, Card::fits_on) > count_pairs(start, Card::fits_on),
            (Goal::FillGap, _) => {
                matches!(start.check(Move::Deal), Err(Refusal::EmptyColumn { .. }))
                    && end.check(Move::Deal).is_ok()
                    && rest == [Move::Deal]
            }
            (Goal::PrepareDeal, _) => rest.last() == Some(&Move::Deal),
            (goal, play) => goal == Goal::Deal && play == Move::Deal && stage.moves == 1,
        }
    }

    #[test]
    fn every_stage_of_every_plan_does_what_it_says() {
        let mut kinds = HashSet::new();
        for (&variant, suits) in Variant::ALL.iter().flat_map(|variant| Suits::ALL.map(|suits| (variant, suits))) {
            let mut position = Position::deal(Rules { variant, suits, relaxed: suits == Suits::Four }, 4);
            loop {
                let budget = Budget { usual: 30, utmost: 300 };
                let plans = find_plans(Network::fitted(suits), &Sight::of(&position), &[], budget);
                for plan in &plans {
                    let (mut start, mut rest) = (position.clone(), plan.moves.as_slice());
                    while !rest.is_empty() {
                        let stage = first_stage(&Sight::of(&start), rest);
                        assert!(is_true(&start, rest, &stage), "{:?} for {rest:?} in {start:?}", stage.goal);
                        kinds.insert(discriminant(&stage.goal));
                        rest[..stage.moves].iter().for_each(|&play| start.play(play).unwrap());
                        rest = &rest[stage.moves..];
                    }
                }
                let Some(best) = plans.into_iter().max_by_key(Plan::score) else { break };
                best.moves.into_iter().for_each(|play| position.play(play).unwrap());
            }
        }
        assert_eq!(kinds.len(), 9, "every kind of goal should have come up");
    }
}
