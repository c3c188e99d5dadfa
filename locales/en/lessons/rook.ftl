lesson-rook = The rook
    .recap = The rook moves along a rank or a file, forwards, backwards or sideways, as far as the way is free. It cannot turn during a move, jump over a piece or land on a piece of its own side.

rook_first-move = Welcome to chess! This piece is a rook. Take it to the star: pick the rook, and then the star. If you would rather type, write b2b7 and press Enter.
    .hint = The star is straight ahead of the rook.
    .done = Your first move! Whenever you are stuck, ask for a hint.

rook_lines = The rook moves in a straight line, one square or many. A line that runs up and down the board is called a file. A line that runs across is a rank.

rook_names = Files have letters, a to h from the left. Ranks have numbers, 1 to 8 from the bottom. Together they name each square: this rook is on d4. To type a move, write both squares, such as d4d7.

rook_slant = Can a rook go slantwise? Try to move it to the marked square, f5, in one move.
    .done = A move that breaks a rule is called illegal. A move that the rules allow is legal.

rook_corner = A rook cannot turn a corner during a move, so this trip takes two. While you practise, you may move several times in a row.
    .hint = First go to the star's rank or to its file.
    .done = On an empty board a rook can get anywhere in two moves at most.

rook_jump = The small piece is a pawn. It is yours too, and it stands in the way. Try to jump over it to a6.
    .done = The rook has to stop before the pawn, on a2 or a3.

rook_hemmed-in = Two pieces never share a square. The rook must stop before it meets a piece of its own side.
    .hint = Look in all four directions. Stop before a pawn, or at the edge of the board.
    .done = The fewer pieces in its way, the more a rook can do.

rook_backwards = This rook has gone far up the board. Now it wants to come back between two pawns.
    .hint = Only the squares that the rook passes over matter.
    .done = A rook moves backwards as freely as forwards. Pieces beside its path do not stop it.

rook_enemy-in-the-way = This pawn is black, so it belongs to the other player, your opponent. The rook wants to get to the other side of the board.
    .hint = Follow the rank one square at a time.
    .done = It makes no difference whether the piece in the way is white or black.

rook_detour = Your pawns close both of the short ways to the star. Find a way round them.
    .hint = Start with a short move, to a rank or a file that is free.
    .done = A short move can open a long road.

rook_tour = Now you are Black, so rank 8 is nearest to you. Land on every star, in any order. Passing over a star does not count.
    .hint = Every move must end on a star. Which order leaves the rook in line with the next one?
    .done = The black rook moves just like the white one.
