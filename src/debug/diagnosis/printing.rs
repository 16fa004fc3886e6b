//! Outputs that look like wrong answers or debugging prints, but are a fault in how the answer is printed.

use super::evidence::input_size;
use super::{Evidence, Facts, Trial};
use crate::board::Puzzle;
use crate::judge::Problem;
use crate::judge::check::{self, Claim, Finding, Verdict};

/// It takes this many boards to say that a word stands for "no answer".
const FEWEST_BOARDS: usize = 3;
/// No board of the judge's sizes is known to need this many tilts.
const IMPOSSIBLE_TILTS: u32 = 200;
const LONGEST_WORD: usize = 40;

/// Whether the output is several answers to one board. Bare numbers could also be debugging prints, so
/// the first must be right, or the first or the last must say that there is no answer.
pub(super) fn is_several_answers(problem: Problem, puzzle: &Puzzle, output: &str) -> bool {
    let mut words = output.split_whitespace().peekable();
    let mut claims = Vec::new();
    while words.peek().is_some() {
        let Ok(claim) = Claim::read(problem, &mut words) else { return false };
        claims.push(claim);
    }
    let [first, .., last] = &claims[..] else { return false };
    let strict = check::grade(problem, std::slice::from_ref(puzzle), output);
    matches!(strict[0].finding, Finding::ExtraOutput { .. }) || !first.has_answer || !last.has_answer
}

/// A trial that shows a second answer, if every output with something extra is several answers.
pub(super) fn second_answer(evidence: &Evidence) -> Option<Trial> {
    if evidence.has_debugging_prints {
        return None;
    }
    let with_extra = evidence.trials.iter().filter(|trial| trial.has_extra_output && trial.boards.len() == 1);
    let mut example = with_extra.min_by_key(|trial| input_size(&trial.boards))?.clone();
    example.verdicts[0].finding = Finding::SeveralAnswers;
    example.verdicts[0].printed = example.run.output.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(example)
}

/// A trial that shows the word, if one that is no possible answer is printed on a third or more of the boards
/// that have none, and seldom elsewhere. It need not be on all of them, since a search can end at its
/// limit or with its queue empty.
pub(super) fn wrong_word_for_none(evidence: &Evidence) -> Option<Trial> {
    let problem = evidence.problem;
    evidence.observations.iter().find(|seen| !seen.has_failed)?;
    let none = problem.output(None);
    let is_none_due = |trial: &&Trial| matches!(&trial.verdicts[..], [verdict] if verdict.expected == none);
    let none_due: Vec<&Trial> = evidence.trials.iter().filter(is_none_due).collect();
    let mut odd = none_due.clone();
    odd.retain(|trial| is_no_possible_answer(problem, &trial.boards[0], &trial.verdicts[0]));
    odd.sort_by_key(|trial| &trial.verdicts[0].printed);
    let by_word = odd.chunk_by(|one, other| one.verdicts[0].printed == other.verdicts[0].printed);
    let commonest = by_word.max_by_key(|trials| trials.len())?;
    let word = commonest[0].verdicts[0].printed.clone();
    let verdicts = evidence.trials.iter().flat_map(|trial| &trial.verdicts);
    let for_answers = verdicts.filter(|verdict| verdict.printed == word && verdict.expected != none).count();
    let is_common = commonest.len() >= FEWEST_BOARDS && commonest.len() >= none_due.len() / 3;
    let is_seldom_elsewhere = 3 * for_answers <= commonest.len();
    if !is_common || !is_seldom_elsewhere {
        return None;
    }
    let mut example = Trial::clone(commonest.iter().min_by_key(|trial| input_size(&trial.boards))?);
    example.verdicts[0].finding = Finding::WrongWordForNone { word, due: none.trim().into() };
    Some(example)
}

fn is_no_possible_answer(problem: Problem, puzzle: &Puzzle, verdict: &Verdict) -> bool {
    let printed = &verdict.printed;
    if printed.is_empty() || printed.len() > LONGEST_WORD || printed.contains(char::is_control) {
        return false;
    }
    let Some(claim) = &verdict.claim else { return true };
    match claim.tilts {
        None => false,
        Some(0) => true,
        // The true count of a long answer is a missed limit, and no word for "none".
        Some(tilts) => {
            tilts > problem.limit().unwrap_or(IMPOSSIBLE_TILTS)
                && Facts::of(puzzle, false).fewest != Some(tilts)
        }
    }
}
