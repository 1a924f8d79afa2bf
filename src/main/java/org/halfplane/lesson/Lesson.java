package org.halfplane.lesson;

import java.util.List;
import java.util.Objects;
import org.halfplane.concurrent.Progress;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/** A lesson's title and steps. The first step always opens a table. */
public record Lesson(String title, List<LessonStep> steps) {
    public Lesson {
        steps = List.copyOf(steps);
    }

    /**
     * Builds the workspace with which a step begins. It keeps the student's own work if the step's "given:" claims are
     * true of it. Otherwise it replays the earlier steps as Show me would do them.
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
            made = LessonAction.applyAll(earlier.setup(), made, progress);
            made = LessonAction.applyAll(earlier.show(), made, progress);
        }
        return LessonAction.applyAll(step.setup(), made, progress);
    }

    private static @Nullable Workspace carry(LessonStep step, Workspace own, Progress progress) {
        try {
            Workspace carried = LessonAction.applyAll(step.setup(), own, progress);
            WindowSnapshot snapshot = WindowSnapshot.of(carried);
            return Claim.allHold(step.given(), snapshot, snapshot) ? carried : null;
        } catch (BadInput lacksANode) {
            return null;
        }
    }
}
