package org.halfplane.lesson;

import org.halfplane.lesson.StepOutcome.Status;

/**
 * A step as the student sees it. Its text speaks of the workspace with which it began. Its conclusion follows the
 * numbers while it is true of them, and then stays, so that the student can go on to try other things.
 *
 * @param conclusion empty until the task has been done
 */
public record LessonPage(Lesson lesson, int index, String text, String task, StepOutcome outcome, String conclusion) {
    public static final String DIFFERENT =
            "Your way came out differently from the lesson’s. To see the lesson’s, press **Show me**.";

    public static LessonPage begin(Lesson lesson, int index, WindowSnapshot began) {
        LessonStep step = lesson.steps().get(index);
        return new LessonPage(
                lesson,
                index,
                began.fill(step.text(), began),
                began.fill(step.task(), began),
                StepOutcome.of(step, began, began),
                "");
    }

    public LessonStep step() {
        return lesson.steps().get(index);
    }

    public Status status() {
        return outcome.status();
    }

    public boolean isLast() {
        return index == lesson.steps().size() - 1;
    }

    /** Whether the task has been done, even if it has since been undone. */
    public boolean isPassed() {
        return status() == Status.DONE || !conclusion.isEmpty();
    }

    public LessonPage with(StepOutcome next) {
        String said = next.conclusion();
        String kept = conclusion.isEmpty() && next.status() == Status.DONE ? DIFFERENT : conclusion;
        return new LessonPage(lesson, index, text, task, next, said == null ? kept : said);
    }
}
