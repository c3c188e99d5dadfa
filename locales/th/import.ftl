import-about = สร้างจาก { $name } แก้ไขได้ตามต้องการ
import-sentence = { $words } –
import-after-variation = กลับจากทางแยกแล้ว

import-chapter = บทที่ { $number }
import-named-chapter = บทที่ { $number } (“{ $name }”)
import-unusable = { $chapter } ถูกข้ามไป { $cause }
import-fault = { $chapter } ควรตรวจดูอีกครั้ง { $cause }
import-full = บทเรียนนี้ไม่มีที่พอสำหรับ{ $chapter } และบทต่อ ๆ ไป สร้างอีกบทเรียนได้ด้วยคำสั่ง “chess-tutor new” พร้อม --skip { $skip }
import-cut-short = ใส่ในบทเรียนได้เพียง { $steps } ขั้นแรก
import-only-shown = { $searched ->
        [yes] บทนี้ไม่มีเฉลยที่ใช้ได้ และโปรแกรมหาทางรุกจนสั้น ๆ หรือทางได้เปรียบชัดเจนไม่พบ
       *[no] บทนี้ไม่มีเฉลยที่ใช้ได้ และโปรแกรมค้นหาครบโควตาของหนึ่งบทเรียนแล้ว
    } จึงแสดงให้ดูอย่างเดียว ถ้าจะให้เป็นโจทย์ ให้เพิ่ม `line` หรือ `goal`
import-empty-chapter = บทนี้ไม่มีตำแหน่ง ตาเดิน หรือคำอธิบาย
import-last-words = ไม่มีตำแหน่งตามหลังข้อความนี้ จึงข้ามไป: { $words }
import-nothing = ไม่พบเกม ตำแหน่ง หรือปริศนาที่จะนำมาทำบทเรียน
import-not-puzzles = ไฟล์นี้ไม่ใช่ไฟล์ปริศนาของ Lichess จึงใช้ --theme และ --rating ไม่ได้
import-before-checking = ไฟล์นี้ยังไม่ใช่บทเรียน ให้สร้างบทเรียนด้วย “chess-tutor new lesson.toml --from { $path }” แล้วตรวจไฟล์นั้น
import-done = โจทย์ { $tasks } ข้อ ขั้นสำหรับดู { $watched } ขั้น

cli-new-from = สร้างจาก PGN บรรทัด FEN หรือ EPD หรือปริศนาของ Lichess
cli-new-count = จำนวนบท ตำแหน่ง หรือปริศนา ไม่เกิน { $most }
cli-new-skip = จำนวนที่จะข้ามตอนต้น
cli-new-seed = เปลี่ยนตัวเลขเพื่อเลือกปริศนาชุดอื่น
