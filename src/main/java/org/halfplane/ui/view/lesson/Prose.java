package org.halfplane.ui.view.lesson;

import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.ui.view.parts.Visible;

/** Paragraphs, one to a line of the source, with **strong** words. It takes no room while it is empty. */
final class Prose extends VBox {
    private String source = "";

    Prose(String id) {
        setId(id);
        getStyleClass().add("prose");
        Visible.set(this, false);
    }

    void show(String text) {
        if (text.equals(source)) {
            return;
        }
        source = text;
        setAccessibleText(text.replace("**", ""));
        getChildren().setAll(text.lines().map(Prose::paragraph).toList());
        Visible.set(this, !text.isEmpty());
    }

    private static TextFlow paragraph(String line) {
        TextFlow flow = Parts.styled(new TextFlow(), "paragraph");
        String[] runs = line.split("\\*\\*", -1);
        for (int i = 0; i < runs.length; i++) {
            flow.getChildren().add(Parts.styled(new Text(runs[i]), i % 2 == 0 ? "plain" : "strong"));
        }
        return flow;
    }
}
