//! Copy: from the bytes that a call selects to lists of copies, and the `Copier` that carries them out.

mod copier;
mod download;
mod link_check;
mod list;
mod pairing;
mod upload;
mod values;
mod within;
mod words;

pub use copier::{Copier, bytes_moved_by_this_thread};
pub use download::{Download, download_list};
pub use link_check::LinkCheck;
pub use list::{CopyList, Transfer, device_word, place_of};
pub use pairing::{DeviceCopy, Operand};
pub use upload::upload_list;
pub use values::value_list;
