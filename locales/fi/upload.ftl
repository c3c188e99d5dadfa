## A file that is sent from a browser. Its name comes before each of these.

upload-unknown-kind = Tällaista tiedostoa ei voi avata. Nimen lopussa pitää olla { $extensions }.
upload-no-position = Tiedostossa ei ole asemaa.
upload-first-position = Tiedostossa on useita rivejä. Laudalla on ensimmäisen rivin asema.

## An answer that comes while the tutor is still at work.

input-too-early = Ohjelma mietti vielä eikä ottanut viimeisintä vastaustasi vastaan. Anna se tarvittaessa uudelleen.
