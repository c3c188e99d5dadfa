lesson-escape-check = Shakin torjuminen
    .recap = Shakki pitää torjua heti: siirrä kuningasta, lyö uhkaaja tai siirrä nappula väliin. Väliin ei pääse, jos shakkaaja on ratsu tai sotilas tai seisoo kuninkaan vieressä. Jos kaksi nappulaa shakkaa, on siirrettävä kuningasta.

escape-check_three-ways = Torni shakkaa valkean kuningasta. Shakin voi torjua kolmella tavalla: siirrä kuningasta, lyö uhkaaja tai siirrä nappula väliin. Nuolet näyttävät esimerkin jokaisesta.

escape-check_no-time = Olet shakissa, mutta mustan kuningatar olisi tarjolla. Yritä lyödä se ratsullasi.
    .done = Shakki menee kaiken edelle, jopa ilmaisen kuningattaren.

escape-check_step-aside = Valkean torni shakkaa. Vie kuninkaasi ruutuun, jota mikään valkea nappula ei uhkaa.
    .hint = Poistu tornin linjalta ja varo lähettiä. Torni uhkaa myös kuninkaasi takana olevaa ruutua.
    .done = Tornin linjaa pitkin perääntyminen ei olisi auttanut: shakki yltää sinnekin.

escape-check_take-it = Mustan kuningatar tuli shakkaamaan. Hankkiudu siitä eroon.
    .hint = Yksi nappulasi uhkaa kuningatarta kaukaa.
    .done = Kun olet shakissa, etsi ensin lyöntiä. Voit voittaa nappulan.

escape-check_block-it = Mustan lähetti shakkaa. Moni aloittelija luulee, että nyt on pakko siirtää kuningasta, mutta sinun kuninkaasi ei pääse minnekään. Siirrä sotilas väliin.
    .hint = Etsi ruudut lähetin ja kuninkaasi välistä. Mihin niistä sotilas pääsee?
    .done = Shakissa ei ole pakko siirtää kuningasta. Myös ratsu, lähetti tai kuningatar olisi päässyt väliin.

escape-check_knight-check = Valkean ratsu shakkaa. Yritä suojella kuningastasi siirtämällä lähetti aivan sen eteen, ruutuun e7.
    .done = Ratsu hyppää, joten sen shakin väliin ei pääse. Lyö ratsu tai siirrä kuningasta.

escape-check_pawn-check = Sotilas shakkaa kuninkaasi naapuriruudusta. Mitkä nappulasi voivat tehdä asialle jotakin?
    .hint = Onko sotilaan ja kuninkaasi välissä yhtään ruutua? Jos ei, vain lyönti tai kuninkaan siirto auttaa.
    .done = Sotilaankaan shakin väliin ei pääse: välissä ei ole ruutua.

escape-check_next-door = Valkean kuningatar shakkaa aivan kuninkaasi vierestä, eikä väliin mahdu mitään. Voisit paeta, mutta parempaakin on tarjolla.
    .hint = Suojaako jokin valkea nappula kuningatarta?
    .done = Naapuriruudusta tulevan shakin väliin ei koskaan pääse. Suojaamattoman uhkaajan kuningas saa kuitenkin lyödä.

escape-check_two-checks = Valkean ratsu siirtyi pois tornin edestä, ja nyt molemmat shakkaavat. Yritä siirtää lähettisi tornin tielle ruutuun e7.
    .done = Kahta shakkia ei voi torjua siirtämällä väliin eikä lyömällä muulla kuin kuninkaalla. On siirrettävä kuningasta.

escape-check_best-way = Olet shakissa, ja laillisia torjuntoja on monta. Useimmat maksavat sinulle materiaalia. Etsi se, jolla et menetä mitään.
    .hint = Kuningatar uhkaa myös lähettiäsi. Siirrä väliin nappula, joka samalla suojaa sitä.
    .done = Ratsu torjuu shakin ja suojaa lähettiä. Etsi ensin kaikki torjunnat ja valitse sitten paras.
