package org.halfplane.ui.view;

import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.halfplane.ui.state.Messages;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.kordamp.ikonli.feather.Feather;

/**
 * The message above the picture. AtlantaFX's Message has no place for the remedy's button, and its Notification puts
 * the button on a second row, which would take height from the plot.
 */
final class MessageBanner extends HBox {
    private static final Duration NOTICE_TIME = Duration.seconds(8);

    MessageBanner(Messages messages) {
        setId("banner");
        Label text = Layouts.withId("message", Layouts.growing(Layouts.wrapped("")));
        text.setMaxWidth(Double.MAX_VALUE);
        Button remedy = Layouts.withId("remedy", new Button("Fix"));

        var dismiss = Buttons.flatIcon("dismiss", Feather.X, "Close the message", messages::clear);
        getChildren().addAll(text, Layouts.unshrinkable(remedy), dismiss);
        PauseTransition hideTimer = new PauseTransition(NOTICE_TIME);
        hideTimer.setOnFinished(event -> messages.clear());
        setMinHeight(USE_PREF_SIZE);
        messages.currentProperty().subscribe(message -> {
            hideTimer.stop();
            Visibility.set(this, message != null);
            if (message == null) {
                return;
            }
            text.setText(message.text());
            Layouts.setStyle(this, "problem", message.isProblem());
            Messages.Remedy offer = message.remedy();
            Visibility.set(remedy, offer != null);
            if (offer != null) {
                remedy.setText(offer.title());
                remedy.setOnAction(event -> {
                    messages.clear();
                    offer.action().run();
                });
            } else if (!message.isProblem()) {
                hideTimer.playFromStart();
            }
        });
    }
}
