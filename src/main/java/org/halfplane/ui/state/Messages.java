package org.halfplane.ui.state;

import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.halfplane.text.BadInput;
import org.halfplane.workflow.FaultMessage;
import org.jspecify.annotations.Nullable;

/** The one message above the picture. A notice goes away by itself; a problem stays until it is closed or replaced. */
public final class Messages {
    /** A button beside a message. */
    public record Remedy(String title, Runnable action) {}

    /** @param cause null for a notice */
    public record Message(
            String text,
            @Nullable Throwable cause,
            @Nullable Remedy remedy) {
        public boolean isProblem() {
            return cause != null;
        }
    }

    private final ObjectProperty<@Nullable Message> current = new SimpleObjectProperty<>();

    public ReadOnlyObjectProperty<@Nullable Message> currentProperty() {
        return current;
    }

    public void tell(String text) {
        show(new Message(text, null, null));
    }

    public void report(Throwable thrown) {
        show(new Message(FaultMessage.describe(thrown), thrown, null));
    }

    /** Reports a failure to read a table. If the table is at fault, a button passes the problem to {@code retry}. */
    public void reportUnreadable(Throwable thrown, Consumer<String> retry) {
        String problem = FaultMessage.describe(thrown);
        Remedy again = new Remedy("Read it differently…", () -> retry.accept(problem));
        show(new Message(problem, thrown, thrown instanceof BadInput ? again : null));
    }

    public void show(Message message) {
        // Clear it first, so that listeners also hear a message that is equal to the last.
        current.set(null);
        current.set(message);
    }

    public void clear() {
        current.set(null);
    }
}
