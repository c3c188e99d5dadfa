piece-on-square = { PIECE($piece) }ที่ { $square }
move-goes = { PIECE($piece) }{ COLOR($piece) }เดินจาก { $from } ไป { $to }
move-takes = { PIECE($piece) }{ COLOR($piece) }จาก { $from } กิน{ PIECE($victim) }ที่ { $to }
move-takes-en-passant = เบี้ย{ COLOR($piece) }กินผ่าน โดยเดินจาก { $from } ไป { $to } แล้วหยิบเบี้ยที่ { $square } ออก
move-castles = { SIDE($side) }เข้าป้อม{ $wing ->
        [short] ฝั่งคิง
       *[long] ฝั่งควีน
    } คิงไปที่ { $king } และเรือไปที่ { $rook }
move-promotes = แล้วเลื่อนขั้นเป็น{ PIECE($piece) }
told-goes = { $tense ->
        [past] { PIECE($piece) }{ COLOR($piece) }เดินจาก { $from } ไป { $to }
       *[supposed] { PIECE($piece) }{ COLOR($piece) }จะเดินจาก { $from } ไป { $to }
    }
told-takes = { $tense ->
        [past] { PIECE($piece) }{ COLOR($piece) }จาก { $from } กิน{ PIECE($victim) }ที่ { $to }
       *[supposed] { PIECE($piece) }{ COLOR($piece) }จาก { $from } จะกิน{ PIECE($victim) }ที่ { $to }
    }
told-takes-en-passant = { $tense ->
        [past] เบี้ย{ COLOR($piece) }กินผ่าน โดยเดินจาก { $from } ไป { $to } แล้วหยิบเบี้ยที่ { $square } ออก
       *[supposed] เบี้ย{ COLOR($piece) }จะกินผ่าน โดยเดินจาก { $from } ไป { $to } แล้วหยิบเบี้ยที่ { $square } ออก
    }
told-castles-short = { $tense ->
        [past] { SIDE($side) }เข้าป้อมฝั่งคิง คิงไปที่ { $king } และเรือไปที่ { $rook }
       *[supposed] { SIDE($side) }จะเข้าป้อมฝั่งคิง คิงไปที่ { $king } และเรือไปที่ { $rook }
    }
told-castles-long = { $tense ->
        [past] { SIDE($side) }เข้าป้อมฝั่งควีน คิงไปที่ { $king } และเรือไปที่ { $rook }
       *[supposed] { SIDE($side) }จะเข้าป้อมฝั่งควีน คิงไปที่ { $king } และเรือไปที่ { $rook }
    }
told-promotes = { $tense ->
        [past] แล้วเลื่อนขั้นเป็น{ PIECE($piece) }
       *[supposed] แล้วจะเลื่อนขั้นเป็น{ PIECE($piece) }
    }
told-next = จากนั้น{ $sentence }

asked-move = { PIECE($piece) }จาก { $from } ไป { $to }
asked-squares = จาก { $from } ไป { $to }
asked-piece = เดิน{ PIECE($piece) }
asked-promotion = เบี้ยจาก { $from } ไป { $to } แล้วเลื่อนขั้นเป็น{ PIECE($piece) }
asked-castle = เข้าป้อม{ $wing ->
        [short] ฝั่งคิง
       *[long] ฝั่งควีน
    } โดยเดินคิงจาก { $from } ไป { $to }

typed-unreadable = อ่าน “{ $text }” เป็นตาเดินไม่ได้ ให้พิมพ์ช่องที่หมากอยู่ ตามด้วยช่องที่จะไป เช่น e2e4
typed-unreadable-here = อ่าน “{ $text }” เป็นตาเดินไม่ได้ ให้พิมพ์ช่องที่หมากอยู่ ตามด้วยช่องที่จะไป เช่น { $example }
typed-other-alphabet = “{ $text }” ใช้อักษรย่อหมากของภาษาอื่น ที่นี่ตาเดินนี้เขียนว่า { $meant }
typed-which-move = แบบนี้เดินได้มากกว่าหนึ่งทาง บอกด้วยว่าหมายถึงตาไหน: { $moves }
typed-did-you-mean = หมายถึง { $moves } ใช่ไหม
typed-no-such-capture = บนกระดานนี้ไม่มีการกินแบบที่บอกมา
typed-unknown-letter = ตอนนี้ไม่ได้ใช้อักษรย่อตัวนั้น อักษรย่อของคิง ควีน เรือ บิชอป และม้า คือ { LETTER("king") }, { LETTER("queen") }, { LETTER("rook") }, { LETTER("bishop") }, { LETTER("knight") }
typed-ambiguous = หมากที่ { $squares } ต่างก็เดินแบบนี้ได้ บอกด้วยว่าหมายถึงตัวไหน: { $moves }

illegal-no-piece = ช่อง { $square } ไม่มีหมาก ให้เริ่มจากช่องที่มีหมากของเรา
illegal-no-such-piece = { SIDE($piece) }ไม่มี{ PIECE($piece) }ที่เดินแบบนี้ได้
illegal-not-your-turn = { PIECE($culprit) }ที่ { $square } เป็นหมาก{ COLOR($culprit) } แต่ตอนนี้เป็นตาของ{ SIDE($side) } แต่ละฝ่ายเดินได้เฉพาะหมากของตัวเอง
illegal-no-such-pawn = { SIDE($piece) }ไม่มีเบี้ยที่เดินแบบนี้ได้ การพิมพ์ชื่อช่องอย่างเดียวหมายถึงเดินเบี้ย ถ้าพิมพ์ทั้งสองช่อง เช่น a1a5 จะใช้ได้กับหมากทุกตัว
illegal-castle-king-moved = คิงของเราเคยเดินแล้ว จึงเข้าป้อมไม่ได้อีก แม้จะกลับมาอยู่ช่องเดิมก็ตาม
illegal-castle-rook-moved = เรือตัวนี้เคยเดินแล้ว ถ้าจะเข้าป้อม เรือต้องอยู่ที่ { $corner } มาตลอดทั้งเกม
illegal-castle-no-rook = เราไม่มีเรือที่ { $corner } ถ้าจะเข้าป้อมต้องมีเรืออยู่ที่มุมนั้น
illegal-castle-right-lost = หมดสิทธิ์เข้าป้อมฝั่งนี้แล้ว เพราะคิงของเราหรือเรือที่ { $corner } เคยเดินมาก่อน
illegal-castle-blocked = { PIECE($culprit) }ที่ { $square } ขวางทางอยู่ ทุกช่องระหว่างคิงกับเรือต้องว่าง
illegal-castle-out-of-check = คิงของเราถูก{ PIECE($culprit) }ที่ { $square } รุกอยู่ จะเข้าป้อมหนีรุกไม่ได้
illegal-castle-through-check = คิงของเราต้องผ่าน { $crossed } ซึ่ง{ PIECE($culprit) }ที่ { $square } โจมตีอยู่ คิงจะเข้าป้อมผ่านช่องที่ถูกโจมตีไม่ได้
illegal-castle-into-check = คิงของเราจะไปหยุดที่ { $to } ซึ่ง{ PIECE($culprit) }ที่ { $square } โจมตีอยู่ จะเข้าป้อมไปให้ถูกรุกไม่ได้
illegal-standing-still = { PIECE($piece) }อยู่ที่ { $square } อยู่แล้ว การเดินต้องย้ายหมากไปช่องอื่น
illegal-pawn-backwards = จาก { $from } ไป { $to } เป็นการถอยหลัง เบี้ยถอยหลังไม่ได้
illegal-pawn-sideways = จาก { $from } ไป { $to } เป็นการเดินไปด้านข้าง เบี้ยเดินได้แต่ไปข้างหน้า
illegal-shape-pawn = เบี้ยเดินจาก { $from } ไป { $to } ไม่ได้ เบี้ยเดินตรงไปข้างหน้าทีละช่อง ครั้งแรกเดินสองช่องก็ได้ และกินทแยงไปข้างหน้าหนึ่งช่อง
illegal-shape-knight = ม้าเดินจาก { $from } ไป { $to } ไม่ได้ ม้ากระโดดเป็นรูปตัว L คือตรงไปสองช่อง แล้วเลี้ยวอีกหนึ่งช่อง
illegal-shape-bishop = บิชอปเดินจาก { $from } ไป { $to } ไม่ได้ บิชอปเดินตามแนวทแยงแนวเดียว เลี้ยวกลางทางไม่ได้
illegal-shape-rook = เรือเดินจาก { $from } ไป { $to } ไม่ได้ เรือเดินตรงตามแนวนอนหรือแนวตั้ง เลี้ยวกลางทางไม่ได้
illegal-shape-queen = ควีนเดินจาก { $from } ไป { $to } ไม่ได้ ควีนเดินตามแนวนอน แนวตั้ง หรือแนวทแยง เลี้ยวกลางทางไม่ได้
illegal-shape-king = คิงเดินจาก { $from } ไป { $to } ไม่ได้ คิงเดินได้ทุกทิศ แต่ไปได้ทีละช่องเดียว
illegal-shape-king-castling = คิงเดินจาก { $from } ไป { $to } ไม่ได้ คิงเดินทีละช่อง ยกเว้นตอนเข้าป้อมที่เดินสองช่องพอดี
illegal-pawn-double-step = เบี้ยที่ { $from } ออกจากช่องเริ่มต้นมาแล้ว เบี้ยเดินสองช่องได้เฉพาะครั้งแรกเท่านั้น
illegal-blocked = { PIECE($culprit) }ที่ { $square } ขวางทางอยู่ { PIECE($piece) }กระโดดข้ามหมากตัวอื่นไม่ได้
illegal-own-piece = { PIECE($culprit) }ของเราเองอยู่ที่ { $square } เรากินหมากของตัวเองไม่ได้ และหมากสองตัวอยู่ช่องเดียวกันไม่ได้
illegal-pawn-blocked = { PIECE($culprit) }ที่ { $square } ขวางหน้าเบี้ยของเราอยู่ เบี้ยกินทแยงเท่านั้น กินตรงหน้าไม่ได้
illegal-en-passant-expired = ช้าไปแล้ว เบี้ยที่ { $square } ไม่ได้เพิ่งเดินมาในตาล่าสุด การกินผ่านต้องทำทันทีหลังจากเบี้ยเดินสองช่อง
illegal-en-passant-no-double-step = เบี้ยที่ { $square } ไม่ได้เดินมาทีเดียวสองช่อง จึงกินผ่านไม่ได้
illegal-en-passant-unavailable = เบี้ยที่ { $square } ไม่ได้เพิ่งเดินสองช่องมา จึงกินผ่านไม่ได้
illegal-pawn-no-capture = ที่ { $to } ไม่มีอะไรให้กิน เบี้ยเดินทแยงได้เฉพาะตอนกินเท่านั้น
illegal-capture-king = หมากที่ { $square } คือคิง ในหมากรุกสากลไม่มีการกินคิง
illegal-king-beside-king = ช่อง { $to } อยู่ติดกับคิงอีกตัวที่ { $square } คิงสองตัวอยู่ติดกันไม่ได้
illegal-king-into-check = ถ้าไปที่ { $to } คิงของเราจะถูก{ PIECE($culprit) }ที่ { $square } โจมตี คิงเดินเข้าช่องที่ถูกโจมตีไม่ได้
illegal-attacker-pinned = { PIECE($culprit) }ตัวนั้นถูกตรึงอยู่ก็จริง แต่หมากที่ถูกตรึงก็ยังโจมตีได้
illegal-double-check = คิงของเราถูกหมากสองตัวรุกพร้อมกัน คือ{ $pieces } ต้องเดินคิงเท่านั้นจึงจะพ้นทั้งคู่
illegal-check-ignored = คิงของเราจะยังถูก{ PIECE($culprit) }ที่ { $square } รุกอยู่ เมื่อถูกรุกต้องแก้ทันที
illegal-pinned = { PIECE($piece) }ของเราที่ { $from } ถูกตรึงอยู่ เพราะต้องบังไม่ให้{ PIECE($culprit) }ที่ { $square } รุกคิง เราจะเดินเปิดทางให้คิงตัวเองถูกโจมตีไม่ได้
illegal-en-passant-exposes-king = เมื่อเบี้ยทั้งสองตัวพ้นจากช่องเดิม { PIECE($culprit) }ที่ { $square } จะโจมตีคิงของเรา เราจะเดินเปิดทางให้คิงตัวเองถูกโจมตีไม่ได้
illegal-promotion-missing = เบี้ยที่ไปถึง { $to } ต้องเลื่อนขั้นเป็นควีน เรือ บิชอป หรือม้า ให้เติมอักษรย่อด้วย: { LETTER("queen") } { LETTER("rook") } { LETTER("bishop") } หรือ { LETTER("knight") }
illegal-promotion-choice = เบี้ยเลื่อนขั้นเป็นควีน เรือ บิชอป หรือม้าได้ แต่จะเป็นคิงหรือเป็นเบี้ยต่อไปไม่ได้
illegal-promotion-early = ช่อง { $to } ไม่ได้อยู่ในแถวสุดท้าย เบี้ยต้องไปถึงสุดกระดานก่อนจึงจะเลื่อนขั้นได้
illegal-promotion-not-pawn = { PIECE($piece) }เปลี่ยนเป็นหมากอื่นไม่ได้ มีแต่เบี้ยเท่านั้นที่เลื่อนขั้นได้

reason-no-piece = ไม่มีหมากตัวนั้น
reason-not-your-turn = เป็นตาของอีกฝ่าย
reason-castle-king-moved = คิงเคยเดินแล้ว
reason-castle-rook-moved = เรือเคยเดินแล้ว
reason-castle-no-rook = ไม่มีเรืออยู่ที่มุม
reason-castle-right-lost = หมดสิทธิ์เข้าป้อมแล้ว
reason-castle-blocked = มีหมากคั่นระหว่างคิงกับเรือ
reason-castle-out-of-check = คิงกำลังถูกรุก
reason-castle-through-check = คิงต้องผ่านช่องที่ถูกโจมตี
reason-castle-into-check = คิงจะไปหยุดในช่องที่ถูกโจมตี
reason-wrong-shape = หมากตัวนี้ไม่ได้เดินแบบนั้น
reason-pawn-double-step = เบี้ยเดินสองช่องได้แค่ครั้งแรก
reason-blocked = มีหมากขวางทาง
reason-own-piece = ช่องนั้นมีหมากฝ่ายเดียวกัน
reason-pawn-blocked = เบี้ยกินตรงหน้าไม่ได้
reason-en-passant-expired = เลยจังหวะกินผ่านไปแล้ว
reason-en-passant-no-double-step = เบี้ยไม่ได้เดินทีเดียวสองช่อง
reason-en-passant-unavailable = ตอนนี้ไม่มีสิทธิ์กินผ่าน
reason-pawn-no-capture = ช่องนั้นไม่มีอะไรให้เบี้ยกิน
reason-capture-king = กินคิงไม่ได้
reason-king-into-check = คิงจะถูกโจมตีที่ช่องนั้น
reason-double-check = ถูกรุกคู่ต้องเดินคิง
reason-check-ignored = ยังไม่ได้แก้รุก
reason-pinned = เดินแล้วจะเปิดให้คิงถูกโจมตี
reason-en-passant-exposes-king = กินผ่านแล้วคิงจะถูกโจมตี
reason-promotion-missing = เบี้ยต้องเลื่อนขั้น
reason-promotion-choice = เบี้ยเลื่อนขั้นเป็นตัวนั้นไม่ได้
reason-promotion-early = เบี้ยเลื่อนขั้นได้ที่แถวสุดท้ายเท่านั้น

touch-free = หมากที่เราจับนั้นเดินไม่ได้และกินไม่ได้ จึงเลือกเดินอย่างไรก็ได้ที่ถูกกติกา
touch-must-move = เราจับ{ PIECE($piece) }ของเราที่ { $square } แล้ว และหมากตัวนี้เดินได้ จึงต้องเดินตัวนี้
touch-must-take = เราจับ{ PIECE($piece) }{ COLOR($piece) }ที่ { $square } แล้ว และเรากินตัวนี้ได้ จึงต้องกิน
touch-must-take-with = เราจับ{ PIECE($piece) }ของเราที่ { $from } และ{ PIECE($victim) }ที่ { $square } แล้ว จึงต้องกินตามที่จับ
touch-must-castle = เราจับคิงแล้วจับเรือที่ { $corner } จึงต้องเข้าป้อมฝั่งนั้น
touch-rook-first = เราจับเรือที่ { $square } ก่อนจับคิง จึงต้องเดินเรือตัวนั้น และตานี้จะใช้เรือตัวนั้นเข้าป้อมไม่ได้
touch-king-instead = เราจับคิงกับเรือแล้ว แต่เข้าป้อมฝั่งนั้นไม่ได้ จึงต้องเดินคิงแบบอื่นแทน

status-checkmate = รุกจน: { $pieces } { $count ->
        [1] โจมตี
       *[other] ช่วยกันโจมตี
    }คิง{ COLOR($side) } และไม่มีทางแก้
status-check = รุก: { $pieces } { $count ->
        [1] โจมตี
       *[other] ช่วยกันโจมตี
    }คิง{ COLOR($side) }อยู่
status-stalemate = อับ: { SIDE($side) }ไม่ได้ถูกรุก แต่ไม่มีตาเดินที่ถูกกติกาเลย เกมจึงเสมอ
status-dead-material = ตำแหน่งตาย: หมากเหลือน้อยจนไม่มีฝ่ายไหนรุกจนได้ เกมจึงเสมอ
status-dead-locked = ตำแหน่งตาย: ไม่ว่าจะเดินกันอย่างไรก็ไม่มีทางรุกจนได้ เกมจึงเสมอ
status-fivefold = ตำแหน่งเดียวกันเกิดขึ้นครบห้าครั้งแล้ว เกมเสมอทันทีโดยไม่ต้องอ้างสิทธิ์
status-seventy-five-moves = เดินกันครบฝ่ายละ 75 ตาโดยไม่มีการกินและไม่มีการเดินเบี้ย เกมเสมอทันทีโดยไม่ต้องอ้างสิทธิ์
status-ongoing = { SIDE($side) }ไม่ได้ถูกรุก และเกมยังเล่นต่อไป
claim-threefold = ตำแหน่งเดียวกันเกิดขึ้นครบสามครั้งแล้ว จึงอ้างสิทธิ์เสมอได้
claim-fifty-moves = เดินกันครบฝ่ายละ 50 ตาโดยไม่มีการกินและไม่มีการเดินเบี้ย จึงอ้างสิทธิ์เสมอได้
claim-too-early = ยังอ้างสิทธิ์เสมอไม่ได้ ตำแหน่งนี้เกิดแล้ว { $times } ครั้ง (ต้องครบสามครั้ง) และเดินโดยไม่มีการกินหมากและไม่มีการเดินเบี้ยมาแล้วฝ่ายละ { $moves } ตา (ต้องครบ 50 ตา)
count-repetitions = ตำแหน่งนี้เกิดแล้ว { $times } ครั้ง
count-quiet-moves = ไม่มีการกินและไม่มีการเดินเบี้ยมาฝ่ายละ { $moves }{ $half ->
        [yes] ½
       *[no] {""}
    } ตา
not-mate-no-check = คิง{ COLOR($side) }ไม่ได้ถูกรุก จึงไม่ใช่รุกจน
not-mate-capture = รุก แต่ยังไม่จน เพราะ{ PIECE($piece) }ที่ { $from } กิน{ PIECE($victim) }ที่ { $square } ได้
not-mate-flight = รุก แต่ยังไม่จน เพราะคิงหนีไป { $to } ได้
not-mate-block = รุก แต่ยังไม่จน เพราะ{ PIECE($piece) }จาก { $from } มาบังที่ { $to } ได้
not-stalemate-can-move = ยังไม่อับ เพราะ{ SIDE($side) }ยังมีตาเดิน
not-stalemate-move = { PIECE($piece) }ยังเดินจาก { $from } ไป { $to } ได้
not-stalemate-check = คิง{ COLOR($side) }ถูกรุกอยู่ จึงไม่ใช่อับ
how-it-attacks = { ROLE($piece) ->
        [pawn] เบี้ยโจมตีสองช่องที่อยู่ทแยงไปข้างหน้า
        [knight] ม้าโจมตีช่องที่กระโดดเป็นรูปตัว L ไปถึง
        [bishop] บิชอปโจมตีตามแนวทแยง
        [rook] เรือโจมตีตามแถวและคลองที่ตัวเองอยู่
        [queen] ควีนโจมตีตามแถว คลอง และแนวทแยง
       *[king] คิงโจมตีช่องที่อยู่ติดกับตัวเอง
    }
