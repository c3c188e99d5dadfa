paper-name = ชื่อ:
paper-seed = ชุดที่ { $seed }
paper-latest-moves = ตาเดินที่ผ่านมา: { $moves }
paper-last-move = ตาล่าสุด: { $words }
paper-moved-before = { PIECE("king") }ที่ { $king } หรือ{ PIECE("rook") }ที่ { $rook } เคยเดินแล้ว
paper-mark-squares = วงคำตอบบนกระดาน
paper-why-not = ถ้าไม่ได้ เพราะอะไร
paper-write = จดตาเดิน { $count } ตานี้แบบย่อ ใส่เครื่องหมายให้ครบ
paper-move-to-write = { SIDE($side) }: { $words }

paper-answers = เฉลย: { $title }
paper-also = ถูกเหมือนกัน: { $moves }
paper-unsound = ข้อ { $number } ไม่มีคำตอบ { $cause }
paper-no-tasks = บทเรียนนี้ไม่มีโจทย์ จึงไม่มีเฉลย

certificate-passed = สอบผ่านกติกาหมากรุกสากลแล้ว
certificate-title = เกียรติบัตร
certificate-score = ตอบถูก { $right } จาก { $total } ข้อ
certificate-date = วันที่
certificate-teacher = ครูผู้สอน
certificate-none = โปรไฟล์นี้ยังสอบไม่ผ่าน ต้องตอบถูก { $needed } ข้อใน “chess-tutor practice exam”

cli-print = สร้างใบงาน เฉลย หรือเกียรติบัตร เป็นหน้า HTML สำหรับพิมพ์
cli-print-what = รหัสบทเรียน ไฟล์บทเรียน หรือเรื่องที่ฝึก หรือ mixed หรือ exam หรือ certificate
cli-print-answers = พิมพ์เฉลยแทนใบงาน
cli-print-all = รวมขั้นที่มีไว้ให้ดูอย่างเดียวด้วย
cli-print-count = จำนวนข้อ ไม่เกิน { $most }
paper-save-it = นี่คือหน้าสำหรับเปิดในเบราว์เซอร์ ถ้าจะบันทึก ให้สั่งอีกครั้งโดยเติม “> sheet.html” ไว้ท้ายคำสั่ง
