package org.halfplane.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every figure draws on, for the screen, a PNG or an SVG. Lengths are in layout units of {@link #scale} pixels
 * each. A path is an array of x, y pairs, in which a NaN pair leaves a gap.
 */
public final class Surface {
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    private final Graphics2D graphics;
    private final Box area;
    private final double scale;
    private final Palette palette;
    private final @Nullable PixelImage raster;
    private Box clip;

    /**
     * @param graphics already scaled to layout units
     * @param raster the pixels under {@code graphics}, or null if shapes stay shapes, as in an SVG
     */
    public Surface(Graphics2D graphics, Box area, double scale, Palette palette, @Nullable PixelImage raster) {
        this.graphics = graphics;
        this.area = area;
        clip = area;
        this.scale = scale;
        this.palette = palette;
        this.raster = raster;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    public Box area() {
        return area;
    }

    public double scale() {
        return scale;
    }

    public Palette palette() {
        return palette;
    }

    public boolean isVector() {
        return raster == null;
    }

    @Nullable
    PixelImage raster() {
        return raster;
    }

    public void line(LineStyle stroke, double... path) {
        if (raster != null && path.length == 4 && !stroke.dashed()) {
            new LineRasteriser(raster, scale, clip).draw(stroke, path[0], path[1], path[2], path[3]);
        } else {
            stroke(stroke, path(path, false));
        }
    }

    public void outline(LineStyle stroke, double... polygon) {
        stroke(stroke, path(polygon, true));
    }

    public void fill(int colour, double... polygon) {
        fill(colour, path(polygon, true));
    }

    /** Draws the outline of any Java2D shape, such as a curve. */
    public void stroke(LineStyle stroke, Shape shape) {
        float width = (float) stroke.width();
        float[] dashes = stroke.dashed() ? new float[] {3 + 1.5f * width, 2 + width} : null;
        graphics.setColor(new Color(stroke.colour(), true));
        graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0));
        graphics.draw(shape);
    }

    public void fill(int colour, Shape shape) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(shape);
    }

    public void fill(int colour, Box box) {
        fill(colour, rectangle(box));
    }

    public void outline(LineStyle stroke, Box box) {
        if (raster == null || stroke.dashed()) {
            stroke(stroke, rectangle(box));
            return;
        }
        double half = stroke.width() / 2;
        for (double y : new double[] {box.top(), box.bottom()}) {
            line(stroke, box.left() - half, y, box.right() + half, y);
        }
        for (double x : new double[] {box.left(), box.right()}) {
            line(stroke, x, box.top() + half, x, box.bottom() - half);
        }
    }

    public void roundedBox(int colour, Box box, double radius) {
        double arc = 2 * radius;
        fill(colour, new RoundRectangle2D.Double(box.left(), box.top(), box.width(), box.height(), arc, arc));
    }

    /** A translucent patch of the background colour, which keeps a label legible over a plot. */
    public void labelBackground(double opacity, Box box, double radius) {
        roundedBox(Colours.fade(palette.background(), opacity), box, radius);
    }

    /** Marks the selected row. */
    public void selectionRing(double x, double y) {
        ring(LineStyle.of(palette.background(), 5), x, y, 9);
        ring(LineStyle.of(palette.accent(), 2.5), x, y, 9);
    }

    public void disc(int colour, double x, double y, double radius) {
        fill(colour, new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    public void ring(LineStyle stroke, double x, double y, double radius) {
        stroke(stroke, new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    public void text(TextStyle style, String text, double x, double y) {
        String line = oneLine(text);
        AffineTransform before = graphics.getTransform();
        if (style.vertical()) {
            graphics.rotate(-Math.PI / 2, x, y);
        }
        graphics.setFont(Typeface.font(style, line));
        graphics.setColor(new Color(style.colour(), true));
        graphics.drawString(line, (float) (x - style.anchor() * width(style, line)), (float) (y + 0.36 * style.size()));
        graphics.setTransform(before);
    }

    /** Draws text in the middle of a box. */
    public void text(TextStyle style, String text, Box box) {
        text(style.centred(), text, box.centreX(), box.centreY());
    }

    /** Draws text that is {@linkplain #truncate truncated} to a width of {@code room}. */
    public void text(TextStyle style, String text, double x, double y, double room) {
        text(style, truncate(style, text, room), x, y);
    }

    public TextStyle plainText() {
        return TextStyle.of(palette.foreground());
    }

    public TextStyle mutedText() {
        return TextStyle.of(palette.muted());
    }

    public double widest(TextStyle style, Stream<String> texts) {
        return texts.mapToDouble(text -> width(style, text)).max().orElse(0);
    }

    public double width(TextStyle style, String text) {
        String line = oneLine(text);
        return Typeface.font(style, line).getStringBounds(line, MEASURE).getWidth();
    }

    /** The text, cut short with an ellipsis if it is wider than {@code room}. */
    public String truncate(TextStyle style, String text, double room) {
        if (text.length() < 400 && width(style, text) <= room) {
            return text;
        }
        int end = Math.min(text.length(), 400);
        while (end > 1 && width(style, text.substring(0, end) + "…") > room) {
            end = Math.max(1, text.offsetByCodePoints(end, -1 - end / 40));
        }
        return text.substring(0, end) + "…";
    }

    /** Breaks the text into lines no wider than {@code room}. A single word may be wider. */
    public List<String> wrap(TextStyle style, String text, double room) {
        if (width(style, text) <= room) {
            return List.of(text);
        }
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(style, lines.get(last) + " " + word) <= room) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    /** Rounds the box's edges to pixel boundaries. */
    public Box snap(Box box) {
        double left = Math.round(box.left() * scale);
        double top = Math.round(box.top() * scale);
        double width = Math.max(1, Math.round(box.right() * scale) - left);
        double height = Math.max(1, Math.round(box.bottom() * scale) - top);
        return new Box(left / scale, top / scale, width / scale, height / scale);
    }

    public int pixels(double length) {
        return Math.max(1, (int) Math.round(length * scale));
    }

    /** A new transparent image of the box's size. */
    public PixelImage layer(Box box) {
        Box snapped = snap(box);
        return PixelImage.transparent(pixels(snapped.width()), pixels(snapped.height()));
    }

    /** Draws the image over a {@linkplain #snap snapped} box of its size, ignoring any {@link #clipped} area. */
    public void image(PixelImage picture, Box box) {
        if (raster != null) {
            raster.composite(picture, (int) Math.round(box.left() * scale), (int) Math.round(box.top() * scale));
            return;
        }
        AffineTransform before = graphics.getTransform();
        graphics.translate(box.left(), box.top());
        graphics.scale(box.width() / picture.width(), box.height() / picture.height());
        graphics.drawImage(picture.image(), 0, 0, null);
        graphics.setTransform(before);
    }

    public void clipped(Box box, Runnable drawing) {
        Shape before = graphics.getClip();
        Box outer = clip;
        graphics.clip(rectangle(box));
        clip = box.intersection(outer);
        try {
            drawing.run();
        } finally {
            graphics.setClip(before);
            clip = outer;
        }
    }

    private static String oneLine(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.isISOControl(letters[i]) || letters[i] >= 0xFFFE ? ' ' : letters[i];
        }
        return new String(letters);
    }

    private static Shape rectangle(Box box) {
        return new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height());
    }

    private static Shape path(double[] xy, boolean closed) {
        Path2D.Double path = new Path2D.Double(Path2D.WIND_NON_ZERO, xy.length / 2 + 1);
        boolean down = false;
        for (int i = 0; i < xy.length; i += 2) {
            boolean real = Double.isFinite(xy[i]) && Double.isFinite(xy[i + 1]);
            if (real && down) {
                path.lineTo(xy[i], xy[i + 1]);
            } else if (real) {
                path.moveTo(xy[i], xy[i + 1]);
            }
            down = real;
        }
        if (closed && down) {
            path.closePath();
        }
        return path;
    }
}
