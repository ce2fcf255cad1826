//! `module=`: a call on each variable of some modules.
//!
//! Every variable is a mirror of its own. A ledger remembers which counts the module calls have made, so that they can
//! follow a variable that is reallocated or pointed elsewhere, as an update follows a component.

mod calls;
mod enter;
mod inspect;
mod ledger;
mod reallocated;
mod targets;
mod variables;

pub use calls::on_modules;
pub use inspect::{check, report};
pub use reallocated::follow_reallocated;
pub use variables::selected;
