package org.halfplane.lesson;

import org.halfplane.lesson.StepOutcome.Status;

/**
 * A step as the student sees it. The numbers in its text are fixed when the step begins. Its conclusion is updated
 * while it is true, and is then left as it was, so that the student can go on to try other things.
 *
 * @param conclusion empty until the task has been done
 */
public record LessonPage(Lesson lesson, int index, String text, String task, StepOutcome outcome, String conclusion) {
    public static final String DIFFERENT =
            "Your way came out differently from the lesson’s. To see the lesson’s, press **Show me**.";

    public static LessonPage begin(Lesson lesson, int index, WindowSnapshot began) {
        LessonStep step = lesson.steps().get(index);
        String text = began.fill(step.text(), began);
        String task = began.fill(step.task(), began);
        return new LessonPage(lesson, index, text, task, StepOutcome.of(step, began, began), "");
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
