package org.halfplane.ui.state;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.halfplane.workflow.FaultMessage;
import org.jspecify.annotations.Nullable;

/** The one message above the picture. A notice goes away by itself; a problem stays until it is closed or mended. */
public final class Messages {
    /** A button beside a message. */
    public record Remedy(String title, Runnable action) {}

    public record Message(
            String text, boolean isProblem, @Nullable Remedy remedy) {}

    private final ObjectProperty<@Nullable Message> current = new SimpleObjectProperty<>();

    public ReadOnlyObjectProperty<@Nullable Message> currentProperty() {
        return current;
    }

    public void tell(String text) {
        show(new Message(text, false, null));
    }

    public void report(Throwable thrown) {
        show(new Message(FaultMessage.describe(thrown), true, null));
    }

    public void show(Message message) {
        current.set(null);
        current.set(message);
    }

    public void clear() {
        current.set(null);
    }
}
