lesson-en-passant-limits = Ohestalyönnin rajat
    .recap = Vain sotilas lyö ohesta, vain vastustajan sotilaan kahden ruudun siirron jälkeen ja vain heti seuraavalla siirrolla. Oma kuningas ei saa jäädä shakkiin. Jos ohestalyönti on ainoa laillinen siirtosi, se on pakko tehdä.

en-passant-limits_show-at-once = Ohesta saa lyödä vain heti seuraavalla siirrolla. Valkea voisi nyt lyödä ruudun d5 sotilaan. Jos valkea pelaa jotakin muuta, tilaisuus on mennyt lopullisesti.

en-passant-limits_too-late = Valkea siirsikin ratsua, ja musta eteni toisella sotilaalla. Yritä nyt lyödä ruudun d5 sotilas ohesta.
    .done = Sotilaat ovat yhä vierekkäin, mutta oikea hetki meni jo.

en-passant-limits_just-in-time = Yksi tilaisuus meni, mutta jokainen kahden ruudun siirto sotilaasi viereen tuo uuden. Käytä tämä, kun vielä voit.
    .hint = Mikä musta sotilas siirtyi viimeksi?
    .done = Sotilas oli juuri tullut ruutuun f5, joten sait lyödä sen.

en-passant-limits_two-single-steps = Valkean sotilas kulki ruudusta e2 ruutuun e3 ja nyt ruutuun e4. Musta haluaa lyödä sen ohesta.
    .hint = Kuinka pitkälle sotilas eteni viime siirrollaan?
    .done = Kaksi lyhyttä askelta ei ole kahden ruudun siirto. Ruudusta e3 musta olisi voinut lyödä sotilaan tavalliseen tapaan.

en-passant-limits_only-pawns = Mustan sotilas eteni juuri ruudusta d7 ruutuun d5 ja ylitti ruudun, jota lähettisi uhkaa. Mitä lähetti oikeasti voi lyödä?
    .hint = Lähetti lyö vain nappulan, jonka ruutuun se tulee.
    .done = Lähetti saa mennä ruutuun d6, mutta se ei löisi siinä mitään. Vain sotilas lyö ohesta.

en-passant-limits_second-chance = Musta jätti ruudun a4 sotilaan lyömättä. Nyt toinen valkea sotilas eteni ruudusta c2 ruutuun c4, ja musta haluaa lyödä sen ohesta.
    .hint = Vain viimeisin siirto ratkaisee. Mikä se oli?
    .done = Vaikka jätät yhden ohestalyönnin tekemättä, saat tehdä seuraavan.

en-passant-limits_uncovers-king = Mustan sotilas eteni juuri ruudusta c7 ruutuun c5, aivan sotilaasi viereen. Yritä lyödä se ohesta.
    .done = Ohestalyönti vie samalta riviltä kaksi sotilasta kerralla, joten tämä vaara jää helposti huomaamatta.

en-passant-limits_mate-or-not = Mustan sotilas etenee ruudusta g7 ruutuun g5, ja musta näyttää hyvin tyytyväiseltä. Mieti kaikki valkean siirrot ennen kuin päätät.
    .hint = Kuninkaalla ei ole turvallista ruutua. Voiko mikään lyödä sitä uhkaavan sotilaan?
    .done = Valkea voi lyödä ohesta ruudusta f5 ruutuun g6. Se on ainoa laillinen siirto, joten se on pakko tehdä.

en-passant-limits_only-move = Valkean sotilas eteni ruudusta e2 ruutuun e4 ja shakkaa. Sinulla on tasan yksi laillinen siirto.
    .hint = Kuninkaasi ei pääse liikkumaan, eikä sotilaan shakin väliin pääse. Jäljelle jää yksi keino.
    .done = Ohestalyönti poisti shakkaavan sotilaan. Muita laillisia siirtoja ei ollut, joten se oli pakko tehdä.
