goal-line = เป้าหมาย: { $goal }
goal-line-within = เป้าหมาย: { $goal } (เดินได้อีก { $moves } ตา)
goal-any-move = เดินให้ถูกกติกาหนึ่งตา
goal-castle = เข้าป้อม
goal-castle-wing = เข้าป้อม{ $wing ->
        [short] ฝั่งคิง
       *[long] ฝั่งควีน
    }
goal-en-passant = กินผ่าน
goal-promote = เลื่อนขั้นเบี้ย
goal-promote-to = เลื่อนขั้นเบี้ยเป็น{ PIECE($piece) }
goal-piece = เดิน{ PIECE($piece) }
goal-from = เดินหมากที่ { $square }
goal-piece-on = เดิน{ PIECE($piece) }ที่ { $square }
goal-piece-to = เดิน{ PIECE($piece) }ไปที่ { $square }
goal-to = ไปลงที่ { $square }
goal-capture = กินหมากหนึ่งตัว
goal-capture-piece = กิน{ PIECE($piece) }
goal-move = เดิน { $move_text }
goal-visit = { $count ->
        [1] ไปให้ถึงดาว
       *[other] เก็บดาว
    }ที่ { $squares }
goal-attack = โจมตีหมากที่ { $square }
goal-guard = ป้องกันหมากที่ { $square }
goal-check = รุก
goal-discovered-check = เปิดรุก
goal-double-check = รุกคู่
goal-checkmate = รุกจน
goal-stalemate = ทำให้อับ
goal-escape = { $way ->
        [capture] กินหมากที่มารุก
        [block] บังรุก
        [king] เดินคิงหนีรุก
       *[any] แก้รุก
    }
goal-mate-in = รุกจนให้ได้ใน { $moves } ตา
goal-fork = โจมตีสองทาง
goal-pin = ตรึงหมาก
goal-skewer = เสียบหมาก
goal-wins = ได้กำไรอย่างน้อย { $points } แต้ม
goal-safe = อย่าเสียหมากแบบไม่คุ้ม
goal-draw = ทำให้เสมอ
goal-either = { $goals } ก็ได้
goal-not = อย่า{ $goal }
goal-not-stalemate = อย่าทำให้อับ
goal-not-check = อย่ารุก
goal-not-draw = อย่าให้เสมอ
goal-not-capture = อย่ากินหมาก
goal-not-piece = ให้{ PIECE($piece) }อยู่ที่เดิม
goal-with-piece = ใช้{ PIECE($piece) }{ $goal }
goal-with-piece-on = ใช้{ PIECE($piece) }ที่ { $square } { $goal }
goal-with-check = { $goal } พร้อมกับรุก
goal-safely = { $goal } โดยไม่เสียหมากแบบไม่คุ้ม
goal-winning = { $goal } ให้ได้กำไรอย่างน้อย { $points } แต้ม
goal-but = { $goal } แต่{ $other }
goal-at-once = { $goal } และ{ $other } ในตาเดียวกัน

miss-castle = ตานี้เป็นการเดิน{ PIECE($piece) }ธรรมดา ถ้าจะเข้าป้อม ให้เดินคิงไปทางเรือสองช่อง แล้วเรือจะย้ายตามมาเอง
miss-castle-wing = ตานี้เป็นการเข้าป้อม{ $wing ->
        [short] ฝั่งคิง
       *[long] ฝั่งควีน
    } แต่โจทย์ให้เข้าป้อมอีกฝั่ง
miss-castle-spoiled = ถ้าเดิน{ PIECE($piece) }แบบนี้ จะเข้าป้อมฝั่งนั้นไม่ได้อีกเลย เพราะคิงกับเรือต้องไม่เคยเดินมาก่อน
miss-castle-shut-in = { PIECE($piece) }ที่ { $to } จะปิดทางออกของ{ PIECE($blocker) }ที่ { $square } ซึ่งต้องเดินออกไปก่อนจึงจะเข้าป้อมได้
miss-castle-not-yet = เดินแบบนี้แล้วก็ยังเข้าป้อมไม่ได้
miss-en-passant = ถ้าจะกินผ่าน ให้กินเบี้ยที่เพิ่งเดินสองช่อง โดยเดินไปยังช่องที่เบี้ยตัวนั้นผ่านมา
miss-en-passant-piece = { PIECE($piece) }กินผ่านไม่ได้ มีแต่เบี้ยเท่านั้นที่กินผ่านได้
miss-en-passant-ordinary = การกินที่ { $to } เป็นการกินธรรมดา เพราะเบี้ยไปลงช่องเดียวกับตัวที่ถูกกิน
miss-en-passant-straight = เบี้ยที่เดินตรงไป { $to } ไม่ได้กินอะไรเลย
miss-promote = ยังไม่มีเบี้ยไปถึงแถวสุดท้าย จึงไม่มีการเลื่อนขั้น
miss-promote-far = เบี้ยที่ { $square } ยังไปไม่สุดกระดาน ต้องถึงแถว { $rank } จึงจะเลื่อนขั้นได้
miss-promote-piece = เบี้ยเลื่อนขั้นเป็น{ PIECE($chosen) } แต่โจทย์ให้เลือก{ PIECE($wanted) }
miss-piece = เราเดิน{ PIECE($piece) } แต่โจทย์ให้เดิน{ PIECE($wanted) }
miss-from = เราเดินหมากที่ { $from } แต่โจทย์ให้เดินตัวที่อยู่ช่อง { $wanted }
miss-to = { PIECE($piece) }ไปหยุดที่ { $to } แต่โจทย์ให้ไปที่ { $wanted }
miss-capture = ที่ { $to } ไม่มีอะไรให้กิน ถ้าจะกินหมากตัวไหน ต้องเดินไปลงช่องของตัวนั้น
miss-capture-piece = ตานี้กิน{ PIECE($victim) } แต่โจทย์ให้กิน{ PIECE($wanted) }
miss-move = ตาที่เราเดินเขียนว่า { $played } แต่โจทย์ให้เดิน { $wanted }
miss-visit = { PIECE($piece) }เดินไป { $to } ได้ แต่{ $count ->
        [1] ดาว
       *[other] ดาวทั้งหมด
    }อยู่ที่ { $squares } ต้องหยุดตรงดาวพอดีจึงจะเก็บได้
miss-route = ตานี้เดินได้ แต่อีก { $moves } ตาที่เหลือจะ{ $count ->
        [1] ไปไม่ถึงดาวที่ { $squares }
       *[other] เก็บดาวที่ { $squares } ได้ไม่ครบ
    } ลองหาทางที่สั้นกว่านี้
miss-too-far = ถ้าเดินแบบนี้ จะต้องเดินอีก { $needed } ตา แต่เราจะเหลือแค่ { $moves } ตา
miss-star-next = จาก { $square } จะเดินต่อไปที่ดาวช่อง { $star } ทันทีไม่ได้
miss-star-behind = ถ้าเบี้ยไปอยู่ที่ { $square } ดาวที่ { $star } จะไม่ได้อยู่ข้างหน้าแล้ว และเบี้ยเดินได้แต่ไปข้างหน้า
miss-out-of-moves = ถ้าเดินแบบนี้ อีก { $moves } ตาที่เหลือจะไม่พอให้ถึงเป้าหมาย
miss-attack = ตานี้ไม่ได้พาตัวไหนมาโจมตีหมากที่ { $square } เพิ่ม
miss-attack-old = { PIECE($piece) }เล็งช่อง { $square } อยู่แล้วตั้งแต่ก่อนเดิน
miss-attack-took = ตานี้กิน{ PIECE($victim) }ไปเลย ส่วนการโจมตีคือเตรียมไว้ให้กินได้ในตาถัดไป
miss-guard = ตานี้ไม่ได้เพิ่มตัวป้องกันให้หมากที่ { $square }
miss-guard-moved = ตานี้ย้าย{ PIECE($piece) }ออกจาก { $square } ถ้าจะป้องกัน ให้วางไว้ที่เดิมแล้วพาตัวอื่นมาช่วย
miss-check = ไม่มีหมากตัวไหนโจมตีคิง{ COLOR($side) } จึงไม่ใช่การรุก
miss-check-from = { PIECE($piece) }ที่ { $square } โจมตีไม่ถึงคิงที่ { $king } จึงไม่ใช่การรุก
miss-no-threat = ตานี้ไม่ได้กินอะไร และ{ PIECE($piece) }ที่ { $square } ก็ไม่ได้โจมตีหมากฝ่ายตรงข้ามเลย
miss-only-guarded = ตานี้ไม่ได้กินอะไร และหมากที่{ PIECE($piece) }โจมตีจาก { $square } ก็มีตัวป้องกันอยู่ คือ{ $pieces }
miss-discovered-check = แต่ยังไม่ใช่การเปิดรุก ในการเปิดรุก ตัวที่รุกจะอยู่กับที่ ส่วนอีกตัวเดินหลบเพื่อเปิดทางให้
miss-double-check = แต่รุกคู่ต้องมีหมากสองตัวโจมตีคิงพร้อมกัน
miss-escape = เราแก้รุกด้วยการ{ $way ->
        [capture] กินตัวที่มารุก
        [block] บัง
       *[king] เดินคิงหนี
    } ซึ่งถูกกติกา แต่โจทย์ให้ใช้วิธีอื่น
miss-escape-no-check = คิงของเราไม่ได้ถูกรุก จึงไม่มีอะไรต้องแก้
miss-mate-in = แล้วเราจะรุกจน{ $moves ->
        [1] ในตาถัดไป
       *[other] ภายในอีก { $moves } ตา
    }ไม่ได้
miss-mate-needs-check = คิงไม่มีช่องให้เดินแล้ว แต่จะรุกจนได้ต้องรุกด้วย
miss-mate-king-free = และคิงยังเดินไป { $squares } ได้
miss-mate-longer = แล้วจะต้องเดินอีก { $needed } ตาจึงจะรุกจน แต่เราจะเหลือแค่ { $moves } ตา
mate-threat = ตานี้ขู่จะรุกจนด้วย{ PIECE($piece) }ที่ { $to } แต่อีกฝ่ายมีทางแก้
mate-no-threat = ตานี้ไม่ได้ขู่ว่าจะรุกจน
mate-try-taken = ถ้าเราเดิน{ PIECE($piece) }ไป { $to } เพื่อรุกต่อ { PIECE($guard) }ที่ { $square } จะกินได้
mate-try-flight = ถ้าเราเดิน{ PIECE($piece) }ไป { $to } เพื่อรุกต่อ คิงจะหนีไป { $square } ได้
mate-try-block = ถ้าเราเดิน{ PIECE($piece) }ไป { $to } เพื่อรุกต่อ { PIECE($blocker) }จะมาบังที่ { $square } ได้
mate-try-way-blocked = แล้ว{ PIECE($piece) }ของเราจะถูกขวาง ไป { $to } ไม่ได้
mate-try-in-check = เราจะต้องแก้รุกก่อน
mate-try-no-check = แล้วเราจะไม่มีแม้แต่ตารุก จึงรุกจนไม่ได้
miss-fork-nothing = { PIECE($piece) }ที่ { $square } ไม่ได้โจมตีตัวไหนเลย การโจมตีสองทางต้องโจมตีหมากสองตัวพร้อมกัน
miss-fork-one = { PIECE($piece) }ที่ { $square } โจมตีแค่ตัวเดียว คือ{ $pieces } การโจมตีสองทางต้องโจมตีสองตัวพร้อมกัน
miss-fork-old = { PIECE($piece) }โจมตีหมากพวกนั้นอยู่ก่อนแล้ว ลองหาการโจมตีสองทางแบบใหม่
miss-lineup-none = ตานี้ไม่ได้เล็งหมากฝ่ายตรงข้ามสองตัวในแนวเดียวกัน
miss-lineup-nothing = { PIECE($piece) }ที่ { $square } ไม่ได้โจมตีหมากฝ่ายตรงข้ามเลย
miss-lineup-alone = { PIECE($piece) }ที่ { $square } โจมตี{ PIECE($target) }ที่ { $at } แต่ถัดไปข้างหลังไม่มีหมากฝ่ายตรงข้ามอีกตัว
miss-lineup-equal = { $pieces } อยู่ในแนวเดียวกัน แต่มีค่าเท่ากัน
miss-lineup-old = หมากคู่นั้นถูกเล็งอยู่ก่อนแล้ว ตาที่เราเดินต้องเล็งคู่ใหม่
miss-lineup-order = ตรงนี้{ PIECE($near) }อยู่ข้างหน้า ส่วน{ PIECE($far) }อยู่ข้างหลัง
miss-pin = การตรึงคือใช้บิชอป เรือ หรือควีน โจมตีหมากตัวหน้า โดยที่ตัวหลังมีค่ามากกว่า
miss-skewer = การเสียบคือใช้บิชอป เรือ หรือควีน โจมตีหมากตัวหน้า โดยที่ตัวหลังมีค่าน้อยกว่า
miss-reply = { SIDE($side) }โต้ตอบได้แบบนี้
reply-takes = { PIECE($piece) }{ COLOR($piece) }ที่ { $from } จะกิน{ PIECE($victim) }ของเราที่ { $to } ได้
reply-king-escapes = คิง{ COLOR($side) }จะหนีรุกไป { $to } ได้
reply-blocks = { PIECE($piece) }{ COLOR($piece) }จาก { $from } จะมาบังรุกที่ { $to } ได้
reply-checks = { SIDE($piece) }จะรุกได้ด้วยการเดิน{ PIECE($piece) }ไป { $to }
reply-flees = { SIDE($piece) }จะพา{ PIECE($piece) }ที่ถูกโจมตีหนีจาก { $from } ไป { $to } ได้
reply-guards = { SIDE($piece) }จะป้องกัน{ PIECE($guarded) }ที่ { $square } ได้ด้วยการเดิน{ PIECE($piece) }ไป { $to }
reply-goes = { SIDE($piece) }จะตอบได้ด้วยการเดิน{ PIECE($piece) }จาก { $from } ไป { $to }
miss-gets-mated = แล้วเราจะถูกรุกจน
miss-mated-later = สุดท้ายเราจะถูกรุกจน
miss-unsafe = เราเสียมากกว่าที่ได้คืน
miss-loses = สุดท้ายเราขาดทุน { $points } แต้ม
miss-wins-nothing = สุดท้ายเราไม่ได้กำไรเลย
miss-wins-little = สุดท้ายเราได้กำไรแค่ { $points } แต้ม ทั้งที่ทำได้ถึง { $wanted } แต้ม
miss-unsettled = { $safe ->
        [yes] ตานี้ดูไม่ปลอดภัย แต่ตำแหน่งซับซ้อนเกินกว่าจะบอกได้แน่
       *[no] ตานี้ดูเหมือนได้กำไรไม่พอ แต่ตำแหน่งซับซ้อนเกินกว่าจะบอกได้แน่
    }
miss-only-draws = สุดท้ายเกมจะได้แค่เสมอ
miss-draw = เดินแบบนี้แล้วเกมยังไม่เสมอ และยังอ้างสิทธิ์เสมอไม่ได้
miss-draw-pieces = ยังไม่เสมอ เพราะบนกระดานยังเหลือ{ $pieces } จึงยังมีโอกาสรุกจนได้
miss-avoid = นี่คือสิ่งที่โจทย์ให้เลี่ยง
miss-any = ตานี้ยังไม่ตรงกับโจทย์ โจทย์คือ{ $goal }
miss-claim = ถ้าเดินแบบนี้ ตาที่เหลือจะไม่พอให้อ้างสิทธิ์เสมอ
miss-claim-new = ถ้า{ PIECE($piece) }ไปอยู่ที่ { $to } จะได้ตำแหน่งใหม่ที่ยังไม่เคยเกิด จึงไม่นับว่าซ้ำ
miss-claim-reset = เมื่อมี{ $pawn ->
        [yes] การเดินเบี้ย
       *[no] การกิน
    } ต้องเริ่มนับใหม่ทั้งหมด

praise-fork = { PIECE($piece) }ที่ { $square } โจมตี{ $pieces } พร้อมกัน
praise-pin = { PIECE($piece) }ตรึง{ PIECE($near) }ที่ { $square } ไว้กับ{ PIECE($far) }ที่ { $behind }
praise-skewer = { PIECE($piece) }โจมตี{ PIECE($near) }ที่ { $square } โดยมี{ PIECE($far) }ที่ { $behind } อยู่ข้างหลัง
praise-wins = เราได้กำไร { $points } แต้ม
praise-unsettled = ตานี้ดูเหมือนได้กำไร แต่ตำแหน่งซับซ้อนเกินกว่าจะบอกได้แน่
praise-leads-to-mate = ตานี้นำไปสู่การรุกจน

idea-look = อ่านเป้าหมายอีกครั้ง แล้วดูว่าหมากแต่ละตัวของเราไปไหนได้บ้าง
idea-castle = เข้าป้อมโดยเดินคิงไปทางเรือสองช่อง ทางที่คิงผ่านต้องว่างและปลอดภัย
idea-en-passant = เบี้ยตัวไหนเพิ่งเดินสองช่อง ให้กินเหมือนกับว่าเบี้ยตัวนั้นเดินมาแค่ช่องเดียว
idea-promote = เบี้ยจะเลื่อนขั้นเมื่อเดินไปถึงสุดกระดาน
idea-capture = มองไล่ไปตามแนวเดินของหมากเรา จนกว่าจะเจอหมากฝ่ายตรงข้าม
idea-read-move = ตัวพิมพ์ใหญ่บอกว่าเป็นหมากอะไร ชื่อช่องท้ายสุดบอกว่าไปที่ไหน ส่วนเบี้ยไม่มีอักษรย่อ
idea-visit = วางแผนให้ตลอดทางก่อน ต้องอยู่ช่องไหนจึงจะเดินไปถึงดาวได้
idea-aim = ลองคิดย้อนกลับ หมากของเราต้องอยู่ช่องไหนจึงจะไปถึงช่องนั้นได้
idea-check = หาคิงฝ่ายตรงข้ามก่อน หมากของเราต้องไปอยู่ช่องไหนจึงจะโจมตีคิงได้
idea-discovered-check = มีหมากของเราตัวหนึ่งคั่นอยู่ระหว่างคิงฝ่ายตรงข้ามกับหมากอีกตัวของเรา ลองเดินตัวที่คั่นออกไป
idea-double-check = เปิดรุก โดยให้ตัวที่เดินเปิดทางไปรุกด้วยอีกตัว
idea-checkmate = ลองดูทุกตาที่รุกได้ คิงหนีได้ไหม มีตัวมาบังได้ไหม หมากของเราถูกกินได้ไหม
idea-mate-in = หาตาเดินที่ทำให้อีกฝ่ายเหลือทางเลือกน้อยที่สุด ลองตาที่รุกก่อน
idea-mate-quiet = ไม่ต้องเริ่มด้วยการรุก ลองหาตาเดินที่ปิดทางหนีของคิง หรือทำให้คิงเหลือแต่ตาเดินที่ไม่ดี
idea-stalemate = ปิดทางเดินของอีกฝ่ายให้หมด แต่อย่ารุก
idea-escape = การแก้รุกมีสามวิธี คือเดินคิงหนี บัง หรือกินตัวที่มารุก
idea-fork = หาช่องที่หมากของเราไปอยู่แล้วโจมตีหมากฝ่ายตรงข้ามได้สองตัว
idea-pin = หาหมากฝ่ายตรงข้ามสองตัวที่อยู่แนวเดียวกัน โดยตัวที่มีค่ามากกว่าอยู่ข้างหลัง หมากตัวไหนของเราไปอยู่ในแนวนั้นได้
idea-skewer = หาหมากฝ่ายตรงข้ามสองตัวที่อยู่แนวเดียวกัน โจมตีตัวที่มีค่ามากกว่า พอตัวนั้นหลบ เราจะกินอีกตัวได้
idea-wins = มองหาหมากฝ่ายตรงข้ามที่ไม่มีตัวป้องกัน หรือมีค่ามากกว่าตัวที่เราใช้กิน
idea-safe = ฝ่ายตรงข้ามกำลังขู่จะทำอะไร แก้เรื่องนั้นก่อน
idea-draw = เกมเสมอได้เมื่ออับ หมากเหลือไม่พอ ตำแหน่งซ้ำสามครั้ง หรือเดินครบฝ่ายละห้าสิบตาโดยไม่กินและไม่เดินเบี้ย
idea-repetition = เดินให้กลับไปเป็นตำแหน่งที่เคยเกิดแล้ว พอครบสามครั้งก็อ้างสิทธิ์เสมอได้
idea-fifty-moves = นับได้เกือบ 50 ตาแล้ว อย่ากิน อย่าเดินเบี้ย และอย่าให้หมากของเราถูกกิน
idea-too-few-pieces = เกมจะเสมอเมื่อหมากเหลือไม่พอให้รุกจน หมากตัวไหนต้องออกจากกระดาน
