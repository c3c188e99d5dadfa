lesson-remove-defender = Suojaajan poistaminen
    .recap = Kun nappulalla on vain yksi suojaaja, käy suojaajan kimppuun. Lyö se, aja se pois tai houkuttele se muualle. Lyö sitten nappula, jota se suojasi.

remove-defender_one-guard = Valkean torni uhkaa lähettiä, jota suojaa vain ratsu. Siksi valkea lyö ensin ratsun. Musta lyö takaisin, mutta silloin lähetti jää ilman suojaa.

remove-defender_find-the-guard = Tornisi uhkaa lähettiä ruudussa e7. Selvitä ensin, mikä sitä suojaa.
    .hint = Mikä musta nappula voisi lyödä takaisin ruutuun e7?
    .done = Lähetti on tuon yhden ratsun varassa.

remove-defender_take-the-guard = Hankkiudu nyt eroon suojaajasta.
    .hint = Yhden nappuloistasi voi vaihtaa ratsuun.
    .done = Lähetti ratsusta on tasainen vaihto. Hyöty tulee seuraavaksi.

remove-defender_collect = Musta löi takaisin. Ota palkintosi.
    .hint = Mitä ratsu suojasi?
    .done = Ensin suojaaja, sitten nappula: voitit lähetin.

remove-defender_with-check = Voisit vaihtaa lähetit heti. Katso ensin suojaajaa, niin voitat kokonaisen upseerin.
    .hint = Lyö suojaaja shakaten, niin valkea ei ehdi pelastaa lähettiä.
    .done = Valkean on vastattava shakkiin, ja sitten lyöt lähetin ruudusta h4.

remove-defender_chase = Ratsu suojaa lähettiä, etkä voi lyödä ratsua. Aja se siis pois.
    .hint = Uhkaa ratsua jollakin, joka on sitä halvempi.
    .done = Jos ratsu pakenee, lyöt lähetin. Jos se jää, lyöt ratsun.

remove-defender_two-jobs = Yksi valkea sotilas suojaa kahta nappulaa. Se ei selviä molemmista tehtävistä.
    .hint = Lyö toinen niistä. Mikä jää ilman suojaa, kun sotilas lyö takaisin?
    .done = Kun sotilas lyö takaisin, tornisi saa lähetin ruudusta e4.

remove-defender_lure = Vain torni suojaa valkean kuningatarta. Houkuttele torni pois, vaikka se maksaisi jotakin.
    .hint = Etsi shakki, johon valkea voi vastata vain tornilla tai kuningattarella.
    .done = Annat tornin ja saat kuningattaren: menetät 5 pistettä ja saat 9.
