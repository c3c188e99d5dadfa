lesson-coordinates = Names of the squares
    .recap = Files have letters, a to h. Ranks have numbers, 1 to 8. A square's name is its file and then its rank, as in e4. Diagonals keep one colour. Files a to d are the queenside, and files e to h the kingside.

coordinates_files = A line of squares that runs from one player to the other is a file. Files have letters, from a on White's left to h on White's right. The e-file is marked.

coordinates_pick-file = Now find a file yourself. It has eight squares, one behind the other.
    .hint = Find the letter at the edge of the board. Go from there straight to the far side.
    .done = All eight squares share the letter c.

coordinates_pick-rank = A line that runs across the board, from left to right, is a rank. Ranks have numbers, from 1 on White's side to 8 on Black's.
    .hint = Find the number at the edge of the board. Go from there straight across.
    .done = All eight squares share the number 6.

coordinates_file-or-rank = The marked squares make one line. What is it called?
    .hint = Do the squares share a letter or a number? Which kind of line has that?
    .done = Files have letters and ranks have numbers, never the other way round.
    .option-file-three = File 3
    .option-rank-c = Rank c
    .option-rank-three = Rank 3
    .why-file-three = Files have letters, and run from one player to the other. This line runs across.
    .why-rank-c = It is a rank, but ranks have numbers. Letters belong to the files.

coordinates_names = Every square is on one file and one rank, and they give it its name. The letter comes first. The marked square is on the e-file and on rank 4, so it is e4.

coordinates_find-squares = Find some squares by their names. The letter gives you the file, and the number gives you the rank.
    .hint = Find the letter at the edge. Then follow that file until you are level with the number.

coordinates_from-black = Now you are on Black's side. Every square keeps its name, so the a-file is on your right and rank 1 is far away.
    .hint = From this side the letters run from right to left, and the numbers get smaller as they go away from you.
    .done = Both players use the same name for the same square.

coordinates_diagonal = You know diagonals from the bishop: slanting lines of squares that touch at their corners. Two squares of one are marked. Follow it both ways, to the edge of the board.
    .hint = Each step goes one file to the right and one rank up.
    .done = All the squares of a diagonal have the same colour. These are dark.

coordinates_wings = The kings start on the e-file, so files e to h are called the kingside. Files a to d are the queenside. Pick those of the marked squares that are on the kingside.
    .hint = Only the letter matters. Is it e, f, g or h?
    .done = The kingside is on White's right and on Black's left.

coordinates_halves = Ranks 1 to 4 are White's half of the board, and ranks 5 to 8 are Black's. Pick those of the marked squares that are both in Black's half and on the queenside.
    .hint = You need a letter from a to d, and a number from 5 to 8.
    .done = Seen from Black's chair, that quarter of the board is near you, on the right.

coordinates_long-diagonal = Each player has a light corner on the right. One long diagonal joins those two corners. Find it.
    .hint = Start in White's near right corner. Each step goes one file to the left and one rank up.
    .done = It runs from h1 to a8, and every square on it is light.
