package org.halfplane.io.write;

import java.awt.image.RenderedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.halfplane.io.FileExtension;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** A figure as a PNG or SVG file. */
public final class FigureFile {
    public static final int SMALLEST = 100;
    public static final int MOST_PIXELS = 10_000;

    private FigureFile() {}

    /** {@code width} by {@code height} layout units of {@code scale} pixels each, in the format of the name's ending. */
    public static void write(Figure<?> figure, int width, int height, double scale, Palette palette, OutputFile file) {
        check(width, height, scale);
        if (FileExtension.SVG.matches(file.path())) {
            file.write(SvgWriter.of(figure, width, height, scale, palette));
        } else if (FileExtension.PNG.matches(file.path())) {
            file.write(out ->
                    png(PixelImage.of(figure, width, height, scale, palette).image(), out));
        } else {
            throw new BadInput("Cannot tell the format of " + file.path() + ". End its name with .png or .svg.");
        }
    }

    /** Refuses a size that cannot be drawn. */
    public static void check(int width, int height, double scale) {
        if (!(Math.min(width, height) * Math.min(1, scale) >= SMALLEST
                && Math.max(width, height) * Math.max(1, scale) <= MOST_PIXELS)) {
            throw new BadInput("Each side of a picture must be from " + SMALLEST + " to "
                    + Formats.count(MOST_PIXELS, "pixel") + ", not " + Formats.count(Math.round(width * scale)) + " × "
                    + Formats.count(Math.round(height * scale)) + ".");
        }
    }

    public static void png(RenderedImage image, OutputStream out) throws IOException {
        // Given a plain stream, ImageIO would put the picture in a temporary file first.
        try (ImageOutputStream inMemory = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", inMemory);
        }
    }
}
