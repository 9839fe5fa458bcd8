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
