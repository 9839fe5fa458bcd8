//! What holds for every game and every line of play.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use spider_core::{Card, Game, Move, PartlyKnown, Position, PositionText, Rules, Status, parse_seed};

/// Random play that prefers building in suit, so that runs do get finished.
fn games() -> impl Strategy<Value = Game> {
    (
        prop::sample::select(Rules::all().collect::<Vec<_>>()),
        any::<u32>(),
        prop::collection::vec(any::<Index>(), 0..250),
    )
        .prop_map(|(rules, seed, choices)| {
            let mut game = Game::deal(rules, seed);
            for choice in choices {
                let columns = game.position().columns();
                let lengthens = |play: &Move| match *play {
                    Move::Shift { from, to, count } => {
                        columns[usize::from(to)].suited_run() + usize::from(count)
                            > columns[usize::from(from)].suited_run()
                    }
                    Move::Deal => false,
                };
                let legal: Vec<Move> = game.position().legal_moves().collect();
                let good: Vec<Move> = legal.iter().copied().filter(lengthens).collect();
                let pool = if good.is_empty() || choice.index(16) == 0 { legal } else { good };
                if !pool.is_empty() {
                    game.play(*choice.get(&pool)).unwrap();
                }
            }
            game
        })
}

fn sorted(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.collect();
    cards.sort();
    cards
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cards_are_conserved(game in games()) {
        let position = game.position();
        let on_table = position.columns().iter().flat_map(|column| column.cards()).chain(position.stock()).copied();
        let finished = position.completed().iter().flat_map(|&suit| Card::all_of(suit));
        prop_assert_eq!(sorted(on_table.chain(finished)), sorted(position.rules().deck()));
    }

    #[test]
    fn undo_and_redo_restore_exactly(mut game in games()) {
        let mut states = vec![(game.start().clone(), 0)];
        for &play in game.line() {
            let (mut position, moves) = states.last().unwrap().clone();
            position.play(play).unwrap();
            states.push((position, moves + usize::from(play != Move::Deal)));
        }
        for cursor in (0..states.len()).rev().chain(0..states.len()) {
            game.seek(cursor);
            prop_assert_eq!((game.position(), game.scored_moves()), (&states[cursor].0, states[cursor].1));
        }
    }

    #[test]
    fn listed_moves_are_exactly_the_accepted_ones(game in games()) {
        let position = game.position();
        let shifts = (0..14).flat_map(|from| (0..53).flat_map(move |count| (0..14).map(move |to| Move::Shift { from, to, count })));
        let mut accepted = Vec::new();
        for play in shifts.chain([Move::Deal]) {
            let mut after = position.clone();
            match after.play(play) {
                Ok(()) => accepted.push(play),
                Err(_) => prop_assert_eq!(&after, position),
            }
        }
        prop_assert!(!accepted.is_empty() || position.status() != Status::Playing);
        prop_assert_eq!(accepted, position.legal_moves().collect::<Vec<_>>());
    }

    #[test]
    fn text_round_trips(game in games()) {
        let json = serde_json::to_string(&game.position().to_text()).unwrap();
        prop_assert_eq!(&Position::from_text(&serde_json::from_str(&json).unwrap()).unwrap(), game.position());
        let mut replayed = Game::from_position(game.start().clone());
        replayed.play_text(&game.line().iter().map(|play| format!("{play} ")).collect::<String>()).unwrap();
        prop_assert_eq!(replayed.line(), game.line());
    }

    #[test]
    fn a_typed_table_comes_back_the_same_to_look_at(game in games(), seed: u32) {
        let (position, typed) = (game.position(), game.position().to_typed());
        let read = PartlyKnown::from_typed(&typed, Rules::default()).unwrap();
        let unseen = position.columns().iter().map(|column| column.down().len()).sum::<usize>() + position.stock().len();
        let filled = read.filled(seed);
        prop_assert_eq!((read.unknown(), filled.rules(), filled.to_typed()), (unseen, position.rules(), typed));
        prop_assert_eq!(&Position::from_text(&filled.to_text()).unwrap(), &filled);
        prop_assert_eq!(PartlyKnown::from_text(&read.masked(&filled).unwrap()).unwrap().filled(seed), filled);
    }

    #[test]
    fn codes_round_trip(mut game in games(), cursor: Index) {
        let loaded = Game::from_position(game.position().clone());
        game.seek(cursor.index(game.line().len() + 1));
        for game in [game, loaded] {
            let copy = Game::from_code(&game.to_code()).unwrap();
            prop_assert_eq!((copy.seed(), copy.line(), copy.position()), (game.seed(), game.line(), game.position()));
        }
    }

    #[test]
    fn a_changed_or_cut_code_is_refused(game in games(), at: Index, letter in "[A-Za-z0-9_é-]") {
        let code = game.to_code();
        let at = at.index(code.len());
        let changed = [&code[..at], &letter, &code[at + 1..]].concat();
        prop_assert!(changed == code || Game::from_code(&changed).is_err());
        prop_assert!(Game::from_code(&code[..at]).is_err());
    }

    #[test]
    fn a_position_with_one_card_changed_is_refused(game in games(), at: Index, card in "[2-9TJQKAX1][SHDC♠x]") {
        let mut text: PositionText = game.position().to_text();
        let mut cards: Vec<&mut String> = text.columns.iter_mut().flat_map(|column| &mut column.up).collect();
        prop_assume!(!cards.is_empty());
        let old = std::mem::replace(*at.get_mut(&mut cards), card.clone());
        prop_assert_eq!(Position::from_text(&text).is_ok(), old.parse::<Card>() == card.parse());
    }

    #[test]
    fn any_text_gives_a_value_or_a_one_line_error(text in "([0-9]{1,3}[-:, \n#]|deal|\\PC){0,12}") {
        let mut game = Game::deal(Rules::default(), 1);
        let errors = [
            game.play_text(&text).err().map(|error| error.to_string()),
            parse_seed(&text).err().map(|error| error.to_string()),
            PartlyKnown::from_typed(&text, Rules::default()).err().map(|error| error.to_string()),
            text.parse::<Card>().err().map(|error| error.to_string()),
        ];
        prop_assert!(errors.iter().flatten().all(|error| !error.contains('\n') && error.len() < 300));
    }
}
