cli-replay = ดูเกมที่บันทึกไว้ทีละตา และหาจุดที่จดผิดในใบบันทึกการเดิน
cli-replay-file = ไฟล์ PGN หรือ - เพื่ออ่านจากอินพุตมาตรฐาน
value-pgn = ไฟล์.pgn

command-previous = ย้อน
    .words = ย้อน, ย้อนกลับ
command-first = ต้นเกม
    .words = ต้นเกม
command-last = ตาสุดท้าย
    .words = ตาสุดท้าย, ท้ายเกม
command-variation = ทางแยก
    .words = ทางแยก
command-explore = ลองเดินจากตรงนี้
    .words = ลอง, ลองเดิน
command-return = กลับ
    .words = กลับ
command-games = รายการเกม
    .words = รายการเกม, รายการ
command-earlier = หน้าก่อน
    .words = หน้าก่อน
command-later = หน้าถัดไป
    .words = หน้าถัดไป, ถัดไป

replay-game = เกมที่ { $number }
replay-range = เกมที่ { $first }–{ $last } จากทั้งหมด { $games } เกม
replay-any-game = พิมพ์ # ตามด้วยหมายเลขเพื่อเปิดเกมใดก็ได้
replay-counting = กำลังอ่านไฟล์
replay-prompt-game = เกมที่
replay-listed-fault = #{ $number } มีที่ผิดในบรรทัด { $line }

replay-pair = { $first } { $last }
replay-castling = เข้าป้อม!
replay-en-passant = กินผ่าน!
replay-promotion = เลื่อนขั้น!
replay-underpromotion = เลื่อนขั้นเป็นตัวที่ไม่ใช่ควีน!
replay-comment = “{ $text }”
replay-draw-offer = ผู้เล่นขอเสมอ
replay-glyph = { $glyph ->
        [1] เดินดี (!)
        [2] เดินพลาด (?)
        [3] เดินได้หลักแหลม (!!)
        [4] พลาดมหันต์ (??)
        [5] ตาเดินน่าสนใจ (!?)
        [6] ตาเดินน่าสงสัย (?!)
        [7] มีทางเดียวเท่านั้น
        [10] สองฝ่ายสูสีกัน
        [13] ยังไม่ชัดว่าใครได้เปรียบ
        [14] ฝ่ายขาวได้เปรียบเล็กน้อย
        [15] ฝ่ายดำได้เปรียบเล็กน้อย
        [16] ฝ่ายขาวได้เปรียบ
        [17] ฝ่ายดำได้เปรียบ
        [18] ฝ่ายขาวกำลังจะชนะ
        [19] ฝ่ายดำกำลังจะชนะ
        [146] ตาเดินใหม่ในการเปิดเกมแบบนี้
       *[other] เครื่องหมายวิจารณ์ ${ $glyph }
    }
replay-instead = อีกทางหนึ่ง: { $moves }
replay-threat = สิ่งที่ขู่อยู่: { $moves }
replay-threat-begins = นี่คือการขู่ ถ้า{ SIDE($side) }ไม่ทำอะไรเลย อาจเกิดเหตุการณ์นี้
replay-type-variation = พิมพ์ “ทางแยก” เพื่อดูทางนั้น
replay-variation = ทางแยก
replay-which-variation = จะดูทางแยกไหน
replay-variation-begins = เริ่มทางแยก
replay-variation-ends = ทางแยกจบตรงนี้
replay-fault-ahead = เลือก “{ $command }” เพื่อดูเหตุผล
replay-not-understood = กด Enter เพื่อดูตาถัดไป พิมพ์หมายเลขตาเดินเพื่อข้ามไปตานั้น หรือพิมพ์ “วิธีใช้”
replay-end = บันทึกจบตรงนี้
replay-won = { SIDE($side) }ชนะ
replay-drawn = เกมนี้เสมอกัน
replay-won-off-board = ยังไม่มีการรุกจน { SIDE($side) }จึงน่าจะยอมแพ้หรือหมดเวลา
replay-drawn-off-board = ไม่มีกติกาข้อใดบังคับให้เสมอตรงนี้ ผู้เล่นจึงน่าจะตกลงเสมอกันเอง

pgn-no-games = ไฟล์นี้ไม่มีเกมเลย
pgn-not-text = ไฟล์นี้ไม่ใช่ไฟล์ข้อความธรรมดา ให้แตกไฟล์ก่อน หรือบันทึกเป็นข้อความธรรมดา
pgn-changed = ไฟล์ถูกแก้ไขแล้ว ให้เปิดใหม่อีกครั้ง

pgn-at-line = บรรทัด { $line }: { $what }
pgn-ambiguous = { $text } หมายถึงตาเดินได้มากกว่าหนึ่งแบบ
pgn-unknown-word = “{ $text }” ไม่ใช่ตาเดิน ให้แก้ให้ถูก หรือถ้าเป็นคำอธิบาย ให้ใส่ไว้ระหว่าง {"{"} กับ {"}"}
pgn-other-alphabet = { $text } ใช้อักษรย่อหมากของภาษาอื่น อักษรของเกมนี้คือ { $letters }
pgn-two-alphabets = อักษรย่อหมากอ่านได้สองแบบ ให้เลือก --letters { $first } หรือ --letters { $second }
pgn-descriptive = “{ $text }” เป็นการจดแบบบรรยายสมัยเก่า ซึ่งโปรแกรมอ่านไม่ได้ ให้จดตาเดินด้วยชื่อช่อง เช่น e4
pgn-meant-capture = ถ้าเบี้ยกินหมาก ให้เขียนว่า { $moves }
pgn-null-move = “{ $text }” คือการข้ามตา แต่หมากรุกสากลห้ามข้ามตา
pgn-variant = เกมนี้เป็นหมากรุกแบบ “{ $name }” โปรแกรมรู้จักเฉพาะหมากรุกสากลแบบปกติ
pgn-bad-fen = ตำแหน่งเริ่มในแท็ก FEN ใช้ไม่ได้
pgn-missing-fen = แท็ก SetUp บอกว่ามีตำแหน่งเริ่ม แต่ไม่มีแท็ก FEN
pgn-second-fen = เกมนี้มีแท็ก FEN สองแท็กที่ไม่ตรงกัน
pgn-bad-tag = “{ $text }” เป็นแท็กที่ไม่สมบูรณ์ แท็กต้องเขียนในบรรทัดเดียว เช่น [White "Anna"]
pgn-unclosed-comment = คำอธิบายเปิดด้วย {"{"} แต่ไม่มีเครื่องหมายปิด
pgn-stray-brace = มี {"}"} ที่ไม่ได้ปิดคำอธิบายใด คำอธิบายจบที่ {"}"} ตัวแรก จึงซ้อนกันไม่ได้
pgn-unclosed-variation = ทางแยกเปิดด้วย ( แต่ไม่มีเครื่องหมายปิด
pgn-stray-parenthesis = มี ) ที่ไม่ได้ปิดทางแยกใด
pgn-early-variation = ต้องเขียนตาที่เดินจริงก่อน แล้วจึงเขียนทางแยกของตานั้น
pgn-long-line = บรรทัดยาวเกินไป ยาวได้ไม่เกิน { $kilobytes } kB
pgn-long-comment = คำอธิบายยาวเกินไป ยาวได้ไม่เกิน { $kilobytes } kB
pgn-large-game = เกมนี้มีข้อความมากเกินไป มีได้ไม่เกิน { $kilobytes } kB
pgn-deep-nesting = ทางแยกซ้อนกันมากเกินไป ซ้อนได้ไม่เกิน { $limit } ชั้น
pgn-many-moves = เกมยาวเกินไป ยาวได้ไม่เกินฝ่ายละ { $limit } ตา

pgn-letters = เกมนี้ไม่ได้ใช้อักษรย่อหมากภาษาอังกฤษ จึงอ่านด้วยอักษรชุดนี้: { $letters }
pgn-in-variation = ทางแยกหยุดกลางคัน { $what }
pgn-move-number = หมายเลขตาเดินเขียนว่า { $written } แต่ควรเป็น { $due } อาจมีตาเดินที่ตกหล่นหรือจดซ้ำ
pgn-takes-nothing = { $text } จดไว้ว่าเป็นการกิน แต่ไม่ได้กินอะไร
pgn-not-mate = { $text } จดไว้ว่ารุกจน แต่ยังไม่จน
pgn-no-result = ท้ายเกมไม่มีผลการแข่งขัน เกมจึงอาจขาดหายไปบางส่วน
pgn-two-results = แท็ก Result บอกว่า { $tag } แต่ท้ายตาเดินเขียนว่า { $last }
pgn-result-against-board = ผลที่จดไว้คือ { $written } แต่ผลบนกระดานคือ { $due }
pgn-brace-in-comment = ในคำอธิบายนี้มี {"{"} อยู่ข้างใน ถ้าลืมใส่ {"}"} อาจมีตาเดินซ่อนอยู่ในคำอธิบาย
pgn-lone-brace = มี {"}"} ที่ไม่ได้ปิดคำอธิบายใด
pgn-passed-over = { $what } จึงข้ามส่วนนี้ไป
pgn-usual-start = { $what } จึงอ่านเกมจากตำแหน่งเริ่มต้นปกติ
pgn-impossible-castling = FEN ให้สิทธิ์เข้าป้อม ทั้งที่คิงหรือเรือไม่ได้อยู่ที่ช่องเริ่มต้น จึงตัดสิทธิ์นั้นออก
pgn-impossible-en-passant = FEN ให้สิทธิ์กินผ่าน ทั้งที่ไม่มีเบี้ยเพิ่งเดินสองช่องตรงนั้น จึงตัดสิทธิ์นั้นออก
pgn-pawn-letter = อ่าน { $text } เป็นการเดินเบี้ย ถ้า P คือม้าในภาษาดัตช์ ให้เลือก --letters nl
pgn-lookalikes = { $text } มีอักษรซีริลลิก จึงอ่านเป็นอักษรละตินที่หน้าตาเหมือนกัน
pgn-encoding = อ่านข้อความด้วยรหัสอักขระแบบเก่า { $name } ถ้าอักษรบางตัวดูผิด ให้บันทึกไฟล์เป็น UTF-8
pgn-garbled = ไม่รู้จักรหัสอักขระของข้อความนี้ อักษรบางตัวจึงอาจผิด ให้บันทึกไฟล์เป็น UTF-8
pgn-more-notices = ยังมีข้อสังเกตที่ไม่ได้แสดงอีก { $count } ข้อ
