lesson-clock = Pelaaminen kellon kanssa
    .recap = Siirrä ja paina sitten kelloa samalla kädellä. Lisäaikaa voi tulla joka siirrosta. Jos aikasi loppuu, häviät, paitsi jos peli oli jo ohi tai vastustaja ei voisi tehdä mattia. Pysäytä kello, kun kutsut tuomarin.

clock_two-clocks = Shakkikellossa on kaksi kelloa samassa kotelossa, ja vain toinen käy kerrallaan. Siirtosi jälkeen painat omaa nappiasi. Silloin sinun aikasi pysähtyy ja vastustajan aika alkaa kulua.

clock_start = Nappulat ovat paikoillaan, ja olette kätelleet. Kumman aika kuluu ensin?
    .hint = Aikasi kuluu silloin, kun on sinun vuorosi.
    .option-white = Valkean
    .option-black = Mustan
    .option-nobody = Ei kummankaan ennen valkean siirtoa
    .why-black = Mustalla ei ole vielä mitään mietittävää. Aika kuluu siltä, jonka vuoro on.
    .why-nobody = Ensimmäinenkin siirto vie aikaa. Valkean kello käynnistetään ennen sitä.

clock_same-hand = Siirsit juuri ratsua oikealla kädelläsi. Miten viet siirron loppuun?
    .hint = Yksi käsi tekee kaiken.
    .done = Jos unohdat painaa, oma aikasi kuluu edelleen.
    .option-left = Painan kelloa vasemmalla kädellä
    .option-wait = Odotan, että musta painaa kelloa
    .option-right = Painan kelloa oikealla kädellä
    .why-left = Käytä kättä, jolla siirsit. Muuten voisit painaa ennen kuin siirto on valmis.
    .why-wait = Kumpikin painaa omaa nappiaan. Sinun aikasi kuluisi edelleen.

clock_increment = Monessa pelissä saa joka siirrosta vähän lisäaikaa. Sinä saat 5 sekuntia. Kellossasi on 60 sekuntia, käytät siirtoon 10 ja painat. Mitä kello näyttää?
    .hint = Vähennä käyttämäsi aika ja lisää sitten lisäaika.
    .done = Käyttämätön aika säästyy myöhempiin siirtoihin.
    .option-fifty = 50 sekuntia
    .option-fifty-five = 55 sekuntia
    .option-sixty-five = 65 sekuntia
    .why-fifty = Sen verran on jäljellä ennen lisäaikaa.
    .why-sixty-five = Saat 5 sekuntia, mutta käytit myös 10.

clock_no-rush = Valkea siirtää heti ja läimäyttää kelloa. Älä ota mallia! Sinulla on runsaasti aikaa, joten etsi uhka ja torju se.
    .hint = Mitä valkean kuningatar ja lähetti molemmat uhkaavat?
    .done = Muutaman sekunnin katsominen voi pelastaa pelin.

clock_flag = Kun aikasi loppuu, sanotaan, että läppä putosi: vanhoissa kelloissa oli pieni läppä. Ajan loppuminen pätee, kun tuomari huomaa sen tai pelaaja ilmoittaa siitä.

clock_last-second = Sinulla on sekunti aikaa. Onko siirtoa, joka päättää pelin ennen kuin edes painat kelloa?
    .hint = Lähettisi vartioi mustan kuninkaan pakotietä.
    .done = Matti päättää pelin heti. Vaikka aikasi loppuisi sen jälkeen, olet silti voittanut.

clock_already-over = Valkea siirtää kuningasta. Hetken päästä aikasi loppuu, ja valkea sanoo: ”Voitin ajalla!” Mitä laudalla oli ennen sitä?
    .hint = Oliko sinulla yhtään laillista siirtoa?
    .done = Peli oli jo päättynyt tasan, joten ajan loppuminen ei muuta mitään.

clock_could-mate = Valkealla on torni ja sinulla ratsu, kun valkean aika loppuu. Voitat, jos voisit joskus tehdä matin. Kuvittele, että peli olisi päätynyt tähän asemaan, ja näytä, että voisit.
    .hint = Valkean oma torni täyttää viimeisen vapaan ruudun. Shakkaa ruudusta, josta se ei voi lyödä ratsuasi.
    .done = Matti oli mahdollinen, joten voitat ajalla. Pelkällä kuninkaalla saisit tasapelin.

clock_pause = Haluat korottaa sotilaasi, mutta pöydällä ei ole ylimääräistä kuningatarta. Aikasi kuluu. Mitä teet?
    .hint = Kuka on paikalla pelaajia auttamassa?
    .done = Saat pysäyttää kellon aina, kun todella tarvitset tuomaria.
    .option-rook = Käännän tornin ylösalaisin
    .option-pawn = Sanon sotilasta kuningattareksi
    .option-pause = Pysäytän kellon ja kysyn tuomarilta
    .why-rook = Ylösalaisin käännetty torni on yhä torni, ja sen pitäisi liikkua kuin torni.
    .why-pawn = Sotilas pitää vaihtaa oikeaan nappulaan ennen kuin painat kelloa.
