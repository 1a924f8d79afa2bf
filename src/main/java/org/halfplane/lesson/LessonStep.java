package org.halfplane.lesson;

import java.util.List;
import java.util.function.Supplier;
import org.halfplane.workflow.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * One page of a lesson. Its texts may name a measure in braces.
 *
 * @param table opens the step's own table; null if it carries on from the step before
 * @param given what the text claims of the workspace once it is set up
 * @param task the one thing asked of the student; empty in a step that is only read
 * @param control the control that the task needs, if any
 * @param watch the measures that are shown live
 * @param show what Show me does
 * @param until when the task is done
 * @param then what is said once it is done
 * @param check what that claims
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
