### The tutor in a browser.

## The `serve` command.

cli-serve = เปิดโปรแกรมในเบราว์เซอร์ สำหรับผู้เรียนคนเดียวหรือทั้งชั้น
cli-serve-port = พอร์ตที่จะใช้ (ปกติคือ { $port }) ถ้าใส่ 0 จะเลือกพอร์ตที่ว่างให้
cli-serve-no-open = ไม่ต้องเปิดเบราว์เซอร์
cli-serve-class = ให้ทั้งชั้นเข้าร่วมผ่านเครือข่ายภายใน
cli-serve-listen = รับการเชื่อมต่อเฉพาะที่อยู่นี้ของเครื่อง
value-address = ที่อยู่
serve-open = เปิดที่อยู่นี้ในเบราว์เซอร์: { $address }
serve-teacher = เก็บที่อยู่ของหน้าสำหรับครูไว้เป็นความลับ: { $address }
serve-pupils = ให้นักเรียนเปิด { $address } แล้วพิมพ์รหัส { $code }
serve-classroom-only = ข้อมูลที่รับส่งไม่ได้เข้ารหัส และนักเรียนเลือกชื่อของเพื่อนได้ จึงควรใช้ในห้องเรียนเท่านั้น อย่าเปิดให้ใช้ทางอินเทอร์เน็ต
serve-stop = กด Ctrl+C ที่หน้าต่างนี้เพื่อหยุด โปรแกรมจะบันทึกความคืบหน้าทุกครั้งที่ตอบ
serve-no-browser = เปิดเบราว์เซอร์ไม่ได้ ให้คัดลอกที่อยู่ไปวางในเบราว์เซอร์เอง
serve-no-network = เครื่องนี้ไม่ได้ต่อเครือข่าย นักเรียนจึงเข้าไม่ได้ ให้ต่อเครือข่ายเดียวกับเครื่องของนักเรียน
serve-keys-not-saved = เมื่อเปิดโปรแกรมใหม่ ทุกคนจะต้องเข้าร่วมอีกครั้ง
serve-bad-address = “{ $word }” ไม่ใช่ที่อยู่ IP ตัวอย่างที่ถูกต้องคือ 192.168.1.5
serve-not-our-address = { $address } ไม่ใช่ที่อยู่ของเครื่องนี้
serve-port-taken = พอร์ต { $port } ถูกใช้อยู่ อาจเป็นเพราะเปิดโปรแกรมนี้ไว้แล้ว ให้เลือกพอร์ตอื่นด้วย --port
serve-port-forbidden = โปรแกรมไม่มีสิทธิ์ใช้พอร์ต { $port } ให้เลือกพอร์ตที่มากกว่า 1023 ด้วย --port
serve-failed = เริ่มเซิร์ฟเวอร์ไม่ได้: { $cause }

## The learner's page.

web-offline = การเชื่อมต่อขาดหาย สิ่งที่ทำไว้ยังอยู่ครบ กำลังลองใหม่…
web-needs-script = ต้องเปิด JavaScript จึงจะใช้โปรแกรมได้
web-not-saving = ตอนนี้โปรแกรมบันทึกความคืบหน้าไม่ได้ ช่วยบอกคุณครูด้วย
web-read-aloud = อ่านออกเสียง
web-draw = วาดลูกศร
web-type = พิมพ์คำตอบ
web-send = ส่ง
web-tap-to-return = แตะกระดานเพื่อย้อนกลับ
web-open-file = เปิดไฟล์
web-download = ดาวน์โหลด { $name }
web-download-progress = ดาวน์โหลดความคืบหน้าของฉัน
web-leave = เปลี่ยนผู้เรียน
web-board = กระดานหมากรุก { SIDE($side) }อยู่ด้านล่าง
web-mark = { $label } { $mark ->
        [last-move] ตาเดินล่าสุด
        [attacked] ถูกโจมตี
        [reach] หมากไปช่องนี้ได้
        [target] มีดาว
        [found] ถูกต้อง
        [selected] เลือกอยู่
        [victim] อยู่ในอันตราย
        [check] ถูกรุก
        [culprit] ตัวต้นเหตุ
        [forbidden] ผิด
       *[note] มีเครื่องหมาย
    }

## Joining a class.

join-code = พิมพ์รหัสชั้นเรียน
join-enter = เข้าร่วม
join-wrong-code = รหัสไม่ถูกต้อง ลองดูตัวเลขหกหลักอีกครั้ง
join-too-many-codes = มีการลองรหัสผิดหลายครั้งเกินไป รอสักครู่แล้วลองใหม่ หรือสแกนคิวอาร์โค้ด
join-first-name = พิมพ์ชื่อของตัวเอง
join-new-name = ถ้ายังไม่มีชื่อในรายการ ให้พิมพ์ชื่อของตัวเอง
join-name-taken = ชื่อนี้มีในรายการแล้ว ถ้าเป็นชื่อของเรา ให้เลือกจากรายการ ถ้าไม่ใช่ ให้เติมอักษรตัวแรกของนามสกุล
join-class-full = รายชื่อนักเรียนเต็มแล้ว มีได้ไม่เกิน { $limit } ชื่อ
join-ask-teacher = ถ้าไม่มีชื่อในรายการ ให้ขอคุณครูเพิ่มให้

## The teacher's page.

teacher-title = หน้าสำหรับครู
teacher-own-tutor = เปิดบทเรียนและกระดาน
teacher-join = เข้าร่วมชั้นเรียน
teacher-qr-code = คิวอาร์โค้ดสำหรับเข้าร่วมชั้นเรียน
teacher-scan-or-open = สแกนภาพนี้ หรือเข้าไปที่
teacher-then-type = แล้วพิมพ์รหัส
teacher-other-networks = ถ้านักเรียนเชื่อมต่อไม่ได้ ลองใช้ที่อยู่อื่นของเครื่องนี้:
teacher-show-large = แสดงขนาดใหญ่
teacher-new-code = สร้างรหัสใหม่
teacher-new-code-question = จะสร้างรหัสใหม่ไหม นักเรียนทุกคนจะต้องเข้าร่วมอีกครั้ง แต่ความคืบหน้าจะไม่หาย
teacher-code-renewed = ชั้นเรียนมีรหัสใหม่แล้ว
teacher-stuck = ตอนนี้ใครติดอยู่บ้าง
teacher-nobody-stuck = ไม่มี ชื่อนักเรียนจะขึ้นที่นี่เมื่อตอบข้อเดิมผิดสองครั้ง หรือไม่ตอบนานสองนาที
teacher-misses = ตอบผิด { $count } ครั้ง
teacher-silent = ไม่ได้ตอบมา { $minutes } นาที
teacher-class-list = รายชื่อนักเรียน
teacher-no-pupils = ยังไม่มีใครเข้าร่วม นักเรียนเพิ่มชื่อเองได้ หรือคุณครูจะเพิ่มให้ที่นี่ก็ได้
teacher-column-now = กำลังทำ
teacher-away = ไม่อยู่
teacher-add = เพิ่มนักเรียน
teacher-added = เพิ่ม { $name } แล้ว
teacher-close-list = ไม่ให้นักเรียนเพิ่มชื่อเอง
teacher-list-closed = ตอนนี้มีแต่คุณครูที่เพิ่มชื่อได้
teacher-open-list = ให้นักเรียนเพิ่มชื่อเองได้
teacher-list-opened = ตอนนี้นักเรียนเพิ่มชื่อเองได้แล้ว
teacher-merge = นำเข้าความคืบหน้าของนักเรียนจากไฟล์
teacher-rename = เปลี่ยนชื่อ
teacher-delete = ลบ
teacher-no-such-pupil = นักเรียนคนนี้ไม่อยู่ในรายชื่อแล้ว
teacher-grid = ผลการเรียน: { $title }
teacher-lesson = บทเรียน
teacher-current-lesson = บทเรียนที่คนส่วนใหญ่กำลังเรียน
teacher-print-report = รายงานสำหรับพิมพ์
teacher-csv = สเปรดชีต (CSV)
teacher-csv-semicolons = CSV คั่นด้วยอัฒภาค (;)
teacher-work = บทเรียนหรือทักษะ
teacher-for-whom = สั่งให้ใคร
teacher-everyone = ทุกคน
teacher-assign = สั่งการบ้าน
teacher-assigned = สั่งการบ้านแล้ว
teacher-remove = ยกเลิก: { $title }
teacher-cleared = ยกเลิกการบ้านแล้ว
teacher-add-lesson = เพิ่มบทเรียนจากไฟล์
teacher-lesson-added = เพิ่ม “{ $title }” ไว้ในบทเรียนของคุณครูแล้ว
teacher-not-a-lesson = สร้างบทเรียนจาก { $name } ไม่ได้ ให้เลือกไฟล์ .toml, .pgn, .fen หรือ .epd
teacher-worksheets = ใบงาน
teacher-sheet-number = ชุดที่ (ถ้าเลือกทักษะ แต่ละชุดจะได้โจทย์ต่างกัน)
teacher-worksheet = ใบงาน
teacher-answers = เฉลย

## Requests that are refused.

refused-other-site = คำขอนี้ไม่ได้มาจากหน้าของโปรแกรมเอง ให้ใช้ที่อยู่ที่โปรแกรมแสดงไว้
refused-no-key = ถ้าจะเข้าใช้ ให้เปิดที่อยู่เต็มที่โปรแกรมแสดงตอนเริ่ม หรือเข้าร่วมด้วยรหัสชั้นเรียน
refused-not-teacher = หน้านี้สำหรับครูเท่านั้น โปรแกรมจะแสดงที่อยู่สำหรับครูตอนเริ่ม
refused-no-pupil = เลือกชื่อของตัวเองจากรายการก่อน
refused-pupils-merge = ส่งไฟล์นี้ให้คุณครู คุณครูจะนำความคืบหน้าในไฟล์มารวมให้
refused-too-large = ใหญ่เกินกว่าจะส่งได้ ต้องไม่เกิน { $kilobytes } kB
refused-long-line = คำตอบยาวเกินไป ต้องไม่เกิน { $limit } ตัวอักษร
refused-too-slow = คำขอมาไม่ถึงภายใน { $seconds } วินาที ลองอีกครั้ง
refused-too-many-requests = มีคำขอเข้ามาพร้อมกันมากเกินไป รอสักครู่
refused-too-many-learners = โปรแกรมรับผู้เรียนได้ครั้งละ { $limit } คน และตอนนี้เต็มแล้ว ลองใหม่ภายหลัง
refused-not-found = ไม่มีหน้าหรือไฟล์นี้
refused-malformed = โปรแกรมไม่เข้าใจคำขอนี้ ให้โหลดหน้านี้ใหม่
refused-failed = โปรแกรมเกิดข้อผิดพลาด คำตอบก่อนหน้านี้บันทึกไว้แล้ว ลองอีกครั้ง
