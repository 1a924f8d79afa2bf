package org.halfplane.workflow;

import java.nio.file.Path;
import java.util.Optional;
import org.halfplane.io.prefs.FaultLog;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** What the user is told when something is thrown. The stack trace of a defect goes to the {@link FaultLog}. */
public final class FaultMessage {
    private FaultMessage() {}

    /** Whether it is a bug in Halfplane, and not bad input or a lack of memory. */
    public static boolean isDefect(Throwable thrown) {
        Throwable cause = reportedCause(thrown);
        return !(cause instanceof BadInput || cause instanceof OutOfMemoryError);
    }

    public static String describe(Throwable thrown) {
        Throwable cause = reportedCause(thrown);
        if (cause instanceof BadInput) {
            return String.valueOf(cause.getMessage());
        } else if (cause instanceof OutOfMemoryError) {
            String megabytes = Formats.count(Runtime.getRuntime().maxMemory() >> 20);
            return "That needs more than the " + megabytes + " MB of memory that Halfplane has."
                    + " Use fewer rows, inputs or nodes, or start it with HALFPLANE_OPTS=-Xmx8g.";
        }
        Optional<Path> log = new FaultLog(UserFolder.usual()).add(thrown);
        String advice = log.isEmpty() ? "" : " To report it, send " + log.get() + ", which holds none of your data.";
        return "Halfplane met a fault of its own: " + cause + "." + advice;
    }

    private static Throwable reportedCause(Throwable thrown) {
        Throwable cause = thrown.getCause();
        return cause == null || thrown instanceof BadInput ? thrown : reportedCause(cause);
    }
}
