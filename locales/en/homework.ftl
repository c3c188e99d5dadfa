## Homework on the home screen.

homework-title = Homework
homework-done = ✓ Homework done
homework-drills = { $skill } (practice)
homework-accepted = New homework: { $title }. You will find it on the home screen.

## The `assign` command.

cli-assign = Set homework, or list it
cli-assign-what = Lessons, lesson files, skills or exam; practice/fork is the skill, not the lesson
cli-assign-clear = Remove the homework that was set before
homework-none = No homework is set.
homework-for-everyone = Homework for everyone:
homework-for = Homework for { $name }:
homework-line = { $title }. Tasks: { $tasks }.
homework-unknown = There is no lesson or skill “{ $word }”.
homework-unknown-near = There is no lesson or skill “{ $word }”. Did you mean { $near }?
homework-copied = The lesson was copied to { $path }. Assign it again if you edit your file.
homework-replaced = The earlier lesson of that name is kept as { $path }.

## A teacher's file that has changed, or whose name has. $name is a file's or a lesson's name.

own-lesson-changed = This lesson has changed. Tasks that are new to you: { $count }.
own-file-misnamed = { $path } is not read as a lesson. Save it as plain text under the name { $name }.
own-file-copy = { $path } looks like a copy, but counts as a lesson of its own. If it is the same lesson, rename it to { $name }.
own-file-counted-as = This file looks like a copy, so it counts as the lesson “{ $name }”.
