//! Path finding and reachability.

mod lattice;
mod navigator;
mod objectives;
mod path_follower;
mod push_planner;
mod reachability;

pub use navigator::{NavigationGoals, Navigator};
pub use objectives::list_objectives;
pub use reachability::visit_reachable;
