//! Teachers and translators, through the program itself.

mod checking;
mod desk;
mod faults;
mod manuals;
mod saving;
mod translating;
