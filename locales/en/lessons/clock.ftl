lesson-clock = Playing with a clock
    .recap = Move, then press the clock with the same hand. An increment adds time for every move. If your flag falls you lose, unless the game was already over or your opponent could never mate. Pause the clock to call the arbiter.

clock_two-clocks = A chess clock is two timers in one box, and only one runs at a time. After your move you press your button. That stops your time and starts your opponent's.

clock_start = The pieces are set up and you have shaken hands. Whose time runs first?
    .hint = Your time runs when it is your turn.
    .option-white = White's
    .option-black = Black's
    .option-nobody = Nobody's, until White has moved
    .why-black = Black has nothing to think about yet. Time runs for the player whose turn it is.
    .why-nobody = The first move takes time too. White's clock is started before it.

clock_same-hand = You have just moved your knight with your right hand. How do you complete your move?
    .hint = One hand does all the work.
    .done = If you forget to press, your own time keeps running.
    .option-left = Press the clock with my left hand
    .option-wait = Wait for Black to press it
    .option-right = Press the clock with my right hand
    .why-left = Use the hand that moved the piece. Otherwise you could press before the move is finished.
    .why-wait = Each player presses their own button. Your time would go on running.

clock_increment = Many games have an increment: a little extra time for every move. Yours is 5 seconds. Your clock shows 60 seconds, you spend 10 on a move, and you press. What does it show?
    .hint = Take away the time that you used, then add the increment.
    .done = Time that you do not use stays yours for later moves.
    .option-fifty = 50 seconds
    .option-fifty-five = 55 seconds
    .option-sixty-five = 65 seconds
    .why-fifty = That is what is left before the increment is added.
    .why-sixty-five = You get 5 seconds, but you also used 10.

clock_no-rush = White moves at once and bangs the clock. Do not copy that! You have plenty of time, so find the threat and deal with it.
    .hint = What do the white queen and bishop both attack?
    .done = A few seconds of looking can save the game.

clock_flag = When your time is used up, we say that your flag has fallen: old clocks had a tiny flag. It counts once the arbiter sees it or a player points it out.

clock_last-second = You have one second left. Is there a move that ends the game before you even press the clock?
    .hint = Your bishop guards the black king's way out.
    .done = Checkmate ends the game at once. If your flag falls after that, you have still won.

clock_already-over = White moves the king. A moment later your flag falls, and White says “I win on time!” What was on the board before it fell?
    .hint = Did you have any legal move?
    .done = The game was already drawn, so the flag changes nothing.

clock_could-mate = White runs out of time with a rook against your knight. You win if you could ever give mate. Suppose that the game had reached this position, and show that you could.
    .hint = White's own rook fills the last free square. Check from where it cannot take you.
    .done = Mate was possible, so you win on time. With a lone king, you would get a draw.

clock_pause = You want to promote your pawn, but there is no spare queen on the table. Your time is running. What do you do?
    .hint = Who is there to help the players?
    .done = You may pause the clock whenever you really need the arbiter.
    .option-rook = Use a rook turned upside down
    .option-pawn = Leave the pawn there and call it a queen
    .option-pause = Pause the clock and ask the arbiter
    .why-rook = An upside-down rook is still a rook, and would have to move like one.
    .why-pawn = The pawn must be swapped for a real piece before you press the clock.
