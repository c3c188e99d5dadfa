//! Facts into sentences. This is the only floor that knows Fluent.
