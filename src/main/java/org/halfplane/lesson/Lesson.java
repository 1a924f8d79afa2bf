package org.halfplane.lesson;

import java.util.List;
import java.util.Objects;
import org.halfplane.concurrent.Progress;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** A title and its steps, of which the first opens a table. */
public record Lesson(String title, List<LessonStep> steps) {
    public Lesson {
        steps = List.copyOf(steps);
    }

    /**
     * The workspace with which a step begins. It carries on from the student's own work if what the step says is true
     * of that, and otherwise from the steps before it, done as Show me does them.
     *
     * @param own the workspace with which the student finished the step before; null if there is none
     */
    public Workspace setUp(int index, @Nullable Workspace own, Progress progress) {
        LessonStep step = steps.get(index);
        Workspace carried = own == null || step.table() != null ? null : carry(step, own, progress);
        if (carried != null) {
            return carried;
        }
        int first = index;
        while (steps.get(first).table() == null) {
            first--;
        }
        Workspace made = Objects.requireNonNull(steps.get(first).table()).get();
        for (LessonStep earlier : steps.subList(first, index)) {
            made = LessonAction.applyAll(
                    earlier.show(), LessonAction.applyAll(earlier.setup(), made, progress), progress);
        }
        return LessonAction.applyAll(step.setup(), made, progress);
    }

    private static @Nullable Workspace carry(LessonStep step, Workspace own, Progress progress) {
        try {
            Workspace carried = LessonAction.applyAll(step.setup(), own, progress);
            WindowSnapshot moment = WindowSnapshot.of(carried);
            return Claim.allHold(step.given(), moment, moment) ? carried : null;
        } catch (BadInput lacksANode) {
            return null;
        }
    }
}
