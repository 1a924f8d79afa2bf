package org.halfplane.ui.view.controls;

import java.util.function.Consumer;
import javafx.scene.control.TextField;

/** Text that takes effect on Enter or on leaving the field. */
public final class CommitField extends TextField {
    private String shown = "";

    /** The action runs only when the user enters a value. */
    public CommitField(String id, String name, String prompt, Consumer<String> action) {
        setId(id);
        setAccessibleText(name);
        setPromptText(prompt);
        Runnable commit = () -> {
            if (!getText().strip().equals(shown)) {
                shown = getText().strip();
                action.accept(shown);
            }
        };
        setOnAction(event -> commit.run());
        focusedProperty().subscribe((was, is) -> commit.run());
    }

    /** Does not run the action, and does not disturb text that the user is still typing. */
    public void show(String text) {
        if (!text.equals(shown)) {
            shown = text;
            setText(text);
        }
    }
}
