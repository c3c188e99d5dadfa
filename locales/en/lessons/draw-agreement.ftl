lesson-draw-agreement = Agreeing to a draw
    .recap = Make your move, offer the draw, then press the clock. An offer cannot be taken back. Your opponent accepts it, or turns it down by saying no or by touching a piece to move. Look at the board before you answer.

draw-agreement_agree = When neither player expects to win, they may agree to a draw. One says “I offer a draw” and the other accepts. The game ends at once.

draw-agreement_too-soon = White makes the very first move and offers you a draw. Can the game end in a draw right now?
    .hint = Have both of you played any chess yet?
    .done = Some tournaments are stricter: they forbid early draw offers, or all of them.
    .option-yes = Yes, if I accept
    .option-move = No, I must make a move first
    .option-forty = No, we must play 40 moves first
    .why-yes = Both players must have made at least one move, and you have not moved yet.
    .why-forty = One move each is enough, unless the tournament has its own rule.

draw-agreement_how = There is a proper moment to offer. Make your move, say “I offer a draw”, and then press the clock to start your opponent's time. They can think it over.

draw-agreement_when = It is your turn, and you would be happy with a draw. When do you offer it?
    .hint = Your opponent should see your move first, and should not be disturbed while thinking.
    .option-after = After my move, before I press the clock
    .option-before = Now, before I move
    .option-thinking = Later, while Black is thinking
    .why-before = The offer would count, but Black may wait to see your move before answering. Move first.
    .why-thinking = That disturbs your opponent. Offer while your own clock is still running.

draw-agreement_decline = White moves the rook and offers a draw. You do not have to accept: making a move says no. Look at the board before you answer.
    .hint = What was the white rook guarding before it moved?
    .done = Much better than a draw! Always ask yourself why the offer came.

draw-agreement_no-taking-back = You moved your queen and offered a draw. While Black thinks, you notice that you are threatening mate. May you take the offer back?
    .hint = An offer is a promise.
    .done = You cannot add conditions to an offer either.
    .option-yes = Yes, until Black answers
    .option-quick = Yes, if I am quick
    .option-no = No, Black may still accept
    .why-yes = An offer stands until your opponent accepts it or turns it down.
    .why-quick = Once it is said, it stands. Only Black can turn it down.

draw-agreement_level-points = Black offers a draw, as you have the same number of points on the board. Turn it down with a move that wins something.
    .hint = The black king and rook are both within reach of one knight jump.
    .done = Equal pieces do not always mean an equal game.

draw-agreement_touched = White offers a draw. You pick up your rook to move it, then change your mind and say “I accept”. Is the game drawn?
    .hint = There are two ways to turn an offer down, and only one of them uses words.
    .done = You may make an offer of your own after your move. Then White decides.
    .option-no = No, the offer is gone
    .option-yes = Yes, I have not finished my move
    .why-yes = Touching a piece to move it turns the offer down, just like saying no.

draw-agreement_refused = Black has turned down your offer and hopes to promote the pawn. You know a kind of draw that needs nobody's agreement.
    .hint = The black king blocks his own pawn. Keep him in the corner.
    .done = Stalemate ends the game at once, whether Black likes it or not.

draw-agreement_need-not-ask = You are far behind, and White would never agree to a draw. Now the white queen comes closer. How does the game stand?
    .hint = Look at your pawn as well as your king. Is there any legal move?
    .done = No offer is needed. The game is already drawn.
