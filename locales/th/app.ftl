command-next = ต่อไป
    .words = ต่อไป, ต่อ, ถัดไป
command-hint = คำใบ้
    .words = คำใบ้, ใบ้
command-menu = เมนู
    .words = เมนู
command-close = ปิด
    .words = ปิด
command-help = วิธีใช้
    .words = วิธีใช้, ช่วย, ?
command-language = ภาษา
    .words = ภาษา
command-flip = กลับกระดาน
    .words = กลับกระดาน, หมุน
command-attacks = ช่องที่ถูกโจมตี
    .words = โจมตี
command-again = ดูอีกครั้ง
    .words = ดูอีกครั้ง, ดูซ้ำ
command-retry = เริ่มข้อนี้ใหม่
    .words = เริ่มใหม่, ลองใหม่
command-back = ข้อก่อนหน้า
    .words = ก่อนหน้า, ข้อก่อน
command-skip = ข้ามข้อนี้
    .words = ข้าม
command-claim = อ้างสิทธิ์เสมอ
    .words = อ้างสิทธิ์, อ้างสิทธิ์เสมอ
command-choose = เลือกจากรายการ
    .words = เลือก
command-task = ทวนโจทย์
    .words = โจทย์
command-board = บรรยายกระดาน
    .words = กระดาน
command-settings = ตั้งค่า
    .words = ตั้งค่า
command-home = หน้าแรก
    .words = หน้าแรก
command-quit = ออก
    .words = ออก, เลิก
one-moment = รอสักครู่…
not-understood = { $count ->
        [0] กด Enter เพื่อไปต่อ หรือพิมพ์ “วิธีใช้”
       *[other] พิมพ์ตัวเลขตั้งแต่ 1 ถึง { $count } หรือพิมพ์ “วิธีใช้”
    }

home-title = มาเรียนกติกาหมากรุกสากลกัน
home-start = เริ่มเรียน
home-continue = เรียนต่อ
next-drill = ฝึกเรื่อง “{ $skill }”
next-mini-game = เล่นเกม “{ $game }”
next-whole-game = เล่นเกมจริงโดยมีโค้ชช่วย
next-club-game = เล่นเกมตามกติกาชมรม
next-review = ย้อนดูเกมที่เพิ่งเล่น
home-course = บทเรียนทั้งหมด
home-practice = ฝึกฝน
home-due = มีกติกาให้ทบทวน { $count } ข้อ
home-play = เล่นเกม
home-free-board = กระดานอิสระ
home-glossary = ศัพท์หมากรุก
home-profiles = ใครกำลังเรียน
chapter-board = กระดาน
chapter-pieces = ตัวหมาก
chapter-taking = การกิน
chapter-check = การรุก
chapter-special-moves = การเดินแบบพิเศษ
chapter-tactics = กลยุทธ์
chapter-mating = การรุกจน
chapter-endings = เกมจบได้อย่างไร
chapter-notation = การจดบันทึกหมาก
chapter-whole-game = เล่นทั้งเกม
chapter-club = สำหรับผู้เล่นในชมรม
chapter-own = บทเรียนของคุณครู

step-place = { $step } จาก { $steps }
to-move = ตา{ SIDE($side) }เดิน
prompt-move = ตาของเรา
prompt-square = ช่อง
prompt-option = คำตอบ
verdict-right = ถูกต้อง!
verdict-tried = เห็นไหม แบบนี้เดินไม่ได้
verdict-illegal = ผิดกติกา
verdict-missed = ยังไม่ใช่
verdict-hint = คำใบ้:
article = กติกาหมากรุกสากล ข้อ { $number }
promotion-question = จะให้เบี้ยเลื่อนขั้นเป็นตัวอะไร
promotion-how-to-answer = พิมพ์ชื่อ อักษรย่อ หรือหมายเลขของหมาก
promotion-option = { PIECE($piece) }
attacks-shown = ช่องที่มีเครื่องหมายคือช่องที่{ SIDE($side) }โจมตี
faulty-lesson-title = ไฟล์ของบทเรียนนี้มีข้อผิดพลาด

recap-solved = ทำโจทย์ได้แล้ว { $solved } จาก { $tasks } ข้อ
recap-more-stars = ถ้าทำโจทย์ได้โดยไม่ดูคำใบ้และไม่ผิดเลย จะได้ดาวเพิ่ม
recap-articles = กติกาหมากรุกสากล (FIDE 2023) { $count ->
        [1] ข้อ
       *[other] ข้อ
    } { $articles }
recap-next = บทเรียนถัดไป
recap-open-tasks = กลับไปทำ { $count } ข้อที่ค้างอยู่
recap-again = เรียนบทนี้อีกครั้ง
recap-finish = จบ

menu-title = เมนู
menu-resume = ทำต่อ
menu-item = { $label }
help-title = วิธีใช้
help-moving = เดินหมากได้สามวิธี
help-mouse = เมาส์: คลิกหมากแล้วคลิกช่องที่จะไป หรือลากหมากไปวาง
help-arrows = แป้นพิมพ์: ใช้ปุ่มลูกศรเลื่อนกรอบบนกระดาน กด Enter ที่หมาก แล้วกดอีกครั้งที่ช่องที่จะไป
help-typing = พิมพ์: ใช้แป้นภาษาอังกฤษพิมพ์ชื่อสองช่อง เช่น e2e4 หรือพิมพ์แบบจดบันทึก เช่น { MOVE("Nf3") } แล้วกด Enter
help-try = ลองเดินแบบไหนก็ได้ ถ้าผิดกติกา โปรแกรมจะบอกว่าเพราะอะไร
help-plain = ตอบคำถามด้วยหมายเลข และเลือกช่องด้วยการพิมพ์ชื่อช่อง คำต่อไปนี้ก็ใช้ได้:
help-questions = ถามเกี่ยวกับกระดานได้โดยขึ้นต้นด้วยเครื่องหมายคำถาม: “? g1” (ช่อง) “? e” (คลอง) “? 4” (แถว) “? ม้า” หรือ “? ขาว” (หาหมาก) “? ล่าสุด” (ตาเดินล่าสุด) “? ตาเดิน” (ตาเดินทั้งหมด) และ “? นาฬิกา” (เวลา)
help-key = ปุ่ม
help-does = ใช้ทำอะไร
help-or-type = หรือพิมพ์
help-word = { $words }: { $label }

settings-title = ตั้งค่า
settings-how = เลือกบรรทัดที่ต้องการเปลี่ยน
thai-font-title = ตรวจฟอนต์ภาษาไทย
thai-font-advice = ในตัวอักษรแต่ละคู่ สระและวรรณยุกต์ควรอยู่บนหรือใต้ตัวซ้าย ถ้าไปอยู่ที่ตัวขวา ให้เปิดการตั้งค่าของเทอร์มินัล แล้วเปลี่ยนฟอนต์เป็น Arundina Sans Mono หรือ Tlwg Typo
languages-title = เลือกภาษา
setting-language = ภาษา
setting-letters = อักษรย่อหมาก
setting-letters-value = { $alphabet ->
        [en] อังกฤษ
        [fi] ฟินแลนด์
        [eo] เอสเปรันโต
        [de] เยอรมัน
        [nl] ดัตช์
        [fr] ฝรั่งเศส
        [es] สเปนหรืออิตาลี
        [pt] โปรตุเกส
        [ro] โรมาเนีย
        [hu] ฮังการี
        [cs] เช็กหรือสโลวัก
        [pl] โปแลนด์
        [et] เอสโตเนีย
        [lv] ลัตเวีย
        [lt] ลิทัวเนีย
        [is] ไอซ์แลนด์
        [tr] ตุรกี
        [ru] รัสเซีย
        [figurine] รูปหมาก
       *[own] ตามภาษา
    } ({ $letters })
setting-pieces = ตัวหมาก
setting-pieces-value = { $value ->
        [glyphs] สัญลักษณ์เล็ก
        [letters] ตัวอักษร
       *[pictures] รูปภาพ
    }
setting-theme = สี
setting-theme-value = { $value ->
        [green] เขียว
        [colour-blind] สำหรับคนตาบอดสี
        [high-contrast] สีตัดกันชัด
       *[wood] ไม้
    }
setting-motion = ภาพเคลื่อนไหว
setting-motion-value = { $value ->
        [off] ปิด
       *[on] เปิด
    }

words-empty-board = บนกระดานไม่มีหมาก
words-army = { SIDE($side) }: { $pieces }
words-group = { $count ->
        [1] { PIECE($piece) }
       *[other] { PIECE($piece) } { $count } ตัวอยู่
    }ที่ { $squares }
words-joined-groups = { $first }; { $last }
ask-square = { $square } { $light ->
        [yes] ช่องสีอ่อน
       *[no] ช่องสีเข้ม
    }: { $piece }
ask-empty-square = { $square } { $light ->
        [yes] ช่องสีอ่อน
       *[no] ช่องสีเข้ม
    }: ว่าง
ask-no-reach = หมากตัวนี้เดินไปไหนไม่ได้
ask-file = คลอง { $file }
ask-rank = แถว { $rank }
ask-line = { $line }: { $pieces }
ask-line-empty = { $line }: ว่าง
ask-piece-on = { $piece }ที่ { $square }
ask-no-such-piece = บนกระดานไม่มีหมากแบบนี้
ask-no-clock = ตอนนี้ไม่ได้ใช้นาฬิกา
ask-move-number = ตาที่ { $number }:
ask-piece-words = { PIECE($piece) }
ask-side-words = { SIDE($side) }, { COLOR($side) }
ask-last-words = ล่าสุด, ตาล่าสุด
ask-moves-words = ตาเดิน, ใบบันทึก
ask-clock-words = นาฬิกา, เวลา
words-stars = ดาว: { $squares }
words-one-star = ดาว: { $square }
words-marked = ช่องที่มีเครื่องหมาย: { $squares }
words-one-marked = ช่องที่มีเครื่องหมาย: { $square }
words-reach = หมากตัวนี้ไปได้ที่: { $squares }
words-found = ทำได้แล้ว: { $squares }
words-attacked = ช่องที่ถูกโจมตี: { $squares }
words-arrows = ลูกศร: { $arrows }
words-one-arrow = ลูกศร: { $arrow }
words-threats = การโจมตี: { $arrows }
words-one-threat = การโจมตี: { $arrow }

plain-heading = { $title } ข้อ { $place }
plain-detail = { $label }: { $detail }
plain-meter = { $done } จาก { $total }
plain-stars = { $stars } ดาว (เต็ม 3)
plain-same-position = หมากอยู่ที่เดิม
plain-start = หมากอยู่ในตำแหน่งเริ่มต้น
plain-changed-position = ตำแหน่งเปลี่ยนไปเล็กน้อย
plain-changed-start = ตำแหน่งต่างจากตอนเริ่มเกมดังนี้
plain-now-empty = ช่องที่ว่างแล้ว: { $squares }
plain-now-there = หมากที่มาใหม่: { $pieces }
plain-how-to-pick = ถ้าจะเลือกช่องหรือหมากในช่องนั้น ให้พิมพ์ชื่อช่อง เช่น e4 พิมพ์หลายช่องในบรรทัดเดียวก็ได้
plain-how-to-get-help = ถ้าคิดไม่ออก ให้พิมพ์ “{ $hint }” ถ้าอยากรู้คำสั่งทั้งหมด ให้พิมพ์ “{ $help }”
plain-continue = กด Enter เพื่อไปต่อ
plain-review = กด Enter เพื่อย้อนดูเกม
plain-might-follow = เกมอาจเดินต่อแบบนี้:
plain-just-played = ตาที่เพิ่งเดิน:
plain-supposed = เดินให้ดู แล้วย้อนกลับ:
plain-taken-back = ย้อนตาเดินนี้กลับแล้ว
plain-put-back = หมากที่กลับมาอยู่ที่เดิม: { $pieces }

store-unwritable = บันทึกความคืบหน้าลงใน { $path } ไม่ได้: { $cause } เรียนต่อได้ แต่ความคืบหน้าจะหายไปเมื่อออกจากโปรแกรม
store-not-allowed = ไม่มีสิทธิ์เขียนในโฟลเดอร์นี้
store-disk-full = ดิสก์เต็ม
store-not-a-folder = ที่ระบุไว้ไม่ใช่โฟลเดอร์
store-busy = โปรแกรมอื่นล็อกไฟล์ไว้
store-no-folder = ไม่พบโฟลเดอร์สำหรับบันทึกความคืบหน้า ระบุได้ด้วย --data-dir หรือจะเรียนต่อโดยไม่บันทึกก็ได้
store-damaged = ไฟล์ความคืบหน้าเสียหาย ไฟล์เดิมเก็บไว้ที่ { $path } ส่วนข้อมูลที่ยังอ่านได้อยู่ในไฟล์ใหม่แล้ว
store-newer = { $path } บันทึกด้วย chess-tutor รุ่นใหม่กว่า จึงปล่อยไว้ตามเดิม ต้องอัปเดตโปรแกรมจึงจะใช้ไฟล์นี้ได้ ระหว่างนี้จะไม่มีการบันทึก
store-failed = อ่านหรือบันทึกความคืบหน้าไม่ได้ ({ $cause }) ข้อมูลบางส่วนจึงอาจขาดไป
store-not-done = ทำไม่สำเร็จ เพราะใช้ข้อมูลความคืบหน้าที่บันทึกไว้ไม่ได้
store-profile-deleted = โปรไฟล์ของคุณถูกลบระหว่างที่ใช้อยู่ ความคืบหน้าเดิมจึงหายไป สิ่งที่ทำต่อจากนี้จะบันทึกไว้ในโปรไฟล์ใหม่ชื่อ { $name }
name-empty = ชื่อต้องไม่ว่าง
name-too-long = ชื่อยาวได้ไม่เกิน { $limit } ตัวอักษร
name-control-character = ชื่อต้องไม่มีอักขระควบคุม
name-taken = มีคนใช้ชื่อนี้แล้ว
