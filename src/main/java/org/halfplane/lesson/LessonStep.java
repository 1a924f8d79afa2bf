package org.halfplane.lesson;

import java.util.List;
import java.util.function.Supplier;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * One page of a lesson. In its texts, a measure's name in braces is replaced by its value.
 *
 * @param table opens the step's own table; null if it carries on from the step before
 * @param given what the text claims of the workspace once it is set up
 * @param task the one thing asked of the student; empty in a step that is only read
 * @param control the control that the task needs, if any
 * @param watch the measures that are shown live
 * @param show what Show me does
 * @param until the claims that are all true once the task is done
 * @param then the conclusion, which is shown once the task is done
 * @param check the claims that must be true for that conclusion to be shown
 */
public record LessonStep(
        String title,
        @Nullable Supplier<Workspace> table,
        List<LessonAction> setup,
        String text,
        List<Claim> given,
        String task,
        @Nullable LessonControl control,
        List<Measure> watch,
        List<LessonAction> show,
        List<Claim> until,
        String then,
        List<Claim> check) {}
