package org.halfplane.ui.view.evaluate;

import java.util.Objects;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.halfplane.ui.view.parts.Layouts;

/** A large figure over its name. It needs {@link #STYLESHEET} on one of its parents. */
public final class ScoreCard extends VBox {
    public static final String STYLESHEET =
            Objects.requireNonNull(ScoreCard.class.getResource("evaluate.css")).toExternalForm();

    private final Label value = Layouts.styled(new Label(), "value");
    private final Label title = Layouts.styled(new Label(), "note");
    private final Tooltip detail = new Tooltip();

    /** The id is its figure's. */
    public ScoreCard(String id) {
        getStyleClass().add("score-card");
        value.setId(id);
        value.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(this, Priority.ALWAYS);
        Tooltip.install(this, detail);
        getChildren().addAll(value, title);
    }

    public void show(String figure, String name, String hint) {
        value.setText(figure);
        value.setAccessibleText(name + " " + figure);
        title.setText(name);
        detail.setText(hint);
    }
}
