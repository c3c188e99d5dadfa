## A file that is sent from a browser. Its name comes before each of these.

upload-unknown-kind = The tutor cannot open this kind of file. The name must end in { $extensions }.
upload-no-position = There is no position in the file.
upload-first-position = The file has more than one line. The position on the first is shown.

## An answer that comes while the tutor is still at work.

input-too-early = The tutor was still thinking and did not take your last input. Give it again if you still need to.
