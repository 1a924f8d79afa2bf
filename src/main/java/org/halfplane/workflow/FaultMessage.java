package org.halfplane.workflow;

import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** What the user is told when something is thrown. No stack trace reaches them. */
public final class FaultMessage {
    private FaultMessage() {}

    public static String describe(Throwable thrown) {
        if (thrown instanceof BadInput) {
            return String.valueOf(thrown.getMessage());
        } else if (thrown instanceof OutOfMemoryError) {
            return "That needs more than the "
                    + Formats.count(Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Halfplane has. Use fewer rows, inputs or nodes, or start it with"
                    + " HALFPLANE_OPTS=-Xmx8g.";
        }
        Throwable cause = thrown.getCause();
        if (cause != null) {
            return describe(cause);
        }
        StackTraceElement[] stack = thrown.getStackTrace();
        return "Halfplane met a fault of its own: " + thrown + (stack.length > 0 ? " in " + stack[0] : "") + ".";
    }
}
