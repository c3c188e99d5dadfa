## A file that is sent from a browser. Its name comes before each of these.

upload-unknown-kind = เปิดไฟล์ชนิดนี้ไม่ได้ ชื่อไฟล์ต้องลงท้ายด้วย { $extensions }
upload-no-position = ไม่มีตำแหน่งหมากในไฟล์นี้
upload-first-position = ไฟล์นี้มีหลายบรรทัด จึงแสดงตำแหน่งหมากในบรรทัดแรก

## An answer that comes while the tutor is still at work.

input-too-early = โปรแกรมยังคิดอยู่ จึงไม่ได้รับคำตอบล่าสุด ถ้ายังอยากใช้คำตอบนั้น ให้ตอบอีกครั้ง
