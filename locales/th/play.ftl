command-undo = ย้อนตา
    .words = ย้อน, ย้อนตา, back
command-anyway = ยืนยันเดินตานี้
    .words = ยืนยัน, ใช่
command-yes = ใช่ ย้อนตา
    .words = ใช่, เอา
command-offer = ขอเสมอ
    .words = ขอเสมอ, เสมอ
command-accept = ตกลงเสมอ
    .words = ตกลง, ตกลงเสมอ
command-decline = เล่นต่อ
    .words = เล่นต่อ, ปฏิเสธ
command-resign = ยอมแพ้
    .words = ยอมแพ้
command-sheet = ใบบันทึก
    .words = ใบบันทึก
command-save = บันทึกเกม
    .words = บันทึก, บันทึกเกม
command-new = เกมใหม่
    .words = เกมใหม่, ใหม่
command-quiet = ให้โค้ชเงียบ
    .words = เงียบ
command-coach = ให้โค้ชแนะนำ
    .words = โค้ช
command-leave = ออกจากกระดาน
    .words = ปิด, close
command-edit = ตั้งหมาก
    .words = ตั้งหมาก
command-try = ลองเดิน
    .words = ลองเดิน, เสร็จ
command-rights = ตาเดินและสิทธิ์
    .words = สิทธิ์
command-turn = สลับฝ่ายที่เดิน
    .words = สลับ
command-clear = ล้างกระดาน
    .words = ล้าง, ล้างกระดาน
command-reset = ตำแหน่งเริ่มต้น
    .words = เริ่มต้น
command-play = เล่นต่อจากตรงนี้
    .words = เล่น
command-step = บันทึกเป็นข้อในบทเรียน
    .words = บันทึก

lobby-resume = เล่นเกมที่ค้างไว้ต่อ
lobby-move-number = ตาที่ { $number }
lobby-which-game = { $game } { $place }
lobby-start = เริ่มเกมใหม่
lobby-kind = เกม
lobby-chess = หมากรุกสากล
lobby-opponent = คู่แข่ง
lobby-side = ฝ่ายของเรา
lobby-coach = โค้ช
lobby-coach-value = { $quiet ->
        [yes] อธิบายแค่กติกา
       *[no] คอยเตือนและแนะนำ
    }
lobby-club = กติกาชมรม
lobby-club-value = { $club ->
        [yes] จับแล้วต้องเดิน ห้ามย้อนตา
       *[no] ไม่ใช้
    }
lobby-clock = นาฬิกา
lobby-no-clock = ไม่จับเวลา
lobby-penalties = การเดินผิดกติกา
lobby-penalties-value = { $penalties ->
        [yes] ผิดครั้งที่สองแพ้
       *[no] อธิบายอย่างเดียว
    }
lobby-clock-value = { $minutes } นาที เพิ่มตาละ { $seconds } วินาที
play-level = { $level ->
        [1] ระดับ 1: มือใหม่
        [2] ระดับ 2: นักเรียน
        [3] ระดับ 3: ผู้เล่นชมรม
       *[4] ระดับ 4: มือเก่ง
    }
play-two-players = เล่นสองคน
play-pawn-race = เบี้ยวิ่งแข่ง
play-capture-race = แข่งกินหมาก
play-big-capture-race = แข่งกินหมากชุดใหญ่
play-piece-against-pawns = { PIECE($piece) }สู้กับเบี้ย
play-side = { SIDE($side) }

play-you-are = เราเล่นเป็น{ SIDE($side) }
play-resumed = เล่นต่อจากที่ค้างไว้
play-displaces = เมื่อเราเดินตาแรก เกมนี้จะแทนที่เกมที่ค้างไว้
play-saved-unreadable = อ่านเกมที่ค้างไว้ไม่ได้ ข้อมูลอาจเสียหาย หรือบันทึกด้วยโปรแกรมรุ่นใหม่กว่านี้
play-race-rules = เกมนี้ไม่มีคิง ฝ่ายที่กินหมากของอีกฝ่ายจนหมด หรือพาเบี้ยไปถึงสุดกระดานโดยไม่ถูกกินทันที เป็นฝ่ายชนะ
play-race-far-end = เมื่อถึงสุดกระดาน เบี้ยจะกลายเป็นหมากตัวอื่น
play-race-en-passant = เบี้ยที่เพิ่งเดินสองช่องอาจถูกเบี้ยที่อยู่ข้าง ๆ กินได้ เหมือนกับว่าเดินมาแค่ช่องเดียว เรียกว่าการกินผ่าน
play-stop-the-pawns = กินเบี้ยให้หมดก่อนที่จะมีตัวไหนหลุดไปได้ และระวังช่องที่เบี้ยกินเราได้
play-capture-race-rules = ผลัดกันเดินทีละตัว ถ้าเดินไปลงช่องที่มีหมากอีกสี ก็จะได้กินหมากตัวนั้นออกจากกระดาน ใครกินได้สามตัวก่อนเป็นฝ่ายชนะ
play-captures-of = { SIDE($side) }กินได้ { $count } จาก { $total } ตัว
play-race-last-chance = ต้องกินหมากตัวใหม่ที่ { $square } ในตานี้ ไม่อย่างนั้นจะแพ้
play-club-rules = กติกาชมรม: จับหมากตัวไหนแล้ว ต้องเดินหรือกินตัวนั้น
play-penalty-rules = ถ้าเดินผิดกติกาเป็นครั้งที่สองจะแพ้
play-illegal-penalty = { SIDE($side) }ได้เวลาเพิ่ม { $minutes } นาที เพราะอีกฝ่ายเดินผิดกติกา
play-illegal-warning = ถ้าผิดอีกในตาหลังจากนี้ { SIDE($side) }จะแพ้
play-clock = { $time } { $runs ->
        [yes] ตา{ SIDE($side) }เดิน
       *[no] { SIDE($side) }
    }
play-hint = เดินแบบนี้ก็ดีนะ: { $words }
play-hint-club = ตามกติกาชมรม ห้ามขอคำแนะนำระหว่างเกม
play-taken-back = ย้อนตาแล้ว: { $moves }
play-taken-back-count = ย้อนกลับไป { $count } ตาแล้ว
play-reopened = กลับมาเล่นเกมนี้ต่อ
play-undo-nothing = ไม่มีตาเดินให้ย้อน
play-undo-club = ตามกติกาชมรม เดินแล้วย้อนไม่ได้
play-over = เกมจบแล้ว จะบันทึกเกมนี้หรือเริ่มเกมใหม่ก็ได้
play-no-moves = ยังไม่มีใครเดิน
play-sheet-title = ใบบันทึกการเดิน

play-offer-too-early = ยังตกลงเสมอกันไม่ได้ ต้องเดินอย่างน้อยฝ่ายละหนึ่งตาก่อน
play-offer-stands = { SIDE($side) }ขอเสมอ { SIDE($other) }จะตกลงหรือเล่นต่อก็ได้
play-offer-declined = { SIDE($side) }ไม่ยอมเสมอ เกมจึงเล่นต่อ
play-offer-declined-by-touch = { SIDE($side) }จับหมากแล้ว จึงถือว่าไม่ยอมเสมอ
play-claim-is-offer = การอ้างสิทธิ์ถือเป็นการขอเสมอด้วย (ข้อ { $article })
play-claim-own-turn = อ้างสิทธิ์เสมอได้เฉพาะในตาของเราเท่านั้น
play-claim-after-touch = เราจับหมากแล้ว ตานี้จึงอ้างสิทธิ์เสมอไม่ได้
play-claim-with-move = ตอนนี้ยังไม่ได้ แต่เรามีตาเดินที่ทำให้ครบตามกติกา ถ้าเดินตานั้น จะถือว่าอ้างสิทธิ์ไปด้วยเลย
play-claim-penalty = { SIDE($side) }ได้เวลาเพิ่ม { $minutes } นาที เพราะอีกฝ่ายอ้างสิทธิ์ผิด

coach-careful = แน่ใจไหม
coach-hanging = ถ้าเดินตานี้ { PIECE($piece) }ที่ { $from } จะกิน{ PIECE($victim) }ของเราที่ { $square } ได้
coach-allows-mate = ถ้าเดินตานี้ { PIECE($piece) }ที่ { $from } จะไปที่ { $to } แล้วเราจะถูกรุกจน
coach-allows-promotion = ถ้าเดินตานี้ เบี้ยที่ { $from } จะไปถึงสุดกระดานและชนะ
coach-stalemate = ตานี้ทำให้อับ: { SIDE($side) }ไม่มีตาเดิน แต่ไม่ได้ถูกรุก เกมที่ควรชนะจะกลายเป็นเสมอ
coach-choose-again = ดีแล้ว ลองหาตาเดินอื่นดู
coach-how-to-insist = ลองเลือกตาอื่น หรือเดินตาเดิมอีกครั้งเพื่อยืนยัน
coach-may-castle = ตอนนี้{ SIDE($side) }เข้าป้อม{ $wing ->
        [short] ฝั่งคิง
       *[long] ฝั่งควีน
    }ได้แล้ว โดยเดินคิงจาก { $from } ไป { $to }
coach-may-take-en-passant = เฉพาะตานี้ { SIDE($side) }กินผ่านเบี้ยที่ { $square } ได้ โดยเดินจาก { $from } ไป { $to }
coach-fork = โจมตีสองทาง!
coach-pin = ตรึง!
coach-skewer = เสียบ!
coach-tactic = { $motif }!
coach-had-mate = { $moves ->
        [1] เมื่อกี้รุกจนได้ในตาเดียว
       *[other] เมื่อกี้รุกจนได้ในสองตา
    }
coach-had-win = { $motif ->
        [hanging-piece] เมื่อกี้มีหมากให้กินฟรี
        [fork] เมื่อกี้โจมตีสองทางแล้วจะได้หมาก
        [pin] เมื่อกี้ใช้การตรึงแล้วจะได้หมาก
        [skewer] เมื่อกี้เสียบแล้วจะได้หมาก
        [discovered-attack] เมื่อกี้เปิดโจมตีแล้วจะได้หมาก
       *[other] เมื่อกี้มีโอกาสได้หมาก
    }
coach-take-back = จะย้อนตาไหม
coach-play-on = ไม่ย้อนตา เล่นต่อได้เลย
coach-king-walk = คิงเดินแล้ว จึงเข้าป้อมไม่ได้อีก ช่วงเปิดเกมคิงจะปลอดภัยที่สุดเมื่ออยู่หลังเบี้ย
coach-early-queen = ควีนออกมาเร็วไป อาจถูกหมากตัวเล็กไล่ได้ ควรเอาม้ากับบิชอปออกมาก่อน
coach-pieces-at-home = ม้ากับบิชอปของเราส่วนใหญ่ยังอยู่ที่เดิม เอาออกมาช่วยกันเถอะ
coach-threat-mate = { SIDE($side) }ขู่จะรุกจนที่ { $square }
coach-threat-capture = { SIDE($side) }ขู่จะกิน{ PIECE($piece) }ของเราที่ { $square }
coach-threat-move = { SIDE($side) }ขู่จะเดิน{ PIECE($piece) }ไป { $square } แล้วได้เปรียบ
coach-idea-take-back = เราเพิ่งเสียหมากที่ { $square } กินคืนได้ไหม
coach-idea-castle = นึกถึงคิงของเราดู คิงอยู่ตรงไหนจึงจะปลอดภัย
coach-idea-develop = หมากบางตัวของเรายังอยู่ที่เดิม ลองเอาออกมาสักตัว
coach-idea-centre = เบี้ยที่อยู่กลางกระดานช่วยให้หมากของเรามีที่เดิน
coach-idea-improve = ตอนนี้ยังไม่มีอะไรให้กิน หมากตัวไหนของเราไปอยู่ในช่องที่ดีกว่านี้ได้บ้าง
coach-why-mate = { $moves ->
        [1] ตานี้รุกจน
       *[other] ตานี้บังคับรุกจนได้ใน { $moves } ตา
    }
coach-why-wins = ตานี้ได้กำไร { $points } แต้ม
coach-why-take-back = ตานี้กินคืนทันที
coach-why-escape = ตานี้แก้รุกได้ดี
coach-why-stops-threat = ตานี้กันการขู่ไว้ได้
coach-why-castle = ตานี้พาคิงไปหลบ และพาเรือออกมาเล่น
coach-why-trade = ตานี้กิน{ PIECE($piece) }แบบแลกเท่า ๆ กัน
coach-why-develop = ตานี้พาหมากตัวใหม่ออกมาเล่น
coach-why-centre = ตานี้ยึดพื้นที่กลางกระดาน
coach-why-advance = ตานี้พาเบี้ยเข้าใกล้แถวสุดท้าย
coach-why-active = จากตรงนั้นหมากจะไปได้หลายช่องขึ้น
coach-why-best = โค้ชไม่เห็นตาที่ดีกว่านี้
coach-voice = { $quiet ->
        [yes] ต่อไปนี้โค้ชจะอธิบายแค่กติกา
       *[no] โค้ชกลับมาเตือนและแนะนำแล้ว
    }

end-win = { SIDE($side) }ชนะ { $score }
end-draw = เสมอ { $score }
end-claimed = { SIDE($side) }ใช้สิทธิ์นี้
end-agreed = ทั้งสองฝ่ายตกลงเสมอกัน
end-resigned = { SIDE($side) }ยอมแพ้
end-out-of-time = { SIDE($side) }หมดเวลา
end-illegal-moves = { SIDE($side) }เดินผิดกติกาเป็นครั้งที่สอง
end-could-never-mate = แต่{ SIDE($side) }ไม่มีทางรุกจนได้เลย เกมจึงเสมอ
end-promoted = เบี้ย{ COLOR($side) }ไปถึงสุดกระดานอย่างปลอดภัย
end-all-taken = { SIDE($side) }ไม่เหลือหมากแล้ว
end-capture-race = { SIDE($side) }กินได้สามตัวก่อน
end-stuck = { SIDE($side) }ไม่มีตาเดินแล้ว เกมจึงเสมอ
end-you-win = ชนะแล้ว! เก่งมาก!
end-wins-to-next-level = สู่ระดับ { $level }
end-wins-at-level = เราชนะระดับ { $level } มาแล้ว { $count } ครั้ง
end-next-level = เราพร้อมเจอคู่แข่งที่เก่งขึ้นแล้ว! เกมใหม่จะให้ลอง{ $level }

games-title = เกมของเรา
games-none = ยังไม่มีเกมที่เล่นจบ ทุกเกมที่เล่นจนจบจะเก็บไว้ที่นี่
games-won = เราชนะ { $score }
games-lost = เราแพ้ { $score }
games-side-won = { SIDE($side) }ชนะ { $score }
games-details = { $date } { $game } เดิน { $moves } ตา
games-older = เกมที่เก่ากว่านี้
games-unreadable = เกมที่อ่านไม่ได้
games-unreadable-why = เกมนี้เสียหาย หรือบันทึกด้วย chess-tutor รุ่นใหม่กว่า
games-broken-rules = เดินผิดกติกา { $count } ครั้ง
games-broken-rule = ตาที่ { $number }: { $rule }
games-review = ทบทวนเกม
games-replay = ดูเกมย้อนหลัง
games-back = กลับไปที่รายการเกม
games-you = เรา

prompt-file = ไฟล์
pgn-save-title = บันทึกเกม
pgn-save-name = พิมพ์ชื่อไฟล์ ถ้าไม่ใส่ชื่อ จะบันทึกเกมไว้ที่ { $path }
pgn-save-exists = มีไฟล์ { $path } อยู่แล้ว
pgn-save-other-name = ใช้ชื่ออื่น
pgn-save-replace = เขียนทับไฟล์นั้น
pgn-save-done = บันทึกเกมไว้ที่ { $path } แล้ว
pgn-save-needs-kings = บันทึกเป็นไฟล์ PGN ได้เฉพาะเกมที่มีคิงทั้งสองฝ่าย

prompt-move-or-fen = ตาเดินหรือ FEN
prompt-pieces = หมากหรือ FEN
free-try-how = ลองเดินแบบไหนก็ได้ โปรแกรมจะบอกว่าถูกกติกาหรือไม่ และเพราะอะไร จะตั้งหมากเองก็ได้
free-allowed = ถูกกติกา
free-fen = FEN: { $fen }
free-edit-how = เลือกหมาก แล้วเลือกช่อง หรือพิมพ์ เช่น “white { MOVE("Ke1") } { MOVE("Ra1") } h2 black { MOVE("Ke8") }” (white คือฝ่ายขาว black คือฝ่ายดำ) พิมพ์ “-a1” เพื่อเอาหมากออกจากช่อง ตั้งเสร็จแล้วพิมพ์ “ลองเดิน”
free-side-words = { $side ->
        [white] ขาว, ฝ่ายขาว, w
       *[black] ดำ, ฝ่ายดำ, b
    }
free-unreadable = อ่าน “{ $text }” ไม่ออก ให้พิมพ์ฝ่ายแล้วตามด้วยหมาก เช่น “white { MOVE("Ke1") } h2” หรือพิมพ์ “-a1” เพื่อเอาหมากออกจากช่อง
free-where = พิมพ์ช่องที่จะวาง{ PIECE($piece) }{ COLOR($piece) }
free-palette-how = เลือกหมาก แล้วเลือกช่องที่จะวาง ถ้าจะเอาออก ให้เลือกตัวนั้นสองครั้ง
free-turn = ฝ่ายที่เดิน
free-castling = { SIDE($side) } { $wing ->
        [short] O-O
       *[long] O-O-O
    }
free-en-passant = การกินผ่าน
free-right = { $held ->
        [yes] ได้
       *[no] ไม่ได้
    }
free-no-double-step = ในตำแหน่งนี้ ไม่มีเบี้ย{ COLOR($side) }ตัวไหนที่อาจเพิ่งเดินสองช่องมา
free-needs-both-sides = ถ้าจะเล่นต่อ ทั้งสองฝ่ายต้องมีหมากอย่างน้อยหนึ่งตัว

prompt-words = ข้อความ
step-title = บันทึกเป็นข้อในบทเรียน
step-task = ในตำแหน่งนี้ จะให้นักเรียนทำอะไร
step-task-show = ดูอย่างเดียว
step-task-legal = ตอบว่าเดินแบบนี้ได้ไหม: { $words }
step-task-status = ตอบว่าเป็นรุก รุกจน เสมอ หรือไม่ใช่สักอย่าง
step-words = พิมพ์ข้อความที่จะบอกนักเรียนในข้อนี้ หรือเว้นว่างไว้ก็ได้
step-file = พิมพ์ชื่อไฟล์บทเรียนใหม่ หรือชื่อไฟล์เดิมที่จะเพิ่มข้อนี้ ถ้าไม่ใส่ชื่อ จะบันทึกไว้ที่ { $path }
step-saved = บันทึกเป็นข้อที่ { $number } ของ { $path } แล้ว
step-faulty-file = ไม่ได้เพิ่มข้อนี้ เพราะบทเรียนจะมีข้อผิดพลาด { $problem }
step-other-encoding = { $path } ใช้รหัสอักขระแบบเก่าที่เก็บข้อความนี้ไม่ได้ ให้บันทึกไฟล์เป็น UTF-8 แล้วลองอีกครั้ง

cli-play = เล่นเกมโดยมีโค้ชช่วย หรือเล่นเกมที่ค้างไว้ต่อ
cli-play-new = เริ่มเกมใหม่ แม้จะมีเกมค้างอยู่
cli-play-level = ความเก่งของคู่แข่ง (ถ้าไม่ระบุคือ 1)
cli-play-side = ฝ่ายของเรา (ถ้าไม่ระบุคือฝ่ายที่ถึงตาเดิน)
cli-play-seed = ทำให้คู่แข่งเดินตอบเหมือนเดิมทุกครั้ง
cli-play-two-players = เล่นสองคนด้วยแป้นพิมพ์เดียวกัน
cli-play-mini = เบี้ยวิ่งแข่ง แข่งกินหมาก หรือหมากตัวเดียวสู้กับเบี้ย
cli-play-club = กติกาชมรม: จับแล้วต้องเดิน ห้ามย้อนตา และจับเวลา (ถ้าไม่ระบุคือ 15+10)
cli-play-no-penalties = ใช้กับ --club สำหรับมือใหม่: อธิบายเมื่อเดินผิดกติกา แต่ไม่ลงโทษ
cli-play-clock = จำนวนนาทีของแต่ละฝ่าย และวินาทีที่เพิ่มให้ทุกตา เช่น 10+5
cli-play-quiet = ให้โค้ชอธิบายแค่กติกา
cli-play-games = แสดงรายการเกมที่เล่นจบแล้ว
cli-play-free-board = เปิดกระดานอิสระ เพื่อตั้งหมากและลองเดิน
usage-bad-clock = “{ $word }” ใช้เป็นค่าของ --clock ไม่ได้ ให้ใส่จำนวนนาที (ไม่เกิน 600) และวินาทีที่เพิ่มให้ทุกตา (ไม่เกิน 600) เช่น 10+5 หรือ 0:30+2
value-clock = นาที+วินาที
