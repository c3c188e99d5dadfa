//! Proving lessons and translations sound, and starter files.
