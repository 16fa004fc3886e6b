//! A tilt, and a sequence of them.

use crate::board::error::Visible;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, ops::Deref, str::FromStr};

/// The longest sequence that is read, or that a search returns.
pub const MAX_MOVES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// One step, as (rows, columns).
    pub fn delta(self) -> (i8, i8) {
        match self {
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
        }
    }

    /// Whether row or column numbers grow in this direction, as they do for right and down.
    pub fn is_forward(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    pub fn from_char(character: char) -> Option<Self> {
        match character.to_ascii_uppercase() {
            'L' | '←' => Some(Self::Left),
            'U' | '↑' => Some(Self::Up),
            'R' | '→' => Some(Self::Right),
            'D' | '↓' => Some(Self::Down),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Moves(pub Vec<Direction>);

impl Moves {
    /// What `to_string` gives, with no formatter in between.
    pub(crate) fn letters(&self) -> String {
        self.iter().map(|direction| direction.letter()).collect()
    }
}

impl Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

/// Reads letters of either case or arrows, with any spaces, commas, quotes or brackets between.
impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        let mut moves = Vec::new();
        for character in
            text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | '\'' | '"' | '[' | ']'))
        {
            if moves.len() == MAX_MOVES {
                return Err(MovesError::TooManyMoves { limit: MAX_MOVES as u32 });
            }
            moves.push(Direction::from_char(character).ok_or(MovesError::BadMove { character })?);
        }
        Ok(Self(moves))
    }
}

/// Why a text cannot be read as a sequence of tilts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum MovesError {
    BadMove { character: char },
    TooManyMoves { limit: u32 },
}

impl std::error::Error for MovesError {}

impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::BadMove { character } => {
                write!(f, "“{}” is not a tilt. Use L, U, R and D", Visible(character))
            }
            Self::TooManyMoves { limit } => write!(f, "The sequence is over the limit of {limit} tilts"),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.letters())
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
