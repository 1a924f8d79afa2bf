package org.halfplane.ui.state;

import javafx.beans.value.ObservableValue;

/** Listening to several values at once. */
public final class Changes {

    private Changes() {}

    /** Runs the action now, and after every change to any of the values. */
    public static void onAny(Runnable action, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe((was, is) -> action.run());
        }
        action.run();
    }
}
