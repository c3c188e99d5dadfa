## A file that is sent from a browser. Its name comes before each of these.

upload-unknown-kind = Tia dosiero ne estas malfermebla. La nomo devas finiĝi per { $extensions }.
upload-no-position = En la dosiero ne estas pozicio.
upload-first-position = La dosiero havas plurajn liniojn. La pozicio de la unua estas montrata.

## An answer that comes while the tutor is still at work.

input-too-early = La programo ankoraŭ pensis kaj ne akceptis vian lastan respondon. Se necese, donu ĝin denove.
