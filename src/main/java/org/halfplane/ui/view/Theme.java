package org.halfplane.ui.view;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.halfplane.plot.Colours;
import org.halfplane.plot.Palette;
import org.halfplane.plot.Typeface;
import org.halfplane.ui.state.DisplayState;

/** Gives the controls the same light or dark theme, and the same fonts, as the figures. */
final class Theme {
    static {
        for (Typeface face : Typeface.values()) {
            try (InputStream bytes = face.open()) {
                Font.loadFont(bytes, 13);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Theme() {}

    /** Call it before the first control is made, or JavaFX wastes time loading its default theme. */
    static void follow(DisplayState display) {
        display.palette().subscribe(palette -> {
            var theme = palette == Palette.DARK ? new PrimerDark() : new PrimerLight();
            Application.setUserAgentStylesheet(theme.getUserAgentStylesheet());
        });
    }

    /** The main window's background is the scene's fill, which is far cheaper to paint in software than a node's. */
    static void style(Scene scene, DisplayState display) {
        scene.getRoot().setId("main");
        display.palette().subscribe(palette -> scene.setFill(Color.web(Colours.css(palette.background()))));
        scene.getStylesheets().add("/org/halfplane/ui/view/halfplane.css");
    }
}
