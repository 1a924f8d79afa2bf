package org.halfplane.plot;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** An image whose pixels (row by row from the top) can be written directly, or drawn through a {@link Surface}. */
public record PixelImage(BufferedImage image, int[] pixels) {
    private static PixelImage wrap(BufferedImage image) {
        return new PixelImage(image, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }

    /** An image with no alpha channel, so that drawing it is a plain copy. Write pixels with an alpha of 0xFF. */
    public static PixelImage opaque(int width, int height) {
        return wrap(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB));
    }

    /** An image that starts transparent. Its pixels are premultiplied. */
    public static PixelImage transparent(int width, int height) {
        return wrap(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE));
    }

    /** Renders a figure of {@code width} by {@code height} layout units, at {@code scale} pixels per unit. */
    public static PixelImage of(Figure<?> figure, int width, int height, double scale, Palette palette) {
        PixelImage picture = transparent((int) Math.round(width * scale), (int) Math.round(height * scale));
        picture.draw(figure, scale, palette, palette.background());
        return picture;
    }

    /** Clears the image to the background colour, and draws the figure on it. */
    public <L> L draw(Figure<L> figure, double scale, Palette palette, int background) {
        Arrays.fill(pixels, background);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.scale(scale, scale);
            return figure.draw(
                    new Surface(graphics, new Box(0, 0, width() / scale, height() / scale), scale, palette, this));
        } finally {
            graphics.dispose();
        }
    }

    /** Composites another image over this one. Java2D's own loops take several times as long. */
    void composite(PixelImage top, int left, int down) {
        int from = Math.max(0, -left);
        int count = Math.min(top.width(), width() - left) - from;
        boolean opaque = !top.image.getColorModel().hasAlpha();
        // Blend copies of each row: the JIT compiler only vectorises a loop whose arrays share one index.
        int[] above = new int[Math.max(0, count)];
        int[] below = new int[above.length];
        for (int row = Math.max(0, -down); count > 0 && row < Math.min(top.height(), height() - down); row++) {
            int source = row * top.width() + from;
            int target = (row + down) * width() + left + from;
            if (opaque) {
                System.arraycopy(top.pixels, source, pixels, target, count);
            } else {
                System.arraycopy(top.pixels, source, above, 0, count);
                System.arraycopy(pixels, target, below, 0, count);
                blend(above, below);
                System.arraycopy(below, 0, pixels, target, count);
            }
        }
    }

    private static void blend(int[] above, int[] below) {
        for (int i = 0; i < below.length; i++) {
            below[i] = Colours.over(above[i], below[i]);
        }
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }
}
