package org.halfplane.ui.view.lesson;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.halfplane.lesson.LessonControl;
import org.halfplane.lesson.LessonStep;
import org.halfplane.lesson.ModelMeasure;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.jspecify.annotations.Nullable;

/** While a lesson is presented, only the parts that its step needs stay beside it, which leaves the plot its room. */
final class PresentedParts {
    private final Set<Part> chosen;

    /** The presenter's own choice; null while no lesson is open. */
    private @Nullable Set<Part> own;

    PresentedParts(DisplayState display) {
        chosen = display.presentedParts();
    }

    /** Shows the parts that the step needs. Null restores the presenter's own choice. */
    void keepFor(@Nullable LessonStep step) {
        Set<Part> before = own == null ? Set.copyOf(chosen) : own;
        own = step == null ? null : before;
        Set<Part> wanted = step == null ? before : neededBy(step);
        chosen.addAll(wanted);
        chosen.retainAll(wanted);
    }

    private static Set<Part> neededBy(LessonStep step) {
        Set<Part> parts = EnumSet.noneOf(Part.class);
        Optional.ofNullable(step.control()).map(PresentedParts::partOf).ifPresent(parts::add);
        if (step.watch().contains(ModelMeasure.STEP)) {
            parts.add(Part.LOSS);
        }
        return parts;
    }

    private static @Nullable Part partOf(LessonControl control) {
        return switch (control) {
            case TRAIN, STEP -> null;
            case SCALING -> Part.DATA;
            case HIDDEN -> Part.NODES;
            case BETA -> Part.STEEPNESS;
            case HOLD, ACTIVATION -> Part.ACTIVATION;
            case METHOD, RATE, MOMENTUM, BATCH, DECAY -> Part.TRAINING;
            case TABS -> Part.TABS;
            case LAYER_BANDS, LAYER_CELLS, TOOL_LINE -> Part.TOOLS;
            case LOSS -> Part.LOSS;
            case DIAGRAM -> Part.DIAGRAM;
            case NODES -> Part.INEQUALITIES;
        };
    }
}
