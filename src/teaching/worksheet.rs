//! Which tasks go on a worksheet.

use crate::lesson::{Lesson, Step};
use crate::paper::Sheet;
use crate::phrase::Phrase;
use crate::text::Translator;
use crate::tutor::NamedWork;
use crate::tutor::drills::plan;

/// One page.
const USUAL_DRILLS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct SheetOptions {
    pub(crate) seed: u64,
    pub(crate) level: u8,
    /// With none, a whole lesson or exam, or one page of drills.
    pub(crate) count: Option<usize>,
    /// Steps that only show something are printed too.
    pub(crate) keeps_shown: bool,
}

impl Default for SheetOptions {
    fn default() -> SheetOptions {
        SheetOptions {
            // Not random, or a worksheet and its answers would differ.
            seed: 1,
            level: 1,
            count: None,
            keeps_shown: false,
        }
    }
}

pub(crate) struct SheetTasks {
    title: Phrase,
    seed: Option<u64>,
    steps: Vec<Step>,
}

impl SheetTasks {
    /// Fails with the faults of a lesson's file.
    pub(crate) fn of(work: NamedWork, options: SheetOptions) -> Result<SheetTasks, Vec<Phrase>> {
        let SheetOptions { seed, level, .. } = options;
        let drills = options.count.unwrap_or(USUAL_DRILLS);
        let (title, specs) = match work {
            NamedWork::Lesson(entry) => {
                return match entry.load() {
                    Ok(lesson) => Ok(SheetTasks::of_lesson(lesson, options)),
                    Err(problems) => Err(problems.iter().map(|it| it.phrase()).collect()),
                };
            }
            NamedWork::Drills(card) => {
                (card.skill().label(), plan::round(card, level, drills, seed))
            }
            NamedWork::MixedTactics => (
                phrase!("practice-mixed-tactics"),
                plan::mixed_tactics(|_| level, drills, seed),
            ),
            NamedWork::Exam => {
                let mut specs = plan::exam(seed);
                specs.truncate(options.count.unwrap_or(usize::MAX));
                (phrase!("practice-exam"), specs)
            }
        };
        Ok(SheetTasks {
            title,
            seed: Some(seed),
            steps: specs.into_iter().map(|spec| spec.make().step).collect(),
        })
    }

    fn of_lesson(lesson: Lesson, options: SheetOptions) -> SheetTasks {
        SheetTasks {
            title: lesson.title,
            seed: None,
            steps: chosen_steps(lesson.steps, options.keeps_shown, options.count),
        }
    }

    /// The worksheet, or its answers.
    pub(crate) fn page(&self, with_answers: bool, text: &Translator) -> Result<String, Phrase> {
        let sheet = Sheet {
            title: self.title.clone(),
            seed: self.seed,
            steps: &self.steps,
            text,
        };
        if with_answers {
            sheet.answers()
        } else {
            Ok(sheet.worksheet())
        }
    }
}

/// The first `count` tasks. Steps that only show something are left out, unless there is nothing else.
fn chosen_steps(mut steps: Vec<Step>, keeps_shown: bool, count: Option<usize>) -> Vec<Step> {
    let has_tasks = steps.iter().any(Step::is_task);
    if has_tasks && !keeps_shown {
        steps.retain(Step::is_task);
    }
    let mut counted = (0..steps.len()).filter(|&at| steps[at].is_task() || !has_tasks);
    if let Some(first_left_out) = count.and_then(|count| counted.nth(count)) {
        steps.truncate(first_left_out);
    }
    steps
}
