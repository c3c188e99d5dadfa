skill-castling = การเข้าป้อม
skill-en-passant = การกินผ่าน
skill-promotion = การเลื่อนขั้น
skill-coordinates = ชื่อของช่อง
skill-piece-moves = การเดินของหมาก
skill-captures = การกินและการป้องกัน
skill-escape-check = การแก้รุก
skill-mate-or-stalemate = รุกจนหรืออับ
skill-mate-in-one = รุกจนในตาเดียว
skill-mate-in-two = รุกจนในสองตา
skill-fork = การโจมตีสองทาง
skill-pin = การตรึง
skill-skewer = การเสียบ
skill-discovered-check = การเปิดรุก
skill-draws = การเสมอ
skill-notation = การอ่านและจดตาเดิน
skill-touch-move = จับแล้วต้องเดิน

practice-review = ทบทวน
practice-mixed = โจทย์คละเรื่อง
practice-exam = สอบกติกา
practice-mistakes = ตาที่เราเคยพลาด
practice-mistakes-due = มีให้ลองใหม่ { $count } ข้อ
practice-no-mistakes = ยังไม่มีตาที่เคยพลาดให้ฝึก ลองเล่นสักเกมแล้วทบทวนเกมนั้น
practice-skills = ฝึกทีละเรื่อง
practice-nothing-due = วันนี้ไม่มีอะไรต้องทบทวน เลือกเรื่องที่อยากฝึกได้เลย

drill-nothing-has-moved = ก่อนตาเดินที่เห็นนี้ { SIDE($side) }ยังมีสิทธิ์เข้าป้อม
drill-rook-has-been-away = ก่อนหน้านี้ในเกม เรือที่ { $corner } เคยเดินออกจากมุมแล้วกลับมา
drill-pawn-long-there = เบี้ยที่ { $square } อยู่ตรงนั้นมาหลายตาแล้ว
drill-no-new-piece = ผู้เล่นอยากเดินเบี้ยโดยไม่เปลี่ยนเป็นหมากตัวใหม่
drill-club-game = เรากำลังเล่นเกมอยู่ที่ชมรม
drill-count-repetitions = ตำแหน่งก่อนเดินตาเหล่านี้เพิ่งเกิดเป็นครั้งแรก ตำแหน่งสุดท้ายเกิดขึ้นบนกระดานกี่ครั้งแล้ว

practice-score = ถูกตั้งแต่ครั้งแรก { $right } จาก { $total } ข้อ
practice-went-well = เรื่องที่ทำได้ดี: { $lessons }
practice-lesson = “{ $lesson }”
practice-reread = อ่านอีกครั้ง: { $lesson }
practice-again = ฝึกอีกรอบ

exam-terms = ตอบได้ข้อละครั้งเดียว และไม่มีคำใบ้
exam-right-answer = คำตอบที่ถูก: { $answer }
exam-score = ตอบถูก { $right } จาก { $total } ข้อ
exam-choose = เลือกบรรทัดเพื่อเปิดบทเรียน
exam-again = สอบชุดใหม่

mastery-title = รู้กติกาดีแค่ไหนแล้ว
mastery-how = แถบจะยาวขึ้นเมื่อกลับมาตอบถูกอีกในวันต่อ ๆ ไป เลือกบรรทัดที่อยากฝึกได้เลย
mastery-whole-skill = ทั้งเรื่อง
mastery-due = ทบทวนตอนนี้
mastery-new = ยังไม่เคยฝึก
mastery-days = ทบทวนในอีก { $days } วัน

puzzles-title = ปริศนา
puzzle-heading = ปริศนาจากเกมจริง ระดับความยาก { $rating }
puzzle-goal = เป้าหมาย: หาตาเดินที่ดีที่สุด
puzzle-idea = ลองดูทุกทางที่รุกได้ กินได้ หรือขู่กินได้
puzzle-stronger = ยังมีตาเดินที่ดีกว่านี้
puzzle-onward = ดีมาก
puzzle-solved = แก้ปริศนาได้แล้ว

puzzles-reading = กำลังอ่านปริศนา
puzzles-none = ไฟล์นี้ไม่มีปริศนา ต้องใช้ฐานข้อมูลปริศนาของ Lichess แบบ .csv หรือ .csv.zst
puzzles-other-format = ไฟล์นี้เป็นสมุดงานหรือไฟล์บีบอัด ให้บันทึกเป็น CSV หรือแตกไฟล์ก่อน
puzzles-endless-line = มีบรรทัดหนึ่งยาวเกินกว่าจะเป็นปริศนา
puzzles-damaged = ไฟล์บีบอัดเสียหายหรือมาไม่ครบ ให้ดาวน์โหลดใหม่
puzzles-read-up-to = { $trouble } อ่านได้ตั้งแต่บรรทัด 1 ถึง { $line }
puzzles-no-column = หัวตารางไม่มีคอลัมน์ “{ $name }”
puzzles-bad-rows = ข้ามไป { $count } แถว แถวแรกที่ข้ามอยู่ที่บรรทัด { $line }: { $cause }
puzzles-too-few-cells = แถวนี้มีคอลัมน์ไม่ครบ
puzzles-bad-fen = แถวนี้ไม่มี FEN ของตำแหน่งที่ถูกกติกา
puzzles-bad-move = ตาเดิน “{ $text }” เดินไม่ได้
puzzles-no-solution = ตาเดินแรกต้องเป็นของฝ่ายตรงข้าม ตาเดินสุดท้ายต้องเป็นของผู้แก้ และมีได้ไม่เกิน 100 ตา
puzzles-bad-rating = “{ $text }” ไม่ใช่ตัวเลขระดับความยาก
puzzles-no-match = { $path }: ไม่มีปริศนาที่ตรงกับหัวข้อและระดับความยากนี้ อ่านไปทั้งหมด { $count } ข้อ
puzzles-no-theme = ฐานข้อมูลปริศนาไม่มีหัวข้อสำหรับ “{ $word }”

cli-practice = ฝึกทีละเรื่อง ทบทวน หรือสอบกติกา
cli-practice-skill = { $skills } ส่วน exam คือการสอบกติกา และ mastery ใช้ดูว่ารู้กติกาแต่ละข้อดีแค่ไหน
cli-practice-seed = ตัวเลขเดียวกันจะได้โจทย์ชุดเดียวกัน
cli-practice-count = จำนวนโจทย์ ไม่เกิน { $most } ข้อ
cli-practice-level = กระดานแรก ๆ มีหมากมากแค่ไหน ตั้งแต่ 1 ถึง { $most }
cli-practice-puzzles = ใช้ปริศนาจากฐานข้อมูลของ Lichess (.csv หรือ .csv.zst)
cli-practice-rating = ปริศนาที่ยากใกล้เคียงระดับนี้ หรืออยู่ในช่วงนี้
cli-practice-theme = เฉพาะปริศนาในหัวข้อนี้ของ Lichess เช่น backRankMate
value-skill = เรื่อง
practice-unknown = ไม่มีเรื่องให้ฝึกชื่อ “{ $word }”
practice-level-needs-skill = --level ต้องใช้คู่กับเรื่องที่จะฝึก เช่น practice fork --level 5
