package org.halfplane.plot;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Pixels that can be written directly, row by row from the top, and drawn on through a {@link Surface}. */
public final class Picture {
    private final BufferedImage image;

    private Picture(int width, int height, int type) {
        image = new BufferedImage(width, height, type);
    }

    /** Every pixel covers what is under it, so drawing it is a copy. Write pixels with an alpha of 0xFF. */
    public static Picture opaque(int width, int height) {
        return new Picture(width, height, BufferedImage.TYPE_INT_RGB);
    }

    /** Transparent at first. Pixels are premultiplied. */
    public static Picture clear(int width, int height) {
        return new Picture(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** A figure on paper, {@code width} by {@code height} layout units of {@code scale} pixels each. */
    public static Picture of(Figure<?> figure, int width, int height, double scale, Palette palette) {
        Picture picture = clear((int) Math.round(width * scale), (int) Math.round(height * scale));
        picture.draw(figure, scale, palette, palette.paper());
        return picture;
    }

    /** Replaces the picture by the figure over a background. */
    public <L> L draw(Figure<L> figure, double scale, Palette palette, int background) {
        Arrays.fill(pixels(), background);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.scale(scale, scale);
            return figure.draw(new Surface(graphics, width() / scale, height() / scale, scale, palette, false));
        } finally {
            graphics.dispose();
        }
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    public int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public int pixel(int x, int y) {
        return image.getRGB(x, y);
    }

    public BufferedImage image() {
        return image;
    }
}
