lesson-pin = Kiinnitys
    .recap = Kiinnitetty nappula on arvokkaamman nappulan kilpenä lähettiä, tornia tai kuningatarta vastaan. Jos takana on kuningas, välistä ei saa lähteä. Muuten saa, mutta se käy yleensä kalliiksi. Tuo kiinnitetyn nappulan kimppuun lisää uhkaajia: sen on vaikea paeta.

pin_show-pin = Ruudun b4 lähetti uhkaa ruudun c3 ratsua, ja ratsun takana samalla diagonaalilla on valkean kuningas. Ratsu on kiinnitetty: se on kuninkaan ainoa kilpi.

pin_cannot-move = Katso, mitä kiinnitys tekee ratsullesi. Yritä siirtää se ruudusta c3 ruutuun b5.
    .done = Kiinnitys kuninkaaseen on ehdoton kiinnitys, koska säännöt kieltävät lähtemästä välistä.

pin_find-the-pins = Lähetti, torni ja kuningatar voivat kiinnittää, ja sotilaskin voi olla kiinnitetty. Kuninkaasi on pahemmassa pulassa kuin näyttää.
    .hint = Katso kuninkaastasi joka suuntaan. Onko siellä yksi oma nappula ja sen takana vastustajan nappula, joka liikkuu siihen suuntaan?
    .done = Lähetti kiinnittää ratsun, torni lähetin ja kuningatar ruudun f7 sotilaan.

pin_pin-the-queen = Mustan kuningatar on samalla linjalla kuin sen kuningas. Pidä huoli, ettei se pääse siltä pois.
    .hint = Vie torni sille linjalle niin, että toinen tornisi suojaa sitä.
    .done = Kuningatar ei pääse pois e-linjalta. Musta saa siitä enintään tornin.

pin_pin-the-rook = Diagonaalia pitkin kiinnitetty torni ei voi liikkua lainkaan. Valkean torni on eksynyt väärään ruutuun.
    .hint = Torni ja valkean kuningas ovat samalla diagonaalilla. Vie lähettisi sille.
    .done = Torni on jumissa ruudussa d4, ja lähettisi lyö sen seuraavalla siirrolla.

pin_show-relative = Nappulan voi kiinnittää myös muuhun sitä arvokkaampaan nappulaan. Ruudun f6 ratsu on ruudun d8 kuningattaren kilpenä lähettiä vastaan. Tämä on suhteellinen kiinnitys.

pin_legal-but-costly = Musta haluaa silti siirtää kiinnitettyä ratsua. Nyt kysytään, sallivatko säännöt sen, ei sitä, onko se viisasta.
    .hint = Jäisikö mustan kuningas siirron jälkeen shakkiin?
    .done = Vain kiinnitys kuninkaaseen tekee siirrosta laittoman. Tämä siirto on laillinen, mutta kuningatar jää uhatuksi.

pin_pay-the-price = Musta siirsi kiinnitetyn ratsun pois. Näytä, miksi se oli virhe.
    .hint = Minkä kilpenä ratsu oli?
    .done = Musta voi lyödä lähettisi, mutta sait 3 pisteen lähetillä 9 pisteen kuningattaren.

pin_attack-again = Tornisi kiinnittää ratsun, mutta sotilas suojaa sitä, joten lyönti olisi nyt huono vaihto. Ratsu ei pääse pakoon, joten uhkaa sitä vielä jollakin halvemmalla.
    .hint = Mikä sotilaasi pääsee yhdellä siirrolla uhkaamaan ruutua e4?
    .done = Ratsu ei pääse sotilasta pakoon. Voitat sen ja menetät enintään sotilaan.

pin_pinned-guard = Kiinnitetty nappula on huono vartija. Yksi musta sotilas vain näyttää vartioivan, ja siksi ratsusi pääsee sisään.
    .hint = Lähettisi kiinnittää ruudun f7 sotilaan. Mikä ratsun siirto uhkaa kuningatarta ja tornia?
    .done = Ruudun f7 sotilas ei saa lyödä ratsuasi. Haarukka onnistui kiinnityksen ansiosta.
