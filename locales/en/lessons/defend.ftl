lesson-defend = Defending your pieces
    .recap = When a piece is attacked, you can guard it, move it away, block the attack or take the attacker. A piece that is attacked and has no guard is hanging. Look for hanging pieces before every move.

defend_guarded = Black's bishop attacks the knight, but the pawn on d3 guards it. If the bishop takes the knight, the pawn takes the bishop. To guard, or defend, is to be ready to take back.

defend_who-guards = Black attacks your pawn on d4. Which of your pieces could take back on that square?
    .hint = Imagine a black piece on d4. Which white pieces could capture it?
    .done = The bishop on d3 is next to the pawn and does not guard it. It also cuts off the rook.

defend_add-a-guard = Black's bishop attacks your knight on c4. Leave the knight where it is, and give it a guard.
    .hint = Move a piece so that it could capture on c4.
    .done = Now if the bishop takes your knight, you take the bishop.

defend_move-away = A white pawn attacks your knight. The second way to defend is to move away. Choose the new square with care.
    .hint = For each square that the knight can reach, ask whether a white piece attacks it.
    .done = Before you put a piece down, always see who attacks that square.

defend_block = The bishop attacks your rook, which has nowhere to go. The third way to defend is to block: put something in between.
    .hint = Find a square between the bishop and the rook where your piece will have a guard.
    .done = A block works against a bishop, a rook or a queen. A knight would jump over it.

defend_take-the-attacker = White's rook attacks your bishop. Sometimes the best defence is to take the attacker.
    .hint = Which of your pieces attacks the rook?
    .done = The attacker is gone, and your bishop did not even have to move.

defend_hanging = A piece that is attacked and has no guard is hanging: your opponent can take it for nothing. Look over all your pieces, pawns too.
    .hint = First find every white piece that Black attacks. Then cross out those that have a guard.
    .done = The knight on c3 is attacked too, but the pawn on b2 guards it.

defend_real-game = A real game has just begun. White's knight has come out and attacks your pawn on e5. Bring out a knight of your own to look after it.
    .hint = Find a square that is one knight's move from e5, and that one of your knights can reach.
    .done = A great many games begin with just these moves. If White takes the pawn now, you take the knight.

defend_two-at-once = White's rook attacks your bishop and your knight at once. Find a move that looks after both.
    .hint = Move one of them to a square from which it guards the other.
    .done = One piece moved away and guarded the other: two defences in one move.
