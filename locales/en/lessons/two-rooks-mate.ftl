lesson-two-rooks-mate = Mate with two rooks
    .recap = One rook makes a wall, and the other checks on the next line. Take turns until the king reaches the edge. If the king comes close to a rook, slide that rook far away along its line. Watch for stalemate in the corner.

two-rooks-mate_show-wall = Two rooks can mate a lone king without any help, but only at the edge of the board. The rook on a4 is a wall: the king cannot cross rank 4.

two-rooks-mate_show-ladder = The other rook checks on the next rank, and the king must step back. The rooks take turns, like feet on a ladder, until there is no rank left.

two-rooks-mate_feel-the-wall = See it from the other side. One rook checks your king, and the other guards rank 5.
    .hint = Rank 5 and rank 6 are both attacked.
    .done = Every legal move takes you one rank nearer to the edge.

two-rooks-mate_last-rung = The king has reached the edge. One rook must stay where it is, as the wall.
    .hint = Keep rank 7 guarded, and check with the other rook.
    .done = One rook checks along rank 8, and the other guards rank 7.

two-rooks-mate_sideways = Any edge will do. This time your wall is the f-file, so drive the king towards the h-file.
    .hint = Check on the g-file with the rook that is not the wall.
    .done = The ladder works on files just as it does on ranks.

two-rooks-mate_show-slide = The king fights back by attacking a rook. Slide that rook far away along its rank. The wall stays up, and the king is too slow to follow.

two-rooks-mate_keep-away = The king attacks your rook on g2, so a check on h1 would lose it. Save the rook first, then finish the job.
    .hint = Keep the wall on rank 2, but from the far side of the board.
    .done = Once both rooks are safe, the king cannot hold them up for long.

two-rooks-mate_too-tight = White builds a second wall instead of giving check. What has that done?
    .hint = Is the king attacked? Has it a move?
    .done = Moving that rook to c8 instead would have been mate.

two-rooks-mate_play-white = Now do it all, against a king that resists as long as it can. Take as many moves as you need.
    .hint = Make a wall with one rook, then check with the other. Keep both far from the king.
    .done = Wall, check, wall, check: that is all there is to it.

two-rooks-mate_play-black = Once more, with Black. The white king starts close to your rooks, so look before you check.
    .hint = Is one of your rooks attacked? Make it safe, then start the ladder.
    .done = You can now win with two rooks from either side of the board.
