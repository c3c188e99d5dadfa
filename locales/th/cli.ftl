cli-about = เรียนกติกาหมากรุกสากลด้วยการลงมือเล่น ถ้าไม่ระบุคำสั่งจะเปิดหน้าแรก
cli-usage = วิธีใช้:
cli-commands = คำสั่ง
cli-options = ตัวเลือก
cli-arguments = อาร์กิวเมนต์
cli-learn = เรียนบทถัดไป บทที่ระบุ หรือบทที่ครูเขียนเอง
cli-learn-lesson = รหัสบทเรียน ไฟล์ .toml หรือโฟลเดอร์ที่เก็บไฟล์เหล่านั้น
cli-learn-watch = อ่านบทเรียนใหม่ทุกครั้งที่บันทึกไฟล์
cli-lessons = แสดงรายชื่อบทเรียนและความคืบหน้า
cli-explain = บอกว่าตาเดินถูกกติกาหรือไม่ พร้อมเหตุผล
cli-explain-fen = ตำแหน่งที่ใช้เริ่ม ถ้าไม่ใช่ตำแหน่งเริ่มต้นตามปกติ
cli-explain-goal = เป้าหมายของตาเดินสุดท้าย เช่น fork หรือ mate-in=2
cli-explain-moves = ตาเดินตามลำดับ โปรแกรมจะอธิบายตาสุดท้าย หรือตาแรกที่เดินไม่ได้
cli-completions = แสดงสคริปต์เติมคำสั่งอัตโนมัติสำหรับเชลล์
cli-man = แสดงหน้าคู่มือ
option-lang = ภาษา
option-letters = อักษรย่อหมากที่ใช้อ่านและเขียนตาเดิน
option-plain = แสดงเป็นข้อความทีละบรรทัด สำหรับโปรแกรมอ่านหน้าจอและสคริปต์
option-json = แสดงเป็นออบเจ็กต์ JSON บรรทัดละหนึ่งรายการ
option-profile = ใช้ความคืบหน้าของใคร ถ้าเป็นชื่อใหม่จะสร้างโปรไฟล์ใหม่
option-data-dir = ที่เก็บความคืบหน้า (หรือใช้ CHESS_TUTOR_DATA_DIR)
option-locales = อ่านคำแปลจากโฟลเดอร์นี้
option-help = แสดงวิธีใช้นี้
option-version = แสดงรุ่นของโปรแกรม

value-command = คำสั่ง
value-folder = โฟลเดอร์
value-name = ชื่อ
value-lesson = บทเรียน
value-goal = เป้าหมาย
value-move = ตาเดิน

usage-see-help = { $cause } ดูวิธีใช้ได้ที่ chess-tutor --help
usage-try = { $cause } ลองใช้ { $words }
usage-unknown-command = ไม่มีคำสั่ง “{ $word }”
usage-unknown-argument = ใช้ “{ $word }” ตรงนี้ไม่ได้
usage-needs-value = ต้องระบุค่าให้ { $argument }
usage-bad-value = “{ $word }” ใช้เป็นค่าของ { $argument } ไม่ได้
usage-missing = ยังไม่ได้ระบุ { $argument }
usage-conflict = ใช้ { $argument } พร้อมกับ { $other } ไม่ได้
usage-not-text = มีอาร์กิวเมนต์ที่ไม่ใช่ข้อความ UTF-8 ที่ถูกต้อง
usage-incomplete = คำสั่งยังไม่ครบ
usage-unknown-language = ไม่มีภาษา “{ $word }” ลองใช้ { $words }
usage-no-json = คำสั่งนี้ไม่มีผลลัพธ์แบบ JSON ให้เอา --json ออก
output-failed = เขียนผลลัพธ์ไม่ได้: { $cause }

learn-unknown = ไม่มีบทเรียน “{ $word }” ดูรายชื่อทั้งหมดได้ด้วยคำสั่ง “chess-tutor lessons”
learn-unknown-near = ไม่มีบทเรียน “{ $word }” หมายถึง { $near } หรือเปล่า
learn-empty-folder = ใน { $path } ไม่มีไฟล์บทเรียน (.toml)
lessons-line = { $title } ({ $solved } จาก { $tasks })

explain-legal = { $move_text } ถูกกติกา
explain-illegal = { $text } ผิดกติกา
explain-turn = ถึงตา{ SIDE($side) }เดิน
explain-goal-met = ตาเดินนี้ทำได้ตามเป้าหมาย
explain-goal-missed = ตาเดินนี้ทำไม่ได้ตามเป้าหมาย
explain-too-deep = เป้าหมายนี้ต้องค้นหามากเกินขีดจำกัดของโปรแกรม ลองใช้ตำแหน่งที่มีหมากน้อยลง
article-sentence = (กติกาหมากรุกสากล ข้อ { $number })
