package org.halfplane.ui.view.evaluate;

import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.halfplane.text.Formats;
import org.halfplane.ui.view.controls.Layouts;

/** A large number above its name. It needs {@link #STYLESHEET} on one of its parents. */
public final class ScoreCard extends VBox {
    public static final String STYLESHEET = "/org/halfplane/ui/view/evaluate/evaluate.css";

    private final Label value = Layouts.label("", "value");
    private final Label title = Layouts.label("", "note");
    private final Tooltip detail = new Tooltip();

    /** The id goes to the label that holds the number. */
    public ScoreCard(String id) {
        getStyleClass().add("score-card");
        Layouts.withId(id, Layouts.unshrinkable(value));
        Layouts.growing(this);
        Tooltip.install(this, detail);
        getChildren().addAll(value, title);
    }

    public void show(String figure, String name, String hint) {
        value.setText(figure);
        value.setAccessibleText(name + " " + figure);
        title.setText(name);
        detail.setText(hint);
    }

    void showShare(double share, String name, String hint) {
        show(Formats.precisePercent(share), name, hint);
    }

    void showAmount(double amount, double error, String name, String hint) {
        show(error > 0 ? Formats.withError(amount, error, error, 2) : Formats.number(amount, 3), name, hint);
    }
}
