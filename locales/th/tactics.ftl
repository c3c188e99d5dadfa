coach-nothing-wrong = โค้ชไม่เห็นข้อผิดพลาดสำคัญในตานี้
coach-cannot-tell = ตำแหน่งซับซ้อนเกินกว่าที่โค้ชจะตัดสินได้
coach-missed-win = เราพลาดโอกาสได้เปรียบไป
coach-missed-mate = เมื่อกี้เรารุกจนได้ใน { $moves } ตา

tactic-subject = { $yours ->
        [yes] { PIECE($piece) }ของเรา
       *[no] { PIECE($piece) }ของอีกฝ่าย
    }
tactic-subject-on = { $yours ->
        [yes] { PIECE($piece) }ของเราที่ { $square }{ " " }
       *[no] { PIECE($piece) }ที่ { $square }{ " " }
    }
tactic-object-on = { $yours ->
        [yes] { PIECE($piece) }ของเราที่ { $square }
       *[no] { PIECE($piece) }ที่ { $square }
    }
tactic-target-on = { $yours ->
        [yes] { PIECE($piece) }ของเราที่ { $square }
       *[no] { PIECE($piece) }ที่ { $square }
    }
tactic-two = { $yours ->
        [yes] { PIECE($first) }และ{ PIECE($second) }ของเรา
       *[no] { PIECE($first) }และ{ PIECE($second) }
    }
tactic-two-alike = { $yours ->
        [yes] { PIECE($piece) }สองตัวของเรา
       *[no] { PIECE($piece) }สองตัว
    }

tactic-allows = { $when ->
       *[first] ถ้าเดินตานี้ { $mover }จะ
        [next] จากนั้น{ $mover }จะ
        [later] อีกไม่กี่ตา { $mover }จะ
    }
tactic-could = { $when ->
       *[first] เมื่อกี้{ $mover }มีโอกาส
        [next] จากนั้น{ $mover }จะมีโอกาส
        [later] อีกไม่กี่ตา { $mover }จะมีโอกาส
    }

tactic-goes = { $kind ->
        [knight] กระโดด
       *[other] เดิน
    }ไป { $to }
tactic-takes = { $passing ->
        [yes] กินผ่าน{ $victim }
       *[no] กิน{ $victim }
    }
tactic-promotes = เลื่อนขั้นเป็น{ PIECE($piece) }ที่ { $to }
tactic-castles = เข้าป้อม

tactic-move = { $check ->
        [yes] { $opening }{ $action } พร้อมกับรุก
       *[no] { $opening }{ $action }
    }
tactic-reply = { $takes ->
        [yes] สมมติว่า{ $mover }กินที่ { $to }
       *[no] สมมติว่า{ $mover }เดินไป { $to }
    }
tactic-unguarded = หมากที่จะถูกกินไม่มีตัวป้องกัน
tactic-cheaper = หมากที่จะถูกกินมีตัวป้องกันอยู่ แต่{ PIECE($victim) }มีค่ามากกว่า{ PIECE($piece) }
tactic-too-few-guards = หมากที่จะถูกกินมีตัวโจมตีมากกว่าตัวป้องกัน
tactic-useless-guards = หมากที่จะถูกกินมีตัวป้องกันอยู่ แต่กินคืนก็ไม่ช่วยอะไร
tactic-fork = { $opening }{ $action } แล้วโจมตีสองทางใส่{ $targets }
tactic-skewer = { $opening }{ $action } แล้วเสียบ{ $near } โดยมี{ $far }อยู่ข้างหลัง
tactic-pin = { $opening }{ $action } แล้วตรึง{ $near } มันหนีไม่ได้ เพราะมี{ $far }อยู่ข้างหลัง
tactic-attacks-pinned = { $opening }{ $action } แล้วโจมตี{ $near } มันถูกตรึงจึงหนีไม่ได้ เพราะมี{ $far }อยู่ข้างหลัง
tactic-pinned-guard = { $guard }ดูเหมือนป้องกันช่อง { $square } อยู่ แต่มันถูกตรึง เพราะมี{ $far }อยู่ข้างหลัง
tactic-discovered-check = { $opening }{ $action } นี่คือการเปิดรุก เพราะเปิดทางให้{ $attacker }รุก
tactic-discovered-attack = นี่คือการเปิดโจมตี เพราะเปิดทางให้{ $attacker }โจมตี{ $target }
tactic-guard-taken = หมากที่ถูกกินคือตัวที่ป้องกัน{ $guarded } อยู่
tactic-guard-chased = { $guard }ถูกไล่ให้หนี จึงป้องกัน{ $guarded } ไม่ได้อีก
tactic-guard-lured = ถ้า{ $guard }ไปกินมัน ก็จะป้องกัน{ $guarded } ไม่ได้อีก
tactic-trapped = { $opening }{ $action } แล้วขัง{ $victim } มันไม่มีช่องปลอดภัยให้หนี
tactic-pawn-runs = ไม่มีทางหยุดเบี้ยตัวนี้ได้
tactic-pawn-costs = ถ้าจะกำจัดเบี้ยตัวนี้ ต้องยอมเสียหมาก
tactic-mate-threat = { $opening }{ $action } แล้วขู่จะรุกจน ถ้าจะกันไว้ ต้องยอมเสียหมาก
tactic-mates = { $opening }{ $action } แล้วรุกจน
tactic-forces-mate = { $opening }{ $action } แล้วบังคับรุกจนได้ใน { $moves } ตา
tactic-mating-move = สุดท้าย{ $mover }จะไปที่ { $to } แล้วรุกจน
tactic-back-rank = { $yours ->
        [yes] หมากของเราเองขังคิงไว้ที่แถวสุดท้าย
       *[no] คิงถูกหมากของตัวเองขังไว้ที่แถวสุดท้าย
    }

tactic-the-pieces = { $count ->
        [1] { PIECE($piece) }
       *[other] { PIECE($piece) } { $count } ตัว
    }
tactic-some-pieces = { $count ->
        [1] { PIECE($piece) }
       *[other] { PIECE($piece) } { $count } ตัว
    }
tactic-you-lose = { $check ->
        [yes] พอแก้รุกแล้ว เราจะเสีย{ $pieces }
       *[no] เราจะเสีย{ $pieces }
    }
tactic-you-lose-trade = เราจะเสีย{ $pieces } และได้คืนแค่{ $back } จึงขาดทุน { $points } แต้ม
tactic-you-lose-in-all = พอแลกหมากกันจบ เราจะขาดทุน{ $pieces }
tactic-you-win-in-all = พอแลกหมากกันจบ เราจะได้กำไร{ $pieces }
tactic-you-win = เราจะได้กิน{ $pieces }
tactic-you-win-trade = เราจะได้กิน{ $pieces } โดยเสียแค่{ $back } จึงได้กำไร { $points } แต้ม
tactic-you-win-points = สุดท้ายเราจะได้กำไร { $points } แต้ม
tactic-they-promote = { SIDE($side) }จะได้{ PIECE($piece) }ตัวใหม่
tactic-you-promote = เราจะได้{ PIECE($piece) }ตัวใหม่
