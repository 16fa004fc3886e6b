//! The first thing that a program did against the rules, with all that is needed to show it.

use super::placement::Placement;
use super::spot::Spot;
use crate::board::{Grid, Moves};
use crate::rules::Piece;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum FalseStepKind {
    WrongTilt,
    DroppedState,
    FalseWin,
    MissedWin,
    WrongCount,
    Stuck,
    Crashed,
}

/// What is false about the step. Each reason belongs to one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A wrong tilt: `piece` ends inside a wall.
    InWall,
    /// A wrong tilt: `piece` ends off the board.
    OffBoard,
    /// A wrong tilt: both marbles end on one cell.
    SameCell,
    /// A wrong tilt: `piece` stops before it should.
    StopsShort,
    /// A wrong tilt: `piece` goes through a wall, the other marble or the hole.
    GoesTooFar,
    /// A wrong tilt: `piece` ends where this tilt does not roll it at all.
    Elsewhere,
    /// A wrong tilt: `piece` falls, and the program plays on with it.
    PlaysOn,
    /// A dropped state: the program has it at `reached_line`, and never goes on from it.
    TurnedDown,
    /// A dropped state: the program never goes on from it, and was not seen to work it out.
    NeverReached,
    /// A dropped state: the program goes on from it only after more tilts, `counted` of them.
    ReachedLater,
    /// A false win: blue falls in this tilt.
    BlueFalls,
    /// A false win: red, or some ball, is still on the board.
    NotOut,
    /// A false win: the printed sequence, which is `way` and then `tilt`, does not win.
    WrongLetters,
    /// A missed win: `tilt` wins from here.
    WinNotTaken,
    /// A wrong count: the win is real, but takes `tilts`, which is past the limit.
    PastLimit,
    /// A wrong count: the program gives up before a win that takes `tilts`, within the limit.
    GivesUpEarly,
    /// A wrong count: the win takes `tilts`, and the program prints `counted`.
    Miscounted,
    /// Stuck: the lines repeat, and no variable changes.
    NothingChanges,
    /// Stuck: the lines repeat, and the program never gets to another state.
    NeverEnds,
    /// Stuck: the search goes on from one state again and again, `counted` times in its record.
    RepeatsState,
    Crashed,
}

impl Reason {
    pub fn kind(self) -> FalseStepKind {
        match self {
            Self::InWall
            | Self::OffBoard
            | Self::SameCell
            | Self::StopsShort
            | Self::GoesTooFar
            | Self::Elsewhere
            | Self::PlaysOn => FalseStepKind::WrongTilt,
            Self::TurnedDown | Self::NeverReached | Self::ReachedLater => FalseStepKind::DroppedState,
            Self::BlueFalls | Self::NotOut | Self::WrongLetters => FalseStepKind::FalseWin,
            Self::WinNotTaken => FalseStepKind::MissedWin,
            Self::PastLimit | Self::GivesUpEarly | Self::Miscounted => FalseStepKind::WrongCount,
            Self::NothingChanges | Self::NeverEnds | Self::RepeatsState => FalseStepKind::Stuck,
            Self::Crashed => FalseStepKind::Crashed,
        }
    }
}

/// Where the program puts one ball of a maze, and where the rules do. None is off the board, or in the hole.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BallMove {
    pub got: Option<Spot>,
    pub due: Option<Spot>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct FalseStep {
    pub kind: FalseStepKind,
    pub reason: Reason,
    /// At most five, the likeliest first.
    pub lines: Vec<u32>,
    /// The step of the record to open at.
    pub step: usize,
    /// The board with its marbles where they stood. A maze's balls are in `before`.
    pub board: Grid,
    pub before: Placement,
    /// The tilts from the start to `before`.
    pub way: Moves,
    /// One tilt from `before`. None if the step is not about a tilt.
    pub tilt: Option<Moves>,
    /// Where the rules put the pieces in that tilt.
    pub due: Option<Placement>,
    /// Where the program has them, if that is somewhere else, or if it crashed or is stuck.
    pub got: Option<Placement>,
    /// `got` as a figure's `stops`, if there is a tilt and the marbles are on the board or out.
    pub stops: Option<String>,
    /// The piece that is misplaced, or stuck.
    pub piece: Option<Piece>,
    /// Which ball that is, in a maze.
    pub ball: Option<BallMove>,
    /// Whether the stuck marble is on the hole.
    pub is_on_hole: bool,
    /// The slot that holds it, which the first of `lines` set.
    pub variable: Option<String>,
    /// Where the program had a state that it then dropped.
    pub reached_line: Option<u32>,
    /// The true number of tilts from the start, with `tilt`.
    pub tilts: u32,
    /// The program's own number, where it differs.
    pub counted: Option<u32>,
}
