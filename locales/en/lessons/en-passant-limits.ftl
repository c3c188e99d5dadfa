lesson-en-passant-limits = The limits of en passant
    .recap = Only a pawn takes en passant, only after an enemy pawn's two-square advance, and only on the very next move. It may never leave your king in check. If it is your only legal move, you must play it.

en-passant-limits_show-at-once = The chance to take en passant lasts for one move only. White could take the pawn on d5 right now. If White plays anything else, that chance is gone for good.

en-passant-limits_too-late = White moved a knight instead, and Black advanced another pawn. Try taking the pawn on d5 en passant now.
    .done = The pawns still stand side by side, but the moment has passed.

en-passant-limits_just-in-time = One chance has gone, but every two-square advance past your pawn brings a new one. Take this one while you can.
    .hint = Which black pawn moved last?
    .done = The pawn on f5 had only just arrived, so you could take it.

en-passant-limits_two-single-steps = White's pawn went from e2 to e3, and now to e4. Black wants to take it en passant.
    .hint = How far did the pawn go on its last move?
    .done = Two single steps are not a two-square advance. Black could have taken the pawn on e3 in the ordinary way.

en-passant-limits_only-pawns = Black's pawn has just advanced from d7 to d5, crossing a square that your bishop attacks. What can the bishop really take?
    .hint = A bishop takes only what stands on the square where it lands.
    .done = The bishop may go to d6, but it would take nothing there. Only a pawn captures en passant.

en-passant-limits_second-chance = Black let the pawn on a4 pass. Now another white pawn has advanced from c2 to c4, and Black wants to take that one en passant.
    .hint = Only the last move matters. What was it?
    .done = Passing up one en passant capture does not cost you the next.

en-passant-limits_uncovers-king = Black's pawn has just advanced from c7 to c5, right beside yours. Try taking it en passant.
    .done = En passant takes two pawns off one rank at once, so this danger is easy to miss.

en-passant-limits_mate-or-not = Black's pawn advances from g7 to g5, and Black looks very pleased. Think of every white move before you decide.
    .hint = The king has no safe square. Can anything take the pawn that attacks it?
    .done = White can take en passant, from f5 to g6. It is the only legal move, so White must play it.

en-passant-limits_only-move = White's pawn has advanced from e2 to e4 with check. You have exactly one legal move.
    .hint = Your king cannot move, and a pawn's check cannot be blocked. That leaves one way out.
    .done = En passant removed the checking pawn. With no other legal move, you had to play it.
