lesson-scoresheet = Keeping a scoresheet
    .recap = Write both players' moves, each after it is played. One number covers a White move and a Black move. 1-0 is a win for White, 0-1 for Black, and ½-½ is a draw. Books add ! for good moves and ? for bad ones.

scoresheet_sheet = In a club game you write both players' moves on a scoresheet, each after it is played. Every numbered line has White's move, then Black's. One player's part is called a half-move.

scoresheet_keep-score = A new game begins. Keep the scoresheet for the first three moves by each side. The numbers are filled in for you.
    .hint = Write one half-move at a time, Black's as well as White's.
    .done = Three moves, or six half-moves. Anyone can now play this game again from your sheet.

scoresheet_three-dots = In a book, three dots after the number stand for White's half of the move. Which piece moves in 3...{ MOVE("Bd6") }?
    .hint = After the dots comes Black's move.

scoresheet_slip = A friend cannot replay their game, because one move was written down wrongly. Follow the sheet from the starting position and find the slip.
    .hint = Keep track of where each pawn stands. Can it really go there?
    .done = Perhaps your friend meant { MOVE("d3") }. One wrong letter is enough to spoil a record.

scoresheet_second-slip = This sheet has a slip too. Play through it in your head, and check that each piece has a clear path.
    .hint = Which pawn has to move before each bishop can come out?
    .done = Perhaps the writer mixed up two moves. Check your sheet as you go.

scoresheet_results = At the end, both players sign the result, with White's score first. A win scores 1, a loss 0 and a draw ½: so 1-0, 0-1 or ½-½. A draw offer is noted as (=) beside the move.

scoresheet_result = This short game is over. Which result goes on the sheet?
    .hint = Who gave mate? And whose score is written first?
    .option-white = 1-0
    .option-black = 0-1
    .option-draw = ½-½
    .why-white = That is a win for White, but it is White who has been mated.
    .why-draw = That is a draw. The white king is in check and has no way out.

scoresheet_marks = Books add opinions to moves: ! is good and !! is brilliant, ? is a mistake and ?? is a blunder, a very bad mistake. !? is interesting and ?! is dubious. Keep these off your scoresheet.

scoresheet_which-mark = White has just played 4.{ MOVE("Nxe5") }, taking a pawn. But the pawn was guarded, and White will lose a knight for nothing much. Which mark fits?
    .hint = Is a knight for a pawn a good trade?
    .option-brilliant = !!
    .option-good = !
    .option-blunder = ??
    .why-brilliant = That is for a brilliant move, such as a sacrifice that wins. This one just loses a piece.
    .why-good = That is for a good move. Giving 3 points for 1 is not good.

scoresheet_punish = A book gives White's last move as 3.{ MOVE("Qg4") }?? Show why it earned two question marks.
    .hint = Follow the diagonals that lead to the white queen.
    .done = When you see ?? in a book, look for the reply that punishes it.

scoresheet_other-letters = You may use your own language's letters. In German, K, D, T, L and S are king, queen, rook, bishop and knight. A German playing Black writes Se7. Which piece moves?
    .hint = Match the letters to the pieces in order. S comes last.
    .done = The squares are the same everywhere. Books often print little pictures of the pieces instead of letters.

scoresheet_to-the-end = You are Black, and this game is nearly over. Finish the scoresheet, with every capture and sign.
    .hint = Remember the x for a capture, + for check and # for mate.
    .done = Now write 0-1, sign both sheets and shake hands.
