language-name = ไทย
language-letters = K Q R B N

verbatim = { $text }

list-comma = { $first }, { $last }
# A line break becomes a space, except between Thai letters.
list-all = { $first }
    และ
    { $last }
list-any = { $first }
    หรือ
    { $last }

piece-king = คิง
piece-queen = ควีน
piece-rook = เรือ
piece-bishop = บิชอป
piece-knight = ม้า
piece-pawn = เบี้ย

color-white = ขาว
color-black = ดำ

side-white = ฝ่ายขาว
side-black = ฝ่ายดำ

piece-named = { PIECE($piece) }{ COLOR($piece) }
