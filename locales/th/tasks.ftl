answer-nothing = ข้อนี้ไม่มีอะไรต้องตอบ กด Enter เพื่อไปต่อ
answer-move = พิมพ์ตาเดินเป็นชื่อช่องสองช่อง เช่น e2e4
answer-squares = พิมพ์ชื่อช่อง เช่น e4 โดยพิมพ์ตัวอักษรก่อนแล้วตามด้วยตัวเลข จะพิมพ์ทีละหลายช่องก็ได้
answer-option = พิมพ์หมายเลขคำตอบ ตั้งแต่ 1 ถึง { $count }
answer-writing = พิมพ์ตาเดินแบบเดียวกับที่ใช้จดบันทึก
too-deep = ตำแหน่งนี้ซับซ้อนเกินกว่าที่โปรแกรมจะคิดไหว ข้ามข้อนี้ไปได้เลย

hint-piece = ลองดู{ PIECE($piece) }ที่ { $square }
hint-move = เดินแบบนี้: { $words } (พิมพ์ { $typed })
hint-file = ลองหาในช่องที่ขึ้นต้นด้วยตัว { $file }
hint-square = เลือก { $square }
hint-squares = เลือก { $squares }
hint-look-at = ดูที่ { $squares } ให้ดี
hint-not-option = ไม่ใช่คำตอบหมายเลข { $number }
hint-option = เลือกคำตอบหมายเลข { $number }
hint-write = เขียนว่า { $move_text }
hint-claim = อ้างสิทธิ์เสมอได้เลย โดยพิมพ์ “อ้างสิทธิ์” หรือ “claim”
hint-touch = เลือกหมากตัวนั้น หรือพิมพ์ชื่อช่อง { $square }

touch-first = จับหมากที่ { $square }
touch-done = จับแล้ว: { $pieces }

goal-try = ลองเดินแบบนี้: { $words }
try-another = คราวนี้ลองเดินตามที่โจทย์บอก
try-was-legal = ตานั้นเดินได้ คราวนี้ลองเดินตามที่โจทย์บอก แล้วดูว่าจะเกิดอะไรขึ้น

goal-claim = เป้าหมาย: เดินให้ครบตามกติกา แล้วอ้างสิทธิ์เสมอ (เดินได้อีก { $moves } ตา)
goal-claim-now = เป้าหมาย: อ้างสิทธิ์เสมอ (พิมพ์ “อ้างสิทธิ์” หรือ “claim”)
claim-with-move = ดูตัวเลขที่นับไว้สิ ในเกมจริงเราต้องจดตาเดินนี้ แล้วเรียกผู้ตัดสินก่อนจะเดิน
claim-before-moving = ตอนนี้อ้างสิทธิ์เสมอได้เลย ถ้าเดินไปก่อน จะเสียสิทธิ์ของตานี้ไป
claim-granted = อ้างสิทธิ์ได้ถูกต้อง เกมนี้เสมอ

goal-mate-king = เป้าหมาย: รุกจน จะใช้กี่ตาก็ได้
mating-keep-pieces = เราต้องวางหมากให้ห่างจากคิงฝ่ายตรงข้าม หรือหาตัวป้องกันไว้
mating-quicker = ตาที่เราเดินใช้ได้ แต่แบบนี้เร็วกว่า: { $words }
mating-quickest = เราใช้ { $moves } ตา ไม่มีทางไหนเร็วกว่านี้แล้ว
mating-slower = เราใช้ { $moves } ตา ทางที่เร็วที่สุดใช้ { $best } ตา ถ้าอยากลอง ให้เริ่มข้อนี้ใหม่แล้วดูคำใบ้
idea-mating = บีบให้คิงเหลือช่องเดินน้อยลง แล้วต้อนไปที่ขอบกระดาน { $moves ->
        [1] ตานี้รุกจนได้เลย
       *[other] เรารุกจนได้ใน { $moves } ตา
    }

pick-reach = เลือกทุกช่องที่{ PIECE($piece) }จาก { $square } เดินไปได้
pick-captures = เลือกหมากทุกตัวที่{ PIECE($piece) }จาก { $square } กินได้
pick-attacks = เลือกทุกช่องที่ถูก{ PIECE($piece) }ที่ { $square } โจมตี
pick-attackers = เลือกหมาก{ COLOR($side) }ทุกตัวที่โจมตี { $square }
pick-defenders = เลือกหมาก{ COLOR($side) }ทุกตัวที่ป้องกัน { $square }
pick-file = เลือกทุกช่องในคลอง { $file }
pick-rank = เลือกทุกช่องในแถว { $rank }
pick-diagonal = เลือกทุกช่องในแนวทแยงที่ผ่าน { $from } และ { $to }
pick-pieces = เลือก{ PIECE($piece) }{ COLOR($piece) }ทุกตัว
pick-role = เลือก{ PIECE($piece) }ทุกตัว
pick-side = เลือกหมาก{ COLOR($side) }ทุกตัว
pick-pinned = เลือกหมาก{ COLOR($side) }ทุกตัวที่ถูกตรึงไว้กับคิง
pick-checkers = เลือกหมากทุกตัวที่กำลังรุก
pick-movable = เลือกหมาก{ COLOR($side) }ทุกตัวที่เดินได้ตามกติกา
pick-hanging = เลือกหมาก{ COLOR($side) }ทุกตัวที่ถูกโจมตีและไม่มีตัวป้องกัน
pick-named = { $count ->
        [1] เลือกช่อง { $squares }
       *[other] เลือกช่อง { $squares } ให้ครบ
    }
pick-these = เลือกคำตอบบนกระดาน
pick-tally = เจอแล้ว { $found } จาก { $total }
pick-more = ใช่แล้ว { $left ->
        [1] เหลืออีกแค่ช่องเดียว
       *[other] เหลืออีก { $left } ช่อง
    }
pick-subject = โจทย์กำลังถามถึงช่อง { $square } อยู่แล้ว ให้เลือกช่องอื่น
unfit-coordinates = นั่นคือช่อง { $square } อยู่ในคลอง { $file } แถว { $rank }
unfit-diagonal = ช่อง { $square } ไม่ได้อยู่บนแนวทแยงที่ผ่าน { $from } และ { $to }
unfit-square = นั่นคือ { $square } เป็นช่อง{ $light ->
        [yes] สีอ่อน
       *[no] สีเข้ม
    } ยังไม่ใช่ช่องที่ถาม ลองอ่านโจทย์อีกครั้ง
unfit-empty = ช่อง { $square } ไม่มีหมาก
unfit-piece = หมากที่ { $square } คือ{ PIECE($piece) }{ COLOR($piece) } ไม่ใช่ตัวที่โจทย์ถาม
unfit-not-pinned = { PIECE($piece) }ที่ { $square } ไม่ได้ถูกตรึงไว้กับคิง ถึงจะเดินออกไป ก็ไม่ได้เปิดทางให้ตัวไหนรุกคิง
unfit-cannot-move = ตอนนี้{ PIECE($piece) }ที่ { $square } ไม่มีตาเดินที่ถูกกติกา
unfit-not-attacked = ไม่มีตัวไหนโจมตี{ PIECE($piece) }ที่ { $square }
unfit-guarded = { PIECE($piece) }ที่ { $square } ถูกโจมตีก็จริง แต่มี{ $pieces } { $count ->
        [1] ป้องกัน
       *[other] ช่วยกันป้องกัน
    }อยู่
unfit-shielded = { PIECE($piece) }ที่ { $from } ไปไม่ถึง { $target } เพราะ{ PIECE($culprit) }ที่ { $square } ขวางทางอยู่
unfit-no-attack = { PIECE($piece) }ที่ { $from } โจมตีไม่ถึง { $target }

place-at-home = วาง{ PIECE($piece) }{ COLOR($piece) }ลงในช่องเริ่มต้น
place-on = วาง{ PIECE($piece) }{ COLOR($piece) }ที่ { $square }
place-achieving = วาง{ PIECE($piece) }{ COLOR($piece) }ในช่องที่{ $effect ->
        [checkmate] รุกจนได้
        [stalemate] ทำให้อับ
        [fork] โจมตีสองทางได้
        [pin] ตรึงหมากได้
        [skewer] เสียบหมากได้
       *[check] รุกได้
    }
place-tally = วางแล้ว { $placed } จาก { $total }
place-occupied = ช่อง { $square } มี{ PIECE($piece) }{ COLOR($piece) }อยู่แล้ว
place-not-home = { PIECE($piece) }{ COLOR($piece) }ไม่ได้เริ่มที่ { $square }
place-home = { ROLE($piece) ->
        [pawn] เบี้ยของ{ SIDE($piece) }เรียงเต็มแถว { $rank }
        [knight] ม้าของ{ SIDE($piece) }เริ่มที่ช่องถัดจากมุม ในแถว { $rank }
        [bishop] บิชอปของ{ SIDE($piece) }เริ่มที่ข้างคิงและข้างควีน ในแถว { $rank }
        [rook] เรือของ{ SIDE($piece) }เริ่มที่มุมทั้งสองของแถว { $rank }
        [queen] ควีนของ{ SIDE($piece) }เริ่มที่กลางแถว { $rank } บนช่องสีเดียวกับตัวเอง
       *[king] คิงของ{ SIDE($piece) }เริ่มที่คลอง e แถว { $rank }
    }
place-impossible = ถ้าวาง{ PIECE($piece) }ที่ { $square } จะได้ตำแหน่งที่ไม่มีทางเกิดขึ้นในเกมจริง

goal-write = เขียนตาเดินของ{ SIDE($side) }แบบสั้น ใส่เครื่องหมายให้ครบ
idea-write = เริ่มด้วยอักษรย่อของหมากเป็นตัวพิมพ์ใหญ่ (เบี้ยไม่ต้องใส่) ถ้ากินให้เติม x แล้วตามด้วยช่องที่ไป
write-right = เขียนว่า { $move_text }
write-unreadable = อ่านเป็นตาเดินไม่ได้ ให้เขียนอักษรย่อของหมาก ตามด้วยช่องที่ไป เช่น { MOVE("Qh5") }
write-other-alphabet = อักษรย่อนั้นเป็นของภาษาอื่น ที่นี่คิงคือ { LETTER("king") } ควีนคือ { LETTER("queen") } เรือคือ { LETTER("rook") } บิชอปคือ { LETTER("bishop") } และม้าคือ { LETTER("knight") }
write-castling = การเข้าป้อมมีเครื่องหมายเฉพาะ ตานี้เป็นการเข้าป้อม{ $wing ->
        [short] ฝั่งคิง เขียนด้วยวงกลมสองวง: O-O
       *[long] ฝั่งควีน เขียนด้วยวงกลมสามวง: O-O-O
    }
write-not-castling = วงกลมแบบนั้นหมายถึงการเข้าป้อม แต่ตานี้ไม่ได้เข้าป้อม
write-pawn-no-letter = ตานี้เดินเบี้ย และเบี้ยไม่มีอักษรย่อ
write-letter = ตานี้เดิน{ PIECE($piece) } จึงต้องขึ้นต้นด้วยอักษรย่อ { LETTER($piece) }
write-capital = อักษรย่อของหมากต้องเป็นตัวพิมพ์ใหญ่ คือ { LETTER($piece) } ส่วนตัวพิมพ์เล็กใช้เป็นชื่อคลอง
write-square = { PIECE($piece) }ไม่ได้ไปที่ { $square } ดูอีกครั้งว่าตอนนี้อยู่ช่องไหน
write-capture = ตานี้มีการกิน ให้ใส่ x หน้าช่องที่ไป
write-no-capture = ตานี้ไม่ได้กินอะไร จึงไม่ต้องใส่ x
write-no-origin = หมากชนิดนี้ไปช่องนั้นได้แค่ตัวเดียว แบบสั้นจึงไม่ต้องบอกว่ามาจากไหน
write-pawn-file = เมื่อเบี้ยกิน ให้ขึ้นต้นด้วยตัวอักษรของคลองเดิมเพียงตัวเดียว
write-which-piece = { PIECE($piece) }อีกตัวก็ไป { $to } ได้เหมือนกัน หลังอักษรย่อจึงต้องบอกด้วยว่าเดินตัวไหน
write-origin-file = หมากอยู่คนละคลอง จึงเติมแค่ตัวอักษรของคลองที่ตัวนี้เดินออกมา
write-origin-rank = หมากอยู่คลองเดียวกัน จึงเติมแค่เลขแถวที่ตัวนี้เดินออกมา
write-origin-both = บอกแค่คลองหรือแค่แถวก็ยังไม่รู้ว่าตัวไหน จึงต้องเติมชื่อช่องเดิมให้ครบ
write-promotion = เบี้ยเลื่อนขั้นเป็น{ PIECE($piece) } ให้เติมอักษรย่อของหมากตัวนั้นหลังชื่อช่อง
write-no-promotion = ตานี้ไม่มีการเลื่อนขั้น จึงไม่ต้องมีอักษรย่อหลังชื่อช่อง
write-not-en-passant = ตานี้ไม่ใช่การกินผ่าน จึงไม่ต้องใส่ e.p.
write-sign = { $sign ->
        [mate] ตานี้รุกจน จึงลงท้ายด้วย #
        [check] ตานี้รุกแต่ไม่จน จึงลงท้ายด้วย +
       *[none] ตานี้ไม่ได้รุก จึงไม่ต้องมี + หรือ #
    }

state-question = ตำแหน่งนี้เป็นแบบไหน
state-check = รุก
state-checkmate = รุกจน
state-stalemate = อับ
state-draw = เสมอทันที ไม่ต้องอ้างสิทธิ์
state-claim = อ้างสิทธิ์เสมอได้
state-no-check = ไม่ได้รุก
state-none = ไม่ใช่สักอย่าง เล่นต่อได้
state-more-than-check = ใช่ คิงถูกรุกอยู่ แต่ยังมีมากกว่านั้น ลองดูอีกครั้ง
state-name-the-draw = ใช่ เกมนี้เสมอ แล้วการเสมอแบบนี้เรียกว่าอะไร
state-not-automatic = แต่ถ้าไม่มีใครอ้างสิทธิ์ เกมก็ยังเล่นต่อไป
state-no-draw = ยังไม่เสมอ เพราะยังมีตาเดินที่ถูกกติกา และยังอาจมีการรุกจนได้
idea-status-check = หาคิงของฝ่ายที่ถึงตาเดิน มีหมากฝ่ายตรงข้ามโจมตีคิงอยู่ไหม
idea-status = ถามตัวเองสองข้อ คิงถูกโจมตีอยู่ไหม และยังมีตาเดินที่ถูกกติกาไหม

slip-question = ตาแรกที่เดินตามที่จดไว้ไม่ได้คือตาไหน
slip-entry = { $black ->
        [yes] ฝ่ายดำ
       *[no] ฝ่ายขาว
    } ตาที่ { $number }: { $move_text }
slip-fine = ตานั้นเดินได้
slip-earlier = ใบบันทึกผิดตั้งแต่ก่อนถึงตานั้น
idea-slip = ลองเดินตามในใจทีละตา หมากตัวนั้นไปถึงช่องนั้นได้จริงไหม

legal-question = เดินแบบนี้ได้ไหม: { $words }
legal-yes = เดินได้
legal-no = เดินไม่ได้
legal-why = ทำไมจึงเดินแบบนี้ไม่ได้: { $words }
legal-castling = คิงกับเรือยังไม่เคยเดิน ทางก็ว่าง และทั้งสามช่องของคิงก็ปลอดภัย
legal-castling-rook-attacked = ช่อง { $square } ถูกโจมตีก็จริง แต่คิงไม่ได้ผ่านช่องนั้น
legal-castling-earlier-check = เคยถูกรุกมาก่อนก็ไม่เป็นไร ขอแค่คิงยังไม่เคยเดิน
legal-en-passant = เบี้ยที่ { $square } เพิ่งเดินสองช่อง จึงกินผ่านได้
legal-ends-check = ตานี้ทำให้พ้นจากการรุก จึงเดินได้
legal-along-pin = { PIECE($piece) }ยังอยู่ในแนวเดิม จึงยังบังคิงอยู่
legal-loose-pin = { PIECE($piece) }ถูกตรึงไว้กับ{ PIECE($far) } ไม่ใช่กับคิง เดินออกไปแล้วอาจเสียหมาก แต่ไม่ผิดกติกา
legal-promotion = เบี้ยที่ถึงแถวสุดท้ายเลือกเป็นควีน เรือ บิชอป หรือม้าสีเดียวกันได้ตามใจ
legal-double-step = เบี้ยยังอยู่ช่องเริ่มต้น และสองช่องข้างหน้าก็ว่าง จึงเดินสองช่องได้
legal-pawn-capture = เบี้ยกินทแยงไปข้างหน้าหนึ่งช่อง ตานี้จึงกินได้
legal-plain = { PIECE($piece) }เดินแบบนี้ได้ และไม่มีกติกาข้อไหนห้ามไปที่ { $to }
idea-legal = หมากตัวนี้เดินแบบนี้ได้ไหม ทางว่างไหม เดินแล้วจะผิดกติกาข้อไหนหรือเปล่า
idea-legal-castling = คิงหรือเรือเคยเดินไหม ทางว่างไหม ทั้งสามช่องของคิงปลอดภัยไหม
untrue-king-moved = เกมนี้คิงยังไม่เคยเดิน ต้องเป็นเพราะเหตุผลอื่น
untrue-rook-moved = เรือที่ { $corner } ยังไม่เคยเดิน ต้องเป็นเพราะเหตุผลอื่น
untrue-check = ตอนนี้คิงไม่ได้ถูกรุก ต้องเป็นเพราะเหตุผลอื่น
untrue-attacked = ไม่มีตัวไหนโจมตี { $square } ต้องเป็นเพราะเหตุผลอื่น
untrue-blocked = ไม่มีหมากขวางทางอยู่ ต้องเป็นเพราะเหตุผลอื่น
untrue-expired = เบี้ยที่ { $square } เพิ่งเดินมา จึงยังไม่ช้าเกินไป ต้องเป็นเพราะเหตุผลอื่น
untrue-single-step = เบี้ยที่ { $square } เดินมาทีเดียวสองช่องจริง ต้องเป็นเพราะเหตุผลอื่น
untrue-shape = { PIECE($piece) }เดินแบบนั้นได้ ต้องเป็นเพราะเหตุผลอื่น
untrue-own-piece = ที่ { $square } ไม่มีหมากฝ่ายเดียวกัน ต้องเป็นเพราะเหตุผลอื่น
untrue-turn = ตอนนี้เป็นตาของ{ SIDE($side) } และหมากตัวนี้ก็เป็นของ{ SIDE($side) } ต้องเป็นเพราะเหตุผลอื่น

proof-solved-at-start = เป้าหมายสำเร็จอยู่แล้วตั้งแต่ผู้เรียนยังไม่ได้เดิน ให้แก้กระดานหรือเป้าหมาย
proof-too-deep = โจทย์นี้ต้องค้นหามากเกินขีดจำกัดของโปรแกรม ให้ลดจำนวนหมากหรือลด `moves`
proof-no-moves = ถึงตา{ SIDE($side) }เดิน แต่ไม่มีตาเดินที่ถูกกติกา ให้ตรวจ `turn` และกระดาน
proof-no-solution = ถึงตา{ SIDE($side) }เดิน แต่ทำเป้าหมายนี้ให้สำเร็จใน { $moves } ตาไม่ได้ ให้ตรวจ `turn` กระดาน และ `moves`
proof-no-lone-king = ถ้าจะให้เล่นไปถึงรุกจน ฝ่ายที่ถึงตาเดินต้องมีคิงกับควีน คิงกับเรือ หรือคิงกับเรือสองตัว และอีกฝ่ายต้องเหลือคิงตัวเดียว
proof-try = ผู้เรียนลองเดินตานี้ไม่ได้ ให้ใส่ตาเดินผิดกติกาของหมากที่มีอยู่บนกระดาน
proof-no-squares = ไม่มีช่องใดตรงกับ `pick` นี้ ให้แก้กระดานหรือคำถาม
proof-no-place = ไม่มีช่องใดที่วางหมากแล้วตรงกับ `target` นี้ ให้แก้กระดานหรือเปลี่ยนหมาก
proof-status = ตำแหน่งนี้คือ `{ $status }` แต่ไม่มีตัวเลือกใดตรง ให้เพิ่มตัวเลือกที่ถูกลงใน `options`
proof-no-slip = ทุกตาใน `sheet` นี้เดินได้ ให้ใส่ตาที่เดินไม่ได้ลงไปหนึ่งตา
proof-no-right-option = ยังไม่มีตัวเลือกที่ถูก ให้เติม `right = true` ในตัวเลือกหนึ่ง
