command-choose = เลือกจากรายการ
    .words = เลือก
