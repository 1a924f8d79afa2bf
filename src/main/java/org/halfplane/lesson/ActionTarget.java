package org.halfplane.lesson;

import java.util.Locale;
import java.util.function.UnaryOperator;
import org.halfplane.workflow.Workspace;

/** Receives a lesson's actions: the window, or a workspace while a step is set up. By default it ignores them. */
public interface ActionTarget {
    /** The window's tabs, in order. */
    enum Tab {
        REGIONS,
        HIDDEN_SPACE,
        EVALUATE,
        COMPARE,
        TABLE;

        public String title() {
            return name().charAt(0) + name().substring(1).replace('_', ' ').toLowerCase(Locale.ROOT);
        }
    }

    default void edit(UnaryOperator<Workspace> change) {}

    default void train() {}

    /** Presses Step. */
    default void step() {}

    default void open(Tab tab) {}

    default void hover(int node) {}

    /** Sets the speed of backpropagation, in epochs per second. */
    default void pace(double speed) {}
}
