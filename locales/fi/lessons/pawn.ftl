lesson-pawn = Sotilas
    .recap = Sotilas astuu yhden ruudun suoraan eteenpäin tai ensimmäisellä siirrollaan kaksi, jos tie on vapaa. Se lyö yhden ruudun päähän etuviistoon. Se ei koskaan kulje taaksepäin eikä sivulle.

pawn_forward = Sotilas astuu yhden ruudun suoraan eteenpäin. Valkean sotilaat kulkevat kohti riviä 8 ja mustan kohti riviä 1. Sotilas ei koskaan kulje taaksepäin eikä sivulle.

pawn_march = Marssita sotilasta linjaa pitkin ruutu kerrallaan.
    .hint = Joka siirto vie sen ruudun verran lähemmäs riviä 8.
    .done = Laudan toiseen päähän päässeestä sotilaasta tulee uusi nappula. Siitä on oma oppituntinsa.

pawn_double-step = Aivan ensimmäisellä siirrollaan sotilas saa edetä yhden tai kaksi ruutua. Jokainen sotilas saa valita näin. Käytä sitä hyväksi, niin ehdit tähden luo.
    .hint = Aloita pitkällä askeleella.
    .done = Ensin kaksi ruutua, sitten yksi kerrallaan.

pawn_only-once = Tämä sotilas astui ensimmäisellä siirrollaan yhden ruudun. Yritä siirtää sitä nyt kaksi ruutua, ruutuun g5.
    .done = Jos sotilas aloittaa lyhyellä askeleella, se ei voi säästää pitkää myöhemmäksi.

pawn_blocked = Musta sotilas seisoo aivan sotilaasi edessä. Yritä edetä ruutuun d5.
    .done = Nämä sotilaat tukkivat toistensa tien. Kumpikaan ei pääse liikkumaan.

pawn_no-jump = Mustan sotilas ruudussa f7 ei ole vielä liikkunut. Se haluaa aloittaa kahden ruudun siirrolla.
    .hint = Katso ruutua, jonka kautta sen pitää kulkea.
    .done = Kahden ruudun siirrossa molempien ruutujen pitää olla tyhjiä.

pawn_diagonal = Sotilas voi lyödä vastustajan nappulan, joka on siitä yhden ruudun päässä etuviistossa. Lyöty nappula otetaan laudalta, ja sotilas tulee sen tilalle.

pawn_first-capture = Sotilaasi ruudussa b4 ei pääse suoraan eteenpäin, mutta jumissa se ei ole.
    .hint = Katso yhden ruudun päähän etuviistoon.
    .done = Lyönti vei sotilaasi uudelle linjalle, jolla tie on vapaa.

pawn_nothing-there = Ruudussa g5 ei ole mitään lyötävää. Yritä silti astua sinne ja kiertää musta sotilas.
    .done = Sotilas vaihtaa linjaa vain lyömällä.

pawn_behind = Mustan sotilas haluaisi lyödä ruudun e5 tornin.
    .hint = Mihin suuntaan mustan sotilaat kulkevat?
    .done = Lyönninkin pitää viedä eteenpäin. Tämä sotilas voisi lyödä vain ruutuihin c3 ja e3.

pawn_all-choices = Mustan sotilas ruudussa c7 ei ole vielä liikkunut. Muista, että se voi sekä edetä että lyödä.
    .hint = Viistoon se pääsee vain sinne, missä on valkea nappula.
    .done = Sotilas saa lyödä, mutta pakko ei ole.

pawn_clear-the-way = Oma lähettisi tukkii sotilaan tien. Raivaa tie ja vie sotilas tähden luo. Mustat nappulat pysyvät paikoillaan.
    .hint = Siirrä lähetti pois. Sitten sotilas tarvitsee pitkän askeleensa ja kaksi lyöntiä.
    .done = Kaksi ruutua suoraan eteenpäin ja sitten kaksi lyöntiä viistoon.
