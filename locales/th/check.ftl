fen-empty = FEN ว่างเปล่า
fen-other-text = ข้อความนี้ไม่ใช่ตำแหน่งหมาก FEN มีหน้าตาแบบนี้: 4k3/8/8/8/8/8/8/R3K3 w
fen-address = ที่อยู่เว็บนี้ไม่มีตำแหน่งหมาก ให้เปิดหน้าเว็บแล้วคัดลอก FEN มา
fen-rank-count = FEN ต้องมี 8 แถว คั่นด้วย / แต่อันนี้มี { $count } แถว
fen-rank-length = แถว { $rank } ของ FEN ต้องมี 8 ช่อง แต่มี { $count } ช่อง
fen-letter = “{ $letter }” ไม่ใช่หมากใน FEN ให้ใช้ K Q R B N และ P สำหรับฝ่ายขาว และใช้ตัวพิมพ์เล็กสำหรับฝ่ายดำ
fen-turn = ฝ่ายที่ถึงตาเดินใน FEN ต้องเป็น w หรือ b ไม่ใช่ “{ $word }”
fen-castling = สิทธิ์เข้าป้อมใน FEN ต้องเป็นตัวอักษรจาก KQkq หรือขีด ไม่ใช่ “{ $word }”
fen-en-passant = ส่วนการกินผ่านของ FEN ต้องเป็นชื่อช่องหรือขีด ไม่ใช่ “{ $word }”
fen-counter = ตัวนับตาเดินใน FEN ต้องเป็นจำนวนเต็มไม่เกิน 65535 ไม่ใช่ “{ $word }”
fen-extra = FEN ควรจบก่อนถึง “{ $word }”

position-too-many-kings = { SIDE($side) }มีคิงมากกว่าหนึ่งตัว
position-too-many-pawns = { SIDE($side) }มีเบี้ยเกิน 8 ตัว
position-too-many-pieces = { SIDE($side) }มีหมากเกิน 16 ตัว
position-pawn-on-back-rank = เบี้ยอยู่ที่ { $square } ไม่ได้ เพราะเบี้ยไม่มีทางอยู่แถวแรกหรือแถวสุดท้าย
position-kings-touch = คิงสองตัวอยู่ติดกันไม่ได้
position-waiting-in-check = { SIDE($side) }ถูกรุกอยู่ จึงเป็นตาของ{ SIDE($other) }ไม่ได้
position-too-many-checkers = { SIDE($side) }ถูกรุกจากหมากเกินสองตัว ซึ่งไม่มีตาเดินใดทำได้
position-castling-without-pieces = FEN ให้{ SIDE($side) }เข้าป้อมได้ แต่จะเข้าป้อมได้ต้องมีคิงที่ { $king } และเรือที่ { $rook }
position-no-double-step = FEN ให้กินผ่านที่ { $square } ได้ แต่ไม่มีเบี้ยตัวใดที่จะเพิ่งผ่านช่องนั้นมาได้

toml-curly-quote = ตรงนี้ใช้เครื่องหมายคำพูดแบบโค้ง { $quote } ไม่ได้ ให้พิมพ์แบบตรง " แทน โปรแกรมประมวลคำอาจเปลี่ยนให้เอง
toml-invisible = ตรงนี้มีอักขระที่มองไม่เห็น ({ $code }) ให้ลบออก หรือพิมพ์เว้นวรรคธรรมดาแทน
toml-step-header = แต่ละข้อต้องเริ่มด้วยบรรทัด [[step]] โดยมีวงเล็บข้างละสองตัว
toml-key-twice = มี “{ $key }” ซ้ำสองครั้ง ให้ลบออกหนึ่งที่ หรือเริ่มข้อใหม่ด้วย [[step]]
toml-open-bracket = วงเล็บ { $opening } นี้ยังไม่ได้ปิด ให้เติม { $closing }
toml-open-quote = ขาดเครื่องหมายคำพูดปิด ถ้าข้อความมีหลายบรรทัด ให้ใส่ """ ทั้งหัวและท้าย
toml-inner-quote = ข้อความจบไปแล้วตรงนี้ เครื่องหมายคำพูดในข้อความให้เขียนเป็น \" ส่วนรายการให้เขียนเป็น ["หนึ่ง", "สอง"]
toml-backslash = แบ็กสแลชในข้อความต้องเขียนซ้ำสองตัว: \\
toml-comma = ให้คั่นแต่ละรายการด้วยจุลภาคตัวเดียว
toml-needs-equals = ตรงนี้ต้องเป็นคีย์ ตามด้วย = แล้วจึงเป็นค่า ถ้าเป็นหมายเหตุต้องขึ้นต้นด้วย #
toml-key-not-english = ไม่มีคีย์ “{ $key }” คำทางซ้ายของ = ต้องคงเป็นภาษาอังกฤษ
toml-needs-braces = นอกวงเล็บปีกกา บรรทัดหนึ่งมี = ได้ตัวเดียว ให้เขียนอย่างเช่น goal = { "{" } mate-in = 2 { "}" }
toml-no-value = ขาดค่าหลัง =
toml-needs-quotes = ให้ใส่ข้อความไว้ในเครื่องหมายคำพูดแบบตรง: "แบบนี้"
toml-unreadable = อ่านบรรทัดนี้ไม่ได้ ให้ตรวจเครื่องหมายคำพูด วงเล็บ และจุลภาค

author-did-you-mean = หมายถึง { $word } หรือเปล่า
author-choose-from = เลือกได้จาก { $words }
author-example = ตัวอย่าง: { $example }

author-newer-format = บทเรียนนี้ใช้รูปแบบ { $format } แต่ chess-tutor รุ่นนี้อ่านได้เฉพาะรูปแบบ { $known } ให้ติดตั้งรุ่นใหม่กว่า
author-no-format = บทเรียนต้องเริ่มด้วยบรรทัด format = 1
author-no-steps = บทเรียนนี้ยังไม่มีสักข้อ แต่ละข้อต้องเริ่มด้วยบรรทัด [[step]]
author-too-many-steps = บทเรียนมีได้ไม่เกิน { $limit } ข้อ ให้แบ่งเป็นหลายไฟล์
author-line-too-long = บรรทัดหนึ่งยาวได้ไม่เกิน { $limit } อักขระ
author-text-too-long = “{ $key }” ยาวได้ไม่เกิน { $limit } อักขระ
author-list-too-long = “{ $key }” มีได้ไม่เกิน { $limit } รายการ
author-too-nested = เป้าหมายซ้อนกันได้ไม่เกิน { $limit } ชั้น
author-bad-language = “{ $word }” ไม่ใช่รหัสภาษาอย่าง en fi eo หรือ th
author-bad-article = “{ $word }” ไม่ใช่เลขข้อของกติกาอย่าง "3.8.2"

author-unknown-key = ไม่มีคีย์ “{ $key }”
author-key-belongs-at-top = “{ $key }” เป็นของทั้งบทเรียน ให้ย้ายไปไว้เหนือ [[step]] แรก
author-key-belongs-in-step = “{ $key }” เป็นของแต่ละข้อ ให้เขียน [[step]] ไว้ในบรรทัดข้างบน
author-key-of-other-kind = ข้อชนิด “{ $kind }” ไม่มี “{ $key }”
author-key-of-other-kind-fix = ให้ลบออก หรือเขียน { $kinds }
author-key-missing = ตรงนี้ขาด “{ $key }”
author-empty = “{ $key }” ว่างอยู่
author-needs-text = “{ $key }” ต้องเป็นค่าเดียวในเครื่องหมายคำพูด
author-needs-list = “{ $key }” ต้องเป็นรายการของค่าในเครื่องหมายคำพูด: ["หนึ่ง", "สอง"]
author-needs-number = “{ $key }” ต้องเป็นจำนวนเต็มตั้งแต่ { $least } ถึง { $most }
author-needs-flag = “{ $key }” ต้องเป็น true หรือ false โดยไม่มีเครื่องหมายคำพูด
author-unknown-word = “{ $key }” เป็น “{ $word }” ไม่ได้
author-bad-id = id ยาวได้ไม่เกิน { $limit } อักขระ และต้องไม่มีเว้นวรรค ให้เชื่อมคำด้วยขีด
author-id-twice = ข้อก่อนหน้าใช้ id “{ $id }” ไปแล้ว แต่ละข้อต้องมี id ของตัวเอง

author-board-twice = ใช้ “{ $key }” พร้อมกับ “fen” ไม่ได้ ให้กำหนดกระดานด้วยวิธีเดียว
author-not-a-fen = นี่ไม่ใช่ FEN ถ้าต้องการตำแหน่งเริ่มต้นให้เขียน fen = "start" หรือจะระบุหมากทีละตัวก็ได้: white = "Ke1 Ra1"
author-bad-square = “{ $word }” ไม่ใช่ชื่อช่อง ช่องมีตั้งแต่ a1 ถึง h8
author-bad-piece = “{ $word }” ไม่ใช่หมากพร้อมชื่อช่อง ให้ใช้อักษรอังกฤษ K Q R B และ N เช่น Ke1 ส่วนเบี้ยเขียนแค่ชื่อช่อง
author-bad-piece-name = “{ $word }” ไม่ใช่ชื่อหมาก ให้เขียนสีและชนิดเป็นภาษาอังกฤษ เช่น "white rook"
author-bad-arrow = “{ $word }” ไม่ใช่ลูกศร ให้เขียนชื่อช่องสองช่องที่ต่างกันติดกัน เช่น "e2e4"
author-square-twice = ช่อง { $square } มีหมากอยู่แล้ว
author-empty-square = ช่อง { $square } ไม่มีหมาก
author-not-a-move = “{ $word }” ไม่ใช่ตาเดิน ให้เขียนด้วยอักษรอังกฤษ เช่น Nf3 หรือเขียนเป็นสองช่อง เช่น g1f3
author-other-letters = “{ $word }” ใช้อักษรย่อหมากของภาษาอื่น ไฟล์บทเรียนต้องใช้อักษรอังกฤษ: { $meant }
author-ambiguous-move = “{ $word }” ตรงกับตาเดินมากกว่าหนึ่งตา ให้เขียน { $moves }
author-illegal-move = ถึงตา{ SIDE($side) }เดิน แต่เดิน { $word } ไม่ได้
author-no-such-piece = ถึงตา{ SIDE($side) }เดิน แต่ไม่มีหมากที่เดิน { $word } ได้ ให้เขียนตาเดินเป็นสองช่อง เช่น g1f3

author-unknown-goal = ไม่มีเป้าหมาย “{ $word }”
author-goal-needs-value = เป้าหมาย “{ $goal }” ต้องเขียนพร้อมค่า
author-goal-takes-no-value = เป้าหมาย “{ $goal }” ไม่ต้องมีค่า ให้เขียนแค่ "{ $goal }"
author-goal-needs-king = ตรงนี้ต้องมีคิง{ COLOR($side) } แต่บนกระดานไม่มี ให้เพิ่มเข้าไป
author-try-is-legal = ตรงนี้ { $word } ถูกกติกา แต่ข้อชนิด “try” ต้องใช้ตาเดินที่ผิดกติกา ให้แก้กระดานหรือตาเดิน
author-reason-but-legal = ตรงนี้ { $word } ถูกกติกา จึงไม่มีเหตุผลที่ห้าม ให้ลบ “reason” หรือแก้กระดาน
author-other-reason = โปรแกรมห้าม { $word } ด้วยเหตุผลอื่น ให้เขียน reason = "{ $reason }" หรือแก้กระดาน
author-bad-pick = “pick” ต้องมีเกณฑ์เลือกช่องหนึ่งเกณฑ์
author-bad-diagonal = “diagonal” ต้องเป็นสองช่องที่ต่างกันในแนวทแยงเดียวกัน
author-target-count = “target” ต้องมีหนึ่งช่องต่อหมากที่จะวางหนึ่งตัว รวม { $count } ช่อง
author-target-for-one = target แบบนี้ใช้ได้เมื่อมีหมากให้วางตัวเดียวเท่านั้น
author-option-count = ให้ใส่ตัวเลือกที่ไม่ซ้ำกัน 2 ถึง { $most } ตัวเลือก
author-bad-option = ตัวเลือกต้องเขียนไว้ในวงเล็บปีกกา
author-one-right-option = ต้องมีตัวเลือกที่เป็น right = true เพียงตัวเดียว
author-sheet-and-options = ข้อหนึ่งมี “sheet” หรือ “options” ได้อย่างเดียว ให้ลบออกหนึ่งอย่าง
author-line-and-key = `line` กำหนดตาเดินของทั้งสองฝ่ายไว้ครบแล้ว จึงใช้ `{ $key }` ด้วยไม่ได้
author-line-no-moves = `line` นี้ไม่มีตาเดินให้นักเรียนหา
author-line-not-one = ตาเดินเหล่านี้ไม่ต่อกันเป็นสายเดียว ทางแยกต้องอยู่หลังตาที่มันมาแทน และต้องไม่มีตาเดินหลังผลการแข่งขัน
author-line-long-comment = คำอธิบายใน `line` นี้ยาวเกิน { $limit } ตัวอักษร
author-sheet-without-slip = ทุกตาในใบบันทึกนี้เดินได้ ให้ใส่ตาที่เดินไม่ได้ลงไปหนึ่งตา
author-sheet-needs-turns = ในใบบันทึก สองฝ่ายต้องผลัดกันเดิน ให้ลบ opponent = "still" ออก
author-mate-has-no-limit = ในข้อชนิด “play” จะใช้กี่ตาเพื่อรุกจนก็ได้ ให้ลบ “moves”
author-pawn-ending-has-no-limit = ข้อที่มีเป้าหมาย “win” หรือ “hold” ต้องเล่นไปจนจบ ให้ลบ “moves”

checker-error = ข้อผิดพลาด
checker-warning = คำเตือน
checker-lesson-sound = { $id } ({ $title }): มีโจทย์ { $tasks } ข้อ ไม่มีข้อผิดพลาด
checker-lesson-faulty = { $id }: มีข้อผิดพลาด { $errors } แห่ง
checker-line = บรรทัด { $line }
checker-answer = { $step }: { $answer }
checker-then = { $first } { $last }
checker-first-moves = { $step }: เริ่มด้วย { $moves } ตัวอย่างเช่น { $answer }
checker-too-easy = เดินแทบทุกตาก็ผ่าน ({ $passing } จาก { $legal } ตา) ให้ตั้งเป้าหมายให้เข้มขึ้น หรือแก้กระดาน
checker-no-longer-passes = { $move_text } เคยผ่านในโปรแกรมรุ่นแรกซึ่งมองล่วงหน้าแค่สองตา แต่ตอนนี้ไม่ผ่านแล้ว: { $line }
checker-now-passes = โปรแกรมรุ่นแรกซึ่งมองล่วงหน้าแค่สองตา ไม่ยอมรับตาเดินที่ตอนนี้ผ่านแล้ว: { $moves }
checker-line-overlooks-mate = ตาที่ { $number } ใน `line` เดิน { $played } แต่ { $better } รุกจนได้ใน { $moves } ตา
checker-line-loses = ตาที่ { $number } ใน `line` เดิน { $played } ซึ่ง{ $mated ->
        [yes] จะถูกรุกจน
       *[no] น่าจะเสียหมาก
    }หลังจาก { $reply }
checker-nothing-to-solve = ข้อนี้มี `hint` หรือ `done` แต่ไม่มีโจทย์ให้ทำ ลืมใส่ `goal` หรือเปล่า
checker-shorter-mate = เป้าหมายคือรุกจนใน { $asked } ตา แต่ { $first } รุกจนได้ใน { $moves } ตา
checker-language-code = ผู้เรียนจะไม่เห็นข้อความที่ใช้รหัส “{ $word }” ให้เขียน { $meant } แทน
checker-lesson-too-deep = โจทย์ก่อนหน้านี้ใช้การค้นหาจนครบขีดจำกัดของหนึ่งบทเรียนแล้ว จึงไม่ได้ตรวจข้อนี้ ให้ทำโจทย์เหล่านั้นให้ง่ายลง หรือแบ่งเป็นสองบทเรียน
checker-message-missing = ขาดข้อความภาษาอังกฤษ { $id }
checker-message-unused = ไม่มีข้อใดในบทเรียนนี้ใช้ข้อความ { $id }
checker-nothing-found = { $path }: โฟลเดอร์นี้ไม่มีบทเรียน (.toml) และไม่มีคำแปล (.ftl)
checker-coverage = { $tag }: { $present } จาก { $total } ข้อความ ({ $percent }%)
checker-missing = ยังขาดอยู่ จึงแสดงเป็นภาษาอังกฤษ ({ $count }):
checker-untranslated = ยังเหมือนภาษาอังกฤษ ({ $count }):
checker-more = และอีก { $count } รายการ ดูทั้งหมดได้ด้วย --json
checker-all-sound = ไม่พบข้อผิดพลาด
checker-error-count = มีข้อผิดพลาดที่ต้องแก้ { $count } แห่ง

starter-about = บทเรียนของ chess-tutor แก้ไขได้ด้วยโปรแกรมแก้ข้อความธรรมดา บรรทัดที่ขึ้นต้นด้วย # เป็นหมายเหตุ โปรแกรมจะข้ามไป คำทางซ้ายของ = ให้คงไว้ตามเดิม และใช้เครื่องหมายคำพูดแบบตรง
starter-title = บทเรียนแรกของฉัน
starter-recap = เรือเดินเป็นเส้นตรง และรุกจนที่แถวสุดท้ายได้
starter-show = เรือเดินตามแถวและคลองได้ไกลเท่าที่ทางยังว่าง
    .remark = แต่ละข้อเริ่มด้วย [[step]] ความคืบหน้าของนักเรียนเก็บตาม id ของข้อ ข้อที่ไม่มี goal ใช้แสดงให้ดูเท่านั้น ระบุหมากด้วยอักษรอังกฤษ: K คิง Q ควีน R เรือ B บิชอป N ม้า ส่วนเบี้ยเขียนแค่ชื่อช่อง
starter-stars = เก็บดาวทั้งสองดวงในสองตา
    .remark = เมื่อมี goal ข้อนั้นจะเป็นโจทย์ ถ้าใส่ opponent = "still" นักเรียนจะเดินได้หลายตาติดกัน
starter-mate = คิงขาวถูกขังอยู่ ปิดเกมเลย
    .hint = ดูที่แถวแรก
    .remark = ข้อนี้ฝ่ายดำเป็นฝ่ายเดิน ครูไม่ต้องเขียนเฉลย ทุกตาที่ทำได้ตามเป้าหมายจะผ่าน ส่วนตาอื่นโปรแกรมจะอธิบายให้เอง
starter-legal = ดูเรือดำให้ดีก่อนตอบ
    .remark = ถ้าใส่ kind = "legal" นักเรียนต้องตอบว่าตานี้เดินได้หรือไม่ และถ้าไม่ได้ เป็นเพราะอะไร
starter-more = ถ้าจะเพิ่มข้อ ให้คัดลอกข้อหนึ่งแล้วตั้ง id ใหม่ เป้าหมายอื่นที่ใช้ได้: "capture", "check", "castle", "en-passant", "promote", "fork", "pin", "skewer", "escape", { "{" } mate-in = 2 { "}" }
starter-written = เขียน { $path } แล้ว แก้ไขไฟล์ จากนั้นตรวจและลองใช้ด้วยคำสั่งต่อไปนี้:

translate-exists = { $path }: โฟลเดอร์นี้มีไฟล์คำแปลอยู่แล้ว จึงปล่อยไว้ตามเดิม
translate-no-folder = ไม่พบโฟลเดอร์ข้อมูล ให้ระบุโฟลเดอร์ต่อจากรหัสภาษา
translate-first-files = ผู้เรียนจะพบข้อความจากไฟล์เหล่านี้ก่อน จึงควรเริ่มแปลจาก { $files }
translate-written = เขียนข้อความลงใน { $path } แล้ว แปลเนื้อความหลัง = ทุกแห่ง จากนั้นตรวจและลองใช้ด้วยคำสั่งต่อไปนี้:

cli-check = ตรวจความถูกต้องของบทเรียนและคำแปล
value-path = พาธ
cli-check-paths = ไฟล์บทเรียน ไฟล์คำแปล หรือโฟลเดอร์ ถ้าไม่ระบุจะตรวจชุดที่มากับโปรแกรม
cli-check-boards = แสดงกระดานของแต่ละข้อด้วย
cli-new = สร้างบทเรียนตั้งต้นไว้ให้แก้ไข
value-file = ไฟล์
cli-new-file = ไฟล์ที่จะสร้าง เช่น club-night.toml
cli-translate = เขียนข้อความออกมาเพื่อเริ่มแปลหรือแก้คำแปล
value-language = ภาษา
cli-translate-language = รหัสภาษา เช่น sv
cli-translate-folder = ที่วางโฟลเดอร์ของภาษานั้น ถ้าไม่ระบุจะวางไว้ในที่ที่โปรแกรมค้นหา
