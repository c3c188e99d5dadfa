lesson-repetition = Sama asema uudestaan
    .recap = Kun sama asema syntyy kolmannen kerran mitä reittiä tahansa, vuorossa oleva saa vaatia tasapeliä. Myös siirtovuoron, linnoitusoikeuksien ja ohestalyöntien pitää olla samat. Viidennellä kerralla tasapeli tulee vaatimatta.

repetition_again = Ratsut lähtevät ja palaavat, joten alkuasema on ollut laudalla kahdesti. Kun asema syntyy kolmannen kerran, saat vaatia tasapeliä. Säännön nimi on aseman toisto kolmesti.

repetition_repeat = Sinulla on sotilas vähemmän, joten tasapeli sopisi. Tornisi kävi ruudussa a7 ja palasi, ja mustankin torni kulki edestakaisin. Jatka toistamista ja vaadi tasapeliä.
    .hint = Tee samat tornin siirrot kuin äsken ja seuraa laskuria.
    .done = Et tarvinnut mustan suostumusta. Kun tasapeliä vaatii oikein, peli päättyy.

repetition_any-route = Peli alkaa. Ensin kuningassivustan ratsut lähtevät ja palaavat, sitten kuningatarsivustan. Mitään siirtoa ei tehdä kahdesti. Mikä on tilanne?
    .hint = Laske asemia, älä siirtoja. Myös asema ennen ensimmäistä siirtoa lasketaan.
    .done = Juuri aseman pitää toistua. Reitillä ei ole väliä.

repetition_to-and-fro = Valkea torni kulkee kolmesti edestakaisin, ja sillä aikaa kuninkaasi kävelee laudan poikki. Mikä on tilanne?
    .hint = Asemaan kuuluvat kaikki nappulat, sekä sinun että valkean.
    .done = Valkea toisti siirtoja, mutta kuninkaasi eteni, joten asema oli aina uusi.

repetition_same = Asema on sama vain, jos sama pelaaja on vuorossa ja samat siirrot ovat mahdollisia. Kahden ruudun siirron jälkeen musta olisi voinut lyödä sotilaan ohesta. Nyt ei voi, joten asema on uusi.

repetition_lost-right = Aluksi sait vielä linnoittaa. Sitten tornisi lähti ja palasi kahdesti, samoin valkean kuningas. Nappulat ovat samoilla paikoilla kolmatta kertaa. Mikä on tilanne?
    .hint = Voitko tehdä nyt kaiken, minkä ensimmäiselläkin kerralla?
    .done = Ensimmäisessä asemassa oli linnoitusoikeus, joten se oli eri asema. Tämä on ollut laudalla vasta kahdesti.

repetition_claiming = Kerhossa tasapeliä vaaditaan omalla vuorolla. Pysäytä kello ja kutsu tuomari, joka valvoo sääntöjä. Jos kolmas kerta syntyy seuraavalla siirrollasi, kirjoita siirto muistiin ja kerro tuomarille ennen kuin teet sen.

repetition_how-to-claim = Jos siirrät lähettisi ruutuun d5, sama asema syntyy kolmannen kerran. Haluat tasapelin. Mitä teet?
    .hint = Vain vuorossa oleva pelaaja saa vaatia.
    .done = Jos kolmas kerta syntyy vastustajan siirrolla, vaadi tasapeliä ennen kuin siirrät.
    .option-play = Siirrän, painan kelloa ja vaadin
    .option-write = Kirjoitan siirron ja kutsun tuomarin
    .option-wait = Siirrän ja odotan, että tuomari huomaa
    .why-play = Silloin on mustan vuoro, etkä voi vaatia. Musta voi muuttaa asemaa.
    .why-wait = Kolmas kerta ei ole tasapeli itsestään. Jonkun pitää vaatia sitä.

repetition_wrong-claim = Kirjoitat siirron muistiin ja vaadit tasapeliä, mutta tuomari huomaa, että kerta olisi vasta toinen. Valkea haluaa jatkaa. Mitä tapahtuu?
    .hint = Väärällä vaatimuksella on hintansa, mutta ei kovin kova.
    .done = Vaatimus on samalla tasapeliehdotus, joten valkea olisi voinut hyväksyä sen.
    .option-lose = Häviän pelin
    .option-nothing = Ei mitään, siirrän mitä haluan
    .option-time = Valkea saa kaksi minuuttia, ja teen sen siirron
    .why-lose = Väärästä vaatimuksesta ei häviä. Peli jatkuu, ja vastustaja saa lisäaikaa.
    .why-nothing = Sinun pitää tehdä siirto, jonka kirjoitit, ja vastustaja saa lisäaikaa.

repetition_fifth-time = Kukaan ei ole vaatinut tasapeliä, ja kuninkaat astelevat edestakaisin. Tämä asema on nyt laudalla viidettä kertaa. Mikä on tilanne?
    .hint = Säännöt eivät anna pelin kiertää kehää loputtomiin.
    .done = Tämä on viisinkertainen toisto. Se päättää pelin, vaikka molemmat haluaisivat jatkaa.

repetition_endless-checks = Valkea johtaa tornin verran ja uhkaa tehdä matin kuningattarella ruudusta g7. Olet alkanut shakata. Jatka, kunnes voit vaatia tasapeliä.
    .hint = Shakkaa vain niin, että valkealle jää yksi ainoa laillinen siirto.
    .done = Tätä sanotaan ikuiseksi shakiksi. Se on pelastanut monta hävittyä peliä.
