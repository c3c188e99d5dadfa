words-for-from = ruudusta, paikasta, ruudulta
words-for-to = ruutuun, paikkaan, ruudulle
words-for-takes = löi, lyö, lyön, syö, syön, ottaa, ota, syödä, lyödä, otan
words-for-becomes = tuli, tulee, korota, korotan, korottaa, korottuu, muuttuu
words-for-castles = linnoita, linnoitan, linnoittaudu, linnoittaudun, linnoituksen, tornitus, tornita, tornitan, tornittaa
words-for-short = lyhyt, lyhyen, lyhyesti, lyhyeen, lyhyelle, kuningassivustalle, kuninkaan puolelle, kuningassivulle, kuningassivustaan, kuningaspuolelle
words-for-long = pitkä, pitkän, pitkästi, pitkään, pitkälle, kuningatarsivustalle, daamisivustalle, kuningattaren puolelle, kuningatarsivulle, kuningatarsivustaan, daamisivulle, daamin puolelle
words-for-en-passant = ohesta, ohestalyönnillä, en passant
words-for-mover = { PIECE($piece, case: "adessive") }, { PIECE($piece, case: "adessive") }ni, { ROLE($piece) ->
        [queen] daamilla
        [knight] hevosella, hepalla
        [king] kunkulla
       *[other] { "" }
    }
words-for-with = { "" }
words-for-piece = { ROLE($piece) ->
        [king] kuninkaani, kunkku, kunkun
        [queen] kuningattareni, daamini, daamin, daamia, daamiksi
        [rook] tornini
        [bishop] lähettini
        [knight] ratsuni, hevoseni, hevosen, hevosta, hevoseksi, heppa, hepan, hepaksi
       *[pawn] sotilaani, moukka, moukan
    }
words-for-from-ending = stä, ltä
words-for-to-ending = een, ään, seen, hen, lle
words-for-filler = ja, ruudun, ruudussa, ruudut, siirrä, siirrän, siirtyy, siirtyi, teki, mene, menee, liikkuu, tee, teen, tekee, se, oma, hyppää, hyppään, vie, vien, laita, laitan, pelaa, pelaan, liikuta, liikutan, minä, minun, haluan, sitten, ruudulla, ssä
words-for-yes = kyllä, k, joo, juu, on, olen, sallittu
words-for-no = ei, e, en, ei ole, en ole, ei sallittu
words-for-checkmate = shakkimatti, shakki ja matti
words-for-draw = tasapeli, tasan
words-for-claim = vaadi, vaatia, saa vaatia
words-for-none = ei, ei mikään, ei mitään, peli jatkuu
words-for-endings = us, uksen, usta, uksessa, ukseen, ukset
