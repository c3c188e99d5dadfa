cli-review = ดูตาที่พลาดในเกม แล้วลองเดินใหม่
cli-review-file = ไฟล์ PGN หรือ - เพื่ออ่านจากอินพุตมาตรฐาน ถ้าไม่ระบุจะใช้เกมล่าสุดของเรา
cli-review-side = ดูเฉพาะตาเดินของฝ่ายนี้
review-no-game = ยังไม่มีเกมที่เล่นจบ ลองเล่นด้วย “chess-tutor play” หรือระบุไฟล์ PGN

command-review = ทบทวนเกม
    .words = ทบทวน, ทบทวนเกม
command-show = ดูเฉลย
    .words = เฉลย, ดูเฉลย, ข้าม

review-title = ทบทวนเกม: { $game }
review-searching = กำลังดูตาเดิน
review-who-was-ahead = ฝ่ายไหนนำ
review-one-move = ตาที่ { $number }
review-moves = ตาที่ { $first }–{ $last }
review-ahead = { $moves }: { SIDE($side) }นำ
review-even = { $moves }: สูสีกัน
review-stops-there = จึงทบทวนได้ถึงตรงนั้น
review-no-mistakes = โค้ชไม่พบตาพลาดที่ทำให้เกมเปลี่ยน
review-choose-moment = นี่คือจังหวะสำคัญที่สุดของเกม ลองหาตาที่ดีกว่าดูไหม
review-kept-for-practice = ตำแหน่งเหล่านี้จะกลับมาให้ฝึกอีก
review-moment = ตาที่ { $number }: { $played } { $missed ->
        [yes] พลาดโอกาส
       *[no] เดินพลาด
    }
review-of-side = { $what } ({ SIDE($side) })
review-named-moment = { $moment }: { $motif }
review-both-sides = ดูตาเดินของทั้งสองฝ่าย
review-only-side = ดูเฉพาะตาเดินของ{ SIDE($side) }

review-good-move = { $played }: { $praise }
review-good-tactic = { $motif ->
        [fork] โจมตีสองทางได้สวย!
        [pin] ตรึงได้สวย!
        [skewer] เสียบได้สวย!
        [discovered-attack] เปิดโจมตีได้สวย!
        [remove-defender] กำจัดตัวป้องกันได้!
        [trapped-piece] ขังหมากของอีกฝ่ายได้!
        [back-rank-mate] รุกจนที่แถวสุดท้าย!
       *[mate] หาตารุกจนเจอ!
    }
review-good-capture = { $free ->
        [yes] มองเห็น{ PIECE($piece) }ที่ไม่มีตัวป้องกัน!
       *[no] แลกได้{ PIECE($piece) }มาอย่างคุ้มค่า!
    }
review-good-promotion = พาเบี้ยไปเลื่อนขั้นเป็น{ PIECE($piece) }ได้!
review-good-rescue = เห็นอันตรายและพา{ PIECE($piece) }หนีได้ทัน!
review-good-castling = เข้าป้อมให้คิงปลอดภัย!

review-moment-title = หาตาที่ดีกว่า
review-played = ในเกมเดิน { $played }
review-goal = { $missed ->
        [yes] ตรงนี้มีโอกาสได้เปรียบ ลองหาดู
       *[no] ตานั้นพลาดไป ลองหาตาที่ดีกว่า
    }
review-same-move = นั่นคือตาเดียวกับในเกม ลองหาตาอื่น
review-no-better = ตานี้ไม่ได้ดีกว่าตาที่เดินในเกม
review-better = { $played } เป็นตาที่ดีกว่า
review-safe = { $played } เป็นตาที่ดีกว่า แต่ { $best } ดียิ่งกว่านั้นอีก
review-idea-danger = ระวัง{ PIECE($piece) }ที่ { $square } ตาต่อไปมันทำอะไรได้บ้าง
review-idea-stalemate = ต้องเหลือตาให้อีกฝ่ายเดิน ไม่อย่างนั้นจะอับ
review-instead = เราเดิน { $played }
review-would-do = เดิน { $better } จะดีกว่า
review-go-on = ไปต่อ
review-lesson = บทเรียน: { $lesson }

motif-name = { $motif ->
        [hanging-piece] หมากลอย
        [bad-trade] การแลกที่ไม่เท่ากัน
        [fork] การโจมตีสองทาง
        [skewer] การเสียบ
        [pin] การตรึง
        [discovered-attack] การเปิดโจมตี
        [remove-defender] การกำจัดตัวป้องกัน
        [trapped-piece] หมากถูกขัง
        [promotion] การเลื่อนขั้น
        [back-rank-mate] รุกจนที่แถวสุดท้าย
        [mate] รุกจน
        [stalemate] อับ
       *[other] การได้หมาก
    }
motif-idea = { $motif ->
        [hanging-piece] มองหาหมากของอีกฝ่ายที่ไม่มีตัวป้องกัน
        [bad-trade] มองหาตากินที่ได้มากกว่าเสีย
        [fork] มองหาการโจมตีสองทาง คือใช้หมากตัวเดียวโจมตีสองตัว
        [skewer] มองหาการเสียบ คือโจมตีตัวใหญ่ แล้วกินตัวที่อยู่ข้างหลัง
        [pin] มองหาการตรึง ซึ่งทำให้หมากของอีกฝ่ายไม่กล้าขยับ
        [discovered-attack] มองหาการเปิดโจมตี คือเดินหมากตัวหนึ่งเปิดทางให้อีกตัว
        [remove-defender] หมากของอีกฝ่ายตัวหนึ่งป้องกันอีกตัวอยู่ ลองกำจัดตัวป้องกัน
        [trapped-piece] มองหาหมากของอีกฝ่ายที่ไม่มีทางหนี
        [promotion] เบี้ยตัวหนึ่งของเราไปถึงสุดกระดานได้
       *[other] เรามีโอกาสได้เปรียบ ลองดูตารุก ตากิน และตาขู่
    }
motif-idea-mate-in-one = เรารุกจนได้ในตาเดียว
motif-idea-mate = เราบังคับรุกจนได้ใน { $moves } ตา
