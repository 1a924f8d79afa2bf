package org.halfplane.ui.view.controls;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Opens windows at a size of their own. JavaFX 21 on GTK can lose a size that only the scene has (JDK-8316423). */
public final class StageSizing {
    private StageSizing() {}

    /** Over the middle of another window. */
    public static void show(Stage stage, double width, double height, Window over) {
        show(stage, width, height, new Rectangle2D(over.getX(), over.getY(), over.getWidth(), over.getHeight()));
    }

    /** In the middle of an area of the screen, and no larger than it. */
    public static void show(Stage stage, double width, double height, Rectangle2D area) {
        double wide = Math.min(width, area.getWidth());
        double high = Math.min(height, area.getHeight());
        Runnable place = () -> {
            stage.setWidth(wide);
            stage.setHeight(high);
            stage.setX(area.getMinX() + (area.getWidth() - wide) / 2);
            stage.setY(area.getMinY() + (area.getHeight() - high) / 3);
        };
        place.run();
        stage.show();
        // GTK sometimes reports a new window's default bounds after it has been given others.
        Platform.runLater(() -> {
            if (!stage.isMaximized()) {
                place.run();
            }
        });
    }
}
