package org.halfplane.ui.view.lesson;

import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;

/** One paragraph for each line of text, with **strong** words. It takes no room while it is empty. It is not parsed as
 * Markdown, which would drop the asterisks of a formula such as w1*x1 + w2*x2. */
final class LessonText extends VBox {
    private String source = "";

    LessonText(String id) {
        setId(id);
        getStyleClass().add("prose");
        Visibility.set(this, false);
    }

    void show(String text) {
        if (text.equals(source)) {
            return;
        }
        source = text;
        setAccessibleText(text.replace("**", ""));
        getChildren().setAll(text.lines().map(LessonText::paragraph).toList());
        Visibility.set(this, !text.isEmpty());
    }

    private static TextFlow paragraph(String line) {
        TextFlow flow = Layouts.styled(new TextFlow(), "paragraph");
        String[] runs = line.split("\\*\\*", -1);
        for (int i = 0; i < runs.length; i++) {
            flow.getChildren().add(Layouts.styled(new Text(runs[i]), i % 2 == 0 ? "plain" : "strong"));
        }
        return flow;
    }
}
