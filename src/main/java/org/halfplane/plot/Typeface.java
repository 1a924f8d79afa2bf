package org.halfplane.plot;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The Inter font, which is bundled so that figures and the window look the same on every machine. */
public enum Typeface {
    REGULAR("Inter-Regular.otf"),
    BOLD("Inter-Bold.otf");

    private final String file;

    Typeface(String file) {
        this.file = file;
    }

    public InputStream open() {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file));
    }

    /** Inter, or the system's font for text in a script that Inter lacks. */
    static Font font(TextStyle style, String text) {
        Font inter = style.bold() ? Loaded.BOLD : Loaded.REGULAR;
        int weight = style.bold() ? Font.BOLD : Font.PLAIN;
        Font font = inter.canDisplayUpTo(text) < 0 ? inter : new Font(Font.SANS_SERIF, weight, 1);
        return font.deriveFont((float) style.size());
    }

    private static final class Loaded {
        static final Font REGULAR = load(Typeface.REGULAR);
        static final Font BOLD = load(Typeface.BOLD);

        private static Font load(Typeface face) {
            try (InputStream bytes = face.open()) {
                return Font.createFont(Font.TRUETYPE_FONT, bytes);
            } catch (IOException | FontFormatException e) {
                throw new IllegalStateException("The font " + face.file + " could not be loaded", e);
            }
        }
    }
}
