//! Draws a view with ratatui, and turns keys and clicks into actions.

pub(crate) fn run(app: &mut crate::app::App) -> std::io::Result<()> {
    super::plain::run(app, std::io::stdin().lock(), std::io::stdout(), true)
}
