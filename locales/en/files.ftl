## A file that cannot be read or written. $cause is one of the messages that follow.

file-trouble = { $path }: { $cause }
file-not-found = There is no such file or folder.
file-no-folder = The folder for this file does not exist.
file-not-allowed = You do not have permission to use it.
file-exists = It already exists and was left as it is. Choose another name.
file-is-folder = This is a folder, but a file is needed.
file-not-folder = A folder is needed, but there is a file with that name.
file-disk-full = The disk is full.
file-read-only = The disk can only be read, not written.
file-bad-name = That name is too long or has a character that file names cannot have.
file-system-error = The system could not use it ({ $error }).
file-too-large = The file is too large. The limit is { $kilobytes } kB.
input-endless-line = The line is too long, so reading has stopped. The limit is { $kilobytes } kB.
file-not-text = This is not a text file.
file-word-processor = This is a word processor's document or a zip archive. Save it as plain text.
file-unknown-encoding = The text is in an old encoding that cannot be recognised. Save it as UTF-8.
file-mixed-encoding = The file is UTF-8, but line { $line } has a character in another encoding. Type it again and save as UTF-8.

## A mistake inside a file. $place is file:line:column.

problem-at = { $place }: { $message }
problem-with-fix = { $message } { $fix }

## Translation files

ftl-bad-folder = { $path }: The folder's name is not a language code. Name it like sv or pt-BR.
ftl-too-many-files = { $path }: The folder has more than { $limit } translation files.
ftl-too-large = { $path }: The translation files are too large together. The limit is { $kilobytes } kB.
ftl-syntax = This part of the message cannot be read.
ftl-expected = The character { $character } is missing here.
ftl-not-a-message = This line is not a message. A message is written as name = text, and its further lines start with a space.
ftl-empty = This message has no text.
ftl-stray-brace = This closing brace has no opening brace.
ftl-default-variant = Exactly one of the choices must be marked with * as the default.
ftl-open-quote = The closing quotation mark is missing.
ftl-bad-escape = A backslash inside quotation marks must be followed by a quotation mark, a backslash, or u and four digits.
ftl-too-complex = This message is too long, or has too many brackets or too long a number.
ftl-twice = The message { $id } is written twice. The first one is used.
ftl-bad-letters = Give five different capital letters: for the king, queen, rook, bishop and knight.
ftl-unknown-message = The tutor has no message { $id }.
ftl-unknown-reference = This refers to { $id }, which this language does not have.
ftl-cycle = The message { $id } refers back to itself.
ftl-too-many-references = This message draws in more than { $limit } others.
ftl-fails = This message cannot be put together. Compare it with the English one.
ftl-unknown-function = There is no function { $name }. The functions are { $known }.
ftl-bad-call = { $name } takes one value. Only PIECE, COLOR and SIDE also take a case.
ftl-bad-value = { $name } cannot use “{ $word }”. Keep the value between the quotation marks in English.
ftl-unknown-case = The form “{ $form }” is missing from { $messages }.
ftl-unknown-variable = The English message has no variable { $variable }.
ftl-missing-variable = The variable { $variable } of the English message is missing.
ftl-not-a-piece = In the English message, { $variable } is not a piece.
ftl-no-color = The English message does not name the colour of { $variable }, so it may have none. Leave out COLOR and SIDE.
ftl-needs-function = Put { $variable } inside a function, as the English message does.
ftl-unknown-choice = The English message has no choice [{ $word }]. Keep the names between square brackets in English.
ftl-extra-notation = This names { $notation }, but the English message does not.
ftl-missing-notation = The English message names { $notation }, but this one does not.
