lesson-setup = Setting up the pieces
    .recap = From each corner inwards: rook, knight, bishop. The queen stands on her own colour, with the king beside her and the pawns in front. White moves first, and then the players take turns.

setup_pawns = Each player starts with 16 pieces, of six kinds. Eight are pawns, which fill the front row. The eight pieces behind them are sometimes called officers.

setup_from-the-corners = The rooks, shaped like towers, stand in the corners. Next to them are the knights, shaped like horses. Then come the bishops.

setup_find-knights = Each player has two rooks, two knights and two bishops. Find the knights of both players.
    .hint = A knight starts between a rook and a bishop.
    .done = The knights start on the b-file and the g-file.

setup_white-officers = Six of White's officers are still in the box. Put them where they start.
    .hint = From each corner inwards: rook, knight, bishop.
    .done = Left and right mirror each other, with the queen and the king in the middle.

setup_her-colour = The two middle squares are for the queen and the king. The queen starts on her own colour: White's on a light square, Black's on a dark one. The queens are marked.

setup_royal-pairs = The queens and the kings are missing. Put all four in their places.
    .hint = The queen goes on her own colour. White's right corner, h1, is light: count the colours from there.
    .done = The queens face each other on the d-file, and the kings on the e-file.

setup_find-the-slip = Someone has set up this board in a hurry. Two pieces have changed places. Pick them both.
    .hint = Do the queens face each other?
    .done = Black's queen belongs on d8, a dark square. This is a very common slip.

setup_black-officers = Now sit in Black's chair and set up all eight of Black's officers. They come out of the box in no special order.
    .hint = Each black officer faces a white one of the same kind, on the same file.
    .done = From Black's chair the queen is to the right of the king. From White's she is to the left.

setup_who-starts = The board is ready, and Black is eager to begin. Try to move Black's pawn from e7 to e6.
    .done = White always makes the first move of a game.

setup_take-turns = White has begun with a pawn. Try to make a second white move straight away, with the pawn from d2 to d3.
    .done = The players take turns, one move each. Nobody may move twice or skip a turn.

setup_kingside-officers = The two sides of the board are named after the king and the queen. Pick all of White's officers that start on the kingside, the king too.
    .hint = The kingside is files e to h. Pawns are not officers.
    .done = King, bishop, knight and rook. Now you can set up a real board.
