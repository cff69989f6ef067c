use super::Pool;

/// The rules that do not depend on max and the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Variant {
    pub reuse: bool,
}

impl Variant {
    pub const ALL: [Self; 2] = [Self { reuse: false }, Self { reuse: true }];

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.reuse)
    }

    /// The numbers that have left the pool, after one more pick.
    pub fn used_after(self, used: Pool, pick: u8) -> Pool {
        if self.reuse { used } else { used.with(pick) }
    }
}
