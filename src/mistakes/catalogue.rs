//! The mistakes: what each is called, why it is wrong, and a small board that exposes it.

use crate::judge::Problem;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    VisitedRedOnly,
    SeparateVisited,
    EleventhTilt,
    TenthNotTried,
    RedCheckedFirst,
    FallenRedBlocks,
    MarblesOverlap,
    FixedMarbleFirst,
    RearMarbleFirst,
    WrongMarbleStepsBack,
    GivesUpOnBlue,
    SkipsStillRed,
    TenLimitKept,
    MazeEleventhTilt,
    MazeTenthNotTried,
    NeverReverses,
}

pub struct Entry {
    /// The problem in which it is shown.
    pub problem: Problem,
    pub title: &'static str,
    pub explanation: &'static str,
    /// Exposes every form of the mistake, even where the output is only yes or no.
    pub board: &'static str,
}

const ELEVEN: &str = "######/#..BR#/#.#O.#/#....#/#....#/######";

impl Mistake {
    pub const ALL: [Self; 16] = [
        Self::VisitedRedOnly,
        Self::SeparateVisited,
        Self::EleventhTilt,
        Self::TenthNotTried,
        Self::RedCheckedFirst,
        Self::FallenRedBlocks,
        Self::MarblesOverlap,
        Self::FixedMarbleFirst,
        Self::RearMarbleFirst,
        Self::WrongMarbleStepsBack,
        Self::GivesUpOnBlue,
        Self::SkipsStillRed,
        Self::TenLimitKept,
        Self::MazeEleventhTilt,
        Self::MazeTenthNotTried,
        Self::NeverReverses,
    ];

    /// Whether a solution to the problem can have this mistake.
    pub fn applies_to(self, problem: Problem) -> bool {
        match self {
            Self::EleventhTilt | Self::TenthNotTried if problem == Problem::Unlimited => false,
            Self::TenLimitKept => problem == Problem::Unlimited,
            _ => self.entry().problem.kind() == problem.kind(),
        }
    }

    pub fn entry(self) -> Entry {
        match self {
            Self::VisitedRedOnly => Entry {
                problem: Problem::Fewest,
                title: "Visited is keyed on red alone",
                explanation: "Red can come back to a cell while blue is somewhere new, and that is a new \
                    state. Key visited on both marbles: \
                    visited[red_row][red_col][blue_row][blue_col].",
                board: "#####/#O..#/#..B#/#.R.#/#####",
            },
            Self::SeparateVisited => Entry {
                problem: Problem::Fewest,
                title: "Each marble has its own visited array",
                explanation: "Red has been here and blue has been there, but maybe never at the same time. \
                    Keep one visited set for the pair.",
                board: "#####/#B..#/#.R##/#O#.#/#####",
            },
            Self::EleventhTilt => Entry {
                problem: Problem::Fewest,
                title: "An eleventh tilt is allowed",
                explanation: "A state reached in ten tilts is tilted once more, so a board that needs \
                    eleven gets an answer. Stop when the count has reached ten, before tilting.",
                board: ELEVEN,
            },
            Self::TenthNotTried => Entry {
                problem: Problem::Fewest,
                title: "The tenth tilt is not tried",
                explanation: "Ten tilts are allowed, but the search stops after nine. Check whether your \
                    count starts at 0 or at 1.",
                board: "######/#....#/#.#.R#/#.OB##/######",
            },
            Self::RedCheckedFirst => Entry {
                problem: Problem::Fewest,
                title: "Red is checked before blue",
                explanation: "When both marbles fall in one tilt, the game is lost. Roll both to the end, \
                    and ask about blue first.",
                board: "######/#R.BO#/######",
            },
            Self::FallenRedBlocks => Entry {
                problem: Problem::Fewest,
                title: "A fallen red still blocks blue",
                explanation: "Red is left standing on the hole, so blue stops behind it instead of falling \
                    too. A marble that has fallen blocks nothing.",
                board: "######/#B.RO#/######",
            },
            Self::MarblesOverlap => Entry {
                problem: Problem::Fewest,
                title: "The marbles can share a cell",
                explanation: "Each marble rolls as if it were alone. When both end on one cell, move the \
                    one that rolled farther back by a cell.",
                board: "#####/#.O.#/#RB.#/#####",
            },
            Self::FixedMarbleFirst => Entry {
                problem: Problem::Fewest,
                title: "The same marble always moves first",
                explanation: "If it is behind, it stops against a marble that is about to roll away. Move \
                    the marble that is ahead first, which depends on the direction.",
                board: "######/##O..#/#R.B.#/######",
            },
            Self::RearMarbleFirst => Entry {
                problem: Problem::Fewest,
                title: "The marble behind moves first",
                explanation: "The comparison that picks the first marble is the wrong way round, so the \
                    one behind stops too early. Move the one that is ahead first.",
                board: "#####/##..#/#BRO#/#####",
            },
            Self::WrongMarbleStepsBack => Entry {
                problem: Problem::Fewest,
                title: "The wrong marble steps back",
                explanation: "When both end on one cell, the one that was ahead is moved back, so they \
                    pass through each other. Move back the one that rolled farther.",
                board: "####/#.R#/#OB#/####",
            },
            Self::GivesUpOnBlue => Entry {
                problem: Problem::Fewest,
                title: "The search gives up when blue falls",
                explanation: "Blue falling rules out that one tilt, and nothing else. Use continue there, \
                    not return or break.",
                board: "######/#..#.#/#.R..#/#B.O.#/######",
            },
            Self::SkipsStillRed => Entry {
                problem: Problem::Fewest,
                title: "A tilt is skipped when red stays put",
                explanation: "A tilt that moves only blue can be the one that gets blue out of the way. \
                    Skip a tilt only when neither marble moves.",
                board: "#####/#RBO#/##..#/#####",
            },
            Self::TenLimitKept => Entry {
                problem: Problem::Unlimited,
                title: "The limit of ten is still there",
                explanation: "Problem 15653 has no limit. Take the check out, and let visited end the \
                    search.",
                board: ELEVEN,
            },
            Self::MazeEleventhTilt => Entry {
                problem: Problem::Maze,
                title: "An eleventh tilt is allowed",
                explanation: "A maze that needs eleven tilts gets a sequence instead of XHAE. Stop when \
                    the sequence has ten letters, before adding another.",
                board: "######/#.#..#/#....#/##...#/#..#.#/#O####",
            },
            Self::MazeTenthNotTried => Entry {
                problem: Problem::Maze,
                title: "The tenth tilt is not tried",
                explanation: "Ten tilts are allowed. Check whether the maze is empty before you check the \
                    depth, or the tenth tilt goes to waste.",
                board: "######/##...#/#...##/#.#..O/#.#..#/######",
            },
            Self::NeverReverses => Entry {
                problem: Problem::Maze,
                title: "The search never reverses direction",
                explanation: "That is safe for marbles but not here: left then right drops balls on both \
                    sides. Ban only the same direction twice running.",
                board: "#######/#.....#/#....##/##....#/O..#..#/#######",
            },
        }
    }
}
