package org.halfplane.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a step stands at one moment.
 *
 * @param readings the values of the measures that it watches
 * @param conclusion null unless the task is done and what the step then says is true
 */
public record StepOutcome(
        Status status, List<MeasureValue> values, @Nullable String conclusion) {
    public enum Status {
        WAITING,
        DONE,

        /** Another table has been opened. */
        AWAY
    }

    public static StepOutcome of(LessonStep step, WindowSnapshot now, WindowSnapshot began) {
        if (now.workspace().table() != began.workspace().table()) {
            return new StepOutcome(Status.AWAY, List.of(), null);
        }
        boolean done = Claim.allHold(step.until(), now, began);
        return new StepOutcome(
                done ? Status.DONE : Status.WAITING,
                step.watch().stream().map(now::read).toList(),
                done && Claim.allHold(step.check(), now, began) ? now.fill(step.then(), began) : null);
    }
}
