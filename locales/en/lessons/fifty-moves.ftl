lesson-fifty-moves = The fifty-move rule
    .recap = After 50 moves by each player with no capture and no pawn move, the player to move may claim a draw. Any capture or pawn move starts the count again. After 75 moves each the game is drawn without a claim, unless the last move is mate.

fifty-moves_count = A game must get somewhere. When each player has made 50 moves in a row with no capture and no pawn move, a draw may be claimed. This is the fifty-move rule.

fifty-moves_fiftieth = White has been chasing your king for a long time and has made 50 moves. Make your fiftieth, and claim the draw.
    .hint = The count grows with every move that is not a capture or a pawn move.
    .done = White had fifty moves to find the mate. A rook ahead, and only a draw!

fifty-moves_keep-going = Now you are the one who wants to win. Nothing has been captured for ages, and one more move would complete the fifty. Start the count again.
    .hint = A capture is not the only thing that starts the count again.
    .done = A pawn move sets the count back to zero, just as a capture does.

fifty-moves_who-resets = The count is getting high. Which black pieces could set it back to zero with their next move?
    .hint = Look for pawns that can move and pieces that can capture. A check is not enough.
    .done = Only captures and pawn moves count as progress. Checks and castling do not.

fifty-moves_each-side = Since the last capture or pawn move, White has made 25 moves and Black has made 25. “That makes fifty!” says Black. How does the game stand?
    .hint = How many moves must each player make?
    .done = It takes 50 moves by White and 50 by Black. You are only halfway.

fifty-moves_sixty = Each player has now made 60 moves with no capture and no pawn move. Nobody has said a word. How does the game stand?
    .hint = Does anything happen by itself at fifty?
    .done = The game goes on until somebody claims. You can still do so on your turn.

fifty-moves_touched = The fifty moves are complete. You pick up your king to move him, and then remember the rule. May you claim now?
    .hint = What did touching a piece do to a draw offer?
    .done = The same goes for repetition: claim first, before you touch anything.
    .option-yes = Yes, I have not moved yet
    .option-never = No, and never again in this game
    .option-later = No, but I may claim on a later turn
    .why-yes = Once you touch a piece to move it, you cannot claim on that turn.
    .why-never = You lose the claim only for this turn. If the count goes on, you can claim next time.

fifty-moves_seventy-five = Still nobody has claimed. Black now completes 75 moves each with no capture and no pawn move. How does the game stand?
    .hint = Repetition has a second limit, where no claim is needed. So does this rule.
    .done = The 75-move rule ends the game at once, even if both players want to go on.

fifty-moves_mate-first = Your next move completes 75 moves each. Only one kind of move can still win the game.
    .hint = The kings face each other, and White's is on the edge.
    .done = Checkmate comes first, even on the very last move.

fifty-moves_hold-on = You are a bishop down, but the draw is only two moves away. Keep your rook safe: a capture would start the count again.
    .hint = The bishop attacks your rook. Find a square where nothing can take it.
    .done = You held on. Fifty moves each, and the game is drawn.
