package org.halfplane.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The student's progress in a step, at one moment.
 *
 * @param values the values of the measures that the step watches
 * @param conclusion the step's conclusion; null unless the task is done and the "check:" claims are true
 */
public record StepOutcome(
        Status status, List<MeasureValue> values, @Nullable String conclusion) {
    public enum Status {
        WAITING,
        DONE,

        /** The student has opened another table. */
        AWAY
    }

    public static StepOutcome of(LessonStep step, WindowSnapshot now, WindowSnapshot began) {
        if (now.workspace().table() != began.workspace().table()) {
            return new StepOutcome(Status.AWAY, List.of(), null);
        }
        boolean done = Claim.allHold(step.until(), now, began);
        List<MeasureValue> values = step.watch().stream().map(now::read).toList();
        String conclusion = done && Claim.allHold(step.check(), now, began) ? now.fill(step.then(), began) : null;
        return new StepOutcome(done ? Status.DONE : Status.WAITING, values, conclusion);
    }
}
