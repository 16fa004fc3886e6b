//! The known mistakes: which problems each applies to, where in a program it lies, and its forms.

use crate::board::Kind;
use crate::judge::Problem;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    VisitedRedOnly,
    SeparateVisited,
    WrongRowWidth,
    EleventhTilt,
    TenthNotTried,
    LimitMissing,
    RedCheckedFirst,
    FallenRedBlocks,
    BlueFallIgnored,
    BothFallPlaysOn,
    MarblesOverlap,
    FixedMarbleFirst,
    RearMarbleFirst,
    WrongMarbleStepsBack,
    StartCellsBlock,
    GivesUpOnBlue,
    SkipsStillRed,
    VisitedIgnoresDepth,
    FirstWinReturned,
    BestOverwritten,
    TenLimitKept,
    MazeEleventhTilt,
    MazeTenthNotTried,
    NeverReverses,
    WinBeforeLimit,
}

/// The part of a program that a mistake is in. Two mistakes are combined only if their parts differ.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    VisitedKey,
    Limit,
    Falling,
    Meeting,
    Walls,
    Loss,
    Skipping,
    Recursion,
}

use Mistake::*;

impl Mistake {
    pub const ALL: [Self; 25] = [
        VisitedRedOnly,
        SeparateVisited,
        WrongRowWidth,
        EleventhTilt,
        WinBeforeLimit,
        TenthNotTried,
        LimitMissing,
        RedCheckedFirst,
        FallenRedBlocks,
        BlueFallIgnored,
        BothFallPlaysOn,
        MarblesOverlap,
        FixedMarbleFirst,
        RearMarbleFirst,
        WrongMarbleStepsBack,
        StartCellsBlock,
        GivesUpOnBlue,
        SkipsStillRed,
        VisitedIgnoresDepth,
        FirstWinReturned,
        BestOverwritten,
        TenLimitKept,
        MazeEleventhTilt,
        MazeTenthNotTried,
        NeverReverses,
    ];

    /// Whether a solution to the problem can be wrong by this mistake.
    pub fn applies_to(self, problem: Problem) -> bool {
        match self {
            VisitedIgnoresDepth => true,
            TenLimitKept => problem == Problem::Unlimited,
            MazeEleventhTilt | MazeTenthNotTried | NeverReverses => problem.kind() == Kind::Maze,
            _ if problem.kind() == Kind::Maze => false,
            EleventhTilt | WinBeforeLimit | TenthNotTried | LimitMissing => problem.limit().is_some(),
            FirstWinReturned | BestOverwritten => problem != Problem::Possible,
            _ => true,
        }
    }

    pub(crate) fn each_for(problem: Problem) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |mistake| mistake.applies_to(problem))
    }

    pub(super) fn part(self) -> Part {
        match self {
            VisitedRedOnly | SeparateVisited | WrongRowWidth => Part::VisitedKey,
            EleventhTilt | WinBeforeLimit | TenthNotTried | LimitMissing | TenLimitKept => Part::Limit,
            MazeEleventhTilt | MazeTenthNotTried => Part::Limit,
            RedCheckedFirst | FallenRedBlocks | BlueFallIgnored | BothFallPlaysOn => Part::Falling,
            MarblesOverlap | FixedMarbleFirst | RearMarbleFirst | WrongMarbleStepsBack => Part::Meeting,
            StartCellsBlock => Part::Walls,
            GivesUpOnBlue => Part::Loss,
            SkipsStillRed | NeverReverses => Part::Skipping,
            VisitedIgnoresDepth | FirstWinReturned | BestOverwritten => Part::Recursion,
        }
    }

    /// The ways in which this mistake is commonly made, the plainest first.
    pub fn forms(self) -> &'static [Form] {
        match self {
            VisitedRedOnly => &[Form::StartMarked, Form::StartUnmarked],
            SeparateVisited => &[Form::EitherCellNew, Form::BothCellsNew],
            EleventhTilt => &[Form::ForEveryState, Form::ForOneState],
            WinBeforeLimit => {
                &[Form::MarkedWhenQueued, Form::MarkedWhenTaken, Form::NeverMarked, Form::FallenBlueQueued]
            }
            BlueFallIgnored => &[Form::BlueStaysDown, Form::BlueRollsOut],
            FixedMarbleFirst => &[Form::RedFirst, Form::BlueFirst],
            StartCellsBlock => &[Form::BothLettersBlock, Form::OtherLetterBlocks],
            GivesUpOnBlue => &[Form::EndsSearch, Form::SkipsDirections],
            _ => &[Form::Only],
        }
    }
}

/// One way of making a mistake. [`Mistake::forms`] says which belong to which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// The mistake is made in just one way.
    Only,
    /// The start is marked as visited.
    StartMarked,
    /// The program also forgets to mark the start as visited.
    StartUnmarked,
    /// A state counts as new if either marble is on a new cell.
    EitherCellNew,
    /// A state counts as new only if both marbles are on new cells.
    BothCellsNew,
    /// Only new states are queued.
    MarkedWhenQueued,
    /// States that were seen before are queued too, and are skipped when they are taken.
    MarkedWhenTaken,
    /// There is no visited set. Only a tilt that moves nothing is skipped.
    NeverMarked,
    /// States in which blue has fallen are queued and tilted too, though they never win.
    FallenBlueQueued,
    /// Every state that ten tilts reach is tilted again.
    ForEveryState,
    /// The limit is tested after tilting, so just the first such state is tilted again.
    ForOneState,
    /// Blue stays in the hole, and red plays on alone.
    BlueStaysDown,
    /// Blue rolls out of the hole at the next tilt.
    BlueRollsOut,
    /// Red always moves before blue.
    RedFirst,
    /// Blue always moves before red.
    BlueFirst,
    /// Both `R` and `B` stop either marble.
    BothLettersBlock,
    /// `R` stops only blue, and `B` stops only red.
    OtherLetterBlocks,
    /// The program says `return` when blue falls.
    EndsSearch,
    /// The program says `break` when blue falls, and so skips that state's other directions.
    SkipsDirections,
}

/// A mistake in one of its forms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Flaw {
    pub mistake: Mistake,
    pub form: Form,
}
