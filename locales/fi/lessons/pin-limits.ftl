lesson-pin-limits = Mitä kiinnitetty voi tehdä
    .recap = Kuninkaaseen kiinnitetty nappula saa liikkua kiinnityksen suunnassa, jos se osaa kulkea niin, ja jopa lyödä kiinnittäjän. Se uhkaa kuten ennenkin: se shakkaa, suojaa omiaan ja pitää vastustajan kuninkaan loitolla.

pin-limits_show-along = Kiinnitetty nappula ei aina ole täysin jumissa. Ruudun d3 torni ei saa poistua d-linjalta, mutta sitä pitkin se saa liikkua, koska se pysyy kuninkaan kilpenä.

pin-limits_along-the-line = Lähetti kiinnittää kuningattaresi kuninkaaseen. Kuningattarella on enää muutama siirto.
    .hint = Sen pitää pysyä kuninkaan ja lähetin välissä tai lyödä lähetti.
    .done = Kaikki neljä ruutua ovat kiinnityksen diagonaalilla.

pin-limits_take-the-pinner = Valkea kiinnitti lähettisi mutta unohti jotakin. Käytä virhe hyväksesi.
    .hint = Lähettisi kulkee juuri sitä diagonaalia, jolla se on kiinnitetty.
    .done = Kun lyöt kiinnittäjän, kiinnitys loppuu eikä kuninkaasi joudu shakkiin.

pin-limits_pawn-on-file = Torni kiinnittää ruudun e4 sotilaan valkean kuninkaaseen. Valkea haluaa siirtää sotilasta ruudun eteenpäin.
    .hint = Olisiko sotilas yhä tornin ja kuninkaan välissä?
    .done = Ruudun d5 ratsun lyöminen olisi laitonta, koska sotilas poistuisi e-linjalta.

pin-limits_who-can-move = Kolme nappulaasi on kiinnitetty kuninkaaseen. Käy läpi jokainen upseeri ja sotilas, äläkä unohda kuningasta.
    .hint = Kiinnitetty nappula voi liikkua vain, jos se osaa kulkea kiinnityksen suunnassa. Ratsu ei osaa koskaan.
    .done = Torni voi liukua kiinnityksen suunnassa. Ratsu ei voi, eikä linjaa pitkin kiinnitetty lähettikään.

pin-limits_break-with-check = Ratsusi on kiinnitetty vain kuningattareen, joten se saa liikkua. Jos se shakkaa, musta ei ehdi lyödä kuningatarta.
    .hint = Kun ratsu lähtee, kuningattaresi uhkaa lähettiä. Onko lähetti suojattu?
    .done = Mustan pitää torjua shakki, ja sitten lyöt lähetin, joka kiinnitti ratsusi.

pin-limits_still-attacks = Tornisi kiinnittää mustan ratsun, joten se ei voi liikkua. Ovatko sen uhkaamat ruudut nyt turvallisia kuninkaallesi? Yritä astua ruutuun f3.
    .done = Kiinnitetty nappula uhkaa kaikkia samoja ruutuja kuin ilman kiinnitystäkin.

pin-limits_pinned-checker = Musta shakkaa, ja valkea siirtää ratsun väliin. Nyt ratsu on kiinnitetty. Mikä on mustan kuninkaan tilanne?
    .hint = Mitä ruutuja ratsu uhkaa ruudusta e4? Muuttaako kiinnitys sitä?
    .done = Ratsu ei saisi siirtyä ruutuun f6, mutta se shakkaa silti.

pin-limits_pinned-helper = Ruudun g6 torni kiinnittää ratsusi. Ratsu voi silti auttaa kuningatarta liikkumatta lainkaan.
    .hint = Mitä ruutuja ratsu uhkaa mustan kuninkaan vierestä?
    .done = Kuningas ei saa lyödä kuningatartasi, koska kiinnitetty ratsu suojaa sitä yhä.

pin-limits_castle-past-it = Mustan torni ruudussa e7 kiinnittää ratsun valkean kuninkaaseen. Mustan kuningas ja toinen torni eivät ole liikkuneet, ja musta haluaa linnoittaa.
    .hint = Mitä ruutuja kuningas käyttää, ja mitä ruutuja ratsu uhkaa?
    .done = Kiinnitettynäkin ratsu uhkaa ruutua f8, eikä kuningas saa ylittää sitä.
