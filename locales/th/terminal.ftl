terminal-too-small = หน้าต่างเล็กเกินไป ขยายให้ใหญ่ขึ้น แล้วเรียนต่อได้เลย

terminal-more-above = มีอีก (PgUp)
terminal-more-below = มีอีก (PgDn)
terminal-square = { $square }: { PIECE($piece) }{ COLOR($piece) }
terminal-empty-square = { $square }: ช่องว่าง

terminal-pretend = ถ้าเดินแบบนั้น จะเป็นแบบนี้
terminal-pretend-until-key = กดปุ่มใดก็ได้เพื่อย้อนกลับ
terminal-only-shown = ตานั้นแค่แสดงให้ดู

terminal-thai-keys = พิมพ์ไม่ติด? สลับเป็นแป้นอังกฤษ
