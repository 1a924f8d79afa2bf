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

/** The message above the picture. */
final class MessageBanner extends HBox {
    private static final Duration NOTICE_TIME = Duration.seconds(8);

    MessageBanner(Messages messages) {
        setId("banner");
        Label text = Layouts.growing(Layouts.wrapped(""));
        text.setId("message");
        text.setMaxWidth(Double.MAX_VALUE);
        Button remedy = new Button("Fix");
        remedy.setId("remedy");
        remedy.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        text,
                        remedy,
                        Buttons.flat(Buttons.iconButton("dismiss", Feather.X, "Close the message", messages::clear)));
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
