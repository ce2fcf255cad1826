//! For `FMIRROR_COHERENT`: the transfers that the mode has made in the program's place.

use rangemap::{RangeMap, RangeSet};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remedy {
    Send,
    Attach,
    SendBeforeDownload,
    CopyIn,
    FetchBeforeChange,
    FetchBeforeUpload,
    FetchBeforeEnd,
}

/// One line of the report.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Lacked {
    pub path: String,
    pub remedy: Remedy,
    /// The file and the line of the kernel or the call.
    pub place: Option<String>,
}

/// The bytes of one block that would differ between the sides without the mode.
#[derive(Default)]
pub struct Owed {
    /// The host has changed them, or a kernel has.
    pub up: RangeSet<usize>,
    pub down: RangeSet<usize>,
    /// They were only given storage, and nothing has written them on the device.
    pub unwritten: RangeSet<usize>,
    /// The path of each component in `down`, and the place of the last kernel that changed it.
    origins: RangeMap<usize, (String, Option<String>)>,
}

impl Owed {
    pub fn add_down(
        &mut self,
        component: Range<usize>,
        bytes: RangeSet<usize>,
        origin: impl FnOnce() -> (String, Option<String>),
    ) {
        self.down.extend(bytes);
        self.origins.insert(component, origin());
    }

    /// Takes a range out of `down`. Returns a line for each component that had bytes there.
    pub fn settle_down(&mut self, range: &Range<usize>, remedy: Remedy) -> Vec<Lacked> {
        let is_owed =
            |part: &Range<usize>| self.down.overlaps(&(part.start.max(range.start)..part.end.min(range.end)));
        let owed = self.origins.overlapping(range).filter(|(part, _)| is_owed(part));
        let lacked = owed
            .map(|(_, (path, place))| Lacked { path: path.clone(), remedy, place: place.clone() })
            .collect();
        self.down.remove(range.clone());
        lacked
    }
}
