package org.halfplane.lesson;

import java.util.function.UnaryOperator;
import org.halfplane.workflow.Workspace;

/** What a lesson's actions are performed on: the window, or a bare workspace while a step is set up. It may ignore any. */
public interface ActionTarget {
    /** The window's tabs, by the same names. */
    enum Tab {
        REGIONS,
        HIDDEN_SPACE,
        EVALUATE,
        COMPARE,
        TABLE
    }

    default void edit(UnaryOperator<Workspace> change) {}

    default void train() {}

    /** Presses Step. */
    default void step() {}

    default void open(Tab tab) {}

    default void hover(int node) {}

    /** Epochs of backpropagation a second. */
    default void pace(double speed) {}
}
