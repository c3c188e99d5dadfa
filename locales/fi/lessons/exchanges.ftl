lesson-exchanges = Hyvät ja huonot vaihdot
    .recap = Ennen kuin lyöt, katso, mikä voi lyödä takaisin. Laske, mitä voitat ja mitä menetät. Lyö halvimmalla nappulallasi ja siirrä arvokas nappula pois, kun halvempi uhkaa sitä.

exchanges_even = Valkean lähetti löi ratsun, ja mustan sotilas löi takaisin. Sitä sanotaan vaihdoksi. Kumpikin menetti 3 pistettä, joten vaihto oli tasainen.

exchanges_take-back = Valkea löi juuri tornisi. Vie vaihto loppuun, tai valkea saa tornin ilmaiseksi.
    .hint = Mikä nappulasi suojasi sitä tornia?
    .done = Torni tornista: 5 pistettä kummallekin.

exchanges_good-trade = Kaikki, mitä ratsusi uhkaa, on suojattu, joten lyönti maksaa sinulle ratsun. Yksi lyönti kannattaa silti.
    .hint = Ratsusi on 3 pisteen arvoinen. Lyö jotakin arvokkaampaa.
    .done = Sait ratsulla tornin: voitat 5 pistettä ja menetät 3.

exchanges_bad-trade = Valkean kuningatar voisi lyödä ruudun d5 sotilaan. Miten valkean silloin kävisi?
    .hint = Katso, voiko musta lyödä takaisin. Laske sitten kummankin menetykset.
    .done = Kuningatar sotilaasta on todella huono vaihto. Katso aina ensin, onko nappula suojattu.
    .option-wins = Valkea voittaa 1 pisteen
    .option-even = Tasan: kumpikin saa nappulan
    .option-loses = Valkea menettää 8 pistettä
    .why-wins = Se on vasta alku. Sitten ruudun e6 sotilas lyö kuningattaren.
    .why-even = Laske pisteitä, älä nappuloita. Sotilas on 1 piste ja kuningatar 9.

exchanges_free-pawn = Kuningattaresi voi lyödä tornin, ratsun tai sotilaan. Suurinta ei aina kannata lyödä.
    .hint = Mikä näistä kolmesta on suojaamaton?
    .done = Ilmainen sotilas on parempi kuin torni, joka maksaa kuningattaren.

exchanges_cheapest-first = Kaksi nappulaasi uhkaa ruudun d5 ratsua, ja sotilas suojaa sitä. Mieti tarkkaan, kummalla lyöt.
    .hint = Musta voi lyödä takaisin. Kumman nappulasi menettäisit mieluummin?
    .done = Kun vastustaja voi lyödä takaisin, lyö halvimmalla nappulallasi.

exchanges_two-against-one = Uhkaat kahta valkeaa sotilasta, ja kummallakin on yksi suojaaja. Laske uhkaajasi ja lyö se sotilas, jonka voit voittaa.
    .hint = Tarvitset enemmän uhkaajia kuin valkealla on suojaajia.
    .done = Kaksi uhkaajaa voittaa yhden suojaajan. Jos valkea lyö takaisin, sinä lyöt uudestaan.

exchanges_guard-not-enough = Valkean lähetti uhkaa torniasi. Torni on suojattu, mutta laske vaihto ennen kuin huokaiset helpotuksesta.
    .hint = Torni on lähettiä arvokkaampi, joten takaisin lyöminen ei riitä.
    .done = Suojaus ei riitä, kun uhkaaja on halvempi kuin oma nappulasi.

exchanges_look-first = Musta siirsi juuri sotilasta, ja voisit lyödä ruudun a7 sotilaan. Kysy ennen jokaista siirtoa, mitä vastustaja uhkaa.
    .hint = Mitä äsken siirtynyt sotilas uhkaa?
    .done = Sotilaan voittamisesta ei ole iloa, jos se maksaa ratsun. Pidä ensin huolta omistasi.
