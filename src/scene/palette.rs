//! The colours of a board, by day and by night.

/// 0xRRGGBBAA
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self(0xffff_ffff);

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | u32::from((f32::from(self.0 as u8) * opacity) as u8))
    }
}

pub struct Palette {
    pub floor: Colour,
    pub seam: Colour,
    pub wall: Colour,
    pub shade: Colour,
    pub hole: Colour,
    pub rim: Colour,
    pub red: Colour,
    pub blue: Colour,
    pub ball: Colour,
    pub accent: Colour,
    pub ink: Colour,
}

impl Palette {
    pub const LIGHT: Self = Self {
        floor: Colour(0xf7f3_eaff),
        seam: Colour(0x9a98_9030),
        wall: Colour(0x5563_78ff),
        shade: Colour(0x1d25_3330),
        hole: Colour(0x1418_20ff),
        rim: Colour(0xcfc5_b0ff),
        red: Colour(0xdc3b_40ff),
        blue: Colour(0x246b_e0ff),
        ball: Colour(0xdb84_0bff),
        accent: Colour(0x0f8a_76ff),
        ink: Colour(0x2730_3fff),
    };

    pub const DARK: Self = Self {
        floor: Colour(0x2329_34ff),
        seam: Colour(0x9aa6_ba1c),
        wall: Colour(0x5562_79ff),
        shade: Colour(0x0000_0055),
        hole: Colour(0x0506_09ff),
        rim: Colour(0x8d99_adff),
        red: Colour(0xec4f_54ff),
        blue: Colour(0x3f87_f5ff),
        ball: Colour(0xf5b0_41ff),
        accent: Colour(0x45d0_b5ff),
        ink: Colour(0xe6ea_f0ff),
    };
}
