fn main() -> std::process::ExitCode {
    chess_tutor::run()
}
