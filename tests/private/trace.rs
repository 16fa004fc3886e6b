//! The explorer's trace is what the solver really did.

use super::common::{Game, Oracle, boards, seeded, solvable_mazes};
use crate::search::{self, Options, Solution, Strategy};
use crate::trace::{Fate, Trace, Tracer};
use crate::work::Resumable;
use proptest::prelude::*;

fn trace(text: &str) -> Trace {
    let mut tracer = Tracer::new(text.parse().unwrap());
    tracer.run_to_end();
    tracer.trace()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counts_and_answers_are_the_solvers_own(text in prop_oneof![boards(3..=12, true), solvable_mazes(3..=11)]) {
        let trace = trace(&text);
        let methods = [
            (Strategy::BreadthFirst, trace.breadth_first, trace.tree.parents.len() as u64),
            (Strategy::DepthFirst, trace.depth_first, trace.depth_first_visits.iter().sum()),
        ];
        for (strategy, traced, counted) in methods {
            let solved = search::solve(&text.parse().unwrap(), &Options { strategy: Some(strategy), ..Options::default() });
            prop_assert_eq!(&traced, &solved);
            // A maze with no floor has no state at all.
            if let Solution::Solved { states: states @ 1.., .. } = solved {
                prop_assert_eq!(counted, states);
            }
        }
    }

    #[test]
    fn every_fate_is_true(text in prop_oneof![boards(3..=9, true), solvable_mazes(3..=7)]) {
        let (oracle, tree) = (Oracle::new(&text), trace(&text).tree);
        let mut states = vec![oracle.start()];
        for (index, &fate) in tree.fates.iter().enumerate() {
            let (parent, letter) = (index / 4, char::from(b"LURD"[index % 4]));
            let after = oracle.tilt(&states[parent], letter);
            let truth = match &after {
                Game::Won => Fate::Won,
                Game::Lost => Fate::Lost,
                same if *same == states[parent] => Fate::Still,
                old if states.contains(old) => Fate::Seen,
                _ => Fate::New,
            };
            prop_assert_eq!(fate, truth);
            if truth == Fate::New {
                prop_assert_eq!((tree.parents[states.len()] as usize, tree.arrivals[states.len()].letter()), (parent, letter));
                states.push(after);
            }
        }
    }
}
