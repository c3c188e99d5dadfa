lesson-capture = Lyöminen ja uhkaaminen
    .recap = Lyöt siirtämällä nappulasi vastustajan nappulan ruutuun, ja lyöty nappula otetaan laudalta. Omia nappuloita tai kuningasta ei koskaan lyödä. Nappula uhkaa jokaista ruutua, johon se voisi lyödä.

capture_replace = Torni siirtyi ruudusta d2 ruutuun d7, jossa oli musta ratsu. Ratsu otetaan laudalta: se on lyöty. Moni sanoo myös ”syöty”. Kaikki nappulat paitsi sotilas lyövät samoin kuin liikkuvat.

capture_first-capture = Lähettisi yltää yhteen mustan nappuloista. Siirrä lähetti sen ruutuun.
    .hint = Seuraa jokaista diagonaalia, kunnes vastaan tulee nappula.
    .done = Lähetti jää ruutuun, jossa se löi. Se ei voi jatkaa matkaa samalla siirrolla.

capture_knight-takes = Ratsusi lähellä on monta valkeaa nappulaa. Se voi lyödä vain sellaisen, jonka ruutuun se laskeutuu.
    .hint = Katso, mihin kukin L päättyy.
    .done = Nappulat, joiden yli ratsu hyppäsi, ovat yhä paikoillaan.

capture_own-piece = Oma sotilaasi ruudussa a5 tukkii tornisi tien. Yritä päästä siitä eroon lyömällä se tornilla.
    .done = Tornin pitää etsiä toinen reitti, vaikkapa riviään pitkin.

capture_behind = Valkean torni haluaisi lyödä kuningattaren.
    .hint = Seuraa linjaa tornista lähtien. Mikä tulee ensin vastaan?
    .done = Torni voisi lyödä sotilaan mutta ei mitään sen takaa. Yhdellä siirrolla lyödään enintään yksi nappula.

capture_queen-menu = Kuningattarellasi on monta lyöntiä, joista valita. Kaikkiin valkeisiin nappuloihin se ei yllä.
    .hint = Katso kuningattaresta kaikkiin kahdeksaan suuntaan. Joka suunnassa vain ensimmäisen nappulan voi lyödä.
    .done = Saat valita, minkä lyöt. Saat myös tehdä muun siirron ja olla lyömättä.

capture_attack = Nappula uhkaa vastustajan nappulaa, kun se voisi lyödä sen seuraavalla siirrollaan. Lähetti uhkaa tornia. Sotilas uhkaa ratsua mutta ei edessään olevaa sotilasta.

capture_take-aim = Tornisi ei vielä uhkaa mitään. Siirrä se niin, että se tähtää ratsuun.
    .hint = Mene ratsun riville tai linjalle niin, ettei väliin jää mitään.
    .done = Jos musta ei tee asialle mitään, voit lyödä ratsun seuraavalla siirrollasi.

capture_attackers = Ratsuasi ruudussa e5 vaanii vaara monelta suunnalta.
    .hint = Kysy jokaisesta valkeasta nappulasta: voisiko se lyödä ruutuun e5? Muista, miten sotilas lyö.
    .done = Tornin tiellä on sen oma sotilas, eikä se sotilas voi lyödä suoraan eteenpäin.

capture_not-the-king = Yhtä nappulaa saa uhata mutta ei koskaan lyödä. Yritä lyödä kuningas tornillasi.
    .done = Kuninkaat pysyvät laudalla loppuun asti. Seuraavassa luvussa näet, mitä tapahtuu, kun kuningasta uhataan.

capture_clean-up = Lyö kaikki neljä valkeaa nappulaa, yksi joka siirrolla. Käytä sekä sotilasta että ratsua. Valkea pysyy paikoillaan.
    .hint = Mustan sotilas lyö kohti riviä 1. Katso, kuinka pitkälle se pääsee, ja jätä loput ratsulle.
    .done = Sotilas löi viistoon ja ratsu sinne, minne se laskeutui.
