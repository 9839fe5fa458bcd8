//! Holds the sketches to the claim that the proof rests on: no legal move leaves them behind.

use std::collections::HashSet;

use spider_core::{Card, Move, Position, SplitMix64, Variant};

use super::cards::members;
use super::position::Ends;
use super::*;
use crate::search::board::{Cell, cell};
use crate::walks::{after, random_move, rules_of, winning_line};

/// An outline with faces for cards, so that it can be read from a position too.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    has_stock: bool,
    heads: Vec<Cell>,
    exposed: Vec<Cell>,
    ends: Ends,
}

impl Look {
    fn new(has_stock: bool, mut heads: Vec<Cell>, mut exposed: Vec<Cell>, ends: Ends) -> Self {
        if !has_stock {
            heads.sort_unstable();
        }
        exposed.sort_unstable();
        Self { has_stock, heads, exposed, ends }
    }

    fn of_position(position: &Position) -> Self {
        let last_ladder = |up| <[Card]>::chunk_by(up, |&base, card| card.fits_on(base)).next_back().unwrap_or(&[]);
        let ladders: Vec<&[Card]> = position.columns().iter().map(|column| last_ladder(column.up())).collect();
        let mut ends = Ends::default();
        ladders.iter().filter_map(|ladder| ladder.last()).for_each(|end| ends.add(end.rank()));
        let heads = ladders.iter().map(|ladder| ladder.first().map_or(0, cell)).collect();
        Self::new(!position.stock().is_empty(), heads, ladders.concat().iter().map(cell).collect(), ends)
    }

    fn of_sketch(Sketch { outline, .. }: &Sketch, cards: &Cards) -> Self {
        let heads = outline.columns[..cards.columns].iter().map(|column| cards.face(column.head.card())).collect();
        let exposed = members(outline.exposed).map(|card| cards.face(card)).collect();
        Self::new(outline.has_stock, heads, exposed, outline.ends)
    }
}

/// The sketches themselves, and all that one move leads to with the runs that it finishes.
fn one_move_on(sketches: &[Sketch], cards: &Cards) -> Result<Vec<(Look, Sketch)>, Inconclusive> {
    let mut found = Vec::new();
    for mut sketch in sketches.iter().copied() {
        let movable = sketch.loosen(cards);
        found.push(sketch);
        Moves::list(&sketch, movable, cards, &mut found)?;
    }
    let mut all = Vec::new();
    while let Some(sketch) = found.pop() {
        let mut further = Vec::new();
        Moves::list(&sketch, 0, cards, &mut further)?;
        found.extend(further.into_iter().filter(|next| next.outline.has_stock == sketch.outline.has_stock));
        all.push((Look::of_sketch(&sketch, cards), sketch));
    }
    Ok(all)
}

/// Checks every legal move from every position of a walk, and counts them.
fn check_walk(walk: &[Position]) -> usize {
    let setup = Setup::new(&walk[0]);
    let cards = Cards::new(&setup);
    let (mut sketches, mut checked) = (vec![Sketch::new(&setup.start, &cards)], 0);
    for pair in walk.windows(2) {
        let Ok(next) = one_move_on(&sketches, &cards) else { break };
        for play in pair[0].legal_moves() {
            let look = Look::of_position(&after(&pair[0], play));
            assert!(next.iter().any(|(known, _)| *known == look), "{play} in {:?}", pair[0].to_text());
            checked += 1;
        }
        let look = Look::of_position(&pair[1]);
        sketches.clear();
        for (_, sketch) in next.into_iter().filter(|(known, _)| *known == look) {
            match sketches.iter_mut().find(|known| known.outline == sketch.outline) {
                Some(known) => known.loose |= sketch.loose,
                None => sketches.push(sketch),
            }
        }
        if sketches.len() > 50 {
            break;
        }
    }
    checked
}

#[test]
fn every_legal_move_leads_to_a_sketched_position() {
    let mut random = SplitMix64::new(1);
    let mut checked = 0;
    for (seed, rules) in rules_of(Variant::has_spiders_moves).enumerate() {
        let mut line = winning_line(rules, seed as u32);
        line.retain(|position| position.stock().len() <= rules.variant.columns());
        for start in (0..line.len()).step_by(9) {
            checked += check_walk(&line[start..]);
            let wander = |position: &Position| Some(after(position, random_move(position, &mut random)?));
            checked +=
                check_walk(&std::iter::successors(Some(line[start].clone()), wander).take(25).collect::<Vec<_>>());
        }
    }
    assert!(checked > 100_000, "only {checked} moves");
}

/// The looks of all positions that `spider-core` can reach, unless there are too many.
fn brute_force(start: &Position) -> Option<HashSet<Look>> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        let next = position.legal_moves().map(|play| after(&position, play));
        waiting.extend(next.filter(|next| seen.insert(next.clone())));
        if seen.len() > 1_000 {
            return None;
        }
    }
    Some(seen.iter().map(Look::of_position).collect())
}

/// The looks of all sketches that a search visits, if it ends by calling the position lost.
fn refute(start: &Position, steps: usize) -> Option<HashSet<Look>> {
    let mut sketcher = Sketcher::new(&Setup::new(start))?;
    let (mut looks, mut noted) = (HashSet::new(), (0, 0));
    for _ in 0..steps {
        let layer = sketcher.layers[0].sketches();
        let fresh = &layer[if noted.0 == sketcher.progress { noted.1 } else { 0 }..];
        looks.extend(fresh.iter().map(|sketch| Look::of_sketch(sketch, &sketcher.cards)));
        noted = (sketcher.progress, layer.len());
        match sketcher.step().1 {
            Outcome::Open => {}
            Outcome::Lost => return Some(looks),
            Outcome::Won(_) | Outcome::GaveUp => break,
        }
    }
    None
}

#[test]
fn a_proof_covers_all_that_brute_force_reaches() {
    let mut random = SplitMix64::new(2);
    let mut compared = [0; 2];
    for (seed, rules) in (0..8).flat_map(|_| rules_of(Variant::has_spiders_moves)).enumerate() {
        let mut position = Position::deal(rules, seed as u32);
        let stock = rules.variant.columns() * (seed / rules_of(Variant::has_spiders_moves).count() % 2);
        while position.stock().len() > stock {
            let hurries = position.check(Move::Deal).is_ok() && random.next_u64().is_multiple_of(6);
            let Some(play) = random_move(&position, &mut random) else { break };
            position = after(&position, if hurries { Move::Deal } else { play });
        }
        let Some(reached) = brute_force(&position) else { continue };
        let Some(sketched) = refute(&position, 5_000) else { continue };
        assert!(reached.is_subset(&sketched), "{:?}", position.to_text());
        compared[usize::from(stock > 0)] += usize::from(reached.len() > 5);
    }
    assert!(compared.iter().all(|&count| count > 10), "{compared:?} are too few to mean much");
}

/// In a `Solver` the beam would win first, and hide a false proof.
#[test]
fn no_position_on_a_winning_line_is_refuted() {
    for (seed, rules) in rules_of(Variant::has_spiders_moves).enumerate() {
        for position in winning_line(rules, 50 + seed as u32).iter().step_by(3) {
            assert!(refute(position, 500).is_none(), "{:?}", position.to_text());
        }
    }
}
