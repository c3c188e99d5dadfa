//! Draws a view with ratatui, and turns keys and clicks into actions.
